//go:build go1.21

package check

import (
	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/source"
	"contractgate/internal/words"
)

// How many distinct breaches one test reports.
const mostBreaches = 200

// Assertion is the table of a generated test, with the rule of its kind.
type Assertion interface{ Assert(*Check) }

// Check collects one test's findings.
type Check struct {
	seen     *journal.Journal
	breaches []protocol.Breach
	// The assertion runs once for each try of a repeated step. reported holds this try's breaches,
	// and showed counts the tries that had each.
	try, tries int
	reported   map[string]bool
	showed     map[string]int
	// held is set once a promise was seen to hold.
	held *protocol.Outcome
	// gap is a part of the promise that went untested, so the test cannot pass. An obstacle only
	// explains a test that saw nothing.
	gap, obstacle *protocol.Failure
	shown         *client.Response
	aside         *protocol.Aside
}

// Evaluate gives confirmed for any breach, refuted if the whole promise was seen to hold, and else error.
func Evaluate(assertion Assertion, seen *journal.Journal) *protocol.Outcome {
	c := &Check{seen: seen, showed: map[string]int{}, tries: 1}
	for ; c.try < c.tries; c.try++ {
		c.reported = map[string]bool{}
		assertion.Assert(c)
	}
	for i, each := range c.breaches {
		c.breaches[i].Intermittent = c.showed[each.Identity()] < c.tries
	}
	result := &protocol.Outcome{Verdict: "error", Failure: notObserved("The responses showed nothing to hold to the spec.")}
	switch {
	case len(c.breaches) > 0:
		first := c.breaches[0]
		return &protocol.Outcome{Verdict: "confirmed", Failure: protocol.Failure{Reason: first.Rule}, Request: first.Request, Status: first.Status, Breaches: c.breaches}
	case c.gap != nil:
		result.Failure = *c.gap
	case c.held != nil:
		result, c.held.Aside = c.held, c.aside
	case c.obstacle != nil:
		result.Failure = *c.obstacle
	}
	if c.shown != nil {
		result.Request, result.Status = c.shown.Request, c.shown.Status
	}
	return result
}

// Broken fails the test: the response was reached, and it breaks what the operation promises.
func (c *Check) Broken(response *client.Response, how protocol.Comparison) {
	c.BrokenAt(response, protocol.Breach{Comparison: how, Place: response.Spec().Place}, nil)
}

// BrokenAt is Broken for a breach with a line of its own in the spec, and perhaps a struct field in the code.
func (c *Check) BrokenAt(response *client.Response, breach protocol.Breach, field *source.StructQuery) {
	key := breach.Identity()
	if c.reported[key] {
		return
	}
	c.reported[key] = true
	if c.showed[key]++; c.showed[key] > 1 || len(c.breaches) >= mostBreaches {
		return
	}
	if breach.Code = field.Locate(response.Writers); breach.Code == nil {
		breach.Code = source.AnsweringLine(response.Writers, response.Status)
	}
	breach.Step, breach.Request, breach.Status, breach.Replay = response.Step, response.Request, response.Status, response.Replay
	breach.After, breach.Functions = response.After, source.FunctionsAround(response.Writers)
	c.breaches = append(c.breaches, breach)
}

// Held notes that the promise was reached and kept.
func (c *Check) Held(response *client.Response, message string) { c.hold(response, message, nil) }

// Kept is Held for a promise that the gate words.
func (c *Check) Kept(response *client.Response, how protocol.Comparison) { c.hold(response, "", &how) }

func (c *Check) hold(response *client.Response, message string, how *protocol.Comparison) {
	if c.held == nil {
		c.held = &protocol.Outcome{Verdict: "refuted", Failure: protocol.Failure{Reason: "held", Message: message}, Kept: how}
		c.shown = response
	}
}

// SetAside notes that the claimed field is not as it should be, in a way that this test does not assert.
func (c *Check) SetAside(aside protocol.Aside) {
	if c.aside == nil {
		c.aside = &aside
	}
}

// WouldPass reports that a promise has held, and that nothing has gone untested so far.
func (c *Check) WouldPass() bool { return c.held != nil && c.gap == nil }

// Undecided notes why a response neither keeps nor breaks the promise.
func (c *Check) Undecided(response *client.Response, why protocol.Failure) {
	if c.obstacle == nil {
		c.obstacle = &why
	}
	if c.shown == nil {
		c.shown = response
	}
}

// NotObserved notes that the response cannot show the answer.
func (c *Check) NotObserved(response *client.Response, message string) {
	c.Undecided(response, notObserved(message))
}

// NotReached notes that the response is not the one that the promise is about.
func (c *Check) NotReached(response *client.Response) {
	if response != nil {
		c.Undecided(response, response.Obstacle())
	}
}

// Inconclusive is NotReached with a message of the test's own.
func (c *Check) Inconclusive(response *client.Response, message string) {
	c.Undecided(response, protocol.Failure{Reason: "not_reached", Message: message})
}

// Undecidable notes that nothing which the user could set would make the response show the answer.
func (c *Check) Undecidable(response *client.Response, reason, message string) {
	c.Undecided(response, protocol.Failure{Reason: reason, Message: message, Undecidable: true})
}

// WasSupplied reports a value in a response that the gate itself may have put there.
func (c *Check) WasSupplied(response *client.Response, key, value string) bool {
	return response.Sent[words.Plain(key)] == value && value != "" || c.seen.WasSupplied(key, value)
}

// Gap notes that a part of the promise went untested, so that the rest cannot refute the claim.
func (c *Check) Gap(why protocol.Failure) { c.gap = &why }

// Incomplete is Gap for a part whose request did not get through.
func (c *Check) Incomplete(response *client.Response) {
	if response == nil {
		c.Gap(protocol.Failure{Reason: "not_reached", Message: "A part of the promise went untested."})
	} else {
		c.Gap(response.Obstacle())
	}
}

// Untested is Gap for a part that no response showed.
func (c *Check) Untested(message string) { c.Gap(notObserved(message)) }

func notObserved(message string) protocol.Failure {
	return protocol.Failure{Reason: "not_observed", Message: message}
}
