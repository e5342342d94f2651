package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strconv"

	"contractgate/inspect/source"
)

// Change names the lines of a file that a pull request wrote, and those after which it took some out.
type Change struct {
	File        string
	Lines, Cuts []int
	// First is the number of its first counter, and Import the package that has Hit.
	First  int
	Import string
}

// Counted is a file with a counter before each changed statement, and at the top of each function around a change.
type Counted struct {
	Source    string    `json:"source"`
	Counters  []Counter `json:"counters"`
	Generated bool      `json:"generated"`
	// Declarations are the changed lines that belong to no function, such as those of a type.
	Declarations []int `json:"declarations"`
	// Texts and Numbers are the constants that the changed lines mention.
	Texts   []string  `json:"texts"`
	Numbers []float64 `json:"numbers"`
}

// Counter stands for a statement, or with a Function name for a function.
type Counter struct {
	From     int    `json:"from"`
	To       int    `json:"to"`
	Function string `json:"function,omitempty"`
	// Affected marks a statement that is as it was, but stands behind a changed condition or where lines were taken out.
	Affected bool `json:"affected,omitempty"`
}

type insertion struct {
	offset int
	text   string
}

func count(change Change) (counted Counted) {
	files := token.NewFileSet()
	content, _ := os.ReadFile(change.File)
	file, err := parser.ParseFile(files, change.File, content, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil || ast.IsGenerated(file) {
		return Counted{Generated: err == nil}
	}
	line := func(at token.Pos) int { return files.PositionFor(at, false).Line }
	var insertions []insertion
	add := func(at token.Pos, counter Counter) {
		hit := fmt.Sprintf("contractGateGuard.Hit(%d);", change.First+len(counted.Counters))
		insertions = append(insertions, insertion{files.PositionFor(at, false).Offset, hit})
		counted.Counters = append(counted.Counters, counter)
	}
	within := func(lines []int, from, to int) bool {
		return slices.ContainsFunc(lines, func(each int) bool { return from <= each && each <= to })
	}
	function := func(node ast.Node, body *ast.BlockStmt, name string) {
		from, to := line(node.Pos()), line(node.End())
		if body != nil && (within(change.Lines, from, to) || within(change.Cuts, from, to-1)) {
			add(body.Lbrace+1, Counter{From: from, To: to, Function: name})
		}
	}
	isChanged := func(own []int) bool {
		return slices.ContainsFunc(own, func(at int) bool {
			return slices.Contains(change.Lines, at) || (slices.Contains(change.Cuts, at) && slices.Contains(own, at+1))
		})
	}
	behindChange := map[ast.Node]bool{}
	// The list lies between the two lines. A case has no statement of its own, so its first one stands for its header.
	statements := func(holder ast.Node, list []ast.Stmt, header []int, opens, closes int) {
		for i, each := range list {
			own := ownLines(each, line)
			if len(own) == 0 {
				continue
			}
			counter := Counter{From: line(each.Pos()), To: slices.Max(own)}
			isAtCut := within(change.Cuts, opens, counter.From-1) || (i == len(list)-1 && within(change.Cuts, line(each.End()), closes-1))
			counter.Affected = !isChanged(own) && (i > 0 || !isChanged(header))
			if !counter.Affected || isAtCut || (i == 0 && behindChange[holder]) {
				add(each.Pos(), counter)
			}
			opens = line(each.End())
		}
	}
	clause := func(node ast.Node, colon token.Pos, body []ast.Stmt) {
		var header []int
		for at := line(node.Pos()); at <= line(colon); at++ {
			header = append(header, at)
		}
		statements(node, body, header, line(colon), line(node.End()))
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			function(node, node.Body, node.Name.Name)
		case *ast.FuncLit:
			function(node, node.Body, "func")
		case *ast.IfStmt:
			isNew := isChanged(ownLines(node.Cond, line))
			behindChange[node.Body], behindChange[node.Else] = isNew, isNew
		case *ast.BlockStmt:
			statements(node, node.List, nil, line(node.Lbrace), line(node.Rbrace))
		case *ast.CaseClause:
			clause(node, node.Colon, node.Body)
		case *ast.CommClause:
			clause(node, node.Colon, node.Body)
		}
		return true
	})
	if len(insertions) > 0 {
		imported := insertion{files.PositionFor(file.Name.End(), false).Offset, "; import contractGateGuard " + strconv.Quote(change.Import)}
		counted.Source = inserted(content, append(insertions, imported))
	}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok != token.IMPORT {
			own := ownLines(group, line)
			for _, each := range append(slices.Clone(change.Lines), change.Cuts...) {
				if slices.Contains(own, each) && (slices.Contains(change.Lines, each) || each < line(group.End())) {
					counted.Declarations = append(counted.Declarations, each)
				}
			}
		}
	}
	counted.noteConstants(file, func(node ast.Node) bool { return slices.Contains(change.Lines, line(node.Pos())) })
	return counted
}

// ownLines gives the lines on which a node has code, apart from the blocks inside it.
func ownLines(root ast.Node, line func(token.Pos) int) (lines []int) {
	switch root.(type) {
	case *ast.CaseClause, *ast.CommClause:
		return nil
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node.(type) {
		case nil, *ast.BlockStmt, *ast.CommentGroup:
			return false
		case *ast.BasicLit:
			// A raw string, such as a query, may span many lines.
			for at := line(node.Pos()) + 1; at <= line(node.End()); at++ {
				lines = append(lines, at)
			}
		}
		lines = append(lines, line(node.Pos()))
		return true
	})
	return lines
}

// inserted adds no line break, so every line keeps its number.
func inserted(content []byte, insertions []insertion) (text string) {
	slices.SortStableFunc(insertions, func(a, b insertion) int { return a.offset - b.offset })
	done := 0
	for _, each := range insertions {
		text, done = text+string(content[done:each.offset])+each.text, each.offset
	}
	return text + string(content[done:])
}

func (c *Counted) noteConstants(file *ast.File, isChanged func(ast.Node) bool) {
	var literals []*ast.BasicLit
	names := map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec, *ast.Field:
			return false
		case *ast.Ident:
			names[node.Name] = names[node.Name] || isChanged(node)
		case *ast.BasicLit:
			if isChanged(node) {
				literals = append(literals, node)
			}
		}
		return true
	})
	for _, each := range append(literals, source.Index().ConstantsNamed(names)...) {
		if text, err := strconv.Unquote(each.Value); err == nil {
			c.Texts = append(c.Texts, text)
		} else if number, err := strconv.ParseFloat(each.Value, 64); err == nil {
			c.Numbers = append(c.Numbers, number)
		}
	}
}
