//go:build go1.21

package conform

import (
	"math"
	"math/big"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
)

var (
	dateTime = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)[Tt ]([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?([Zz]|[+-]\d\d(:?\d\d)?)$`)
	uuid     = regexp.MustCompile(`(?i)^(urn:uuid:)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$`)
	base64   = regexp.MustCompile(`^[\w+/\r\n-]*=?=?\s*$`)
)

// Formats on which validators disagree, such as email and uri, are not here.
var formats = map[string]func(text string) bool{
	"date": isDate,
	"date-time": func(text string) bool {
		parts := dateTime.FindStringSubmatch(text)
		return parts != nil && isDate(parts[1])
	},
	"uuid": uuid.MatchString,
	"byte": base64.MatchString,
	"ipv4": func(text string) bool { address, _ := netip.ParseAddr(text); return address.Is4() },
	"ipv6": func(text string) bool { address, _ := netip.ParseAddr(text); return address.Is6() },
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// BrokenRule gives the first rule that a value of the right type breaks, if any. applied is false
// where no rule is about such a value, or where one cannot be run.
func BrokenRule(rules *protocol.ValueRules, v *jsonvalue.Value) (broken *protocol.Fact, applied bool) {
	if rules == nil {
		return nil, false
	}
	allRan := true
	note := func(holds bool, keyword string, values ...string) {
		if applied = true; !holds && broken == nil {
			broken = &protocol.Fact{Keyword: keyword, Values: values}
		}
	}
	if len(rules.Enum) > 0 && v.IsScalar() {
		note(slices.ContainsFunc(rules.Enum, func(member string) bool { return isMember(v, member) }), "enum", rules.Enum[:min(len(rules.Enum), 9)]...)
	}
	for _, bound := range rules.Bounds {
		limit, _ := jsonvalue.ExactNumber(bound.Value)
		if size := measure(v, bound.Keyword); size != nil && limit != nil {
			order := size.Cmp(limit)
			if strings.Contains(strings.ToLower(bound.Keyword), "max") {
				order = -order
			}
			note(order > 0 || order == 0 && !strings.HasPrefix(bound.Keyword, "exclusive"), bound.Keyword, bound.Value)
		}
	}
	if rules.Format == "int32" && v.Kind == "number" {
		number, err := strconv.ParseFloat(v.Scalar, 64)
		note(err == nil && number >= math.MinInt32 && number <= math.MaxInt32, "format", rules.Format)
	}
	if v.Kind == "string" {
		if fits := formats[rules.Format]; fits != nil {
			note(fits(v.Scalar), "format", rules.Format)
		}
		for _, text := range rules.Patterns {
			if pattern := protocol.Compile(text); pattern != nil {
				note(pattern.MatchString(v.Scalar), "pattern", text)
			} else {
				allRan = false
			}
		}
	}
	return broken, applied && allRan
}

func isMember(v *jsonvalue.Value, member string) bool {
	if v.Kind == "number" {
		sent, _ := jsonvalue.ExactNumber(v.Scalar)
		listed, _ := jsonvalue.ExactNumber(member)
		return sent == nil || listed != nil && sent.Cmp(listed) == 0
	}
	return v.Scalar == member
}

// measure gives what a bound is about, or nil if it is not about such a value.
func measure(v *jsonvalue.Value, keyword string) *big.Rat {
	switch {
	case strings.HasSuffix(keyword, "Length") && v.Kind == "string":
		return big.NewRat(int64(utf8.RuneCountInString(v.Scalar)), 1)
	case strings.HasSuffix(keyword, "Items") && v.Kind == "array":
		return big.NewRat(int64(len(v.Items)), 1)
	case strings.HasSuffix(keyword, "imum") && v.Kind == "number":
		number, _ := jsonvalue.ExactNumber(v.Scalar)
		return number
	}
	return nil
}
