//go:build go1.21

package kinds

import (
	"net/http"
	"slices"
	"strings"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// ResponseHeaderMismatch fails if a header is missing, renamed or of the wrong type. With no headers it
// covers every documented one, and the Content-Type.
type ResponseHeaderMismatch struct {
	Requests []Request
	// Status picks the documented response. By default it is the success.
	Status  string
	Headers []Header
}

// Header is a row that names a header, and shows what the spec documents for it.
type Header struct {
	Name, Type, Spec string
	Required         bool
}

func init() { register(ResponseHeaderMismatch{}) }

// Assert holds the responses to the table.
func (table ResponseHeaderMismatch) Assert(c *check.Check) {
	named := func(name string) bool {
		return len(table.Headers) == 0 || slices.ContainsFunc(table.Headers, func(each Header) bool { return strings.EqualFold(each.Name, name) })
	}
	for _, response := range c.WithStatus(table.Status, table.Requests) {
		documented := response.Spec().ResponseFor(response.Status)
		if documented == nil {
			c.NotObserved(response, "The spec documents no response for the status "+response.StatusLine()+".")
			continue
		}
		if named("Content-Type") {
			assertContentType(c, response, documented)
		}
		undocumented := undocumentedHeaders(response, documented)
		for _, promised := range documented.Headers {
			standIn := headerStandIn(response, promised.Name, undocumented)
			if named(promised.Name) || standIn != "" && named(standIn) {
				assertHeader(c, response, promised, standIn)
			}
		}
		for _, name := range undocumented {
			if len(table.Headers) > 0 && named(name) {
				c.Held(response, "The header "+words.Quoted(name)+" is undocumented, which the spec allows.")
			}
		}
		c.NotObserved(response, "The spec documents no such header for the status "+response.StatusLine()+", and the response has none.")
	}
}

func undocumentedHeaders(response *client.Response, documented *protocol.Response) (names []string) {
	for name := range response.Header {
		isDocumented := slices.ContainsFunc(documented.Headers, func(each protocol.Header) bool { return strings.EqualFold(each.Name, name) })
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
func headerStandIn(response *client.Response, absent string, undocumented []string) string {
	if len(response.Header.Values(absent)) > 0 {
		return ""
	}
	wanted := headerWords(absent)
	for _, name := range undocumented {
		if slices.Contains([]string{"Date", "Content-Length", "Transfer-Encoding", "X-Content-Type-Options"}, name) {
			continue
		}
		sent := headerWords(name)
		if len(sent) >= len(wanted) && slices.Equal(sent[len(sent)-len(wanted):], wanted) || words.Plain(strings.Join(sent, "")) == words.Plain(strings.Join(wanted, "")) {
			return name
		}
	}
	return ""
}

func assertHeader(c *check.Check, response *client.Response, promised protocol.Header, standIn string) {
	how, sent := protocol.Comparison{Part: "header", Subject: promised.Name}, response.Header.Values(promised.Name)
	switch {
	case len(sent) > 0 && !acceptsHeader(promised, sent):
		how.Rule, how.Expected.Types = "wrong_type", promised.Types
	case len(sent) > 0:
		c.Held(response, "The response has the header "+words.Quoted(promised.Name)+", as documented.")
		return
	case standIn != "":
		how.Rule, how.StandIn = "renamed", standIn
	case promised.Required || run.Plan().RequireOptional:
		how.Rule, how.Expected.Required = "missing", promised.Required
	default:
		c.NotObserved(response, "The header "+words.Quoted(promised.Name)+" is optional and was not sent. Give values that make it appear, or set require-optional.")
		return
	}
	c.BrokenAt(response, protocol.Breach{Comparison: how, Place: promised.Place}, nil)
}

func acceptsHeader(h protocol.Header, values []string) bool {
	if h.Separator != "" {
		values = strings.Split(strings.Join(values, h.Separator), h.Separator)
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
		number, ok := jsonvalue.ExactNumber(digits)
		return ok && (kind == "number" || number.IsInt())
	case "boolean":
		return strings.EqualFold(content, "true") || strings.EqualFold(content, "false")
	}
	return true
}

func assertContentType(c *check.Check, response *client.Response, documented *protocol.Response) {
	sent := response.MediaType()
	hasNoBody := len(response.Content()) == 0 && response.Unread == nil || response.Status == http.StatusNoContent
	switch {
	case len(documented.MediaTypes) == 0:
		c.NotObserved(response, "The spec documents no media type for the status "+response.StatusLine()+".")
	case sent != "" && slices.ContainsFunc(documented.MediaTypes, func(each string) bool { return protocol.CoversMediaType(each, sent) }):
		c.Held(response, "The Content-Type is "+sent+", as documented.")
	case hasNoBody || response.Status/100 == 3:
		c.Undecidable(response, "not_observed", "The response has no body of its own for a Content-Type to describe.")
	default:
		how := protocol.Comparison{Part: "header", Rule: "wrong_media_type", Subject: "Content-Type"}
		how.Expected.Values, how.Actual.Values = documented.MediaTypes, []string{words.Shorten(sent, 100)}
		c.BrokenAt(response, protocol.Breach{Comparison: how, Place: documented.Place}, nil)
	}
}
