//go:build go1.21

package conform

import (
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/source"
)

// Place is a value in a body, with what the spec says of it.
type Place struct {
	Value  *jsonvalue.Value
	Schema *protocol.Schema
	Path   []string
	// Property documents the value, unless it is the body, an item of a list or a value of a map.
	Property *protocol.Property
	// Field is where to look for the value in the Go source.
	Field    *source.StructQuery
	Optional bool
	// behindEnvelope marks a value that is not where the spec has it.
	behindEnvelope bool
}

// Rule looks at one place, and adds what it finds. Under a union it sees the value once for the
// union and once for each branch that may apply.
type Rule func(at Place, into *Findings)

// Walk follows each document of a body through its schema, so a recursive schema ends where the data does.
func Walk(body client.Documents, rule Rule) *Findings {
	found := NewFindings()
	w := walker{schemas: run.Plan().Schemas, rule: rule, branches: map[branchVisit]*Findings{}}
	for _, document := range body.Values {
		w.visit(Place{Value: document}, body.Schema, found)
	}
	return found
}

type walker struct {
	schemas []*protocol.Schema
	rule    Rule
	// branches keeps nested unions from being walked once for every way to reach them.
	branches       map[branchVisit]*Findings
	behindEnvelope bool
}

type branchVisit struct {
	value  *jsonvalue.Value
	schema int
}

func (w *walker) visit(at Place, schemaID int, into *Findings) {
	at.Schema, at.behindEnvelope = w.schemas[schemaID], w.behindEnvelope
	if at.Schema.Unreadable != "" {
		into.Add(Finding{Path: at.Path, Documented: true, Why: &protocol.Failure{Reason: "not_in_spec", Message: at.Schema.Unreadable}})
		return
	}
	w.rule(at, into)
	if at.Value.Kind == "object" {
		into.objects[schemaID] = true
	}
	switch {
	case !Allows(at.Schema, at.Value):
		w.visitBehindEnvelope(at, schemaID, into)
	case len(at.Schema.Variants) > 0:
		w.visitUnion(at, into)
	case at.Value.Kind == "object":
		w.visitFields(at, into)
		w.visitBehindEnvelope(at, schemaID, into)
	case at.Value.Kind == "array":
		w.visitItems(at, into)
	}
	if items := at.Schema.Items; items != nil && len(at.Value.Items) == 0 && (len(at.Path) == 0 || len(w.schemas[*items].Properties) > 0) {
		into.empty[*items] = slices.Clone(at.Path)
	}
}

func (w *walker) visitItems(at Place, into *Findings) {
	inside := Place{Path: With(at.Path, ItemsKey), Field: at.Field}
	for i, item := range at.Value.Items {
		if inside.Value = item; i < len(at.Schema.Tuple) {
			w.visit(inside, at.Schema.Tuple[i], into)
		} else if at.Schema.Items != nil {
			into.entered[*at.Schema.Items] = true
			w.visit(inside, *at.Schema.Items, into)
		}
	}
}

func (w *walker) visitUnion(at Place, into *Findings) {
	if tag := at.Value.Fields[at.Schema.Discriminator]; tag.IsScalar() {
		if picked, ok := at.Schema.Mapping[tag.Scalar]; ok {
			w.visit(at, picked, into)
			return
		}
	}
	var branches []*Findings
	for _, id := range at.Schema.Variants {
		if !Allows(w.schemas[id], at.Value) {
			continue
		}
		key := branchVisit{at.Value, id}
		if w.branches[key] == nil {
			w.branches[key] = NewFindings()
			w.visit(at, id, w.branches[key])
		}
		branches = append(branches, w.branches[key])
	}
	into.addAgreed(branches)
}

func (w *walker) visitFields(at Place, into *Findings) {
	for _, key := range at.Value.Keys {
		value := at.Value.Fields[key]
		if known := at.Schema.Property(key); known != nil {
			w.visit(Place{Value: value, Path: With(at.Path, key), Property: known, Field: at.StructField(key), Optional: !known.Required}, known.Schema, into)
		} else if at.Schema.Values != nil && !at.Schema.MatchesPattern(key) {
			w.visit(Place{Value: value, Path: With(at.Path, MapKey+key), Optional: true}, *at.Schema.Values, into)
		}
	}
}

// StructField asks for a field of the struct behind this object, or with no key for the struct itself.
func (at Place) StructField(key string) *source.StructQuery {
	return &source.StructQuery{Object: at.Value, Key: key, SchemaName: at.Schema.Name}
}

// IsObject reports an object whose schema is settled, so that its properties apply.
func (at Place) IsObject() bool {
	return at.Value.Kind == "object" && len(at.Schema.Variants) == 0 && Allows(at.Schema, at.Value)
}

// SpecPlace gives the line that documents the value: its property's, or else its schema's.
func (at Place) SpecPlace() int {
	if at.Property != nil {
		return at.Property.Place
	}
	return at.Schema.Place
}
