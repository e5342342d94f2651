//go:build go1.21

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
