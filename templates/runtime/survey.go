//go:build go1.21

package contractgate

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
)

// survey holds what the plan's steps saw. It is taken once, by the first test, and all tests share it.
var survey struct {
	once    sync.Once
	journal *journal
	fatal   *failure
}

func takeSurvey(t *testing.T) {
	p, j := loadPlan(), openJournal()
	survey.journal = j
	pending := slices.DeleteFunc(slices.Clone(p.Steps), func(each step) bool {
		seen := j.observations[each.ID]
		return seen != nil && !seen.Provisional
	})
	// A service that no longer starts costs only the steps that were left.
	if len(pending) > 0 && (j.starts == 0 || j.failedStarts == 0) {
		if s := begin(t, p, j); s != nil {
			s.run(pending)
		}
	}
	if survey.fatal == nil {
		reportReach(p, j)
	}
}

func begin(t *testing.T, p *plan, j *journal) (s *session) {
	firstStart := j.starts == 0
	stop := func(reason string, err error) *session {
		if firstStart {
			survey.fatal = &failure{reason, err.Error()}
		}
		return nil
	}
	// A deferred call, because a handler function may end the test with t.Fatal.
	defer func() {
		if survey.fatal != nil {
			report(record{Fatal: survey.fatal})
		}
	}()
	for _, name := range p.Variables {
		if _, ok := os.LookupEnv(name); !ok {
			return stop("start_failed", fmt.Errorf("these tests need the environment variable %s", name))
		}
	}
	j.note(entry{Starting: true})
	stop("start_failed", fmt.Errorf("the handler function ended the test"))
	started, err := startService(t, p)
	if survey.fatal = nil; err != nil {
		return stop("start_failed", err)
	}
	j.note(entry{Started: true})
	report(record{Started: true})

	s = newSession(p, j, started)
	s.useGivenCredentials()
	s.findBasePath()
	s.restartIf(s.wedged)
	if err = s.logIn(); err == nil {
		err = s.setUp(!j.prepared)
	}
	s.restartIf(s.wedged)
	if err != nil && !j.prepared {
		survey.fatal = &failure{"not_reached", err.Error()}
		return nil
	}
	return s
}

// The gate starts this process again for as long as a test has no outcome.
func (s *session) restartIf(needed bool) {
	if needed && supervised() {
		os.Exit(0)
	}
}

func (s *session) run(steps []step) {
	var running sync.WaitGroup
	retries := newRetries()
	s.mayOverlap = true
	for i, each := range steps {
		if i > 0 && each.Phase != steps[i-1].Phase {
			running.Wait()
		}
		s.turn.Lock()
		running.Add(1)
		go func(position int, each step) {
			defer running.Done()
			defer s.turn.Unlock()
			if seen := s.perform(each); !s.wedged {
				for _, changed := range retries.note(position, seen) {
					s.journal.keep(entry{Observation: changed})
				}
				report(record{Step: each.ID})
			}
		}(i, each)
	}
	running.Wait()
	s.restartIf(s.wedged || retries.wanted)
}

// reach tells the gate whether an operation was reached, and if not, what was sent and what came back.
type reach struct {
	Key      string        `json:"key"`
	Reached  bool          `json:"reached"`
	Request  *shownRequest `json:"request,omitempty"`
	Status   int           `json:"status,omitempty"`
	Answer   string        `json:"answer,omitempty"`
	Guessed  []string      `json:"guessed,omitempty"`
	Unrouted bool          `json:"unrouted,omitempty"`
}

func reportReach(p *plan, j *journal) {
	best := map[string]*Response{}
	for _, each := range p.Steps {
		if seen := j.observations[each.ID]; seen != nil && p.Operations[each.Operation].Documented {
			for _, response := range seen.all() {
				if best[each.Operation] == nil || response.reached() && (response != seen.Probe || each.Credentials != "") {
					best[each.Operation] = response
				}
			}
		}
	}
	for key, response := range best {
		found := &reach{Key: key, Reached: response.reached()}
		if !found.Reached {
			found.Request, found.Status, found.Guessed, found.Unrouted = response.Request, response.Status, response.Guessed, response.Unrouted()
			if found.Answer = response.excerpt(); response.Failure != nil {
				found.Answer = response.Failure.Message
			}
		}
		report(record{Operation: found})
	}
}
