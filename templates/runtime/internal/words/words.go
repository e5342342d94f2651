//go:build go1.21

package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Split splits camelCase, snake_case and kebab-case alike, into lower case.
func Split(name string) (found []string) {
	for _, run := range strings.FieldsFunc(name, isSeparator) {
		letters, start := []rune(run), 0
		for i := 1; i < len(letters); i++ {
			endsAcronym := i+1 < len(letters) && unicode.IsLower(letters[i+1]) && string(letters[i+1:]) != "s"
			if unicode.IsUpper(letters[i]) && (!unicode.IsUpper(letters[i-1]) || endsAcronym) {
				found, start = append(found, strings.ToLower(string(letters[start:i]))), i
			}
		}
		found = append(found, strings.ToLower(string(letters[start:])))
	}
	return found
}

// Plain drops case and separators.
func Plain(name string) string {
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func Shorten(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return strings.ToValidUTF8(value[:most], "") + "…"
}

// ShortenAtWord is for text that may hold a secret, half of which the gate could no longer recognise.
func ShortenAtWord(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return value[:1+strings.LastIndexAny(value[:most], " \t\n\"")] + "…"
}

func Quoted(name string) string { return `"` + Shorten(name, 200) + `"` }

func QuotedList(names []string) string {
	const most = 8
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, Quoted(name))
	}
	if len(names) > most {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

var fieldName = regexp.MustCompile(`^[_$@]*\p{L}[\p{L}\d_.:\- ]{0,47}$`)

// Key gives a key of a response as a report may show it. One that does not look like the name of a
// field may be data, such as a token or an email that is the key of a map.
func Key(key string) string {
	parts, digits, letters := Split(key), 0, 0
	for _, each := range key {
		if unicode.IsDigit(each) {
			digits++
		} else if unicode.IsLetter(each) {
			letters++
		}
	}
	isLong := func(word string) bool { return len([]rune(word)) > 20 }
	// Random text falls apart into many short words.
	if !fieldName.MatchString(key) || digits > 3 || slices.ContainsFunc(parts, isLong) || len(parts) > 4 && letters < 3*len(parts) {
		return "*"
	}
	return key
}

// Keys is Key for a list, with each result once.
func Keys(keys []string) (shown []string) {
	for _, each := range keys {
		if key := Key(each); !slices.Contains(shown, key) {
			shown = append(shown, key)
		}
	}
	return shown
}
