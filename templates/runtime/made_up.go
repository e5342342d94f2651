//go:build go1.21

package contractgate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Two paths, so that an answer that changes from call to call can be told from one that does not.
var madeUpSegments = []string{"/contract-gate-made-up", "/no-such-route-qzxv"}

// answersLikeMadeUp sends the request to made-up paths under parent, and compares.
func (s *session) answersLikeMadeUp(response *Response, server, parent, suffix string, out *outgoing) bool {
	key := fmt.Sprint(server, out.method, parent, suffix, out.secrets())
	samples := s.madeUp[key]
	if samples == nil {
		for _, segment := range madeUpSegments {
			astray := *out
			astray.path = parent + segment + suffix
			sample := s.exchange("a made-up path", server, &astray, false)
			sample.Target = astray.target()
			samples = append(samples, sample)
		}
		if !slices.ContainsFunc(samples, func(each *Response) bool { return each.Status == 429 || each.Status >= 500 }) {
			s.madeUp[key] = samples
		}
	}
	sample := samples[0]
	switch {
	case response.Failure != nil, response.Status != sample.Status, response.mediaType() != sample.mediaType():
		return false
	case response.mediaType() != "text/html" && len(response.Authors) > 0 && !slices.Equal(response.Authors, sample.Authors):
		return false
	case sample.gist() != samples[1].gist():
		return slices.Equal(response.outline(), sample.outline())
	}
	return response.gist() == sample.gist()
}

var digits = regexp.MustCompile(`\d+`)

// gist is the answer without an echo of the path, and without counters and clocks.
func (r *Response) gist() string {
	path, _, _ := strings.Cut(r.Target, "?")
	location, _, _ := strings.Cut(r.Header.Get("Location"), "?")
	answer := location + "\n" + shorten(string(r.Body), 1<<16)
	answer = strings.ReplaceAll(answer, r.Target, "")
	for rest := path; len(rest) > 1; rest = rest[1+strings.IndexByte(rest[1:]+"/", '/'):] {
		answer = strings.ReplaceAll(answer, rest, "")
	}
	return digits.ReplaceAllString(answer, "")
}

func (r *Response) outline() []string {
	if body := r.json(); body != nil {
		return append([]string{body.kind}, body.keys...)
	}
	return nil
}

// answersLikeSibling makes up the last fixed segment, since a guard or a page may cover a whole subtree.
func (s *session) answersLikeSibling(response *Response, server, template string, out *outgoing) bool {
	planned, sent := strings.Split(template, "/"), strings.Split(out.path, "/")
	for back := 1; back < min(len(planned), len(sent)); back++ {
		if segment := planned[len(planned)-back]; segment != "" && !strings.Contains(segment, "{") {
			at := len(sent) - back
			suffix := strings.Join(append([]string{""}, sent[at+1:]...), "/")
			return s.answersLikeMadeUp(response, server, strings.Join(sent[:at], "/"), suffix, out)
		}
	}
	return false
}
