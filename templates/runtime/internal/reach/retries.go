//go:build go1.21

package reach

import (
	"math"
	"net/http"
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/journal"
)

// retries decides which steps get another try on a restarted service. An earlier step may have
// logged out or used up a rate limit, so a step that fails after one that got through is tried again.
// A step that fails before any got through is settled, so each restart makes progress.
type retries struct {
	firstThrough int
	// firstLockOut is the first step that got through and then no more, as a change of password does.
	// Only valid requests are retried behind it, since each further probe would need a start of its own.
	firstLockOut int
	// stuck holds the steps that a slow earlier one may yet turn out to have spoiled.
	stuck  map[int]*journal.Observation
	wanted bool
	// afterProbes says that the search for the base path came first, and may have earned a ban.
	afterProbes bool
}

func newRetries() *retries {
	return &retries{firstThrough: math.MaxInt, firstLockOut: math.MaxInt, stuck: map[int]*journal.Observation{}}
}

// note takes a finished step by its place in the order, and gives the observations to keep anew.
func (r *retries) note(position int, seen *journal.Observation) (changed []*journal.Observation) {
	stuck, through, lockOut := seen.Stuck(), r.firstThrough, r.firstLockOut
	if stuck == nil {
		r.firstThrough = min(r.firstThrough, position)
	} else if slices.ContainsFunc(seen.All(), (*client.Response).Reached) {
		r.firstLockOut = min(r.firstLockOut, position)
	}
	if stuck != nil && stuck.Failure == nil && !(stuck.Unrouted() && len(stuck.Guessed) == 0) {
		r.stuck[position] = seen
	}
	r.retryIfSpoiled(position)
	// Thousands of steps may be stuck, and only a new first step can change what holds for them.
	if through != r.firstThrough || lockOut != r.firstLockOut {
		for at, each := range r.stuck {
			if r.retryIfSpoiled(at) {
				changed = append(changed, each)
			}
		}
	}
	return append(changed, seen)
}

// retryIfSpoiled reports whether the step at this position is stuck, and now gets another try.
func (r *retries) retryIfSpoiled(at int) bool {
	each := r.stuck[at]
	if each == nil {
		return false
	}
	isSpoiled := at > r.firstThrough || at > r.firstLockOut && len(each.Responses) > 0
	isTurnedAway := each.Stuck().Status == http.StatusTooManyRequests || each.Stuck().Banned
	if !isSpoiled && !(isTurnedAway && (at > 0 || r.afterProbes)) {
		return false
	}
	each.Provisional, r.wanted = true, true
	delete(r.stuck, at)
	return true
}
