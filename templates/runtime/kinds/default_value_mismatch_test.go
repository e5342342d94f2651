package kinds

import "testing"

func TestDefaultValueMismatch(t *testing.T) {
	table := DefaultValueMismatch{[]Echoed{{Step: "step", Key: "n", Default: "20"}}}
	control := echoing("3", "3")
	expect(t, "held", table, probed(control, echoing("", "20.0")))
	expect(t, "other_default", table, probed(control, echoing("", "50")))
	expect(t, "not_observed", table, probed(control, answer(200, "{}")))
	expect(t, "not_reached", table, probed(control, answer(500, "")))
}
