package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
)

// Route is a pattern that the source registers, with the prefixes of its groups and mounts.
// Method is empty where any will do.
type Route struct {
	Method string `json:"method"`
	Path   string `json:"path"`
	File   string `json:"file"`
	Line   int    `json:"line"`
}

var methods = map[string]bool{"GET": true, "POST": true, "PUT": true, "PATCH": true, "DELETE": true}

// finder reads the calls of net/http, chi, Gin, Echo and gorilla/mux by their names.
type finder struct {
	routers
	constants constants
	// function and scopes say where it is reading. local holds that function's names.
	function string
	scopes   []string
	local    map[string]string
	found    []*registration
	// pending holds the methods that gorilla/mux names before the route.
	pending []string
}

type registration struct {
	router, path string
	methods      []string
	at           token.Pos
}

func routesIn(files []*ast.File, positions *token.FileSet) (routes []Route) {
	f := &finder{routers: routers{same: map[string]string{}}, constants: constants{}}
	for _, file := range files {
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok {
				f.constants.collect(group, file.Name.Name+".")
			}
		}
	}
	for _, file := range files {
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Body != nil {
				f.read(function, file.Name.Name)
			}
		}
	}
	prefixesOf := f.resolver()
	for _, each := range f.found {
		at := positions.Position(each.at)
		for _, prefix := range prefixesOf(each.router) {
			for _, method := range each.methods {
				routes = append(routes, Route{method, joinPaths(prefix, each.path), at.Filename, at.Line})
			}
		}
	}
	return routes
}

func (f *finder) read(function *ast.FuncDecl, inPackage string) {
	scope := fmt.Sprint(function.Pos(), ".")
	f.constants.collect(function.Body, scope)
	f.function, f.scopes, f.local = function.Name.Name, []string{scope, inPackage + "."}, map[string]string{}
	for i, name := range parameterNames(function.Type) {
		f.local[name] = scope + name
		f.hang(scope+name, fmt.Sprint("parameter ", i, " of ", function.Name.Name), "")
	}
	f.block(function.Body)
}

func (f *finder) block(body ast.Node) {
	ast.Inspect(body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignStmt:
			value := f.router(node.Rhs[0])
			if name, ok := node.Lhs[0].(*ast.Ident); ok && node.Tok == token.DEFINE {
				f.local[name.Name] = fmt.Sprint(name.Pos())
			}
			f.alias(f.router(node.Lhs[0]), value)
		case *ast.ReturnStmt:
			if len(node.Results) > 0 {
				f.carry(f.router(node.Results[0]), "result of "+f.function)
			}
		case ast.Expr:
			f.router(node)
		default:
			return true
		}
		return false
	})
}

// router names the router that an expression may be, and notes what the expression registers.
func (f *finder) router(expression ast.Expr) string {
	switch node := expression.(type) {
	case *ast.Ident:
		if known, ok := f.local[node.Name]; ok || node.Name == "nil" || node.Name == "_" {
			return known
		}
		return f.scopes[1] + node.Name
	case *ast.SelectorExpr:
		return "field " + node.Sel.Name
	case *ast.UnaryExpr:
		return f.router(node.X)
	case *ast.CompositeLit:
		for _, element := range node.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				f.alias("field "+lastName(pair.Key), f.router(pair.Value))
			}
		}
	case *ast.FuncLit:
		f.closure(node, "")
	case *ast.CallExpr:
		return f.call(node)
	}
	return ""
}

// closure reads a function literal, whose first parameter is the given router, if there is one.
func (f *finder) closure(literal *ast.FuncLit, router string) {
	outer, function := f.local, f.function
	f.local, f.function = map[string]string{}, fmt.Sprint(literal.Pos())
	for name, each := range outer {
		f.local[name] = each
	}
	for _, name := range parameterNames(literal.Type) {
		f.local[name], router = router, ""
	}
	f.block(literal.Body)
	f.local, f.function = outer, function
}

