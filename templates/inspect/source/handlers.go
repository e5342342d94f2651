package source

import (
	"go/ast"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

var (
	helperName   = regexp.MustCompile(`^(write|respond|reply|render|send|encode|json|visit|fail|abort)|^(ok|created|accepted|nocontent|unauthorized|forbidden|notfound|badrequest|success|error)$`)
	inMiddleware = regexp.MustCompile(`/middlewares?(/[^/]+)?\.go$`)
	statusParam  = regexp.MustCompile(`^(http)?(status|code|statuscode|responsecode)$`)
)

// AnsweringLine is the innermost line that is not in a shared helper such as writeJSON. With no
// status, it is the line that panicked.
func AnsweringLine(writers []Frame, status int) *Frame {
	for i := range writers {
		body, name, signature := Index().functionAt(writers[i])
		switch {
		// Middleware refuses requests by itself, but a success that it writes is a handler's.
		case status/100 == 2 && inMiddleware.MatchString(writers[i].File),
			body != nil && Index().dispatchesBefore(body, writers[i].Line):
			return nil
		case body == nil || status == 0 || !isHelper(name, signature) || i == len(writers)-1:
			return &writers[i]
		}
	}
	return nil
}

// Middleware that writes after the handler has run is replaying a response that it buffered.
func (x *SourceIndex) dispatchesBefore(body ast.Node, line int) (found bool) {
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
	return helperName.MatchString(plain(name)) && (!takesRequest || takesMore || len(wordsOf(name)) == 1)
}

// HaveOtherHandlers reports that the function which answered each of two successes had no part in the other.
func HaveOtherHandlers(first, second []Frame) bool {
	avoids := func(writers, others []Frame) bool {
		line := AnsweringLine(others, http.StatusOK)
		if line == nil {
			return false
		}
		handler, _, _ := Index().functionAt(*line)
		return handler != nil && !slices.ContainsFunc(writers, func(each Frame) bool {
			body, _, _ := Index().functionAt(each)
			return body == handler
		})
	}
	return avoids(first, second) && avoids(second, first)
}

// FunctionsAround gives the function of each line, outermost first, so a handler comes before its helpers.
func FunctionsAround(writers []Frame) (spans []Span) {
	for i := len(writers) - 1; i >= 0; i-- {
		if body, _, _ := Index().functionAt(writers[i]); body != nil {
			spans = append(spans, Span{File: writers[i].File, From: Index().frameAt(body.Pos()).Line, To: Index().frameAt(body.End()).Line})
		}
	}
	return spans
}
