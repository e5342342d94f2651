//go:build go1.21

package guard

import (
	"path/filepath"
	"syscall"
	_ "unsafe" // for go:linkname
)

type logger interface {
	Getenv(name string)
	Stat(file string)
	Open(file string)
	Chdir(folder string)
}

// The package os tells this logger of each file that it opens and each variable that it reads.
//
//go:linkname setLogger internal/testlog.SetLogger
func setLogger(logger)

type accessLog struct{}

func (accessLog) Getenv(name string) { tellOnce("variable", name) }
func (accessLog) Stat(string)        {}
func (accessLog) Chdir(string)       {}

func (accessLog) Open(file string) {
	if !filepath.IsAbs(file) {
		// os.Getwd would call the logger again.
		folder, _ := syscall.Getwd()
		file = filepath.Join(folder, file)
	}
	tellOnce("opened", file)
}
