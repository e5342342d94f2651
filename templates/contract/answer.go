package contract

import (
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// contractAnswer is a response. Its status is 0 if none came.
type contractAnswer struct {
	Status  int
	Headers http.Header
	Body    string
	// Randoms holds the random values of its request, by name.
	Randoms map[string]string

	request           *contractRequest
	reading           chan struct{}
	unread            error
	timedOut, endless bool
	paged             map[string][]any
	parsed            []any
}

func (a *contractAnswer) fail(want, got string) {
	a.request.api.t.Helper()
	a.request.api.outcome.Status = a.Status
	a.request.api.fail(fmt.Sprintf("%s: want %s, got %s", a.name(), want, got))
}

func (a *contractAnswer) name() string {
	return strings.NewReplacer("%s", "…", "%%", "%").Replace(a.request.route)
}

func (a *contractAnswer) statusLine() string {
	if a.Status == 0 {
		return "no answer"
	}
	return strings.TrimSpace(fmt.Sprint(a.Status, " ", http.StatusText(a.Status)))
}

// is takes statuses and ranges such as 4XX.
func (a *contractAnswer) is(statuses []string) bool {
	return slices.Contains(statuses, strconv.Itoa(a.Status)) || slices.Contains(statuses, fmt.Sprint(a.Status/100, "XX"))
}

// Must gives up on the test unless the status is one of these, or with none a success or a redirect.
func (a *contractAnswer) Must(statuses ...string) *contractAnswer {
	api := a.request.api
	api.t.Helper()
	if len(statuses) == 0 {
		statuses = []string{"2XX", "3XX"}
	}
	switch {
	case a.timedOut:
		api.giveUp("timed_out", "%s got no answer in time", a.name())
	case a.Status == 0:
		api.giveUp("crashed", "%s got no answer", a.name())
	case !a.is(statuses):
		api.giveUp("not_reached", "%s answered %s", a.name(), a.statusLine())
	}
	return a
}

func (a *contractAnswer) WantStatus(statuses ...string) {
	a.request.api.t.Helper()
	if !a.is(statuses) {
		a.fail("the status "+strings.Join(statuses, " or "), a.statusLine())
	}
}

func (a *contractAnswer) WantNoStatus(statuses ...string) {
	a.request.api.t.Helper()
	if a.is(statuses) {
		a.fail("another status than "+strings.Join(statuses, " or "), a.statusLine())
	}
}

func (a *contractAnswer) WantMediaType(mediaTypes ...string) {
	a.request.api.t.Helper()
	sent, _, _ := mime.ParseMediaType(a.Headers.Get("Content-Type"))
	if !slices.ContainsFunc(mediaTypes, func(each string) bool { fits, _ := path.Match(each, sent); return fits }) {
		a.fail("the Content-Type "+strings.Join(mediaTypes, " or "), strconv.Quote(sent))
	}
}

// WantRoute fails if the answer is that of a made-up path.
func (a *contractAnswer) WantRoute(madeUp *contractAnswer) {
	a.request.api.t.Helper()
	if a.Status == http.StatusMethodNotAllowed || a.isLike(madeUp) {
		a.fail("an answer from the route", a.statusLine()+", as for a route that does not exist")
	}
}

func (a *contractAnswer) WantNoRoute(madeUp *contractAnswer) {
	a.request.api.t.Helper()
	if a.Status != http.StatusMethodNotAllowed && !a.isLike(madeUp) {
		a.fail("no such route, since the spec has none", a.statusLine()+" from a handler")
	}
}

var contractDigits = regexp.MustCompile(`\d+`)

// isLike compares two answers apart from their echo of the path, and from counters and clocks.
func (a *contractAnswer) isLike(other *contractAnswer) bool {
	plain := func(each *contractAnswer) string {
		text := each.content()
		for rest := each.request.path; len(rest) > 1; rest = rest[1+strings.IndexByte(rest[1:]+"/", '/'):] {
			text = strings.ReplaceAll(text, rest, "")
		}
		return contractDigits.ReplaceAllString(text, "")
	}
	return a.Status == other.Status && (plain(a) == plain(other) || plain(other) != plain(other.request.Send()))
}

func (a *contractAnswer) content() string {
	if a.reading != nil {
		<-a.reading
	}
	if a.unread != nil {
		a.request.api.giveUp("not_observed", "the body of %s could not be read", a.name())
	}
	return a.Body
}

// contractNoJSON stands for a body that is not JSON, and says what it is.
type contractNoJSON string

func (a *contractAnswer) documents() []any {
	if a.parsed != nil {
		return a.parsed
	}
	decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(a.content(), "\x1e", " ")))
	decoder.UseNumber()
	for {
		var document any
		switch err := decoder.Decode(&document); {
		case err == io.EOF && a.parsed == nil:
			return []any{contractNoJSON("an empty body")}
		case err == io.EOF:
			return a.parsed
		case err != nil, a.parsed != nil && !a.request.isStream:
			a.parsed = nil
			return []any{contractNoJSON("a body that is not JSON")}
		}
		a.parsed = append(a.parsed, document)
	}
}

// At selects the values at a JSON pointer, in which * is every item of a list and every value of a map.
func (a *contractAnswer) At(pointer string) *contractValues {
	for list, items := range a.paged {
		if rest, ok := strings.CutPrefix(pointer, list); ok {
			return (&contractValues{a, false, list, items}).At(rest)
		}
	}
	return (&contractValues{a, false, "", a.documents()}).At(pointer)
}

// Header selects the values of a header.
func (a *contractAnswer) Header(name string) *contractValues {
	selected := &contractValues{answer: a, place: "the header " + name}
	for _, each := range a.Headers.Values(name) {
		selected.values = append(selected.values, each)
	}
	return selected
}

// WantHeader fails if the header is absent. With standIns it fails only if one of those is sent in its place.
func (a *contractAnswer) WantHeader(name string, standIns ...string) {
	a.request.api.t.Helper()
	if len(a.Headers.Values(name)) > 0 {
		return
	}
	if len(standIns) == 0 {
		a.fail("the header "+name, "none")
	} else if len(a.Headers.Values(standIns[0])) > 0 {
		a.fail("the header "+name, standIns[0]+" instead")
	}
}

// Text gives the value at a pointer, for a later request. The empty pointer also serves a body of plain text.
func (a *contractAnswer) Text(pointer string) string {
	if _, isText := a.documents()[0].(contractNoJSON); isText && pointer == "" {
		return strings.TrimSpace(a.Body)
	}
	return a.At(pointer).Text()
}

// Cookie gives the value of a cookie that the answer set.
func (a *contractAnswer) Cookie(name string) string {
	selected := &contractValues{answer: a, place: "the cookie " + name}
	for _, each := range (&http.Response{Header: a.Headers}).Cookies() {
		if each.Name == name {
			selected.values = []any{each.Value}
		}
	}
	return selected.Text()
}

// Random gives the random text that the request had under this name.
func (a *contractAnswer) Random(name string) string { return a.Randoms[name] }

// LastSegment gives the id at the end of a URL or of a name such as shelves/7.
func (*contractAPI) LastSegment(text string) string {
	text, _, _ = strings.Cut(text, "?")
	return path.Base(text)
}
