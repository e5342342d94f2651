//go:build go1.21

package kinds

import "contractgate/internal/check"

// RequestParamMismatch fails if the response echoes an input, and the echo ignores what was sent.
type RequestParamMismatch struct {
	Inputs []Echoed
}

func init() { register(RequestParamMismatch{}) }

// Assert holds the responses to the table.
func (table RequestParamMismatch) Assert(c *check.Check) {
	for _, input := range table.Inputs {
		trial := c.Trial(input.Step)
		first, second := echoOf(trial.Control, input.Key), echoOf(trial.Probe, input.Key)
		switch {
		case !trial.Accepted() || !trial.Control.Succeeded():
			c.Incomplete(trial.Obstacle())
		case first.repeats() && second.repeats():
			c.Kept(trial.Probe, input.comparison("echoed"))
		case first.ignores(second, input.Members...):
			c.Broken(trial.Probe, input.comparison("ignored"))
		default:
			c.NotObserved(trial.Probe, "The response does not echo the input, so it cannot show whether it was read.")
		}
	}
}
