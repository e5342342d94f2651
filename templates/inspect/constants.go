package main

import (
	"go/ast"
	"go/token"
	"path"
	"strconv"
	"strings"
)

// constants holds what each name is set to, for those that are set once.
type constants map[string]ast.Expr

func (c constants) collect(root ast.Node, scope string) {
	set := func(name string, value ast.Expr) {
		if _, again := c[scope+name]; again {
			value = nil
		}
		c[scope+name] = value
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ValueSpec:
			for i, value := range node.Values[:min(len(node.Values), len(node.Names))] {
				set(node.Names[i].Name, value)
			}
		case *ast.AssignStmt:
			if name, ok := node.Lhs[0].(*ast.Ident); ok {
				set(name.Name, node.Rhs[0])
			}
		}
		return true
	})
}

// text works out a string from literals, constants, + and path.Join. scopes are tried in turn.
func (c constants) text(expression ast.Expr, scopes []string, depth int) (string, bool) {
	if depth > mostNesting {
		return "", false
	}
	var operands []ast.Expr
	switch node := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(node.Value)
		return text, err == nil && node.Kind == token.STRING
	case *ast.Ident:
		for _, scope := range scopes {
			if value, ok := c[scope+node.Name]; ok {
				return c.text(value, scopes, depth+1)
			}
		}
	case *ast.SelectorExpr:
		if method, ok := strings.CutPrefix(node.Sel.Name, "Method"); ok && methods[strings.ToUpper(method)] {
			return strings.ToUpper(method), true
		}
		scope := lastName(node.X) + "."
		return c.text(c[scope+node.Sel.Name], []string{scope}, depth+1)
	case *ast.BinaryExpr:
		operands = []ast.Expr{node.X, node.Y}
	case *ast.CallExpr:
		if lastName(node.Fun) == "Join" {
			operands = node.Args
		}
	}
	var parts []string
	for i, each := range operands {
		part, ok := c.text(each, scopes, depth+1)
		// Generated routers put a base URL, which is set elsewhere, before each path.
		if !ok && (i > 0 || !strings.Contains(strings.ToLower(lastName(each)), "base")) {
			return "", false
		}
		parts = append(parts, part)
	}
	if _, isJoin := expression.(*ast.CallExpr); isJoin {
		return path.Join(parts...), len(parts) > 0
	}
	return strings.Join(parts, ""), len(parts) > 0
}
