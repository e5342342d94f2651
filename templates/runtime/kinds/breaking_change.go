//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
)

// BreakingChange fails if a client that was written for the base commit's spec, and works there,
// does not work here. Its plan is made from that spec.
type BreakingChange struct {
	Controls []Control
	Sent     []Sent
	Errors   []ErrorField
}

// ErrorField is a row for a field that the base commit sent, as documented, in an error with this status.
type ErrorField struct {
	Status    int
	Path      string
	Displaced bool
}

func init() { register(BreakingChange{}) }

// Assert holds the responses to the table.
func (table BreakingChange) Assert(c *check.Check) {
	successes, ok := assertStillAccepted(c, table.Controls)
	if !ok {
		return
	}
	for _, control := range table.Controls {
		for _, response := range control.answersTo(c) {
			if control.Valid && response.Succeeded() && !response.StatusIsCovered() && response.Spec().Covering(control.OnBase) != nil {
				c.Broken(response, control.changed(response, "status_changed"))
			}
		}
	}
	seen := assertStillSent(c, successes, table.Sent)
	for _, row := range table.Sent {
		if row.Header == "" {
			row.assertSameKind(c, seen.At(row.Path), successes)
		}
	}
	for _, row := range table.Errors {
		row.assertKept(c, table.Controls)
	}
	c.NotObserved(nil, "The base commit accepts no request of this operation, so there is nothing to compare with.")
}

// assertKept looks only at the requests that get the same error as on the base commit.
func (row ErrorField) assertKept(c *check.Check, controls []Control) {
	var errors []*client.Response
	for _, control := range controls {
		for _, response := range control.answersTo(c) {
			if control.OnBase == row.Status && response.Status == row.Status && !response.Unrouted() && response.Wall == "" {
				errors = append(errors, response)
			}
		}
	}
	sent := Sent{Path: row.Path, Displaced: row.Displaced}
	sent.assertSameKind(c, assertStillSent(c, errors, []Sent{sent}).At(row.Path), errors)
}

func (row Sent) assertSameKind(c *check.Check, place *conform.Sighting, successes []*client.Response) {
	if place == nil {
		if row.Path == "" && len(successes) > 0 && successes[0].Unread == nil && successes[0].StatusIsCovered() {
			c.Broken(successes[0], conform.At(nil, "no_longer_sent"))
		}
		return
	}
	if example := place.WrongType; example != nil {
		how := conform.At(place.Path, "type_changed")
		how.Expected, how.Actual = example.Rule, conform.TypeSent(example.Value, example.Rule.Types)
		c.BrokenAt(example.Response, protocol.Breach{Comparison: how, Place: place.SpecPlace}, example.Field)
	}
	for _, keyword := range row.Keeps {
		if example := place.Broken[keyword]; example != nil && !c.WasSupplied(example.Response, conform.Key(place.Path), example.Value.Scalar) {
			c.BrokenAt(example.Response, protocol.Breach{Comparison: outside(example.Place, example.Rule, "value_changed"), Place: place.SpecPlace}, example.Field)
		}
	}
}
