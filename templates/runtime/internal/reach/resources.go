//go:build go1.21

package reach

import (
	"maps"
	"math"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// How many resources may wait on one another. Real nesting is shallower; optional links can be endless.
const mostDependencies = 12

const shortestUniqueID = 8

// scope holds the resources of one request, so that a child is created under the parent that is asked for.
type scope struct {
	ids       map[string]knownID
	responses map[string]*client.Response
	resolving []string
	// isSureSource holds the operations that were tried for an id. It is false for one that was only ever
	// tried for an id which may be of another kind of resource.
	isSureSource map[string]bool
	deletes      bool
	// calls holds the requests that got through, if the plan asks for replays.
	calls []sentCall
	// sparse prefers requests without optional inputs, which is where nil slices and omitempty show.
	sparse, couldBeSparse bool
}

type knownID struct {
	value string
	own   bool
	// unsure marks an id that may be of another kind of resource.
	unsure bool
}

func newScope() *scope {
	return &scope{ids: map[string]knownID{}, responses: map[string]*client.Response{}, isSureSource: map[string]bool{}}
}

// scopeFor begins a request that shares nothing with earlier ones.
func (s *Session) scopeFor(op *protocol.Operation) *scope {
	if s.loggedOut {
		// If it fails, the refusals that follow send the step to a restarted service.
		_ = s.LogIn()
	}
	within := newScope()
	if s.prepared != nil {
		within.ids, within.responses, within.calls = maps.Clone(s.prepared.ids), maps.Clone(s.prepared.responses), slices.Clone(s.prepared.calls)
	}
	within.responses[op.Key] = nil
	within.deletes = strings.HasPrefix(op.Key, "DELETE ")
	return within
}

func (s *Session) resolve(gap protocol.Part, within *scope) (string, bool) {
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
		within.isSureSource[from.Operation] = within.isSureSource[from.Operation] || !from.Unsure
		// A short id of another kind of resource may be that of something which this run did not create.
		if id, ok := s.idFrom(from, wanted, within); ok && !(gap.Own && from.Unsure && len(id) < shortestUniqueID) {
			run.Debugf("%q comes from %s", gap.Input, strings.Join(strings.Fields(from.Via+" "+from.Operation+" "+from.Name+from.Pointer), " "))
			within.ids[gap.Name] = knownID{id, from.Own, from.Unsure}
			if run.IsSecretName(gap.Input) {
				run.ReportSecret(id)
			}
			return id, true
		}
	}
	return "", false
}

func (s *Session) idFrom(from protocol.IDSource, wanted *protocol.Resource, within *scope) (string, bool) {
	op := s.plan.Operations[from.Operation]
	switch from.Via {
	case "capture":
		return s.captured(from.Name, within)
	case "account":
		for _, response := range s.account {
			if id, ok := namedIn(response, from.Names); ok {
				return id, true
			}
		}
		return "", false
	case "list":
		if ids := s.listIDs(op, wanted, within, 1); len(ids) > 0 {
			return ids[0], true
		}
		return "", false
	case "create":
		return s.createID(from, wanted, within)
	}
	response := s.once(op, within)
	if !response.Reached() {
		return "", false
	}
	switch from.Via {
	case "sent":
		return response.SentAny([]string{from.Name})
	case "named":
		return namedIn(response, from.Names)
	case "header":
		found := response.Header.Get(from.Name)
		return found, found != ""
	}
	found := client.ScalarAt(response, from.Pointer)
	return found, found != ""
}

// createID falls back on the one id that a list gains by the create.
func (s *Session) createID(from protocol.IDSource, wanted *protocol.Resource, within *scope) (string, bool) {
	op, list := s.plan.Operations[from.Operation], s.plan.Operations[from.List]
	create := s.once
	if wanted.Separate {
		create = s.call
	}
	created := create(op, within)
	if !created.Reached() {
		return "", false
	}
	if id, ok := idOfCreated(wanted, created); ok || list == nil {
		return id, ok
	}
	before := s.listIDs(list, wanted, within, math.MaxInt)
	if !s.call(op, within).Reached() {
		return "", false
	}
	gained := slices.DeleteFunc(s.listIDs(list, wanted, within, math.MaxInt), func(id string) bool { return slices.Contains(before, id) })
	if len(gained) != 1 {
		return "", false
	}
	return gained[0], true
}

func (s *Session) listIDs(list *protocol.Operation, wanted *protocol.Resource, within *scope, most int) (ids []string) {
	response := s.call(list, within)
	if !response.Succeeded() {
		return nil
	}
	for _, item := range itemsOf(wanted, response.JSON()) {
		if id, ok := idOfItem(wanted, item); ok {
			ids = append(ids, id)
		}
		if len(ids) == most {
			break
		}
	}
	return ids
}
