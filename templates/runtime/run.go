//go:build go1.21

package contractgate

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// runDirectory is set when the gate supervises this process. Under a plain go test it is empty,
// so nothing is recorded and the service is never restarted.
var runDirectory = os.Getenv("CONTRACT_GATE_RUN")

func supervised() bool { return runDirectory != "" }

var (
	packageDirectory, _ = os.Getwd()
	testArgs            = os.Args
)

var loadPlan = sync.OnceValue(func() *plan {
	directory := filepath.Join(packageDirectory, "contractgate")
	if supervised() {
		directory = runDirectory
	}
	loaded := &plan{}
	content, err := os.ReadFile(filepath.Join(directory, "plan.json"))
	if err == nil {
		err = json.Unmarshal(content, loaded)
	}
	if err != nil {
		panic("contractgate: cannot read the plan: " + err.Error())
	}
	return loaded
})

// A package may read its arguments while it initialises, which is after this and before useService.
func init() {
	if supervised() {
		useServiceArgs()
	}
}

func useServiceArgs() {
	os.Args = []string{testArgs[0]}
	for _, each := range loadPlan().Args {
		os.Args = append(os.Args, (&filler{}).fill(each, verbatim))
	}
}

var secretNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(loadPlan().SecretNames) })

func isSecretName(name string) bool { return secretNames().MatchString(strings.Join(words(name), "_")) }

// record is one line of what the gate reads back; src/go/records.ts is the other side.
type record struct {
	Started   bool       `json:"started,omitempty"`
	Fatal     *failure   `json:"fatal,omitempty"`
	Refusal   string     `json:"refusal,omitempty"`
	Secret    string     `json:"secret,omitempty"`
	BasePath  *string    `json:"basePath,omitempty"`
	Login     *loginUsed `json:"login,omitempty"`
	Step      string     `json:"step,omitempty"`
	Operation *reach     `json:"operation,omitempty"`
	Outcome   *outcome   `json:"outcome,omitempty"`
}

var records = sync.OnceValue(func() *lineFile { return openLines("records.jsonl") })

func report(each record) { records().add(each) }

func reportSecret(value string) {
	if value != "" {
		report(record{Secret: value})
	}
}

// lineFile is unbuffered, so that what was written outlives a crash.
type lineFile struct{ file *os.File }

func openLines(name string) *lineFile {
	if !supervised() {
		return &lineFile{}
	}
	file, err := os.OpenFile(filepath.Join(runDirectory, name), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	return &lineFile{file}
}

func (l *lineFile) add(value any) {
	if l.file == nil {
		return
	}
	line, err := json.Marshal(value)
	if err == nil {
		// The leading break keeps this line apart from one that a crash cut short.
		_, err = l.file.Write(append([]byte{'\n'}, line...))
	}
	if err != nil {
		panic("contractgate: " + err.Error())
	}
}
