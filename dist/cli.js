#!/usr/bin/env node
import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
var sj=Object.create;var Pu=Object.defineProperty;var ij=Object.getOwnPropertyDescriptor;var oj=Object.getOwnPropertyNames;var aj=Object.getPrototypeOf,cj=Object.prototype.hasOwnProperty;var Sr=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var ye=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var O=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Ld=(e,t)=>{for(var n in t)Pu(e,n,{get:t[n],enumerable:!0})},Aw=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of oj(t))!cj.call(e,s)&&s!==n&&Pu(e,s,{get:()=>t[s],enumerable:!(r=ij(t,s))||r.enumerable});return e};var Bi=(e,t,n)=>(n=e!=null?sj(aj(e)):{},Aw(t||!e||!e.__esModule?Pu(n,"default",{value:e,enumerable:!0}):n,e)),Iw=e=>Aw(Pu({},"__esModule",{value:!0}),e);var w,h=ye(()=>{w={"kinds/auth_mismatch.hbs":`{{#if public}}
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
`}});var Oa=O((ite,Kw)=>{"use strict";h();var Vw="[^\\\\/]",fM="(?=.)",Zw="[^/]",qd="(?:\\/|$)",Gw="(?:^|\\/)",Fd=`\\.{1,2}${qd}`,pM="(?!\\.)",dM=`(?!${Gw}${Fd})`,hM=`(?!\\.{0,1}${qd})`,mM=`(?!${Fd})`,gM="[^.\\/]",yM=`${Zw}*?`,bM="/",Ww={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:fM,QMARK:Zw,END_ANCHOR:qd,DOTS_SLASH:Fd,NO_DOT:pM,NO_DOTS:dM,NO_DOT_SLASH:hM,NO_DOTS_SLASH:mM,QMARK_NO_DOT:gM,STAR:yM,START_ANCHOR:Gw,SEP:bM},vM={...Ww,SLASH_LITERAL:"[\\\\/]",QMARK:Vw,STAR:`${Vw}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},wM={__proto__:null,alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};Kw.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:wM,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?vM:Ww}}});var Ea=O(zt=>{"use strict";h();var{REGEX_BACKSLASH:_M,REGEX_REMOVE_BACKSLASH:SM,REGEX_SPECIAL_CHARS:xM,REGEX_SPECIAL_CHARS_GLOBAL:$M}=Oa();zt.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);zt.hasRegexChars=e=>xM.test(e);zt.isRegexChar=e=>e.length===1&&zt.hasRegexChars(e);zt.escapeRegex=e=>e.replace($M,"\\$1");zt.toPosixSlashes=e=>e.replace(_M,"/");zt.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};zt.removeBackslashes=e=>e.replace(SM,t=>t==="\\"?"":t);zt.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?zt.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};zt.removePrefix=(e,t={})=>{let n=e;return n.startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};zt.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",s=n.contains?"":"$",i=`${r}(?:${e})${s}`;return t.negated===!0&&(i=`(?:^(?!${i}).*$)`),i};zt.basename=(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var r_=O((ute,n_)=>{"use strict";h();var Jw=Ea(),{CHAR_ASTERISK:zd,CHAR_AT:kM,CHAR_BACKWARD_SLASH:Hi,CHAR_COMMA:PM,CHAR_DOT:Bd,CHAR_EXCLAMATION_MARK:Ud,CHAR_FORWARD_SLASH:t_,CHAR_LEFT_CURLY_BRACE:Hd,CHAR_LEFT_PARENTHESES:Eu,CHAR_LEFT_SQUARE_BRACKET:OM,CHAR_PLUS:EM,CHAR_QUESTION_MARK:Yw,CHAR_RIGHT_CURLY_BRACE:AM,CHAR_RIGHT_PARENTHESES:Xw,CHAR_RIGHT_SQUARE_BRACKET:IM}=Oa(),Qw=e=>e===t_||e===Hi,e_=e=>{e.isPrefix!==!0&&(e.depth=e.isGlobstar?1/0:1)},TM=(e,t)=>{let n=t||{},r=e.length-1,s=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,i=[],o=[],a=[],c=e,u=-1,l=0,f=0,p=!1,d=!1,m=!1,g=!1,y=!1,v=!1,b=!1,_=!1,S=!1,x=!1,k=0,$,A,R={value:"",depth:0,isGlob:!1},P=()=>u>=r,j=()=>c.charCodeAt(u+1),X=()=>($=A,c.charCodeAt(++u));for(;u<r;){A=X();let Q;if(A===Hi){b=R.backslashes=!0,A=X(),A===Hd&&(v=!0);continue}if(v===!0||A===Hd){for(k++;P()!==!0&&(A=X());){if(A===Hi){b=R.backslashes=!0,X();continue}if(A===Hd){k++;continue}if(v!==!0&&A===Bd&&(A=X())===Bd){if(p=R.isBrace=!0,m=R.isGlob=!0,x=!0,s===!0)continue;break}if(v!==!0&&A===PM){if(p=R.isBrace=!0,m=R.isGlob=!0,x=!0,s===!0)continue;break}if(A===AM&&(k--,k===0)){v=!1,p=R.isBrace=!0,x=!0;break}}if(s===!0)continue;break}if(A===t_){if(i.push(u),o.push(R),R={value:"",depth:0,isGlob:!1},x===!0)continue;if($===Bd&&u===l+1){l+=2;continue}f=u+1;continue}if(n.noext!==!0&&(A===EM||A===kM||A===zd||A===Yw||A===Ud)===!0&&j()===Eu){if(m=R.isGlob=!0,g=R.isExtglob=!0,x=!0,A===Ud&&u===l&&(S=!0),s===!0){let nt=0;for(;P()!==!0&&(A=X());){if(A===Hi){b=R.backslashes=!0,X();continue}if(A===Eu){nt++;continue}if(A===Xw&&--nt===0){x=!0;break}}continue}break}if(A===zd){if($===zd&&(y=R.isGlobstar=!0),m=R.isGlob=!0,x=!0,s===!0)continue;break}if(A===Yw){if(m=R.isGlob=!0,x=!0,s===!0)continue;break}if(A===OM){for(;P()!==!0&&(Q=X());){if(Q===Hi){b=R.backslashes=!0,X();continue}if(Q===IM){d=R.isBracket=!0,m=R.isGlob=!0,x=!0;break}}if(s===!0)continue;break}if(n.nonegate!==!0&&A===Ud&&u===l){_=R.negated=!0,l++;continue}if(n.noparen!==!0&&A===Eu){if(m=R.isGlob=!0,s===!0){let lt=1;for(;P()!==!0&&(A=X());){if(A===Hi){b=R.backslashes=!0,X();continue}if(A===Eu){lt++;continue}if(A===Xw&&--lt===0){x=!0;break}}continue}break}if(m===!0){if(x=!0,s===!0)continue;break}}n.noext===!0&&(g=!1,m=!1);let ie=c,E="",I="";l>0&&(E=c.slice(0,l),c=c.slice(l),f-=l),ie&&m===!0&&f>0?(ie=c.slice(0,f),I=c.slice(f)):m===!0?(ie="",I=c):ie=c,ie&&ie!==""&&ie!=="/"&&ie!==c&&Qw(ie.charCodeAt(ie.length-1))&&(ie=ie.slice(0,-1)),n.unescape===!0&&(I&&(I=Jw.removeBackslashes(I)),ie&&b===!0&&(ie=Jw.removeBackslashes(ie)));let de={prefix:E,input:e,start:l,base:ie,glob:I,isBrace:p,isBracket:d,isGlob:m,isExtglob:g,isGlobstar:y,negated:_,negatedExtglob:S};if(n.tokens===!0&&(de.maxDepth=0,Qw(A)||o.push(R),de.tokens=o),n.parts===!0||n.tokens===!0){let Q;for(let Ue=0;Ue<i.length;Ue++){let Yn=Q!==void 0?Q+1:l,Pa=i[Ue],Fs=e.slice(Yn,Pa);n.tokens&&(Ue===0&&l!==0?(o[Ue].isPrefix=!0,o[Ue].value=E):o[Ue].value=Fs,e_(o[Ue]),de.maxDepth+=o[Ue].depth),Pa>=l&&(a.push(Fs),Q=Pa)}let lt=Q!==void 0?Q+1:l,nt=e.slice(lt);a.push(nt),n.tokens&&Q&&Q+1<e.length&&(o[o.length-1].value=nt,e_(o[o.length-1]),de.maxDepth+=o[o.length-1].depth),de.slashes=i,de.parts=a}return de};n_.exports=TM});var a_=O((fte,o_)=>{"use strict";h();var Aa=Oa(),rn=Ea(),{MAX_LENGTH:Au,POSIX_REGEX_SOURCE:RM,REGEX_NON_SPECIAL_CHARS:NM,REGEX_SPECIAL_CHARS_BACKREF:CM,REPLACEMENTS:s_}=Aa,LM=(e,t)=>{if(typeof t.expandRange=="function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(s=>rn.escapeRegex(s)).join("..")}return n},Vi=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}" to match literal characters`,i_=e=>{let t=[],n=0,r=0,s=0,i="",o=!1;for(let a of e){if(o===!0){i+=a,o=!1;continue}if(a==="\\"){i+=a,o=!0;continue}if(a==='"'){s=s===1?0:1,i+=a;continue}if(s===0){if(a==="[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")r++;else if(a===")"&&r>0)r--;else if(a==="|"&&r===0){t.push(i),i="";continue}}}i+=a}return t.push(i),t},jM=e=>{let t=!1;for(let n of e){if(t===!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Zd=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(jM(t))return t.replace(/\\(.)/g,"$1")},MM=e=>{let t=e.map(Zd).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let s=t[n],i=t[r],o=s[0];if(!(!o||s!==o.repeat(s.length)||i!==o.repeat(i.length))&&(s===i||s.startsWith(i)||i.startsWith(s)))return!0}return!1},Vd=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,s=0,i=!1;for(let o=1;o<e.length;o++){let a=e[o];if(i===!0){i=!1;continue}if(a==="\\"){i=!0;continue}if(a==='"'){s=s===1?0:1;continue}if(s!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){r++;continue}if(a===")"&&(r--,r===0))return t===!0&&o!==e.length-1?void 0:{type:e[0],body:e.slice(2,o),end:o}}}}},DM=e=>`${e.length===1?rn.escapeRegex(e[0]):`[${e.map(n=>rn.escapeRegex(n)).join("")}]`}*`,qM=e=>{let t=0,n=[];for(;t<e.length;){let r=Vd(e.slice(t),!1);if(!r||r.type!=="*")return;let s=i_(r.body).map(o=>o.trim());if(s.length!==1)return;let i=Zd(s[0]);if(!i||i.length!==1)return;n.push(i),t+=r.end+1}if(!(n.length<1))return n},FM=e=>{let t=0,n=e.trim(),r=Vd(n);for(;r;)t++,n=r.body.trim(),r=Vd(n);return t},zM=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:Aa.DEFAULT_MAX_EXTGLOB_RECURSION,r=i_(e).map(a=>a.trim());if(r.length>1&&(r.some(a=>a==="")||r.some(a=>/^[*?]+$/.test(a))||MM(r)))return{risky:!0};let s=[],i=!1,o=!0;for(let a of r){let c=qM(a);if(c){i=!0,s.push(...c);continue}let u=Zd(a);if(u&&u.length===1){s.push(u);continue}if(o=!1,FM(a)>n)return{risky:!0}}return i?o?{risky:!0,safeOutput:DM([...new Set(s)])}:{risky:!0}:{risky:!1}},Gd=(e,t)=>{if(typeof e!="string")throw new TypeError("Expected a string");e=s_[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(Au,n.maxLength):Au,s=e.length;if(s>r)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${r}`);let i={type:"bos",value:"",output:n.prepend||""},o=[i],a=n.capture?"":"?:",c=Aa.globChars(n.windows),u=Aa.extglobChars(c),{DOT_LITERAL:l,PLUS_LITERAL:f,SLASH_LITERAL:p,ONE_CHAR:d,DOTS_SLASH:m,NO_DOT:g,NO_DOT_SLASH:y,NO_DOTS_SLASH:v,QMARK:b,QMARK_NO_DOT:_,STAR:S,START_ANCHOR:x}=c,k=C=>`(${a}(?:(?!${x}${C.dot?m:l}).)*?)`,$=n.dot?"":g,A=n.dot?b:_,R=n.bash===!0?k(n):S;n.capture&&(R=`(${R})`),typeof n.noext=="boolean"&&(n.noextglob=n.noext);let P={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:o};e=rn.removePrefix(e,P),s=e.length;let j=[],X=[],ie=[],E=i,I,de=()=>P.index===s-1,Q=P.peek=(C=1)=>e[P.index+C],lt=P.advance=()=>e[++P.index]||"",nt=()=>e.slice(P.index+1),Ue=(C="",Ne=0)=>{P.consumed+=C,P.index+=Ne},Yn=C=>{P.output+=C.output!=null?C.output:C.value,Ue(C.value)},Pa=()=>{let C=1;for(;Q()==="!"&&(Q(2)!=="("||Q(3)==="?");)lt(),P.start++,C++;return C%2===0?!1:(P.negated=!0,P.start++,!0)},Fs=C=>{P[C]++,ie.push(C)},Qr=C=>{P[C]--,ie.pop()},re=C=>{if(E.type==="globstar"){let Ne=P.braces>0&&(C.type==="comma"||C.type==="brace"),N=C.extglob===!0||j.length&&(C.type==="pipe"||C.type==="paren");C.type!=="slash"&&C.type!=="paren"&&!Ne&&!N&&(P.output=P.output.slice(0,-E.output.length),E.type="star",E.value="*",E.output=R,P.output+=E.output)}if(j.length&&C.type!=="paren"&&(j[j.length-1].inner+=C.value),(C.value||C.output)&&Yn(C),E&&E.type==="text"&&C.type==="text"){E.output=(E.output||E.value)+C.value,E.value+=C.value;return}C.prev=E,o.push(C),E=C},ku=(C,Ne)=>{let N={...u[Ne],conditions:1,inner:""};N.prev=E,N.parens=P.parens,N.output=P.output,N.startIndex=P.index,N.tokensIndex=o.length;let se=(n.capture?"(":"")+N.open;Fs("parens"),re({type:C,value:Ne,output:P.output?"":d}),re({type:"paren",extglob:!0,value:lt(),output:se}),j.push(N)},rj=C=>{let Ne=e.slice(C.startIndex,P.index+1),N=e.slice(C.startIndex+2,P.index),se=zM(N,n);if((C.type==="plus"||C.type==="star")&&se.risky){let ke=se.safeOutput?(C.output?"":d)+(n.capture?`(${se.safeOutput})`:se.safeOutput):void 0,Xn=o[C.tokensIndex];Xn.type="text",Xn.value=Ne,Xn.output=ke||rn.escapeRegex(Ne);for(let zs=C.tokensIndex+1;zs<o.length;zs++)o[zs].value="",o[zs].output="",delete o[zs].suffix;P.output=C.output+Xn.output,P.backtrack=!0,re({type:"paren",extglob:!0,value:I,output:""}),Qr("parens");return}let Oe=C.close+(n.capture?")":""),Je;if(C.type==="negate"){let ke=R;if(C.inner&&C.inner.length>1&&C.inner.includes("/")&&(ke=k(n)),(ke!==R||de()||/^\)+$/.test(nt()))&&(Oe=C.close=`)$))${ke}`),C.inner.includes("*")&&(Je=nt())&&/^\.[^\\/.]+$/.test(Je)){let Xn=Gd(Je,{...t,fastpaths:!1}).output;Oe=C.close=`)${Xn})${ke})`}C.prev.type==="bos"&&(P.negatedExtglob=!0)}re({type:"paren",extglob:!0,value:I,output:Oe}),Qr("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let C=!1,Ne=e.replace(CM,(N,se,Oe,Je,ke,Xn)=>Je==="\\"?(C=!0,N):Je==="?"?se?se+Je+(ke?b.repeat(ke.length):""):Xn===0?A+(ke?b.repeat(ke.length):""):b.repeat(Oe.length):Je==="."?l.repeat(Oe.length):Je==="*"?se?se+Je+(ke?R:""):R:se?N:`\\${N}`);return C===!0&&(n.unescape===!0?Ne=Ne.replace(/\\/g,""):Ne=Ne.replace(/\\+/g,N=>N.length%2===0?"\\\\":N?"\\":"")),Ne===e&&n.contains===!0?(P.output=e,P):(P.output=rn.wrapOutput(Ne,P,t),P)}for(;!de();){if(I=lt(),I==="\0")continue;if(I==="\\"){let N=Q();if(N==="/"&&n.bash!==!0||N==="."||N===";")continue;if(!N){I+="\\",re({type:"text",value:I});continue}let se=/^\\+/.exec(nt()),Oe=0;if(se&&se[0].length>2&&(Oe=se[0].length,P.index+=Oe,Oe%2!==0&&(I+="\\")),n.unescape===!0?I=lt():I+=lt(),P.brackets===0){re({type:"text",value:I});continue}}if(P.brackets>0&&(I!=="]"||E.value==="["||E.value==="[^")){if(n.posix!==!1&&I===":"){let N=E.value.slice(1);if(N.includes("[")&&(E.posix=!0,N.includes(":"))){let se=E.value.lastIndexOf("["),Oe=E.value.slice(0,se),Je=E.value.slice(se+2),ke=RM[Je];if(ke){E.value=Oe+ke,P.backtrack=!0,lt(),!i.output&&o.indexOf(E)===1&&(i.output=d);continue}}}(I==="["&&Q()!==":"||I==="-"&&Q()==="]")&&(I=`\\${I}`),I==="]"&&(E.value==="["||E.value==="[^")&&(I=`\\${I}`),n.posix===!0&&I==="!"&&E.value==="["&&(I="^"),E.value+=I,Yn({value:I});continue}if(P.quotes===1&&I!=='"'){I=rn.escapeRegex(I),E.value+=I,Yn({value:I});continue}if(I==='"'){P.quotes=P.quotes===1?0:1,n.keepQuotes===!0&&re({type:"text",value:I});continue}if(I==="("){Fs("parens"),re({type:"paren",value:I});continue}if(I===")"){if(P.parens===0&&n.strictBrackets===!0)throw new SyntaxError(Vi("opening","("));let N=j[j.length-1];if(N&&P.parens===N.parens+1){rj(j.pop());continue}re({type:"paren",value:I,output:P.parens?")":"\\)"}),Qr("parens");continue}if(I==="["){if(n.nobracket===!0||!nt().includes("]")){if(n.nobracket!==!0&&n.strictBrackets===!0)throw new SyntaxError(Vi("closing","]"));I=`\\${I}`}else Fs("brackets");re({type:"bracket",value:I});continue}if(I==="]"){if(n.nobracket===!0||E&&E.type==="bracket"&&E.value.length===1){re({type:"text",value:I,output:`\\${I}`});continue}if(P.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Vi("opening","["));re({type:"text",value:I,output:`\\${I}`});continue}Qr("brackets");let N=E.value.slice(1);if(E.posix!==!0&&N[0]==="^"&&!N.includes("/")&&(I=`/${I}`),E.value+=I,Yn({value:I}),n.literalBrackets===!1||rn.hasRegexChars(N))continue;let se=rn.escapeRegex(E.value);if(P.output=P.output.slice(0,-E.value.length),n.literalBrackets===!0){P.output+=se,E.value=se;continue}E.value=`(${a}${se}|${E.value})`,P.output+=E.value;continue}if(I==="{"&&n.nobrace!==!0){Fs("braces");let N={type:"brace",value:I,output:"(",outputIndex:P.output.length,tokensIndex:P.tokens.length};X.push(N),re(N);continue}if(I==="}"){let N=X[X.length-1];if(n.nobrace===!0||!N){re({type:"text",value:I,output:I});continue}let se=")";if(N.dots===!0){let Oe=o.slice(),Je=[];for(let ke=Oe.length-1;ke>=0&&(o.pop(),Oe[ke].type!=="brace");ke--)Oe[ke].type!=="dots"&&Je.unshift(Oe[ke].value);se=LM(Je,n),P.backtrack=!0}if(N.comma!==!0&&N.dots!==!0){let Oe=P.output.slice(0,N.outputIndex),Je=P.tokens.slice(N.tokensIndex);N.value=N.output="\\{",I=se="\\}",P.output=Oe;for(let ke of Je)P.output+=ke.output||ke.value}re({type:"brace",value:I,output:se}),Qr("braces"),X.pop();continue}if(I==="|"){j.length>0&&j[j.length-1].conditions++,re({type:"text",value:I});continue}if(I===","){let N=I,se=X[X.length-1];se&&ie[ie.length-1]==="braces"&&(se.comma=!0,N="|"),re({type:"comma",value:I,output:N});continue}if(I==="/"){if(E.type==="dot"&&P.index===P.start+1){P.start=P.index+1,P.consumed="",P.output="",o.pop(),E=i;continue}re({type:"slash",value:I,output:p});continue}if(I==="."){if(P.braces>0&&E.type==="dot"){E.value==="."&&(E.output=l);let N=X[X.length-1];E.type="dots",E.output+=I,E.value+=I,N.dots=!0;continue}if(P.braces+P.parens===0&&E.type!=="bos"&&E.type!=="slash"){re({type:"text",value:I,output:l});continue}re({type:"dot",value:I,output:l});continue}if(I==="?"){if(!(E&&E.value==="(")&&n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){ku("qmark",I);continue}if(E&&E.type==="paren"){let se=Q(),Oe=I;(E.value==="("&&!/[!=<:]/.test(se)||se==="<"&&!/<([!=]|\w+>)/.test(nt()))&&(Oe=`\\${I}`),re({type:"text",value:I,output:Oe});continue}if(n.dot!==!0&&(E.type==="slash"||E.type==="bos")){re({type:"qmark",value:I,output:_});continue}re({type:"qmark",value:I,output:b});continue}if(I==="!"){if(n.noextglob!==!0&&Q()==="("&&(Q(2)!=="?"||!/[!=<:]/.test(Q(3)))){ku("negate",I);continue}if(n.nonegate!==!0&&P.index===0){Pa();continue}}if(I==="+"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){ku("plus",I);continue}if(E&&E.value==="("||n.regex===!1){re({type:"plus",value:I,output:f});continue}if(E&&(E.type==="bracket"||E.type==="paren"||E.type==="brace")||P.parens>0){re({type:"plus",value:I});continue}re({type:"plus",value:f});continue}if(I==="@"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){re({type:"at",extglob:!0,value:I,output:""});continue}re({type:"text",value:I});continue}if(I!=="*"){(I==="$"||I==="^")&&(I=`\\${I}`);let N=NM.exec(nt());N&&(I+=N[0],P.index+=N[0].length),re({type:"text",value:I});continue}if(E&&(E.type==="globstar"||E.star===!0)){E.type="star",E.star=!0,E.value+=I,E.output=R,P.backtrack=!0,P.globstar=!0,Ue(I);continue}let C=nt();if(n.noextglob!==!0&&/^\([^?]/.test(C)){ku("star",I);continue}if(E.type==="star"){if(n.noglobstar===!0){Ue(I);continue}let N=E.prev,se=N.prev,Oe=N.type==="slash"||N.type==="bos",Je=se&&(se.type==="star"||se.type==="globstar");if(n.bash===!0&&(!Oe||C[0]&&C[0]!=="/")){re({type:"star",value:I,output:""});continue}let ke=P.braces>0&&(N.type==="comma"||N.type==="brace"),Xn=j.length&&(N.type==="pipe"||N.type==="paren");if(!Oe&&N.type!=="paren"&&!ke&&!Xn){re({type:"star",value:I,output:""});continue}for(;C.slice(0,3)==="/**";){let zi=e[P.index+4];if(zi&&zi!=="/")break;C=C.slice(3),Ue("/**",3)}let zs=de()||P.parens>0&&C===")".repeat(P.parens)&&!j.some(zi=>zi.type==="negate");if(N.type==="bos"&&de()){E.type="globstar",E.value+=I,E.output=k(n),P.output=E.output,P.globstar=!0,Ue(I);continue}if(N.type==="slash"&&N.prev.type!=="bos"&&!Je&&zs){P.output=P.output.slice(0,-(N.output+E.output).length),N.output=`(?:${N.output}`,E.type="globstar",E.output=k(n)+(n.strictSlashes?")":"|$)"),E.value+=I,P.globstar=!0,P.output+=N.output+E.output,Ue(I);continue}if(N.type==="slash"&&N.prev.type!=="bos"&&C[0]==="/"){let zi=C[1]!==void 0?"|$":"";P.output=P.output.slice(0,-(N.output+E.output).length),N.output=`(?:${N.output}`,E.type="globstar",E.output=`${k(n)}${p}|${p}${zi})`,E.value+=I,P.output+=N.output+E.output,P.globstar=!0,Ue(I+lt()),re({type:"slash",value:"/",output:""});continue}if(N.type==="bos"&&C[0]==="/"){E.type="globstar",E.value+=I,E.output=`(?:^|${p}|${k(n)}${p})`,P.output=E.output,P.globstar=!0,Ue(I+lt()),re({type:"slash",value:"/",output:""});continue}P.output=P.output.slice(0,-E.output.length),E.type="globstar",E.output=k(n),E.value+=I,P.output+=E.output,P.globstar=!0,Ue(I);continue}let Ne={type:"star",value:I,output:R};if(n.bash===!0){Ne.output=".*?",(E.type==="bos"||E.type==="slash")&&(Ne.output=$+Ne.output),re(Ne);continue}if(E&&(E.type==="bracket"||E.type==="paren")&&n.regex===!0){Ne.output=I,re(Ne);continue}(P.index===P.start||E.type==="slash"||E.type==="dot")&&(E.type==="dot"?(P.output+=y,E.output+=y):n.dot===!0?(P.output+=v,E.output+=v):(P.output+=$,E.output+=$),Q()!=="*"&&(P.output+=d,E.output+=d)),re(Ne)}for(;P.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vi("closing","]"));P.output=rn.escapeLast(P.output,"["),Qr("brackets")}for(;P.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vi("closing",")"));P.output=rn.escapeLast(P.output,"("),Qr("parens")}for(;P.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(Vi("closing","}"));P.output=rn.escapeLast(P.output,"{"),Qr("braces")}if(n.strictSlashes!==!0&&(E.type==="star"||E.type==="bracket")&&re({type:"maybe_slash",value:"",output:`${p}?`}),P.backtrack===!0){P.output="";for(let C of P.tokens)P.output+=C.output!=null?C.output:C.value,C.suffix&&(P.output+=C.suffix)}return P};Gd.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(Au,n.maxLength):Au,s=e.length;if(s>r)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${r}`);e=s_[e]||e;let{DOT_LITERAL:i,SLASH_LITERAL:o,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:u,NO_DOTS:l,NO_DOTS_SLASH:f,STAR:p,START_ANCHOR:d}=Aa.globChars(n.windows),m=n.dot?l:u,g=n.dot?f:u,y=n.capture?"":"?:",v={negated:!1,prefix:""},b=n.bash===!0?".*?":p;n.capture&&(b=`(${b})`);let _=$=>$.noglobstar===!0?b:`(${y}(?:(?!${d}${$.dot?c:i}).)*?)`,S=$=>{switch($){case"*":return`${m}${a}${b}`;case".*":return`${i}${a}${b}`;case"*.*":return`${m}${b}${i}${a}${b}`;case"*/*":return`${m}${b}${o}${a}${g}${b}`;case"**":return m+_(n);case"**/*":return`(?:${m}${_(n)}${o})?${g}${a}${b}`;case"**/*.*":return`(?:${m}${_(n)}${o})?${g}${b}${i}${a}${b}`;case"**/.*":return`(?:${m}${_(n)}${o})?${i}${a}${b}`;default:{let A=/^(.*?)\.(\w+)$/.exec($);if(!A)return;let R=S(A[1]);return R?R+i+A[2]:void 0}}},x=rn.removePrefix(e,v),k=S(x);return k&&n.strictSlashes!==!0&&(k+=`${o}?`),k};o_.exports=Gd});var l_=O((dte,u_)=>{"use strict";h();var BM=r_(),Wd=a_(),c_=Ea(),UM=Oa(),HM=e=>e&&typeof e=="object"&&!Array.isArray(e),He=(e,t,n=!1)=>{if(Array.isArray(e)){let l=e.map(p=>He(p,t,n));return p=>{for(let d of l){let m=d(p);if(m)return m}return!1}}let r=HM(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let s=t||{},i=s.windows,o=r?He.compileRe(e,t):He.makeRe(e,t,!1,!0),a=o.state;delete o.state;let c=()=>!1;if(s.ignore){let l={...t,ignore:null,onMatch:null,onResult:null};c=He(s.ignore,l,n)}let u=(l,f=!1)=>{let{isMatch:p,match:d,output:m}=He.test(l,o,t,{glob:e,posix:i}),g={glob:e,state:a,regex:o,posix:i,input:l,output:m,match:d,isMatch:p};return typeof s.onResult=="function"&&s.onResult(g),p===!1?(g.isMatch=!1,f?g:!1):c(l)?(typeof s.onIgnore=="function"&&s.onIgnore(g),g.isMatch=!1,f?g:!1):(typeof s.onMatch=="function"&&s.onMatch(g),f?g:!0)};return n&&(u.state=a),u};He.test=(e,t,n,{glob:r,posix:s}={})=>{if(typeof e!="string")throw new TypeError("Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let i=n||{},o=i.format||(s?c_.toPosixSlashes:null),a=e===r,c=a&&o?o(e):e;return a===!1&&(c=o?o(e):e,a=c===r),(a===!1||i.capture===!0)&&(i.matchBase===!0||i.basename===!0?a=He.matchBase(e,t,n,s):a=t.exec(c)),{isMatch:!!a,match:a,output:c}};He.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:He.makeRe(t,n)).test(c_.basename(e,{windows:r}));He.isMatch=(e,t,n)=>He(t,n)(e);He.parse=(e,t)=>Array.isArray(e)?e.map(n=>He.parse(n,t)):Wd(e,{...t,fastpaths:!1});He.scan=(e,t)=>BM(e,t);He.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.output;let s=t||{},i=s.contains?"":"^",o=s.contains?"":"$",a=`${i}(?:${e.output})${o}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let c=He.toRegex(a,t);return r===!0&&(c.state=e),c};He.makeRe=(e,t={},n=!1,r=!1)=>{if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let s={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(s.output=Wd.fastpaths(e,t)),s.output||(s=Wd(e,t)),He.compileRe(s,t,n,r)};He.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};He.constants=UM;u_.exports=He});var h_=O((mte,d_)=>{"use strict";h();var f_=l_(),VM=Ea();function p_(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:VM.isWindows()}),f_(e,t,n)}Object.assign(p_,f_);d_.exports=p_});function Xe(e,t){return{tagName:e,nodeKind:"scalar",implicit:t.implicit??!1,matchByTagPrefix:t.matchByTagPrefix??!1,implicitFirstChars:t.implicitFirstChars??null,resolve:t.resolve,checkPattern:t.checkPattern??(n=>t.resolve(n,!1,e)!==me),identify:t.identify,represent:t.represent??(n=>String(n)),representTagName:t.representTagName??(()=>e)}}function yh(e,t){let n=t.finalize===void 0;return{tagName:e,nodeKind:"sequence",implicit:!1,matchByTagPrefix:t.matchByTagPrefix??!1,create:t.create,addItem:t.addItem,finalize:t.finalize??(r=>r),carrierIsResult:n,identify:t.identify,represent:t.represent??(r=>r),representTagName:t.representTagName??(()=>e)}}function qu(e,t){let n=t.finalize===void 0;return{tagName:e,nodeKind:"mapping",implicit:!1,matchByTagPrefix:t.matchByTagPrefix??!1,create:t.create,addPair:t.addPair,has:t.has,keys:t.keys,get:t.get,finalize:t.finalize??(r=>r),carrierIsResult:n,identify:t.identify,represent:t.represent??(r=>r),representTagName:t.representTagName??(()=>e)}}function XD(e){let t=e,n=1;return(t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b")?n*parseInt(t.slice(2),2):t.startsWith("0o")?n*parseInt(t.slice(2),8):t.startsWith("0x")?n*parseInt(t.slice(2),16):n*parseInt(t,10)}function W_(e){return JD.test(e)}function QD(e,t){if(t){if(!YD.test(e))return me}else if(!W_(e))return me;let n=XD(e);return Number.isFinite(n)?n:me}function n4(e){let t=e,n=1;return(t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b")?n*parseInt(t.slice(2),2):t.startsWith("0o")?n*parseInt(t.slice(2),8):t.startsWith("0x")?n*parseInt(t.slice(2),16):n*parseInt(t,10)}function K_(e){return e4.test(e)}function r4(e,t){if(t){if(!t4.test(e))return me}else if(!K_(e))return me;let n=n4(e);return Number.isFinite(n)?n:me}function o4(e){let t=e.replace(/_/g,""),n=1;if((t[0]==="-"||t[0]==="+")&&(t[0]==="-"&&(n=-1),t=t.slice(1)),t.startsWith("0b"))return n*parseInt(t.slice(2),2);if(t.startsWith("0x"))return n*parseInt(t.slice(2),16);if(t.includes(":")){let r=0;for(let s of t.split(":"))r=r*60+Number(s);return n*r}return t!=="0"&&t[0]==="0"?n*parseInt(t,8):n*parseInt(t,10)}function J_(e){return i4.test(e)}function a4(e){if(!J_(e))return me;let t=o4(e);return Number.isFinite(t)?t:me}function Y_(e){return c4.test(e)}function l4(e){if(!Y_(e))return me;let t=e.toLowerCase(),n=t[0]==="-"?-1:1;if("+-".includes(t[0])&&(t=t.slice(1)),t===".inf")return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(t===".nan")return NaN;let r=n*parseFloat(t);return Number.isFinite(r)||u4.test(e)?r:me}function f4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function Q_(e){return p4.test(e)}function h4(e,t){if(t){if(!d4.test(e))return me;let r=e.toLowerCase(),s=r[0]==="-"?-1:1;if("+-".includes(r[0])&&(r=r.slice(1)),r===".inf")return s===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(r===".nan")return NaN;let i=s*parseFloat(r);return Number.isFinite(i)?i:me}if(!Q_(e))return me;let n=Number(e);return Number.isFinite(n)?n:me}function m4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function eS(e){return y4.test(e)}function v4(e){if(!eS(e))return me;let t=e.toLowerCase().replace(/_/g,""),n=t[0]==="-"?-1:1;if("+-".includes(t[0])&&(t=t.slice(1)),t===".inf")return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(t===".nan")return NaN;let r=0;if(t.includes(":")){for(let s of t.split(":"))r=r*60+Number(s);r*=n}else r=n*parseFloat(t);return Number.isFinite(r)||b4.test(e)?r:me}function w4(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";let t=e.toString(10);return/^[-+]?[0-9]+e/.test(t)?t.replace("e",".e"):t}function S4(e){let t=e.replace(/\s/g,"");if(t.length%4!==0||!_4.test(t))return me;let n=atob(t),r=new Uint8Array(n.length);for(let s=0;s<n.length;s++)r[s]=n.charCodeAt(s);return r}function x4(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function T_(e,t,n,r=0,s=0,i=0,o=0){let a=new Date(Date.UTC(e,t,n,r,s,i,o));return a.setUTCFullYear(e,t,n),a}function $4(e){return tS.test(e)||nS.test(e)}function k4(e){let t=tS.exec(e);if(t===null&&(t=nS.exec(e)),t===null)return me;let n=+t[1],r=+t[2]-1,s=+t[3];if(!t[4]){let l=T_(n,r,s);return l.getUTCFullYear()!==n||l.getUTCMonth()!==r||l.getUTCDate()!==s?me:l}let i=+t[4],o=+t[5],a=+t[6],c=0;if(i>23||o>59||a>59)return me;if(t[7]){let l=t[7].slice(0,3);for(;l.length<3;)l+="0";c=+l}let u=T_(n,r,s,i,o,a,c);if(u.getUTCFullYear()!==n||u.getUTCMonth()!==r||u.getUTCDate()!==s)return me;if(t[9]){let l=+t[10],f=+(t[11]||0);if(l>23||f>59)return me;let p=(l*60+f)*6e4;u.setTime(u.getTime()-(t[9]==="-"?-p:p))}return u}function Fu(e){if(e===null||typeof e!="object"||Array.isArray(e))return!1;let t=Object.getPrototypeOf(e);return t===null||t===Object.prototype}function uh(e,t){let n={};for(let r of t)e[r]!==void 0&&(n[r]=e[r]);return n}function E4(){return{scalar:Object.create(null),sequence:Object.create(null),mapping:Object.create(null)}}function A4(){return{scalar:[],sequence:[],mapping:[]}}function I4(e){let t=[];for(let n of e){let r=t.length;for(let s=0;s<t.length;s++){let i=t[s];if(i.nodeKind===n.nodeKind&&i.tagName===n.tagName&&i.matchByTagPrefix===n.matchByTagPrefix){r=s;break}}t[r]=n}return t}function N_(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){if(n===N4||t.length===R_)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");let s=R_-t.length;if(r==null)r="";else if(typeof r=="object"){let o=Object.prototype.toString.call(r);o==="[object Object]"?r="[object Object]":o==="[object Uint8Array]"&&(r="[Binary]")}let i=String(r);if(i.length>s)return t+i.slice(0,s)+"...";t+=i}return t}if(typeof e=="object"&&e!==null){let t=Object.prototype.toString.call(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}return String(e)}function eh(e,t,n,r,s){let i="",o="",a=Math.floor(s/2)-1;return r-t>a&&(i=" ... ",t=r-a+i.length),n-r>a&&(o=" ...",n=r+a-o.length),{str:i+e.slice(t,n).replace(/\t/g,"\u2192")+o,pos:r-t+i.length}}function th(e,t){return" ".repeat(Math.max(t-e.length,0))+e}function L4(e,t){if(!e.buffer)return null;let n={...C4,...t},r=/\r?\n|\r|\0/g,s=[0],i=[],o,a=-1;for(;o=r.exec(e.buffer);)i.push(o.index),s.push(o.index+o[0].length),e.position<=o.index&&a<0&&(a=s.length-2);a<0&&(a=s.length-1);let c="",u=Math.min(e.line+n.linesAfter,i.length).toString().length,l=n.maxLength-(n.indent+u+3);for(let p=1;p<=n.linesBefore&&!(a-p<0);p++){let d=eh(e.buffer,s[a-p],i[a-p],e.position-(s[a]-s[a-p]),l);c=`${" ".repeat(n.indent)}${th((e.line-p+1).toString(),u)} | ${d.str}
${c}`}let f=eh(e.buffer,s[a],i[a],e.position,l);c+=`${" ".repeat(n.indent)}${th((e.line+1).toString(),u)} | ${f.str}
`,c+=`${"-".repeat(n.indent+u+3+f.pos)}^
`;for(let p=1;p<=n.linesAfter&&!(a+p>=i.length);p++){let d=eh(e.buffer,s[a+p],i[a+p],e.position-(s[a]-s[a+p]),l);c+=`${" ".repeat(n.indent)}${th((e.line+p+1).toString(),u)} | ${d.str}
`}return c.replace(/\n$/,"")}function C_(e,t){let n="";return e.mark?(e.mark.name&&(n+=`in "${e.mark.name}" `),n+=`(${e.mark.line+1}:${e.mark.column+1})`,!t&&e.mark.snippet&&(n+=`

${e.mark.snippet}`),`${e.reason} ${n}`):e.reason}function L_(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:return"	";case 9:return"	";case 110:return`
`;case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1B";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xA0";case 76:return"\u2028";case 80:return"\u2029";default:return""}}function M4(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function D4(e){return e>=48&&e<=57?e-48:(e|32)-97+10}function q4(e){return e===120?2:e===117?4:8}function Lu(e,t,n){let r=0;for(;t<n;){let s=e.charCodeAt(t);if(s===10)r++,t++;else if(s===13)r++,t++,e.charCodeAt(t)===10&&t++;else if(s===32||s===9)t++;else break}return{position:t,breaks:r}}function $h(e){return e===1?" ":`
`.repeat(e-1)}function F4(e,t,n){let r="",s=t,i=t,o=t;for(;s<n;){let a=e.charCodeAt(s);if(a===10||a===13){r+=e.slice(i,o);let c=Lu(e,s,n);r+=$h(c.breaks),s=i=o=c.position}else s++,a!==32&&a!==9&&(o=s)}return r+e.slice(i,o)}function z4(e,t,n){let r="",s=t,i=t,o=t;for(;s<n;){let a=e.charCodeAt(s);if(a===39)r+=e.slice(i,s)+"'",s+=2,i=o=s;else if(a===10||a===13){r+=e.slice(i,o);let c=Lu(e,s,n);r+=$h(c.breaks),s=i=o=c.position}else s++,a!==32&&a!==9&&(o=s)}return r+e.slice(i,n)}function B4(e,t,n){let r="",s=t,i=t,o=t;for(;s<n;){let a=e.charCodeAt(s);if(a===92){r+=e.slice(i,s),s++;let c=e.charCodeAt(s);if(c===10||c===13)s=Lu(e,s,n).position;else if(c<256&&iS[c])r+=oS[c],s++;else{let u=q4(c),l=0;for(;u>0;u--){s++;let f=D4(e.charCodeAt(s));l=(l<<4)+f}r+=M4(l),s++}i=o=s}else if(a===10||a===13){r+=e.slice(i,o);let c=Lu(e,s,n);r+=$h(c.breaks),s=i=o=c.position}else s++,a!==32&&a!==9&&(o=s)}return r+e.slice(i,n)}function j_(e,t,n,r,s,i){let o=r<0?0:r,a=e.slice(t,n).replace(/\r\n?/g,`
`),c=a===""?[]:(a.endsWith(`
`)?a.slice(0,-1):a).split(`
`),u="",l=!1,f=0,p=!1;for(let d of c){let m=0;for(;m<o&&d.charCodeAt(m)===32;)m++;if(r<0||m>=d.length){f++;continue}let g=d.slice(o),y=g.charCodeAt(0);i?y===32||y===9?(p=!0,u+=`
`.repeat(l?1+f:f)):p?(p=!1,u+=`
`.repeat(f+1)):f===0?l&&(u+=" "):u+=`
`.repeat(f):u+=`
`.repeat(l?1+f:f),u+=g,l=!0,f=0}return s===an.KEEP?u+=`
`.repeat(l?1+f:f):s!==an.STRIP&&l&&(u+=`
`),u}function kh(e,t){if(t.valueStart===j4)return"";let{valueStart:n,valueEnd:r}=t;if(t.fast)return e.slice(n,r);switch(t.style){case z.SINGLE_QUOTED:return z4(e,n,r);case z.DOUBLE_QUOTED:return B4(e,n,r);case z.LITERAL_BLOCK:return j_(e,n,r,t.indent,t.chomping,!1);case z.FOLDED_BLOCK:return j_(e,n,r,t.indent,t.chomping,!0);default:return F4(e,n,r)}}function er(e){return"%"+M_[e>>4]+M_[e&15]}function nh(e,t){let n=t?aS:H4,r="";for(let s=0;s<e.length;s++){let i=e.charCodeAt(s);if(i>=48&&i<=57||i>=65&&i<=90||i>=97&&i<=122||n.includes(e[s])){r+=e[s];continue}i>=55296&&i<=56319&&(i=65536+((i&1023)<<10)+(e.charCodeAt(++s)&1023)),i<128?r+=er(i):i<2048?r+=er(192|i>>6)+er(128|i&63):i<65536?r+=er(224|i>>12)+er(128|i>>6&63)+er(128|i&63):r+=er(240|i>>18)+er(128|i>>12&63)+er(128|i>>6&63)+er(128|i&63)}return r}function rh(e){let t="",n=0;for(;n<e.length;){if(e.charCodeAt(n)!==37){t+=e[n++];continue}let r=parseInt(e.slice(n+1,n+3),16);if(n+=3,r>=192){let s=r<224?1:r<240?2:3;for(r&=(1<<6-s)-1;s-- >0;)r=r<<6|parseInt(e.slice(n+1,n+3),16)&63,n+=3}r<65536?t+=String.fromCharCode(r):(r-=65536,t+=String.fromCharCode(55296|r>>10,56320|r&1023))}return t}function cS(e,t){if(e.startsWith("!<")&&e.endsWith(">"))return rh(e.slice(2,-1));let n=e.indexOf("!",1),r=n===-1?"!":e.slice(0,n+1);return rh(t?.[r]??U4[r]??r)+rh(e.slice(r.length))}function uS(e){let t=e;return t.charCodeAt(0)===33?(t=t.slice(1),`!${nh(t,!0)}`):t.slice(0,18)==="tag:yaml.org,2002:"?`!!${nh(t.slice(18),!0)}`:`!<${nh(t,!1)}>`}function Z4(e){return"tagStart"in e&&e.tagStart!==Yi?e.tagStart:"anchorStart"in e&&e.anchorStart!==Yi?e.anchorStart:"valueStart"in e&&e.valueStart!==Yi?e.valueStart:"start"in e?e.start:0}function pt(e,t){tr.throwAt(e.source,e.position,t,e.filename)}function lS(e,t,n,r){try{return n.finalize(r)}catch(s){if(s instanceof tr)throw s;tr.throwAt(e.source,t,s instanceof Error?s.message:String(s),e.filename)}}function G4(e,t){let n=kh(e.source,t),r=t.tagStart===Yi?"":e.source.slice(t.tagStart,t.tagEnd),s=e.schema.defaultScalarTag;if(r!==""){if(r==="!")return{value:n,tag:s};let i=cS(r,e.tagHandlers),o=e.schema.lookupScalarTag(i);if(o){let c=o.resolve(n,!0,i);return c===me&&pt(e,`cannot resolve a node with !<${i}> explicit tag`),{value:c,tag:o}}let a=e.schema.lookupMappingTag(i)??e.schema.lookupSequenceTag(i);if(a){n!==""&&pt(e,`cannot resolve a node with !<${i}> explicit tag`);let c=a.create(i);return{value:a.carrierIsResult?c:lS(e,e.position,a,c),tag:a}}pt(e,`unknown scalar tag !<${i}>`)}return t.style===z.PLAIN?e.schema.resolveImplicitScalarTag(n):{value:s.resolve(n,!1,s.tagName),tag:s}}function D_(e,t,n){let r=t.tagStart===Yi?"":e.source.slice(t.tagStart,t.tagEnd);return r===""||r==="!"?n:cS(r,e.tagHandlers)}function fS(e){return e.nodeKind==="mapping"}function q_(e){e.totalMergeKeys++,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&pt(e,`merge keys exceeded maxTotalMergeKeys (${e.maxTotalMergeKeys})`)}function F_(e,t,n,r){q_(e);for(let s of r.keys(n)){if(q_(e),t.tag.has(t.value,s))continue;let i=t.tag.addPair(t.value,s,r.get(n,s));i&&pt(e,i),t.overridable??=new Set,t.overridable.add(s)}}function W4(e,t,n,r){if(e.position=t.keyPosition,fS(r))F_(e,t,n,r);else if(r.nodeKind==="sequence"&&Array.isArray(n)){n.length>100&&pt(e,"abnormal merge sequence size");for(let s of n){let i=e.nodeTags.get(s);i||pt(e,"cannot merge mappings; the provided source object is unacceptable"),F_(e,t,s,i)}}else pt(e,"cannot merge mappings; the provided source object is unacceptable")}function K4(e,t,n,r,s){if(e.position=t.keyPosition,t.keyIsMerge){W4(e,t,r,s);return}!e.json&&t.tag.has(t.value,n)&&!t.overridable?.has(n)&&pt(e,"duplicated mapping key");let i=t.tag.addPair(t.value,n,r);i&&pt(e,i),t.overridable?.delete(n)}function sh(e,t,n){let r=e.frames[e.frames.length-1];if(r.kind==="document")r.value=t,r.hasValue=!0;else if(r.kind==="sequence"){fS(n)&&e.nodeTags.set(t,n);let s=r.tag.addItem(r.value,t,r.index++);s&&pt(e,s)}else if(r.hasKey){let s=r.key;r.key=void 0,r.hasKey=!1,K4(e,r,s,t,n)}else r.key=t,r.keyPosition=e.position,r.hasKey=!0,r.keyIsMerge=n.tagName===V4}function ih(e,t,n,r,s){if(t.anchorStart!==Yi){let i={value:n,tag:r,isValueFinal:s};return e.anchors.set(e.source.slice(t.anchorStart,t.anchorEnd),i),i}return null}function Oh(e,t){let n={...Ph,...t,events:e,documents:[],eventIndex:0,position:0,frames:[],anchors:new Map,nodeTags:new Map,tagHandlers:Object.create(null),totalMergeKeys:0,aliasCount:0};for(;n.eventIndex<n.events.length;){let r=n.events[n.eventIndex++];switch(n.position=Z4(r),r.type){case be.DOCUMENT:n.anchors=new Map,n.nodeTags=new Map,n.aliasCount=0,n.tagHandlers=Object.create(null);for(let s of r.directives)s.kind==="tag"&&(n.tagHandlers[s.handle]=s.prefix);n.frames.push({kind:"document",position:n.position,value:void 0,hasValue:!1});break;case be.SCALAR:{let{value:s,tag:i}=G4(n,r);ih(n,r,s,i,!0),sh(n,s,i);break}case be.SEQUENCE:{let s=D_(n,r,"tag:yaml.org,2002:seq"),i=n.schema.lookupSequenceTag(s);i||pt(n,`unknown sequence tag !<${s}>`);let o=i.create(s),a=ih(n,r,o,i,i.carrierIsResult);n.frames.push({kind:"sequence",position:n.position,value:o,tag:i,anchor:a,index:0});break}case be.MAPPING:{let s=D_(n,r,"tag:yaml.org,2002:map"),i=n.schema.lookupMappingTag(s);i||pt(n,`unknown mapping tag !<${s}>`);let o=i.create(s),a=ih(n,r,o,i,i.carrierIsResult);n.frames.push({kind:"mapping",position:n.position,value:o,tag:i,anchor:a,key:void 0,keyPosition:n.position,hasKey:!1,keyIsMerge:!1,overridable:null});break}case be.ALIAS:{n.maxAliases!==-1&&++n.aliasCount>n.maxAliases&&pt(n,`aliases exceeded maxAliases (${n.maxAliases})`);let s=n.source.slice(r.anchorStart,r.anchorEnd),i=n.anchors.get(s);i||pt(n,`unidentified alias "${s}"`),i.isValueFinal||pt(n,`recursive alias "${s}" is not supported for tag ${i.tag.tagName} because it uses finalize()`),sh(n,i.value,i.tag);break}case be.POP:{let s=n.frames.pop();if(s.kind==="mapping"&&s.hasKey&&(n.position=s.keyPosition,pt(n,"incomplete mapping pair in event stream")),s.kind==="document")n.documents.push(s.value);else{let i=s.tag.carrierIsResult?s.value:lS(n,s.position,s.tag,s.value);s.anchor&&(s.anchor.value=i,s.anchor.isValueFinal=!0),sh(n,i,s.tag)}break}}}return n.documents}function tq(e,t,n){e.events.push({type:be.DOCUMENT,explicitStart:t,explicitEnd:n,directives:e.directives})}function yS(e,t,n,r,s,i,o){e.events.push({type:be.SEQUENCE,start:t,anchorStart:n,anchorEnd:r,tagStart:s,tagEnd:i,style:o})}function bS(e,t,n,r,s,i,o){e.events.push({type:be.MAPPING,start:t,anchorStart:n,anchorEnd:r,tagStart:s,tagEnd:i,style:o})}function z_(e,t){e.events.splice(t.eventsLength,0,{type:be.MAPPING,start:t.position,anchorStart:he,anchorEnd:he,tagStart:he,tagEnd:he,style:Ht.FLOW})}function io(e,t,n,r,s,i,o,a,c=an.CLIP,u=-1,l=!1){e.events.push({type:be.SCALAR,valueStart:t,valueEnd:n,anchorStart:r,anchorEnd:s,tagStart:i,tagEnd:o,style:a,chomping:c,indent:u,fast:l})}function nq(e,t,n){e.events.push({type:be.ALIAS,anchorStart:t,anchorEnd:n})}function Xi(e){e.events.push({type:be.POP})}function Ct(e){io(e,he,he,he,he,he,he,z.PLAIN)}function B_(){return{anchorStart:he,anchorEnd:he,tagStart:he,tagEnd:he}}function Qi(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,eventsLength:e.events.length}}function eo(e,t){e.position=t.position,e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.events.length=t.eventsLength}function F(e,t){tr.throwAt(e.input.slice(0,e.length),e.position,t,e.filename)}function rt(e){return e===10||e===13}function oo(e){return e===9||e===32}function jn(e){return oo(e)||rt(e)}function kr(e){return e===0||jn(e)}function Zs(e){return e===44||e===91||e===93||e===123||e===125}function rq(e){return e>=48&&e<=57?e-48:-1}function sq(e){if(e>=48&&e<=57)return e-48;let t=e|32;return t>=97&&t<=102?t-97+10:-1}function iq(e){return e===120?2:e===117?4:e===85?8:0}function oq(e){return e===48||e===97||e===98||e===116||e===9||e===110||e===118||e===102||e===114||e===101||e===32||e===34||e===47||e===92||e===78||e===95||e===76||e===80}function Mu(e){e.input.charCodeAt(e.position)===10?e.position++:(e.position++,e.input.charCodeAt(e.position)===10&&e.position++),e.line++,e.lineStart=e.position,e.lineIndent=0,e.firstTabInLine=-1}function St(e,t){let n=0,r=e.input.charCodeAt(e.position),s=e.position===e.lineStart||jn(e.input.charCodeAt(e.position-1));for(;r!==0;){for(;oo(r);)s=!0,r===9&&e.firstTabInLine===-1&&(e.firstTabInLine=e.position),r=e.input.charCodeAt(++e.position);if(t&&s&&r===35)do r=e.input.charCodeAt(++e.position);while(!rt(r)&&r!==0);if(!rt(r))break;for(Mu(e),n++,s=!0,r=e.input.charCodeAt(e.position);r===32;)e.lineIndent++,r=e.input.charCodeAt(++e.position)}return n}function no(e,t=e.position){let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){let r=e.input.charCodeAt(t+3);return r===0||jn(r)}return!1}function vS(e){e.position===e.lineStart&&e.input.charCodeAt(e.position)===65279&&(e.position++,e.lineStart=e.position)}function Ah(e){if(e.position!==e.lineStart)return!1;if(no(e))return!0;if(e.input.charCodeAt(e.position)!==65279)return!1;let t=Qi(e);vS(e),St(e,!0);let n=e.input.charCodeAt(e.position),r=e.position===e.lineStart&&(n===37||n===45&&no(e));return eo(e,t),r}function U_(e){let t=e.input.charCodeAt(e.position);for(;t!==0&&!rt(t);)t=e.input.charCodeAt(++e.position)}function wS(e,t,n){let r=J4.exec(e.input.slice(t,n));r!==null&&(e.position=t+r.index+r[0].length-1,F(e,"the stream contains non-printable characters"))}function aq(e,t,n){if(e.input.charCodeAt(e.position)!==33)return!1;t.tagStart!==he&&F(e,"duplication of a tag property");let r=e.position,s=!1,i=!1,o="!",a=e.input.charCodeAt(++e.position);a===60?(s=!0,a=e.input.charCodeAt(++e.position)):a===33&&(i=!0,o="!!",a=e.input.charCodeAt(++e.position));let c=e.position,u;if(s){for(;a!==0&&a!==62;)a=e.input.charCodeAt(++e.position);a!==62&&F(e,"unexpected end of the stream within a verbatim tag"),u=e.input.slice(c,e.position),e.position++}else{for(;a!==0&&!jn(a)&&!(n&&Zs(a));)a===33&&(i?F(e,"tag suffix cannot contain exclamation marks"):(o=e.input.slice(c-1,e.position+1),mS.test(o)||F(e,"named tag handle cannot contain such characters"),i=!0,c=e.position+1)),a=e.input.charCodeAt(++e.position);u=e.input.slice(c,e.position),Y4.test(u)&&F(e,"tag suffix cannot contain flow indicator characters")}return u&&!(s?X4.test(u):Q4.test(u))&&F(e,`tag name cannot contain such characters: ${u}`),!s&&o!=="!"&&o!=="!!"&&!pS.call(e.tagHandlers,o)&&F(e,`undeclared tag handle "${o}"`),t.tagStart=r,t.tagEnd=e.position,!0}function cq(e,t){if(e.input.charCodeAt(e.position)!==38)return!1;t.anchorStart!==he&&F(e,"duplication of an anchor property"),e.position++;let n=e.position;for(;e.input.charCodeAt(e.position)!==0&&!jn(e.input.charCodeAt(e.position))&&!Zs(e.input.charCodeAt(e.position));)e.position++;return e.position===n&&F(e,"name of an anchor node must contain at least one character"),t.anchorStart=n,t.anchorEnd=e.position,!0}function uq(e,t){if(e.input.charCodeAt(e.position)!==42)return!1;(t.anchorStart!==he||t.tagStart!==he)&&F(e,"alias node should not have any properties"),e.position++;let n=e.position;for(;e.input.charCodeAt(e.position)!==0&&!jn(e.input.charCodeAt(e.position))&&!Zs(e.input.charCodeAt(e.position));)e.position++;return e.position===n&&F(e,"name of an alias node must contain at least one character"),nq(e,n,e.position),!0}function fh(e,t){St(e,!1),e.lineIndent<t&&F(e,"deficient indentation")}function lq(e,t,n){if(e.input.charCodeAt(e.position)!==39)return!1;e.position++;let r=e.position,s=!0;for(;e.input.charCodeAt(e.position)!==0;){let i=e.input.charCodeAt(e.position);if(i===39){if(e.input.charCodeAt(e.position+1)===39){s=!1,e.position+=2;continue}let o=e.position;return e.position++,io(e,r,o,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,z.SINGLE_QUOTED,an.CLIP,-1,s),!0}rt(i)?(s=!1,fh(e,t)):e.position===e.lineStart&&no(e)?F(e,"unexpected end of the document within a single quoted scalar"):i!==9&&i<32?F(e,"expected valid JSON character"):e.position++}F(e,"unexpected end of the stream within a single quoted scalar")}function fq(e,t,n){if(e.input.charCodeAt(e.position)!==34)return!1;e.position++;let r=e.position,s=!0;for(;e.input.charCodeAt(e.position)!==0;){let i=e.input.charCodeAt(e.position);if(i===34){let o=e.position;return e.position++,io(e,r,o,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,z.DOUBLE_QUOTED,an.CLIP,-1,s),!0}if(i===92){s=!1;let o=e.position,a=e.input.charCodeAt(++e.position);if(rt(a))fh(e,t);else if(oq(a))e.position++;else{let c=iq(a),u=0;for(c===0&&F(e,"unknown escape sequence");c-- >0;){e.position++;let l=sq(e.input.charCodeAt(e.position));l<0&&F(e,"expected hexadecimal character"),u=u*16+l}u>1114111&&(e.position=o,F(e,"expected a valid Unicode code point")),e.position++}}else rt(i)?(s=!1,fh(e,t)):e.position===e.lineStart&&no(e)?F(e,"unexpected end of the document within a double quoted scalar"):i!==9&&i<32?F(e,"expected valid JSON character"):e.position++}F(e,"unexpected end of the stream within a double quoted scalar")}function pq(e,t,n){let r=e.input.charCodeAt(e.position),s=an.CLIP,i=-1,o=!1;if(r!==124&&r!==62)return!1;let a=r===124?z.LITERAL_BLOCK:z.FOLDED_BLOCK;for(e.position++;e.input.charCodeAt(e.position)!==0;){let d=e.input.charCodeAt(e.position),m=rq(d);if(d===43||d===45)s!==an.CLIP&&F(e,"repeat of a chomping mode identifier"),s=d===43?an.KEEP:an.STRIP,e.position++;else if(m>=0)m===0&&F(e,"bad explicit indentation width of a block scalar; it cannot be less than one"),o&&F(e,"repeat of an indentation width identifier"),i=t+m-1,o=!0,e.position++;else break}let c=!1;for(;oo(e.input.charCodeAt(e.position));)c=!0,e.position++;c&&e.input.charCodeAt(e.position)===35&&U_(e),rt(e.input.charCodeAt(e.position))?Mu(e):e.input.charCodeAt(e.position)!==0&&F(e,"a line break is expected");let u=o?i:-1,l=0,f=e.position,p=e.position;for(;e.input.charCodeAt(e.position)!==0;){let d=e.position,m=0;for(;e.input.charCodeAt(d+m)===32;)m++;let g=e.input.charCodeAt(d+m);if(g===0){u>=0?m>u&&(p=d+m):m>0&&(p=d+m);break}if(Ah(e))break;if(!o&&u===-1&&rt(g)&&(l=Math.max(l,m)),!o&&u===-1&&!rt(g)&&(g===9&&m<t&&(e.position=d+m,F(e,"tab characters must not be used in indentation")),m>=t&&m<l&&(e.position=d+m,F(e,"bad indentation of a mapping entry"))),u===-1&&g!==0&&!rt(g)&&m<t){e.lineIndent=m,e.position=d+m;break}!o&&g!==0&&!rt(g)&&u===-1&&(u=m);let y=u===-1?t+1:u;if(g!==0&&!rt(g)&&m<y){e.lineIndent=m,e.position=d+m;break}U_(e),p=e.position,rt(e.input.charCodeAt(e.position))&&(Mu(e),p=e.position)}return wS(e,f,p),io(e,f,p,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,a,s,u),!0}function dq(e,t){let n=e.input.charCodeAt(e.position),r=t===to;if(n===0||jn(n)||n===35||n===38||n===42||n===33||n===124||n===62||n===39||n===34||n===37||n===64||n===96||Zs(n))return!1;if(n===63||n===45){let s=e.input.charCodeAt(e.position+1);if(kr(s)||r&&Zs(s))return!1}return!0}function hq(e,t,n,r){if(!dq(e,n))return!1;let s=e.position,i=e.position,o=e.input.charCodeAt(e.position),a=n===to,c=!1;for(;o!==0&&!Ah(e);){if(o===58){let u=e.input.charCodeAt(e.position+1);if(kr(u)||a&&Zs(u))break}else if(o===35){if(jn(e.input.charCodeAt(e.position-1)))break}else{if(a&&Zs(o))break;if(rt(o)){let u=e.position,l=e.line,f=e.lineStart,p=e.lineIndent;if(St(e,!1),e.lineIndent>=t){c=!0,o=e.input.charCodeAt(e.position);continue}e.position=u,e.line=l,e.lineStart=f,e.lineIndent=p;break}}oo(o)||(i=e.position+1),o=e.input.charCodeAt(++e.position)}return i===s?!1:(wS(e,s,i),io(e,s,i,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,z.PLAIN,an.CLIP,-1,!c),!0)}function Na(e,t){let n=e.line;St(e,!0),(e.line>n&&e.lineIndent<t||e.firstTabInLine!==-1&&e.lineIndent<t)&&F(e,"deficient indentation")}function mq(e,t,n){let r=e.input.charCodeAt(e.position),s=r===123,i=e.position,o=!0;if(r!==91&&r!==123)return!1;let a=s?125:93;for(s?bS(e,i,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.FLOW):yS(e,i,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.FLOW),e.position++;e.input.charCodeAt(e.position)!==0;){Na(e,t);let c=e.input.charCodeAt(e.position);if(c===a)return e.position++,Xi(e),!0;o?c===44&&F(e,"expected the node content, but found ','"):F(e,"missed comma between flow collection entries");let u=!1,l=!1;c===63&&jn(e.input.charCodeAt(e.position+1))&&(u=l=!0,e.position+=1,Na(e,t));let f=e.line,p=Qi(e),d=ro(e,t,to,!1,!0);Na(e,t),c=e.input.charCodeAt(e.position),(s||l||e.line===f)&&c===58?(u=!0,e.position++,Na(e,t),s||z_(e,p),d||Ct(e),ro(e,t,to,!1,!0)||Ct(e),Na(e,t),s||Xi(e)):s&&u?(d||Ct(e),Ct(e)):s?Ct(e):u&&(z_(e,p),d||Ct(e),Ct(e),Xi(e)),c=e.input.charCodeAt(e.position),c===44?(o=!0,e.position++):o=!1}F(e,"unexpected end of the stream within a flow collection")}function H_(e,t,n){if(e.firstTabInLine!==-1||e.input.charCodeAt(e.position)!==45||!kr(e.input.charCodeAt(e.position+1)))return!1;for(yS(e,e.position,n.anchorStart,n.anchorEnd,n.tagStart,n.tagEnd,Ht.BLOCK);e.input.charCodeAt(e.position)===45&&kr(e.input.charCodeAt(e.position+1));){e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,F(e,"tab characters must not be used in indentation"));let r=e.line;e.position++;let s=St(e,!0)>0;if(e.firstTabInLine!==-1&&e.input.charCodeAt(e.position)===45&&kr(e.input.charCodeAt(e.position+1))&&F(e,"bad indentation of a sequence entry"),s&&e.lineIndent<=t?Ct(e):ro(e,t,hS,!1,!0),St(e,!0),e.lineIndent<t||e.position>=e.length)break;e.lineIndent>t&&F(e,"bad indentation of a sequence entry"),e.line===r&&e.input.charCodeAt(e.position)===45&&kr(e.input.charCodeAt(e.position+1))&&F(e,"bad indentation of a sequence entry")}return Xi(e),!0}function oh(e,t,n,r){let s=!1,i=!1,o=!1,a=!1;if(e.firstTabInLine!==-1)return!1;let c=e.input.charCodeAt(e.position);for(;c!==0;){!s&&e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,F(e,"tab characters must not be used in indentation"));let u=e.input.charCodeAt(e.position+1),l=e.line;if((c===63||c===58)&&kr(u))o||(bS(e,e.position,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,Ht.BLOCK),o=!0),c===63?(s&&Ct(e),i=!0,s=!0):(s||(Ct(e),i=!0),s=!1),e.position+=1,a=!0;else{s&&(Ct(e),s=!1);let f=Qi(e);if(!ro(e,n,dS,!1,!0))break;if(e.line===l){for(c=e.input.charCodeAt(e.position);oo(c);)c=e.input.charCodeAt(++e.position);if(c===58)c=e.input.charCodeAt(++e.position),kr(c)||F(e,"a whitespace character is expected after the key-value separator within a block mapping"),o||(e.events.splice(f.eventsLength,0,{type:be.MAPPING,start:f.position,anchorStart:r.anchorStart,anchorEnd:r.anchorEnd,tagStart:r.tagStart,tagEnd:r.tagEnd,style:Ht.BLOCK}),o=!0),i=!0,s=!1,a=!1;else if(i)F(e,"expected ':' after a mapping key");else return r.anchorStart!==he||r.tagStart!==he?(eo(e,f),!1):!0}else if(i)F(e,"can not read a block mapping entry; a multiline key may not be an implicit key");else return r.anchorStart!==he||r.tagStart!==he?(eo(e,f),!1):!0}if(ro(e,t,ju,!0,a)&&(a=!1),s||a&&(Ct(e),a=!1),St(e,!0),c=e.input.charCodeAt(e.position),(e.line===l||e.lineIndent>t)&&c!==0)F(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}return i?(s&&Ct(e),o&&Xi(e),!0):!1}function ro(e,t,n,r,s,i=!0){e.depth>=e.maxDepth&&F(e,`nesting exceeded maxDepth (${e.maxDepth})`),e.depth++;let o=1,a=!1,c=!1,u=null,l=B_(),f=n===ju||n===hS,p=f,d=f;if(r&&St(e,!0)&&(a=!0,e.lineIndent>t?o=1:e.lineIndent===t?o=0:o=-1),o===1)for(;;){let m=e.input.charCodeAt(e.position);if(m!==33&&m!==38||a&&o!==1)break;if(a&&d&&(l.tagStart!==he||l.anchorStart!==he)){let y=Qi(e),v=t+1;if(oh(e,e.position-e.lineStart,v,l)&&e.events[y.eventsLength]?.type===be.MAPPING)return e.depth--,!0;eo(e,y)}if(a&&(m===33&&l.tagStart!==he||m===38&&l.anchorStart!==he))break;let g=Qi(e);if(!aq(e,l,n===to)&&!cq(e,l))break;u===null&&(u=g),St(e,!0)?(a=!0,p=d,e.lineIndent>t?o=1:e.lineIndent===t?o=0:o=-1):p=!1}if(p&&(p=a||s),o===1||n===ju){let m=n===to||n===dS?t:t+1,g=e.position-e.lineStart;if(o===1)if(p&&(H_(e,g,l)||oh(e,g,m,l))||mq(e,m,l))c=!0;else{let y=e.input.charCodeAt(e.position);if(u!==null&&i&&d&&!p&&y!==124&&y!==62){let v=Qi(e),b=u.position-u.lineStart;eo(e,u),oh(e,b,m,B_())&&e.events[v.eventsLength]?.type===be.MAPPING?c=!0:eo(e,v)}!c&&(f&&pq(e,m,l)||lq(e,m,l)||fq(e,m,l)||uq(e,l)||hq(e,m,n,l))&&(c=!0)}else o===0&&(c=p&&H_(e,g,l))}return f=f&&!c,!c&&(l.anchorStart!==he||l.tagStart!==he||f)&&(io(e,he,he,l.anchorStart,l.anchorEnd,l.tagStart,l.tagEnd,z.PLAIN),c=!0),e.depth--,c||l.anchorStart!==he||l.tagStart!==he}function gq(e){if(e.lineIndent>0||e.input.charCodeAt(e.position)!==37)return!1;e.position++;let t=e.position;for(;e.input.charCodeAt(e.position)!==0&&!jn(e.input.charCodeAt(e.position));)e.position++;let n=e.input.slice(t,e.position),r=[];for(n.length===0&&F(e,"directive name must not be less than one character in length");e.input.charCodeAt(e.position)!==0&&!rt(e.input.charCodeAt(e.position));){for(;oo(e.input.charCodeAt(e.position));)e.position++;if(e.input.charCodeAt(e.position)===35||rt(e.input.charCodeAt(e.position))||e.input.charCodeAt(e.position)===0)break;let s=e.position;for(;e.input.charCodeAt(e.position)!==0&&!jn(e.input.charCodeAt(e.position));)e.position++;r.push(e.input.slice(s,e.position))}if(rt(e.input.charCodeAt(e.position))&&Mu(e),n==="YAML"){e.directives.some(i=>i.kind==="yaml")&&F(e,"duplication of %YAML directive"),r.length!==1&&F(e,"YAML directive accepts exactly one argument");let s=/^([0-9]+)\.([0-9]+)$/.exec(r[0]);s===null&&F(e,"ill-formed argument of the YAML directive"),parseInt(s[1],10)!==1&&F(e,"unacceptable YAML version of the document"),e.directives.push({kind:"yaml",version:r[0]})}else if(n==="TAG"){r.length!==2&&F(e,"TAG directive accepts exactly two arguments");let[s,i]=r;mS.test(s)||F(e,"ill-formed tag handle (first argument) of the TAG directive"),pS.call(e.tagHandlers,s)&&F(e,`there is a previously declared suffix for "${s}" tag handle`),eq.test(i)||F(e,"ill-formed tag prefix (second argument) of the TAG directive"),e.tagHandlers[s]=i,e.directives.push({kind:"tag",handle:s,prefix:i})}return!0}function yq(e){e.directives=[],e.tagHandlers=Object.create(null);let t=!1;for(St(e,!0);gq(e);)t=!0,St(e,!0);let n=!1,r=!1,s=!0;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45&&kr(e.input.charCodeAt(e.position+3))){n=!0;let a=e.line;e.position+=3,St(e,!0),s=e.line>a}else t&&F(e,"directives end mark is expected");let i=e.events.length;if(!n&&e.position===e.lineStart&&e.input.charCodeAt(e.position)===46&&no(e)){let a=e.line;e.position+=3,St(e,!0),e.line===a&&e.position<e.length&&F(e,"end of the stream or a document separator is expected");return}if(tq(e,n,!1),ro(e,e.lineIndent-1,ju,!1,s,s)||Ct(e),St(e,!0),e.position===e.lineStart&&no(e)&&(r=e.input.charCodeAt(e.position)===46,r)){let a=e.line;e.position+=3,St(e,!0),e.line===a&&e.position<e.length&&F(e,"end of the stream or a document separator is expected")}let o=e.events[i];o?.type===be.DOCUMENT&&(o.explicitEnd=r),Xi(e),!r&&e.position<e.length&&!Ah(e)&&F(e,"end of the stream or a document separator is expected")}function Ih(e,t){let n=e.length,r={...Eh,...t,input:`${e}\0`,length:n,position:0,line:0,lineStart:0,lineIndent:0,firstTabInLine:-1,depth:0,directives:[],tagHandlers:Object.create(null),events:[]},s=e.indexOf("\0");for(s!==-1&&tr.throwAt(e,s,"null byte is not allowed in input",r.filename);r.position<r.length&&(vS(r),St(r,!0),!(r.position>=r.length));){let i=r.position;yq(r),r.position===i&&F(r,"can not read a document")}return r.events}function _S(e,t={}){let n={...bq,...t},r=String(e),s=Object.keys(Eh),i=Object.keys(Ph);return Oh(Ih(r,uh(n,s)),{...uh(n,i),source:r})}function SS(e,t,n){let r=null;typeof t=="function"?r=t:t!==null&&typeof t=="object"&&(n=t);let s=_S(e,n);if(r===null)return s;for(let i of s)r(i)}function Th(e,t){let n=_S(e,t);if(n.length===0)throw new tr("expected a document, but the input is empty");if(n.length===1)return n[0];throw new tr("expected a single document in the stream, but found more")}function vq(e){let t=new Set([e.defaultScalarTag,e.defaultSequenceTag,e.defaultMappingTag].filter(i=>i!==void 0)),n=e.implicitScalarTags,r=e.tags.filter(i=>!(i.nodeKind==="scalar"&&i.implicit)&&!t.has(i)),s=e.tags.filter(i=>t.has(i));return[...n.map(i=>({tag:i,implicitTag:!0})),...r.map(i=>({tag:i,implicitTag:!1})),...s.map(i=>({tag:i,implicitTag:!0}))]}function wq(e,t){for(let n=0,r=e.representTypes.length;n<r;n+=1){let{tag:s,implicitTag:i}=e.representTypes[n];if(s.identify(t)){let o;return s.matchByTagPrefix?o=s.representTagName(t):o=s.tagName,{tag:s,tagName:o,implicitTag:i}}}return null}function La(e,t){if(!e.noRefs&&t!==null&&typeof t=="object"){let u=e.refs.get(t);if(u)return u.anchor===void 0&&(u.anchor=`ref_${e.refCounter++}`),{kind:"alias",anchor:u.anchor}}let n=wq(e,t);if(!n){if(t===void 0||e.skipInvalid)return Vs;throw new tr(`unacceptable kind of an object to dump ${Object.prototype.toString.call(t)}`)}let{tag:r,tagName:s,implicitTag:i}=n,o=i?s:uS(s);if(r.nodeKind==="scalar")return{kind:"scalar",tag:o,tagged:!i,style:z.PLAIN,value:r.represent(t)};if(r.nodeKind==="sequence"){let u=r.represent(t),l={kind:"sequence",tag:o,tagged:!i,style:Ht.BLOCK,items:[]};e.noRefs||e.refs.set(t,l);for(let f=0,p=u.length;f<p;f+=1){let d=La(e,u[f]);d===Vs&&u[f]===void 0&&(d=La(e,null)),d!==Vs&&l.items.push(d)}return l}let a=r.represent(t),c={kind:"mapping",tag:o,tagged:!i,style:Ht.BLOCK,items:[]};e.noRefs||e.refs.set(t,c);for(let[u,l]of a){let f=La(e,u);if(f===Vs)continue;let p=La(e,l);p!==Vs&&c.items.push({key:f,value:p})}return c}function _q(e,t,n={}){let r=La({representTypes:vq(t),noRefs:n.noRefs??!1,skipInvalid:n.skipInvalid??!1,refs:new Map,refCounter:0},e);return[{contents:r===Vs?null:r,directives:[]}]}function Cu(e,t,n){let r=t(e,n);if(r===Sq)return!0;if(r===xS)return!1;let s=n.depth+1;switch(e.kind){case"sequence":for(let i of e.items)if(Cu(i,t,{depth:s,parent:e,isKey:!1}))return!0;break;case"mapping":for(let{key:i,value:o}of e.items)if(Cu(i,t,{depth:s,parent:e,isKey:!0})||Cu(o,t,{depth:s,parent:e,isKey:!1}))return!0}return!1}function $S(e,t){for(let n of e)if(n.contents&&Cu(n.contents,t,{depth:0,parent:null,isKey:!1}))return}function Bu(e,t){return(e&1<<t)!==0}function kS(e){return e.presenterOptions.quoteStyle==="single"&&Bu(e.allowedStylesMask,z.SINGLE_QUOTED)?z.SINGLE_QUOTED:z.DOUBLE_QUOTED}function xq(e){e.presenterOptions.quoteFlowKeys&&(!e.isKey||!e.flowOnly||e.style!==z.PLAIN||(e.style=z.DOUBLE_QUOTED))}function $q(e){e.style===z.PLAIN&&/[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED)}function kq(e){e.style===z.PLAIN&&/^\s+$/.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED)}function Pq(e){e.presenterOptions.forceQuotes&&(e.isKey||e.style!==z.PLAIN||e.node.tag===e.presenterOptions.schema.defaultScalarTag.tagName&&(e.style=e.node.value.includes(`
`)?z.DOUBLE_QUOTED:kS(e)))}function Oq(e){if(e.style!==z.PLAIN||e.isKey)return;let t=e.node.value,n=t.indexOf(`
`)!==-1;if(!Bu(e.allowedStylesMask,z.LITERAL_BLOCK)){n&&(e.style=z.DOUBLE_QUOTED);return}let r=e.presenterOptions.lineWidth;if(r===-1){n&&(e.style=z.LITERAL_BLOCK);return}let s=Math.max(Math.min(r,40),r-e.shiftOfContent),i=0,o=!1;for(;i<=t.length;){let a=t.length,c=t.indexOf(`
`,i);c!==-1&&(a=c);let u=t.slice(i,a);if(u.length>s&&u[0]!==" "&&/ [^ \t]/.test(u)&&(o=!0),c===-1)break;i=c+1}o?e.style=z.FOLDED_BLOCK:n&&(e.style=z.LITERAL_BLOCK)}function Eq(e){e.parent===null&&(e.style!==z.LITERAL_BLOCK&&e.style!==z.FOLDED_BLOCK||/^\n* /.test(e.node.value)&&(e.style=z.DOUBLE_QUOTED))}function Aq(e){e.style===z.PLAIN&&!Bu(e.allowedStylesMask,z.PLAIN)&&(e.style=kS(e))}function Iq(e){Bu(e.allowedStylesMask,e.style)||(e.style=z.DOUBLE_QUOTED)}function Ca(e,t){return e|1<<t}function Yq(e){let t=e.node.value;if(t===""&&!e.node.tagged&&e.node.tag===e.presenterOptions.schema.defaultScalarTag.tagName)return!1;if(t!==""){if(!(e.isKey?e.flowOnly?Zq:Vq:e.flowOnly?Hq:Uq).test(t)||e.shiftOfFirstLine===0&&Jq.test(t))return!1;if(e.shiftOfContent===0){let r=t.indexOf(`
`);if(r!==-1){let s=t.slice(r+1);if(Nh.test(s))return!1}}}let n=e.presenterOptions.schema.checkImplicitScalarTag(t).tagName;return!(!e.node.tagged&&n!==e.node.tag||!e.node.tagged&&t==="="&&n===e.presenterOptions.schema.defaultScalarTag.tagName)}function Xq(e){let t=e.node.value;if(!(e.isKey?Gq:Wq).test(t)||/[ \t]\n|\n[ \t]/.test(t))return!1;if(!e.isKey&&e.shiftOfContent===0){let n=t.indexOf(`
`);if(n!==-1&&Nh.test(t.slice(n+1)))return!1}return!0}function Qq(e){if(e.flowOnly||!Kq.test(e.node.value))return!1;let t=e.shiftOfContent-e.shiftOfParent;return!(t<1||t>9&&/^\n* /.test(e.node.value)||e.shiftOfContent===0&&Nh.test(e.node.value))}function eF(e){let t=Ca(0,z.DOUBLE_QUOTED);Yq(e)&&(t=Ca(t,z.PLAIN)),Xq(e)&&(t=Ca(t,z.SINGLE_QUOTED)),Qq(e)&&(t=Ca(Ca(t,z.LITERAL_BLOCK),z.FOLDED_BLOCK)),e.allowedStylesMask=t}function tF(e){switch(e.style){case z.PLAIN:return nF(e);case z.SINGLE_QUOTED:return rF(e);case z.LITERAL_BLOCK:return sF(e);case z.FOLDED_BLOCK:return iF(e);case z.DOUBLE_QUOTED:return oF(e)}}function nF(e){return LS(e.node.value,e.shiftOfContent)}function rF(e){return`'${LS(e.node.value,e.shiftOfContent).replace(/'/g,"''")}'`}function sF(e){let t=e.node.value;return"|"+MS(t,e.shiftOfParent,e.shiftOfContent)+DS(jS(t,e.shiftOfContent))}function iF(e){let t=e.node.value,n=e.presenterOptions.lineWidth,r=1/0;return n!==-1&&(r=Math.max(Math.min(n,40),n-e.shiftOfContent)),">"+MS(t,e.shiftOfParent,e.shiftOfContent)+DS(jS(cF(t,r),e.shiftOfContent))}function oF(e){return`"${fF(e.node.value)}"`}function LS(e,t){let n=e.indexOf(`
`);if(n===-1)return e;let r=" ".repeat(t),s=e.slice(0,n),i=/(\n+)([^\n]*)/g;i.lastIndex=n;let o;for(;o=i.exec(e);){let a=o[1].length,c=o[2];s+=`
`.repeat(a+1)+r+c}return s}function jS(e,t){let n=" ".repeat(t),r=0,s="",i=e.length;for(;r<i;){let o,a=e.indexOf(`
`,r);a===-1?(o=e.slice(r),r=i):(o=e.slice(r,a+1),r=a+1),o.length&&o!==`
`&&(s+=n),s+=o}return s}function aF(e){return/^\n* /.test(e)}function MS(e,t,n){let r=aF(e)?String(n-t):"",s=e[e.length-1]===`
`;return`${r}${s&&(e[e.length-2]===`
`||e===`
`)?"+":s?"":"-"}
`}function DS(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function hh(e){return e===" "||e==="	"}function Z_(e,t){if(e===""||hh(e[0]))return e;let n=/ [^ \t]/g,r,s=0,i,o=0,a=0,c="";for(;r=n.exec(e);)a=r.index,a-s>t&&(i=o>s?o:a,c+=`
${e.slice(s,i)}`,s=i+1),o=a;return c+=`
`,e.length-s>t&&o>s?c+=`${e.slice(s,o)}
${e.slice(o+1)}`:c+=e.slice(s),c.slice(1)}function cF(e,t){let n=/(\n+)([^\n]*)/g,r=e.indexOf(`
`);r===-1&&(r=e.length),n.lastIndex=r;let s=Z_(e.slice(0,r),t),i=e[0]===`
`||hh(e[0]),o,a;for(;a=n.exec(e);){let c=a[1],u=a[2];o=u!==""&&hh(u[0]),s+=c+(!i&&!o&&u!==""?`
`:"")+Z_(u,t),i=o}return s}function lF(e){switch(e){case"\0":return"\\0";case"\x07":return"\\a";case"\b":return"\\b";case"	":return"\\t";case`
`:return"\\n";case"\v":return"\\v";case"\f":return"\\f";case"\r":return"\\r";case"\x1B":return"\\e";case'"':return'\\"';case"\\":return"\\\\";case"\x85":return"\\N";case"\xA0":return"\\_";case"\u2028":return"\\L";case"\u2029":return"\\P"}let t=e.charCodeAt(0),n=t.toString(16).toUpperCase();return t<=255?`\\x${"0".repeat(2-n.length)}${n}`:`\\u${"0".repeat(4-n.length)}${n}`}function fF(e){return e.replace(uF,lF)}function pF(e){return e.tagged?e.tag:uS(e.tag)}function dF(e){let t={...Ch,...e};return t.flowSkipColonSpace&&(t.quoteFlowKeys=!0),{...t,defaultScalarTagName:t.schema.defaultScalarTag.tagName,openEnded:!1}}function mh(e,t){return`
${" ".repeat(e.indent*t)}`}function hF(e,t,n,r,s,i){return{node:t,parent:n,level:r,isKey:s,flowOnly:i,shiftOfParent:r===0?-1:e.indent*(r-1),shiftOfContent:e.indent*Math.max(1,r),shiftOfFirstLine:s&&!i?e.indent*(r-1):r===0?0:e.indent*r,presenterOptions:e,allowedStylesMask:0,style:t.style}}function mF(e,t,n){let r="";for(let i=0,o=n.items.length;i<o;i+=1){let a=Pr(e,t,n.items[i],n,{}).text;i>0&&(r+=`,${e.flowSkipCommaSpace?"":" "}`),r+=a}let s=e.flowBracketPadding&&n.items.length>0?" ":"";return`[${s}${r}${s}]`}function G_(e,t,n,r){let s="";for(let i=0,o=n.items.length;i<o;i+=1){let a=Pr(e,t+1,n.items[i],n,{block:!0,compact:e.seqInlineFirst,isblockseq:!0}).text;(!r||s!=="")&&(s+=mh(e,t)),a===""||Du===a.charCodeAt(0)?s+="-":s+="- ",s+=a}return s}function gF(e,t,n){let r="";for(let{key:i,value:o}of n.items){let a="";r!==""&&(a+=`,${e.flowSkipCommaSpace?"":" "}`);let c=Pr(e,t,i,n,{iskey:!0}),u=c.text,l=Pr(e,t,o,n,{}).text,f=e.flowSkipColonSpace||l===""?"":" ",p=i.kind==="scalar"&&c.noBody&&(i.tagged||i.anchor!==void 0),d=i.kind==="alias"||p?" ":"";a+=`${u}${d}:${f}${l}`,r+=a}let s=e.flowBracketPadding&&r!==""?" ":"";return`{${s}${r}${s}}`}function yF(e,t,n,r){let s="";for(let i=0,o=n.items.length;i<o;i+=1){let a="";(!r||s!=="")&&(a+=mh(e,t));let{key:c,value:u}=n.items[i],l=(c.kind==="mapping"||c.kind==="sequence")&&c.style===Ht.BLOCK&&c.items.length!==0||c.kind==="scalar"&&(c.style===z.LITERAL_BLOCK||c.style===z.FOLDED_BLOCK),f=l?Pr(e,t+1,c,n,{block:!0,compact:!0,isblockseq:!gh(e,c,t+1)}):Pr(e,t+1,c,n,{block:!0,compact:!0,iskey:!0}),p=f.text,d=c.kind==="scalar"&&c.value.indexOf(`
`)!==-1,m=p.length>1024&&/^[\s\S]{1025}/u.test(p),g=l||d||m;g&&(p&&Du===p.charCodeAt(0)?a+="?":a+="? "),a+=p,g&&(a+=mh(e,t));let y=Pr(e,t+1,u,n,{block:!0,compact:g,isblockseq:g&&!gh(e,u,t+1)}).text,v=c.kind==="scalar"&&f.noBody&&(c.tagged||c.anchor!==void 0),b=!g&&(c.kind==="alias"||v)?" ":"";y===""||Du===y.charCodeAt(0)?a+=`${b}:`:a+=`${b}: `,a+=y,s+=a}return s}function gh(e,t,n){return t.kind==="alias"?!0:t.tagged||t.anchor!==void 0||e.indent<2&&n>0}function Pr(e,t,n,r,s){if(n.kind==="alias")return e.openEnded=!1,{text:`*${n.anchor}`,noBody:!1};let{block:i=!1,iskey:o=!1,isblockseq:a=!1}=s,c=s.compact??!1,u=n.anchor!==void 0;gh(e,n,t)&&(c=!1);let l,f=n.tagged,p=i&&(n.kind==="mapping"||n.kind==="sequence")&&n.style===Ht.BLOCK&&n.items.length!==0;if(n.kind==="mapping")p?l=yF(e,t,n,c):l=gF(e,t,n);else if(n.kind==="sequence")p?e.seqNoIndent&&!a&&t>0?l=G_(e,t-1,n,c):l=G_(e,t,n,c):l=mF(e,t,n);else{let g=hF(e,n,r,t,o,!i);eF(g);for(let y of e.scalarStyleRules)y(g);l=tF(g),e.openEnded=(g.style===z.LITERAL_BLOCK||g.style===z.FOLDED_BLOCK)&&(n.value===`
`||n.value.endsWith(`

`)),f=n.tagged||l===""&&g.flowOnly&&r?.kind==="sequence"&&!u||g.style!==z.PLAIN&&n.tag!==e.defaultScalarTagName}(n.kind==="mapping"||n.kind==="sequence")&&!p&&(e.openEnded=!1),p&&c&&t>0&&e.indent>2&&(l=`${" ".repeat(e.indent-2)}${l}`);let d=l==="",m=l;if(f||u){let g=[],y=f?pF(n):null,v=u?`&${n.anchor}`:null;e.tagBeforeAnchor?(y!==null&&g.push(y),v!==null&&g.push(v)):(v!==null&&g.push(v),y!==null&&g.push(y));let b=l===""||l.charCodeAt(0)===Du?"":" ";m=`${g.join(" ")}${b}${l}`}return{text:m,noBody:d}}function bF(e){return(e.kind==="sequence"||e.kind==="mapping")&&e.style===Ht.BLOCK&&e.items.length!==0&&!e.tagged&&e.anchor===void 0}function vF(e){let t="";for(let n of e.directives){if(n.kind==="yaml"){t+=`%YAML ${n.version}
`;continue}let{handle:r,prefix:s}=n;t+=`%TAG ${r} ${s}
`}return t}function wF(e,t){let n=dF(t),r="",s=!1;for(let i=0;i<e.length;i+=1){let o=e[i];n.openEnded=!1;let a=vF(o),c=a!=="",u=o.explicitStart||c||i>0&&!s;if(r+=a,o.contents===null)u&&(r+=`---
`);else if(u){let l=Pr(n,0,o.contents,null,{block:!0,compact:!0}).text,f=l===""?"":c||bF(o.contents)?`
`:" ";r+=`---${f}${l}
`}else r+=Pr(n,0,o.contents,null,{block:!0,compact:!0}).text+`
`;s=o.explicitEnd||n.openEnded,s&&(r+=`...
`)}return r}function SF(e,t){let n=String(e),r=String(t);return n<r?-1:n>r?1:0}function xF(e,t){for(let n of e){let s=function(i){if(i.anchor!==void 0){let o=r.get(i.anchor);if(!o)return{kind:"alias",anchor:i.anchor};r.delete(i.anchor),i=o}if(i.kind==="sequence")for(let o=0;o<i.items.length;o++)i.items[o]=s(i.items[o]);else if(i.kind==="mapping")for(let o of i.items)o.key=s(o.key),o.value=s(o.value);return i},r=new Map;$S([n],i=>{i.kind!=="alias"&&i.anchor!==void 0&&r.set(i.anchor,i),i.kind==="mapping"&&i.items.sort((o,a)=>t(o.key.kind==="scalar"?o.key.value:"",a.key.kind==="scalar"?a.key.value:""))}),r.size!==0&&n.contents&&(n.contents=s(n.contents))}}function Hu(e,t={}){let n={..._F,...t},r=_q(e,n.schema,{noRefs:n.noRefs,skipInvalid:n.skipInvalid});return n.sortKeys&&xF(r,n.sortKeys===!0?SF:n.sortKeys),n.flowLevel>=0&&$S(r,(s,i)=>{if(!(i.depth<n.flowLevel))return(s.kind==="sequence"||s.kind==="mapping")&&(s.style=Ht.FLOW),xS}),n.transform(r),wF(r,{...uh(n,Object.keys(Ch)),schema:n.schema})}var me,LD,jD,MD,DD,qD,FD,zD,BD,UD,HD,VD,ZD,GD,WD,KD,JD,YD,so,e4,t4,s4,i4,ah,c4,u4,X_,p4,d4,g4,y4,b4,ch,ja,_4,bh,tS,nS,vh,P4,wh,_h,O4,Sh,zu,xh,mne,Or,T4,R4,gne,N4,R_,yne,C4,tr,be,z,Ht,an,j4,iS,oS,U4,aS,H4,M_,Yi,V4,Ph,he,pS,to,dS,hS,ju,J4,Y4,mS,lh,gS,X4,Q4,eq,Eh,bq,Vs,Sq,xS,V_,Tq,Rq,Nq,Rh,PS,Uu,OS,ES,Cq,ph,dh,Lq,jq,AS,IS,TS,RS,NS,CS,Mq,Dq,qq,Fq,zq,Bq,Uq,Hq,Vq,Zq,Gq,Wq,Kq,Jq,Nh,uF,Du,Ch,_F,bne,vne,wne,_ne,Sne,xne,$ne,kne,Pne,One,Ene,Ane,Ine,Tne,Rne,Nne,ao=ye(()=>{h();me=Symbol("NOT_RESOLVED");LD=Xe("tag:yaml.org,2002:str",{resolve:e=>e,identify:e=>typeof e=="string"}),jD=["","~","null","Null","NULL"],MD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],resolve:e=>jD.indexOf(e)!==-1?null:me,identify:e=>e===null,represent:()=>"null"}),DD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["n"],resolve:(e,t)=>e==="null"||t&&e===""?null:me,identify:e=>e===null,represent:()=>"null"}),qD=["","~","null","Null","NULL"],FD=Xe("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],resolve:e=>qD.indexOf(e)!==-1?null:me,identify:e=>e===null,represent:()=>"null"}),zD=["true","True","TRUE"],BD=["false","False","FALSE"],UD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","T","f","F"],resolve:e=>zD.indexOf(e)!==-1?!0:BD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),HD=["true"],VD=["false"],ZD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","f"],resolve:e=>HD.indexOf(e)!==-1?!0:VD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),GD=["true","True","TRUE","y","Y","yes","Yes","YES","on","On","ON"],WD=["false","False","FALSE","n","N","no","No","NO","off","Off","OFF"],KD=Xe("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["y","Y","n","N","t","T","f","F","o","O"],resolve:e=>GD.indexOf(e)!==-1?!0:WD.indexOf(e)!==-1?!1:me,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),JD=new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$"),YD=new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");so=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:QD,checkPattern:W_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),e4=new RegExp("^-?(?:0|[1-9][0-9]*)$"),t4=new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");s4=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:r4,checkPattern:K_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),i4=new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");ah=Xe("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:a4,checkPattern:J_,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),c4=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),u4=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");X_=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-","+",".",..."0123456789"],resolve:l4,checkPattern:Y_,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:f4}),p4=new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$"),d4=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");g4=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:h4,checkPattern:Q_,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:m4}),y4=new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),b4=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");ch=Xe("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-","+",".",..."0123456789"],resolve:v4,checkPattern:eS,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:w4}),ja=Xe("tag:yaml.org,2002:merge",{implicit:!0,implicitFirstChars:["<"],resolve:(e,t)=>e==="<<"||t&&e===""?"<<":me,identify:()=>!1}),_4=/^[A-Za-z0-9+/]*={0,2}$/;bh=Xe("tag:yaml.org,2002:binary",{resolve:S4,identify:e=>Object.prototype.toString.call(e)==="[object Uint8Array]",represent:x4}),tS=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),nS=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");vh=Xe("tag:yaml.org,2002:timestamp",{implicit:!0,implicitFirstChars:[..."0123456789"],resolve:k4,checkPattern:$4,identify:e=>{if(!(e instanceof Date))return!1;let t=e.getUTCFullYear();return t>=0&&t<=9999},represent:e=>e.toISOString()}),P4=yh("tag:yaml.org,2002:seq",{create:()=>[],addItem:(e,t)=>{e.push(t)},identify:Array.isArray});wh=yh("tag:yaml.org,2002:omap",{create:()=>({list:[],seen:new Set}),addItem:(e,t)=>{let n;if(t instanceof Map){if(t.size!==1)return"cannot resolve an ordered map item";n=t.keys().next().value}else if(Fu(t)){let r=Object.keys(t);if(r.length!==1)return"cannot resolve an ordered map item";n=r[0]}else return"cannot resolve an ordered map item";return e.seen.has(n)?"duplicate key in ordered map":(e.seen.add(n),e.list.push(t),"")},finalize:e=>e.list,identify:()=>!1}),_h=yh("tag:yaml.org,2002:pairs",{create:()=>[],addItem:(e,t)=>{if(t instanceof Map)return t.size!==1?"cannot resolve a pairs item":(e.push(t.entries().next().value),"");if(Object.prototype.toString.call(t)!=="[object Object]")return"cannot resolve a pairs item";let n=t,r=Object.keys(n);return r.length!==1?"cannot resolve a pairs item":(e.push([r[0],n[r[0]]]),"")},identify:()=>!1}),O4=qu("tag:yaml.org,2002:map",{create:()=>({}),identify:Fu,represent:e=>{let t=new Map;for(let n of Object.keys(e))t.set(n,e[n]);return t},addPair:(e,t,n)=>{if(t!==null&&typeof t=="object")return"object-based map does not support complex keys";let r=String(t);return r==="__proto__"?Object.defineProperty(e,r,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[r]=n,""},has:(e,t)=>t!==null&&typeof t=="object"?!1:Object.prototype.hasOwnProperty.call(e,String(t)),keys:e=>Object.keys(e),get:(e,t)=>{let n=String(t);return Object.prototype.hasOwnProperty.call(e,n)?e[n]:null}}),Sh=qu("tag:yaml.org,2002:set",{create:()=>new Set,identify:e=>e instanceof Set,represent:e=>{let t=new Map;for(let n of e)t.set(n,null);return t},addPair:(e,t,n)=>n!==null?"cannot resolve a set item":(e.add(t),""),has:(e,t)=>e.has(t),keys:e=>e.keys(),get:()=>null});zu=class rS{tags;implicitScalarTags;implicitScalarByFirstChar;implicitScalarAnyFirstChar;defaultScalarTag;defaultSequenceTag;defaultMappingTag;exact;prefix;constructor(t){let n=I4(t),r=[],s=E4(),i=A4();for(let l of n){if(l.nodeKind==="scalar"&&l.implicit){if(l.matchByTagPrefix)throw new Error("Implicit scalar tags cannot match by tag prefix");r.push(l)}switch(l.nodeKind){case"scalar":l.matchByTagPrefix?i.scalar.push(l):s.scalar[l.tagName]=l;break;case"sequence":l.matchByTagPrefix?i.sequence.push(l):s.sequence[l.tagName]=l;break;case"mapping":l.matchByTagPrefix?i.mapping.push(l):s.mapping[l.tagName]=l}}let o=r.filter(l=>l.implicitFirstChars===null),a=new Set;for(let l of r)if(l.implicitFirstChars!==null)for(let f of l.implicitFirstChars)a.add(f);let c=new Map;for(let l of a)c.set(l,r.filter(f=>f.implicitFirstChars===null||f.implicitFirstChars.indexOf(l)!==-1));let u=s.scalar["tag:yaml.org,2002:str"];if(!u)throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");this.tags=n,this.implicitScalarTags=r,this.implicitScalarByFirstChar=c,this.implicitScalarAnyFirstChar=o,this.defaultScalarTag=u,this.defaultSequenceTag=s.sequence["tag:yaml.org,2002:seq"],this.defaultMappingTag=s.mapping["tag:yaml.org,2002:map"],this.exact=s,this.prefix=i}lookupScalarTag(t){let n=this.exact.scalar[t];if(n)return n;for(let r of this.prefix.scalar)if(t.startsWith(r.tagName))return r}lookupSequenceTag(t){let n=this.exact.sequence[t];if(n)return n;for(let r of this.prefix.sequence)if(t.startsWith(r.tagName))return r}lookupMappingTag(t){let n=this.exact.mapping[t];if(n)return n;for(let r of this.prefix.mapping)if(t.startsWith(r.tagName))return r}resolveImplicitScalarTag(t){let n=this.implicitScalarByFirstChar.get(t.charAt(0))??this.implicitScalarAnyFirstChar;for(let s of n){let i=s.resolve(t,!1,s.tagName);if(i!==me)return{value:i,tag:s}}let r=this.defaultScalarTag;return{value:r.resolve(t,!1,r.tagName),tag:r}}checkImplicitScalarTag(t){let n=this.implicitScalarByFirstChar.get(t.charAt(0))??this.implicitScalarAnyFirstChar;for(let r of n)if(r.checkPattern(t))return r;return this.defaultScalarTag}withTags(...t){let n=[];for(let r of t)n=n.concat(r);return new rS([...this.tags,...n])}},xh=new zu([LD,P4,O4]),mne=new zu([...xh.tags,DD,ZD,s4,g4]),Or=new zu([...xh.tags,MD,UD,so,X_]),T4=new zu([...xh.tags,FD,KD,ah,ch,vh,ja,bh,wh,_h,Sh]),R4=T4.withTags({...ah,checkPattern:e=>ah.checkPattern(e)||so.checkPattern(e)},{...ch,checkPattern:e=>ch.checkPattern(e)||X_.checkPattern(e)}),gne=qu("tag:yaml.org,2002:map",{create:()=>new Map,addPair:(e,t,n)=>(e.set(t,n),""),has:(e,t)=>e.has(t),keys:e=>e.keys(),get:(e,t)=>e.get(t),identify:e=>e instanceof Map||Fu(e),represent:e=>{if(e instanceof Map)return e;let t=new Map,n=e;for(let r of Object.keys(n))t.set(r,n[r]);return t}}),N4=20,R_=256;yne=qu("tag:yaml.org,2002:map",{create:()=>({}),identify:Fu,represent:e=>{let t=new Map;for(let n of Object.keys(e))t.set(n,e[n]);return t},addPair:(e,t,n)=>{let r=N_(t);return r===null?Array.isArray(t)?"nested arrays are not supported inside keys":"binary keys are not supported":(r==="__proto__"?Object.defineProperty(e,r,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[r]=n,"")},has:(e,t)=>{let n=N_(t);return n!==null&&Object.prototype.hasOwnProperty.call(e,n)},keys:e=>Object.keys(e),get:(e,t)=>{let n=String(t);return Object.prototype.hasOwnProperty.call(e,n)?e[n]:null}}),C4={maxLength:79,indent:1,linesBefore:3,linesAfter:2};tr=class sS extends Error{reason;mark;constructor(t,n){super(),this.name="YAMLException",this.reason=t,this.mark=n,this.message=C_(this,!1),Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}toString(t){return`${this.name}: ${C_(this,t)}`}static throwAt(t,n,r,s=""){let i=0,o=0;for(let c=0;c<n;c++){let u=t.charCodeAt(c);u===10?(i++,o=c+1):u===13&&(i++,t.charCodeAt(c+1)===10&&c++,o=c+1)}let a={name:s,buffer:t,position:n,line:i,column:n-o};throw a.snippet=L4(a),new sS(r,a)}},be={DOCUMENT:1,SEQUENCE:2,MAPPING:3,SCALAR:4,ALIAS:5,POP:6},z={PLAIN:1,SINGLE_QUOTED:2,DOUBLE_QUOTED:3,LITERAL_BLOCK:4,FOLDED_BLOCK:5},Ht={BLOCK:1,FLOW:2},an={CLIP:1,STRIP:2,KEEP:3},j4=-1;iS=new Array(256),oS=new Array(256);for(let e=0;e<256;e++)iS[e]=L_(e)?1:0,oS[e]=L_(e);U4=Object.assign(Object.create(null),{"!":"!","!!":"tag:yaml.org,2002:"}),aS="-#;/?:@&=+$_.~*'()",H4=aS+"!,[]",M_="0123456789ABCDEF";Yi=-1,V4="tag:yaml.org,2002:merge",Ph={filename:"",schema:Or,json:!1,maxTotalMergeKeys:1e4,maxAliases:-1};he=-1,pS=Object.prototype.hasOwnProperty,to=1,dS=2,hS=3,ju=4,J4=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,Y4=/[,\[\]{}]/,mS=/^(?:!|!!|![0-9A-Za-z-]+!)$/,lh=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`,gS=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`,X4=new RegExp(`^(?:${lh})*$`),Q4=new RegExp(`^(?:${gS})+$`),eq=new RegExp(`^(?:!(?:${lh})*|${gS}(?:${lh})*)$`),Eh={filename:"",maxDepth:100};bq={...Eh,...Ph};Vs=Symbol("INVALID");Sq=Symbol("visit:break"),xS=Symbol("visit:skip");V_={applyQuoteFlowKeysOption:xq,doubleQuoteForInvisibles:$q,doubleQuoteWhitespaceOnly:kq,applyForceQuotesOption:Pq,tryLongOrMultilineAsBlock:Oq,forbidRootBlockScalarWithIndentIndicator:Eq,quoteInvalidPlain:Aq,fallbackToDoubleQuoted:Iq};Tq="[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]",Rq="[\\n\\r]",Nq="\\uFEFF",Rh="[ \\t]",PS=`(?:(?!(?:${Rq}|${Nq}))${Tq})`,Uu=`(?:(?!${Rh})${PS})`,OS="[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]",ES="[-?:,\\[\\]{}#&*!|>'\"%@`]",Cq="[,\\[\\]{}]",ph=Uu,dh=`(?:(?!${Cq})${Uu})`,Lq=`(?:(?:(?!${ES})${Uu})|[?:-](?=${ph}))`,jq=`(?:(?:(?!${ES})${Uu})|[?:-](?=${dh}))`,AS=`(?:(?:(?![:#])${ph})|:(?=${ph}))#*`,IS=`(?:(?:(?![:#])${dh})|:(?=${dh}))#*`,TS=`(?:${Rh}*${AS})*`,RS=`(?:${Rh}*${IS})*`,NS=`${Lq}#*${TS}`,CS=`${jq}#*${RS}`,Mq=NS,Dq=CS,qq=`\\n+${AS}${TS}`,Fq=`\\n+${IS}${RS}`,zq=`${NS}(?:${qq})*`,Bq=`${CS}(?:${Fq})*`,Uq=new RegExp(`^(?:${zq})$`,"u"),Hq=new RegExp(`^(?:${Bq})$`,"u"),Vq=new RegExp(`^(?:${Mq})$`,"u"),Zq=new RegExp(`^(?:${Dq})$`,"u"),Gq=new RegExp(`^(?:${OS})*$`,"u"),Wq=new RegExp(`^(?:${OS}|\\n)*$`,"u"),Kq=new RegExp(`^(?:${PS}|\\n)*$`,"u"),Jq=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/,Nh=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;uF=/["\\\x00-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/gu;Du=10,Ch={indent:2,seqNoIndent:!1,seqInlineFirst:!0,lineWidth:80,flowBracketPadding:!1,flowSkipCommaSpace:!1,flowSkipColonSpace:!1,quoteFlowKeys:!1,quoteStyle:"single",forceQuotes:!1,scalarStyleRules:Object.keys(V_).map(e=>Reflect.get(V_,e)),tagBeforeAnchor:!1};_F={...Ch,schema:R4,skipInvalid:!1,noRefs:!1,flowLevel:-1,sortKeys:!1,transform:()=>{}};bne=be.DOCUMENT,vne=be.SEQUENCE,wne=be.MAPPING,_ne=be.SCALAR,Sne=be.ALIAS,xne=be.POP,$ne=z.PLAIN,kne=z.SINGLE_QUOTED,Pne=z.DOUBLE_QUOTED,One=z.LITERAL_BLOCK,Ene=z.FOLDED_BLOCK,Ane=Ht.BLOCK,Ine=Ht.FLOW,Tne=an.CLIP,Rne=an.STRIP,Nne=an.KEEP});var tO=O((fg,pg)=>{h();(function(e,t){typeof Sr=="function"&&typeof fg=="object"&&typeof pg=="object"?pg.exports=t():typeof define=="function"&&define.amd?define(function(){return t()}):e.pluralize=t()})(fg,function(){var e=[],t=[],n={},r={},s={};function i(d){return typeof d=="string"?new RegExp("^"+d+"$","i"):d}function o(d,m){return d===m?m:d===d.toLowerCase()?m.toLowerCase():d===d.toUpperCase()?m.toUpperCase():d[0]===d[0].toUpperCase()?m.charAt(0).toUpperCase()+m.substr(1).toLowerCase():m.toLowerCase()}function a(d,m){return d.replace(/\$(\d{1,2})/g,function(g,y){return m[y]||""})}function c(d,m){return d.replace(m[0],function(g,y){var v=a(m[1],arguments);return o(g===""?d[y-1]:g,v)})}function u(d,m,g){if(!d.length||n.hasOwnProperty(d))return m;for(var y=g.length;y--;){var v=g[y];if(v[0].test(m))return c(m,v)}return m}function l(d,m,g){return function(y){var v=y.toLowerCase();return m.hasOwnProperty(v)?o(y,v):d.hasOwnProperty(v)?o(y,d[v]):u(v,y,g)}}function f(d,m,g,y){return function(v){var b=v.toLowerCase();return m.hasOwnProperty(b)?!0:d.hasOwnProperty(b)?!1:u(b,b,g)===b}}function p(d,m,g){var y=m===1?p.singular(d):p.plural(d);return(g?m+" ":"")+y}return p.plural=l(s,r,e),p.isPlural=f(s,r,e),p.singular=l(r,s,t),p.isSingular=f(r,s,t),p.addPluralRule=function(d,m){e.push([i(d),m])},p.addSingularRule=function(d,m){t.push([i(d),m])},p.addUncountableRule=function(d){if(typeof d=="string"){n[d.toLowerCase()]=!0;return}p.addPluralRule(d,"$0"),p.addSingularRule(d,"$0")},p.addIrregularRule=function(d,m){m=m.toLowerCase(),d=d.toLowerCase(),s[d]=m,r[m]=d},[["I","we"],["me","us"],["he","they"],["she","they"],["them","them"],["myself","ourselves"],["yourself","yourselves"],["itself","themselves"],["herself","themselves"],["himself","themselves"],["themself","themselves"],["is","are"],["was","were"],["has","have"],["this","these"],["that","those"],["echo","echoes"],["dingo","dingoes"],["volcano","volcanoes"],["tornado","tornadoes"],["torpedo","torpedoes"],["genus","genera"],["viscus","viscera"],["stigma","stigmata"],["stoma","stomata"],["dogma","dogmata"],["lemma","lemmata"],["schema","schemata"],["anathema","anathemata"],["ox","oxen"],["axe","axes"],["die","dice"],["yes","yeses"],["foot","feet"],["eave","eaves"],["goose","geese"],["tooth","teeth"],["quiz","quizzes"],["human","humans"],["proof","proofs"],["carve","carves"],["valve","valves"],["looey","looies"],["thief","thieves"],["groove","grooves"],["pickaxe","pickaxes"],["passerby","passersby"]].forEach(function(d){return p.addIrregularRule(d[0],d[1])}),[[/s?$/i,"s"],[/[^\u0000-\u007F]$/i,"$0"],[/([^aeiou]ese)$/i,"$1"],[/(ax|test)is$/i,"$1es"],[/(alias|[^aou]us|t[lm]as|gas|ris)$/i,"$1es"],[/(e[mn]u)s?$/i,"$1s"],[/([^l]ias|[aeiou]las|[ejzr]as|[iu]am)$/i,"$1"],[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i,"$1i"],[/(alumn|alg|vertebr)(?:a|ae)$/i,"$1ae"],[/(seraph|cherub)(?:im)?$/i,"$1im"],[/(her|at|gr)o$/i,"$1oes"],[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|automat|quor)(?:a|um)$/i,"$1a"],[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)(?:a|on)$/i,"$1a"],[/sis$/i,"ses"],[/(?:(kni|wi|li)fe|(ar|l|ea|eo|oa|hoo)f)$/i,"$1$2ves"],[/([^aeiouy]|qu)y$/i,"$1ies"],[/([^ch][ieo][ln])ey$/i,"$1ies"],[/(x|ch|ss|sh|zz)$/i,"$1es"],[/(matr|cod|mur|sil|vert|ind|append)(?:ix|ex)$/i,"$1ices"],[/\b((?:tit)?m|l)(?:ice|ouse)$/i,"$1ice"],[/(pe)(?:rson|ople)$/i,"$1ople"],[/(child)(?:ren)?$/i,"$1ren"],[/eaux$/i,"$0"],[/m[ae]n$/i,"men"],["thou","you"]].forEach(function(d){return p.addPluralRule(d[0],d[1])}),[[/s$/i,""],[/(ss)$/i,"$1"],[/(wi|kni|(?:after|half|high|low|mid|non|night|[^\w]|^)li)ves$/i,"$1fe"],[/(ar|(?:wo|[ae])l|[eo][ao])ves$/i,"$1f"],[/ies$/i,"y"],[/\b([pl]|zomb|(?:neck|cross)?t|coll|faer|food|gen|goon|group|lass|talk|goal|cut)ies$/i,"$1ie"],[/\b(mon|smil)ies$/i,"$1ey"],[/\b((?:tit)?m|l)ice$/i,"$1ouse"],[/(seraph|cherub)im$/i,"$1"],[/(x|ch|ss|sh|zz|tto|go|cho|alias|[^aou]us|t[lm]as|gas|(?:her|at|gr)o|[aeiou]ris)(?:es)?$/i,"$1"],[/(analy|diagno|parenthe|progno|synop|the|empha|cri|ne)(?:sis|ses)$/i,"$1sis"],[/(movie|twelve|abuse|e[mn]u)s$/i,"$1"],[/(test)(?:is|es)$/i,"$1is"],[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i,"$1us"],[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|quor)a$/i,"$1um"],[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)a$/i,"$1on"],[/(alumn|alg|vertebr)ae$/i,"$1a"],[/(cod|mur|sil|vert|ind)ices$/i,"$1ex"],[/(matr|append)ices$/i,"$1ix"],[/(pe)(rson|ople)$/i,"$1rson"],[/(child)ren$/i,"$1"],[/(eau)x?$/i,"$1"],[/men$/i,"man"]].forEach(function(d){return p.addSingularRule(d[0],d[1])}),["adulthood","advice","agenda","aid","aircraft","alcohol","ammo","analytics","anime","athletics","audio","bison","blood","bream","buffalo","butter","carp","cash","chassis","chess","clothing","cod","commerce","cooperation","corps","debris","diabetes","digestion","elk","energy","equipment","excretion","expertise","firmware","flounder","fun","gallows","garbage","graffiti","hardware","headquarters","health","herpes","highjinks","homework","housework","information","jeans","justice","kudos","labour","literature","machinery","mackerel","mail","media","mews","moose","music","mud","manga","news","only","personnel","pike","plankton","pliers","police","pollution","premises","rain","research","rice","salmon","scissors","series","sewage","shambles","shrimp","software","species","staff","swine","tennis","traffic","transportation","trout","tuna","wealth","welfare","whiting","wildebeest","wildlife","you",/pok[eé]mon$/i,/[^aeiou]ese$/i,/deer$/i,/fish$/i,/measles$/i,/o[iu]s$/i,/pox$/i,/sheep$/i].forEach(p.addUncountableRule),p})});var hc=O(fe=>{"use strict";h();Object.defineProperty(fe,"__esModule",{value:!0});fe.regexpCode=fe.getEsmExportName=fe.getProperty=fe.safeStringify=fe.stringify=fe.strConcat=fe.addCodeArg=fe.str=fe._=fe.nil=fe._Code=fe.Name=fe.IDENTIFIER=fe._CodeOrName=void 0;var pc=class{};fe._CodeOrName=pc;fe.IDENTIFIER=/^[a-z$_][a-z$_0-9]*$/i;var ci=class extends pc{constructor(t){if(super(),!fe.IDENTIFIER.test(t))throw new Error("CodeGen: name must be a valid identifier");this.str=t}toString(){return this.str}emptyStr(){return!1}get names(){return{[this.str]:1}}};fe.Name=ci;var kn=class extends pc{constructor(t){super(),this._items=typeof t=="string"?[t]:t}toString(){return this.str}emptyStr(){if(this._items.length>1)return!1;let t=this._items[0];return t===""||t==='""'}get str(){var t;return(t=this._str)!==null&&t!==void 0?t:this._str=this._items.reduce((n,r)=>`${n}${r}`,"")}get names(){var t;return(t=this._names)!==null&&t!==void 0?t:this._names=this._items.reduce((n,r)=>(r instanceof ci&&(n[r.str]=(n[r.str]||0)+1),n),{})}};fe._Code=kn;fe.nil=new kn("");function QO(e,...t){let n=[e[0]],r=0;for(;r<t.length;)kg(n,t[r]),n.push(e[++r]);return new kn(n)}fe._=QO;var $g=new kn("+");function eE(e,...t){let n=[dc(e[0])],r=0;for(;r<t.length;)n.push($g),kg(n,t[r]),n.push($g,dc(e[++r]));return g8(n),new kn(n)}fe.str=eE;function kg(e,t){t instanceof kn?e.push(...t._items):t instanceof ci?e.push(t):e.push(v8(t))}fe.addCodeArg=kg;function g8(e){let t=1;for(;t<e.length-1;){if(e[t]===$g){let n=y8(e[t-1],e[t+1]);if(n!==void 0){e.splice(t-1,3,n);continue}e[t++]="+"}t++}}function y8(e,t){if(t==='""')return e;if(e==='""')return t;if(typeof e=="string")return t instanceof ci||e[e.length-1]!=='"'?void 0:typeof t!="string"?`${e.slice(0,-1)}${t}"`:t[0]==='"'?e.slice(0,-1)+t.slice(1):void 0;if(typeof t=="string"&&t[0]==='"'&&!(e instanceof ci))return`"${e}${t.slice(1)}`}function b8(e,t){return t.emptyStr()?e:e.emptyStr()?t:eE`${e}${t}`}fe.strConcat=b8;function v8(e){return typeof e=="number"||typeof e=="boolean"||e===null?e:dc(Array.isArray(e)?e.join(","):e)}function w8(e){return new kn(dc(e))}fe.stringify=w8;function dc(e){return JSON.stringify(e).replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029")}fe.safeStringify=dc;function _8(e){return typeof e=="string"&&fe.IDENTIFIER.test(e)?new kn(`.${e}`):QO`[${e}]`}fe.getProperty=_8;function S8(e){if(typeof e=="string"&&fe.IDENTIFIER.test(e))return new kn(`${e}`);throw new Error(`CodeGen: invalid export name: ${e}, use explicit $id name mapping`)}fe.getEsmExportName=S8;function x8(e){return new kn(e.toString())}fe.regexpCode=x8});var Eg=O(Yt=>{"use strict";h();Object.defineProperty(Yt,"__esModule",{value:!0});Yt.ValueScope=Yt.ValueScopeName=Yt.Scope=Yt.varKinds=Yt.UsedValueState=void 0;var Jt=hc(),Pg=class extends Error{constructor(t){super(`CodeGen: "code" for ${t} not defined`),this.value=t.value}},sf;(function(e){e[e.Started=0]="Started",e[e.Completed=1]="Completed"})(sf||(Yt.UsedValueState=sf={}));Yt.varKinds={const:new Jt.Name("const"),let:new Jt.Name("let"),var:new Jt.Name("var")};var of=class{constructor({prefixes:t,parent:n}={}){this._names={},this._prefixes=t,this._parent=n}toName(t){return t instanceof Jt.Name?t:this.name(t)}name(t){return new Jt.Name(this._newName(t))}_newName(t){let n=this._names[t]||this._nameGroup(t);return`${t}${n.index++}`}_nameGroup(t){var n,r;if(!((r=(n=this._parent)===null||n===void 0?void 0:n._prefixes)===null||r===void 0)&&r.has(t)||this._prefixes&&!this._prefixes.has(t))throw new Error(`CodeGen: prefix "${t}" is not allowed in this scope`);return this._names[t]={prefix:t,index:0}}};Yt.Scope=of;var af=class extends Jt.Name{constructor(t,n){super(n),this.prefix=t}setValue(t,{property:n,itemIndex:r}){this.value=t,this.scopePath=(0,Jt._)`.${new Jt.Name(n)}[${r}]`}};Yt.ValueScopeName=af;var $8=(0,Jt._)`\n`,Og=class extends of{constructor(t){super(t),this._values={},this._scope=t.scope,this.opts={...t,_n:t.lines?$8:Jt.nil}}get(){return this._scope}name(t){return new af(t,this._newName(t))}value(t,n){var r;if(n.ref===void 0)throw new Error("CodeGen: ref must be passed in value");let s=this.toName(t),{prefix:i}=s,o=(r=n.key)!==null&&r!==void 0?r:n.ref,a=this._values[i];if(a){let l=a.get(o);if(l)return l}else a=this._values[i]=new Map;a.set(o,s);let c=this._scope[i]||(this._scope[i]=[]),u=c.length;return c[u]=n.ref,s.setValue(n,{property:i,itemIndex:u}),s}getValue(t,n){let r=this._values[t];if(r)return r.get(n)}scopeRefs(t,n=this._values){return this._reduceValues(n,r=>{if(r.scopePath===void 0)throw new Error(`CodeGen: name "${r}" has no value`);return(0,Jt._)`${t}${r.scopePath}`})}scopeCode(t=this._values,n,r){return this._reduceValues(t,s=>{if(s.value===void 0)throw new Error(`CodeGen: name "${s}" has no value`);return s.value.code},n,r)}_reduceValues(t,n,r={},s){let i=Jt.nil;for(let o in t){let a=t[o];if(!a)continue;let c=r[o]=r[o]||new Map;a.forEach(u=>{if(c.has(u))return;c.set(u,sf.Started);let l=n(u);if(l){let f=this.opts.es5?Yt.varKinds.var:Yt.varKinds.const;i=(0,Jt._)`${i}${f} ${u} = ${l};${this.opts._n}`}else if(l=s?.(u))i=(0,Jt._)`${i}${l}${this.opts._n}`;else throw new Pg(u);c.set(u,sf.Completed)})}return i}};Yt.ValueScope=Og});var G=O(ee=>{"use strict";h();Object.defineProperty(ee,"__esModule",{value:!0});ee.or=ee.and=ee.not=ee.CodeGen=ee.operators=ee.varKinds=ee.ValueScopeName=ee.ValueScope=ee.Scope=ee.Name=ee.regexpCode=ee.stringify=ee.getProperty=ee.nil=ee.strConcat=ee.str=ee._=void 0;var ue=hc(),Bn=Eg(),gs=hc();Object.defineProperty(ee,"_",{enumerable:!0,get:function(){return gs._}});Object.defineProperty(ee,"str",{enumerable:!0,get:function(){return gs.str}});Object.defineProperty(ee,"strConcat",{enumerable:!0,get:function(){return gs.strConcat}});Object.defineProperty(ee,"nil",{enumerable:!0,get:function(){return gs.nil}});Object.defineProperty(ee,"getProperty",{enumerable:!0,get:function(){return gs.getProperty}});Object.defineProperty(ee,"stringify",{enumerable:!0,get:function(){return gs.stringify}});Object.defineProperty(ee,"regexpCode",{enumerable:!0,get:function(){return gs.regexpCode}});Object.defineProperty(ee,"Name",{enumerable:!0,get:function(){return gs.Name}});var ff=Eg();Object.defineProperty(ee,"Scope",{enumerable:!0,get:function(){return ff.Scope}});Object.defineProperty(ee,"ValueScope",{enumerable:!0,get:function(){return ff.ValueScope}});Object.defineProperty(ee,"ValueScopeName",{enumerable:!0,get:function(){return ff.ValueScopeName}});Object.defineProperty(ee,"varKinds",{enumerable:!0,get:function(){return ff.varKinds}});ee.operators={GT:new ue._Code(">"),GTE:new ue._Code(">="),LT:new ue._Code("<"),LTE:new ue._Code("<="),EQ:new ue._Code("==="),NEQ:new ue._Code("!=="),NOT:new ue._Code("!"),OR:new ue._Code("||"),AND:new ue._Code("&&"),ADD:new ue._Code("+")};var Fr=class{optimizeNodes(){return this}optimizeNames(t,n){return this}},Ag=class extends Fr{constructor(t,n,r){super(),this.varKind=t,this.name=n,this.rhs=r}render({es5:t,_n:n}){let r=t?Bn.varKinds.var:this.varKind,s=this.rhs===void 0?"":` = ${this.rhs}`;return`${r} ${this.name}${s};`+n}optimizeNames(t,n){if(t[this.name.str])return this.rhs&&(this.rhs=Io(this.rhs,t,n)),this}get names(){return this.rhs instanceof ue._CodeOrName?this.rhs.names:{}}},cf=class extends Fr{constructor(t,n,r){super(),this.lhs=t,this.rhs=n,this.sideEffects=r}render({_n:t}){return`${this.lhs} = ${this.rhs};`+t}optimizeNames(t,n){if(!(this.lhs instanceof ue.Name&&!t[this.lhs.str]&&!this.sideEffects))return this.rhs=Io(this.rhs,t,n),this}get names(){let t=this.lhs instanceof ue.Name?{}:{...this.lhs.names};return lf(t,this.rhs)}},Ig=class extends cf{constructor(t,n,r,s){super(t,r,s),this.op=n}render({_n:t}){return`${this.lhs} ${this.op}= ${this.rhs};`+t}},Tg=class extends Fr{constructor(t){super(),this.label=t,this.names={}}render({_n:t}){return`${this.label}:`+t}},Rg=class extends Fr{constructor(t){super(),this.label=t,this.names={}}render({_n:t}){return`break${this.label?` ${this.label}`:""};`+t}},Ng=class extends Fr{constructor(t){super(),this.error=t}render({_n:t}){return`throw ${this.error};`+t}get names(){return this.error.names}},Cg=class extends Fr{constructor(t){super(),this.code=t}render({_n:t}){return`${this.code};`+t}optimizeNodes(){return`${this.code}`?this:void 0}optimizeNames(t,n){return this.code=Io(this.code,t,n),this}get names(){return this.code instanceof ue._CodeOrName?this.code.names:{}}},mc=class extends Fr{constructor(t=[]){super(),this.nodes=t}render(t){return this.nodes.reduce((n,r)=>n+r.render(t),"")}optimizeNodes(){let{nodes:t}=this,n=t.length;for(;n--;){let r=t[n].optimizeNodes();Array.isArray(r)?t.splice(n,1,...r):r?t[n]=r:t.splice(n,1)}return t.length>0?this:void 0}optimizeNames(t,n){let{nodes:r}=this,s=r.length;for(;s--;){let i=r[s];i.optimizeNames(t,n)||(k8(t,i.names),r.splice(s,1))}return r.length>0?this:void 0}get names(){return this.nodes.reduce((t,n)=>fi(t,n.names),{})}},zr=class extends mc{render(t){return"{"+t._n+super.render(t)+"}"+t._n}},Lg=class extends mc{},Ao=class extends zr{};Ao.kind="else";var ui=class e extends zr{constructor(t,n){super(n),this.condition=t}render(t){let n=`if(${this.condition})`+super.render(t);return this.else&&(n+="else "+this.else.render(t)),n}optimizeNodes(){super.optimizeNodes();let t=this.condition;if(t===!0)return this.nodes;let n=this.else;if(n){let r=n.optimizeNodes();n=this.else=Array.isArray(r)?new Ao(r):r}if(n)return t===!1?n instanceof e?n:n.nodes:this.nodes.length?this:new e(tE(t),n instanceof e?[n]:n.nodes);if(!(t===!1||!this.nodes.length))return this}optimizeNames(t,n){var r;if(this.else=(r=this.else)===null||r===void 0?void 0:r.optimizeNames(t,n),!!(super.optimizeNames(t,n)||this.else))return this.condition=Io(this.condition,t,n),this}get names(){let t=super.names;return lf(t,this.condition),this.else&&fi(t,this.else.names),t}};ui.kind="if";var li=class extends zr{};li.kind="for";var jg=class extends li{constructor(t){super(),this.iteration=t}render(t){return`for(${this.iteration})`+super.render(t)}optimizeNames(t,n){if(super.optimizeNames(t,n))return this.iteration=Io(this.iteration,t,n),this}get names(){return fi(super.names,this.iteration.names)}},Mg=class extends li{constructor(t,n,r,s){super(),this.varKind=t,this.name=n,this.from=r,this.to=s}render(t){let n=t.es5?Bn.varKinds.var:this.varKind,{name:r,from:s,to:i}=this;return`for(${n} ${r}=${s}; ${r}<${i}; ${r}++)`+super.render(t)}get names(){let t=lf(super.names,this.from);return lf(t,this.to)}},uf=class extends li{constructor(t,n,r,s){super(),this.loop=t,this.varKind=n,this.name=r,this.iterable=s}render(t){return`for(${this.varKind} ${this.name} ${this.loop} ${this.iterable})`+super.render(t)}optimizeNames(t,n){if(super.optimizeNames(t,n))return this.iterable=Io(this.iterable,t,n),this}get names(){return fi(super.names,this.iterable.names)}},gc=class extends zr{constructor(t,n,r){super(),this.name=t,this.args=n,this.async=r}render(t){return`${this.async?"async ":""}function ${this.name}(${this.args})`+super.render(t)}};gc.kind="func";var yc=class extends mc{render(t){return"return "+super.render(t)}};yc.kind="return";var Dg=class extends zr{render(t){let n="try"+super.render(t);return this.catch&&(n+=this.catch.render(t)),this.finally&&(n+=this.finally.render(t)),n}optimizeNodes(){var t,n;return super.optimizeNodes(),(t=this.catch)===null||t===void 0||t.optimizeNodes(),(n=this.finally)===null||n===void 0||n.optimizeNodes(),this}optimizeNames(t,n){var r,s;return super.optimizeNames(t,n),(r=this.catch)===null||r===void 0||r.optimizeNames(t,n),(s=this.finally)===null||s===void 0||s.optimizeNames(t,n),this}get names(){let t=super.names;return this.catch&&fi(t,this.catch.names),this.finally&&fi(t,this.finally.names),t}},bc=class extends zr{constructor(t){super(),this.error=t}render(t){return`catch(${this.error})`+super.render(t)}};bc.kind="catch";var vc=class extends zr{render(t){return"finally"+super.render(t)}};vc.kind="finally";var qg=class{constructor(t,n={}){this._values={},this._blockStarts=[],this._constants={},this.opts={...n,_n:n.lines?`
`:""},this._extScope=t,this._scope=new Bn.Scope({parent:t}),this._nodes=[new Lg]}toString(){return this._root.render(this.opts)}name(t){return this._scope.name(t)}scopeName(t){return this._extScope.name(t)}scopeValue(t,n){let r=this._extScope.value(t,n);return(this._values[r.prefix]||(this._values[r.prefix]=new Set)).add(r),r}getScopeValue(t,n){return this._extScope.getValue(t,n)}scopeRefs(t){return this._extScope.scopeRefs(t,this._values)}scopeCode(){return this._extScope.scopeCode(this._values)}_def(t,n,r,s){let i=this._scope.toName(n);return r!==void 0&&s&&(this._constants[i.str]=r),this._leafNode(new Ag(t,i,r)),i}const(t,n,r){return this._def(Bn.varKinds.const,t,n,r)}let(t,n,r){return this._def(Bn.varKinds.let,t,n,r)}var(t,n,r){return this._def(Bn.varKinds.var,t,n,r)}assign(t,n,r){return this._leafNode(new cf(t,n,r))}add(t,n){return this._leafNode(new Ig(t,ee.operators.ADD,n))}code(t){return typeof t=="function"?t():t!==ue.nil&&this._leafNode(new Cg(t)),this}object(...t){let n=["{"];for(let[r,s]of t)n.length>1&&n.push(","),n.push(r),(r!==s||this.opts.es5)&&(n.push(":"),(0,ue.addCodeArg)(n,s));return n.push("}"),new ue._Code(n)}if(t,n,r){if(this._blockNode(new ui(t)),n&&r)this.code(n).else().code(r).endIf();else if(n)this.code(n).endIf();else if(r)throw new Error('CodeGen: "else" body without "then" body');return this}elseIf(t){return this._elseNode(new ui(t))}else(){return this._elseNode(new Ao)}endIf(){return this._endBlockNode(ui,Ao)}_for(t,n){return this._blockNode(t),n&&this.code(n).endFor(),this}for(t,n){return this._for(new jg(t),n)}forRange(t,n,r,s,i=this.opts.es5?Bn.varKinds.var:Bn.varKinds.let){let o=this._scope.toName(t);return this._for(new Mg(i,o,n,r),()=>s(o))}forOf(t,n,r,s=Bn.varKinds.const){let i=this._scope.toName(t);if(this.opts.es5){let o=n instanceof ue.Name?n:this.var("_arr",n);return this.forRange("_i",0,(0,ue._)`${o}.length`,a=>{this.var(i,(0,ue._)`${o}[${a}]`),r(i)})}return this._for(new uf("of",s,i,n),()=>r(i))}forIn(t,n,r,s=this.opts.es5?Bn.varKinds.var:Bn.varKinds.const){if(this.opts.ownProperties)return this.forOf(t,(0,ue._)`Object.keys(${n})`,r);let i=this._scope.toName(t);return this._for(new uf("in",s,i,n),()=>r(i))}endFor(){return this._endBlockNode(li)}label(t){return this._leafNode(new Tg(t))}break(t){return this._leafNode(new Rg(t))}return(t){let n=new yc;if(this._blockNode(n),this.code(t),n.nodes.length!==1)throw new Error('CodeGen: "return" should have one node');return this._endBlockNode(yc)}try(t,n,r){if(!n&&!r)throw new Error('CodeGen: "try" without "catch" and "finally"');let s=new Dg;if(this._blockNode(s),this.code(t),n){let i=this.name("e");this._currNode=s.catch=new bc(i),n(i)}return r&&(this._currNode=s.finally=new vc,this.code(r)),this._endBlockNode(bc,vc)}throw(t){return this._leafNode(new Ng(t))}block(t,n){return this._blockStarts.push(this._nodes.length),t&&this.code(t).endBlock(n),this}endBlock(t){let n=this._blockStarts.pop();if(n===void 0)throw new Error("CodeGen: not in self-balancing block");let r=this._nodes.length-n;if(r<0||t!==void 0&&r!==t)throw new Error(`CodeGen: wrong number of nodes: ${r} vs ${t} expected`);return this._nodes.length=n,this}func(t,n=ue.nil,r,s){return this._blockNode(new gc(t,n,r)),s&&this.code(s).endFunc(),this}endFunc(){return this._endBlockNode(gc)}optimize(t=1){for(;t-- >0;)this._root.optimizeNodes(),this._root.optimizeNames(this._root.names,this._constants)}_leafNode(t){return this._currNode.nodes.push(t),this}_blockNode(t){this._currNode.nodes.push(t),this._nodes.push(t)}_endBlockNode(t,n){let r=this._currNode;if(r instanceof t||n&&r instanceof n)return this._nodes.pop(),this;throw new Error(`CodeGen: not in block "${n?`${t.kind}/${n.kind}`:t.kind}"`)}_elseNode(t){let n=this._currNode;if(!(n instanceof ui))throw new Error('CodeGen: "else" without "if"');return this._currNode=n.else=t,this}get _root(){return this._nodes[0]}get _currNode(){let t=this._nodes;return t[t.length-1]}set _currNode(t){let n=this._nodes;n[n.length-1]=t}};ee.CodeGen=qg;function fi(e,t){for(let n in t)e[n]=(e[n]||0)+(t[n]||0);return e}function lf(e,t){return t instanceof ue._CodeOrName?fi(e,t.names):e}function Io(e,t,n){if(e instanceof ue.Name)return r(e);if(!s(e))return e;return new ue._Code(e._items.reduce((i,o)=>(o instanceof ue.Name&&(o=r(o)),o instanceof ue._Code?i.push(...o._items):i.push(o),i),[]));function r(i){let o=n[i.str];return o===void 0||t[i.str]!==1?i:(delete t[i.str],o)}function s(i){return i instanceof ue._Code&&i._items.some(o=>o instanceof ue.Name&&t[o.str]===1&&n[o.str]!==void 0)}}function k8(e,t){for(let n in t)e[n]=(e[n]||0)-(t[n]||0)}function tE(e){return typeof e=="boolean"||typeof e=="number"||e===null?!e:(0,ue._)`!${Fg(e)}`}ee.not=tE;var P8=nE(ee.operators.AND);function O8(...e){return e.reduce(P8)}ee.and=O8;var E8=nE(ee.operators.OR);function A8(...e){return e.reduce(E8)}ee.or=A8;function nE(e){return(t,n)=>t===ue.nil?n:n===ue.nil?t:(0,ue._)`${Fg(t)} ${e} ${Fg(n)}`}function Fg(e){return e instanceof ue.Name?e:(0,ue._)`(${e})`}});var ne=O(te=>{"use strict";h();Object.defineProperty(te,"__esModule",{value:!0});te.checkStrictMode=te.getErrorPath=te.Type=te.useFunc=te.setEvaluated=te.evaluatedPropsToName=te.mergeEvaluated=te.eachItem=te.unescapeJsonPointer=te.escapeJsonPointer=te.escapeFragment=te.unescapeFragment=te.schemaRefOrVal=te.schemaHasRulesButRef=te.schemaHasRules=te.checkUnknownRules=te.alwaysValidSchema=te.toHash=void 0;var $e=G(),I8=hc();function T8(e){let t={};for(let n of e)t[n]=!0;return t}te.toHash=T8;function R8(e,t){return typeof t=="boolean"?t:Object.keys(t).length===0?!0:(iE(e,t),!oE(t,e.self.RULES.all))}te.alwaysValidSchema=R8;function iE(e,t=e.schema){let{opts:n,self:r}=e;if(!n.strictSchema||typeof t=="boolean")return;let s=r.RULES.keywords;for(let i in t)s[i]||uE(e,`unknown keyword: "${i}"`)}te.checkUnknownRules=iE;function oE(e,t){if(typeof e=="boolean")return!e;for(let n in e)if(t[n])return!0;return!1}te.schemaHasRules=oE;function N8(e,t){if(typeof e=="boolean")return!e;for(let n in e)if(n!=="$ref"&&t.all[n])return!0;return!1}te.schemaHasRulesButRef=N8;function C8({topSchemaRef:e,schemaPath:t},n,r,s){if(!s){if(typeof n=="number"||typeof n=="boolean")return n;if(typeof n=="string")return(0,$e._)`${n}`}return(0,$e._)`${e}${t}${(0,$e.getProperty)(r)}`}te.schemaRefOrVal=C8;function L8(e){return aE(decodeURIComponent(e))}te.unescapeFragment=L8;function j8(e){return encodeURIComponent(Bg(e))}te.escapeFragment=j8;function Bg(e){return typeof e=="number"?`${e}`:e.replace(/~/g,"~0").replace(/\//g,"~1")}te.escapeJsonPointer=Bg;function aE(e){return e.replace(/~1/g,"/").replace(/~0/g,"~")}te.unescapeJsonPointer=aE;function M8(e,t){if(Array.isArray(e))for(let n of e)t(n);else t(e)}te.eachItem=M8;function rE({mergeNames:e,mergeToName:t,mergeValues:n,resultToName:r}){return(s,i,o,a)=>{let c=o===void 0?i:o instanceof $e.Name?(i instanceof $e.Name?e(s,i,o):t(s,i,o),o):i instanceof $e.Name?(t(s,o,i),i):n(i,o);return a===$e.Name&&!(c instanceof $e.Name)?r(s,c):c}}te.mergeEvaluated={props:rE({mergeNames:(e,t,n)=>e.if((0,$e._)`${n} !== true && ${t} !== undefined`,()=>{e.if((0,$e._)`${t} === true`,()=>e.assign(n,!0),()=>e.assign(n,(0,$e._)`${n} || {}`).code((0,$e._)`Object.assign(${n}, ${t})`))}),mergeToName:(e,t,n)=>e.if((0,$e._)`${n} !== true`,()=>{t===!0?e.assign(n,!0):(e.assign(n,(0,$e._)`${n} || {}`),Ug(e,n,t))}),mergeValues:(e,t)=>e===!0?!0:{...e,...t},resultToName:cE}),items:rE({mergeNames:(e,t,n)=>e.if((0,$e._)`${n} !== true && ${t} !== undefined`,()=>e.assign(n,(0,$e._)`${t} === true ? true : ${n} > ${t} ? ${n} : ${t}`)),mergeToName:(e,t,n)=>e.if((0,$e._)`${n} !== true`,()=>e.assign(n,t===!0?!0:(0,$e._)`${n} > ${t} ? ${n} : ${t}`)),mergeValues:(e,t)=>e===!0?!0:Math.max(e,t),resultToName:(e,t)=>e.var("items",t)})};function cE(e,t){if(t===!0)return e.var("props",!0);let n=e.var("props",(0,$e._)`{}`);return t!==void 0&&Ug(e,n,t),n}te.evaluatedPropsToName=cE;function Ug(e,t,n){Object.keys(n).forEach(r=>e.assign((0,$e._)`${t}${(0,$e.getProperty)(r)}`,!0))}te.setEvaluated=Ug;var sE={};function D8(e,t){return e.scopeValue("func",{ref:t,code:sE[t.code]||(sE[t.code]=new I8._Code(t.code))})}te.useFunc=D8;var zg;(function(e){e[e.Num=0]="Num",e[e.Str=1]="Str"})(zg||(te.Type=zg={}));function q8(e,t,n){if(e instanceof $e.Name){let r=t===zg.Num;return n?r?(0,$e._)`"[" + ${e} + "]"`:(0,$e._)`"['" + ${e} + "']"`:r?(0,$e._)`"/" + ${e}`:(0,$e._)`"/" + ${e}.replace(/~/g, "~0").replace(/\\//g, "~1")`}return n?(0,$e.getProperty)(e).toString():"/"+Bg(e)}te.getErrorPath=q8;function uE(e,t,n=e.opts.strictSchema){if(n){if(t=`strict mode: ${t}`,n===!0)throw new Error(t);e.self.logger.warn(t)}}te.checkStrictMode=uE});var Pn=O(Hg=>{"use strict";h();Object.defineProperty(Hg,"__esModule",{value:!0});var kt=G(),F8={data:new kt.Name("data"),valCxt:new kt.Name("valCxt"),instancePath:new kt.Name("instancePath"),parentData:new kt.Name("parentData"),parentDataProperty:new kt.Name("parentDataProperty"),rootData:new kt.Name("rootData"),dynamicAnchors:new kt.Name("dynamicAnchors"),vErrors:new kt.Name("vErrors"),errors:new kt.Name("errors"),this:new kt.Name("this"),self:new kt.Name("self"),scope:new kt.Name("scope"),json:new kt.Name("json"),jsonPos:new kt.Name("jsonPos"),jsonLen:new kt.Name("jsonLen"),jsonPart:new kt.Name("jsonPart")};Hg.default=F8});var wc=O(Pt=>{"use strict";h();Object.defineProperty(Pt,"__esModule",{value:!0});Pt.extendErrors=Pt.resetErrorsCount=Pt.reportExtraError=Pt.reportError=Pt.keyword$DataError=Pt.keywordError=void 0;var le=G(),pf=ne(),Dt=Pn();Pt.keywordError={message:({keyword:e})=>(0,le.str)`must pass "${e}" keyword validation`};Pt.keyword$DataError={message:({keyword:e,schemaType:t})=>t?(0,le.str)`"${e}" keyword must be ${t} ($data)`:(0,le.str)`"${e}" keyword is invalid ($data)`};function z8(e,t=Pt.keywordError,n,r){let{it:s}=e,{gen:i,compositeRule:o,allErrors:a}=s,c=pE(e,t,n);r??(o||a)?lE(i,c):fE(s,(0,le._)`[${c}]`)}Pt.reportError=z8;function B8(e,t=Pt.keywordError,n){let{it:r}=e,{gen:s,compositeRule:i,allErrors:o}=r,a=pE(e,t,n);lE(s,a),i||o||fE(r,Dt.default.vErrors)}Pt.reportExtraError=B8;function U8(e,t){e.assign(Dt.default.errors,t),e.if((0,le._)`${Dt.default.vErrors} !== null`,()=>e.if(t,()=>e.assign((0,le._)`${Dt.default.vErrors}.length`,t),()=>e.assign(Dt.default.vErrors,null)))}Pt.resetErrorsCount=U8;function H8({gen:e,keyword:t,schemaValue:n,data:r,errsCount:s,it:i}){if(s===void 0)throw new Error("ajv implementation error");let o=e.name("err");e.forRange("i",s,Dt.default.errors,a=>{e.const(o,(0,le._)`${Dt.default.vErrors}[${a}]`),e.if((0,le._)`${o}.instancePath === undefined`,()=>e.assign((0,le._)`${o}.instancePath`,(0,le.strConcat)(Dt.default.instancePath,i.errorPath))),e.assign((0,le._)`${o}.schemaPath`,(0,le.str)`${i.errSchemaPath}/${t}`),i.opts.verbose&&(e.assign((0,le._)`${o}.schema`,n),e.assign((0,le._)`${o}.data`,r))})}Pt.extendErrors=H8;function lE(e,t){let n=e.const("err",t);e.if((0,le._)`${Dt.default.vErrors} === null`,()=>e.assign(Dt.default.vErrors,(0,le._)`[${n}]`),(0,le._)`${Dt.default.vErrors}.push(${n})`),e.code((0,le._)`${Dt.default.errors}++`)}function fE(e,t){let{gen:n,validateName:r,schemaEnv:s}=e;s.$async?n.throw((0,le._)`new ${e.ValidationError}(${t})`):(n.assign((0,le._)`${r}.errors`,t),n.return(!1))}var pi={keyword:new le.Name("keyword"),schemaPath:new le.Name("schemaPath"),params:new le.Name("params"),propertyName:new le.Name("propertyName"),message:new le.Name("message"),schema:new le.Name("schema"),parentSchema:new le.Name("parentSchema")};function pE(e,t,n){let{createErrors:r}=e.it;return r===!1?(0,le._)`{}`:V8(e,t,n)}function V8(e,t,n={}){let{gen:r,it:s}=e,i=[Z8(s,n),G8(e,n)];return W8(e,t,i),r.object(...i)}function Z8({errorPath:e},{instancePath:t}){let n=t?(0,le.str)`${e}${(0,pf.getErrorPath)(t,pf.Type.Str)}`:e;return[Dt.default.instancePath,(0,le.strConcat)(Dt.default.instancePath,n)]}function G8({keyword:e,it:{errSchemaPath:t}},{schemaPath:n,parentSchema:r}){let s=r?t:(0,le.str)`${t}/${e}`;return n&&(s=(0,le.str)`${s}${(0,pf.getErrorPath)(n,pf.Type.Str)}`),[pi.schemaPath,s]}function W8(e,{params:t,message:n},r){let{keyword:s,data:i,schemaValue:o,it:a}=e,{opts:c,propertyName:u,topSchemaRef:l,schemaPath:f}=a;r.push([pi.keyword,s],[pi.params,typeof t=="function"?t(e):t||(0,le._)`{}`]),c.messages&&r.push([pi.message,typeof n=="function"?n(e):n]),c.verbose&&r.push([pi.schema,o],[pi.parentSchema,(0,le._)`${l}${f}`],[Dt.default.data,i]),u&&r.push([pi.propertyName,u])}});var hE=O(To=>{"use strict";h();Object.defineProperty(To,"__esModule",{value:!0});To.boolOrEmptySchema=To.topBoolOrEmptySchema=void 0;var K8=wc(),J8=G(),Y8=Pn(),X8={message:"boolean schema is false"};function Q8(e){let{gen:t,schema:n,validateName:r}=e;n===!1?dE(e,!1):typeof n=="object"&&n.$async===!0?t.return(Y8.default.data):(t.assign((0,J8._)`${r}.errors`,null),t.return(!0))}To.topBoolOrEmptySchema=Q8;function e9(e,t){let{gen:n,schema:r}=e;r===!1?(n.var(t,!1),dE(e)):n.var(t,!0)}To.boolOrEmptySchema=e9;function dE(e,t){let{gen:n,data:r}=e,s={gen:n,keyword:"false schema",data:r,schema:!1,schemaCode:!1,schemaValue:!1,params:{},it:e};(0,K8.reportError)(s,X8,void 0,t)}});var Vg=O(Ro=>{"use strict";h();Object.defineProperty(Ro,"__esModule",{value:!0});Ro.getRules=Ro.isJSONType=void 0;var t9=["string","number","integer","boolean","null","object","array"],n9=new Set(t9);function r9(e){return typeof e=="string"&&n9.has(e)}Ro.isJSONType=r9;function s9(){let e={number:{type:"number",rules:[]},string:{type:"string",rules:[]},array:{type:"array",rules:[]},object:{type:"object",rules:[]}};return{types:{...e,integer:!0,boolean:!0,null:!0},rules:[{rules:[]},e.number,e.string,e.array,e.object],post:{rules:[]},all:{},keywords:{}}}Ro.getRules=s9});var Zg=O(ys=>{"use strict";h();Object.defineProperty(ys,"__esModule",{value:!0});ys.shouldUseRule=ys.shouldUseGroup=ys.schemaHasRulesForType=void 0;function i9({schema:e,self:t},n){let r=t.RULES.types[n];return r&&r!==!0&&mE(e,r)}ys.schemaHasRulesForType=i9;function mE(e,t){return t.rules.some(n=>gE(e,n))}ys.shouldUseGroup=mE;function gE(e,t){var n;return e[t.keyword]!==void 0||((n=t.definition.implements)===null||n===void 0?void 0:n.some(r=>e[r]!==void 0))}ys.shouldUseRule=gE});var _c=O(Ot=>{"use strict";h();Object.defineProperty(Ot,"__esModule",{value:!0});Ot.reportTypeError=Ot.checkDataTypes=Ot.checkDataType=Ot.coerceAndCheckDataType=Ot.getJSONTypes=Ot.getSchemaTypes=Ot.DataType=void 0;var o9=Vg(),a9=Zg(),c9=wc(),Y=G(),yE=ne(),No;(function(e){e[e.Correct=0]="Correct",e[e.Wrong=1]="Wrong"})(No||(Ot.DataType=No={}));function u9(e){let t=bE(e.type);if(t.includes("null")){if(e.nullable===!1)throw new Error("type: null contradicts nullable: false")}else{if(!t.length&&e.nullable!==void 0)throw new Error('"nullable" cannot be used without "type"');e.nullable===!0&&t.push("null")}return t}Ot.getSchemaTypes=u9;function bE(e){let t=Array.isArray(e)?e:e?[e]:[];if(t.every(o9.isJSONType))return t;throw new Error("type must be JSONType or JSONType[]: "+t.join(","))}Ot.getJSONTypes=bE;function l9(e,t){let{gen:n,data:r,opts:s}=e,i=f9(t,s.coerceTypes),o=t.length>0&&!(i.length===0&&t.length===1&&(0,a9.schemaHasRulesForType)(e,t[0]));if(o){let a=Wg(t,r,s.strictNumbers,No.Wrong);n.if(a,()=>{i.length?p9(e,t,i):Kg(e)})}return o}Ot.coerceAndCheckDataType=l9;var vE=new Set(["string","number","integer","boolean","null"]);function f9(e,t){return t?e.filter(n=>vE.has(n)||t==="array"&&n==="array"):[]}function p9(e,t,n){let{gen:r,data:s,opts:i}=e,o=r.let("dataType",(0,Y._)`typeof ${s}`),a=r.let("coerced",(0,Y._)`undefined`);i.coerceTypes==="array"&&r.if((0,Y._)`${o} == 'object' && Array.isArray(${s}) && ${s}.length == 1`,()=>r.assign(s,(0,Y._)`${s}[0]`).assign(o,(0,Y._)`typeof ${s}`).if(Wg(t,s,i.strictNumbers),()=>r.assign(a,s))),r.if((0,Y._)`${a} !== undefined`);for(let u of n)(vE.has(u)||u==="array"&&i.coerceTypes==="array")&&c(u);r.else(),Kg(e),r.endIf(),r.if((0,Y._)`${a} !== undefined`,()=>{r.assign(s,a),d9(e,a)});function c(u){switch(u){case"string":r.elseIf((0,Y._)`${o} == "number" || ${o} == "boolean"`).assign(a,(0,Y._)`"" + ${s}`).elseIf((0,Y._)`${s} === null`).assign(a,(0,Y._)`""`);return;case"number":r.elseIf((0,Y._)`${o} == "boolean" || ${s} === null
              || (${o} == "string" && ${s} && ${s} == +${s})`).assign(a,(0,Y._)`+${s}`);return;case"integer":r.elseIf((0,Y._)`${o} === "boolean" || ${s} === null
              || (${o} === "string" && ${s} && ${s} == +${s} && !(${s} % 1))`).assign(a,(0,Y._)`+${s}`);return;case"boolean":r.elseIf((0,Y._)`${s} === "false" || ${s} === 0 || ${s} === null`).assign(a,!1).elseIf((0,Y._)`${s} === "true" || ${s} === 1`).assign(a,!0);return;case"null":r.elseIf((0,Y._)`${s} === "" || ${s} === 0 || ${s} === false`),r.assign(a,null);return;case"array":r.elseIf((0,Y._)`${o} === "string" || ${o} === "number"
              || ${o} === "boolean" || ${s} === null`).assign(a,(0,Y._)`[${s}]`)}}}function d9({gen:e,parentData:t,parentDataProperty:n},r){e.if((0,Y._)`${t} !== undefined`,()=>e.assign((0,Y._)`${t}[${n}]`,r))}function Gg(e,t,n,r=No.Correct){let s=r===No.Correct?Y.operators.EQ:Y.operators.NEQ,i;switch(e){case"null":return(0,Y._)`${t} ${s} null`;case"array":i=(0,Y._)`Array.isArray(${t})`;break;case"object":i=(0,Y._)`${t} && typeof ${t} == "object" && !Array.isArray(${t})`;break;case"integer":i=o((0,Y._)`!(${t} % 1) && !isNaN(${t})`);break;case"number":i=o();break;default:return(0,Y._)`typeof ${t} ${s} ${e}`}return r===No.Correct?i:(0,Y.not)(i);function o(a=Y.nil){return(0,Y.and)((0,Y._)`typeof ${t} == "number"`,a,n?(0,Y._)`isFinite(${t})`:Y.nil)}}Ot.checkDataType=Gg;function Wg(e,t,n,r){if(e.length===1)return Gg(e[0],t,n,r);let s,i=(0,yE.toHash)(e);if(i.array&&i.object){let o=(0,Y._)`typeof ${t} != "object"`;s=i.null?o:(0,Y._)`!${t} || ${o}`,delete i.null,delete i.array,delete i.object}else s=Y.nil;i.number&&delete i.integer;for(let o in i)s=(0,Y.and)(s,Gg(o,t,n,r));return s}Ot.checkDataTypes=Wg;var h9={message:({schema:e})=>`must be ${e}`,params:({schema:e,schemaValue:t})=>typeof e=="string"?(0,Y._)`{type: ${e}}`:(0,Y._)`{type: ${t}}`};function Kg(e){let t=m9(e);(0,c9.reportError)(t,h9)}Ot.reportTypeError=Kg;function m9(e){let{gen:t,data:n,schema:r}=e,s=(0,yE.schemaRefOrVal)(e,r,"type");return{gen:t,keyword:"type",data:n,schema:r.type,schemaCode:s,schemaValue:s,parentSchema:r,params:{},it:e}}});var _E=O(df=>{"use strict";h();Object.defineProperty(df,"__esModule",{value:!0});df.assignDefaults=void 0;var Co=G(),g9=ne();function y9(e,t){let{properties:n,items:r}=e.schema;if(t==="object"&&n)for(let s in n)wE(e,s,n[s].default);else t==="array"&&Array.isArray(r)&&r.forEach((s,i)=>wE(e,i,s.default))}df.assignDefaults=y9;function wE(e,t,n){let{gen:r,compositeRule:s,data:i,opts:o}=e;if(n===void 0)return;let a=(0,Co._)`${i}${(0,Co.getProperty)(t)}`;if(s){(0,g9.checkStrictMode)(e,`default is ignored for: ${a}`);return}let c=(0,Co._)`${a} === undefined`;o.useDefaults==="empty"&&(c=(0,Co._)`${c} || ${a} === null || ${a} === ""`),r.if(c,(0,Co._)`${a} = ${(0,Co.stringify)(n)}`)}});var On=O(Se=>{"use strict";h();Object.defineProperty(Se,"__esModule",{value:!0});Se.validateUnion=Se.validateArray=Se.usePattern=Se.callValidateCode=Se.schemaProperties=Se.allSchemaProperties=Se.noPropertyInData=Se.propertyInData=Se.isOwnProperty=Se.hasPropFunc=Se.reportMissingProp=Se.checkMissingProp=Se.checkReportMissingProp=void 0;var Ae=G(),Jg=ne(),bs=Pn(),b9=ne();function v9(e,t){let{gen:n,data:r,it:s}=e;n.if(Xg(n,r,t,s.opts.ownProperties),()=>{e.setParams({missingProperty:(0,Ae._)`${t}`},!0),e.error()})}Se.checkReportMissingProp=v9;function w9({gen:e,data:t,it:{opts:n}},r,s){return(0,Ae.or)(...r.map(i=>(0,Ae.and)(Xg(e,t,i,n.ownProperties),(0,Ae._)`${s} = ${i}`)))}Se.checkMissingProp=w9;function _9(e,t){e.setParams({missingProperty:t},!0),e.error()}Se.reportMissingProp=_9;function SE(e){return e.scopeValue("func",{ref:Object.prototype.hasOwnProperty,code:(0,Ae._)`Object.prototype.hasOwnProperty`})}Se.hasPropFunc=SE;function Yg(e,t,n){return(0,Ae._)`${SE(e)}.call(${t}, ${n})`}Se.isOwnProperty=Yg;function S9(e,t,n,r){let s=(0,Ae._)`${t}${(0,Ae.getProperty)(n)} !== undefined`;return r?(0,Ae._)`${s} && ${Yg(e,t,n)}`:s}Se.propertyInData=S9;function Xg(e,t,n,r){let s=(0,Ae._)`${t}${(0,Ae.getProperty)(n)} === undefined`;return r?(0,Ae.or)(s,(0,Ae.not)(Yg(e,t,n))):s}Se.noPropertyInData=Xg;function xE(e){return e?Object.keys(e).filter(t=>t!=="__proto__"):[]}Se.allSchemaProperties=xE;function x9(e,t){return xE(t).filter(n=>!(0,Jg.alwaysValidSchema)(e,t[n]))}Se.schemaProperties=x9;function $9({schemaCode:e,data:t,it:{gen:n,topSchemaRef:r,schemaPath:s,errorPath:i},it:o},a,c,u){let l=u?(0,Ae._)`${e}, ${t}, ${r}${s}`:t,f=[[bs.default.instancePath,(0,Ae.strConcat)(bs.default.instancePath,i)],[bs.default.parentData,o.parentData],[bs.default.parentDataProperty,o.parentDataProperty],[bs.default.rootData,bs.default.rootData]];o.opts.dynamicRef&&f.push([bs.default.dynamicAnchors,bs.default.dynamicAnchors]);let p=(0,Ae._)`${l}, ${n.object(...f)}`;return c!==Ae.nil?(0,Ae._)`${a}.call(${c}, ${p})`:(0,Ae._)`${a}(${p})`}Se.callValidateCode=$9;var k9=(0,Ae._)`new RegExp`;function P9({gen:e,it:{opts:t}},n){let r=t.unicodeRegExp?"u":"",{regExp:s}=t.code,i=s(n,r);return e.scopeValue("pattern",{key:i.toString(),ref:i,code:(0,Ae._)`${s.code==="new RegExp"?k9:(0,b9.useFunc)(e,s)}(${n}, ${r})`})}Se.usePattern=P9;function O9(e){let{gen:t,data:n,keyword:r,it:s}=e,i=t.name("valid");if(s.allErrors){let a=t.let("valid",!0);return o(()=>t.assign(a,!1)),a}return t.var(i,!0),o(()=>t.break()),i;function o(a){let c=t.const("len",(0,Ae._)`${n}.length`);t.forRange("i",0,c,u=>{e.subschema({keyword:r,dataProp:u,dataPropType:Jg.Type.Num},i),t.if((0,Ae.not)(i),a)})}}Se.validateArray=O9;function E9(e){let{gen:t,schema:n,keyword:r,it:s}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");if(n.some(c=>(0,Jg.alwaysValidSchema)(s,c))&&!s.opts.unevaluated)return;let o=t.let("valid",!1),a=t.name("_valid");t.block(()=>n.forEach((c,u)=>{let l=e.subschema({keyword:r,schemaProp:u,compositeRule:!0},a);t.assign(o,(0,Ae._)`${o} || ${a}`),e.mergeValidEvaluated(l,a)||t.if((0,Ae.not)(o))})),e.result(o,()=>e.reset(),()=>e.error(!0))}Se.validateUnion=E9});var PE=O(pr=>{"use strict";h();Object.defineProperty(pr,"__esModule",{value:!0});pr.validateKeywordUsage=pr.validSchemaType=pr.funcKeywordCode=pr.macroKeywordCode=void 0;var qt=G(),di=Pn(),A9=On(),I9=wc();function T9(e,t){let{gen:n,keyword:r,schema:s,parentSchema:i,it:o}=e,a=t.macro.call(o.self,s,i,o),c=kE(n,r,a);o.opts.validateSchema!==!1&&o.self.validateSchema(a,!0);let u=n.name("valid");e.subschema({schema:a,schemaPath:qt.nil,errSchemaPath:`${o.errSchemaPath}/${r}`,topSchemaRef:c,compositeRule:!0},u),e.pass(u,()=>e.error(!0))}pr.macroKeywordCode=T9;function R9(e,t){var n;let{gen:r,keyword:s,schema:i,parentSchema:o,$data:a,it:c}=e;C9(c,t);let u=!a&&t.compile?t.compile.call(c.self,i,o,c):t.validate,l=kE(r,s,u),f=r.let("valid");e.block$data(f,p),e.ok((n=t.valid)!==null&&n!==void 0?n:f);function p(){if(t.errors===!1)g(),t.modifying&&$E(e),y(()=>e.error());else{let v=t.async?d():m();t.modifying&&$E(e),y(()=>N9(e,v))}}function d(){let v=r.let("ruleErrs",null);return r.try(()=>g((0,qt._)`await `),b=>r.assign(f,!1).if((0,qt._)`${b} instanceof ${c.ValidationError}`,()=>r.assign(v,(0,qt._)`${b}.errors`),()=>r.throw(b))),v}function m(){let v=(0,qt._)`${l}.errors`;return r.assign(v,null),g(qt.nil),v}function g(v=t.async?(0,qt._)`await `:qt.nil){let b=c.opts.passContext?di.default.this:di.default.self,_=!("compile"in t&&!a||t.schema===!1);r.assign(f,(0,qt._)`${v}${(0,A9.callValidateCode)(e,l,b,_)}`,t.modifying)}function y(v){var b;r.if((0,qt.not)((b=t.valid)!==null&&b!==void 0?b:f),v)}}pr.funcKeywordCode=R9;function $E(e){let{gen:t,data:n,it:r}=e;t.if(r.parentData,()=>t.assign(n,(0,qt._)`${r.parentData}[${r.parentDataProperty}]`))}function N9(e,t){let{gen:n}=e;n.if((0,qt._)`Array.isArray(${t})`,()=>{n.assign(di.default.vErrors,(0,qt._)`${di.default.vErrors} === null ? ${t} : ${di.default.vErrors}.concat(${t})`).assign(di.default.errors,(0,qt._)`${di.default.vErrors}.length`),(0,I9.extendErrors)(e)},()=>e.error())}function C9({schemaEnv:e},t){if(t.async&&!e.$async)throw new Error("async keyword in sync schema")}function kE(e,t,n){if(n===void 0)throw new Error(`keyword "${t}" failed to compile`);return e.scopeValue("keyword",typeof n=="function"?{ref:n}:{ref:n,code:(0,qt.stringify)(n)})}function L9(e,t,n=!1){return!t.length||t.some(r=>r==="array"?Array.isArray(e):r==="object"?e&&typeof e=="object"&&!Array.isArray(e):typeof e==r||n&&typeof e>"u")}pr.validSchemaType=L9;function j9({schema:e,opts:t,self:n,errSchemaPath:r},s,i){if(Array.isArray(s.keyword)?!s.keyword.includes(i):s.keyword!==i)throw new Error("ajv implementation error");let o=s.dependencies;if(o?.some(a=>!Object.prototype.hasOwnProperty.call(e,a)))throw new Error(`parent schema must have dependencies of ${i}: ${o.join(",")}`);if(s.validateSchema&&!s.validateSchema(e[i])){let c=`keyword "${i}" value is invalid at path "${r}": `+n.errorsText(s.validateSchema.errors);if(t.validateSchema==="log")n.logger.error(c);else throw new Error(c)}}pr.validateKeywordUsage=j9});var EE=O(vs=>{"use strict";h();Object.defineProperty(vs,"__esModule",{value:!0});vs.extendSubschemaMode=vs.extendSubschemaData=vs.getSubschema=void 0;var dr=G(),OE=ne();function M9(e,{keyword:t,schemaProp:n,schema:r,schemaPath:s,errSchemaPath:i,topSchemaRef:o}){if(t!==void 0&&r!==void 0)throw new Error('both "keyword" and "schema" passed, only one allowed');if(t!==void 0){let a=e.schema[t];return n===void 0?{schema:a,schemaPath:(0,dr._)`${e.schemaPath}${(0,dr.getProperty)(t)}`,errSchemaPath:`${e.errSchemaPath}/${t}`}:{schema:a[n],schemaPath:(0,dr._)`${e.schemaPath}${(0,dr.getProperty)(t)}${(0,dr.getProperty)(n)}`,errSchemaPath:`${e.errSchemaPath}/${t}/${(0,OE.escapeFragment)(n)}`}}if(r!==void 0){if(s===void 0||i===void 0||o===void 0)throw new Error('"schemaPath", "errSchemaPath" and "topSchemaRef" are required with "schema"');return{schema:r,schemaPath:s,topSchemaRef:o,errSchemaPath:i}}throw new Error('either "keyword" or "schema" must be passed')}vs.getSubschema=M9;function D9(e,t,{dataProp:n,dataPropType:r,data:s,dataTypes:i,propertyName:o}){if(s!==void 0&&n!==void 0)throw new Error('both "data" and "dataProp" passed, only one allowed');let{gen:a}=t;if(n!==void 0){let{errorPath:u,dataPathArr:l,opts:f}=t,p=a.let("data",(0,dr._)`${t.data}${(0,dr.getProperty)(n)}`,!0);c(p),e.errorPath=(0,dr.str)`${u}${(0,OE.getErrorPath)(n,r,f.jsPropertySyntax)}`,e.parentDataProperty=(0,dr._)`${n}`,e.dataPathArr=[...l,e.parentDataProperty]}if(s!==void 0){let u=s instanceof dr.Name?s:a.let("data",s,!0);c(u),o!==void 0&&(e.propertyName=o)}i&&(e.dataTypes=i);function c(u){e.data=u,e.dataLevel=t.dataLevel+1,e.dataTypes=[],t.definedProperties=new Set,e.parentData=t.data,e.dataNames=[...t.dataNames,u]}}vs.extendSubschemaData=D9;function q9(e,{jtdDiscriminator:t,jtdMetadata:n,compositeRule:r,createErrors:s,allErrors:i}){r!==void 0&&(e.compositeRule=r),s!==void 0&&(e.createErrors=s),i!==void 0&&(e.allErrors=i),e.jtdDiscriminator=t,e.jtdMetadata=n}vs.extendSubschemaMode=q9});var Qg=O((lle,AE)=>{"use strict";h();AE.exports=function e(t,n){if(t===n)return!0;if(t&&n&&typeof t=="object"&&typeof n=="object"){if(t.constructor!==n.constructor)return!1;var r,s,i;if(Array.isArray(t)){if(r=t.length,r!=n.length)return!1;for(s=r;s--!==0;)if(!e(t[s],n[s]))return!1;return!0}if(t.constructor===RegExp)return t.source===n.source&&t.flags===n.flags;if(t.valueOf!==Object.prototype.valueOf)return t.valueOf()===n.valueOf();if(t.toString!==Object.prototype.toString)return t.toString()===n.toString();if(i=Object.keys(t),r=i.length,r!==Object.keys(n).length)return!1;for(s=r;s--!==0;)if(!Object.prototype.hasOwnProperty.call(n,i[s]))return!1;for(s=r;s--!==0;){var o=i[s];if(!e(t[o],n[o]))return!1}return!0}return t!==t&&n!==n}});var TE=O((ple,IE)=>{"use strict";h();var ws=IE.exports=function(e,t,n){typeof t=="function"&&(n=t,t={}),n=t.cb||n;var r=typeof n=="function"?n:n.pre||function(){},s=n.post||function(){};hf(t,r,s,e,"",e)};ws.keywords={additionalItems:!0,items:!0,contains:!0,additionalProperties:!0,propertyNames:!0,not:!0,if:!0,then:!0,else:!0};ws.arrayKeywords={items:!0,allOf:!0,anyOf:!0,oneOf:!0};ws.propsKeywords={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,dependencies:!0};ws.skipKeywords={default:!0,enum:!0,const:!0,required:!0,maximum:!0,minimum:!0,exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,minLength:!0,pattern:!0,format:!0,maxItems:!0,minItems:!0,uniqueItems:!0,maxProperties:!0,minProperties:!0};function hf(e,t,n,r,s,i,o,a,c,u){if(r&&typeof r=="object"&&!Array.isArray(r)){t(r,s,i,o,a,c,u);for(var l in r){var f=r[l];if(Array.isArray(f)){if(l in ws.arrayKeywords)for(var p=0;p<f.length;p++)hf(e,t,n,f[p],s+"/"+l+"/"+p,i,s,l,r,p)}else if(l in ws.propsKeywords){if(f&&typeof f=="object")for(var d in f)hf(e,t,n,f[d],s+"/"+l+"/"+F9(d),i,s,l,r,d)}else(l in ws.keywords||e.allKeys&&!(l in ws.skipKeywords))&&hf(e,t,n,f,s+"/"+l,i,s,l,r)}n(r,s,i,o,a,c,u)}}function F9(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}});var Sc=O(Xt=>{"use strict";h();Object.defineProperty(Xt,"__esModule",{value:!0});Xt.getSchemaRefs=Xt.resolveUrl=Xt.normalizeId=Xt._getFullPath=Xt.getFullPath=Xt.inlineRef=void 0;var z9=ne(),B9=Qg(),U9=TE(),H9=new Set(["type","format","pattern","maxLength","minLength","maxProperties","minProperties","maxItems","minItems","maximum","minimum","uniqueItems","multipleOf","required","enum","const"]);function V9(e,t=!0){return typeof e=="boolean"?!0:t===!0?!ey(e):t?RE(e)<=t:!1}Xt.inlineRef=V9;var Z9=new Set(["$ref","$recursiveRef","$recursiveAnchor","$dynamicRef","$dynamicAnchor"]);function ey(e){for(let t in e){if(Z9.has(t))return!0;let n=e[t];if(Array.isArray(n)&&n.some(ey)||typeof n=="object"&&ey(n))return!0}return!1}function RE(e){let t=0;for(let n in e){if(n==="$ref")return 1/0;if(t++,!H9.has(n)&&(typeof e[n]=="object"&&(0,z9.eachItem)(e[n],r=>t+=RE(r)),t===1/0))return 1/0}return t}function NE(e,t="",n){n!==!1&&(t=Lo(t));let r=e.parse(t);return CE(e,r)}Xt.getFullPath=NE;function CE(e,t){return e.serialize(t).split("#")[0]+"#"}Xt._getFullPath=CE;var G9=/#\/?$/;function Lo(e){return e?e.replace(G9,""):""}Xt.normalizeId=Lo;function W9(e,t,n){return n=Lo(n),e.resolve(t,n)}Xt.resolveUrl=W9;var K9=/^[a-z_][-a-z0-9._]*$/i;function J9(e,t){if(typeof e=="boolean")return{};let{schemaId:n,uriResolver:r}=this.opts,s=Lo(e[n]||t),i={"":s},o=NE(r,s,!1),a={},c=new Set;return U9(e,{allKeys:!0},(f,p,d,m)=>{if(m===void 0)return;let g=o+p,y=i[m];typeof f[n]=="string"&&(y=v.call(this,f[n])),b.call(this,f.$anchor),b.call(this,f.$dynamicAnchor),i[p]=y;function v(_){let S=this.opts.uriResolver.resolve;if(_=Lo(y?S(y,_):_),c.has(_))throw l(_);c.add(_);let x=this.refs[_];return typeof x=="string"&&(x=this.refs[x]),typeof x=="object"?u(f,x.schema,_):_!==Lo(g)&&(_[0]==="#"?(u(f,a[_],_),a[_]=f):this.refs[_]=g),_}function b(_){if(typeof _=="string"){if(!K9.test(_))throw new Error(`invalid anchor "${_}"`);v.call(this,`#${_}`)}}}),a;function u(f,p,d){if(p!==void 0&&!B9(f,p))throw l(d)}function l(f){return new Error(`reference "${f}" resolves to more than one schema`)}}Xt.getSchemaRefs=J9});var jo=O(_s=>{"use strict";h();Object.defineProperty(_s,"__esModule",{value:!0});_s.getData=_s.KeywordCxt=_s.validateFunctionCode=void 0;var qE=hE(),LE=_c(),ny=Zg(),mf=_c(),Y9=_E(),$c=PE(),ty=EE(),q=G(),W=Pn(),X9=Sc(),Br=ne(),xc=wc();function Q9(e){if(BE(e)&&(UE(e),zE(e))){nU(e);return}FE(e,()=>(0,qE.topBoolOrEmptySchema)(e))}_s.validateFunctionCode=Q9;function FE({gen:e,validateName:t,schema:n,schemaEnv:r,opts:s},i){s.code.es5?e.func(t,(0,q._)`${W.default.data}, ${W.default.valCxt}`,r.$async,()=>{e.code((0,q._)`"use strict"; ${jE(n,s)}`),tU(e,s),e.code(i)}):e.func(t,(0,q._)`${W.default.data}, ${eU(s)}`,r.$async,()=>e.code(jE(n,s)).code(i))}function eU(e){return(0,q._)`{${W.default.instancePath}="", ${W.default.parentData}, ${W.default.parentDataProperty}, ${W.default.rootData}=${W.default.data}${e.dynamicRef?(0,q._)`, ${W.default.dynamicAnchors}={}`:q.nil}}={}`}function tU(e,t){e.if(W.default.valCxt,()=>{e.var(W.default.instancePath,(0,q._)`${W.default.valCxt}.${W.default.instancePath}`),e.var(W.default.parentData,(0,q._)`${W.default.valCxt}.${W.default.parentData}`),e.var(W.default.parentDataProperty,(0,q._)`${W.default.valCxt}.${W.default.parentDataProperty}`),e.var(W.default.rootData,(0,q._)`${W.default.valCxt}.${W.default.rootData}`),t.dynamicRef&&e.var(W.default.dynamicAnchors,(0,q._)`${W.default.valCxt}.${W.default.dynamicAnchors}`)},()=>{e.var(W.default.instancePath,(0,q._)`""`),e.var(W.default.parentData,(0,q._)`undefined`),e.var(W.default.parentDataProperty,(0,q._)`undefined`),e.var(W.default.rootData,W.default.data),t.dynamicRef&&e.var(W.default.dynamicAnchors,(0,q._)`{}`)})}function nU(e){let{schema:t,opts:n,gen:r}=e;FE(e,()=>{n.$comment&&t.$comment&&VE(e),aU(e),r.let(W.default.vErrors,null),r.let(W.default.errors,0),n.unevaluated&&rU(e),HE(e),lU(e)})}function rU(e){let{gen:t,validateName:n}=e;e.evaluated=t.const("evaluated",(0,q._)`${n}.evaluated`),t.if((0,q._)`${e.evaluated}.dynamicProps`,()=>t.assign((0,q._)`${e.evaluated}.props`,(0,q._)`undefined`)),t.if((0,q._)`${e.evaluated}.dynamicItems`,()=>t.assign((0,q._)`${e.evaluated}.items`,(0,q._)`undefined`))}function jE(e,t){let n=typeof e=="object"&&e[t.schemaId];return n&&(t.code.source||t.code.process)?(0,q._)`/*# sourceURL=${n} */`:q.nil}function sU(e,t){if(BE(e)&&(UE(e),zE(e))){iU(e,t);return}(0,qE.boolOrEmptySchema)(e,t)}function zE({schema:e,self:t}){if(typeof e=="boolean")return!e;for(let n in e)if(t.RULES.all[n])return!0;return!1}function BE(e){return typeof e.schema!="boolean"}function iU(e,t){let{schema:n,gen:r,opts:s}=e;s.$comment&&n.$comment&&VE(e),cU(e),uU(e);let i=r.const("_errs",W.default.errors);HE(e,i),r.var(t,(0,q._)`${i} === ${W.default.errors}`)}function UE(e){(0,Br.checkUnknownRules)(e),oU(e)}function HE(e,t){if(e.opts.jtd)return ME(e,[],!1,t);let n=(0,LE.getSchemaTypes)(e.schema),r=(0,LE.coerceAndCheckDataType)(e,n);ME(e,n,!r,t)}function oU(e){let{schema:t,errSchemaPath:n,opts:r,self:s}=e;t.$ref&&r.ignoreKeywordsWithRef&&(0,Br.schemaHasRulesButRef)(t,s.RULES)&&s.logger.warn(`$ref: keywords ignored in schema at path "${n}"`)}function aU(e){let{schema:t,opts:n}=e;t.default!==void 0&&n.useDefaults&&n.strictSchema&&(0,Br.checkStrictMode)(e,"default is ignored in the schema root")}function cU(e){let t=e.schema[e.opts.schemaId];t&&(e.baseId=(0,X9.resolveUrl)(e.opts.uriResolver,e.baseId,t))}function uU(e){if(e.schema.$async&&!e.schemaEnv.$async)throw new Error("async schema in sync schema")}function VE({gen:e,schemaEnv:t,schema:n,errSchemaPath:r,opts:s}){let i=n.$comment;if(s.$comment===!0)e.code((0,q._)`${W.default.self}.logger.log(${i})`);else if(typeof s.$comment=="function"){let o=(0,q.str)`${r}/$comment`,a=e.scopeValue("root",{ref:t.root});e.code((0,q._)`${W.default.self}.opts.$comment(${i}, ${o}, ${a}.schema)`)}}function lU(e){let{gen:t,schemaEnv:n,validateName:r,ValidationError:s,opts:i}=e;n.$async?t.if((0,q._)`${W.default.errors} === 0`,()=>t.return(W.default.data),()=>t.throw((0,q._)`new ${s}(${W.default.vErrors})`)):(t.assign((0,q._)`${r}.errors`,W.default.vErrors),i.unevaluated&&fU(e),t.return((0,q._)`${W.default.errors} === 0`))}function fU({gen:e,evaluated:t,props:n,items:r}){n instanceof q.Name&&e.assign((0,q._)`${t}.props`,n),r instanceof q.Name&&e.assign((0,q._)`${t}.items`,r)}function ME(e,t,n,r){let{gen:s,schema:i,data:o,allErrors:a,opts:c,self:u}=e,{RULES:l}=u;if(i.$ref&&(c.ignoreKeywordsWithRef||!(0,Br.schemaHasRulesButRef)(i,l))){s.block(()=>GE(e,"$ref",l.all.$ref.definition));return}c.jtd||pU(e,t),s.block(()=>{for(let p of l.rules)f(p);f(l.post)});function f(p){(0,ny.shouldUseGroup)(i,p)&&(p.type?(s.if((0,mf.checkDataType)(p.type,o,c.strictNumbers)),DE(e,p),t.length===1&&t[0]===p.type&&n&&(s.else(),(0,mf.reportTypeError)(e)),s.endIf()):DE(e,p),a||s.if((0,q._)`${W.default.errors} === ${r||0}`))}}function DE(e,t){let{gen:n,schema:r,opts:{useDefaults:s}}=e;s&&(0,Y9.assignDefaults)(e,t.type),n.block(()=>{for(let i of t.rules)(0,ny.shouldUseRule)(r,i)&&GE(e,i.keyword,i.definition,t.type)})}function pU(e,t){e.schemaEnv.meta||!e.opts.strictTypes||(dU(e,t),e.opts.allowUnionTypes||hU(e,t),mU(e,e.dataTypes))}function dU(e,t){if(t.length){if(!e.dataTypes.length){e.dataTypes=t;return}t.forEach(n=>{ZE(e.dataTypes,n)||ry(e,`type "${n}" not allowed by context "${e.dataTypes.join(",")}"`)}),yU(e,t)}}function hU(e,t){t.length>1&&!(t.length===2&&t.includes("null"))&&ry(e,"use allowUnionTypes to allow union type keyword")}function mU(e,t){let n=e.self.RULES.all;for(let r in n){let s=n[r];if(typeof s=="object"&&(0,ny.shouldUseRule)(e.schema,s)){let{type:i}=s.definition;i.length&&!i.some(o=>gU(t,o))&&ry(e,`missing type "${i.join(",")}" for keyword "${r}"`)}}}function gU(e,t){return e.includes(t)||t==="number"&&e.includes("integer")}function ZE(e,t){return e.includes(t)||t==="integer"&&e.includes("number")}function yU(e,t){let n=[];for(let r of e.dataTypes)ZE(t,r)?n.push(r):t.includes("integer")&&r==="number"&&n.push("integer");e.dataTypes=n}function ry(e,t){let n=e.schemaEnv.baseId+e.errSchemaPath;t+=` at "${n}" (strictTypes)`,(0,Br.checkStrictMode)(e,t,e.opts.strictTypes)}var gf=class{constructor(t,n,r){if((0,$c.validateKeywordUsage)(t,n,r),this.gen=t.gen,this.allErrors=t.allErrors,this.keyword=r,this.data=t.data,this.schema=t.schema[r],this.$data=n.$data&&t.opts.$data&&this.schema&&this.schema.$data,this.schemaValue=(0,Br.schemaRefOrVal)(t,this.schema,r,this.$data),this.schemaType=n.schemaType,this.parentSchema=t.schema,this.params={},this.it=t,this.def=n,this.$data)this.schemaCode=t.gen.const("vSchema",WE(this.$data,t));else if(this.schemaCode=this.schemaValue,!(0,$c.validSchemaType)(this.schema,n.schemaType,n.allowUndefined))throw new Error(`${r} value must be ${JSON.stringify(n.schemaType)}`);("code"in n?n.trackErrors:n.errors!==!1)&&(this.errsCount=t.gen.const("_errs",W.default.errors))}result(t,n,r){this.failResult((0,q.not)(t),n,r)}failResult(t,n,r){this.gen.if(t),r?r():this.error(),n?(this.gen.else(),n(),this.allErrors&&this.gen.endIf()):this.allErrors?this.gen.endIf():this.gen.else()}pass(t,n){this.failResult((0,q.not)(t),void 0,n)}fail(t){if(t===void 0){this.error(),this.allErrors||this.gen.if(!1);return}this.gen.if(t),this.error(),this.allErrors?this.gen.endIf():this.gen.else()}fail$data(t){if(!this.$data)return this.fail(t);let{schemaCode:n}=this;this.fail((0,q._)`${n} !== undefined && (${(0,q.or)(this.invalid$data(),t)})`)}error(t,n,r){if(n){this.setParams(n),this._error(t,r),this.setParams({});return}this._error(t,r)}_error(t,n){(t?xc.reportExtraError:xc.reportError)(this,this.def.error,n)}$dataError(){(0,xc.reportError)(this,this.def.$dataError||xc.keyword$DataError)}reset(){if(this.errsCount===void 0)throw new Error('add "trackErrors" to keyword definition');(0,xc.resetErrorsCount)(this.gen,this.errsCount)}ok(t){this.allErrors||this.gen.if(t)}setParams(t,n){n?Object.assign(this.params,t):this.params=t}block$data(t,n,r=q.nil){this.gen.block(()=>{this.check$data(t,r),n()})}check$data(t=q.nil,n=q.nil){if(!this.$data)return;let{gen:r,schemaCode:s,schemaType:i,def:o}=this;r.if((0,q.or)((0,q._)`${s} === undefined`,n)),t!==q.nil&&r.assign(t,!0),(i.length||o.validateSchema)&&(r.elseIf(this.invalid$data()),this.$dataError(),t!==q.nil&&r.assign(t,!1)),r.else()}invalid$data(){let{gen:t,schemaCode:n,schemaType:r,def:s,it:i}=this;return(0,q.or)(o(),a());function o(){if(r.length){if(!(n instanceof q.Name))throw new Error("ajv implementation error");let c=Array.isArray(r)?r:[r];return(0,q._)`${(0,mf.checkDataTypes)(c,n,i.opts.strictNumbers,mf.DataType.Wrong)}`}return q.nil}function a(){if(s.validateSchema){let c=t.scopeValue("validate$data",{ref:s.validateSchema});return(0,q._)`!${c}(${n})`}return q.nil}}subschema(t,n){let r=(0,ty.getSubschema)(this.it,t);(0,ty.extendSubschemaData)(r,this.it,t),(0,ty.extendSubschemaMode)(r,t);let s={...this.it,...r,items:void 0,props:void 0};return sU(s,n),s}mergeEvaluated(t,n){let{it:r,gen:s}=this;r.opts.unevaluated&&(r.props!==!0&&t.props!==void 0&&(r.props=Br.mergeEvaluated.props(s,t.props,r.props,n)),r.items!==!0&&t.items!==void 0&&(r.items=Br.mergeEvaluated.items(s,t.items,r.items,n)))}mergeValidEvaluated(t,n){let{it:r,gen:s}=this;if(r.opts.unevaluated&&(r.props!==!0||r.items!==!0))return s.if(n,()=>this.mergeEvaluated(t,q.Name)),!0}};_s.KeywordCxt=gf;function GE(e,t,n,r){let s=new gf(e,n,t);"code"in n?n.code(s,r):s.$data&&n.validate?(0,$c.funcKeywordCode)(s,n):"macro"in n?(0,$c.macroKeywordCode)(s,n):(n.compile||n.validate)&&(0,$c.funcKeywordCode)(s,n)}var bU=/^\/(?:[^~]|~0|~1)*$/,vU=/^([0-9]+)(#|\/(?:[^~]|~0|~1)*)?$/;function WE(e,{dataLevel:t,dataNames:n,dataPathArr:r}){let s,i;if(e==="")return W.default.rootData;if(e[0]==="/"){if(!bU.test(e))throw new Error(`Invalid JSON-pointer: ${e}`);s=e,i=W.default.rootData}else{let u=vU.exec(e);if(!u)throw new Error(`Invalid JSON-pointer: ${e}`);let l=+u[1];if(s=u[2],s==="#"){if(l>=t)throw new Error(c("property/index",l));return r[t-l]}if(l>t)throw new Error(c("data",l));if(i=n[t-l],!s)return i}let o=i,a=s.split("/");for(let u of a)u&&(i=(0,q._)`${i}${(0,q.getProperty)((0,Br.unescapeJsonPointer)(u))}`,o=(0,q._)`${o} && ${i}`);return o;function c(u,l){return`Cannot access ${u} ${l} levels up, current level is ${t}`}}_s.getData=WE});var kc=O(iy=>{"use strict";h();Object.defineProperty(iy,"__esModule",{value:!0});var sy=class extends Error{constructor(t){super("validation failed"),this.errors=t,this.ajv=this.validation=!0}};iy.default=sy});var Mo=O(cy=>{"use strict";h();Object.defineProperty(cy,"__esModule",{value:!0});var oy=Sc(),ay=class extends Error{constructor(t,n,r,s){super(s||`can't resolve reference ${r} from id ${n}`),this.missingRef=(0,oy.resolveUrl)(t,n,r),this.missingSchema=(0,oy.normalizeId)((0,oy.getFullPath)(t,this.missingRef))}};cy.default=ay});var Pc=O(En=>{"use strict";h();Object.defineProperty(En,"__esModule",{value:!0});En.resolveSchema=En.getCompilingSchema=En.resolveRef=En.compileSchema=En.SchemaEnv=void 0;var Un=G(),wU=kc(),hi=Pn(),Hn=Sc(),KE=ne(),_U=jo(),Do=class{constructor(t){var n;this.refs={},this.dynamicAnchors={};let r;typeof t.schema=="object"&&(r=t.schema),this.schema=t.schema,this.schemaId=t.schemaId,this.root=t.root||this,this.baseId=(n=t.baseId)!==null&&n!==void 0?n:(0,Hn.normalizeId)(r?.[t.schemaId||"$id"]),this.schemaPath=t.schemaPath,this.localRefs=t.localRefs,this.meta=t.meta,this.$async=r?.$async,this.refs={}}};En.SchemaEnv=Do;function ly(e){let t=JE.call(this,e);if(t)return t;let n=(0,Hn.getFullPath)(this.opts.uriResolver,e.root.baseId),{es5:r,lines:s}=this.opts.code,{ownProperties:i}=this.opts,o=new Un.CodeGen(this.scope,{es5:r,lines:s,ownProperties:i}),a;e.$async&&(a=o.scopeValue("Error",{ref:wU.default,code:(0,Un._)`require("ajv/dist/runtime/validation_error").default`}));let c=o.scopeName("validate");e.validateName=c;let u={gen:o,allErrors:this.opts.allErrors,data:hi.default.data,parentData:hi.default.parentData,parentDataProperty:hi.default.parentDataProperty,dataNames:[hi.default.data],dataPathArr:[Un.nil],dataLevel:0,dataTypes:[],definedProperties:new Set,topSchemaRef:o.scopeValue("schema",this.opts.code.source===!0?{ref:e.schema,code:(0,Un.stringify)(e.schema)}:{ref:e.schema}),validateName:c,ValidationError:a,schema:e.schema,schemaEnv:e,rootId:n,baseId:e.baseId||n,schemaPath:Un.nil,errSchemaPath:e.schemaPath||(this.opts.jtd?"":"#"),errorPath:(0,Un._)`""`,opts:this.opts,self:this},l;try{this._compilations.add(e),(0,_U.validateFunctionCode)(u),o.optimize(this.opts.code.optimize);let f=o.toString();l=`${o.scopeRefs(hi.default.scope)}return ${f}`,this.opts.code.process&&(l=this.opts.code.process(l,e));let d=new Function(`${hi.default.self}`,`${hi.default.scope}`,l)(this,this.scope.get());if(this.scope.value(c,{ref:d}),d.errors=null,d.schema=e.schema,d.schemaEnv=e,e.$async&&(d.$async=!0),this.opts.code.source===!0&&(d.source={validateName:c,validateCode:f,scopeValues:o._values}),this.opts.unevaluated){let{props:m,items:g}=u;d.evaluated={props:m instanceof Un.Name?void 0:m,items:g instanceof Un.Name?void 0:g,dynamicProps:m instanceof Un.Name,dynamicItems:g instanceof Un.Name},d.source&&(d.source.evaluated=(0,Un.stringify)(d.evaluated))}return e.validate=d,e}catch(f){throw delete e.validate,delete e.validateName,l&&this.logger.error("Error compiling schema, function code:",l),f}finally{this._compilations.delete(e)}}En.compileSchema=ly;function SU(e,t,n){var r;n=(0,Hn.resolveUrl)(this.opts.uriResolver,t,n);let s=e.refs[n];if(s)return s;let i=kU.call(this,e,n);if(i===void 0){let o=(r=e.localRefs)===null||r===void 0?void 0:r[n],{schemaId:a}=this.opts;o&&(i=new Do({schema:o,schemaId:a,root:e,baseId:t}))}if(i!==void 0)return e.refs[n]=xU.call(this,i)}En.resolveRef=SU;function xU(e){return(0,Hn.inlineRef)(e.schema,this.opts.inlineRefs)?e.schema:e.validate?e:ly.call(this,e)}function JE(e){for(let t of this._compilations)if($U(t,e))return t}En.getCompilingSchema=JE;function $U(e,t){return e.schema===t.schema&&e.root===t.root&&e.baseId===t.baseId}function kU(e,t){let n;for(;typeof(n=this.refs[t])=="string";)t=n;return n||this.schemas[t]||yf.call(this,e,t)}function yf(e,t){let n=this.opts.uriResolver.parse(t),r=(0,Hn._getFullPath)(this.opts.uriResolver,n),s=(0,Hn.getFullPath)(this.opts.uriResolver,e.baseId,void 0);if(Object.keys(e.schema).length>0&&r===s)return uy.call(this,n,e);let i=(0,Hn.normalizeId)(r),o=this.refs[i]||this.schemas[i];if(typeof o=="string"){let a=yf.call(this,e,o);return typeof a?.schema!="object"?void 0:uy.call(this,n,a)}if(typeof o?.schema=="object"){if(o.validate||ly.call(this,o),i===(0,Hn.normalizeId)(t)){let{schema:a}=o,{schemaId:c}=this.opts,u=a[c];return u&&(s=(0,Hn.resolveUrl)(this.opts.uriResolver,s,u)),new Do({schema:a,schemaId:c,root:e,baseId:s})}return uy.call(this,n,o)}}En.resolveSchema=yf;var PU=new Set(["properties","patternProperties","enum","dependencies","definitions"]);function uy(e,{baseId:t,schema:n,root:r}){var s;if(((s=e.fragment)===null||s===void 0?void 0:s[0])!=="/")return;for(let a of e.fragment.slice(1).split("/")){if(typeof n=="boolean")return;let c=n[(0,KE.unescapeFragment)(a)];if(c===void 0)return;n=c;let u=typeof n=="object"&&n[this.opts.schemaId];!PU.has(a)&&u&&(t=(0,Hn.resolveUrl)(this.opts.uriResolver,t,u))}let i;if(typeof n!="boolean"&&n.$ref&&!(0,KE.schemaHasRulesButRef)(n,this.RULES)){let a=(0,Hn.resolveUrl)(this.opts.uriResolver,t,n.$ref);i=yf.call(this,r,a)}let{schemaId:o}=this.opts;if(i=i||new Do({schema:n,schemaId:o,root:r,baseId:t}),i.schema!==i.root.schema)return i}});var YE=O(($le,OU)=>{OU.exports={$id:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#",description:"Meta-schema for $data reference (JSON AnySchema extension proposal)",type:"object",required:["$data"],properties:{$data:{type:"string",anyOf:[{format:"relative-json-pointer"},{format:"json-pointer"}]}},additionalProperties:!1}});var gy=O((kle,i2)=>{"use strict";h();var EU=RegExp.prototype.test.bind(/^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/iu),py=RegExp.prototype.test.bind(/^(?:(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)$/u),AU=RegExp.prototype.test.bind(/^\d*$/u),mi=RegExp.prototype.test.bind(/^[\da-f]{2}$/iu),dy=RegExp.prototype.test.bind(/^[\da-z\-._~]$/iu),QE=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/]$/u),hy=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/?]$/u),IU=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:]$/u),Qt=new Array(256);{let e="0123456789ABCDEF";for(let t=0;t<256;t++)Qt[t]="%"+e[t>>4]+e[t&15]}function Et(e){return e<2048?Qt[192|e>>6]+Qt[128|e&63]:e<65536?Qt[224|e>>12]+Qt[128|e>>6&63]+Qt[128|e&63]:Qt[240|e>>18]+Qt[128|e>>12&63]+Qt[128|e>>6&63]+Qt[128|e&63]}function TU(e){let t="",n=0,r=0;for(r=0;r<e.length;r++)if(n=e[r].charCodeAt(0),n!==48){if(!(n>=48&&n<=57||n>=65&&n<=70||n>=97&&n<=102))return"";t+=e[r];break}for(r+=1;r<e.length;r++){if(n=e[r].charCodeAt(0),!(n>=48&&n<=57||n>=65&&n<=70||n>=97&&n<=102))return"";t+=e[r]}return t}var RU=RegExp.prototype.test.bind(/^[\dA-Fa-f]{1,4}$/),NU=RegExp.prototype.test.bind(/^[vV][\dA-Fa-f]+\.[A-Za-z\d\-._~!$&'()*+,;=:]+$/),CU=RegExp.prototype.test.bind(/^[A-Za-z\d\-._~]$/),LU=RegExp.prototype.test.bind(/[^!"$&'()*+,\-.;=_`a-z{}~]/u);function jU(e){if(e.length===0)return!1;for(let t=0;t<e.length;t++)if(!CU(e[t])){if(e[t]==="%"&&t+2<e.length&&mi(e.slice(t+1,t+3))){t+=2;continue}return!1}return!0}function XE(e){let t=-1,n=0,r=-1,s=0;for(let a=0;a<e.length;a++)e[a]==="0"?(r===-1&&(r=a),s++,s>n&&(n=s,t=r)):(r=-1,s=0);if(n<2)return e.join(":");let i=e.slice(0,t).join(":"),o=e.slice(t+n).join(":");return i+"::"+o}function MU(e){let t=e.indexOf("::");if(t!==-1&&e.indexOf("::",t+1)!==-1)return;let n=t===-1?e.split(":"):e.slice(0,t).split(":"),r=t===-1?[]:e.slice(t+2).split(":");t!==-1&&(n.length===1&&n[0]===""&&(n.length=0),r.length===1&&r[0]===""&&(r.length=0));let s=n.concat(r),i=0;for(let a=0;a<s.length;a++){let c=s[a];if(c==="")return;if(c.indexOf(".")!==-1){if(a!==s.length-1||t!==-1&&r.length===0||!py(c))return;i+=2;continue}if(!RU(c))return;s[a]=parseInt(c,16).toString(16),i++}if(t===-1)return i!==8?void 0:XE(s);if(i>=8)return;let o=s.slice(0,n.length);for(let a=i;a<8;a++)o.push("0");for(let a=n.length;a<s.length;a++)o.push(s[a]);return XE(o)}function fy(e){let t=e[0]==="["&&e[e.length-1]==="]";if((e[0]==="["||e[e.length-1]==="]")&&!t)return{host:e,isIPV6:!1,error:!0};let r=t?e.slice(1,-1):e;if(t&&NU(r))return r=r.toLowerCase(),{host:`[${r}]`,escapedHost:r,isIPV6:!1,isIPVFuture:!0};if(DU(r,":")<2)return{host:e,isIPV6:!1,error:t};let s="",i=r.indexOf("%");if(i!==-1){let a=r.slice(i,i+3).toLowerCase()==="%25"?3:1;if(s=r.slice(i+a),!jU(s))return{host:e,isIPV6:!1,error:!0};r=r.slice(0,i)}let o=MU(r);return o===void 0?{host:e,isIPV6:!1,error:!0}:{host:o+(s?"%"+s:""),escapedHost:o+(s?"%25"+s:""),isIPV6:!0}}function DU(e,t){let n=0;for(let r=0;r<e.length;r++)e[r]===t&&n++;return n}function e2(e){let t=e,n=[],r=-1,s=0;for(;s=t.length;){if(s===1){if(t===".")break;if(t==="/"){n.push("/");break}else{n.push(t);break}}else if(s===2){if(t[0]==="."){if(t[1]===".")break;if(t[1]==="/"){t=t.slice(2);continue}}else if(t[0]==="/"&&(t[1]==="."||t[1]==="/")){n.push("/");break}}else if(s===3&&t==="/.."){n.length!==0&&n.pop(),n.push("/");break}if(t[0]==="."){if(t[1]==="."){if(t[2]==="/"){t=t.slice(3);continue}}else if(t[1]==="/"){t=t.slice(2);continue}}else if(t[0]==="/"&&t[1]==="."){if(t[2]==="/"){t=t.slice(2);continue}else if(t[2]==="."&&t[3]==="/"){t=t.slice(3),n.length!==0&&n.pop();continue}}if((r=t.indexOf("/",1))===-1){n.push(t);break}else n.push(t.slice(0,r)),t=t.slice(r)}return n.join("")}function qU(e){if(e===""||e[0]==="/")return e2(e);let t=e.split("/"),n=t.length-1,r=[],s=!1;for(let i=0;i<=n;i++){let o=t[i];o==="."||o===".."?(o===".."&&(r.length!==0&&r[r.length-1]!==".."?r.pop():r.push("..")),s=i===n):r.push(o)}return s&&r[r.length-1]!==".."&&r.push(""),(r.length===0||r[0]===""||r[0].includes(":"))&&r.unshift("."),r.join("/")}var FU={"@":"%40","/":"%2F","?":"%3F","#":"%23",":":"%3A"},zU=/[@/?#:]/g,BU=/[@/?#]/g;function t2(e,t){let n=t?BU:zU;return n.lastIndex=0,e.replace(n,r=>FU[r])}function n2(e,t=!1){if(e.indexOf("%")===-1)return e;let n="";for(let r=0;r<e.length;r++){if(e[r]==="%"&&r+2<e.length){let s=e.slice(r+1,r+3);if(mi(s)){let i=s.toUpperCase(),o=String.fromCharCode(parseInt(i,16));t&&dy(o)?n+=o:n+="%"+i,r+=2;continue}}n+=e[r]}return n}function UU(e){let t="";for(let n=0;n<e.length;n++){let r=e[n];if(r==="%"&&n+2<e.length){let s=e.slice(n+1,n+3);if(mi(s)){let i=s.toUpperCase(),o=String.fromCharCode(parseInt(i,16));o!=="."&&dy(o)?t+=o:t+="%"+i,n+=2;continue}}if(QE(r))t+=r;else{let s=e.charCodeAt(n);if(s<128)t+=s2(s)?r:Qt[s];else if(s<55296||s>57343)t+=Et(s);else if(s<=56319&&n+1<e.length){let i=e.charCodeAt(n+1);i>=56320&&i<=57343?(t+=Et(65536+(s-55296<<10)+(i-56320)),n++):t+=Et(65533)}else t+=Et(65533)}}return t}function HU(e,t=!1){let n="",r=t&&e[0]!=="/";for(let s=0;s<e.length;s++){let i=e[s];if(i==="%"&&s+2<e.length){let o=e.slice(s+1,s+3);if(mi(o)){n+="%"+o.toUpperCase(),s+=2;continue}}if(i==="/"&&(r=!1),QE(i)&&(i!==":"||!r))n+=i;else{let o=e.charCodeAt(s);if(o<128)n+=Qt[o];else if(o<55296||o>57343)n+=Et(o);else if(o<=56319&&s+1<e.length){let a=e.charCodeAt(s+1);a>=56320&&a<=57343?(n+=Et(65536+(o-55296<<10)+(a-56320)),s++):n+=Et(65533)}else n+=Et(65533)}}return n}function my(e,t){let n="";for(let r=0;r<e.length;r++){let s=e[r];if(s==="%"&&r+2<e.length){let i=e.slice(r+1,r+3);if(mi(i)){n+="%"+i.toUpperCase(),r+=2;continue}}if(t(s))n+=s;else{let i=e.charCodeAt(r);if(i<128)n+=Qt[i];else if(i<55296||i>57343)n+=Et(i);else if(i<=56319&&r+1<e.length){let o=e.charCodeAt(r+1);o>=56320&&o<=57343?(n+=Et(65536+(i-55296<<10)+(o-56320)),r++):n+=Et(65533)}else n+=Et(65533)}}return n}function r2(e){return my(e,IU)}function VU(e){return my(e,hy)}function ZU(e){return my(e,hy)}function s2(e){return e>=48&&e<=57||e>=65&&e<=90||e>=97&&e<=122||e===42||e===43||e===45||e===46||e===47||e===64||e===95}function GU(e){let t="";for(let n=0;n<e.length;n++){let r=e[n];if(r==="%"&&n+2<e.length){let s=e.slice(n+1,n+3);if(mi(s)){let i=s.toUpperCase(),o=String.fromCharCode(parseInt(i,16));dy(o)?t+=o:t+="%"+i,n+=2;continue}}if(hy(r))t+=r;else{let s=e.charCodeAt(n);if(s<128)t+=s2(s)?r:Qt[s];else if(s<55296||s>57343)t+=Et(s);else if(s<=56319&&n+1<e.length){let i=e.charCodeAt(n+1);i>=56320&&i<=57343?(t+=Et(65536+(s-55296<<10)+(i-56320)),n++):t+=Et(65533)}else t+=Et(65533)}}return t}function WU(e){let t="";for(let n=0;n<e.length;n++){if(e[n]==="%"&&n+2<e.length){let r=e.slice(n+1,n+3);if(mi(r)){t+="%"+r.toUpperCase(),n+=2;continue}}t+=escape(e[n])}return t}function KU(e){let t=[];if(e.userinfo!==void 0&&(t.push(r2(e.userinfo)),t.push("@")),e.host!==void 0){let n=e.host;if(!py(n)){let r=fy(n);r.isIPV6!==!0&&r.isIPVFuture!==!0&&(n=n2(n,!0),r=fy(n)),r.isIPV6===!0||r.isIPVFuture===!0?n=`[${r.escapedHost}]`:n=t2(n,!1)}t.push(n)}if(typeof e.port=="number"||typeof e.port=="string"){let n=String(e.port);if(!AU(n))throw new TypeError("URI port is malformed.");t.push(":"),t.push(n)}return t.length?t.join(""):void 0}i2.exports={nonSimpleDomain:LU,recomposeAuthority:KU,reescapeHostDelimiters:t2,normalizePercentEncoding:n2,normalizePathEncoding:UU,serializePathEncoding:HU,normalizeQueryFragmentEncoding:GU,encodeUserinfo:r2,encodeQuery:VU,encodeFragment:ZU,escapePreservingEscapes:WU,removeDotSegments:e2,removeDotSegmentsRelative:qU,isIPv4:py,isUUID:EU,normalizeIPv6:fy,stringArrayToHexStripped:TU}});var l2=O((Ole,u2)=>{"use strict";h();var{isUUID:JU}=gy(),YU=/^([\da-z][\d\-a-z]{0,31}):((?:[\w!$'()*+,\-./:;=@]|%[\da-f]{2})+)$/iu,XU=["http","https","ws","wss","urn","urn:uuid"];function QU(e){return XU.indexOf(e)!==-1}function yy(e){return e.secure===!0?!0:e.secure===!1?!1:e.scheme?e.scheme.length===3&&(e.scheme[0]==="w"||e.scheme[0]==="W")&&(e.scheme[1]==="s"||e.scheme[1]==="S")&&(e.scheme[2]==="s"||e.scheme[2]==="S"):!1}function o2(e){return e.host||(e.error=e.error||"HTTP URIs must have a host."),e}function a2(e){let t=String(e.scheme).toLowerCase()==="https";return(e.port===(t?443:80)||e.port==="")&&(e.port=void 0),e.path||(e.path="/"),e}function e6(e){return e.secure=yy(e),e.resourceName=(e.path||"/")+(e.query?"?"+e.query:""),e.path=void 0,e.query=void 0,e}function t6(e){if((e.port===(yy(e)?443:80)||e.port==="")&&(e.port=void 0),typeof e.secure=="boolean"&&(e.scheme=e.secure?"wss":"ws",e.secure=void 0),e.resourceName){let t=e.resourceName.indexOf("?"),n=t===-1?e.resourceName:e.resourceName.slice(0,t);e.path=n&&n!=="/"?n:void 0,e.query=t===-1?void 0:e.resourceName.slice(t+1),e.resourceName=void 0}return e.fragment=void 0,e}function n6(e,t){if(!e.path)return e.error="URN can not be parsed",e;let n=e.path.match(YU);if(n&&n[0]===e.path){let r=t.scheme||e.scheme||"urn";e.nid=n[1].toLowerCase(),e.nss=n[2];let s=`${r}:${t.nid||e.nid}`,i=by(s);e.path=void 0,i&&(e=i.parse(e,t))}else e.error=e.error||"URN can not be parsed.";return e}function r6(e,t){if(e.nid===void 0)throw new Error("URN without nid cannot be serialized");let n=t.scheme||e.scheme||"urn",r=e.nid.toLowerCase(),s=`${n}:${t.nid||r}`,i=by(s);i&&(e=i.serialize(e,t));let o=e,a=e.nss;return o.path=`${r||t.nid}:${a}`,t.skipEscape=!0,o}function s6(e,t){let n=e;return n.uuid=n.nss,n.nss=void 0,!t.tolerant&&(!n.uuid||!JU(n.uuid))&&(n.error=n.error||"UUID is not valid."),n}function i6(e){let t=e;return t.nss=(e.uuid||"").toLowerCase(),t}var c2={scheme:"http",domainHost:!0,parse:o2,serialize:a2},o6={scheme:"https",domainHost:c2.domainHost,parse:o2,serialize:a2},bf={scheme:"ws",domainHost:!0,parse:e6,serialize:t6},a6={scheme:"wss",domainHost:bf.domainHost,parse:bf.parse,serialize:bf.serialize},c6={scheme:"urn",parse:n6,serialize:r6,skipNormalize:!0},u6={scheme:"urn:uuid",parse:s6,serialize:i6,skipNormalize:!0},vf={http:c2,https:o6,ws:bf,wss:a6,urn:c6,"urn:uuid":u6};Object.setPrototypeOf(vf,null);function by(e){return e&&(vf[e]||vf[e.toLowerCase()])||void 0}u2.exports={wsIsSecure:yy,SCHEMES:vf,isValidSchemeName:QU,getSchemeHandler:by}});var k2=O((Ale,$f)=>{"use strict";h();var{normalizeIPv6:m2,removeDotSegments:Ec,removeDotSegmentsRelative:g2,recomposeAuthority:l6,normalizePercentEncoding:vy,normalizePathEncoding:f6,serializePathEncoding:f2,normalizeQueryFragmentEncoding:p2,encodeQuery:p6,encodeFragment:d6,reescapeHostDelimiters:h6,isIPv4:y2,nonSimpleDomain:m6}=gy(),{SCHEMES:b2,getSchemeHandler:wy}=l2(),v2=/^[A-Za-z][A-Za-z0-9+.-]*$/u,w2="URI scheme is malformed.",wf="URI host is malformed.",g6=/[\0-\x20"#/:<>?@[\\\]^`{|}\x7F]/u;function d2(e){let t=String(e);if(!v2.test(t))throw new TypeError(w2);return t}function y6(e,t){return typeof e=="string"?e=P6(e,t):typeof e=="object"&&(e=Sf(gi(e,t),t)),e}function b6(e,t,n){let r=n?Object.assign({scheme:"null"},n):{scheme:"null"},{parsed:s,malformedAuthorityOrPort:i,malformedPercentEncoding:o,malformedSchemeSpecific:a,malformedHost:c,malformedScheme:u}=_f(e,r),{parsed:l,malformedAuthorityOrPort:f,malformedPercentEncoding:p,malformedSchemeSpecific:d,malformedHost:m,malformedScheme:g}=_f(t,r);if(i||f||o||p||a||d||c||m||u||g)throw new Error(s.error||l.error||"URI is malformed.");let y=_2(s,l,r,!0),v=wy(n&&n.scheme||y.scheme),b=y.host,_=b!==void 0&&b!==""&&(y2(b)||m2(b).isIPV6);if(x2(y,n||{},v,_))throw new Error(wf);S2(y,n||{},v,_);let S=b&&b.indexOf("%")!==-1&&!new RegExp("\\P{ASCII}","u").test(b);if(y.error&&!S)throw new Error(y.error);return r.skipEscape=!0,gi(y,r)}function _2(e,t,n,r){let s={};if(r||(e=Sf(gi(e,n),n),t=Sf(gi(t,n),n)),n=n||{},!n.tolerant&&t.scheme)s.scheme=t.scheme,s.userinfo=t.userinfo,s.host=t.host,s.port=t.port,s.path=Ec(t.path||""),s.query=t.query;else{if(t.userinfo!==void 0||t.host!==void 0||t.port!==void 0)s.userinfo=t.userinfo,s.host=t.host,s.port=t.port,s.path=Ec(t.path||""),s.query=t.query;else{if(!t.path)s.path=e.path,t.query!==void 0?s.query=t.query:s.query=e.query;else{if(t.path[0]==="/")s.path=Ec(t.path);else{let i=e.userinfo!==void 0||e.host!==void 0||e.port!==void 0;i&&!e.path?s.path="/"+t.path:e.path?s.path=e.path.slice(0,e.path.lastIndexOf("/")+1)+t.path:s.path=t.path,s.path=e.scheme===void 0&&!i&&s.path[0]!=="/"?g2(s.path):Ec(s.path)}s.query=t.query}s.userinfo=e.userinfo,s.host=e.host,s.port=e.port}s.scheme=e.scheme}return s.fragment=t.fragment,s}function v6(e,t,n){let r=h2(e,n),s=h2(t,n);return r!==void 0&&s!==void 0&&r===s}function gi(e,t){let n={host:e.host,scheme:e.scheme,userinfo:e.userinfo,port:e.port,path:e.path,query:e.query,nid:e.nid,nss:e.nss,uuid:e.uuid,fragment:e.fragment,reference:e.reference,resourceName:e.resourceName,secure:e.secure,error:""},r=Object.assign({},t),s=[];n.scheme&&(n.scheme=d2(n.scheme));let i=wy(r.scheme||n.scheme);i&&i.serialize&&i.serialize(n,r);let o=n.userinfo!==void 0||n.host!==void 0||n.port!==void 0,a=(n.scheme===void 0||r.reference==="suffix")&&!o,c=!r.skipEscape&&a;n.path!==void 0&&(r.skipEscape?n.path=vy(n.path):n.path=f2(n.path,c)),r.reference!=="suffix"&&n.scheme&&(n.scheme=d2(n.scheme),s.push(n.scheme,":"));let u=l6(n);if(u!==void 0&&(r.reference!=="suffix"&&s.push("//"),s.push(u),n.path&&n.path[0]!=="/"&&s.push("/")),n.path!==void 0){let l=n.path;!r.absolutePath&&(!i||!i.absolutePath)&&(l=a&&l[0]!=="/"?g2(l):Ec(l)),a&&(l=f2(l,!0)),u===void 0&&l[0]==="/"&&l[1]==="/"&&(l="/%2F"+l.slice(2)),s.push(l)}return n.query!==void 0&&s.push("?",p6(n.query)),n.fragment!==void 0&&s.push("#",d6(n.fragment)),s.join("")}var w6=/^(?:([^#/:?]+):)?(?:\/\/((?:([^#/?@]*)@)?(\[[^#/?\]]+\]|[^#/:?]*)(?::(\d*))?))?([^#?]*)(?:\?([^#]*))?(?:#((?:.|[\n\r])*))?/u,_6=/^(?:[^#/:?]+:)?\/\/([^/?#]*)/,S6=/^(?:[^#/:?]+:)?([/\\\t\n\r]*)/;function x6(e,t){if(t[2]!==void 0&&e.path&&e.path[0]!=="/")return'URI path must start with "/" when authority is present.';if(typeof e.port=="number"&&(e.port<0||e.port>65535))return"URI port is malformed."}function Oc(e){if(e===void 0)return!1;let t=e.indexOf("%");for(;t!==-1;){if(t+2>=e.length||!/^[\da-f]{2}$/iu.test(e.slice(t+1,t+3)))return!0;t=e.indexOf("%",t+3)}return!1}function xf(e){return e[0]==="["&&e[e.length-1]==="]"}function $6(e){let t=e[4];return Oc(e[3])||t!==void 0&&!xf(t)&&Oc(t)||Oc(e[6])||Oc(e[7])||Oc(e[8])}function S2(e,t,n,r){if(x2(e,t,n,r))return e.error=e.error||wf,!0;if(!t.unicodeSupport&&(!n||!n.unicodeSupport)&&e.host&&!xf(e.host)&&(t.domainHost||n&&n.domainHost)&&r===!1&&m6(e.host)){let s;try{s=new URL("http://"+e.host)}catch(i){return e.error=e.error||"Host's domain name can not be converted to ASCII: "+i,!0}if(!k6(s))return e.error=e.error||wf,!0;e.host=s.hostname}return!1}function x2(e,t,n,r){return!!(e.host&&r===!1&&!xf(e.host)&&(t.domainHost||n&&n.domainHost)&&g6.test(e.host))}function k6(e){return e.username===""&&e.password===""&&e.port===""&&e.pathname==="/"&&e.search===""&&e.hash===""&&e.hostname!==""}function _f(e,t){let n=Object.assign({},t),r={scheme:void 0,userinfo:void 0,host:"",port:void 0,path:"",query:void 0,fragment:void 0},s=!1,i=!1,o=!1,a=!1,c=!1,u=!1,l=!1;n.reference==="suffix"&&(n.scheme?e=n.scheme+":"+e:e="//"+e);let f=e.match(_6);f!==null&&f[1].indexOf("\\")!==-1&&(r.error="URI authority must not contain a literal backslash.",s=!0);let p=e.match(S6);if(p!==null){let m=p[1],g=m.replace(/[\t\n\r]/g,"");g.length>=2&&(g.slice(0,2)!=="//"?(r.error=r.error||"URI authority must not contain a literal backslash.",s=!0):m.length!==g.length&&(r.error=r.error||"URI authority introducer must not contain whitespace.",s=!0))}let d=e.match(w6);if(d){r.scheme=d[1],r.userinfo=d[3],r.host=d[4],r.port=parseInt(d[5],10),r.path=d[6]||"",r.query=d[7],r.fragment=d[8],r.scheme!==void 0&&(v2.test(r.scheme)?r.scheme=r.scheme.toLowerCase():(r.error=r.error||w2,u=!0)),i=$6(d),i&&(r.error=r.error||"URI contains malformed percent-encoding."),isNaN(r.port)&&(r.port=d[5]);let m=x6(r,d);if(m!==void 0&&(r.error=r.error||m,s=!0),r.host)if(y2(r.host)===!1){let v=xf(r.host),b=r.host.indexOf("[")!==-1||r.host.indexOf("]")!==-1,_=m2(r.host);l=_.isIPV6||_.isIPVFuture===!0,c=b&&(!v||_.error===!0),r.host=l?_.host:_.host.toLowerCase(),c&&(r.error=r.error||wf,s=!0)}else l=!0;r.scheme===void 0&&r.userinfo===void 0&&r.host===void 0&&r.port===void 0&&r.query===void 0&&!r.path?r.reference="same-document":r.scheme===void 0?r.reference="relative":r.fragment===void 0?r.reference="absolute":r.reference="uri",n.reference&&n.reference!=="suffix"&&n.reference!==r.reference&&(r.error=r.error||"URI is not a "+n.reference+" reference.");let g=wy(n.scheme||r.scheme);if(c||(a=S2(r,n,g,l)),e.indexOf("%")!==-1&&r.host!==void 0&&!c){let y=l?r.host:vy(r.host,!0);l||(y=vy(y.toLowerCase())),r.host=l||n.scheme!=="null"?h6(y,l):y}(!g||g&&!g.skipNormalize)&&(r.path&&(r.path=f6(r.path)),r.query&&(r.query=p2(r.query)),r.fragment&&(r.fragment=p2(r.fragment))),g&&g.parse&&(g.parse(r,n),g===b2.urn&&r.nid===void 0&&(o=!0))}else r.error=r.error||"URI can not be parsed.";return{parsed:r,malformedAuthorityOrPort:s,malformedPercentEncoding:i,malformedSchemeSpecific:o,malformedHost:a,malformedScheme:u}}function Sf(e,t){return _f(e,t).parsed}function P6(e,t){return $2(e,t).normalized}function $2(e,t){let{parsed:n,malformedAuthorityOrPort:r,malformedPercentEncoding:s,malformedSchemeSpecific:i,malformedHost:o,malformedScheme:a}=_f(e,t);return{normalized:r||s||i||o||a?e:gi(n,t),malformedAuthorityOrPort:r,malformedPercentEncoding:s,malformedSchemeSpecific:i,malformedHost:o,malformedScheme:a}}function h2(e,t){if(typeof e!="string"&&typeof e!="object")return;let n;try{n=typeof e=="string"?e:gi(e,t)}catch{return}let{normalized:r,malformedAuthorityOrPort:s,malformedPercentEncoding:i,malformedSchemeSpecific:o,malformedHost:a,malformedScheme:c}=$2(n,t);return s||i||o||a||c?void 0:r}var _y={SCHEMES:b2,normalize:y6,resolve:b6,resolveComponent:_2,equal:v6,serialize:gi,parse:Sf};$f.exports=_y;$f.exports.default=_y;$f.exports.fastUri=_y});var O2=O(Sy=>{"use strict";h();Object.defineProperty(Sy,"__esModule",{value:!0});var P2=k2();P2.code='require("ajv/dist/runtime/uri").default';Sy.default=P2});var yi=O(bt=>{"use strict";h();Object.defineProperty(bt,"__esModule",{value:!0});bt.CodeGen=bt.Name=bt.nil=bt.stringify=bt.str=bt._=bt.KeywordCxt=void 0;var O6=jo();Object.defineProperty(bt,"KeywordCxt",{enumerable:!0,get:function(){return O6.KeywordCxt}});var qo=G();Object.defineProperty(bt,"_",{enumerable:!0,get:function(){return qo._}});Object.defineProperty(bt,"str",{enumerable:!0,get:function(){return qo.str}});Object.defineProperty(bt,"stringify",{enumerable:!0,get:function(){return qo.stringify}});Object.defineProperty(bt,"nil",{enumerable:!0,get:function(){return qo.nil}});Object.defineProperty(bt,"Name",{enumerable:!0,get:function(){return qo.Name}});Object.defineProperty(bt,"CodeGen",{enumerable:!0,get:function(){return qo.CodeGen}});var E6=kc(),R2=Mo(),A6=Vg(),Ac=Pc(),I6=G(),Ic=Sc(),kf=_c(),$y=ne(),E2=YE(),T6=O2(),N2=(e,t)=>new RegExp(e,t);N2.code="new RegExp";var R6=["removeAdditional","useDefaults","coerceTypes"],N6=new Set(["validate","serialize","parse","wrapper","root","schema","keyword","pattern","formats","validate$data","func","obj","Error"]),C6={errorDataPath:"",format:"`validateFormats: false` can be used instead.",nullable:'"nullable" keyword is supported by default.',jsonPointers:"Deprecated jsPropertySyntax can be used instead.",extendRefs:"Deprecated ignoreKeywordsWithRef can be used instead.",missingRefs:"Pass empty schema with $id that should be ignored to ajv.addSchema.",processCode:"Use option `code: {process: (code, schemaEnv: object) => string}`",sourceCode:"Use option `code: {source: true}`",strictDefaults:"It is default now, see option `strict`.",strictKeywords:"It is default now, see option `strict`.",uniqueItems:'"uniqueItems" keyword is always validated.',unknownFormats:"Disable strict mode or pass `true` to `ajv.addFormat` (or `formats` option).",cache:"Map is used as cache, schema object as key.",serialize:"Map is used as cache, schema object as key.",ajvErrors:"It is default now."},L6={ignoreKeywordsWithRef:"",jsPropertySyntax:"",unicode:'"minLength"/"maxLength" account for unicode characters by default.'},A2=200;function j6(e){var t,n,r,s,i,o,a,c,u,l,f,p,d,m,g,y,v,b,_,S,x,k,$,A,R;let P=e.strict,j=(t=e.code)===null||t===void 0?void 0:t.optimize,X=j===!0||j===void 0?1:j||0,ie=(r=(n=e.code)===null||n===void 0?void 0:n.regExp)!==null&&r!==void 0?r:N2,E=(s=e.uriResolver)!==null&&s!==void 0?s:T6.default;return{strictSchema:(o=(i=e.strictSchema)!==null&&i!==void 0?i:P)!==null&&o!==void 0?o:!0,strictNumbers:(c=(a=e.strictNumbers)!==null&&a!==void 0?a:P)!==null&&c!==void 0?c:!0,strictTypes:(l=(u=e.strictTypes)!==null&&u!==void 0?u:P)!==null&&l!==void 0?l:"log",strictTuples:(p=(f=e.strictTuples)!==null&&f!==void 0?f:P)!==null&&p!==void 0?p:"log",strictRequired:(m=(d=e.strictRequired)!==null&&d!==void 0?d:P)!==null&&m!==void 0?m:!1,code:e.code?{...e.code,optimize:X,regExp:ie}:{optimize:X,regExp:ie},loopRequired:(g=e.loopRequired)!==null&&g!==void 0?g:A2,loopEnum:(y=e.loopEnum)!==null&&y!==void 0?y:A2,meta:(v=e.meta)!==null&&v!==void 0?v:!0,messages:(b=e.messages)!==null&&b!==void 0?b:!0,inlineRefs:(_=e.inlineRefs)!==null&&_!==void 0?_:!0,schemaId:(S=e.schemaId)!==null&&S!==void 0?S:"$id",addUsedSchema:(x=e.addUsedSchema)!==null&&x!==void 0?x:!0,validateSchema:(k=e.validateSchema)!==null&&k!==void 0?k:!0,validateFormats:($=e.validateFormats)!==null&&$!==void 0?$:!0,unicodeRegExp:(A=e.unicodeRegExp)!==null&&A!==void 0?A:!0,int32range:(R=e.int32range)!==null&&R!==void 0?R:!0,uriResolver:E}}var Tc=class{constructor(t={}){this.schemas={},this.refs={},this.formats=Object.create(null),this._compilations=new Set,this._loading={},this._cache=new Map,t=this.opts={...t,...j6(t)};let{es5:n,lines:r}=this.opts.code;this.scope=new I6.ValueScope({scope:{},prefixes:N6,es5:n,lines:r}),this.logger=B6(t.logger);let s=t.validateFormats;t.validateFormats=!1,this.RULES=(0,A6.getRules)(),I2.call(this,C6,t,"NOT SUPPORTED"),I2.call(this,L6,t,"DEPRECATED","warn"),this._metaOpts=F6.call(this),t.formats&&D6.call(this),this._addVocabularies(),this._addDefaultMetaSchema(),t.keywords&&q6.call(this,t.keywords),typeof t.meta=="object"&&this.addMetaSchema(t.meta),M6.call(this),t.validateFormats=s}_addVocabularies(){this.addKeyword("$async")}_addDefaultMetaSchema(){let{$data:t,meta:n,schemaId:r}=this.opts,s=E2;r==="id"&&(s={...E2},s.id=s.$id,delete s.$id),n&&t&&this.addMetaSchema(s,s[r],!1)}defaultMeta(){let{meta:t,schemaId:n}=this.opts;return this.opts.defaultMeta=typeof t=="object"?t[n]||t:void 0}validate(t,n){let r;if(typeof t=="string"){if(r=this.getSchema(t),!r)throw new Error(`no schema with key or ref "${t}"`)}else r=this.compile(t);let s=r(n);return"$async"in r||(this.errors=r.errors),s}compile(t,n){let r=this._addSchema(t,n);return r.validate||this._compileSchemaEnv(r)}compileAsync(t,n){if(typeof this.opts.loadSchema!="function")throw new Error("options.loadSchema should be a function");let{loadSchema:r}=this.opts;return s.call(this,t,n);async function s(l,f){await i.call(this,l.$schema);let p=this._addSchema(l,f);return p.validate||o.call(this,p)}async function i(l){l&&!this.getSchema(l)&&await s.call(this,{$ref:l},!0)}async function o(l){try{return this._compileSchemaEnv(l)}catch(f){if(!(f instanceof R2.default))throw f;return a.call(this,f),await c.call(this,f.missingSchema),o.call(this,l)}}function a({missingSchema:l,missingRef:f}){if(this.refs[l])throw new Error(`AnySchema ${l} is loaded but ${f} cannot be resolved`)}async function c(l){let f=await u.call(this,l);this.refs[l]||await i.call(this,f.$schema),this.refs[l]||this.addSchema(f,l,n)}async function u(l){let f=this._loading[l];if(f)return f;try{return await(this._loading[l]=r(l))}finally{delete this._loading[l]}}}addSchema(t,n,r,s=this.opts.validateSchema){if(Array.isArray(t)){for(let o of t)this.addSchema(o,void 0,r,s);return this}let i;if(typeof t=="object"){let{schemaId:o}=this.opts;if(i=t[o],i!==void 0&&typeof i!="string")throw new Error(`schema ${o} must be string`)}return n=(0,Ic.normalizeId)(n||i),this._checkUnique(n),this.schemas[n]=this._addSchema(t,r,n,s,!0),this}addMetaSchema(t,n,r=this.opts.validateSchema){return this.addSchema(t,n,!0,r),this}validateSchema(t,n){if(typeof t=="boolean")return!0;let r;if(r=t.$schema,r!==void 0&&typeof r!="string")throw new Error("$schema must be a string");if(r=r||this.opts.defaultMeta||this.defaultMeta(),!r)return this.logger.warn("meta-schema not available"),this.errors=null,!0;let s=this.validate(r,t);if(!s&&n){let i="schema is invalid: "+this.errorsText();if(this.opts.validateSchema==="log")this.logger.error(i);else throw new Error(i)}return s}getSchema(t){let n;for(;typeof(n=T2.call(this,t))=="string";)t=n;if(n===void 0){let{schemaId:r}=this.opts,s=new Ac.SchemaEnv({schema:{},schemaId:r});if(n=Ac.resolveSchema.call(this,s,t),!n)return;this.refs[t]=n}return n.validate||this._compileSchemaEnv(n)}removeSchema(t){if(t instanceof RegExp)return this._removeAllSchemas(this.schemas,t),this._removeAllSchemas(this.refs,t),this;switch(typeof t){case"undefined":return this._removeAllSchemas(this.schemas),this._removeAllSchemas(this.refs),this._cache.clear(),this;case"string":{let n=T2.call(this,t);return typeof n=="object"&&this._cache.delete(n.schema),delete this.schemas[t],delete this.refs[t],this}case"object":{let n=t;this._cache.delete(n);let r=t[this.opts.schemaId];return r&&(r=(0,Ic.normalizeId)(r),delete this.schemas[r],delete this.refs[r]),this}default:throw new Error("ajv.removeSchema: invalid parameter")}}addVocabulary(t){for(let n of t)this.addKeyword(n);return this}addKeyword(t,n){let r;if(typeof t=="string")r=t,typeof n=="object"&&(this.logger.warn("these parameters are deprecated, see docs for addKeyword"),n.keyword=r);else if(typeof t=="object"&&n===void 0){if(n=t,r=n.keyword,Array.isArray(r)&&!r.length)throw new Error("addKeywords: keyword must be string or non-empty array")}else throw new Error("invalid addKeywords parameters");if(H6.call(this,r,n),!n)return(0,$y.eachItem)(r,i=>xy.call(this,i)),this;Z6.call(this,n);let s={...n,type:(0,kf.getJSONTypes)(n.type),schemaType:(0,kf.getJSONTypes)(n.schemaType)};return(0,$y.eachItem)(r,s.type.length===0?i=>xy.call(this,i,s):i=>s.type.forEach(o=>xy.call(this,i,s,o))),this}getKeyword(t){let n=this.RULES.all[t];return typeof n=="object"?n.definition:!!n}removeKeyword(t){let{RULES:n}=this;delete n.keywords[t],delete n.all[t];for(let r of n.rules){let s=r.rules.findIndex(i=>i.keyword===t);s>=0&&r.rules.splice(s,1)}return this}addFormat(t,n){return typeof n=="string"&&(n=new RegExp(n)),this.formats[t]=n,this}errorsText(t=this.errors,{separator:n=", ",dataVar:r="data"}={}){return!t||t.length===0?"No errors":t.map(s=>`${r}${s.instancePath} ${s.message}`).reduce((s,i)=>s+n+i)}$dataMetaSchema(t,n){let r=this.RULES.all;t=JSON.parse(JSON.stringify(t));for(let s of n){let i=s.split("/").slice(1),o=t;for(let a of i)o=o[a];for(let a in r){let c=r[a];if(typeof c!="object")continue;let{$data:u}=c.definition,l=o[a];u&&l&&(o[a]=C2(l))}}return t}_removeAllSchemas(t,n){for(let r in t){let s=t[r];(!n||n.test(r))&&(typeof s=="string"?delete t[r]:s&&!s.meta&&(this._cache.delete(s.schema),delete t[r]))}}_addSchema(t,n,r,s=this.opts.validateSchema,i=this.opts.addUsedSchema){let o,{schemaId:a}=this.opts;if(typeof t=="object")o=t[a];else{if(this.opts.jtd)throw new Error("schema must be object");if(typeof t!="boolean")throw new Error("schema must be object or boolean")}let c=this._cache.get(t);if(c!==void 0)return c;r=(0,Ic.normalizeId)(o||r);let u=Ic.getSchemaRefs.call(this,t,r);return c=new Ac.SchemaEnv({schema:t,schemaId:a,meta:n,baseId:r,localRefs:u}),this._cache.set(c.schema,c),i&&!r.startsWith("#")&&(r&&this._checkUnique(r),this.refs[r]=c),s&&this.validateSchema(t,!0),c}_checkUnique(t){if(this.schemas[t]||this.refs[t])throw new Error(`schema with key or id "${t}" already exists`)}_compileSchemaEnv(t){if(t.meta?this._compileMetaSchema(t):Ac.compileSchema.call(this,t),!t.validate)throw new Error("ajv implementation error");return t.validate}_compileMetaSchema(t){let n=this.opts;this.opts=this._metaOpts;try{Ac.compileSchema.call(this,t)}finally{this.opts=n}}};Tc.ValidationError=E6.default;Tc.MissingRefError=R2.default;bt.default=Tc;function I2(e,t,n,r="error"){for(let s in e){let i=s;i in t&&this.logger[r](`${n}: option ${s}. ${e[i]}`)}}function T2(e){return e=(0,Ic.normalizeId)(e),this.schemas[e]||this.refs[e]}function M6(){let e=this.opts.schemas;if(e)if(Array.isArray(e))this.addSchema(e);else for(let t in e)this.addSchema(e[t],t)}function D6(){for(let e in this.opts.formats){let t=this.opts.formats[e];t&&this.addFormat(e,t)}}function q6(e){if(Array.isArray(e)){this.addVocabulary(e);return}this.logger.warn("keywords option as map is deprecated, pass array");for(let t in e){let n=e[t];n.keyword||(n.keyword=t),this.addKeyword(n)}}function F6(){let e={...this.opts};for(let t of R6)delete e[t];return e}var z6={log(){},warn(){},error(){}};function B6(e){if(e===!1)return z6;if(e===void 0)return console;if(e.log&&e.warn&&e.error)return e;throw new Error("logger must implement log, warn and error methods")}var U6=/^[a-z_$][a-z0-9_$:-]*$/i;function H6(e,t){let{RULES:n}=this;if((0,$y.eachItem)(e,r=>{if(n.keywords[r])throw new Error(`Keyword ${r} is already defined`);if(!U6.test(r))throw new Error(`Keyword ${r} has invalid name`)}),!!t&&t.$data&&!("code"in t||"validate"in t))throw new Error('$data keyword must have "code" or "validate" function')}function xy(e,t,n){var r;let s=t?.post;if(n&&s)throw new Error('keyword with "post" flag cannot have "type"');let{RULES:i}=this,o=s?i.post:i.rules.find(({type:c})=>c===n);if(o||(o={type:n,rules:[]},i.rules.push(o)),i.keywords[e]=!0,!t)return;let a={keyword:e,definition:{...t,type:(0,kf.getJSONTypes)(t.type),schemaType:(0,kf.getJSONTypes)(t.schemaType)}};t.before?V6.call(this,o,a,t.before):o.rules.push(a),i.all[e]=a,(r=t.implements)===null||r===void 0||r.forEach(c=>this.addKeyword(c))}function V6(e,t,n){let r=e.rules.findIndex(s=>s.keyword===n);r>=0?e.rules.splice(r,0,t):(e.rules.push(t),this.logger.warn(`rule ${n} is not defined`))}function Z6(e){let{metaSchema:t}=e;t!==void 0&&(e.$data&&this.opts.$data&&(t=C2(t)),e.validateSchema=this.compile(t,!0))}var G6={$ref:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#"};function C2(e){return{anyOf:[e,G6]}}});var L2=O(ky=>{"use strict";h();Object.defineProperty(ky,"__esModule",{value:!0});var W6={keyword:"id",code(){throw new Error('NOT SUPPORTED: keyword "id", use "$id" for schema ID')}};ky.default=W6});var Rc=O(bi=>{"use strict";h();Object.defineProperty(bi,"__esModule",{value:!0});bi.callRef=bi.getValidate=void 0;var K6=Mo(),j2=On(),en=G(),Fo=Pn(),M2=Pc(),Pf=ne(),J6={keyword:"$ref",schemaType:"string",code(e){let{gen:t,schema:n,it:r}=e,{baseId:s,schemaEnv:i,validateName:o,opts:a,self:c}=r,{root:u}=i;if((n==="#"||n==="#/")&&s===u.baseId)return f();let l=M2.resolveRef.call(c,u,s,n);if(l===void 0)throw new K6.default(r.opts.uriResolver,s,n);if(l instanceof M2.SchemaEnv)return p(l);return d(l);function f(){if(i===u)return Of(e,o,i,i.$async);let m=t.scopeValue("root",{ref:u});return Of(e,(0,en._)`${m}.validate`,u,u.$async)}function p(m){let g=D2(e,m);Of(e,g,m,m.$async)}function d(m){let g=t.scopeValue("schema",a.code.source===!0?{ref:m,code:(0,en.stringify)(m)}:{ref:m}),y=t.name("valid"),v=e.subschema({schema:m,dataTypes:[],schemaPath:en.nil,topSchemaRef:g,errSchemaPath:n},y);e.mergeEvaluated(v),e.ok(y)}}};function D2(e,t){let{gen:n}=e;return t.validate?n.scopeValue("validate",{ref:t.validate}):(0,en._)`${n.scopeValue("wrapper",{ref:t})}.validate`}bi.getValidate=D2;function Of(e,t,n,r){let{gen:s,it:i}=e,{allErrors:o,schemaEnv:a,opts:c}=i,u=c.passContext?Fo.default.this:en.nil;r?l():f();function l(){if(!a.$async)throw new Error("async schema referenced by sync schema");let m=s.let("valid");s.try(()=>{s.code((0,en._)`await ${(0,j2.callValidateCode)(e,t,u)}`),d(t),o||s.assign(m,!0)},g=>{s.if((0,en._)`!(${g} instanceof ${i.ValidationError})`,()=>s.throw(g)),p(g),o||s.assign(m,!1)}),e.ok(m)}function f(){e.result((0,j2.callValidateCode)(e,t,u),()=>d(t),()=>p(t))}function p(m){let g=(0,en._)`${m}.errors`;s.assign(Fo.default.vErrors,(0,en._)`${Fo.default.vErrors} === null ? ${g} : ${Fo.default.vErrors}.concat(${g})`),s.assign(Fo.default.errors,(0,en._)`${Fo.default.vErrors}.length`)}function d(m){var g;if(!i.opts.unevaluated)return;let y=(g=n?.validate)===null||g===void 0?void 0:g.evaluated;if(i.props!==!0)if(y&&!y.dynamicProps)y.props!==void 0&&(i.props=Pf.mergeEvaluated.props(s,y.props,i.props));else{let v=s.var("props",(0,en._)`${m}.evaluated.props`);i.props=Pf.mergeEvaluated.props(s,v,i.props,en.Name)}if(i.items!==!0)if(y&&!y.dynamicItems)y.items!==void 0&&(i.items=Pf.mergeEvaluated.items(s,y.items,i.items));else{let v=s.var("items",(0,en._)`${m}.evaluated.items`);i.items=Pf.mergeEvaluated.items(s,v,i.items,en.Name)}}}bi.callRef=Of;bi.default=J6});var Oy=O(Py=>{"use strict";h();Object.defineProperty(Py,"__esModule",{value:!0});var Y6=L2(),X6=Rc(),Q6=["$schema","$id","$defs","$vocabulary",{keyword:"$comment"},"definitions",Y6.default,X6.default];Py.default=Q6});var q2=O(Ey=>{"use strict";h();Object.defineProperty(Ey,"__esModule",{value:!0});var Ef=G(),Ss=Ef.operators,Af={maximum:{okStr:"<=",ok:Ss.LTE,fail:Ss.GT},minimum:{okStr:">=",ok:Ss.GTE,fail:Ss.LT},exclusiveMaximum:{okStr:"<",ok:Ss.LT,fail:Ss.GTE},exclusiveMinimum:{okStr:">",ok:Ss.GT,fail:Ss.LTE}},eH={message:({keyword:e,schemaCode:t})=>(0,Ef.str)`must be ${Af[e].okStr} ${t}`,params:({keyword:e,schemaCode:t})=>(0,Ef._)`{comparison: ${Af[e].okStr}, limit: ${t}}`},tH={keyword:Object.keys(Af),type:"number",schemaType:"number",$data:!0,error:eH,code(e){let{keyword:t,data:n,schemaCode:r}=e;e.fail$data((0,Ef._)`${n} ${Af[t].fail} ${r} || isNaN(${n})`)}};Ey.default=tH});var Iy=O(Ay=>{"use strict";h();Object.defineProperty(Ay,"__esModule",{value:!0});var Nc=G(),nH={message:({schemaCode:e})=>(0,Nc.str)`must be multiple of ${e}`,params:({schemaCode:e})=>(0,Nc._)`{multipleOf: ${e}}`},rH={keyword:"multipleOf",type:"number",schemaType:"number",$data:!0,error:nH,code(e){let{gen:t,data:n,schemaCode:r,it:s}=e,i=s.opts.multipleOfPrecision,o=t.let("res"),a=i?(0,Nc._)`Math.abs(Math.round(${o}) - ${o}) > 1e-${i}`:(0,Nc._)`${o} !== parseInt(${o})`;e.fail$data((0,Nc._)`(${r} === 0 || (${o} = ${n}/${r}, ${a}))`)}};Ay.default=rH});var z2=O(Ty=>{"use strict";h();Object.defineProperty(Ty,"__esModule",{value:!0});function F2(e){let t=e.length,n=0,r=0,s;for(;r<t;)n++,s=e.charCodeAt(r++),s>=55296&&s<=56319&&r<t&&(s=e.charCodeAt(r),(s&64512)===56320&&r++);return n}Ty.default=F2;F2.code='require("ajv/dist/runtime/ucs2length").default'});var Ny=O(Ry=>{"use strict";h();Object.defineProperty(Ry,"__esModule",{value:!0});var vi=G(),sH=ne(),iH=z2(),oH={message({keyword:e,schemaCode:t}){let n=e==="maxLength"?"more":"fewer";return(0,vi.str)`must NOT have ${n} than ${t} characters`},params:({schemaCode:e})=>(0,vi._)`{limit: ${e}}`},aH={keyword:["maxLength","minLength"],type:"string",schemaType:"number",$data:!0,error:oH,code(e){let{keyword:t,data:n,schemaCode:r,it:s}=e,i=t==="maxLength"?vi.operators.GT:vi.operators.LT,o=s.opts.unicode===!1?(0,vi._)`${n}.length`:(0,vi._)`${(0,sH.useFunc)(e.gen,iH.default)}(${n})`;e.fail$data((0,vi._)`${o} ${i} ${r}`)}};Ry.default=aH});var Ly=O(Cy=>{"use strict";h();Object.defineProperty(Cy,"__esModule",{value:!0});var cH=On(),uH=ne(),zo=G(),lH={message:({schemaCode:e})=>(0,zo.str)`must match pattern "${e}"`,params:({schemaCode:e})=>(0,zo._)`{pattern: ${e}}`},fH={keyword:"pattern",type:"string",schemaType:"string",$data:!0,error:lH,code(e){let{gen:t,data:n,$data:r,schema:s,schemaCode:i,it:o}=e,a=o.opts.unicodeRegExp?"u":"";if(r){let{regExp:c}=o.opts.code,u=c.code==="new RegExp"?(0,zo._)`new RegExp`:(0,uH.useFunc)(t,c),l=t.let("valid");t.try(()=>t.assign(l,(0,zo._)`${u}(${i}, ${a}).test(${n})`),()=>t.assign(l,!1)),e.fail$data((0,zo._)`!${l}`)}else{let c=(0,cH.usePattern)(e,s);e.fail$data((0,zo._)`!${c}.test(${n})`)}}};Cy.default=fH});var My=O(jy=>{"use strict";h();Object.defineProperty(jy,"__esModule",{value:!0});var Cc=G(),pH={message({keyword:e,schemaCode:t}){let n=e==="maxProperties"?"more":"fewer";return(0,Cc.str)`must NOT have ${n} than ${t} properties`},params:({schemaCode:e})=>(0,Cc._)`{limit: ${e}}`},dH={keyword:["maxProperties","minProperties"],type:"object",schemaType:"number",$data:!0,error:pH,code(e){let{keyword:t,data:n,schemaCode:r}=e,s=t==="maxProperties"?Cc.operators.GT:Cc.operators.LT;e.fail$data((0,Cc._)`Object.keys(${n}).length ${s} ${r}`)}};jy.default=dH});var qy=O(Dy=>{"use strict";h();Object.defineProperty(Dy,"__esModule",{value:!0});var Lc=On(),jc=G(),hH=ne(),mH={message:({params:{missingProperty:e}})=>(0,jc.str)`must have required property '${e}'`,params:({params:{missingProperty:e}})=>(0,jc._)`{missingProperty: ${e}}`},gH={keyword:"required",type:"object",schemaType:"array",$data:!0,error:mH,code(e){let{gen:t,schema:n,schemaCode:r,data:s,$data:i,it:o}=e,{opts:a}=o;if(!i&&n.length===0)return;let c=n.length>=a.loopRequired;if(o.allErrors?u():l(),a.strictRequired){let d=e.parentSchema.properties,{definedProperties:m}=e.it;for(let g of n)if(d?.[g]===void 0&&!m.has(g)){let y=o.schemaEnv.baseId+o.errSchemaPath,v=`required property "${g}" is not defined at "${y}" (strictRequired)`;(0,hH.checkStrictMode)(o,v,o.opts.strictRequired)}}function u(){if(c||i)e.block$data(jc.nil,f);else for(let d of n)(0,Lc.checkReportMissingProp)(e,d)}function l(){let d=t.let("missing");if(c||i){let m=t.let("valid",!0);e.block$data(m,()=>p(d,m)),e.ok(m)}else t.if((0,Lc.checkMissingProp)(e,n,d)),(0,Lc.reportMissingProp)(e,d),t.else()}function f(){t.forOf("prop",r,d=>{e.setParams({missingProperty:d}),t.if((0,Lc.noPropertyInData)(t,s,d,a.ownProperties),()=>e.error())})}function p(d,m){e.setParams({missingProperty:d}),t.forOf(d,r,()=>{t.assign(m,(0,Lc.propertyInData)(t,s,d,a.ownProperties)),t.if((0,jc.not)(m),()=>{e.error(),t.break()})},jc.nil)}}};Dy.default=gH});var zy=O(Fy=>{"use strict";h();Object.defineProperty(Fy,"__esModule",{value:!0});var Mc=G(),yH={message({keyword:e,schemaCode:t}){let n=e==="maxItems"?"more":"fewer";return(0,Mc.str)`must NOT have ${n} than ${t} items`},params:({schemaCode:e})=>(0,Mc._)`{limit: ${e}}`},bH={keyword:["maxItems","minItems"],type:"array",schemaType:"number",$data:!0,error:yH,code(e){let{keyword:t,data:n,schemaCode:r}=e,s=t==="maxItems"?Mc.operators.GT:Mc.operators.LT;e.fail$data((0,Mc._)`${n}.length ${s} ${r}`)}};Fy.default=bH});var If=O(By=>{"use strict";h();Object.defineProperty(By,"__esModule",{value:!0});var B2=Qg();B2.code='require("ajv/dist/runtime/equal").default';By.default=B2});var Vy=O(Hy=>{"use strict";h();Object.defineProperty(Hy,"__esModule",{value:!0});var Uy=_c(),vt=G(),vH=ne(),wH=If(),_H={message:({params:{i:e,j:t}})=>(0,vt.str)`must NOT have duplicate items (items ## ${t} and ${e} are identical)`,params:({params:{i:e,j:t}})=>(0,vt._)`{i: ${e}, j: ${t}}`},SH={keyword:"uniqueItems",type:"array",schemaType:"boolean",$data:!0,error:_H,code(e){let{gen:t,data:n,$data:r,schema:s,parentSchema:i,schemaCode:o,it:a}=e;if(!r&&!s)return;let c=t.let("valid"),u=i.items?(0,Uy.getSchemaTypes)(i.items):[];e.block$data(c,l,(0,vt._)`${o} === false`),e.ok(c);function l(){let m=t.let("i",(0,vt._)`${n}.length`),g=t.let("j");e.setParams({i:m,j:g}),t.assign(c,!0),t.if((0,vt._)`${m} > 1`,()=>(f()?p:d)(m,g))}function f(){return u.length>0&&!u.some(m=>m==="object"||m==="array")}function p(m,g){let y=t.name("item"),v=(0,Uy.checkDataTypes)(u,y,a.opts.strictNumbers,Uy.DataType.Wrong),b=t.const("indices",(0,vt._)`{}`);t.for((0,vt._)`;${m}--;`,()=>{t.let(y,(0,vt._)`${n}[${m}]`),t.if(v,(0,vt._)`continue`),u.length>1&&t.if((0,vt._)`typeof ${y} == "string"`,(0,vt._)`${y} += "_"`),t.if((0,vt._)`typeof ${b}[${y}] == "number"`,()=>{t.assign(g,(0,vt._)`${b}[${y}]`),e.error(),t.assign(c,!1).break()}).code((0,vt._)`${b}[${y}] = ${m}`)})}function d(m,g){let y=(0,vH.useFunc)(t,wH.default),v=t.name("outer");t.label(v).for((0,vt._)`;${m}--;`,()=>t.for((0,vt._)`${g} = ${m}; ${g}--;`,()=>t.if((0,vt._)`${y}(${n}[${m}], ${n}[${g}])`,()=>{e.error(),t.assign(c,!1).break(v)})))}}};Hy.default=SH});var Wy=O(Gy=>{"use strict";h();Object.defineProperty(Gy,"__esModule",{value:!0});var Zy=G(),xH=ne(),$H=If(),kH={message:"must be equal to constant",params:({schemaCode:e})=>(0,Zy._)`{allowedValue: ${e}}`},PH={keyword:"const",$data:!0,error:kH,code(e){let{gen:t,data:n,$data:r,schemaCode:s,schema:i}=e;r||i&&typeof i=="object"?e.fail$data((0,Zy._)`!${(0,xH.useFunc)(t,$H.default)}(${n}, ${s})`):e.fail((0,Zy._)`${i} !== ${n}`)}};Gy.default=PH});var Jy=O(Ky=>{"use strict";h();Object.defineProperty(Ky,"__esModule",{value:!0});var Dc=G(),OH=ne(),EH=If(),AH={message:"must be equal to one of the allowed values",params:({schemaCode:e})=>(0,Dc._)`{allowedValues: ${e}}`},IH={keyword:"enum",schemaType:"array",$data:!0,error:AH,code(e){let{gen:t,data:n,$data:r,schema:s,schemaCode:i,it:o}=e;if(!r&&s.length===0)throw new Error("enum must have non-empty array");let a=s.length>=o.opts.loopEnum,c,u=()=>c??(c=(0,OH.useFunc)(t,EH.default)),l;if(a||r)l=t.let("valid"),e.block$data(l,f);else{if(!Array.isArray(s))throw new Error("ajv implementation error");let d=t.const("vSchema",i);l=(0,Dc.or)(...s.map((m,g)=>p(d,g)))}e.pass(l);function f(){t.assign(l,!1),t.forOf("v",i,d=>t.if((0,Dc._)`${u()}(${n}, ${d})`,()=>t.assign(l,!0).break()))}function p(d,m){let g=s[m];return typeof g=="object"&&g!==null?(0,Dc._)`${u()}(${n}, ${d}[${m}])`:(0,Dc._)`${n} === ${g}`}}};Ky.default=IH});var Xy=O(Yy=>{"use strict";h();Object.defineProperty(Yy,"__esModule",{value:!0});var TH=q2(),RH=Iy(),NH=Ny(),CH=Ly(),LH=My(),jH=qy(),MH=zy(),DH=Vy(),qH=Wy(),FH=Jy(),zH=[TH.default,RH.default,NH.default,CH.default,LH.default,jH.default,MH.default,DH.default,{keyword:"type",schemaType:["string","array"]},{keyword:"nullable",schemaType:"boolean"},qH.default,FH.default];Yy.default=zH});var eb=O(qc=>{"use strict";h();Object.defineProperty(qc,"__esModule",{value:!0});qc.validateAdditionalItems=void 0;var wi=G(),Qy=ne(),BH={message:({params:{len:e}})=>(0,wi.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,wi._)`{limit: ${e}}`},UH={keyword:"additionalItems",type:"array",schemaType:["boolean","object"],before:"uniqueItems",error:BH,code(e){let{parentSchema:t,it:n}=e,{items:r}=t;if(!Array.isArray(r)){(0,Qy.checkStrictMode)(n,'"additionalItems" is ignored when "items" is not an array of schemas');return}U2(e,r)}};function U2(e,t){let{gen:n,schema:r,data:s,keyword:i,it:o}=e;o.items=!0;let a=n.const("len",(0,wi._)`${s}.length`);if(r===!1)e.setParams({len:t.length}),e.pass((0,wi._)`${a} <= ${t.length}`);else if(typeof r=="object"&&!(0,Qy.alwaysValidSchema)(o,r)){let u=n.var("valid",(0,wi._)`${a} <= ${t.length}`);n.if((0,wi.not)(u),()=>c(u)),e.ok(u)}function c(u){n.forRange("i",t.length,a,l=>{e.subschema({keyword:i,dataProp:l,dataPropType:Qy.Type.Num},u),o.allErrors||n.if((0,wi.not)(u),()=>n.break())})}}qc.validateAdditionalItems=U2;qc.default=UH});var tb=O(Fc=>{"use strict";h();Object.defineProperty(Fc,"__esModule",{value:!0});Fc.validateTuple=void 0;var H2=G(),Tf=ne(),HH=On(),VH={keyword:"items",type:"array",schemaType:["object","array","boolean"],before:"uniqueItems",code(e){let{schema:t,it:n}=e;if(Array.isArray(t))return V2(e,"additionalItems",t);n.items=!0,!(0,Tf.alwaysValidSchema)(n,t)&&e.ok((0,HH.validateArray)(e))}};function V2(e,t,n=e.schema){let{gen:r,parentSchema:s,data:i,keyword:o,it:a}=e;l(s),a.opts.unevaluated&&n.length&&a.items!==!0&&(a.items=Tf.mergeEvaluated.items(r,n.length,a.items));let c=r.name("valid"),u=r.const("len",(0,H2._)`${i}.length`);n.forEach((f,p)=>{(0,Tf.alwaysValidSchema)(a,f)||(r.if((0,H2._)`${u} > ${p}`,()=>e.subschema({keyword:o,schemaProp:p,dataProp:p},c)),e.ok(c))});function l(f){let{opts:p,errSchemaPath:d}=a,m=n.length,g=m===f.minItems&&(m===f.maxItems||f[t]===!1);if(p.strictTuples&&!g){let y=`"${o}" is ${m}-tuple, but minItems or maxItems/${t} are not specified or different at path "${d}"`;(0,Tf.checkStrictMode)(a,y,p.strictTuples)}}}Fc.validateTuple=V2;Fc.default=VH});var Z2=O(nb=>{"use strict";h();Object.defineProperty(nb,"__esModule",{value:!0});var ZH=tb(),GH={keyword:"prefixItems",type:"array",schemaType:["array"],before:"uniqueItems",code:e=>(0,ZH.validateTuple)(e,"items")};nb.default=GH});var W2=O(rb=>{"use strict";h();Object.defineProperty(rb,"__esModule",{value:!0});var G2=G(),WH=ne(),KH=On(),JH=eb(),YH={message:({params:{len:e}})=>(0,G2.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,G2._)`{limit: ${e}}`},XH={keyword:"items",type:"array",schemaType:["object","boolean"],before:"uniqueItems",error:YH,code(e){let{schema:t,parentSchema:n,it:r}=e,{prefixItems:s}=n;r.items=!0,!(0,WH.alwaysValidSchema)(r,t)&&(s?(0,JH.validateAdditionalItems)(e,s):e.ok((0,KH.validateArray)(e)))}};rb.default=XH});var K2=O(sb=>{"use strict";h();Object.defineProperty(sb,"__esModule",{value:!0});var An=G(),Rf=ne(),QH={message:({params:{min:e,max:t}})=>t===void 0?(0,An.str)`must contain at least ${e} valid item(s)`:(0,An.str)`must contain at least ${e} and no more than ${t} valid item(s)`,params:({params:{min:e,max:t}})=>t===void 0?(0,An._)`{minContains: ${e}}`:(0,An._)`{minContains: ${e}, maxContains: ${t}}`},eV={keyword:"contains",type:"array",schemaType:["object","boolean"],before:"uniqueItems",trackErrors:!0,error:QH,code(e){let{gen:t,schema:n,parentSchema:r,data:s,it:i}=e,o,a,{minContains:c,maxContains:u}=r;i.opts.next?(o=c===void 0?1:c,a=u):o=1;let l=t.const("len",(0,An._)`${s}.length`);if(e.setParams({min:o,max:a}),a===void 0&&o===0){(0,Rf.checkStrictMode)(i,'"minContains" == 0 without "maxContains": "contains" keyword ignored');return}if(a!==void 0&&o>a){(0,Rf.checkStrictMode)(i,'"minContains" > "maxContains" is always invalid'),e.fail();return}if((0,Rf.alwaysValidSchema)(i,n)){let g=(0,An._)`${l} >= ${o}`;a!==void 0&&(g=(0,An._)`${g} && ${l} <= ${a}`),e.pass(g);return}i.items=!0;let f=t.name("valid");a===void 0&&o===1?d(f,()=>t.if(f,()=>t.break())):o===0?(t.let(f,!0),a!==void 0&&t.if((0,An._)`${s}.length > 0`,p)):(t.let(f,!1),p()),e.result(f,()=>e.reset());function p(){let g=t.name("_valid"),y=t.let("count",0);d(g,()=>t.if(g,()=>m(y)))}function d(g,y){t.forRange("i",0,l,v=>{e.subschema({keyword:"contains",dataProp:v,dataPropType:Rf.Type.Num,compositeRule:!0},g),y()})}function m(g){t.code((0,An._)`${g}++`),a===void 0?t.if((0,An._)`${g} >= ${o}`,()=>t.assign(f,!0).break()):(t.if((0,An._)`${g} > ${a}`,()=>t.assign(f,!1).break()),o===1?t.assign(f,!0):t.if((0,An._)`${g} >= ${o}`,()=>t.assign(f,!0)))}}};sb.default=eV});var Nf=O(hr=>{"use strict";h();Object.defineProperty(hr,"__esModule",{value:!0});hr.validateSchemaDeps=hr.validatePropertyDeps=hr.error=void 0;var ib=G(),tV=ne(),zc=On();hr.error={message:({params:{property:e,depsCount:t,deps:n}})=>{let r=t===1?"property":"properties";return(0,ib.str)`must have ${r} ${n} when property ${e} is present`},params:({params:{property:e,depsCount:t,deps:n,missingProperty:r}})=>(0,ib._)`{property: ${e},
    missingProperty: ${r},
    depsCount: ${t},
    deps: ${n}}`};var nV={keyword:"dependencies",type:"object",schemaType:"object",error:hr.error,code(e){let[t,n]=rV(e);J2(e,t),Y2(e,n)}};function rV({schema:e}){let t={},n={};for(let r in e){if(r==="__proto__")continue;let s=Array.isArray(e[r])?t:n;s[r]=e[r]}return[t,n]}function J2(e,t=e.schema){let{gen:n,data:r,it:s}=e;if(Object.keys(t).length===0)return;let i=n.let("missing");for(let o in t){let a=t[o];if(a.length===0)continue;let c=(0,zc.propertyInData)(n,r,o,s.opts.ownProperties);e.setParams({property:o,depsCount:a.length,deps:a.join(", ")}),s.allErrors?n.if(c,()=>{for(let u of a)(0,zc.checkReportMissingProp)(e,u)}):(n.if((0,ib._)`${c} && (${(0,zc.checkMissingProp)(e,a,i)})`),(0,zc.reportMissingProp)(e,i),n.else())}}hr.validatePropertyDeps=J2;function Y2(e,t=e.schema){let{gen:n,data:r,keyword:s,it:i}=e,o=n.name("valid");for(let a in t)(0,tV.alwaysValidSchema)(i,t[a])||(n.if((0,zc.propertyInData)(n,r,a,i.opts.ownProperties),()=>{let c=e.subschema({keyword:s,schemaProp:a},o);e.mergeValidEvaluated(c,o)},()=>n.var(o,!0)),e.ok(o))}hr.validateSchemaDeps=Y2;hr.default=nV});var Q2=O(ob=>{"use strict";h();Object.defineProperty(ob,"__esModule",{value:!0});var X2=G(),sV=ne(),iV={message:"property name must be valid",params:({params:e})=>(0,X2._)`{propertyName: ${e.propertyName}}`},oV={keyword:"propertyNames",type:"object",schemaType:["object","boolean"],error:iV,code(e){let{gen:t,schema:n,data:r,it:s}=e;if((0,sV.alwaysValidSchema)(s,n))return;let i=t.name("valid");t.forIn("key",r,o=>{e.setParams({propertyName:o}),e.subschema({keyword:"propertyNames",data:o,dataTypes:["string"],propertyName:o,compositeRule:!0},i),t.if((0,X2.not)(i),()=>{e.error(!0),s.allErrors||t.break()})}),e.ok(i)}};ob.default=oV});var cb=O(ab=>{"use strict";h();Object.defineProperty(ab,"__esModule",{value:!0});var Cf=On(),Vn=G(),aV=Pn(),Lf=ne(),cV={message:"must NOT have additional properties",params:({params:e})=>(0,Vn._)`{additionalProperty: ${e.additionalProperty}}`},uV={keyword:"additionalProperties",type:["object"],schemaType:["boolean","object"],allowUndefined:!0,trackErrors:!0,error:cV,code(e){let{gen:t,schema:n,parentSchema:r,data:s,errsCount:i,it:o}=e;if(!i)throw new Error("ajv implementation error");let{allErrors:a,opts:c}=o;if(o.props=!0,c.removeAdditional!=="all"&&(0,Lf.alwaysValidSchema)(o,n))return;let u=(0,Cf.allSchemaProperties)(r.properties),l=(0,Cf.allSchemaProperties)(r.patternProperties);f(),e.ok((0,Vn._)`${i} === ${aV.default.errors}`);function f(){t.forIn("key",s,y=>{!u.length&&!l.length?m(y):t.if(p(y),()=>m(y))})}function p(y){let v;if(u.length>8){let b=(0,Lf.schemaRefOrVal)(o,r.properties,"properties");v=(0,Cf.isOwnProperty)(t,b,y)}else u.length?v=(0,Vn.or)(...u.map(b=>(0,Vn._)`${y} === ${b}`)):v=Vn.nil;return l.length&&(v=(0,Vn.or)(v,...l.map(b=>(0,Vn._)`${(0,Cf.usePattern)(e,b)}.test(${y})`))),(0,Vn.not)(v)}function d(y){t.code((0,Vn._)`delete ${s}[${y}]`)}function m(y){if(c.removeAdditional==="all"||c.removeAdditional&&n===!1){d(y);return}if(n===!1){e.setParams({additionalProperty:y}),e.error(),a||t.break();return}if(typeof n=="object"&&!(0,Lf.alwaysValidSchema)(o,n)){let v=t.name("valid");c.removeAdditional==="failing"?(g(y,v,!1),t.if((0,Vn.not)(v),()=>{e.reset(),d(y)})):(g(y,v),a||t.if((0,Vn.not)(v),()=>t.break()))}}function g(y,v,b){let _={keyword:"additionalProperties",dataProp:y,dataPropType:Lf.Type.Str};b===!1&&Object.assign(_,{compositeRule:!0,createErrors:!1,allErrors:!1}),e.subschema(_,v)}}};ab.default=uV});var nA=O(lb=>{"use strict";h();Object.defineProperty(lb,"__esModule",{value:!0});var lV=jo(),eA=On(),ub=ne(),tA=cb(),fV={keyword:"properties",type:"object",schemaType:"object",code(e){let{gen:t,schema:n,parentSchema:r,data:s,it:i}=e;i.opts.removeAdditional==="all"&&r.additionalProperties===void 0&&tA.default.code(new lV.KeywordCxt(i,tA.default,"additionalProperties"));let o=(0,eA.allSchemaProperties)(n);for(let f of o)i.definedProperties.add(f);i.opts.unevaluated&&o.length&&i.props!==!0&&(i.props=ub.mergeEvaluated.props(t,(0,ub.toHash)(o),i.props));let a=o.filter(f=>!(0,ub.alwaysValidSchema)(i,n[f]));if(a.length===0)return;let c=t.name("valid");for(let f of a)u(f)?l(f):(t.if((0,eA.propertyInData)(t,s,f,i.opts.ownProperties)),l(f),i.allErrors||t.else().var(c,!0),t.endIf()),e.it.definedProperties.add(f),e.ok(c);function u(f){return i.opts.useDefaults&&!i.compositeRule&&n[f].default!==void 0}function l(f){e.subschema({keyword:"properties",schemaProp:f,dataProp:f},c)}}};lb.default=fV});var oA=O(fb=>{"use strict";h();Object.defineProperty(fb,"__esModule",{value:!0});var rA=On(),jf=G(),sA=ne(),iA=ne(),pV={keyword:"patternProperties",type:"object",schemaType:"object",code(e){let{gen:t,schema:n,data:r,parentSchema:s,it:i}=e,{opts:o}=i,a=(0,rA.allSchemaProperties)(n),c=a.filter(g=>(0,sA.alwaysValidSchema)(i,n[g]));if(a.length===0||c.length===a.length&&(!i.opts.unevaluated||i.props===!0))return;let u=o.strictSchema&&!o.allowMatchingProperties&&s.properties,l=t.name("valid");i.props!==!0&&!(i.props instanceof jf.Name)&&(i.props=(0,iA.evaluatedPropsToName)(t,i.props));let{props:f}=i;p();function p(){for(let g of a)u&&d(g),i.allErrors?m(g):(t.var(l,!0),m(g),t.if(l))}function d(g){for(let y in u)new RegExp(g).test(y)&&(0,sA.checkStrictMode)(i,`property ${y} matches pattern ${g} (use allowMatchingProperties)`)}function m(g){t.forIn("key",r,y=>{t.if((0,jf._)`${(0,rA.usePattern)(e,g)}.test(${y})`,()=>{let v=c.includes(g);v||e.subschema({keyword:"patternProperties",schemaProp:g,dataProp:y,dataPropType:iA.Type.Str},l),i.opts.unevaluated&&f!==!0?t.assign((0,jf._)`${f}[${y}]`,!0):!v&&!i.allErrors&&t.if((0,jf.not)(l),()=>t.break())})})}}};fb.default=pV});var aA=O(pb=>{"use strict";h();Object.defineProperty(pb,"__esModule",{value:!0});var dV=ne(),hV={keyword:"not",schemaType:["object","boolean"],trackErrors:!0,code(e){let{gen:t,schema:n,it:r}=e;if((0,dV.alwaysValidSchema)(r,n)){e.fail();return}let s=t.name("valid");e.subschema({keyword:"not",compositeRule:!0,createErrors:!1,allErrors:!1},s),e.failResult(s,()=>e.reset(),()=>e.error())},error:{message:"must NOT be valid"}};pb.default=hV});var cA=O(db=>{"use strict";h();Object.defineProperty(db,"__esModule",{value:!0});var mV=On(),gV={keyword:"anyOf",schemaType:"array",trackErrors:!0,code:mV.validateUnion,error:{message:"must match a schema in anyOf"}};db.default=gV});var uA=O(hb=>{"use strict";h();Object.defineProperty(hb,"__esModule",{value:!0});var Mf=G(),yV=ne(),bV={message:"must match exactly one schema in oneOf",params:({params:e})=>(0,Mf._)`{passingSchemas: ${e.passing}}`},vV={keyword:"oneOf",schemaType:"array",trackErrors:!0,error:bV,code(e){let{gen:t,schema:n,parentSchema:r,it:s}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");if(s.opts.discriminator&&r.discriminator)return;let i=n,o=t.let("valid",!1),a=t.let("passing",null),c=t.name("_valid");e.setParams({passing:a}),t.block(u),e.result(o,()=>e.reset(),()=>e.error(!0));function u(){i.forEach((l,f)=>{let p;(0,yV.alwaysValidSchema)(s,l)?t.var(c,!0):p=e.subschema({keyword:"oneOf",schemaProp:f,compositeRule:!0},c),f>0&&t.if((0,Mf._)`${c} && ${o}`).assign(o,!1).assign(a,(0,Mf._)`[${a}, ${f}]`).else(),t.if(c,()=>{t.assign(o,!0),t.assign(a,f),p&&e.mergeEvaluated(p,Mf.Name)})})}}};hb.default=vV});var lA=O(mb=>{"use strict";h();Object.defineProperty(mb,"__esModule",{value:!0});var wV=ne(),_V={keyword:"allOf",schemaType:"array",code(e){let{gen:t,schema:n,it:r}=e;if(!Array.isArray(n))throw new Error("ajv implementation error");let s=t.name("valid");n.forEach((i,o)=>{if((0,wV.alwaysValidSchema)(r,i))return;let a=e.subschema({keyword:"allOf",schemaProp:o},s);e.ok(s),e.mergeEvaluated(a)})}};mb.default=_V});var dA=O(gb=>{"use strict";h();Object.defineProperty(gb,"__esModule",{value:!0});var Df=G(),pA=ne(),SV={message:({params:e})=>(0,Df.str)`must match "${e.ifClause}" schema`,params:({params:e})=>(0,Df._)`{failingKeyword: ${e.ifClause}}`},xV={keyword:"if",schemaType:["object","boolean"],trackErrors:!0,error:SV,code(e){let{gen:t,parentSchema:n,it:r}=e;n.then===void 0&&n.else===void 0&&(0,pA.checkStrictMode)(r,'"if" without "then" and "else" is ignored');let s=fA(r,"then"),i=fA(r,"else");if(!s&&!i)return;let o=t.let("valid",!0),a=t.name("_valid");if(c(),e.reset(),s&&i){let l=t.let("ifClause");e.setParams({ifClause:l}),t.if(a,u("then",l),u("else",l))}else s?t.if(a,u("then")):t.if((0,Df.not)(a),u("else"));e.pass(o,()=>e.error(!0));function c(){let l=e.subschema({keyword:"if",compositeRule:!0,createErrors:!1,allErrors:!1},a);e.mergeEvaluated(l)}function u(l,f){return()=>{let p=e.subschema({keyword:l},a);t.assign(o,a),e.mergeValidEvaluated(p,o),f?t.assign(f,(0,Df._)`${l}`):e.setParams({ifClause:l})}}}};function fA(e,t){let n=e.schema[t];return n!==void 0&&!(0,pA.alwaysValidSchema)(e,n)}gb.default=xV});var hA=O(yb=>{"use strict";h();Object.defineProperty(yb,"__esModule",{value:!0});var $V=ne(),kV={keyword:["then","else"],schemaType:["object","boolean"],code({keyword:e,parentSchema:t,it:n}){t.if===void 0&&(0,$V.checkStrictMode)(n,`"${e}" without "if" is ignored`)}};yb.default=kV});var qf=O(bb=>{"use strict";h();Object.defineProperty(bb,"__esModule",{value:!0});var PV=eb(),OV=Z2(),EV=tb(),AV=W2(),IV=K2(),TV=Nf(),RV=Q2(),NV=cb(),CV=nA(),LV=oA(),jV=aA(),MV=cA(),DV=uA(),qV=lA(),FV=dA(),zV=hA();function BV(e=!1){let t=[jV.default,MV.default,DV.default,qV.default,FV.default,zV.default,RV.default,NV.default,TV.default,CV.default,LV.default];return e?t.push(OV.default,AV.default):t.push(PV.default,EV.default),t.push(IV.default),t}bb.default=BV});var wb=O(Bc=>{"use strict";h();Object.defineProperty(Bc,"__esModule",{value:!0});Bc.dynamicAnchor=void 0;var vb=G(),UV=Pn(),mA=Pc(),HV=Rc(),VV={keyword:"$dynamicAnchor",schemaType:"string",code:e=>gA(e,e.schema)};function gA(e,t){let{gen:n,it:r}=e;r.schemaEnv.root.dynamicAnchors[t]=!0;let s=(0,vb._)`${UV.default.dynamicAnchors}${(0,vb.getProperty)(t)}`,i=r.errSchemaPath==="#"?r.validateName:ZV(e);n.if((0,vb._)`!${s}`,()=>n.assign(s,i))}Bc.dynamicAnchor=gA;function ZV(e){let{schemaEnv:t,schema:n,self:r}=e.it,{root:s,baseId:i,localRefs:o,meta:a}=t.root,{schemaId:c}=r.opts,u=new mA.SchemaEnv({schema:n,schemaId:c,root:s,baseId:i,localRefs:o,meta:a});return mA.compileSchema.call(r,u),(0,HV.getValidate)(e,u)}Bc.default=VV});var _b=O(Uc=>{"use strict";h();Object.defineProperty(Uc,"__esModule",{value:!0});Uc.dynamicRef=void 0;var yA=G(),GV=Pn(),bA=Rc(),WV={keyword:"$dynamicRef",schemaType:"string",code:e=>vA(e,e.schema)};function vA(e,t){let{gen:n,keyword:r,it:s}=e;if(t[0]!=="#")throw new Error(`"${r}" only supports hash fragment reference`);let i=t.slice(1);if(s.allErrors)o();else{let c=n.let("valid",!1);o(c),e.ok(c)}function o(c){if(s.schemaEnv.root.dynamicAnchors[i]){let u=n.let("_v",(0,yA._)`${GV.default.dynamicAnchors}${(0,yA.getProperty)(i)}`);n.if(u,a(u,c),a(s.validateName,c))}else a(s.validateName,c)()}function a(c,u){return u?()=>n.block(()=>{(0,bA.callRef)(e,c),n.let(u,!0)}):()=>(0,bA.callRef)(e,c)}}Uc.dynamicRef=vA;Uc.default=WV});var wA=O(Sb=>{"use strict";h();Object.defineProperty(Sb,"__esModule",{value:!0});var KV=wb(),JV=ne(),YV={keyword:"$recursiveAnchor",schemaType:"boolean",code(e){e.schema?(0,KV.dynamicAnchor)(e,""):(0,JV.checkStrictMode)(e.it,"$recursiveAnchor: false is ignored")}};Sb.default=YV});var _A=O(xb=>{"use strict";h();Object.defineProperty(xb,"__esModule",{value:!0});var XV=_b(),QV={keyword:"$recursiveRef",schemaType:"string",code:e=>(0,XV.dynamicRef)(e,e.schema)};xb.default=QV});var SA=O($b=>{"use strict";h();Object.defineProperty($b,"__esModule",{value:!0});var e7=wb(),t7=_b(),n7=wA(),r7=_A(),s7=[e7.default,t7.default,n7.default,r7.default];$b.default=s7});var $A=O(kb=>{"use strict";h();Object.defineProperty(kb,"__esModule",{value:!0});var xA=Nf(),i7={keyword:"dependentRequired",type:"object",schemaType:"object",error:xA.error,code:e=>(0,xA.validatePropertyDeps)(e)};kb.default=i7});var kA=O(Pb=>{"use strict";h();Object.defineProperty(Pb,"__esModule",{value:!0});var o7=Nf(),a7={keyword:"dependentSchemas",type:"object",schemaType:"object",code:e=>(0,o7.validateSchemaDeps)(e)};Pb.default=a7});var PA=O(Ob=>{"use strict";h();Object.defineProperty(Ob,"__esModule",{value:!0});var c7=ne(),u7={keyword:["maxContains","minContains"],type:"array",schemaType:"number",code({keyword:e,parentSchema:t,it:n}){t.contains===void 0&&(0,c7.checkStrictMode)(n,`"${e}" without "contains" is ignored`)}};Ob.default=u7});var OA=O(Eb=>{"use strict";h();Object.defineProperty(Eb,"__esModule",{value:!0});var l7=$A(),f7=kA(),p7=PA(),d7=[l7.default,f7.default,p7.default];Eb.default=d7});var AA=O(Ab=>{"use strict";h();Object.defineProperty(Ab,"__esModule",{value:!0});var xs=G(),EA=ne(),h7=Pn(),m7={message:"must NOT have unevaluated properties",params:({params:e})=>(0,xs._)`{unevaluatedProperty: ${e.unevaluatedProperty}}`},g7={keyword:"unevaluatedProperties",type:"object",schemaType:["boolean","object"],trackErrors:!0,error:m7,code(e){let{gen:t,schema:n,data:r,errsCount:s,it:i}=e;if(!s)throw new Error("ajv implementation error");let{allErrors:o,props:a}=i;a instanceof xs.Name?t.if((0,xs._)`${a} !== true`,()=>t.forIn("key",r,f=>t.if(u(a,f),()=>c(f)))):a!==!0&&t.forIn("key",r,f=>a===void 0?c(f):t.if(l(a,f),()=>c(f))),i.props=!0,e.ok((0,xs._)`${s} === ${h7.default.errors}`);function c(f){if(n===!1){e.setParams({unevaluatedProperty:f}),e.error(),o||t.break();return}if(!(0,EA.alwaysValidSchema)(i,n)){let p=t.name("valid");e.subschema({keyword:"unevaluatedProperties",dataProp:f,dataPropType:EA.Type.Str},p),o||t.if((0,xs.not)(p),()=>t.break())}}function u(f,p){return(0,xs._)`!${f} || !${f}[${p}]`}function l(f,p){let d=[];for(let m in f)f[m]===!0&&d.push((0,xs._)`${p} !== ${m}`);return(0,xs.and)(...d)}}};Ab.default=g7});var TA=O(Ib=>{"use strict";h();Object.defineProperty(Ib,"__esModule",{value:!0});var _i=G(),IA=ne(),y7={message:({params:{len:e}})=>(0,_i.str)`must NOT have more than ${e} items`,params:({params:{len:e}})=>(0,_i._)`{limit: ${e}}`},b7={keyword:"unevaluatedItems",type:"array",schemaType:["boolean","object"],error:y7,code(e){let{gen:t,schema:n,data:r,it:s}=e,i=s.items||0;if(i===!0)return;let o=t.const("len",(0,_i._)`${r}.length`);if(n===!1)e.setParams({len:i}),e.fail((0,_i._)`${o} > ${i}`);else if(typeof n=="object"&&!(0,IA.alwaysValidSchema)(s,n)){let c=t.var("valid",(0,_i._)`${o} <= ${i}`);t.if((0,_i.not)(c),()=>a(c,i)),e.ok(c)}s.items=!0;function a(c,u){t.forRange("i",u,o,l=>{e.subschema({keyword:"unevaluatedItems",dataProp:l,dataPropType:IA.Type.Num},c),s.allErrors||t.if((0,_i.not)(c),()=>t.break())})}}};Ib.default=b7});var RA=O(Tb=>{"use strict";h();Object.defineProperty(Tb,"__esModule",{value:!0});var v7=AA(),w7=TA(),_7=[v7.default,w7.default];Tb.default=_7});var NA=O(Rb=>{"use strict";h();Object.defineProperty(Rb,"__esModule",{value:!0});var Ze=G(),S7={message:({schemaCode:e})=>(0,Ze.str)`must match format "${e}"`,params:({schemaCode:e})=>(0,Ze._)`{format: ${e}}`},x7={keyword:"format",type:["number","string"],schemaType:"string",$data:!0,error:S7,code(e,t){let{gen:n,data:r,$data:s,schema:i,schemaCode:o,it:a}=e,{opts:c,errSchemaPath:u,schemaEnv:l,self:f}=a;if(!c.validateFormats)return;s?p():d();function p(){let m=n.scopeValue("formats",{ref:f.formats,code:c.code.formats}),g=n.const("fDef",(0,Ze._)`${m}[${o}]`),y=n.let("fType"),v=n.let("format");n.if((0,Ze._)`typeof ${g} == "object" && !(${g} instanceof RegExp)`,()=>n.assign(y,(0,Ze._)`${g}.type || "string"`).assign(v,(0,Ze._)`${g}.validate`),()=>n.assign(y,(0,Ze._)`"string"`).assign(v,g)),e.fail$data((0,Ze.or)(b(),_()));function b(){return c.strictSchema===!1?Ze.nil:(0,Ze._)`${o} && !${v}`}function _(){let S=l.$async?(0,Ze._)`(${g}.async ? await ${v}(${r}) : ${v}(${r}))`:(0,Ze._)`${v}(${r})`,x=(0,Ze._)`(typeof ${v} == "function" ? ${S} : ${v}.test(${r}))`;return(0,Ze._)`${v} && ${v} !== true && ${y} === ${t} && !${x}`}}function d(){let m=f.formats[i];if(!m){b();return}if(m===!0)return;let[g,y,v]=_(m);g===t&&e.pass(S());function b(){if(c.strictSchema===!1){f.logger.warn(x());return}throw new Error(x());function x(){return`unknown format "${i}" ignored in schema at path "${u}"`}}function _(x){let k=x instanceof RegExp?(0,Ze.regexpCode)(x):c.code.formats?(0,Ze._)`${c.code.formats}${(0,Ze.getProperty)(i)}`:void 0,$=n.scopeValue("formats",{key:i,ref:x,code:k});return typeof x=="object"&&!(x instanceof RegExp)?[x.type||"string",x.validate,(0,Ze._)`${$}.validate`]:["string",x,$]}function S(){if(typeof m=="object"&&!(m instanceof RegExp)&&m.async){if(!l.$async)throw new Error("async format in sync schema");return(0,Ze._)`await ${v}(${r})`}return typeof y=="function"?(0,Ze._)`${v}(${r})`:(0,Ze._)`${v}.test(${r})`}}}};Rb.default=x7});var Ff=O(Nb=>{"use strict";h();Object.defineProperty(Nb,"__esModule",{value:!0});var $7=NA(),k7=[$7.default];Nb.default=k7});var Cb=O(Bo=>{"use strict";h();Object.defineProperty(Bo,"__esModule",{value:!0});Bo.contentVocabulary=Bo.metadataVocabulary=void 0;Bo.metadataVocabulary=["title","description","default","deprecated","readOnly","writeOnly","examples"];Bo.contentVocabulary=["contentMediaType","contentEncoding","contentSchema"]});var LA=O(Lb=>{"use strict";h();Object.defineProperty(Lb,"__esModule",{value:!0});var P7=Oy(),O7=Xy(),E7=qf(),A7=SA(),I7=OA(),T7=RA(),R7=Ff(),CA=Cb(),N7=[A7.default,P7.default,O7.default,(0,E7.default)(!0),R7.default,CA.metadataVocabulary,CA.contentVocabulary,I7.default,T7.default];Lb.default=N7});var MA=O(zf=>{"use strict";h();Object.defineProperty(zf,"__esModule",{value:!0});zf.DiscrError=void 0;var jA;(function(e){e.Tag="tag",e.Mapping="mapping"})(jA||(zf.DiscrError=jA={}))});var Bf=O(Mb=>{"use strict";h();Object.defineProperty(Mb,"__esModule",{value:!0});var Uo=G(),jb=MA(),DA=Pc(),C7=Mo(),L7=ne(),j7={message:({params:{discrError:e,tagName:t}})=>e===jb.DiscrError.Tag?`tag "${t}" must be string`:`value of tag "${t}" must be in oneOf`,params:({params:{discrError:e,tag:t,tagName:n}})=>(0,Uo._)`{error: ${e}, tag: ${n}, tagValue: ${t}}`},M7={keyword:"discriminator",type:"object",schemaType:"object",error:j7,code(e){let{gen:t,data:n,schema:r,parentSchema:s,it:i}=e,{oneOf:o}=s;if(!i.opts.discriminator)throw new Error("discriminator: requires discriminator option");let a=r.propertyName;if(typeof a!="string")throw new Error("discriminator: requires propertyName");if(r.mapping)throw new Error("discriminator: mapping is not supported");if(!o)throw new Error("discriminator: requires oneOf keyword");let c=t.let("valid",!1),u=t.const("tag",(0,Uo._)`${n}${(0,Uo.getProperty)(a)}`);t.if((0,Uo._)`typeof ${u} == "string"`,()=>l(),()=>e.error(!1,{discrError:jb.DiscrError.Tag,tag:u,tagName:a})),e.ok(c);function l(){let d=p();t.if(!1);for(let m in d)t.elseIf((0,Uo._)`${u} === ${m}`),t.assign(c,f(d[m]));t.else(),e.error(!1,{discrError:jb.DiscrError.Mapping,tag:u,tagName:a}),t.endIf()}function f(d){let m=t.name("valid"),g=e.subschema({keyword:"oneOf",schemaProp:d},m);return e.mergeEvaluated(g,Uo.Name),m}function p(){var d;let m={},g=v(s),y=!0;for(let S=0;S<o.length;S++){let x=o[S];if(x?.$ref&&!(0,L7.schemaHasRulesButRef)(x,i.self.RULES)){let $=x.$ref;if(x=DA.resolveRef.call(i.self,i.schemaEnv.root,i.baseId,$),x instanceof DA.SchemaEnv&&(x=x.schema),x===void 0)throw new C7.default(i.opts.uriResolver,i.baseId,$)}let k=(d=x?.properties)===null||d===void 0?void 0:d[a];if(typeof k!="object")throw new Error(`discriminator: oneOf subschemas (or referenced schemas) must have "properties/${a}"`);y=y&&(g||v(x)),b(k,S)}if(!y)throw new Error(`discriminator: "${a}" must be required`);return m;function v({required:S}){return Array.isArray(S)&&S.includes(a)}function b(S,x){if(S.const)_(S.const,x);else if(S.enum)for(let k of S.enum)_(k,x);else throw new Error(`discriminator: "properties/${a}" must have "const" or "enum"`)}function _(S,x){if(typeof S!="string"||S in m)throw new Error(`discriminator: "${a}" values must be unique strings`);m[S]=x}}}};Mb.default=M7});var qA=O((Ape,D7)=>{D7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/schema",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0,"https://json-schema.org/draft/2020-12/vocab/applicator":!0,"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0,"https://json-schema.org/draft/2020-12/vocab/validation":!0,"https://json-schema.org/draft/2020-12/vocab/meta-data":!0,"https://json-schema.org/draft/2020-12/vocab/format-annotation":!0,"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Core and Validation specifications meta-schema",allOf:[{$ref:"meta/core"},{$ref:"meta/applicator"},{$ref:"meta/unevaluated"},{$ref:"meta/validation"},{$ref:"meta/meta-data"},{$ref:"meta/format-annotation"},{$ref:"meta/content"}],type:["object","boolean"],$comment:"This meta-schema also defines keywords that have appeared in previous drafts in order to prevent incompatible extensions as they remain in common use.",properties:{definitions:{$comment:'"definitions" has been replaced by "$defs".',type:"object",additionalProperties:{$dynamicRef:"#meta"},deprecated:!0,default:{}},dependencies:{$comment:'"dependencies" has been split and replaced by "dependentSchemas" and "dependentRequired" in order to serve their differing semantics.',type:"object",additionalProperties:{anyOf:[{$dynamicRef:"#meta"},{$ref:"meta/validation#/$defs/stringArray"}]},deprecated:!0,default:{}},$recursiveAnchor:{$comment:'"$recursiveAnchor" has been replaced by "$dynamicAnchor".',$ref:"meta/core#/$defs/anchorString",deprecated:!0},$recursiveRef:{$comment:'"$recursiveRef" has been replaced by "$dynamicRef".',$ref:"meta/core#/$defs/uriReferenceString",deprecated:!0}}}});var FA=O((Ipe,q7)=>{q7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/applicator",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/applicator":!0},$dynamicAnchor:"meta",title:"Applicator vocabulary meta-schema",type:["object","boolean"],properties:{prefixItems:{$ref:"#/$defs/schemaArray"},items:{$dynamicRef:"#meta"},contains:{$dynamicRef:"#meta"},additionalProperties:{$dynamicRef:"#meta"},properties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},default:{}},patternProperties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},propertyNames:{format:"regex"},default:{}},dependentSchemas:{type:"object",additionalProperties:{$dynamicRef:"#meta"},default:{}},propertyNames:{$dynamicRef:"#meta"},if:{$dynamicRef:"#meta"},then:{$dynamicRef:"#meta"},else:{$dynamicRef:"#meta"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaArray"},not:{$dynamicRef:"#meta"}},$defs:{schemaArray:{type:"array",minItems:1,items:{$dynamicRef:"#meta"}}}}});var zA=O((Tpe,F7)=>{F7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/unevaluated",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0},$dynamicAnchor:"meta",title:"Unevaluated applicator vocabulary meta-schema",type:["object","boolean"],properties:{unevaluatedItems:{$dynamicRef:"#meta"},unevaluatedProperties:{$dynamicRef:"#meta"}}}});var BA=O((Rpe,z7)=>{z7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/content",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Content vocabulary meta-schema",type:["object","boolean"],properties:{contentEncoding:{type:"string"},contentMediaType:{type:"string"},contentSchema:{$dynamicRef:"#meta"}}}});var UA=O((Npe,B7)=>{B7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/core",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0},$dynamicAnchor:"meta",title:"Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{$ref:"#/$defs/uriReferenceString",$comment:"Non-empty fragments not allowed.",pattern:"^[^#]*#?$"},$schema:{$ref:"#/$defs/uriString"},$ref:{$ref:"#/$defs/uriReferenceString"},$anchor:{$ref:"#/$defs/anchorString"},$dynamicRef:{$ref:"#/$defs/uriReferenceString"},$dynamicAnchor:{$ref:"#/$defs/anchorString"},$vocabulary:{type:"object",propertyNames:{$ref:"#/$defs/uriString"},additionalProperties:{type:"boolean"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{$dynamicRef:"#meta"}}},$defs:{anchorString:{type:"string",pattern:"^[A-Za-z_][-A-Za-z0-9._]*$"},uriString:{type:"string",format:"uri"},uriReferenceString:{type:"string",format:"uri-reference"}}}});var HA=O((Cpe,U7)=>{U7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/format-annotation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/format-annotation":!0},$dynamicAnchor:"meta",title:"Format vocabulary meta-schema for annotation results",type:["object","boolean"],properties:{format:{type:"string"}}}});var VA=O((Lpe,H7)=>{H7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/meta-data",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/meta-data":!0},$dynamicAnchor:"meta",title:"Meta-data vocabulary meta-schema",type:["object","boolean"],properties:{title:{type:"string"},description:{type:"string"},default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0}}}});var ZA=O((jpe,V7)=>{V7.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/validation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/validation":!0},$dynamicAnchor:"meta",title:"Validation vocabulary meta-schema",type:["object","boolean"],properties:{type:{anyOf:[{$ref:"#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,uniqueItems:!0}]},const:!0,enum:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$defs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxContains:{$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$defs/nonNegativeInteger"},minProperties:{$ref:"#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{$ref:"#/$defs/stringArray"}}},$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}}}});var GA=O(Db=>{"use strict";h();Object.defineProperty(Db,"__esModule",{value:!0});var Z7=qA(),G7=FA(),W7=zA(),K7=BA(),J7=UA(),Y7=HA(),X7=VA(),Q7=ZA(),eZ=["/properties"];function tZ(e){return[Z7,G7,W7,K7,J7,t(this,Y7),X7,t(this,Q7)].forEach(n=>this.addMetaSchema(n,void 0,!1)),this;function t(n,r){return e?n.$dataMetaSchema(r,eZ):r}}Db.default=tZ});var zb=O((Ie,Fb)=>{"use strict";h();Object.defineProperty(Ie,"__esModule",{value:!0});Ie.MissingRefError=Ie.ValidationError=Ie.CodeGen=Ie.Name=Ie.nil=Ie.stringify=Ie.str=Ie._=Ie.KeywordCxt=Ie.Ajv2020=void 0;var nZ=yi(),rZ=LA(),sZ=Bf(),iZ=GA(),qb="https://json-schema.org/draft/2020-12/schema",Ho=class extends nZ.default{constructor(t={}){super({...t,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){super._addVocabularies(),rZ.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(sZ.default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();let{$data:t,meta:n}=this.opts;n&&(iZ.default.call(this,t),this.refs["http://json-schema.org/schema"]=qb)}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(qb)?qb:void 0)}};Ie.Ajv2020=Ho;Fb.exports=Ie=Ho;Fb.exports.Ajv2020=Ho;Object.defineProperty(Ie,"__esModule",{value:!0});Ie.default=Ho;var oZ=jo();Object.defineProperty(Ie,"KeywordCxt",{enumerable:!0,get:function(){return oZ.KeywordCxt}});var Vo=G();Object.defineProperty(Ie,"_",{enumerable:!0,get:function(){return Vo._}});Object.defineProperty(Ie,"str",{enumerable:!0,get:function(){return Vo.str}});Object.defineProperty(Ie,"stringify",{enumerable:!0,get:function(){return Vo.stringify}});Object.defineProperty(Ie,"nil",{enumerable:!0,get:function(){return Vo.nil}});Object.defineProperty(Ie,"Name",{enumerable:!0,get:function(){return Vo.Name}});Object.defineProperty(Ie,"CodeGen",{enumerable:!0,get:function(){return Vo.CodeGen}});var aZ=kc();Object.defineProperty(Ie,"ValidationError",{enumerable:!0,get:function(){return aZ.default}});var cZ=Mo();Object.defineProperty(Ie,"MissingRefError",{enumerable:!0,get:function(){return cZ.default}})});var tI=O(gr=>{"use strict";h();Object.defineProperty(gr,"__esModule",{value:!0});gr.formatNames=gr.fastFormats=gr.fullFormats=void 0;function mr(e,t){return{validate:e,compare:t}}gr.fullFormats={date:mr(YA,Vb),time:mr(Ub(!0),Zb),"date-time":mr(WA(!0),QA),"iso-time":mr(Ub(),XA),"iso-date-time":mr(WA(),eI),duration:/^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,uri:hZ,"uri-reference":/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,"uri-template":/^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,url:/^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,email:/^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,hostname:/^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,ipv4:/^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,ipv6:/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,regex:_Z,uuid:/^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,"json-pointer":/^(?:\/(?:[^~/]|~0|~1)*)*$/,"json-pointer-uri-fragment":/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,"relative-json-pointer":/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,byte:mZ,int32:{type:"number",validate:bZ},int64:{type:"number",validate:vZ},float:{type:"number",validate:JA},double:{type:"number",validate:JA},password:!0,binary:!0};gr.fastFormats={...gr.fullFormats,date:mr(/^\d\d\d\d-[0-1]\d-[0-3]\d$/,Vb),time:mr(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,Zb),"date-time":mr(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,QA),"iso-time":mr(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,XA),"iso-date-time":mr(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,eI),uri:/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,"uri-reference":/^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,email:/^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i};gr.formatNames=Object.keys(gr.fullFormats);function uZ(e){return e%4===0&&(e%100!==0||e%400===0)}var lZ=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,fZ=[0,31,28,31,30,31,30,31,31,30,31,30,31];function YA(e){let t=lZ.exec(e);if(!t)return!1;let n=+t[1],r=+t[2],s=+t[3];return r>=1&&r<=12&&s>=1&&s<=(r===2&&uZ(n)?29:fZ[r])}function Vb(e,t){if(e&&t)return e>t?1:e<t?-1:0}var Bb=/^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;function Ub(e){return function(n){let r=Bb.exec(n);if(!r)return!1;let s=+r[1],i=+r[2],o=+r[3],a=r[4],c=r[5]==="-"?-1:1,u=+(r[6]||0),l=+(r[7]||0);if(u>23||l>59||e&&!a)return!1;if(s<=23&&i<=59&&o<60)return!0;let f=i-l*c,p=s-u*c-(f<0?1:0);return(p===23||p===-1)&&(f===59||f===-1)&&o<61}}function Zb(e,t){if(!(e&&t))return;let n=new Date("2020-01-01T"+e).valueOf(),r=new Date("2020-01-01T"+t).valueOf();if(n&&r)return n-r}function XA(e,t){if(!(e&&t))return;let n=Bb.exec(e),r=Bb.exec(t);if(n&&r)return e=n[1]+n[2]+n[3],t=r[1]+r[2]+r[3],e>t?1:e<t?-1:0}var Hb=/t|\s/i;function WA(e){let t=Ub(e);return function(r){let s=r.split(Hb);return s.length===2&&YA(s[0])&&t(s[1])}}function QA(e,t){if(!(e&&t))return;let n=new Date(e).valueOf(),r=new Date(t).valueOf();if(n&&r)return n-r}function eI(e,t){if(!(e&&t))return;let[n,r]=e.split(Hb),[s,i]=t.split(Hb),o=Vb(n,s);if(o!==void 0)return o||Zb(r,i)}var pZ=/\/|:/,dZ=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;function hZ(e){return pZ.test(e)&&dZ.test(e)}var KA=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;function mZ(e){return KA.lastIndex=0,KA.test(e)}var gZ=-(2**31),yZ=2**31-1;function bZ(e){return Number.isInteger(e)&&e<=yZ&&e>=gZ}function vZ(e){return Number.isInteger(e)}function JA(){return!0}var wZ=/[^\\]\\Z/;function _Z(e){if(wZ.test(e))return!1;try{return new RegExp(e),!0}catch{return!1}}});var rI=O(Gb=>{"use strict";h();Object.defineProperty(Gb,"__esModule",{value:!0});var SZ=Oy(),xZ=Xy(),$Z=qf(),kZ=Ff(),nI=Cb(),PZ=[SZ.default,xZ.default,(0,$Z.default)(),kZ.default,nI.metadataVocabulary,nI.contentVocabulary];Gb.default=PZ});var sI=O((Hpe,OZ)=>{OZ.exports={$schema:"http://json-schema.org/draft-07/schema#",$id:"http://json-schema.org/draft-07/schema#",title:"Core schema meta-schema",definitions:{schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{allOf:[{$ref:"#/definitions/nonNegativeInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}},type:["object","boolean"],properties:{$id:{type:"string",format:"uri-reference"},$schema:{type:"string",format:"uri"},$ref:{type:"string",format:"uri-reference"},$comment:{type:"string"},title:{type:"string"},description:{type:"string"},default:!0,readOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/definitions/nonNegativeInteger"},minLength:{$ref:"#/definitions/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"regex"},additionalItems:{$ref:"#"},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:!0},maxItems:{$ref:"#/definitions/nonNegativeInteger"},minItems:{$ref:"#/definitions/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},contains:{$ref:"#"},maxProperties:{$ref:"#/definitions/nonNegativeInteger"},minProperties:{$ref:"#/definitions/nonNegativeIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{$ref:"#"},definitions:{type:"object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$ref:"#"},propertyNames:{format:"regex"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"#/definitions/stringArray"}]}},propertyNames:{$ref:"#"},const:!0,enum:{type:"array",items:!0,minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simpleTypes"},{type:"array",items:{$ref:"#/definitions/simpleTypes"},minItems:1,uniqueItems:!0}]},format:{type:"string"},contentMediaType:{type:"string"},contentEncoding:{type:"string"},if:{$ref:"#"},then:{$ref:"#"},else:{$ref:"#"},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/definitions/schemaArray"},not:{$ref:"#"}},default:!0}});var oI=O((Te,Wb)=>{"use strict";h();Object.defineProperty(Te,"__esModule",{value:!0});Te.MissingRefError=Te.ValidationError=Te.CodeGen=Te.Name=Te.nil=Te.stringify=Te.str=Te._=Te.KeywordCxt=Te.Ajv=void 0;var EZ=yi(),AZ=rI(),IZ=Bf(),iI=sI(),TZ=["/properties"],Uf="http://json-schema.org/draft-07/schema",Zo=class extends EZ.default{_addVocabularies(){super._addVocabularies(),AZ.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(IZ.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),!this.opts.meta)return;let t=this.opts.$data?this.$dataMetaSchema(iI,TZ):iI;this.addMetaSchema(t,Uf,!1),this.refs["http://json-schema.org/schema"]=Uf}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(Uf)?Uf:void 0)}};Te.Ajv=Zo;Wb.exports=Te=Zo;Wb.exports.Ajv=Zo;Object.defineProperty(Te,"__esModule",{value:!0});Te.default=Zo;var RZ=jo();Object.defineProperty(Te,"KeywordCxt",{enumerable:!0,get:function(){return RZ.KeywordCxt}});var Go=G();Object.defineProperty(Te,"_",{enumerable:!0,get:function(){return Go._}});Object.defineProperty(Te,"str",{enumerable:!0,get:function(){return Go.str}});Object.defineProperty(Te,"stringify",{enumerable:!0,get:function(){return Go.stringify}});Object.defineProperty(Te,"nil",{enumerable:!0,get:function(){return Go.nil}});Object.defineProperty(Te,"Name",{enumerable:!0,get:function(){return Go.Name}});Object.defineProperty(Te,"CodeGen",{enumerable:!0,get:function(){return Go.CodeGen}});var NZ=kc();Object.defineProperty(Te,"ValidationError",{enumerable:!0,get:function(){return NZ.default}});var CZ=Mo();Object.defineProperty(Te,"MissingRefError",{enumerable:!0,get:function(){return CZ.default}})});var aI=O(Wo=>{"use strict";h();Object.defineProperty(Wo,"__esModule",{value:!0});Wo.formatLimitDefinition=void 0;var LZ=oI(),Zn=G(),$s=Zn.operators,Hf={formatMaximum:{okStr:"<=",ok:$s.LTE,fail:$s.GT},formatMinimum:{okStr:">=",ok:$s.GTE,fail:$s.LT},formatExclusiveMaximum:{okStr:"<",ok:$s.LT,fail:$s.GTE},formatExclusiveMinimum:{okStr:">",ok:$s.GT,fail:$s.LTE}},jZ={message:({keyword:e,schemaCode:t})=>(0,Zn.str)`should be ${Hf[e].okStr} ${t}`,params:({keyword:e,schemaCode:t})=>(0,Zn._)`{comparison: ${Hf[e].okStr}, limit: ${t}}`};Wo.formatLimitDefinition={keyword:Object.keys(Hf),type:"string",schemaType:"string",$data:!0,error:jZ,code(e){let{gen:t,data:n,schemaCode:r,keyword:s,it:i}=e,{opts:o,self:a}=i;if(!o.validateFormats)return;let c=new LZ.KeywordCxt(i,a.RULES.all.format.definition,"format");c.$data?u():l();function u(){let p=t.scopeValue("formats",{ref:a.formats,code:o.code.formats}),d=t.const("fmt",(0,Zn._)`${p}[${c.schemaCode}]`);e.fail$data((0,Zn.or)((0,Zn._)`typeof ${d} != "object"`,(0,Zn._)`${d} instanceof RegExp`,(0,Zn._)`typeof ${d}.compare != "function"`,f(d)))}function l(){let p=c.schema,d=a.formats[p];if(!d||d===!0)return;if(typeof d!="object"||d instanceof RegExp||typeof d.compare!="function")throw new Error(`"${s}": format "${p}" does not define "compare" function`);let m=t.scopeValue("formats",{key:p,ref:d,code:o.code.formats?(0,Zn._)`${o.code.formats}${(0,Zn.getProperty)(p)}`:void 0});e.fail$data(f(m))}function f(p){return(0,Zn._)`${p}.compare(${n}, ${r}) ${Hf[s].fail} 0`}},dependencies:["format"]};var MZ=e=>(e.addKeyword(Wo.formatLimitDefinition),e);Wo.default=MZ});var fI=O((Hc,lI)=>{"use strict";h();Object.defineProperty(Hc,"__esModule",{value:!0});var Ko=tI(),DZ=aI(),Kb=G(),cI=new Kb.Name("fullFormats"),qZ=new Kb.Name("fastFormats"),Jb=(e,t={keywords:!0})=>{if(Array.isArray(t))return uI(e,t,Ko.fullFormats,cI),e;let[n,r]=t.mode==="fast"?[Ko.fastFormats,qZ]:[Ko.fullFormats,cI],s=t.formats||Ko.formatNames;return uI(e,s,n,r),t.keywords&&(0,DZ.default)(e),e};Jb.get=(e,t="full")=>{let r=(t==="fast"?Ko.fastFormats:Ko.fullFormats)[e];if(!r)throw new Error(`Unknown format "${e}"`);return r};function uI(e,t,n,r){var s,i;(s=(i=e.opts.code).formats)!==null&&s!==void 0||(i.formats=(0,Kb._)`require("ajv-formats/dist/formats").${r}`);for(let o of t)e.addFormat(o,n[o])}lI.exports=Hc=Jb;Object.defineProperty(Hc,"__esModule",{value:!0});Hc.default=Jb});var At=O(hn=>{"use strict";h();hn.__esModule=!0;hn.extend=ZI;hn.indexOf=SG;hn.escapeExpression=xG;hn.isEmpty=$G;hn.createFrame=kG;hn.blockParams=PG;hn.appendContextPath=OG;var bG={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#x27;","`":"&#x60;","=":"&#x3D;"},vG=/[&<>"'`=]/g,wG=/[&<>"'`=]/;function _G(e){return bG[e]}function ZI(e){for(var t=1;t<arguments.length;t++)for(var n in arguments[t])Object.prototype.hasOwnProperty.call(arguments[t],n)&&(e[n]=arguments[t][n]);return e}var cv=Object.prototype.toString;hn.toString=cv;var av=function(t){return typeof t=="function"};av(/x/)&&(hn.isFunction=av=function(e){return typeof e=="function"&&cv.call(e)==="[object Function]"});hn.isFunction=av;var GI=Array.isArray||function(e){return e&&typeof e=="object"?cv.call(e)==="[object Array]":!1};hn.isArray=GI;function SG(e,t){for(var n=0,r=e.length;n<r;n++)if(e[n]===t)return n;return-1}function xG(e){if(typeof e!="string"){if(e&&typeof e.toHTML=="function")return e.toHTML();if(e==null)return"";if(!e)return e+"";e=""+e}return wG.test(e)?e.replace(vG,_G):e}function $G(e){return!e&&e!==0?!0:!!(GI(e)&&e.length===0)}function kG(e){var t=ZI({},e);return t._parent=e,t}function PG(e,t){return e.path=t,e}function OG(e,t){return(e?e+".":"")+t}});var Tn=O((op,WI)=>{"use strict";h();op.__esModule=!0;var uv=["description","fileName","lineNumber","endLineNumber","message","name","number","stack"];function lv(e,t){var n=t&&t.loc,r=void 0,s=void 0,i=void 0,o=void 0;n&&n.start&&(r=n.start.line,i=n.start.column,n.end&&(s=n.end.line,o=n.end.column),e+=" - "+r+":"+i);for(var a=Error.prototype.constructor.call(this,e),c=0;c<uv.length;c++)this[uv[c]]=a[uv[c]];Error.captureStackTrace&&Error.captureStackTrace(this,lv);try{n&&(this.lineNumber=r,this.endLineNumber=s,Object.defineProperty?(Object.defineProperty(this,"column",{value:i,enumerable:!0}),Object.defineProperty(this,"endColumn",{value:o,enumerable:!0})):(this.column=i,this.endColumn=o))}catch{}}lv.prototype=new Error;op.default=lv;WI.exports=op.default});var JI=O((ap,KI)=>{"use strict";h();ap.__esModule=!0;var fv=At();ap.default=function(e){e.registerHelper("blockHelperMissing",function(t,n){var r=n.inverse,s=n.fn;if(t===!0)return s(this);if(t===!1||t==null)return r(this);if(fv.isArray(t))return t.length>0?(n.ids&&(n.ids=[n.name]),e.helpers.each(t,n)):r(this);if(n.data&&n.ids){var i=fv.createFrame(n.data);i.contextPath=fv.appendContextPath(n.data.contextPath,n.name),n={data:i}}return s(t,n)})};KI.exports=ap.default});var XI=O((cp,YI)=>{"use strict";h();cp.__esModule=!0;function EG(e){return e&&e.__esModule?e:{default:e}}var Qo=At(),AG=Tn(),IG=EG(AG);function TG(e){try{var t=e.return;Qo.isFunction(t)&&t.call(e)}catch{}}cp.default=function(e){e.registerHelper("each",function(t,n){if(!n)throw new IG.default("Must pass iterator to #each");var r=n.fn,s=n.inverse,i=0,o="",a=void 0,c=void 0;n.data&&n.ids&&(c=Qo.appendContextPath(n.data.contextPath,n.ids[0])+"."),Qo.isFunction(t)&&(t=t.call(this)),n.data&&(a=Qo.createFrame(n.data));function u(m,g,y,v){a&&(a.key=m,a.index=g,a.first=g===0,a.last=!!y,c&&(a.contextPath=c+m)),o=o+r(v,{data:a,blockParams:Qo.blockParams([v,m],[c+m,null])})}if(t&&typeof t=="object")if(Qo.isArray(t))for(var l=t.length;i<l;i++)i in t&&u(i,i,i===t.length-1,t[i]);else if(typeof Symbol=="function"&&t[Symbol.iterator])for(var f=t[Symbol.iterator](),p=f.next();!p.done;){var d=f.next();try{u(i,i,d.done,p.value)}catch(m){throw d.done||TG(f),m}p=d,i++}else(function(){var m=void 0;Object.keys(t).forEach(function(g){m!==void 0&&u(m,i-1,!1,t[m]),m=g,i++}),m!==void 0&&u(m,i-1,!0,t[m])})();return i===0&&(o=s(this)),o})};YI.exports=cp.default});var eT=O((up,QI)=>{"use strict";h();up.__esModule=!0;function RG(e){return e&&e.__esModule?e:{default:e}}var NG=Tn(),CG=RG(NG);up.default=function(e){e.registerHelper("helperMissing",function(){if(arguments.length!==1)throw new CG.default('Missing helper: "'+arguments[arguments.length-1].name+'"')})};QI.exports=up.default});var sT=O((lp,rT)=>{"use strict";h();lp.__esModule=!0;function LG(e){return e&&e.__esModule?e:{default:e}}var tT=At(),jG=Tn(),nT=LG(jG);lp.default=function(e){e.registerHelper("if",function(t,n){if(arguments.length!=2)throw new nT.default("#if requires exactly one argument");return tT.isFunction(t)&&(t=t.call(this)),!n.hash.includeZero&&!t||tT.isEmpty(t)?n.inverse(this):n.fn(this)}),e.registerHelper("unless",function(t,n){if(arguments.length!=2)throw new nT.default("#unless requires exactly one argument");return e.helpers.if.call(this,t,{fn:n.inverse,inverse:n.fn,hash:n.hash})})};rT.exports=lp.default});var oT=O((fp,iT)=>{"use strict";h();fp.__esModule=!0;fp.default=function(e){e.registerHelper("log",function(){for(var t=[void 0],n=arguments[arguments.length-1],r=0;r<arguments.length-1;r++)t.push(arguments[r]);var s=1;n.hash.level!=null?s=n.hash.level:n.data&&n.data.level!=null&&(s=n.data.level),t[0]=s,e.log.apply(e,t)})};iT.exports=fp.default});var cT=O((pp,aT)=>{"use strict";h();pp.__esModule=!0;pp.default=function(e){e.registerHelper("lookup",function(t,n,r){return t&&r.lookupProperty(t,n)})};aT.exports=pp.default});var lT=O((dp,uT)=>{"use strict";h();dp.__esModule=!0;function MG(e){return e&&e.__esModule?e:{default:e}}var Jc=At(),DG=Tn(),qG=MG(DG);dp.default=function(e){e.registerHelper("with",function(t,n){if(arguments.length!=2)throw new qG.default("#with requires exactly one argument");Jc.isFunction(t)&&(t=t.call(this));var r=n.fn;if(Jc.isEmpty(t))return n.inverse(this);var s=n.data;return n.data&&n.ids&&(s=Jc.createFrame(n.data),s.contextPath=Jc.appendContextPath(n.data.contextPath,n.ids[0])),r(t,{data:s,blockParams:Jc.blockParams([t],[s&&s.contextPath])})})};uT.exports=dp.default});var pv=O(hp=>{"use strict";h();hp.__esModule=!0;hp.registerDefaultHelpers=eW;hp.moveHelperToHooks=tW;function Si(e){return e&&e.__esModule?e:{default:e}}var FG=JI(),zG=Si(FG),BG=XI(),UG=Si(BG),HG=eT(),VG=Si(HG),ZG=sT(),GG=Si(ZG),WG=oT(),KG=Si(WG),JG=cT(),YG=Si(JG),XG=lT(),QG=Si(XG);function eW(e){zG.default(e),UG.default(e),VG.default(e),GG.default(e),KG.default(e),YG.default(e),QG.default(e)}function tW(e,t,n){e.helpers[t]&&(e.hooks[t]=e.helpers[t],n||(e.helpers[t]=void 0))}});var pT=O((mp,fT)=>{"use strict";h();mp.__esModule=!0;var nW=At();mp.default=function(e){e.registerDecorator("inline",function(t,n,r,s){var i=t;return n.partials||(n.partials={},i=function(o,a){var c=r.partials;r.partials=nW.extend({},c,n.partials);var u=t(o,a);return r.partials=c,u}),n.partials[s.args[0]]=s.fn,i})};fT.exports=mp.default});var dT=O(dv=>{"use strict";h();dv.__esModule=!0;dv.registerDefaultDecorators=oW;function rW(e){return e&&e.__esModule?e:{default:e}}var sW=pT(),iW=rW(sW);function oW(e){iW.default(e)}});var hv=O((gp,hT)=>{"use strict";h();gp.__esModule=!0;var aW=At(),ea={methodMap:["debug","info","warn","error"],level:"info",lookupLevel:function(t){if(typeof t=="string"){var n=aW.indexOf(ea.methodMap,t.toLowerCase());n>=0?t=n:t=parseInt(t,10)}return t},log:function(t){if(t=ea.lookupLevel(t),typeof console<"u"&&ea.lookupLevel(ea.level)<=t){var n=ea.methodMap[t];console[n]||(n="log");for(var r=arguments.length,s=Array(r>1?r-1:0),i=1;i<r;i++)s[i-1]=arguments[i];console[n].apply(console,s)}}};gp.default=ea;hT.exports=gp.default});var mv=O(ta=>{"use strict";h();ta.__esModule=!0;ta.createProtoAccessControl=fW;ta.resultIsAllowed=pW;ta.isPrototypeConstructor=dW;ta.resetLoggedProperties=mW;function cW(e){return e&&e.__esModule?e:{default:e}}var mT=At(),uW=hv(),lW=cW(uW),yp=Object.create(null);function fW(e){var t=Object.create(null);t.__proto__=!1,mT.extend(t,e.allowedProtoProperties);var n=Object.create(null);return n.constructor=!1,n.__defineGetter__=!1,n.__defineSetter__=!1,n.__lookupGetter__=!1,n.__lookupSetter__=!1,mT.extend(n,e.allowedProtoMethods),{properties:{whitelist:t,defaultValue:e.allowProtoPropertiesByDefault},methods:{whitelist:n,defaultValue:e.allowProtoMethodsByDefault}}}function pW(e,t,n){return gT(typeof e=="function"?t.methods:t.properties,n)}function dW(e,t,n){return t==="constructor"&&typeof n=="function"&&e===n.prototype}function gT(e,t){return e.whitelist[t]!==void 0?e.whitelist[t]===!0:e.defaultValue!==void 0?e.defaultValue:(hW(t),!1)}function hW(e){yp[e]!==!0&&(yp[e]=!0,lW.default.log("error",'Handlebars: Access has been denied to resolve the property "'+e+`" because it is not an "own property" of its parent.
You can add a runtime option to disable the check or this warning:
See https://handlebarsjs.com/api-reference/runtime-options.html#options-to-control-prototype-access for details`))}function mW(){Object.keys(yp).forEach(function(e){delete yp[e]})}});var vp=O(br=>{"use strict";h();br.__esModule=!0;br.HandlebarsEnvironment=bv;function yT(e){return e&&e.__esModule?e:{default:e}}var xi=At(),gW=Tn(),gv=yT(gW),yW=pv(),bW=dT(),vW=hv(),bp=yT(vW),wW=mv(),_W="4.7.10";br.VERSION=_W;var SW=8;br.COMPILER_REVISION=SW;var xW=7;br.LAST_COMPATIBLE_COMPILER_REVISION=xW;var $W={1:"<= 1.0.rc.2",2:"== 1.0.0-rc.3",3:"== 1.0.0-rc.4",4:"== 1.x.x",5:"== 2.0.0-alpha.x",6:">= 2.0.0-beta.1",7:">= 4.0.0 <4.3.0",8:">= 4.3.0"};br.REVISION_CHANGES=$W;var yv="[object Object]";function bv(e,t,n){this.helpers=e||{},this.partials=t||{},this.decorators=n||{},yW.registerDefaultHelpers(this),bW.registerDefaultDecorators(this)}bv.prototype={constructor:bv,logger:bp.default,log:bp.default.log,registerHelper:function(t,n){if(xi.toString.call(t)===yv){if(n)throw new gv.default("Arg not supported with multiple helpers");xi.extend(this.helpers,t)}else this.helpers[t]=n},unregisterHelper:function(t){delete this.helpers[t]},registerPartial:function(t,n){if(xi.toString.call(t)===yv)xi.extend(this.partials,t);else{if(typeof n>"u")throw new gv.default('Attempting to register a partial called "'+t+'" as undefined');this.partials[t]=n}},unregisterPartial:function(t){delete this.partials[t]},registerDecorator:function(t,n){if(xi.toString.call(t)===yv){if(n)throw new gv.default("Arg not supported with multiple decorators");xi.extend(this.decorators,t)}else this.decorators[t]=n},unregisterDecorator:function(t){delete this.decorators[t]},resetLoggedPropertyAccesses:function(){wW.resetLoggedProperties()}};var kW=bp.default.log;br.log=kW;br.createFrame=xi.createFrame;br.logger=bp.default});var vT=O((wp,bT)=>{"use strict";h();wp.__esModule=!0;function vv(e){this.string=e}vv.prototype.toString=vv.prototype.toHTML=function(){return""+this.string};wp.default=vv;bT.exports=wp.default});var wT=O(wv=>{"use strict";h();wv.__esModule=!0;wv.wrapHelper=PW;function PW(e,t){if(typeof e!="function")return e;var n=function(){var s=arguments[arguments.length-1];return arguments[arguments.length-1]=t(s),e.apply(this,arguments)};return n}});var kT=O(Os=>{"use strict";h();Os.__esModule=!0;Os.checkRevision=RW;Os.template=NW;Os.wrapProgram=_p;Os.resolvePartial=CW;Os.invokePartial=LW;Os.noop=xT;function OW(e){return e&&e.__esModule?e:{default:e}}function EW(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var AW=At(),$i=EW(AW),IW=Tn(),Kn=OW(IW),Ur=vp(),_T=pv(),TW=wT(),_v=mv();function RW(e){var t=e&&e[0]||1,n=Ur.COMPILER_REVISION;if(!(t>=Ur.LAST_COMPATIBLE_COMPILER_REVISION&&t<=Ur.COMPILER_REVISION))if(t<Ur.LAST_COMPATIBLE_COMPILER_REVISION){var r=Ur.REVISION_CHANGES[n],s=Ur.REVISION_CHANGES[t];throw new Kn.default("Template was precompiled with an older version of Handlebars than the current runtime. Please update your precompiler to a newer version ("+r+") or downgrade your runtime to an older version ("+s+").")}else throw new Kn.default("Template was precompiled with a newer version of Handlebars than the current runtime. Please update your runtime to a newer version ("+e[1]+").")}function NW(e,t){if(!t)throw new Kn.default("No environment passed to template");if(!e||!e.main)throw new Kn.default("Unknown template object: "+typeof e);e.main.decorator=e.main_d,t.VM.checkRevision(e.compiler);var n=e.compiler&&e.compiler[0]===7;function r(o,a,c){c.hash&&(a=$i.extend({},a,c.hash),c.ids&&(c.ids[0]=!0)),o=t.VM.resolvePartial.call(this,o,a,c),c.hooks=this.hooks,c.protoAccessControl=this.protoAccessControl;var u=t.VM.invokePartial.call(this,o,a,c);if(u==null&&$i.isFunction(o))throw new Kn.default("The partial "+c.name+" returned no output: partials must return a string");if(u==null&&t.compile){if(typeof o!="string")throw new Kn.default("The partial "+c.name+" could not be compiled: partials must be strings or functions returning strings");c.partials[c.name]=t.compile(o,e.compilerOptions,t),u=c.partials[c.name](a,c)}if(u!=null){if(c.indent){for(var l=u.split(`
`),f=0,p=l.length;f<p&&!(!l[f]&&f+1===p);f++)l[f]=c.indent+l[f];u=l.join(`
`)}return u}else throw new Kn.default("The partial "+c.name+" could not be compiled when running in runtime-only mode")}var s={strict:function(a,c,u){if(!a||!(c in a))throw new Kn.default('"'+c+'" not defined in '+a,{loc:u});return s.lookupProperty(a,c)},lookupProperty:function(a,c){var u=a[c];if(u==null||Object.prototype.hasOwnProperty.call(a,c)&&!_v.isPrototypeConstructor(a,c,u)||_v.resultIsAllowed(u,s.protoAccessControl,c))return u},lookup:function(a,c){for(var u=a.length,l=0;l<u;l++){var f=a[l]&&s.lookupProperty(a[l],c);if(f!=null)return f}},lambda:function(a,c){return typeof a=="function"?a.call(c):a},escapeExpression:$i.escapeExpression,invokePartial:r,fn:function(a){var c=e[a];return c.decorator=e[a+"_d"],c},programs:[],program:function(a,c,u,l,f){var p=this.programs[a],d=this.fn(a);return c||f||l||u?p=_p(this,a,d,c,u,l,f):p||(p=this.programs[a]=_p(this,a,d)),p},data:function(a,c){for(;a&&c--;)a=a._parent;return a},mergeIfNeeded:function(a,c){var u=a||c;return a&&c&&a!==c&&(u=$i.extend({},c,a)),u},nullContext:Object.seal({}),noop:t.VM.noop,compilerInfo:e.compiler};function i(o){var a=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],c=a.data;i._setup(a),!a.partial&&e.useData&&(c=jW(o,c));var u=void 0,l=e.useBlockParams?[]:void 0;e.useDepths&&(a.depths?u=o!=a.depths[0]?[o].concat(a.depths):a.depths:u=[o]);function f(p){return""+e.main(s,p,s.helpers,s.partials,c,l,u)}return f=$T(e.main,f,s,a.depths||[],c,l),f(o,a)}return i.isTop=!0,i._setup=function(o){if(o.partial)s.protoAccessControl=o.protoAccessControl,s.helpers=o.helpers,s.partials=o.partials,s.decorators=o.decorators,s.hooks=o.hooks;else{var a={};ST(a,t.helpers,s),ST(a,o.helpers,s),s.helpers=a,e.usePartial&&(s.partials=s.mergeIfNeeded(o.partials,t.partials)),(e.usePartial||e.useDecorators)&&(s.decorators=$i.extend({},t.decorators,o.decorators)),s.hooks={},s.protoAccessControl=_v.createProtoAccessControl(o);var c=o.allowCallsToHelperMissing||n;_T.moveHelperToHooks(s,"helperMissing",c),_T.moveHelperToHooks(s,"blockHelperMissing",c)}},i._child=function(o,a,c,u){if(e.useBlockParams&&!c)throw new Kn.default("must pass block params");if(e.useDepths&&!u)throw new Kn.default("must pass parent depths");return _p(s,o,e[o],a,0,c,u)},i}function _p(e,t,n,r,s,i,o){function a(c){var u=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],l=o;return o&&c!=o[0]&&!(c===e.nullContext&&o[0]===null)&&(l=[c].concat(o)),n(e,c,e.helpers,e.partials,u.data||r,i&&[u.blockParams].concat(i),l)}return a=$T(n,a,e,o,r,i),a.program=t,a.depth=o?o.length:0,a.blockParams=s||0,a}function CW(e,t,n){return e?typeof e!="function"&&!n.name&&(n.name=e,e=Sp(n.partials,e)):n.name==="@partial-block"?e=Sp(n.data,"partial-block"):e=Sp(n.partials,n.name),e}function LW(e,t,n){var r=Sp(n.data,"partial-block");n.partial=!0,n.ids&&(n.data.contextPath=n.ids[0]||n.data.contextPath);var s=void 0;if(n.fn&&n.fn!==xT&&(function(){n.data=Ur.createFrame(n.data);var i=n.fn;s=n.data["partial-block"]=function(a){var c=arguments.length<=1||arguments[1]===void 0?{}:arguments[1];return c.data=Ur.createFrame(c.data),c.data["partial-block"]=r,i(a,c)},i.partials&&(n.partials=$i.extend({},n.partials,i.partials))})(),e===void 0&&s&&(e=s),e===void 0)throw new Kn.default("The partial "+n.name+" could not be found");if(e instanceof Function)return e(t,n)}function xT(){return""}function Sp(e,t){if(e&&Object.prototype.hasOwnProperty.call(e,t))return e[t]}function jW(e,t){return(!t||!("root"in t))&&(t=t?Ur.createFrame(t):{},t.root=e),t}function $T(e,t,n,r,s,i){if(e.decorator){var o={};t=e.decorator(t,o,n,r&&r[0],s,i,r),$i.extend(t,o)}return t}function ST(e,t,n){t&&Object.keys(t).forEach(function(r){var s=t[r];e[r]=MW(s,n)})}function MW(e,t){var n=t.lookupProperty;return TW.wrapHelper(e,function(r){return r.lookupProperty=n,r})}});var Sv=O((xp,PT)=>{"use strict";h();xp.__esModule=!0;xp.default=function(e){(function(){typeof globalThis!="object"&&(Object.prototype.__defineGetter__("__magic__",function(){return this}),__magic__.globalThis=__magic__,delete Object.prototype.__magic__)})();var t=globalThis.Handlebars;e.noConflict=function(){return globalThis.Handlebars===e&&(globalThis.Handlebars=t),e}};PT.exports=xp.default});var TT=O(($p,IT)=>{"use strict";h();$p.__esModule=!0;function $v(e){return e&&e.__esModule?e:{default:e}}function kv(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var DW=vp(),OT=kv(DW),qW=vT(),FW=$v(qW),zW=Tn(),BW=$v(zW),UW=At(),xv=kv(UW),HW=kT(),ET=kv(HW),VW=Sv(),ZW=$v(VW);function AT(){var e=new OT.HandlebarsEnvironment;return xv.extend(e,OT),e.SafeString=FW.default,e.Exception=BW.default,e.Utils=xv,e.escapeExpression=xv.escapeExpression,e.VM=ET,e.template=function(t){return ET.template(t,e)},e}var Yc=AT();Yc.create=AT;ZW.default(Yc);Yc.default=Yc;$p.default=Yc;IT.exports=$p.default});var Pv=O((kp,NT)=>{"use strict";h();kp.__esModule=!0;var RT={helpers:{helperExpression:function(t){return t.type==="SubExpression"||(t.type==="MustacheStatement"||t.type==="BlockStatement")&&!!(t.params&&t.params.length||t.hash)},scopedId:function(t){return/^\.|this\b/.test(t.original)},simpleId:function(t){return t.parts.length===1&&!RT.helpers.scopedId(t)&&!t.depth}}};kp.default=RT;NT.exports=kp.default});var LT=O((Pp,CT)=>{"use strict";h();Pp.__esModule=!0;var GW=(function(){var e={trace:function(){},yy:{},symbols_:{error:2,root:3,program:4,EOF:5,program_repetition0:6,statement:7,mustache:8,block:9,rawBlock:10,partial:11,partialBlock:12,content:13,COMMENT:14,CONTENT:15,openRawBlock:16,rawBlock_repetition0:17,END_RAW_BLOCK:18,OPEN_RAW_BLOCK:19,helperName:20,openRawBlock_repetition0:21,openRawBlock_option0:22,CLOSE_RAW_BLOCK:23,openBlock:24,block_option0:25,closeBlock:26,openInverse:27,block_option1:28,OPEN_BLOCK:29,openBlock_repetition0:30,openBlock_option0:31,openBlock_option1:32,CLOSE:33,OPEN_INVERSE:34,openInverse_repetition0:35,openInverse_option0:36,openInverse_option1:37,openInverseChain:38,OPEN_INVERSE_CHAIN:39,openInverseChain_repetition0:40,openInverseChain_option0:41,openInverseChain_option1:42,inverseAndProgram:43,INVERSE:44,inverseChain:45,inverseChain_option0:46,OPEN_ENDBLOCK:47,OPEN:48,mustache_repetition0:49,mustache_option0:50,OPEN_UNESCAPED:51,mustache_repetition1:52,mustache_option1:53,CLOSE_UNESCAPED:54,OPEN_PARTIAL:55,partialName:56,partial_repetition0:57,partial_option0:58,openPartialBlock:59,OPEN_PARTIAL_BLOCK:60,openPartialBlock_repetition0:61,openPartialBlock_option0:62,param:63,sexpr:64,OPEN_SEXPR:65,sexpr_repetition0:66,sexpr_option0:67,CLOSE_SEXPR:68,hash:69,hash_repetition_plus0:70,hashSegment:71,ID:72,EQUALS:73,blockParams:74,OPEN_BLOCK_PARAMS:75,blockParams_repetition_plus0:76,CLOSE_BLOCK_PARAMS:77,path:78,dataName:79,STRING:80,NUMBER:81,BOOLEAN:82,UNDEFINED:83,NULL:84,DATA:85,pathSegments:86,SEP:87,$accept:0,$end:1},terminals_:{2:"error",5:"EOF",14:"COMMENT",15:"CONTENT",18:"END_RAW_BLOCK",19:"OPEN_RAW_BLOCK",23:"CLOSE_RAW_BLOCK",29:"OPEN_BLOCK",33:"CLOSE",34:"OPEN_INVERSE",39:"OPEN_INVERSE_CHAIN",44:"INVERSE",47:"OPEN_ENDBLOCK",48:"OPEN",51:"OPEN_UNESCAPED",54:"CLOSE_UNESCAPED",55:"OPEN_PARTIAL",60:"OPEN_PARTIAL_BLOCK",65:"OPEN_SEXPR",68:"CLOSE_SEXPR",72:"ID",73:"EQUALS",75:"OPEN_BLOCK_PARAMS",77:"CLOSE_BLOCK_PARAMS",80:"STRING",81:"NUMBER",82:"BOOLEAN",83:"UNDEFINED",84:"NULL",85:"DATA",87:"SEP"},productions_:[0,[3,2],[4,1],[7,1],[7,1],[7,1],[7,1],[7,1],[7,1],[7,1],[13,1],[10,3],[16,5],[9,4],[9,4],[24,6],[27,6],[38,6],[43,2],[45,3],[45,1],[26,3],[8,5],[8,5],[11,5],[12,3],[59,5],[63,1],[63,1],[64,5],[69,1],[71,3],[74,3],[20,1],[20,1],[20,1],[20,1],[20,1],[20,1],[20,1],[56,1],[56,1],[79,2],[78,1],[86,3],[86,1],[6,0],[6,2],[17,0],[17,2],[21,0],[21,2],[22,0],[22,1],[25,0],[25,1],[28,0],[28,1],[30,0],[30,2],[31,0],[31,1],[32,0],[32,1],[35,0],[35,2],[36,0],[36,1],[37,0],[37,1],[40,0],[40,2],[41,0],[41,1],[42,0],[42,1],[46,0],[46,1],[49,0],[49,2],[50,0],[50,1],[52,0],[52,2],[53,0],[53,1],[57,0],[57,2],[58,0],[58,1],[61,0],[61,2],[62,0],[62,1],[66,0],[66,2],[67,0],[67,1],[70,1],[70,2],[76,1],[76,2]],performAction:function(s,i,o,a,c,u,l){var f=u.length-1;switch(c){case 1:return u[f-1];case 2:this.$=a.prepareProgram(u[f]);break;case 3:this.$=u[f];break;case 4:this.$=u[f];break;case 5:this.$=u[f];break;case 6:this.$=u[f];break;case 7:this.$=u[f];break;case 8:this.$=u[f];break;case 9:this.$={type:"CommentStatement",value:a.stripComment(u[f]),strip:a.stripFlags(u[f],u[f]),loc:a.locInfo(this._$)};break;case 10:this.$={type:"ContentStatement",original:u[f],value:u[f],loc:a.locInfo(this._$)};break;case 11:this.$=a.prepareRawBlock(u[f-2],u[f-1],u[f],this._$);break;case 12:this.$={path:u[f-3],params:u[f-2],hash:u[f-1]};break;case 13:this.$=a.prepareBlock(u[f-3],u[f-2],u[f-1],u[f],!1,this._$);break;case 14:this.$=a.prepareBlock(u[f-3],u[f-2],u[f-1],u[f],!0,this._$);break;case 15:this.$={open:u[f-5],path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 16:this.$={path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 17:this.$={path:u[f-4],params:u[f-3],hash:u[f-2],blockParams:u[f-1],strip:a.stripFlags(u[f-5],u[f])};break;case 18:this.$={strip:a.stripFlags(u[f-1],u[f-1]),program:u[f]};break;case 19:var p=a.prepareBlock(u[f-2],u[f-1],u[f],u[f],!1,this._$),d=a.prepareProgram([p],u[f-1].loc);d.chained=!0,this.$={strip:u[f-2].strip,program:d,chain:!0};break;case 20:this.$=u[f];break;case 21:this.$={path:u[f-1],strip:a.stripFlags(u[f-2],u[f])};break;case 22:this.$=a.prepareMustache(u[f-3],u[f-2],u[f-1],u[f-4],a.stripFlags(u[f-4],u[f]),this._$);break;case 23:this.$=a.prepareMustache(u[f-3],u[f-2],u[f-1],u[f-4],a.stripFlags(u[f-4],u[f]),this._$);break;case 24:this.$={type:"PartialStatement",name:u[f-3],params:u[f-2],hash:u[f-1],indent:"",strip:a.stripFlags(u[f-4],u[f]),loc:a.locInfo(this._$)};break;case 25:this.$=a.preparePartialBlock(u[f-2],u[f-1],u[f],this._$);break;case 26:this.$={path:u[f-3],params:u[f-2],hash:u[f-1],strip:a.stripFlags(u[f-4],u[f])};break;case 27:this.$=u[f];break;case 28:this.$=u[f];break;case 29:this.$={type:"SubExpression",path:u[f-3],params:u[f-2],hash:u[f-1],loc:a.locInfo(this._$)};break;case 30:this.$={type:"Hash",pairs:u[f],loc:a.locInfo(this._$)};break;case 31:this.$={type:"HashPair",key:a.id(u[f-2]),value:u[f],loc:a.locInfo(this._$)};break;case 32:this.$=a.id(u[f-1]);break;case 33:this.$=u[f];break;case 34:this.$=u[f];break;case 35:this.$={type:"StringLiteral",value:u[f],original:u[f],loc:a.locInfo(this._$)};break;case 36:this.$={type:"NumberLiteral",value:Number(u[f]),original:Number(u[f]),loc:a.locInfo(this._$)};break;case 37:this.$={type:"BooleanLiteral",value:u[f]==="true",original:u[f]==="true",loc:a.locInfo(this._$)};break;case 38:this.$={type:"UndefinedLiteral",original:void 0,value:void 0,loc:a.locInfo(this._$)};break;case 39:this.$={type:"NullLiteral",original:null,value:null,loc:a.locInfo(this._$)};break;case 40:this.$=u[f];break;case 41:this.$=u[f];break;case 42:this.$=a.preparePath(!0,u[f],this._$);break;case 43:this.$=a.preparePath(!1,u[f],this._$);break;case 44:u[f-2].push({part:a.id(u[f]),original:u[f],separator:u[f-1]}),this.$=u[f-2];break;case 45:this.$=[{part:a.id(u[f]),original:u[f]}];break;case 46:this.$=[];break;case 47:u[f-1].push(u[f]);break;case 48:this.$=[];break;case 49:u[f-1].push(u[f]);break;case 50:this.$=[];break;case 51:u[f-1].push(u[f]);break;case 58:this.$=[];break;case 59:u[f-1].push(u[f]);break;case 64:this.$=[];break;case 65:u[f-1].push(u[f]);break;case 70:this.$=[];break;case 71:u[f-1].push(u[f]);break;case 78:this.$=[];break;case 79:u[f-1].push(u[f]);break;case 82:this.$=[];break;case 83:u[f-1].push(u[f]);break;case 86:this.$=[];break;case 87:u[f-1].push(u[f]);break;case 90:this.$=[];break;case 91:u[f-1].push(u[f]);break;case 94:this.$=[];break;case 95:u[f-1].push(u[f]);break;case 98:this.$=[u[f]];break;case 99:u[f-1].push(u[f]);break;case 100:this.$=[u[f]];break;case 101:u[f-1].push(u[f]);break}},table:[{3:1,4:2,5:[2,46],6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{1:[3]},{5:[1,4]},{5:[2,2],7:5,8:6,9:7,10:8,11:9,12:10,13:11,14:[1,12],15:[1,20],16:17,19:[1,23],24:15,27:16,29:[1,21],34:[1,22],39:[2,2],44:[2,2],47:[2,2],48:[1,13],51:[1,14],55:[1,18],59:19,60:[1,24]},{1:[2,1]},{5:[2,47],14:[2,47],15:[2,47],19:[2,47],29:[2,47],34:[2,47],39:[2,47],44:[2,47],47:[2,47],48:[2,47],51:[2,47],55:[2,47],60:[2,47]},{5:[2,3],14:[2,3],15:[2,3],19:[2,3],29:[2,3],34:[2,3],39:[2,3],44:[2,3],47:[2,3],48:[2,3],51:[2,3],55:[2,3],60:[2,3]},{5:[2,4],14:[2,4],15:[2,4],19:[2,4],29:[2,4],34:[2,4],39:[2,4],44:[2,4],47:[2,4],48:[2,4],51:[2,4],55:[2,4],60:[2,4]},{5:[2,5],14:[2,5],15:[2,5],19:[2,5],29:[2,5],34:[2,5],39:[2,5],44:[2,5],47:[2,5],48:[2,5],51:[2,5],55:[2,5],60:[2,5]},{5:[2,6],14:[2,6],15:[2,6],19:[2,6],29:[2,6],34:[2,6],39:[2,6],44:[2,6],47:[2,6],48:[2,6],51:[2,6],55:[2,6],60:[2,6]},{5:[2,7],14:[2,7],15:[2,7],19:[2,7],29:[2,7],34:[2,7],39:[2,7],44:[2,7],47:[2,7],48:[2,7],51:[2,7],55:[2,7],60:[2,7]},{5:[2,8],14:[2,8],15:[2,8],19:[2,8],29:[2,8],34:[2,8],39:[2,8],44:[2,8],47:[2,8],48:[2,8],51:[2,8],55:[2,8],60:[2,8]},{5:[2,9],14:[2,9],15:[2,9],19:[2,9],29:[2,9],34:[2,9],39:[2,9],44:[2,9],47:[2,9],48:[2,9],51:[2,9],55:[2,9],60:[2,9]},{20:25,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:36,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:37,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],39:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{4:38,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{15:[2,48],17:39,18:[2,48]},{20:41,56:40,64:42,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:44,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{5:[2,10],14:[2,10],15:[2,10],18:[2,10],19:[2,10],29:[2,10],34:[2,10],39:[2,10],44:[2,10],47:[2,10],48:[2,10],51:[2,10],55:[2,10],60:[2,10]},{20:45,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:46,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:47,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:41,56:48,64:42,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[2,78],49:49,65:[2,78],72:[2,78],80:[2,78],81:[2,78],82:[2,78],83:[2,78],84:[2,78],85:[2,78]},{23:[2,33],33:[2,33],54:[2,33],65:[2,33],68:[2,33],72:[2,33],75:[2,33],80:[2,33],81:[2,33],82:[2,33],83:[2,33],84:[2,33],85:[2,33]},{23:[2,34],33:[2,34],54:[2,34],65:[2,34],68:[2,34],72:[2,34],75:[2,34],80:[2,34],81:[2,34],82:[2,34],83:[2,34],84:[2,34],85:[2,34]},{23:[2,35],33:[2,35],54:[2,35],65:[2,35],68:[2,35],72:[2,35],75:[2,35],80:[2,35],81:[2,35],82:[2,35],83:[2,35],84:[2,35],85:[2,35]},{23:[2,36],33:[2,36],54:[2,36],65:[2,36],68:[2,36],72:[2,36],75:[2,36],80:[2,36],81:[2,36],82:[2,36],83:[2,36],84:[2,36],85:[2,36]},{23:[2,37],33:[2,37],54:[2,37],65:[2,37],68:[2,37],72:[2,37],75:[2,37],80:[2,37],81:[2,37],82:[2,37],83:[2,37],84:[2,37],85:[2,37]},{23:[2,38],33:[2,38],54:[2,38],65:[2,38],68:[2,38],72:[2,38],75:[2,38],80:[2,38],81:[2,38],82:[2,38],83:[2,38],84:[2,38],85:[2,38]},{23:[2,39],33:[2,39],54:[2,39],65:[2,39],68:[2,39],72:[2,39],75:[2,39],80:[2,39],81:[2,39],82:[2,39],83:[2,39],84:[2,39],85:[2,39]},{23:[2,43],33:[2,43],54:[2,43],65:[2,43],68:[2,43],72:[2,43],75:[2,43],80:[2,43],81:[2,43],82:[2,43],83:[2,43],84:[2,43],85:[2,43],87:[1,50]},{72:[1,35],86:51},{23:[2,45],33:[2,45],54:[2,45],65:[2,45],68:[2,45],72:[2,45],75:[2,45],80:[2,45],81:[2,45],82:[2,45],83:[2,45],84:[2,45],85:[2,45],87:[2,45]},{52:52,54:[2,82],65:[2,82],72:[2,82],80:[2,82],81:[2,82],82:[2,82],83:[2,82],84:[2,82],85:[2,82]},{25:53,38:55,39:[1,57],43:56,44:[1,58],45:54,47:[2,54]},{28:59,43:60,44:[1,58],47:[2,56]},{13:62,15:[1,20],18:[1,61]},{33:[2,86],57:63,65:[2,86],72:[2,86],80:[2,86],81:[2,86],82:[2,86],83:[2,86],84:[2,86],85:[2,86]},{33:[2,40],65:[2,40],72:[2,40],80:[2,40],81:[2,40],82:[2,40],83:[2,40],84:[2,40],85:[2,40]},{33:[2,41],65:[2,41],72:[2,41],80:[2,41],81:[2,41],82:[2,41],83:[2,41],84:[2,41],85:[2,41]},{20:64,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{26:65,47:[1,66]},{30:67,33:[2,58],65:[2,58],72:[2,58],75:[2,58],80:[2,58],81:[2,58],82:[2,58],83:[2,58],84:[2,58],85:[2,58]},{33:[2,64],35:68,65:[2,64],72:[2,64],75:[2,64],80:[2,64],81:[2,64],82:[2,64],83:[2,64],84:[2,64],85:[2,64]},{21:69,23:[2,50],65:[2,50],72:[2,50],80:[2,50],81:[2,50],82:[2,50],83:[2,50],84:[2,50],85:[2,50]},{33:[2,90],61:70,65:[2,90],72:[2,90],80:[2,90],81:[2,90],82:[2,90],83:[2,90],84:[2,90],85:[2,90]},{20:74,33:[2,80],50:71,63:72,64:75,65:[1,43],69:73,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{72:[1,79]},{23:[2,42],33:[2,42],54:[2,42],65:[2,42],68:[2,42],72:[2,42],75:[2,42],80:[2,42],81:[2,42],82:[2,42],83:[2,42],84:[2,42],85:[2,42],87:[1,50]},{20:74,53:80,54:[2,84],63:81,64:75,65:[1,43],69:82,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{26:83,47:[1,66]},{47:[2,55]},{4:84,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],39:[2,46],44:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{47:[2,20]},{20:85,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{4:86,6:3,14:[2,46],15:[2,46],19:[2,46],29:[2,46],34:[2,46],47:[2,46],48:[2,46],51:[2,46],55:[2,46],60:[2,46]},{26:87,47:[1,66]},{47:[2,57]},{5:[2,11],14:[2,11],15:[2,11],19:[2,11],29:[2,11],34:[2,11],39:[2,11],44:[2,11],47:[2,11],48:[2,11],51:[2,11],55:[2,11],60:[2,11]},{15:[2,49],18:[2,49]},{20:74,33:[2,88],58:88,63:89,64:75,65:[1,43],69:90,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{65:[2,94],66:91,68:[2,94],72:[2,94],80:[2,94],81:[2,94],82:[2,94],83:[2,94],84:[2,94],85:[2,94]},{5:[2,25],14:[2,25],15:[2,25],19:[2,25],29:[2,25],34:[2,25],39:[2,25],44:[2,25],47:[2,25],48:[2,25],51:[2,25],55:[2,25],60:[2,25]},{20:92,72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,31:93,33:[2,60],63:94,64:75,65:[1,43],69:95,70:76,71:77,72:[1,78],75:[2,60],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,33:[2,66],36:96,63:97,64:75,65:[1,43],69:98,70:76,71:77,72:[1,78],75:[2,66],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,22:99,23:[2,52],63:100,64:75,65:[1,43],69:101,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{20:74,33:[2,92],62:102,63:103,64:75,65:[1,43],69:104,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[1,105]},{33:[2,79],65:[2,79],72:[2,79],80:[2,79],81:[2,79],82:[2,79],83:[2,79],84:[2,79],85:[2,79]},{33:[2,81]},{23:[2,27],33:[2,27],54:[2,27],65:[2,27],68:[2,27],72:[2,27],75:[2,27],80:[2,27],81:[2,27],82:[2,27],83:[2,27],84:[2,27],85:[2,27]},{23:[2,28],33:[2,28],54:[2,28],65:[2,28],68:[2,28],72:[2,28],75:[2,28],80:[2,28],81:[2,28],82:[2,28],83:[2,28],84:[2,28],85:[2,28]},{23:[2,30],33:[2,30],54:[2,30],68:[2,30],71:106,72:[1,107],75:[2,30]},{23:[2,98],33:[2,98],54:[2,98],68:[2,98],72:[2,98],75:[2,98]},{23:[2,45],33:[2,45],54:[2,45],65:[2,45],68:[2,45],72:[2,45],73:[1,108],75:[2,45],80:[2,45],81:[2,45],82:[2,45],83:[2,45],84:[2,45],85:[2,45],87:[2,45]},{23:[2,44],33:[2,44],54:[2,44],65:[2,44],68:[2,44],72:[2,44],75:[2,44],80:[2,44],81:[2,44],82:[2,44],83:[2,44],84:[2,44],85:[2,44],87:[2,44]},{54:[1,109]},{54:[2,83],65:[2,83],72:[2,83],80:[2,83],81:[2,83],82:[2,83],83:[2,83],84:[2,83],85:[2,83]},{54:[2,85]},{5:[2,13],14:[2,13],15:[2,13],19:[2,13],29:[2,13],34:[2,13],39:[2,13],44:[2,13],47:[2,13],48:[2,13],51:[2,13],55:[2,13],60:[2,13]},{38:55,39:[1,57],43:56,44:[1,58],45:111,46:110,47:[2,76]},{33:[2,70],40:112,65:[2,70],72:[2,70],75:[2,70],80:[2,70],81:[2,70],82:[2,70],83:[2,70],84:[2,70],85:[2,70]},{47:[2,18]},{5:[2,14],14:[2,14],15:[2,14],19:[2,14],29:[2,14],34:[2,14],39:[2,14],44:[2,14],47:[2,14],48:[2,14],51:[2,14],55:[2,14],60:[2,14]},{33:[1,113]},{33:[2,87],65:[2,87],72:[2,87],80:[2,87],81:[2,87],82:[2,87],83:[2,87],84:[2,87],85:[2,87]},{33:[2,89]},{20:74,63:115,64:75,65:[1,43],67:114,68:[2,96],69:116,70:76,71:77,72:[1,78],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{33:[1,117]},{32:118,33:[2,62],74:119,75:[1,120]},{33:[2,59],65:[2,59],72:[2,59],75:[2,59],80:[2,59],81:[2,59],82:[2,59],83:[2,59],84:[2,59],85:[2,59]},{33:[2,61],75:[2,61]},{33:[2,68],37:121,74:122,75:[1,120]},{33:[2,65],65:[2,65],72:[2,65],75:[2,65],80:[2,65],81:[2,65],82:[2,65],83:[2,65],84:[2,65],85:[2,65]},{33:[2,67],75:[2,67]},{23:[1,123]},{23:[2,51],65:[2,51],72:[2,51],80:[2,51],81:[2,51],82:[2,51],83:[2,51],84:[2,51],85:[2,51]},{23:[2,53]},{33:[1,124]},{33:[2,91],65:[2,91],72:[2,91],80:[2,91],81:[2,91],82:[2,91],83:[2,91],84:[2,91],85:[2,91]},{33:[2,93]},{5:[2,22],14:[2,22],15:[2,22],19:[2,22],29:[2,22],34:[2,22],39:[2,22],44:[2,22],47:[2,22],48:[2,22],51:[2,22],55:[2,22],60:[2,22]},{23:[2,99],33:[2,99],54:[2,99],68:[2,99],72:[2,99],75:[2,99]},{73:[1,108]},{20:74,63:125,64:75,65:[1,43],72:[1,35],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{5:[2,23],14:[2,23],15:[2,23],19:[2,23],29:[2,23],34:[2,23],39:[2,23],44:[2,23],47:[2,23],48:[2,23],51:[2,23],55:[2,23],60:[2,23]},{47:[2,19]},{47:[2,77]},{20:74,33:[2,72],41:126,63:127,64:75,65:[1,43],69:128,70:76,71:77,72:[1,78],75:[2,72],78:26,79:27,80:[1,28],81:[1,29],82:[1,30],83:[1,31],84:[1,32],85:[1,34],86:33},{5:[2,24],14:[2,24],15:[2,24],19:[2,24],29:[2,24],34:[2,24],39:[2,24],44:[2,24],47:[2,24],48:[2,24],51:[2,24],55:[2,24],60:[2,24]},{68:[1,129]},{65:[2,95],68:[2,95],72:[2,95],80:[2,95],81:[2,95],82:[2,95],83:[2,95],84:[2,95],85:[2,95]},{68:[2,97]},{5:[2,21],14:[2,21],15:[2,21],19:[2,21],29:[2,21],34:[2,21],39:[2,21],44:[2,21],47:[2,21],48:[2,21],51:[2,21],55:[2,21],60:[2,21]},{33:[1,130]},{33:[2,63]},{72:[1,132],76:131},{33:[1,133]},{33:[2,69]},{15:[2,12],18:[2,12]},{14:[2,26],15:[2,26],19:[2,26],29:[2,26],34:[2,26],47:[2,26],48:[2,26],51:[2,26],55:[2,26],60:[2,26]},{23:[2,31],33:[2,31],54:[2,31],68:[2,31],72:[2,31],75:[2,31]},{33:[2,74],42:134,74:135,75:[1,120]},{33:[2,71],65:[2,71],72:[2,71],75:[2,71],80:[2,71],81:[2,71],82:[2,71],83:[2,71],84:[2,71],85:[2,71]},{33:[2,73],75:[2,73]},{23:[2,29],33:[2,29],54:[2,29],65:[2,29],68:[2,29],72:[2,29],75:[2,29],80:[2,29],81:[2,29],82:[2,29],83:[2,29],84:[2,29],85:[2,29]},{14:[2,15],15:[2,15],19:[2,15],29:[2,15],34:[2,15],39:[2,15],44:[2,15],47:[2,15],48:[2,15],51:[2,15],55:[2,15],60:[2,15]},{72:[1,137],77:[1,136]},{72:[2,100],77:[2,100]},{14:[2,16],15:[2,16],19:[2,16],29:[2,16],34:[2,16],44:[2,16],47:[2,16],48:[2,16],51:[2,16],55:[2,16],60:[2,16]},{33:[1,138]},{33:[2,75]},{33:[2,32]},{72:[2,101],77:[2,101]},{14:[2,17],15:[2,17],19:[2,17],29:[2,17],34:[2,17],39:[2,17],44:[2,17],47:[2,17],48:[2,17],51:[2,17],55:[2,17],60:[2,17]}],defaultActions:{4:[2,1],54:[2,55],56:[2,20],60:[2,57],73:[2,81],82:[2,85],86:[2,18],90:[2,89],101:[2,53],104:[2,93],110:[2,19],111:[2,77],116:[2,97],119:[2,63],122:[2,69],135:[2,75],136:[2,32]},parseError:function(s,i){throw new Error(s)},parse:function(s){var i=this,o=[0],a=[null],c=[],u=this.table,l="",f=0,p=0,d=0,m=2,g=1;this.lexer.setInput(s),this.lexer.yy=this.yy,this.yy.lexer=this.lexer,this.yy.parser=this,typeof this.lexer.yylloc>"u"&&(this.lexer.yylloc={});var y=this.lexer.yylloc;c.push(y);var v=this.lexer.options&&this.lexer.options.ranges;typeof this.yy.parseError=="function"&&(this.parseError=this.yy.parseError);function b(de){o.length=o.length-2*de,a.length=a.length-de,c.length=c.length-de}function _(){var de;return de=i.lexer.lex()||1,typeof de!="number"&&(de=i.symbols_[de]||de),de}for(var S,x,k,$,A,R,P={},j,X,ie,E;;){if(k=o[o.length-1],this.defaultActions[k]?$=this.defaultActions[k]:((S===null||typeof S>"u")&&(S=_()),$=u[k]&&u[k][S]),typeof $>"u"||!$.length||!$[0]){var I="";if(!d){E=[];for(j in u[k])this.terminals_[j]&&j>2&&E.push("'"+this.terminals_[j]+"'");this.lexer.showPosition?I="Parse error on line "+(f+1)+`:
`+this.lexer.showPosition()+`
Expecting `+E.join(", ")+", got '"+(this.terminals_[S]||S)+"'":I="Parse error on line "+(f+1)+": Unexpected "+(S==1?"end of input":"'"+(this.terminals_[S]||S)+"'"),this.parseError(I,{text:this.lexer.match,token:this.terminals_[S]||S,line:this.lexer.yylineno,loc:y,expected:E})}}if($[0]instanceof Array&&$.length>1)throw new Error("Parse Error: multiple actions possible at state: "+k+", token: "+S);switch($[0]){case 1:o.push(S),a.push(this.lexer.yytext),c.push(this.lexer.yylloc),o.push($[1]),S=null,x?(S=x,x=null):(p=this.lexer.yyleng,l=this.lexer.yytext,f=this.lexer.yylineno,y=this.lexer.yylloc,d>0&&d--);break;case 2:if(X=this.productions_[$[1]][1],P.$=a[a.length-X],P._$={first_line:c[c.length-(X||1)].first_line,last_line:c[c.length-1].last_line,first_column:c[c.length-(X||1)].first_column,last_column:c[c.length-1].last_column},v&&(P._$.range=[c[c.length-(X||1)].range[0],c[c.length-1].range[1]]),R=this.performAction.call(P,l,p,f,this.yy,$[1],a,c),typeof R<"u")return R;X&&(o=o.slice(0,-1*X*2),a=a.slice(0,-1*X),c=c.slice(0,-1*X)),o.push(this.productions_[$[1]][0]),a.push(P.$),c.push(P._$),ie=u[o[o.length-2]][o[o.length-1]],o.push(ie);break;case 3:return!0}}return!0}},t=(function(){var r={EOF:1,parseError:function(i,o){if(this.yy.parser)this.yy.parser.parseError(i,o);else throw new Error(i)},setInput:function(i){return this._input=i,this._more=this._less=this.done=!1,this.yylineno=this.yyleng=0,this.yytext=this.matched=this.match="",this.conditionStack=["INITIAL"],this.yylloc={first_line:1,first_column:0,last_line:1,last_column:0},this.options.ranges&&(this.yylloc.range=[0,0]),this.offset=0,this},input:function(){var i=this._input[0];this.yytext+=i,this.yyleng++,this.offset++,this.match+=i,this.matched+=i;var o=i.match(/(?:\r\n?|\n).*/g);return o?(this.yylineno++,this.yylloc.last_line++):this.yylloc.last_column++,this.options.ranges&&this.yylloc.range[1]++,this._input=this._input.slice(1),i},unput:function(i){var o=i.length,a=i.split(/(?:\r\n?|\n)/g);this._input=i+this._input,this.yytext=this.yytext.substr(0,this.yytext.length-o-1),this.offset-=o;var c=this.match.split(/(?:\r\n?|\n)/g);this.match=this.match.substr(0,this.match.length-1),this.matched=this.matched.substr(0,this.matched.length-1),a.length-1&&(this.yylineno-=a.length-1);var u=this.yylloc.range;return this.yylloc={first_line:this.yylloc.first_line,last_line:this.yylineno+1,first_column:this.yylloc.first_column,last_column:a?(a.length===c.length?this.yylloc.first_column:0)+c[c.length-a.length].length-a[0].length:this.yylloc.first_column-o},this.options.ranges&&(this.yylloc.range=[u[0],u[0]+this.yyleng-o]),this},more:function(){return this._more=!0,this},less:function(i){this.unput(this.match.slice(i))},pastInput:function(){var i=this.matched.substr(0,this.matched.length-this.match.length);return(i.length>20?"...":"")+i.substr(-20).replace(/\n/g,"")},upcomingInput:function(){var i=this.match;return i.length<20&&(i+=this._input.substr(0,20-i.length)),(i.substr(0,20)+(i.length>20?"...":"")).replace(/\n/g,"")},showPosition:function(){var i=this.pastInput(),o=new Array(i.length+1).join("-");return i+this.upcomingInput()+`
`+o+"^"},next:function(){if(this.done)return this.EOF;this._input||(this.done=!0);var i,o,a,c,u,l;this._more||(this.yytext="",this.match="");for(var f=this._currentRules(),p=0;p<f.length&&(a=this._input.match(this.rules[f[p]]),!(a&&(!o||a[0].length>o[0].length)&&(o=a,c=p,!this.options.flex)));p++);return o?(l=o[0].match(/(?:\r\n?|\n).*/g),l&&(this.yylineno+=l.length),this.yylloc={first_line:this.yylloc.last_line,last_line:this.yylineno+1,first_column:this.yylloc.last_column,last_column:l?l[l.length-1].length-l[l.length-1].match(/\r?\n?/)[0].length:this.yylloc.last_column+o[0].length},this.yytext+=o[0],this.match+=o[0],this.matches=o,this.yyleng=this.yytext.length,this.options.ranges&&(this.yylloc.range=[this.offset,this.offset+=this.yyleng]),this._more=!1,this._input=this._input.slice(o[0].length),this.matched+=o[0],i=this.performAction.call(this,this.yy,this,f[c],this.conditionStack[this.conditionStack.length-1]),this.done&&this._input&&(this.done=!1),i||void 0):this._input===""?this.EOF:this.parseError("Lexical error on line "+(this.yylineno+1)+`. Unrecognized text.
`+this.showPosition(),{text:"",token:null,line:this.yylineno})},lex:function(){var i=this.next();return typeof i<"u"?i:this.lex()},begin:function(i){this.conditionStack.push(i)},popState:function(){return this.conditionStack.pop()},_currentRules:function(){return this.conditions[this.conditionStack[this.conditionStack.length-1]].rules},topState:function(){return this.conditionStack[this.conditionStack.length-2]},pushState:function(i){this.begin(i)}};return r.options={},r.performAction=function(i,o,a,c){function u(f,p){return o.yytext=o.yytext.substring(f,o.yyleng-p+f)}var l=c;switch(a){case 0:if(o.yytext.slice(-2)==="\\\\"?(u(0,1),this.begin("mu")):o.yytext.slice(-1)==="\\"?(u(0,1),this.begin("emu")):this.begin("mu"),o.yytext)return 15;break;case 1:return 15;case 2:return this.popState(),15;break;case 3:return this.begin("raw"),15;break;case 4:return this.popState(),this.conditionStack[this.conditionStack.length-1]==="raw"?15:(u(5,9),"END_RAW_BLOCK");case 5:return 15;case 6:return this.popState(),14;break;case 7:return 65;case 8:return 68;case 9:return 19;case 10:return this.popState(),this.begin("raw"),23;break;case 11:return 55;case 12:return 60;case 13:return 29;case 14:return 47;case 15:return this.popState(),44;break;case 16:return this.popState(),44;break;case 17:return 34;case 18:return 39;case 19:return 51;case 20:return 48;case 21:this.unput(o.yytext),this.popState(),this.begin("com");break;case 22:return this.popState(),14;break;case 23:return 48;case 24:return 73;case 25:return 72;case 26:return 72;case 27:return 87;case 28:break;case 29:return this.popState(),54;break;case 30:return this.popState(),33;break;case 31:return o.yytext=u(1,2).replace(/\\"/g,'"'),80;break;case 32:return o.yytext=u(1,2).replace(/\\'/g,"'"),80;break;case 33:return 85;case 34:return 82;case 35:return 82;case 36:return 83;case 37:return 84;case 38:return 81;case 39:return 75;case 40:return 77;case 41:return 72;case 42:return o.yytext=o.yytext.replace(/\\([\\\]])/g,"$1"),72;break;case 43:return"INVALID";case 44:return 5}},r.rules=[/^(?:[^\x00]*?(?=(\{\{)))/,/^(?:[^\x00]+)/,/^(?:[^\x00]{2,}?(?=(\{\{|\\\{\{|\\\\\{\{|$)))/,/^(?:\{\{\{\{(?=[^\/]))/,/^(?:\{\{\{\{\/[^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=[=}\s\/.])\}\}\}\})/,/^(?:[^\x00]+?(?=(\{\{\{\{)))/,/^(?:[\s\S]*?--(~)?\}\})/,/^(?:\()/,/^(?:\))/,/^(?:\{\{\{\{)/,/^(?:\}\}\}\})/,/^(?:\{\{(~)?>)/,/^(?:\{\{(~)?#>)/,/^(?:\{\{(~)?#\*?)/,/^(?:\{\{(~)?\/)/,/^(?:\{\{(~)?\^\s*(~)?\}\})/,/^(?:\{\{(~)?\s*else\s*(~)?\}\})/,/^(?:\{\{(~)?\^)/,/^(?:\{\{(~)?\s*else\b)/,/^(?:\{\{(~)?\{)/,/^(?:\{\{(~)?&)/,/^(?:\{\{(~)?!--)/,/^(?:\{\{(~)?![\s\S]*?\}\})/,/^(?:\{\{(~)?\*?)/,/^(?:=)/,/^(?:\.\.)/,/^(?:\.(?=([=~}\s\/.)|])))/,/^(?:[\/.])/,/^(?:\s+)/,/^(?:\}(~)?\}\})/,/^(?:(~)?\}\})/,/^(?:"(\\["]|[^"])*")/,/^(?:'(\\[']|[^'])*')/,/^(?:@)/,/^(?:true(?=([~}\s)])))/,/^(?:false(?=([~}\s)])))/,/^(?:undefined(?=([~}\s)])))/,/^(?:null(?=([~}\s)])))/,/^(?:-?[0-9]+(?:\.[0-9]+)?(?=([~}\s)])))/,/^(?:as\s+\|)/,/^(?:\|)/,/^(?:([^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=([=~}\s\/.)|]))))/,/^(?:\[(\\\]|[^\]])*\])/,/^(?:.)/,/^(?:$)/],r.conditions={mu:{rules:[7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],inclusive:!1},emu:{rules:[2],inclusive:!1},com:{rules:[6],inclusive:!1},raw:{rules:[3,4,5],inclusive:!1},INITIAL:{rules:[0,1,44],inclusive:!0}},r})();e.lexer=t;function n(){this.yy={}}return n.prototype=e,e.Parser=n,new n})();Pp.default=GW;CT.exports=Pp.default});var Ev=O(Ov=>{"use strict";h();Ov.__esModule=!0;var WW=["Program","BlockStatement","DecoratorBlock","PartialStatement","PartialBlockStatement","Decorator","MustacheStatement","ContentStatement","CommentStatement","SubExpression","PathExpression","StringLiteral","NumberLiteral","BooleanLiteral","UndefinedLiteral","NullLiteral","Hash","HashPair"];Ov.NODE_TYPES=WW});var Ip=O((Ap,qT)=>{"use strict";h();Ap.__esModule=!0;function KW(e){return e&&e.__esModule?e:{default:e}}var JW=Tn(),Av=KW(JW),YW=At(),XW=Ev();function Ep(){this.parents=[]}function jT(e,t){return YW.indexOf(XW.NODE_TYPES,t)!==-1||!(t in Ep.prototype)&&typeof e[t]=="function"}Ep.prototype={constructor:Ep,mutating:!1,acceptKey:function(t,n){var r=this.accept(t[n]);if(this.mutating){if(r&&!jT(this,r.type))throw new Av.default('Unexpected node type "'+r.type+'" found when accepting '+n+" on "+t.type);t[n]=r}},acceptRequired:function(t,n){if(this.acceptKey(t,n),!t[n])throw new Av.default(t.type+" requires "+n)},acceptArray:function(t){for(var n=0,r=t.length;n<r;n++)this.acceptKey(t,n),t[n]||(t.splice(n,1),n--,r--)},accept:function(t){if(t){if(!jT(this,t.type)||!this[t.type])throw new Av.default("Unknown type: "+t.type,t);this.current&&this.parents.unshift(this.current),this.current=t;var n=this[t.type](t);if(this.current=this.parents.shift(),!this.mutating||n)return n;if(n!==!1)return t}},Program:function(t){this.acceptArray(t.body)},MustacheStatement:Op,Decorator:Op,BlockStatement:MT,DecoratorBlock:MT,PartialStatement:DT,PartialBlockStatement:function(t){DT.call(this,t),this.acceptKey(t,"program")},ContentStatement:function(){},CommentStatement:function(){},SubExpression:Op,PathExpression:function(){},StringLiteral:function(){},NumberLiteral:function(){},BooleanLiteral:function(){},UndefinedLiteral:function(){},NullLiteral:function(){},Hash:function(t){this.acceptArray(t.pairs)},HashPair:function(t){this.acceptRequired(t,"value")}};function Op(e){this.acceptRequired(e,"path"),this.acceptArray(e.params),this.acceptKey(e,"hash")}function MT(e){Op.call(this,e),this.acceptKey(e,"program"),this.acceptKey(e,"inverse")}function DT(e){this.acceptRequired(e,"name"),this.acceptArray(e.params),this.acceptKey(e,"hash")}Ap.default=Ep;qT.exports=Ap.default});var zT=O((Tp,FT)=>{"use strict";h();Tp.__esModule=!0;function QW(e){return e&&e.__esModule?e:{default:e}}var eK=Ip(),tK=QW(eK);function vr(){var e=arguments.length<=0||arguments[0]===void 0?{}:arguments[0];this.options=e}vr.prototype=new tK.default;vr.prototype.Program=function(e){var t=!this.options.ignoreStandalone,n=!this.isRootSeen;this.isRootSeen=!0;for(var r=e.body,s=0,i=r.length;s<i;s++){var o=r[s],a=this.accept(o);if(a){var c=Iv(r,s,n),u=Tv(r,s,n),l=a.openStandalone&&c,f=a.closeStandalone&&u,p=a.inlineStandalone&&c&&u;a.close&&ki(r,s,!0),a.open&&Es(r,s,!0),t&&p&&(ki(r,s),Es(r,s)&&o.type==="PartialStatement"&&(o.indent=/(?:^|[^ \t])([ \t]+)$/.exec(r[s-1].original)[1])),t&&l&&(ki((o.program||o.inverse).body),Es(r,s)),t&&f&&(ki(r,s),Es((o.inverse||o.program).body))}}return e};vr.prototype.BlockStatement=vr.prototype.DecoratorBlock=vr.prototype.PartialBlockStatement=function(e){this.accept(e.program),this.accept(e.inverse);var t=e.program||e.inverse,n=e.program&&e.inverse,r=n,s=n;if(n&&n.chained)for(r=n.body[0].program;s.chained;)s=s.body[s.body.length-1].program;var i={open:e.openStrip.open,close:e.closeStrip.close,openStandalone:Tv(t.body),closeStandalone:Iv((r||t).body)};if(e.openStrip.close&&ki(t.body,null,!0),n){var o=e.inverseStrip;o.open&&Es(t.body,null,!0),o.close&&ki(r.body,null,!0),e.closeStrip.open&&Es(s.body,null,!0),!this.options.ignoreStandalone&&Iv(t.body)&&Tv(r.body)&&(Es(t.body),ki(r.body))}else e.closeStrip.open&&Es(t.body,null,!0);return i};vr.prototype.Decorator=vr.prototype.MustacheStatement=function(e){return e.strip};vr.prototype.PartialStatement=vr.prototype.CommentStatement=function(e){var t=e.strip||{};return{inlineStandalone:!0,open:t.open,close:t.close}};function Iv(e,t,n){t===void 0&&(t=e.length);var r=e[t-1],s=e[t-2];if(!r)return n;if(r.type==="ContentStatement")return(s||!n?/(?:^|\S)[^\S\n]*\n\s*$/:/^\s*$|(?:^|\S)[^\S\n]*\n\s*$/).test(r.original)}function Tv(e,t,n){t===void 0&&(t=-1);var r=e[t+1],s=e[t+2];if(!r)return n;if(r.type==="ContentStatement")return(s||!n?/^\s*?\r?\n/:/^\s*?(\r?\n|$)/).test(r.original)}function ki(e,t,n){var r=e[t==null?0:t+1];if(!(!r||r.type!=="ContentStatement"||!n&&r.rightStripped)){var s=r.value;r.value=r.value.replace(n?/^\s+/:/^[ \t]*\r?\n?/,""),r.rightStripped=r.value!==s}}function Es(e,t,n){var r=e[t==null?e.length-1:t-1];if(!(!r||r.type!=="ContentStatement"||!n&&r.leftStripped)){var s=r.value;return r.value=r.value.replace(n?/(^|\S)\s+$/:/(^|[^ \t])[ \t]+$/,"$1"),r.leftStripped=r.value!==s,r.leftStripped}}Tp.default=vr;FT.exports=Tp.default});var BT=O(Rn=>{"use strict";h();Rn.__esModule=!0;Rn.SourceLocation=sK;Rn.id=iK;Rn.stripFlags=oK;Rn.stripComment=aK;Rn.preparePath=cK;Rn.prepareMustache=uK;Rn.prepareRawBlock=lK;Rn.prepareBlock=fK;Rn.prepareProgram=pK;Rn.preparePartialBlock=dK;function nK(e){return e&&e.__esModule?e:{default:e}}var rK=Tn(),Rv=nK(rK);function Nv(e,t){if(t=t.path?t.path.original:t,e.path.original!==t){var n={loc:e.path.loc};throw new Rv.default(e.path.original+" doesn't match "+t,n)}}function sK(e,t){this.source=e,this.start={line:t.first_line,column:t.first_column},this.end={line:t.last_line,column:t.last_column}}function iK(e){return/^\[.*\]$/.test(e)?e.substring(1,e.length-1):e}function oK(e,t){return{open:e.charAt(2)==="~",close:t.charAt(t.length-3)==="~"}}function aK(e){return e.replace(/^\{\{~?!-?-?/,"").replace(/-?-?~?\}\}$/,"")}function cK(e,t,n){n=this.locInfo(n);for(var r=e?"@":"",s=[],i=0,o=0,a=t.length;o<a;o++){var c=t[o].part,u=t[o].original!==c;if(r+=(t[o].separator||"")+c,!u&&(c===".."||c==="."||c==="this")){if(s.length>0)throw new Rv.default("Invalid path: "+r,{loc:n});c===".."&&i++}else s.push(c)}return{type:"PathExpression",data:e,depth:i,parts:s,original:r,loc:n}}function uK(e,t,n,r,s,i){var o=r.charAt(3)||r.charAt(2),a=o!=="{"&&o!=="&",c=/\*/.test(r);return{type:c?"Decorator":"MustacheStatement",path:e,params:t,hash:n,escaped:a,strip:s,loc:this.locInfo(i)}}function lK(e,t,n,r){Nv(e,n),r=this.locInfo(r);var s={type:"Program",body:t,strip:{},loc:r};return{type:"BlockStatement",path:e.path,params:e.params,hash:e.hash,program:s,openStrip:{},inverseStrip:{},closeStrip:{},loc:r}}function fK(e,t,n,r,s,i){r&&r.path&&Nv(e,r);var o=/\*/.test(e.open);t.blockParams=e.blockParams;var a=void 0,c=void 0;if(n){if(o)throw new Rv.default("Unexpected inverse block on decorator",n);n.chain&&(n.program.body[0].closeStrip=r.strip),c=n.strip,a=n.program}return s&&(s=a,a=t,t=s),{type:o?"DecoratorBlock":"BlockStatement",path:e.path,params:e.params,hash:e.hash,program:t,inverse:a,openStrip:e.strip,inverseStrip:c,closeStrip:r&&r.strip,loc:this.locInfo(i)}}function pK(e,t){if(!t&&e.length){var n=e[0].loc,r=e[e.length-1].loc;n&&r&&(t={source:n.source,start:{line:n.start.line,column:n.start.column},end:{line:r.end.line,column:r.end.column}})}return{type:"Program",body:e,strip:{},loc:t}}function dK(e,t,n,r){return Nv(e,n),{type:"PartialBlockStatement",name:e.path,params:e.params,hash:e.hash,program:t,openStrip:e.strip,closeStrip:n&&n.strip,loc:this.locInfo(r)}}});var VT=O(Xc=>{"use strict";h();Xc.__esModule=!0;Xc.parseWithoutProcessing=HT;Xc.parse=_K;function hK(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}function UT(e){return e&&e.__esModule?e:{default:e}}var mK=LT(),Cv=UT(mK),gK=zT(),yK=UT(gK),bK=BT(),vK=hK(bK),wK=At();Xc.parser=Cv.default;var Rp={};wK.extend(Rp,vK);function HT(e,t){if(e.type==="Program")return e;Cv.default.yy=Rp,Rp.locInfo=function(r){return new Rp.SourceLocation(t&&t.srcName,r)};var n=Cv.default.parse(e);return n}function _K(e,t){var n=HT(e,t),r=new yK.default(t);return r.accept(n)}});var JT=O(eu=>{"use strict";h();eu.__esModule=!0;eu.Compiler=Mv;eu.precompile=PK;eu.compile=OK;function GT(e){return e&&e.__esModule?e:{default:e}}var SK=Tn(),na=GT(SK),As=At(),xK=Pv(),Qc=GT(xK),$K=Ev(),kK=[].slice;function Mv(){}Mv.prototype={compiler:Mv,equals:function(t){var n=this.opcodes.length;if(t.opcodes.length!==n)return!1;for(var r=0;r<n;r++){var s=this.opcodes[r],i=t.opcodes[r];if(s.opcode!==i.opcode||!KT(s.args,i.args))return!1}n=this.children.length;for(var r=0;r<n;r++)if(!this.children[r].equals(t.children[r]))return!1;return!0},guid:0,compile:function(t,n){return this.sourceNode=[],this.opcodes=[],this.children=[],this.options=n,this.stringParams=n.stringParams,this.trackIds=n.trackIds,n.blockParams=n.blockParams||[],n.knownHelpers=As.extend(Object.create(null),{helperMissing:!0,blockHelperMissing:!0,each:!0,if:!0,unless:!0,with:!0,log:!0,lookup:!0},n.knownHelpers),this.accept(t)},compileProgram:function(t){var n=new this.compiler,r=n.compile(t,this.options),s=this.guid++;return this.usePartial=this.usePartial||r.usePartial,this.children[s]=r,this.useDepths=this.useDepths||r.useDepths,s},accept:function(t){if(As.indexOf($K.NODE_TYPES,t.type)===-1||!this[t.type])throw new na.default("Unknown type: "+t.type,t);this.sourceNode.unshift(t);var n=this[t.type](t);return this.sourceNode.shift(),n},Program:function(t){EK(t),this.options.blockParams.unshift(t.blockParams);for(var n=t.body,r=n.length,s=0;s<r;s++)this.accept(n[s]);return this.options.blockParams.shift(),this.isSimple=r===1,this.blockParams=t.blockParams?t.blockParams.length:0,this},BlockStatement:function(t){ZT(t);var n=t.program,r=t.inverse;n=n&&this.compileProgram(n),r=r&&this.compileProgram(r);var s=this.classifySexpr(t);s==="helper"?this.helperSexpr(t,n,r):s==="simple"?(this.simpleSexpr(t),this.opcode("pushProgram",n),this.opcode("pushProgram",r),this.opcode("emptyHash"),this.opcode("blockValue",t.path.original)):(this.ambiguousSexpr(t,n,r),this.opcode("pushProgram",n),this.opcode("pushProgram",r),this.opcode("emptyHash"),this.opcode("ambiguousBlockValue")),this.opcode("append")},DecoratorBlock:function(t){var n=t.program&&this.compileProgram(t.program),r=this.setupFullMustacheParams(t,n,void 0),s=t.path;this.useDecorators=!0,this.opcode("registerDecorator",r.length,s.original)},PartialStatement:function(t){this.usePartial=!0;var n=t.program;n&&(n=this.compileProgram(t.program));var r=t.params;if(r.length>1)throw new na.default("Unsupported number of partial arguments: "+r.length,t);r.length||(this.options.explicitPartialContext?this.opcode("pushLiteral","undefined"):r.push({type:"PathExpression",parts:[],depth:0}));var s=t.name.original,i=t.name.type==="SubExpression";i&&this.accept(t.name),this.setupFullMustacheParams(t,n,void 0,!0);var o=t.indent||"";this.options.preventIndent&&o&&(this.opcode("appendContent",o),o=""),this.opcode("invokePartial",i,s,o),this.opcode("append")},PartialBlockStatement:function(t){this.PartialStatement(t)},MustacheStatement:function(t){this.SubExpression(t),t.escaped&&!this.options.noEscape?this.opcode("appendEscaped"):this.opcode("append")},Decorator:function(t){this.DecoratorBlock(t)},ContentStatement:function(t){if(t.value!=null&&typeof t.value!="string")throw Hr(t,"value must be a string");t.value&&this.opcode("appendContent",t.value)},CommentStatement:function(){},SubExpression:function(t){ZT(t);var n=this.classifySexpr(t);n==="simple"?this.simpleSexpr(t):n==="helper"?this.helperSexpr(t):this.ambiguousSexpr(t)},ambiguousSexpr:function(t,n,r){var s=t.path,i=s.parts[0],o=n!=null||r!=null;this.opcode("getContext",Lv(s)),this.opcode("pushProgram",n),this.opcode("pushProgram",r),s.strict=!0,this.accept(s),this.opcode("invokeAmbiguous",i,o)},simpleSexpr:function(t){var n=t.path;n.strict=!0,this.accept(n),this.opcode("resolvePossibleLambda")},helperSexpr:function(t,n,r){var s=this.setupFullMustacheParams(t,n,r),i=t.path,o=i.parts[0];if(this.options.knownHelpers[o])this.opcode("invokeKnownHelper",s.length,o);else{if(this.options.knownHelpersOnly)throw new na.default("You specified knownHelpersOnly, but used the unknown helper "+o,t);i.strict=!0,i.falsy=!0,this.accept(i),this.opcode("invokeHelper",s.length,i.original,Qc.default.helpers.simpleId(i))}},PathExpression:function(t){var n=Lv(t),r=jv(t);this.addDepth(n),this.opcode("getContext",n);var s=r[0],i=Qc.default.helpers.scopedId(t),o=!n&&!i&&this.blockParamIndex(s);o?this.opcode("lookupBlockParam",o,r):s?t.data?(this.options.data=!0,this.opcode("lookupData",n,r,t.strict)):this.opcode("lookupOnContext",r,t.falsy,t.strict,i):this.opcode("pushContext")},StringLiteral:function(t){Np(t),this.opcode("pushString",t.value)},NumberLiteral:function(t){Np(t),this.opcode("pushLiteral",t.value)},BooleanLiteral:function(t){Np(t),this.opcode("pushLiteral",t.value)},UndefinedLiteral:function(){this.opcode("pushLiteral","undefined")},NullLiteral:function(){this.opcode("pushLiteral","null")},Hash:function(t){var n=t.pairs,r=0,s=void 0;if(!As.isArray(n))throw Hr(t,"pairs must be an array");s=n.length;for(var i=0;i<s;i++)if(!n[i]||typeof n[i].key!="string")throw Hr(t,"pair keys must be strings");for(this.opcode("pushHash");r<s;r++)this.pushParam(n[r].value);for(;r--;)this.opcode("assignToHash",n[r].key);this.opcode("popHash")},opcode:function(t){this.opcodes.push({opcode:t,args:kK.call(arguments,1),loc:this.sourceNode[0].loc})},addDepth:function(t){t&&(this.useDepths=!0)},classifySexpr:function(t){jv(t.path);var n=Qc.default.helpers.simpleId(t.path),r=n&&!!this.blockParamIndex(t.path.parts[0]),s=!r&&Qc.default.helpers.helperExpression(t),i=!r&&(s||n);if(i&&!s){var o=t.path.parts[0],a=this.options;a.knownHelpers[o]?s=!0:a.knownHelpersOnly&&(i=!1)}return s?"helper":i?"ambiguous":"simple"},pushParams:function(t){for(var n=0,r=t.length;n<r;n++)this.pushParam(t[n])},pushParam:function(t){Np(t);var n=t.value!=null?t.value:t.original||"",r=Lv(t);if(this.stringParams)typeof n!="number"&&typeof n!="boolean"&&(n=String(n)),n.replace&&(n=n.replace(/^(\.?\.\/)*/g,"").replace(/\//g,".")),r&&this.addDepth(r),this.opcode("getContext",r),this.opcode("pushStringParam",n,t.type),t.type==="SubExpression"&&this.accept(t);else{if(this.trackIds){var s=void 0;if(t.parts&&!Qc.default.helpers.scopedId(t)&&!r&&(s=this.blockParamIndex(jv(t)[0])),s){var i=t.parts.slice(1).join(".");this.opcode("pushId","BlockParam",s,i)}else n=t.original||n,n.replace&&(n=n.replace(/^this(?:\.|$)/,"").replace(/^\.\//,"").replace(/^\.$/,"")),this.opcode("pushId",t.type,n)}this.accept(t)}},setupFullMustacheParams:function(t,n,r,s){var i=t.params;return this.pushParams(i),this.opcode("pushProgram",n),this.opcode("pushProgram",r),t.hash?this.accept(t.hash):this.opcode("emptyHash",s),i},blockParamIndex:function(t){for(var n=0,r=this.options.blockParams.length;n<r;n++){var s=this.options.blockParams[n],i=s&&As.indexOf(s,t);if(s&&i>=0)return[n,i]}}};function PK(e,t,n){if(e==null||typeof e!="string"&&e.type!=="Program")throw new na.default("You must pass a string or Handlebars AST to Handlebars.precompile. You passed "+e);t=t||{},"data"in t||(t.data=!0),t.compat&&(t.useDepths=!0);var r=n.parse(e,t),s=new n.Compiler().compile(r,t);return new n.JavaScriptCompiler().compile(s,t)}function OK(e,t,n){if(t===void 0&&(t={}),e==null||typeof e!="string"&&e.type!=="Program")throw new na.default("You must pass a string or Handlebars AST to Handlebars.compile. You passed "+e);t=As.extend({},t),"data"in t||(t.data=!0),t.compat&&(t.useDepths=!0);var r=void 0;function s(){var o=n.parse(e,t),a=new n.Compiler().compile(o,t),c=new n.JavaScriptCompiler().compile(a,t,void 0,!0);return n.template(c)}function i(o,a){return r||(r=s()),r.call(this,o,a)}return i._setup=function(o){return r||(r=s()),r._setup(o)},i._child=function(o,a,c,u){return r||(r=s()),r._child(o,a,c,u)},i}function Hr(e,t){return new na.default("Invalid AST: "+e.type+" "+t,e)}function Lv(e){var t=e.depth;if(t==null)return 0;if(typeof t!="number"||!isFinite(t)||Math.floor(t)!==t||t<0)throw Hr(e,"depth must be a non-negative integer");return t}function Np(e){var t=e.value;if(e.type==="StringLiteral"&&typeof t!="string")throw Hr(e,"value must be a string");if(e.type==="NumberLiteral"&&typeof t!="number")throw Hr(e,"value must be a number");if(e.type==="BooleanLiteral"&&typeof t!="boolean")throw Hr(e,"value must be a boolean")}function WT(e,t,n){if(!As.isArray(t))throw Hr(e,n+" must be an array");for(var r=0;r<t.length;r++)if(typeof t[r]!="string")throw Hr(e,n+" must only contain strings");return t}function jv(e){return WT(e,e.parts,"parts")}function EK(e){e.blockParams!=null&&WT(e,e.blockParams,"blockParams")}function KT(e,t){if(e===t)return!0;if(As.isArray(e)&&As.isArray(t)&&e.length===t.length){for(var n=0;n<e.length;n++)if(!KT(e[n],t[n]))return!1;return!0}}function ZT(e){if(!e.path.parts){var t=e.path;e.path={type:"PathExpression",data:!1,depth:0,parts:[t.original+""],original:t.original+"",loc:t.loc}}}});var XT=O(Dv=>{h();var YT="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split("");Dv.encode=function(e){if(0<=e&&e<YT.length)return YT[e];throw new TypeError("Must be between 0 and 63: "+e)};Dv.decode=function(e){var t=65,n=90,r=97,s=122,i=48,o=57,a=43,c=47,u=26,l=52;return t<=e&&e<=n?e-t:r<=e&&e<=s?e-r+u:i<=e&&e<=o?e-i+l:e==a?62:e==c?63:-1}});var zv=O(Fv=>{h();var QT=XT(),qv=5,eR=1<<qv,tR=eR-1,nR=eR;function AK(e){return e<0?(-e<<1)+1:(e<<1)+0}function IK(e){var t=(e&1)===1,n=e>>1;return t?-n:n}Fv.encode=function(t){var n="",r,s=AK(t);do r=s&tR,s>>>=qv,s>0&&(r|=nR),n+=QT.encode(r);while(s>0);return n};Fv.decode=function(t,n,r){var s=t.length,i=0,o=0,a,c;do{if(n>=s)throw new Error("Expected more digits in base 64 VLQ value.");if(c=QT.decode(t.charCodeAt(n++)),c===-1)throw new Error("Invalid base64 digit: "+t.charAt(n-1));a=!!(c&nR),c&=tR,i=i+(c<<o),o+=qv}while(a);r.value=IK(i),r.rest=n}});var ia=O(It=>{h();function TK(e,t,n){if(t in e)return e[t];if(arguments.length===3)return n;throw new Error('"'+t+'" is a required argument.')}It.getArg=TK;var rR=/^(?:([\w+\-.]+):)?\/\/(?:(\w+:\w+)@)?([\w.-]*)(?::(\d+))?(.*)$/,RK=/^data:.+\,.+$/;function tu(e){var t=e.match(rR);return t?{scheme:t[1],auth:t[2],host:t[3],port:t[4],path:t[5]}:null}It.urlParse=tu;function ra(e){var t="";return e.scheme&&(t+=e.scheme+":"),t+="//",e.auth&&(t+=e.auth+"@"),e.host&&(t+=e.host),e.port&&(t+=":"+e.port),e.path&&(t+=e.path),t}It.urlGenerate=ra;function Bv(e){var t=e,n=tu(e);if(n){if(!n.path)return e;t=n.path}for(var r=It.isAbsolute(t),s=t.split(/\/+/),i,o=0,a=s.length-1;a>=0;a--)i=s[a],i==="."?s.splice(a,1):i===".."?o++:o>0&&(i===""?(s.splice(a+1,o),o=0):(s.splice(a,2),o--));return t=s.join("/"),t===""&&(t=r?"/":"."),n?(n.path=t,ra(n)):t}It.normalize=Bv;function sR(e,t){e===""&&(e="."),t===""&&(t=".");var n=tu(t),r=tu(e);if(r&&(e=r.path||"/"),n&&!n.scheme)return r&&(n.scheme=r.scheme),ra(n);if(n||t.match(RK))return t;if(r&&!r.host&&!r.path)return r.host=t,ra(r);var s=t.charAt(0)==="/"?t:Bv(e.replace(/\/+$/,"")+"/"+t);return r?(r.path=s,ra(r)):s}It.join=sR;It.isAbsolute=function(e){return e.charAt(0)==="/"||rR.test(e)};function NK(e,t){e===""&&(e="."),e=e.replace(/\/$/,"");for(var n=0;t.indexOf(e+"/")!==0;){var r=e.lastIndexOf("/");if(r<0||(e=e.slice(0,r),e.match(/^([^\/]+:\/)?\/*$/)))return t;++n}return Array(n+1).join("../")+t.substr(e.length+1)}It.relative=NK;var iR=(function(){var e=Object.create(null);return!("__proto__"in e)})();function oR(e){return e}function CK(e){return aR(e)?"$"+e:e}It.toSetString=iR?oR:CK;function LK(e){return aR(e)?e.slice(1):e}It.fromSetString=iR?oR:LK;function aR(e){if(!e)return!1;var t=e.length;if(t<9||e.charCodeAt(t-1)!==95||e.charCodeAt(t-2)!==95||e.charCodeAt(t-3)!==111||e.charCodeAt(t-4)!==116||e.charCodeAt(t-5)!==111||e.charCodeAt(t-6)!==114||e.charCodeAt(t-7)!==112||e.charCodeAt(t-8)!==95||e.charCodeAt(t-9)!==95)return!1;for(var n=t-10;n>=0;n--)if(e.charCodeAt(n)!==36)return!1;return!0}function jK(e,t,n){var r=sa(e.source,t.source);return r!==0||(r=e.originalLine-t.originalLine,r!==0)||(r=e.originalColumn-t.originalColumn,r!==0||n)||(r=e.generatedColumn-t.generatedColumn,r!==0)||(r=e.generatedLine-t.generatedLine,r!==0)?r:sa(e.name,t.name)}It.compareByOriginalPositions=jK;function MK(e,t,n){var r=e.generatedLine-t.generatedLine;return r!==0||(r=e.generatedColumn-t.generatedColumn,r!==0||n)||(r=sa(e.source,t.source),r!==0)||(r=e.originalLine-t.originalLine,r!==0)||(r=e.originalColumn-t.originalColumn,r!==0)?r:sa(e.name,t.name)}It.compareByGeneratedPositionsDeflated=MK;function sa(e,t){return e===t?0:e===null?1:t===null?-1:e>t?1:-1}function DK(e,t){var n=e.generatedLine-t.generatedLine;return n!==0||(n=e.generatedColumn-t.generatedColumn,n!==0)||(n=sa(e.source,t.source),n!==0)||(n=e.originalLine-t.originalLine,n!==0)||(n=e.originalColumn-t.originalColumn,n!==0)?n:sa(e.name,t.name)}It.compareByGeneratedPositionsInflated=DK;function qK(e){return JSON.parse(e.replace(/^\)]}'[^\n]*\n/,""))}It.parseSourceMapInput=qK;function FK(e,t,n){if(t=t||"",e&&(e[e.length-1]!=="/"&&t[0]!=="/"&&(e+="/"),t=e+t),n){var r=tu(n);if(!r)throw new Error("sourceMapURL could not be parsed");if(r.path){var s=r.path.lastIndexOf("/");s>=0&&(r.path=r.path.substring(0,s+1))}t=sR(ra(r),t)}return Bv(t)}It.computeSourceURL=FK});var Vv=O(cR=>{h();var Uv=ia(),Hv=Object.prototype.hasOwnProperty,Pi=typeof Map<"u";function Vr(){this._array=[],this._set=Pi?new Map:Object.create(null)}Vr.fromArray=function(t,n){for(var r=new Vr,s=0,i=t.length;s<i;s++)r.add(t[s],n);return r};Vr.prototype.size=function(){return Pi?this._set.size:Object.getOwnPropertyNames(this._set).length};Vr.prototype.add=function(t,n){var r=Pi?t:Uv.toSetString(t),s=Pi?this.has(t):Hv.call(this._set,r),i=this._array.length;(!s||n)&&this._array.push(t),s||(Pi?this._set.set(t,i):this._set[r]=i)};Vr.prototype.has=function(t){if(Pi)return this._set.has(t);var n=Uv.toSetString(t);return Hv.call(this._set,n)};Vr.prototype.indexOf=function(t){if(Pi){var n=this._set.get(t);if(n>=0)return n}else{var r=Uv.toSetString(t);if(Hv.call(this._set,r))return this._set[r]}throw new Error('"'+t+'" is not in the set.')};Vr.prototype.at=function(t){if(t>=0&&t<this._array.length)return this._array[t];throw new Error("No element indexed by "+t)};Vr.prototype.toArray=function(){return this._array.slice()};cR.ArraySet=Vr});var fR=O(lR=>{h();var uR=ia();function zK(e,t){var n=e.generatedLine,r=t.generatedLine,s=e.generatedColumn,i=t.generatedColumn;return r>n||r==n&&i>=s||uR.compareByGeneratedPositionsInflated(e,t)<=0}function Cp(){this._array=[],this._sorted=!0,this._last={generatedLine:-1,generatedColumn:0}}Cp.prototype.unsortedForEach=function(t,n){this._array.forEach(t,n)};Cp.prototype.add=function(t){zK(this._last,t)?(this._last=t,this._array.push(t)):(this._sorted=!1,this._array.push(t))};Cp.prototype.toArray=function(){return this._sorted||(this._array.sort(uR.compareByGeneratedPositionsInflated),this._sorted=!0),this._array};lR.MappingList=Cp});var Zv=O(pR=>{h();var nu=zv(),Ke=ia(),Lp=Vv().ArraySet,BK=fR().MappingList;function Nn(e){e||(e={}),this._file=Ke.getArg(e,"file",null),this._sourceRoot=Ke.getArg(e,"sourceRoot",null),this._skipValidation=Ke.getArg(e,"skipValidation",!1),this._sources=new Lp,this._names=new Lp,this._mappings=new BK,this._sourcesContents=null}Nn.prototype._version=3;Nn.fromSourceMap=function(t){var n=t.sourceRoot,r=new Nn({file:t.file,sourceRoot:n});return t.eachMapping(function(s){var i={generated:{line:s.generatedLine,column:s.generatedColumn}};s.source!=null&&(i.source=s.source,n!=null&&(i.source=Ke.relative(n,i.source)),i.original={line:s.originalLine,column:s.originalColumn},s.name!=null&&(i.name=s.name)),r.addMapping(i)}),t.sources.forEach(function(s){var i=s;n!==null&&(i=Ke.relative(n,s)),r._sources.has(i)||r._sources.add(i);var o=t.sourceContentFor(s);o!=null&&r.setSourceContent(s,o)}),r};Nn.prototype.addMapping=function(t){var n=Ke.getArg(t,"generated"),r=Ke.getArg(t,"original",null),s=Ke.getArg(t,"source",null),i=Ke.getArg(t,"name",null);this._skipValidation||this._validateMapping(n,r,s,i),s!=null&&(s=String(s),this._sources.has(s)||this._sources.add(s)),i!=null&&(i=String(i),this._names.has(i)||this._names.add(i)),this._mappings.add({generatedLine:n.line,generatedColumn:n.column,originalLine:r!=null&&r.line,originalColumn:r!=null&&r.column,source:s,name:i})};Nn.prototype.setSourceContent=function(t,n){var r=t;this._sourceRoot!=null&&(r=Ke.relative(this._sourceRoot,r)),n!=null?(this._sourcesContents||(this._sourcesContents=Object.create(null)),this._sourcesContents[Ke.toSetString(r)]=n):this._sourcesContents&&(delete this._sourcesContents[Ke.toSetString(r)],Object.keys(this._sourcesContents).length===0&&(this._sourcesContents=null))};Nn.prototype.applySourceMap=function(t,n,r){var s=n;if(n==null){if(t.file==null)throw new Error(`SourceMapGenerator.prototype.applySourceMap requires either an explicit source file, or the source map's "file" property. Both were omitted.`);s=t.file}var i=this._sourceRoot;i!=null&&(s=Ke.relative(i,s));var o=new Lp,a=new Lp;this._mappings.unsortedForEach(function(c){if(c.source===s&&c.originalLine!=null){var u=t.originalPositionFor({line:c.originalLine,column:c.originalColumn});u.source!=null&&(c.source=u.source,r!=null&&(c.source=Ke.join(r,c.source)),i!=null&&(c.source=Ke.relative(i,c.source)),c.originalLine=u.line,c.originalColumn=u.column,u.name!=null&&(c.name=u.name))}var l=c.source;l!=null&&!o.has(l)&&o.add(l);var f=c.name;f!=null&&!a.has(f)&&a.add(f)},this),this._sources=o,this._names=a,t.sources.forEach(function(c){var u=t.sourceContentFor(c);u!=null&&(r!=null&&(c=Ke.join(r,c)),i!=null&&(c=Ke.relative(i,c)),this.setSourceContent(c,u))},this)};Nn.prototype._validateMapping=function(t,n,r,s){if(n&&typeof n.line!="number"&&typeof n.column!="number")throw new Error("original.line and original.column are not numbers -- you probably meant to omit the original mapping entirely and only map the generated position. If so, pass null for the original mapping instead of an object with empty or null values.");if(!(t&&"line"in t&&"column"in t&&t.line>0&&t.column>=0&&!n&&!r&&!s)){if(t&&"line"in t&&"column"in t&&n&&"line"in n&&"column"in n&&t.line>0&&t.column>=0&&n.line>0&&n.column>=0&&r)return;throw new Error("Invalid mapping: "+JSON.stringify({generated:t,source:r,original:n,name:s}))}};Nn.prototype._serializeMappings=function(){for(var t=0,n=1,r=0,s=0,i=0,o=0,a="",c,u,l,f,p=this._mappings.toArray(),d=0,m=p.length;d<m;d++){if(u=p[d],c="",u.generatedLine!==n)for(t=0;u.generatedLine!==n;)c+=";",n++;else if(d>0){if(!Ke.compareByGeneratedPositionsInflated(u,p[d-1]))continue;c+=","}c+=nu.encode(u.generatedColumn-t),t=u.generatedColumn,u.source!=null&&(f=this._sources.indexOf(u.source),c+=nu.encode(f-o),o=f,c+=nu.encode(u.originalLine-1-s),s=u.originalLine-1,c+=nu.encode(u.originalColumn-r),r=u.originalColumn,u.name!=null&&(l=this._names.indexOf(u.name),c+=nu.encode(l-i),i=l)),a+=c}return a};Nn.prototype._generateSourcesContent=function(t,n){return t.map(function(r){if(!this._sourcesContents)return null;n!=null&&(r=Ke.relative(n,r));var s=Ke.toSetString(r);return Object.prototype.hasOwnProperty.call(this._sourcesContents,s)?this._sourcesContents[s]:null},this)};Nn.prototype.toJSON=function(){var t={version:this._version,sources:this._sources.toArray(),names:this._names.toArray(),mappings:this._serializeMappings()};return this._file!=null&&(t.file=this._file),this._sourceRoot!=null&&(t.sourceRoot=this._sourceRoot),this._sourcesContents&&(t.sourcesContent=this._generateSourcesContent(t.sources,t.sourceRoot)),t};Nn.prototype.toString=function(){return JSON.stringify(this.toJSON())};pR.SourceMapGenerator=Nn});var dR=O(Oi=>{h();Oi.GREATEST_LOWER_BOUND=1;Oi.LEAST_UPPER_BOUND=2;function Gv(e,t,n,r,s,i){var o=Math.floor((t-e)/2)+e,a=s(n,r[o],!0);return a===0?o:a>0?t-o>1?Gv(o,t,n,r,s,i):i==Oi.LEAST_UPPER_BOUND?t<r.length?t:-1:o:o-e>1?Gv(e,o,n,r,s,i):i==Oi.LEAST_UPPER_BOUND?o:e<0?-1:e}Oi.search=function(t,n,r,s){if(n.length===0)return-1;var i=Gv(-1,n.length,t,n,r,s||Oi.GREATEST_LOWER_BOUND);if(i<0)return-1;for(;i-1>=0&&r(n[i],n[i-1],!0)===0;)--i;return i}});var mR=O(hR=>{h();function Wv(e,t,n){var r=e[t];e[t]=e[n],e[n]=r}function UK(e,t){return Math.round(e+Math.random()*(t-e))}function Kv(e,t,n,r){if(n<r){var s=UK(n,r),i=n-1;Wv(e,s,r);for(var o=e[r],a=n;a<r;a++)t(e[a],o)<=0&&(i+=1,Wv(e,i,a));Wv(e,i+1,a);var c=i+1;Kv(e,t,n,c-1),Kv(e,t,c+1,r)}}hR.quickSort=function(e,t){Kv(e,t,0,e.length-1)}});var yR=O(jp=>{h();var D=ia(),Jv=dR(),oa=Vv().ArraySet,HK=zv(),ru=mR().quickSort;function Re(e,t){var n=e;return typeof e=="string"&&(n=D.parseSourceMapInput(e)),n.sections!=null?new Jn(n,t):new wt(n,t)}Re.fromSourceMap=function(e,t){return wt.fromSourceMap(e,t)};Re.prototype._version=3;Re.prototype.__generatedMappings=null;Object.defineProperty(Re.prototype,"_generatedMappings",{configurable:!0,enumerable:!0,get:function(){return this.__generatedMappings||this._parseMappings(this._mappings,this.sourceRoot),this.__generatedMappings}});Re.prototype.__originalMappings=null;Object.defineProperty(Re.prototype,"_originalMappings",{configurable:!0,enumerable:!0,get:function(){return this.__originalMappings||this._parseMappings(this._mappings,this.sourceRoot),this.__originalMappings}});Re.prototype._charIsMappingSeparator=function(t,n){var r=t.charAt(n);return r===";"||r===","};Re.prototype._parseMappings=function(t,n){throw new Error("Subclasses must implement _parseMappings")};Re.GENERATED_ORDER=1;Re.ORIGINAL_ORDER=2;Re.GREATEST_LOWER_BOUND=1;Re.LEAST_UPPER_BOUND=2;Re.prototype.eachMapping=function(t,n,r){var s=n||null,i=r||Re.GENERATED_ORDER,o;switch(i){case Re.GENERATED_ORDER:o=this._generatedMappings;break;case Re.ORIGINAL_ORDER:o=this._originalMappings;break;default:throw new Error("Unknown order of iteration.")}var a=this.sourceRoot;o.map(function(c){var u=c.source===null?null:this._sources.at(c.source);return u=D.computeSourceURL(a,u,this._sourceMapURL),{source:u,generatedLine:c.generatedLine,generatedColumn:c.generatedColumn,originalLine:c.originalLine,originalColumn:c.originalColumn,name:c.name===null?null:this._names.at(c.name)}},this).forEach(t,s)};Re.prototype.allGeneratedPositionsFor=function(t){var n=D.getArg(t,"line"),r={source:D.getArg(t,"source"),originalLine:n,originalColumn:D.getArg(t,"column",0)};if(r.source=this._findSourceIndex(r.source),r.source<0)return[];var s=[],i=this._findMapping(r,this._originalMappings,"originalLine","originalColumn",D.compareByOriginalPositions,Jv.LEAST_UPPER_BOUND);if(i>=0){var o=this._originalMappings[i];if(t.column===void 0)for(var a=o.originalLine;o&&o.originalLine===a;)s.push({line:D.getArg(o,"generatedLine",null),column:D.getArg(o,"generatedColumn",null),lastColumn:D.getArg(o,"lastGeneratedColumn",null)}),o=this._originalMappings[++i];else for(var c=o.originalColumn;o&&o.originalLine===n&&o.originalColumn==c;)s.push({line:D.getArg(o,"generatedLine",null),column:D.getArg(o,"generatedColumn",null),lastColumn:D.getArg(o,"lastGeneratedColumn",null)}),o=this._originalMappings[++i]}return s};jp.SourceMapConsumer=Re;function wt(e,t){var n=e;typeof e=="string"&&(n=D.parseSourceMapInput(e));var r=D.getArg(n,"version"),s=D.getArg(n,"sources"),i=D.getArg(n,"names",[]),o=D.getArg(n,"sourceRoot",null),a=D.getArg(n,"sourcesContent",null),c=D.getArg(n,"mappings"),u=D.getArg(n,"file",null);if(r!=this._version)throw new Error("Unsupported version: "+r);o&&(o=D.normalize(o)),s=s.map(String).map(D.normalize).map(function(l){return o&&D.isAbsolute(o)&&D.isAbsolute(l)?D.relative(o,l):l}),this._names=oa.fromArray(i.map(String),!0),this._sources=oa.fromArray(s,!0),this._absoluteSources=this._sources.toArray().map(function(l){return D.computeSourceURL(o,l,t)}),this.sourceRoot=o,this.sourcesContent=a,this._mappings=c,this._sourceMapURL=t,this.file=u}wt.prototype=Object.create(Re.prototype);wt.prototype.consumer=Re;wt.prototype._findSourceIndex=function(e){var t=e;if(this.sourceRoot!=null&&(t=D.relative(this.sourceRoot,t)),this._sources.has(t))return this._sources.indexOf(t);var n;for(n=0;n<this._absoluteSources.length;++n)if(this._absoluteSources[n]==e)return n;return-1};wt.fromSourceMap=function(t,n){var r=Object.create(wt.prototype),s=r._names=oa.fromArray(t._names.toArray(),!0),i=r._sources=oa.fromArray(t._sources.toArray(),!0);r.sourceRoot=t._sourceRoot,r.sourcesContent=t._generateSourcesContent(r._sources.toArray(),r.sourceRoot),r.file=t._file,r._sourceMapURL=n,r._absoluteSources=r._sources.toArray().map(function(d){return D.computeSourceURL(r.sourceRoot,d,n)});for(var o=t._mappings.toArray().slice(),a=r.__generatedMappings=[],c=r.__originalMappings=[],u=0,l=o.length;u<l;u++){var f=o[u],p=new gR;p.generatedLine=f.generatedLine,p.generatedColumn=f.generatedColumn,f.source&&(p.source=i.indexOf(f.source),p.originalLine=f.originalLine,p.originalColumn=f.originalColumn,f.name&&(p.name=s.indexOf(f.name)),c.push(p)),a.push(p)}return ru(r.__originalMappings,D.compareByOriginalPositions),r};wt.prototype._version=3;Object.defineProperty(wt.prototype,"sources",{get:function(){return this._absoluteSources.slice()}});function gR(){this.generatedLine=0,this.generatedColumn=0,this.source=null,this.originalLine=null,this.originalColumn=null,this.name=null}wt.prototype._parseMappings=function(t,n){for(var r=1,s=0,i=0,o=0,a=0,c=0,u=t.length,l=0,f={},p={},d=[],m=[],g,y,v,b,_;l<u;)if(t.charAt(l)===";")r++,l++,s=0;else if(t.charAt(l)===",")l++;else{for(g=new gR,g.generatedLine=r,b=l;b<u&&!this._charIsMappingSeparator(t,b);b++);if(y=t.slice(l,b),v=f[y],v)l+=y.length;else{for(v=[];l<b;)HK.decode(t,l,p),_=p.value,l=p.rest,v.push(_);if(v.length===2)throw new Error("Found a source, but no line and column");if(v.length===3)throw new Error("Found a source and line, but no column");f[y]=v}g.generatedColumn=s+v[0],s=g.generatedColumn,v.length>1&&(g.source=a+v[1],a+=v[1],g.originalLine=i+v[2],i=g.originalLine,g.originalLine+=1,g.originalColumn=o+v[3],o=g.originalColumn,v.length>4&&(g.name=c+v[4],c+=v[4])),m.push(g),typeof g.originalLine=="number"&&d.push(g)}ru(m,D.compareByGeneratedPositionsDeflated),this.__generatedMappings=m,ru(d,D.compareByOriginalPositions),this.__originalMappings=d};wt.prototype._findMapping=function(t,n,r,s,i,o){if(t[r]<=0)throw new TypeError("Line must be greater than or equal to 1, got "+t[r]);if(t[s]<0)throw new TypeError("Column must be greater than or equal to 0, got "+t[s]);return Jv.search(t,n,i,o)};wt.prototype.computeColumnSpans=function(){for(var t=0;t<this._generatedMappings.length;++t){var n=this._generatedMappings[t];if(t+1<this._generatedMappings.length){var r=this._generatedMappings[t+1];if(n.generatedLine===r.generatedLine){n.lastGeneratedColumn=r.generatedColumn-1;continue}}n.lastGeneratedColumn=1/0}};wt.prototype.originalPositionFor=function(t){var n={generatedLine:D.getArg(t,"line"),generatedColumn:D.getArg(t,"column")},r=this._findMapping(n,this._generatedMappings,"generatedLine","generatedColumn",D.compareByGeneratedPositionsDeflated,D.getArg(t,"bias",Re.GREATEST_LOWER_BOUND));if(r>=0){var s=this._generatedMappings[r];if(s.generatedLine===n.generatedLine){var i=D.getArg(s,"source",null);i!==null&&(i=this._sources.at(i),i=D.computeSourceURL(this.sourceRoot,i,this._sourceMapURL));var o=D.getArg(s,"name",null);return o!==null&&(o=this._names.at(o)),{source:i,line:D.getArg(s,"originalLine",null),column:D.getArg(s,"originalColumn",null),name:o}}}return{source:null,line:null,column:null,name:null}};wt.prototype.hasContentsOfAllSources=function(){return this.sourcesContent?this.sourcesContent.length>=this._sources.size()&&!this.sourcesContent.some(function(t){return t==null}):!1};wt.prototype.sourceContentFor=function(t,n){if(!this.sourcesContent)return null;var r=this._findSourceIndex(t);if(r>=0)return this.sourcesContent[r];var s=t;this.sourceRoot!=null&&(s=D.relative(this.sourceRoot,s));var i;if(this.sourceRoot!=null&&(i=D.urlParse(this.sourceRoot))){var o=s.replace(/^file:\/\//,"");if(i.scheme=="file"&&this._sources.has(o))return this.sourcesContent[this._sources.indexOf(o)];if((!i.path||i.path=="/")&&this._sources.has("/"+s))return this.sourcesContent[this._sources.indexOf("/"+s)]}if(n)return null;throw new Error('"'+s+'" is not in the SourceMap.')};wt.prototype.generatedPositionFor=function(t){var n=D.getArg(t,"source");if(n=this._findSourceIndex(n),n<0)return{line:null,column:null,lastColumn:null};var r={source:n,originalLine:D.getArg(t,"line"),originalColumn:D.getArg(t,"column")},s=this._findMapping(r,this._originalMappings,"originalLine","originalColumn",D.compareByOriginalPositions,D.getArg(t,"bias",Re.GREATEST_LOWER_BOUND));if(s>=0){var i=this._originalMappings[s];if(i.source===r.source)return{line:D.getArg(i,"generatedLine",null),column:D.getArg(i,"generatedColumn",null),lastColumn:D.getArg(i,"lastGeneratedColumn",null)}}return{line:null,column:null,lastColumn:null}};jp.BasicSourceMapConsumer=wt;function Jn(e,t){var n=e;typeof e=="string"&&(n=D.parseSourceMapInput(e));var r=D.getArg(n,"version"),s=D.getArg(n,"sections");if(r!=this._version)throw new Error("Unsupported version: "+r);this._sources=new oa,this._names=new oa;var i={line:-1,column:0};this._sections=s.map(function(o){if(o.url)throw new Error("Support for url field in sections not implemented.");var a=D.getArg(o,"offset"),c=D.getArg(a,"line"),u=D.getArg(a,"column");if(c<i.line||c===i.line&&u<i.column)throw new Error("Section offsets must be ordered and non-overlapping.");return i=a,{generatedOffset:{generatedLine:c+1,generatedColumn:u+1},consumer:new Re(D.getArg(o,"map"),t)}})}Jn.prototype=Object.create(Re.prototype);Jn.prototype.constructor=Re;Jn.prototype._version=3;Object.defineProperty(Jn.prototype,"sources",{get:function(){for(var e=[],t=0;t<this._sections.length;t++)for(var n=0;n<this._sections[t].consumer.sources.length;n++)e.push(this._sections[t].consumer.sources[n]);return e}});Jn.prototype.originalPositionFor=function(t){var n={generatedLine:D.getArg(t,"line"),generatedColumn:D.getArg(t,"column")},r=Jv.search(n,this._sections,function(i,o){var a=i.generatedLine-o.generatedOffset.generatedLine;return a||i.generatedColumn-o.generatedOffset.generatedColumn}),s=this._sections[r];return s?s.consumer.originalPositionFor({line:n.generatedLine-(s.generatedOffset.generatedLine-1),column:n.generatedColumn-(s.generatedOffset.generatedLine===n.generatedLine?s.generatedOffset.generatedColumn-1:0),bias:t.bias}):{source:null,line:null,column:null,name:null}};Jn.prototype.hasContentsOfAllSources=function(){return this._sections.every(function(t){return t.consumer.hasContentsOfAllSources()})};Jn.prototype.sourceContentFor=function(t,n){for(var r=0;r<this._sections.length;r++){var s=this._sections[r],i=s.consumer.sourceContentFor(t,!0);if(i)return i}if(n)return null;throw new Error('"'+t+'" is not in the SourceMap.')};Jn.prototype.generatedPositionFor=function(t){for(var n=0;n<this._sections.length;n++){var r=this._sections[n];if(r.consumer._findSourceIndex(D.getArg(t,"source"))!==-1){var s=r.consumer.generatedPositionFor(t);if(s){var i={line:s.line+(r.generatedOffset.generatedLine-1),column:s.column+(r.generatedOffset.generatedLine===s.line?r.generatedOffset.generatedColumn-1:0)};return i}}}return{line:null,column:null}};Jn.prototype._parseMappings=function(t,n){this.__generatedMappings=[],this.__originalMappings=[];for(var r=0;r<this._sections.length;r++)for(var s=this._sections[r],i=s.consumer._generatedMappings,o=0;o<i.length;o++){var a=i[o],c=s.consumer._sources.at(a.source);c=D.computeSourceURL(s.consumer.sourceRoot,c,this._sourceMapURL),this._sources.add(c),c=this._sources.indexOf(c);var u=null;a.name&&(u=s.consumer._names.at(a.name),this._names.add(u),u=this._names.indexOf(u));var l={source:c,generatedLine:a.generatedLine+(s.generatedOffset.generatedLine-1),generatedColumn:a.generatedColumn+(s.generatedOffset.generatedLine===a.generatedLine?s.generatedOffset.generatedColumn-1:0),originalLine:a.originalLine,originalColumn:a.originalColumn,name:u};this.__generatedMappings.push(l),typeof l.originalLine=="number"&&this.__originalMappings.push(l)}ru(this.__generatedMappings,D.compareByGeneratedPositionsDeflated),ru(this.__originalMappings,D.compareByOriginalPositions)};jp.IndexedSourceMapConsumer=Jn});var vR=O(bR=>{h();var VK=Zv().SourceMapGenerator,Mp=ia(),ZK=/(\r?\n)/,GK=10,aa="$$$isSourceNode$$$";function mn(e,t,n,r,s){this.children=[],this.sourceContents={},this.line=e??null,this.column=t??null,this.source=n??null,this.name=s??null,this[aa]=!0,r!=null&&this.add(r)}mn.fromStringWithSourceMap=function(t,n,r){var s=new mn,i=t.split(ZK),o=0,a=function(){var p=m(),d=m()||"";return p+d;function m(){return o<i.length?i[o++]:void 0}},c=1,u=0,l=null;return n.eachMapping(function(p){if(l!==null)if(c<p.generatedLine)f(l,a()),c++,u=0;else{var d=i[o]||"",m=d.substr(0,p.generatedColumn-u);i[o]=d.substr(p.generatedColumn-u),u=p.generatedColumn,f(l,m),l=p;return}for(;c<p.generatedLine;)s.add(a()),c++;if(u<p.generatedColumn){var d=i[o]||"";s.add(d.substr(0,p.generatedColumn)),i[o]=d.substr(p.generatedColumn),u=p.generatedColumn}l=p},this),o<i.length&&(l&&f(l,a()),s.add(i.splice(o).join(""))),n.sources.forEach(function(p){var d=n.sourceContentFor(p);d!=null&&(r!=null&&(p=Mp.join(r,p)),s.setSourceContent(p,d))}),s;function f(p,d){if(p===null||p.source===void 0)s.add(d);else{var m=r?Mp.join(r,p.source):p.source;s.add(new mn(p.originalLine,p.originalColumn,m,d,p.name))}}};mn.prototype.add=function(t){if(Array.isArray(t))t.forEach(function(n){this.add(n)},this);else if(t[aa]||typeof t=="string")t&&this.children.push(t);else throw new TypeError("Expected a SourceNode, string, or an array of SourceNodes and strings. Got "+t);return this};mn.prototype.prepend=function(t){if(Array.isArray(t))for(var n=t.length-1;n>=0;n--)this.prepend(t[n]);else if(t[aa]||typeof t=="string")this.children.unshift(t);else throw new TypeError("Expected a SourceNode, string, or an array of SourceNodes and strings. Got "+t);return this};mn.prototype.walk=function(t){for(var n,r=0,s=this.children.length;r<s;r++)n=this.children[r],n[aa]?n.walk(t):n!==""&&t(n,{source:this.source,line:this.line,column:this.column,name:this.name})};mn.prototype.join=function(t){var n,r,s=this.children.length;if(s>0){for(n=[],r=0;r<s-1;r++)n.push(this.children[r]),n.push(t);n.push(this.children[r]),this.children=n}return this};mn.prototype.replaceRight=function(t,n){var r=this.children[this.children.length-1];return r[aa]?r.replaceRight(t,n):typeof r=="string"?this.children[this.children.length-1]=r.replace(t,n):this.children.push("".replace(t,n)),this};mn.prototype.setSourceContent=function(t,n){this.sourceContents[Mp.toSetString(t)]=n};mn.prototype.walkSourceContents=function(t){for(var n=0,r=this.children.length;n<r;n++)this.children[n][aa]&&this.children[n].walkSourceContents(t);for(var s=Object.keys(this.sourceContents),n=0,r=s.length;n<r;n++)t(Mp.fromSetString(s[n]),this.sourceContents[s[n]])};mn.prototype.toString=function(){var t="";return this.walk(function(n){t+=n}),t};mn.prototype.toStringWithSourceMap=function(t){var n={code:"",line:1,column:0},r=new VK(t),s=!1,i=null,o=null,a=null,c=null;return this.walk(function(u,l){n.code+=u,l.source!==null&&l.line!==null&&l.column!==null?((i!==l.source||o!==l.line||a!==l.column||c!==l.name)&&r.addMapping({source:l.source,original:{line:l.line,column:l.column},generated:{line:n.line,column:n.column},name:l.name}),i=l.source,o=l.line,a=l.column,c=l.name,s=!0):s&&(r.addMapping({generated:{line:n.line,column:n.column}}),i=null,s=!1);for(var f=0,p=u.length;f<p;f++)u.charCodeAt(f)===GK?(n.line++,n.column=0,f+1===p?(i=null,s=!1):s&&r.addMapping({source:l.source,original:{line:l.line,column:l.column},generated:{line:n.line,column:n.column},name:l.name})):n.column++}),this.walkSourceContents(function(u,l){r.setSourceContent(u,l)}),{code:n.code,map:r}};bR.SourceNode=mn});var wR=O(Dp=>{h();Dp.SourceMapGenerator=Zv().SourceMapGenerator;Dp.SourceMapConsumer=yR().SourceMapConsumer;Dp.SourceNode=vR().SourceNode});var $R=O(qp=>{"use strict";h();qp.__esModule=!0;qp.safeJsonLiteral=SR;var Xv=At(),WK=/[\x00-\x1f\\"\u2028\u2029<\ud800-\udfff]/,KK=/<(?=!--|\/?script)/gi;function JK(e){return e.replace(KK,"\\u003C")}function YK(e){return"\\u"+e.charCodeAt(0).toString(16)}function SR(e){return JK(JSON.stringify(e).replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029").replace(/[\ud800-\udfff]/g,YK))}var Ei=void 0;try{(typeof define!="function"||!define.amd)&&(_R=wR(),Ei=_R.SourceNode)}catch{}var _R;Ei||(Ei=function(e,t,n,r){this.src="",r&&this.add(r)},Ei.prototype={add:function(t){Xv.isArray(t)&&(t=t.join("")),this.src+=t},prepend:function(t){Xv.isArray(t)&&(t=t.join("")),this.src=t+this.src},toStringWithSourceMap:function(){return{code:this.toString()}},toString:function(){return this.src}});function Yv(e,t,n){if(Xv.isArray(e)){for(var r=[],s=0,i=e.length;s<i;s++)r.push(t.wrap(e[s],n));return r}else if(typeof e=="boolean"||typeof e=="number")return e+"";return e}function xR(e){this.srcFile=e,this.source=[]}xR.prototype={isEmpty:function(){return!this.source.length},prepend:function(t,n){this.source.unshift(this.wrap(t,n))},push:function(t,n){this.source.push(this.wrap(t,n))},merge:function(){var t=this.empty();return this.each(function(n){t.add(["  ",n,`
`])}),t},each:function(t){for(var n=0,r=this.source.length;n<r;n++)t(this.source[n])},empty:function(){var t=this.currentLocation||{start:{}};return new Ei(t.start.line,t.start.column,this.srcFile)},wrap:function(t){var n=arguments.length<=1||arguments[1]===void 0?this.currentLocation||{start:{}}:arguments[1];return t instanceof Ei?t:(t=Yv(t,this,n),new Ei(n.start.line,n.start.column,this.srcFile,t))},functionCall:function(t,n,r){return r=this.generateList(r),this.wrap([t,n?"."+n+"(":"(",r,")"])},quotedString:function(t){return t=t+"",WK.test(t)?SR(t):'"'+t+'"'},objectLiteral:function(t){var n=this,r=[];Object.keys(t).forEach(function(i){var o=Yv(t[i],n);o!=="undefined"&&r.push([n.quotedString(i),":",o])});var s=this.generateList(r);return s.prepend("{"),s.add("}"),s},generateList:function(t){for(var n=this.empty(),r=0,s=t.length;r<s;r++)r&&n.add(","),n.add(Yv(t[r],this));return n},generateArray:function(t){var n=this.generateList(t);return n.prepend("["),n.add("]"),n}};qp.default=xR});var TR=O((Fp,IR)=>{"use strict";h();Fp.__esModule=!0;function OR(e){return e&&e.__esModule?e:{default:e}}var kR=vp(),XK=Tn(),Qv=OR(XK),QK=At(),ER=$R(),PR=OR(ER);function ca(e){this.value=e}function ua(){}ua.prototype={nameLookup:function(t,n){return this.internalNameLookup(t,n)},depthedLookup:function(t){return[this.aliasable("container.lookup"),"(depths, ",this.quotedString(t),")"]},compilerInfo:function(){var t=kR.COMPILER_REVISION,n=kR.REVISION_CHANGES[t];return[t,n]},appendToBuffer:function(t,n,r){return QK.isArray(t)||(t=[t]),t=this.source.wrap(t,n),this.environment.isSimple?["return ",t,";"]:r?["buffer += ",t,";"]:(t.appendToBuffer=!0,t)},initializeBuffer:function(){return this.quotedString("")},internalNameLookup:function(t,n){return this.lookupPropertyFunctionIsUsed=!0,["lookupProperty(",t,",",this.quotedString(n),")"]},lookupPropertyFunctionIsUsed:!1,compile:function(t,n,r,s){this.environment=t,this.options=n,this.stringParams=this.options.stringParams,this.trackIds=this.options.trackIds,this.precompile=!s,this.name=this.environment.name,this.isChild=!!r,this.context=r||{decorators:[],programs:[],environments:[]},this.preamble(),this.stackSlot=0,this.stackVars=[],this.aliases={},this.registers={list:[]},this.hashes=[],this.compileStack=[],this.inlineStack=[],this.blockParams=[],this.compileChildren(t,n),this.useDepths=this.useDepths||t.useDepths||t.useDecorators||this.options.compat,this.useBlockParams=this.useBlockParams||t.useBlockParams;var i=t.opcodes,o=void 0,a=void 0,c=void 0,u=void 0;for(c=0,u=i.length;c<u;c++)o=i[c],this.source.currentLocation=o.loc,a=a||o.loc,this[o.opcode].apply(this,o.args);if(this.source.currentLocation=a,this.pushSource(""),this.stackSlot||this.inlineStack.length||this.compileStack.length)throw new Qv.default("Compile completed with content left on stack");this.decorators.isEmpty()?this.decorators=void 0:(this.useDecorators=!0,this.decorators.prepend(["var decorators = container.decorators, ",this.lookupPropertyFunctionVarDeclaration(),`;
`]),this.decorators.push("return fn;"),s?this.decorators=Function.apply(this,["fn","props","container","depth0","data","blockParams","depths",this.decorators.merge()]):(this.decorators.prepend(`function(fn, props, container, depth0, data, blockParams, depths) {
`),this.decorators.push(`}
`),this.decorators=this.decorators.merge()));var l=this.createFunctionContext(s);if(this.isChild)return l;var f={compiler:this.compilerInfo(),main:l};this.decorators&&(f.main_d=this.decorators,f.useDecorators=!0);var p=this.context,d=p.programs,m=p.decorators;for(c=0,u=d.length;c<u;c++)f[c]=d[c],m[c]&&(f[c+"_d"]=m[c],f.useDecorators=!0);return this.environment.usePartial&&(f.usePartial=!0),this.options.data&&(f.useData=!0),this.useDepths&&(f.useDepths=!0),this.useBlockParams&&(f.useBlockParams=!0),this.options.compat&&(f.compat=!0),s?f.compilerOptions=this.options:(f.compiler=JSON.stringify(f.compiler),this.source.currentLocation={start:{line:1,column:0}},f=this.objectLiteral(f),n.srcName?(f=f.toStringWithSourceMap({file:n.destName}),f.map=f.map&&f.map.toString()):f=f.toString()),f},preamble:function(){this.lastContext=0,this.source=new PR.default(this.options.srcName),this.decorators=new PR.default(this.options.srcName)},createFunctionContext:function(t){var n=this,r="",s=this.stackVars.concat(this.registers.list);s.length>0&&(r+=", "+s.join(", "));var i=0;Object.keys(this.aliases).forEach(function(c){var u=n.aliases[c];u.children&&u.referenceCount>1&&(r+=", alias"+ ++i+"="+c,u.children[0]="alias"+i)}),this.lookupPropertyFunctionIsUsed&&(r+=", "+this.lookupPropertyFunctionVarDeclaration());var o=["container","depth0","helpers","partials","data"];(this.useBlockParams||this.useDepths)&&o.push("blockParams"),this.useDepths&&o.push("depths");var a=this.mergeSource(r);return t?(o.push(a),Function.apply(this,o)):this.source.wrap(["function(",o.join(","),`) {
  `,a,"}"])},mergeSource:function(t){var n=this.environment.isSimple,r=!this.forceBuffer,s=void 0,i=void 0,o=void 0,a=void 0;return this.source.each(function(c){c.appendToBuffer?(o?c.prepend("  + "):o=c,a=c):(o&&(i?o.prepend("buffer += "):s=!0,a.add(";"),o=a=void 0),i=!0,n||(r=!1))}),r?o?(o.prepend("return "),a.add(";")):i||this.source.push('return "";'):(t+=", buffer = "+(s?"":this.initializeBuffer()),o?(o.prepend("return buffer + "),a.add(";")):this.source.push("return buffer;")),t&&this.source.prepend("var "+t.substring(2)+(s?"":`;
`)),this.source.merge()},lookupPropertyFunctionVarDeclaration:function(){return`
      lookupProperty = container.lookupProperty || function(parent, propertyName) {
        if (Object.prototype.hasOwnProperty.call(parent, propertyName)) {
          return parent[propertyName];
        }
        return undefined
    }
    `.trim()},blockValue:function(t){var n=this.aliasable("container.hooks.blockHelperMissing"),r=[this.contextName(0)];this.setupHelperArgs(t,0,r);var s=this.popStack();r.splice(1,0,s),this.push(this.source.functionCall(n,"call",r))},ambiguousBlockValue:function(){var t=this.aliasable("container.hooks.blockHelperMissing"),n=[this.contextName(0)];this.setupHelperArgs("",0,n,!0),this.flushInline();var r=this.topStack();n.splice(1,0,r),this.pushSource(["if (!",this.lastHelper,") { ",r," = ",this.source.functionCall(t,"call",n),"}"])},appendContent:function(t){this.pendingContent?t=this.pendingContent+t:this.pendingLocation=this.source.currentLocation,this.pendingContent=t},append:function(){if(this.isInline())this.replaceStack(function(n){return[" != null ? ",n,' : ""']}),this.pushSource(this.appendToBuffer(this.popStack()));else{var t=this.popStack();this.pushSource(["if (",t," != null) { ",this.appendToBuffer(t,void 0,!0)," }"]),this.environment.isSimple&&this.pushSource(["else { ",this.appendToBuffer("''",void 0,!0)," }"])}},appendEscaped:function(){this.pushSource(this.appendToBuffer([this.aliasable("container.escapeExpression"),"(",this.popStack(),")"]))},getContext:function(t){this.lastContext=t},pushContext:function(){this.pushStackLiteral(this.contextName(this.lastContext))},lookupOnContext:function(t,n,r,s){var i=0;!s&&this.options.compat&&!this.lastContext?this.push(this.depthedLookup(t[i++])):this.pushContext(),this.resolvePath("context",t,i,n,r)},lookupBlockParam:function(t,n){this.useBlockParams=!0,this.push(["blockParams[",t[0],"][",t[1],"]"]),this.resolvePath("context",n,1)},lookupData:function(t,n,r){t?this.pushStackLiteral("container.data(data, "+t+")"):this.pushStackLiteral("data"),this.resolvePath("data",n,0,!0,r)},resolvePath:function(t,n,r,s,i){var o=this;if(this.options.strict||this.options.assumeObjects){this.push(eJ(this.options.strict&&i,this,n,r,t));return}for(var a=n.length,c=function(l){o.replaceStack(function(f){var p=o.nameLookup(f,n[l],t);return s?[" && ",p]:[" != null ? ",p," : ",f]})},u=r;u<a;u++)c(u)},resolvePossibleLambda:function(){this.push([this.aliasable("container.lambda"),"(",this.popStack(),", ",this.contextName(0),")"])},pushStringParam:function(t,n){this.pushContext(),this.pushString(n),n!=="SubExpression"&&(typeof t=="string"?this.pushString(t):this.pushStackLiteral(t))},emptyHash:function(t){this.trackIds&&this.push("{}"),this.stringParams&&(this.push("{}"),this.push("{}")),this.pushStackLiteral(t?"undefined":"{}")},pushHash:function(){this.hash&&this.hashes.push(this.hash),this.hash={values:{},types:[],contexts:[],ids:[]}},popHash:function(){var t=this.hash;this.hash=this.hashes.pop(),this.trackIds&&this.push(this.objectLiteral(t.ids)),this.stringParams&&(this.push(this.objectLiteral(t.contexts)),this.push(this.objectLiteral(t.types))),this.push(this.objectLiteral(t.values))},pushString:function(t){this.pushStackLiteral(this.quotedString(t))},pushLiteral:function(t){this.pushStackLiteral(t)},pushProgram:function(t){t!=null?this.pushStackLiteral(this.programExpression(t)):this.pushStackLiteral(null)},registerDecorator:function(t,n){var r=this.nameLookup("decorators",n,"decorator"),s=this.setupHelperArgs(n,t);this.decorators.push(["var decorator = ",r,";"]),this.decorators.push(['if (typeof decorator !== "function") { throw new Error(',this.quotedString('Missing decorator: "'+n+'"'),"); }"]),this.decorators.push(["fn = ",this.decorators.functionCall("decorator","",["fn","props","container",s])," || fn;"])},invokeHelper:function(t,n,r){var s=this.popStack(),i=this.setupHelper(t,n),o=[];r&&o.push(i.name),o.push(s),this.options.strict||o.push(this.aliasable("container.hooks.helperMissing"));var a=["(",this.itemsSeparatedBy(o,"||"),")"],c=this.source.functionCall(a,"call",i.callParams);this.push(c)},itemsSeparatedBy:function(t,n){var r=[];r.push(t[0]);for(var s=1;s<t.length;s++)r.push(n,t[s]);return r},invokeKnownHelper:function(t,n){var r=this.setupHelper(t,n);this.push(this.source.functionCall(r.name,"call",r.callParams))},invokeAmbiguous:function(t,n){this.useRegister("helper");var r=this.popStack();this.emptyHash();var s=this.setupHelper(0,t,n),i=this.lastHelper=this.nameLookup("helpers",t,"helper"),o=["(","(helper = ",i," || ",r,")"];this.options.strict||(o[0]="(helper = ",o.push(" != null ? helper : ",this.aliasable("container.hooks.helperMissing"))),this.push(["(",o,s.paramsInit?["),(",s.paramsInit]:[],"),","(typeof helper === ",this.aliasable('"function"')," ? ",this.source.functionCall("helper","call",s.callParams)," : helper))"])},invokePartial:function(t,n,r){var s=[],i=this.setupParams(n,1,s);t&&(n=this.popStack(),delete i.name),r&&(i.indent=this.quotedString(r)),i.helpers="helpers",i.partials="partials",i.decorators="container.decorators",t?s.unshift(n):s.unshift(this.nameLookup("partials",n,"partial")),this.options.compat&&(i.depths="depths"),i=this.objectLiteral(i),s.push(i),this.push(this.source.functionCall("container.invokePartial","",s))},assignToHash:function(t){var n=this.popStack(),r=void 0,s=void 0,i=void 0;this.trackIds&&(i=this.popStack()),this.stringParams&&(s=this.popStack(),r=this.popStack());var o=this.hash;r&&(o.contexts[t]=r),s&&(o.types[t]=s),i&&(o.ids[t]=i),o.values[t]=n},pushId:function(t,n,r){t==="BlockParam"?this.pushStackLiteral("blockParams["+n[0]+"].path["+n[1]+"]"+(r?" + "+this.quotedString("."+r):"")):t==="PathExpression"?this.pushString(n):t==="SubExpression"?this.pushStackLiteral("true"):this.pushStackLiteral("null")},compiler:ua,compileChildren:function(t,n){for(var r=t.children,s=void 0,i=void 0,o=0,a=r.length;o<a;o++){s=r[o],i=new this.compiler;var c=this.matchExistingProgram(s);if(c==null){var u=this.context.programs.push("")-1;s.index=u,s.name="program"+u,this.context.programs[u]=i.compile(s,n,this.context,!this.precompile),this.context.decorators[u]=i.decorators,this.context.environments[u]=s,this.useDepths=this.useDepths||i.useDepths,this.useBlockParams=this.useBlockParams||i.useBlockParams,s.useDepths=this.useDepths,s.useBlockParams=this.useBlockParams}else s.index=c.index,s.name="program"+c.index,this.useDepths=this.useDepths||c.useDepths,this.useBlockParams=this.useBlockParams||c.useBlockParams}},matchExistingProgram:function(t){for(var n=0,r=this.context.environments.length;n<r;n++){var s=this.context.environments[n];if(s&&s.equals(t))return s}},programExpression:function(t){var n=this.environment.children[t],r=[n.index,"data",n.blockParams];return(this.useBlockParams||this.useDepths)&&r.push("blockParams"),this.useDepths&&r.push("depths"),"container.program("+r.join(", ")+")"},useRegister:function(t){this.registers[t]||(this.registers[t]=!0,this.registers.list.push(t))},push:function(t){return t instanceof ca||(t=this.source.wrap(t)),this.inlineStack.push(t),t},pushStackLiteral:function(t){this.push(new ca(t))},pushSource:function(t){this.pendingContent&&(this.source.push(this.appendToBuffer(this.source.quotedString(this.pendingContent),this.pendingLocation)),this.pendingContent=void 0),t&&this.source.push(t)},replaceStack:function(t){var n=["("],r=void 0,s=void 0,i=void 0;if(!this.isInline())throw new Qv.default("replaceStack on non-inline");var o=this.popStack(!0);if(o instanceof ca)r=[o.value],n=["(",r],i=!0;else{s=!0;var a=this.incrStack();n=["((",this.push(a)," = ",o,")"],r=this.topStack()}var c=t.call(this,r);i||this.popStack(),s&&this.stackSlot--,this.push(n.concat(c,")"))},incrStack:function(){return this.stackSlot++,this.stackSlot>this.stackVars.length&&this.stackVars.push("stack"+this.stackSlot),this.topStackName()},topStackName:function(){return"stack"+this.stackSlot},flushInline:function(){var t=this.inlineStack;this.inlineStack=[];for(var n=0,r=t.length;n<r;n++){var s=t[n];if(s instanceof ca)this.compileStack.push(s);else{var i=this.incrStack();this.pushSource([i," = ",s,";"]),this.compileStack.push(i)}}},isInline:function(){return this.inlineStack.length},popStack:function(t){var n=this.isInline(),r=(n?this.inlineStack:this.compileStack).pop();if(!t&&r instanceof ca)return r.value;if(!n){if(!this.stackSlot)throw new Qv.default("Invalid stack pop");this.stackSlot--}return r},topStack:function(){var t=this.isInline()?this.inlineStack:this.compileStack,n=t[t.length-1];return n instanceof ca?n.value:n},contextName:function(t){return this.useDepths&&t?"depths["+t+"]":"depth"+t},quotedString:function(t){return this.source.quotedString(t)},objectLiteral:function(t){return this.source.objectLiteral(t)},aliasable:function(t){var n=this.aliases[t];return n?(n.referenceCount++,n):(n=this.aliases[t]=this.source.wrap(t),n.aliasable=!0,n.referenceCount=1,n)},setupHelper:function(t,n,r){var s=[],i=this.setupHelperArgs(n,t,s,r),o=this.nameLookup("helpers",n,"helper"),a=this.aliasable(this.contextName(0)+" != null ? "+this.contextName(0)+" : (container.nullContext || {})");return{params:s,paramsInit:i,name:o,callParams:[a].concat(s)}},setupParams:function(t,n,r){var s={},i=[],o=[],a=[],c=!r,u=void 0;c&&(r=[]),s.name=this.quotedString(t),s.hash=this.popStack(),this.trackIds&&(s.hashIds=this.popStack()),this.stringParams&&(s.hashTypes=this.popStack(),s.hashContexts=this.popStack());var l=this.popStack(),f=this.popStack();(f||l)&&(s.fn=f||"container.noop",s.inverse=l||"container.noop");for(var p=n;p--;)u=this.popStack(),r[p]=u,this.trackIds&&(a[p]=this.popStack()),this.stringParams&&(o[p]=this.popStack(),i[p]=this.popStack());return c&&(s.args=this.source.generateArray(r)),this.trackIds&&(s.ids=this.source.generateArray(a)),this.stringParams&&(s.types=this.source.generateArray(o),s.contexts=this.source.generateArray(i)),this.options.data&&(s.data="data"),this.useBlockParams&&(s.blockParams="blockParams"),s},setupHelperArgs:function(t,n,r,s){var i=this.setupParams(t,n,r);return i.loc=AR(this),i=this.objectLiteral(i),s?(this.useRegister("options"),r.push("options"),["options=",i]):r?(r.push(i),""):i}};(function(){for(var e="break else new var case finally return void catch for switch while continue function this with default if throw delete in try do instanceof typeof abstract enum int short boolean export interface static byte extends long super char final native synchronized class float package throws const goto private transient debugger implements protected volatile double import public let yield await null true false".split(" "),t=ua.RESERVED_WORDS={},n=0,r=e.length;n<r;n++)t[e[n]]=!0})();ua.isValidJavaScriptVariableName=function(e){return!ua.RESERVED_WORDS[e]&&/^[a-zA-Z_$][0-9a-zA-Z_$]*$/.test(e)};function AR(e){var t=e.source.currentLocation;return t?ER.safeJsonLiteral(t):"undefined"}function eJ(e,t,n,r,s){var i=t.popStack(),o=n.length;e&&o--;for(var a=r;a<o;a++)i=t.nameLookup(i,n[a],s);return e?[t.aliasable("container.strict"),"(",i,", ",t.quotedString(n[o]),", ",AR(t)," )"]:i}Fp.default=ua;IR.exports=Fp.default});var CR=O((zp,NR)=>{"use strict";h();zp.__esModule=!0;function su(e){return e&&e.__esModule?e:{default:e}}var tJ=TT(),nJ=su(tJ),rJ=Pv(),sJ=su(rJ),e0=VT(),t0=JT(),iJ=TR(),oJ=su(iJ),aJ=Ip(),cJ=su(aJ),uJ=Sv(),lJ=su(uJ),fJ=nJ.default.create;function RR(){var e=fJ();return e.compile=function(t,n){return t0.compile(t,n,e)},e.precompile=function(t,n){return t0.precompile(t,n,e)},e.AST=sJ.default,e.Compiler=t0.Compiler,e.JavaScriptCompiler=oJ.default,e.Parser=e0.parser,e.parse=e0.parse,e.parseWithoutProcessing=e0.parseWithoutProcessing,e}var la=RR();la.create=RR;lJ.default(la);la.Visitor=cJ.default;la.default=la;zp.default=la;NR.exports=zp.default});var LR=O(Bp=>{"use strict";h();Bp.__esModule=!0;Bp.print=mJ;Bp.PrintVisitor=Be;function pJ(e){return e&&e.__esModule?e:{default:e}}var dJ=Ip(),hJ=pJ(dJ);function mJ(e){return new Be().accept(e)}function Be(){this.padding=0}Be.prototype=new hJ.default;Be.prototype.pad=function(e){for(var t="",n=0,r=this.padding;n<r;n++)t+="  ";return t+=e+`
`,t};Be.prototype.Program=function(e){var t="",n=e.body,r=void 0,s=void 0;if(e.blockParams){var i="BLOCK PARAMS: [";for(r=0,s=e.blockParams.length;r<s;r++)i+=" "+e.blockParams[r];i+=" ]",t+=this.pad(i)}for(r=0,s=n.length;r<s;r++)t+=this.accept(n[r]);return this.padding--,t};Be.prototype.MustacheStatement=function(e){return this.pad("{{ "+this.SubExpression(e)+" }}")};Be.prototype.Decorator=function(e){return this.pad("{{ DIRECTIVE "+this.SubExpression(e)+" }}")};Be.prototype.BlockStatement=Be.prototype.DecoratorBlock=function(e){var t="";return t+=this.pad((e.type==="DecoratorBlock"?"DIRECTIVE ":"")+"BLOCK:"),this.padding++,t+=this.pad(this.SubExpression(e)),e.program&&(t+=this.pad("PROGRAM:"),this.padding++,t+=this.accept(e.program),this.padding--),e.inverse&&(e.program&&this.padding++,t+=this.pad("{{^}}"),this.padding++,t+=this.accept(e.inverse),this.padding--,e.program&&this.padding--),this.padding--,t};Be.prototype.PartialStatement=function(e){var t="PARTIAL:"+e.name.original;return e.params[0]&&(t+=" "+this.accept(e.params[0])),e.hash&&(t+=" "+this.accept(e.hash)),this.pad("{{> "+t+" }}")};Be.prototype.PartialBlockStatement=function(e){var t="PARTIAL BLOCK:"+e.name.original;return e.params[0]&&(t+=" "+this.accept(e.params[0])),e.hash&&(t+=" "+this.accept(e.hash)),t+=" "+this.pad("PROGRAM:"),this.padding++,t+=this.accept(e.program),this.padding--,this.pad("{{> "+t+" }}")};Be.prototype.ContentStatement=function(e){return this.pad("CONTENT[ '"+e.value+"' ]")};Be.prototype.CommentStatement=function(e){return this.pad("{{! '"+e.value+"' }}")};Be.prototype.SubExpression=function(e){for(var t=e.params,n=[],r=void 0,s=0,i=t.length;s<i;s++)n.push(this.accept(t[s]));return t="["+n.join(", ")+"]",r=e.hash?" "+this.accept(e.hash):"",this.accept(e.path)+" "+t+r};Be.prototype.PathExpression=function(e){var t=e.parts.join("/");return(e.data?"@":"")+"PATH:"+t};Be.prototype.StringLiteral=function(e){return'"'+e.value+'"'};Be.prototype.NumberLiteral=function(e){return"NUMBER{"+e.value+"}"};Be.prototype.BooleanLiteral=function(e){return"BOOLEAN{"+e.value+"}"};Be.prototype.UndefinedLiteral=function(){return"UNDEFINED"};Be.prototype.NullLiteral=function(){return"NULL"};Be.prototype.Hash=function(e){for(var t=e.pairs,n=[],r=0,s=t.length;r<s;r++)n.push(this.accept(t[r]));return"HASH{"+n.join(", ")+"}"};Be.prototype.HashPair=function(e){return e.key+"="+this.accept(e.value)}});var qR=O((Wge,DR)=>{h();var Up=CR().default,MR=LR();Up.PrintVisitor=MR.PrintVisitor;Up.print=MR.print;DR.exports=Up;function jR(e,t){var n=Sr("fs"),r=n.readFileSync(t,"utf8");e.exports=Up.compile(r)}typeof Sr<"u"&&Sr.extensions&&(Sr.extensions[".handlebars"]=jR,Sr.extensions[".hbs"]=jR)});var nd=O(ou=>{"use strict";h();var kN=Sr("util");ou.format=kN.format;ou.inherits=kN.inherits;var aY=e=>new URL(e);ou.swaggerParamRegExp=/\{([^/}]+)}/g;var cY=["get","post","put","delete","patch","options","head","trace"];function h0(e,t){if(e.url&&e.url.startsWith("/")){let n=aY(t),r=n.protocol+"//"+n.hostname+e.url;return e.url=r,e}}function uY(e,t){e.openapi&&t&&(t.startsWith("http:")||t.startsWith("https:"))&&(e.servers&&e.servers.map(n=>h0(n,t)),["paths","webhooks"].forEach(n=>{Object.keys(e[n]||[]).forEach(r=>{let s=e[n][r];Object.keys(s).forEach(i=>{i==="servers"?s[i].map(o=>h0(o,t)):cY.includes(i)&&s[i].servers&&s[i].servers.map(o=>h0(o,t))})})}))}ou.fixOasRelativeServers=uY});var PN=O((a0e,lY)=>{lY.exports={id:"https://raw.githubusercontent.com/OAI/OpenAPI-Specification/master/schemas/v1.2/apiDeclaration.json#",$schema:"http://json-schema.org/draft-04/schema#",type:"object",required:["swaggerVersion","basePath","apis"],properties:{swaggerVersion:{enum:["1.2"]},apiVersion:{type:"string"},basePath:{type:"string",format:"uri",pattern:"^https?://"},resourcePath:{type:"string",format:"uri",pattern:"^/"},apis:{type:"array",items:{$ref:"#/definitions/apiObject"}},models:{type:"object",additionalProperties:{$ref:"modelsObject.json#"}},produces:{$ref:"#/definitions/mimeTypeArray"},consumes:{$ref:"#/definitions/mimeTypeArray"},authorizations:{$ref:"authorizationObject.json#"}},additionalProperties:!1,definitions:{apiObject:{type:"object",required:["path","operations"],properties:{path:{type:"string",format:"uri-template",pattern:"^/"},description:{type:"string"},operations:{type:"array",items:{$ref:"operationObject.json#"}}},additionalProperties:!1},mimeTypeArray:{type:"array",items:{type:"string",format:"mime-type"},uniqueItems:!0}}}});var ON=O((c0e,fY)=>{fY.exports={title:"A JSON Schema for Swagger 2.0 API.",id:"http://swagger.io/v2/schema.json#",$schema:"http://json-schema.org/draft-04/schema#",type:"object",required:["swagger","info","paths"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{swagger:{type:"string",enum:["2.0"],description:"The Swagger version of this document."},info:{$ref:"#/definitions/info"},host:{type:"string",pattern:"^[^{}/ :\\\\]+(?::\\d+)?$",description:"The host (name or ip) of the API. Example: 'swagger.io'"},basePath:{type:"string",pattern:"^/",description:"The base path to the API. Example: '/api'."},schemes:{$ref:"#/definitions/schemesList"},consumes:{description:"A list of MIME types accepted by the API.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},produces:{description:"A list of MIME types the API can produce.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},paths:{$ref:"#/definitions/paths"},definitions:{$ref:"#/definitions/definitions"},parameters:{$ref:"#/definitions/parameterDefinitions"},responses:{$ref:"#/definitions/responseDefinitions"},security:{$ref:"#/definitions/security"},securityDefinitions:{$ref:"#/definitions/securityDefinitions"},tags:{type:"array",items:{$ref:"#/definitions/tag"},uniqueItems:!0},externalDocs:{$ref:"#/definitions/externalDocs"}},definitions:{info:{type:"object",description:"General information about the API.",required:["version","title"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{title:{type:"string",description:"A unique and precise title of the API."},version:{type:"string",description:"A semantic version number of the API."},description:{type:"string",description:"A longer description of the API. Should be different from the title.  GitHub Flavored Markdown is allowed."},termsOfService:{type:"string",description:"The terms of service for the API."},contact:{$ref:"#/definitions/contact"},license:{$ref:"#/definitions/license"}}},contact:{type:"object",description:"Contact information for the owners of the API.",additionalProperties:!1,properties:{name:{type:"string",description:"The identifying name of the contact person/organization."},url:{type:"string",description:"The URL pointing to the contact information.",format:"uri"},email:{type:"string",description:"The email address of the contact person/organization.",format:"email"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},license:{type:"object",required:["name"],additionalProperties:!1,properties:{name:{type:"string",description:"The name of the license type. It's encouraged to use an OSI compatible license."},url:{type:"string",description:"The URL pointing to the license.",format:"uri"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},paths:{type:"object",description:"Relative paths to the individual endpoints. They must be relative to the 'basePath'.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"},"^/":{$ref:"#/definitions/pathItem"}},additionalProperties:!1},definitions:{type:"object",additionalProperties:{$ref:"#/definitions/schema"},description:"One or more JSON objects describing the schemas being consumed and produced by the API."},parameterDefinitions:{type:"object",additionalProperties:{$ref:"#/definitions/parameter"},description:"One or more JSON representations for parameters"},responseDefinitions:{type:"object",additionalProperties:{$ref:"#/definitions/response"},description:"One or more JSON representations for responses"},externalDocs:{type:"object",additionalProperties:!1,description:"information about external documentation",required:["url"],properties:{description:{type:"string"},url:{type:"string",format:"uri"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},examples:{type:"object",additionalProperties:!0},mimeType:{type:"string",description:"The MIME type of the HTTP message."},operation:{type:"object",required:["responses"],additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{tags:{type:"array",items:{type:"string"},uniqueItems:!0},summary:{type:"string",description:"A brief summary of the operation."},description:{type:"string",description:"A longer description of the operation, GitHub Flavored Markdown is allowed."},externalDocs:{$ref:"#/definitions/externalDocs"},operationId:{type:"string",description:"A unique identifier of the operation."},produces:{description:"A list of MIME types the API can produce.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},consumes:{description:"A list of MIME types the API can consume.",allOf:[{$ref:"#/definitions/mediaTypeList"}]},parameters:{$ref:"#/definitions/parametersList"},responses:{$ref:"#/definitions/responses"},schemes:{$ref:"#/definitions/schemesList"},deprecated:{type:"boolean",default:!1},security:{$ref:"#/definitions/security"}}},pathItem:{type:"object",additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{$ref:{type:"string"},get:{$ref:"#/definitions/operation"},put:{$ref:"#/definitions/operation"},post:{$ref:"#/definitions/operation"},delete:{$ref:"#/definitions/operation"},options:{$ref:"#/definitions/operation"},head:{$ref:"#/definitions/operation"},patch:{$ref:"#/definitions/operation"},parameters:{$ref:"#/definitions/parametersList"}}},responses:{type:"object",description:"Response objects names can either be any valid HTTP status code or 'default'.",minProperties:1,additionalProperties:!1,patternProperties:{"^([0-9]{3})$|^(default)$":{$ref:"#/definitions/responseValue"},"^x-":{$ref:"#/definitions/vendorExtension"}},not:{type:"object",additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}}},responseValue:{oneOf:[{$ref:"#/definitions/response"},{$ref:"#/definitions/jsonReference"}]},response:{type:"object",required:["description"],properties:{description:{type:"string"},schema:{oneOf:[{$ref:"#/definitions/schema"},{$ref:"#/definitions/fileSchema"}]},headers:{$ref:"#/definitions/headers"},examples:{$ref:"#/definitions/examples"}},additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},headers:{type:"object",additionalProperties:{$ref:"#/definitions/header"}},header:{type:"object",additionalProperties:!1,required:["type"],properties:{type:{type:"string",enum:["string","number","integer","boolean","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},vendorExtension:{description:"Any property starting with x- is valid.",additionalProperties:!0,additionalItems:!0},bodyParameter:{type:"object",required:["name","in","schema"],patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},in:{type:"string",description:"Determines the location of the parameter.",enum:["body"]},required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},schema:{$ref:"#/definitions/schema"}},additionalProperties:!1},headerParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["header"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},queryParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["query"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},allowEmptyValue:{type:"boolean",default:!1,description:"allows sending a parameter by name only or with an empty value."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormatWithMulti"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},formDataParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{required:{type:"boolean",description:"Determines whether or not this parameter is required or optional.",default:!1},in:{type:"string",description:"Determines the location of the parameter.",enum:["formData"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},allowEmptyValue:{type:"boolean",default:!1,description:"allows sending a parameter by name only or with an empty value."},type:{type:"string",enum:["string","number","boolean","integer","array","file"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormatWithMulti"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},pathParameterSubSchema:{additionalProperties:!1,patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},required:["required"],properties:{required:{type:"boolean",enum:[!0],description:"Determines whether or not this parameter is required or optional."},in:{type:"string",description:"Determines the location of the parameter.",enum:["path"]},description:{type:"string",description:"A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."},name:{type:"string",description:"The name of the parameter."},type:{type:"string",enum:["string","number","boolean","integer","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}}},nonBodyParameter:{type:"object",required:["name","in","type"],oneOf:[{$ref:"#/definitions/headerParameterSubSchema"},{$ref:"#/definitions/formDataParameterSubSchema"},{$ref:"#/definitions/queryParameterSubSchema"},{$ref:"#/definitions/pathParameterSubSchema"}]},parameter:{oneOf:[{$ref:"#/definitions/bodyParameter"},{$ref:"#/definitions/nonBodyParameter"}]},schema:{type:"object",description:"A deterministic version of a JSON Schema object.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},properties:{$ref:{type:"string"},format:{type:"string"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},multipleOf:{$ref:"http://json-schema.org/draft-04/schema#/properties/multipleOf"},maximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/maximum"},exclusiveMaximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"},minimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/minimum"},exclusiveMinimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"},maxLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},pattern:{$ref:"http://json-schema.org/draft-04/schema#/properties/pattern"},maxItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},uniqueItems:{$ref:"http://json-schema.org/draft-04/schema#/properties/uniqueItems"},maxProperties:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minProperties:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},required:{$ref:"http://json-schema.org/draft-04/schema#/definitions/stringArray"},enum:{$ref:"http://json-schema.org/draft-04/schema#/properties/enum"},additionalProperties:{anyOf:[{$ref:"#/definitions/schema"},{type:"boolean"}],default:{}},type:{$ref:"http://json-schema.org/draft-04/schema#/properties/type"},items:{anyOf:[{$ref:"#/definitions/schema"},{type:"array",minItems:1,items:{$ref:"#/definitions/schema"}}],default:{}},allOf:{type:"array",minItems:1,items:{$ref:"#/definitions/schema"}},properties:{type:"object",additionalProperties:{$ref:"#/definitions/schema"},default:{}},discriminator:{type:"string"},readOnly:{type:"boolean",default:!1},xml:{$ref:"#/definitions/xml"},externalDocs:{$ref:"#/definitions/externalDocs"},example:{}},additionalProperties:!1},fileSchema:{type:"object",description:"A deterministic version of a JSON Schema object.",patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}},required:["type"],properties:{format:{type:"string"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},required:{$ref:"http://json-schema.org/draft-04/schema#/definitions/stringArray"},type:{type:"string",enum:["file"]},readOnly:{type:"boolean",default:!1},externalDocs:{$ref:"#/definitions/externalDocs"},example:{}},additionalProperties:!1},primitivesItems:{type:"object",additionalProperties:!1,properties:{type:{type:"string",enum:["string","number","integer","boolean","array"]},format:{type:"string"},items:{$ref:"#/definitions/primitivesItems"},collectionFormat:{$ref:"#/definitions/collectionFormat"},default:{$ref:"#/definitions/default"},maximum:{$ref:"#/definitions/maximum"},exclusiveMaximum:{$ref:"#/definitions/exclusiveMaximum"},minimum:{$ref:"#/definitions/minimum"},exclusiveMinimum:{$ref:"#/definitions/exclusiveMinimum"},maxLength:{$ref:"#/definitions/maxLength"},minLength:{$ref:"#/definitions/minLength"},pattern:{$ref:"#/definitions/pattern"},maxItems:{$ref:"#/definitions/maxItems"},minItems:{$ref:"#/definitions/minItems"},uniqueItems:{$ref:"#/definitions/uniqueItems"},enum:{$ref:"#/definitions/enum"},multipleOf:{$ref:"#/definitions/multipleOf"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},security:{type:"array",items:{$ref:"#/definitions/securityRequirement"},uniqueItems:!0},securityRequirement:{type:"object",additionalProperties:{type:"array",items:{type:"string"},uniqueItems:!0}},xml:{type:"object",additionalProperties:!1,properties:{name:{type:"string"},namespace:{type:"string"},prefix:{type:"string"},attribute:{type:"boolean",default:!1},wrapped:{type:"boolean",default:!1}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},tag:{type:"object",additionalProperties:!1,required:["name"],properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/externalDocs"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},securityDefinitions:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/basicAuthenticationSecurity"},{$ref:"#/definitions/apiKeySecurity"},{$ref:"#/definitions/oauth2ImplicitSecurity"},{$ref:"#/definitions/oauth2PasswordSecurity"},{$ref:"#/definitions/oauth2ApplicationSecurity"},{$ref:"#/definitions/oauth2AccessCodeSecurity"}]}},basicAuthenticationSecurity:{type:"object",additionalProperties:!1,required:["type"],properties:{type:{type:"string",enum:["basic"]},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},apiKeySecurity:{type:"object",additionalProperties:!1,required:["type","name","in"],properties:{type:{type:"string",enum:["apiKey"]},name:{type:"string"},in:{type:"string",enum:["header","query"]},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2ImplicitSecurity:{type:"object",additionalProperties:!1,required:["type","flow","authorizationUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["implicit"]},scopes:{$ref:"#/definitions/oauth2Scopes"},authorizationUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2PasswordSecurity:{type:"object",additionalProperties:!1,required:["type","flow","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["password"]},scopes:{$ref:"#/definitions/oauth2Scopes"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2ApplicationSecurity:{type:"object",additionalProperties:!1,required:["type","flow","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["application"]},scopes:{$ref:"#/definitions/oauth2Scopes"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2AccessCodeSecurity:{type:"object",additionalProperties:!1,required:["type","flow","authorizationUrl","tokenUrl"],properties:{type:{type:"string",enum:["oauth2"]},flow:{type:"string",enum:["accessCode"]},scopes:{$ref:"#/definitions/oauth2Scopes"},authorizationUrl:{type:"string",format:"uri"},tokenUrl:{type:"string",format:"uri"},description:{type:"string"}},patternProperties:{"^x-":{$ref:"#/definitions/vendorExtension"}}},oauth2Scopes:{type:"object",additionalProperties:{type:"string"}},mediaTypeList:{type:"array",items:{$ref:"#/definitions/mimeType"},uniqueItems:!0},parametersList:{type:"array",description:"The parameters needed to send a valid API call.",additionalItems:!1,items:{oneOf:[{$ref:"#/definitions/parameter"},{$ref:"#/definitions/jsonReference"}]},uniqueItems:!0},schemesList:{type:"array",description:"The transfer protocol of the API.",items:{type:"string",enum:["http","https","ws","wss"]},uniqueItems:!0},collectionFormat:{type:"string",enum:["csv","ssv","tsv","pipes"],default:"csv"},collectionFormatWithMulti:{type:"string",enum:["csv","ssv","tsv","pipes","multi"],default:"csv"},title:{$ref:"http://json-schema.org/draft-04/schema#/properties/title"},description:{$ref:"http://json-schema.org/draft-04/schema#/properties/description"},default:{$ref:"http://json-schema.org/draft-04/schema#/properties/default"},multipleOf:{$ref:"http://json-schema.org/draft-04/schema#/properties/multipleOf"},maximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/maximum"},exclusiveMaximum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"},minimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/minimum"},exclusiveMinimum:{$ref:"http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"},maxLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minLength:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},pattern:{$ref:"http://json-schema.org/draft-04/schema#/properties/pattern"},maxItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveInteger"},minItems:{$ref:"http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"},uniqueItems:{$ref:"http://json-schema.org/draft-04/schema#/properties/uniqueItems"},enum:{$ref:"http://json-schema.org/draft-04/schema#/properties/enum"},jsonReference:{type:"object",required:["$ref"],additionalProperties:!1,properties:{$ref:{type:"string"}}}}}});var EN=O((u0e,pY)=>{pY.exports={id:"https://spec.openapis.org/oas/3.0/schema/2019-04-02",$schema:"http://json-schema.org/draft-04/schema#",description:"Validation schema for OpenAPI Specification 3.0.X.",type:"object",required:["openapi","info","paths"],properties:{openapi:{type:"string",pattern:"^3\\.0\\.\\d(-.+)?$"},info:{$ref:"#/definitions/Info"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},servers:{type:"array",items:{$ref:"#/definitions/Server"}},security:{type:"array",items:{$ref:"#/definitions/SecurityRequirement"}},tags:{type:"array",items:{$ref:"#/definitions/Tag"},uniqueItems:!0},paths:{$ref:"#/definitions/Paths"},components:{$ref:"#/definitions/Components"}},patternProperties:{"^x-":{}},additionalProperties:!1,definitions:{Reference:{type:"object",required:["$ref"],patternProperties:{"^\\$ref$":{type:"string",format:"uri-reference"}}},Info:{type:"object",required:["title","version"],properties:{title:{type:"string"},description:{type:"string"},termsOfService:{type:"string",format:"uri-reference"},contact:{$ref:"#/definitions/Contact"},license:{$ref:"#/definitions/License"},version:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},Contact:{type:"object",properties:{name:{type:"string"},url:{type:"string",format:"uri-reference"},email:{type:"string",format:"email"}},patternProperties:{"^x-":{}},additionalProperties:!1},License:{type:"object",required:["name"],properties:{name:{type:"string"},url:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},Server:{type:"object",required:["url"],properties:{url:{type:"string"},description:{type:"string"},variables:{type:"object",additionalProperties:{$ref:"#/definitions/ServerVariable"}}},patternProperties:{"^x-":{}},additionalProperties:!1},ServerVariable:{type:"object",required:["default"],properties:{enum:{type:"array",items:{type:"string"}},default:{type:"string"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},Components:{type:"object",properties:{schemas:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}}},responses:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Response"}]}}},parameters:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Parameter"}]}}},examples:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Example"}]}}},requestBodies:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/RequestBody"}]}}},headers:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Header"}]}}},securitySchemes:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/SecurityScheme"}]}}},links:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Link"}]}}},callbacks:{type:"object",patternProperties:{"^[a-zA-Z0-9\\.\\-_]+$":{oneOf:[{$ref:"#/definitions/Reference"},{$ref:"#/definitions/Callback"}]}}}},patternProperties:{"^x-":{}},additionalProperties:!1},Schema:{type:"object",properties:{title:{type:"string"},multipleOf:{type:"number",minimum:0,exclusiveMinimum:!0},maximum:{type:"number"},exclusiveMaximum:{type:"boolean",default:!1},minimum:{type:"number"},exclusiveMinimum:{type:"boolean",default:!1},maxLength:{type:"integer",minimum:0},minLength:{type:"integer",minimum:0,default:0},pattern:{type:"string",format:"regex"},maxItems:{type:"integer",minimum:0},minItems:{type:"integer",minimum:0,default:0},uniqueItems:{type:"boolean",default:!1},maxProperties:{type:"integer",minimum:0},minProperties:{type:"integer",minimum:0,default:0},required:{type:"array",items:{type:"string"},minItems:1,uniqueItems:!0},enum:{type:"array",items:{},minItems:1,uniqueItems:!1},type:{type:"string",enum:["array","boolean","integer","number","object","string"]},not:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},allOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},oneOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},anyOf:{type:"array",items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},items:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},properties:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]}},additionalProperties:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"},{type:"boolean"}],default:!0},description:{type:"string"},format:{type:"string"},default:{},nullable:{type:"boolean",default:!1},discriminator:{$ref:"#/definitions/Discriminator"},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolean",default:!1},example:{},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},deprecated:{type:"boolean",default:!1},xml:{$ref:"#/definitions/XML"}},patternProperties:{"^x-":{}},additionalProperties:!1},Discriminator:{type:"object",required:["propertyName"],properties:{propertyName:{type:"string"},mapping:{type:"object",additionalProperties:{type:"string"}}}},XML:{type:"object",properties:{name:{type:"string"},namespace:{type:"string",format:"uri"},prefix:{type:"string"},attribute:{type:"boolean",default:!1},wrapped:{type:"boolean",default:!1}},patternProperties:{"^x-":{}},additionalProperties:!1},Response:{type:"object",required:["description"],properties:{description:{type:"string"},headers:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Header"},{$ref:"#/definitions/Reference"}]}},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"}},links:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Link"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1},MediaType:{type:"object",properties:{schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}},encoding:{type:"object",additionalProperties:{$ref:"#/definitions/Encoding"}}},patternProperties:{"^x-":{}},additionalProperties:!1,allOf:[{$ref:"#/definitions/ExampleXORExamples"}]},Example:{type:"object",properties:{summary:{type:"string"},description:{type:"string"},value:{},externalValue:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},Header:{type:"object",properties:{description:{type:"string"},required:{type:"boolean",default:!1},deprecated:{type:"boolean",default:!1},allowEmptyValue:{type:"boolean",default:!1},style:{type:"string",enum:["simple"],default:"simple"},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1},schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"},minProperties:1,maxProperties:1},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1,allOf:[{$ref:"#/definitions/ExampleXORExamples"},{$ref:"#/definitions/SchemaXORContent"}]},Paths:{type:"object",patternProperties:{"^\\/":{$ref:"#/definitions/PathItem"},"^x-":{}},additionalProperties:!1},PathItem:{type:"object",properties:{$ref:{type:"string"},summary:{type:"string"},description:{type:"string"},servers:{type:"array",items:{$ref:"#/definitions/Server"}},parameters:{type:"array",items:{oneOf:[{$ref:"#/definitions/Parameter"},{$ref:"#/definitions/Reference"}]},uniqueItems:!0}},patternProperties:{"^(get|put|post|delete|options|head|patch|trace)$":{$ref:"#/definitions/Operation"},"^x-":{}},additionalProperties:!1},Operation:{type:"object",required:["responses"],properties:{tags:{type:"array",items:{type:"string"}},summary:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"},operationId:{type:"string"},parameters:{type:"array",items:{oneOf:[{$ref:"#/definitions/Parameter"},{$ref:"#/definitions/Reference"}]},uniqueItems:!0},requestBody:{oneOf:[{$ref:"#/definitions/RequestBody"},{$ref:"#/definitions/Reference"}]},responses:{$ref:"#/definitions/Responses"},callbacks:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Callback"},{$ref:"#/definitions/Reference"}]}},deprecated:{type:"boolean",default:!1},security:{type:"array",items:{$ref:"#/definitions/SecurityRequirement"}},servers:{type:"array",items:{$ref:"#/definitions/Server"}}},patternProperties:{"^x-":{}},additionalProperties:!1},Responses:{type:"object",properties:{default:{oneOf:[{$ref:"#/definitions/Response"},{$ref:"#/definitions/Reference"}]}},patternProperties:{"^[1-5](?:\\d{2}|XX)$":{oneOf:[{$ref:"#/definitions/Response"},{$ref:"#/definitions/Reference"}]},"^x-":{}},minProperties:1,additionalProperties:!1},SecurityRequirement:{type:"object",additionalProperties:{type:"array",items:{type:"string"}}},Tag:{type:"object",required:["name"],properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/definitions/ExternalDocumentation"}},patternProperties:{"^x-":{}},additionalProperties:!1},ExternalDocumentation:{type:"object",required:["url"],properties:{description:{type:"string"},url:{type:"string",format:"uri-reference"}},patternProperties:{"^x-":{}},additionalProperties:!1},ExampleXORExamples:{description:"Example and examples are mutually exclusive",not:{required:["example","examples"]}},SchemaXORContent:{description:"Schema and content are mutually exclusive, at least one is required",not:{required:["schema","content"]},oneOf:[{required:["schema"]},{required:["content"],description:"Some properties are not allowed if content is present",allOf:[{not:{required:["style"]}},{not:{required:["explode"]}},{not:{required:["allowReserved"]}},{not:{required:["example"]}},{not:{required:["examples"]}}]}]},Parameter:{type:"object",properties:{name:{type:"string"},in:{type:"string"},description:{type:"string"},required:{type:"boolean",default:!1},deprecated:{type:"boolean",default:!1},allowEmptyValue:{type:"boolean",default:!1},style:{type:"string"},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1},schema:{oneOf:[{$ref:"#/definitions/Schema"},{$ref:"#/definitions/Reference"}]},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"},minProperties:1,maxProperties:1},example:{},examples:{type:"object",additionalProperties:{oneOf:[{$ref:"#/definitions/Example"},{$ref:"#/definitions/Reference"}]}}},patternProperties:{"^x-":{}},additionalProperties:!1,required:["name","in"],allOf:[{$ref:"#/definitions/ExampleXORExamples"},{$ref:"#/definitions/SchemaXORContent"},{$ref:"#/definitions/ParameterLocation"}]},ParameterLocation:{description:"Parameter location",oneOf:[{description:"Parameter in path",required:["required"],properties:{in:{enum:["path"]},style:{enum:["matrix","label","simple"],default:"simple"},required:{enum:[!0]}}},{description:"Parameter in query",properties:{in:{enum:["query"]},style:{enum:["form","spaceDelimited","pipeDelimited","deepObject"],default:"form"}}},{description:"Parameter in header",properties:{in:{enum:["header"]},style:{enum:["simple"],default:"simple"}}},{description:"Parameter in cookie",properties:{in:{enum:["cookie"]},style:{enum:["form"],default:"form"}}}]},RequestBody:{type:"object",required:["content"],properties:{description:{type:"string"},content:{type:"object",additionalProperties:{$ref:"#/definitions/MediaType"}},required:{type:"boolean",default:!1}},patternProperties:{"^x-":{}},additionalProperties:!1},SecurityScheme:{oneOf:[{$ref:"#/definitions/APIKeySecurityScheme"},{$ref:"#/definitions/HTTPSecurityScheme"},{$ref:"#/definitions/OAuth2SecurityScheme"},{$ref:"#/definitions/OpenIdConnectSecurityScheme"}]},APIKeySecurityScheme:{type:"object",required:["type","name","in"],properties:{type:{type:"string",enum:["apiKey"]},name:{type:"string"},in:{type:"string",enum:["header","query","cookie"]},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},HTTPSecurityScheme:{type:"object",required:["scheme","type"],properties:{scheme:{type:"string"},bearerFormat:{type:"string"},description:{type:"string"},type:{type:"string",enum:["http"]}},patternProperties:{"^x-":{}},additionalProperties:!1,oneOf:[{description:"Bearer",properties:{scheme:{enum:["bearer"]}}},{description:"Non Bearer",not:{required:["bearerFormat"]},properties:{scheme:{not:{enum:["bearer"]}}}}]},OAuth2SecurityScheme:{type:"object",required:["type","flows"],properties:{type:{type:"string",enum:["oauth2"]},flows:{$ref:"#/definitions/OAuthFlows"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},OpenIdConnectSecurityScheme:{type:"object",required:["type","openIdConnectUrl"],properties:{type:{type:"string",enum:["openIdConnect"]},openIdConnectUrl:{type:"string",format:"uri-reference"},description:{type:"string"}},patternProperties:{"^x-":{}},additionalProperties:!1},OAuthFlows:{type:"object",properties:{implicit:{$ref:"#/definitions/ImplicitOAuthFlow"},password:{$ref:"#/definitions/PasswordOAuthFlow"},clientCredentials:{$ref:"#/definitions/ClientCredentialsFlow"},authorizationCode:{$ref:"#/definitions/AuthorizationCodeOAuthFlow"}},patternProperties:{"^x-":{}},additionalProperties:!1},ImplicitOAuthFlow:{type:"object",required:["authorizationUrl","scopes"],properties:{authorizationUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},PasswordOAuthFlow:{type:"object",required:["tokenUrl"],properties:{tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},ClientCredentialsFlow:{type:"object",required:["tokenUrl"],properties:{tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},AuthorizationCodeOAuthFlow:{type:"object",required:["authorizationUrl","tokenUrl"],properties:{authorizationUrl:{type:"string",format:"uri-reference"},tokenUrl:{type:"string",format:"uri-reference"},refreshUrl:{type:"string",format:"uri-reference"},scopes:{type:"object",additionalProperties:{type:"string"}}},patternProperties:{"^x-":{}},additionalProperties:!1},Link:{type:"object",properties:{operationId:{type:"string"},operationRef:{type:"string",format:"uri-reference"},parameters:{type:"object",additionalProperties:{}},requestBody:{},description:{type:"string"},server:{$ref:"#/definitions/Server"}},patternProperties:{"^x-":{}},additionalProperties:!1,not:{description:"Operation Id and Operation Ref are mutually exclusive",required:["operationId","operationRef"]}},Callback:{type:"object",additionalProperties:{$ref:"#/definitions/PathItem"},patternProperties:{"^x-":{}}},Encoding:{type:"object",properties:{contentType:{type:"string"},headers:{type:"object",additionalProperties:{$ref:"#/definitions/Header"}},style:{type:"string",enum:["form","spaceDelimited","pipeDelimited","deepObject"]},explode:{type:"boolean"},allowReserved:{type:"boolean",default:!1}},additionalProperties:!1}}}});var AN=O((l0e,dY)=>{dY.exports={$id:"https://spec.openapis.org/oas/3.1/schema/2021-04-15",$schema:"https://json-schema.org/draft/2020-12/schema",type:"object",properties:{openapi:{type:"string",pattern:"^3\\.1\\.\\d+(-.+)?$"},info:{$ref:"#/$defs/info"},jsonSchemaDialect:{$ref:"#/$defs/uri",default:"https://spec.openapis.org/oas/3.1/dialect/base"},servers:{type:"array",items:{$ref:"#/$defs/server"}},paths:{$ref:"#/$defs/paths"},webhooks:{type:"object",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}},components:{$ref:"#/$defs/components"},security:{type:"array",items:{$ref:"#/$defs/security-requirement"}},tags:{type:"array",items:{$ref:"#/$defs/tag"}},externalDocs:{$ref:"#/$defs/external-documentation"}},required:["openapi","info"],anyOf:[{required:["paths"]},{required:["components"]},{required:["webhooks"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1,$defs:{info:{type:"object",properties:{title:{type:"string"},summary:{type:"string"},description:{type:"string"},termsOfService:{type:"string"},contact:{$ref:"#/$defs/contact"},license:{$ref:"#/$defs/license"},version:{type:"string"}},required:["title","version"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},contact:{type:"object",properties:{name:{type:"string"},url:{type:"string"},email:{type:"string"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},license:{type:"object",properties:{name:{type:"string"},identifier:{type:"string"},url:{$ref:"#/$defs/uri"}},required:["name"],oneOf:[{required:["identifier"]},{required:["url"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},server:{type:"object",properties:{url:{$ref:"#/$defs/uri"},description:{type:"string"},variables:{type:"object",additionalProperties:{$ref:"#/$defs/server-variable"}}},required:["url"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"server-variable":{type:"object",properties:{enum:{type:"array",items:{type:"string"},minItems:1},default:{type:"string"},descriptions:{type:"string"}},required:["default"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},components:{type:"object",properties:{schemas:{type:"object",additionalProperties:{$dynamicRef:"#meta"}},responses:{type:"object",additionalProperties:{$ref:"#/$defs/response-or-reference"}},parameters:{type:"object",additionalProperties:{$ref:"#/$defs/parameter-or-reference"}},examples:{type:"object",additionalProperties:{$ref:"#/$defs/example-or-reference"}},requestBodies:{type:"object",additionalProperties:{$ref:"#/$defs/request-body-or-reference"}},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},securitySchemes:{type:"object",additionalProperties:{$ref:"#/$defs/security-scheme-or-reference"}},links:{type:"object",additionalProperties:{$ref:"#/$defs/link-or-reference"}},callbacks:{type:"object",additionalProperties:{$ref:"#/$defs/callbacks-or-reference"}},pathItems:{type:"object",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}}},patternProperties:{"^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$":{$comment:"Enumerating all of the property names in the regex above is necessary for unevaluatedProperties to work as expected",propertyNames:{pattern:"^[a-zA-Z0-9._-]+$"}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},paths:{type:"object",patternProperties:{"^/":{$ref:"#/$defs/path-item"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"path-item":{type:"object",properties:{summary:{type:"string"},description:{type:"string"},servers:{type:"array",items:{$ref:"#/$defs/server"}},parameters:{type:"array",items:{$ref:"#/$defs/parameter-or-reference"}}},patternProperties:{"^(get|put|post|delete|options|head|patch|trace)$":{$ref:"#/$defs/operation"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"path-item-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/path-item"}},operation:{type:"object",properties:{tags:{type:"array",items:{type:"string"}},summary:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/$defs/external-documentation"},operationId:{type:"string"},parameters:{type:"array",items:{$ref:"#/$defs/parameter-or-reference"}},requestBody:{$ref:"#/$defs/request-body-or-reference"},responses:{$ref:"#/$defs/responses"},callbacks:{type:"object",additionalProperties:{$ref:"#/$defs/callbacks-or-reference"}},deprecated:{default:!1,type:"boolean"},security:{type:"array",items:{$ref:"#/$defs/security-requirement"}},servers:{type:"array",items:{$ref:"#/$defs/server"}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"external-documentation":{type:"object",properties:{description:{type:"string"},url:{$ref:"#/$defs/uri"}},required:["url"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},parameter:{type:"object",properties:{name:{type:"string"},in:{enum:["query","header","path","cookie"]},description:{type:"string"},required:{default:!1,type:"boolean"},deprecated:{default:!1,type:"boolean"},allowEmptyValue:{default:!1,type:"boolean"},schema:{$dynamicRef:"#meta"},content:{$ref:"#/$defs/content"}},required:["in"],oneOf:[{required:["schema"]},{required:["content"]}],dependentSchemas:{schema:{properties:{style:{type:"string"},explode:{type:"boolean"},allowReserved:{default:!1,type:"boolean"}},allOf:[{$ref:"#/$defs/examples"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie"},{$ref:"#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form"}],$defs:{"styles-for-path":{if:{properties:{in:{const:"path"}},required:["in"]},then:{properties:{style:{default:"simple",enum:["matrix","label","simple"]},required:{const:!0}},required:["required"]}},"styles-for-header":{if:{properties:{in:{const:"header"}},required:["in"]},then:{properties:{style:{default:"simple",enum:["simple"]}}}},"styles-for-query":{if:{properties:{in:{const:"query"}},required:["in"]},then:{properties:{style:{default:"form",enum:["form","spaceDelimited","pipeDelimited","deepObject"]}}}},"styles-for-cookie":{if:{properties:{in:{const:"cookie"}},required:["in"]},then:{properties:{style:{default:"form",enum:["form"]}}}},"styles-for-form":{if:{properties:{style:{const:"form"}},required:["style"]},then:{properties:{explode:{default:!0}}},else:{properties:{explode:{default:!1}}}}}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"parameter-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/parameter"}},"request-body":{type:"object",properties:{description:{type:"string"},content:{$ref:"#/$defs/content"},required:{default:!1,type:"boolean"}},required:["content"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"request-body-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/request-body"}},content:{type:"object",additionalProperties:{$ref:"#/$defs/media-type"},propertyNames:{format:"media-range"}},"media-type":{type:"object",properties:{schema:{$dynamicRef:"#meta"},encoding:{type:"object",additionalProperties:{$ref:"#/$defs/encoding"}}},allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/examples"}],unevaluatedProperties:!1},encoding:{type:"object",properties:{contentType:{type:"string",format:"media-range"},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},style:{default:"form",enum:["form","spaceDelimited","pipeDelimited","deepObject"]},explode:{type:"boolean"},allowReserved:{default:!1,type:"boolean"}},allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/encoding/$defs/explode-default"}],unevaluatedProperties:!1,$defs:{"explode-default":{if:{properties:{style:{const:"form"}},required:["style"]},then:{properties:{explode:{default:!0}}},else:{properties:{explode:{default:!1}}}}}},responses:{type:"object",properties:{default:{$ref:"#/$defs/response-or-reference"}},patternProperties:{"^[1-5][0-9X]{2}$":{$ref:"#/$defs/response-or-reference"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},response:{type:"object",properties:{description:{type:"string"},headers:{type:"object",additionalProperties:{$ref:"#/$defs/header-or-reference"}},content:{$ref:"#/$defs/content"},links:{type:"object",additionalProperties:{$ref:"#/$defs/link-or-reference"}}},required:["description"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"response-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/response"}},callbacks:{type:"object",$ref:"#/$defs/specification-extensions",additionalProperties:{$ref:"#/$defs/path-item-or-reference"}},"callbacks-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/callbacks"}},example:{type:"object",properties:{summary:{type:"string"},description:{type:"string"},value:!0,externalValue:{$ref:"#/$defs/uri"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"example-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/example"}},link:{type:"object",properties:{operationRef:{$ref:"#/$defs/uri"},operationId:!0,parameters:{$ref:"#/$defs/map-of-strings"},requestBody:!0,description:{type:"string"},body:{$ref:"#/$defs/server"}},oneOf:[{required:["operationRef"]},{required:["operationId"]}],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"link-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/link"}},header:{type:"object",properties:{description:{type:"string"},required:{default:!1,type:"boolean"},deprecated:{default:!1,type:"boolean"},allowEmptyValue:{default:!1,type:"boolean"}},dependentSchemas:{schema:{properties:{style:{default:"simple",enum:["simple"]},explode:{default:!1,type:"boolean"},allowReserved:{default:!1,type:"boolean"},schema:{$dynamicRef:"#meta"}},$ref:"#/$defs/examples"},content:{properties:{content:{$ref:"#/$defs/content"}}}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"header-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/header"}},tag:{type:"object",properties:{name:{type:"string"},description:{type:"string"},externalDocs:{$ref:"#/$defs/external-documentation"}},required:["name"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},reference:{type:"object",properties:{$ref:{$ref:"#/$defs/uri"},summary:{type:"string"},description:{type:"string"}},unevaluatedProperties:!1},schema:{$dynamicAnchor:"meta",type:["object","boolean"]},"security-scheme":{type:"object",properties:{type:{enum:["apiKey","http","mutualTLS","oauth2","openIdConnect"]},description:{type:"string"}},required:["type"],allOf:[{$ref:"#/$defs/specification-extensions"},{$ref:"#/$defs/security-scheme/$defs/type-apikey"},{$ref:"#/$defs/security-scheme/$defs/type-http"},{$ref:"#/$defs/security-scheme/$defs/type-http-bearer"},{$ref:"#/$defs/security-scheme/$defs/type-oauth2"},{$ref:"#/$defs/security-scheme/$defs/type-oidc"}],unevaluatedProperties:!1,$defs:{"type-apikey":{if:{properties:{type:{const:"apiKey"}},required:["type"]},then:{properties:{name:{type:"string"},in:{enum:["query","header","cookie"]}},required:["name","in"]}},"type-http":{if:{properties:{type:{const:"http"}},required:["type"]},then:{properties:{scheme:{type:"string"}},required:["scheme"]}},"type-http-bearer":{if:{properties:{type:{const:"http"},scheme:{const:"bearer"}},required:["type","scheme"]},then:{properties:{bearerFormat:{type:"string"}},required:["scheme"]}},"type-oauth2":{if:{properties:{type:{const:"oauth2"}},required:["type"]},then:{properties:{flows:{$ref:"#/$defs/oauth-flows"}},required:["flows"]}},"type-oidc":{if:{properties:{type:{const:"openIdConnect"}},required:["type"]},then:{properties:{openIdConnectUrl:{$ref:"#/$defs/uri"}},required:["openIdConnectUrl"]}}}},"security-scheme-or-reference":{if:{required:["$ref"]},then:{$ref:"#/$defs/reference"},else:{$ref:"#/$defs/security-scheme"}},"oauth-flows":{type:"object",properties:{implicit:{$ref:"#/$defs/oauth-flows/$defs/implicit"},password:{$ref:"#/$defs/oauth-flows/$defs/password"},clientCredentials:{$ref:"#/$defs/oauth-flows/$defs/client-credentials"},authorizationCode:{$ref:"#/$defs/oauth-flows/$defs/authorization-code"}},$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1,$defs:{implicit:{type:"object",properties:{authorizationUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["authorizationUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},password:{type:"object",properties:{tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"client-credentials":{type:"object",properties:{tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1},"authorization-code":{type:"object",properties:{authorizationUrl:{type:"string"},tokenUrl:{type:"string"},refreshUrl:{type:"string"},scopes:{$ref:"#/$defs/map-of-strings"}},required:["authorizationUrl","tokenUrl","scopes"],$ref:"#/$defs/specification-extensions",unevaluatedProperties:!1}}},"security-requirement":{type:"object",additionalProperties:{type:"array",items:{type:"string"}}},"specification-extensions":{patternProperties:{"^x-":!0}},examples:{properties:{example:!0,examples:{type:"object",additionalProperties:{$ref:"#/$defs/example-or-reference"}}}},uri:{type:"string",format:"uri"},"map-of-strings":{type:"object",additionalProperties:{type:"string"}}}}});var IN=O((at,pa)=>{"use strict";h();Object.defineProperty(at,"__esModule",{value:!0});at.openapi=at.openapiV31=at.openapiV3=at.openapiV2=at.openapiV1=void 0;at.openapiV1=PN();at.openapiV2=ON();at.openapiV3=EN();at.openapiV31=AN();at.openapi={v1:at.openapiV1,v2:at.openapiV2,v3:at.openapiV3,v31:at.openapiV31};at.default=at.openapi;typeof pa=="object"&&typeof pa.exports=="object"&&(pa.exports=Object.assign(pa.exports.default,pa.exports))});var TN=O(m0=>{"use strict";h();Object.defineProperty(m0,"__esModule",{value:!0});var hY=Rc(),mY=["$schema","id","$defs",{keyword:"$comment"},"definitions",hY.default];m0.default=mY});var RN=O(v0=>{"use strict";h();Object.defineProperty(v0,"__esModule",{value:!0});var g0=yi(),gY=G(),Ns=gY.operators,y0={maximum:{exclusive:"exclusiveMaximum",ops:[{okStr:"<=",ok:Ns.LTE,fail:Ns.GT},{okStr:"<",ok:Ns.LT,fail:Ns.GTE}]},minimum:{exclusive:"exclusiveMinimum",ops:[{okStr:">=",ok:Ns.GTE,fail:Ns.LT},{okStr:">",ok:Ns.GT,fail:Ns.LTE}]}},yY={message:e=>g0.str`must be ${b0(e).okStr} ${e.schemaCode}`,params:e=>g0._`{comparison: ${b0(e).okStr}, limit: ${e.schemaCode}}`},bY={keyword:Object.keys(y0),type:"number",schemaType:"number",$data:!0,error:yY,code(e){let{data:t,schemaCode:n}=e;e.fail$data(g0._`${t} ${b0(e).fail} ${n} || isNaN(${t})`)}};function b0(e){var t;let n=e.keyword,r=!((t=e.parentSchema)===null||t===void 0)&&t[y0[n].exclusive]?1:0;return y0[n].ops[r]}v0.default=bY});var CN=O(w0=>{"use strict";h();Object.defineProperty(w0,"__esModule",{value:!0});var NN={exclusiveMaximum:"maximum",exclusiveMinimum:"minimum"},vY={keyword:Object.keys(NN),type:"number",schemaType:"boolean",code({keyword:e,parentSchema:t}){let n=NN[e];if(t[n]===void 0)throw new Error(`${e} can only be used with ${n}`)}};w0.default=vY});var LN=O(_0=>{"use strict";h();Object.defineProperty(_0,"__esModule",{value:!0});var wY=RN(),_Y=CN(),SY=Iy(),xY=Ny(),$Y=Ly(),kY=My(),PY=qy(),OY=zy(),EY=Vy(),AY=Wy(),IY=Jy(),TY=[wY.default,_Y.default,SY.default,xY.default,$Y.default,kY.default,PY.default,OY.default,EY.default,{keyword:"type",schemaType:["string","array"]},{keyword:"nullable",schemaType:"boolean"},AY.default,IY.default];_0.default=TY});var jN=O(S0=>{"use strict";h();Object.defineProperty(S0,"__esModule",{value:!0});var RY=TN(),NY=LN(),CY=qf(),LY=Ff(),jY=["title","description","default"],MY=[RY.default,NY.default,CY.default(),LY.default,jY];S0.default=MY});var MN=O((S0e,DY)=>{DY.exports={id:"http://json-schema.org/draft-04/schema#",$schema:"http://json-schema.org/draft-04/schema#",description:"Core schema meta-schema",definitions:{schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},positiveInteger:{type:"integer",minimum:0},positiveIntegerDefault0:{allOf:[{$ref:"#/definitions/positiveInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},minItems:1,uniqueItems:!0}},type:"object",properties:{id:{type:"string",format:"uri"},$schema:{type:"string",format:"uri"},title:{type:"string"},description:{type:"string"},default:{},multipleOf:{type:"number",minimum:0,exclusiveMinimum:!0},maximum:{type:"number"},exclusiveMaximum:{type:"boolean",default:!1},minimum:{type:"number"},exclusiveMinimum:{type:"boolean",default:!1},maxLength:{$ref:"#/definitions/positiveInteger"},minLength:{$ref:"#/definitions/positiveIntegerDefault0"},pattern:{type:"string",format:"regex"},additionalItems:{anyOf:[{type:"boolean"},{$ref:"#"}],default:{}},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:{}},maxItems:{$ref:"#/definitions/positiveInteger"},minItems:{$ref:"#/definitions/positiveIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxProperties:{$ref:"#/definitions/positiveInteger"},minProperties:{$ref:"#/definitions/positiveIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{anyOf:[{type:"boolean"},{$ref:"#"}],default:{}},definitions:{type:"object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$ref:"#"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"#/definitions/stringArray"}]}},enum:{type:"array",minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simpleTypes"},{type:"array",items:{$ref:"#/definitions/simpleTypes"},minItems:1,uniqueItems:!0}]},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/definitions/schemaArray"},not:{$ref:"#"}},dependencies:{exclusiveMaximum:["maximum"],exclusiveMinimum:["minimum"]},default:{}}});var FN=O((et,qN)=>{"use strict";h();Object.defineProperty(et,"__esModule",{value:!0});et.CodeGen=et.Name=et.nil=et.stringify=et.str=et._=et.KeywordCxt=void 0;var qY=yi(),FY=jN(),zY=Bf(),DN=MN(),BY=["/properties"],rd="http://json-schema.org/draft-04/schema",sd=class extends qY.default{constructor(t={}){super({...t,schemaId:"id"})}_addVocabularies(){super._addVocabularies(),FY.default.forEach(t=>this.addVocabulary(t)),this.opts.discriminator&&this.addKeyword(zY.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),!this.opts.meta)return;let t=this.opts.$data?this.$dataMetaSchema(DN,BY):DN;this.addMetaSchema(t,rd,!1),this.refs["http://json-schema.org/schema"]=rd}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(rd)?rd:void 0)}};qN.exports=et=sd;Object.defineProperty(et,"__esModule",{value:!0});et.default=sd;var UY=yi();Object.defineProperty(et,"KeywordCxt",{enumerable:!0,get:function(){return UY.KeywordCxt}});var da=yi();Object.defineProperty(et,"_",{enumerable:!0,get:function(){return da._}});Object.defineProperty(et,"str",{enumerable:!0,get:function(){return da.str}});Object.defineProperty(et,"stringify",{enumerable:!0,get:function(){return da.stringify}});Object.defineProperty(et,"nil",{enumerable:!0,get:function(){return da.nil}});Object.defineProperty(et,"Name",{enumerable:!0,get:function(){return da.Name}});Object.defineProperty(et,"CodeGen",{enumerable:!0,get:function(){return da.CodeGen}})});var k0=O(($0e,zN)=>{"use strict";h();var HY=nd(),VY=zb(),{openapi:x0}=IN();zN.exports=ZY;function ZY(e){let t,n;if(e.swagger)n=x0.v2,t=$0();else if(e.openapi.startsWith("3.1")){n=x0.v31;let s=n.$defs.schema;delete s.$dynamicAnchor,n.$defs.components.properties.schemas.additionalProperties=s,n.$defs.header.dependentSchemas.schema.properties.schema=s,n.$defs["media-type"].properties.schema=s,n.$defs.parameter.properties.schema=s,t=$0(!1)}else n=x0.v3,t=$0();if(!t.validate(n,e)){let s=t.errors,i=`Swagger schema validation failed.
`+GY(s),o=new SyntaxError(i);throw o.details=s,o}}function $0(e=!0){let t={allErrors:!0,strict:!1,validateFormats:!1};if(e){let n=FN();return new n(t)}return new VY(t)}function GY(e,t){t=t||"  ";let n="";for(let r of e)n+=HY.format(`${t}#${r.instancePath.length?r.instancePath:"/"} ${r.message}
`);return n}});var UN=O((P0e,BN)=>{"use strict";h();BN.exports=["get","put","post","delete","options","head","patch"]});var E0=O((E0e,GN)=>{"use strict";h();var WY=nd(),KY=UN(),P0=["array","boolean","integer","number","string"],VN=["array","boolean","integer","number","string","object","null",void 0];GN.exports=JY;function JY(e){if(e.openapi)return;let t=Object.keys(e.paths||{}),n=[];for(let s of t){let i=e.paths[s],o="/paths"+s;i&&s.indexOf("/")===0&&YY(e,i,o,n)}let r=Object.keys(e.definitions||{});for(let s of r){let i=e.definitions[s],o="/definitions/"+s;ZN(i,o)}}function YY(e,t,n,r){for(let s of KY){let i=t[s],o=n+"/"+s;if(i){let a=i.operationId;if(a)if(r.indexOf(a)===-1)r.push(a);else throw new SyntaxError(`Validation failed. Duplicate operation id '${a}'`);XY(e,t,n,i,o);let c=Object.keys(i.responses||{});for(let u of c){let l=i.responses[u],f=o+"/responses/"+u;nX(u,l||{},f)}}}}function XY(e,t,n,r,s){let i=t.parameters||[],o=r.parameters||[];try{HN(i)}catch(c){throw new SyntaxError(c,`Validation failed. ${n} has duplicate parameters`)}try{HN(o)}catch(c){throw new SyntaxError(c,`Validation failed. ${s} has duplicate parameters`)}let a=i.reduce((c,u)=>(c.some(f=>f.in===u.in&&f.name===u.name)||c.push(u),c),o.slice());QY(a,s),eX(a,n,s),tX(a,e,r,s)}function QY(e,t){let n=e.filter(s=>s.in==="body"),r=e.filter(s=>s.in==="formData");if(n.length>1)throw new SyntaxError(`Validation failed. ${t} has ${n.length} body parameters. Only one is allowed.`);if(n.length>0&&r.length>0)throw new SyntaxError(`Validation failed. ${t} has body parameters and formData parameters. Only one or the other is allowed.`)}function eX(e,t,n){let r=t.match(WY.swaggerParamRegExp)||[];for(let s=0;s<r.length;s++)for(let i=s+1;i<r.length;i++)if(r[s]===r[i])throw new SyntaxError(`Validation failed. ${n} has multiple path placeholders named ${r[s]}`);e=e.filter(s=>s.in==="path");for(let s of e){if(s.required!==!0)throw new SyntaxError(`Validation failed. Path parameters cannot be optional. Set required=true for the "${s.name}" parameter at ${n}`);let i=r.indexOf("{"+s.name+"}");if(i===-1)throw new SyntaxError(`Validation failed. ${n} has a path parameter named "${s.name}", but there is no corresponding {${s.name}} in the path string`);r.splice(i,1)}if(r.length>0)throw new SyntaxError(`Validation failed. ${n} is missing path parameter(s) for ${r}`)}function tX(e,t,n,r){for(let s of e){let i=r+"/parameters/"+s.name,o,a;switch(s.in){case"body":o=s.schema,a=VN;break;case"formData":o=s,a=P0.concat("file");break;default:o=s,a=P0}if(O0(o,i,a),ZN(o,i),o.type==="file"){let c=/multipart\/(.*\+)?form-data/,u=/application\/(.*\+)?x-www-form-urlencoded/;if(!(n.consumes||t.consumes||[]).some(p=>c.test(p)||u.test(p)))throw new SyntaxError(`Validation failed. ${r} has a file parameter, so it must consume multipart/form-data or application/x-www-form-urlencoded`)}}}function HN(e){for(let t=0;t<e.length-1;t++){let n=e[t];for(let r=t+1;r<e.length;r++){let s=e[r];if(n.name===s.name&&n.in===s.in)throw new SyntaxError(`Validation failed. Found multiple ${n.in} parameters named "${n.name}"`)}}}function nX(e,t,n){if(e!=="default"&&(e<100||e>599))throw new SyntaxError(`Validation failed. ${n} has an invalid response code (${e})`);let r=Object.keys(t.headers||{});for(let s of r){let i=t.headers[s],o=n+"/headers/"+s;O0(i,o,P0)}if(t.schema){let s=VN.concat("file");if(s.indexOf(t.schema.type)===-1)throw new SyntaxError(`Validation failed. ${n} has an invalid response schema type (${t.schema.type})`);O0(t.schema,n+"/schema",s)}}function O0(e,t,n){if(n.indexOf(e.type)===-1)throw new SyntaxError(`Validation failed. ${t} has an invalid type (${e.type})`);if(e.type==="array"&&!e.items)throw new SyntaxError(`Validation failed. ${t} is an array, so it must include an "items" schema`)}function ZN(e,t){function n(r,s){if(r.properties)for(let i in r.properties)r.properties.hasOwnProperty(i)&&(s[i]=r.properties[i]);if(r.allOf)for(let i of r.allOf)n(i,s)}if(!(Array.isArray(e.type)&&!e.type.includes("object"))&&!(!Array.isArray(e.type)&&e.type!=="object")&&e.required&&Array.isArray(e.required)){let r={};n(e,r);for(let s of e.required)if(!r[s])throw new SyntaxError(`Validation failed. Property '${s}' listed as required but does not exist in '${t}'`)}}});function Gr(e){return e.startsWith("\\\\?\\")?e:e.split("\\").join("/")}var A0=ye(()=>{h()});var rX,au,WN=ye(()=>{h();rX=/^win/.test(globalThis.process?globalThis.process.platform:""),au=()=>rX});function qe(e,t){let n=new URL(KN(e),"https://aaa.nonexistanturl.com"),r=new URL(KN(t),n),s=t.match(/(\s*)$/)?.[1]||"";if(r.hostname==="aaa.nonexistanturl.com"){let{pathname:i,search:o,hash:a}=r;return i+o+a+s}return r.toString()+s}function KN(e){if(typeof e=="string"&&!e.includes("\\"))return e;let t=e.search(/[?#]/);return t<0?Gr(e):Gr(e.slice(0,t))+e.slice(t)}function uu(e){if(!e.includes("%"))return e;try{return decodeURIComponent(e)}catch{try{return decodeURIComponent(e.replace(/%(?![\dA-F]{2})/gi,"%25"))}catch{return e}}}function Ti(e){return/[%~/]/.test(e)?e.replace(/%/g,"%25").replace(/~/g,"~0").replace(/\//g,"~1"):e}function gn(){if(typeof window<"u"&&window.location&&window.location.href){let e=window.location.href;if(!e||!e.startsWith("http"))try{return new URL(e),e}catch{return"/"}return e}if(typeof process<"u"&&process.cwd){let e=process.cwd(),t=e.slice(-1);return t==="/"||t==="\\"?e:e+"/"}return"/"}function lu(e){let t=iX.exec(e||"");if(t)return t[1].toLowerCase()}function YN(e){let t=e.search(/[?#]/),n=t>=0?e.substring(0,t):e,r=Math.max(n.lastIndexOf("/"),n.lastIndexOf("\\")),s=n.lastIndexOf(".");return s>r?n.substring(s).toLowerCase():""}function XN(e){let t=e.indexOf("?");return t>=0&&(e=e.substring(0,t)),e}function tt(e){if(!e)return"#";let t=e.indexOf("#");return t>=0?e.substring(t):"#"}function H(e){if(!e)return"";let t=e.indexOf("#");return t>=0&&(e=e.substring(0,t)),e}function id(e){let t=lu(e);return t==="http"||t==="https"?!0:t===void 0?typeof window<"u":!1}function fu(e){if(!e||typeof e!="string")return!0;let t=e.trim().toLowerCase();if(!t||t.startsWith("javascript:")||t.startsWith("vbscript:")||t.startsWith("data:")||t.startsWith("file:"))return!0;if(typeof window<"u"&&window.location&&window.location.href)return!1;try{let n=new URL(t.startsWith("//")?"http:"+t:t);if(I0(n.hostname))return!0;let r=n.port;if(r&&gX(parseInt(r)))return!0}catch{if(t.startsWith("/")&&!t.startsWith("//"))return!1;if(mX(t))return!0}return!1}async function QN(e){if(fu(e))return{unsafe:!0};if(typeof e!="string"||typeof process>"u"||!process.versions?.node||typeof window<"u")return{unsafe:!1};let t=new URL(e.startsWith("//")?`http:${e}`:e);if(t.protocol!=="http:"&&t.protocol!=="https:")return{unsafe:!1};let s=await(await import("node:dns/promises")).lookup(eC(t.hostname),{all:!0,verbatim:!0});return s.length===0||s.some(({address:i})=>I0(i))?{unsafe:!0}:{unsafe:!1,addresses:s}}function I0(e){let t=eC(e);if(!t||t==="localhost"||fX.some(s=>t.endsWith(s)))return!0;let n=tC(t);if(n)return nC(n);let r=pX(t);return r?dX(r):!1}function eC(e){let t=e.trim().toLowerCase();for(t.startsWith("[")&&t.endsWith("]")&&(t=t.slice(1,-1));t.endsWith(".");)t=t.slice(0,-1);return t}function tC(e){let t=e.split(".");if(t.length!==4)return;let n=t.map(r=>/^\d+$/.test(r)?Number(r):Number.NaN);if(!n.some(r=>!Number.isInteger(r)||r<0||r>255))return n}function nC([e,t,n,r]){return e===0||e===10||e===127||e===100&&t>=64&&t<=127||e===169&&t===254||e===172&&t>=16&&t<=31||e===192&&t===0&&n===0||e===192&&t===168||e===198&&(t===18||t===19)||e>=224||e===255&&t===255&&n===255&&r===255}function pX(e){if(!e.includes(":"))return;let t=e,n=t.lastIndexOf(":"),r=t.slice(n+1);if(r.includes(".")){let c=tC(r);if(!c)return;let u=c[0]*256+c[1],l=c[2]*256+c[3];t=`${t.slice(0,n+1)}${u.toString(16)}:${l.toString(16)}`}let s=t.split("::");if(s.length>2)return;let i=JN(s[0]),o=s.length===2?JN(s[1]):[];if(!i||!o)return;if(s.length===1)return i.length===8?i:void 0;let a=8-i.length-o.length;if(!(a<1))return[...i,...Array(a).fill(0),...o]}function JN(e){if(!e)return[];let t=e.split(":").map(n=>/^[\da-f]{1,4}$/i.test(n)?Number.parseInt(n,16):Number.NaN);if(!t.some(n=>!Number.isInteger(n)||n<0||n>65535))return t}function dX(e){if(e.length!==8)return!1;let t=e.every(a=>a===0),n=e.slice(0,7).every(a=>a===0)&&e[7]===1,r=(e[0]&65024)===64512,s=(e[0]&65472)===65152,i=(e[0]&65280)===65280;if(t||n||r||s||i)return!0;let o=hX(e);return o?nC(o):!1}function hX(e){let t=e.slice(0,5).every(s=>s===0),n=t&&e[5]===0,r=t&&e[5]===65535;if(!(!n&&!r))return[Math.floor(e[6]/256),e[6]%256,Math.floor(e[7]/256),e[7]%256]}function mX(e){return e.split(/[\s/?#]+/).map(n=>n.replace(/^[a-z][\d+.a-z-]*:\/\//i,"").replace(/:\d+$/,"")).filter(Boolean).some(n=>I0(n))}function gX(e){return[22,23,25,53,135,139,445,993,995,1433,1521,3306,3389,5432,5900,6379,8080,8443,9200,27017].includes(e)}function Wr(e){if(typeof window<"u"||typeof process<"u"&&"browser"in process&&process.browser)return!1;let t=lu(e);return t===void 0||t==="file"}function rC(e){if(au()){let t=gn(),n=e.toUpperCase(),s=Gr(t).toUpperCase(),i=n.includes(s),o=n.includes(s),a=cX.test(e)||e.startsWith("http://")||e.startsWith("https://")||e.startsWith("file://");!(i||o||a)&&!t.startsWith("http")&&(e=((u,l)=>u.endsWith("/")||u.endsWith("\\")?u+l:u+"/"+l)(t,e)),e=Gr(e)}e=encodeURI(e);for(let[t,n]of uX)e=e.replace(t,n);return e}function ha(e,t){e=e.replace(/%(?![0-9A-Fa-f]{2})/g,"%25");for(let[r,s]of lX)e=e.replace(r,s);e=decodeURI(e);let n=e.toLowerCase().startsWith("file://");return n&&(e=e.replace(/^file:\/\//i,"").replace(/^\//,""),au()&&e[1]==="/"&&(e=`${e[0]}:${e.substring(1)}`),t?e="file:///"+e:(n=!1,e=au()?e:"/"+e)),au()&&!n&&(e=e.replace(sX,"\\"),e.match(/^[a-z]:\\/i)&&(e=e[0].toUpperCase()+e.substring(1))),e}function Kr(e){return e=uu(e),e.length<=1||e[0]!=="#"||e[1]!=="/"?[]:e.slice(2).split("/").map(t=>t.replace(oX,"/").replace(aX,"~"))}var sX,iX,oX,aX,cX,uX,lX,fX,cu,_t=ye(()=>{h();A0();WN();sX=/\//g,iX=/^([a-z][a-z0-9+.-]+):/i,oX=/~1/g,aX=/~0/g,cX=/^[a-zA-Z]:[\\/]/,uX=[[/\?/g,"%3F"],[/#/g,"%23"]],lX=[[/%23/gi,"#"],[/%24/gi,"$"],[/%26/gi,"&"],[/%2C/gi,","],[/%3F/gi,"?"],[/%40/gi,"@"]],fX=[".localhost",".local",".internal",".intranet",".corp",".home",".lan"],cu=e=>new URL(e)});function U(e){return e!==null&&typeof e=="object"}function sC(e){return e===null||typeof e!="object"&&typeof e!="function"}var ma=ye(()=>{h()});function ct(e,t,n){let r=Jr(t,n);return r?qe(e,r):e}function ga(e){if(!U(e)||ArrayBuffer.isView(e))return!1;if(Jr(e))return!0;let t=e.$schema;if(typeof t=="string"&&(t.includes("draft-04/")||t.includes("draft-06/")||t.includes("draft-07/")||t.includes("draft/2019-09/")||t.includes("draft/2020-12/")||t.includes("oas/3.1/")))return!0;let n=e.openapi;return typeof n=="string"&&/^3\.1(?:\.|$)/.test(n)}function od(e,t,n,r,s=!1){s&&T0(n,t,s,(i,o,a,c,u)=>{a!==u&&e._addAlias(a,i,r,s,c,o)})}function T0(e,t,n,r){let s=new Map,i=n?new Set:void 0;function o(a,c,u,l){if(i?.has(a))return;let f=n&&ut(a,l),p=n?ct(u,a,l):u,d=n?`${f}:${p}`:p,m=s.get(d);if(m||(m=new Set,s.set(d,m)),!m.has(a)){m.add(a),i?.add(a),r(a,c,p,f,u);for(let g of Object.keys(a)){let y=a[g];U(y)&&!ArrayBuffer.isView(y)&&o(y,c+"/"+Ti(g),p,f)}i?.delete(a)}}U(e)&&!ArrayBuffer.isView(e)&&o(e,t+"#",t)}function Jr(e,t){if(!U(e))return;let n=ut(e,t),r=n==="draft-04"?e.id:e.$id;if(typeof r=="string"&&r.length>0)return t!==void 0&&n&&typeof e.$ref=="string"&&e.$ref.length>0?void 0:r}function ut(e,t=!1){if(!U(e))return t;let n=e.$schema;if(typeof n=="string"){if(n.includes("draft-04/"))return"draft-04";if(n.includes("draft-06/"))return"draft-06";if(n.includes("draft-07/"))return"draft-07";if(n.includes("draft/2019-09/")||n.includes("draft/2020-12/")||n.includes("oas/3.1/"))return!1}let r=e.openapi;return typeof r=="string"&&/^3\.1(?:\.|$)/.test(r)?!1:t}var Yr=ye(()=>{h();_t();ma()});function iC(e,t,n,r){let s=N0.get(e);s||(s=new WeakMap,N0.set(e,s));let i=s.get(t);i||(i=new Map,s.set(t,i)),i.set(n,r)}function oC(e,t,n){return N0.get(e)?.get(t)?.get(n)}function ya(e,t){return U(t)?R0.get(e)?.get(t):void 0}function yn(e,t,n,r){if(t.child)return t.child(n,r);let s=ya(e,r);if(s)return s;let i=ut(r,t.legacyIdScope),o=t.dynamicIdScope&&U(r)&&!ArrayBuffer.isView(r)?ct(t.scopeBase,r,i):t.scopeBase,a=(t.path.includes("#")?t.path:t.path+"#")+"/"+Ti(n);return{value:r,path:a,scopeBase:o,dynamicIdScope:t.dynamicIdScope,legacyIdScope:i}}function pu(e,t,n,r,s,i=!0){if(!U(t)||!U(n.value)||!U(r.value))return{...n,value:t};let o=n.value,a=r.value,u={...!i&&Object.hasOwn(a,"$ref")?r:n,value:t,child(f,p){if(!((!i||f!=="$ref")&&Object.hasOwn(a,f)))return yn(e,n,f,p);if(!s||!U(p))return yn(e,r,f,p);let m=a[f],g=yn(e,r,f,m);if(!U(m)||Array.isArray(m))return{...g,value:p};let y=Object.hasOwn(o,f)?o[f]:void 0;return U(y)&&!Array.isArray(y)?ya(e,p)||pu(e,p,yn(e,n,f,y),g,!0,!1):{...g,value:p}}},l=R0.get(e);return l||(l=new WeakMap,R0.set(e,l)),l.set(t,u),u}var R0,N0,du=ye(()=>{h();Yr();ma();_t();R0=new WeakMap,N0=new WeakMap});function aC(){let e={name:this.name,message:this.message};for(let t of wX(this,["name","message"]))if(typeof t=="string"){let n=Reflect.get(this,t),r=typeof n;yX.includes(r)||(e[t]=n)}return e}function wX(e,t=[]){let n=[],r=e;for(;r&&r!==vX;)n=n.concat(Reflect.ownKeys(r)),r=Reflect.getPrototypeOf(r);let s=new Set(n);for(let i of t.concat(bX))s.delete(i);return s}function _X(e){if(Wr(e))return ha(e);try{return decodeURI(e)}catch{return e}}function Ci(e){return typeof e=="object"&&e!==null&&"message"in e&&typeof e.message=="string"?e.message:void 0}function Rt(e){return e instanceof Tt||e instanceof Ri}function C0(e){return e.path===null&&(e.path=[]),e}var yX,bX,vX,Tt,Ri,bn,ba,Ft,Cs,Ni,ad,Ls,tn=ye(()=>{h();_t();yX=["function","symbol","undefined"],bX=["constructor","prototype","__proto__"],vX=Object.prototype;Tt=class extends Error{name;message;source;path;code;constructor(t,n,r){super(void 0,r),this.code="EUNKNOWN",this.name="JSONParserError",this.message=t,this.source=n,this.path=null}toJSON=aC.bind(this);get footprint(){return`${this.path}+${this.source}+${this.code}+${this.message}`}};Ri=class e extends Error{files;constructor(t){super(),this.files=t,this.name="JSONParserErrorGroup";let n=_X(t.$refs._getRoot().path);this.message=`${this.errors.length} error${this.errors.length>1?"s":""} occurred while reading '${n}'`}toJSON=aC.bind(this);static getParserErrors(t){let n=[],r=new Set,s=[...Object.values(t.$refs._$refs),...Object.values(t.$refs._aliases)];for(let i of s)if(i.errors)for(let o of i.errors)r.has(o.footprint)||(r.add(o.footprint),n.push(o));return n}get errors(){return e.getParserErrors(this.files)}},bn=class extends Tt{code="EPARSER";name="ParserError";constructor(t,n,r){super(`Error parsing ${n}: ${t}`,n,r)}},ba=class extends Tt{code="EUNMATCHEDPARSER";name="UnmatchedParserError";constructor(t){super(`Could not find parser for "${t}"`,t)}},Ft=class extends Tt{code="ERESOLVER";name="ResolverError";ioErrorCode;constructor(t,n,r){super(t.message||`Error reading file "${n}"`,n,r),"code"in t&&(this.ioErrorCode=String(t.code))}},Cs=class extends Tt{code="EUNMATCHEDRESOLVER";name="UnmatchedResolverError";constructor(t){super(`Could not find resolver for "${t}"`,t)}},Ni=class extends Tt{code="EMISSINGPOINTER";name="MissingPointerError";targetToken;targetRef;targetFound;parentPath;constructor(t,n,r,s,i){super(`Missing $ref pointer "${tt(n)}". Token "${t}" does not exist.`,H(n)),this.targetToken=t,this.targetRef=r,this.targetFound=s,this.parentPath=i}},ad=class extends Tt{code="ETIMEOUT";name="TimeoutError";constructor(t){super(`Dereferencing timeout reached: ${t}ms`)}},Ls=class extends Tt{code="EINVALIDPOINTER";name="InvalidPointerError";constructor(t,n){super(`Invalid $ref pointer "${t}". Pointers must begin with "#/"`,H(n))}}});function cC(e){try{return decodeURI(e)}catch{return e}}function lC(e,t){let n=e.location.dynamicIdScope?e.scopeBase:e.location.path||e.path;return qe(n,t)}function cd(e,t,n,r,s=new Set,i){let o=!1,a=r,c=[];try{for(;K.isAllowed$Ref(e.value,t);){let u=K.isExtended$Ref(e.value),l=e.value,f=e.path,p=i??lC(e,l.$ref);if(i=void 0,p===e.path&&!OX(a))return e.circular=!0,e.chainCircular=!0,o;let d=typeof a=="string"?qe(e.$ref.$refs._getRoot().path,a):a;if(p===d&&p!==e.path||s.has(p))return e.chainCircular=!0,o;let m=t?.dereference?.maxDepth??500;if(s.size>=m)throw new RangeError(`Maximum dereference depth (${m}) exceeded at ${e.path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);s.add(p),c.push(p);let g=e.$ref.$refs._resolve(p,f,t,s,u);if(g===null)return o;if(e.indirections+=g.indirections+1,e.chainCircular||=g.circular||g.chainCircular,u)return e.chainCircular||n!==void 0&&(g.value===null||typeof g.value!="object")&&Object.hasOwn(l,n)||(e.value=K.dereference(l,g.value,t),e.setLocation(pu(e.$ref.$refs,e.value,g.location,e.location,t?.dereference?.mergeKeys??!0))),o;e.$ref=g.$ref,e.path=g.path,e.value=g.value,e.setLocation(g.location),a=f,o=!0}return o}finally{for(let u of c)s.delete(u)}}function fC(e){return/^(?:0|[1-9]\d*)$/.test(e)&&Number(e)<2**32-1}function va(e,t){return Object.hasOwn(e,t)&&(!Array.isArray(e)||fC(t))}function uC(e,t,n){if(!U(e.value))throw new Tt(`Error assigning $ref pointer "${e.path}". 
Cannot set "${t}" of a non-object.`);if(Array.isArray(e.value)&&(t==="-"&&(t=String(e.value.length)),!fC(t)))throw new Tt(`Error assigning $ref pointer "${e.path}". 
Invalid array index "${t}".`);return e.value[t]=n,n}function kX(e,t){for(let n of t)if($X.has(n))throw new Tt(`Error assigning $ref pointer "${e}". 
Unsafe JSON Pointer token "${n}" cannot be used for assignment.`)}function PX(e){if(Rt(e))throw e;return e}function OX(e){return typeof e=="string"&&ud.parse(e).length==0}function EX(e){return!!(e.path&&e.path in e.$refs._aliases)}var ld,SX,xX,$X,ud,pe,hu=ye(()=>{h();Li();_t();tn();Yr();du();ld=Symbol("null"),SX=/~1/g,xX=/~0/g,$X=new Set(["__proto__","constructor","prototype"]),ud=class e{$ref;path;originalPath;scopeBase;legacyIdScope;location;value;circular;chainCircular;indirections;constructor(t,n,r){this.$ref=t,this.path=n,this.originalPath=r||n,this.scopeBase=t.path||H(n),this.legacyIdScope=t.legacyIdScope,this.value=void 0,this.circular=!1,this.chainCircular=!1,this.indirections=0}resolve(t,n,r,s=new Set,i=!0){let o=e.parse(this.path,this.originalPath),a=[];this.start(t);for(let c=0;c<o.length;c++){let u=this.circular,l=this.chainCircular,f=K.isExtended$Ref(this.value);cd(this,n,o[c],r,s)?this.path=e.join(this.path,o.slice(c)):f&&(this.circular=u,this.chainCircular=l);let p=o[c],d=this.value;if(d===null||typeof d!="object"&&typeof d!="function"){this.value=null;let m=this.$ref.path||"",g=this.path.replace(m,""),y=e.join("",a),v=r?.replace(m,"");throw new Ni(p,cC(this.originalPath),g,y,v)}if(!va(d,p)||d[p]===void 0||d[p]===null&&c===o.length-1){let m=!1;for(let _=o.length-1;_>c;_--){let S=o.slice(c,_+1).join("/");if(va(d,S)&&d[S]!==void 0){this.value=d[S],this.setLocation(yn(this.$ref.$refs,this.location,S,this.value)),c=_,m=!0;break}}if(m){this.chainCircular=l;continue}if(va(d,p)&&d[p]===null){this.value=ld,this.setLocation(yn(this.$ref.$refs,this.location,p,null)),this.chainCircular=l;continue}this.value=null;let g=this.$ref.path||"",y=this.path.replace(g,""),v=e.join("",a),b=r?.replace(g,"");throw new Ni(p,cC(this.originalPath),y,v,b)}else{let m=d[p],g=n&&c<o.length-1&&(m===null||typeof m!="object")?oC(n,d,p):void 0;this.value=g??m}this.chainCircular=l,a.push(p),this.setLocation(yn(this.$ref.$refs,this.location,p,this.value))}if(i&&K.is$Ref(this.value)){let c=lC(this,this.value.$ref);cd(this,n,void 0,r,s,c)}return this}set(t,n,r){let s=e.parse(this.path),i;if(s.length===0)return this.value=n,n;kX(this.path,s),this.start(t);for(let o=0;o<s.length-1;o++)i=s[o],cd(this,r,i),(U(this.value)||typeof this.value=="function")&&va(this.value,i)&&this.value[i]!==void 0?this.value=this.value[i]:this.value=uC(this,i,{}),this.setLocation(yn(this.$ref.$refs,this.location,i,this.value));return i=s[s.length-1],cd(this,r,i),uC(this,i,n),t}start(t){this.value=PX(t),this.$ref.dynamicIdScope&&!EX(this.$ref)&&(this.legacyIdScope=ut(this.value,this.legacyIdScope),this.scopeBase=ct(this.scopeBase,this.value)),this.setLocation(ya(this.$ref.$refs,this.value)||{value:this.value,path:this.$ref.path,scopeBase:this.scopeBase,dynamicIdScope:this.$ref.dynamicIdScope,legacyIdScope:this.legacyIdScope})}setLocation(t){this.location=t,this.scopeBase=t.scopeBase,this.legacyIdScope=t.legacyIdScope}static parse(t,n){let r=uu(tt(t).substring(1));if(!r)return[];if(r[0]!=="/")throw new Ls(r,n===void 0?t:n);let s=r.slice(1).split("/");if(r.includes("~"))for(let i=0;i<s.length;i++)s[i]=s[i].replace(SX,"/").replace(xX,"~");return s}static join(t,n){if(t.indexOf("#")===-1&&(t+="#"),typeof n=="string")return t+"/"+Ti(n);for(let r of n)t+="/"+Ti(r);return t}};pe=ud});function AX(e){try{return decodeURI(e)}catch{return e}}function pC(e,t){if(!U(e)||!U(t))return t;if(Array.isArray(t)||Array.isArray(e))return L0(t);let n=L0(e);for(let r of Object.keys(t)){let s=t[r],i;if(!U(s))i=s;else if(Array.isArray(s))i=L0(s);else{let o=Object.hasOwn(e,r)?e[r]:void 0;i=pC(o,s)}mu(n,r,i)}return n}function L0(e){let t=Array.isArray(e)?new Array(e.length):{};for(let n of Object.keys(e))mu(t,n,e[n]);return t}function mu(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!0,value:n,writable:!0})}var j0,K,Li=ye(()=>{h();du();hu();tn();_t();j0=class e{path;sourcePath;value;$refs;pathType;dynamicIdScope=!1;legacyIdScope=!1;errors=[];constructor(t,n){this.path=n,this.$refs=t}addError(t){let n=this.errors.map(({footprint:r})=>r);"errors"in t?this.errors.push(...t.errors.map(C0).filter(({footprint:r})=>!n.includes(r))):n.includes(t.footprint)||this.errors.push(C0(t))}exists(t,n){try{return this.resolve(t,n),!0}catch{return!1}}get(t,n){return this.resolve(t,n)?.value}resolve(t,n,r,s,i,o=!0){let a=new pe(this,t,r);try{let c=a.resolve(this.value,n,s,i,o);return c.value===ld&&(c.value=null),c}catch(c){if(!n||!n.continueOnError||!Rt(c))throw c;return c.path===null&&(c.path=Kr(tt(s))),c instanceof Ls&&(c.source=AX(H(s||r||t))),this.addError(c),null}}set(t,n){let r=new pe(this,t);this.value=r.set(this.value,n),this.value===ld&&(this.value=null)}static is$Ref(t){return U(t)&&"$ref"in t&&typeof t.$ref=="string"&&t.$ref.length>0}static isExternal$Ref(t){return e.is$Ref(t)&&t.$ref[0]!=="#"}static isAllowed$Ref(t,n){if(this.is$Ref(t)){if(t.$ref.substring(0,2)==="#/"||/^#%2f/i.test(t.$ref)||t.$ref==="#")return!0;if(t.$ref[0]!=="#"&&(!n||n.resolve?.external))return!0}return!1}static isExtended$Ref(t){return e.is$Ref(t)&&Object.keys(t).length>1}static dereference(t,n,r){if(U(n)&&e.isExtended$Ref(t)){let s={};for(let o of Object.keys(t))o!=="$ref"&&mu(s,o,t[o]);let i=r?.dereference?.mergeKeys??!0;for(let o of Object.keys(n))Object.hasOwn(s,o)?i&&typeof s[o]=="object"&&s[o]!==null&&typeof n[o]=="object"&&n[o]!==null&&mu(s,o,pC(n[o],s[o])):mu(s,o,n[o]);return s}else return n}};K=j0});function dC(e,t){let n=Object.keys(e);return t.length>0&&t[0]&&(n=n.filter(r=>{let s=e[r].pathType;return s!==void 0&&t.includes(s)})),n.map(r=>({encoded:r,decoded:e[r].pathType==="file"?ha(r,!0):r}))}var ji,hC=ye(()=>{h();Li();_t();A0();ji=class{circular=!1;paths(...t){return dC(this._$refs,t.flat()).map(r=>Gr(r.decoded))}values(...t){let n=this._$refs;return dC(n,t.flat()).reduce((s,i)=>(s[Gr(i.decoded)]=n[i.encoded].value,s),{})}exists(t,n){try{return this._resolve(t,"",n)!==null}catch{return!1}}get(t,n){return this._resolve(t,"",n)?.value}set(t,n){let r=qe(this._getRoot().path,t),s=this._getRef(r);if(!s)throw new Error(`Error resolving $ref pointer "${t}". 
"${H(r)}" not found.`);s.set(r,n)}_get$Ref(t){return t=qe(this._getRoot().path,t),this._getRef(t)}_add(t){let n=H(t),r=new K(this,n);return this._$refs[n]=r,this._root$Ref=this._root$Ref||r,r}_addAlias(t,n,r,s=!1,i=!1,o){let a=H(t);if(!a||this._$refs[a]||this._aliases[a])return this._$refs[a]||this._aliases[a];let c=new K(this,a);return c.pathType=r,c.value=n,c.dynamicIdScope=s,c.legacyIdScope=i,c.sourcePath=o,this._aliases[a]=c,c}_resolve(t,n,r,s,i=!0){let o=qe(this._getRoot().path,t),a=this._getRef(o);if(!a)throw new Error(`Error resolving $ref pointer "${t}". 
"${H(o)}" not found.`);return a.resolve(o,r,t,n,s,i)}_$refs={};_aliases={};_root$Ref=null;_getRoot(){if(!this._root$Ref)throw new Error("No root document has been registered.");return this._root$Ref}toJSON=()=>this.values();_getRef(t){let n=H(t);return this._$refs[n]||this._aliases[n]}}});function M0(e){let t=[];for(let[n,r]of Object.entries(e??{}))r&&typeof r=="object"&&t.push(Object.assign(r,{name:n}));return t}function D0(e,t,n,r){return e.filter(s=>{let i=s[t];if(typeof i=="function")return i.call(s,n,void 0,r);if(i instanceof RegExp){i.lastIndex=0;let o=i.test(n.url);return i.lastIndex=0,o}return typeof i=="string"?i===n.extension:Array.isArray(i)?i.includes(n.extension):i})}function q0(e){return e.sort((t,n)=>(t.order??Number.MAX_SAFE_INTEGER)-(n.order??Number.MAX_SAFE_INTEGER))}function IX(e){return e!==null&&(typeof e=="object"||typeof e=="function")&&"then"in e&&typeof e.then=="function"}async function F0(e,t,n,r){let s,i=0;return new Promise((o,a)=>{c();function c(){let u=e[i++];if(!u)return a(s);let l=!1;function f(m){l||(l=!0,s={plugin:u,error:m},c())}function p(m){l||(l=!0,o({plugin:u,result:m}))}let d=(...[m,g])=>{m?f(m):p(g)};try{let m=u[t],g=typeof m=="function"?m.call(u,n,d,r):m;IX(g)?g.then(p,f):g!==void 0?p(g):!l&&!TX(m)&&f(new Error("No promise has been returned or callback has been called."))}catch(m){f(m)}}})}function TX(e){return typeof e=="function"&&e.length>=2}var mC=ye(()=>{h()});async function RX(e,t,n){let r=typeof e=="string"?e:e.url,s=typeof e=="string"?void 0:e.baseUrl,i=typeof e=="string"?void 0:e.reference,o=r.indexOf("#"),a="";if(o>=0&&(a=r.substring(o),r=r.substring(0,o)),i){let l=i.indexOf("#");l>=0&&(i=i.substring(0,l))}let c=t._add(r),u={url:r,hash:a,extension:YN(r),...i!==void 0?{reference:i}:{},...s!==void 0?{baseUrl:s}:{}};try{let l=D0(M0(n.resolve),"canRead",u,t);if(!l.length&&typeof e!="string"){delete t._$refs[r],e.unmatched.set(r,e.sourcePath);return}let f=await NX(u,n,t,l);c.pathType=f.plugin.name;let p=Object.assign(u,{data:f.result}),d=await CX(p,n,t);return c.value=d.result,c.dynamicIdScope=ga(c.value),c.legacyIdScope=ut(c.value),od(t,c.path,c.value,c.pathType,c.dynamicIdScope),d.result}catch(l){throw Rt(l)&&(c.value=l),l}}async function NX(e,t,n,r){q0(r);try{return await F0(r,"read",e,n)}catch(s){if(!s&&t.continueOnError)throw new Cs(e.url);if(!s||typeof s!="object"||!("error"in s))throw new SyntaxError(`Unable to resolve $ref pointer "${e.url}"`,{cause:s});if(s.error instanceof Ft)throw s.error;{let i=s.error instanceof Error?s.error:new Error(String(s.error));throw new Ft(i,e.url,{cause:s.error})}}}async function CX(e,t,n){let r=M0(t.parse),s=D0(r,"canParse",e),i=s.length>0?s:r;q0(i);try{let o=await F0(i,"parse",e,n);if(!o.plugin.allowEmpty&&LX(o.result))throw new SyntaxError(`Error parsing "${e.url}" as ${o.plugin.name}. 
Parsed value is empty`);return o}catch(o){throw!o&&t.continueOnError?new ba(e.url):Ci(o)?.startsWith("Error parsing")?o:!o||typeof o!="object"||!("error"in o)?new SyntaxError(`Unable to parse ${e.url}`,{cause:o}):o.error instanceof bn?o.error:new bn(Ci(o.error)??String(o.error),e.url,{cause:o.error})}}function LX(e){return e==null||typeof e=="object"&&Object.keys(e).length===0||typeof e=="string"&&e.trim().length===0||Buffer.isBuffer(e)&&e.length===0}var wa,fd=ye(()=>{h();_t();Yr();mC();tn();wa=RX});var gC,yC=ye(()=>{h();tn();gC={order:100,allowEmpty:!0,canParse:".json",allowBOM:!0,async parse(e){let t=e.data;if(Buffer.isBuffer(t)&&(t=t.toString()),typeof t=="string"){if(t.trim().length===0)return;this.allowBOM&&t.charCodeAt(0)===65279&&(t=t.slice(1));try{return JSON.parse(t)}catch(n){throw new bn(Ci(n)??String(n),e.url)}}else return t}}});var jX,bC,vC=ye(()=>{h();tn();ao();jX=Or.withTags(vh,ja,bh,wh,_h,Sh),bC={order:200,allowEmpty:!0,canParse:[".yaml",".yml",".json"],async parse(e){let t=e.data;if(Buffer.isBuffer(t)&&(t=t.toString()),typeof t=="string")try{return Th(t,{schema:Or})}catch{try{return Th(t,{schema:jX})}catch(n){try{if(SS(t,{schema:Or}).length===0)return}catch{}throw new bn(Ci(n)||"Parser Error",e.url)}}else return t}}});var MX,wC,_C=ye(()=>{h();tn();MX=/\.(txt|htm|html|md|xml|js|min|map|css|scss|less|svg)(?:[?#].*)?$/i,wC={order:300,allowEmpty:!0,encoding:"utf8",canParse(e){return(typeof e.data=="string"||Buffer.isBuffer(e.data))&&MX.test(e.url)},parse(e){if(typeof e.data=="string")return e.data;if(Buffer.isBuffer(e.data))return e.data.toString(this.encoding);throw new bn("data is not text",e.url)}}});function SC(e){if(!e||typeof e!="object"||!("length"in e))return!1;let{length:t}=e;if(typeof t!="number"||!Number.isSafeInteger(t)||t<0)return!1;for(let n=0;n<t;n++)if(typeof Reflect.get(e,n)!="number")return!1;return!0}var DX,xC,$C=ye(()=>{h();DX=/\.(jpeg|jpg|gif|png|bmp|ico)(?:[?#].*)?$/i;xC={order:400,allowEmpty:!0,canParse(e){return Buffer.isBuffer(e.data)&&DX.test(e.url)},parse({data:e}){if(Buffer.isBuffer(e))return e;if(e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer||typeof e=="string"||e instanceof Uint8Array||SC(e))return Buffer.from(e);if("type"in e&&e.type==="Buffer"&&"data"in e&&SC(e.data))return Buffer.from(e.data);throw new TypeError("Expected a string, ArrayBuffer or array of numbers")}}});var pd,z0=ye(()=>{h();_t();tn();pd={order:100,canRead(e){return Wr(e.url)},async read(e){let t,n=await import("fs");try{t=ha(e.url)}catch(r){let s=r instanceof Error?r:new Error(String(r));throw s.message=`Malformed URI: ${e.url}: ${s.message}`,new Ft(s,e.url)}(t.endsWith("/")||t.endsWith("\\"))&&(t=t.slice(0,-1));try{return await n.promises.readFile(t)}catch(r){let s=r instanceof Error?r:new Error(String(r));throw s.message=`Error opening file ${t}: ${s.message}`,new Ft(s,t)}}}});function dd(e){return import(e)}async function EC(e,t,n){e=cu(e);let r=n||[];r.push(e.href);let s;try{let i;if(t.safeUrlResolver){let a=await QN(e.href);if(a.unsafe)throw new Error(`Unsafe URL blocked by safeUrlResolver: ${e.href}`);i=a.addresses}s=await zX(e,t,i);let o=s.response;if(o.status>=400)throw Object.assign(new Error(`HTTP ERROR ${o.status}`),{status:o.status});if(o.status>=300)if(t.redirects!==void 0&&r.length>t.redirects){let a=`Error downloading ${r[0]}. 
Too many redirects: 
  ${r.join(` 
  `)}`;throw new Ft(Object.assign(new Error(a),{status:o.status}))}else{let a=o.getHeader("location");if(!a)throw Object.assign(new Error(`HTTP ${o.status} redirect with no location header`),{status:o.status});let c=qe(e.href,a),u=cu(c).origin===e.origin?t:KX(t);return EC(c,u,r)}else return await o.readBody(t.maxContentLength??OC)}catch(i){let o=i instanceof Error?i:new Error(String(i)),a=new Error(`Error downloading ${e.href}: ${o.message}`,{cause:o});throw"code"in o&&Object.assign(a,{code:o.code}),new Ft(a,e.href)}finally{s?.cancelTimeout(),await s?.response.discard()}}async function zX(e,t,n){let r,s;if(t.timeout&&typeof AbortController<"u"){let o=new AbortController;r=o,s=setTimeout(()=>o.abort(),t.timeout)}let i=()=>{s!==void 0&&(clearTimeout(s),s=void 0)};try{return{response:n&&n.length>0?await HX(e,t,n,r?.signal):BX(await fetch(e,{method:"GET",headers:t.headers||{},credentials:t.withCredentials?"include":"same-origin",redirect:"manual",signal:r?r.signal:null})),cancelTimeout:i}}catch(o){throw i(),o}}function BX(e){return{status:e.status,getHeader:t=>e.headers.get(t),readBody:t=>UX(e,t),async discard(){e.body&&!e.bodyUsed&&await e.body.cancel().catch(()=>{})}}}async function UX(e,t){if(AC(e.headers.get("content-length"),t),!e.body)return Buffer.alloc(0);let n=e.body.getReader(),r=[],s=0;for(;;){let{done:i,value:o}=await n.read();if(i)return Buffer.concat(r,s);if(s+=o.byteLength,s>t)throw await n.cancel().catch(()=>{}),B0(t);r.push(o)}}async function HX(e,t,n,r){let{request:s}=await dd(e.protocol==="https:"?"node:https":"node:http"),i={method:"GET",headers:VX(t.headers),lookup:WX(e.hostname,n),agent:!1,autoSelectFamily:!0};r&&(i.signal=r);let o=await new Promise((c,u)=>{let l=!1,f=s(e,i,p=>{l=!0,c(p)});f.on("error",u),f.on("upgrade",(p,d)=>{d.destroy(),u(new Error("Unexpected HTTP protocol upgrade"))}),f.on("close",()=>{l||u(new Error("The connection was closed before an HTTP response was received"))}),f.end()});o.on("error",()=>{});let a=o.statusCode;if(a===void 0||a<200||a>599)throw o.destroy(),new Error(`Invalid HTTP status code: ${a}`);return{status:a,getHeader(c){let u=o.headers[c.toLowerCase()];return Array.isArray(u)?u.join(", "):u??null},readBody:c=>ZX(o,c,r),async discard(){o.destroyed||o.destroy()}}}function VX(e){let t=new Headers({accept:"*/*","accept-encoding":"gzip, deflate, br","user-agent":"node"});new Headers(e??void 0).forEach((r,s)=>t.set(s,r));for(let r of qX)t.delete(r);let n={};return t.forEach((r,s)=>{n[s]=r}),n}async function ZX(e,t,n){AC(e.headers["content-length"],t);let r=(e.statusCode===204||e.statusCode===205?"":e.headers["content-encoding"]??"").split(",").map(g=>g.trim().toLowerCase()).filter(g=>g&&g!=="identity");if(r.length>kC)throw new Error(`Too many content-encodings: maximum allowed is ${kC}`);for(let g of r)if(!["gzip","x-gzip","deflate","x-deflate","br","zstd"].includes(g))throw new Error(`Unsupported content-encoding: ${g}`);let[{Duplex:s,Transform:i,Writable:o},{pipeline:a},c]=await Promise.all([dd("node:stream"),dd("node:stream/promises"),dd("node:zlib")]),u=new Error("The connection was closed before the response body was complete");if(e.destroyed)throw e.errored??u;let l=()=>{let g=0;return new i({transform(y,v,b){g+=y.length,b(g>t?B0(t):null,y)}})},f=[l()];for(let g of r.reverse()){let y=g==="gzip"||g==="x-gzip"?c.createGunzip():g==="deflate"||g==="x-deflate"?GX(c,s):g==="br"?c.createBrotliDecompress():c.createZstdDecompress();f.push(y,l())}let p=[],d=0,m=new o({write(g,y,v){p.push(g),d+=g.length,v()}});try{await a([e,...f,m],n?{signal:n}:{})}catch(g){throw g instanceof Error&&"code"in g&&g.code==="ERR_STREAM_PREMATURE_CLOSE"?u:g}return Buffer.concat(p,d)}function GX(e,t){let n;return new t({read(){n?.resume()},write(r,s,i){if(!n){if(r.length===0){i();return}n=(r[0]&15)===8?e.createInflate():e.createInflateRaw(),n.on("data",o=>{this.push(o)||n?.pause()}),n.on("end",()=>this.push(null)),n.on("error",o=>this.destroy(o))}n.write(r,s,i)},final(r){n?n.end(r):(this.push(null),r())},destroy(r,s){n?.destroy(),s(r)}})}function AC(e,t){if(e&&Number(e)>t)throw B0(t)}function B0(e){return new Error(`Response body exceeds the maxContentLength of ${e} bytes`)}function WX(e,t){let n=PC(e),r=t.map(({address:s,family:i})=>({address:s,family:i}));return(s,i,o)=>{let a=PC(s),c=i.family==="IPv4"?4:i.family==="IPv6"?6:i.family||0,u=r.filter(({family:l})=>c===0||l===c);if(a!==n||u.length===0){let l=Object.assign(new Error(`No validated address is available for ${s}`),{code:"ENOTFOUND"});o(l,"",0)}else if(i.all)o(null,u);else{let l=u[0];o(null,l.address,l.family)}}}function PC(e){return e.replace(/^\[|\]$/g,"").replace(/\.+$/,"").toLowerCase()}function KX(e){if(!e.headers)return e;let t=new Headers(e.headers);return t.delete("authorization"),t.delete("proxy-authorization"),t.delete("cookie"),{...e,headers:t}}var OC,kC,qX,FX,hd,U0=ye(()=>{h();_t();tn();OC=50*1024*1024,kC=5,qX=["connection","content-length","expect","host","keep-alive","proxy-connection","te","trailer","transfer-encoding","upgrade"],FX={order:200,headers:null,timeout:6e4,redirects:5,withCredentials:!1,safeUrlResolver:!0,maxContentLength:OC,canRead(e){return id(e.url)&&(!this.safeUrlResolver||!fu(e.url))},read(e){let t=cu(e.url);return typeof window<"u"&&!t.protocol&&(t.protocol=cu(location.href).protocol),EC(t,this)}},hd=FX});function IC(e){let t=Z0();return TC(t,e),t}function TC(e,t){if(md(e)&&md(t)){let n=Object.keys(t).filter(r=>!["__proto__","constructor","prototype"].includes(r));for(let r=0;r<n.length;r++){let s=n[r],i=t[s],o=e[s];md(i)?e[s]=TC(md(o)?o:{},i):i!==void 0&&(e[s]=i)}}return e}function md(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)&&!ArrayBuffer.isView(e)&&!(e instanceof RegExp)&&!(e instanceof Date)&&!(typeof Headers<"u"&&e instanceof Headers)}var H0,V0,Z0,gu=ye(()=>{h();yC();vC();_C();$C();z0();U0();H0=()=>!1,V0=()=>!1,Z0=()=>({parse:{json:{...gC},yaml:{...bC},text:{...wC},binary:{...xC}},resolve:{file:{...pd},http:{...hd},external:!0},continueOnError:!1,bundle:{excludedPathMatcher:H0},dereference:{circular:!0,excludedPathMatcher:V0,externalReferenceResolution:"relative",mergeKeys:!0},mutateInputSchema:!0})});function RC(e){return typeof e[e.length-1]=="function"}function NC(e){if(RC(e))return e.length===4?e[3]:e.length===3?e[2]:e[1]}function JX(e,t=!0){let n=typeof e[0]=="string"?e[0]:"",r,s,i;RC(e)?e.length===4?[,r,s,i]=e:(r=typeof e[0]=="string"?void 0:e[0],e.length===3?[,s,i]=e:i=e[1]):e.length===3?[,r,s]=e:(r=typeof e[0]=="string"?void 0:e[0],s=e[1]);let o=IC(s);return t&&!o.mutateInputSchema&&typeof r=="object"&&(r=structuredClone(r)),{path:n,schema:r,options:o,callback:i}}var _a,CC=ye(()=>{h();gu();_a=JX});function Sa(e,t,n,r,s){let i=qe(e,t),o=H(n);if(t.startsWith("#")||!id(o)||!Wr(i))return i;let a=H(i),c=r._aliases[a];if(!r._$refs[a]&&c?.sourcePath&&!Wr(c.sourcePath))return i;let u=new Ft(new Error(`Cannot resolve local file "${a}" from remote schema "${o}"`),o);if(u.path=Kr(tt(n)),!s.continueOnError)throw u;r._$refs[o].addError(u)}var G0=ye(()=>{h();_t();tn()});function yu(e){return U(e.value)}async function Y0(e,t,n,r){let s=e.$refs._getRoot(),i=s.path,o=s.dynamicIdScope?ct(i,e.schema):i,a={$refs:e.$refs,options:t,excludedPathMatcher:n,documentLoads:new Map,externalDocuments:new Set,excludedPaths:new Set,unmatched:r,deferred:new Map};await bu({value:e.schema,path:i+"#",originPaths:[i+"#"],scopeBase:o,dynamicIdScope:s.dynamicIdScope,legacyIdScope:s.legacyIdScope},"#",void 0,void 0,a),await QX(a)}async function YX(e){for(;e.deferred.size;){let t=[];for(let[n,r]of e.deferred)if(e.$refs._aliases[n]){e.deferred.delete(n);for(let s of r)t.push(s.resume())}if(!t.length&&!e.externalDocuments.size)for(let n of e.deferred.values())for(let r of n)r.crawlSiblings&&(t.push(r.crawlSiblings()),delete r.crawlSiblings);if(!t.length)break;await Promise.all(t)}}async function bu(e,t,n,r,s,i=!1){if(!i&&s.excludedPathMatcher(t,e.value)){jC(e,s);return}if(!yu(e)||ArrayBuffer.isView(e.value)||zC(n,e.value))return;let o=e.value;xa(e);let a={value:o,...n?{parent:n}:{}};if(K.isAllowed$Ref(o,s.options)){let c=await XX(e,o,t,r,s);if(c instanceof Mi){let u=s.deferred.get(c.path)??[],l={resume:()=>bu(e,t,n,r,s,!0)};K.isExtended$Ref(o)&&(l.crawlSiblings=()=>W0(e,t,a,r,s)),u.push(l),s.deferred.set(c.path,u);return}!c&&K.isExtended$Ref(o)&&await W0(e,t,a,r,s);return}await W0(e,t,a,r,s)}async function W0(e,t,n,r,s){let i=e.value;await Promise.all(Object.keys(i).filter(o=>o!=="$ref"||!K.is$Ref(i)).map(async o=>{let a=pe.join(t,o);if(e.children){if(rQ(e,o)&&s.excludedPathMatcher(a,void 0)){gd(e,o,s);return}}else{if(Object.getOwnPropertyDescriptor(i,o)?.get&&s.excludedPathMatcher(a,void 0)){gd(e,o,s);return}let l=i[o],f=Q0(e,o,l);if(s.excludedPathMatcher(a,l)){gd(e,o,s);return}await bu(f,a,n,r,s,!0);return}let c=js(e,o);if(c){if(s.excludedPathMatcher(a,c.value)){gd(e,o,s);return}await bu(c,a,n,r,s,!0)}}))}async function XX(e,t,n,r,s){let i=e.referenceLocation||e;xa(i);let o=K.isExternal$Ref(t),a=o&&s.options.dereference?.externalReferenceResolution==="root"?gn():i.dynamicIdScope?i.scopeBase:i.path,c=Sa(a,t.$ref,i.path,s.$refs,s.options);if(!c||BC(r,c)||(UC(r,i.path,s.options),o&&!await X0(t,c,a,i.path,s)))return!1;let u={path:c,depth:(r?.depth??0)+1,...r?{parent:r}:{}},l=await DC(c,n,s,u);if(!l||l instanceof Mi)return l??!1;let f=qC(e,l,s.options.dereference?.mergeKeys??!0);return await bu(f,n,void 0,u,s),!0}async function X0(e,t,n,r,s){let i=H(t),o=s.documentLoads.get(i);if(o)return o;let a=s.$refs._get$Ref(i);if(a)return K0(i,s),!Rt(a.value);let c=wa({url:t,baseUrl:n,reference:e.$ref,sourcePath:r,unmatched:s.unmatched},s.$refs,s.options).then(()=>(K0(i,s),!0)).catch(u=>{if(!s.options.continueOnError||!Rt(u))throw u;return s.$refs._$refs[i]&&(K0(i,s),u.source=decodeURI(H(r)),u.path=Kr(tt(r))),!1});return s.documentLoads.set(i,c),c}function K0(e,t){t.$refs._$refs[e]&&t.externalDocuments.add(e)}async function QX(e){let t=H(e.$refs._getRoot().path),n=e.externalDocuments.values();for(;;){e.deferred.size&&await YX(e);let{value:r,done:s}=n.next();if(s)return;if(e.externalDocuments.delete(r),r===t)continue;let i=e.$refs._get$Ref(r);if(!i||Rt(i.value)||J0(i.path+"#",i.value,e))continue;let o=i.dynamicIdScope?ct(i.path,i.value):i.path;await LC(i.value,i.path+"#",o,i.dynamicIdScope,i.legacyIdScope,void 0,e)}}async function LC(e,t,n,r,s,i,o){if(o.excludedPaths.has(t)||!U(e)||ArrayBuffer.isView(e)||zC(i,e))return;let a={value:e,...i?{parent:i}:{}},c=[];if(K.isExternal$Ref(e)){let u=e,l=o.options.dereference?.externalReferenceResolution==="root"?gn():r?n:t,f=Sa(l,u.$ref,t,o.$refs,o.options);f&&c.push(X0(u,f,l,t,o))}c.push(...Object.keys(e).map(async u=>{let l=pe.join(t,u);if(o.excludedPaths.has(l)||Object.getOwnPropertyDescriptor(e,u)?.get&&J0(l,void 0,o))return;let p=e[u];if(J0(l,p,o))return;let d=ut(p,s),m=r&&U(p)&&!ArrayBuffer.isView(p)?ct(n,p,d):n;await LC(p,l,m,r,d,a,o)})),await Promise.all(c)}function J0(e,t,n){return n.excludedPaths.has(e)?!0:n.excludedPathMatcher(tt(e),t)?(n.excludedPaths.add(MC(e)),!0):!1}function jC(e,t){for(let n of e.originPaths||[e.path])t.excludedPaths.add(MC(n))}function gd(e,t,n){jC({...e,path:pe.join(e.path,t),originPaths:(e.originPaths||[e.path]).map(r=>pe.join(r,t))},n)}function MC(e){let t=H(e),n=tt(e)||"#";return t+n}async function DC(e,t,n,r){let s=H(e),i=n.$refs._get$Ref(s);if(!i&&n.unmatched.has(s))return new Mi(s);if(!i||Rt(i.value))return;let o=i.sourcePath||i.path+"#",a={value:i.value,path:o,originPaths:[o],scopeBase:i.path,dynamicIdScope:i.dynamicIdScope,legacyIdScope:i.legacyIdScope},c=n.$refs._aliases[s]===i;a.dynamicIdScope&&!c&&(a.legacyIdScope=ut(a.value,a.legacyIdScope),a.scopeBase=ct(a.scopeBase,a.value));let u;try{u=pe.parse(e)}catch{return}for(let l=0;l<u.length;l++){let f=u[l],p=await eQ(a,f,t,n,r);if(!p||p instanceof Mi)return p;a=p;let d=js(a,f);if(!d||d.value===void 0||d.value===null&&l===u.length-1){d=void 0;for(let m=u.length-1;m>l;m--){let g=u.slice(l,m+1).join("/"),y=js(a,g);if(y?.value!==void 0){d=y,l=m;break}}if(!d){let m=js(a,f);if(!m||m.value!==null)return;d=m}}a=d,xa(a)}return a}async function eQ(e,t,n,r,s){let i=e,o=s;for(;K.isAllowed$Ref(i.value,r.options);){let a=i.value,c=i.referenceLocation||i;xa(c);let u=K.isExternal$Ref(a),l=u&&r.options.dereference?.externalReferenceResolution==="root"?gn():c.dynamicIdScope?c.scopeBase:c.path,f=Sa(l,a.$ref,c.path,r.$refs,r.options);if(!f)return;if(BC(o,f))return K.isExtended$Ref(a)?i:void 0;if(UC(o,c.path,r.options),u&&!await X0(a,f,l,c.path,r))return;let p={path:f,depth:(o?.depth??0)+1,...o?{parent:o}:{}},d=await DC(f,n,r,p);if(!d||d instanceof Mi)return d;if(!U(d.value)&&Object.hasOwn(a,t))return i;i=qC(i,d,r.options.dereference?.mergeKeys??!0),o=p}return i}function qC(e,t,n){return!yu(e)||!K.isExtended$Ref(e.value)||!yu(t)?t:FC(t,e,n,!0,void 0)}function FC(e,t,n,r,s){let i=e.value,o=t.value,a=tQ(s,i,o);if(a)return a;let c=!r&&Array.isArray(e.value)?new Array(e.value.length):{},u=new Map,l={value:c,path:e.path,originPaths:nQ(e,t),scopeBase:e.scopeBase,dynamicIdScope:e.dynamicIdScope,legacyIdScope:e.legacyIdScope,children:u,resolveMetadata(){xa(e),l.scopeBase=e.scopeBase,l.dynamicIdScope=e.dynamicIdScope,l.legacyIdScope=e.legacyIdScope}},f={target:i,source:o,value:l,...s?{parent:s}:{}},p=new Set(Object.keys(o).filter(g=>!(r&&g==="$ref"))),d=new Set(Object.keys(i)),m=new Set([...p,...d]);for(let g of m){let y=()=>{let v=p.has(g)?js(t,g):void 0,b;if(!v)b=js(e,g)??Q0(e,g,void 0);else if(d.has(g)&&n&&yu(v)&&!Array.isArray(v.value)){let _=js(e,g);b=_&&yu(_)?FC(_,v,!0,!1,f):v}else b=v;return u.set(g,b),iQ(c,g,b.value),g==="$ref"&&typeof b.value=="string"&&(l.referenceLocation=b.owner||e),b};u.set(g,{resolve:y,requiresPrecheck:sQ(o,i,g,p.has(g),d.has(g),n)}),oQ(c,g,()=>js(l,g)?.value)}return l}function tQ(e,t,n){for(let r=e;r;r=r.parent)if(r.target===t&&r.source===n)return r.value}function js(e,t){if(e.children){let r=e.children.get(t);if(!r||!("resolve"in r))return r;let s=r.resolve();return e.children.set(t,s),s}let n=e.value;if(!(n===null||typeof n!="object"&&typeof n!="function"||!va(n,t)))return Q0(e,t,n[t])}function Q0(e,t,n){let r={value:n,path:pe.join(e.path,t),originPaths:(e.originPaths||[e.path]).map(s=>pe.join(s,t)),scopeBase:e.scopeBase,dynamicIdScope:e.dynamicIdScope,legacyIdScope:e.legacyIdScope,owner:e,resolveMetadata(){xa(e);let s=ut(n,e.legacyIdScope);r.legacyIdScope=s,r.scopeBase=e.dynamicIdScope&&U(n)&&!ArrayBuffer.isView(n)?ct(e.scopeBase,n,s):e.scopeBase}};return r}function nQ(e,t){return[...new Set([...e.originPaths||[e.path],...t.originPaths||[t.path]])]}function xa(e){let t=e.resolveMetadata;t&&(delete e.resolveMetadata,t())}function rQ(e,t){let n=e.children?.get(t);return!!(n&&"resolve"in n&&n.requiresPrecheck)}function sQ(e,t,n,r,s,i){let o=r?Object.getOwnPropertyDescriptor(e,n):void 0;if(o?.get)return!0;if(!r)return!!(s&&Object.getOwnPropertyDescriptor(t,n)?.get);let a=o?.value;return!(!s||!i||!U(a)||Array.isArray(a))&&!!Object.getOwnPropertyDescriptor(t,n)?.get}function zC(e,t){for(let n=e;n;n=n.parent)if(n.value===t)return!0;return!1}function BC(e,t){for(let n=e;n;n=n.parent)if(n.path===t)return!0;return!1}function UC(e,t,n){let r=n.dereference?.maxDepth??500;if((e?.depth??0)>=r)throw new RangeError(`Maximum dereference depth (${r}) exceeded at ${t}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`)}function iQ(e,t,n){Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0})}function oQ(e,t,n){Object.defineProperty(e,t,{get:n,enumerable:!0,configurable:!0})}var Mi,HC=ye(()=>{h();Li();ma();hu();fd();G0();_t();tn();Yr();Mi=class{path;constructor(t){this.path=t}}});async function aQ(e,t){if(typeof t.resolve?.excludedPathMatcher=="function")throw new TypeError("Use the top-level resolveExcludedPathMatcher option; resolve keys are resolver plugins.");if(!t.resolve?.external)return;let r=new Map;if(t.resolveExcludedPathMatcher)await Y0(e,t,t.resolveExcludedPathMatcher,r);else{let s=e.$refs._getRoot();await VC(e.schema,s.path,s.dynamicIdScope,e.$refs,t,r)}for(let[s,i]of r){if(e.$refs._aliases[s])continue;if(!t.continueOnError)throw new SyntaxError(`Unable to resolve $ref pointer "${s}"`);let o=new Cs(s);o.source=decodeURI(H(i)),o.path=Kr(tt(i)),e.$refs._add(s).value=o}}function VC(e,t,n,r,s,i){let o=[];return T0(e,t,n,(a,c,u)=>{if(K.isExternal$Ref(a))try{let l=a.$ref,p=s.dereference?.externalReferenceResolution==="root"?gn():n?u:c,d=Sa(p,l,c,r,s);if(!d)return;let m=H(d);!r._get$Ref(m)&&!i.has(m)&&o.push(cQ({url:d,baseUrl:p,reference:l,sourcePath:c,unmatched:i},r,s))}catch(l){o.push(Promise.reject(l))}}),Promise.all(o)}async function cQ(e,t,n){let r=H(e.url);try{let s=await wa(e,t,n),i=t._$refs[r];return i?VC(s,r,i.dynamicIdScope,t,n,e.unmatched):[]}catch(s){if(!n?.continueOnError||!Rt(s))throw s;return t._$refs[r]&&(s.source=decodeURI(H(e.sourcePath)),s.path=Kr(tt(e.sourcePath))),[]}}var ZC,GC=ye(()=>{h();Li();fd();G0();HC();_t();tn();Yr();ZC=aQ});function uQ(e,t){let n=e.$refs._getRoot(),r=n.dynamicIdScope?ct(n.path,e.schema):n.path,s=[],i=new Set([H(n.path),H(r)]),o={seen:new Set,isInRoot:JC(e.schema),mergedTargets:new Map,resources:new Map,preservedRefs:new WeakSet};nw(e,"schema",{value:e.schema,path:n.path+"#",scopeBase:r,dynamicIdScope:n.dynamicIdScope,legacyIdScope:n.legacyIdScope},!1,"#",0,s,e.$refs,t,i,o);let a=Jr(e.schema),c=new Map;pQ(e.schema,s,n.legacyIdScope,o.preservedRefs),mQ(s,t,c,o.resources,a,r),vQ(e.schema,s,c,o.resources,r,n.dynamicIdScope,n.legacyIdScope,t.bundle??{})}function nw(e,t,n,r,s,i,o,a,c,u,l,f=!1){if(!U(e))return;let p=t===null?e:e[t],d=c.bundle??{},m=d.excludedPathMatcher||(()=>!1);if(U(p)&&!ArrayBuffer.isView(p)&&(f||!m(s,p))){let g=l.seen.has(p),y=K.isAllowed$Ref(p,c);if(g&&(!y||t===null))return;if(l.seen.add(p),l.targetOrigin?.entry.external&&n.dynamicIdScope){let b=Jr(p,n.legacyIdScope);b&&!b.startsWith("#")&&l.resources.set(p,{base:n.scopeBase,keyword:n.legacyIdScope==="draft-04"?"id":"$id"})}if(y){let b=n.legacyIdScope;if(s!=="#"&&b&&Object.hasOwn(p,b==="draft-04"?"id":"$id")&&l.preservedRefs.add(p),lQ(p,e,t,n.path,n.scopeBase,n.dynamicIdScope,r,s,i,o,a,c,u,l),g||!K.isExtended$Ref(p))return}let v=Object.keys(p).sort((b,_)=>b==="definitions"||b==="$defs"?-1:_==="definitions"||_==="$defs"?1:b.length-_.length);for(let b of v){if(y&&b==="$ref")continue;let _=pe.join(s,b);if(Object.getOwnPropertyDescriptor(p,b)?.get&&m(_,void 0))continue;let x=p[b];if(m(_,x))continue;let k=yn(a,n,b,x),$=k.dynamicIdScope&&vd(x,k.legacyIdScope),A=u;$&&(A=new Set(u),A.add(H(k.scopeBase))),nw(p,b,k,r||$,_,i,o,a,c,A,l,!0),K.is$Ref(x)&&d.onBundle?.(x.$ref,p[b],p,b)}}}function lQ(e,t,n,r,s,i,o,a,c,u,l,f,p,d){let g=K.isExternal$Ref(e)&&f.dereference?.externalReferenceResolution==="root"?gn():i?s:r,y=qe(g,e.$ref),v=H(y),b=l._getRoot(),_=v===b.path||l._aliases[v]?.value===b.value?tt(y):void 0,S=l._resolve(y,a,f);if(S===null)return;let x=S.location;if(x.child&&!S.circular&&!S.chainCircular){let nt=d.mergedTargets.get(y);nt?x=nt:d.mergedTargets.set(y,x)}let $=pe.parse(a).length,A=H(S.path),R=tt(S.path),P=l._aliases[A],j=A!==b.path&&!p.has(A)&&!(P&&d.isInRoot(S.$ref.value)),X=!!P&&S.$ref.value!==b.value,ie=Jr(S.$ref.value,P?S.$ref.legacyIdScope:void 0),E=P?S.$ref.path:S.$ref.dynamicIdScope?ct(S.$ref.path,S.$ref.value):S.$ref.path,I=K.isExtended$Ref(e);c+=S.indirections;let de=yQ(u,t,n);if(de)if($<de.depth||c<de.indirections)bQ(u,de);else return;I&&f.dereference?.mergeKeys!==!1&&fQ(e,x.value,d.preservedRefs);let Q=j&&P?.sourcePath,lt={$ref:e,currentValue:e,parent:t,key:n,pathFromRoot:a,depth:$,file:Q?H(Q):A,hash:Q?tt(Q)+R.slice(1):R,value:x.value,circular:S.circular,extended:I,external:j,nestedResource:X,indirections:c,scopeBase:s,dynamicIdScope:i,nestedIdScope:o,targetResourceBase:E,...ie===void 0?{}:{targetResourceId:ie},..._===void 0?{}:{rootReference:_},...d.targetOrigin&&{targetOrigin:d.targetOrigin}};if(KC(u,lt),!de||j){let nt=S.$ref.dynamicIdScope?S.scopeBase:S.$ref.path,Ue=o||S.$ref.dynamicIdScope&&vd(S.value,S.legacyIdScope),Yn=new Set(p);S.value===S.$ref.value&&vd(S.$ref.value,S.$ref.legacyIdScope)&&(Yn.add(H(S.$ref.path)),Yn.add(H(nt))),nw(x.value,null,x,Ue,a,c+1,u,l,f,Yn,{...d,targetOrigin:{entry:lt,path:a,parent:d.targetOrigin}})}}function fQ(e,t,n){let r=new WeakMap;function s(i,o){let a=r.get(i);if(!a?.has(o)){a||(a=new WeakSet,r.set(i,a)),a.add(o);for(let c of Object.keys(i)){if(c==="$ref")continue;let u=Object.getOwnPropertyDescriptor(i,c)?.value,l=Object.getOwnPropertyDescriptor(o,c)?.value;!u||!l||typeof u!="object"||typeof l!="object"||Array.isArray(u)||Array.isArray(l)||(typeof Object.getOwnPropertyDescriptor(u,"$ref")?.value=="string"&&n.add(u),typeof Object.getOwnPropertyDescriptor(l,"$ref")?.value=="string"&&n.add(l),s(u,l))}}}t&&typeof t=="object"&&s(e,t)}function pQ(e,t,n,r){if(!U(e)||!t.some(f=>f.external&&(f.extended||r.has(f.$ref))))return;let s=new Map,i=new Map;for(let f of t)if((r.has(f.$ref)||f.extended&&(f.value===null||typeof f.value!="object"))&&(f.preserveReference=!0),f.preserveReference||f.value&&typeof f.value=="object"){f.external&&f.extended&&i.set(f.file+f.hash,f);let p=f.value&&typeof f.value=="object"?f.value:f.file+f.hash,d=s.get(p);d?d.push(f):s.set(p,[f])}let o=new Set;for(let f of t){let p=f.hash;for(;p.includes("/");){p=p.slice(0,p.lastIndexOf("/"));let d=i.get(f.file+p);d&&Object.hasOwn(d.$ref,pe.parse("#"+f.hash.slice(p.length))[0])&&o.add(d.value)}}let a=new Map,c=ga(e),u=new Map,l=[];for(let f of s.values()){let p=f.some(b=>b.external&&b.preserveReference);if(!p&&f.length<2&&!o.has(f[0].value)||f.some(b=>b.external&&!b.extended&&!b.preserveReference))continue;let d=f.find(b=>b.external);if(!d)continue;let m=new Set(f.map(b=>b.pathFromRoot)),g=f.some(b=>WC(b.pathFromRoot,m)!==void 0);if(!p&&!g&&!hQ(d.value,n))continue;let y=dQ(e,d,n);l.push(y);let v=y.pathFromRoot;for(let b of f)if(a.set(b,v),!c){let _=u.get(b.file)??new Map;_.set(b.hash,v),u.set(b.file,_)}}if(a.size){for(let f of t){let p=!f.external&&u.get(f.file);if(p){let d=p.has(f.hash)?f.hash:WC(f.hash,p);if(d!==void 0){let m=p.get(d);m!==void 0&&(f.embeddedTargetPath=pe.join(m,pe.parse("#"+f.hash.slice(d.length))))}}for(let d=f.targetOrigin;d;d=d.parent){let m=a.get(d.entry);if(m!==void 0){f.pathFromRoot=m+f.pathFromRoot.slice(d.path.length),f.depth=pe.parse(f.pathFromRoot).length;break}}}for(let f of l)KC(t,f)}}function dQ(e,t,n){let r=e,s="#",i=n||"definitions"in e&&!("$defs"in e)?"definitions":"$defs";typeof e.openapi=="string"?(r=e.components??={},s="#/components",i="schemas"):typeof e.swagger=="string"&&(i="definitions");let o;if(U(r)&&!Array.isArray(r)){let d=r[i];d===void 0?o=r[i]={}:U(d)&&!Array.isArray(d)&&(o=d)}if(!o){for(s=t.pathFromRoot,i="$defs";Object.hasOwn(t.$ref,i);)i="_"+i;o=t.$ref[i]={}}let a=t.file.split("/").pop()||"resource",c=i==="schemas"||typeof e.swagger=="string"?a.replace(/[^A-Za-z0-9._-]+/g,"_"):a,u=c,l=2;for(;Object.hasOwn(o,u);)u=c+"-"+l++;let f=pe.join(s,[i,u]),p={$ref:t.file+t.hash};return Object.defineProperty(o,u,{value:p,enumerable:!0,configurable:!0,writable:!0}),{...t,$ref:p,currentValue:p,parent:o,key:u,pathFromRoot:f,depth:pe.parse(f).length,circular:!1,extended:!1,preserveReference:!1}}function WC(e,t){let n=e.lastIndexOf("/");for(;n!==-1;){let r=e.slice(0,n);if(t.has(r))return r;n=r.lastIndexOf("/")}}function hQ(e,t){let n=new Set;function r(s,i){return!s||typeof s!="object"||ArrayBuffer.isView(s)||n.has(s)?!1:(n.add(s),i=ut(s,i),!!Jr(s,i)||Object.keys(s).some(o=>{let a=Object.getOwnPropertyDescriptor(s,o);return a&&"value"in a&&r(a.value,i)}))}return r(e,t)}function mQ(e,t,n,r,s,i){e.sort((f,p)=>{if(f.file!==p.file)return f.file<p.file?-1:1;if(f.hash!==p.hash)return f.hash<p.hash?-1:1;if(f.circular!==p.circular)return f.circular?-1:1;if(f.extended!==p.extended)return f.extended?1:-1;if(!!f.preserveReference!=!!p.preserveReference)return f.preserveReference?1:-1;if(f.indirections!==p.indirections)return f.indirections-p.indirections;if(f.depth!==p.depth)return f.depth-p.depth;{let d=Math.max(f.pathFromRoot.lastIndexOf("/definitions"),f.pathFromRoot.lastIndexOf("/$defs")),m=Math.max(p.pathFromRoot.lastIndexOf("/definitions"),p.pathFromRoot.lastIndexOf("/$defs"));return d!==m?m-d:f.pathFromRoot.length-p.pathFromRoot.length}});let o,a,c=[],u=[];function l(f){f.extended&&!f.circular?u.push(f):ew(f,K.dereference(f.$ref,f.value,t))}for(let f of e){let p=t.bundle??{};if(f.embeddedTargetPath!==void 0)f.$ref.$ref=f.embeddedTargetPath,n.set(f.$ref,f.embeddedTargetPath);else if(f.external)if(o&&f.file===o.file&&f.hash===o.hash&&!a)f.$ref.$ref=bd(f,o.pathFromRoot,s,i),n.set(f.$ref,o.pathFromRoot);else if(o&&f.file===o.file&&f.hash.startsWith(o.hash+"/")){let d=pe.parse("#"+f.hash.slice(o.hash.length));if(o.pathFromRoot.startsWith(f.pathFromRoot+"/"))l(f),c.push(f);else if(a?.has(d[0]))l(f),JC(f.value)(f.parent)&&c.push(f);else{let m=pe.join(o.pathFromRoot,d);f.$ref.$ref=bd(f,m,s,i),n.set(f.$ref,m)}}else o=f,a=f.extended?new Set(Object.keys(f.$ref).filter(d=>d!=="$ref")):void 0,l(f),f.circular&&U(f.currentValue)&&(f.currentValue.$ref=f.pathFromRoot,n.set(f.currentValue,f.pathFromRoot));else if(f.rootReference!==void 0&&!f.nestedIdScope&&(p.optimizeInternalRefs===!1||!f.nestedResource))f.$ref.$ref=p.optimizeInternalRefs===!1?f.rootReference:f.hash;else if(p.optimizeInternalRefs!==!1){let d=H(f.targetResourceBase),m=H(f.scopeBase);d!==m?f.$ref.$ref=xQ(f):f.nestedResource||(f.$ref.$ref=f.hash)}}for(let f of u.sort((p,d)=>d.depth-p.depth)){let p=K.dereference(f.$ref,f.value,t),d=U(f.value)&&r.get(f.value);d&&U(p)&&!Object.hasOwn(f.$ref,d.keyword)&&r.set(p,d),ew(f,p)}for(let f of c)gQ(f,e,n,s,i)}function ew(e,t){e.key!==null&&(e.currentValue=e.parent[e.key]=t)}function gQ(e,t,n,r,s){let i=new Set(t.map(p=>p.value));i.add(e.currentValue);let o=new Map,a=new Map,c=new Map,u=new Map;function l(p,d,m,g=!1){if(!U(p)||ArrayBuffer.isView(p))return p;let y=a.get(p);if(y!==void 0){let _={$ref:bd(m,y,r,s)};return n.set(_,y),_}let v=c.get(p);if(v&&v.targetCount===a.size)return v.copy;if(g=ut(p,g),vd(p,g)&&(m={...m,scopeBase:ct(m.scopeBase,p,g),dynamicIdScope:!0,nestedIdScope:!0}),i.has(p)&&(o.has(p)||o.set(p,d),a.set(p,d)),K.is$Ref(p))return u.set(p,m),a.delete(p),p;let b=Array.isArray(p)?new Array(p.length):{};c.set(p,{copy:b,targetCount:a.size});for(let _ of Object.keys(p))Object.defineProperty(b,_,{value:l(p[_],pe.join(d,_),m,g),writable:!0,enumerable:!0,configurable:!0});return a.delete(p),v?c.set(p,v):c.delete(p),b}ew(e,l(e.currentValue,e.pathFromRoot,{...e,scopeBase:e.nestedIdScope?e.scopeBase:s??e.scopeBase}));let f=[];for(let{value:p,file:d,hash:m}of t){let g=U(p)?o.get(p):void 0;g!==void 0&&f.push({file:d,hash:m,path:g})}f.sort((p,d)=>d.hash.length-p.hash.length);for(let p of t){if(!p.external||p.circular||!K.is$Ref(p.currentValue))continue;let d=f.find(m=>m.file===p.file&&(m.hash===p.hash||p.hash.startsWith(m.hash+"/")));if(d){let m=pe.join(d.path,pe.parse("#"+p.hash.slice(d.hash.length)));p.currentValue.$ref=bd(u.get(p.currentValue)??p,m,r,s),n.set(p.currentValue,m)}}}function KC(e,t){let n=yd.get(e);n||(n=new Map,yd.set(e,n));let r=n.get(t.parent);r||(r=new Map,n.set(t.parent,r)),r.set(t.key,t),e.push(t)}function yQ(e,t,n){return yd.get(e)?.get(t)?.get(n)}function bQ(e,t){let n=e.indexOf(t);e.splice(n,1),yd.get(e)?.get(t.parent)?.delete(t.key)}function vQ(e,t,n,r,s,i,o,a){if(t.length===0||a.optimizeInternalRefs===!1&&(!i||!n.size&&!r.size))return;let c=new Set([...t.map(_=>_.currentValue),...n.keys()]),u=[],l=new Map,f=!a.excludedPathMatcher||a.excludedPathMatcher===H0?void 0:a.excludedPathMatcher,p=i||!!f,d=p?new Set:void 0,m=i&&!f?new Map:void 0;function g(_,S,x,k,$){if(!(!U(_)||ArrayBuffer.isView(_))&&!(d?d.has(_):l.has(_))){if(k=ut(_,k),i&&S!=="#"){let A=ct(x,_,k),R=r.get(_);R&&R.base!==A&&Jr(_,k)&&(_[R.keyword]=SQ(x,R.base),A=R.base),H(A)!==H(x)&&($={value:_,path:S}),x=A}if(m){let A=JSON.stringify([k,x,$.path]),R=m.get(_);if(R?.has(A))return;R?R.add(A):m.set(_,new Set([A]))}d?.add(_),l.has(_)?l.get(_)!==$.value&&l.set(_,void 0):l.set(_,$.value),c.has(_)&&K.is$Ref(_)&&u.push({value:_,resource:$});for(let A of Object.keys(_)){let R=p?pe.join(S,A):S;if(f&&Object.getOwnPropertyDescriptor(_,A)?.get&&f(R,void 0))continue;let P=_[A];f?.(R,P)||g(P,R,x,k,$)}d?.delete(_)}}!f?.("#",e)&&U(e)&&g(e,"#",s,o,{value:e,path:"#"});let y=new Map;function v(_,S){y.has(_)?y.get(_)!==S&&y.set(_,void 0):y.set(_,S)}function b(){for(let[_,S]of y)S!==void 0&&S!==_.$ref&&(_.$ref=S);y.clear()}if(i){for(let{value:_,resource:S}of u){let x=n.get(_);if(x===void 0)continue;let k=x===S.path||x.startsWith(S.path+"/");v(_,k?"#"+x.slice(S.path.length):_.$ref.startsWith("#")?H(s)+x:_.$ref)}b()}if(a.optimizeInternalRefs!==!1){for(let{value:_,resource:S}of u)v(_,wQ(S.value,_.$ref,l));b()}}function wQ(e,t,n){if(!tw(t))return t;let r=pe.parse(t),s=e,i=[];for(let o of r){if(!U(s)||n.get(s)!==e)return t;if(!Object.prototype.hasOwnProperty.call(s,o)&&"$ref"in s&&typeof s.$ref=="string"&&tw(s.$ref)){let a=pe.parse(s.$ref);if(i.length=0,i.push(...a),s=_Q(e,s.$ref,n),!U(s))return t}s=s[o],i.push(o)}return pe.join("#",i)}function _Q(e,t,n){if(!tw(t))return;let r=pe.parse(t),s=e;for(let i of r){if(!U(s)||n.get(s)!==e)return;s=s[i]}return s}function SQ(e,t){let n=XN(H(e)).split("/"),r=t.split("/");n.pop();let s=0;for(;s<n.length&&s<r.length-1&&n[s]===r[s];)s++;if(s<n.length&&lu(t)&&lu(t)!=="file")return t;let i="../".repeat(n.length-s)+r.slice(s).join("/")||"./";return qe(e,i)===t?i:t}function tw(e){return e[0]==="#"&&uu(e.substring(1)).startsWith("/")}function bd(e,t,n,r){if(!e.dynamicIdScope||!e.nestedIdScope||!r)return t;let s=r;return n&&H(qe(e.scopeBase,n))===H(r)&&(s=n),H(s)+t}function xQ(e){let t=H(e.targetResourceBase);return typeof e.$ref.$ref=="string"&&H(qe(e.scopeBase,e.$ref.$ref))===t?e.$ref.$ref:(e.targetResourceId&&H(qe(e.scopeBase,e.targetResourceId))===t&&(t=e.targetResourceId),e.hash==="#"?t:t+e.hash)}function vd(e,t=!1){return Jr(e,t)!==void 0}function JC(e){let t=new Set,n;function*r(i){if(!(!U(i)||t.has(i))&&(t.add(i),i===n&&(yield),!ArrayBuffer.isView(i)))for(let o of Object.keys(i))yield*r(i[o])}let s=r(e);return i=>!i||typeof i!="object"?!1:t.has(i)?!0:(n=i,!s.next().done)}var yd,YC,XC=ye(()=>{h();Li();hu();_t();Yr();du();gu();yd=new WeakMap;YC=uQ});function kQ(e,t){let n=Date.now(),r=e.$refs._getRoot(),s=r.dynamicIdScope?ct(r.path,e.schema):r.path,i=t.dereference??{},o={processedObjects:new Map,cache:new Map};i.cloneReferences&&i.excludedPathMatcher&&i.excludedPathMatcher!==V0&&(o.pending=[]);let a=sw(e.schema,r.path,s,r.dynamicIdScope,r.legacyIdScope,"#",new Set,o,e.$refs,t,n,0);if(o.pending)for(let c of o.pending)iw(c.parent,c.key,c.value,i);e.$refs.circular=a.circular,e.schema=sC(a.value)?a.value:a.value}function sw(e,t,n,r,s,i,o,a,c,u,l,f,p){let{processedObjects:d,pending:m}=a,g={value:e,circular:!1};eL(l,u);let y=u.dereference??{},v=y.maxDepth??500;if(f>v)throw new RangeError(`Maximum dereference depth (${v}) exceeded at ${i}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);if(!U(e))return g;let b=y.excludedPathMatcher||(()=>!1);if(y.circular==="ignore"||!d.has(e)){if(!ArrayBuffer.isView(e)&&!b(i,e)){o.add(e),d.set(e,!1);let _=p||ya(c,e)||{value:e,path:t,scopeBase:n,dynamicIdScope:r,legacyIdScope:s};if(K.isAllowed$Ref(e,u)){let S=QC(e,_.path,_.scopeBase,_.dynamicIdScope,i,o,a,c,u,l,f,_);g.circular=S.circular,g.value=S.value}else for(let S of Object.keys(e)){eL(l,u);let x=pe.join(i,S);if(Object.getOwnPropertyDescriptor(e,S)?.get&&b(x,void 0))continue;let $=e[S];if(b(x,$))continue;let A=yn(c,_,S,$),R;if(K.isAllowed$Ref($,u)){let P=QC($,A.path,A.scopeBase,A.dynamicIdScope,x,o,a,c,u,l,f,A);if(R=P.circular,e[S]!==P.value){let j=P.value;m?m.push({parent:e,key:S,value:j}):(!U(j)&&K.isExtended$Ref($)&&iC(u,e,S,$),y.cloneReferences&&!R&&U(j)&&(j=structuredClone(j)),iw(e,S,j,y))}}else if(!U($)||!o.has($)){let P=sw($,A.path,A.scopeBase,A.dynamicIdScope,A.legacyIdScope,x,o,a,c,u,l,f+1,A);R=P.circular,e[S]!==P.value&&(e[S]=P.value)}else R=wd(pe.join(t,S),c,u);g.circular=g.circular||R}o.delete(e),d.set(e,g.circular)}}else g.circular=d.get(e)||!1;return g}function QC(e,t,n,r,s,i,o,a,c,u,l,f){let m=K.isExternal$Ref(e)&&c?.dereference?.externalReferenceResolution==="root"?gn():r?n:t,g=qe(m,e.$ref),y=o.cache.get(g);if(y&&!K.isExtended$Ref(e)){if(!y.circular)return y;if(y.relocated||!K.is$Ref(y.value)||y.value.$ref===e.$ref)return wd(t,a,c),y}let v=a._resolve(g,t,c);if(v===null)return{circular:!1,value:null};let b=v.circular,_=b||v.chainCircular||U(v.value)&&i.has(v.value);_&&wd(t,a,c);let S=K.dereference(e,v.value,c),x=v.location,k=K.isExtended$Ref(e)?pu(a,S,x,f,c.dereference?.mergeKeys??!0):x;if(!_){let R=o.pending?{processedObjects:new Map,cache:o.cache,pending:[]}:o,P=sw(S,k.path,k.scopeBase,k.dynamicIdScope,k.legacyIdScope,s,i,R,a,c,u,l+1,k);if(_=P.circular,S=P.value,R.pending&&o.pending){if(!_)S=PQ(S,R.pending,c.dereference??{});else if(c.dereference?.circular!=="ignore")for(let j of R.pending)o.pending.push(j)}_&&y?.circular&&wd(t,a,c)}let $=!1;if(_&&!b&&c.dereference?.circular==="ignore")S=e;else if(v.chainCircular&&K.is$Ref(S)&&(H(v.$ref.sourcePath??v.$ref.path)!==a._getRoot().path||H(n)!==H(x.scopeBase))){let P=b&&!r&&!x.dynamicIdScope;S={...S,$ref:P?s:g},$=!0}let A={circular:_,relocated:$,value:S};return(!o.pending||$)&&!K.isExtended$Ref(e)&&o.cache.set(g,A),A}function PQ(e,t,n){if(!t.length)return U(e)?structuredClone(e):e;let r=structuredClone({value:e,parents:t.map(s=>s.parent)});for(let[s,i]of t.entries())iw(r.parents[s],i.key,i.value,n);return r.value}function iw(e,t,n,r){let s=e[t];if(K.is$Ref(s)){if(e[t]=n,r.preservedProperties&&!Array.isArray(s)&&U(n)&&!Array.isArray(n))for(let i of r.preservedProperties)i!==void 0&&i in s&&(n[i]=s[i]);r.onDereference?.(s.$ref,n,e,t)}}function eL(e,t){if(t&&t.timeoutMs&&Date.now()-e>t.timeoutMs)throw new ad(t.timeoutMs)}function wd(e,t,n){if(t.circular=!0,n.dereference?.onCircular?.(e),!n.dereference?.circular)throw new ReferenceError(`Circular $ref pointer found at ${e}`);return!0}var rw,tL=ye(()=>{h();Li();ma();hu();_t();Yr();gu();tn();du();rw=kQ});function OQ(){return typeof process=="object"&&typeof process.nextTick=="function"?process.nextTick:typeof setImmediate=="function"?setImmediate:function(t){setTimeout(t,0)}}var ow,nL=ye(()=>{h();ow=OQ()});function nn(e,t){if(e){t.then(function(n){ow(function(){e(null,n)})},function(n){let r=n instanceof Error?n:new Error(typeof n=="string"?n:"Operation failed",{cause:n});ow(function(){e(r)})});return}else return t}var rL=ye(()=>{h();nL()});var uw={};Ld(uw,{$RefParser:()=>Ms,$Refs:()=>ji,FileResolver:()=>pd,HTTPResolver:()=>hd,InvalidPointerError:()=>Ls,JSONParserError:()=>Tt,JSONParserErrorGroup:()=>Ri,MissingPointerError:()=>Ni,ParserError:()=>bn,ResolverError:()=>Ft,UnmatchedParserError:()=>ba,UnmatchedResolverError:()=>Cs,bundle:()=>RQ,default:()=>EQ,dereference:()=>NQ,dereferenceInternal:()=>rw,getJsonSchemaRefParserDefaultOptions:()=>Z0,isHandledError:()=>Rt,isUnsafeUrl:()=>fu,jsonSchemaParserNormalizeArgs:()=>_a,parse:()=>IQ,resolve:()=>TQ});function aw(e,t,{path:n,schema:r,options:s}){return e[t](n,r,s)}function AQ(e){return typeof Buffer<"u"&&Buffer.isBuffer(e)}function _d(e,t){return nn(NC(e),Promise.reject(t))}function cw(e){if(Ri.getParserErrors(e).length>0)throw new Ri(e)}var Ms,EQ,IQ,TQ,RQ,NQ,lw=ye(()=>{h();hC();fd();CC();GC();XC();tL();_t();z0();U0();tn();ma();rL();Yr();gu();_t();Ms=class e{schema=null;$refs=new ji;async parse(...t){let n;try{n=_a(t)}catch(i){return _d(t,i)}let r,s=n.schema!==void 0&&n.schema!==null;if(!n.path&&!s){let i=new Error(`Expected a file path, URL, or object. Got ${n.path||n.schema}`);return nn(n.callback,Promise.reject(i))}this.schema=null,this.$refs=new ji;try{let i="http";if(Wr(n.path)&&(n.path=rC(n.path),i="file"),n.path=qe(gn(),n.path),s&&(typeof n.schema=="object"||typeof n.schema=="boolean")){let a=this.$refs._add(n.path);a.value=n.schema,a.pathType=i,a.dynamicIdScope=ga(a.value),a.legacyIdScope=ut(a.value),od(this.$refs,a.path,a.value,a.pathType,a.dynamicIdScope),r=Promise.resolve(n.schema)}else r=wa(n.path,this.$refs,n.options);let o=await r;if(typeof o=="boolean"||o!==null&&typeof o=="object"&&!AQ(o))return this.schema=typeof o=="boolean"?o:o,nn(n.callback,Promise.resolve(this.schema));if(n.options.continueOnError)return nn(n.callback,Promise.resolve(null));throw new SyntaxError(`"${this.$refs._getRoot().path||o}" is not a valid JSON Schema`)}catch(i){return!n.options.continueOnError||!Rt(i)?nn(n.callback,Promise.reject(i)):(this.$refs._$refs[H(n.path)]&&this.$refs._$refs[H(n.path)].addError(i),nn(n.callback,Promise.resolve(null)))}}static parse(...t){return new e().parse(...t)}async resolve(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"parse",n),await ZC(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.$refs))}catch(r){return nn(n.callback,Promise.reject(r))}}static resolve(...t){return new e().resolve(...t)}static bundle(...t){return new e().bundle(...t)}async bundle(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"resolve",n),YC(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.schema))}catch(r){return nn(n.callback,Promise.reject(r))}}static dereference(...t){return new e().dereference(...t)}async dereference(...t){let n;try{n=_a(t,!1)}catch(r){return _d(t,r)}try{return await aw(this,"resolve",n),rw(this,n.options),cw(this),nn(n.callback,Promise.resolve(this.schema))}catch(r){return nn(n.callback,Promise.reject(r))}}},EQ=Ms;IQ=Ms.parse,TQ=Ms.resolve,RQ=Ms.bundle,NQ=Ms.dereference});var oL=O((J_e,iL)=>{"use strict";h();var{getJsonSchemaRefParserDefaultOptions:CQ}=(lw(),Iw(uw)),LQ=k0(),jQ=E0();iL.exports=pw;function fw(e,t){if(sL(t)){let n=Object.keys(t).filter(r=>!["__proto__","constructor","prototype"].includes(r));for(let r=0;r<n.length;r++){let s=n[r],i=t[s],o=e[s];sL(i)?e[s]=fw(o||{},i):i!==void 0&&(e[s]=i)}}return e}function sL(e){return e&&typeof e=="object"&&!Array.isArray(e)&&!(e instanceof RegExp)&&!(e instanceof Date)}function pw(e){let t=CQ(),n=fw(t,pw.defaults);return fw(n,e)}pw.defaults={validate:{schema:LQ,spec:jQ}}});var cL=O((X_e,aL)=>{"use strict";h();function MQ(){return typeof process=="object"&&typeof process.nextTick=="function"?process.nextTick:typeof setImmediate=="function"?setImmediate:function(t){setTimeout(t,0)}}aL.exports=MQ()});var fL=O((eSe,lL)=>{"use strict";h();var uL=cL();lL.exports=function(t,n){if(t){n.then(function(r){uL(function(){t(null,r)})},function(r){uL(function(){t(r)})});return}else return n}});var yL=O((nSe,gL)=>{"use strict";h();var DQ=k0(),qQ=E0(),{jsonSchemaParserNormalizeArgs:pL,dereferenceInternal:FQ,$RefParser:zQ}=(lw(),Iw(uw)),BQ=nd(),dL=oL(),Sd=fL(),mL=["3.1.0","3.1.1","3.1.2"],UQ=["3.0.0","3.0.1","3.0.2","3.0.3","3.0.4"],hL=[...mL,...UQ],Xr=class extends zQ{async parse(t,n,r,s){let i=pL(arguments);i.options=new dL(i.options);try{let o=await super.parse(i.path,i.schema,i.options);if(o.swagger){if(typeof o.swagger=="number")throw new SyntaxError('Swagger version number must be a string (e.g. "2.0") not a number.');if(o.info&&typeof o.info.version=="number")throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');if(o.swagger!=="2.0")throw new SyntaxError(`Unrecognized Swagger version: ${o.swagger}. Expected 2.0`)}else{if(o.paths===void 0)if(mL.indexOf(o.openapi)!==-1){if(o.webhooks===void 0)throw new SyntaxError(`${i.path||i.schema} is not a valid Openapi API definition`)}else throw new SyntaxError(`${i.path||i.schema} is not a valid Openapi API definition`);else{if(typeof o.openapi=="number")throw new SyntaxError('Openapi version number must be a string (e.g. "3.0.0") not a number.');if(o.info&&typeof o.info.version=="number")throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');if(hL.indexOf(o.openapi)===-1)throw new SyntaxError(`Unsupported OpenAPI version: ${o.openapi}. Swagger Parser only supports versions ${hL.join(", ")}`)}BQ.fixOasRelativeServers(o,i.path)}return Sd(i.callback,Promise.resolve(o))}catch(o){return Sd(i.callback,Promise.reject(o))}}async validate(t,n,r,s){let i=this,o=pL(arguments);o.options=new dL(o.options);let a=o.options.dereference.circular;o.options.validate.schema&&(o.options.dereference.circular="ignore");try{if(await this.dereference(o.path,o.schema,o.options),o.options.dereference.circular=a,o.options.validate.schema&&(DQ(i.api),i.$refs.circular)){if(a===!0)FQ(i,o.options);else if(a===!1)throw new ReferenceError("The API contains circular references")}return o.options.validate.spec&&qQ(i.api),Sd(o.callback,Promise.resolve(i.schema))}catch(c){return Sd(o.callback,Promise.reject(c))}}};Object.defineProperty(Xr.prototype,"api",{configurable:!0,enumerable:!0,get(){return this.schema}});var wr=Xr;wr.validate=(...e)=>new Xr().validate(...e);wr.dereference=(...e)=>new Xr().dereference(...e);wr.bundle=(...e)=>new Xr().bundle(...e);wr.parse=(...e)=>new Xr().parse(...e);wr.resolve=(...e)=>new Xr().resolve(...e);wr.default=wr;wr.SwaggerParser=wr;gL.exports=wr});h();h();import{spawn as lj}from"node:child_process";var Tw=64*1024,fj=100,jd=new Set;process.on("exit",()=>jd.forEach(Rw));function Rw(e){try{jd.delete(e)&&process.kill(-e,"SIGKILL")}catch{}}function Ui(e,t,n,r,s=!1){let i=lj(e,t,{cwd:n,env:r,detached:!0,stdio:[s?"pipe":"ignore","pipe","pipe","pipe"]});i.pid&&jd.add(i.pid);let o="",a=[i.stdout,i.stderr].flatMap(f=>f??[]);for(let f of a)f.setEncoding("utf8").on("data",p=>{o+=p,o.length>2*Tw&&(o=o.slice(-Tw).replace(/^\S*/,""))});let c=Promise.all(a.map(f=>new Promise(p=>f.on("close",p))));return{ended:new Promise(f=>{i.on("error",p=>f({succeeded:!1,output:p.message})),i.on("exit",p=>{let d=()=>{clearTimeout(m),f({succeeded:p===0,output:o})},m=setTimeout(d,fj);c.then(d)})}),kill:()=>{i.pid&&Rw(i.pid);for(let f of i.stdio)f?.destroy()}}}function Nw(){for(let[e,t]of[["SIGHUP",129],["SIGINT",130],["SIGTERM",143]])process.on(e,()=>process.exit(t))}h();h();h();import rB from"node:fs";import Vm from"node:path";h();import{readdir as ZM,readdirSync as GM,realpath as WM,realpathSync as KM,stat as JM,statSync as YM}from"fs";import{isAbsolute as XM,posix as Bs,resolve as QM}from"path";import{fileURLToPath as eD}from"url";h();import{createRequire as pj}from"module";import{basename as dj,dirname as Dd,normalize as hj,relative as mj,resolve as gj,sep as jw}from"path";import*as yj from"fs";var Cw=pj(import.meta.url);function bj(e){let t=hj(e);return t.length>1&&t[t.length-1]===jw&&(t=t.substring(0,t.length-1)),t}var vj=/[\\/]/g;function Mw(e,t){return e.replace(vj,t)}var wj=/^[a-z]:[\\/]$/i;function _j(e){return e==="/"||wj.test(e)}function Md(e,t){let{resolvePaths:n,normalizePath:r,pathSeparator:s}=t,i=process.platform==="win32"&&e.includes("/")||e.startsWith(".");if(n&&(e=gj(e)),(r||i)&&(e=bj(e)),e===".")return"";let o=e[e.length-1]!==s;return Mw(o?e+s:e,s)}function Dw(e,t){return t+e}function Sj(e,t){return function(n,r){return r.startsWith(e)?r.slice(e.length)+n:Mw(mj(e,r),t.pathSeparator)+t.pathSeparator+n}}function xj(e){return e}function $j(e,t,n){return t+e+n}function kj(e,t){let{relativePaths:n,includeBasePath:r}=t;return n&&e?Sj(e,t):r?Dw:xj}function Pj(e){return function(t,n){n.push(t.substring(e.length)||".")}}function Oj(e){return function(t,n,r){let s=t.substring(e.length)||".";r.every(i=>i(s,!0))&&n.push(s)}}var Ej=(e,t)=>{t.push(e||".")},Aj=(e,t,n)=>{let r=e||".";n.every(s=>s(r,!0))&&t.push(r)},Ij=()=>{};function Tj(e,t){let{includeDirs:n,filters:r,relativePaths:s}=t;return n?s?r&&r.length?Oj(e):Pj(e):r&&r.length?Aj:Ej:Ij}var Rj=(e,t,n,r)=>{r.every(s=>s(e,!1))&&n.files++},Nj=(e,t,n,r)=>{r.every(s=>s(e,!1))&&t.push(e)},Cj=(e,t,n,r)=>{n.files++},Lj=(e,t)=>{t.push(e)},jj=()=>{};function Mj(e){let{excludeFiles:t,filters:n,onlyCounts:r}=e;return t?jj:n&&n.length?r?Rj:Nj:r?Cj:Lj}var Dj=e=>e,qj=()=>[""].slice(0,0);function Fj(e){return e.group?qj:Dj}var zj=(e,t,n)=>{e.push({directory:t,files:n,dir:t})},Bj=()=>{};function Uj(e){return e.group?zj:Bj}var Hj=function(e,t,n){let{queue:r,fs:s,options:{suppressErrors:i}}=t;r.enqueue(),s.realpath(e,(o,a)=>{if(o)return r.dequeue(i?null:o,t);s.stat(a,(c,u)=>{if(c)return r.dequeue(i?null:c,t);if(u.isDirectory()&&qw(e,a,t))return r.dequeue(null,t);n(u,a),r.dequeue(null,t)})})},Vj=function(e,t,n){let{queue:r,fs:s,options:{suppressErrors:i}}=t;r.enqueue();try{let o=s.realpathSync(e),a=s.statSync(o);if(a.isDirectory()&&qw(e,o,t))return;n(a,o)}catch(o){if(!i)throw o}};function Zj(e,t){return!e.resolveSymlinks||e.excludeSymlinks?null:t?Vj:Hj}function qw(e,t,n){if(n.options.useRealPaths)return Gj(t,n);let r=Dd(e),s=1;for(;r!==n.root&&s<2;){let i=n.symlinks.get(r);!!i&&(i===t||i.startsWith(t)||t.startsWith(i))?s++:r=Dd(r)}return n.symlinks.set(e,t),s>1}function Gj(e,t){return t.visited.includes(e+t.options.pathSeparator)}var Wj=e=>e.counts,Kj=e=>e.groups,Jj=e=>e.paths,Yj=e=>e.paths.slice(0,e.options.maxFiles),Xj=(e,t,n)=>(Ou(t,n,e.counts,e.options.suppressErrors),null),Qj=(e,t,n)=>(Ou(t,n,e.paths,e.options.suppressErrors),null),eM=(e,t,n)=>(Ou(t,n,e.paths.slice(0,e.options.maxFiles),e.options.suppressErrors),null),tM=(e,t,n)=>(Ou(t,n,e.groups,e.options.suppressErrors),null);function Ou(e,t,n,r){t(e&&!r?e:null,n)}function nM(e,t){let{onlyCounts:n,group:r,maxFiles:s}=e;return n?t?Wj:Xj:r?t?Kj:tM:s?t?Yj:eM:t?Jj:Qj}var Fw={withFileTypes:!0},rM=(e,t,n,r,s)=>{if(e.queue.enqueue(),r<0)return e.queue.dequeue(null,e);let{fs:i}=e;e.visited.push(t),e.counts.directories++,i.readdir(t||".",Fw,(o,a=[])=>{s(a,n,r),e.queue.dequeue(e.options.suppressErrors?null:o,e)})},sM=(e,t,n,r,s)=>{let{fs:i}=e;if(r<0)return;e.visited.push(t),e.counts.directories++;let o=[];try{o=i.readdirSync(t||".",Fw)}catch(a){if(!e.options.suppressErrors)throw a}s(o,n,r)};function iM(e){return e?sM:rM}var oM=class{count=0;constructor(e){this.onQueueEmpty=e}enqueue(){return this.count++,this.count}dequeue(e,t){this.onQueueEmpty&&(--this.count<=0||e)&&(this.onQueueEmpty(e,t),e&&(t.controller.abort(),this.onQueueEmpty=void 0))}},aM=class{_files=0;_directories=0;set files(e){this._files=e}get files(){return this._files}set directories(e){this._directories=e}get directories(){return this._directories}get dirs(){return this._directories}},cM=class{aborted=!1;abort(){this.aborted=!0}},zw=class{root;isSynchronous;state;joinPath;pushDirectory;pushFile;getArray;groupFiles;resolveSymlink;walkDirectory;callbackInvoker;constructor(e,t,n){this.isSynchronous=!n,this.callbackInvoker=nM(t,this.isSynchronous),this.root=Md(e,t),this.state={root:_j(this.root)?this.root:this.root.slice(0,-1),paths:[""].slice(0,0),groups:[],counts:new aM,options:t,queue:new oM((r,s)=>this.callbackInvoker(s,r,n)),symlinks:new Map,visited:[""].slice(0,0),controller:new cM,fs:t.fs||yj},this.joinPath=kj(this.root,t),this.pushDirectory=Tj(this.root,t),this.pushFile=Mj(t),this.getArray=Fj(t),this.groupFiles=Uj(t),this.resolveSymlink=Zj(t,this.isSynchronous),this.walkDirectory=iM(this.isSynchronous)}start(){return this.pushDirectory(this.root,this.state.paths,this.state.options.filters),this.walkDirectory(this.state,this.root,this.root,this.state.options.maxDepth,this.walk),this.isSynchronous?this.callbackInvoker(this.state,null):null}walk=(e,t,n)=>{let{paths:r,options:{filters:s,resolveSymlinks:i,excludeSymlinks:o,exclude:a,maxFiles:c,signal:u,useRealPaths:l,pathSeparator:f},controller:p}=this.state;if(p.aborted||u&&u.aborted||c&&r.length>c)return;let d=this.getArray(this.state.paths);for(let m=0;m<e.length;++m){let g=e[m];if(g.isFile()||g.isSymbolicLink()&&!i&&!o){let y=this.joinPath(g.name,t);this.pushFile(y,d,this.state.counts,s)}else if(g.isDirectory()){let y=$j(g.name,t,this.state.options.pathSeparator);if(a&&a(g.name,y))continue;this.pushDirectory(y,r,s),this.walkDirectory(this.state,y,y,n-1,this.walk)}else if(this.resolveSymlink&&g.isSymbolicLink()){let y=Dw(g.name,t);this.resolveSymlink(y,this.state,(v,b)=>{if(v.isDirectory()){if(b=Md(b,this.state.options),a&&a(g.name,l?b:y+f))return;this.walkDirectory(this.state,b,l?b:y+f,n-1,this.walk)}else{b=l?b:y;let _=dj(b),S=Md(Dd(b),this.state.options);b=this.joinPath(_,S),this.pushFile(b,d,this.state.counts,s)}})}}this.groupFiles(this.state.groups,t,d)}};function uM(e,t){return new Promise((n,r)=>{Bw(e,t,(s,i)=>{if(s)return r(s);n(i)})})}function Bw(e,t,n){new zw(e,t,n).start()}function lM(e,t){return new zw(e,t).start()}var Lw=class{constructor(e,t){this.root=e,this.options=t}withPromise(){return uM(this.root,this.options)}withCallback(e){Bw(this.root,this.options,e)}sync(){return lM(this.root,this.options)}},Uw=null;try{Cw.resolve("picomatch"),Uw=Cw("picomatch")}catch{}var Hw=class{globCache={};options={maxDepth:1/0,suppressErrors:!0,pathSeparator:jw,filters:[]};globFunction;constructor(e){this.options={...this.options,...e},this.globFunction=this.options.globFunction}group(){return this.options.group=!0,this}withPathSeparator(e){return this.options.pathSeparator=e,this}withBasePath(){return this.options.includeBasePath=!0,this}withRelativePaths(){return this.options.relativePaths=!0,this}withDirs(){return this.options.includeDirs=!0,this}withMaxDepth(e){return this.options.maxDepth=e,this}withMaxFiles(e){return this.options.maxFiles=e,this}withFullPaths(){return this.options.resolvePaths=!0,this.options.includeBasePath=!0,this}withErrors(){return this.options.suppressErrors=!1,this}withSymlinks({resolvePaths:e=!0}={}){return this.options.resolveSymlinks=!0,this.options.useRealPaths=e,this.withFullPaths()}withAbortSignal(e){return this.options.signal=e,this}normalize(){return this.options.normalizePath=!0,this}filter(e){return this.options.filters.push(e),this}onlyDirs(){return this.options.excludeFiles=!0,this.options.includeDirs=!0,this}exclude(e){return this.options.exclude=e,this}onlyCounts(){return this.options.onlyCounts=!0,this}crawl(e){return new Lw(e||".",this.options)}withGlobFunction(e){return this.globFunction=e,this}crawlWithOptions(e,t){return this.options={...this.options,...t},new Lw(e||".",this.options)}glob(...e){return this.globFunction?this.globWithOptions(e):this.globWithOptions(e,{dot:!0})}globWithOptions(e,...t){let n=this.globFunction||Uw;if(!n)throw new Error("Please specify a glob function to use glob matching.");var r=this.globCache[e.join("\0")];return r||(r=n(e,...t),this.globCache[e.join("\0")]=r),this.options.filters.push(s=>r(s)),this}};var Zi=Bi(h_(),1),tD=Array.isArray,b_=/\\/g,nD=/^[A-Za-z]:$/,v_=process.platform==="win32",rD=/^(\/?\.\.)+$/;function sD(e,t={}){let n=e.length,r=Array(n),s=Array(n),i,o;for(i=0;i<n;i++){let a=w_(e[i]);r[i]=a;let c=a.length,u=Array(c);for(o=0;o<c;o++)u[o]=(0,Zi.default)(a[o],t);s[i]=u}return a=>{let c=a.split("/");if(c[0]===".."&&rD.test(a))return!0;for(i=0;i<n;i++){let u=r[i],l=s[i],f=c.length,p=Math.min(f,u.length);for(o=0;o<p;){let d=u[o];if(d.includes("/"))return!0;if(!l[o](c[o]))break;if(!t.noglobstar&&d==="**")return!0;o++}if(o===f)return!0}return!1}}var iD=/^[A-Z]:\/$/i,oD=v_?e=>iD.test(e):e=>e==="/";function m_(e,t,n){if(e===t||t.startsWith(`${e}/`)){if(n){let s=e.length+ +!oD(e);return(i,o)=>i.slice(s,o?-1:void 0)||"."}let r=t.slice(e.length+1);return r?(s,i)=>{if(s===".")return r;let o=`${r}/${s}`;return i?o.slice(0,-1):o}:(s,i)=>i&&s!=="."?s.slice(0,-1):s}return n?r=>Bs.relative(e,r)||".":r=>Bs.relative(e,`${t}/${r}`)||"."}function aD(e,t){if(t.startsWith(`${e}/`)){let n=t.slice(e.length+1);return r=>`${n}/${r}`}return n=>{let r=Bs.relative(e,`${t}/${n}`);return n[n.length-1]==="/"&&r!==""?`${r}/`:r||"."}}function g_(e){return e.replace(nD,t=>`${t}/`)}var cD={parts:!0};function w_(e){var t;let n=Zi.default.scan(e,cD);return!((t=n.parts)===null||t===void 0)&&t.length?n.parts:[e]}var uD=/(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g,lD=/(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g,fD=e=>e.replace(uD,"\\$&"),pD=e=>e.replace(lD,"\\$&"),dD=v_?pD:fD;function hD(e,t){if(t?.caseSensitiveMatch===!1)return!0;let n=Zi.default.scan(e);return n.isGlob||n.negated}function Ia(...e){console.log(`[tinyglobby ${new Date().toLocaleTimeString("es")}]`,...e)}function __(e){return typeof e=="string"?[e]:e??[]}var mD=/^(\/?\.\.)+/,gD=/\\(?=[()[\]{}!*+?@|])/g;function Kd(e,t,n,r){var s;let i=t.cwd,o=e;e[e.length-1]==="/"&&(o=e.slice(0,-1)),o[o.length-1]!=="*"&&t.expandDirectories&&(o+="/**");let a=dD(i);o=XM(o.replace(gD,""))?Bs.relative(a,o):Bs.normalize(o);let c=(s=mD.exec(o))===null||s===void 0?void 0:s[0],u=w_(o);if(c){let f=(c.length+1)/3,p=0,d=a.split("/");for(;p<f&&u[p+f]===d[d.length+p-f];)o=o.slice(0,(f-p-1)*3)+o.slice((f-p)*3+u[p+f].length+1)||".",p++;let m=Bs.join(i,c.slice(p*3));m[0]!=="."&&n.root.length>m.length&&(n.root=g_(m),n.depthOffset=-f+p)}if(!r&&n.depthOffset>=0){var l;(l=n.commonPath)!==null&&l!==void 0||(n.commonPath=u);let f=[],p=Math.min(n.commonPath.length,u.length);for(let d=0;d<p;d++){let m=u[d];if(m==="**"&&!u[d+1]){f.pop();break}if(d===u.length-1||m!==n.commonPath[d]||hD(m))break;f.push(m)}n.depthOffset=f.length,n.commonPath=f,n.root=g_(f.length>0?Bs.join(i,...f):i)}return o}function yD(e,t,n){let r=[],s=[];for(let i of e.ignore)i&&(i[0]!=="!"||i[1]==="(")&&s.push(Kd(i,e,n,!0));for(let i of t)i&&(i[0]!=="!"||i[1]==="("?r.push(Kd(i,e,n,!1)):(i[1]!=="!"||i[2]==="(")&&s.push(Kd(i.slice(1),e,n,!0)));return{match:r,ignore:s}}function bD(e,t){let n=e.cwd,r={root:n,depthOffset:0},s=yD(e,t,r);e.debug&&Ia("internal processing patterns:",s);let{absolute:i,caseSensitiveMatch:o,debug:a,dot:c,followSymbolicLinks:u,onlyDirectories:l}=e,f=r.root.replace(b_,""),p={dot:c,nobrace:e.braceExpansion===!1,nocase:!o,noextglob:e.extglob===!1,noglobstar:e.globstar===!1,posix:!0},d=(0,Zi.default)(s.match,p),m=(0,Zi.default)(s.ignore,p),g=sD(s.match,p),y=m_(n,f,i),v=i?y:m_(n,f,!0),b=(x,k)=>{let $=v(k,!0);return $!=="."&&!g($)||m($)},_;e.deep!==void 0&&(_=Math.round(e.deep-r.depthOffset));let S=new Hw({filters:[a?(x,k)=>{let $=y(x,k),A=d($)&&!m($);return A&&Ia(`matched ${$}`),A}:(x,k)=>{let $=y(x,k);return d($)&&!m($)}],exclude:a?(x,k)=>{let $=b(x,k);return Ia(`${$?"skipped":"crawling"} ${k}`),$}:b,fs:e.fs,pathSeparator:"/",relativePaths:!i,resolvePaths:i,includeBasePath:i,resolveSymlinks:u,excludeSymlinks:!u,excludeFiles:l,includeDirs:l||!e.onlyFiles,maxDepth:_,signal:e.signal}).crawl(f);return e.debug&&Ia("internal properties:",{...r,root:f}),[S,n!==f&&!i&&aD(n,f)]}function vD(e,t){if(t)for(let n=e.length-1;n>=0;n--)e[n]=t(e[n]);return e}var y_={caseSensitiveMatch:!0,debug:!!process.env.TINYGLOBBY_DEBUG,expandDirectories:!0,followSymbolicLinks:!0,onlyFiles:!0};function wD(e){let t=Object.assign({},e);for(let n in y_)t[n]===void 0&&Object.assign(t,{[n]:y_[n]});return t.cwd=(t.cwd instanceof URL?eD(t.cwd):QM(t.cwd||process.cwd())).replace(b_,"/"),t.ignore=__(t.ignore),t.fs&&(t.fs={readdir:t.fs.readdir||ZM,readdirSync:t.fs.readdirSync||GM,realpath:t.fs.realpath||WM,realpathSync:t.fs.realpathSync||KM,stat:t.fs.stat||JM,statSync:t.fs.statSync||YM}),t.debug&&Ia("globbing with options:",t),t}function _D(e,t={}){var n;if(e&&t?.patterns)throw new Error("Cannot pass patterns as both an argument and an option");let r=tD(e)||typeof e=="string",s=__((n=r?e:e.patterns)!==null&&n!==void 0?n:"**/*"),i=wD(r?t:e);return s.length>0?bD(i,s):[]}function Gi(e,t){let[n,r]=_D(e,t);return n?vD(n.sync(),r):[]}h();function ge(e){return typeof e!="object"||e===null?!1:Object.getPrototypeOf(e)===Object.prototype}function Bt(e,t){return Object.hasOwn(e,t)?e[t]:void 0}function Qn(e,t){return Object.fromEntries(Object.entries(e).map(([n,r])=>[n,t(r,n)]))}function we(e,t,n){return e.has(t)||e.set(t,n()),e.get(t)}function Ye(e){let t;return()=>(t??=[e()],t[0])}function Fe(e,t){let n=new Map;for(let r of e){let s=t(r);n.get(s)?.push(r)||n.set(s,[r])}return n}function M(e,t=n=>n){return[...Fe(e,t).values()].map(([n])=>n)}h();h();h();var L=class extends Error{constructor(n,r,s){super(n);this.tip=r;this.output=s}tip;output},Pe=class extends Error{constructor(n,r){super(r);this.reason=n}reason};function Jd(e){return e instanceof Error?e.message:String(e)}function Us(e){return e instanceof L?e:e instanceof Error&&"syscall"in e?new L(e.message,"Check that the path exists and that this user may use it."):new L(`Contract Gate failed: ${Jd(e)}`,"This is a fault in the gate. Please report it.")}h();var Le={fileBytes:67108864,nesting:200,aliasedValues:2e6,claims:1e5,responseBytes:16777216};function xr(e,t,n){return new L(`Cannot parse ${e}, line ${t}: ${n}.`,"Correct that line, or the step that writes it.")}function Wi(e,t){return new L(`${e}, line ${t}, is nested deeper than the limit of ${Le.nesting} levels.`,"Flatten it; in a spec, move the inner part behind a $ref.")}function Iu(e){return Number.isSafeInteger(Number(e))?Number(e):e}h();import{randomUUID as CD}from"node:crypto";h();h();h();function Tu(e,t=!1){let n=e.length,r=0,s="",i=0,o=16,a=0,c=0,u=0,l=0,f=0;function p(_,S){let x=0,k=0;for(;x<_||!S;){let $=e.charCodeAt(r);if($>=48&&$<=57)k=k*16+$-48;else if($>=65&&$<=70)k=k*16+$-65+10;else if($>=97&&$<=102)k=k*16+$-97+10;else break;r++,x++}return x<_&&(k=-1),k}function d(_){r=_,s="",i=0,o=16,f=0}function m(){let _=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Ki(e.charCodeAt(r));)r++;if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Ki(e.charCodeAt(r)))for(r++;r<e.length&&Ki(e.charCodeAt(r));)r++;else return f=3,e.substring(_,r);let S=r;if(r<e.length&&(e.charCodeAt(r)===69||e.charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Ki(e.charCodeAt(r))){for(r++;r<e.length&&Ki(e.charCodeAt(r));)r++;S=r}else f=3;return e.substring(_,S)}function g(){let _="",S=r;for(;;){if(r>=n){_+=e.substring(S,r),f=2;break}let x=e.charCodeAt(r);if(x===34){_+=e.substring(S,r),r++;break}if(x===92){if(_+=e.substring(S,r),r++,r>=n){f=2;break}switch(e.charCodeAt(r++)){case 34:_+='"';break;case 92:_+="\\";break;case 47:_+="/";break;case 98:_+="\b";break;case 102:_+="\f";break;case 110:_+=`
`;break;case 114:_+="\r";break;case 116:_+="	";break;case 117:let $=p(4,!0);$>=0?_+=String.fromCharCode($):f=4;break;default:f=5}S=r;continue}if(x>=0&&x<=31)if(Ta(x)){_+=e.substring(S,r),f=2;break}else f=6;r++}return _}function y(){if(s="",f=0,i=r,c=a,l=u,r>=n)return i=n,o=17;let _=e.charCodeAt(r);if(Yd(_)){do r++,s+=String.fromCharCode(_),_=e.charCodeAt(r);while(Yd(_));return o=15}if(Ta(_))return r++,s+=String.fromCharCode(_),_===13&&e.charCodeAt(r)===10&&(r++,s+=`
`),a++,u=r,o=14;switch(_){case 123:return r++,o=1;case 125:return r++,o=2;case 91:return r++,o=3;case 93:return r++,o=4;case 58:return r++,o=6;case 44:return r++,o=5;case 34:return r++,s=g(),o=10;case 47:let S=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!Ta(e.charCodeAt(r));)r++;return s=e.substring(S,r),o=12}if(e.charCodeAt(r+1)===42){r+=2;let x=n-1,k=!1;for(;r<x;){let $=e.charCodeAt(r);if($===42&&e.charCodeAt(r+1)===47){r+=2,k=!0;break}r++,Ta($)&&($===13&&e.charCodeAt(r)===10&&r++,a++,u=r)}return k||(r++,f=1),s=e.substring(S,r),o=13}return s+=String.fromCharCode(_),r++,o=16;case 45:if(s+=String.fromCharCode(_),r++,r===n||!Ki(e.charCodeAt(r)))return o=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return s+=m(),o=11;default:for(;r<n&&v(_);)r++,_=e.charCodeAt(r);if(i!==r){switch(s=e.substring(i,r),s){case"true":return o=8;case"false":return o=9;case"null":return o=7}return o=16}return s+=String.fromCharCode(_),r++,o=16}}function v(_){if(Yd(_)||Ta(_))return!1;switch(_){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function b(){let _;do _=y();while(_>=12&&_<=15);return _}return{setPosition:d,getPosition:()=>r,scan:t?b:y,getToken:()=>o,getTokenValue:()=>s,getTokenOffset:()=>i,getTokenLength:()=>r-i,getTokenStartLine:()=>c,getTokenStartCharacter:()=>i-l,getTokenError:()=>f}}function Yd(e){return e===32||e===9}function Ta(e){return e===10||e===13}function Ki(e){return e>=48&&e<=57}var S_;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(S_||(S_={}));h();var xD=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Ji=200,$D={" ":{"\n":new Array(Ji).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Ji).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Ji).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Ji).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Ji).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Ji).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}};h();h();var Xd;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Xd||(Xd={}));function x_(e,t,n=Xd.DEFAULT){let r=Tu(e,!1),s=[],i=0;function o(E){return E?()=>i===0&&E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function a(E){return E?I=>i===0&&E(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function c(E){return E?I=>i===0&&E(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>s.slice()):()=>!0}function u(E){return E?()=>{i>0?i++:E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>s.slice())===!1&&(i=1)}:()=>!0}function l(E){return E?()=>{i>0&&i--,i===0&&E(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let f=u(t.onObjectBegin),p=c(t.onObjectProperty),d=l(t.onObjectEnd),m=u(t.onArrayBegin),g=l(t.onArrayEnd),y=c(t.onLiteralValue),v=a(t.onSeparator),b=o(t.onComment),_=a(t.onError),S=n&&n.disallowComments,x=n&&n.allowTrailingComma;function k(){for(;;){let E=r.scan();switch(r.getTokenError()){case 4:$(14);break;case 5:$(15);break;case 3:$(13);break;case 1:S||$(11);break;case 2:$(12);break;case 6:$(16);break}switch(E){case 12:case 13:S?$(10):b();break;case 16:$(1);break;case 15:case 14:break;default:return E}}}function $(E,I=[],de=[]){if(_(E),I.length+de.length>0){let Q=r.getToken();for(;Q!==17;){if(I.indexOf(Q)!==-1){k();break}else if(de.indexOf(Q)!==-1)break;Q=k()}}}function A(E){let I=r.getTokenValue();return E?y(I):(p(I),s.push(I)),k(),!0}function R(){switch(r.getToken()){case 11:let E=r.getTokenValue(),I=Number(E);isNaN(I)&&($(2),I=0),y(I);break;case 7:y(null);break;case 8:y(!0);break;case 9:y(!1);break;default:return!1}return k(),!0}function P(){return r.getToken()!==10?($(3,[],[2,5]),!1):(A(!1),r.getToken()===6?(v(":"),k(),ie()||$(4,[],[2,5])):$(5,[],[2,5]),s.pop(),!0)}function j(){f(),k();let E=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(E||$(4,[],[]),v(","),k(),r.getToken()===2&&x)break}else E&&$(6,[],[]);P()||$(4,[],[2,5]),E=!0}return d(),r.getToken()!==2?$(7,[2],[]):k(),!0}function X(){m(),k();let E=!0,I=!1;for(;r.getToken()!==4&&r.getToken()!==17;){if(r.getToken()===5){if(I||$(4,[],[]),v(","),k(),r.getToken()===4&&x)break}else I&&$(6,[],[]);E?(s.push(0),E=!1):s[s.length-1]++,ie()||$(4,[],[4,5]),I=!0}return g(),E||s.pop(),r.getToken()!==4?$(8,[4],[]):k(),!0}function ie(){switch(r.getToken()){case 3:return X();case 1:return j();case 10:return A(!0);default:return R()}}return k(),r.getToken()===17?n.allowEmptyContent?!0:($(4,[],[]),!1):ie()?(r.getToken()!==17&&$(9,[],[]),!0):($(4,[],[]),!1)}var $_;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})($_||($_={}));var k_;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(k_||(k_={}));var O_=x_;var P_;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(P_||(P_={}));function E_(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}h();h();var $r=new Uint32Array(65536),TD=(e,t)=>{let n=e.length,r=t.length,s=1<<n-1,i=-1,o=0,a=n,c=n;for(;c--;)$r[e.charCodeAt(c)]|=1<<c;for(c=0;c<r;c++){let u=$r[t.charCodeAt(c)],l=u|o;u|=(u&i)+i^i,o|=~(u|i),i&=u,o&s&&a++,i&s&&a--,o=o<<1|1,i=i<<1|~(l|o),o&=l}for(c=n;c--;)$r[e.charCodeAt(c)]=0;return a},RD=(e,t)=>{let n=t.length,r=e.length,s=[],i=[],o=Math.ceil(n/32),a=Math.ceil(r/32);for(let m=0;m<o;m++)i[m]=-1,s[m]=0;let c=0;for(;c<a-1;c++){let m=0,g=-1,y=c*32,v=Math.min(32,r)+y;for(let b=y;b<v;b++)$r[e.charCodeAt(b)]|=1<<b;for(let b=0;b<n;b++){let _=$r[t.charCodeAt(b)],S=i[b/32|0]>>>b&1,x=s[b/32|0]>>>b&1,k=_|m,$=((_|x)&g)+g^g|_|x,A=m|~($|g),R=g&$;A>>>31^S&&(i[b/32|0]^=1<<b),R>>>31^x&&(s[b/32|0]^=1<<b),A=A<<1|S,R=R<<1|x,g=R|~(k|A),m=A&k}for(let b=y;b<v;b++)$r[e.charCodeAt(b)]=0}let u=0,l=-1,f=c*32,p=Math.min(32,r-f)+f;for(let m=f;m<p;m++)$r[e.charCodeAt(m)]|=1<<m;let d=r;for(let m=0;m<n;m++){let g=$r[t.charCodeAt(m)],y=i[m/32|0]>>>m&1,v=s[m/32|0]>>>m&1,b=g|u,_=((g|v)&l)+l^l|g|v,S=u|~(_|l),x=l&_;d+=S>>>r-1&1,d-=x>>>r-1&1,S>>>31^y&&(i[m/32|0]^=1<<m),x>>>31^v&&(s[m/32|0]^=1<<m),S=S<<1|y,x=x<<1|v,l=x|~(b|S),u=S&b}for(let m=f;m<p;m++)$r[e.charCodeAt(m)]=0;return d},Qd=(e,t)=>{if(e.length<t.length){let n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?TD(e,t):RD(e,t)},A_=(e,t)=>{let n=1/0,r=0;for(let s=0;s<t.length;s++){let i=Qd(e,t[s]);i<n&&(n=i,r=s)}return t[r]};var ND=new Map;function Ut(e){return we(ND,e,()=>e.replace(new RegExp("([\\p{Ll}\\d])(\\p{Lu})","gu"),"$1 $2").replace(new RegExp("(\\p{Lu})(\\p{Lu}(?!s$)\\p{Ll})","gu"),"$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean))}var oe=e=>Ut(e).join(""),_e=e=>Ut(e).join("_");function sn(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}var on=e=>`"${sn(e,200)}"`,Ln=e=>String(e).replace(/\B(?=(\d{3})+$)/g,",");function Nt(e,t,n=`${t}s`){return`${Ln(e)} ${e===1?t:n}`}function ft(e,t){if(t.length===0)return"";let n=e.slice(0,200),r=t.find(s=>oe(s)===oe(n))??A_(n,t);return Qd(oe(n),oe(r))<=Math.max(2,n.length/3)?`Did you mean ${on(r)}?`:t.length<=12?`Use one of: ${t.join(", ")}.`:""}var Ru=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");function Nu(e,t,n=1){let r=new Map,s=[],i=[s],o="";function a(u){let l=i[i.length-1]??s;Array.isArray(l)?l.push(u):o!=="__proto__"?l[o]=u:Object.defineProperty(l,o,{value:u,enumerable:!0,writable:!0,configurable:!0})}function c(u,l){if(a(u),r.set(u,l+n),i.push(u)>Le.nesting+1)throw Wi(t,l+n)}return O_(e,{onObjectBegin:(u,l,f)=>c({},f),onArrayBegin:(u,l,f)=>c([],f),onObjectEnd:()=>{i.pop()},onArrayEnd:()=>{i.pop()},onObjectProperty:u=>{o=u},onLiteralValue:(u,l,f)=>{let p=typeof u=="number"&&f>15?e.slice(l,l+f):"";a(/^-?\d{1,40}$/.test(p)?Iu(BigInt(p)):u)},onError:(u,l,f,p)=>{throw xr(t,p+n,Ut(E_(u)).join(" "))}},{allowTrailingComma:!0}),{value:s[0],lineOf(u){let l=s[0],f=r.get(l)??n;for(let p of u)l=l?.[p],f=r.get(l)??f;return f}}}var I_=CD();function vn(e,t){return JSON.stringify(e,(r,s)=>typeof s=="bigint"?`${I_}${s}`:s,t).replace(new RegExp(`"${I_}(-?\\d+)"`,"g"),"$1")}function Hs(e){return e.map(t=>`/${t.replaceAll("~","~0").replaceAll("/","~1")}`).join("")}function Ra(e){return e.split("/").slice(1).map(n=>n.replaceAll("~1","/").replaceAll("~0","~"))}h();ao();h();ao();var Vu=class{constructor(t,n,r){this.events=t;this.source=n;this.name=r;this.ends=new Uint32Array(t.length),t.length>0&&this.measure(1,0);let s=t.findIndex((i,o)=>o>(this.ends[1]??0)&&this.offsetOf(o)>=0);if(s>=0)throw xr(r,this.lineAt(s),"it holds more than one document")}events;source;name;ends;anchors=new Map;aliasTargets=new Map;children=new Map;lineBreaks=Ye(()=>Array.from(this.source.matchAll(/\r\n?|\n/g),({index:t=0})=>t));aliased=0;lineOf(t){let n={key:1,value:1};for(let r of t){let s=this.childrenOf(this.aliasTargets.get(n.value)??n.value).get(r);if(!s)break;n=s}return this.lineAt(n.key)}measure(t,n){let r=this.events[t],s=r&&"anchorStart"in r&&r.anchorStart>=0&&this.source.slice(r.anchorStart,r.anchorEnd),i={at:t},[o,a]=[{values:1,depth:0},t+1];if(r?.type===be.ALIAS?o=this.expand(t,s||""):s&&this.anchors.set(s,i),r?.type===be.MAPPING||r?.type===be.SEQUENCE){for(o.depth=1;this.events[a]?.type!==be.POP;a=this.ends[a]??0){let{values:c,depth:u}=this.measure(a,n+1);o.values+=c,o.depth=Math.max(o.depth,u+1)}a++}if(n+o.depth>Le.nesting)throw Wi(this.name,this.lineAt(t));return this.ends[t]=a,i.extent=o,o}expand(t,n){let{at:r,extent:s}=this.anchors.get(n)??{};if(!r||!s){let i=r?"contains itself":"has no anchor above it";throw xr(this.name,this.lineAt(t),`the alias *${n} ${i}`)}if(this.aliasTargets.set(t,r),this.aliased+=s.values,this.aliased<=Le.aliasedValues)return s;throw new L(`The YAML aliases in ${this.name} pass the limit of ${Ln(Le.aliasedValues)} values at line ${this.lineAt(t)}.`,"Use fewer aliases of aliases; in a spec, use $ref.")}childrenOf(t){return we(this.children,t,()=>{let n=new Map,r=this.events[t]?.type===be.MAPPING;for(let s=t+1,i=0;s<(this.ends[t]??0)-1;i++){let[o,a]=[this.events[s],r?this.ends[s]??0:s];r?o?.type===be.SCALAR&&n.set(kh(this.source,o),{key:s,value:a}):n.set(String(i),{key:s,value:a}),s=this.ends[a]??0}return n})}offsetOf(t){let n=this.events[t]??{},{start:r,valueStart:s,anchorStart:i}=n;return r??s??i??-1}lineAt(t){let[n,r]=[this.offsetOf(t),this.lineBreaks()],[s,i]=[0,r.length];for(;s<i;){let o=s+i>>1;(r[o]??0)<n?s=o+1:i=o}return s+1}};var $F=Or.withTags(ja,Xe(so.tagName,{...so,resolve:(e,...t)=>/^-?\d{16,40}$/.test(e)?Iu(BigInt(e)):so.resolve(e,...t)}),Xe("",{matchByTagPrefix:!0,resolve:e=>e,identify:()=>!1}));function qS(e,t){try{let n=Ih(e,{maxDepth:2*Le.nesting}),r=new Vu(n,e,t),[s=null]=Oh(n,{source:e,schema:$F,json:!0,maxTotalMergeKeys:-1});return{value:s,lineOf:i=>r.lineOf(i)}}catch(n){if(!(n instanceof tr))throw n;let r=(n.mark?.line??0)+1;throw n.reason.includes("maxDepth")?Wi(t,r):xr(t,r,n.reason)}}var kF=[[/\0/,"it holds a NUL character; save it as UTF-8 text"],[/^\s*```/,"it is inside a Markdown code fence; remove the lines with ```"],[/^[\w-]+:\u00a0/m,"a no-break space follows the colon; type a plain space"]];function es(e,t){if(e.trim()==="")throw new L(`${t} is empty.`,"Check the step that writes it.");for(let[n,r]of kF){let s=n.exec(e);if(s)throw xr(t,e.slice(0,s.index+s[0].length).split(`
`).length,r)}return/\.ya?ml$/i.test(t)||!/^\s*([[{]|\/[/*])/.test(e)?qS(e,t):Nu(e,t)}h();import Gu from"node:fs";import Lh from"node:path";h();h();h();function PF(e){if(e instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||typeof e.byteLength!="number")return!1;let t=Object.prototype.toString.call(e);return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function OF(e){if(e instanceof Uint8Array)return e;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(PF(e)){if("detached"in e)return e.detached===!0?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function Zu(e){let t=OF(e);return t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191?"utf-8":t.length<2?null:t[0]===255&&t[1]===254?"utf-16le":t[0]===254&&t[1]===255?"utf-16be":null}function ts(e,t){let n=Gu.statSync(e,{throwIfNoEntry:!1});if(!n||n.isDirectory())throw new L(`There is no file ${t}.`,"Paths are relative to working-directory.");if(n.size>Le.fileBytes)throw new L(`${t} is over the limit of ${Le.fileBytes/1048576} MiB.`,"Split it into several files.");let r=Gu.readFileSync(e);try{return new TextDecoder(Zu(r)??"utf-8",{fatal:!0}).decode(r)}catch{throw new L(`${t} is not UTF-8 text.`,"Save it with the UTF-8 encoding.")}}function nr(e,t){for(let[n,r]of t)Gu.mkdirSync(Lh.dirname(Lh.join(e,n)),{recursive:!0}),Gu.writeFileSync(Lh.join(e,n),r)}h();h();h();h();h();var V={};Ld(V,{BIGINT_FORMAT_RANGES:()=>Yu,CONSTANT_CATCH:()=>YS,Class:()=>qh,NUMBER_FORMAT_RANGES:()=>Fa,aborted:()=>Mn,allowsEval:()=>Hh,assert:()=>RF,assertEqual:()=>EF,assertIs:()=>IF,assertNever:()=>TF,assertNotEqual:()=>AF,assignProp:()=>wn,attachSchema:()=>za,base64ToUint8Array:()=>KS,base64urlToUint8Array:()=>YF,cached:()=>Ma,captureStackTrace:()=>Ku,cleanEnum:()=>JF,cleanRegex:()=>Da,clone:()=>_n,cloneDef:()=>LF,codePointLength:()=>Ba,constantCatch:()=>XS,createTransparentProxy:()=>zF,defineLazy:()=>BS,defineLazyInternal:()=>ae,derived:()=>t3,esc:()=>Bh,escapeRegex:()=>Ws,explicitlyAborted:()=>Gh,extend:()=>HF,finalizeIssue:()=>Dn,floatSafeRemainder:()=>zh,getElementAtPath:()=>jF,getEnumValues:()=>lo,getLengthableOrigin:()=>Ua,getParsedType:()=>FF,getSizableOrigin:()=>WS,hexToUint8Array:()=>QF,hide:()=>el,installLazyProp:()=>i3,isObject:()=>uo,isPlainObject:()=>ss,issue:()=>po,joinValues:()=>Wu,jsonStringifyReplacer:()=>fo,members:()=>Kh,merge:()=>ZF,mergeDefs:()=>Ar,normalizeParams:()=>B,nullish:()=>Fh,numKeys:()=>qF,objectClone:()=>NF,omit:()=>UF,optionalKeys:()=>Zh,own:()=>rs,parsedType:()=>Wh,partial:()=>GF,pick:()=>BF,prefixIssues:()=>Ir,primitiveTypes:()=>ZS,promiseAllObject:()=>MF,propertyKeyTypes:()=>Vh,randomString:()=>DF,rawShape:()=>qa,required:()=>WF,safeExtend:()=>VF,shallowClone:()=>VS,sizeCaps:()=>Qu,slugify:()=>Uh,stringifyPrimitive:()=>Ju,toZod:()=>zS,uint8ArrayToBase64:()=>JS,uint8ArrayToBase64url:()=>XF,uint8ArrayToHex:()=>e3,unwrapMessage:()=>co});h();function EF(e){return e}function AF(e){return e}function zS(){return e=>e}function IF(e){}function TF(e){throw new Error("Unexpected value in exhaustive check")}function RF(e){}function lo(e){let t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,s])=>t.indexOf(+r)===-1).map(([r,s])=>s)}function Wu(e,t="|"){return e.map(n=>Ju(n)).join(t)}function fo(e,t){return typeof t=="bigint"?t.toString():t}var Dh=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Ma(e){return new Dh(e)}function Fh(e){return e==null}function Da(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}function zh(e,t){let n=e/t,r=Math.round(n),s=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<s?0:n-r}var FS=Symbol("evaluating");function BS(e,t,n){let r;Object.defineProperty(e,t,{get(){if(r!==FS)return r===void 0&&(r=FS,r=n()),r},set(s){Object.defineProperty(e,t,{value:s})},configurable:!0})}function NF(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function wn(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function qa(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function Er(e){return qa(e._zod.def)??e._zod.def.shape}function US(e,t,n){Object.defineProperty(e,t,{get(){let r=n();return wn(this,t,r),r},enumerable:!0,configurable:!0})}function HS(e,t,n){t in e?wn(e,t,n):e[t]=n}function Gs(e,t,n,r){let s=Er(t);for(let i of n){let o=Object.getOwnPropertyDescriptor(s,i);o.enumerable&&(o.get?US(e,i,()=>{let a=t._zod.def.shape[i];return r?r(a,i):a}):HS(e,i,r?r(o.value,i):o.value))}}function CF(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?US(e,n,()=>t[n]):HS(e,n,r.value))}}function Ar(...e){let t={};for(let n of e){let r=Object.getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},t)}function LF(e){return Ar(e._zod.def)}function jF(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function MF(e){let t=Object.keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let s={};for(let i=0;i<t.length;i++)s[t[i]]=r[i];return s})}function DF(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.floor(Math.random()*t.length)];return n}function Bh(e){return JSON.stringify(e)}function Uh(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Ku="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function uo(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Hh=Ma(()=>{if(Vt.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{return!1}});function ss(e){if(uo(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(uo(n)===!1||Object.prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function VS(e){return ss(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function qF(e){let t=0;for(let n in e)Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}var FF=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},Vh=new Set(["string","number","symbol"]),ZS=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Ws(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function _n(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function B(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function zF(e){let t;return new Proxy({},{get(n,r,s){return t??(t=e()),Reflect.get(t,r,s)},set(n,r,s,i){return t??(t=e()),Reflect.set(t,r,s,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,s){return t??(t=e()),Reflect.defineProperty(t,r,s)}})}function Ju(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function Zh(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}var Fa={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Yu={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function BF(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let i={};return Gs(i,e,Xu(e,t)),_n(e,Ar(n,{shape:i,checks:[]}))}function Xu(e,t){let n=Er(e),r=[];for(let s of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,s)?.enumerable)throw new Error(`Unrecognized key: "${String(s)}"`);t[s]&&r.push(s)}return r}function UF(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let i=new Set(Xu(e,t)),o={};return Gs(o,e,Reflect.ownKeys(Er(e)).filter(a=>!i.has(a))),_n(e,Ar(n,{shape:o,checks:[]}))}function HF(e,t){if(!ss(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let s=Er(e);for(let i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(s,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return _n(e,Ar(e._zod.def,{shape:GS(e,t)}))}function GS(e,t){let n={};return Gs(n,e,Reflect.ownKeys(Er(e))),CF(n,t),n}function VF(e,t){if(!ss(t))throw new Error("Invalid input to safeExtend: expected a plain object");return _n(e,Ar(e._zod.def,{shape:GS(e,t)}))}function ZF(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let n={};Gs(n,e,Reflect.ownKeys(Er(e))),Gs(n,t,Reflect.ownKeys(Er(t)));let r=Ar(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]});return _n(e,r)}function GF(e,t,n,r="partial"){let i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object schemas containing refinements`);let a=n?new Set(Xu(t,n)):void 0,c={};return Gs(c,t,Reflect.ownKeys(Er(t)),e&&((u,l)=>a&&!a.has(l)?u:new e({type:"optional",innerType:u}))),_n(t,Ar(t._zod.def,{shape:c,checks:[]}))}function WF(e,t,n){let r=n?new Set(Xu(t,n)):void 0,s={};return Gs(s,t,Reflect.ownKeys(Er(t)),(i,o)=>r&&!r.has(o)?i:new e({type:"nonoptional",innerType:i})),_n(t,Ar(t._zod.def,{shape:s}))}function Mn(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function Gh(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function Ir(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function co(e){return typeof e=="string"?e:e?.message}function Qu(e){let t=[];for(let n of e??[]){let r=n._zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let s=r.maximum??r.length??r.size;s>=0&&t.push([s,n])}return t}function za(e,t,n){var r;for(let s=t;s<e.length;s++)(r=e[s]).schema??(r.schema=n)}function Dn(e,t,n){var r;let s=e.inst?._zod?.traits;s?.has("$ZodType")&&(s.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,o=e.message?e.message:co(e.inst?._zod.def?.error?.(e))??co(i?.(e))??co(t?.error?.(e))??co(n.customError?.(e))??co(n.localeError?.(e))??"Invalid input",a={};for(let c of Object.keys(e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(a[c]=e[c]);return a.path??(a.path=[]),a.message=o,t?.reportInput&&(a.input=e.input),a}function WS(e){return e instanceof Set?"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var KF=/[\uD800-\uDBFF]/;function Ba(e){let t=e.length;if(!KF.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,r++);return n}function Ua(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Wh(e){let t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function po(...e){let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function JF(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(t,10))).map(t=>t[1])}function KS(e){let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function JS(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function YF(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return KS(t+n)}function XF(e){return JS(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function QF(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}function e3(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var qh=class{constructor(...t){}};function Kh(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):n3(e,n,r.value)}}function rs(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function el(e,t,n){return rs(e,t,n,!1)}function t3(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return rs(this,n,r(this))},set(s){rs(this,n,s)}})}return t}function n3(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:rs(this,t,n.bind(this))},set(r){rs(this,t,r)}})}function r3(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}var Mh,ns=!1,s3={configurable:!0,get(){ns=!0}};function ae(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&Mh!==e._zod){Mh=void 0;return}Mh=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,s3);let s=ns;ns=!1;try{let i=n(this);return ns?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),ns=ns||s,i}catch(i){throw delete this[t],ns=ns||s,i}},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s})}})}function i3(e,t,n,r){let s=r3(e,t);s&&Object.defineProperty(s,t,{configurable:!0,get(){let i={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,i),i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}var YS="~constantCatch";function XS(e){let t=()=>e;return t[YS]=!0,t}var QS;var Jh={value:void 0,enumerable:!1},ex="captureStackTrace"in Error?Error:null;function o3(e){let t=ex;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return ex=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function T(e,t,n,r){let s={};function i(p){this.def=p,this.constr=f,this.traits=new Set}i.prototype=s;let o=n,a=o&&new WeakSet;function c(p,d){if(p._zod){if(p._zod.traits.has(e))return}else{Jh.value=new i(d);try{Object.defineProperty(p,"_zod",Jh)}finally{Jh.value=void 0}}if(p._zod.traits.add(e),t(p,d),a){let g=Object.getPrototypeOf(p),y=p._zod.constr.prototype,v=g;for(;v&&v!==y;)v=Object.getPrototypeOf(v);let b=v??g;a.has(b)||(a.add(b),Kh(b,o))}let m=f.prototype;for(let g in m)Object.prototype.hasOwnProperty.call(m,g)&&(g in p||(p[g]=m[g].bind(p)))}let u=r?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let d=r?.Parent?o3(l):this;c(d,p);let m=d._zod.deferred;if(m){for(let y of m)y();d._zod.deferred=void 0}let g=globalThis.__zod_globalConfig?.postProcessor;return g&&g(d),d}return Object.defineProperty(f,"init",{value:c}),Object.defineProperty(f,Symbol.hasInstance,{value:p=>r?.Parent&&p instanceof r.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var qn=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},ho=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="ZodEncodeError"}};(QS=globalThis).__zod_globalConfig??(QS.__zod_globalConfig={});var Vt=globalThis.__zod_globalConfig;function Zt(e){return e&&Object.assign(Vt,e),Vt}h();h();function a3(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,fo,2)),e.message}function c3(e){this._zod.message=e}var u3={get:a3,set:c3,enumerable:!0,configurable:!0},Xh={value:void 0,enumerable:!1},tx=new WeakSet([Object.prototype,Error.prototype]),nx=(e,t)=>{e.name="$ZodError",Xh.value=t,Object.defineProperty(e,"issues",Xh),Xh.value=void 0,Object.defineProperty(e,"message",u3);let n=Object.getPrototypeOf(e);tx.has(n)||(tx.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},rx=T("$ZodError",nx),Tre=T("$ZodError",nx,void 0,{Parent:Error});function l3(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Qh(e,t=n=>n.message){let n={},r=[];for(let s of e.issues)s.path.length>0?l3(n,s.path[0],()=>[]).push(t(s)):r.push(t(s));return{formErrors:r,fieldErrors:n}}function em(e,t=n=>n.message){let n={_errors:[]},r=(s,i=[])=>{for(let o of s.issues)if(o.code==="invalid_union"&&o.errors.length)o.errors.map(a=>r({issues:a},[...i,...o.path]));else if(o.code==="invalid_key")r({issues:o.issues},[...i,...o.path]);else if(o.code==="invalid_element")r({issues:o.issues},[...i,...o.path]);else{let a=[...i,...o.path];if(a.length===0)n._errors.push(t(o));else{let c=n,u=0;for(;u<a.length;){let l=a[u],f=u===a.length-1;if(l==="_errors"){f&&c._errors.push(t(o)),u++;continue}Object.prototype.hasOwnProperty.call(c,l)||Object.defineProperty(c,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=c[l];f&&p._errors.push(t(o)),c=p,u++}}}};return r(e),n}function tl(e,t){return{callee:t?.callee??e,Err:t?.Err}}var nl=e=>{let t=(n,r,s,i)=>{let o=s?{...s,async:!1}:{async:!1},a=n._zod.run({value:r,issues:[]},o);if(a instanceof Promise)throw new qn;if(a.issues.length){let c=new(i?.Err??e)(a.issues.map(u=>Dn(u,o,Zt())));throw Ku(c,i?.callee??t),c}return a.value};return t};var rl=e=>{let t=async(n,r,s,i)=>{let o=s?{...s,async:!0}:{async:!0},a=n._zod.run({value:r,issues:[]},o);if(a instanceof Promise&&(a=await a),a.issues.length){let c=new(i?.Err??e)(a.issues.map(u=>Dn(u,o,Zt())));throw Ku(c,i?.callee??t),c}return a.value};return t};var sl=e=>(t,n,r)=>{let s=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},s);if(i instanceof Promise)throw new qn;return i.issues.length?sx(e,i.issues,s):{success:!0,data:i.value}};function sx(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(s=>Dn(s,n,Zt()))),t=void 0,n=void 0),r},set error(s){r=s,t=void 0,n=void 0}}}var il=e=>async(t,n,r)=>{let s=r?{...r,async:!0}:{async:!0},i=t._zod.run({value:n,issues:[]},s);return i instanceof Promise&&(i=await i),i.issues.length?sx(e,i.issues,s):{success:!0,data:i.value}};var f3=Symbol.for("zod.compile.invalid"),p3=Symbol.for("zod.compile.fallback"),tm=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==f3)return!0;if(r.definite===!0&&n===void 0)return!1}return d3(e,t,n)});function d3(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},s=e._zod.bag.fallbackRun,i;if(s?(r[p3]=!0,i=s({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof Promise)throw new qn;return i.issues.length===0}var nm=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},s=e._zod.run({value:t,issues:[]},r);return s instanceof Promise&&(s=await s),s.issues.length===0},ix=e=>{let t=nl(e),n=(r,s,i,o)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,s,a,tl(n,o))};return n};var ox=e=>{let t=nl(e),n=(r,s,i,o)=>t(r,s,i,tl(n,o));return n};var ax=e=>{let t=rl(e),n=async(r,s,i,o)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,s,a,tl(n,o))};return n};var cx=e=>{let t=rl(e),n=async(r,s,i,o)=>await t(r,s,i,tl(n,o));return n};var ux=e=>(t,n,r)=>{let s=r?{...r,direction:"backward"}:{direction:"backward"};return sl(e)(t,n,s)};var lx=e=>(t,n,r)=>sl(e)(t,n,r);var fx=e=>async(t,n,r)=>{let s=r?{...r,direction:"backward"}:{direction:"backward"};return il(e)(t,n,s)};var px=e=>async(t,n,r)=>il(e)(t,n,r);h();h();h();var dx=/^[cC][0-9a-z]{6,}$/,hx=/^[0-9a-z]+$/,mx=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,gx=/^[0-9a-vA-V]{20}$/,yx=/^[A-Za-z0-9]{27}$/,bx=/^[a-zA-Z0-9_-]{21}$/;function vx(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}var wx=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var _x=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,sm=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var Sx=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var h3="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function xx(){return new RegExp(h3,"u")}var $x=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,kx=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var Px=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Ox=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,Ex=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Ax=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var Ix=/^https?$/,Tx=/^\+[1-9]\d{6,14}$/;var Rx="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function m3(e){return new RegExp(`^${e}$`)}var Nx=m3(Rx);function rm(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Cx(e){return new RegExp(`^${rm(e)}$`)}function Lx(e){let t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${rm({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${rm({precision:e.precision})}`:n;return new RegExp(`^${Rx}T(?:${r})$`)}var jx=/^[\s\S]{0,}$/;var Mx=/^-?\d+n?$/,im=/^-?\d+$/,Ha=/^-?\d+(?:\.\d+)?$/,Dx=/^(?:true|false)$/i;var qx=/^[^A-Z]*$/,Fx=/^[^a-z]*$/;var dt=T("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])});var om=e=>{let t=e.value;return!Fh(t)&&t.length!==void 0},ol={number:"number",bigint:"bigint",object:"date"},am=T("$ZodCheckLessThan",(e,t)=>{dt.init(e,t);let n=ol[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:ol[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),cm=T("$ZodCheckGreaterThan",(e,t)=>{dt.init(e,t);let n=ol[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:ol[typeof r.value]??n,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),zx=T("$ZodCheckMultipleOf",(e,t)=>{dt.init(e,t),e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):zh(n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),Bx=T("$ZodCheckNumberFormat",(e,t)=>{dt.init(e,t),t.format=t.format||"float64";let n=t.format?.includes("int"),r=n?"int":"number",[s,i]=Fa[t.format];e._zod.check=o=>{let a=o.value;if(n){if(!Number.isInteger(a)){o.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});return}if(!Number.isSafeInteger(a)){a>0?o.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort}):o.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}a<s&&o.issues.push({origin:"number",input:a,code:"too_small",minimum:s,inclusive:!0,inst:e,continue:!t.abort}),a>i&&o.issues.push({origin:"number",input:a,code:"too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}});var Ux=T("$ZodCheckMaxLength",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let s=r.value,i=s.length;if((typeof s=="string"&&i>t.maximum?Ba(s):i)<=t.maximum)return;let a=Ua(s);r.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:s,inst:e,continue:!t.abort})}}),Hx=T("$ZodCheckMinLength",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let s=r.value,i=s.length;if((typeof s=="string"&&i>=t.minimum&&i<t.minimum*2?Ba(s):i)>=t.minimum)return;let a=Ua(s);r.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:s,inst:e,continue:!t.abort})}}),Vx=T("$ZodCheckLengthEquals",(e,t)=>{var n;dt.init(e,t),(n=e._zod.def).when??(n.when=om),e._zod.check=r=>{let s=r.value,i=s.length,o=typeof s=="string"&&i>=t.length&&i<=t.length*2?Ba(s):i;if(o===t.length)return;let a=Ua(s),c=o>t.length;r.issues.push({origin:a,...c?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,inst:e,continue:!t.abort})}}),Va=T("$ZodCheckStringFormat",(e,t)=>{var n,r;dt.init(e,t),t.pattern?(n=e._zod).check??(n.check=s=>{t.pattern.lastIndex=0,!t.pattern.test(s.value)&&s.issues.push({origin:"string",code:"invalid_format",format:t.format,input:s.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Zx=T("$ZodCheckRegex",(e,t)=>{Va.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),Gx=T("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=qx),Va.init(e,t)}),Wx=T("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Fx),Va.init(e,t)}),Kx=T("$ZodCheckIncludes",(e,t)=>{dt.init(e,t);let n=Ws(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=s=>{s.value.includes(t.includes,t.position)||s.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:t.includes,input:s.value,inst:e,continue:!t.abort})}}),Jx=T("$ZodCheckStartsWith",(e,t)=>{dt.init(e,t);let n=new RegExp(`^${Ws(t.prefix)}.*`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),Yx=T("$ZodCheckEndsWith",(e,t)=>{dt.init(e,t);let n=new RegExp(`.*${Ws(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}});var Xx=T("$ZodCheckOverwrite",(e,t)=>{dt.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}});h();var al=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(o=>o),s=Math.min(...r.map(o=>o.length-o.trimStart().length)),i=r.map(o=>o.slice(s)).map(o=>" ".repeat(this.indent*2)+o);for(let o of i)this.content.push(o)}compile(){let t=Function,n=this?.content??[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}};h();var e$={major:4,minor:6,patch:7};var xe=T("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=e$;let r=e._zod.def.checks,s=e._zod.traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let i of s)for(let o of i._zod.onattach)o(e);if(s.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let i=(a,c,u)=>{if(a.memo)return a;let l=Mn(a),f;for(let p of c){if(p._zod.def.when){if(Gh(a)||!p._zod.def.when(a))continue}else if(l)continue;let d=a.issues.length,m=p._zod.check(a);if(m instanceof Promise&&u?.async===!1)throw new qn;if(f||m instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await m,a.issues.length!==d&&(za(a.issues,d,e),l||(l=Mn(a,d)))});else{if(a.issues.length===d)continue;za(a.issues,d,e),l||(l=Mn(a,d))}}return f?f.then(()=>a):a},o=(a,c,u)=>{if(Mn(a))return a.aborted=!0,a;let l=i(c,s,u);if(l instanceof Promise){if(u.async===!1)throw new qn;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(a,c)=>{if(c.skipChecks)return e._zod.parse(a,c);if(c.direction==="backward"){let l=e._zod.parse({value:a.value,issues:[]},{...c,skipChecks:!0});return l instanceof Promise?l.then(f=>o(f,a,c)):o(l,a,c)}let u=e._zod.parse(a,c);if(u instanceof Promise){if(c.async===!1)throw new qn;return u.then(l=>i(l,s,c))}return i(u,s,c)}}},{get"~standard"(){return el(this,"~standard",lm(this))},set"~standard"(e){rs(this,"~standard",e)}}),f$=(e,t)=>e.issues.length?{issues:e.issues.map(n=>Dn(n,t,Zt()))}:{value:e.value};async function g3(e,t){let n={async:!0};return f$(await e._zod.run({value:t,issues:[]},n),n)}function lm(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return f$(r,n)}catch{}return g3(e,t)},vendor:"zod",version:1}}var go=T("$ZodString",(e,t)=>{xe.init(e,t),e._zod.pattern=t.pattern??jx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),Ee=T("$ZodStringFormat",(e,t)=>{Va.init(e,t),go.init(e,t)}),p$=T("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=_x),Ee.init(e,t)}),d$=T("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=sm(r))}else t.pattern??(t.pattern=sm());Ee.init(e,t)}),h$=T("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=Sx),Ee.init(e,t)}),m$=1,fl=2;function g$(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function y3(e,t){return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?g$(e)||fl:b3(e,t)}function b3(e,t){if(!t.normalize&&t.protocol?.source===Ix.source&&!/^https?:\/\//i.test(e))return m$;try{if(typeof URL<"u"){let n=URL;if(typeof n.parse=="function")return n.parse(e)??fl}return new URL(e)}catch{return fl}}var v3=/[\t\n\r]/g;function t$(e){return e.replace(v3,"")}function w3(e,t){return t.lastIndex=0,t.test(e.hostname)}function _3(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var y$=T("$ZodURL",(e,t)=>{Ee.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),s=y3(r,t);if(s===m$){n.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:n.value,inst:e,continue:!t.abort});return}if(s===fl){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(s===!0){n.value=t$(r);return}t.hostname&&!w3(s,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!_3(s,t.protocol)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?s.href:t$(r);return}catch{n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),b$=T("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=xx()),Ee.init(e,t)}),v$=T("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?bx:vx(t.length)),Ee.init(e,t)}),w$=T("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=dx),Ee.init(e,t)}),_$=T("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=hx),Ee.init(e,t)}),S$=T("$ZodULID",(e,t)=>{t.pattern??(t.pattern=mx),Ee.init(e,t)}),x$=T("$ZodXID",(e,t)=>{t.pattern??(t.pattern=gx),Ee.init(e,t)}),$$=T("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=yx),Ee.init(e,t)}),k$=T("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Lx(t)),Ee.init(e,t)}),P$=T("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=Nx),Ee.init(e,t)}),O$=T("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Cx(t)),Ee.init(e,t)}),E$=T("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=wx),Ee.init(e,t)}),A$=T("$ZodIPv4",(e,t)=>{t.pattern??(t.pattern=$x),Ee.init(e,t)}),S3=/^[0-9a-fA-F:.]+$/;function I$(e){return S3.test(e)?g$(`http://[${e}]`):!1}var T$=T("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=kx),Ee.init(e,t),e._zod.check=n=>{I$(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.value,inst:e,continue:!t.abort})}});var R$=T("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Px),Ee.init(e,t)});function x3(e){let t=e.split("/");if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let s=Number(r);return`${s}`!==r||s<0||s>128?!1:I$(n)}var N$=T("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Ox),Ee.init(e,t),e._zod.check=n=>{x3(n.value)||n.issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});function C$(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var fm=/^[0-9a-zA-Z+/]*={0,2}$/,L$=T("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=fm),Ee.init(e,t),e._zod.check=n=>{C$(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),dl=/^[A-Za-z0-9_-]*$/;function $3(e){if(!dl.test(e))return!1;let t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return C$(n)}var j$=T("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=dl),Ee.init(e,t),e._zod.check=n=>{$3(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),M$=T("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Tx),Ee.init(e,t)});function k3(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let s=JSON.parse(atob(r));return!("typ"in s&&s?.typ!=="JWT"||!s.alg||t&&(!("alg"in s)||s.alg!==t))}catch{return!1}}var D$=T("$ZodJWT",(e,t)=>{Ee.init(e,t),e._zod.check=n=>{k3(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}});var pm=T("$ZodNumber",(e,t)=>{xe.init(e,t),e._zod.pattern=Ha,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let s=n.value;if(typeof s=="number"&&!Number.isNaN(s)&&Number.isFinite(s))return n;let i=typeof s=="number"?Number.isNaN(s)?"NaN":Number.isFinite(s)?void 0:String(s):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:s,inst:e,...i?{received:i}:{}}),n}}),q$=T("$ZodNumberFormat",(e,t)=>{Bx.init(e,t),pm.init(e,t)}),hl=T("$ZodBoolean",(e,t)=>{xe.init(e,t),e._zod.pattern=Dx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let s=n.value;return typeof s=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:s,inst:e}),n}}),F$=T("$ZodBigInt",(e,t)=>{xe.init(e,t),e._zod.pattern=Mx,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}return typeof n.value=="bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}});var z$=T("$ZodUnknown",(e,t)=>{xe.init(e,t),e._zod.parse=n=>n}),B$=T("$ZodNever",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});var U$=T("$ZodDate",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=new Date(n.value)}catch{}let s=n.value,i=s instanceof Date;return i&&!Number.isNaN(s.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:s,...i?{received:"Invalid Date"}:{},inst:e}),n}});function P3(e,t){let n=Qu(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(i=>i[0])),s=e._zod.parse;e._zod.parse=(i,o)=>{let a=t(i.value);if(a>r&&!o?.skipChecks&&o?.direction!=="backward"){for(let[c,u]of Qu(e._zod.def.checks))if(a>c&&u._zod.def.when(i)){let l=i.issues.length;return u._zod.check(i),i.issues[l].continue=!1,za(i.issues,l,e),i}}return s(i,o)}}var O3=e=>Array.isArray(e)?e.length:-1;function n$(e,t,n){e.issues.length&&t.issues.push(...Ir(n,e.issues)),t.value[n]=e.value}var H$=T("$ZodArray",(e,t)=>{xe.init(e,t);let n=Vt.memoizer;n?.attach(e),e._zod.parse=(r,s)=>{let i=r.value;if(!Array.isArray(i))return r.issues.push({expected:"array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),s):Array(i.length);let o=[],a=s?.abortEarly;for(let c=0;c<i.length;c++){let u=i[c],l=t.element._zod.run({value:u,issues:[]},s);if(l instanceof Promise)o.push(l.then(f=>n$(f,r,c)));else if(n$(l,r,c),a&&l.issues.length!==0&&Mn(l))break}return o.length?Promise.all(o).then(()=>r):r},P3(e,O3)});function pl(e,t,n,r,s,i){let o=n in r,a=i==="optional";if(!(!o&&a&&s==="optional")){if(e.issues.length){if(s!==void 0&&a&&!o)return;t.issues.push(...Ir(n,e.issues))}if(!o&&s===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(o||s==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}var E3=[];function V$(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:E3,s=r.length?[...t,...r]:t;for(let o of s)if(!e.shape?.[o]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(o)}": expected a Zod schema`);let i=Zh(e.shape);return{...e,allKeys:s,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function Z$(e,t,n,r,s,i,o){let a=[],c=s.keySet,u=s.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,d=0;for(let m in t){if(o&&n.issues.length!==d){if(Mn(n,d))break;d=n.issues.length}if(c.has(m))continue;if(m==="__proto__"){l==="never"&&a.push(m);continue}if(l==="never"){a.push(m);continue}let g=u.run({value:t[m],issues:[]},r);g instanceof Promise?e.push(g.then(y=>pl(y,n,m,t,f,p))):pl(g,n,m,t,f,p)}return a.length&&n.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:i,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var A3=T("$ZodObject",(e,t)=>{xe.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.raw:t.shape??{};if(r){let u=()=>{let l={...r};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=r,Object.defineProperty(t,"shape",{get:u})}let s=Ma(()=>V$(t));ae(e,"propValues",u=>{let l=u.def.shape,f={};for(let p in l){let d=l[p]._zod;if(d.values){Object.prototype.hasOwnProperty.call(f,p)||wn(f,p,new Set);for(let m of d.values)f[p].add(m);d.optin!==void 0&&f[p].add(void 0)}}return f});let i=uo,o=t.catchall,a,c=Vt.memoizer;c?.attach(e),e._zod.parse=(u,l)=>{a??(a=s.value);let f=u.value;if(!i(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=c?c.alloc(e,u,{},l):{};let p=[],d=a.shape,m=l?.abortEarly,g=u.issues.length;for(let y of a.allKeys){if(m&&u.issues.length!==g){if(Mn(u,g))break;g=u.issues.length}if(y==="__proto__")continue;let v=d[y],b=v._zod.optin,_=v._zod.optout,S=v._zod.run({value:f[y],issues:[]},l);S instanceof Promise?p.push(S.then(x=>pl(x,u,y,f,b,_))):pl(S,u,y,f,b,_)}return o?Z$(p,f,u,l,s.value,e,m===!0):p.length?Promise.all(p).then(()=>u):u}}),G$=T("$ZodObjectJIT",(e,t)=>{A3.init(e,t);let n=e._zod.parse,r=Ma(()=>V$(t)),s=Vt.memoizer,i=d=>{let m=r.value,g=m.symbolKeys,y=new al(["payload","ctx"],{shape:d,inst:e,memo:s,syms:g}),v=x=>`shape[${x}]._zod.run({ value: input[${x}], issues: [] }, ctx)`,b=(x,k)=>`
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
          }`;y.write("const input = payload.value;");let _=Object.create(null),S=0;for(let x of m.allKeys)_[x]=`key_${S++}`;y.write(s?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");for(let x of m.allKeys){if(x==="__proto__")continue;let k=_[x],$=typeof x=="symbol"?`syms[${g.indexOf(x)}]`:Bh(x),A=`${$} in input`,R=d[x],P=R?._zod?.optin,j=P!==void 0,X=R?._zod?.optout==="optional";if(y.write(`const ${k} = ${v($)};`),j&&X){let ie=P==="optional"?`${k}_present`:`${k}.value !== undefined || ${k}_present`;y.write(`
        const ${k}_present = ${A};
        if (!${k}.issues.length || ${k}_present) {
          if (${k}.issues.length) {${b(k,$)}
          }

          if (${ie}) {
            newResult[${$}] = ${k}.value;
          }
        }

      `)}else j?(y.write(`
        if (${k}.issues.length) {${b(k,$)}
        }
      `),P==="defaulted"?y.write(`newResult[${$}] = ${k}.value;`):y.write(`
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

      `)}return y.write("payload.value = newResult;"),y.write("return payload;"),y.compile()},o,a=uo,c=!Vt.jitless,l=c&&Hh.value,f=t.catchall,p;e._zod.parse=(d,m)=>{p??(p=r.value);let g=d.value;return a(g)?c&&l&&m?.async===!1&&m.jitless!==!0?(o||(o=i(t.shape)),d=o(d,m),f?Z$([],g,d,m,p,e,m?.abortEarly===!0):d):n(d,m):(d.issues.push({expected:"object",code:"invalid_type",input:g,inst:e}),d)}});function r$(e,t,n,r){for(let i of e)if(i.issues.length===0)return t.value=i.value,t;let s=e.filter(i=>!Mn(i));return s.length===1?(t.value=s[0].value,s[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(o=>Dn(o,r,Zt())))}),t)}var W$=T("$ZodUnion",(e,t)=>{xe.init(e,t),ae(e,"optin",r=>r.def.options.some(s=>s._zod.optin==="defaulted")?"defaulted":r.def.options.some(s=>s._zod.optin!==void 0)?"optional":void 0),ae(e,"optout",r=>r.def.options.some(s=>s._zod.optout==="optional")?"optional":void 0),ae(e,"values",r=>{if(r.def.options.every(s=>s._zod.values))return new Set(r.def.options.flatMap(s=>Array.from(s._zod.values)))}),ae(e,"pattern",r=>{if(r.def.options.every(s=>s._zod.pattern)){let s=r.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${s.map(i=>Da(i.source)).join("|")})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,s)=>{if(n)return n(r,s);let i=!1,o=[];for(let a of t.options){let c=a._zod.run({value:r.value,issues:[]},s);if(c instanceof Promise)o.push(c),i=!0;else{if(c.issues.length===0)return c;o.push(c)}}return i?Promise.all(o).then(a=>r$(a,r,e,s)):r$(o,r,e,s)}});var K$=T("$ZodIntersection",(e,t)=>{xe.init(e,t),e._zod.parse=(n,r)=>{let s=n.value,i=t.left._zod.run({value:s,issues:[]},r),o=t.right._zod.run({value:s,issues:[]},r);return i instanceof Promise||o instanceof Promise?Promise.all([i,o]).then(([c,u])=>s$(n,c,u)):s$(n,i,o)}});function um(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(ss(e)&&ss(t)){let n=Object.keys(t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),s={...e,...t};Object.prototype.hasOwnProperty.call(s,"__proto__")&&delete s.__proto__;for(let i of r){if(i==="__proto__")continue;let o=um(e[i],t[i]);if(!o.valid)return{valid:!1,mergeErrorPath:[i,...o.mergeErrorPath]};s[i]=o.data}return{valid:!0,data:s}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let s=e[r],i=t[r],o=um(s,i);if(!o.valid)return{valid:!1,mergeErrorPath:[r,...o.mergeErrorPath]};n.push(o.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function s$(e,t,n){let r=new Map,s,i=new Map,o=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)s??(s=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&u.path?.length===1){let p=String(u.path[0]);i.has(p)||i.set(p,u),f=[p]}else return!1;for(let p of f)r.has(p)||r.set(p,{}),r.get(p)[l]=!0;return!0};for(let u of t.issues)o(u,"l")||e.issues.push(u);for(let u of n.issues)o(u,"r")||e.issues.push(u);let a=[...r].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(a.length){let u=s?a.filter(l=>s.keys.includes(l)):[];u.length&&e.issues.push({...s,keys:u});for(let l of a)!u.includes(l)&&i.has(l)&&e.issues.push(i.get(l))}let c=um(t.value,n.value);if(!c.valid){if(Mn(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var J$=T("$ZodRecord",(e,t)=>{xe.init(e,t);let n=Vt.memoizer;n?.attach(e),e._zod.parse=(r,s)=>{let i=r.value;if(!ss(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;let o=[],a=t.keyType._zod.values;if(a&&!t.partial){r.value=n?n.alloc(e,r,{},s):{};let c=new Set;for(let l of a)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(c.add(typeof l=="number"?l.toString():l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},s);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>Dn(m,s,Zt())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:i[l],issues:[]},s);d instanceof Promise?o.push(d.then(m=>{m.issues.length&&r.issues.push(...Ir(l,m.issues)),r.value[p]=m.value})):(d.issues.length&&r.issues.push(...Ir(l,d.issues)),r.value[p]=d.value)}let u;for(let l in i)if(!c.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;r.value[l]=i[l]}else u=u??[],u.push(l);u&&u.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:u,continue:!0})}else{r.value=n?n.alloc(e,r,{},s):{};let c;for(let u of Reflect.ownKeys(i)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},s);if(l instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&Ha.test(u)&&l.issues.length){let m=t.keyType._zod.run({value:Number(u),issues:[]},s);if(m instanceof Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?r.value[u]=i[u]:a?(c=c??[],c.push(u)):r.issues.push({code:"invalid_key",origin:"record",issues:l.issues.map(m=>Dn(m,s,Zt())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:i[u],issues:[]},s);d instanceof Promise?o.push(d.then(m=>{m.issues.length&&r.issues.push(...Ir(u,m.issues)),r.value[p]=m.value})):(d.issues.length&&r.issues.push(...Ir(u,d.issues)),r.value[p]=d.value)}c&&c.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>r):r}});var Y$=T("$ZodEnum",(e,t)=>{xe.init(e,t);let n=lo(t.entries),r=new Set(n);e._zod.values=r,ae(e,"pattern",s=>{let i=lo(s.def.entries).filter(o=>Vh.has(typeof o));return new RegExp(i.length?`^(${i.map(o=>Ws(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,i)=>{let o=s.value;return r.has(o)||s.issues.push({code:"invalid_value",values:n,input:o,inst:e}),s}});var X$=T("$ZodTransform",(e,t)=>{xe.init(e,t),e._zod.optin="optional",Vt.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new ho(e.constructor.name);let s=t.transform(n.value,n);if(r.async)return(s instanceof Promise?s:Promise.resolve(s)).then(o=>(n.value=o,n));if(s instanceof Promise)throw new qn;return n.value=s,n}});function i$(e,t){return e.value=t.issues.length?void 0:t.value,e}var dm=T("$ZodOptional",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",ae(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),ae(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Da(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let s=t.innerType._zod.run({value:n.value,issues:[]},r);return s instanceof Promise?s.then(i=>i$(n,i)):i$(n,s)}return t.innerType._zod.run(n,r)}}),Q$=T("$ZodExactOptional",(e,t)=>{dm.init(e,t),ae(e,"values",n=>n.def.innerType._zod.values),ae(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),ek=T("$ZodNullable",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin),ae(e,"optout",n=>n.def.innerType._zod.optout),ae(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Da(r.source)}|null)$`):void 0}),ae(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),tk=T("$ZodDefault",(e,t)=>{xe.init(e,t),e._zod.optin="defaulted",ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;let s=t.innerType._zod.run(n,r);return s instanceof Promise?s.then(i=>o$(i,t)):o$(s,t)}});function o$(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var nk=T("$ZodPrefault",(e,t)=>{xe.init(e,t),e._zod.optin="defaulted",ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),rk=T("$ZodNonOptional",(e,t)=>{xe.init(e,t),ae(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].filter(s=>s!==void 0)):void 0}),e._zod.parse=(n,r)=>{let s=t.innerType._zod.run(n,r);return s instanceof Promise?s.then(i=>a$(i,e)):a$(s,e)}});function a$(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),e}function c$(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(s=>Dn(s,r,Zt()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var sk=T("$ZodCatch",(e,t)=>{xe.init(e,t),ae(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),ae(e,"optout",n=>n.def.innerType._zod.optout),ae(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let s=t.innerType._zod.run({value:n.value,issues:[]},r);return s instanceof Promise?s.then(i=>c$(n,i,t,r)):c$(n,s,t,r)}});var hm=T("$ZodPipe",(e,t)=>{xe.init(e,t),ae(e,"values",n=>n.def.in._zod.values),ae(e,"optin",n=>n.def.in._zod.optin),ae(e,"optout",n=>n.def.out._zod.optout),ae(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction==="backward"){let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(o=>cl(o,t.in,r)):cl(i,t.in,r)}let s=t.in._zod.run(n,r);return s instanceof Promise?s.then(i=>cl(i,t.out,r)):cl(s,t.out,r)}});function cl(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var ml=T("$ZodCodec",(e,t)=>{xe.init(e,t),ae(e,"values",n=>n.def.in._zod.values),ae(e,"optin",n=>n.def.in._zod.optin),ae(e,"optout",n=>n.def.out._zod.optout),ae(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if((r.direction||"forward")==="forward"){let i=t.in._zod.run(n,r);return i instanceof Promise?i.then(o=>ul(o,t,r)):ul(i,t,r)}else{let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(o=>ul(o,t,r)):ul(i,t,r)}}});function ul(e,t,n){if(e.issues.length)return e.aborted=!0,e;if((n.direction||"forward")==="forward"){let s=t.transform(e.value,e);return s instanceof Promise?s.then(i=>ll(e,i,t.out,n)):ll(e,s,t.out,n)}else{let s=t.reverseTransform(e.value,e);return s instanceof Promise?s.then(i=>ll(e,i,t.in,n)):ll(e,s,t.in,n)}}function ll(e,t,n,r){return e.issues.length?(e.aborted=!0,e):n._zod.run({value:t,issues:e.issues},r)}var ik=T("$ZodPreprocess",(e,t)=>{hm.init(e,t)}),ok=T("$ZodReadonly",(e,t)=>{xe.init(e,t),ae(e,"propValues",n=>n.def.innerType._zod.propValues),ae(e,"values",n=>n.def.innerType._zod.values),ae(e,"optin",n=>n.def.innerType?._zod?.optin),ae(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let s=t.innerType._zod.run(n,r);return s instanceof Promise?s.then(u$):u$(s)}});function u$(e){return e.memo||(e.value=Object.freeze(e.value)),e}var ak=T("$ZodCustom",(e,t)=>{dt.init(e,t),xe.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,s=t.fn(r);if(s instanceof Promise)return s.then(i=>l$(i,n,r,e));l$(s,n,r,e)}});function l$(e,t,n,r){if(!e){let s={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(s.params=r._zod.def.params),t.issues.push(po(s))}}h();var gm=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},ym="~memo",ck=[];function uk(e){return e!==null&&typeof e=="object"}function mm(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var lk=new WeakMap,Za=0,bl=1,Ga=2;function vl(e,t,n){let r=lk.get(e);if(r!==void 0)return r?Ga:Za;if(t.has(e))return Ga;t.add(e);let s=Za,i=l=>{if(s!==Ga&&l?._zod){let f=vl(l,t,n);f>s&&(s=f)}},o=(l,f)=>{let p=Za;for(let d of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,d);if(f&&!m.enumerable)continue;let g=m.get?bl:m.value?._zod?vl(m.value,t,n):Za;g>p&&(p=g)}return p},a=l=>{l>s&&(s=l)},c=e._zod.def,u=c.type;switch(u){case"object":{let l=qa(c);a(l?o(l,!0):bl),i(c.catchall);break}case"array":i(c.element);break;case"tuple":for(let l of c.items)i(l);i(c.rest);break;case"record":case"map":i(c.keyType),i(c.valueType);break;case"set":i(c.valueType);break;case"union":for(let l of c.options)i(l);break;case"intersection":i(c.left),i(c.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(c.innerType);break;case"pipe":i(c.in),i(c.out);break;case"function":i(c.input),i(c.output);break;case"lazy":{let l=c._cachedInner??(n?e._zod.innerType:void 0);a(l?vl(l,t,!1):bl);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(let l in c){let f=Object.getOwnPropertyDescriptor(c,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)i(p);else if(Array.isArray(p))for(let d of p)i(d)}}}return t.delete(e),T3(e,s)}function T3(e,t){return t!==bl&&lk.set(e,t===Ga),t}function R3(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}var gl,yl=[],N3={alloc(e,t,n){let r=gl;if(!r)return n;gl=void 0;let s={value:n,issues:null};return r.set(t.value,s),yl.push(s),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(s,i)=>{if(i.direction!=="backward"&&C3(i,s.value))throw new gm;return n(s,i)};e._zod.parse=r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,s,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let o=e._zod.parse,a=(c,u)=>{if(n===void 0){let v=vl(e,new Set,!1);if(v===Za)return e._zod.parse=o,e._zod.run===a&&(e._zod.run=o),o(c,u);v===Ga||r?n=!0:r=!0}let l=c.value;if(!uk(l))return o(c,u);let f=u[ym];f||(f={buckets:new WeakMap,backEdges:void 0},u[ym]=f);let p;s===u?p=i:(p=R3(f,e),s=u,i=p);let d=p.get(l);if(d)return c.value=d.value,d.issues?d.issues.length&&c.issues.push(...mm(d.issues)):(c.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(d.value)),c;gl=p;let m=yl.length,g=o(c,u);gl=void 0;let y=yl.length>m?yl.pop():void 0;return g instanceof Promise?g.then(v=>(y&&(y.issues=v.issues.length?mm(v.issues):ck),v)):(y&&(y.issues=g.issues.length?mm(g.issues):ck),g)};e._zod.parse=a,e._zod.run===o&&(e._zod.run=a)})}};function bm(){return N3}function C3(e,t){let n=e[ym]?.backEdges;return n!==void 0&&uk(t)&&n.has(t)}h();var L3=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function s(i,o){return i==="number"&&typeof o=="number"&&!Number.isFinite(o)?String(o):r[i]??i}return i=>{switch(i.code){case"invalid_type":{let o=s(i.expected),a=Wh(i.input),c=s(a,i.input);return`Invalid input: expected ${o}, received ${c}`}case"invalid_value":return i.values.length===1?`Invalid input: expected ${Ju(i.values[0])}`:`Invalid option: expected one of ${Wu(i.values,"|")}`;case"too_big":{let o=i.exact?"exactly ":i.inclusive?"<=":"<",a=t(i.origin);return a?`Too big: expected ${i.origin??"value"} to have ${o}${i.maximum.toString()} ${a.unit??"elements"}`:`Too big: expected ${i.origin??"value"} to be ${o}${i.maximum.toString()}`}case"too_small":{let o=i.exact?"exactly ":i.inclusive?">=":">",a=t(i.origin);return a?`Too small: expected ${i.origin} to have ${o}${i.minimum.toString()} ${a.unit}`:`Too small: expected ${i.origin} to be ${o}${i.minimum.toString()}`}case"invalid_format":{let o=i;return o.format==="starts_with"?`Invalid string: must start with "${o.prefix}"`:o.format==="ends_with"?`Invalid string: must end with "${o.suffix}"`:o.format==="includes"?`Invalid string: must include "${o.includes}"`:o.format==="regex"?`Invalid string: must match pattern ${o.pattern}`:`Invalid ${n[o.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${Wu(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(a=>`'${a}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}};function fk(){return{localeError:L3()}}h();var pk;var vm=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this._idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(t),this}get(t){let n=t._zod.parent;if(n){let r={...this.get(n)??{}};delete r.id;let s={...r,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function wl(){return new vm}(pk=globalThis).__zod_globalRegistry??(pk.__zod_globalRegistry=wl());var is=globalThis.__zod_globalRegistry;h();function _l(e){return e.checks&&(e.checks=[...e.checks]),e}function dk(e,t){return new e(_l({type:"string",...B(t)}))}function hk(e,t){return new e(_l({type:"string",coerce:!0,...B(t)}))}function mk(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...B(t)})}function gk(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...B(t)})}function yk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...B(t)})}function bk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...B(t)})}function vk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...B(t)})}function wk(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...B(t)})}function _k(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...B(t)})}function Sk(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...B(t)})}function xk(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...B(t)})}function $k(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...B(t)})}function kk(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...B(t)})}function Pk(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...B(t)})}function Ok(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...B(t)})}function Ek(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...B(t)})}function Ak(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...B(t)})}function Ik(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...B(t)})}function Tk(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...B(t)})}function Rk(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...B(t)})}function Nk(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...B(t)})}function Ck(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...B(t)})}function Lk(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...B(t)})}function jk(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...B(t)})}function Mk(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...B(t)})}function Dk(e,t){return new e({type:"string",format:"date",check:"string_format",...B(t)})}function qk(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...B(t)})}function Fk(e,t){return new e({type:"string",format:"duration",check:"string_format",...B(t)})}function zk(e,t){return new e(_l({type:"number",checks:[],...B(t)}))}function Bk(e,t){return new e(_l({type:"number",coerce:!0,checks:[],...B(t)}))}function Uk(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...B(t)})}function Hk(e,t){return new e({type:"boolean",...B(t)})}function Vk(e,t){return new e({type:"boolean",coerce:!0,...B(t)})}function Zk(e,t){return new e({type:"bigint",coerce:!0,...B(t)})}function Gk(e){return new e({type:"unknown"})}function Wk(e,t){return new e({type:"never",...B(t)})}function Kk(e,t){return new e({type:"date",coerce:!0,...B(t)})}function yo(e,t){return new am({check:"less_than",...B(t),value:e,inclusive:!1})}function Tr(e,t){return new am({check:"less_than",...B(t),value:e,inclusive:!0})}function bo(e,t){return new cm({check:"greater_than",...B(t),value:e,inclusive:!1})}function Rr(e,t){return new cm({check:"greater_than",...B(t),value:e,inclusive:!0})}function Wa(e,t){return new zx({check:"multiple_of",...B(t),value:e})}function Sl(e,t){return new Ux({check:"max_length",...B(t),maximum:e})}function vo(e,t){return new Hx({check:"min_length",...B(t),minimum:e})}function xl(e,t){return new Vx({check:"length_equals",...B(t),length:e})}function wm(e,t){return new Zx({check:"string_format",format:"regex",...B(t),pattern:e})}function _m(e){return new Gx({check:"string_format",format:"lowercase",...B(e)})}function Sm(e){return new Wx({check:"string_format",format:"uppercase",...B(e)})}function xm(e,t){return new Kx({check:"string_format",format:"includes",...B(t),includes:e})}function $m(e,t){return new Jx({check:"string_format",format:"starts_with",...B(t),prefix:e})}function km(e,t){return new Yx({check:"string_format",format:"ends_with",...B(t),suffix:e})}function os(e){return new Xx({check:"overwrite",tx:e})}function Pm(e){return os(t=>t.normalize(e))}function Om(){return os(e=>e.trim())}function Em(){return os(e=>e.toLowerCase())}function Am(){return os(e=>e.toUpperCase())}function Im(){return os(e=>Uh(e))}function Jk(e,t,n){return new e({type:"array",element:t,...B(n)})}function Yk(e,t,n){return new e({type:"custom",check:"custom",fn:t,...B(n)})}function Xk(e,t){let n=j3(r=>(r.addIssue=s=>{if(typeof s=="string")r.issues.push(po(s,r.value,n._zod.def));else{let i=s;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(po(i))}},e(r.value,r)),t);return n}function j3(e,t){let n=new dt({check:"custom",...B(t)});return n._zod.check=e,n}function Qk(e,t){let n=B(t),r=n.truthy??["true","1","yes","on","y","enabled"],s=n.falsy??["false","0","no","off","n","disabled"];n.case!=="sensitive"&&(r=r.map(d=>typeof d=="string"?d.toLowerCase():d),s=s.map(d=>typeof d=="string"?d.toLowerCase():d));let i=new Set(r),o=new Set(s),a=e.Codec??ml,c=e.Boolean??hl,u=e.String??go,l=new u({type:"string",error:n.error}),f=new c({type:"boolean",error:n.error}),p=new a({type:"pipe",in:l,out:f,transform:((d,m)=>{let g=d;return n.case!=="sensitive"&&(g=g.toLowerCase()),i.has(g)?!0:o.has(g)?!1:(m.issues.push({code:"invalid_value",expected:"stringbool",values:[...i,...o],input:m.value,inst:p,continue:!1}),{})}),reverseTransform:((d,m)=>d===!0?r[0]||"true":s[0]||"false"),error:n.error});return p._zod.bag.truthy=r,p._zod.bag.falsy=s,p._zod.bag.case=n.case??"insensitive",p}h();function Ka(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&wn(e,r,n[r]);return e}function Rm(e){let t=e?.target??"draft-2020-12";return t==="draft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??is,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function Nr(e,t,n,r,s){let i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:s}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(s);return Object.assign(n,i),!0}function Ve(e,t,n={path:[],schemaPath:[]}){var r;let s=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;let o={schema:{},count:1,cycle:void 0,path:n.path};t.seen.set(e,o),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let a=e._zod.toJSONSchema?.();if(a)o.schema=a;else{let l={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,o.schema,l);else{let p=o.schema,d=t.processors[s.type];if(!d)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${s.type}`);d(e,t,p,l)}let f=e._zod.parent;f&&(o.ref||(o.ref=f),Ve(f,t,l),t.seen.get(f).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&Ka(o.schema,c),t.io==="input"&&Lt(e)&&(delete o.schema.examples,delete o.schema.default),t.io==="input"&&"_prefault"in o.schema&&((r=o.schema).default??(r.default=o.schema._prefault)),delete o.schema._prefault,t.seen.get(e).schema}function e1(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Nm(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;for(let o of e.seen.entries()){let a=e.metadataRegistry.get(o[0])?.id;if(a){let c=r.get(a);if(c&&c!==o[0])throw new Error(`Duplicate schema id "${a}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(a,o[0])}}let s=o=>{let a=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.registry.get(o[0])?.id,p=e.external.uri??(m=>m);if(f)return{ref:p(f)};let d=o[1].defId??o[1].schema.id??`schema${e.counter++}`;return o[1].defId=d,{defId:d,ref:`${p("__shared")}#/${a}/${e1(d)}`}}let c="#",u=`${c}/${a}/`;if(o[1]===n&&!o[1].schema.id)return{ref:c};let l=o[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+e1(l)}},i=o=>{if(o[1].schema.$ref)return;let a=o[1],{ref:c,defId:u}=s(o);a.def={...a.schema},u&&(a.defId=u);let l=a.schema;for(let f in l)delete l[f];l.$ref=c};if(e.cycles==="throw")for(let o of e.seen.entries()){let a=o[1];if(a.cycle)throw new Error(`Cycle detected: #/${a.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let o of e.seen.entries()){let a=o[1];if(t===o[0]){i(o);continue}if(e.external){let u=e.external.registry.get(o[0])?.id;if(t!==o[0]&&u){i(o);continue}}if(e.metadataRegistry.get(o[0])?.id){i(o);continue}if(a.cycle){i(o);continue}a.count>1&&e.reused==="ref"&&i(o)}e.external&&(e.sharedDefsExtractedFor=e.external)}function r1(e){let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;r1(r);let s=Object.keys(r);if(s.length!==1||s[0]!=="type")return;let i=r.type;for(let o of Array.isArray(i)?i:[i]){if(typeof o!="string")return;n.includes(o)||n.push(o)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var s1=new Set(["type","properties","required","additionalProperties"]),t1=["oneOf","anyOf"];function n1(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Tm(e){let t=[];for(let i of e){if(typeof i!="object"||i.type!=="object")return null;for(let o in i)if(!s1.has(o))return null;t.push(i)}let n={},r=new Set;for(let i of t){for(let o in i.properties){if(Object.prototype.hasOwnProperty.call(n,o))continue;let a=[];for(let u of t){let l=u.properties?.[o]??n1(u);l!=null&&(a.some(f=>JSON.stringify(f)===JSON.stringify(l))||a.push(l))}let c=a.length===1?a[0]:Tm(a)??{allOf:a};wn(n,o,c)}for(let o of i.required??[])r.add(o)}let s={type:"object",properties:n};if(r.size&&(s.required=[...r]),t.every(i=>i.additionalProperties===!1))s.additionalProperties=!1;else{let i=[];for(let o of t){let a=n1(o);a&&!i.some(c=>JSON.stringify(c)===JSON.stringify(a))&&i.push(a)}i.length===1?s.additionalProperties=i[0]:i.length>1&&(s.additionalProperties={allOf:i})}return s}function M3(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let s of s1)if(s in e)return;let n=t.filter(s=>t1.some(i=>Array.isArray(s[i]))),r=null;if(!n.length)r=Tm(t);else{let s=n[0],i=t1.find(c=>Array.isArray(s[c]));if(Object.keys(s).length!==1)return;let o=t.filter(c=>c!==s),a=s[i].map(c=>Tm([...o,c]));if(a.some(c=>!c))return;r={[i]:a}}r&&(delete e.allOf,Ka(e,r))}function Cm(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");let r=a=>{let c=e.seen.get(a);if(c.ref===null)return;let u=c.def??c.schema,l={...u},f=c.ref;if(c.ref=null,f){r(f);let d=e.seen.get(f),m=d.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(m)):Ka(u,m),Ka(u,l),a._zod.parent===f)for(let y in u)y==="$ref"||y==="allOf"||y in l||delete u[y];if(m.$ref&&d.def)for(let y in u)y==="$ref"||y==="allOf"||y in d.def&&JSON.stringify(u[y])===JSON.stringify(d.def[y])&&delete u[y]}let p=a._zod.parent;if(p&&p!==f){r(p);let d=e.seen.get(p);if(d?.schema.$ref&&(u.$ref=d.schema.$ref,d.def))for(let m in u)m==="$ref"||m==="allOf"||m in d.def&&JSON.stringify(u[m])===JSON.stringify(d.def[m])&&delete u[m]}e.override({zodSchema:a,jsonSchema:u,path:c.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let a of[...e.seen.entries()].reverse())r(a[0]);if(e.target!=="openapi-3.0")for(let a of e.seen.entries())r1(a[1].def??a[1].schema);for(let a of e.deferred)a();if(e.intersections.length){let a=new Map;for(let c of e.seen.values())for(let u of[c.schema,c.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=a.get(l);f?f.push(u):a.set(l,[u])}for(let c of e.intersections)for(let u of a.get(c)??[])M3(u)}}let s={};if(e.target==="draft-2020-12"?s.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?s.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?s.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let a=e.external.registry.get(t)?.id;if(!a)throw new Error("Schema is missing an `id` property");s.$id=e.external.uri(a)}Ka(s,n.defId?n.schema:n.def??n.schema);let i=e.metadataRegistry.get(t)?.id;i!==void 0&&s.id===i&&delete s.id;let o=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let a of e.seen.entries()){let c=a[1];c.def&&c.defId&&(c.def.id===c.defId&&delete c.def.id,wn(o,c.defId,c.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(o).length>0&&(e.target==="draft-2020-12"?s.$defs=o:s.definitions=o);try{let a=JSON.parse(JSON.stringify(s));return Object.defineProperty(a,"~standard",{value:{...t["~standard"],jsonSchema:{input:Ja(t,"input",e.processors),output:Ja(t,"output",e.processors)}},enumerable:!1,writable:!1}),a}catch{throw new Error("Error converting schema to JSON.")}}function Lt(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="array")return Lt(r.element,n);if(r.type==="set")return Lt(r.valueType,n);if(r.type==="lazy")return Lt(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return Lt(r.innerType,n);if(r.type==="intersection")return Lt(r.left,n)||Lt(r.right,n);if(r.type==="record"||r.type==="map")return Lt(r.keyType,n)||Lt(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:Lt(r.in,n)||Lt(r.out,n);if(r.type==="object"){for(let s in r.shape)if(Lt(r.shape[s],n))return!0;return!1}if(r.type==="union"){for(let s of r.options)if(Lt(s,n))return!0;return!1}if(r.type==="tuple"){for(let s of r.items)if(Lt(s,n))return!0;return!!(r.rest&&Lt(r.rest,n))}return!1}var i1=(e,t={})=>n=>{let r=Rm({...n,processors:t});return Ve(e,r),Nm(r,e),Cm(r,e)},Ja=(e,t,n={})=>r=>{let{libraryOptions:s,target:i}=r??{},o=Rm({...s??{},target:i,io:t,processors:n});return Ve(e,o),Nm(o,e),Cm(o,e)};h();var wo=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},_o=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},o1=(e,t)=>{wo(e,"minimum",t),_o(e,"maximum",t)},l1=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.includes(t)||e.multipleOf.push(t)},f1=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},p1=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},d1=(e,t)=>{e.format=t,t.includes("int")&&(e.isInt=!0)},a1=(e,t)=>wo(e,"minimum",t.minimum),c1=(e,t)=>_o(e,"maximum",t.maximum),u1=e=>(t,n)=>{d1(t,n.format);let[r,s]=e[n.format];wo(t,"minimum",r),_o(t,"maximum",s)},D3={greater_than:(e,t)=>wo(e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>_o(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>l1(e,t.value),number_format:u1(Fa),bigint_format:u1(Yu),min_length:a1,max_length:c1,length_equals:(e,t)=>o1(e,t.length),min_size:a1,max_size:c1,size_equals:(e,t)=>o1(e,t.size),string_format:(e,t)=>{d1(e,t.format),t.pattern&&f1(e,t.pattern),(t.format==="base64"||t.format==="base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>p1(e,t.mime)};function ht(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.checks??[];for(let i of r)D3[i._zod.def.check]?.(t,i._zod.def);let s=e._zod.bag;s.minimum!==void 0&&wo(t,"minimum",s.minimum),s.exclusiveMinimum!==void 0&&wo(t,"exclusiveMinimum",s.exclusiveMinimum),s.maximum!==void 0&&_o(t,"maximum",s.maximum),s.exclusiveMaximum!==void 0&&_o(t,"exclusiveMaximum",s.exclusiveMaximum),s.multipleOf!==void 0&&l1(t,s.multipleOf),s.format!==void 0&&(t.format??(t.format=s.format),s.format.includes("int")&&(t.isInt=!0)),s.mime&&p1(t,s.mime);for(let i of s.patterns??[])f1(t,i);return t}var q3={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},F3=new Map([[fm,Ex],[dl,Ax]]),h1=e=>F3.get(e)??e,m1=(e,t,n,r)=>{let s=n;s.type="string";let{minimum:i,maximum:o,format:a,patterns:c,contentEncoding:u,laxFormat:l}=ht(e);if(typeof i=="number"&&(s.minLength=i),typeof o=="number"&&(s.maxLength=o),a&&(s.format=q3[a]??a,s.format===""&&delete s.format,(a==="time"||l)&&delete s.format),u&&(s.contentEncoding=u),c&&c.size>0){let f=[...c].map(h1);f.length===1?s.pattern=f[0].source:f.length>1&&(s.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},g1=(e,t,n,r)=>{let s=n,{minimum:i,maximum:o,multipleOf:a,exclusiveMaximum:c,exclusiveMinimum:u,isInt:l}=ht(e);s.type=l?"integer":"number";let f=typeof u=="number"&&u>=(i??Number.NEGATIVE_INFINITY),p=typeof c=="number"&&c<=(o??Number.POSITIVE_INFINITY),d=t.target==="draft-04"||t.target==="openapi-3.0";if(f?d?(s.minimum=u,s.exclusiveMinimum=!0):s.exclusiveMinimum=u:typeof i=="number"&&(s.minimum=i),p?d?(s.maximum=c,s.exclusiveMaximum=!0):s.exclusiveMaximum=c:typeof o=="number"&&(s.maximum=o),a){let m=new Set;for(let v of a)Number.isFinite(v)&&v!==0?m.add(Math.abs(v)):Nr(e,t,s,r,`A multipleOf divisor of ${v} cannot be represented in JSON Schema`);let[g,...y]=m;g!==void 0&&(s.multipleOf=g),y.length&&(s.allOf=[...s.allOf??[],...y.map(v=>({multipleOf:v}))])}},y1=(e,t,n,r)=>{n.type="boolean"},b1=(e,t,n,r)=>{Nr(e,t,n,r,"BigInt cannot be represented in JSON Schema")};var v1=(e,t,n,r)=>{n.not={}};var w1=(e,t,n,r)=>{},_1=(e,t,n,r)=>{Nr(e,t,n,r,"Date cannot be represented in JSON Schema")},S1=(e,t,n,r)=>{let s=e._zod.def,i=lo(s.entries);if(i.length===0){n.not={};return}i.every(o=>typeof o=="number")&&(n.type="number"),i.every(o=>typeof o=="string")&&(n.type="string"),n.enum=i};var x1=(e,t,n,r)=>{Nr(e,t,n,r,"Custom types cannot be represented in JSON Schema")};var $1=(e,t,n,r)=>{Nr(e,t,n,r,"Transforms cannot be represented in JSON Schema")};var k1=(e,t,n,r)=>{let s=n,i=e._zod.def,{minimum:o,maximum:a}=ht(e);typeof o=="number"&&(s.minItems=o),typeof a=="number"&&(s.maxItems=a),s.type="array",s.items=Ve(i.element,t,{...r,path:[...r.path,"items"]})};function $l(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?$l(t.out):t.type==="catch"?$l(t.innerType):e._zod.optin}var P1=(e,t,n,r)=>{let s=n,i=e._zod.def,o=i.shape;if(Object.getOwnPropertySymbols(o).length&&Nr(e,t,s,r,"Symbol keys cannot be represented in JSON Schema"))return;s.type="object",s.properties={};for(let u in o)wn(s.properties,u,Ve(o[u],t,{...r,path:[...r.path,"properties",u]}));let c=[];for(let u of Object.keys(o)){let l=i.shape[u];(t.io==="input"?$l(l)===void 0:l._zod.optout===void 0)&&c.push(u)}c.length>0&&(s.required=c),i.catchall?._zod.def.type==="never"?s.additionalProperties=!1:i.catchall?i.catchall&&(s.additionalProperties=Ve(i.catchall,t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(s.additionalProperties=!1)},O1=(e,t,n,r)=>{let s=e._zod.def,i=s.inclusive===!1,o=s.options.map((a,c)=>Ve(a,t,{...r,path:[...r.path,i?"oneOf":"anyOf",c]}));i?n.oneOf=o:n.anyOf=o},E1=(e,t,n,r)=>{let s=e._zod.def,i=Ve(s.left,t,{...r,path:[...r.path,"allOf",0]}),o=Ve(s.right,t,{...r,path:[...r.path,"allOf",1]}),a=u=>"allOf"in u&&Object.keys(u).length===1,c=[...a(i)?i.allOf:[i],...a(o)?o.allOf:[o]];n.allOf=c,t.intersections.push(c)};function Lm(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.get(t)?.def;if(!m)return t;let g=Lm(e,m,n);return g===m?t:g}for(let m of["anyOf","oneOf"]){let g=t[m];if(!Array.isArray(g))continue;let y=g.map(v=>Lm(e,v,n));y.some((v,b)=>v!==g[b])&&(t={...t,[m]:y})}let r=Array.isArray(t.type)?t.type:[t.type],s=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),i=t.enum??(t.const!==void 0?[t.const]:void 0);if(!s&&!i?.some(m=>typeof m=="number"))return t;let{minimum:o,maximum:a,exclusiveMinimum:c,exclusiveMaximum:u,multipleOf:l,format:f,id:p,...d}=t;return d.enum?d.enum=d.enum.map(m=>typeof m=="number"?String(m):m):typeof d.const=="number"&&(d.const=String(d.const)),s&&(d.type="string",i||(d.pattern=(r.includes("number")?Ha:im).source)),d}var jm=new WeakMap;function z3(e){let t=new Map;for(let r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of jm.get(e)??[]){let s=e.seen.get(r),i=(s?.def??s?.schema)?.propertyNames;if(!i||i===!0||n.has(i))continue;let o=Lm(t,i,new Set);o!==i&&n.set(i,o)}if(n.size)for(let r of e.seen.values())for(let s of[r.schema,r.def]){let i=s&&n.get(s.propertyNames);i&&(s.propertyNames=i)}}var A1=(e,t,n,r)=>{let s=n,i=e._zod.def;s.type="object";let o=i.keyType,a=ht(o).patterns;if(i.mode==="loose"&&a&&a.size>0){let l=Ve(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});s.patternProperties={};for(let f of a)wn(s.patternProperties,h1(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){s.propertyNames=Ve(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let l=jm.get(t);l||(l=[],jm.set(t,l),t.deferred.push(()=>z3(t))),l.push(e)}s.additionalProperties=Ve(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let c=o._zod.values,u=t.io==="input"&&$l(i.valueType)!==void 0;if(c&&!i.partial&&!u){let l=[...c].filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(s.required=l.map(String))}},I1=(e,t,n,r)=>{let s=e._zod.def,i=Ve(s.innerType,t,r),o=t.seen.get(e);t.target==="openapi-3.0"?(o.ref=s.innerType,n.nullable=!0):n.anyOf=[i,{type:"null"}]},T1=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);i.ref=s.innerType},Mm=Symbol();function R1(e,t,n,r,s){let i=!1,o=JSON.stringify(e,(a,c)=>typeof c!="bigint"?c:(i=!0,null));return i?(Nr(t,n,r,s,"BigInt defaults cannot be represented in JSON Schema"),Mm):JSON.parse(o)}var N1=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);i.ref=s.innerType;let o=R1(s.defaultValue,e,t,n,r);o!==Mm&&(n.default=o)},C1=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);if(i.ref=s.innerType,t.io!=="input")return;let o=R1(s.defaultValue,e,t,n,r);o!==Mm&&(n._prefault=o)},L1=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);i.ref=s.innerType;let o;try{o=s.catchValue(void 0)}catch{Nr(e,t,n,r,"Dynamic catch values are not supported in JSON Schema");return}n.default=o},j1=(e,t,n,r)=>{let s=e._zod.def,i=s.in._zod.traits.has("$ZodTransform"),o=t.io==="input"?i?s.out:s.in:s.out;Ve(o,t,r);let a=t.seen.get(e);a.ref=o},M1=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);i.ref=s.innerType,n.readOnly=!0};var Dm=(e,t,n,r)=>{let s=e._zod.def;Ve(s.innerType,t,r);let i=t.seen.get(e);i.ref=s.innerType};h();h();h();h();var D1=new WeakSet([Object.prototype,Error.prototype]);function kl(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0})}})}var J3=(e,t)=>{rx.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(e);D1.has(n)||(D1.add(n),kl(n,"format",r=>s=>em(r,s)),kl(n,"flatten",r=>s=>Qh(r,s)),kl(n,"addIssue",r=>s=>{r.issues.push(s),r.message=JSON.stringify(r.issues,fo,2)}),kl(n,"addIssues",r=>s=>{r.issues.push(...s),r.message=JSON.stringify(r.issues,fo,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var cn=T("ZodError",J3,void 0,{Parent:Error});var q1=nl(cn),F1=rl(cn),z1=sl(cn),B1=il(cn),U1=ix(cn),H1=ox(cn),V1=ax(cn),Z1=cx(cn),G1=ux(cn),W1=lx(cn),K1=fx(cn),J1=px(cn);function X3(){Vt.localeError||Zt(fk())}function Ol(){Vt.memoizer||Zt({memoizer:bm()})}var Ce=T("ZodType",(e,t)=>(X3(),xe.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(V.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return _n(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(Uz(e,t))},superRefine(e,t){return this.check(Hz(e,t))},overwrite(e){return this.check(os(e))},optional(){return Q1(this)},exactOptional(){return Az(this)},nullable(){return eP(this)},nullish(){return Q1(eP(this))},nonoptional(e){return Lz(this,e)},array(){return as(this)},or(e){return ec([this,e])},and(e){return Oz(this,e)},transform(e){return tP(this,cP(e))},default(e){return Rz(this,e)},prefault(e){return Cz(this,e)},catch(e){return Mz(this,e)},pipe(e){return tP(this,e)},readonly(){return zz(this)},describe(e){let t=this.clone();return is.add(t,{description:e}),t},meta(...e){if(e.length===0)return is.get(this);let t=this.clone();return is.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return V.hide(this,"~standard",{...lm(this),jsonSchema:{input:Ja(this,"input"),output:Ja(this,"output")}})},set"~standard"(e){V.own(this,"~standard",e)},parse:function e(t,n){return q1(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await F1(this,t,n,{callee:e})},safeParse(e,t){return z1(this,e,t)},async safeParseAsync(e,t){return B1(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){V.own(this,"spa",e)},validate(e,t){return tm(this,e,t)},validateAsync(e,t){return nm(this,e,t)},encode:function e(t,n){return U1(this,t,n,{callee:e})},decode:function e(t,n){return H1(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await V1(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await Z1(this,t,n,{callee:e})},safeEncode(e,t){return G1(this,e,t)},safeDecode(e,t){return W1(this,e,t)},async safeEncodeAsync(e,t){return K1(this,e,t)},async safeDecodeAsync(e,t){return J1(this,e,t)},toJSONSchema(e){return i1(this,{})(e)},get description(){return is.get(this)?.description},get _def(){return this._zod.def}}),nP=T("_ZodString",(e,t)=>{go.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>m1(e,n,r,s)},V.derived({format:e=>ht(e).format??null,minLength:e=>ht(e).minimum??null,maxLength:e=>ht(e).maximum??null},{regex(...e){return this.check(wm(...e))},includes(...e){return this.check(xm(...e))},startsWith(...e){return this.check($m(...e))},endsWith(...e){return this.check(km(...e))},min(...e){return this.check(vo(...e))},max(...e){return this.check(Sl(...e))},length(...e){return this.check(xl(...e))},nonempty(...e){return this.check(vo(1,...e))},lowercase(e){return this.check(_m(e))},uppercase(e){return this.check(Sm(e))},trim(){return this.check(Om())},normalize(...e){return this.check(Pm(...e))},toLowerCase(){return this.check(Em())},toUpperCase(){return this.check(Am())},slugify(){return this.check(Im())}})),El=T("ZodString",(e,t)=>{go.init(e,t),nP.init(e,t)},{email(e){return this.check(mk(rz,e))},url(e){return this.check(_k(iz,e))},jwt(e){return this.check(jk(wz,e))},emoji(e){return this.check(Sk(oz,e))},guid(e){return this.check(gk(sz,e))},uuid(e){return this.check(yk(Pl,e))},uuidv4(e){return this.check(bk(Pl,e))},uuidv6(e){return this.check(vk(Pl,e))},uuidv7(e){return this.check(wk(Pl,e))},nanoid(e){return this.check(xk(az,e))},cuid(e){return this.check($k(cz,e))},cuid2(e){return this.check(kk(uz,e))},ulid(e){return this.check(Pk(lz,e))},base64(e){return this.check(Nk(yz,e))},base64url(e){return this.check(Ck(bz,e))},xid(e){return this.check(Ok(fz,e))},ksuid(e){return this.check(Ek(pz,e))},ipv4(e){return this.check(Ak(dz,e))},ipv6(e){return this.check(Ik(hz,e))},cidrv4(e){return this.check(Tk(mz,e))},cidrv6(e){return this.check(Rk(gz,e))},e164(e){return this.check(Lk(vz,e))},datetime(e){return this.check(Mk(Q3,e))},date(e){return this.check(Dk(ez,e))},time(e){return this.check(qk(tz,e))},duration(e){return this.check(Fk(nz,e))}});function st(e){return dk(El,e)}var je=T("ZodStringFormat",(e,t)=>{Ee.init(e,t),nP.init(e,t)}),Q3=T("ZodISODateTime",(e,t)=>{k$.init(e,t),je.init(e,t)}),ez=T("ZodISODate",(e,t)=>{P$.init(e,t),je.init(e,t)}),tz=T("ZodISOTime",(e,t)=>{O$.init(e,t),je.init(e,t)}),nz=T("ZodISODuration",(e,t)=>{E$.init(e,t),je.init(e,t)}),rz=T("ZodEmail",(e,t)=>{h$.init(e,t),je.init(e,t)});var sz=T("ZodGUID",(e,t)=>{p$.init(e,t),je.init(e,t)});var Pl=T("ZodUUID",(e,t)=>{d$.init(e,t),je.init(e,t)});var iz=T("ZodURL",(e,t)=>{y$.init(e,t),je.init(e,t)});var oz=T("ZodEmoji",(e,t)=>{b$.init(e,t),je.init(e,t)});var az=T("ZodNanoID",(e,t)=>{v$.init(e,t),je.init(e,t)});var cz=T("ZodCUID",(e,t)=>{w$.init(e,t),je.init(e,t)});var uz=T("ZodCUID2",(e,t)=>{_$.init(e,t),je.init(e,t)});var lz=T("ZodULID",(e,t)=>{S$.init(e,t),je.init(e,t)});var fz=T("ZodXID",(e,t)=>{x$.init(e,t),je.init(e,t)});var pz=T("ZodKSUID",(e,t)=>{$$.init(e,t),je.init(e,t)});var dz=T("ZodIPv4",(e,t)=>{A$.init(e,t),je.init(e,t)});var hz=T("ZodIPv6",(e,t)=>{T$.init(e,t),je.init(e,t)});var mz=T("ZodCIDRv4",(e,t)=>{R$.init(e,t),je.init(e,t)});var gz=T("ZodCIDRv6",(e,t)=>{N$.init(e,t),je.init(e,t)});var yz=T("ZodBase64",(e,t)=>{L$.init(e,t),je.init(e,t)});var bz=T("ZodBase64URL",(e,t)=>{j$.init(e,t),je.init(e,t)});var vz=T("ZodE164",(e,t)=>{M$.init(e,t),je.init(e,t)});var wz=T("ZodJWT",(e,t)=>{D$.init(e,t),je.init(e,t)});var Al=T("ZodNumber",(e,t)=>{pm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>g1(e,n,r,s),e.isFinite=!0},V.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=ht(e);return Math.max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=ht(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=ht(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>ht(e).format??null},{gt(e,t){return this.check(bo(e,t))},gte(e,t){return this.check(Rr(e,t))},min(e,t){return this.check(Rr(e,t))},lt(e,t){return this.check(yo(e,t))},lte(e,t){return this.check(Tr(e,t))},max(e,t){return this.check(Tr(e,t))},int(e){return this.check(Y1(e))},safe(e){return this.check(Y1(e))},positive(e){return this.check(bo(0,e))},nonnegative(e){return this.check(Rr(0,e))},negative(e){return this.check(yo(0,e))},nonpositive(e){return this.check(Tr(0,e))},multipleOf(e,t){return this.check(Wa(e,t))},step(e,t){return this.check(Wa(e,t))},finite(){return this}}));function rP(e){return zk(Al,e)}var _z=T("ZodNumberFormat",(e,t)=>{q$.init(e,t),Al.init(e,t)});function Y1(e){return Uk(_z,e)}var Il=T("ZodBoolean",(e,t)=>{hl.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>y1(e,n,r,s)});function Qa(e){return Hk(Il,e)}var sP=T("ZodBigInt",(e,t)=>{F$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>b1(e,n,r,s)},V.derived({minValue:e=>ht(e).minimum??null,maxValue:e=>ht(e).maximum??null,format:e=>ht(e).format??null},{gte(e,t){return this.check(Rr(e,t))},min(e,t){return this.check(Rr(e,t))},gt(e,t){return this.check(bo(e,t))},lt(e,t){return this.check(yo(e,t))},lte(e,t){return this.check(Tr(e,t))},max(e,t){return this.check(Tr(e,t))},positive(e){return this.check(bo(BigInt(0),e))},negative(e){return this.check(yo(BigInt(0),e))},nonpositive(e){return this.check(Tr(BigInt(0),e))},nonnegative(e){return this.check(Rr(BigInt(0),e))},multipleOf(e,t){return this.check(Wa(e,t))}}));var Sz=T("ZodUnknown",(e,t)=>{z$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>w1(e,n,r,s)});function Xa(){return Gk(Sz)}var xz=T("ZodNever",(e,t)=>{B$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>v1(e,n,r,s)});function iP(e){return Wk(xz,e)}var oP=T("ZodDate",(e,t)=>{U$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>_1(e,n,r,s),e.min=(n,r)=>e.check(Rr(n,r)),e.max=(n,r)=>e.check(Tr(n,r))},V.derived({minDate:e=>{let{minimum:t}=ht(e);return t?new Date(t):null},maxDate:e=>{let{maximum:t}=ht(e);return t?new Date(t):null}},{}));var $z=T("ZodArray",(e,t)=>{Ol(),H$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>k1(e,n,r,s),e.element=t.element},{min(e,t){return this.check(vo(e,t))},nonempty(e){return this.check(vo(1,e))},max(e,t){return this.check(Sl(e,t))},length(e,t){return this.check(xl(e,t))},unwrap(){return this.element}});function as(e,t){return Jk($z,e,t)}var aP=T("ZodObject",(e,t)=>{Ol(),G$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>P1(e,n,r,s),V.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return Fm(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(V.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(V.mergeDefs(this._zod.def,{catchall:Xa()}))},loose(){return this.clone(V.mergeDefs(this._zod.def,{catchall:Xa()}))},strict(){return this.clone(V.mergeDefs(this._zod.def,{catchall:iP()}))},strip(){return this.clone(V.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return V.extend(this,e)},safeExtend(e){return V.safeExtend(this,e)},merge(e){return V.merge(this,e)},pick(e){return V.pick(this,e)},omit(e){return V.omit(this,e)},partial(...e){return V.partial(uP,this,e[0])},exactPartial(...e){return V.partial(lP,this,e[0],"exactPartial")},required(...e){return V.required(fP,this,e[0])}});function Tl(e,t){let n={type:"object",shape:e??{},...V.normalizeParams(t)};return new aP(n)}function Ks(e,t){return new aP({type:"object",shape:e,catchall:iP(),...V.normalizeParams(t)})}var kz=T("ZodUnion",(e,t)=>{W$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>O1(e,n,r,s),e.options=t.options});function ec(e,t){return new kz({type:"union",options:e,...V.normalizeParams(t)})}var Pz=T("ZodIntersection",(e,t)=>{K$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>E1(e,n,r,s)});function Oz(e,t){return new Pz({type:"intersection",left:e,right:t})}var X1=T("ZodRecord",(e,t)=>{Ol(),J$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>A1(e,n,r,s),e.keyType=t.keyType,e.valueType=t.valueType});function Js(e,t,n){return!t||!t._zod?new X1({type:"record",keyType:st(),valueType:e,...V.normalizeParams(t)}):new X1({type:"record",keyType:e,valueType:t,...V.normalizeParams(n)})}var qm=T("ZodEnum",(e,t)=>{Y$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(r,s,i)=>S1(e,r,s,i),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(r,s)=>{let i={};for(let o of r)if(n.has(o))i[o]=t.entries[o];else throw new Error(`Key ${o} not found in enum`);return new qm({...t,checks:[],...V.normalizeParams(s),entries:i})},e.exclude=(r,s)=>{let i={...t.entries};for(let o of r)if(n.has(o))delete i[o];else throw new Error(`Key ${o} not found in enum`);return new qm({...t,checks:[],...V.normalizeParams(s),entries:i})}});function Fm(e,t){let n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new qm({type:"enum",entries:n,...V.normalizeParams(t)})}var Ez=T("ZodTransform",(e,t)=>{Ol(),X$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>$1(e,n,r,s),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new ho(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(V.issue(i,n.value,t));else{let o=i;o.fatal&&(o.continue=!1),o.code??(o.code="custom"),"input"in o||(o.input=n.value),o.inst??(o.inst=e),n.issues.push(V.issue(o))}};let s=t.transform(n.value,n);return s instanceof Promise?s.then(i=>(n.value=i,n)):(n.value=s,n)}});function cP(e){return new Ez({type:"transform",transform:e})}var uP=T("ZodOptional",(e,t)=>{dm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>Dm(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function Q1(e){return new uP({type:"optional",innerType:e})}var lP=T("ZodExactOptional",(e,t)=>{Q$.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>Dm(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function Az(e){return new lP({type:"optional",innerType:e})}var Iz=T("ZodNullable",(e,t)=>{ek.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>I1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function eP(e){return new Iz({type:"nullable",innerType:e})}var Tz=T("ZodDefault",(e,t)=>{tk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>N1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Rz(e,t){return new Tz({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}var Nz=T("ZodPrefault",(e,t)=>{nk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>C1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function Cz(e,t){return new Nz({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}var fP=T("ZodNonOptional",(e,t)=>{rk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>T1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function Lz(e,t){return new fP({type:"nonoptional",innerType:e,...V.normalizeParams(t)})}var jz=T("ZodCatch",(e,t)=>{sk.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>L1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function Mz(e,t){return new jz({type:"catch",innerType:e,catchValue:typeof t=="function"?t:V.constantCatch(t)})}var zm=T("ZodPipe",(e,t)=>{hm.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>j1(e,n,r,s),e.in=t.in,e.out=t.out});function tP(e,t){return new zm({type:"pipe",in:e,out:t})}var Dz=T("ZodCodec",(e,t)=>{zm.init(e,t),ml.init(e,t)});var qz=T("ZodPreprocess",(e,t)=>{zm.init(e,t),ik.init(e,t)}),Fz=T("ZodReadonly",(e,t)=>{ok.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>M1(e,n,r,s),e.unwrap=()=>e._zod.def.innerType});function zz(e){return new Fz({type:"readonly",innerType:e})}var Bz=T("ZodCustom",(e,t)=>{ak.init(e,t),Ce.init(e,t),e._zod.processJSONSchema=(n,r,s)=>x1(e,n,r,s)});function Uz(e,t={}){return Yk(Bz,e,t)}function Hz(e,t){return Xk(e,t)}var pP=(...e)=>Qk({Codec:Dz,Boolean:Il,String:El},...e);function dP(e,t){return new qz({type:"pipe",in:cP(e),out:t})}var Rl={};Ld(Rl,{bigint:()=>Kz,boolean:()=>Wz,date:()=>Jz,number:()=>Gz,string:()=>Zz});h();function Zz(e){return hk(El,e)}function Gz(e){return Bk(Al,e)}function Wz(e){return Vk(Il,e)}function Kz(e){return Zk(sP,e)}function Jz(e){return Kk(oP,e)}var nc=["low","medium","high","critical"],mP=wl(),Xz=e=>typeof e=="string"?e.trim().toLowerCase():e,Ys=ec([st(),rP(),Qa()],"expected text").transform(String),Qz=e=>Array.isArray(e)?e:[e],Bm={text:st("expected text").optional(),list:ec([as(Ys),Ys],"expected a list").transform(Qz).pipe(as(st())).default([]),switch:ec([Qa(),st().trim().pipe(pP())],"expected true or false").default(!1)},hP=e=>Rl.number("expected a number of seconds").positive("expected more than 0 seconds").max(3600).default(e);function So(e,t){let n=e.describe(t.description);return mP.add(n,t),n}var Sn=(e,t)=>So(Bm.text,{type:"text",description:e,...t}),Nl=e=>So(Bm.list,{type:"list",description:e}),tc=(e,t)=>So(Bm.switch,{type:"switch",description:e,...t}),rc=Tl({spec:Sn("The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required."),claims:Nl("Claim files or globs."),"claims-json":Sn("Claims inline, such as the output of an earlier step."),sweep:tc("Also raise a claim for every field, type, status, header and auth promise in the spec."),"working-directory":Sn("The Go module's folder, and the service's working directory. Default: the current one."),package:Sn("The package under test. Default: the one main package that serves HTTP."),handler:Sn("A function or variable in the package that gives the handler. Default: start main()."),args:Nl("Arguments for main()."),"before-start":Sn("A shell command to run before each start of the service."),"build-tags":Nl("Go build tags."),"base-path":Sn("The prefix of every path. Default: the spec's, checked against the service."),credentials:Nl("SchemeName=value, with the key, the bare bearer token or user:password."),config:Sn("The config file. Default: contract-gate.yml, if present.",{notInConfig:!0}),"require-optional":tc("A documented field or header must be sent, even an optional one."),"forbid-undocumented":tc("A field that is sent must be documented."),timeout:So(hP(10),{type:"number",description:"Seconds for one request. Default: 10."}),"start-timeout":So(hP(60),{type:"number",description:"Seconds for the service to start serving. Default: 60."}),"fail-on":So(dP(Xz,Fm([...nc,"none"])).default("low"),{type:"text",description:"The least severity that fails the step: low, medium, high, critical or none. Default: low.",notInConfig:!0}),"fail-on-unverifiable":tc("An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.",{notInConfig:!0}),"only-new":tc("Drift that the base commit has too does not fail the step.",{notInConfig:!0}),base:Sn("The git revision for only-new. Default: the pull request's base.",{notInConfig:!0}),"output-dir":Sn("Where the results and the generated tests are written. Default: a temporary folder."),"github-token":Sn("The token that creates the check run. Default: the job's.",{notInConfig:!0,actionOnly:!0}),"check-name":Sn("The name of the check run. Default: Contract Gate.",{actionOnly:!0})}),xo=Object.entries(rc.shape).map(([e,t])=>({name:e,...mP.get(t)}));function Um(e){let t=Object.entries(e).sort(([n],[r])=>+(n===oe(n))-+(r===oe(r)));return Object.fromEntries(t.map(([n,r])=>[oe(n),r]))}function un(e){return["string","number","bigint"].includes(typeof e)&&String(e).trim()||void 0}function Cr(e){let[,t,n]=e.trim().match(/^([a-z]+)\s+(\S.*)$/is)??[];return n?.includes("/")?{method:t?.toUpperCase(),path:n}:e.includes("/")?{path:e}:{operationId:e.trim()}}function rr(e,t=e){if(!ge(t))return{given:e,kind:"",detail:"",problem:"A claim must be an object with a kind, a method and a path."};let n=Um(t),r=Cr(un(n.path)??un(n.endpoint)??un(n.operation)??""),s={given:e,kind:_e(un(n.kind)??""),method:un(n.method)?.toUpperCase()??r.method,path:r.path??un(n.path),operationId:un(n.operationid)??(r.operationId||void 0),detail:un(n.detail)??"",status:un(n.status)?.match(/^([1-5](\d\d|xx)|default)\b/i)?.[0].toUpperCase().replace("DEFAULT","default"),severity:nc.find(i=>i===un(n.severity)?.toLowerCase()),...eB(n)};return{...s,problem:tB(s,n)}}function eB(e){let t=un(e.file);if(t&&e.line!==void 0)return{file:t,line:Number(un(e.line))};let[,n,r]=(t??un(e.evidence))?.match(/^`?([^:\n`]{1,1000}):(\d+)/)??[];return{file:n,line:Number(r)}}function tB(e,t){return e.kind?!(e.method&&e.path)&&!e.operationId?'The claim names no operation. Give "method" and "path", or "operationId".':typeof t.detail=="boolean"||typeof t.detail=="object"&&t.detail!==null?`The claim's "detail" is not text. Give one name, path or sentence, and write a claim for each.`:typeof t.status=="number"&&!e.status?`The claim's "status" is no HTTP status.`:void 0:'The claim has no "kind". Add one, such as response_field_mismatch.'}h();h();import Hm from"node:path";function Lr(e,t){let n=Hm.relative(e,t);return n!==".."&&!n.startsWith(`..${Hm.sep}`)&&!Hm.isAbsolute(n)}var cs=e=>encodeURIComponent(Buffer.from(e).toString());function jr(e){try{return decodeURIComponent(e)}catch{return e}}var gP=e=>e.split("/").map(t=>cs(t).replaceAll("(","%28").replaceAll(")","%29")).join("/");function yP(e){return ge(e)&&Array.isArray(e.runs)&&e.findings===void 0&&e.claims===void 0}function bP({runs:e}){return e.flatMap(t=>t?.results??[]).map(t=>rr(t,ge(t)?nB(t):t))}function nB({ruleId:e,rule:t,message:n,properties:r,locations:s}){let{artifactLocation:i,region:o}=s?.[0]?.physicalLocation??{};return{...ge(r)&&r,kind:e??t?.id,detail:n?.text,file:typeof i?.uri=="string"?jr(i.uri.replace(/^file:\/\//,"")):void 0,line:o?.startLine}}function wP(e,t,n){let s=M(e.flatMap(o=>sB(o,n)),o=>Vm.resolve(n,o)).flatMap(o=>vP(ts(Vm.resolve(n,o),o),o)),i=t===void 0?s:s.concat(vP(t,"claims-json"));if(i.length<=Le.claims)return i;throw new L(`There are ${Ln(i.length)} claims, which is over the limit of ${Ln(Le.claims)}.`,"Split them over several jobs.")}function sB(e,t){if(rB.existsSync(Vm.resolve(t,e)))return[e];let n=Gi(e,{cwd:t,dot:!0,expandDirectories:!1}).sort();if(n.length>0)return n;throw new L(`No claims file matches ${e}.`,"Paths are relative to working-directory. Check the step that writes it.")}function vP(e,t){let n=iB(e)?e.split(`
`).flatMap((r,s)=>r.trim()?Nu(r,t,s+1):[]):[es(e,t)];return n.flatMap(({value:r,lineOf:s})=>{if(Array.isArray(r))return r.map(u=>rr(u));if(yP(r))return bP(r);if(!rr(r).problem)return[rr(r)];let{findings:i,claims:o,kind:a}=ge(r)?Um(r):{},c=[i,o].filter(u=>u===null||Array.isArray(u));if(c.length>0)return c.flatMap(u=>u??[]).map(u=>rr(u));if(a!==void 0||n.length>1)return[rr(r)];throw new L(`${t}, line ${s([])}: found neither a list under "findings" or "claims" nor a "kind".`,'Write { "findings": [] } for no claims. See docs/claims.md.')})}function iB(e){return/^\s*\{[^\n]*\}[ \t\r]*\n\s*\S/.test(e)&&!/^\s*[^\n]*\n\s*[},/]/.test(e)}h();import SB from"node:fs";h();h();import{StringDecoder as IP}from"string_decoder";h();import*as sc from"os";import*as Jm from"events";import*as OP from"child_process";import*as EP from"path";h();import*as sr from"path";h();import*as Ll from"fs";import*as us from"path";var SP=function(e,t,n,r){function s(i){return i instanceof n?i:new n(function(o){o(i)})}return new(n||(n=Promise))(function(i,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?i(l.value):s(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})},{chmod:oB,copyFile:aB,lstat:cB,mkdir:uB,open:rae,readdir:xP,rename:lB,rm:fB,rmdir:sae,stat:Cl,symlink:pB,unlink:dB}=Ll.promises,Xs=process.platform==="win32";var iae=Ll.constants.O_RDONLY;function Zm(e){return SP(this,void 0,void 0,function*(){try{yield Cl(e)}catch(t){if(t.code==="ENOENT")return!1;throw t}return!0})}function jl(e){if(e=hB(e),!e)throw new Error('isRooted() parameter "p" cannot be empty');return Xs?e.startsWith("\\")||/^[A-Z]:/i.test(e):e.startsWith("/")}function Gm(e,t){return SP(this,void 0,void 0,function*(){let n;try{n=yield Cl(e)}catch(s){s.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${s}`)}if(n&&n.isFile()){if(Xs){let s=us.extname(e).toUpperCase();if(t.some(i=>i.toUpperCase()===s))return e}else if(_P(n))return e}let r=e;for(let s of t){e=r+s,n=void 0;try{n=yield Cl(e)}catch(i){i.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${i}`)}if(n&&n.isFile()){if(Xs){try{let i=us.dirname(e),o=us.basename(e).toUpperCase();for(let a of yield xP(i))if(o===a.toUpperCase()){e=us.join(i,a);break}}catch(i){console.log(`Unexpected error attempting to determine the actual case of the file '${e}': ${i}`)}return e}else if(_P(n))return e}}return""})}function hB(e){return e=e||"",Xs?(e=e.replace(/\//g,"\\"),e.replace(/\\\\+/g,"\\")):e.replace(/\/\/+/g,"/")}function _P(e){return(e.mode&1)>0||(e.mode&8)>0&&process.getgid!==void 0&&e.gid===process.getgid()||(e.mode&64)>0&&process.getuid!==void 0&&e.uid===process.getuid()}var kP=function(e,t,n,r){function s(i){return i instanceof n?i:new n(function(o){o(i)})}return new(n||(n=Promise))(function(i,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?i(l.value):s(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})};function Wm(e,t){return kP(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");if(t){let r=yield Wm(e,!1);if(!r)throw Xs?new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);return r}let n=yield mB(e);return n&&n.length>0?n[0]:""})}function mB(e){return kP(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");let t=[];if(Xs&&process.env.PATHEXT)for(let s of process.env.PATHEXT.split(sr.delimiter))s&&t.push(s);if(jl(e)){let s=yield Gm(e,t);return s?[s]:[]}if(e.includes(sr.sep))return[];let n=[];if(process.env.PATH)for(let s of process.env.PATH.split(sr.delimiter))s&&n.push(s);let r=[];for(let s of n){let i=yield Gm(sr.join(s,e),t);i&&r.push(i)}return r})}import{setTimeout as yB}from"timers";var PP=function(e,t,n,r){function s(i){return i instanceof n?i:new n(function(o){o(i)})}return new(n||(n=Promise))(function(i,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?i(l.value):s(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})},Ml=process.platform==="win32",Dl=class extends Jm.EventEmitter{constructor(t,n,r){if(super(),!t)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=t,this.args=n||[],this.options=r||{}}_debug(t){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(t)}_getCommandString(t,n){let r=this._getSpawnFileName(),s=this._getSpawnArgs(t),i=n?"":"[command]";if(Ml)if(this._isCmdFile()){i+=r;for(let o of s)i+=` ${o}`}else if(t.windowsVerbatimArguments){i+=`"${r}"`;for(let o of s)i+=` ${o}`}else{i+=this._windowsQuoteCmdArg(r);for(let o of s)i+=` ${this._windowsQuoteCmdArg(o)}`}else{i+=r;for(let o of s)i+=` ${o}`}return i}_processLineBuffer(t,n,r){try{let s=n+t.toString(),i=s.indexOf(sc.EOL);for(;i>-1;){let o=s.substring(0,i);r(o),s=s.substring(i+sc.EOL.length),i=s.indexOf(sc.EOL)}return s}catch(s){return this._debug(`error processing line. Failed with error ${s}`),""}}_getSpawnFileName(){return Ml&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(t){if(Ml&&this._isCmdFile()){let n=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let r of this.args)n+=" ",n+=t.windowsVerbatimArguments?r:this._windowsQuoteCmdArg(r);return n+='"',[n]}return this.args}_endsWith(t,n){return t.endsWith(n)}_isCmdFile(){let t=this.toolPath.toUpperCase();return this._endsWith(t,".CMD")||this._endsWith(t,".BAT")}_windowsQuoteCmdArg(t){if(!this._isCmdFile())return this._uvQuoteCmdArg(t);if(!t)return'""';let n=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'],r=!1;for(let o of t)if(n.some(a=>a===o)){r=!0;break}if(!r)return t;let s='"',i=!0;for(let o=t.length;o>0;o--)s+=t[o-1],i&&t[o-1]==="\\"?s+="\\":t[o-1]==='"'?(i=!0,s+='"'):i=!1;return s+='"',s.split("").reverse().join("")}_uvQuoteCmdArg(t){if(!t)return'""';if(!t.includes(" ")&&!t.includes("	")&&!t.includes('"'))return t;if(!t.includes('"')&&!t.includes("\\"))return`"${t}"`;let n='"',r=!0;for(let s=t.length;s>0;s--)n+=t[s-1],r&&t[s-1]==="\\"?n+="\\":t[s-1]==='"'?(r=!0,n+="\\"):r=!1;return n+='"',n.split("").reverse().join("")}_cloneExecOptions(t){t=t||{};let n={cwd:t.cwd||process.cwd(),env:t.env||process.env,silent:t.silent||!1,windowsVerbatimArguments:t.windowsVerbatimArguments||!1,failOnStdErr:t.failOnStdErr||!1,ignoreReturnCode:t.ignoreReturnCode||!1,delay:t.delay||1e4};return n.outStream=t.outStream||process.stdout,n.errStream=t.errStream||process.stderr,n}_getSpawnOptions(t,n){t=t||{};let r={};return r.cwd=t.cwd,r.env=t.env,r.windowsVerbatimArguments=t.windowsVerbatimArguments||this._isCmdFile(),t.windowsVerbatimArguments&&(r.argv0=`"${n}"`),r}exec(){return PP(this,void 0,void 0,function*(){return!jl(this.toolPath)&&(this.toolPath.includes("/")||Ml&&this.toolPath.includes("\\"))&&(this.toolPath=EP.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield Wm(this.toolPath,!0),new Promise((t,n)=>PP(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(let u of this.args)this._debug(`   ${u}`);let r=this._cloneExecOptions(this.options);!r.silent&&r.outStream&&r.outStream.write(this._getCommandString(r)+sc.EOL);let s=new Km(r,this.toolPath);if(s.on("debug",u=>{this._debug(u)}),this.options.cwd&&!(yield Zm(this.options.cwd)))return n(new Error(`The cwd: ${this.options.cwd} does not exist!`));let i=this._getSpawnFileName(),o=OP.spawn(i,this._getSpawnArgs(r),this._getSpawnOptions(this.options,i)),a="";o.stdout&&o.stdout.on("data",u=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(u),!r.silent&&r.outStream&&r.outStream.write(u),a=this._processLineBuffer(u,a,l=>{this.options.listeners&&this.options.listeners.stdline&&this.options.listeners.stdline(l)})});let c="";if(o.stderr&&o.stderr.on("data",u=>{s.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.listeners.stderr(u),!r.silent&&r.errStream&&r.outStream&&(r.failOnStdErr?r.errStream:r.outStream).write(u),c=this._processLineBuffer(u,c,l=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(l)})}),o.on("error",u=>{s.processError=u.message,s.processExited=!0,s.processClosed=!0,s.CheckComplete()}),o.on("exit",u=>{s.processExitCode=u,s.processExited=!0,this._debug(`Exit code ${u} received from tool '${this.toolPath}'`),s.CheckComplete()}),o.on("close",u=>{s.processExitCode=u,s.processExited=!0,s.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),s.CheckComplete()}),s.on("done",(u,l)=>{a.length>0&&this.emit("stdline",a),c.length>0&&this.emit("errline",c),o.removeAllListeners(),u?n(u):t(l)}),this.options.input){if(!o.stdin)throw new Error("child process missing stdin");o.stdin.end(this.options.input)}}))})}};function AP(e){let t=[],n=!1,r=!1,s="";function i(o){r&&o!=='"'&&(s+="\\"),s+=o,r=!1}for(let o=0;o<e.length;o++){let a=e.charAt(o);if(a==='"'){r?i(a):n=!n;continue}if(a==="\\"&&r){i(a);continue}if(a==="\\"&&n){r=!0;continue}if(a===" "&&!n){s.length>0&&(t.push(s),s="");continue}i(a)}return s.length>0&&t.push(s.trim()),t}var Km=class e extends Jm.EventEmitter{constructor(t,n){if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!n)throw new Error("toolPath must not be empty");this.options=t,this.toolPath=n,t.delay&&(this.delay=t.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=yB(e.HandleTimeout,this.delay,this)))}_debug(t){this.emit("debug",t)}_setResult(){let t;this.processExited&&(this.processError?t=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?t=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(t=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",t,this.processExitCode)}static HandleTimeout(t){if(!t.done){if(!t.processClosed&&t.processExited){let n=`The STDIO streams did not close within ${t.delay/1e3} seconds of the exit event from process '${t.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;t._debug(n)}t._setResult()}}};var TP=function(e,t,n,r){function s(i){return i instanceof n?i:new n(function(o){o(i)})}return new(n||(n=Promise))(function(i,o){function a(l){try{u(r.next(l))}catch(f){o(f)}}function c(l){try{u(r.throw(l))}catch(f){o(f)}}function u(l){l.done?i(l.value):s(l.value).then(a,c)}u((r=r.apply(e,t||[])).next())})};function vB(e,t,n){return TP(this,void 0,void 0,function*(){let r=AP(e);if(r.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let s=r[0];return t=r.slice(1).concat(t||[]),new Dl(s,t,n).exec()})}function RP(e,t,n){return TP(this,void 0,void 0,function*(){var r,s;let i="",o="",a=new IP("utf8"),c=new IP("utf8"),u=(r=n?.listeners)===null||r===void 0?void 0:r.stdout,l=(s=n?.listeners)===null||s===void 0?void 0:s.stderr,f=g=>{o+=c.write(g),l&&l(g)},p=g=>{i+=a.write(g),u&&u(g)},d=Object.assign(Object.assign({},n?.listeners),{stdout:p,stderr:f}),m=yield vB(e,t,Object.assign(Object.assign({},n),{listeners:d}));return i+=a.end(),o+=c.end(),{exitCode:m,stdout:i,stderr:o}})}function Qs(e,t,n,r){return RP(e,t,{cwd:n,env:r,silent:!0,ignoreReturnCode:!0})}h();var wB=/^(INPUT_|ACTIONS_|CONTRACT_GATE_RUN$|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/,_B=["INPUT_GITHUB-TOKEN","GITHUB_TOKEN","GH_TOKEN","ACTIONS_RUNTIME_TOKEN","ACTIONS_ID_TOKEN_REQUEST_TOKEN"];function Ym(){return _B.flatMap(e=>process.env[e]||[])}function Mr(){let e=Ym(),t=Object.entries(process.env).filter(n=>n[1]!==void 0&&!wB.test(n[0])&&!e.includes(n[1]));return Object.fromEntries(t)}async function ei(e,t,n={}){let r={...Mr(),GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_LITERAL_PATHSPECS:"1",...n},s=await Qs("git",e,t,r).catch(()=>{});return s?.exitCode===0?s.stdout.replace(/\n$/,""):void 0}async function NP(e){let t=await ei(["rev-parse","--show-toplevel"],e);return t?SB.realpathSync(t):void 0}h();import HP from"node:fs";import kB from"node:path";h();import $B from"node:fs";import zP from"node:path";h();var CP=Js(st(),Xa()).describe("A value for any parameter or field of that name."),LP=st().regex(/^(\/.*)?$/s,"expected a JSON pointer, such as /data/token"),jP=st().describe('A method and a path, such as "POST /payouts", or an operationId.'),Xm={operation:jP,body:Xa().optional().describe("The body. Without one, the request is built from the spec."),headers:Js(st(),Ys).optional()},MP=Ks({requests:as(Ks(Xm)).min(1,"expected at least one request"),token:LP.optional().describe("A JSON pointer into the last response. Omit it for a cookie."),prefix:st().optional().describe('What stands before the token, such as "Token ".'),header:st().optional().describe("The header for the token, where the spec declares no such scheme.")}),DP=Ks({...Xm,capture:Js(st(),LP).optional().describe("Names for values of the response.")}),qP=Ks({operation:jP,kind:st(),detail:Ys.optional(),why:Ys.optional()}),Qm=Tl({values:CP.default({}),headers:Js(st(),Ys).default({}).describe("Headers for every request."),operations:Js(st(),Ks({values:CP.optional(),skip:Qa().optional()})).default({}).describe("Settings for single operations."),login:Js(st(),MP).default({}).describe("How to get credentials, by security scheme."),setup:as(DP).default([]).describe("Requests to run after the login."),accept:as(qP).default([]).describe("Known drift, which is listed and does not fail the step.")}),xB=xo.filter(e=>!e.notInConfig).map(({name:e})=>[e,rc.shape[e]]),eg=Ks({...Object.fromEntries(xB),...Qm.shape});function FP(e){let[t]=e;return t==="operations"?["values","skip"]:Object.keys(t==="login"?e.length>2?Xm:MP.shape:t==="setup"?DP.shape:t==="accept"?qP.shape:eg.shape)}var ic="contract-gate.yml";function BP(e,t){let n=t??[ic,"contract-gate.yaml"].find(p=>$B.existsSync(zP.join(e,p))),r=n?ts(zP.resolve(e,n),n):"";if(!n||r.trim()==="")return{};let{value:s,lineOf:i}=es(r,n);if(s===null)return{};if(!ge(s))throw new L(`${n} is not a mapping of keys to values.`,"See docs/options.md.");let o=Object.fromEntries(Object.entries(s).filter(([p,d])=>d!==null&&p!=="$schema")),a=eg.safeParse(o).error?.issues??[],c=a.find(p=>p.code==="unrecognized_keys")??a[0];if(!c)return o;let u=c.path.map(String);if(c.code!=="unrecognized_keys"){let p=`${n}, line ${i(u)}`;throw new L(`${p}: ${u.join(".")}: ${c.message}.`,"See docs/options.md for its form.")}let[l=""]=c.keys,f=`${n}, line ${i([...u,l])}`;throw u.length===0&&xo.some(p=>p.name===l)?new L(`${f}: ${l} is not allowed in the config file.`,"Give it as an input or a flag."):new L(`${f}: unknown key ${on(l)}.`,ft(l,FP(u))||"See docs/options.md.")}h();var tg=e=>e.split(/\$\{([A-Za-z_]\w*)\}/);function ng(e,t){let n=Bt(t,e);if(n!==void 0)return n;throw new L(`The config file reads \${${e}}, which is not set.`,"Set it in the step's env. The runner's own tokens cannot be read.")}function UP(e,t){return tg(e).map((n,r)=>r%2?ng(n,t):n).join("")}function ql(e,t="."){let n=kB.resolve(t,typeof e=="string"?e:".");if(HP.statSync(n,{throwIfNoEntry:!1})?.isDirectory())return HP.realpathSync(n);throw new L(`working-directory: there is no folder ${e}.`,"Name the folder that holds go.mod.")}function VP(e){let t=Object.fromEntries(Object.entries(e).filter(([,a])=>String(a??"").trim())),n=ql(t["working-directory"]),r=BP(n,t.config?.toString()),s=rc.safeParse({...Qn(r,ZP),...t});if(!s.success){let[a]=s.error.issues;throw new L(`${String(a?.path[0])}: ${a?.message}.`,"See docs/options.md, or run with --help.")}let{spec:i,...o}=s.data;if(!i)throw new L("No spec was given.","Set spec to the OpenAPI file, or run `contract-gate init`.");if(o.claims.length===0&&!o["claims-json"]&&!o.sweep)throw new L("There is nothing to check.","Give claims or claims-json, or set sweep.");return{...o,...Qm.parse(r),"build-tags":o["build-tags"].flatMap(a=>a.split(/[\s,]+/)).filter(Boolean),spec:i,directory:t["working-directory"]?n:ql(o["working-directory"]),given:t}}function ZP(e,t){return t==="before-start"?e:Array.isArray(e)?e.map(n=>ZP(n,t)):typeof e=="string"?UP(e,Mr()):e}h();var rg="(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)",PB=new RegExp(rg),mt=e=>PB.test(_e(e));function ti(e){let t=e.slice(0,8e3),n=[...t.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([,s=""])=>s),r=[...t.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(([,s,i,o=""])=>sg(s??i??"")&&!/^(true|false)$/.test(o)?o:[]);return[...n,...r]}var OB=/^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/,sg=e=>mt(e)&&!OB.test(_e(e).split("_").at(-1)??""),oc="***",Fl=class{values=new Set;patterns;add(t){if(!(t.trim().length<3||this.values.has(t))){for(let n of[t,cs(t),JSON.stringify(t).slice(1,-1)])this.values.add(n);this.patterns=void 0}}hide(t){let{all:n}=this.compiled();return n?t.replace(n,oc):t}hideIn(t){let{distinctive:n}=this.compiled(),r=s=>typeof s=="string"&&n?s.replace(n,oc):Array.isArray(s)?s.map(r):ge(s)?Qn(s,r):s;return n?r(t):t}compiled(){return this.patterns??={all:GP([...this.values]),distinctive:GP([...this.values].filter(EB))},this.patterns}};function EB(e){return e.length>=16||e.length>=6&&/[^a-z]/i.test(e)}function GP(e){let t=e.sort((n,r)=>r.length-n.length);return e.length>0?new RegExp(t.map(Ru).join("|"),"g"):void 0}h();h();h();var Gt="[]",ni="*",AB=2e3;function ig(e){let t=e.alternatives(),n=r=>t.every(s=>s.properties().get(r)?.required||s.types.includes("null"));return t.flatMap(r=>[...[...r.properties().values()].map(({name:s,shape:i})=>({path:[s],shape:i,required:n(s)})),...[r.items(),...r.tuple()].flatMap(s=>s?{path:[Gt],shape:s,required:!1}:[]),...[r.values()].flatMap(s=>s?{path:[ni],shape:s,required:!1}:[])])}var IB=new Map;function Wt(e){return we(IB,e,()=>{let t=[],n=[{path:[],above:[e],shape:e}],r=!0;for(let{path:s,above:i,shape:o}of n){if(t.length>=AB)return{fields:t,complete:!1};for(let a of ig(o)){let c={...a,path:[...s,...a.path]};t.push(c),i.includes(a.shape)?r=!1:n.push({...c,above:[...i,a.shape]})}}return{fields:t,complete:r}})}function zl(e){return e.map((t,n)=>t===Gt||n===0?t:`.${t}`).join("")||"$"}function og(e){let t=e.replace(/^(\$|#)(?=$|[./[])/,"");return t.startsWith("/")?t.split("/").slice(1).filter(Boolean).map(n=>n.replaceAll("~1","/").replaceAll("~0","~")):t.replace(/\[(\d*|\*)\]/g,`.${Gt}`).replace(/\[["']?([^\]"']+)["']?\]/g,".$1").split(".").filter(Boolean)}var $o=e=>og(e).filter(t=>t!==Gt&&!/^\d+$/.test(t));h();function xt(e){return`/${e.trim().replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i,"").replace(/[?#].*$/s,"").replace(/^\/+/,"")}`.replace(/\/[:*](\w+)/g,"/{$1}").replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g,"{$1$2$3}")}function ri(e){return xt(e).replace(/\/+$/,"")}var ve=e=>e.split("/").filter(Boolean),Me=e=>e.includes("{"),WP=e=>[...e.matchAll(/\{([^{}]+)\}/g)].map(t=>t[1]),Ge=e=>`/${ve(e.replace(/\{[^{}]*\}/g,"{}")).join("/")}`;var ag=e=>($o(e.trim()).join(".")||e.trim()).toLowerCase();function KP(e,t,n){let r=Fe(t.length>0?e:[],({claim:s,operation:i=""})=>`${s.kind} ${Ge(i)}`);return t.map(s=>{let i=Cr(s.operation),o=n?.find(i)?.key??`${i.method} ${n?.withoutBase(xt(i.path??""))}`,a=ag(s.detail??""),c=l=>a===""||`.${ag(l)}`.endsWith(`.${a}`),u=!1;for(let l of r.get(`${_e(s.kind)} ${Ge(o)}`)??[]){let f=a===""||a===ag(l.claim.detail),p=!l.claim.kind.startsWith("response_"),d=l.findings.filter(({subject:g,documented:y,observed:v})=>{let b=p?y.split(/[\s,]+/):[v.match(/"(.+)" instead$/)?.[1]??""];return f||c(g)||b.some(_=>_.toLowerCase()===a)});for(let g of d)g.accepted=!0;let m=l.verdict==="error"||l.verdict==="unsupported";l.accepted||=m?f:l.findings.length>0&&l.findings.every(g=>g.accepted),u||=d.length>0||m&&f}return{entry:s,applied:u}})}h();h();import ep from"node:fs";import tp from"node:path";h();h();h();h();var De=class{constructor(t,n=!1,r){this.parts=t;this.bare=n;this.sample=r}parts;bare;sample},Fn=class{constructor(t){this.file=t}file},Qe=e=>ge(e);function J(...e){return new De(e.filter(Boolean).map(t=>typeof t=="string"?{text:t}:t))}var ac=(...e)=>new De(J(...e).parts,!0),cg=e=>(t,n)=>({gap:"fresh",alphabet:e,length:t,name:n}),it=cg("abcdefghijklmnopqrstuvwxyz"),gt=cg("1234567890"),ls=cg("0123456789abcdef"),si=(e,t)=>new De([{gap:"time",days:e,layout:t}],t==="unix"),ii=()=>J(ls(8),"-",ls(4),"-4",ls(3),"-a",ls(3),"-",ls(12));function ot(e){return e instanceof De?e.parts:[{text:e===null||e instanceof Fn?"":String(e)}]}function Dr(e,t=0){if(e instanceof De){let n=e.sample??JP(e.parts,t);return e.bare?Number(n):n}return e instanceof Fn?e.file.name:Array.isArray(e)?e.map((n,r)=>Dr(n,r%2?~t:t)):Qe(e)?Qn(e,n=>Dr(n,t)):typeof e=="bigint"?Number(e):e}function JP(e,t){return e.map(n=>"text"in n?n.text:TB(n,t)).join("")}function TB(e,t){switch(e.gap){case"fresh":return(e.alphabet.at(t)??"").repeat(e.length);case"pick":return e.choices.at(t)??"";case"time":return{"date-time":"2030-01-02T00:00:00Z",date:"2030-01-02",unix:"1893542400"}[e.layout];case"variable":return"";default:return JP(e.fallback,t)}}function Bl(e){let{parameters:t,body:n}=e.inputs(),r=n?Wt(n.shape).fields:[],s=({path:i})=>!r.some(o=>o.shape.is("readOnly")&&o.path.every((a,c)=>a===i[c]));return[...t.map(i=>({path:[i.name],shape:i.shape,required:i.required,parameter:i})),...r.filter(i=>i.path.at(-1)!==Gt&&!i.path.includes("*")&&s(i))]}var ir=e=>zl(e.path);function oi(e,{path:t,parameter:n}){return n?e.parameters.get(n):t.reduce((r,s)=>s===Gt?Array.isArray(r)?r[0]:void 0:Qe(r)&&Object.hasOwn(r,s)?r[s]:void 0,e.body)}function or(e,{path:t,parameter:n},r){if(!n)return{...e,body:ug(e.body,t,r)};let s=new Map(e.parameters);return r===void 0?s.delete(n):s.set(n,r),{...e,parameters:s}}function ug(e,[t,...n],r){if(t===void 0)return r;if(Array.isArray(e))return e.map(i=>ug(i,n,r)??i);if(!Qe(e))return e;let s=Object.entries(e).map(([i,o])=>[i,i===t?ug(o,n,r):o]);return Object.fromEntries(s.filter(i=>i[1]!==void 0))}h();var We=e=>["GET","HEAD","OPTIONS","QUERY"].includes(e.method),Ul=({security:e})=>e.length===0||e.some(t=>t.length===0);function $t(e){let t=e.responses().some(({status:n})=>n.startsWith("2"));return e.responses().filter(({status:n})=>/^[23]/.test(n)||n==="default"&&!t)}function YP(e,t){let n=s=>e.responses().find(i=>i.status===s);return n(t)??n(`${t[0]}XX`)??(t.startsWith("2")?$t(e)[0]:n("default"))}var XP={name:"auth_mismatch",severity:"critical",title:"Authentication differs from the spec",advice:"Put the route behind the documented authentication, or correct the operation's security.",plan(e,t,n,r){let s=n.anonymous(t);if(Ul(t)){let i=Bl(t).filter(({path:u})=>mt(u.at(-1)??"")),o=i.some(({parameter:u})=>u?.required&&u.in!=="path"),a=i.some(u=>!u.parameter||u.required),c=[...o?[]:["OnlyCredentialsPass"],...a?[]:["RefusalIsUndocumented"]];return{subject:"",public:!0,anonymous:s,signs:c}}if(t.security.some(i=>i.every(o=>r.schemes.some(a=>a.name===o&&a.type==="certificate"))))throw new Pe("not_reached","Client certificates are checked before the handler, where the gate cannot see them.");return{subject:"",public:!1,anonymous:s,madeUp:t.security.map(i=>n.madeUp(t,i)),documented:`that ${t.security.map(i=>i.join(" and ")).join(" or ")} is required`}}};h();h();h();var QP=60,RB=/(?<![\p{L}\p{N}])(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|“([^”\n]+)”|‘([^’\n]+)’)(?![\p{L}\p{N}])/gu;function ko(e,t){let n=e.slice(0,4e3);if(t(n))return{names:[n],areWords:!1};let r=[...n.matchAll(RB)].map(a=>a.slice(1).join("").trim());if(r.length>0)return{names:M(r).slice(0,QP),areWords:!1};let s=(n.match(/[\p{L}\p{N}\p{M}_$@/[\]*~.-]+/gu)??[]).map(a=>t(a)?a:a.replace(/^\*+(?!\.)|(?<!\.)\*+$|[.-]+$/g,"")),i=M(s.filter(Boolean)),o=[...i.filter(t),...i.filter(a=>!t(a))];return{names:i.length>0?o.slice(0,QP):[n],areWords:i.length>1}}function Hl(e){return M(e.match(/(?<![\w./-])[1-5](\d\d|xx)(?![\w/]|\.\d)/gi)??[]).map(t=>t.toUpperCase())}var NB=100,lg=e=>$o(e).join(".")||e;function fs({detail:e},t){let n=Bl(t);if(e==="")return n.slice(0,NB);let r=i=>{let o=(c="",{parameter:u})=>c===lg(i)||c===i||u?.in==="header"&&c.toLowerCase()===i.toLowerCase(),a=n.filter(c=>o(lg(ir(c)),c)||o(`${c.parameter?.in??"body"}.${lg(ir(c))}`,c));return a.length>0?a:n.filter(c=>o(c.path.at(-1),c))},s=ko(e,i=>r(i).length>0).names.flatMap(r);if(s.length>0)return[...new Set(s)];throw new Pe("not_in_spec",`${t.key} documents no such input. ${ft(e,n.map(ir))||"Check the claim's detail."}`)}var ln=e=>`${e.parameter?`the ${e.parameter.in} parameter`:"the field"} ${on(ir(e))}`;function ps(e,t,n){let r=t.filter(({step:s})=>s!==void 0);if(r.length===0)throw new Pe("not_observed",n);return{subject:e.length===1&&e[0]?ir(e[0]):"inputs",trials:r}}h();h();var eO=e=>typeof e=="number"||typeof e=="bigint";function ar(e,t){let n=t==="minimum"?"exclusiveMinimum":"exclusiveMaximum";return e.parts.flatMap(s=>[{value:s.raw(n),exclusive:!0},{value:s.raw(t),exclusive:s.raw(n)===!0}].filter(i=>eO(i.value))).sort((s,i)=>(t==="minimum"?1:-1)*(Number(i.value)-Number(s.value)))[0]}function fn(e,t){let n=e.all(t).filter(eO).map(Number);return n.length===0?void 0:t.startsWith("min")?Math.max(...n):Math.min(...n)}function cr(e,t){if(typeof e=="bigint")return e+BigInt(Math.sign(t)*Math.ceil(Math.abs(t)));let n=e+t;return Number.isInteger(e)&&Number.isInteger(t)&&!Number.isSafeInteger(n)?BigInt(e)+BigInt(t):Number(n.toPrecision(16))}function jt(e){let t=[...e.all("const"),...e.all("enum").flat()].filter(n=>n!==null);return e.types.join()==="string"?t.map(String):t}h();h();h();var nO=Bi(tO(),1);var CB=new Map,Kt=e=>we(CB,e,()=>nO.default.singular(oe(e))),dg=e=>ve(e).filter(t=>!Me(t)),Vl=e=>_e(`${dg(e.path).join(" ")} ${e.operationId??""}`),LB=/(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/,jB=/^(me|self|user|account|profile|current_user|sessions?|tokens?)$/;function xn(e){let t=jB.test(_e(ve(e.path).at(-1)??""))&&!e.path.includes("{");return We(e)?/(^|_)(log_?out|log_?off|sign_?out)(_|$)/.test(Vl(e)):LB.test(Vl(e))||t&&e.method!=="POST"}function ur(e){return e.method==="DELETE"&&!e.path.includes("{")||/(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/.test(Vl(e))}function rO(e){return/(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|events|ws|socket|endless|pprof|trace)(_|$)/.test(Vl(e))}function ds(e){let t=ve(e.path).at(-1)??"";return e.method==="POST"&&!Me(t)&&(hg.test(t)||Kt(t)!==oe(t))}var hg=/^(create|new|add|register|upload)$/i;var sO=2,Zl=class{constructor(t){this.operations=t;this.byOutline=Fe(t,n=>Ge(n.path)),this.byNoun=Fe(t,n=>Kt(Oo(n.path)))}operations;byOutline;byNoun;at(t,...n){let r=this.byOutline.get(Ge(t))??[];return n.flatMap(s=>r.filter(i=>i.method===s))}named(t,n,r){let s=(this.byNoun.get(t)??[]).filter(i=>i.method===n&&!Me(ve(i.path).at(-1)??""));return Po(s,r).slice(0,sO)}holding(t,n){return Po(this.byField().get(oe(t))?.map(([,r])=>r)??[],n).slice(0,sO)}byField=Ye(()=>{let n=this.operations.filter(r=>r.method==="POST"&&!xn(r)&&!ur(r)).flatMap(r=>{let o=$t(r).flatMap(({shape:a})=>a??[]).flatMap(a=>[a,...[...a.properties().values()].map(c=>c.shape)].slice(0,4)).flatMap(a=>[...a.properties().keys()].map(oe));return[...new Set(o)].map(a=>[a,r])});return Fe(n,([r])=>r)})};function Oo(e){return ve(e).findLast(t=>!Me(t)&&!hg.test(t)&&!/^(list|all)$/i.test(t))??""}function Po(e,t){let n=ve(Ge(t)),r=({path:s})=>{let i=ve(Ge(s)),o=i.findIndex((c,u)=>c!==n[u]),a=o<0?i.length:o;return 100*i.slice(a).filter(Me).length-10*a+i.length};return e.toSorted((s,i)=>r(s)-r(i))}function iO(e){let n=$t(e).flatMap(({shape:r})=>r??[]).flatMap(r=>Wt(r).fields).filter(({path:r,shape:s})=>r.at(-1)==="[]"&&r.length<=3&&!/string|number|integer|boolean/.test(s.types.join()));return[...new Set(n.map(({path:r})=>r.at(-2)??""))]}h();function oO(e){let t=e.flatMap(r=>r.node.get("responses").entries().filter(([o])=>o.startsWith("2")).flatMap(([,o])=>o.resolved().get("links").entries().map(([,a])=>a.resolved())).flatMap(o=>o.get("parameters").entries().flatMap(([a,{value:c}])=>{let u=DB(String(c),r);return u?{key:`${MB(o)}
${a.replace(/^(path|query|header)\./,"")}`,source:u}:[]}))),n=Fe(t,({key:r})=>r);return(r,s)=>[r.operationId,r.key].flatMap(i=>n.get(`${i}
${s}`)??[]).map(({source:i})=>i)}function MB(e){let[,t="",n=""]=Ra(jr(e.text("operationRef")??"").replace(/^[^#]*#/,""));return e.text("operationId")??`${n.toUpperCase()} ${xt(t)}`}function DB(e,t){let n={operation:t.key,own:!We(t)},r=e.match(/^\$response\.body#(.*)/)?.[1];if(r!==void 0)return{...n,via:"pointer",pointer:r};let s=e.match(/^\$response\.header\.(.+)/)?.[1];if(s)return{...n,via:"header",name:s};let i=e.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1];return i?{...n,via:"sent",name:i}:void 0}var Gl=/^(id|ids|uuid|uid|guid)$/,aO=/^(key|slug|code|name|ref|reference|number)$/,qB=/^(username|login|handle|slug|hash|sku|email|fingerprint)$/,FB=["id","uuid","uid","slug","key","code","hash","reference","number","name"],zB=/^(job|task|operation)$/,BB=e=>e.method==="POST"&&!ur(e)&&e.responses().some(({status:t})=>t==="202"),pn=e=>Gl.test(Ut(e).at(-1)??""),Wl=class{constructor(t,n){this.catalogue=t;this.captures=n}catalogue;captures;all=new Map;links=Ye(()=>oO(this.catalogue.operations));forPath(t,n){let r=ve(t.path),s=r.findIndex(c=>c.includes(`{${n}}`)),i=`/${r.slice(0,s).join("/")}`,o=this.catalogue.at(`${i}/${r[s]}`,"PUT","POST").map(c=>{let u=ve(c.path)[s]?.match(/\{([^{}]+)\}/)?.[1]??n;return{via:"sent",operation:c.key,name:u,own:!0}});return{key:this.register(i,n,t,{chosen:o})??this.add("unknown",{sources:[]}),own:!We(t)}}forField(t,n,r){let s=Ut(n),[i=""]=s.slice(-1),o=!We(t)&&!ds(t)&&t.method!=="POST",a=[...this.captured([n]),...this.links()(t,n)];if(a.length>0&&!pn(n))return{key:this.add(`${t.key} ${n}`,{sources:a}),own:!1};if(!Gl.test(i)&&!(aO.test(i)&&s.length>1))return;let c=s.length>1?s.slice(0,-1):Ut(r??"");for(let u=0;u<c.length;u++){let l=Kt(c.slice(u).join(" ")),f=this.collectionOf(l,t,Gl.test(i)),p=f&&this.register(f,`${l}_${i.replace(/^ids$/,"id")}`,t,{qualifier:c.slice(0,u).join(""),given:a});if(p)return{key:p,own:!We(t)&&(o||!ds(t))&&!t.path.includes("{")&&l===this.nounAt(t)||t.method==="DELETE"}}if(Gl.test(i)){if(s.length>1){let u=this.register("",n.replace(/s$/,""),t,{given:a});return u?{key:u,own:t.method==="DELETE"}:void 0}return this.forBareId(t)}}forVersion(t){let[n]=this.catalogue.at(t.path,"GET");if(!n||n===t)return;let r=[{via:"header",operation:n.key,name:"ETag",own:!0}];return{key:this.add(`version of ${n.key}`,{sources:r}),own:!1}}comesFrom({key:t},n){return this.all.get(t)?.sources.some(r=>r.via==="create"&&r.operation===n.key)??!1}add(t,n){return this.all.has(t)||this.all.set(t,{noun:"",names:[],weakNames:[],...n}),t}captured(t){return this.captures.filter(({name:r})=>t.some(s=>oe(s)===oe(r))).map(({name:r,own:s})=>({via:"capture",name:r,own:s}))}forBareId(t){let n=ve(t.path),r=n.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1];if(r)return pn(r)?this.forPath(t,r):void 0;for(let s=n.length;s>0&&!Me(n[s-1]??"");s--){let i=`/${n.slice(0,s).join("/")}`,a=t.method==="POST"&&s===n.length&&!ds(t)?void 0:this.register(i,"id",t);if(a)return{key:a,own:!We(t)}}}nounAt(t){return ve(t.path).map(Kt).findLast(r=>this.collectionOf(r,t,!1))??""}collectionOf(t,n,r){let[s]=[...this.catalogue.named(t,"POST",n.path),...r?this.catalogue.named(t,"GET",n.path):[]],i=ve(s?.path??""),o=i.findLastIndex(a=>Kt(a)===t);return s?`/${i.slice(0,o+1).join("/")}`:this.captured([`${t}Id`]).length>0?`/${t}`:void 0}register(t,n,r,s={}){let i=Kt(Oo(t)),o=pn(n),a=Kt(Ut(n).slice(0,-1).join(" ")),c=Ut(n).at(-1)??"",l=M(c==="id"&&(a===""||a===i)?[`${i}id`,"id"]:[oe(n),...a&&(o||aO.test(c))?[c]:[]]),f=[...s.given??[],...r.documented?this.links()(r,n):[]],p=M([...this.captured([n,...o?[`${i}Id`]:[]]),...f,...this.sourcesOf(t,n,r,s.chosen??[])],v=>JSON.stringify(v));if(p.length===0)return;let d=`${Ge(t)} ${s.qualifier??""}${l[0]}`,m=this.all.get(d),g=!m||JSON.stringify(m.sources)===JSON.stringify(p),y={noun:i||a,names:l,weakNames:[`${i}id`,...FB],sources:p,...s.qualifier&&{separate:!0}};return this.add(g?d:`${d} for ${r.key}`,y)}sourcesOf(t,n,r,s){let{catalogue:i}=this,o=pn(n)||qB.test(oe(n)),a=M([Kt(Ut(n).slice(0,-1).join(" ")),Kt(Oo(t))]).filter(Boolean),c=(d,m)=>t?["",...m].flatMap(g=>i.at(`${t}/${g}`,d)):[],u=d=>a.flatMap(m=>i.named(m,d,t||r.path)),l=(...d)=>d.reduce((m,g)=>m.length>0?m:g(),[]),f=l(()=>c("POST",["create","new","add","register","upload"]),()=>o?u("POST"):[],()=>o&&Ut(n).length+ +!pn(n)>1?i.holding(n,r.path):[],()=>o&&a.some(d=>zB.test(d))?Po(i.operations.filter(BB),r.path).slice(0,3):[]),p=l(()=>c("GET",["list","all"]),()=>o?u("GET"):[]);return[...f.map(d=>({via:"create",operation:d.key,list:(i.at(d.path,"GET")[0]??p[0])?.key,own:!0})),...s,...p.map(d=>({via:"list",operation:d.key,own:!1}))]}};h();h();function UB(e){let t=e|0;return()=>{t=t+1831565813|0;let n=Math.imul(t^t>>>15,1|t);return n=n+Math.imul(n^n>>>7,61|n)^n,((n^n>>>14)>>>0)/4294967296}}function SO(e){let t=UB(e),n=0,r={next(){return n++,t()},int(s,i){return s+Math.floor(r.next()*(i-s+1))},bool(s=.5){return r.next()<s},pick(s){return s[r.int(0,s.length-1)]},shuffle(s){let i=[...s];for(let o=i.length-1;o>0;o--){let a=r.int(0,o);[i[o],i[a]]=[i[a],i[o]]}return i},fork(){let s=Math.floor(r.next()*4294967296);return SO(s)}};return r}function HB(e){return null}function VB(e){return e.random.bool()}function xO(e,t,n=!1){let r=-1e3,s=1e3,i=!1,o=!1;if(e.minimum!==void 0&&(r=e.minimum),e.maximum!==void 0&&(s=e.maximum),e.exclusiveMinimum!==void 0&&(r=e.exclusiveMinimum,i=!0),e.exclusiveMaximum!==void 0&&(s=e.exclusiveMaximum,o=!0),e.multipleOf!==void 0)return ZB(e.multipleOf,r,s,i,o,t);if(n){let u=i?Math.floor(r)+1:Math.ceil(r),l=o?Math.ceil(s)-1:Math.floor(s);return t.random.int(u,l)}let a=i?r+Number.EPSILON:r,c=o?s-Number.EPSILON:s;return a+t.random.next()*(c-a)}function ZB(e,t,n,r,s,i){let o=Math.ceil(t/e),a=Math.floor(n/e);return r&&o*e===t&&o++,s&&a*e===n&&a--,o>a?o*e:i.random.int(o,a)*e}function GB(e,t){if(e.autoIncrement){let n=e.initialOffset??1,r=WB(t.path),s=t.autoIncrementCounters??new Map,i=(s.get(r)??n-1)+1;return s.set(r,i),t.autoIncrementCounters&&t.autoIncrementCounters.set(r,i),i}return xO(e,t,!0)}function WB(e){let t=new Set(["items","prefixItems","contains","additionalItems"]),n=e.split("/").filter(r=>r!=="");return n.filter((r,s)=>{let i=n[s-1];return!(/^\d+$/.test(r)&&i!==void 0&&t.has(i))}).join("/")}function cO(e,t){let n=$O(e,0);return uc(n.node,t)}function uc(e,t){switch(e.type){case"literal":return e.value;case"dot":return t.pick([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "]);case"anchor":return"";case"charClass":return KB(e,t);case"sequence":return e.nodes.map(n=>uc(n,t)).join("");case"alternation":return uc(t.pick(e.branches),t);case"quantifier":{let n=t.int(e.min,Math.min(e.max,e.min+5));return Array.from({length:n},()=>uc(e.node,t)).join("")}case"group":return uc(e.node,t)}}function KB(e,t){if(!e.negated)return t.pick(e.chars);let n=new Set(e.chars),r=[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "].filter(s=>!n.has(s));return r.length>0?t.pick(r):"a"}function $O(e,t){let n=[],r=[];for(;t<e.length;){let s=e[t];if(s===")")break;if(s==="|"){n.push(uO(r)),r=[],t++;continue}if(s==="("){let a=t+1;if(e[a]==="?")if(e[a+1]===":")a+=2;else if(e[a+1]==="="||e[a+1]==="!"){let f=1,p=a;for(;p<e.length&&f>0;)p++,e[p]==="("&&f++,e[p]===")"&&f--;t=p+1;continue}else{for(a+=2;a<e.length&&e[a]!==">";)a++;a++}let c=$O(e,a),u={type:"group",node:c.node};t=c.pos+1;let l=cc(e,t,u);r.push(l.node),t=l.pos;continue}if(s==="["){let a=YB(e,t),c=cc(e,a.pos,a.node);r.push(c.node),t=c.pos;continue}if(s==="."){let a={type:"dot"};t++;let c=cc(e,t,a);r.push(c.node),t=c.pos;continue}if(s==="^"||s==="$"){r.push({type:"anchor"}),t++;continue}if(s==="\\"){t++;let a=JB(e,t);t=a.pos;let c=cc(e,t,a.node);r.push(c.node),t=c.pos;continue}let i={type:"literal",value:s};t++;let o=cc(e,t,i);r.push(o.node),t=o.pos}return n.push(uO(r)),{node:n.length===1?n[0]:{type:"alternation",branches:n},pos:t}}function uO(e){return e.length===0?{type:"literal",value:""}:e.length===1?e[0]:{type:"sequence",nodes:e}}function JB(e,t){let n=e[t];switch(t++,n){case"d":return{node:{type:"charClass",chars:[..."0123456789"],negated:!1},pos:t};case"D":return{node:{type:"charClass",chars:[..."0123456789"],negated:!0},pos:t};case"w":return{node:{type:"charClass",chars:[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],negated:!1},pos:t};case"W":return{node:{type:"charClass",chars:[..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],negated:!0},pos:t};case"s":return{node:{type:"charClass",chars:[...` 	
`],negated:!1},pos:t};case"S":return{node:{type:"charClass",chars:[...` 	
`],negated:!0},pos:t};case"b":case"B":return{node:{type:"anchor"},pos:t};default:return{node:{type:"literal",value:n},pos:t}}}function YB(e,t){t++;let n=!1;e[t]==="^"&&(n=!0,t++);let r=[];for(;t<e.length&&e[t]!=="]";){if(e[t]==="\\"&&t+1<e.length){t++;let s=e[t];switch(s){case"d":r.push(..."0123456789");break;case"w":r.push(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");break;case"s":r.push(...` 	
`);break;default:r.push(s)}t++;continue}if(t+2<e.length&&e[t+1]==="-"&&e[t+2]!=="]"){let s=e.charCodeAt(t),i=e.charCodeAt(t+2);for(let o=s;o<=i;o++)r.push(String.fromCharCode(o));t+=3;continue}r.push(e[t]),t++}return t++,{node:{type:"charClass",chars:r,negated:n},pos:t}}function cc(e,t,n){if(t>=e.length)return{node:n,pos:t};let r=e[t],s,i;switch(r){case"*":s=0,i=5,t++;break;case"+":s=1,i=5,t++;break;case"?":s=0,i=1,t++;break;case"{":{let o=XB(e,t);if(o)s=o.min,i=o.max,t=o.pos;else return{node:n,pos:t};break}default:return{node:n,pos:t}}return t<e.length&&(e[t]==="?"||e[t]==="+")&&t++,{node:{type:"quantifier",node:n,min:s,max:i},pos:t}}function XB(e,t){let n=e.slice(t).match(/^\{(\d+)(?:,(\d*))?\}/);if(!n)return null;let r=parseInt(n[1],10),s;return n[2]===void 0?s=r:n[2]===""?s=r+5:s=parseInt(n[2],10),{min:r,max:s,pos:t+n[0].length}}function zn(e){return e<10?`0${e}`:`${e}`}function QB(e,t){return new Date(e,t,0).getDate()}var kO="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";function e5(e){return!(e==="^"||e==="$"||e==="^$")}function t5(e,t){if(e.format){if(e.format==="date-time"&&(t.minDateTime!==void 0||t.maxDateTime!==void 0))return n5(t);let o=t.formatRegistry.get(e.format);if(o){let a=o(t.random),c=t.minLength??e.minLength,u=t.maxLength??e.maxLength;return c!==void 0&&a.length<c?mg(a,c,t):u!==void 0&&a.length>u?a.slice(0,u):a}}if(e.pattern){let o=t.minLength??e.minLength,a=t.maxLength??e.maxLength,c=50;for(let f=0;f<50;f++){let p=cO(e.pattern,t.random);if(!(o!==void 0&&p.length<o)&&!(a!==void 0&&p.length>a))return p}let u=cO(e.pattern,t.random),l=e5(e.pattern);return o!==void 0&&u.length<o&&l?mg(u,o,t):a!==void 0&&u.length>a?u.slice(0,a):u}let n=e.minLength??0,r=e.maxLength??Math.max(n+10,10),s=t.random.int(n,r),i="";for(let o=0;o<s;o++)i+=t.random.pick([...kO]);return t.maxLength!==void 0&&i.length>t.maxLength&&(i=i.slice(0,t.maxLength)),t.minLength!==void 0&&i.length<t.minLength&&(i=mg(i,t.minLength,t)),i}function mg(e,t,n){for(;e.length<t;)e+=n.random.pick([...kO]);return e}function n5(e){let t=e.minDateTime?new Date(e.minDateTime):new Date("1970-01-01"),n=e.maxDateTime?new Date(e.maxDateTime):new Date,r=t.getTime(),s=n.getTime(),i=r+e.random.next()*(s-r),o=new Date(i),a=o.getFullYear(),c=zn(o.getMonth()+1),u=zn(o.getDate());return`${a}-${c}-${u}T01:01:01.0Z`}function lO(e,t){if(e.const!==void 0)return structuredClone(e.const);if(e.enum!==void 0&&e.enum.length>0){let n=e.enum;if(e.minimum!==void 0||e.maximum!==void 0||e.exclusiveMinimum!==void 0||e.exclusiveMaximum!==void 0||e.multipleOf!==void 0){let s=e.exclusiveMinimum??e.minimum??-1/0,i=e.exclusiveMaximum??e.maximum??1/0,o=e.exclusiveMinimum!==void 0,a=e.exclusiveMaximum!==void 0;n=n.filter(c=>{if(typeof c!="number")return!0;let u=o?c>s:c>=s,l=a?c<i:c<=i;if(!u||!l)return!1;if(e.multipleOf!==void 0){let f=e.multipleOf,p=f.toString().includes(".")?f.toString().split(".")[1].length:0,d=Math.pow(10,p),m=Math.round(c*d),g=Math.round(f*d);if(m%g!==0)return!1}return!0})}if(e.minLength!==void 0||e.maxLength!==void 0){let s=e.minLength??0,i=e.maxLength??1/0;n=n.filter(o=>typeof o!="string"?!0:o.length>=s&&o.length<=i)}if(e.minItems!==void 0||e.maxItems!==void 0){let s=e.minItems??0,i=e.maxItems??1/0;n=n.filter(o=>Array.isArray(o)?o.length>=s&&o.length<=i:!0)}if(e.minProperties!==void 0||e.maxProperties!==void 0){let s=e.minProperties??0,i=e.maxProperties??1/0;n=n.filter(o=>typeof o!="object"||o===null||Array.isArray(o)?!0:Object.keys(o).length>=s&&Object.keys(o).length<=i)}if(n.length===0){let s=[];throw e.minLength!==void 0&&s.push(`minLength: ${e.minLength}`),e.maxLength!==void 0&&s.push(`maxLength: ${e.maxLength}`),e.minItems!==void 0&&s.push(`minItems: ${e.minItems}`),e.maxItems!==void 0&&s.push(`maxItems: ${e.maxItems}`),e.minProperties!==void 0&&s.push(`minProperties: ${e.minProperties}`),e.maxProperties!==void 0&&s.push(`maxProperties: ${e.maxProperties}`),e.minimum!==void 0&&s.push(`minimum: ${e.minimum}`),e.maximum!==void 0&&s.push(`maximum: ${e.maximum}`),e.exclusiveMinimum!==void 0&&s.push(`exclusiveMinimum: ${e.exclusiveMinimum}`),e.exclusiveMaximum!==void 0&&s.push(`exclusiveMaximum: ${e.exclusiveMaximum}`),e.multipleOf!==void 0&&s.push(`multipleOf: ${e.multipleOf}`),Error(`enum values conflict with constraints [${s.join(", ")}] at ${t.path}`)}let r=t.random.pick(n);return typeof r=="object"&&r!==null?structuredClone(r):r}throw Error(`generateEnumConst called without enum or const at ${t.path}`)}function Ql(e){return typeof e=="object"&&e!==null&&"then"in e&&typeof e.then=="function"}var PO=Symbol("walkCall");function ce(e,t){return{[PO]:!0,schema:e,ctx:t}}function OO(e){return typeof e=="object"&&e!==null&&PO in e}function Yl(e,t){e.push({gen:t,sent:void 0,hasThrown:!1,threw:void 0})}function EO(e){let t=e[e.length-1],n;try{n=t.hasThrown?t.gen.throw(t.threw):t.gen.next(t.sent)}catch(r){if(e.pop(),e.length===0)throw r;let s=e[e.length-1];s.hasThrown=!0,s.threw=r;return}return t.hasThrown=!1,n}async function r5(e,t){let n=[];for(Yl(n,e);;){let r=EO(n);if(r===void 0)continue;if(r.done){if(n.pop(),n.length===0)return r.value;n[n.length-1].sent=r.value;continue}if(OO(r.value)){Yl(n,t(r.value.schema,r.value.ctx));continue}let s=n[n.length-1];try{s.sent=await r.value}catch(i){s.hasThrown=!0,s.threw=i}}}function s5(e,t){let n=[];for(Yl(n,e);;){let r=EO(n);if(r!==void 0){if(r.done){if(n.pop(),n.length===0)return r.value;n[n.length-1].sent=r.value;continue}if(OO(r.value)){Yl(n,t(r.value.schema,r.value.ctx));continue}if(Ql(r.value))throw Error("generateSync() encountered an unexpected asynchronous operation.");n[n.length-1].sent=r.value}}}function Mt(e){let t={};for(let n of e){if(typeof n=="boolean"){if(!n)return{not:{}};continue}IO(t,n)}return t}function AO(e,t){if(typeof e=="boolean"||typeof t=="boolean")return{};if(typeof e!="object"||e===null)return typeof t=="object"&&t!==null?t:{};if(typeof t!="object"||t===null)return e;let n={...e};return IO(n,t),n}function IO(e,t){if(t.type!==void 0&&(e.type===void 0?e.type=t.type:e.type=i5(e.type,t.type)),t.minimum!==void 0&&(e.minimum=e.minimum!==void 0?Math.max(e.minimum,t.minimum):t.minimum),t.maximum!==void 0&&(e.maximum=e.maximum!==void 0?Math.min(e.maximum,t.maximum):t.maximum),t.exclusiveMinimum!==void 0&&(e.exclusiveMinimum=e.exclusiveMinimum!==void 0?Math.max(e.exclusiveMinimum,t.exclusiveMinimum):t.exclusiveMinimum),t.exclusiveMaximum!==void 0&&(e.exclusiveMaximum=e.exclusiveMaximum!==void 0?Math.min(e.exclusiveMaximum,t.exclusiveMaximum):t.exclusiveMaximum),t.multipleOf!==void 0&&(e.multipleOf=t.multipleOf),t.minLength!==void 0&&(e.minLength=e.minLength!==void 0?Math.max(e.minLength,t.minLength):t.minLength),t.maxLength!==void 0&&(e.maxLength=e.maxLength!==void 0?Math.min(e.maxLength,t.maxLength):t.maxLength),t.pattern!==void 0&&(e.pattern=t.pattern),t.format!==void 0&&(e.format=t.format),t.minItems!==void 0&&(e.minItems=e.minItems!==void 0?Math.max(e.minItems,t.minItems):t.minItems),t.maxItems!==void 0&&(e.maxItems=e.maxItems!==void 0?Math.min(e.maxItems,t.maxItems):t.maxItems),t.uniqueItems&&(e.uniqueItems=!0),t.items!==void 0&&(e.items=t.items),t.prefixItems!==void 0)if(e.prefixItems===void 0)e.prefixItems=t.prefixItems;else{let n=[],r=Math.max(e.prefixItems.length,t.prefixItems.length);for(let s=0;s<r;s++){let i=e.prefixItems[s],o=t.prefixItems[s];i!==void 0&&o!==void 0?n.push(AO(i,o)):i!==void 0?n.push(i):o!==void 0&&n.push(o)}e.prefixItems=n}if(t.contains!==void 0&&(e.containsAll!==void 0?e.containsAll=[...e.containsAll,t.contains]:e.contains!==void 0?(e.containsAll=[e.contains,t.contains],delete e.contains):e.contains=t.contains),t.properties&&(e.properties=o5(e.properties??{},t.properties)),t.required&&(e.required=[...new Set([...e.required??[],...t.required])]),t.additionalProperties!==void 0&&(e.additionalProperties=t.additionalProperties),t.patternProperties&&(e.patternProperties={...e.patternProperties??{},...t.patternProperties}),t.minProperties!==void 0&&(e.minProperties=e.minProperties!==void 0?Math.max(e.minProperties,t.minProperties):t.minProperties),t.maxProperties!==void 0&&(e.maxProperties=e.maxProperties!==void 0?Math.min(e.maxProperties,t.maxProperties):t.maxProperties),t.const!==void 0&&(e.const=t.const),t.enum!==void 0)if(e.enum!==void 0){let n=new Set(t.enum.map(r=>JSON.stringify(r)));e.enum=e.enum.filter(r=>n.has(JSON.stringify(r)))}else e.enum=t.enum;t.$ref&&(e.$ref=t.$ref),t.$defs&&(e.$defs={...e.$defs??{},...t.$defs}),t.allOf&&(e.allOf=[...e.allOf??[],...t.allOf]),t.anyOf&&(e.anyOf=t.anyOf),t.oneOf&&(e.oneOf=t.oneOf)}function i5(e,t){let n=Array.isArray(e)?e:[e],r=Array.isArray(t)?t:[t],s=n.filter(i=>r.includes(i));return s.length===0?n[0]:s.length===1?s[0]:s}function o5(e,t){let n={...e};for(let[r,s]of Object.entries(t)){let i=e[r];i===void 0?n[r]=s:typeof i=="object"&&typeof s=="object"?n[r]=AO(i,s):n[r]=s}return n}var ef=new Set(["$schema","$id","$ref","$defs","$anchor","$dynamicRef","$dynamicAnchor","$vocabulary","$comment","type","enum","const","minimum","maximum","exclusiveMinimum","exclusiveMaximum","multipleOf","minLength","maxLength","pattern","format","contentEncoding","contentMediaType","contentSchema","items","prefixItems","contains","minItems","maxItems","uniqueItems","minContains","maxContains","properties","required","additionalProperties","patternProperties","minProperties","maxProperties","propertyNames","dependentRequired","dependentSchemas","allOf","anyOf","oneOf","not","if","then","else","faker","chance","jsonPath","template","default","examples","description","title","readOnly","writeOnly","deprecated"]);function TO(e){return typeof e!="object"||e===null?!1:Object.keys(e).some(t=>ef.has(t))}function bg(e){if(e.properties)return e.properties;if(e.type==="object"||e.type===void 0){let t={},n=!1;for(let[r,s]of Object.entries(e))ef.has(r)||(TO(s)?(t[r]=s,n=!0):(t[r]={const:s},n=!0));if(n)return t}return{}}function RO(e,t){return e.required?e.required:e.properties===void 0&&Object.keys(t).length>0?Object.keys(t):[]}function NO(e,t){let n=e.alwaysFakeOptionals??!1,r=e.fixedProbabilities??!1,s=e.optionalsProbability??.5,i;if(r&&!n&&t.length>0){let o=Math.round(t.length*s);i=new Set(t.slice(0,o))}return o=>n?!0:i?i.has(o):e.random.bool(s)}function CO(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function a5(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function $n(e,t){let n=a5(t),r=e.outputPath==="/"?`/${n}`:`${e.outputPath}/${n}`,s=e.path==="/"?`/${n}`:`${e.path}/${n}`;return{...e,path:s,outputPath:r}}function c5(e){let t=bg(e);if(Object.keys(t).length>0)return t;if(Array.isArray(e.allOf)){let n={};for(let r of e.allOf){if(typeof r!="object"||r===null)continue;let s=bg(r);Object.assign(n,s)}return n}return{}}function u5(e,t){let n=RO(e,t);if(n.length>0)return n;if(Array.isArray(e.allOf)){let r=[];for(let s of e.allOf){if(typeof s!="object"||s===null)continue;let i=s;Array.isArray(i.required)&&r.push(...i.required)}if(r.length>0)return[...new Set(r)]}return[]}function l5(e,t,n){return!CO(e)||typeof t!="object"||t===null?e:LO(e,t,n)}function LO(e,t,n){if(n.alwaysFakeOptionals===!0)return e;let r=c5(t);if(Object.keys(r).length===0)return e;let s=u5(t,r),i=new Set(s),o=new Set(Object.keys(r)),a=[...o].filter(d=>!i.has(d)),c=NO(n,a),u=new Set([...o,...Object.keys(e)]),l=n.path==="/"?"/properties":`${n.path}/properties`,f={...n,depth:n.depth+1,path:l},p={};for(let d of u){if(!(d in e))continue;let m=$n(f,d),g=r[d]??!0;(!(o.has(d)&&!i.has(d))||c(d))&&(p[d]=l5(e[d],g,m))}return p}function gg(e,t,n){return!n.filterExampleDefaults||!CO(e)?e:LO(e,t,n)}function fO(e,t){if(typeof t!="object"||t===null)return!1;let n=t;return n.const!==void 0?e===n.const:n.enum!==void 0?n.enum.some(r=>r===e):!1}function jO(e,t){let n=[];for(let[r,s]of Object.entries(t.patternProperties??{}))try{new RegExp(r).test(e)&&n.push(s)}catch{}return n}function pO(e,t,n){if(typeof t!="object"||t===null)return t;let r=jO(e,n);return r.length>0?Mt([t,...r]):t}function Jl(e){return typeof e=="boolean"?!e:typeof e!="object"||e===null?!1:e.not===!0||typeof e.not=="object"&&e.not!==null&&Object.keys(e.not).length===0}function yg(e){let t=[];if(e.dependentRequired)for(let[n,r]of Object.entries(e.dependentRequired))Array.isArray(r)&&t.push([n,r.filter(s=>typeof s=="string")]);if(e.dependencies)for(let[n,r]of Object.entries(e.dependencies))Array.isArray(r)&&t.push([n,r.filter(s=>typeof s=="string")]);return t}function f5(e){let t=[];if(e.dependencies)for(let[n,r]of Object.entries(e.dependencies))Array.isArray(r)||t.push([n,r]);if(e.dependentSchemas)for(let[n,r]of Object.entries(e.dependentSchemas))t.push([n,r]);return t}function*p5(e,t,n,r,s,i,o={type:"string"}){if(n[i]!==void 0)return;let a=t[i];if(a===void 0&&e.patternProperties){let l=[];for(let[f,p]of Object.entries(e.patternProperties))try{new RegExp(f).test(i)&&l.push(p)}catch{}l.length>0&&(a=l.length===1?l[0]:Mt(l))}if(a===void 0){if(e.additionalProperties===!1)return;a=e.additionalProperties!==void 0&&e.additionalProperties!==!0?e.additionalProperties:o}if(Jl(a))return;let c=$n(s,i),u=yield ce(a,c);u!==void 0&&(n[i]=u,r.add(i))}function*d5(e,t){let n=bg(e),r=RO(e,n);if(t.depth>=t.maxDepth){let y=new Set(r);for(let[b,_]of yg(e))if(y.has(b))for(let S of _)y.add(S);if(y.size===0)return{};let v={};for(let b of y){let _=n[b];if(_&&typeof _=="object"&&_!==null){let S=_;S.const!==void 0?v[b]=S.const:S.default!==void 0?v[b]=S.default:S.enum!==void 0&&S.enum.length>0?v[b]=S.enum[0]:v[b]=g5(S.type)}else v[b]=null}return v}if(e.additionalProperties===!1){let y=Object.keys(n).length>0,v=e.patternProperties&&Object.keys(e.patternProperties).length>0,b=new Set(Object.keys(n)),_=[...new Set(r)].filter(S=>!b.has(S));if((e.minProperties??0)>0&&!y&&!v)throw Error(`missing properties for ${e.minProperties} in ${t.path}: additionalProperties is false but no properties or patternProperties defined`);if(_.length>0&&!v&&!y)throw Error(`missing properties for ${_.join(", ")} in ${t.path}: additionalProperties is false but required properties not defined in properties`)}let s=t.path==="/"?"/properties":`${t.path}/properties`,i={...t,depth:t.depth+1,path:s},o={},a=new Set,c=new Set,u=new Set(r);for(let[y,v]of yg(e))if(u.has(y))for(let b of v)u.add(b);let l=t.fillProperties??!0,f=Object.keys(n).filter(y=>!u.has(y)),p=NO(t,f);if(Object.keys(n).length>0)for(let[y,v]of Object.entries(n)){if(Jl(v))continue;a.add(y);let b=$n(i,y),_=u.has(y),S=typeof v=="object"&&v!==null&&v.type==="object",x=pO(y,v,e);if(_){let k=yield ce(x,b);k!==void 0&&(o[y]=k)}else if(p(y)){let k=yield ce(x,b);k!==void 0&&(o[y]=k)}else if(S&&!l){let k=v.required??[];if(k.length>0){let $={};for(let A of k){let R=(v.properties??{})[A]??{},P=$n(b,A),j=yield ce(R,P);j!==void 0&&($[A]=j)}o[y]=$}}}for(let y of u)if(!(o[y]!==void 0||a.has(y))){if(e.patternProperties){let v=[];for(let[b,_]of Object.entries(e.patternProperties))new RegExp(b).test(y)&&v.push(_);if(v.length>0){let b=v.length===1?v[0]:Mt(v),_=$n(i,y),S=yield ce(b,_);S!==void 0&&(o[y]=S),a.add(y)}}if(!a.has(y)){let v=e.additionalProperties??!0;if(v!==!1){let b=$n(i,y),_=yield ce(v===!0?{}:v,b);_!==void 0&&(o[y]=_),a.add(y)}}}function*d(){let y=Object.keys(o).length,v=!0;for(;v;){v=!1;for(let[b,_]of yg(e))if(o[b]!==void 0)for(let S of _){let x=o[S];yield*p5(e,n,o,a,i,S),x===void 0&&o[S]!==void 0&&(v=!0),o[S]!==void 0&&u.add(S)}}for(let[b,_]of f5(e))if(o[b]!==void 0&&!a.has(b+"_dep")){if(a.add(b+"_dep"),typeof _=="boolean")continue;let S=_.oneOf??_.anyOf??_.allOf??[_],x=null;for(let $ of S){if(typeof $!="object"||$===null)continue;let{properties:A,not:R}=$;if(A&&A[b]){let P=A[b],j=o[b];if(fO(j,P)){x=$;break}}if(R?.properties){let P=R.properties[b];if(P){let j=o[b];if(!fO(j,P)){x=$;break}}}}if(!x&&S.length>0&&typeof S[0]=="object"&&(x=S[0]),x?.not){let $=x.not;if($.required&&Array.isArray($.required))for(let A of $.required)delete o[A],c.add(A)}let k=new Set;if(x?.required)for(let $ of x.required){if($===b||o[$]!==void 0)continue;k.add($);let A=x.properties?.[$]??n[$]??{type:"object"},R=$n(i,$),P=yield ce(A,R);P!==void 0&&(o[$]=P)}if(x&&x.properties)for(let[$,A]of Object.entries(x.properties)){if($===b||k.has($))continue;let R=$n(i,$),P=yield ce(A,R);P!==void 0&&(o[$]=P)}}Object.keys(o).length>y&&(yield*d())}yield*d();let m=e.minProperties??0,g=e.maxProperties;if(Object.keys(o).length<m){let y=t.random.shuffle(Object.keys(n).filter(S=>!(S in o)&&!c.has(S)&&!Jl(n[S])));for(let S of y){if(Object.keys(o).length>=m)break;let x=$n(i,S),k=yield ce(pO(S,n[S],e),x);k!==void 0&&(o[S]=k)}let v=e.additionalProperties,b=v===void 0||v===!0?{type:"string"}:v,_=e.propertyNames;if(typeof _=="object"&&_!==null){let S=0,x=1e3;for(;Object.keys(o).length<m&&S<x;){S++;let k=String(yield ce({allOf:[{type:"string"},_]},i));if(k in o||k in n||c.has(k))continue;let $=jO(k,e),A=$.length>0?Mt($):b;if(Jl(A))continue;let R=$n(i,k),P=yield ce(A,R);P!==void 0&&(o[k]=P),a.add(k)}}if(_===void 0||_===!0){if(e.patternProperties&&Object.keys(e.patternProperties).length>0){let S=Object.entries(e.patternProperties),x=0,k=1e3;for(;Object.keys(o).length<m&&x<k;){x++;let[$,A]=t.random.pick(S),R=m5($,t);if(R&&!o[R]){let P=$n(i,R),j=yield ce(A,P);j!==void 0&&(o[R]=j),a.add(R)}}}if(Object.keys(o).length<m&&b!==!1){let S=0,x=1e3;for(;Object.keys(o).length<m&&S<x;){S++;let k=`prop${t.random.int(0,99999)}`;if(!o[k]){let $=$n(i,k),A=yield ce(b,$);A!==void 0&&(o[k]=A),a.add(k)}}}}if(yield*d(),Object.keys(o).length<m){let S=Object.keys(n).join(", ");throw Error(`properties '${S}' were not found while ${_!==void 0&&_!==!0?"propertyNames allows too few keys":"additionalProperties is false"} in ${t.path}`)}}if(g!==void 0&&Object.keys(o).length>g){let y=Object.keys(o).filter(v=>!u.has(v));for(t.random.shuffle(y);Object.keys(o).length>g&&y.length>0;){let v=y.pop();delete o[v]}}return t.pruneProperties&&t.pruneProperties.length>0&&vg(o,t.pruneProperties),h5(o,n),o}function h5(e,t){for(let[n,r]of Object.entries(t)){if(typeof r!="object"||r===null)continue;let s=r;if(s.template===void 0)continue;let i=s.template;if(typeof i!="string")continue;let o=i.replace(/#\{(\w+)\}/g,(a,c)=>{let u=e[c];return u!==void 0?String(u):""});e[n]=o}}function m5(e,t){let n=e.match(/^\^([a-zA-Z]+)(\.\*|\(\?\:.*\))?/);if(n){let c=n[1],u=n[2];if(u===".*"||u?.includes("?:")){let l=t.random.int(0,10),f="abcdefghijklmnopqrstuvwxyz",p="";for(let d=0;d<l;d++)p+=t.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));return c+p}return c}let r=e.match(/(.*\*)?([a-zA-Z]+)\$$/);if(r){let c=r[2],u=t.random.int(1,10),l="abcdefghijklmnopqrstuvwxyz",f="";for(let p=0;p<u;p++)f+=t.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));return f+c}let s=e.match(/^\^([a-zA-Z]+)\$$/);if(s)return s[1];let i=t.random.int(3,10),o="abcdefghijklmnopqrstuvwxyz",a="";for(let c=0;c<i;c++)a+=t.random.pick(o.split(""));try{if(new RegExp(e).test(a))return a}catch{}return null}function vg(e,t){if(typeof e!="object"||e===null)return;if(Array.isArray(e)){for(let r of e)vg(r,t);return}let n=e;for(let r of Object.keys(n))t.includes(r)?delete n[r]:vg(n[r],t)}function g5(e){switch(Array.isArray(e)?e[0]:e){case"string":return"";case"number":case"integer":return 0;case"boolean":return!1;case"null":return null;case"array":return[];case"object":return{};default:return null}}function dO(e,t){if(!t||t==="")return e;if(typeof e!="object"||e===null)throw Error(`Cannot resolve fragment "${t}" in non-object schema`);if(t.startsWith("/"))return y5(e,t);throw Error(`Unsupported fragment type: ${t}. Only JSON pointers (starting with /) are supported.`)}function y5(e,t){if(t===""||t==="/")return e;let n=t.slice(1).split("/"),r=e;for(let s of n){let i=s.replace(/~1/g,"/").replace(/~0/g,"~");if(typeof r!="object"||r===null)throw Error(`Cannot resolve JSON pointer "${t}": not an object at "${i}"`);if(Array.isArray(r)){let o=parseInt(i,10);if(isNaN(o)||o<0||o>=r.length)throw Error(`Cannot resolve JSON pointer "${t}": invalid array index "${i}"`);r=r[o]}else{if(!(i in r))throw Error(`Cannot resolve JSON pointer "${t}": property "${i}" not found`);r=r[i]}}return r}function*hO(e,t){let n=t.refResolver(e);if(t.__sync&&Ql(n))throw Promise.resolve(n).catch(()=>{}),Error(`Cannot use async refResolver in generateSync(): resolving '${e}' returned a Promise`);return yield n}function b5(e){let t=new Map;if(typeof e=="boolean")return t;if(e.$id&&typeof e=="object"){let n=e,r=n.$id,{$id:s,...i}=n;t.set(r,i)}if(e.$defs)for(let[n,r]of Object.entries(e.$defs))t.set(`#/$defs/${n}`,r);return t}function*Eo(e,t){let n=e.$ref;if(!n)return{schema:e,ctx:t};let r=t.refDepth+1;if(t.refDepthMax!==void 0&&r>=t.refDepthMax)return{schema:{},ctx:{...t,refDepthReached:!0}};if(t.refStack.has(n)){if(t.refDepthMax!==void 0){if(t.refDepth>=t.refDepthMax)return{schema:{},ctx:{...t,refDepthReached:!0}}}else if(t.depth>=t.maxDepth)return{schema:{type:"null"},ctx:t}}let s,i;if(n.startsWith("#/")){if(s=t.refRegistry.get(n),s===void 0&&n.length>2){let f=t.refRegistry.get("#");if(f!==void 0&&typeof f=="object")try{s=dO(f,n.slice(1))}catch{}}s===void 0&&t.refResolver&&(s=yield*hO(n,t),s!==void 0&&t.refRegistry.set(n,s))}else if(n==="#")s=t.refRegistry.get("#")??{};else if(s=t.refRegistry.get(n),s===void 0&&t.refResolver){i=yield*hO(n,t);let f=n.indexOf("#");if(f!==-1){let p=n.slice(f+1);p?s=dO(i,p):s=i}else s=i;if(i&&typeof i=="object"&&i!==null){let p=i;if(p.$defs)for(let[d,m]of Object.entries(p.$defs))t.refRegistry.set(`#/$defs/${d}`,m)}}else if(s===void 0&&t.__sync)throw Error(`Remote $ref '${n}' cannot be resolved in generateSync(); pre-resolve refs or use generate()`);if(s===void 0)throw Error(`Unresolved $ref: ${n}`);let o=new Set(["description","title","$comment","readOnly","writeOnly","deprecated"]),{$ref:a,...c}=e,u=Object.fromEntries(Object.entries(c).filter(([f])=>!o.has(f)));Object.keys(u).length>0&&typeof s=="object"&&s!==null&&(s={...s,...u});let l={...t,refStack:new Set([...t.refStack,n]),refDepth:t.refDepth+1};return{schema:s,ctx:l}}function v5(e,t){typeof e!="boolean"&&(t.set("#",e),wg(e,"#",t))}function wg(e,t,n){if(e.$id){let{$id:r,...s}=e;n.set(r,s)}if(e.$defs)for(let[r,s]of Object.entries(e.$defs)){let i=`${t}/$defs/${r}`;n.set(i,s),typeof s=="object"&&s!==null&&wg(s,i,n)}if(e.properties)for(let[r,s]of Object.entries(e.properties))typeof s=="object"&&s!==null&&wg(s,`${t}/properties/${r}`,n)}function*w5(e,t){if(t.depth>=t.maxDepth){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}if(t.refDepthReached){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}if(e.items===!1&&(e.minItems??0)>0){let b=e.prefixItems?.length??0;if((e.minItems??0)>b)throw Error(`missing items for ${e.minItems} in ${t.path}: items is false but minItems (${e.minItems}) exceeds prefixItems count (${b})`)}let n=t.path==="/"?"/items":`${t.path}/items`,r={...t,depth:t.depth+1,path:n},s=[],i=t.refDepthMax,o=t.minItems??e.minItems??0,a=t.maxItems??e.maxItems??Math.max(o,t.maxDefaultItems);e.maxItems!==void 0&&a>e.maxItems&&(a=e.maxItems),e.minItems!==void 0&&o<e.minItems&&(o=e.minItems),a<o&&(e.maxItems!==void 0?o=a:a=o),t.alwaysFakeOptionals&&(a=Math.max(o,a));let c=e.uniqueItems?new Set:null;function*u(b,_){let S=yield ce(b,_);if(S===void 0)return"omitted";if(c){let x=JSON.stringify(S);if(c.has(x)){for(let k=0;k<50;k++){if(S=yield ce(b,hs(r,s.length)),S===void 0)continue;let $=JSON.stringify(S);if(!c.has($))return c.add($),s.push(S),"added"}return"failed"}c.add(x)}return s.push(S),"added"}if(e.prefixItems)for(let b=0;b<e.prefixItems.length&&s.length<a;b++){let _=hs(r,b);if((yield*u(e.prefixItems[b],_))==="failed")break}let l;if(i!==void 0&&t.refDepth>=i-1){let b=e.minItems??0;return b>0?Array.from({length:b},()=>null):[]}let f=t.alwaysFakeOptionals??!1,p=t.fixedProbabilities??!1,d=t.optionalsProbability??.5;if(f)l=a;else if(p){let b=a-Math.max(o,s.length),_=Math.round(b*d);l=Math.max(o,s.length)+_}else l=t.random.int(Math.max(o,s.length),a);let m=e.prefixItems!==void 0,g=e.additionalItems!==void 0,y;if(m?g?y=e.additionalItems:e.items!==void 0&&(y=e.items):y=e.items,y!==!1&&y!==void 0){let b=y??{},_=0,S=Math.max(l*20,50);for(;s.length<l;){let x=yield*u(b,hs(r,s.length));if(x==="added"){_=0;continue}if(_++,x==="failed"||_>=S)break}}function*v(b){if(typeof y!="object"||y===null||typeof b!="object"||b===null)return b;let _=yield*Eo(y,t),S=yield*Eo(b,t);if(_.ctx.refDepthReached||S.ctx.refDepthReached)return b;let x=_.schema,k=S.schema,$=Mt([x,k]);for(let[A,R]of Object.entries(k))A in $||($[A]=R);return $}if(e.contains){let b=yield*v(e.contains),_=e.minContains??1,S=e.maxContains??Math.max(_,1),x=t.random.int(_,S);for(let k=0;k<x;k++){let $=yield ce(b,hs(r,s.length));if($!==void 0){if(c){let A=JSON.stringify($);if(c.has(A)){let R=!1;for(let P=0;P<50;P++){if($=yield ce(b,hs(r,s.length)),$===void 0)continue;let j=JSON.stringify($);if(!c.has(j)){c.add(j),R=!0;break}}if(!R)continue}else c.add(A)}if(s.length<a){let A=t.random.int(0,s.length);s.splice(A,0,$)}else if(s.length>0){let A=t.random.int(0,s.length-1);s[A]=$}}}for(;s.length>a;)s.pop()}if(e.containsAll){let b=new Set;for(let _ of e.containsAll){let S=yield*v(_),x=yield ce(S,hs(r,s.length));if(x!==void 0){if(c){let k=JSON.stringify(x);if(c.has(k)){let $=!1;for(let A=0;A<50;A++){if(x=yield ce(S,hs(r,s.length)),x===void 0)continue;let R=JSON.stringify(x);if(!c.has(R)){c.add(R),$=!0;break}}if(!$)continue}else c.add(k)}if(s.length<a){let k=t.random.int(0,s.length);s.splice(k,0,x);let $=new Set;for(let A of b)$.add(A>=k?A+1:A);b.clear();for(let A of $)b.add(A);b.add(k)}else if(s.length>0){let k=Array.from({length:s.length},($,A)=>A).filter($=>!b.has($));if(k.length>0){let $=k[t.random.int(0,k.length-1)];s[$]=x,b.add($)}else s.push(x),b.add(s.length-1)}}}for(;s.length>a;)s.pop()}return e.uniqueItems&&s.length>0?yield*_5(s,e,r,o,a,c):s}function*_5(e,t,n,r,s,i){let o=t.items??{},a=0,c=100;for(;e.length<r&&a<c;){a++;let u=yield ce(o,hs(n,e.length));if(u===void 0)continue;let l=JSON.stringify(u);i.has(l)||(i.add(l),e.push(u))}for(;e.length>s;)e.pop();return e}function hs(e,t){let n=e.outputPath==="/"?`/${t}`:`${e.outputPath}/${t}`;return{...e,path:`${e.path}/${t}`,outputPath:n}}function ai(e){return typeof e=="object"&&e!==null?e:void 0}function ms(e){let t=ai(e);if(t){if(t.const!==void 0)return[t.const];if(Array.isArray(t.enum))return t.enum}}function Xl(e,t){let n=JSON.stringify(t);return e.some(r=>JSON.stringify(r)===n)}function MO(e,t){let{const:n,enum:r,...s}=ai(e)??{};return{...s,enum:t}}function S5(e,t){if(t.if===!1||t.then===!1)return;let n=ai(t.if);if(!n)return Mt([e,t.then??!0]);let r={};for(let[i,o]of Object.entries(n.properties??{})){let a=ms(o),c=ms(e.properties?.[i]);if(a&&c){let u=c.filter(l=>Xl(a,l));if(u.length===0)return;r[i]=MO(o,u)}else r[i]=o}for(let i of n.required??[])if(e.properties?.[i]===!1)return;let s=Mt([e,{...n,properties:r},t.then??!0]);for(let[i,o]of Object.entries(n.properties??{})){let a=ms(o),c=ms(s.properties?.[i]);if(a&&c&&!c.every(u=>Xl(a,u)))return}for(let i of n.required??[])if(s.properties?.[i]===!1)return;return s}function x5(e,t,n){if(t.if===!0||t.else===!1)return;let r=ai(t.if);if(!r)return Mt([e,t.else??!0]);let s=new Set(e.required??[]),i=[];for(let[o,a]of Object.entries(r.properties??{})){let c=ms(a),u=e.properties?.[o];if(!c||u===!1)continue;let l=ms(u),f=p=>{let d=ms(p.properties?.[o]);return d===void 0||!d.some(m=>Xl(c,m))};if(l){let p=l.filter(d=>!Xl(c,d));if(p.length===0)continue;i.push({schema:{...e,properties:{...e.properties,[o]:MO(u,p)},required:[...s,o]},holds:f})}else ai(u)?.not===void 0&&i.push({schema:{...e,properties:{...e.properties,[o]:{...ai(u),not:{enum:c}}},required:[...s,o]},holds:p=>ms(p.properties?.[o])===void 0?ai(p.properties?.[o])?.not!==void 0:f(p)})}for(let o of r.required??[])s.has(o)||i.push({schema:{...e,properties:{...e.properties,[o]:!1}},holds:a=>a.properties?.[o]===!1&&!a.required?.includes(o)});for(let o of n.shuffle(i)){let a=Mt([o.schema,t.else??!0]);if(o.holds(a))return a}}function DO(e,t,n){let r=[S5(e,t),x5(e,t,n)].filter(s=>s!==void 0);return r.length>1&&n.bool()?r.reverse():r}function*qO(e,t){return e.$ref?(yield*Eo(e,t)).schema:e}function*$5(e,t){let n=[];for(let r of e)if(typeof r=="object"&&r!==null&&"$ref"in r){let s=yield*qO(r,t);n.push(s)}else typeof r=="object"&&r!==null&&n.push(r);return n}function*k5(e,t){let{allOf:n,anyOf:r,oneOf:s,not:i,if:o,then:a,else:c,...u}=e;if(n){let l=yield*$5(n,t),f=[];o!==void 0&&f.push({if:o,then:a,else:c});let p=l.map(g=>{if(g.if===void 0)return g;let{if:y,then:v,else:b,..._}=g;return f.push({if:y,then:v,else:b}),_}),d=Mt([u,...p]);if(f.length===0)return yield ce(d,t);let m=[];for(let g of f)m.push(yield*FO(g,t));for(let g of[0,1]){let y=d;for(let v of m){let b=DO(y,v,t.random),_=b[g]??b[0];_&&(y=_)}try{return yield ce(y,t)}catch{}}return yield ce(d,t)}if(s){let l=t.random.shuffle([...s]),f=u.required??[];for(let _ of l){let S=typeof _=="object"&&_!==null?_:{};S.$ref&&(S=(yield*Eo(S,t)).schema);let x=S.required??[],k=[...new Set([...f,...x])],$={...u,required:k},A=Mt([$,S]),R={...t,optionalsProbability:0,alwaysFakeOptionals:!1};try{return yield ce(A,R)}catch{}}let p=s[0],d=typeof p=="object"&&p!==null?p:{};d.$ref&&(d=(yield*Eo(d,t)).schema);let m=d.required??[],g=[...new Set([...f,...m])],y={...u,required:g},v=Mt([y,d]),b={...t,optionalsProbability:0,alwaysFakeOptionals:!1};return yield ce(v,b)}if(r){let l=t.random.shuffle([...r]);for(let d of l){let m=Mt([u,d]);try{return yield ce(m,t)}catch{}}let f=r[0],p=Mt([u,f]);return yield ce(p,t)}return o!==void 0?yield*P5(u,o,a,c,t):i?yield*O5(u,i,t):yield ce(u,t)}function*P5(e,t,n,r,s){let i=yield*FO({if:t,then:n,else:r},s);for(let o of DO(e,i,s.random))try{return yield ce(o,s)}catch{}return yield ce(e,s)}function*FO(e,t){let n={...e};for(let r of["if","then","else"]){let s=e[r];if(typeof s=="object"&&s!==null)try{n[r]=yield*qO(s,t)}catch{n[r]=!1}}return n}function*O5(e,t,n){if(typeof t=="boolean"){if(t===!0)throw Error(`Cannot generate value for 'not: true' at ${n.path}`);return yield ce(e,n)}if(t.type&&!t.enum&&!t.const){let r=Array.isArray(t.type)?[...t.type]:[t.type];r.includes("number")&&r.push("integer");let s=["string","number","integer","boolean","null","object","array"],i=(e.type===void 0?s:Array.isArray(e.type)?e.type:[e.type]).filter(o=>!r.includes(o));if(i.length>0){let o=n.random.pick(i),a=Mt([e,{type:o}]);return yield ce(a,n)}if(Object.keys(t).every(o=>o==="type"))throw Error(`Cannot generate value for 'not: { type: ${JSON.stringify(t.type)} }' with type ${JSON.stringify(e.type)} at ${n.path}`)}if(t.const!==void 0||t.enum!==void 0){let r=t.enum??[t.const],s=new Set(r.map(i=>JSON.stringify(i)));for(let i=0;i<20;i++){let o=yield ce(e,n);if(!s.has(JSON.stringify(o)))return o}}return yield ce(e,n)}var _g=class{extensions=new Map;define(t,n){this.extensions.set(t,{callback:n,context:{}})}has(t){return this.extensions.has(t)}reset(t){if(t){let n=this.extensions.get(t);n&&(n.context={},this.extensions.delete(t))}else this.extensions.clear()}keys(){return this.extensions.keys()}*generateGen(t,n){let r=Object.keys(t);for(let s=r.length-1;s>=0;s--){let i=r[s],o=i.startsWith("x-")?i.slice(2):i,a=this.extensions.get(o);if(a){let c=t[i],u=a.callback.call(a.context,c,t,n);if(n.__sync&&Ql(u))throw Promise.resolve(u).catch(()=>{}),Error(`Cannot use async extension '${o}' in generateSync()`);let l=yield u;if(l!==void 0)return l}}}getContext(t){return this.extensions.get(t)?.context}},E5=new _g;function*A5(e,t){return yield*E5.generateGen(e,t)}var I5=["string","number","integer","boolean","null","object","array"];function mO(e,t,n){if(e.faker!==void 0&&e.chance!==void 0)throw Error(`ambiguous generator: both faker and chance are defined in ${t.path}`);if(e.faker!==void 0)try{let r=T5(e.faker,t),s=yO(r,n??e.type,t.path);return typeof s=="string"&&e.format?gO(s,e.format,t):s}catch{}if(e.chance!==void 0)try{let r=R5(e.chance,t),s=yO(r,n??e.type,t.path);return typeof s=="string"&&e.format?gO(s,e.format,t):s}catch{}}function gO(e,t,n){if(t==="date"){let r=typeof e=="string"?new Date(e):e;if(r instanceof Date&&!isNaN(r.getTime())){let s=r.getFullYear(),i=zn(r.getMonth()+1),o=zn(r.getDate());return`${s}-${i}-${o}`}if(typeof e=="string"){let s=Date.parse(e);if(!isNaN(s)){let i=new Date(s),o=i.getFullYear(),a=zn(i.getMonth()+1),c=zn(i.getDate());return`${o}-${a}-${c}`}}}if(t==="date-time"){let r=typeof e=="string"?new Date(e):e;if(r instanceof Date&&!isNaN(r.getTime()))return r.toISOString();if(typeof e=="string"&&Date.parse(e))return new Date(e).toISOString()}return e}function yO(e,t,n){if(t===void 0)return e;let r=Array.isArray(t)?t[0]:t;switch(r){case"string":return e===null?"null":e===void 0?"undefined":String(e);case"number":case"integer":let s=Number(e);return r==="integer"?Math.floor(s):s;case"boolean":return!!e;case"null":return null;default:return e}}function T5(e,t){if(!t.extensions?.faker){let o=typeof e=="string"?e:JSON.stringify(e);throw Error(`cannot resolve faker-generator for ${o} in ${t.path}`)}let n,r;if(typeof e=="object"&&e!==null){let o=e,a=Object.keys(o);if(a.length>0)n=a[0],r=o[n];else throw Error(`cannot resolve faker-generator for ${JSON.stringify(e)} in ${t.path}`)}else n=e;let s=n.split("."),i=t.extensions.faker;for(let o of s)try{i=i[o]}catch{throw Error(`failed to resolve .${o} (${n})`)}if(typeof i=="function")return r?i(...r):i();throw Error(`cannot resolve faker-generator for ${n} in ${t.path}`)}function R5(e,t){if(!t.extensions?.chance){let n=typeof e=="string"?e:Object.keys(e)[0];throw Error(`cannot resolve chance-generator for ${n} in ${t.path}`)}if(typeof e=="string"){let n=t.extensions.chance[e];if(typeof n=="function")return n.call(t.extensions.chance);throw Error(`cannot resolve chance-generator for ${e} in ${t.path}`)}if(typeof e=="object"&&e!==null){let n=e,r=Object.keys(n)[0],s=n[r],i=t.extensions.chance[r];if(typeof i=="function")return s?i.call(t.extensions.chance,s):i.call(t.extensions.chance)}throw Error(`cannot resolve chance-generator in ${t.path}`)}function N5(e,t){let n=e.path==="/"?`/${t}`:`${e.path}/${t}`;return{...e,depth:e.depth+1,path:n,refDepthReached:e.refDepthReached}}function*yt(e,t,n){if(!n.outputTransform)return e;let r=n.outputTransform(e,t,n.outputPath);if(n.__sync&&Ql(r))throw Promise.resolve(r).catch(()=>{}),Error("Cannot use async outputTransform in generateSync()");return yield r}function*lc(e,t){if(e===!0)return yield*lc({},t);if(e===!1)throw Error(`Cannot generate value for 'false' schema at ${t.path}`);let n=null;if(typeof e=="object"&&e!==null&&e.$defs){n=[];for(let[r,s]of Object.entries(e.$defs)){let i=`#/$defs/${r}`;n.push([i,t.refRegistry.has(i)?t.refRegistry.get(i):void 0]),t.refRegistry.set(i,s)}}try{return yield*C5(e,t)}finally{if(n)for(let[r,s]of n)s===void 0?t.refRegistry.delete(r):t.refRegistry.set(r,s)}}function*C5(e,t){if(t.propAliases){let o=null;for(let[a,c]of Object.entries(t.propAliases))a in e&&!(c in e)&&(o||(o={...e}),o[c]=o[a],delete o[a]);o&&(e=o)}let n;if(Array.isArray(e.type)){let o=e.type;n=t.random.pick(o);let a={...t,resolvedType:n},c=mO(e,a,n);if(c!==void 0)return typeof c=="string"&&a.maxLength!==void 0&&c.length>a.maxLength?yield*yt(c.slice(0,a.maxLength),e,a):yield*yt(c,e,a)}else{let o=mO(e,t,n);if(o!==void 0)return typeof o=="string"&&t.maxLength!==void 0&&o.length>t.maxLength?yield*yt(o.slice(0,t.maxLength),e,t):yield*yt(o,e,t)}let r={...t,proceed:(o,a)=>(t.__sync?zO:D5)(o,{...t,...a})},s=yield*A5(e,r);if(s!==void 0)return yield*yt(s,e,r);if(e.$ref){let o=yield*Eo(e,t);return yield ce(o.schema,N5(o.ctx,"$ref"))}if(e.allOf||e.anyOf||e.oneOf||e.not||e.if)return yield*k5(e,t);if(e.const!==void 0)return yield*yt(lO(e,t),e,t);if(t.useDefaultValue&&e.default!==void 0)return yield*yt(gg(e.default,e,t),e,t);if(e.enum!==void 0)return yield*yt(lO(e,t),e,t);if(t.useExamplesValue){if(Array.isArray(e.examples)&&e.examples.length>0){let o=t.random.pick(e.examples);return yield*yt(gg(o,e,t),e,t)}if(e.example!==void 0)return yield*yt(gg(e.example,e,t),e,t)}let i=L5(e,t);if(i===null){if(t.failOnInvalidTypes===!1){if(t.defaultInvalidTypeProduct!==void 0){let o=t.defaultInvalidTypeProduct;return typeof o=="string"?M5(o):o}return null}throw Error(`unknown primitive ${e.type} in ${t.path}/type`)}switch(i){case"null":return yield*yt(HB(t),e,t);case"boolean":return yield*yt(VB(t),e,t);case"number":return yield*yt(xO(e,t),e,t);case"integer":return yield*yt(GB(e,t),e,t);case"string":return yield*yt(t5(e,t),e,t);case"object":return yield*yt(yield*d5(e,t),e,t);case"array":return yield*yt(yield*w5(e,t),e,t);default:throw Error(`Unknown type: ${i} at ${t.path}`)}}function L5(e,t){return t.resolvedType!==void 0?t.resolvedType:typeof e.type=="string"?["string","number","integer","boolean","null","object","array"].includes(e.type)?e.type:null:Array.isArray(e.type)?t.random.pick(e.type):e.properties||e.required||e.additionalProperties!==void 0||e.patternProperties||e.minProperties!==void 0||e.maxProperties!==void 0||j5(e)?"object":e.items||e.prefixItems||e.contains||e.minItems!==void 0||e.maxItems!==void 0||e.uniqueItems?"array":e.minimum!==void 0||e.maximum!==void 0||e.exclusiveMinimum!==void 0||e.exclusiveMaximum!==void 0||e.multipleOf!==void 0?"number":e.minLength!==void 0||e.maxLength!==void 0||e.pattern||e.format||e.faker!==void 0||e.chance!==void 0?"string":t.random.pick(I5)}function j5(e){if(e.properties||e.type==="object"||e.type==="array")return!1;for(let t of Object.keys(e)){if(ef.has(t))continue;let n=e[t];if(typeof n=="object"&&n!==null&&!Array.isArray(n))return!0}return!1}function M5(e){switch(e){case"string":return"";case"number":case"integer":return 0;case"boolean":return!1;case"null":return null;case"object":return{};case"array":return[];default:return null}}function D5(e,t){return r5(lc(e,t),lc)}function zO(e,t){return s5(lc(e,t),lc)}function q5(e){let t=BO(e),n=UO(e);return`${t}T${n}`}function BO(e){let t=e.int(2e3,2030),n=e.int(1,12),r=QB(t,n),s=e.int(1,r);return`${t}-${zn(n)}-${zn(s)}`}function UO(e){let t=e.int(0,23),n=e.int(0,59),r=e.int(0,59);return`${zn(t)}:${zn(n)}:${zn(r)}Z`}var F5=["alice","bob","charlie","dave","eve","frank","grace","heidi"],z5=["example.com","test.org","demo.net","sample.io"];function bO(e){let t=e.pick(F5),n=e.int(1,999),r=e.pick(z5);return`${t}${n}@${r}`}var B5=["https"],U5=["example.com","test.org","demo.net"],H5=["api","v1","users","items","data","resource"];function Kl(e){let t=e.pick(B5),n=e.pick(U5),r=e.int(1,3),s=[];for(let i=0;i<r;i++)s.push(e.pick(H5));return`${t}://${n}/${s.join("/")}`}var V5=["alpha","beta","gamma","delta","echo","fox","golf","hotel"],Z5=["com","org","net","io","dev"];function vO(e){let t=e.int(1,3),n=[];for(let r=0;r<t;r++)n.push(e.pick(V5));return n.push(e.pick(Z5)),n.join(".")}function G5(e){return`${e.int(1,254)}.${e.int(0,255)}.${e.int(0,255)}.${e.int(1,254)}`}function W5(e){let t=[];for(let n=0;n<8;n++)t.push(e.int(0,65535).toString(16));return t.join(":")}function K5(e){let t=n=>{let r="";for(let s=0;s<n;s++)r+=e.int(0,15).toString(16);return r};return`${t(8)}-${t(4)}-4${t(3)}-${["8","9","a","b"][e.int(0,3)]}${t(3)}-${t(12)}`}var J5=["foo","bar","baz","items","0","1","2","name","value"];function wO(e){let t=e.int(1,4),n=[];for(let r=0;r<t;r++)n.push(e.pick(J5));return"/"+n.join("/")}function Y5(e){let t=["P"],n=e.bool(),r=e.bool();return n&&(e.bool()&&t.push(`${e.int(0,100)}Y`),e.bool()&&t.push(`${e.int(0,12)}M`),e.bool()&&t.push(`${e.int(0,30)}D`)),r&&(t.push("T"),e.bool()&&t.push(`${e.int(0,23)}H`),e.bool()&&t.push(`${e.int(0,59)}M`),e.bool()&&t.push(`${e.int(0,59)}S`)),(t.length===1||t.length===2&&t[1]==="T")&&t.push("0D"),t.join("")}var X5=new Map([["date-time",q5],["date",BO],["time",UO],["duration",Y5],["email",bO],["idn-email",bO],["uri",Kl],["uri-reference",Kl],["iri",Kl],["iri-reference",Kl],["hostname",vO],["idn-hostname",vO],["ipv4",G5],["ipv6",W5],["uuid",K5],["json-pointer",wO],["relative-json-pointer",e=>`${e.int(0,5)}${wO(e)}`]]);function HO(e){let t=new Map(X5);if(e)for(let[n,r]of Object.entries(e))t.set(n,r);return t}function Q5(e,t){if(!e.startsWith("$"))throw Error(`Invalid JSONPath: ${e} (must start with $)`);let n=e8(e),r=[t];for(let s of n){let i=[];if(s===""){for(let o of r)Sg(o,i);i.push(...r),r=i;continue}for(let o of r)if(o!=null)if(s.startsWith("q:")){let a=s.slice(2);typeof o=="object"&&o!==null&&a in o&&i.push(o[a])}else if(s==="*")Array.isArray(o)&&i.push(...o);else if(/^\d+$/.test(s)){let a=parseInt(s,10);Array.isArray(o)&&a<o.length&&i.push(o[a])}else typeof o=="object"&&o!==null&&s in o&&i.push(o[s]);r=i}return r}function Sg(e,t){if(e!=null){if(Array.isArray(e))for(let n of e)t.push(n),Sg(n,t);else if(typeof e=="object")for(let n of Object.values(e))t.push(n),Sg(n,t)}}function e8(e){if(!e.startsWith("$"))throw Error(`Invalid JSONPath: ${e}`);let t=[],n=e.slice(1);for(;n.length>0;)if(n.startsWith(".")){n=n.slice(1),n.startsWith(".")&&(n=n.slice(1),t.push(""));let r=n.match(/^([a-zA-Z_][a-zA-Z0-9_]*)/);if(r)t.push(r[1]),n=n.slice(r[1].length);else break}else if(n.startsWith("[")){let r=n.indexOf("]");if(r===-1)break;let s=n.slice(1,r),i=t8(s),o=s[0]==='"'||s[0]==="'";t.push(o?`q:${i}`:i),n=n.slice(r+1)}else break;return t}function t8(e){let t=e[0];return(t==='"'||t==="'")&&e[e.length-1]===t?e.slice(1,-1).replace(/\\(["'\\])/g,"$1"):e}function n8(e){if(e.properties)return e.properties;if(e.type==="object"||e.type===void 0){let t={},n=!1;for(let[r,s]of Object.entries(e))ef.has(r)||(TO(s)?(t[r]=s,n=!0):(t[r]={const:s},n=!0));if(n)return t}return{}}function xg(e,t,n,r){if(!n.resolveJsonPath)return e;let s=r??e;if(t===!0||t===!1||t.$ref)return e;let i=t;if(i.allOf||i.anyOf||i.oneOf)return e;if(typeof e=="object"&&e!==null&&!Array.isArray(e)){let o={...e},a=n8(i);for(let[c,u]of Object.entries(a))if(c in o){let l=o[c];if(typeof u=="object"&&u!==null&&"jsonPath"in u&&typeof u.jsonPath=="string"){let f=Q5(u.jsonPath,s);f.length>0&&(o[c]=n.random.pick(f))}else o[c]=xg(l,u,n,s)}return o}return Array.isArray(e)&&i.items?e.map(o=>xg(o,i.items,n,s)):e}var r8=HO(),_O=new Set(["https://json-schema.org/draft/2020-12/schema","https://json-schema.org/draft/2019-09/schema"]);function s8(e,t){if(t?.validateSchemaVersion===!0&&!t?.propAliases&&typeof e=="object"&&e!==null&&"$schema"in e){let l=e.$schema;if(typeof l=="string"&&!_O.has(l))throw Error(`Unsupported JSON Schema version: ${l}. Supported versions: ${[..._O].join(", ")}`)}let n=o8(t),r=SO(t?.seed??1),s=n.propAliases?i8(e,n.propAliases):e,i=b5(s);v5(s,i);let o=n.formats?HO(n.formats):new Map(r8),a=n.refDepthMin??n.refDepth,c=n.refDepthMax??n.refDepth;if(a!==void 0&&c!==void 0&&a>c)throw Error(`refDepthMin (${a}) cannot be greater than refDepthMax (${c})`);let u={random:r,maxDepth:n.maxDepth??(c?c+20:5),maxDefaultItems:n.maxDefaultItems??3,optionalsProbability:n.optionalsProbability??.5,depth:0,refRegistry:i,refStack:new Set,formatRegistry:o,minItems:n.minItems,maxItems:n.maxItems,minLength:n.minLength,maxLength:n.maxLength,useDefaultValue:n.useDefaultValue,path:"/",outputPath:"/",alwaysFakeOptionals:n.alwaysFakeOptionals,fixedProbabilities:n.fixedProbabilities,fillProperties:n.fillProperties,extensions:n.extensions,resolveJsonPath:n.resolveJsonPath,autoIncrementCounters:new Map,refDepth:0,refDepthMin:a,refDepthMax:c,useExamplesValue:n.useExamplesValue,filterExampleDefaults:n.filterExampleDefaults??!1,pruneProperties:n.pruneProperties,failOnInvalidTypes:n.failOnInvalidTypes,defaultInvalidTypeProduct:n.defaultInvalidTypeProduct,minDateTime:n.minDateTime,maxDateTime:n.maxDateTime,propAliases:n.propAliases,outputTransform:n.outputTransform};return{schema_:s,normalizedOptions:n,ctx:u}}function VO(e,t){let{schema_:n,normalizedOptions:r,ctx:s}=s8(e,t);s.__sync=!0,s.refResolver=r.refResolver;let i=zO(n,s);return r.resolveJsonPath?xg(i,e,s,i):i}function i8(e,t){if(typeof e!="object"||e===null)return e;let n=e,r=null;for(let[s,i]of Object.entries(t))s in n&&!(i in n)&&(r||(r={...n}),r[i]=r[s],delete r[s]);return r??e}function o8(e){if(!e)return{};let t=e,n={...e};return t.requiredOnly===!0&&n.optionalsProbability===void 0&&(n={...n,optionalsProbability:0,alwaysFakeOptionals:!1}),t.ignoreProperties&&t.ignoreProperties.length>0&&(n={...n,outputTransform:a8(n.outputTransform,c8(t.ignoreProperties))}),n}function a8(e,t){return e?t?(n,r,s)=>{let i=e(n,r,s);return i&&typeof i=="object"&&"then"in i&&typeof i.then=="function"?i.then(o=>t(o,r,s)):t(i,r,s)}:e:t}function c8(e){return(t,n,r)=>{if(r==="/")return t;let s=u8(r.slice(r.lastIndexOf("/")+1));return e.some(i=>typeof i=="string"?i===s:i instanceof RegExp?i.test(s):i(n))?void 0:t}}function u8(e){return e.replace(/~1/g,"/").replace(/~0/g,"~")}h();var qr=e=>[si(e,"date-time"),si(e,"date"),si(e,"unix")],Z=(...e)=>()=>e,ZO=()=>J("gate",it(8),"@example.com"),GO=()=>[J("Gate-7",it(10,"password"),"!Z"),J("Gate7",it(7,"short password")),J("Ga7!",it(4,"shortest password"))],lr=/(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/,l8=[{names:lr,values:GO},{names:/(^|_)e?_?mail(_address)?$|^(recipient|sender)$/,values:()=>[ZO()],unique:!0},{names:/(^|_)(phone|mobile|msisdn|telephone|tel|cell)(_(number|no))?$/,values:()=>[J("+1202555",gt(4)),J("0803",gt(7)),J("202555",gt(4))]},{names:/(^|_)(url|uri|link|href|website|homepage|callback|webhook|endpoint|avatar|image|logo)$/,values:()=>[J("https://example.com/",it(8))],unique:!0},{names:/(^|_)(user_?name|login|handle|nick_?name|user)$/,values:()=>[J("gate",it(8)),J("g",it(5))],unique:!0},{names:/(^|_)(bvn|nin)$/,values:()=>[J("22",gt(9)),ac("22",gt(9))]},{names:/(^|_)iban$/,values:Z("DE89370400440532013000")},{names:/(^|_)(bic|swift)(_code)?$/,values:Z("DEUTDEFF")},{names:/(^|_)(card(_(number|no))?|pan)$/,values:Z("4242424242424242")},{names:/(^|_)(cvv|cvc)2?$/,values:Z("123",123)},{names:/(^|_)(account_(number|no)|nuban)$/,values:()=>[J("1",gt(9))]},{names:/(^|_)routing_number$/,values:Z("021000021")},{names:/(^|_)sort_code$/,values:Z("200000")},{names:/(^|_)bank_code$/,values:Z("058")},{names:/(^|_)(otp|verification_code)$/,values:()=>[J(gt(6))]},{names:/(^|_)pin$/,values:()=>[J(gt(4)),J(gt(6))]},{names:/(^|_)isbn(_?13)?$/,values:Z("9780306406157")},{names:/(^|_)(country|nationality)(_(code|iso))?$/,values:Z("US","USA")},{names:/(^|_)(currency|ccy)(_code)?$/,values:Z("USD","EUR","usd")},{names:/(^|_)(locale|language|lang)(_code)?$/,values:Z("en","en-US")},{names:/(^|_)(time_?zone|tz)$/,values:Z("UTC")},{names:/(^|_)(zip|postal|post)_?code$|^zip$/,values:Z("10001",10001)},{names:/(^|_)colou?r$/,values:Z("#336699","blue")},{names:/(^|_)(ip|ip_address|ip_addr)$/,values:Z("192.0.2.1")},{names:/(^|_)cidr$/,values:Z("192.0.2.0/24")},{names:/(^|_)(host|host_?name|domain)$/,values:()=>[J(it(8),".example.com")],unique:!0},{names:/(^|_)(cron|schedule)$/,values:Z("0 0 * * *")},{names:/(^|_)(mime|content|media)_type$/,values:Z("text/plain")},{names:/(^|_)file_?name$/,values:()=>[J(it(8),".txt")],unique:!0},{names:/(^|_)json$/,values:Z("{}")},{names:/(^|_)version$/,values:Z("1.0.0",1)},{names:/(^|_)(amount|price|total|balance|cost|fee)(_(cents|minor|kobo))?$/,values:Z("100.00","100",100)},{names:/(^|_)(percent|percentage)$/,values:Z(100,"100")},{names:/(^|_)(limit|per_page|page_size|size)$/,values:Z(10,"10")},{names:/(^|_)(offset|skip)$/,values:Z(0,"0")},{names:/(^|_)(quantity|qty|count|page|seconds|number)$/,values:Z(1,"1")},{names:/(^|_)(duration|ttl|interval|timeout|expires_in)$/,values:Z("1h",3600)},{names:/(^|_)age$/,values:Z(30)},{names:/(^|_)exp(iry|iration)?_year$/,values:Z(2040,"2040")},{names:/(^|_)year$/,values:Z(2020,"2020")},{names:/(^|_)month$/,values:Z(12,"12")},{names:/(^|_)port$/,values:Z(8080,"8080")},{names:/(^|_)(lat|latitude)$/,values:Z(51.5,"51.5")},{names:/(^|_)(lon|lng|longitude)$/,values:Z(.12,"0.12")},{names:/(^|_)(status|http)_code$/,values:Z(200,"200")},{names:/(^|_)(dob|birthday|birthdate|birth|born)(_|$)/,values:Z("1990-05-17","1990-05-17T00:00:00Z")},{names:/(^|_)(starts?|begins?|from|check_?in|departure|valid_from)_?(date|day|on)$|^date_from$|^check_?in$/,values:({isFilter:e})=>[si(e?-30:2,"date"),...qr(2)]},{names:/(^|_)(ends?|to|due|expiry|expiration|check_?out|return|arrival)_?(date|day|on)$|^date_to$|^check_?out$/,values:()=>[si(5,"date"),...qr(5)]},{names:/^(start|starts|begin|begins|since|after)$|(^|_)(start(s|ed)?|begins?|opens?)_?(at|time|ts)$|_(from|after|since|start)$|^not_before$/,values:({isFilter:e})=>qr(e?-30:2)},{names:/^(end|ends|until|before|deadline|due|expires|expiry|expiration)$|(^|_)(end(s|ed)?|finish(es|ed)?|closes?|expires?|expiry|due)_?(at|time|ts)$|_(to|until|before|end)$/,values:()=>qr(5)},{names:/(^|_)(created|updated|modified|occurred|issued|published)(_(at|on|time))?$|(^|_)timestamp$/,values:()=>qr(-1)},{names:/(^|_)(date|day)$/,values:()=>[si(2,"date"),...qr(2)]},{names:/_at$|(^|_)(time|datetime|when)$/,values:()=>qr(2)},{names:/(^|_)(uuid|guid|idempotency_key|(request|correlation|trace)_id)$/,values:()=>[ii()],unique:!0},{names:/(^|_)(hash|sha|checksum|digest)$/,values:()=>[J(ls(40)),J(ls(64))]},{names:/(^|_)(first|given|last|family|sur)_?name$/,values:Z("Example"),prose:!0},{names:/(^|_)(name|title|slug|key|sku|reference|ref|label|alias|external_id)$/,values:()=>[],unique:!0,prose:!0}];function tf(e){let t=_e(e);return l8.find(({names:n})=>n.test(t))}function WO(e,t){return/^(from|min)(_|$)/.test(_e(e))?qr(t?-30:2):qr(/^(to|max)(_|$)/.test(_e(e))?5:3)}var KO={email:()=>[ZO()],password:GO,uuid:()=>[ii()],uri:()=>[J("https://example.com/",it(8))],url:()=>[J("https://example.com/",it(8))],"uri-reference":Z("/example"),hostname:Z("example.com"),ipv4:Z("192.0.2.1"),ipv6:Z("2001:db8::1"),time:Z("12:00:00Z"),duration:Z("PT1H"),byte:Z("Z2F0ZQ=="),decimal:Z("100.00",100),int32:Z("1"),int64:Z("1"),uint64:Z("1")};h();h();var f8={object:"object",array:"array",string:"string",number:"number",integer:"integer",boolean:"boolean",null:"null",int:"integer",int32:"integer",int64:"integer",float:"number",float64:"number",double:"number",bool:"boolean",file:"string"};function JO(e){if(e.raw("type")===void 0)return[];let t=[e.raw("type")].flat().map(n=>Bt(f8,String(n).toLowerCase()));return t.every(n=>n!==void 0)?t:[]}function nf(e){let t=e.raw("enum");return["nullable","x-nullable","x-isnullable"].some(n=>e.isTrue(n))||JO(e).includes("null")||Array.isArray(t)&&t.includes(null)}function rf(e){let t=e.map(JO).filter(o=>o.length>0),n=M(t.flat()),r=(o,a)=>o.includes(a)||a==="integer"&&o.includes("number"),s=n.filter(o=>t.every(a=>r(a,o))),i=s.length>0?s:n;return i.length>1?i.filter(o=>o!=="null"):i}var p8=["format","pattern","enum","const","multipleOf","minLength","maxLength","minItems","maxItems","uniqueItems","minProperties","maxProperties","minContains","maxContains","dependentRequired"];function fc(e,t){let n=[...e.properties().values()].filter(i=>i.shape.is("readOnly")).map(({name:i})=>i),r=e.parts.map(i=>XO(i,[t],e.parts,n)),[s={}]=r;return r.length>1?{allOf:r}:s}function fr(e,t,n=[],r=[]){if(e.value===!1)return!1;if(t.length===0||!ge(e.value)||n.some(a=>a.id===e.id))return!0;let s=[...e.get("allOf").items(),...e.ref===void 0?[]:[e.follow(e.ref)]],i=[...r,...d8([e,...s])],o=XO(e,t,[...n,e],i);return s.length===0?o:{allOf:[o,...s.map(a=>fr(a,t,[...n,e],i))]}}function d8(e){return e.flatMap(n=>n.get("properties").entries()).filter(([,n])=>n.isTrue("readOnly")||n.resolved().isTrue("readOnly")).map(([n])=>n)}function XO(e,t,n,r){let s={...YO(e,"minimum","exclusiveMinimum"),...YO(e,"maximum","exclusiveMaximum")};for(let o of p8.filter(a=>e.raw(a)!==void 0))s[o]=JSON.parse(vn(e.raw(o)));let i=rf([e]);i.length>0&&(s.type=nf(e)?[...new Set([...i,"null"])]:i.length>1?i:i[0]),s.type==="string"&&Array.isArray(s.enum)&&(s.enum=s.enum.map(String));for(let o of["oneOf","anyOf"].filter(a=>e.raw(a)))s[o]=e.get(o).items().map(a=>fr(a,t,n,r));for(let o of["not","if","then","else"].filter(a=>e.raw(a)!==void 0))s[o]=fr(e.get(o),t,n);return{...s,...h8(e,t.filter(ge),r),...m8(e,t.filter(Array.isArray))}}function YO(e,t,n){let r=s=>["number","bigint"].includes(typeof e.raw(s))?Number(e.raw(s)):void 0;return e.raw(n)===!0?{[n]:r(t)}:{[t]:r(t),[n]:r(n)}}function h8(e,t,n){if(t.length===0)return{};let r=e.get("properties").entries().filter(([a])=>t.some(c=>Object.hasOwn(c,a))),s=a=>t.map(c=>Bt(c,a)).filter(c=>c!==void 0),i=t.flatMap(Object.values),o=(a,c)=>Qn(Object.fromEntries(e.get(a).entries()),u=>fr(u,c));return{required:Array.isArray(e.raw("required"))?e.texts("required").filter(a=>!n.includes(a)):[],properties:Object.fromEntries(r.map(([a,c])=>[a,fr(c,s(a))])),patternProperties:o("patternProperties",i),dependentSchemas:o("dependentSchemas",t),additionalProperties:fr(e.get("additionalProperties"),i),propertyNames:fr(e.get("propertyNames"),t.flatMap(Object.keys))}}function m8(e,t){if(t.length===0)return{};let n=t.flat(),r=[...e.get("prefixItems").items(),...e.get("items").items()];return{items:fr(e.get("items"),n),...r.length>0&&{prefixItems:r.map(s=>fr(s,n))},...e.get("contains").exists&&{contains:fr(e.get("contains"),[...n,null])}}}h();var pI=Bi(zb(),1),dI=Bi(fI(),1);import{setFlagsFromString as FZ}from"node:v8";function zZ(e){let[,t="",n=""]=e.match(/^(?:\(\?([ism]+)\))?(.*)$/s)??[];return new RegExp(n.replace(/^\\A/,"^").replace(/\\z$/,"$"),/\\p\{/i.test(n)?`${t}u`:t)}var BZ=Ye(()=>{FZ("--enable-experimental-regexp_engine-on-excessive-backtracks");let e=Object.assign(zZ,{code:"toRegExp"}),t={strict:!1,meta:!1,validateSchema:!1,logger:!1,multipleOfPrecision:9};return(0,dI.default)(new pI.Ajv2020({...t,code:{regExp:e,optimize:!1}}))}),UZ=new Map;function HZ(e){return we(UZ,JSON.stringify(e),()=>{try{return BZ().compile(e)}catch{return}})}var VZ=["not","if","dependentRequired","dependentSchemas","minProperties","maxProperties","propertyNames","patternProperties","contains","uniqueItems","maxItems"],Vf=e=>VZ.some(t=>e.all(t).length>0),ZZ=/^(format|pattern|enum|const|m(in|ax)[A-Z]\w+|m(in|ax)imum|exclusive\w+|multipleOf|oneOf|anyOf|not|if|contains|uniqueItems)$/;function ze(e,t){let n=[Dr(t,0),Dr(t,-1)],[r]=n;if(typeof r!="object"&&!e.parts.some(o=>ge(o.value)&&Object.keys(o.value).some(a=>ZZ.test(a))))return e.types.length===0||e.types.some(o=>o===typeof r||o==="integer"&&Number.isInteger(r));let i=HZ(fc(e,r));return i!==void 0&&n.every(o=>i(o))}var Yb=1e5;function Vc(e,t){for(let n of GZ(e,t)){let r=n().filter(s=>ze(e,s));if(r.length>0)return r[Math.min(t.choice,r.length-1)]}}function GZ(e,t){let n=tf(t.name),r=t.useExamples==="never"?[]:t.examples.flatMap(u=>WZ(u,e)),s=t.useExamples==="freshened"&&!t.isFilter,i=jt(e),o=/^date(-?time)?$/.test(e.format),a=n?.values(t)??[],c=s&&(o||a.length>0)&&r.some(u=>/^20\d\d-\d\d-\d\d/.test(String(u)))&&!/birth|dob/i.test(t.name);return[()=>s&&(n?.unique||/^(email|uuid)$/.test(e.format))?r.flatMap(KZ).slice(0,1):[],()=>c?[]:r.slice(0,1),()=>c?[]:r.slice(1),()=>i.slice(t.laterMember&&i.length>1?1:0,8),()=>e.types.length===0?a.slice(0,1):a,()=>o?WO(t.name,t.isFilter).slice(0,2):Bt(KO,e.format)?.()??[],()=>JZ(e),()=>QZ(e,t),()=>r]}function WZ(e,t){let[n]=t.types;return e===null||e===""||typeof e=="object"?[]:n==="string"?[String(e)]:typeof e!="string"||!n?[e]:n==="boolean"?/^(true|false)$/.test(e)?[e==="true"]:[]:/^-?\d{1,15}(\.\d+)?$/.test(e)?[Number(e)]:[]}function KZ(e){if(typeof e!="string")return[];if(/^[\da-f]{8}-[\da-f-]{27}$/i.test(e))return[ii()];let[,t="",n=""]=e.match(/^([^@\s]+)(@[^@\s]+)$/)??e.match(/^(.+)(\.[a-z]{2,4})$/s)??["",e];return/^\w+:\/\//.test(e)?[]:[J(t,/\d$/.test(t)?gt(6):it(6),n)]}function Zf(e){let t=Math.min(e,8);return e===0?"":J("gate".padEnd(e-t,"x").slice(0,e-t),it(t))}function JZ(e){let[t="string"]=e.types;if(t==="boolean")return[!0,!1];if(t==="null")return[null];if(t==="string"){let o=Math.max(fn(e,"minLength")??0,Math.min(12,fn(e,"maxLength")??12));return o<=Yb?[Zf(o)]:[]}let[n,r]=[ar(e,"minimum"),ar(e,"maximum")],s=Number(e.all("multipleOf")[0]??1),i=(Math.floor(Number(n?.value??0)/s)+1)*s;return M([1,2,100,...n?[n.value,cr(n.value,1)]:[],...r?[cr(r.value,-1),r.value]:[],...[i,(Number(n?.value)+Number(r?.value))/2].filter(Number.isFinite)])}function Xb(e,t){let n=e.types.length===0?[ac("9",gt(8))]:[ac("9",gt(8)),ii(),J("9",gt(8)),Zf(12)],r=ar(e,"maximum")?.value,s=[...n,...r===void 0?[]:[r]].filter(o=>ze(e,o)),i=s[Math.min(t.choice,s.length-1)];return e.types.length===0&&i instanceof De?t.choice===0?ii():J(...i.parts):i??Vc(e,{...t,useExamples:"never"})}var YZ=24,XZ=new Map;function QZ(e,t){let n=fc(e,""),r=we(XZ,JSON.stringify(n),()=>M(Array.from({length:YZ},(i,o)=>hI(n,o+1)).flat()).filter(i=>ze(e,i))),s=r.filter(i=>typeof i=="string"&&i!=="");return s.length>1&&!t.isFilter?[J({gap:"pick",choices:s})]:s.length>0?s:r}function hI(e,t){if(/"minLength":\d{6}|"min(Items|Properties)":\d{4}|\{\d{5}/.test(JSON.stringify(e)))return[];try{let n=JSON.parse(JSON.stringify(e).replaceAll('"pattern":"(?i)','"pattern":"'));return[VO(n,{seed:t,maxDepth:6,maxDefaultItems:2})]}catch{return[]}}function mI(e,t){let n=fc(e,Dr(t));return[1,2,3].flatMap(r=>hI(n,r)).find(r=>ze(e,r))}function Gf({shape:e,path:t,parameter:n}){let r=t.at(-1)??"";if(n?.in==="path"||pn(r)||/object|array/.test(e.types.join()))return[];let[s]=e.all("default"),i=ar(e,"minimum")?.value??0,o=/integer|number/.test(e.types.join())?[2,3,4,1].map(u=>cr(i,u)):[],a=[0,1].flatMap(u=>Vc(e,{name:r,examples:[],useExamples:"never",choice:u,isFilter:!0})??[]),c=M([...jt(e),...o,...a],u=>vn(u)).filter(u=>ze(e,u));return[...c.filter(u=>u!==s),...c.filter(u=>u===s)]}var Wf=({shape:e})=>jt(e).map(String);var gI={name:"default_value_mismatch",severity:"low",title:"A default differs from the spec",advice:"Apply the documented default, or change the spec.",plan(e,t,n){let r=o=>o!==void 0&&typeof o!="object",s=fs(e,t).filter(({required:o,shape:a})=>!o&&r(a.all("default")[0])),i=s.map(o=>{let a=String(o.shape.all("default")[0]),[c]=Gf(o),u=l=>({control:c===void 0?l:or(l,o,c),probe:or(l,o,void 0)});return{step:n.trial(t,o,`with the default for ${ln(o)}`,!0,u),members:Wf(o),name:o.path.at(-1),expected:a,documented:`a default of ${a} for ${ln(o)}`}});return ps(s,i,"The spec gives no scalar default to an optional input of this name.")}};h();var yI={name:"request_param_mismatch",severity:"high",title:"A parameter is ignored",advice:"Read the parameter under its documented name and in its documented place, or change the spec.",plan(e,t,n){let r=fs(e,t).filter(({parameter:i})=>i||e.detail!==""),s=r.map(i=>{let[o,a=o]=Gf(i),c=u=>({control:o===void 0?u:or(u,i,o),probe:a===void 0?u:or(u,i,a)});return{step:n.trial(t,i,`with two values for ${ln(i)}`,!0,c),members:Wf(i),name:i.path.at(-1),documented:ln(i)}});return ps(r,s,"The operation has no parameter that a valid request could vary.")}};h();h();h();var Gn=e=>(e.split(";")[0]??"").trim().toLowerCase(),yr=e=>/[/+]json$|^(\*|application)\/\*$/.test(Gn(e)),ks="application/x-www-form-urlencoded",Kf="multipart/form-data",Jo="application/json";function Ps(e){let t=n=>e.find(r=>Gn(r)===n);return t(Jo)??e.find(yr)??t(ks)??t(Kf)??e[0]}h();var Jf=e=>Buffer.from(e).toString("base64"),eG=`%PDF-1.4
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
`,bI=[{hint:/jpe?g/,name:"sample.jpg",mediaType:"image/jpeg",content:"/9j/2wCEAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDIBCQkJDAsMGA0NGDIhHCEyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMv/AAAsIAAgACAEBEQD/xADSAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+v/aAAgBAQAAPwAr/9k="},{hint:/gif\b/,name:"sample.gif",mediaType:"image/gif",content:"R0lGODlhCAAIAIAAAICAgAAAACwAAAAACAAIAAACB4SPqcvtXQAAOw=="},{hint:/png|image|photo|picture|avatar|logo|icon|cover|thumbnail/,name:"sample.png",mediaType:"image/png",content:"iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAFUlEQVR4nGJpYIAAJgaKGIAAAAD//ybgAJPJUWHdAAAAAElFTkSuQmCC"},{hint:/pdf|document|invoice|resume|contract/,name:"sample.pdf",mediaType:"application/pdf",content:Jf(eG)},{hint:/csv|spreadsheet/,name:"sample.csv",mediaType:"text/csv",content:Jf(`name,amount
example,100
`)},{hint:/zip|archive/,name:"sample.zip",mediaType:"application/zip",content:"UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAAKAAAAc2FtcGxlLnR4dHJUKE7MLchJVUjLzEnV4wIEAAD//1BLBwjqCCfDFQAAAA8AAABQSwECFAAUAAgACAAAAAAA6ggnwxUAAAAPAAAACgAAAAAAAAAAAAAAAAAAAAAAc2FtcGxlLnR4dFBLBQYAAAAAAQABADgAAABNAAAAAAA="},{hint:/json/,name:"sample.json",mediaType:"application/json",content:Jf(`{}
`)},{hint:/text|txt/,name:"sample.txt",mediaType:"text/plain",content:Jf(`A sample file.
`)}],tG=["sample.png","sample.txt","sample.pdf"];function Yf(e,t){let n=e.flatMap(a=>bI.filter(({hint:c})=>c.test(a?.toLowerCase()??""))),r=[...new Set([...n,...tG.flatMap(a=>bI.filter(c=>c.name===a))])],{name:s,mediaType:i,content:o}=r[t%r.length];return new Fn({name:s,mediaType:i,content:o})}var Qb={spaceDelimited:" ",pipeDelimited:"|",tabDelimited:"	"},dn=e=>[{text:e}];function In(e,t=""){let n=[];for(let r of e.flatMap((s,i)=>i>0?[{text:t},...s]:s)){let s=n.at(-1);"text"in r&&s&&"text"in s?n[n.length-1]={text:s.text+r.text}:n.push(r)}return n}function Yo(e){let t=(r,s,i)=>In([dn(r),s,dn(i)]);if(e instanceof Fn)return dn(JSON.stringify(e.file.content));if(e instanceof De&&e.bare)return e.parts.map(r=>"text"in r||r.gap==="fresh"?r:{...r,bare:!0});if(e instanceof De)return t('"',e.parts.map(r=>"text"in r?{text:JSON.stringify(r.text).slice(1,-1)}:r),'"');if(Array.isArray(e))return t("[",In(e.map(Yo),","),"]");if(!Qe(e))return dn(vn(e));let n=Object.entries(e).map(([r,s])=>In([dn(`${JSON.stringify(r)}:`),Yo(s)]));return t("{",In(n,","),"}")}var vI=e=>Array.isArray(e)||Qe(e)?Yo(e):ot(e);function ev(e,t,n=vI){return Array.isArray(e)?e.map(n):Qe(e)?Object.entries(e).map(([r,s])=>In([n(r),n(s)],t?"=":",")):[n(e)]}function tv(e,t,{style:n,explode:r}){let s=(i,o)=>tv(i,o,{style:n,explode:!0});return t instanceof Fn?[{name:e,value:[],file:t.file}]:n==="json"?[{name:e,value:Yo(t)}]:Qe(t)&&n==="deepObject"?Object.entries(t).flatMap(([i,o])=>s(`${e}[${i}]`,o)):Qe(t)&&r?Object.entries(t).flatMap(([i,o])=>s(i,o)):Array.isArray(t)&&(r||t[0]instanceof Fn)?t.flatMap(i=>Qe(i)?[{name:e,value:Yo(i)}]:s(e,i)):[{name:e,value:In(ev(t,!1),Qb[n]??",")}]}function nG(e,t,{style:n,explode:r}){let i=ev(t,r,a=>vI(a).map(c=>"text"in c?{text:cs(c.text).replace(/^\.+$/,u=>"%2E".repeat(u.length))}:c));if(n==="label")return In([dn("."),In(i,r?".":",")]);if(n!=="matrix")return In(i,cs(Qb[n]??"")||",");let o=r&&Qe(t)?";":`;${cs(e)}=`;return In([dn(o),In(i,r?o:",")])}function rG(e,t){let n=Gn(t.mediaType);if(e instanceof Fn){let{file:r}=/^(image|text)\/|pdf|zip/.test(n)?Yf([n],0):e;return{encoding:"file",mediaType:n.includes("*")?r.mediaType:n,file:r}}if(Qe(e)&&(n===ks||n.startsWith("multipart/"))){let r=Object.entries(e).flatMap(([s,i])=>{let o=Qe(i)&&n!==ks;return tv(s,i,o?{style:"json",explode:!1}:t.encodings.get(s)??{style:"form",explode:!0})});return{encoding:n===ks?"form":"multipart",mediaType:n,fields:r}}return!yr(n)&&!Qe(e)&&!Array.isArray(e)?{encoding:"text",mediaType:n,text:ot(e)}:{encoding:"json",mediaType:n.includes("*")?Jo:t.mediaType,text:Yo(e)}}function Zc(e,t){return mt(e)||t.some(({key:n})=>n.toLowerCase()===e.toLowerCase())}function Xo(e,{parameters:t,body:n,valid:r},s){let i=[...t],o=l=>i.filter(([f])=>f.in===l).flatMap(([f,p])=>l!=="header"||f.style==="json"?tv(f.name,p,f):[{name:f.name,value:In(ev(p,f.explode),Qb[f.style]??",")}]).map(f=>Zc(f.name,s)?{...f,secret:!0}:f),a=e.path.split(/\{([^{}]+)\}/).map((l,f)=>{let[p,d]=i.find(([m])=>f%2===1&&m.in==="path"&&m.name===l)??[];return!p||d===void 0?{name:"",value:dn(l.replace(/[^\w/.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi,cs))}:{name:l,value:nG(l,d,p)}}),c=Ps($t(e).flatMap(({mediaTypes:l})=>l)),u=e.inputs().body??{mediaType:Jo,encodings:new Map};return{method:e.method,path:a,query:o("query"),headers:[...c?[{name:"Accept",value:dn(c)}]:[],...o("header")],cookies:o("cookie"),...n!==void 0&&{body:rG(n,u)},...!r&&{invalid:!0}}}var wI={name:"request_required_mismatch",severity:"high",title:"A required input differs from the spec",advice:"Demand exactly the inputs that the spec requires, or change the spec.",plan(e,t,n,r){let s=fs(e,t).filter(({parameter:o})=>o?.in!=="path"&&!(o&&Zc(o.name,r.schemes))),i=s.map(o=>({step:n.trial(t,o,`without ${ln(o)}`,!o.required,a=>({probe:or(a,o,void 0)})),valid:!o.required,breaksIf:"Rejected",name:ir(o),documented:`${ln(o)} as ${o.required?"required":"optional"}`,probe:"a request without it"}));return ps(s,i,"No valid request can leave this input out. For a credential, claim auth_mismatch.")}};h();h();h();function xI(e,t){if(e==="")return[];let n=c=>_I(c,t)!==void 0,{names:r,areWords:s}=ko(e,n),i=r.flatMap(c=>_I(c,t)??[]),a=r.filter(c=>!n(c)&&!(s&&i.length>0&&new RegExp("^\\p{L}\\p{Ll}*$","u").test(c))).map(c=>{let u=$o(c);return{constructorName:"Undocumented",pointer:Hs(u.length>0?u:[c]).slice(1)}});return M([...i,...a],({pointer:c})=>c)}function _I(e,t){let n=og(e);if(n.length===0)return/^[$/#]$/.test(e)?{constructorName:"Optional",pointer:""}:void 0;let r=t.flatMap(o=>Wt(o).fields),s=(o="")=>/^(response|body|res|json)$/i.test(o)||[...t,...r.map(({shape:a})=>a)].some(a=>a.name&&oe(a.name).endsWith(oe(o))&&new RegExp("^\\p{Lu}","u").test(o)),i=[[e],n,...n.length>1&&s(n[0])?[n.slice(1)]:[]];for(let o of i){let a=t.flatMap(c=>Xf(c,o,!1));if(a.length>0)return SI(a,!0)}for(let o of i){let c=M(r.map(({shape:u})=>u)).flatMap(u=>Xf(u,o,!1));if(c.length>0)return SI(c,!1)}}function SI(e,t){let n=Hs(e[0]?.path??[]);return{constructorName:e.some(s=>s.required&&!s.shape.is("writeOnly"))?"Required":"Optional",pointer:t?n:n.slice(1)}}function Xf(e,t,n,r=0){let[s=""]=t;return ig(e).flatMap(i=>{let[o=""]=i.path,a=(u,l)=>u===t.length?[{...i,path:o===Gt?[Gt]:l}]:Xf(i.shape,t.slice(u),!0).map(f=>({...f,path:[...l,...f.path]}));if(o===Gt)return s===Gt||s===ni||/^\d+$/.test(s)&&(n||t.length>1)?a(1,[]):r<3?Xf(i.shape,t,n,r+1):[];if(o===ni)return n||t.length>1||s===ni?a(1,[s]):[];let c=t.findIndex((u,l)=>t.slice(0,l+1).join(".")===o)+1;return c>0?a(c,[o]):[]})}function nv(e){if(/^[15]/.test(e))throw new Pe("not_reached",`The gate provokes no ${e}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`)}function Gc({status:e},t,n){let r=e===void 0?$t(t):[e==="default"?t.responses().find(o=>o.status===e):YP(t,e)].flatMap(o=>o??[]);if(r.length===0)throw new Pe("not_in_spec",`The spec documents no ${e??"success"} response for ${t.key}. Check the claim's status.`);let s=r.find(({node:o})=>o.unreadable)?.node.unreadable;if(s)throw new Pe("not_in_spec",s);e&&nv(e);let i=e===void 0||/^[23]/.test(e);return{documented:r,view:{status:e,steps:i?n.valid(t):n.provocations(t)}}}function Qf(e,t,n){let{documented:r,view:s}=Gc(e,t,n),i=xI(e.detail,r.flatMap(({shape:o})=>o??[]));return{...s,fields:i,subject:`${s.status??""} ${i[0]?.pointer??"all"}`}}var $I={name:"response_field_mismatch",severity:"high",title:"A response field differs from the spec",advice:"Send the field under its documented name, or change the spec.",plan:Qf};h();var kI={name:"response_header_mismatch",severity:"high",title:"A response header differs from the spec",advice:"Set the documented header before the status is written, or change the spec.",plan(e,t,n){let{documented:r,view:s}=Gc(e,t,n),i=["content-type",...r.flatMap(({headers:p})=>p.map(({name:d})=>d.toLowerCase()))],o=p=>i.includes(p.toLowerCase()),{names:a,areWords:c}=ko(e.detail.replace(/content.type/gi,"Content-Type"),o),u=a.filter(p=>!c||o(p)||p.includes("-")),l=!a.some(o)&&a.some(p=>/^(application|text|image)\/[\w.+-]+$/.test(p)),f=e.detail===""?[]:l?["Content-Type"]:u.length>0?u:[e.detail.slice(0,200)];return{...s,headers:f,subject:`${s.status??""} ${f[0]??"all"}`}}};h();var PI={name:"response_type_mismatch",severity:"high",title:"A response type differs from the spec",advice:"Send the documented JSON type, or change the spec. A nil slice is sent as null.",plan:Qf};h();var OI={name:"route_missing_from_code",severity:"high",title:"A documented route is missing",advice:"Register the route, or remove the operation from the spec.",plan:(e,t,n)=>({subject:"",steps:n.route(t)})};h();var sG=/^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i,AI={name:"route_missing_from_spec",severity:"high",title:"A route is undocumented",advice:"Add the operation to the spec, or remove the route.",operation(e,t,n){let r=n.find(e),s=e.path&&n.withoutBase(xt(e.path));if(r&&!(s&&EI(s,r)))return r;if(!s||!e.method?.match(/^[A-Z]+$/))throw new Pe("invalid_claim",'A route that the spec lacks has no operationId. Give "method" and "path".');let i=n.whyUnreadable(s);if(i)throw new Pe("not_in_spec",i);if(r&&!We(r))throw new Pe("not_observed",`The path may be ${r.key} with another's id. Check it by hand.`);if(e.method==="HEAD"&&n.find({...e,method:"GET"}))throw new Pe("not_observed","The spec has a GET here, and routers answer HEAD wherever they do GET.");return t.improvise(e.method,iG(s,/^(PUT|PATCH|DELETE)$/.test(e.method),t))},plan(e,t,n,r){let s=r.operations.find(i=>i.method===t.method&&EI(t.path,i));return{subject:"",steps:n.route(t),lookalike:!t.documented&&s&&{key:s.key,steps:n.valid(s).slice(0,1)}}}};function EI(e,t){let[n,r]=[ve(e),ve(t.path)];return n.length===r.length&&/^[a-z_-]+$/i.test(n.at(-1)??"")&&Me(r.at(-1)??"")&&r.every((s,i)=>Me(s)||s===n[i])}function iG(e,t,n){let r=ve(e),s=o=>{let a=n.operations.map(c=>ve(c.path)).filter(c=>r.slice(0,o).every((u,l)=>c[l]===u||Me(c[l]??"")));return(t||o<r.length-1)&&a.some(c=>Me(c[o]??""))&&!a.some(c=>c[o]===r[o])};return`/${r.map((o,a)=>a>0&&!Me(o)&&(sG.test(o)||s(a))?`{${r[a-1]?.replace(/\W|s$/g,"")}Id}`:o).join("/")}`}h();var II={name:"status_code_mismatch",severity:"medium",title:"A success status differs from the spec",advice:"Answer with a documented status, or add this one to the spec.",plan(e,t,n){let r=e.status?[e.status]:Hl(e.detail),[s]=r;if(s&&r.every(o=>/^[45]/.test(o)))return{...Gc({...e,status:s},t,n).view,subject:s};if(t.responses().length===0)throw new Pe("not_in_spec",`The spec documents no response for ${t.key}. Add one.`);let i=$t(t).map(o=>o.status);return{subject:"",steps:n.valid(t),documented:i.length>0?`the status ${i.join(" or ")}`:"no success status"}}};h();var TI={name:"undocumented_status",severity:"medium",title:"An error status is undocumented",advice:"Add the status to the operation's responses, or answer with a documented one.",plan(e,t,n){let r=e.status?[e.status]:Hl(e.detail),s=r.filter(a=>a.startsWith("4"));if(r.length>0&&s.length===0)throw r.forEach(nv),new Pe("invalid_claim","undocumented_status is about a 4xx. For a success, claim status_code_mismatch.");let o=[s.filter(a=>!t.responses().some(c=>c.status===a)),s,["4XX"]].find(a=>a.length>0)??[];return{subject:o.join(" "),statuses:o,steps:n.provocations(t)}}};h();h();var RI=300,NI=1e3,CI=({parameter:e})=>e?4e3:Yb,LI=({path:e,parameter:t})=>t?.in==="path"||pn(e.at(-1)??"");function jI(e){let[t=0,n=0]=["maxLength","maxItems"].map(s=>fn(e.shape,s)),r=jt(e.shape).length;return[...t>=CI(e)?[`a maxLength of ${t}`]:[],...n>=NI?[`a maxItems of ${n}`]:[],...r>RI?[`${r} values`]:[]]}function MI(e){return[...oG(e),...aG(e),...uG(e),...fG(e),...pG(e)].map(n=>({...n,from(r){let s=n.from(r);return s!==void 0&&(typeof s=="bigint"||ze(e.shape,s)===n.valid)?s:void 0}}))}function oG(e){let{shape:t}=e,n=t.types[0]==="integer",r=Number(t.all("multipleOf")[0]??(n?1:.01));return["minimum","maximum"].flatMap(s=>{let i=ar(t,s);if(!i||!/integer|number/.test(t.types.join()))return[];let o=s==="minimum"?-r:r,a=`${i.exclusive?"an exclusive":"a"} ${s} of ${i.value}`,c=(l,f)=>({rule:a,probe:`the value ${l}`,valid:f,from:()=>l}),u=c(i.exclusive?i.value:cr(i.value,o),!1);return LI(e)||i.exclusive&&!n?[u]:[c(i.exclusive?cr(i.value,-o):i.value,!0),u]})}function aG(e){let{shape:t,path:n,parameter:r}=e,s=n.at(-1)??"",i=tf(s),o=lr.test(_e(s));return DI(fn(t,"minLength"),fn(t,"maxLength")).filter(({size:a,valid:c})=>a<=CI(e)&&!(c&&LI(e))&&(a>0||!r&&!c)).map(({size:a,valid:c,side:u,bound:l})=>({rule:`a ${u}Length of ${l}`,probe:`a length of ${a}`,valid:c,mayMeanMore:!o&&!!(i&&!i.prose||t.format),from:f=>cG(f,a,o)}))}function cG(e,t,n){let r=String(Dr(e)),s=t-r.length;if(s===0)return e;if(n&&t>=5)return J("Ga7!",it(t-4));if(/^\d+$/.test(r)&&t>0)return J(gt(t));if(s>0&&/^https?:\/\/[^?#]+$/.test(r))return J(...ot(e),"/".padEnd(s,"x"));if(t<24||!/^[^@\s]+@[^@\s]+$/.test(r))return Zf(t);let i="x".repeat(t-24).replace(/(x{40})x/g,"$1.");return J(it(10),"@",i,"x.example.com")}function uG({shape:e,path:t,parameter:n}){return DI(fn(e,"minItems"),fn(e,"maxItems")).filter(({size:r,valid:s})=>r<=NI&&(r>0||!n)&&!(s&&r>1&&pn(t.at(-1)??""))).map(({size:r,valid:s,side:i,bound:o})=>({rule:`a ${i}Items of ${o}`,probe:`a list of ${r}`,valid:s,from:a=>Array.isArray(a)&&a.length>0?Array.from({length:r},(c,u)=>lG(a,u)):void 0}))}function lG(e,t){let[n=null]=e;return t<e.length?e[t]??null:typeof n=="number"?n+t:n}function DI(e,t){return[...e?[e,e-1].map(n=>({size:n,valid:n===e,side:"min",bound:e})):[],...t===void 0?[]:[t,t+1].map(n=>({size:n,valid:n===t,side:"max",bound:t}))]}function fG({shape:e}){let t=jt(e).filter(s=>typeof s=="string"||typeof s=="number");if(t.length===0)return[];let n=`the values ${t.slice(0,8).join(", ")}${t.length>8?", \u2026":""}`,r=typeof t[0]=="number"?Math.max(...t.map(Number))+1:"not-in-the-enum";return[...t.slice(0,RI),r].map(s=>({rule:n,probe:`the value ${JSON.stringify(s)}`,valid:s!==r,from:()=>s}))}function pG({shape:e}){let[t]=e.all("pattern");if(typeof t!="string")return[];let n=r=>[J(...ot(r),"!"),J("!",...ot(r)),"!"].find(s=>ze(e,r)&&!ze(e,s));return[{rule:`the pattern ${t}`,probe:"text that does not match",valid:!1,from:n}]}var qI={name:"validation_mismatch",severity:"medium",title:"Validation differs from the spec",advice:"Enforce the documented bounds, or change the spec.",plan(e,t,n){let r=fs(e,t),s=r.flatMap(i=>MI(i).map(({rule:o,probe:a,valid:c,mayMeanMore:u,from:l})=>{let f=p=>{let d=l(oi(p,i)??null);return d===void 0?void 0:{probe:or(p,i,d)}};return{step:n.trial(t,i,`with ${a} for ${ln(i)}`,c,f),valid:c,breaksIf:u||n.isLookedUp(t,i)?void 0:"RejectedAsInvalid",probe:a,name:ir(i),documented:`${o} for ${ln(i)}`}}));return{...ps(r,s,"The spec gives this input no bound, enum or pattern that a request could probe."),untested:r.flatMap(i=>jI(i).map(o=>`${o} for ${ln(i)}`))}}};var Wc=[$I,PI,II,kI,XP,wI,qI,gI,yI,TI,OI,AI],Kc=e=>Wc.find(t=>t.name===e);var Wn=e=>nc.indexOf(e);function FI({kind:e,severity:t="low"}){let n=Kc(e)?.severity??"high";return Wn(t)>Wn(n)?t:n}function np(e,t,n){return{claim:e,verdict:"error",reason:t,message:n,severity:FI(e),findings:[]}}var rp=class{constructor(t,n,r){this.root=t;this.directory=n;this.places=r}root;directory;places;lineCounts=new Map;lines=new Map;result(t,n,r){let{claim:s,operation:i}=t,o={operation:i?.key,spec:i&&this.inSpec(i.node)};if("unverifiable"in t)return{...np(s,t.unverifiable.reason,t.unverifiable.message),...o};let a={claim:s,severity:FI(s),...o};if("unsupported"in t)return{...a,verdict:"unsupported",reason:"unsupported_kind",message:t.unsupported,findings:[]};let c=n.get(t.test.name);if(!c)return{...np(s,r.reason,r.message),...o,test:t.test};let{breaches:u=[],test:l,...f}=c,p=u.map(({place:m,code:g,...y})=>({...y,spec:this.inSpec(this.places[m]??t.test.operation.node),code:g&&Lr(this.root,g.file)?{file:tp.relative(this.root,g.file),line:g.line}:void 0})),d=p.length>0?this.claimedAt(s):void 0;return{...a,...f,test:t.test,findings:p,spec:p[0]?.spec??o.spec,claimedAt:d}}inSpec(t){return we(this.lines,t,()=>({file:tp.relative(this.root,t.file),line:t.line}))}claimedAt({file:t,line:n=0}){if(!t||t.includes("\0")||!Number.isInteger(n)||n<1)return;let s=[this.directory,this.root].map(i=>tp.resolve(i,t.replaceAll("\\","/"))).filter(ep.existsSync).map(i=>ep.realpathSync(i)).find(i=>Lr(this.root,i)&&n<=this.lineCount(i));return s?{file:tp.relative(this.root,s),line:n}:void 0}lineCount(t){return we(this.lineCounts,t,()=>{let n=ep.statSync(t);return n.isFile()&&n.size<=Le.fileBytes?ep.readFileSync(t,"latin1").replace(/\n$/,"").split(`
`).length:0})}};var zI=["failing","minor","old","accepted"];function dG(e,t,n){return e.accepted?"accepted":e.isNew===!1?"old":n!=="none"&&Wn(t)>=Wn(n)?"failing":"minor"}var rv=({claimedAt:e},t)=>e??t.code??t.spec,sv=({kind:e},{status:t})=>e.startsWith("response_")&&t>=400?String(t):"";function BI(e,t){let n=e.flatMap(o=>o.findings.map(a=>({result:o,finding:a}))),r=Fe(n,({result:o,finding:a})=>[o.claim.kind,o.operation,sv(o.claim,a),a.message,a.accepted].join(`
`)),s=new Map,i=[];for(let o of r.values()){let{result:a,finding:c}=o.find(b=>b.result.claimedAt)??o[0],{claim:u,operation:l="",test:f}=a;if(!f)continue;let p=o.map(b=>b.result.severity).reduce((b,_)=>Wn(_)>Wn(b)?_:b),d=dG(c,p,t),m=rv(a,c),y=[m,...a.claimedAt||!u.kind.startsWith("response_")?[]:[c.spec]].map(({file:b,line:_})=>[u.kind,c.reason,c.cause,d,b,_].join(`
`)),v=y.map(b=>s.get(b)).find(Boolean);v||(v={kind:u.kind,severity:p,standing:d,sightings:[],finding:c,location:m,test:f,status:u.status},i.push(v));for(let b of y)s.set(b,v);v.sightings.push({operation:l,subject:c.subject}),Wn(p)>Wn(v.severity)&&(v.severity=p)}return i.sort((o,a)=>zI.indexOf(o.standing)-zI.indexOf(a.standing)||Wn(a.severity)-Wn(o.severity))}var sp=({verdict:e})=>e==="error"||e==="unsupported";function iv(e,t,n){let{results:r,problem:s,finder:i}=e,o=KP(r,s?[]:n?.accept??[],i),a=BI(r,n?.["fail-on"]??"low"),c=({reason:p,accepted:d})=>d||p==="skipped"||p==="not_observed",u=n?.["fail-on-unverifiable"]?r.filter(p=>sp(p)&&!c(p)).length:0,l=s?2:u>0||a.some(({standing:p})=>p==="failing")?1:0,f=l>0?"failure":r.every(({verdict:p})=>p==="refuted")?"success":"neutral";return{...e,options:n,root:t,drifts:a,accepts:o,failingUnverifiable:u,conclusion:f,exitCode:l}}h();import RL from"node:path";h();var hG=/^(\/api)?(\/v\d+)?(?=\/)/,ip=class{constructor(t,n){this.spec=t;this.byMethod=Fe(t.operations,s=>s.method),this.byOutline=Fe(t.operations,s=>`${s.method} ${Ge(s.path)}`);let r=t.operations.flatMap(s=>s.basePath??[]);this.basePaths=M([...n?[ri(n)]:[],...t.basePaths,...r]).filter(Boolean)}spec;byMethod;byOutline;found=new Map;basePaths;find({method:t,path:n,operationId:r}){return we(this.found,[t,n,r].join(`
`),()=>(t&&n?this.byPath(t,xt(n)):void 0)??(r?this.byId(r):void 0))}withoutBase(t){let n=this.basePaths.find(r=>`${t}/`.startsWith(`${r}/`));return t.slice(n?.length??0)||"/"}explainMiss({method:t,path:n,operationId:r}){let s=n&&this.whyUnreadable(n);if(s)return s;let i=t&&n?`${t} ${xt(n)}`:r??n??"",o=this.spec.operations.flatMap(a=>n?a.key:a.operationId??[]);return`The spec has no operation ${i.slice(0,200)}. ${ft(i,o)||"Check the method and the path."}`}whyUnreadable(t){return[...this.spec.unreadablePaths].find(([n])=>UI(n,this.withoutBase(xt(t))))?.[1]}byId(t){let{operations:n}=this.spec;return n.find(r=>r.operationId===t)??n.find(r=>r.operationId?.toLowerCase()===t.toLowerCase())}byPath(t,n){let r=this.basePaths.length===0,s=M([n,this.withoutBase(n),...r?[n.replace(hG,"")]:[]]),i=s.flatMap(u=>this.byOutline.get(`${t} ${Ge(u)}`)??[]),o=i.find(u=>s.includes(u.path))??i[0];if(o)return o;let a=(this.byMethod.get(t)??[]).filter(u=>s.some(l=>UI(u.path,l))),c=u=>ve(u.path).filter(l=>!Me(l)).length;return a.sort((u,l)=>c(l)-c(u))[0]}};function UI(e,t){let[n,r]=[ve(e),ve(t)];return n.length===r.length&&n.every((s,i)=>mG(s,r[i]??""))}function mG(e,t){return Me(e)?new RegExp(`^${e.split(/\{[^{}]*\}/).map(Ru).join(".+")}$`).test(t):e.toLowerCase()===t.toLowerCase()}h();var HI="response_field_mismatch",ov="response_type_mismatch";function VI(e,t){return e.operations.flatMap(n=>M(gG(n,t),r=>r.join(" ")).map(([r,s])=>rr({kind:r,method:n.method.toLowerCase(),path:n.path,...s&&{detail:s},source:"sweep"})))}function gG(e,t){let n=$t(e),r=n.flatMap(({status:s,headers:i,mediaTypes:o})=>[...i.map(({name:a})=>a),...o.length>0&&s!=="204"?["Content-Type"]:[]]);return[["status_code_mismatch"],["auth_mismatch"],...r.map(s=>["response_header_mismatch",s]),...n.flatMap(({shape:s})=>s?yG(s,t):[])]}function yG(e,t){let{fields:n,complete:r}=Wt(e),s=n.filter(({path:a,shape:c})=>a.at(-1)!==Gt&&!c.is("writeOnly")),i=[e,...n.map(({shape:a})=>a)].flatMap(a=>a.alternatives()),o=t||i.some(a=>a.extraKeys==="forbidden");return[[ov,r?"$":void 0],...o||!r?[[HI]]:[],...s.flatMap(({path:a})=>(a.at(-1)===ni?[ov]:[HI,ov]).map(c=>[c,zl(a)]))]}h();import s0 from"node:fs";import Zr from"node:path";h();var FR=Bi(qR(),1);var Ai="contractgate",zR="TestContract_",gJ="runtime/use_main.go";function n0(e){let t=n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(Buffer.from(e).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g,t)}var yJ=Ye(()=>{let e=FR.default.create();e.registerHelper({go:(...t)=>n0(t.slice(0,-1).join("")),goList:t=>t.map(n0).join(", "),comment:t=>n0(t).slice(1,-1)});for(let[t,n]of Object.entries(w)){let r=t.match(/^partials\/(\w+)\.hbs$/)?.[1];r&&e.registerPartial(r,n)}return e}),bJ=new Map;function Hp(e,t){let n={noEscape:!0,strict:!0,preventIndent:!0};return we(bJ,e,()=>yJ().compile(w[`${e}.hbs`],n))(t)}function r0({name:e,kind:t,operation:n,view:r}){return Hp("test",{name:e,kind:t,operation:n.key,body:Hp(`kinds/${t}`,r).trimEnd()}).trimEnd()}function BR(e,t,n){let{Name:r,ImportPath:s}=n.package,i=`${s}/${Ai}`,o=Object.entries(w).filter(([a])=>a.startsWith("runtime/")&&!(n.handler&&a===gJ));return new Map([["contract_gate_test.go",Hp("tests",{packageName:r,runtimePath:i,tests:e.map(r0)})],["zz_contract_gate_service_test.go",Hp("service",{packageName:n.isExternal?`${r}_test`:r,runtimePath:i,handler:n.handler})],[`${Ai}/plan.json`,`${JSON.stringify(t)}
`],...o.map(([a,c])=>[a.replace("runtime",Ai),c])])}var vJ="-gcflags=-N -l -dwarf=false";async function UR(e,t,n,r,s){let{Dir:i}=e.package,o=[...[...t].filter(([v])=>v.endsWith(".go")),...[...e.testFiles].map(([v,b])=>[v,b.replace(/^func\s+TestMain\s*\(/m,"func _(")]),...n].map(([v,b],_)=>({seenAs:Zr.resolve(i,v),name:`overlay/${_}`,source:b})),a=Zr.join(i,Ai),c=[...s0.readdirSync(i).filter(v=>v.endsWith("_test.go")).map(v=>Zr.join(i,v)),...s0.existsSync(a)?s0.readdirSync(a).map(v=>Zr.join(a,v)):[]],u=Object.fromEntries([...c.map(v=>[v,""]),...o.map(({seenAs:v,name:b})=>[v,Zr.join(r,b)])]);nr(r,[...o.map(({name:v,source:b})=>[v,b]),["overlay.json",JSON.stringify({Replace:u})]]);let l=Zr.join(r,"service"),f=`-ldflags=-s -w${e.go.checksLinkname&&!e.handler?" -checklinkname=0":""}`,p=["test","-c","-vet=off",vJ,f,...e.go.flags,"-overlay",Zr.join(r,"overlay.json"),"-o",l,"."],d=Ui("go",p,i,s),{succeeded:m,output:g}=await d.ended;if(d.kill(),m)return l;let y=o.reduce((v,{seenAs:b,name:_})=>v.replaceAll(`${Zr.join(r,_)}:`,`${Zr.relative(i,b)}:`),g);throw new L(`The package ${e.relativePath} did not build.`,wJ(y),y)}function wJ(e){return/no matching files found|no embeddable files/.test(e)?"Generate what it embeds in an earlier step.":/go\.sum|updates to go\.mod|inconsistent vendoring/.test(e)?"Run `go mod tidy`, or `go mod vendor`, and commit the result.":/build constraints exclude|undefined: main/.test(e)?"Set build-tags, and CGO_ENABLED if it needs cgo.":/testHookServerServe/.test(e)?"This Go no longer lets the gate find the servers of main(). Set handler.":"Fix the errors above. If it needs generated code or build tags, add that step or set build-tags."}h();import $J from"node:fs";import o0 from"node:path";h();import HR from"node:fs";import VR from"node:path";var _J="ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,Module,Error";async function ZR(e,t,n,r){let s=e?[SJ(e,t)]:await xJ(t,n,r),i=await Qs("go",["list","-e","-deps",`-json=${_J}`,...n.flags,"--",...s],t,r);if(i.exitCode!==0)throw new L("Go cannot list the packages.","Check that `go build ./...` works in working-directory.",i.stderr);return JSON.parse(`[${i.stdout.replace(/^\}\n(?=\{)/gm,"},")}]`)}function SJ(e,t){let n=VR.resolve(t,e.replace(/(^|\/)[^/]+\.go$/,"$1"));return HR.existsSync(n)?n:e}async function xJ(e,t,n){if(!t.isWorkspaceRoot)return["./..."];let{stdout:r}=await Qs("go",["list","-m","-f","{{.Dir}}"],e,n);return r.trim().split(`
`).map(s=>`${s}/...`)}function i0(e,t){let n=new Map(t.map(s=>[s.ImportPath,s])),r=new Set(e);for(let s of r)for(let i of n.get(s)?.Imports??[])r.add(i);return t.filter(({ImportPath:s})=>r.has(s))}var Is=({Dir:e=""},t)=>HR.readFileSync(VR.join(e,t),"utf8"),Ts=({GoFiles:e=[],CgoFiles:t=[]})=>[...e,...t];var kJ=`<!doctype html>
<html><head><title>Stand-in</title></head><body></body></html>
`,PJ=/\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/;function GR(e){let t=e.filter(n=>n.Module?.Main).flatMap(EJ);return new Map(t.map(n=>[n,/\.html?$/.test(n)?kJ:/(json|manifest)$/.test(n)?`{}
`:""]))}function OJ(e){let t=e.replace(/(^|\/)\*+(\.\*)?$/,"$1index.html").replace(/\*+/g,"index");return o0.extname(t)?t:`${t}/index.html`}function EJ(e){let{Dir:t="",EmbedPatterns:n=[]}=e,r=n.map(c=>c.replace(/^all:/,"")).filter(c=>!c.includes("..")&&Gi([c,`${c}/**`],{cwd:t}).length===0).map(OJ),s=r.length>0?Ts(e).flatMap(c=>Is(e,c).match(/(?<=")\w[\w./-]+(?=")/g)??[]):[],o=r.map(c=>o0.dirname(c)).filter(c=>c!==".").flatMap(c=>s.filter(u=>!u.includes("..")).map(u=>u.startsWith(`${c}/`)?u:`${c}/${u}`));return[...r,...o].filter(c=>PJ.test(c)).map(c=>o0.join(t,c)).filter(c=>!$J.existsSync(c))}h();import XR from"node:fs";import c0 from"node:path";h();import Vp from"node:fs";import a0 from"node:path";h();function WR(e){return e.split(`
`).flatMap(t=>{try{return JSON.parse(t)}catch{return[]}})}var AJ=250,IJ=2,TJ=60;async function KR(e,t,n,r){let s=a0.dirname(e),[i,o]=[a0.join(s,"records.jsonl"),a0.join(s,"journal.jsonl")];Vp.writeFileSync(i,"",{mode:384});let a=Ui(e,[`-test.run=^${zR}`],t.directory,{...n,CONTRACT_GATE_RUN:s},!0),[c,u,l]=[0,Date.now(),!1],f=setInterval(()=>{let d=Vp.readFileSync(i,"latin1"),m=d.length+(Vp.statSync(o,{throwIfNoEntry:!1})?.size??0);m!==c&&d&&([c,u]=[m,Date.now()]);let g=d?2*t.timeout+TJ:t["start-timeout"]+IJ;l||=Date.now()-u>1e3*g,l?a.kill():d&&r(d.split(`
{"step"`).length-1)},AJ),{output:p}=await a.ended;return clearInterval(f),a.kill(),{records:WR(Vp.readFileSync(i,"utf8")),output:p,stalled:l}}var JR=24,YR=600;async function QR({binary:e,plan:t,tests:n,target:r,options:s,env:i,progress:o}){let a=c0.dirname(e),c=r.linked.map(({Imports:p,...d})=>JSON.stringify(d));nr(a,[["plan.json",JSON.stringify(t)],["packages.json",c.join(`
`)]]);let u=[],l=[],f=(p,d)=>({records:u,stopped:{reason:p,error:d}});try{for(let p=0,d=0;d<JR;p++){o(p===0?"Starting the service":"Restarting the service, to try again what did not get through");let m={...r.go.homes,...i,...RJ(a)},g=await NJ(s,m,l);if(g&&p===0)return f("start_failed",g);let y=await KR(e,s,m,CJ(o));for(let b of y.records)u.push(b);let v=y.records.find(b=>b.fatal)?.fatal;if(v?.reason==="not_reached"){let b=y.records.findLast(_=>_.refusal)?.refusal;return f(v.reason,new L(LJ(v.message),"Correct it in the config file.",b))}if(v||!u.some(b=>b.started))return f("start_failed",DJ(y,v?.message,s,r));if(y.records.filter(b=>b.outcome).length>=n)break;d=y.records.some(b=>b.step)?0:d+(y.records.some(b=>b.started)?1:JR/3)}return{records:u}}finally{for(let p of l)p.kill()}}function RJ(e){let t=XR.mkdtempSync(c0.join(e,"home-")),n=r=>c0.join(t,r);return{HOME:t,XDG_CONFIG_HOME:n(".config"),XDG_DATA_HOME:n(".local/share"),XDG_STATE_HOME:n(".local/state"),XDG_CACHE_HOME:n(".cache")}}async function NJ(e,t,n){if(!e["before-start"])return;let r=XR.existsSync("/bin/bash")?"/bin/bash":"sh",s=Ui(r,["-e","-c",e["before-start"]],e.directory,t);n.push(s);let i=setTimeout(s.kill,1e3*YR),{succeeded:o,output:a}=await s.ended;clearTimeout(i);let c=`It must succeed within ${YR} seconds, also when it is run again.`;return o?void 0:new L("before-start failed.",c,a)}function CJ(e){let n=Date.now();return r=>{Date.now()-n<5e3||(n=Date.now(),e(r>0?`Sending requests: ${Nt(r,"step")} done`:"Waiting for the service"))}}var LJ=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}`.replace(/\.?$/,"."),jJ=[[/address already in use|bind: permission denied/i,"Its port cannot be used. Free it, or choose another with args or an environment variable."],[/usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,"It seems to want arguments. Set args, such as `serve`."],[/connection refused|dial (tcp|unix)|no such host|could not connect/i,"It seems to need another service. Start that first, with `services:` or before-start."],[/not set|environment|\benv\b|is required/i,"It seems to want an environment variable. Set it in the step's env."],[/no such file|does not exist|not found/i,"It seems to want a file. Check working-directory, or create the file with before-start."]];function MJ(e){return e.split(`
`).reverse().filter(n=>!/^\t|\)$/.test(n)).map(n=>jJ.find(([r])=>r.test(n))?.[1]).find(Boolean)}function DJ({output:e,stalled:t},n,r,s){let i=n??(t?`it served nothing within the limit of ${r["start-timeout"]} seconds`:"it ended before it served HTTP"),o=e.replace(/^(PASS|FAIL|--- FAIL: TestContract_.*)\n/gm,""),a=!s.handler&&s.linked.some(({ImportPath:u})=>/valyala\/fasthttp$/.test(u)),c=MJ(o)??(a?"Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor.":void 0)??(s.handler?"Check that handler gives an http.Handler or an *http.Server.":"Give it what it needs with args, env or before-start, raise start-timeout, or set handler.");return new L(`The service did not start: ${i}.`,c,o)}h();import FJ from"node:path";h();function Zp(e){let t=e.matchAll(/^(?:func(?:\s*\([^)]*\))?|var|const|type)\s+([\p{L}\w]+)/gmu),r=[...e.matchAll(/^(?:var|const|type)\s*\(([\s\S]*?)^\)/gm)].flatMap(([,s=""])=>[...s.matchAll(/^(?:\t| {2,4})([\p{L}\w]+)/gmu)]);return[...t,...r].map(([,s=""])=>s)}function eN(e,t){let n=new Map,r=new Set([e]),s=[...t].map(([i,o])=>({file:i,source:o,names:Zp(o).filter(a=>!/^(init|_|Test.*)$/.test(a))}));for(let i of r)for(let{file:o,source:a}of s.filter(({file:c,names:u})=>!n.has(c)&&u.includes(i))){n.set(o,a);for(let c of a.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g,"").match(/[\p{L}\w]+/gu)??[])r.add(c)}return n}h();var tN=21,qJ=23;async function nN(e,t,n){let r=`Add actions/setup-go before this step, or install Go 1.${tN} or later.`,i=await Qs("go",["env","-json",...["GOVERSION","GOMOD","GOWORK","GOFLAGS","GOCACHE","GOMODCACHE","GOPATH","GOENV"]],e,n).catch(()=>{throw new L("Go is not on the PATH.",r)});if(i.exitCode!==0)throw new L("go env failed.",`Check go.mod. ${r}`,i.stderr);let{GOVERSION:o="",GOMOD:a="",GOWORK:c="",GOFLAGS:u="",...l}=JSON.parse(i.stdout),f=Number(o.match(/go1\.(\d+)/)?.[1]??0);if(f<tN)throw new L(`${o||"This Go"} is too old.`,r);let p=a.endsWith("go.mod");if(!p&&!c.endsWith(".work"))throw new L("There is no go.mod in the working directory or above it.","Set working-directory to the Go module's folder.");return{checksLinkname:f>=qJ,flags:[...t.length>0?[`-tags=${t.join(",")}`]:[],...u.includes("-mod=mod")?["-mod=readonly"]:[]],homes:l,isWorkspaceRoot:!p}}async function sN(e,t){let{directory:n,handler:r}=e;if(r&&!/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(r))throw new L(`handler: ${on(r)} is not a Go name.`,"Give the bare name of a function or variable, such as newRouter.");let s=await nN(n,e["build-tags"],t),i=await ZR(e.package,n,s,t),o=({Dir:b=""})=>FJ.relative(n,b).replace(/^(?=[^.])/,"./")||".",a=i.filter(b=>!b.DepOnly&&b.Name&&b.Dir),[c]=r?.split(".")??[],u=e.package?a:c?a.filter(b=>rN(b,c)):UJ(a,i),[l]=u;if(!l||u.length>1)throw HJ(e,u.map(o),i);if(!r&&l.Name!=="main")throw new L(`The package ${o(l)} has no main().`,"Name a main package, or set handler to what builds the router.");let f=(b=[])=>eN(c??"",new Map(c?b.map(_=>[_,Is(l,_)]):[])),[p,d]=[f(l.TestGoFiles),f(l.XTestGoFiles)],m=p.size===0&&d.size>0,g=m?d:p;if(c&&!rN(l,c)){let b=[...Ts(l),...l.TestGoFiles??[]].flatMap(_=>Zp(Is(l,_)));throw new L(`The package ${o(l)} declares no ${c}.`,ft(c,b)||"Check handler, package and build-tags.")}let y=g.size>0?[...l.TestImports??[],...l.XTestImports??[]]:[],v=i0([l.ImportPath,...y],i);return{go:s,package:l,relativePath:o(l),linked:v,handler:r,isExternal:m,testFiles:g}}function rN(e,t){return[...Ts(e),...e.TestGoFiles??[],...e.XTestGoFiles??[]].some(r=>Zp(Is(e,r)).includes(t))}var zJ=/\bListenAndServe(TLS)?\(|\bhttp\.(Serve(TLS)?\(|Server\b)|\b(gin\.(Default|New)|echo\.New|fiber\.New)\(/,BJ=/\b(listen|serve|run|start|exec|main\w)\w*\(|\.Main\(/i;function UJ(e,t){let n=i=>i0([i.ImportPath],t),r=[i=>n(i).some(({ImportPath:o})=>o==="net/http"),i=>n(i).some(o=>o.Module?.Main&&Ts(o).some(a=>zJ.test(Is(o,a)))),i=>Ts(i).some(o=>BJ.test(Is(i,o))),({ImportPath:i})=>!/\/(_?examples?|tools|hack|scripts|tests?|e2e|mocks?|demo)(\/|$)/.test(i)],s=e.filter(i=>i.Name==="main"&&Ts(i).length>0);return r.reduce((i,o)=>{let a=i.length>1?i.filter(o):i;return a.length>0?a:i},s)}function HJ(e,t,n){if(t.length>1)return new L("Several packages could be the service.",`Set package to one of: ${t.slice(0,30).join(", ")}.`);let r=n.find(s=>!s.DepOnly&&s.Error)?.Error?.Err;return e.package?new L(`There is no Go package ${e.package}.`,"Check package and build-tags.",r):e.handler?new L(`No package declares ${e.handler}.`,"Check handler and build-tags.",r):new L("The module has no main package.","Set package, and set handler to what builds the router.",r)}h();h();var VJ=6;function iN(e,t){let n=iO(e),r=p=>!xn(p)&&!ur(p),s=Me(ve(e.path).at(-1)??""),o=$t(e).some(({shape:p})=>p)&&!s?t.at(e.path,"POST"):[],a=n.flatMap(p=>t.named(Kt(p),"POST",e.path).slice(0,1)),c=n.length>0&&!s&&o.length===0?t.named(Kt(Oo(e.path)),"POST",e.path):[],u=M([...o,...a,...c]).filter(r);if(u.length>0||n.length===0)return u;let l=p=>Ge(e.path).startsWith(Ge(p.path.slice(0,p.path.lastIndexOf("}")+1))),f=t.operations.filter(p=>ds(p)&&l(p));return Po(f,e.path).filter(r).slice(0,VJ)}function oN(e,t){return e.method==="DELETE"&&e.path.includes("{")&&!Me(ve(e.path).at(-1)??"")?t.at(e.path,"POST","PUT").slice(0,1):[]}h();h();h();h();h();h();var ZJ=/(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/,GJ=/(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/,WJ=/^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/;function aN(e){let t=e.inputs().body?.shape;return t?Wt(t).fields.filter(({path:n})=>n.length<=2).map(({path:n})=>n.at(-1)??""):[]}function cN(e){let t=e.filter(s=>s.method==="POST"&&!s.path.includes("{")),n=(s,i,o)=>{let a=u=>[dg(u.path).at(-1)??"",u.operationId??""].map(_e),c=u=>2*Number(Ul(u))+Number(a(u).some(l=>i.test(l)));return t.filter(u=>u!==o&&a(u).some(l=>s.test(l))).filter(u=>aN(u).some(l=>lr.test(_e(l)))).sort((u,l)=>c(l)-c(u))[0]},r=n(ZJ,/log_?in|sign_?in/);return{login:r,register:n(GJ,/regist|sign_?up/,r)}}function uN(e,t){let n=aN(e),r=[lr,WJ].find(i=>i.test(_e(t)));if(!r)return;let s=n.filter(i=>r.test(_e(i)));return n.find(i=>oe(i)===oe(t))??s.find(i=>/user|mail/i.test(i))??s[0]}var lN=e=>/^(integer|number|boolean)$/.test(e.types[0]??"");function iu(e,t,{name:n},r){for(let s of e.valuesFor(t)){let i=Object.hasOwn(s,n)?n:Object.keys(s).find(u=>oe(u)===oe(n));if(i===void 0)continue;let o=Bt(s,i),a=e.variables.fromConfig(r.types[0]==="string"&&typeof o=="number"?String(o):o,n),c=a instanceof De&&r.types.length>0?new De(a.parts,lN(r)):a;return r.types[0]==="array"&&!Array.isArray(c)&&c!==null?[c]:c}}function u0(e,t,n,r){if(jt(r).length>0||r.types[0]==="boolean")return;if(n.in==="path")return e.resources.forPath(t,n.name);let{register:s,login:i}=e.account,o=s&&t===i?uN(s,n.name):void 0;if(s&&o)return{key:e.resources.add(`account ${o}`,{sources:[{via:"sent",operation:s.key,name:o,own:!0}]}),own:!1};if(n.in==="header"&&oe(n.name)==="ifmatch")return e.resources.forVersion(t);let a=i&&t!==i&&oe(n.name)==="refreshtoken"&&KJ(n.name,i);if(i&&a){let u=[{via:"pointer",operation:i.key,pointer:a,own:!0}];return{key:e.resources.add("refresh token",{sources:u}),own:!1}}let c=e.resources.forField(t,n.in==="header"?n.name.replace(/^x-/i,""):n.name,n.parent);return c&&!e.resources.comesFrom(c,t)?c:void 0}var fN=e=>$t(e).flatMap(t=>t.shape?Wt(t.shape).fields:[]);function KJ(e,t){let n=fN(t).find(({path:r})=>oe(r.at(-1)??"")===oe(e));return n&&Hs(n.path)}function pN(e,t,n,r){let s=n.types.length>0?lN(n):!mt(t.name)&&t.in==="body";return new De([{gap:"id",name:e.key,input:t.name,own:e.own,fallback:ot(r)}],s)}function dN(e,{name:t},n){return lr.test(_e(t))?/^(old|current|existing)/.test(_e(t))||xn(e)&&(n===0||!/new|confirm/i.test(t)):!1}function hN(e,{name:t,in:n},r){return n!=="body"||jt(r).length>0?[]:fN(e).filter(({path:s})=>s.length<=2&&s.at(-1)===t).flatMap(s=>jt(s.shape))}var JJ=3,YJ=12,Gp=3e3,XJ=1e6,Wp=class e{constructor(t,n,r){this.known=t;this.operation=n;this.style=r}known;operation;style;valid=!0;spent=0;input(t,n,r){return this.value(n,{...t,path:t.in==="body"?[]:[t.name],above:[],examples:r})}isAskedFor(t){return`${this.style.including}
`.startsWith(`${t.join(`
`)}
`)}isConfigured(t,n){return iu(this.known,this.operation,t,n)!==void 0}get sendsJson(){return yr(this.operation.inputs().body?.mediaType??"")}value(t,n){let r=n.name&&n.path.at(-1)!=="[]"?iu(this.known,this.operation,n,t):void 0;if(r!==void 0)return r;if(t.unreadable||n.above.length>YJ||this.spent++>Gp)return this.invalid(null);let s=[...n.examples,...t.all("example"),...t.all("x-example"),...t.all("examples").flat(),...t.all("default")],i={...n,examples:s,above:[...n.above,t]};if(t.union())return this.variant(t,n);let[o]=jt(t);if(typeof o=="object")return this.checked(t,o);switch(mN(t,n,s,this.sendsJson)){case"object":return this.jointlyChecked(t,this.object(t,i));case"array":return this.jointlyChecked(t,this.array(t,i));case"file":return Yf([this.operation.inputs().body?.encodings.get(n.name)?.contentType,...t.all("contentMediaType").map(String),n.name,...t.all("description").map(String),this.operation.path],this.style.choice);default:return this.scalar(t,i)}}variant(t,n){let{variants:r=[],tags:s,discriminator:i}=t.union()??{},o=r.filter(l=>l.types[0]!=="null"&&!l.unreadable),a=this.style.choice%(o.length||1),c=this.valid,u;for(let l of[...o.slice(a),...o.slice(0,a)].slice(0,6)){this.valid=!0;let f=this.value(l,n),p=[...s??[]].find(([,d])=>d===l)?.[0];if(i&&p!==void 0&&Qe(f)&&(f[i]=p),this.valid&&ze(t,f))return this.valid=c,f;u??=f}return this.invalid(u??null)}object(t,n){let r=this.style.useExamples==="never"?void 0:n.examples.find(ge),s=[...t.properties().values()].filter(p=>!p.shape.is("readOnly")),i=({name:p})=>({...n,name:p,parent:n.name||void 0,path:[...n.path,p],examples:[r&&Bt(r,p)].filter(d=>d!==void 0)}),o=s.filter(p=>p.required||this.sendsOptional(p,i(p),r)),a=fn(t,"minProperties")??0,c=M([...o,...s]).slice(0,Math.max(a,o.length)),u=Object.fromEntries(s.filter(p=>c.includes(p)).map(p=>[p.name,this.value(p.shape,i(p))])),l=t.values();if(s.length===0&&r&&ze(t,r))return r;if(!l||s.length>0||n.above.includes(l)&&a===0)return u;let f=Array.from({length:Math.min(Math.max(a,1),50)},(p,d)=>`name${d||""}`);return Object.fromEntries(f.map(p=>[p,this.value(l,{...n,name:"",path:[...n.path,p],examples:[]})]))}sendsOptional({name:t,shape:n},r,s){if(this.isAskedFor(r.path)||this.isConfigured(r,n))return!0;let{fields:i}=this.style,o=n.items()??n;if(i==="none"||n.unreadable||o.unreadable||r.above.length>JJ||this.spent>Gp/10||r.above.includes(o)||n.all("deprecated").includes(!0)||s&&!Object.hasOwn(s,t))return!1;let a=!/object|array/.test(mN(n,r,[],this.sendsJson)),c=u0(this.known,this.operation,r,o)!==void 0;return pn(t)&&!c?!1:i==="all"||a&&!c}array(t,n){let r=this.style.useExamples==="never"?void 0:n.examples.find(Array.isArray),s=t.items(),i=Math.max(fn(t,"minItems")??0,t.tuple().length),o=s&&(n.above.includes(s)||s.unreadable)?0:Math.min(r?.length||1,20),a=Math.min(Math.max(i,o),fn(t,"maxItems")??Gp,Gp);a<i&&(this.valid=!1);let c=r??n.examples.flatMap(u=>typeof u=="string"?u.split(","):[]);return Array.from({length:a},(u,l)=>{let f=t.tuple()[l]??s;if(!f)return c[l]??`item${l+1}`;let p={...n,path:[...n.path,"[]"],examples:c.slice(l,l+1)},{choice:d}=this.style;if(l===0||c.length>l)return this.value(f,p);let m=new e(this.known,this.operation,{...this.style,choice:d+l});m.spent=this.spent;let g=m.value(f,p);return this.valid&&=m.valid,this.spent=m.spent,g})}scalar(t,n){let{operation:r,known:s,style:i}=this,o={...i,name:n.name,examples:[...n.examples,...hN(r,n,t)],isFilter:We(r)||n.in!=="body"&&!ds(r)},a=n.name?u0(s,r,n,t):void 0,c=jt(t).length===0&&(n.in==="path"||pn(n.name)),u=n.in==="path"?r.path.split("{").at(-1)?.startsWith(`${n.name}}`):!r.path.includes("{");if(i.unknownId&&c&&u)return Xb(t,o)??this.invalid("unknown");let l=c&&!We(r)&&(n.in==="path"||a?.own||r.method!=="POST"||n.name.toLowerCase()==="id"),f=l&&n.in==="path"?ar(t,"maximum")?.value:void 0,p=f!==void 0&&f<XJ?cr(f,1):void 0;if(p!==void 0&&!a)return this.invalid(p);let d=p??(l?Xb(t,o):Vc(t,o))??(t.nullable?null:this.invalid("x")),m=this.withoutSecret(d,n);return a?pN(a,n,t,m):dN(r,n,i.choice)?J({gap:"password",fallback:ot(m)}):m}withoutSecret(t,n){return typeof t=="string"&&mt(n.name)&&n.examples.includes(t)&&t.length>3&&!/_?type$/i.test(n.name)?new De([this.known.variables.hold(`example ${n.name}`,t)],!1,t):t}jointlyChecked(t,n){return!Vf(t)||ze(t,n)?n:mI(t,n)??this.invalid(n)}checked(t,n){return ze(t,n)?n:this.invalid(n)}invalid(t){return this.valid=!1,t}};function mN(e,t,n,r){let[s]=e.types,i=e.all("contentMediaType").length>0&&(!s||!r&&e.all("contentEncoding").length===0);if(t.in==="body"&&(e.format==="binary"||i))return"file";if(s)return s==="object"||s==="array"?s:"scalar";if(e.items()||Array.isArray(n[0]))return"array";let o=t.in==="body"&&t.path.length===0;return e.properties().size>0||e.values()||ge(n[0])||o?"object":"scalar"}var Ii={fields:"all",useExamples:"freshened",choice:0},Kp={fields:"none",useExamples:"freshened",choice:0},l0=[Ii,Kp,{fields:"all",useExamples:"verbatim",choice:0},{fields:"simple",useExamples:"never",choice:0},{fields:"all",useExamples:"freshened",choice:0,laterMember:!0},{fields:"all",useExamples:"never",choice:1,optionalParameters:!0},{fields:"none",useExamples:"never",choice:1},{fields:"all",useExamples:"freshened",choice:0,optionalParameters:!0},{fields:"simple",useExamples:"never",choice:2}];function fa(e,t,n){let r=new Wp(e,t,n),{parameters:s,body:i}=t.inputs(),o=l=>l.required||r.isAskedFor([l.name])||r.isConfigured(l,l.shape)||n.optionalParameters&&!l.shape.unreadable,a=s.filter(o).map(l=>[l,r.input(l,l.shape,l.examples)]),u=i&&(i.required||!We(t))?r.input({name:"",in:"body"},i.shape,i.examples):QJ(e,t);return{parameters:new Map(a),body:u,valid:r.valid}}function QJ(e,t){let{parameters:n}=t.inputs(),s=e.valuesFor(t).slice(0,-1).flatMap(i=>Object.entries(i)).filter(([i])=>!n.some(o=>oe(o.name)===oe(i)));return s.length>0&&!We(t)?e.variables.fromConfig(Object.fromEntries(s),""):void 0}h();function f0(e,t,n,r,s){let i=t.parameter?void 0:e.inputs().body?.shape;return i?[{path:[],shape:i,required:!0},...Wt(i).fields].filter(({path:a})=>a.length<t.path.length&&a.every((c,u)=>c===t.path[u])).filter(({shape:a})=>a.union()||Vf(a)).every(a=>{let[c=null,u=null]=[n,r].map(l=>oi(l,a));return ze(a.shape,c)?s?eY(a.shape,t.path[a.path.length],c,u):!ze(a.shape,u):!1}):!0}function eY(e,t,n,r){let s=e.union()?.discriminator;return s?t!==s&&e.alternatives().every(i=>!ze(i,n)||ze(i,r)):ze(e,r)}var tY=["first look","reads","creates","changes","deletes","disruptions","ends of a login"];function gN(e){return xn(e)?"ends of a login":ur(e)?"disruptions":We(e)?"reads":e.method==="POST"?"creates":e.method==="DELETE"?"deletes":"changes"}var Jp=class{constructor(t){this.settings=t}settings;operations=new Map;doubtedRoutes=new Set;steps=new Map;requests=new Map;drafts=new Map;validSteps=new Map;valid(t){return we(this.validSteps,t,()=>{let n=We(t)?iN(t,this.settings.catalogue).map(({key:i})=>i):[];if(!(gN(t)==="reads"&&!JSON.stringify(this.requestsOf(t)[0]).includes('"gap":"id"')))return[this.add(t,"",{fill:n})];let s=this.add(t,"",{phase:0});return n.length>0?[s,this.add(t,"after a create",{fill:n})]:[s]})}route(t){return this.doubtedRoutes.add(t),this.valid(t).slice(0,1)}anonymous(t){return this.add(t,"without credentials",{credentials:"none"})}madeUp(t,n){return this.add(t,`with a made-up ${n.join(" and ")}`,{credentials:"made-up",madeUp:n})}provocations(t){let[n]=this.requestsOf(t);if(!n)return[];let[r,s]=[{...Ii,unknownId:!0},Ii].map(a=>this.write(t,fa(this.settings,t,a))),o=[["with an unknown id",JSON.stringify(r)===JSON.stringify(s)?void 0:r],["with a broken body",n.body&&Yp(n,'{"')],["with an empty body",n.body?.encoding==="json"?Yp(n,"{}"):void 0]].flatMap(([a,c])=>c?this.add(t,a,{pairs:[{control:n,probe:c}]}):[]);return[...this.valid(t).slice(0,1),this.anonymous(t),...o]}trial(t,n,r,s,i){let o=this.draftsWith(t,n).flatMap(u=>{let{control:l=u,probe:f}=i(u)??{};return f&&f0(t,n,u,f,s)&&(l===u||f0(t,n,u,l,!0))?{from:u,control:l,probe:f}:[]}),a=o.filter(({probe:{body:u}})=>!(s&&Qe(u)&&Object.keys(u).length===0)),c=(a.length>0?a:o).map(({from:u,control:l,probe:f})=>{let p=d=>({...this.write(t,d),varies:d===u?void 0:n.parameter?.name});return{control:p(l),probe:p(f)}});if(c.length!==0)return this.add(t,s?r:`${r}, which is invalid`,{pairs:M(c,u=>JSON.stringify(u))})}isLookedUp(t,n){let r={name:n.path.at(-1)??"",in:n.parameter?.in??"body"},s=i=>"gap"in i&&(i.gap==="id"||i.gap==="password");return iu(this.settings,t,r,n.shape)!==void 0||this.draftsWith(t,n).some(i=>ot(oi(i,n)??null).some(s))}requestsOf(t){return we(this.requests,t,()=>{let{parameters:n,body:r}=t.inputs(),i=(n.length>0||r?l0:[Ii]).map(c=>({style:c,request:this.write(t,fa(this.settings,t,c))})),a=M(i,({request:c})=>JSON.stringify(c)).map(({style:c,request:u})=>c===Kp?{...u,sparse:!0}:u);return a.some(c=>!c.invalid)?a.filter(c=>!c.invalid):a})}inOrder(){return[...this.steps.values()].sort((t,n)=>t.phase-n.phase||(t.id<n.id?-1:1))}draftsWith(t,n){let r=n.path.join(`
`);return we(this.drafts,`${t.key}
${r}`,()=>M([Kp,...l0]).map(i=>fa(this.settings,t,{...i,including:r}))).filter(i=>i.valid&&oi(i,n)!==void 0)}write(t,n){return Xo(t,n,this.settings.spec.schemes)}add(t,n,r){let s=`${t.key} ${n}`.trim();return this.operations.set(t.key,t),this.steps.set(s,{id:s,operation:t.key,phase:tY.indexOf(gN(t)),...r}),s}};function Yp(e,t){return{...e,body:{encoding:"text",mediaType:e.body?.mediaType??"application/json",text:dn(t)}}}function yN({spec:e,options:t}){if(t["base-path"]!==void 0)return[ri(t["base-path"])];let n=`/v${e.version.match(/\d+/)?.[0]??1}`,[r=""]=e.basePaths,s=["/api",...M([n,"/v1","/v2","/v3"]).flatMap(i=>[`/api${i}`,i]),"/rest"];return M([r,...e.basePaths,"",`/api${r}`,r.replace(/^\/[^/]*/,""),...s])}function bN(e){let t=e.catalogue.operations.filter(u=>u.path!=="/"&&u.basePath===void 0&&!xn(u)&&!ur(u)&&!rO(u)),[n,r]=[t.filter(u=>!u.path.includes("{")),t.filter(u=>u.path.includes("{"))],s=({path:u})=>Number(/health|ready|live|ping|metrics|version|status/i.test(u)),i=n.filter(({method:u})=>u==="GET").sort((u,l)=>s(u)-s(l)),o=n.filter(({method:u})=>u==="POST").slice(0,20).filter(u=>u.inputs().body),{login:a}=e.account,c=u=>({...Xo(u,{parameters:new Map,valid:!0},[]),path:[{name:"",value:dn(encodeURI(Buffer.from(u.path.replace(/\{[^{}]*\}/g,"987654321")).toString()))}]});return[...[...i.slice(0,5),...r.filter(({method:u})=>u==="GET").slice(0,2)].map(c),...M([...a?[a]:[],...o]).slice(0,3).map(u=>Yp(c(u),'{"'))]}h();h();var Rs=e=>({name:e,type:"bearer",in:"header",key:"Authorization"});function vN(e){return[e.get("securityDefinitions"),e.get("components").resolved().get("securitySchemes")].flatMap(n=>n.resolved().entries()).map(([n,r])=>nY(n,r.resolved()))}function nY(e,t){let[n,r]=[t.text("type")?.toLowerCase(),t.text("scheme")];if(n==="basic"||r?.toLowerCase()==="basic")return{...Rs(e),type:"basic"};if(n==="mutualtls")return{...Rs(e),type:"certificate"};if(n!=="apikey")return{...Rs(e),...r&&r.toLowerCase()!=="bearer"&&{prefix:`${r} `}};let s=["query","cookie"].find(o=>o===t.text("in")?.toLowerCase())??"header",i=t.text("description")?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1];return{name:e,type:"key",in:s,key:t.text("name")??"Authorization",prefix:i&&`${i} `}}function wN(e,t){let n=(e.get("security").exists?e:t).get("security");return(Array.isArray(n.value)?n.items():n.exists?[n]:[]).map(s=>typeof s.value=="string"?[s.value]:s.entries().map(([i])=>i))}h();function p0(e,{variables:t,spec:n}){return Object.entries(e).map(([r,s])=>{let i=Zc(r,n.schemes)||/(^|-)key$/i.test(r)||/^(bearer|basic|token) /i.test(s),o=s.match(/^\w+ ([^\s$]+)$/)?.[1];i&&o&&t.conceal(o);let a=i&&!s.includes("${")?t.holdIfSecret(r,s,!0):t.fromConfig(s,r),c=!i&&a instanceof De&&!/tenant|org|account|workspace|project|version|region/i.test(r);return{name:r,value:ot(a),...(i||c)&&{secret:!0},...c&&{unsure:c}}})}function Xp(e,t){let{spec:n,finder:r,variables:s,resources:i}=t,o=Cr(e.operation),a=r.find(o),c=o.path&&xt(o.path),u=b=>ve(b).filter(Me).length,f=a&&(!c||u(c)===u(a.path))?a:o.method&&c?n.improvise(o.method,r.withoutBase(c)):void 0;if(!f)throw new L(`The config file has a request for ${e.operation}.`,r.explainMiss(o));let p=[...new URLSearchParams(o.path?.match(/\?(.*)/s)?.[1])],d={operation:f.key,capture:e.capture};if(e.body===void 0&&!e.headers&&p.length===0)return{script:d,operation:f};let m=b=>{let _=i.captured([b]);return _.length>0?{gap:"id",name:i.add(`captured ${b}`,{sources:_}),input:b,own:!1,fallback:[]}:void 0},g=fa(t,f,Ii),y=e.body===void 0?g.body:s.fromConfig(e.body,"",m),v=Xo(f,{...g,body:y,valid:!0},n.schemes);return v.headers.push(...p0(e.headers??{},t)),v.query.push(...p.map(([b,_])=>({name:b,value:ot(s.fromConfig(_,b,m))}))),{script:{...d,request:v},operation:f}}var _N="BearerAuth";function d0(e,t){let[,n,r=""]=e.trim().match(/^([^=]+?)\s*=\s*(.*)$/s)??[];if(!n)throw new L(`credentials: entry ${t+1} has no scheme name.`,"Write it as SchemeName=value.");return{name:n,secret:r}}function rY({type:e,prefix:t,key:n,in:r},s){return e==="basic"?["Basic "]:e==="bearer"?[t??"Bearer "]:r!=="header"||n.toLowerCase()!=="authorization"?[""]:M([...s?[""]:[],t??"Bearer ","Bearer ","Token ","","JWT "])}function Qp(e,t=!1){return{name:e.name,in:e.in,key:e.key,basic:e.type==="basic",prefixes:rY(e,t)}}function SN(e,t){let{spec:n,options:r,variables:s,account:i}=e,o=n.schemes.filter(({type:m})=>m!=="certificate"),a=new Map(o.map(m=>[m.name,Qp(m)])),c=m=>o.find(g=>g.name===m)??o.find(g=>g.name.toLowerCase()===m.toLowerCase()),u=o.map(({name:m})=>m),l=m=>({...Rs(m),type:"key"});for(let[m,{name:g,secret:y}]of r.credentials.map(d0).entries()){let v=c(g)??(o.length===0?{...Rs(g),.../basic/i.test(g)&&{type:"basic"}}:void 0);if(!v&&t)throw new L(`credentials: entry ${m+1} names no security scheme of the spec.`,ft(g,u)||"Check its name.");if(!(!v||y==="")){if(v.type==="basic"&&!y.includes(":"))throw new L(`credentials: ${v.name} is basic authentication.`,`Write it as ${v.name}=user:password.`);s.conceal(v.type==="basic"?y.slice(y.indexOf(":")+1):y.replace(/^\w+ /,"")),a.set(v.name,{...Qp(v,!0),variable:s.hold(v.name,y).name})}}let f=[],p=Object.entries(r.login).map(([m,{requests:g,token:y,prefix:v,header:b}])=>{let _=c(m);if(!_&&!b&&y!==void 0&&o.length>0&&t)throw new L(`The config file has a login for ${on(m)}, which the spec does not declare.`,`${ft(m,u)} Or give it a header.`.trim());let S=Qp({..._??l(m),...b&&{in:"header",key:b}});a.set(S.name,v===void 0?S:{...S,prefixes:[v]});let x=g.map(k=>Xp(k,e));return f.push(...x.map(({operation:k})=>k)),{schemes:[S.name],requests:x.map(({script:k})=>k),token:y}}),d=[i.register,i.login].flatMap(m=>m??[]);if(p.length===0&&d.length>0){a.size===0&&i.login&&a.set(_N,Qp(l(_N)));let m=[...a.values()].filter(g=>!g.variable);m.length>0&&(i.login||m.length===a.size)&&(p.push({schemes:m.map(({name:g})=>g),requests:d.map(({key:g})=>({operation:g})),guessed:!0}),f.push(...d))}return{schemes:[...a.values()],logins:p,operations:f}}h();var ed=class{places=[];ids=new Map;homes=[];place(t){return this.places.push(t)-1}response({status:t,node:n,mediaTypes:r,otherTypes:s,shape:i,headers:o},a){return{status:t,place:this.place(n),mediaTypes:r,otherTypes:s,schema:a&&i?this.id(i,n):void 0,headers:(a?o:[]).map(({name:c,node:u,required:l,shape:f})=>{let p=f.types[0]==="array";return{name:c,place:this.place(u),required:l,list:p,types:(p?f.items():f)?.types??[]}})}}finish(){let t=[];for(let[n,r]of this.ids)t.push(this.describe(n,n.parts[0]??this.homes[r]));return t}id(t,n){return we(this.ids,t,()=>this.homes.push(n)-1)}describe(t,n){let r=c=>this.id(c,n),s={name:t.name,place:this.place(n),nullable:t.nullable||void 0};if(t.unreadable)return{...s,unreadable:t.unreadable};let i=t.union();if(i){let c=Object.fromEntries([...i.tags].map(([u,l])=>[u,r(l)]));return{...s,variants:i.variants.map(r),discriminator:i.discriminator,mapping:c}}let[o,a]=[t.items(),t.values()];return{...s,types:t.types,properties:[...t.properties().values()].map(({name:c,node:u,shape:l,required:f})=>({name:c,place:this.place(u),schema:this.id(l,u),required:f,writeOnly:l.is("writeOnly")})),patterns:t.parts.flatMap(c=>c.get("patternProperties").entries().map(([u])=>u)),items:o&&r(o),tuple:t.tuple().map(r),values:a&&r(a),closed:t.extraKeys==="forbidden"||void 0,open:t.extraKeys==="allowed"||void 0}}};function xN(e,t,n){let{spec:r,options:s,variables:i}=e,{schemes:o,logins:a,operations:c}=SN(e,n),u=s.setup.map(S=>Xp(S,e)),l=t.inOrder(),f=new ed,p=new Map(r.operations.map(S=>[S.key,S])),d=new Map([...t.operations.values(),...c,...u.map(({operation:S})=>S)].map(S=>[S.key,S])),m=S=>{let x=p.get(S??"");x&&!d.has(x.key)&&d.set(x.key,x)},g={},y=S=>{for(let[,x=""]of JSON.stringify(S).matchAll(/"gap":"id","name":("(?:[^"\\]|\\.)*")/g)){let k=JSON.parse(x);g[k]=e.resources.all.get(k);for(let $ of g[k].sources)"operation"in $&&m($.operation),"list"in $&&m($.list)}};for(let{fill:S=[]}of l)S.forEach(m);y([l,a,u.map(({script:S})=>S)]);let v=S=>a.flatMap(({requests:x})=>x.slice(-1)).flatMap(x=>x.operation===S.key&&x.request||[]),b={};for(let[S,x]of d){let k=[...v(x),...t.requestsOf(x)],$=oN(x,e.catalogue).map(A=>A.key);$.forEach(m),y(k),b[S]={key:S,place:f.place(x.node),documented:x.documented,doubted:t.doubtedRoutes.has(x),endsLogin:xn(x),basePath:s["base-path"]===void 0?x.basePath:void 0,security:x.security,requests:k,prepare:$,responses:x.responses().map(A=>f.response(A,t.operations.has(S)))}}return{plan:{...{args:s.args.map((S,x)=>{let k=S.match(/^-+([\w.-]+)=/)?.[1]??s.args[x-1]?.match(/^-+([\w.-]+)$/)?.[1],$=k!==void 0&&mt(k)&&!/^-[^=]*$|(^|=)(true|false)$/.test(S);return $&&i.conceal(S.replace(/^-+[\w.-]+=/,"")),ot(i.holdIfSecret(`arg ${x+1}`,S,$))}),buildTags:s["build-tags"],timeoutSeconds:s.timeout,limits:{responseBytes:Le.responseBytes,nesting:Le.nesting,startSeconds:Math.ceil(s["start-timeout"])},secretNames:rg,requireOptional:s["require-optional"],forbidUndocumented:s["forbid-undocumented"],lenientNull:r.isSwagger,basePaths:yN(e),landmarks:bN(e),headers:p0(s.headers,e),schemes:o,logins:a,setup:u.map(({script:S})=>S),operations:b,resources:g,schemas:f.finish(),steps:l},variables:Object.keys(i.values)},places:f.places}}h();function $N(e,t,n){let r=new Map,s=new Map;function i(o,a,c){let u=["TestContract",o.key,a.replace(/^response_|_mismatch$/g,""),c].map(oY).filter(Boolean).join("_"),l=s.get(u)??0;return s.set(u,l+1),l===0?u:`${u}__${l+1}`}return e.map(o=>{let a;try{if(o.problem)throw new Pe("invalid_claim",o.problem);let c=Kc(o.kind);if(!c)return{claim:o,operation:t.finder.find(o),unsupported:iY(o.kind)};let u=c.operation?.(o,t.spec,t.finder)??t.finder.find(o);if(!u)throw new Pe("not_in_spec",t.finder.explainMiss(o));a=u,sY(u,t);let l=c.plan(o,u,n,t.spec),f=JSON.stringify([c.name,u.key,l]),p=we(r,f,()=>({name:i(u,c.name,l.subject),kind:c.name,operation:u,view:l}));return{claim:o,operation:a,test:p}}catch(c){if(c instanceof Pe)return{claim:o,operation:a,unverifiable:c};throw c}})}function sY(e,{skipped:t}){if(t.has(e))throw new Pe("skipped",`The config file skips ${e.key}. Remove its skip to have it judged.`);let{unreadable:n}=e.inputs();if(n)throw new Pe("not_in_spec",n)}function iY(e){let t=ft(e,Wc.map(({name:n})=>n));return`No test can show the kind ${on(e)}. ${t.startsWith("Did")?t:"docs/verdicts.md lists the kinds."}`}function oY(e){return Ut(e.slice(0,200)).map(n=>n.normalize("NFKD").replace(/[^a-z\d]/g,"")).map(n=>n.charAt(0).toUpperCase()+n.slice(1)).join("").slice(0,60)}h();var td=class{constructor(t,n){this.environment=t;this.secrets=n}environment;secrets;values={};hold(t,n){let r=`CONTRACT_GATE_${_e(t).toUpperCase().replace(/\W/g,"")}`,s=r;for(let i=2;(this.values[s]??n)!==n;i++)s=`${r}_${i}`;return this.values[s]=n,this.secrets.add(n),{gap:"variable",name:s}}conceal(t){this.secrets.add(t)}holdIfSecret(t,n,r=!1){let s=ti(n);for(let i of s)this.secrets.add(i);return n!==""&&(r||s.length>0||this.secrets.hideIn(n)!==n)?J(this.hold(t,n)):n}fromConfig(t,n,r){if(Array.isArray(t))return t.map(a=>this.fromConfig(a,n,r));if(ge(t))return Qn(t,(a,c)=>this.fromConfig(a,c,r));if(typeof t=="number"&&mt(n))return new De([this.hold(n,String(t))],!0);if(typeof t!="string")return t??null;let s=tg(t),i=s.length===1?this.holdIfSecret(n,t,mt(n)):J(...s.map((a,c)=>c%2?r?.(a)??this.read(a):a)),o=mt(n)&&!lr.test(_e(n));return o&&i instanceof De?J(...i.parts.map(a=>"gap"in a&&a.gap==="variable"?{...a,key:o}:a)):i}read(t){return this.values[t]=ng(t,this.environment),this.secrets.add(this.values[t]),{gap:"variable",name:t}}};h();import QQ from"node:fs";import yw from"node:path";h();var wL=Bi(yL(),1);import bL from"node:fs";import vL from"node:path";function HQ(e,t){if(!Lr(t,bL.existsSync(e)?bL.realpathSync(e):e))return"leads outside the repository";try{let n=vL.relative(t,e);return es(ts(e,n),n)}catch(n){return`cannot be read (${Jd(n).replace(/\.$/,"")})`}}async function _L(e,t,n){let r=new Map([[e,t]]),i={continueOnError:!0,resolve:{file:!1,http:!1,confined:{order:1,canRead:!0,read:({url:u})=>{let l=jr(u.replace(/^file:\/\//,""));if(!vL.isAbsolute(l))return{};let f=r.get(l)??HQ(l,n);return r.set(l,f),typeof f=="object"&&f.value||{}}}},parse:{parsed:{order:0,canParse:!0,allowEmpty:!0,parse:({data:u})=>u}}},{swagger:o,...a}=t.value,c={paths:{},...a,openapi:"3.0.3",info:{title:"",version:""},servers:[]};return await wL.default.resolve(e,c,i).catch(()=>{}),r}h();var VQ=["path","query","header","cookie"],ZQ={ssv:"spaceDelimited",tsv:"tabDelimited",pipes:"pipeDelimited"};function SL(e,t){let n=[e.node,e.pathItem].flatMap(u=>u.get("parameters").items()),r=M(n.map(u=>u.resolved()),u=>u.unreadable??`${vu(u)} ${u.text("name")}`),s=WP(t),i=r.flatMap(u=>GQ(u,e)??[]).filter(u=>u.in!=="path"||s.includes(u.name));for(let u of s.filter(l=>!i.some(f=>f.in==="path"&&f.name===l)))i.push({name:u,in:"path",required:!0,shape:e.shapes.of([]),examples:[],style:"simple",explode:!1});let o=e.node.get("requestBody").resolved(),a=WQ(o,e.shapes)??KQ(r,e),c=[...r,o,a?.shape,...i.filter(u=>u.required).map(u=>u.shape)];return{parameters:i,body:a,unreadable:c.find(u=>u?.unreadable)?.unreadable}}var vu=e=>e.text("in")?.toLowerCase();function dw(e){let n=e.get("examples").entries().map(([,r])=>r.resolved()).map(r=>r.raw("dataValue")??r.raw("value"));return[e.raw("example"),e.raw("x-example"),...n].filter(r=>r!=null)}function hw(e,t,n){if(n){let s=e.text("collectionFormat")??"csv";return{style:ZQ[s]??t,explode:s==="multi"}}let r=e.text("style")??t;return{style:r,explode:e.get("explode").exists?e.isTrue("explode"):r==="form"||r==="cookie"}}function GQ(e,{shapes:t,isSwagger:n}){let r=e.text("name"),i=vu(e)==="querystring"?"query":VQ.find(u=>u===vu(e));if(!r||!i||i==="header"&&/^(content-type|content-length)$/i.test(r))return;let[o,a]=e.get("content").entries()[0]??[],c=(a?.resolved()??e).get("schema");return{name:r,in:i,required:i==="path"||e.isTrue("required"),shape:t.of([c.exists?c:e]),examples:dw(a??e),...hw(e,i==="query"||i==="cookie"?"form":"simple",n),...o&&yr(o)&&{style:"json"}}}function WQ(e,t){let n=Ps(e.get("content").entries().map(([i])=>i));if(!n)return;let r=e.get("content").get(n).resolved(),s=r.get("encoding").entries();return{mediaType:n,required:e.isTrue("required"),shape:t.of([r.get("schema")]),examples:dw(r),encodings:new Map(s.map(([i,o])=>[i,{...hw(o,"form",!1),contentType:o.text("contentType")}]))}}function KQ(e,{root:t,node:n,shapes:r}){let s=(n.get("consumes").exists?n:t).texts("consumes").filter(f=>f.includes("/")),i=e.find(f=>vu(f)==="body");if(i){let f=r.of([i.get("schema").exists?i.get("schema"):i]);return{mediaType:Ps(s)??Jo,required:i.isTrue("required"),shape:f,examples:dw(i),encodings:new Map}}let o=e.filter(f=>vu(f)==="formdata").map(f=>[f.text("name")??"",f]);if(o.length===0)return;let a=o.filter(([,f])=>f.isTrue("required")).map(([f])=>f),c={type:"object",required:a,properties:Object.fromEntries(o.map(([f,p])=>[f,p.value]))},u=s.map(Gn);return{mediaType:o.some(([,f])=>f.text("type")==="file")||u.includes(Kf)&&!u.includes(ks)?Kf:ks,required:a.length>0,shape:r.of([n.get("parameters").holding(c)]),examples:[],encodings:new Map(o.map(([f,p])=>[f,hw(p,"form",!0)]))}}h();import mw from"node:path";var xL=64,xd=class e{constructor(t,n,r,s,i){this.files=t;this.file=n;this.keys=r;this.value=s;this.unreadable=i}files;file;keys;value;unreadable;get id(){return`${this.file}#${Hs(this.keys)}`}get exists(){return this.value!==void 0&&this.value!==null}get line(){let t=this.files.get(this.file);return typeof t=="object"?t.lineOf(this.keys):1}raw(t){return Array.isArray(this.value)?/^\d+$/.test(t)?this.value[Number(t)]:void 0:ge(this.value)?Bt(this.value,t):void 0}get(t){return new e(this.files,this.file,[...this.keys,t],this.raw(t))}holding(t){return new e(this.files,this.file,this.keys,t)}text(t){let n=this.raw(t);return typeof n=="string"||typeof n=="number"?String(n):void 0}texts(t){return[this.raw(t)].flat().flatMap(n=>typeof n=="string"||typeof n=="number"?String(n):[])}isTrue(t){return this.raw(t)===!0||this.raw(t)==="true"}entries(){return ge(this.value)?Object.keys(this.value).map(t=>[t,this.get(t)]):[]}items(){return Array.isArray(this.value)?this.value.map((t,n)=>this.get(String(n))):[]}get ref(){let t=this.raw("$ref");return typeof t=="string"?t:void 0}resolved(t=0){let{ref:n}=this;return n===void 0?this:t>xL?this.broken(n,"leads only to itself"):this.follow(n,t).resolved(t+1)}follow(t,n=0){let[r="",...s]=t.split("#");if(/^([a-z][a-z\d+.-]*:|\/\/)/i.test(r))return this.broken(t,"is remote, and is never fetched");let i=r?mw.resolve(mw.dirname(this.file),jr(r).replaceAll("\\","/")):this.file,o=this.files.get(i)??"could not be read";if(typeof o=="string")return this.broken(t,o);let a=s.join("#").replace(/^(?=[^/])/,"/"),c=new e(this.files,i,[],o.value);return c.descend(Ra(jr(a)),n)??c.descend(Ra(a),n)??this.broken(t,"points at nothing")}descend(t,n){let[r,...s]=t;return r===void 0?this:this.raw(r)!==void 0?this.get(r).descend(s,n):this.raw(t.join("/"))!==void 0?this.get(t.join("/")):this.ref&&n<xL?this.follow(this.ref,n+1).descend(t,n+1):void 0}broken(t,n){let r=`The $ref ${on(t)} in ${mw.basename(this.file)}, line ${this.line}, ${n}. Point it at a definition in the repository.`;return new e(this.files,this.file,this.keys,void 0,r)}};h();function $L(e,t){let n=e.node.get("responses").resolved();return(n.unreadable?[["default",n]]:n.entries()).map(([s,i])=>[s.trim().toUpperCase().replace("DEFAULT","default"),i]).filter(([s])=>/^([1-5](\d\d|XX)|default)$/.test(s)).sort(([s],[i])=>s<i?-1:1).map(([s,i])=>{let o=i.resolved(),a=/^[2d]/.test(s)?XQ(e,t):[],c=M([...YQ(o,e),...a],u=>u.name.toLowerCase());return{status:s,node:o,headers:c,...JQ(o,e)}})}function JQ(e,t){if(e.unreadable)return{mediaTypes:[],otherTypes:[],shape:t.shapes.of([e])};let n=t.isSwagger?(t.node.get("produces").exists?t.node:t.root).texts("produces"):e.get("content").entries().map(([l])=>l),r=M(n.map(Gn).filter(l=>l.includes("/"))),s=(l="")=>(t.isSwagger?e:e.get("content").get(l).resolved()).get("schema"),i=s(Ps(n)),o=r.length===0||r.some(yr),a=i.exists&&o?t.shapes.of([i]):void 0,c=l=>yr(l)&&vn(s(l).value??null)!==vn(i.value??null),u=n.filter(l=>Gn(l)!==Gn(Ps(n)??"")&&c(l));return{mediaTypes:r,otherTypes:u.map(Gn),shape:a?.format==="binary"?void 0:a}}function YQ(e,{shapes:t,isSwagger:n}){return e.get("headers").entries().filter(([s])=>s.toLowerCase()!=="content-type").map(([s,i])=>{let o=i.resolved(),a=t.of([o.get("schema").exists?o.get("schema"):o]);return{name:s,node:i,shape:a,required:!n&&o.isTrue("required")}})}function XQ({node:e,shapes:t},n){return(e.text("description")?.match(/(?<![\w-])X(-[A-Za-z\d]+)+(?![\w*-])/g)??[]).filter(s=>!n.some(i=>i.toLowerCase()===s.toLowerCase())).map(s=>({name:s,node:e.get("description"),shape:t.of([]),required:!1}))}h();h();function kL(e){return e.get("discriminator").get("mapping").entries().map(([n,{value:r}])=>{let s=String(r);return[n,e.follow(/[#/]|\.(ya?ml|json)$/.test(s)?s:`#/components/schemas/${s}`).resolved()]})}function wu(e){if(e.raw("oneOf"))return e.get("oneOf").items();if(e.raw("anyOf"))return e.get("anyOf").items();let t=e.raw("discriminator")?kL(e).map(([,n])=>n):[];return t.length>0?[...t,e]:[]}function PL(e,t,n){let r=e?.get("discriminator").text("propertyName"),s=new Map;if(!e||!r)return{discriminator:r,tags:s};let i=kL(e);return n.forEach((o,a)=>{let c=t[a]?.resolved(),u=o.properties().get(r)?.shape,l=[...u?.all("const")??[],...u?.all("enum").filter(p=>Array.isArray(p)&&p.length===1)??[]],f=i.filter(([,p])=>p.id===c?.id).map(([p])=>p);for(let p of f)s.set(p,o);for(let p of[...l.map(String),...t[a]?.ref?c?.keys.slice(-1)??[]:[]])s.has(p)||s.set(p,o)}),{discriminator:r,tags:s}}var OL=4096,$d=class{constructor(t){this.siblingsBind=t}siblingsBind;known=new Map;of(t,n=[]){let r=new Map,s=new Set;for(let o=[...t].reverse();o.length>0;){let a=o.pop();if(a.unreadable&&r.set(`unreadable ${a.id}`,a),!ge(a.value)||s.has(a.id))continue;s.add(a.id),Object.keys(a.value).some(u=>u!=="$ref"&&u!=="description")&&r.set(a.id,a),o.push(...a.get("allOf").items().reverse());let c=a.resolved();a.ref!==void 0&&o.push(c.unreadable?c:a.follow(a.ref))}let i=[...r.keys(),...n].join(`
`);return we(this.known,i,()=>new gw(this,[...r.values()],n))}},gw=class{constructor(t,n,r){this.shapes=t;this.parts=n;this.settled=r;this.binding=n.filter(s=>t.siblingsBind||s.ref===void 0),this.types=rf(this.binding),this.nullable=n.some(nf)}shapes;parts;settled;types;nullable;binding;get name(){return this.parts.filter(({keys:n})=>n.length===1||/^(schemas|definitions|\$defs)$/.test(n.at(-2)??""))[0]?.keys.at(-1)}get unreadable(){return this.parts.reduce((n,r)=>n*Math.max(1,wu(r).length),1)>OL?`A schema combines more than ${OL} oneOf and anyOf branches. Simplify it.`:this.parts.find(n=>n.unreadable)?.unreadable}all(t){return this.parts.map(n=>n.raw(t)).filter(n=>n!==void 0)}is(t){return this.parts.some(n=>n.isTrue(t))}get format(){return this.all("type").includes("file")?"binary":String(this.all("format")[0]??"").toLowerCase()}properties=Ye(()=>{let t=new Map(this.binding.flatMap(s=>s.texts("required").map(i=>[i,s.get("required")]))),n=Fe(this.parts.flatMap(s=>s.get("properties").entries()),([s])=>s),r=M([...n.keys(),...t.keys()]).map(s=>{let i=n.get(s)?.map(([,a])=>a)??[],o=i.at(-1)??t.get(s);return{name:s,node:o,shape:this.shapes.of(i),required:t.has(s)}});return new Map(r.map(s=>[s.name,s]))});items=Ye(()=>this.inner(["items"]));values=Ye(()=>this.inner(["additionalProperties","unevaluatedProperties"]));tuple=Ye(()=>(this.parts.flatMap(n=>[n.get("prefixItems").items(),n.get("items").items()]).find(n=>n.length>0)??[]).map(n=>this.shapes.of([n])));get extraKeys(){let t=r=>r.flatMap(s=>[s.raw("additionalProperties"),s.raw("unevaluatedProperties")]);return this.all("if").length+this.all("dependentSchemas").length>0?"allowed":t(this.binding).includes(!1)?"forbidden":this.settled.length===0&&this.parts[0]?.raw("discriminator")!==void 0||t(this.parts).some(Boolean)?"allowed":"unspecified"}union=Ye(()=>{let t=new Set(this.parts.map(o=>o.id)),n=o=>!this.settled.includes(o.id)&&wu(o).length>0&&!wu(o).some(a=>a!==o&&t.has(a.resolved().id)&&a.resolved().id!==o.id),r=this.unreadable?void 0:this.parts.find(n);if(!r)return;let s=wu(r),i=s.map(o=>this.shapes.of([o,...this.parts],[...this.settled,r.id]));return{variants:i,...PL(this.parts.find(o=>o.get("discriminator").exists),s,i)}});alternatives(){return this.union()?.variants.flatMap(t=>t.alternatives())??[this]}inner(t){let n=this.parts.flatMap(s=>t.map(i=>s.get(i))),r=this.shapes.of(n);return r.parts.length>0?r:void 0}};var eee=["GET","HEAD","OPTIONS","QUERY","POST","PUT","PATCH","DELETE","TRACE"];async function AL(e,t,n){let r=es(ts(yw.resolve(t,e),e),e),s=QQ.realpathSync(yw.resolve(t,e)),i=ge(r.value)?r.value:{},o=String(i.swagger??i.openapi);if(!/^(2(\.0)*$|3(\.[012]\b|$))/.test(o)){let y=o==="undefined"?'has no "openapi" or "swagger" key':`has the version ${o}`;throw new L(`${e} ${y}.`,"Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.")}let a=new xd(await _L(s,r,Lr(n,s)?n:yw.dirname(s)),s,[],i),c={root:a,isSwagger:o.startsWith("2"),shapes:new $d(/^3\.[12]/.test(o))},u=vN(a),{unreadable:l}=a.get("paths").resolved();if(l)throw new L(`The paths of ${e} cannot be read.`,l);let f=a.get("paths").resolved().entries().filter(([y])=>!y.startsWith("x-")),p=new Map,d=f.flatMap(([y,v])=>{let b=v.resolved();return b.unreadable&&p.set(xt(y),b.unreadable),[...b.entries().filter(([S])=>eee.includes(S.toUpperCase())),...b.get("additionalOperations").entries()].map(([S,x])=>EL(S,y,{...c,pathItem:b,node:x.resolved()},u))}),m=d.flatMap(y=>y.security.flat()).filter(y=>!u.some(({name:v})=>v===y)),g=a.get("paths").holding(void 0);return{isSwagger:c.isSwagger,version:a.get("info").text("version")??"",basePaths:c.isSwagger?[ri(a.text("basePath")??"")]:bw(a),operations:M(d,y=>y.key),unreadablePaths:p,schemes:[...u,...M(m).map(Rs)],improvise:(y,v)=>({...EL(y,v,{...c,pathItem:g,node:g},u),documented:!1})}}function EL(e,t,n,r){let[s,i]=[e.toUpperCase(),xt(t)],{node:o,pathItem:a,root:c}=n,u=Ye(()=>{let f=SL(n,i);return{...f,unreadable:o.unreadable??f.unreadable}}),l=()=>[...u().parameters.map(({name:f})=>f),...r.map(({key:f})=>f)];return{key:`${s} ${i}`,method:s,path:i,operationId:o.text("operationId"),documented:!0,node:o,basePath:bw(o)[0]??bw(a)[0],security:wN(o,c),inputs:u,responses:Ye(()=>$L(n,l()))}}function bw(e){let t=e.get("servers").items().map(n=>{let r=(n.text("url")??"").replace(/\{([^{}]+)\}/g,(s,i)=>{let o=n.get("variables").get(i);return o.text("default")??o.texts("enum")[0]??""});return ri(r.replace(/^([^/]*:)?\/\/[^/]*|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/,""))});return M(t)}h();function IL(e,t,n,r,s){let i=Object.entries(t.operations).flatMap(([u,l])=>{let f=n.find(Cr(u));if(f)return[{operation:f,...l}];if(!s)return[];throw new L(`The config file has ${u} under operations.`,n.explainMiss(Cr(u)))}),o=new Set(i.filter(({skip:u})=>u).map(({operation:u})=>u)),a=new Zl(e.operations.filter(u=>!o.has(u))),c=t.setup.flatMap(({operation:u,capture:l={}})=>{let f=Cr(u),p=(f.method??n.find(f)?.method)!=="GET";return Object.keys(l).map(d=>({name:d,own:p}))});return{spec:e,options:t,finder:n,variables:r,catalogue:a,skipped:o,resources:new Wl(a,c),account:cN(a.operations),valuesFor:u=>[...i.filter(l=>l.operation===u).map(({values:l})=>l??{}),t.values]}}h();import vw from"node:fs";import tee from"node:os";import nee from"node:path";function ww(){return vw.realpathSync(vw.mkdtempSync(nee.join(process.env.RUNNER_TEMP||tee.tmpdir(),"contract-gate-")))}async function kd(e){let t=ww(),n=()=>{try{vw.rmSync(t,{recursive:!0,force:!0,maxRetries:2})}catch{}};process.on("exit",n);try{return await e(t)}finally{process.off("exit",n),n()}}h();function TL(e,t,n,r,s){let i=e.findLast(c=>c.basePath!==void 0)?.basePath,o=i!==void 0&&s["base-path"]===void 0&&i!==(r.basePaths[0]??""),a=ree(e,t,r);return{...!s.package&&n.relativePath!=="."&&{package:n.relativePath},...o&&{"base-path":i||"/"},...a&&{login:a}}}function ree(e,t,n){let r=t.logins.find(u=>u.guessed),s=e.flatMap(u=>u.login??[]),i=s.findLast(u=>u.token!==void 0)?.token,o=t.schemes.find(({name:u,basic:l})=>r?.schemes.includes(u)&&!l);if(!r||!o||i===void 0)return;let a=o.prefixes[s.findLast(u=>u.prefixes)?.prefixes?.[o.name]??0],c=n.schemes.some(({name:u})=>u===o.name);return{[o.name]:{requests:r.requests,token:i,prefix:a,...!c&&{header:o.key}}}}var see={reason:"crashed",message:"The service kept ending before this test could run. Skip the operation that ends it."},_w={results:[],files:new Map,reach:[],skipped:[],discovered:{},schemeFor:()=>{},notes:[]};async function Pd(e,t){let{options:n,root:r,secrets:s,isBase:i}=t,o=Mr(),a=sN(n,o);a.catch(()=>{});let c=e,u="not_in_spec";try{let l=await AL(n.spec,n.directory,r);u="start_failed",c=n.sweep?[...e,...VI(l,n["forbid-undocumented"])]:e;let f=new td(o,s),p=IL(l,n,new ip(l,n["base-path"]),f,!i),d=new Jp(p),m=$N(c,p,d),{plan:g,places:y}=xN(p,d,!i),v=M(m.flatMap(j=>"test"in j?j.test:[])),b=v.length>0?await oee(v,g,a,{...o,...f.values},t):void 0,{records:_=[],stopped:S,files:x=new Map,notes:k=[],placed:$}=b??{};for(let{secret:j}of _)j&&s.add(j);let A=new Map(_.flatMap(({outcome:j})=>j?[[j.test,CL(j,s)]]:[])),R=new rp(r,n.directory,y),P=S?{reason:S.reason,message:NL(S.error)}:see;return{results:m.map(j=>R.result(j,A,P)),problem:S?.error,files:x,reach:[...new Map(_.flatMap(({operation:j})=>j?[[j.key,CL(j,s)]]:[])).values()],skipped:[...p.skipped].map(({key:j})=>j),discovered:$?TL(_,$.plan,$.target,l,n):{},schemeFor:j=>iee(j,l),finder:p.finder,notes:k}}catch(l){let f=Us(l);return{..._w,problem:f,results:c.map(p=>np(p,u,NL(f)))}}}function iee(e,{operations:t,schemes:n}){let r=t.find(i=>i.key===e)?.security.flat()[0],s=r??n[0]?.name;return s?{name:s,guessed:!r}:void 0}var NL=({message:e,tip:t})=>`${e} ${t}`;function CL(e,t){let n=e.answer!==void 0||e.message?.includes("panicked"),r=t.hideIn(e);return n?{...r,message:e.message&&t.hide(e.message),answer:e.answer&&t.hide(e.answer)}:r}async function oee(e,t,n,r,s){let{options:i,root:o,progress:a}=s,c={records:[]},u="build_failed";try{let l=await n,f={workingDirectory:RL.relative(l.package.Dir,i.directory),...t},[p,d]=[BR(e,f,l),GR(l.linked)],m=[...d.keys()].map(g=>`An empty ${RL.relative(o,g)} stood in for a go:embed whose files are missing.`);return Object.assign(c,{files:p,notes:m,placed:{plan:f,target:l}}),await kd(async g=>{a(`Building ${Nt(e.length,"test")} into ${l.package.ImportPath}`);let y=await UR(l,p,d,g,Mr());return u="start_failed",{...c,...await QR({binary:y,plan:f,tests:e.length,target:l,options:i,env:r,progress:a})}})}catch(l){return{...c,stopped:{reason:u,error:Us(l)}}}}h();import Sw from"node:fs";import _u from"node:path";h();import LL from"node:fs";import Di from"node:path";var aee=50,cee=["--quiet","--no-tags","--no-write-fetch-head","--no-auto-gc","--refmap="],uee="^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$",Od=class e{constructor(t,n){this.root=t;this.scratch=n;this.store=Di.join(n,"git")}root;scratch;store;static async open(t,n){let r=new e(t,n),s=async a=>Di.resolve(t,await ei(["rev-parse","--git-path",a],t)??a),[i,o]=await Promise.all([s("objects"),s("shallow")]);return await ei(["init","--quiet","--bare","--template=",r.store],n),nr(r.store,[["objects/info/alternates",`${i}
`]]),LL.existsSync(o)&&LL.copyFileSync(o,Di.join(r.store,"shallow")),r}async commit(t){let n=await this.known(t);if(n||t.startsWith("-"))return n;let[,r="",s=""]=t.match(/^([^~^]*)(.*)$/s)??[],i=/^[\da-f]{40,64}$/.test(r)?r:await this.known(r)??await this.remote(r);if(i)return await this.fetch(i,s?aee:1),this.known(`${i}${s}`)}async checkOut(t){let n=Di.join(this.scratch,"checkout"),r={GIT_INDEX_FILE:Di.join(this.scratch,"index")};if(await this.git(["read-tree","--no-sparse-checkout",t],r)!==void 0)return await this.git(["checkout-index","--all",`--prefix=${n}/`],r)===void 0?void 0:n}diff(t,n){return this.git(["diff-index","--patch","--unified=0","--no-ext-diff",t,"--",n])}known(t){return this.git(["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`])}async remote(t){let n=t.replace(/^(refs\/remotes\/)?origin\//,"");return(await this.git(["ls-remote","origin",`refs/heads/${n}`,`refs/tags/${n}`,.../^(HEAD$|refs\/)/.test(n)?[n]:[]]))?.match(/^[\da-f]+/)?.[0]}async fetch(t,n){let s=(await ei(["config","--local","--includes","--null","--get-regexp",uee],this.root)??"").split("\0").filter(Boolean),i={GIT_DIR:this.store},o=Number(process.env.GIT_CONFIG_COUNT??0);for(let[a="",...c]of s.map(u=>u.split(`
`)))i[`GIT_CONFIG_KEY_${o}`]=a,i[`GIT_CONFIG_VALUE_${o}`]=c.join(`
`),i.GIT_CONFIG_COUNT=String(++o);await ei(["fetch",...cee,`--depth=${n}`,"origin",t],this.root,i)}git(t,n={}){let[r,s]=[Di.join(this.store,"objects"),Di.join(this.store,"shallow")];return ei(t,this.root,{GIT_OBJECT_DIRECTORY:r,GIT_SHALLOW_FILE:s,...n})}};function jL({claim:e,operation:t=""},n){let{subject:r,documented:s,observed:i,reason:o}=n,a=o==="wrapped"||e.kind.startsWith("route_")?[]:[s,i];return JSON.stringify([e.kind,Ge(t),sv(e,n),r,o.replace("dropped","missing"),...a])}async function ML(e,t){let n=e.filter(({verdict:i})=>i==="confirmed");if(n.length===0)return[];let r=await kd(i=>lee(n,t,i)),s=new Set(typeof r=="string"?[]:r.flatMap(i=>i.findings.map(o=>jL(i,o))));for(let i of n)for(let o of i.findings)o.isNew=!s.has(jL(i,o));return typeof r=="string"?[`The base commit could not be judged, so all drift counts as new. ${r}`]:[]}async function lee(e,t,n){let{options:r,root:s,progress:i}=t;if(!r.base)return"Set base to a git revision, such as origin/main.";i(`Checking which drift ${r.base} has too`);let o=await Od.open(s,n),a=await o.commit(r.base),c=a&&await o.checkOut(a);if(!c)return`Git can neither find nor fetch ${r.base}. Check it, or check out with fetch-depth: 0.`;let u=g=>{let y=_u.resolve(r.directory,g),v=Sw.existsSync(y)?Sw.realpathSync(y):y;return Lr(s,v)?_u.join(c,_u.relative(s,v)):v},l=u(".");if(!Sw.existsSync(l))return"It does not have the working directory.";let f=r.package!==void 0&&_u.isAbsolute(r.package),p={...r,directory:l,spec:_u.relative(l,u(r.spec)),sweep:!1,...f&&{package:u(r.package??"")}},{results:d,problem:m}=await Pd(e.map(({claim:g})=>g),{...t,options:p,root:c,isBase:!0});return m?m.message:d}async function Su(e,{secrets:t,progress:n}){let r,s;try{DL([e.credentials??[]].flat().map(String),t),r=VP(e),DL(r.credentials,t);for(let f of ti(r["before-start"]??""))t.add(f);let o=wP(r.claims,r["claims-json"],r.directory).map(f=>({...f,detail:t.hideIn(f.detail)})),a=await NP(r.directory)??r.directory,c={options:r,root:a,secrets:t,progress:n},u=await Pd(o,c),l=r["only-new"]?await ML(u.results,c):[];s=iv({...u,notes:[...u.notes,...l]},a,r)}catch(o){s=iv({..._w,problem:Us(o)},process.cwd(),r)}let{problem:i}=s;return{...s,problem:i&&new L(t.hideIn(i.message),i.tip,i.output&&t.hide(i.output))}}function DL(e,t){let n=Object.entries(Mr()).flatMap(([r,s])=>sg(r)&&!s.startsWith("/")?s:ti(s));for(let r of[...Ym(),...n.filter(({length:s})=>s>=8)])t.add(r);for(let r of e)t.add(r.slice(r.indexOf("=")+1).trim())}h();import Oee from"node:fs";import Rd from"node:path";h();import{createHash as pee}from"node:crypto";h();function xw(e){let t={confirmed:0,refuted:0,unsupported:0,error:0};for(let{verdict:n}of e)t[n]++;return t}function Ed({problem:e,drifts:t,results:n,failingUnverifiable:r}){let s=t.filter(({standing:o})=>o==="failing").length,i=n.filter(sp).length;return e?"The gate could not run":s>0?`${Nt(s,"drift")} from the spec confirmed`:r>0?`${Nt(r,"claim")} could not be verified`:t.length>0?`${Nt(t.length,"drift")} confirmed, and let through`:n.length===0?"No claims, so nothing was checked":i>0?`No drift confirmed, but ${Nt(i,"claim")} could not be verified`:"No drift: every claim was refuted"}function Ad({results:e,reach:t,skipped:n}){let{confirmed:r,refuted:s,unsupported:i,error:o}=xw(e),a=`${Nt(e.length,"claim")}: ${Ln(r)} confirmed, ${Ln(s)} refuted, ${Ln(i+o)} unverifiable.`,c=M([...t.map(({key:u})=>u),...e.flatMap(({reason:u,operation:l=""})=>u==="skipped"&&n.includes(l)?l:[])]);return c.length>0?`${a} Reached ${Ln(t.filter(({reached:u})=>u).length)} of ${Nt(c.length,"operation")}.`:a}var Id={failing:"Confirmed drift",minor:"Confirmed, but below fail-on",old:"Already on the base commit",accepted:"Accepted in the config file"};function xu({sightings:e},t=5){let n=M(e.map(({operation:r})=>r));return{shown:n.slice(0,t),more:n.length>t?` and ${n.length-t} more`:""}}function qL(e){let{shown:t,more:n}=xu(e);return`${t.join(", ")}${n}: ${e.finding.message}`}var fee={unsupported_kind:"No test can show this kind of claim.",invalid_claim:"Give each claim a kind and an operation.",not_in_spec:"The spec lacks what is claimed, or cannot be read there. Check the claim and the $refs.",build_failed:"Make the service build; the log has the errors.",start_failed:"Give the service what it needs to start; the log has its output.",not_reached:"No request got through. The log has what was sent, and the config that would help.",not_observed:"The response did not show it. Seed data with setup, or set require-optional.",crashed:"The handler panicked or ended the process. Fix it, or skip the operation.",timed_out:"Raise timeout, or skip the operation.",skipped:"The config file skips the operation."};function Td(e){return[...Fe(e.filter(sp),({reason:n})=>n)].map(([n,r])=>({reason:n,results:r,advice:fee[n]})).sort((n,r)=>r.results.length-n.results.length)}function _r(e){return e.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,t=>t==="	"?t:" ").replaceAll("##[","## [")}var dee={failing:"error",minor:"warning",old:"warning",accepted:"note"},FL=({file:e,line:t})=>({physicalLocation:{artifactLocation:{uri:gP(e)},region:{startLine:t}}});function hee({kind:e,finding:t,sightings:n}){let[r]=n.map(({operation:s,subject:i})=>`${Ge(s)} ${i}`).sort();return pee("sha256").update([e,t.reason,t.cause,r].join(`
`)).digest("hex").slice(0,32)}function zL({drifts:e,problem:t}){let n=Wc.map(({name:s,title:i,advice:o})=>({id:s,shortDescription:{text:i},fullDescription:{text:`${i}, as a generated test of the real handler showed.`},help:{text:o}})),r=e.map(s=>({ruleId:s.kind,level:dee[s.standing],message:{text:qL(s).replace(/\]\(/g,"] (")},locations:[FL(s.location)],relatedLocations:[{id:1,...FL(s.finding.spec),message:{text:"Documented here"}}],partialFingerprints:{"contractGate/v1":hee(s)},...s.finding.isNew!==void 0&&{baselineState:s.finding.isNew?"new":"unchanged"},...s.standing==="accepted"&&{suppressions:[{kind:"external"}]},properties:{severity:s.severity,endpoint:s.sightings[0]?.operation}}));return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Contract Gate",version:"1.0.0",rules:n}},invocations:[{executionSuccessful:!t}],results:r}]}}h();h();ao();var $a=e=>/^[\w./:=@,+-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`;function BL({method:e,path:t,headers:n=[],form:r=[],body:s}){let i=n.some(({value:a})=>a.startsWith("multipart/")),o=n.filter(({name:a})=>!(i&&a==="Content-Type"));return[`curl -i${/[[{]/.test(t)?"g":""} ${e==="HEAD"?"--head":`-X ${$a(e)}`} "$SERVICE_URL"${$a(t)}`,...o.map(({name:a,value:c})=>`-H ${$a(`${a}: ${c}`)}`),...r.map(({name:a,value:c,file:u})=>`${u?"-F":i?"--form-string":"--data-urlencode"} ${$a(`${a}=${u?"@":""}${c}`)}`),...s?[`--data-raw ${$a(s)}`]:[]].join(` \\
  `)}var mee=["working-directory","spec","config","package","handler","args","before-start","build-tags","base-path","require-optional","forbid-undocumented","timeout","start-timeout","credentials"];function UL({kind:e,finding:t,test:n,status:r},s){let{method:i,path:o}=n.operation,a=t.reason==="wrong_body"?"":t.subject,c={kind:e,method:i.toLowerCase(),path:o,...a&&{detail:a},...r&&{status:r}},u=ti(s.args.join(" ")),l=d=>u.reduce((m,g)=>m.replaceAll(g,oc),d),f=mee.filter(d=>s.given[d]!==void 0).flatMap(d=>[s[d]??[]].flat().flatMap(m=>{if(typeof m=="boolean")return m?`--${d}`:[];if(d==="before-start")return'--before-start "$BEFORE_START"';let g=d==="credentials"?String(m).replace(/=.*/s,`=${oc}`):d==="args"?l(String(m)):String(m);return`--${d}${g.startsWith("-")?"=":" "}${$a(g)}`})),p=[...s.sweep?["--sweep=false"]:[],"--claims /dev/stdin"];return`${["contract-gate verify",...f,...p].join(" ")} <<'CLAIM'
${JSON.stringify(c)}
CLAIM`}function Ds(e,t=2){return Hu(e,{...{lineWidth:-1,flowLevel:t,flowBracketPadding:!0,quoteStyle:"double"},noRefs:!0,skipInvalid:!0}).trimEnd()}function HL(e){let t=e.flatMap(({kind:n,sightings:r})=>r.map(({operation:s,subject:i})=>({operation:s,kind:n,...i&&{detail:i},why:"known drift"})));return Ds({accept:M(t,n=>JSON.stringify(n))})}function VL(e,{schemeFor:t,reach:n}){let{key:r,status:s=0,guessed:i=[],unrouted:o,request:a,answer:c=""}=e,u=d=>Ds({operations:{[r]:d}}),l=(d,m)=>u({values:Object.fromEntries(d.map(g=>[g,m]))});if(s===401||s===403){let[d,m]=[t(r),a?yee(a):[]];return m.length>0&&(!d||d.guessed)?l(m,"ONE THAT IS ACCEPTED"):Ds(d?{credentials:[`${d.name}=\${API_CREDENTIAL}`]}:{headers:{Authorization:"Bearer ${API_TOKEN}"}})}if(s===412||s===428)return l(["If-Match"],"*");if(i.length>0)return l(i,"ONE THAT EXISTS");if(o)return n.some(({reached:d})=>d)?`${u({skip:!0})} # or register the route`:"base-path: /the/real/prefix";if(!a||s<400||s>=500)return u({skip:!0});let f=gee(a,c);return f.length===0&&/^P/.test(a.method)?l(["A_FIELD_OF_ITS_BODY"],"ITS VALUE"):f.length>0?l(f,"ONE THAT IS ACCEPTED"):u({skip:!0})}function ZL({path:e,form:t=[],body:n=""}){let r=[...new URLSearchParams(e.split("?")[1]).keys()],s=[...n.matchAll(/"([^"\\]+)":(?![{])/g)].map(([,i=""])=>i);return M([...s,...t.map(({name:i})=>i),...r])}function gee(e,t){let n=ZL(e),r=n.filter(s=>t.toLowerCase().includes(s.toLowerCase()));return(r.length>0?r:n).slice(0,4)}function yee(e){let t=(e.headers??[]).map(({name:n})=>n).filter(n=>/signature/i.test(n));return[...ZL({...e,path:""}).filter(mt),...t]}h();function GL(e,t){let n=(e.match(/`+/g)??[]).reduce((r,s)=>Math.max(r,s.length),0);return"`".repeat(Math.max(t,n+1))}function qi(e){let t=_r(sn(e,300)).trim()||'""',[n,r]=[GL(t,1),t.includes("`")?" ":""];return`${n}${r}${t}${r}${n}`}function Fi(e){return _r(e).replace(/[&<>]/g,t=>`&#${t.charCodeAt(0)};`).replace(/[\\`*_[\]|~$!]|:(?=\S)|(?<=www)\./gi,"\\$&").replace(/@|(?<!&)#/g,"$&\u2060")}function $w(e){return sn(e,1e3).split(/"([^"]+)"(?!")/).map((n,r)=>r%2?qi(n):Fi(n)).join("")}function $u(e,t){let n=GL(t,3);return`${n}${e}
${t.split(`
`).map(_r).join(`
`)}
${n}`}function kw(e,...t){return`<details><summary>${e}</summary>

${t.join(`

`)}

</details>`}var bee=[...[200,20,5,0].map(e=>({withEvidence:e,listed:2e3})),...[1e3,400,200,100,50,20,5,1].map(e=>({withEvidence:0,listed:e}))],vee={success:"\u2705",neutral:"\u26A0\uFE0F",failure:"\u274C"};function WL(e,t,n){let r="";for(let s of bee)if(r=wee(e,s,n),Buffer.byteLength(r)<=t)break;return r}function wee(e,t,n){let{problem:r,drifts:s,notes:i}=e,o=s.slice(0,t.listed),a=[...Fe(o,({standing:l})=>l)].flatMap(([l,f])=>[...l==="failing"?[]:[`### ${Id[l]}`],...f.map(p=>_ee(p,e,o.indexOf(p)<t.withEvidence,n))]),c=o.filter(({standing:l})=>l!=="accepted").slice(0,t.withEvidence);return`${[`## ${vee[e.conclusion]} ${Ed(e)}`,r?`${Fi(sn(r.message,1e3))} ${Fi(sn(r.tip,1e3))}`:"",e.results.length>0?Ad(e):"",...a,See(s.length,t),c.length>0?kw("Accept this drift in contract-gate.yml",$u("yaml",HL(c))):"",...xee(e),...$ee(e,t),...i.slice(0,10).map(l=>`> ${Fi(sn(l,1e3))}`)].filter(Boolean).join(`

`)}
`}function _ee(e,{options:t},n,r){let{finding:s,location:i,severity:o,test:a}=e,{shown:c,more:u}=xu(e),l=m=>r?`[${qi(`${m.file}:${m.line}`).replace(/[[\]]/g," ")}](${r(m)})`:qi(`${m.file}:${m.line}`),f=i.file===s.spec.file&&i.line===s.spec.line,p=[`#### ${c.map(qi).join(", ")}${u} \xB7 ${o}`,"",`- **Documented:** ${$w(s.documented)} \xB7 ${l(s.spec)}`,`- **Observed:** ${$w(s.observed)}${f?"":` \xB7 ${l(i)}`}`];if(!n||!t)return p.join(`
`);let d=[$u("sh",BL(s.request)),$u("go",sn(r0(a),6e3)),$u("sh",UL(e,t))];return[...p,"",kw("The request, the test, and how to rerun it",...d)].join(`
`)}function See(e,{listed:t,withEvidence:n}){let r=[e>t?Nt(e-t,"more drift"):"",e>n?`the request, test and accept entry of ${n>0?`all but the first ${n}`:"each drift"}`:""].filter(Boolean);return r.length>0?`*Left out to fit: ${r.join(", and ")}. \`verdicts.json\` and \`tests/\` hold everything.*`:""}function xee({results:e}){let t=Td(e).map(({reason:n,results:r,advice:s})=>`| ${r.length} | \`${n}\` | ${Fi(s)} |`);return t.length>0?["### Unverifiable",["| Claims | Reason | What to do |","|--:|---|---|",...t].join(`
`)]:[]}function $ee({skipped:e,accepts:t},{listed:n}){let r=[...e.map(i=>`- Skipped: ${qi(i)}`),...t.map(({entry:{operation:i,kind:o,detail:a,why:c},applied:u})=>{let l=[i,o,...a?[a]:[]].map(qi).join(" ");return u?`- Accepted: ${l}${c?`, because: ${Fi(sn(c,300))}`:""}`:`- No longer matches any drift, and can go: accept ${l}`})],s=r.length>n?[`- and ${r.length-n} more, left out to fit`]:[];return r.length>0?["### Switched off in the config file",[...r.slice(0,n),...s].join(`
`)]:[]}h();var kee=1;function KL({results:e,reach:t,problem:n}){return{version:kee,summary:xw(e),...n&&{problem:`${n.message} ${n.tip}`},operations:t.map(({key:r,reached:s,status:i})=>({operation:r,reached:s,status:i})).sort((r,s)=>r.operation<s.operation?-1:1),results:e.map(Pee)}}function Pee(e){let{claim:t,verdict:n,reason:r,message:s,severity:i,operation:o,spec:a,test:c,request:u,status:l,findings:f,accepted:p}=e,[d]=f;return{claim:t.given??null,verdict:n,reason:r,message:s,severity:i,operation:o,location:d&&rv(e,d),spec:a,new:d?.isNew===void 0?void 0:f.some(({isNew:m})=>m),accepted:p||void 0,test:c?.name,request:u,response:l?{status:l}:void 0,drift:d&&f.map(({subject:m,documented:g,observed:y})=>({subject:m,documented:g,observed:y}))}}var Eee=1047552;function JL(e,t,n=WL(e,Eee)){let r=e.options?.["output-dir"];if(!e.options||e.problem&&e.results.length===0&&!r)return;let s=r?Rd.resolve(e.options.directory,r):ww();return Oee.rmSync(Rd.join(s,"tests",Ai),{recursive:!0,force:!0}),nr(s,[["verdicts.json",`${vn(t.hideIn(KL(e)),2)}
`],["results.sarif",`${vn(t.hideIn(zL(e)),2)}
`],["summary.md",t.hideIn(n)],...[...e.files].map(([i,o])=>[`tests/${i}`,i.endsWith(".go")&&i.includes("/")?o:t.hideIn(o)])]),{folder:s,verdicts:Rd.join(s,"verdicts.json"),sarif:Rd.join(s,"results.sarif")}}h();var Aee=30,Pw=100,Iee=3;function Nd(e){return[...[...Fe(e.drifts,({standing:r})=>r)].flatMap(([r,s])=>[[Id[r]],...s.map(Ree)]),...Nee(e),...e.problem?[Lee(e.problem)]:[Cee(e)],Object.keys(e.discovered).length>0?["Worked out; contract-gate.yml can say so:",...YL(Ds(e.discovered,4),2)]:[],[...e.notes,...Tee(e)].map(r=>`Note: ${r}`),e.problem?[]:[`${Ed(e)}.`,Ad(e)]].filter(r=>r.length>0).flatMap(r=>["",...r]).map(r=>_r(r).replace(/^(\s*)::/,"$1: :")).join(`
`)}function Tee({accepts:e}){return e.filter(({applied:t})=>!t).map(({entry:t})=>`The accept entry for ${[t.operation,t.kind,t.detail].filter(Boolean).join(", ")} no longer matches any drift. Remove it if that is fixed.`)}var YL=(e,t)=>e.split(`
`).map(n=>`${" ".repeat(t)}${n}`);function Ree(e){let{finding:t,location:n,severity:r,kind:s}=e,{shown:i,more:o}=xu(e),a=M([n,t.spec].map(({file:c,line:u})=>`${c}:${u}`));return[`  \u2717 ${i.join(", ")}${o}  (${s}, ${r})`,`    documented  ${t.documented}`,`    observed    ${t.observed}`,`    at          ${a.join(", ")}`]}function Nee(e){let{reach:t,results:n}=e,r=new Set(n.filter(({verdict:a})=>a==="error").map(({operation:a})=>a)),s=t.filter(({key:a,reached:c})=>!c&&r.has(a)).sort((a,c)=>a.key<c.key?-1:1),i=a=>[`  ? ${a.key}`,`    sent  ${a.request?.method} ${sn(`${a.request?.path} ${a.request?.body??""}`.trim(),400)}`,`    got   ${[a.status,a.answer].filter(Boolean).join(" ")}`,...YL(VL(a,e),10).map((c,u)=>u===0?`    try   ${c.trim()}`:c)],o=s.length>Pw?[[`  and ${s.length-Pw} more, in verdicts.json`]]:[];return s.length>0?[["Not reached"],...s.slice(0,Pw).map(i),...o]:[]}function Cee({results:e}){let t=Td(e).flatMap(({reason:n,results:r,advice:s})=>{let o=n==="invalid_claim"||n==="not_observed"?M(r.map(({operation:a,message:c})=>`${a?`${a}: `:""}${c}`)):[];return[`  ${Nt(r.length,"claim")} ${n}. ${s}`,...o.slice(0,Iee).map(a=>`    ${a}`)]});return t.length>0?["Unverifiable (verdicts.json says why for each)",...t]:[]}function Lee({message:e,tip:t,output:n=""}){let r=n.trimEnd().split(/\r?\n/).slice(-Aee).filter(Boolean);return[`Error: ${e}`,...r.map(s=>`  | ${sn(s,500).replace(/(\.go(:\d+)*): /g,"$1 ")}`),t]}h();import{parseArgs as jee}from"node:util";var Cd=xo.filter(({actionOnly:e})=>!e),Ow="Run `contract-gate --help`.",XL=`Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep) [options]
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${Cd.map(({name:e,type:t,description:n})=>`  ${`--${e}${t==="switch"?"":` ${t.toUpperCase()}`}`.padEnd(26)}${n}`).join(`
`)}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;function QL(e){let t=Object.fromEntries(Cd.map(({name:o,type:a})=>[o,{type:a==="switch"?"boolean":"string"}])),{tokens:n}=jee({args:e,options:t,strict:!1,tokens:!0}),r={help:!1,version:!1,given:{}},s,i=({name:o,type:a},c)=>{r.given[o]=a==="list"?[...r.given[o]??[],String(c)]:c};for(let o of n)if(o.kind!=="option-terminator")if(o.kind==="positional")if(r.command&&(s?.name==="claims"||s?.type==="switch"&&/^(true|false)$/i.test(o.value)))i(s,o.value);else{if(r.command)throw new L(`There is a stray argument after ${s?`--${s.name}`:r.command}.`,`Repeat a flag for each item of a list. ${Ow}`);r.command=o.value}else if(["help","h","version","v"].includes(o.name))r[o.name.startsWith("h")?"help":"version"]=!0;else{if(s=Cd.find(({name:c})=>c===o.name),!s)throw new L(`Unknown flag ${o.rawName}.`,ft(o.rawName,Cd.map(({name:c})=>`--${c}`))||Ow);let a=o.value===void 0||!o.inlineValue&&s.name!=="args"&&o.value.startsWith("--");if(s.type!=="switch"&&a)throw new L(`${o.rawName} needs a value.`,Ow);i(s,o.value??!0)}return r}h();import ka from"node:fs";import qs from"node:path";h();ao();import Mee from"node:path";function ej(e,t,n){let r=e.given.credentials?e.credentials.map((a,c)=>d0(a,c).name):[],s={...t&&{"working-directory":t},...n&&{spec:e.spec},sweep:!0,"only-new":!0,...r.length>0&&{credentials:r.map(a=>`${a}=\${{ secrets.${_e(a).toUpperCase()} }}`).join(`
`)}},i=[{uses:"actions/checkout@v5"},{uses:"actions/setup-go@v6",with:{"go-version":"stable","cache-dependency-path":Mee.join(t,"go.*")}},{uses:"OWNER/contract-gate@v1",with:s}];return Hu({name:"Contract",on:["pull_request","merge_group"],permissions:{contents:"read",checks:"write"},jobs:{contract:{"runs-on":"ubuntu-latest",steps:i}}},{schema:Or,lineWidth:-1})}var Dee=".github/workflows/contract-gate.yml",qee=["serve","server","start","run"],Fee=["package","handler","args","before-start","build-tags","base-path","require-optional","forbid-undocumented","timeout","start-timeout"];async function tj(e,t){let n=ql(e["working-directory"]),r=ka.existsSync(qs.join(n,ic))&&/^"?spec"?:/m.test(ka.readFileSync(qs.join(n,ic),"latin1")),s=await zee({...e,spec:e.spec??(r?void 0:Bee(n)),sweep:!0},t);console.log(t.secrets.hideIn(Nd(s)));let{options:i,problem:o,root:a,discovered:c}=s;if(o||!i)return console.error("Nothing was written. Run init again with the flags that the service needs."),2;let u=Fee.filter(p=>i.given[p]!==void 0).map(p=>[p,i[p]]),l=qs.join(n,ic),f=[[l,`${Ds({spec:i.spec,...Object.fromEntries(u),...c},4)}
`],[qs.join(a,Dee),ej(i,qs.relative(a,n),ka.existsSync(l)&&!r)]];console.log();for(let[p,d]of f){let m=ka.lstatSync(p,{throwIfNoEntry:!1})!==void 0;m||nr("/",[[p,t.secrets.hideIn(d)]]),console.log(`${m?"Kept the existing":"Wrote"} ${qs.relative(".",p)}`)}return console.log("In the workflow, replace OWNER with the account that holds your copy of Contract Gate."),0}async function zee(e,t){let n=await Su(e,t),r=n.results.some(({reason:o})=>o==="start_failed")&&!e.args?n.problem?.output??"":"",s=qee.find(o=>new RegExp(`\\b${o}\\b`).test(r));if(!s)return n;let i=await Su({...e,args:[s]},t);return i.problem?n:i}function Bee(e){let t=i=>ka.statSync(qs.join(e,i)).size<=Le.fileBytes&&/(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(ka.readFileSync(qs.join(e,i),"latin1")),n=Gi("**/*.{yaml,yml,json}",{cwd:e,ignore:["**/{node_modules,vendor,testdata}/**"]}).filter(t),r=M(n.sort().reverse(),i=>i.replace(/\.\w+$/,"")),[s]=r;if(s&&r.length===1)return s;throw s?new L("There are several specs.",`Set --spec to one of: ${r.slice(0,20).join(", ")}.`):new L("No OpenAPI or Swagger file was found.","Set --spec, or run init in the folder of the service.")}var Ew={verify:Uee,init:tj};async function nj(e){let t={secrets:new Fl,progress:n=>console.error(_r(n))};try{let{command:n,help:r,version:s,given:i}=QL(e);if(s||r||!n||n==="help")return console.log(s?"1.0.0":XL),s||r||n?0:2;let o=Object.hasOwn(Ew,n)?Ew[n]:void 0;if(!o)throw new L("Unknown command.",ft(n,Object.keys(Ew)));return await o(i,t)}catch(n){let{message:r,tip:s}=Us(n);return console.error([`Error: ${r}`,s].map(i=>_r(t.secrets.hide(i))).join(`
`)),2}}async function Uee(e,t){let n=await Su(e,t),r=n.problem?console.error:console.log;r(t.secrets.hideIn(Nd(n)));let s=JL(n,t.secrets);return s&&r(_r(`Results and tests are in ${s.folder}`)),n.exitCode}Nw();process.exitCode=await nj(process.argv.slice(2));
