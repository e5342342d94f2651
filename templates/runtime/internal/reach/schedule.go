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
	retries := newRetries()
	s.mayOverlap = true
	for i, each := range steps {
		if i > 0 && each.Phase != steps[i-1].Phase {
			running.Wait()
		}
		s.turn.Lock()
		running.Add(1)
		go func(position int, each protocol.Step) {
			defer running.Done()
			defer s.turn.Unlock()
			if seen := s.perform(each); !s.hasHung {
				for _, changed := range retries.note(position, seen) {
					s.journal.Apply(journal.Entry{Observation: changed})
				}
				run.Report(protocol.Record{Step: each.ID})
			}
		}(i, each)
	}
	running.Wait()
	s.RestartIfHung()
	if retries.wanted {
		restart("an earlier request may have spoiled one that did not get through")
	}
}
