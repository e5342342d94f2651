package reach

import (
	"testing"

	"contractgate/internal/client"
	"contractgate/internal/journal"
)

func answered(status int) *journal.Observation {
	return &journal.Observation{Responses: []*client.Response{{Status: status}}}
}

func TestOnlyAStepBehindOneThatGotThroughIsTriedAgain(t *testing.T) {
	first, slow, victim := answered(503), answered(200), answered(503)
	r := newRetries()
	r.note(0, first)
	r.note(2, victim)
	if r.wanted {
		t.Error("nothing has got through, and a retry is wanted")
	}
	if changed := r.note(1, slow); len(changed) != 2 || !victim.Provisional || first.Provisional || !r.wanted {
		t.Errorf("kept %d anew; provisional: first %v, victim %v", len(changed), first.Provisional, victim.Provisional)
	}
}

func TestARateLimitSettlesOnlyTheFirstStep(t *testing.T) {
	first, second := answered(429), answered(429)
	r := newRetries()
	r.note(0, first)
	r.note(1, second)
	if first.Provisional || !second.Provisional {
		t.Errorf("provisional: first %v, second %v", first.Provisional, second.Provisional)
	}
}

func TestABanThatTheFirstProbesEarnedSettlesNoStep(t *testing.T) {
	first, r := answered(429), newRetries()
	r.afterProbes = true
	if r.note(0, first); !first.Provisional {
		t.Error("the first step is not tried again")
	}
}

func TestAStepThatLockedItselfOutMayHaveSpoiledTheNext(t *testing.T) {
	locking := &journal.Observation{Control: &client.Response{Status: 200}, Probe: &client.Response{Status: 400}, Recheck: &client.Response{Status: 401}}
	next, r := answered(401), newRetries()
	r.note(0, locking)
	if r.note(1, next); locking.Provisional || !next.Provisional {
		t.Errorf("provisional: locking %v, next %v", locking.Provisional, next.Provisional)
	}
}
