//go:build go1.21

package kinds

import (
	"slices"

	"contractgate/internal/check"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// ResponseTypeMismatch fails if a value is not of its documented JSON type. With no fields it covers
// the whole body.
type ResponseTypeMismatch struct {
	Requests []Request
	// Status picks the documented response. By default it is the success.
	Status string
	// Schema tells the reader where the spec documents the whole body.
	Schema string
	Fields []Field
}

func init() { register(ResponseTypeMismatch{}) }

// Assert holds the responses to the table.
func (table ResponseTypeMismatch) Assert(c *check.Check) {
	typing.assert(c, c.WithStatus(table.Status, table.Requests), table.Fields)
}

var typing = &bodyRule{
	kind: "response_type_mismatch",
	look: checkType,
	held: func(found conform.Finding, wholeBody bool) string {
		if wholeBody {
			return "Every value that was sent has its documented type."
		}
		return "The type of " + conform.SubjectOf(found.Path) + " is as documented."
	},
	needsJSON: func(fields []conform.Selector, _ *protocol.Schema) bool {
		return len(fields) == 0 || slices.ContainsFunc(fields, isDocumented)
	},
}

func checkType(at conform.Place, into *conform.Findings) {
	found := conform.Finding{Path: at.Path, Documented: true, Held: conform.Allows(at.Schema, at.Value)}
	switch types := conform.TypesOf(at.Schema); {
	case found.Held:
	case at.Value.Kind == "null" && run.Plan().LenientNull && at.Optional && !slices.Contains(types, "array"):
		found.Why = &protocol.Failure{Reason: "not_observed", Message: conform.SubjectOf(at.Path) + " was null, which Swagger 2.0 has no standard way to allow or forbid. Set a value for it to have its type judged."}
	default:
		how := conform.At(at.Path, "wrong_type")
		if at.Value.Kind == "null" {
			how.Rule = "null"
		}
		how.Expected.Types, how.Actual = types, conform.TypeSent(at.Value, types)
		found.Field, found.Breach = at.Field, &protocol.Breach{Comparison: how, Place: at.SpecPlace()}
	}
	into.Add(found)
}
