//go:build go1.21

package contractgate

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// failure says why nothing can be concluded. Reason is one of the gate's reasons for an error.
type failure struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// Response is one exchange with the service. Its fields are exported so that the journal keeps them.
type Response struct {
	Operation string
	Request   *shownRequest
	// Target is the path and query unmasked, and never leaves the journal.
	Target  string
	Sent    map[string]string
	Guessed []string
	// Invalid marks a request that the gate could not make fit the spec.
	Invalid         bool
	WithCredentials bool

	Status int
	Header http.Header
	Body   []byte
	// Failure is set when no status arrived, and Unread when the body did not.
	Failure, Unread *failure

	// LikeMadeUp says that a made-up path gets the same answer, and LikeSibling that one beside it does.
	LikeMadeUp, LikeSibling bool
	ByRouter                bool
	Authors                 []frame

	parsed   *value
	parseErr error
	findings map[aspect]*findings
}

// Succeeded reports a 2xx that is the operation's own.
func (r *Response) Succeeded() bool { return r != nil && isSuccess(r.Status) && !r.LikeMadeUp }

// Refused reports a 401 or 403, which counts wherever it comes from.
func (r *Response) Refused() bool { return r != nil && isRefusal(r.Status) }

// Unrouted reports an answer that says the service has no such route.
func (r *Response) Unrouted() bool {
	return r != nil && (r.Status == http.StatusMethodNotAllowed || r.LikeMadeUp && (r.Status < 400 || r.Status == http.StatusNotFound))
}

// Routed reports an answer that came from a handler for this route.
func (r *Response) Routed() bool {
	return r != nil && r.Failure == nil && !r.LikeMadeUp && !r.Unrouted()
}

// StatusCode gives the status as text.
func (r *Response) StatusCode() string { return strconv.Itoa(r.Status) }

// StatusLine gives the status with its name, such as "404 Not Found".
func (r *Response) StatusLine() string {
	return strings.TrimSpace(fmt.Sprintf("%d %s", r.Status, http.StatusText(r.Status)))
}

func (r *Response) operation() *operation { return loadPlan().Operations[r.Operation] }

// reached adds a documented redirect to success.
func (r *Response) reached() bool {
	return r.Succeeded() || r != nil && r.Status/100 == 3 && !r.LikeMadeUp && r.operation().listed(r.Status) != nil
}

func (r *Response) mediaType() string { return bareMediaType(r.Header.Get("Content-Type")) }

func bareMediaType(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

func isJSONType(mediaType string) bool {
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
}

// json is nil when the body is not JSON; parseErr then says why.
func (r *Response) json() *value {
	if r.parsed == nil && r.parseErr == nil {
		r.parsed, r.parseErr = parseJSON(r.Body, loadPlan().Limits.Nesting)
	}
	return r.parsed
}

// obstacle explains a response that did not reach the promise.
func (r *Response) obstacle() failure {
	if r.Failure != nil {
		return *r.Failure
	}
	got := r.Operation + " answered " + r.StatusLine()
	switch {
	case r.Refused():
		return failure{"not_reached", got + ". Give it working credentials, or a login in the config file."}
	case len(r.Guessed) > 0:
		return failure{"not_reached", got + " to a made-up " + quoted(r.Guessed[0]) + ". Create one under setup, or give one under values."}
	case r.Unrouted():
		return failure{"not_reached", got + ", as for a route that does not exist. Check base-path, and that the route is registered."}
	case r.Status >= 500:
		return failure{"not_reached", got + ". Start what it depends on with before-start, or skip it."}
	}
	return failure{"not_reached", got + ". Give values that it accepts in the config file."}
}
