//go:build go1.21

package kinds

import (
	"bytes"
	"fmt"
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
	kind string
	look conform.Rule
	// held words a place that is as documented. Without a selection it speaks of the whole body.
	held func(found conform.Finding, wholeBody bool) string
	// needsJSON reports whether a body that is not the documented JSON breaks the promise.
	needsJSON func(fields []conform.Selector, root *protocol.Schema) bool
	// excuses, if set, may pass over a breach.
	excuses func(c *check.Check, response *client.Response, found conform.Finding) bool
}

// assert holds the selected fields to the rule, and with no selection the whole body.
func (rule *bodyRule) assert(c *check.Check, responses []*client.Response, selection []Field) {
	fields, seen, roots := conform.Select(selection), conform.NewFindings(), []int{}
	for _, response := range responses {
		if body, ok := rule.readableBody(c, response, fields); ok {
			found := rule.walk(response, body)
			rule.assertFindings(c, response, found.List, fields)
			seen.List, roots = append(seen.List, found.List...), append(roots, body.Schema)
			seen.AddVisits(found)
			if run.Plan().Asides {
				rule.noteAsides(c, response, body, fields)
			}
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

// walk is shared by the tests of one response.
func (rule *bodyRule) walk(response *client.Response, body client.Documents) *conform.Findings {
	return response.Remember(rule.kind, func() any { return conform.Walk(body, rule.look) }).(*conform.Findings)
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

// readableBody gives the documents to walk, or else settles what a body that cannot be walked means.
func (rule *bodyRule) readableBody(c *check.Check, response *client.Response, fields []conform.Selector) (body client.Documents, ok bool) {
	body, whyNone := response.Documents()
	if response.Unread != nil && response.Spec().ResponseFor(response.Status) != nil {
		c.Gap(*response.Unread)
		c.Undecided(response, *response.Unread)
		return body, false
	}
	if whyNone != "" {
		c.Undecidable(response, "not_observed", whyNone)
		return body, false
	}
	root := run.Plan().Schemas[body.Schema]
	types, isJSON := conform.TypesOf(root), len(body.Values) > 0
	var keys []string
	wrong := conform.At(nil, "wrong_body")
	wrong.Expected.Types, wrong.Actual.Types = types, []string{"text"}
	switch {
	case response.IsTooDeep():
		c.NotObserved(response, fmt.Sprintf("The body is nested deeper than the limit of %d levels.", run.Plan().Limits.Nesting))
		return body, false
	case isJSON && (conform.Allows(root, body.Values[0]) || body.Values[0].Kind == "null"):
		return body, true
	case root.Unreadable != "":
		c.Undecided(response, protocol.Failure{Reason: "not_in_spec", Message: root.Unreadable})
		return body, false
	// Plain text is a string too.
	case !body.Held, !isJSON && len(types)+len(root.Properties) == 0, slices.Contains(types, "string") && (!isJSON || !client.IsJSONType(response.MediaType())):
		c.Undecidable(response, "not_observed", "The body is not sent as JSON, and the spec allows that.")
		return body, false
	case isJSON:
		wrong.Actual, keys = conform.TypeSent(body.Values[0], types), words.Keys(body.Values[0].Keys)
	case len(bytes.TrimSpace(response.Content())) == 0:
		wrong.Actual.Types = []string{"empty"}
	}
	if len(types) == 0 {
		wrong.Expected.Types = []string{"object"}
	}
	if rule.needsJSON(fields, root) {
		c.BrokenAt(response, protocol.Breach{Comparison: wrong, Place: root.Place, Others: keys}, nil)
	}
	if run.Plan().BehindEnvelopes {
		behind := slices.DeleteFunc(slices.Clone(rule.walk(response, body).List), func(each conform.Finding) bool { return len(each.Path) == 0 })
		rule.assertFindings(c, response, behind, fields)
	}
	c.Undecidable(response, "not_observed", "The body is not the documented JSON, so the field cannot be seen. Claim response_type_mismatch with no detail.")
	return body, false
}

// outside shows the value only where it is a word of an enum or has a format, and is no secret.
func outside(at conform.Place, rule protocol.Fact, name string) protocol.Comparison {
	how := conform.At(at.Path, name)
	if how.Expected = rule; (rule.Keyword == "enum" || rule.Keyword == "format" && rule.Values[0] != "byte") && !run.IsSecretName(conform.Key(at.Path)) {
		how.Actual.Values = []string{words.ShortenAtWord(at.Value.Scalar, 60)}
	}
	return how
}
