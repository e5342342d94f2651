//go:build go1.21

package reach

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// runScript sends a request from the config file. One that gives no body is built from the spec.
func (s *Session) runScript(each protocol.Script, within *scope) *client.Response {
	op := s.plan.Operations[each.Operation]
	if each.Request == nil {
		return s.once(op, within)
	}
	response := s.send(op, op.Key, *each.Request, within)
	within.responses[op.Key] = response
	return response
}

func scriptError(response *client.Response) error {
	if response.Failure != nil {
		return errors.New(response.Operation + ": " + response.Failure.Message)
	}
	said := "answered " + response.StatusLine()
	if response.LikeMadeUp && !response.Refused() {
		said += ", as a made-up path does"
	} else if body := response.Excerpt(); body != "" {
		run.Report(protocol.Record{Refusal: body})
		if !run.Supervised() {
			said += ": " + body
		}
	}
	return errors.New(response.Operation + " " + said)
}

// nothingAt offers the pointers that would work, and shows no value, since any may be the token.
func nothingAt(response *client.Response, pointer string) error {
	var present []string
	response.JSON().EachField(func(at, _ string, field *jsonvalue.Value) {
		if keys := jsonvalue.PointerKeys(at); field.IsScalar() && !slices.Contains(words.Keys(keys), "*") {
			present = append(present, at)
		}
	})
	said := fmt.Sprintf("the response of %s has nothing at %s", response.Operation, pointer)
	if len(present) > 0 {
		said += "; it has " + words.QuotedList(present)
	}
	return errors.New(said)
}

// SetUp fails only at the first start: after a restart, what it created may still be there.
func (s *Session) SetUp(firstStart bool) error {
	within := newScope()
	for _, each := range s.plan.Setup {
		captured, err := s.capture(each, within)
		if err != nil && firstStart {
			return fmt.Errorf("setup failed: %w", err)
		}
		maps.Copy(s.journal.Captures, captured)
	}
	s.opening = append(s.opening, within.calls...)
	s.journal.Append(journal.Entry{Captures: s.journal.Captures})
	return nil
}

func (s *Session) capture(each protocol.Script, within *scope) (map[string]string, error) {
	delete(within.responses, each.Operation)
	response := s.runScript(each, within)
	if response.Failure != nil || response.LikeMadeUp || response.Status >= 400 {
		return nil, scriptError(response)
	}
	return capturedFrom(response, each.Capture)
}

func capturedFrom(response *client.Response, pointers map[string]string) (map[string]string, error) {
	captured := map[string]string{}
	for name, pointer := range pointers {
		if response.Failure != nil || response.Status >= 400 {
			return nil, scriptError(response)
		}
		if captured[name] = client.ScalarAt(response, pointer); captured[name] == "" {
			return nil, nothingAt(response, pointer)
		}
		if run.IsSecretName(name) {
			run.ReportSecret(captured[name])
		}
	}
	return captured, nil
}

// captured repeats the set-up request for a delete, so that the others keep their resource.
func (s *Session) captured(name string, within *scope) (string, bool) {
	for _, each := range s.plan.Setup {
		if _, ok := each.Capture[name]; ok && within.deletes {
			if again, err := s.capture(each, within); err == nil {
				return again[name], true
			}
		}
	}
	found, ok := s.journal.Captures[name]
	return found, ok
}
