//go:build go1.21

package run

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"contractgate/internal/protocol"
)

var records = sync.OnceValue(func() *LineFile { return OpenLines("records.jsonl") })

func Report(each protocol.Record) { records().Add(each) }

func ReportSecret(value string) {
	if value != "" {
		Report(protocol.Record{Secret: value})
	}
}

// LineFile is unbuffered, so that what was written outlives a crash.
type LineFile struct{ File *os.File }

func OpenLines(name string) *LineFile {
	file := openFile(name)
	if file != nil {
		// The break keeps the next line apart from one that a crash cut short.
		file.WriteString("\n")
	}
	return &LineFile{file}
}

// openFile gives nil under a plain go test.
func openFile(name string) *os.File {
	if !Supervised() {
		return nil
	}
	file, err := os.OpenFile(filepath.Join(directory, name), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	return file
}

func (l *LineFile) Add(value any) {
	if l.File == nil {
		return
	}
	if err := json.NewEncoder(l.File).Encode(value); err != nil {
		panic("contractgate: " + err.Error())
	}
}

// Debugf adds a line to the trace of a run with debug set. The gate hides the secrets that it knows in it.
func Debugf(format string, arguments ...any) {
	if Plan().Debug {
		Report(protocol.Record{Debug: fmt.Sprintf(format, arguments...)})
	}
}
