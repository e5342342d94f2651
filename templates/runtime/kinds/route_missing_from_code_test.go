package kinds

import "testing"

func TestRouteMissingFromCode(t *testing.T) {
	table := RouteMissingFromCode{Requests: requests}
	expect(t, "held", table, answered(answer(400, "")))
	expect(t, "not_routed", table, answered(answer(405, "")))
	unknownID := answer(404, "")
	unknownID.LikeMadeUp, unknownID.Guessed = true, []string{"id"}
	expect(t, "not_reached", table, answered(unknownID))
}
