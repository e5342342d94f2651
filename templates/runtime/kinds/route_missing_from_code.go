//go:build go1.21

package kinds

import (
	"contractgate/internal/check"
	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// RouteMissingFromCode fails if a documented operation answers as a route that does not exist.
type RouteMissingFromCode struct {
	Requests []Request
	// OtherHost is where the spec puts the operation, if not with the rest.
	OtherHost string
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
		case table.OtherHost != "":
			c.Undecidable(response, "not_reached", "The spec puts the operation on "+words.Quoted(table.OtherHost)+", which may be another program.")
		case c.RouteIsAbsent(response):
			c.Broken(response, protocol.Comparison{Part: "route", Rule: "not_routed", Expected: protocol.Fact{Names: []string{response.Operation}}})
		default:
			c.NotReached(response)
		}
	}
}
