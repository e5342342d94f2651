//go:build go1.21

package contractgate

import (
	"strings"
	"unicode"
)

// words splits camelCase, snake_case and kebab-case alike, into lower case.
func words(name string) (found []string) {
	for _, run := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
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

// plain drops case and separators.
func plain(name string) string { return strings.Join(words(name), "") }

func shorten(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return strings.ToValidUTF8(value[:most], "") + "…"
}

// shortenAtWord is for text that may hold a secret, half of which the gate could no longer recognise.
func shortenAtWord(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return value[:1+strings.LastIndexAny(value[:most], " \t\n\"")] + "…"
}

func quoted(name string) string { return `"` + shorten(name, 200) + `"` }

func quotedList(names []string) string {
	const most = 8
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, quoted(name))
	}
	if len(names) > most {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}
