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
