//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// noteAsides keeps a refutation from misleading. A field may keep this promise and break another,
// or be allowed only because the schema says nothing of it.
func (rule *bodyRule) noteAsides(c *check.Check, response *client.Response, body client.Documents, fields []conform.Selector) {
	if len(fields) == 0 {
		return
	}
	for _, other := range []*bodyRule{presence, typing, valuing} {
		for _, found := range other.walk(response, body).List {
			isAllowed := found.Held && !found.Documented
			switch {
			case found.Breach == nil && !isAllowed, !conform.Selects(fields, found):
			case isAllowed && !run.Plan().ForbidUndocumented:
				c.SetAside(protocol.Aside{Subject: conform.At(found.Path, "").Subject, Option: "forbid-undocumented"})
			case found.Breach != nil && other.kind != rule.kind && !c.WasSupplied(response, conform.Key(found.Path), found.Value):
				c.SetAside(protocol.Aside{Subject: found.Breach.Subject, Kind: other.kind})
			}
		}
	}
}
