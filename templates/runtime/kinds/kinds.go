//go:build go1.21

package kinds

import (
	"reflect"

	"contractgate/internal/check"
	"contractgate/internal/conform"
)

// Types holds the table of each kind by its name, for reading a generated test.
var Types = map[string]reflect.Type{}

func register(table check.Assertion) { Types[reflect.TypeOf(table).Name()] = reflect.TypeOf(table) }

// Request is a row that names a step of the plan, and shows what it sends.
type Request = check.Request

// Field is a row that selects a place in the body, and shows what the spec documents there.
type Field = conform.Field

const likeSibling = "A made-up path beside this one gets the same answer, so the route cannot be told apart."
