//go:build go1.21

package run

import (
	"io"
	"os"
	"strings"
	"sync"
	"unicode"

	"contractgate/internal/protocol"
)

// How much of the end of one request's output is reported.
const longestLog = 4000

// Output is the file that the gate gave this process as stdout and stderr.
type Output struct {
	mutex    sync.Mutex
	file     *os.File
	marked   int64
	reported map[string]bool
}

// OpenOutput gives an Output that reports nothing under a plain go test.
func OpenOutput() *Output {
	return &Output{file: openFile("output.log"), reported: map[string]bool{}}
}

// Mark notes that the output for one request ends here. With a label, it gives that output, once for each label.
func (o *Output) Mark(label string) *protocol.Log {
	if o.file == nil {
		return nil
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	start := o.marked
	o.marked, _ = o.file.Seek(0, io.SeekEnd)
	// The gate empties the file when it grows too large, so the end may lie before the start.
	if label == "" || o.reported[label] || o.marked <= start {
		return nil
	}
	o.reported[label] = true
	// A word that began earlier is left out: it might be the end of a credential, which could then not be hidden.
	from := max(start, o.marked-longestLog)
	content := make([]byte, o.marked-max(from-1, 0))
	length, _ := o.file.ReadAt(content, max(from-1, 0))
	text := string(content[:length])
	if from > 0 {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })
	}
	return &protocol.Log{Label: label, Text: strings.TrimSpace(text)}
}
