package kinds

import "testing"

func TestRequestParamMismatch(t *testing.T) {
	table := RequestParamMismatch{Inputs: []Echoed{{Step: "step", Key: "n"}}}
	expect(t, "held", table, probed(echoing("2", "2"), echoing("3", "3")))
	expect(t, "ignored", table, probed(echoing("2", "20"), echoing("3", "20")))
	expect(t, "not_reached", table, probed(echoing("2", "2"), answer(400, "")))
}
