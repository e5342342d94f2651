//go:build go1.21

package conform

import (
	"slices"
	"strings"

	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// In a path, these stand for the items of a list and for a key of a map.
const (
	ItemsKey = "[]"
	MapKey   = "\x00"
)

// ShowPath writes a path as people do: data[].amount.
func ShowPath(path []string) string {
	if len(path) == 0 {
		return "$"
	}
	var shown strings.Builder
	for _, key := range path {
		if key != ItemsKey && shown.Len() > 0 {
			shown.WriteByte('.')
		}
		if strings.HasPrefix(key, MapKey) {
			// The keys of a map are data, and data stays out of reports.
			key = "*"
		}
		shown.WriteString(key)
	}
	return shown.String()
}

// SubjectOf names a place in a message.
func SubjectOf(path []string) string {
	if len(path) == 0 {
		return "the body"
	}
	return words.Quoted(ShowPath(path))
}

// With gives a longer path, and leaves this one as it is.
func With(path []string, key string) []string { return append(path[:len(path):len(path)], key) }

// At begins a comparison about a place in the body.
func At(path []string, rule string) protocol.Comparison {
	shown := slices.Clone(path)
	for i, key := range shown {
		if strings.HasPrefix(key, MapKey) {
			shown[i] = "*"
		}
	}
	return protocol.Comparison{Part: "body", Rule: rule, Subject: ShowPath(path), Path: shown}
}

// Key gives the last key of a path, past any list.
func Key(path []string) string {
	for i := len(path) - 1; i >= 0; i-- {
		if path[i] != ItemsKey {
			return path[i]
		}
	}
	return ""
}
