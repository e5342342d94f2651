//go:build go1.21

package source

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"contractgate/internal/run"
)

// goPackage is one entry of go list.
type goPackage struct {
	ImportPath, Name, Dir string
	GoFiles, CgoFiles     []string
	Standard              bool
	// BuiltIn is the folder that the compiler saw the package in, where that is not Dir.
	BuiltIn string
	Module  *struct {
		Main    bool
		Replace *struct{ Version string }
	}
}

// isOwn holds for the user's modules, those replaced by a folder included.
func (p *goPackage) isOwn() bool {
	return p.Module != nil && (p.Module.Main || p.Module.Replace != nil && p.Module.Replace.Version == "")
}

func (p *goPackage) files() (files []string) {
	for _, name := range append(p.GoFiles[:len(p.GoFiles):len(p.GoFiles)], p.CgoFiles...) {
		files = append(files, filepath.Join(p.Dir, name))
	}
	return files
}

type packageList struct {
	all    []*goPackage
	byPath map[string]*goPackage
	// ownDirs is keyed by folder, and by import path as -trimpath reports it.
	ownDirs map[string]string
}

var Packages = sync.OnceValue(func() *packageList {
	list := &packageList{byPath: map[string]*goPackage{}, ownDirs: map[string]string{}}
	for decoder := json.NewDecoder(bytes.NewReader(listPackages())); ; {
		each := &goPackage{}
		if decoder.Decode(each) != nil {
			return list
		}
		list.all = append(list.all, each)
		list.byPath[each.ImportPath] = each
		if each.isOwn() {
			list.ownDirs[filepath.ToSlash(each.BuiltIn)] = each.Dir
			list.ownDirs[filepath.ToSlash(each.Dir)], list.ownDirs[each.ImportPath] = each.Dir, each.Dir
		}
	}
})

// Without a list the source decides nothing, which can only leave a claim undecided.
func listPackages() []byte {
	if run.Supervised() {
		content, _ := os.ReadFile(run.File("packages.json"))
		return content
	}
	command := exec.Command("go", "list", "-e", "-deps", "-json", "-tags="+strings.Join(run.Plan().BuildTags, ","))
	command.Dir = run.PackageDirectory
	content, _ := command.Output()
	return content
}

func (l *packageList) OwnFile(file string) (string, bool) {
	directory, ok := l.ownDirs[path.Dir(file)]
	return filepath.Join(directory, path.Base(file)), ok
}
