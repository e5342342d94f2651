package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"testing"
)

func TestFactsNeedNoLayoutAndIgnoreComments(t *testing.T) {
	files := token.NewFileSet()
	file, _ := parser.ParseFile(files, "", "package p; var a, b = http.Serve(\"x\"); /* func c() */ func TestMain() {}", 0)
	if got := fmt.Sprint(factsOf(file, files)); got != "{[a b TestMain] [Serve TestMain a b http http.Serve p] [Serve] [x] 59 []}" {
		t.Error(got)
	}
}
