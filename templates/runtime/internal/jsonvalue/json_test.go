package jsonvalue

import (
	"encoding/json"
	"errors"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

func mustParse(t *testing.T, content string) *Value {
	t.Helper()
	parsed, err := Parse([]byte(content), 10)
	if err != nil {
		t.Fatalf("%s: %v", content, err)
	}
	return parsed
}

func TestParseKeepsKeyOrderAndDigits(t *testing.T) {
	parsed := mustParse(t, "\ufeff"+`{"z": 9223372036854775807, "a/b": [1.10]}`)
	if !slices.Equal(parsed.Keys, []string{"z", "a/b"}) {
		t.Errorf("keys are %q", parsed.Keys)
	}
	for pointer, want := range map[string]string{"/z": "9223372036854775807", "/a~1b/0": "1.10"} {
		if got := parsed.At(pointer).Scalar; got != want {
			t.Errorf("%s is %s, want %s", pointer, got, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for content, want := range map[string]error{
		"": errNotJSON, "OK": errNotJSON, `{"a":`: errNotJSON, "{} {}": errNotJSON, "404 page not found": errNotJSON,
		strings.Repeat("[", 11) + strings.Repeat("]", 11): ErrTooDeep, strings.Repeat("[", 20000): ErrTooDeep,
	} {
		if _, err := Parse([]byte(content), 10); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", content, err, want)
		}
	}
}

func TestIsWhole(t *testing.T) {
	for digits, want := range map[string]bool{"1": true, "1.0": true, "15e-1": false, "1.5E1": true, "1e999999999": true} {
		if IsWhole(digits) != want {
			t.Errorf("isWhole(%s) is not %v", digits, want)
		}
	}
}

// The seeds run with every go test, and go test -fuzz goes on from them.
func FuzzParseAgreesWithTheStandardLibrary(f *testing.F) {
	random, pieces := rand.New(rand.NewSource(1)), strings.Fields(`{ } [ ] : , , "a" "a": "\ud800" 1 -0.5e3 01 true null nul \`)
	for i := 0; i < 2000; i++ {
		var text strings.Builder
		for n := random.Intn(8); n >= 0; n-- {
			text.WriteString(pieces[random.Intn(len(pieces))])
		}
		f.Add(text.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := Parse([]byte(text), len(text))
		if valid := json.Valid([]byte(strings.TrimPrefix(text, "\ufeff"))); valid != (err == nil) {
			t.Errorf("%q: valid is %v, and the error is %v", text, valid, err)
		}
	})
}
