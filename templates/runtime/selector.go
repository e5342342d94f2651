//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// Field selects places in a body. A leading slash anchors a JSON pointer at the top, and without one
// it matches at any depth. Lists are passed through; a last key of [] means their items, and * any key of a map.
type Field struct {
	keys       []string
	anchored   bool
	documented bool
	required   bool
}

// Required selects a field that the spec requires.
func Required(pointer string) Field {
	field := Optional(pointer)
	field.required = true
	return field
}

// Optional selects a field that the spec documents and does not require. "" is the body itself.
func Optional(pointer string) Field {
	field := Undocumented(pointer)
	field.documented = true
	return field
}

// Undocumented selects a field that the spec does not have, in case the response does.
func Undocumented(pointer string) Field {
	return Field{keys: pointerKeys(pointer), anchored: pointer == "" || pointer[0] == '/'}
}

func (f Field) matches(found finding) bool {
	if f.documented && !found.documented {
		return false
	}
	path, keys := found.path, f.keys
	if len(keys) > 0 && keys[len(keys)-1] == itemsKey {
		if len(path) == 0 || path[len(path)-1] != itemsKey {
			return false
		}
		keys = keys[:len(keys)-1]
	}
	for i := len(path) - 1; i >= 0; i-- {
		switch last := len(keys) - 1; {
		case path[i] == itemsKey:
		case last < 0:
			return !f.anchored
		case keys[last] == strings.TrimPrefix(path[i], mapKey), keys[last] == "*" && strings.HasPrefix(path[i], mapKey):
			keys = keys[:last]
		default:
			return false
		}
	}
	return len(keys) == 0
}

// selects treats no selection as the whole body.
func selects(fields []Field, found finding) bool {
	if len(fields) == 0 {
		return found.documented || found.breach != nil
	}
	return !found.wholeBody && slices.ContainsFunc(fields, func(each Field) bool { return each.matches(found) })
}
