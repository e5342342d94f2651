package main

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// Facts is what one file declares and mentions.
type Facts struct {
	// Declares holds the names at its top level, methods included.
	Declares []string `json:"declares,omitempty"`
	// Mentions holds each identifier, and each selector on one, such as http.Server.
	Mentions []string `json:"mentions,omitempty"`
	// Calls holds the last name of each function that is called.
	Calls   []string `json:"calls,omitempty"`
	Strings []string `json:"strings,omitempty"`
	// TestMain is the byte offset of that function's name, if the file has it.
	TestMain int       `json:"testMain,omitempty"`
	Structs  [][]Field `json:"structs,omitempty"`
}

const longestString = 200

func factsOf(file *ast.File, files *token.FileSet) (facts Facts) {
	facts.Structs = validatedStructsIn(file)
	for _, declaration := range file.Decls {
		for _, name := range namesOf(declaration) {
			if facts.Declares = append(facts.Declares, name.Name); name.Name == "TestMain" {
				facts.TestMain = files.Position(name.Pos()).Offset
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			facts.Mentions = append(facts.Mentions, node.Name)
		case *ast.SelectorExpr:
			facts.Mentions = append(facts.Mentions, lastName(node.X)+"."+node.Sel.Name)
		case *ast.CallExpr:
			facts.Calls = append(facts.Calls, lastName(node.Fun))
		case *ast.BasicLit:
			if text, err := strconv.Unquote(node.Value); err == nil && len(text) <= longestString {
				facts.Strings = append(facts.Strings, text)
			}
		}
		return true
	})
	for _, list := range []*[]string{&facts.Mentions, &facts.Calls, &facts.Strings} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return facts
}

func namesOf(declaration ast.Decl) (names []*ast.Ident) {
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		return []*ast.Ident{declaration.Name}
	case *ast.GenDecl:
		for _, spec := range declaration.Specs {
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			}
		}
	}
	return names
}

// lastName gives Run for both Run and server.Run.
func lastName(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.Ident:
		return expression.Name
	case *ast.SelectorExpr:
		return expression.Sel.Name
	}
	return ""
}
