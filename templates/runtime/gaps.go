//go:build go1.21

package contractgate

import (
	"encoding/json"
	"hash/fnv"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"time"
)

// freshValues is seeded by operation, so that a run repeats whatever else is claimed.
type freshValues struct {
	random *rand.Rand
	picks  int
}

func (s *session) freshFor(key string) *freshValues {
	if s.fresh[key] == nil {
		seed := fnv.New64a()
		seed.Write([]byte(key + strconv.Itoa(s.journal.starts)))
		s.fresh[key] = &freshValues{random: rand.New(rand.NewSource(int64(seed.Sum64())))}
	}
	return s.fresh[key]
}

// leaveSeed is for data that outlives a run, where the seeded values are already taken.
func (s *session) leaveSeed(key string) {
	s.freshFor(key).random.Seed(time.Now().UnixNano())
}

// filler fills the gaps of one request.
type filler struct {
	session *session
	scope   *scope
	fresh   *freshValues
	// guessed names the inputs that wanted a real id and got a made-up one.
	guessed []string
	// named holds fresh values that a request repeats, as a password and its confirmation.
	named map[string]string
	// keyless makes up each configured key and token, wherever in the request it stands.
	keyless bool
}

func (s *session) fillerFor(key string, within *scope) *filler {
	return &filler{session: s, scope: within, fresh: s.freshFor(key), named: map[string]string{}}
}

func verbatim(content string) string { return content }

func insideJSONString(content string) string {
	encoded := jsonString(content)
	return encoded[1 : len(encoded)-1]
}

func (f *filler) fill(parts text, escape func(string) string) string {
	var filled strings.Builder
	for _, each := range parts {
		switch {
		case each.Gap == "":
			filled.WriteString(each.Text)
		case each.Bare:
			filled.WriteString(bareJSON(f.gap(each)))
		default:
			filled.WriteString(escape(f.gap(each)))
		}
	}
	return filled.String()
}

func bareJSON(content string) string {
	if json.Valid([]byte(content)) && !strings.ContainsAny(content, `"{[`) {
		return content
	}
	return jsonString(content)
}

func (f *filler) gap(gap part) string {
	switch gap.Gap {
	case "fresh":
		if known, ok := f.named[gap.Name]; ok && gap.Name != "" {
			return known
		}
		letters := make([]byte, gap.Length)
		for i := range letters {
			letters[i] = gap.Alphabet[f.fresh.random.Intn(len(gap.Alphabet))]
		}
		f.named[gap.Name] = string(letters)
		return string(letters)
	case "pick":
		f.fresh.picks++
		return gap.Choices[(f.fresh.picks+f.session.journal.starts*7)%len(gap.Choices)]
	case "time":
		return formatTime(time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, gap.Days), gap.Layout)
	case "variable":
		if gap.Key && f.keyless {
			return madeUpSecret
		}
		return os.Getenv(gap.Name)
	case "password":
		if f.session.password != "" {
			return f.session.password
		}
	case "id":
		if id, ok := f.session.resolve(gap, f.scope); ok {
			return id
		}
		f.guessed = append(f.guessed, gap.Input)
	}
	return f.fill(gap.Fallback, verbatim)
}

func formatTime(moment time.Time, layout string) string {
	switch layout {
	case "date":
		return moment.Format(time.DateOnly)
	case "unix":
		return strconv.FormatInt(moment.Unix(), 10)
	}
	return moment.Format(time.RFC3339)
}
