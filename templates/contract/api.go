// Package contract holds what the generated tests call. The gate joins its files into one, which is copied into the
// service's package, so every name at the top level begins with "contract".
package contract

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

// contractAPI is the running service, as one test sees it.
type contractAPI struct {
	t       *testing.T
	servers []string
	// failures collects what an attempt of Eventually or WantAny finds, in place of the test.
	failures *[]string
	outcome  contractOutcome
}

// contractOutcome tells the gate how a test ended.
type contractOutcome struct {
	Test string `json:"test"`
	// Result is passed, failed, or for a test that did not get to its assertion a reason such as not_reached.
	Result  string `json:"result"`
	Message string `json:"message"`
	Status  int    `json:"status"`
	// Lost says that a request got no answer, so the service may have to be started again.
	Lost bool `json:"lost"`
}

// contractGate is set where Contract Gate runs the tests on a service that it has started.
var contractGate = sync.OnceValue(func() (gate *struct {
	Servers []string
	// Routes gives the server of a request that the first one does not answer.
	Routes map[string]string
	// Shared holds the answers to the logins and the set-up, which the gate has already sent.
	Shared map[string]*contractAnswer
	// Runs says how many more times each test is wanted.
	Runs      map[string]int
	Outcomes  string
	TimeoutMS int
	Patient   bool
}) {
	if content, err := os.ReadFile(os.Getenv("CONTRACT_GATE_RUN")); err == nil {
		json.Unmarshal(content, &gate)
	}
	return gate
})

// contractStart starts the service for this test, unless the gate has.
func contractStart(t *testing.T) *contractAPI {
	api := &contractAPI{t: t}
	if gate := contractGate(); gate != nil {
		if gate.Runs[t.Name()]--; gate.Runs[t.Name()] < 0 {
			t.SkipNow()
		}
		api.servers = gate.Servers
		t.Cleanup(func() { api.report(gate.Outcomes) })
	} else {
		api.startProcess()
	}
	return api
}

func (api *contractAPI) report(file string) {
	outcome := api.outcome
	if outcome.Test = api.t.Name(); outcome.Result == "" && !api.t.Failed() {
		outcome.Result = "passed"
	}
	if out, err := os.OpenFile(file, os.O_APPEND|os.O_WRONLY, 0); err == nil {
		json.NewEncoder(out).Encode(outcome)
		out.Close()
	}
	if outcome.Lost {
		os.Exit(1)
	}
}

// fail is for a promise that was reached and is broken.
func (api *contractAPI) fail(message string) {
	api.t.Helper()
	if api.failures != nil {
		*api.failures = append(*api.failures, message)
		return
	}
	api.outcome.Result, api.outcome.Message = "failed", message
	api.t.Fatal(message)
}

// giveUp is for a test that cannot get as far as its assertion, which proves nothing.
func (api *contractAPI) giveUp(reason, format string, args ...any) {
	api.t.Helper()
	api.outcome.Result, api.outcome.Message = reason, fmt.Sprintf(format, args...)
	api.t.Skip("cannot tell: " + api.outcome.Message)
}

func (api *contractAPI) failuresOf(attempt func()) (failures []string) {
	outer := api.failures
	api.failures = &failures
	defer func() { api.failures = outer }()
	attempt()
	return failures
}

// Eventually gives a write two seconds to show.
func (api *contractAPI) Eventually(attempt func()) {
	api.t.Helper()
	for deadline := time.Now().Add(2 * time.Second); ; time.Sleep(100 * time.Millisecond) {
		failures := api.failuresOf(attempt)
		if len(failures) == 0 {
			return
		}
		if gate := contractGate(); time.Now().After(deadline) || api.outcome.Lost || gate != nil && !gate.Patient {
			api.fail(failures[0])
			return
		}
	}
}

// WantAny passes if one of the alternatives does.
func (api *contractAPI) WantAny(alternatives ...func()) {
	api.t.Helper()
	var all []string
	for _, each := range alternatives {
		failures := api.failuresOf(each)
		if len(failures) == 0 {
			return
		}
		all = append(all, failures[0])
	}
	api.fail("no documented alternative fits: " + strings.Join(all, "; or "))
}

// Env reads a credential or a setting.
func (api *contractAPI) Env(name string) string {
	value, ok := os.LookupEnv(name)
	if !ok {
		api.giveUp("not_reached", "this test needs the environment variable %s", name)
	}
	return value
}

// NeedsDisposableData guards a test that may change or delete data which it did not create.
func (api *contractAPI) NeedsDisposableData() {
	if contractGate() == nil && os.Getenv("CONTRACT_GATE_DISPOSABLE_DATA") != "true" {
		api.giveUp("skipped", "this test may change existing data; set CONTRACT_GATE_DISPOSABLE_DATA=true to run it")
	}
}

// contractRandom is random text. A request that has the same name twice gets the same text.
type contractRandom struct{ name, text string }

func contractRandomOf(name, alphabet string, length int) contractRandom {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[rand.Intn(len(alphabet))]
	}
	return contractRandom{name, string(text)}
}

func (*contractAPI) Letters(name string, length int) contractRandom {
	return contractRandomOf(name, "abcdefghijklmnopqrstuvwxyz", length)
}

func (*contractAPI) Digits(name string, length int) contractRandom {
	return contractRandomOf(name, "1234567890", length)
}

func (*contractAPI) Hex(name string, length int) contractRandom {
	return contractRandomOf(name, "0123456789abcdef", length)
}

func (*contractAPI) Pick(name string, choices ...string) contractRandom {
	return contractRandom{name, choices[rand.Intn(len(choices))]}
}

// Day gives midnight UTC so many days from today, as a date, a date-time or in Unix seconds.
func (*contractAPI) Day(days int, layout string) string {
	day := time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, days)
	return map[string]string{
		"date": day.Format(time.DateOnly), "date-time": day.Format(time.RFC3339), "unix": fmt.Sprint(day.Unix()),
	}[layout]
}
