//go:build go1.21

package contractgate

// evidence counts the landmarks that answer under a base path. A refusal that made-up paths get too
// is weak: it shows a guard there, and not the route.
type evidence struct{ strong, weak int }

func (e evidence) score() int { return 2*e.strong + e.weak }

// findBasePath tries the candidates with the plan's landmarks, which do not depend on the claims.
func (s *session) findBasePath() {
	if s.journal.basePath != nil {
		s.basePath = *s.journal.basePath
		return
	}
	enough := min(2, (len(s.plan.Landmarks)+1)/2)
	for {
		known, best := len(s.service.urls()), evidence{}
		s.basePath = s.plan.BasePaths[0]
		for _, base := range s.plan.BasePaths {
			if found := s.weighBasePath(base, enough); found.score() > best.score() {
				s.basePath, best = base, found
			}
			if best.strong >= enough {
				break
			}
		}
		if s.wedged {
			return
		}
		if best.strong+best.weak >= enough || !s.service.awaitLateServer(known) {
			break
		}
	}
	s.journal.keep(entry{BasePath: &s.basePath})
	report(record{BasePath: &s.basePath})
}

func (s *session) weighBasePath(base string, enough int) (found evidence) {
	for _, landmark := range s.plan.Landmarks {
		out := s.fillerFor("a landmark", newScope()).prepare(landmark)
		op := &operation{Key: "landmark " + out.method + " " + out.path, Documented: true}
		out = out.carrying(s.badges(op)[0])
		for _, server := range s.service.urls() {
			switch response := s.sendTo(op, op.Key, server, base, out); {
			case response.Failure == nil && !response.LikeMadeUp && (response.Status != 404 || len(response.Authors) > 0):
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
