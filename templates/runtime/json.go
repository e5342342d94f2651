//go:build go1.21

package contractgate

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// value is parsed JSON that keeps the order of keys and the digits of numbers.
type value struct {
	kind   string // object, array, string, number, boolean or null
	scalar string
	keys   []string
	fields map[string]*value
	items  []*value
}

var (
	errNotJSON = errors.New("not JSON")
	errTooDeep = errors.New("nested too deeply")
)

func parseJSON(content []byte, mostNesting int) (*value, error) {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(content, []byte("\ufeff"))))
	decoder.UseNumber()
	parsed, err := parseValue(decoder, mostNesting)
	if err == nil && decoder.More() {
		return nil, errNotJSON
	}
	return parsed, err
}

func parseValue(decoder *json.Decoder, nestingLeft int) (*value, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, errNotJSON
	}
	switch token := token.(type) {
	case string:
		return &value{kind: "string", scalar: token}, nil
	case json.Number:
		return &value{kind: "number", scalar: token.String()}, nil
	case bool:
		return &value{kind: "boolean", scalar: strconv.FormatBool(token)}, nil
	case json.Delim:
		if nestingLeft == 0 {
			return nil, errTooDeep
		}
		return parseContainer(decoder, token == '{', nestingLeft-1)
	}
	return &value{kind: "null"}, nil
}

func parseContainer(decoder *json.Decoder, isObject bool, nestingLeft int) (*value, error) {
	parsed := &value{kind: "array"}
	if isObject {
		parsed = &value{kind: "object", fields: map[string]*value{}}
	}
	for decoder.More() {
		var key string
		if isObject {
			token, err := decoder.Token()
			if key, _ = token.(string); err != nil {
				return nil, errNotJSON
			}
		}
		child, err := parseValue(decoder, nestingLeft)
		if err != nil {
			return nil, err
		}
		if !isObject {
			parsed.items = append(parsed.items, child)
			continue
		}
		if parsed.fields[key] == nil {
			parsed.keys = append(parsed.keys, key)
		}
		parsed.fields[key] = child
	}
	if _, err := decoder.Token(); err != nil {
		return nil, errNotJSON
	}
	return parsed, nil
}

func (v *value) isScalar() bool {
	return v != nil && (v.kind == "string" || v.kind == "number" || v.kind == "boolean")
}

// exactNumber refuses an exponent so large that expanding it would stall the run.
func exactNumber(digits string) (*big.Rat, bool) {
	if _, exponent, ok := strings.Cut(strings.ToLower(digits), "e"); ok && len(exponent) > 4 || !json.Valid([]byte(digits)) {
		return nil, false
	}
	return new(big.Rat).SetString(digits)
}

func isWhole(digits string) bool {
	if !strings.ContainsAny(digits, ".eE") {
		return true
	}
	number, ok := exactNumber(digits)
	return !ok || number.IsInt()
}

var (
	pointerEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

func pointerKeys(pointer string) []string {
	if pointer == "" {
		return nil
	}
	keys := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i := range keys {
		keys[i] = pointerUnescaper.Replace(keys[i])
	}
	return keys
}

func (v *value) at(pointer string) *value {
	for _, key := range pointerKeys(pointer) {
		if v == nil {
			break
		}
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(v.items) {
			v = v.items[index]
		} else {
			v = v.fields[key]
		}
	}
	return v
}

// eachField visits the fields of nested objects, shallowest first, and does not enter arrays.
func (v *value) eachField(visit func(pointer, key string, field *value)) {
	type place struct {
		pointer string
		object  *value
	}
	for queue := []place{{"", v}}; v != nil && len(queue) > 0; queue = queue[1:] {
		for _, key := range queue[0].object.keys {
			child := place{queue[0].pointer + "/" + pointerEscaper.Replace(key), queue[0].object.fields[key]}
			visit(child.pointer, key, child.object)
			queue = append(queue, child)
		}
	}
}

func jsonString(content string) string {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.Encode(content)
	return strings.TrimSuffix(encoded.String(), "\n")
}

// masked prints the value without what stands under a name like a secret's.
func (v *value) masked() string {
	var parts []string
	switch v.kind {
	case "object":
		for _, key := range v.keys {
			shown := jsonString(mask)
			if !isSecretName(key) {
				shown = v.fields[key].masked()
			}
			parts = append(parts, jsonString(key)+":"+shown)
		}
		return "{" + strings.Join(parts, ",") + "}"
	case "array":
		for _, item := range v.items {
			parts = append(parts, item.masked())
		}
		return "[" + strings.Join(parts, ",") + "]"
	case "string":
		return jsonString(v.scalar)
	case "null":
		return "null"
	}
	return v.scalar
}
