//go:build go1.21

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
