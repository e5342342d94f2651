package kinds

import "testing"

func TestUndocumentedStatus(t *testing.T) {
	table := UndocumentedStatus{Requests: requests, Statuses: []string{"4XX"}}
	expect(t, "held", table, probed(nil, answer(404, "")))
	expect(t, "undocumented_error", table, probed(nil, answer(410, "")))
	expect(t, "not_reached", table, probed(nil, answer(500, "")))
}
