//go:build go1.21

package contractgate

import (
	"go/ast"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// structQuery asks for the struct behind an object and, if key is set, for that field of it.
type structQuery struct {
	object     *value
	key        string
	schemaName string
}

func (q *structQuery) locate(authors []frame) *frame {
	if q == nil || len(q.object.keys) == 0 {
		return nil
	}
	x := sourceIndex()
	var best *goStruct
	bestScore := -1
	for _, each := range x.structsFitting(q.object.keys) {
		if !each.own || each.opaque && each.field(q.key) == nil {
			continue
		}
		if score := q.likelihood(x, each, authors); score > bestScore {
			best, bestScore = each, score
		}
	}
	if best == nil || bestScore < namedBySchema && x.mayBeHandWritten(q.object.keys) {
		return nil
	}
	if field := best.field(q.key); field != nil {
		if at := x.frameAt(field.position); packages().ownDirs[filepath.ToSlash(filepath.Dir(at.File))] != "" {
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

func (q *structQuery) likelihood(x *index, candidate *goStruct, authors []frame) (score int) {
	declared := x.frameAt(candidate.position)
	for _, author := range authors {
		if filepath.Dir(author.File) == filepath.Dir(declared.File) {
			score |= besideHandler
		}
		if body, _, _ := x.functionAt(author); body != nil && mentions(body, candidate) {
			score |= namedByHandler
		}
	}
	if candidate.name != "" && strings.HasSuffix(plain(q.schemaName), plain(candidate.name)) {
		score |= namedBySchema
	}
	if len(candidate.fields) == len(q.object.keys) {
		score |= hasNoSpareField
	}
	if q.object.fields[q.key] == nil && candidate.field(q.key) != nil {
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
func (x *index) functionAt(at frame) (body ast.Node, name string, signature *ast.FuncType) {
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

var (
	helperName   = regexp.MustCompile(`^(write|respond|reply|render|send|encode|json|visit|fail|abort)|^(ok|created|accepted|nocontent|unauthorized|forbidden|notfound|badrequest|success|error)$`)
	inMiddleware = regexp.MustCompile(`/middlewares?(/[^/]+)?\.go$`)
	statusParam  = regexp.MustCompile(`^(http)?(status|code|statuscode|responsecode)$`)
)

// answeringLine is the innermost line that is not in a shared helper such as writeJSON.
func answeringLine(response *Response) *frame {
	authors := response.Authors
	for i := range authors {
		body, name, signature := sourceIndex().functionAt(authors[i])
		switch {
		// Middleware refuses requests by itself, but a success that it writes is a handler's.
		case isSuccess(response.Status) && inMiddleware.MatchString(authors[i].File),
			body != nil && sourceIndex().dispatchesBefore(body, authors[i].Line):
			return nil
		case body == nil || !isHelper(name, signature) || i == len(authors)-1:
			return &authors[i]
		}
	}
	return nil
}

// HasOtherHandler reports a success that no function behind the other responses had a part in.
func (r *Response) HasOtherHandler(others []*Response) bool {
	handlerOf := func(response *Response) (body ast.Node) {
		if line := answeringLine(response); line != nil && response.Succeeded() {
			body, _, _ = sourceIndex().functionAt(*line)
		}
		return body
	}
	avoids := func(response *Response, handler ast.Node) bool {
		return handler != nil && !slices.ContainsFunc(response.Authors, func(each frame) bool {
			body, _, _ := sourceIndex().functionAt(each)
			return body == handler
		})
	}
	return len(others) > 0 && avoids(r, handlerOf(others[0])) && avoids(others[0], handlerOf(r))
}

// Middleware that writes after the handler has run is replaying a response that it buffered.
func (x *index) dispatchesBefore(body ast.Node, line int) (found bool) {
	var statements []ast.Stmt
	switch function := body.(type) {
	case *ast.FuncDecl:
		statements = function.Body.List
	case *ast.FuncLit:
		statements = function.Body.List
	}
	for _, each := range statements {
		if statement, ok := each.(*ast.ExprStmt); ok && x.frameAt(each.End()).Line < line {
			if call, ok := statement.X.(*ast.CallExpr); ok {
				_, name := typeName(call.Fun)
				found = found || name == "ServeHTTP" || strings.EqualFold(name, "next")
			}
		}
	}
	return found
}

// A helper is handed what it writes. A plain handler is handed only the request, whatever its name.
func isHelper(name string, signature *ast.FuncType) bool {
	takesRequest, takesMore := false, false
	for _, parameter := range signature.Params.List {
		_, isInterface := parameter.Type.(*ast.InterfaceType)
		qualifier, kind := typeName(parameter.Type)
		isStatus := kind == "int" && slices.ContainsFunc(parameter.Names, func(each *ast.Ident) bool { return statusParam.MatchString(plain(each.Name)) })
		if isInterface || isStatus || kind == "any" || kind == "error" || signature.TypeParams != nil {
			return true
		}
		isRequest := kind == "Request" || kind == "Ctx" || kind == "Context" && qualifier != "context"
		takesRequest, takesMore = takesRequest || isRequest, takesMore || !isRequest && kind != "ResponseWriter"
	}
	return helperName.MatchString(plain(name)) && (!takesRequest || takesMore || len(words(name)) == 1)
}
