//go:build go1.21

package jsonvalue

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// Value is parsed JSON that keeps the order of keys and the digits of numbers.
type Value struct {
	Kind   string // object, array, string, number, boolean or null
	Scalar string
	Keys   []string
	Fields map[string]*Value
	Items  []*Value
}

var (
	errNotJSON = errors.New("not JSON")
	ErrTooDeep = errors.New("nested too deeply")
)

// Parse reads one JSON document.
func Parse(content []byte, mostNesting int) (*Value, error) {
	// A decoder copies what it reads, which nearly every body can be spared.
	if json.Valid(content) {
		return (&builder{string(content)}).value(mostNesting)
	}
	documents, err := ParseStream(content, mostNesting)
	if err == nil && len(documents) != 1 {
		err = errNotJSON
	}
	if err != nil {
		return nil, err
	}
	return documents[0], nil
}

// ParseStream reads documents that follow one another.
func ParseStream(content []byte, mostNesting int) (documents []*Value, err error) {
	content = bytes.TrimRight(bytes.TrimPrefix(content, []byte("\ufeff")), " \t\r\n")
	decoder := json.NewDecoder(bytes.NewReader(content))
	for decoder.InputOffset() < int64(len(content)) {
		var valid json.RawMessage
		if err := decoder.Decode(&valid); err != nil {
			// encoding/json has a limit of its own, and no error value for it.
			if strings.Contains(err.Error(), "exceeded max depth") {
				return nil, ErrTooDeep
			}
			return nil, errNotJSON
		}
		document, err := (&builder{string(valid)}).value(mostNesting)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
	return documents, nil
}

func (v *Value) IsScalar() bool {
	return v != nil && (v.Kind == "string" || v.Kind == "number" || v.Kind == "boolean")
}

// ExactNumber refuses an exponent so large that expanding it would stall the run.
func ExactNumber(digits string) (*big.Rat, bool) {
	if _, exponent, ok := strings.Cut(strings.ToLower(digits), "e"); ok && len(exponent) > 4 || !json.Valid([]byte(digits)) {
		return nil, false
	}
	return new(big.Rat).SetString(digits)
}

func IsWhole(digits string) bool {
	if !strings.ContainsAny(digits, ".eE") {
		return true
	}
	number, ok := ExactNumber(digits)
	return !ok || number.IsInt()
}

var (
	pointerEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

func PointerKeys(pointer string) []string {
	if pointer == "" {
		return nil
	}
	keys := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i := range keys {
		keys[i] = pointerUnescaper.Replace(keys[i])
	}
	return keys
}

func (v *Value) At(pointer string) *Value {
	for _, key := range PointerKeys(pointer) {
		if v == nil {
			break
		}
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(v.Items) {
			v = v.Items[index]
		} else {
			v = v.Fields[key]
		}
	}
	return v
}

// EachField visits the fields of nested objects, shallowest first, and does not enter arrays.
func (v *Value) EachField(visit func(pointer, key string, field *Value)) {
	type place struct {
		pointer string
		object  *Value
	}
	for queue := []place{{"", v}}; v != nil && len(queue) > 0; queue = queue[1:] {
		for _, key := range queue[0].object.Keys {
			child := place{queue[0].pointer + "/" + pointerEscaper.Replace(key), queue[0].object.Fields[key]}
			visit(child.pointer, key, child.object)
			queue = append(queue, child)
		}
	}
}

func Quote(content string) string {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.Encode(content)
	return strings.TrimSuffix(encoded.String(), "\n")
}

// Find gives the pointer of a scalar with this text. Of several, it prefers one under a key that ends in "id".
func (v *Value) Find(scalar string) (pointer string, ok bool) {
	var visit func(v *Value, at string)
	visit = func(v *Value, at string) {
		isID := func(pointer string) bool { return strings.HasSuffix(strings.ToLower(pointer), "id") }
		if v.IsScalar() && v.Scalar == scalar && (!ok || isID(at) && (!isID(pointer) || len(at) < len(pointer))) {
			pointer, ok = at, true
		}
		for _, key := range v.Keys {
			visit(v.Fields[key], at+"/"+pointerEscaper.Replace(key))
		}
		for i, item := range v.Items {
			visit(item, at+"/"+strconv.Itoa(i))
		}
	}
	if v != nil {
		visit(v, "")
	}
	return pointer, ok
}

// IsZero reports what encoding/json writes for Go's zero value, and an empty list or map.
func (v *Value) IsZero() bool {
	switch v.Kind {
	case "string":
		return v.Scalar == "" || v.Scalar == "0001-01-01T00:00:00Z"
	case "number":
		return strings.Trim(v.Scalar, "-0.") == ""
	case "boolean":
		return v.Scalar == "false"
	}
	return len(v.Items)+len(v.Keys) == 0
}

// EachScalar visits every string, number and boolean with the nearest key above it.
func (v *Value) EachScalar(key string, visit func(key, scalar string)) {
	if v == nil {
		return
	}
	if v.IsScalar() {
		visit(key, v.Scalar)
	}
	for _, inner := range v.Keys {
		v.Fields[inner].EachScalar(inner, visit)
	}
	for _, item := range v.Items {
		item.EachScalar(key, visit)
	}
}

// Pointer writes keys as a JSON pointer.
func Pointer(keys []string) (pointer string) {
	for _, key := range keys {
		pointer += "/" + pointerEscaper.Replace(key)
	}
	return pointer
}
