//go:build go1.21

package survey

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"contractgate/internal/host"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/reach"
	"contractgate/internal/run"
)

var taken struct {
	once    sync.Once
	journal *journal.Journal
	fatal   *protocol.Failure
}

// Take gives what the plan's steps saw, or why none could be performed. Only the first call sends anything.
func Take(t *testing.T) (*journal.Journal, *protocol.Failure) {
	taken.once.Do(func() { take(t) })
	return taken.journal, taken.fatal
}

func take(t *testing.T) {
	p, j := run.Plan(), journal.Open()
	taken.journal = j
	pending := slices.DeleteFunc(slices.Clone(p.Steps), func(each protocol.Step) bool {
		seen := j.Observations[each.ID]
		return seen != nil && !seen.Provisional
	})
	// A service that no longer starts costs only the steps that were left.
	if len(pending) > 0 && !run.Replaying() && (j.Starts == 0 || j.FailedStarts == 0) {
		if s := begin(t, p, j); s != nil {
			s.Run(pending)
		}
	}
	if taken.fatal == nil {
		reportReach(p, j)
		if p.Summarise {
			reportAnswers(p, j)
		}
	}
}

func begin(t *testing.T, p *protocol.Plan, j *journal.Journal) (s *reach.Session) {
	firstStart := j.Starts == 0
	stop := func(reason string, err error) *reach.Session {
		if firstStart {
			taken.fatal = &protocol.Failure{Reason: reason, Message: err.Error()}
		}
		return nil
	}
	// A deferred call, because a handler function may end the test with t.Fatal.
	defer func() {
		if taken.fatal != nil {
			run.Report(protocol.Record{Fatal: taken.fatal})
		}
	}()
	for _, name := range p.Variables {
		if _, ok := os.LookupEnv(name); !ok {
			return stop("start_failed", fmt.Errorf("these tests need the environment variable %s", name))
		}
	}
	j.Append(journal.Entry{Starting: true})
	stop("start_failed", fmt.Errorf("the handler function ended the test"))
	started, err := host.Start(t, p)
	if taken.fatal = nil; err != nil {
		return stop("start_failed", err)
	}
	j.Append(journal.Entry{Started: true})
	run.Report(protocol.Record{Started: true})

	s = reach.NewSession(p, j, started)
	s.UseGivenCredentials()
	s.FindBasePath()
	s.RestartIfHung()
	if err = s.LogIn(); err == nil {
		err = s.SetUp(!j.Prepared)
	}
	s.RestartIfHung()
	if err != nil && !j.Prepared {
		taken.fatal = &protocol.Failure{Reason: "not_reached", Message: err.Error()}
		return nil
	}
	return s
}
