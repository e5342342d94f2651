//go:build go1.21

package reach

import (
	"sync"

	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// Run performs the steps in order. A slow read lets the next step of the same phase begin.
func (s *Session) Run(steps []protocol.Step) {
	var running sync.WaitGroup
	workers := make(pool)
	defer close(workers)
	retries := newRetries()
	retries.afterProbes = s.journal.Starts == 0
	s.mayOverlap = true
	for i, each := range steps {
		if i > 0 && each.Phase != steps[i-1].Phase {
			running.Wait()
			// What a wrongly accepted probe stores may outlive a restart, so retries come first.
			if each.MayPollute && !steps[i-1].MayPollute {
				s.restartFor(retries)
			}
		}
		s.turn.Lock()
		running.Add(1)
		// In Go 1.21 all turns of a loop share its variables.
		position, each := i, each
		workers.start(func() {
			defer running.Done()
			defer s.turn.Unlock()
			if seen := s.perform(each); !s.hasHung {
				for _, changed := range s.settle(retries, position, each, seen) {
					s.journal.Apply(journal.Entry{Observation: changed})
				}
				run.Report(protocol.Record{Step: each.ID})
			}
		})
	}
	running.Wait()
	s.restartFor(retries)
}

// pool reuses idle goroutines, since a new one would have to grow its stack again for every step.
type pool chan func()

func (p pool) start(work func()) {
	select {
	case p <- work:
	default:
		go func() {
			for ; work != nil; work = <-p {
				work()
			}
		}()
	}
}

// settle gives the observations to keep. A probe is not retried if its operation has stayed out of reach.
func (s *Session) settle(r *retries, position int, each protocol.Step, seen *journal.Observation) []*journal.Observation {
	if valid := s.journal.Observations[each.Operation]; each.MayPollute && valid != nil && !valid.Provisional && valid.Stuck() != nil {
		return []*journal.Observation{seen}
	}
	return r.note(position, seen)
}

func (s *Session) restartFor(r *retries) {
	s.RestartIfHung()
	if r.wanted {
		restart("some requests did not get through, and an earlier one may have been the cause")
	}
}
