//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
)

// DefaultValueMismatch fails if, with an input left out, the response shows another value than its default.
type DefaultValueMismatch struct {
	Inputs []Echoed
}

func init() { register(DefaultValueMismatch{}) }

// Assert holds the responses to the table.
func (table DefaultValueMismatch) Assert(c *check.Check) {
	for _, input := range table.Inputs {
		trial := c.Trial(input.Step)
		applied, control := echoOf(trial.Probe, input.Key), echoOf(trial.Control, input.Key)
		how := input.comparison("default_applied")
		how.Expected = protocol.Fact{Keyword: "default", Values: []string{input.Default}}
		switch {
		case !trial.Accepted() || !trial.Control.Succeeded():
			c.Incomplete(trial.Obstacle())
		case applied.shows(input.Default):
			c.Kept(trial.Probe, how)
		case !applied.isDefault(control, input.Members...):
			c.Undecidable(trial.Probe, "not_observed", "The response does not show which value was applied. Echo the input, or test it by hand.")
		default:
			how.Rule, how.Actual.Values = "other_default", []string{applied.shown}
			input.confirm(c, trial.Probe, how)
		}
	}
}
