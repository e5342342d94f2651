package kinds

import (
	"net/http"
	"testing"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/testkit"
)

const (
	operation = "GET /a"
	// The body of a 200 is an object with a required integer "n" and an optional string "note".
	spec = `{"operations": {"GET /a": {"documented": true, "responses": [
		{"status": "200", "schema": 0, "mediaTypes": ["application/json"], "headers": [{"name": "X-Count", "required": true, "types": ["integer"]}]},
		{"status": "404"}]}, "GET /extra": {}},
		"schemas": [{"types": ["object"], "properties": [{"name": "n", "schema": 1, "required": true}, {"name": "note", "schema": 2}]},
		{"types": ["integer"]}, {"types": ["string"], "rules": {"enum": ["", "a"]}}]}`
)

var requests = []Request{{Step: "step"}}

func answer(status int, body string, headers ...string) *client.Response {
	response := &client.Response{Operation: operation, Request: &protocol.ShownRequest{}, Status: status, Body: []byte(body), Header: http.Header{"Content-Type": {"application/json"}}}
	for i := 0; i < len(headers); i += 2 {
		response.Header.Set(headers[i], headers[i+1])
	}
	return response
}

func answered(responses ...*client.Response) *journal.Observation {
	return &journal.Observation{Responses: responses}
}

func probed(control, probe *client.Response) *journal.Observation {
	return &journal.Observation{Control: control, Probe: probe, Recheck: control}
}

// expect holds one observation to a table. want is the reason: a rule, "held", or the reason of an error.
func expect(t *testing.T, want string, table check.Assertion, seen *journal.Observation) {
	t.Helper()
	expectWith(t, spec, want, table, seen)
}

func expectWith(t *testing.T, plan, want string, table check.Assertion, seen *journal.Observation) {
	t.Helper()
	testkit.UsePlan(t, plan)
	j := journal.Open()
	j.AnyRouted, j.Observations["step"] = true, seen
	if outcome := check.Evaluate(table, j); outcome.Reason != want {
		t.Errorf("got %s (%s), want %s", outcome.Reason, outcome.Message, want)
	}
}

func echoing(sent, shown string) *client.Response {
	response := answer(200, `{"n": `+shown+`}`)
	response.Sent = map[string]string{"n": sent}
	return response
}
