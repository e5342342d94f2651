package protocol

import "testing"

func TestWhichResponseCoversAStatus(t *testing.T) {
	op := &Operation{Responses: []*Response{{Status: "201"}, {Status: "4XX"}, {Status: "default"}}}
	for status, want := range map[int]string{201: "201", 404: "4XX", 503: "default"} {
		if got := op.Covering(status).Status; got != want {
			t.Errorf("%d is covered by %s, want %s", status, got, want)
		}
	}
	if op.Covering(200) != nil || op.ResponseFor(200).Status != "201" {
		t.Error("an unlisted success is covered, or is not held to the listed one")
	}
}

func TestAPatternThatCannotRunMightMatch(t *testing.T) {
	if !(&Schema{Patterns: []string{"^(?!x)"}}).MatchesPattern("x") || (&Schema{Patterns: []string{"^x-"}}).MatchesPattern("y") {
		t.Error("wrong match")
	}
}
