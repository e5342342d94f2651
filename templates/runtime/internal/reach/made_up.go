//go:build go1.21

package reach

import (
	"net/http"
	"slices"
	"strings"

	"contractgate/internal/client"
)

// Two paths, so that an answer that changes from call to call can be told from one that does not.
var madeUpSegments = []string{"/contract-gate-made-up", "/no-such-route-qzxv"}

// answersLikeMadeUp sends the request to made-up paths under parent, and compares.
func (s *Session) answersLikeMadeUp(response *client.Response, server, parent, suffix string, out *client.Request) bool {
	key := strings.Join(append([]string{server, out.Method, parent, suffix}, out.Secrets()...), "\n")
	samples := s.madeUp[key]
	// A ban may have begun since the samples were taken.
	if response.Status == http.StatusForbidden && samples != nil && samples[0].Status != response.Status {
		samples = nil
	}
	if samples == nil {
		for _, segment := range madeUpSegments {
			astray := *out
			astray.Path = parent + segment + suffix
			sample := s.exchange("a made-up path", server, &astray, false)
			sample.Target = astray.Target()
			samples, s.wasOpen[server+out.Method] = append(samples, sample), s.wasOpen[server+out.Method] || sample.Status == http.StatusNotFound && len(out.Secrets()) == 0
		}
		if !slices.ContainsFunc(samples, func(each *client.Response) bool { return each.Status == 429 || each.Status >= 500 }) {
			s.madeUp[key] = samples
		}
	}
	sample := samples[0]
	switch {
	case response.Failure != nil, response.Status != sample.Status, response.MediaType() != sample.MediaType():
		return false
	case response.MediaType() != "text/html" && len(response.Writers) > 0 && !slices.Equal(response.Writers, sample.Writers):
		return false
	case sample.NormalisedBody() != samples[1].NormalisedBody():
		return slices.Equal(topLevelKeys(response), topLevelKeys(sample))
	}
	return response.NormalisedBody() == sample.NormalisedBody()
}

func topLevelKeys(r *client.Response) []string {
	if body := r.JSON(); body != nil {
		return append([]string{body.Kind}, body.Keys...)
	}
	return nil
}

// answersLikeSibling makes up the last fixed segment, since a guard or a page may cover a whole subtree.
func (s *Session) answersLikeSibling(response *client.Response, server, template string, out *client.Request) bool {
	planned, sent := strings.Split(template, "/"), strings.Split(out.Path, "/")
	for back := 1; back < min(len(planned), len(sent)); back++ {
		if segment := planned[len(planned)-back]; segment != "" && !strings.Contains(segment, "{") {
			at := len(sent) - back
			suffix := strings.Join(append([]string{""}, sent[at+1:]...), "/")
			return s.answersLikeMadeUp(response, server, strings.Join(sent[:at], "/"), suffix, out)
		}
	}
	return false
}
