package source

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// SourceIndex is what the Go source says. It is built only when a verdict or a location needs it.
type SourceIndex struct {
	files    *token.FileSet
	packages map[string]*parsedPackage
	byName   map[string]*ast.File
	structs  []*goStruct
	// mapKeys and textKeys are the keys that the module writes into maps and into JSON by hand.
	mapKeys, textKeys map[string]bool
	// ConstrainsRoutes says that some route restricts a parameter by a pattern, as in {id:[0-9]+}.
	ConstrainsRoutes bool
	fitting          map[string][]*goStruct
	// mapsMayBeUnsorted says that the module uses another encoder than encoding/json.
	mapsMayBeUnsorted bool
}

type parsedPackage struct {
	listed     *Package
	files      []*ast.File
	types      map[string]declaredType
	marshalers map[string]bool
}

type declaredType struct {
	spec *ast.TypeSpec
	file *ast.File
}

var Index = sync.OnceValue(func() *SourceIndex {
	x := &SourceIndex{
		files: token.NewFileSet(), packages: map[string]*parsedPackage{}, byName: map[string]*ast.File{},
		mapKeys: map[string]bool{}, textKeys: map[string]bool{}, fitting: map[string][]*goStruct{},
	}
	for _, each := range packages.all {
		if each.isOwn() {
			x.collect(x.parse(each.ImportPath))
		}
	}
	return x
})

// A dependency's struct may be the response, so it is read before the source decides against a field.
var dependenciesRead sync.Once

func (x *SourceIndex) readDependencies() {
	dependenciesRead.Do(func() {
		for _, each := range packages.all {
			if !each.isOwn() && !each.Standard && hasJSONTags(each) {
				x.collect(x.parse(each.ImportPath))
			}
		}
		clear(x.fitting)
	})
}

func hasJSONTags(listed *Package) bool {
	for _, name := range listed.files() {
		if content, _ := os.ReadFile(name); bytes.Contains(content, []byte(`json:"`)) {
			return true
		}
	}
	return false
}

func (x *SourceIndex) parse(importPath string) *parsedPackage {
	listed := packages.byPath[importPath]
	if known := x.packages[importPath]; known != nil || listed == nil {
		return known
	}
	parsed := &parsedPackage{listed: listed, types: map[string]declaredType{}, marshalers: map[string]bool{}}
	x.packages[importPath] = parsed
	for _, name := range listed.files() {
		file, err := parser.ParseFile(x.files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		parsed.files, x.byName[name] = append(parsed.files, file), file
		for _, declaration := range file.Decls {
			parsed.declare(declaration, file)
		}
	}
	return parsed
}

func (p *parsedPackage) declare(declaration ast.Decl, file *ast.File) {
	if receiver, ok := marshalerOf(declaration); ok {
		p.marshalers[receiver] = true
	} else if group, ok := declaration.(*ast.GenDecl); ok {
		for _, each := range group.Specs {
			if spec, ok := each.(*ast.TypeSpec); ok {
				p.types[spec.Name.Name] = declaredType{spec, file}
			}
		}
	}
}

func marshalerOf(declaration ast.Decl) (receiver string, ok bool) {
	method, ok := declaration.(*ast.FuncDecl)
	if !ok || method.Recv == nil || len(method.Recv.List) == 0 || !strings.HasPrefix(method.Name.Name, "MarshalJSON") {
		return "", false
	}
	_, receiver = typeName(method.Recv.List[0].Type)
	return receiver, true
}

// typeName reads pkg.Name out of a type, through a pointer and type arguments.
func typeName(expression ast.Expr) (qualifier, name string) {
	switch each := expression.(type) {
	case *ast.Ident:
		return "", each.Name
	case *ast.SelectorExpr:
		_, qualifier = typeName(each.X)
		return qualifier, each.Sel.Name
	case *ast.StarExpr:
		return typeName(each.X)
	case *ast.IndexExpr:
		return typeName(each.X)
	case *ast.IndexListExpr:
		return typeName(each.X)
	}
	return "", ""
}

func (x *SourceIndex) collect(parsed *parsedPackage) {
	for _, file := range parsed.files {
		for _, each := range file.Imports {
			x.mapsMayBeUnsorted = x.mapsMayBeUnsorted || parsed.listed.isOwn() && otherEncoder.MatchString(stringLiteral(each.Path))
		}
		for _, declaration := range file.Decls {
			_, inMarshaler := marshalerOf(declaration)
			names := map[ast.Expr]string{}
			ast.Inspect(declaration, func(node ast.Node) bool {
				switch each := node.(type) {
				case *ast.TypeSpec:
					names[each.Type] = each.Name.Name
				case *ast.StructType:
					x.addStruct(parsed, file, each, names[each], inMarshaler)
				case *ast.Field:
					if each.Tag != nil {
						names[each.Tag] = "a tag"
					}
				case ast.Expr:
					if parsed.listed.isOwn() && names[each] == "" {
						x.noteKeys(each)
					}
				}
				return true
			})
		}
	}
}

var (
	otherEncoder = regexp.MustCompile(`json/v2$|json-experiment|json-iterator|jsoniter|sonic|go-json|segmentio/encoding|easyjson|ffjson|jettison`)
	keyInText    = regexp.MustCompile(`"([^"]+)"\s*:`)
	// Generators copy the spec into a string, where every documented key would seem hand-written.
	embeddedSpec     = regexp.MustCompile(`"(responses|properties|\$ref)"\s*:`)
	constrainedParam = regexp.MustCompile(`/\{\w+:[^}]`)
)

func (x *SourceIndex) noteKeys(expression ast.Expr) {
	switch each := expression.(type) {
	case *ast.KeyValueExpr:
		x.mapKeys[stringLiteral(each.Key)] = true
	case *ast.IndexExpr:
		x.mapKeys[stringLiteral(each.Index)] = true
	case *ast.BasicLit:
		content := stringLiteral(each)
		if embeddedSpec.MatchString(content) {
			return
		}
		x.ConstrainsRoutes = x.ConstrainsRoutes || constrainedParam.MatchString(content)
		for _, match := range keyInText.FindAllStringSubmatch(content, -1) {
			x.textKeys[match[1]] = true
		}
	}
}

func stringLiteral(expression ast.Expr) string {
	if literal, ok := expression.(*ast.BasicLit); ok && literal != nil && literal.Kind == token.STRING {
		content, _ := strconv.Unquote(literal.Value)
		return content
	}
	return ""
}

func (x *SourceIndex) frameAt(position token.Pos) *Frame {
	at := x.files.PositionFor(position, false)
	return &Frame{File: at.Filename, Line: at.Line}
}
