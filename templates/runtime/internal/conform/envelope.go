//go:build go1.21

package conform

import (
	"slices"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// visitBehindEnvelope goes on where a value has an envelope too many or too few, so that this one
// drift hides no other. What it finds there can only break a promise, and never keep one.
func (w *walker) visitBehindEnvelope(at Place, schemaID int, into *Findings) {
	if !run.Plan().BehindEnvelopes || w.behindEnvelope || w.fits(at.Value, at.Schema) {
		return
	}
	var candidates []func(*Findings)
	for _, key := range at.Value.Keys {
		if inner := at.Value.Fields[key]; w.fits(inner, at.Schema) {
			candidates = append(candidates, func(found *Findings) { w.visit(Place{Value: inner, Path: at.Path}, schemaID, found) })
		}
	}
	for _, each := range at.Schema.Properties {
		if inside, id := (Place{Value: at.Value, Path: With(at.Path, each.Name)}), each.Schema; w.fits(at.Value, w.schemas[id]) {
			candidates = append(candidates, func(found *Findings) { w.visit(inside, id, found) })
		}
	}
	if len(candidates) != 1 {
		return
	}
	found := NewFindings()
	w.behindEnvelope = true
	candidates[0](found)
	w.behindEnvelope = false
	for _, each := range found.List {
		if each.Breach != nil {
			each.Breach.BehindEnvelope = true
			into.Add(each)
		}
	}
}

// fits reports a list where one is documented, or an object with a documented key.
func (w *walker) fits(v *jsonvalue.Value, documented *protocol.Schema) bool {
	if v.Kind == "array" {
		return documented.Items != nil
	}
	return slices.ContainsFunc(v.Keys, func(key string) bool { return documented.Property(key) != nil })
}
