package main

import (
	"go/ast"
	"slices"
)

// A path is not followed through more routers than this, which also ends a cycle.
const mostNesting = 12

// routers tracks where each router hangs. It knows no types, so a router is a name: of a variable
// within its function, of a field, or of a function's parameter or result. Names may be shared, and
// a route then gets a prefix too many, which the service will refute.
type routers struct {
	same    map[string]string
	hangsOn []edge
}

type edge struct {
	child, parent, prefix string
	// ifMounted marks an edge that counts only where the parent is itself under some prefix.
	ifMounted bool
}

func (r *routers) find(name string) string {
	for r.same[name] != "" {
		name = r.same[name]
	}
	return name
}

// alias says that two names are one router.
func (r *routers) alias(a, b string) {
	if a, b = r.find(a), r.find(b); a != b && a != "" && b != "" {
		r.same[a] = b
	}
}

func (r *routers) hang(child, parent, prefix string) {
	if child != "" && parent != "" {
		r.hangsOn = append(r.hangsOn, edge{child, parent, prefix, false})
	}
}

// carry says that wherever the outer router is mounted, the inner one is too.
func (r *routers) carry(inner, outer string) {
	if inner != "" {
		r.hangsOn = append(r.hangsOn, edge{inner, outer, "", true})
	}
}

// resolver gives the function that lists the prefixes of a router, once all edges are known.
func (r *routers) resolver() func(name string) []string {
	parents := map[string][]edge{}
	for _, each := range r.hangsOn {
		parents[r.find(each.child)] = append(parents[r.find(each.child)], each)
	}
	known := map[string][]string{}
	var prefixesOf func(name string, depth int) []string
	prefixesOf = func(name string, depth int) (found []string) {
		if name = r.find(name); known[name] != nil || len(parents[name]) == 0 || depth > mostNesting {
			return append(found, orRoot(known[name])...)
		}
		known[name] = []string{""}
		for _, each := range parents[name] {
			for _, above := range prefixesOf(each.parent, depth+1) {
				if above != "" || !each.ifMounted {
					found = append(found, joinPaths(above, each.prefix))
				}
			}
		}
		slices.Sort(found)
		found = slices.Compact(found)
		known[name] = orRoot(found[:min(len(found), mostNesting)])
		return known[name]
	}
	return func(name string) []string { return prefixesOf(name, 0) }
}

func orRoot(prefixes []string) []string {
	if len(prefixes) == 0 {
		return []string{""}
	}
	return prefixes
}

func joinPaths(prefix, path string) string {
	if len(prefix) > 0 && prefix[len(prefix)-1] == '/' {
		prefix = prefix[:len(prefix)-1]
	}
	if path != "" && path[0] != '/' {
		path = "/" + path
	}
	return prefix + path
}

func parameterNames(signature *ast.FuncType) (names []string) {
	for _, field := range signature.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return names
}
