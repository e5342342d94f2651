package client

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"contractgate/internal/testkit"
)

func answerOf(t *testing.T, path string, handler http.HandlerFunc) *Response {
	server := httptest.NewServer(handler)
	defer server.Close()
	return RoundTrip(testkit.UsePlan(t, "{}"), server.URL, &Request{Method: "GET", Path: path}, true)
}

func TestOnlyARedirectOfATrailingSlashIsFollowed(t *testing.T) {
	redirect := func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/a/" {
			http.Redirect(w, r, "/a/", http.StatusFound)
		}
	}
	testkit.Equal(t, []int{answerOf(t, "/a", redirect).Status, answerOf(t, "/b", redirect).Status}, "[200 302]")
}

func TestABodyPastTheLimitIsNotRead(t *testing.T) {
	response := answerOf(t, "/", func(w http.ResponseWriter, _ *http.Request) { w.Write(make([]byte, 2<<20)) })
	testkit.Equal(t, []any{len(response.Body), response.Unread.Reason}, "[0 not_observed]")
}

func TestAShownRequestHoldsNoSecret(t *testing.T) {
	testkit.UsePlan(t, "{}")
	request := &Request{Path: "/s3", SecretSegments: []string{"s3"}, Query: []Input{{Name: "token", Value: "s1"}}, Body: []byte(`{"a":{"password":"s2"}}`)}
	shown := request.Shown(5)
	testkit.Equal(t, shown.Path+" "+shown.Body, `/***?token=*** {"a":{"password":"***"}}`)
}
