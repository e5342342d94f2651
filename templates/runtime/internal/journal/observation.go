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
	// Unsteady says that some valid request of a probe was refused even as its control.
	Unsteady bool `json:",omitempty"`
	// Repeats holds the further tries of a step that the plan asks to have repeated.
	Repeats []*Observation `json:",omitempty"`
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
	if all := o.All(); len(all) > 0 && !slices.ContainsFunc(all, (*client.Response).Reached) && (len(all) > 1 || !o.Probe.Refused() || o.Probe.Wall != "") {
		return all[0]
	}
	return nil
}

// Judged gives the answers to the step's own requests, refused tries included, and not those to its controls.
func (o *Observation) Judged() (responses []*client.Response) {
	for _, each := range append(slices.Clone(o.Responses), o.Probe) {
		if each != nil {
			responses = append(append(responses, each.Earlier...), each)
		}
	}
	return responses
}
