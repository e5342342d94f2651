//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
)

// ResponseValueMismatch fails if a value of the right type is outside its enum, bounds, pattern or
// format. With no fields it covers the whole body.
type ResponseValueMismatch struct {
	Requests []Request
	// Status picks the documented response. By default it is the success.
	Status string
	// Schema tells the reader where the spec documents the whole body.
	Schema string
	Fields []Field
}

func init() { register(ResponseValueMismatch{}) }

// Assert holds the responses to the table.
func (table ResponseValueMismatch) Assert(c *check.Check) {
	valuing.assert(c, c.WithStatus(table.Status, table.Requests), table.Fields)
}

var valuing = &bodyRule{
	kind: "response_value_mismatch",
	look: checkValue,
	held: func(found conform.Finding, wholeBody bool) string {
		if wholeBody {
			return "Every value that was sent keeps to its enum, bounds, pattern and format."
		}
		return "The value of " + conform.SubjectOf(found.Path) + " is as documented."
	},
	needsJSON: func([]conform.Selector, *protocol.Schema) bool { return false },
	excuses: func(c *check.Check, response *client.Response, found conform.Finding) bool {
		supplied := c.WasSupplied(response, conform.Key(found.Path), found.Value)
		if supplied {
			c.Untested(conform.SubjectOf(found.Path) + " breaks its schema with a value that the gate sent. Give it one that fits under values.")
		}
		return supplied
	},
}

func checkValue(at conform.Place, into *conform.Findings) {
	if at.Schema.Rules == nil || !conform.Allows(at.Schema, at.Value) {
		return
	}
	broken, applied := conform.BrokenRule(at.Schema.Rules, at.Value)
	found := conform.Finding{Path: at.Path, Documented: true, Held: applied && broken == nil}
	if broken != nil {
		found.Field, found.Value = at.Field, at.Value.Scalar
		found.Breach = &protocol.Breach{Place: at.SpecPlace(), Comparison: outside(at, *broken, "outside")}
	} else if !applied {
		found.Why = &protocol.Failure{Reason: "not_observed", Message: "No rule of " + conform.SubjectOf(at.Path) + " could be applied: it was null, or its pattern cannot be run."}
	}
	into.Add(found)
}
