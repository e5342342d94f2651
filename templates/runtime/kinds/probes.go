//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
)

// Probe is a row for a request that differs from a valid one in one input.
type Probe struct {
	// Input is a parameter or a field, and In is where it is sent.
	Input, In string
	// Keyword and Documented give the rule of the spec that is probed, and Spec its line.
	Keyword    string
	Documented []string
	Spec       string
	// Value is the value, or the length, that the probe has.
	Value string
	// Valid says that the spec allows the probe.
	Valid bool
	// MayMeanMore says that the service could refuse the value for what it means, so a refusal proves nothing.
	MayMeanMore bool
	Step, Sends string
}

func (p Probe) comparison(rule string) protocol.Comparison {
	how := protocol.Comparison{Part: "input", Rule: rule, Subject: p.Input, Input: &protocol.Input{In: p.In, Name: p.Input}}
	how.Expected = protocol.Fact{Keyword: p.Keyword, Values: p.Documented}
	if p.Value != "" {
		how.Actual.Values = []string{p.Value}
	}
	return how
}

// assertProbes fails if an invalid probe is accepted, or if a valid one is refused in the way that counts.
func assertProbes(c *check.Check, probes []Probe, counts func(check.Trial) bool) {
	for _, probe := range probes {
		switch trial := c.Trial(probe.Step); {
		case probe.Valid && trial.Accepted():
			c.Kept(trial.Probe, probe.comparison("valid_accepted"))
		case probe.Valid && !probe.MayMeanMore && counts(trial):
			c.Broken(trial.Probe, probe.comparison("valid_rejected"))
		case !probe.Valid && trial.Rejected():
			c.Kept(trial.Probe, probe.comparison("invalid_rejected"))
		case !probe.Valid && trial.Accepted():
			c.Broken(trial.Probe, probe.comparison("invalid_accepted"))
		default:
			c.Incomplete(trial.Obstacle())
		}
	}
}
