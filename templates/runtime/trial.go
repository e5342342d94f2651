//go:build go1.21

package contractgate

import (
	"net/http"
	"slices"
	"strings"
)

// Trial is a probe beside its control: a valid request from which it differs in one thing.
type Trial struct {
	Control, Probe *Response
	recheck        *Response
}

// Trial gives the probe and control of a step.
func (c *Check) Trial(step string) Trial {
	seen := c.observation(step)
	return Trial{seen.Control, seen.Probe, seen.Recheck}
}

// Accepted reports that the probe succeeded.
func (t Trial) Accepted() bool { return t.Probe.Succeeded() }

// Rejected reports a 4xx for the probe between two controls that succeeded. A conflict or a rate
// limit speaks of the service's state and not of the input.
func (t Trial) Rejected() bool {
	ofState := []int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}
	return t.Control.reached() && t.recheck.reached() && !slices.Contains(ofState, t.Probe.Status)
}

// RejectedAsInvalid is Rejected, less the statuses that refuse what a well-formed value asks for:
// a wrong password, an amount above the balance, a role that is not the caller's to give.
func (t Trial) RejectedAsInvalid() bool {
	ofMeaning := []int{http.StatusPaymentRequired, http.StatusNotFound, http.StatusGone, http.StatusPreconditionFailed, http.StatusLocked}
	return t.Rejected() && !t.Probe.Refused() && !slices.Contains(ofMeaning, t.Probe.Status)
}

// Obstacle gives the response that left the trial neither accepted nor rejected.
func (t Trial) Obstacle() *Response {
	switch {
	case t.Control != nil && !t.Control.reached():
		return t.Control
	case t.recheck != nil && !t.recheck.reached():
		return t.recheck
	}
	return t.Probe
}

// OnlyCredentialsPass reports that the probe was refused, and came to the handler with credentials.
func (t Trial) OnlyCredentialsPass() bool {
	return t.Probe.Refused() && t.Control.Routed() && t.Control.WithCredentials && !t.Control.Refused() &&
		t.Control.Status != http.StatusTooManyRequests && t.Control.Status < 500
}

// RefusalIsUndocumented reports a refusal that the spec does not cover, with no credentials to compare with.
func (t Trial) RefusalIsUndocumented() bool {
	return t.Probe.Refused() && !t.Probe.StatusIsCovered() && (t.Control == nil || !t.Control.WithCredentials)
}

// WithholdsItem reports a documented 403 for one item, as a public operation gives for a draft.
func (r *Response) WithholdsItem() bool {
	return r != nil && r.Status == http.StatusForbidden && r.operation().promiseNamed("403") != nil && strings.Contains(r.Operation, "{")
}

// StatusIsCovered reports whether the spec has the status exactly, by range or by default.
func (r *Response) StatusIsCovered() bool { return r.operation().covering(r.Status) != nil }

// RouteIsDocumented reports whether the spec has the operation.
func (r *Response) RouteIsDocumented() bool { return r.operation().Documented }

// AnyRouteAnswered reports that the service was found at all.
func (c *Check) AnyRouteAnswered() bool { return survey.journal.anyRouted }

// RouteIsAbsent is Unrouted, less the cases in which an unknown id explains the answer.
func (r *Response) RouteIsAbsent() bool {
	if !r.Unrouted() || len(r.Guessed) == 0 || r.Status != http.StatusNotFound {
		return r.Unrouted()
	}
	return r.ByRouter && !sourceIndex().constrainsRoutes
}
