//go:build go1.21

package reach

import (
	"net/http"
	"slices"
	"time"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
)

// A step is repeated for no longer than this.
const longestRepetition = 3 * time.Second

// perform takes a step as often as the plan asks. Repeating ends where the service stops answering
// or begins to object to the repetition itself.
func (s *Session) perform(each protocol.Step) *journal.Observation {
	began, seen := time.Now(), s.performOnce(each)
	endsRepetition := func(response *client.Response) bool { return response.Hung() || protocol.IsAboutState(response.Status) }
	for len(seen.Repeats)+1 < each.Tries && time.Since(began) < longestRepetition && !s.hasHung {
		again := s.performOnce(each)
		if slices.ContainsFunc(again.All(), endsRepetition) {
			break
		}
		seen.Repeats = append(seen.Repeats, again)
	}
	return seen
}

func (s *Session) performOnce(each protocol.Step) *journal.Observation {
	op, seen := s.plan.Operations[each.Operation], &journal.Observation{Step: each.ID}
	if each.Send != nil {
		var done func()
		op, done = s.followClaim(op, each.Send)
		defer done()
	}
	switch {
	case each.Credentials != "":
		s.probeCredentials(op, each, seen)
	case each.Pairs != nil:
		s.probeInput(op, each, seen)
	case each.Series != nil:
		s.sendSeries(op, each, seen)
	default:
		if within := s.scopeFor(op); s.observe(op, each.Fill, within, seen) && within.couldBeSparse {
			within = s.scopeFor(op)
			within.sparse = true
			s.observe(op, each.Fill, within, seen)
		}
	}
	for _, response := range append(seen.All(), seen.Judged()...) {
		response.Step = each.ID
	}
	return seen
}

// sendSeries makes what the step asks for, and then sends its requests, all on the same resources.
func (s *Session) sendSeries(op *protocol.Operation, each protocol.Step, seen *journal.Observation) {
	within := s.scopeFor(op)
	for _, script := range each.Before {
		delete(within.responses, script.Operation)
		s.runScript(script, within)
	}
	for _, planned := range each.Series {
		seen.Responses = append(seen.Responses, s.send(op, op.Key, planned, within))
	}
}

// observe looks before and after filling: a nil slice shows only while a list is empty, and the
// shape of its items only once it is not.
func (s *Session) observe(op *protocol.Operation, fill []string, within *scope, seen *journal.Observation) bool {
	// Every commit is first sent the same request, whichever has worked on it so far.
	delete(s.working, op.Key)
	seen.Responses = append(seen.Responses, s.call(op, within))
	if first := seen.Responses[len(seen.Responses)-1]; first.Status == http.StatusNotFound && !first.Unrouted() {
		fill = append(slices.Clone(fill), op.IfUnreached...)
	}
	for _, key := range fill {
		s.once(s.plan.Operations[key], within)
	}
	if len(fill) > 0 {
		seen.Responses = append(seen.Responses, s.call(op, within))
	}
	return slices.ContainsFunc(seen.Responses, (*client.Response).Reached)
}

// probeCredentials sends valid requests with no credentials, made-up ones or too few, and after a refusal
// the same request with the real ones.
func (s *Session) probeCredentials(op *protocol.Operation, each protocol.Step, seen *journal.Observation) {
	within := s.scopeFor(op)
	presented, ok := s.madeUpCredentials(each.MadeUp), true
	if each.Held != nil {
		if presented, ok = s.onlyCredentials(each.Held); !ok {
			return
		}
	}
	s.runPrerequisites(op, within)
	var refused *protocol.Request
	unauthorised := map[string]int{}
	for _, attempt := range s.attempts(op, within) {
		planned := op.Requests[attempt]
		f := s.fillerFor(op.Key, within)
		out := presented.attachTo(f.anonymous(op, planned))
		// A 401 is final, unless a random value may have been taken. Then one more try, with other values, settles it.
		outline, isRandom := f.outlineOf(out)
		if times := unauthorised[outline]; times > 1 || times == 1 && !isRandom {
			continue
		}
		response := s.deliver(op, s.labelFor(op, each), out)
		if response.Status == http.StatusUnauthorized {
			unauthorised[outline]++
		}
		f.noteCall(planned, out, response)
		s.noteDependencies(response, within)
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
	if refused != nil && (each.Credentials == "none" || seen.Probe.Wall != "") {
		seen.Control = s.send(op, op.Key, *refused, within)
		// What credentials lift is authentication, and no wall.
		if seen.Control.WithCredentials && seen.Control.Routed() && !seen.Control.Refused() {
			seen.Probe.Wall, seen.Probe.Banned = "", false
		}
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
	var refusals []*client.Response
	pairs := each.Pairs
	if s.isOutOfReach(op) {
		pairs = pairs[:1]
	}
	for _, pair := range pairs {
		control := sendAlone(op.Key, pair.Control)
		if !control.Reached() {
			if seen.Unsteady = true; seen.Control == nil {
				seen.Control = control
			}
			continue
		}
		probe := sendAlone(s.labelFor(op, each), pair.Probe)
		if seen.Probe == nil || probe.Reached() {
			seen.Control, seen.Probe, seen.Recheck, probe.Earlier = control, probe, nil, refusals
		}
		if probe == seen.Probe && probe.Status/100 == 4 {
			seen.Recheck = sendAlone(op.Key, pair.Control)
		}
		// An input may be refused only beside certain others, so a step that insists tries them all.
		if !each.Insist || probe.Status/100 != 4 {
			return
		}
		refusals = append(refusals, probe)
	}
	if seen.Probe == nil {
		s.inVain[op.Key]++
		seen.Probe = sendAlone(s.labelFor(op, each), each.Pairs[0].Probe)
	}
}

// labelFor gives the name under which the journal counts a probe's failures. Once an operation's
// valid requests have hung, its probes share their fate, and cost no time-out each.
func (s *Session) labelFor(op *protocol.Operation, each protocol.Step) string {
	if s.journal.FailedTwice(op.Key) && s.journal.Hung[op.Key] {
		return op.Key
	}
	return each.ID
}
