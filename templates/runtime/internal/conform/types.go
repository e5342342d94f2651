//go:build go1.21

package conform

import (
	"slices"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// Allows reports whether the value has a documented type. A schema that names none allows all.
func Allows(documented *protocol.Schema, v *jsonvalue.Value) bool {
	switch {
	case documented.Unreadable != "", v.Kind == "null" && documented.Nullable:
		return true
	case len(documented.Variants) > 0:
		return slices.ContainsFunc(documented.Variants, func(id int) bool { return Allows(run.Plan().Schemas[id], v) })
	}
	return len(documented.Types) == 0 || slices.Contains(documented.Types, v.Kind) ||
		v.Kind == "number" && slices.Contains(documented.Types, "integer") && jsonvalue.IsWhole(v.Scalar)
}

// TypesOf gives the types that a schema or any of its branches names.
func TypesOf(documented *protocol.Schema) (types []string) {
	if len(documented.Variants) == 0 {
		return documented.Types
	}
	for _, id := range documented.Variants {
		for _, each := range TypesOf(run.Plan().Schemas[id]) {
			if !slices.Contains(types, each) {
				types = append(types, each)
			}
		}
	}
	return types
}

// TypeSent names the type of a value that breaks the documented ones. Beside an integer, a number is a fraction.
func TypeSent(v *jsonvalue.Value, documented []string) protocol.Fact {
	if v.Kind == "number" && slices.Contains(documented, "integer") {
		return protocol.Fact{Types: []string{"fraction"}}
	}
	return protocol.Fact{Types: []string{v.Kind}}
}
