package check

import (
	"testing"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/testkit"
)

type assertion func(*Check)

func (a assertion) Assert(c *Check) { a(c) }

func TestWhatOutweighsWhat(t *testing.T) {
	testkit.UsePlan(t, `{"operations": {"GET /a": {}}}`)
	response := &client.Response{Operation: "GET /a", Status: 200}
	for want, assert := range map[string]assertion{
		"error not_observed": func(c *Check) { c.Held(response, ""); c.Untested("") },
		"error not_reached":  func(c *Check) { c.Inconclusive(response, "") },
		"error crashed":      func(c *Check) { c.Observation("never performed") },
		"refuted held":       func(c *Check) { c.NotObserved(response, ""); c.Held(response, "") },
		"confirmed wrong":    func(c *Check) { c.Untested(""); c.Broken(response, protocol.Comparison{Rule: "wrong"}) },
	} {
		outcome := Evaluate(assert, journal.Open())
		testkit.Equal(t, outcome.Verdict+" "+outcome.Reason, want)
	}
}

func TestARejectionNeedsItsControlBeforeAndAfter(t *testing.T) {
	ok, refused := &client.Response{Status: 200}, &client.Response{Status: 400}
	testkit.Equal(t, Trial{ok, refused, ok, false}.Rejected(), true)
	testkit.Equal(t, Trial{ok, refused, refused, false}.Rejected(), false)
	testkit.Equal(t, Trial{ok, &client.Response{Status: 409}, ok, false}.Rejected(), false)
}
