//go:build go1.21

package kinds

import (
	"net/http"
	"slices"
	"strings"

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
	// FoundInSource marks a route that nobody claimed. It gets only a GET, whatever its Method.
	FoundInSource bool
	Method        string
}

func init() { register(RouteMissingFromSpec{}) }

// Assert holds the responses to the table.
func (table RouteMissingFromSpec) Assert(c *check.Check) {
	for _, response := range c.Answers(table.Requests) {
		switch {
		case response.Spec().Documented:
			c.Held(response, "The spec has the route.")
		case table.FoundInSource && table.Method != http.MethodGet:
			table.assertAllow(c, response)
		case table.FoundInSource && (!response.Routed() || response.LikeSibling || isOfWebsite(response)):
			c.Undecidable(response, "not_reached", "A GET does not show this to be a route of the API.")
		case c.RouteIsAbsent(response):
			c.Held(response, "The service has no such route.")
		case response.LikeSibling:
			c.Inconclusive(response, likeSibling)
		case table.Lookalike != "" && !hasOwnHandler(response, c.Successes(table.LookalikeRequests)):
			c.Inconclusive(response, "The path may be "+table.Lookalike+" with a real value, and nothing shows a handler of its own.")
		case response.Routed() && response.Status < 500 && response.Status != http.StatusTooManyRequests:
			notDocumented(c, response)
		default:
			c.NotReached(response)
		}
	}
}

// isOfWebsite reports a redirect, a page, or the 404 of a folder of files that has no index.
func isOfWebsite(response *client.Response) bool {
	isFolder := strings.HasSuffix(response.Operation, "/") && !strings.Contains(response.Operation, "{") && !client.IsJSONType(response.MediaType())
	return response.Status/100 == 3 || response.MediaType() == "text/html" || isFolder && response.Status == http.StatusNotFound
}

func hasOwnHandler(response *client.Response, others []*client.Response) bool {
	return len(others) > 0 && response.Succeeded() && others[0].Succeeded() && source.HaveOtherHandlers(response.Writers, others[0].Writers)
}

func (table RouteMissingFromSpec) assertAllow(c *check.Check, response *client.Response) {
	allowed := strings.Fields(strings.ReplaceAll(strings.Join(response.Header.Values("Allow"), " "), ",", " "))
	if response.Status == http.StatusMethodNotAllowed && !response.LikeMadeUp && slices.Contains(allowed, table.Method) {
		notDocumented(c, response)
	}
	c.Undecidable(response, "not_reached", "A GET gets no 405 whose Allow names the method.")
}

func notDocumented(c *check.Check, response *client.Response) {
	c.Broken(response, protocol.Comparison{Part: "route", Rule: "not_documented", Actual: protocol.Fact{Names: []string{response.Operation}}})
}
