package source

import (
	"strings"
	"unicode"
)

// wordsOf splits camelCase, snake_case and kebab-case alike, into lower case.
func wordsOf(name string) (found []string) {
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

// plain drops case and separators.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
