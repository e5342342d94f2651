package survey

import (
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

func TestARequestWithoutCredentialsIsRepeatedOnlyWhereThatCouldHelp(t *testing.T) {
	post := func(path, rest string) string {
		return `{"method": "POST", "path": [{"value": [{"text": "` + path + `"}]}],
			"body": {"text": [{"gap": "fresh", "alphabet": "abcdefgh", "length": 8}, {"text": "` + rest + `"}]}}`
	}
	testkit.UsePlan(t, `{
		"operations": {
			"POST /locked": {"requests": [`+post("/locked", "")+`, `+post("/locked", "")+`]},
			"POST /ajar": {"requests": [`+post("/ajar", "")+`, `+post("/ajar", " as a guest")+`]},
			"POST /taken": {"requests": [`+post("/taken", "")+`]}},
		"steps": [
			{"id": "locked", "operation": "POST /locked", "credentials": "made-up"},
			{"id": "ajar", "operation": "POST /ajar", "credentials": "made-up"},
			{"id": "taken", "operation": "POST /taken", "credentials": "made-up"}]}`)
	var locked, creates atomic.Int32
	host.UseHandler(func() any {
		return func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			switch {
			case r.URL.Path == "/locked":
				locked.Add(1)
				w.WriteHeader(http.StatusUnauthorized)
			case r.URL.Path == "/ajar" && !strings.HasSuffix(string(body), "guest"):
				w.WriteHeader(http.StatusUnauthorized)
			case r.URL.Path == "/taken" && creates.Add(1) == 1:
				w.WriteHeader(http.StatusForbidden)
			case r.URL.Path != "/ajar" && r.URL.Path != "/taken":
				http.NotFound(w, r)
			}
		}
	})
	take(t)
	statusOf := func(step string) int { return taken.journal.Observations[step].Probe.Status }
	testkit.Equal(t, []any{locked.Load(), statusOf("locked"), statusOf("ajar"), statusOf("taken")}, "[1 401 200 200]")
}
