//go:build go1.21

package kinds

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// bodyRule is what a kind that judges bodies adds to the walk that they share.
type bodyRule struct {
	look conform.Rule
	// held words a place that is as documented. Without a selection it speaks of the whole body.
	held func(found conform.Finding, wholeBody bool) string
	// needsJSON reports whether a body that is not the documented JSON breaks the promise.
	needsJSON func(fields []conform.Selector, root *protocol.Schema) bool
	// excuses, if set, may pass over a breach.
	excuses func(c *check.Check, response *client.Response, found conform.Finding) bool
	// walked lets the tests of one response share a walk.
	walked map[*client.Response]*conform.Findings
}

// assert holds the selected fields to the rule, and with no selection the whole body.
func (rule *bodyRule) assert(c *check.Check, responses []*client.Response, selection []Field) {
	fields, seen, roots := conform.Select(selection), conform.NewFindings(), []int{}
	for _, response := range responses {
		if schemaID, ok := rule.readableBody(c, response, fields); ok {
			found := rule.walk(response, schemaID)
			rule.assertFindings(c, response, found.List, fields)
			seen.List, roots = append(seen.List, found.List...), append(roots, schemaID)
			seen.AddVisits(found)
		}
	}
	if list, ok := seen.UnseenList(); ok {
		message := "The items of " + list + " were never seen, because the list was empty. Create one under setup or with before-start."
		if c.NotObserved(responses[0], message); len(fields) == 0 && c.WouldPass() {
			c.Untested(message)
		}
	}
	// One place that holds says nothing of another that the claim also names.
	for _, each := range fields {
		if c.WouldPass() && !each.Undocumented && !seen.Covers(each, roots) {
			c.Untested(words.Quoted(each.Name()) + " was not seen everywhere that the spec has it. Name one place in the detail, or give values or setup that make it appear.")
		}
	}
	if len(responses) > 0 {
		message := "The response has no such field, and the spec documents none. Check the name in the claim's detail."
		if len(fields) == 0 || slices.ContainsFunc(fields, isDocumented) {
			message = "The field, or what holds it, was absent, null or empty. Give values or setup that make it appear."
		}
		c.NotObserved(responses[0], message)
	}
}

func isDocumented(field conform.Selector) bool { return !field.Undocumented }

func (rule *bodyRule) walk(response *client.Response, schemaID int) *conform.Findings {
	if rule.walked[response] == nil {
		rule.walked[response] = conform.Walk(response.JSON(), schemaID, rule.look)
	}
	return rule.walked[response]
}

func (rule *bodyRule) assertFindings(c *check.Check, response *client.Response, list []conform.Finding, fields []conform.Selector) {
	for _, found := range list {
		switch selected := conform.Selects(fields, found); {
		case selected && found.Breach != nil && rule.excuses != nil && rule.excuses(c, response, found):
		case selected && found.Breach != nil:
			c.BrokenAt(response, *found.Breach, found.Field)
		case selected && found.Held:
			c.Held(response, rule.held(found, len(fields) == 0))
		case found.Why == nil:
		case found.Why.Reason == "not_in_spec" && len(fields) == 0:
			c.Gap(*found.Why)
		case selected, found.Why.Reason == "not_in_spec" && fields[0].Undocumented:
			c.Undecided(response, *found.Why)
		}
	}
}

// readableBody gives the schema to walk, or else settles what a body that cannot be walked means.
func (rule *bodyRule) readableBody(c *check.Check, response *client.Response, fields []conform.Selector) (schemaID int, ok bool) {
	documented, mediaType := response.Spec().ResponseFor(response.Status), response.MediaType()
	if documented == nil || documented.Schema == nil || response.Request.Method == http.MethodHead || response.Status == http.StatusNoContent && response.StatusIsCovered() {
		c.NotObserved(response, "The spec documents no JSON body for the status "+response.StatusLine()+".")
		return 0, false
	}
	if slices.Contains(documented.OtherTypes, mediaType) {
		c.NotObserved(response, "The body is sent as "+mediaType+", for which the spec has another schema.")
		return 0, false
	}
	if response.Unread != nil {
		c.Gap(*response.Unread)
		c.Undecided(response, *response.Unread)
		return 0, false
	}
	root, body := run.Plan().Schemas[*documented.Schema], response.JSON()
	wrong := conform.At(nil, "wrong_body")
	types := conform.TypesOf(root)
	wrong.Expected.Types, wrong.Actual.Types = types, []string{"text"}
	switch {
	case response.IsTooDeep():
		c.NotObserved(response, fmt.Sprintf("The body is nested deeper than the limit of %d levels.", run.Plan().Limits.Nesting))
		return 0, false
	case body != nil && (conform.Allows(root, body) || body.Kind == "null"):
		return *documented.Schema, true
	case root.Unreadable != "":
		c.Undecided(response, protocol.Failure{Reason: "not_in_spec", Message: root.Unreadable})
		return 0, false
	// Plain text is a string too, and another documented media type is not held to the JSON schema.
	case body == nil && len(types)+len(root.Properties) == 0, slices.Contains(types, "string") && (body == nil || !client.IsJSONType(mediaType)),
		!client.IsJSONType(mediaType) && slices.Contains(documented.MediaTypes, mediaType):
		c.NotObserved(response, "The body is not sent as JSON, and the spec allows that.")
		return 0, false
	case body != nil:
		wrong.Actual = conform.TypeSent(body, types)
	case len(bytes.TrimSpace(response.Body)) == 0:
		wrong.Actual.Types = []string{"empty"}
	}
	if len(types) == 0 {
		wrong.Expected.Types = []string{"object"}
	}
	if rule.needsJSON(fields, root) {
		c.BrokenAt(response, protocol.Breach{Comparison: wrong, Place: root.Place}, nil)
	}
	if body != nil && run.Plan().BehindEnvelopes {
		behind := slices.DeleteFunc(slices.Clone(rule.walk(response, *documented.Schema).List), func(each conform.Finding) bool { return len(each.Path) == 0 })
		rule.assertFindings(c, response, behind, fields)
	}
	c.NotObserved(response, "The body is not the documented JSON, so the field cannot be seen. Claim response_type_mismatch with no detail.")
	return 0, false
}

// outside shows the value only where it is a word of an enum or has a format, and is no secret.
func outside(at conform.Place, rule protocol.Fact, name string) protocol.Comparison {
	how := conform.At(at.Path, name)
	if how.Expected = rule; (rule.Keyword == "enum" || rule.Keyword == "format" && rule.Values[0] != "byte") && !run.IsSecretName(conform.Key(at.Path)) {
		how.Actual.Values = []string{words.ShortenAtWord(at.Value.Scalar, 60)}
	}
	return how
}
