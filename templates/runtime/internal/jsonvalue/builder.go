//go:build go1.21

package jsonvalue

import (
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// builder makes values of text that encoding/json has found valid. Reading the same text through
// Decoder.Token takes many times as long.
type builder struct{ rest string }

// next passes over what stands between values, and gives the first byte after it.
func (b *builder) next() byte {
	b.rest = strings.TrimLeft(b.rest, " \t\r\n,:")
	return b.rest[0]
}

func (b *builder) take(length int) (taken string) {
	taken, b.rest = b.rest[:length], b.rest[length:]
	return taken
}

func (b *builder) value(nestingLeft int) (*Value, error) {
	switch b.next() {
	case '"':
		return &Value{Kind: "string", Scalar: b.text()}, nil
	case '{', '[':
		if nestingLeft == 0 {
			return nil, ErrTooDeep
		}
		return b.container(b.take(1) == "{", nestingLeft-1)
	}
	end := strings.IndexAny(b.rest, " \t\r\n,]}")
	if end < 0 {
		end = len(b.rest)
	}
	switch word := b.take(end); word {
	case "null":
		return &Value{Kind: "null"}, nil
	case "true", "false":
		return &Value{Kind: "boolean", Scalar: word}, nil
	default:
		return &Value{Kind: "number", Scalar: word}, nil
	}
}

func (b *builder) text() string {
	end := 1
	for ; b.rest[end] != '"'; end++ {
		if b.rest[end] == '\\' {
			end++
		}
	}
	quoted := b.take(end + 1)
	if !strings.Contains(quoted, `\`) && utf8.ValidString(quoted) {
		return quoted[1:end]
	}
	var text string
	_ = json.Unmarshal([]byte(quoted), &text)
	return text
}

func (b *builder) container(isObject bool, nestingLeft int) (*Value, error) {
	built := &Value{Kind: "array"}
	if isObject {
		built = &Value{Kind: "object", Fields: map[string]*Value{}}
	}
	for next := b.next(); next != '}' && next != ']'; next = b.next() {
		var key string
		if isObject {
			key = b.text()
		}
		child, err := b.value(nestingLeft)
		if err != nil {
			return nil, err
		}
		if !isObject {
			built.Items = append(built.Items, child)
			continue
		}
		if built.Fields[key] == nil {
			built.Keys = append(built.Keys, key)
		}
		built.Fields[key] = child
	}
	b.take(1)
	return built, nil
}
