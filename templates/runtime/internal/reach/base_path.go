//go:build go1.21

package reach

import (
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// basePathScore counts the probes that answer under a base path. A refusal that made-up paths get
// too is weak: it shows a guard there, and not the route.
type basePathScore struct{ strong, weak int }

func (e basePathScore) score() int { return 2*e.strong + e.weak }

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
			if found := s.scoreBasePath(base, enough); found.score() > best.score() {
				s.basePath, best = base, found
			}
			if best.strong >= enough {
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

func (s *Session) scoreBasePath(base string, enough int) (found basePathScore) {
	for _, probe := range s.plan.BasePathProbes {
		out := s.fillerFor("a probe of the base path", newScope()).prepare(probe)
		op := &protocol.Operation{Key: "probe " + out.Method + " " + out.Path, Documented: true}
		out = s.credentialSets(op)[0].attachTo(out)
		for _, server := range s.service.URLs() {
			switch response := s.sendTo(op, op.Key, server, base, out); {
			case response.Failure == nil && !response.LikeMadeUp && (response.Status != 404 || len(response.Writers) > 0):
				found.strong++
				s.noteRouted(server)
			case response.Refused():
				found.weak++
			}
		}
		if found.strong >= enough {
			break
		}
	}
	return found
}
