//go:build go1.21

package contractgate

import (
	"bytes"
	"encoding/json"
	"io"
)

// journal carries a survey over restarts of the service, which are restarts of this process.
type journal struct {
	lines *lineFile
	// What earlier processes left behind.
	starts, failedStarts int
	basePath             *string
	anyRouted, prepared  bool
	captures             map[string]string
	observations         map[string]*observation
	unanswered           map[string]int
	hung                 map[string]bool
}

type entry struct {
	Starting, Started bool    `json:",omitempty"`
	Sent, Answered    string  `json:",omitempty"`
	Hung              string  `json:",omitempty"`
	BasePath          *string `json:",omitempty"`
	AnyRouted         bool    `json:",omitempty"`
	Captures          map[string]string
	Observation       *observation `json:",omitempty"`
}

func openJournal() *journal {
	j := &journal{
		lines:        openLines("journal.jsonl"),
		captures:     map[string]string{},
		observations: map[string]*observation{},
		unanswered:   map[string]int{},
		hung:         map[string]bool{},
	}
	if j.lines.file == nil {
		return j
	}
	content, _ := io.ReadAll(j.lines.file)
	for _, line := range bytes.Split(content, []byte{'\n'}) {
		var each entry
		if json.Unmarshal(line, &each) == nil {
			j.replay(each)
		}
	}
	return j
}

func (j *journal) replay(each entry) {
	switch {
	case each.Starting:
		j.failedStarts++
	case each.Started:
		j.starts, j.failedStarts = j.starts+1, 0
	case each.Sent != "":
		j.unanswered[each.Sent]++
	case each.Answered != "":
		j.unanswered[each.Answered]--
	case each.Hung != "":
		j.hung[each.Hung] = true
	case each.BasePath != nil:
		j.basePath = each.BasePath
	case each.AnyRouted:
		j.anyRouted = true
	case each.Captures != nil:
		j.captures, j.prepared = each.Captures, true
	case each.Observation != nil:
		j.observations[each.Observation.Step] = each.Observation
	}
}

// note tells later processes; keep tells this one too.
func (j *journal) note(each entry) { j.lines.add(each) }

func (j *journal) keep(each entry) {
	j.note(each)
	j.replay(each)
}

// One unanswered request may be another's victim, so it gets a second try, alone in a new process.
func (j *journal) isSuspect(label string) bool { return j.unanswered[label] == 1 }

func (j *journal) isCulprit(label string) bool { return j.unanswered[label] > 1 }
