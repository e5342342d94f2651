//go:build go1.21

package reach

import (
	"maps"

	"contractgate/internal/protocol"
)

// followClaim makes what a claim asks for, and gives the operation with the claim's own requests.
// Until done is called, every request is about the resources that were made.
func (s *Session) followClaim(op *protocol.Operation, send *protocol.Send) (own *protocol.Operation, done func()) {
	mayOverlap := s.mayOverlap
	s.mayOverlap = false
	within := s.scopeFor(op)
	for _, script := range send.Before {
		// On data that outlives a start it may fail for having been done already, so the step goes on.
		captured, _ := s.capture(script, within)
		maps.Copy(s.journal.Captures, captured)
	}
	s.prepared = within
	delete(s.working, op.Key)
	copied := *op
	copied.Requests = send.Requests
	return &copied, func() {
		s.prepared, s.mayOverlap = nil, mayOverlap
		delete(s.working, op.Key)
	}
}
