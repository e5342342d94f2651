//go:build go1.21

package contractgate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// How many distinct breaches one test reports.
const mostBreaches = 200

// Breach is one way in which a response broke what the spec documents.
type Breach struct {
	Reason     string `json:"reason"`
	Subject    string `json:"subject"`
	Documented string `json:"documented"`
	Observed   string `json:"observed"`
}

// Sentence puts the documented before the observed.
func (b Breach) Sentence() string {
	return fmt.Sprintf("The spec documents %s; %s.", b.Documented, b.Observed)
}

// located is a breach with its places in the spec and the code.
type located struct {
	Breach
	Message string `json:"message"`
	// Cause is the same wherever one fault shows, on whichever operation and at whatever depth.
	Cause   string        `json:"cause"`
	Place   int           `json:"place"`
	Code    *frame        `json:"code,omitempty"`
	Request *shownRequest `json:"request"`
	Status  int           `json:"status"`
}

type outcome struct {
	Test     string        `json:"test"`
	Verdict  string        `json:"verdict"`
	Reason   string        `json:"reason"`
	Message  string        `json:"message"`
	Request  *shownRequest `json:"request,omitempty"`
	Status   int           `json:"status,omitempty"`
	Breaches []located     `json:"breaches,omitempty"`
}

// Check collects one test's findings. A breach fails the test. Otherwise it passes only if the
// promise was seen to hold, and is skipped if not.
type Check struct {
	t        *testing.T
	breaches []located
	held     string
	// doubt outweighs held, and obstacle does not.
	doubt, obstacle *failure
	shown           *Response
}

// Begin starts a test. The first call starts the service and sends every request of the plan.
func Begin(t *testing.T) *Check {
	t.Helper()
	survey.once.Do(func() { takeSurvey(t) })
	if survey.fatal != nil {
		if supervised() {
			t.SkipNow()
		}
		t.Fatal(survey.fatal.Message)
	}
	c := &Check{t: t}
	t.Cleanup(c.conclude)
	return c
}

// Broken fails the test: the response was reached, and it breaks the promise.
func (c *Check) Broken(response *Response, breach Breach) {
	c.t.Helper()
	c.fail(response, located{Breach: breach, Place: response.operation().Place}, nil)
}

func (c *Check) fail(response *Response, found located, code *frame) {
	c.t.Helper()
	if len(c.breaches) >= mostBreaches || slices.ContainsFunc(c.breaches, func(each located) bool { return each.Breach == found.Breach }) {
		return
	}
	if found.Code = code; code == nil {
		found.Code = answeringLine(response)
	}
	if found.Message, found.Request, found.Status = found.Sentence(), response.Request, response.Status; found.Cause == "" {
		found.Cause = found.Message
	}
	c.breaches = append(c.breaches, found)
	if supervised() {
		c.t.Fail()
	} else {
		c.t.Error(response.Operation + ": " + found.Message)
	}
}

// Held notes that the promise was reached and kept.
func (c *Check) Held(response *Response, message string) {
	if c.held == "" {
		c.held, c.shown = message, response
	}
}

// NotObserved notes that the response cannot show the answer.
func (c *Check) NotObserved(response *Response, message string) {
	c.undecided(response, failure{"not_observed", message})
}

// NotReached notes that the response is not the one that the promise is about.
func (c *Check) NotReached(response *Response) {
	if response != nil {
		c.undecided(response, response.obstacle())
	}
}

// Inconclusive is NotReached with a message of the test's own.
func (c *Check) Inconclusive(response *Response, message string) {
	c.undecided(response, failure{"not_reached", message})
}

// Incomplete notes that a part of the promise went untested, so that the rest cannot refute the claim.
func (c *Check) Incomplete(response *Response) {
	obstacle := failure{"not_reached", "A part of the promise went untested."}
	if response != nil {
		obstacle = response.obstacle()
	}
	c.doubt = &obstacle
}

// Untested is Incomplete for a part that no request was sent for.
func (c *Check) Untested(message string) { c.doubt = &failure{"not_observed", message} }

func (c *Check) undecided(response *Response, why failure) {
	if c.obstacle == nil {
		c.obstacle = &why
	}
	if c.shown == nil {
		c.shown = response
	}
}

func (c *Check) conclude() {
	result := &outcome{Test: c.t.Name(), Verdict: "error", Reason: "not_observed", Message: "The responses showed nothing to hold to the spec."}
	if c.shown != nil {
		result.Request, result.Status = c.shown.Request, c.shown.Status
	}
	switch {
	case len(c.breaches) > 0:
		first := c.breaches[0]
		result.Verdict, result.Reason, result.Message = "confirmed", first.Reason, first.Message
		result.Request, result.Status, result.Breaches = first.Request, first.Status, c.breaches
	case c.doubt != nil:
		result.Reason, result.Message = c.doubt.Reason, c.doubt.Message
	case c.held != "":
		result.Verdict, result.Reason, result.Message = "refuted", "held", c.held
	case c.obstacle != nil:
		result.Reason, result.Message = c.obstacle.Reason, c.obstacle.Message
	}
	report(record{Outcome: result})
	if result.Verdict == "error" {
		c.t.Skip(result.Message)
	}
}

func (c *Check) observation(step string) *observation {
	if seen := survey.journal.observations[step]; seen != nil {
		return seen
	}
	c.undecided(nil, failure{"crashed", "The service ended and did not start again. Let before-start reset what keeps it from starting."})
	return &observation{}
}

// Answers gives every response of the steps, whatever its status.
func (c *Check) Answers(steps ...string) (answers []*Response) {
	for _, step := range steps {
		seen := c.observation(step)
		answers = append(answers, seen.Responses...)
		if seen.Probe != nil {
			answers = append(answers, seen.Probe)
		}
	}
	return answers
}

// Successes gives the responses of the steps that reached the operation.
func (c *Check) Successes(steps ...string) []*Response {
	answers := c.Answers(steps...)
	reached := slices.DeleteFunc(slices.Clone(answers), func(each *Response) bool { return !each.reached() })
	if len(reached) == 0 && len(answers) > 0 {
		c.NotReached(answers[0])
	}
	return reached
}

// WithStatus gives the responses of the steps that a status, a range or "default" stands for.
func (c *Check) WithStatus(status string, steps ...string) []*Response {
	answers := c.Answers(steps...)
	matching := slices.DeleteFunc(slices.Clone(answers), func(each *Response) bool { return !each.standsFor(status) })
	if len(matching) == 0 && len(answers) > 0 {
		if slices.ContainsFunc(answers, (*Response).reached) {
			c.Inconclusive(answers[0], "No request got the status "+status+". The gate provokes an error with no credentials, an unknown id or a broken body.")
		}
		c.NotReached(answers[0])
	}
	return matching
}

func (r *Response) standsFor(status string) bool {
	if r.Failure != nil || r.Status >= 500 || r.Unrouted() && !r.Refused() {
		return false
	}
	documented, sent := r.operation().promiseFor(r.Status), fmt.Sprint(r.Status)
	return sent == status || documented != nil && documented.Status == status || strings.HasSuffix(status, "XX") && sent[0] == status[0]
}
