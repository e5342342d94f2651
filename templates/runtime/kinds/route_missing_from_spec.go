//go:build go1.21

package kinds

import (
	"net/http"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/source"
)

// RouteMissingFromSpec fails if the service has a route that the spec lacks.
type RouteMissingFromSpec struct {
	Requests []Request
	// Lookalike is a documented operation whose parameter the path would fit too.
	Lookalike         string
	LookalikeRequests []Request
}

func init() { register(RouteMissingFromSpec{}) }

// Assert holds the responses to the table.
func (table RouteMissingFromSpec) Assert(c *check.Check) {
	for _, response := range c.Answers(table.Requests) {
		switch {
		case response.Spec().Documented:
			c.Held(response, "The spec has the route.")
		case c.RouteIsAbsent(response):
			c.Held(response, "The service has no such route.")
		case response.LikeSibling:
			c.Inconclusive(response, likeSibling)
		case table.Lookalike != "" && !hasOwnHandler(response, c.Successes(table.LookalikeRequests)):
			c.Inconclusive(response, "The path may be "+table.Lookalike+" with a real value, and nothing shows a handler of its own.")
		case response.Routed() && response.Status < 500 && response.Status != http.StatusTooManyRequests:
			c.Broken(response, protocol.Comparison{Part: "route", Rule: "not_documented", Actual: protocol.Fact{Names: []string{response.Operation}}})
		default:
			c.NotReached(response)
		}
	}
}

func hasOwnHandler(response *client.Response, others []*client.Response) bool {
	return len(others) > 0 && response.Succeeded() && others[0].Succeeded() && source.HaveOtherHandlers(response.Writers, others[0].Writers)
}
