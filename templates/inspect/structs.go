package main

import (
	"go/ast"
	"reflect"
	"strconv"
	"strings"
)

// Field is a field of a struct that a request is read into. Rules is its validate or binding tag.
type Field struct {
	Key   string `json:"key"`
	Type  string `json:"type"`
	Rules string `json:"rules,omitempty"`
}

// validatedStructsIn gives the fields of each struct that has rules for some of them.
func validatedStructsIn(file *ast.File) (found [][]Field) {
	ast.Inspect(file, func(node ast.Node) bool {
		declared, ok := node.(*ast.StructType)
		if !ok {
			return true
		}
		var fields []Field
		hasRules := false
		for _, each := range declared.Fields.List {
			if len(each.Names) == 0 {
				continue
			}
			field := Field{Key: each.Names[0].Name, Type: typeName(each.Type), Rules: tagOf(each, "validate", "binding")}
			if key, _, _ := strings.Cut(tagOf(each, "json", "form", "query"), ","); key != "" {
				field.Key = key
			}
			fields, hasRules = append(fields, field), hasRules || field.Rules != ""
		}
		if hasRules {
			found = append(found, fields)
		}
		return true
	})
	return found
}

func tagOf(field *ast.Field, keys ...string) string {
	if field.Tag != nil {
		tag, _ := strconv.Unquote(field.Tag.Value)
		for _, key := range keys {
			if value := reflect.StructTag(tag).Get(key); value != "" {
				return value
			}
		}
	}
	return ""
}

// typeName gives "[]" for any slice, and looks through a pointer.
func typeName(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.StarExpr:
		return typeName(expression.X)
	case *ast.ArrayType:
		return "[]"
	}
	return lastName(expression)
}
