package kinds

import (
	"testing"

	"contractgate/internal/journal"
)

func TestRouteMissingFromSpec(t *testing.T) {
	extra := func(status int) *journal.Observation {
		response := answer(status, "")
		response.Operation = "GET /extra"
		return answered(response)
	}
	table := RouteMissingFromSpec{Requests: requests}
	expect(t, "held", table, extra(405))
	expect(t, "not_documented", table, extra(200))
	expect(t, "not_reached", table, extra(500))
}

func TestSweptRouteThatMayServeFiles(t *testing.T) {
	table := RouteMissingFromSpec{Requests: requests, FoundInSource: true, Method: "GET"}
	for _, each := range []struct {
		operation string
		status    int
		mediaType string
		want      string
	}{
		{"GET /dist/", 404, "text/plain", "not_reached"},
		{"GET /cart/", 404, "application/json", "not_documented"},
		{"GET /books/", 200, "text/plain", "not_documented"},
		{"GET /books/{id}/", 404, "text/plain", "not_documented"},
		{"GET /me/avatar", 404, "text/plain", "not_documented"},
	} {
		response := answer(each.status, "", "Content-Type", each.mediaType)
		response.Operation = each.operation
		expectWith(t, `{"operations": {"`+each.operation+`": {}}}`, each.want, table, answered(response))
	}
}
