package source

import "path/filepath"

// Package is one entry of go list.
type Package struct {
	ImportPath, Name, Dir string
	GoFiles, CgoFiles     []string
	Standard              bool
	Module                *struct {
		Main    bool
		Replace *struct{ Version string }
	}
}

// isOwn holds for the user's modules, those replaced by a folder included.
func (p *Package) isOwn() bool {
	return p.Module != nil && (p.Module.Main || p.Module.Replace != nil && p.Module.Replace.Version == "")
}

func (p *Package) files() (files []string) {
	for _, name := range append(p.GoFiles[:len(p.GoFiles):len(p.GoFiles)], p.CgoFiles...) {
		files = append(files, filepath.Join(p.Dir, name))
	}
	return files
}

var packages = struct {
	all     []*Package
	byPath  map[string]*Package
	ownDirs map[string]bool
}{byPath: map[string]*Package{}, ownDirs: map[string]bool{}}

// UsePackages says what the program is built from. It comes before any question.
func UsePackages(listed []*Package) {
	packages.all = listed
	for _, each := range listed {
		packages.byPath[each.ImportPath], packages.ownDirs[each.Dir] = each, each.isOwn()
	}
}

// Frame is a line of Go.
type Frame struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Span is the lines of a function.
type Span struct {
	File string `json:"file"`
	From int    `json:"from"`
	To   int    `json:"to"`
}
