//go:build go1.21

package reach

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"time"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// send fills one planned request and sends it with each set of credentials until one is not refused.
func (s *Session) send(op *protocol.Operation, label string, planned protocol.Request, within *scope) *client.Response {
	f := s.fillerFor(op.Key, within)
	out := f.prepare(planned)
	var first *client.Response
	for i, each := range s.credentialSets(op) {
		attached := each.attachTo(out)
		response := s.deliver(op, label, attached)
		f.noteCall(planned, attached, response)
		s.noteDependencies(response, within)
		if !response.Refused() && !s.mayWantAnotherPrefix(op, response) {
			s.isPrefixKnown = s.isPrefixKnown || response.Reached() && !op.IsPublic() && !each.isEmpty()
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

var aboutCredentials = regexp.MustCompile(`(?i)jwt|bearer|token|authorization`)

// mayWantAnotherPrefix reports a 400 about the token, which is how some guards answer a prefix that they do not know.
func (s *Session) mayWantAnotherPrefix(op *protocol.Operation, response *client.Response) bool {
	return !s.isPrefixKnown && !op.IsPublic() && response.WithCredentials && response.Status == http.StatusBadRequest && aboutCredentials.MatchString(response.Excerpt())
}

func (s *Session) learnPrefixes(accepted credentialSet) {
	for name, prefix := range accepted.prefixes {
		s.prefixes[name] = prefix
	}
	run.Report(protocol.Record{Login: &protocol.LoginUsed{Prefixes: accepted.prefixes}})
}

func (s *Session) deliver(op *protocol.Operation, label string, out *client.Request) *client.Response {
	if !protocol.IsRead(out.Method) {
		s.journal.NoteSupplied(out)
	}
	response := s.route(op, label, out)
	if wait, err := strconv.Atoi(response.Header.Get("Retry-After")); response.Status == http.StatusTooManyRequests && err == nil && wait <= 2 {
		time.Sleep(time.Duration(wait) * time.Second)
		response = s.route(op, label, out)
	}
	response.WithCredentials = len(out.Secrets()) > 0
	s.wasReached[op.Key] = s.wasReached[op.Key] || response.Reached()
	s.loggedOut = s.loggedOut || op.EndsLogin && response.Reached()
	reportSecretsOf(response)
	return response
}

// call tries an operation's valid requests until one reaches it, and otherwise gives the first answer.
func (s *Session) call(op *protocol.Operation, within *scope) *client.Response {
	s.runPrerequisites(op, within)
	var refused []*client.Response
	attempts := s.attempts(op, within)
	if len(within.resolving) > 0 && s.isOutOfReach(op) {
		attempts = attempts[:1]
	}
	for _, attempt := range attempts {
		response := s.send(op, op.Key, op.Requests[attempt], within)
		if response.Reached() {
			if !within.sparse {
				s.working[op.Key] = attempt
			}
			// A request that gets through with fresh values was refused only for its old ones.
			response.Earlier = slices.DeleteFunc(refused, func(each *client.Response) bool { return each.Variant == response.Variant })
			return response
		}
		refused = append(refused, response)
		if response.Hung() || response.Unrouted() && len(response.Guessed) == 0 {
			break
		}
		s.reseed(op.Key)
	}
	s.inVain[op.Key]++
	refused[0].Earlier = slices.Clone(refused[1:])
	return refused[0]
}

// isOutOfReach reports an operation that has refused all of its requests several times, and accepted
// none. For another's sake or for a probe it then gets one try, or each step would cost hundreds.
func (s *Session) isOutOfReach(op *protocol.Operation) bool {
	return !s.wasReached[op.Key] && s.inVain[op.Key] >= 4
}

// noteDependencies tells a response which other operations it rests on, so that it is not blamed for them.
func (s *Session) noteDependencies(response *client.Response, within *scope) {
	for key, each := range within.responses {
		if each == nil || key == response.Operation {
			continue
		}
		response.After = append(response.After, key)
		if len(response.Guessed) > 0 && !each.Reached() {
			isSure, isSource := within.isSureSource[key]
			waitOn(response, rootCause(each), each.LongShot || isSource && !isSure)
		}
	}
	if response.OfLogin = slices.Contains(s.loginOperations, response.Operation); response.Refused() && !response.OfLogin {
		response.After = append(response.After, s.loginOperations...)
		if s.failedLogin != "" {
			response.WaitsOn, response.LongShot = s.failedLogin, false
		}
	}
	slices.Sort(response.After)
}

// waitOn keeps the likeliest cause, and among equals the first by name, so that a run repeats.
func waitOn(response *client.Response, cause string, isLongShot bool) {
	if response.WaitsOn == "" || response.LongShot && !isLongShot || response.LongShot == isLongShot && cause < response.WaitsOn {
		response.WaitsOn, response.LongShot = cause, isLongShot
	}
}

func rootCause(failed *client.Response) string {
	if failed.WaitsOn != "" {
		return failed.WaitsOn
	}
	return failed.Operation
}

// runPrerequisites makes what an operation undoes, as a POST does for the DELETE on the same path.
func (s *Session) runPrerequisites(op *protocol.Operation, within *scope) {
	for _, key := range op.Prepare {
		s.once(s.plan.Operations[key], within)
	}
}

// attempts starts with what worked before and ends with it again, for values that were already taken.
func (s *Session) attempts(op *protocol.Operation, within *scope) []int {
	order := []int{s.working[op.Key]}
	if sparse := slices.IndexFunc(op.Requests, func(each protocol.Request) bool { return each.Sparse }); sparse >= 0 && sparse != order[0] {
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
	if protocol.IsRead(op.Requests[0].Method) {
		return order
	}
	return append(order, order[0])
}

// once calls an operation at most once in a scope. It gives nil while that call is under way.
func (s *Session) once(op *protocol.Operation, within *scope) *client.Response {
	if _, begun := within.responses[op.Key]; !begun {
		within.responses[op.Key] = nil
		within.responses[op.Key] = s.call(op, within)
	}
	return within.responses[op.Key]
}
