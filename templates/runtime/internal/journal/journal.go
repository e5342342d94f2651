//go:build go1.21

package journal

import (
	"bytes"
	"encoding/json"
	"os"

	"contractgate/internal/run"
)

// Journal carries a survey over restarts of the service, which are restarts of this process.
type Journal struct {
	lines *run.LineFile
	// What earlier processes left behind.
	Starts, FailedStarts int
	BasePath             *string
	AnyRouted, Prepared  bool
	Captures             map[string]string
	Observations         map[string]*Observation
	unanswered           map[string]int
	Hung                 map[string]bool
	Servers              int
	supplied             map[string]bool
}

type Entry struct {
	// Observation stands first, so that stepOf need not read on.
	Observation       *Observation `json:",omitempty"`
	Starting, Started bool         `json:",omitempty"`
	Sent, Answered    string       `json:",omitempty"`
	Hung              string       `json:",omitempty"`
	BasePath          *string      `json:",omitempty"`
	AnyRouted         bool         `json:",omitempty"`
	Captures          map[string]string
	Servers           int      `json:",omitempty"`
	Supplied          []string `json:",omitempty"`
}

// Open reads what earlier processes of this run have written.
func Open() *Journal {
	j := &Journal{
		lines:        run.OpenLines("journal.jsonl"),
		Captures:     map[string]string{},
		Observations: map[string]*Observation{},
		unanswered:   map[string]int{},
		supplied:     map[string]bool{},
		Hung:         map[string]bool{},
	}
	if j.lines.File == nil {
		return j
	}
	planned := map[string]bool{}
	for _, each := range run.Plan().Steps {
		planned[each.ID], planned[each.Operation] = true, true
	}
	content, _ := os.ReadFile(j.lines.File.Name())
	for _, line := range bytes.Split(content, []byte{'\n'}) {
		// A replay may be about a few steps of a long run.
		if step, ok := stepOf(line); ok && !planned[step] {
			continue
		}
		// Which requests went unanswered matters only to a process that sends some.
		if run.Replaying() && (bytes.HasPrefix(line, []byte(`{"Sent":`)) || bytes.HasPrefix(line, []byte(`{"Answered":`))) {
			continue
		}
		var each Entry
		if json.Unmarshal(line, &each) == nil {
			j.replay(each)
		}
	}
	return j
}

// stepOf gives the step of a line that holds an observation.
func stepOf(line []byte) (step string, ok bool) {
	rest, ok := bytes.CutPrefix(line, []byte(`{"Observation":{"Step":`))
	ok = ok && json.NewDecoder(bytes.NewReader(rest)).Decode(&step) == nil
	return step, ok
}

func (j *Journal) replay(each Entry) {
	switch {
	case each.Starting:
		j.FailedStarts++
	case each.Started:
		j.Starts, j.FailedStarts = j.Starts+1, 0
	case each.Sent != "":
		j.unanswered[each.Sent]++
	case each.Answered != "":
		j.unanswered[each.Answered]--
	case each.Hung != "":
		j.Hung[each.Hung] = true
	case each.BasePath != nil:
		j.BasePath = each.BasePath
	case each.Servers > 0:
		j.Servers = each.Servers
	case each.Supplied != nil:
		for _, value := range each.Supplied {
			j.supplied[value] = true
		}
	case each.AnyRouted:
		j.AnyRouted = true
	case each.Captures != nil:
		j.Captures, j.Prepared = each.Captures, true
	case each.Observation != nil:
		j.Observations[each.Observation.Step] = each.Observation
	}
}

// Append writes an entry for later processes.
func (j *Journal) Append(each Entry) { j.lines.Add(each) }

// Apply is Append that takes effect in this process too.
func (j *Journal) Apply(each Entry) {
	j.Append(each)
	j.replay(each)
}

// FailedOnce reports a request that was under way when a process ended. Another may have been the
// cause, so it gets a second try, alone.
func (j *Journal) FailedOnce(label string) bool { return j.unanswered[label] == 1 }

// FailedTwice reports a request that is not to be sent again.
func (j *Journal) FailedTwice(label string) bool { return j.unanswered[label] > 1 }
