package kinds

import "testing"

func TestBreakingChange(t *testing.T) {
	table := BreakingChange{[]Control{{Step: "step", Valid: true, OnBase: 200}}, []Sent{{Path: "/n"}, {Path: "/note", MayGo: true, Keeps: []string{"enum"}}}}
	expect(t, "held", table, answered(answer(200, `{"n": 1, "added": 1}`)))
	expect(t, "no_longer_sent", table, answered(answer(200, `{"count": 1}`)))
	expect(t, "type_changed", table, answered(answer(200, `{"n": "1"}`)))
	expect(t, "value_changed", table, answered(answer(200, `{"n": 1, "note": "b"}`)))
	expect(t, "status_changed", table, answered(answer(201, `{"n": 1}`)))
	expect(t, "route_gone", table, answered(answer(405, "")))
	expect(t, "not_reached", table, answered(answer(429, "")))
}
