// Command inspect tells the gate what it needs to know of Go source before it builds any.
// It reads a request as JSON from the file that it is given, and writes its answer as JSON.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
)

func main() {
	var request struct {
		Files []string
		// Routes asks for the routes that the files register, in place of their facts.
		Routes bool
	}
	content, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = json.Unmarshal(content, &request)
	}
	if err != nil {
		log.Fatal(err)
	}
	files, facts := token.NewFileSet(), map[string]Facts{}
	var parsed []*ast.File
	for _, name := range request.Files {
		// The compiler reports a syntax error better, so what can be parsed will do here.
		if file, _ := parser.ParseFile(files, name, nil, parser.SkipObjectResolution); file != nil {
			parsed = append(parsed, file)
		}
	}
	var routes []Route
	if request.Routes {
		routes = routesIn(parsed, files)
	} else {
		for _, file := range parsed {
			facts[files.File(file.FileStart).Name()] = factsOf(file, files)
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"files": facts, "routes": routes}); err != nil {
		log.Fatal(err)
	}
}
