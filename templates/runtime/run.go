//go:build go1.21

package contractgate

import (
	"testing"

	"contractgate/internal/check"
	"contractgate/internal/host"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/survey"
	"contractgate/internal/tables"
	"contractgate/kinds"
)

// Run fails the test if the service breaks what the assertion documents. The test passes only if
// the promise was seen to hold, and is skipped otherwise. The first call starts the service and
// sends every request of the plan.
func Run(t *testing.T, assertion check.Assertion) {
	t.Helper()
	seen, fatal := survey.Take(t)
	if fatal != nil {
		t.Fatal(fatal.Message)
	}
	outcome := check.Evaluate(assertion, seen)
	for _, breach := range outcome.Breaches {
		t.Errorf("%s %s answered %d: %s", breach.Request.Method, breach.Request.Path, breach.Status, breach.Comparison)
	}
	if outcome.Verdict == "error" {
		t.Skip(outcome.Message)
	}
}

// RunGenerated is how the gate runs the generated tests: it reads their tables from the Go file
// and reports the outcome of each, so that one build of the service serves any number of plans.
func RunGenerated(t *testing.T) {
	loading := make(chan []tables.Test, 1)
	go func() { loading <- tables.MustLoad(run.AwaitFile("contract_gate_test.go"), kinds.Types) }()
	seen, fatal := survey.Take(t)
	if fatal != nil {
		t.SkipNow()
	}
	// Writing an outcome takes as long as finding it, so the two go side by side.
	outcomes := make(chan *protocol.Outcome, 256)
	go func() {
		for _, test := range <-loading {
			outcome := check.Evaluate(test.Table.(check.Assertion), seen)
			outcome.Test = test.Name
			outcomes <- outcome
		}
		close(outcomes)
	}()
	for outcome := range outcomes {
		run.Report(protocol.Record{Outcome: outcome})
	}
	run.Report(protocol.Record{Finished: true})
}

// UseHandler makes the tests reach a handler, or the one that a function builds or registers.
func UseHandler(named func() any) { host.UseHandler(named) }
