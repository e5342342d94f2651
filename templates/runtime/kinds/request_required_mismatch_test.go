package kinds

import "testing"

func TestRequestRequiredMismatch(t *testing.T) {
	optional, required := RequestRequiredMismatch{[]Probe{{Step: "step", Valid: true}}}, RequestRequiredMismatch{[]Probe{{Step: "step"}}}
	ok, refused := answer(200, ""), answer(400, "")
	expect(t, "held", optional, probed(ok, ok))
	expect(t, "valid_rejected", optional, probed(ok, refused))
	expect(t, "invalid_accepted", required, probed(refused, ok))
	expect(t, "not_reached", required, probed(refused, refused))
}
