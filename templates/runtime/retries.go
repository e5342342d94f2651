//go:build go1.21

package contractgate

import (
	"math"
	"net/http"
)

// retries decides which steps get another try. Whatever an earlier step did to the service, from a
// logout to a rate limit, must not decide a later one. A step that is stuck before any other got
// through is stuck for good, so each process settles at least one.
type retries struct {
	firstThrough int
	// stuck holds the steps that a slow earlier one may yet turn out to have spoiled.
	stuck  map[int]*observation
	wanted bool
}

func newRetries() *retries {
	return &retries{firstThrough: math.MaxInt, stuck: map[int]*observation{}}
}

// note takes a finished step by its place in the order, and gives the observations to keep anew.
func (r *retries) note(position int, seen *observation) (changed []*observation) {
	switch stuck := seen.stuck(); {
	case stuck == nil:
		r.firstThrough = min(r.firstThrough, position)
	case stuck.Failure == nil && !(stuck.Unrouted() && len(stuck.Guessed) == 0):
		r.stuck[position] = seen
	}
	for at, each := range r.stuck {
		if at > r.firstThrough || at > 0 && each.stuck().Status == http.StatusTooManyRequests {
			each.Provisional, r.wanted = true, true
			delete(r.stuck, at)
			if each != seen {
				changed = append(changed, each)
			}
		}
	}
	return append(changed, seen)
}
