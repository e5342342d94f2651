//go:build go1.21

package reach

import (
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
)

func (s *Session) perform(each protocol.Step) *journal.Observation {
	op, seen := s.plan.Operations[each.Operation], &journal.Observation{Step: each.ID}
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
	for _, response := range seen.All() {
		response.Step = each.ID
	}
	return seen
}

// observe looks before and after filling: a nil slice shows only while a list is empty, and the
// shape of its items only once it is not.
func (s *Session) observe(op *protocol.Operation, fill []string, within *scope, seen *journal.Observation) bool {
	seen.Responses = append(seen.Responses, s.call(op, within))
	for _, key := range fill {
		s.once(s.plan.Operations[key], within)
	}
	if len(fill) > 0 {
		seen.Responses = append(seen.Responses, s.call(op, within))
	}
	return slices.ContainsFunc(seen.Responses, (*client.Response).Reached)
}

// probeCredentials sends valid requests with no credentials or made-up ones, and after a refusal
// the same request with the real ones.
func (s *Session) probeCredentials(op *protocol.Operation, each protocol.Step, seen *journal.Observation) {
	within := s.scopeFor(op)
	s.runPrerequisites(op, within)
	var refused *protocol.Request
	for _, attempt := range s.attempts(op, within) {
		planned := op.Requests[attempt]
		f := s.fillerFor(op.Key, within)
		out := s.madeUpCredentials(each.MadeUp).attachTo(f.anonymous(op, planned))
		response := s.deliver(op, each.ID, out)
		f.noteCall(planned, out, response)
		if response.Reached() {
			seen.Probe = response
			return
		}
		if seen.Probe == nil || response.Refused() && refused == nil {
			seen.Probe = response
		}
		if response.Refused() && refused == nil {
			refused = &planned
		}
		if response.Hung() {
			break
		}
		s.reseed(op.Key)
	}
	if refused != nil && each.Credentials == "none" {
		seen.Control = s.send(op, op.Key, *refused, within)
	}
}

// probeInput finds a control that succeeds, then sends its probe. Without one, the first probe is
// still sent, since an invalid request that is accepted needs no control.
func (s *Session) probeInput(op *protocol.Operation, each protocol.Step, seen *journal.Observation) {
	// A value that an earlier run used up must not pass for the probe's fault.
	s.reseed(op.Key)
	sendAlone := func(label string, planned protocol.Request) *client.Response {
		within := s.scopeFor(op)
		s.runPrerequisites(op, within)
		return s.send(op, label, planned, within)
	}
	chosen := each.Pairs[0]
	for _, pair := range each.Pairs {
		if control := sendAlone("the control of "+each.ID, pair.Control); control.Reached() {
			seen.Control, chosen = control, pair
			break
		} else if seen.Control == nil {
			seen.Control = control
		}
	}
	seen.Probe = sendAlone(each.ID, chosen.Probe)
	if seen.Control.Reached() && seen.Probe.Status/100 == 4 {
		seen.Recheck = sendAlone("the control of "+each.ID, chosen.Control)
	}
}
