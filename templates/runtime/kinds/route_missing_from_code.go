//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
)

// RouteMissingFromCode fails if a documented operation answers as a route that does not exist.
type RouteMissingFromCode struct {
	Requests []Request
}

func init() { register(RouteMissingFromCode{}) }

// Assert holds the responses to the table.
func (table RouteMissingFromCode) Assert(c *check.Check) {
	for _, response := range c.Answers(table.Requests) {
		switch {
		case response.LikeSibling:
			c.Inconclusive(response, likeSibling)
		case response.Routed():
			c.Held(response, "The service has the route.")
		case c.RouteIsAbsent(response):
			c.Broken(response, protocol.Comparison{Part: "route", Rule: "not_routed", Expected: protocol.Fact{Names: []string{response.Operation}}})
		default:
			c.NotReached(response)
		}
	}
}
