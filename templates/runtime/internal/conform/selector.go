//go:build go1.21

package conform

import (
	"slices"
	"strings"

	"contractgate/internal/jsonvalue"
)

// Field selects places in a body.
type Field struct {
	// Path is a JSON pointer. Without its leading slash it matches at any depth, and "" is the body
	// itself. Lists are passed through; a last key of [] means their items, and * any key of a map.
	Path string
	// Undocumented selects a field that the spec does not have, in case the response does.
	Undocumented, Required bool
	// Type and Spec tell the reader what the spec documents, and on which line.
	Type, Spec string
}

// Selector is a Field whose path has been read.
type Selector struct {
	Field
	keys     []string
	anchored bool
}

// Select reads the paths of the fields.
func Select(fields []Field) (selectors []Selector) {
	for _, each := range fields {
		selectors = append(selectors, Selector{each, jsonvalue.PointerKeys(each.Path), each.Path == "" || each.Path[0] == '/'})
	}
	return selectors
}

// Name gives the path as a message shows it.
func (f Selector) Name() string { return strings.Join(f.keys, ".") }

func (f Selector) matches(found Finding) bool {
	if !f.Undocumented && !found.Documented {
		return false
	}
	path, keys := found.Path, f.keys
	if len(keys) > 0 && keys[len(keys)-1] == ItemsKey {
		if len(path) == 0 || path[len(path)-1] != ItemsKey {
			return false
		}
		keys = keys[:len(keys)-1]
	}
	for i := len(path) - 1; i >= 0; i-- {
		switch last := len(keys) - 1; {
		case path[i] == ItemsKey:
		case last < 0:
			return !f.anchored
		case keys[last] == strings.TrimPrefix(path[i], MapKey), keys[last] == "*" && strings.HasPrefix(path[i], MapKey):
			keys = keys[:last]
		default:
			return false
		}
	}
	return len(keys) == 0
}

// Selects treats no selection as the whole body.
func Selects(fields []Selector, found Finding) bool {
	if len(fields) == 0 {
		return found.Documented || found.Breach != nil
	}
	return !found.wholeBody && slices.ContainsFunc(fields, func(each Selector) bool { return each.matches(found) })
}
