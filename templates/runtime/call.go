//go:build go1.21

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
