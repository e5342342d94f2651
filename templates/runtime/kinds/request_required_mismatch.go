//go:build go1.21

package kinds

import "contractgate/internal/check"

// RequestRequiredMismatch fails if an optional input is demanded, or a required one is not.
type RequestRequiredMismatch struct {
	Probes []Probe
}

func init() { register(RequestRequiredMismatch{}) }

// Assert holds the responses to the table.
func (table RequestRequiredMismatch) Assert(c *check.Check) {
	assertProbes(c, table.Probes, check.Trial.Rejected)
}
