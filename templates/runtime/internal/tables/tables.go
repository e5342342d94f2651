//go:build go1.21

package tables

import (
	"go/scanner"
	"go/token"
	"os"
	"reflect"
	"strconv"
)

// Test is a generated test: its name, and the table that it hands to contractgate.Run.
type Test struct {
	Name  string
	Table any
}

// reader goes through the tokens, since the syntax tree of a large file takes many times its size.
type reader struct {
	scanner.Scanner
	token token.Token
	text  string
}

// MustLoad reads a file that the gate generated. types holds the type of each table, by name.
// Anything but literals in a table is a fault of the gate, and panics.
func MustLoad(file string, types map[string]reflect.Type) (tests []Test) {
	source := must(os.ReadFile(file))
	r := &reader{}
	r.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
	// Each test reads: func Name(t *testing.T) { contractgate.Run(t, kinds.Type{...}) }
	for r.skipPast(token.FUNC) {
		name := r.text
		r.skipPast(token.COMMA)
		r.skipPast(token.PERIOD)
		table := reflect.New(types[r.text]).Elem()
		r.read(table)
		tests = append(tests, Test{name, table.Interface()})
	}
	return tests
}

func (r *reader) next() { _, r.token, r.text = r.Scan() }

// skipPast reports whether the file had such a token left.
func (r *reader) skipPast(wanted token.Token) bool {
	for r.token != wanted {
		if r.next(); r.token == token.EOF {
			return false
		}
	}
	r.next()
	return true
}

func (r *reader) read(target reflect.Value) {
	switch target.Kind() {
	case reflect.Struct:
		r.eachElement(func() {
			field := target.FieldByName(r.text)
			r.skipPast(token.COLON)
			r.read(field)
		})
		return
	case reflect.Slice:
		r.eachElement(func() {
			target.Grow(1)
			target.SetLen(target.Len() + 1)
			r.read(target.Index(target.Len() - 1))
		})
		return
	case reflect.Bool:
		target.SetBool(must(strconv.ParseBool(r.text)))
	case reflect.Int:
		target.SetInt(must(strconv.ParseInt(r.text, 10, 64)))
	default:
		target.SetString(must(strconv.Unquote(r.text)))
	}
	r.next()
}

// eachElement calls read at the start of each element of a composite literal.
func (r *reader) eachElement(read func()) {
	for r.skipPast(token.LBRACE); r.token != token.RBRACE; {
		if read(); r.token == token.COMMA {
			r.next()
		}
	}
	r.next()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	return value
}
