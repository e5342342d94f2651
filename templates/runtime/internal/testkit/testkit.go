// Package testkit helps the runtime's unit tests. The gate does not ship it.
package testkit

import (
	"encoding/json"
	"fmt"
	"testing"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// UsePlan makes a plan, given as JSON, the current one until the test ends.
func UsePlan(t testing.TB, content string) *protocol.Plan {
	t.Helper()
	plan := &protocol.Plan{TimeoutSeconds: 5, BasePaths: []string{""}}
	plan.Limits.Nesting, plan.Limits.ResponseBytes = 20, 1<<20
	plan.Conventions = protocol.Conventions{
		SecretNames: "(^|_)(password|token)(_|$)", TokenNames: []string{"token"}, PasswordNames: []string{"password"},
		OwnValues: "^gate[a-z]{8}", EnvelopeKeys: []string{"data"}, EnvelopeFields: []string{"status"},
		CursorNames: []string{"since"},
	}
	if err := json.Unmarshal([]byte(content), plan); err != nil {
		t.Fatal(err)
	}
	for key, operation := range plan.Operations {
		operation.Key = key
	}
	before := run.Plan
	run.Plan = func() *protocol.Plan { return plan }
	t.Cleanup(func() { run.Plan = before })
	return plan
}

// JSON parses a value that the test knows to be valid.
func JSON(t testing.TB, content string) *jsonvalue.Value {
	t.Helper()
	parsed, err := jsonvalue.Parse([]byte(content), 20)
	if err != nil {
		t.Fatalf("%s: %v", content, err)
	}
	return parsed
}

// Equal fails the test unless the two print alike.
func Equal(t testing.TB, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
