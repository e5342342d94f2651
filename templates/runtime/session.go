//go:build go1.21

package contractgate

import (
	"net/http"
	"sync"
	"time"
)

const (
	// A read that takes longer than this lets the next step begin. A quick service is never
	// called concurrently, and two writes never are.
	slowRead    = 25 * time.Millisecond
	mostOverlap = 32
)

// session is one life of the service. Only the holder of turn touches it.
type session struct {
	plan    *plan
	journal *journal
	service *service

	turn        sync.Mutex
	mayOverlap  bool
	overlapping int
	inFlight    sync.WaitGroup
	// wedged is set by a time-out: the handler may still hold a lock, so the service must restart.
	wedged bool

	basePath string
	madeUp   map[string][]*Response
	serverOf map[string]string
	answered map[string]int

	credentials map[string]string
	prefixes    map[string]int
	cookies     []input
	password    string
	loginSpent  bool

	fresh   map[string]*freshValues
	working map[string]int
}

func newSession(p *plan, j *journal, started *service) *session {
	return &session{
		plan: p, journal: j, service: started,
		madeUp: map[string][]*Response{}, serverOf: map[string]string{}, answered: map[string]int{},
		credentials: map[string]string{}, prefixes: map[string]int{},
		fresh: map[string]*freshValues{}, working: map[string]int{},
	}
}

func isRead(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodOptions
}

// exchange sends one request. If the process ends or hangs meanwhile, the label takes the blame.
func (s *session) exchange(label, server string, out *outgoing, wantsBody bool) *Response {
	switch {
	case s.wedged, s.journal.isCulprit(label) && s.journal.hung[label]:
		return &Response{Failure: timedOut(s.plan, "The service gave no answer")}
	case s.journal.isCulprit(label):
		return &Response{Failure: &failure{"crashed", "The service's process ended while it handled this request. Fix the handler, or skip the operation."}}
	case s.journal.isSuspect(label):
		s.inFlight.Wait()
	}
	s.journal.note(entry{Sent: label})
	s.inFlight.Add(1)
	arrived := make(chan *Response, 1)
	go func() {
		defer s.inFlight.Done()
		response := roundTrip(s.plan, server, out, wantsBody)
		if response.hung() {
			s.journal.note(entry{Hung: label})
		} else {
			s.journal.note(entry{Answered: label})
		}
		arrived <- response
	}()
	response := s.await(arrived, s.mayOverlap && isRead(out.method) && !s.journal.isSuspect(label))
	s.wedged = s.wedged || supervised() && response.hung()
	return response
}

func (r *Response) hung() bool { return r.Failure != nil && r.Failure.Reason == "timed_out" }

func (s *session) await(arrived <-chan *Response, mayYield bool) *Response {
	if !mayYield || s.overlapping >= mostOverlap {
		return <-arrived
	}
	patience := time.NewTimer(slowRead)
	defer patience.Stop()
	select {
	case response := <-arrived:
		return response
	case <-patience.C:
	}
	s.overlapping++
	s.turn.Unlock()
	response := <-arrived
	s.turn.Lock()
	s.overlapping--
	return response
}
