package survey

import (
	"io"
	"net/http"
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
