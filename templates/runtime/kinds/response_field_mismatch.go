//go:build go1.21

package kinds

import (
	"slices"
	"strings"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/source"
	"contractgate/internal/words"
)

// ResponseFieldMismatch fails if a field is missing, renamed or forbidden. With no fields it covers
// the whole body.
type ResponseFieldMismatch struct {
	Requests []Request
	// Status picks the documented response. By default it is the success.
	Status string
	// Schema tells the reader where the spec documents the whole body.
	Schema string
	Fields []Field
	// SparesWriteOnly leaves a writeOnly field that is sent unjudged.
	SparesWriteOnly bool
}

func init() { register(ResponseFieldMismatch{}) }

// Assert holds the responses to the table.
func (table ResponseFieldMismatch) Assert(c *check.Check) {
	rule := *presence
	rule.excuses = func(_ *check.Check, _ *client.Response, found conform.Finding) bool {
		return table.SparesWriteOnly && found.Breach.Rule == "write_only"
	}
	rule.assert(c, c.WithStatus(table.Status, table.Requests), table.Fields)
}

var presence = &bodyRule{
	kind: "response_field_mismatch",
	look: checkPresence,
	held: func(found conform.Finding, wholeBody bool) string {
		switch {
		case wholeBody:
			return "No field is missing, renamed or forbidden."
		case found.Documented:
			return "The response has " + conform.SubjectOf(found.Path) + ", as documented."
		}
		return conform.SubjectOf(found.Path) + " is undocumented, which the schema allows."
	},
	needsJSON: func(fields []conform.Selector, root *protocol.Schema) bool {
		if len(fields) > 0 {
			return slices.ContainsFunc(fields, func(each conform.Selector) bool { return each.Required })
		}
		if root.Items != nil {
			root = run.Plan().Schemas[*root.Items]
		}
		return slices.ContainsFunc(root.Properties, func(each protocol.Property) bool { return each.Required && !each.WriteOnly })
	},
}

func checkPresence(at conform.Place, into *conform.Findings) {
	if !at.IsObject() {
		return
	}
	object, documented := at.Value, at.Schema
	undocumented := slices.DeleteFunc(slices.Clone(object.Keys), func(key string) bool {
		return documented.Property(key) != nil || documented.MatchesPattern(key)
	})
	standsIn := map[string]conform.Finding{}
	for i := range documented.Properties {
		promised := &documented.Properties[i]
		found := conform.Finding{Path: conform.With(at.Path, promised.Name), Documented: true, Held: object.Fields[promised.Name] != nil}
		switch {
		case !found.Held:
			judgeAbsence(at, promised, undocumented, &found)
		case promised.WriteOnly && !object.Fields[promised.Name].IsZero():
			found.Held, found.Field = false, at.StructField(promised.Name)
			found.Breach = &protocol.Breach{Place: promised.Place, Comparison: conform.At(found.Path, "write_only")}
		}
		if found.Breach != nil && found.Breach.StandIn != "" {
			standsIn[found.Breach.StandIn] = found
		}
		into.Add(found)
	}
	for _, key := range undocumented {
		found, isStandIn := standsIn[key]
		found.Path, found.Documented = conform.With(at.Path, key), false
		switch {
		case isStandIn:
		case documented.Values != nil:
			found.Path, found.Documented, found.Held = conform.With(at.Path, conform.MapKey+key), true, true
		case documented.Closed || run.Plan().ForbidUndocumented && !documented.Open && len(documented.Types)+len(documented.Properties) > 0:
			found.Field = at.StructField(key)
			found.Breach = &protocol.Breach{Place: documented.Place, Comparison: conform.At(conform.With(at.Path, words.Key(key)), "undocumented")}
		default:
			found.Held = true
		}
		into.Add(found)
	}
}

// judgeAbsence fills in the finding for a documented field that is absent.
func judgeAbsence(at conform.Place, promised *protocol.Property, undocumented []string, found *conform.Finding) {
	subject := conform.SubjectOf(found.Path)
	if promised.WriteOnly {
		found.Why = &protocol.Failure{Reason: "not_observed", Message: subject + " is writeOnly, so no response has to hold it."}
		return
	}
	broken := func(rule, structField string) *protocol.Breach {
		found.Field, found.Breach = at.StructField(structField), &protocol.Breach{Place: promised.Place, Comparison: conform.At(found.Path, rule)}
		return found.Breach
	}
	inSource, standIn := source.Unknown, ""
	// A framework adds a key such as $schema on the way out, so no struct has it.
	if !promised.Required && !strings.HasPrefix(promised.Name, "$") {
		inSource = source.Index().Absence(at.Value.Keys, promised.Name)
	}
	if inSource != source.StructHasField {
		// Among the free keys of a map, a longer name is no sign of a rename.
		standIn = standInFor(at.Value, promised, undocumented, inSource == source.StructLacksField || !at.Schema.Open && at.Schema.Values == nil)
	}
	switch {
	case standIn != "":
		broken("renamed", standIn).StandIn = standIn
	case inSource != source.StructHasField && len(undocumented) > 0 && len(undocumented) == len(at.Value.Keys) && at.Schema.Values == nil:
		breach := broken("wrapped", "")
		breach.Place, breach.Actual.Names = at.Schema.Place, words.Keys(undocumented)
		for _, each := range at.Schema.Properties {
			breach.Expected.Names = append(breach.Expected.Names, each.Name)
		}
	case promised.Required || run.Plan().RequireOptional:
		breach := broken("missing", promised.Name)
		breach.Expected.Required, breach.Others = promised.Required, words.Keys(undocumented)
	case inSource == source.StructLacksField:
		broken("dropped", "").Others = words.Keys(undocumented)
	default:
		found.Why = &protocol.Failure{Reason: "not_observed", Message: subject + " is optional and was not sent. Give values that make it appear, or set require-optional."}
	}
}

// standInFor finds an undocumented key that equals the absent one apart from case and separators, or
// that has its type and begins with its words.
func standInFor(object *jsonvalue.Value, absent *protocol.Property, undocumented []string, mayBeLonger bool) string {
	wanted, documented := words.Split(absent.Name), run.Plan().Schemas[absent.Schema]
	if len(undocumented) == 0 || len(wanted) == 0 {
		return ""
	}
	if i := slices.IndexFunc(undocumented, func(key string) bool { return words.Plain(key) == words.Plain(absent.Name) }); i >= 0 {
		return undocumented[i]
	}
	for _, key := range undocumented {
		sent, field := words.Split(key), object.Fields[key]
		hasType := field.Kind != "null" && len(conform.TypesOf(documented)) > 0 && conform.Allows(documented, field)
		if mayBeLonger && hasType && words.Key(key) == key && len(sent) > len(wanted) && slices.Equal(sent[:len(wanted)], wanted) {
			return key
		}
	}
	return ""
}
