//go:build go1.21

package journal

import (
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// Text this long is taken for the gate's own under any name, and within other text.
const distinctiveLength = 8

func suppliedKey(name, value string) string {
	if len(value) >= distinctiveLength {
		return strings.ToLower(value)
	}
	return "\x00" + words.Plain(name) + "=" + strings.ToLower(value)
}

// NoteSupplied remembers the values of a write, which the service may store and show later.
func (j *Journal) NoteSupplied(request *client.Request) {
	var unseen []string
	for _, inputs := range [][]client.Input{request.Supplied, request.Query, request.Form} {
		for _, each := range inputs {
			if key := suppliedKey(each.Name, each.Value); !j.supplied[key] && !each.Secret {
				unseen = append(unseen, key)
			}
		}
	}
	if unseen != nil {
		j.Apply(Entry{Supplied: unseen})
	}
}

// WasSupplied reports a value that the gate sent, or that the service made from one.
func (j *Journal) WasSupplied(name, value string) bool {
	if protocol.Compile(run.Plan().Conventions.OwnValues).MatchString(value) || j.supplied[suppliedKey(name, value)] {
		return true
	}
	lower := strings.ToLower(value)
	for each := range j.supplied {
		if strings.Contains(lower, each) {
			return true
		}
	}
	return false
}
