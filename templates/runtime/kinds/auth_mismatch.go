//go:build go1.21

package kinds

import (
	"net/http"
	"slices"
	"strings"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/protocol"
)

// AuthMismatch fails if a secured operation lets anyone in, or a public one asks for credentials.
type AuthMismatch struct {
	// Requests begin with the one that has no credentials.
	Requests []Request
	// Security lists the sets of schemes of which any one will do. A public operation has none.
	Security []Requirement
	Partial  []Partial
	// TakesCredential and HoldsPassword say that an input of a public operation may be what is refused.
	TakesCredential, HoldsPassword bool
}

// Partial is a row for a request that has real credentials for all that is needed but one scheme.
type Partial struct{ Without, Step, Sends string }

// Requirement is a row that names schemes which are all needed at once.
type Requirement struct {
	Schemes []string
}

func init() { register(AuthMismatch{}) }

// Assert holds the responses to the table.
func (table AuthMismatch) Assert(c *check.Check) {
	if len(table.Security) == 0 {
		table.assertPublic(c, c.Trial(table.Requests[0].Step))
		return
	}
	requests := slices.Clone(table.Requests)
	for _, each := range table.Partial {
		requests = append(requests, Request{Step: each.Step})
	}
	for _, response := range c.Answers(requests) {
		switch {
		case response.Refused() && response.Wall == "":
			c.Held(response, "Requests with no credentials and with made-up ones are refused.")
		case response.Succeeded():
			how := protocol.Comparison{Part: "credentials", Rule: "open"}
			if response.WithCredentials {
				how.Rule = "any_credentials_pass"
			}
			if i := slices.IndexFunc(table.Partial, func(each Partial) bool { return each.Step == response.Step }); i >= 0 {
				how.Rule, how.Actual.Names = "scheme_not_needed", []string{table.Partial[i].Without}
			}
			for _, each := range table.Security {
				how.Expected.Schemes = append(how.Expected.Schemes, each.Schemes)
			}
			c.Broken(response, how)
			return
		default:
			c.Incomplete(response)
		}
	}
}

func (table AuthMismatch) assertPublic(c *check.Check, anonymous check.Trial) {
	switch {
	case anonymous.Accepted():
		c.Held(anonymous.Probe, "The operation is public, and answers without credentials.")
	case anonymous.Probe != nil && anonymous.Probe.Wall != "":
		c.NotReached(anonymous.Probe)
	case withholdsItem(anonymous.Probe):
		c.Inconclusive(anonymous.Probe, "The spec documents this 403, so the item may be private. Give the id of a public one under values.")
	case !table.TakesCredential && onlyCredentialsPass(anonymous), !table.HoldsPassword && refusalIsUndocumented(anonymous):
		c.Broken(anonymous.Probe, protocol.Comparison{Part: "credentials", Rule: "credentials_demanded"})
	default:
		c.NotReached(anonymous.Probe)
	}
}

// onlyCredentialsPass reports that the probe was refused, and came to the handler with credentials.
func onlyCredentialsPass(t check.Trial) bool {
	return t.Probe.Refused() && t.Control.Routed() && t.Control.WithCredentials && !t.Control.Refused() &&
		t.Control.Status != http.StatusTooManyRequests && t.Control.Status < 500
}

// refusalIsUndocumented reports a refusal that the spec does not cover, with no credentials to compare with.
func refusalIsUndocumented(t check.Trial) bool {
	return t.Probe.Refused() && !t.Probe.StatusIsCovered() && (t.Control == nil || !t.Control.WithCredentials)
}

// withholdsItem reports a documented 403 for one item, as a public operation gives for a draft.
func withholdsItem(r *client.Response) bool {
	return r != nil && r.Status == http.StatusForbidden && r.Spec().ResponseNamed("403") != nil && strings.Contains(r.Operation, "{")
}
