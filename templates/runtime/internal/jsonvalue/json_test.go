package jsonvalue

import (
	"errors"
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
		strings.Repeat("[", 11): ErrTooDeep,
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
