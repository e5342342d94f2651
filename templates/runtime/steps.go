//go:build go1.21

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
