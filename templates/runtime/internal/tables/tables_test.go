package tables

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"contractgate/internal/testkit"
)

type example struct {
	Names []string
	Rows  []struct {
		Status int
		Valid  bool
	}
}

func TestATableIsReadAsGoWouldCompileIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a_test.go")
	os.WriteFile(file, []byte("package a\nfunc TestA(t *testing.T) { Run(t, kinds.Example{Names: []string{`\"a\"`, \"\\u00e9\"}, Rows: []Row{{Status: 200, Valid: true}, {}}}) }"), 0o600)
	testkit.Equal(t, MustLoad(file, map[string]reflect.Type{"Example": reflect.TypeOf(example{})}), `[{TestA {["a" é] [{200 true} {0 false}]}}]`)
}

func TestCodeInACommentOrAStringIsNoTest(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a_test.go")
	os.WriteFile(file, []byte(`package a

// func TestNo(t *testing.T) { Run(t, kinds.Example{}) }
func TestA(t *testing.T) {
	contractgate.Run(t, kinds.Example{
		Names: []string{"}, func TestNo(t, kinds.Example{"},
		Rows: []kinds.Row{
			{Status: 404},
		},
	})
}

func TestB(t *testing.T) { contractgate.Run(t, kinds.Example{}) }
`), 0o600)
	loaded := MustLoad(file, map[string]reflect.Type{"Example": reflect.TypeOf(example{})})
	testkit.Equal(t, loaded, `[{TestA {[}, func TestNo(t, kinds.Example{] [{404 false}]}} {TestB {[] []}}]`)
}
