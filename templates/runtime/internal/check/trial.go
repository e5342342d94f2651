//go:build go1.21

package check

import (
	"net/http"
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
)

// Trial is a probe beside its control: a valid request from which it differs in one thing.
type Trial struct {
	Control, Probe *client.Response
	recheck        *client.Response
	// Unsteady says that another valid request was refused as a control.
	Unsteady bool
}

// Trial gives the probe and the control of a step.
func (c *Check) Trial(step string) Trial {
	seen := c.Observation(step)
	return Trial{seen.Control, seen.Probe, seen.Recheck, seen.Unsteady}
}

// Accepted reports that the probe succeeded.
func (t Trial) Accepted() bool { return t.Probe.Succeeded() }

// Rejected reports a 4xx for the probe between two controls that succeeded.
func (t Trial) Rejected() bool {
	return t.Control.Reached() && t.recheck.Reached() && !protocol.IsAboutState(t.Probe.Status)
}

// RejectedAsInvalid is Rejected, less the statuses that refuse what a well-formed value asks for:
// a wrong password, an amount above the balance, a role that is not the caller's to give.
func (t Trial) RejectedAsInvalid() bool {
	ofMeaning := []int{http.StatusPaymentRequired, http.StatusNotFound, http.StatusGone, http.StatusPreconditionFailed, http.StatusLocked}
	return t.Rejected() && !t.Probe.Refused() && !slices.Contains(ofMeaning, t.Probe.Status)
}

// Obstacle gives the response that left the trial neither accepted nor rejected.
func (t Trial) Obstacle() *client.Response {
	switch {
	case t.Control != nil && !t.Control.Reached():
		return t.Control
	case t.recheck != nil && !t.recheck.Reached():
		return t.recheck
	}
	return t.Probe
}
