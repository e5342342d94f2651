//go:build go1.21

package reach

import (
	"net/http"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// route finds which of the program's servers answers an operation, and gives that answer.
func (s *Session) route(op *protocol.Operation, label string, out *client.Request) *client.Response {
	if server, ok := s.serverOf[op.Key]; ok {
		return s.sendUnderBase(op, label, server, out)
	}
	if op.FoundInSource {
		// Another server of the program, such as one for operators, is not the API.
		return s.sendUnderBase(op, label, s.likeliestServers()[0], out)
	}
	var best *client.Response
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
		if !best.Unrouted() && len(s.answered) > 0 || !s.awaitLateServer(len(tried)) {
			return best
		}
	}
}

// awaitLateServer waits in vain at most once, since later starts are told how many servers there are.
func (s *Session) awaitLateServer(known int) bool {
	s.service.Expected = max(s.plan.Servers, s.journal.Servers)
	appeared := s.service.AwaitLateServer(known)
	if !appeared && s.service.Expected == 0 {
		s.journal.Apply(journal.Entry{Servers: known})
		run.Report(protocol.Record{Servers: known})
	}
	return appeared
}

func (s *Session) likeliestServers() []string {
	servers := s.service.URLs()
	slices.SortStableFunc(servers, func(a, b string) int { return s.answered[b] - s.answered[a] })
	return servers
}

func (s *Session) noteRouted(server string) {
	s.answered[server]++
	if !s.journal.AnyRouted {
		s.journal.Apply(journal.Entry{AnyRouted: true})
	}
}

// An operation may have a server of its own, and a route that the spec lacks may lie outside the base path.
func (s *Session) sendUnderBase(op *protocol.Operation, label, server string, out *client.Request) *client.Response {
	if op.BasePath != nil && *op.BasePath != s.basePath {
		if response := s.sendTo(op, label, server, *op.BasePath, out); !response.Unrouted() {
			return response
		}
	}
	response := s.sendTo(op, label, server, s.basePath, out)
	if !op.Documented && !op.FoundInSource && !response.Routed() && s.basePath != "" {
		if atRoot := s.sendTo(op, label, server, "", out); atRoot.Routed() && !atRoot.LikeSibling {
			return atRoot
		}
	}
	return response
}

func (s *Session) sendTo(op *protocol.Operation, label, server, base string, out *client.Request) *client.Response {
	based := *out
	based.Path = base + out.Path
	wantsBody := slices.ContainsFunc(op.Responses, func(each *protocol.Response) bool { return each.Schema != nil })
	response := s.exchange(label, server, &based, wantsBody)
	response.Operation, response.Request, response.Target = op.Key, based.Shown(s.plan.Limits.Nesting), based.Target()
	response.Sent, response.Guessed, response.Invalid, response.Variant = out.Sent, out.Guessed, out.Invalid, out.Variant
	if response.Failure != nil {
		return response
	}
	// A catch-all page that the spec documents at the root is that operation's own.
	if out.Path != "/" || !protocol.IsSuccess(response.Status) {
		response.LikeMadeUp = s.answersLikeMadeUp(response, server, base, strings.Repeat("/x", s.plan.MadeUpDepth), &based)
	}
	if response.LikeMadeUp {
		response.Banned = response.Status == http.StatusForbidden && s.wasOpen[server+out.Method] && len(out.Secrets()) == 0
		response.Wall = wallOf(response, response.Banned)
	}
	if _, template, _ := strings.Cut(op.Key, " "); op.RouteInQuestion && response.Routed() && !(op.Documented && response.Succeeded()) {
		response.LikeSibling = s.answersLikeSibling(response, server, template, &based)
	}
	return response
}
