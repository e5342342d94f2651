package kinds

import "testing"

func TestResponseTypeMismatch(t *testing.T) {
	table := ResponseTypeMismatch{Requests: requests}
	expect(t, "held", table, answered(answer(200, `{"n": 1.0}`)))
	expect(t, "wrong_type", table, answered(answer(200, `{"n": 1.5}`)))
	expect(t, "null", table, answered(answer(200, `{"n": null}`)))
	expect(t, "wrong_body", table, answered(answer(200, `[]`)))
	expect(t, "not_reached", table, answered(answer(500, `[]`)))
}
