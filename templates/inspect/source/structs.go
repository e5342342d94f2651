package source

import (
	"go/ast"
	"go/token"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// goStruct is a struct as encoding/json would write it.
type goStruct struct {
	name     string
	position token.Pos
	own      bool
	fields   []goField
	// opaque says that it marshals itself, or embeds what could not be read.
	opaque bool
}

type goField struct {
	key       string
	position  token.Pos
	omissible bool
	depth     int
	// protobufNames are what protojson may call it instead.
	protobufNames []string
}

var spreads = regexp.MustCompile(`(^|,)(inline|unknown|embed)(,|$)`)

// How deep embedding is followed, which also ends a struct that embeds a pointer to itself.
const mostEmbedding = 8

func (x *SourceIndex) addStruct(in *parsedPackage, file *ast.File, declared *ast.StructType, name string, inMarshaler bool) {
	found := &goStruct{name: name, position: declared.Pos(), own: in.listed.isOwn(), opaque: inMarshaler || in.marshalers[name]}
	x.addFields(found, in, file, declared, 0, false)
	all := slices.Clone(found.fields)
	found.fields = slices.DeleteFunc(found.fields, func(each goField) bool {
		return slices.ContainsFunc(all, func(other goField) bool { return other.key == each.key && other.depth < each.depth })
	})
	if len(found.fields) > 0 {
		x.structs = append(x.structs, found)
	}
}

func (x *SourceIndex) addFields(into *goStruct, in *parsedPackage, file *ast.File, declared *ast.StructType, depth int, omissible bool) {
	for _, field := range declared.Fields.List {
		tag := reflect.StructTag(stringLiteral(field.Tag)).Get("json")
		key, options, _ := strings.Cut(tag, ",")
		// json/v2 spreads such a field into its parent, and protobuf writes a oneof as one of its members.
		if spreads.MatchString(options) || strings.Contains(stringLiteral(field.Tag), "protobuf_oneof:") {
			into.opaque = true
		}
		var protobufNames []string
		for _, option := range strings.Split(reflect.StructTag(stringLiteral(field.Tag)).Get("protobuf"), ",") {
			if kind, name, _ := strings.Cut(option, "="); kind == "name" || kind == "json" {
				protobufNames = append(protobufNames, name)
			}
		}
		if key = strings.Trim(key, "'"); tag == "-" {
			continue
		}
		if len(field.Names) == 0 && key == "" {
			_, isPointer := field.Type.(*ast.StarExpr)
			x.embed(into, in, file, field.Type, depth+1, omissible || isPointer)
			continue
		}
		add := func(key string, position token.Pos) {
			into.fields = append(into.fields, goField{key, position, omissible || strings.Contains(options, "omit"), depth, protobufNames})
		}
		if len(field.Names) == 0 {
			add(key, field.Pos())
		}
		for _, name := range field.Names {
			if name.IsExported() && key != "" {
				add(key, name.Pos())
			} else if name.IsExported() {
				add(name.Name, name.Pos())
			}
		}
	}
}

func (x *SourceIndex) embed(into *goStruct, in *parsedPackage, file *ast.File, embedded ast.Expr, depth int, omissible bool) {
	qualifier, name := typeName(embedded)
	if qualifier != "" {
		in = x.imported(file, qualifier)
	}
	if in == nil || in.types[name].spec == nil || depth > mostEmbedding {
		into.opaque = true
		return
	}
	declared := in.types[name]
	into.opaque = into.opaque || in.marshalers[name]
	if inner, ok := declared.spec.Type.(*ast.StructType); ok {
		x.addFields(into, in, declared.file, inner, depth, omissible)
	} else {
		x.embed(into, in, declared.file, declared.spec.Type, depth+1, omissible)
	}
}

func (x *SourceIndex) imported(file *ast.File, qualifier string) *parsedPackage {
	for _, each := range file.Imports {
		listed := packages.byPath[stringLiteral(each.Path)]
		if listed != nil && (each.Name == nil && listed.Name == qualifier || each.Name != nil && each.Name.Name == qualifier) {
			return x.parse(listed.ImportPath)
		}
	}
	return nil
}

func (s *goStruct) field(key string) *goField {
	if i := slices.IndexFunc(s.fields, func(each goField) bool { return each.key == key || slices.Contains(each.protobufNames, key) }); i >= 0 {
		return &s.fields[i]
	}
	return nil
}

// fits reports whether the struct could have written exactly these keys, in this order.
func (s *goStruct) fits(keys []string) bool {
	if s.opaque {
		known := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return s.field(key) == nil })
		return 2*len(known) >= len(keys)
	}
	for _, each := range s.fields {
		if len(keys) > 0 && keys[0] == each.key {
			keys = keys[1:]
		} else if !each.omissible {
			return false
		}
	}
	return len(keys) == 0
}
