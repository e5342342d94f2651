//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
)

// UndocumentedStatus fails if a request gets one of these errors, and the spec does not cover it.
type UndocumentedStatus struct {
	Requests []Request
	Statuses []string
}

func init() { register(UndocumentedStatus{}) }

// Assert holds the responses to the table.
func (table UndocumentedStatus) Assert(c *check.Check) {
	for _, status := range table.Statuses {
		for _, response := range c.WithStatus(status, table.Requests) {
			if response.StatusIsCovered() {
				c.Held(response, "The spec covers the status "+response.StatusLine()+".")
			} else {
				c.Broken(response, protocol.Comparison{Part: "status", Rule: "undocumented_error", Subject: response.StatusCode()})
			}
		}
	}
}
