package kinds

import "testing"

func TestValidationMismatch(t *testing.T) {
	table := ValidationMismatch{Probes: []Probe{{Step: "step", Valid: true}}}
	ok := answer(200, "")
	expect(t, "held", table, probed(ok, ok))
	expect(t, "valid_rejected", table, probed(ok, answer(422, "")))
	expect(t, "not_reached", table, probed(ok, answer(402, "")))
	table.Untested = []string{"too large"}
	expect(t, "not_observed", table, probed(ok, ok))
}
