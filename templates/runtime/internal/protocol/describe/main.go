// Command describe prints every path in the plan and the records with its type, for the test that
// compares them with the gate's. The gate does not ship it.
package main

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"

	"contractgate/internal/protocol"
)

func main() {
	paths := map[string][]string{"plan": pathsOf(reflect.TypeOf(protocol.Plan{}), ""), "record": pathsOf(reflect.TypeOf(protocol.Record{}), "")}
	json.NewEncoder(os.Stdout).Encode(paths)
}

func pathsOf(of reflect.Type, at string) (paths []string) {
	switch of.Kind() {
	case reflect.Pointer:
		return pathsOf(of.Elem(), at)
	case reflect.Slice, reflect.Map:
		// Bytes are written as text, and a fallback holds the type that holds it.
		if of.Elem().Kind() == reflect.Uint8 || strings.HasSuffix(at, ".Fallback") {
			return []string{at + ":string"}
		}
		return pathsOf(of.Elem(), at+"[]")
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(of) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name == "" {
				name = field.Name
			}
			if field.IsExported() && !field.Anonymous {
				paths = append(paths, pathsOf(field.Type, at+"."+name)...)
			}
		}
		return paths
	case reflect.Bool:
		return []string{at + ":boolean"}
	case reflect.String:
		return []string{at + ":string"}
	}
	return []string{at + ":number"}
}
