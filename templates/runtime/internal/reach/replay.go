//go:build go1.21

package reach

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// A shorter value could stand in a request by chance, so it is not searched for.
const shortestSearched = 4

type usedValue struct {
	gap   protocol.Part
	value string
	depth int
}

type sentCall struct {
	planned  protocol.Request
	request  *client.Request
	response *client.Response
	used     []usedValue
}

// noteCall gives the response the requests that led to it, from which the gate writes a kept test.
func (f *filler) noteCall(planned protocol.Request, request *client.Request, response *client.Response) {
	if !f.session.plan.Replays || response.Request == nil {
		return
	}
	this := sentCall{planned, request, response, f.used}
	r := &replay{session: f.session, names: map[string]string{}}
	for _, each := range append(append(slices.Clone(f.session.opening), f.scope.calls...), this) {
		r.add(each)
	}
	if response.Replay = r.calls; response.Reached() {
		f.scope.calls = append(f.scope.calls, this)
	}
}

// replay rewrites calls with a ${name} in place of each value that another run will not share.
type replay struct {
	session *Session
	sent    []sentCall
	calls   []protocol.Call
	// names holds the name of each such value, by the text that it has in the requests.
	names map[string]string
}

func (r *replay) add(each sentCall) {
	call := protocol.Call{Method: each.request.Method}
	for _, used := range each.used {
		switch gap := used.gap; {
		case len(used.value) < shortestSearched || r.names[used.value] != "":
		case gap.Gap == "fresh":
			call.Values = append(call.Values, r.define(used.value, "random", "random", gap.Alphabet+":"+strconv.Itoa(gap.Length)))
		case gap.Gap == "time":
			call.Values = append(call.Values, r.define(used.value, "time", "days", gap.Layout+":"+strconv.Itoa(gap.Days)))
		}
	}
	for _, name := range r.session.plan.Variables {
		r.names[os.Getenv(name)] = name
	}
	for _, secret := range r.session.credentials {
		r.capture(secret, secret, "token")
	}
	for _, cookie := range each.request.Cookies {
		r.capture(cookie.Value, cookie.Value, "cookie")
	}
	request := r.withIDsMarked(each)
	named := r.replacer()
	call.Target, call.Body = named.Replace(request.Target()), []byte(named.Replace(string(request.Body)))
	for _, header := range request.AllHeaders() {
		if encoded, ok := strings.CutPrefix(header.Value, "Basic "); ok {
			decoded, _ := base64.StdEncoding.DecodeString(encoded)
			call.BasicAuth = named.Replace(string(decoded))
		} else {
			call.Headers = append(call.Headers, protocol.ShownInput{Name: header.Name, Value: named.Replace(header.Value)})
		}
	}
	r.sent, r.calls = append(r.sent, each), append(r.calls, call)
}

// withIDsMarked fills the request again with a long number for each id, since an id may be as short as "1".
func (r *replay) withIDsMarked(each sentCall) *client.Request {
	left := slices.DeleteFunc(slices.Clone(each.used), func(used usedValue) bool { return used.depth > 0 })
	marked := (&filler{session: r.session, again: func() string {
		used, mark := left[0], fmt.Sprintf("7799%06d55", len(r.names))
		if left = left[1:]; used.gap.Gap == "id" && r.capture(used.value, mark, used.gap.Input) {
			return mark
		}
		return used.value
	}}).prepare(each.planned)
	request := *each.request
	path, _, _ := strings.Cut(each.response.Target, "?")
	request.Path, request.Body = strings.TrimSuffix(path, request.Path)+marked.Path, marked.Body
	request.Query, request.Headers = withValuesOf(marked.Query, request.Query), withValuesOf(marked.Headers, request.Headers)
	return &request
}

func withValuesOf(marked, sent []client.Input) []client.Input {
	sent = slices.Clone(sent)
	for i := range sent {
		if i < len(marked) && marked[i].Name == sent[i].Name && !sent[i].Secret {
			sent[i].Value = marked[i].Value
		}
	}
	return sent
}

// capture finds the latest response that gave the value, and has the replay take it from there.
func (r *replay) capture(value, text, name string) bool {
	for i := len(r.sent) - 1; i >= 0 && r.names[text] == ""; i-- {
		if from, key := placeOf(value, r.sent[i].response); from != "" {
			r.calls[i].Values = append(r.calls[i].Values, r.define(text, name, from, key))
		}
	}
	return r.names[text] != ""
}

func placeOf(value string, response *client.Response) (from, key string) {
	if pointer, ok := response.JSON().Find(value); ok {
		return "json", pointer
	}
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		if cookie.Value == value {
			return "cookie", cookie.Name
		}
	}
	for name, values := range response.Header {
		if name != "Content-Length" && (values[0] == value || name == "Location" && path.Base(values[0]) == value) {
			return "header", name
		}
	}
	return "", ""
}

func (r *replay) define(text, stem, from, key string) protocol.CallValue {
	r.names[text] = words.Plain(stem) + strconv.Itoa(len(r.names))
	return protocol.CallValue{Name: r.names[text], From: from, Key: key}
}

func (r *replay) replacer() *strings.Replacer {
	var texts, pairs []string
	for text := range r.names {
		if len(text) >= shortestSearched {
			texts = append(texts, text)
		}
	}
	slices.SortFunc(texts, func(a, b string) int { return len(b) - len(a) })
	for _, text := range texts {
		pairs = append(pairs, text, "${"+r.names[text]+"}", url.QueryEscape(text), "${"+r.names[text]+"}")
	}
	return strings.NewReplacer(pairs...)
}
