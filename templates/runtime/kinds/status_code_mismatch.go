//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
)

// StatusCodeMismatch fails if a valid request gets a success that the spec does not list.
type StatusCodeMismatch struct {
	Requests []Request
	// Status is set for a claim that names only an error, which is then provoked.
	Status    string
	Successes []string
}

func init() { register(StatusCodeMismatch{}) }

// Assert holds the responses to the table.
func (table StatusCodeMismatch) Assert(c *check.Check) {
	for _, response := range c.WithStatus(table.Status, table.Requests) {
		switch {
		case table.Status != "":
			c.Held(response, "The service answers "+response.StatusLine()+", as documented.")
		case response.StatusIsCovered():
			c.Held(response, "A valid request gets "+response.StatusLine()+", as documented.")
		case response.Invalid:
			c.Inconclusive(response, "No request that is valid by the spec could be built. Give values in the config file.")
		default:
			c.Broken(response, protocol.Comparison{Part: "status", Rule: "undocumented_success", Subject: response.StatusCode(), Expected: protocol.Fact{Values: table.Successes}})
		}
	}
}
