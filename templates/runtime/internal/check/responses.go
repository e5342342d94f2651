//go:build go1.21

package check

import (
	"net/http"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/source"
)

// Request names a step of the plan. Sends shows the reader the first request that it tries.
type Request struct{ Step, Sends string }

// Observation gives what a step saw.
func (c *Check) Observation(step string) *journal.Observation {
	if seen := c.seen.Observations[step]; seen != nil {
		c.tries = max(c.tries, 1+len(seen.Repeats))
		if at := min(c.try, len(seen.Repeats)); at > 0 {
			return seen.Repeats[at-1]
		}
		return seen
	}
	c.Undecided(nil, protocol.Failure{Reason: "crashed", Message: "The service ended and did not start again. Let before-start reset what keeps it from starting."})
	return &journal.Observation{}
}

// Answers gives every response to the requests, whatever its status.
func (c *Check) Answers(requests []Request) (answers []*client.Response) {
	for _, each := range requests {
		seen := c.Observation(each.Step)
		answers = append(answers, seen.Responses...)
		if seen.Probe != nil {
			answers = append(answers, seen.Probe)
		}
	}
	return answers
}

// Successes gives the responses that reached the operation.
func (c *Check) Successes(requests []Request) []*client.Response {
	answers := c.Answers(requests)
	reached := slices.DeleteFunc(slices.Clone(answers), func(each *client.Response) bool { return !each.Reached() })
	if len(reached) == 0 && len(answers) > 0 {
		c.NotReached(answers[0])
	}
	return reached
}

// WithStatus gives the responses that a status, a range or "default" stands for, and with no status the successes.
func (c *Check) WithStatus(status string, requests []Request) []*client.Response {
	if status == "" {
		return c.Successes(requests)
	}
	answers := c.Answers(requests)
	matching := slices.DeleteFunc(slices.Clone(answers), func(each *client.Response) bool { return !standsFor(each, status) })
	if len(matching) == 0 && len(answers) > 0 {
		if slices.ContainsFunc(requests, c.reached) {
			c.Undecidable(answers[0], "not_reached", "No request got the status "+status+". The gate provokes an error with no credentials, an unknown id or a broken body.")
		}
		c.NotReached(answers[0])
	}
	return matching
}

func (c *Check) reached(request Request) bool {
	seen := c.Observation(request.Step)
	return slices.ContainsFunc(seen.All(), (*client.Response).Reached)
}

func standsFor(r *client.Response, status string) bool {
	if r.Failure != nil || r.Status >= 500 || r.Wall != "" || r.Unrouted() && !r.Refused() {
		return false
	}
	documented, sent := r.Spec().ResponseFor(r.Status), r.StatusCode()
	return sent == status || documented != nil && documented.Status == status || strings.HasSuffix(status, "XX") && sent[0] == status[0]
}

// RouteIsAbsent reports that the service, which was found, lacks the route, and that no unknown id explains the answer.
func (c *Check) RouteIsAbsent(r *client.Response) bool {
	if !c.seen.AnyRouted || !r.Unrouted() {
		return false
	}
	return len(r.Guessed) == 0 || r.Status != http.StatusNotFound || r.ByRouter && !source.Index().ConstrainsRoutes
}
