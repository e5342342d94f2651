//go:build go1.21

package conform

import (
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/source"
	"contractgate/internal/words"
)

const mostUndocumented = 100

// Sighting is what some responses showed of one documented place.
type Sighting struct {
	Path []string
	// Values counts the values that were sent there. Absent is a response whose object lacked the field.
	Values             int
	Absent             *client.Response
	NonZero, WriteOnly bool
	// InPlace says that some value was where the spec has it, and not behind an envelope too many or too few.
	InPlace bool
	// WrongType is a value of another type, and Broken holds the values that break a rule, by its keyword.
	WrongType *Example
	Broken    map[string]*Example
	// Field is where to look for the place in the Go source, and SpecPlace its line in the spec.
	Field     *source.StructQuery
	SpecPlace int
	// Others lists the undocumented keys of the object that lacked it.
	Others []string
}

// Example is a value with the response that held it.
type Example struct {
	Place
	Response *client.Response
	Rule     protocol.Fact
}

// Sightings lists the documented places of some responses.
type Sightings struct {
	InOrder   []*Sighting
	byPointer map[string]*Sighting
	// Undocumented names the fields that were sent and that the spec lacks.
	Undocumented []string
}

// At gives nil for a place whose parent was never sent.
func (s *Sightings) At(pointer string) *Sighting { return s.byPointer[pointer] }

func (s *Sightings) of(path []string, specPlace int) *Sighting {
	path = At(path, "").Path
	pointer := jsonvalue.Pointer(path)
	if s.byPointer[pointer] == nil {
		s.byPointer[pointer] = &Sighting{Path: append([]string{}, path...), SpecPlace: specPlace}
		s.InOrder = append(s.InOrder, s.byPointer[pointer])
	}
	return s.byPointer[pointer]
}

// Inventory notes which documented places the responses fill, and how. Of a union's branches it
// believes only what they agree on.
func Inventory(responses []*client.Response) *Sightings {
	all := &Sightings{byPointer: map[string]*Sighting{}}
	for _, response := range responses {
		body, _ := response.Documents()
		examples := map[*protocol.Breach]*Example{}
		walked := Walk(body, func(at Place, into *Findings) {
			all.note(at, response)
			if how, isFault := faultAt(at); isFault {
				breach := &protocol.Breach{Comparison: protocol.Comparison{Expected: how}}
				examples[breach] = &Example{at, response, how}
				into.Add(Finding{Path: at.Path, Breach: breach})
			}
		})
		for _, found := range walked.List {
			if example := examples[found.Breach]; example != nil && !found.wholeBody {
				all.of(found.Path, 0).add(example)
			}
		}
	}
	return all
}

func faultAt(at Place) (protocol.Fact, bool) {
	if !Allows(at.Schema, at.Value) {
		return protocol.Fact{Types: TypesOf(at.Schema)}, true
	}
	if broken, _ := BrokenRule(at.Schema.Rules, at.Value); broken != nil {
		return *broken, true
	}
	return protocol.Fact{}, false
}

func (s *Sighting) add(example *Example) {
	if example.Rule.Keyword == "" {
		s.WrongType = example
	} else if s.Broken == nil {
		s.Broken = map[string]*Example{example.Rule.Keyword: example}
	} else {
		s.Broken[example.Rule.Keyword] = example
	}
}

func (s *Sightings) note(at Place, response *client.Response) {
	here := s.of(at.Path, at.SpecPlace())
	here.Values++
	here.InPlace = here.InPlace || !at.behindEnvelope
	here.NonZero = here.NonZero || !at.Value.IsZero()
	here.WriteOnly = here.WriteOnly || at.Property != nil && at.Property.WriteOnly
	if !at.IsObject() {
		return
	}
	var others []string
	for _, key := range at.Value.Keys {
		if at.Schema.Values == nil && len(at.Schema.Properties) > 0 && at.Schema.Property(key) == nil {
			others = append(others, words.Key(key))
		}
	}
	for _, key := range others {
		if name := At(With(at.Path, key), "").Subject; len(s.Undocumented) < mostUndocumented && !slices.Contains(s.Undocumented, name) {
			s.Undocumented = append(s.Undocumented, name)
		}
	}
	for _, each := range at.Schema.Properties {
		if at.Value.Fields[each.Name] == nil {
			absent := s.of(With(at.Path, each.Name), each.Place)
			absent.Absent, absent.Field, absent.Others = response, at.StructField(each.Name), others
		}
	}
}
