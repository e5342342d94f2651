//go:build go1.21

package conform

import (
	"fmt"
	"slices"
	"strings"

	"contractgate/internal/protocol"
	"contractgate/internal/source"
)

// Finding is what one place in a body showed of one promise.
type Finding struct {
	Path       []string
	Documented bool
	Held       bool
	Breach     *protocol.Breach
	// Field is where in the Go source to look for the breach.
	Field *source.StructQuery
	// wholeBody marks a value that breaks each branch of a union in another place, so no one field is at fault.
	wholeBody bool
	// Why explains a finding that neither held nor broke.
	Why *protocol.Failure
	// Value is the scalar that broke a rule, for a kind that asks where it came from.
	Value string
}

// Findings holds what a walk found, and which parts of the schema it saw.
type Findings struct {
	List   []Finding
	seen   map[string]bool
	counts map[string]int
	// entered and empty hold the item schemas of the lists that had items, and of those that had none.
	entered map[int]bool
	empty   map[int][]string
	// objects holds the schemas that an object was held to.
	objects map[int]bool
}

func NewFindings() *Findings {
	return &Findings{seen: map[string]bool{}, counts: map[string]int{}, entered: map[int]bool{}, empty: map[int][]string{}, objects: map[int]bool{}}
}

func (f Finding) place() string { return strings.Join(f.Path, "\x01") }

// A list may hold another wrong value in each of its items.
const mostAtOnePlace = 100

// Add keeps one of each, so that a long list costs no more than a short one.
func (f *Findings) Add(each Finding) {
	key := each.place() + "\x02"
	switch {
	case each.Breach != nil:
		key += fmt.Sprint(each.Breach.Rule, each.Breach.Expected, each.Breach.Actual, each.Breach.StandIn, each.Value)
	case each.Held && each.Documented:
		key += "kept"
	case each.Held:
		key += "allowed"
	}
	if !f.seen[key] && f.counts[each.place()] < mostAtOnePlace {
		f.counts[each.place()]++
		each.Path = slices.Clone(each.Path)
		f.seen[key], f.List = true, append(f.List, each)
	}
}

// addAgreed merges the branches of a union: a promise is broken only if every branch finds it so.
func (f *Findings) addAgreed(branches []*Findings) {
	brokenIn, brokenBranches := map[string]int{}, 0
	for _, branch := range branches {
		places := map[string]bool{}
		for _, each := range branch.List {
			if each.Breach != nil {
				places[each.place()] = places[each.place()] || !each.wholeBody
			}
		}
		for place, broken := range places {
			if broken {
				brokenIn[place]++
			}
		}
		brokenBranches += min(len(places), 1)
	}
	agreed := false
	for _, count := range brokenIn {
		agreed = agreed || count == len(branches)
	}
	for _, branch := range branches {
		for _, each := range branch.List {
			if each.Breach == nil || brokenIn[each.place()] == len(branches) {
				f.Add(each)
			} else if brokenBranches == len(branches) && !agreed {
				each.wholeBody, agreed = true, true
				f.Add(each)
			}
		}
		f.AddVisits(branch)
	}
}
