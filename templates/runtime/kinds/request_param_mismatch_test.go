package kinds

import (
	"testing"

	"contractgate/internal/client"
)

func TestRequestParamMismatch(t *testing.T) {
	table := RequestParamMismatch{Inputs: []Echoed{{Step: "step", Key: "n"}}}
	expect(t, "held", table, probed(echoing("2", "2"), echoing("3", "3")))
	expect(t, "ignored", table, probed(echoing("2", "20"), echoing("3", "20")))
	expect(t, "not_reached", table, probed(echoing("2", "2"), answer(400, "")))
}

func TestFiltersAndPageSizes(t *testing.T) {
	listing := func(sent, items string) *client.Response {
		response := answer(200, "["+items+"]")
		response.Sent = map[string]string{"zone": sent}
		return response
	}
	const a, b = `{"zone": "a"}`, `{"zone": "b"}`
	filter, size := RequestParamMismatch{Lists: []Listing{{Step: "step", Input: "zone", Field: "zone"}}}, RequestParamMismatch{Lists: []Listing{{Step: "step"}}}
	expect(t, "held", filter, answered(listing("a", a), listing("b", b)))
	expect(t, "filter_ignored", filter, answered(listing("a", a+","+b), listing("b", a+","+b)))
	expect(t, "not_observed", filter, answered(listing("b", a), listing("c", a)))
	expect(t, "held", size, answered(listing("", a)))
	expect(t, "page_size_ignored", size, answered(listing("", a+","+b)))
}
