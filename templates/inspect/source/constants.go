package source

import (
	"go/ast"
	"go/token"
)

// ConstantsNamed gives the literals to which the module's declarations set these names.
func (x *SourceIndex) ConstantsNamed(names map[string]bool) (found []*ast.BasicLit) {
	for _, listed := range packages.all {
		if !listed.isOwn() {
			continue
		}
		for _, file := range x.parse(listed.ImportPath).files {
			for _, declaration := range file.Decls {
				if group, ok := declaration.(*ast.GenDecl); ok && (group.Tok == token.CONST || group.Tok == token.VAR) {
					found = append(found, literalsIn(group, names)...)
				}
			}
		}
	}
	return found
}

func literalsIn(group *ast.GenDecl, names map[string]bool) (found []*ast.BasicLit) {
	for _, each := range group.Specs {
		spec := each.(*ast.ValueSpec)
		for i, value := range spec.Values {
			if literal, ok := value.(*ast.BasicLit); ok && names[spec.Names[i].Name] {
				found = append(found, literal)
			}
		}
	}
	return found
}
