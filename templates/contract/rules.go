package contract

import (
	"encoding/json"
	"math"
	"math/big"
	"net/netip"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// contractSameText compares numbers by their value.
func contractSameText(one, other string) bool {
	a, b := contractNumber(one), contractNumber(other)
	return one == other || a != nil && b != nil && a.Cmp(b) == 0
}

// WantOneOf holds each value to an enum. Null is a matter of the type.
func (v *contractValues) WantOneOf(members ...string) {
	v.answer.request.api.t.Helper()
	v.each("one of "+contractShow(members), func(value any) string {
		isMember := func(each string) bool { return contractSameText(each, contractText(value)) }
		return contractUnless(value == nil || slices.ContainsFunc(members, isMember), contractShow(value))
	})
}

// WantBound takes a keyword of JSON Schema, such as maxLength, with its value.
func (v *contractValues) WantBound(keyword, bound string) {
	v.answer.request.api.t.Helper()
	v.each("a value within the "+keyword+" of "+bound, func(value any) string {
		var size *big.Rat
		if text, ok := value.(string); ok && strings.HasSuffix(keyword, "Length") {
			size = big.NewRat(int64(utf8.RuneCountInString(text)), 1)
		} else if list, ok := value.([]any); ok && strings.HasSuffix(keyword, "Items") {
			size = big.NewRat(int64(len(list)), 1)
		} else if number, ok := value.(json.Number); ok && strings.HasSuffix(keyword, "imum") {
			size = contractNumber(string(number))
		}
		if size == nil {
			return ""
		}
		order := size.Cmp(contractNumber(bound))
		if strings.Contains(strings.ToLower(keyword), "max") {
			order = -order
		}
		return contractUnless(order > 0 || order == 0 && !strings.HasPrefix(keyword, "exclusive"), "one outside it")
	})
}

func (v *contractValues) WantPattern(pattern string) {
	v.answer.request.api.t.Helper()
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		v.answer.request.api.giveUp("not_observed", "Go cannot run the pattern of %s", v.name())
	}
	v.each("text that matches "+pattern, func(value any) string {
		text, isText := value.(string)
		return contractUnless(!isText || compiled.MatchString(text), "other text")
	})
}

var contractFormats = map[string]*regexp.Regexp{
	"date":      regexp.MustCompile(`^\d{4}-\d\d-\d\d$`),
	"date-time": regexp.MustCompile(`^\d{4}-\d\d-\d\d[Tt ]([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?([Zz]|[+-]\d\d(:?\d\d)?)$`),
	"uuid":      regexp.MustCompile(`(?i)^(urn:uuid:)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$`),
	"byte":      regexp.MustCompile(`^[\w+/\r\n-]*=?=?\s*$`),
}

func contractHasFormat(value any, format string) bool {
	if number, ok := value.(json.Number); ok && format == "int32" {
		size, _ := number.Float64()
		return size >= math.MinInt32 && size <= math.MaxInt32
	}
	text, isText := value.(string)
	address, _ := netip.ParseAddr(text)
	switch {
	case !isText || format == "int32":
		return true
	case strings.HasPrefix(format, "ip"):
		return format == "ipv4" && address.Is4() || format == "ipv6" && address.Is6()
	case !contractFormats[format].MatchString(text):
		return false
	case strings.HasPrefix(format, "date"):
		_, err := time.Parse(time.DateOnly, text[:len(time.DateOnly)])
		return err == nil
	}
	return true
}

func (v *contractValues) WantFormat(format string) {
	v.answer.request.api.t.Helper()
	v.each("the format "+format, func(value any) string {
		return contractUnless(contractHasFormat(value, format), "a value in another")
	})
}

// WantText compares apart from case, as for an echo of a parameter.
func (v *contractValues) WantText(format string, args ...any) {
	v.answer.request.api.t.Helper()
	want := v.answer.request.fill(format, args, nil)
	v.each(strconv.Quote(want), func(value any) string {
		return contractUnless(contractSameText(strings.ToLower(want), strings.ToLower(contractText(value))), contractShow(value))
	})
}

// WantValue compares with JSON. A zero value may be absent or null.
func (v *contractValues) WantValue(format string, args ...any) {
	v.answer.request.api.t.Helper()
	want := (&contractAnswer{request: v.answer.request, Body: v.answer.request.fill(format, args, contractInJSON)}).documents()[0]
	if len(v.values) == 0 {
		v = &contractValues{v.answer, false, v.place, []any{nil}}
	}
	v.each(contractShow(want), func(value any) string { return contractUnless(contractHolds(value, want), contractShow(value)) })
}

// contractHolds lets a list have another order and an object more keys, and compares times to the second.
func contractHolds(got, want any) bool {
	switch want := want.(type) {
	case []any:
		list, _ := got.([]any)
		isKept := func(item any) bool {
			return slices.ContainsFunc(list, func(each any) bool { return contractHolds(each, item) })
		}
		return len(list) <= len(want) && !slices.ContainsFunc(want, func(item any) bool { return !isKept(item) })
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, each := range want {
			if !contractHolds(object[key], each) {
				return false
			}
		}
		return true
	case string:
		written, err := time.Parse(time.RFC3339, want)
		if read, _ := time.Parse(time.RFC3339, contractText(got)); err == nil {
			return read.Unix() == written.Unix()
		}
	}
	return reflect.DeepEqual(got, want) || contractIsZero(got) && contractIsZero(want) ||
		contractText(want) != "" && contractSameText(contractText(got), contractText(want))
}
