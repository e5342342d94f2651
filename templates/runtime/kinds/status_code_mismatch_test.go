package kinds

import "testing"

func TestStatusCodeMismatch(t *testing.T) {
	table := StatusCodeMismatch{Requests: requests}
	expect(t, "held", table, answered(answer(200, "")))
	expect(t, "undocumented_success", table, answered(answer(201, "")))
	expect(t, "not_reached", table, answered(answer(400, "")))
}
