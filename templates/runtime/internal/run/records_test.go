package run

import (
	"os"
	"testing"
)

func TestALineThatACrashCutShortSpoilsNoOther(t *testing.T) {
	directory = t.TempDir()
	defer func() { directory = "" }()
	os.WriteFile(File("lines"), []byte(`{"cut`), 0o600)
	OpenLines("lines").Add("whole")
	if content, _ := os.ReadFile(File("lines")); string(content) != "{\"cut\n\"whole\"\n" {
		t.Errorf("got %q", content)
	}
}