func (f *finder) texts(arguments []ast.Expr) (texts []string) {
	for _, each := range arguments {
		text, ok := f.constants.text(each, f.scopes, 0)
		if !ok {
			break
		}
		texts = append(texts, text)
	}
	return texts
}

func (f *finder) call(call *ast.CallExpr) string {
	name, texts, self, on := lastName(call.Fun), f.texts(call.Args), fmt.Sprint("call ", call.Rparen), ""
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if isSelector {
		on = f.router(selector.X)
	} else if literal, ok := call.Fun.(*ast.FuncLit); ok {
		f.closure(literal, "")
	}
	switch {
	case name == "Group", name == "Route", name == "PathPrefix", name == "Path":
		f.group(call, self, on, strings.Join(texts[:min(len(texts), 1)], ""))
		return self
	case name == "Subrouter", name == "With", name == "Name":
		return on
	case name == "Mount" && len(texts) == 1 && len(call.Args) == 2:
		f.hang(f.router(call.Args[1]), on, texts[0])
	case name == "StripPrefix" && len(texts) == 1 && len(call.Args) == 2:
		f.hang(f.router(call.Args[1]), self, texts[0])
		return self
	case name == "Methods":
		// gorilla/mux names the methods after the route, or before it.
		if last := len(f.found) - 1; last >= 0 && on == fmt.Sprint("route ", f.found[last].at) {
			f.found[last].methods = texts
			return on
		}
		f.hang(self, on, "")
		f.pending = texts
		return self
	case isSelector && f.register(call, name, on, texts):
		return fmt.Sprint("route ", call.Pos())
	default:
		return f.otherCall(call, name, self)
	}
	return ""
}

func (f *finder) group(call *ast.CallExpr, self, on, prefix string) {
	f.hang(self, on, prefix)
	for _, argument := range call.Args {
		if literal, ok := argument.(*ast.FuncLit); ok {
			f.closure(literal, self)
		} else {
			f.hang("parameter 0 of "+lastName(argument), self, "")
		}
	}
}

func (f *finder) register(call *ast.CallExpr, name, on string, texts []string) bool {
	found := &registration{router: on, methods: []string{""}, at: call.Pos()}
	switch upper := strings.ToUpper(name); {
	case (name == "HandlerFunc" || name == "Handler") && strings.HasPrefix(on, "call ") && len(call.Args) == 1:
		// gorilla/mux has given the path in an earlier call of the chain.
	case len(texts) == 0 || len(texts) == len(call.Args):
		return false
	case methods[upper] && (texts[0] == "" || texts[0][0] == '/' || name == upper):
		found.methods, found.path = []string{upper}, texts[0]
	case len(texts) == 2 && methods[texts[0]]:
		found.methods, found.path = texts[:1], texts[1]
	// A logger has an Any too, whose first argument is a key.
	case name == "Handle", name == "HandleFunc", name == "Any" && (texts[0] == "" || texts[0][0] == '/'):
		if method, path, ok := strings.Cut(texts[0], " "); ok {
			found.methods, texts[0] = []string{method}, strings.TrimSpace(path)
		}
		found.path = texts[0]
	default:
		return false
	}
	if f.pending != nil {
		found.methods, f.pending = f.pending, nil
	}
	// The handler may be a router under StripPrefix, which is read for what it mounts.
	f.router(call.Args[len(call.Args)-1])
	f.found = append(f.found, found)
	return true
}

// otherCall hands each argument to the function's parameter. The function may build a router or
// wrap one in middleware, so where its result is mounted, so are both.
func (f *finder) otherCall(call *ast.CallExpr, name, self string) string {
	for i, argument := range call.Args {
		router := f.router(argument)
		f.hang(fmt.Sprint("parameter ", i, " of ", name), router, "")
		f.carry(router, self)
	}
	f.carry("result of "+name, self)
	return self
}
