// Command inspect answers the gate's questions about Go source. It reads one question a line, as JSON, and writes
// one answer a line. src/go/inspect.ts is the other side.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"

	"contractgate/inspect/source"
)

// question has one of its fields set.
type question struct {
	Facts, Routes []string
	Count         *Change
	Packages      []*source.Package
	Absence       *source.StructQuery
	Locate        *struct {
		Writers []source.Frame
		Status  int
		Field   *source.StructQuery
	}
	OtherHandlers    [][]source.Frame
	ConstrainsRoutes bool
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var asked question
		if in.Decode(&asked) != nil || out.Encode(answer(asked)) != nil {
			return
		}
	}
}

func answer(asked question) any {
	files := token.NewFileSet()
	switch {
	case asked.Facts != nil:
		facts := map[string]Facts{}
		for _, file := range parse(asked.Facts, files) {
			facts[files.File(file.FileStart).Name()] = factsOf(file, files)
		}
		return facts
	case asked.Routes != nil:
		return routesIn(parse(asked.Routes, files), files)
	case asked.Count != nil:
		return count(*asked.Count)
	case asked.Absence != nil:
		return source.Index().Absence(asked.Absence.Keys, asked.Absence.Key)
	case asked.Locate != nil:
		line := asked.Locate.Field.Locate(asked.Locate.Writers)
		if line == nil {
			line = source.AnsweringLine(asked.Locate.Writers, asked.Locate.Status)
		}
		return map[string]any{"code": line, "functions": source.FunctionsAround(asked.Locate.Writers)}
	case asked.OtherHandlers != nil:
		return source.HaveOtherHandlers(asked.OtherHandlers[0], asked.OtherHandlers[1])
	case asked.ConstrainsRoutes:
		return source.Index().ConstrainsRoutes
	}
	source.UsePackages(asked.Packages)
	return nil
}

// The compiler reports a syntax error better, so what can be parsed will do here.
func parse(names []string, files *token.FileSet) (parsed []*ast.File) {
	for _, name := range names {
		if file, _ := parser.ParseFile(files, name, nil, parser.SkipObjectResolution); file != nil {
			parsed = append(parsed, file)
		}
	}
	return parsed
}
