//go:build go1.21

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
