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

func TestAnotherOptionalParameterMayDecideTheEcho(t *testing.T) {
	summary := func(days, shown string, beside ...string) *client.Response {
		response := answer(200, `{"days": `+shown+`}`)
		response.Sent = map[string]string{"days": days}
		for _, name := range beside {
			response.Sent[name] = "today"
		}
		return response
	}
	rows := []Echoed{{Step: "step", Input: "days", Key: "days", Default: "7", Others: []string{"time_range"}}}
	param, fallback := RequestParamMismatch{Inputs: rows}, DefaultValueMismatch{rows}
	expect(t, "not_observed", param, probed(summary("2", "1", "timerange"), summary("3", "1", "timerange")))
	expect(t, "not_observed", fallback, probed(summary("2", "1", "timerange"), summary("", "1", "timerange")))
	expect(t, "held", param, probed(summary("2", "2", "timerange"), summary("3", "3", "timerange")))
	expect(t, "ignored", param, probed(summary("2", "1", "user"), summary("3", "1", "user")))
	expect(t, "other_default", fallback, probed(summary("2", "2"), summary("", "1")))
}
