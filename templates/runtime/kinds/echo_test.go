package kinds

import (
	"testing"

	"contractgate/internal/client"
)

func TestTheNextPagesCursorIsNoEcho(t *testing.T) {
	page := func(sent, shown, rest string) *client.Response {
		response := answer(200, `{"paging": {"since": `+shown+`}`+rest+`}`)
		response.Sent = map[string]string{"since": sent}
		return response
	}
	rows := []Echoed{{Step: "step", Key: "since", Default: "0"}}
	param, fallback := RequestParamMismatch{Inputs: rows}, DefaultValueMismatch{rows}
	for _, list := range []string{`, "items": []`, `, "items": null`, `, "items": [{}]`} {
		expect(t, "not_observed", param, probed(page("2", "0", list), page("3", "0", list)))
		expect(t, "not_observed", param, probed(page("a", `""`, list), page("b", `""`, list)))
		expect(t, "held", param, probed(page("2", "2", list), page("3", "3", list)))
		expect(t, "not_observed", fallback, probed(page("2", "7", list), page("", "7", list)))
		expect(t, "not_observed", fallback, probed(page("9", "9", list), page("", "7", list)))
	}
	expect(t, "ignored", param, probed(page("2", "0", ""), page("3", "0", "")))
	expect(t, "other_default", fallback, probed(page("9", "9", ""), page("", "7", "")))
}
