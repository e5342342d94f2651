//go:build go1.21

package journal

import (
	"slices"

	"contractgate/internal/client"
)

// Observation is what one step of the plan saw.
type Observation struct {
	Step string
	// Responses answer valid requests.
	Responses []*client.Response
	// Probe differs from Control in one thing. Recheck is the control again, after a rejected probe.
	Control, Probe, Recheck *client.Response
	// Provisional asks for another try on a restarted service.
	Provisional bool
}

func (o *Observation) All() []*client.Response {
	responses := append(slices.Clone(o.Responses), o.Control, o.Probe, o.Recheck)
	return slices.DeleteFunc(responses, func(each *client.Response) bool { return each == nil })
}

// Stuck gives the answer that kept the step from the operation, if one did.
func (o *Observation) Stuck() *client.Response {
	if o.Recheck != nil && !o.Recheck.Reached() {
		return o.Recheck
	}
	if all := o.All(); !slices.ContainsFunc(all, (*client.Response).Reached) && (len(all) > 1 || !o.Probe.Refused()) {
		return all[0]
	}
	return nil
}
