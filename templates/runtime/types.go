//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// allows reports whether the value has a documented type. A schema that names none allows all.
func (w *walker) allows(documented *schema, v *value) bool {
	switch {
	case documented.Unreadable != "", v.kind == "null" && documented.Nullable:
		return true
	case len(documented.Variants) > 0:
		return slices.ContainsFunc(documented.Variants, func(id int) bool { return w.allows(w.plan.Schemas[id], v) })
	}
	return len(documented.Types) == 0 || slices.Contains(documented.Types, v.kind) ||
		v.kind == "number" && slices.Contains(documented.Types, "integer") && isWhole(v.scalar)
}

func (w *walker) typesOf(documented *schema) (types []string) {
	if len(documented.Variants) == 0 {
		return documented.Types
	}
	for _, id := range documented.Variants {
		for _, each := range w.typesOf(w.plan.Schemas[id]) {
			if !slices.Contains(types, each) {
				types = append(types, each)
			}
		}
	}
	return types
}

func (w *walker) checkType(v *value, documented *schema, at position, into *findings) {
	found := finding{path: at.path, documented: true, held: w.allows(documented, v)}
	if found.held {
		into.add(found)
		return
	}
	types := w.typesOf(documented)
	if v.kind == "null" && w.plan.LenientNull && at.optional && !slices.Contains(types, "array") {
		found.why = &failure{"not_observed", subjectOf(at.path) + " was null, which Swagger 2.0 has no standard way to allow or forbid. Set a value for it to have its type judged."}
		into.add(found)
		return
	}
	found.field, found.breach = at.field, &located{Place: documented.Place, Breach: Breach{
		Reason:     "wrong_type",
		Subject:    showPath(at.path),
		Documented: subjectOf(at.path) + " as " + showTypes(types),
		Observed:   "the response has " + showKind(v, types),
	}}
	if at.property != nil {
		found.breach.Place = at.property.Place
	}
	if v.kind == "null" {
		found.breach.Reason = "null"
	}
	found.breach.Cause = showTypes(types) + found.breach.Observed
	if at.field != nil {
		found.breach.Cause += at.field.key
	}
	into.add(found)
}

func withArticle(kind string) string {
	switch kind {
	case "null":
		return kind
	case "object", "array", "integer":
		return "an " + kind
	}
	return "a " + kind
}

func showTypes(types []string) string {
	var shown []string
	for _, each := range types {
		shown = append(shown, withArticle(each))
	}
	return strings.Join(shown, " or ")
}

func showKind(v *value, documented []string) string {
	if v.kind == "number" && slices.Contains(documented, "integer") {
		return "a number with a fraction"
	}
	return withArticle(v.kind)
}
