#!/usr/bin/env node
import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
var sj=Object.create;var Ou=Object.defineProperty;var oj=Object.getOwnPropertyDescriptor;var aj=Object.getOwnPropertyNames;var cj=Object.getPrototypeOf,uj=Object.prototype.hasOwnProperty;var _r=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var ye=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var P=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Ld=(e,t)=>{for(var n in t)Ou(e,n,{get:t[n],enumerable:!0})},Aw=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of aj(t))!uj.call(e,i)&&i!==n&&Ou(e,i,{get:()=>t[i],enumerable:!(r=oj(t,i))||r.enumerable});return e};var Bs=(e,t,n)=>(n=e!=null?sj(cj(e)):{},Aw(t||!e||!e.__esModule?Ou(n,"default",{value:e,enumerable:!0}):n,e)),Iw=e=>Aw(Ou({},"__esModule",{value:!0}),e);var v,h=ye(()=>{v={"kinds/auth_mismatch.hbs":`{{#if public}}
	switch anonymous := check.Trial({{go anonymous}}); {
	case anonymous.Accepted():
		check.Held(anonymous.Probe, "The operation is public, and answers without credentials.")
	case anonymous.Probe.WithholdsItem():
		check.Inconclusive(anonymous.Probe, "The spec documents this 403, so the item may be private. Give the id of a public one under values.")
{{#if signs}}
	case {{#each signs}}{{#unless @first}}, {{/unless}}anonymous.{{this}}(){{/each}}:
		check.Broken(anonymous.Probe, contractgate.Breach{
			Reason:     "credentials_demanded",
			Documented: "the operation as public",
			Observed:   "it answers " + anonymous.Probe.StatusLine() + " unless credentials are sent",
		})
{{/if}}
	default:
		check.NotReached(anonymous.Probe)
	}
{{else}}
	for _, response := range check.Answers({{go anonymous}}, {{goList madeUp}}) {
		switch {
		case response.Refused():
			check.Held(response, "Requests with no credentials and with made-up ones are refused.")
		case response.Succeeded():
			reason, request := "open", "a request without credentials"
			if response.WithCredentials {
				reason, request = "any_credentials_pass", "a request with made-up credentials"
			}
			check.Broken(response, contractgate.Breach{
				Reason:     reason,
				Documented: {{go documented}},
				Observed:   request + " succeeds",
			})
			return
		default:
			check.Incomplete(response)
		}
	}
{{/if}}
`,"kinds/default_value_mismatch.hbs":`{{#each trials}}
	{
		trial := check.Trial({{go step}})
		applied, control := trial.Probe.Echo({{go name}}), trial.Control.Echo({{go name}})
		switch {
		case !trial.Accepted() || !trial.Control.Succeeded():
			check.Incomplete(trial.Obstacle())
		case applied.Shows({{go expected}}):
			check.Held(trial.Probe, {{go "The response shows " documented "."}})
		case !applied.IsDefault(control{{#each members}}, {{go this}}{{/each}}):
			check.NotObserved(trial.Probe, "The response does not show which value was applied. Echo the input, or test it by hand.")
		default:
			check.Broken(trial.Probe, contractgate.Breach{
				Reason:     "other_default",
				Subject:    {{go name}},
				Documented: {{go documented}},
				Observed:   "with it left out, the response shows " + applied.Shown,
			})
		}
	}
{{/each}}
`,"kinds/request_param_mismatch.hbs":`{{#each trials}}
	{
		trial := check.Trial({{go step}})
		first, second := trial.Control.Echo({{go name}}), trial.Probe.Echo({{go name}})
		switch {
		case !trial.Accepted() || !trial.Control.Succeeded():
			check.Incomplete(trial.Obstacle())
		case first.Repeats() && second.Repeats():
			check.Held(trial.Probe, {{go "The response echoes what was sent for " documented "."}})
		case first.Ignores(second{{#each members}}, {{go this}}{{/each}}):
			check.Broken(trial.Probe, contractgate.Breach{
				Reason:     "ignored",
				Subject:    {{go name}},
				Documented: {{go documented}},
				Observed:   "the response echoes the same value whatever is sent",
			})
		default:
			check.NotObserved(trial.Probe, "The response does not echo the input, so it cannot show whether it was read.")
		}
	}
{{/each}}
`,"kinds/request_required_mismatch.hbs":`{{> trials}}
`,"kinds/response_field_mismatch.hbs":`	responses := {{> responses}}
	check.AssertFields(responses{{> fields}})
`,"kinds/response_header_mismatch.hbs":`	responses := {{> responses}}
	check.AssertHeaders(responses{{#each headers}}, {{go this}}{{/each}})
`,"kinds/response_type_mismatch.hbs":`	responses := {{> responses}}
	check.AssertTypes(responses{{> fields}})
`,"kinds/route_missing_from_code.hbs":`	for _, response := range check.Answers({{goList steps}}) {
		switch {
		case response.LikeSibling:
			check.Inconclusive(response, "A made-up path beside this one gets the same answer, so the route cannot be told apart.")
		case response.Routed():
			check.Held(response, "The service has the route.")
		case response.RouteIsAbsent() && check.AnyRouteAnswered():
			check.Broken(response, contractgate.Breach{
				Reason:     "not_routed",
				Documented: response.Operation,
				Observed:   "the service answers " + response.StatusLine() + ", as for a route that does not exist",
			})
		default:
			check.NotReached(response)
		}
	}
`,"kinds/route_missing_from_spec.hbs":`	for _, response := range check.Answers({{goList steps}}) {
		switch {
		case response.RouteIsDocumented():
			check.Held(response, "The spec has the route.")
		case response.RouteIsAbsent() && check.AnyRouteAnswered():
			check.Held(response, "The service has no such route.")
		case response.LikeSibling:
			check.Inconclusive(response, "A made-up path beside this one gets the same answer, so the route cannot be told apart.")
{{#if lookalike}}
		case !response.HasOtherHandler(check.Successes({{goList lookalike.steps}})):
			check.Inconclusive(response, {{go "The path may be " lookalike.key " with a real value, and nothing shows a handler of its own."}})
{{/if}}
		case response.Routed() && response.Status < 500 && response.Status != 429:
			check.Broken(response, contractgate.Breach{
				Reason:     "not_documented",
				Documented: "no " + response.Operation,
				Observed:   "the service has that route",
			})
		default:
			check.NotReached(response)
		}
	}
`,"kinds/status_code_mismatch.hbs":`	for _, response := range {{> responses}} {
{{#if status}}
		check.Held(response, "The service answers "+response.StatusLine()+", as documented.")
{{else}}
		switch {
		case response.StatusIsCovered():
			check.Held(response, "A valid request gets "+response.StatusLine()+", as documented.")
		case response.Invalid:
			check.Inconclusive(response, "No request that is valid by the spec could be built. Give values in the config file.")
		default:
			check.Broken(response, contractgate.Breach{
				Reason:     "undocumented_success",
				Subject:    response.StatusCode(),
				Documented: {{go documented}},
				Observed:   "a valid request gets " + response.StatusLine(),
			})
		}
{{/if}}
	}
`,"kinds/undocumented_status.hbs":`{{#each statuses}}
	for _, response := range check.WithStatus({{go this}}, {{goList ../steps}}) {
		if response.StatusIsCovered() {
			check.Held(response, "The spec covers the status "+response.StatusLine()+".")
			continue
		}
		check.Broken(response, contractgate.Breach{
			Reason:     "undocumented_error",
			Subject:    response.StatusCode(),
			Documented: "no " + response.StatusCode() + " response",
			Observed:   "the service answers " + response.StatusLine(),
		})
	}
{{/each}}
`,"kinds/validation_mismatch.hbs":`{{> trials}}
{{#each untested}}
	check.Untested({{go "The spec documents " this ", which is more than the gate probes. Test it by hand."}})
{{/each}}
`,"partials/fields.hbs":"{{#each fields}}, contractgate.{{constructorName}}({{go pointer}}){{/each}}","partials/responses.hbs":"{{#if status}}check.WithStatus({{go status}}, {{goList steps}}){{else}}check.Successes({{goList steps}}){{/if}}","partials/trials.hbs":`{{#each trials}}
	switch trial := check.Trial({{go step}}); {
{{#if valid}}
	case trial.Accepted():
		check.Held(trial.Probe, {{go "The spec documents " documented ", and " probe " is accepted."}})
{{#if breaksIf}}
	case trial.{{breaksIf}}():
		check.Broken(trial.Probe, contractgate.Breach{
			Reason:     "valid_rejected",
			Subject:    {{go name}},
			Documented: {{go documented}},
			Observed:   {{go probe " gets "}} + trial.Probe.StatusLine(),
		})
{{/if}}
{{else}}
	case trial.Rejected():
		check.Held(trial.Probe, {{go "The spec documents " documented ", and " probe " is rejected."}})
	case trial.Accepted():
		check.Broken(trial.Probe, contractgate.Breach{
			Reason:     "invalid_accepted",
			Subject:    {{go name}},
			Documented: {{go documented}},
			Observed:   {{go probe " gets "}} + trial.Probe.StatusLine(),
		})
{{/if}}
	default:
		check.Incomplete(trial.Obstacle())
	}
{{/each}}
`,"runtime/assert_body.go":`//go:build go1.21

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
`,"runtime/assert_headers.go":`//go:build go1.21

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
`,"runtime/base_path.go":`//go:build go1.21

package contractgate

// evidence counts the landmarks that answer under a base path. A refusal that made-up paths get too
// is weak: it shows a guard there, and not the route.
type evidence struct{ strong, weak int }

func (e evidence) score() int { return 2*e.strong + e.weak }

// findBasePath tries the candidates with the plan's landmarks, which do not depend on the claims.
func (s *session) findBasePath() {
	if s.journal.basePath != nil {
		s.basePath = *s.journal.basePath
		return
	}
	enough := min(2, (len(s.plan.Landmarks)+1)/2)
	for {
		known, best := len(s.service.urls()), evidence{}
		s.basePath = s.plan.BasePaths[0]
		for _, base := range s.plan.BasePaths {
			if found := s.weighBasePath(base, enough); found.score() > best.score() {
				s.basePath, best = base, found
			}
			if best.strong >= enough {
				break
			}
		}
		if s.wedged {
			return
		}
		if best.strong+best.weak >= enough || !s.service.awaitLateServer(known) {
			break
		}
	}
	s.journal.keep(entry{BasePath: &s.basePath})
	report(record{BasePath: &s.basePath})
}

func (s *session) weighBasePath(base string, enough int) (found evidence) {
	for _, landmark := range s.plan.Landmarks {
		out := s.fillerFor("a landmark", newScope()).prepare(landmark)
		op := &operation{Key: "landmark " + out.method + " " + out.path, Documented: true}
		out = out.carrying(s.badges(op)[0])
		for _, server := range s.service.urls() {
			switch response := s.sendTo(op, op.Key, server, base, out); {
			case response.Failure == nil && !response.LikeMadeUp && (response.Status != 404 || len(response.Authors) > 0):
				found.strong++
				s.noteRouted(server)
			case response.Refused():
				found.weak++
			}
		}
		if found.strong >= enough {
			break
		}
	}
	return found
}
`,"runtime/call.go":`//go:build go1.21

package contractgate

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// send fills one planned request and sends it with each badge until one is not refused.
func (s *session) send(op *operation, label string, planned request, within *scope) *Response {
	out := s.fillerFor(op.Key, within).prepare(planned)
	var first *Response
	for i, each := range s.badges(op) {
		response := s.deliver(op, label, out.carrying(each))
		if !response.Refused() {
			if i > 0 && !each.isEmpty() {
				s.learnPrefixes(each)
			}
			return response
		}
		if first == nil {
			first = response
		}
	}
	return first
}

func (s *session) learnPrefixes(accepted badge) {
	for name, prefix := range accepted.prefixes {
		s.prefixes[name] = prefix
	}
	report(record{Login: &loginUsed{Prefixes: accepted.prefixes}})
}

func (s *session) deliver(op *operation, label string, out *outgoing) *Response {
	response := s.route(op, label, out)
	if wait, err := strconv.Atoi(response.Header.Get("Retry-After")); response.Status == http.StatusTooManyRequests && err == nil && wait <= 2 {
		time.Sleep(time.Duration(wait) * time.Second)
		response = s.route(op, label, out)
	}
	response.WithCredentials = len(out.secrets()) > 0
	s.loginSpent = s.loginSpent || op.EndsLogin && response.reached()
	reportSecretsOf(response)
	return response
}

// call tries an operation's valid requests until one reaches it, and otherwise gives the first answer.
func (s *session) call(op *operation, within *scope) *Response {
	s.setStage(op, within)
	var first *Response
	for _, attempt := range s.attempts(op, within) {
		response := s.send(op, op.Key, op.Requests[attempt], within)
		if response.reached() {
			if !within.sparse {
				s.working[op.Key] = attempt
			}
			return response
		}
		if first == nil {
			first = response
		}
		if response.hung() || response.Unrouted() && len(response.Guessed) == 0 {
			break
		}
		s.leaveSeed(op.Key)
	}
	return first
}

// setStage makes what an operation undoes, as a POST does for the DELETE on the same path.
func (s *session) setStage(op *operation, within *scope) {
	for _, key := range op.Prepare {
		s.once(s.plan.Operations[key], within)
	}
}

// attempts starts with what worked before and ends with it again, for values that were already taken.
func (s *session) attempts(op *operation, within *scope) []int {
	order := []int{s.working[op.Key]}
	if sparse := slices.IndexFunc(op.Requests, func(each request) bool { return each.Sparse }); sparse >= 0 && sparse != order[0] {
		within.couldBeSparse = true
		if within.sparse {
			order = []int{sparse, order[0]}
		}
	}
	for i := range op.Requests {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	if isRead(op.Requests[0].Method) {
		return order
	}
	return append(order, order[0])
}

// once calls an operation at most once in a scope. It gives nil while that call is under way.
func (s *session) once(op *operation, within *scope) *Response {
	if _, begun := within.responses[op.Key]; !begun {
		within.responses[op.Key] = nil
		within.responses[op.Key] = s.call(op, within)
	}
	return within.responses[op.Key]
}
`,"runtime/check.go":`//go:build go1.21

package contractgate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// How many distinct breaches one test reports.
const mostBreaches = 200

// Breach is one way in which a response broke what the spec documents.
type Breach struct {
	Reason     string \`json:"reason"\`
	Subject    string \`json:"subject"\`
	Documented string \`json:"documented"\`
	Observed   string \`json:"observed"\`
}

// Sentence puts the documented before the observed.
func (b Breach) Sentence() string {
	return fmt.Sprintf("The spec documents %s; %s.", b.Documented, b.Observed)
}

// located is a breach with its places in the spec and the code.
type located struct {
	Breach
	Message string \`json:"message"\`
	// Cause is the same wherever one fault shows, on whichever operation and at whatever depth.
	Cause   string        \`json:"cause"\`
	Place   int           \`json:"place"\`
	Code    *frame        \`json:"code,omitempty"\`
	Request *shownRequest \`json:"request"\`
	Status  int           \`json:"status"\`
}

type outcome struct {
	Test     string        \`json:"test"\`
	Verdict  string        \`json:"verdict"\`
	Reason   string        \`json:"reason"\`
	Message  string        \`json:"message"\`
	Request  *shownRequest \`json:"request,omitempty"\`
	Status   int           \`json:"status,omitempty"\`
	Breaches []located     \`json:"breaches,omitempty"\`
}

// Check collects one test's findings. A breach fails the test. Otherwise it passes only if the
// promise was seen to hold, and is skipped if not.
type Check struct {
	t        *testing.T
	breaches []located
	held     string
	// doubt outweighs held, and obstacle does not.
	doubt, obstacle *failure
	shown           *Response
}

// Begin starts a test. The first call starts the service and sends every request of the plan.
func Begin(t *testing.T) *Check {
	t.Helper()
	survey.once.Do(func() { takeSurvey(t) })
	if survey.fatal != nil {
		if supervised() {
			t.SkipNow()
		}
		t.Fatal(survey.fatal.Message)
	}
	c := &Check{t: t}
	t.Cleanup(c.conclude)
	return c
}

// Broken fails the test: the response was reached, and it breaks the promise.
func (c *Check) Broken(response *Response, breach Breach) {
	c.t.Helper()
	c.fail(response, located{Breach: breach, Place: response.operation().Place}, nil)
}

func (c *Check) fail(response *Response, found located, code *frame) {
	c.t.Helper()
	if len(c.breaches) >= mostBreaches || slices.ContainsFunc(c.breaches, func(each located) bool { return each.Breach == found.Breach }) {
		return
	}
	if found.Code = code; code == nil {
		found.Code = answeringLine(response)
	}
	if found.Message, found.Request, found.Status = found.Sentence(), response.Request, response.Status; found.Cause == "" {
		found.Cause = found.Message
	}
	c.breaches = append(c.breaches, found)
	if supervised() {
		c.t.Fail()
	} else {
		c.t.Error(response.Operation + ": " + found.Message)
	}
}

// Held notes that the promise was reached and kept.
func (c *Check) Held(response *Response, message string) {
	if c.held == "" {
		c.held, c.shown = message, response
	}
}

// NotObserved notes that the response cannot show the answer.
func (c *Check) NotObserved(response *Response, message string) {
	c.undecided(response, failure{"not_observed", message})
}

// NotReached notes that the response is not the one that the promise is about.
func (c *Check) NotReached(response *Response) {
	if response != nil {
		c.undecided(response, response.obstacle())
	}
}

// Inconclusive is NotReached with a message of the test's own.
func (c *Check) Inconclusive(response *Response, message string) {
	c.undecided(response, failure{"not_reached", message})
}

// Incomplete notes that a part of the promise went untested, so that the rest cannot refute the claim.
func (c *Check) Incomplete(response *Response) {
	obstacle := failure{"not_reached", "A part of the promise went untested."}
	if response != nil {
		obstacle = response.obstacle()
	}
	c.doubt = &obstacle
}

// Untested is Incomplete for a part that no request was sent for.
func (c *Check) Untested(message string) { c.doubt = &failure{"not_observed", message} }

func (c *Check) undecided(response *Response, why failure) {
	if c.obstacle == nil {
		c.obstacle = &why
	}
	if c.shown == nil {
		c.shown = response
	}
}

func (c *Check) conclude() {
	result := &outcome{Test: c.t.Name(), Verdict: "error", Reason: "not_observed", Message: "The responses showed nothing to hold to the spec."}
	if c.shown != nil {
		result.Request, result.Status = c.shown.Request, c.shown.Status
	}
	switch {
	case len(c.breaches) > 0:
		first := c.breaches[0]
		result.Verdict, result.Reason, result.Message = "confirmed", first.Reason, first.Message
		result.Request, result.Status, result.Breaches = first.Request, first.Status, c.breaches
	case c.doubt != nil:
		result.Reason, result.Message = c.doubt.Reason, c.doubt.Message
	case c.held != "":
		result.Verdict, result.Reason, result.Message = "refuted", "held", c.held
	case c.obstacle != nil:
		result.Reason, result.Message = c.obstacle.Reason, c.obstacle.Message
	}
	report(record{Outcome: result})
	if result.Verdict == "error" {
		c.t.Skip(result.Message)
	}
}

func (c *Check) observation(step string) *observation {
	if seen := survey.journal.observations[step]; seen != nil {
		return seen
	}
	c.undecided(nil, failure{"crashed", "The service ended and did not start again. Let before-start reset what keeps it from starting."})
	return &observation{}
}

// Answers gives every response of the steps, whatever its status.
func (c *Check) Answers(steps ...string) (answers []*Response) {
	for _, step := range steps {
		seen := c.observation(step)
		answers = append(answers, seen.Responses...)
		if seen.Probe != nil {
			answers = append(answers, seen.Probe)
		}
	}
	return answers
}

// Successes gives the responses of the steps that reached the operation.
func (c *Check) Successes(steps ...string) []*Response {
	answers := c.Answers(steps...)
	reached := slices.DeleteFunc(slices.Clone(answers), func(each *Response) bool { return !each.reached() })
	if len(reached) == 0 && len(answers) > 0 {
		c.NotReached(answers[0])
	}
	return reached
}

// WithStatus gives the responses of the steps that a status, a range or "default" stands for.
func (c *Check) WithStatus(status string, steps ...string) []*Response {
	answers := c.Answers(steps...)
	matching := slices.DeleteFunc(slices.Clone(answers), func(each *Response) bool { return !each.standsFor(status) })
	if len(matching) == 0 && len(answers) > 0 {
		if slices.ContainsFunc(answers, (*Response).reached) {
			c.Inconclusive(answers[0], "No request got the status "+status+". The gate provokes an error with no credentials, an unknown id or a broken body.")
		}
		c.NotReached(answers[0])
	}
	return matching
}

func (r *Response) standsFor(status string) bool {
	if r.Failure != nil || r.Status >= 500 || r.Unrouted() && !r.Refused() {
		return false
	}
	documented, sent := r.operation().promiseFor(r.Status), fmt.Sprint(r.Status)
	return sent == status || documented != nil && documented.Status == status || strings.HasSuffix(status, "XX") && sent[0] == status[0]
}
`,"runtime/coverage.go":`//go:build go1.21

package contractgate

import (
	"maps"
	"slices"
)

// addVisits takes over which parts of the schema another walk saw.
func (f *findings) addVisits(other *findings) {
	maps.Copy(f.entered, other.entered)
	maps.Copy(f.empty, other.empty)
	maps.Copy(f.objects, other.objects)
}

// unseenList names a list that was empty whenever it was sent.
func (f *findings) unseenList() (string, bool) {
	var unseen []string
	for id, path := range f.empty {
		if !f.entered[id] {
			unseen = append(unseen, subjectOf(path))
		}
	}
	if len(unseen) == 0 {
		return "", false
	}
	return slices.Min(unseen), true
}

// covers reports that the field was seen, and for a bare name, that so was every object that has it.
func (f *findings) covers(field Field, roots []int) bool {
	if !slices.ContainsFunc(f.list, func(each finding) bool { return each.held && field.matches(each) }) {
		return false
	}
	if field.anchored || len(field.keys) != 1 {
		return true
	}
	schemas, queued := loadPlan().Schemas, map[int]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		if queued[id] {
			continue
		}
		queued[id] = true
		if len(schemas[id].Variants) == 0 && schemas[id].property(field.keys[0]) != nil && !f.objects[id] {
			return false
		}
		queue = append(queue, f.inside(schemas[id])...)
	}
	return true
}

// inside gives the schemas one step down. A value takes one branch of a union, so the others are not owed.
func (f *findings) inside(documented *schema) (ids []int) {
	if taken := slices.DeleteFunc(slices.Clone(documented.Variants), func(id int) bool { return !f.objects[id] }); len(taken) > 0 {
		return taken
	}
	for _, each := range documented.Properties {
		ids = append(ids, each.Schema)
	}
	for _, each := range []*int{documented.Items, documented.Values} {
		if each != nil {
			ids = append(ids, *each)
		}
	}
	return append(ids, documented.Variants...)
}
`,"runtime/credentials.go":`//go:build go1.21

package contractgate

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
)

const madeUpSecret = "made-up-0f3a9c71e5b2d846"

// badge is one way to present credentials with a request.
type badge struct {
	query, headers, cookies []input
	// prefixes holds the choice made for each scheme whose prefix the spec leaves open.
	prefixes map[string]int
}

func (b badge) isEmpty() bool { return len(b.query)+len(b.headers)+len(b.cookies) == 0 }

func (b *badge) add(each scheme, secret string, prefix int) {
	if each.Basic {
		secret = base64.StdEncoding.EncodeToString([]byte(secret))
	}
	if chosen := each.Prefixes[prefix]; !strings.HasPrefix(strings.ToLower(secret), strings.ToLower(chosen)) {
		secret = chosen + secret
	}
	place := map[string]*[]input{"query": &b.query, "header": &b.headers, "cookie": &b.cookies}[each.In]
	if !hasInput(*place, each.Key) {
		*place = append(*place, input{Name: each.Key, Value: secret, secret: true})
	}
}

func hasInput(inputs []input, name string) bool {
	return slices.ContainsFunc(inputs, func(each input) bool { return strings.EqualFold(each.Name, name) })
}

// badges lists what to try, in order: what the spec asks for, everything at hand, each alone, none.
func (s *session) badges(op *operation) (found []badge) {
	var held []string
	for _, each := range s.plan.Schemes {
		if _, ok := s.credentials[each.Name]; ok {
			held = append(held, each.Name)
		}
	}
	var sets [][]string
	for _, names := range op.Security {
		if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(held, name) }) {
			sets = append(sets, names)
		}
	}
	sets = append(sets, held)
	for _, name := range held {
		sets = append(sets, []string{name})
	}
	seen := map[string]bool{}
	for _, each := range append(s.badgesOf(sets), badge{}) {
		if key := fmt.Sprint(each.query, each.headers, each.cookies); !seen[key] {
			seen[key], found = true, append(found, each)
		}
	}
	return found
}

func (s *session) badgesOf(sets [][]string) (found []badge) {
	for _, names := range sets {
		for shift, more := 0, true; more; shift++ {
			made := badge{cookies: slices.Clone(s.cookies), prefixes: map[string]int{}}
			more = false
			for _, each := range s.plan.Schemes {
				if slices.Contains(names, each.Name) {
					made.prefixes[each.Name] = (s.prefixes[each.Name] + shift) % len(each.Prefixes)
					made.add(each, s.credentials[each.Name], made.prefixes[each.Name])
					more = more || shift+1 < len(each.Prefixes)
				}
			}
			found = append(found, made)
		}
	}
	return found
}

func (s *session) madeUpBadge(names []string) (made badge) {
	for _, each := range s.plan.Schemes {
		if slices.Contains(names, each.Name) {
			secret := madeUpSecret
			if each.Basic {
				secret = "nobody:" + secret
			}
			made.add(each, secret, s.prefixes[each.Name])
		}
	}
	return made
}

// carrying gives the request with the badge in place of any input of the same name.
func (o *outgoing) carrying(b badge) *outgoing {
	merge := func(own, added []input) []input {
		added = slices.DeleteFunc(slices.Clone(added), func(each input) bool { return strings.EqualFold(each.Name, o.varies) })
		kept := slices.DeleteFunc(slices.Clone(own), func(each input) bool { return hasInput(added, each.Name) })
		return append(kept, added...)
	}
	merged := *o
	merged.query, merged.headers, merged.cookies = merge(o.query, b.query), merge(o.headers, b.headers), merge(o.cookies, b.cookies)
	return &merged
}

// anonymous prepares a request without a credential from any source. What only may be one is kept
// for a public operation and withheld from a secured one, so that a wrong guess confirms nothing.
func (s *session) anonymous(op *operation, planned request, within *scope) *outgoing {
	f := s.fillerFor(op.Key, within)
	f.keyless = !op.isPublic()
	out := f.prepare(planned)
	strip := func(inputs []input) []input {
		return slices.DeleteFunc(inputs, func(each input) bool { return each.secret && (f.keyless || !each.unsure) })
	}
	out.query, out.headers, out.cookies = strip(out.query), strip(out.headers), strip(out.cookies)
	return out
}

func (o *outgoing) secrets() (found []string) {
	for _, inputs := range [][]input{o.query, o.headers, o.cookies} {
		for _, each := range inputs {
			if each.secret {
				found = append(found, each.Name+"="+each.Value)
			}
		}
	}
	return found
}
`,"runtime/doc.go":`//go:build go1.21

// Package contractgate is what Contract Gate's generated tests call. It starts the service, sends
// the requests of a plan, and holds the responses to the spec. It needs only the standard library.
//
// The build line on each file gives it modern Go inside a module with an old go directive.
package contractgate
`,"runtime/echo.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// A body has fields of these names for its own sake, whatever the request says.
	envelopeNames = []string{"status", "code", "message", "error", "success", "result", "type", "kind", "object", "version", "id", "name"}
	tallyNames    = []string{"count", "total", "size", "length"}
	lastPageNames = []string{"pages", "totalpages", "pagecount", "numpages", "lastpage"}
)

// Echo is what a response shows under the name of an input.
type Echo struct {
	Shown, Sent string
	found       bool
	name        string
	// countsItems and isLastPage each give the value a cause other than the input.
	countsItems, isLastPage bool
}

// Echo finds the shallowest field that is named like the input, outside any list.
func (r *Response) Echo(name string) Echo {
	echo := Echo{name: plain(name)}
	if !r.Succeeded() || isSecretName(name) {
		return echo
	}
	echo.Sent = r.Sent[echo.name]
	var lengths, lastPages []string
	r.json().eachField(func(_, key string, field *value) {
		switch {
		case field.kind == "array":
			lengths = append(lengths, strconv.Itoa(len(field.items)))
		case !field.isScalar():
		case plain(key) == echo.name && !echo.found:
			echo.Shown, echo.found = shorten(field.scalar, 200), true
		case slices.Contains(lastPageNames, plain(key)):
			lastPages = append(lastPages, field.scalar)
		}
	})
	echo.countsItems = slices.Contains(lengths, echo.Shown)
	echo.isLastPage = echo.name == "page" && (slices.Contains(lastPages, echo.Shown) || slices.Contains(lastPages, "0"))
	return echo
}

// Shows compares numbers by value and text apart from case.
func (e Echo) Shows(expected string) bool {
	shown, isNumber := exactNumber(e.Shown)
	if wanted, ok := exactNumber(expected); ok && isNumber {
		return shown.Cmp(wanted) == 0
	}
	return e.found && strings.EqualFold(e.Shown, expected)
}

// Repeats reports that the response shows what was sent.
func (e Echo) Repeats() bool { return e.Shows(e.Sent) }

// Ignores reports that two values got one answer, and that the answer is a value of the input.
func (e Echo) Ignores(other Echo, members ...string) bool {
	return e.Sent != other.Sent && other.Shows(e.Shown) && e.couldBeInput(e.Sent, members)
}

// IsDefault reports that the value is what the service took for an input that was left out.
func (e Echo) IsDefault(control Echo, members ...string) bool {
	if control.Repeats() && !e.Shows(control.Sent) {
		return e.found && !(e.countsItems && slices.Contains(tallyNames, e.name))
	}
	// Free text that is not repeated may only have been rewritten, as 1h is to 1h0m0s.
	return (len(members) > 0 || isLiteral(control.Sent)) && e.couldBeInput(control.Sent, members)
}

// couldBeInput tells a value that does not follow the input from a field that only shares its name.
func (e Echo) couldBeInput(sent string, members []string) bool {
	switch {
	case !e.found, e.countsItems, e.isLastPage, slices.Contains(envelopeNames, e.name):
		return false
	case e.Shown == "":
		return true
	case len(members) > 0:
		return slices.ContainsFunc(members, e.Shows)
	}
	return isLiteral(e.Shown) == isLiteral(sent)
}

func isLiteral(text string) bool {
	_, isNumber := exactNumber(text)
	return isNumber || text == "true" || text == "false"
}
`,"runtime/findings.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// aspect is one side of a body's promise.
type aspect int

const (
	presence aspect = iota
	typing
)

// In a path, these stand for the items of a list and for a key of a map.
const (
	itemsKey = "[]"
	mapKey   = "\\x00"
)

// finding is what one place in a body showed of one promise.
type finding struct {
	path       []string
	documented bool
	held       bool
	breach     *located
	// field is where in the Go source to look for the breach.
	field *structQuery
	// wholeBody marks a breach that only a claim on everything covers.
	wholeBody bool
	// why explains a finding that neither held nor broke.
	why *failure
}

type findings struct {
	list []finding
	seen map[string]bool
	// entered and empty hold the item schemas of the lists that had items, and of those that had none.
	entered map[int]bool
	empty   map[int][]string
	// objects holds the schemas that an object was held to.
	objects map[int]bool
}

func newFindings() *findings {
	return &findings{seen: map[string]bool{}, entered: map[int]bool{}, empty: map[int][]string{}, objects: map[int]bool{}}
}

func (f finding) place() string { return strings.Join(f.path, "\\x01") }

// add keeps one of each, so that a long list costs no more than a short one.
func (f *findings) add(each finding) {
	key := each.place() + "\\x02"
	switch {
	case each.breach != nil:
		key += each.breach.Documented + each.breach.Observed
	case each.held && each.documented:
		key += "kept"
	case each.held:
		key += "allowed"
	}
	if !f.seen[key] {
		each.path = slices.Clone(each.path)
		f.seen[key], f.list = true, append(f.list, each)
	}
}

// addAgreed merges the branches of a union: a promise is broken only if every branch finds it so.
func (f *findings) addAgreed(branches []*findings) {
	brokenIn, brokenBranches := map[string]int{}, 0
	for _, branch := range branches {
		places := map[string]bool{}
		for _, each := range branch.list {
			if each.breach != nil {
				places[each.place()] = places[each.place()] || !each.wholeBody
			}
		}
		for place, broken := range places {
			if broken {
				brokenIn[place]++
			}
		}
		brokenBranches += min(len(places), 1)
	}
	agreed := false
	for _, count := range brokenIn {
		agreed = agreed || count == len(branches)
	}
	for _, branch := range branches {
		for _, each := range branch.list {
			if each.breach == nil || brokenIn[each.place()] == len(branches) {
				f.add(each)
			} else if brokenBranches == len(branches) && !agreed {
				each.wholeBody, agreed = true, true
				f.add(each)
			}
		}
		f.addVisits(branch)
	}
}

// showPath writes a path as people do: data[].amount.
func showPath(path []string) string {
	if len(path) == 0 {
		return "$"
	}
	var shown strings.Builder
	for _, key := range path {
		if key != itemsKey && shown.Len() > 0 {
			shown.WriteByte('.')
		}
		if strings.HasPrefix(key, mapKey) {
			// The keys of a map are data, and data stays out of reports.
			key = "*"
		}
		shown.WriteString(key)
	}
	return shown.String()
}

func subjectOf(path []string) string {
	if len(path) == 0 {
		return "the body"
	}
	return quoted(showPath(path))
}

func with(path []string, key string) []string { return append(path[:len(path):len(path)], key) }
`,"runtime/gaps.go":`//go:build go1.21

package contractgate

import (
	"encoding/json"
	"hash/fnv"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"time"
)

// freshValues is seeded by operation, so that a run repeats whatever else is claimed.
type freshValues struct {
	random *rand.Rand
	picks  int
}

func (s *session) freshFor(key string) *freshValues {
	if s.fresh[key] == nil {
		seed := fnv.New64a()
		seed.Write([]byte(key + strconv.Itoa(s.journal.starts)))
		s.fresh[key] = &freshValues{random: rand.New(rand.NewSource(int64(seed.Sum64())))}
	}
	return s.fresh[key]
}

// leaveSeed is for data that outlives a run, where the seeded values are already taken.
func (s *session) leaveSeed(key string) {
	s.freshFor(key).random.Seed(time.Now().UnixNano())
}

// filler fills the gaps of one request.
type filler struct {
	session *session
	scope   *scope
	fresh   *freshValues
	// guessed names the inputs that wanted a real id and got a made-up one.
	guessed []string
	// named holds fresh values that a request repeats, as a password and its confirmation.
	named map[string]string
	// keyless makes up each configured key and token, wherever in the request it stands.
	keyless bool
}

func (s *session) fillerFor(key string, within *scope) *filler {
	return &filler{session: s, scope: within, fresh: s.freshFor(key), named: map[string]string{}}
}

func verbatim(content string) string { return content }

func insideJSONString(content string) string {
	encoded := jsonString(content)
	return encoded[1 : len(encoded)-1]
}

func (f *filler) fill(parts text, escape func(string) string) string {
	var filled strings.Builder
	for _, each := range parts {
		switch {
		case each.Gap == "":
			filled.WriteString(each.Text)
		case each.Bare:
			filled.WriteString(bareJSON(f.gap(each)))
		default:
			filled.WriteString(escape(f.gap(each)))
		}
	}
	return filled.String()
}

func bareJSON(content string) string {
	if json.Valid([]byte(content)) && !strings.ContainsAny(content, \`"{[\`) {
		return content
	}
	return jsonString(content)
}

func (f *filler) gap(gap part) string {
	switch gap.Gap {
	case "fresh":
		if known, ok := f.named[gap.Name]; ok && gap.Name != "" {
			return known
		}
		letters := make([]byte, gap.Length)
		for i := range letters {
			letters[i] = gap.Alphabet[f.fresh.random.Intn(len(gap.Alphabet))]
		}
		f.named[gap.Name] = string(letters)
		return string(letters)
	case "pick":
		f.fresh.picks++
		return gap.Choices[(f.fresh.picks+f.session.journal.starts*7)%len(gap.Choices)]
	case "time":
		return formatTime(time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, gap.Days), gap.Layout)
	case "variable":
		if gap.Key && f.keyless {
			return madeUpSecret
		}
		return os.Getenv(gap.Name)
	case "password":
		if f.session.password != "" {
			return f.session.password
		}
	case "id":
		if id, ok := f.session.resolve(gap, f.scope); ok {
			return id
		}
		f.guessed = append(f.guessed, gap.Input)
	}
	return f.fill(gap.Fallback, verbatim)
}

func formatTime(moment time.Time, layout string) string {
	switch layout {
	case "date":
		return moment.Format(time.DateOnly)
	case "unix":
		return strconv.FormatInt(moment.Unix(), 10)
	}
	return moment.Format(time.RFC3339)
}
`,"runtime/ids.go":`//go:build go1.21

package contractgate

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

var envelopeKeys = []string{"data", "result", "results", "item", "items", "payload", "message", "response", "body", "value", "content", "resource", "record", "records", "embedded", "attributes", "metadata"}

// layers gives a body and what its envelopes hold. It does not enter a related object, such as an owner.
func (r *resource) layers(body *value) (found []*value) {
	for queue := []*value{body}; body != nil && len(queue) > 0; queue = queue[1:] {
		layer := queue[0]
		found = append(found, layer)
		for _, key := range layer.keys {
			namesResource := r.Noun != "" && strings.Contains(plain(key), strings.TrimSuffix(r.Noun, "y"))
			if len(layer.keys) == 1 || namesResource || slices.Contains(envelopeKeys, plain(key)) {
				queue = append(queue, layer.fields[key])
			}
		}
	}
	return found
}

func firstNamed(layers []*value, names []string) (string, bool) {
	for _, name := range names {
		for _, layer := range layers {
			for _, key := range layer.keys {
				if field := layer.fields[key]; plain(key) == plain(name) && field.isScalar() && field.scalar != "" {
					return field.scalar, true
				}
			}
		}
	}
	return "", false
}

func (r *resource) idOfCreated(response *Response) (string, bool) {
	layers := r.layers(response.json())
	for _, layer := range layers {
		if len(layer.items) == 1 {
			layers = append(layers, r.layers(layer.items[0])...)
		}
	}
	if id, ok := firstNamed(layers, r.Names); ok {
		return id, true
	}
	if location, err := url.Parse(response.Header.Get("Location")); err == nil && strings.Trim(location.Path, "/") != "" {
		return path.Base(location.Path), true
	}
	if id, ok := response.sentAny(r.Names); ok {
		return id, true
	}
	if id, ok := firstNamed(layers, r.WeakNames); ok {
		return id, true
	}
	// A bare id has a digit, and a word such as "saved" has none.
	if bare := scalarAt(response, ""); len(bare) <= 128 && digits.MatchString(bare) && !strings.ContainsAny(bare, " \\n<") {
		return bare, true
	}
	return "", false
}

func (r *resource) itemsOf(list *value) (items []*value) {
	for _, layer := range r.layers(list) {
		if len(layer.items) > 0 {
			return layer.items
		}
	}
	list.eachField(func(_, _ string, field *value) {
		if items == nil && len(field.items) > 0 && field.items[0].kind == "object" {
			items = field.items
		}
	})
	return items
}

func (r *resource) idOfItem(item *value) (string, bool) {
	if item.isScalar() {
		return item.scalar, true
	}
	return firstNamed(r.layers(item), append(slices.Clone(r.Names), r.WeakNames...))
}
`,"runtime/journal.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"encoding/json"
	"io"
)

// journal carries a survey over restarts of the service, which are restarts of this process.
type journal struct {
	lines *lineFile
	// What earlier processes left behind.
	starts, failedStarts int
	basePath             *string
	anyRouted, prepared  bool
	captures             map[string]string
	observations         map[string]*observation
	unanswered           map[string]int
	hung                 map[string]bool
}

type entry struct {
	Starting, Started bool    \`json:",omitempty"\`
	Sent, Answered    string  \`json:",omitempty"\`
	Hung              string  \`json:",omitempty"\`
	BasePath          *string \`json:",omitempty"\`
	AnyRouted         bool    \`json:",omitempty"\`
	Captures          map[string]string
	Observation       *observation \`json:",omitempty"\`
}

func openJournal() *journal {
	j := &journal{
		lines:        openLines("journal.jsonl"),
		captures:     map[string]string{},
		observations: map[string]*observation{},
		unanswered:   map[string]int{},
		hung:         map[string]bool{},
	}
	if j.lines.file == nil {
		return j
	}
	content, _ := io.ReadAll(j.lines.file)
	for _, line := range bytes.Split(content, []byte{'\\n'}) {
		var each entry
		if json.Unmarshal(line, &each) == nil {
			j.replay(each)
		}
	}
	return j
}

func (j *journal) replay(each entry) {
	switch {
	case each.Starting:
		j.failedStarts++
	case each.Started:
		j.starts, j.failedStarts = j.starts+1, 0
	case each.Sent != "":
		j.unanswered[each.Sent]++
	case each.Answered != "":
		j.unanswered[each.Answered]--
	case each.Hung != "":
		j.hung[each.Hung] = true
	case each.BasePath != nil:
		j.basePath = each.BasePath
	case each.AnyRouted:
		j.anyRouted = true
	case each.Captures != nil:
		j.captures, j.prepared = each.Captures, true
	case each.Observation != nil:
		j.observations[each.Observation.Step] = each.Observation
	}
}

// note tells later processes; keep tells this one too.
func (j *journal) note(each entry) { j.lines.add(each) }

func (j *journal) keep(each entry) {
	j.note(each)
	j.replay(each)
}

// One unanswered request may be another's victim, so it gets a second try, alone in a new process.
func (j *journal) isSuspect(label string) bool { return j.unanswered[label] == 1 }

func (j *journal) isCulprit(label string) bool { return j.unanswered[label] > 1 }
`,"runtime/json.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// value is parsed JSON that keeps the order of keys and the digits of numbers.
type value struct {
	kind   string // object, array, string, number, boolean or null
	scalar string
	keys   []string
	fields map[string]*value
	items  []*value
}

var (
	errNotJSON = errors.New("not JSON")
	errTooDeep = errors.New("nested too deeply")
)

func parseJSON(content []byte, mostNesting int) (*value, error) {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(content, []byte("\\ufeff"))))
	decoder.UseNumber()
	parsed, err := parseValue(decoder, mostNesting)
	if err == nil && decoder.More() {
		return nil, errNotJSON
	}
	return parsed, err
}

func parseValue(decoder *json.Decoder, nestingLeft int) (*value, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, errNotJSON
	}
	switch token := token.(type) {
	case string:
		return &value{kind: "string", scalar: token}, nil
	case json.Number:
		return &value{kind: "number", scalar: token.String()}, nil
	case bool:
		return &value{kind: "boolean", scalar: strconv.FormatBool(token)}, nil
	case json.Delim:
		if nestingLeft == 0 {
			return nil, errTooDeep
		}
		return parseContainer(decoder, token == '{', nestingLeft-1)
	}
	return &value{kind: "null"}, nil
}

func parseContainer(decoder *json.Decoder, isObject bool, nestingLeft int) (*value, error) {
	parsed := &value{kind: "array"}
	if isObject {
		parsed = &value{kind: "object", fields: map[string]*value{}}
	}
	for decoder.More() {
		var key string
		if isObject {
			token, err := decoder.Token()
			if key, _ = token.(string); err != nil {
				return nil, errNotJSON
			}
		}
		child, err := parseValue(decoder, nestingLeft)
		if err != nil {
			return nil, err
		}
		if !isObject {
			parsed.items = append(parsed.items, child)
			continue
		}
		if parsed.fields[key] == nil {
			parsed.keys = append(parsed.keys, key)
		}
		parsed.fields[key] = child
	}
	if _, err := decoder.Token(); err != nil {
		return nil, errNotJSON
	}
	return parsed, nil
}

func (v *value) isScalar() bool {
	return v != nil && (v.kind == "string" || v.kind == "number" || v.kind == "boolean")
}

// exactNumber refuses an exponent so large that expanding it would stall the run.
func exactNumber(digits string) (*big.Rat, bool) {
	if _, exponent, ok := strings.Cut(strings.ToLower(digits), "e"); ok && len(exponent) > 4 || !json.Valid([]byte(digits)) {
		return nil, false
	}
	return new(big.Rat).SetString(digits)
}

func isWhole(digits string) bool {
	if !strings.ContainsAny(digits, ".eE") {
		return true
	}
	number, ok := exactNumber(digits)
	return !ok || number.IsInt()
}

var (
	pointerEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

func pointerKeys(pointer string) []string {
	if pointer == "" {
		return nil
	}
	keys := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i := range keys {
		keys[i] = pointerUnescaper.Replace(keys[i])
	}
	return keys
}

func (v *value) at(pointer string) *value {
	for _, key := range pointerKeys(pointer) {
		if v == nil {
			break
		}
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(v.items) {
			v = v.items[index]
		} else {
			v = v.fields[key]
		}
	}
	return v
}

// eachField visits the fields of nested objects, shallowest first, and does not enter arrays.
func (v *value) eachField(visit func(pointer, key string, field *value)) {
	type place struct {
		pointer string
		object  *value
	}
	for queue := []place{{"", v}}; v != nil && len(queue) > 0; queue = queue[1:] {
		for _, key := range queue[0].object.keys {
			child := place{queue[0].pointer + "/" + pointerEscaper.Replace(key), queue[0].object.fields[key]}
			visit(child.pointer, key, child.object)
			queue = append(queue, child)
		}
	}
}

func jsonString(content string) string {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.Encode(content)
	return strings.TrimSuffix(encoded.String(), "\\n")
}

// masked prints the value without what stands under a name like a secret's.
func (v *value) masked() string {
	var parts []string
	switch v.kind {
	case "object":
		for _, key := range v.keys {
			shown := jsonString(mask)
			if !isSecretName(key) {
				shown = v.fields[key].masked()
			}
			parts = append(parts, jsonString(key)+":"+shown)
		}
		return "{" + strings.Join(parts, ",") + "}"
	case "array":
		for _, item := range v.items {
			parts = append(parts, item.masked())
		}
		return "[" + strings.Join(parts, ",") + "]"
	case "string":
		return jsonString(v.scalar)
	case "null":
		return "null"
	}
	return v.scalar
}
`,"runtime/lifeline.go":`//go:build go1.21 && unix

package contractgate

import (
	"io"
	"os"
	"syscall"
)

// The gate holds the other end of this pipe. If it is killed, the service's process group follows.
func init() {
	const lifeline = 3
	if !supervised() {
		return
	}
	syscall.CloseOnExec(lifeline)
	go func() {
		io.Copy(io.Discard, os.NewFile(lifeline, "lifeline"))
		syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	}()
}
`,"runtime/locate.go":`//go:build go1.21

package contractgate

import (
	"go/ast"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// structQuery asks for the struct behind an object and, if key is set, for that field of it.
type structQuery struct {
	object     *value
	key        string
	schemaName string
}

func (q *structQuery) locate(authors []frame) *frame {
	if q == nil || len(q.object.keys) == 0 {
		return nil
	}
	x := sourceIndex()
	var best *goStruct
	bestScore := -1
	for _, each := range x.structsFitting(q.object.keys) {
		if !each.own || each.opaque && each.field(q.key) == nil {
			continue
		}
		if score := q.likelihood(x, each, authors); score > bestScore {
			best, bestScore = each, score
		}
	}
	if best == nil || bestScore < namedBySchema && x.mayBeHandWritten(q.object.keys) {
		return nil
	}
	if field := best.field(q.key); field != nil {
		if at := x.frameAt(field.position); packages().ownDirs[filepath.ToSlash(filepath.Dir(at.File))] != "" {
			return at
		}
	}
	return x.frameAt(best.position)
}

// What speaks for one of several structs that fit, weakest first.
const (
	hasNoSpareField = 1 << iota
	besideHandler
	namedBySchema
	namedByHandler
	hasTheField
)

func (q *structQuery) likelihood(x *index, candidate *goStruct, authors []frame) (score int) {
	declared := x.frameAt(candidate.position)
	for _, author := range authors {
		if filepath.Dir(author.File) == filepath.Dir(declared.File) {
			score |= besideHandler
		}
		if body, _, _ := x.functionAt(author); body != nil && mentions(body, candidate) {
			score |= namedByHandler
		}
	}
	if candidate.name != "" && strings.HasSuffix(plain(q.schemaName), plain(candidate.name)) {
		score |= namedBySchema
	}
	if len(candidate.fields) == len(q.object.keys) {
		score |= hasNoSpareField
	}
	if q.object.fields[q.key] == nil && candidate.field(q.key) != nil {
		score |= hasTheField
	}
	return score
}

func mentions(body ast.Node, candidate *goStruct) (found bool) {
	ast.Inspect(body, func(node ast.Node) bool {
		name, isName := node.(*ast.Ident)
		found = found || isName && name.Name == candidate.name || node != nil && node.Pos() == candidate.position
		return !found
	})
	return found
}

// functionAt gives the innermost function around a line.
func (x *index) functionAt(at frame) (body ast.Node, name string, signature *ast.FuncType) {
	file := x.byName[at.File]
	if file == nil {
		return nil, "", nil
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil || x.frameAt(node.Pos()).Line > at.Line || x.frameAt(node.End()).Line < at.Line {
			return false
		}
		switch function := node.(type) {
		case *ast.FuncDecl:
			body, name, signature = function, function.Name.Name, function.Type
		case *ast.FuncLit:
			body, name, signature = function, "", function.Type
		}
		return true
	})
	return body, name, signature
}

var (
	helperName   = regexp.MustCompile(\`^(write|respond|reply|render|send|encode|json|visit|fail|abort)|^(ok|created|accepted|nocontent|unauthorized|forbidden|notfound|badrequest|success|error)$\`)
	inMiddleware = regexp.MustCompile(\`/middlewares?(/[^/]+)?\\.go$\`)
	statusParam  = regexp.MustCompile(\`^(http)?(status|code|statuscode|responsecode)$\`)
)

// answeringLine is the innermost line that is not in a shared helper such as writeJSON.
func answeringLine(response *Response) *frame {
	authors := response.Authors
	for i := range authors {
		body, name, signature := sourceIndex().functionAt(authors[i])
		switch {
		// Middleware refuses requests by itself, but a success that it writes is a handler's.
		case isSuccess(response.Status) && inMiddleware.MatchString(authors[i].File),
			body != nil && sourceIndex().dispatchesBefore(body, authors[i].Line):
			return nil
		case body == nil || !isHelper(name, signature) || i == len(authors)-1:
			return &authors[i]
		}
	}
	return nil
}

// HasOtherHandler reports a success that no function behind the other responses had a part in.
func (r *Response) HasOtherHandler(others []*Response) bool {
	handlerOf := func(response *Response) (body ast.Node) {
		if line := answeringLine(response); line != nil && response.Succeeded() {
			body, _, _ = sourceIndex().functionAt(*line)
		}
		return body
	}
	avoids := func(response *Response, handler ast.Node) bool {
		return handler != nil && !slices.ContainsFunc(response.Authors, func(each frame) bool {
			body, _, _ := sourceIndex().functionAt(each)
			return body == handler
		})
	}
	return len(others) > 0 && avoids(r, handlerOf(others[0])) && avoids(others[0], handlerOf(r))
}

// Middleware that writes after the handler has run is replaying a response that it buffered.
func (x *index) dispatchesBefore(body ast.Node, line int) (found bool) {
	var statements []ast.Stmt
	switch function := body.(type) {
	case *ast.FuncDecl:
		statements = function.Body.List
	case *ast.FuncLit:
		statements = function.Body.List
	}
	for _, each := range statements {
		if statement, ok := each.(*ast.ExprStmt); ok && x.frameAt(each.End()).Line < line {
			if call, ok := statement.X.(*ast.CallExpr); ok {
				_, name := typeName(call.Fun)
				found = found || name == "ServeHTTP" || strings.EqualFold(name, "next")
			}
		}
	}
	return found
}

// A helper is handed what it writes. A plain handler is handed only the request, whatever its name.
func isHelper(name string, signature *ast.FuncType) bool {
	takesRequest, takesMore := false, false
	for _, parameter := range signature.Params.List {
		_, isInterface := parameter.Type.(*ast.InterfaceType)
		qualifier, kind := typeName(parameter.Type)
		isStatus := kind == "int" && slices.ContainsFunc(parameter.Names, func(each *ast.Ident) bool { return statusParam.MatchString(plain(each.Name)) })
		if isInterface || isStatus || kind == "any" || kind == "error" || signature.TypeParams != nil {
			return true
		}
		isRequest := kind == "Request" || kind == "Ctx" || kind == "Context" && qualifier != "context"
		takesRequest, takesMore = takesRequest || isRequest, takesMore || !isRequest && kind != "ResponseWriter"
	}
	return helperName.MatchString(plain(name)) && (!takesRequest || takesMore || len(words(name)) == 1)
}
`,"runtime/login.go":`//go:build go1.21

package contractgate

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
)

// loginUsed tells the gate how a guessed login worked, so that it can be said as config.
type loginUsed struct {
	Token    *string        \`json:"token,omitempty"\`
	Prefixes map[string]int \`json:"prefixes,omitempty"\`
}

var (
	tokenNames    = []string{"accesstoken", "token", "jwt", "authtoken", "bearertoken", "jwttoken", "idtoken", "sessiontoken", "apikey", "apitoken", "session", "sessionid", "access", "key"}
	passwordNames = []string{"password", "pass", "passwd", "pwd"}
	accountNames  = []string{"username", "user", "login", "email", "name"}
)

func (s *session) useGivenCredentials() {
	for _, each := range s.plan.Schemes {
		if each.Variable != "" {
			s.hold(each, os.Getenv(each.Variable))
		}
	}
}

func (s *session) hold(each scheme, secret string) {
	s.credentials[each.Name] = secret
	reportSecret(secret)
	if each.Basic {
		_, s.password, _ = strings.Cut(secret, ":")
		reportSecret(base64.StdEncoding.EncodeToString([]byte(secret)))
	}
}

// logIn fails only for a configured login. A guessed one that fails leaves the run anonymous.
func (s *session) logIn() error {
	s.cookies = nil
	for _, each := range s.plan.Logins {
		for _, name := range each.Schemes {
			delete(s.credentials, name)
		}
	}
	defer func() { s.loginSpent = false }()
	for _, each := range s.plan.Logins {
		if err := s.runLogin(each); err != nil && !each.Guessed {
			return fmt.Errorf("the login for %s failed: %w", each.Schemes[0], err)
		}
	}
	return nil
}

func (s *session) runLogin(each login) error {
	within := newScope()
	var responses []*Response
	// Only the last request must succeed: an account that outlived an earlier start cannot be registered again.
	for _, request := range each.Requests {
		response := s.runScript(request, within)
		responses = append(responses, response)
		s.keepCookies(response)
	}
	last := responses[len(responses)-1]
	if last.Failure != nil || last.LikeMadeUp || last.Status >= 400 {
		return scriptError(last)
	}
	if password, ok := last.sentAny(passwordNames); ok {
		s.password = password
		reportSecret(password)
	}
	pointer, token := each.Token, ""
	if each.Guessed {
		pointer, token = guessToken(last)
		report(record{Login: &loginUsed{Token: pointer}})
	} else if pointer == nil && len(s.cookies) == 0 {
		return fmt.Errorf("%s set no cookie; if it returns a token, point at it with token", last.Operation)
	} else if pointer != nil {
		if token = scalarAt(last, *pointer); token == "" {
			return nothingAt(last, *pointer)
		}
	}
	for _, known := range s.plan.Schemes {
		if !slices.Contains(each.Schemes, known.Name) {
			continue
		}
		if account, ok := last.sentAny(accountNames); ok && known.Basic {
			s.hold(known, account+":"+s.password)
		} else if token != "" {
			s.hold(known, token)
		}
	}
	return nil
}

func (s *session) keepCookies(response *Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		s.cookies = slices.DeleteFunc(s.cookies, func(each input) bool { return each.Name == cookie.Name })
		if cookie.Value != "" {
			s.cookies = append(s.cookies, input{Name: cookie.Name, Value: cookie.Value, secret: true})
		}
	}
}

// reportSecretsOf lets the gate hide them wherever the service repeats them, as in its log.
func reportSecretsOf(response *Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		reportSecret(cookie.Value)
	}
	if len(response.Body) > 1<<16 {
		return
	}
	response.json().eachField(func(_, key string, field *value) {
		if field.kind == "string" && len(field.scalar) >= 8 && isSecretName(key) {
			reportSecret(field.scalar)
		}
	})
}

func guessToken(response *Response) (pointer *string, token string) {
	rank := len(tokenNames)
	response.json().eachField(func(at, key string, field *value) {
		if i := slices.Index(tokenNames, plain(key)); i >= 0 && i < rank && field.kind == "string" && field.scalar != "" {
			rank, pointer, token = i, &at, field.scalar
		}
	})
	if token != "" {
		return pointer, token
	}
	for _, at := range []string{"", "/data"} {
		if bare := scalarAt(response, at); len(bare) >= 16 && !strings.ContainsAny(bare, " \\n") {
			return &at, bare
		}
	}
	return nil, response.Header.Get("Authorization")
}

// scalarAt reads a JSON pointer. The empty pointer also serves a body that is plain text.
func scalarAt(response *Response, pointer string) string {
	if found := response.json().at(pointer); found.isScalar() {
		return found.scalar
	}
	if pointer == "" && response.json() == nil {
		return strings.TrimSpace(string(response.Body))
	}
	return ""
}

func (r *Response) sentAny(names []string) (string, bool) {
	for _, name := range names {
		if sent, ok := r.Sent[plain(name)]; ok {
			return sent, true
		}
	}
	return "", false
}
`,"runtime/made_up.go":`//go:build go1.21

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

var digits = regexp.MustCompile(\`\\d+\`)

// gist is the answer without an echo of the path, and without counters and clocks.
func (r *Response) gist() string {
	path, _, _ := strings.Cut(r.Target, "?")
	location, _, _ := strings.Cut(r.Header.Get("Location"), "?")
	answer := location + "\\n" + shorten(string(r.Body), 1<<16)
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
`,"runtime/outgoing.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"mime"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
)

const mask = "***"

// input is a filled parameter or form field.
type input struct {
	Name   string \`json:"name"\`
	Value  string \`json:"value"\`
	File   bool   \`json:"file,omitempty"\`
	secret bool
	unsure bool
}

// outgoing is a request with its gaps filled, not yet tied to a server or to credentials.
type outgoing struct {
	method, path            string
	query, headers, cookies []input
	form                    []input
	mediaType               string
	body                    []byte
	// sent holds each scalar input by its plain name.
	sent           map[string]string
	secretSegments []string
	guessed        []string
	varies         string
	invalid        bool
}

func (f *filler) prepare(planned request) *outgoing {
	out := &outgoing{method: planned.Method, varies: planned.Varies, invalid: planned.Invalid, sent: map[string]string{}}
	for _, piece := range planned.Path {
		filled := f.fill(piece.Value, url.PathEscape)
		out.path += filled
		if isSecretName(piece.Name) && filled != "" {
			out.secretSegments = append(out.secretSegments, filled)
		}
		if unescaped, err := url.PathUnescape(filled); err == nil && piece.Name != "" {
			out.remember(piece.Name, unescaped)
		}
	}
	out.query = out.fillPairs(f, planned.Query)
	configured := slices.DeleteFunc(slices.Clone(f.session.plan.Headers), func(each pair) bool { return strings.EqualFold(each.Name, out.varies) })
	out.headers = out.fillPairs(f, append(slices.Clone(planned.Headers), configured...))
	out.cookies = out.fillPairs(f, planned.Cookies)
	if planned.Body != nil {
		out.fillBody(f, planned.Body)
	}
	out.guessed = f.guessed
	return out
}

func (o *outgoing) remember(name, content string) {
	if _, known := o.sent[plain(name)]; !known {
		o.sent[plain(name)] = content
	}
}

func (o *outgoing) fillPairs(f *filler, pairs []pair) (filled []input) {
	for _, each := range pairs {
		if each.File != nil {
			filled = append(filled, input{Name: each.Name, Value: each.File.Name, File: true})
			continue
		}
		content := f.fill(each.Value, verbatim)
		o.remember(each.Name, content)
		filled = append(filled, input{Name: each.Name, Value: content, secret: each.Secret, unsure: each.Unsure})
	}
	return filled
}

func (o *outgoing) fillBody(f *filler, planned *body) {
	o.mediaType = planned.MediaType
	switch planned.Encoding {
	case "json":
		o.body = []byte(f.fill(planned.Text, insideJSONString))
		parsed, _ := parseJSON(o.body, f.session.plan.Limits.Nesting)
		parsed.eachField(func(_, key string, field *value) {
			if field.isScalar() {
				o.remember(key, field.scalar)
			}
		})
	case "form":
		o.form = o.fillPairs(f, planned.Fields)
		o.body = []byte(encodeQuery(o.form))
	case "multipart":
		o.form = o.fillPairs(f, planned.Fields)
		o.writeMultipart(planned.Fields)
	case "file":
		o.body = planned.File.Content
	default:
		o.body = []byte(f.fill(planned.Text, verbatim))
	}
}

func (o *outgoing) writeMultipart(fields []pair) {
	var content bytes.Buffer
	writer := multipart.NewWriter(&content)
	writer.SetBoundary("contract-gate-boundary-7d41c9e2b6")
	for i, each := range fields {
		if each.File == nil {
			writer.WriteField(each.Name, o.form[i].Value)
			continue
		}
		file, _ := writer.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {mime.FormatMediaType("form-data", map[string]string{"name": each.Name, "filename": each.File.Name})},
			"Content-Type":        {each.File.MediaType},
		})
		file.Write(each.File.Content)
	}
	writer.Close()
	o.mediaType, o.body = writer.FormDataContentType(), content.Bytes()
}

func encodeQuery(inputs []input) string {
	var encoded []string
	for _, each := range inputs {
		encoded = append(encoded, url.QueryEscape(each.Name)+"="+url.QueryEscape(each.Value))
	}
	return strings.Join(encoded, "&")
}

func (o *outgoing) target() string {
	if len(o.query) == 0 {
		return o.path
	}
	return o.path + "?" + encodeQuery(o.query)
}

func (o *outgoing) allHeaders() []input {
	headers := append([]input{}, o.headers...)
	if o.mediaType != "" {
		headers = append(headers, input{Name: "Content-Type", Value: o.mediaType})
	}
	var cookies []string
	for _, each := range o.cookies {
		cookies = append(cookies, each.Name+"="+each.Value)
	}
	if len(cookies) > 0 {
		headers = append(headers, input{Name: "Cookie", Value: strings.Join(cookies, "; "), secret: true})
	}
	return headers
}

// shownRequest is a request as reports may show it.
type shownRequest struct {
	Method  string  \`json:"method"\`
	Path    string  \`json:"path"\`
	Headers []input \`json:"headers,omitempty"\`
	Form    []input \`json:"form,omitempty"\`
	Body    string  \`json:"body,omitempty"\`
}

func (o *outgoing) shown(nesting int) *shownRequest {
	hidden := *o
	hidden.query = maskInputs(o.query)
	segments := strings.Split(o.path, "/")
	for i, each := range segments {
		if slices.Contains(o.secretSegments, each) {
			segments[i] = mask
		}
	}
	hidden.path = strings.Join(segments, "/")
	shown := &shownRequest{
		Method:  o.method,
		Path:    strings.ReplaceAll(hidden.target(), url.QueryEscape(mask), mask),
		Headers: maskInputs(o.allHeaders()),
		Form:    maskInputs(o.form),
	}
	if o.form == nil {
		shown.Body = excerpt(o.body, nesting, 4000)
	}
	return shown
}

func maskInputs(inputs []input) (masked []input) {
	for _, each := range inputs {
		if each.secret || isSecretName(each.Name) {
			each.Value = mask
		}
		masked = append(masked, each)
	}
	return masked
}

func excerpt(content []byte, nesting, most int) string {
	if parsed, err := parseJSON(content, nesting); err == nil {
		return shortenAtWord(parsed.masked(), most)
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return "(binary)"
	}
	return shortenAtWord(strings.TrimSpace(string(content)), most)
}
`,"runtime/packages.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
)

// goPackage is one entry of go list.
type goPackage struct {
	ImportPath, Name, Dir string
	GoFiles, CgoFiles     []string
	Standard              bool
	Module                *struct {
		Main    bool
		Replace *struct{ Version string }
	}
}

// isOwn holds for the user's modules, those replaced by a folder included.
func (p *goPackage) isOwn() bool {
	return p.Module != nil && (p.Module.Main || p.Module.Replace != nil && p.Module.Replace.Version == "")
}

func (p *goPackage) files() (files []string) {
	for _, name := range append(p.GoFiles[:len(p.GoFiles):len(p.GoFiles)], p.CgoFiles...) {
		files = append(files, filepath.Join(p.Dir, name))
	}
	return files
}

type packageList struct {
	all    []*goPackage
	byPath map[string]*goPackage
	// ownDirs is keyed by folder, and by import path as -trimpath reports it.
	ownDirs map[string]string
}

var packages = sync.OnceValue(func() *packageList {
	list := &packageList{byPath: map[string]*goPackage{}, ownDirs: map[string]string{}}
	for decoder := json.NewDecoder(bytes.NewReader(listPackages())); ; {
		each := &goPackage{}
		if decoder.Decode(each) != nil {
			return list
		}
		list.all = append(list.all, each)
		list.byPath[each.ImportPath] = each
		if each.isOwn() {
			list.ownDirs[filepath.ToSlash(each.Dir)], list.ownDirs[each.ImportPath] = each.Dir, each.Dir
		}
	}
})

// Without a list the source decides nothing, which can only leave a claim undecided.
func listPackages() []byte {
	if supervised() {
		content, _ := os.ReadFile(filepath.Join(runDirectory, "packages.json"))
		return content
	}
	command := exec.Command("go", "list", "-e", "-deps", "-json", "-tags="+strings.Join(loadPlan().BuildTags, ","))
	command.Dir = packageDirectory
	content, _ := command.Output()
	return content
}

func (l *packageList) ownFile(file string) (string, bool) {
	directory, ok := l.ownDirs[path.Dir(file)]
	return filepath.Join(directory, path.Base(file)), ok
}
`,"runtime/plan.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strconv"
	"time"
)

// The plan is written by src/plan/types.ts, which explains each field.
type plan struct {
	WorkingDirectory   string
	Args               []text
	BuildTags          []string
	TimeoutSeconds     float64
	Limits             struct{ ResponseBytes, Nesting, StartSeconds int }
	SecretNames        string
	Variables          []string
	RequireOptional    bool
	ForbidUndocumented bool
	LenientNull        bool
	BasePaths          []string
	Landmarks          []request
	Headers            []pair
	Schemes            []scheme
	Logins             []login
	Setup              []script
	Operations         map[string]*operation
	Resources          map[string]*resource
	Schemas            []*schema
	Steps              []step
}

func (p *plan) timeout() time.Duration {
	return time.Duration(p.TimeoutSeconds * float64(time.Second))
}

type text []part

type part struct {
	Text     string
	Gap      string
	Name     string
	Input    string
	Alphabet string
	Length   int
	Choices  []string
	Days     int
	Layout   string
	Own      bool
	Key      bool
	Bare     bool
	Fallback text
}

type pair struct {
	Name   string
	Value  text
	Secret bool
	Unsure bool
	File   *upload
}

type upload struct {
	Name      string
	MediaType string
	Content   []byte
}

type request struct {
	Method                        string
	Path, Query, Headers, Cookies []pair
	Body                          *body
	Varies                        string
	Sparse, Invalid               bool
}

type body struct {
	MediaType string
	Encoding  string
	Text      text
	Fields    []pair
	File      *upload
}

type operation struct {
	Key        string
	Place      int
	Documented bool
	Doubted    bool
	EndsLogin  bool
	BasePath   *string
	Security   [][]string
	Requests   []request
	Prepare    []string
	Responses  []*promise
}

type promise struct {
	Status     string
	Place      int
	MediaTypes []string
	OtherTypes []string
	Schema     *int
	Headers    []header
}

type header struct {
	Name     string
	Place    int
	Required bool
	Types    []string
	List     bool
}

type schema struct {
	Name          string
	Place         int
	Types         []string
	Nullable      bool
	Properties    []property
	Patterns      []string
	Items         *int
	Tuple         []int
	Values        *int
	Closed, Open  bool
	Variants      []int
	Discriminator string
	Mapping       map[string]int
	Unreadable    string
}

type property struct {
	Name      string
	Place     int
	Schema    int
	Required  bool
	WriteOnly bool
}

type resource struct {
	Noun      string
	Names     []string
	WeakNames []string
	Sources   []source
	Separate  bool
}

type source struct {
	Via       string
	Own       bool
	Operation string
	List      string
	Pointer   string
	Name      string
}

type scheme struct {
	Name, In, Key string
	Basic         bool
	Prefixes      []string
	Variable      string
}

type script struct {
	Operation string
	Request   *request
	Capture   map[string]string
}

type login struct {
	Schemes  []string
	Requests []script
	Token    *string
	Guessed  bool
}

type step struct {
	ID          string
	Phase       int
	Operation   string
	Fill        []string
	Pairs       []struct{ Control, Probe request }
	Credentials string
	MadeUp      []string
}

func isSuccess(status int) bool { return status/100 == 2 }

func isRefusal(status int) bool { return status == 401 || status == 403 }

func (o *operation) isPublic() bool {
	return len(o.Security) == 0 || slices.ContainsFunc(o.Security, func(names []string) bool { return len(names) == 0 })
}

func (o *operation) promiseNamed(name string) *promise {
	for _, each := range o.Responses {
		if each.Status == name {
			return each
		}
	}
	return nil
}

// listed gives the response that the spec lists for a status, exactly or by range.
func (o *operation) listed(status int) *promise {
	if exact := o.promiseNamed(strconv.Itoa(status)); exact != nil {
		return exact
	}
	return o.promiseNamed(strconv.Itoa(status/100) + "XX")
}

func (o *operation) successes() (found []*promise) {
	for _, each := range o.Responses {
		if each.Status[0] == '2' {
			found = append(found, each)
		}
	}
	return found
}

// covering adds the default response, which covers a success only where none is listed.
func (o *operation) covering(status int) *promise {
	if listed := o.listed(status); listed != nil || isSuccess(status) && len(o.successes()) > 0 {
		return listed
	}
	return o.promiseNamed("default")
}

// promiseFor holds an undocumented 2xx to the documented success response.
func (o *operation) promiseFor(status int) *promise {
	if covering := o.covering(status); covering != nil || !isSuccess(status) {
		return covering
	}
	if successes := o.successes(); len(successes) > 0 {
		return successes[0]
	}
	return nil
}
`,"runtime/presence.go":`//go:build go1.21

package contractgate

import (
	"slices"
)

func (w *walker) checkPresence(object *value, documented *schema, path []string, into *findings) {
	undocumented := slices.DeleteFunc(slices.Clone(object.keys), func(key string) bool {
		return documented.property(key) != nil || documented.matchesPattern(key)
	})
	standsIn := map[string]finding{}
	for i := range documented.Properties {
		promised := &documented.Properties[i]
		found := finding{path: with(path, promised.Name), documented: true, held: object.fields[promised.Name] != nil}
		if !found.held {
			var standIn string
			if standIn = w.judgeAbsence(object, documented, promised, undocumented, &found); standIn != "" {
				standsIn[standIn] = found
			}
		}
		into.add(found)
	}
	for _, key := range undocumented {
		found, isStandIn := standsIn[key]
		found.path, found.documented = with(path, key), false
		switch {
		case isStandIn:
		case documented.Values != nil:
			found.path, found.documented, found.held = with(path, mapKey+key), true, true
		case documented.Closed || w.plan.ForbidUndocumented && !documented.Open && len(documented.Types)+len(documented.Properties) > 0:
			found.field = &structQuery{object: object, key: key, schemaName: documented.Name}
			found.breach = &located{Place: documented.Place, Cause: key, Breach: Breach{
				"undocumented", showPath(found.path), "no " + subjectOf(found.path), "the response has it",
			}}
		default:
			found.held = true
		}
		into.add(found)
	}
}

// judgeAbsence fills in the finding for a documented field that is absent, and gives its stand-in, if any.
func (w *walker) judgeAbsence(object *value, documented *schema, promised *property, undocumented []string, found *finding) (standIn string) {
	subject := subjectOf(found.path)
	if promised.WriteOnly {
		found.why = &failure{"not_observed", subject + " is writeOnly, so no response has to hold it."}
		return ""
	}
	found.field = &structQuery{object: object, schemaName: documented.Name}
	broken := func(reason, observed, cause string) {
		found.breach = &located{Place: promised.Place, Cause: cause, Breach: Breach{reason, showPath(found.path), subject, observed}}
	}
	certain, testimony := promised.Required || w.plan.RequireOptional, undecided
	if !promised.Required {
		testimony = sourceIndex().testimony(object.keys, promised.Name)
	}
	if testimony != hasField {
		// Among the free keys of a map, a longer name is no sign of a rename.
		standIn = w.standIn(object, promised, undocumented, testimony == lacksField || !documented.Open && documented.Values == nil)
	}
	switch {
	case standIn != "":
		found.field.key = standIn
		broken("renamed", "the response has "+quoted(standIn)+" instead", promised.Name+" "+standIn)
	case testimony != hasField && len(undocumented) > 0 && len(undocumented) == len(object.keys) && documented.Values == nil:
		broken("wrapped", "the response has none of these, only "+quotedList(undocumented), quotedList(undocumented))
		var names []string
		for _, each := range documented.Properties {
			names = append(names, each.Name)
		}
		found.breach.Place = documented.Place
		found.breach.Documented = quotedList(names) + " in " + subjectOf(found.path[:len(found.path)-1])
	case certain:
		found.field.key = promised.Name
		broken("missing", "the response lacks it", promised.Name)
		if promised.Required {
			found.breach.Documented += " as required"
		}
	case testimony == lacksField:
		broken("dropped", "the response lacks it, and so does the Go struct behind it", promised.Name)
	default:
		found.why = &failure{"not_observed", subject + " is optional and was not sent. Give values that make it appear, or set require-optional."}
	}
	return standIn
}

// standIn finds an undocumented key that equals the absent one apart from case and separators, or
// that has its type and begins with its words.
func (w *walker) standIn(object *value, absent *property, undocumented []string, mayBeLonger bool) string {
	wanted, documented := words(absent.Name), w.plan.Schemas[absent.Schema]
	if len(undocumented) == 0 || len(wanted) == 0 {
		return ""
	}
	if i := slices.IndexFunc(undocumented, func(key string) bool { return plain(key) == plain(absent.Name) }); i >= 0 {
		return undocumented[i]
	}
	for _, key := range undocumented {
		sent, field := words(key), object.fields[key]
		hasType := field.kind != "null" && len(w.typesOf(documented)) > 0 && w.allows(documented, field)
		if mayBeLonger && hasType && len(sent) > len(wanted) && slices.Equal(sent[:len(wanted)], wanted) {
			return key
		}
	}
	return ""
}
`,"runtime/resources.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// How many resources may wait on one another. Real nesting is shallower; optional links can be endless.
const mostDependencies = 12

// scope holds the resources of one request, so that a child is created under the parent that is asked for.
type scope struct {
	ids       map[string]knownID
	responses map[string]*Response
	resolving []string
	deletes   bool
	// sparse prefers requests without optional inputs, which is where nil slices and omitempty show.
	sparse, couldBeSparse bool
}

type knownID struct {
	value string
	own   bool
}

func newScope() *scope { return &scope{ids: map[string]knownID{}, responses: map[string]*Response{}} }

// scopeFor begins a request that shares nothing with earlier ones.
func (s *session) scopeFor(op *operation) *scope {
	if s.loginSpent {
		// If it fails, the refusals that follow send the step to a restarted service.
		_ = s.logIn()
	}
	within := newScope()
	within.responses[op.Key] = nil
	within.deletes = strings.HasPrefix(op.Key, "DELETE ")
	return within
}

func (s *session) resolve(gap part, within *scope) (string, bool) {
	wanted := s.plan.Resources[gap.Name]
	if known, ok := within.ids[gap.Name]; ok && (known.own || !gap.Own) {
		return known.value, true
	}
	if slices.Contains(within.resolving, gap.Name) || len(within.resolving) >= mostDependencies {
		return "", false
	}
	within.resolving = append(within.resolving, gap.Name)
	defer func() { within.resolving = within.resolving[:len(within.resolving)-1] }()
	for _, from := range wanted.Sources {
		if gap.Own && !from.Own {
			continue
		}
		if id, ok := s.idFrom(from, wanted, within); ok {
			within.ids[gap.Name] = knownID{id, from.Own}
			if isSecretName(gap.Input) {
				reportSecret(id)
			}
			return id, true
		}
	}
	return "", false
}

func (s *session) idFrom(from source, wanted *resource, within *scope) (string, bool) {
	op := s.plan.Operations[from.Operation]
	switch from.Via {
	case "capture":
		return s.captured(from.Name, within)
	case "list":
		if ids := s.listIDs(op, wanted, within); len(ids) > 0 {
			return ids[0], true
		}
		return "", false
	case "create":
		return s.createID(from, wanted, within)
	}
	response := s.once(op, within)
	if !response.reached() {
		return "", false
	}
	switch from.Via {
	case "sent":
		return response.sentAny([]string{from.Name})
	case "header":
		found := response.Header.Get(from.Name)
		return found, found != ""
	}
	found := scalarAt(response, from.Pointer)
	return found, found != ""
}

// createID falls back on the one id that a list gains by the create.
func (s *session) createID(from source, wanted *resource, within *scope) (string, bool) {
	op, list := s.plan.Operations[from.Operation], s.plan.Operations[from.List]
	create := s.once
	if wanted.Separate {
		create = s.call
	}
	created := create(op, within)
	if !created.reached() {
		return "", false
	}
	if id, ok := wanted.idOfCreated(created); ok || list == nil {
		return id, ok
	}
	before := s.listIDs(list, wanted, within)
	if !s.call(op, within).reached() {
		return "", false
	}
	gained := slices.DeleteFunc(s.listIDs(list, wanted, within), func(id string) bool { return slices.Contains(before, id) })
	if len(gained) != 1 {
		return "", false
	}
	return gained[0], true
}

func (s *session) listIDs(list *operation, wanted *resource, within *scope) (ids []string) {
	response := s.call(list, within)
	if !response.Succeeded() {
		return nil
	}
	for _, item := range wanted.itemsOf(response.json()) {
		if id, ok := wanted.idOfItem(item); ok {
			ids = append(ids, id)
		}
	}
	return ids
}
`,"runtime/response.go":`//go:build go1.21

package contractgate

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// failure says why nothing can be concluded. Reason is one of the gate's reasons for an error.
type failure struct {
	Reason  string \`json:"reason"\`
	Message string \`json:"message"\`
}

// Response is one exchange with the service. Its fields are exported so that the journal keeps them.
type Response struct {
	Operation string
	Request   *shownRequest
	// Target is the path and query unmasked, and never leaves the journal.
	Target  string
	Sent    map[string]string
	Guessed []string
	// Invalid marks a request that the gate could not make fit the spec.
	Invalid         bool
	WithCredentials bool

	Status int
	Header http.Header
	Body   []byte
	// Failure is set when no status arrived, and Unread when the body did not.
	Failure, Unread *failure

	// LikeMadeUp says that a made-up path gets the same answer, and LikeSibling that one beside it does.
	LikeMadeUp, LikeSibling bool
	ByRouter                bool
	Authors                 []frame

	parsed   *value
	parseErr error
	findings map[aspect]*findings
}

// Succeeded reports a 2xx that is the operation's own.
func (r *Response) Succeeded() bool { return r != nil && isSuccess(r.Status) && !r.LikeMadeUp }

// Refused reports a 401 or 403, which counts wherever it comes from.
func (r *Response) Refused() bool { return r != nil && isRefusal(r.Status) }

// Unrouted reports an answer that says the service has no such route.
func (r *Response) Unrouted() bool {
	return r != nil && (r.Status == http.StatusMethodNotAllowed || r.LikeMadeUp && (r.Status < 400 || r.Status == http.StatusNotFound))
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

func (r *Response) operation() *operation { return loadPlan().Operations[r.Operation] }

// reached adds a documented redirect to success.
func (r *Response) reached() bool {
	return r.Succeeded() || r != nil && r.Status/100 == 3 && !r.LikeMadeUp && r.operation().listed(r.Status) != nil
}

func (r *Response) mediaType() string { return bareMediaType(r.Header.Get("Content-Type")) }

func bareMediaType(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

func isJSONType(mediaType string) bool {
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
}

// json is nil when the body is not JSON; parseErr then says why.
func (r *Response) json() *value {
	if r.parsed == nil && r.parseErr == nil {
		r.parsed, r.parseErr = parseJSON(r.Body, loadPlan().Limits.Nesting)
	}
	return r.parsed
}

// obstacle explains a response that did not reach the promise.
func (r *Response) obstacle() failure {
	if r.Failure != nil {
		return *r.Failure
	}
	got := r.Operation + " answered " + r.StatusLine()
	switch {
	case r.Refused():
		return failure{"not_reached", got + ". Give it working credentials, or a login in the config file."}
	case len(r.Guessed) > 0:
		return failure{"not_reached", got + " to a made-up " + quoted(r.Guessed[0]) + ". Create one under setup, or give one under values."}
	case r.Unrouted():
		return failure{"not_reached", got + ", as for a route that does not exist. Check base-path, and that the route is registered."}
	case r.Status >= 500:
		return failure{"not_reached", got + ". Start what it depends on with before-start, or skip it."}
	}
	return failure{"not_reached", got + ". Give values that it accepts in the config file."}
}
`,"runtime/retries.go":`//go:build go1.21

package contractgate

import (
	"math"
	"net/http"
)

// retries decides which steps get another try. Whatever an earlier step did to the service, from a
// logout to a rate limit, must not decide a later one. A step that is stuck before any other got
// through is stuck for good, so each process settles at least one.
type retries struct {
	firstThrough int
	// stuck holds the steps that a slow earlier one may yet turn out to have spoiled.
	stuck  map[int]*observation
	wanted bool
}

func newRetries() *retries {
	return &retries{firstThrough: math.MaxInt, stuck: map[int]*observation{}}
}

// note takes a finished step by its place in the order, and gives the observations to keep anew.
func (r *retries) note(position int, seen *observation) (changed []*observation) {
	switch stuck := seen.stuck(); {
	case stuck == nil:
		r.firstThrough = min(r.firstThrough, position)
	case stuck.Failure == nil && !(stuck.Unrouted() && len(stuck.Guessed) == 0):
		r.stuck[position] = seen
	}
	for at, each := range r.stuck {
		if at > r.firstThrough || at > 0 && each.stuck().Status == http.StatusTooManyRequests {
			each.Provisional, r.wanted = true, true
			delete(r.stuck, at)
			if each != seen {
				changed = append(changed, each)
			}
		}
	}
	return append(changed, seen)
}
`,"runtime/route.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// route finds which of the program's servers answers an operation, and gives that answer.
func (s *session) route(op *operation, label string, out *outgoing) *Response {
	if server, ok := s.serverOf[op.Key]; ok {
		return s.sendUnderBase(op, label, server, out)
	}
	var best *Response
	var tried []string
	for {
		for _, server := range s.likeliestServers() {
			if slices.Contains(tried, server) {
				continue
			}
			tried = append(tried, server)
			response := s.sendUnderBase(op, label, server, out)
			if response.Failure != nil {
				return response
			}
			if response.Routed() && response.Status != 404 {
				s.serverOf[op.Key] = server
				s.noteRouted(server)
				return response
			}
			if best == nil || best.Unrouted() && !response.Unrouted() {
				best = response
			}
		}
		if !best.Unrouted() && len(s.answered) > 0 || !s.service.awaitLateServer(len(tried)) {
			return best
		}
	}
}

func (s *session) likeliestServers() []string {
	servers := s.service.urls()
	slices.SortStableFunc(servers, func(a, b string) int { return s.answered[b] - s.answered[a] })
	return servers
}

func (s *session) noteRouted(server string) {
	s.answered[server]++
	if !s.journal.anyRouted {
		s.journal.keep(entry{AnyRouted: true})
	}
}

// An operation may have a server of its own, and a route that the spec lacks may lie outside the base path.
func (s *session) sendUnderBase(op *operation, label, server string, out *outgoing) *Response {
	if op.BasePath != nil && *op.BasePath != s.basePath {
		if response := s.sendTo(op, label, server, *op.BasePath, out); !response.Unrouted() {
			return response
		}
	}
	response := s.sendTo(op, label, server, s.basePath, out)
	if !op.Documented && !response.Routed() && s.basePath != "" {
		if atRoot := s.sendTo(op, label, server, "", out); atRoot.Routed() && !atRoot.LikeSibling {
			return atRoot
		}
	}
	return response
}

func (s *session) sendTo(op *operation, label, server, base string, out *outgoing) *Response {
	based := *out
	based.path = base + out.path
	wantsBody := slices.ContainsFunc(op.Responses, func(each *promise) bool { return each.Schema != nil })
	response := s.exchange(label, server, &based, wantsBody)
	response.Operation, response.Request, response.Target = op.Key, based.shown(s.plan.Limits.Nesting), based.target()
	response.Sent, response.Guessed, response.Invalid = out.sent, out.guessed, out.invalid
	if response.Failure != nil {
		return response
	}
	// A catch-all page that the spec documents at the root is that operation's own.
	if out.path != "/" || !isSuccess(response.Status) {
		response.LikeMadeUp = s.answersLikeMadeUp(response, server, base, "", &based)
	}
	if _, template, _ := strings.Cut(op.Key, " "); op.Doubted && response.Routed() && !(op.Documented && response.Succeeded()) {
		response.LikeSibling = s.answersLikeSibling(response, server, template, &based)
	}
	return response
}
`,"runtime/run.go":`//go:build go1.21

package contractgate

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// runDirectory is set when the gate supervises this process. Under a plain go test it is empty,
// so nothing is recorded and the service is never restarted.
var runDirectory = os.Getenv("CONTRACT_GATE_RUN")

func supervised() bool { return runDirectory != "" }

var (
	packageDirectory, _ = os.Getwd()
	testArgs            = os.Args
)

var loadPlan = sync.OnceValue(func() *plan {
	directory := filepath.Join(packageDirectory, "contractgate")
	if supervised() {
		directory = runDirectory
	}
	loaded := &plan{}
	content, err := os.ReadFile(filepath.Join(directory, "plan.json"))
	if err == nil {
		err = json.Unmarshal(content, loaded)
	}
	if err != nil {
		panic("contractgate: cannot read the plan: " + err.Error())
	}
	return loaded
})

// A package may read its arguments while it initialises, which is after this and before useService.
func init() {
	if supervised() {
		useServiceArgs()
	}
}

func useServiceArgs() {
	os.Args = []string{testArgs[0]}
	for _, each := range loadPlan().Args {
		os.Args = append(os.Args, (&filler{}).fill(each, verbatim))
	}
}

var secretNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(loadPlan().SecretNames) })

func isSecretName(name string) bool { return secretNames().MatchString(strings.Join(words(name), "_")) }

// record is one line of what the gate reads back; src/go/records.ts is the other side.
type record struct {
	Started   bool       \`json:"started,omitempty"\`
	Fatal     *failure   \`json:"fatal,omitempty"\`
	Refusal   string     \`json:"refusal,omitempty"\`
	Secret    string     \`json:"secret,omitempty"\`
	BasePath  *string    \`json:"basePath,omitempty"\`
	Login     *loginUsed \`json:"login,omitempty"\`
	Step      string     \`json:"step,omitempty"\`
	Operation *reach     \`json:"operation,omitempty"\`
	Outcome   *outcome   \`json:"outcome,omitempty"\`
}

var records = sync.OnceValue(func() *lineFile { return openLines("records.jsonl") })

func report(each record) { records().add(each) }

func reportSecret(value string) {
	if value != "" {
		report(record{Secret: value})
	}
}

// lineFile is unbuffered, so that what was written outlives a crash.
type lineFile struct{ file *os.File }

func openLines(name string) *lineFile {
	if !supervised() {
		return &lineFile{}
	}
	file, err := os.OpenFile(filepath.Join(runDirectory, name), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	return &lineFile{file}
}

func (l *lineFile) add(value any) {
	if l.file == nil {
		return
	}
	line, err := json.Marshal(value)
	if err == nil {
		// The leading break keeps this line apart from one that a crash cut short.
		_, err = l.file.Write(append([]byte{'\\n'}, line...))
	}
	if err != nil {
		panic("contractgate: " + err.Error())
	}
}
`,"runtime/selector.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// Field selects places in a body. A leading slash anchors a JSON pointer at the top, and without one
// it matches at any depth. Lists are passed through; a last key of [] means their items, and * any key of a map.
type Field struct {
	keys       []string
	anchored   bool
	documented bool
	required   bool
}

// Required selects a field that the spec requires.
func Required(pointer string) Field {
	field := Optional(pointer)
	field.required = true
	return field
}

// Optional selects a field that the spec documents and does not require. "" is the body itself.
func Optional(pointer string) Field {
	field := Undocumented(pointer)
	field.documented = true
	return field
}

// Undocumented selects a field that the spec does not have, in case the response does.
func Undocumented(pointer string) Field {
	return Field{keys: pointerKeys(pointer), anchored: pointer == "" || pointer[0] == '/'}
}

func (f Field) matches(found finding) bool {
	if f.documented && !found.documented {
		return false
	}
	path, keys := found.path, f.keys
	if len(keys) > 0 && keys[len(keys)-1] == itemsKey {
		if len(path) == 0 || path[len(path)-1] != itemsKey {
			return false
		}
		keys = keys[:len(keys)-1]
	}
	for i := len(path) - 1; i >= 0; i-- {
		switch last := len(keys) - 1; {
		case path[i] == itemsKey:
		case last < 0:
			return !f.anchored
		case keys[last] == strings.TrimPrefix(path[i], mapKey), keys[last] == "*" && strings.HasPrefix(path[i], mapKey):
			keys = keys[:last]
		default:
			return false
		}
	}
	return len(keys) == 0
}

// selects treats no selection as the whole body.
func selects(fields []Field, found finding) bool {
	if len(fields) == 0 {
		return found.documented || found.breach != nil
	}
	return !found.wholeBody && slices.ContainsFunc(fields, func(each Field) bool { return each.matches(found) })
}
`,"runtime/service.go":`//go:build go1.21

package contractgate

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

// How long after the start a request that no server knows waits for another server to appear.
const lateServerWait = 5 * time.Second

// service is the program under test, with an httptest server for each handler that it serves.
type service struct {
	mutex    sync.Mutex
	servers  []*httptest.Server
	appeared chan struct{}
	// settled is when no further server is expected.
	settled time.Time
}

var launch func(*testing.T, *service) error

func useService(how func(*testing.T, *service) error) {
	launch = how
	os.Args = testArgs
}

func startService(t *testing.T, p *plan) (*service, error) {
	if !supervised() {
		if err := os.Chdir(filepath.Join(packageDirectory, p.WorkingDirectory)); err != nil {
			return nil, err
		}
	}
	useServiceArgs()
	started := &service{appeared: make(chan struct{}, 1)}
	return started, launch(t, started)
}

// serve puts the handler of one of the program's servers behind httptest.
func (s *service) serve(original *http.Server) {
	handler := original.Handler
	if handler == nil {
		handler = http.DefaultServeMux
	}
	server := httptest.NewUnstartedServer(tracingHandler{handler})
	server.Config.BaseContext = original.BaseContext
	server.Config.ConnContext = original.ConnContext
	server.Start()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.servers = append(s.servers, server)
	select {
	case s.appeared <- struct{}{}:
	default:
	}
}

func (s *service) urls() (urls []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, server := range s.servers {
		urls = append(urls, server.URL)
	}
	return slices.Clip(urls)
}

func (s *service) awaitFirstServer(ended <-chan struct{}, limitSeconds int) error {
	select {
	case <-s.appeared:
		s.settled = time.Now().Add(lateServerWait)
		return nil
	case <-ended:
		return errors.New("main() returned before it served HTTP")
	case <-time.After(time.Duration(limitSeconds) * time.Second):
		return fmt.Errorf("main() served no HTTP through net/http within the limit of %d seconds", limitSeconds)
	}
}

// awaitLateServer reports whether there is a server beyond the known number.
func (s *service) awaitLateServer(known int) bool {
	for len(s.urls()) <= known && time.Now().Before(s.settled) {
		time.Sleep(10 * time.Millisecond)
	}
	return len(s.urls()) > known
}
`,"runtime/session.go":`//go:build go1.21

package contractgate

import (
	"net/http"
	"sync"
	"time"
)

const (
	// A read that takes longer than this lets the next step begin. A quick service is never
	// called concurrently, and two writes never are.
	slowRead    = 25 * time.Millisecond
	mostOverlap = 32
)

// session is one life of the service. Only the holder of turn touches it.
type session struct {
	plan    *plan
	journal *journal
	service *service

	turn        sync.Mutex
	mayOverlap  bool
	overlapping int
	inFlight    sync.WaitGroup
	// wedged is set by a time-out: the handler may still hold a lock, so the service must restart.
	wedged bool

	basePath string
	madeUp   map[string][]*Response
	serverOf map[string]string
	answered map[string]int

	credentials map[string]string
	prefixes    map[string]int
	cookies     []input
	password    string
	loginSpent  bool

	fresh   map[string]*freshValues
	working map[string]int
}

func newSession(p *plan, j *journal, started *service) *session {
	return &session{
		plan: p, journal: j, service: started,
		madeUp: map[string][]*Response{}, serverOf: map[string]string{}, answered: map[string]int{},
		credentials: map[string]string{}, prefixes: map[string]int{},
		fresh: map[string]*freshValues{}, working: map[string]int{},
	}
}

func isRead(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodOptions
}

// exchange sends one request. If the process ends or hangs meanwhile, the label takes the blame.
func (s *session) exchange(label, server string, out *outgoing, wantsBody bool) *Response {
	switch {
	case s.wedged, s.journal.isCulprit(label) && s.journal.hung[label]:
		return &Response{Failure: timedOut(s.plan, "The service gave no answer")}
	case s.journal.isCulprit(label):
		return &Response{Failure: &failure{"crashed", "The service's process ended while it handled this request. Fix the handler, or skip the operation."}}
	case s.journal.isSuspect(label):
		s.inFlight.Wait()
	}
	s.journal.note(entry{Sent: label})
	s.inFlight.Add(1)
	arrived := make(chan *Response, 1)
	go func() {
		defer s.inFlight.Done()
		response := roundTrip(s.plan, server, out, wantsBody)
		if response.hung() {
			s.journal.note(entry{Hung: label})
		} else {
			s.journal.note(entry{Answered: label})
		}
		arrived <- response
	}()
	response := s.await(arrived, s.mayOverlap && isRead(out.method) && !s.journal.isSuspect(label))
	s.wedged = s.wedged || supervised() && response.hung()
	return response
}

func (r *Response) hung() bool { return r.Failure != nil && r.Failure.Reason == "timed_out" }

func (s *session) await(arrived <-chan *Response, mayYield bool) *Response {
	if !mayYield || s.overlapping >= mostOverlap {
		return <-arrived
	}
	patience := time.NewTimer(slowRead)
	defer patience.Stop()
	select {
	case response := <-arrived:
		return response
	case <-patience.C:
	}
	s.overlapping++
	s.turn.Unlock()
	response := <-arrived
	s.turn.Lock()
	s.overlapping--
	return response
}
`,"runtime/setup.go":`//go:build go1.21

package contractgate

import (
	"errors"
	"fmt"
	"maps"
)

// runScript sends a request from the config file. One that gives no body is built from the spec.
func (s *session) runScript(each script, within *scope) *Response {
	op := s.plan.Operations[each.Operation]
	if each.Request == nil {
		return s.once(op, within)
	}
	response := s.send(op, op.Key, *each.Request, within)
	within.responses[op.Key] = response
	return response
}

func scriptError(response *Response) error {
	if response.Failure != nil {
		return errors.New(response.Operation + ": " + response.Failure.Message)
	}
	said := "answered " + response.StatusLine()
	if response.LikeMadeUp && !response.Refused() {
		said += ", as a made-up path does"
	} else if body := response.excerpt(); body != "" {
		report(record{Refusal: body})
		if !supervised() {
			said += ": " + body
		}
	}
	return errors.New(response.Operation + " " + said)
}

// nothingAt offers the pointers that would work, and shows no value, since any may be the token.
func nothingAt(response *Response, pointer string) error {
	var present []string
	response.json().eachField(func(at, _ string, field *value) {
		if field.isScalar() {
			present = append(present, at)
		}
	})
	said := fmt.Sprintf("the response of %s has nothing at %s", response.Operation, pointer)
	if len(present) > 0 {
		said += "; it has " + quotedList(present)
	}
	return errors.New(said)
}

func (r *Response) excerpt() string { return excerpt(r.Body, loadPlan().Limits.Nesting, 200) }

// setUp fails only at the first start: after a restart, what it created may still be there.
func (s *session) setUp(firstStart bool) error {
	within := newScope()
	for _, each := range s.plan.Setup {
		captured, err := s.capture(each, within)
		if err != nil && firstStart {
			return fmt.Errorf("setup failed: %w", err)
		}
		maps.Copy(s.journal.captures, captured)
	}
	s.journal.note(entry{Captures: s.journal.captures})
	return nil
}

func (s *session) capture(each script, within *scope) (map[string]string, error) {
	delete(within.responses, each.Operation)
	response := s.runScript(each, within)
	if response.Failure != nil || response.LikeMadeUp || response.Status >= 400 {
		return nil, scriptError(response)
	}
	captured := map[string]string{}
	for name, pointer := range each.Capture {
		if captured[name] = scalarAt(response, pointer); captured[name] == "" {
			return nil, nothingAt(response, pointer)
		}
		if isSecretName(name) {
			reportSecret(captured[name])
		}
	}
	return captured, nil
}

// captured repeats the set-up request for a delete, so that the others keep their resource.
func (s *session) captured(name string, within *scope) (string, bool) {
	for _, each := range s.plan.Setup {
		if _, ok := each.Capture[name]; ok && within.deletes {
			if again, err := s.capture(each, within); err == nil {
				return again[name], true
			}
		}
	}
	found, ok := s.journal.captures[name]
	return found, ok
}
`,"runtime/source.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// index is what the Go source says. It is built only when a verdict or a location needs it.
type index struct {
	files    *token.FileSet
	packages map[string]*parsedPackage
	byName   map[string]*ast.File
	structs  []*goStruct
	// mapKeys and textKeys are the keys that the module writes into maps and into JSON by hand.
	mapKeys, textKeys map[string]bool
	// constrainsRoutes says that some route restricts a parameter by a pattern, as in {id:[0-9]+}.
	constrainsRoutes bool
	fitting          map[string][]*goStruct
}

type parsedPackage struct {
	listed     *goPackage
	files      []*ast.File
	types      map[string]declaredType
	marshalers map[string]bool
}

type declaredType struct {
	spec *ast.TypeSpec
	file *ast.File
}

var sourceIndex = sync.OnceValue(func() *index {
	x := &index{
		files: token.NewFileSet(), packages: map[string]*parsedPackage{}, byName: map[string]*ast.File{},
		mapKeys: map[string]bool{}, textKeys: map[string]bool{}, fitting: map[string][]*goStruct{},
	}
	for _, each := range packages().all {
		if each.isOwn() {
			x.collect(x.parse(each.ImportPath))
		}
	}
	return x
})

// A dependency's struct may be the response, so it is read before the source decides against a field.
var dependenciesRead sync.Once

func (x *index) readDependencies() {
	dependenciesRead.Do(func() {
		for _, each := range packages().all {
			if !each.isOwn() && !each.Standard && hasJSONTags(each) {
				x.collect(x.parse(each.ImportPath))
			}
		}
		clear(x.fitting)
	})
}

func hasJSONTags(listed *goPackage) bool {
	for _, name := range listed.files() {
		if content, _ := os.ReadFile(name); bytes.Contains(content, []byte(\`json:"\`)) {
			return true
		}
	}
	return false
}

func (x *index) parse(importPath string) *parsedPackage {
	listed := packages().byPath[importPath]
	if known := x.packages[importPath]; known != nil || listed == nil {
		return known
	}
	parsed := &parsedPackage{listed: listed, types: map[string]declaredType{}, marshalers: map[string]bool{}}
	x.packages[importPath] = parsed
	for _, name := range listed.files() {
		file, err := parser.ParseFile(x.files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		parsed.files, x.byName[name] = append(parsed.files, file), file
		for _, declaration := range file.Decls {
			parsed.declare(declaration, file)
		}
	}
	return parsed
}

func (p *parsedPackage) declare(declaration ast.Decl, file *ast.File) {
	if receiver, ok := marshalerOf(declaration); ok {
		p.marshalers[receiver] = true
	} else if group, ok := declaration.(*ast.GenDecl); ok {
		for _, each := range group.Specs {
			if spec, ok := each.(*ast.TypeSpec); ok {
				p.types[spec.Name.Name] = declaredType{spec, file}
			}
		}
	}
}

func marshalerOf(declaration ast.Decl) (receiver string, ok bool) {
	method, ok := declaration.(*ast.FuncDecl)
	if !ok || method.Recv == nil || len(method.Recv.List) == 0 || !strings.HasPrefix(method.Name.Name, "MarshalJSON") {
		return "", false
	}
	_, receiver = typeName(method.Recv.List[0].Type)
	return receiver, true
}

// typeName reads pkg.Name out of a type, through a pointer and type arguments.
func typeName(expression ast.Expr) (qualifier, name string) {
	switch each := expression.(type) {
	case *ast.Ident:
		return "", each.Name
	case *ast.SelectorExpr:
		_, qualifier = typeName(each.X)
		return qualifier, each.Sel.Name
	case *ast.StarExpr:
		return typeName(each.X)
	case *ast.IndexExpr:
		return typeName(each.X)
	case *ast.IndexListExpr:
		return typeName(each.X)
	}
	return "", ""
}

func (x *index) collect(parsed *parsedPackage) {
	for _, file := range parsed.files {
		for _, declaration := range file.Decls {
			_, inMarshaler := marshalerOf(declaration)
			names := map[ast.Expr]string{}
			ast.Inspect(declaration, func(node ast.Node) bool {
				switch each := node.(type) {
				case *ast.TypeSpec:
					names[each.Type] = each.Name.Name
				case *ast.StructType:
					x.addStruct(parsed, file, each, names[each], inMarshaler)
				case *ast.Field:
					if each.Tag != nil {
						names[each.Tag] = "a tag"
					}
				case ast.Expr:
					if parsed.listed.isOwn() && names[each] == "" {
						x.noteKeys(each)
					}
				}
				return true
			})
		}
	}
}

var (
	keyInText = regexp.MustCompile(\`"([^"]+)"\\s*:\`)
	// Generators copy the spec into a string, where every documented key would seem hand-written.
	embeddedSpec     = regexp.MustCompile(\`"(responses|properties|\\$ref)"\\s*:\`)
	constrainedParam = regexp.MustCompile(\`/\\{\\w+:[^}]\`)
)

func (x *index) noteKeys(expression ast.Expr) {
	switch each := expression.(type) {
	case *ast.KeyValueExpr:
		x.mapKeys[stringLiteral(each.Key)] = true
	case *ast.IndexExpr:
		x.mapKeys[stringLiteral(each.Index)] = true
	case *ast.BasicLit:
		content := stringLiteral(each)
		if embeddedSpec.MatchString(content) {
			return
		}
		x.constrainsRoutes = x.constrainsRoutes || constrainedParam.MatchString(content)
		for _, match := range keyInText.FindAllStringSubmatch(content, -1) {
			x.textKeys[match[1]] = true
		}
	}
}

func stringLiteral(expression ast.Expr) string {
	if literal, ok := expression.(*ast.BasicLit); ok && literal != nil && literal.Kind == token.STRING {
		content, _ := strconv.Unquote(literal.Value)
		return content
	}
	return ""
}

func (x *index) frameAt(position token.Pos) *frame {
	at := x.files.PositionFor(position, false)
	return &frame{at.Filename, at.Line}
}
`,"runtime/steps.go":`//go:build go1.21

package contractgate

import "slices"

// observation is what one step of the plan saw.
type observation struct {
	Step string
	// Responses answer valid requests.
	Responses []*Response
	// Probe differs from Control in one thing. Recheck is the control again, after a rejected probe.
	Control, Probe, Recheck *Response
	// Provisional asks for another try on a restarted service.
	Provisional bool
}

func (s *session) perform(each step) *observation {
	op, seen := s.plan.Operations[each.Operation], &observation{Step: each.ID}
	switch {
	case each.Credentials != "":
		s.probeCredentials(op, each, seen)
	case each.Pairs != nil:
		s.probeInput(op, each, seen)
	default:
		if within := s.scopeFor(op); s.observe(op, each.Fill, within, seen) && within.couldBeSparse {
			within = s.scopeFor(op)
			within.sparse = true
			s.observe(op, each.Fill, within, seen)
		}
	}
	return seen
}

// observe looks before and after filling: a nil slice shows only while a list is empty, and the
// shape of its items only once it is not.
func (s *session) observe(op *operation, fill []string, within *scope, seen *observation) bool {
	seen.Responses = append(seen.Responses, s.call(op, within))
	for _, key := range fill {
		s.once(s.plan.Operations[key], within)
	}
	if len(fill) > 0 {
		seen.Responses = append(seen.Responses, s.call(op, within))
	}
	return slices.ContainsFunc(seen.Responses, (*Response).reached)
}

// probeCredentials sends valid requests with no credentials or made-up ones, and after a refusal
// the same request with the real ones.
func (s *session) probeCredentials(op *operation, each step, seen *observation) {
	within := s.scopeFor(op)
	s.setStage(op, within)
	var refused *request
	for _, attempt := range s.attempts(op, within) {
		planned := op.Requests[attempt]
		response := s.deliver(op, each.ID, s.anonymous(op, planned, within).carrying(s.madeUpBadge(each.MadeUp)))
		if response.reached() {
			seen.Probe = response
			return
		}
		if seen.Probe == nil || response.Refused() && refused == nil {
			seen.Probe = response
		}
		if response.Refused() && refused == nil {
			refused = &planned
		}
		if response.hung() {
			break
		}
		s.leaveSeed(op.Key)
	}
	if refused != nil && each.Credentials == "none" {
		seen.Control = s.send(op, op.Key, *refused, within)
	}
}

// probeInput finds a control that succeeds, then sends its probe. Without one, the first probe is
// still sent, since an invalid request that is accepted needs no control.
func (s *session) probeInput(op *operation, each step, seen *observation) {
	// A value that an earlier run used up must not pass for the probe's fault.
	s.leaveSeed(op.Key)
	sendAlone := func(label string, planned request) *Response {
		within := s.scopeFor(op)
		s.setStage(op, within)
		return s.send(op, label, planned, within)
	}
	chosen := each.Pairs[0]
	for _, pair := range each.Pairs {
		if control := sendAlone("the control of "+each.ID, pair.Control); control.reached() {
			seen.Control, chosen = control, pair
			break
		} else if seen.Control == nil {
			seen.Control = control
		}
	}
	seen.Probe = sendAlone(each.ID, chosen.Probe)
	if seen.Control.reached() && seen.Probe.Status/100 == 4 {
		seen.Recheck = sendAlone("the control of "+each.ID, chosen.Control)
	}
}

func (o *observation) all() []*Response {
	responses := append(slices.Clone(o.Responses), o.Control, o.Probe, o.Recheck)
	return slices.DeleteFunc(responses, func(each *Response) bool { return each == nil })
}

// stuck gives the answer that kept the step from the operation, if one did.
func (o *observation) stuck() *Response {
	if o.Recheck != nil && !o.Recheck.reached() {
		return o.Recheck
	}
	if all := o.all(); !slices.ContainsFunc(all, (*Response).reached) && (len(all) > 1 || !o.Probe.Refused()) {
		return all[0]
	}
	return nil
}
`,"runtime/structs.go":`//go:build go1.21

package contractgate

import (
	"go/ast"
	"go/token"
	"reflect"
	"slices"
	"strings"
)

// goStruct is a struct as encoding/json would write it.
type goStruct struct {
	name     string
	position token.Pos
	own      bool
	fields   []goField
	// opaque says that it marshals itself, or embeds what could not be read.
	opaque bool
}

type goField struct {
	key       string
	position  token.Pos
	omissible bool
	depth     int
}

// How deep embedding is followed, which also ends a struct that embeds a pointer to itself.
const mostEmbedding = 8

func (x *index) addStruct(in *parsedPackage, file *ast.File, declared *ast.StructType, name string, inMarshaler bool) {
	found := &goStruct{name: name, position: declared.Pos(), own: in.listed.isOwn(), opaque: inMarshaler || in.marshalers[name]}
	x.addFields(found, in, file, declared, 0, false)
	all := slices.Clone(found.fields)
	found.fields = slices.DeleteFunc(found.fields, func(each goField) bool {
		return slices.ContainsFunc(all, func(other goField) bool { return other.key == each.key && other.depth < each.depth })
	})
	if len(found.fields) > 0 {
		x.structs = append(x.structs, found)
	}
}

func (x *index) addFields(into *goStruct, in *parsedPackage, file *ast.File, declared *ast.StructType, depth int, omissible bool) {
	for _, field := range declared.Fields.List {
		tag := reflect.StructTag(stringLiteral(field.Tag)).Get("json")
		key, options, _ := strings.Cut(tag, ",")
		if tag == "-" {
			continue
		}
		if len(field.Names) == 0 && key == "" {
			_, isPointer := field.Type.(*ast.StarExpr)
			x.embed(into, in, file, field.Type, depth+1, omissible || isPointer)
			continue
		}
		add := func(key string, position token.Pos) {
			into.fields = append(into.fields, goField{key, position, omissible || strings.Contains(options, "omit"), depth})
		}
		if len(field.Names) == 0 {
			add(key, field.Pos())
		}
		for _, name := range field.Names {
			if name.IsExported() && key != "" {
				add(key, name.Pos())
			} else if name.IsExported() {
				add(name.Name, name.Pos())
			}
		}
	}
}

func (x *index) embed(into *goStruct, in *parsedPackage, file *ast.File, embedded ast.Expr, depth int, omissible bool) {
	qualifier, name := typeName(embedded)
	if qualifier != "" {
		in = x.imported(file, qualifier)
	}
	if in == nil || in.types[name].spec == nil || depth > mostEmbedding {
		into.opaque = true
		return
	}
	declared := in.types[name]
	into.opaque = into.opaque || in.marshalers[name]
	if inner, ok := declared.spec.Type.(*ast.StructType); ok {
		x.addFields(into, in, declared.file, inner, depth, omissible)
	} else {
		x.embed(into, in, declared.file, declared.spec.Type, depth+1, omissible)
	}
}

func (x *index) imported(file *ast.File, qualifier string) *parsedPackage {
	for _, each := range file.Imports {
		listed := packages().byPath[stringLiteral(each.Path)]
		if listed != nil && (each.Name == nil && listed.Name == qualifier || each.Name != nil && each.Name.Name == qualifier) {
			return x.parse(listed.ImportPath)
		}
	}
	return nil
}

func (s *goStruct) field(key string) *goField {
	if i := slices.IndexFunc(s.fields, func(each goField) bool { return each.key == key }); i >= 0 {
		return &s.fields[i]
	}
	return nil
}

// fits reports whether the struct could have written exactly these keys, in this order.
func (s *goStruct) fits(keys []string) bool {
	if s.opaque {
		known := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return s.field(key) == nil })
		return 2*len(known) >= len(keys)
	}
	for _, each := range s.fields {
		if len(keys) > 0 && keys[0] == each.key {
			keys = keys[1:]
		} else if !each.omissible {
			return false
		}
	}
	return len(keys) == 0
}
`,"runtime/survey.go":`//go:build go1.21

package contractgate

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
)

// survey holds what the plan's steps saw. It is taken once, by the first test, and all tests share it.
var survey struct {
	once    sync.Once
	journal *journal
	fatal   *failure
}

func takeSurvey(t *testing.T) {
	p, j := loadPlan(), openJournal()
	survey.journal = j
	pending := slices.DeleteFunc(slices.Clone(p.Steps), func(each step) bool {
		seen := j.observations[each.ID]
		return seen != nil && !seen.Provisional
	})
	// A service that no longer starts costs only the steps that were left.
	if len(pending) > 0 && (j.starts == 0 || j.failedStarts == 0) {
		if s := begin(t, p, j); s != nil {
			s.run(pending)
		}
	}
	if survey.fatal == nil {
		reportReach(p, j)
	}
}

func begin(t *testing.T, p *plan, j *journal) (s *session) {
	firstStart := j.starts == 0
	stop := func(reason string, err error) *session {
		if firstStart {
			survey.fatal = &failure{reason, err.Error()}
		}
		return nil
	}
	// A deferred call, because a handler function may end the test with t.Fatal.
	defer func() {
		if survey.fatal != nil {
			report(record{Fatal: survey.fatal})
		}
	}()
	for _, name := range p.Variables {
		if _, ok := os.LookupEnv(name); !ok {
			return stop("start_failed", fmt.Errorf("these tests need the environment variable %s", name))
		}
	}
	j.note(entry{Starting: true})
	stop("start_failed", fmt.Errorf("the handler function ended the test"))
	started, err := startService(t, p)
	if survey.fatal = nil; err != nil {
		return stop("start_failed", err)
	}
	j.note(entry{Started: true})
	report(record{Started: true})

	s = newSession(p, j, started)
	s.useGivenCredentials()
	s.findBasePath()
	s.restartIf(s.wedged)
	if err = s.logIn(); err == nil {
		err = s.setUp(!j.prepared)
	}
	s.restartIf(s.wedged)
	if err != nil && !j.prepared {
		survey.fatal = &failure{"not_reached", err.Error()}
		return nil
	}
	return s
}

// The gate starts this process again for as long as a test has no outcome.
func (s *session) restartIf(needed bool) {
	if needed && supervised() {
		os.Exit(0)
	}
}

func (s *session) run(steps []step) {
	var running sync.WaitGroup
	retries := newRetries()
	s.mayOverlap = true
	for i, each := range steps {
		if i > 0 && each.Phase != steps[i-1].Phase {
			running.Wait()
		}
		s.turn.Lock()
		running.Add(1)
		go func(position int, each step) {
			defer running.Done()
			defer s.turn.Unlock()
			if seen := s.perform(each); !s.wedged {
				for _, changed := range retries.note(position, seen) {
					s.journal.keep(entry{Observation: changed})
				}
				report(record{Step: each.ID})
			}
		}(i, each)
	}
	running.Wait()
	s.restartIf(s.wedged || retries.wanted)
}

// reach tells the gate whether an operation was reached, and if not, what was sent and what came back.
type reach struct {
	Key      string        \`json:"key"\`
	Reached  bool          \`json:"reached"\`
	Request  *shownRequest \`json:"request,omitempty"\`
	Status   int           \`json:"status,omitempty"\`
	Answer   string        \`json:"answer,omitempty"\`
	Guessed  []string      \`json:"guessed,omitempty"\`
	Unrouted bool          \`json:"unrouted,omitempty"\`
}

func reportReach(p *plan, j *journal) {
	best := map[string]*Response{}
	for _, each := range p.Steps {
		if seen := j.observations[each.ID]; seen != nil && p.Operations[each.Operation].Documented {
			for _, response := range seen.all() {
				if best[each.Operation] == nil || response.reached() && (response != seen.Probe || each.Credentials != "") {
					best[each.Operation] = response
				}
			}
		}
	}
	for key, response := range best {
		found := &reach{Key: key, Reached: response.reached()}
		if !found.Reached {
			found.Request, found.Status, found.Guessed, found.Unrouted = response.Request, response.Status, response.Guessed, response.Unrouted()
			if found.Answer = response.excerpt(); response.Failure != nil {
				found.Answer = response.Failure.Message
			}
		}
		report(record{Operation: found})
	}
}
`,"runtime/trace.go":`//go:build go1.21

package contractgate

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"sync"
)

// traceHeader ties a request to its trace. It is removed before the service sees the request.
const traceHeader = "X-Contract-Gate-Trace"

var traces sync.Map

// trace is what can be seen of one request from inside the process.
type trace struct {
	mutex    sync.Mutex
	callers  []uintptr
	panicked string
}

type frame struct {
	File string \`json:"file"\`
	Line int    \`json:"line"\`
}

type tracingHandler struct{ next http.Handler }

func (h tracingHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current := &trace{}
	if known, ok := traces.Load(r.Header.Get(traceHeader)); ok {
		current = known.(*trace)
	}
	r.Header.Del(traceHeader)
	defer func() {
		if cause := recover(); cause != nil {
			current.mutex.Lock()
			defer current.mutex.Unlock()
			current.panicked = fmt.Sprint(cause)
			panic(http.ErrAbortHandler)
		}
	}()
	h.next.ServeHTTP(&tracingWriter{w, current}, r)
}

type tracingWriter struct {
	http.ResponseWriter
	trace *trace
}

func (w *tracingWriter) mark() {
	w.trace.mutex.Lock()
	defer w.trace.mutex.Unlock()
	if w.trace.callers == nil {
		callers := make([]uintptr, 48)
		w.trace.callers = callers[:runtime.Callers(2, callers)]
	}
}

func (w *tracingWriter) WriteHeader(status int) {
	w.mark()
	w.ResponseWriter.WriteHeader(status)
}

func (w *tracingWriter) Write(content []byte) (int, error) {
	w.mark()
	return w.ResponseWriter.Write(content)
}

func (w *tracingWriter) Flush() {
	w.mark()
	w.ResponseWriter.(http.Flusher).Flush()
}

func (w *tracingWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return w.ResponseWriter.(http.Hijacker).Hijack()
}

// CloseNotify is deprecated, but Gin's streams still assert it.
func (w *tracingWriter) CloseNotify() <-chan bool {
	return w.ResponseWriter.(http.CloseNotifier).CloseNotify()
}

func (w *tracingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

var (
	writerMethod   = regexp.MustCompile(\`\\.(Write|WriteHeader|WriteHeaderNow|WriteString|Flush|ReadFrom|mark)$\`)
	dispatch       = regexp.MustCompile(\`\\.(ServeHTTP|Next|ServeHTTP-fm)$\`)
	routerNotFound = regexp.MustCompile(\`^net/http\\.NotFound$|/gin\\.serveError$\`)
)

// authors gives the service's own lines that wrote the response, innermost first. It stops where
// the request was dispatched, so middleware that only passed the request on is not among them.
func (t *trace) authors() (own []frame, byRouter bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for frames, more := runtime.CallersFrames(t.callers), len(t.callers) > 0; more; {
		var each runtime.Frame
		each, more = frames.Next()
		byRouter = byRouter || routerNotFound.MatchString(each.Function)
		if file, ok := ownFile(each); ok && !writerMethod.MatchString(each.Function) {
			own = append(own, frame{file, each.Line})
		}
		if dispatch.MatchString(each.Function) {
			break
		}
	}
	return own, byRouter && len(own) == 0
}

func ownFile(each runtime.Frame) (string, bool) {
	if strings.Contains(each.File, "/contractgate/") {
		return "", false
	}
	return packages().ownFile(each.File)
}
`,"runtime/trial.go":`//go:build go1.21

package contractgate

import (
	"net/http"
	"slices"
	"strings"
)

// Trial is a probe beside its control: a valid request from which it differs in one thing.
type Trial struct {
	Control, Probe *Response
	recheck        *Response
}

// Trial gives the probe and control of a step.
func (c *Check) Trial(step string) Trial {
	seen := c.observation(step)
	return Trial{seen.Control, seen.Probe, seen.Recheck}
}

// Accepted reports that the probe succeeded.
func (t Trial) Accepted() bool { return t.Probe.Succeeded() }

// Rejected reports a 4xx for the probe between two controls that succeeded. A conflict or a rate
// limit speaks of the service's state and not of the input.
func (t Trial) Rejected() bool {
	ofState := []int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}
	return t.Control.reached() && t.recheck.reached() && !slices.Contains(ofState, t.Probe.Status)
}

// RejectedAsInvalid is Rejected, less the statuses that refuse what a well-formed value asks for:
// a wrong password, an amount above the balance, a role that is not the caller's to give.
func (t Trial) RejectedAsInvalid() bool {
	ofMeaning := []int{http.StatusPaymentRequired, http.StatusNotFound, http.StatusGone, http.StatusPreconditionFailed, http.StatusLocked}
	return t.Rejected() && !t.Probe.Refused() && !slices.Contains(ofMeaning, t.Probe.Status)
}

// Obstacle gives the response that left the trial neither accepted nor rejected.
func (t Trial) Obstacle() *Response {
	switch {
	case t.Control != nil && !t.Control.reached():
		return t.Control
	case t.recheck != nil && !t.recheck.reached():
		return t.recheck
	}
	return t.Probe
}

// OnlyCredentialsPass reports that the probe was refused, and came to the handler with credentials.
func (t Trial) OnlyCredentialsPass() bool {
	return t.Probe.Refused() && t.Control.Routed() && t.Control.WithCredentials && !t.Control.Refused() &&
		t.Control.Status != http.StatusTooManyRequests && t.Control.Status < 500
}

// RefusalIsUndocumented reports a refusal that the spec does not cover, with no credentials to compare with.
func (t Trial) RefusalIsUndocumented() bool {
	return t.Probe.Refused() && !t.Probe.StatusIsCovered() && (t.Control == nil || !t.Control.WithCredentials)
}

// WithholdsItem reports a documented 403 for one item, as a public operation gives for a draft.
func (r *Response) WithholdsItem() bool {
	return r != nil && r.Status == http.StatusForbidden && r.operation().promiseNamed("403") != nil && strings.Contains(r.Operation, "{")
}

// StatusIsCovered reports whether the spec has the status exactly, by range or by default.
func (r *Response) StatusIsCovered() bool { return r.operation().covering(r.Status) != nil }

// RouteIsDocumented reports whether the spec has the operation.
func (r *Response) RouteIsDocumented() bool { return r.operation().Documented }

// AnyRouteAnswered reports that the service was found at all.
func (c *Check) AnyRouteAnswered() bool { return survey.journal.anyRouted }

// RouteIsAbsent is Unrouted, less the cases in which an unknown id explains the answer.
func (r *Response) RouteIsAbsent() bool {
	if !r.Unrouted() || len(r.Guessed) == 0 || r.Status != http.StatusNotFound {
		return r.Unrouted()
	}
	return r.ByRouter && !sourceIndex().constrainsRoutes
}
`,"runtime/types.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// allows reports whether the value has a documented type. A schema that names none allows all.
func (w *walker) allows(documented *schema, v *value) bool {
	switch {
	case documented.Unreadable != "", v.kind == "null" && documented.Nullable:
		return true
	case len(documented.Variants) > 0:
		return slices.ContainsFunc(documented.Variants, func(id int) bool { return w.allows(w.plan.Schemas[id], v) })
	}
	return len(documented.Types) == 0 || slices.Contains(documented.Types, v.kind) ||
		v.kind == "number" && slices.Contains(documented.Types, "integer") && isWhole(v.scalar)
}

func (w *walker) typesOf(documented *schema) (types []string) {
	if len(documented.Variants) == 0 {
		return documented.Types
	}
	for _, id := range documented.Variants {
		for _, each := range w.typesOf(w.plan.Schemas[id]) {
			if !slices.Contains(types, each) {
				types = append(types, each)
			}
		}
	}
	return types
}

func (w *walker) checkType(v *value, documented *schema, at position, into *findings) {
	found := finding{path: at.path, documented: true, held: w.allows(documented, v)}
	if found.held {
		into.add(found)
		return
	}
	types := w.typesOf(documented)
	if v.kind == "null" && w.plan.LenientNull && at.optional && !slices.Contains(types, "array") {
		found.why = &failure{"not_observed", subjectOf(at.path) + " was null, which Swagger 2.0 has no standard way to allow or forbid. Set a value for it to have its type judged."}
		into.add(found)
		return
	}
	found.field, found.breach = at.field, &located{Place: documented.Place, Breach: Breach{
		Reason:     "wrong_type",
		Subject:    showPath(at.path),
		Documented: subjectOf(at.path) + " as " + showTypes(types),
		Observed:   "the response has " + showKind(v, types),
	}}
	if at.property != nil {
		found.breach.Place = at.property.Place
	}
	if v.kind == "null" {
		found.breach.Reason = "null"
	}
	found.breach.Cause = showTypes(types) + found.breach.Observed
	if at.field != nil {
		found.breach.Cause += at.field.key
	}
	into.add(found)
}

func withArticle(kind string) string {
	switch kind {
	case "null":
		return kind
	case "object", "array", "integer":
		return "an " + kind
	}
	return "a " + kind
}

func showTypes(types []string) string {
	var shown []string
	for _, each := range types {
		shown = append(shown, withArticle(each))
	}
	return strings.Join(shown, " or ")
}

func showKind(v *value, documented []string) string {
	if v.kind == "number" && slices.Contains(documented, "integer") {
		return "a number with a fraction"
	}
	return withArticle(v.kind)
}
`,"runtime/use_handler.go":`//go:build go1.21

package contractgate

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"testing"
)

// UseHandler makes the tests reach a handler, or the one that a function builds or registers.
func UseHandler(named func() any) {
	useService(func(t *testing.T, s *service) error {
		server, err := serverFrom(t, named())
		if err == nil {
			s.serve(server)
		}
		return err
	})
}

func serverFrom(t *testing.T, named any) (server *http.Server, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("building the handler panicked: %v", cause)
		}
	}()
	value := reflect.ValueOf(named)
	if named == nil || (value.Kind() == reflect.Pointer || value.Kind() == reflect.Func) && value.IsNil() {
		return nil, errors.New("the handler is nil")
	}
	switch known := named.(type) {
	case *http.Server:
		return known, nil
	case http.Handler:
		return &http.Server{Handler: known}, nil
	case func(http.ResponseWriter, *http.Request):
		return &http.Server{Handler: http.HandlerFunc(known)}, nil
	}
	if value.Kind() != reflect.Func {
		return nil, fmt.Errorf("the handler is a %T, which is no http.Handler", named)
	}
	built, err := construct(t, value)
	if err != nil {
		return nil, err
	}
	return serverFrom(t, built)
}

func construct(t *testing.T, function reflect.Value) (built any, err error) {
	signature := function.Type()
	count := signature.NumIn()
	if signature.IsVariadic() {
		count--
	}
	var arguments []reflect.Value
	for i := 0; i < count; i++ {
		var argument any
		switch signature.In(i).String() {
		case "context.Context":
			argument = context.Background()
		case "*testing.T", "testing.TB":
			argument = t
		case "*http.ServeMux":
			built = http.NewServeMux()
			argument = built
		default:
			return nil, fmt.Errorf("the handler function takes the type %s, which the gate cannot supply", signature.In(i))
		}
		arguments = append(arguments, reflect.ValueOf(argument))
	}
	for i, result := range function.Call(arguments) {
		if signature.Out(i).String() != "error" {
			if i == 0 {
				built = result.Interface()
			}
		} else if !result.IsNil() {
			return nil, fmt.Errorf("the handler function failed: %w", result.Interface().(error))
		}
	}
	return built, nil
}
`,"runtime/use_main.go":`//go:build go1.21

package contractgate

import (
	"net"
	"net/http"
	"os"
	"testing"
	_ "unsafe" // for go:linkname
)

// net/http calls this at the top of Server.Serve. It is unexported, so it stays in this one file,
// which is left out when a handler is named. From Go 1.23 it needs -ldflags=-checklinkname=0.
//
//go:linkname serveHook net/http.testHookServerServe
var serveHook func(*http.Server, net.Listener)

// UseMain makes the tests run the program's own main() and reach every server that it starts.
func UseMain(main func()) {
	useService(func(_ *testing.T, s *service) error {
		serveHook = func(server *http.Server, _ net.Listener) {
			if _, ours := server.Handler.(tracingHandler); !ours {
				s.serve(server)
			}
		}
		ended := make(chan struct{})
		go func() {
			main()
			close(ended)
		}()
		if err := s.awaitFirstServer(ended, loadPlan().Limits.StartSeconds); err != nil {
			return err
		}
		if supervised() {
			go func() {
				<-ended
				os.Exit(0) // as the real program would
			}()
		}
		return nil
	})
}
`,"runtime/walk.go":`//go:build go1.21

package contractgate

import (
	"regexp"
	"slices"
	"sync"
)

// walker follows a body through its schema, so a recursive schema ends where the data does.
type walker struct {
	plan     *plan
	aspect   aspect
	branches map[branchVisit]*findings
}

type branchVisit struct {
	value  *value
	schema int
}

// position is where a value stands: its path, and the property that documents it, if one does.
type position struct {
	path     []string
	property *property
	field    *structQuery
	optional bool
}

func (r *Response) findingsOf(which aspect, schemaID int) *findings {
	if r.findings[which] == nil {
		if r.findings == nil {
			r.findings = map[aspect]*findings{}
		}
		r.findings[which] = newFindings()
		w := walker{loadPlan(), which, map[branchVisit]*findings{}}
		w.visit(r.json(), schemaID, position{}, r.findings[which])
	}
	return r.findings[which]
}

func (w *walker) visit(v *value, schemaID int, at position, into *findings) {
	documented := w.plan.Schemas[schemaID]
	if documented.Unreadable != "" {
		into.add(finding{path: at.path, documented: true, why: &failure{"not_in_spec", documented.Unreadable}})
		return
	}
	if w.aspect == typing {
		w.checkType(v, documented, at, into)
	}
	if v.kind == "object" {
		into.objects[schemaID] = true
	}
	switch {
	case !w.allows(documented, v):
	case len(documented.Variants) > 0:
		w.visitUnion(v, documented, at, into)
	case v.kind == "object":
		w.visitObject(v, documented, at.path, into)
	case v.kind == "array":
		w.visitItems(v, documented, at, into)
	}
	if documented.Items != nil && len(v.items) == 0 && (len(at.path) == 0 || len(w.plan.Schemas[*documented.Items].Properties) > 0) {
		into.empty[*documented.Items] = slices.Clone(at.path)
	}
}

func (w *walker) visitItems(v *value, documented *schema, at position, into *findings) {
	inside := position{path: with(at.path, itemsKey), field: at.field}
	for i, item := range v.items {
		if i < len(documented.Tuple) {
			w.visit(item, documented.Tuple[i], inside, into)
		} else if documented.Items != nil {
			into.entered[*documented.Items] = true
			w.visit(item, *documented.Items, inside, into)
		}
	}
}

func (w *walker) visitUnion(v *value, documented *schema, at position, into *findings) {
	if tag := v.fields[documented.Discriminator]; tag.isScalar() {
		if picked, ok := documented.Mapping[tag.scalar]; ok {
			w.visit(v, picked, at, into)
			return
		}
	}
	var branches []*findings
	for _, id := range documented.Variants {
		if !w.allows(w.plan.Schemas[id], v) {
			continue
		}
		key := branchVisit{v, id}
		if w.branches[key] == nil {
			w.branches[key] = newFindings()
			w.visit(v, id, at, w.branches[key])
		}
		branches = append(branches, w.branches[key])
	}
	into.addAgreed(branches)
}

func (w *walker) visitObject(v *value, documented *schema, path []string, into *findings) {
	if w.aspect == presence {
		w.checkPresence(v, documented, path, into)
	}
	for _, key := range v.keys {
		field := &structQuery{object: v, key: key, schemaName: documented.Name}
		if known := documented.property(key); known != nil {
			w.visit(v.fields[key], known.Schema, position{with(path, key), known, field, !known.Required}, into)
		} else if documented.Values != nil && !documented.matchesPattern(key) {
			w.visit(v.fields[key], *documented.Values, position{path: with(path, mapKey+key), optional: true}, into)
		}
	}
}

func (s *schema) property(name string) *property {
	for i := range s.Properties {
		if s.Properties[i].Name == name {
			return &s.Properties[i]
		}
	}
	return nil
}

var patterns sync.Map

// A pattern that Go cannot compile might match, so it is taken to.
func (s *schema) matchesPattern(key string) bool {
	return slices.ContainsFunc(s.Patterns, func(source string) bool {
		compiled, known := patterns.Load(source)
		if !known {
			compiled, _ = regexp.Compile(source)
			patterns.Store(source, compiled)
		}
		pattern := compiled.(*regexp.Regexp)
		return pattern == nil || pattern.MatchString(key)
	})
}
`,"runtime/wire.go":`//go:build go1.21

package contractgate

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// How long a body that no assertion needs may keep the run waiting.
const streamWait = 300 * time.Millisecond

var (
	transport = &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: mostOverlap}
	traceIDs  atomic.Int64
)

// roundTrip follows no redirect but one that only adds or drops a trailing slash.
func roundTrip(p *plan, server string, out *outgoing, wantsBody bool) *Response {
	response := roundTripOnce(p, server, out, wantsBody)
	if response.Status/100 != 3 {
		return response
	}
	location, _, _ := strings.Cut(strings.TrimPrefix(response.Header.Get("Location"), server), "?")
	if location != out.path+"/" && location+"/" != out.path {
		return response
	}
	moved := *out
	moved.path = location
	return roundTripOnce(p, server, &moved, wantsBody)
}

func roundTripOnce(p *plan, server string, out *outgoing, wantsBody bool) *Response {
	ctx, cancel := context.WithTimeout(context.Background(), p.timeout())
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, out.method, server+out.target(), bytes.NewReader(out.body))
	if err != nil {
		return &Response{Failure: unsendable()}
	}
	for _, each := range out.allHeaders() {
		if strings.ContainsFunc(each.Name+each.Value, func(r rune) bool { return r < ' ' && r != '\\t' || r == 0x7f }) {
			return &Response{Failure: unsendable()}
		}
		request.Header.Set(each.Name, each.Value)
	}
	request.Host = request.Header.Get("Host")
	id, seen := strconv.FormatInt(traceIDs.Add(1), 10), &trace{}
	traces.Store(id, seen)
	defer traces.Delete(id)
	request.Header.Set(traceHeader, id)

	answer, err := transport.RoundTrip(request)
	if err != nil {
		return &Response{Failure: interruption(ctx, p, seen, "The service gave no answer")}
	}
	defer answer.Body.Close()
	response := &Response{Status: answer.StatusCode, Header: answer.Header}
	if slices.Contains(answer.TransferEncoding, "chunked") {
		response.Header.Set("Transfer-Encoding", "chunked")
	}
	if !wantsBody && !isJSONType(response.mediaType()) || response.mediaType() == "text/event-stream" {
		defer time.AfterFunc(streamWait, func() { answer.Body.Close(); cancel() }).Stop()
	}
	switch response.Body, err = readBody(answer, p.Limits.ResponseBytes); {
	case len(response.Body) > p.Limits.ResponseBytes:
		response.Body = nil
		response.Unread = &failure{"not_observed", fmt.Sprintf("The body is over the limit of %d MiB. Ask for less of it with values.", p.Limits.ResponseBytes>>20)}
	case err != nil:
		response.Body, response.Unread = nil, interruption(ctx, p, seen, "The body did not end")
	}
	response.Authors, response.ByRouter = seen.authors()
	return response
}

func readBody(answer *http.Response, most int) ([]byte, error) {
	var content io.Reader = answer.Body
	if answer.Header.Get("Content-Encoding") == "gzip" && answer.ContentLength != 0 {
		unzipped, err := gzip.NewReader(content)
		if err != nil {
			return nil, err
		}
		content = unzipped
	}
	return io.ReadAll(io.LimitReader(content, int64(most)+1))
}

func unsendable() *failure {
	return &failure{"not_reached", "The request cannot be written as HTTP. Check its path and headers in the spec and the config file."}
}

func interruption(ctx context.Context, p *plan, seen *trace, what string) *failure {
	seen.mutex.Lock()
	defer seen.mutex.Unlock()
	switch {
	case seen.panicked != "":
		return &failure{"crashed", "The handler panicked: " + shortenAtWord(seen.panicked, 200) + ". Fix it, or skip the operation."}
	case ctx.Err() != nil:
		return timedOut(p, what)
	}
	return &failure{"crashed", what + ": the connection was closed. Fix the handler, or skip the operation."}
}

func timedOut(p *plan, what string) *failure {
	return &failure{"timed_out", fmt.Sprintf("%s within %v. Raise timeout, or skip the operation.", what, p.timeout())}
}
`,"runtime/witness.go":`//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// testimony is what the Go source says of a field that a response lacks.
type testimony int

const (
	undecided testimony = iota
	hasField
	lacksField
)

func (x *index) structsFitting(keys []string) []*goStruct {
	signature := strings.Join(keys, "\\x00")
	if _, known := x.fitting[signature]; !known {
		x.fitting[signature] = slices.DeleteFunc(slices.Clone(x.structs), func(each *goStruct) bool { return !each.fits(keys) })
	}
	return x.fitting[signature]
}

func (x *index) testimony(keys []string, absent string) testimony {
	if len(keys) == 0 {
		return undecided
	}
	if own := x.testimonySoFar(keys, absent); own == hasField {
		return own
	}
	x.readDependencies()
	return x.testimonySoFar(keys, absent)
}

func (x *index) testimonySoFar(keys []string, absent string) testimony {
	witnessed, obscured := false, false
	for _, each := range x.structsFitting(keys) {
		has := each.field(absent) != nil
		switch {
		case has && !each.opaque:
			return hasField
		case each.opaque:
			obscured = obscured || each.own || has
		case each.own:
			witnessed = true
		}
	}
	if !witnessed || obscured || x.mayBeHandWritten(keys) {
		return undecided
	}
	return lacksField
}

// mayBeHandWritten reports that a map or a string in the module could have given the same keys.
// encoding/json sorts the keys of a map, so keys in any other order come from none.
func (x *index) mayBeHandWritten(keys []string) bool {
	allIn := func(known map[string]bool) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !known[key] })
	}
	return allIn(x.textKeys) || slices.IsSorted(keys) && allIn(x.mapKeys)
}
`,"runtime/words.go":`//go:build go1.21

package contractgate

import (
	"strings"
	"unicode"
)

// words splits camelCase, snake_case and kebab-case alike, into lower case.
func words(name string) (found []string) {
	for _, run := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		letters, start := []rune(run), 0
		for i := 1; i < len(letters); i++ {
			endsAcronym := i+1 < len(letters) && unicode.IsLower(letters[i+1]) && string(letters[i+1:]) != "s"
			if unicode.IsUpper(letters[i]) && (!unicode.IsUpper(letters[i-1]) || endsAcronym) {
				found, start = append(found, strings.ToLower(string(letters[start:i]))), i
			}
		}
		found = append(found, strings.ToLower(string(letters[start:])))
	}
	return found
}

// plain drops case and separators.
func plain(name string) string { return strings.Join(words(name), "") }

func shorten(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return strings.ToValidUTF8(value[:most], "") + "\u2026"
}

// shortenAtWord is for text that may hold a secret, half of which the gate could no longer recognise.
func shortenAtWord(value string, most int) string {
	if len(value) <= most {
		return value
	}
	return value[:1+strings.LastIndexAny(value[:most], " \\t\\n\\"")] + "\u2026"
}

func quoted(name string) string { return \`"\` + shorten(name, 200) + \`"\` }

func quotedList(names []string) string {
	const most = 8
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, quoted(name))
	}
	if len(names) > most {
		shown = append(shown, "\u2026")
	}
	return strings.Join(shown, ", ")
}
`,"service.hbs":`// Generated by Contract Gate. It tells the contract tests how to get the service's real handler.

package {{packageName}}

import {{go runtimePath}}

func init() {
{{#if handler}}
	contractgate.UseHandler(func() interface{} { return {{handler}} })
{{else}}
	contractgate.UseMain(main)
{{/if}}
}
`,"test.hbs":`// {{comment operation}}: {{kind}}
func {{name}}(t *testing.T) {
	check := contractgate.Begin(t)
{{body}}
}
`,"tests.hbs":`// Generated by Contract Gate. Each test asserts what the spec documents: it fails on drift, passes
// when the promise holds, and is skipped when the promise cannot be reached.

package {{packageName}}_test

import (
	"testing"

	{{go runtimePath}}
)
{{#each tests}}

{{this}}
{{/each}}
`}});var Pa=P((fte,Kw)=>{"use strict";h();var Vw="[^\\\\/]",pM="(?=.)",Zw="[^/]",qd="(?:\\/|$)",Gw="(?:^|\\/)",Fd=`\\.{1,2}${qd}`,dM="(?!\\.)",hM=`(?!${Gw}${Fd})`,mM=`(?!\\.{0,1}${qd})`,gM=`(?!${Fd})`,yM="[^.\\/]",bM=`${Zw}*?`,vM="/",Ww={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:pM,QMARK:Zw,END_ANCHOR:qd,DOTS_SLASH:Fd,NO_DOT:dM,NO_DOTS:hM,NO_DOT_SLASH:mM,NO_DOTS_SLASH:gM,QMARK_NO_DOT:yM,STAR:bM,START_ANCHOR:Gw,SEP:vM},wM={...Ww,SLASH_LITERAL:"[\\\\/]",QMARK:Vw,STAR:`${Vw}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},_M={__proto__:null,alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};Kw.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:_M,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?wM:Ww}}});var Ea=P(zt=>{"use strict";h();var{REGEX_BACKSLASH:SM,REGEX_REMOVE_BACKSLASH:xM,REGEX_SPECIAL_CHARS:$M,REGEX_SPECIAL_CHARS_GLOBAL:kM}=Pa();zt.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);zt.hasRegexChars=e=>$M.test(e);zt.isRegexChar=e=>e.length===1&&zt.hasRegexChars(e);zt.escapeRegex=e=>e.replace(kM,"\\$1");zt.toPosixSlashes=e=>e.replace(SM,"/");zt.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};zt.removeBackslashes=e=>e.replace(xM,t=>t==="\\"?"":t);zt.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?zt.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};zt.removePrefix=(e,t={})=>{let n=e;return n.startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};zt.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",i=n.contains?"":"$",s=`${r}(?:${e})${i}`;return t.negated===!0&&(s=`(?:^(?!${s}).*$)`),s};zt.basename=(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var r_=P((mte,n_)=>{"use strict";h();var Jw=Ea(),{CHAR_ASTERISK:zd,CHAR_AT:OM,CHAR_BACKWARD_SLASH:Hs,CHAR_COMMA:PM,CHAR_DOT:Bd,CHAR_EXCLAMATION_MARK:Ud,CHAR_FORWARD_SLASH:t_,CHAR_LEFT_CURLY_BRACE:Hd,CHAR_LEFT_PARENTHESES:Eu,CHAR_LEFT_SQUARE_BRACKET:EM,CHAR_PLUS:AM,CHAR_QUESTION_MARK:Yw,CHAR_RIGHT_CURLY_BRACE:IM,CHAR_RIGHT_PARENTHESES:Xw,CHAR_RIGHT_SQUARE_BRACKET:TM}=Pa(),Qw=e=>e===t_||e===Hs,e_=e=>{e.isPrefix!==!0&&(e.depth=e.isGlobstar?1/0:1)},RM=(e,t)=>{let n=t||{},r=e.length-1,i=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,s=[],o=[],a=[],c=e,u=-1,l=0,f=0,p=!1,d=!1,m=!1,g=!1,y=!1,w=!1,b=!1,_=!1,S=!1,x=!1,k=0,$,A,R={value:"",depth:0,isGlob:!1},O=()=>u>=r,j=()=>c.charCodeAt(u+1),X=()=>($=A,c.charCodeAt(++u));for(;u<r;){A=X();let Q;if(A===Hs){b=R.backslashes=!0,A=X(),A===Hd&&(w=!0);continue}if(w===!0||A===Hd){for(k++;O()!==!0&&(A=X());){if(A===Hs){b=R.backslashes=!0,X();continue}if(A===Hd){k++;continue}if(w!==!0&&A===Bd&&(A=X())===Bd){if(p=R.isBrace=!0,m=R.isGlob=!0,x=!0,i===!0)continue;break}if(w!==!0&&A===PM){if(p=R.isBrace=!0,m=R.isGlob=!0,x=!0,i===!0)continue;break}if(A===IM&&(k--,k===0)){w=!1,p=R.isBrace=!0,x=!0;break}}if(i===!0)continue;break}if(A===t_){if(s.push(u),o.push(R),R={value:"",depth:0,isGlob:!1},x===!0)continue;if($===Bd&&u===l+1){l+=2;continue}f=u+1;continue}if(n.noext!==!0&&(A===AM||A===OM||A===zd||A===Yw||A===Ud)===!0&&j()===Eu){if(m=R.isGlob=!0,g=R.isExtglob=!0,x=!0,A===Ud&&u===l&&(S=!0),i===!0){let nt=0;for(;O()!==!0&&(A=X());){if(A===Hs){b=R.backslashes=!0,X();continue}if(A===Eu){nt++;continue}if(A===Xw&&--nt===0){x=!0;break}}continue}break}if(A===zd){if($===zd&&(y=R.isGlobstar=!0),m=R.isGlob=!0,x=!0,i===!0)continue;break}if(A===Yw){if(m=R.isGlob=!0,x=!0,i===!0)continue;break}if(A===EM){for(;O()!==!0&&(Q=X());){if(Q===Hs){b=R.backslashes=!0,X();continue}if(Q===TM){d=R.isBracket=!0,m=R.isGlob=!0,x=!0;break}}if(i===!0)continue;break}if(n.nonegate!==!0&&A===Ud&&u===l){_=R.negated=!0,l++;continue}if(n.noparen!==!0&&A===Eu){if(m=R.isGlob=!0,i===!0){let lt=1;for(;O()!==!0&&(A=X());){if(A===Hs){b=R.backslashes=!0,X();continue}if(A===Eu){lt++;continue}if(A===Xw&&--lt===0){x=!0;break}}continue}break}if(m===!0){if(x=!0,i===!0)continue;break}}n.noext===!0&&(g=!1,m=!1);let se=c,E="",I="";l>0&&(E=c.slice(0,l),c=c.slice(l),f-=l),se&&m===!0&&f>0?(se=c.slice(0,f),I=c.slice(f)):m===!0?(se="",I=c):se=c,se&&se!==""&&se!=="/"&&se!==c&&Qw(se.charCodeAt(se.length-1))&&(se=se.slice(0,-1)),n.unescape===!0&&(I&&(I=Jw.removeBackslashes(I)),se&&b===!0&&(se=Jw.removeBackslashes(se)));let de={prefix:E,input:e,start:l,base:se,glob:I,isBrace:p,isBracket:d,isGlob:m,isExtglob:g,isGlobstar:y,negated:_,negatedExtglob:S};if(n.tokens===!0&&(de.maxDepth=0,Qw(A)||o.push(R),de.tokens=o),n.parts===!0||n.tokens===!0){let Q;for(let Ue=0;Ue<s.length;Ue++){let Xn=Q!==void 0?Q+1:l,Oa=s[Ue],qi=e.slice(Xn,Oa);n.tokens&&(Ue===0&&l!==0?(o[Ue].isPrefix=!0,o[Ue].value=E):o[Ue].value=qi,e_(o[Ue]),de.maxDepth+=o[Ue].depth),Oa>=l&&(a.push(qi),Q=Oa)}let lt=Q!==void 0?Q+1:l,nt=e.slice(lt);a.push(nt),n.tokens&&Q&&Q+1<e.length&&(o[o.length-1].value=nt,e_(o[o.length-1]),de.maxDepth+=o[o.length-1].depth),de.slashes=s,de.parts=a}return de};n_.exports=RM});var a_=P((yte,o_)=>{"use strict";h();var Aa=Pa(),rn=Ea(),{MAX_LENGTH:Au,POSIX_REGEX_SOURCE:NM,REGEX_NON_SPECIAL_CHARS:CM,REGEX_SPECIAL_CHARS_BACKREF:LM,REPLACEMENTS:i_}=Aa,jM=(e,t)=>{if(typeof t.expandRange=="function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(i=>rn.escapeRegex(i)).join("..")}return n},Vs=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}" to match literal characters`,s_=e=>{let t=[],n=0,r=0,i=0,s="",o=!1;for(let a of e){if(o===!0){s+=a,o=!1;continue}if(a==="\\"){s+=a,o=!0;continue}if(a==='"'){i=i===1?0:1,s+=a;continue}if(i===0){if(a==="[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")r++;else if(a===")"&&r>0)r--;else if(a==="|"&&r===0){t.push(s),s="";continue}}}s+=a}return t.push(s),t},MM=e=>{let t=!1;for(let n of e){if(t===!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Zd=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(MM(t))return t.replace(/\\(.)/g,"$1")},DM=e=>{let t=e.map(Zd).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let i=t[n],s=t[r],o=i[0];if(!(!o||i!==o.repeat(i.length)||s!==o.repeat(s.length))&&(i===s||i.startsWith(s)||s.startsWith(i)))return!0}return!1},Vd=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,i=0,s=!1;for(let o=1;o<e.length;o++){let a=e[o];if(s===!0){s=!1;continue}if(a==="\\"){s=!0;continue}if(a==='"'){i=i===1?0:1;continue}if(i!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){r++;continue}if(a===")"&&(r--,r===0))return t===!0&&o!==e.length-1?void 0:{type:e[0],body:e.slice(2,o),end:o}}}}},qM=e=>`${e.length===1?rn.escapeRegex(e[0]):`[${e.map(n=>rn.escapeRegex(n)).join("")}]`}*`,FM=e=>{let t=0,n=[];for(;t<e.length;){let r=Vd(e.slice(t),!1);if(!r||r.type!=="*")return;let i=s_(r.body).map(o=>o.trim());if(i.length!==1)return;let s=Zd(i[0]);if(!s||s.length!==1)return;n.push(s),t+=r.end+1}if(!(n.length<1))return n},zM=e=>{let t=0,n=e.trim(),r=Vd(n);for(;r;)t++,n=r.body.trim(),r=Vd(n);return t},BM=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:Aa.DEFAULT_MAX_EXTGLOB_RECURSION,r=s_(e).map(a=>a.trim());if(r.length>1&&(r.some(a=>a==="")||r.some(a=>/^[*?]+$/.test(a))||DM(r)))return{risky:!0};let i=[],s=!1,o=!0;for(let a of r){let c=FM(a);if(c){s=!0,i.push(...c);continue}let u=Zd(a);if(u&&u.length===1){i.push(u);continue}if(o=!1,zM(a)>n)return{risky:!0}}return s?o?{risky:!0,safeOutput:qM([...new Set(i)])}:{risky:!0}:{risky:!1}},Gd=(e,t)=>{if(typeof e!="string")throw new TypeError("Expected a string");e=i_[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(Au,n.maxLength):Au,i=e.length;if(i>r)throw new SyntaxError(`Input length: ${i}, exceeds maximum allowed length: ${r}`);let s={type:"bos",value:"",output:n.prepend||""},o=[s],a=n.capture?"":"?:",c=Aa.globChars(n.windows),u=Aa.extglobChars(c),{DOT_LITERAL:l,PLUS_LITERAL:f,SLASH_LITERAL:p,ONE_CHAR:d,DOTS_SLASH:m,NO_DOT:g,NO_DOT_SLASH:y,NO_DOTS_SLASH:w,QMARK:b,QMARK_NO_DOT:_,STAR:S,START_ANCHOR:x}=c,k=C=>`(${a}(?:(?!${x}${C.dot?m:l}).)*?)`,$=n.dot?"":g,A=n.dot?b:_,R=n.bash===!0?k(n):S;n.capture&&(R=`(${R})`),typeof n.noext=="boolean"&&(n.noextglob=n.noext);let O={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:o};e=rn.removePrefix(e,O),i=e.length;let j=[],X=[],se=[],E=s,I,de=()=>O.index===i-1,Q=O.peek=(C=1)=>e[O.index+C],lt=O.advance=()=>e[++O.index]||"",nt=()=>e.slice(O.index+1),Ue=(C="",Ne=0)=>{O.consumed+=C,O.index+=Ne},Xn=C=>{O.output+=C.output!=null?C.output:C.value,Ue(C.value)},Oa=()=>{let C=1;for(;Q()==="!"&&(Q(2)!=="("||Q(3)==="?");)lt(),O.start++,C++;return C%2===0?!1:(O.negated=!0,O.start++,!0)},qi=C=>{O[C]++,se.push(C)},Xr=C=>{O[C]--,se.pop()},re=C=>{if(E.type==="globstar"){let Ne=O.braces>0&&(C.type==="comma"||C.type==="brace"),N=C.extglob===!0||j.length&&(C.type==="pipe"||C.type==="paren");C.type!=="slash"&&C.type!=="paren"&&!Ne&&!N&&(O.output=O.output.slice(0,-E.output.length),E.type="star",E.value="*",E.output=R,O.output+=E.output)}if(j.length&&C.type!=="paren"&&(j[j.length-1].inner+=C.value),(C.value||C.output)&&Xn(C),E&&E.type==="text"&&C.type==="text"){E.output=(E.output||E.value)+C.value,E.value+=C.value;return}C.prev=E,o.push(C),E=C},ku=(C,Ne)=>{let N={...u[Ne],conditions:1,inner:""};N.prev=E,N.parens=O.parens,N.output=O.output,N.startIndex=O.index,N.tokensIndex=o.length;let ie=(n.capture?"(":"")+N.open;qi("parens"),re({type:C,value:Ne,output:O.output?"":d}),re({type:"paren",extglob:!0,value:lt(),output:ie}),j.push(N)},ij=C=>{let Ne=e.slice(C.startIndex,O.index+1),N=e.slice(C.startIndex+2,O.index),ie=BM(N,n);if((C.type==="plus"||C.type==="star")&&ie.risky){let ke=ie.safeOutput?(C.output?"":d)+(n.capture?`(${ie.safeOutput})`:ie.safeOutput):void 0,Qn=o[C.tokensIndex];Qn.type="text",Qn.value=Ne,Qn.output=ke||rn.escapeRegex(Ne);for(let Fi=C.tokensIndex+1;Fi<o.length;Fi++)o[Fi].value="",o[Fi].output="",delete o[Fi].suffix;O.output=C.output+Qn.output,O.backtrack=!0,re({type:"paren",extglob:!0,value:I,output:""}),Xr("parens");return}let Pe=C.close+(n.capture?")":""),Je;if(C.type==="negate"){let ke=R;if(C.inner&&C.inner.length>1&&C.inner.includes("/")&&(ke=k(n)),(ke!==R||de()||/^\)+$/.test(nt()))&&(Pe=C.close=`)$))${ke}`),C.inner.includes("*")&&(Je=nt())&&/^\.[^\\/.]+$/.test(Je)){let Qn=Gd(Je,{...t,fastpaths:!1}).output;Pe=C.close=`)${Qn})${ke})`}C.prev.type==="bos"&&(O.negatedExtglob=!0)}re({type:"paren",extglob:!0,value:I,output:Pe}),Xr("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let C=!1,Ne=e.replace(LM,(N,ie,Pe,Je,ke,Qn)=>Je==="\\"?(C=!0,N):Je==="?"?ie?ie+Je+(ke?b.repeat(ke.length):""):Qn===0?A+(ke?b.repeat(ke.length):""):b.repeat(Pe.length):Je==="."?l.repeat(Pe.length):Je==="*"?ie?ie+Je+(ke?R:""):R:ie?N:`\\${N}`);return C===!0&&(n.unescape===!0?Ne=Ne.replace(/\\/g,""):Ne=Ne.replace(/\\+/g,N=>N.length%2===0?"\\\\":N?"\\":"")),Ne===e&&n.contains===!0?(O.output=e,O):(O.output=rn.wrapOutput(Ne,O,t),O)}for(;!de();){if(I=lt(),I==="\0")continue;if(I==="\\"){let N=Q();if(N==="/"&&n.bash!==!0||N==="."||N===";")continue;if(!N){I+="\\",re({type:"text",value:I});continue}let ie=/^\\+/.exec(nt()),Pe=0;if(ie&&ie[0].length>2&&(Pe=ie[0].length,O.index+=Pe,Pe%2!==0&&(I+="\\")),n.unescape===!0?I=lt():I+=lt(),O.brackets===0){re({type:"text",value:I});continue}}if(O.brackets>0&&(I!=="]"||E.value==="["||E.value==="[^")){if(n.posix!==!1&&I===":"){let N=E.value.slice(1);if(N.includes("[")&&(E.posix=!0,N.includes(":"))){let ie=E.value.lastIndexOf("["),Pe=E.value.slice(0,ie),Je=E.value.slice(ie+2),ke=NM[Je];if(ke){E.value=Pe+ke,O.backtrack=!0,lt(),!s.output&&o.indexOf(E)===1&&(s.output=d);continue}}}(I==="["&&Q()!==":"||I==="-"&&Q()==="]")&&(I=`\\${I}`),I==="]"&&(E.value==="["||E.value==="[^")&&(I=`\\${I}`),n.posix===!0&&I==="!"&&E.value==="["&&(I="^"),E.value+=I,Xn({value:I});continue}if(O.quotes===1&&I!=='"'){I=rn.escapeRegex(I),E.value+=I,Xn({value:I});continue}if(I==='"'){O.quotes=O.quotes===1?0:1,n.keepQuotes===!0&&re({type:"text",value:I});continue}if(I==="("){qi("parens"),re({type:"paren",value:I});continue}if(I===")"){if(O.parens===0&&n.strictBrackets===!0)throw new SyntaxError(Vs("opening","("));let N=j[j.length-1];if(N&&O.parens===N.parens+1){ij(j.pop());continue}re({type:"paren",value:I,output:O.parens?")":"\\)"}),Xr("parens");continue}if(I==="["){if(n.nobracket===!0||!nt().includes("]")){if(n.nobracket!==!0&&n.strictBrackets===!0)throw new SyntaxError(Vs("closing","]"));I=`\\${I}`}else qi("brackets");re({type:"bracket",value:I});continue}if(I==="]"){if(n.nobracket===!0||E&&E.type==="bracket"&&E.value.length===1){re({type:"text",value:I,output:`\\${I}`});continue}if(O.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Vs("opening","["));re({type:"text",value:I,output:`\\${I}`});continue}Xr("brackets");let N=E.value.slice(1);if(E.posix!==!0&&N[0]==="^"&&!N.includes("/")&&(I=`/${I}`),E.value+=I,Xn({value:I}),n.literalBrackets===!1||rn.hasRegexChars(N))continue;let ie=rn.escapeRegex(E.value);if(O.output=O.output.slice(0,-E.value.length),n.literalBrackets===!0){O.output+=ie,E.value=ie;continue}E.value=`(${a}${ie}|${E.value})`,O.output+=E.value;continue}if(I==="{"&&n.nobrace!==!0){qi("braces");let N={type:"brace",value:I,output:"(",outputIndex:O.output.length,tokensIndex:O.tokens.length};X.push(N),re(N);continue}if(I==="}"){let N=X[X.length-1];if(n.nobrace===!0||!N){re({type:"text",value:I,output:I});continue}let ie=")";if(N.dots===!0){let Pe=o.slice(),Je=[];for(let ke=Pe.length-1;ke>=0&&(o.pop(),Pe[ke].type!=="brace");ke--)Pe[ke].type!=="dots"&&Je.unshift(Pe[ke].value);ie=jM(Je,n),O.backtrack=!0}if(N.comma!==!0&&N.dots!==!0){let Pe=O.output.slice(0,N.outputIndex),Je=O.tokens.slice(N.tokensIndex);N.value=N.output="\\{",I=ie="\\}",O.output=Pe;for(let ke of Je)O.output+=ke.output||ke.value}re({type:"brace",value:I,output:ie}),Xr("braces"),X.pop();continue}if(I==="|"){j.length>0&&j[j.length-1].conditions++,re({type:"text",value:I});continue}if(I===","){let N=I,ie=X[X.length-1];ie&&se[se.length-1]==="braces"&&(ie.comma=!0,N="|"),re({type:"comma",value:I,output:N});continue}if(I==="/"){if(E.type==="dot"&&O.index===O.start+1){O.start=O.index+1,O.consumed="",O.output="",o.pop(),E=s;continue}re({type:"slash",value:I,output:p});continue}if(I==="."){if(O.braces>0&&E.type==="dot"){E.value==="."&&(E.output=l);let N=X[X.length-1];E.type="dots",E.output+=I,E.value+=I,N.dots=!0;continue}if(O.braces+O.parens===0&&E.type!=="bos"&&E.type!=="slash"){re({type:"text",value:I,output:l});continue}re({type:"dot",value:I,output:l});continue}if(I==="?"){if(!(E&&E.value==="(")&&n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){ku("qmark",I);continue}if(E&&E.type==="paren"){let ie=Q(),Pe=I;(E.value==="("&&!/[!=<:]/.test(ie)||ie==="<"&&!/<([!=]|\w+>)/.test(nt()))&&(Pe=`\\${I}`),re({type:"text",value:I,output:Pe});continue}if(n.dot!==!0&&(E.type==="slash"||E.type==="bos")){re({type:"qmark",value:I,output:_});continue}re({type:"qmark",value:I,output:b});continue}if(I==="!"){if(n.noextglob!==!0&&Q()==="("&&(Q(2)!=="?"||!/[!=<:]/.test(Q(3)))){ku("negate",I);continue}if(n.nonegate!==!0&&O.index===0){Oa();continue}}if(I==="+"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){ku("plus",I);continue}if(E&&E.value==="("||n.regex===!1){re({type:"plus",value:I,output:f});continue}if(E&&(E.type==="bracket"||E.type==="paren"||E.type==="brace")||O.parens>0){re({type:"plus",value:I});continue}re({type:"plus",value:f});continue}if(I==="@"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){re({type:"at",extglob:!0,value:I,output:""});continue}re({type:"text",value:I});continue}if(I!=="*"){(I==="$"||I==="^")&&(I=`\\${I}`);let N=CM.exec(nt());N&&(I+=N[0],O.index+=N[0].length),re({type:"text",value:I});continue}if(E&&(E.type==="globstar"||E.star===!0)){E.type="star",E.star=!0,E.value+=I,E.output=R,O.backtrack=!0,O.globstar=!0,Ue(I);continue}let C=nt();if(n.noextglob!==!0&&/^\([^?]/.test(C)){ku("star",I);continue}if(E.type==="star"){if(n.noglobstar===!0){Ue(I);continue}let N=E.prev,ie=N.prev,Pe=N.type==="slash"||N.type==="bos",Je=ie&&(ie.type==="star"||ie.type==="globstar");if(n.bash===!0&&(!Pe||C[0]&&C[0]!=="/")){re({type:"star",value:I,output:""});continue}let ke=O.braces>0&&(N.type==="comma"||N.type==="brace"),Qn=j.length&&(N.type==="pipe"||N.type==="paren");if(!Pe&&N.type!=="paren"&&!ke&&!Qn){re({type:"star",value:I,output:""});continue}for(;C.slice(0,3)==="/**";){let zs=e[O.index+4];if(zs&&zs!=="/")break;C=C.slice(3),Ue("/**",3)}let Fi=de()||O.parens>0&&C===")".repeat(O.parens)&&!j.some(zs=>zs.type==="negate");if(N.type==="bos"&&de()){E.type="globstar",E.value+=I,E.output=k(n),O.output=E.output,O.globstar=!0,Ue(I);continue}if(N.type==="slash"&&N.prev.type!=="bos"&&!Je&&Fi){O.output=O.output.slice(0,-(N.output+E.output).length),N.output=`(?:${N.output}`,E.type="globstar",E.output=k(n)+(n.strictSlashes?")":"|$)"),E.value+=I,O.globstar=!0,O.output+=N.output+E.output,Ue(I);continue}if(N.type==="slash"&&N.prev.type!=="bos"&&C[0]==="/"){let zs=C[1]!==void 0?"|$":"";O.output=O.output.slice(0,-(N.output+E.output).length),N.output=`(?:${N.output}`,E.type="globstar",E.output=`${k(n)}${p}|${p}${zs})`,E.value+=I,O.output+=N.output+E.output,O.globstar=!0,Ue(I+lt()),re({type:"slash",value:"/",output:""});continue}if(N.type==="bos"&&C[0]==="/"){E.type="globstar",E.value+=I,E.output=`(?:^|${p}|${k(n)}${p})`,O.output=E.output,O.globstar=!0,Ue(I+lt()),re({type:"slash",value:"/",output:""});continue}O.output=O.output.slice(0,-E.output.length),E.type="globstar",E.output=k(n),E.value+=I,O.output+=E.output,O.globstar=!0,Ue(I);continue}let Ne={type:"star",value:I,output:R};if(n.bash===!0){Ne.output=".*?",(E.type==="bos"||E.type==="slash")&&(Ne.output=$+Ne.output),re(Ne);continue}if(E&&(E.type==="bracket"||E.type==="paren")&&n.regex===!0){Ne.output=I,re(Ne);continue}(O.index===O.start||E.type==="slash"||E.type==="dot")&&(E.type==="dot"?(O.output+=y,E.output+=y):n.dot===!0?(O.output+=w,E.output+=w):(O.output+=$,E.output+=$),Q()!=="*"&&(O.output+=d,E.output+=d)),re(Ne)}for(;O.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vs("closing","]"));O.output=rn.escapeLast(O.output,"["),Xr("brackets")}for(;O.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vs("closing",")"));O.output=rn.escapeLast(O.output,"("),Xr("parens")}for(;O.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vs("closing","}"));O.output=rn.escapeLast(O.output,"{"),Xr("braces")}if(n.strictSlashes!==!0&&(E.type==="star"||E.type==="bracket")&&re({type:"maybe_slash",value:"",output:`${p}?`}),O.backtrack===!0){O.output="";for(let C of O.tokens)O.output+=C.output!=null?C.output:C.value,C.suffix&&(O.output+=C.suffix)}return O};Gd.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(Au,n.maxLength):Au,i=e.length;if(i>r)throw new SyntaxError(`Input length: ${i}, exceeds maximum allowed length: ${r}`);e=i_[e]||e;let{DOT_LITERAL:s,SLASH_LITERAL:o,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:u,NO_DOTS:l,NO_DOTS_SLASH:f,STAR:p,START_ANCHOR:d}=Aa.globChars(n.windows),m=n.dot?l:u,g=n.dot?f:u,y=n.capture?"":"?:",w={negated:!1,prefix:""},b=n.bash===!0?".*?":p;n.capture&&(b=`(${b})`);let _=$=>$.noglobstar===!0?b:`(${y}(?:(?!${d}${$.dot?c:s}).)*?)`,S=$=>{switch($){case"*":return`${m}${a}${b}`;case".*":return`${s}${a}${b}`;case"*.*":return`${m}${b}${s}${a}${b}`;case"*/*":return`${m}${b}${o}${a}${g}${b}`;case"**":return m+_(n);case"**/*":return`(?:${m}${_(n)}${o})?${g}${a}${b}`;case"**/*.*":return`(?:${m}${_(n)}${o})?${g}${b}${s}${a}${b}`;case"**/.*":return`(?:${m}${_(n)}${o})?${s}${a}${b}`;default:{let A=/^(.*?)\.(\w+)$/.exec($);if(!A)return;let R=S(A[1]);return R?R+s+A[2]:void 0}}},x=rn.removePrefix(e,w),k=S(x);return k&&n.strictSlashes!==!0&&(k+=`${o}?`),k};o_.exports=Gd});var l_=P((vte,u_)=>{"use strict";h();var UM=r_(),Wd=a_(),c_=Ea(),HM=Pa(),VM=e=>e&&typeof e=="object"&&!Array.isArray(e),He=(e,t,n=!1)=>{if(Array.isArray(e)){let l=e.map(p=>He(p,t,n));return p=>{for(let d of l){let m=d(p);if(m)return m}return!1}}let r=VM(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let i=t||{},s=i.windows,o=r?He.compileRe(e,t):He.makeRe(e,t,!1,!0),a=o.state;delete o.state;let c=()=>!1;if(i.ignore){let l={...t,ignore:null,onMatch:null,onResult:null};c=He(i.ignore,l,n)}let u=(l,f=!1)=>{let{isMatch:p,match:d,output:m}=He.test(l,o,t,{glob:e,posix:s}),g={glob:e,state:a,regex:o,posix:s,input:l,output:m,match:d,isMatch:p};return typeof i.onResult=="function"&&i.onResult(g),p===!1?(g.isMatch=!1,f?g:!1):c(l)?(typeof i.onIgnore=="function"&&i.onIgnore(g),g.isMatch=!1,f?g:!1):(typeof i.onMatch=="function"&&i.onMatch(g),f?g:!0)};return n&&(u.state=a),u};He.test=(e,t,n,{glob:r,posix:i}={})=>{if(typeof e!="string")throw new TypeError("Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let s=n||{},o=s.format||(i?c_.toPosixSlashes:null),a=e===r,c=a&&o?o(e):e;return a===!1&&(c=o?o(e):e,a=c===r),(a===!1||s.capture===!0)&&(s.matchBase===!0||s.basename===!0?a=He.matchBase(e,t,n,i):a=t.exec(c)),{isMatch:!!a,match:a,output:c}};He.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:He.makeRe(t,n)).test(c_.basename(e,{windows:r}));He.isMatch=(e,t,n)=>He(t,n)(e);He.parse=(e,t)=>Array.isArray(e)?e.map(n=>He.parse(n,t)):Wd(e,{...t,fastpaths:!1});He.scan=(e,t)=>UM(e,t);He.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.output;let i=t||{},s=i.contains?"":"^",o=i.contains?"":"$",a=`${s}(?:${e.output})${o}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let c=He.toRegex(a,t);return r===!0&&(c.state=e),c};He.makeRe=(e,t={},n=!1,r=!1)=>{if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let i={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(i.output=Wd.fastpaths(e,t)),i.output||(i=Wd(e,t)),He.compileRe(i,t,n,r)};He.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};He.constants=HM;u_.exports=He});var h_=P((_te,d_)=>{"use strict";h();var f_=l_(),ZM=Ea();function p_(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:ZM.isWindows()}),f_(e,t,n)}Object.assign(p_,f_);d_.exports=p_});function Xe(e,t){return{tagName:e,nodeKind:"scalar",implicit:t.implicit??!1,matchByTagPrefix:t.matchByTagPrefix??!1,implicitFirstChars:t.implicitFirstChars??null,resolve:t.resolve,checkPattern:t.checkPattern??(n=>t.resolve(n,!1,e)!==me),identify:t.identify,represent:t.represent??(n=>String(n)),representTagName:t.representTagName??(()=>e)}}function yh(e,t){let n=t.finalize===void 0;return{tagName:e,nodeKind:"sequence",implicit:!1,matchByTagPrefix:t.matchByTagPrefix??!1,create:t.create,addItem:t.addItem,finalize:t.finalize??(r=>r),carrierIsResult:n,identify:t.identify,represent:t.represent??(r=>r),representTagName:t.representTagName??(()=>e)}}function qu(e,t){let n=t.finalize===void 0;return{tagName:e,nodeKind:"mapping",implicit:!1,matchByTagPrefix:t.matchByTagPrefix??!1,create:t.create,addPair:t.addPair,has:t.has,keys:t.keys,get:t.get,finalize:t.finalize??(r=>r),carrierIsResult:n,identify:t.identify,represent:t.represent??(r=>r),representTagName:t.representTagName??(()=>e)}}function QD(e){let t=e,n=1;return(t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b")?n*parseInt(t.slice(2),2):t.startsWith("0o")?n*parseInt(t.slice(2),8):t.startsWith("0x")?n*parseInt(t.slice(2),16):n*parseInt(t,10)}function W_(e){return YD.test(e)}function e4(e,t){if(t){if(!XD.test(e))return me}else if(!W_(e))return me;let n=QD(e);return Number.isFinite(n)?n:me}function r4(e){let t=e,n=1;return(t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b")?n*parseInt(t.slice(2),2):t.startsWith("0o")?n*parseInt(t.slice(2),8):t.startsWith("0x")?n*parseInt(t.slice(2),16):n*parseInt(t,10)}function K_(e){return t4.test(e)}function i4(e,t){if(t){if(!n4.test(e))return me}else if(!K_(e))return me;let n=r4(e);return Number.isFinite(n)?n:me}function a4(e){let t=e.replace(/_/g,""),n=1;if((t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b"))return n*parseInt(t.slice(2),2);if(t.startsWith("0x"))return n*parseInt(t.slice(2),16);if(t.includes(":")){let r=0;for(let i of t.split(":"))r=r*60+Number(i);return n*r}return t!=="0"&&t[0]==="0"?n*parseInt(t,8):n*parseInt(t,10)}function J_(e){return o4.test(e)}function c4(e){if(!J_(e))return me;let t=a4(e);return Number.isFinite(t)?t:me}function Y_(e){return u4.test(e)}function f4(e){if(!Y_(e))return me;let t=e.toLowerCase(),n=t[0]==="-"?-1:1;if("+-".includes(t[0])&&(t=t.slice(1)),t===".inf")return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(t===".nan")return NaN;let r=n*parseFloat(t);return Number.isFinite(r)||l4.test(e)?r:me}function p4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function Q_(e){return d4.test(e)}function m4(e,t){if(t){if(!h4.test(e))return me;let r=e.toLowerCase(),i=r[0]==="-"?-1:1;if("+-".includes(r[0])&&(r=r.slice(1)),r===".inf")return i===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(r===".nan")return NaN;let s=i*parseFloat(r);return Number.isFinite(s)?s:me}if(!Q_(e))return me;let n=Number(e);return Number.isFinite(n)?n:me}function g4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function eS(e){return b4.test(e)}function w4(e){if(!eS(e))return me;let t=e.toLowerCase().replace(/_/g,""),n=t[0]==="-"?-1:1;if("+-".includes(t[0])&&(t=t.slice(1)),t===".inf")return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(t===".nan")return NaN;let r=0;if(t.includes(":")){for(let i of t.split(":"))r=r*60+Number(i);r*=n}else r=n*parseFloat(t);return Number.isFinite(r)||v4.test(e)?r:me}function _4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function x4(e){let t=e.replace(/\s/g,"");if(t.length%4!==0||!S4.test(t))return me;let n=atob(t),r=new Uint8Array(n.length);for(let i=0;i<n.length;i++)r[i]=n.charCodeAt(i);return r}function $4(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function T_(e,t,n,r=0,i=0,s=0,o=0){let a=new Date(Date.UTC(e,t,n,r,i,s,o));return a.setUTCFullYear(e,t,n),a}function k4(e){return tS.test(e)||nS.test(e)}function O4(e){let t=tS.exec(e);if(t===null&&(t=nS.exec(e)),t===null)return me;let n=+t[1],r=+t[2]-1,i=+t[3];if(!t[4]){let l=T_(n,r,i);return l.getUTCFullYear()!==n||l.getUTCMonth()!==r||l.getUTCDate()!==i?me:l}let s=+t[4],o=+t[5],a=+t[6],c=0;if(s>23||o>59||a>59)return me;if(t[7]){let l=t[7].slice(0,3);for(;l.length<3;)l+="0";c=+l}let u=T_(n,r,i,s,o,a,c);if(u.getUTCFullYear()!==n||u.getUTCMonth()!==r||u.getUTCDate()!==i)return me;if(t[9]){let l=+t[10],f=+(t[11]||0);if(l>23||f>59)return me;let p=(l*60+f)*6e4;u.setTime(u.getTime()-(t[9]==="-"?-p:p))}return u}function Fu(e){if(e===null||typeof e!="object"||Array.isArray(e))return!1;let t=Object.getPrototypeOf(e);return t===null||t===Object.prototype}function uh(e,t){let n={};for(let r of t)e[r]!==void 0&&(n[r]=e[r]);return n}function A4(){return{scalar:Object.create(null),sequence:Object.create(null),mapping:Object.create(null)}}function I4(){return{scalar:[],sequence:[],mapping:[]}}function T4(e){let t=[];for(let n of e){let r=t.length;for(let i=0;i<t.length;i++){let s=t[i];if(s.nodeKind===n.nodeKind&&s.tagName===n.tagName&&s.matchByTagPrefix===n.matchByTagPrefix){r=i;break}}t[r]=n}return t}function N_(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){if(n===C4||t.length===R_)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");let i=R_-t.length;if(r==null)r="";else if(typeof r=="object"){let o=Object.prototype.toString.call(r);o==="[object Object]"?r="[object Object]":o==="[object Uint8Array]"&&(r="[Binary]")}let s=String(r);if(s.length>i)return t+s.slice(0,i)+"...";t+=s}return t}if(typeof e=="object"&&e!==null){let t=Object.prototype.toString.call(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}return String(e)}function eh(e,t,n,r,i){let s="",o="",a=Math.floor(i/2)-1;return r-t>a&&(s=" ... ",t=r-a+s.length),n-r>a&&(o=" ...",n=r+a-o.length),{str:s+e.slice(t,n).replace(/\t/g,"\u2192")+o,pos:r-t+s.length}}function th(e,t){return" ".repeat(Math.max(t-e.length,0))+e}function j4(e,t){if(!e.buffer)return null;let n={...L4,...t},r=/\r?\n|\r|\0/g,i=[0],s=[],o,a=-1;for(;o=r.exec(e.buffer);)s.push(o.index),i.push(o.index+o[0].length),e.position<=o.index&&a<0&&(a=i.length-2);a<0&&(a=i.length-1);let c="",u=Math.min(e.line+n.linesAfter,s.length).toString().length,l=n.maxLength-(n.indent+u+3);for(let p=1;p<=n.linesBefore&&!(a-p<0);p++){let d=eh(e.buffer,i[a-p],s[a-p],e.position-(i[a]-i[a-p]),l);c=`${" ".repeat(n.indent)}${th((e.line-p+1).toString(),u)} | ${d.str}
${c}`}let f=eh(e.buffer,i[a],s[a],e.position,l);c+=`${" ".repeat(n.indent)}${th((e.line+1).toString(),u)} | ${f.str}
`,c+=`${"-".repeat(n.indent+u+3+f.pos)}^
`;for(let p=1;p<=n.linesAfter&&!(a+p>=s.length);p++){let d=eh(e.buffer,i[a+p],s[a+p],e.position-(i[a]-i[a+p]),l);c+=`${" ".repeat(n.indent)}${th((e.line+p+1).toString(),u)} | ${d.str}
`}return c.replace(/\n$/,"")}function C_(e,t){let n="";return e.mark?(e.mark.name&&(n+=`in "${e.mark.name}" `),n+=`(${e.mark.line+1}:${e.mark.column+1})`,!t&&e.mark.snippet&&(n+=`

${e.mark.snippet}`),`${e.reason} ${n}`):e.reason}function L_(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:return"	";case 9:return"	";case 110:return`
`;case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1B";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xA0";case 76:return"\u2028";case 80:return"\u2029";default:return""}}function D4(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function q4(e){return e>=48&&e<=57?e-48:(e|32)-97+10}function F4(e){return e===120?2:e===117?4:8}function Lu(e,t,n){let r=0;for(;t<n;){let i=e.charCodeAt(t);if(i===10)r++,t++;else if(i===13)r++,t++,e.charCodeAt(t)===10&&t++;else if(i===32||i===9)t++;else break}return{position:t,breaks:r}}function $h(e){return e===1?" ":`
`.repeat(e-1)}function z4(e,t,n){let r="",i=t,s=t,o=t;for(;i<n;){let a=e.charCodeAt(i);if(a===10||a===13){r+=e.slice(s,o);let c=Lu(e,i,n);r+=$h(c.breaks),i=s=o=c.position}else i++,a!==32&&a!==9&&(o=i)}return r+e.slice(s,o)}function B4(e,t,n){let r="",i=t,s=t,o=t;for(;i<n;){let a=e.charCodeAt(i);if(a===39)r+=e.slice(s,i)+"'",i+=2,s=o=i;else if(a===10||a===13){r+=e.slice(s,o);let c=Lu(e,i,n);r+=$h(c.breaks),i=s=o=c.position}else i++,a!==32&&a!==9&&(o=i)}return r+e.slice(s,n)}function U4(e,t,n){let r="",i=t,s=t,o=t;for(;i<n;){let a=e.charCodeAt(i);if(a===92){r+=e.slice(s,i),i++;let c=e.charCodeAt(i);if(c===10||c===13)i=Lu(e,i,n).position;else if(c<256&&sS[c])r+=oS[c],i++;else{let u=F4(c),l=0;for(;u>0;u--){i++;let f=q4(e.charCodeAt(i));l=(l<<4)+f}r+=D4(l),i++}s=o=i}else if(a===10||a===13){r+=e.slice(s,o);let c=Lu(e,i,n);r+=$h(c.breaks),i=s=o=c.position}else i++,a!==32&&a!==9&&(o=i)}return r+e.slice(s,n)}function j_(e,t,n,r,i,s){let o=r<0?0:r,a=e.slice(t,n).replace(/\r\n?/g,`
`),c=a===""?[]:(a.endsWith(`
`)?a.slice(0,-1):a).split(`
`),u="",l=!1,f=0,p=!1;for(let d of c){let m=0;for(;m<o&&d.charCodeAt(m)===32;)m++;if(r<0||m>=d.length){f++;continue}let g=d.slice(o),y=g.charCodeAt(0);s?y===32||y===9?(p=!0,u+=`
`.repeat(l?1+f:f)):p?(p=!1,u+=`
`.repeat(f+1)):f===0?l&&(u+=" "):u+=`
`.repeat(f):u+=`
`.repeat(l?1+f:f),u+=g,l=!0,f=0}return i===an.KEEP?u+=`
`.repeat(l?1+f:f):i!==an.STRIP&&l&&(u+=`
`),u}function kh(e,t){if(t.valueStart===M4)return"";let{valueStart:n,valueEnd:r}=t;if(t.fast)return e.slice(n,r);switch(t.style){case z.SINGLE_QUOTED:return B4(e,n,r);case z.DOUBLE_QUOTED:return U4(e,n,r);case z.LITERAL_BLOCK:return j_(e,n,r,t.indent,t.chomping,!1);case z.FOLDED_BLOCK:return j_(e,n,r,t.indent,t.chomping,!0);default:return z4(e,n,r)}}function tr(e){return"%"+M_[e>>4]+M_[e&15]}function nh(e,t){let n=t?aS:V4,r="";for(let i=0;i<e.length;i++){let s=e.charCodeAt(i);if(s>=48&&s<=57||s>=65&&s<=90||s>=97&&s<=122||n.includes(e[i])){r+=e[i];continue}s>=55296&&s<=56319&&(s=65536+((s&1023)<<10)+(e.charCodeAt(++i)&1023)),s<128?r+=tr(s):s<2048?r+=tr(192|s>>6)+tr(128|s&63):s<65536?r+=tr(224|s>>12)+tr(128|s>>6&63)+tr(128|s&63):r+=tr(240|s>>18)+tr(128|s>>12&63)+tr(128|s>>6&63)+tr(128|s&63)}return r}function rh(e){let t="",n=0;for(;n<e.length;){if(e.charCodeAt(n)!==37){t+=e[n++];continue}let r=parseInt(e.slice(n+1,n+3),16);if(n+=3,r>=192){let i=r<224?1:r<240?2:3;for(r&=(1<<6-i)-1;i-- >0;)r=r<<6|parseInt(e.slice(n+1,n+3),16)&63,n+=3}r<65536?t+=String.fromCharCode(r):(r-=65536,t+=String.fromCharCode(55296|r>>10,56320|r&1023))}return t}function cS(e,t){if(e.startsWith("!<")&&e.endsWith(">"))return rh(e.slice(2,-1));let n=e.indexOf("!",1),r=n===-1?"!":e.slice(0,n+1);return rh(t?.[r]??H4[r]??r)+rh(e.slice(r.length))}function uS(e){let t=e;return t.charCodeAt(0)===33?(t=t.slice(1),`!${nh(t,!0)}`):t.slice(0,18)==="tag:yaml.org,2002:"?`!!${nh(t.slice(18),!0)}`:`!<${nh(t,!1)}>`}function G4(e){return"tagStart"in e&&e.tagStart!==Ys?e.tagStart:"anchorStart"in e&&e.anchorStart!==Ys?e.anchorStart:"valueStart"in e&&e.valueStart!==Ys?e.valueStart:"start"in e?e.start:0}function pt(e,t){nr.throwAt(e.source,e.position,t,e.filename)}function lS(e,t,n,r){try{return n.finalize(r)}catch(i){if(i instanceof nr)throw i;nr.throwAt(e.source,t,i instanceof Error?i.message:String(i),e.filename)}}function W4(e,t){let n=kh(e.source,t),r=t.tagStart===Ys?"":e.source.slice(t.tagStart,t.tagEnd),i=e.schema.defaultScalarTag;if(r!==""){if(r==="!")return{value:n,tag:i};let s=cS(r,e.tagHandlers),o=e.schema.lookupScalarTag(s);if(o){let c=o.resolve(n,!0,s);return c===me&&pt(e,`cannot resolve a node with !<${s}> explicit tag`),{value:c,tag:o}}let a=e.schema.lookupMappingTag(s)??e.schema.lookupSequenceTag(s);if(a){n!==""&&pt(e,`cannot resolve a node with !<${s}> explicit tag`);let c=a.create(s);return{value:a.carrierIsResult?c:lS(e,e.position,a,c),tag:a}}pt(e,`unknown scalar tag !<${s}>`)}return t.style===z.PLAIN?e.schema.resolveImplicitScalarTag(n):{value:i.resolve(n,!1,i.tagName),tag:i}}function D_(e,t,n){let r=t.tagStart===Ys?"":e.source.slice(t.tagStart,t.tagEnd);return r===""||r==="!"?n:cS(r,e.tagHandlers)}function fS(e){return e.nodeKind==="mapping"}function q_(e){e.totalMergeKeys++,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&pt(e,`merge keys exceeded maxTotalMergeKeys (${e.maxTotalMergeKeys})`)}function F_(e,t,n,r){q_(e);for(let i of r.keys(n)){if(q_(e),t.tag.has(t.value,i))continue;let s=t.tag.addPair(t.value,i,r.get(n,i));s&&pt(e,s),t.overridable??=new Set,t.overridable.add(i)}}function K4(e,t,n,r){if(e.position=t.keyPosition,fS(r))F_(e,t,n,r);else if(r.nodeKind==="sequence"&&Array.isArray(n)){n.length>100&&pt(e,"abnormal merge sequence size");for(let i of n){let s=e.nodeTags.get(i);s||pt(e,"cannot merge mappings; the provided source object is unacceptable"),F_(e,t,i,s)}}else pt(e,"cannot merge mappings; the provided source object is unacceptable")}function J4(e,t,n,r,i){if(e.position=t.keyPosition,t.keyIsMerge){K4(e,t,r,i);return}!e.json&&t.tag.has(t.value,n)&&!t.overridable?.has(n)&&pt(e,"duplicated mapping key");let s=t.tag.addPair(t.value,n,r);s&&pt(e,s),t.overridable?.delete(n)}function ih(e,t,n){let r=e.frames[e.frames.length-1];if(r.kind==="document")r.value=t,r.hasValue=!0;else if(r.kind==="sequence"){fS(n)&&e.nodeTags.set(t,n);let i=r.tag.addItem(r.value,t,r.index++);i&&pt(e,i)}else if(r.hasKey){let i=r.key;r.key=void 0,r.hasKey=!1,J4(e,r,i,t,n)}else r.key=t,r.keyPosition=e.position,r.hasKey=!0,r.keyIsMerge=n.tagName===Z4}function sh(e,t,n,r,i){if(t.anchorStart!==Ys){let s={value:n,tag:r,isValueFinal:i};return e.anchors.set(e.source.slice(t.anchorStart,t.anchorEnd),s),s}return null}function Ph(e,t){let n={...Oh,...t,events:e,documents:[],eventIndex:0,position:0,frames:[],anchors:new Map,nodeTags:new Map,tagHandlers:Object.create(null),totalMergeKeys:0,aliasCount:0};for(;n.eventIndex<n.events.length;){let r=n.events[n.eventIndex++];switch(n.position=G4(r),r.type){case be.DOCUMENT:n.anchors=new Map,n.nodeTags=new Map,n.aliasCount=0,n.tagHandlers=Object.create(null);for(let i of r.directives)i.kind==="tag"&&(n.tagHandlers[i.handle]=i.prefix);n.frames.push({kind:"document",position:n.position,value:void 0,hasValue:!1});break;case be.SCALAR:{let{value:i,tag:s}=W4(n,r);sh(n,r,i,s,!0),ih(n,i,s);break}case be.SEQUENCE:{let i=D_(n,r,"tag:yaml.org,2002:seq"),s=n.schema.lookupSequenceTag(i);s||pt(n,`unknown sequence tag !<${i}>`);let o=s.create(i),a=sh(n,r,o,s,s.carrierIsResult);n.frames.push({kind:"sequence",position:n.position,value:o,tag:s,anchor:a,index:0});break}case be.MAPPING:{let i=D_(n,r,"tag:yaml.org,2002:map"),s=n.schema.lookupMappingTag(i);s||pt(n,`unknown mapping tag !<${i}>`);let o=s.create(i),a=sh(n,r,o,s,s.carrierIsResult);n.frames.push({kind:"mapping",position:n.position,value:o,tag:s,anchor:a,key:void 0,keyPosition:n.position,hasKey:!1,keyIsMerge:!1,overridable:null});break}case be.ALIAS:{n.maxAliases!==-1&&++n.aliasCount>n.maxAliases&&pt(n,`aliases exceeded maxAliases (${n.maxAliases})`);let i=n.source.slice(r.anchorStart,r.anchorEnd),s=n.anchors.get(i);s||pt(n,`unidentified alias "${i}"`),s.isValueFinal||pt(n,`recursive alias "${i}" is not supported for tag ${s.tag.tagName} because it uses finalize()`),ih(n,s.value,s.tag);break}case be.POP:{let i=n.frames.pop();if(i.kind==="mapping"&&i.hasKey&&(n.position=i.keyPosition,pt(n,"incomplete mapping pair in event stream")),i.kind==="document")n.documents.push(i.value);else{let s=i.tag.carrierIsResult?i.value:lS(n,i.position,i.tag,i.value);i.anchor&&(i.anchor.value=s,i.anchor.isValueFinal=!0),ih(n,s,i.tag)}break}}}return n.documents}function nq(e,t,n){e.events.push({type:be.DOCUMENT,explicitStart:t,explicitEnd:n,directives:e.directives})}function yS(e,t,n,r,i,s,o){e.events.push({type:be.SEQUENCE,start:t,anchorStart:n,anchorEnd:r,tagStart:i,tagEnd:s,style:o})}function bS(e,t,n,r,i,s,o){e.events.push({type:be.MAPPING,start:t,anchorStart:n,anchorEnd:r,tagStart:i,tagEnd:s,style:o})}function z_(e,t){e.events.splice(t.eventsLength,0,{type:be.MAPPING,start:t.position,anchorStart:he,anchorEnd:he,tagStart:he,tagEnd:he,style:Ht.FLOW})}function so(e,t,n,r,i,s,o,a,c=an.CLIP,u=-1,l=!1){e.events.push({type:be.SCALAR,valueStart:t,valueEnd:n,anchorStart:r,anchorEnd:i,tagStart:s,tagEnd:o,style:a,chomping:c,indent:u,fast:l})}function rq(e,t,n){e.events.push({type:be.ALIAS,anchorStart:t,anchorEnd:n})}function Xs(e){e.events.push({type:be.POP})}function Ct(e){so(e,he,he,he,he,he,he,z.PLAIN)}function B_(){return{anchorStart:he,anchorEnd:he,tagStart:he,tagEnd:he}}function Qs(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,eventsLength:e.events.length}}function eo(e,t){e.position=t.position,e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.events.length=t.eventsLength}function F(e,t){nr.throwAt(e.input.slice(0,e.length),e.position,t,e.filename)}function rt(e){return e===10||e===13}function oo(e){return e===9||e===32}function Mn(e){return oo(e)||rt(e)}function $r(e){return e===0||Mn(e)}function Vi(e){return e===44||e===91||e===93||e===123||e===125}function iq(e){return e>=48&&e<=57?e-48:-1}function sq(e){if(e>=48&&e<=57)return e-48;let t=e|32;return t>=97&&t<=102?t-97+10:-1}function oq(e){return e===120?2:e===117?4:e===85?8:0}function aq(e){return e===48||e===97||e===98||e===116||e===9||e===110||e===118||e===102||e===114||e===101||e===32||e===34||e===47||e===92||e===78||e===95||e===76||e===80}function Mu(e){e.input.charCodeAt(e.position)===10?e.position++:(e.position++,e.input.charCodeAt(e.position)===10&&e.position++),e.line++,e.lineStart=e.position,e.lineIndent=0,e.firstTabInLine=-1}function St(e,t){let n=0,r=e.input.charCodeAt(e.position),i=e.position===e.lineStart||Mn(e.input.charCodeAt(e.position-1));for(;r!==0;){for(;oo(r);)i=!0,r===9&&e.firstTabInLine===-1&&(e.firstTabInLine=e.position),r=e.input.charCodeAt(++e.position);if(t&&i&&r===35)do r=e.input.charCodeAt(++e.position);while(!rt(r)&&r!==0);if(!rt(r))break;for(Mu(e),n++,i=!0,r=e.input.charCodeAt(e.position);r===32;)e.lineIndent++,r=e.input.charCodeAt(++e.position)}return n}function no(e,t=e.position){let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){let r=e.input.charCodeAt(t+3);return r===0||Mn(r)}return!1}function vS(e){e.position===e.lineStart&&e.input.charCodeAt(e.position)===65279&&(e.position++,e.lineStart=e.position)}function Ah(e){if(e.position!==e.lineStart)return!1;if(no(e))return!0;if(e.input.charCodeAt(e.position)!==65279)return!1;let t=Qs(e);vS(e),St(e,!0);let n=e.input.charCodeAt(e.position),r=e.position===e.lineStart&&(n===37||n===45&&no(e));return eo(e,t),r}function U_(e){let t=e.input.charCodeAt(e.position);for(;t!==0&&!rt(t);)t=e.input.charCodeAt(++e.position)}function wS(e,t,n){let r=Y4.exec(e.input.slice(t,n));r!==null&&(e.position=t+r.index+r[0].length-1,F(e,"the stream contains non-printable characters"))}function cq(e,t,n){if(e.input.charCodeAt(e.position)!==33)return!1;t.tagStart!==he&&F(e,"duplication of a tag property");let r=e.position,i=!1,s=!1,o="!",a=e.input.charCodeAt(++e.position);a===60?(i=!0,a=e.input.charCodeAt(++e.position)):a===33&&(s=!0,o="!!",a=e.input.charCodeAt(++e.position));let c=e.position,u;if(i){for(;a!==0&&a!==62;)a=e.input.charCodeAt(++e.position);a!==62&&F(e,"unexpected end of the stream within a verbatim tag"),u=e.input.slice(c,e.position),e.position++}else{for(;a!==0&&!Mn(a)&&!(n&&Vi(a));)a===33&&(s?F(e,"tag suffix cannot contain exclamation marks"):(o=e.input.slice(c-1,e.position+1),mS.test(o)||F(e,"named tag handle cannot contain such characters"),s=!0,c=e.position+1)),a=e.input.charCodeAt(++e.position);u=e.input.slice(c,e.position),X4.test(u)&&F(e,"tag suffix cannot contain flow indicator characters")}return u&&!(i?Q4.test(u):eq.test(u))&&F(e,`tag name cannot contain such characters: ${u}`),!i&&o!=="!"&&o!=="!!"&&!pS.call(e.tagHandlers,o)&&F(e,`undeclared tag handle "${o}"`),t.tagStart=r,t.tagEnd=e.position,!0}function uq(e,t){if(e.input.charCodeAt(e.position)!==38)return!1;t.anchorStart!==he&&F(e,"duplication of an anchor property"),e.position++;let n=e.position;for(;e.input.charCodeAt(e.position)!==0&&!Mn(e.input.charCodeAt(e.position))&&!Vi(e.input.charCodeAt(e.position));)e.position++;return e.position===n&&F(e,"name of an anchor node must contain at least one character"),t.anchorStart=n,t.anchorEnd=e.position,!0}function lq(e,t){if(e.input.charCodeAt(e.position)!==42)return!1;(t.anchorStart!==he||t.tagStart!==he)&&F(e,"alias node should not have any properties"),e.position++;let n=e.position;for(;e.input.charCodeAt(e.position)!==0&&!Mn(e.input.charCodeAt(e.position))&&!Vi(e.input.charCodeAt(e.position));)e.position++;return e.position===n&&F(e,"name of an alias node must contain at least one character"),rq(e,n,e.position),!0}function fh(e,t){St(e,!1),e.lineIndent<t&&F(e,"deficient indentation")}function fq(e,t,n){if(e.input.charCodeAt(e.position)!==39)return!1;e.position++;let r=e.position,i=!0;for(;e.input.charCodeAt(e.position)!==0;){let s=e.input.charCodeAt(e.position);if(s===39){if(e.input.charCodeAt(e.position+1)===39){i=!1,e.position+=2;continue}let o=e.position;return e.position++,so(e,r,o,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,z.SINGLE_QUOTED,an.CLIP,-1,i),!0}rt(s)?(i=!1,fh(e,t)):e.position===e.lineStart&&no(e)?F(e,"unexpected end of the document within a single quoted scalar"):s!==9&&s<32?F(e,"expected valid JSON character"):e.position++}F(e,"unexpected end of the stream within a single quoted scalar")}function pq(e,t,n){if(e.input.charCodeAt(e.position)!==34)return!1;e.position++;let r=e.position,i=!0;for(;e.input.charCodeAt(e.position)!==0;){let s=e.input.charCodeAt(e.position);if(s===34){let o=e.position;return e.position++,so(e,r,o,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,z.DOUBLE_QUOTED,an.CLIP,-1,i),!0}if(s===92){i=!1;let o=e.position,a=e.input.charCodeAt(++e.position);if(rt(a))fh(e,t);else if(aq(a))e.position++;else{let c=oq(a),u=0;for(c===0&&F(e,"unknown escape sequence");c-- >0;){e.position++;let l=sq(e.input.charCodeAt(e.position));l<0&&F(e,"expected hexadecimal character"),u=u*16+l}u>1114111&&(e.position=o,F(e,"expected a valid Unicode code point")),e.position++}}else rt(s)?(i=!1,fh(e,t)):e.position===e.lineStart&&no(e)?F(e,"unexpected end of the document within a double quoted scalar"):s!==9&&s<32?F(e,"expected valid JSON character"):e.position++}F(e,"unexpected end of the stream within a double quoted scalar")}function dq(e,t,n){let r=e.input.charCodeAt(e.position),i=an.CLIP,s=-1,o=!1;if(r!==124&&r!==62)return!1;let a=r===124?z.LITERAL_BLOCK:z.FOLDED_BLOCK;for(e.position++;e.input.charCodeAt(e.position)!==0;){let d=e.input.charCodeAt(e.position),m=iq(d);if(d===43||d===45)i!==an.CLIP&&F(e,"repeat of a chomping mode identifier"),i=d===43?an.KEEP:an.STRIP,e.position++;else if(m>=0)m===0&&F(e,"bad explicit indentation width of a block scalar; it cannot be less than one"),o&&F(e,"repeat of an indentation width identifier"),s=t+m-1,o=!0,e.position++;else break}let c=!1;for(;oo(e.input.charCodeAt(e.position));)c=!0,e.position++;c&&e.input.charCodeAt(e.position)===35&&U_(e),rt(e.input.charCodeAt(e.position))?Mu(e):e.input.charCodeAt(e.position)!==0&&F(e,"a line break is expected");let u=o?s:-1,l=0,f=e.position,p=e.position;for(;e.input.charCodeAt(e.position)!==0;){let d=e.position,m=0;for(;e.input.charCodeAt(d+m)===32;)m++;let g=e.input.charCodeAt(d+m);if(g===0){u>=0?m>u&&(p=d+m):m>0&&(p=d+m);break}if(Ah(e))break;if(!o&&u===-1&&rt(g)&&(l=Math.max(l,m)),!o&&u===-1&&!rt(g)&&(g===9&&m<t&&(e.position=d+m,F(e,"tab characters must not be used in indentation")),m>=t&&m<l&&(e.position=d+m,F(e,"bad indentation of a mapping entry"))),u===-1&&g!==0&&!rt(g)&&m<t){e.lineIndent=m,e.position=d+m;break}!o&&g!==0&&!rt(g)&&u===-1&&(u=m);let y=u===-1?t+1:u;if(g!==0&&!rt(g)&&m<y){e.lineIndent=m,e.position=d+m;break}U_(e),p=e.position,rt(e.input.charCodeAt(e.position))&&(Mu(e),p=e.position)}return wS(e,f,p),so(e,f,p,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,a,i,u),!0}function hq(e,t){let n=e.input.charCodeAt(e.position),r=t===to;if(n===0||Mn(n)||n===35||n===38||n===42||n===33||n===124||n===62||n===39||n===34||n===37||n===64||n===96||Vi(n))return!1;if(n===63||n===45){let i=e.input.charCodeAt(e.position+1);if($r(i)||r&&Vi(i))return!1}return!0}function mq(e,t,n,r){if(!hq(e,n))return!1;let i=e.position,s=e.position,o=e.input.charCodeAt(e.position),a=n===to,c=!1;for(;o!==0&&!Ah(e);){if(o===58){let u=e.input.charCodeAt(e.position+1);if($r(u)||a&&Vi(u))break}else if(o===35){if(Mn(e.input.charCodeAt(e.position-1)))break}else{if(a&&Vi(o))break;if(rt(o)){let u=e.position,l=e.line,f=e.lineStart,p=e.lineIndent;if(St(e,!1),e.lineIndent>=t){c=!0,o=e.input.charCodeAt(e.position);continue}e.position=u,e.line=l,e.lineStart=f,e.lineIndent=p;break}}oo(o)||(s=e.position+1),o=e.input.charCodeAt(++e.position)}return s===i?!1:(wS(e,i,s),so(e,i,s,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,z.PLAIN,an.CLIP,-1,!c),!0)}function Na(e,t){let n=e.line;St(e,!0),(e.line>n&&e.lineIndent<t||e.firstTabInLine!==-1&&e.lineIndent<t)&&F(e,"deficient indentation")}function gq(e,t,n){let r=e.input.charCodeAt(e.position),i=r===123,s=e.position,o=!0;if(r!==91&&r!==123)return!1;let a=i?125:93;for(i?bS(e,s,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.FLOW):yS(e,s,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.FLOW),e.position++;e.input.charCodeAt(e.position)!==0;){Na(e,t);let c=e.input.charCodeAt(e.position);if(c===a)return e.position++,Xs(e),!0;o?c===44&&F(e,"expected the node content, but found ','"):F(e,"missed comma between flow collection entries");let u=!1,l=!1;c===63&&Mn(e.input.charCodeAt(e.position+1))&&(u=l=!0,e.position+=1,Na(e,t));let f=e.line,p=Qs(e),d=ro(e,t,to,!1,!0);Na(e,t),c=e.input.charCodeAt(e.position),(i||l||e.line===f)&&c===58?(u=!0,e.position++,Na(e,t),i||z_(e,p),d||Ct(e),ro(e,t,to,!1,!0)||Ct(e),Na(e,t),i||Xs(e)):i&&u?(d||Ct(e),Ct(e)):i?Ct(e):u&&(z_(e,p),d||Ct(e),Ct(e),Xs(e)),c=e.input.charCodeAt(e.position),c===44?(o=!0,e.position++):o=!1}F(e,"unexpected end of the stream within a flow collection")}function H_(e,t,n){if(e.firstTabInLine!==-1||e.input.charCodeAt(e.position)!==45||!$r(e.input.charCodeAt(e.position+1)))return!1;for(yS(e,e.position,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.BLOCK);e.input.charCodeAt(e.position)===45&&$r(e.input.charCodeAt(e.position+1));){e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,F(e,"tab characters must not be used in indentation"));let r=e.line;e.position++;let i=St(e,!0)>0;if(e.firstTabInLine!==-1&&e.input.charCodeAt(e.position)===45&&$r(e.input.charCodeAt(e.position+1))&&F(e,"bad indentation of a sequence entry"),i&&e.lineIndent<=t?Ct(e):ro(e,t,hS,!1,!0),St(e,!0),e.lineIndent<t||e.position>=e.length)break;e.lineIndent>t&&F(e,"bad indentation of a sequence entry"),e.line===r&&e.input.charCodeAt(e.position)===45&&$r(e.input.charCodeAt(e.position+1))&&F(e,"bad indentation of a sequence entry")}return Xs(e),!0}function oh(e,t,n,r){let i=!1,s=!1,o=!1,a=!1;if(e.firstTabInLine!==-1)return!1;let c=e.input.charCodeAt(e.position);for(;c!==0;){!i&&e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,F(e,"tab characters must not be used in indentation"));let u=e.input.charCodeAt(e.position+1),l=e.line;if((c===63||c===58)&&$r(u))o||(bS(e,e.position,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,Ht.BLOCK),o=!0),c===63?(i&&Ct(e),s=!0,i=!0):(i||(Ct(e),s=!0),i=!1),e.position+=1,a=!0;else{i&&(Ct(e),i=!1);let f=Qs(e);if(!ro(e,n,dS,!1,!0))break;if(e.line===l){for(c=e.input.charCodeAt(e.position);oo(c);)c=e.input.charCodeAt(++e.position);if(c===58)c=e.input.charCodeAt(++e.position),$r(c)||F(e,"a whitespace character is expected after the key-value separator within a block mapping"),o||(e.events.splice(f.eventsLength,0,{type:be.MAPPING,start:f.position,anchorStart:r.anchorStart,anchorEnd:r.anchorEnd,tagStart:r.tagStart,tagEnd:r.tagEnd,style:Ht.BLOCK}),o=!0),s=!0,i=!1,a=!1;else if(s)F(e,"expected ':' after a mapping key");else return r.anchorStart!==he||r.tagStart!==he?(eo(e,f),!1):!0}else if(s)F(e,"can not read a block mapping entry; a multiline key may not be an implicit key");else return r.anchorStart!==he||r.tagStart!==he?(eo(e,f),!1):!0}if(ro(e,t,ju,!0,a)&&(a=!1),i||a&&(Ct(e),a=!1),St(e,!0),c=e.input.charCodeAt(e.position),(e.line===l||e.lineIndent>t)&&c!==0)F(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}return s?(i&&Ct(e),o&&Xs(e),!0):!1}function ro(e,t,n,r,i,s=!0){e.depth>=e.maxDepth&&F(e,`nesting exceeded maxDepth (${e.maxDepth})`),e.depth++;let o=1,a=!1,c=!1,u=null,l=B_(),f=n===ju||n===hS,p=f,d=f;if(r&&St(e,!0)&&(a=!0,e.lineIndent>t?o=1:e.lineIndent===t?o=0:o=-1),o===1)for(;;){let m=e.input.charCodeAt(e.position);if(m!==33&&m!==38||a&&o!==1)break;if(a&&d&&(l.tagStart!==he||l.anchorStart!==he)){let y=Qs(e),w=t+1;if(oh(e,e.position-e.lineStart,w,l)&&e.events[y.eventsLength]?.type===be.MAPPING)return e.depth--,!0;eo(e,y)}if(a&&(m===33&&l.tagStart!==he||m===38&&l.anchorStart!==he))break;let g=Qs(e);if(!cq(e,l,n===to)&&!uq(e,l))break;u===null&&(u=g),St(e,!0)?(a=!0,p=d,e.lineIndent>t?o=1:e.lineIndent===t?o=0:o=-1):p=!1}if(p&&(p=a||i),o===1||n===ju){let m=n===to||n===dS?t:t+1,g=e.position-e.lineStart;if(o===1)if(p&&(H_(e,g,l)||oh(e,g,m,l))||gq(e,m,l))c=!0;else{let y=e.input.charCodeAt(e.position);if(u!==null&&s&&d&&!p&&y!==124&&y!==62){let w=Qs(e),b=u.position-u.lineStart;eo(e,u),oh(e,b,m,B_())&&e.events[w.eventsLength]?.type===be.MAPPING?c=!0:eo(e,w)}!c&&(f&&dq(e,m,l)||fq(e,m,l)||pq(e,m,l)||lq(e,l)||mq(e,m,n,l))&&(c=!0)}else o===0&&(c=p&&H_(e,g,l))}return f=f&&!c,!c&&(l.anchorStart!==he||l.tagStart!==he||f)&&(so(e,he,he,l.anchorStart,l.anchorEnd,l.tagStart,l.tagEnd,z.PLAIN),c=!0),e.depth--,c||l.anchorStart!==he||l.tagStart!==he}function yq(e){if(e.lineIndent>0||e.input.charCodeAt(e.position)!==37)return!1;e.position++;let t=e.position;for(;e.input.charCodeAt(e.position)!==0&&!Mn(e.input.charCodeAt(e.position));)e.position++;let n=e.input.slice(t,e.position),r=[];for(n.length===0&&F(e,"directive name must not be less than one character in length");e.input.charCodeAt(e.position)!==0&&!rt(e.input.charCodeAt(e.position));){for(;oo(e.input.charCodeAt(e.position));)e.position++;if(e.input.charCodeAt(e.position)===35||rt(e.input.charCodeAt(e.position))||e.input.charCodeAt(e.position)===0)break;let i=e.position;for(;e.input.charCodeAt(e.position)!==0&&!Mn(e.input.charCodeAt(e.position));)e.position++;r.push(e.input.slice(i,e.position))}if(rt(e.input.charCodeAt(e.position))&&Mu(e),n==="YAML"){e.directives.some(s=>s.kind==="yaml")&&F(e,"duplication of %YAML directive"),r.length!==1&&F(e,"YAML directive accepts exactly one argument");let i=/^([0-9]+)\.([0-9]+)$/.exec(r[0]);i===null&&F(e,"ill-formed argument of the YAML directive"),parseInt(i[1],10)!==1&&F(e,"unacceptable YAML version of the document"),e.directives.push({kind:"yaml",version:r[0]})}else if(n==="TAG"){r.length!==2&&F(e,"TAG directive accepts exactly two arguments");let[i,s]=r;mS.test(i)||F(e,"ill-formed tag handle (first argument) of the TAG directive"),pS.call(e.tagHandlers,i)&&F(e,`there is a previously declared suffix for "${i}" tag handle`),tq.test(s)||F(e,"ill-formed tag prefix (second argument) of the TAG directive"),e.tagHandlers[i]=s,e.directives.push({kind:"tag",handle:i,prefix:s})}return!0}function bq(e){e.directives=[],e.tagHandlers=Object.create(null);let t=!1;for(St(e,!0);yq(e);)t=!0,St(e,!0);let n=!1,r=!1,i=!0;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45&&$r(e.input.charCodeAt(e.position+3))){n=!0;let a=e.line;e.position+=3,St(e,!0),i=e.line>a}else t&&F(e,"directives end mark is expected");let s=e.events.length;if(!n&&e.position===e.lineStart&&e.input.charCodeAt(e.position)===46&&no(e)){let a=e.line;e.position+=3,St(e,!0),e.line===a&&e.position<e.length&&F(e,"end of the stream or a document separator is expected");return}if(nq(e,n,!1),ro(e,e.lineIndent-1,ju,!1,i,i)||Ct(e),St(e,!0),e.position===e.lineStart&&no(e)&&(r=e.input.charCodeAt(e.position)===46,r)){let a=e.line;e.position+=3,St(e,!0),e.line===a&&e.position<e.length&&F(e,"end of the stream or a document separator is expected")}let o=e.events[s];o?.type===be.DOCUMENT&&(o.explicitEnd=r),Xs(e),!r&&e.position<e.length&&!Ah(e)&&F(e,"end of the stream or a document separator is expected")}function Ih(e,t){let n=e.length,r={...Eh,...t,input:`${e}\0`,length:n,position:0,line:0,lineStart:0,lineIndent:0,firstTabInLine:-1,depth:0,directives:[],tagHandlers:Object.create(null),events:[]},i=e.indexOf("\0");for(i!==-1&&nr.throwAt(e,i,"null byte is not allowed in input",r.filename);r.position<r.length&&(vS(r),St(r,!0),!(r.position>=r.length));){let s=r.position;bq(r),r.position===s&&F(r,"can not read a document")}return r.events}function _S(e,t={}){let n={...vq,...t},r=String(e),i=Object.keys(Eh),s=Object.keys(Oh);return Ph(Ih(r,uh(n,i)),{...uh(n,s),source:r})}function SS(e,t,n){let r=null;typeof t=="function"?r=t:t!==null&&typeof t=="object"&&(n=t);let i=_S(e,n);if(r===null)return i;for(let s of i)r(s)}function Th(e,t){let n=_S(e,t);if(n.length===0)throw new nr("expected a document, but the input is empty");if(n.length===1)return n[0];throw new nr("expected a single document in the stream, but found more")}function wq(e){let t=new Set([e.defaultScalarTag,e.defaultSequenceTag,e.defaultMappingTag].filter(s=>s!==void 0)),n=e.implicitScalarTags,r=e.tags.filter(s=>!(s.nodeKind==="scalar"&&s.implicit)&&!t.has(s)),i=e.tags.filter(s=>t.has(s));return[...n.map(s=>({tag:s,implicitTag:!0})),...r.map(s=>({tag:s,implicitTag:!1})),...i.map(s=>({tag:s,implicitTag:!0}))]}function _q(e,t){for(let n=0,r=e.representTypes.length;n<r;n+=1){let{tag:i,implicitTag:s}=e.representTypes[n];if(i.identify(t)){let o;return i.matchByTagPrefix?o=i.representTagName(t):o=i.tagName,{tag:i,tagName:o,implicitTag:s}}}return null}function La(e,t){if(!e.noRefs&&t!==null&&typeof t=="object"){let u=e.refs.get(t);if(u)return u.anchor===void 0&&(u.anchor=`ref_${e.refCounter++}`),{kind:"alias",anchor:u.anchor}}let n=_q(e,t);if(!n){if(t===void 0||e.skipInvalid)return Hi;throw new nr(`unacceptable kind of an object to dump ${Object.prototype.toString.call(t)}`)}let{tag:r,tagName:i,implicitTag:s}=n,o=s?i:uS(i);if(r.nodeKind==="scalar")return{kind:"scalar",tag:o,tagged:!s,style:z.PLAIN,value:r.represent(t)};if(r.nodeKind==="sequence"){let u=r.represent(t),l={kind:"sequence",tag:o,tagged:!s,style:Ht.BLOCK,items:[]};e.noRefs||e.refs.set(t,l);for(let f=0,p=u.length;f<p;f+=1){let d=La(e,u[f]);d===Hi&&u[f]===void 0&&(d=La(e,null)),d!==Hi&&l.items.push(d)}return l}let a=r.represent(t),c={kind:"mapping",tag:o,tagged:!s,style:Ht.BLOCK,items:[]};e.noRefs||e.refs.set(t,c);for(let[u,l]of a){let f=La(e,u);if(f===Hi)continue;let p=La(e,l);p!==Hi&&c.items.push({key:f,value:p})}return c}function Sq(e,t,n={}){let r=La({representTypes:wq(t),noRefs:n.noRefs??!1,skipInvalid:n.skipInvalid??!1,refs:new Map,refCounter:0},e);return[{contents:r===Hi?null:r,directives:[]}]}function Cu(e,t,n){let r=t(e,n);if(r===xq)return!0;if(r===xS)return!1;let i=n.depth+1;switch(e.kind){case"sequence":for(let s of e.items)if(Cu(s,t,{depth:i,parent:e,isKey:!1}))return!0;break;case"mapping":for(let{key:s,value:o}of e.items)if(Cu(s,t,{depth:i,parent:e,isKey:!0})||Cu(o,t,{depth:i,parent:e,isKey:!1}))return!0}return!1}function $S(e,t){for(let n of e)if(n.contents&&Cu(n.contents,t,{depth:0,parent:null,isKey:!1}))return}function Bu(e,t){return(e&1<<t)!==0}function kS(e){return e.presenterOptions.quoteStyle==="single"&&Bu(e.allowedStylesMask,z.SINGLE_QUOTED)?z.SINGLE_QUOTED:z.DOUBLE_QUOTED}function $q(e){e.presenterOptions.quoteFlowKeys&&(!e.isKey||!e.flowOnly||e.style!==z.PLAIN||(e.style=z.DOUBLE_QUOTED))}function kq(e){e.style===z.PLAIN&&/[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED)}function Oq(e){e.style===z.PLAIN&&/^\s+$/.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED)}function Pq(e){e.presenterOptions.forceQuotes&&(e.isKey||e.style!==z.PLAIN||e.node.tag===e.presenterOptions.schema.defaultScalarTag.tagName&&(e.style=e.node.value.includes(`
`)?z.DOUBLE_QUOTED:kS(e)))}function Eq(e){if(e.style!==z.PLAIN||e.isKey)return;let t=e.node.value,n=t.indexOf(`
`)!==-1;if(!Bu(e.allowedStylesMask,z.LITERAL_BLOCK)){n&&(e.style=z.DOUBLE_QUOTED);return}let r=e.presenterOptions.lineWidth;if(r===-1){n&&(e.style=z.LITERAL_BLOCK);return}let i=Math.max(Math.min(r,40),r-e.shiftOfContent),s=0,o=!1;for(;s<=t.length;){let a=t.length,c=t.indexOf(`
`,s);c!==-1&&(a=c);let u=t.slice(s,a);if(u.length>i&&u[0]!==" "&&/ [^ \t]/.test(u)&&(o=!0),c===-1)break;s=c+1}o?e.style=z.FOLDED_BLOCK:n&&(e.style=z.LITERAL_BLOCK)}function Aq(e){e.parent===null&&(e.style!==z.LITERAL_BLOCK&&e.style!==z.FOLDED_BLOCK||/^\n* /.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED))}function Iq(e){e.style===z.PLAIN&&!Bu(e.allowedStylesMask,z.PLAIN)&&(e.style=kS(e))}function Tq(e){Bu(e.allowedStylesMask,e.style)||(e.style=z.DOUBLE_QUOTED)}function Ca(e,t){return e|1<<t}function Xq(e){let t=e.node.value;if(t===""&&!e.node.tagged&&e.node.tag===e.presenterOptions.schema.defaultScalarTag.tagName)return!1;if(t!==""){if(!(e.isKey?e.flowOnly?Gq:Zq:e.flowOnly?Vq:Hq).test(t)||e.shiftOfFirstLine===0&&Yq.test(t))return!1;if(e.shiftOfContent===0){let r=t.indexOf(`
`);if(r!==-1){let i=t.slice(r+1);if(Nh.test(i))return!1}}}let n=e.presenterOptions.schema.checkImplicitScalarTag(t).tagName;return!(!e.node.tagged&&n!==e.node.tag||!e.node.tagged&&t==="="&&n===e.presenterOptions.schema.defaultScalarTag.tagName)}function Qq(e){let t=e.node.value;if(!(e.isKey?Wq:Kq).test(t)||/[ \t]\n|\n[ \t]/.test(t))return!1;if(!e.isKey&&e.shiftOfContent===0){let n=t.indexOf(`
`);if(n!==-1&&Nh.test(t.slice(n+1)))return!1}return!0}function eF(e){if(e.flowOnly||!Jq.test(e.node.value))return!1;let t=e.shiftOfContent-e.shiftOfParent;return!(t<1||t>9&&/^\n* /.test(e.node.value)||e.shiftOfContent===0&&Nh.test(e.node.value))}function tF(e){let t=Ca(0,z.DOUBLE_QUOTED);Xq(e)&&(t=Ca(t,z.PLAIN)),Qq(e)&&(t=Ca(t,z.SINGLE_QUOTED)),eF(e)&&(t=Ca(Ca(t,z.LITERAL_BLOCK),z.FOLDED_BLOCK)),e.allowedStylesMask=t}function nF(e){switch(e.style){case z.PLAIN:return rF(e);case z.SINGLE_QUOTED:return iF(e);case z.LITERAL_BLOCK:return sF(e);case z.FOLDED_BLOCK:return oF(e);case z.DOUBLE_QUOTED:return aF(e)}}function rF(e){return LS(e.node.value,e.shiftOfContent)}function iF(e){return`'${LS(e.node.value,e.shiftOfContent).replace(/'/g,"''")}'`}function sF(e){let t=e.node.value;return"|"+MS(t,e.shiftOfParent,e.shiftOfContent)+DS(jS(t,e.shiftOfContent))}function oF(e){let t=e.node.value,n=e.presenterOptions.lineWidth,r=1/0;return n!==-1&&(r=Math.max(Math.min(n,40),n-e.shiftOfContent)),">"+MS(t,e.shiftOfParent,e.shiftOfContent)+DS(jS(uF(t,r),e.shiftOfContent))}function aF(e){return`"${pF(e.node.value)}"`}function LS(e,t){let n=e.indexOf(`
`);if(n===-1)return e;let r=" ".repeat(t),i=e.slice(0,n),s=/(\n+)([^\n]*)/g;s.lastIndex=n;let o;for(;o=s.exec(e);){let a=o[1].length,c=o[2];i+=`
`.repeat(a+1)+r+c}return i}function jS(e,t){let n=" ".repeat(t),r=0,i="",s=e.length;for(;r<s;){let o,a=e.indexOf(`
`,r);a===-1?(o=e.slice(r),r=s):(o=e.slice(r,a+1),r=a+1),o.length&&o!==`
`&&(i+=n),i+=o}return i}function cF(e){return/^\n* /.test(e)}function MS(e,t,n){let r=cF(e)?String(n-t):"",i=e[e.length-1]===`
`;return`${r}${i&&(e[e.length-2]===`
`||e===`
`)?"+":i?"":"-"}
`}function DS(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function hh(e){return e===" "||e==="	"}function Z_(e,t){if(e===""||hh(e[0]))return e;let n=/ [^ \t]/g,r,i=0,s,o=0,a=0,c="";for(;r=n.exec(e);)a=r.index,a-i>t&&(s=o>i?o:a,c+=`
${e.slice(i,s)}`,i=s+1),o=a;return c+=`
`,e.length-i>t&&o>i?c+=`${e.slice(i,o)}
${e.slice(o+1)}`:c+=e.slice(i),c.slice(1)}function uF(e,t){let n=/(\n+)([^\n]*)/g,r=e.indexOf(`
`);r===-1&&(r=e.length),n.lastIndex=r;let i=Z_(e.slice(0,r),t),s=e[0]===`
`||hh(e[0]),o,a;for(;a=n.exec(e);){let c=a[1],u=a[2];o=u!==""&&hh(u[0]),i+=c+(!s&&!o&&u!==""?`
`:"")+Z_(u,t),s=o}return i}function fF(e){switch(e){case"\0":return"\\0";case"\x07":return"\\a";case"\b":return"\\b";case"	":return"\\t";case`
`:return"\\n";case"\v":return"\\v";case"\f":return"\\f";case"\r":return"\\r";case"\x1B":return"\\e";case'"':return'\\"';case"\\":return"\\\\";case"\x85":return"\\N";case"\xA0":return"\\_";case"\u2028":return"\\L";case"\u2029":return"\\P"}let t=e.charCodeAt(0),n=t.toString(16).toUpperCase();return t<=255?`\\x${"0".repeat(2-n.length)}${n}`:`\\u${"0".repeat(4-n.length)}${n}`}function pF(e){return e.replace(lF,fF)}function dF(e){return e.tagged?e.tag:uS(e.tag)}function hF(e){let t={...Ch,...e};return t.flowSkipColonSpace&&(t.quoteFlowKeys=!0),{...t,defaultScalarTagName:t.schema.defaultScalarTag.tagName,openEnded:!1}}function mh(e,t){return`
${" ".repeat(e.indent*t)}`}function mF(e,t,n,r,i,s){return{node:t,parent:n,level:r,isKey:i,flowOnly:s,shiftOfParent:r===0?-1:e.indent*(r-1),shiftOfContent:e.indent*Math.max(1,r),shiftOfFirstLine:i&&!s?e.indent*(r-1):r===0?0:e.indent*r,presenterOptions:e,allowedStylesMask:0,style:t.style}}function gF(e,t,n){let r="";for(let s=0,o=n.items.length;s<o;s+=1){let a=kr(e,t,n.items[s],n,{}).text;s>0&&(r+=`,${e.flowSkipCommaSpace?"":" "}`),r+=a}let i=e.flowBracketPadding&&n.items.length>0?" ":"";return`[${i}${r}${i}]`}function G_(e,t,n,r){let i="";for(let s=0,o=n.items.length;s<o;s+=1){let a=kr(e,t+1,n.items[s],n,{block:!0,compact:e.seqInlineFirst,isblockseq:!0}).text;(!r||i!=="")&&(i+=mh(e,t)),a===""||Du===a.charCodeAt(0)?i+="-":i+="- ",i+=a}return i}function yF(e,t,n){let r="";for(let{key:s,value:o}of n.items){let a="";r!==""&&(a+=`,${e.flowSkipCommaSpace?"":" "}`);let c=kr(e,t,s,n,{iskey:!0}),u=c.text,l=kr(e,t,o,n,{}).text,f=e.flowSkipColonSpace||l===""?"":" ",p=s.kind==="scalar"&&c.noBody&&(s.tagged||s.anchor!==void 0),d=s.kind==="alias"||p?" ":"";a+=`${u}${d}:${f}${l}`,r+=a}let i=e.flowBracketPadding&&r!==""?" ":"";return`{${i}${r}${i}}`}function bF(e,t,n,r){let i="";for(let s=0,o=n.items.length;s<o;s+=1){let a="";(!r||i!=="")&&(a+=mh(e,t));let{key:c,value:u}=n.items[s],l=(c.kind==="mapping"||c.kind==="sequence")&&c.style===Ht.BLOCK&&c.items.length!==0||c.kind==="scalar"&&(c.style===z.LITERAL_BLOCK||c.style===z.FOLDED_BLOCK),f=l?kr(e,t+1,c,n,{block:!0,compact:!0,isblockseq:!gh(e,c,t+1)}):kr(e,t+1,c,n,{block:!0,compact:!0,iskey:!0}),p=f.text,d=c.kind==="scalar"&&c.value.indexOf(`
`)!==-1,m=p.length>1024&&/^[\s\S]{1025}/u.test(p),g=l||d||m;g&&(p&&Du===p.charCodeAt(0)?a+="?":a+="? "),a+=p,g&&(a+=mh(e,t));let y=kr(e,t+1,u,n,{block:!0,compact:g,isblockseq:g&&!gh(e,u,t+1)}).text,w=c.kind==="scalar"&&f.noBody&&(c.tagged||c.anchor!==void 0),b=!g&&(c.kind==="alias"||w)?" ":"";y===""||Du===y.charCodeAt(0)?a+=`${b}:`:a+=`${b}: `,a+=y,i+=a}return i}function gh(e,t,n){return t.kind==="alias"?!0:t.tagged||t.anchor!==void 0||e.indent<2&&n>0}function kr(e,t,n,r,i){if(n.kind==="alias")return e.openEnded=!1,{text:`*${n.anchor}`,noBody:!1};let{block:s=!1,iskey:o=!1,isblockseq:a=!1}=i,c=i.compact??!1,u=n.anchor!==void 0;gh(e,n,t)&&(c=!1);let l,f=n.tagged,p=s&&(n.kind==="mapping"||n.kind==="sequence")&&n.style===Ht.BLOCK&&n.items.length!==0;if(n.kind==="mapping")p?l=bF(e,t,n,c):l=yF(e,t,n);else if(n.kind==="sequence")p?e.seqNoIndent&&!a&&t>0?l=G_(e,t-1,n,c):l=G_(e,t,n,c):l=gF(e,t,n);else{let g=mF(e,n,r,t,o,!s);tF(g);for(let y of e.scalarStyleRules)y(g);l=nF(g),e.openEnded=(g.style===z.LITERAL_BLOCK||g.style===z.FOLDED_BLOCK)&&(n.value===`
`||n.value.endsWith(`

`)),f=n.tagged||l===""&&g.flowOnly&&r?.kind==="sequence"&&!u||g.style!==z.PLAIN&&n.tag!==e.defaultScalarTagName}(n.kind==="mapping"||n.kind==="sequence")&&!p&&(e.openEnded=!1),p&&c&&t>0&&e.indent>2&&(l=`${" ".repeat(e.indent-2)}${l}`);let d=l==="",m=l;if(f||u){let g=[],y=f?dF(n):null,w=u?`&${n.anchor}`:null;e.tagBeforeAnchor?(y!==null&&g.push(y),w!==null&&g.push(w)):(w!==null&&g.push(w),y!==null&&g.push(y));let b=l===""||l.charCodeAt(0)===Du?"":" ";m=`${g.join(" ")}${b}${l}`}return{text:m,noBody:d}}function vF(e){return(e.kind==="sequence"||e.kind==="mapping")&&e.style===Ht.BLOCK&&e.items.length!==0&&!e.tagged&&e.anchor===void 0}function wF(e){let t="";for(let n of e.directives){if(n.kind==="yaml"){t+=`%YAML ${n.version}
`;continue}let{handle:r,prefix:i}=n;t+=`%TAG ${r} ${i}
`}return t}function _F(e,t){let n=hF(t),r="",i=!1;for(let s=0;s<e.length;s+=1){let o=e[s];n.openEnded=!1;let a=wF(o),c=a!=="",u=o.explicitStart||c||s>0&&!i;if(r+=a,o.contents===null)u&&(r+=`---
`);else if(u){let l=kr(n,0,o.contents,null,{block:!0,compact:!0}).text,f=l===""?"":c||vF(o.contents)?`
`:" ";r+=`---${f}${l}
`}else r+=kr(n,0,o.contents,null,{block:!0,compact:!0}).text+`
`;i=o.explicitEnd||n.openEnded,i&&(r+=`...
`)}return r}function xF(e,t){let n=String(e),r=String(t);return n<r?-1:n>r?1:0}function $F(e,t){for(let n of e){let i=function(s){if(s.anchor!==void 0){let o=r.get(s.anchor);if(!o)return{kind:"alias",anchor:s.anchor};r.delete(s.anchor),s=o}if(s.kind==="sequence")for(let o=0;o<s.items.length;o++)s.items[o]=i(s.items[o]);else if(s.kind==="mapping")for(let o of s.items)o.key=i(o.key),o.value=i(o.value);return s},r=new Map;$S([n],s=>{s.kind!=="alias"&&s.anchor!==void 0&&r.set(s.anchor,s),s.kind==="mapping"&&s.items.sort((o,a)=>t(o.key.kind==="scalar"?o.key.value:"",a.key.kind==="scalar"?a.key.value:""))}),r.size!==0&&n.contents&&(n.contents=i(n.contents))}}function Hu(e,t={}){let n={...SF,...t},r=Sq(e,n.schema,{noRefs:n.noRefs,skipInvalid:n.skipInvalid});return n.sortKeys&&$F(r,n.sortKeys===!0?xF:n.sortKeys),n.flowLevel>=0&&$S(r,(i,s)=>{if(!(s.depth<n.flowLevel))return(i.kind==="sequence"||i.kind==="mapping")&&(i.style=Ht.FLOW),xS}),n.transform(r),_F(r,{...uh(n,Object.keys(Ch)),schema:n.schema})}var me,jD,MD,DD,qD,FD,zD,BD,UD,HD,VD,ZD,GD,WD,KD,JD,YD,XD,io,t4,n4,s4,o4,ah,u4,l4,X_,d4,h4,y4,b4,v4,ch,ja,S4,bh,tS,nS,vh,P4,wh,_h,E4,Sh,zu,xh,_ne,Or,R4,N4,Sne,C4,R_,xne,L4,nr,be,z,Ht,an,M4,sS,oS,H4,aS,V4,M_,Ys,Z4,Oh,he,pS,to,dS,hS,ju,Y4,X4,mS,lh,gS,Q4,eq,tq,Eh,vq,Hi,xq,xS,V_,Rq,Nq,Cq,Rh,OS,Uu,PS,ES,Lq,ph,dh,jq,Mq,AS,IS,TS,RS,NS,CS,Dq,qq,Fq,zq,Bq,Uq,Hq,Vq,Zq,Gq,Wq,Kq,Jq,Yq,Nh,lF,Du,Ch,SF,$ne,kne,One,Pne,Ene,Ane,Ine,Tne,Rne,Nne,Cne,Lne,jne,Mne,Dne,qne,ao=ye(()=>{h();me=Symbol("NOT_RESOLVED");jD=Xe("tag:yaml.org,2002:str",{resolve:e=>e,identify:e=>typeof e=="string"}),MD=["","~","null","Null","NULL"],DD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],resolve:e=>MD.indexOf(e)!==-1?null:me,identify:e=>e===null,represent:()=>"null"}),qD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["n"],resolve:(e,t)=>e==="null"||t&&e===""?null:me,identify:e=>e===null,represent:()=>"null"}),FD=["","~","null","Null","NULL"],zD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],resolve:e=>FD.indexOf(e)!==-1?null:me,identify:e=>e===null,represent:()=>"null"}),BD=["true","True","TRUE"],UD=["false","False","FALSE"],HD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","T","f","F"],resolve:e=>BD.indexOf(e)!==-1?!0:UD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),VD=["true"],ZD=["false"],GD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","f"],resolve:e=>VD.indexOf(e)!==-1?!0:ZD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),WD=["true","True","TRUE","y","Y","yes","Yes","YES","on","On","ON"],KD=["false","False","FALSE","n","N","no","No","NO","off","Off","OFF"],JD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["y","Y","n","N","t","T","f","F","o","O"],resolve:e=>WD.indexOf(e)!==-1?!0:KD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),YD=new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$"),XD=new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");io=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:e4,checkPattern:W_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),t4=new RegExp("^-?(?:0|[1-9][0-9]*)$"),n4=new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");s4=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:i4,checkPattern:K_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),o4=new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");ah=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:c4,checkPattern:J_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),u4=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),l4=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");X_=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-","+",".",..."0123456789"],resolve:f4,checkPattern:Y_,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:p4}),d4=new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$"),h4=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");y4=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:m4,checkPattern:Q_,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:g4}),b4=new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),v4=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");ch=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-","+",".",..."0123456789"],resolve:w4,checkPattern:eS,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:_4}),ja=Xe("tag:yaml.org,2002:merge",{implicit:!0,implicitFirstChars:["<"],resolve:(e,t)=>e==="<<"||t&&e===""?"<<":me,identify:()=>!1}),S4=/^[A-Za-z0-9+/]*={0,2}$/;bh=Xe("tag:yaml.org,2002:binary",{resolve:x4,identify:e=>Object.prototype.toString.call(e)==="[object Uint8Array]",represent:$4}),tS=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),nS=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");vh=Xe("tag:yaml.org,2002:timestamp",{implicit:!0,implicitFirstChars:[..."0123456789"],resolve:O4,checkPattern:k4,identify:e=>{if(!(e instanceof Date))return!1;let t=e.getUTCFullYear();return t>=0&&t<=9999},represent:e=>e.toISOString()}),P4=yh("tag:yaml.org,2002:seq",{create:()=>[],addItem:(e,t)=>{e.push(t)},identify:Array.isArray});wh=yh("tag:yaml.org,2002:omap",{create:()=>({list:[],seen:new Set}),addItem:(e,t)=>{let n;if(t instanceof Map){if(t.size!==1)return"cannot resolve an ordered map item";n=t.keys().next().value}else if(Fu(t)){let r=Object.keys(t);if(r.length!==1)return"cannot resolve an ordered map item";n=r[0]}else return"cannot resolve an ordered map item";return e.seen.has(n)?"duplicate key in ordered map":(e.seen.add(n),e.list.push(t),"")},finalize:e=>e.list,identify:()=>!1}),_h=yh("tag:yaml.org,2002:pairs",{create:()=>[],addItem:(e,t)=>{if(t instanceof Map)return t.size!==1?"cannot resolve a pairs item":(e.push(t.entries().next().value),"");if(Object.prototype.toString.call(t)!=="[object Object]")return"cannot resolve a pairs item";let n=t,r=Object.keys(n);return r.length!==1?"cannot resolve a pairs item":(e.push([r[0],n[r[0]]]),"")},identify:()=>!1}),E4=qu("tag:yaml.org,2002:map",{create:()=>({}),identify:Fu,represent:e=>{let t=new Map;for(let n of Object.keys(e))t.set(n,e[n]);return t},addPair:(e,t,n)=>{if(t!==null&&typeof t=="object")return"object-based map does not support complex keys";let r=String(t);return r==="__proto__"?Object.defineProperty(e,r,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[r]=n,""},has:(e,t)=>t!==null&&typeof t=="object"?!1:Object.prototype.hasOwnProperty.call(e,String(t)),keys:e=>Object.keys(e),get:(e,t)=>{let n=String(t);return Object.prototype.hasOwnProperty.call(e,n)?e[n]:null}}),Sh=qu("tag:yaml.org,2002:set",{create:()=>new Set,identify:e=>e instanceof Set,represent:e=>{let t=new Map;for(let n of e)t.set(n,null);return t},addPair:(e,t,n)=>n!==null?"cannot resolve a set item":(e.add(t),""),has:(e,t)=>e.has(t),keys:e=>e.keys(),get:()=>null});zu=class rS{tags;implicitScalarTags;implicitScalarByFirstChar;implicitScalarAnyFirstChar;defaultScalarTag;defaultSequenceTag;defaultMappingTag;exact;prefix;constructor(t){let n=T4(t),r=[],i=A4(),s=I4();for(let l of n){if(l.nodeKind==="scalar"&&l.implicit){if(l.matchByTagPrefix)throw new Error("Implicit scalar tags cannot match by tag prefix");r.push(l)}switch(l.nodeKind){case"scalar":l.matchByTagPrefix?s.scalar.push(l):i.scalar[l.tagName]=l;break;case"sequence":l.matchByTagPrefix?s.sequence.push(l):i.sequence[l.tagName]=l;break;case"mapping":l.matchByTagPrefix?s.mapping.push(l):i.mapping[l.tagName]=l}}let o=r.filter(l=>l.implicitFirstChars===null),a=new Set;for(let l of r)if(l.implicitFirstChars!==null)for(let f of l.implicitFirstChars)a.add(f);let c=new Map;for(let l of a)c.set(l,r.filter(f=>f.implicitFirstChars===null||f.implicitFirstChars.indexOf(l)!==-1));let u=i.scalar["tag:yaml.org,2002:str"];if(!u)throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");this.tags=n,this.implicitScalarTags=r,this.implicitScalarByFirstChar=c,this.implicitScalarAnyFirstChar=o,this.defaultScalarTag=u,this.defaultSequenceTag=i.sequence["tag:yaml.org,2002:seq"],this.defaultMappingTag=i.mapping["tag:yaml.org,2002:map"],this.exact=i,this.prefix=s}lookupScalarTag(t){let n=this.exact.scalar[t];if(n)return n;for(let r of this.prefix.scalar)if(t.startsWith(r.tagName))return r}lookupSequenceTag(t){let n=this.exact.sequence[t];if(n)return n;for(let r of this.prefix.sequence)if(t.startsWith(r.tagName))return r}lookupMappingTag(t){let n=this.exact.mapping[t];if(n)return n;for(let r of this.prefix.mapping)if(t.startsWith(r.tagName))return r}resolveImplicitScalarTag(t){let n=this.implicitScalarByFirstChar.get(t.charAt(0))??this.implicitScalarAnyFirstChar;for(let i of n){let s=i.resolve(t,!1,i.tagName);if(s!==me)return{value:s,tag:i}}let r=this.defaultScalarTag;return{value:r.resolve(t,!1,r.tagName),tag:r}}checkImplicitScalarTag(t){let n=this.implicitScalarByFirstChar.get(t.charAt(0))??this.implicitScalarAnyFirstChar;for(let r of n)if(r.checkPattern(t))return r;return this.defaultScalarTag}withTags(...t){let n=[];for(let r of t)n=n.concat(r);return new rS([...this.tags,...n])}},xh=new zu([jD,P4,E4]),_ne=new zu([...xh.tags,qD,GD,s4,y4]),Or=new zu([...xh.tags,DD,HD,io,X_]),R4=new zu([...xh.tags,zD,JD,ah,ch,vh,ja,bh,wh,_h,Sh]),N4=R4.withTags({...ah,checkPattern:e=>ah.checkPattern(e)||io.checkPattern(e)},{...ch,checkPattern:e=>ch.checkPattern(e)||X_.checkPattern(e)}),Sne=qu("tag:yaml.org,2002:map",{create:()=>new Map,addPair:(e,t,n)=>(e.set(t,n),""),has:(e,t)=>e.has(t),keys:e=>e.keys(),get:(e,t)=>e.get(t),identify:e=>e instanceof Map||Fu(e),represent:e=>{if(e instanceof Map)return e;let t=new Map,n=e;for(let r of Object.keys(n))t.set(r,n[r]);return t}}),C4=20,R_=256;xne=qu("tag:yaml.org,2002:map",{create:()=>({}),identify:Fu,represent:e=>{let t=new Map;for(let n of Object.keys(e))t.set(n,e[n]);return t},addPair:(e,t,n)=>{let r=N_(t);return r===null?Array.isArray(t)?"nested arrays are not supported inside keys":"binary keys are not supported":(r==="__proto__"?Object.defineProperty(e,r,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[r]=n,"")},has:(e,t)=>{let n=N_(t);return n!==null&&Object.prototype.hasOwnProperty.call(e,n)},keys:e=>Object.keys(e),get:(e,t)=>{let n=String(t);return Object.prototype.hasOwnProperty.call(e,n)?e[n]:null}}),L4={maxLength:79,indent:1,linesBefore:3,linesAfter:2};nr=class iS extends Error{reason;mark;constructor(t,n){super(),this.name="YAMLException",this.reason=t,this.mark=n,this.message=C_(this,!1),Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}toString(t){return`${this.name}: ${C_(this,t)}`}static throwAt(t,n,r,i=""){let s=0,o=0;for(let c=0;c<n;c++){let u=t.charCodeAt(c);u===10?(s++,o=c+1):u===13&&(s++,t.charCodeAt(c+1)===10&&c++,o=c+1)}let a={name:i,buffer:t,position:n,line:s,column:n-o};throw a.snippet=j4(a),new iS(r,a)}},be={DOCUMENT:1,SEQUENCE:2,MAPPING:3,SCALAR:4,ALIAS:5,POP:6},z={PLAIN:1,SINGLE_QUOTED:2,DOUBLE_QUOTED:3,LITERAL_BLOCK:4,FOLDED_BLOCK:5},Ht={BLOCK:1,FLOW:2},an={CLIP:1,STRIP:2,KEEP:3},M4=-1;sS=new Array(256),oS=new Array(256);for(let e=0;e<256;e++)sS[e]=L_(e)?1:0,oS[e]=L_(e);H4=Object.assign(Object.create(null),{"!":"!","!!":"tag:yaml.org,2002:"}),aS="-#;/?:@&=+$_.~*'()",V4=aS+"!,[]",M_="0123456789ABCDEF";Ys=-1,Z4="tag:yaml.org,2002:merge",Oh={filename:"",schema:Or,json:!1,maxTotalMergeKeys:1e4,maxAliases:-1};he=-1,pS=Object.prototype.hasOwnProperty,to=1,dS=2,hS=3,ju=4,Y4=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,X4=/[,\[\]{}]/,mS=/^(?:!|!!|![0-9A-Za-z-]+!)$/,lh=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`,gS=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`,Q4=new RegExp(`^(?:${lh})*$`),eq=new RegExp(`^(?:${gS})+$`),tq=new RegExp(`^(?:!(?:${lh})*|${gS}(?:${lh})*)$`),Eh={filename:"",maxDepth:100};vq={...Eh,...Oh};Hi=Symbol("INVALID");xq=Symbol("visit:break"),xS=Symbol("visit:skip");V_={applyQuoteFlowKeysOption:$q,doubleQuoteForInvisibles:kq,doubleQuoteWhitespaceOnly:Oq,applyForceQuotesOption:Pq,tryLongOrMultilineAsBlock:Eq,forbidRootBlockScalarWithIndentIndicator:Aq,quoteInvalidPlain:Iq,fallbackToDoubleQuoted:Tq};Rq="[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]",Nq="[\\n\\r]",Cq="\\uFEFF",Rh="[ \\t]",OS=`(?:(?!(?:${Nq}|${Cq}))${Rq})`,Uu=`(?:(?!${Rh})${OS})`,PS="[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]",ES="[-?:,\\[\\]{}#&*!|>'\"%@`]",Lq="[,\\[\\]{}]",ph=Uu,dh=`(?:(?!${Lq})${Uu})`,jq=`(?:(?:(?!${ES})${Uu})|[?:-](?=${ph}))`,Mq=`(?:(?:(?!${ES})${Uu})|[?:-](?=${dh}))`,AS=`(?:(?:(?![:#])${ph})|:(?=${ph}))#*`,IS=`(?:(?:(?![:#])${dh})|:(?=${dh}))#*`,TS=`(?:${Rh}*${AS})*`,RS=`(?:${Rh}*${IS})*`,NS=`${jq}#*${TS}`,CS=`${Mq}#*${RS}`,Dq=NS,qq=CS,Fq=`\\n+${AS}${TS}`,zq=`\\n+${IS}${RS}`,Bq=`${NS}(?:${Fq})*`,Uq=`${CS}(?:${zq})*`,Hq=new RegExp(`^(?:${Bq})$`,"u"),Vq=new RegExp(`^(?:${Uq})$`,"u"),Zq=new RegExp(`^(?:${Dq})$`,"u"),Gq=new RegExp(`^(?:${qq})$`,"u"),Wq=new RegExp(`^(?:${PS})*$`,"u"),Kq=new RegExp(`^(?:${PS}|\\n)*$`,"u"),Jq=new RegExp(`^(?:${OS}|\\n)*$`,"u"),Yq=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/,Nh=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;lF=/["\\\x00-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/gu;Du=10,Ch={indent:2,seqNoIndent:!1,seqInlineFirst:!0,lineWidth:80,flowBracketPadding:!1,flowSkipCommaSpace:!1,flowSkipColonSpace:!1,quoteFlowKeys:!1,quoteStyle:"single",forceQuotes:!1,scalarStyleRules:Object.keys(V_).map(e=>Reflect.get(V_,e)),tagBeforeAnchor:!1};SF={...Ch,schema:N4,skipInvalid:!1,noRefs:!1,flowLevel:-1,sortKeys:!1,transform:()=>{}};$ne=be.DOCUMENT,kne=be.SEQUENCE,One=be.MAPPING,Pne=be.SCALAR,Ene=be.ALIAS,Ane=be.POP,Ine=z.PLAIN,Tne=z.SINGLE_QUOTED,Rne=z.DOUBLE_QUOTED,Nne=z.LITERAL_BLOCK,Cne=z.FOLDED_BLOCK,Lne=Ht.BLOCK,jne=Ht.FLOW,Mne=an.CLIP,Dne=an.STRIP,qne=an.KEEP});var tP=P((fg,pg)=>{h();(function(e,t){typeof _r=="function"&&typeof fg=="object"&&typeof pg=="object"?pg.exports=t():typeof define=="function"&&define.amd?define(function(){return t()}):e.pluralize=t()})(fg,function(){var e=[],t=[],n={},r={},i={};function s(d){return typeof d=="string"?new RegExp("^"+d+"$","i"):d}function o(d,m){return d===m?m:d===d.toLowerCase()?m.toLowerCase():d===d.toUpperCase()?m.toUpperCase():d[0]===d[0].toUpperCase()?m.charAt(0).toUpperCase()+m.substr(1).toLowerCase():m.toLowerCase()}function a(d,m){return d.replace(/\$(\d{1,2})/g,function(g,y){return m[y]||""})}function c(d,m){return d.replace(m[0],function(g,y){var w=a(m[1],arguments);return o(g===""?d[y-1]:g,w)})}function u(d,m,g){if(!d.length||n.hasOwnProperty(d))return m;for(var y=g.length;y--;){var w=g[y];if(w[0].test(m))return c(m,w)}return m}function l(d,m,g){return function(y){var w=y.toLowerCase();return m.hasOwnProperty(w)?o(y,w):d.hasOwnProperty(w)?o(y,d[w]):u(w,y,g)}}function f(d,m,g,y){return function(w){var b=w.toLowerCase();return m.hasOwnProperty(b)?!0:d.hasOwnProperty(b)?!1:u(b,b,g)===b}}function p(d,m,g){var y=m===1?p.singular(d):p.plural(d);return(g?m+" ":"")+y}return p.plural=l(i,r,e),p.isPlural=f(i,r,e),p.singular=l(r,i,t),p.isSingular=f(r,i,t),p.addPluralRule=function(d,m){e.push([s(d),m])},p.addSingularRule=function(d,m){t.push([s(d),m])},p.addUncountableRule=function(d){if(typeof d=="string"){n[d.toLowerCase()]=!0;return}p.addPluralRule(d,"$0"),p.addSingularRule(d,"$0")},p.addIrregularRule=function(d,m){m=m.toLowerCase(),d=d.toLowerCase(),i[d]=m,r[m]=d},[["I","we"],["me","us"],["he","they"],["she","they"],["them","them"],["myself","ourselves"],["yourself","yourselves"],["itself","themselves"],["herself","themselves"],["himself","themselves"],["themself","themselves"],["is","are"],["was","were"],["has","have"],["this","these"],["that","those"],["echo","echoes"],["dingo","dingoes"],["volcano","volcanoes"],["tornado","tornadoes"],["torpedo","torpedoes"],["genus","genera"],["viscus","viscera"],["stigma","stigmata"],["stoma","stomata"],["dogma","dogmata"],["lemma","lemmata"],["schema","schemata"],["anathema","anathemata"],["ox","oxen"],["axe","axes"],["die","dice"],["yes","yeses"],["foot","feet"],["eave","eaves"],["goose","geese"],["tooth","teeth"],["quiz","quizzes"],["human","humans"],["proof","proofs"],["carve","carves"],["valve","valves"],["looey","looies"],["thief","thieves"],["groove","grooves"],["pickaxe","pickaxes"],["passerby","passersby"]].forEach(function(d){return p.addIrregularRule(d[0],d[1])}),[[/s?$/i,"s"],[/[^\u0000-\u007F]$/i,"$0"],[/([^aeiou]ese)$/i,"$1"],[/(ax|test)is$/i,"$1es"],[/(alias|[^aou]us|t[lm]as|gas|ris)$/i,"$1es"],[/(e[mn]u)s?$/i,"$1s"],[/([^l]ias|[aeiou]las|[ejzr]as|[iu]am)$/i,"$1"],[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i,"$1i"],[/(alumn|alg|vertebr)(?:a|ae)$/i,"$1ae"],[/(seraph|cherub)(?:im)?$/i,"$1im"],[/(her|at|gr)o$/i,"$1oes"],[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|automat|quor)(?:a|um)$/i,"$1a"],[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)(?:a|on)$/i,"$1a"],[/sis$/i,"ses"],[/(?:(kni|wi|li)fe|(ar|l|ea|eo|oa|hoo)f)$/i,"$1$2ves"],[/([^aeiouy]|qu)y$/i,"$1ies"],[/([^ch][ieo][ln])ey$/i,"$1ies"],[/(x|ch|ss|sh|zz)$/i,"$1es"],[/(matr|cod|mur|sil|vert|ind|append)(?:ix|ex)$/i,"$1ices"],[/\b((?:tit)?m|l)(?:ice|ouse)$/i,"$1ice"],[/(pe)(?:rson|ople)$/i,"$1ople"],[/(child)(?:ren)?$/i,"$1ren"],[/eaux$/i,"$0"],[/m[ae]n$/i,"men"],["thou","you"]].forEach(function(d){return p.addPluralRule(d[0],d[1])}),[[/s$/i,""],[/(ss)$/i,"$1"],[/(wi|kni|(?:after|half|high|low|mid|non|night|[^\w]|^)li)ves$/i,"$1fe"],[/(ar|(?:wo|[ae])l|[eo][ao])ves$/i,"$1f"],[/ies$/i,"y"],[/\b([pl]|zomb|(?:neck|cross)?t|coll|faer|food|gen|goon|group|lass|talk|goal|cut)ies$/i,"$1ie"],[/\b(mon|smil)ies$/i,"$1ey"],[/\b((?:tit)?m|l)ice$/i,"$1ouse"],[/(seraph|cherub)im$/i,"$1"],[/(x|ch|ss|sh|zz|tto|go|cho|alias|[^aou]us|t[lm]as|gas|(?:her|at|gr)o|[aeiou]ris)(?:es)?$/i,"$1"],[/(analy|diagno|parenthe|progno|synop|the|empha|cri|ne)(?:sis|ses)$/i,"$1sis"],[/(movie|twelve|abuse|e[mn]u)s$/i,"$1"],[/(test)(?:is|es)$/i,"$1is"],[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i,"$1us"],[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|quor)a$/i,"$1um"],[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)a$/i,"$1on"],[/(alumn|alg|vertebr)ae$/i,"$1a"],[/(cod|mur|sil|vert|ind)ices$/i,"$1ex"],[/(matr|append)ices$/i,"$1ix"],[/(pe)(rson|ople)$/i,"$1rson"],[/(child)ren$/i,"$1"],[/(eau)x?$/i,"$1"],[/men$/i,"man"]].forEach(function(d){return p.addSingularRule(d[0],d[1])}),["adulthood","advice","agenda","aid","aircraft","alcohol","ammo","analytics","anime","athletics","audio","bison","blood","bream","buffalo","butter","carp","cash","chassis","chess","clothing","cod","commerce","cooperation","corps","debris","diabetes","digestion","elk","energy","equipment","excretion","expertise","firmware","flounder","fun","gallows","garbage","graffiti","hardware","headquarters","health","herpes","highjinks","homework","housework","information","jeans","justice","kudos","labour","literature","machinery","mackerel","mail","media","mews","moose","music","mud","manga","news","only","personnel","pike","plankton","pliers","police","pollution","premises","rain","research","rice","salmon","scissors","series","sewage","shambles","shrimp","software","species","staff","swine","tennis","traffic","transportation","trout","tuna","wealth","welfare","whiting","wildebeest","wildlife","you",/pok[eé]mon$/i,/[^aeiou]ese$/i,/deer$/i,/fish$/i,/measles$/i,/o[iu]s$/i,/pox$/i,/sheep$/i].forEach(p.addUncountableRule),p})});var hc=P(fe=>{"use strict";h();Object.defineProperty(fe,"__esModule",{value:!0});fe.regexpCode=fe.getEsmExportName=fe.getProperty=fe.safeStringify=fe.stringify=fe.strConcat=fe.addCodeArg=fe.str=fe._=fe.nil=fe._Code=fe.Name=fe.IDENTIFIER=fe._CodeOrName=void 0;var pc=class{};fe._CodeOrName=pc;fe.IDENTIFIER=/^[a-z$_][a-z$_0-9]*$/i;var as=class extends pc{constructor(t){if(super(),!fe.IDENTIFIER.test(t))throw new Error("CodeGen: name must be a valid identifier");this.str=t}toString(){return this.str}emptyStr(){return!1}get names(){return{[this.str]:1}}};fe.Name=as;var On=class extends pc{constructor(t){super(),this._items=typeof t=="string"?[t]:t}toString(){return this.str}emptyStr(){if(this._items.length>1)return!1;let t=this._items[0];return t===""||t==='""'}get str(){var t;return(t=this._str)!==null&&t!==void 0?t:this._str=this._items.reduce((n,r)=>`${n}${r}`,"")}get names(){var t;return(t=this._names)!==null&&t!==void 0?t:this._names=this._items.reduce((n,r)=>(r instanceof as&&(n[r.str]=(n[r.str]||0)+1),n),{})}};fe._Code=On;fe.nil=new On("");function QP(e,...t){let n=[e[0]],r=0;for(;r<t.length;)kg(n,t[r]),n.push(e[++r]);return new On(n)}fe._=QP;var $g=new On("+");function eE(e,...t){let n=[dc(e[0])],r=0;for(;r<t.length;)n.push($g),kg(n,t[r]),n.push($g,dc(e[++r]));return y8(n),new On(n)}fe.str=eE;function kg(e,t){t instanceof On?e.push(...t._items):t instanceof as?e.push(t):e.push(w8(t))}fe.addCodeArg=kg;function y8(e){let t=1;for(;t<e.length-1;){if(e[t]===$g){let n=b8(e[t-1],e[t+1]);if(n!==void 0){e.splice(t-1,3,n);continue}e[t++]="+"}t++}}function b8(e,t){if(t==='""')return e;if(e==='""')return t;if(typeof e=="string")return t instanceof as||e[e.length-1]!=='"'?void 0:typeof t!="string"?`${e.slice(0,-1)}${t}"`:t[0]==='"'?e.slice(0,-1)+t.slice(1):void 0;if(typeof t=="string"&&t[0]==='"'&&!(e instanceof as))return`"${e}${t.slice(1)}`}function v8(e,t){return t.emptyStr()?e:e.emptyStr()?t:eE`${e}${t}`}fe.strConcat=v8;function w8(e){return typeof e=="number"||typeof e=="boolean"||e===null?e:dc(Array.isArray(e)?e.join(","):e)}function _8(e){return new On(dc(e))}fe.stringify=_8;function dc(e){return JSON.stringify(e).replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029")}fe.safeStringify=dc;function S8(e){return typeof e=="string"&&fe.IDENTIFIER.test(e)?new On(`.${e}`):QP`[${e}]`}fe.getProperty=S8;function x8(e){if(typeof e=="string"&&fe.IDENTIFIER.test(e))return new On(`${e}`);throw new Error(`CodeGen: invalid export name: ${e}, use explicit $id name mapping`)}fe.getEsmExportName=x8;function $8(e){return new On(e.toString())}fe.regexpCode=$8});var Eg=P(Yt=>{"use strict";h();Object.defineProperty(Yt,"__esModule",{value:!0});Yt.ValueScope=Yt.ValueScopeName=Yt.Scope=Yt.varKinds=Yt.UsedValueState=void 0;var Jt=hc(),Og=class extends Error{constructor(t){super(`CodeGen: "code" for ${t} not defined`),this.value=t.value}},sf;(function(e){e[e.Started=0]="Started",e[e.Completed=1]="Completed"})(sf||(Yt.UsedValueState=sf={}));Yt.varKinds={const:new Jt.Name("const"),let:new Jt.Name("let"),var:new Jt.Name("var")};var of=class{constructor({prefixes:t,parent:n}={}){this._names={},this._prefixes=t,this._parent=n}toName(t){return t instanceof Jt.Name?t:this.name(t)}name(t){return new Jt.Name(this._newName(t))}_newName(t){let n=this._names[t]||this._nameGroup(t);return`${t}${n.index++}`}_nameGroup(t){var n,r;if(!((r=(n=this._parent)===null||n===void 0?void 0:n._prefixes)===null||r===void 0)&&r.has(t)||this._prefixes&&!this._prefixes.has(t))throw new Error(`CodeGen: prefix "${t}" is not allowed in this scope`);return this._names[t]={prefix:t,index:0}}};Yt.Scope=of;var af=class extends Jt.Name{constructor(t,n){super(n),this.prefix=t}setValue(t,{property:n,itemIndex:r}){this.value=t,this.scopePath=(0,Jt._)`.${new Jt.Name(n)}[${r}]`}};Yt.ValueScopeName=af;var k8=(0,Jt._)`\n`,Pg=class extends of{constructor(t){super(t),this._values={},this._scope=t.scope,this.opts={...t,_n:t.lines?k8:Jt.nil}}get(){return this._scope}name(t){return new af(t,this._newName(t))}value(t,n){var r;if(n.ref===void 0)throw new Error("CodeGen: ref must be passed in value");let i=this.toName(t),{prefix:s}=i,o=(r=n.key)!==null&&r!==void 0?r:n.ref,a=this._values[s];if(a){let l=a.get(o);if(l)return l}else a=this._values[s]=new Map;a.set(o,i);let c=this._scope[s]||(this._scope[s]=[]),u=c.length;return c[u]=n.ref,i.setValue(n,{property:s,itemIndex:u}),i}getValue(t,n){let r=this._values[t];if(r)return r.get(n)}scopeRefs(t,n=this._values){return this._reduceValues(n,r=>{if(r.scopePath===void 0)throw new Error(`CodeGen: name "${r}" has no value`);return(0,Jt._)`${t}${r.scopePath}`})}scopeCode(t=this._values,n,r){return this._reduceValues(t,i=>{if(i.value===void 0)throw new Error(`CodeGen: name "${i}" has no value`);return i.value.code},n,r)}_reduceValues(t,n,r={},i){let s=Jt.nil;for(let o in t){let a=t[o];if(!a)continue;let c=r[o]=r[o]||new Map;a.forEach(u=>{if(c.has(u))return;c.set(u,sf.Started);let l=n(u);if(l){let f=this.opts.es5?Yt.varKinds.var:Yt.varKinds.const;s=(0,Jt._)`${s}${f} ${u} = ${l};${this.opts._n}`}else if(l=i?.(u))s=(0,Jt._)`${s}${l}${this.opts._n}`;else throw new Og(u);c.set(u,sf.Completed)})}return s}};Yt.ValueScope=Pg});var G=P(ee=>{"use strict";h();Object.defineProperty(ee,"__esModule",{value:!0});ee.or=ee.and=ee.not=ee.CodeGen=ee.operators=ee.varKinds=ee.ValueScopeName=ee.ValueScope=ee.Scope=ee.Name=ee.regexpCode=ee.stringify=ee.getProperty=ee.nil=ee.strConcat=ee.str=ee._=void 0;var ue=hc(),Un=Eg(),gi=hc();Object.defineProperty(ee,"_",{enumerable:!0,get:function(){return gi._}});Object.defineProperty(ee,"str",{enumerable:!0,get:function(){return gi.str}});Object.defineProperty(ee,"strConcat",{enumerable:!0,get:function(){return gi.strConcat}});Object.defineProperty(ee,"nil",{enumerable:!0,get:function(){return gi.nil}});Object.defineProperty(ee,"getProperty",{enumerable:!0,get:function(){return gi.getProperty}});Object.defineProperty(ee,"stringify",{enumerable:!0,get:function(){return gi.stringify}});Object.defineProperty(ee,"regexpCode",{enumerable:!0,get:function(){return gi.regexpCode}});Object.defineProperty(ee,"Name",{enumerable:!0,get:function(){return gi.Name}});var ff=Eg();Object.defineProperty(ee,"Scope",{enumerable:!0,get:function(){return ff.Scope}});Object.defineProperty(ee,"ValueScope",{enumerable:!0,get:function(){return ff.ValueScope}});Object.defineProperty(ee,"ValueScopeName",{enumerable:!0,get:function(){return ff.ValueScopeName}});Object.defineProperty(ee,"varKinds",{enumerable:!0,get:function(){return ff.varKinds}});ee.operators={GT:new ue._Code(">"),GTE:new ue._Code(">="),LT:new ue._Code("<"),LTE:new ue._Code("<="),EQ:new ue._Code("==="),NEQ:new ue._Code("!=="),NOT:new ue._Code("!"),OR:new ue._Code("||"),AND:new ue._Code("&&"),ADD:new ue._Code("+")};var qr=class{optimizeNodes(){return this}optimizeNames(t,n){return this}},Ag=class extends qr{constructor(t,n,r){super(),this.varKind=t,this.name=n,this.rhs=r}render({es5:t,_n:n}){let r=t?Un.varKinds.var:this.varKind,i=this.rhs===void 0?"":` = ${this.rhs}`;return`${r} ${this.name}${i};`+n}optimizeNames(t,n){if(t[this.name.str])return this.rhs&&(this.rhs=Io(this.rhs,t,n)),this}get names(){return this.rhs instanceof ue._CodeOrName?this.rhs.names:{}}},cf=class extends qr{constructor(t,n,r){super(),this.lhs=t,this.rhs=n,this.sideEffects=r}render({_n:t}){return`${this.lhs} = ${this.rhs};`+t}optimizeNames(t,n){if(!(this.lhs instanceof ue.Name&&!t[this.lhs.str]&&!this.sideEffects))return this.rhs=Io(this.rhs,t,n),this}get names(){let t=this.lhs instanceof ue.Name?{}:{...this.lhs.names};return lf(t,this.rhs)}},Ig=class extends cf{constructor(t,n,r,i){super(t,r,i),this.op=n}render({_n:t}){return`${this.lhs} ${this.op}= ${this.rhs};`+t}},Tg=class extends qr{constructor(t){super(),this.label=t,this.names={}}render({_n:t}){return`${this.label}:`+t}},Rg=class extends qr{constructor(t){super(),this.label=t,this.names={}}render({_n:t}){return`break${this.label?` ${this.label}`:""};`+t}},Ng=class extends qr{constructor(t){super(),this.error=t}render({_n:t}){return`throw ${this.error};`+t}get names(){return this.error.names}},Cg=class extends qr{constructor(t){super(),this.code=t}render({_n:t}){return`${this.code};`+t}optimizeNodes(){return`${this.code}`?this:void 0}optimizeNames(t,n){return this.code=Io(this.code,t,n),this}get names(){return this.code instanceof ue._CodeOrName?this.code.names:{}}},mc=class extends qr{constructor(t=[]){super(),this.nodes=t}render(t){return this.nodes.reduce((n,r)=>n+r.render(t),"")}optimizeNodes(){let{nodes:t}=this,n=t.length;for(;n--;){let r=t[n].optimizeNodes();Array.isArray(r)?t.splice(n,1,...r):r?t[n]=r:t.splice(n,1)}return t.length>0?this:void 0}optimizeNames(t,n){let{nodes:r}=this,i=r.length;for(;i--;){let s=r[i];s.optimizeNames(t,n)||(O8(t,s.names),r.splice(i,1))}return r.length>0?this:void 0}get names(){return this.nodes.reduce((t,n)=>ls(t,n.names),{})}},Fr=class extends mc{render(t){return"{"+t._n+super.render(t)+"}"+t._n}},Lg=class extends mc{},Ao=class extends Fr{};Ao.kind="else";var cs=class e extends Fr{constructor(t,n){super(n),this.condition=t}render(t){let n=`if(${this.condition})`+super.render(t);return this.else&&(n+="else "+this.else.render(t)),n}optimizeNodes(){super.optimizeNodes();let t=this.condition;if(t===!0)return this.nodes;let n=this.else;if(n){let r=n.optimizeNodes();n=this.else=Array.isArray(r)?new Ao(r):r}if(n)return t===!1?n instanceof e?n:n.nodes:this.nodes.length?this:new e(tE(t),n instanceof e?[n]:n.nodes);if(!(t===!1||!this.nodes.length))return this}optimizeNames(t,n){var r;if(this.else=(r=this.else)===null||r===void 0?void 0:r.optimizeNames(t,n),!!(super.optimizeNames(t,n)||this.else))return this.condition=Io(this.condition,t,n),this}get names(){let t=super.names;return lf(t,this.condition),this.else&&ls(t,this.else.names),t}};cs.kind="if";var us=class extends Fr{};us.kind="for";var jg=class extends us{constructor(t){super(),this.iteration=t}render(t){return`for(${this.iteration})`+super.render(t)}optimizeNames(t,n){if(super.optimizeNames(t,n))return this.iteration=Io(this.iteration,t,n),this}get names(){return ls(super.names,this.iteration.names)}},Mg=class extends us{constructor(t,n,r,i){super(),this.varKind=t,this.name=n,this.from=r,this.to=i}render(t){let n=t.es5?Un.varKinds.var:this.varKind,{name:r,from:i,to:s}=this;return`for(${n} ${r}=${i}; ${r}<${s}; ${r}++)`+super.render(t)}get names(){let t=lf(super.names,this.from);return lf(t,this.to)}},uf=class extends us{constructor(t,n,r,i){super(),this.loop=t,this.varKind=n,this.name=r,this.iterable=i}render(t){return`for(${this.varKind} ${this.name} ${this.loop} ${this.iterable})`+super.render(t)}optimizeNames(t,n){if(super.optimizeNames(t,n))return this.iterable=Io(this.iterable,t,n),this}get names(){return ls(super.names,this.iterable.names)}},gc=class extends Fr{constructor(t,n,r){super(),this.name=t,this.args=n,this.async=r}render(t){return`${this.async?"async ":""}function ${this.name}(${this.args})`+super.render(t)}};gc.kind="func";var yc=class extends mc{render(t){return"return "+super.render(t)}};yc.kind="return";var Dg=class extends Fr{render(t){let n="try"+super.render(t);return this.catch&&(n+=this.catch.render(t)),this.finally&&(n+=this.finally.render(t)),n}optimizeNodes(){var t,n;return super.optimizeNodes(),(t=this.catch)===null||t===void 0||t.optimizeNodes(),(n=this.finally)===null||n===void 0||n.optimizeNodes(),this}optimizeNames(t,n){var r,i;return super.optimizeNames(t,n),(r=this.catch)===null||r===void 0||r.optimizeNames(t,n),(i=this.finally)===null||i===void 0||i.optimizeNames(t,n),this}get names(){let t=super.names;return this.catch&&ls(t,this.catch.names),this.finally&&ls(t,this.finally.names),t}},bc=class extends Fr{constructor(t){super(),this.error=t}render(t){return`catch(${this.error})`+super.render(t)}};bc.kind="catch";var vc=class extends Fr{render(t){return"finally"+super.render(t)}};vc.kind="finally";var qg=class{constructor(t,n={}){this._values={},this._blockStarts=[],this._constants={},this.opts={...n,_n:n.lines?`
`:""},this._extScope=t,this._scope=new Un.Scope({parent:t}),this._nodes=[new Lg]}toString(){return this._root.render(this.opts)}name(t){return this._scope.name(t)}scopeName(t){return this._extScope.name(t)}scopeValue(t,n){let r=this._extScope.value(t,n);return(this._values[r.prefix]||(this._values[r.prefix]=new Set)).add(r),r}getScopeValue(t,n){return this._extScope.getValue(t,n)}scopeRefs(t){return this._extScope.scopeRefs(t,this._values)}scopeCode(){return this._extScope.scopeCode(this._values)}_def(t,n,r,i){let s=this._scope.toName(n);return r!==void 0&&i&&(this._constants[s.str]=r),this._leafNode(new Ag(t,s,r)),s}const(t,n,r){return this._def(Un.varKinds.const,t,n,r)}let(t,n,r){return this._def(Un.varKinds.let,t,n,r)}var(t,n,r){return this._def(Un.varKinds.var,t,n,r)}assign(t,n,r){return this._leafNode(new cf(t,n,r))}add(t,n){return this._leafNode(new Ig(t,ee.operators.ADD,n))}code(t){return typeof t=="function"?t():t!==ue.nil&&this._leafNode(new Cg(t)),this}object(...t){let n=["{"];for(let[r,i]of t)n.length>1&&n.push(","),n.push(r),(r!==i||this.opts.es5)&&(n.push(":"),(0,ue.addCodeArg)(n,i));return n.push("}"),new ue._Code(n)}if(t,n,r){if(this._blockNode(new cs(t)),n&&r)this.code(n).else().code(r).endIf();else if(n)this.code(n).endIf();else if(r)throw new Error('CodeGen: "else" body without "then" body');return this}elseIf(t){return this._elseNode(new cs(t))}else(){return this._elseNode(new Ao)}endIf(){return this._endBlockNode(cs,Ao)}_for(t,n){return this._blockNode(t),n&&this.code(n).endFor(),this}for(t,n){return this._for(new jg(t),n)}forRange(t,n,r,i,s=this.opts.es5?Un.varKinds.var:Un.varKinds.let){let o=this._scope.toName(t);return this._for(new Mg(s,o,n,r),()=>i(o))}forOf(t,n,r,i=Un.varKinds.const){let s=this._scope.toName(t);if(this.opts.es5){let o=n instanceof ue.Name?n:this.var("_arr",n);return this.forRange("_i",0,(0,ue._)`${o}.length`,a=>{this.var(s,(0,ue._)`${o}[${a}]`),r(s)})}return this._for(new uf("of",i,s,n),()=>r(s))}forIn(t,n,r,i=this.opts.es5?Un.varKinds.var:Un.varKinds.const){if(this.opts.ownProperties)return this.forOf(t,(0,ue._)`Object.keys(${n})`,r);let s=this._scope.toName(t);return this._for(new uf("in",i,s,n),()=>r(s))}endFor(){return this._endBlockNode(us)}label(t){return this._leafNode(new Tg(t))}break(t){return this._leafNode(new Rg(t))}return(t){let n=new yc;if(this._blockNode(n),this.code(t),n.nodes.length!==1)throw new Error('CodeGen: "return" should have one node');return this._endBlockNode(yc)}try(t,n,r){if(!n&&!r)throw new Error('CodeGen: "try" without "catch" and "finally"');let i=new Dg;if(this._blockNode(i),this.code(t),n){let s=this.name("e");this._currNode=i.catch=new bc(s),n(s)}return r&&(this._currNode=i.finally=new vc,this.code(r)),this._endBlockNode(bc,vc)}throw(t){return this._leafNode(new Ng(t))}block(t,n){return this._blockStarts.push(this._nodes.length),t&&this.code(t).endBlock(n),this}endBlock(t){let n=this._blockStarts.pop();if(n===void 0)throw new Error("CodeGen: not in self-balancing block");let r=this._nodes.length-n;if(r<0||t!==void 0&&r!==t)throw new Error(`CodeGen: wrong number of nodes: ${r} vs ${t} expected`);return this._nodes.length=n,this}func(t,n=ue.nil,r,i){return this._blockNode(new gc(t,n,r)),i&&this.code(i).endFunc(),this}endFunc(){return this._endBlockNode(gc)}optimize(t=1){for(;t-- >0;)this._root.optimizeNodes(),this._root.optimizeNames(this._root.names,this._constants)}_leafNode(t){return this._currNode.nodes.push(t),this}_blockNode(t){this._currNode.nodes.push(t),this._nodes.push(t)}_endBlockNode(t,n){let r=this._currNode;if(r instanceof t||n&&r instanceof n)return this._nodes.pop(),this;throw new Error(`CodeGen: not in block "${n?`${t.kind}/${n.kind}`:t.kind}"`)}_elseNode(t){let n=this._currNode;if(!(n instanceof cs))throw new Error('CodeGen: "else" without "if"');return this._currNode=n.else=t,this}get _root(){return this._nodes[0]}get _currNode(){let t=this._nodes;return t[t.length-1]}set _currNode(t){let n=this._nodes;n[n.length-1]=t}};ee.CodeGen=qg;function ls(e,t){for(let n in t)e[n]=(e[n]||0)+(t[n]||0);return e}function lf(e,t){return t instanceof ue._CodeOrName?ls(e,t.names):e}function Io(e,t,n){if(e instanceof ue.Name)return r(e);if(!i(e))return e;return new ue._Code(e._items.reduce((s,o)=>(o instanceof ue.Name&&(o=r(o)),o instanceof ue._Code?s.push(...o._items):s.push(o),s),[]));function r(s){let o=n[s.str];return o===void 0||t[s.str]!==1?s:(delete t[s.str],o)}function i(s){return s instanceof ue._Code&&s._items.some(o=>o instanceof ue.Name&&t[o.str]===1&&n[o.str]!==void 0)}}function O8(e,t){for(let n in t)e[n]=(e[n]||0)-(t[n]||0)}function tE(e){return typeof e=="boolean"||typeof e=="number"||e===null?!e:(0,ue._)`!${Fg(e)}`}ee.not=tE;var P8=nE(ee.operators.AND);function E8(...e){return e.reduce(P8)}ee.and=E8;var A8=nE(ee.operators.OR);function I8(...e){return e.reduce(A8)}ee.or=I8;function nE(e){return(t,n)=>t===ue.nil?n:n===ue.nil?t:(0,ue._)`${Fg(t)} ${e} ${Fg(n)}`}function Fg(e){return e instanceof ue.Name?e:(0,ue._)`(${e})`}});var ne=P(te=>{"use strict";h();Object.defineProperty(te,"__esModule",{value:!0});te.checkStrictMode=te.getErrorPath=te.Type=te.useFunc=te.setEvaluated=te.evaluatedPropsToName=te.mergeEvaluated=te.eachItem=te.unescapeJsonPointer=te.escapeJsonPointer=te.escapeFragment=te.unescapeFragment=te.schemaRefOrVal=te.schemaHasRulesButRef=te.schemaHasRules=te.checkUnknownRules=te.alwaysValidSchema=te.toHash=void 0;var $e=G(),T8=hc();function R8(e){let t={};for(let n of e)t[n]=!0;return t}te.toHash=R8;function N8(e,t){return typeof t=="boolean"?t:Object.keys(t).length===0?!0:(sE(e,t),!oE(t,e.self.RULES.all))}te.alwaysValidSchema=N8;function sE(e,t=e.schema){let{opts:n,self:r}=e;if(!n.strictSchema||typeof t=="boolean")return;let i=r.RULES.keywords;for(let s in t)i[s]||uE(e,`unknown keyword: "${s}"`)}te.checkUnknownRules=sE;function oE(e,t){if(typeof e=="boolean")return!e;for(let n in e)if(t[n])return!0;return!1}te.schemaHasRules=oE;function C8(e,t){if(typeof e=="boolean")return!e;for(let n in e)if(n!=="$ref"&&t.all[n])return!0;return!1}te.schemaHasRulesButRef=C8;function L8({topSchemaRef:e,schemaPath:t},n,r,i){if(!i){if(typeof n=="number"||typeof n=="boolean")return n;if(typeof n=="string")return(0,$e._)`${n}`}return(0,$e._)`${e}${t}${(0,$e.getProperty)(r)}`}te.schemaRefOrVal=L8;function j8(e){return aE(decodeURIComponent(e))}te.unescapeFragment=j8;function M8(e){return encodeURIComponent(Bg(e))}te.escapeFragment=M8;function Bg(e){return typeof e=="number"?`${e}`:e.replace(/~/g,"~0").replace(/\//g,"~1")}te.escapeJsonPointer=Bg;function aE(e){return e.replace(/~1/g,"/").replace(/~0/g,"~")}te.unescapeJsonPointer=aE;function D8(e,t){if(Array.isArray(e))for(let n of e)t(n);else t(e)}te.eachItem=D8;function rE({mergeNames:e,mergeToName:t,mergeValues:n,resultToName:r}){return(i,s,o,a)=>{let c=o===void 0?s:o instanceof $e.Name?(s instanceof $e.Name?e(i,s,o):t(i,s,o),o):s instanceof $e.Name?(t(i,o,s),s):n(s,o);return a===$e.Name&&!(c instanceof $e.Name)?r(i,c):c}}te.mergeEvaluated={props:rE({mergeNames:(e,t,n)=>e.if((0,$e._)`${n} !== true && ${t} !== undefined`,()=>{e.if((0,$e._)`${t} === true`,()=>e.assign(n,!0),()=>e.assign(n,(0,$e._)`${n} || {}`).code((0,$e._)`Object.assign(${n}, ${t})`))}),mergeToName:(e,t,n)=>e.if((0,$e._)`${n} !== true`,()=>{t===!0?e.assign(n,!0):(e.assign(n,(0,$e._)`${n} || {}`),Ug(e,n,t))}),mergeValues:(e,t)=>e===!0?!0:{...e,...t},resultToName:cE}),items:rE({mergeNames:(e,t,n)=>e.if((0,$e._)`${n} !== true && ${t} !== undefined`,()=>e.assign(n,(0,$e._)`${t} === true ? true : ${n} > ${t} ? ${n} : ${t}`)),mergeToName:(e,t,n)=>e.if((0,$e._)`${n} !== true`,()=>e.assign(n,t===!0?!0:(0,$e._)`${n} > ${t} ? ${n} : ${t}`)),mergeValues:(e,t)=>e===!0?!0:Math.max(e,t),resultToName:(e,t)=>e.var("items",t)})};function cE(e,t){if(t===!0)return e.var("props",!0);let n=e.var("props",(0,$e._)`{}`);return t!==void 0&&Ug(e,n,t),n}te.evaluatedPropsToName=cE;function Ug(e,t,n){Object.keys(n).forEach(r=>e.assign((0,$e._)`${t}${(0,$e.getProperty)(r)}`,!0))}te.setEvaluated=Ug;var iE={};function q8(e,t){return e.scopeValue("func",{ref:t,code:iE[t.code]||(iE[t.code]=new T8._Code(t.code))})}te.useFunc=q8;var zg;(function(e){e[e.Num=0]="Num",e[e.Str=1]="Str"})(zg||(te.Type=zg={}));function F8(e,t,n){if(e instanceof $e.Name){let r=t===zg.Num;return n?r?(0,$e._)`"[" + ${e} + "]"`:(0,$e._)`"['" + ${e} + "']"`:r?(0,$e._)`"/" + ${e}`:(0,$e._)`"/" + ${e}.replace(/~/g, "~0").replace(/\\//g, "~1")`}return n?(0,$e.getProperty)(e).toString():"/"+Bg(e)}te.getErrorPath=F8;function uE(e,t,n=e.opts.strictSchema){if(n){if(t=`strict mode: ${t}`,n===!0)throw new Error(t);e.self.logger.warn(t)}}te.checkStrictMode=uE});var Pn=P(Hg=>{"use strict";h();Object.defineProperty(Hg,"__esModule",{value:!0});var kt=G(),z8={data:new kt.Name("data"),valCxt:new kt.Name("valCxt"),instancePath:new kt.Name("instancePath"),parentData:new kt.Name("parentData"),parentDataProperty:new kt.Name("parentDataProperty"),rootData:new kt.Name("rootData"),dynamicAnchors:new kt.Name("dynamicAnchors"),vErrors:new kt.Name("vErrors"),errors:new kt.Name("errors"),this:new kt.Name("this"),self:new kt.Name("self"),scope:new kt.Name("scope"),json:new kt.Name("json"),jsonPos:new kt.Name("jsonPos"),jsonLen:new kt.Name("jsonLen"),jsonPart:new kt.Name("jsonPart")};Hg.default=z8});var wc=P(Ot=>{"use strict";h();Object.defineProperty(Ot,"__esModule",{value:!0});Ot.extendErrors=Ot.resetErrorsCount=Ot.reportExtraError=Ot.reportError=Ot.keyword$DataError=Ot.keywordError=void 0;var le=G(),pf=ne(),Dt=Pn();Ot.keywordError={message:({keyword:e})=>(0,le.str)`must pass "${e}" keyword validation`};Ot.keyword$DataError={message:({keyword:e,schemaType:t})=>t?(0,le.str)`"${e}" keyword must be ${t} ($data)`:(0,le.str)`"${e}" keyword is invalid ($data)`};function B8(e,t=Ot.keywordError,n,r){let{it:i}=e,{gen:s,compositeRule:o,allErrors:a}=i,c=pE(e,t,n);r??(o||a)?lE(s,c):fE(i,(0,le._)`[${c}]`)}Ot.reportError=B8;function U8(e,t=Ot.keywordError,n){let{it:r}=e,{gen:i,compositeRule:s,allErrors:o}=r,a=pE(e,t,n);lE(i,a),s||o||fE(r,Dt.default.vErrors)}Ot.reportExtraError=U8;function H8(e,t){e.assign(Dt.default.errors,t),e.if((0,le._)`${Dt.default.vErrors} !== null`,()=>e.if(t,()=>e.assign((0,le._)`${Dt.default.vErrors}.length`,t),()=>e.assign(Dt.default.vErrors,null)))}Ot.resetErrorsCount=H8;function V8({gen:e,keyword:t,schemaValue:n,data:r,errsCount:i,it:s}){if(i===void 0)throw new Error("ajv implementation error");let o=e.name("err");e.forRange("i",i,Dt.default.errors,a=>{e.const(o,(0,le._)`${Dt.default.vErrors}[${a}]`),e.if((0,le._)`${o}.instancePath === undefined`,()=>e.assign((0,le._)`${o}.instancePath`,(0,le.strConcat)(Dt.default.instancePath,s.errorPath))),e.assign((0,le._)`${o}.schemaPath`,(0,le.str)`${s.errSchemaPath}/${t}`),s.opts.verbose&&(e.assign((0,le._)`${o}.schema`,n),e.assign((0,le._)`${o}.data`,r))})}Ot.extendErrors=V8;function lE(e,t){let n=e.const("err",t);e.if((0,le._)`${Dt.default.vErrors} === null`,()=>e.assign(Dt.default.vErrors,(0,le._)`[${n}]`),(0,le._)`${Dt.default.vErrors}.push(${n})`),e.code((0,le._)`${Dt.default.errors}++`)}function fE(e,t){let{gen:n,validateName:r,schemaEnv:i}=e;i.$async?n.throw((0,le._)`new ${e.ValidationError}(${t})`):(n.assign((0,le._)`${r}.errors`,t),n.return(!1))}var fs={keyword:new le.Name("keyword"),schemaPath:new le.Name("schemaPath"),params:new le.Name("params"),propertyName:new le.Name("propertyName"),message:new le.Name("message"),schema:new le.Name("schema"),parentSchema:new le.Name("parentSchema")};function pE(e,t,n){let{createErrors:r}=e.it;return r===!1?(0,le._)`{}`:Z8(e,t,n)}function Z8(e,t,n={}){let{gen:r,it:i}=e,s=[G8(i,n),W8(e,n)];return K8(e,t,s),r.object(...s)}function G8({errorPath:e},{instancePath:t}){let n=t?(0,le.str)`${e}${(0,pf.getErrorPath)(t,pf.Type.Str)}`:e;return[Dt.default.instancePath,(0,le.strConcat)(Dt.default.instancePath,n)]}function W8({keyword:e,it:{errSchemaPath:t}},{schemaPath:n,parentSchema:r}){let i=r?t:(0,le.str)`${t}/${e}`;return n&&(i=(0,le.str)`${i}${(0,pf.getErrorPath)(n,pf.Type.Str)}`),[fs.schemaPath,i]}function K8(e,{params:t,message:n},r){let{keyword:i,data:s,schemaValue:o,it:a}=e,{opts:c,propertyName:u,topSchemaRef:l,schemaPath:f}=a;r.push([fs.keyword,i],[fs.params,typeof t=="function"?t(e):t||(0,le._)`{}`]),c.messages&&r.push([fs.message,typeof n=="function"?n(e):n]),c.verbose&&r.push([fs.schema,o],[fs.parentSchema,(0,le._)`${l}${f}`],[Dt.default.data,s]),u&&r.push([fs.propertyName,u])}});var hE=P(To=>{"use strict";h();Object.defineProperty(To,"__esModule",{value:!0});To.boolOrEmptySchema=To.topBoolOrEmptySchema=void 0;var J8=wc(),Y8=G(),X8=Pn(),Q8={message:"boolean schema is false"};function e9(e){let{gen:t,schema:n,validateName:r}=e;n===!1?dE(e,!1):typeof n=="object"&&n.$async===!0?t.return(X8.default.data):(t.assign((0,Y8._)`${r}.errors`,null),t.return(!0))}To.topBoolOrEmptySchema=e9;function t9(e,t){let{gen:n,schema:r}=e;r===!1?(n.var(t,!1),dE(e)):n.var(t,!0)}To.boolOrEmptySchema=t9;function dE(e,t){let{gen:n,data:r}=e,i={gen:n,keyword:"false schema",data:r,schema:!1,schemaCode:!1,schemaValue:!1,params:{},it:e};(0,J8.reportError)(i,Q8,void 0,t)}});var Vg=P(Ro=>{"use strict";h();Object.defineProperty(Ro,"__esModule",{value:!0});Ro.getRules=Ro.isJSONType=void 0;var n9=["string","number","integer","boolean","null","object","array"],r9=new Set(n9);function i9(e){return typeof e=="string"&&r9.has(e)}Ro.isJSONType=i9;function s9(){let e={number:{type:"number",rules:[]},string:{type:"string",rules:[]},array:{type:"array",rules:[]},object:{type:"object",rules:[]}};return{types:{...e,integer:!0,boolean:!0,null:!0},rules:[{rules:[]},e.number,e.string,e.array,e.object],post:{rules:[]},all:{},keywords:{}}}Ro.getRules=s9});var Zg=P(yi=>{"use strict";h();Object.defineProperty(yi,"__esModule",{value:!0});yi.shouldUseRule=yi.shouldUseGroup=yi.schemaHasRulesForType=void 0;function o9({schema:e,self:t},n){let r=t.RULES.types[n];return r&&r!==!0&&mE(e,r)}yi.schemaHasRulesForType=o9;function mE(e,t){return t.rules.some(n=>gE(e,n))}yi.shouldUseGroup=mE;function gE(e,t){var n;return e[t.keyword]!==void 0||((n=t.definition.implements)===null||n===void 0?void 0:n.some(r=>e[r]!==void 0))}yi.shouldUseRule=gE});var _c=P(Pt=>{"use strict";h();Object.defineProperty(Pt,"__esModule",{value:!0});Pt.reportTypeError=Pt.checkDataTypes=Pt.checkDataType=Pt.coerceAndCheckDataType=Pt.getJSONTypes=Pt.getSchemaTypes=Pt.DataType=void 0;var a9=Vg(),c9=Zg(),u9=wc(),Y=G(),yE=ne(),No;(function(e){e[e.Correct=0]="Correct",e[e.Wrong=1]="Wrong"})(No||(Pt.DataType=No={}));function l9(e){let t=bE(e.type);if(t.includes("null")){if(e.nullable===!1)throw new Error("type: null contradicts nullable: false")}else{if(!t.length&&e.nullable!==void 0)throw new Error('"nullable" cannot be used without "type"');e.nullable===!0&&t.push("null")}return t}Pt.getSchemaTypes=l9;function bE(e){let t=Array.isArray(e)?e:e?[e]:[];if(t.every(a9.isJSONType))return t;throw new Error("type must be JSONType or JSONType[]: "+t.join(","))}Pt.getJSONTypes=bE;function f9(e,t){let{gen:n,data:r,opts:i}=e,s=p9(t,i.coerceTypes),o=t.length>0&&!(s.length===0&&t.length===1&&(0,c9.schemaHasRulesForType)(e,t[0]));if(o){let a=Wg(t,r,i.strictNumbers,No.Wrong);n.if(a,()=>{s.length?d9(e,t,s):Kg(e)})}return o}Pt.coerceAndCheckDataType=f9;var vE=new Set(["string","number","integer","boolean","null"]);function p9(e,t){return t?e.filter(n=>vE.has(n)||t==="array"&&n==="array"):[]}function d9(e,t,n){let{gen:r,data:i,opts:s}=e,o=r.let("dataType",(0,Y._)`typeof ${i}`),a=r.let("coerced",(0,Y._)`undefined`);s.coerceTypes==="array"&&r.if((0,Y._)`${o} == 'object' && Array.isArray(${i}) && ${i}.length == 1`,()=>r.assign(i,(0,Y._)`${i}[0]`).assign(o,(0,Y._)`typeof ${i}`).if(Wg(t,i,s.strictNumbers),()=>r.assign(a,i))),r.if((0,Y._)`${a} !== undefined`);for(let u of n)(vE.has(u)||u==="array"&&s.coerceTypes==="array")&&c(u);r.else(),Kg(e),r.endIf(),r.if((0,Y._)`${a} !== undefined`,()=>{r.assign(i,a),h9(e,a)});function c(u){switch(u){case"string":r.elseIf((0,Y._)`${o} == "number" || ${o} == "boolean"`).assign(a,(0,Y._)`"" + ${i}`).elseIf((0,Y._)`${i} === null`).assign(a,(0,Y._)`""`);return;case"number":r.elseIf((0,Y._)`${o} == "boolean" || ${i} === null
              || (${o} == "string" && ${i} && ${i} == +${i})`).assign(a,(0,Y._)`+${i}`);return;case"integer":r.elseIf((0,Y._)`${o} === "boolean" || ${i} === null
              || (${o} === "string" && ${i} && ${i} == +${i} && !(${i} % 1))`).assign(a,(0,Y._)`+${i}`);return;case"boolean":r.elseIf((0,Y._)`${i} === "false" || ${i} === 0 || ${i} === null`).assign(a,!1).elseIf((0,Y._)`${i} === "true" || ${i} === 1`).assign(a,!0);return;case"null":r.elseIf((0,Y._)`${i} === "" || ${i} === 0 || ${i} === false`),r.assign(a,null);return;case"array":r.elseIf((0,Y._)`${o} === "string" || ${o} === "number"
              || ${o} === "boolean" || ${i} === null`).assign(a,(0,Y._)`[${i}]`)}}}function h9({gen:e,parentData:t,parentDataProperty:n},r){e.if((0,Y._)`${t} !== undefined`,()=>e.assign((0,Y._)`${t}[${n}]`,r))}function Gg(e,t,n,r=No.Correct){let i=r===No.Correct?Y.operators.EQ:Y.operators.NEQ,s;switch(e){case"null":return(0,Y._)`${t} ${i} null`;case"array":s=(0,Y._)`Array.isArray(${t})`;break;case"object":s=(0,Y._)`${t} && typeof ${t} == "object" && !Array.isArray(${t})`;break;case"integer":s=o((0,Y._)`!(${t} % 1) && !isNaN(${t})`);break;case"number":s=o();break;default:return(0,Y._)`typeof ${t} ${i} ${e}`}return r===No.Correct?s:(0,Y.not)(s);function o(a=Y.nil){return(0,Y.and)((0,Y._)`typeof ${t} == "number"`,a,n?(0,Y._)`isFinite(${t})`:Y.nil)}}Pt.checkDataType=Gg;function Wg(e,t,n,r){if(e.length===1)return Gg(e[0],t,n,r);let i,s=(0,yE.toHash)(e);if(s.array&&s.object){let o=(0,Y._)`typeof ${t} != "object"`;i=s.null?o:(0,Y._)`!${t} || ${o}`,delete s.null,delete s.array,delete s.object}else i=Y.nil;s.number&&delete s.integer;for(let o in s)i=(0,Y.and)(i,Gg(o,t,n,r));return i}Pt.checkDataTypes=Wg;var m9={message:({schema:e})=>`must be ${e}`,params:({schema:e,schemaValue:t})=>typeof e=="string"?(0,Y._)`{type: ${e}}`:(0,Y._)`{type: ${t}}`};function Kg(e){let t=g9(e);(0,u9.reportError)(t,m9)}Pt.reportTypeError=Kg;function g9(e){let{gen:t,data:n,schema:r}=e,i=(0,yE.schemaRefOrVal)(e,r,"type");return{gen:t,keyword:"type",data:n,schema:r.type,schemaCode:i,schemaValue:i,parentSchema:r,params:{},it:e}}});var _E=P(df=>{"use strict";h();Object.defineProperty(df,"__esModule",{value:!0});df.assignDefaults=void 0;var Co=G(),y9=ne();function b9(e,t){let{properties:n,items:r}=e.schema;if(t==="object"&&n)for(let i in n)wE(e,i,n[i].default);else t==="array"&&Array.isArray(r)&&r.forEach((i,s)=>wE(e,s,i.default))}df.assignDefaults=b9;function wE(e,t,n){let{gen:r,compositeRule:i,data:s,opts:o}=e;if(n===void 0)return;let a=(0,Co._)`${s}${(0,Co.getProperty)(t)}`;if(i){(0,y9.checkStrictMode)(e,`default is ignored for: ${a}`);return}let c=(0,Co._)`${a} === undefined`;o.useDefaults==="empty"&&(c=(0,Co._)`${c} || ${a} === null || ${a} === ""`),r.if(c,(0,Co._)`${a} = ${(0,Co.stringify)(n)}`)}});var En=P(Se=>{"use strict";h();Object.defineProperty(Se,"__esModule",{value:!0});Se.validateUnion=Se.validateArray=Se.usePattern=Se.callValidateCode=Se.schemaProperties=Se.allSchemaProperties=Se.noPropertyInData=Se.propertyInData=Se.isOwnProperty=Se.hasPropFunc=Se.reportMissingProp=Se.checkMissingProp=Se.checkReportMissingProp=void 0;var Ae=G(),Jg=ne(),bi=Pn(),v9=ne();function w9(e,t){let{gen:n,data:r,it:i}=e;n.if(Xg(n,r,t,i.opts.ownProperties),()=>{e.setParams({missingProperty:(0,Ae._)`${t}`},!0),e.error()})}Se.checkReportMissingProp=w9;function _9({gen:e,data:t,it:{opts:n}},r,i){return(0,Ae.or)(...r.map(s=>(0,Ae.and)(Xg(e,t,s,n.ownProperties),(0,Ae._)`${i} = ${s}`)))}Se.checkMissingProp=_9;function S9(e,t){e.setParams({missingProperty:t},!0),e.error()}Se.reportMissingProp=S9;function SE(e){return e.scopeValue("func",{ref:Object.prototype.hasOwnProperty,code:(0,Ae._)`Object.prototype.hasOwnProperty`})}Se.hasPropFunc=SE;function Yg(e,t,n){return(0,Ae._)`${SE(e)}.call(${t}, ${n})`}Se.isOwnProperty=Yg;function x9(e,t,n,r){let i=(0,Ae._)`${t}${(0,Ae.getProperty)(n)} !== undefined`;return r?(0,Ae._)`${i} && ${Yg(e,t,n)}`:i}Se.propertyInData=x9;function Xg(e,t,n,r){let i=(0,Ae._)`${t}${(0,Ae.getProperty)(n)} === undefined`;return r?(0,Ae.or)(i,(0,Ae.not)(Yg(e,t,n))):i}Se.noPropertyInData=Xg;function xE(e){return e?Object.keys(e).filter(t=>t!=="__proto__"):[]}Se.allSchemaProperties=xE;function $9(e,t){return xE(t).filter(n=>!(0,Jg.alwaysValidSchema)(e,t[n]))}Se.schemaProperties=$9;function k9({schemaCode:e,data:t,it:{gen:n,topSchemaRef:r,schemaPath:i,errorPath:s},it:o},a,c,u){let l=u?(0,Ae._)`${e}, ${t}, ${r}${i}`:t,f=[[bi.default.instancePath,(0,Ae.strConcat)(bi.default.instancePath,s)],[bi.default.parentData,o.parentData],[bi.default.parentDataProperty,o.parentDataProperty],[bi.default.rootData,bi.default.rootData]];o.opts.dynamicRef&&f.push([bi.default.dynamicAnchors,bi.default.dynamicAnchors]);let p=(0,Ae._)`${l}, ${n.object(...f)}`;return c!==Ae.nil?(0,Ae._)`${a}.call(${c}, ${p})`:(0,Ae._)`${a}(${p})`}Se.callValidateCode=k9;var O9=(0,Ae._)`new RegExp`;function P9({gen:e,it:{opts:t}},n){let r=t.unicodeRegExp?"u":"",{regExp:i}=t.code,s=i(n,r);return e.scopeValue("pattern",{key:s.toString(),ref:s,code:(0,Ae._)`${i.code==="new RegExp"?O9:(0,v9.useFunc)(e,i)}(${n}, ${r})`})}Se.usePattern=P9;function E9(e){let{gen:t,data:n,keyword:r,it:i}=e,s=t.name("valid");if(i.allErrors){let a=t.let("valid",!0);return o(()=>t.assign(a,!1)),a}return t.var(s,!0),o(()=>t.break()),s;function o(a){let c=t.const("len",(0,Ae._)`${n}.length`);t.forRange("i",0,c,u=>{e.subschema({keyword:r,dataProp:u,dataPropType:Jg.Type.Num},s),t.if((0,Ae.not)(s),a)})}}Se.validateArray=E9;function A9(e){let{gen:t,schema:n,keyword:r,it:i}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");if(n.some(c=>(0,Jg.alwaysValidSchema)(i,c))&&!i.opts.unevaluated)return;let o=t.let("valid",!1),a=t.name("_valid");t.block(()=>n.forEach((c,u)=>{let l=e.subschema({keyword:r,schemaProp:u,compositeRule:!0},a);t.assign(o,(0,Ae._)`${o} || ${a}`),e.mergeValidEvaluated(l,a)||t.if((0,Ae.not)(o))})),e.result(o,()=>e.reset(),()=>e.error(!0))}Se.validateUnion=A9});var OE=P(fr=>{"use strict";h();Object.defineProperty(fr,"__esModule",{value:!0});fr.validateKeywordUsage=fr.validSchemaType=fr.funcKeywordCode=fr.macroKeywordCode=void 0;var qt=G(),ps=Pn(),I9=En(),T9=wc();function R9(e,t){let{gen:n,keyword:r,schema:i,parentSchema:s,it:o}=e,a=t.macro.call(o.self,i,s,o),c=kE(n,r,a);o.opts.validateSchema!==!1&&o.self.validateSchema(a,!0);let u=n.name("valid");e.subschema({schema:a,schemaPath:qt.nil,errSchemaPath:`${o.errSchemaPath}/${r}`,topSchemaRef:c,compositeRule:!0},u),e.pass(u,()=>e.error(!0))}fr.macroKeywordCode=R9;function N9(e,t){var n;let{gen:r,keyword:i,schema:s,parentSchema:o,$data:a,it:c}=e;L9(c,t);let u=!a&&t.compile?t.compile.call(c.self,s,o,c):t.validate,l=kE(r,i,u),f=r.let("valid");e.block$data(f,p),e.ok((n=t.valid)!==null&&n!==void 0?n:f);function p(){if(t.errors===!1)g(),t.modifying&&$E(e),y(()=>e.error());else{let w=t.async?d():m();t.modifying&&$E(e),y(()=>C9(e,w))}}function d(){let w=r.let("ruleErrs",null);return r.try(()=>g((0,qt._)`await `),b=>r.assign(f,!1).if((0,qt._)`${b} instanceof ${c.ValidationError}`,()=>r.assign(w,(0,qt._)`${b}.errors`),()=>r.throw(b))),w}function m(){let w=(0,qt._)`${l}.errors`;return r.assign(w,null),g(qt.nil),w}function g(w=t.async?(0,qt._)`await `:qt.nil){let b=c.opts.passContext?ps.default.this:ps.default.self,_=!("compile"in t&&!a||t.schema===!1);r.assign(f,(0,qt._)`${w}${(0,I9.callValidateCode)(e,l,b,_)}`,t.modifying)}function y(w){var b;r.if((0,qt.not)((b=t.valid)!==null&&b!==void 0?b:f),w)}}fr.funcKeywordCode=N9;function $E(e){let{gen:t,data:n,it:r}=e;t.if(r.parentData,()=>t.assign(n,(0,qt._)`${r.parentData}[${r.parentDataProperty}]`))}function C9(e,t){let{gen:n}=e;n.if((0,qt._)`Array.isArray(${t})`,()=>{n.assign(ps.default.vErrors,(0,qt._)`${ps.default.vErrors} === null ? ${t} : ${ps.default.vErrors}.concat(${t})`).assign(ps.default.errors,(0,qt._)`${ps.default.vErrors}.length`),(0,T9.extendErrors)(e)},()=>e.error())}function L9({schemaEnv:e},t){if(t.async&&!e.$async)throw new Error("async keyword in sync schema")}function kE(e,t,n){if(n===void 0)throw new Error(`keyword "${t}" failed to compile`);return e.scopeValue("keyword",typeof n=="function"?{ref:n}:{ref:n,code:(0,qt.stringify)(n)})}function j9(e,t,n=!1){return!t.length||t.some(r=>r==="array"?Array.isArray(e):r==="object"?e&&typeof e=="object"&&!Array.isArray(e):typeof e==r||n&&typeof e>"u")}fr.validSchemaType=j9;function M9({schema:e,opts:t,self:n,errSchemaPath:r},i,s){if(Array.isArray(i.keyword)?!i.keyword.includes(s):i.keyword!==s)throw new Error("ajv implementation error");let o=i.dependencies;if(o?.some(a=>!Object.prototype.hasOwnProperty.call(e,a)))throw new Error(`parent schema must have dependencies of ${s}: ${o.join(",")}`);if(i.validateSchema&&!i.validateSchema(e[s])){let c=`keyword "${s}" value is invalid at path "${r}": `+n.errorsText(i.validateSchema.errors);if(t.validateSchema==="log")n.logger.error(c);else throw new Error(c)}}fr.validateKeywordUsage=M9});var EE=P(vi=>{"use strict";h();Object.defineProperty(vi,"__esModule",{value:!0});vi.extendSubschemaMode=vi.extendSubschemaData=vi.getSubschema=void 0;var pr=G(),PE=ne();function D9(e,{keyword:t,schemaProp:n,schema:r,schemaPath:i,errSchemaPath:s,topSchemaRef:o}){if(t!==void 0&&r!==void 0)throw new Error('both "keyword" and "schema" passed, only one allowed');if(t!==void 0){let a=e.schema[t];return n===void 0?{schema:a,schemaPath:(0,pr._)`${e.schemaPath}${(0,pr.getProperty)(t)}`,errSchemaPath:`${e.errSchemaPath}/${t}`}:{schema:a[n],schemaPath:(0,pr._)`${e.schemaPath}${(0,pr.getProperty)(t)}${(0,pr.getProperty)(n)}`,errSchemaPath:`${e.errSchemaPath}/${t}/${(0,PE.escapeFragment)(n)}`}}if(r!==void 0){if(i===void 0||s===void 0||o===void 0)throw new Error('"schemaPath", "errSchemaPath" and "topSchemaRef" are required with "schema"');return{schema:r,schemaPath:i,topSchemaRef:o,errSchemaPath:s}}throw new Error('either "keyword" or "schema" must be passed')}vi.getSubschema=D9;function q9(e,t,{dataProp:n,dataPropType:r,data:i,dataTypes:s,propertyName:o}){if(i!==void 0&&n!==void 0)throw new Error('both "data" and "dataProp" passed, only one allowed');let{gen:a}=t;if(n!==void 0){let{errorPath:u,dataPathArr:l,opts:f}=t,p=a.let("data",(0,pr._)`${t.data}${(0,pr.getProperty)(n)}`,!0);c(p),e.errorPath=(0,pr.str)`${u}${(0,PE.getErrorPath)(n,r,f.jsPropertySyntax)}`,e.parentDataProperty=(0,pr._)`${n}`,e.dataPathArr=[...l,e.parentDataProperty]}if(i!==void 0){let u=i instanceof pr.Name?i:a.let("data",i,!0);c(u),o!==void 0&&(e.propertyName=o)}s&&(e.dataTypes=s);function c(u){e.data=u,e.dataLevel=t.dataLevel+1,e.dataTypes=[],t.definedProperties=new Set,e.parentData=t.data,e.dataNames=[...t.dataNames,u]}}vi.extendSubschemaData=q9;function F9(e,{jtdDiscriminator:t,jtdMetadata:n,compositeRule:r,createErrors:i,allErrors:s}){r!==void 0&&(e.compositeRule=r),i!==void 0&&(e.createErrors=i),s!==void 0&&(e.allErrors=s),e.jtdDiscriminator=t,e.jtdMetadata=n}vi.extendSubschemaMode=F9});var Qg=P((gle,AE)=>{"use strict";h();AE.exports=function e(t,n){if(t===n)return!0;if(t&&n&&typeof t=="object"&&typeof n=="object"){if(t.constructor!==n.constructor)return!1;var r,i,s;if(Array.isArray(t)){if(r=t.length,r!=n.length)return!1;for(i=r;i--!==0;)if(!e(t[i],n[i]))return!1;return!0}if(t.constructor===RegExp)return t.source===n.source&&t.flags===n.flags;if(t.valueOf!==Object.prototype.valueOf)return t.valueOf()===n.valueOf();if(t.toString!==Object.prototype.toString)return t.toString()===n.toString();if(s=Object.keys(t),r=s.length,r!==Object.keys(n).length)return!1;for(i=r;i--!==0;)if(!Object.prototype.hasOwnProperty.call(n,s[i]))return!1;for(i=r;i--!==0;){var o=s[i];if(!e(t[o],n[o]))return!1}return!0}return t!==t&&n!==n}});var TE=P((ble,IE)=>{"use strict";h();var wi=IE.exports=function(e,t,n){typeof t=="function"&&(n=t,t={}),n=t.cb||n;var r=typeof n=="function"?n:n.pre||function(){},i=n.post||function(){};hf(t,r,i,e,"",e)};wi.keywords={additionalItems:!0,items:!0,contains:!0,additionalProperties:!0,propertyNames:!0,not:!0,if:!0,then:!0,else:!0};wi.arrayKeywords={items:!0,allOf:!0,anyOf:!0,oneOf:!0};wi.propsKeywords={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,dependencies:!0};wi.skipKeywords={default:!0,enum:!0,const:!0,required:!0,maximum:!0,minimum:!0,exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,minLength:!0,pattern:!0,format:!0,maxItems:!0,minItems:!0,uniqueItems:!0,maxProperties:!0,minProperties:!0};function hf(e,t,n,r,i,s,o,a,c,u){if(r&&typeof r=="object"&&!Array.isArray(r)){t(r,i,s,o,a,c,u);for(var l in r){var f=r[l];if(Array.isArray(f)){if(l in wi.arrayKeywords)for(var p=0;p<f.length;p++)hf(e,t,n,f[p],i+"/"+l+"/"+p,s,i,l,r,p)}else if(l in wi.propsKeywords){if(f&&typeof f=="object")for(var d in f)hf(e,t,n,f[d],i+"/"+l+"/"+z9(d),s,i,l,r,d)}else(l in wi.keywords||e.allKeys&&!(l in wi.skipKeywords))&&hf(e,t,n,f,i+"/"+l,s,i,l,r)}n(r,i,s,o,a,c,u)}}function z9(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}});var Sc=P(Xt=>{"use strict";h();Object.defineProperty(Xt,"__esModule",{value:!0});Xt.getSchemaRefs=Xt.resolveUrl=Xt.normalizeId=Xt._getFullPath=Xt.getFullPath=Xt.inlineRef=void 0;var B9=ne(),U9=Qg(),H9=TE(),V9=new Set(["type","format","pattern","maxLength","minLength","maxProperties","minProperties","maxItems","minItems","maximum","minimum","uniqueItems","multipleOf","required","enum","const"]);function Z9(e,t=!0){return typeof e=="boolean"?!0:t===!0?!ey(e):t?RE(e)<=t:!1}Xt.inlineRef=Z9;var G9=new Set(["$ref","$recursiveRef","$recursiveAnchor","$dynamicRef","$dynamicAnchor"]);function ey(e){for(let t in e){if(G9.has(t))return!0;let n=e[t];if(Array.isArray(n)&&n.some(ey)||typeof n=="object"&&ey(n))return!0}return!1}function RE(e){let t=0;for(let n in e){if(n==="$ref")return 1/0;if(t++,!V9.has(n)&&(typeof e[n]=="object"&&(0,B9.eachItem)(e[n],r=>t+=RE(r)),t===1/0))return 1/0}return t}function NE(e,t="",n){n!==!1&&(t=Lo(t));let r=e.parse(t);return CE(e,r)}Xt.getFullPath=NE;function CE(e,t){return e.serialize(t).split("#")[0]+"#"}Xt._getFullPath=CE;var W9=/#\/?$/;function Lo(e){return e?e.replace(W9,""):""}Xt.normalizeId=Lo;function K9(e,t,n){return n=Lo(n),e.resolve(t,n)}Xt.resolveUrl=K9;var J9=/^[a-z_][-a-z0-9._]*$/i;function Y9(e,t){if(typeof e=="boolean")return{};let{schemaId:n,uriResolver:r}=this.opts,i=Lo(e[n]||t),s={"":i},o=NE(r,i,!1),a={},c=new Set;return H9(e,{allKeys:!0},(f,p,d,m)=>{if(m===void 0)return;let g=o+p,y=s[m];typeof f[n]=="string"&&(y=w.call(this,f[n])),b.call(this,f.$anchor),b.call(this,f.$dynamicAnchor),s[p]=y;function w(_){let S=this.opts.uriResolver.resolve;if(_=Lo(y?S(y,_):_),c.has(_))throw l(_);c.add(_);let x=this.refs[_];return typeof x=="string"&&(x=this.refs[x]),typeof x=="object"?u(f,x.schema,_):_!==Lo(g)&&(_[0]==="#"?(u(f,a[_],_),a[_]=f):this.refs[_]=g),_}function b(_){if(typeof _=="string"){if(!J9.test(_))throw new Error(`invalid anchor "${_}"`);w.call(this,`#${_}`)}}}),a;function u(f,p,d){if(p!==void 0&&!U9(f,p))throw l(d)}function l(f){return new Error(`reference "${f}" resolves to more than one schema`)}}Xt.getSchemaRefs=Y9});var jo=P(_i=>{"use strict";h();Object.defineProperty(_i,"__esModule",{value:!0});_i.getData=_i.KeywordCxt=_i.validateFunctionCode=void 0;var qE=hE(),LE=_c(),ny=Zg(),mf=_c(),X9=_E(),$c=OE(),ty=EE(),q=G(),W=Pn(),Q9=Sc(),zr=ne(),xc=wc();function eU(e){if(BE(e)&&(UE(e),zE(e))){rU(e);return}FE(e,()=>(0,qE.topBoolOrEmptySchema)(e))}_i.validateFunctionCode=eU;function FE({gen:e,validateName:t,schema:n,schemaEnv:r,opts:i},s){i.code.es5?e.func(t,(0,q._)`${W.default.data}, ${W.default.valCxt}`,r.$async,()=>{e.code((0,q._)`"use strict"; ${jE(n,i)}`),nU(e,i),e.code(s)}):e.func(t,(0,q._)`${W.default.data}, ${tU(i)}`,r.$async,()=>e.code(jE(n,i)).code(s))}function tU(e){return(0,q._)`{${W.default.instancePath}="", ${W.default.parentData}, ${W.default.parentDataProperty}, ${W.default.rootData}=${W.default.data}${e.dynamicRef?(0,q._)`, ${W.default.dynamicAnchors}={}`:q.nil}}={}`}function nU(e,t){e.if(W.default.valCxt,()=>{e.var(W.default.instancePath,(0,q._)`${W.default.valCxt}.${W.default.instancePath}`),e.var(W.default.parentData,(0,q._)`${W.default.valCxt}.${W.default.parentData}`),e.var(W.default.parentDataProperty,(0,q._)`${W.default.valCxt}.${W.default.parentDataProperty}`),e.var(W.default.rootData,(0,q._)`${W.default.valCxt}.${W.default.rootData}`),t.dynamicRef&&e.var(W.default.dynamicAnchors,(0,q._)`${W.default.valCxt}.${W.default.dynamicAnchors}`)},()=>{e.var(W.default.instancePath,(0,q._)`""`),e.var(W.default.parentData,(0,q._)`undefined`),e.var(W.default.parentDataProperty,(0,q._)`undefined`),e.var(W.default.rootData,W.default.data),t.dynamicRef&&e.var(W.default.dynamicAnchors,(0,q._)`{}`)})}function rU(e){let{schema:t,opts:n,gen:r}=e;FE(e,()=>{n.$comment&&t.$comment&&VE(e),cU(e),r.let(W.default.vErrors,null),r.let(W.default.errors,0),n.unevaluated&&iU(e),HE(e),fU(e)})}function iU(e){let{gen:t,validateName:n}=e;e.evaluated=t.const("evaluated",(0,q._)`${n}.evaluated`),t.if((0,q._)`${e.evaluated}.dynamicProps`,()=>t.assign((0,q._)`${e.evaluated}.props`,(0,q._)`undefined`)),t.if((0,q._)`${e.evaluated}.dynamicItems`,()=>t.assign((0,q._)`${e.evaluated}.items`,(0,q._)`undefined`))}function jE(e,t){let n=typeof e=="object"&&e[t.schemaId];return n&&(t.code.source||t.code.process)?(0,q._)`/*# sourceURL=${n} */`:q.nil}function sU(e,t){if(BE(e)&&(UE(e),zE(e))){oU(e,t);return}(0,qE.boolOrEmptySchema)(e,t)}function zE({schema:e,self:t}){if(typeof e=="boolean")return!e;for(let n in e)if(t.RULES.all[n])return!0;return!1}function BE(e){return typeof e.schema!="boolean"}function oU(e,t){let{schema:n,gen:r,opts:i}=e;i.$comment&&n.$comment&&VE(e),uU(e),lU(e);let s=r.const("_errs",W.default.errors);HE(e,s),r.var(t,(0,q._)`${s} === ${W.default.errors}`)}function UE(e){(0,zr.checkUnknownRules)(e),aU(e)}function HE(e,t){if(e.opts.jtd)return ME(e,[],!1,t);let n=(0,LE.getSchemaTypes)(e.schema),r=(0,LE.coerceAndCheckDataType)(e,n);ME(e,n,!r,t)}function aU(e){let{schema:t,errSchemaPath:n,opts:r,self:i}=e;t.$ref&&r.ignoreKeywordsWithRef&&(0,zr.schemaHasRulesButRef)(t,i.RULES)&&i.logger.warn(`$ref: keywords ignored in schema at path "${n}"`)}function cU(e){let{schema:t,opts:n}=e;t.default!==void 0&&n.useDefaults&&n.strictSchema&&(0,zr.checkStrictMode)(e,"default is ignored in the schema root")}function uU(e){let t=e.schema[e.opts.schemaId];t&&(e.baseId=(0,Q9.resolveUrl)(e.opts.uriResolver,e.baseId,t))}function lU(e){if(e.schema.$async&&!e.schemaEnv.$async)throw new Error("async schema in sync schema")}function VE({gen:e,schemaEnv:t,schema:n,errSchemaPath:r,opts:i}){let s=n.$comment;if(i.$comment===!0)e.code((0,q._)`${W.default.self}.logger.log(${s})`);else if(typeof i.$comment=="function"){let o=(0,q.str)`${r}/$comment`,a=e.scopeValue("root",{ref:t.root});e.code((0,q._)`${W.default.self}.opts.$comment(${s}, ${o}, ${a}.schema)`)}}function fU(e){let{gen:t,schemaEnv:n,validateName:r,ValidationError:i,opts:s}=e;n.$async?t.if((0,q._)`${W.default.errors} === 0`,()=>t.return(W.default.data),()=>t.throw((0,q._)`new ${i}(${W.default.vErrors})`)):(t.assign((0,q._)`${r}.errors`,W.default.vErrors),s.unevaluated&&pU(e),t.return((0,q._)`${W.default.errors} === 0`))}function pU({gen:e,evaluated:t,props:n,items:r}){n instanceof q.Name&&e.assign((0,q._)`${t}.props`,n),r instanceof q.Name&&e.assign((0,q._)`${t}.items`,r)}function ME(e,t,n,r){let{gen:i,schema:s,data:o,allErrors:a,opts:c,self:u}=e,{RULES:l}=u;if(s.$ref&&(c.ignoreKeywordsWithRef||!(0,zr.schemaHasRulesButRef)(s,l))){i.block(()=>GE(e,"$ref",l.all.$ref.definition));return}c.jtd||dU(e,t),i.block(()=>{for(let p of l.rules)f(p);f(l.post)});function f(p){(0,ny.shouldUseGroup)(s,p)&&(p.type?(i.if((0,mf.checkDataType)(p.type,o,c.strictNumbers)),DE(e,p),t.length===1&&t[0]===p.type&&n&&(i.else(),(0,mf.reportTypeError)(e)),i.endIf()):DE(e,p),a||i.if((0,q._)`${W.default.errors} === ${r||0}`))}}function DE(e,t){let{gen:n,schema:r,opts:{useDefaults:i}}=e;i&&(0,X9.assignDefaults)(e,t.type),n.block(()=>{for(let s of t.rules)(0,ny.shouldUseRule)(r,s)&&GE(e,s.keyword,s.definition,t.type)})}function dU(e,t){e.schemaEnv.meta||!e.opts.strictTypes||(hU(e,t),e.opts.allowUnionTypes||mU(e,t),gU(e,e.dataTypes))}function hU(e,t){if(t.length){if(!e.dataTypes.length){e.dataTypes=t;return}t.forEach(n=>{ZE(e.dataTypes,n)||ry(e,`type "${n}" not allowed by context "${e.dataTypes.join(",")}"`)}),bU(e,t)}}function mU(e,t){t.length>1&&!(t.length===2&&t.includes("null"))&&ry(e,"use allowUnionTypes to allow union type keyword")}function gU(e,t){let n=e.self.RULES.all;for(let r in n){let i=n[r];if(typeof i=="object"&&(0,ny.shouldUseRule)(e.schema,i)){let{type:s}=i.definition;s.length&&!s.some(o=>yU(t,o))&&ry(e,`missing type "${s.join(",")}" for keyword "${r}"`)}}}function yU(e,t){return e.includes(t)||t==="number"&&e.includes("integer")}function ZE(e,t){return e.includes(t)||t==="integer"&&e.includes("number")}function bU(e,t){let n=[];for(let r of e.dataTypes)ZE(t,r)?n.push(r):t.includes("integer")&&r==="number"&&n.push("integer");e.dataTypes=n}function ry(e,t){let n=e.schemaEnv.baseId+e.errSchemaPath;t+=` at "${n}" (strictTypes)`,(0,zr.checkStrictMode)(e,t,e.opts.strictTypes)}var gf=class{constructor(t,n,r){if((0,$c.validateKeywordUsage)(t,n,r),this.gen=t.gen,this.allErrors=t.allErrors,this.keyword=r,this.data=t.data,this.schema=t.schema[r],this.$data=n.$data&&t.opts.$data&&this.schema&&this.schema.$data,this.schemaValue=(0,zr.schemaRefOrVal)(t,this.schema,r,this.$data),this.schemaType=n.schemaType,this.parentSchema=t.schema,this.params={},this.it=t,this.def=n,this.$data)this.schemaCode=t.gen.const("vSchema",WE(this.$data,t));else if(this.schemaCode=this.schemaValue,!(0,$c.validSchemaType)(this.schema,n.schemaType,n.allowUndefined))throw new Error(`${r} value must be ${JSON.stringify(n.schemaType)}`);("code"in n?n.trackErrors:n.errors!==!1)&&(this.errsCount=t.gen.const("_errs",W.default.errors))}result(t,n,r){this.failResult((0,q.not)(t),n,r)}failResult(t,n,r){this.gen.if(t),r?r():this.error(),n?(this.gen.else(),n(),this.allErrors&&this.gen.endIf()):this.allErrors?this.gen.endIf():this.gen.else()}pass(t,n){this.failResult((0,q.not)(t),void 0,n)}fail(t){if(t===void 0){this.error(),this.allErrors||this.gen.if(!1);return}this.gen.if(t),this.error(),this.allErrors?this.gen.endIf():this.gen.else()}fail$data(t){if(!this.$data)return this.fail(t);let{schemaCode:n}=this;this.fail((0,q._)`${n} !== undefined && (${(0,q.or)(this.invalid$data(),t)})`)}error(t,n,r){if(n){this.setParams(n),this._error(t,r),this.setParams({});return}this._error(t,r)}_error(t,n){(t?xc.reportExtraError:xc.reportError)(this,this.def.error,n)}$dataError(){(0,xc.reportError)(this,this.def.$dataError||xc.keyword$DataError)}reset(){if(this.errsCount===void 0)throw new Error('add "trackErrors" to keyword definition');(0,xc.resetErrorsCount)(this.gen,this.errsCount)}ok(t){this.allErrors||this.gen.if(t)}setParams(t,n){n?Object.assign(this.params,t):this.params=t}block$data(t,n,r=q.nil){this.gen.block(()=>{this.check$data(t,r),n()})}check$data(t=q.nil,n=q.nil){if(!this.$data)return;let{gen:r,schemaCode:i,schemaType:s,def:o}=this;r.if((0,q.or)((0,q._)`${i} === undefined`,n)),t!==q.nil&&r.assign(t,!0),(s.length||o.validateSchema)&&(r.elseIf(this.invalid$data()),this.$dataError(),t!==q.nil&&r.assign(t,!1)),r.else()}invalid$data(){let{gen:t,schemaCode:n,schemaType:r,def:i,it:s}=this;return(0,q.or)(o(),a());function o(){if(r.length){if(!(n instanceof q.Name))throw new Error("ajv implementation error");let c=Array.isArray(r)?r:[r];return(0,q._)`${(0,mf.checkDataTypes)(c,n,s.opts.strictNumbers,mf.DataType.Wrong)}`}return q.nil}function a(){if(i.validateSchema){let c=t.scopeValue("validate$data",{ref:i.validateSchema});return(0,q._)`!${c}(${n})`}return q.nil}}subschema(t,n){let r=(0,ty.getSubschema)(this.it,t);(0,ty.extendSubschemaData)(r,this.it,t),(0,ty.extendSubschemaMode)(r,t);let i={...this.it,...r,items:void 0,props:void 0};return sU(i,n),i}mergeEvaluated(t,n){let{it:r,gen:i}=this;r.opts.unevaluated&&(r.props!==!0&&t.props!==void 0&&(r.props=zr.mergeEvaluated.props(i,t.props,r.props,n)),r.items!==!0&&t.items!==void 0&&(r.items=zr.mergeEvaluated.items(i,t.items,r.items,n)))}mergeValidEvaluated(t,n){let{it:r,gen:i}=this;if(r.opts.unevaluated&&(r.props!==!0||r.items!==!0))return i.if(n,()=>this.mergeEvaluated(t,q.Name)),!0}};_i.KeywordCxt=gf;function GE(e,t,n,r){let i=new gf(e,n,t);"code"in n?n.code(i,r):i.$data&&n.validate?(0,$c.funcKeywordCode)(i,n):"macro"in n?(0,$c.macroKeywordCode)(i,n):(n.compile||n.validate)&&(0,$c.funcKeywordCode)(i,n)}var vU=/^\/(?:[^~]|~0|~1)*$/,wU=/^([0-9]+)(#|\/(?:[^~]|~0|~1)*)?$/;function WE(e,{dataLevel:t,dataNames:n,dataPathArr:r}){let i,s;if(e==="")return W.default.rootData;if(e[0]==="/"){if(!vU.test(e))throw new Error(`Invalid JSON-pointer: ${e}`);i=e,s=W.default.rootData}else{let u=wU.exec(e);if(!u)throw new Error(`Invalid JSON-pointer: ${e}`);let l=+u[1];if(i=u[2],i==="#"){if(l>=t)throw new Error(c("property/index",l));return r[t-l]}if(l>t)throw new Error(c("data",l));if(s=n[t-l],!i)return s}let o=s,a=i.split("/");for(let u of a)u&&(s=(0,q._)`${s}${(0,q.getProperty)((0,zr.unescapeJsonPointer)(u))}`,o=(0,q._)`${o} && ${s}`);return o;function c(u,l){return`Cannot access ${u} ${l} levels up, current level is ${t}`}}_i.getData=WE});var kc=P(sy=>{"use strict";h();Object.defineProperty(sy,"__esModule",{value:!0});var iy=class extends Error{constructor(t){super("validation failed"),this.errors=t,this.ajv=this.validation=!0}};sy.default=iy});var Mo=P(cy=>{"use strict";h();Object.defineProperty(cy,"__esModule",{value:!0});var oy=Sc(),ay=class extends Error{constructor(t,n,r,i){super(i||`can't resolve reference ${r} from id ${n}`),this.missingRef=(0,oy.resolveUrl)(t,n,r),this.missingSchema=(0,oy.normalizeId)((0,oy.getFullPath)(t,this.missingRef))}};cy.default=ay});var Oc=P(An=>{"use strict";h();Object.defineProperty(An,"__esModule",{value:!0});An.resolveSchema=An.getCompilingSchema=An.resolveRef=An.compileSchema=An.SchemaEnv=void 0;var Hn=G(),_U=kc(),ds=Pn(),Vn=Sc(),KE=ne(),SU=jo(),Do=class{constructor(t){var n;this.refs={},this.dynamicAnchors={};let r;typeof t.schema=="object"&&(r=t.schema),this.schema=t.schema,this.schemaId=t.schemaId,this.root=t.root||this,this.baseId=(n=t.baseId)!==null&&n!==void 0?n:(0,Vn.normalizeId)(r?.[t.schemaId||"$id"]),this.schemaPath=t.schemaPath,this.localRefs=t.localRefs,this.meta=t.meta,this.$async=r?.$async,this.refs={}}};An.SchemaEnv=Do;function ly(e){let t=JE.call(this,e);if(t)return t;let n=(0,Vn.getFullPath)(this.opts.uriResolver,e.root.baseId),{es5:r,lines:i}=this.opts.code,{ownProperties:s}=this.opts,o=new Hn.CodeGen(this.scope,{es5:r,lines:i,ownProperties:s}),a;e.$async&&(a=o.scopeValue("Error",{ref:_U.default,code:(0,Hn._)`require("ajv/dist/runtime/validation_error").default`}));let c=o.scopeName("validate");e.validateName=c;let u={gen:o,allErrors:this.opts.allErrors,data:ds.default.data,parentData:ds.default.parentData,parentDataProperty:ds.default.parentDataProperty,dataNames:[ds.default.data],dataPathArr:[Hn.nil],dataLevel:0,dataTypes:[],definedProperties:new Set,topSchemaRef:o.scopeValue("schema",this.opts.code.source===!0?{ref:e.schema,code:(0,Hn.stringify)(e.schema)}:{ref:e.schema}),validateName:c,ValidationError:a,schema:e.schema,schemaEnv:e,rootId:n,baseId:e.baseId||n,schemaPath:Hn.nil,errSchemaPath:e.schemaPath||(this.opts.jtd?"":"#"),errorPath:(0,Hn._)`""`,opts:this.opts,self:this},l;try{this._compilations.add(e),(0,SU.validateFunctionCode)(u),o.optimize(this.opts.code.optimize);let f=o.toString();l=`${o.scopeRefs(ds.default.scope)}return ${f}`,this.opts.code.process&&(l=this.opts.code.process(l,e));let d=new Function(`${ds.default.self}`,`${ds.default.scope}`,l)(this,this.scope.get());if(this.scope.value(c,{ref:d}),d.errors=null,d.schema=e.schema,d.schemaEnv=e,e.$async&&(d.$async=!0),this.opts.code.source===!0&&(d.source={validateName:c,validateCode:f,scopeValues:o._values}),this.opts.unevaluated){let{props:m,items:g}=u;d.evaluated={props:m instanceof Hn.Name?void 0:m,items:g instanceof Hn.Name?void 0:g,dynamicProps:m instanceof Hn.Name,dynamicItems:g instanceof Hn.Name},d.source&&(d.source.evaluated=(0,Hn.stringify)(d.evaluated))}return e.validate=d,e}catch(f){throw delete e.validate,delete e.validateName,l&&this.logger.error("Error compiling schema, function code:",l),f}finally{this._compilations.delete(e)}}An.compileSchema=ly;function xU(e,t,n){var r;n=(0,Vn.resolveUrl)(this.opts.uriResolver,t,n);let i=e.refs[n];if(i)return i;let s=OU.call(this,e,n);if(s===void 0){let o=(r=e.localRefs)===null||r===void 0?void 0:r[n],{schemaId:a}=this.opts;o&&(s=new Do({schema:o,schemaId:a,root:e,baseId:t}))}if(s!==void 0)return e.refs[n]=$U.call(this,s)}An.resolveRef=xU;function $U(e){return(0,Vn.inlineRef)(e.schema,this.opts.inlineRefs)?e.schema:e.validate?e:ly.call(this,e)}function JE(e){for(let t of this._compilations)if(kU(t,e))return t}An.getCompilingSchema=JE;function kU(e,t){return e.schema===t.schema&&e.root===t.root&&e.baseId===t.baseId}function OU(e,t){let n;for(;typeof(n=this.refs[t])=="string";)t=n;return n||this.schemas[t]||yf.call(this,e,t)}function yf(e,t){let n=this.opts.uriResolver.parse(t),r=(0,Vn._getFullPath)(this.opts.uriResolver,n),i=(0,Vn.getFullPath)(this.opts.uriResolver,e.baseId,void 0);if(Object.keys(e.schema).length>0&&r===i)return uy.call(this,n,e);let s=(0,Vn.normalizeId)(r),o=this.refs[s]||this.schemas[s];if(typeof o=="string"){let a=yf.call(this,e,o);return typeof a?.schema!="object"?void 0:uy.call(this,n,a)}if(typeof o?.schema=="object"){if(o.validate||ly.call(this,o),s===(0,Vn.normalizeId)(t)){let{schema:a}=o,{schemaId:c}=this.opts,u=a[c];return u&&(i=(0,Vn.resolveUrl)(this.opts.uriResolver,i,u)),new Do({schema:a,schemaId:c,root:e,baseId:i})}return uy.call(this,n,o)}}An.resolveSchema=yf;var PU=new Set(["properties","patternProperties","enum","dependencies","definitions"]);function uy(e,{baseId:t,schema:n,root:r}){var i;if(((i=e.fragment)===null||i===void 0?void 0:i[0])!=="/")return;for(let a of e.fragment.slice(1).split("/")){if(typeof n=="boolean")return;let c=n[(0,KE.unescapeFragment)(a)];if(c===void 0)return;n=c;let u=typeof n=="object"&&n[this.opts.schemaId];!PU.has(a)&&u&&(t=(0,Vn.resolveUrl)(this.opts.uriResolver,t,u))}let s;if(typeof n!="boolean"&&n.$ref&&!(0,KE.schemaHasRulesButRef)(n,this.RULES)){let a=(0,Vn.resolveUrl)(this.opts.uriResolver,t,n.$ref);s=yf.call(this,r,a)}let{schemaId:o}=this.opts;if(s=s||new Do({schema:n,schemaId:o,root:r,baseId:t}),s.schema!==s.root.schema)return s}});var YE=P((Ile,EU)=>{EU.exports={$id:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#",description:"Meta-schema for $data reference (JSON AnySchema extension proposal)",type:"object",required:["$data"],properties:{$data:{type:"string",anyOf:[{format:"relative-json-pointer"},{format:"json-pointer"}]}},additionalProperties:!1}});var gy=P((Tle,s2)=>{"use strict";h();var AU=RegExp.prototype.test.bind(/^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/iu),py=RegExp.prototype.test.bind(/^(?:(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)$/u),IU=RegExp.prototype.test.bind(/^\d*$/u),hs=RegExp.prototype.test.bind(/^[\da-f]{2}$/iu),dy=RegExp.prototype.test.bind(/^[\da-z\-._~]$/iu),QE=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/]$/u),hy=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/?]$/u),TU=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:]$/u),Qt=new Array(256);{let e="0123456789ABCDEF";for(let t=0;t<256;t++)Qt[t]="%"+e[t>>4]+e[t&15]}function Et(e){return e<2048?Qt[192|e>>6]+Qt[128|e&63]:e<65536?Qt[224|e>>12]+Qt[128|e>>6&63]+Qt[128|e&63]:Qt[240|e>>18]+Qt[128|e>>12&63]+Qt[128|e>>6&63]+Qt[128|e&63]}function RU(e){let t="",n=0,r=0;for(r=0;r<e.length;r++)if(n=e[r].charCodeAt(0),n!==48){if(!(n>=48&&n<=57||n>=65&&n<=70||n>=97&&n<=102))return"";t+=e[r];break}for(r+=1;r<e.length;r++){if(n=e[r].charCodeAt(0),!(n>=48&&n<=57||n>=65&&n<=70||n>=97&&n<=102))return"";t+=e[r]}return t}var NU=RegExp.prototype.test.bind(/^[\dA-Fa-f]{1,4}$/),CU=RegExp.prototype.test.bind(/^[vV][\dA-Fa-f]+\.[A-Za-z\d\-._~!$&'()*+,;=:]+$/),LU=RegExp.prototype.test.bind(/^[A-Za-z\d\-._~]$/),jU=RegExp.prototype.test.bind(/[^!"$&'()*+,\-.;=_`a-z{}~]/u);function MU(e){if(e.length===0)return!1;for(let t=0;t<e.length;t++)if(!LU(e[t])){if(e[t]==="%"&&t+2<e.length&&hs(e.slice(t+1,t+3))){t+=2;continue}return!1}return!0}function XE(e){let t=-1,n=0,r=-1,i=0;for(let a=0;a<e.length;a++)e[a]==="0"?(r===-1&&(r=a),i++,i>n&&(n=i,t=r)):(r=-1,i=0);if(n<2)return e.join(":");let s=e.slice(0,t).join(":"),o=e.slice(t+n).join(":");return s+"::"+o}function DU(e){let t=e.indexOf("::");if(t!==-1&&e.indexOf("::",t+1)!==-1)return;let n=t===-1?e.split(":"):e.slice(0,t).split(":"),r=t===-1?[]:e.slice(t+2).split(":");t!==-1&&(n.length===1&&n[0]===""&&(n.length=0),r.length===1&&r[0]===""&&(r.length=0));let i=n.concat(r),s=0;for(let a=0;a<i.length;a++){let c=i[a];if(c==="")return;if(c.indexOf(".")!==-1){if(a!==i.length-1||t!==-1&&r.length===0||!py(c))return;s+=2;continue}if(!NU(c))return;i[a]=parseInt(c,16).toString(16),s++}if(t===-1)return s!==8?void 0:XE(i);if(s>=8)return;let o=i.slice(0,n.length);for(let a=s;a<8;a++)o.push("0");for(let a=n.length;a<i.length;a++)o.push(i[a]);return XE(o)}function fy(e){let t=e[0]==="["&&e[e.length-1]==="]";if((e[0]==="["||e[e.length-1]==="]")&&!t)return{host:e,isIPV6:!1,error:!0};let r=t?e.slice(1,-1):e;if(t&&CU(r))return r=r.toLowerCase(),{host:`[${r}]`,escapedHost:r,isIPV6:!1,isIPVFuture:!0};if(qU(r,":")<2)return{host:e,isIPV6:!1,error:t};let i="",s=r.indexOf("%");if(s!==-1){let a=r.slice(s,s+3).toLowerCase()==="%25"?3:1;if(i=r.slice(s+a),!MU(i))return{host:e,isIPV6:!1,error:!0};r=r.slice(0,s)}let o=DU(r);return o===void 0?{host:e,isIPV6:!1,error:!0}:{host:o+(i?"%"+i:""),escapedHost:o+(i?"%25"+i:""),isIPV6:!0}}function qU(e,t){let n=0;for(let r=0;r<e.length;r++)e[r]===t&&n++;return n}function e2(e){let t=e,n=[],r=-1,i=0;for(;i=t.length;){if(i===1){if(t===".")break;if(t==="/"){n.push("/");break}else{n.push(t);break}}else if(i===2){if(t[0]==="."){if(t[1]===".")break;if(t[1]==="/"){t=t.slice(2);continue}}else if(t[0]==="/"&&(t[1]==="."||t[1]==="/")){n.push("/");break}}else if(i===3&&t==="/.."){n.length!==0&&n.pop(),n.push("/");break}if(t[0]==="."){if(t[1]==="."){if(t[2]==="/"){t=t.slice(3);continue}}else if(t[1]==="/"){t=t.slice(2);continue}}else if(t[0]==="/"&&t[1]==="."){if(t[2]==="/"){t=t.slice(2);continue}else if(t[2]==="."&&t[3]==="/"){t=t.slice(3),n.length!==0&&n.pop();continue}}if((r=t.indexOf("/",1))===-1){n.push(t);break}else n.push(t.slice(0,r)),t=t.slice(r)}return n.join("")}function FU(e){if(e===""||e[0]==="/")return e2(e);let t=e.split("/"),n=t.length-1,r=[],i=!1;for(let s=0;s<=n;s++){let o=t[s];o==="."||o===".."?(o===".."&&(r.length!==0&&r[r.length-1]!==".."?r.pop():r.push("..")),i=s===n):r.push(o)}return i&&r[r.length-1]!==".."&&r.push(""),(r.length===0||r[0]===""||r[0].includes(":"))&&r.unshift("."),r.join("/")}var zU={"@":"%40","/":"%2F","?":"%3F","#":"%23",":":"%3A"},BU=/[@/?#:]/g,UU=/[@/?#]/g;function t2(e,t){let n=t?UU:BU;return n.lastIndex=0,e.replace(n,r=>zU[r])}function n2(e,t=!1){if(e.indexOf("%")===-1)return e;let n="";for(let r=0;r<e.length;r++){if(e[r]==="%"&&r+2<e.length){let i=e.slice(r+1,r+3);if(hs(i)){let s=i.toUpperCase(),o=String.fromCharCode(parseInt(s,16));t&&dy(o)?n+=o:n+="%"+s,r+=2;continue}}n+=e[r]}return n}function HU(e){let t="";for(let n=0;n<e.length;n++){let r=e[n];if(r==="%"&&n+2<e.length){let i=e.slice(n+1,n+3);if(hs(i)){let s=i.toUpperCase(),o=String.fromCharCode(parseInt(s,16));o!=="."&&dy(o)?t+=o:t+="%"+s,n+=2;continue}}if(QE(r))t+=r;else{let i=e.charCodeAt(n);if(i<128)t+=i2(i)?r:Qt[i];else if(i<55296||i>57343)t+=Et(i);else if(i<=56319&&n+1<e.length){let s=e.charCodeAt(n+1);s>=56320&&s<=57343?(t+=Et(65536+(i-55296<<10)+(s-56320)),n++):t+=Et(65533)}else t+=Et(65533)}}return t}function VU(e,t=!1){let n="",r=t&&e[0]!=="/";for(let i=0;i<e.length;i++){let s=e[i];if(s==="%"&&i+2<e.length){let o=e.slice(i+1,i+3);if(hs(o)){n+="%"+o.toUpperCase(),i+=2;continue}}if(s==="/"&&(r=!1),QE(s)&&(s!==":"||!r))n+=s;else{let o=e.charCodeAt(i);if(o<128)n+=Qt[o];else if(o<55296||o>57343)n+=Et(o);else if(o<=56319&&i+1<e.length){let a=e.charCodeAt(i+1);a>=56320&&a<=57343?(n+=Et(65536+(o-55296<<10)+(a-56320)),i++):n+=Et(65533)}else n+=Et(65533)}}return n}function my(e,t){let n="";for(let r=0;r<e.length;r++){let i=e[r];if(i==="%"&&r+2<e.length){let s=e.slice(r+1,r+3);if(hs(s)){n+="%"+s.toUpperCase(),r+=2;continue}}if(t(i))n+=i;else{let s=e.charCodeAt(r);if(s<128)n+=Qt[s];else if(s<55296||s>57343)n+=Et(s);else if(s<=56319&&r+1<e.length){let o=e.charCodeAt(r+1);o>=56320&&o<=57343?(n+=Et(65536+(s-55296<<10)+(o-56320)),r++):n+=Et(65533)}else n+=Et(65533)}}return n}function r2(e){return my(e,TU)}function ZU(e){return my(e,hy)}function GU(e){return my(e,hy)}function i2(e){return e>=48&&e<=57||e>=65&&e<=90||e>=97&&e<=122||e===42||e===43||e===45||e===46||e===47||e===64||e===95}function WU(e){let t="";for(let n=0;n<e.length;n++){let r=e[n];if(r==="%"&&n+2<e.length){let i=e.slice(n+1,n+3);if(hs(i)){let s=i.toUpperCase(),o=String.fromCharCode(parseInt(s,16));dy(o)?t+=o:t+="%"+s,n+=2;continue}}if(hy(r))t+=r;else{let i=e.charCodeAt(n);if(i<128)t+=i2(i)?r:Qt[i];else if(i<55296||i>57343)t+=Et(i);else if(i<=56319&&n+1<e.length){let s=e.charCodeAt(n+1);s>=56320&&s<=57343?(t+=Et(65536+(i-55296<<10)+(s-56320)),n++):t+=Et(65533)}else t+=Et(65533)}}return t}function KU(e){let t="";for(let n=0;n<e.length;n++){if(e[n]==="%"&&n+2<e.length){let r=e.slice(n+1,n+3);if(hs(r)){t+="%"+r.toUpperCase(),n+=2;continue}}t+=escape(e[n])}return t}function JU(e){let t=[];if(e.userinfo!==void 0&&(t.push(r2(e.userinfo)),t.push("@")),e.host!==void 0){let n=e.host;if(!py(n)){let r=fy(n);r.isIPV6!==!0&&r.isIPVFuture!==!0&&(n=n2(n,!0),r=fy(n)),r.isIPV6===!0||r.isIPVFuture===!0?n=`[${r.escapedHost}]`:n=t2(n,!1)}t.push(n)}if(typeof e.port=="number"||typeof e.port=="string"){let n=String(e.port);if(!IU(n))throw new TypeError("URI port is malformed.");t.push(":"),t.push(n)}return t.length?t.join(""):void 0}s2.exports={nonSimpleDomain:jU,recomposeAuthority:JU,reescapeHostDelimiters:t2,normalizePercentEncoding:n2,normalizePathEncoding:HU,serializePathEncoding:VU,normalizeQueryFragmentEncoding:WU,encodeUserinfo:r2,encodeQuery:ZU,encodeFragment:GU,escapePreservingEscapes:KU,removeDotSegments:e2,removeDotSegmentsRelative:FU,isIPv4:py,isUUID:AU,normalizeIPv6:fy,stringArrayToHexStripped:RU}});var l2=P((Nle,u2)=>{"use strict";h();var{isUUID:YU}=gy(),XU=/^([\da-z][\d\-a-z]{0,31}):((?:[\w!$'()*+,\-./:;=@]|%[\da-f]{2})+)$/iu,QU=["http","https","ws","wss","urn","urn:uuid"];function e6(e){return QU.indexOf(e)!==-1}function yy(e){return e.secure===!0?!0:e.secure===!1?!1:e.scheme?e.scheme.length===3&&(e.scheme[0]==="w"||e.scheme[0]==="W")&&(e.scheme[1]==="s"||e.scheme[1]==="S")&&(e.scheme[2]==="s"||e.scheme[2]==="S"):!1}function o2(e){return e.host||(e.error=e.error||"HTTP URIs must have a host."),e}function a2(e){let t=String(e.scheme).toLowerCase()==="https";return(e.port===(t?443:80)||e.port==="")&&(e.port=void 0),e.path||(e.path="/"),e}function t6(e){return e.secure=yy(e),e.resourceName=(e.path||"/")+(e.query?"?"+e.query:""),e.path=void 0,e.query=void 0,e}function n6(e){if((e.port===(yy(e)?443:80)||e.port==="")&&(e.port=void 0),typeof e.secure=="boolean"&&(e.scheme=e.secure?"wss":"ws",e.secure=void 0),e.resourceName){let t=e.resourceName.indexOf("?"),n=t===-1?e.resourceName:e.resourceName.slice(0,t);e.path=n&&n!=="/"?n:void 0,e.query=t===-1?void 0:e.resourceName.slice(t+1),e.resourceName=void 0}return e.fragment=void 0,e}function r6(e,t){if(!e.path)return e.error="URN can not be parsed",e;let n=e.path.match(XU);if(n&&n[0]===e.path){let r=t.scheme||e.scheme||"urn";e.nid=n[1].toLowerCase(),e.nss=n[2];let i=`${r}:${t.nid||e.nid}`,s=by(i);e.path=void 0,s&&(e=s.parse(e,t))}else e.error=e.error||"URN can not be parsed.";return e}function i6(e,t){if(e.nid===void 0)throw new Error("URN without nid cannot be serialized");let n=t.scheme||e.scheme||"urn",r=e.nid.toLowerCase(),i=`${n}:${t.nid||r}`,s=by(i);s&&(e=s.serialize(e,t));let o=e,a=e.nss;return o.path=`${r||t.nid}:${a}`,t.skipEscape=!0,o}function s6(e,t){let n=e;return n.uuid=n.nss,n.nss=void 0,!t.tolerant&&(!n.uuid||!YU(n.uuid))&&(n.error=n.error||"UUID is not valid."),n}function o6(e){let t=e;return t.nss=(e.uuid||"").toLowerCase(),t}var c2={scheme:"http",domainHost:!0,parse:o2,serialize:a2},a6={scheme:"https",domainHost:c2.domainHost,parse:o2,serialize:a2},bf={scheme:"ws",domainHost:!0,parse:t6,serialize:n6},c6={scheme:"wss",domainHost:bf.domainHost,parse:bf.parse,serialize:bf.serialize},u6={scheme:"urn",parse:r6,serialize:i6,skipNormalize:!0},l6={scheme:"urn:uuid",parse:s6,serialize:o6,skipNormalize:!0},vf={http:c2,https:a6,ws:bf,wss:c6,urn:u6,"urn:uuid":l6};Object.setPrototypeOf(vf,null);function by(e){return e&&(vf[e]||vf[e.toLowerCase()])||void 0}u2.exports={wsIsSecure:yy,SCHEMES:vf,isValidSchemeName:e6,getSchemeHandler:by}});var k2=P((Lle,$f)=>{"use strict";h();var{normalizeIPv6:m2,removeDotSegments:Ec,removeDotSegmentsRelative:g2,recomposeAuthority:f6,normalizePercentEncoding:vy,normalizePathEncoding:p6,serializePathEncoding:f2,normalizeQueryFragmentEncoding:p2,encodeQuery:d6,encodeFragment:h6,reescapeHostDelimiters:m6,isIPv4:y2,nonSimpleDomain:g6}=gy(),{SCHEMES:b2,getSchemeHandler:wy}=l2(),v2=/^[A-Za-z][A-Za-z0-9+.-]*$/u,w2="URI scheme is malformed.",wf="URI host is malformed.",y6=/[\0-\x20"#/:<>?@[\\\]^`{|}\x7F]/u;function d2(e){let t=String(e);if(!v2.test(t))throw new TypeError(w2);return t}function b6(e,t){return typeof e=="string"?e=P6(e,t):typeof e=="object"&&(e=Sf(ms(e,t),t)),e}function v6(e,t,n){let r=n?Object.assign({scheme:"null"},n):{scheme:"null"},{parsed:i,malformedAuthorityOrPort:s,malformedPercentEncoding:o,malformedSchemeSpecific:a,malformedHost:c,malformedScheme:u}=_f(e,r),{parsed:l,malformedAuthorityOrPort:f,malformedPercentEncoding:p,malformedSchemeSpecific:d,malformedHost:m,malformedScheme:g}=_f(t,r);if(s||f||o||p||a||d||c||m||u||g)throw new Error(i.error||l.error||"URI is malformed.");let y=_2(i,l,r,!0),w=wy(n&&n.scheme||y.scheme),b=y.host,_=b!==void 0&&b!==""&&(y2(b)||m2(b).isIPV6);if(x2(y,n||{},w,_))throw new Error(wf);S2(y,n||{},w,_);let S=b&&b.indexOf("%")!==-1&&!new RegExp("\\P{ASCII}","u").test(b);if(y.error&&!S)throw new Error(y.error);return r.skipEscape=!0,ms(y,r)}function _2(e,t,n,r){let i={};if(r||(e=Sf(ms(e,n),n),t=Sf(ms(t,n),n)),n=n||{},!n.tolerant&&t.scheme)i.scheme=t.scheme,i.userinfo=t.userinfo,i.host=t.host,i.port=t.port,i.path=Ec(t.path||""),i.query=t.query;else{if(t.userinfo!==void 0||t.host!==void 0||t.port!==void 0)i.userinfo=t.userinfo,i.host=t.host,i.port=t.port,i.path=Ec(t.path||""),i.query=t.query;else{if(!t.path)i.path=e.path,t.query!==void 0?i.query=t.query:i.query=e.query;else{if(t.path[0]==="/")i.path=Ec(t.path);else{let s=e.userinfo!==void 0||e.host!==void 0||e.port!==void 0;s&&!e.path?i.path="/"+t.path:e.path?i.path=e.path.slice(0,e.path.lastIndexOf("/")+1)+t.path:i.path=t.path,i.path=e.scheme===void 0&&!s&&i.path[0]!=="/"?g2(i.path):Ec(i.path)}i.query=t.query}i.userinfo=e.userinfo,i.host=e.host,i.port=e.port}i.scheme=e.scheme}return i.fragment=t.fragment,i}function w6(e,t,n){let r=h2(e,n),i=h2(t,n);return r!==void 0&&i!==void 0&&r===i}function ms(e,t){let n={host:e.host,scheme:e.scheme,userinfo:e.userinfo,port:e.port,path:e.path,query:e.query,nid:e.nid,nss:e.nss,uuid:e.uuid,fragment:e.fragment,reference:e.reference,resourceName:e.resourceName,secure:e.secure,error:""},r=Object.assign({},t),i=[];n.scheme&&(n.scheme=d2(n.scheme));let s=wy(r.scheme||n.scheme);s&&s.serialize&&s.serialize(n,r);let o=n.userinfo!==void 0||n.host!==void 0||n.port!==void 0,a=(n.scheme===void 0||r.reference==="suffix")&&!o,c=!r.skipEscape&&a;n.path!==void 0&&(r.skipEscape?n.path=vy(n.path):n.path=f2(n.path,c)),r.reference!=="suffix"&&n.scheme&&(n.scheme=d2(n.scheme),i.push(n.scheme,":"));let u=f6(n);if(u!==void 0&&(r.reference!=="suffix"&&i.push("//"),i.push(u),n.path&&n.path[0]!=="/"&&i.push("/")),n.path!==void 0){let l=n.path;!r.absolutePath&&(!s||!s.absolutePath)&&(l=a&&l[0]!=="/"?g2(l):Ec(l)),a&&(l=f2(l,!0)),u===void 0&&l[0]==="/"&&l[1]==="/"&&(l="/%2F"+l.slice(2)),i.push(l)}return n.query!==void 0&&i.push("?",d6(n.query)),n.fragment!==void 0&&i.push("#",h6(n.fragment)),i.join("")}var _6=/^(?:([^#/:?]+):)?(?:\/\/((?:([^#/?@]*)@)?(\[[^#/?\]]+\]|[^#/:?]*)(?::(\d*))?))?([^#?]*)(?:\?([^#]*))?(?:#((?:.|[\n\r])*))?/u,S6=/^(?:[^#/:?]+:)?\/\/([^/?#]*)/,x6=/^(?:[^#/:?]+:)?([/\\\t\n\r]*)/;function $6(e,t){if(t[2]!==void 0&&e.path&&e.path[0]!=="/")return'URI path must start with "/" when authority is present.';if(typeof e.port=="number"&&(e.port<0||e.port>65535))return"URI port is malformed."}function Pc(e){if(e===void 0)return!1;let t=e.indexOf("%");for(;t!==-1;){if(t+2>=e.length||!/^[\da-f]{2}$/iu.test(e.slice(t+1,t+3)))return!0;t=e.indexOf("%",t+3)}return!1}function xf(e){return e[0]==="["&&e[e.length-1]==="]"}function k6(e){let t=e[4];return Pc(e[3])||t!==void 0&&!xf(t)&&Pc(t)||Pc(e[6])||Pc(e[7])||Pc(e[8])}function S2(e,t,n,r){if(x2(e,t,n,r))return e.error=e.error||wf,!0;if(!t.unicodeSupport&&(!n||!n.unicodeSupport)&&e.host&&!xf(e.host)&&(t.domainHost||n&&n.domainHost)&&r===!1&&g6(e.host)){let i;try{i=new URL("http://"+e.host)}catch(s){return e.error=e.error||"Host's domain name can not be converted to ASCII: "+s,!0}if(!O6(i))return e.error=e.error||wf,!0;e.host=i.hostname}return!1}function x2(e,t,n,r){return!!(e.host&&r===!1&&!xf(e.host)&&(t.domainHost||n&&n.domainHost)&&y6.test(e.host))}function O6(e){return e.username===""&&e.password===""&&e.port===""&&e.pathname==="/"&&e.search===""&&e.hash===""&&e.hostname!==""}function _f(e,t){let n=Object.assign({},t),r={scheme:void 0,userinfo:void 0,host:"",port:void 0,path:"",query:void 0,fragment:void 0},i=!1,s=!1,o=!1,a=!1,c=!1,u=!1,l=!1;n.reference==="suffix"&&(n.scheme?e=n.scheme+":"+e:e="//"+e);let f=e.match(S6);f!==null&&f[1].indexOf("\\")!==-1&&(r.error="URI authority must not contain a literal backslash.",i=!0);let p=e.match(x6);if(p!==null){let m=p[1],g=m.replace(/[\t\n\r]/g,"");g.length>=2&&(g.slice(0,2)!=="//"?(r.error=r.error||"URI authority must not contain a literal backslash.",i=!0):m.length!==g.length&&(r.error=r.error||"URI authority introducer must not contain whitespace.",i=!0))}let d=e.match(_6);if(d){r.scheme=d[1],r.userinfo=d[3],r.host=d[4],r.port=parseInt(d[5],10),r.path=d[6]||"",r.query=d[7],r.fragment=d[8],r.scheme!==void 0&&(v2.test(r.scheme)?r.scheme=r.scheme.toLowerCase():(r.error=r.error||w2,u=!0)),s=k6(d),s&&(r.error=r.error||"URI contains malformed percent-encoding."),isNaN(r.port)&&(r.port=d[5]);let m=$6(r,d);if(m!==void 0&&(r.error=r.error||m,i=!0),r.host)if(y2(r.host)===!1){let w=xf(r.host),b=r.host.indexOf("[")!==-1||r.host.indexOf("]")!==-1,_=m2(r.host);l=_.isIPV6||_.isIPVFuture===!0,c=b&&(!w||_.error===!0),r.host=l?_.host:_.host.toLowerCase(),c&&(r.error=r.error||wf,i=!0)}else l=!0;r.scheme===void 0&&r.userinfo===void 0&&r.host===void 0&&r.port===void 0&&r.query===void 0&&!r.path?r.reference="same-document":r.scheme===void 0?r.reference="relative":r.fragment===void 0?r.reference="absolute":r.reference="uri",n.reference&&n.reference!=="suffix"&&n.reference!==r.reference&&(r.error=r.error||"URI is not a "+n.reference+" reference.");let g=wy(n.scheme||r.scheme);if(c||(a=S2(r,n,g,l)),e.indexOf("%")!==-1&&r.host!==void 0&&!c){let y=l?r.host:vy(r.host,!0);l||(y=vy(y.toLowerCase())),r.host=l||n.scheme!=="null"?m6(y,l):y}(!g||g&&!g.skipNormalize)&&(r.path&&(r.path=p6(r.path)),r.query&&(r.query=p2(r.query)),r.fragment&&(r.fragment=p2(r.fragment))),g&&g.parse&&(g.parse(r,n),g===b2.urn&&r.nid===void 0&&(o=!0))}else r.error=r.error||"URI can not be parsed.";return{parsed:r,malformedAuthorityOrPort:i,malformedPercentEncoding:s,malformedSchemeSpecific:o,malformedHost:a,malformedScheme:u}}function Sf(e,t){return _f(e,t).parsed}function P6(e,t){return $2(e,t).normalized}function $2(e,t){let{parsed:n,malformedAuthorityOrPort:r,malformedPercentEncoding:i,malformedSchemeSpecific:s,malformedHost:o,malformedScheme:a}=_f(e,t);return{normalized:r||i||s||o||a?e:ms(n,t),malformedAuthorityOrPort:r,malformedPercentEncoding:i,malformedSchemeSpecific:s,malformedHost:o,malformedScheme:a}}function h2(e,t){if(typeof e!="string"&&typeof e!="object")return;let n;try{n=typeof e=="string"?e:ms(e,t)}catch{return}let{normalized:r,malformedAuthorityOrPort:i,malformedPercentEncoding:s,malformedSchemeSpecific:o,malformedHost:a,malformedScheme:c}=$2(n,t);return i||s||o||a||c?void 0:r}var _y={SCHEMES:b2,normalize:b6,resolve:v6,resolveComponent:_2,equal:w6,serialize:ms,parse:Sf};$f.exports=_y;$f.exports.default=_y;$f.exports.fastUri=_y});var P2=P(Sy=>{"use strict";h();Object.defineProperty(Sy,"__esModule",{value:!0});var O2=k2();O2.code='require("ajv/dist/runtime/uri").default';Sy.default=O2});var gs=P(bt=>{"use strict";h();Object.defineProperty(bt,"__esModule",{value:!0});bt.CodeGen=bt.Name=bt.nil=bt.stringify=bt.str=bt._=bt.KeywordCxt=void 0;var E6=jo();Object.defineProperty(bt,"KeywordCxt",{enumerable:!0,get:function(){return E6.KeywordCxt}});var qo=G();Object.defineProperty(bt,"_",{enumerable:!0,get:function(){return qo._}});Object.defineProperty(bt,"str",{enumerable:!0,get:function(){return qo.str}});Object.defineProperty(bt,"stringify",{enumerable:!0,get:function(){return qo.stringify}});Object.defineProperty(bt,"nil",{enumerable:!0,get:function(){return qo.nil}});Object.defineProperty(bt,"Name",{enumerable:!0,get:function(){return qo.Name}});Object.defineProperty(bt,"CodeGen",{enumerable:!0,get:function(){return qo.CodeGen}});var A6=kc(),R2=Mo(),I6=Vg(),Ac=Oc(),T6=G(),Ic=Sc(),kf=_c(),$y=ne(),E2=YE(),R6=P2(),N2=(e,t)=>new RegExp(e,t);N2.code="new RegExp";var N6=["removeAdditional","useDefaults","coerceTypes"],C6=new Set(["validate","serialize","parse","wrapper","root","schema","keyword","pattern","formats","validate$data","func","obj","Error"]),L6={errorDataPath:"",format:"`validateFormats: false` can be used instead.",nullable:'"nullable" keyword is supported by default.',jsonPointers:"Deprecated jsPropertySyntax can be used instead.",extendRefs:"Deprecated ignoreKeywordsWithRef can be used instead.",missingRefs:"Pass empty schema with $id that should be ignored to ajv.addSchema.",processCode:"Use option `code: {process: (code, schemaEnv: object) => string}`",sourceCode:"Use option `code: {source: true}`",strictDefaults:"It is default now, see option `strict`.",strictKeywords:"It is default now, see option `strict`.",uniqueItems:'"uniqueItems" keyword is always validated.',unknownFormats:"Disable strict mode or pass `true` to `ajv.addFormat` (or `formats` option).",cache:"Map is used as cache, schema object as key.",serialize:"Map is used as cache, schema object as key.",ajvErrors:"It is default now."},j6={ignoreKeywordsWithRef:"",jsPropertySyntax:"",unicode:'"minLength"/"maxLength" account for unicode characters by default.'},A2=200;function M6(e){var t,n,r,i,s,o,a,c,u,l,f,p,d,m,g,y,w,b,_,S,x,k,$,A,R;let O=e.strict,j=(t=e.code)===null||t===void 0?void 0:t.optimize,X=j===!0||j===void 0?1:j||0,se=(r=(n=e.code)===null||n===void 0?void 0:n.regExp)!==null&&r!==void 0?r:N2,E=(i=e.uriResolver)!==null&&i!==void 0?i:R6.default;return{strictSchema:(o=(s=e.strictSchema)!==null&&s!==void 0?s:O)!==null&&o!==void 0?o:!0,strictNumbers:(c=(a=e.strictNumbers)!==null&&a!==void 0?a:O)!==null&&c!==void 0?c:!0,strictTypes:(l=(u=e.strictTypes)!==null&&u!==void 0?u:O)!==null&&l!==void 0?l:"log",strictTuples:(p=(f=e.strictTuples)!==null&&f!==void 0?f:O)!==null&&p!==void 0?p:"log",strictRequired:(m=(d=e.strictRequired)!==null&&d!==void 0?d:O)!==null&&m!==void 0?m:!1,code:e.code?{...e.code,optimize:X,regExp:se}:{optimize:X,regExp:se},loopRequired:(g=e.loopRequired)!==null&&g!==void 0?g:A2,loopEnum:(y=e.loopEnum)!==null&&y!==void 0?y:A2,meta:(w=e.meta)!==null&&w!==void 0?w:!0,messages:(b=e.messages)!==null&&b!==void 0?b:!0,inlineRefs:(_=e.inlineRefs)!==null&&_!==void 0?_:!0,schemaId:(S=e.schemaId)!==null&&S!==void 0?S:"$id",addUsedSchema:(x=e.addUsedSchema)!==null&&x!==void 0?x:!0,validateSchema:(k=e.validateSchema)!==null&&k!==void 0?k:!0,validateFormats:($=e.validateFormats)!==null&&$!==void 0?$:!0,unicodeRegExp:(A=e.unicodeRegExp)!==null&&A!==void 0?A:!0,int32range:(R=e.int32range)!==null&&R!==void 0?R:!0,uriResolver:E}}var Tc=class{constructor(t={}){this.schemas={},this.refs={},this.formats=Object.create(null),this._compilations=new Set,this._loading={},this._cache=new Map,t=this.opts={...t,...M6(t)};let{es5:n,lines:r}=this.opts.code;this.scope=new T6.ValueScope({scope:{},prefixes:C6,es5:n,lines:r}),this.logger=U6(t.logger);let i=t.validateFormats;t.validateFormats=!1,this.RULES=(0,I6.getRules)(),I2.call(this,L6,t,"NOT SUPPORTED"),I2.call(this,j6,t,"DEPRECATED","warn"),this._metaOpts=z6.call(this),t.formats&&q6.call(this),this._addVocabularies(),this._addDefaultMetaSchema(),t.keywords&&F6.call(this,t.keywords),typeof t.meta=="object"&&this.addMetaSchema(t.meta),D6.call(this),t.validateFormats=i}_addVocabularies(){this.addKeyword("$async")}_addDefaultMetaSchema(){let{$data:t,meta:n,schemaId:r}=this.opts,i=E2;r==="id"&&(i={...E2},i.id=i.$id,delete i.$id),n&&t&&this.addMetaSchema(i,i[r],!1)}defaultMeta(){let{meta:t,schemaId:n}=this.opts;return this.opts.defaultMeta=typeof t=="object"?t[n]||t:void 0}validate(t,n){let r;if(typeof t=="string"){if(r=this.getSchema(t),!r)throw new Error(`no schema with key or ref "${t}"`)}else r=this.compile(t);let i=r(n);return"$async"in r||(this.errors=r.errors),i}compile(t,n){let r=this._addSchema(t,n);return r.validate||this._compileSchemaEnv(r)}compileAsync(t,n){if(typeof this.opts.loadSchema!="function")throw new Error("options.loadSchema should be a function");let{loadSchema:r}=this.opts;return i.call(this,t,n);async function i(l,f){await s.call(this,l.$schema);let p=this._addSchema(l,f);return p.validate||o.call(this,p)}async function s(l){l&&!this.getSchema(l)&&await i.call(this,{$ref:l},!0)}async function o(l){try{return this._compileSchemaEnv(l)}catch(f){if(!(f instanceof R2.default))throw f;return a.call(this,f),await c.call(this,f.missingSchema),o.call(this,l)}}function a({missingSchema:l,missingRef:f}){if(this.refs[l])throw new Error(`AnySchema ${l} is loaded but ${f} cannot be resolved`)}async function c(l){let f=await u.call(this,l);this.refs[l]||await s.call(this,f.$schema),this.refs[l]||this.addSchema(f,l,n)}async function u(l){let f=this._loading[l];if(f)return f;try{return await(this._loading[l]=r(l))}finally{delete this._loading[l]}}}addSchema(t,n,r,i=this.opts.validateSchema){if(Array.isArray(t)){for(let o of t)this.addSchema(o,void 0,r,i);return this}let s;if(typeof t=="object"){let{schemaId:o}=this.opts;if(s=t[o],s!==void 0&&typeof s!="string")throw new Error(`schema ${o} must be string`)}return n=(0,Ic.normalizeId)(n||s),this._checkUnique(n),this.schemas[n]=this._addSchema(t,r,n,i,!0),this}addMetaSchema(t,n,r=this.opts.validateSchema){return this.addSchema(t,n,!0,r),this}validateSchema(t,n){if(typeof t=="boolean")return!0;let r;if(r=t.$schema,r!==void 0&&typeof r!="string")throw new Error("$schema must be a string");if(r=r||this.opts.defaultMeta||this.defaultMeta(),!r)return this.logger.warn("meta-schema not available"),this.errors=null,!0;let i=this.validate(r,t);if(!i&&n){let s="schema is invalid: "+this.errorsText();if(this.opts.validateSchema==="log")this.logger.error(s);else throw new Error(s)}return i}getSchema(t){let n;for(;typeof(n=T2.call(this,t))=="string";)t=n;if(n===void 0){let{schemaId:r}=this.opts,i=new Ac.SchemaEnv({schema:{},schemaId:r});if(n=Ac.resolveSchema.call(this,i,t),!n)return;this.refs[t]=n}return n.validate||this._compileSchemaEnv(n)}removeSchema(t){if(t instanceof RegExp)return this._removeAllSchemas(this.schemas,t),this._removeAllSchemas(this.refs,t),this;switch(typeof t){case"undefined":return this._removeAllSchemas(this.schemas),this._removeAllSchemas(this.refs),this._cache.clear(),this;case"string":{let n=T2.call(this,t);return typeof n=="object"&&this._cache.delete(n.schema),delete this.schemas[t],delete this.refs[t],this}case"object":{let n=t;this._cache.delete(n);let r=t[this.opts.schemaId];return r&&(r=(0,Ic.normalizeId)(r),delete this.schemas[r],delete this.refs[r]),this}default:throw new Error("ajv.removeSchema: invalid parameter")}}addVocabulary(t){for(let n of t)this.addKeyword(n);return this}addKeyword(t,n){let r;if(typeof t=="string")r=t,typeof n=="object"&&(this.logger.warn("these parameters are deprecated, see docs for addKeyword"),n.keyword=r);else if(typeof t=="object"&&n===void 0){if(n=t,r=n.keyword,Array.isArray(r)&&!r.length)throw new Error("addKeywords: keyword must be string or non-empty array")}else throw new Error("invalid addKeywords parameters");if(V6.call(this,r,n),!n)return(0,$y.eachItem)(r,s=>xy.call(this,s)),this;G6.call(this,n);let i={...n,type:(0,kf.getJSONTypes)(n.type),schemaType:(0,kf.getJSONTypes)(n.schemaType)};return(0,$y.eachItem)(r,i.type.length===0?s=>xy.call(this,s,i):s=>i.type.forEach(o=>xy.call(this,s,i,o))),this}getKeyword(t){let n=this.RULES.all[t];return typeof n=="object"?n.definition:!!n}removeKeyword(t){let{RULES:n}=this;delete n.keywords[t],delete n.all[t];for(let r of n.rules){let i=r.rules.findIndex(s=>s.keyword===t);i>=0&&r.rules.splice(i,1)}return this}addFormat(t,n){return typeof n=="string"&&(n=new RegExp(n)),this.formats[t]=n,this}errorsText(t=this.errors,{separator:n=", ",dataVar:r="data"}={}){return!t||t.length===0?"No errors":t.map(i=>`${r}${i.instancePath} ${i.message}`).reduce((i,s)=>i+n+s)}$dataMetaSchema(t,n){let r=this.RULES.all;t=JSON.parse(JSON.stringify(t));for(let i of n){let s=i.split("/").slice(1),o=t;for(let a of s)o=o[a];for(let a in r){let c=r[a];if(typeof c!="object")continue;let{$data:u}=c.definition,l=o[a];u&&l&&(o[a]=C2(l))}}return t}_removeAllSchemas(t,n){for(let r in t){let i=t[r];(!n||n.test(r))&&(typeof i=="string"?delete t[r]:i&&!i.meta&&(this._cache.delete(i.schema),delete t[r]))}}_addSchema(t,n,r,i=this.opts.validateSchema,s=this.opts.addUsedSchema){let o,{schemaId:a}=this.opts;if(typeof t=="object")o=t[a];else{if(this.opts.jtd)throw new Error("schema must be object");if(typeof t!="boolean")throw new Error("schema must be object or boolean")}let c=this._cache.get(t);if(c!==void 0)return c;r=(0,Ic.normalizeId)(o||r);let u=Ic.getSchemaRefs.call(this,t,r);return c=new Ac.SchemaEnv({schema:t,schemaId:a,meta:n,baseId:r,localRefs:u}),this._cache.set(c.schema,c),s&&!r.startsWith("#")&&(r&&this._checkUnique(r),this.refs[r]=c),i&&this.validateSchema(t,!0),c}_checkUnique(t){if(this.schemas[t]||this.refs[t])throw new Error(`schema with key or id "${t}" already exists`)}_compileSchemaEnv(t){if(t.meta?this._compileMetaSchema(t):Ac.compileSchema.call(this,t),!t.validate)throw new Error("ajv implementation error");return t.validate}_compileMetaSchema(t){let n=this.opts;this.opts=this._metaOpts;try{Ac.compileSchema.call(this,t)}finally{this.opts=n}}};Tc.ValidationError=A6.default;Tc.MissingRefError=R2.default;bt.default=Tc;function I2(e,t,n,r="error"){for(let i in e){let s=i;s in t&&this.logger[r](`${n}: option ${i}. ${e[s]}`)}}function T2(e){return e=(0,Ic.normalizeId)(e),this.schemas[e]||this.refs[e]}function D6(){let e=this.opts.schemas;if(e)if(Array.isArray(e))this.addSchema(e);else for(let t in e)this.addSchema(e[t],t)}function q6(){for(let e in this.opts.formats){let t=this.opts.formats[e];t&&this.addFormat(e,t)}}function F6(e){if(Array.isArray(e)){this.addVocabulary(e);return}this.logger.warn("keywords option as map is deprecated, pass array");for(let t in e){let n=e[t];n.keyword||(n.keyword=t),this.addKeyword(n)}}function z6(){let e={...this.opts};for(let t of N6)delete e[t];return e}var B6={log(){},warn(){},error(){}};function U6(e){if(e===!1)return B6;if(e===void 0)return console;if(e.log&&e.warn&&e.error)return e;throw new Error("logger must implement log, warn and error methods")}var H6=/^[a-z_$][a-z0-9_$:-]*$/i;function V6(e,t){let{RULES:n}=this;if((0,$y.eachItem)(e,r=>{if(n.keywords[r])throw new Error(`Keyword ${r} is already defined`);if(!H6.test(r))throw new Error(`Keyword ${r} has invalid name`)}),!!t&&t.$data&&!("code"in t||"validate"in t))throw new Error('$data keyword must have "code" or "validate" function')}function xy(e,t,n){var r;let i=t?.post;if(n&&i)throw new Error('keyword with "post" flag cannot have "type"');let{RULES:s}=this,o=i?s.post:s.rules.find(({type:c})=>c===n);if(o||(o={type:n,rules:[]},s.rules.push(o)),s.keywords[e]=!0,!t)return;let a={keyword:e,definition:{...t,type:(0,kf.getJSONTypes)(t.type),schemaType:(0,kf.getJSONTypes)(t.schemaType)}};t.before?Z6.call(this,o,a,t.before):o.rules.push(a),s.all[e]=a,(r=t.implements)===null||r===void 0||r.forEach(c=>this.addKeyword(c))}function Z6(e,t,n){let r=e.rules.findIndex(i=>i.keyword===n);r>=0?e.rules.splice(r,0,t):(e.rules.push(t),this.logger.warn(`rule ${n} is not defined`))}function G6(e){let{metaSchema:t}=e;t!==void 0&&(e.$data&&this.opts.$data&&(t=C2(t)),e.validateSchema=this.compile(t,!0))}var W6={$ref:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#"};function C2(e){return{anyOf:[e,W6]}}});var L2=P(ky=>{"use strict";h();Object.defineProperty(ky,"__esModule",{value:!0});var K6={keyword:"id",code(){throw new Error('NOT SUPPORTED: keyword "id", use "$id" for schema ID')}};ky.default=K6});var Rc=P(ys=>{"use strict";h();Object.defineProperty(ys,"__esModule",{value:!0});ys.callRef=ys.getValidate=void 0;var J6=Mo(),j2=En(),en=G(),Fo=Pn(),M2=Oc(),Of=ne(),Y6={keyword:"$ref",schemaType:"string",code(e){let{gen:t,schema:n,it:r}=e,{baseId:i,schemaEnv:s,validateName:o,opts:a,self:c}=r,{root:u}=s;if((n==="#"||n==="#/")&&i===u.baseId)return f();let l=M2.resolveRef.call(c,u,i,n);if(l===void 0)throw new J6.default(r.opts.uriResolver,i,n);if(l instanceof M2.SchemaEnv)return p(l);return d(l);function f(){if(s===u)return Pf(e,o,s,s.$async);let m=t.scopeValue("root",{ref:u});return Pf(e,(0,en._)`${m}.validate`,u,u.$async)}function p(m){let g=D2(e,m);Pf(e,g,m,m.$async)}function d(m){let g=t.scopeValue("schema",a.code.source===!0?{ref:m,code:(0,en.stringify)(m)}:{ref:m}),y=t.name("valid"),w=e.subschema({schema:m,dataTypes:[],schemaPath:en.nil,topSchemaRef:g,errSchemaPath:n},y);e.mergeEvaluated(w),e.ok(y)}}};function D2(e,t){let{gen:n}=e;return t.validate?n.scopeValue("validate",{ref:t.validate}):(0,en._)`${n.scopeValue("wrapper",{ref:t})}.validate`}ys.getValidate=D2;function Pf(e,t,n,r){let{gen:i,it:s}=e,{allErrors:o,schemaEnv:a,opts:c}=s,u=c.passContext?Fo.default.this:en.nil;r?l():f();function l(){if(!a.$async)throw new Error("async schema referenced by sync schema");let m=i.let("valid");i.try(()=>{i.code((0,en._)`await ${(0,j2.callValidateCode)(e,t,u)}`),d(t),o||i.assign(m,!0)},g=>{i.if((0,en._)`!(${g} instanceof ${s.ValidationError})`,()=>i.throw(g)),p(g),o||i.assign(m,!1)}),e.ok(m)}function f(){e.result((0,j2.callValidateCode)(e,t,u),()=>d(t),()=>p(t))}function p(m){let g=(0,en._)`${m}.errors`;i.assign(Fo.default.vErrors,(0,en._)`${Fo.default.vErrors} === null ? ${g} : ${Fo.default.vErrors}.concat(${g})`),i.assign(Fo.default.errors,(0,en._)`${Fo.default.vErrors}.length`)}function d(m){var g;if(!s.opts.unevaluated)return;let y=(g=n?.validate)===null||g===void 0?void 0:g.evaluated;if(s.props!==!0)if(y&&!y.dynamicProps)y.props!==void 0&&(s.props=Of.mergeEvaluated.props(i,y.props,s.props));else{let w=i.var("props",(0,en._)`${m}.evaluated.props`);s.props=Of.mergeEvaluated.props(i,w,s.props,en.Name)}if(s.items!==!0)if(y&&!y.dynamicItems)y.items!==void 0&&(s.items=Of.mergeEvaluated.items(i,y.items,s.items));else{let w=i.var("items",(0,en._)`${m}.evaluated.items`);s.items=Of.mergeEvaluated.items(i,w,s.items,en.Name)}}}ys.callRef=Pf;ys.default=Y6});var Py=P(Oy=>{"use strict";h();Object.defineProperty(Oy,"__esModule",{value:!0});var X6=L2(),Q6=Rc(),eH=["$schema","$id","$defs","$vocabulary",{keyword:"$comment"},"definitions",X6.default,Q6.default];Oy.default=eH});var q2=P(Ey=>{"use strict";h();Object.defineProperty(Ey,"__esModule",{value:!0});var Ef=G(),Si=Ef.operators,Af={maximum:{okStr:"<=",ok:Si.LTE,fail:Si.GT},minimum:{okStr:">=",ok:Si.GTE,fail:Si.LT},exclusiveMaximum:{okStr:"<",ok:Si.LT,fail:Si.GTE},exclusiveMinimum:{okStr:">",ok:Si.GT,fail:Si.LTE}},tH={message:({keyword:e,schemaCode:t})=>(0,Ef.str)`must be ${Af[e].okStr} ${t}`,params:({keyword:e,schemaCode:t})=>(0,Ef._)`{comparison: ${Af[e].okStr}, limit: ${t}}`},nH={keyword:Object.keys(Af),type:"number",schemaType:"number",$data:!0,error:tH,code(e){let{keyword:t,data:n,schemaCode:r}=e;e.fail$data((0,Ef._)`${n} ${Af[t].fail} ${r} || isNaN(${n})`)}};Ey.default=nH});var Iy=P(Ay=>{"use strict";h();Object.defineProperty(Ay,"__esModule",{value:!0});var Nc=G(),rH={message:({schemaCode:e})=>(0,Nc.str)`must be multiple of ${e}`,params:({schemaCode:e})=>(0,Nc._)`{multipleOf: ${e}}`},iH={keyword:"multipleOf",type:"number",schemaType:"number",$data:!0,error:rH,code(e){let{gen:t,data:n,schemaCode:r,it:i}=e,s=i.opts.multipleOfPrecision,o=t.let("res"),a=s?(0,Nc._)`Math.abs(Math.round(${o}) - ${o}) > 1e-${s}`:(0,Nc._)`${o} !== parseInt(${o})`;e.fail$data((0,Nc._)`(${r} === 0 || (${o} = ${n}/${r}, ${a}))`)}};Ay.default=iH});var z2=P(Ty=>{"use strict";h();Object.defineProperty(Ty,"__esModule",{value:!0});function F2(e){let t=e.length,n=0,r=0,i;for(;r<t;)n++,i=e.charCodeAt(r++),i>=55296&&i<=56319&&r<t&&(i=e.charCodeAt(r),(i&64512)===56320&&r++);return n}Ty.default=F2;F2.code='require("ajv/dist/runtime/ucs2length").default'});var Ny=P(Ry=>{"use strict";h();Object.defineProperty(Ry,"__esModule",{value:!0});var bs=G(),sH=ne(),oH=z2(),aH={message({keyword:e,schemaCode:t}){let n=e==="maxLength"?"more":"fewer";return(0,bs.str)`must NOT have ${n} than ${t} characters`},params:({schemaCode:e})=>(0,bs._)`{limit: ${e}}`},cH={keyword:["maxLength","minLength"],type:"string",schemaType:"number",$data:!0,error:aH,code(e){let{keyword:t,data:n,schemaCode:r,it:i}=e,s=t==="maxLength"?bs.operators.GT:bs.operators.LT,o=i.opts.unicode===!1?(0,bs._)`${n}.length`:(0,bs._)`${(0,sH.useFunc)(e.gen,oH.default)}(${n})`;e.fail$data((0,bs._)`${o} ${s} ${r}`)}};Ry.default=cH});var Ly=P(Cy=>{"use strict";h();Object.defineProperty(Cy,"__esModule",{value:!0});var uH=En(),lH=ne(),zo=G(),fH={message:({schemaCode:e})=>(0,zo.str)`must match pattern "${e}"`,params:({schemaCode:e})=>(0,zo._)`{pattern: ${e}}`},pH={keyword:"pattern",type:"string",schemaType:"string",$data:!0,error:fH,code(e){let{gen:t,data:n,$data:r,schema:i,schemaCode:s,it:o}=e,a=o.opts.unicodeRegExp?"u":"";if(r){let{regExp:c}=o.opts.code,u=c.code==="new RegExp"?(0,zo._)`new RegExp`:(0,lH.useFunc)(t,c),l=t.let("valid");t.try(()=>t.assign(l,(0,zo._)`${u}(${s}, ${a}).test(${n})`),()=>t.assign(l,!1)),e.fail$data((0,zo._)`!${l}`)}else{let c=(0,uH.usePattern)(e,i);e.fail$data((0,zo._)`!${c}.test(${n})`)}}};Cy.default=pH});var My=P(jy=>{"use strict";h();Object.defineProperty(jy,"__esModule",{value:!0});var Cc=G(),dH={message({keyword:e,schemaCode:t}){let n=e==="maxProperties"?"more":"fewer";return(0,Cc.str)`must NOT have ${n} than ${t} properties`},params:({schemaCode:e})=>(0,Cc._)`{limit: ${e}}`},hH={keyword:["maxProperties","minProperties"],type:"object",schemaType:"number",$data:!0,error:dH,code(e){let{keyword:t,data:n,schemaCode:r}=e,i=t==="maxProperties"?Cc.operators.GT:Cc.operators.LT;e.fail$data((0,Cc._)`Object.keys(${n}).length ${i} ${r}`)}};jy.default=hH});var qy=P(Dy=>{"use strict";h();Object.defineProperty(Dy,"__esModule",{value:!0});var Lc=En(),jc=G(),mH=ne(),gH={message:({params:{missingProperty:e}})=>(0,jc.str)`must have required property '${e}'`,params:({params:{missingProperty:e}})=>(0,jc._)`{missingProperty: ${e}}`},yH={keyword:"required",type:"object",schemaType:"array",$data:!0,error:gH,code(e){let{gen:t,schema:n,schemaCode:r,data:i,$data:s,it:o}=e,{opts:a}=o;if(!s&&n.length===0)return;let c=n.length>=a.loopRequired;if(o.allErrors?u():l(),a.strictRequired){let d=e.parentSchema.properties,{definedProperties:m}=e.it;for(let g of n)if(d?.[g]===void 0&&!m.has(g)){let y=o.schemaEnv.baseId+o.errSchemaPath,w=`required property "${g}" is not defined at "${y}" (strictRequired)`;(0,mH.checkStrictMode)(o,w,o.opts.strictRequired)}}function u(){if(c||s)e.block$data(jc.nil,f);else for(let d of n)(0,Lc.checkReportMissingProp)(e,d)}function l(){let d=t.let("missing");if(c||s){let m=t.let("valid",!0);e.block$data(m,()=>p(d,m)),e.ok(m)}else t.if((0,Lc.checkMissingProp)(e,n,d)),(0,Lc.reportMissingProp)(e,d),t.else()}function f(){t.forOf("prop",r,d=>{e.setParams({missingProperty:d}),t.if((0,Lc.noPropertyInData)(t,i,d,a.ownProperties),()=>e.error())})}function p(d,m){e.setParams({missingProperty:d}),t.forOf(d,r,()=>{t.assign(m,(0,Lc.propertyInData)(t,i,d,a.ownProperties)),t.if((0,jc.not)(m),()=>{e.error(),t.break()})},jc.nil)}}};Dy.default=yH});var zy=P(Fy=>{"use strict";h();Object.defineProperty(Fy,"__esModule",{value:!0});var Mc=G(),bH={message({keyword:e,schemaCode:t}){let n=e==="maxItems"?"more":"fewer";return(0,Mc.str)`must NOT have ${n} than ${t} items`},params:({schemaCode:e})=>(0,Mc._)`{limit: ${e}}`},vH={keyword:["maxItems","minItems"],type:"array",schemaType:"number",$data:!0,error:bH,code(e){let{keyword:t,data:n,schemaCode:r}=e,i=t==="maxItems"?Mc.operators.GT:Mc.operators.LT;e.fail$data((0,Mc._)`${n}.length ${i} ${r}`)}};Fy.default=vH});var If=P(By=>{"use strict";h();Object.defineProperty(By,"__esModule",{value:!0});var B2=Qg();B2.code='require("ajv/dist/runtime/equal").default';By.default=B2});var Vy=P(Hy=>{"use strict";h();Object.defineProperty(Hy,"__esModule",{value:!0});var Uy=_c(),vt=G(),wH=ne(),_H=If(),SH={message:({params:{i:e,j:t}})=>(0,vt.str)`must NOT have duplicate items (items ## ${t} and ${e} are identical)`,params:({params:{i:e,j:t}})=>(0,vt._)`{i: ${e}, j: ${t}}`},xH={keyword:"uniqueItems",type:"array",schemaType:"boolean",$data:!0,error:SH,code(e){let{gen:t,data:n,$data:r,schema:i,parentSchema:s,schemaCode:o,it:a}=e;if(!r&&!i)return;let c=t.let("valid"),u=s.items?(0,Uy.getSchemaTypes)(s.items):[];e.block$data(c,l,(0,vt._)`${o} === false`),e.ok(c);function l(){let m=t.let("i",(0,vt._)`${n}.length`),g=t.let("j");e.setParams({i:m,j:g}),t.assign(c,!0),t.if((0,vt._)`${m} > 1`,()=>(f()?p:d)(m,g))}function f(){return u.length>0&&!u.some(m=>m==="object"||m==="array")}function p(m,g){let y=t.name("item"),w=(0,Uy.checkDataTypes)(u,y,a.opts.strictNumbers,Uy.DataType.Wrong),b=t.const("indices",(0,vt._)`{}`);t.for((0,vt._)`;${m}--;`,()=>{t.let(y,(0,vt._)`${n}[${m}]`),t.if(w,(0,vt._)`continue`),u.length>1&&t.if((0,vt._)`typeof ${y} == "string"`,(0,vt._)`${y} += "_"`),t.if((0,vt._)`typeof ${b}[${y}] == "number"`,()=>{t.assign(g,(0,vt._)`${b}[${y}]`),e.error(),t.assign(c,!1).break()}).code((0,vt._)`${b}[${y}] = ${m}`)})}function d(m,g){let y=(0,wH.useFunc)(t,_H.default),w=t.name("outer");t.label(w).for((0,vt._)`;${m}--;`,()=>t.for((0,vt._)`${g} = ${m}; ${g}--;`,()=>t.if((0,vt._)`${y}(${n}[${m}], ${n}[${g}])`,()=>{e.error(),t.assign(c,!1).break(w)})))}}};Hy.default=xH});var Wy=P(Gy=>{"use strict";h();Object.defineProperty(Gy,"__esModule",{value:!0});var Zy=G(),$H=ne(),kH=If(),OH={message:"must be equal to constant",params:({schemaCode:e})=>(0,Zy._)`{allowedValue: ${e}}`},PH={keyword:"const",$data:!0,error:OH,code(e){let{gen:t,data:n,$data:r,schemaCode:i,schema:s}=e;r||s&&typeof s=="object"?e.fail$data((0,Zy._)`!${(0,$H.useFunc)(t,kH.default)}(${n}, ${i})`):e.fail((0,Zy._)`${s} !== ${n}`)}};Gy.default=PH});var Jy=P(Ky=>{"use strict";h();Object.defineProperty(Ky,"__esModule",{value:!0});var Dc=G(),EH=ne(),AH=If(),IH={message:"must be equal to one of the allowed values",params:({schemaCode:e})=>(0,Dc._)`{allowedValues: ${e}}`},TH={keyword:"enum",schemaType:"array",$data:!0,error:IH,code(e){let{gen:t,data:n,$data:r,schema:i,schemaCode:s,it:o}=e;if(!r&&i.length===0)throw new Error("enum must have non-empty array");let a=i.length>=o.opts.loopEnum,c,u=()=>c??(c=(0,EH.useFunc)(t,AH.default)),l;if(a||r)l=t.let("valid"),e.block$data(l,f);else{if(!Array.isArray(i))throw new Error("ajv implementation error");let d=t.const("vSchema",s);l=(0,Dc.or)(...i.map((m,g)=>p(d,g)))}e.pass(l);function f(){t.assign(l,!1),t.forOf("v",s,d=>t.if((0,Dc._)`${u()}(${n}, ${d})`,()=>t.assign(l,!0).break()))}function p(d,m){let g=i[m];return typeof g=="object"&&g!==null?(0,Dc._)`${u()}(${n}, ${d}[${m}])`:(0,Dc._)`${n} === ${g}`}}};Ky.default=TH});var Xy=P(Yy=>{"use strict";h();Object.defineProperty(Yy,"__esModule",{value:!0});var RH=q2(),NH=Iy(),CH=Ny(),LH=Ly(),jH=My(),MH=qy(),DH=zy(),qH=Vy(),FH=Wy(),zH=Jy(),BH=[RH.default,NH.default,CH.default,LH.default,jH.default,MH.default,DH.default,qH.default,{keyword:"type",schemaType:["string","array"]},{keyword:"nullable",schemaType:"boolean"},FH.default,zH.default];Yy.default=BH});var eb=P(qc=>{"use strict";h();Object.defineProperty(qc,"__esModule",{value:!0});qc.validateAdditionalItems=void 0;var vs=G(),Qy=ne(),UH={message:({params:{len:e}})=>(0,vs.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,vs._)`{limit: ${e}}`},HH={keyword:"additionalItems",type:"array",schemaType:["boolean","object"],before:"uniqueItems",error:UH,code(e){let{parentSchema:t,it:n}=e,{items:r}=t;if(!Array.isArray(r)){(0,Qy.checkStrictMode)(n,'"additionalItems" is ignored when "items" is not an array of schemas');return}U2(e,r)}};function U2(e,t){let{gen:n,schema:r,data:i,keyword:s,it:o}=e;o.items=!0;let a=n.const("len",(0,vs._)`${i}.length`);if(r===!1)e.setParams({len:t.length}),e.pass((0,vs._)`${a} <= ${t.length}`);else if(typeof r=="object"&&!(0,Qy.alwaysValidSchema)(o,r)){let u=n.var("valid",(0,vs._)`${a} <= ${t.length}`);n.if((0,vs.not)(u),()=>c(u)),e.ok(u)}function c(u){n.forRange("i",t.length,a,l=>{e.subschema({keyword:s,dataProp:l,dataPropType:Qy.Type.Num},u),o.allErrors||n.if((0,vs.not)(u),()=>n.break())})}}qc.validateAdditionalItems=U2;qc.default=HH});var tb=P(Fc=>{"use strict";h();Object.defineProperty(Fc,"__esModule",{value:!0});Fc.validateTuple=void 0;var H2=G(),Tf=ne(),VH=En(),ZH={keyword:"items",type:"array",schemaType:["object","array","boolean"],before:"uniqueItems",code(e){let{schema:t,it:n}=e;if(Array.isArray(t))return V2(e,"additionalItems",t);n.items=!0,!(0,Tf.alwaysValidSchema)(n,t)&&e.ok((0,VH.validateArray)(e))}};function V2(e,t,n=e.schema){let{gen:r,parentSchema:i,data:s,keyword:o,it:a}=e;l(i),a.opts.unevaluated&&n.length&&a.items!==!0&&(a.items=Tf.mergeEvaluated.items(r,n.length,a.items));let c=r.name("valid"),u=r.const("len",(0,H2._)`${s}.length`);n.forEach((f,p)=>{(0,Tf.alwaysValidSchema)(a,f)||(r.if((0,H2._)`${u} > ${p}`,()=>e.subschema({keyword:o,schemaProp:p,dataProp:p},c)),e.ok(c))});function l(f){let{opts:p,errSchemaPath:d}=a,m=n.length,g=m===f.minItems&&(m===f.maxItems||f[t]===!1);if(p.strictTuples&&!g){let y=`"${o}" is ${m}-tuple, but minItems or maxItems/${t} are not specified or different at path "${d}"`;(0,Tf.checkStrictMode)(a,y,p.strictTuples)}}}Fc.validateTuple=V2;Fc.default=ZH});var Z2=P(nb=>{"use strict";h();Object.defineProperty(nb,"__esModule",{value:!0});var GH=tb(),WH={keyword:"prefixItems",type:"array",schemaType:["array"],before:"uniqueItems",code:e=>(0,GH.validateTuple)(e,"items")};nb.default=WH});var W2=P(rb=>{"use strict";h();Object.defineProperty(rb,"__esModule",{value:!0});var G2=G(),KH=ne(),JH=En(),YH=eb(),XH={message:({params:{len:e}})=>(0,G2.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,G2._)`{limit: ${e}}`},QH={keyword:"items",type:"array",schemaType:["object","boolean"],before:"uniqueItems",error:XH,code(e){let{schema:t,parentSchema:n,it:r}=e,{prefixItems:i}=n;r.items=!0,!(0,KH.alwaysValidSchema)(r,t)&&(i?(0,YH.validateAdditionalItems)(e,i):e.ok((0,JH.validateArray)(e)))}};rb.default=QH});var K2=P(ib=>{"use strict";h();Object.defineProperty(ib,"__esModule",{value:!0});var In=G(),Rf=ne(),eV={message:({params:{min:e,max:t}})=>t===void 0?(0,In.str)`must contain at least ${e} valid item(s)`:(0,In.str)`must contain at least ${e} and no more than ${t} valid item(s)`,params:({params:{min:e,max:t}})=>t===void 0?(0,In._)`{minContains: ${e}}`:(0,In._)`{minContains: ${e}, maxContains: ${t}}`},tV={keyword:"contains",type:"array",schemaType:["object","boolean"],before:"uniqueItems",trackErrors:!0,error:eV,code(e){let{gen:t,schema:n,parentSchema:r,data:i,it:s}=e,o,a,{minContains:c,maxContains:u}=r;s.opts.next?(o=c===void 0?1:c,a=u):o=1;let l=t.const("len",(0,In._)`${i}.length`);if(e.setParams({min:o,max:a}),a===void 0&&o===0){(0,Rf.checkStrictMode)(s,'"minContains" == 0 without "maxContains": "contains" keyword ignored');return}if(a!==void 0&&o>a){(0,Rf.checkStrictMode)(s,'"minContains" > "maxContains" is always invalid'),e.fail();return}if((0,Rf.alwaysValidSchema)(s,n)){let g=(0,In._)`${l} >= ${o}`;a!==void 0&&(g=(0,In._)`${g} && ${l} <= ${a}`),e.pass(g);return}s.items=!0;let f=t.name("valid");a===void 0&&o===1?d(f,()=>t.if(f,()=>t.break())):o===0?(t.let(f,!0),a!==void 0&&t.if((0,In._)`${i}.length > 0`,p)):(t.let(f,!1),p()),e.result(f,()=>e.reset());function p(){let g=t.name("_valid"),y=t.let("count",0);d(g,()=>t.if(g,()=>m(y)))}function d(g,y){t.forRange("i",0,l,w=>{e.subschema({keyword:"contains",dataProp:w,dataPropType:Rf.Type.Num,compositeRule:!0},g),y()})}function m(g){t.code((0,In._)`${g}++`),a===void 0?t.if((0,In._)`${g} >= ${o}`,()=>t.assign(f,!0).break()):(t.if((0,In._)`${g} > ${a}`,()=>t.assign(f,!1).break()),o===1?t.assign(f,!0):t.if((0,In._)`${g} >= ${o}`,()=>t.assign(f,!0)))}}};ib.default=tV});var Nf=P(dr=>{"use strict";h();Object.defineProperty(dr,"__esModule",{value:!0});dr.validateSchemaDeps=dr.validatePropertyDeps=dr.error=void 0;var sb=G(),nV=ne(),zc=En();dr.error={message:({params:{property:e,depsCount:t,deps:n}})=>{let r=t===1?"property":"properties";return(0,sb.str)`must have ${r} ${n} when property ${e} is present`},params:({params:{property:e,depsCount:t,deps:n,missingProperty:r}})=>(0,sb._)`{property: ${e},
    missingProperty: ${r},
    depsCount: ${t},
    deps: ${n}}`};var rV={keyword:"dependencies",type:"object",schemaType:"object",error:dr.error,code(e){let[t,n]=iV(e);J2(e,t),Y2(e,n)}};function iV({schema:e}){let t={},n={};for(let r in e){if(r==="__proto__")continue;let i=Array.isArray(e[r])?t:n;i[r]=e[r]}return[t,n]}function J2(e,t=e.schema){let{gen:n,data:r,it:i}=e;if(Object.keys(t).length===0)return;let s=n.let("missing");for(let o in t){let a=t[o];if(a.length===0)continue;let c=(0,zc.propertyInData)(n,r,o,i.opts.ownProperties);e.setParams({property:o,depsCount:a.length,deps:a.join(", ")}),i.allErrors?n.if(c,()=>{for(let u of a)(0,zc.checkReportMissingProp)(e,u)}):(n.if((0,sb._)`${c} && (${(0,zc.checkMissingProp)(e,a,s)})`),(0,zc.reportMissingProp)(e,s),n.else())}}dr.validatePropertyDeps=J2;function Y2(e,t=e.schema){let{gen:n,data:r,keyword:i,it:s}=e,o=n.name("valid");for(let a in t)(0,nV.alwaysValidSchema)(s,t[a])||(n.if((0,zc.propertyInData)(n,r,a,s.opts.ownProperties),()=>{let c=e.subschema({keyword:i,schemaProp:a},o);e.mergeValidEvaluated(c,o)},()=>n.var(o,!0)),e.ok(o))}dr.validateSchemaDeps=Y2;dr.default=rV});var Q2=P(ob=>{"use strict";h();Object.defineProperty(ob,"__esModule",{value:!0});var X2=G(),sV=ne(),oV={message:"property name must be valid",params:({params:e})=>(0,X2._)`{propertyName: ${e.propertyName}}`},aV={keyword:"propertyNames",type:"object",schemaType:["object","boolean"],error:oV,code(e){let{gen:t,schema:n,data:r,it:i}=e;if((0,sV.alwaysValidSchema)(i,n))return;let s=t.name("valid");t.forIn("key",r,o=>{e.setParams({propertyName:o}),e.subschema({keyword:"propertyNames",data:o,dataTypes:["string"],propertyName:o,compositeRule:!0},s),t.if((0,X2.not)(s),()=>{e.error(!0),i.allErrors||t.break()})}),e.ok(s)}};ob.default=aV});var cb=P(ab=>{"use strict";h();Object.defineProperty(ab,"__esModule",{value:!0});var Cf=En(),Zn=G(),cV=Pn(),Lf=ne(),uV={message:"must NOT have additional properties",params:({params:e})=>(0,Zn._)`{additionalProperty: ${e.additionalProperty}}`},lV={keyword:"additionalProperties",type:["object"],schemaType:["boolean","object"],allowUndefined:!0,trackErrors:!0,error:uV,code(e){let{gen:t,schema:n,parentSchema:r,data:i,errsCount:s,it:o}=e;if(!s)throw new Error("ajv implementation error");let{allErrors:a,opts:c}=o;if(o.props=!0,c.removeAdditional!=="all"&&(0,Lf.alwaysValidSchema)(o,n))return;let u=(0,Cf.allSchemaProperties)(r.properties),l=(0,Cf.allSchemaProperties)(r.patternProperties);f(),e.ok((0,Zn._)`${s} === ${cV.default.errors}`);function f(){t.forIn("key",i,y=>{!u.length&&!l.length?m(y):t.if(p(y),()=>m(y))})}function p(y){let w;if(u.length>8){let b=(0,Lf.schemaRefOrVal)(o,r.properties,"properties");w=(0,Cf.isOwnProperty)(t,b,y)}else u.length?w=(0,Zn.or)(...u.map(b=>(0,Zn._)`${y} === ${b}`)):w=Zn.nil;return l.length&&(w=(0,Zn.or)(w,...l.map(b=>(0,Zn._)`${(0,Cf.usePattern)(e,b)}.test(${y})`))),(0,Zn.not)(w)}function d(y){t.code((0,Zn._)`delete ${i}[${y}]`)}function m(y){if(c.removeAdditional==="all"||c.removeAdditional&&n===!1){d(y);return}if(n===!1){e.setParams({additionalProperty:y}),e.error(),a||t.break();return}if(typeof n=="object"&&!(0,Lf.alwaysValidSchema)(o,n)){let w=t.name("valid");c.removeAdditional==="failing"?(g(y,w,!1),t.if((0,Zn.not)(w),()=>{e.reset(),d(y)})):(g(y,w),a||t.if((0,Zn.not)(w),()=>t.break()))}}function g(y,w,b){let _={keyword:"additionalProperties",dataProp:y,dataPropType:Lf.Type.Str};b===!1&&Object.assign(_,{compositeRule:!0,createErrors:!1,allErrors:!1}),e.subschema(_,w)}}};ab.default=lV});var nA=P(lb=>{"use strict";h();Object.defineProperty(lb,"__esModule",{value:!0});var fV=jo(),eA=En(),ub=ne(),tA=cb(),pV={keyword:"properties",type:"object",schemaType:"object",code(e){let{gen:t,schema:n,parentSchema:r,data:i,it:s}=e;s.opts.removeAdditional==="all"&&r.additionalProperties===void 0&&tA.default.code(new fV.KeywordCxt(s,tA.default,"additionalProperties"));let o=(0,eA.allSchemaProperties)(n);for(let f of o)s.definedProperties.add(f);s.opts.unevaluated&&o.length&&s.props!==!0&&(s.props=ub.mergeEvaluated.props(t,(0,ub.toHash)(o),s.props));let a=o.filter(f=>!(0,ub.alwaysValidSchema)(s,n[f]));if(a.length===0)return;let c=t.name("valid");for(let f of a)u(f)?l(f):(t.if((0,eA.propertyInData)(t,i,f,s.opts.ownProperties)),l(f),s.allErrors||t.else().var(c,!0),t.endIf()),e.it.definedProperties.add(f),e.ok(c);function u(f){return s.opts.useDefaults&&!s.compositeRule&&n[f].default!==void 0}function l(f){e.subschema({keyword:"properties",schemaProp:f,dataProp:f},c)}}};lb.default=pV});var oA=P(fb=>{"use strict";h();Object.defineProperty(fb,"__esModule",{value:!0});var rA=En(),jf=G(),iA=ne(),sA=ne(),dV={keyword:"patternProperties",type:"object",schemaType:"object",code(e){let{gen:t,schema:n,data:r,parentSchema:i,it:s}=e,{opts:o}=s,a=(0,rA.allSchemaProperties)(n),c=a.filter(g=>(0,iA.alwaysValidSchema)(s,n[g]));if(a.length===0||c.length===a.length&&(!s.opts.unevaluated||s.props===!0))return;let u=o.strictSchema&&!o.allowMatchingProperties&&i.properties,l=t.name("valid");s.props!==!0&&!(s.props instanceof jf.Name)&&(s.props=(0,sA.evaluatedPropsToName)(t,s.props));let{props:f}=s;p();function p(){for(let g of a)u&&d(g),s.allErrors?m(g):(t.var(l,!0),m(g),t.if(l))}function d(g){for(let y in u)new RegExp(g).test(y)&&(0,iA.checkStrictMode)(s,`property ${y} matches pattern ${g} (use allowMatchingProperties)`)}function m(g){t.forIn("key",r,y=>{t.if((0,jf._)`${(0,rA.usePattern)(e,g)}.test(${y})`,()=>{let w=c.includes(g);w||e.subschema({keyword:"patternProperties",schemaProp:g,dataProp:y,dataPropType:sA.Type.Str},l),s.opts.unevaluated&&f!==!0?t.assign((0,jf._)`${f}[${y}]`,!0):!w&&!s.allErrors&&t.if((0,jf.not)(l),()=>t.break())})})}}};fb.default=dV});var aA=P(pb=>{"use strict";h();Object.defineProperty(pb,"__esModule",{value:!0});var hV=ne(),mV={keyword:"not",schemaType:["object","boolean"],trackErrors:!0,code(e){let{gen:t,schema:n,it:r}=e;if((0,hV.alwaysValidSchema)(r,n)){e.fail();return}let i=t.name("valid");e.subschema({keyword:"not",compositeRule:!0,createErrors:!1,allErrors:!1},i),e.failResult(i,()=>e.reset(),()=>e.error())},error:{message:"must NOT be valid"}};pb.default=mV});var cA=P(db=>{"use strict";h();Object.defineProperty(db,"__esModule",{value:!0});var gV=En(),yV={keyword:"anyOf",schemaType:"array",trackErrors:!0,code:gV.validateUnion,error:{message:"must match a schema in anyOf"}};db.default=yV});var uA=P(hb=>{"use strict";h();Object.defineProperty(hb,"__esModule",{value:!0});var Mf=G(),bV=ne(),vV={message:"must match exactly one schema in oneOf",params:({params:e})=>(0,Mf._)`{passingSchemas: ${e.passing}}`},wV={keyword:"oneOf",schemaType:"array",trackErrors:!0,error:vV,code(e){let{gen:t,schema:n,parentSchema:r,it:i}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");if(i.opts.discriminator&&r.discriminator)return;let s=n,o=t.let("valid",!1),a=t.let("passing",null),c=t.name("_valid");e.setParams({passing:a}),t.block(u),e.result(o,()=>e.reset(),()=>e.error(!0));function u(){s.forEach((l,f)=>{let p;(0,bV.alwaysValidSchema)(i,l)?t.var(c,!0):p=e.subschema({keyword:"oneOf",schemaProp:f,compositeRule:!0},c),f>0&&t.if((0,Mf._)`${c} && ${o}`).assign(o,!1).assign(a,(0,Mf._)`[${a}, ${f}]`).else(),t.if(c,()=>{t.assign(o,!0),t.assign(a,f),p&&e.mergeEvaluated(p,Mf.Name)})})}}};hb.default=wV});var lA=P(mb=>{"use strict";h();Object.defineProperty(mb,"__esModule",{value:!0});var _V=ne(),SV={keyword:"allOf",schemaType:"array",code(e){let{gen:t,schema:n,it:r}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");let i=t.name("valid");n.forEach((s,o)=>{if((0,_V.alwaysValidSchema)(r,s))return;let a=e.subschema({keyword:"allOf",schemaProp:o},i);e.ok(i),e.mergeEvaluated(a)})}};mb.default=SV});var dA=P(gb=>{"use strict";h();Object.defineProperty(gb,"__esModule",{value:!0});var Df=G(),pA=ne(),xV={message:({params:e})=>(0,Df.str)`must match "${e.ifClause}" schema`,params:({params:e})=>(0,Df._)`{failingKeyword: ${e.ifClause}}`},$V={keyword:"if",schemaType:["object","boolean"],trackErrors:!0,error:xV,code(e){let{gen:t,parentSchema:n,it:r}=e;n.then===void 0&&n.else===void 0&&(0,pA.checkStrictMode)(r,'"if" without "then" and "else" is ignored');let i=fA(r,"then"),s=fA(r,"else");if(!i&&!s)return;let o=t.let("valid",!0),a=t.name("_valid");if(c(),e.reset(),i&&s){let l=t.let("ifClause");e.setParams({ifClause:l}),t.if(a,u("then",l),u("else",l))}else i?t.if(a,u("then")):t.if((0,Df.not)(a),u("else"));e.pass(o,()=>e.error(!0));function c(){let l=e.subschema({keyword:"if",compositeRule:!0,createErrors:!1,allErrors:!1},a);e.mergeEvaluated(l)}function u(l,f){return()=>{let p=e.subschema({keyword:l},a);t.assign(o,a),e.mergeValidEvaluated(p,o),f?t.assign(f,(0,Df._)`${l}`):e.setParams({ifClause:l})}}}};function fA(e,t){let n=e.schema[t];return n!==void 0&&!(0,pA.alwaysValidSchema)(e,n)}gb.default=$V});var hA=P(yb=>{"use strict";h();Object.defineProperty(yb,"__esModule",{value:!0});var kV=ne(),OV={keyword:["then","else"],schemaType:["object","boolean"],code({keyword:e,parentSchema:t,it:n}){t.if===void 0&&(0,kV.checkStrictMode)(n,`"${e}" without "if" is ignored`)}};yb.default=OV});var qf=P(bb=>{"use strict";h();Object.defineProperty(bb,"__esModule",{value:!0});var PV=eb(),EV=Z2(),AV=tb(),IV=W2(),TV=K2(),RV=Nf(),NV=Q2(),CV=cb(),LV=nA(),jV=oA(),MV=aA(),DV=cA(),qV=uA(),FV=lA(),zV=dA(),BV=hA();function UV(e=!1){let t=[MV.default,DV.default,qV.default,FV.default,zV.default,BV.default,NV.default,CV.default,RV.default,LV.default,jV.default];return e?t.push(EV.default,IV.default):t.push(PV.default,AV.default),t.push(TV.default),t}bb.default=UV});var wb=P(Bc=>{"use strict";h();Object.defineProperty(Bc,"__esModule",{value:!0});Bc.dynamicAnchor=void 0;var vb=G(),HV=Pn(),mA=Oc(),VV=Rc(),ZV={keyword:"$dynamicAnchor",schemaType:"string",code:e=>gA(e,e.schema)};function gA(e,t){let{gen:n,it:r}=e;r.schemaEnv.root.dynamicAnchors[t]=!0;let i=(0,vb._)`${HV.default.dynamicAnchors}${(0,vb.getProperty)(t)}`,s=r.errSchemaPath==="#"?r.validateName:GV(e);n.if((0,vb._)`!${i}`,()=>n.assign(i,s))}Bc.dynamicAnchor=gA;function GV(e){let{schemaEnv:t,schema:n,self:r}=e.it,{root:i,baseId:s,localRefs:o,meta:a}=t.root,{schemaId:c}=r.opts,u=new mA.SchemaEnv({schema:n,schemaId:c,root:i,baseId:s,localRefs:o,meta:a});return mA.compileSchema.call(r,u),(0,VV.getValidate)(e,u)}Bc.default=ZV});var _b=P(Uc=>{"use strict";h();Object.defineProperty(Uc,"__esModule",{value:!0});Uc.dynamicRef=void 0;var yA=G(),WV=Pn(),bA=Rc(),KV={keyword:"$dynamicRef",schemaType:"string",code:e=>vA(e,e.schema)};function vA(e,t){let{gen:n,keyword:r,it:i}=e;if(t[0]!=="#")throw new Error(`"${r}" only supports hash fragment reference`);let s=t.slice(1);if(i.allErrors)o();else{let c=n.let("valid",!1);o(c),e.ok(c)}function o(c){if(i.schemaEnv.root.dynamicAnchors[s]){let u=n.let("_v",(0,yA._)`${WV.default.dynamicAnchors}${(0,yA.getProperty)(s)}`);n.if(u,a(u,c),a(i.validateName,c))}else a(i.validateName,c)()}function a(c,u){return u?()=>n.block(()=>{(0,bA.callRef)(e,c),n.let(u,!0)}):()=>(0,bA.callRef)(e,c)}}Uc.dynamicRef=vA;Uc.default=KV});var wA=P(Sb=>{"use strict";h();Object.defineProperty(Sb,"__esModule",{value:!0});var JV=wb(),YV=ne(),XV={keyword:"$recursiveAnchor",schemaType:"boolean",code(e){e.schema?(0,JV.dynamicAnchor)(e,""):(0,YV.checkStrictMode)(e.it,"$recursiveAnchor: false is ignored")}};Sb.default=XV});var _A=P(xb=>{"use strict";h();Object.defineProperty(xb,"__esModule",{value:!0});var QV=_b(),e7={keyword:"$recursiveRef",schemaType:"string",code:e=>(0,QV.dynamicRef)(e,e.schema)};xb.default=e7});var SA=P($b=>{"use strict";h();Object.defineProperty($b,"__esModule",{value:!0});var t7=wb(),n7=_b(),r7=wA(),i7=_A(),s7=[t7.default,n7.default,r7.default,i7.default];$b.default=s7});var $A=P(kb=>{"use strict";h();Object.defineProperty(kb,"__esModule",{value:!0});var xA=Nf(),o7={keyword:"dependentRequired",type:"object",schemaType:"object",error:xA.error,code:e=>(0,xA.validatePropertyDeps)(e)};kb.default=o7});var kA=P(Ob=>{"use strict";h();Object.defineProperty(Ob,"__esModule",{value:!0});var a7=Nf(),c7={keyword:"dependentSchemas",type:"object",schemaType:"object",code:e=>(0,a7.validateSchemaDeps)(e)};Ob.default=c7});var OA=P(Pb=>{"use strict";h();Object.defineProperty(Pb,"__esModule",{value:!0});var u7=ne(),l7={keyword:["maxContains","minContains"],type:"array",schemaType:"number",code({keyword:e,parentSchema:t,it:n}){t.contains===void 0&&(0,u7.checkStrictMode)(n,`"${e}" without "contains" is ignored`)}};Pb.default=l7});var PA=P(Eb=>{"use strict";h();Object.defineProperty(Eb,"__esModule",{value:!0});var f7=$A(),p7=kA(),d7=OA(),h7=[f7.default,p7.default,d7.default];Eb.default=h7});var AA=P(Ab=>{"use strict";h();Object.defineProperty(Ab,"__esModule",{value:!0});var xi=G(),EA=ne(),m7=Pn(),g7={message:"must NOT have unevaluated properties",params:({params:e})=>(0,xi._)`{unevaluatedProperty: ${e.unevaluatedProperty}}`},y7={keyword:"unevaluatedProperties",type:"object",schemaType:["boolean","object"],trackErrors:!0,error:g7,code(e){let{gen:t,schema:n,data:r,errsCount:i,it:s}=e;if(!i)throw new Error("ajv implementation error");let{allErrors:o,props:a}=s;a instanceof xi.Name?t.if((0,xi._)`${a} !== true`,()=>t.forIn("key",r,f=>t.if(u(a,f),()=>c(f)))):a!==!0&&t.forIn("key",r,f=>a===void 0?c(f):t.if(l(a,f),()=>c(f))),s.props=!0,e.ok((0,xi._)`${i} === ${m7.default.errors}`);function c(f){if(n===!1){e.setParams({unevaluatedProperty:f}),e.error(),o||t.break();return}if(!(0,EA.alwaysValidSchema)(s,n)){let p=t.name("valid");e.subschema({keyword:"unevaluatedProperties",dataProp:f,dataPropType:EA.Type.Str},p),o||t.if((0,xi.not)(p),()=>t.break())}}function u(f,p){return(0,xi._)`!${f} || !${f}[${p}]`}function l(f,p){let d=[];for(let m in f)f[m]===!0&&d.push((0,xi._)`${p} !== ${m}`);return(0,xi.and)(...d)}}};Ab.default=y7});var TA=P(Ib=>{"use strict";h();Object.defineProperty(Ib,"__esModule",{value:!0});var ws=G(),IA=ne(),b7={message:({params:{len:e}})=>(0,ws.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,ws._)`{limit: ${e}}`},v7={keyword:"unevaluatedItems",type:"array",schemaType:["boolean","object"],error:b7,code(e){let{gen:t,schema:n,data:r,it:i}=e,s=i.items||0;if(s===!0)return;let o=t.const("len",(0,ws._)`${r}.length`);if(n===!1)e.setParams({len:s}),e.fail((0,ws._)`${o} > ${s}`);else if(typeof n=="object"&&!(0,IA.alwaysValidSchema)(i,n)){let c=t.var("valid",(0,ws._)`${o} <= ${s}`);t.if((0,ws.not)(c),()=>a(c,s)),e.ok(c)}i.items=!0;function a(c,u){t.forRange("i",u,o,l=>{e.subschema({keyword:"unevaluatedItems",dataProp:l,dataPropType:IA.Type.Num},c),i.allErrors||t.if((0,ws.not)(c),()=>t.break())})}}};Ib.default=v7});var RA=P(Tb=>{"use strict";h();Object.defineProperty(Tb,"__esModule",{value:!0});var w7=AA(),_7=TA(),S7=[w7.default,_7.default];Tb.default=S7});var NA=P(Rb=>{"use strict";h();Object.defineProperty(Rb,"__esModule",{value:!0});var Ze=G(),x7={message:({schemaCode:e})=>(0,Ze.str)`must match format "${e}"`,params:({schemaCode:e})=>(0,Ze._)`{format: ${e}}`},$7={keyword:"format",type:["number","string"],schemaType:"string",$data:!0,error:x7,code(e,t){let{gen:n,data:r,$data:i,schema:s,schemaCode:o,it:a}=e,{opts:c,errSchemaPath:u,schemaEnv:l,self:f}=a;if(!c.validateFormats)return;i?p():d();function p(){let m=n.scopeValue("formats",{ref:f.formats,code:c.code.formats}),g=n.const("fDef",(0,Ze._)`${m}[${o}]`),y=n.let("fType"),w=n.let("format");n.if((0,Ze._)`typeof ${g} == "object" && !(${g} instanceof RegExp)`,()=>n.assign(y,(0,Ze._)`${g}.type || "string"`).assign(w,(0,Ze._)`${g}.validate`),()=>n.assign(y,(0,Ze._)`"string"`).assign(w,g)),e.fail$data((0,Ze.or)(b(),_()));function b(){return c.strictSchema===!1?Ze.nil:(0,Ze._)`${o} && !${w}`}function _(){let S=l.$async?(0,Ze._)`(${g}.async ? await ${w}(${r}) : ${w}(${r}))`:(0,Ze._)`${w}(${r})`,x=(0,Ze._)`(typeof ${w} == "function" ? ${S} : ${w}.test(${r}))`;return(0,Ze._)`${w} && ${w} !== true && ${y} === ${t} && !${x}`}}function d(){let m=f.formats[s];if(!m){b();return}if(m===!0)return;let[g,y,w]=_(m);g===t&&e.pass(S());function b(){if(c.strictSchema===!1){f.logger.warn(x());return}throw new Error(x());function x(){return`unknown format "${s}" ignored in schema at path "${u}"`}}function _(x){let k=x instanceof RegExp?(0,Ze.regexpCode)(x):c.code.formats?(0,Ze._)`${c.code.formats}${(0,Ze.getProperty)(s)}`:void 0,$=n.scopeValue("formats",{key:s,ref:x,code:k});return typeof x=="object"&&!(x instanceof RegExp)?[x.type||"string",x.validate,(0,Ze._)`${$}.validate`]:["string",x,$]}function S(){if(typeof m=="object"&&!(m instanceof RegExp)&&m.async){if(!l.$async)throw new Error("async format in sync schema");return(0,Ze._)`await ${w}(${r})`}return typeof y=="function"?(0,Ze._)`${w}(${r})`:(0,Ze._)`${w}.test(${r})`}}}};Rb.default=$7});var Ff=P(Nb=>{"use strict";h();Object.defineProperty(Nb,"__esModule",{value:!0});var k7=NA(),O7=[k7.default];Nb.default=O7});var Cb=P(Bo=>{"use strict";h();Object.defineProperty(Bo,"__esModule",{value:!0});Bo.contentVocabulary=Bo.metadataVocabulary=void 0;Bo.metadataVocabulary=["title","description","default","deprecated","readOnly","writeOnly","examples"];Bo.contentVocabulary=["contentMediaType","contentEncoding","contentSchema"]});var LA=P(Lb=>{"use strict";h();Object.defineProperty(Lb,"__esModule",{value:!0});var P7=Py(),E7=Xy(),A7=qf(),I7=SA(),T7=PA(),R7=RA(),N7=Ff(),CA=Cb(),C7=[I7.default,P7.default,E7.default,(0,A7.default)(!0),N7.default,CA.metadataVocabulary,CA.contentVocabulary,T7.default,R7.default];Lb.default=C7});var MA=P(zf=>{"use strict";h();Object.defineProperty(zf,"__esModule",{value:!0});zf.DiscrError=void 0;var jA;(function(e){e.Tag="tag",e.Mapping="mapping"})(jA||(zf.DiscrError=jA={}))});var Bf=P(Mb=>{"use strict";h();Object.defineProperty(Mb,"__esModule",{value:!0});var Uo=G(),jb=MA(),DA=Oc(),L7=Mo(),j7=ne(),M7={message:({params:{discrError:e,tagName:t}})=>e===jb.DiscrError.Tag?`tag "${t}" must be string`:`value of tag "${t}" must be in oneOf`,params:({params:{discrError:e,tag:t,tagName:n}})=>(0,Uo._)`{error: ${e}, tag: ${n}, tagValue: ${t}}`},D7={keyword:"discriminator",type:"object",schemaType:"object",error:M7,code(e){let{gen:t,data:n,schema:r,parentSchema:i,it:s}=e,{oneOf:o}=i;if(!s.opts.discriminator)throw new Error("discriminator: requires discriminator option");let a=r.propertyName;if(typeof a!="string")throw new Error("discriminator: requires propertyName");if(r.mapping)throw new Error("discriminator: mapping is not supported");if(!o)throw new Error("discriminator: requires oneOf keyword");let c=t.let("valid",!1),u=t.const("tag",(0,Uo._)`${n}${(0,Uo.getProperty)(a)}`);t.if((0,Uo._)`typeof ${u} == "string"`,()=>l(),()=>e.error(!1,{discrError:jb.DiscrError.Tag,tag:u,tagName:a})),e.ok(c);function l(){let d=p();t.if(!1);for(let m in d)t.elseIf((0,Uo._)`${u} === ${m}`),t.assign(c,f(d[m]));t.else(),e.error(!1,{discrError:jb.DiscrError.Mapping,tag:u,tagName:a}),t.endIf()}function f(d){let m=t.name("valid"),g=e.subschema({keyword:"oneOf",schemaProp:d},m);return e.mergeEvaluated(g,Uo.Name),m}function p(){var d;let m={},g=w(i),y=!0;for(let S=0;S<o.length;S++){let x=o[S];if(x?.$ref&&!(0,j7.schemaHasRulesButRef)(x,s.self.RULES)){let $=x.$ref;if(x=DA.resolveRef.call(s.self,s.schemaEnv.root,s.baseId,$),x instanceof DA.SchemaEnv&&(x=x.schema),x===void 0)throw new L7.default(s.opts.uriResolver,s.baseId,$)}let k=(d=x?.properties)===null||d===void 0?void 0:d[a];if(typeof k!="object")throw new Error(`discriminator: oneOf subschemas (or referenced schemas) must have "properties/${a}"`);y=y&&(g||w(x)),b(k,S)}if(!y)throw new Error(`discriminator: "${a}" must be required`);return m;function w({required:S}){return Array.isArray(S)&&S.includes(a)}function b(S,x){if(S.const)_(S.const,x);else if(S.enum)for(let k of S.enum)_(k,x);else throw new Error(`discriminator: "properties/${a}" must have "const" or "enum"`)}function _(S,x){if(typeof S!="string"||S in m)throw new Error(`discriminator: "${a}" values must be unique strings`);m[S]=x}}}};Mb.default=D7});var qA=P((Lpe,q7)=>{q7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/schema",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0,"https://json-schema.org/draft/2020-12/vocab/applicator":!0,"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0,"https://json-schema.org/draft/2020-12/vocab/validation":!0,"https://json-schema.org/draft/2020-12/vocab/meta-data":!0,"https://json-schema.org/draft/2020-12/vocab/format-annotation":!0,"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Core and Validation specifications meta-schema",allOf:[{$ref:"meta/core"},{$ref:"meta/applicator"},{$ref:"meta/unevaluated"},{$ref:"meta/validation"},{$ref:"meta/meta-data"},{$ref:"meta/format-annotation"},{$ref:"meta/content"}],type:["object","boolean"],$comment:"This meta-schema also defines keywords that have appeared in previous drafts in order to prevent incompatible extensions as they remain in common use.",properties:{definitions:{$comment:'"definitions" has been replaced by "$defs".',type:"object",additionalProperties:{$dynamicRef:"#meta"},deprecated:!0,default:{}},dependencies:{$comment:'"dependencies" has been split and replaced by "dependentSchemas" and "dependentRequired" in order to serve their differing semantics.',type:"object",additionalProperties:{anyOf:[{$dynamicRef:"#meta"},{$ref:"meta/validation#/$defs/stringArray"}]},deprecated:!0,default:{}},$recursiveAnchor:{$comment:'"$recursiveAnchor" has been replaced by "$dynamicAnchor".',$ref:"meta/core#/$defs/anchorString",deprecated:!0},$recursiveRef:{$comment:'"$recursiveRef" has been replaced by "$dynamicRef".',$ref:"meta/core#/$defs/uriReferenceString",deprecated:!0}}}});var FA=P((jpe,F7)=>{F7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/applicator",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/applicator":!0},$dynamicAnchor:"meta",title:"Applicator vocabulary meta-schema",type:["object","boolean"],properties:{prefixItems:{$ref:"#/$defs/schemaArray"},items:{$dynamicRef:"#meta"},contains:{$dynamicRef:"#meta"},additionalProperties:{$dynamicRef:"#meta"},properties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},default:{}},patternProperties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},propertyNames:{format:"regex"},default:{}},dependentSchemas:{type:"object",additionalProperties:{$dynamicRef:"#meta"},default:{}},propertyNames:{$dynamicRef:"#meta"},if:{$dynamicRef:"#meta"},then:{$dynamicRef:"#meta"},else:{$dynamicRef:"#meta"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaArray"},not:{$dynamicRef:"#meta"}},$defs:{schemaArray:{type:"array",minItems:1,items:{$dynamicRef:"#meta"}}}}});var zA=P((Mpe,z7)=>{z7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/unevaluated",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0},$dynamicAnchor:"meta",title:"Unevaluated applicator vocabulary meta-schema",type:["object","boolean"],properties:{unevaluatedItems:{$dynamicRef:"#meta"},unevaluatedProperties:{$dynamicRef:"#meta"}}}});var BA=P((Dpe,B7)=>{B7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/content",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Content vocabulary meta-schema",type:["object","boolean"],properties:{contentEncoding:{type:"string"},contentMediaType:{type:"string"},contentSchema:{$dynamicRef:"#meta"}}}});var UA=P((qpe,U7)=>{U7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/core",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0},$dynamicAnchor:"meta",title:"Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{$ref:"#/$defs/uriReferenceString",$comment:"Non-empty fragments not allowed.",pattern:"^[^#]*#?$"},$schema:{$ref:"#/$defs/uriString"},$ref:{$ref:"#/$defs/uriReferenceString"},$anchor:{$ref:"#/$defs/anchorString"},$dynamicRef:{$ref:"#/$defs/uriReferenceString"},$dynamicAnchor:{$ref:"#/$defs/anchorString"},$vocabulary:{type:"object",propertyNames:{$ref:"#/$defs/uriString"},additionalProperties:{type:"boolean"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{$dynamicRef:"#meta"}}},$defs:{anchorString:{type:"string",pattern:"^[A-Za-z_][-A-Za-z0-9._]*$"},uriString:{type:"string",format:"uri"},uriReferenceString:{type:"string",format:"uri-reference"}}}});var HA=P((Fpe,H7)=>{H7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/format-annotation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/format-annotation":!0},$dynamicAnchor:"meta",title:"Format vocabulary meta-schema for annotation results",type:["object","boolean"],properties:{format:{type:"string"}}}});var VA=P((zpe,V7)=>{V7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/meta-data",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/meta-data":!0},$dynamicAnchor:"meta",title:"Meta-data vocabulary meta-schema",type:["object","boolean"],properties:{title:{type:"string"},description:{type:"string"},default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0}}}});var ZA=P((Bpe,Z7)=>{Z7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/validation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/validation":!0},$dynamicAnchor:"meta",title:"Validation vocabulary meta-schema",type:["object","boolean"],properties:{type:{anyOf:[{$ref:"#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,uniqueItems:!0}]},const:!0,enum:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$defs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxContains:{$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$defs/nonNegativeInteger"},minProperties:{$ref:"#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{$ref:"#/$defs/stringArray"}}},$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}}}});var GA=P(Db=>{"use strict";h();Object.defineProperty(Db,"__esModule",{value:!0});var G7=qA(),W7=FA(),K7=zA(),J7=BA(),Y7=UA(),X7=HA(),Q7=VA(),eZ=ZA(),tZ=["/properties"];function nZ(e){return[G7,W7,K7,J7,Y7,t(this,X7),Q7,t(this,eZ)].forEach(n=>this.addMetaSchema(n,void 0,!1)),this;function t(n,r){return e?n.$dataMetaSchema(r,tZ):r}}Db.default=nZ});var zb=P((Ie,Fb)=>{"use strict";h();Object.defineProperty(Ie,"__esModule",{value:!0});Ie.MissingRefError=Ie.ValidationError=Ie.CodeGen=Ie.Name=Ie.nil=Ie.stringify=Ie.str=Ie._=Ie.KeywordCxt=Ie.Ajv2020=void 0;var rZ=gs(),iZ=LA(),sZ=Bf(),oZ=GA(),qb="https://json-schema.org/draft/2020-12/schema",Ho=class extends rZ.default{constructor(t={}){super({...t,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){super._addVocabularies(),iZ.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(sZ.default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();let{$data:t,meta:n}=this.opts;n&&(oZ.default.call(this,t),this.refs["http://json-schema.org/schema"]=qb)}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(qb)?qb:void 0)}};Ie.Ajv2020=Ho;Fb.exports=Ie=Ho;Fb.exports.Ajv2020=Ho;Object.defineProperty(Ie,"__esModule",{value:!0});Ie.default=Ho;var aZ=jo();Object.defineProperty(Ie,"KeywordCxt",{enumerable:!0,get:function(){return aZ.KeywordCxt}});var Vo=G();Object.defineProperty(Ie,"_",{enumerable:!0,get:function(){return Vo._}});Object.defineProperty(Ie,"str",{enumerable:!0,get:function(){return Vo.str}});Object.defineProperty(Ie,"stringify",{enumerable:!0,get:function(){return Vo.stringify}});Object.defineProperty(Ie,"nil",{enumerable:!0,get:function(){return Vo.nil}});Object.defineProperty(Ie,"Name",{enumerable:!0,get:function(){return Vo.Name}});Object.defineProperty(Ie,"CodeGen",{enumerable:!0,get:function(){return Vo.CodeGen}});var cZ=kc();Object.defineProperty(Ie,"ValidationError",{enumerable:!0,get:function(){return cZ.default}});var uZ=Mo();Object.defineProperty(Ie,"MissingRefError",{enumerable:!0,get:function(){return uZ.default}})});var tI=P(mr=>{"use strict";h();Object.defineProperty(mr,"__esModule",{value:!0});mr.formatNames=mr.fastFormats=mr.fullFormats=void 0;function hr(e,t){return{validate:e,compare:t}}mr.fullFormats={date:hr(YA,Vb),time:hr(Ub(!0),Zb),"date-time":hr(WA(!0),QA),"iso-time":hr(Ub(),XA),"iso-date-time":hr(WA(),eI),duration:/^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,uri:mZ,"uri-reference":/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,"uri-template":/^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,url:/^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,email:/^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,hostname:/^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,ipv4:/^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,ipv6:/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,regex:SZ,uuid:/^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,"json-pointer":/^(?:\/(?:[^~/]|~0|~1)*)*$/,"json-pointer-uri-fragment":/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,"relative-json-pointer":/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,byte:gZ,int32:{type:"number",validate:vZ},int64:{type:"number",validate:wZ},float:{type:"number",validate:JA},double:{type:"number",validate:JA},password:!0,binary:!0};mr.fastFormats={...mr.fullFormats,date:hr(/^\d\d\d\d-[0-1]\d-[0-3]\d$/,Vb),time:hr(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,Zb),"date-time":hr(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,QA),"iso-time":hr(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,XA),"iso-date-time":hr(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,eI),uri:/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,"uri-reference":/^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,email:/^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i};mr.formatNames=Object.keys(mr.fullFormats);function lZ(e){return e%4===0&&(e%100!==0||e%400===0)}var fZ=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,pZ=[0,31,28,31,30,31,30,31,31,30,31,30,31];function YA(e){let t=fZ.exec(e);if(!t)return!1;let n=+t[1],r=+t[2],i=+t[3];return r>=1&&r<=12&&i>=1&&i<=(r===2&&lZ(n)?29:pZ[r])}function Vb(e,t){if(e&&t)return e>t?1:e<t?-1:0}var Bb=/^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;function Ub(e){return function(n){let r=Bb.exec(n);if(!r)return!1;let i=+r[1],s=+r[2],o=+r[3],a=r[4],c=r[5]==="-"?-1:1,u=+(r[6]||0),l=+(r[7]||0);if(u>23||l>59||e&&!a)return!1;if(i<=23&&s<=59&&o<60)return!0;let f=s-l*c,p=i-u*c-(f<0?1:0);return(p===23||p===-1)&&(f===59||f===-1)&&o<61}}function Zb(e,t){if(!(e&&t))return;let n=new Date("2020-01-01T"+e).valueOf(),r=new Date("2020-01-01T"+t).valueOf();if(n&&r)return n-r}function XA(e,t){if(!(e&&t))return;let n=Bb.exec(e),r=Bb.exec(t);if(n&&r)return e=n[1]+n[2]+n[3],t=r[1]+r[2]+r[3],e>t?1:e<t?-1:0}var Hb=/t|\s/i;function WA(e){let t=Ub(e);return function(r){let i=r.split(Hb);return i.length===2&&YA(i[0])&&t(i[1])}}function QA(e,t){if(!(e&&t))return;let n=new Date(e).valueOf(),r=new Date(t).valueOf();if(n&&r)return n-r}function eI(e,t){if(!(e&&t))return;let[n,r]=e.split(Hb),[i,s]=t.split(Hb),o=Vb(n,i);if(o!==void 0)return o||Zb(r,s)}var dZ=/\/|:/,hZ=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;function mZ(e){return dZ.test(e)&&hZ.test(e)}var KA=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;function gZ(e){return KA.lastIndex=0,KA.test(e)}var yZ=-(2**31),bZ=2**31-1;function vZ(e){return Number.isInteger(e)&&e<=bZ&&e>=yZ}function wZ(e){return Number.isInteger(e)}function JA(){return!0}var _Z=/[^\\]\\Z/;function SZ(e){if(_Z.test(e))return!1;try{return new RegExp(e),!0}catch{return!1}}});var rI=P(Gb=>{"use strict";h();Object.defineProperty(Gb,"__esModule",{value:!0});var xZ=Py(),$Z=Xy(),kZ=qf(),OZ=Ff(),nI=Cb(),PZ=[xZ.default,$Z.default,(0,kZ.default)(),OZ.default,nI.metadataVocabulary,nI.contentVocabulary];Gb.default=PZ});var iI=P((Jpe,EZ)=>{EZ.exports={$schema:"http://json-schema.org/draft-07/schema#",$id:"http://json-schema.org/draft-07/schema#",title:"Core schema meta-schema",definitions:{schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{allOf:[{$ref:"#/definitions/nonNegativeInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}},type:["object","boolean"],properties:{$id:{type:"string",format:"uri-reference"},$schema:{type:"string",format:"uri"},$ref:{type:"string",format:"uri-reference"},$comment:{type:"string"},title:{type:"string"},description:{type:"string"},default:!0,readOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/definitions/nonNegativeInteger"},minLength:{$ref:"#/definitions/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"regex"},additionalItems:{$ref:"#"},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:!0},maxItems:{$ref:"#/definitions/nonNegativeInteger"},minItems:{$ref:"#/definitions/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},contains:{$ref:"#"},maxProperties:{$ref:"#/definitions/nonNegativeInteger"},minProperties:{$ref:"#/definitions/nonNegativeIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{$ref:"#"},definitions:{type:"object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$ref:"#"},propertyNames:{format:"regex"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"#/definitions/stringArray"}]}},propertyNames:{$ref:"#"},const:!0,enum:{type:"array",items:!0,minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simpleTypes"},{type:"array",items:{$ref:"#/definitions/simpleTypes"},minItems:1,uniqueItems:!0}]},format:{type:"string"},contentMediaType:{type:"string"},contentEncoding:{type:"string"},if:{$ref:"#"},then:{$ref:"#"},else:{$ref:"#"},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/definitions/schemaArray"},not:{$ref:"#"}},default:!0}});var oI=P((Te,Wb)=>{"use strict";h();Object.defineProperty(Te,"__esModule",{value:!0});Te.MissingRefError=Te.ValidationError=Te.CodeGen=Te.Name=Te.nil=Te.stringify=Te.str=Te._=Te.KeywordCxt=Te.Ajv=void 0;var AZ=gs(),IZ=rI(),TZ=Bf(),sI=iI(),RZ=["/properties"],Uf="http://json-schema.org/draft-07/schema",Zo=class extends AZ.default{_addVocabularies(){super._addVocabularies(),IZ.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(TZ.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),!this.opts.meta)return;let t=this.opts.$data?this.$dataMetaSchema(sI,RZ):sI;this.addMetaSchema(t,Uf,!1),this.refs["http://json-schema.org/schema"]=Uf}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(Uf)?Uf:void 0)}};Te.Ajv=Zo;Wb.exports=Te=Zo;Wb.exports.Ajv=Zo;Object.defineProperty(Te,"__esModule",{value:!0});Te.default=Zo;var NZ=jo();Object.defineProperty(Te,"KeywordCxt",{enumerable:!0,get:function(){return NZ.KeywordCxt}});var Go=G();Object.defineProperty(Te,"_",{enumerable:!0,get:function(){return Go._}});Object.defineProperty(Te,"str",{enumerable:!0,get:function(){return Go.str}});Object.defineProperty(Te,"stringify",{enumerable:!0,get:function(){return Go.stringify}});Object.defineProperty(Te,"nil",{enumerable:!0,get:function(){return Go.nil}});Object.defineProperty(Te,"Name",{enumerable:!0,get:function(){return Go.Name}});Object.defineProperty(Te,"CodeGen",{enumerable:!0,get:function(){return Go.CodeGen}});var CZ=kc();Object.defineProperty(Te,"ValidationError",{enumerable:!0,get:function(){return CZ.default}});var LZ=Mo();Object.defineProperty(Te,"MissingRefError",{enumerable:!0,get:function(){return LZ.default}})});var aI=P(Wo=>{"use strict";h();Object.defineProperty(Wo,"__esModule",{value:!0});Wo.formatLimitDefinition=void 0;var jZ=oI(),Gn=G(),$i=Gn.operators,Hf={formatMaximum:{okStr:"<=",ok:$i.LTE,fail:$i.GT},formatMinimum:{okStr:">=",ok:$i.GTE,fail:$i.LT},formatExclusiveMaximum:{okStr:"<",ok:$i.LT,fail:$i.GTE},formatExclusiveMinimum:{okStr:">",ok:$i.GT,fail:$i.LTE}},MZ={message:({keyword:e,schemaCode:t})=>(0,Gn.str)`should be ${Hf[e].okStr} ${t}`,params:({keyword:e,schemaCode:t})=>(0,Gn._)`{comparison: ${Hf[e].okStr}, limit: ${t}}`};Wo.formatLimitDefinition={keyword:Object.keys(Hf),type:"string",schemaType:"string",$data:!0,error:MZ,code(e){let{gen:t,data:n,schemaCode:r,keyword:i,it:s}=e,{opts:o,self:a}=s;if(!o.validateFormats)return;let c=new jZ.KeywordCxt(s,a.RULES.all.format.definition,"format");c.$data?u():l();function u(){let p=t.scopeValue("formats",{ref:a.formats,code:o.code.formats}),d=t.const("fmt",(0,Gn._)`${p}[${c.schemaCode}]`);e.fail$data((0,Gn.or)((0,Gn._)`typeof ${d} != "object"`,(0,Gn._)`${d} instanceof RegExp`,(0,Gn._)`typeof ${d}.compare != "function"`,f(d)))}function l(){let p=c.schema,d=a.formats[p];if(!d||d===!0)return;if(typeof d!="object"||d instanceof RegExp||typeof d.compare!="function")throw new Error(`"${i}": format "${p}" does not define "compare" function`);let m=t.scopeValue("formats",{key:p,ref:d,code:o.code.formats?(0,Gn._)`${o.code.formats}${(0,Gn.getProperty)(p)}`:void 0});e.fail$data(f(m))}function f(p){return(0,Gn._)`${p}.compare(${n}, ${r}) ${Hf[i].fail} 0`}},dependencies:["format"]};var DZ=e=>(e.addKeyword(Wo.formatLimitDefinition),e);Wo.default=DZ});var fI=P((Hc,lI)=>{"use strict";h();Object.defineProperty(Hc,"__esModule",{value:!0});var Ko=tI(),qZ=aI(),Kb=G(),cI=new Kb.Name("fullFormats"),FZ=new Kb.Name("fastFormats"),Jb=(e,t={keywords:!0})=>{if(Array.isArray(t))return uI(e,t,Ko.fullFormats,cI),e;let[n,r]=t.mode==="fast"?[Ko.fastFormats,FZ]:[Ko.fullFormats,cI],i=t.formats||Ko.formatNames;return uI(e,i,n,r),t.keywords&&(0,qZ.default)(e),e};Jb.get=(e,t="full")=>{let r=(t==="fast"?Ko.fastFormats:Ko.fullFormats)[e];if(!r)throw new Error(`Unknown format "${e}"`);return r};function uI(e,t,n,r){var i,s;(i=(s=e.opts.code).formats)!==null&&i!==void 0||(s.formats=(0,Kb._)`require("ajv-formats/dist/formats").${r}`);for(let o of t)e.addFormat(o,n[o])}lI.exports=Hc=Jb;Object.defineProperty(Hc,"__esModule",{value:!0});Hc.default=Jb});var At=P(hn=>{"use strict";h();hn.__esModule=!0;hn.extend=GI;hn.indexOf=OG;hn.escapeExpression=PG;hn.isEmpty=EG;hn.createFrame=AG;hn.blockParams=IG;hn.appendContextPath=TG;var SG={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#x27;","`":"&#x60;","=":"&#x3D;"},xG=/[&<>"'`=]/g,$G=/[&<>"'`=]/;function kG(e){return SG[e]}function GI(e){for(var t=1;t<arguments.length;t++)for(var n in arguments[t])Object.prototype.hasOwnProperty.call(arguments[t],n)&&(e[n]=arguments[t][n]);return e}var cv=Object.prototype.toString;hn.toString=cv;var av=function(t){return typeof t=="function"};av(/x/)&&(hn.isFunction=av=function(e){return typeof e=="function"&&cv.call(e)==="[object Function]"});hn.isFunction=av;var WI=Array.isArray||function(e){return e&&typeof e=="object"?cv.call(e)==="[object Array]":!1};hn.isArray=WI;function OG(e,t){for(var n=0,r=e.length;n<r;n++)if(e[n]===t)return n;return-1}function PG(e){if(typeof e!="string"){if(e&&typeof e.toHTML=="function")return e.toHTML();if(e==null)return"";if(!e)return e+"";e=""+e}return $G.test(e)?e.replace(xG,kG):e}function EG(e){return!e&&e!==0?!0:!!(WI(e)&&e.length===0)}function AG(e){var t=GI({},e);return t._parent=e,t}function IG(e,t){return e.path=t,e}function TG(e,t){return(e?e+".":"")+t}});var Rn=P((op,KI)=>{"use strict";h();op.__esModule=!0;var uv=["description","fileName","lineNumber","endLineNumber","message","name","number","stack"];function lv(e,t){var n=t&&t.loc,r=void 0,i=void 0,s=void 0,o=void 0;n&&n.start&&(r=n.start.line,s=n.start.column,n.end&&(i=n.end.line,o=n.end.column),e+=" - "+r+":"+s);for(var a=Error.prototype.constructor.call(this,e),c=0;c<uv.length;c++)this[uv[c]]=a[uv[c]];Error.captureStackTrace&&Error.captureStackTrace(this,lv);try{n&&(this.lineNumber=r,this.endLineNumber=i,Object.defineProperty?(Object.defineProperty(this,"column",{value:s,enumerable:!0}),Object.defineProperty(this,"endColumn",{value:o,enumerable:!0})):(this.column=s,this.endColumn=o))}catch{}}lv.prototype=new Error;op.default=lv;KI.exports=op.default});var YI=P((ap,JI)=>{"use strict";h();ap.__esModule=!0;var fv=At();ap.default=function(e){e.registerHelper("blockHelperMissing",function(t,n){var r=n.inverse,i=n.fn;if(t===!0)return i(this);if(t===!1||t==null)return r(this);if(fv.isArray(t))return t.length>0?(n.ids&&(n.ids=[n.name]),e.helpers.each(t,n)):r(this);if(n.data&&n.ids){var s=fv.createFrame(n.data);s.contextPath=fv.appendContextPath(n.data.contextPath,n.name),n={data:s}}return i(t,n)})};JI.exports=ap.default});var QI=P((cp,XI)=>{"use strict";h();cp.__esModule=!0;function RG(e){return e&&e.__esModule?e:{default:e}}var Qo=At(),NG=Rn(),CG=RG(NG);function LG(e){try{var t=e.return;Qo.isFunction(t)&&t.call(e)}catch{}}cp.default=function(e){e.registerHelper("each",function(t,n){if(!n)throw new CG.default("Must pass iterator to #each");var r=n.fn,i=n.inverse,s=0,o="",a=void 0,c=void 0;n.data&&n.ids&&(c=Qo.appendContextPath(n.data.contextPath,n.ids[0])+"."),Qo.isFunction(t)&&(t=t.call(this)),n.data&&(a=Qo.createFrame(n.data));function u(m,g,y,w){a&&(a.key=m,a.index=g,a.first=g===0,a.last=!!y,c&&(a.contextPath=c+m)),o=o+r(w,{data:a,blockParams:Qo.blockParams([w,m],[c+m,null])})}if(t&&typeof t=="object")if(Qo.isArray(t))for(var l=t.length;s<l;s++)s in t&&u(s,s,s===t.length-1,t[s]);else if(typeof Symbol=="function"&&t[Symbol.iterator])for(var f=t[Symbol.iterator](),p=f.next();!p.done;){var d=f.next();try{u(s,s,d.done,p.value)}catch(m){throw d.done||LG(f),m}p=d,s++}else(function(){var m=void 0;Object.keys(t).forEach(function(g){m!==void 0&&u(m,s-1,!1,t[m]),m=g,s++}),m!==void 0&&u(m,s-1,!0,t[m])})();return s===0&&(o=i(this)),o})};XI.exports=cp.default});var tT=P((up,eT)=>{"use strict";h();up.__esModule=!0;function jG(e){return e&&e.__esModule?e:{default:e}}var MG=Rn(),DG=jG(MG);up.default=function(e){e.registerHelper("helperMissing",function(){if(arguments.length!==1)throw new DG.default('Missing helper: "'+arguments[arguments.length-1].name+'"')})};eT.exports=up.default});var sT=P((lp,iT)=>{"use strict";h();lp.__esModule=!0;function qG(e){return e&&e.__esModule?e:{default:e}}var nT=At(),FG=Rn(),rT=qG(FG);lp.default=function(e){e.registerHelper("if",function(t,n){if(arguments.length!=2)throw new rT.default("#if requires exactly one argument");return nT.isFunction(t)&&(t=t.call(this)),!n.hash.includeZero&&!t||nT.isEmpty(t)?n.inverse(this):n.fn(this)}),e.registerHelper("unless",function(t,n){if(arguments.length!=2)throw new rT.default("#unless requires exactly one argument");return e.helpers.if.call(this,t,{fn:n.inverse,inverse:n.fn,hash:n.hash})})};iT.exports=lp.default});var aT=P((fp,oT)=>{"use strict";h();fp.__esModule=!0;fp.default=function(e){e.registerHelper("log",function(){for(var t=[void 0],n=arguments[arguments.length-1],r=0;r<arguments.length-1;r++)t.push(arguments[r]);var i=1;n.hash.level!=null?i=n.hash.level:n.data&&n.data.level!=null&&(i=n.data.level),t[0]=i,e.log.apply(e,t)})};oT.exports=fp.default});var uT=P((pp,cT)=>{"use strict";h();pp.__esModule=!0;pp.default=function(e){e.registerHelper("lookup",function(t,n,r){return t&&r.lookupProperty(t,n)})};cT.exports=pp.default});var fT=P((dp,lT)=>{"use strict";h();dp.__esModule=!0;function zG(e){return e&&e.__esModule?e:{default:e}}var Jc=At(),BG=Rn(),UG=zG(BG);dp.default=function(e){e.registerHelper("with",function(t,n){if(arguments.length!=2)throw new UG.default("#with requires exactly one argument");Jc.isFunction(t)&&(t=t.call(this));var r=n.fn;if(Jc.isEmpty(t))return n.inverse(this);var i=n.data;return n.data&&n.ids&&(i=Jc.createFrame(n.data),i.contextPath=Jc.appendContextPath(n.data.contextPath,n.ids[0])),r(t,{data:i,blockParams:Jc.blockParams([t],[i&&i.contextPath])})})};lT.exports=dp.default});var pv=P(hp=>{"use strict";h();hp.__esModule=!0;hp.registerDefaultHelpers=iW;hp.moveHelperToHooks=sW;function Ss(e){return e&&e.__esModule?e:{default:e}}var HG=YI(),VG=Ss(HG),ZG=QI(),GG=Ss(ZG),WG=tT(),KG=Ss(WG),JG=sT(),YG=Ss(JG),XG=aT(),QG=Ss(XG),eW=uT(),tW=Ss(eW),nW=fT(),rW=Ss(nW);function iW(e){VG.default(e),GG.default(e),KG.default(e),YG.default(e),QG.default(e),tW.default(e),rW.default(e)}function sW(e,t,n){e.helpers[t]&&(e.hooks[t]=e.helpers[t],n||(e.helpers[t]=void 0))}});var dT=P((mp,pT)=>{"use strict";h();mp.__esModule=!0;var oW=At();mp.default=function(e){e.registerDecorator("inline",function(t,n,r,i){var s=t;return n.partials||(n.partials={},s=function(o,a){var c=r.partials;r.partials=oW.extend({},c,n.partials);var u=t(o,a);return r.partials=c,u}),n.partials[i.args[0]]=i.fn,s})};pT.exports=mp.default});var hT=P(dv=>{"use strict";h();dv.__esModule=!0;dv.registerDefaultDecorators=lW;function aW(e){return e&&e.__esModule?e:{default:e}}var cW=dT(),uW=aW(cW);function lW(e){uW.default(e)}});var hv=P((gp,mT)=>{"use strict";h();gp.__esModule=!0;var fW=At(),ea={methodMap:["debug","info","warn","error"],level:"info",lookupLevel:function(t){if(typeof t=="string"){var n=fW.indexOf(ea.methodMap,t.toLowerCase());n>=0?t=n:t=parseInt(t,10)}return t},log:function(t){if(t=ea.lookupLevel(t),typeof console<"u"&&ea.lookupLevel(ea.level)<=t){var n=ea.methodMap[t];console[n]||(n="log");for(var r=arguments.length,i=Array(r>1?r-1:0),s=1;s<r;s++)i[s-1]=arguments[s];console[n].apply(console,i)}}};gp.default=ea;mT.exports=gp.default});var mv=P(ta=>{"use strict";h();ta.__esModule=!0;ta.createProtoAccessControl=mW;ta.resultIsAllowed=gW;ta.isPrototypeConstructor=yW;ta.resetLoggedProperties=vW;function pW(e){return e&&e.__esModule?e:{default:e}}var gT=At(),dW=hv(),hW=pW(dW),yp=Object.create(null);function mW(e){var t=Object.create(null);t.__proto__=!1,gT.extend(t,e.allowedProtoProperties);var n=Object.create(null);return n.constructor=!1,n.__defineGetter__=!1,n.__defineSetter__=!1,n.__lookupGetter__=!1,n.__lookupSetter__=!1,gT.extend(n,e.allowedProtoMethods),{properties:{whitelist:t,defaultValue:e.allowProtoPropertiesByDefault},methods:{whitelist:n,defaultValue:e.allowProtoMethodsByDefault}}}function gW(e,t,n){return yT(typeof e=="function"?t.methods:t.properties,n)}function yW(e,t,n){return t==="constructor"&&typeof n=="function"&&e===n.prototype}function yT(e,t){return e.whitelist[t]!==void 0?e.whitelist[t]===!0:e.defaultValue!==void 0?e.defaultValue:(bW(t),!1)}function bW(e){yp[e]!==!0&&(yp[e]=!0,hW.default.log("error",'Handlebars: Access has been denied to resolve the property "'+e+`" because it is not an "own property" of its parent.
You can add a runtime option to disable the check or this warning:
See https://handlebarsjs.com/api-reference/runtime-options.html#options-to-control-prototype-access for details`))}function vW(){Object.keys(yp).forEach(function(e){delete yp[e]})}});var vp=P(yr=>{"use strict";h();yr.__esModule=!0;yr.HandlebarsEnvironment=bv;function bT(e){return e&&e.__esModule?e:{default:e}}var xs=At(),wW=Rn(),gv=bT(wW),_W=pv(),SW=hT(),xW=hv(),bp=bT(xW),$W=mv(),kW="4.7.10";yr.VERSION=kW;var OW=8;yr.COMPILER_REVISION=OW;var PW=7;yr.LAST_COMPATIBLE_COMPILER_REVISION=PW;var EW={1:"<= 1.0.rc.2",2:"== 1.0.0-rc.3",3:"== 1.0.0-rc.4",4:"== 1.x.x",5:"== 2.0.0-alpha.x",6:">= 2.0.0-beta.1",7:">= 4.0.0 <4.3.0",8:">= 4.3.0"};yr.REVISION_CHANGES=EW;var yv="[object Object]";function bv(e,t,n){this.helpers=e||{},this.partials=t||{},this.decorators=n||{},_W.registerDefaultHelpers(this),SW.registerDefaultDecorators(this)}bv.prototype={constructor:bv,logger:bp.default,log:bp.default.log,registerHelper:function(t,n){if(xs.toString.call(t)===yv){if(n)throw new gv.default("Arg not supported with multiple helpers");xs.extend(this.helpers,t)}else this.helpers[t]=n},unregisterHelper:function(t){delete this.helpers[t]},registerPartial:function(t,n){if(xs.toString.call(t)===yv)xs.extend(this.partials,t);else{if(typeof n>"u")throw new gv.default('Attempting to register a partial called "'+t+'" as undefined');this.partials[t]=n}},unregisterPartial:function(t){delete this.partials[t]},registerDecorator:function(t,n){if(xs.toString.call(t)===yv){if(n)throw new gv.default("Arg not supported with multiple decorators");xs.extend(this.decorators,t)}else this.decorators[t]=n},unregisterDecorator:function(t){delete this.decorators[t]},resetLoggedPropertyAccesses:function(){$W.resetLoggedProperties()}};var AW=bp.default.log;yr.log=AW;yr.createFrame=xs.createFrame;yr.logger=bp.default});var wT=P((wp,vT)=>{"use strict";h();wp.__esModule=!0;function vv(e){this.string=e}vv.prototype.toString=vv.prototype.toHTML=function(){return""+this.string};wp.default=vv;vT.exports=wp.default});var _T=P(wv=>{"use strict";h();wv.__esModule=!0;wv.wrapHelper=IW;function IW(e,t){if(typeof e!="function")return e;var n=function(){var i=arguments[arguments.length-1];return arguments[arguments.length-1]=t(i),e.apply(this,arguments)};return n}});var OT=P(Oi=>{"use strict";h();Oi.__esModule=!0;Oi.checkRevision=jW;Oi.template=MW;Oi.wrapProgram=_p;Oi.resolvePartial=DW;Oi.invokePartial=qW;Oi.noop=$T;function TW(e){return e&&e.__esModule?e:{default:e}}function RW(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var NW=At(),$s=RW(NW),CW=Rn(),Jn=TW(CW),Br=vp(),ST=pv(),LW=_T(),_v=mv();function jW(e){var t=e&&e[0]||1,n=Br.COMPILER_REVISION;if(!(t>=Br.LAST_COMPATIBLE_COMPILER_REVISION&&t<=Br.COMPILER_REVISION))if(t<Br.LAST_COMPATIBLE_COMPILER_REVISION){var r=Br.REVISION_CHANGES[n],i=Br.REVISION_CHANGES[t];throw new Jn.default("Template was precompiled with an older version of Handlebars than the current runtime. Please update your precompiler to a newer version ("+r+") or downgrade your runtime to an older version ("+i+").")}else throw new Jn.default("Template was precompiled with a newer version of Handlebars than the current runtime. Please update your runtime to a newer version ("+e[1]+").")}function MW(e,t){if(!t)throw new Jn.default("No environment passed to template");if(!e||!e.main)throw new Jn.default("Unknown template object: "+typeof e);e.main.decorator=e.main_d,t.VM.checkRevision(e.compiler);var n=e.compiler&&e.compiler[0]===7;function r(o,a,c){c.hash&&(a=$s.extend({},a,c.hash),c.ids&&(c.ids[0]=!0)),o=t.VM.resolvePartial.call(this,o,a,c),c.hooks=this.hooks,c.protoAccessControl=this.protoAccessControl;var u=t.VM.invokePartial.call(this,o,a,c);if(u==null&&$s.isFunction(o))throw new Jn.default("The partial "+c.name+" returned no output: partials must return a string");if(u==null&&t.compile){if(typeof o!="string")throw new Jn.default("The partial "+c.name+" could not be compiled: partials must be strings or functions returning strings");c.partials[c.name]=t.compile(o,e.compilerOptions,t),u=c.partials[c.name](a,c)}if(u!=null){if(c.indent){for(var l=u.split(`
`),f=0,p=l.length;f<p&&!(!l[f]&&f+1===p);f++)l[f]=c.indent+l[f];u=l.join(`
`)}return u}else throw new Jn.default("The partial "+c.name+" could not be compiled when running in runtime-only mode")}var i={strict:function(a,c,u){if(!a||!(c in a))throw new Jn.default('"'+c+'" not defined in '+a,{loc:u});return i.lookupProperty(a,c)},lookupProperty:function(a,c){var u=a[c];if(u==null||Object.prototype.hasOwnProperty.call(a,c)&&!_v.isPrototypeConstructor(a,c,u)||_v.resultIsAllowed(u,i.protoAccessControl,c))return u},lookup:function(a,c){for(var u=a.length,l=0;l<u;l++){var f=a[l]&&i.lookupProperty(a[l],c);if(f!=null)return f}},lambda:function(a,c){return typeof a=="function"?a.call(c):a},escapeExpression:$s.escapeExpression,invokePartial:r,fn:function(a){var c=e[a];return c.decorator=e[a+"_d"],c},programs:[],program:function(a,c,u,l,f){var p=this.programs[a],d=this.fn(a);return c||f||l||u?p=_p(this,a,d,c,u,l,f):p||(p=this.programs[a]=_p(this,a,d)),p},data:function(a,c){for(;a&&c--;)a=a._parent;return a},mergeIfNeeded:function(a,c){var u=a||c;return a&&c&&a!==c&&(u=$s.extend({},c,a)),u},nullContext:Object.seal({}),noop:t.VM.noop,compilerInfo:e.compiler};function s(o){var a=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],c=a.data;s._setup(a),!a.partial&&e.useData&&(c=FW(o,c));var u=void 0,l=e.useBlockParams?[]:void 0;e.useDepths&&(a.depths?u=o!=a.depths[0]?[o].concat(a.depths):a.depths:u=[o]);function f(p){return""+e.main(i,p,i.helpers,i.partials,c,l,u)}return f=kT(e.main,f,i,a.depths||[],c,l),f(o,a)}return s.isTop=!0,s._setup=function(o){if(o.partial)i.protoAccessControl=o.protoAccessControl,i.helpers=o.helpers,i.partials=o.partials,i.decorators=o.decorators,i.hooks=o.hooks;else{var a={};xT(a,t.helpers,i),xT(a,o.helpers,i),i.helpers=a,e.usePartial&&(i.partials=i.mergeIfNeeded(o.partials,t.partials)),(e.usePartial||e.useDecorators)&&(i.decorators=$s.extend({},t.decorators,o.decorators)),i.hooks={},i.protoAccessControl=_v.createProtoAccessControl(o);var c=o.allowCallsToHelperMissing||n;ST.moveHelperToHooks(i,"helperMissing",c),ST.moveHelperToHooks(i,"blockHelperMissing",c)}},s._child=function(o,a,c,u){if(e.useBlockParams&&!c)throw new Jn.default("must pass block params");if(e.useDepths&&!u)throw new Jn.default("must pass parent depths");return _p(i,o,e[o],a,0,c,u)},s}function _p(e,t,n,r,i,s,o){function a(c){var u=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],l=o;return o&&c!=o[0]&&!(c===e.nullContext&&o[0]===null)&&(l=[c].concat(o)),n(e,c,e.helpers,e.partials,u.data||r,s&&[u.blockParams].concat(s),l)}return a=kT(n,a,e,o,r,s),a.program=t,a.depth=o?o.length:0,a.blockParams=i||0,a}function DW(e,t,n){return e?typeof e!="function"&&!n.name&&(n.name=e,e=Sp(n.partials,e)):n.name==="@partial-block"?e=Sp(n.data,"partial-block"):e=Sp(n.partials,n.name),e}function qW(e,t,n){var r=Sp(n.data,"partial-block");n.partial=!0,n.ids&&(n.data.contextPath=n.ids[0]||n.data.contextPath);var i=void 0;if(n.fn&&n.fn!==$T&&(function(){n.data=Br.createFrame(n.data);var s=n.fn;i=n.data["partial-block"]=function(a){var c=arguments.length<=1||arguments[1]===void 0?{}:arguments[1];return c.data=Br.createFrame(c.data),c.data["partial-block"]=r,s(a,c)},s.partials&&(n.partials=$s.extend({},n.partials,s.partials))})(),e===void 0&&i&&(e=i),e===void 0)throw new Jn.default("The partial "+n.name+" could not be found");if(e instanceof Function)return e(t,n)}function $T(){return""}function Sp(e,t){if(e&&Object.prototype.hasOwnProperty.call(e,t))return e[t]}function FW(e,t){return(!t||!("root"in t))&&(t=t?Br.createFrame(t):{},t.root=e),t}function kT(e,t,n,r,i,s){if(e.decorator){var o={};t=e.decorator(t,o,n,r&&r[0],i,s,r),$s.extend(t,o)}return t}function xT(e,t,n){t&&Object.keys(t).forEach(function(r){var i=t[r];e[r]=zW(i,n)})}function zW(e,t){var n=t.lookupProperty;return LW.wrapHelper(e,function(r){return r.lookupProperty=n,r})}});var Sv=P((xp,PT)=>{"use strict";h();xp.__esModule=!0;xp.default=function(e){(function(){typeof globalThis!="object"&&(Object.prototype.__defineGetter__("__magic__",function(){return this}),__magic__.globalThis=__magic__,delete Object.prototype.__magic__)})();var t=globalThis.Handlebars;e.noConflict=function(){return globalThis.Handlebars===e&&(globalThis.Handlebars=t),e}};PT.exports=xp.default});var RT=P(($p,TT)=>{"use strict";h();$p.__esModule=!0;function $v(e){return e&&e.__esModule?e:{default:e}}function kv(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var BW=vp(),ET=kv(BW),UW=wT(),HW=$v(UW),VW=Rn(),ZW=$v(VW),GW=At(),xv=kv(GW),WW=OT(),AT=kv(WW),KW=Sv(),JW=$v(KW);function IT(){var e=new ET.HandlebarsEnvironment;return xv.extend(e,ET),e.SafeString=HW.default,e.Exception=ZW.default,e.Utils=xv,e.escapeExpression=xv.escapeExpression,e.VM=AT,e.template=function(t){return AT.template(t,e)},e}var Yc=IT();Yc.create=IT;JW.default(Yc);Yc.default=Yc;$p.default=Yc;TT.exports=$p.default});var Ov=P((kp,CT)=>{"use strict";h();kp.__esModule=!0;var NT={helpers:{helperExpression:function(t){return t.type==="SubExpression"||(t.type==="MustacheStatement"||t.type==="BlockStatement")&&!!(t.params&&t.params.length||t.hash)},scopedId:function(t){return/^\.|this\b/.test(t.original)},simpleId:function(t){return t.parts.length===1&&!NT.helpers.scopedId(t)&&!t.depth}}};kp.default=NT;CT.exports=kp.default});var jT=P((Op,LT)=>{"use strict";h();Op.__esModule=!0;var YW=(function(){var e={trace:function(){},yy:{},symbols_:{error:2,root:3,program:4,EOF:5,program_repetition0:6,statement:7,mustache:8,block:9,rawBlock:10,partial:11,partialBlock:12,content:13,COMMENT:14,CONTENT:15,openRawBlock:16,rawBlock_repetition0:17,END_RAW_BLOCK:18,OPEN_RAW_BLOCK:19,helperName:20,openRawBlock_repetition0:21,openRawBlock_option0:22,CLOSE_RAW_BLOCK:23,openBlock:24,block_option0:25,closeBlock:26,openInverse:27,block_option1:28,OPEN_BLOCK:29,openBlock_repetition0:30,openBlock_option0:31,openBlock_option1:32,CLOSE:33,OPEN_INVERSE:34,openInverse_repetition0:35,openInverse_option0:36,openInverse_option1:37,openInverseChain:38,OPEN_INVERSE_CHAIN:39,openInverseChain_repetition0:40,openInverseChain_option0:41,openInverseChain_option1:42,inverseAndProgram:43,INVERSE:44,inverseChain:45,inverseChain_option0:46,OPEN_ENDBLOCK:47,OPEN:48,mustache_repetition0:49,mustache_option0:50,OPEN_UNESCAPED:51,mustache_repetition1:52,mustache_option1:53,CLOSE_UNESCAPED:54,OPEN_PARTIAL:55,partialName:56,partial_repetition0:57,partial_option0:58,openPartialBlock:59,OPEN_PARTIAL_BLOCK:60,openPartialBlock_repetition0:61,openPartialBlock_option0:62,param:63,sexpr:64,OPEN_SEXPR:65,sexpr_repetition0:66,sexpr_option0:67,CLOSE_SEXPR:68,hash:69,hash_repetition_plus0:70,hashSegment:71,ID:72,EQUALS:73,blockParams:74,OPEN_BLOCK_PARAMS:75,blockParams_repetition_plus0:76,CLOSE_BLOCK_PARAMS:77,path:78,dataName:79,STRING:80,NUMBER:81,BOOLEAN:82,UNDEFINED:83,NULL:84,DATA:85,pathSegments:86,SEP:87,$accept:0,$end:1},terminals_:{2:"error",5:"EOF",14:"COMMENT",15:"CONTENT",18:"END_RAW_BLOCK",19:"OPEN_RAW_BLOCK",23:"CLOSE_RAW_BLOCK",29:"OPEN_BLOCK",33:"CLOSE",34:"OPEN_INVERSE",39:"OPEN_INVERSE_CHAIN",44:"INVERSE",47:"OPEN_ENDBLOCK",48:"OPEN",51:"OPEN_UNESCAPED",54:"CLOSE_UNESCAPED",55:"OPEN_PARTIAL",60:"OPEN_PARTIAL_BLOCK",65:"OPEN_SEXPR",68:"CLOSE_SEXPR",72:"ID",73:"EQUALS",75:"OPEN_BLOCK_PARAMS",77:"CLOSE_BLOCK_PARAMS",80:"STRING",81:"NUMBER",82:"BOOLEAN",83:"UNDEFINED",84:"NULL",85:"DATA",87:"SEP"},productions_:[0,[3,2],[4,1],[7,1],[7,1],[7,1],[7,1],[7,1],[7,1],[7,1],[13,1],[10,3],[16,5],[9,4],[9,4],[24,6],[27,6],[38,6],[43,2],[45,3],[45,1],[26,3],[8,5],[8,5],[11,5],[12,3],[59,5],[63,1],[63,1],[64,5],[69,1],[71,3],[74,3],[20,1],[20,1],[20,1],[20,1],[20,1],[20,1],[20,1],[56,1],[56,1],[79,2],[78,1],[86,3],[86,1],[6,0],[6,2],[17,0],[17,2],[21,0],[21,2],[22,0],[22,1],[25,0],[25,1],[28,0],[28,1],[30,0],[30,2],[31,0],[31,1],[32,0],[32,1],[35,0],[35,2],[36,0],[36,1],[37,0],[37,1],[40,0],[40,2],[41,0],[41,1],[42,0],[42,1],[46,0],[46,1],[49,0],[49,2],[50,0],[50,1],[52,0],[52,2],[53,0],[53,1],[57,0],[57,2],[58,0],[58,1],[61,0],[61,2],[62,0],[62,1],[66,0],[66,2],[67,0],[67,1],[70,1],[70,2],[76,1],[76,2]],performAction:function(i,s,o,a,c,u,l){var f=u.length-1;switch(c){case 1:return u[f-1];case 2:this.$=a.prepareProgram(u[f]);break;case 3:this.$=u[f];break;case 4:this.$=u[f];break;case 5:this.$=u[f];break;case 6:this.$=u[f];break;case 7:this.$=u[f];break;case 8:this.$=u[f];break;case 9:this.$={type:"CommentStatement",value:a.stripComment(u[f]),strip:a.stripFlags(u[f],u[f]),loc:a.locInfo(this._$)};break;case 10:this.$={type:"ContentStatement",original:u[f],value:u[f],loc:a.locInfo(this._$)};break;case 11:this.$=a.prepareRawBlock(u[f-2],u[f-1],u[f],this._$);break;case 12:this.$={path:u[f-3],params:u[f-2],hash:u[f-1]};break;case 13:this.$=a.prepareBlock(u[f-3],u[f-2],u[f-1],u[f],!1,this._$);break;case 14:this.$=a.prepareBlock(u[f-3],u[f-2],u[f-1],u[f],!0,this._$);break;case 15:this.$={open:u[f-5],path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 16:this.$={path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 17:this.$={path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 18:this.$={strip:a.stripFlags(u[f-1],u[f-1]),program:u[f]};break;case 19:var p=a.prepareBlock(u[f-2],u[f-1],u[f],u[f],!1,this._$),d=a.prepareProgram([p],u[f-1].loc);d.chained=!0,this.$={strip:u[f-2].strip,program:d,chain:!0};break;case 20:this.$=u[f];break;case 21:this.$={path:u[f-1],strip:a.stripFlags(u[f-2],u[f])};break;case 22:this.$=a.prepareMustache(u[f-3],u[f-2],u[f-1],u[f-4],a.stripFlags(u[f-4],u[f]),this._$);break;case 23:this.$=a.prepareMustache(u[f-3],u[f-2],u[f-1],u[f-4],a.stripFlags(u[f-4],u[f]),this._$);break;case 24:this.$={type:"PartialStatement",name:u[f-3],params:u[f-2],hash:u[f-1],indent:"",strip:a.stripFlags(u[f-4],u[f]),loc:a.locInfo(this._$)};break;case 25:this.$=a.preparePartialBlock(u[f-2],u[f-1],u[f],this._$);break;case 26:this.$={path:u[f-3],params:u[f-2],hash:u[f-1],strip:a.stripFlags(u[f-4],u[f])};break;case 27:this.$=u[f];break;case 28:this.$=u[f];break;case 29:this.$={type:"SubExpression",path:u[f-3],params:u[f-2],hash:u[f-1],loc:a.locInfo(this._$)};break;case 30:this.$={type:"Hash",pairs:u[f],loc:a.locInfo(this._$)};break;case 31:this.$={type:"HashPair",key:a.id(u[f-2]),value:u[f],loc:a.locInfo(this._$)};break;case 32:this.$=a.id(u[f-1]);break;case 33:this.$=u[f];break;case 34:this.$=u[f];break;case 35:this.$={type:"StringLiteral",value:u[f],original:u[f],loc:a.locInfo(this._$)};break;case 36:this.$={type:"NumberLiteral",value:Number(u[f]),original:Number(u[f]),loc:a.locInfo(this._$)};break;case 37:this.$={type:"BooleanLiteral",value:u[f]==="true",original:u[f]==="true",loc:a.locInfo(this._$)};break;case 38:this.$={type:"UndefinedLiteral",original:void 0,value:void 0,loc:a.locInfo(this._$)};break;case 39:this.$={type:"NullLiteral",original:null,value:null,loc:a.locInfo(this._$)};break;case 40:this.$=u[f];break;case 41:this.$=u[f];break;case 42:this.$=a.preparePath(!0,u[f],this._$);break;case 43:this.$=a.preparePath(!1,u[f],this._$);break;case 44:u[f-2].push({part:a.id(u[f]),original:u[f],separator:u[f-1]}),this.$=u[f-2];break;case 45:this.$=[{part:a.id(u[f]),original:u[f]}];break;case 46:this.$=[];break;case 47:u[f-1].push(u[f]);break;case 48:this.$=[];break;case 49:u[f-1].push(u[f]);break;case 50:this.$=[];break;case 51:u[f-1].push(u[f]);break;case 58:this.$=[];break;case 59:u[f-1].push(u[f]);break;case 64:this.$=[];break;case 65:u[f-1].push(u[f]);break;case 70:this.$=[];break;case 71:u[f-1].push(u[f]);break;case 78:this.$=[];break;case 79:u[f-1].push(u[f]);break;case 82:this.$=[];break;case 83:u[f-1].push(u[f]);break;case 86:this.$=[];break;case 87:u[f-1].push(u[f]);break;case 90:this.$=[];break;case 91:u[f-1].push(u[f]);break;case 94:this.$=[];break;case 95:u[f-1].push(u[f]);break;case 98:this.$=[u[f]];break;case 99:u[f-1].push(u[f]);break;case 100:this.$=[u[f]];break;case 101:u[f-1].push(u[f]);break}},table:[{3:1,4:2,5:[2,46],6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{1:[3]},{5:[1,4]},{5:[2,2],7:5,8:6,9:7,10:8,11:9,12:10,13:11,14:[1,12],15:[1,20],16:17,19:[1,23],24:15,27:16,29:[1,21],34:[1,22],39:[2,2],44:[2,2],47:[2,2],48:[1,13],51:[1,14],55:[1,18],59:19,60:[1,24]},{1:[2,1]},{5:[2,47],14:[2,47],15:[2,47],19:[2,47],29:[2,47],34:[2,47],39:[2,47],44:[2,47],47:[2,47],48:[2,47],51:[2,47],55:[2,47],60:[2,47]},{5:[2,3],14:[2,3],15:[2,3],19:[2,3],29:[2,3],34:[2,3],39:[2,3],44:[2,3],47:[2,3],48:[2,3],51:[2,3],55:[2,3],60:[2,3]},{5:[2,4],14:[2,4],15:[2,4],19:[2,4],29:[2,4],34:[2,4],39:[2,4],44:[2,4],47:[2,4],48:[2,4],51:[2,4],55:[2,4],60:[2,4]},{5:[2,5],14:[2,5],15:[2,5],19:[2,5],29:[2,5],34:[2,5],39:[2,5],44:[2,5],47:[2,5],48:[2,5],51:[2,5],55:[2,5],60:[2,5]},{5:[2,6],14:[2,6],15:[2,6],19:[2,6],29:[2,6],34:[2,6],39:[2,6],44:[2,6],47:[2,6],48:[2,6],51:[2,6],55:[2,6],60:[2,6]},{5:[2,7],14:[2,7],15:[2,7],19:[2,7],29:[2,7],34:[2,7],39:[2,7],44:[2,7],47:[2,7],48:[2,7],51:[2,7],55:[2,7],60:[2,7]},{5:[2,8],14:[2,8],15:[2,8],19:[2,8],29:[2,8],34:[2,8],39:[2,8],44:[2,8],47:[2,8],48:[2,8],51:[2,8],55:[2,8],60:[2,8]},{5:[2,9],14:[2,9],15:[2,9],19:[2,9],29:[2,9],34:[2,9],39:[2,9],44:[2,9],47:[2,9],48:[2,9],51:[2,9],55:[2,9],60:[2,9]},{20:25,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:36,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:37,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],39:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{4:38,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{15:[2,48],17:39,18:[2,48]},{20:41,56:40,64:42,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:44,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{5:[2,10],14:[2,10],15:[2,10],18:[2,10],19:[2,10],29:[2,10],34:[2,10],39:[2,10],44:[2,10],47:[2,10],48:[2,10],51:[2,10],55:[2,10],60:[2,10]},{20:45,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:46,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:47,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:41,56:48,64:42,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[2,78],49:49,65:[2,78],72:[2,78],80:[2,78],81:[2,78],82:[2,78],83:[2,78],84:[2,78],85:[2,78]},{23:[2,33],33:[2,33],54:[2,33],65:[2,33],68:[2,33],72:[2,33],75:[2,33],80:[2,33],81:[2,33],82:[2,33],83:[2,33],84:[2,33],85:[2,33]},{23:[2,34],33:[2,34],54:[2,34],65:[2,34],68:[2,34],72:[2,34],75:[2,34],80:[2,34],81:[2,34],82:[2,34],83:[2,34],84:[2,34],85:[2,34]},{23:[2,35],33:[2,35],54:[2,35],65:[2,35],68:[2,35],72:[2,35],75:[2,35],80:[2,35],81:[2,35],82:[2,35],83:[2,35],84:[2,35],85:[2,35]},{23:[2,36],33:[2,36],54:[2,36],65:[2,36],68:[2,36],72:[2,36],75:[2,36],80:[2,36],81:[2,36],82:[2,36],83:[2,36],84:[2,36],85:[2,36]},{23:[2,37],33:[2,37],54:[2,37],65:[2,37],68:[2,37],72:[2,37],75:[2,37],80:[2,37],81:[2,37],82:[2,37],83:[2,37],84:[2,37],85:[2,37]},{23:[2,38],33:[2,38],54:[2,38],65:[2,38],68:[2,38],72:[2,38],75:[2,38],80:[2,38],81:[2,38],82:[2,38],83:[2,38],84:[2,38],85:[2,38]},{23:[2,39],33:[2,39],54:[2,39],65:[2,39],68:[2,39],72:[2,39],75:[2,39],80:[2,39],81:[2,39],82:[2,39],83:[2,39],84:[2,39],85:[2,39]},{23:[2,43],33:[2,43],54:[2,43],65:[2,43],68:[2,43],72:[2,43],75:[2,43],80:[2,43],81:[2,43],82:[2,43],83:[2,43],84:[2,43],85:[2,43],87:[1,50]},{72:[1,35],86:51},{23:[2,45],33:[2,45],54:[2,45],65:[2,45],68:[2,45],72:[2,45],75:[2,45],80:[2,45],81:[2,45],82:[2,45],83:[2,45],84:[2,45],85:[2,45],87:[2,45]},{52:52,54:[2,82],65:[2,82],72:[2,82],80:[2,82],81:[2,82],82:[2,82],83:[2,82],84:[2,82],85:[2,82]},{25:53,38:55,39:[1,57],43:56,44:[1,58],45:54,47:[2,54]},{28:59,43:60,44:[1,58],47:[2,56]},{13:62,15:[1,20],18:[1,61]},{33:[2,86],57:63,65:[2,86],72:[2,86],80:[2,86],81:[2,86],82:[2,86],83:[2,86],84:[2,86],85:[2,86]},{33:[2,40],65:[2,40],72:[2,40],80:[2,40],81:[2,40],82:[2,40],83:[2,40],84:[2,40],85:[2,40]},{33:[2,41],65:[2,41],72:[2,41],80:[2,41],81:[2,41],82:[2,41],83:[2,41],84:[2,41],85:[2,41]},{20:64,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{26:65,47:[1,66]},{30:67,33:[2,58],65:[2,58],72:[2,58],75:[2,58],80:[2,58],81:[2,58],82:[2,58],83:[2,58],84:[2,58],85:[2,58]},{33:[2,64],35:68,65:[2,64],72:[2,64],75:[2,64],80:[2,64],81:[2,64],82:[2,64],83:[2,64],84:[2,64],85:[2,64]},{21:69,23:[2,50],65:[2,50],72:[2,50],80:[2,50],81:[2,50],82:[2,50],83:[2,50],84:[2,50],85:[2,50]},{33:[2,90],61:70,65:[2,90],72:[2,90],80:[2,90],81:[2,90],82:[2,90],83:[2,90],84:[2,90],85:[2,90]},{20:74,33:[2,80],50:71,63:72,64:75,65:[1,43],69:73,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{72:[1,79]},{23:[2,42],33:[2,42],54:[2,42],65:[2,42],68:[2,42],72:[2,42],75:[2,42],80:[2,42],81:[2,42],82:[2,42],83:[2,42],84:[2,42],85:[2,42],87:[1,50]},{20:74,53:80,54:[2,84],63:81,64:75,65:[1,43],69:82,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{26:83,47:[1,66]},{47:[2,55]},{4:84,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],39:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{47:[2,20]},{20:85,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:86,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{26:87,47:[1,66]},{47:[2,57]},{5:[2,11],14:[2,11],15:[2,11],19:[2,11],29:[2,11],34:[2,11],39:[2,11],44:[2,11],47:[2,11],48:[2,11],51:[2,11],55:[2,11],60:[2,11]},{15:[2,49],18:[2,49]},{20:74,33:[2,88],58:88,63:89,64:75,65:[1,43],69:90,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{65:[2,94],66:91,68:[2,94],72:[2,94],80:[2,94],81:[2,94],82:[2,94],83:[2,94],84:[2,94],85:[2,94]},{5:[2,25],14:[2,25],15:[2,25],19:[2,25],29:[2,25],34:[2,25],39:[2,25],44:[2,25],47:[2,25],48:[2,25],51:[2,25],55:[2,25],60:[2,25]},{20:92,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,31:93,33:[2,60],63:94,64:75,65:[1,43],69:95,70:76,71:77,72:[1,78],75:[2,60],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,33:[2,66],36:96,63:97,64:75,65:[1,43],69:98,70:76,71:77,72:[1,78],75:[2,66],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,22:99,23:[2,52],63:100,64:75,65:[1,43],69:101,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,33:[2,92],62:102,63:103,64:75,65:[1,43],69:104,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[1,105]},{33:[2,79],65:[2,79],72:[2,79],80:[2,79],81:[2,79],82:[2,79],83:[2,79],84:[2,79],85:[2,79]},{33:[2,81]},{23:[2,27],33:[2,27],54:[2,27],65:[2,27],68:[2,27],72:[2,27],75:[2,27],80:[2,27],81:[2,27],82:[2,27],83:[2,27],84:[2,27],85:[2,27]},{23:[2,28],33:[2,28],54:[2,28],65:[2,28],68:[2,28],72:[2,28],75:[2,28],80:[2,28],81:[2,28],82:[2,28],83:[2,28],84:[2,28],85:[2,28]},{23:[2,30],33:[2,30],54:[2,30],68:[2,30],71:106,72:[1,107],75:[2,30]},{23:[2,98],33:[2,98],54:[2,98],68:[2,98],72:[2,98],75:[2,98]},{23:[2,45],33:[2,45],54:[2,45],65:[2,45],68:[2,45],72:[2,45],73:[1,108],75:[2,45],80:[2,45],81:[2,45],82:[2,45],83:[2,45],84:[2,45],85:[2,45],87:[2,45]},{23:[2,44],33:[2,44],54:[2,44],65:[2,44],68:[2,44],72:[2,44],75:[2,44],80:[2,44],81:[2,44],82:[2,44],83:[2,44],84:[2,44],85:[2,44],87:[2,44]},{54:[1,109]},{54:[2,83],65:[2,83],72:[2,83],80:[2,83],81:[2,83],82:[2,83],83:[2,83],84:[2,83],85:[2,83]},{54:[2,85]},{5:[2,13],14:[2,13],15:[2,13],19:[2,13],29:[2,13],34:[2,13],39:[2,13],44:[2,13],47:[2,13],48:[2,13],51:[2,13],55:[2,13],60:[2,13]},{38:55,39:[1,57],43:56,44:[1,58],45:111,46:110,47:[2,76]},{33:[2,70],40:112,65:[2,70],72:[2,70],75:[2,70],80:[2,70],81:[2,70],82:[2,70],83:[2,70],84:[2,70],85:[2,70]},{47:[2,18]},{5:[2,14],14:[2,14],15:[2,14],19:[2,14],29:[2,14],34:[2,14],39:[2,14],44:[2,14],47:[2,14],48:[2,14],51:[2,14],55:[2,14],60:[2,14]},{33:[1,113]},{33:[2,87],65:[2,87],72:[2,87],80:[2,87],81:[2,87],82:[2,87],83:[2,87],84:[2,87],85:[2,87]},{33:[2,89]},{20:74,63:115,64:75,65:[1,43],67:114,68:[2,96],69:116,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[1,117]},{32:118,33:[2,62],74:119,75:[1,120]},{33:[2,59],65:[2,59],72:[2,59],75:[2,59],80:[2,59],81:[2,59],82:[2,59],83:[2,59],84:[2,59],85:[2,59]},{33:[2,61],75:[2,61]},{33:[2,68],37:121,74:122,75:[1,120]},{33:[2,65],65:[2,65],72:[2,65],75:[2,65],80:[2,65],81:[2,65],82:[2,65],83:[2,65],84:[2,65],85:[2,65]},{33:[2,67],75:[2,67]},{23:[1,123]},{23:[2,51],65:[2,51],72:[2,51],80:[2,51],81:[2,51],82:[2,51],83:[2,51],84:[2,51],85:[2,51]},{23:[2,53]},{33:[1,124]},{33:[2,91],65:[2,91],72:[2,91],80:[2,91],81:[2,91],82:[2,91],83:[2,91],84:[2,91],85:[2,91]},{33:[2,93]},{5:[2,22],14:[2,22],15:[2,22],19:[2,22],29:[2,22],34:[2,22],39:[2,22],44:[2,22],47:[2,22],48:[2,22],51:[2,22],55:[2,22],60:[2,22]},{23:[2,99],33:[2,99],54:[2,99],68:[2,99],72:[2,99],75:[2,99]},{73:[1,108]},{20:74,63:125,64:75,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{5:[2,23],14:[2,23],15:[2,23],19:[2,23],29:[2,23],34:[2,23],39:[2,23],44:[2,23],47:[2,23],48:[2,23],51:[2,23],55:[2,23],60:[2,23]},{47:[2,19]},{47:[2,77]},{20:74,33:[2,72],41:126,63:127,64:75,65:[1,43],69:128,70:76,71:77,72:[1,78],75:[2,72],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{5:[2,24],14:[2,24],15:[2,24],19:[2,24],29:[2,24],34:[2,24],39:[2,24],44:[2,24],47:[2,24],48:[2,24],51:[2,24],55:[2,24],60:[2,24]},{68:[1,129]},{65:[2,95],68:[2,95],72:[2,95],80:[2,95],81:[2,95],82:[2,95],83:[2,95],84:[2,95],85:[2,95]},{68:[2,97]},{5:[2,21],14:[2,21],15:[2,21],19:[2,21],29:[2,21],34:[2,21],39:[2,21],44:[2,21],47:[2,21],48:[2,21],51:[2,21],55:[2,21],60:[2,21]},{33:[1,130]},{33:[2,63]},{72:[1,132],76:131},{33:[1,133]},{33:[2,69]},{15:[2,12],18:[2,12]},{14:[2,26],15:[2,26],19:[2,26],29:[2,26],34:[2,26],47:[2,26],48:[2,26],51:[2,26],55:[2,26],60:[2,26]},{23:[2,31],33:[2,31],54:[2,31],68:[2,31],72:[2,31],75:[2,31]},{33:[2,74],42:134,74:135,75:[1,120]},{33:[2,71],65:[2,71],72:[2,71],75:[2,71],80:[2,71],81:[2,71],82:[2,71],83:[2,71],84:[2,71],85:[2,71]},{33:[2,73],75:[2,73]},{23:[2,29],33:[2,29],54:[2,29],65:[2,29],68:[2,29],72:[2,29],75:[2,29],80:[2,29],81:[2,29],82:[2,29],83:[2,29],84:[2,29],85:[2,29]},{14:[2,15],15:[2,15],19:[2,15],29:[2,15],34:[2,15],39:[2,15],44:[2,15],47:[2,15],48:[2,15],51:[2,15],55:[2,15],60:[2,15]},{72:[1,137],77:[1,136]},{72:[2,100],77:[2,100]},{14:[2,16],15:[2,16],19:[2,16],29:[2,16],34:[2,16],44:[2,16],47:[2,16],48:[2,16],51:[2,16],55:[2,16],60:[2,16]},{33:[1,138]},{33:[2,75]},{33:[2,32]},{72:[2,101],77:[2,101]},{14:[2,17],15:[2,17],19:[2,17],29:[2,17],34:[2,17],39:[2,17],44:[2,17],47:[2,17],48:[2,17],51:[2,17],55:[2,17],60:[2,17]}],defaultActions:{4:[2,1],54:[2,55],56:[2,20],60:[2,57],73:[2,81],82:[2,85],86:[2,18],90:[2,89],101:[2,53],104:[2,93],110:[2,19],111:[2,77],116:[2,97],119:[2,63],122:[2,69],135:[2,75],136:[2,32]},parseError:function(i,s){throw new Error(i)},parse:function(i){var s=this,o=[0],a=[null],c=[],u=this.table,l="",f=0,p=0,d=0,m=2,g=1;this.lexer.setInput(i),this.lexer.yy=this.yy,this.yy.lexer=this.lexer,this.yy.parser=this,typeof this.lexer.yylloc>"u"&&(this.lexer.yylloc={});var y=this.lexer.yylloc;c.push(y);var w=this.lexer.options&&this.lexer.options.ranges;typeof this.yy.parseError=="function"&&(this.parseError=this.yy.parseError);function b(de){o.length=o.length-2*de,a.length=a.length-de,c.length=c.length-de}function _(){var de;return de=s.lexer.lex()||1,typeof de!="number"&&(de=s.symbols_[de]||de),de}for(var S,x,k,$,A,R,O={},j,X,se,E;;){if(k=o[o.length-1],this.defaultActions[k]?$=this.defaultActions[k]:((S===null||typeof S>"u")&&(S=_()),$=u[k]&&u[k][S]),typeof $>"u"||!$.length||!$[0]){var I="";if(!d){E=[];for(j in u[k])this.terminals_[j]&&j>2&&E.push("'"+this.terminals_[j]+"'");this.lexer.showPosition?I="Parse error on line "+(f+1)+`:
`+this.lexer.showPosition()+`
Expecting `+E.join(", ")+", got '"+(this.terminals_[S]||S)+"'":I="Parse error on line "+(f+1)+": Unexpected "+(S==1?"end of input":"'"+(this.terminals_[S]||S)+"'"),this.parseError(I,{text:this.lexer.match,token:this.terminals_[S]||S,line:this.lexer.yylineno,loc:y,expected:E})}}if($[0]instanceof Array&&$.length>1)throw new Error("Parse Error: multiple actions possible at state: "+k+", token: "+S);switch($[0]){case 1:o.push(S),a.push(this.lexer.yytext),c.push(this.lexer.yylloc),o.push($[1]),S=null,x?(S=x,x=null):(p=this.lexer.yyleng,l=this.lexer.yytext,f=this.lexer.yylineno,y=this.lexer.yylloc,d>0&&d--);break;case 2:if(X=this.productions_[$[1]][1],O.$=a[a.length-X],O._$={first_line:c[c.length-(X||1)].first_line,last_line:c[c.length-1].last_line,first_column:c[c.length-(X||1)].first_column,last_column:c[c.length-1].last_column},w&&(O._$.range=[c[c.length-(X||1)].range[0],c[c.length-1].range[1]]),R=this.performAction.call(O,l,p,f,this.yy,$[1],a,c),typeof R<"u")return R;X&&(o=o.slice(0,-1*X*2),a=a.slice(0,-1*X),c=c.slice(0,-1*X)),o.push(this.productions_[$[1]][0]),a.push(O.$),c.push(O._$),se=u[o[o.length-2]][o[o.length-1]],o.push(se);break;case 3:return!0}}return!0}},t=(function(){var r={EOF:1,parseError:function(s,o){if(this.yy.parser)this.yy.parser.parseError(s,o);else throw new Error(s)},setInput:function(s){return this._input=s,this._more=this._less=this.done=!1,this.yylineno=this.yyleng=0,this.yytext=this.matched=this.match="",this.conditionStack=["INITIAL"],this.yylloc={first_line:1,first_column:0,last_line:1,last_column:0},this.options.ranges&&(this.yylloc.range=[0,0]),this.offset=0,this},input:function(){var s=this._input[0];this.yytext+=s,this.yyleng++,this.offset++,this.match+=s,this.matched+=s;var o=s.match(/(?:\r\n?|\n).*/g);return o?(this.yylineno++,this.yylloc.last_line++):this.yylloc.last_column++,this.options.ranges&&this.yylloc.range[1]++,this._input=this._input.slice(1),s},unput:function(s){var o=s.length,a=s.split(/(?:\r\n?|\n)/g);this._input=s+this._input,this.yytext=this.yytext.substr(0,this.yytext.length-o-1),this.offset-=o;var c=this.match.split(/(?:\r\n?|\n)/g);this.match=this.match.substr(0,this.match.length-1),this.matched=this.matched.substr(0,this.matched.length-1),a.length-1&&(this.yylineno-=a.length-1);var u=this.yylloc.range;return this.yylloc={first_line:this.yylloc.first_line,last_line:this.yylineno+1,first_column:this.yylloc.first_column,last_column:a?(a.length===c.length?this.yylloc.first_column:0)+c[c.length-a.length].length-a[0].length:this.yylloc.first_column-o},this.options.ranges&&(this.yylloc.range=[u[0],u[0]+this.yyleng-o]),this},more:function(){return this._more=!0,this},less:function(s){this.unput(this.match.slice(s))},pastInput:function(){var s=this.matched.substr(0,this.matched.length-this.match.length);return(s.length>20?"...":"")+s.substr(-20).replace(/\n/g,"")},upcomingInput:function(){var s=this.match;return s.length<20&&(s+=this._input.substr(0,20-s.length)),(s.substr(0,20)+(s.length>20?"...":"")).replace(/\n/g,"")},showPosition:function(){var s=this.pastInput(),o=new Array(s.length+1).join("-");return s+this.upcomingInput()+`
`+o+"^"},next:function(){if(this.done)return this.EOF;this._input||(this.done=!0);var s,o,a,c,u,l;this._more||(this.yytext="",this.match="");for(var f=this._currentRules(),p=0;p<f.length&&(a=this._input.match(this.rules[f[p]]),!(a&&(!o||a[0].length>o[0].length)&&(o=a,c=p,!this.options.flex)));p++);return o?(l=o[0].match(/(?:\r\n?|\n).*/g),l&&(this.yylineno+=l.length),this.yylloc={first_line:this.yylloc.last_line,last_line:this.yylineno+1,first_column:this.yylloc.last_column,last_column:l?l[l.length-1].length-l[l.length-1].match(/\r?\n?/)[0].length:this.yylloc.last_column+o[0].length},this.yytext+=o[0],this.match+=o[0],this.matches=o,this.yyleng=this.yytext.length,this.options.ranges&&(this.yylloc.range=[this.offset,this.offset+=this.yyleng]),this._more=!1,this._input=this._input.slice(o[0].length),this.matched+=o[0],s=this.performAction.call(this,this.yy,this,f[c],this.conditionStack[this.conditionStack.length-1]),this.done&&this._input&&(this.done=!1),s||void 0):this._input===""?this.EOF:this.parseError("Lexical error on line "+(this.yylineno+1)+`. Unrecognized text.
`+this.showPosition(),{text:"",token:null,line:this.yylineno})},lex:function(){var s=this.next();return typeof s<"u"?s:this.lex()},begin:function(s){this.conditionStack.push(s)},popState:function(){return this.conditionStack.pop()},_currentRules:function(){return this.conditions[this.conditionStack[this.conditionStack.length-1]].rules},topState:function(){return this.conditionStack[this.conditionStack.length-2]},pushState:function(s){this.begin(s)}};return r.options={},r.performAction=function(s,o,a,c){function u(f,p){return o.yytext=o.yytext.substring(f,o.yyleng-p+f)}var l=c;switch(a){case 0:if(o.yytext.slice(-2)==="\\\\"?(u(0,1),this.begin("mu")):o.yytext.slice(-1)==="\\"?(u(0,1),this.begin("emu")):this.begin("mu"),o.yytext)return 15;break;case 1:return 15;case 2:return this.popState(),15;break;case 3:return this.begin("raw"),15;break;case 4:return this.popState(),this.conditionStack[this.conditionStack.length-1]==="raw"?15:(u(5,9),"END_RAW_BLOCK");case 5:return 15;case 6:return this.popState(),14;break;case 7:return 65;case 8:return 68;case 9:return 19;case 10:return this.popState(),this.begin("raw"),23;break;case 11:return 55;case 12:return 60;case 13:return 29;case 14:return 47;case 15:return this.popState(),44;break;case 16:return this.popState(),44;break;case 17:return 34;case 18:return 39;case 19:return 51;case 20:return 48;case 21:this.unput(o.yytext),this.popState(),this.begin("com");break;case 22:return this.popState(),14;break;case 23:return 48;case 24:return 73;case 25:return 72;case 26:return 72;case 27:return 87;case 28:break;case 29:return this.popState(),54;break;case 30:return this.popState(),33;break;case 31:return o.yytext=u(1,2).replace(/\\"/g,'"'),80;break;case 32:return o.yytext=u(1,2).replace(/\\'/g,"'"),80;break;case 33:return 85;case 34:return 82;case 35:return 82;case 36:return 83;case 37:return 84;case 38:return 81;case 39:return 75;case 40:return 77;case 41:return 72;case 42:return o.yytext=o.yytext.replace(/\\([\\\]])/g,"$1"),72;break;case 43:return"INVALID";case 44:return 5}},r.rules=[/^(?:[^\x00]*?(?=(\{\{)))/,/^(?:[^\x00]+)/,/^(?:[^\x00]{2,}?(?=(\{\{|\\\{\{|\\\\\{\{|$)))/,/^(?:\{\{\{\{(?=[^\/]))/,/^(?:\{\{\{\{\/[^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=[=}\s\/.])\}\}\}\})/,/^(?:[^\x00]+?(?=(\{\{\{\{)))/,/^(?:[\s\S]*?--(~)?\}\})/,/^(?:\()/,/^(?:\))/,/^(?:\{\{\{\{)/,/^(?:\}\}\}\})/,/^(?:\{\{(~)?>)/,/^(?:\{\{(~)?#>)/,/^(?:\{\{(~)?#\*?)/,/^(?:\{\{(~)?\/)/,/^(?:\{\{(~)?\^\s*(~)?\}\})/,/^(?:\{\{(~)?\s*else\s*(~)?\}\})/,/^(?:\{\{(~)?\^)/,/^(?:\{\{(~)?\s*else\b)/,/^(?:\{\{(~)?\{)/,/^(?:\{\{(~)?&)/,/^(?:\{\{(~)?!--)/,/^(?:\{\{(~)?![\s\S]*?\}\})/,/^(?:\{\{(~)?\*?)/,/^(?:=)/,/^(?:\.\.)/,/^(?:\.(?=([=~}\s\/.)|])))/,/^(?:[\/.])/,/^(?:\s+)/,/^(?:\}(~)?\}\})/,/^(?:(~)?\}\})/,/^(?:"(\\["]|[^"])*")/,/^(?:'(\\[']|[^'])*')/,/^(?:@)/,/^(?:true(?=([~}\s)])))/,/^(?:false(?=([~}\s)])))/,/^(?:undefined(?=([~}\s)])))/,/^(?:null(?=([~}\s)])))/,/^(?:-?[0-9]+(?:\.[0-9]+)?(?=([~}\s)])))/,/^(?:as\s+\|)/,/^(?:\|)/,/^(?:([^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=([=~}\s\/.)|]))))/,/^(?:\[(\\\]|[^\]])*\])/,/^(?:.)/,/^(?:$)/],r.conditions={mu:{rules:[7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],inclusive:!1},emu:{rules:[2],inclusive:!1},com:{rules:[6],inclusive:!1},raw:{rules:[3,4,5],inclusive:!1},INITIAL:{rules:[0,1,44],inclusive:!0}},r})();e.lexer=t;function n(){this.yy={}}return n.prototype=e,e.Parser=n,new n})();Op.default=YW;LT.exports=Op.default});var Ev=P(Pv=>{"use strict";h();Pv.__esModule=!0;var XW=["Program","BlockStatement","DecoratorBlock","PartialStatement","PartialBlockStatement","Decorator","MustacheStatement","ContentStatement","CommentStatement","SubExpression","PathExpression","StringLiteral","NumberLiteral","BooleanLiteral","UndefinedLiteral","NullLiteral","Hash","HashPair"];Pv.NODE_TYPES=XW});var Ip=P((Ap,FT)=>{"use strict";h();Ap.__esModule=!0;function QW(e){return e&&e.__esModule?e:{default:e}}var eK=Rn(),Av=QW(eK),tK=At(),nK=Ev();function Ep(){this.parents=[]}function MT(e,t){return tK.indexOf(nK.NODE_TYPES,t)!==-1||!(t in Ep.prototype)&&typeof e[t]=="function"}Ep.prototype={constructor:Ep,mutating:!1,acceptKey:function(t,n){var r=this.accept(t[n]);if(this.mutating){if(r&&!MT(this,r.type))throw new Av.default('Unexpected node type "'+r.type+'" found when accepting '+n+" on "+t.type);t[n]=r}},acceptRequired:function(t,n){if(this.acceptKey(t,n),!t[n])throw new Av.default(t.type+" requires "+n)},acceptArray:function(t){for(var n=0,r=t.length;n<r;n++)this.acceptKey(t,n),t[n]||(t.splice(n,1),n--,r--)},accept:function(t){if(t){if(!MT(this,t.type)||!this[t.type])throw new Av.default("Unknown type: "+t.type,t);this.current&&this.parents.unshift(this.current),this.current=t;var n=this[t.type](t);if(this.current=this.parents.shift(),!this.mutating||n)return n;if(n!==!1)return t}},Program:function(t){this.acceptArray(t.body)},MustacheStatement:Pp,Decorator:Pp,BlockStatement:DT,DecoratorBlock:DT,PartialStatement:qT,PartialBlockStatement:function(t){qT.call(this,t),this.acceptKey(t,"program")},ContentStatement:function(){},CommentStatement:function(){},SubExpression:Pp,PathExpression:function(){},StringLiteral:function(){},NumberLiteral:function(){},BooleanLiteral:function(){},UndefinedLiteral:function(){},NullLiteral:function(){},Hash:function(t){this.acceptArray(t.pairs)},HashPair:function(t){this.acceptRequired(t,"value")}};function Pp(e){this.acceptRequired(e,"path"),this.acceptArray(e.params),this.acceptKey(e,"hash")}function DT(e){Pp.call(this,e),this.acceptKey(e,"program"),this.acceptKey(e,"inverse")}function qT(e){this.acceptRequired(e,"name"),this.acceptArray(e.params),this.acceptKey(e,"hash")}Ap.default=Ep;FT.exports=Ap.default});var BT=P((Tp,zT)=>{"use strict";h();Tp.__esModule=!0;function rK(e){return e&&e.__esModule?e:{default:e}}var iK=Ip(),sK=rK(iK);function br(){var e=arguments.length<=0||arguments[0]===void 0?{}:arguments[0];this.options=e}br.prototype=new sK.default;br.prototype.Program=function(e){var t=!this.options.ignoreStandalone,n=!this.isRootSeen;this.isRootSeen=!0;for(var r=e.body,i=0,s=r.length;i<s;i++){var o=r[i],a=this.accept(o);if(a){var c=Iv(r,i,n),u=Tv(r,i,n),l=a.openStandalone&&c,f=a.closeStandalone&&u,p=a.inlineStandalone&&c&&u;a.close&&ks(r,i,!0),a.open&&Pi(r,i,!0),t&&p&&(ks(r,i),Pi(r,i)&&o.type==="PartialStatement"&&(o.indent=/(?:^|[^ \t])([ \t]+)$/.exec(r[i-1].original)[1])),t&&l&&(ks((o.program||o.inverse).body),Pi(r,i)),t&&f&&(ks(r,i),Pi((o.inverse||o.program).body))}}return e};br.prototype.BlockStatement=br.prototype.DecoratorBlock=br.prototype.PartialBlockStatement=function(e){this.accept(e.program),this.accept(e.inverse);var t=e.program||e.inverse,n=e.program&&e.inverse,r=n,i=n;if(n&&n.chained)for(r=n.body[0].program;i.chained;)i=i.body[i.body.length-1].program;var s={open:e.openStrip.open,close:e.closeStrip.close,openStandalone:Tv(t.body),closeStandalone:Iv((r||t).body)};if(e.openStrip.close&&ks(t.body,null,!0),n){var o=e.inverseStrip;o.open&&Pi(t.body,null,!0),o.close&&ks(r.body,null,!0),e.closeStrip.open&&Pi(i.body,null,!0),!this.options.ignoreStandalone&&Iv(t.body)&&Tv(r.body)&&(Pi(t.body),ks(r.body))}else e.closeStrip.open&&Pi(t.body,null,!0);return s};br.prototype.Decorator=br.prototype.MustacheStatement=function(e){return e.strip};br.prototype.PartialStatement=br.prototype.CommentStatement=function(e){var t=e.strip||{};return{inlineStandalone:!0,open:t.open,close:t.close}};function Iv(e,t,n){t===void 0&&(t=e.length);var r=e[t-1],i=e[t-2];if(!r)return n;if(r.type==="ContentStatement")return(i||!n?/(?:^|\S)[^\S\n]*\n\s*$/:/^\s*$|(?:^|\S)[^\S\n]*\n\s*$/).test(r.original)}function Tv(e,t,n){t===void 0&&(t=-1);var r=e[t+1],i=e[t+2];if(!r)return n;if(r.type==="ContentStatement")return(i||!n?/^\s*?\r?\n/:/^\s*?(\r?\n|$)/).test(r.original)}function ks(e,t,n){var r=e[t==null?0:t+1];if(!(!r||r.type!=="ContentStatement"||!n&&r.rightStripped)){var i=r.value;r.value=r.value.replace(n?/^\s+/:/^[ \t]*\r?\n?/,""),r.rightStripped=r.value!==i}}function Pi(e,t,n){var r=e[t==null?e.length-1:t-1];if(!(!r||r.type!=="ContentStatement"||!n&&r.leftStripped)){var i=r.value;return r.value=r.value.replace(n?/(^|\S)\s+$/:/(^|[^ \t])[ \t]+$/,"$1"),r.leftStripped=r.value!==i,r.leftStripped}}Tp.default=br;zT.exports=Tp.default});var UT=P(Nn=>{"use strict";h();Nn.__esModule=!0;Nn.SourceLocation=cK;Nn.id=uK;Nn.stripFlags=lK;Nn.stripComment=fK;Nn.preparePath=pK;Nn.prepareMustache=dK;Nn.prepareRawBlock=hK;Nn.prepareBlock=mK;Nn.prepareProgram=gK;Nn.preparePartialBlock=yK;function oK(e){return e&&e.__esModule?e:{default:e}}var aK=Rn(),Rv=oK(aK);function Nv(e,t){if(t=t.path?t.path.original:t,e.path.original!==t){var n={loc:e.path.loc};throw new Rv.default(e.path.original+" doesn't match "+t,n)}}function cK(e,t){this.source=e,this.start={line:t.first_line,column:t.first_column},this.end={line:t.last_line,column:t.last_column}}function uK(e){return/^\[.*\]$/.test(e)?e.substring(1,e.length-1):e}function lK(e,t){return{open:e.charAt(2)==="~",close:t.charAt(t.length-3)==="~"}}function fK(e){return e.replace(/^\{\{~?!-?-?/,"").replace(/-?-?~?\}\}$/,"")}function pK(e,t,n){n=this.locInfo(n);for(var r=e?"@":"",i=[],s=0,o=0,a=t.length;o<a;o++){var c=t[o].part,u=t[o].original!==c;if(r+=(t[o].separator||"")+c,!u&&(c===".."||c==="."||c==="this")){if(i.length>0)throw new Rv.default("Invalid path: "+r,{loc:n});c===".."&&s++}else i.push(c)}return{type:"PathExpression",data:e,depth:s,parts:i,original:r,loc:n}}function dK(e,t,n,r,i,s){var o=r.charAt(3)||r.charAt(2),a=o!=="{"&&o!=="&",c=/\*/.test(r);return{type:c?"Decorator":"MustacheStatement",path:e,params:t,hash:n,escaped:a,strip:i,loc:this.locInfo(s)}}function hK(e,t,n,r){Nv(e,n),r=this.locInfo(r);var i={type:"Program",body:t,strip:{},loc:r};return{type:"BlockStatement",path:e.path,params:e.params,hash:e.hash,program:i,openStrip:{},inverseStrip:{},closeStrip:{},loc:r}}function mK(e,t,n,r,i,s){r&&r.path&&Nv(e,r);var o=/\*/.test(e.open);t.blockParams=e.blockParams;var a=void 0,c=void 0;if(n){if(o)throw new Rv.default("Unexpected inverse block on decorator",n);n.chain&&(n.program.body[0].closeStrip=r.strip),c=n.strip,a=n.program}return i&&(i=a,a=t,t=i),{type:o?"DecoratorBlock":"BlockStatement",path:e.path,params:e.params,hash:e.hash,program:t,inverse:a,openStrip:e.strip,inverseStrip:c,closeStrip:r&&r.strip,loc:this.locInfo(s)}}function gK(e,t){if(!t&&e.length){var n=e[0].loc,r=e[e.length-1].loc;n&&r&&(t={source:n.source,start:{line:n.start.line,column:n.start.column},end:{line:r.end.line,column:r.end.column}})}return{type:"Program",body:e,strip:{},loc:t}}function yK(e,t,n,r){return Nv(e,n),{type:"PartialBlockStatement",name:e.path,params:e.params,hash:e.hash,program:t,openStrip:e.strip,closeStrip:n&&n.strip,loc:this.locInfo(r)}}});var ZT=P(Xc=>{"use strict";h();Xc.__esModule=!0;Xc.parseWithoutProcessing=VT;Xc.parse=kK;function bK(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}function HT(e){return e&&e.__esModule?e:{default:e}}var vK=jT(),Cv=HT(vK),wK=BT(),_K=HT(wK),SK=UT(),xK=bK(SK),$K=At();Xc.parser=Cv.default;var Rp={};$K.extend(Rp,xK);function VT(e,t){if(e.type==="Program")return e;Cv.default.yy=Rp,Rp.locInfo=function(r){return new Rp.SourceLocation(t&&t.srcName,r)};var n=Cv.default.parse(e);return n}function kK(e,t){var n=VT(e,t),r=new _K.default(t);return r.accept(n)}});var YT=P(eu=>{"use strict";h();eu.__esModule=!0;eu.Compiler=Mv;eu.precompile=IK;eu.compile=TK;function WT(e){return e&&e.__esModule?e:{default:e}}var OK=Rn(),na=WT(OK),Ei=At(),PK=Ov(),Qc=WT(PK),EK=Ev(),AK=[].slice;function Mv(){}Mv.prototype={compiler:Mv,equals:function(t){var n=this.opcodes.length;if(t.opcodes.length!==n)return!1;for(var r=0;r<n;r++){var i=this.opcodes[r],s=t.opcodes[r];if(i.opcode!==s.opcode||!JT(i.args,s.args))return!1}n=this.children.length;for(var r=0;r<n;r++)if(!this.children[r].equals(t.children[r]))return!1;return!0},guid:0,compile:function(t,n){return this.sourceNode=[],this.opcodes=[],this.children=[],this.options=n,this.stringParams=n.stringParams,this.trackIds=n.trackIds,n.blockParams=n.blockParams||[],n.knownHelpers=Ei.extend(Object.create(null),{helperMissing:!0,blockHelperMissing:!0,each:!0,if:!0,unless:!0,with:!0,log:!0,lookup:!0},n.knownHelpers),this.accept(t)},compileProgram:function(t){var n=new this.compiler,r=n.compile(t,this.options),i=this.guid++;return this.usePartial=this.usePartial||r.usePartial,this.children[i]=r,this.useDepths=this.useDepths||r.useDepths,i},accept:function(t){if(Ei.indexOf(EK.NODE_TYPES,t.type)===-1||!this[t.type])throw new na.default("Unknown type: "+t.type,t);this.sourceNode.unshift(t);var n=this[t.type](t);return this.sourceNode.shift(),n},Program:function(t){RK(t),this.options.blockParams.unshift(t.blockParams);for(var n=t.body,r=n.length,i=0;i<r;i++)this.accept(n[i]);return this.options.blockParams.shift(),this.isSimple=r===1,this.blockParams=t.blockParams?t.blockParams.length:0,this},BlockStatement:function(t){GT(t);var n=t.program,r=t.inverse;n=n&&this.compileProgram(n),r=r&&this.compileProgram(r);var i=this.classifySexpr(t);i==="helper"?this.helperSexpr(t,n,r):i==="simple"?(this.simpleSexpr(t),this.opcode("pushProgram",n),this.opcode("pushProgram",r),this.opcode("emptyHash"),this.opcode("blockValue",t.path.original)):(this.ambiguousSexpr(t,n,r),this.opcode("pushProgram",n),this.opcode("pushProgram",r),this.opcode("emptyHash"),this.opcode("ambiguousBlockValue")),this.opcode("append")},DecoratorBlock:function(t){var n=t.program&&this.compileProgram(t.program),r=this.setupFullMustacheParams(t,n,void 0),i=t.path;this.useDecorators=!0,this.opcode("registerDecorator",r.length,i.original)},PartialStatement:function(t){this.usePartial=!0;var n=t.program;n&&(n=this.compileProgram(t.program));var r=t.params;if(r.length>1)throw new na.default("Unsupported number of partial arguments: "+r.length,t);r.length||(this.options.explicitPartialContext?this.opcode("pushLiteral","undefined"):r.push({type:"PathExpression",parts:[],depth:0}));var i=t.name.original,s=t.name.type==="SubExpression";s&&this.accept(t.name),this.setupFullMustacheParams(t,n,void 0,!0);var o=t.indent||"";this.options.preventIndent&&o&&(this.opcode("appendContent",o),o=""),this.opcode("invokePartial",s,i,o),this.opcode("append")},PartialBlockStatement:function(t){this.PartialStatement(t)},MustacheStatement:function(t){this.SubExpression(t),t.escaped&&!this.options.noEscape?this.opcode("appendEscaped"):this.opcode("append")},Decorator:function(t){this.DecoratorBlock(t)},ContentStatement:function(t){if(t.value!=null&&typeof t.value!="string")throw Ur(t,"value must be a string");t.value&&this.opcode("appendContent",t.value)},CommentStatement:function(){},SubExpression:function(t){GT(t);var n=this.classifySexpr(t);n==="simple"?this.simpleSexpr(t):n==="helper"?this.helperSexpr(t):this.ambiguousSexpr(t)},ambiguousSexpr:function(t,n,r){var i=t.path,s=i.parts[0],o=n!=null||r!=null;this.opcode("getContext",Lv(i)),this.opcode("pushProgram",n),this.opcode("pushProgram",r),i.strict=!0,this.accept(i),this.opcode("invokeAmbiguous",s,o)},simpleSexpr:function(t){var n=t.path;n.strict=!0,this.accept(n),this.opcode("resolvePossibleLambda")},helperSexpr:function(t,n,r){var i=this.setupFullMustacheParams(t,n,r),s=t.path,o=s.parts[0];if(this.options.knownHelpers[o])this.opcode("invokeKnownHelper",i.length,o);else{if(this.options.knownHelpersOnly)throw new na.default("You specified knownHelpersOnly, but used the unknown helper "+o,t);s.strict=!0,s.falsy=!0,this.accept(s),this.opcode("invokeHelper",i.length,s.original,Qc.default.helpers.simpleId(s))}},PathExpression:function(t){var n=Lv(t),r=jv(t);this.addDepth(n),this.opcode("getContext",n);var i=r[0],s=Qc.default.helpers.scopedId(t),o=!n&&!s&&this.blockParamIndex(i);o?this.opcode("lookupBlockParam",o,r):i?t.data?(this.options.data=!0,this.opcode("lookupData",n,r,t.strict)):this.opcode("lookupOnContext",r,t.falsy,t.strict,s):this.opcode("pushContext")},StringLiteral:function(t){Np(t),this.opcode("pushString",t.value)},NumberLiteral:function(t){Np(t),this.opcode("pushLiteral",t.value)},BooleanLiteral:function(t){Np(t),this.opcode("pushLiteral",t.value)},UndefinedLiteral:function(){this.opcode("pushLiteral","undefined")},NullLiteral:function(){this.opcode("pushLiteral","null")},Hash:function(t){var n=t.pairs,r=0,i=void 0;if(!Ei.isArray(n))throw Ur(t,"pairs must be an array");i=n.length;for(var s=0;s<i;s++)if(!n[s]||typeof n[s].key!="string")throw Ur(t,"pair keys must be strings");for(this.opcode("pushHash");r<i;r++)this.pushParam(n[r].value);for(;r--;)this.opcode("assignToHash",n[r].key);this.opcode("popHash")},opcode:function(t){this.opcodes.push({opcode:t,args:AK.call(arguments,1),loc:this.sourceNode[0].loc})},addDepth:function(t){t&&(this.useDepths=!0)},classifySexpr:function(t){jv(t.path);var n=Qc.default.helpers.simpleId(t.path),r=n&&!!this.blockParamIndex(t.path.parts[0]),i=!r&&Qc.default.helpers.helperExpression(t),s=!r&&(i||n);if(s&&!i){var o=t.path.parts[0],a=this.options;a.knownHelpers[o]?i=!0:a.knownHelpersOnly&&(s=!1)}return i?"helper":s?"ambiguous":"simple"},pushParams:function(t){for(var n=0,r=t.length;n<r;n++)this.pushParam(t[n])},pushParam:function(t){Np(t);var n=t.value!=null?t.value:t.original||"",r=Lv(t);if(this.stringParams)typeof n!="number"&&typeof n!="boolean"&&(n=String(n)),n.replace&&(n=n.replace(/^(\.?\.\/)*/g,"").replace(/\//g,".")),r&&this.addDepth(r),this.opcode("getContext",r),this.opcode("pushStringParam",n,t.type),t.type==="SubExpression"&&this.accept(t);else{if(this.trackIds){var i=void 0;if(t.parts&&!Qc.default.helpers.scopedId(t)&&!r&&(i=this.blockParamIndex(jv(t)[0])),i){var s=t.parts.slice(1).join(".");this.opcode("pushId","BlockParam",i,s)}else n=t.original||n,n.replace&&(n=n.replace(/^this(?:\.|$)/,"").replace(/^\.\//,"").replace(/^\.$/,"")),this.opcode("pushId",t.type,n)}this.accept(t)}},setupFullMustacheParams:function(t,n,r,i){var s=t.params;return this.pushParams(s),this.opcode("pushProgram",n),this.opcode("pushProgram",r),t.hash?this.accept(t.hash):this.opcode("emptyHash",i),s},blockParamIndex:function(t){for(var n=0,r=this.options.blockParams.length;n<r;n++){var i=this.options.blockParams[n],s=i&&Ei.indexOf(i,t);if(i&&s>=0)return[n,s]}}};function IK(e,t,n){if(e==null||typeof e!="string"&&e.type!=="Program")throw new na.default("You must pass a string or Handlebars AST to Handlebars.precompile. You passed "+e);t=t||{},"data"in t||(t.data=!0),t.compat&&(t.useDepths=!0);var r=n.parse(e,t),i=new n.Compiler().compile(r,t);return new n.JavaScriptCompiler().compile(i,t)}function TK(e,t,n){if(t===void 0&&(t={}),e==null||typeof e!="string"&&e.type!=="Program")throw new na.default("You must pass a string or Handlebars AST to Handlebars.compile. You passed "+e);t=Ei.extend({},t),"data"in t||(t.data=!0),t.compat&&(t.useDepths=!0);var r=void 0;function i(){var o=n.parse(e,t),a=new n.Compiler().compile(o,t),c=new n.JavaScriptCompiler().compile(a,t,void 0,!0);return n.template(c)}function s(o,a){return r||(r=i()),r.call(this,o,a)}return s._setup=function(o){return r||(r=i()),r._setup(o)},s._child=function(o,a,c,u){return r||(r=i()),r._child(o,a,c,u)},s}function Ur(e,t){return new na.default("Invalid AST: "+e.type+" "+t,e)}function Lv(e){var t=e.depth;if(t==null)return 0;if(typeof t!="number"||!isFinite(t)||Math.floor(t)!==t||t<0)throw Ur(e,"depth must be a non-negative integer");return t}function Np(e){var t=e.value;if(e.type==="StringLiteral"&&typeof t!="string")throw Ur(e,"value must be a string");if(e.type==="NumberLiteral"&&typeof t!="number")throw Ur(e,"value must be a number");if(e.type==="BooleanLiteral"&&typeof t!="boolean")throw Ur(e,"value must be a boolean")}function KT(e,t,n){if(!Ei.isArray(t))throw Ur(e,n+" must be an array");for(var r=0;r<t.length;r++)if(typeof t[r]!="string")throw Ur(e,n+" must only contain strings");return t}function jv(e){return KT(e,e.parts,"parts")}function RK(e){e.blockParams!=null&&KT(e,e.blockParams,"blockParams")}function JT(e,t){if(e===t)return!0;if(Ei.isArray(e)&&Ei.isArray(t)&&e.length===t.length){for(var n=0;n<e.length;n++)if(!JT(e[n],t[n]))return!1;return!0}}function GT(e){if(!e.path.parts){var t=e.path;e.path={type:"PathExpression",data:!1,depth:0,parts:[t.original+""],original:t.original+"",loc:t.loc}}}});var QT=P(Dv=>{h();var XT="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split("");Dv.encode=function(e){if(0<=e&&e<XT.length)return XT[e];throw new TypeError("Must be between 0 and 63: "+e)};Dv.decode=function(e){var t=65,n=90,r=97,i=122,s=48,o=57,a=43,c=47,u=26,l=52;return t<=e&&e<=n?e-t:r<=e&&e<=i?e-r+u:s<=e&&e<=o?e-s+l:e==a?62:e==c?63:-1}});var zv=P(Fv=>{h();var eR=QT(),qv=5,tR=1<<qv,nR=tR-1,rR=tR;function NK(e){return e<0?(-e<<1)+1:(e<<1)+0}function CK(e){var t=(e&1)===1,n=e>>1;return t?-n:n}Fv.encode=function(t){var n="",r,i=NK(t);do r=i&nR,i>>>=qv,i>0&&(r|=rR),n+=eR.encode(r);while(i>0);return n};Fv.decode=function(t,n,r){var i=t.length,s=0,o=0,a,c;do{if(n>=i)throw new Error("Expected more digits in base 64 VLQ value.");if(c=eR.decode(t.charCodeAt(n++)),c===-1)throw new Error("Invalid base64 digit: "+t.charAt(n-1));a=!!(c&rR),c&=nR,s=s+(c<<o),o+=qv}while(a);r.value=CK(s),r.rest=n}});var sa=P(It=>{h();function LK(e,t,n){if(t in e)return e[t];if(arguments.length===3)return n;throw new Error('"'+t+'" is a required argument.')}It.getArg=LK;var iR=/^(?:([\w+\-.]+):)?\/\/(?:(\w+:\w+)@)?([\w.-]*)(?::(\d+))?(.*)$/,jK=/^data:.+\,.+$/;function tu(e){var t=e.match(iR);return t?{scheme:t[1],auth:t[2],host:t[3],port:t[4],path:t[5]}:null}It.urlParse=tu;function ra(e){var t="";return e.scheme&&(t+=e.scheme+":"),t+="//",e.auth&&(t+=e.auth+"@"),e.host&&(t+=e.host),e.port&&(t+=":"+e.port),e.path&&(t+=e.path),t}It.urlGenerate=ra;function Bv(e){var t=e,n=tu(e);if(n){if(!n.path)return e;t=n.path}for(var r=It.isAbsolute(t),i=t.split(/\/+/),s,o=0,a=i.length-1;a>=0;a--)s=i[a],s==="."?i.splice(a,1):s===".."?o++:o>0&&(s===""?(i.splice(a+1,o),o=0):(i.splice(a,2),o--));return t=i.join("/"),t===""&&(t=r?"/":"."),n?(n.path=t,ra(n)):t}It.normalize=Bv;function sR(e,t){e===""&&(e="."),t===""&&(t=".");var n=tu(t),r=tu(e);if(r&&(e=r.path||"/"),n&&!n.scheme)return r&&(n.scheme=r.scheme),ra(n);if(n||t.match(jK))return t;if(r&&!r.host&&!r.path)return r.host=t,ra(r);var i=t.charAt(0)==="/"?t:Bv(e.replace(/\/+$/,"")+"/"+t);return r?(r.path=i,ra(r)):i}It.join=sR;It.isAbsolute=function(e){return e.charAt(0)==="/"||iR.test(e)};function MK(e,t){e===""&&(e="."),e=e.replace(/\/$/,"");for(var n=0;t.indexOf(e+"/")!==0;){var r=e.lastIndexOf("/");if(r<0||(e=e.slice(0,r),e.match(/^([^\/]+:\/)?\/*$/)))return t;++n}return Array(n+1).join("../")+t.substr(e.length+1)}It.relative=MK;var oR=(function(){var e=Object.create(null);return!("__proto__"in e)})();function aR(e){return e}function DK(e){return cR(e)?"$"+e:e}It.toSetString=oR?aR:DK;function qK(e){return cR(e)?e.slice(1):e}It.fromSetString=oR?aR:qK;function cR(e){if(!e)return!1;var t=e.length;if(t<9||e.charCodeAt(t-1)!==95||e.charCodeAt(t-2)!==95||e.charCodeAt(t-3)!==111||e.charCodeAt(t-4)!==116||e.charCodeAt(t-5)!==111||e.charCodeAt(t-6)!==114||e.charCodeAt(t-7)!==112||e.charCodeAt(t-8)!==95||e.charCodeAt(t-9)!==95)return!1;for(var n=t-10;n>=0;n--)if(e.charCodeAt(n)!==36)return!1;return!0}function FK(e,t,n){var r=ia(e.source,t.source);return r!==0||(r=e.originalLine-t.originalLine,r!==0)||(r=e.originalColumn-t.originalColumn,r!==0||n)||(r=e.generatedColumn-t.generatedColumn,r!==0)||(r=e.generatedLine-t.generatedLine,r!==0)?r:ia(e.name,t.name)}It.compareByOriginalPositions=FK;function zK(e,t,n){var r=e.generatedLine-t.generatedLine;return r!==0||(r=e.generatedColumn-t.generatedColumn,r!==0||n)||(r=ia(e.source,t.source),r!==0)||(r=e.originalLine-t.originalLine,r!==0)||(r=e.originalColumn-t.originalColumn,r!==0)?r:ia(e.name,t.name)}It.compareByGeneratedPositionsDeflated=zK;function ia(e,t){return e===t?0:e===null?1:t===null?-1:e>t?1:-1}function BK(e,t){var n=e.generatedLine-t.generatedLine;return n!==0||(n=e.generatedColumn-t.generatedColumn,n!==0)||(n=ia(e.source,t.source),n!==0)||(n=e.originalLine-t.originalLine,n!==0)||(n=e.originalColumn-t.originalColumn,n!==0)?n:ia(e.name,t.name)}It.compareByGeneratedPositionsInflated=BK;function UK(e){return JSON.parse(e.replace(/^\)]}'[^\n]*\n/,""))}It.parseSourceMapInput=UK;function HK(e,t,n){if(t=t||"",e&&(e[e.length-1]!=="/"&&t[0]!=="/"&&(e+="/"),t=e+t),n){var r=tu(n);if(!r)throw new Error("sourceMapURL could not be parsed");if(r.path){var i=r.path.lastIndexOf("/");i>=0&&(r.path=r.path.substring(0,i+1))}t=sR(ra(r),t)}return Bv(t)}It.computeSourceURL=HK});var Vv=P(uR=>{h();var Uv=sa(),Hv=Object.prototype.hasOwnProperty,Os=typeof Map<"u";function Hr(){this._array=[],this._set=Os?new Map:Object.create(null)}Hr.fromArray=function(t,n){for(var r=new Hr,i=0,s=t.length;i<s;i++)r.add(t[i],n);return r};Hr.prototype.size=function(){return Os?this._set.size:Object.getOwnPropertyNames(this._set).length};Hr.prototype.add=function(t,n){var r=Os?t:Uv.toSetString(t),i=Os?this.has(t):Hv.call(this._set,r),s=this._array.length;(!i||n)&&this._array.push(t),i||(Os?this._set.set(t,s):this._set[r]=s)};Hr.prototype.has=function(t){if(Os)return this._set.has(t);var n=Uv.toSetString(t);return Hv.call(this._set,n)};Hr.prototype.indexOf=function(t){if(Os){var n=this._set.get(t);if(n>=0)return n}else{var r=Uv.toSetString(t);if(Hv.call(this._set,r))return this._set[r]}throw new Error('"'+t+'" is not in the set.')};Hr.prototype.at=function(t){if(t>=0&&t<this._array.length)return this._array[t];throw new Error("No element indexed by "+t)};Hr.prototype.toArray=function(){return this._array.slice()};uR.ArraySet=Hr});var pR=P(fR=>{h();var lR=sa();function VK(e,t){var n=e.generatedLine,r=t.generatedLine,i=e.generatedColumn,s=t.generatedColumn;return r>n||r==n&&s>=i||lR.compareByGeneratedPositionsInflated(e,t)<=0}function Cp(){this._array=[],this._sorted=!0,this._last={generatedLine:-1,generatedColumn:0}}Cp.prototype.unsortedForEach=function(t,n){this._array.forEach(t,n)};Cp.prototype.add=function(t){VK(this._last,t)?(this._last=t,this._array.push(t)):(this._sorted=!1,this._array.push(t))};Cp.prototype.toArray=function(){return this._sorted||(this._array.sort(lR.compareByGeneratedPositionsInflated),this._sorted=!0),this._array};fR.MappingList=Cp});var Zv=P(dR=>{h();var nu=zv(),Ke=sa(),Lp=Vv().ArraySet,ZK=pR().MappingList;function Cn(e){e||(e={}),this._file=Ke.getArg(e,"file",null),this._sourceRoot=Ke.getArg(e,"sourceRoot",null),this._skipValidation=Ke.getArg(e,"skipValidation",!1),this._sources=new Lp,this._names=new Lp,this._mappings=new ZK,this._sourcesContents=null}Cn.prototype._version=3;Cn.fromSourceMap=function(t){var n=t.sourceRoot,r=new Cn({file:t.file,sourceRoot:n});return t.eachMapping(function(i){var s={generated:{line:i.generatedLine,column:i.generatedColumn}};i.source!=null&&(s.source=i.source,n!=null&&(s.source=Ke.relative(n,s.source)),s.original={line:i.originalLine,column:i.originalColumn},i.name!=null&&(s.name=i.name)),r.addMapping(s)}),t.sources.forEach(function(i){var s=i;n!==null&&(s=Ke.relative(n,i)),r._sources.has(s)||r._sources.add(s);var o=t.sourceContentFor(i);o!=null&&r.setSourceContent(i,o)}),r};Cn.prototype.addMapping=function(t){var n=Ke.getArg(t,"generated"),r=Ke.getArg(t,"original",null),i=Ke.getArg(t,"source",null),s=Ke.getArg(t,"name",null);this._skipValidation||this._validateMapping(n,r,i,s),i!=null&&(i=String(i),this._sources.has(i)||this._sources.add(i)),s!=null&&(s=String(s),this._names.has(s)||this._names.add(s)),this._mappings.add({generatedLine:n.line,generatedColumn:n.column,originalLine:r!=null&&r.line,originalColumn:r!=null&&r.column,source:i,name:s})};Cn.prototype.setSourceContent=function(t,n){var r=t;this._sourceRoot!=null&&(r=Ke.relative(this._sourceRoot,r)),n!=null?(this._sourcesContents||(this._sourcesContents=Object.create(null)),this._sourcesContents[Ke.toSetString(r)]=n):this._sourcesContents&&(delete this._sourcesContents[Ke.toSetString(r)],Object.keys(this._sourcesContents).length===0&&(this._sourcesContents=null))};Cn.prototype.applySourceMap=function(t,n,r){var i=n;if(n==null){if(t.file==null)throw new Error(`SourceMapGenerator.prototype.applySourceMap requires either an explicit source file, or the source map's "file" property. Both were omitted.`);i=t.file}var s=this._sourceRoot;s!=null&&(i=Ke.relative(s,i));var o=new Lp,a=new Lp;this._mappings.unsortedForEach(function(c){if(c.source===i&&c.originalLine!=null){var u=t.originalPositionFor({line:c.originalLine,column:c.originalColumn});u.source!=null&&(c.source=u.source,r!=null&&(c.source=Ke.join(r,c.source)),s!=null&&(c.source=Ke.relative(s,c.source)),c.originalLine=u.line,c.originalColumn=u.column,u.name!=null&&(c.name=u.name))}var l=c.source;l!=null&&!o.has(l)&&o.add(l);var f=c.name;f!=null&&!a.has(f)&&a.add(f)},this),this._sources=o,this._names=a,t.sources.forEach(function(c){var u=t.sourceContentFor(c);u!=null&&(r!=null&&(c=Ke.join(r,c)),s!=null&&(c=Ke.relative(s,c)),this.setSourceContent(c,u))},this)};Cn.prototype._validateMapping=function(t,n,r,i){if(n&&typeof n.line!="number"&&typeof n.column!="number")throw new Error("original.line and original.column are not numbers -- you probably meant to omit the original mapping entirely and only map the generated position. If so, pass null for the original mapping instead of an object with empty or null values.");if(!(t&&"line"in t&&"column"in t&&t.line>0&&t.column>=0&&!n&&!r&&!i)){if(t&&"line"in t&&"column"in t&&n&&"line"in n&&"column"in n&&t.line>0&&t.column>=0&&n.line>0&&n.column>=0&&r)return;throw new Error("Invalid mapping: "+JSON.stringify({generated:t,source:r,original:n,name:i}))}};Cn.prototype._serializeMappings=function(){for(var t=0,n=1,r=0,i=0,s=0,o=0,a="",c,u,l,f,p=this._mappings.toArray(),d=0,m=p.length;d<m;d++){if(u=p[d],c="",u.generatedLine!==n)for(t=0;u.generatedLine!==n;)c+=";",n++;else if(d>0){if(!Ke.compareByGeneratedPositionsInflated(u,p[d-1]))continue;c+=","}c+=nu.encode(u.generatedColumn-t),t=u.generatedColumn,u.source!=null&&(f=this._sources.indexOf(u.source),c+=nu.encode(f-o),o=f,c+=nu.encode(u.originalLine-1-i),i=u.originalLine-1,c+=nu.encode(u.originalColumn-r),r=u.originalColumn,u.name!=null&&(l=this._names.indexOf(u.name),c+=nu.encode(l-s),s=l)),a+=c}return a};Cn.prototype._generateSourcesContent=function(t,n){return t.map(function(r){if(!this._sourcesContents)return null;n!=null&&(r=Ke.relative(n,r));var i=Ke.toSetString(r);return Object.prototype.hasOwnProperty.call(this._sourcesContents,i)?this._sourcesContents[i]:null},this)};Cn.prototype.toJSON=function(){var t={version:this._version,sources:this._sources.toArray(),names:this._names.toArray(),mappings:this._serializeMappings()};return this._file!=null&&(t.file=this._file),this._sourceRoot!=null&&(t.sourceRoot=this._sourceRoot),this._sourcesContents&&(t.sourcesContent=this._generateSourcesContent(t.sources,t.sourceRoot)),t};Cn.prototype.toString=function(){return JSON.stringify(this.toJSON())};dR.SourceMapGenerator=Cn});var hR=P(Ps=>{h();Ps.GREATEST_LOWER_BOUND=1;Ps.LEAST_UPPER_BOUND=2;function Gv(e,t,n,r,i,s){var o=Math.floor((t-e)/2)+e,a=i(n,r[o],!0);return a===0?o:a>0?t-o>1?Gv(o,t,n,r,i,s):s==Ps.LEAST_UPPER_BOUND?t<r.length?t:-1:o:o-e>1?Gv(e,o,n,r,i,s):s==Ps.LEAST_UPPER_BOUND?o:e<0?-1:e}Ps.search=function(t,n,r,i){if(n.length===0)return-1;var s=Gv(-1,n.length,t,n,r,i||Ps.GREATEST_LOWER_BOUND);if(s<0)return-1;for(;s-1>=0&&r(n[s],n[s-1],!0)===0;)--s;return s}});var gR=P(mR=>{h();function Wv(e,t,n){var r=e[t];e[t]=e[n],e[n]=r}function GK(e,t){return Math.round(e+Math.random()*(t-e))}function Kv(e,t,n,r){if(n<r){var i=GK(n,r),s=n-1;Wv(e,i,r);for(var o=e[r],a=n;a<r;a++)t(e[a],o)<=0&&(s+=1,Wv(e,s,a));Wv(e,s+1,a);var c=s+1;Kv(e,t,n,c-1),Kv(e,t,c+1,r)}}mR.quickSort=function(e,t){Kv(e,t,0,e.length-1)}});var bR=P(jp=>{h();var D=sa(),Jv=hR(),oa=Vv().ArraySet,WK=zv(),ru=gR().quickSort;function Re(e,t){var n=e;return typeof e=="string"&&(n=D.parseSourceMapInput(e)),n.sections!=null?new Yn(n,t):new wt(n,t)}Re.fromSourceMap=function(e,t){return wt.fromSourceMap(e,t)};Re.prototype._version=3;Re.prototype.__generatedMappings=null;Object.defineProperty(Re.prototype,"_generatedMappings",{configurable:!0,enumerable:!0,get:function(){return this.__generatedMappings||this._parseMappings(this._mappings,this.sourceRoot),this.__generatedMappings}});Re.prototype.__originalMappings=null;Object.defineProperty(Re.prototype,"_originalMappings",{configurable:!0,enumerable:!0,get:function(){return this.__originalMappings||this._parseMappings(this._mappings,this.sourceRoot),this.__originalMappings}});Re.prototype._charIsMappingSeparator=function(t,n){var r=t.charAt(n);return r===";"||r===","};Re.prototype._parseMappings=function(t,n){throw new Error("Subclasses must implement _parseMappings")};Re.GENERATED_ORDER=1;Re.ORIGINAL_ORDER=2;Re.GREATEST_LOWER_BOUND=1;Re.LEAST_UPPER_BOUND=2;Re.prototype.eachMapping=function(t,n,r){var i=n||null,s=r||Re.GENERATED_ORDER,o;switch(s){case Re.GENERATED_ORDER:o=this._generatedMappings;break;case Re.ORIGINAL_ORDER:o=this._originalMappings;break;default:throw new Error("Unknown order of iteration.")}var a=this.sourceRoot;o.map(function(c){var u=c.source===null?null:this._sources.at(c.source);return u=D.computeSourceURL(a,u,this._sourceMapURL),{source:u,generatedLine:c.generatedLine,generatedColumn:c.generatedColumn,originalLine:c.originalLine,originalColumn:c.originalColumn,name:c.name===null?null:this._names.at(c.name)}},this).forEach(t,i)};Re.prototype.allGeneratedPositionsFor=function(t){var n=D.getArg(t,"line"),r={source:D.getArg(t,"source"),originalLine:n,originalColumn:D.getArg(t,"column",0)};if(r.source=this._findSourceIndex(r.source),r.source<0)return[];var i=[],s=this._findMapping(r,this._originalMappings,"originalLine","originalColumn",D.compareByOriginalPositions,Jv.LEAST_UPPER_BOUND);if(s>=0){var o=this._originalMappings[s];if(t.column===void 0)for(var a=o.originalLine;o&&o.originalLine===a;)i.push({line:D.getArg(o,"generatedLine",null),column:D.getArg(o,"generatedColumn",null),lastColumn:D.getArg(o,"lastGeneratedColumn",null)}),o=this._originalMappings[++s];else for(var c=o.originalColumn;o&&o.originalLine===n&&o.originalColumn==c;)i.push({line:D.getArg(o,"generatedLine",null),column:D.getArg(o,"generatedColumn",null),lastColumn:D.getArg(o,"lastGeneratedColumn",null)}),o=this._originalMappings[++s]}return i};jp.SourceMapConsumer=Re;function wt(e,t){var n=e;typeof e=="string"&&(n=D.parseSourceMapInput(e));var r=D.getArg(n,"version"),i=D.getArg(n,"sources"),s=D.getArg(n,"names",[]),o=D.getArg(n,"sourceRoot",null),a=D.getArg(n,"sourcesContent",null),c=D.getArg(n,"mappings"),u=D.getArg(n,"file",null);if(r!=this._version)throw new Error("Unsupported version: "+r);o&&(o=D.normalize(o)),i=i.map(String).map(D.normalize).map(function(l){return o&&D.isAbsolute(o)&&D.isAbsolute(l)?D.relative(o,l):l}),this._names=oa.fromArray(s.map(String),!0),this._sources=oa.fromArray(i,!0),this._absoluteSources=this._sources.toArray().map(function(l){return D.computeSourceURL(o,l,t)}),this.sourceRoot=o,this.sourcesContent=a,this._mappings=c,this._sourceMapURL=t,this.file=u}wt.prototype=Object.create(Re.prototype);wt.prototype.consumer=Re;wt.prototype._findSourceIndex=function(e){var t=e;if(this.sourceRoot!=null&&(t=D.relative(this.sourceRoot,t)),this._sources.has(t))return this._sources.indexOf(t);var n;for(n=0;n<this._absoluteSources.length;++n)if(this._absoluteSources[n]==e)return n;return-1};wt.fromSourceMap=function(t,n){var r=Object.create(wt.prototype),i=r._names=oa.fromArray(t._names.toArray(),!0),s=r._sources=oa.fromArray(t._sources.toArray(),!0);r.sourceRoot=t._sourceRoot,r.sourcesContent=t._generateSourcesContent(r._sources.toArray(),r.sourceRoot),r.file=t._file,r._sourceMapURL=n,r._absoluteSources=r._sources.toArray().map(function(d){return D.computeSourceURL(r.sourceRoot,d,n)});for(var o=t._mappings.toArray().slice(),a=r.__generatedMappings=[],c=r.__originalMappings=[],u=0,l=o.length;u<l;u++){var f=o[u],p=new yR;p.generatedLine=f.generatedLine,p.generatedColumn=f.generatedColumn,f.source&&(p.source=s.indexOf(f.source),p.originalLine=f.originalLine,p.originalColumn=f.originalColumn,f.name&&(p.name=i.indexOf(f.name)),c.push(p)),a.push(p)}return ru(r.__originalMappings,D.compareByOriginalPositions),r};wt.prototype._version=3;Object.defineProperty(wt.prototype,"sources",{get:function(){return this._absoluteSources.slice()}});function yR(){this.generatedLine=0,this.generatedColumn=0,this.source=null,this.originalLine=null,this.originalColumn=null,this.name=null}wt.prototype._parseMappings=function(t,n){for(var r=1,i=0,s=0,o=0,a=0,c=0,u=t.length,l=0,f={},p={},d=[],m=[],g,y,w,b,_;l<u;)if(t.charAt(l)===";")r++,l++,i=0;else if(t.charAt(l)===",")l++;else{for(g=new yR,g.generatedLine=r,b=l;b<u&&!this._charIsMappingSeparator(t,b);b++);if(y=t.slice(l,b),w=f[y],w)l+=y.length;else{for(w=[];l<b;)WK.decode(t,l,p),_=p.value,l=p.rest,w.push(_);if(w.length===2)throw new Error("Found a source, but no line and column");if(w.length===3)throw new Error("Found a source and line, but no column");f[y]=w}g.generatedColumn=i+w[0],i=g.generatedColumn,w.length>1&&(g.source=a+w[1],a+=w[1],g.originalLine=s+w[2],s=g.originalLine,g.originalLine+=1,g.originalColumn=o+w[3],o=g.originalColumn,w.length>4&&(g.name=c+w[4],c+=w[4])),m.push(g),typeof g.originalLine=="number"&&d.push(g)}ru(m,D.compareByGeneratedPositionsDeflated),this.__generatedMappings=m,ru(d,D.compareByOriginalPositions),this.__originalMappings=d};wt.prototype._findMapping=function(t,n,r,i,s,o){if(t[r]<=0)throw new TypeError("Line must be greater than or equal to 1, got "+t[r]);if(t[i]<0)throw new TypeError("Column must be greater than or equal to 0, got "+t[i]);return Jv.search(t,n,s,o)};wt.prototype.computeColumnSpans=function(){for(var t=0;t<this._generatedMappings.length;++t){var n=this._generatedMappings[t];if(t+1<this._generatedMappings.length){var r=this._generatedMappings[t+1];if(n.generatedLine===r.generatedLine){n.lastGeneratedColumn=r.generatedColumn-1;continue}}n.lastGeneratedColumn=1/0}};wt.prototype.originalPositionFor=function(t){var n={generatedLine:D.getArg(t,"line"),generatedColumn:D.getArg(t,"column")},r=this._findMapping(n,this._generatedMappings,"generatedLine","generatedColumn",D.compareByGeneratedPositionsDeflated,D.getArg(t,"bias",Re.GREATEST_LOWER_BOUND));if(r>=0){var i=this._generatedMappings[r];if(i.generatedLine===n.generatedLine){var s=D.getArg(i,"source",null);s!==null&&(s=this._sources.at(s),s=D.computeSourceURL(this.sourceRoot,s,this._sourceMapURL));var o=D.getArg(i,"name",null);return o!==null&&(o=this._names.at(o)),{source:s,line:D.getArg(i,"originalLine",null),column:D.getArg(i,"originalColumn",null),name:o}}}return{source:null,line:null,column:null,name:null}};wt.prototype.hasContentsOfAllSources=function(){return this.sourcesContent?this.sourcesContent.length>=this._sources.size()&&!this.sourcesContent.some(function(t){return t==null}):!1};wt.prototype.sourceContentFor=function(t,n){if(!this.sourcesContent)return null;var r=this._findSourceIndex(t);if(r>=0)return this.sourcesContent[r];var i=t;this.sourceRoot!=null&&(i=D.relative(this.sourceRoot,i));var s;if(this.sourceRoot!=null&&(s=D.urlParse(this.sourceRoot))){var o=i.replace(/^file:\/\//,"");if(s.scheme=="file"&&this._sources.has(o))return this.sourcesContent[this._sources.indexOf(o)];if((!s.path||s.path=="/")&&this._sources.has("/"+i))return this.sourcesContent[this._sources.indexOf("/"+i)]}if(n)return null;throw new Error('"'+i+'" is not in the SourceMap.')};wt.prototype.generatedPositionFor=function(t){var n=D.getArg(t,"source");if(n=this._findSourceIndex(n),n<0)return{line:null,column:null,lastColumn:null};var r={source:n,originalLine:D.getArg(t,"line"),originalColumn:D.getArg(t,"column")},i=this._findMapping(r,this._originalMappings,"originalLine","originalColumn",D.compareByOriginalPositions,D.getArg(t,"bias",Re.GREATEST_LOWER_BOUND));if(i>=0){var s=this._originalMappings[i];if(s.source===r.source)return{line:D.getArg(s,"generatedLine",null),column:D.getArg(s,"generatedColumn",null),lastColumn:D.getArg(s,"lastGeneratedColumn",null)}}return{line:null,column:null,lastColumn:null}};jp.BasicSourceMapConsumer=wt;function Yn(e,t){var n=e;typeof e=="string"&&(n=D.parseSourceMapInput(e));var r=D.getArg(n,"version"),i=D.getArg(n,"sections");if(r!=this._version)throw new Error("Unsupported version: "+r);this._sources=new oa,this._names=new oa;var s={line:-1,column:0};this._sections=i.map(function(o){if(o.url)throw new Error("Support for url field in sections not implemented.");var a=D.getArg(o,"offset"),c=D.getArg(a,"line"),u=D.getArg(a,"column");if(c<s.line||c===s.line&&u<s.column)throw new Error("Section offsets must be ordered and non-overlapping.");return s=a,{generatedOffset:{generatedLine:c+1,generatedColumn:u+1},consumer:new Re(D.getArg(o,"map"),t)}})}Yn.prototype=Object.create(Re.prototype);Yn.prototype.constructor=Re;Yn.prototype._version=3;Object.defineProperty(Yn.prototype,"sources",{get:function(){for(var e=[],t=0;t<this._sections.length;t++)for(var n=0;n<this._sections[t].consumer.sources.length;n++)e.push(this._sections[t].consumer.sources[n]);return e}});Yn.prototype.originalPositionFor=function(t){var n={generatedLine:D.getArg(t,"line"),generatedColumn:D.getArg(t,"column")},r=Jv.search(n,this._sections,function(s,o){var a=s.generatedLine-o.generatedOffset.generatedLine;return a||s.generatedColumn-o.generatedOffset.generatedColumn}),i=this._sections[r];return i?i.consumer.originalPositionFor({line:n.generatedLine-(i.generatedOffset.generatedLine-1),column:n.generatedColumn-(i.generatedOffset.generatedLine===n.generatedLine?i.generatedOffset.generatedColumn-1:0),bias:t.bias}):{source:null,line:null,column:null,name:null}};Yn.prototype.hasContentsOfAllSources=function(){return this._sections.every(function(t){return t.consumer.hasContentsOfAllSources()})};Yn.prototype.sourceContentFor=function(t,n){for(var r=0;r<this._sections.length;r++){var i=this._sections[r],s=i.consumer.sourceContentFor(t,!0);if(s)return s}if(n)return null;throw new Error('"'+t+'" is not in the SourceMap.')};Yn.prototype.generatedPositionFor=function(t){for(var n=0;n<this._sections.length;n++){var r=this._sections[n];if(r.consumer._findSourceIndex(D.getArg(t,"source"))!==-1){var i=r.consumer.generatedPositionFor(t);if(i){var s={line:i.line+(r.generatedOffset.generatedLine-1),column:i.column+(r.generatedOffset.generatedLine===i.line?r.generatedOffset.generatedColumn-1:0)};return s}}}return{line:null,column:null}};Yn.prototype._parseMappings=function(t,n){this.__generatedMappings=[],this.__originalMappings=[];for(var r=0;r<this._sections.length;r++)for(var i=this._sections[r],s=i.consumer._generatedMappings,o=0;o<s.length;o++){var a=s[o],c=i.consumer._sources.at(a.source);c=D.computeSourceURL(i.consumer.sourceRoot,c,this._sourceMapURL),this._sources.add(c),c=this._sources.indexOf(c);var u=null;a.name&&(u=i.consumer._names.at(a.name),this._names.add(u),u=this._names.indexOf(u));var l={source:c,generatedLine:a.generatedLine+(i.generatedOffset.generatedLine-1),generatedColumn:a.generatedColumn+(i.generatedOffset.generatedLine===a.generatedLine?i.generatedOffset.generatedColumn-1:0),originalLine:a.originalLine,originalColumn:a.originalColumn,name:u};this.__generatedMappings.push(l),typeof l.originalLine=="number"&&this.__originalMappings.push(l)}ru(this.__generatedMappings,D.compareByGeneratedPositionsDeflated),ru(this.__originalMappings,D.compareByOriginalPositions)};jp.IndexedSourceMapConsumer=Yn});var wR=P(vR=>{h();var KK=Zv().SourceMapGenerator,Mp=sa(),JK=/(\r?\n)/,YK=10,aa="$$$isSourceNode$$$";function mn(e,t,n,r,i){this.children=[],this.sourceContents={},this.line=e??null,this.column=t??null,this.source=n??null,this.name=i??null,this[aa]=!0,r!=null&&this.add(r)}mn.fromStringWithSourceMap=function(t,n,r){var i=new mn,s=t.split(JK),o=0,a=function(){var p=m(),d=m()||"";return p+d;function m(){return o<s.length?s[o++]:void 0}},c=1,u=0,l=null;return n.eachMapping(function(p){if(l!==null)if(c<p.generatedLine)f(l,a()),c++,u=0;else{var d=s[o]||"",m=d.substr(0,p.generatedColumn-u);s[o]=d.substr(p.generatedColumn-u),u=p.generatedColumn,f(l,m),l=p;return}for(;c<p.generatedLine;)i.add(a()),c++;if(u<p.generatedColumn){var d=s[o]||"";i.add(d.substr(0,p.generatedColumn)),s[o]=d.substr(p.generatedColumn),u=p.generatedColumn}l=p},this),o<s.length&&(l&&f(l,a()),i.add(s.splice(o).join(""))),n.sources.forEach(function(p){var d=n.sourceContentFor(p);d!=null&&(r!=null&&(p=Mp.join(r,p)),i.setSourceContent(p,d))}),i;function f(p,d){if(p===null||p.source===void 0)i.add(d);else{var m=r?Mp.join(r,p.source):p.source;i.add(new mn(p.originalLine,p.originalColumn,m,d,p.name))}}};mn.prototype.add=function(t){if(Array.isArray(t))t.forEach(function(n){this.add(n)},this);else if(t[aa]||typeof t=="string")t&&this.children.push(t);else throw new TypeError("Expected a SourceNode, string, or an array of SourceNodes and strings. Got "+t);return this};mn.prototype.prepend=function(t){if(Array.isArray(t))for(var n=t.length-1;n>=0;n--)this.prepend(t[n]);else if(t[aa]||typeof t=="string")this.children.unshift(t);else throw new TypeError("Expected a SourceNode, string, or an array of SourceNodes and strings. Got "+t);return this};mn.prototype.walk=function(t){for(var n,r=0,i=this.children.length;r<i;r++)n=this.children[r],n[aa]?n.walk(t):n!==""&&t(n,{source:this.source,line:this.line,column:this.column,name:this.name})};mn.prototype.join=function(t){var n,r,i=this.children.length;if(i>0){for(n=[],r=0;r<i-1;r++)n.push(this.children[r]),n.push(t);n.push(this.children[r]),this.children=n}return this};mn.prototype.replaceRight=function(t,n){var r=this.children[this.children.length-1];return r[aa]?r.replaceRight(t,n):typeof r=="string"?this.children[this.children.length-1]=r.replace(t,n):this.children.push("".replace(t,n)),this};mn.prototype.setSourceContent=function(t,n){this.sourceContents[Mp.toSetString(t)]=n};mn.prototype.walkSourceContents=function(t){for(var n=0,r=this.children.length;n<r;n++)this.children[n][aa]&&this.children[n].walkSourceContents(t);for(var i=Object.keys(this.sourceContents),n=0,r=i.length;n<r;n++)t(Mp.fromSetString(i[n]),this.sourceContents[i[n]])};mn.prototype.toString=function(){var t="";return this.walk(function(n){t+=n}),t};mn.prototype.toStringWithSourceMap=function(t){var n={code:"",line:1,column:0},r=new KK(t),i=!1,s=null,o=null,a=null,c=null;return this.walk(function(u,l){n.code+=u,l.source!==null&&l.line!==null&&l.column!==null?((s!==l.source||o!==l.line||a!==l.column||c!==l.name)&&r.addMapping({source:l.source,original:{line:l.line,column:l.column},generated:{line:n.line,column:n.column},name:l.name}),s=l.source,o=l.line,a=l.column,c=l.name,i=!0):i&&(r.addMapping({generated:{line:n.line,column:n.column}}),s=null,i=!1);for(var f=0,p=u.length;f<p;f++)u.charCodeAt(f)===YK?(n.line++,n.column=0,f+1===p?(s=null,i=!1):i&&r.addMapping({source:l.source,original:{line:l.line,column:l.column},generated:{line:n.line,column:n.column},name:l.name})):n.column++}),this.walkSourceContents(function(u,l){r.setSourceContent(u,l)}),{code:n.code,map:r}};vR.SourceNode=mn});var _R=P(Dp=>{h();Dp.SourceMapGenerator=Zv().SourceMapGenerator;Dp.SourceMapConsumer=bR().SourceMapConsumer;Dp.SourceNode=wR().SourceNode});var kR=P(qp=>{"use strict";h();qp.__esModule=!0;qp.safeJsonLiteral=xR;var Xv=At(),XK=/[\x00-\x1f\\"\u2028\u2029<\ud800-\udfff]/,QK=/<(?=!--|\/?script)/gi;function eJ(e){return e.replace(QK,"\\u003C")}function tJ(e){return"\\u"+e.charCodeAt(0).toString(16)}function xR(e){return eJ(JSON.stringify(e).replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029").replace(/[\ud800-\udfff]/g,tJ))}var Es=void 0;try{(typeof define!="function"||!define.amd)&&(SR=_R(),Es=SR.SourceNode)}catch{}var SR;Es||(Es=function(e,t,n,r){this.src="",r&&this.add(r)},Es.prototype={add:function(t){Xv.isArray(t)&&(t=t.join("")),this.src+=t},prepend:function(t){Xv.isArray(t)&&(t=t.join("")),this.src=t+this.src},toStringWithSourceMap:function(){return{code:this.toString()}},toString:function(){return this.src}});function Yv(e,t,n){if(Xv.isArray(e)){for(var r=[],i=0,s=e.length;i<s;i++)r.push(t.wrap(e[i],n));return r}else if(typeof e=="boolean"||typeof e=="number")return e+"";return e}function $R(e){this.srcFile=e,this.source=[]}$R.prototype={isEmpty:function(){return!this.source.length},prepend:function(t,n){this.source.unshift(this.wrap(t,n))},push:function(t,n){this.source.push(this.wrap(t,n))},merge:function(){var t=this.empty();return this.each(function(n){t.add(["  ",n,`
`])}),t},each:function(t){for(var n=0,r=this.source.length;n<r;n++)t(this.source[n])},empty:function(){var t=this.currentLocation||{start:{}};return new Es(t.start.line,t.start.column,this.srcFile)},wrap:function(t){var n=arguments.length<=1||arguments[1]===void 0?this.currentLocation||{start:{}}:arguments[1];return t instanceof Es?t:(t=Yv(t,this,n),new Es(n.start.line,n.start.column,this.srcFile,t))},functionCall:function(t,n,r){return r=this.generateList(r),this.wrap([t,n?"."+n+"(":"(",r,")"])},quotedString:function(t){return t=t+"",XK.test(t)?xR(t):'"'+t+'"'},objectLiteral:function(t){var n=this,r=[];Object.keys(t).forEach(function(s){var o=Yv(t[s],n);o!=="undefined"&&r.push([n.quotedString(s),":",o])});var i=this.generateList(r);return i.prepend("{"),i.add("}"),i},generateList:function(t){for(var n=this.empty(),r=0,i=t.length;r<i;r++)r&&n.add(","),n.add(Yv(t[r],this));return n},generateArray:function(t){var n=this.generateList(t);return n.prepend("["),n.add("]"),n}};qp.default=$R});var RR=P((Fp,TR)=>{"use strict";h();Fp.__esModule=!0;function ER(e){return e&&e.__esModule?e:{default:e}}var OR=vp(),nJ=Rn(),Qv=ER(nJ),rJ=At(),AR=kR(),PR=ER(AR);function ca(e){this.value=e}function ua(){}ua.prototype={nameLookup:function(t,n){return this.internalNameLookup(t,n)},depthedLookup:function(t){return[this.aliasable("container.lookup"),"(depths, ",this.quotedString(t),")"]},compilerInfo:function(){var t=OR.COMPILER_REVISION,n=OR.REVISION_CHANGES[t];return[t,n]},appendToBuffer:function(t,n,r){return rJ.isArray(t)||(t=[t]),t=this.source.wrap(t,n),this.environment.isSimple?["return ",t,";"]:r?["buffer += ",t,";"]:(t.appendToBuffer=!0,t)},initializeBuffer:function(){return this.quotedString("")},internalNameLookup:function(t,n){return this.lookupPropertyFunctionIsUsed=!0,["lookupProperty(",t,",",this.quotedString(n),")"]},lookupPropertyFunctionIsUsed:!1,compile:function(t,n,r,i){this.environment=t,this.options=n,this.stringParams=this.options.stringParams,this.trackIds=this.options.trackIds,this.precompile=!i,this.name=this.environment.name,this.isChild=!!r,this.context=r||{decorators:[],programs:[],environments:[]},this.preamble(),this.stackSlot=0,this.stackVars=[],this.aliases={},this.registers={list:[]},this.hashes=[],this.compileStack=[],this.inlineStack=[],this.blockParams=[],this.compileChildren(t,n),this.useDepths=this.useDepths||t.useDepths||t.useDecorators||this.options.compat,this.useBlockParams=this.useBlockParams||t.useBlockParams;var s=t.opcodes,o=void 0,a=void 0,c=void 0,u=void 0;for(c=0,u=s.length;c<u;c++)o=s[c],this.source.currentLocation=o.loc,a=a||o.loc,this[o.opcode].apply(this,o.args);if(this.source.currentLocation=a,this.pushSource(""),this.stackSlot||this.inlineStack.length||this.compileStack.length)throw new Qv.default("Compile completed with content left on stack");this.decorators.isEmpty()?this.decorators=void 0:(this.useDecorators=!0,this.decorators.prepend(["var decorators = container.decorators, ",this.lookupPropertyFunctionVarDeclaration(),`;
`]),this.decorators.push("return fn;"),i?this.decorators=Function.apply(this,["fn","props","container","depth0","data","blockParams","depths",this.decorators.merge()]):(this.decorators.prepend(`function(fn, props, container, depth0, data, blockParams, depths) {
`),this.decorators.push(`}
`),this.decorators=this.decorators.merge()));var l=this.createFunctionContext(i);if(this.isChild)return l;var f={compiler:this.compilerInfo(),main:l};this.decorators&&(f.main_d=this.decorators,f.useDecorators=!0);var p=this.context,d=p.programs,m=p.decorators;for(c=0,u=d.length;c<u;c++)f[c]=d[c],m[c]&&(f[c+"_d"]=m[c],f.useDecorators=!0);return this.environment.usePartial&&(f.usePartial=!0),this.options.data&&(f.useData=!0),this.useDepths&&(f.useDepths=!0),this.useBlockParams&&(f.useBlockParams=!0),this.options.compat&&(f.compat=!0),i?f.compilerOptions=this.options:(f.compiler=JSON.stringify(f.compiler),this.source.currentLocation={start:{line:1,column:0}},f=this.objectLiteral(f),n.srcName?(f=f.toStringWithSourceMap({file:n.destName}),f.map=f.map&&f.map.toString()):f=f.toString()),f},preamble:function(){this.lastContext=0,this.source=new PR.default(this.options.srcName),this.decorators=new PR.default(this.options.srcName)},createFunctionContext:function(t){var n=this,r="",i=this.stackVars.concat(this.registers.list);i.length>0&&(r+=", "+i.join(", "));var s=0;Object.keys(this.aliases).forEach(function(c){var u=n.aliases[c];u.children&&u.referenceCount>1&&(r+=", alias"+ ++s+"="+c,u.children[0]="alias"+s)}),this.lookupPropertyFunctionIsUsed&&(r+=", "+this.lookupPropertyFunctionVarDeclaration());var o=["container","depth0","helpers","partials","data"];(this.useBlockParams||this.useDepths)&&o.push("blockParams"),this.useDepths&&o.push("depths");var a=this.mergeSource(r);return t?(o.push(a),Function.apply(this,o)):this.source.wrap(["function(",o.join(","),`) {
  `,a,"}"])},mergeSource:function(t){var n=this.environment.isSimple,r=!this.forceBuffer,i=void 0,s=void 0,o=void 0,a=void 0;return this.source.each(function(c){c.appendToBuffer?(o?c.prepend("  + "):o=c,a=c):(o&&(s?o.prepend("buffer += "):i=!0,a.add(";"),o=a=void 0),s=!0,n||(r=!1))}),r?o?(o.prepend("return "),a.add(";")):s||this.source.push('return "";'):(t+=", buffer = "+(i?"":this.initializeBuffer()),o?(o.prepend("return buffer + "),a.add(";")):this.source.push("return buffer;")),t&&this.source.prepend("var "+t.substring(2)+(i?"":`;
`)),this.source.merge()},lookupPropertyFunctionVarDeclaration:function(){return`
      lookupProperty = container.lookupProperty || function(parent, propertyName) {
        if (Object.prototype.hasOwnProperty.call(parent, propertyName)) {
          return parent[propertyName];
        }
        return undefined
    }
    `.trim()},blockValue:function(t){var n=this.aliasable("container.hooks.blockHelperMissing"),r=[this.contextName(0)];this.setupHelperArgs(t,0,r);var i=this.popStack();r.splice(1,0,i),this.push(this.source.functionCall(n,"call",r))},ambiguousBlockValue:function(){var t=this.aliasable("container.hooks.blockHelperMissing"),n=[this.contextName(0)];this.setupHelperArgs("",0,n,!0),this.flushInline();var r=this.topStack();n.splice(1,0,r),this.pushSource(["if (!",this.lastHelper,") { ",r," = ",this.source.functionCall(t,"call",n),"}"])},appendContent:function(t){this.pendingContent?t=this.pendingContent+t:this.pendingLocation=this.source.currentLocation,this.pendingContent=t},append:function(){if(this.isInline())this.replaceStack(function(n){return[" != null ? ",n,' : ""']}),this.pushSource(this.appendToBuffer(this.popStack()));else{var t=this.popStack();this.pushSource(["if (",t," != null) { ",this.appendToBuffer(t,void 0,!0)," }"]),this.environment.isSimple&&this.pushSource(["else { ",this.appendToBuffer("''",void 0,!0)," }"])}},appendEscaped:function(){this.pushSource(this.appendToBuffer([this.aliasable("container.escapeExpression"),"(",this.popStack(),")"]))},getContext:function(t){this.lastContext=t},pushContext:function(){this.pushStackLiteral(this.contextName(this.lastContext))},lookupOnContext:function(t,n,r,i){var s=0;!i&&this.options.compat&&!this.lastContext?this.push(this.depthedLookup(t[s++])):this.pushContext(),this.resolvePath("context",t,s,n,r)},lookupBlockParam:function(t,n){this.useBlockParams=!0,this.push(["blockParams[",t[0],"][",t[1],"]"]),this.resolvePath("context",n,1)},lookupData:function(t,n,r){t?this.pushStackLiteral("container.data(data, "+t+")"):this.pushStackLiteral("data"),this.resolvePath("data",n,0,!0,r)},resolvePath:function(t,n,r,i,s){var o=this;if(this.options.strict||this.options.assumeObjects){this.push(iJ(this.options.strict&&s,this,n,r,t));return}for(var a=n.length,c=function(l){o.replaceStack(function(f){var p=o.nameLookup(f,n[l],t);return i?[" && ",p]:[" != null ? ",p," : ",f]})},u=r;u<a;u++)c(u)},resolvePossibleLambda:function(){this.push([this.aliasable("container.lambda"),"(",this.popStack(),", ",this.contextName(0),")"])},pushStringParam:function(t,n){this.pushContext(),this.pushString(n),n!=="SubExpression"&&(typeof t=="string"?this.pushString(t):this.pushStackLiteral(t))},emptyHash:function(t){this.trackIds&&this.push("{}"),this.stringParams&&(this.push("{}"),this.push("{}")),this.pushStackLiteral(t?"undefined":"{}")},pushHash:function(){this.hash&&this.hashes.push(this.hash),this.hash={values:{},types:[],contexts:[],ids:[]}},popHash:function(){var t=this.hash;this.hash=this.hashes.pop(),this.trackIds&&this.push(this.objectLiteral(t.ids)),this.stringParams&&(this.push(this.objectLiteral(t.contexts)),this.push(this.objectLiteral(t.types))),this.push(this.objectLiteral(t.values))},pushString:function(t){this.pushStackLiteral(this.quotedString(t))},pushLiteral:function(t){this.pushStackLiteral(t)},pushProgram:function(t){t!=null?this.pushStackLiteral(this.programExpression(t)):this.pushStackLiteral(null)},registerDecorator:function(t,n){var r=this.nameLookup("decorators",n,"decorator"),i=this.setupHelperArgs(n,t);this.decorators.push(["var decorator = ",r,";"]),this.decorators.push(['if (typeof decorator !== "function") { throw new Error(',this.quotedString('Missing decorator: "'+n+'"'),"); }"]),this.decorators.push(["fn = ",this.decorators.functionCall("decorator","",["fn","props","container",i])," || fn;"])},invokeHelper:function(t,n,r){var i=this.popStack(),s=this.setupHelper(t,n),o=[];r&&o.push(s.name),o.push(i),this.options.strict||o.push(this.aliasable("container.hooks.helperMissing"));var a=["(",this.itemsSeparatedBy(o,"||"),")"],c=this.source.functionCall(a,"call",s.callParams);this.push(c)},itemsSeparatedBy:function(t,n){var r=[];r.push(t[0]);for(var i=1;i<t.length;i++)r.push(n,t[i]);return r},invokeKnownHelper:function(t,n){var r=this.setupHelper(t,n);this.push(this.source.functionCall(r.name,"call",r.callParams))},invokeAmbiguous:function(t,n){this.useRegister("helper");var r=this.popStack();this.emptyHash();var i=this.setupHelper(0,t,n),s=this.lastHelper=this.nameLookup("helpers",t,"helper"),o=["(","(helper = ",s," || ",r,")"];this.options.strict||(o[0]="(helper = ",o.push(" != null ? helper : ",this.aliasable("container.hooks.helperMissing"))),this.push(["(",o,i.paramsInit?["),(",i.paramsInit]:[],"),","(typeof helper === ",this.aliasable('"function"')," ? ",this.source.functionCall("helper","call",i.callParams)," : helper))"])},invokePartial:function(t,n,r){var i=[],s=this.setupParams(n,1,i);t&&(n=this.popStack(),delete s.name),r&&(s.indent=this.quotedString(r)),s.helpers="helpers",s.partials="partials",s.decorators="container.decorators",t?i.unshift(n):i.unshift(this.nameLookup("partials",n,"partial")),this.options.compat&&(s.depths="depths"),s=this.objectLiteral(s),i.push(s),this.push(this.source.functionCall("container.invokePartial","",i))},assignToHash:function(t){var n=this.popStack(),r=void 0,i=void 0,s=void 0;this.trackIds&&(s=this.popStack()),this.stringParams&&(i=this.popStack(),r=this.popStack());var o=this.hash;r&&(o.contexts[t]=r),i&&(o.types[t]=i),s&&(o.ids[t]=s),o.values[t]=n},pushId:function(t,n,r){t==="BlockParam"?this.pushStackLiteral("blockParams["+n[0]+"].path["+n[1]+"]"+(r?" + "+this.quotedString("."+r):"")):t==="PathExpression"?this.pushString(n):t==="SubExpression"?this.pushStackLiteral("true"):this.pushStackLiteral("null")},compiler:ua,compileChildren:function(t,n){for(var r=t.children,i=void 0,s=void 0,o=0,a=r.length;o<a;o++){i=r[o],s=new this.compiler;var c=this.matchExistingProgram(i);if(c==null){var u=this.context.programs.push("")-1;i.index=u,i.name="program"+u,this.context.programs[u]=s.compile(i,n,this.context,!this.precompile),this.context.decorators[u]=s.decorators,this.context.environments[u]=i,this.useDepths=this.useDepths||s.useDepths,this.useBlockParams=this.useBlockParams||s.useBlockParams,i.useDepths=this.useDepths,i.useBlockParams=this.useBlockParams}else i.index=c.index,i.name="program"+c.index,this.useDepths=this.useDepths||c.useDepths,this.useBlockParams=this.useBlockParams||c.useBlockParams}},matchExistingProgram:function(t){for(var n=0,r=this.context.environments.length;n<r;n++){var i=this.context.environments[n];if(i&&i.equals(t))return i}},programExpression:function(t){var n=this.environment.children[t],r=[n.index,"data",n.blockParams];return(this.useBlockParams||this.useDepths)&&r.push("blockParams"),this.useDepths&&r.push("depths"),"container.program("+r.join(", ")+")"},useRegister:function(t){this.registers[t]||(this.registers[t]=!0,this.registers.list.push(t))},push:function(t){return t instanceof ca||(t=this.source.wrap(t)),this.inlineStack.push(t),t},pushStackLiteral:function(t){this.push(new ca(t))},pushSource:function(t){this.pendingContent&&(this.source.push(this.appendToBuffer(this.source.quotedString(this.pendingContent),this.pendingLocation)),this.pendingContent=void 0),t&&this.source.push(t)},replaceStack:function(t){var n=["("],r=void 0,i=void 0,s=void 0;if(!this.isInline())throw new Qv.default("replaceStack on non-inline");var o=this.popStack(!0);if(o instanceof ca)r=[o.value],n=["(",r],s=!0;else{i=!0;var a=this.incrStack();n=["((",this.push(a)," = ",o,")"],r=this.topStack()}var c=t.call(this,r);s||this.popStack(),i&&this.stackSlot--,this.push(n.concat(c,")"))},incrStack:function(){return this.stackSlot++,this.stackSlot>this.stackVars.length&&this.stackVars.push("stack"+this.stackSlot),this.topStackName()},topStackName:function(){return"stack"+this.stackSlot},flushInline:function(){var t=this.inlineStack;this.inlineStack=[];for(var n=0,r=t.length;n<r;n++){var i=t[n];if(i instanceof ca)this.compileStack.push(i);else{var s=this.incrStack();this.pushSource([s," = ",i,";"]),this.compileStack.push(s)}}},isInline:function(){return this.inlineStack.length},popStack:function(t){var n=this.isInline(),r=(n?this.inlineStack:this.compileStack).pop();if(!t&&r instanceof ca)return r.value;if(!n){if(!this.stackSlot)throw new Qv.default("Invalid stack pop");this.stackSlot--}return r},topStack:function(){var t=this.isInline()?this.inlineStack:this.compileStack,n=t[t.length-1];return n instanceof ca?n.value:n},contextName:function(t){return this.useDepths&&t?"depths["+t+"]":"depth"+t},quotedString:function(t){return this.source.quotedString(t)},objectLiteral:function(t){return this.source.objectLiteral(t)},aliasable:function(t){var n=this.aliases[t];return n?(n.referenceCount++,n):(n=this.aliases[t]=this.source.wrap(t),n.aliasable=!0,n.referenceCount=1,n)},setupHelper:function(t,n,r){var i=[],s=this.setupHelperArgs(n,t,i,r),o=this.nameLookup("helpers",n,"helper"),a=this.aliasable(this.contextName(0)+" != null ? "+this.contextName(0)+" : (container.nullContext || {})");return{params:i,paramsInit:s,name:o,callParams:[a].concat(i)}},setupParams:function(t,n,r){var i={},s=[],o=[],a=[],c=!r,u=void 0;c&&(r=[]),i.name=this.quotedString(t),i.hash=this.popStack(),this.trackIds&&(i.hashIds=this.popStack()),this.stringParams&&(i.hashTypes=this.popStack(),i.hashContexts=this.popStack());var l=this.popStack(),f=this.popStack();(f||l)&&(i.fn=f||"container.noop",i.inverse=l||"container.noop");for(var p=n;p--;)u=this.popStack(),r[p]=u,this.trackIds&&(a[p]=this.popStack()),this.stringParams&&(o[p]=this.popStack(),s[p]=this.popStack());return c&&(i.args=this.source.generateArray(r)),this.trackIds&&(i.ids=this.source.generateArray(a)),this.stringParams&&(i.types=this.source.generateArray(o),i.contexts=this.source.generateArray(s)),this.options.data&&(i.data="data"),this.useBlockParams&&(i.blockParams="blockParams"),i},setupHelperArgs:function(t,n,r,i){var s=this.setupParams(t,n,r);return s.loc=IR(this),s=this.objectLiteral(s),i?(this.useRegister("options"),r.push("options"),["options=",s]):r?(r.push(s),""):s}};(function(){for(var e="break else new var case finally return void catch for switch while continue function this with default if throw delete in try do instanceof typeof abstract enum int short boolean export interface static byte extends long super char final native synchronized class float package throws const goto private transient debugger implements protected volatile double import public let yield await null true false".split(" "),t=ua.RESERVED_WORDS={},n=0,r=e.length;n<r;n++)t[e[n]]=!0})();ua.isValidJavaScriptVariableName=function(e){return!ua.RESERVED_WORDS[e]&&/^[a-zA-Z_$][0-9a-zA-Z_$]*$/.test(e)};function IR(e){var t=e.source.currentLocation;return t?AR.safeJsonLiteral(t):"undefined"}function iJ(e,t,n,r,i){var s=t.popStack(),o=n.length;e&&o--;for(var a=r;a<o;a++)s=t.nameLookup(s,n[a],i);return e?[t.aliasable("container.strict"),"(",s,", ",t.quotedString(n[o]),", ",IR(t)," )"]:s}Fp.default=ua;TR.exports=Fp.default});var LR=P((zp,CR)=>{"use strict";h();zp.__esModule=!0;function iu(e){return e&&e.__esModule?e:{default:e}}var sJ=RT(),oJ=iu(sJ),aJ=Ov(),cJ=iu(aJ),e0=ZT(),t0=YT(),uJ=RR(),lJ=iu(uJ),fJ=Ip(),pJ=iu(fJ),dJ=Sv(),hJ=iu(dJ),mJ=oJ.default.create;function NR(){var e=mJ();return e.compile=function(t,n){return t0.compile(t,n,e)},e.precompile=function(t,n){return t0.precompile(t,n,e)},e.AST=cJ.default,e.Compiler=t0.Compiler,e.JavaScriptCompiler=lJ.default,e.Parser=e0.parser,e.parse=e0.parse,e.parseWithoutProcessing=e0.parseWithoutProcessing,e}var la=NR();la.create=NR;hJ.default(la);la.Visitor=pJ.default;la.default=la;zp.default=la;CR.exports=zp.default});var jR=P(Bp=>{"use strict";h();Bp.__esModule=!0;Bp.print=vJ;Bp.PrintVisitor=Be;function gJ(e){return e&&e.__esModule?e:{default:e}}var yJ=Ip(),bJ=gJ(yJ);function vJ(e){return new Be().accept(e)}function Be(){this.padding=0}Be.prototype=new bJ.default;Be.prototype.pad=function(e){for(var t="",n=0,r=this.padding;n<r;n++)t+="  ";return t+=e+`
`,t};Be.prototype.Program=function(e){var t="",n=e.body,r=void 0,i=void 0;if(e.blockParams){var s="BLOCK PARAMS: [";for(r=0,i=e.blockParams.length;r<i;r++)s+=" "+e.blockParams[r];s+=" ]",t+=this.pad(s)}for(r=0,i=n.length;r<i;r++)t+=this.accept(n[r]);return this.padding--,t};Be.prototype.MustacheStatement=function(e){return this.pad("{{ "+this.SubExpression(e)+" }}")};Be.prototype.Decorator=function(e){return this.pad("{{ DIRECTIVE "+this.SubExpression(e)+" }}")};Be.prototype.BlockStatement=Be.prototype.DecoratorBlock=function(e){var t="";return t+=this.pad((e.type==="DecoratorBlock"?"DIRECTIVE ":"")+"BLOCK:"),this.padding++,t+=this.pad(this.SubExpression(e)),e.program&&(t+=this.pad("PROGRAM:"),this.padding++,t+=this.accept(e.program),this.padding--),e.inverse&&(e.program&&this.padding++,t+=this.pad("{{^}}"),this.padding++,t+=this.accept(e.inverse),this.padding--,e.program&&this.padding--),this.padding--,t};Be.prototype.PartialStatement=function(e){var t="PARTIAL:"+e.name.original;return e.params[0]&&(t+=" "+this.accept(e.params[0])),e.hash&&(t+=" "+this.accept(e.hash)),this.pad("{{> "+t+" }}")};Be.prototype.PartialBlockStatement=function(e){var t="PARTIAL BLOCK:"+e.name.original;return e.params[0]&&(t+=" "+this.accept(e.params[0])),e.hash&&(t+=" "+this.accept(e.hash)),t+=" "+this.pad("PROGRAM:"),this.padding++,t+=this.accept(e.program),this.padding--,this.pad("{{> "+t+" }}")};Be.prototype.ContentStatement=function(e){return this.pad("CONTENT[ '"+e.value+"' ]")};Be.prototype.CommentStatement=function(e){return this.pad("{{! '"+e.value+"' }}")};Be.prototype.SubExpression=function(e){for(var t=e.params,n=[],r=void 0,i=0,s=t.length;i<s;i++)n.push(this.accept(t[i]));return t="["+n.join(", ")+"]",r=e.hash?" "+this.accept(e.hash):"",this.accept(e.path)+" "+t+r};Be.prototype.PathExpression=function(e){var t=e.parts.join("/");return(e.data?"@":"")+"PATH:"+t};Be.prototype.StringLiteral=function(e){return'"'+e.value+'"'};Be.prototype.NumberLiteral=function(e){return"NUMBER{"+e.value+"}"};Be.prototype.BooleanLiteral=function(e){return"BOOLEAN{"+e.value+"}"};Be.prototype.UndefinedLiteral=function(){return"UNDEFINED"};Be.prototype.NullLiteral=function(){return"NULL"};Be.prototype.Hash=function(e){for(var t=e.pairs,n=[],r=0,i=t.length;r<i;r++)n.push(this.accept(t[r]));return"HASH{"+n.join(", ")+"}"};Be.prototype.HashPair=function(e){return e.key+"="+this.accept(e.value)}});var FR=P((iye,qR)=>{h();var Up=LR().default,DR=jR();Up.PrintVisitor=DR.PrintVisitor;Up.print=DR.print;qR.exports=Up;function MR(e,t){var n=_r("fs"),r=n.readFileSync(t,"utf8");e.exports=Up.compile(r)}typeof _r<"u"&&_r.extensions&&(_r.extensions[".handlebars"]=MR,_r.extensions[".hbs"]=MR)});var nd=P(ou=>{"use strict";h();var ON=_r("util");ou.format=ON.format;ou.inherits=ON.inherits;var pY=e=>new URL(e);ou.swaggerParamRegExp=/\{([^/}]+)}/g;var dY=["get","post","put","delete","patch","options","head","trace"];function h0(e,t){if(e.url&&e.url.startsWith("/")){let n=pY(t),r=n.protocol+"//"+n.hostname+e.url;return e.url=r,e}}function hY(e,t){e.openapi&&t&&(t.startsWith("http:")||t.startsWith("https:"))&&(e.servers&&e.servers.map(n=>h0(n,t)),["paths","webhooks"].forEach(n=>{Object.keys(e[n]||[]).forEach(r=>{let i=e[n][r];Object.keys(i).forEach(s=>{s==="servers"?i[s].map(o=>h0(o,t)):dY.includes(s)&&i[s].servers&&i[s].servers.map(o=>h0(o,t))})})}))}ou.fixOasRelativeServers=hY});var PN=P((b0e,mY)=>{mY.exports={id:"https://raw.githubusercontent.com/OAI/OpenAPI-Specification/master/schemas/v1.2/apiDeclaration.json#",$schema:"http://json-schema.org/draft-04/schema#",type:"object",required:["swaggerVersion","basePath","apis"],properties:{swaggerVersion:{enum:["1.2"]},apiVersion:{type:"string"},basePath:{type:"string",format:"uri",pattern:"^https?://"},resourcePath:{type:"string",format:"uri",pattern:"^/"},apis:{type:"array",items:{$ref:"#/definitions/apiObject"}},models:{type:"object",additionalProperties:{$ref:"modelsObject.json#"}},produces:{$ref:"#/definitions/mimeTypeArray"},consumes:{$ref:"#/definitions/mimeTypeArray"},authorizations:{$ref:"authorizationObject.json#"}},additionalProperties:!1,definitions:{apiObject:{type:"object",required:["path","operations"],properties:{path:{type:"string",format:"uri-template",pattern:"^/"},description:{type:"string"},operations:{type:"array",items:{$ref:"operationObject.json#"}}},additionalProperties:!1},mimeTypeArray:{type:"array",items:{type:"string",format:"mime-type"},uniqueItems:!0}}}});var EN=P((v0e,gY)=>{gY.exports={title:"A JSON Schema for Swagger 2.0 API.",id:"http://swagger.io/v2/schema.json#",$schema:"http://json-schema.org/draft-04/schema#",type:"object",required:["swagger","info","paths"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{swagger:{type:"string",enum:["2.0"],description:"The Swagger version of this document."},info:{$ref:"#/definitions/info"},host:{type:"string",pattern:"^[^{}/ :\\\\]+(?::\\d+)?$",description:"The host (name or ip) of the API. Example: 'swagger.io'"},basePath:{type:"string",pattern:"^/",description:"The base path to the API. Example: '/api'."},schemes:{$ref:"#/definitions/schemesList"},consumes:{description:"A list of MIME types accepted by the API.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},produces:{description:"A list of MIME types the API can produce.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},paths:{$ref:"#/definitions/paths"},definitions:{$ref:"#/definitions/definitions"},parameters:{$ref:"#/definitions/parameterDefinitions"},responses:{$ref:"#/definitions/responseDefinitions"},security:{$ref:"#/definitions/security"},securityDefinitions:{$ref:"#/definitions/securityDefinitions"},tags:{type:"array",items:{$ref:"#/definitions/tag"},uniqueItems:!0},externalDocs:{$ref:"#/definitions/externalDocs"}},definitions:{info:{type:"object",description:"General information about the API.",required:["version","title"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{title:{type:"string",description:"A unique and precise title of the API."},version:{type:"string",description:"A semantic version number of the API."},description:{type:"string",description:"A longer description of the API. Should be different from the title.  GitHub Flavored Markdown is allowed."},termsOfService:{type:"string",description:"The terms of service for the API."},contact:{$ref:"#/definitions/contact"},license:{$ref:"#/definitions/license"}}},contact:{type:"object",description:"Contact information for the owners of the API.",additionalProperties:!1,properties:{name:{type:"string",description:"The identifying name of the contact person/organization."},url:{type:"string",description:"The URL pointing to the contact information.",format:"uri"},email:{type:"string",description:"The email address of the contact person/organization.",format:"email"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},license:{type:"object",required:["name"],additionalProperties:!1,properties:{name:{type:"string",description:"The name of the license type. It's encouraged to use an OSI compatible license."},url:{type:"string",description:"The URL pointing to the license.",format:"uri"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},paths:{type:"object",description:"Relative paths to the individual endpoints. They must be relative to the 'basePath'.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"},"^/":{$ref:"#/definitions/pathItem"}},additionalProperties:!1},definitions:{type:"object",additionalProperties:{$ref:"#/definitions/schema"},description:"One or more JSON objects describing the schemas being consumed and produced by the API."},parameterDefinitions:{type:"object",additionalProperties:{$ref:"#/definitions/parameter"},description:"One or more JSON representations for parameters"},responseDefinitions:{type:"object",additionalProperties:{$ref:"#/definitions/response"},description:"One or more JSON representations for responses"},externalDocs:{type:"object",additionalProperties:!1,description:"information about external documentation",required:["url"],properties:{description:{type:"string"},url:{type:"string",format:"uri"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},examples:{type:"object",additionalProperties:!0},mimeType:{type:"string",description:"The MIME type of the HTTP message."},operation:{type:"object",required:["responses"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{tags:{type:"array",items:{type:"string"},uniqueItems:!0},summary:{type:"string",description:"A brief summary of the operation."},description:{type:"string",description:"A longer description of the operation, GitHub Flavored Markdown is allowed."},externalDocs:{$ref:"#/definitions/externalDocs"},operationId:{type:"string",description:"A unique identifier of the operation."},produces:{description:"A list of MIME types the API can produce.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},consumes:{description:"A list of MIME types the API can consume.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},parameters:{$ref:"#/definitions/parametersList"},responses:{$ref:"#/definitions/responses"},schemes:{$ref:"#/definitions/schemesList"},deprecated:{type:"boolean",default:!1},security:{$ref:"#/definitions/security"}}},pathItem:{type:"object",additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{$ref:{type:"string"},get:{$ref:"#/definitions/operation"},put:{$ref:"#/definitions/operation"},post:{$ref:"#/definitions/operation"},delete:{$ref:"#/definitions/operation"},options:{$ref:"#/definitions/operation"},head:{$ref:"#/definitions/operation"},patch:{$ref:"#/definitions/operation"},parameters:{$ref:"#/definitions/parametersList"}}},responses:{type:"object",description:"Response objects names can either be any valid HTTP status code or 'default'.",minProperties:1,additionalProperties:!1,patternProperties:{"^([0-9]{3})$|^(default)$":{$ref:"#/definitions/responseValue"},"^x-":{$ref:"#/definitions/vendorExtension"}},not:{type:"object",additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}}},responseValue:{oneOf:[{$ref:"#/definitions/response"},{$ref:"#/definitions/jsonReference"}]},response:{type:"object",required:["description"],properties:{description:{type:"string"},schema:{oneOf:[{$ref:"#/definitions/schema"},{$ref:"#/definitions/fileSchema"}]},headers:{$ref:"#/definitions/headers"},examples:{$ref:"#/definitions/examples"}},additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},headers:{type:"object",additionalProperties:{$ref:"#/definitions/header"}},header:{type:"object",additionalProperties:!1,required:["type"],properties:{type:{type:"string",enum:["string","number","integer","boolean","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},vendorExtension:{description:"Any property starting with x- is valid.",additionalProperties:!0,additionalItems:!0},bodyParameter:{type:"object",required:["name","in","schema"],patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},in:{type:"string",description:"Determines the location of the parameter.",enum:["body"]},required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},schema:{$ref:"#/definitions/schema"}},additionalProperties:!1},headerParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["header"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},queryParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["query"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},allowEmptyValue:{type:"boolean",default:!1,description:"allows sending a parameter by name only or with an empty value."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormatWithMulti"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},formDataParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["formData"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},allowEmptyValue:{type:"boolean",default:!1,description:"allows sending a parameter by name only or with an empty value."},type:{type:"string",enum:["string","number","boolean","integer","array","file"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormatWithMulti"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},pathParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},required:["required"],properties:{required:{type:"boolean",enum:[!0],description:"Determines whether or not this parameter is required or optional."},in:{type:"string",description:"Determines the location of the parameter.",enum:["path"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},nonBodyParameter:{type:"object",required:["name","in","type"],oneOf:[{$ref:"#/definitions/headerParameterSubSchema"},{$ref:"#/definitions/formDataParameterSubSchema"},{$ref:"#/definitions/queryParameterSubSchema"},{$ref:"#/definitions/pathParameterSubSchema"}]},parameter:{oneOf:[{$ref:"#/definitions/bodyParameter"},{$ref:"#/definitions/nonBodyParameter"}]},schema:{type:"object",description:"A deterministic version of a JSON Schema object.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{$ref:{type:"string"},format:{type:"string"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},multipleOf:{$ref:"http://json-schema.org/draft-04/schema#/properties/multipleOf"},maximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/maximum"},exclusiveMaximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"},minimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/minimum"},exclusiveMinimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"},maxLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},pattern:{$ref:"http://json-schema.org/draft-04/schema#/properties/pattern"},maxItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},uniqueItems:{$ref:"http://json-schema.org/draft-04/schema#/properties/uniqueItems"},maxProperties:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minProperties:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},required:{$ref:"http://json-schema.org/draft-04/schema#/definitions/stringArray"},enum:{$ref:"http://json-schema.org/draft-04/schema#/properties/enum"},additionalProperties:{anyOf:[{$ref:"#/definitions/schema"},{type:"boolean"}],default:{}},type:{$ref:"http://json-schema.org/draft-04/schema#/properties/type"},items:{anyOf:[{$ref:"#/definitions/schema"},{type:"array",minItems:1,items:{$ref:"#/definitions/schema"}}],default:{}},allOf:{type:"array",minItems:1,items:{$ref:"#/definitions/schema"}},properties:{type:"object",additionalProperties:{$ref:"#/definitions/schema"},default:{}},discriminator:{type:"string"},readOnly:{type:"boolean",default:!1},xml:{$ref:"#/definitions/xml"},externalDocs:{$ref:"#/definitions/externalDocs"},example:{}},additionalProperties:!1},fileSchema:{type:"object",description:"A deterministic version of a JSON Schema object.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},required:["type"],properties:{format:{type:"string"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},required:{$ref:"http://json-schema.org/draft-04/schema#/definitions/stringArray"},type:{type:"string",enum:["file"]},readOnly:{type:"boolean",default:!1},externalDocs:{$ref:"#/definitions/externalDocs"},example:{}},additionalProperties:!1},primitivesItems:{type:"object",additionalProperties:!1,properties:{type:{type:"string",enum:["string","number","integer","boolean","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},security:{type:"array",items:{$ref:"#/definitions/securityRequirement"},uniqueItems:!0},securityRequirement:{type:"object",additionalProperties:{type:"array",items:{type:"string"},uniqueItems:!0}},xml:{type:"object",additionalProperties:!1,properties:{name:{type:"string"},namespace:{type:"string"},prefix:{type:"string"},attribute:{type:"boolean",default:!1},wrapped:{type:"boolean",default:!1}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},tag:{type:"object",additionalProperties:!1,required:["name"],properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/externalDocs"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},securityDefinitions:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/basicAuthenticationSecurity"},{$ref:"#/definitions/apiKeySecurity"},{$ref:"#/definitions/oauth2ImplicitSecurity"},{$ref:"#/definitions/oauth2PasswordSecurity"},{$ref:"#/definitions/oauth2ApplicationSecurity"},{$ref:"#/definitions/oauth2AccessCodeSecurity"}]}},basicAuthenticationSecurity:{type:"object",additionalProperties:!1,required:["type"],properties:{type:{type:"string",enum:["basic"]},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},apiKeySecurity:{type:"object",additionalProperties:!1,required:["type","name","in"],properties:{type:{type:"string",enum:["apiKey"]},name:{type:"string"},in:{type:"string",enum:["header","query"]},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2ImplicitSecurity:{type:"object",additionalProperties:!1,required:["type","flow","authorizationUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["implicit"]},scopes:{$ref:"#/definitions/oauth2Scopes"},authorizationUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2PasswordSecurity:{type:"object",additionalProperties:!1,required:["type","flow","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["password"]},scopes:{$ref:"#/definitions/oauth2Scopes"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2ApplicationSecurity:{type:"object",additionalProperties:!1,required:["type","flow","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["application"]},scopes:{$ref:"#/definitions/oauth2Scopes"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2AccessCodeSecurity:{type:"object",additionalProperties:!1,required:["type","flow","authorizationUrl","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["accessCode"]},scopes:{$ref:"#/definitions/oauth2Scopes"},authorizationUrl:{type:"string",format:"uri"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2Scopes:{type:"object",additionalProperties:{type:"string"}},mediaTypeList:{type:"array",items:{$ref:"#/definitions/mimeType"},uniqueItems:!0},parametersList:{type:"array",description:"The parameters needed to send a valid API call.",additionalItems:!1,items:{oneOf:[{$ref:"#/definitions/parameter"},{$ref:"#/definitions/jsonReference"}]},uniqueItems:!0},schemesList:{type:"array",description:"The transfer protocol of the API.",items:{type:"string",enum:["http","https","ws","wss"]},uniqueItems:!0},collectionFormat:{type:"string",enum:["csv","ssv","tsv","pipes"],default:"csv"},collectionFormatWithMulti:{type:"string",enum:["csv","ssv","tsv","pipes","multi"],default:"csv"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},multipleOf:{$ref:"http://json-schema.org/draft-04/schema#/properties/multipleOf"},maximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/maximum"},exclusiveMaximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"},minimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/minimum"},exclusiveMinimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"},maxLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},pattern:{$ref:"http://json-schema.org/draft-04/schema#/properties/pattern"},maxItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},uniqueItems:{$ref:"http://json-schema.org/draft-04/schema#/properties/uniqueItems"},enum:{$ref:"http://json-schema.org/draft-04/schema#/properties/enum"},jsonReference:{type:"object",required:["$ref"],additionalProperties:!1,properties:{$ref:{type:"string"}}}}}});var AN=P((w0e,yY)=>{yY.exports={id:"https://spec.openapis.org/oas/3.0/schema/2019-04-02",$schema:"http://json-schema.org/draft-04/schema#",description:"Validation schema for OpenAPI Specification 3.0.X.",type:"object",required:["openapi","info","paths"],properties:{openapi:{type:"string",pattern:"^3\\.0\\.\\d(-.+)?$"},info:{$ref:"#/definitions/Info"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},servers:{type:"array",items:{$ref:"#/definitions/Server"}},security:{type:"array",items:{$ref:"#/definitions/SecurityRequirement"}},tags:{type:"array",items:{$ref:"#/definitions/Tag"},uniqueItems:!0},paths:{$ref:"#/definitions/Paths"},components:{$ref:"#/definitions/Components"}},patternProperties:{"^x-":{}},additionalProperties:!1,definitions:{Reference:{type:"object",required:["$ref"],patternProperties:{"^\\$ref$":{type:"string",format:"uri-reference"}}},Info:{type:"object",required:["title","version"],properties:{title:{type:"string"},description:{type:"string"},termsOfService:{type:"string",format:"uri-reference"},contact:{$ref:"#/definitions/Contact"},license:{$ref:"#/definitions/License"},version:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},Contact:{type:"object",properties:{name:{type:"string"},url:{type:"string",format:"uri-reference"},email:{type:"string",format:"email"}},patternProperties:{"^x-":{}},additionalProperties:!1},License:{type:"object",required:["name"],properties:{name:{type:"string"},url:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},Server:{type:"object",required:["url"],properties:{url:{type:"string"},description:{type:"string"},variables:{type:"object",additionalProperties:{$ref:"#/definitions/ServerVariable"}}},patternProperties:{"^x-":{}},additionalProperties:!1},ServerVariable:{type:"object",required:["default"],properties:{enum:{type:"array",items:{type:"string"}},default:{type:"string"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},Components:{type:"object",properties:{schemas:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}}},responses:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Response"}]}}},parameters:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Parameter"}]}}},examples:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Example"}]}}},requestBodies:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/RequestBody"}]}}},headers:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Header"}]}}},securitySchemes:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/SecurityScheme"}]}}},links:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Link"}]}}},callbacks:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Callback"}]}}}},patternProperties:{"^x-":{}},additionalProperties:!1},Schema:{type:"object",properties:{title:{type:"string"},multipleOf:{type:"number",minimum:0,exclusiveMinimum:!0},maximum:{type:"number"},exclusiveMaximum:{type:"boolean",default:!1},minimum:{type:"number"},exclusiveMinimum:{type:"boolean",default:!1},maxLength:{type:"integer",minimum:0},minLength:{type:"integer",minimum:0,default:0},pattern:{type:"string",format:"regex"},maxItems:{type:"integer",minimum:0},minItems:{type:"integer",minimum:0,default:0},uniqueItems:{type:"boolean",default:!1},maxProperties:{type:"integer",minimum:0},minProperties:{type:"integer",minimum:0,default:0},required:{type:"array",items:{type:"string"},minItems:1,uniqueItems:!0},enum:{type:"array",items:{},minItems:1,uniqueItems:!1},type:{type:"string",enum:["array","boolean","integer","number","object","string"]},not:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},allOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},oneOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},anyOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},properties:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},additionalProperties:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"},{type:"boolean"}],default:!0},description:{type:"string"},format:{type:"string"},default:{},nullable:{type:"boolean",default:!1},discriminator:{$ref:"#/definitions/Discriminator"},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolean",default:!1},example:{},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},deprecated:{type:"boolean",default:!1},xml:{$ref:"#/definitions/XML"}},patternProperties:{"^x-":{}},additionalProperties:!1},Discriminator:{type:"object",required:["propertyName"],properties:{propertyName:{type:"string"},mapping:{type:"object",additionalProperties:{type:"string"}}}},XML:{type:"object",properties:{name:{type:"string"},namespace:{type:"string",format:"uri"},prefix:{type:"string"},attribute:{type:"boolean",default:!1},wrapped:{type:"boolean",default:!1}},patternProperties:{"^x-":{}},additionalProperties:!1},Response:{type:"object",required:["description"],properties:{description:{type:"string"},headers:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Header"},{$ref:"#/definitions/Reference"}]}},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"}},links:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Link"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1},MediaType:{type:"object",properties:{schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}},encoding:{type:"object",additionalProperties:{$ref:"#/definitions/Encoding"}}},patternProperties:{"^x-":{}},additionalProperties:!1,allOf:[{$ref:"#/definitions/ExampleXORExamples"}]},Example:{type:"object",properties:{summary:{type:"string"},description:{type:"string"},value:{},externalValue:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},Header:{type:"object",properties:{description:{type:"string"},required:{type:"boolean",default:!1},deprecated:{type:"boolean",default:!1},allowEmptyValue:{type:"boolean",default:!1},style:{type:"string",enum:["simple"],default:"simple"},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1},schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"},minProperties:1,maxProperties:1},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1,allOf:[{$ref:"#/definitions/ExampleXORExamples"},{$ref:"#/definitions/SchemaXORContent"}]},Paths:{type:"object",patternProperties:{"^\\/":{$ref:"#/definitions/PathItem"},"^x-":{}},additionalProperties:!1},PathItem:{type:"object",properties:{$ref:{type:"string"},summary:{type:"string"},description:{type:"string"},servers:{type:"array",items:{$ref:"#/definitions/Server"}},parameters:{type:"array",items:{oneOf:[{$ref:"#/definitions/Parameter"},{$ref:"#/definitions/Reference"}]},uniqueItems:!0}},patternProperties:{"^(get|put|post|delete|options|head|patch|trace)$":{$ref:"#/definitions/Operation"},"^x-":{}},additionalProperties:!1},Operation:{type:"object",required:["responses"],properties:{tags:{type:"array",items:{type:"string"}},summary:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},operationId:{type:"string"},parameters:{type:"array",items:{oneOf:[{$ref:"#/definitions/Parameter"},{$ref:"#/definitions/Reference"}]},uniqueItems:!0},requestBody:{oneOf:[{$ref:"#/definitions/RequestBody"},{$ref:"#/definitions/Reference"}]},responses:{$ref:"#/definitions/Responses"},callbacks:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Callback"},{$ref:"#/definitions/Reference"}]}},deprecated:{type:"boolean",default:!1},security:{type:"array",items:{$ref:"#/definitions/SecurityRequirement"}},servers:{type:"array",items:{$ref:"#/definitions/Server"}}},patternProperties:{"^x-":{}},additionalProperties:!1},Responses:{type:"object",properties:{default:{oneOf:[{$ref:"#/definitions/Response"},{$ref:"#/definitions/Reference"}]}},patternProperties:{"^[1-5](?:\\d{2}|XX)$":{oneOf:[{$ref:"#/definitions/Response"},{$ref:"#/definitions/Reference"}]},"^x-":{}},minProperties:1,additionalProperties:!1},SecurityRequirement:{type:"object",additionalProperties:{type:"array",items:{type:"string"}}},Tag:{type:"object",required:["name"],properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"}},patternProperties:{"^x-":{}},additionalProperties:!1},ExternalDocumentation:{type:"object",required:["url"],properties:{description:{type:"string"},url:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},ExampleXORExamples:{description:"Example and examples are mutually exclusive",not:{required:["example","examples"]}},SchemaXORContent:{description:"Schema and content are mutually exclusive, at least one is required",not:{required:["schema","content"]},oneOf:[{required:["schema"]},{required:["content"],description:"Some properties are not allowed if content is present",allOf:[{not:{required:["style"]}},{not:{required:["explode"]}},{not:{required:["allowReserved"]}},{not:{required:["example"]}},{not:{required:["examples"]}}]}]},Parameter:{type:"object",properties:{name:{type:"string"},in:{type:"string"},description:{type:"string"},required:{type:"boolean",default:!1},deprecated:{type:"boolean",default:!1},allowEmptyValue:{type:"boolean",default:!1},style:{type:"string"},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1},schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"},minProperties:1,maxProperties:1},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1,required:["name","in"],allOf:[{$ref:"#/definitions/ExampleXORExamples"},{$ref:"#/definitions/SchemaXORContent"},{$ref:"#/definitions/ParameterLocation"}]},ParameterLocation:{description:"Parameter location",oneOf:[{description:"Parameter in path",required:["required"],properties:{in:{enum:["path"]},style:{enum:["matrix","label","simple"],default:"simple"},required:{enum:[!0]}}},{description:"Parameter in query",properties:{in:{enum:["query"]},style:{enum:["form","spaceDelimited","pipeDelimited","deepObject"],default:"form"}}},{description:"Parameter in header",properties:{in:{enum:["header"]},style:{enum:["simple"],default:"simple"}}},{description:"Parameter in cookie",properties:{in:{enum:["cookie"]},style:{enum:["form"],default:"form"}}}]},RequestBody:{type:"object",required:["content"],properties:{description:{type:"string"},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"}},required:{type:"boolean",default:!1}},patternProperties:{"^x-":{}},additionalProperties:!1},SecurityScheme:{oneOf:[{$ref:"#/definitions/APIKeySecurityScheme"},{$ref:"#/definitions/HTTPSecurityScheme"},{$ref:"#/definitions/OAuth2SecurityScheme"},{$ref:"#/definitions/OpenIdConnectSecurityScheme"}]},APIKeySecurityScheme:{type:"object",required:["type","name","in"],properties:{type:{type:"string",enum:["apiKey"]},name:{type:"string"},in:{type:"string",enum:["header","query","cookie"]},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},HTTPSecurityScheme:{type:"object",required:["scheme","type"],properties:{scheme:{type:"string"},bearerFormat:{type:"string"},description:{type:"string"},type:{type:"string",enum:["http"]}},patternProperties:{"^x-":{}},additionalProperties:!1,oneOf:[{description:"Bearer",properties:{scheme:{enum:["bearer"]}}},{description:"Non Bearer",not:{required:["bearerFormat"]},properties:{scheme:{not:{enum:["bearer"]}}}}]},OAuth2SecurityScheme:{type:"object",required:["type","flows"],properties:{type:{type:"string",enum:["oauth2"]},flows:{$ref:"#/definitions/OAuthFlows"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},OpenIdConnectSecurityScheme:{type:"object",required:["type","openIdConnectUrl"],properties:{type:{type:"string",enum:["openIdConnect"]},openIdConnectUrl:{type:"string",format:"uri-reference"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},OAuthFlows:{type:"object",properties:{implicit:{$ref:"#/definitions/ImplicitOAuthFlow"},password:{$ref:"#/definitions/PasswordOAuthFlow"},clientCredentials:{$ref:"#/definitions/ClientCredentialsFlow"},authorizationCode:{$ref:"#/definitions/AuthorizationCodeOAuthFlow"}},patternProperties:{"^x-":{}},additionalProperties:!1},ImplicitOAuthFlow:{type:"object",required:["authorizationUrl","scopes"],properties:{authorizationUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},PasswordOAuthFlow:{type:"object",required:["tokenUrl"],properties:{tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},ClientCredentialsFlow:{type:"object",required:["tokenUrl"],properties:{tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},AuthorizationCodeOAuthFlow:{type:"object",required:["authorizationUrl","tokenUrl"],properties:{authorizationUrl:{type:"string",format:"uri-reference"},tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},Link:{type:"object",properties:{operationId:{type:"string"},operationRef:{type:"string",format:"uri-reference"},parameters:{type:"object",additionalProperties:{}},requestBody:{},description:{type:"string"},server:{$ref:"#/definitions/Server"}},patternProperties:{"^x-":{}},additionalProperties:!1,not:{description:"Operation Id and Operation Ref are mutually exclusive",required:["operationId","operationRef"]}},Callback:{type:"object",additionalProperties:{$ref:"#/definitions/PathItem"},patternProperties:{"^x-":{}}},Encoding:{type:"object",properties:{contentType:{type:"string"},headers:{type:"object",additionalProperties:{$ref:"#/definitions/Header"}},style:{type:"string",enum:["form","spaceDelimited","pipeDelimited","deepObject"]},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1}},additionalProperties:!1}}}});var IN=P((_0e,bY)=>{bY.exports={$id:"https://spec.openapis.org/oas/3.1/schema/2021-04-15",$schema:"https://json-schema.org/draft/2020-12/schema",type:"object",properties:{openapi:{type:"string",pattern:"^3\\.1\\.\\d+(-.+)?$"},info:{$ref:"#/$defs/info"},jsonSchemaDialect:{$ref:"#/$defs/uri",default:"https://spec.openapis.org/oas/3.1/dialect/base"},servers:{type:"array",items:{$ref:"#/$defs/server"}},paths:{$ref:"#/$defs/paths"},webhooks:{type:"object",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}},components:{$ref:"#/$defs/components"},security:{type:"array",items:{$ref:"#/$defs/security-requirement"}},tags:{type:"array",items:{$ref:"#/$defs/tag"}},externalDocs:{$ref:"#/$defs/external-documentation"}},required:["openapi","info"],anyOf:[{required:["paths"]},{required:["components"]},{required:["webhooks"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1,$defs:{info:{type:"object",properties:{title:{type:"string"},summary:{type:"string"},description:{type:"string"},termsOfService:{type:"string"},contact:{$ref:"#/$defs/contact"},license:{$ref:"#/$defs/license"},version:{type:"string"}},required:["title","version"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},contact:{type:"object",properties:{name:{type:"string"},url:{type:"string"},email:{type:"string"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},license:{type:"object",properties:{name:{type:"string"},identifier:{type:"string"},url:{$ref:"#/$defs/uri"}},required:["name"],oneOf:[{required:["identifier"]},{required:["url"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},server:{type:"object",properties:{url:{$ref:"#/$defs/uri"},description:{type:"string"},variables:{type:"object",additionalProperties:{$ref:"#/$defs/server-variable"}}},required:["url"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"server-variable":{type:"object",properties:{enum:{type:"array",items:{type:"string"},minItems:1},default:{type:"string"},descriptions:{type:"string"}},required:["default"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},components:{type:"object",properties:{schemas:{type:"object",additionalProperties:{$dynamicRef:"#meta"}},responses:{type:"object",additionalProperties:{$ref:"#/$defs/response-or-reference"}},parameters:{type:"object",additionalProperties:{$ref:"#/$defs/parameter-or-reference"}},examples:{type:"object",additionalProperties:{$ref:"#/$defs/example-or-reference"}},requestBodies:{type:"object",additionalProperties:{$ref:"#/$defs/request-body-or-reference"}},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},securitySchemes:{type:"object",additionalProperties:{$ref:"#/$defs/security-scheme-or-reference"}},links:{type:"object",additionalProperties:{$ref:"#/$defs/link-or-reference"}},callbacks:{type:"object",additionalProperties:{$ref:"#/$defs/callbacks-or-reference"}},pathItems:{type:"object",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}}},patternProperties:{"^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$":{$comment:"Enumerating all of the property names in the regex above is necessary for unevaluatedProperties to work as expected",propertyNames:{pattern:"^[a-zA-Z0-9._-]+$"}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},paths:{type:"object",patternProperties:{"^/":{$ref:"#/$defs/path-item"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"path-item":{type:"object",properties:{summary:{type:"string"},description:{type:"string"},servers:{type:"array",items:{$ref:"#/$defs/server"}},parameters:{type:"array",items:{$ref:"#/$defs/parameter-or-reference"}}},patternProperties:{"^(get|put|post|delete|options|head|patch|trace)$":{$ref:"#/$defs/operation"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"path-item-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/path-item"}},operation:{type:"object",properties:{tags:{type:"array",items:{type:"string"}},summary:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/$defs/external-documentation"},operationId:{type:"string"},parameters:{type:"array",items:{$ref:"#/$defs/parameter-or-reference"}},requestBody:{$ref:"#/$defs/request-body-or-reference"},responses:{$ref:"#/$defs/responses"},callbacks:{type:"object",additionalProperties:{$ref:"#/$defs/callbacks-or-reference"}},deprecated:{default:!1,type:"boolean"},security:{type:"array",items:{$ref:"#/$defs/security-requirement"}},servers:{type:"array",items:{$ref:"#/$defs/server"}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"external-documentation":{type:"object",properties:{description:{type:"string"},url:{$ref:"#/$defs/uri"}},required:["url"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},parameter:{type:"object",properties:{name:{type:"string"},in:{enum:["query","header","path","cookie"]},description:{type:"string"},required:{default:!1,type:"boolean"},deprecated:{default:!1,type:"boolean"},allowEmptyValue:{default:!1,type:"boolean"},schema:{$dynamicRef:"#meta"},content:{$ref:"#/$defs/content"}},required:["in"],oneOf:[{required:["schema"]},{required:["content"]}],dependentSchemas:{schema:{properties:{style:{type:"string"},explode:{type:"boolean"},allowReserved:{default:!1,type:"boolean"}},allOf:[{$ref:"#/$defs/examples"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form"}],$defs:{"styles-for-path":{if:{properties:{in:{const:"path"}},required:["in"]},then:{properties:{style:{default:"simple",enum:["matrix","label","simple"]},required:{const:!0}},required:["required"]}},"styles-for-header":{if:{properties:{in:{const:"header"}},required:["in"]},then:{properties:{style:{default:"simple",enum:["simple"]}}}},"styles-for-query":{if:{properties:{in:{const:"query"}},required:["in"]},then:{properties:{style:{default:"form",enum:["form","spaceDelimited","pipeDelimited","deepObject"]}}}},"styles-for-cookie":{if:{properties:{in:{const:"cookie"}},required:["in"]},then:{properties:{style:{default:"form",enum:["form"]}}}},"styles-for-form":{if:{properties:{style:{const:"form"}},required:["style"]},then:{properties:{explode:{default:!0}}},else:{properties:{explode:{default:!1}}}}}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"parameter-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/parameter"}},"request-body":{type:"object",properties:{description:{type:"string"},content:{$ref:"#/$defs/content"},required:{default:!1,type:"boolean"}},required:["content"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"request-body-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/request-body"}},content:{type:"object",additionalProperties:{$ref:"#/$defs/media-type"},propertyNames:{format:"media-range"}},"media-type":{type:"object",properties:{schema:{$dynamicRef:"#meta"},encoding:{type:"object",additionalProperties:{$ref:"#/$defs/encoding"}}},allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/examples"}],unevaluatedProperties:!1},encoding:{type:"object",properties:{contentType:{type:"string",format:"media-range"},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},style:{default:"form",enum:["form","spaceDelimited","pipeDelimited","deepObject"]},explode:{type:"boolean"},allowReserved:{default:!1,type:"boolean"}},allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/encoding/$defs/explode-default"}],unevaluatedProperties:!1,$defs:{"explode-default":{if:{properties:{style:{const:"form"}},required:["style"]},then:{properties:{explode:{default:!0}}},else:{properties:{explode:{default:!1}}}}}},responses:{type:"object",properties:{default:{$ref:"#/$defs/response-or-reference"}},patternProperties:{"^[1-5][0-9X]{2}$":{$ref:"#/$defs/response-or-reference"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},response:{type:"object",properties:{description:{type:"string"},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},content:{$ref:"#/$defs/content"},links:{type:"object",additionalProperties:{$ref:"#/$defs/link-or-reference"}}},required:["description"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"response-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/response"}},callbacks:{type:"object",$ref:"#/$defs/specification-extensions",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}},"callbacks-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/callbacks"}},example:{type:"object",properties:{summary:{type:"string"},description:{type:"string"},value:!0,externalValue:{$ref:"#/$defs/uri"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"example-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/example"}},link:{type:"object",properties:{operationRef:{$ref:"#/$defs/uri"},operationId:!0,parameters:{$ref:"#/$defs/map-of-strings"},requestBody:!0,description:{type:"string"},body:{$ref:"#/$defs/server"}},oneOf:[{required:["operationRef"]},{required:["operationId"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"link-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/link"}},header:{type:"object",properties:{description:{type:"string"},required:{default:!1,type:"boolean"},deprecated:{default:!1,type:"boolean"},allowEmptyValue:{default:!1,type:"boolean"}},dependentSchemas:{schema:{properties:{style:{default:"simple",enum:["simple"]},explode:{default:!1,type:"boolean"},allowReserved:{default:!1,type:"boolean"},schema:{$dynamicRef:"#meta"}},$ref:"#/$defs/examples"},content:{properties:{content:{$ref:"#/$defs/content"}}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"header-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/header"}},tag:{type:"object",properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/$defs/external-documentation"}},required:["name"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},reference:{type:"object",properties:{$ref:{$ref:"#/$defs/uri"},summary:{type:"string"},description:{type:"string"}},unevaluatedProperties:!1},schema:{$dynamicAnchor:"meta",type:["object","boolean"]},"security-scheme":{type:"object",properties:{type:{enum:["apiKey","http","mutualTLS","oauth2","openIdConnect"]},description:{type:"string"}},required:["type"],allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/security-scheme/$defs/type-apikey"},{$ref:"#/$defs/security-scheme/$defs/type-http"},{$ref:"#/$defs/security-scheme/$defs/type-http-bearer"},{$ref:"#/$defs/security-scheme/$defs/type-oauth2"},{$ref:"#/$defs/security-scheme/$defs/type-oidc"}],unevaluatedProperties:!1,$defs:{"type-apikey":{if:{properties:{type:{const:"apiKey"}},required:["type"]},then:{properties:{name:{type:"string"},in:{enum:["query","header","cookie"]}},required:["name","in"]}},"type-http":{if:{properties:{type:{const:"http"}},required:["type"]},then:{properties:{scheme:{type:"string"}},required:["scheme"]}},"type-http-bearer":{if:{properties:{type:{const:"http"},scheme:{const:"bearer"}},required:["type","scheme"]},then:{properties:{bearerFormat:{type:"string"}},required:["scheme"]}},"type-oauth2":{if:{properties:{type:{const:"oauth2"}},required:["type"]},then:{properties:{flows:{$ref:"#/$defs/oauth-flows"}},required:["flows"]}},"type-oidc":{if:{properties:{type:{const:"openIdConnect"}},required:["type"]},then:{properties:{openIdConnectUrl:{$ref:"#/$defs/uri"}},required:["openIdConnectUrl"]}}}},"security-scheme-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/security-scheme"}},"oauth-flows":{type:"object",properties:{implicit:{$ref:"#/$defs/oauth-flows/$defs/implicit"},password:{$ref:"#/$defs/oauth-flows/$defs/password"},clientCredentials:{$ref:"#/$defs/oauth-flows/$defs/client-credentials"},authorizationCode:{$ref:"#/$defs/oauth-flows/$defs/authorization-code"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1,$defs:{implicit:{type:"object",properties:{authorizationUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["authorizationUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},password:{type:"object",properties:{tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"client-credentials":{type:"object",properties:{tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"authorization-code":{type:"object",properties:{authorizationUrl:{type:"string"},tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["authorizationUrl","tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1}}},"security-requirement":{type:"object",additionalProperties:{type:"array",items:{type:"string"}}},"specification-extensions":{patternProperties:{"^x-":!0}},examples:{properties:{example:!0,examples:{type:"object",additionalProperties:{$ref:"#/$defs/example-or-reference"}}}},uri:{type:"string",format:"uri"},"map-of-strings":{type:"object",additionalProperties:{type:"string"}}}}});var TN=P((at,pa)=>{"use strict";h();Object.defineProperty(at,"__esModule",{value:!0});at.openapi=at.openapiV31=at.openapiV3=at.openapiV2=at.openapiV1=void 0;at.openapiV1=PN();at.openapiV2=EN();at.openapiV3=AN();at.openapiV31=IN();at.openapi={v1:at.openapiV1,v2:at.openapiV2,v3:at.openapiV3,v31:at.openapiV31};at.default=at.openapi;typeof pa=="object"&&typeof pa.exports=="object"&&(pa.exports=Object.assign(pa.exports.default,pa.exports))});var RN=P(m0=>{"use strict";h();Object.defineProperty(m0,"__esModule",{value:!0});var vY=Rc(),wY=["$schema","id","$defs",{keyword:"$comment"},"definitions",vY.default];m0.default=wY});var NN=P(v0=>{"use strict";h();Object.defineProperty(v0,"__esModule",{value:!0});var g0=gs(),_Y=G(),Ri=_Y.operators,y0={maximum:{exclusive:"exclusiveMaximum",ops:[{okStr:"<=",ok:Ri.LTE,fail:Ri.GT},{okStr:"<",ok:Ri.LT,fail:Ri.GTE}]},minimum:{exclusive:"exclusiveMinimum",ops:[{okStr:">=",ok:Ri.GTE,fail:Ri.LT},{okStr:">",ok:Ri.GT,fail:Ri.LTE}]}},SY={message:e=>g0.str`must be ${b0(e).okStr} ${e.schemaCode}`,params:e=>g0._`{comparison: ${b0(e).okStr}, limit: ${e.schemaCode}}`},xY={keyword:Object.keys(y0),type:"number",schemaType:"number",$data:!0,error:SY,code(e){let{data:t,schemaCode:n}=e;e.fail$data(g0._`${t} ${b0(e).fail} ${n} || isNaN(${t})`)}};function b0(e){var t;let n=e.keyword,r=!((t=e.parentSchema)===null||t===void 0)&&t[y0[n].exclusive]?1:0;return y0[n].ops[r]}v0.default=xY});var LN=P(w0=>{"use strict";h();Object.defineProperty(w0,"__esModule",{value:!0});var CN={exclusiveMaximum:"maximum",exclusiveMinimum:"minimum"},$Y={keyword:Object.keys(CN),type:"number",schemaType:"boolean",code({keyword:e,parentSchema:t}){let n=CN[e];if(t[n]===void 0)throw new Error(`${e} can only be used with ${n}`)}};w0.default=$Y});var jN=P(_0=>{"use strict";h();Object.defineProperty(_0,"__esModule",{value:!0});var kY=NN(),OY=LN(),PY=Iy(),EY=Ny(),AY=Ly(),IY=My(),TY=qy(),RY=zy(),NY=Vy(),CY=Wy(),LY=Jy(),jY=[kY.default,OY.default,PY.default,EY.default,AY.default,IY.default,TY.default,RY.default,NY.default,{keyword:"type",schemaType:["string","array"]},{keyword:"nullable",schemaType:"boolean"},CY.default,LY.default];_0.default=jY});var MN=P(S0=>{"use strict";h();Object.defineProperty(S0,"__esModule",{value:!0});var MY=RN(),DY=jN(),qY=qf(),FY=Ff(),zY=["title","description","default"],BY=[MY.default,DY.default,qY.default(),FY.default,zY];S0.default=BY});var DN=P((N0e,UY)=>{UY.exports={id:"http://json-schema.org/draft-04/schema#",$schema:"http://json-schema.org/draft-04/schema#",description:"Core schema meta-schema",definitions:{schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},positiveInteger:{type:"integer",minimum:0},positiveIntegerDefault0:{allOf:[{$ref:"#/definitions/positiveInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},minItems:1,uniqueItems:!0}},type:"object",properties:{id:{type:"string",format:"uri"},$schema:{type:"string",format:"uri"},title:{type:"string"},description:{type:"string"},default:{},multipleOf:{type:"number",minimum:0,exclusiveMinimum:!0},maximum:{type:"number"},exclusiveMaximum:{type:"boolean",default:!1},minimum:{type:"number"},exclusiveMinimum:{type:"boolean",default:!1},maxLength:{$ref:"#/definitions/positiveInteger"},minLength:{$ref:"#/definitions/positiveIntegerDefault0"},pattern:{type:"string",format:"regex"},additionalItems:{anyOf:[{type:"boolean"},{$ref:"#"}],default:{}},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:{}},maxItems:{$ref:"#/definitions/positiveInteger"},minItems:{$ref:"#/definitions/positiveIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxProperties:{$ref:"#/definitions/positiveInteger"},minProperties:{$ref:"#/definitions/positiveIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{anyOf:[{type:"boolean"},{$ref:"#"}],default:{}},definitions:{type:"object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$ref:"#"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"#/definitions/stringArray"}]}},enum:{type:"array",minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simpleTypes"},{type:"array",items:{$ref:"#/definitions/simpleTypes"},minItems:1,uniqueItems:!0}]},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/definitions/schemaArray"},not:{$ref:"#"}},dependencies:{exclusiveMaximum:["maximum"],exclusiveMinimum:["minimum"]},default:{}}});var zN=P((et,FN)=>{"use strict";h();Object.defineProperty(et,"__esModule",{value:!0});et.CodeGen=et.Name=et.nil=et.stringify=et.str=et._=et.KeywordCxt=void 0;var HY=gs(),VY=MN(),ZY=Bf(),qN=DN(),GY=["/properties"],rd="http://json-schema.org/draft-04/schema",id=class extends HY.default{constructor(t={}){super({...t,schemaId:"id"})}_addVocabularies(){super._addVocabularies(),VY.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(ZY.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),!this.opts.meta)return;let t=this.opts.$data?this.$dataMetaSchema(qN,GY):qN;this.addMetaSchema(t,rd,!1),this.refs["http://json-schema.org/schema"]=rd}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(rd)?rd:void 0)}};FN.exports=et=id;Object.defineProperty(et,"__esModule",{value:!0});et.default=id;var WY=gs();Object.defineProperty(et,"KeywordCxt",{enumerable:!0,get:function(){return WY.KeywordCxt}});var da=gs();Object.defineProperty(et,"_",{enumerable:!0,get:function(){return da._}});Object.defineProperty(et,"str",{enumerable:!0,get:function(){return da.str}});Object.defineProperty(et,"stringify",{enumerable:!0,get:function(){return da.stringify}});Object.defineProperty(et,"nil",{enumerable:!0,get:function(){return da.nil}});Object.defineProperty(et,"Name",{enumerable:!0,get:function(){return da.Name}});Object.defineProperty(et,"CodeGen",{enumerable:!0,get:function(){return da.CodeGen}})});var k0=P((L0e,BN)=>{"use strict";h();var KY=nd(),JY=zb(),{openapi:x0}=TN();BN.exports=YY;function YY(e){let t,n;if(e.swagger)n=x0.v2,t=$0();else if(e.openapi.startsWith("3.1")){n=x0.v31;let i=n.$defs.schema;delete i.$dynamicAnchor,n.$defs.components.properties.schemas.additionalProperties=i,n.$defs.header.dependentSchemas.schema.properties.schema=i,n.$defs["media-type"].properties.schema=i,n.$defs.parameter.properties.schema=i,t=$0(!1)}else n=x0.v3,t=$0();if(!t.validate(n,e)){let i=t.errors,s=`Swagger schema validation failed.
`+XY(i),o=new SyntaxError(s);throw o.details=i,o}}function $0(e=!0){let t={allErrors:!0,strict:!1,validateFormats:!1};if(e){let n=zN();return new n(t)}return new JY(t)}function XY(e,t){t=t||"  ";let n="";for(let r of e)n+=KY.format(`${t}#${r.instancePath.length?r.instancePath:"/"} ${r.message}
`);return n}});var HN=P((M0e,UN)=>{"use strict";h();UN.exports=["get","put","post","delete","options","head","patch"]});var E0=P((q0e,WN)=>{"use strict";h();var QY=nd(),eX=HN(),O0=["array","boolean","integer","number","string"],ZN=["array","boolean","integer","number","string","object","null",void 0];WN.exports=tX;function tX(e){if(e.openapi)return;let t=Object.keys(e.paths||{}),n=[];for(let i of t){let s=e.paths[i],o="/paths"+i;s&&i.indexOf("/")===0&&nX(e,s,o,n)}let r=Object.keys(e.definitions||{});for(let i of r){let s=e.definitions[i],o="/definitions/"+i;GN(s,o)}}function nX(e,t,n,r){for(let i of eX){let s=t[i],o=n+"/"+i;if(s){let a=s.operationId;if(a)if(r.indexOf(a)===-1)r.push(a);else throw new SyntaxError(`Validation failed. Duplicate operation id '${a}'`);rX(e,t,n,s,o);let c=Object.keys(s.responses||{});for(let u of c){let l=s.responses[u],f=o+"/responses/"+u;aX(u,l||{},f)}}}}function rX(e,t,n,r,i){let s=t.parameters||[],o=r.parameters||[];try{VN(s)}catch(c){throw new SyntaxError(c,`Validation failed. ${n} has duplicate parameters`)}try{VN(o)}catch(c){throw new SyntaxError(c,`Validation failed. ${i} has duplicate parameters`)}let a=s.reduce((c,u)=>(c.some(f=>f.in===u.in&&f.name===u.name)||c.push(u),c),o.slice());iX(a,i),sX(a,n,i),oX(a,e,r,i)}function iX(e,t){let n=e.filter(i=>i.in==="body"),r=e.filter(i=>i.in==="formData");if(n.length>1)throw new SyntaxError(`Validation failed. ${t} has ${n.length} body parameters. Only one is allowed.`);if(n.length>0&&r.length>0)throw new SyntaxError(`Validation failed. ${t} has body parameters and formData parameters. Only one or the other is allowed.`)}function sX(e,t,n){let r=t.match(QY.swaggerParamRegExp)||[];for(let i=0;i<r.length;i++)for(let s=i+1;s<r.length;s++)if(r[i]===r[s])throw new SyntaxError(`Validation failed. ${n} has multiple path placeholders named ${r[i]}`);e=e.filter(i=>i.in==="path");for(let i of e){if(i.required!==!0)throw new SyntaxError(`Validation failed. Path parameters cannot be optional. Set required=true for the "${i.name}" parameter at ${n}`);let s=r.indexOf("{"+i.name+"}");if(s===-1)throw new SyntaxError(`Validation failed. ${n} has a path parameter named "${i.name}", but there is no corresponding {${i.name}} in the path string`);r.splice(s,1)}if(r.length>0)throw new SyntaxError(`Validation failed. ${n} is missing path parameter(s) for ${r}`)}function oX(e,t,n,r){for(let i of e){let s=r+"/parameters/"+i.name,o,a;switch(i.in){case"body":o=i.schema,a=ZN;break;case"formData":o=i,a=O0.concat("file");break;default:o=i,a=O0}if(P0(o,s,a),GN(o,s),o.type==="file"){let c=/multipart\/(.*\+)?form-data/,u=/application\/(.*\+)?x-www-form-urlencoded/;if(!(n.consumes||t.consumes||[]).some(p=>c.test(p)||u.test(p)))throw new SyntaxError(`Validation failed. ${r} has a file parameter, so it must consume multipart/form-data or application/x-www-form-urlencoded`)}}}function VN(e){for(let t=0;t<e.length-1;t++){let n=e[t];for(let r=t+1;r<e.length;r++){let i=e[r];if(n.name===i.name&&n.in===i.in)throw new SyntaxError(`Validation failed. Found multiple ${n.in} parameters named "${n.name}"`)}}}function aX(e,t,n){if(e!=="default"&&(e<100||e>599))throw new SyntaxError(`Validation failed. ${n} has an invalid response code (${e})`);let r=Object.keys(t.headers||{});for(let i of r){let s=t.headers[i],o=n+"/headers/"+i;P0(s,o,O0)}if(t.schema){let i=ZN.concat("file");if(i.indexOf(t.schema.type)===-1)throw new SyntaxError(`Validation failed. ${n} has an invalid response schema type (${t.schema.type})`);P0(t.schema,n+"/schema",i)}}function P0(e,t,n){if(n.indexOf(e.type)===-1)throw new SyntaxError(`Validation failed. ${t} has an invalid type (${e.type})`);if(e.type==="array"&&!e.items)throw new SyntaxError(`Validation failed. ${t} is an array, so it must include an "items" schema`)}function GN(e,t){function n(r,i){if(r.properties)for(let s in r.properties)r.properties.hasOwnProperty(s)&&(i[s]=r.properties[s]);if(r.allOf)for(let s of r.allOf)n(s,i)}if(!(Array.isArray(e.type)&&!e.type.includes("object"))&&!(!Array.isArray(e.type)&&e.type!=="object")&&e.required&&Array.isArray(e.required)){let r={};n(e,r);for(let i of e.required)if(!r[i])throw new SyntaxError(`Validation failed. Property '${i}' listed as required but does not exist in '${t}'`)}}});function Zr(e){return e.startsWith("\\\\?\\")?e:e.split("\\").join("/")}var A0=ye(()=>{h()});var cX,au,KN=ye(()=>{h();cX=/^win/.test(globalThis.process?globalThis.process.platform:""),au=()=>cX});function qe(e,t){let n=new URL(JN(e),"https://aaa.nonexistanturl.com"),r=new URL(JN(t),n),i=t.match(/(\s*)$/)?.[1]||"";if(r.hostname==="aaa.nonexistanturl.com"){let{pathname:s,search:o,hash:a}=r;return s+o+a+i}return r.toString()+i}function JN(e){if(typeof e=="string"&&!e.includes("\\"))return e;let t=e.search(/[?#]/);return t<0?Zr(e):Zr(e.slice(0,t))+e.slice(t)}function uu(e){if(!e.includes("%"))return e;try{return decodeURIComponent(e)}catch{try{return decodeURIComponent(e.replace(/%(?![\dA-F]{2})/gi,"%25"))}catch{return e}}}function Ts(e){return/[%~/]/.test(e)?e.replace(/%/g,"%25").replace(/~/g,"~0").replace(/\//g,"~1"):e}function gn(){if(typeof window<"u"&&window.location&&window.location.href){let e=window.location.href;if(!e||!e.startsWith("http"))try{return new URL(e),e}catch{return"/"}return e}if(typeof process<"u"&&process.cwd){let e=process.cwd(),t=e.slice(-1);return t==="/"||t==="\\"?e:e+"/"}return"/"}function lu(e){let t=lX.exec(e||"");if(t)return t[1].toLowerCase()}function XN(e){let t=e.search(/[?#]/),n=t>=0?e.substring(0,t):e,r=Math.max(n.lastIndexOf("/"),n.lastIndexOf("\\")),i=n.lastIndexOf(".");return i>r?n.substring(i).toLowerCase():""}function QN(e){let t=e.indexOf("?");return t>=0&&(e=e.substring(0,t)),e}function tt(e){if(!e)return"#";let t=e.indexOf("#");return t>=0?e.substring(t):"#"}function H(e){if(!e)return"";let t=e.indexOf("#");return t>=0&&(e=e.substring(0,t)),e}function sd(e){let t=lu(e);return t==="http"||t==="https"?!0:t===void 0?typeof window<"u":!1}function fu(e){if(!e||typeof e!="string")return!0;let t=e.trim().toLowerCase();if(!t||t.startsWith("javascript:")||t.startsWith("vbscript:")||t.startsWith("data:")||t.startsWith("file:"))return!0;if(typeof window<"u"&&window.location&&window.location.href)return!1;try{let n=new URL(t.startsWith("//")?"http:"+t:t);if(I0(n.hostname))return!0;let r=n.port;if(r&&_X(parseInt(r)))return!0}catch{if(t.startsWith("/")&&!t.startsWith("//"))return!1;if(wX(t))return!0}return!1}async function eC(e){if(fu(e))return{unsafe:!0};if(typeof e!="string"||typeof process>"u"||!process.versions?.node||typeof window<"u")return{unsafe:!1};let t=new URL(e.startsWith("//")?`http:${e}`:e);if(t.protocol!=="http:"&&t.protocol!=="https:")return{unsafe:!1};let i=await(await import("node:dns/promises")).lookup(tC(t.hostname),{all:!0,verbatim:!0});return i.length===0||i.some(({address:s})=>I0(s))?{unsafe:!0}:{unsafe:!1,addresses:i}}function I0(e){let t=tC(e);if(!t||t==="localhost"||gX.some(i=>t.endsWith(i)))return!0;let n=nC(t);if(n)return rC(n);let r=yX(t);return r?bX(r):!1}function tC(e){let t=e.trim().toLowerCase();for(t.startsWith("[")&&t.endsWith("]")&&(t=t.slice(1,-1));t.endsWith(".");)t=t.slice(0,-1);return t}function nC(e){let t=e.split(".");if(t.length!==4)return;let n=t.map(r=>/^\d+$/.test(r)?Number(r):Number.NaN);if(!n.some(r=>!Number.isInteger(r)||r<0||r>255))return n}function rC([e,t,n,r]){return e===0||e===10||e===127||e===100&&t>=64&&t<=127||e===169&&t===254||e===172&&t>=16&&t<=31||e===192&&t===0&&n===0||e===192&&t===168||e===198&&(t===18||t===19)||e>=224||e===255&&t===255&&n===255&&r===255}function yX(e){if(!e.includes(":"))return;let t=e,n=t.lastIndexOf(":"),r=t.slice(n+1);if(r.includes(".")){let c=nC(r);if(!c)return;let u=c[0]*256+c[1],l=c[2]*256+c[3];t=`${t.slice(0,n+1)}${u.toString(16)}:${l.toString(16)}`}let i=t.split("::");if(i.length>2)return;let s=YN(i[0]),o=i.length===2?YN(i[1]):[];if(!s||!o)return;if(i.length===1)return s.length===8?s:void 0;let a=8-s.length-o.length;if(!(a<1))return[...s,...Array(a).fill(0),...o]}function YN(e){if(!e)return[];let t=e.split(":").map(n=>/^[\da-f]{1,4}$/i.test(n)?Number.parseInt(n,16):Number.NaN);if(!t.some(n=>!Number.isInteger(n)||n<0||n>65535))return t}function bX(e){if(e.length!==8)return!1;let t=e.every(a=>a===0),n=e.slice(0,7).every(a=>a===0)&&e[7]===1,r=(e[0]&65024)===64512,i=(e[0]&65472)===65152,s=(e[0]&65280)===65280;if(t||n||r||i||s)return!0;let o=vX(e);return o?rC(o):!1}function vX(e){let t=e.slice(0,5).every(i=>i===0),n=t&&e[5]===0,r=t&&e[5]===65535;if(!(!n&&!r))return[Math.floor(e[6]/256),e[6]%256,Math.floor(e[7]/256),e[7]%256]}function wX(e){return e.split(/[\s/?#]+/).map(n=>n.replace(/^[a-z][\d+.a-z-]*:\/\//i,"").replace(/:\d+$/,"")).filter(Boolean).some(n=>I0(n))}function _X(e){return[22,23,25,53,135,139,445,993,995,1433,1521,3306,3389,5432,5900,6379,8080,8443,9200,27017].includes(e)}function Gr(e){if(typeof window<"u"||typeof process<"u"&&"browser"in process&&process.browser)return!1;let t=lu(e);return t===void 0||t==="file"}function iC(e){if(au()){let t=gn(),n=e.toUpperCase(),i=Zr(t).toUpperCase(),s=n.includes(i),o=n.includes(i),a=dX.test(e)||e.startsWith("http://")||e.startsWith("https://")||e.startsWith("file://");!(s||o||a)&&!t.startsWith("http")&&(e=((u,l)=>u.endsWith("/")||u.endsWith("\\")?u+l:u+"/"+l)(t,e)),e=Zr(e)}e=encodeURI(e);for(let[t,n]of hX)e=e.replace(t,n);return e}function ha(e,t){e=e.replace(/%(?![0-9A-Fa-f]{2})/g,"%25");for(let[r,i]of mX)e=e.replace(r,i);e=decodeURI(e);let n=e.toLowerCase().startsWith("file://");return n&&(e=e.replace(/^file:\/\//i,"").replace(/^\//,""),au()&&e[1]==="/"&&(e=`${e[0]}:${e.substring(1)}`),t?e="file:///"+e:(n=!1,e=au()?e:"/"+e)),au()&&!n&&(e=e.replace(uX,"\\"),e.match(/^[a-z]:\\/i)&&(e=e[0].toUpperCase()+e.substring(1))),e}function Wr(e){return e=uu(e),e.length<=1||e[0]!=="#"||e[1]!=="/"?[]:e.slice(2).split("/").map(t=>t.replace(fX,"/").replace(pX,"~"))}var uX,lX,fX,pX,dX,hX,mX,gX,cu,_t=ye(()=>{h();A0();KN();uX=/\//g,lX=/^([a-z][a-z0-9+.-]+):/i,fX=/~1/g,pX=/~0/g,dX=/^[a-zA-Z]:[\\/]/,hX=[[/\?/g,"%3F"],[/#/g,"%23"]],mX=[[/%23/gi,"#"],[/%24/gi,"$"],[/%26/gi,"&"],[/%2C/gi,","],[/%3F/gi,"?"],[/%40/gi,"@"]],gX=[".localhost",".local",".internal",".intranet",".corp",".home",".lan"],cu=e=>new URL(e)});function U(e){return e!==null&&typeof e=="object"}function sC(e){return e===null||typeof e!="object"&&typeof e!="function"}var ma=ye(()=>{h()});function ct(e,t,n){let r=Kr(t,n);return r?qe(e,r):e}function ga(e){if(!U(e)||ArrayBuffer.isView(e))return!1;if(Kr(e))return!0;let t=e.$schema;if(typeof t=="string"&&(t.includes("draft-04/")||t.includes("draft-06/")||t.includes("draft-07/")||t.includes("draft/2019-09/")||t.includes("draft/2020-12/")||t.includes("oas/3.1/")))return!0;let n=e.openapi;return typeof n=="string"&&/^3\.1(?:\.|$)/.test(n)}function od(e,t,n,r,i=!1){i&&T0(n,t,i,(s,o,a,c,u)=>{a!==u&&e._addAlias(a,s,r,i,c,o)})}function T0(e,t,n,r){let i=new Map,s=n?new Set:void 0;function o(a,c,u,l){if(s?.has(a))return;let f=n&&ut(a,l),p=n?ct(u,a,l):u,d=n?`${f}:${p}`:p,m=i.get(d);if(m||(m=new Set,i.set(d,m)),!m.has(a)){m.add(a),s?.add(a),r(a,c,p,f,u);for(let g of Object.keys(a)){let y=a[g];U(y)&&!ArrayBuffer.isView(y)&&o(y,c+"/"+Ts(g),p,f)}s?.delete(a)}}U(e)&&!ArrayBuffer.isView(e)&&o(e,t+"#",t)}function Kr(e,t){if(!U(e))return;let n=ut(e,t),r=n==="draft-04"?e.id:e.$id;if(typeof r=="string"&&r.length>0)return t!==void 0&&n&&typeof e.$ref=="string"&&e.$ref.length>0?void 0:r}function ut(e,t=!1){if(!U(e))return t;let n=e.$schema;if(typeof n=="string"){if(n.includes("draft-04/"))return"draft-04";if(n.includes("draft-06/"))return"draft-06";if(n.includes("draft-07/"))return"draft-07";if(n.includes("draft/2019-09/")||n.includes("draft/2020-12/")||n.includes("oas/3.1/"))return!1}let r=e.openapi;return typeof r=="string"&&/^3\.1(?:\.|$)/.test(r)?!1:t}var Jr=ye(()=>{h();_t();ma()});function oC(e,t,n,r){let i=N0.get(e);i||(i=new WeakMap,N0.set(e,i));let s=i.get(t);s||(s=new Map,i.set(t,s)),s.set(n,r)}function aC(e,t,n){return N0.get(e)?.get(t)?.get(n)}function ya(e,t){return U(t)?R0.get(e)?.get(t):void 0}function yn(e,t,n,r){if(t.child)return t.child(n,r);let i=ya(e,r);if(i)return i;let s=ut(r,t.legacyIdScope),o=t.dynamicIdScope&&U(r)&&!ArrayBuffer.isView(r)?ct(t.scopeBase,r,s):t.scopeBase,a=(t.path.includes("#")?t.path:t.path+"#")+"/"+Ts(n);return{value:r,path:a,scopeBase:o,dynamicIdScope:t.dynamicIdScope,legacyIdScope:s}}function pu(e,t,n,r,i,s=!0){if(!U(t)||!U(n.value)||!U(r.value))return{...n,value:t};let o=n.value,a=r.value,u={...!s&&Object.hasOwn(a,"$ref")?r:n,value:t,child(f,p){if(!((!s||f!=="$ref")&&Object.hasOwn(a,f)))return yn(e,n,f,p);if(!i||!U(p))return yn(e,r,f,p);let m=a[f],g=yn(e,r,f,m);if(!U(m)||Array.isArray(m))return{...g,value:p};let y=Object.hasOwn(o,f)?o[f]:void 0;return U(y)&&!Array.isArray(y)?ya(e,p)||pu(e,p,yn(e,n,f,y),g,!0,!1):{...g,value:p}}},l=R0.get(e);return l||(l=new WeakMap,R0.set(e,l)),l.set(t,u),u}var R0,N0,du=ye(()=>{h();Jr();ma();_t();R0=new WeakMap,N0=new WeakMap});function cC(){let e={name:this.name,message:this.message};for(let t of kX(this,["name","message"]))if(typeof t=="string"){let n=Reflect.get(this,t),r=typeof n;SX.includes(r)||(e[t]=n)}return e}function kX(e,t=[]){let n=[],r=e;for(;r&&r!==$X;)n=n.concat(Reflect.ownKeys(r)),r=Reflect.getPrototypeOf(r);let i=new Set(n);for(let s of t.concat(xX))i.delete(s);return i}function OX(e){if(Gr(e))return ha(e);try{return decodeURI(e)}catch{return e}}function Cs(e){return typeof e=="object"&&e!==null&&"message"in e&&typeof e.message=="string"?e.message:void 0}function Rt(e){return e instanceof Tt||e instanceof Rs}function C0(e){return e.path===null&&(e.path=[]),e}var SX,xX,$X,Tt,Rs,bn,ba,Ft,Ni,Ns,ad,Ci,tn=ye(()=>{h();_t();SX=["function","symbol","undefined"],xX=["constructor","prototype","__proto__"],$X=Object.prototype;Tt=class extends Error{name;message;source;path;code;constructor(t,n,r){super(void 0,r),this.code="EUNKNOWN",this.name="JSONParserError",this.message=t,this.source=n,this.path=null}toJSON=cC.bind(this);get footprint(){return`${this.path}+${this.source}+${this.code}+${this.message}`}};Rs=class e extends Error{files;constructor(t){super(),this.files=t,this.name="JSONParserErrorGroup";let n=OX(t.$refs._getRoot().path);this.message=`${this.errors.length} error${this.errors.length>1?"s":""} occurred while reading '${n}'`}toJSON=cC.bind(this);static getParserErrors(t){let n=[],r=new Set,i=[...Object.values(t.$refs._$refs),...Object.values(t.$refs._aliases)];for(let s of i)if(s.errors)for(let o of s.errors)r.has(o.footprint)||(r.add(o.footprint),n.push(o));return n}get errors(){return e.getParserErrors(this.files)}},bn=class extends Tt{code="EPARSER";name="ParserError";constructor(t,n,r){super(`Error parsing ${n}: ${t}`,n,r)}},ba=class extends Tt{code="EUNMATCHEDPARSER";name="UnmatchedParserError";constructor(t){super(`Could not find parser for "${t}"`,t)}},Ft=class extends Tt{code="ERESOLVER";name="ResolverError";ioErrorCode;constructor(t,n,r){super(t.message||`Error reading file "${n}"`,n,r),"code"in t&&(this.ioErrorCode=String(t.code))}},Ni=class extends Tt{code="EUNMATCHEDRESOLVER";name="UnmatchedResolverError";constructor(t){super(`Could not find resolver for "${t}"`,t)}},Ns=class extends Tt{code="EMISSINGPOINTER";name="MissingPointerError";targetToken;targetRef;targetFound;parentPath;constructor(t,n,r,i,s){super(`Missing $ref pointer "${tt(n)}". Token "${t}" does not exist.`,H(n)),this.targetToken=t,this.targetRef=r,this.targetFound=i,this.parentPath=s}},ad=class extends Tt{code="ETIMEOUT";name="TimeoutError";constructor(t){super(`Dereferencing timeout reached: ${t}ms`)}},Ci=class extends Tt{code="EINVALIDPOINTER";name="InvalidPointerError";constructor(t,n){super(`Invalid $ref pointer "${t}". Pointers must begin with "#/"`,H(n))}}});function uC(e){try{return decodeURI(e)}catch{return e}}function fC(e,t){let n=e.location.dynamicIdScope?e.scopeBase:e.location.path||e.path;return qe(n,t)}function cd(e,t,n,r,i=new Set,s){let o=!1,a=r,c=[];try{for(;K.isAllowed$Ref(e.value,t);){let u=K.isExtended$Ref(e.value),l=e.value,f=e.path,p=s??fC(e,l.$ref);if(s=void 0,p===e.path&&!RX(a))return e.circular=!0,e.chainCircular=!0,o;let d=typeof a=="string"?qe(e.$ref.$refs._getRoot().path,a):a;if(p===d&&p!==e.path||i.has(p))return e.chainCircular=!0,o;let m=t?.dereference?.maxDepth??500;if(i.size>=m)throw new RangeError(`Maximum dereference depth (${m}) exceeded at ${e.path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);i.add(p),c.push(p);let g=e.$ref.$refs._resolve(p,f,t,i,u);if(g===null)return o;if(e.indirections+=g.indirections+1,e.chainCircular||=g.circular||g.chainCircular,u)return e.chainCircular||n!==void 0&&(g.value===null||typeof g.value!="object")&&Object.hasOwn(l,n)||(e.value=K.dereference(l,g.value,t),e.setLocation(pu(e.$ref.$refs,e.value,g.location,e.location,t?.dereference?.mergeKeys??!0))),o;e.$ref=g.$ref,e.path=g.path,e.value=g.value,e.setLocation(g.location),a=f,o=!0}return o}finally{for(let u of c)i.delete(u)}}function pC(e){return/^(?:0|[1-9]\d*)$/.test(e)&&Number(e)<2**32-1}function va(e,t){return Object.hasOwn(e,t)&&(!Array.isArray(e)||pC(t))}function lC(e,t,n){if(!U(e.value))throw new Tt(`Error assigning $ref pointer "${e.path}". 
Cannot set "${t}" of a non-object.`);if(Array.isArray(e.value)&&(t==="-"&&(t=String(e.value.length)),!pC(t)))throw new Tt(`Error assigning $ref pointer "${e.path}". 
Invalid array index "${t}".`);return e.value[t]=n,n}function IX(e,t){for(let n of t)if(AX.has(n))throw new Tt(`Error assigning $ref pointer "${e}". 
Unsafe JSON Pointer token "${n}" cannot be used for assignment.`)}function TX(e){if(Rt(e))throw e;return e}function RX(e){return typeof e=="string"&&ud.parse(e).length==0}function NX(e){return!!(e.path&&e.path in e.$refs._aliases)}var ld,PX,EX,AX,ud,pe,hu=ye(()=>{h();Ls();_t();tn();Jr();du();ld=Symbol("null"),PX=/~1/g,EX=/~0/g,AX=new Set(["__proto__","constructor","prototype"]),ud=class e{$ref;path;originalPath;scopeBase;legacyIdScope;location;value;circular;chainCircular;indirections;constructor(t,n,r){this.$ref=t,this.path=n,this.originalPath=r||n,this.scopeBase=t.path||H(n),this.legacyIdScope=t.legacyIdScope,this.value=void 0,this.circular=!1,this.chainCircular=!1,this.indirections=0}resolve(t,n,r,i=new Set,s=!0){let o=e.parse(this.path,this.originalPath),a=[];this.start(t);for(let c=0;c<o.length;c++){let u=this.circular,l=this.chainCircular,f=K.isExtended$Ref(this.value);cd(this,n,o[c],r,i)?this.path=e.join(this.path,o.slice(c)):f&&(this.circular=u,this.chainCircular=l);let p=o[c],d=this.value;if(d===null||typeof d!="object"&&typeof d!="function"){this.value=null;let m=this.$ref.path||"",g=this.path.replace(m,""),y=e.join("",a),w=r?.replace(m,"");throw new Ns(p,uC(this.originalPath),g,y,w)}if(!va(d,p)||d[p]===void 0||d[p]===null&&c===o.length-1){let m=!1;for(let _=o.length-1;_>c;_--){let S=o.slice(c,_+1).join("/");if(va(d,S)&&d[S]!==void 0){this.value=d[S],this.setLocation(yn(this.$ref.$refs,this.location,S,this.value)),c=_,m=!0;break}}if(m){this.chainCircular=l;continue}if(va(d,p)&&d[p]===null){this.value=ld,this.setLocation(yn(this.$ref.$refs,this.location,p,null)),this.chainCircular=l;continue}this.value=null;let g=this.$ref.path||"",y=this.path.replace(g,""),w=e.join("",a),b=r?.replace(g,"");throw new Ns(p,uC(this.originalPath),y,w,b)}else{let m=d[p],g=n&&c<o.length-1&&(m===null||typeof m!="object")?aC(n,d,p):void 0;this.value=g??m}this.chainCircular=l,a.push(p),this.setLocation(yn(this.$ref.$refs,this.location,p,this.value))}if(s&&K.is$Ref(this.value)){let c=fC(this,this.value.$ref);cd(this,n,void 0,r,i,c)}return this}set(t,n,r){let i=e.parse(this.path),s;if(i.length===0)return this.value=n,n;IX(this.path,i),this.start(t);for(let o=0;o<i.length-1;o++)s=i[o],cd(this,r,s),(U(this.value)||typeof this.value=="function")&&va(this.value,s)&&this.value[s]!==void 0?this.value=this.value[s]:this.value=lC(this,s,{}),this.setLocation(yn(this.$ref.$refs,this.location,s,this.value));return s=i[i.length-1],cd(this,r,s),lC(this,s,n),t}start(t){this.value=TX(t),this.$ref.dynamicIdScope&&!NX(this.$ref)&&(this.legacyIdScope=ut(this.value,this.legacyIdScope),this.scopeBase=ct(this.scopeBase,this.value)),this.setLocation(ya(this.$ref.$refs,this.value)||{value:this.value,path:this.$ref.path,scopeBase:this.scopeBase,dynamicIdScope:this.$ref.dynamicIdScope,legacyIdScope:this.legacyIdScope})}setLocation(t){this.location=t,this.scopeBase=t.scopeBase,this.legacyIdScope=t.legacyIdScope}static parse(t,n){let r=uu(tt(t).substring(1));if(!r)return[];if(r[0]!=="/")throw new Ci(r,n===void 0?t:n);let i=r.slice(1).split("/");if(r.includes("~"))for(let s=0;s<i.length;s++)i[s]=i[s].replace(PX,"/").replace(EX,"~");return i}static join(t,n){if(t.indexOf("#")===-1&&(t+="#"),typeof n=="string")return t+"/"+Ts(n);for(let r of n)t+="/"+Ts(r);return t}};pe=ud});function CX(e){try{return decodeURI(e)}catch{return e}}function dC(e,t){if(!U(e)||!U(t))return t;if(Array.isArray(t)||Array.isArray(e))return L0(t);let n=L0(e);for(let r of Object.keys(t)){let i=t[r],s;if(!U(i))s=i;else if(Array.isArray(i))s=L0(i);else{let o=Object.hasOwn(e,r)?e[r]:void 0;s=dC(o,i)}mu(n,r,s)}return n}function L0(e){let t=Array.isArray(e)?new Array(e.length):{};for(let n of Object.keys(e))mu(t,n,e[n]);return t}function mu(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!0,value:n,writable:!0})}var j0,K,Ls=ye(()=>{h();du();hu();tn();_t();j0=class e{path;sourcePath;value;$refs;pathType;dynamicIdScope=!1;legacyIdScope=!1;errors=[];constructor(t,n){this.path=n,this.$refs=t}addError(t){let n=this.errors.map(({footprint:r})=>r);"errors"in t?this.errors.push(...t.errors.map(C0).filter(({footprint:r})=>!n.includes(r))):n.includes(t.footprint)||this.errors.push(C0(t))}exists(t,n){try{return this.resolve(t,n),!0}catch{return!1}}get(t,n){return this.resolve(t,n)?.value}resolve(t,n,r,i,s,o=!0){let a=new pe(this,t,r);try{let c=a.resolve(this.value,n,i,s,o);return c.value===ld&&(c.value=null),c}catch(c){if(!n||!n.continueOnError||!Rt(c))throw c;return c.path===null&&(c.path=Wr(tt(i))),c instanceof Ci&&(c.source=CX(H(i||r||t))),this.addError(c),null}}set(t,n){let r=new pe(this,t);this.value=r.set(this.value,n),this.value===ld&&(this.value=null)}static is$Ref(t){return U(t)&&"$ref"in t&&typeof t.$ref=="string"&&t.$ref.length>0}static isExternal$Ref(t){return e.is$Ref(t)&&t.$ref[0]!=="#"}static isAllowed$Ref(t,n){if(this.is$Ref(t)){if(t.$ref.substring(0,2)==="#/"||/^#%2f/i.test(t.$ref)||t.$ref==="#")return!0;if(t.$ref[0]!=="#"&&(!n||n.resolve?.external))return!0}return!1}static isExtended$Ref(t){return e.is$Ref(t)&&Object.keys(t).length>1}static dereference(t,n,r){if(U(n)&&e.isExtended$Ref(t)){let i={};for(let o of Object.keys(t))o!=="$ref"&&mu(i,o,t[o]);let s=r?.dereference?.mergeKeys??!0;for(let o of Object.keys(n))Object.hasOwn(i,o)?s&&typeof i[o]=="object"&&i[o]!==null&&typeof n[o]=="object"&&n[o]!==null&&mu(i,o,dC(n[o],i[o])):mu(i,o,n[o]);return i}else return n}};K=j0});function hC(e,t){let n=Object.keys(e);return t.length>0&&t[0]&&(n=n.filter(r=>{let i=e[r].pathType;return i!==void 0&&t.includes(i)})),n.map(r=>({encoded:r,decoded:e[r].pathType==="file"?ha(r,!0):r}))}var js,mC=ye(()=>{h();Ls();_t();A0();js=class{circular=!1;paths(...t){return hC(this._$refs,t.flat()).map(r=>Zr(r.decoded))}values(...t){let n=this._$refs;return hC(n,t.flat()).reduce((i,s)=>(i[Zr(s.decoded)]=n[s.encoded].value,i),{})}exists(t,n){try{return this._resolve(t,"",n)!==null}catch{return!1}}get(t,n){return this._resolve(t,"",n)?.value}set(t,n){let r=qe(this._getRoot().path,t),i=this._getRef(r);if(!i)throw new Error(`Error resolving $ref pointer "${t}". 
"${H(r)}" not found.`);i.set(r,n)}_get$Ref(t){return t=qe(this._getRoot().path,t),this._getRef(t)}_add(t){let n=H(t),r=new K(this,n);return this._$refs[n]=r,this._root$Ref=this._root$Ref||r,r}_addAlias(t,n,r,i=!1,s=!1,o){let a=H(t);if(!a||this._$refs[a]||this._aliases[a])return this._$refs[a]||this._aliases[a];let c=new K(this,a);return c.pathType=r,c.value=n,c.dynamicIdScope=i,c.legacyIdScope=s,c.sourcePath=o,this._aliases[a]=c,c}_resolve(t,n,r,i,s=!0){let o=qe(this._getRoot().path,t),a=this._getRef(o);if(!a)throw new Error(`Error resolving $ref pointer "${t}". 
"${H(o)}" not found.`);return a.resolve(o,r,t,n,i,s)}_$refs={};_aliases={};_root$Ref=null;_getRoot(){if(!this._root$Ref)throw new Error("No root document has been registered.");return this._root$Ref}toJSON=()=>this.values();_getRef(t){let n=H(t);return this._$refs[n]||this._aliases[n]}}});function M0(e){let t=[];for(let[n,r]of Object.entries(e??{}))r&&typeof r=="object"&&t.push(Object.assign(r,{name:n}));return t}function D0(e,t,n,r){return e.filter(i=>{let s=i[t];if(typeof s=="function")return s.call(i,n,void 0,r);if(s instanceof RegExp){s.lastIndex=0;let o=s.test(n.url);return s.lastIndex=0,o}return typeof s=="string"?s===n.extension:Array.isArray(s)?s.includes(n.extension):s})}function q0(e){return e.sort((t,n)=>(t.order??Number.MAX_SAFE_INTEGER)-(n.order??Number.MAX_SAFE_INTEGER))}function LX(e){return e!==null&&(typeof e=="object"||typeof e=="function")&&"then"in e&&typeof e.then=="function"}async function F0(e,t,n,r){let i,s=0;return new Promise((o,a)=>{c();function c(){let u=e[s++];if(!u)return a(i);let l=!1;function f(m){l||(l=!0,i={plugin:u,error:m},c())}function p(m){l||(l=!0,o({plugin:u,result:m}))}let d=(...[m,g])=>{m?f(m):p(g)};try{let m=u[t],g=typeof m=="function"?m.call(u,n,d,r):m;LX(g)?g.then(p,f):g!==void 0?p(g):!l&&!jX(m)&&f(new Error("No promise has been returned or callback has been called."))}catch(m){f(m)}}})}function jX(e){return typeof e=="function"&&e.length>=2}var gC=ye(()=>{h()});async function MX(e,t,n){let r=typeof e=="string"?e:e.url,i=typeof e=="string"?void 0:e.baseUrl,s=typeof e=="string"?void 0:e.reference,o=r.indexOf("#"),a="";if(o>=0&&(a=r.substring(o),r=r.substring(0,o)),s){let l=s.indexOf("#");l>=0&&(s=s.substring(0,l))}let c=t._add(r),u={url:r,hash:a,extension:XN(r),...s!==void 0?{reference:s}:{},...i!==void 0?{baseUrl:i}:{}};try{let l=D0(M0(n.resolve),"canRead",u,t);if(!l.length&&typeof e!="string"){delete t._$refs[r],e.unmatched.set(r,e.sourcePath);return}let f=await DX(u,n,t,l);c.pathType=f.plugin.name;let p=Object.assign(u,{data:f.result}),d=await qX(p,n,t);return c.value=d.result,c.dynamicIdScope=ga(c.value),c.legacyIdScope=ut(c.value),od(t,c.path,c.value,c.pathType,c.dynamicIdScope),d.result}catch(l){throw Rt(l)&&(c.value=l),l}}async function DX(e,t,n,r){q0(r);try{return await F0(r,"read",e,n)}catch(i){if(!i&&t.continueOnError)throw new Ni(e.url);if(!i||typeof i!="object"||!("error"in i))throw new SyntaxError(`Unable to resolve $ref pointer "${e.url}"`,{cause:i});if(i.error instanceof Ft)throw i.error;{let s=i.error instanceof Error?i.error:new Error(String(i.error));throw new Ft(s,e.url,{cause:i.error})}}}async function qX(e,t,n){let r=M0(t.parse),i=D0(r,"canParse",e),s=i.length>0?i:r;q0(s);try{let o=await F0(s,"parse",e,n);if(!o.plugin.allowEmpty&&FX(o.result))throw new SyntaxError(`Error parsing "${e.url}" as ${o.plugin.name}. 
Parsed value is empty`);return o}catch(o){throw!o&&t.continueOnError?new ba(e.url):Cs(o)?.startsWith("Error parsing")?o:!o||typeof o!="object"||!("error"in o)?new SyntaxError(`Unable to parse ${e.url}`,{cause:o}):o.error instanceof bn?o.error:new bn(Cs(o.error)??String(o.error),e.url,{cause:o.error})}}function FX(e){return e==null||typeof e=="object"&&Object.keys(e).length===0||typeof e=="string"&&e.trim().length===0||Buffer.isBuffer(e)&&e.length===0}var wa,fd=ye(()=>{h();_t();Jr();gC();tn();wa=MX});var yC,bC=ye(()=>{h();tn();yC={order:100,allowEmpty:!0,canParse:".json",allowBOM:!0,async parse(e){let t=e.data;if(Buffer.isBuffer(t)&&(t=t.toString()),typeof t=="string"){if(t.trim().length===0)return;this.allowBOM&&t.charCodeAt(0)===65279&&(t=t.slice(1));try{return JSON.parse(t)}catch(n){throw new bn(Cs(n)??String(n),e.url)}}else return t}}});var zX,vC,wC=ye(()=>{h();tn();ao();zX=Or.withTags(vh,ja,bh,wh,_h,Sh),vC={order:200,allowEmpty:!0,canParse:[".yaml",".yml",".json"],async parse(e){let t=e.data;if(Buffer.isBuffer(t)&&(t=t.toString()),typeof t=="string")try{return Th(t,{schema:Or})}catch{try{return Th(t,{schema:zX})}catch(n){try{if(SS(t,{schema:Or}).length===0)return}catch{}throw new bn(Cs(n)||"Parser Error",e.url)}}else return t}}});var BX,_C,SC=ye(()=>{h();tn();BX=/\.(txt|htm|html|md|xml|js|min|map|css|scss|less|svg)(?:[?#].*)?$/i,_C={order:300,allowEmpty:!0,encoding:"utf8",canParse(e){return(typeof e.data=="string"||Buffer.isBuffer(e.data))&&BX.test(e.url)},parse(e){if(typeof e.data=="string")return e.data;if(Buffer.isBuffer(e.data))return e.data.toString(this.encoding);throw new bn("data is not text",e.url)}}});function xC(e){if(!e||typeof e!="object"||!("length"in e))return!1;let{length:t}=e;if(typeof t!="number"||!Number.isSafeInteger(t)||t<0)return!1;for(let n=0;n<t;n++)if(typeof Reflect.get(e,n)!="number")return!1;return!0}var UX,$C,kC=ye(()=>{h();UX=/\.(jpeg|jpg|gif|png|bmp|ico)(?:[?#].*)?$/i;$C={order:400,allowEmpty:!0,canParse(e){return Buffer.isBuffer(e.data)&&UX.test(e.url)},parse({data:e}){if(Buffer.isBuffer(e))return e;if(e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer||typeof e=="string"||e instanceof Uint8Array||xC(e))return Buffer.from(e);if("type"in e&&e.type==="Buffer"&&"data"in e&&xC(e.data))return Buffer.from(e.data);throw new TypeError("Expected a string, ArrayBuffer or array of numbers")}}});var pd,z0=ye(()=>{h();_t();tn();pd={order:100,canRead(e){return Gr(e.url)},async read(e){let t,n=await import("fs");try{t=ha(e.url)}catch(r){let i=r instanceof Error?r:new Error(String(r));throw i.message=`Malformed URI: ${e.url}: ${i.message}`,new Ft(i,e.url)}(t.endsWith("/")||t.endsWith("\\"))&&(t=t.slice(0,-1));try{return await n.promises.readFile(t)}catch(r){let i=r instanceof Error?r:new Error(String(r));throw i.message=`Error opening file ${t}: ${i.message}`,new Ft(i,t)}}}});function dd(e){return import(e)}async function AC(e,t,n){e=cu(e);let r=n||[];r.push(e.href);let i;try{let s;if(t.safeUrlResolver){let a=await eC(e.href);if(a.unsafe)throw new Error(`Unsafe URL blocked by safeUrlResolver: ${e.href}`);s=a.addresses}i=await ZX(e,t,s);let o=i.response;if(o.status>=400)throw Object.assign(new Error(`HTTP ERROR ${o.status}`),{status:o.status});if(o.status>=300)if(t.redirects!==void 0&&r.length>t.redirects){let a=`Error downloading ${r[0]}. 
Too many redirects: 
  ${r.join(` 
  `)}`;throw new Ft(Object.assign(new Error(a),{status:o.status}))}else{let a=o.getHeader("location");if(!a)throw Object.assign(new Error(`HTTP ${o.status} redirect with no location header`),{status:o.status});let c=qe(e.href,a),u=cu(c).origin===e.origin?t:eQ(t);return AC(c,u,r)}else return await o.readBody(t.maxContentLength??EC)}catch(s){let o=s instanceof Error?s:new Error(String(s)),a=new Error(`Error downloading ${e.href}: ${o.message}`,{cause:o});throw"code"in o&&Object.assign(a,{code:o.code}),new Ft(a,e.href)}finally{i?.cancelTimeout(),await i?.response.discard()}}async function ZX(e,t,n){let r,i;if(t.timeout&&typeof AbortController<"u"){let o=new AbortController;r=o,i=setTimeout(()=>o.abort(),t.timeout)}let s=()=>{i!==void 0&&(clearTimeout(i),i=void 0)};try{return{response:n&&n.length>0?await KX(e,t,n,r?.signal):GX(await fetch(e,{method:"GET",headers:t.headers||{},credentials:t.withCredentials?"include":"same-origin",redirect:"manual",signal:r?r.signal:null})),cancelTimeout:s}}catch(o){throw s(),o}}function GX(e){return{status:e.status,getHeader:t=>e.headers.get(t),readBody:t=>WX(e,t),async discard(){e.body&&!e.bodyUsed&&await e.body.cancel().catch(()=>{})}}}async function WX(e,t){if(IC(e.headers.get("content-length"),t),!e.body)return Buffer.alloc(0);let n=e.body.getReader(),r=[],i=0;for(;;){let{done:s,value:o}=await n.read();if(s)return Buffer.concat(r,i);if(i+=o.byteLength,i>t)throw await n.cancel().catch(()=>{}),B0(t);r.push(o)}}async function KX(e,t,n,r){let{request:i}=await dd(e.protocol==="https:"?"node:https":"node:http"),s={method:"GET",headers:JX(t.headers),lookup:QX(e.hostname,n),agent:!1,autoSelectFamily:!0};r&&(s.signal=r);let o=await new Promise((c,u)=>{let l=!1,f=i(e,s,p=>{l=!0,c(p)});f.on("error",u),f.on("upgrade",(p,d)=>{d.destroy(),u(new Error("Unexpected HTTP protocol upgrade"))}),f.on("close",()=>{l||u(new Error("The connection was closed before an HTTP response was received"))}),f.end()});o.on("error",()=>{});let a=o.statusCode;if(a===void 0||a<200||a>599)throw o.destroy(),new Error(`Invalid HTTP status code: ${a}`);return{status:a,getHeader(c){let u=o.headers[c.toLowerCase()];return Array.isArray(u)?u.join(", "):u??null},readBody:c=>YX(o,c,r),async discard(){o.destroyed||o.destroy()}}}function JX(e){let t=new Headers({accept:"*/*","accept-encoding":"gzip, deflate, br","user-agent":"node"});new Headers(e??void 0).forEach((r,i)=>t.set(i,r));for(let r of HX)t.delete(r);let n={};return t.forEach((r,i)=>{n[i]=r}),n}async function YX(e,t,n){IC(e.headers["content-length"],t);let r=(e.statusCode===204||e.statusCode===205?"":e.headers["content-encoding"]??"").split(",").map(g=>g.trim().toLowerCase()).filter(g=>g&&g!=="identity");if(r.length>OC)throw new Error(`Too many content-encodings: maximum allowed is ${OC}`);for(let g of r)if(!["gzip","x-gzip","deflate","x-deflate","br","zstd"].includes(g))throw new Error(`Unsupported content-encoding: ${g}`);let[{Duplex:i,Transform:s,Writable:o},{pipeline:a},c]=await Promise.all([dd("node:stream"),dd("node:stream/promises"),dd("node:zlib")]),u=new Error("The connection was closed before the response body was complete");if(e.destroyed)throw e.errored??u;let l=()=>{let g=0;return new s({transform(y,w,b){g+=y.length,b(g>t?B0(t):null,y)}})},f=[l()];for(let g of r.reverse()){let y=g==="gzip"||g==="x-gzip"?c.createGunzip():g==="deflate"||g==="x-deflate"?XX(c,i):g==="br"?c.createBrotliDecompress():c.createZstdDecompress();f.push(y,l())}let p=[],d=0,m=new o({write(g,y,w){p.push(g),d+=g.length,w()}});try{await a([e,...f,m],n?{signal:n}:{})}catch(g){throw g instanceof Error&&"code"in g&&g.code==="ERR_STREAM_PREMATURE_CLOSE"?u:g}return Buffer.concat(p,d)}function XX(e,t){let n;return new t({read(){n?.resume()},write(r,i,s){if(!n){if(r.length===0){s();return}n=(r[0]&15)===8?e.createInflate():e.createInflateRaw(),n.on("data",o=>{this.push(o)||n?.pause()}),n.on("end",()=>this.push(null)),n.on("error",o=>this.destroy(o))}n.write(r,i,s)},final(r){n?n.end(r):(this.push(null),r())},destroy(r,i){n?.destroy(),i(r)}})}function IC(e,t){if(e&&Number(e)>t)throw B0(t)}function B0(e){return new Error(`Response body exceeds the maxContentLength of ${e} bytes`)}function QX(e,t){let n=PC(e),r=t.map(({address:i,family:s})=>({address:i,family:s}));return(i,s,o)=>{let a=PC(i),c=s.family==="IPv4"?4:s.family==="IPv6"?6:s.family||0,u=r.filter(({family:l})=>c===0||l===c);if(a!==n||u.length===0){let l=Object.assign(new Error(`No validated address is available for ${i}`),{code:"ENOTFOUND"});o(l,"",0)}else if(s.all)o(null,u);else{let l=u[0];o(null,l.address,l.family)}}}function PC(e){return e.replace(/^\[|\]$/g,"").replace(/\.+$/,"").toLowerCase()}function eQ(e){if(!e.headers)return e;let t=new Headers(e.headers);return t.delete("authorization"),t.delete("proxy-authorization"),t.delete("cookie"),{...e,headers:t}}var EC,OC,HX,VX,hd,U0=ye(()=>{h();_t();tn();EC=50*1024*1024,OC=5,HX=["connection","content-length","expect","host","keep-alive","proxy-connection","te","trailer","transfer-encoding","upgrade"],VX={order:200,headers:null,timeout:6e4,redirects:5,withCredentials:!1,safeUrlResolver:!0,maxContentLength:EC,canRead(e){return sd(e.url)&&(!this.safeUrlResolver||!fu(e.url))},read(e){let t=cu(e.url);return typeof window<"u"&&!t.protocol&&(t.protocol=cu(location.href).protocol),AC(t,this)}},hd=VX});function TC(e){let t=Z0();return RC(t,e),t}function RC(e,t){if(md(e)&&md(t)){let n=Object.keys(t).filter(r=>!["__proto__","constructor","prototype"].includes(r));for(let r=0;r<n.length;r++){let i=n[r],s=t[i],o=e[i];md(s)?e[i]=RC(md(o)?o:{},s):s!==void 0&&(e[i]=s)}}return e}function md(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)&&!ArrayBuffer.isView(e)&&!(e instanceof RegExp)&&!(e instanceof Date)&&!(typeof Headers<"u"&&e instanceof Headers)}var H0,V0,Z0,gu=ye(()=>{h();bC();wC();SC();kC();z0();U0();H0=()=>!1,V0=()=>!1,Z0=()=>({parse:{json:{...yC},yaml:{...vC},text:{..._C},binary:{...$C}},resolve:{file:{...pd},http:{...hd},external:!0},continueOnError:!1,bundle:{excludedPathMatcher:H0},dereference:{circular:!0,excludedPathMatcher:V0,externalReferenceResolution:"relative",mergeKeys:!0},mutateInputSchema:!0})});function NC(e){return typeof e[e.length-1]=="function"}function CC(e){if(NC(e))return e.length===4?e[3]:e.length===3?e[2]:e[1]}function tQ(e,t=!0){let n=typeof e[0]=="string"?e[0]:"",r,i,s;NC(e)?e.length===4?[,r,i,s]=e:(r=typeof e[0]=="string"?void 0:e[0],e.length===3?[,i,s]=e:s=e[1]):e.length===3?[,r,i]=e:(r=typeof e[0]=="string"?void 0:e[0],i=e[1]);let o=TC(i);return t&&!o.mutateInputSchema&&typeof r=="object"&&(r=structuredClone(r)),{path:n,schema:r,options:o,callback:s}}var _a,LC=ye(()=>{h();gu();_a=tQ});function Sa(e,t,n,r,i){let s=qe(e,t),o=H(n);if(t.startsWith("#")||!sd(o)||!Gr(s))return s;let a=H(s),c=r._aliases[a];if(!r._$refs[a]&&c?.sourcePath&&!Gr(c.sourcePath))return s;let u=new Ft(new Error(`Cannot resolve local file "${a}" from remote schema "${o}"`),o);if(u.path=Wr(tt(n)),!i.continueOnError)throw u;r._$refs[o].addError(u)}var G0=ye(()=>{h();_t();tn()});function yu(e){return U(e.value)}async function Y0(e,t,n,r){let i=e.$refs._getRoot(),s=i.path,o=i.dynamicIdScope?ct(s,e.schema):s,a={$refs:e.$refs,options:t,excludedPathMatcher:n,documentLoads:new Map,externalDocuments:new Set,excludedPaths:new Set,unmatched:r,deferred:new Map};await bu({value:e.schema,path:s+"#",originPaths:[s+"#"],scopeBase:o,dynamicIdScope:i.dynamicIdScope,legacyIdScope:i.legacyIdScope},"#",void 0,void 0,a),await iQ(a)}async function nQ(e){for(;e.deferred.size;){let t=[];for(let[n,r]of e.deferred)if(e.$refs._aliases[n]){e.deferred.delete(n);for(let i of r)t.push(i.resume())}if(!t.length&&!e.externalDocuments.size)for(let n of e.deferred.values())for(let r of n)r.crawlSiblings&&(t.push(r.crawlSiblings()),delete r.crawlSiblings);if(!t.length)break;await Promise.all(t)}}async function bu(e,t,n,r,i,s=!1){if(!s&&i.excludedPathMatcher(t,e.value)){MC(e,i);return}if(!yu(e)||ArrayBuffer.isView(e.value)||BC(n,e.value))return;let o=e.value;xa(e);let a={value:o,...n?{parent:n}:{}};if(K.isAllowed$Ref(o,i.options)){let c=await rQ(e,o,t,r,i);if(c instanceof Ms){let u=i.deferred.get(c.path)??[],l={resume:()=>bu(e,t,n,r,i,!0)};K.isExtended$Ref(o)&&(l.crawlSiblings=()=>W0(e,t,a,r,i)),u.push(l),i.deferred.set(c.path,u);return}!c&&K.isExtended$Ref(o)&&await W0(e,t,a,r,i);return}await W0(e,t,a,r,i)}async function W0(e,t,n,r,i){let s=e.value;await Promise.all(Object.keys(s).filter(o=>o!=="$ref"||!K.is$Ref(s)).map(async o=>{let a=pe.join(t,o);if(e.children){if(cQ(e,o)&&i.excludedPathMatcher(a,void 0)){gd(e,o,i);return}}else{if(Object.getOwnPropertyDescriptor(s,o)?.get&&i.excludedPathMatcher(a,void 0)){gd(e,o,i);return}let l=s[o],f=Q0(e,o,l);if(i.excludedPathMatcher(a,l)){gd(e,o,i);return}await bu(f,a,n,r,i,!0);return}let c=Li(e,o);if(c){if(i.excludedPathMatcher(a,c.value)){gd(e,o,i);return}await bu(c,a,n,r,i,!0)}}))}async function rQ(e,t,n,r,i){let s=e.referenceLocation||e;xa(s);let o=K.isExternal$Ref(t),a=o&&i.options.dereference?.externalReferenceResolution==="root"?gn():s.dynamicIdScope?s.scopeBase:s.path,c=Sa(a,t.$ref,s.path,i.$refs,i.options);if(!c||UC(r,c)||(HC(r,s.path,i.options),o&&!await X0(t,c,a,s.path,i)))return!1;let u={path:c,depth:(r?.depth??0)+1,...r?{parent:r}:{}},l=await qC(c,n,i,u);if(!l||l instanceof Ms)return l??!1;let f=FC(e,l,i.options.dereference?.mergeKeys??!0);return await bu(f,n,void 0,u,i),!0}async function X0(e,t,n,r,i){let s=H(t),o=i.documentLoads.get(s);if(o)return o;let a=i.$refs._get$Ref(s);if(a)return K0(s,i),!Rt(a.value);let c=wa({url:t,baseUrl:n,reference:e.$ref,sourcePath:r,unmatched:i.unmatched},i.$refs,i.options).then(()=>(K0(s,i),!0)).catch(u=>{if(!i.options.continueOnError||!Rt(u))throw u;return i.$refs._$refs[s]&&(K0(s,i),u.source=decodeURI(H(r)),u.path=Wr(tt(r))),!1});return i.documentLoads.set(s,c),c}function K0(e,t){t.$refs._$refs[e]&&t.externalDocuments.add(e)}async function iQ(e){let t=H(e.$refs._getRoot().path),n=e.externalDocuments.values();for(;;){e.deferred.size&&await nQ(e);let{value:r,done:i}=n.next();if(i)return;if(e.externalDocuments.delete(r),r===t)continue;let s=e.$refs._get$Ref(r);if(!s||Rt(s.value)||J0(s.path+"#",s.value,e))continue;let o=s.dynamicIdScope?ct(s.path,s.value):s.path;await jC(s.value,s.path+"#",o,s.dynamicIdScope,s.legacyIdScope,void 0,e)}}async function jC(e,t,n,r,i,s,o){if(o.excludedPaths.has(t)||!U(e)||ArrayBuffer.isView(e)||BC(s,e))return;let a={value:e,...s?{parent:s}:{}},c=[];if(K.isExternal$Ref(e)){let u=e,l=o.options.dereference?.externalReferenceResolution==="root"?gn():r?n:t,f=Sa(l,u.$ref,t,o.$refs,o.options);f&&c.push(X0(u,f,l,t,o))}c.push(...Object.keys(e).map(async u=>{let l=pe.join(t,u);if(o.excludedPaths.has(l)||Object.getOwnPropertyDescriptor(e,u)?.get&&J0(l,void 0,o))return;let p=e[u];if(J0(l,p,o))return;let d=ut(p,i),m=r&&U(p)&&!ArrayBuffer.isView(p)?ct(n,p,d):n;await jC(p,l,m,r,d,a,o)})),await Promise.all(c)}function J0(e,t,n){return n.excludedPaths.has(e)?!0:n.excludedPathMatcher(tt(e),t)?(n.excludedPaths.add(DC(e)),!0):!1}function MC(e,t){for(let n of e.originPaths||[e.path])t.excludedPaths.add(DC(n))}function gd(e,t,n){MC({...e,path:pe.join(e.path,t),originPaths:(e.originPaths||[e.path]).map(r=>pe.join(r,t))},n)}function DC(e){let t=H(e),n=tt(e)||"#";return t+n}async function qC(e,t,n,r){let i=H(e),s=n.$refs._get$Ref(i);if(!s&&n.unmatched.has(i))return new Ms(i);if(!s||Rt(s.value))return;let o=s.sourcePath||s.path+"#",a={value:s.value,path:o,originPaths:[o],scopeBase:s.path,dynamicIdScope:s.dynamicIdScope,legacyIdScope:s.legacyIdScope},c=n.$refs._aliases[i]===s;a.dynamicIdScope&&!c&&(a.legacyIdScope=ut(a.value,a.legacyIdScope),a.scopeBase=ct(a.scopeBase,a.value));let u;try{u=pe.parse(e)}catch{return}for(let l=0;l<u.length;l++){let f=u[l],p=await sQ(a,f,t,n,r);if(!p||p instanceof Ms)return p;a=p;let d=Li(a,f);if(!d||d.value===void 0||d.value===null&&l===u.length-1){d=void 0;for(let m=u.length-1;m>l;m--){let g=u.slice(l,m+1).join("/"),y=Li(a,g);if(y?.value!==void 0){d=y,l=m;break}}if(!d){let m=Li(a,f);if(!m||m.value!==null)return;d=m}}a=d,xa(a)}return a}async function sQ(e,t,n,r,i){let s=e,o=i;for(;K.isAllowed$Ref(s.value,r.options);){let a=s.value,c=s.referenceLocation||s;xa(c);let u=K.isExternal$Ref(a),l=u&&r.options.dereference?.externalReferenceResolution==="root"?gn():c.dynamicIdScope?c.scopeBase:c.path,f=Sa(l,a.$ref,c.path,r.$refs,r.options);if(!f)return;if(UC(o,f))return K.isExtended$Ref(a)?s:void 0;if(HC(o,c.path,r.options),u&&!await X0(a,f,l,c.path,r))return;let p={path:f,depth:(o?.depth??0)+1,...o?{parent:o}:{}},d=await qC(f,n,r,p);if(!d||d instanceof Ms)return d;if(!U(d.value)&&Object.hasOwn(a,t))return s;s=FC(s,d,r.options.dereference?.mergeKeys??!0),o=p}return s}function FC(e,t,n){return!yu(e)||!K.isExtended$Ref(e.value)||!yu(t)?t:zC(t,e,n,!0,void 0)}function zC(e,t,n,r,i){let s=e.value,o=t.value,a=oQ(i,s,o);if(a)return a;let c=!r&&Array.isArray(e.value)?new Array(e.value.length):{},u=new Map,l={value:c,path:e.path,originPaths:aQ(e,t),scopeBase:e.scopeBase,dynamicIdScope:e.dynamicIdScope,legacyIdScope:e.legacyIdScope,children:u,resolveMetadata(){xa(e),l.scopeBase=e.scopeBase,l.dynamicIdScope=e.dynamicIdScope,l.legacyIdScope=e.legacyIdScope}},f={target:s,source:o,value:l,...i?{parent:i}:{}},p=new Set(Object.keys(o).filter(g=>!(r&&g==="$ref"))),d=new Set(Object.keys(s)),m=new Set([...p,...d]);for(let g of m){let y=()=>{let w=p.has(g)?Li(t,g):void 0,b;if(!w)b=Li(e,g)??Q0(e,g,void 0);else if(d.has(g)&&n&&yu(w)&&!Array.isArray(w.value)){let _=Li(e,g);b=_&&yu(_)?zC(_,w,!0,!1,f):w}else b=w;return u.set(g,b),lQ(c,g,b.value),g==="$ref"&&typeof b.value=="string"&&(l.referenceLocation=b.owner||e),b};u.set(g,{resolve:y,requiresPrecheck:uQ(o,s,g,p.has(g),d.has(g),n)}),fQ(c,g,()=>Li(l,g)?.value)}return l}function oQ(e,t,n){for(let r=e;r;r=r.parent)if(r.target===t&&r.source===n)return r.value}function Li(e,t){if(e.children){let r=e.children.get(t);if(!r||!("resolve"in r))return r;let i=r.resolve();return e.children.set(t,i),i}let n=e.value;if(!(n===null||typeof n!="object"&&typeof n!="function"||!va(n,t)))return Q0(e,t,n[t])}function Q0(e,t,n){let r={value:n,path:pe.join(e.path,t),originPaths:(e.originPaths||[e.path]).map(i=>pe.join(i,t)),scopeBase:e.scopeBase,dynamicIdScope:e.dynamicIdScope,legacyIdScope:e.legacyIdScope,owner:e,resolveMetadata(){xa(e);let i=ut(n,e.legacyIdScope);r.legacyIdScope=i,r.scopeBase=e.dynamicIdScope&&U(n)&&!ArrayBuffer.isView(n)?ct(e.scopeBase,n,i):e.scopeBase}};return r}function aQ(e,t){return[...new Set([...e.originPaths||[e.path],...t.originPaths||[t.path]])]}function xa(e){let t=e.resolveMetadata;t&&(delete e.resolveMetadata,t())}function cQ(e,t){let n=e.children?.get(t);return!!(n&&"resolve"in n&&n.requiresPrecheck)}function uQ(e,t,n,r,i,s){let o=r?Object.getOwnPropertyDescriptor(e,n):void 0;if(o?.get)return!0;if(!r)return!!(i&&Object.getOwnPropertyDescriptor(t,n)?.get);let a=o?.value;return!(!i||!s||!U(a)||Array.isArray(a))&&!!Object.getOwnPropertyDescriptor(t,n)?.get}function BC(e,t){for(let n=e;n;n=n.parent)if(n.value===t)return!0;return!1}function UC(e,t){for(let n=e;n;n=n.parent)if(n.path===t)return!0;return!1}function HC(e,t,n){let r=n.dereference?.maxDepth??500;if((e?.depth??0)>=r)throw new RangeError(`Maximum dereference depth (${r}) exceeded at ${t}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`)}function lQ(e,t,n){Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0})}function fQ(e,t,n){Object.defineProperty(e,t,{get:n,enumerable:!0,configurable:!0})}var Ms,VC=ye(()=>{h();Ls();ma();hu();fd();G0();_t();tn();Jr();Ms=class{path;constructor(t){this.path=t}}});async function pQ(e,t){if(typeof t.resolve?.excludedPathMatcher=="function")throw new TypeError("Use the top-level resolveExcludedPathMatcher option; resolve keys are resolver plugins.");if(!t.resolve?.external)return;let r=new Map;if(t.resolveExcludedPathMatcher)await Y0(e,t,t.resolveExcludedPathMatcher,r);else{let i=e.$refs._getRoot();await ZC(e.schema,i.path,i.dynamicIdScope,e.$refs,t,r)}for(let[i,s]of r){if(e.$refs._aliases[i])continue;if(!t.continueOnError)throw new SyntaxError(`Unable to resolve $ref pointer "${i}"`);let o=new Ni(i);o.source=decodeURI(H(s)),o.path=Wr(tt(s)),e.$refs._add(i).value=o}}function ZC(e,t,n,r,i,s){let o=[];return T0(e,t,n,(a,c,u)=>{if(K.isExternal$Ref(a))try{let l=a.$ref,p=i.dereference?.externalReferenceResolution==="root"?gn():n?u:c,d=Sa(p,l,c,r,i);if(!d)return;let m=H(d);!r._get$Ref(m)&&!s.has(m)&&o.push(dQ({url:d,baseUrl:p,reference:l,sourcePath:c,unmatched:s},r,i))}catch(l){o.push(Promise.reject(l))}}),Promise.all(o)}async function dQ(e,t,n){let r=H(e.url);try{let i=await wa(e,t,n),s=t._$refs[r];return s?ZC(i,r,s.dynamicIdScope,t,n,e.unmatched):[]}catch(i){if(!n?.continueOnError||!Rt(i))throw i;return t._$refs[r]&&(i.source=decodeURI(H(e.sourcePath)),i.path=Wr(tt(e.sourcePath))),[]}}var GC,WC=ye(()=>{h();Ls();fd();G0();VC();_t();tn();Jr();GC=pQ});function hQ(e,t){let n=e.$refs._getRoot(),r=n.dynamicIdScope?ct(n.path,e.schema):n.path,i=[],s=new Set([H(n.path),H(r)]),o={seen:new Set,isInRoot:YC(e.schema),mergedTargets:new Map,resources:new Map,preservedRefs:new WeakSet};nw(e,"schema",{value:e.schema,path:n.path+"#",scopeBase:r,dynamicIdScope:n.dynamicIdScope,legacyIdScope:n.legacyIdScope},!1,"#",0,i,e.$refs,t,s,o);let a=Kr(e.schema),c=new Map;yQ(e.schema,i,n.legacyIdScope,o.preservedRefs),wQ(i,t,c,o.resources,a,r),$Q(e.schema,i,c,o.resources,r,n.dynamicIdScope,n.legacyIdScope,t.bundle??{})}function nw(e,t,n,r,i,s,o,a,c,u,l,f=!1){if(!U(e))return;let p=t===null?e:e[t],d=c.bundle??{},m=d.excludedPathMatcher||(()=>!1);if(U(p)&&!ArrayBuffer.isView(p)&&(f||!m(i,p))){let g=l.seen.has(p),y=K.isAllowed$Ref(p,c);if(g&&(!y||t===null))return;if(l.seen.add(p),l.targetOrigin?.entry.external&&n.dynamicIdScope){let b=Kr(p,n.legacyIdScope);b&&!b.startsWith("#")&&l.resources.set(p,{base:n.scopeBase,keyword:n.legacyIdScope==="draft-04"?"id":"$id"})}if(y){let b=n.legacyIdScope;if(i!=="#"&&b&&Object.hasOwn(p,b==="draft-04"?"id":"$id")&&l.preservedRefs.add(p),mQ(p,e,t,n.path,n.scopeBase,n.dynamicIdScope,r,i,s,o,a,c,u,l),g||!K.isExtended$Ref(p))return}let w=Object.keys(p).sort((b,_)=>b==="definitions"||b==="$defs"?-1:_==="definitions"||_==="$defs"?1:b.length-_.length);for(let b of w){if(y&&b==="$ref")continue;let _=pe.join(i,b);if(Object.getOwnPropertyDescriptor(p,b)?.get&&m(_,void 0))continue;let x=p[b];if(m(_,x))continue;let k=yn(a,n,b,x),$=k.dynamicIdScope&&vd(x,k.legacyIdScope),A=u;$&&(A=new Set(u),A.add(H(k.scopeBase))),nw(p,b,k,r||$,_,s,o,a,c,A,l,!0),K.is$Ref(x)&&d.onBundle?.(x.$ref,p[b],p,b)}}}function mQ(e,t,n,r,i,s,o,a,c,u,l,f,p,d){let g=K.isExternal$Ref(e)&&f.dereference?.externalReferenceResolution==="root"?gn():s?i:r,y=qe(g,e.$ref),w=H(y),b=l._getRoot(),_=w===b.path||l._aliases[w]?.value===b.value?tt(y):void 0,S=l._resolve(y,a,f);if(S===null)return;let x=S.location;if(x.child&&!S.circular&&!S.chainCircular){let nt=d.mergedTargets.get(y);nt?x=nt:d.mergedTargets.set(y,x)}let $=pe.parse(a).length,A=H(S.path),R=tt(S.path),O=l._aliases[A],j=A!==b.path&&!p.has(A)&&!(O&&d.isInRoot(S.$ref.value)),X=!!O&&S.$ref.value!==b.value,se=Kr(S.$ref.value,O?S.$ref.legacyIdScope:void 0),E=O?S.$ref.path:S.$ref.dynamicIdScope?ct(S.$ref.path,S.$ref.value):S.$ref.path,I=K.isExtended$Ref(e);c+=S.indirections;let de=SQ(u,t,n);if(de)if($<de.depth||c<de.indirections)xQ(u,de);else return;I&&f.dereference?.mergeKeys!==!1&&gQ(e,x.value,d.preservedRefs);let Q=j&&O?.sourcePath,lt={$ref:e,currentValue:e,parent:t,key:n,pathFromRoot:a,depth:$,file:Q?H(Q):A,hash:Q?tt(Q)+R.slice(1):R,value:x.value,circular:S.circular,extended:I,external:j,nestedResource:X,indirections:c,scopeBase:i,dynamicIdScope:s,nestedIdScope:o,targetResourceBase:E,...se===void 0?{}:{targetResourceId:se},..._===void 0?{}:{rootReference:_},...d.targetOrigin&&{targetOrigin:d.targetOrigin}};if(JC(u,lt),!de||j){let nt=S.$ref.dynamicIdScope?S.scopeBase:S.$ref.path,Ue=o||S.$ref.dynamicIdScope&&vd(S.value,S.legacyIdScope),Xn=new Set(p);S.value===S.$ref.value&&vd(S.$ref.value,S.$ref.legacyIdScope)&&(Xn.add(H(S.$ref.path)),Xn.add(H(nt))),nw(x.value,null,x,Ue,a,c+1,u,l,f,Xn,{...d,targetOrigin:{entry:lt,path:a,parent:d.targetOrigin}})}}function gQ(e,t,n){let r=new WeakMap;function i(s,o){let a=r.get(s);if(!a?.has(o)){a||(a=new WeakSet,r.set(s,a)),a.add(o);for(let c of Object.keys(s)){if(c==="$ref")continue;let u=Object.getOwnPropertyDescriptor(s,c)?.value,l=Object.getOwnPropertyDescriptor(o,c)?.value;!u||!l||typeof u!="object"||typeof l!="object"||Array.isArray(u)||Array.isArray(l)||(typeof Object.getOwnPropertyDescriptor(u,"$ref")?.value=="string"&&n.add(u),typeof Object.getOwnPropertyDescriptor(l,"$ref")?.value=="string"&&n.add(l),i(u,l))}}}t&&typeof t=="object"&&i(e,t)}function yQ(e,t,n,r){if(!U(e)||!t.some(f=>f.external&&(f.extended||r.has(f.$ref))))return;let i=new Map,s=new Map;for(let f of t)if((r.has(f.$ref)||f.extended&&(f.value===null||typeof f.value!="object"))&&(f.preserveReference=!0),f.preserveReference||f.value&&typeof f.value=="object"){f.external&&f.extended&&s.set(f.file+f.hash,f);let p=f.value&&typeof f.value=="object"?f.value:f.file+f.hash,d=i.get(p);d?d.push(f):i.set(p,[f])}let o=new Set;for(let f of t){let p=f.hash;for(;p.includes("/");){p=p.slice(0,p.lastIndexOf("/"));let d=s.get(f.file+p);d&&Object.hasOwn(d.$ref,pe.parse("#"+f.hash.slice(p.length))[0])&&o.add(d.value)}}let a=new Map,c=ga(e),u=new Map,l=[];for(let f of i.values()){let p=f.some(b=>b.external&&b.preserveReference);if(!p&&f.length<2&&!o.has(f[0].value)||f.some(b=>b.external&&!b.extended&&!b.preserveReference))continue;let d=f.find(b=>b.external);if(!d)continue;let m=new Set(f.map(b=>b.pathFromRoot)),g=f.some(b=>KC(b.pathFromRoot,m)!==void 0);if(!p&&!g&&!vQ(d.value,n))continue;let y=bQ(e,d,n);l.push(y);let w=y.pathFromRoot;for(let b of f)if(a.set(b,w),!c){let _=u.get(b.file)??new Map;_.set(b.hash,w),u.set(b.file,_)}}if(a.size){for(let f of t){let p=!f.external&&u.get(f.file);if(p){let d=p.has(f.hash)?f.hash:KC(f.hash,p);if(d!==void 0){let m=p.get(d);m!==void 0&&(f.embeddedTargetPath=pe.join(m,pe.parse("#"+f.hash.slice(d.length))))}}for(let d=f.targetOrigin;d;d=d.parent){let m=a.get(d.entry);if(m!==void 0){f.pathFromRoot=m+f.pathFromRoot.slice(d.path.length),f.depth=pe.parse(f.pathFromRoot).length;break}}}for(let f of l)JC(t,f)}}function bQ(e,t,n){let r=e,i="#",s=n||"definitions"in e&&!("$defs"in e)?"definitions":"$defs";typeof e.openapi=="string"?(r=e.components??={},i="#/components",s="schemas"):typeof e.swagger=="string"&&(s="definitions");let o;if(U(r)&&!Array.isArray(r)){let d=r[s];d===void 0?o=r[s]={}:U(d)&&!Array.isArray(d)&&(o=d)}if(!o){for(i=t.pathFromRoot,s="$defs";Object.hasOwn(t.$ref,s);)s="_"+s;o=t.$ref[s]={}}let a=t.file.split("/").pop()||"resource",c=s==="schemas"||typeof e.swagger=="string"?a.replace(/[^A-Za-z0-9._-]+/g,"_"):a,u=c,l=2;for(;Object.hasOwn(o,u);)u=c+"-"+l++;let f=pe.join(i,[s,u]),p={$ref:t.file+t.hash};return Object.defineProperty(o,u,{value:p,enumerable:!0,configurable:!0,writable:!0}),{...t,$ref:p,currentValue:p,parent:o,key:u,pathFromRoot:f,depth:pe.parse(f).length,circular:!1,extended:!1,preserveReference:!1}}function KC(e,t){let n=e.lastIndexOf("/");for(;n!==-1;){let r=e.slice(0,n);if(t.has(r))return r;n=r.lastIndexOf("/")}}function vQ(e,t){let n=new Set;function r(i,s){return!i||typeof i!="object"||ArrayBuffer.isView(i)||n.has(i)?!1:(n.add(i),s=ut(i,s),!!Kr(i,s)||Object.keys(i).some(o=>{let a=Object.getOwnPropertyDescriptor(i,o);return a&&"value"in a&&r(a.value,s)}))}return r(e,t)}function wQ(e,t,n,r,i,s){e.sort((f,p)=>{if(f.file!==p.file)return f.file<p.file?-1:1;if(f.hash!==p.hash)return f.hash<p.hash?-1:1;if(f.circular!==p.circular)return f.circular?-1:1;if(f.extended!==p.extended)return f.extended?1:-1;if(!!f.preserveReference!=!!p.preserveReference)return f.preserveReference?1:-1;if(f.indirections!==p.indirections)return f.indirections-p.indirections;if(f.depth!==p.depth)return f.depth-p.depth;{let d=Math.max(f.pathFromRoot.lastIndexOf("/definitions"),f.pathFromRoot.lastIndexOf("/$defs")),m=Math.max(p.pathFromRoot.lastIndexOf("/definitions"),p.pathFromRoot.lastIndexOf("/$defs"));return d!==m?m-d:f.pathFromRoot.length-p.pathFromRoot.length}});let o,a,c=[],u=[];function l(f){f.extended&&!f.circular?u.push(f):ew(f,K.dereference(f.$ref,f.value,t))}for(let f of e){let p=t.bundle??{};if(f.embeddedTargetPath!==void 0)f.$ref.$ref=f.embeddedTargetPath,n.set(f.$ref,f.embeddedTargetPath);else if(f.external)if(o&&f.file===o.file&&f.hash===o.hash&&!a)f.$ref.$ref=bd(f,o.pathFromRoot,i,s),n.set(f.$ref,o.pathFromRoot);else if(o&&f.file===o.file&&f.hash.startsWith(o.hash+"/")){let d=pe.parse("#"+f.hash.slice(o.hash.length));if(o.pathFromRoot.startsWith(f.pathFromRoot+"/"))l(f),c.push(f);else if(a?.has(d[0]))l(f),YC(f.value)(f.parent)&&c.push(f);else{let m=pe.join(o.pathFromRoot,d);f.$ref.$ref=bd(f,m,i,s),n.set(f.$ref,m)}}else o=f,a=f.extended?new Set(Object.keys(f.$ref).filter(d=>d!=="$ref")):void 0,l(f),f.circular&&U(f.currentValue)&&(f.currentValue.$ref=f.pathFromRoot,n.set(f.currentValue,f.pathFromRoot));else if(f.rootReference!==void 0&&!f.nestedIdScope&&(p.optimizeInternalRefs===!1||!f.nestedResource))f.$ref.$ref=p.optimizeInternalRefs===!1?f.rootReference:f.hash;else if(p.optimizeInternalRefs!==!1){let d=H(f.targetResourceBase),m=H(f.scopeBase);d!==m?f.$ref.$ref=EQ(f):f.nestedResource||(f.$ref.$ref=f.hash)}}for(let f of u.sort((p,d)=>d.depth-p.depth)){let p=K.dereference(f.$ref,f.value,t),d=U(f.value)&&r.get(f.value);d&&U(p)&&!Object.hasOwn(f.$ref,d.keyword)&&r.set(p,d),ew(f,p)}for(let f of c)_Q(f,e,n,i,s)}function ew(e,t){e.key!==null&&(e.currentValue=e.parent[e.key]=t)}function _Q(e,t,n,r,i){let s=new Set(t.map(p=>p.value));s.add(e.currentValue);let o=new Map,a=new Map,c=new Map,u=new Map;function l(p,d,m,g=!1){if(!U(p)||ArrayBuffer.isView(p))return p;let y=a.get(p);if(y!==void 0){let _={$ref:bd(m,y,r,i)};return n.set(_,y),_}let w=c.get(p);if(w&&w.targetCount===a.size)return w.copy;if(g=ut(p,g),vd(p,g)&&(m={...m,scopeBase:ct(m.scopeBase,p,g),dynamicIdScope:!0,nestedIdScope:!0}),s.has(p)&&(o.has(p)||o.set(p,d),a.set(p,d)),K.is$Ref(p))return u.set(p,m),a.delete(p),p;let b=Array.isArray(p)?new Array(p.length):{};c.set(p,{copy:b,targetCount:a.size});for(let _ of Object.keys(p))Object.defineProperty(b,_,{value:l(p[_],pe.join(d,_),m,g),writable:!0,enumerable:!0,configurable:!0});return a.delete(p),w?c.set(p,w):c.delete(p),b}ew(e,l(e.currentValue,e.pathFromRoot,{...e,scopeBase:e.nestedIdScope?e.scopeBase:i??e.scopeBase}));let f=[];for(let{value:p,file:d,hash:m}of t){let g=U(p)?o.get(p):void 0;g!==void 0&&f.push({file:d,hash:m,path:g})}f.sort((p,d)=>d.hash.length-p.hash.length);for(let p of t){if(!p.external||p.circular||!K.is$Ref(p.currentValue))continue;let d=f.find(m=>m.file===p.file&&(m.hash===p.hash||p.hash.startsWith(m.hash+"/")));if(d){let m=pe.join(d.path,pe.parse("#"+p.hash.slice(d.hash.length)));p.currentValue.$ref=bd(u.get(p.currentValue)??p,m,r,i),n.set(p.currentValue,m)}}}function JC(e,t){let n=yd.get(e);n||(n=new Map,yd.set(e,n));let r=n.get(t.parent);r||(r=new Map,n.set(t.parent,r)),r.set(t.key,t),e.push(t)}function SQ(e,t,n){return yd.get(e)?.get(t)?.get(n)}function xQ(e,t){let n=e.indexOf(t);e.splice(n,1),yd.get(e)?.get(t.parent)?.delete(t.key)}function $Q(e,t,n,r,i,s,o,a){if(t.length===0||a.optimizeInternalRefs===!1&&(!s||!n.size&&!r.size))return;let c=new Set([...t.map(_=>_.currentValue),...n.keys()]),u=[],l=new Map,f=!a.excludedPathMatcher||a.excludedPathMatcher===H0?void 0:a.excludedPathMatcher,p=s||!!f,d=p?new Set:void 0,m=s&&!f?new Map:void 0;function g(_,S,x,k,$){if(!(!U(_)||ArrayBuffer.isView(_))&&!(d?d.has(_):l.has(_))){if(k=ut(_,k),s&&S!=="#"){let A=ct(x,_,k),R=r.get(_);R&&R.base!==A&&Kr(_,k)&&(_[R.keyword]=PQ(x,R.base),A=R.base),H(A)!==H(x)&&($={value:_,path:S}),x=A}if(m){let A=JSON.stringify([k,x,$.path]),R=m.get(_);if(R?.has(A))return;R?R.add(A):m.set(_,new Set([A]))}d?.add(_),l.has(_)?l.get(_)!==$.value&&l.set(_,void 0):l.set(_,$.value),c.has(_)&&K.is$Ref(_)&&u.push({value:_,resource:$});for(let A of Object.keys(_)){let R=p?pe.join(S,A):S;if(f&&Object.getOwnPropertyDescriptor(_,A)?.get&&f(R,void 0))continue;let O=_[A];f?.(R,O)||g(O,R,x,k,$)}d?.delete(_)}}!f?.("#",e)&&U(e)&&g(e,"#",i,o,{value:e,path:"#"});let y=new Map;function w(_,S){y.has(_)?y.get(_)!==S&&y.set(_,void 0):y.set(_,S)}function b(){for(let[_,S]of y)S!==void 0&&S!==_.$ref&&(_.$ref=S);y.clear()}if(s){for(let{value:_,resource:S}of u){let x=n.get(_);if(x===void 0)continue;let k=x===S.path||x.startsWith(S.path+"/");w(_,k?"#"+x.slice(S.path.length):_.$ref.startsWith("#")?H(i)+x:_.$ref)}b()}if(a.optimizeInternalRefs!==!1){for(let{value:_,resource:S}of u)w(_,kQ(S.value,_.$ref,l));b()}}function kQ(e,t,n){if(!tw(t))return t;let r=pe.parse(t),i=e,s=[];for(let o of r){if(!U(i)||n.get(i)!==e)return t;if(!Object.prototype.hasOwnProperty.call(i,o)&&"$ref"in i&&typeof i.$ref=="string"&&tw(i.$ref)){let a=pe.parse(i.$ref);if(s.length=0,s.push(...a),i=OQ(e,i.$ref,n),!U(i))return t}i=i[o],s.push(o)}return pe.join("#",s)}function OQ(e,t,n){if(!tw(t))return;let r=pe.parse(t),i=e;for(let s of r){if(!U(i)||n.get(i)!==e)return;i=i[s]}return i}function PQ(e,t){let n=QN(H(e)).split("/"),r=t.split("/");n.pop();let i=0;for(;i<n.length&&i<r.length-1&&n[i]===r[i];)i++;if(i<n.length&&lu(t)&&lu(t)!=="file")return t;let s="../".repeat(n.length-i)+r.slice(i).join("/")||"./";return qe(e,s)===t?s:t}function tw(e){return e[0]==="#"&&uu(e.substring(1)).startsWith("/")}function bd(e,t,n,r){if(!e.dynamicIdScope||!e.nestedIdScope||!r)return t;let i=r;return n&&H(qe(e.scopeBase,n))===H(r)&&(i=n),H(i)+t}function EQ(e){let t=H(e.targetResourceBase);return typeof e.$ref.$ref=="string"&&H(qe(e.scopeBase,e.$ref.$ref))===t?e.$ref.$ref:(e.targetResourceId&&H(qe(e.scopeBase,e.targetResourceId))===t&&(t=e.targetResourceId),e.hash==="#"?t:t+e.hash)}function vd(e,t=!1){return Kr(e,t)!==void 0}function YC(e){let t=new Set,n;function*r(s){if(!(!U(s)||t.has(s))&&(t.add(s),s===n&&(yield),!ArrayBuffer.isView(s)))for(let o of Object.keys(s))yield*r(s[o])}let i=r(e);return s=>!s||typeof s!="object"?!1:t.has(s)?!0:(n=s,!i.next().done)}var yd,XC,QC=ye(()=>{h();Ls();hu();_t();Jr();du();gu();yd=new WeakMap;XC=hQ});function IQ(e,t){let n=Date.now(),r=e.$refs._getRoot(),i=r.dynamicIdScope?ct(r.path,e.schema):r.path,s=t.dereference??{},o={processedObjects:new Map,cache:new Map};s.cloneReferences&&s.excludedPathMatcher&&s.excludedPathMatcher!==V0&&(o.pending=[]);let a=iw(e.schema,r.path,i,r.dynamicIdScope,r.legacyIdScope,"#",new Set,o,e.$refs,t,n,0);if(o.pending)for(let c of o.pending)sw(c.parent,c.key,c.value,s);e.$refs.circular=a.circular,e.schema=sC(a.value)?a.value:a.value}function iw(e,t,n,r,i,s,o,a,c,u,l,f,p){let{processedObjects:d,pending:m}=a,g={value:e,circular:!1};tL(l,u);let y=u.dereference??{},w=y.maxDepth??500;if(f>w)throw new RangeError(`Maximum dereference depth (${w}) exceeded at ${s}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);if(!U(e))return g;let b=y.excludedPathMatcher||(()=>!1);if(y.circular==="ignore"||!d.has(e)){if(!ArrayBuffer.isView(e)&&!b(s,e)){o.add(e),d.set(e,!1);let _=p||ya(c,e)||{value:e,path:t,scopeBase:n,dynamicIdScope:r,legacyIdScope:i};if(K.isAllowed$Ref(e,u)){let S=eL(e,_.path,_.scopeBase,_.dynamicIdScope,s,o,a,c,u,l,f,_);g.circular=S.circular,g.value=S.value}else for(let S of Object.keys(e)){tL(l,u);let x=pe.join(s,S);if(Object.getOwnPropertyDescriptor(e,S)?.get&&b(x,void 0))continue;let $=e[S];if(b(x,$))continue;let A=yn(c,_,S,$),R;if(K.isAllowed$Ref($,u)){let O=eL($,A.path,A.scopeBase,A.dynamicIdScope,x,o,a,c,u,l,f,A);if(R=O.circular,e[S]!==O.value){let j=O.value;m?m.push({parent:e,key:S,value:j}):(!U(j)&&K.isExtended$Ref($)&&oC(u,e,S,$),y.cloneReferences&&!R&&U(j)&&(j=structuredClone(j)),sw(e,S,j,y))}}else if(!U($)||!o.has($)){let O=iw($,A.path,A.scopeBase,A.dynamicIdScope,A.legacyIdScope,x,o,a,c,u,l,f+1,A);R=O.circular,e[S]!==O.value&&(e[S]=O.value)}else R=wd(pe.join(t,S),c,u);g.circular=g.circular||R}o.delete(e),d.set(e,g.circular)}}else g.circular=d.get(e)||!1;return g}function eL(e,t,n,r,i,s,o,a,c,u,l,f){let m=K.isExternal$Ref(e)&&c?.dereference?.externalReferenceResolution==="root"?gn():r?n:t,g=qe(m,e.$ref),y=o.cache.get(g);if(y&&!K.isExtended$Ref(e)){if(!y.circular)return y;if(y.relocated||!K.is$Ref(y.value)||y.value.$ref===e.$ref)return wd(t,a,c),y}let w=a._resolve(g,t,c);if(w===null)return{circular:!1,value:null};let b=w.circular,_=b||w.chainCircular||U(w.value)&&s.has(w.value);_&&wd(t,a,c);let S=K.dereference(e,w.value,c),x=w.location,k=K.isExtended$Ref(e)?pu(a,S,x,f,c.dereference?.mergeKeys??!0):x;if(!_){let R=o.pending?{processedObjects:new Map,cache:o.cache,pending:[]}:o,O=iw(S,k.path,k.scopeBase,k.dynamicIdScope,k.legacyIdScope,i,s,R,a,c,u,l+1,k);if(_=O.circular,S=O.value,R.pending&&o.pending){if(!_)S=TQ(S,R.pending,c.dereference??{});else if(c.dereference?.circular!=="ignore")for(let j of R.pending)o.pending.push(j)}_&&y?.circular&&wd(t,a,c)}let $=!1;if(_&&!b&&c.dereference?.circular==="ignore")S=e;else if(w.chainCircular&&K.is$Ref(S)&&(H(w.$ref.sourcePath??w.$ref.path)!==a._getRoot().path||H(n)!==H(x.scopeBase))){let O=b&&!r&&!x.dynamicIdScope;S={...S,$ref:O?i:g},$=!0}let A={circular:_,relocated:$,value:S};return(!o.pending||$)&&!K.isExtended$Ref(e)&&o.cache.set(g,A),A}function TQ(e,t,n){if(!t.length)return U(e)?structuredClone(e):e;let r=structuredClone({value:e,parents:t.map(i=>i.parent)});for(let[i,s]of t.entries())sw(r.parents[i],s.key,s.value,n);return r.value}function sw(e,t,n,r){let i=e[t];if(K.is$Ref(i)){if(e[t]=n,r.preservedProperties&&!Array.isArray(i)&&U(n)&&!Array.isArray(n))for(let s of r.preservedProperties)s!==void 0&&s in i&&(n[s]=i[s]);r.onDereference?.(i.$ref,n,e,t)}}function tL(e,t){if(t&&t.timeoutMs&&Date.now()-e>t.timeoutMs)throw new ad(t.timeoutMs)}function wd(e,t,n){if(t.circular=!0,n.dereference?.onCircular?.(e),!n.dereference?.circular)throw new ReferenceError(`Circular $ref pointer found at ${e}`);return!0}var rw,nL=ye(()=>{h();Ls();ma();hu();_t();Jr();gu();tn();du();rw=IQ});function RQ(){return typeof process=="object"&&typeof process.nextTick=="function"?process.nextTick:typeof setImmediate=="function"?setImmediate:function(t){setTimeout(t,0)}}var ow,rL=ye(()=>{h();ow=RQ()});function nn(e,t){if(e){t.then(function(n){ow(function(){e(null,n)})},function(n){let r=n instanceof Error?n:new Error(typeof n=="string"?n:"Operation failed",{cause:n});ow(function(){e(r)})});return}else return t}var iL=ye(()=>{h();rL()});var uw={};Ld(uw,{$RefParser:()=>ji,$Refs:()=>js,FileResolver:()=>pd,HTTPResolver:()=>hd,InvalidPointerError:()=>Ci,JSONParserError:()=>Tt,JSONParserErrorGroup:()=>Rs,MissingPointerError:()=>Ns,ParserError:()=>bn,ResolverError:()=>Ft,UnmatchedParserError:()=>ba,UnmatchedResolverError:()=>Ni,bundle:()=>MQ,default:()=>NQ,dereference:()=>DQ,dereferenceInternal:()=>rw,getJsonSchemaRefParserDefaultOptions:()=>Z0,isHandledError:()=>Rt,isUnsafeUrl:()=>fu,jsonSchemaParserNormalizeArgs:()=>_a,parse:()=>LQ,resolve:()=>jQ});function aw(e,t,{path:n,schema:r,options:i}){return e[t](n,r,i)}function CQ(e){return typeof Buffer<"u"&&Buffer.isBuffer(e)}function _d(e,t){return nn(CC(e),Promise.reject(t))}function cw(e){if(Rs.getParserErrors(e).length>0)throw new Rs(e)}var ji,NQ,LQ,jQ,MQ,DQ,lw=ye(()=>{h();mC();fd();LC();WC();QC();nL();_t();z0();U0();tn();ma();iL();Jr();gu();_t();ji=class e{schema=null;$refs=new js;async parse(...t){let n;try{n=_a(t)}catch(s){return _d(t,s)}let r,i=n.schema!==void 0&&n.schema!==null;if(!n.path&&!i){let s=new Error(`Expected a file path, URL, or object. Got ${n.path||n.schema}`);return nn(n.callback,Promise.reject(s))}this.schema=null,this.$refs=new js;try{let s="http";if(Gr(n.path)&&(n.path=iC(n.path),s="file"),n.path=qe(gn(),n.path),i&&(typeof n.schema=="object"||typeof n.schema=="boolean")){let a=this.$refs._add(n.path);a.value=n.schema,a.pathType=s,a.dynamicIdScope=ga(a.value),a.legacyIdScope=ut(a.value),od(this.$refs,a.path,a.value,a.pathType,a.dynamicIdScope),r=Promise.resolve(n.schema)}else r=wa(n.path,this.$refs,n.options);let o=await r;if(typeof o=="boolean"||o!==null&&typeof o=="object"&&!CQ(o))return this.schema=typeof o=="boolean"?o:o,nn(n.callback,Promise.resolve(this.schema));if(n.options.continueOnError)return nn(n.callback,Promise.resolve(null));throw new SyntaxError(`"${this.$refs._getRoot().path||o}" is not a valid JSON Schema`)}catch(s){return!n.options.continueOnError||!Rt(s)?nn(n.callback,Promise.reject(s)):(this.$refs._$refs[H(n.path)]&&this.$refs._$refs[H(n.path)].addError(s),nn(n.callback,Promise.resolve(null)))}}static parse(...t){return new e().parse(...t)}async resolve(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"parse",n),await GC(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.$refs))}catch(r){return nn(n.callback,Promise.reject(r))}}static resolve(...t){return new e().resolve(...t)}static bundle(...t){return new e().bundle(...t)}async bundle(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"resolve",n),XC(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.schema))}catch(r){return nn(n.callback,Promise.reject(r))}}static dereference(...t){return new e().dereference(...t)}async dereference(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"resolve",n),rw(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.schema))}catch(r){return nn(n.callback,Promise.reject(r))}}},NQ=ji;LQ=ji.parse,jQ=ji.resolve,MQ=ji.bundle,DQ=ji.dereference});var aL=P((aSe,oL)=>{"use strict";h();var{getJsonSchemaRefParserDefaultOptions:qQ}=(lw(),Iw(uw)),FQ=k0(),zQ=E0();oL.exports=pw;function fw(e,t){if(sL(t)){let n=Object.keys(t).filter(r=>!["__proto__","constructor","prototype"].includes(r));for(let r=0;r<n.length;r++){let i=n[r],s=t[i],o=e[i];sL(s)?e[i]=fw(o||{},s):s!==void 0&&(e[i]=s)}}return e}function sL(e){return e&&typeof e=="object"&&!Array.isArray(e)&&!(e instanceof RegExp)&&!(e instanceof Date)}function pw(e){let t=qQ(),n=fw(t,pw.defaults);return fw(n,e)}pw.defaults={validate:{schema:FQ,spec:zQ}}});var uL=P((uSe,cL)=>{"use strict";h();function BQ(){return typeof process=="object"&&typeof process.nextTick=="function"?process.nextTick:typeof setImmediate=="function"?setImmediate:function(t){setTimeout(t,0)}}cL.exports=BQ()});var pL=P((fSe,fL)=>{"use strict";h();var lL=uL();fL.exports=function(t,n){if(t){n.then(function(r){lL(function(){t(null,r)})},function(r){lL(function(){t(r)})});return}else return n}});var bL=P((dSe,yL)=>{"use strict";h();var UQ=k0(),HQ=E0(),{jsonSchemaParserNormalizeArgs:dL,dereferenceInternal:VQ,$RefParser:ZQ}=(lw(),Iw(uw)),GQ=nd(),hL=aL(),Sd=pL(),gL=["3.1.0","3.1.1","3.1.2"],WQ=["3.0.0","3.0.1","3.0.2","3.0.3","3.0.4"],mL=[...gL,...WQ],Yr=class extends ZQ{async parse(t,n,r,i){let s=dL(arguments);s.options=new hL(s.options);try{let o=await super.parse(s.path,s.schema,s.options);if(o.swagger){if(typeof o.swagger=="number")throw new SyntaxError('Swagger version number must be a string (e.g. "2.0") not a number.');if(o.info&&typeof o.info.version=="number")throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');if(o.swagger!=="2.0")throw new SyntaxError(`Unrecognized Swagger version: ${o.swagger}. Expected 2.0`)}else{if(o.paths===void 0)if(gL.indexOf(o.openapi)!==-1){if(o.webhooks===void 0)throw new SyntaxError(`${s.path||s.schema} is not a valid Openapi API definition`)}else throw new SyntaxError(`${s.path||s.schema} is not a valid Openapi API definition`);else{if(typeof o.openapi=="number")throw new SyntaxError('Openapi version number must be a string (e.g. "3.0.0") not a number.');if(o.info&&typeof o.info.version=="number")throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');if(mL.indexOf(o.openapi)===-1)throw new SyntaxError(`Unsupported OpenAPI version: ${o.openapi}. Swagger Parser only supports versions ${mL.join(", ")}`)}GQ.fixOasRelativeServers(o,s.path)}return Sd(s.callback,Promise.resolve(o))}catch(o){return Sd(s.callback,Promise.reject(o))}}async validate(t,n,r,i){let s=this,o=dL(arguments);o.options=new hL(o.options);let a=o.options.dereference.circular;o.options.validate.schema&&(o.options.dereference.circular="ignore");try{if(await this.dereference(o.path,o.schema,o.options),o.options.dereference.circular=a,o.options.validate.schema&&(UQ(s.api),s.$refs.circular)){if(a===!0)VQ(s,o.options);else if(a===!1)throw new ReferenceError("The API contains circular references")}return o.options.validate.spec&&HQ(s.api),Sd(o.callback,Promise.resolve(s.schema))}catch(c){return Sd(o.callback,Promise.reject(c))}}};Object.defineProperty(Yr.prototype,"api",{configurable:!0,enumerable:!0,get(){return this.schema}});var vr=Yr;vr.validate=(...e)=>new Yr().validate(...e);vr.dereference=(...e)=>new Yr().dereference(...e);vr.bundle=(...e)=>new Yr().bundle(...e);vr.parse=(...e)=>new Yr().parse(...e);vr.resolve=(...e)=>new Yr().resolve(...e);vr.default=vr;vr.SwaggerParser=vr;yL.exports=vr});h();h();import{spawn as fj}from"node:child_process";var Tw=64*1024,pj=100,jd=new Set;process.on("exit",()=>jd.forEach(Rw));function Rw(e){try{jd.delete(e)&&process.kill(-e,"SIGKILL")}catch{}}function Us(e,t,n,r,i=!1){let s=fj(e,t,{cwd:n,env:r,detached:!0,stdio:[i?"pipe":"ignore","pipe","pipe","pipe"]});s.pid&&jd.add(s.pid);let o="",a=[s.stdout,s.stderr].flatMap(f=>f??[]);for(let f of a)f.setEncoding("utf8").on("data",p=>{o+=p,o.length>2*Tw&&(o=o.slice(-Tw).replace(/^\S*/,""))});let c=Promise.all(a.map(f=>new Promise(p=>f.on("close",p))));return{ended:new Promise(f=>{s.on("error",p=>f({succeeded:!1,output:p.message})),s.on("exit",p=>{let d=()=>{clearTimeout(m),f({succeeded:p===0,output:o})},m=setTimeout(d,pj);c.then(d)})}),kill:()=>{s.pid&&Rw(s.pid);for(let f of s.stdio)f?.destroy()}}}function Nw(){for(let[e,t]of[["SIGHUP",129],["SIGINT",130],["SIGTERM",143]])process.on(e,()=>process.exit(t))}h();h();h();import iB from"node:fs";import Vm from"node:path";h();import{readdir as GM,readdirSync as WM,realpath as KM,realpathSync as JM,stat as YM,statSync as XM}from"fs";import{isAbsolute as QM,posix as zi,resolve as eD}from"path";import{fileURLToPath as tD}from"url";h();import{createRequire as dj}from"module";import{basename as hj,dirname as Dd,normalize as mj,relative as gj,resolve as yj,sep as jw}from"path";import*as bj from"fs";var Cw=dj(import.meta.url);function vj(e){let t=mj(e);return t.length>1&&t[t.length-1]===jw&&(t=t.substring(0,t.length-1)),t}var wj=/[\\/]/g;function Mw(e,t){return e.replace(wj,t)}var _j=/^[a-z]:[\\/]$/i;function Sj(e){return e==="/"||_j.test(e)}function Md(e,t){let{resolvePaths:n,normalizePath:r,pathSeparator:i}=t,s=process.platform==="win32"&&e.includes("/")||e.startsWith(".");if(n&&(e=yj(e)),(r||s)&&(e=vj(e)),e===".")return"";let o=e[e.length-1]!==i;return Mw(o?e+i:e,i)}function Dw(e,t){return t+e}function xj(e,t){return function(n,r){return r.startsWith(e)?r.slice(e.length)+n:Mw(gj(e,r),t.pathSeparator)+t.pathSeparator+n}}function $j(e){return e}function kj(e,t,n){return t+e+n}function Oj(e,t){let{relativePaths:n,includeBasePath:r}=t;return n&&e?xj(e,t):r?Dw:$j}function Pj(e){return function(t,n){n.push(t.substring(e.length)||".")}}function Ej(e){return function(t,n,r){let i=t.substring(e.length)||".";r.every(s=>s(i,!0))&&n.push(i)}}var Aj=(e,t)=>{t.push(e||".")},Ij=(e,t,n)=>{let r=e||".";n.every(i=>i(r,!0))&&t.push(r)},Tj=()=>{};function Rj(e,t){let{includeDirs:n,filters:r,relativePaths:i}=t;return n?i?r&&r.length?Ej(e):Pj(e):r&&r.length?Ij:Aj:Tj}var Nj=(e,t,n,r)=>{r.every(i=>i(e,!1))&&n.files++},Cj=(e,t,n,r)=>{r.every(i=>i(e,!1))&&t.push(e)},Lj=(e,t,n,r)=>{n.files++},jj=(e,t)=>{t.push(e)},Mj=()=>{};function Dj(e){let{excludeFiles:t,filters:n,onlyCounts:r}=e;return t?Mj:n&&n.length?r?Nj:Cj:r?Lj:jj}var qj=e=>e,Fj=()=>[""].slice(0,0);function zj(e){return e.group?Fj:qj}var Bj=(e,t,n)=>{e.push({directory:t,files:n,dir:t})},Uj=()=>{};function Hj(e){return e.group?Bj:Uj}var Vj=function(e,t,n){let{queue:r,fs:i,options:{suppressErrors:s}}=t;r.enqueue(),i.realpath(e,(o,a)=>{if(o)return r.dequeue(s?null:o,t);i.stat(a,(c,u)=>{if(c)return r.dequeue(s?null:c,t);if(u.isDirectory()&&qw(e,a,t))return r.dequeue(null,t);n(u,a),r.dequeue(null,t)})})},Zj=function(e,t,n){let{queue:r,fs:i,options:{suppressErrors:s}}=t;r.enqueue();try{let o=i.realpathSync(e),a=i.statSync(o);if(a.isDirectory()&&qw(e,o,t))return;n(a,o)}catch(o){if(!s)throw o}};function Gj(e,t){return!e.resolveSymlinks||e.excludeSymlinks?null:t?Zj:Vj}function qw(e,t,n){if(n.options.useRealPaths)return Wj(t,n);let r=Dd(e),i=1;for(;r!==n.root&&i<2;){let s=n.symlinks.get(r);!!s&&(s===t||s.startsWith(t)||t.startsWith(s))?i++:r=Dd(r)}return n.symlinks.set(e,t),i>1}function Wj(e,t){return t.visited.includes(e+t.options.pathSeparator)}var Kj=e=>e.counts,Jj=e=>e.groups,Yj=e=>e.paths,Xj=e=>e.paths.slice(0,e.options.maxFiles),Qj=(e,t,n)=>(Pu(t,n,e.counts,e.options.suppressErrors),null),eM=(e,t,n)=>(Pu(t,n,e.paths,e.options.suppressErrors),null),tM=(e,t,n)=>(Pu(t,n,e.paths.slice(0,e.options.maxFiles),e.options.suppressErrors),null),nM=(e,t,n)=>(Pu(t,n,e.groups,e.options.suppressErrors),null);function Pu(e,t,n,r){t(e&&!r?e:null,n)}function rM(e,t){let{onlyCounts:n,group:r,maxFiles:i}=e;return n?t?Kj:Qj:r?t?Jj:nM:i?t?Xj:tM:t?Yj:eM}var Fw={withFileTypes:!0},iM=(e,t,n,r,i)=>{if(e.queue.enqueue(),r<0)return e.queue.dequeue(null,e);let{fs:s}=e;e.visited.push(t),e.counts.directories++,s.readdir(t||".",Fw,(o,a=[])=>{i(a,n,r),e.queue.dequeue(e.options.suppressErrors?null:o,e)})},sM=(e,t,n,r,i)=>{let{fs:s}=e;if(r<0)return;e.visited.push(t),e.counts.directories++;let o=[];try{o=s.readdirSync(t||".",Fw)}catch(a){if(!e.options.suppressErrors)throw a}i(o,n,r)};function oM(e){return e?sM:iM}var aM=class{count=0;constructor(e){this.onQueueEmpty=e}enqueue(){return this.count++,this.count}dequeue(e,t){this.onQueueEmpty&&(--this.count<=0||e)&&(this.onQueueEmpty(e,t),e&&(t.controller.abort(),this.onQueueEmpty=void 0))}},cM=class{_files=0;_directories=0;set files(e){this._files=e}get files(){return this._files}set directories(e){this._directories=e}get directories(){return this._directories}get dirs(){return this._directories}},uM=class{aborted=!1;abort(){this.aborted=!0}},zw=class{root;isSynchronous;state;joinPath;pushDirectory;pushFile;getArray;groupFiles;resolveSymlink;walkDirectory;callbackInvoker;constructor(e,t,n){this.isSynchronous=!n,this.callbackInvoker=rM(t,this.isSynchronous),this.root=Md(e,t),this.state={root:Sj(this.root)?this.root:this.root.slice(0,-1),paths:[""].slice(0,0),groups:[],counts:new cM,options:t,queue:new aM((r,i)=>this.callbackInvoker(i,r,n)),symlinks:new Map,visited:[""].slice(0,0),controller:new uM,fs:t.fs||bj},this.joinPath=Oj(this.root,t),this.pushDirectory=Rj(this.root,t),this.pushFile=Dj(t),this.getArray=zj(t),this.groupFiles=Hj(t),this.resolveSymlink=Gj(t,this.isSynchronous),this.walkDirectory=oM(this.isSynchronous)}start(){return this.pushDirectory(this.root,this.state.paths,this.state.options.filters),this.walkDirectory(this.state,this.root,this.root,this.state.options.maxDepth,this.walk),this.isSynchronous?this.callbackInvoker(this.state,null):null}walk=(e,t,n)=>{let{paths:r,options:{filters:i,resolveSymlinks:s,excludeSymlinks:o,exclude:a,maxFiles:c,signal:u,useRealPaths:l,pathSeparator:f},controller:p}=this.state;if(p.aborted||u&&u.aborted||c&&r.length>c)return;let d=this.getArray(this.state.paths);for(let m=0;m<e.length;++m){let g=e[m];if(g.isFile()||g.isSymbolicLink()&&!s&&!o){let y=this.joinPath(g.name,t);this.pushFile(y,d,this.state.counts,i)}else if(g.isDirectory()){let y=kj(g.name,t,this.state.options.pathSeparator);if(a&&a(g.name,y))continue;this.pushDirectory(y,r,i),this.walkDirectory(this.state,y,y,n-1,this.walk)}else if(this.resolveSymlink&&g.isSymbolicLink()){let y=Dw(g.name,t);this.resolveSymlink(y,this.state,(w,b)=>{if(w.isDirectory()){if(b=Md(b,this.state.options),a&&a(g.name,l?b:y+f))return;this.walkDirectory(this.state,b,l?b:y+f,n-1,this.walk)}else{b=l?b:y;let _=hj(b),S=Md(Dd(b),this.state.options);b=this.joinPath(_,S),this.pushFile(b,d,this.state.counts,i)}})}}this.groupFiles(this.state.groups,t,d)}};function lM(e,t){return new Promise((n,r)=>{Bw(e,t,(i,s)=>{if(i)return r(i);n(s)})})}function Bw(e,t,n){new zw(e,t,n).start()}function fM(e,t){return new zw(e,t).start()}var Lw=class{constructor(e,t){this.root=e,this.options=t}withPromise(){return lM(this.root,this.options)}withCallback(e){Bw(this.root,this.options,e)}sync(){return fM(this.root,this.options)}},Uw=null;try{Cw.resolve("picomatch"),Uw=Cw("picomatch")}catch{}var Hw=class{globCache={};options={maxDepth:1/0,suppressErrors:!0,pathSeparator:jw,filters:[]};globFunction;constructor(e){this.options={...this.options,...e},this.globFunction=this.options.globFunction}group(){return this.options.group=!0,this}withPathSeparator(e){return this.options.pathSeparator=e,this}withBasePath(){return this.options.includeBasePath=!0,this}withRelativePaths(){return this.options.relativePaths=!0,this}withDirs(){return this.options.includeDirs=!0,this}withMaxDepth(e){return this.options.maxDepth=e,this}withMaxFiles(e){return this.options.maxFiles=e,this}withFullPaths(){return this.options.resolvePaths=!0,this.options.includeBasePath=!0,this}withErrors(){return this.options.suppressErrors=!1,this}withSymlinks({resolvePaths:e=!0}={}){return this.options.resolveSymlinks=!0,this.options.useRealPaths=e,this.withFullPaths()}withAbortSignal(e){return this.options.signal=e,this}normalize(){return this.options.normalizePath=!0,this}filter(e){return this.options.filters.push(e),this}onlyDirs(){return this.options.excludeFiles=!0,this.options.includeDirs=!0,this}exclude(e){return this.options.exclude=e,this}onlyCounts(){return this.options.onlyCounts=!0,this}crawl(e){return new Lw(e||".",this.options)}withGlobFunction(e){return this.globFunction=e,this}crawlWithOptions(e,t){return this.options={...this.options,...t},new Lw(e||".",this.options)}glob(...e){return this.globFunction?this.globWithOptions(e):this.globWithOptions(e,{dot:!0})}globWithOptions(e,...t){let n=this.globFunction||Uw;if(!n)throw new Error("Please specify a glob function to use glob matching.");var r=this.globCache[e.join("\0")];return r||(r=n(e,...t),this.globCache[e.join("\0")]=r),this.options.filters.push(i=>r(i)),this}};var Zs=Bs(h_(),1),nD=Array.isArray,b_=/\\/g,rD=/^[A-Za-z]:$/,v_=process.platform==="win32",iD=/^(\/?\.\.)+$/;function sD(e,t={}){let n=e.length,r=Array(n),i=Array(n),s,o;for(s=0;s<n;s++){let a=w_(e[s]);r[s]=a;let c=a.length,u=Array(c);for(o=0;o<c;o++)u[o]=(0,Zs.default)(a[o],t);i[s]=u}return a=>{let c=a.split("/");if(c[0]===".."&&iD.test(a))return!0;for(s=0;s<n;s++){let u=r[s],l=i[s],f=c.length,p=Math.min(f,u.length);for(o=0;o<p;){let d=u[o];if(d.includes("/"))return!0;if(!l[o](c[o]))break;if(!t.noglobstar&&d==="**")return!0;o++}if(o===f)return!0}return!1}}var oD=/^[A-Z]:\/$/i,aD=v_?e=>oD.test(e):e=>e==="/";function m_(e,t,n){if(e===t||t.startsWith(`${e}/`)){if(n){let i=e.length+ +!aD(e);return(s,o)=>s.slice(i,o?-1:void 0)||"."}let r=t.slice(e.length+1);return r?(i,s)=>{if(i===".")return r;let o=`${r}/${i}`;return s?o.slice(0,-1):o}:(i,s)=>s&&i!=="."?i.slice(0,-1):i}return n?r=>zi.relative(e,r)||".":r=>zi.relative(e,`${t}/${r}`)||"."}function cD(e,t){if(t.startsWith(`${e}/`)){let n=t.slice(e.length+1);return r=>`${n}/${r}`}return n=>{let r=zi.relative(e,`${t}/${n}`);return n[n.length-1]==="/"&&r!==""?`${r}/`:r||"."}}function g_(e){return e.replace(rD,t=>`${t}/`)}var uD={parts:!0};function w_(e){var t;let n=Zs.default.scan(e,uD);return!((t=n.parts)===null||t===void 0)&&t.length?n.parts:[e]}var lD=/(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g,fD=/(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g,pD=e=>e.replace(lD,"\\$&"),dD=e=>e.replace(fD,"\\$&"),hD=v_?dD:pD;function mD(e,t){if(t?.caseSensitiveMatch===!1)return!0;let n=Zs.default.scan(e);return n.isGlob||n.negated}function Ia(...e){console.log(`[tinyglobby ${new Date().toLocaleTimeString("es")}]`,...e)}function __(e){return typeof e=="string"?[e]:e??[]}var gD=/^(\/?\.\.)+/,yD=/\\(?=[()[\]{}!*+?@|])/g;function Kd(e,t,n,r){var i;let s=t.cwd,o=e;e[e.length-1]==="/"&&(o=e.slice(0,-1)),o[o.length-1]!=="*"&&t.expandDirectories&&(o+="/**");let a=hD(s);o=QM(o.replace(yD,""))?zi.relative(a,o):zi.normalize(o);let c=(i=gD.exec(o))===null||i===void 0?void 0:i[0],u=w_(o);if(c){let f=(c.length+1)/3,p=0,d=a.split("/");for(;p<f&&u[p+f]===d[d.length+p-f];)o=o.slice(0,(f-p-1)*3)+o.slice((f-p)*3+u[p+f].length+1)||".",p++;let m=zi.join(s,c.slice(p*3));m[0]!=="."&&n.root.length>m.length&&(n.root=g_(m),n.depthOffset=-f+p)}if(!r&&n.depthOffset>=0){var l;(l=n.commonPath)!==null&&l!==void 0||(n.commonPath=u);let f=[],p=Math.min(n.commonPath.length,u.length);for(let d=0;d<p;d++){let m=u[d];if(m==="**"&&!u[d+1]){f.pop();break}if(d===u.length-1||m!==n.commonPath[d]||mD(m))break;f.push(m)}n.depthOffset=f.length,n.commonPath=f,n.root=g_(f.length>0?zi.join(s,...f):s)}return o}function bD(e,t,n){let r=[],i=[];for(let s of e.ignore)s&&(s[0]!=="!"||s[1]==="(")&&i.push(Kd(s,e,n,!0));for(let s of t)s&&(s[0]!=="!"||s[1]==="("?r.push(Kd(s,e,n,!1)):(s[1]!=="!"||s[2]==="(")&&i.push(Kd(s.slice(1),e,n,!0)));return{match:r,ignore:i}}function vD(e,t){let n=e.cwd,r={root:n,depthOffset:0},i=bD(e,t,r);e.debug&&Ia("internal processing patterns:",i);let{absolute:s,caseSensitiveMatch:o,debug:a,dot:c,followSymbolicLinks:u,onlyDirectories:l}=e,f=r.root.replace(b_,""),p={dot:c,nobrace:e.braceExpansion===!1,nocase:!o,noextglob:e.extglob===!1,noglobstar:e.globstar===!1,posix:!0},d=(0,Zs.default)(i.match,p),m=(0,Zs.default)(i.ignore,p),g=sD(i.match,p),y=m_(n,f,s),w=s?y:m_(n,f,!0),b=(x,k)=>{let $=w(k,!0);return $!=="."&&!g($)||m($)},_;e.deep!==void 0&&(_=Math.round(e.deep-r.depthOffset));let S=new Hw({filters:[a?(x,k)=>{let $=y(x,k),A=d($)&&!m($);return A&&Ia(`matched ${$}`),A}:(x,k)=>{let $=y(x,k);return d($)&&!m($)}],exclude:a?(x,k)=>{let $=b(x,k);return Ia(`${$?"skipped":"crawling"} ${k}`),$}:b,fs:e.fs,pathSeparator:"/",relativePaths:!s,resolvePaths:s,includeBasePath:s,resolveSymlinks:u,excludeSymlinks:!u,excludeFiles:l,includeDirs:l||!e.onlyFiles,maxDepth:_,signal:e.signal}).crawl(f);return e.debug&&Ia("internal properties:",{...r,root:f}),[S,n!==f&&!s&&cD(n,f)]}function wD(e,t){if(t)for(let n=e.length-1;n>=0;n--)e[n]=t(e[n]);return e}var y_={caseSensitiveMatch:!0,debug:!!process.env.TINYGLOBBY_DEBUG,expandDirectories:!0,followSymbolicLinks:!0,onlyFiles:!0};function _D(e){let t=Object.assign({},e);for(let n in y_)t[n]===void 0&&Object.assign(t,{[n]:y_[n]});return t.cwd=(t.cwd instanceof URL?tD(t.cwd):eD(t.cwd||process.cwd())).replace(b_,"/"),t.ignore=__(t.ignore),t.fs&&(t.fs={readdir:t.fs.readdir||GM,readdirSync:t.fs.readdirSync||WM,realpath:t.fs.realpath||KM,realpathSync:t.fs.realpathSync||JM,stat:t.fs.stat||YM,statSync:t.fs.statSync||XM}),t.debug&&Ia("globbing with options:",t),t}function SD(e,t={}){var n;if(e&&t?.patterns)throw new Error("Cannot pass patterns as both an argument and an option");let r=nD(e)||typeof e=="string",i=__((n=r?e:e.patterns)!==null&&n!==void 0?n:"**/*"),s=_D(r?t:e);return i.length>0?vD(s,i):[]}function Gs(e,t){let[n,r]=SD(e,t);return n?wD(n.sync(),r):[]}h();function ge(e){return typeof e!="object"||e===null?!1:Object.getPrototypeOf(e)===Object.prototype}function Bt(e,t){return Object.hasOwn(e,t)?e[t]:void 0}function er(e,t){return Object.fromEntries(Object.entries(e).map(([n,r])=>[n,t(r,n)]))}function we(e,t,n){return e.has(t)||e.set(t,n()),e.get(t)}function Ye(e){let t;return()=>(t??=[e()],t[0])}function Fe(e,t){let n=new Map;for(let r of e){let i=t(r);n.get(i)?.push(r)||n.set(i,[r])}return n}function M(e,t=n=>n){return[...Fe(e,t).values()].map(([n])=>n)}h();h();h();var L=class extends Error{constructor(n,r,i){super(n);this.tip=r;this.output=i}tip;output},Oe=class extends Error{constructor(n,r){super(r);this.reason=n}reason};function Jd(e){return e instanceof Error?e.message:String(e)}function Bi(e){return e instanceof L?e:e instanceof Error&&"syscall"in e?new L(e.message,"Check that the path exists and that this user may use it."):new L(`Contract Gate failed: ${Jd(e)}`,"This is a fault in the gate. Please report it.")}h();var Le={fileBytes:67108864,nesting:200,aliasedValues:2e6,claims:1e5,responseBytes:16777216};function Sr(e,t,n){return new L(`Cannot parse ${e}, line ${t}: ${n}.`,"Correct that line, or the step that writes it.")}function Ws(e,t){return new L(`${e}, line ${t}, is nested deeper than the limit of ${Le.nesting} levels.`,"Flatten it; in a spec, move the inner part behind a $ref.")}function Iu(e){return Number.isSafeInteger(Number(e))?Number(e):e}h();import{randomUUID as LD}from"node:crypto";h();h();h();function Tu(e,t=!1){let n=e.length,r=0,i="",s=0,o=16,a=0,c=0,u=0,l=0,f=0;function p(_,S){let x=0,k=0;for(;x<_||!S;){let $=e.charCodeAt(r);if($>=48&&$<=57)k=k*16+$-48;else if($>=65&&$<=70)k=k*16+$-65+10;else if($>=97&&$<=102)k=k*16+$-97+10;else break;r++,x++}return x<_&&(k=-1),k}function d(_){r=_,i="",s=0,o=16,f=0}function m(){let _=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Ks(e.charCodeAt(r));)r++;if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Ks(e.charCodeAt(r)))for(r++;r<e.length&&Ks(e.charCodeAt(r));)r++;else return f=3,e.substring(_,r);let S=r;if(r<e.length&&(e.charCodeAt(r)===69||e.charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Ks(e.charCodeAt(r))){for(r++;r<e.length&&Ks(e.charCodeAt(r));)r++;S=r}else f=3;return e.substring(_,S)}function g(){let _="",S=r;for(;;){if(r>=n){_+=e.substring(S,r),f=2;break}let x=e.charCodeAt(r);if(x===34){_+=e.substring(S,r),r++;break}if(x===92){if(_+=e.substring(S,r),r++,r>=n){f=2;break}switch(e.charCodeAt(r++)){case 34:_+='"';break;case 92:_+="\\";break;case 47:_+="/";break;case 98:_+="\b";break;case 102:_+="\f";break;case 110:_+=`
`;break;case 114:_+="\r";break;case 116:_+="	";break;case 117:let $=p(4,!0);$>=0?_+=String.fromCharCode($):f=4;break;default:f=5}S=r;continue}if(x>=0&&x<=31)if(Ta(x)){_+=e.substring(S,r),f=2;break}else f=6;r++}return _}function y(){if(i="",f=0,s=r,c=a,l=u,r>=n)return s=n,o=17;let _=e.charCodeAt(r);if(Yd(_)){do r++,i+=String.fromCharCode(_),_=e.charCodeAt(r);while(Yd(_));return o=15}if(Ta(_))return r++,i+=String.fromCharCode(_),_===13&&e.charCodeAt(r)===10&&(r++,i+=`
`),a++,u=r,o=14;switch(_){case 123:return r++,o=1;case 125:return r++,o=2;case 91:return r++,o=3;case 93:return r++,o=4;case 58:return r++,o=6;case 44:return r++,o=5;case 34:return r++,i=g(),o=10;case 47:let S=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!Ta(e.charCodeAt(r));)r++;return i=e.substring(S,r),o=12}if(e.charCodeAt(r+1)===42){r+=2;let x=n-1,k=!1;for(;r<x;){let $=e.charCodeAt(r);if($===42&&e.charCodeAt(r+1)===47){r+=2,k=!0;break}r++,Ta($)&&($===13&&e.charCodeAt(r)===10&&r++,a++,u=r)}return k||(r++,f=1),i=e.substring(S,r),o=13}return i+=String.fromCharCode(_),r++,o=16;case 45:if(i+=String.fromCharCode(_),r++,r===n||!Ks(e.charCodeAt(r)))return o=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return i+=m(),o=11;default:for(;r<n&&w(_);)r++,_=e.charCodeAt(r);if(s!==r){switch(i=e.substring(s,r),i){case"true":return o=8;case"false":return o=9;case"null":return o=7}return o=16}return i+=String.fromCharCode(_),r++,o=16}}function w(_){if(Yd(_)||Ta(_))return!1;switch(_){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function b(){let _;do _=y();while(_>=12&&_<=15);return _}return{setPosition:d,getPosition:()=>r,scan:t?b:y,getToken:()=>o,getTokenValue:()=>i,getTokenOffset:()=>s,getTokenLength:()=>r-s,getTokenStartLine:()=>c,getTokenStartCharacter:()=>s-l,getTokenError:()=>f}}function Yd(e){return e===32||e===9}function Ta(e){return e===10||e===13}function Ks(e){return e>=48&&e<=57}var S_;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(S_||(S_={}));h();var $D=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Js=200,kD={" ":{"\n":new Array(Js).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Js).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Js).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Js).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Js).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Js).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}};h();h();var Xd;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Xd||(Xd={}));function x_(e,t,n=Xd.DEFAULT){let r=Tu(e,!1),i=[],s=0;function o(E){return E?()=>s===0&&E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function a(E){return E?I=>s===0&&E(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function c(E){return E?I=>s===0&&E(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>i.slice()):()=>!0}function u(E){return E?()=>{s>0?s++:E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>i.slice())===!1&&(s=1)}:()=>!0}function l(E){return E?()=>{s>0&&s--,s===0&&E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let f=u(t.onObjectBegin),p=c(t.onObjectProperty),d=l(t.onObjectEnd),m=u(t.onArrayBegin),g=l(t.onArrayEnd),y=c(t.onLiteralValue),w=a(t.onSeparator),b=o(t.onComment),_=a(t.onError),S=n&&n.disallowComments,x=n&&n.allowTrailingComma;function k(){for(;;){let E=r.scan();switch(r.getTokenError()){case 4:$(14);break;case 5:$(15);break;case 3:$(13);break;case 1:S||$(11);break;case 2:$(12);break;case 6:$(16);break}switch(E){case 12:case 13:S?$(10):b();break;case 16:$(1);break;case 15:case 14:break;default:return E}}}function $(E,I=[],de=[]){if(_(E),I.length+de.length>0){let Q=r.getToken();for(;Q!==17;){if(I.indexOf(Q)!==-1){k();break}else if(de.indexOf(Q)!==-1)break;Q=k()}}}function A(E){let I=r.getTokenValue();return E?y(I):(p(I),i.push(I)),k(),!0}function R(){switch(r.getToken()){case 11:let E=r.getTokenValue(),I=Number(E);isNaN(I)&&($(2),I=0),y(I);break;case 7:y(null);break;case 8:y(!0);break;case 9:y(!1);break;default:return!1}return k(),!0}function O(){return r.getToken()!==10?($(3,[],[2,5]),!1):(A(!1),r.getToken()===6?(w(":"),k(),se()||$(4,[],[2,5])):$(5,[],[2,5]),i.pop(),!0)}function j(){f(),k();let E=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(E||$(4,[],[]),w(","),k(),r.getToken()===2&&x)break}else E&&$(6,[],[]);O()||$(4,[],[2,5]),E=!0}return d(),r.getToken()!==2?$(7,[2],[]):k(),!0}function X(){m(),k();let E=!0,I=!1;for(;r.getToken()!==4&&r.getToken()!==17;){if(r.getToken()===5){if(I||$(4,[],[]),w(","),k(),r.getToken()===4&&x)break}else I&&$(6,[],[]);E?(i.push(0),E=!1):i[i.length-1]++,se()||$(4,[],[4,5]),I=!0}return g(),E||i.pop(),r.getToken()!==4?$(8,[4],[]):k(),!0}function se(){switch(r.getToken()){case 3:return X();case 1:return j();case 10:return A(!0);default:return R()}}return k(),r.getToken()===17?n.allowEmptyContent?!0:($(4,[],[]),!1):se()?(r.getToken()!==17&&$(9,[],[]),!0):($(4,[],[]),!1)}var $_;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})($_||($_={}));var k_;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(k_||(k_={}));var P_=x_;var O_;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(O_||(O_={}));function E_(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}h();h();var xr=new Uint32Array(65536),RD=(e,t)=>{let n=e.length,r=t.length,i=1<<n-1,s=-1,o=0,a=n,c=n;for(;c--;)xr[e.charCodeAt(c)]|=1<<c;for(c=0;c<r;c++){let u=xr[t.charCodeAt(c)],l=u|o;u|=(u&s)+s^s,o|=~(u|s),s&=u,o&i&&a++,s&i&&a--,o=o<<1|1,s=s<<1|~(l|o),o&=l}for(c=n;c--;)xr[e.charCodeAt(c)]=0;return a},ND=(e,t)=>{let n=t.length,r=e.length,i=[],s=[],o=Math.ceil(n/32),a=Math.ceil(r/32);for(let m=0;m<o;m++)s[m]=-1,i[m]=0;let c=0;for(;c<a-1;c++){let m=0,g=-1,y=c*32,w=Math.min(32,r)+y;for(let b=y;b<w;b++)xr[e.charCodeAt(b)]|=1<<b;for(let b=0;b<n;b++){let _=xr[t.charCodeAt(b)],S=s[b/32|0]>>>b&1,x=i[b/32|0]>>>b&1,k=_|m,$=((_|x)&g)+g^g|_|x,A=m|~($|g),R=g&$;A>>>31^S&&(s[b/32|0]^=1<<b),R>>>31^x&&(i[b/32|0]^=1<<b),A=A<<1|S,R=R<<1|x,g=R|~(k|A),m=A&k}for(let b=y;b<w;b++)xr[e.charCodeAt(b)]=0}let u=0,l=-1,f=c*32,p=Math.min(32,r-f)+f;for(let m=f;m<p;m++)xr[e.charCodeAt(m)]|=1<<m;let d=r;for(let m=0;m<n;m++){let g=xr[t.charCodeAt(m)],y=s[m/32|0]>>>m&1,w=i[m/32|0]>>>m&1,b=g|u,_=((g|w)&l)+l^l|g|w,S=u|~(_|l),x=l&_;d+=S>>>r-1&1,d-=x>>>r-1&1,S>>>31^y&&(s[m/32|0]^=1<<m),x>>>31^w&&(i[m/32|0]^=1<<m),S=S<<1|y,x=x<<1|w,l=x|~(b|S),u=S&b}for(let m=f;m<p;m++)xr[e.charCodeAt(m)]=0;return d},Qd=(e,t)=>{if(e.length<t.length){let n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?RD(e,t):ND(e,t)},A_=(e,t)=>{let n=1/0,r=0;for(let i=0;i<t.length;i++){let s=Qd(e,t[i]);s<n&&(n=s,r=i)}return t[r]};var CD=new Map;function Ut(e){return we(CD,e,()=>e.replace(new RegExp("([\\p{Ll}\\d])(\\p{Lu})","gu"),"$1 $2").replace(new RegExp("(\\p{Lu})(\\p{Lu}(?!s$)\\p{Ll})","gu"),"$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean))}var oe=e=>Ut(e).join(""),_e=e=>Ut(e).join("_");function sn(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}var on=e=>`"${sn(e,200)}"`,jn=e=>String(e).replace(/\B(?=(\d{3})+$)/g,",");function Nt(e,t,n=`${t}s`){return`${jn(e)} ${e===1?t:n}`}function ft(e,t){if(t.length===0)return"";let n=e.slice(0,200),r=t.find(i=>oe(i)===oe(n))??A_(n,t);return Qd(oe(n),oe(r))<=Math.max(2,n.length/3)?`Did you mean ${on(r)}?`:t.length<=12?`Use one of: ${t.join(", ")}.`:""}var Ru=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");function Nu(e,t,n=1){let r=new Map,i=[],s=[i],o="";function a(u){let l=s[s.length-1]??i;Array.isArray(l)?l.push(u):o!=="__proto__"?l[o]=u:Object.defineProperty(l,o,{value:u,enumerable:!0,writable:!0,configurable:!0})}function c(u,l){if(a(u),r.set(u,l+n),s.push(u)>Le.nesting+1)throw Ws(t,l+n)}return P_(e,{onObjectBegin:(u,l,f)=>c({},f),onArrayBegin:(u,l,f)=>c([],f),onObjectEnd:()=>{s.pop()},onArrayEnd:()=>{s.pop()},onObjectProperty:u=>{o=u},onLiteralValue:(u,l,f)=>{let p=typeof u=="number"&&f>15?e.slice(l,l+f):"";a(/^-?\d{1,40}$/.test(p)?Iu(BigInt(p)):u)},onError:(u,l,f,p)=>{throw Sr(t,p+n,Ut(E_(u)).join(" "))}},{allowTrailingComma:!0}),{value:i[0],lineOf(u){let l=i[0],f=r.get(l)??n;for(let p of u)l=l?.[p],f=r.get(l)??f;return f}}}var I_=LD();function vn(e,t){return JSON.stringify(e,(r,i)=>typeof i=="bigint"?`${I_}${i}`:i,t).replace(new RegExp(`"${I_}(-?\\d+)"`,"g"),"$1")}function Ui(e){return e.map(t=>`/${t.replaceAll("~","~0").replaceAll("/","~1")}`).join("")}function Ra(e){return e.split("/").slice(1).map(n=>n.replaceAll("~1","/").replaceAll("~0","~"))}h();ao();h();ao();var Vu=class{constructor(t,n,r){this.events=t;this.source=n;this.name=r;this.ends=new Uint32Array(t.length),t.length>0&&this.measure(1,0);let i=t.findIndex((s,o)=>o>(this.ends[1]??0)&&this.offsetOf(o)>=0);if(i>=0)throw Sr(r,this.lineAt(i),"it holds more than one document")}events;source;name;ends;anchors=new Map;aliasTargets=new Map;children=new Map;lineBreaks=Ye(()=>Array.from(this.source.matchAll(/\r\n?|\n/g),({index:t=0})=>t));aliased=0;lineOf(t){let n={key:1,value:1};for(let r of t){let i=this.childrenOf(this.aliasTargets.get(n.value)??n.value).get(r);if(!i)break;n=i}return this.lineAt(n.key)}measure(t,n){let r=this.events[t],i=r&&"anchorStart"in r&&r.anchorStart>=0&&this.source.slice(r.anchorStart,r.anchorEnd),s={at:t},[o,a]=[{values:1,depth:0},t+1];if(r?.type===be.ALIAS?o=this.expand(t,i||""):i&&this.anchors.set(i,s),r?.type===be.MAPPING||r?.type===be.SEQUENCE){for(o.depth=1;this.events[a]?.type!==be.POP;a=this.ends[a]??0){let{values:c,depth:u}=this.measure(a,n+1);o.values+=c,o.depth=Math.max(o.depth,u+1)}a++}if(n+o.depth>Le.nesting)throw Ws(this.name,this.lineAt(t));return this.ends[t]=a,s.extent=o,o}expand(t,n){let{at:r,extent:i}=this.anchors.get(n)??{};if(!r||!i){let s=r?"contains itself":"has no anchor above it";throw Sr(this.name,this.lineAt(t),`the alias *${n} ${s}`)}if(this.aliasTargets.set(t,r),this.aliased+=i.values,this.aliased<=Le.aliasedValues)return i;throw new L(`The YAML aliases in ${this.name} pass the limit of ${jn(Le.aliasedValues)} values at line ${this.lineAt(t)}.`,"Use fewer aliases of aliases; in a spec, use $ref.")}childrenOf(t){return we(this.children,t,()=>{let n=new Map,r=this.events[t]?.type===be.MAPPING;for(let i=t+1,s=0;i<(this.ends[t]??0)-1;s++){let[o,a]=[this.events[i],r?this.ends[i]??0:i];r?o?.type===be.SCALAR&&n.set(kh(this.source,o),{key:i,value:a}):n.set(String(s),{key:i,value:a}),i=this.ends[a]??0}return n})}offsetOf(t){let n=this.events[t]??{},{start:r,valueStart:i,anchorStart:s}=n;return r??i??s??-1}lineAt(t){let[n,r]=[this.offsetOf(t),this.lineBreaks()],[i,s]=[0,r.length];for(;i<s;){let o=i+s>>1;(r[o]??0)<n?i=o+1:s=o}return i+1}};var kF=Or.withTags(ja,Xe(io.tagName,{...io,resolve:(e,...t)=>/^-?\d{16,40}$/.test(e)?Iu(BigInt(e)):io.resolve(e,...t)}),Xe("",{matchByTagPrefix:!0,resolve:e=>e,identify:()=>!1}));function qS(e,t){try{let n=Ih(e,{maxDepth:2*Le.nesting}),r=new Vu(n,e,t),[i=null]=Ph(n,{source:e,schema:kF,json:!0,maxTotalMergeKeys:-1});return{value:i,lineOf:s=>r.lineOf(s)}}catch(n){if(!(n instanceof nr))throw n;let r=(n.mark?.line??0)+1;throw n.reason.includes("maxDepth")?Ws(t,r):Sr(t,r,n.reason)}}var OF=[[/\0/,"it holds a NUL character; save it as UTF-8 text"],[/^\s*```/,"it is inside a Markdown code fence; remove the lines with ```"],[/^[\w-]+:\u00a0/m,"a no-break space follows the colon; type a plain space"]];function Qr(e,t){if(e.trim()==="")throw new L(`${t} is empty.`,"Check the step that writes it.");for(let[n,r]of OF){let i=n.exec(e);if(i)throw Sr(t,e.slice(0,i.index+i[0].length).split(`
`).length,r)}return/\.ya?ml$/i.test(t)||!/^\s*([[{]|\/[/*])/.test(e)?qS(e,t):Nu(e,t)}h();import Gu from"node:fs";import Lh from"node:path";h();h();h();function PF(e){if(e instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||typeof e.byteLength!="number")return!1;let t=Object.prototype.toString.call(e);return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function EF(e){if(e instanceof Uint8Array)return e;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(PF(e)){if("detached"in e)return e.detached===!0?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function Zu(e){let t=EF(e);return t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191?"utf-8":t.length<2?null:t[0]===255&&t[1]===254?"utf-16le":t[0]===254&&t[1]===255?"utf-16be":null}function ei(e,t){let n=Gu.statSync(e,{throwIfNoEntry:!1});if(!n||n.isDirectory())throw new L(`There is no file ${t}.`,"Paths are relative to working-directory.");if(n.size>Le.fileBytes)throw new L(`${t} is over the limit of ${Le.fileBytes/1048576} MiB.`,"Split it into several files.");let r=Gu.readFileSync(e);try{return new TextDecoder(Zu(r)??"utf-8",{fatal:!0}).decode(r)}catch{throw new L(`${t} is not UTF-8 text.`,"Save it with the UTF-8 encoding.")}}function wn(e,t){for(let[n,r]of t)Gu.mkdirSync(Lh.dirname(Lh.join(e,n)),{recursive:!0}),Gu.writeFileSync(Lh.join(e,n),r)}h();h();h();h();h();var V={};Ld(V,{BIGINT_FORMAT_RANGES:()=>Yu,CONSTANT_CATCH:()=>YS,Class:()=>qh,NUMBER_FORMAT_RANGES:()=>Fa,aborted:()=>Dn,allowsEval:()=>Hh,assert:()=>NF,assertEqual:()=>AF,assertIs:()=>TF,assertNever:()=>RF,assertNotEqual:()=>IF,assignProp:()=>_n,attachSchema:()=>za,base64ToUint8Array:()=>KS,base64urlToUint8Array:()=>XF,cached:()=>Ma,captureStackTrace:()=>Ku,cleanEnum:()=>YF,cleanRegex:()=>Da,clone:()=>Sn,cloneDef:()=>jF,codePointLength:()=>Ba,constantCatch:()=>XS,createTransparentProxy:()=>BF,defineLazy:()=>BS,defineLazyInternal:()=>ae,derived:()=>n3,esc:()=>Bh,escapeRegex:()=>Gi,explicitlyAborted:()=>Gh,extend:()=>VF,finalizeIssue:()=>qn,floatSafeRemainder:()=>zh,getElementAtPath:()=>MF,getEnumValues:()=>lo,getLengthableOrigin:()=>Ua,getParsedType:()=>zF,getSizableOrigin:()=>WS,hexToUint8Array:()=>e3,hide:()=>el,installLazyProp:()=>o3,isObject:()=>uo,isPlainObject:()=>ri,issue:()=>po,joinValues:()=>Wu,jsonStringifyReplacer:()=>fo,members:()=>Kh,merge:()=>GF,mergeDefs:()=>Er,normalizeParams:()=>B,nullish:()=>Fh,numKeys:()=>FF,objectClone:()=>CF,omit:()=>HF,optionalKeys:()=>Zh,own:()=>ni,parsedType:()=>Wh,partial:()=>WF,pick:()=>UF,prefixIssues:()=>Ar,primitiveTypes:()=>ZS,promiseAllObject:()=>DF,propertyKeyTypes:()=>Vh,randomString:()=>qF,rawShape:()=>qa,required:()=>KF,safeExtend:()=>ZF,shallowClone:()=>VS,sizeCaps:()=>Qu,slugify:()=>Uh,stringifyPrimitive:()=>Ju,toZod:()=>zS,uint8ArrayToBase64:()=>JS,uint8ArrayToBase64url:()=>QF,uint8ArrayToHex:()=>t3,unwrapMessage:()=>co});h();function AF(e){return e}function IF(e){return e}function zS(){return e=>e}function TF(e){}function RF(e){throw new Error("Unexpected value in exhaustive check")}function NF(e){}function lo(e){let t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,i])=>t.indexOf(+r)===-1).map(([r,i])=>i)}function Wu(e,t="|"){return e.map(n=>Ju(n)).join(t)}function fo(e,t){return typeof t=="bigint"?t.toString():t}var Dh=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Ma(e){return new Dh(e)}function Fh(e){return e==null}function Da(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}function zh(e,t){let n=e/t,r=Math.round(n),i=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<i?0:n-r}var FS=Symbol("evaluating");function BS(e,t,n){let r;Object.defineProperty(e,t,{get(){if(r!==FS)return r===void 0&&(r=FS,r=n()),r},set(i){Object.defineProperty(e,t,{value:i})},configurable:!0})}function CF(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function _n(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function qa(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function Pr(e){return qa(e._zod.def)??e._zod.def.shape}function US(e,t,n){Object.defineProperty(e,t,{get(){let r=n();return _n(this,t,r),r},enumerable:!0,configurable:!0})}function HS(e,t,n){t in e?_n(e,t,n):e[t]=n}function Zi(e,t,n,r){let i=Pr(t);for(let s of n){let o=Object.getOwnPropertyDescriptor(i,s);o.enumerable&&(o.get?US(e,s,()=>{let a=t._zod.def.shape[s];return r?r(a,s):a}):HS(e,s,r?r(o.value,s):o.value))}}function LF(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?US(e,n,()=>t[n]):HS(e,n,r.value))}}function Er(...e){let t={};for(let n of e){let r=Object.getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},t)}function jF(e){return Er(e._zod.def)}function MF(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function DF(e){let t=Object.keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let i={};for(let s=0;s<t.length;s++)i[t[s]]=r[s];return i})}function qF(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.floor(Math.random()*t.length)];return n}function Bh(e){return JSON.stringify(e)}function Uh(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Ku="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function uo(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Hh=Ma(()=>{if(Vt.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{return!1}});function ri(e){if(uo(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(uo(n)===!1||Object.prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function VS(e){return ri(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function FF(e){let t=0;for(let n in e)Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}var zF=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},Vh=new Set(["string","number","symbol"]),ZS=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Gi(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Sn(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function B(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function BF(e){let t;return new Proxy({},{get(n,r,i){return t??(t=e()),Reflect.get(t,r,i)},set(n,r,i,s){return t??(t=e()),Reflect.set(t,r,i,s)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,i){return t??(t=e()),Reflect.defineProperty(t,r,i)}})}function Ju(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function Zh(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}var Fa={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Yu={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function UF(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let s={};return Zi(s,e,Xu(e,t)),Sn(e,Er(n,{shape:s,checks:[]}))}function Xu(e,t){let n=Pr(e),r=[];for(let i of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,i)?.enumerable)throw new Error(`Unrecognized key: "${String(i)}"`);t[i]&&r.push(i)}return r}function HF(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let s=new Set(Xu(e,t)),o={};return Zi(o,e,Reflect.ownKeys(Pr(e)).filter(a=>!s.has(a))),Sn(e,Er(n,{shape:o,checks:[]}))}function VF(e,t){if(!ri(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let i=Pr(e);for(let s of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(i,s)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Sn(e,Er(e._zod.def,{shape:GS(e,t)}))}function GS(e,t){let n={};return Zi(n,e,Reflect.ownKeys(Pr(e))),LF(n,t),n}function ZF(e,t){if(!ri(t))throw new Error("Invalid input to safeExtend: expected a plain object");return Sn(e,Er(e._zod.def,{shape:GS(e,t)}))}function GF(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let n={};Zi(n,e,Reflect.ownKeys(Pr(e))),Zi(n,t,Reflect.ownKeys(Pr(t)));let r=Er(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]});return Sn(e,r)}function WF(e,t,n,r="partial"){let s=t._zod.def.checks;if(s&&s.length>0)throw new Error(`.${r}() cannot be used on object schemas containing refinements`);let a=n?new Set(Xu(t,n)):void 0,c={};return Zi(c,t,Reflect.ownKeys(Pr(t)),e&&((u,l)=>a&&!a.has(l)?u:new e({type:"optional",innerType:u}))),Sn(t,Er(t._zod.def,{shape:c,checks:[]}))}function KF(e,t,n){let r=n?new Set(Xu(t,n)):void 0,i={};return Zi(i,t,Reflect.ownKeys(Pr(t)),(s,o)=>r&&!r.has(o)?s:new e({type:"nonoptional",innerType:s})),Sn(t,Er(t._zod.def,{shape:i}))}function Dn(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function Gh(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function Ar(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function co(e){return typeof e=="string"?e:e?.message}function Qu(e){let t=[];for(let n of e??[]){let r=n._zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let i=r.maximum??r.length??r.size;i>=0&&t.push([i,n])}return t}function za(e,t,n){var r;for(let i=t;i<e.length;i++)(r=e[i]).schema??(r.schema=n)}function qn(e,t,n){var r;let i=e.inst?._zod?.traits;i?.has("$ZodType")&&(i.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let s=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,o=e.message?e.message:co(e.inst?._zod.def?.error?.(e))??co(s?.(e))??co(t?.error?.(e))??co(n.customError?.(e))??co(n.localeError?.(e))??"Invalid input",a={};for(let c of Object.keys(e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(a[c]=e[c]);return a.path??(a.path=[]),a.message=o,t?.reportInput&&(a.input=e.input),a}function WS(e){return e instanceof Set?"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var JF=/[\uD800-\uDBFF]/;function Ba(e){let t=e.length;if(!JF.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,r++);return n}function Ua(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Wh(e){let t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function po(...e){let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function YF(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(t,10))).map(t=>t[1])}function KS(e){let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function JS(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function XF(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return KS(t+n)}function QF(e){return JS(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function e3(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}function t3(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var qh=class{constructor(...t){}};function Kh(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):r3(e,n,r.value)}}function ni(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function el(e,t,n){return ni(e,t,n,!1)}function n3(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return ni(this,n,r(this))},set(i){ni(this,n,i)}})}return t}function r3(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:ni(this,t,n.bind(this))},set(r){ni(this,t,r)}})}function i3(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}var Mh,ti=!1,s3={configurable:!0,get(){ti=!0}};function ae(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&Mh!==e._zod){Mh=void 0;return}Mh=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,s3);let i=ti;ti=!1;try{let s=n(this);return ti?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s}),ti=ti||i,s}catch(s){throw delete this[t],ti=ti||i,s}},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i})}})}function o3(e,t,n,r){let i=i3(e,t);i&&Object.defineProperty(i,t,{configurable:!0,get(){let s={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,s),s.value=n(this),Object.defineProperty(this,t,s),s.value},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:s})}})}var YS="~constantCatch";function XS(e){let t=()=>e;return t[YS]=!0,t}var QS;var Jh={value:void 0,enumerable:!1},ex="captureStackTrace"in Error?Error:null;function a3(e){let t=ex;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return ex=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function T(e,t,n,r){let i={};function s(p){this.def=p,this.constr=f,this.traits=new Set}s.prototype=i;let o=n,a=o&&new WeakSet;function c(p,d){if(p._zod){if(p._zod.traits.has(e))return}else{Jh.value=new s(d);try{Object.defineProperty(p,"_zod",Jh)}finally{Jh.value=void 0}}if(p._zod.traits.add(e),t(p,d),a){let g=Object.getPrototypeOf(p),y=p._zod.constr.prototype,w=g;for(;w&&w!==y;)w=Object.getPrototypeOf(w);let b=w??g;a.has(b)||(a.add(b),Kh(b,o))}let m=f.prototype;for(let g in m)Object.prototype.hasOwnProperty.call(m,g)&&(g in p||(p[g]=m[g].bind(p)))}let u=r?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let d=r?.Parent?a3(l):this;c(d,p);let m=d._zod.deferred;if(m){for(let y of m)y();d._zod.deferred=void 0}let g=globalThis.__zod_globalConfig?.postProcessor;return g&&g(d),d}return Object.defineProperty(f,"init",{value:c}),Object.defineProperty(f,Symbol.hasInstance,{value:p=>r?.Parent&&p instanceof r.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var Fn=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},ho=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="ZodEncodeError"}};(QS=globalThis).__zod_globalConfig??(QS.__zod_globalConfig={});var Vt=globalThis.__zod_globalConfig;function Zt(e){return e&&Object.assign(Vt,e),Vt}h();h();function c3(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,fo,2)),e.message}function u3(e){this._zod.message=e}var l3={get:c3,set:u3,enumerable:!0,configurable:!0},Xh={value:void 0,enumerable:!1},tx=new WeakSet([Object.prototype,Error.prototype]),nx=(e,t)=>{e.name="$ZodError",Xh.value=t,Object.defineProperty(e,"issues",Xh),Xh.value=void 0,Object.defineProperty(e,"message",l3);let n=Object.getPrototypeOf(e);tx.has(n)||(tx.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},rx=T("$ZodError",nx),Mre=T("$ZodError",nx,void 0,{Parent:Error});function f3(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Qh(e,t=n=>n.message){let n={},r=[];for(let i of e.issues)i.path.length>0?f3(n,i.path[0],()=>[]).push(t(i)):r.push(t(i));return{formErrors:r,fieldErrors:n}}function em(e,t=n=>n.message){let n={_errors:[]},r=(i,s=[])=>{for(let o of i.issues)if(o.code==="invalid_union"&&o.errors.length)o.errors.map(a=>r({issues:a},[...s,...o.path]));else if(o.code==="invalid_key")r({issues:o.issues},[...s,...o.path]);else if(o.code==="invalid_element")r({issues:o.issues},[...s,...o.path]);else{let a=[...s,...o.path];if(a.length===0)n._errors.push(t(o));else{let c=n,u=0;for(;u<a.length;){let l=a[u],f=u===a.length-1;if(l==="_errors"){f&&c._errors.push(t(o)),u++;continue}Object.prototype.hasOwnProperty.call(c,l)||Object.defineProperty(c,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=c[l];f&&p._errors.push(t(o)),c=p,u++}}}};return r(e),n}function tl(e,t){return{callee:t?.callee??e,Err:t?.Err}}var nl=e=>{let t=(n,r,i,s)=>{let o=i?{...i,async:!1}:{async:!1},a=n._zod.run({value:r,issues:[]},o);if(a instanceof Promise)throw new Fn;if(a.issues.length){let c=new(s?.Err??e)(a.issues.map(u=>qn(u,o,Zt())));throw Ku(c,s?.callee??t),c}return a.value};return t};var rl=e=>{let t=async(n,r,i,s)=>{let o=i?{...i,async:!0}:{async:!0},a=n._zod.run({value:r,issues:[]},o);if(a instanceof Promise&&(a=await a),a.issues.length){let c=new(s?.Err??e)(a.issues.map(u=>qn(u,o,Zt())));throw Ku(c,s?.callee??t),c}return a.value};return t};var il=e=>(t,n,r)=>{let i=r?{...r,async:!1}:{async:!1},s=t._zod.run({value:n,issues:[]},i);if(s instanceof Promise)throw new Fn;return s.issues.length?ix(e,s.issues,i):{success:!0,data:s.value}};function ix(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(i=>qn(i,n,Zt()))),t=void 0,n=void 0),r},set error(i){r=i,t=void 0,n=void 0}}}var sl=e=>async(t,n,r)=>{let i=r?{...r,async:!0}:{async:!0},s=t._zod.run({value:n,issues:[]},i);return s instanceof Promise&&(s=await s),s.issues.length?ix(e,s.issues,i):{success:!0,data:s.value}};var p3=Symbol.for("zod.compile.invalid"),d3=Symbol.for("zod.compile.fallback"),tm=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==p3)return!0;if(r.definite===!0&&n===void 0)return!1}return h3(e,t,n)});function h3(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},i=e._zod.bag.fallbackRun,s;if(i?(r[d3]=!0,s=i({value:t,issues:[]},r)):s=e._zod.run({value:t,issues:[]},r),s instanceof Promise)throw new Fn;return s.issues.length===0}var nm=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},i=e._zod.run({value:t,issues:[]},r);return i instanceof Promise&&(i=await i),i.issues.length===0},sx=e=>{let t=nl(e),n=(r,i,s,o)=>{let a=s?{...s,direction:"backward"}:{direction:"backward"};return t(r,i,a,tl(n,o))};return n};var ox=e=>{let t=nl(e),n=(r,i,s,o)=>t(r,i,s,tl(n,o));return n};var ax=e=>{let t=rl(e),n=async(r,i,s,o)=>{let a=s?{...s,direction:"backward"}:{direction:"backward"};return await t(r,i,a,tl(n,o))};return n};var cx=e=>{let t=rl(e),n=async(r,i,s,o)=>await t(r,i,s,tl(n,o));return n};var ux=e=>(t,n,r)=>{let i=r?{...r,direction:"backward"}:{direction:"backward"};return il(e)(t,n,i)};var lx=e=>(t,n,r)=>il(e)(t,n,r);var fx=e=>async(t,n,r)=>{let i=r?{...r,direction:"backward"}:{direction:"backward"};return sl(e)(t,n,i)};var px=e=>async(t,n,r)=>sl(e)(t,n,r);h();h();h();var dx=/^[cC][0-9a-z]{6,}$/,hx=/^[0-9a-z]+$/,mx=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,gx=/^[0-9a-vA-V]{20}$/,yx=/^[A-Za-z0-9]{27}$/,bx=/^[a-zA-Z0-9_-]{21}$/;function vx(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}var wx=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var _x=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,im=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var Sx=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var m3="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function xx(){return new RegExp(m3,"u")}var $x=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,kx=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var Ox=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Px=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,Ex=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Ax=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var Ix=/^https?$/,Tx=/^\+[1-9]\d{6,14}$/;var Rx="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function g3(e){return new RegExp(`^${e}$`)}var Nx=g3(Rx);function rm(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Cx(e){return new RegExp(`^${rm(e)}$`)}function Lx(e){let t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${rm({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${rm({precision:e.precision})}`:n;return new RegExp(`^${Rx}T(?:${r})$`)}var jx=/^[\s\S]{0,}$/;var Mx=/^-?\d+n?$/,sm=/^-?\d+$/,Ha=/^-?\d+(?:\.\d+)?$/,Dx=/^(?:true|false)$/i;var qx=/^[^A-Z]*$/,Fx=/^[^a-z]*$/;var dt=T("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])});var om=e=>{let t=e.value;return!Fh(t)&&t.length!==void 0},ol={number:"number",bigint:"bigint",object:"date"},am=T("$ZodCheckLessThan",(e,t)=>{dt.init(e,t);let n=ol[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:ol[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),cm=T("$ZodCheckGreaterThan",(e,t)=>{dt.init(e,t);let n=ol[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:ol[typeof r.value]??n,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),zx=T("$ZodCheckMultipleOf",(e,t)=>{dt.init(e,t),e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):zh(n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),Bx=T("$ZodCheckNumberFormat",(e,t)=>{dt.init(e,t),t.format=t.format||"float64";let n=t.format?.includes("int"),r=n?"int":"number",[i,s]=Fa[t.format];e._zod.check=o=>{let a=o.value;if(n){if(!Number.isInteger(a)){o.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});return}if(!Number.isSafeInteger(a)){a>0?o.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort}):o.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}a<i&&o.issues.push({origin:"number",input:a,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),a>s&&o.issues.push({origin:"number",input:a,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}});var Ux=T("$ZodCheckMaxLength",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let i=r.value,s=i.length;if((typeof i=="string"&&s>t.maximum?Ba(i):s)<=t.maximum)return;let a=Ua(i);r.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:i,inst:e,continue:!t.abort})}}),Hx=T("$ZodCheckMinLength",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let i=r.value,s=i.length;if((typeof i=="string"&&s>=t.minimum&&s<t.minimum*2?Ba(i):s)>=t.minimum)return;let a=Ua(i);r.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:i,inst:e,continue:!t.abort})}}),Vx=T("$ZodCheckLengthEquals",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let i=r.value,s=i.length,o=typeof i=="string"&&s>=t.length&&s<=t.length*2?Ba(i):s;if(o===t.length)return;let a=Ua(i),c=o>t.length;r.issues.push({origin:a,...c?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,inst:e,continue:!t.abort})}}),Va=T("$ZodCheckStringFormat",(e,t)=>{var n,r;dt.init(e,t),t.pattern?(n=e._zod).check??(n.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Zx=T("$ZodCheckRegex",(e,t)=>{Va.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),Gx=T("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=qx),Va.init(e,t)}),Wx=T("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Fx),Va.init(e,t)}),Kx=T("$ZodCheckIncludes",(e,t)=>{dt.init(e,t);let n=Gi(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=i=>{i.value.includes(t.includes,t.position)||i.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:t.includes,input:i.value,inst:e,continue:!t.abort})}}),Jx=T("$ZodCheckStartsWith",(e,t)=>{dt.init(e,t);let n=new RegExp(`^${Gi(t.prefix)}.*`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),Yx=T("$ZodCheckEndsWith",(e,t)=>{dt.init(e,t);let n=new RegExp(`.*${Gi(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}});var Xx=T("$ZodCheckOverwrite",(e,t)=>{dt.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}});h();var al=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(o=>o),i=Math.min(...r.map(o=>o.length-o.trimStart().length)),s=r.map(o=>o.slice(i)).map(o=>" ".repeat(this.indent*2)+o);for(let o of s)this.content.push(o)}compile(){let t=Function,n=this?.content??[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}};h();var e$={major:4,minor:6,patch:7};var xe=T("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=e$;let r=e._zod.def.checks,i=e._zod.traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let s of i)for(let o of s._zod.onattach)o(e);if(i.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let s=(a,c,u)=>{if(a.memo)return a;let l=Dn(a),f;for(let p of c){if(p._zod.def.when){if(Gh(a)||!p._zod.def.when(a))continue}else if(l)continue;let d=a.issues.length,m=p._zod.check(a);if(m instanceof Promise&&u?.async===!1)throw new Fn;if(f||m instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await m,a.issues.length!==d&&(za(a.issues,d,e),l||(l=Dn(a,d)))});else{if(a.issues.length===d)continue;za(a.issues,d,e),l||(l=Dn(a,d))}}return f?f.then(()=>a):a},o=(a,c,u)=>{if(Dn(a))return a.aborted=!0,a;let l=s(c,i,u);if(l instanceof Promise){if(u.async===!1)throw new Fn;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(a,c)=>{if(c.skipChecks)return e._zod.parse(a,c);if(c.direction==="backward"){let l=e._zod.parse({value:a.value,issues:[]},{...c,skipChecks:!0});return l instanceof Promise?l.then(f=>o(f,a,c)):o(l,a,c)}let u=e._zod.parse(a,c);if(u instanceof Promise){if(c.async===!1)throw new Fn;return u.then(l=>s(l,i,c))}return s(u,i,c)}}},{get"~standard"(){return el(this,"~standard",lm(this))},set"~standard"(e){ni(this,"~standard",e)}}),f$=(e,t)=>e.issues.length?{issues:e.issues.map(n=>qn(n,t,Zt()))}:{value:e.value};async function y3(e,t){let n={async:!0};return f$(await e._zod.run({value:t,issues:[]},n),n)}function lm(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return f$(r,n)}catch{}return y3(e,t)},vendor:"zod",version:1}}var go=T("$ZodString",(e,t)=>{xe.init(e,t),e._zod.pattern=t.pattern??jx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),Ee=T("$ZodStringFormat",(e,t)=>{Va.init(e,t),go.init(e,t)}),p$=T("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=_x),Ee.init(e,t)}),d$=T("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=im(r))}else t.pattern??(t.pattern=im());Ee.init(e,t)}),h$=T("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=Sx),Ee.init(e,t)}),m$=1,fl=2;function g$(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function b3(e,t){return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?g$(e)||fl:v3(e,t)}function v3(e,t){if(!t.normalize&&t.protocol?.source===Ix.source&&!/^https?:\/\//i.test(e))return m$;try{if(typeof URL<"u"){let n=URL;if(typeof n.parse=="function")return n.parse(e)??fl}return new URL(e)}catch{return fl}}var w3=/[\t\n\r]/g;function t$(e){return e.replace(w3,"")}function _3(e,t){return t.lastIndex=0,t.test(e.hostname)}function S3(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var y$=T("$ZodURL",(e,t)=>{Ee.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),i=b3(r,t);if(i===m$){n.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:n.value,inst:e,continue:!t.abort});return}if(i===fl){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(i===!0){n.value=t$(r);return}t.hostname&&!_3(i,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!S3(i,t.protocol)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?i.href:t$(r);return}catch{n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),b$=T("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=xx()),Ee.init(e,t)}),v$=T("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?bx:vx(t.length)),Ee.init(e,t)}),w$=T("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=dx),Ee.init(e,t)}),_$=T("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=hx),Ee.init(e,t)}),S$=T("$ZodULID",(e,t)=>{t.pattern??(t.pattern=mx),Ee.init(e,t)}),x$=T("$ZodXID",(e,t)=>{t.pattern??(t.pattern=gx),Ee.init(e,t)}),$$=T("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=yx),Ee.init(e,t)}),k$=T("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Lx(t)),Ee.init(e,t)}),O$=T("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=Nx),Ee.init(e,t)}),P$=T("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Cx(t)),Ee.init(e,t)}),E$=T("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=wx),Ee.init(e,t)}),A$=T("$ZodIPv4",(e,t)=>{t.pattern??(t.pattern=$x),Ee.init(e,t)}),x3=/^[0-9a-fA-F:.]+$/;function I$(e){return x3.test(e)?g$(`http://[${e}]`):!1}var T$=T("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=kx),Ee.init(e,t),e._zod.check=n=>{I$(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.value,inst:e,continue:!t.abort})}});var R$=T("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Ox),Ee.init(e,t)});function $3(e){let t=e.split("/");if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let i=Number(r);return`${i}`!==r||i<0||i>128?!1:I$(n)}var N$=T("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Px),Ee.init(e,t),e._zod.check=n=>{$3(n.value)||n.issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});function C$(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var fm=/^[0-9a-zA-Z+/]*={0,2}$/,L$=T("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=fm),Ee.init(e,t),e._zod.check=n=>{C$(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),dl=/^[A-Za-z0-9_-]*$/;function k3(e){if(!dl.test(e))return!1;let t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return C$(n)}var j$=T("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=dl),Ee.init(e,t),e._zod.check=n=>{k3(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),M$=T("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Tx),Ee.init(e,t)});function O3(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let i=JSON.parse(atob(r));return!("typ"in i&&i?.typ!=="JWT"||!i.alg||t&&(!("alg"in i)||i.alg!==t))}catch{return!1}}var D$=T("$ZodJWT",(e,t)=>{Ee.init(e,t),e._zod.check=n=>{O3(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}});var pm=T("$ZodNumber",(e,t)=>{xe.init(e,t),e._zod.pattern=Ha,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let i=n.value;if(typeof i=="number"&&!Number.isNaN(i)&&Number.isFinite(i))return n;let s=typeof i=="number"?Number.isNaN(i)?"NaN":Number.isFinite(i)?void 0:String(i):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:i,inst:e,...s?{received:s}:{}}),n}}),q$=T("$ZodNumberFormat",(e,t)=>{Bx.init(e,t),pm.init(e,t)}),hl=T("$ZodBoolean",(e,t)=>{xe.init(e,t),e._zod.pattern=Dx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let i=n.value;return typeof i=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:i,inst:e}),n}}),F$=T("$ZodBigInt",(e,t)=>{xe.init(e,t),e._zod.pattern=Mx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}return typeof n.value=="bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}});var z$=T("$ZodUnknown",(e,t)=>{xe.init(e,t),e._zod.parse=n=>n}),B$=T("$ZodNever",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});var U$=T("$ZodDate",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=new Date(n.value)}catch{}let i=n.value,s=i instanceof Date;return s&&!Number.isNaN(i.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:i,...s?{received:"Invalid Date"}:{},inst:e}),n}});function P3(e,t){let n=Qu(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(s=>s[0])),i=e._zod.parse;e._zod.parse=(s,o)=>{let a=t(s.value);if(a>r&&!o?.skipChecks&&o?.direction!=="backward"){for(let[c,u]of Qu(e._zod.def.checks))if(a>c&&u._zod.def.when(s)){let l=s.issues.length;return u._zod.check(s),s.issues[l].continue=!1,za(s.issues,l,e),s}}return i(s,o)}}var E3=e=>Array.isArray(e)?e.length:-1;function n$(e,t,n){e.issues.length&&t.issues.push(...Ar(n,e.issues)),t.value[n]=e.value}var H$=T("$ZodArray",(e,t)=>{xe.init(e,t);let n=Vt.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let s=r.value;if(!Array.isArray(s))return r.issues.push({expected:"array",code:"invalid_type",input:s,inst:e}),r;r.value=n?n.alloc(e,r,Array(s.length),i):Array(s.length);let o=[],a=i?.abortEarly;for(let c=0;c<s.length;c++){let u=s[c],l=t.element._zod.run({value:u,issues:[]},i);if(l instanceof Promise)o.push(l.then(f=>n$(f,r,c)));else if(n$(l,r,c),a&&l.issues.length!==0&&Dn(l))break}return o.length?Promise.all(o).then(()=>r):r},P3(e,E3)});function pl(e,t,n,r,i,s){let o=n in r,a=s==="optional";if(!(!o&&a&&i==="optional")){if(e.issues.length){if(i!==void 0&&a&&!o)return;t.issues.push(...Ar(n,e.issues))}if(!o&&i===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(o||i==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}var A3=[];function V$(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:A3,i=r.length?[...t,...r]:t;for(let o of i)if(!e.shape?.[o]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(o)}": expected a Zod schema`);let s=Zh(e.shape);return{...e,allKeys:i,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(s)}}function Z$(e,t,n,r,i,s,o){let a=[],c=i.keySet,u=i.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,d=0;for(let m in t){if(o&&n.issues.length!==d){if(Dn(n,d))break;d=n.issues.length}if(c.has(m))continue;if(m==="__proto__"){l==="never"&&a.push(m);continue}if(l==="never"){a.push(m);continue}let g=u.run({value:t[m],issues:[]},r);g instanceof Promise?e.push(g.then(y=>pl(y,n,m,t,f,p))):pl(g,n,m,t,f,p)}return a.length&&n.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:s,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var I3=T("$ZodObject",(e,t)=>{xe.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.raw:t.shape??{};if(r){let u=()=>{let l={...r};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=r,Object.defineProperty(t,"shape",{get:u})}let i=Ma(()=>V$(t));ae(e,"propValues",u=>{let l=u.def.shape,f={};for(let p in l){let d=l[p]._zod;if(d.values){Object.prototype.hasOwnProperty.call(f,p)||_n(f,p,new Set);for(let m of d.values)f[p].add(m);d.optin!==void 0&&f[p].add(void 0)}}return f});let s=uo,o=t.catchall,a,c=Vt.memoizer;c?.attach(e),e._zod.parse=(u,l)=>{a??(a=i.value);let f=u.value;if(!s(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=c?c.alloc(e,u,{},l):{};let p=[],d=a.shape,m=l?.abortEarly,g=u.issues.length;for(let y of a.allKeys){if(m&&u.issues.length!==g){if(Dn(u,g))break;g=u.issues.length}if(y==="__proto__")continue;let w=d[y],b=w._zod.optin,_=w._zod.optout,S=w._zod.run({value:f[y],issues:[]},l);S instanceof Promise?p.push(S.then(x=>pl(x,u,y,f,b,_))):pl(S,u,y,f,b,_)}return o?Z$(p,f,u,l,i.value,e,m===!0):p.length?Promise.all(p).then(()=>u):u}}),G$=T("$ZodObjectJIT",(e,t)=>{I3.init(e,t);let n=e._zod.parse,r=Ma(()=>V$(t)),i=Vt.memoizer,s=d=>{let m=r.value,g=m.symbolKeys,y=new al(["payload","ctx"],{shape:d,inst:e,memo:i,syms:g}),w=x=>`shape[${x}]._zod.run({ value: input[${x}], issues: [] }, ctx)`,b=(x,k)=>`
          let ${x}_ab = false;
          for (let i = 0; i < ${x}.issues.length; i++) {
            const iss = ${x}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${x}_ab = true;
          }
          if (${x}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;y.write("const input = payload.value;");let _=Object.create(null),S=0;for(let x of m.allKeys)_[x]=`key_${S++}`;y.write(i?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");for(let x of m.allKeys){if(x==="__proto__")continue;let k=_[x],$=typeof x=="symbol"?`syms[${g.indexOf(x)}]`:Bh(x),A=`${$} in input`,R=d[x],O=R?._zod?.optin,j=O!==void 0,X=R?._zod?.optout==="optional";if(y.write(`const ${k} = ${w($)};`),j&&X){let se=O==="optional"?`${k}_present`:`${k}.value !== undefined || ${k}_present`;y.write(`
        const ${k}_present = ${A};
        if (!${k}.issues.length || ${k}_present) {
          if (${k}.issues.length) {${b(k,$)}
          }

          if (${se}) {
            newResult[${$}] = ${k}.value;
          }
        }

      `)}else j?(y.write(`
        if (${k}.issues.length) {${b(k,$)}
        }
      `),O==="defaulted"?y.write(`newResult[${$}] = ${k}.value;`):y.write(`
        if (${k}.value !== undefined || ${A}) {
          newResult[${$}] = ${k}.value;
        }
      `)):y.write(`
        const ${k}_present = ${A};
        if (${k}.issues.length) {${b(k,$)}
        }
        if (!${k}_present && !${k}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${$}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${k}_present) {
          newResult[${$}] = ${k}.value;
        }

      `)}return y.write("payload.value = newResult;"),y.write("return payload;"),y.compile()},o,a=uo,c=!Vt.jitless,l=c&&Hh.value,f=t.catchall,p;e._zod.parse=(d,m)=>{p??(p=r.value);let g=d.value;return a(g)?c&&l&&m?.async===!1&&m.jitless!==!0?(o||(o=s(t.shape)),d=o(d,m),f?Z$([],g,d,m,p,e,m?.abortEarly===!0):d):n(d,m):(d.issues.push({expected:"object",code:"invalid_type",input:g,inst:e}),d)}});function r$(e,t,n,r){for(let s of e)if(s.issues.length===0)return t.value=s.value,t;let i=e.filter(s=>!Dn(s));return i.length===1?(t.value=i[0].value,i[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(s=>s.issues.map(o=>qn(o,r,Zt())))}),t)}var W$=T("$ZodUnion",(e,t)=>{xe.init(e,t),ae(e,"optin",r=>r.def.options.some(i=>i._zod.optin==="defaulted")?"defaulted":r.def.options.some(i=>i._zod.optin!==void 0)?"optional":void 0),ae(e,"optout",r=>r.def.options.some(i=>i._zod.optout==="optional")?"optional":void 0),ae(e,"values",r=>{if(r.def.options.every(i=>i._zod.values))return new Set(r.def.options.flatMap(i=>Array.from(i._zod.values)))}),ae(e,"pattern",r=>{if(r.def.options.every(i=>i._zod.pattern)){let i=r.def.options.map(s=>s._zod.pattern);return new RegExp(`^(${i.map(s=>Da(s.source)).join("|")})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,i)=>{if(n)return n(r,i);let s=!1,o=[];for(let a of t.options){let c=a._zod.run({value:r.value,issues:[]},i);if(c instanceof Promise)o.push(c),s=!0;else{if(c.issues.length===0)return c;o.push(c)}}return s?Promise.all(o).then(a=>r$(a,r,e,i)):r$(o,r,e,i)}});var K$=T("$ZodIntersection",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>{let i=n.value,s=t.left._zod.run({value:i,issues:[]},r),o=t.right._zod.run({value:i,issues:[]},r);return s instanceof Promise||o instanceof Promise?Promise.all([s,o]).then(([c,u])=>i$(n,c,u)):i$(n,s,o)}});function um(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(ri(e)&&ri(t)){let n=Object.keys(t),r=Object.keys(e).filter(s=>n.indexOf(s)!==-1),i={...e,...t};Object.prototype.hasOwnProperty.call(i,"__proto__")&&delete i.__proto__;for(let s of r){if(s==="__proto__")continue;let o=um(e[s],t[s]);if(!o.valid)return{valid:!1,mergeErrorPath:[s,...o.mergeErrorPath]};i[s]=o.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let i=e[r],s=t[r],o=um(i,s);if(!o.valid)return{valid:!1,mergeErrorPath:[r,...o.mergeErrorPath]};n.push(o.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function i$(e,t,n){let r=new Map,i,s=new Map,o=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)i??(i=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&u.path?.length===1){let p=String(u.path[0]);s.has(p)||s.set(p,u),f=[p]}else return!1;for(let p of f)r.has(p)||r.set(p,{}),r.get(p)[l]=!0;return!0};for(let u of t.issues)o(u,"l")||e.issues.push(u);for(let u of n.issues)o(u,"r")||e.issues.push(u);let a=[...r].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(a.length){let u=i?a.filter(l=>i.keys.includes(l)):[];u.length&&e.issues.push({...i,keys:u});for(let l of a)!u.includes(l)&&s.has(l)&&e.issues.push(s.get(l))}let c=um(t.value,n.value);if(!c.valid){if(Dn(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var J$=T("$ZodRecord",(e,t)=>{xe.init(e,t);let n=Vt.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let s=r.value;if(!ri(s))return r.issues.push({expected:"record",code:"invalid_type",input:s,inst:e}),r;let o=[],a=t.keyType._zod.values;if(a&&!t.partial){r.value=n?n.alloc(e,r,{},i):{};let c=new Set;for(let l of a)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(c.add(typeof l=="number"?l.toString():l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},i);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>qn(m,i,Zt())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:s[l],issues:[]},i);d instanceof Promise?o.push(d.then(m=>{m.issues.length&&r.issues.push(...Ar(l,m.issues)),r.value[p]=m.value})):(d.issues.length&&r.issues.push(...Ar(l,d.issues)),r.value[p]=d.value)}let u;for(let l in s)if(!c.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;r.value[l]=s[l]}else u=u??[],u.push(l);u&&u.length>0&&r.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:u,continue:!0})}else{r.value=n?n.alloc(e,r,{},i):{};let c;for(let u of Reflect.ownKeys(s)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(s,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},i);if(l instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&Ha.test(u)&&l.issues.length){let m=t.keyType._zod.run({value:Number(u),issues:[]},i);if(m instanceof Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?r.value[u]=s[u]:a?(c=c??[],c.push(u)):r.issues.push({code:"invalid_key",origin:"record",issues:l.issues.map(m=>qn(m,i,Zt())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:s[u],issues:[]},i);d instanceof Promise?o.push(d.then(m=>{m.issues.length&&r.issues.push(...Ar(u,m.issues)),r.value[p]=m.value})):(d.issues.length&&r.issues.push(...Ar(u,d.issues)),r.value[p]=d.value)}c&&c.length>0&&r.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>r):r}});var Y$=T("$ZodEnum",(e,t)=>{xe.init(e,t);let n=lo(t.entries),r=new Set(n);e._zod.values=r,ae(e,"pattern",i=>{let s=lo(i.def.entries).filter(o=>Vh.has(typeof o));return new RegExp(s.length?`^(${s.map(o=>Gi(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(i,s)=>{let o=i.value;return r.has(o)||i.issues.push({code:"invalid_value",values:n,input:o,inst:e}),i}});var X$=T("$ZodTransform",(e,t)=>{xe.init(e,t),e._zod.optin="optional",Vt.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new ho(e.constructor.name);let i=t.transform(n.value,n);if(r.async)return(i instanceof Promise?i:Promise.resolve(i)).then(o=>(n.value=o,n));if(i instanceof Promise)throw new Fn;return n.value=i,n}});function s$(e,t){return e.value=t.issues.length?void 0:t.value,e}var dm=T("$ZodOptional",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",ae(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),ae(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Da(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let i=t.innerType._zod.run({value:n.value,issues:[]},r);return i instanceof Promise?i.then(s=>s$(n,s)):s$(n,i)}return t.innerType._zod.run(n,r)}}),Q$=T("$ZodExactOptional",(e,t)=>{dm.init(e,t),ae(e,"values",n=>n.def.innerType._zod.values),ae(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),ek=T("$ZodNullable",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin),ae(e,"optout",n=>n.def.innerType._zod.optout),ae(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Da(r.source)}|null)$`):void 0}),ae(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),tk=T("$ZodDefault",(e,t)=>{xe.init(e,t),e._zod.optin="defaulted",ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(s=>o$(s,t)):o$(i,t)}});function o$(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var nk=T("$ZodPrefault",(e,t)=>{xe.init(e,t),e._zod.optin="defaulted",ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),rk=T("$ZodNonOptional",(e,t)=>{xe.init(e,t),ae(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].filter(i=>i!==void 0)):void 0}),e._zod.parse=(n,r)=>{let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(s=>a$(s,e)):a$(i,e)}});function a$(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),e}function c$(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(i=>qn(i,r,Zt()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var ik=T("$ZodCatch",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),ae(e,"optout",n=>n.def.innerType._zod.optout),ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let i=t.innerType._zod.run({value:n.value,issues:[]},r);return i instanceof Promise?i.then(s=>c$(n,s,t,r)):c$(n,i,t,r)}});var hm=T("$ZodPipe",(e,t)=>{xe.init(e,t),ae(e,"values",n=>n.def.in._zod.values),ae(e,"optin",n=>n.def.in._zod.optin),ae(e,"optout",n=>n.def.out._zod.optout),ae(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction==="backward"){let s=t.out._zod.run(n,r);return s instanceof Promise?s.then(o=>cl(o,t.in,r)):cl(s,t.in,r)}let i=t.in._zod.run(n,r);return i instanceof Promise?i.then(s=>cl(s,t.out,r)):cl(i,t.out,r)}});function cl(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var ml=T("$ZodCodec",(e,t)=>{xe.init(e,t),ae(e,"values",n=>n.def.in._zod.values),ae(e,"optin",n=>n.def.in._zod.optin),ae(e,"optout",n=>n.def.out._zod.optout),ae(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if((r.direction||"forward")==="forward"){let s=t.in._zod.run(n,r);return s instanceof Promise?s.then(o=>ul(o,t,r)):ul(s,t,r)}else{let s=t.out._zod.run(n,r);return s instanceof Promise?s.then(o=>ul(o,t,r)):ul(s,t,r)}}});function ul(e,t,n){if(e.issues.length)return e.aborted=!0,e;if((n.direction||"forward")==="forward"){let i=t.transform(e.value,e);return i instanceof Promise?i.then(s=>ll(e,s,t.out,n)):ll(e,i,t.out,n)}else{let i=t.reverseTransform(e.value,e);return i instanceof Promise?i.then(s=>ll(e,s,t.in,n)):ll(e,i,t.in,n)}}function ll(e,t,n,r){return e.issues.length?(e.aborted=!0,e):n._zod.run({value:t,issues:e.issues},r)}var sk=T("$ZodPreprocess",(e,t)=>{hm.init(e,t)}),ok=T("$ZodReadonly",(e,t)=>{xe.init(e,t),ae(e,"propValues",n=>n.def.innerType._zod.propValues),ae(e,"values",n=>n.def.innerType._zod.values),ae(e,"optin",n=>n.def.innerType?._zod?.optin),ae(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(u$):u$(i)}});function u$(e){return e.memo||(e.value=Object.freeze(e.value)),e}var ak=T("$ZodCustom",(e,t)=>{dt.init(e,t),xe.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,i=t.fn(r);if(i instanceof Promise)return i.then(s=>l$(s,n,r,e));l$(i,n,r,e)}});function l$(e,t,n,r){if(!e){let i={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(i.params=r._zod.def.params),t.issues.push(po(i))}}h();var gm=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},ym="~memo",ck=[];function uk(e){return e!==null&&typeof e=="object"}function mm(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var lk=new WeakMap,Za=0,bl=1,Ga=2;function vl(e,t,n){let r=lk.get(e);if(r!==void 0)return r?Ga:Za;if(t.has(e))return Ga;t.add(e);let i=Za,s=l=>{if(i!==Ga&&l?._zod){let f=vl(l,t,n);f>i&&(i=f)}},o=(l,f)=>{let p=Za;for(let d of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,d);if(f&&!m.enumerable)continue;let g=m.get?bl:m.value?._zod?vl(m.value,t,n):Za;g>p&&(p=g)}return p},a=l=>{l>i&&(i=l)},c=e._zod.def,u=c.type;switch(u){case"object":{let l=qa(c);a(l?o(l,!0):bl),s(c.catchall);break}case"array":s(c.element);break;case"tuple":for(let l of c.items)s(l);s(c.rest);break;case"record":case"map":s(c.keyType),s(c.valueType);break;case"set":s(c.valueType);break;case"union":for(let l of c.options)s(l);break;case"intersection":s(c.left),s(c.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":s(c.innerType);break;case"pipe":s(c.in),s(c.out);break;case"function":s(c.input),s(c.output);break;case"lazy":{let l=c._cachedInner??(n?e._zod.innerType:void 0);a(l?vl(l,t,!1):bl);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(let l in c){let f=Object.getOwnPropertyDescriptor(c,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)s(p);else if(Array.isArray(p))for(let d of p)s(d)}}}return t.delete(e),R3(e,i)}function R3(e,t){return t!==bl&&lk.set(e,t===Ga),t}function N3(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}var gl,yl=[],C3={alloc(e,t,n){let r=gl;if(!r)return n;gl=void 0;let i={value:n,issues:null};return r.set(t.value,i),yl.push(i),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(i,s)=>{if(s.direction!=="backward"&&L3(s,i.value))throw new gm;return n(i,s)};e._zod.parse=r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,i,s;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let o=e._zod.parse,a=(c,u)=>{if(n===void 0){let w=vl(e,new Set,!1);if(w===Za)return e._zod.parse=o,e._zod.run===a&&(e._zod.run=o),o(c,u);w===Ga||r?n=!0:r=!0}let l=c.value;if(!uk(l))return o(c,u);let f=u[ym];f||(f={buckets:new WeakMap,backEdges:void 0},u[ym]=f);let p;i===u?p=s:(p=N3(f,e),i=u,s=p);let d=p.get(l);if(d)return c.value=d.value,d.issues?d.issues.length&&c.issues.push(...mm(d.issues)):(c.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(d.value)),c;gl=p;let m=yl.length,g=o(c,u);gl=void 0;let y=yl.length>m?yl.pop():void 0;return g instanceof Promise?g.then(w=>(y&&(y.issues=w.issues.length?mm(w.issues):ck),w)):(y&&(y.issues=g.issues.length?mm(g.issues):ck),g)};e._zod.parse=a,e._zod.run===o&&(e._zod.run=a)})}};function bm(){return C3}function L3(e,t){let n=e[ym]?.backEdges;return n!==void 0&&uk(t)&&n.has(t)}h();var j3=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(s){return e[s]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function i(s,o){return s==="number"&&typeof o=="number"&&!Number.isFinite(o)?String(o):r[s]??s}return s=>{switch(s.code){case"invalid_type":{let o=i(s.expected),a=Wh(s.input),c=i(a,s.input);return`Invalid input: expected ${o}, received ${c}`}case"invalid_value":return s.values.length===1?`Invalid input: expected ${Ju(s.values[0])}`:`Invalid option: expected one of ${Wu(s.values,"|")}`;case"too_big":{let o=s.exact?"exactly ":s.inclusive?"<=":"<",a=t(s.origin);return a?`Too big: expected ${s.origin??"value"} to have ${o}${s.maximum.toString()} ${a.unit??"elements"}`:`Too big: expected ${s.origin??"value"} to be ${o}${s.maximum.toString()}`}case"too_small":{let o=s.exact?"exactly ":s.inclusive?">=":">",a=t(s.origin);return a?`Too small: expected ${s.origin} to have ${o}${s.minimum.toString()} ${a.unit}`:`Too small: expected ${s.origin} to be ${o}${s.minimum.toString()}`}case"invalid_format":{let o=s;return o.format==="starts_with"?`Invalid string: must start with "${o.prefix}"`:o.format==="ends_with"?`Invalid string: must end with "${o.suffix}"`:o.format==="includes"?`Invalid string: must include "${o.includes}"`:o.format==="regex"?`Invalid string: must match pattern ${o.pattern}`:`Invalid ${n[o.format]??s.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${s.divisor}`;case"unrecognized_keys":return`Unrecognized key${s.keys.length>1?"s":""}: ${Wu(s.keys,", ")}`;case"invalid_key":return`Invalid key in ${s.origin}`;case"invalid_union":return s.options&&Array.isArray(s.options)&&s.options.length>0?`Invalid discriminator value. Expected ${s.options.map(a=>`'${a}'`).join(" | ")}`:s.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${s.origin}`;default:return"Invalid input"}}};function fk(){return{localeError:j3()}}h();var pk;var vm=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this._idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(t),this}get(t){let n=t._zod.parent;if(n){let r={...this.get(n)??{}};delete r.id;let i={...r,...this._map.get(t)};return Object.keys(i).length?i:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function wl(){return new vm}(pk=globalThis).__zod_globalRegistry??(pk.__zod_globalRegistry=wl());var ii=globalThis.__zod_globalRegistry;h();function _l(e){return e.checks&&(e.checks=[...e.checks]),e}function dk(e,t){return new e(_l({type:"string",...B(t)}))}function hk(e,t){return new e(_l({type:"string",coerce:!0,...B(t)}))}function mk(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...B(t)})}function gk(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...B(t)})}function yk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...B(t)})}function bk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...B(t)})}function vk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...B(t)})}function wk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...B(t)})}function _k(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...B(t)})}function Sk(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...B(t)})}function xk(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...B(t)})}function $k(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...B(t)})}function kk(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...B(t)})}function Ok(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...B(t)})}function Pk(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...B(t)})}function Ek(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...B(t)})}function Ak(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...B(t)})}function Ik(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...B(t)})}function Tk(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...B(t)})}function Rk(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...B(t)})}function Nk(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...B(t)})}function Ck(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...B(t)})}function Lk(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...B(t)})}function jk(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...B(t)})}function Mk(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...B(t)})}function Dk(e,t){return new e({type:"string",format:"date",check:"string_format",...B(t)})}function qk(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...B(t)})}function Fk(e,t){return new e({type:"string",format:"duration",check:"string_format",...B(t)})}function zk(e,t){return new e(_l({type:"number",checks:[],...B(t)}))}function Bk(e,t){return new e(_l({type:"number",coerce:!0,checks:[],...B(t)}))}function Uk(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...B(t)})}function Hk(e,t){return new e({type:"boolean",...B(t)})}function Vk(e,t){return new e({type:"boolean",coerce:!0,...B(t)})}function Zk(e,t){return new e({type:"bigint",coerce:!0,...B(t)})}function Gk(e){return new e({type:"unknown"})}function Wk(e,t){return new e({type:"never",...B(t)})}function Kk(e,t){return new e({type:"date",coerce:!0,...B(t)})}function yo(e,t){return new am({check:"less_than",...B(t),value:e,inclusive:!1})}function Ir(e,t){return new am({check:"less_than",...B(t),value:e,inclusive:!0})}function bo(e,t){return new cm({check:"greater_than",...B(t),value:e,inclusive:!1})}function Tr(e,t){return new cm({check:"greater_than",...B(t),value:e,inclusive:!0})}function Wa(e,t){return new zx({check:"multiple_of",...B(t),value:e})}function Sl(e,t){return new Ux({check:"max_length",...B(t),maximum:e})}function vo(e,t){return new Hx({check:"min_length",...B(t),minimum:e})}function xl(e,t){return new Vx({check:"length_equals",...B(t),length:e})}function wm(e,t){return new Zx({check:"string_format",format:"regex",...B(t),pattern:e})}function _m(e){return new Gx({check:"string_format",format:"lowercase",...B(e)})}function Sm(e){return new Wx({check:"string_format",format:"uppercase",...B(e)})}function xm(e,t){return new Kx({check:"string_format",format:"includes",...B(t),includes:e})}function $m(e,t){return new Jx({check:"string_format",format:"starts_with",...B(t),prefix:e})}function km(e,t){return new Yx({check:"string_format",format:"ends_with",...B(t),suffix:e})}function si(e){return new Xx({check:"overwrite",tx:e})}function Om(e){return si(t=>t.normalize(e))}function Pm(){return si(e=>e.trim())}function Em(){return si(e=>e.toLowerCase())}function Am(){return si(e=>e.toUpperCase())}function Im(){return si(e=>Uh(e))}function Jk(e,t,n){return new e({type:"array",element:t,...B(n)})}function Yk(e,t,n){return new e({type:"custom",check:"custom",fn:t,...B(n)})}function Xk(e,t){let n=M3(r=>(r.addIssue=i=>{if(typeof i=="string")r.issues.push(po(i,r.value,n._zod.def));else{let s=i;s.fatal&&(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=r.value),s.inst??(s.inst=n),s.continue??(s.continue=!n._zod.def.abort),r.issues.push(po(s))}},e(r.value,r)),t);return n}function M3(e,t){let n=new dt({check:"custom",...B(t)});return n._zod.check=e,n}function Qk(e,t){let n=B(t),r=n.truthy??["true","1","yes","on","y","enabled"],i=n.falsy??["false","0","no","off","n","disabled"];n.case!=="sensitive"&&(r=r.map(d=>typeof d=="string"?d.toLowerCase():d),i=i.map(d=>typeof d=="string"?d.toLowerCase():d));let s=new Set(r),o=new Set(i),a=e.Codec??ml,c=e.Boolean??hl,u=e.String??go,l=new u({type:"string",error:n.error}),f=new c({type:"boolean",error:n.error}),p=new a({type:"pipe",in:l,out:f,transform:((d,m)=>{let g=d;return n.case!=="sensitive"&&(g=g.toLowerCase()),s.has(g)?!0:o.has(g)?!1:(m.issues.push({code:"invalid_value",expected:"stringbool",values:[...s,...o],input:m.value,inst:p,continue:!1}),{})}),reverseTransform:((d,m)=>d===!0?r[0]||"true":i[0]||"false"),error:n.error});return p._zod.bag.truthy=r,p._zod.bag.falsy=i,p._zod.bag.case=n.case??"insensitive",p}h();function Ka(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&_n(e,r,n[r]);return e}function Rm(e){let t=e?.target??"draft-2020-12";return t==="draft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??ii,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function Rr(e,t,n,r,i){let s=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:i}):t.unrepresentable;if(s==="any")return!1;if(s===void 0||s==="throw")throw new Error(i);return Object.assign(n,s),!0}function Ve(e,t,n={path:[],schemaPath:[]}){var r;let i=e._zod.def,s=t.seen.get(e);if(s)return s.count++,n.schemaPath.includes(e)&&(s.cycle=n.path),s.schema;let o={schema:{},count:1,cycle:void 0,path:n.path};t.seen.set(e,o),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let a=e._zod.toJSONSchema?.();if(a)o.schema=a;else{let l={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,o.schema,l);else{let p=o.schema,d=t.processors[i.type];if(!d)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${i.type}`);d(e,t,p,l)}let f=e._zod.parent;f&&(o.ref||(o.ref=f),Ve(f,t,l),t.seen.get(f).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&Ka(o.schema,c),t.io==="input"&&Lt(e)&&(delete o.schema.examples,delete o.schema.default),t.io==="input"&&"_prefault"in o.schema&&((r=o.schema).default??(r.default=o.schema._prefault)),delete o.schema._prefault,t.seen.get(e).schema}function e1(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Nm(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;for(let o of e.seen.entries()){let a=e.metadataRegistry.get(o[0])?.id;if(a){let c=r.get(a);if(c&&c!==o[0])throw new Error(`Duplicate schema id "${a}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(a,o[0])}}let i=o=>{let a=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.registry.get(o[0])?.id,p=e.external.uri??(m=>m);if(f)return{ref:p(f)};let d=o[1].defId??o[1].schema.id??`schema${e.counter++}`;return o[1].defId=d,{defId:d,ref:`${p("__shared")}#/${a}/${e1(d)}`}}let c="#",u=`${c}/${a}/`;if(o[1]===n&&!o[1].schema.id)return{ref:c};let l=o[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+e1(l)}},s=o=>{if(o[1].schema.$ref)return;let a=o[1],{ref:c,defId:u}=i(o);a.def={...a.schema},u&&(a.defId=u);let l=a.schema;for(let f in l)delete l[f];l.$ref=c};if(e.cycles==="throw")for(let o of e.seen.entries()){let a=o[1];if(a.cycle)throw new Error(`Cycle detected: #/${a.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let o of e.seen.entries()){let a=o[1];if(t===o[0]){s(o);continue}if(e.external){let u=e.external.registry.get(o[0])?.id;if(t!==o[0]&&u){s(o);continue}}if(e.metadataRegistry.get(o[0])?.id){s(o);continue}if(a.cycle){s(o);continue}a.count>1&&e.reused==="ref"&&s(o)}e.external&&(e.sharedDefsExtractedFor=e.external)}function r1(e){let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;r1(r);let i=Object.keys(r);if(i.length!==1||i[0]!=="type")return;let s=r.type;for(let o of Array.isArray(s)?s:[s]){if(typeof o!="string")return;n.includes(o)||n.push(o)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var i1=new Set(["type","properties","required","additionalProperties"]),t1=["oneOf","anyOf"];function n1(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Tm(e){let t=[];for(let s of e){if(typeof s!="object"||s.type!=="object")return null;for(let o in s)if(!i1.has(o))return null;t.push(s)}let n={},r=new Set;for(let s of t){for(let o in s.properties){if(Object.prototype.hasOwnProperty.call(n,o))continue;let a=[];for(let u of t){let l=u.properties?.[o]??n1(u);l!=null&&(a.some(f=>JSON.stringify(f)===JSON.stringify(l))||a.push(l))}let c=a.length===1?a[0]:Tm(a)??{allOf:a};_n(n,o,c)}for(let o of s.required??[])r.add(o)}let i={type:"object",properties:n};if(r.size&&(i.required=[...r]),t.every(s=>s.additionalProperties===!1))i.additionalProperties=!1;else{let s=[];for(let o of t){let a=n1(o);a&&!s.some(c=>JSON.stringify(c)===JSON.stringify(a))&&s.push(a)}s.length===1?i.additionalProperties=s[0]:s.length>1&&(i.additionalProperties={allOf:s})}return i}function D3(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let i of i1)if(i in e)return;let n=t.filter(i=>t1.some(s=>Array.isArray(i[s]))),r=null;if(!n.length)r=Tm(t);else{let i=n[0],s=t1.find(c=>Array.isArray(i[c]));if(Object.keys(i).length!==1)return;let o=t.filter(c=>c!==i),a=i[s].map(c=>Tm([...o,c]));if(a.some(c=>!c))return;r={[s]:a}}r&&(delete e.allOf,Ka(e,r))}function Cm(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");let r=a=>{let c=e.seen.get(a);if(c.ref===null)return;let u=c.def??c.schema,l={...u},f=c.ref;if(c.ref=null,f){r(f);let d=e.seen.get(f),m=d.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(m)):Ka(u,m),Ka(u,l),a._zod.parent===f)for(let y in u)y==="$ref"||y==="allOf"||y in l||delete u[y];if(m.$ref&&d.def)for(let y in u)y==="$ref"||y==="allOf"||y in d.def&&JSON.stringify(u[y])===JSON.stringify(d.def[y])&&delete u[y]}let p=a._zod.parent;if(p&&p!==f){r(p);let d=e.seen.get(p);if(d?.schema.$ref&&(u.$ref=d.schema.$ref,d.def))for(let m in u)m==="$ref"||m==="allOf"||m in d.def&&JSON.stringify(u[m])===JSON.stringify(d.def[m])&&delete u[m]}e.override({zodSchema:a,jsonSchema:u,path:c.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let a of[...e.seen.entries()].reverse())r(a[0]);if(e.target!=="openapi-3.0")for(let a of e.seen.entries())r1(a[1].def??a[1].schema);for(let a of e.deferred)a();if(e.intersections.length){let a=new Map;for(let c of e.seen.values())for(let u of[c.schema,c.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=a.get(l);f?f.push(u):a.set(l,[u])}for(let c of e.intersections)for(let u of a.get(c)??[])D3(u)}}let i={};if(e.target==="draft-2020-12"?i.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?i.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?i.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let a=e.external.registry.get(t)?.id;if(!a)throw new Error("Schema is missing an `id` property");i.$id=e.external.uri(a)}Ka(i,n.defId?n.schema:n.def??n.schema);let s=e.metadataRegistry.get(t)?.id;s!==void 0&&i.id===s&&delete i.id;let o=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let a of e.seen.entries()){let c=a[1];c.def&&c.defId&&(c.def.id===c.defId&&delete c.def.id,_n(o,c.defId,c.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(o).length>0&&(e.target==="draft-2020-12"?i.$defs=o:i.definitions=o);try{let a=JSON.parse(JSON.stringify(i));return Object.defineProperty(a,"~standard",{value:{...t["~standard"],jsonSchema:{input:Ja(t,"input",e.processors),output:Ja(t,"output",e.processors)}},enumerable:!1,writable:!1}),a}catch{throw new Error("Error converting schema to JSON.")}}function Lt(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="array")return Lt(r.element,n);if(r.type==="set")return Lt(r.valueType,n);if(r.type==="lazy")return Lt(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return Lt(r.innerType,n);if(r.type==="intersection")return Lt(r.left,n)||Lt(r.right,n);if(r.type==="record"||r.type==="map")return Lt(r.keyType,n)||Lt(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:Lt(r.in,n)||Lt(r.out,n);if(r.type==="object"){for(let i in r.shape)if(Lt(r.shape[i],n))return!0;return!1}if(r.type==="union"){for(let i of r.options)if(Lt(i,n))return!0;return!1}if(r.type==="tuple"){for(let i of r.items)if(Lt(i,n))return!0;return!!(r.rest&&Lt(r.rest,n))}return!1}var s1=(e,t={})=>n=>{let r=Rm({...n,processors:t});return Ve(e,r),Nm(r,e),Cm(r,e)},Ja=(e,t,n={})=>r=>{let{libraryOptions:i,target:s}=r??{},o=Rm({...i??{},target:s,io:t,processors:n});return Ve(e,o),Nm(o,e),Cm(o,e)};h();var wo=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},_o=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},o1=(e,t)=>{wo(e,"minimum",t),_o(e,"maximum",t)},l1=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.includes(t)||e.multipleOf.push(t)},f1=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},p1=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},d1=(e,t)=>{e.format=t,t.includes("int")&&(e.isInt=!0)},a1=(e,t)=>wo(e,"minimum",t.minimum),c1=(e,t)=>_o(e,"maximum",t.maximum),u1=e=>(t,n)=>{d1(t,n.format);let[r,i]=e[n.format];wo(t,"minimum",r),_o(t,"maximum",i)},q3={greater_than:(e,t)=>wo(e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>_o(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>l1(e,t.value),number_format:u1(Fa),bigint_format:u1(Yu),min_length:a1,max_length:c1,length_equals:(e,t)=>o1(e,t.length),min_size:a1,max_size:c1,size_equals:(e,t)=>o1(e,t.size),string_format:(e,t)=>{d1(e,t.format),t.pattern&&f1(e,t.pattern),(t.format==="base64"||t.format==="base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>p1(e,t.mime)};function ht(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.checks??[];for(let s of r)q3[s._zod.def.check]?.(t,s._zod.def);let i=e._zod.bag;i.minimum!==void 0&&wo(t,"minimum",i.minimum),i.exclusiveMinimum!==void 0&&wo(t,"exclusiveMinimum",i.exclusiveMinimum),i.maximum!==void 0&&_o(t,"maximum",i.maximum),i.exclusiveMaximum!==void 0&&_o(t,"exclusiveMaximum",i.exclusiveMaximum),i.multipleOf!==void 0&&l1(t,i.multipleOf),i.format!==void 0&&(t.format??(t.format=i.format),i.format.includes("int")&&(t.isInt=!0)),i.mime&&p1(t,i.mime);for(let s of i.patterns??[])f1(t,s);return t}var F3={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},z3=new Map([[fm,Ex],[dl,Ax]]),h1=e=>z3.get(e)??e,m1=(e,t,n,r)=>{let i=n;i.type="string";let{minimum:s,maximum:o,format:a,patterns:c,contentEncoding:u,laxFormat:l}=ht(e);if(typeof s=="number"&&(i.minLength=s),typeof o=="number"&&(i.maxLength=o),a&&(i.format=F3[a]??a,i.format===""&&delete i.format,(a==="time"||l)&&delete i.format),u&&(i.contentEncoding=u),c&&c.size>0){let f=[...c].map(h1);f.length===1?i.pattern=f[0].source:f.length>1&&(i.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},g1=(e,t,n,r)=>{let i=n,{minimum:s,maximum:o,multipleOf:a,exclusiveMaximum:c,exclusiveMinimum:u,isInt:l}=ht(e);i.type=l?"integer":"number";let f=typeof u=="number"&&u>=(s??Number.NEGATIVE_INFINITY),p=typeof c=="number"&&c<=(o??Number.POSITIVE_INFINITY),d=t.target==="draft-04"||t.target==="openapi-3.0";if(f?d?(i.minimum=u,i.exclusiveMinimum=!0):i.exclusiveMinimum=u:typeof s=="number"&&(i.minimum=s),p?d?(i.maximum=c,i.exclusiveMaximum=!0):i.exclusiveMaximum=c:typeof o=="number"&&(i.maximum=o),a){let m=new Set;for(let w of a)Number.isFinite(w)&&w!==0?m.add(Math.abs(w)):Rr(e,t,i,r,`A multipleOf divisor of ${w} cannot be represented in JSON Schema`);let[g,...y]=m;g!==void 0&&(i.multipleOf=g),y.length&&(i.allOf=[...i.allOf??[],...y.map(w=>({multipleOf:w}))])}},y1=(e,t,n,r)=>{n.type="boolean"},b1=(e,t,n,r)=>{Rr(e,t,n,r,"BigInt cannot be represented in JSON Schema")};var v1=(e,t,n,r)=>{n.not={}};var w1=(e,t,n,r)=>{},_1=(e,t,n,r)=>{Rr(e,t,n,r,"Date cannot be represented in JSON Schema")},S1=(e,t,n,r)=>{let i=e._zod.def,s=lo(i.entries);if(s.length===0){n.not={};return}s.every(o=>typeof o=="number")&&(n.type="number"),s.every(o=>typeof o=="string")&&(n.type="string"),n.enum=s};var x1=(e,t,n,r)=>{Rr(e,t,n,r,"Custom types cannot be represented in JSON Schema")};var $1=(e,t,n,r)=>{Rr(e,t,n,r,"Transforms cannot be represented in JSON Schema")};var k1=(e,t,n,r)=>{let i=n,s=e._zod.def,{minimum:o,maximum:a}=ht(e);typeof o=="number"&&(i.minItems=o),typeof a=="number"&&(i.maxItems=a),i.type="array",i.items=Ve(s.element,t,{...r,path:[...r.path,"items"]})};function $l(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?$l(t.out):t.type==="catch"?$l(t.innerType):e._zod.optin}var O1=(e,t,n,r)=>{let i=n,s=e._zod.def,o=s.shape;if(Object.getOwnPropertySymbols(o).length&&Rr(e,t,i,r,"Symbol keys cannot be represented in JSON Schema"))return;i.type="object",i.properties={};for(let u in o)_n(i.properties,u,Ve(o[u],t,{...r,path:[...r.path,"properties",u]}));let c=[];for(let u of Object.keys(o)){let l=s.shape[u];(t.io==="input"?$l(l)===void 0:l._zod.optout===void 0)&&c.push(u)}c.length>0&&(i.required=c),s.catchall?._zod.def.type==="never"?i.additionalProperties=!1:s.catchall?s.catchall&&(i.additionalProperties=Ve(s.catchall,t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(i.additionalProperties=!1)},P1=(e,t,n,r)=>{let i=e._zod.def,s=i.inclusive===!1,o=i.options.map((a,c)=>Ve(a,t,{...r,path:[...r.path,s?"oneOf":"anyOf",c]}));s?n.oneOf=o:n.anyOf=o},E1=(e,t,n,r)=>{let i=e._zod.def,s=Ve(i.left,t,{...r,path:[...r.path,"allOf",0]}),o=Ve(i.right,t,{...r,path:[...r.path,"allOf",1]}),a=u=>"allOf"in u&&Object.keys(u).length===1,c=[...a(s)?s.allOf:[s],...a(o)?o.allOf:[o]];n.allOf=c,t.intersections.push(c)};function Lm(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.get(t)?.def;if(!m)return t;let g=Lm(e,m,n);return g===m?t:g}for(let m of["anyOf","oneOf"]){let g=t[m];if(!Array.isArray(g))continue;let y=g.map(w=>Lm(e,w,n));y.some((w,b)=>w!==g[b])&&(t={...t,[m]:y})}let r=Array.isArray(t.type)?t.type:[t.type],i=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),s=t.enum??(t.const!==void 0?[t.const]:void 0);if(!i&&!s?.some(m=>typeof m=="number"))return t;let{minimum:o,maximum:a,exclusiveMinimum:c,exclusiveMaximum:u,multipleOf:l,format:f,id:p,...d}=t;return d.enum?d.enum=d.enum.map(m=>typeof m=="number"?String(m):m):typeof d.const=="number"&&(d.const=String(d.const)),i&&(d.type="string",s||(d.pattern=(r.includes("number")?Ha:sm).source)),d}var jm=new WeakMap;function B3(e){let t=new Map;for(let r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of jm.get(e)??[]){let i=e.seen.get(r),s=(i?.def??i?.schema)?.propertyNames;if(!s||s===!0||n.has(s))continue;let o=Lm(t,s,new Set);o!==s&&n.set(s,o)}if(n.size)for(let r of e.seen.values())for(let i of[r.schema,r.def]){let s=i&&n.get(i.propertyNames);s&&(i.propertyNames=s)}}var A1=(e,t,n,r)=>{let i=n,s=e._zod.def;i.type="object";let o=s.keyType,a=ht(o).patterns;if(s.mode==="loose"&&a&&a.size>0){let l=Ve(s.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});i.patternProperties={};for(let f of a)_n(i.patternProperties,h1(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){i.propertyNames=Ve(s.keyType,t,{...r,path:[...r.path,"propertyNames"]});let l=jm.get(t);l||(l=[],jm.set(t,l),t.deferred.push(()=>B3(t))),l.push(e)}i.additionalProperties=Ve(s.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let c=o._zod.values,u=t.io==="input"&&$l(s.valueType)!==void 0;if(c&&!s.partial&&!u){let l=[...c].filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(i.required=l.map(String))}},I1=(e,t,n,r)=>{let i=e._zod.def,s=Ve(i.innerType,t,r),o=t.seen.get(e);t.target==="openapi-3.0"?(o.ref=i.innerType,n.nullable=!0):n.anyOf=[s,{type:"null"}]},T1=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);s.ref=i.innerType},Mm=Symbol();function R1(e,t,n,r,i){let s=!1,o=JSON.stringify(e,(a,c)=>typeof c!="bigint"?c:(s=!0,null));return s?(Rr(t,n,r,i,"BigInt defaults cannot be represented in JSON Schema"),Mm):JSON.parse(o)}var N1=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);s.ref=i.innerType;let o=R1(i.defaultValue,e,t,n,r);o!==Mm&&(n.default=o)},C1=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);if(s.ref=i.innerType,t.io!=="input")return;let o=R1(i.defaultValue,e,t,n,r);o!==Mm&&(n._prefault=o)},L1=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);s.ref=i.innerType;let o;try{o=i.catchValue(void 0)}catch{Rr(e,t,n,r,"Dynamic catch values are not supported in JSON Schema");return}n.default=o},j1=(e,t,n,r)=>{let i=e._zod.def,s=i.in._zod.traits.has("$ZodTransform"),o=t.io==="input"?s?i.out:i.in:i.out;Ve(o,t,r);let a=t.seen.get(e);a.ref=o},M1=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);s.ref=i.innerType,n.readOnly=!0};var Dm=(e,t,n,r)=>{let i=e._zod.def;Ve(i.innerType,t,r);let s=t.seen.get(e);s.ref=i.innerType};h();h();h();h();var D1=new WeakSet([Object.prototype,Error.prototype]);function kl(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0})}})}var Y3=(e,t)=>{rx.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(e);D1.has(n)||(D1.add(n),kl(n,"format",r=>i=>em(r,i)),kl(n,"flatten",r=>i=>Qh(r,i)),kl(n,"addIssue",r=>i=>{r.issues.push(i),r.message=JSON.stringify(r.issues,fo,2)}),kl(n,"addIssues",r=>i=>{r.issues.push(...i),r.message=JSON.stringify(r.issues,fo,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var cn=T("ZodError",Y3,void 0,{Parent:Error});var q1=nl(cn),F1=rl(cn),z1=il(cn),B1=sl(cn),U1=sx(cn),H1=ox(cn),V1=ax(cn),Z1=cx(cn),G1=ux(cn),W1=lx(cn),K1=fx(cn),J1=px(cn);function Q3(){Vt.localeError||Zt(fk())}function Pl(){Vt.memoizer||Zt({memoizer:bm()})}var Ce=T("ZodType",(e,t)=>(Q3(),xe.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(V.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return Sn(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(Hz(e,t))},superRefine(e,t){return this.check(Vz(e,t))},overwrite(e){return this.check(si(e))},optional(){return Q1(this)},exactOptional(){return Iz(this)},nullable(){return eO(this)},nullish(){return Q1(eO(this))},nonoptional(e){return jz(this,e)},array(){return oi(this)},or(e){return ec([this,e])},and(e){return Ez(this,e)},transform(e){return tO(this,cO(e))},default(e){return Nz(this,e)},prefault(e){return Lz(this,e)},catch(e){return Dz(this,e)},pipe(e){return tO(this,e)},readonly(){return Bz(this)},describe(e){let t=this.clone();return ii.add(t,{description:e}),t},meta(...e){if(e.length===0)return ii.get(this);let t=this.clone();return ii.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return V.hide(this,"~standard",{...lm(this),jsonSchema:{input:Ja(this,"input"),output:Ja(this,"output")}})},set"~standard"(e){V.own(this,"~standard",e)},parse:function e(t,n){return q1(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await F1(this,t,n,{callee:e})},safeParse(e,t){return z1(this,e,t)},async safeParseAsync(e,t){return B1(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){V.own(this,"spa",e)},validate(e,t){return tm(this,e,t)},validateAsync(e,t){return nm(this,e,t)},encode:function e(t,n){return U1(this,t,n,{callee:e})},decode:function e(t,n){return H1(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await V1(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await Z1(this,t,n,{callee:e})},safeEncode(e,t){return G1(this,e,t)},safeDecode(e,t){return W1(this,e,t)},async safeEncodeAsync(e,t){return K1(this,e,t)},async safeDecodeAsync(e,t){return J1(this,e,t)},toJSONSchema(e){return s1(this,{})(e)},get description(){return ii.get(this)?.description},get _def(){return this._zod.def}}),nO=T("_ZodString",(e,t)=>{go.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>m1(e,n,r,i)},V.derived({format:e=>ht(e).format??null,minLength:e=>ht(e).minimum??null,maxLength:e=>ht(e).maximum??null},{regex(...e){return this.check(wm(...e))},includes(...e){return this.check(xm(...e))},startsWith(...e){return this.check($m(...e))},endsWith(...e){return this.check(km(...e))},min(...e){return this.check(vo(...e))},max(...e){return this.check(Sl(...e))},length(...e){return this.check(xl(...e))},nonempty(...e){return this.check(vo(1,...e))},lowercase(e){return this.check(_m(e))},uppercase(e){return this.check(Sm(e))},trim(){return this.check(Pm())},normalize(...e){return this.check(Om(...e))},toLowerCase(){return this.check(Em())},toUpperCase(){return this.check(Am())},slugify(){return this.check(Im())}})),El=T("ZodString",(e,t)=>{go.init(e,t),nO.init(e,t)},{email(e){return this.check(mk(iz,e))},url(e){return this.check(_k(oz,e))},jwt(e){return this.check(jk(_z,e))},emoji(e){return this.check(Sk(az,e))},guid(e){return this.check(gk(sz,e))},uuid(e){return this.check(yk(Ol,e))},uuidv4(e){return this.check(bk(Ol,e))},uuidv6(e){return this.check(vk(Ol,e))},uuidv7(e){return this.check(wk(Ol,e))},nanoid(e){return this.check(xk(cz,e))},cuid(e){return this.check($k(uz,e))},cuid2(e){return this.check(kk(lz,e))},ulid(e){return this.check(Ok(fz,e))},base64(e){return this.check(Nk(bz,e))},base64url(e){return this.check(Ck(vz,e))},xid(e){return this.check(Pk(pz,e))},ksuid(e){return this.check(Ek(dz,e))},ipv4(e){return this.check(Ak(hz,e))},ipv6(e){return this.check(Ik(mz,e))},cidrv4(e){return this.check(Tk(gz,e))},cidrv6(e){return this.check(Rk(yz,e))},e164(e){return this.check(Lk(wz,e))},datetime(e){return this.check(Mk(ez,e))},date(e){return this.check(Dk(tz,e))},time(e){return this.check(qk(nz,e))},duration(e){return this.check(Fk(rz,e))}});function it(e){return dk(El,e)}var je=T("ZodStringFormat",(e,t)=>{Ee.init(e,t),nO.init(e,t)}),ez=T("ZodISODateTime",(e,t)=>{k$.init(e,t),je.init(e,t)}),tz=T("ZodISODate",(e,t)=>{O$.init(e,t),je.init(e,t)}),nz=T("ZodISOTime",(e,t)=>{P$.init(e,t),je.init(e,t)}),rz=T("ZodISODuration",(e,t)=>{E$.init(e,t),je.init(e,t)}),iz=T("ZodEmail",(e,t)=>{h$.init(e,t),je.init(e,t)});var sz=T("ZodGUID",(e,t)=>{p$.init(e,t),je.init(e,t)});var Ol=T("ZodUUID",(e,t)=>{d$.init(e,t),je.init(e,t)});var oz=T("ZodURL",(e,t)=>{y$.init(e,t),je.init(e,t)});var az=T("ZodEmoji",(e,t)=>{b$.init(e,t),je.init(e,t)});var cz=T("ZodNanoID",(e,t)=>{v$.init(e,t),je.init(e,t)});var uz=T("ZodCUID",(e,t)=>{w$.init(e,t),je.init(e,t)});var lz=T("ZodCUID2",(e,t)=>{_$.init(e,t),je.init(e,t)});var fz=T("ZodULID",(e,t)=>{S$.init(e,t),je.init(e,t)});var pz=T("ZodXID",(e,t)=>{x$.init(e,t),je.init(e,t)});var dz=T("ZodKSUID",(e,t)=>{$$.init(e,t),je.init(e,t)});var hz=T("ZodIPv4",(e,t)=>{A$.init(e,t),je.init(e,t)});var mz=T("ZodIPv6",(e,t)=>{T$.init(e,t),je.init(e,t)});var gz=T("ZodCIDRv4",(e,t)=>{R$.init(e,t),je.init(e,t)});var yz=T("ZodCIDRv6",(e,t)=>{N$.init(e,t),je.init(e,t)});var bz=T("ZodBase64",(e,t)=>{L$.init(e,t),je.init(e,t)});var vz=T("ZodBase64URL",(e,t)=>{j$.init(e,t),je.init(e,t)});var wz=T("ZodE164",(e,t)=>{M$.init(e,t),je.init(e,t)});var _z=T("ZodJWT",(e,t)=>{D$.init(e,t),je.init(e,t)});var Al=T("ZodNumber",(e,t)=>{pm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>g1(e,n,r,i),e.isFinite=!0},V.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=ht(e);return Math.max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=ht(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=ht(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>ht(e).format??null},{gt(e,t){return this.check(bo(e,t))},gte(e,t){return this.check(Tr(e,t))},min(e,t){return this.check(Tr(e,t))},lt(e,t){return this.check(yo(e,t))},lte(e,t){return this.check(Ir(e,t))},max(e,t){return this.check(Ir(e,t))},int(e){return this.check(Y1(e))},safe(e){return this.check(Y1(e))},positive(e){return this.check(bo(0,e))},nonnegative(e){return this.check(Tr(0,e))},negative(e){return this.check(yo(0,e))},nonpositive(e){return this.check(Ir(0,e))},multipleOf(e,t){return this.check(Wa(e,t))},step(e,t){return this.check(Wa(e,t))},finite(){return this}}));function rO(e){return zk(Al,e)}var Sz=T("ZodNumberFormat",(e,t)=>{q$.init(e,t),Al.init(e,t)});function Y1(e){return Uk(Sz,e)}var Il=T("ZodBoolean",(e,t)=>{hl.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>y1(e,n,r,i)});function Qa(e){return Hk(Il,e)}var iO=T("ZodBigInt",(e,t)=>{F$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>b1(e,n,r,i)},V.derived({minValue:e=>ht(e).minimum??null,maxValue:e=>ht(e).maximum??null,format:e=>ht(e).format??null},{gte(e,t){return this.check(Tr(e,t))},min(e,t){return this.check(Tr(e,t))},gt(e,t){return this.check(bo(e,t))},lt(e,t){return this.check(yo(e,t))},lte(e,t){return this.check(Ir(e,t))},max(e,t){return this.check(Ir(e,t))},positive(e){return this.check(bo(BigInt(0),e))},negative(e){return this.check(yo(BigInt(0),e))},nonpositive(e){return this.check(Ir(BigInt(0),e))},nonnegative(e){return this.check(Tr(BigInt(0),e))},multipleOf(e,t){return this.check(Wa(e,t))}}));var xz=T("ZodUnknown",(e,t)=>{z$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>w1(e,n,r,i)});function Xa(){return Gk(xz)}var $z=T("ZodNever",(e,t)=>{B$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>v1(e,n,r,i)});function sO(e){return Wk($z,e)}var oO=T("ZodDate",(e,t)=>{U$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>_1(e,n,r,i),e.min=(n,r)=>e.check(Tr(n,r)),e.max=(n,r)=>e.check(Ir(n,r))},V.derived({minDate:e=>{let{minimum:t}=ht(e);return t?new Date(t):null},maxDate:e=>{let{maximum:t}=ht(e);return t?new Date(t):null}},{}));var kz=T("ZodArray",(e,t)=>{Pl(),H$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>k1(e,n,r,i),e.element=t.element},{min(e,t){return this.check(vo(e,t))},nonempty(e){return this.check(vo(1,e))},max(e,t){return this.check(Sl(e,t))},length(e,t){return this.check(xl(e,t))},unwrap(){return this.element}});function oi(e,t){return Jk(kz,e,t)}var aO=T("ZodObject",(e,t)=>{Pl(),G$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>O1(e,n,r,i),V.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return Fm(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(V.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(V.mergeDefs(this._zod.def,{catchall:Xa()}))},loose(){return this.clone(V.mergeDefs(this._zod.def,{catchall:Xa()}))},strict(){return this.clone(V.mergeDefs(this._zod.def,{catchall:sO()}))},strip(){return this.clone(V.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return V.extend(this,e)},safeExtend(e){return V.safeExtend(this,e)},merge(e){return V.merge(this,e)},pick(e){return V.pick(this,e)},omit(e){return V.omit(this,e)},partial(...e){return V.partial(uO,this,e[0])},exactPartial(...e){return V.partial(lO,this,e[0],"exactPartial")},required(...e){return V.required(fO,this,e[0])}});function Tl(e,t){let n={type:"object",shape:e??{},...V.normalizeParams(t)};return new aO(n)}function Wi(e,t){return new aO({type:"object",shape:e,catchall:sO(),...V.normalizeParams(t)})}var Oz=T("ZodUnion",(e,t)=>{W$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>P1(e,n,r,i),e.options=t.options});function ec(e,t){return new Oz({type:"union",options:e,...V.normalizeParams(t)})}var Pz=T("ZodIntersection",(e,t)=>{K$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>E1(e,n,r,i)});function Ez(e,t){return new Pz({type:"intersection",left:e,right:t})}var X1=T("ZodRecord",(e,t)=>{Pl(),J$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>A1(e,n,r,i),e.keyType=t.keyType,e.valueType=t.valueType});function Ki(e,t,n){return!t||!t._zod?new X1({type:"record",keyType:it(),valueType:e,...V.normalizeParams(t)}):new X1({type:"record",keyType:e,valueType:t,...V.normalizeParams(n)})}var qm=T("ZodEnum",(e,t)=>{Y$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(r,i,s)=>S1(e,r,i,s),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(r,i)=>{let s={};for(let o of r)if(n.has(o))s[o]=t.entries[o];else throw new Error(`Key ${o} not found in enum`);return new qm({...t,checks:[],...V.normalizeParams(i),entries:s})},e.exclude=(r,i)=>{let s={...t.entries};for(let o of r)if(n.has(o))delete s[o];else throw new Error(`Key ${o} not found in enum`);return new qm({...t,checks:[],...V.normalizeParams(i),entries:s})}});function Fm(e,t){let n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new qm({type:"enum",entries:n,...V.normalizeParams(t)})}var Az=T("ZodTransform",(e,t)=>{Pl(),X$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>$1(e,n,r,i),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new ho(e.constructor.name);n.addIssue=s=>{if(typeof s=="string")n.issues.push(V.issue(s,n.value,t));else{let o=s;o.fatal&&(o.continue=!1),o.code??(o.code="custom"),"input"in o||(o.input=n.value),o.inst??(o.inst=e),n.issues.push(V.issue(o))}};let i=t.transform(n.value,n);return i instanceof Promise?i.then(s=>(n.value=s,n)):(n.value=i,n)}});function cO(e){return new Az({type:"transform",transform:e})}var uO=T("ZodOptional",(e,t)=>{dm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>Dm(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function Q1(e){return new uO({type:"optional",innerType:e})}var lO=T("ZodExactOptional",(e,t)=>{Q$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>Dm(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function Iz(e){return new lO({type:"optional",innerType:e})}var Tz=T("ZodNullable",(e,t)=>{ek.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>I1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function eO(e){return new Tz({type:"nullable",innerType:e})}var Rz=T("ZodDefault",(e,t)=>{tk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>N1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Nz(e,t){return new Rz({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}var Cz=T("ZodPrefault",(e,t)=>{nk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>C1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function Lz(e,t){return new Cz({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}var fO=T("ZodNonOptional",(e,t)=>{rk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>T1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function jz(e,t){return new fO({type:"nonoptional",innerType:e,...V.normalizeParams(t)})}var Mz=T("ZodCatch",(e,t)=>{ik.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>L1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function Dz(e,t){return new Mz({type:"catch",innerType:e,catchValue:typeof t=="function"?t:V.constantCatch(t)})}var zm=T("ZodPipe",(e,t)=>{hm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>j1(e,n,r,i),e.in=t.in,e.out=t.out});function tO(e,t){return new zm({type:"pipe",in:e,out:t})}var qz=T("ZodCodec",(e,t)=>{zm.init(e,t),ml.init(e,t)});var Fz=T("ZodPreprocess",(e,t)=>{zm.init(e,t),sk.init(e,t)}),zz=T("ZodReadonly",(e,t)=>{ok.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>M1(e,n,r,i),e.unwrap=()=>e._zod.def.innerType});function Bz(e){return new zz({type:"readonly",innerType:e})}var Uz=T("ZodCustom",(e,t)=>{ak.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,i)=>x1(e,n,r,i)});function Hz(e,t={}){return Yk(Uz,e,t)}function Vz(e,t){return Xk(e,t)}var pO=(...e)=>Qk({Codec:qz,Boolean:Il,String:El},...e);function dO(e,t){return new Fz({type:"pipe",in:cO(e),out:t})}var Rl={};Ld(Rl,{bigint:()=>Jz,boolean:()=>Kz,date:()=>Yz,number:()=>Wz,string:()=>Gz});h();function Gz(e){return hk(El,e)}function Wz(e){return Bk(Al,e)}function Kz(e){return Vk(Il,e)}function Jz(e){return Zk(iO,e)}function Yz(e){return Kk(oO,e)}var nc=["low","medium","high","critical"],mO=wl(),Qz=e=>typeof e=="string"?e.trim().toLowerCase():e,Ji=ec([it(),rO(),Qa()],"expected text").transform(String),eB=e=>Array.isArray(e)?e:[e],Bm={text:it("expected text").optional(),list:ec([oi(Ji),Ji],"expected a list").transform(eB).pipe(oi(it())).default([]),switch:ec([Qa(),it().trim().pipe(pO())],"expected true or false").default(!1)},hO=e=>Rl.number("expected a number of seconds").positive("expected more than 0 seconds").max(3600).default(e);function So(e,t){let n=e.describe(t.description);return mO.add(n,t),n}var xn=(e,t)=>So(Bm.text,{type:"text",description:e,...t}),Nl=e=>So(Bm.list,{type:"list",description:e}),tc=(e,t)=>So(Bm.switch,{type:"switch",description:e,...t}),rc=Tl({spec:xn("The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required."),claims:Nl("Claim files or globs."),"claims-json":xn("Claims inline, such as the output of an earlier step."),sweep:tc("Also raise a claim for every field, type, status, header and auth promise in the spec."),"working-directory":xn("The Go module's folder, and the service's working directory. Default: the current one."),package:xn("The package under test. Default: the one main package that serves HTTP."),handler:xn("A function or variable in the package that gives the handler. Default: start main()."),args:Nl("Arguments for main()."),"before-start":xn("A shell command to run before each start of the service."),"build-tags":Nl("Go build tags."),"base-path":xn("The prefix of every path. Default: the spec's, checked against the service."),credentials:Nl("SchemeName=value, with the key, the bare bearer token or user:password."),config:xn("The config file. Default: contract-gate.yml, if present.",{notInConfig:!0}),"require-optional":tc("A documented field or header must be sent, even an optional one."),"forbid-undocumented":tc("A field that is sent must be documented."),timeout:So(hO(10),{type:"number",description:"Seconds for one request. Default: 10."}),"start-timeout":So(hO(60),{type:"number",description:"Seconds for the service to start serving. Default: 60."}),"fail-on":So(dO(Qz,Fm([...nc,"none"])).default("low"),{type:"text",description:"The least severity that fails the step: low, medium, high, critical or none. Default: low.",notInConfig:!0}),"fail-on-unverifiable":tc("An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.",{notInConfig:!0}),"only-new":tc("Drift that the base commit has too does not fail the step.",{notInConfig:!0}),base:xn("The git revision for only-new. Default: the pull request's base.",{notInConfig:!0}),"output-dir":xn("Where the results and the generated tests are written. Default: a temporary folder."),"github-token":xn("The token that creates the check run. Default: the job's.",{notInConfig:!0,actionOnly:!0}),"check-name":xn("The name of the check run. Default: Contract Gate.",{actionOnly:!0})}),xo=Object.entries(rc.shape).map(([e,t])=>({name:e,...mO.get(t)}));function Um(e){let t=Object.entries(e).sort(([n],[r])=>+(n===oe(n))-+(r===oe(r)));return Object.fromEntries(t.map(([n,r])=>[oe(n),r]))}function un(e){return["string","number","bigint"].includes(typeof e)&&String(e).trim()||void 0}function Nr(e){let[,t,n]=e.trim().match(/^([a-z]+)\s+(\S.*)$/is)??[];return n?.includes("/")?{method:t?.toUpperCase(),path:n}:e.includes("/")?{path:e}:{operationId:e.trim()}}function ai(e,t=e){if(!ge(t))return{given:e,kind:"",detail:"",problem:"A claim must be an object with a kind, a method and a path."};let n=Um(t),r=Nr(un(n.path)??un(n.endpoint)??un(n.operation)??""),i={given:e,kind:_e(un(n.kind)??""),method:un(n.method)?.toUpperCase()??r.method,path:r.path??un(n.path),operationId:un(n.operationid)??(r.operationId||void 0),detail:un(n.detail)??"",status:un(n.status)?.match(/^([1-5](\d\d|xx)|default)\b/i)?.[0].toUpperCase().replace("DEFAULT","default"),severity:nc.find(s=>s===un(n.severity)?.toLowerCase()),...tB(n)};return{...i,problem:nB(i,n)}}function tB(e){let t=un(e.file);if(t&&e.line!==void 0)return{file:t,line:Number(un(e.line))};let[,n,r]=(t??un(e.evidence))?.match(/^`?([^:\n`]{1,1000}):(\d+)/)??[];return{file:n,line:Number(r)}}function nB(e,t){return e.kind?!(e.method&&e.path)&&!e.operationId?'The claim names no operation. Give "method" and "path", or "operationId".':typeof t.detail=="boolean"||typeof t.detail=="object"&&t.detail!==null?`The claim's "detail" is not text. Give one name, path or sentence, and write a claim for each.`:typeof t.status=="number"&&!e.status?`The claim's "status" is no HTTP status.`:void 0:'The claim has no "kind". Add one, such as response_field_mismatch.'}h();h();import Hm from"node:path";function Cr(e,t){let n=Hm.relative(e,t);return n!==".."&&!n.startsWith(`..${Hm.sep}`)&&!Hm.isAbsolute(n)}var ci=e=>encodeURIComponent(Buffer.from(e).toString());function Lr(e){try{return decodeURIComponent(e)}catch{return e}}var gO=e=>e.split("/").map(t=>ci(t).replaceAll("(","%28").replaceAll(")","%29")).join("/");function yO(e){return ge(e)&&Array.isArray(e.runs)&&e.findings===void 0&&e.claims===void 0}function bO({runs:e}){return e.flatMap(t=>t?.results??[]).map(t=>ai(t,ge(t)?rB(t):t))}function rB({ruleId:e,rule:t,message:n,properties:r,locations:i}){let{artifactLocation:s,region:o}=i?.[0]?.physicalLocation??{};return{...ge(r)&&r,kind:e??t?.id,detail:n?.text,file:typeof s?.uri=="string"?Lr(s.uri.replace(/^file:\/\//,"")):void 0,line:o?.startLine}}function wO(e,t,n){let i=M(e.flatMap(o=>sB(o,n)),o=>Vm.resolve(n,o)).flatMap(o=>vO(ei(Vm.resolve(n,o),o),o)),s=t===void 0?i:i.concat(vO(t,"claims-json"));if(s.length<=Le.claims)return s;throw new L(`There are ${jn(s.length)} claims, which is over the limit of ${jn(Le.claims)}.`,"Split them over several jobs.")}function sB(e,t){if(iB.existsSync(Vm.resolve(t,e)))return[e];let n=Gs(e,{cwd:t,dot:!0,expandDirectories:!1}).sort();if(n.length>0)return n;throw new L(`No claims file matches ${e}.`,"Paths are relative to working-directory. Check the step that writes it.")}function vO(e,t){let n=oB(e)?e.split(`
`).flatMap((r,i)=>r.trim()?Nu(r,t,i+1):[]):[Qr(e,t)];return n.flatMap(({value:r,lineOf:i})=>{if(Array.isArray(r))return r.map(l=>ai(l));if(yO(r))return bO(r);let s=ai(r);if(!s.problem)return[s];let{findings:o,claims:a,kind:c}=ge(r)?Um(r):{},u=[o,a].filter(l=>l===null||Array.isArray(l));if(u.length>0)return u.flatMap(l=>l??[]).map(l=>ai(l));if(c!==void 0||n.length>1)return[s];throw new L(`${t}, line ${i([])}: found neither a list under "findings" or "claims" nor a "kind".`,'Write { "findings": [] } for no claims. See docs/claims.md.')})}function oB(e){return/^\s*\{[^\n]*\}[ \t\r]*\n\s*\S/.test(e)&&!/^\s*[^\n]*\n\s*[},/]/.test(e)}h();import xB from"node:fs";h();h();import{StringDecoder as IO}from"string_decoder";h();import*as ic from"os";import*as Jm from"events";import*as PO from"child_process";import*as EO from"path";h();import*as rr from"path";h();import*as Ll from"fs";import*as ui from"path";var SO=function(e,t,n,r){function i(s){return s instanceof n?s:new n(function(o){o(s)})}return new(n||(n=Promise))(function(s,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?s(l.value):i(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})},{chmod:aB,copyFile:cB,lstat:uB,mkdir:lB,open:uae,readdir:xO,rename:fB,rm:pB,rmdir:lae,stat:Cl,symlink:dB,unlink:hB}=Ll.promises,Yi=process.platform==="win32";var fae=Ll.constants.O_RDONLY;function Zm(e){return SO(this,void 0,void 0,function*(){try{yield Cl(e)}catch(t){if(t.code==="ENOENT")return!1;throw t}return!0})}function jl(e){if(e=mB(e),!e)throw new Error('isRooted() parameter "p" cannot be empty');return Yi?e.startsWith("\\")||/^[A-Z]:/i.test(e):e.startsWith("/")}function Gm(e,t){return SO(this,void 0,void 0,function*(){let n;try{n=yield Cl(e)}catch(i){i.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${i}`)}if(n&&n.isFile()){if(Yi){let i=ui.extname(e).toUpperCase();if(t.some(s=>s.toUpperCase()===i))return e}else if(_O(n))return e}let r=e;for(let i of t){e=r+i,n=void 0;try{n=yield Cl(e)}catch(s){s.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${s}`)}if(n&&n.isFile()){if(Yi){try{let s=ui.dirname(e),o=ui.basename(e).toUpperCase();for(let a of yield xO(s))if(o===a.toUpperCase()){e=ui.join(s,a);break}}catch(s){console.log(`Unexpected error attempting to determine the actual case of the file '${e}': ${s}`)}return e}else if(_O(n))return e}}return""})}function mB(e){return e=e||"",Yi?(e=e.replace(/\//g,"\\"),e.replace(/\\\\+/g,"\\")):e.replace(/\/\/+/g,"/")}function _O(e){return(e.mode&1)>0||(e.mode&8)>0&&process.getgid!==void 0&&e.gid===process.getgid()||(e.mode&64)>0&&process.getuid!==void 0&&e.uid===process.getuid()}var kO=function(e,t,n,r){function i(s){return s instanceof n?s:new n(function(o){o(s)})}return new(n||(n=Promise))(function(s,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?s(l.value):i(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})};function Wm(e,t){return kO(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");if(t){let r=yield Wm(e,!1);if(!r)throw Yi?new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);return r}let n=yield gB(e);return n&&n.length>0?n[0]:""})}function gB(e){return kO(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");let t=[];if(Yi&&process.env.PATHEXT)for(let i of process.env.PATHEXT.split(rr.delimiter))i&&t.push(i);if(jl(e)){let i=yield Gm(e,t);return i?[i]:[]}if(e.includes(rr.sep))return[];let n=[];if(process.env.PATH)for(let i of process.env.PATH.split(rr.delimiter))i&&n.push(i);let r=[];for(let i of n){let s=yield Gm(rr.join(i,e),t);s&&r.push(s)}return r})}import{setTimeout as bB}from"timers";var OO=function(e,t,n,r){function i(s){return s instanceof n?s:new n(function(o){o(s)})}return new(n||(n=Promise))(function(s,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?s(l.value):i(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})},Ml=process.platform==="win32",Dl=class extends Jm.EventEmitter{constructor(t,n,r){if(super(),!t)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=t,this.args=n||[],this.options=r||{}}_debug(t){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(t)}_getCommandString(t,n){let r=this._getSpawnFileName(),i=this._getSpawnArgs(t),s=n?"":"[command]";if(Ml)if(this._isCmdFile()){s+=r;for(let o of i)s+=` ${o}`}else if(t.windowsVerbatimArguments){s+=`"${r}"`;for(let o of i)s+=` ${o}`}else{s+=this._windowsQuoteCmdArg(r);for(let o of i)s+=` ${this._windowsQuoteCmdArg(o)}`}else{s+=r;for(let o of i)s+=` ${o}`}return s}_processLineBuffer(t,n,r){try{let i=n+t.toString(),s=i.indexOf(ic.EOL);for(;s>-1;){let o=i.substring(0,s);r(o),i=i.substring(s+ic.EOL.length),s=i.indexOf(ic.EOL)}return i}catch(i){return this._debug(`error processing line. Failed with error ${i}`),""}}_getSpawnFileName(){return Ml&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(t){if(Ml&&this._isCmdFile()){let n=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let r of this.args)n+=" ",n+=t.windowsVerbatimArguments?r:this._windowsQuoteCmdArg(r);return n+='"',[n]}return this.args}_endsWith(t,n){return t.endsWith(n)}_isCmdFile(){let t=this.toolPath.toUpperCase();return this._endsWith(t,".CMD")||this._endsWith(t,".BAT")}_windowsQuoteCmdArg(t){if(!this._isCmdFile())return this._uvQuoteCmdArg(t);if(!t)return'""';let n=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'],r=!1;for(let o of t)if(n.some(a=>a===o)){r=!0;break}if(!r)return t;let i='"',s=!0;for(let o=t.length;o>0;o--)i+=t[o-1],s&&t[o-1]==="\\"?i+="\\":t[o-1]==='"'?(s=!0,i+='"'):s=!1;return i+='"',i.split("").reverse().join("")}_uvQuoteCmdArg(t){if(!t)return'""';if(!t.includes(" ")&&!t.includes("	")&&!t.includes('"'))return t;if(!t.includes('"')&&!t.includes("\\"))return`"${t}"`;let n='"',r=!0;for(let i=t.length;i>0;i--)n+=t[i-1],r&&t[i-1]==="\\"?n+="\\":t[i-1]==='"'?(r=!0,n+="\\"):r=!1;return n+='"',n.split("").reverse().join("")}_cloneExecOptions(t){t=t||{};let n={cwd:t.cwd||process.cwd(),env:t.env||process.env,silent:t.silent||!1,windowsVerbatimArguments:t.windowsVerbatimArguments||!1,failOnStdErr:t.failOnStdErr||!1,ignoreReturnCode:t.ignoreReturnCode||!1,delay:t.delay||1e4};return n.outStream=t.outStream||process.stdout,n.errStream=t.errStream||process.stderr,n}_getSpawnOptions(t,n){t=t||{};let r={};return r.cwd=t.cwd,r.env=t.env,r.windowsVerbatimArguments=t.windowsVerbatimArguments||this._isCmdFile(),t.windowsVerbatimArguments&&(r.argv0=`"${n}"`),r}exec(){return OO(this,void 0,void 0,function*(){return!jl(this.toolPath)&&(this.toolPath.includes("/")||Ml&&this.toolPath.includes("\\"))&&(this.toolPath=EO.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield Wm(this.toolPath,!0),new Promise((t,n)=>OO(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(let u of this.args)this._debug(`   ${u}`);let r=this._cloneExecOptions(this.options);!r.silent&&r.outStream&&r.outStream.write(this._getCommandString(r)+ic.EOL);let i=new Km(r,this.toolPath);if(i.on("debug",u=>{this._debug(u)}),this.options.cwd&&!(yield Zm(this.options.cwd)))return n(new Error(`The cwd: ${this.options.cwd} does not exist!`));let s=this._getSpawnFileName(),o=PO.spawn(s,this._getSpawnArgs(r),this._getSpawnOptions(this.options,s)),a="";o.stdout&&o.stdout.on("data",u=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(u),!r.silent&&r.outStream&&r.outStream.write(u),a=this._processLineBuffer(u,a,l=>{this.options.listeners&&this.options.listeners.stdline&&this.options.listeners.stdline(l)})});let c="";if(o.stderr&&o.stderr.on("data",u=>{i.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.listeners.stderr(u),!r.silent&&r.errStream&&r.outStream&&(r.failOnStdErr?r.errStream:r.outStream).write(u),c=this._processLineBuffer(u,c,l=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(l)})}),o.on("error",u=>{i.processError=u.message,i.processExited=!0,i.processClosed=!0,i.CheckComplete()}),o.on("exit",u=>{i.processExitCode=u,i.processExited=!0,this._debug(`Exit code ${u} received from tool '${this.toolPath}'`),i.CheckComplete()}),o.on("close",u=>{i.processExitCode=u,i.processExited=!0,i.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),i.CheckComplete()}),i.on("done",(u,l)=>{a.length>0&&this.emit("stdline",a),c.length>0&&this.emit("errline",c),o.removeAllListeners(),u?n(u):t(l)}),this.options.input){if(!o.stdin)throw new Error("child process missing stdin");o.stdin.end(this.options.input)}}))})}};function AO(e){let t=[],n=!1,r=!1,i="";function s(o){r&&o!=='"'&&(i+="\\"),i+=o,r=!1}for(let o=0;o<e.length;o++){let a=e.charAt(o);if(a==='"'){r?s(a):n=!n;continue}if(a==="\\"&&r){s(a);continue}if(a==="\\"&&n){r=!0;continue}if(a===" "&&!n){i.length>0&&(t.push(i),i="");continue}s(a)}return i.length>0&&t.push(i.trim()),t}var Km=class e extends Jm.EventEmitter{constructor(t,n){if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!n)throw new Error("toolPath must not be empty");this.options=t,this.toolPath=n,t.delay&&(this.delay=t.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=bB(e.HandleTimeout,this.delay,this)))}_debug(t){this.emit("debug",t)}_setResult(){let t;this.processExited&&(this.processError?t=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?t=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(t=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",t,this.processExitCode)}static HandleTimeout(t){if(!t.done){if(!t.processClosed&&t.processExited){let n=`The STDIO streams did not close within ${t.delay/1e3} seconds of the exit event from process '${t.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;t._debug(n)}t._setResult()}}};var TO=function(e,t,n,r){function i(s){return s instanceof n?s:new n(function(o){o(s)})}return new(n||(n=Promise))(function(s,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?s(l.value):i(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})};function wB(e,t,n){return TO(this,void 0,void 0,function*(){let r=AO(e);if(r.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let i=r[0];return t=r.slice(1).concat(t||[]),new Dl(i,t,n).exec()})}function RO(e,t,n){return TO(this,void 0,void 0,function*(){var r,i;let s="",o="",a=new IO("utf8"),c=new IO("utf8"),u=(r=n?.listeners)===null||r===void 0?void 0:r.stdout,l=(i=n?.listeners)===null||i===void 0?void 0:i.stderr,f=g=>{o+=c.write(g),l&&l(g)},p=g=>{s+=a.write(g),u&&u(g)},d=Object.assign(Object.assign({},n?.listeners),{stdout:p,stderr:f}),m=yield wB(e,t,Object.assign(Object.assign({},n),{listeners:d}));return s+=a.end(),o+=c.end(),{exitCode:m,stdout:s,stderr:o}})}function Xi(e,t,n,r){return RO(e,t,{cwd:n,env:r,silent:!0,ignoreReturnCode:!0})}h();var _B=/^(INPUT_|ACTIONS_|CONTRACT_GATE_RUN$|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/,SB=["INPUT_GITHUB-TOKEN","GITHUB_TOKEN","GH_TOKEN","ACTIONS_RUNTIME_TOKEN","ACTIONS_ID_TOKEN_REQUEST_TOKEN"];function Ym(){return SB.flatMap(e=>process.env[e]||[])}function jr(){let e=Ym(),t=Object.entries(process.env).filter(n=>n[1]!==void 0&&!_B.test(n[0])&&!e.includes(n[1]));return Object.fromEntries(t)}async function Qi(e,t,n={}){let r={...jr(),GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_LITERAL_PATHSPECS:"1",...n},i=await Xi("git",e,t,r).catch(()=>{});return i?.exitCode===0?i.stdout.replace(/\n$/,""):void 0}async function NO(e){let t=await Qi(["rev-parse","--show-toplevel"],e);return t?xB.realpathSync(t):void 0}h();import HO from"node:fs";import OB from"node:path";h();import kB from"node:fs";import zO from"node:path";h();var CO=Ki(it(),Xa()).describe("A value for any parameter or field of that name."),LO=it().regex(/^(\/.*)?$/s,"expected a JSON pointer, such as /data/token"),jO=it().describe('A method and a path, such as "POST /payouts", or an operationId.'),Xm={operation:jO,body:Xa().optional().describe("The body. Without one, the request is built from the spec."),headers:Ki(it(),Ji).optional()},MO=Wi({requests:oi(Wi(Xm)).min(1,"expected at least one request"),token:LO.optional().describe("A JSON pointer into the last response. Omit it for a cookie."),prefix:it().optional().describe('What stands before the token, such as "Token ".'),header:it().optional().describe("The header for the token, where the spec declares no such scheme.")}),DO=Wi({...Xm,capture:Ki(it(),LO).optional().describe("Names for values of the response.")}),qO=Wi({operation:jO,kind:it(),detail:Ji.optional(),why:Ji.optional()}),Qm=Tl({values:CO.default({}),headers:Ki(it(),Ji).default({}).describe("Headers for every request."),operations:Ki(it(),Wi({values:CO.optional(),skip:Qa().optional()})).default({}).describe("Settings for single operations."),login:Ki(it(),MO).default({}).describe("How to get credentials, by security scheme."),setup:oi(DO).default([]).describe("Requests to run after the login."),accept:oi(qO).default([]).describe("Known drift, which is listed and does not fail the step.")}),$B=xo.filter(e=>!e.notInConfig).map(({name:e})=>[e,rc.shape[e]]),eg=Wi({...Object.fromEntries($B),...Qm.shape});function FO(e){let[t]=e;return t==="operations"?["values","skip"]:Object.keys(t==="login"?e.length>2?Xm:MO.shape:t==="setup"?DO.shape:t==="accept"?qO.shape:eg.shape)}var sc="contract-gate.yml";function BO(e,t){let n=t??[sc,"contract-gate.yaml"].find(p=>kB.existsSync(zO.join(e,p))),r=n?ei(zO.resolve(e,n),n):"";if(!n||r.trim()==="")return{};let{value:i,lineOf:s}=Qr(r,n);if(i===null)return{};if(!ge(i))throw new L(`${n} is not a mapping of keys to values.`,"See docs/options.md.");let o=Object.fromEntries(Object.entries(i).filter(([p,d])=>d!==null&&p!=="$schema")),a=eg.safeParse(o).error?.issues??[],c=a.find(p=>p.code==="unrecognized_keys")??a[0];if(!c)return o;let u=c.path.map(String);if(c.code!=="unrecognized_keys"){let p=`${n}, line ${s(u)}`;throw new L(`${p}: ${u.join(".")}: ${c.message}.`,"See docs/options.md for its form.")}let[l=""]=c.keys,f=`${n}, line ${s([...u,l])}`;throw u.length===0&&xo.some(p=>p.name===l)?new L(`${f}: ${l} is not allowed in the config file.`,"Give it as an input or a flag."):new L(`${f}: unknown key ${on(l)}.`,ft(l,FO(u))||"See docs/options.md.")}h();var tg=e=>e.split(/\$\{([A-Za-z_]\w*)\}/);function ng(e,t){let n=Bt(t,e);if(n!==void 0)return n;throw new L(`The config file reads \${${e}}, which is not set.`,"Set it in the step's env. The runner's own tokens cannot be read.")}function UO(e,t){return tg(e).map((n,r)=>r%2?ng(n,t):n).join("")}function ql(e,t="."){let n=OB.resolve(t,typeof e=="string"?e:".");if(HO.statSync(n,{throwIfNoEntry:!1})?.isDirectory())return HO.realpathSync(n);throw new L(`working-directory: there is no folder ${e}.`,"Name the folder that holds go.mod.")}function VO(e){let t=Object.fromEntries(Object.entries(e).filter(([,a])=>String(a??"").trim())),n=ql(t["working-directory"]),r=BO(n,t.config?.toString()),i=rc.safeParse({...er(r,ZO),...t});if(!i.success){let[a]=i.error.issues;throw new L(`${String(a?.path[0])}: ${a?.message}.`,"See docs/options.md, or run with --help.")}let{spec:s,...o}=i.data;if(!s)throw new L("No spec was given.","Set spec to the OpenAPI file, or run `contract-gate init`.");if(o.claims.length===0&&!o["claims-json"]&&!o.sweep)throw new L("There is nothing to check.","Give claims or claims-json, or set sweep.");return{...o,...Qm.parse(r),"build-tags":o["build-tags"].flatMap(a=>a.split(/[\s,]+/)).filter(Boolean),spec:s,directory:t["working-directory"]?n:ql(o["working-directory"]),given:t}}function ZO(e,t){return t==="before-start"?e:Array.isArray(e)?e.map(n=>ZO(n,t)):typeof e=="string"?UO(e,jr()):e}h();var rg="(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)",PB=new RegExp(rg),mt=e=>PB.test(_e(e));function es(e){let t=e.slice(0,8e3),n=[...t.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([,i=""])=>i),r=[...t.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(([,i,s,o=""])=>ig(i??s??"")&&!/^(true|false)$/.test(o)?o:[]);return[...n,...r]}var EB=/^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/,ig=e=>mt(e)&&!EB.test(_e(e).split("_").at(-1)??""),oc="***",Fl=class{values=new Set;patterns;add(t){if(!(t.trim().length<3||this.values.has(t))){for(let n of[t,ci(t),JSON.stringify(t).slice(1,-1)])this.values.add(n);this.patterns=void 0}}hide(t){let{all:n}=this.compiled();return n?t.replace(n,oc):t}hideIn(t){let{distinctive:n}=this.compiled(),r=i=>typeof i=="string"&&n?i.replace(n,oc):Array.isArray(i)?i.map(r):ge(i)?er(i,r):i;return n?r(t):t}compiled(){return this.patterns??={all:GO([...this.values]),distinctive:GO([...this.values].filter(AB))},this.patterns}};function AB(e){return e.length>=16||e.length>=6&&/[^a-z]/i.test(e)}function GO(e){let t=e.sort((n,r)=>r.length-n.length);return e.length>0?new RegExp(t.map(Ru).join("|"),"g"):void 0}h();h();h();var Gt="[]",ts="*",IB=2e3;function sg(e){let t=e.alternatives(),n=r=>t.every(i=>i.properties().get(r)?.required||i.types.includes("null"));return t.flatMap(r=>[...[...r.properties().values()].map(({name:i,shape:s})=>({path:[i],shape:s,required:n(i)})),...[r.items(),...r.tuple()].flatMap(i=>i?{path:[Gt],shape:i,required:!1}:[]),...[r.values()].flatMap(i=>i?{path:[ts],shape:i,required:!1}:[])])}var TB=new Map;function Wt(e){return we(TB,e,()=>{let t=[],n=[{path:[],above:[e],shape:e}],r=!0;for(let{path:i,above:s,shape:o}of n){if(t.length>=IB)return{fields:t,complete:!1};for(let a of sg(o)){let c={...a,path:[...i,...a.path]};t.push(c),s.includes(a.shape)?r=!1:n.push({...c,above:[...s,a.shape]})}}return{fields:t,complete:r}})}function zl(e){return e.map((t,n)=>t===Gt||n===0?t:`.${t}`).join("")||"$"}function og(e){let t=e.replace(/^(\$|#)(?=$|[./[])/,"");return t.startsWith("/")?t.split("/").slice(1).filter(Boolean).map(n=>n.replaceAll("~1","/").replaceAll("~0","~")):t.replace(/\[(\d*|\*)\]/g,`.${Gt}`).replace(/\[["']?([^\]"']+)["']?\]/g,".$1").split(".").filter(Boolean)}var $o=e=>og(e).filter(t=>t!==Gt&&!/^\d+$/.test(t));h();function xt(e){return`/${e.trim().replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i,"").replace(/[?#].*$/s,"").replace(/^\/+/,"")}`.replace(/\/[:*](\w+)/g,"/{$1}").replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g,"{$1$2$3}")}function ns(e){return xt(e).replace(/\/+$/,"")}var ve=e=>e.split("/").filter(Boolean),Me=e=>e.includes("{"),WO=e=>[...e.matchAll(/\{([^{}]+)\}/g)].map(t=>t[1]),Ge=e=>`/${ve(e.replace(/\{[^{}]*\}/g,"{}")).join("/")}`;var ag=e=>($o(e.trim()).join(".")||e.trim()).toLowerCase();function KO(e,t,n){let r=Fe(t.length>0?e:[],({claim:i,operation:s=""})=>`${i.kind} ${Ge(s)}`);return t.map(i=>{let s=Nr(i.operation),o=n?.find(s)?.key??`${s.method} ${n?.withoutBase(xt(s.path??""))}`,a=ag(i.detail??""),c=l=>a===""||`.${ag(l)}`.endsWith(`.${a}`),u=!1;for(let l of r.get(`${_e(i.kind)} ${Ge(o)}`)??[]){let f=a===""||a===ag(l.claim.detail),p=!l.claim.kind.startsWith("response_"),d=l.findings.filter(({subject:g,documented:y,observed:w})=>{let b=p?y.split(/[\s,]+/):[w.match(/"(.+)" instead$/)?.[1]??""];return f||c(g)||b.some(_=>_.toLowerCase()===a)});for(let g of d)g.accepted=!0;let m=l.verdict==="error"||l.verdict==="unsupported";l.accepted||=m?f:l.findings.length>0&&l.findings.every(g=>g.accepted),u||=d.length>0||m&&f}return{entry:i,applied:u}})}h();h();import ep from"node:fs";import tp from"node:path";h();h();h();h();var De=class{constructor(t,n=!1,r){this.parts=t;this.bare=n;this.sample=r}parts;bare;sample},zn=class{constructor(t){this.file=t}file},Qe=e=>ge(e);function J(...e){return new De(e.filter(Boolean).map(t=>typeof t=="string"?{text:t}:t))}var ac=(...e)=>new De(J(...e).parts,!0),cg=e=>(t,n)=>({gap:"fresh",alphabet:e,length:t,name:n}),st=cg("abcdefghijklmnopqrstuvwxyz"),gt=cg("1234567890"),li=cg("0123456789abcdef"),rs=(e,t)=>new De([{gap:"time",days:e,layout:t}],t==="unix"),is=()=>J(li(8),"-",li(4),"-4",li(3),"-a",li(3),"-",li(12));function ot(e){return e instanceof De?e.parts:[{text:e===null||e instanceof zn?"":String(e)}]}function Mr(e,t=0){if(e instanceof De){let n=e.sample??JO(e.parts,t);return e.bare?Number(n):n}return e instanceof zn?e.file.name:Array.isArray(e)?e.map((n,r)=>Mr(n,r%2?~t:t)):Qe(e)?er(e,n=>Mr(n,t)):typeof e=="bigint"?Number(e):e}function JO(e,t){return e.map(n=>"text"in n?n.text:RB(n,t)).join("")}function RB(e,t){switch(e.gap){case"fresh":return(e.alphabet.at(t)??"").repeat(e.length);case"pick":return e.choices.at(t)??"";case"time":return{"date-time":"2030-01-02T00:00:00Z",date:"2030-01-02",unix:"1893542400"}[e.layout];case"variable":return"";default:return JO(e.fallback,t)}}function Bl(e){let{parameters:t,body:n}=e.inputs(),r=n?Wt(n.shape).fields:[],i=({path:s})=>!r.some(o=>o.shape.is("readOnly")&&o.path.every((a,c)=>a===s[c]));return[...t.map(s=>({path:[s.name],shape:s.shape,required:s.required,parameter:s})),...r.filter(s=>s.path.at(-1)!==Gt&&!s.path.includes("*")&&i(s))]}var ir=e=>zl(e.path);function ss(e,{path:t,parameter:n}){return n?e.parameters.get(n):t.reduce((r,i)=>i===Gt?Array.isArray(r)?r[0]:void 0:Qe(r)&&Object.hasOwn(r,i)?r[i]:void 0,e.body)}function sr(e,{path:t,parameter:n},r){if(!n)return{...e,body:ug(e.body,t,r)};let i=new Map(e.parameters);return r===void 0?i.delete(n):i.set(n,r),{...e,parameters:i}}function ug(e,[t,...n],r){if(t===void 0)return r;if(Array.isArray(e))return e.map(s=>ug(s,n,r)??s);if(!Qe(e))return e;let i=Object.entries(e).map(([s,o])=>[s,s===t?ug(o,n,r):o]);return Object.fromEntries(i.filter(s=>s[1]!==void 0))}h();var We=e=>["GET","HEAD","OPTIONS","QUERY"].includes(e.method),Ul=({security:e})=>e.length===0||e.some(t=>t.length===0);function $t(e){let t=e.responses().some(({status:n})=>n.startsWith("2"));return e.responses().filter(({status:n})=>/^[23]/.test(n)||n==="default"&&!t)}function YO(e,t){let n=i=>e.responses().find(s=>s.status===i);return n(t)??n(`${t[0]}XX`)??(t.startsWith("2")?$t(e)[0]:n("default"))}var XO={name:"auth_mismatch",severity:"critical",title:"Authentication differs from the spec",advice:"Put the route behind the documented authentication, or correct the operation's security.",plan(e,t,n,r){let i=n.anonymous(t);if(Ul(t)){let s=Bl(t).filter(({path:u})=>mt(u.at(-1)??"")),o=s.some(({parameter:u})=>u?.required&&u.in!=="path"),a=s.some(u=>!u.parameter||u.required),c=[...o?[]:["OnlyCredentialsPass"],...a?[]:["RefusalIsUndocumented"]];return{subject:"",public:!0,anonymous:i,signs:c}}if(t.security.some(s=>s.every(o=>r.schemes.some(a=>a.name===o&&a.type==="certificate"))))throw new Oe("not_reached","Client certificates are checked before the handler, where the gate cannot see them.");return{subject:"",public:!1,anonymous:i,madeUp:t.security.map(s=>n.madeUp(t,s)),documented:`that ${t.security.map(s=>s.join(" and ")).join(" or ")} is required`}}};h();h();h();var QO=60,NB=/(?<![\p{L}\p{N}])(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|“([^”\n]+)”|‘([^’\n]+)’)(?![\p{L}\p{N}])/gu;function ko(e,t){let n=e.slice(0,4e3);if(t(n))return{names:[n],areWords:!1};let r=[...n.matchAll(NB)].map(a=>a.slice(1).join("").trim());if(r.length>0)return{names:M(r).slice(0,QO),areWords:!1};let i=(n.match(/[\p{L}\p{N}\p{M}_$@/[\]*~.-]+/gu)??[]).map(a=>t(a)?a:a.replace(/^\*+(?!\.)|(?<!\.)\*+$|[.-]+$/g,"")),s=M(i.filter(Boolean)),o=[...s.filter(t),...s.filter(a=>!t(a))];return{names:s.length>0?o.slice(0,QO):[n],areWords:s.length>1}}function Hl(e){return M(e.match(/(?<![\w./-])[1-5](\d\d|xx)(?![\w/]|\.\d)/gi)??[]).map(t=>t.toUpperCase())}var CB=100,lg=e=>$o(e).join(".")||e;function fi({detail:e},t){let n=Bl(t);if(e==="")return n.slice(0,CB);let r=s=>{let o=(c="",{parameter:u})=>c===lg(s)||c===s||u?.in==="header"&&c.toLowerCase()===s.toLowerCase(),a=n.filter(c=>o(lg(ir(c)),c)||o(`${c.parameter?.in??"body"}.${lg(ir(c))}`,c));return a.length>0?a:n.filter(c=>o(c.path.at(-1),c))},i=ko(e,s=>r(s).length>0).names.flatMap(r);if(i.length>0)return[...new Set(i)];throw new Oe("not_in_spec",`${t.key} documents no such input. ${ft(e,n.map(ir))||"Check the claim's detail."}`)}var ln=e=>`${e.parameter?`the ${e.parameter.in} parameter`:"the field"} ${on(ir(e))}`;function pi(e,t,n){let r=t.filter(({step:i})=>i!==void 0);if(r.length===0)throw new Oe("not_observed",n);return{subject:e.length===1&&e[0]?ir(e[0]):"inputs",trials:r}}h();h();var eP=e=>typeof e=="number"||typeof e=="bigint";function or(e,t){let n=t==="minimum"?"exclusiveMinimum":"exclusiveMaximum";return e.parts.flatMap(i=>[{value:i.raw(n),exclusive:!0},{value:i.raw(t),exclusive:i.raw(n)===!0}].filter(s=>eP(s.value))).sort((i,s)=>(t==="minimum"?1:-1)*(Number(s.value)-Number(i.value)))[0]}function fn(e,t){let n=e.all(t).filter(eP).map(Number);return n.length===0?void 0:t.startsWith("min")?Math.max(...n):Math.min(...n)}function ar(e,t){if(typeof e=="bigint")return e+BigInt(Math.sign(t)*Math.ceil(Math.abs(t)));let n=e+t;return Number.isInteger(e)&&Number.isInteger(t)&&!Number.isSafeInteger(n)?BigInt(e)+BigInt(t):Number(n.toPrecision(16))}function jt(e){let t=[...e.all("const"),...e.all("enum").flat()].filter(n=>n!==null);return e.types.join()==="string"?t.map(String):t}h();h();h();var nP=Bs(tP(),1);var LB=new Map,Kt=e=>we(LB,e,()=>nP.default.singular(oe(e))),dg=e=>ve(e).filter(t=>!Me(t)),Vl=e=>_e(`${dg(e.path).join(" ")} ${e.operationId??""}`),jB=/(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/,MB=/^(me|self|user|account|profile|current_user|sessions?|tokens?)$/;function $n(e){let t=MB.test(_e(ve(e.path).at(-1)??""))&&!e.path.includes("{");return We(e)?/(^|_)(log_?out|log_?off|sign_?out)(_|$)/.test(Vl(e)):jB.test(Vl(e))||t&&e.method!=="POST"}function cr(e){return e.method==="DELETE"&&!e.path.includes("{")||/(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/.test(Vl(e))}function rP(e){return/(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|events|ws|socket|endless|pprof|trace)(_|$)/.test(Vl(e))}function di(e){let t=ve(e.path).at(-1)??"";return e.method==="POST"&&!Me(t)&&(hg.test(t)||Kt(t)!==oe(t))}var hg=/^(create|new|add|register|upload)$/i;var iP=2,Zl=class{constructor(t){this.operations=t;this.byOutline=Fe(t,n=>Ge(n.path)),this.byNoun=Fe(t,n=>Kt(Po(n.path)))}operations;byOutline;byNoun;at(t,...n){let r=this.byOutline.get(Ge(t))??[];return n.flatMap(i=>r.filter(s=>s.method===i))}named(t,n,r){let i=(this.byNoun.get(t)??[]).filter(s=>s.method===n&&!Me(ve(s.path).at(-1)??""));return Oo(i,r).slice(0,iP)}holding(t,n){return Oo(this.byField().get(oe(t))?.map(([,r])=>r)??[],n).slice(0,iP)}byField=Ye(()=>{let n=this.operations.filter(r=>r.method==="POST"&&!$n(r)&&!cr(r)).flatMap(r=>{let o=$t(r).flatMap(({shape:a})=>a??[]).flatMap(a=>[a,...[...a.properties().values()].map(c=>c.shape)].slice(0,4)).flatMap(a=>[...a.properties().keys()].map(oe));return[...new Set(o)].map(a=>[a,r])});return Fe(n,([r])=>r)})};function Po(e){return ve(e).findLast(t=>!Me(t)&&!hg.test(t)&&!/^(list|all)$/i.test(t))??""}function Oo(e,t){let n=ve(Ge(t)),r=({path:i})=>{let s=ve(Ge(i)),o=s.findIndex((c,u)=>c!==n[u]),a=o<0?s.length:o;return 100*s.slice(a).filter(Me).length-10*a+s.length};return e.toSorted((i,s)=>r(i)-r(s))}function sP(e){let n=$t(e).flatMap(({shape:r})=>r??[]).flatMap(r=>Wt(r).fields).filter(({path:r,shape:i})=>r.at(-1)==="[]"&&r.length<=3&&!/string|number|integer|boolean/.test(i.types.join()));return[...new Set(n.map(({path:r})=>r.at(-2)??""))]}h();function oP(e){let t=e.flatMap(r=>r.node.get("responses").entries().filter(([o])=>o.startsWith("2")).flatMap(([,o])=>o.resolved().get("links").entries().map(([,a])=>a.resolved())).flatMap(o=>o.get("parameters").entries().flatMap(([a,{value:c}])=>{let u=qB(String(c),r);return u?{key:`${DB(o)}
${a.replace(/^(path|query|header)\./,"")}`,source:u}:[]}))),n=Fe(t,({key:r})=>r);return(r,i)=>[r.operationId,r.key].flatMap(s=>n.get(`${s}
${i}`)??[]).map(({source:s})=>s)}function DB(e){let[,t="",n=""]=Ra(Lr(e.text("operationRef")??"").replace(/^[^#]*#/,""));return e.text("operationId")??`${n.toUpperCase()} ${xt(t)}`}function qB(e,t){let n={operation:t.key,own:!We(t)},r=e.match(/^\$response\.body#(.*)/)?.[1];if(r!==void 0)return{...n,via:"pointer",pointer:r};let i=e.match(/^\$response\.header\.(.+)/)?.[1];if(i)return{...n,via:"header",name:i};let s=e.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1];return s?{...n,via:"sent",name:s}:void 0}var Gl=/^(id|ids|uuid|uid|guid)$/,aP=/^(key|slug|code|name|ref|reference|number)$/,FB=/^(username|login|handle|slug|hash|sku|email|fingerprint)$/,zB=["id","uuid","uid","slug","key","code","hash","reference","number","name"],BB=/^(job|task|operation)$/,UB=e=>e.method==="POST"&&!cr(e)&&e.responses().some(({status:t})=>t==="202"),pn=e=>Gl.test(Ut(e).at(-1)??""),Wl=class{constructor(t,n){this.catalogue=t;this.captures=n}catalogue;captures;all=new Map;links=Ye(()=>oP(this.catalogue.operations));forPath(t,n){let r=ve(t.path),i=r.findIndex(c=>c.includes(`{${n}}`)),s=`/${r.slice(0,i).join("/")}`,o=this.catalogue.at(`${s}/${r[i]}`,"PUT","POST").map(c=>{let u=ve(c.path)[i]?.match(/\{([^{}]+)\}/)?.[1]??n;return{via:"sent",operation:c.key,name:u,own:!0}});return{key:this.register(s,n,t,{chosen:o})??this.add("unknown",{sources:[]}),own:!We(t)}}forField(t,n,r){let i=Ut(n),[s=""]=i.slice(-1),o=!We(t)&&!di(t)&&t.method!=="POST",a=[...this.captured([n]),...this.links()(t,n)];if(a.length>0&&!pn(n))return{key:this.add(`${t.key} ${n}`,{sources:a}),own:!1};if(!Gl.test(s)&&!(aP.test(s)&&i.length>1))return;let c=i.length>1?i.slice(0,-1):Ut(r??"");for(let u=0;u<c.length;u++){let l=Kt(c.slice(u).join(" ")),f=this.collectionOf(l,t,Gl.test(s)),p=f&&this.register(f,`${l}_${s.replace(/^ids$/,"id")}`,t,{qualifier:c.slice(0,u).join(""),given:a});if(p)return{key:p,own:!We(t)&&(o||!di(t))&&!t.path.includes("{")&&l===this.nounAt(t)||t.method==="DELETE"}}if(Gl.test(s)){if(i.length>1){let u=this.register("",n.replace(/s$/,""),t,{given:a});return u?{key:u,own:t.method==="DELETE"}:void 0}return this.forBareId(t)}}forVersion(t){let[n]=this.catalogue.at(t.path,"GET");if(!n||n===t)return;let r=[{via:"header",operation:n.key,name:"ETag",own:!0}];return{key:this.add(`version of ${n.key}`,{sources:r}),own:!1}}comesFrom({key:t},n){return this.all.get(t)?.sources.some(r=>r.via==="create"&&r.operation===n.key)??!1}add(t,n){return this.all.has(t)||this.all.set(t,{noun:"",names:[],weakNames:[],...n}),t}captured(t){return this.captures.filter(({name:r})=>t.some(i=>oe(i)===oe(r))).map(({name:r,own:i})=>({via:"capture",name:r,own:i}))}forBareId(t){let n=ve(t.path),r=n.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1];if(r)return pn(r)?this.forPath(t,r):void 0;for(let i=n.length;i>0&&!Me(n[i-1]??"");i--){let s=`/${n.slice(0,i).join("/")}`,a=t.method==="POST"&&i===n.length&&!di(t)?void 0:this.register(s,"id",t);if(a)return{key:a,own:!We(t)}}}nounAt(t){return ve(t.path).map(Kt).findLast(r=>this.collectionOf(r,t,!1))??""}collectionOf(t,n,r){let[i]=[...this.catalogue.named(t,"POST",n.path),...r?this.catalogue.named(t,"GET",n.path):[]],s=ve(i?.path??""),o=s.findLastIndex(a=>Kt(a)===t);return i?`/${s.slice(0,o+1).join("/")}`:this.captured([`${t}Id`]).length>0?`/${t}`:void 0}register(t,n,r,i={}){let s=Kt(Po(t)),o=pn(n),a=Kt(Ut(n).slice(0,-1).join(" ")),c=Ut(n).at(-1)??"",l=M(c==="id"&&(a===""||a===s)?[`${s}id`,"id"]:[oe(n),...a&&(o||aP.test(c))?[c]:[]]),f=[...i.given??[],...r.documented?this.links()(r,n):[]],p=M([...this.captured([n,...o?[`${s}Id`]:[]]),...f,...this.sourcesOf(t,n,r,i.chosen??[])],w=>JSON.stringify(w));if(p.length===0)return;let d=`${Ge(t)} ${i.qualifier??""}${l[0]}`,m=this.all.get(d),g=!m||JSON.stringify(m.sources)===JSON.stringify(p),y={noun:s||a,names:l,weakNames:[`${s}id`,...zB],sources:p,...i.qualifier&&{separate:!0}};return this.add(g?d:`${d} for ${r.key}`,y)}sourcesOf(t,n,r,i){let{catalogue:s}=this,o=pn(n)||FB.test(oe(n)),a=M([Kt(Ut(n).slice(0,-1).join(" ")),Kt(Po(t))]).filter(Boolean),c=(d,m)=>t?["",...m].flatMap(g=>s.at(`${t}/${g}`,d)):[],u=d=>a.flatMap(m=>s.named(m,d,t||r.path)),l=(...d)=>d.reduce((m,g)=>m.length>0?m:g(),[]),f=l(()=>c("POST",["create","new","add","register","upload"]),()=>o?u("POST"):[],()=>o&&Ut(n).length+ +!pn(n)>1?s.holding(n,r.path):[],()=>o&&a.some(d=>BB.test(d))?Oo(s.operations.filter(UB),r.path).slice(0,3):[]),p=l(()=>c("GET",["list","all"]),()=>o?u("GET"):[]);return[...f.map(d=>({via:"create",operation:d.key,list:(s.at(d.path,"GET")[0]??p[0])?.key,own:!0})),...i,...p.map(d=>({via:"list",operation:d.key,own:!1}))]}};h();h();function HB(e){let t=e|0;return()=>{t=t+1831565813|0;let n=Math.imul(t^t>>>15,1|t);return n=n+Math.imul(n^n>>>7,61|n)^n,((n^n>>>14)>>>0)/4294967296}}function SP(e){let t=HB(e),n=0,r={next(){return n++,t()},int(i,s){return i+Math.floor(r.next()*(s-i+1))},bool(i=.5){return r.next()<i},pick(i){return i[r.int(0,i.length-1)]},shuffle(i){let s=[...i];for(let o=s.length-1;o>0;o--){let a=r.int(0,o);[s[o],s[a]]=[s[a],s[o]]}return s},fork(){let i=Math.floor(r.next()*4294967296);return SP(i)}};return r}function VB(e){return null}function ZB(e){return e.random.bool()}function xP(e,t,n=!1){let r=-1e3,i=1e3,s=!1,o=!1;if(e.minimum!==void 0&&(r=e.minimum),e.maximum!==void 0&&(i=e.maximum),e.exclusiveMinimum!==void 0&&(r=e.exclusiveMinimum,s=!0),e.exclusiveMaximum!==void 0&&(i=e.exclusiveMaximum,o=!0),e.multipleOf!==void 0)return GB(e.multipleOf,r,i,s,o,t);if(n){let u=s?Math.floor(r)+1:Math.ceil(r),l=o?Math.ceil(i)-1:Math.floor(i);return t.random.int(u,l)}let a=s?r+Number.EPSILON:r,c=o?i-Number.EPSILON:i;return a+t.random.next()*(c-a)}function GB(e,t,n,r,i,s){let o=Math.ceil(t/e),a=Math.floor(n/e);return r&&o*e===t&&o++,i&&a*e===n&&a--,o>a?o*e:s.random.int(o,a)*e}function WB(e,t){if(e.autoIncrement){let n=e.initialOffset??1,r=KB(t.path),i=t.autoIncrementCounters??new Map,s=(i.get(r)??n-1)+1;return i.set(r,s),t.autoIncrementCounters&&t.autoIncrementCounters.set(r,s),s}return xP(e,t,!0)}function KB(e){let t=new Set(["items","prefixItems","contains","additionalItems"]),n=e.split("/").filter(r=>r!=="");return n.filter((r,i)=>{let s=n[i-1];return!(/^\d+$/.test(r)&&s!==void 0&&t.has(s))}).join("/")}function cP(e,t){let n=$P(e,0);return uc(n.node,t)}function uc(e,t){switch(e.type){case"literal":return e.value;case"dot":return t.pick([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "]);case"anchor":return"";case"charClass":return JB(e,t);case"sequence":return e.nodes.map(n=>uc(n,t)).join("");case"alternation":return uc(t.pick(e.branches),t);case"quantifier":{let n=t.int(e.min,Math.min(e.max,e.min+5));return Array.from({length:n},()=>uc(e.node,t)).join("")}case"group":return uc(e.node,t)}}function JB(e,t){if(!e.negated)return t.pick(e.chars);let n=new Set(e.chars),r=[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "].filter(i=>!n.has(i));return r.length>0?t.pick(r):"a"}function $P(e,t){let n=[],r=[];for(;t<e.length;){let i=e[t];if(i===")")break;if(i==="|"){n.push(uP(r)),r=[],t++;continue}if(i==="("){let a=t+1;if(e[a]==="?")if(e[a+1]===":")a+=2;else if(e[a+1]==="="||e[a+1]==="!"){let f=1,p=a;for(;p<e.length&&f>0;)p++,e[p]==="("&&f++,e[p]===")"&&f--;t=p+1;continue}else{for(a+=2;a<e.length&&e[a]!==">";)a++;a++}let c=$P(e,a),u={type:"group",node:c.node};t=c.pos+1;let l=cc(e,t,u);r.push(l.node),t=l.pos;continue}if(i==="["){let a=XB(e,t),c=cc(e,a.pos,a.node);r.push(c.node),t=c.pos;continue}if(i==="."){let a={type:"dot"};t++;let c=cc(e,t,a);r.push(c.node),t=c.pos;continue}if(i==="^"||i==="$"){r.push({type:"anchor"}),t++;continue}if(i==="\\"){t++;let a=YB(e,t);t=a.pos;let c=cc(e,t,a.node);r.push(c.node),t=c.pos;continue}let s={type:"literal",value:i};t++;let o=cc(e,t,s);r.push(o.node),t=o.pos}return n.push(uP(r)),{node:n.length===1?n[0]:{type:"alternation",branches:n},pos:t}}function uP(e){return e.length===0?{type:"literal",value:""}:e.length===1?e[0]:{type:"sequence",nodes:e}}function YB(e,t){let n=e[t];switch(t++,n){case"d":return{node:{type:"charClass",chars:[..."0123456789"],negated:!1},pos:t};case"D":return{node:{type:"charClass",chars:[..."0123456789"],negated:!0},pos:t};case"w":return{node:{type:"charClass",chars:[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],negated:!1},pos:t};case"W":return{node:{type:"charClass",chars:[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],negated:!0},pos:t};case"s":return{node:{type:"charClass",chars:[...` 	
`],negated:!1},pos:t};case"S":return{node:{type:"charClass",chars:[...` 	
`],negated:!0},pos:t};case"b":case"B":return{node:{type:"anchor"},pos:t};default:return{node:{type:"literal",value:n},pos:t}}}function XB(e,t){t++;let n=!1;e[t]==="^"&&(n=!0,t++);let r=[];for(;t<e.length&&e[t]!=="]";){if(e[t]==="\\"&&t+1<e.length){t++;let i=e[t];switch(i){case"d":r.push(..."0123456789");break;case"w":r.push(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");break;case"s":r.push(...` 	
`);break;default:r.push(i)}t++;continue}if(t+2<e.length&&e[t+1]==="-"&&e[t+2]!=="]"){let i=e.charCodeAt(t),s=e.charCodeAt(t+2);for(let o=i;o<=s;o++)r.push(String.fromCharCode(o));t+=3;continue}r.push(e[t]),t++}return t++,{node:{type:"charClass",chars:r,negated:n},pos:t}}function cc(e,t,n){if(t>=e.length)return{node:n,pos:t};let r=e[t],i,s;switch(r){case"*":i=0,s=5,t++;break;case"+":i=1,s=5,t++;break;case"?":i=0,s=1,t++;break;case"{":{let o=QB(e,t);if(o)i=o.min,s=o.max,t=o.pos;else return{node:n,pos:t};break}default:return{node:n,pos:t}}return t<e.length&&(e[t]==="?"||e[t]==="+")&&t++,{node:{type:"quantifier",node:n,min:i,max:s},pos:t}}function QB(e,t){let n=e.slice(t).match(/^\{(\d+)(?:,(\d*))?\}/);if(!n)return null;let r=parseInt(n[1],10),i;return n[2]===void 0?i=r:n[2]===""?i=r+5:i=parseInt(n[2],10),{min:r,max:i,pos:t+n[0].length}}function Bn(e){return e<10?`0${e}`:`${e}`}function e5(e,t){return new Date(e,t,0).getDate()}var kP="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";function t5(e){return!(e==="^"||e==="$"||e==="^$")}function n5(e,t){if(e.format){if(e.format==="date-time"&&(t.minDateTime!==void 0||t.maxDateTime!==void 0))return r5(t);let o=t.formatRegistry.get(e.format);if(o){let a=o(t.random),c=t.minLength??e.minLength,u=t.maxLength??e.maxLength;return c!==void 0&&a.length<c?mg(a,c,t):u!==void 0&&a.length>u?a.slice(0,u):a}}if(e.pattern){let o=t.minLength??e.minLength,a=t.maxLength??e.maxLength,c=50;for(let f=0;f<50;f++){let p=cP(e.pattern,t.random);if(!(o!==void 0&&p.length<o)&&!(a!==void 0&&p.length>a))return p}let u=cP(e.pattern,t.random),l=t5(e.pattern);return o!==void 0&&u.length<o&&l?mg(u,o,t):a!==void 0&&u.length>a?u.slice(0,a):u}let n=e.minLength??0,r=e.maxLength??Math.max(n+10,10),i=t.random.int(n,r),s="";for(let o=0;o<i;o++)s+=t.random.pick([...kP]);return t.maxLength!==void 0&&s.length>t.maxLength&&(s=s.slice(0,t.maxLength)),t.minLength!==void 0&&s.length<t.minLength&&(s=mg(s,t.minLength,t)),s}function mg(e,t,n){for(;e.length<t;)e+=n.random.pick([...kP]);return e}function r5(e){let t=e.minDateTime?new Date(e.minDateTime):new Date("1970-01-01"),n=e.maxDateTime?new Date(e.maxDateTime):new Date,r=t.getTime(),i=n.getTime(),s=r+e.random.next()*(i-r),o=new Date(s),a=o.getFullYear(),c=Bn(o.getMonth()+1),u=Bn(o.getDate());return`${a}-${c}-${u}T01:01:01.0Z`}function lP(e,t){if(e.const!==void 0)return structuredClone(e.const);if(e.enum!==void 0&&e.enum.length>0){let n=e.enum;if(e.minimum!==void 0||e.maximum!==void 0||e.exclusiveMinimum!==void 0||e.exclusiveMaximum!==void 0||e.multipleOf!==void 0){let i=e.exclusiveMinimum??e.minimum??-1/0,s=e.exclusiveMaximum??e.maximum??1/0,o=e.exclusiveMinimum!==void 0,a=e.exclusiveMaximum!==void 0;n=n.filter(c=>{if(typeof c!="number")return!0;let u=o?c>i:c>=i,l=a?c<s:c<=s;if(!u||!l)return!1;if(e.multipleOf!==void 0){let f=e.multipleOf,p=f.toString().includes(".")?f.toString().split(".")[1].length:0,d=Math.pow(10,p),m=Math.round(c*d),g=Math.round(f*d);if(m%g!==0)return!1}return!0})}if(e.minLength!==void 0||e.maxLength!==void 0){let i=e.minLength??0,s=e.maxLength??1/0;n=n.filter(o=>typeof o!="string"?!0:o.length>=i&&o.length<=s)}if(e.minItems!==void 0||e.maxItems!==void 0){let i=e.minItems??0,s=e.maxItems??1/0;n=n.filter(o=>Array.isArray(o)?o.length>=i&&o.length<=s:!0)}if(e.minProperties!==void 0||e.maxProperties!==void 0){let i=e.minProperties??0,s=e.maxProperties??1/0;n=n.filter(o=>typeof o!="object"||o===null||Array.isArray(o)?!0:Object.keys(o).length>=i&&Object.keys(o).length<=s)}if(n.length===0){let i=[];throw e.minLength!==void 0&&i.push(`minLength: ${e.minLength}`),e.maxLength!==void 0&&i.push(`maxLength: ${e.maxLength}`),e.minItems!==void 0&&i.push(`minItems: ${e.minItems}`),e.maxItems!==void 0&&i.push(`maxItems: ${e.maxItems}`),e.minProperties!==void 0&&i.push(`minProperties: ${e.minProperties}`),e.maxProperties!==void 0&&i.push(`maxProperties: ${e.maxProperties}`),e.minimum!==void 0&&i.push(`minimum: ${e.minimum}`),e.maximum!==void 0&&i.push(`maximum: ${e.maximum}`),e.exclusiveMinimum!==void 0&&i.push(`exclusiveMinimum: ${e.exclusiveMinimum}`),e.exclusiveMaximum!==void 0&&i.push(`exclusiveMaximum: ${e.exclusiveMaximum}`),e.multipleOf!==void 0&&i.push(`multipleOf: ${e.multipleOf}`),Error(`enum values conflict with constraints [${i.join(", ")}] at ${t.path}`)}let r=t.random.pick(n);return typeof r=="object"&&r!==null?structuredClone(r):r}throw Error(`generateEnumConst called without enum or const at ${t.path}`)}function Ql(e){return typeof e=="object"&&e!==null&&"then"in e&&typeof e.then=="function"}var OP=Symbol("walkCall");function ce(e,t){return{[OP]:!0,schema:e,ctx:t}}function PP(e){return typeof e=="object"&&e!==null&&OP in e}function Yl(e,t){e.push({gen:t,sent:void 0,hasThrown:!1,threw:void 0})}function EP(e){let t=e[e.length-1],n;try{n=t.hasThrown?t.gen.throw(t.threw):t.gen.next(t.sent)}catch(r){if(e.pop(),e.length===0)throw r;let i=e[e.length-1];i.hasThrown=!0,i.threw=r;return}return t.hasThrown=!1,n}async function i5(e,t){let n=[];for(Yl(n,e);;){let r=EP(n);if(r===void 0)continue;if(r.done){if(n.pop(),n.length===0)return r.value;n[n.length-1].sent=r.value;continue}if(PP(r.value)){Yl(n,t(r.value.schema,r.value.ctx));continue}let i=n[n.length-1];try{i.sent=await r.value}catch(s){i.hasThrown=!0,i.threw=s}}}function s5(e,t){let n=[];for(Yl(n,e);;){let r=EP(n);if(r!==void 0){if(r.done){if(n.pop(),n.length===0)return r.value;n[n.length-1].sent=r.value;continue}if(PP(r.value)){Yl(n,t(r.value.schema,r.value.ctx));continue}if(Ql(r.value))throw Error("generateSync() encountered an unexpected asynchronous operation.");n[n.length-1].sent=r.value}}}function Mt(e){let t={};for(let n of e){if(typeof n=="boolean"){if(!n)return{not:{}};continue}IP(t,n)}return t}function AP(e,t){if(typeof e=="boolean"||typeof t=="boolean")return{};if(typeof e!="object"||e===null)return typeof t=="object"&&t!==null?t:{};if(typeof t!="object"||t===null)return e;let n={...e};return IP(n,t),n}function IP(e,t){if(t.type!==void 0&&(e.type===void 0?e.type=t.type:e.type=o5(e.type,t.type)),t.minimum!==void 0&&(e.minimum=e.minimum!==void 0?Math.max(e.minimum,t.minimum):t.minimum),t.maximum!==void 0&&(e.maximum=e.maximum!==void 0?Math.min(e.maximum,t.maximum):t.maximum),t.exclusiveMinimum!==void 0&&(e.exclusiveMinimum=e.exclusiveMinimum!==void 0?Math.max(e.exclusiveMinimum,t.exclusiveMinimum):t.exclusiveMinimum),t.exclusiveMaximum!==void 0&&(e.exclusiveMaximum=e.exclusiveMaximum!==void 0?Math.min(e.exclusiveMaximum,t.exclusiveMaximum):t.exclusiveMaximum),t.multipleOf!==void 0&&(e.multipleOf=t.multipleOf),t.minLength!==void 0&&(e.minLength=e.minLength!==void 0?Math.max(e.minLength,t.minLength):t.minLength),t.maxLength!==void 0&&(e.maxLength=e.maxLength!==void 0?Math.min(e.maxLength,t.maxLength):t.maxLength),t.pattern!==void 0&&(e.pattern=t.pattern),t.format!==void 0&&(e.format=t.format),t.minItems!==void 0&&(e.minItems=e.minItems!==void 0?Math.max(e.minItems,t.minItems):t.minItems),t.maxItems!==void 0&&(e.maxItems=e.maxItems!==void 0?Math.min(e.maxItems,t.maxItems):t.maxItems),t.uniqueItems&&(e.uniqueItems=!0),t.items!==void 0&&(e.items=t.items),t.prefixItems!==void 0)if(e.prefixItems===void 0)e.prefixItems=t.prefixItems;else{let n=[],r=Math.max(e.prefixItems.length,t.prefixItems.length);for(let i=0;i<r;i++){let s=e.prefixItems[i],o=t.prefixItems[i];s!==void 0&&o!==void 0?n.push(AP(s,o)):s!==void 0?n.push(s):o!==void 0&&n.push(o)}e.prefixItems=n}if(t.contains!==void 0&&(e.containsAll!==void 0?e.containsAll=[...e.containsAll,t.contains]:e.contains!==void 0?(e.containsAll=[e.contains,t.contains],delete e.contains):e.contains=t.contains),t.properties&&(e.properties=a5(e.properties??{},t.properties)),t.required&&(e.required=[...new Set([...e.required??[],...t.required])]),t.additionalProperties!==void 0&&(e.additionalProperties=t.additionalProperties),t.patternProperties&&(e.patternProperties={...e.patternProperties??{},...t.patternProperties}),t.minProperties!==void 0&&(e.minProperties=e.minProperties!==void 0?Math.max(e.minProperties,t.minProperties):t.minProperties),t.maxProperties!==void 0&&(e.maxProperties=e.maxProperties!==void 0?Math.min(e.maxProperties,t.maxProperties):t.maxProperties),t.const!==void 0&&(e.const=t.const),t.enum!==void 0)if(e.enum!==void 0){let n=new Set(t.enum.map(r=>JSON.stringify(r)));e.enum=e.enum.filter(r=>n.has(JSON.stringify(r)))}else e.enum=t.enum;t.$ref&&(e.$ref=t.$ref),t.$defs&&(e.$defs={...e.$defs??{},...t.$defs}),t.allOf&&(e.allOf=[...e.allOf??[],...t.allOf]),t.anyOf&&(e.anyOf=t.anyOf),t.oneOf&&(e.oneOf=t.oneOf)}function o5(e,t){let n=Array.isArray(e)?e:[e],r=Array.isArray(t)?t:[t],i=n.filter(s=>r.includes(s));return i.length===0?n[0]:i.length===1?i[0]:i}function a5(e,t){let n={...e};for(let[r,i]of Object.entries(t)){let s=e[r];s===void 0?n[r]=i:typeof s=="object"&&typeof i=="object"?n[r]=AP(s,i):n[r]=i}return n}var ef=new Set(["$schema","$id","$ref","$defs","$anchor","$dynamicRef","$dynamicAnchor","$vocabulary","$comment","type","enum","const","minimum","maximum","exclusiveMinimum","exclusiveMaximum","multipleOf","minLength","maxLength","pattern","format","contentEncoding","contentMediaType","contentSchema","items","prefixItems","contains","minItems","maxItems","uniqueItems","minContains","maxContains","properties","required","additionalProperties","patternProperties","minProperties","maxProperties","propertyNames","dependentRequired","dependentSchemas","allOf","anyOf","oneOf","not","if","then","else","faker","chance","jsonPath","template","default","examples","description","title","readOnly","writeOnly","deprecated"]);function TP(e){return typeof e!="object"||e===null?!1:Object.keys(e).some(t=>ef.has(t))}function bg(e){if(e.properties)return e.properties;if(e.type==="object"||e.type===void 0){let t={},n=!1;for(let[r,i]of Object.entries(e))ef.has(r)||(TP(i)?(t[r]=i,n=!0):(t[r]={const:i},n=!0));if(n)return t}return{}}function RP(e,t){return e.required?e.required:e.properties===void 0&&Object.keys(t).length>0?Object.keys(t):[]}function NP(e,t){let n=e.alwaysFakeOptionals??!1,r=e.fixedProbabilities??!1,i=e.optionalsProbability??.5,s;if(r&&!n&&t.length>0){let o=Math.round(t.length*i);s=new Set(t.slice(0,o))}return o=>n?!0:s?s.has(o):e.random.bool(i)}function CP(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function c5(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function kn(e,t){let n=c5(t),r=e.outputPath==="/"?`/${n}`:`${e.outputPath}/${n}`,i=e.path==="/"?`/${n}`:`${e.path}/${n}`;return{...e,path:i,outputPath:r}}function u5(e){let t=bg(e);if(Object.keys(t).length>0)return t;if(Array.isArray(e.allOf)){let n={};for(let r of e.allOf){if(typeof r!="object"||r===null)continue;let i=bg(r);Object.assign(n,i)}return n}return{}}function l5(e,t){let n=RP(e,t);if(n.length>0)return n;if(Array.isArray(e.allOf)){let r=[];for(let i of e.allOf){if(typeof i!="object"||i===null)continue;let s=i;Array.isArray(s.required)&&r.push(...s.required)}if(r.length>0)return[...new Set(r)]}return[]}function f5(e,t,n){return!CP(e)||typeof t!="object"||t===null?e:LP(e,t,n)}function LP(e,t,n){if(n.alwaysFakeOptionals===!0)return e;let r=u5(t);if(Object.keys(r).length===0)return e;let i=l5(t,r),s=new Set(i),o=new Set(Object.keys(r)),a=[...o].filter(d=>!s.has(d)),c=NP(n,a),u=new Set([...o,...Object.keys(e)]),l=n.path==="/"?"/properties":`${n.path}/properties`,f={...n,depth:n.depth+1,path:l},p={};for(let d of u){if(!(d in e))continue;let m=kn(f,d),g=r[d]??!0;(!(o.has(d)&&!s.has(d))||c(d))&&(p[d]=f5(e[d],g,m))}return p}function gg(e,t,n){return!n.filterExampleDefaults||!CP(e)?e:LP(e,t,n)}function fP(e,t){if(typeof t!="object"||t===null)return!1;let n=t;return n.const!==void 0?e===n.const:n.enum!==void 0?n.enum.some(r=>r===e):!1}function jP(e,t){let n=[];for(let[r,i]of Object.entries(t.patternProperties??{}))try{new RegExp(r).test(e)&&n.push(i)}catch{}return n}function pP(e,t,n){if(typeof t!="object"||t===null)return t;let r=jP(e,n);return r.length>0?Mt([t,...r]):t}function Jl(e){return typeof e=="boolean"?!e:typeof e!="object"||e===null?!1:e.not===!0||typeof e.not=="object"&&e.not!==null&&Object.keys(e.not).length===0}function yg(e){let t=[];if(e.dependentRequired)for(let[n,r]of Object.entries(e.dependentRequired))Array.isArray(r)&&t.push([n,r.filter(i=>typeof i=="string")]);if(e.dependencies)for(let[n,r]of Object.entries(e.dependencies))Array.isArray(r)&&t.push([n,r.filter(i=>typeof i=="string")]);return t}function p5(e){let t=[];if(e.dependencies)for(let[n,r]of Object.entries(e.dependencies))Array.isArray(r)||t.push([n,r]);if(e.dependentSchemas)for(let[n,r]of Object.entries(e.dependentSchemas))t.push([n,r]);return t}function*d5(e,t,n,r,i,s,o={type:"string"}){if(n[s]!==void 0)return;let a=t[s];if(a===void 0&&e.patternProperties){let l=[];for(let[f,p]of Object.entries(e.patternProperties))try{new RegExp(f).test(s)&&l.push(p)}catch{}l.length>0&&(a=l.length===1?l[0]:Mt(l))}if(a===void 0){if(e.additionalProperties===!1)return;a=e.additionalProperties!==void 0&&e.additionalProperties!==!0?e.additionalProperties:o}if(Jl(a))return;let c=kn(i,s),u=yield ce(a,c);u!==void 0&&(n[s]=u,r.add(s))}function*h5(e,t){let n=bg(e),r=RP(e,n);if(t.depth>=t.maxDepth){let y=new Set(r);for(let[b,_]of yg(e))if(y.has(b))for(let S of _)y.add(S);if(y.size===0)return{};let w={};for(let b of y){let _=n[b];if(_&&typeof _=="object"&&_!==null){let S=_;S.const!==void 0?w[b]=S.const:S.default!==void 0?w[b]=S.default:S.enum!==void 0&&S.enum.length>0?w[b]=S.enum[0]:w[b]=y5(S.type)}else w[b]=null}return w}if(e.additionalProperties===!1){let y=Object.keys(n).length>0,w=e.patternProperties&&Object.keys(e.patternProperties).length>0,b=new Set(Object.keys(n)),_=[...new Set(r)].filter(S=>!b.has(S));if((e.minProperties??0)>0&&!y&&!w)throw Error(`missing properties for ${e.minProperties} in ${t.path}: additionalProperties is false but no properties or patternProperties defined`);if(_.length>0&&!w&&!y)throw Error(`missing properties for ${_.join(", ")} in ${t.path}: additionalProperties is false but required properties not defined in properties`)}let i=t.path==="/"?"/properties":`${t.path}/properties`,s={...t,depth:t.depth+1,path:i},o={},a=new Set,c=new Set,u=new Set(r);for(let[y,w]of yg(e))if(u.has(y))for(let b of w)u.add(b);let l=t.fillProperties??!0,f=Object.keys(n).filter(y=>!u.has(y)),p=NP(t,f);if(Object.keys(n).length>0)for(let[y,w]of Object.entries(n)){if(Jl(w))continue;a.add(y);let b=kn(s,y),_=u.has(y),S=typeof w=="object"&&w!==null&&w.type==="object",x=pP(y,w,e);if(_){let k=yield ce(x,b);k!==void 0&&(o[y]=k)}else if(p(y)){let k=yield ce(x,b);k!==void 0&&(o[y]=k)}else if(S&&!l){let k=w.required??[];if(k.length>0){let $={};for(let A of k){let R=(w.properties??{})[A]??{},O=kn(b,A),j=yield ce(R,O);j!==void 0&&($[A]=j)}o[y]=$}}}for(let y of u)if(!(o[y]!==void 0||a.has(y))){if(e.patternProperties){let w=[];for(let[b,_]of Object.entries(e.patternProperties))new RegExp(b).test(y)&&w.push(_);if(w.length>0){let b=w.length===1?w[0]:Mt(w),_=kn(s,y),S=yield ce(b,_);S!==void 0&&(o[y]=S),a.add(y)}}if(!a.has(y)){let w=e.additionalProperties??!0;if(w!==!1){let b=kn(s,y),_=yield ce(w===!0?{}:w,b);_!==void 0&&(o[y]=_),a.add(y)}}}function*d(){let y=Object.keys(o).length,w=!0;for(;w;){w=!1;for(let[b,_]of yg(e))if(o[b]!==void 0)for(let S of _){let x=o[S];yield*d5(e,n,o,a,s,S),x===void 0&&o[S]!==void 0&&(w=!0),o[S]!==void 0&&u.add(S)}}for(let[b,_]of p5(e))if(o[b]!==void 0&&!a.has(b+"_dep")){if(a.add(b+"_dep"),typeof _=="boolean")continue;let S=_.oneOf??_.anyOf??_.allOf??[_],x=null;for(let $ of S){if(typeof $!="object"||$===null)continue;let{properties:A,not:R}=$;if(A&&A[b]){let O=A[b],j=o[b];if(fP(j,O)){x=$;break}}if(R?.properties){let O=R.properties[b];if(O){let j=o[b];if(!fP(j,O)){x=$;break}}}}if(!x&&S.length>0&&typeof S[0]=="object"&&(x=S[0]),x?.not){let $=x.not;if($.required&&Array.isArray($.required))for(let A of $.required)delete o[A],c.add(A)}let k=new Set;if(x?.required)for(let $ of x.required){if($===b||o[$]!==void 0)continue;k.add($);let A=x.properties?.[$]??n[$]??{type:"object"},R=kn(s,$),O=yield ce(A,R);O!==void 0&&(o[$]=O)}if(x&&x.properties)for(let[$,A]of Object.entries(x.properties)){if($===b||k.has($))continue;let R=kn(s,$),O=yield ce(A,R);O!==void 0&&(o[$]=O)}}Object.keys(o).length>y&&(yield*d())}yield*d();let m=e.minProperties??0,g=e.maxProperties;if(Object.keys(o).length<m){let y=t.random.shuffle(Object.keys(n).filter(S=>!(S in o)&&!c.has(S)&&!Jl(n[S])));for(let S of y){if(Object.keys(o).length>=m)break;let x=kn(s,S),k=yield ce(pP(S,n[S],e),x);k!==void 0&&(o[S]=k)}let w=e.additionalProperties,b=w===void 0||w===!0?{type:"string"}:w,_=e.propertyNames;if(typeof _=="object"&&_!==null){let S=0,x=1e3;for(;Object.keys(o).length<m&&S<x;){S++;let k=String(yield ce({allOf:[{type:"string"},_]},s));if(k in o||k in n||c.has(k))continue;let $=jP(k,e),A=$.length>0?Mt($):b;if(Jl(A))continue;let R=kn(s,k),O=yield ce(A,R);O!==void 0&&(o[k]=O),a.add(k)}}if(_===void 0||_===!0){if(e.patternProperties&&Object.keys(e.patternProperties).length>0){let S=Object.entries(e.patternProperties),x=0,k=1e3;for(;Object.keys(o).length<m&&x<k;){x++;let[$,A]=t.random.pick(S),R=g5($,t);if(R&&!o[R]){let O=kn(s,R),j=yield ce(A,O);j!==void 0&&(o[R]=j),a.add(R)}}}if(Object.keys(o).length<m&&b!==!1){let S=0,x=1e3;for(;Object.keys(o).length<m&&S<x;){S++;let k=`prop${t.random.int(0,99999)}`;if(!o[k]){let $=kn(s,k),A=yield ce(b,$);A!==void 0&&(o[k]=A),a.add(k)}}}}if(yield*d(),Object.keys(o).length<m){let S=Object.keys(n).join(", ");throw Error(`properties '${S}' were not found while ${_!==void 0&&_!==!0?"propertyNames allows too few keys":"additionalProperties is false"} in ${t.path}`)}}if(g!==void 0&&Object.keys(o).length>g){let y=Object.keys(o).filter(w=>!u.has(w));for(t.random.shuffle(y);Object.keys(o).length>g&&y.length>0;){let w=y.pop();delete o[w]}}return t.pruneProperties&&t.pruneProperties.length>0&&vg(o,t.pruneProperties),m5(o,n),o}function m5(e,t){for(let[n,r]of Object.entries(t)){if(typeof r!="object"||r===null)continue;let i=r;if(i.template===void 0)continue;let s=i.template;if(typeof s!="string")continue;let o=s.replace(/#\{(\w+)\}/g,(a,c)=>{let u=e[c];return u!==void 0?String(u):""});e[n]=o}}function g5(e,t){let n=e.match(/^\^([a-zA-Z]+)(\.\*|\(\?\:.*\))?/);if(n){let c=n[1],u=n[2];if(u===".*"||u?.includes("?:")){let l=t.random.int(0,10),f="abcdefghijklmnopqrstuvwxyz",p="";for(let d=0;d<l;d++)p+=t.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));return c+p}return c}let r=e.match(/(.*\*)?([a-zA-Z]+)\$$/);if(r){let c=r[2],u=t.random.int(1,10),l="abcdefghijklmnopqrstuvwxyz",f="";for(let p=0;p<u;p++)f+=t.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));return f+c}let i=e.match(/^\^([a-zA-Z]+)\$$/);if(i)return i[1];let s=t.random.int(3,10),o="abcdefghijklmnopqrstuvwxyz",a="";for(let c=0;c<s;c++)a+=t.random.pick(o.split(""));try{if(new RegExp(e).test(a))return a}catch{}return null}function vg(e,t){if(typeof e!="object"||e===null)return;if(Array.isArray(e)){for(let r of e)vg(r,t);return}let n=e;for(let r of Object.keys(n))t.includes(r)?delete n[r]:vg(n[r],t)}function y5(e){switch(Array.isArray(e)?e[0]:e){case"string":return"";case"number":case"integer":return 0;case"boolean":return!1;case"null":return null;case"array":return[];case"object":return{};default:return null}}function dP(e,t){if(!t||t==="")return e;if(typeof e!="object"||e===null)throw Error(`Cannot resolve fragment "${t}" in non-object schema`);if(t.startsWith("/"))return b5(e,t);throw Error(`Unsupported fragment type: ${t}. Only JSON pointers (starting with /) are supported.`)}function b5(e,t){if(t===""||t==="/")return e;let n=t.slice(1).split("/"),r=e;for(let i of n){let s=i.replace(/~1/g,"/").replace(/~0/g,"~");if(typeof r!="object"||r===null)throw Error(`Cannot resolve JSON pointer "${t}": not an object at "${s}"`);if(Array.isArray(r)){let o=parseInt(s,10);if(isNaN(o)||o<0||o>=r.length)throw Error(`Cannot resolve JSON pointer "${t}": invalid array index "${s}"`);r=r[o]}else{if(!(s in r))throw Error(`Cannot resolve JSON pointer "${t}": property "${s}" not found`);r=r[s]}}return r}function*hP(e,t){let n=t.refResolver(e);if(t.__sync&&Ql(n))throw Promise.resolve(n).catch(()=>{}),Error(`Cannot use async refResolver in generateSync(): resolving '${e}' returned a Promise`);return yield n}function v5(e){let t=new Map;if(typeof e=="boolean")return t;if(e.$id&&typeof e=="object"){let n=e,r=n.$id,{$id:i,...s}=n;t.set(r,s)}if(e.$defs)for(let[n,r]of Object.entries(e.$defs))t.set(`#/$defs/${n}`,r);return t}function*Eo(e,t){let n=e.$ref;if(!n)return{schema:e,ctx:t};let r=t.refDepth+1;if(t.refDepthMax!==void 0&&r>=t.refDepthMax)return{schema:{},ctx:{...t,refDepthReached:!0}};if(t.refStack.has(n)){if(t.refDepthMax!==void 0){if(t.refDepth>=t.refDepthMax)return{schema:{},ctx:{...t,refDepthReached:!0}}}else if(t.depth>=t.maxDepth)return{schema:{type:"null"},ctx:t}}let i,s;if(n.startsWith("#/")){if(i=t.refRegistry.get(n),i===void 0&&n.length>2){let f=t.refRegistry.get("#");if(f!==void 0&&typeof f=="object")try{i=dP(f,n.slice(1))}catch{}}i===void 0&&t.refResolver&&(i=yield*hP(n,t),i!==void 0&&t.refRegistry.set(n,i))}else if(n==="#")i=t.refRegistry.get("#")??{};else if(i=t.refRegistry.get(n),i===void 0&&t.refResolver){s=yield*hP(n,t);let f=n.indexOf("#");if(f!==-1){let p=n.slice(f+1);p?i=dP(s,p):i=s}else i=s;if(s&&typeof s=="object"&&s!==null){let p=s;if(p.$defs)for(let[d,m]of Object.entries(p.$defs))t.refRegistry.set(`#/$defs/${d}`,m)}}else if(i===void 0&&t.__sync)throw Error(`Remote $ref '${n}' cannot be resolved in generateSync(); pre-resolve refs or use generate()`);if(i===void 0)throw Error(`Unresolved $ref: ${n}`);let o=new Set(["description","title","$comment","readOnly","writeOnly","deprecated"]),{$ref:a,...c}=e,u=Object.fromEntries(Object.entries(c).filter(([f])=>!o.has(f)));Object.keys(u).length>0&&typeof i=="object"&&i!==null&&(i={...i,...u});let l={...t,refStack:new Set([...t.refStack,n]),refDepth:t.refDepth+1};return{schema:i,ctx:l}}function w5(e,t){typeof e!="boolean"&&(t.set("#",e),wg(e,"#",t))}function wg(e,t,n){if(e.$id){let{$id:r,...i}=e;n.set(r,i)}if(e.$defs)for(let[r,i]of Object.entries(e.$defs)){let s=`${t}/$defs/${r}`;n.set(s,i),typeof i=="object"&&i!==null&&wg(i,s,n)}if(e.properties)for(let[r,i]of Object.entries(e.properties))typeof i=="object"&&i!==null&&wg(i,`${t}/properties/${r}`,n)}function*_5(e,t){if(t.depth>=t.maxDepth){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}if(t.refDepthReached){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}if(e.items===!1&&(e.minItems??0)>0){let b=e.prefixItems?.length??0;if((e.minItems??0)>b)throw Error(`missing items for ${e.minItems} in ${t.path}: items is false but minItems (${e.minItems}) exceeds prefixItems count (${b})`)}let n=t.path==="/"?"/items":`${t.path}/items`,r={...t,depth:t.depth+1,path:n},i=[],s=t.refDepthMax,o=t.minItems??e.minItems??0,a=t.maxItems??e.maxItems??Math.max(o,t.maxDefaultItems);e.maxItems!==void 0&&a>e.maxItems&&(a=e.maxItems),e.minItems!==void 0&&o<e.minItems&&(o=e.minItems),a<o&&(e.maxItems!==void 0?o=a:a=o),t.alwaysFakeOptionals&&(a=Math.max(o,a));let c=e.uniqueItems?new Set:null;function*u(b,_){let S=yield ce(b,_);if(S===void 0)return"omitted";if(c){let x=JSON.stringify(S);if(c.has(x)){for(let k=0;k<50;k++){if(S=yield ce(b,hi(r,i.length)),S===void 0)continue;let $=JSON.stringify(S);if(!c.has($))return c.add($),i.push(S),"added"}return"failed"}c.add(x)}return i.push(S),"added"}if(e.prefixItems)for(let b=0;b<e.prefixItems.length&&i.length<a;b++){let _=hi(r,b);if((yield*u(e.prefixItems[b],_))==="failed")break}let l;if(s!==void 0&&t.refDepth>=s-1){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}let f=t.alwaysFakeOptionals??!1,p=t.fixedProbabilities??!1,d=t.optionalsProbability??.5;if(f)l=a;else if(p){let b=a-Math.max(o,i.length),_=Math.round(b*d);l=Math.max(o,i.length)+_}else l=t.random.int(Math.max(o,i.length),a);let m=e.prefixItems!==void 0,g=e.additionalItems!==void 0,y;if(m?g?y=e.additionalItems:e.items!==void 0&&(y=e.items):y=e.items,y!==!1&&y!==void 0){let b=y??{},_=0,S=Math.max(l*20,50);for(;i.length<l;){let x=yield*u(b,hi(r,i.length));if(x==="added"){_=0;continue}if(_++,x==="failed"||_>=S)break}}function*w(b){if(typeof y!="object"||y===null||typeof b!="object"||b===null)return b;let _=yield*Eo(y,t),S=yield*Eo(b,t);if(_.ctx.refDepthReached||S.ctx.refDepthReached)return b;let x=_.schema,k=S.schema,$=Mt([x,k]);for(let[A,R]of Object.entries(k))A in $||($[A]=R);return $}if(e.contains){let b=yield*w(e.contains),_=e.minContains??1,S=e.maxContains??Math.max(_,1),x=t.random.int(_,S);for(let k=0;k<x;k++){let $=yield ce(b,hi(r,i.length));if($!==void 0){if(c){let A=JSON.stringify($);if(c.has(A)){let R=!1;for(let O=0;O<50;O++){if($=yield ce(b,hi(r,i.length)),$===void 0)continue;let j=JSON.stringify($);if(!c.has(j)){c.add(j),R=!0;break}}if(!R)continue}else c.add(A)}if(i.length<a){let A=t.random.int(0,i.length);i.splice(A,0,$)}else if(i.length>0){let A=t.random.int(0,i.length-1);i[A]=$}}}for(;i.length>a;)i.pop()}if(e.containsAll){let b=new Set;for(let _ of e.containsAll){let S=yield*w(_),x=yield ce(S,hi(r,i.length));if(x!==void 0){if(c){let k=JSON.stringify(x);if(c.has(k)){let $=!1;for(let A=0;A<50;A++){if(x=yield ce(S,hi(r,i.length)),x===void 0)continue;let R=JSON.stringify(x);if(!c.has(R)){c.add(R),$=!0;break}}if(!$)continue}else c.add(k)}if(i.length<a){let k=t.random.int(0,i.length);i.splice(k,0,x);let $=new Set;for(let A of b)$.add(A>=k?A+1:A);b.clear();for(let A of $)b.add(A);b.add(k)}else if(i.length>0){let k=Array.from({length:i.length},($,A)=>A).filter($=>!b.has($));if(k.length>0){let $=k[t.random.int(0,k.length-1)];i[$]=x,b.add($)}else i.push(x),b.add(i.length-1)}}}for(;i.length>a;)i.pop()}return e.uniqueItems&&i.length>0?yield*S5(i,e,r,o,a,c):i}function*S5(e,t,n,r,i,s){let o=t.items??{},a=0,c=100;for(;e.length<r&&a<c;){a++;let u=yield ce(o,hi(n,e.length));if(u===void 0)continue;let l=JSON.stringify(u);s.has(l)||(s.add(l),e.push(u))}for(;e.length>i;)e.pop();return e}function hi(e,t){let n=e.outputPath==="/"?`/${t}`:`${e.outputPath}/${t}`;return{...e,path:`${e.path}/${t}`,outputPath:n}}function os(e){return typeof e=="object"&&e!==null?e:void 0}function mi(e){let t=os(e);if(t){if(t.const!==void 0)return[t.const];if(Array.isArray(t.enum))return t.enum}}function Xl(e,t){let n=JSON.stringify(t);return e.some(r=>JSON.stringify(r)===n)}function MP(e,t){let{const:n,enum:r,...i}=os(e)??{};return{...i,enum:t}}function x5(e,t){if(t.if===!1||t.then===!1)return;let n=os(t.if);if(!n)return Mt([e,t.then??!0]);let r={};for(let[s,o]of Object.entries(n.properties??{})){let a=mi(o),c=mi(e.properties?.[s]);if(a&&c){let u=c.filter(l=>Xl(a,l));if(u.length===0)return;r[s]=MP(o,u)}else r[s]=o}for(let s of n.required??[])if(e.properties?.[s]===!1)return;let i=Mt([e,{...n,properties:r},t.then??!0]);for(let[s,o]of Object.entries(n.properties??{})){let a=mi(o),c=mi(i.properties?.[s]);if(a&&c&&!c.every(u=>Xl(a,u)))return}for(let s of n.required??[])if(i.properties?.[s]===!1)return;return i}function $5(e,t,n){if(t.if===!0||t.else===!1)return;let r=os(t.if);if(!r)return Mt([e,t.else??!0]);let i=new Set(e.required??[]),s=[];for(let[o,a]of Object.entries(r.properties??{})){let c=mi(a),u=e.properties?.[o];if(!c||u===!1)continue;let l=mi(u),f=p=>{let d=mi(p.properties?.[o]);return d===void 0||!d.some(m=>Xl(c,m))};if(l){let p=l.filter(d=>!Xl(c,d));if(p.length===0)continue;s.push({schema:{...e,properties:{...e.properties,[o]:MP(u,p)},required:[...i,o]},holds:f})}else os(u)?.not===void 0&&s.push({schema:{...e,properties:{...e.properties,[o]:{...os(u),not:{enum:c}}},required:[...i,o]},holds:p=>mi(p.properties?.[o])===void 0?os(p.properties?.[o])?.not!==void 0:f(p)})}for(let o of r.required??[])i.has(o)||s.push({schema:{...e,properties:{...e.properties,[o]:!1}},holds:a=>a.properties?.[o]===!1&&!a.required?.includes(o)});for(let o of n.shuffle(s)){let a=Mt([o.schema,t.else??!0]);if(o.holds(a))return a}}function DP(e,t,n){let r=[x5(e,t),$5(e,t,n)].filter(i=>i!==void 0);return r.length>1&&n.bool()?r.reverse():r}function*qP(e,t){return e.$ref?(yield*Eo(e,t)).schema:e}function*k5(e,t){let n=[];for(let r of e)if(typeof r=="object"&&r!==null&&"$ref"in r){let i=yield*qP(r,t);n.push(i)}else typeof r=="object"&&r!==null&&n.push(r);return n}function*O5(e,t){let{allOf:n,anyOf:r,oneOf:i,not:s,if:o,then:a,else:c,...u}=e;if(n){let l=yield*k5(n,t),f=[];o!==void 0&&f.push({if:o,then:a,else:c});let p=l.map(g=>{if(g.if===void 0)return g;let{if:y,then:w,else:b,..._}=g;return f.push({if:y,then:w,else:b}),_}),d=Mt([u,...p]);if(f.length===0)return yield ce(d,t);let m=[];for(let g of f)m.push(yield*FP(g,t));for(let g of[0,1]){let y=d;for(let w of m){let b=DP(y,w,t.random),_=b[g]??b[0];_&&(y=_)}try{return yield ce(y,t)}catch{}}return yield ce(d,t)}if(i){let l=t.random.shuffle([...i]),f=u.required??[];for(let _ of l){let S=typeof _=="object"&&_!==null?_:{};S.$ref&&(S=(yield*Eo(S,t)).schema);let x=S.required??[],k=[...new Set([...f,...x])],$={...u,required:k},A=Mt([$,S]),R={...t,optionalsProbability:0,alwaysFakeOptionals:!1};try{return yield ce(A,R)}catch{}}let p=i[0],d=typeof p=="object"&&p!==null?p:{};d.$ref&&(d=(yield*Eo(d,t)).schema);let m=d.required??[],g=[...new Set([...f,...m])],y={...u,required:g},w=Mt([y,d]),b={...t,optionalsProbability:0,alwaysFakeOptionals:!1};return yield ce(w,b)}if(r){let l=t.random.shuffle([...r]);for(let d of l){let m=Mt([u,d]);try{return yield ce(m,t)}catch{}}let f=r[0],p=Mt([u,f]);return yield ce(p,t)}return o!==void 0?yield*P5(u,o,a,c,t):s?yield*E5(u,s,t):yield ce(u,t)}function*P5(e,t,n,r,i){let s=yield*FP({if:t,then:n,else:r},i);for(let o of DP(e,s,i.random))try{return yield ce(o,i)}catch{}return yield ce(e,i)}function*FP(e,t){let n={...e};for(let r of["if","then","else"]){let i=e[r];if(typeof i=="object"&&i!==null)try{n[r]=yield*qP(i,t)}catch{n[r]=!1}}return n}function*E5(e,t,n){if(typeof t=="boolean"){if(t===!0)throw Error(`Cannot generate value for 'not: true' at ${n.path}`);return yield ce(e,n)}if(t.type&&!t.enum&&!t.const){let r=Array.isArray(t.type)?[...t.type]:[t.type];r.includes("number")&&r.push("integer");let i=["string","number","integer","boolean","null","object","array"],s=(e.type===void 0?i:Array.isArray(e.type)?e.type:[e.type]).filter(o=>!r.includes(o));if(s.length>0){let o=n.random.pick(s),a=Mt([e,{type:o}]);return yield ce(a,n)}if(Object.keys(t).every(o=>o==="type"))throw Error(`Cannot generate value for 'not: { type: ${JSON.stringify(t.type)} }' with type ${JSON.stringify(e.type)} at ${n.path}`)}if(t.const!==void 0||t.enum!==void 0){let r=t.enum??[t.const],i=new Set(r.map(s=>JSON.stringify(s)));for(let s=0;s<20;s++){let o=yield ce(e,n);if(!i.has(JSON.stringify(o)))return o}}return yield ce(e,n)}var _g=class{extensions=new Map;define(t,n){this.extensions.set(t,{callback:n,context:{}})}has(t){return this.extensions.has(t)}reset(t){if(t){let n=this.extensions.get(t);n&&(n.context={},this.extensions.delete(t))}else this.extensions.clear()}keys(){return this.extensions.keys()}*generateGen(t,n){let r=Object.keys(t);for(let i=r.length-1;i>=0;i--){let s=r[i],o=s.startsWith("x-")?s.slice(2):s,a=this.extensions.get(o);if(a){let c=t[s],u=a.callback.call(a.context,c,t,n);if(n.__sync&&Ql(u))throw Promise.resolve(u).catch(()=>{}),Error(`Cannot use async extension '${o}' in generateSync()`);let l=yield u;if(l!==void 0)return l}}}getContext(t){return this.extensions.get(t)?.context}},A5=new _g;function*I5(e,t){return yield*A5.generateGen(e,t)}var T5=["string","number","integer","boolean","null","object","array"];function mP(e,t,n){if(e.faker!==void 0&&e.chance!==void 0)throw Error(`ambiguous generator: both faker and chance are defined in ${t.path}`);if(e.faker!==void 0)try{let r=R5(e.faker,t),i=yP(r,n??e.type,t.path);return typeof i=="string"&&e.format?gP(i,e.format,t):i}catch{}if(e.chance!==void 0)try{let r=N5(e.chance,t),i=yP(r,n??e.type,t.path);return typeof i=="string"&&e.format?gP(i,e.format,t):i}catch{}}function gP(e,t,n){if(t==="date"){let r=typeof e=="string"?new Date(e):e;if(r instanceof Date&&!isNaN(r.getTime())){let i=r.getFullYear(),s=Bn(r.getMonth()+1),o=Bn(r.getDate());return`${i}-${s}-${o}`}if(typeof e=="string"){let i=Date.parse(e);if(!isNaN(i)){let s=new Date(i),o=s.getFullYear(),a=Bn(s.getMonth()+1),c=Bn(s.getDate());return`${o}-${a}-${c}`}}}if(t==="date-time"){let r=typeof e=="string"?new Date(e):e;if(r instanceof Date&&!isNaN(r.getTime()))return r.toISOString();if(typeof e=="string"&&Date.parse(e))return new Date(e).toISOString()}return e}function yP(e,t,n){if(t===void 0)return e;let r=Array.isArray(t)?t[0]:t;switch(r){case"string":return e===null?"null":e===void 0?"undefined":String(e);case"number":case"integer":let i=Number(e);return r==="integer"?Math.floor(i):i;case"boolean":return!!e;case"null":return null;default:return e}}function R5(e,t){if(!t.extensions?.faker){let o=typeof e=="string"?e:JSON.stringify(e);throw Error(`cannot resolve faker-generator for ${o} in ${t.path}`)}let n,r;if(typeof e=="object"&&e!==null){let o=e,a=Object.keys(o);if(a.length>0)n=a[0],r=o[n];else throw Error(`cannot resolve faker-generator for ${JSON.stringify(e)} in ${t.path}`)}else n=e;let i=n.split("."),s=t.extensions.faker;for(let o of i)try{s=s[o]}catch{throw Error(`failed to resolve .${o} (${n})`)}if(typeof s=="function")return r?s(...r):s();throw Error(`cannot resolve faker-generator for ${n} in ${t.path}`)}function N5(e,t){if(!t.extensions?.chance){let n=typeof e=="string"?e:Object.keys(e)[0];throw Error(`cannot resolve chance-generator for ${n} in ${t.path}`)}if(typeof e=="string"){let n=t.extensions.chance[e];if(typeof n=="function")return n.call(t.extensions.chance);throw Error(`cannot resolve chance-generator for ${e} in ${t.path}`)}if(typeof e=="object"&&e!==null){let n=e,r=Object.keys(n)[0],i=n[r],s=t.extensions.chance[r];if(typeof s=="function")return i?s.call(t.extensions.chance,i):s.call(t.extensions.chance)}throw Error(`cannot resolve chance-generator in ${t.path}`)}function C5(e,t){let n=e.path==="/"?`/${t}`:`${e.path}/${t}`;return{...e,depth:e.depth+1,path:n,refDepthReached:e.refDepthReached}}function*yt(e,t,n){if(!n.outputTransform)return e;let r=n.outputTransform(e,t,n.outputPath);if(n.__sync&&Ql(r))throw Promise.resolve(r).catch(()=>{}),Error("Cannot use async outputTransform in generateSync()");return yield r}function*lc(e,t){if(e===!0)return yield*lc({},t);if(e===!1)throw Error(`Cannot generate value for 'false' schema at ${t.path}`);let n=null;if(typeof e=="object"&&e!==null&&e.$defs){n=[];for(let[r,i]of Object.entries(e.$defs)){let s=`#/$defs/${r}`;n.push([s,t.refRegistry.has(s)?t.refRegistry.get(s):void 0]),t.refRegistry.set(s,i)}}try{return yield*L5(e,t)}finally{if(n)for(let[r,i]of n)i===void 0?t.refRegistry.delete(r):t.refRegistry.set(r,i)}}function*L5(e,t){if(t.propAliases){let o=null;for(let[a,c]of Object.entries(t.propAliases))a in e&&!(c in e)&&(o||(o={...e}),o[c]=o[a],delete o[a]);o&&(e=o)}let n;if(Array.isArray(e.type)){let o=e.type;n=t.random.pick(o);let a={...t,resolvedType:n},c=mP(e,a,n);if(c!==void 0)return typeof c=="string"&&a.maxLength!==void 0&&c.length>a.maxLength?yield*yt(c.slice(0,a.maxLength),e,a):yield*yt(c,e,a)}else{let o=mP(e,t,n);if(o!==void 0)return typeof o=="string"&&t.maxLength!==void 0&&o.length>t.maxLength?yield*yt(o.slice(0,t.maxLength),e,t):yield*yt(o,e,t)}let r={...t,proceed:(o,a)=>(t.__sync?zP:q5)(o,{...t,...a})},i=yield*I5(e,r);if(i!==void 0)return yield*yt(i,e,r);if(e.$ref){let o=yield*Eo(e,t);return yield ce(o.schema,C5(o.ctx,"$ref"))}if(e.allOf||e.anyOf||e.oneOf||e.not||e.if)return yield*O5(e,t);if(e.const!==void 0)return yield*yt(lP(e,t),e,t);if(t.useDefaultValue&&e.default!==void 0)return yield*yt(gg(e.default,e,t),e,t);if(e.enum!==void 0)return yield*yt(lP(e,t),e,t);if(t.useExamplesValue){if(Array.isArray(e.examples)&&e.examples.length>0){let o=t.random.pick(e.examples);return yield*yt(gg(o,e,t),e,t)}if(e.example!==void 0)return yield*yt(gg(e.example,e,t),e,t)}let s=j5(e,t);if(s===null){if(t.failOnInvalidTypes===!1){if(t.defaultInvalidTypeProduct!==void 0){let o=t.defaultInvalidTypeProduct;return typeof o=="string"?D5(o):o}return null}throw Error(`unknown primitive ${e.type} in ${t.path}/type`)}switch(s){case"null":return yield*yt(VB(t),e,t);case"boolean":return yield*yt(ZB(t),e,t);case"number":return yield*yt(xP(e,t),e,t);case"integer":return yield*yt(WB(e,t),e,t);case"string":return yield*yt(n5(e,t),e,t);case"object":return yield*yt(yield*h5(e,t),e,t);case"array":return yield*yt(yield*_5(e,t),e,t);default:throw Error(`Unknown type: ${s} at ${t.path}`)}}function j5(e,t){return t.resolvedType!==void 0?t.resolvedType:typeof e.type=="string"?["string","number","integer","boolean","null","object","array"].includes(e.type)?e.type:null:Array.isArray(e.type)?t.random.pick(e.type):e.properties||e.required||e.additionalProperties!==void 0||e.patternProperties||e.minProperties!==void 0||e.maxProperties!==void 0||M5(e)?"object":e.items||e.prefixItems||e.contains||e.minItems!==void 0||e.maxItems!==void 0||e.uniqueItems?"array":e.minimum!==void 0||e.maximum!==void 0||e.exclusiveMinimum!==void 0||e.exclusiveMaximum!==void 0||e.multipleOf!==void 0?"number":e.minLength!==void 0||e.maxLength!==void 0||e.pattern||e.format||e.faker!==void 0||e.chance!==void 0?"string":t.random.pick(T5)}function M5(e){if(e.properties||e.type==="object"||e.type==="array")return!1;for(let t of Object.keys(e)){if(ef.has(t))continue;let n=e[t];if(typeof n=="object"&&n!==null&&!Array.isArray(n))return!0}return!1}function D5(e){switch(e){case"string":return"";case"number":case"integer":return 0;case"boolean":return!1;case"null":return null;case"object":return{};case"array":return[];default:return null}}function q5(e,t){return i5(lc(e,t),lc)}function zP(e,t){return s5(lc(e,t),lc)}function F5(e){let t=BP(e),n=UP(e);return`${t}T${n}`}function BP(e){let t=e.int(2e3,2030),n=e.int(1,12),r=e5(t,n),i=e.int(1,r);return`${t}-${Bn(n)}-${Bn(i)}`}function UP(e){let t=e.int(0,23),n=e.int(0,59),r=e.int(0,59);return`${Bn(t)}:${Bn(n)}:${Bn(r)}Z`}var z5=["alice","bob","charlie","dave","eve","frank","grace","heidi"],B5=["example.com","test.org","demo.net","sample.io"];function bP(e){let t=e.pick(z5),n=e.int(1,999),r=e.pick(B5);return`${t}${n}@${r}`}var U5=["https"],H5=["example.com","test.org","demo.net"],V5=["api","v1","users","items","data","resource"];function Kl(e){let t=e.pick(U5),n=e.pick(H5),r=e.int(1,3),i=[];for(let s=0;s<r;s++)i.push(e.pick(V5));return`${t}://${n}/${i.join("/")}`}var Z5=["alpha","beta","gamma","delta","echo","fox","golf","hotel"],G5=["com","org","net","io","dev"];function vP(e){let t=e.int(1,3),n=[];for(let r=0;r<t;r++)n.push(e.pick(Z5));return n.push(e.pick(G5)),n.join(".")}function W5(e){return`${e.int(1,254)}.${e.int(0,255)}.${e.int(0,255)}.${e.int(1,254)}`}function K5(e){let t=[];for(let n=0;n<8;n++)t.push(e.int(0,65535).toString(16));return t.join(":")}function J5(e){let t=n=>{let r="";for(let i=0;i<n;i++)r+=e.int(0,15).toString(16);return r};return`${t(8)}-${t(4)}-4${t(3)}-${["8","9","a","b"][e.int(0,3)]}${t(3)}-${t(12)}`}var Y5=["foo","bar","baz","items","0","1","2","name","value"];function wP(e){let t=e.int(1,4),n=[];for(let r=0;r<t;r++)n.push(e.pick(Y5));return"/"+n.join("/")}function X5(e){let t=["P"],n=e.bool(),r=e.bool();return n&&(e.bool()&&t.push(`${e.int(0,100)}Y`),e.bool()&&t.push(`${e.int(0,12)}M`),e.bool()&&t.push(`${e.int(0,30)}D`)),r&&(t.push("T"),e.bool()&&t.push(`${e.int(0,23)}H`),e.bool()&&t.push(`${e.int(0,59)}M`),e.bool()&&t.push(`${e.int(0,59)}S`)),(t.length===1||t.length===2&&t[1]==="T")&&t.push("0D"),t.join("")}var Q5=new Map([["date-time",F5],["date",BP],["time",UP],["duration",X5],["email",bP],["idn-email",bP],["uri",Kl],["uri-reference",Kl],["iri",Kl],["iri-reference",Kl],["hostname",vP],["idn-hostname",vP],["ipv4",W5],["ipv6",K5],["uuid",J5],["json-pointer",wP],["relative-json-pointer",e=>`${e.int(0,5)}${wP(e)}`]]);function HP(e){let t=new Map(Q5);if(e)for(let[n,r]of Object.entries(e))t.set(n,r);return t}function e8(e,t){if(!e.startsWith("$"))throw Error(`Invalid JSONPath: ${e} (must start with $)`);let n=t8(e),r=[t];for(let i of n){let s=[];if(i===""){for(let o of r)Sg(o,s);s.push(...r),r=s;continue}for(let o of r)if(o!=null)if(i.startsWith("q:")){let a=i.slice(2);typeof o=="object"&&o!==null&&a in o&&s.push(o[a])}else if(i==="*")Array.isArray(o)&&s.push(...o);else if(/^\d+$/.test(i)){let a=parseInt(i,10);Array.isArray(o)&&a<o.length&&s.push(o[a])}else typeof o=="object"&&o!==null&&i in o&&s.push(o[i]);r=s}return r}function Sg(e,t){if(e!=null){if(Array.isArray(e))for(let n of e)t.push(n),Sg(n,t);else if(typeof e=="object")for(let n of Object.values(e))t.push(n),Sg(n,t)}}function t8(e){if(!e.startsWith("$"))throw Error(`Invalid JSONPath: ${e}`);let t=[],n=e.slice(1);for(;n.length>0;)if(n.startsWith(".")){n=n.slice(1),n.startsWith(".")&&(n=n.slice(1),t.push(""));let r=n.match(/^([a-zA-Z_][a-zA-Z0-9_]*)/);if(r)t.push(r[1]),n=n.slice(r[1].length);else break}else if(n.startsWith("[")){let r=n.indexOf("]");if(r===-1)break;let i=n.slice(1,r),s=n8(i),o=i[0]==='"'||i[0]==="'";t.push(o?`q:${s}`:s),n=n.slice(r+1)}else break;return t}function n8(e){let t=e[0];return(t==='"'||t==="'")&&e[e.length-1]===t?e.slice(1,-1).replace(/\\(["'\\])/g,"$1"):e}function r8(e){if(e.properties)return e.properties;if(e.type==="object"||e.type===void 0){let t={},n=!1;for(let[r,i]of Object.entries(e))ef.has(r)||(TP(i)?(t[r]=i,n=!0):(t[r]={const:i},n=!0));if(n)return t}return{}}function xg(e,t,n,r){if(!n.resolveJsonPath)return e;let i=r??e;if(t===!0||t===!1||t.$ref)return e;let s=t;if(s.allOf||s.anyOf||s.oneOf)return e;if(typeof e=="object"&&e!==null&&!Array.isArray(e)){let o={...e},a=r8(s);for(let[c,u]of Object.entries(a))if(c in o){let l=o[c];if(typeof u=="object"&&u!==null&&"jsonPath"in u&&typeof u.jsonPath=="string"){let f=e8(u.jsonPath,i);f.length>0&&(o[c]=n.random.pick(f))}else o[c]=xg(l,u,n,i)}return o}return Array.isArray(e)&&s.items?e.map(o=>xg(o,s.items,n,i)):e}var i8=HP(),_P=new Set(["https://json-schema.org/draft/2020-12/schema","https://json-schema.org/draft/2019-09/schema"]);function s8(e,t){if(t?.validateSchemaVersion===!0&&!t?.propAliases&&typeof e=="object"&&e!==null&&"$schema"in e){let l=e.$schema;if(typeof l=="string"&&!_P.has(l))throw Error(`Unsupported JSON Schema version: ${l}. Supported versions: ${[..._P].join(", ")}`)}let n=a8(t),r=SP(t?.seed??1),i=n.propAliases?o8(e,n.propAliases):e,s=v5(i);w5(i,s);let o=n.formats?HP(n.formats):new Map(i8),a=n.refDepthMin??n.refDepth,c=n.refDepthMax??n.refDepth;if(a!==void 0&&c!==void 0&&a>c)throw Error(`refDepthMin (${a}) cannot be greater than refDepthMax (${c})`);let u={random:r,maxDepth:n.maxDepth??(c?c+20:5),maxDefaultItems:n.maxDefaultItems??3,optionalsProbability:n.optionalsProbability??.5,depth:0,refRegistry:s,refStack:new Set,formatRegistry:o,minItems:n.minItems,maxItems:n.maxItems,minLength:n.minLength,maxLength:n.maxLength,useDefaultValue:n.useDefaultValue,path:"/",outputPath:"/",alwaysFakeOptionals:n.alwaysFakeOptionals,fixedProbabilities:n.fixedProbabilities,fillProperties:n.fillProperties,extensions:n.extensions,resolveJsonPath:n.resolveJsonPath,autoIncrementCounters:new Map,refDepth:0,refDepthMin:a,refDepthMax:c,useExamplesValue:n.useExamplesValue,filterExampleDefaults:n.filterExampleDefaults??!1,pruneProperties:n.pruneProperties,failOnInvalidTypes:n.failOnInvalidTypes,defaultInvalidTypeProduct:n.defaultInvalidTypeProduct,minDateTime:n.minDateTime,maxDateTime:n.maxDateTime,propAliases:n.propAliases,outputTransform:n.outputTransform};return{schema_:i,normalizedOptions:n,ctx:u}}function VP(e,t){let{schema_:n,normalizedOptions:r,ctx:i}=s8(e,t);i.__sync=!0,i.refResolver=r.refResolver;let s=zP(n,i);return r.resolveJsonPath?xg(s,e,i,s):s}function o8(e,t){if(typeof e!="object"||e===null)return e;let n=e,r=null;for(let[i,s]of Object.entries(t))i in n&&!(s in n)&&(r||(r={...n}),r[s]=r[i],delete r[i]);return r??e}function a8(e){if(!e)return{};let t=e,n={...e};return t.requiredOnly===!0&&n.optionalsProbability===void 0&&(n={...n,optionalsProbability:0,alwaysFakeOptionals:!1}),t.ignoreProperties&&t.ignoreProperties.length>0&&(n={...n,outputTransform:c8(n.outputTransform,u8(t.ignoreProperties))}),n}function c8(e,t){return e?t?(n,r,i)=>{let s=e(n,r,i);return s&&typeof s=="object"&&"then"in s&&typeof s.then=="function"?s.then(o=>t(o,r,i)):t(s,r,i)}:e:t}function u8(e){return(t,n,r)=>{if(r==="/")return t;let i=l8(r.slice(r.lastIndexOf("/")+1));return e.some(s=>typeof s=="string"?s===i:s instanceof RegExp?s.test(i):s(n))?void 0:t}}function l8(e){return e.replace(/~1/g,"/").replace(/~0/g,"~")}h();var Dr=e=>[rs(e,"date-time"),rs(e,"date"),rs(e,"unix")],Z=(...e)=>()=>e,ZP=()=>J("gate",st(8),"@example.com"),GP=()=>[J("Gate-7",st(10,"password"),"!Z"),J("Gate7",st(7,"short password")),J("Ga7!",st(4,"shortest password"))],ur=/(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/,f8=[{names:ur,values:GP},{names:/(^|_)e?_?mail(_address)?$|^(recipient|sender)$/,values:()=>[ZP()],unique:!0},{names:/(^|_)(phone|mobile|msisdn|telephone|tel|cell)(_(number|no))?$/,values:()=>[J("+1202555",gt(4)),J("0803",gt(7)),J("202555",gt(4))]},{names:/(^|_)(url|uri|link|href|website|homepage|callback|webhook|endpoint|avatar|image|logo)$/,values:()=>[J("https://example.com/",st(8))],unique:!0},{names:/(^|_)(user_?name|login|handle|nick_?name|user)$/,values:()=>[J("gate",st(8)),J("g",st(5))],unique:!0},{names:/(^|_)(bvn|nin)$/,values:()=>[J("22",gt(9)),ac("22",gt(9))]},{names:/(^|_)iban$/,values:Z("DE89370400440532013000")},{names:/(^|_)(bic|swift)(_code)?$/,values:Z("DEUTDEFF")},{names:/(^|_)(card(_(number|no))?|pan)$/,values:Z("4242424242424242")},{names:/(^|_)(cvv|cvc)2?$/,values:Z("123",123)},{names:/(^|_)(account_(number|no)|nuban)$/,values:()=>[J("1",gt(9))]},{names:/(^|_)routing_number$/,values:Z("021000021")},{names:/(^|_)sort_code$/,values:Z("200000")},{names:/(^|_)bank_code$/,values:Z("058")},{names:/(^|_)(otp|verification_code)$/,values:()=>[J(gt(6))]},{names:/(^|_)pin$/,values:()=>[J(gt(4)),J(gt(6))]},{names:/(^|_)isbn(_?13)?$/,values:Z("9780306406157")},{names:/(^|_)(country|nationality)(_(code|iso))?$/,values:Z("US","USA")},{names:/(^|_)(currency|ccy)(_code)?$/,values:Z("USD","EUR","usd")},{names:/(^|_)(locale|language|lang)(_code)?$/,values:Z("en","en-US")},{names:/(^|_)(time_?zone|tz)$/,values:Z("UTC")},{names:/(^|_)(zip|postal|post)_?code$|^zip$/,values:Z("10001",10001)},{names:/(^|_)colou?r$/,values:Z("#336699","blue")},{names:/(^|_)(ip|ip_address|ip_addr)$/,values:Z("192.0.2.1")},{names:/(^|_)cidr$/,values:Z("192.0.2.0/24")},{names:/(^|_)(host|host_?name|domain)$/,values:()=>[J(st(8),".example.com")],unique:!0},{names:/(^|_)(cron|schedule)$/,values:Z("0 0 * * *")},{names:/(^|_)(mime|content|media)_type$/,values:Z("text/plain")},{names:/(^|_)file_?name$/,values:()=>[J(st(8),".txt")],unique:!0},{names:/(^|_)json$/,values:Z("{}")},{names:/(^|_)version$/,values:Z("1.0.0",1)},{names:/(^|_)(amount|price|total|balance|cost|fee)(_(cents|minor|kobo))?$/,values:Z("100.00","100",100)},{names:/(^|_)(percent|percentage)$/,values:Z(100,"100")},{names:/(^|_)(limit|per_page|page_size|size)$/,values:Z(10,"10")},{names:/(^|_)(offset|skip)$/,values:Z(0,"0")},{names:/(^|_)(quantity|qty|count|page|seconds|number)$/,values:Z(1,"1")},{names:/(^|_)(duration|ttl|interval|timeout|expires_in)$/,values:Z("1h",3600)},{names:/(^|_)age$/,values:Z(30)},{names:/(^|_)exp(iry|iration)?_year$/,values:Z(2040,"2040")},{names:/(^|_)year$/,values:Z(2020,"2020")},{names:/(^|_)month$/,values:Z(12,"12")},{names:/(^|_)port$/,values:Z(8080,"8080")},{names:/(^|_)(lat|latitude)$/,values:Z(51.5,"51.5")},{names:/(^|_)(lon|lng|longitude)$/,values:Z(.12,"0.12")},{names:/(^|_)(status|http)_code$/,values:Z(200,"200")},{names:/(^|_)(dob|birthday|birthdate|birth|born)(_|$)/,values:Z("1990-05-17","1990-05-17T00:00:00Z")},{names:/(^|_)(starts?|begins?|from|check_?in|departure|valid_from)_?(date|day|on)$|^date_from$|^check_?in$/,values:({isFilter:e})=>[rs(e?-30:2,"date"),...Dr(2)]},{names:/(^|_)(ends?|to|due|expiry|expiration|check_?out|return|arrival)_?(date|day|on)$|^date_to$|^check_?out$/,values:()=>[rs(5,"date"),...Dr(5)]},{names:/^(start|starts|begin|begins|since|after)$|(^|_)(start(s|ed)?|begins?|opens?)_?(at|time|ts)$|_(from|after|since|start)$|^not_before$/,values:({isFilter:e})=>Dr(e?-30:2)},{names:/^(end|ends|until|before|deadline|due|expires|expiry|expiration)$|(^|_)(end(s|ed)?|finish(es|ed)?|closes?|expires?|expiry|due)_?(at|time|ts)$|_(to|until|before|end)$/,values:()=>Dr(5)},{names:/(^|_)(created|updated|modified|occurred|issued|published)(_(at|on|time))?$|(^|_)timestamp$/,values:()=>Dr(-1)},{names:/(^|_)(date|day)$/,values:()=>[rs(2,"date"),...Dr(2)]},{names:/_at$|(^|_)(time|datetime|when)$/,values:()=>Dr(2)},{names:/(^|_)(uuid|guid|idempotency_key|(request|correlation|trace)_id)$/,values:()=>[is()],unique:!0},{names:/(^|_)(hash|sha|checksum|digest)$/,values:()=>[J(li(40)),J(li(64))]},{names:/(^|_)(first|given|last|family|sur)_?name$/,values:Z("Example"),prose:!0},{names:/(^|_)(name|title|slug|key|sku|reference|ref|label|alias|external_id)$/,values:()=>[],unique:!0,prose:!0}];function tf(e){let t=_e(e);return f8.find(({names:n})=>n.test(t))}function WP(e,t){return/^(from|min)(_|$)/.test(_e(e))?Dr(t?-30:2):Dr(/^(to|max)(_|$)/.test(_e(e))?5:3)}var KP={email:()=>[ZP()],password:GP,uuid:()=>[is()],uri:()=>[J("https://example.com/",st(8))],url:()=>[J("https://example.com/",st(8))],"uri-reference":Z("/example"),hostname:Z("example.com"),ipv4:Z("192.0.2.1"),ipv6:Z("2001:db8::1"),time:Z("12:00:00Z"),duration:Z("PT1H"),byte:Z("Z2F0ZQ=="),decimal:Z("100.00",100),int32:Z("1"),int64:Z("1"),uint64:Z("1")};h();h();var p8={object:"object",array:"array",string:"string",number:"number",integer:"integer",boolean:"boolean",null:"null",int:"integer",int32:"integer",int64:"integer",float:"number",float64:"number",double:"number",bool:"boolean",file:"string"};function JP(e){if(e.raw("type")===void 0)return[];let t=[e.raw("type")].flat().map(n=>Bt(p8,String(n).toLowerCase()));return t.every(n=>n!==void 0)?t:[]}function nf(e){let t=e.raw("enum");return["nullable","x-nullable","x-isnullable"].some(n=>e.isTrue(n))||JP(e).includes("null")||Array.isArray(t)&&t.includes(null)}function rf(e){let t=e.map(JP).filter(o=>o.length>0),n=M(t.flat()),r=(o,a)=>o.includes(a)||a==="integer"&&o.includes("number"),i=n.filter(o=>t.every(a=>r(a,o))),s=i.length>0?i:n;return s.length>1?s.filter(o=>o!=="null"):s}var d8=["format","pattern","enum","const","multipleOf","minLength","maxLength","minItems","maxItems","uniqueItems","minProperties","maxProperties","minContains","maxContains","dependentRequired"];function fc(e,t){let n=[...e.properties().values()].filter(s=>s.shape.is("readOnly")).map(({name:s})=>s),r=e.parts.map(s=>XP(s,[t],e.parts,n)),[i={}]=r;return r.length>1?{allOf:r}:i}function lr(e,t,n=[],r=[]){if(e.value===!1)return!1;if(t.length===0||!ge(e.value)||n.some(a=>a.id===e.id))return!0;let i=[...e.get("allOf").items(),...e.ref===void 0?[]:[e.follow(e.ref)]],s=[...r,...h8([e,...i])],o=XP(e,t,[...n,e],s);return i.length===0?o:{allOf:[o,...i.map(a=>lr(a,t,[...n,e],s))]}}function h8(e){return e.flatMap(n=>n.get("properties").entries()).filter(([,n])=>n.isTrue("readOnly")||n.resolved().isTrue("readOnly")).map(([n])=>n)}function XP(e,t,n,r){let i={...YP(e,"minimum","exclusiveMinimum"),...YP(e,"maximum","exclusiveMaximum")};for(let o of d8.filter(a=>e.raw(a)!==void 0))i[o]=JSON.parse(vn(e.raw(o)));let s=rf([e]);s.length>0&&(i.type=nf(e)?[...new Set([...s,"null"])]:s.length>1?s:s[0]),i.type==="string"&&Array.isArray(i.enum)&&(i.enum=i.enum.map(String));for(let o of["oneOf","anyOf"].filter(a=>e.raw(a)))i[o]=e.get(o).items().map(a=>lr(a,t,n,r));for(let o of["not","if","then","else"].filter(a=>e.raw(a)!==void 0))i[o]=lr(e.get(o),t,n);return{...i,...m8(e,t.filter(ge),r),...g8(e,t.filter(Array.isArray))}}function YP(e,t,n){let r=i=>["number","bigint"].includes(typeof e.raw(i))?Number(e.raw(i)):void 0;return e.raw(n)===!0?{[n]:r(t)}:{[t]:r(t),[n]:r(n)}}function m8(e,t,n){if(t.length===0)return{};let r=e.get("properties").entries().filter(([a])=>t.some(c=>Object.hasOwn(c,a))),i=a=>t.map(c=>Bt(c,a)).filter(c=>c!==void 0),s=t.flatMap(Object.values),o=(a,c)=>er(Object.fromEntries(e.get(a).entries()),u=>lr(u,c));return{required:Array.isArray(e.raw("required"))?e.texts("required").filter(a=>!n.includes(a)):[],properties:Object.fromEntries(r.map(([a,c])=>[a,lr(c,i(a))])),patternProperties:o("patternProperties",s),dependentSchemas:o("dependentSchemas",t),additionalProperties:lr(e.get("additionalProperties"),s),propertyNames:lr(e.get("propertyNames"),t.flatMap(Object.keys))}}function g8(e,t){if(t.length===0)return{};let n=t.flat(),r=[...e.get("prefixItems").items(),...e.get("items").items()];return{items:lr(e.get("items"),n),...r.length>0&&{prefixItems:r.map(i=>lr(i,n))},...e.get("contains").exists&&{contains:lr(e.get("contains"),[...n,null])}}}h();var pI=Bs(zb(),1),dI=Bs(fI(),1);import{setFlagsFromString as zZ}from"node:v8";function BZ(e){let[,t="",n=""]=e.match(/^(?:\(\?([ism]+)\))?(.*)$/s)??[];return new RegExp(n.replace(/^\\A/,"^").replace(/\\z$/,"$"),/\\p\{/i.test(n)?`${t}u`:t)}var UZ=Ye(()=>{zZ("--enable-experimental-regexp_engine-on-excessive-backtracks");let e=Object.assign(BZ,{code:"toRegExp"}),t={strict:!1,meta:!1,validateSchema:!1,logger:!1,multipleOfPrecision:9};return(0,dI.default)(new pI.Ajv2020({...t,code:{regExp:e,optimize:!1}}))}),HZ=new Map;function VZ(e){return we(HZ,JSON.stringify(e),()=>{try{return UZ().compile(e)}catch{return}})}var ZZ=["not","if","dependentRequired","dependentSchemas","minProperties","maxProperties","propertyNames","patternProperties","contains","uniqueItems","maxItems"],Vf=e=>ZZ.some(t=>e.all(t).length>0),GZ=/^(format|pattern|enum|const|m(in|ax)[A-Z]\w+|m(in|ax)imum|exclusive\w+|multipleOf|oneOf|anyOf|not|if|contains|uniqueItems)$/;function ze(e,t){let n=[Mr(t,0),Mr(t,-1)],[r]=n;if(typeof r!="object"&&!e.parts.some(o=>ge(o.value)&&Object.keys(o.value).some(a=>GZ.test(a))))return e.types.length===0||e.types.some(o=>o===typeof r||o==="integer"&&Number.isInteger(r));let s=VZ(fc(e,r));return s!==void 0&&n.every(o=>s(o))}var Yb=1e5;function Vc(e,t){for(let n of WZ(e,t)){let r=n().filter(i=>ze(e,i));if(r.length>0)return r[Math.min(t.choice,r.length-1)]}}function WZ(e,t){let n=tf(t.name),r=t.useExamples==="never"?[]:t.examples.flatMap(u=>KZ(u,e)),i=t.useExamples==="freshened"&&!t.isFilter,s=jt(e),o=/^date(-?time)?$/.test(e.format),a=n?.values(t)??[],c=i&&(o||a.length>0)&&r.some(u=>/^20\d\d-\d\d-\d\d/.test(String(u)))&&!/birth|dob/i.test(t.name);return[()=>i&&(n?.unique||/^(email|uuid)$/.test(e.format))?r.flatMap(JZ).slice(0,1):[],()=>c?[]:r.slice(0,1),()=>c?[]:r.slice(1),()=>s.slice(t.laterMember&&s.length>1?1:0,8),()=>e.types.length===0?a.slice(0,1):a,()=>o?WP(t.name,t.isFilter).slice(0,2):Bt(KP,e.format)?.()??[],()=>YZ(e),()=>eG(e,t),()=>r]}function KZ(e,t){let[n]=t.types;return e===null||e===""||typeof e=="object"?[]:n==="string"?[String(e)]:typeof e!="string"||!n?[e]:n==="boolean"?/^(true|false)$/.test(e)?[e==="true"]:[]:/^-?\d{1,15}(\.\d+)?$/.test(e)?[Number(e)]:[]}function JZ(e){if(typeof e!="string")return[];if(/^[\da-f]{8}-[\da-f-]{27}$/i.test(e))return[is()];let[,t="",n=""]=e.match(/^([^@\s]+)(@[^@\s]+)$/)??e.match(/^(.+)(\.[a-z]{2,4})$/s)??["",e];return/^\w+:\/\//.test(e)?[]:[J(t,/\d$/.test(t)?gt(6):st(6),n)]}function Zf(e){let t=Math.min(e,8);return e===0?"":J("gate".padEnd(e-t,"x").slice(0,e-t),st(t))}function YZ(e){let[t="string"]=e.types;if(t==="boolean")return[!0,!1];if(t==="null")return[null];if(t==="string"){let o=Math.max(fn(e,"minLength")??0,Math.min(12,fn(e,"maxLength")??12));return o<=Yb?[Zf(o)]:[]}let[n,r]=[or(e,"minimum"),or(e,"maximum")],i=Number(e.all("multipleOf")[0]??1),s=(Math.floor(Number(n?.value??0)/i)+1)*i;return M([1,2,100,...n?[n.value,ar(n.value,1)]:[],...r?[ar(r.value,-1),r.value]:[],...[s,(Number(n?.value)+Number(r?.value))/2].filter(Number.isFinite)])}function Xb(e,t){let n=e.types.length===0?[ac("9",gt(8))]:[ac("9",gt(8)),is(),J("9",gt(8)),Zf(12)],r=or(e,"maximum")?.value,i=[...n,...r===void 0?[]:[r]].filter(o=>ze(e,o)),s=i[Math.min(t.choice,i.length-1)];return e.types.length===0&&s instanceof De?t.choice===0?is():J(...s.parts):s??Vc(e,{...t,useExamples:"never"})}var XZ=24,QZ=new Map;function eG(e,t){let n=fc(e,""),r=we(QZ,JSON.stringify(n),()=>M(Array.from({length:XZ},(s,o)=>hI(n,o+1)).flat()).filter(s=>ze(e,s))),i=r.filter(s=>typeof s=="string"&&s!=="");return i.length>1&&!t.isFilter?[J({gap:"pick",choices:i})]:i.length>0?i:r}function hI(e,t){if(/"minLength":\d{6}|"min(Items|Properties)":\d{4}|\{\d{5}/.test(JSON.stringify(e)))return[];try{let n=JSON.parse(JSON.stringify(e).replaceAll('"pattern":"(?i)','"pattern":"'));return[VP(n,{seed:t,maxDepth:6,maxDefaultItems:2})]}catch{return[]}}function mI(e,t){let n=fc(e,Mr(t));return[1,2,3].flatMap(r=>hI(n,r)).find(r=>ze(e,r))}function Gf({shape:e,path:t,parameter:n}){let r=t.at(-1)??"";if(n?.in==="path"||pn(r)||/object|array/.test(e.types.join()))return[];let[i]=e.all("default"),s=or(e,"minimum")?.value??0,o=/integer|number/.test(e.types.join())?[2,3,4,1].map(u=>ar(s,u)):[],a=[0,1].flatMap(u=>Vc(e,{name:r,examples:[],useExamples:"never",choice:u,isFilter:!0})??[]),c=M([...jt(e),...o,...a],u=>vn(u)).filter(u=>ze(e,u));return[...c.filter(u=>u!==i),...c.filter(u=>u===i)]}var Wf=({shape:e})=>jt(e).map(String);var gI={name:"default_value_mismatch",severity:"low",title:"A default differs from the spec",advice:"Apply the documented default, or change the spec.",plan(e,t,n){let r=o=>o!==void 0&&typeof o!="object",i=fi(e,t).filter(({required:o,shape:a})=>!o&&r(a.all("default")[0])),s=i.map(o=>{let a=String(o.shape.all("default")[0]),[c]=Gf(o),u=l=>({control:c===void 0?l:sr(l,o,c),probe:sr(l,o,void 0)});return{step:n.trial(t,o,`with the default for ${ln(o)}`,!0,u),members:Wf(o),name:o.path.at(-1),expected:a,documented:`a default of ${a} for ${ln(o)}`}});return pi(i,s,"The spec gives no scalar default to an optional input of this name.")}};h();var yI={name:"request_param_mismatch",severity:"high",title:"A parameter is ignored",advice:"Read the parameter under its documented name and in its documented place, or change the spec.",plan(e,t,n){let r=fi(e,t).filter(({parameter:s})=>s||e.detail!==""),i=r.map(s=>{let[o,a=o]=Gf(s),c=u=>({control:o===void 0?u:sr(u,s,o),probe:a===void 0?u:sr(u,s,a)});return{step:n.trial(t,s,`with two values for ${ln(s)}`,!0,c),members:Wf(s),name:s.path.at(-1),documented:ln(s)}});return pi(r,i,"The operation has no parameter that a valid request could vary.")}};h();h();h();var Wn=e=>(e.split(";")[0]??"").trim().toLowerCase(),gr=e=>/[/+]json$|^(\*|application)\/\*$/.test(Wn(e)),ki="application/x-www-form-urlencoded",Kf="multipart/form-data",Jo="application/json";function _s(e){let t=n=>e.find(r=>Wn(r)===n);return t(Jo)??e.find(gr)??t(ki)??t(Kf)??e[0]}h();var Jf=e=>Buffer.from(e).toString("base64"),tG=`%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]>>endobj
xref
0 4
0000000000 65535 f 
0000000009 00000 n 
0000000052 00000 n 
0000000101 00000 n 
trailer<</Size 4/Root 1 0 R>>
startxref
162
%%EOF
`,bI=[{hint:/jpe?g/,name:"sample.jpg",mediaType:"image/jpeg",content:"/9j/2wCEAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDIBCQkJDAsMGA0NGDIhHCEyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMv/AAAsIAAgACAEBEQD/xADSAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+v/aAAgBAQAAPwAr/9k="},{hint:/gif\b/,name:"sample.gif",mediaType:"image/gif",content:"R0lGODlhCAAIAIAAAICAgAAAACwAAAAACAAIAAACB4SPqcvtXQAAOw=="},{hint:/png|image|photo|picture|avatar|logo|icon|cover|thumbnail/,name:"sample.png",mediaType:"image/png",content:"iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAFUlEQVR4nGJpYIAAJgaKGIAAAAD//ybgAJPJUWHdAAAAAElFTkSuQmCC"},{hint:/pdf|document|invoice|resume|contract/,name:"sample.pdf",mediaType:"application/pdf",content:Jf(tG)},{hint:/csv|spreadsheet/,name:"sample.csv",mediaType:"text/csv",content:Jf(`name,amount
example,100
`)},{hint:/zip|archive/,name:"sample.zip",mediaType:"application/zip",content:"UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAAKAAAAc2FtcGxlLnR4dHJUKE7MLchJVUjLzEnV4wIEAAD//1BLBwjqCCfDFQAAAA8AAABQSwECFAAUAAgACAAAAAAA6ggnwxUAAAAPAAAACgAAAAAAAAAAAAAAAAAAAAAAc2FtcGxlLnR4dFBLBQYAAAAAAQABADgAAABNAAAAAAA="},{hint:/json/,name:"sample.json",mediaType:"application/json",content:Jf(`{}
`)},{hint:/text|txt/,name:"sample.txt",mediaType:"text/plain",content:Jf(`A sample file.
`)}],nG=["sample.png","sample.txt","sample.pdf"];function Yf(e,t){let n=e.flatMap(a=>bI.filter(({hint:c})=>c.test(a?.toLowerCase()??""))),r=[...new Set([...n,...nG.flatMap(a=>bI.filter(c=>c.name===a))])],{name:i,mediaType:s,content:o}=r[t%r.length];return new zn({name:i,mediaType:s,content:o})}var Qb={spaceDelimited:" ",pipeDelimited:"|",tabDelimited:"	"},dn=e=>[{text:e}];function Tn(e,t=""){let n=[];for(let r of e.flatMap((i,s)=>s>0?[{text:t},...i]:i)){let i=n.at(-1);"text"in r&&i&&"text"in i?n[n.length-1]={text:i.text+r.text}:n.push(r)}return n}function Yo(e){let t=(r,i,s)=>Tn([dn(r),i,dn(s)]);if(e instanceof zn)return dn(JSON.stringify(e.file.content));if(e instanceof De&&e.bare)return e.parts.map(r=>"text"in r||r.gap==="fresh"?r:{...r,bare:!0});if(e instanceof De)return t('"',e.parts.map(r=>"text"in r?{text:JSON.stringify(r.text).slice(1,-1)}:r),'"');if(Array.isArray(e))return t("[",Tn(e.map(Yo),","),"]");if(!Qe(e))return dn(vn(e));let n=Object.entries(e).map(([r,i])=>Tn([dn(`${JSON.stringify(r)}:`),Yo(i)]));return t("{",Tn(n,","),"}")}var vI=e=>Array.isArray(e)||Qe(e)?Yo(e):ot(e);function ev(e,t,n=vI){return Array.isArray(e)?e.map(n):Qe(e)?Object.entries(e).map(([r,i])=>Tn([n(r),n(i)],t?"=":",")):[n(e)]}function tv(e,t,{style:n,explode:r}){let i=(s,o)=>tv(s,o,{style:n,explode:!0});return t instanceof zn?[{name:e,value:[],file:t.file}]:n==="json"?[{name:e,value:Yo(t)}]:Qe(t)&&n==="deepObject"?Object.entries(t).flatMap(([s,o])=>i(`${e}[${s}]`,o)):Qe(t)&&r?Object.entries(t).flatMap(([s,o])=>i(s,o)):Array.isArray(t)&&(r||t[0]instanceof zn)?t.flatMap(s=>Qe(s)?[{name:e,value:Yo(s)}]:i(e,s)):[{name:e,value:Tn(ev(t,!1),Qb[n]??",")}]}function rG(e,t,{style:n,explode:r}){let s=ev(t,r,a=>vI(a).map(c=>"text"in c?{text:ci(c.text).replace(/^\.+$/,u=>"%2E".repeat(u.length))}:c));if(n==="label")return Tn([dn("."),Tn(s,r?".":",")]);if(n!=="matrix")return Tn(s,ci(Qb[n]??"")||",");let o=r&&Qe(t)?";":`;${ci(e)}=`;return Tn([dn(o),Tn(s,r?o:",")])}function iG(e,t){let n=Wn(t.mediaType);if(e instanceof zn){let{file:r}=/^(image|text)\/|pdf|zip/.test(n)?Yf([n],0):e;return{encoding:"file",mediaType:n.includes("*")?r.mediaType:n,file:r}}if(Qe(e)&&(n===ki||n.startsWith("multipart/"))){let r=Object.entries(e).flatMap(([i,s])=>{let o=Qe(s)&&n!==ki;return tv(i,s,o?{style:"json",explode:!1}:t.encodings.get(i)??{style:"form",explode:!0})});return{encoding:n===ki?"form":"multipart",mediaType:n,fields:r}}return!gr(n)&&!Qe(e)&&!Array.isArray(e)?{encoding:"text",mediaType:n,text:ot(e)}:{encoding:"json",mediaType:n.includes("*")?Jo:t.mediaType,text:Yo(e)}}function Zc(e,t){return mt(e)||t.some(({key:n})=>n.toLowerCase()===e.toLowerCase())}function Xo(e,{parameters:t,body:n,valid:r},i){let s=[...t],o=l=>s.filter(([f])=>f.in===l).flatMap(([f,p])=>l!=="header"||f.style==="json"?tv(f.name,p,f):[{name:f.name,value:Tn(ev(p,f.explode),Qb[f.style]??",")}]).map(f=>Zc(f.name,i)?{...f,secret:!0}:f),a=e.path.split(/\{([^{}]+)\}/).map((l,f)=>{let[p,d]=s.find(([m])=>f%2===1&&m.in==="path"&&m.name===l)??[];return!p||d===void 0?{name:"",value:dn(l.replace(/[^\w/.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi,ci))}:{name:l,value:rG(l,d,p)}}),c=_s($t(e).flatMap(({mediaTypes:l})=>l)),u=e.inputs().body??{mediaType:Jo,encodings:new Map};return{method:e.method,path:a,query:o("query"),headers:[...c?[{name:"Accept",value:dn(c)}]:[],...o("header")],cookies:o("cookie"),...n!==void 0&&{body:iG(n,u)},...!r&&{invalid:!0}}}var wI={name:"request_required_mismatch",severity:"high",title:"A required input differs from the spec",advice:"Demand exactly the inputs that the spec requires, or change the spec.",plan(e,t,n,r){let i=fi(e,t).filter(({parameter:o})=>o?.in!=="path"&&!(o&&Zc(o.name,r.schemes))),s=i.map(o=>({step:n.trial(t,o,`without ${ln(o)}`,!o.required,a=>({probe:sr(a,o,void 0)})),valid:!o.required,breaksIf:"Rejected",name:ir(o),documented:`${ln(o)} as ${o.required?"required":"optional"}`,probe:"a request without it"}));return pi(i,s,"No valid request can leave this input out. For a credential, claim auth_mismatch.")}};h();h();h();function xI(e,t){if(e==="")return[];let n=c=>_I(c,t)!==void 0,{names:r,areWords:i}=ko(e,n),s=r.flatMap(c=>_I(c,t)??[]),a=r.filter(c=>!n(c)&&!(i&&s.length>0&&new RegExp("^\\p{L}\\p{Ll}*$","u").test(c))).map(c=>{let u=$o(c);return{constructorName:"Undocumented",pointer:Ui(u.length>0?u:[c]).slice(1)}});return M([...s,...a],({pointer:c})=>c)}function _I(e,t){let n=og(e);if(n.length===0)return/^[$/#]$/.test(e)?{constructorName:"Optional",pointer:""}:void 0;let r=t.flatMap(o=>Wt(o).fields),i=(o="")=>/^(response|body|res|json)$/i.test(o)||[...t,...r.map(({shape:a})=>a)].some(a=>a.name&&oe(a.name).endsWith(oe(o))&&new RegExp("^\\p{Lu}","u").test(o)),s=[[e],n,...n.length>1&&i(n[0])?[n.slice(1)]:[]];for(let o of s){let a=t.flatMap(c=>Xf(c,o,!1));if(a.length>0)return SI(a,!0)}for(let o of s){let c=M(r.map(({shape:u})=>u)).flatMap(u=>Xf(u,o,!1));if(c.length>0)return SI(c,!1)}}function SI(e,t){let n=Ui(e[0]?.path??[]);return{constructorName:e.some(i=>i.required&&!i.shape.is("writeOnly"))?"Required":"Optional",pointer:t?n:n.slice(1)}}function Xf(e,t,n,r=0){let[i=""]=t;return sg(e).flatMap(s=>{let[o=""]=s.path,a=(u,l)=>u===t.length?[{...s,path:o===Gt?[Gt]:l}]:Xf(s.shape,t.slice(u),!0).map(f=>({...f,path:[...l,...f.path]}));if(o===Gt)return i===Gt||i===ts||/^\d+$/.test(i)&&(n||t.length>1)?a(1,[]):r<3?Xf(s.shape,t,n,r+1):[];if(o===ts)return n||t.length>1||i===ts?a(1,[i]):[];let c=t.findIndex((u,l)=>t.slice(0,l+1).join(".")===o)+1;return c>0?a(c,[o]):[]})}function nv(e){if(/^[15]/.test(e))throw new Oe("not_reached",`The gate provokes no ${e}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`)}function Gc({status:e},t,n){let r=e===void 0?$t(t):[e==="default"?t.responses().find(o=>o.status===e):YO(t,e)].flatMap(o=>o??[]);if(r.length===0)throw new Oe("not_in_spec",`The spec documents no ${e??"success"} response for ${t.key}. Check the claim's status.`);let i=r.find(({node:o})=>o.unreadable)?.node.unreadable;if(i)throw new Oe("not_in_spec",i);e&&nv(e);let s=e===void 0||/^[23]/.test(e);return{documented:r,view:{status:e,steps:s?n.valid(t):n.provocations(t)}}}function Qf(e,t,n){let{documented:r,view:i}=Gc(e,t,n),s=xI(e.detail,r.flatMap(({shape:o})=>o??[]));return{...i,fields:s,subject:`${i.status??""} ${s[0]?.pointer??"all"}`}}var $I={name:"response_field_mismatch",severity:"high",title:"A response field differs from the spec",advice:"Send the field under its documented name, or change the spec.",plan:Qf};h();var kI={name:"response_header_mismatch",severity:"high",title:"A response header differs from the spec",advice:"Set the documented header before the status is written, or change the spec.",plan(e,t,n){let{documented:r,view:i}=Gc(e,t,n),s=["content-type",...r.flatMap(({headers:p})=>p.map(({name:d})=>d.toLowerCase()))],o=p=>s.includes(p.toLowerCase()),{names:a,areWords:c}=ko(e.detail.replace(/content.type/gi,"Content-Type"),o),u=a.filter(p=>!c||o(p)||p.includes("-")),l=!a.some(o)&&a.some(p=>/^(application|text|image)\/[\w.+-]+$/.test(p)),f=e.detail===""?[]:l?["Content-Type"]:u.length>0?u:[e.detail.slice(0,200)];return{...i,headers:f,subject:`${i.status??""} ${f[0]??"all"}`}}};h();var OI={name:"response_type_mismatch",severity:"high",title:"A response type differs from the spec",advice:"Send the documented JSON type, or change the spec. A nil slice is sent as null.",plan:Qf};h();var PI={name:"route_missing_from_code",severity:"high",title:"A documented route is missing",advice:"Register the route, or remove the operation from the spec.",plan:(e,t,n)=>({subject:"",steps:n.route(t)})};h();var sG=/^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i,AI={name:"route_missing_from_spec",severity:"high",title:"A route is undocumented",advice:"Add the operation to the spec, or remove the route.",operation(e,t,n){let r=n.find(e),i=e.path&&n.withoutBase(xt(e.path));if(r&&!(i&&EI(i,r)))return r;if(!i||!e.method?.match(/^[A-Z]+$/))throw new Oe("invalid_claim",'A route that the spec lacks has no operationId. Give "method" and "path".');let s=n.whyUnreadable(i);if(s)throw new Oe("not_in_spec",s);if(r&&!We(r))throw new Oe("not_observed",`The path may be ${r.key} with another's id. Check it by hand.`);if(e.method==="HEAD"&&n.find({...e,method:"GET"}))throw new Oe("not_observed","The spec has a GET here, and routers answer HEAD wherever they do GET.");return t.improvise(e.method,oG(i,/^(PUT|PATCH|DELETE)$/.test(e.method),t))},plan(e,t,n,r){let i=r.operations.find(s=>s.method===t.method&&EI(t.path,s));return{subject:"",steps:n.route(t),lookalike:!t.documented&&i&&{key:i.key,steps:n.valid(i).slice(0,1)}}}};function EI(e,t){let[n,r]=[ve(e),ve(t.path)];return n.length===r.length&&/^[a-z_-]+$/i.test(n.at(-1)??"")&&Me(r.at(-1)??"")&&r.every((i,s)=>Me(i)||i===n[s])}function oG(e,t,n){let r=ve(e),i=o=>{let a=n.operations.map(c=>ve(c.path)).filter(c=>r.slice(0,o).every((u,l)=>c[l]===u||Me(c[l]??"")));return(t||o<r.length-1)&&a.some(c=>Me(c[o]??""))&&!a.some(c=>c[o]===r[o])};return`/${r.map((o,a)=>a>0&&!Me(o)&&(sG.test(o)||i(a))?`{${r[a-1]?.replace(/\W|s$/g,"")}Id}`:o).join("/")}`}h();var II={name:"status_code_mismatch",severity:"medium",title:"A success status differs from the spec",advice:"Answer with a documented status, or add this one to the spec.",plan(e,t,n){let r=e.status?[e.status]:Hl(e.detail),[i]=r;if(i&&r.every(o=>/^[45]/.test(o)))return{...Gc({...e,status:i},t,n).view,subject:i};if(t.responses().length===0)throw new Oe("not_in_spec",`The spec documents no response for ${t.key}. Add one.`);let s=$t(t).map(o=>o.status);return{subject:"",steps:n.valid(t),documented:s.length>0?`the status ${s.join(" or ")}`:"no success status"}}};h();var TI={name:"undocumented_status",severity:"medium",title:"An error status is undocumented",advice:"Add the status to the operation's responses, or answer with a documented one.",plan(e,t,n){let r=e.status?[e.status]:Hl(e.detail),i=r.filter(a=>a.startsWith("4"));if(r.length>0&&i.length===0)throw r.forEach(nv),new Oe("invalid_claim","undocumented_status is about a 4xx. For a success, claim status_code_mismatch.");let o=[i.filter(a=>!t.responses().some(c=>c.status===a)),i,["4XX"]].find(a=>a.length>0)??[];return{subject:o.join(" "),statuses:o,steps:n.provocations(t)}}};h();h();var RI=300,NI=1e3,CI=({parameter:e})=>e?4e3:Yb,LI=({path:e,parameter:t})=>t?.in==="path"||pn(e.at(-1)??"");function jI(e){let[t=0,n=0]=["maxLength","maxItems"].map(i=>fn(e.shape,i)),r=jt(e.shape).length;return[...t>=CI(e)?[`a maxLength of ${t}`]:[],...n>=NI?[`a maxItems of ${n}`]:[],...r>RI?[`${r} values`]:[]]}function MI(e){return[...aG(e),...cG(e),...lG(e),...pG(e),...dG(e)].map(n=>({...n,from(r){let i=n.from(r);return i!==void 0&&(typeof i=="bigint"||ze(e.shape,i)===n.valid)?i:void 0}}))}function aG(e){let{shape:t}=e,n=t.types[0]==="integer",r=Number(t.all("multipleOf")[0]??(n?1:.01));return["minimum","maximum"].flatMap(i=>{let s=or(t,i);if(!s||!/integer|number/.test(t.types.join()))return[];let o=i==="minimum"?-r:r,a=`${s.exclusive?"an exclusive":"a"} ${i} of ${s.value}`,c=(l,f)=>({rule:a,probe:`the value ${l}`,valid:f,from:()=>l}),u=c(s.exclusive?s.value:ar(s.value,o),!1);return LI(e)||s.exclusive&&!n?[u]:[c(s.exclusive?ar(s.value,-o):s.value,!0),u]})}function cG(e){let{shape:t,path:n,parameter:r}=e,i=n.at(-1)??"",s=tf(i),o=ur.test(_e(i));return DI(fn(t,"minLength"),fn(t,"maxLength")).filter(({size:a,valid:c})=>a<=CI(e)&&!(c&&LI(e))&&(a>0||!r&&!c)).map(({size:a,valid:c,side:u,bound:l})=>({rule:`a ${u}Length of ${l}`,probe:`a length of ${a}`,valid:c,mayMeanMore:!o&&!!(s&&!s.prose||t.format),from:f=>uG(f,a,o)}))}function uG(e,t,n){let r=String(Mr(e)),i=t-r.length;if(i===0)return e;if(n&&t>=5)return J("Ga7!",st(t-4));if(/^\d+$/.test(r)&&t>0)return J(gt(t));if(i>0&&/^https?:\/\/[^?#]+$/.test(r))return J(...ot(e),"/".padEnd(i,"x"));if(t<24||!/^[^@\s]+@[^@\s]+$/.test(r))return Zf(t);let s="x".repeat(t-24).replace(/(x{40})x/g,"$1.");return J(st(10),"@",s,"x.example.com")}function lG({shape:e,path:t,parameter:n}){return DI(fn(e,"minItems"),fn(e,"maxItems")).filter(({size:r,valid:i})=>r<=NI&&(r>0||!n)&&!(i&&r>1&&pn(t.at(-1)??""))).map(({size:r,valid:i,side:s,bound:o})=>({rule:`a ${s}Items of ${o}`,probe:`a list of ${r}`,valid:i,from:a=>Array.isArray(a)&&a.length>0?Array.from({length:r},(c,u)=>fG(a,u)):void 0}))}function fG(e,t){let[n=null]=e;return t<e.length?e[t]??null:typeof n=="number"?n+t:n}function DI(e,t){return[...e?[e,e-1].map(n=>({size:n,valid:n===e,side:"min",bound:e})):[],...t===void 0?[]:[t,t+1].map(n=>({size:n,valid:n===t,side:"max",bound:t}))]}function pG({shape:e}){let t=jt(e).filter(i=>typeof i=="string"||typeof i=="number");if(t.length===0)return[];let n=`the values ${t.slice(0,8).join(", ")}${t.length>8?", \u2026":""}`,r=typeof t[0]=="number"?Math.max(...t.map(Number))+1:"not-in-the-enum";return[...t.slice(0,RI),r].map(i=>({rule:n,probe:`the value ${JSON.stringify(i)}`,valid:i!==r,from:()=>i}))}function dG({shape:e}){let[t]=e.all("pattern");if(typeof t!="string")return[];let n=r=>[J(...ot(r),"!"),J("!",...ot(r)),"!"].find(i=>ze(e,r)&&!ze(e,i));return[{rule:`the pattern ${t}`,probe:"text that does not match",valid:!1,from:n}]}var qI={name:"validation_mismatch",severity:"medium",title:"Validation differs from the spec",advice:"Enforce the documented bounds, or change the spec.",plan(e,t,n){let r=fi(e,t),i=r.flatMap(s=>MI(s).map(({rule:o,probe:a,valid:c,mayMeanMore:u,from:l})=>{let f=p=>{let d=l(ss(p,s)??null);return d===void 0?void 0:{probe:sr(p,s,d)}};return{step:n.trial(t,s,`with ${a} for ${ln(s)}`,c,f),valid:c,breaksIf:u||n.isLookedUp(t,s)?void 0:"RejectedAsInvalid",probe:a,name:ir(s),documented:`${o} for ${ln(s)}`}}));return{...pi(r,i,"The spec gives this input no bound, enum or pattern that a request could probe."),untested:r.flatMap(s=>jI(s).map(o=>`${o} for ${ln(s)}`))}}};var Wc=[$I,OI,II,kI,XO,wI,qI,gI,yI,TI,PI,AI],Kc=e=>Wc.find(t=>t.name===e);var Kn=e=>nc.indexOf(e);function FI({kind:e,severity:t="low"}){let n=Kc(e)?.severity??"high";return Kn(t)>Kn(n)?t:n}function np(e,t,n){return{claim:e,verdict:"error",reason:t,message:n,severity:FI(e),findings:[]}}var rp=class{constructor(t,n,r){this.root=t;this.directory=n;this.places=r}root;directory;places;lineCounts=new Map;lines=new Map;result(t,n,r){let{claim:i,operation:s}=t,o={operation:s?.key,spec:s&&this.inSpec(s.node)};if("unverifiable"in t)return{...np(i,t.unverifiable.reason,t.unverifiable.message),...o};let a={claim:i,severity:FI(i),...o};if("unsupported"in t)return{...a,verdict:"unsupported",reason:"unsupported_kind",message:t.unsupported,findings:[]};let c=n.get(t.test.name);if(!c)return{...np(i,r.reason,r.message),...o,test:t.test};let{breaches:u=[],test:l,...f}=c,p=u.map(({place:m,code:g,...y})=>({...y,spec:this.inSpec(this.places[m]??t.test.operation.node),code:g&&Cr(this.root,g.file)?{file:tp.relative(this.root,g.file),line:g.line}:void 0})),d=p.length>0?this.claimedAt(i):void 0;return{...a,...f,test:t.test,findings:p,spec:p[0]?.spec??o.spec,claimedAt:d}}inSpec(t){return we(this.lines,t,()=>({file:tp.relative(this.root,t.file),line:t.line}))}claimedAt({file:t,line:n=0}){if(!t||t.includes("\0")||!Number.isInteger(n)||n<1)return;let i=[this.directory,this.root].map(s=>tp.resolve(s,t.replaceAll("\\","/"))).filter(ep.existsSync).map(s=>ep.realpathSync(s)).find(s=>Cr(this.root,s)&&n<=this.lineCount(s));return i?{file:tp.relative(this.root,i),line:n}:void 0}lineCount(t){return we(this.lineCounts,t,()=>{let n=ep.statSync(t);return n.isFile()&&n.size<=Le.fileBytes?ep.readFileSync(t,"latin1").replace(/\n$/,"").split(`
`).length:0})}};var zI=["failing","minor","old","accepted"];function hG(e,t,n){return e.accepted?"accepted":e.isNew===!1?"old":n!=="none"&&Kn(t)>=Kn(n)?"failing":"minor"}var rv=({claimedAt:e},t)=>e??t.code??t.spec,iv=({kind:e},{status:t})=>e.startsWith("response_")&&t>=400?String(t):"";function BI(e,t){let n=e.flatMap(o=>o.findings.map(a=>({result:o,finding:a}))),r=Fe(n,({result:o,finding:a})=>[o.claim.kind,o.operation,iv(o.claim,a),a.message,a.accepted].join(`
`)),i=new Map,s=[];for(let o of r.values()){let{result:a,finding:c}=o.find(b=>b.result.claimedAt)??o[0],{claim:u,operation:l="",test:f}=a;if(!f)continue;let p=o.map(b=>b.result.severity).reduce((b,_)=>Kn(_)>Kn(b)?_:b),d=hG(c,p,t),m=rv(a,c),y=[m,...a.claimedAt||!u.kind.startsWith("response_")?[]:[c.spec]].map(({file:b,line:_})=>[u.kind,c.reason,c.cause,d,b,_].join(`
`)),w=y.map(b=>i.get(b)).find(Boolean);w||(w={kind:u.kind,severity:p,standing:d,sightings:[],finding:c,location:m,test:f,status:u.status},s.push(w));for(let b of y)i.set(b,w);w.sightings.push({operation:l,subject:c.subject}),Kn(p)>Kn(w.severity)&&(w.severity=p)}return s.sort((o,a)=>zI.indexOf(o.standing)-zI.indexOf(a.standing)||Kn(a.severity)-Kn(o.severity))}var ip=({verdict:e})=>e==="error"||e==="unsupported";function sv(e,t,n){let{results:r,problem:i,finder:s}=e,o=KO(r,i?[]:n?.accept??[],s),a=BI(r,n?.["fail-on"]??"low"),c=({reason:p,accepted:d})=>d||p==="skipped"||p==="not_observed",u=n?.["fail-on-unverifiable"]?r.filter(p=>ip(p)&&!c(p)).length:0,l=i?2:u>0||a.some(({standing:p})=>p==="failing")?1:0,f=l>0?"failure":r.every(({verdict:p})=>p==="refuted")?"success":"neutral";return{...e,options:n,root:t,drifts:a,accepts:o,failingUnverifiable:u,conclusion:f,exitCode:l}}h();import NL from"node:path";h();var mG=/^(\/api)?(\/v\d+)?(?=\/)/,sp=class{constructor(t,n){this.spec=t;this.byMethod=Fe(t.operations,i=>i.method),this.byOutline=Fe(t.operations,i=>`${i.method} ${Ge(i.path)}`);let r=t.operations.flatMap(i=>i.basePath??[]);this.basePaths=M([...n?[ns(n)]:[],...t.basePaths,...r]).filter(Boolean)}spec;byMethod;byOutline;found=new Map;basePaths;find({method:t,path:n,operationId:r}){return we(this.found,[t,n,r].join(`
`),()=>(t&&n?this.byPath(t,xt(n)):void 0)??(r?this.byId(r):void 0))}withoutBase(t){let n=this.basePaths.find(r=>`${t}/`.startsWith(`${r}/`));return t.slice(n?.length??0)||"/"}explainMiss({method:t,path:n,operationId:r}){let i=n&&this.whyUnreadable(n);if(i)return i;let s=t&&n?`${t} ${xt(n)}`:r??n??"",o=this.spec.operations.flatMap(a=>n?a.key:a.operationId??[]);return`The spec has no operation ${s.slice(0,200)}. ${ft(s,o)||"Check the method and the path."}`}whyUnreadable(t){return[...this.spec.unreadablePaths].find(([n])=>UI(n,this.withoutBase(xt(t))))?.[1]}byId(t){let{operations:n}=this.spec;return n.find(r=>r.operationId===t)??n.find(r=>r.operationId?.toLowerCase()===t.toLowerCase())}byPath(t,n){let r=this.basePaths.length===0,i=M([n,this.withoutBase(n),...r?[n.replace(mG,"")]:[]]),s=i.flatMap(u=>this.byOutline.get(`${t} ${Ge(u)}`)??[]),o=s.find(u=>i.includes(u.path))??s[0];if(o)return o;let a=(this.byMethod.get(t)??[]).filter(u=>i.some(l=>UI(u.path,l))),c=u=>ve(u.path).filter(l=>!Me(l)).length;return a.sort((u,l)=>c(l)-c(u))[0]}};function UI(e,t){let[n,r]=[ve(e),ve(t)];return n.length===r.length&&n.every((i,s)=>gG(i,r[s]??""))}function gG(e,t){return Me(e)?new RegExp(`^${e.split(/\{[^{}]*\}/).map(Ru).join(".+")}$`).test(t):e.toLowerCase()===t.toLowerCase()}h();var HI="response_field_mismatch",ov="response_type_mismatch";function VI(e,t){return e.operations.flatMap(n=>M(yG(n,t),r=>r.join(" ")).map(([r,i])=>ai({kind:r,method:n.method.toLowerCase(),path:n.path,...i&&{detail:i},source:"sweep"})))}function yG(e,t){let n=$t(e),r=n.flatMap(({status:i,headers:s,mediaTypes:o})=>[...s.map(({name:a})=>a),...o.length>0&&i!=="204"?["Content-Type"]:[]]);return[["status_code_mismatch"],["auth_mismatch"],...r.map(i=>["response_header_mismatch",i]),...n.flatMap(({shape:i})=>i?bG(i,t):[])]}function bG(e,t){let{fields:n,complete:r}=Wt(e),i=n.filter(({path:a,shape:c})=>a.at(-1)!==Gt&&!c.is("writeOnly")),s=[e,...n.map(({shape:a})=>a)].flatMap(a=>a.alternatives()),o=t||s.some(a=>a.extraKeys==="forbidden");return[[ov,r?"$":void 0],...o||!r?[[HI]]:[],...i.flatMap(({path:a})=>(a.at(-1)===ts?[ov]:[HI,ov]).map(c=>[c,zl(a)]))]}h();import i0 from"node:fs";import Vr from"node:path";h();import vG from"node:path";var wG=`previous=
for argument; do
  if [ "$previous" = -embedcfg ]; then "$CONTRACT_GATE_NODE" "$0.cjs" "$argument" || exit; fi
  previous=$argument
done
exec "$@"
`,_G=`const fs = require('node:fs')
const { Replace } = require(process.env.CONTRACT_GATE_OVERLAY)
const config = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))
for (const [name, file] of Object.entries(config.Files)) config.Files[name] = Replace[file] || file
fs.writeFileSync(process.argv[2], JSON.stringify(config))
`;function ZI(e,t){return wn(e,[["redirect",wG],["redirect.cjs",_G]]),{flag:`-toolexec=/bin/sh "${vG.join(e,"redirect")}"`,env:{CONTRACT_GATE_NODE:process.execPath,CONTRACT_GATE_OVERLAY:t}}}h();var zR=Bs(FR(),1);var As="contractgate",BR="TestContract_",wJ="runtime/use_main.go";function n0(e){let t=n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(Buffer.from(e).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g,t)}var _J=Ye(()=>{let e=zR.default.create();e.registerHelper({go:(...t)=>n0(t.slice(0,-1).join("")),goList:t=>t.map(n0).join(", "),comment:t=>n0(t).slice(1,-1)});for(let[t,n]of Object.entries(v)){let r=t.match(/^partials\/(\w+)\.hbs$/)?.[1];r&&e.registerPartial(r,n)}return e}),SJ=new Map;function Hp(e,t){let n={noEscape:!0,strict:!0,preventIndent:!0};return we(SJ,e,()=>_J().compile(v[`${e}.hbs`],n))(t)}function r0({name:e,kind:t,operation:n,view:r}){return Hp("test",{name:e,kind:t,operation:n.key,body:Hp(`kinds/${t}`,r).trimEnd()}).trimEnd()}function UR(e,t,n){let{Name:r,ImportPath:i}=n.package,s=`${i}/${As}`,o=Object.entries(v).filter(([a])=>a.startsWith("runtime/")&&!(n.handler&&a===wJ));return new Map([["contract_gate_test.go",Hp("tests",{packageName:r,runtimePath:s,tests:e.map(r0)})],["zz_contract_gate_service_test.go",Hp("service",{packageName:n.isExternal?`${r}_test`:r,runtimePath:s,handler:n.handler})],[`${As}/plan.json`,`${JSON.stringify(t)}
`],...o.map(([a,c])=>[a.replace("runtime",As),c])])}var xJ="-gcflags=-N -l -dwarf=false";async function HR(e,t,n,r,i){let{Dir:s}=e.package,o=[...[...t].filter(([_])=>_.endsWith(".go")),...[...e.testFiles].map(([_,S])=>[_,S.replace(/^func\s+TestMain\s*\(/m,"func _(")]),...n].map(([_,S],x)=>({seenAs:Vr.resolve(s,_),name:`overlay/${x}`,source:S})),a=Vr.join(s,As),c=[...i0.readdirSync(s).filter(_=>_.endsWith("_test.go")).map(_=>Vr.join(s,_)),...i0.existsSync(a)?i0.readdirSync(a).map(_=>Vr.join(a,_)):[]],u=Object.fromEntries([...c.map(_=>[_,""]),...o.map(({seenAs:_,name:S})=>[_,Vr.join(r,S)])]);wn(r,[...o.map(({name:_,source:S})=>[_,S]),["overlay.json",JSON.stringify({Replace:u})]]);let l=Vr.join(r,"service"),f=Vr.join(r,"overlay.json"),p=n.size>0&&!e.go.embedsFromOverlay?ZI(r,f):void 0,d=`-ldflags=-s -w${e.go.checksLinkname&&!e.handler?" -checklinkname=0":""}`,m=["test","-c","-vet=off",xJ,d,...e.go.flags,...p?[p.flag]:[],"-overlay",f,"-o",l,"."],g=Us("go",m,s,{...i,...p?.env}),{succeeded:y,output:w}=await g.ended;if(g.kill(),y)return l;let b=o.reduce((_,{seenAs:S,name:x})=>_.replaceAll(`${Vr.join(r,x)}:`,`${Vr.relative(s,S)}:`),w);throw new L(`The package ${e.relativePath} did not build.`,$J(b),b)}function $J(e){return/no matching files found|no embeddable files/.test(e)?"Generate what it embeds in an earlier step.":/go\.sum|updates to go\.mod|inconsistent vendoring/.test(e)?"Run `go mod tidy`, or `go mod vendor`, and commit the result.":/build constraints exclude|undefined: main/.test(e)?"Set build-tags, and CGO_ENABLED if it needs cgo.":/testHookServerServe/.test(e)?"This Go no longer lets the gate find the servers of main(). Set handler.":"Fix the errors above. If it needs generated code or build tags, add that step or set build-tags."}h();import EJ from"node:fs";import o0 from"node:path";h();import VR from"node:fs";import ZR from"node:path";var kJ="ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,Module,Error";async function GR(e,t,n,r){let i=e?[OJ(e,t)]:await PJ(t,n,r),s=await Xi("go",["list","-e","-deps",`-json=${kJ}`,...n.flags,"--",...i],t,r);if(s.exitCode!==0)throw new L("Go cannot list the packages.","Check that `go build ./...` works in working-directory.",s.stderr);return JSON.parse(`[${s.stdout.replace(/^\}\n(?=\{)/gm,"},")}]`)}function OJ(e,t){let n=ZR.resolve(t,e.replace(/(^|\/)[^/]+\.go$/,"$1"));return VR.existsSync(n)?n:e}async function PJ(e,t,n){if(!t.isWorkspaceRoot)return["./..."];let{stdout:r}=await Xi("go",["list","-m","-f","{{.Dir}}"],e,n);return r.trim().split(`
`).map(i=>`${i}/...`)}function s0(e,t){let n=new Map(t.map(i=>[i.ImportPath,i])),r=new Set(e);for(let i of r)for(let s of n.get(i)?.Imports??[])r.add(s);return t.filter(({ImportPath:i})=>r.has(i))}var Ai=({Dir:e=""},t)=>VR.readFileSync(ZR.join(e,t),"utf8"),Ii=({GoFiles:e=[],CgoFiles:t=[]})=>[...e,...t];var AJ=`<!doctype html>
<html><head><title>Stand-in</title></head><body></body></html>
`,IJ=/\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/;function WR(e){let t=e.filter(n=>n.Module?.Main).flatMap(RJ);return new Map(t.map(n=>[n,/\.html?$/.test(n)?AJ:/(json|manifest)$/.test(n)?`{}
`:""]))}function TJ(e){let t=e.replace(/(^|\/)\*+(\.\*)?$/,"$1index.html").replace(/\*+/g,"index");return o0.extname(t)?t:`${t}/index.html`}function RJ(e){let{Dir:t="",EmbedPatterns:n=[]}=e,r=n.map(c=>c.replace(/^all:/,"")).filter(c=>!c.includes("..")&&Gs([c,`${c}/**`],{cwd:t}).length===0).map(TJ),i=r.length>0?Ii(e).flatMap(c=>Ai(e,c).match(/(?<=")\w[\w./-]+(?=")/g)??[]):[],o=r.map(c=>o0.dirname(c)).filter(c=>c!==".").flatMap(c=>i.filter(u=>!u.includes("..")).map(u=>u.startsWith(`${c}/`)?u:`${c}/${u}`));return[...r,...o].filter(c=>IJ.test(c)).map(c=>o0.join(t,c)).filter(c=>!EJ.existsSync(c))}h();import QR from"node:fs";import c0 from"node:path";h();import Vp from"node:fs";import a0 from"node:path";h();function KR(e){return e.split(`
`).flatMap(t=>{try{return JSON.parse(t)}catch{return[]}})}var NJ=250,CJ=2,LJ=60;async function JR(e,t,n,r){let i=a0.dirname(e),[s,o]=[a0.join(i,"records.jsonl"),a0.join(i,"journal.jsonl")];Vp.writeFileSync(s,"",{mode:384});let a=Us(e,[`-test.run=^${BR}`],t.directory,{...n,CONTRACT_GATE_RUN:i},!0),[c,u,l]=[0,Date.now(),!1],f=setInterval(()=>{let d=Vp.readFileSync(s,"latin1"),m=d.length+(Vp.statSync(o,{throwIfNoEntry:!1})?.size??0);m!==c&&d&&([c,u]=[m,Date.now()]);let g=d?2*t.timeout+LJ:t["start-timeout"]+CJ;l||=Date.now()-u>1e3*g,l?a.kill():d&&r(d.split(`
{"step"`).length-1)},NJ),{output:p}=await a.ended;return clearInterval(f),a.kill(),{records:KR(Vp.readFileSync(s,"utf8")),output:p,stalled:l}}var YR=24,XR=600;async function eN({binary:e,plan:t,tests:n,target:r,options:i,env:s,progress:o}){let a=c0.dirname(e),c=r.linked.map(({Imports:p,...d})=>JSON.stringify(d));wn(a,[["plan.json",JSON.stringify(t)],["packages.json",c.join(`
`)]]);let u=[],l=[],f=(p,d)=>({records:u,stopped:{reason:p,error:d}});try{for(let p=0,d=0;d<YR;p++){o(p===0?"Starting the service":"Restarting the service, to try again what did not get through");let m={...r.go.homes,...s,...jJ(a)},g=await MJ(i,m,l);if(g&&p===0)return f("start_failed",g);let y=await JR(e,i,m,DJ(o));for(let b of y.records)u.push(b);let w=y.records.find(b=>b.fatal)?.fatal;if(w?.reason==="not_reached"){let b=y.records.findLast(_=>_.refusal)?.refusal;return f(w.reason,new L(qJ(w.message),"Correct it in the config file.",b))}if(w||!u.some(b=>b.started))return f("start_failed",BJ(y,w?.message,i,r));if(y.records.filter(b=>b.outcome).length>=n)break;d=y.records.some(b=>b.step)?0:d+(y.records.some(b=>b.started)?1:YR/3)}return{records:u}}finally{for(let p of l)p.kill()}}function jJ(e){let t=QR.mkdtempSync(c0.join(e,"home-")),n=r=>c0.join(t,r);return{HOME:t,XDG_CONFIG_HOME:n(".config"),XDG_DATA_HOME:n(".local/share"),XDG_STATE_HOME:n(".local/state"),XDG_CACHE_HOME:n(".cache")}}async function MJ(e,t,n){if(!e["before-start"])return;let r=QR.existsSync("/bin/bash")?"/bin/bash":"sh",i=Us(r,["-e","-c",e["before-start"]],e.directory,t);n.push(i);let s=setTimeout(i.kill,1e3*XR),{succeeded:o,output:a}=await i.ended;clearTimeout(s);let c=`It must succeed within ${XR} seconds, also when it is run again.`;return o?void 0:new L("before-start failed.",c,a)}function DJ(e){let n=Date.now();return r=>{Date.now()-n<5e3||(n=Date.now(),e(r>0?`Sending requests: ${Nt(r,"step")} done`:"Waiting for the service"))}}var qJ=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}`.replace(/\.?$/,"."),FJ=[[/address already in use|bind: permission denied/i,"Its port cannot be used. Free it, or choose another with args or an environment variable."],[/usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,"It seems to want arguments. Set args, such as `serve`."],[/connection refused|dial (tcp|unix)|no such host|could not connect/i,"It seems to need another service. Start that first, with `services:` or before-start."],[/not set|environment|\benv\b|is required/i,"It seems to want an environment variable. Set it in the step's env."],[/no such file|does not exist|not found/i,"It seems to want a file. Check working-directory, or create the file with before-start."]];function zJ(e){return e.split(`
`).reverse().filter(n=>!/^\t|\)$/.test(n)).map(n=>FJ.find(([r])=>r.test(n))?.[1]).find(Boolean)}function BJ({output:e,stalled:t},n,r,i){let s=n??(t?`it served nothing within the limit of ${r["start-timeout"]} seconds`:"it ended before it served HTTP"),o=e.replace(/^(PASS|FAIL|--- FAIL: TestContract_.*)\n/gm,""),a=!i.handler&&i.linked.some(({ImportPath:u})=>/valyala\/fasthttp$/.test(u)),c=zJ(o)??(a?"Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor.":void 0)??(i.handler?"Check that handler gives an http.Handler or an *http.Server.":"Give it what it needs with args, env or before-start, raise start-timeout, or set handler.");return new L(`The service did not start: ${s}.`,c,o)}h();import VJ from"node:path";h();function Zp(e){let t=e.matchAll(/^(?:func(?:\s*\([^)]*\))?|var|const|type)\s+([\p{L}\w]+)/gmu),r=[...e.matchAll(/^(?:var|const|type)\s*\(([\s\S]*?)^\)/gm)].flatMap(([,i=""])=>[...i.matchAll(/^(?:\t| {2,4})([\p{L}\w]+)/gmu)]);return[...t,...r].map(([,i=""])=>i)}function tN(e,t){let n=new Map,r=new Set([e]),i=[...t].map(([s,o])=>({file:s,source:o,names:Zp(o).filter(a=>!/^(init|_|Test.*)$/.test(a))}));for(let s of r)for(let{file:o,source:a}of i.filter(({file:c,names:u})=>!n.has(c)&&u.includes(s))){n.set(o,a);for(let c of a.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g,"").match(/[\p{L}\w]+/gu)??[])r.add(c)}return n}h();var nN=21,UJ=23,HJ=25;async function rN(e,t,n){let r=`Add actions/setup-go before this step, or install Go 1.${nN} or later.`,s=await Xi("go",["env","-json",...["GOVERSION","GOMOD","GOWORK","GOFLAGS","GOCACHE","GOMODCACHE","GOPATH","GOENV"]],e,n).catch(()=>{throw new L("Go is not on the PATH.",r)});if(s.exitCode!==0)throw new L("go env failed.",`Check go.mod. ${r}`,s.stderr);let{GOVERSION:o="",GOMOD:a="",GOWORK:c="",GOFLAGS:u="",...l}=JSON.parse(s.stdout),f=Number(o.match(/go1\.(\d+)/)?.[1]??0);if(f<nN)throw new L(`${o||"This Go"} is too old.`,r);let p=a.endsWith("go.mod");if(!p&&!c.endsWith(".work"))throw new L("There is no go.mod in the working directory or above it.","Set working-directory to the Go module's folder.");return{checksLinkname:f>=UJ,embedsFromOverlay:f>=HJ,flags:[...t.length>0?[`-tags=${t.join(",")}`]:[],...u.includes("-mod=mod")?["-mod=readonly"]:[]],homes:l,isWorkspaceRoot:!p}}async function sN(e,t){let{directory:n,handler:r}=e;if(r&&!/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(r))throw new L(`handler: ${on(r)} is not a Go name.`,"Give the bare name of a function or variable, such as newRouter.");let i=await rN(n,e["build-tags"],t),s=await GR(e.package,n,i,t),o=({Dir:b=""})=>VJ.relative(n,b).replace(/^(?=[^.])/,"./")||".",a=s.filter(b=>!b.DepOnly&&b.Name&&b.Dir),[c]=r?.split(".")??[],u=e.package?a:c?a.filter(b=>iN(b,c)):WJ(a,s),[l]=u;if(!l||u.length>1)throw KJ(e,u.map(o),s);if(!r&&l.Name!=="main")throw new L(`The package ${o(l)} has no main().`,"Name a main package, or set handler to what builds the router.");let f=(b=[])=>tN(c??"",new Map(c?b.map(_=>[_,Ai(l,_)]):[])),[p,d]=[f(l.TestGoFiles),f(l.XTestGoFiles)],m=p.size===0&&d.size>0,g=m?d:p;if(c&&!iN(l,c)){let b=[...Ii(l),...l.TestGoFiles??[]].flatMap(_=>Zp(Ai(l,_)));throw new L(`The package ${o(l)} declares no ${c}.`,ft(c,b)||"Check handler, package and build-tags.")}let y=g.size>0?[...l.TestImports??[],...l.XTestImports??[]]:[],w=s0([l.ImportPath,...y],s);return{go:i,package:l,relativePath:o(l),linked:w,handler:r,isExternal:m,testFiles:g}}function iN(e,t){return[...Ii(e),...e.TestGoFiles??[],...e.XTestGoFiles??[]].some(r=>Zp(Ai(e,r)).includes(t))}var ZJ=/\bListenAndServe(TLS)?\(|\bhttp\.(Serve(TLS)?\(|Server\b)|\b(gin\.(Default|New)|echo\.New|fiber\.New)\(/,GJ=/\b(listen|serve|run|start|exec|main\w)\w*\(|\.Main\(/i;function WJ(e,t){let n=s=>s0([s.ImportPath],t),r=[s=>n(s).some(({ImportPath:o})=>o==="net/http"),s=>n(s).some(o=>o.Module?.Main&&Ii(o).some(a=>ZJ.test(Ai(o,a)))),s=>Ii(s).some(o=>GJ.test(Ai(s,o))),({ImportPath:s})=>!/\/(_?examples?|tools|hack|scripts|tests?|e2e|mocks?|demo)(\/|$)/.test(s)],i=e.filter(s=>s.Name==="main"&&Ii(s).length>0);return r.reduce((s,o)=>{let a=s.length>1?s.filter(o):s;return a.length>0?a:s},i)}function KJ(e,t,n){if(t.length>1)return new L("Several packages could be the service.",`Set package to one of: ${t.slice(0,30).join(", ")}.`);let r=n.find(i=>!i.DepOnly&&i.Error)?.Error?.Err;return e.package?new L(`There is no Go package ${e.package}.`,"Check package and build-tags.",r):e.handler?new L(`No package declares ${e.handler}.`,"Check handler and build-tags.",r):new L("The module has no main package.","Set package, and set handler to what builds the router.",r)}h();h();var JJ=6;function oN(e,t){let n=sP(e),r=p=>!$n(p)&&!cr(p),i=Me(ve(e.path).at(-1)??""),o=$t(e).some(({shape:p})=>p)&&!i?t.at(e.path,"POST"):[],a=n.flatMap(p=>t.named(Kt(p),"POST",e.path).slice(0,1)),c=n.length>0&&!i&&o.length===0?t.named(Kt(Po(e.path)),"POST",e.path):[],u=M([...o,...a,...c]).filter(r);if(u.length>0||n.length===0)return u;let l=p=>Ge(e.path).startsWith(Ge(p.path.slice(0,p.path.lastIndexOf("}")+1))),f=t.operations.filter(p=>di(p)&&l(p));return Oo(f,e.path).filter(r).slice(0,JJ)}function aN(e,t){return e.method==="DELETE"&&e.path.includes("{")&&!Me(ve(e.path).at(-1)??"")?t.at(e.path,"POST","PUT").slice(0,1):[]}h();h();h();h();h();h();var YJ=/(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/,XJ=/(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/,QJ=/^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/;function cN(e){let t=e.inputs().body?.shape;return t?Wt(t).fields.filter(({path:n})=>n.length<=2).map(({path:n})=>n.at(-1)??""):[]}function uN(e){let t=e.filter(i=>i.method==="POST"&&!i.path.includes("{")),n=(i,s,o)=>{let a=u=>[dg(u.path).at(-1)??"",u.operationId??""].map(_e),c=u=>2*Number(Ul(u))+Number(a(u).some(l=>s.test(l)));return t.filter(u=>u!==o&&a(u).some(l=>i.test(l))).filter(u=>cN(u).some(l=>ur.test(_e(l)))).sort((u,l)=>c(l)-c(u))[0]},r=n(YJ,/log_?in|sign_?in/);return{login:r,register:n(XJ,/regist|sign_?up/,r)}}function lN(e,t){let n=cN(e),r=[ur,QJ].find(s=>s.test(_e(t)));if(!r)return;let i=n.filter(s=>r.test(_e(s)));return n.find(s=>oe(s)===oe(t))??i.find(s=>/user|mail/i.test(s))??i[0]}var fN=e=>/^(integer|number|boolean)$/.test(e.types[0]??"");function su(e,t,{name:n},r){for(let i of e.valuesFor(t)){let s=Object.hasOwn(i,n)?n:Object.keys(i).find(u=>oe(u)===oe(n));if(s===void 0)continue;let o=Bt(i,s),a=e.variables.fromConfig(r.types[0]==="string"&&typeof o=="number"?String(o):o,n),c=a instanceof De&&r.types.length>0?new De(a.parts,fN(r)):a;return r.types[0]==="array"&&!Array.isArray(c)&&c!==null?[c]:c}}function u0(e,t,n,r){if(jt(r).length>0||r.types[0]==="boolean")return;if(n.in==="path")return e.resources.forPath(t,n.name);let{register:i,login:s}=e.account,o=i&&t===s?lN(i,n.name):void 0;if(i&&o)return{key:e.resources.add(`account ${o}`,{sources:[{via:"sent",operation:i.key,name:o,own:!0}]}),own:!1};if(n.in==="header"&&oe(n.name)==="ifmatch")return e.resources.forVersion(t);let a=s&&t!==s&&oe(n.name)==="refreshtoken"&&eY(n.name,s);if(s&&a){let u=[{via:"pointer",operation:s.key,pointer:a,own:!0}];return{key:e.resources.add("refresh token",{sources:u}),own:!1}}let c=e.resources.forField(t,n.in==="header"?n.name.replace(/^x-/i,""):n.name,n.parent);return c&&!e.resources.comesFrom(c,t)?c:void 0}var pN=e=>$t(e).flatMap(t=>t.shape?Wt(t.shape).fields:[]);function eY(e,t){let n=pN(t).find(({path:r})=>oe(r.at(-1)??"")===oe(e));return n&&Ui(n.path)}function dN(e,t,n,r){let i=n.types.length>0?fN(n):!mt(t.name)&&t.in==="body";return new De([{gap:"id",name:e.key,input:t.name,own:e.own,fallback:ot(r)}],i)}function hN(e,{name:t},n){return ur.test(_e(t))?/^(old|current|existing)/.test(_e(t))||$n(e)&&(n===0||!/new|confirm/i.test(t)):!1}function mN(e,{name:t,in:n},r){return n!=="body"||jt(r).length>0?[]:pN(e).filter(({path:i})=>i.length<=2&&i.at(-1)===t).flatMap(i=>jt(i.shape))}var tY=3,nY=12,Gp=3e3,rY=1e6,Wp=class e{constructor(t,n,r){this.known=t;this.operation=n;this.style=r}known;operation;style;valid=!0;spent=0;input(t,n,r){return this.value(n,{...t,path:t.in==="body"?[]:[t.name],above:[],examples:r})}isAskedFor(t){return`${this.style.including}
`.startsWith(`${t.join(`
`)}
`)}isConfigured(t,n){return su(this.known,this.operation,t,n)!==void 0}get sendsJson(){return gr(this.operation.inputs().body?.mediaType??"")}value(t,n){let r=n.name&&n.path.at(-1)!=="[]"?su(this.known,this.operation,n,t):void 0;if(r!==void 0)return r;if(t.unreadable||n.above.length>nY||this.spent++>Gp)return this.invalid(null);let i=[...n.examples,...t.all("example"),...t.all("x-example"),...t.all("examples").flat(),...t.all("default")],s={...n,examples:i,above:[...n.above,t]};if(t.union())return this.variant(t,n);let[o]=jt(t);if(typeof o=="object")return this.checked(t,o);switch(gN(t,n,i,this.sendsJson)){case"object":return this.jointlyChecked(t,this.object(t,s));case"array":return this.jointlyChecked(t,this.array(t,s));case"file":return Yf([this.operation.inputs().body?.encodings.get(n.name)?.contentType,...t.all("contentMediaType").map(String),n.name,...t.all("description").map(String),this.operation.path],this.style.choice);default:return this.scalar(t,s)}}variant(t,n){let{variants:r=[],tags:i,discriminator:s}=t.union()??{},o=r.filter(l=>l.types[0]!=="null"&&!l.unreadable),a=this.style.choice%(o.length||1),c=this.valid,u;for(let l of[...o.slice(a),...o.slice(0,a)].slice(0,6)){this.valid=!0;let f=this.value(l,n),p=[...i??[]].find(([,d])=>d===l)?.[0];if(s&&p!==void 0&&Qe(f)&&(f[s]=p),this.valid&&ze(t,f))return this.valid=c,f;u??=f}return this.invalid(u??null)}object(t,n){let r=this.style.useExamples==="never"?void 0:n.examples.find(ge),i=[...t.properties().values()].filter(p=>!p.shape.is("readOnly")),s=({name:p})=>({...n,name:p,parent:n.name||void 0,path:[...n.path,p],examples:[r&&Bt(r,p)].filter(d=>d!==void 0)}),o=i.filter(p=>p.required||this.sendsOptional(p,s(p),r)),a=fn(t,"minProperties")??0,c=M([...o,...i]).slice(0,Math.max(a,o.length)),u=Object.fromEntries(i.filter(p=>c.includes(p)).map(p=>[p.name,this.value(p.shape,s(p))])),l=t.values();if(i.length===0&&r&&ze(t,r))return r;if(!l||i.length>0||n.above.includes(l)&&a===0)return u;let f=Array.from({length:Math.min(Math.max(a,1),50)},(p,d)=>`name${d||""}`);return Object.fromEntries(f.map(p=>[p,this.value(l,{...n,name:"",path:[...n.path,p],examples:[]})]))}sendsOptional({name:t,shape:n},r,i){if(this.isAskedFor(r.path)||this.isConfigured(r,n))return!0;let{fields:s}=this.style,o=n.items()??n;if(s==="none"||n.unreadable||o.unreadable||r.above.length>tY||this.spent>Gp/10||r.above.includes(o)||n.all("deprecated").includes(!0)||i&&!Object.hasOwn(i,t))return!1;let a=!/object|array/.test(gN(n,r,[],this.sendsJson)),c=u0(this.known,this.operation,r,o)!==void 0;return pn(t)&&!c?!1:s==="all"||a&&!c}array(t,n){let r=this.style.useExamples==="never"?void 0:n.examples.find(Array.isArray),i=t.items(),s=Math.max(fn(t,"minItems")??0,t.tuple().length),o=i&&(n.above.includes(i)||i.unreadable)?0:Math.min(r?.length||1,20),a=Math.min(Math.max(s,o),fn(t,"maxItems")??Gp,Gp);a<s&&(this.valid=!1);let c=r??n.examples.flatMap(u=>typeof u=="string"?u.split(","):[]);return Array.from({length:a},(u,l)=>{let f=t.tuple()[l]??i;if(!f)return c[l]??`item${l+1}`;let p={...n,path:[...n.path,"[]"],examples:c.slice(l,l+1)},{choice:d}=this.style;if(l===0||c.length>l)return this.value(f,p);let m=new e(this.known,this.operation,{...this.style,choice:d+l});m.spent=this.spent;let g=m.value(f,p);return this.valid&&=m.valid,this.spent=m.spent,g})}scalar(t,n){let{operation:r,known:i,style:s}=this,o={...s,name:n.name,examples:[...n.examples,...mN(r,n,t)],isFilter:We(r)||n.in!=="body"&&!di(r)},a=n.name?u0(i,r,n,t):void 0,c=jt(t).length===0&&(n.in==="path"||pn(n.name)),u=n.in==="path"?r.path.split("{").at(-1)?.startsWith(`${n.name}}`):!r.path.includes("{");if(s.unknownId&&c&&u)return Xb(t,o)??this.invalid("unknown");let l=c&&!We(r)&&(n.in==="path"||a?.own||r.method!=="POST"||n.name.toLowerCase()==="id"),f=l&&n.in==="path"?or(t,"maximum")?.value:void 0,p=f!==void 0&&f<rY?ar(f,1):void 0;if(p!==void 0&&!a)return this.invalid(p);let d=p??(l?Xb(t,o):Vc(t,o))??(t.nullable?null:this.invalid("x")),m=this.withoutSecret(d,n);return a?dN(a,n,t,m):hN(r,n,s.choice)?J({gap:"password",fallback:ot(m)}):m}withoutSecret(t,n){return typeof t=="string"&&mt(n.name)&&n.examples.includes(t)&&t.length>3&&!/_?type$/i.test(n.name)?new De([this.known.variables.hold(`example ${n.name}`,t)],!1,t):t}jointlyChecked(t,n){return!Vf(t)||ze(t,n)?n:mI(t,n)??this.invalid(n)}checked(t,n){return ze(t,n)?n:this.invalid(n)}invalid(t){return this.valid=!1,t}};function gN(e,t,n,r){let[i]=e.types,s=e.all("contentMediaType").length>0&&(!i||!r&&e.all("contentEncoding").length===0);if(t.in==="body"&&(e.format==="binary"||s))return"file";if(i)return i==="object"||i==="array"?i:"scalar";if(e.items()||Array.isArray(n[0]))return"array";let o=t.in==="body"&&t.path.length===0;return e.properties().size>0||e.values()||ge(n[0])||o?"object":"scalar"}var Is={fields:"all",useExamples:"freshened",choice:0},Kp={fields:"none",useExamples:"freshened",choice:0},l0=[Is,Kp,{fields:"all",useExamples:"verbatim",choice:0},{fields:"simple",useExamples:"never",choice:0},{fields:"all",useExamples:"freshened",choice:0,laterMember:!0},{fields:"all",useExamples:"never",choice:1,optionalParameters:!0},{fields:"none",useExamples:"never",choice:1},{fields:"all",useExamples:"freshened",choice:0,optionalParameters:!0},{fields:"simple",useExamples:"never",choice:2}];function fa(e,t,n){let r=new Wp(e,t,n),{parameters:i,body:s}=t.inputs(),o=l=>l.required||r.isAskedFor([l.name])||r.isConfigured(l,l.shape)||n.optionalParameters&&!l.shape.unreadable,a=i.filter(o).map(l=>[l,r.input(l,l.shape,l.examples)]),u=s&&(s.required||!We(t))?r.input({name:"",in:"body"},s.shape,s.examples):iY(e,t);return{parameters:new Map(a),body:u,valid:r.valid}}function iY(e,t){let{parameters:n}=t.inputs(),i=e.valuesFor(t).slice(0,-1).flatMap(s=>Object.entries(s)).filter(([s])=>!n.some(o=>oe(o.name)===oe(s)));return i.length>0&&!We(t)?e.variables.fromConfig(Object.fromEntries(i),""):void 0}h();function f0(e,t,n,r,i){let s=t.parameter?void 0:e.inputs().body?.shape;return s?[{path:[],shape:s,required:!0},...Wt(s).fields].filter(({path:a})=>a.length<t.path.length&&a.every((c,u)=>c===t.path[u])).filter(({shape:a})=>a.union()||Vf(a)).every(a=>{let[c=null,u=null]=[n,r].map(l=>ss(l,a));return ze(a.shape,c)?i?sY(a.shape,t.path[a.path.length],c,u):!ze(a.shape,u):!1}):!0}function sY(e,t,n,r){let i=e.union()?.discriminator;return i?t!==i&&e.alternatives().every(s=>!ze(s,n)||ze(s,r)):ze(e,r)}var oY=["first look","reads","creates","changes","deletes","disruptions","ends of a login"];function yN(e){return $n(e)?"ends of a login":cr(e)?"disruptions":We(e)?"reads":e.method==="POST"?"creates":e.method==="DELETE"?"deletes":"changes"}var Jp=class{constructor(t){this.settings=t}settings;operations=new Map;doubtedRoutes=new Set;steps=new Map;requests=new Map;drafts=new Map;validSteps=new Map;valid(t){return we(this.validSteps,t,()=>{let n=We(t)?oN(t,this.settings.catalogue).map(({key:s})=>s):[];if(!(yN(t)==="reads"&&!JSON.stringify(this.requestsOf(t)[0]).includes('"gap":"id"')))return[this.add(t,"",{fill:n})];let i=this.add(t,"",{phase:0});return n.length>0?[i,this.add(t,"after a create",{fill:n})]:[i]})}route(t){return this.doubtedRoutes.add(t),this.valid(t).slice(0,1)}anonymous(t){return this.add(t,"without credentials",{credentials:"none"})}madeUp(t,n){return this.add(t,`with a made-up ${n.join(" and ")}`,{credentials:"made-up",madeUp:n})}provocations(t){let[n]=this.requestsOf(t);if(!n)return[];let[r,i]=[{...Is,unknownId:!0},Is].map(a=>this.write(t,fa(this.settings,t,a))),o=[["with an unknown id",JSON.stringify(r)===JSON.stringify(i)?void 0:r],["with a broken body",n.body&&Yp(n,'{"')],["with an empty body",n.body?.encoding==="json"?Yp(n,"{}"):void 0]].flatMap(([a,c])=>c?this.add(t,a,{pairs:[{control:n,probe:c}]}):[]);return[...this.valid(t).slice(0,1),this.anonymous(t),...o]}trial(t,n,r,i,s){let o=this.draftsWith(t,n).flatMap(u=>{let{control:l=u,probe:f}=s(u)??{};return f&&f0(t,n,u,f,i)&&(l===u||f0(t,n,u,l,!0))?{from:u,control:l,probe:f}:[]}),a=o.filter(({probe:{body:u}})=>!(i&&Qe(u)&&Object.keys(u).length===0)),c=(a.length>0?a:o).map(({from:u,control:l,probe:f})=>{let p=d=>({...this.write(t,d),varies:d===u?void 0:n.parameter?.name});return{control:p(l),probe:p(f)}});if(c.length!==0)return this.add(t,i?r:`${r}, which is invalid`,{pairs:M(c,u=>JSON.stringify(u))})}isLookedUp(t,n){let r={name:n.path.at(-1)??"",in:n.parameter?.in??"body"},i=s=>"gap"in s&&(s.gap==="id"||s.gap==="password");return su(this.settings,t,r,n.shape)!==void 0||this.draftsWith(t,n).some(s=>ot(ss(s,n)??null).some(i))}requestsOf(t){return we(this.requests,t,()=>{let{parameters:n,body:r}=t.inputs(),s=(n.length>0||r?l0:[Is]).map(c=>({style:c,request:this.write(t,fa(this.settings,t,c))})),a=M(s,({request:c})=>JSON.stringify(c)).map(({style:c,request:u})=>c===Kp?{...u,sparse:!0}:u);return a.some(c=>!c.invalid)?a.filter(c=>!c.invalid):a})}inOrder(){return[...this.steps.values()].sort((t,n)=>t.phase-n.phase||(t.id<n.id?-1:1))}draftsWith(t,n){let r=n.path.join(`
`);return we(this.drafts,`${t.key}
${r}`,()=>M([Kp,...l0]).map(s=>fa(this.settings,t,{...s,including:r}))).filter(s=>s.valid&&ss(s,n)!==void 0)}write(t,n){return Xo(t,n,this.settings.spec.schemes)}add(t,n,r){let i=`${t.key} ${n}`.trim();return this.operations.set(t.key,t),this.steps.set(i,{id:i,operation:t.key,phase:oY.indexOf(yN(t)),...r}),i}};function Yp(e,t){return{...e,body:{encoding:"text",mediaType:e.body?.mediaType??"application/json",text:dn(t)}}}function bN({spec:e,options:t}){if(t["base-path"]!==void 0)return[ns(t["base-path"])];let n=`/v${e.version.match(/\d+/)?.[0]??1}`,[r=""]=e.basePaths,i=["/api",...M([n,"/v1","/v2","/v3"]).flatMap(s=>[`/api${s}`,s]),"/rest"];return M([r,...e.basePaths,"",`/api${r}`,r.replace(/^\/[^/]*/,""),...i])}function vN(e){let t=e.catalogue.operations.filter(u=>u.path!=="/"&&u.basePath===void 0&&!$n(u)&&!cr(u)&&!rP(u)),[n,r]=[t.filter(u=>!u.path.includes("{")),t.filter(u=>u.path.includes("{"))],i=({path:u})=>Number(/health|ready|live|ping|metrics|version|status/i.test(u)),s=n.filter(({method:u})=>u==="GET").sort((u,l)=>i(u)-i(l)),o=n.filter(({method:u})=>u==="POST").slice(0,20).filter(u=>u.inputs().body),{login:a}=e.account,c=u=>({...Xo(u,{parameters:new Map,valid:!0},[]),path:[{name:"",value:dn(encodeURI(Buffer.from(u.path.replace(/\{[^{}]*\}/g,"987654321")).toString()))}]});return[...[...s.slice(0,5),...r.filter(({method:u})=>u==="GET").slice(0,2)].map(c),...M([...a?[a]:[],...o]).slice(0,3).map(u=>Yp(c(u),'{"'))]}h();h();var Ti=e=>({name:e,type:"bearer",in:"header",key:"Authorization"});function wN(e){return[e.get("securityDefinitions"),e.get("components").resolved().get("securitySchemes")].flatMap(n=>n.resolved().entries()).map(([n,r])=>aY(n,r.resolved()))}function aY(e,t){let[n,r]=[t.text("type")?.toLowerCase(),t.text("scheme")];if(n==="basic"||r?.toLowerCase()==="basic")return{...Ti(e),type:"basic"};if(n==="mutualtls")return{...Ti(e),type:"certificate"};if(n!=="apikey")return{...Ti(e),...r&&r.toLowerCase()!=="bearer"&&{prefix:`${r} `}};let i=["query","cookie"].find(o=>o===t.text("in")?.toLowerCase())??"header",s=t.text("description")?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1];return{name:e,type:"key",in:i,key:t.text("name")??"Authorization",prefix:s&&`${s} `}}function _N(e,t){let n=(e.get("security").exists?e:t).get("security");return(Array.isArray(n.value)?n.items():n.exists?[n]:[]).map(i=>typeof i.value=="string"?[i.value]:i.entries().map(([s])=>s))}h();function p0(e,{variables:t,spec:n}){return Object.entries(e).map(([r,i])=>{let s=Zc(r,n.schemes)||/(^|-)key$/i.test(r)||/^(bearer|basic|token) /i.test(i),o=i.match(/^\w+ ([^\s$]+)$/)?.[1];s&&o&&t.conceal(o);let a=s&&!i.includes("${")?t.holdIfSecret(r,i,!0):t.fromConfig(i,r),c=!s&&a instanceof De&&!/tenant|org|account|workspace|project|version|region/i.test(r);return{name:r,value:ot(a),...(s||c)&&{secret:!0},...c&&{unsure:c}}})}function Xp(e,t){let{spec:n,finder:r,variables:i,resources:s}=t,o=Nr(e.operation),a=r.find(o),c=o.path&&xt(o.path),u=b=>ve(b).filter(Me).length,f=a&&(!c||u(c)===u(a.path))?a:o.method&&c?n.improvise(o.method,r.withoutBase(c)):void 0;if(!f)throw new L(`The config file has a request for ${e.operation}.`,r.explainMiss(o));let p=[...new URLSearchParams(o.path?.match(/\?(.*)/s)?.[1])],d={operation:f.key,capture:e.capture};if(e.body===void 0&&!e.headers&&p.length===0)return{script:d,operation:f};let m=b=>{let _=s.captured([b]);return _.length>0?{gap:"id",name:s.add(`captured ${b}`,{sources:_}),input:b,own:!1,fallback:[]}:void 0},g=fa(t,f,Is),y=e.body===void 0?g.body:i.fromConfig(e.body,"",m),w=Xo(f,{...g,body:y,valid:!0},n.schemes);return w.headers.push(...p0(e.headers??{},t)),w.query.push(...p.map(([b,_])=>({name:b,value:ot(i.fromConfig(_,b,m))}))),{script:{...d,request:w},operation:f}}var SN="BearerAuth";function d0(e,t){let[,n,r=""]=e.trim().match(/^([^=]+?)\s*=\s*(.*)$/s)??[];if(!n)throw new L(`credentials: entry ${t+1} has no scheme name.`,"Write it as SchemeName=value.");return{name:n,secret:r}}function cY({type:e,prefix:t,key:n,in:r},i){return e==="basic"?["Basic "]:e==="bearer"?[t??"Bearer "]:r!=="header"||n.toLowerCase()!=="authorization"?[""]:M([...i?[""]:[],t??"Bearer ","Bearer ","Token ","","JWT "])}function Qp(e,t=!1){return{name:e.name,in:e.in,key:e.key,basic:e.type==="basic",prefixes:cY(e,t)}}function xN(e,t){let{spec:n,options:r,variables:i,account:s}=e,o=n.schemes.filter(({type:m})=>m!=="certificate"),a=new Map(o.map(m=>[m.name,Qp(m)])),c=m=>o.find(g=>g.name===m)??o.find(g=>g.name.toLowerCase()===m.toLowerCase()),u=o.map(({name:m})=>m),l=m=>({...Ti(m),type:"key"});for(let[m,{name:g,secret:y}]of r.credentials.map(d0).entries()){let w=c(g)??(o.length===0?{...Ti(g),.../basic/i.test(g)&&{type:"basic"}}:void 0);if(!w&&t)throw new L(`credentials: entry ${m+1} names no security scheme of the spec.`,ft(g,u)||"Check its name.");if(!(!w||y==="")){if(w.type==="basic"&&!y.includes(":"))throw new L(`credentials: ${w.name} is basic authentication.`,`Write it as ${w.name}=user:password.`);i.conceal(w.type==="basic"?y.slice(y.indexOf(":")+1):y.replace(/^\w+ /,"")),a.set(w.name,{...Qp(w,!0),variable:i.hold(w.name,y).name})}}let f=[],p=Object.entries(r.login).map(([m,{requests:g,token:y,prefix:w,header:b}])=>{let _=c(m);if(!_&&!b&&y!==void 0&&o.length>0&&t)throw new L(`The config file has a login for ${on(m)}, which the spec does not declare.`,`${ft(m,u)} Or give it a header.`.trim());let S=Qp({..._??l(m),...b&&{in:"header",key:b}});a.set(S.name,w===void 0?S:{...S,prefixes:[w]});let x=g.map(k=>Xp(k,e));return f.push(...x.map(({operation:k})=>k)),{schemes:[S.name],requests:x.map(({script:k})=>k),token:y}}),d=[s.register,s.login].flatMap(m=>m??[]);if(p.length===0&&d.length>0){a.size===0&&s.login&&a.set(SN,Qp(l(SN)));let m=[...a.values()].filter(g=>!g.variable);m.length>0&&(s.login||m.length===a.size)&&(p.push({schemes:m.map(({name:g})=>g),requests:d.map(({key:g})=>({operation:g})),guessed:!0}),f.push(...d))}return{schemes:[...a.values()],logins:p,operations:f}}h();var ed=class{places=[];ids=new Map;homes=[];place(t){return this.places.push(t)-1}response({status:t,node:n,mediaTypes:r,otherTypes:i,shape:s,headers:o},a){return{status:t,place:this.place(n),mediaTypes:r,otherTypes:i,schema:a&&s?this.id(s,n):void 0,headers:(a?o:[]).map(({name:c,node:u,required:l,shape:f})=>{let p=f.types[0]==="array";return{name:c,place:this.place(u),required:l,list:p,types:(p?f.items():f)?.types??[]}})}}finish(){let t=[];for(let[n,r]of this.ids)t.push(this.describe(n,n.parts[0]??this.homes[r]));return t}id(t,n){return we(this.ids,t,()=>this.homes.push(n)-1)}describe(t,n){let r=c=>this.id(c,n),i={name:t.name,place:this.place(n),nullable:t.nullable||void 0};if(t.unreadable)return{...i,unreadable:t.unreadable};let s=t.union();if(s){let c=Object.fromEntries([...s.tags].map(([u,l])=>[u,r(l)]));return{...i,variants:s.variants.map(r),discriminator:s.discriminator,mapping:c}}let[o,a]=[t.items(),t.values()];return{...i,types:t.types,properties:[...t.properties().values()].map(({name:c,node:u,shape:l,required:f})=>({name:c,place:this.place(u),schema:this.id(l,u),required:f,writeOnly:l.is("writeOnly")})),patterns:t.parts.flatMap(c=>c.get("patternProperties").entries().map(([u])=>u)),items:o&&r(o),tuple:t.tuple().map(r),values:a&&r(a),closed:t.extraKeys==="forbidden"||void 0,open:t.extraKeys==="allowed"||void 0}}};function $N(e,t,n){let{spec:r,options:i,variables:s}=e,{schemes:o,logins:a,operations:c}=xN(e,n),u=i.setup.map(S=>Xp(S,e)),l=t.inOrder(),f=new ed,p=new Map(r.operations.map(S=>[S.key,S])),d=new Map([...t.operations.values(),...c,...u.map(({operation:S})=>S)].map(S=>[S.key,S])),m=S=>{let x=p.get(S??"");x&&!d.has(x.key)&&d.set(x.key,x)},g={},y=S=>{for(let[,x=""]of JSON.stringify(S).matchAll(/"gap":"id","name":("(?:[^"\\]|\\.)*")/g)){let k=JSON.parse(x);g[k]=e.resources.all.get(k);for(let $ of g[k].sources)"operation"in $&&m($.operation),"list"in $&&m($.list)}};for(let{fill:S=[]}of l)S.forEach(m);y([l,a,u.map(({script:S})=>S)]);let w=S=>a.flatMap(({requests:x})=>x.slice(-1)).flatMap(x=>x.operation===S.key&&x.request||[]),b={};for(let[S,x]of d){let k=[...w(x),...t.requestsOf(x)],$=aN(x,e.catalogue).map(A=>A.key);$.forEach(m),y(k),b[S]={key:S,place:f.place(x.node),documented:x.documented,doubted:t.doubtedRoutes.has(x),endsLogin:$n(x),basePath:i["base-path"]===void 0?x.basePath:void 0,security:x.security,requests:k,prepare:$,responses:x.responses().map(A=>f.response(A,t.operations.has(S)))}}return{plan:{...{args:i.args.map((S,x)=>{let k=S.match(/^-+([\w.-]+)=/)?.[1]??i.args[x-1]?.match(/^-+([\w.-]+)$/)?.[1],$=k!==void 0&&mt(k)&&!/^-[^=]*$|(^|=)(true|false)$/.test(S);return $&&s.conceal(S.replace(/^-+[\w.-]+=/,"")),ot(s.holdIfSecret(`arg ${x+1}`,S,$))}),buildTags:i["build-tags"],timeoutSeconds:i.timeout,limits:{responseBytes:Le.responseBytes,nesting:Le.nesting,startSeconds:Math.ceil(i["start-timeout"])},secretNames:rg,requireOptional:i["require-optional"],forbidUndocumented:i["forbid-undocumented"],lenientNull:r.isSwagger,basePaths:bN(e),landmarks:vN(e),headers:p0(i.headers,e),schemes:o,logins:a,setup:u.map(({script:S})=>S),operations:b,resources:g,schemas:f.finish(),steps:l},variables:Object.keys(s.values)},places:f.places}}h();function kN(e,t,n){let r=new Map,i=new Map;function s(o,a,c){let u=["TestContract",o.key,a.replace(/^response_|_mismatch$/g,""),c].map(fY).filter(Boolean).join("_"),l=i.get(u)??0;return i.set(u,l+1),l===0?u:`${u}__${l+1}`}return e.map(o=>{let a;try{if(o.problem)throw new Oe("invalid_claim",o.problem);let c=Kc(o.kind);if(!c)return{claim:o,operation:t.finder.find(o),unsupported:lY(o.kind)};let u=c.operation?.(o,t.spec,t.finder)??t.finder.find(o);if(!u)throw new Oe("not_in_spec",t.finder.explainMiss(o));a=u,uY(u,t);let l=c.plan(o,u,n,t.spec),f=JSON.stringify([c.name,u.key,l]),p=we(r,f,()=>({name:s(u,c.name,l.subject),kind:c.name,operation:u,view:l}));return{claim:o,operation:a,test:p}}catch(c){if(c instanceof Oe)return{claim:o,operation:a,unverifiable:c};throw c}})}function uY(e,{skipped:t}){if(t.has(e))throw new Oe("skipped",`The config file skips ${e.key}. Remove its skip to have it judged.`);let{unreadable:n}=e.inputs();if(n)throw new Oe("not_in_spec",n)}function lY(e){let t=ft(e,Wc.map(({name:n})=>n));return`No test can show the kind ${on(e)}. ${t.startsWith("Did")?t:"docs/verdicts.md lists the kinds."}`}function fY(e){return Ut(e.slice(0,200)).map(n=>n.normalize("NFKD").replace(/[^a-z\d]/g,"")).map(n=>n.charAt(0).toUpperCase()+n.slice(1)).join("").slice(0,60)}h();var td=class{constructor(t,n){this.environment=t;this.secrets=n}environment;secrets;values={};hold(t,n){let r=`CONTRACT_GATE_${_e(t).toUpperCase().replace(/\W/g,"")}`,i=r;for(let s=2;(this.values[i]??n)!==n;s++)i=`${r}_${s}`;return this.values[i]=n,this.secrets.add(n),{gap:"variable",name:i}}conceal(t){this.secrets.add(t)}holdIfSecret(t,n,r=!1){let i=es(n);for(let s of i)this.secrets.add(s);return n!==""&&(r||i.length>0||this.secrets.hideIn(n)!==n)?J(this.hold(t,n)):n}fromConfig(t,n,r){if(Array.isArray(t))return t.map(a=>this.fromConfig(a,n,r));if(ge(t))return er(t,(a,c)=>this.fromConfig(a,c,r));if(typeof t=="number"&&mt(n))return new De([this.hold(n,String(t))],!0);if(typeof t!="string")return t??null;let i=tg(t),s=i.length===1?this.holdIfSecret(n,t,mt(n)):J(...i.map((a,c)=>c%2?r?.(a)??this.read(a):a)),o=mt(n)&&!ur.test(_e(n));return o&&s instanceof De?J(...s.parts.map(a=>"gap"in a&&a.gap==="variable"?{...a,key:o}:a)):s}read(t){return this.values[t]=ng(t,this.environment),this.secrets.add(this.values[t]),{gap:"variable",name:t}}};h();import iee from"node:fs";import yw from"node:path";h();var _L=Bs(bL(),1);import vL from"node:fs";import wL from"node:path";function KQ(e,t){if(!Cr(t,vL.existsSync(e)?vL.realpathSync(e):e))return"leads outside the repository";try{let n=wL.relative(t,e);return Qr(ei(e,n),n)}catch(n){return`cannot be read (${Jd(n).replace(/\.$/,"")})`}}async function SL(e,t,n){let r=new Map([[e,t]]),s={continueOnError:!0,resolve:{file:!1,http:!1,confined:{order:1,canRead:!0,read:({url:u})=>{let l=Lr(u.replace(/^file:\/\//,""));if(!wL.isAbsolute(l))return{};let f=r.get(l)??KQ(l,n);return r.set(l,f),typeof f=="object"&&f.value||{}}}},parse:{parsed:{order:0,canParse:!0,allowEmpty:!0,parse:({data:u})=>u}}},{swagger:o,...a}=t.value,c={paths:{},...a,openapi:"3.0.3",info:{title:"",version:""},servers:[]};return await _L.default.resolve(e,c,s).catch(()=>{}),r}h();var JQ=["path","query","header","cookie"],YQ={ssv:"spaceDelimited",tsv:"tabDelimited",pipes:"pipeDelimited"};function xL(e,t){let n=[e.node,e.pathItem].flatMap(u=>u.get("parameters").items()),r=M(n.map(u=>u.resolved()),u=>u.unreadable??`${vu(u)} ${u.text("name")}`),i=WO(t),s=r.flatMap(u=>XQ(u,e)??[]).filter(u=>u.in!=="path"||i.includes(u.name));for(let u of i.filter(l=>!s.some(f=>f.in==="path"&&f.name===l)))s.push({name:u,in:"path",required:!0,shape:e.shapes.of([]),examples:[],style:"simple",explode:!1});let o=e.node.get("requestBody").resolved(),a=QQ(o,e.shapes)??eee(r,e),c=[...r,o,a?.shape,...s.filter(u=>u.required).map(u=>u.shape)];return{parameters:s,body:a,unreadable:c.find(u=>u?.unreadable)?.unreadable}}var vu=e=>e.text("in")?.toLowerCase();function dw(e){let n=e.get("examples").entries().map(([,r])=>r.resolved()).map(r=>r.raw("dataValue")??r.raw("value"));return[e.raw("example"),e.raw("x-example"),...n].filter(r=>r!=null)}function hw(e,t,n){if(n){let i=e.text("collectionFormat")??"csv";return{style:YQ[i]??t,explode:i==="multi"}}let r=e.text("style")??t;return{style:r,explode:e.get("explode").exists?e.isTrue("explode"):r==="form"||r==="cookie"}}function XQ(e,{shapes:t,isSwagger:n}){let r=e.text("name"),s=vu(e)==="querystring"?"query":JQ.find(u=>u===vu(e));if(!r||!s||s==="header"&&/^(content-type|content-length)$/i.test(r))return;let[o,a]=e.get("content").entries()[0]??[],c=(a?.resolved()??e).get("schema");return{name:r,in:s,required:s==="path"||e.isTrue("required"),shape:t.of([c.exists?c:e]),examples:dw(a??e),...hw(e,s==="query"||s==="cookie"?"form":"simple",n),...o&&gr(o)&&{style:"json"}}}function QQ(e,t){let n=_s(e.get("content").entries().map(([s])=>s));if(!n)return;let r=e.get("content").get(n).resolved(),i=r.get("encoding").entries();return{mediaType:n,required:e.isTrue("required"),shape:t.of([r.get("schema")]),examples:dw(r),encodings:new Map(i.map(([s,o])=>[s,{...hw(o,"form",!1),contentType:o.text("contentType")}]))}}function eee(e,{root:t,node:n,shapes:r}){let i=(n.get("consumes").exists?n:t).texts("consumes").filter(f=>f.includes("/")),s=e.find(f=>vu(f)==="body");if(s){let f=r.of([s.get("schema").exists?s.get("schema"):s]);return{mediaType:_s(i)??Jo,required:s.isTrue("required"),shape:f,examples:dw(s),encodings:new Map}}let o=e.filter(f=>vu(f)==="formdata").map(f=>[f.text("name")??"",f]);if(o.length===0)return;let a=o.filter(([,f])=>f.isTrue("required")).map(([f])=>f),c={type:"object",required:a,properties:Object.fromEntries(o.map(([f,p])=>[f,p.value]))},u=i.map(Wn);return{mediaType:o.some(([,f])=>f.text("type")==="file")||u.includes(Kf)&&!u.includes(ki)?Kf:ki,required:a.length>0,shape:r.of([n.get("parameters").holding(c)]),examples:[],encodings:new Map(o.map(([f,p])=>[f,hw(p,"form",!0)]))}}h();import mw from"node:path";var $L=64,xd=class e{constructor(t,n,r,i,s){this.files=t;this.file=n;this.keys=r;this.value=i;this.unreadable=s}files;file;keys;value;unreadable;get id(){return`${this.file}#${Ui(this.keys)}`}get exists(){return this.value!==void 0&&this.value!==null}get line(){let t=this.files.get(this.file);return typeof t=="object"?t.lineOf(this.keys):1}raw(t){return Array.isArray(this.value)?/^\d+$/.test(t)?this.value[Number(t)]:void 0:ge(this.value)?Bt(this.value,t):void 0}get(t){return new e(this.files,this.file,[...this.keys,t],this.raw(t))}holding(t){return new e(this.files,this.file,this.keys,t)}text(t){let n=this.raw(t);return typeof n=="string"||typeof n=="number"?String(n):void 0}texts(t){return[this.raw(t)].flat().flatMap(n=>typeof n=="string"||typeof n=="number"?String(n):[])}isTrue(t){return this.raw(t)===!0||this.raw(t)==="true"}entries(){return ge(this.value)?Object.keys(this.value).map(t=>[t,this.get(t)]):[]}items(){return Array.isArray(this.value)?this.value.map((t,n)=>this.get(String(n))):[]}get ref(){let t=this.raw("$ref");return typeof t=="string"?t:void 0}resolved(t=0){let{ref:n}=this;return n===void 0?this:t>$L?this.broken(n,"leads only to itself"):this.follow(n,t).resolved(t+1)}follow(t,n=0){let[r="",...i]=t.split("#");if(/^([a-z][a-z\d+.-]*:|\/\/)/i.test(r))return this.broken(t,"is remote, and is never fetched");let s=r?mw.resolve(mw.dirname(this.file),Lr(r).replaceAll("\\","/")):this.file,o=this.files.get(s)??"could not be read";if(typeof o=="string")return this.broken(t,o);let a=i.join("#").replace(/^(?=[^/])/,"/"),c=new e(this.files,s,[],o.value);return c.descend(Ra(Lr(a)),n)??c.descend(Ra(a),n)??this.broken(t,"points at nothing")}descend(t,n){let[r,...i]=t;return r===void 0?this:this.raw(r)!==void 0?this.get(r).descend(i,n):this.raw(t.join("/"))!==void 0?this.get(t.join("/")):this.ref&&n<$L?this.follow(this.ref,n+1).descend(t,n+1):void 0}broken(t,n){let r=`The $ref ${on(t)} in ${mw.basename(this.file)}, line ${this.line}, ${n}. Point it at a definition in the repository.`;return new e(this.files,this.file,this.keys,void 0,r)}};h();function kL(e,t){let n=e.node.get("responses").resolved();return(n.unreadable?[["default",n]]:n.entries()).map(([i,s])=>[i.trim().toUpperCase().replace("DEFAULT","default"),s]).filter(([i])=>/^([1-5](\d\d|XX)|default)$/.test(i)).sort(([i],[s])=>i<s?-1:1).map(([i,s])=>{let o=s.resolved(),a=/^[2d]/.test(i)?ree(e,t):[],c=M([...nee(o,e),...a],u=>u.name.toLowerCase());return{status:i,node:o,headers:c,...tee(o,e)}})}function tee(e,t){if(e.unreadable)return{mediaTypes:[],otherTypes:[],shape:t.shapes.of([e])};let n=t.isSwagger?(t.node.get("produces").exists?t.node:t.root).texts("produces"):e.get("content").entries().map(([l])=>l),r=M(n.map(Wn).filter(l=>l.includes("/"))),i=_s(n)??"",s=l=>(t.isSwagger?e:e.get("content").get(l).resolved()).get("schema"),o=s(i),a=r.length===0||r.some(gr),c=o.exists&&a?t.shapes.of([o]):void 0,u=n.filter(l=>gr(l)&&Wn(l)!==Wn(i)).filter(l=>vn(s(l).value??null)!==vn(o.value??null)).map(Wn);return{mediaTypes:r,otherTypes:u,shape:c?.format==="binary"?void 0:c}}function nee(e,{shapes:t,isSwagger:n}){return e.get("headers").entries().filter(([i])=>i.toLowerCase()!=="content-type").map(([i,s])=>{let o=s.resolved(),a=t.of([o.get("schema").exists?o.get("schema"):o]);return{name:i,node:s,shape:a,required:!n&&o.isTrue("required")}})}function ree({node:e,shapes:t},n){return(e.text("description")?.match(/(?<![\w-])X(-[A-Za-z\d]+)+(?![\w*-])/g)??[]).filter(i=>!n.some(s=>s.toLowerCase()===i.toLowerCase())).map(i=>({name:i,node:e.get("description"),shape:t.of([]),required:!1}))}h();h();function OL(e){return e.get("discriminator").get("mapping").entries().map(([n,{value:r}])=>{let i=String(r);return[n,e.follow(/[#/]|\.(ya?ml|json)$/.test(i)?i:`#/components/schemas/${i}`).resolved()]})}function wu(e){if(e.raw("oneOf"))return e.get("oneOf").items();if(e.raw("anyOf"))return e.get("anyOf").items();let t=e.raw("discriminator")?OL(e).map(([,n])=>n):[];return t.length>0?[...t,e]:[]}function PL(e,t,n){let r=e?.get("discriminator").text("propertyName"),i=new Map;if(!e||!r)return{discriminator:r,tags:i};let s=OL(e);return n.forEach((o,a)=>{let c=t[a]?.resolved(),u=o.properties().get(r)?.shape,l=[...u?.all("const")??[],...u?.all("enum").filter(p=>Array.isArray(p)&&p.length===1)??[]],f=s.filter(([,p])=>p.id===c?.id).map(([p])=>p);for(let p of f)i.set(p,o);for(let p of[...l.map(String),...t[a]?.ref?c?.keys.slice(-1)??[]:[]])i.has(p)||i.set(p,o)}),{discriminator:r,tags:i}}var EL=4096,$d=class{constructor(t){this.siblingsBind=t}siblingsBind;known=new Map;of(t,n=[]){let r=new Map,i=new Set;for(let o=[...t].reverse();o.length>0;){let a=o.pop();if(a.unreadable&&r.set(`unreadable ${a.id}`,a),!ge(a.value)||i.has(a.id))continue;i.add(a.id),Object.keys(a.value).some(u=>u!=="$ref"&&u!=="description")&&r.set(a.id,a),o.push(...a.get("allOf").items().reverse());let c=a.resolved();a.ref!==void 0&&o.push(c.unreadable?c:a.follow(a.ref))}let s=[...r.keys(),...n].join(`
`);return we(this.known,s,()=>new gw(this,[...r.values()],n))}},gw=class{constructor(t,n,r){this.shapes=t;this.parts=n;this.settled=r;this.binding=n.filter(i=>t.siblingsBind||i.ref===void 0),this.types=rf(this.binding),this.nullable=n.some(nf)}shapes;parts;settled;types;nullable;binding;get name(){return this.parts.filter(({keys:n})=>n.length===1||/^(schemas|definitions|\$defs)$/.test(n.at(-2)??""))[0]?.keys.at(-1)}get unreadable(){return this.parts.reduce((n,r)=>n*Math.max(1,wu(r).length),1)>EL?`A schema combines more than ${EL} oneOf and anyOf branches. Simplify it.`:this.parts.find(n=>n.unreadable)?.unreadable}all(t){return this.parts.map(n=>n.raw(t)).filter(n=>n!==void 0)}is(t){return this.parts.some(n=>n.isTrue(t))}get format(){return this.all("type").includes("file")?"binary":String(this.all("format")[0]??"").toLowerCase()}properties=Ye(()=>{let t=new Map(this.binding.flatMap(i=>i.texts("required").map(s=>[s,i.get("required")]))),n=Fe(this.parts.flatMap(i=>i.get("properties").entries()),([i])=>i),r=M([...n.keys(),...t.keys()]).map(i=>{let s=n.get(i)?.map(([,a])=>a)??[],o=s.at(-1)??t.get(i);return{name:i,node:o,shape:this.shapes.of(s),required:t.has(i)}});return new Map(r.map(i=>[i.name,i]))});items=Ye(()=>this.inner(["items"]));values=Ye(()=>this.inner(["additionalProperties","unevaluatedProperties"]));tuple=Ye(()=>(this.parts.flatMap(n=>[n.get("prefixItems").items(),n.get("items").items()]).find(n=>n.length>0)??[]).map(n=>this.shapes.of([n])));get extraKeys(){let t=r=>r.flatMap(i=>[i.raw("additionalProperties"),i.raw("unevaluatedProperties")]);return this.all("if").length+this.all("dependentSchemas").length>0?"allowed":t(this.binding).includes(!1)?"forbidden":this.settled.length===0&&this.parts[0]?.raw("discriminator")!==void 0||t(this.parts).some(Boolean)?"allowed":"unspecified"}union=Ye(()=>{let t=new Set(this.parts.map(o=>o.id)),n=o=>!this.settled.includes(o.id)&&wu(o).length>0&&!wu(o).some(a=>a!==o&&t.has(a.resolved().id)&&a.resolved().id!==o.id),r=this.unreadable?void 0:this.parts.find(n);if(!r)return;let i=wu(r),s=i.map(o=>this.shapes.of([o,...this.parts],[...this.settled,r.id]));return{variants:s,...PL(this.parts.find(o=>o.get("discriminator").exists),i,s)}});alternatives(){return this.union()?.variants.flatMap(t=>t.alternatives())??[this]}inner(t){let n=this.parts.flatMap(i=>t.map(s=>i.get(s))),r=this.shapes.of(n);return r.parts.length>0?r:void 0}};var see=["GET","HEAD","OPTIONS","QUERY","POST","PUT","PATCH","DELETE","TRACE"];async function IL(e,t,n){let r=Qr(ei(yw.resolve(t,e),e),e),i=iee.realpathSync(yw.resolve(t,e)),s=ge(r.value)?r.value:{},o=String(s.swagger??s.openapi);if(!/^(2(\.0)*$|3(\.[012]\b|$))/.test(o)){let y=o==="undefined"?'has no "openapi" or "swagger" key':`has the version ${o}`;throw new L(`${e} ${y}.`,"Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.")}let a=new xd(await SL(i,r,Cr(n,i)?n:yw.dirname(i)),i,[],s),c={root:a,isSwagger:o.startsWith("2"),shapes:new $d(/^3\.[12]/.test(o))},u=wN(a),{unreadable:l}=a.get("paths").resolved();if(l)throw new L(`The paths of ${e} cannot be read.`,l);let f=a.get("paths").resolved().entries().filter(([y])=>!y.startsWith("x-")),p=new Map,d=f.flatMap(([y,w])=>{let b=w.resolved();return b.unreadable&&p.set(xt(y),b.unreadable),[...b.entries().filter(([S])=>see.includes(S.toUpperCase())),...b.get("additionalOperations").entries()].map(([S,x])=>AL(S,y,{...c,pathItem:b,node:x.resolved()},u))}),m=d.flatMap(y=>y.security.flat()).filter(y=>!u.some(({name:w})=>w===y)),g=a.get("paths").holding(void 0);return{isSwagger:c.isSwagger,version:a.get("info").text("version")??"",basePaths:c.isSwagger?[ns(a.text("basePath")??"")]:bw(a),operations:M(d,y=>y.key),unreadablePaths:p,schemes:[...u,...M(m).map(Ti)],improvise:(y,w)=>({...AL(y,w,{...c,pathItem:g,node:g},u),documented:!1})}}function AL(e,t,n,r){let[i,s]=[e.toUpperCase(),xt(t)],{node:o,pathItem:a,root:c}=n,u=Ye(()=>{let f=xL(n,s);return{...f,unreadable:o.unreadable??f.unreadable}}),l=()=>[...u().parameters.map(({name:f})=>f),...r.map(({key:f})=>f)];return{key:`${i} ${s}`,method:i,path:s,operationId:o.text("operationId"),documented:!0,node:o,basePath:bw(o)[0]??bw(a)[0],security:_N(o,c),inputs:u,responses:Ye(()=>kL(n,l()))}}function bw(e){let t=e.get("servers").items().map(n=>{let r=(n.text("url")??"").replace(/\{([^{}]+)\}/g,(i,s)=>{let o=n.get("variables").get(s);return o.text("default")??o.texts("enum")[0]??""});return ns(r.replace(/^([^/]*:)?\/\/[^/]*|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/,""))});return M(t)}h();function TL(e,t,n,r,i){let s=Object.entries(t.operations).flatMap(([u,l])=>{let f=n.find(Nr(u));if(f)return[{operation:f,...l}];if(!i)return[];throw new L(`The config file has ${u} under operations.`,n.explainMiss(Nr(u)))}),o=new Set(s.filter(({skip:u})=>u).map(({operation:u})=>u)),a=new Zl(e.operations.filter(u=>!o.has(u))),c=t.setup.flatMap(({operation:u,capture:l={}})=>{let f=Nr(u),p=(f.method??n.find(f)?.method)!=="GET";return Object.keys(l).map(d=>({name:d,own:p}))});return{spec:e,options:t,finder:n,variables:r,catalogue:a,skipped:o,resources:new Wl(a,c),account:uN(a.operations),valuesFor:u=>[...s.filter(l=>l.operation===u).map(({values:l})=>l??{}),t.values]}}h();import vw from"node:fs";import oee from"node:os";import aee from"node:path";function ww(){return vw.realpathSync(vw.mkdtempSync(aee.join(process.env.RUNNER_TEMP||oee.tmpdir(),"contract-gate-")))}async function kd(e){let t=ww(),n=()=>{try{vw.rmSync(t,{recursive:!0,force:!0,maxRetries:2})}catch{}};process.on("exit",n);try{return await e(t)}finally{process.off("exit",n),n()}}h();function RL(e,t,n,r,i){let s=e.findLast(c=>c.basePath!==void 0)?.basePath,o=s!==void 0&&i["base-path"]===void 0&&s!==(r.basePaths[0]??""),a=cee(e,t,r);return{...!i.package&&n.relativePath!=="."&&{package:n.relativePath},...o&&{"base-path":s||"/"},...a&&{login:a}}}function cee(e,t,n){let r=t.logins.find(u=>u.guessed),i=e.flatMap(u=>u.login??[]),s=i.findLast(u=>u.token!==void 0)?.token,o=t.schemes.find(({name:u,basic:l})=>r?.schemes.includes(u)&&!l);if(!r||!o||s===void 0)return;let a=o.prefixes[i.findLast(u=>u.prefixes)?.prefixes?.[o.name]??0],c=n.schemes.some(({name:u})=>u===o.name);return{[o.name]:{requests:r.requests,token:s,prefix:a,...!c&&{header:o.key}}}}var uee={reason:"crashed",message:"The service kept ending before this test could run. Skip the operation that ends it."},_w={results:[],files:new Map,reach:[],skipped:[],discovered:{},schemeFor:()=>{},notes:[]};async function Od(e,t){let{options:n,root:r,secrets:i,isBase:s}=t,o=jr(),a=sN(n,o);a.catch(()=>{});let c=e,u="not_in_spec";try{let l=await IL(n.spec,n.directory,r);u="start_failed",c=n.sweep?[...e,...VI(l,n["forbid-undocumented"])]:e;let f=new td(o,i),p=TL(l,n,new sp(l,n["base-path"]),f,!s),d=new Jp(p),m=kN(c,p,d),{plan:g,places:y}=$N(p,d,!s),w=M(m.flatMap(j=>"test"in j?j.test:[])),b=w.length>0?await fee(w,g,a,{...o,...f.values},t):void 0,{records:_=[],stopped:S,files:x=new Map,notes:k=[],placed:$}=b??{};for(let{secret:j}of _)j&&i.add(j);let A=new Map(_.flatMap(({outcome:j})=>j?[[j.test,LL(j,i)]]:[])),R=new rp(r,n.directory,y),O=S?{reason:S.reason,message:CL(S.error)}:uee;return{results:m.map(j=>R.result(j,A,O)),problem:S?.error,files:x,reach:[...new Map(_.flatMap(({operation:j})=>j?[[j.key,LL(j,i)]]:[])).values()],skipped:[...p.skipped].map(({key:j})=>j),discovered:$?RL(_,$.plan,$.target,l,n):{},schemeFor:j=>lee(j,l),finder:p.finder,notes:k}}catch(l){let f=Bi(l);return{..._w,problem:f,results:c.map(p=>np(p,u,CL(f)))}}}function lee(e,{operations:t,schemes:n}){let r=t.find(s=>s.key===e)?.security.flat()[0],i=r??n[0]?.name;return i?{name:i,guessed:!r}:void 0}var CL=({message:e,tip:t})=>`${e} ${t}`;function LL(e,t){let n=e.answer!==void 0||e.message?.includes("panicked"),r=t.hideIn(e);return n?{...r,message:e.message&&t.hide(e.message),answer:e.answer&&t.hide(e.answer)}:r}async function fee(e,t,n,r,i){let{options:s,root:o,progress:a}=i,c={records:[]},u="build_failed";try{let l=await n,f={workingDirectory:NL.relative(l.package.Dir,s.directory),...t},[p,d]=[UR(e,f,l),WR(l.linked)],m=[...d.keys()].map(g=>`An empty ${NL.relative(o,g)} stood in for a go:embed whose files are missing.`);return Object.assign(c,{files:p,notes:m,placed:{plan:f,target:l}}),await kd(async g=>{a(`Building ${Nt(e.length,"test")} into ${l.package.ImportPath}`);let y=await HR(l,p,d,g,jr());return u="start_failed",{...c,...await eN({binary:y,plan:f,tests:e.length,target:l,options:s,env:r,progress:a})}})}catch(l){return{...c,stopped:{reason:u,error:Bi(l)}}}}h();import Sw from"node:fs";import _u from"node:path";h();import jL from"node:fs";import Ds from"node:path";var pee=50,dee=["--quiet","--no-tags","--no-write-fetch-head","--no-auto-gc","--refmap="],hee="^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$",Pd=class e{constructor(t,n){this.root=t;this.scratch=n;this.store=Ds.join(n,"git")}root;scratch;store;static async open(t,n){let r=new e(t,n),i=async a=>Ds.resolve(t,await Qi(["rev-parse","--git-path",a],t)??a),[s,o]=await Promise.all([i("objects"),i("shallow")]);return await Qi(["init","--quiet","--bare","--template=",r.store],n),wn(r.store,[["objects/info/alternates",`${s}
`]]),jL.existsSync(o)&&jL.copyFileSync(o,Ds.join(r.store,"shallow")),r}async commit(t){let n=await this.known(t);if(n||t.startsWith("-"))return n;let[,r="",i=""]=t.match(/^([^~^]*)(.*)$/s)??[],s=/^[\da-f]{40,64}$/.test(r)?r:await this.known(r)??await this.remote(r);if(s)return await this.fetch(s,i?pee:1),this.known(`${s}${i}`)}async checkOut(t){let n=Ds.join(this.scratch,"checkout"),r={GIT_INDEX_FILE:Ds.join(this.scratch,"index")};if(await this.git(["read-tree","--no-sparse-checkout",t],r)!==void 0)return await this.git(["checkout-index","--all",`--prefix=${n}/`],r)===void 0?void 0:n}diff(t,n){return this.git(["diff-index","--patch","--unified=0","--no-ext-diff",t,"--",n])}known(t){return this.git(["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`])}async remote(t){let n=t.replace(/^(refs\/remotes\/)?origin\//,"");return(await this.git(["ls-remote","origin",`refs/heads/${n}`,`refs/tags/${n}`,.../^(HEAD$|refs\/)/.test(n)?[n]:[]]))?.match(/^[\da-f]+/)?.[0]}async fetch(t,n){let i=(await Qi(["config","--local","--includes","--null","--get-regexp",hee],this.root)??"").split("\0").filter(Boolean),s={GIT_DIR:this.store},o=Number(process.env.GIT_CONFIG_COUNT??0);for(let[a="",...c]of i.map(u=>u.split(`
`)))s[`GIT_CONFIG_KEY_${o}`]=a,s[`GIT_CONFIG_VALUE_${o}`]=c.join(`
`),s.GIT_CONFIG_COUNT=String(++o);await Qi(["fetch",...dee,`--depth=${n}`,"origin",t],this.root,s)}git(t,n={}){let[r,i]=[Ds.join(this.store,"objects"),Ds.join(this.store,"shallow")];return Qi(t,this.root,{GIT_OBJECT_DIRECTORY:r,GIT_SHALLOW_FILE:i,...n})}};function ML({claim:e,operation:t=""},n){let{subject:r,documented:i,observed:s,reason:o}=n,a=o==="wrapped"||e.kind.startsWith("route_")?[]:[i,s];return JSON.stringify([e.kind,Ge(t),iv(e,n),r,o.replace("dropped","missing"),...a])}async function DL(e,t){let n=e.filter(({verdict:s})=>s==="confirmed");if(n.length===0)return[];let r=await kd(s=>mee(n,t,s)),i=new Set(typeof r=="string"?[]:r.flatMap(s=>s.findings.map(o=>ML(s,o))));for(let s of n)for(let o of s.findings)o.isNew=!i.has(ML(s,o));return typeof r=="string"?[`The base commit could not be judged, so all drift counts as new. ${r}`]:[]}async function mee(e,t,n){let{options:r,root:i,progress:s}=t;if(!r.base)return"Set base to a git revision, such as origin/main.";s(`Checking which drift ${r.base} has too`);let o=await Pd.open(i,n),a=await o.commit(r.base),c=a&&await o.checkOut(a);if(!c)return`Git can neither find nor fetch ${r.base}. Check it, or check out with fetch-depth: 0.`;let u=g=>{let y=_u.resolve(r.directory,g),w=Sw.existsSync(y)?Sw.realpathSync(y):y;return Cr(i,w)?_u.join(c,_u.relative(i,w)):w},l=u(".");if(!Sw.existsSync(l))return"It does not have the working directory.";let f=r.package!==void 0&&_u.isAbsolute(r.package),p={...r,directory:l,spec:_u.relative(l,u(r.spec)),sweep:!1,...f&&{package:u(r.package??"")}},{results:d,problem:m}=await Od(e.map(({claim:g})=>g),{...t,options:p,root:c,isBase:!0});return m?m.message:d}async function Su(e,{secrets:t,progress:n}){let r,i;try{gee(t),qL([e.credentials??[]].flat().map(String),t),r=VO(e),qL(r.credentials,t);for(let f of es(r["before-start"]??""))t.add(f);let o=wO(r.claims,r["claims-json"],r.directory).map(f=>({...f,detail:t.hideIn(f.detail)})),a=await NO(r.directory)??r.directory,c={options:r,root:a,secrets:t,progress:n},u=await Od(o,c),l=r["only-new"]?await DL(u.results,c):[];i=sv({...u,notes:[...u.notes,...l]},a,r)}catch(o){i=sv({..._w,problem:Bi(o)},process.cwd(),r)}let{problem:s}=i;return{...i,problem:s&&new L(t.hideIn(s.message),s.tip,s.output&&t.hide(s.output))}}function gee(e){let t=Object.entries(jr()).flatMap(([n,r])=>ig(n)&&!r.startsWith("/")?r:es(r));for(let n of[...Ym(),...t.filter(({length:r})=>r>=8)])e.add(n)}function qL(e,t){for(let n of e)t.add(n.slice(n.indexOf("=")+1).trim())}h();import Nee from"node:fs";import Rd from"node:path";h();import{createHash as bee}from"node:crypto";h();function xw(e){let t={confirmed:0,refuted:0,unsupported:0,error:0};for(let{verdict:n}of e)t[n]++;return t}function Ed({problem:e,drifts:t,results:n,failingUnverifiable:r}){let i=t.filter(({standing:o})=>o==="failing").length,s=n.filter(ip).length;return e?"The gate could not run":i>0?`${Nt(i,"drift")} from the spec confirmed`:r>0?`${Nt(r,"claim")} could not be verified`:t.length>0?`${Nt(t.length,"drift")} confirmed, and let through`:n.length===0?"No claims, so nothing was checked":s>0?`No drift confirmed, but ${Nt(s,"claim")} could not be verified`:"No drift: every claim was refuted"}function Ad({results:e,reach:t,skipped:n}){let{confirmed:r,refuted:i,unsupported:s,error:o}=xw(e),a=`${Nt(e.length,"claim")}: ${jn(r)} confirmed, ${jn(i)} refuted, ${jn(s+o)} unverifiable.`,c=M([...t.map(({key:u})=>u),...e.flatMap(({reason:u,operation:l=""})=>u==="skipped"&&n.includes(l)?l:[])]);return c.length>0?`${a} Reached ${jn(t.filter(({reached:u})=>u).length)} of ${Nt(c.length,"operation")}.`:a}var Id={failing:"Confirmed drift",minor:"Confirmed, but below fail-on",old:"Already on the base commit",accepted:"Accepted in the config file"};function xu({sightings:e},t=5){let n=M(e.map(({operation:r})=>r));return{shown:n.slice(0,t),more:n.length>t?` and ${n.length-t} more`:""}}function FL(e){let{shown:t,more:n}=xu(e);return`${t.join(", ")}${n}: ${e.finding.message}`}var yee={unsupported_kind:"No test can show this kind of claim.",invalid_claim:"Give each claim a kind and an operation.",not_in_spec:"The spec lacks what is claimed, or cannot be read there. Check the claim and the $refs.",build_failed:"Make the service build; the log has the errors.",start_failed:"Give the service what it needs to start; the log has its output.",not_reached:"No request got through. The log has what was sent, and the config that would help.",not_observed:"The response did not show it. Seed data with setup, or set require-optional.",crashed:"The handler panicked or ended the process. Fix it, or skip the operation.",timed_out:"Raise timeout, or skip the operation.",skipped:"The config file skips the operation."};function Td(e){return[...Fe(e.filter(ip),({reason:n})=>n)].map(([n,r])=>({reason:n,results:r,advice:yee[n]})).sort((n,r)=>r.results.length-n.results.length)}function wr(e){return e.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,t=>t==="	"?t:" ").replaceAll("##[","## [")}var vee={failing:"error",minor:"warning",old:"warning",accepted:"note"},zL=({file:e,line:t})=>({physicalLocation:{artifactLocation:{uri:gO(e)},region:{startLine:t}}});function wee({kind:e,finding:t,sightings:n}){let[r]=n.map(({operation:i,subject:s})=>`${Ge(i)} ${s}`).sort();return bee("sha256").update([e,t.reason,t.cause,r].join(`
`)).digest("hex").slice(0,32)}function BL({drifts:e,problem:t}){let n=Wc.map(({name:i,title:s,advice:o})=>({id:i,shortDescription:{text:s},fullDescription:{text:`${s}, as a generated test of the real handler showed.`},help:{text:o}})),r=e.map(i=>({ruleId:i.kind,level:vee[i.standing],message:{text:FL(i).replace(/\]\(/g,"] (")},locations:[zL(i.location)],relatedLocations:[{id:1,...zL(i.finding.spec),message:{text:"Documented here"}}],partialFingerprints:{"contractGate/v1":wee(i)},...i.finding.isNew!==void 0&&{baselineState:i.finding.isNew?"new":"unchanged"},...i.standing==="accepted"&&{suppressions:[{kind:"external"}]},properties:{severity:i.severity,endpoint:i.sightings[0]?.operation}}));return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Contract Gate",version:"1.0.0",rules:n}},invocations:[{executionSuccessful:!t}],results:r}]}}h();h();ao();var $a=e=>/^[\w./:=@,+-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`;function UL({method:e,path:t,headers:n=[],form:r=[],body:i}){let s=n.some(({value:a})=>a.startsWith("multipart/")),o=n.filter(({name:a})=>!(s&&a==="Content-Type"));return[`curl -i${/[[{]/.test(t)?"g":""} ${e==="HEAD"?"--head":`-X ${$a(e)}`} "$SERVICE_URL"${$a(t)}`,...o.map(({name:a,value:c})=>`-H ${$a(`${a}: ${c}`)}`),...r.map(({name:a,value:c,file:u})=>`${u?"-F":s?"--form-string":"--data-urlencode"} ${$a(`${a}=${u?"@":""}${c}`)}`),...i?[`--data-raw ${$a(i)}`]:[]].join(` \\
  `)}var _ee=["working-directory","spec","config","package","handler","args","before-start","build-tags","base-path","require-optional","forbid-undocumented","timeout","start-timeout","credentials"];function HL({kind:e,finding:t,test:n,status:r},i){let{method:s,path:o}=n.operation,a=t.reason==="wrong_body"?"":t.subject,c={kind:e,method:s.toLowerCase(),path:o,...a&&{detail:a},...r&&{status:r}},u=es(i.args.join(" ")),l=(d,m)=>d==="credentials"?m.replace(/=.*/s,`=${oc}`):d==="args"?u.reduce((g,y)=>g.replaceAll(y,oc),m):m,f=_ee.filter(d=>i.given[d]!==void 0).flatMap(d=>[i[d]??[]].flat().flatMap(m=>{if(typeof m=="boolean")return m?`--${d}`:[];if(d==="before-start")return'--before-start "$BEFORE_START"';let g=l(d,String(m));return`--${d}${g.startsWith("-")?"=":" "}${$a(g)}`})),p=[...i.sweep?["--sweep=false"]:[],"--claims /dev/stdin"];return`${["contract-gate verify",...f,...p].join(" ")} <<'CLAIM'
${JSON.stringify(c)}
CLAIM`}function Mi(e,t=2){return Hu(e,{...{lineWidth:-1,flowLevel:t,flowBracketPadding:!0,quoteStyle:"double"},noRefs:!0,skipInvalid:!0}).trimEnd()}function VL(e){let t=e.flatMap(({kind:n,sightings:r})=>r.map(({operation:i,subject:s})=>({operation:i,kind:n,...s&&{detail:s},why:"known drift"})));return Mi({accept:M(t,n=>JSON.stringify(n))})}function ZL(e,{schemeFor:t,reach:n}){let{key:r,status:i=0,guessed:s=[],unrouted:o,request:a,answer:c=""}=e,u=d=>Mi({operations:{[r]:d}}),l=(d,m)=>u({values:Object.fromEntries(d.map(g=>[g,m]))});if(i===401||i===403){let[d,m]=[t(r),a?xee(a):[]];return m.length>0&&(!d||d.guessed)?l(m,"ONE THAT IS ACCEPTED"):Mi(d?{credentials:[`${d.name}=\${API_CREDENTIAL}`]}:{headers:{Authorization:"Bearer ${API_TOKEN}"}})}if(i===412||i===428)return l(["If-Match"],"*");if(s.length>0)return l(s,"ONE THAT EXISTS");if(o)return n.some(({reached:d})=>d)?`${u({skip:!0})} # or register the route`:"base-path: /the/real/prefix";if(!a||i<400||i>=500)return u({skip:!0});let f=See(a,c);return f.length===0&&/^P/.test(a.method)?l(["A_FIELD_OF_ITS_BODY"],"ITS VALUE"):f.length>0?l(f,"ONE THAT IS ACCEPTED"):u({skip:!0})}function GL({path:e,form:t=[],body:n=""}){let r=[...new URLSearchParams(e.split("?")[1]).keys()],i=[...n.matchAll(/"([^"\\]+)":(?![{])/g)].map(([,s=""])=>s);return M([...i,...t.map(({name:s})=>s),...r])}function See(e,t){let n=GL(e),r=n.filter(i=>t.toLowerCase().includes(i.toLowerCase()));return(r.length>0?r:n).slice(0,4)}function xee(e){let t=(e.headers??[]).map(({name:n})=>n).filter(n=>/signature/i.test(n));return[...GL({...e,path:""}).filter(mt),...t]}h();function WL(e,t){let n=(e.match(/`+/g)??[]).reduce((r,i)=>Math.max(r,i.length),0);return"`".repeat(Math.max(t,n+1))}function qs(e){let t=wr(sn(e,300)).trim()||'""',[n,r]=[WL(t,1),t.includes("`")?" ":""];return`${n}${r}${t}${r}${n}`}function Fs(e){return wr(e).replace(/[&<>]/g,t=>`&#${t.charCodeAt(0)};`).replace(/[\\`*_[\]|~$!]|:(?=\S)|(?<=www)\./gi,"\\$&").replace(/@|(?<!&)#/g,"$&\u2060")}function $w(e){return sn(e,1e3).split(/"([^"]+)"(?!")/).map((n,r)=>r%2?qs(n):Fs(n)).join("")}function $u(e,t){let n=WL(t,3);return`${n}${e}
${t.split(`
`).map(wr).join(`
`)}
${n}`}function kw(e,...t){return`<details><summary>${e}</summary>

${t.join(`

`)}

</details>`}var $ee=[...[200,20,5,0].map(e=>({withEvidence:e,listed:2e3})),...[1e3,400,200,100,50,20,5,1].map(e=>({withEvidence:0,listed:e}))],kee={success:"\u2705",neutral:"\u26A0\uFE0F",failure:"\u274C"};function KL(e,t,n){let r="";for(let i of $ee)if(r=Oee(e,i,n),Buffer.byteLength(r)<=t)break;return r}function Oee(e,t,n){let{problem:r,drifts:i,notes:s}=e,o=i.slice(0,t.listed),a=[...Fe(o,({standing:l})=>l)].flatMap(([l,f])=>[...l==="failing"?[]:[`### ${Id[l]}`],...f.map(p=>Pee(p,e,o.indexOf(p)<t.withEvidence,n))]),c=o.filter(({standing:l})=>l!=="accepted").slice(0,t.withEvidence);return`${[`## ${kee[e.conclusion]} ${Ed(e)}`,r?`${Fs(sn(r.message,1e3))} ${Fs(sn(r.tip,1e3))}`:"",e.results.length>0?Ad(e):"",...a,Eee(i.length,t),c.length>0?kw("Accept this drift in contract-gate.yml",$u("yaml",VL(c))):"",...Aee(e),...Iee(e,t),...s.slice(0,10).map(l=>`> ${Fs(sn(l,1e3))}`)].filter(Boolean).join(`

`)}
`}function Pee(e,{options:t},n,r){let{finding:i,location:s,severity:o,test:a}=e,{shown:c,more:u}=xu(e),l=m=>r?`[${qs(`${m.file}:${m.line}`).replace(/[[\]]/g," ")}](${r(m)})`:qs(`${m.file}:${m.line}`),f=s.file===i.spec.file&&s.line===i.spec.line,p=[`#### ${c.map(qs).join(", ")}${u} \xB7 ${o}`,"",`- **Documented:** ${$w(i.documented)} \xB7 ${l(i.spec)}`,`- **Observed:** ${$w(i.observed)}${f?"":` \xB7 ${l(s)}`}`];if(!n||!t)return p.join(`
`);let d=[$u("sh",UL(i.request)),$u("go",sn(r0(a),6e3)),$u("sh",HL(e,t))];return[...p,"",kw("The request, the test, and how to rerun it",...d)].join(`
`)}function Eee(e,{listed:t,withEvidence:n}){let r=[e>t?Nt(e-t,"more drift"):"",e>n?`the request, test and accept entry of ${n>0?`all but the first ${n}`:"each drift"}`:""].filter(Boolean);return r.length>0?`*Left out to fit: ${r.join(", and ")}. \`verdicts.json\` and \`tests/\` hold everything.*`:""}function Aee({results:e}){let t=Td(e).map(({reason:n,results:r,advice:i})=>`| ${r.length} | \`${n}\` | ${Fs(i)} |`);return t.length>0?["### Unverifiable",["| Claims | Reason | What to do |","|--:|---|---|",...t].join(`
`)]:[]}function Iee({skipped:e,accepts:t},{listed:n}){let r=[...e.map(s=>`- Skipped: ${qs(s)}`),...t.map(({entry:{operation:s,kind:o,detail:a,why:c},applied:u})=>{let l=[s,o,...a?[a]:[]].map(qs).join(" ");return u?`- Accepted: ${l}${c?`, because: ${Fs(sn(c,300))}`:""}`:`- No longer matches any drift, and can go: accept ${l}`})],i=r.length>n?[`- and ${r.length-n} more, left out to fit`]:[];return r.length>0?["### Switched off in the config file",[...r.slice(0,n),...i].join(`
`)]:[]}h();var Tee=1;function JL({results:e,reach:t,problem:n}){return{version:Tee,summary:xw(e),...n&&{problem:`${n.message} ${n.tip}`},operations:t.map(({key:r,reached:i,status:s})=>({operation:r,reached:i,status:s})).sort((r,i)=>r.operation<i.operation?-1:1),results:e.map(Ree)}}function Ree(e){let{claim:t,verdict:n,reason:r,message:i,severity:s,operation:o,spec:a,test:c,request:u,status:l,findings:f,accepted:p}=e,[d]=f;return{claim:t.given??null,verdict:n,reason:r,message:i,severity:s,operation:o,location:d&&rv(e,d),spec:a,new:d?.isNew===void 0?void 0:f.some(({isNew:m})=>m),accepted:p||void 0,test:c?.name,request:u,response:l?{status:l}:void 0,drift:d&&f.map(({subject:m,documented:g,observed:y})=>({subject:m,documented:g,observed:y}))}}var Cee=1047552;function YL(e,t,n=KL(e,Cee)){let r=e.options?.["output-dir"];if(!e.options||e.problem&&e.results.length===0&&!r)return;let i=r?Rd.resolve(e.options.directory,r):ww();return Nee.rmSync(Rd.join(i,"tests",As),{recursive:!0,force:!0}),wn(i,[["verdicts.json",`${vn(t.hideIn(JL(e)),2)}
`],["results.sarif",`${vn(t.hideIn(BL(e)),2)}
`],["summary.md",t.hideIn(n)],...[...e.files].map(([s,o])=>[`tests/${s}`,s.endsWith(".go")&&s.includes("/")?o:t.hideIn(o)])]),{folder:i,verdicts:Rd.join(i,"verdicts.json"),sarif:Rd.join(i,"results.sarif")}}h();var Lee=30,Ow=100,jee=3;function Nd(e){return[...[...Fe(e.drifts,({standing:r})=>r)].flatMap(([r,i])=>[[Id[r]],...i.map(Dee)]),...qee(e),...e.problem?[zee(e.problem)]:[Fee(e)],Object.keys(e.discovered).length>0?["Worked out; contract-gate.yml can say so:",...XL(Mi(e.discovered,4),2)]:[],[...e.notes,...Mee(e)].map(r=>`Note: ${r}`),e.problem?[]:[`${Ed(e)}.`,Ad(e)]].filter(r=>r.length>0).flatMap(r=>["",...r]).map(r=>wr(r).replace(/^(\s*)::/,"$1: :")).join(`
`)}function Mee({accepts:e}){return e.filter(({applied:t})=>!t).map(({entry:t})=>`The accept entry for ${[t.operation,t.kind,t.detail].filter(Boolean).join(", ")} no longer matches any drift. Remove it if that is fixed.`)}var XL=(e,t)=>e.split(`
`).map(n=>`${" ".repeat(t)}${n}`);function Dee(e){let{finding:t,location:n,severity:r,kind:i}=e,{shown:s,more:o}=xu(e),a=M([n,t.spec].map(({file:c,line:u})=>`${c}:${u}`));return[`  \u2717 ${s.join(", ")}${o}  (${i}, ${r})`,`    documented  ${t.documented}`,`    observed    ${t.observed}`,`    at          ${a.join(", ")}`]}function qee(e){let{reach:t,results:n}=e,r=new Set(n.filter(({verdict:a})=>a==="error").map(({operation:a})=>a)),i=t.filter(({key:a,reached:c})=>!c&&r.has(a)).sort((a,c)=>a.key<c.key?-1:1),s=a=>[`  ? ${a.key}`,`    sent  ${a.request?.method} ${sn(`${a.request?.path} ${a.request?.body??""}`.trim(),400)}`,`    got   ${[a.status,a.answer].filter(Boolean).join(" ")}`,...XL(ZL(a,e),10).map((c,u)=>u===0?`    try   ${c.trim()}`:c)],o=i.length>Ow?[[`  and ${i.length-Ow} more, in verdicts.json`]]:[];return i.length>0?[["Not reached"],...i.slice(0,Ow).map(s),...o]:[]}function Fee({results:e}){let t=Td(e).flatMap(({reason:n,results:r,advice:i})=>{let o=n==="invalid_claim"||n==="not_observed"?M(r.map(({operation:a,message:c})=>`${a?`${a}: `:""}${c}`)):[];return[`  ${Nt(r.length,"claim")} ${n}. ${i}`,...o.slice(0,jee).map(a=>`    ${a}`)]});return t.length>0?["Unverifiable (verdicts.json says why for each)",...t]:[]}function zee({message:e,tip:t,output:n=""}){let r=n.trimEnd().split(/\r?\n/).slice(-Lee).filter(Boolean);return[`Error: ${e}`,...r.map(i=>`  | ${sn(i,500).replace(/(\.go(:\d+)*): /g,"$1 ")}`),t]}h();import{parseArgs as Bee}from"node:util";var Cd=xo.filter(({actionOnly:e})=>!e),Pw="Run `contract-gate --help`.",QL=`Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep) [options]
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${Cd.map(({name:e,type:t,description:n})=>`  ${`--${e}${t==="switch"?"":` ${t.toUpperCase()}`}`.padEnd(26)}${n}`).join(`
`)}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;function ej(e){let t=Object.fromEntries(Cd.map(({name:o,type:a})=>[o,{type:a==="switch"?"boolean":"string"}])),{tokens:n}=Bee({args:e,options:t,strict:!1,tokens:!0}),r={help:!1,version:!1,given:{}},i,s=({name:o,type:a},c)=>{r.given[o]=a==="list"?[...r.given[o]??[],String(c)]:c};for(let o of n)if(o.kind!=="option-terminator")if(o.kind==="positional")if(r.command&&(i?.name==="claims"||i?.type==="switch"&&/^(true|false)$/i.test(o.value)))s(i,o.value);else{if(r.command)throw new L(`There is a stray argument after ${i?`--${i.name}`:r.command}.`,`Repeat a flag for each item of a list. ${Pw}`);r.command=o.value}else if(["help","h","version","v"].includes(o.name))r[o.name.startsWith("h")?"help":"version"]=!0;else{if(i=Cd.find(({name:c})=>c===o.name),!i)throw new L(`Unknown flag ${o.rawName}.`,ft(o.rawName,Cd.map(({name:c})=>`--${c}`))||Pw);let a=o.value===void 0||!o.inlineValue&&i.name!=="args"&&o.value.startsWith("--");if(i.type!=="switch"&&a)throw new L(`${o.rawName} needs a value.`,Pw);s(i,o.value??!0)}return r}h();import ka from"node:fs";import Di from"node:path";h();ao();import Uee from"node:path";function tj(e,t,n){let r=e.given.credentials?e.credentials.map((a,c)=>d0(a,c).name):[],i={...t&&{"working-directory":t},...n&&{spec:e.spec},sweep:!0,"only-new":!0,...r.length>0&&{credentials:r.map(a=>`${a}=\${{ secrets.${_e(a).toUpperCase()} }}`).join(`
`)}},s=[{uses:"actions/checkout@v5"},{uses:"actions/setup-go@v6",with:{"go-version":"stable","cache-dependency-path":Uee.join(t,"go.*")}},{uses:"OWNER/contract-gate@v1",with:i}];return Hu({name:"Contract",on:["pull_request","merge_group"],permissions:{contents:"read",checks:"write"},jobs:{contract:{"runs-on":"ubuntu-latest",steps:s}}},{schema:Or,lineWidth:-1})}var Hee=".github/workflows/contract-gate.yml",Vee=["serve","server","start","run"],Zee=["package","handler","args","before-start","build-tags","base-path","require-optional","forbid-undocumented","timeout","start-timeout"];async function nj(e,t){let n=ql(e["working-directory"]),r=ka.existsSync(Di.join(n,sc))&&/^"?spec"?:/m.test(ka.readFileSync(Di.join(n,sc),"latin1")),i=await Gee({...e,spec:e.spec??(r?void 0:Wee(n)),sweep:!0},t);console.log(t.secrets.hideIn(Nd(i)));let{options:s,problem:o,root:a,discovered:c}=i;if(o||!s)return console.error("Nothing was written. Run init again with the flags that the service needs."),2;let u=Zee.filter(p=>s.given[p]!==void 0).map(p=>[p,s[p]]),l=Di.join(n,sc),f=[[l,`${Mi({spec:s.spec,...Object.fromEntries(u),...c},4)}
`],[Di.join(a,Hee),tj(s,Di.relative(a,n),ka.existsSync(l)&&!r)]];console.log();for(let[p,d]of f){let m=ka.lstatSync(p,{throwIfNoEntry:!1})!==void 0;m||wn("/",[[p,t.secrets.hideIn(d)]]),console.log(`${m?"Kept the existing":"Wrote"} ${Di.relative(".",p)}`)}return console.log("In the workflow, replace OWNER with the account that holds your copy of Contract Gate."),0}async function Gee(e,t){let n=await Su(e,t),r=n.results.some(({reason:o})=>o==="start_failed")&&!e.args?n.problem?.output??"":"",i=Vee.find(o=>new RegExp(`\\b${o}\\b`).test(r));if(!i)return n;let s=await Su({...e,args:[i]},t);return s.problem?n:s}function Wee(e){let t=s=>ka.statSync(Di.join(e,s)).size<=Le.fileBytes&&/(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(ka.readFileSync(Di.join(e,s),"latin1")),n=Gs("**/*.{yaml,yml,json}",{cwd:e,ignore:["**/{node_modules,vendor,testdata}/**"]}).filter(t),r=M(n.sort().reverse(),s=>s.replace(/\.\w+$/,"")),[i]=r;if(i&&r.length===1)return i;throw i?new L("There are several specs.",`Set --spec to one of: ${r.slice(0,20).join(", ")}.`):new L("No OpenAPI or Swagger file was found.","Set --spec, or run init in the folder of the service.")}var Ew={verify:Kee,init:nj};async function rj(e){let t={secrets:new Fl,progress:n=>console.error(wr(n))};try{let{command:n,help:r,version:i,given:s}=ej(e);if(i||r||!n||n==="help")return console.log(i?"1.0.0":QL),i||r||n?0:2;let o=Object.hasOwn(Ew,n)?Ew[n]:void 0;if(!o)throw new L("Unknown command.",ft(n,Object.keys(Ew)));return await o(s,t)}catch(n){let{message:r,tip:i}=Bi(n);return console.error([`Error: ${r}`,i].map(s=>wr(t.secrets.hide(s))).join(`
`)),2}}async function Kee(e,t){let n=await Su(e,t),r=n.problem?console.error:console.log;r(t.secrets.hideIn(Nd(n)));let i=YL(n,t.secrets);return i&&r(wr(`Results and tests are in ${i.folder}`)),n.exitCode}Nw();process.exitCode=await rj(process.argv.slice(2));
