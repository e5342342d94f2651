//go:build go1.21

package kinds

import (
	"slices"
	"strings"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/words"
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
	// MayMeanMore says that the service could refuse the value for what it means. A refusal then
	// counts only if it is that of each step in RefusedLike, whose probes are invalid.
	MayMeanMore bool
	RefusedLike []string
	// Wary says that nobody suspects this input, so a refusal counts only beside controls that all succeed.
	Wary        bool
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
		case probe.Valid && counts(trial) && probe.isRefusedForItsForm(c, trial):
			c.Broken(trial.Probe, probe.comparison("valid_rejected"))
		case probe.Valid && probe.Wary && trial.Rejected():
			c.Untested(words.Quoted(probe.Input) + " was refused with a value that the spec allows, which a business rule could explain. Claim it, if that is drift.")
		case !probe.Valid && trial.Rejected():
			c.Kept(trial.Probe, probe.comparison("invalid_rejected"))
		case !probe.Valid && trial.Accepted():
			c.Broken(trial.Probe, probe.comparison("invalid_accepted"))
		default:
			c.Incomplete(trial.Obstacle())
		}
	}
}

// isRefusedForItsForm tells validation from a business rule. Validation refuses the value in the
// words in which it refuses the one just outside the spec, and from the line that refuses other invalid requests.
func (p Probe) isRefusedForItsForm(c *check.Check, trial check.Trial) bool {
	if p.Wary && trial.Unsteady || p.MayMeanMore && len(p.RefusedLike) == 0 {
		return false
	}
	said := func(response *client.Response) string {
		value := response.Sent[words.Plain(p.Input[strings.LastIndex(p.Input, ".")+1:])]
		return strings.ReplaceAll(response.NormalisedBody(), value, "")
	}
	for i, step := range p.RefusedLike {
		other := c.Trial(step).Probe
		if other == nil || other.Status != trial.Probe.Status || !slices.Equal(other.Writers, trial.Probe.Writers) || i == 0 && said(other) != said(trial.Probe) {
			return false
		}
	}
	return true
}
