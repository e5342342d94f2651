//go:build go1.21

package contractgate

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// AssertFields fails the test if a selected field is missing, renamed or forbidden. With no
// selection it covers the whole body.
func (c *Check) AssertFields(responses []*Response, fields ...Field) {
	c.t.Helper()
	c.assertBodies(presence, responses, fields)
}

// AssertTypes fails the test if a selected value is not of its documented JSON type. With no
// selection it covers the whole body.
func (c *Check) AssertTypes(responses []*Response, fields ...Field) {
	c.t.Helper()
	c.assertBodies(typing, responses, fields)
}

func (c *Check) assertBodies(which aspect, responses []*Response, fields []Field) {
	c.t.Helper()
	seen, roots := newFindings(), []int{}
	for _, response := range responses {
		if schemaID, ok := c.readableBody(which, response, fields); ok {
			found := response.findingsOf(which, schemaID)
			c.assertFindings(which, response, found.list, fields)
			seen.list, roots = append(seen.list, found.list...), append(roots, schemaID)
			seen.addVisits(found)
		}
	}
	if list, ok := seen.unseenList(); ok {
		why := failure{"not_observed", "The items of " + list + " were never seen, because the list was empty. Create one under setup or with before-start."}
		if c.undecided(responses[0], why); len(fields) == 0 && c.doubt == nil {
			c.doubt = &why
		}
	}
	// One place that holds says nothing of another that the claim also names.
	for _, each := range fields {
		if c.held != "" && c.doubt == nil && each.documented && !seen.covers(each, roots) {
			c.Untested(quoted(strings.Join(each.keys, ".")) + " was not seen everywhere that the spec has it. Name one place in the detail, or give values or setup that make it appear.")
		}
	}
	if len(responses) > 0 {
		message := "The response has no such field, and the spec documents none. Check the name in the claim's detail."
		if len(fields) == 0 || slices.ContainsFunc(fields, func(each Field) bool { return each.documented }) {
			message = "The field, or what holds it, was absent, null or empty. Give values or setup that make it appear."
		}
		c.NotObserved(responses[0], message)
	}
}

func (c *Check) assertFindings(which aspect, response *Response, list []finding, fields []Field) {
	c.t.Helper()
	for _, found := range list {
		switch selected := selects(fields, found); {
		case selected && found.breach != nil:
			c.fail(response, *found.breach, found.field.locate(response.Authors))
		case selected && found.held && c.held == "":
			c.Held(response, heldMessage(which, found, len(fields) == 0))
		case found.why == nil:
		case found.why.Reason == "not_in_spec" && len(fields) == 0:
			c.doubt = found.why
		case selected, found.why.Reason == "not_in_spec" && !fields[0].documented:
			c.undecided(response, *found.why)
		}
	}
}

func heldMessage(which aspect, found finding, wholeBody bool) string {
	switch {
	case wholeBody && which == typing:
		return "Every value that was sent has its documented type."
	case wholeBody:
		return "No field is missing, renamed or forbidden."
	case which == typing:
		return "The type of " + subjectOf(found.path) + " is as documented."
	case found.documented:
		return "The response has " + subjectOf(found.path) + ", as documented."
	}
	return subjectOf(found.path) + " is undocumented, which the schema allows."
}

// readableBody gives the schema to walk, or else settles what a body that cannot be walked means.
func (c *Check) readableBody(which aspect, response *Response, fields []Field) (schemaID int, ok bool) {
	c.t.Helper()
	p, documented := loadPlan(), response.operation().promiseFor(response.Status)
	if documented == nil || documented.Schema == nil || response.Request.Method == http.MethodHead || response.Status == http.StatusNoContent && response.StatusIsCovered() {
		c.NotObserved(response, "The spec documents no JSON body for the status "+response.StatusLine()+".")
		return 0, false
	}
	if slices.Contains(documented.OtherTypes, response.mediaType()) {
		c.NotObserved(response, "The body is sent as "+response.mediaType()+", for which the spec has another schema.")
		return 0, false
	}
	if response.Unread != nil {
		c.doubt = response.Unread
		c.undecided(response, *response.Unread)
		return 0, false
	}
	root, body, w := p.Schemas[*documented.Schema], response.json(), walker{plan: p}
	types, observed := w.typesOf(root), "the body is not JSON"
	switch {
	case response.parseErr == errTooDeep:
		c.NotObserved(response, fmt.Sprintf("The body is nested deeper than the limit of %d levels.", p.Limits.Nesting))
		return 0, false
	case body != nil && (w.allows(root, body) || body.kind == "null"):
		return *documented.Schema, true
	case root.Unreadable != "":
		c.undecided(response, failure{"not_in_spec", root.Unreadable})
		return 0, false
	// Plain text is a string too, and another documented media type is not held to the JSON schema.
	case body == nil && len(types)+len(root.Properties) == 0, slices.Contains(types, "string") && (body == nil || !isJSONType(response.mediaType())),
		!isJSONType(response.mediaType()) && slices.Contains(documented.MediaTypes, response.mediaType()):
		c.NotObserved(response, "The body is not sent as JSON, and the spec allows that.")
		return 0, false
	case body != nil:
		observed = "the response has " + showKind(body, types)
	case len(strings.TrimSpace(string(response.Body))) == 0:
		observed = "the body is empty"
	}
	if len(types) == 0 {
		types = []string{"object"}
	}
	covered := slices.ContainsFunc(fields, func(each Field) bool { return each.required || which == typing && each.documented })
	if covered || len(fields) == 0 && (which == typing || requiresAField(p, root)) {
		breach := Breach{"wrong_body", "$", "the body as " + showTypes(types) + " in JSON", observed}
		c.fail(response, located{Breach: breach, Place: root.Place}, nil)
	}
	c.NotObserved(response, "The body is not the documented JSON, so the field cannot be seen. Claim response_type_mismatch with no detail.")
	return 0, false
}

func requiresAField(p *plan, root *schema) bool {
	if root.Items != nil {
		root = p.Schemas[*root.Items]
	}
	return slices.ContainsFunc(root.Properties, func(each property) bool { return each.Required && !each.WriteOnly })
}
