//go:build go1.21

package reach

import (
	"encoding/json"
	"hash/fnv"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// freshValues is seeded by operation, so that a run repeats whatever else is claimed.
type freshValues struct {
	random   func() *rand.Rand
	picks    int
	reseeded bool
}

// seeded puts off the seeding, which is slow, since many operations take no random value.
func seeded(seed int64) func() *rand.Rand {
	return sync.OnceValue(func() *rand.Rand { return rand.New(rand.NewSource(seed)) })
}

func (s *Session) freshFor(key string) *freshValues {
	if s.fresh[key] == nil {
		seed := fnv.New64a()
		// Each round has values of its own, since the rounds may share a database.
		seed.Write([]byte(key + strconv.Itoa(s.journal.Starts+1000*s.plan.Round)))
		s.fresh[key] = &freshValues{random: seeded(int64(seed.Sum64()))}
	}
	return s.fresh[key]
}

// reseed is for data that outlives a run, where the seeded values are already taken.
func (s *Session) reseed(key string) {
	if fresh := s.freshFor(key); !fresh.reseeded {
		fresh.random, fresh.reseeded = seeded(time.Now().UnixNano()), true
	}
}

// filler fills the gaps of one request.
type filler struct {
	session *Session
	scope   *scope
	fresh   *freshValues
	// guessed names the inputs that wanted a real id and got a made-up one.
	guessed []string
	// named holds fresh values that a request repeats, as a password and its confirmation.
	named map[string]string
	// keyless makes up each configured key and token, wherever in the request it stands.
	keyless bool
	// used lists what filled each gap, in order. With again set, the gaps take those values instead.
	used  []usedValue
	again func() string
	// depth counts the gaps whose fallback is being filled.
	depth int
}

func (s *Session) fillerFor(key string, within *scope) *filler {
	return &filler{session: s, scope: within, fresh: s.freshFor(key), named: map[string]string{}}
}

func verbatim(content string) string { return content }

func insideJSONString(content string) string {
	encoded := jsonvalue.Quote(content)
	return encoded[1 : len(encoded)-1]
}

func (f *filler) fill(parts protocol.Text, escape func(string) string) string {
	var filled strings.Builder
	for _, each := range parts {
		switch {
		case each.Gap == "":
			filled.WriteString(each.Text)
		case each.Bare:
			filled.WriteString(bareJSON(f.next(each)))
		default:
			filled.WriteString(escape(f.next(each)))
		}
	}
	return filled.String()
}

func (f *filler) next(gap protocol.Part) string {
	if f.again != nil {
		return f.again()
	}
	at := len(f.used)
	f.used = append(f.used, usedValue{gap: gap, depth: f.depth})
	f.depth++
	value := f.gap(gap)
	f.depth--
	f.used[at].value = value
	return value
}

func bareJSON(content string) string {
	if json.Valid([]byte(content)) && !strings.ContainsAny(content, `"{[`) {
		return content
	}
	return jsonvalue.Quote(content)
}

func (f *filler) gap(gap protocol.Part) string {
	switch gap.Gap {
	case "fresh":
		if known, ok := f.named[gap.Name]; ok && gap.Name != "" {
			return known
		}
		letters := make([]byte, gap.Length)
		for i := range letters {
			letters[i] = gap.Alphabet[f.fresh.random().Intn(len(gap.Alphabet))]
		}
		f.named[gap.Name] = string(letters)
		return string(letters)
	case "pick":
		f.fresh.picks++
		return gap.Choices[(f.fresh.picks+f.session.journal.Starts*7+f.session.plan.Round*5)%len(gap.Choices)]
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
			if f.scope.ids[gap.Name].unsure {
				f.guessed = append(f.guessed, gap.Input)
			}
			return id
		}
		run.Debugf("%q is made up, since nothing gave one", gap.Input)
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
