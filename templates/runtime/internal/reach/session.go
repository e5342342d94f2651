//go:build go1.21

package reach

import (
	"os"
	"sync"
	"sync/atomic"
	"time"

	"contractgate/internal/client"
	"contractgate/internal/host"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

const (
	// A read that takes longer than this lets the next step begin. A quick service is never
	// called concurrently, and two writes never are.
	slowRead = 25 * time.Millisecond
)

// Session is one life of the service. Only the holder of turn touches it.
type Session struct {
	plan    *protocol.Plan
	journal *journal.Journal
	service *host.Service
	output  *run.Output

	turn        sync.Mutex
	mayOverlap  bool
	overlapping int
	inFlight    sync.WaitGroup
	unanswered  atomic.Int32
	// hasHung is set by a time-out: the handler may still hold a lock, so the service must restart.
	hasHung bool
	hungOn  string

	basePath string
	madeUp   map[string][]*client.Response
	serverOf map[string]string
	answered map[string]int

	credentials map[string]string
	prefixes    map[string]int
	cookies     []client.Input
	password    string
	loggedOut   bool
	// isPrefixKnown is set once credentials have opened a secured operation.
	isPrefixKnown bool

	fresh   map[string]*freshValues
	working map[string]int
	// inVain counts, by operation, how often all of its requests were refused.
	inVain     map[string]int
	wasReached map[string]bool
	// prepared holds what the claim of the current step has had made.
	prepared *scope
	// opening holds the calls of the login and the set-up, with which every replay begins.
	opening []sentCall
	// failedLogin is the one of loginOperations at which a guessed login broke down.
	loginOperations []string
	failedLogin     string
	// wasOpen says, by server and method, that an anonymous request has got as far as the router.
	wasOpen map[string]bool
	// account holds the responses of the login, the latest first, which may tell who is logged in.
	account []*client.Response
}

func NewSession(p *protocol.Plan, j *journal.Journal, started *host.Service) *Session {
	return &Session{
		plan: p, journal: j, service: started, output: run.OpenOutput(),
		madeUp: map[string][]*client.Response{}, serverOf: map[string]string{}, answered: map[string]int{},
		credentials: map[string]string{}, prefixes: map[string]int{},
		fresh: map[string]*freshValues{}, working: map[string]int{}, wasOpen: map[string]bool{},
		inVain: map[string]int{}, wasReached: map[string]bool{},
	}
}

// exchange sends one request. If the process ends or hangs meanwhile, the journal holds that against the label.
func (s *Session) exchange(label, server string, out *client.Request, wantsBody bool) *client.Response {
	switch {
	case s.hasHung, s.journal.FailedTwice(label) && s.journal.Hung[label]:
		return &client.Response{Failure: client.TimedOut(s.plan, "The service gave no answer")}
	case s.journal.FailedTwice(label):
		return &client.Response{Failure: &protocol.Failure{Reason: "crashed", Message: "The service's process ended while it handled this request. Fix the handler, or skip the operation."}}
	case s.journal.FailedOnce(label):
		s.inFlight.Wait()
	}
	s.journal.Append(journal.Entry{Sent: label})
	s.inFlight.Add(1)
	s.unanswered.Add(1)
	resume := func() {}
	if s.mayOverlap && protocol.IsRead(out.Method) && !s.journal.FailedOnce(label) && s.overlapping < client.MostInFlight {
		resume = s.yieldIfSlow()
	}
	response := client.RoundTrip(s.plan, server, out, wantsBody)
	s.noteAnswer(label, response)
	debugExchange(label, out, response)
	s.inFlight.Done()
	resume()
	if run.Supervised() && response.Hung() {
		s.hasHung, s.hungOn = true, label
	}
	return response
}

// noteAnswer may run while another step holds the turn.
func (s *Session) noteAnswer(label string, response *client.Response) {
	if response.Hung() {
		s.journal.Append(journal.Entry{Hung: label})
	} else {
		s.journal.Append(journal.Entry{Answered: label})
	}
	// While another request is under way, what the service writes may be about that one.
	if s.unanswered.Add(-1) > 0 || response.Status < 500 && response.Failure == nil {
		label = ""
	}
	if log := s.output.Mark(label); log != nil {
		run.Report(protocol.Record{Log: log})
	}
}

// yieldIfSlow gives up the turn unless resume is called soon. Once resume returns, the caller has the turn.
func (s *Session) yieldIfSlow() (resume func()) {
	patience := time.AfterFunc(slowRead, func() {
		s.overlapping++
		s.turn.Unlock()
	})
	return func() {
		if !patience.Stop() {
			s.turn.Lock()
			s.overlapping--
		}
	}
}

// RestartIfHung ends the process after a time-out, since the handler may still hold a lock.
func (s *Session) RestartIfHung() {
	if s.hasHung {
		restart(s.hungOn + " got no answer in time, and may still hold a lock")
	}
}

// restart ends the process. The gate starts it again for as long as a test has no outcome.
func restart(why string) {
	if run.Supervised() {
		run.Report(protocol.Record{Restart: why})
		os.Exit(0)
	}
}
