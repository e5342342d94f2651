package run

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMarkGivesWhatOneRequestWrote(t *testing.T) {
	file, err := os.OpenFile(filepath.Join(t.TempDir(), "output.log"), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	output := &Output{file: file, reported: map[string]bool{}}
	for _, each := range []struct {
		why, written, label, want string
		emptied                   bool
	}{
		{why: "a request that worked", written: "started\n"},
		{why: "one that failed", written: "no key\n", label: "a", want: "no key"},
		{why: "the same one again", written: "still no key\n", label: "a"},
		{why: "a long output", written: strings.Repeat("secret", longestLog) + " end", label: "b", want: "end"},
		{why: "a file that was emptied", written: "x\n", label: "c", emptied: true},
		{why: "the request after that", written: "no table\n", label: "c", want: "no table"},
		{why: "a file that was emptied, and has grown again", written: "a-long-secret-token was refused", label: "d", want: "was refused", emptied: true},
	} {
		if each.emptied {
			file.Truncate(0)
		}
		file.WriteString(each.written)
		got := ""
		if log := output.Mark(each.label); log != nil {
			got = log.Text
		}
		if got != each.want {
			t.Errorf("%s gives %q, want %q", each.why, got, each.want)
		}
	}
}
