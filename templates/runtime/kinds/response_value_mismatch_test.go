package kinds

import "testing"

func TestResponseValueMismatch(t *testing.T) {
	table := ResponseValueMismatch{Requests: requests}
	expect(t, "held", table, answered(answer(200, `{"note": "a"}`)))
	expect(t, "outside", table, answered(answer(200, `{"note": "b"}`)))
	expect(t, "not_observed", table, answered(answer(200, `{"note": 1}`)))
	expect(t, "not_reached", table, answered(answer(500, `{"note": "b"}`)))
	echoed := answer(200, `{"note": "b"}`)
	echoed.Sent = map[string]string{"note": "b"}
	expect(t, "not_observed", table, answered(echoed))
}
