package contract

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

func contractTypeOf(value any) string {
	switch value := value.(type) {
	case contractNoJSON:
		return string(value)
	case json.Number:
		if number := contractNumber(string(value)); number == nil || number.IsInt() {
			return "integer"
		}
		return "number"
	}
	return map[string]string{
		"<nil>": "null", "bool": "boolean", "string": "string", "[]interface {}": "array", "map[string]interface {}": "object",
	}[fmt.Sprintf("%T", value)]
}

// contractNumber reads a number exactly. It gives nil for other text, and for an exponent that would fill the memory.
func contractNumber(text string) *big.Rat {
	if _, err := strconv.ParseFloat(text, 64); err != nil {
		return nil
	}
	number, _ := new(big.Rat).SetString(text)
	return number
}

// contractIsZero reports Go's zero values, and the empty list and object.
func contractIsZero(value any) bool {
	number, isNumber := value.(json.Number)
	return slices.Contains([]string{`null`, `""`, `false`, `[]`, `{}`}, contractShow(value)) ||
		isNumber && strings.Trim(string(number), "-0.") == ""
}

// WantType takes JSON Schema's names for types.
func (v *contractValues) WantType(types ...string) {
	v.answer.request.api.t.Helper()
	v.each("the type "+strings.Join(types, " or "), func(value any) string {
		sent := contractTypeOf(value)
		return contractUnless(slices.Contains(types, sent) || sent == "integer" && slices.Contains(types, "number"), sent)
	})
}

// WantTextOf is WantType for a header, whose value is always text.
func (v *contractValues) WantTextOf(types ...string) {
	v.answer.request.api.t.Helper()
	v.each("the type "+strings.Join(types, " or "), func(value any) string {
		text := strings.ToLower(contractText(value))
		number := contractNumber(text)
		fits := map[string]bool{"number": number != nil, "integer": number != nil && number.IsInt(), "boolean": text == "true" || text == "false"}
		return contractUnless(slices.ContainsFunc(types, func(each string) bool { holds, known := fits[each]; return holds || !known }), "other text")
	})
}

func (v *contractValues) eachObject(want string, wrong func(has func(name string) bool, object map[string]any) string) {
	v.answer.request.api.t.Helper()
	v.filter(func(each any) bool { return contractTypeOf(each) == "object" }).each(want, func(value any) string {
		object := value.(map[string]any)
		return wrong(func(name string) bool { _, ok := object[name]; return ok }, object)
	})
}

// WantField fails if an object lacks the field. With a standIn it fails only where that is sent in its place.
func (v *contractValues) WantField(name string, standIn ...string) {
	v.answer.request.api.t.Helper()
	v.eachObject("the field "+strconv.Quote(name), func(has func(string) bool, _ map[string]any) string {
		if len(standIn) > 0 {
			return contractUnless(has(name) || !has(standIn[0]), strconv.Quote(standIn[0])+" instead")
		}
		return contractUnless(has(name), "an object without it")
	})
}

// WantFieldSomewhere is for an optional field, which at least one object must have with another value than null.
func (v *contractValues) WantFieldSomewhere(name string) {
	v.answer.request.api.t.Helper()
	isSent := slices.ContainsFunc(v.values, func(each any) bool { object, _ := each.(map[string]any); return object[name] != nil })
	v.each("the field "+strconv.Quote(name), func(any) string { return contractUnless(isSent, "none") })
}

// WantAnyField fails for an object that has keys, and none of these.
func (v *contractValues) WantAnyField(names ...string) {
	v.answer.request.api.t.Helper()
	v.eachObject("one of the fields "+contractShow(names), func(has func(string) bool, object map[string]any) string {
		return contractUnless(len(object) == 0 || slices.ContainsFunc(names, has), "only other fields")
	})
}

// WantOnlyFields fails for an object with any other key.
func (v *contractValues) WantOnlyFields(names ...string) {
	v.answer.request.api.t.Helper()
	v.eachObject("only the fields "+contractShow(names), func(_ func(string) bool, object map[string]any) string {
		for key := range object {
			if !slices.Contains(names, key) {
				return "another"
			}
		}
		return ""
	})
}

func (v *contractValues) WantNoField(name string) {
	v.answer.request.api.t.Helper()
	v.eachObject("no field "+strconv.Quote(name), func(has func(string) bool, _ map[string]any) string {
		return contractUnless(!has(name), "one")
	})
}

// WantNoValue lets the field be absent or Go's zero value.
func (v *contractValues) WantNoValue(name string) {
	v.answer.request.api.t.Helper()
	v.eachObject("no value for "+strconv.Quote(name), func(_ func(string) bool, object map[string]any) string {
		return contractUnless(contractIsZero(object[name]), "one")
	})
}
