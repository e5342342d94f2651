package source

import (
	"go/ast"
	"path/filepath"
	"slices"
	"strings"
)

// StructQuery asks for the struct behind an object and, if key is set, for that field of it.
type StructQuery struct {
	// Keys are those of the object, in the order in which they were sent.
	Keys       []string
	Key        string
	SchemaName string
}

// Locate gives the line of the likeliest struct or field, if one stands out.
func (q *StructQuery) Locate(writers []Frame) *Frame {
	if q == nil || len(q.Keys) == 0 {
		return nil
	}
	x := Index()
	var best *goStruct
	bestScore := -1
	for _, each := range x.structsFitting(q.Keys) {
		if !each.own || each.opaque && each.field(q.Key) == nil {
			continue
		}
		if score := q.likelihood(x, each, writers); score > bestScore {
			best, bestScore = each, score
		}
	}
	if best == nil || bestScore < namedBySchema && x.mayBeHandWritten(q.Keys) {
		return nil
	}
	if field := best.field(q.Key); field != nil {
		if at := x.frameAt(field.position); packages.ownDirs[filepath.Dir(at.File)] {
			return at
		}
	}
	return x.frameAt(best.position)
}

// What speaks for one of several structs that fit, weakest first.
const (
	hasNoSpareField = 1 << iota
	besideHandler
	namedBySchema
	namedByHandler
	hasTheField
)

func (q *StructQuery) likelihood(x *SourceIndex, candidate *goStruct, writers []Frame) (score int) {
	declared := x.frameAt(candidate.position)
	for _, writer := range writers {
		if filepath.Dir(writer.File) == filepath.Dir(declared.File) {
			score |= besideHandler
		}
		if body, _, _ := x.functionAt(writer); body != nil && mentions(body, candidate) {
			score |= namedByHandler
		}
	}
	if candidate.name != "" && strings.HasSuffix(plain(q.SchemaName), plain(candidate.name)) {
		score |= namedBySchema
	}
	if len(candidate.fields) == len(q.Keys) {
		score |= hasNoSpareField
	}
	if !slices.Contains(q.Keys, q.Key) && candidate.field(q.Key) != nil {
		score |= hasTheField
	}
	return score
}

func mentions(body ast.Node, candidate *goStruct) (found bool) {
	ast.Inspect(body, func(node ast.Node) bool {
		name, isName := node.(*ast.Ident)
		found = found || isName && name.Name == candidate.name || node != nil && node.Pos() == candidate.position
		return !found
	})
	return found
}

// functionAt gives the innermost function around a line.
func (x *SourceIndex) functionAt(at Frame) (body ast.Node, name string, signature *ast.FuncType) {
	file := x.byName[at.File]
	if file == nil {
		return nil, "", nil
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil || x.frameAt(node.Pos()).Line > at.Line || x.frameAt(node.End()).Line < at.Line {
			return false
		}
		switch function := node.(type) {
		case *ast.FuncDecl:
			body, name, signature = function, function.Name.Name, function.Type
		case *ast.FuncLit:
			body, name, signature = function, "", function.Type
		}
		return true
	})
	return body, name, signature
}
