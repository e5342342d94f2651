package kinds

import "testing"

func TestOperationRegressed(t *testing.T) {
	table := OperationRegressed{[]Control{{Step: "step", Valid: true, OnBase: 200}}, []Sent{{Path: "/note"}, {Header: "X-Count"}}}
	expect(t, "held", table, answered(answer(200, `{"note": "a"}`, "X-Count", "1")))
	expect(t, "no_longer_sent", table, answered(answer(200, `{}`, "X-Count", "1")))
	expect(t, "no_longer_sent", table, answered(answer(200, `{"note": "a"}`)))
	expect(t, "now_fails", table, answered(answer(500, "")))
	expect(t, "not_reached", table, answered(answer(409, "")))
	behindCreate := answer(404, "")
	behindCreate.Guessed = []string{"id"}
	expect(t, "not_reached", table, answered(behindCreate))

	unknown := OperationRegressed{Controls: []Control{{Step: "step", OnBase: 404, UnknownID: true}}}
	expect(t, "error_changed", unknown, probed(answer(200, ""), answer(410, "")))
	expect(t, "unknown_id_found", unknown, probed(answer(200, ""), answer(200, "")))
}
