package kinds

import (
	"strings"
	"testing"
)

func TestBreakingChange(t *testing.T) {
	table := BreakingChange{[]Control{{Step: "step", Valid: true, OnBase: 200}}, []Sent{{Path: "/n"}, {Path: "/note", MayGo: true, Keeps: []string{"enum"}}}, nil}
	expect(t, "held", table, answered(answer(200, `{"n": 1, "added": 1}`)))
	expect(t, "no_longer_sent", table, answered(answer(200, `{"count": 1}`)))
	expect(t, "type_changed", table, answered(answer(200, `{"n": "1"}`)))
	expect(t, "value_changed", table, answered(answer(200, `{"n": 1, "note": "b"}`)))
	expect(t, "status_changed", table, answered(answer(201, `{"n": 1}`)))
	expect(t, "route_gone", table, answered(answer(405, "")))
	expect(t, "not_reached", table, answered(answer(429, "")))
}

func TestBreakingChangeOfAnError(t *testing.T) {
	plan := strings.Replace(spec, `{"status": "404"}`, `{"status": "404", "schema": 0, "mediaTypes": ["application/json"]}`, 1)
	table := BreakingChange{Controls: []Control{{Step: "step", Variant: "valid", Valid: true, OnBase: 200}, {Step: "step", OnBase: 404}}, Errors: []ErrorField{{Status: 404, Path: "/n"}}}
	success := answer(200, `{}`)
	success.Variant = "valid"
	expectWith(t, plan, "held", table, answered(success, answer(404, `{"n": 1, "added": 1}`)))
	expectWith(t, plan, "no_longer_sent", table, answered(success, answer(404, `{"error": {"n": 1}}`)))
	expectWith(t, plan, "type_changed", table, answered(success, answer(404, `{"n": "1"}`)))
	expectWith(t, plan, "held", table, answered(success, answer(201, `{}`)))
}

func TestBreakingChangeOfAnEnvelope(t *testing.T) {
	plan := strings.Replace(spec, `{`, `{"behindEnvelopes": true, `, 1)
	table := func(displaced bool) BreakingChange {
		return BreakingChange{Controls: []Control{{Step: "step", Valid: true, OnBase: 200}}, Sent: []Sent{{Path: "/n", Displaced: displaced}}}
	}
	expectWith(t, plan, "no_longer_sent", table(false), answered(answer(200, `{"data": {"n": 1}}`)))
	expectWith(t, plan, "held", table(true), answered(answer(200, `{"data": {"n": 1}}`)))
	expectWith(t, plan, "held", table(true), answered(answer(200, `{"n": 1}`)))
	expectWith(t, plan, "no_longer_sent", table(true), answered(answer(200, `{"data": {"note": "a"}}`)))
}
