package survey

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"contractgate/internal/host"
	"contractgate/internal/testkit"
)

// The slow read makes the steps overlap, which gives the race detector something to see.
func TestStepsLogInAndCreateWhatTheyNeed(t *testing.T) {
	testkit.UsePlan(t, `{
		"schemes": [{"name": "Key", "in": "header", "key": "Authorization", "prefixes": ["Token ", "Bearer "]}],
		"logins": [{"schemes": ["Key"], "requests": [{"operation": "POST /login"}], "guessed": true}],
		"resources": {"book": {"names": ["id"], "sources": [{"via": "create", "operation": "POST /books", "own": true}]}},
		"operations": {
			"POST /login": {"requests": [{"method": "POST", "path": [{"value": [{"text": "/login"}]}]}]},
			"POST /books": {"requests": [{"method": "POST", "path": [{"value": [{"text": "/books"}]}]}]},
			"GET /book": {"requests": [{"method": "GET", "path": [{"value": [{"text": "/books/"}, {"gap": "id", "name": "book"}]}]}]}},
		"steps": [{"id": "first", "operation": "GET /book"}, {"id": "second", "operation": "GET /book"}]}`)
	host.UseHandler(func() any {
		return func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path == "/login":
				io.WriteString(w, `{"token": "t1"}`)
			case r.Header.Get("Authorization") != "Bearer t1":
				w.WriteHeader(http.StatusUnauthorized)
			case r.URL.Path == "/books":
				io.WriteString(w, `{"data": {"id": 7}}`)
			case r.URL.Path == "/books/7":
				time.Sleep(40 * time.Millisecond)
			default:
				http.NotFound(w, r)
			}
		}
	})
	seen, fatal := Take(t)
	if fatal != nil {
		t.Fatal(fatal)
	}
	for _, step := range []string{"first", "second"} {
		response := seen.Observations[step].Responses[0]
		testkit.Equal(t, []any{response.Target, response.Reached()}, "[/books/7 true]")
	}
}

func TestAProbeOfCredentialsIsRepeatedOnlyWhereThatCouldHelp(t *testing.T) {
	const random, asGuest = `{"gap": "fresh", "alphabet": "abcdefgh", "length": 8}`, `{"text": "guest"}`
	bodies := map[string][]string{
		"/fixed":  {"", ""},
		"/random": {random, random, random},
		"/ajar":   {random, random, asGuest},
		"/taken":  {random},
	}
	var operations, steps []string
	for path, variants := range bodies {
		var requests []string
		for _, body := range variants {
			requests = append(requests, fmt.Sprintf(`{"method": "POST", "path": [{"value": [{"text": %q}]}], "body": {"text": [%s]}}`, path, body))
		}
		operations = append(operations, fmt.Sprintf(`"POST %s": {"requests": [%s]}`, path, strings.Join(requests, ",")))
		steps = append(steps, fmt.Sprintf(`{"id": %q, "operation": "POST %s", "credentials": "made-up"}`, path, path))
	}
	testkit.UsePlan(t, fmt.Sprintf(`{"operations": {%s}, "steps": [%s]}`, strings.Join(operations, ","), strings.Join(steps, ",")))
	calls := map[string]*atomic.Int32{"/fixed": {}, "/random": {}, "/ajar": {}, "/taken": {}}
	host.UseHandler(func() any {
		return func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if calls[r.URL.Path] == nil {
				http.NotFound(w, r)
			} else if nth := calls[r.URL.Path].Add(1); string(body) != "guest" && (r.URL.Path != "/taken" || nth == 1) {
				w.WriteHeader(http.StatusUnauthorized)
			}
		}
	})
	take(t)
	for path, want := range map[string]string{"/fixed": "[1 401]", "/random": "[2 401]", "/ajar": "[3 200]", "/taken": "[2 200]"} {
		testkit.Equal(t, []any{calls[path].Load(), taken.journal.Observations[path].Probe.Status}, want)
	}
}
