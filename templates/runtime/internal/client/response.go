//go:build go1.21

package client

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// Response is one exchange with the service. Its fields are exported so that the journal keeps them.
type Response struct {
	Operation, Step string
	Request         *protocol.ShownRequest
	// Target is the path and query unmasked, and never leaves the journal.
	Target  string
	Sent    map[string]string
	Guessed []string
	// Variant tells the requests of one step apart.
	Variant string
	// After lists the operations that were called for this request, and WaitsOn is one that failed.
	After   []string `json:",omitempty"`
	WaitsOn string   `json:",omitempty"`
	// LongShot says that WaitsOn was only a last resort for an id, so mending it may not help.
	LongShot bool `json:",omitempty"`
	// Earlier holds the refusals of the other valid requests that were tried.
	Earlier []*Response `json:",omitempty"`
	// Invalid marks a request that the gate could not make fit the spec.
	Invalid         bool
	WithCredentials bool
	// OfLogin marks an operation by which the gate logs in.
	OfLogin bool `json:",omitempty"`

	Status int
	Header http.Header
	// Body is empty where BodyFile holds it. Content reads either.
	Body     []byte
	BodyFile string `json:",omitempty"`
	BodySize int    `json:",omitempty"`
	// Failure is set when no status arrived, and Unread when the body did not.
	Failure, Unread *protocol.Failure

	// LikeMadeUp says that a made-up path gets the same answer, and LikeSibling that one beside it does.
	LikeMadeUp, LikeSibling bool
	ByRouter                bool
	Writers                 []protocol.Frame

	// Wall says what turned the request away before any router saw it, and how to get past that.
	Wall string `json:",omitempty"`
	// Banned marks a wall that was not there when the service started.
	Banned bool `json:",omitempty"`

	// Replay holds the requests that led here, if the plan asks for them.
	Replay []protocol.Call `json:",omitempty"`

	analysed *analysis
}

// Succeeded reports a 2xx that is the operation's own.
func (r *Response) Succeeded() bool { return r != nil && protocol.IsSuccess(r.Status) && !r.LikeMadeUp }

// Refused reports a 401 or 403, which counts wherever it comes from.
func (r *Response) Refused() bool { return r != nil && protocol.IsRefusal(r.Status) }

// Unrouted reports an answer that says the service has no such route.
func (r *Response) Unrouted() bool {
	return r != nil && r.Wall == "" && (r.Status == http.StatusMethodNotAllowed || r.LikeMadeUp && (r.Status < 400 || r.Status == http.StatusNotFound))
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

func (r *Response) Spec() *protocol.Operation { return run.Plan().Operations[r.Operation] }

// Reached adds a documented redirect to success.
func (r *Response) Reached() bool {
	return r.Succeeded() || r != nil && r.Status/100 == 3 && !r.LikeMadeUp && r.Spec().Listed(r.Status) != nil
}

func (r *Response) MediaType() string { return bareMediaType(r.Header.Get("Content-Type")) }

func bareMediaType(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

func IsJSONType(mediaType string) bool {
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
}

// Obstacle explains a response that did not reach the promise.
func (r *Response) Obstacle() protocol.Failure {
	if r.Failure != nil {
		return *r.Failure
	}
	got := r.Operation + " answered " + r.StatusLine()
	switch {
	case r.Wall != "":
		return protocol.Failure{Reason: "not_reached", Message: got + ", as a made-up path does. " + r.Wall}
	case r.WaitsOn != "" && !r.LongShot:
		return protocol.Failure{Reason: "not_reached", Message: got + ", because " + r.WaitsOn + " did not get through. Give that values that it accepts."}
	case r.Refused() && r.OfLogin:
		return protocol.Failure{Reason: "not_reached", Message: got + ". Give it the values of an account that exists."}
	case r.Refused():
		return protocol.Failure{Reason: "not_reached", Message: got + ". Give it working credentials, or a login in the config file."}
	case len(r.Guessed) > 0:
		return protocol.Failure{Reason: "not_reached", Message: got + " to a made-up " + words.Quoted(r.Guessed[0]) + ". Create one under setup, or give one under values."}
	case r.Unrouted():
		return protocol.Failure{Reason: "not_reached", Message: got + ", as for a route that does not exist. Check base-path, and that the route is registered."}
	case r.Status >= 500:
		return protocol.Failure{Reason: "not_reached", Message: got + ". See the service's log, and start what it depends on with before-start."}
	}
	return protocol.Failure{Reason: "not_reached", Message: got + ". Give values that it accepts in the config file."}
}

func (r *Response) SentAny(names []string) (string, bool) {
	for _, name := range names {
		if sent, ok := r.Sent[words.Plain(name)]; ok {
			return sent, true
		}
	}
	return "", false
}

func (r *Response) Hung() bool { return r.Failure != nil && r.Failure.Reason == "timed_out" }

// ScalarAt reads a JSON pointer. The empty pointer also serves a body that is plain text.
func ScalarAt(response *Response, pointer string) string {
	if found := response.JSON().At(pointer); found.IsScalar() {
		return found.Scalar
	}
	if pointer == "" && response.JSON() == nil {
		return strings.TrimSpace(string(response.Content()))
	}
	return ""
}

// StatusIsCovered reports whether the spec has the status exactly, by range or by default.
func (r *Response) StatusIsCovered() bool { return r.Spec().Covering(r.Status) != nil }

var digits = regexp.MustCompile(`\d+`)

// NormalisedBody is the answer without an echo of the path, and without counters and clocks.
func (r *Response) NormalisedBody() string {
	path, _, _ := strings.Cut(r.Target, "?")
	location, _, _ := strings.Cut(r.Header.Get("Location"), "?")
	answer := location + "\n" + words.Shorten(string(r.Content()), 1<<16)
	answer = strings.ReplaceAll(answer, r.Target, "")
	for rest := path; len(rest) > 1; rest = rest[1+strings.IndexByte(rest[1:]+"/", '/'):] {
		answer = strings.ReplaceAll(answer, rest, "")
	}
	return digits.ReplaceAllString(answer, "")
}
