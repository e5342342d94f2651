//go:build go1.21

package reach

import (
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// basePathScore counts the probes that answer under a base path, each once. A web page is weak
// evidence, and so is a refusal that made-up paths get too, which shows a guard and not the route.
type basePathScore struct{ strong, weak int }

func (e basePathScore) score() int { return 3*e.strong + e.weak }

// FindBasePath tries the candidates with the plan's probes, which do not depend on the claims.
func (s *Session) FindBasePath() {
	if s.journal.BasePath != nil {
		s.basePath = *s.journal.BasePath
		return
	}
	enough := min(2, (len(s.plan.BasePathProbes)+1)/2)
	for {
		known, best := len(s.service.URLs()), basePathScore{}
		s.basePath = s.plan.BasePaths[0]
		for _, base := range s.plan.BasePaths {
			if found := s.scoreBasePath(base); found.score() > best.score() {
				s.basePath, best = base, found
			}
			if 2*best.strong > len(s.plan.BasePathProbes) {
				break
			}
		}
		if s.hasHung {
			return
		}
		if best.strong+best.weak >= enough || !s.awaitLateServer(known) {
			break
		}
	}
	s.journal.Apply(journal.Entry{BasePath: &s.basePath})
	run.Report(protocol.Record{BasePath: &s.basePath})
}

func (s *Session) scoreBasePath(base string) (found basePathScore) {
	for _, probe := range s.plan.BasePathProbes {
		out := s.fillerFor("a probe of the base path", newScope()).prepare(probe)
		op := &protocol.Operation{Key: "probe " + out.Method + " " + out.Path, Documented: true}
		out = s.credentialSets(op)[0].attachTo(out)
		wantsPage := slices.ContainsFunc(out.Headers, func(each client.Input) bool { return each.Name == "Accept" && strings.Contains(each.Value, "html") })
		var best basePathScore
		for _, server := range s.service.URLs() {
			response := s.sendTo(op, op.Key, server, base, out)
			answered := response.Failure == nil && !response.LikeMadeUp && (response.Status != 404 || len(response.Writers) > 0)
			if answered {
				s.noteRouted(server)
			}
			if answered && (wantsPage || response.MediaType() != "text/html") {
				best = basePathScore{strong: 1}
			} else if best.strong == 0 && (answered || response.Refused()) {
				best.weak = 1
			}
		}
		found.strong, found.weak = found.strong+best.strong, found.weak+best.weak
		if 2*found.strong > len(s.plan.BasePathProbes) {
			break
		}
	}
	return found
}
