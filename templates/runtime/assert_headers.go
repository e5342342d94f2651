//go:build go1.21

package contractgate

import (
	"net/http"
	"slices"
	"strings"
)

// AssertHeaders fails the test if a named header is missing, renamed or of the wrong type. With no
// names it covers every documented header, and the Content-Type.
func (c *Check) AssertHeaders(responses []*Response, names ...string) {
	c.t.Helper()
	named := func(name string) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(each string) bool { return strings.EqualFold(each, name) })
	}
	for _, response := range responses {
		documented := response.operation().promiseFor(response.Status)
		if documented == nil {
			c.NotObserved(response, "The spec documents no response for the status "+response.StatusLine()+".")
			continue
		}
		if named("Content-Type") {
			c.assertContentType(response, documented)
		}
		undocumented := undocumentedHeaders(response, documented)
		for _, promised := range documented.Headers {
			standIn := headerStandIn(response, promised.Name, undocumented)
			if named(promised.Name) || standIn != "" && named(standIn) {
				c.assertHeader(response, promised, standIn)
			}
		}
		for _, name := range undocumented {
			if len(names) > 0 && named(name) {
				c.Held(response, "The header "+quoted(name)+" is undocumented, which the spec allows.")
			}
		}
		c.NotObserved(response, "The spec documents no such header for the status "+response.StatusLine()+", and the response has none.")
	}
}

func undocumentedHeaders(response *Response, documented *promise) (names []string) {
	for name := range response.Header {
		isDocumented := slices.ContainsFunc(documented.Headers, func(each header) bool { return strings.EqualFold(each.Name, name) })
		if !isDocumented && name != "Content-Type" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func headerWords(name string) []string {
	return strings.Split(strings.TrimPrefix(strings.ToLower(name), "x-"), "-")
}

// headerStandIn finds a header that ends with the words of an absent one. What net/http adds by itself is none.
func headerStandIn(response *Response, absent string, undocumented []string) string {
	if len(response.Header.Values(absent)) > 0 {
		return ""
	}
	wanted := headerWords(absent)
	for _, name := range undocumented {
		if slices.Contains([]string{"Date", "Content-Length", "Transfer-Encoding", "X-Content-Type-Options"}, name) {
			continue
		}
		sent := headerWords(name)
		if len(sent) >= len(wanted) && slices.Equal(sent[len(sent)-len(wanted):], wanted) || plain(strings.Join(sent, "")) == plain(strings.Join(wanted, "")) {
			return name
		}
	}
	return ""
}

func (c *Check) assertHeader(response *Response, promised header, standIn string) {
	c.t.Helper()
	subject, sent := "the header "+quoted(promised.Name), response.Header.Values(promised.Name)
	broken := func(reason, documented, observed string) {
		c.t.Helper()
		c.fail(response, located{Place: promised.Place, Breach: Breach{reason, promised.Name, documented, observed}}, nil)
	}
	switch {
	case len(sent) > 0 && !promised.accepts(sent):
		broken("wrong_type", subject+" as "+showTypes(promised.Types), "the response has other text in it")
	case len(sent) > 0:
		c.Held(response, "The response has "+subject+", as documented.")
	case standIn != "":
		broken("renamed", subject, "the response has "+quoted(standIn)+" instead")
	case promised.Required:
		broken("missing", subject+" as required", "the response lacks it")
	case loadPlan().RequireOptional:
		broken("missing", subject, "the response lacks it")
	default:
		c.NotObserved(response, "The header "+quoted(promised.Name)+" is optional and was not sent. Give values that make it appear, or set require-optional.")
	}
}

func (h header) accepts(values []string) bool {
	if h.List {
		values = strings.Split(strings.Join(values, ","), ",")
	}
	return len(h.Types) == 0 || !slices.ContainsFunc(values, func(each string) bool {
		return !slices.ContainsFunc(h.Types, func(kind string) bool { return textIs(kind, strings.TrimSpace(each)) })
	})
}

func textIs(kind, content string) bool {
	switch kind {
	case "integer", "number":
		digits := strings.TrimLeft(strings.TrimPrefix(content, "+"), "0")
		if content != "" && (digits == "" || digits[0] == '.') {
			digits = "0" + digits
		}
		number, ok := exactNumber(digits)
		return ok && (kind == "number" || number.IsInt())
	case "boolean":
		return strings.EqualFold(content, "true") || strings.EqualFold(content, "false")
	}
	return true
}

func (c *Check) assertContentType(response *Response, documented *promise) {
	c.t.Helper()
	sent := response.mediaType()
	hasNoBody := len(response.Body) == 0 && response.Unread == nil || response.Status == http.StatusNoContent
	switch {
	case len(documented.MediaTypes) == 0:
		c.NotObserved(response, "The spec documents no media type for the status "+response.StatusLine()+".")
	case sent != "" && slices.ContainsFunc(documented.MediaTypes, func(each string) bool { return coversMediaType(each, sent) }):
		c.Held(response, "The Content-Type is "+sent+", as documented.")
	case hasNoBody || response.Status/100 == 3:
		c.NotObserved(response, "The response has no body of its own for a Content-Type to describe.")
	default:
		if sent == "" {
			sent = "none"
		}
		breach := Breach{"wrong_media_type", "Content-Type", "the Content-Type " + strings.Join(documented.MediaTypes, " or "), "the response has " + shorten(sent, 100)}
		c.fail(response, located{Place: documented.Place, Breach: breach}, nil)
	}
}

func coversMediaType(documented, sent string) bool {
	before, after, isRange := strings.Cut(documented, "*")
	return documented == sent || documented == "*/*" || isRange && strings.HasPrefix(sent, before) && strings.HasSuffix(sent, after)
}
