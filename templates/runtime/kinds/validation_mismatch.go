//go:build go1.21

package kinds

import "contractgate/internal/check"

// ValidationMismatch fails if a value on a documented bound is refused, or one just outside it is accepted.
type ValidationMismatch struct {
	Probes []Probe
	// Untested says which rules no probe covers, so that the others holding refutes nothing.
	Untested []string
}

func init() { register(ValidationMismatch{}) }

// Assert holds the responses to the table.
func (table ValidationMismatch) Assert(c *check.Check) {
	assertProbes(c, table.Probes, check.Trial.RejectedAsInvalid)
	for _, message := range table.Untested {
		c.Untested(message)
	}
}
