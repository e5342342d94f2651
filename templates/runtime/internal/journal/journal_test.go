package journal

import (
	"encoding/json"
	"testing"

	"contractgate/internal/client"
	"contractgate/internal/testkit"
)

func TestARequestFailsOnceForEachProcessThatEndsDuringIt(t *testing.T) {
	j := Open()
	for _, each := range []Entry{{Sent: "fine"}, {Answered: "fine"}, {Sent: "once"}, {Sent: "twice"}, {Sent: "twice"}} {
		j.Apply(each)
	}
	testkit.Equal(t, []bool{j.FailedOnce("fine"), j.FailedOnce("once"), j.FailedTwice("once"), j.FailedTwice("twice")}, "[false true false true]")
}

func TestARefusedProbeAloneIsNotStuck(t *testing.T) {
	testkit.Equal(t, (&Observation{Probe: &client.Response{Status: 401}}).Stuck() == nil, true)
	testkit.Equal(t, (&Observation{Responses: []*client.Response{{Status: 401}}}).Stuck().Status, 401)
}

func TestTheStepOfAnObservationIsReadFromTheStartOfItsLine(t *testing.T) {
	line, _ := json.Marshal(Entry{Observation: &Observation{Step: `GET /a with "<b>"`}})
	step, ok := stepOf(line)
	testkit.Equal(t, []any{step, ok}, `[GET /a with "<b>" true]`)
	line, _ = json.Marshal(Entry{Sent: "GET /a"})
	_, ok = stepOf(line)
	testkit.Equal(t, ok, false)
}
