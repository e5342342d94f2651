//go:build go1.21

package tables

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"reflect"
)

// Test is a generated test: its name, and the table that it hands to contractgate.Run.
type Test struct {
	Name  string
	Table any
}

// MustLoad reads a file that the gate generated. types holds the type of each table, by name.
// Anything but literals in a table is a fault of the gate, and panics.
func MustLoad(file string, types map[string]reflect.Type) (tests []Test) {
	parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	for _, declaration := range parsed.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			literal := function.Body.List[0].(*ast.ExprStmt).X.(*ast.CallExpr).Args[1].(*ast.CompositeLit)
			table := reflect.New(types[literal.Type.(*ast.SelectorExpr).Sel.Name]).Elem()
			set(table, literal)
			tests = append(tests, Test{function.Name.Name, table.Interface()})
		}
	}
	return tests
}

func set(target reflect.Value, expression ast.Expr) {
	switch target.Kind() {
	case reflect.Struct:
		for _, element := range expression.(*ast.CompositeLit).Elts {
			pair := element.(*ast.KeyValueExpr)
			set(target.FieldByName(pair.Key.(*ast.Ident).Name), pair.Value)
		}
	case reflect.Slice:
		elements := expression.(*ast.CompositeLit).Elts
		target.Set(reflect.MakeSlice(target.Type(), len(elements), len(elements)))
		for i, element := range elements {
			set(target.Index(i), element)
		}
	case reflect.Bool:
		target.SetBool(expression.(*ast.Ident).Name == "true")
	case reflect.Int:
		number, _ := constant.Int64Val(valueOf(expression))
		target.SetInt(number)
	default:
		target.SetString(constant.StringVal(valueOf(expression)))
	}
}

func valueOf(expression ast.Expr) constant.Value {
	literal := expression.(*ast.BasicLit)
	return constant.MakeFromLiteral(literal.Value, literal.Kind, 0)
}
