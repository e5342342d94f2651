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

func TestTheSweepDoubtsARefusalThatABusinessRuleCouldExplain(t *testing.T) {
	refused := probed(answer(200, ""), answer(400, `"too much"`))
	expect(t, "not_observed", ValidationMismatch{Probes: []Probe{{Step: "step", Valid: true, Wary: true, MayMeanMore: true}}}, refused)
	expect(t, "valid_rejected", ValidationMismatch{Probes: []Probe{{Step: "step", Valid: true, Wary: true, MayMeanMore: true, RefusedLike: []string{"step"}}}}, refused)
}
