//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// aspect is one side of a body's promise.
type aspect int

const (
	presence aspect = iota
	typing
)

// In a path, these stand for the items of a list and for a key of a map.
const (
	itemsKey = "[]"
	mapKey   = "\x00"
)

// finding is what one place in a body showed of one promise.
type finding struct {
	path       []string
	documented bool
	held       bool
	breach     *located
	// field is where in the Go source to look for the breach.
	field *structQuery
	// wholeBody marks a breach that only a claim on everything covers.
	wholeBody bool
	// why explains a finding that neither held nor broke.
	why *failure
}

type findings struct {
	list []finding
	seen map[string]bool
	// entered and empty hold the item schemas of the lists that had items, and of those that had none.
	entered map[int]bool
	empty   map[int][]string
	// objects holds the schemas that an object was held to.
	objects map[int]bool
}

func newFindings() *findings {
	return &findings{seen: map[string]bool{}, entered: map[int]bool{}, empty: map[int][]string{}, objects: map[int]bool{}}
}

func (f finding) place() string { return strings.Join(f.path, "\x01") }

// add keeps one of each, so that a long list costs no more than a short one.
func (f *findings) add(each finding) {
	key := each.place() + "\x02"
	switch {
	case each.breach != nil:
		key += each.breach.Documented + each.breach.Observed
	case each.held && each.documented:
		key += "kept"
	case each.held:
		key += "allowed"
	}
	if !f.seen[key] {
		each.path = slices.Clone(each.path)
		f.seen[key], f.list = true, append(f.list, each)
	}
}

// addAgreed merges the branches of a union: a promise is broken only if every branch finds it so.
func (f *findings) addAgreed(branches []*findings) {
	brokenIn, brokenBranches := map[string]int{}, 0
	for _, branch := range branches {
		places := map[string]bool{}
		for _, each := range branch.list {
			if each.breach != nil {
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
		for _, each := range branch.list {
			if each.breach == nil || brokenIn[each.place()] == len(branches) {
				f.add(each)
			} else if brokenBranches == len(branches) && !agreed {
				each.wholeBody, agreed = true, true
				f.add(each)
			}
		}
		f.addVisits(branch)
	}
}

// showPath writes a path as people do: data[].amount.
func showPath(path []string) string {
	if len(path) == 0 {
		return "$"
	}
	var shown strings.Builder
	for _, key := range path {
		if key != itemsKey && shown.Len() > 0 {
			shown.WriteByte('.')
		}
		if strings.HasPrefix(key, mapKey) {
			// The keys of a map are data, and data stays out of reports.
			key = "*"
		}
		shown.WriteString(key)
	}
	return shown.String()
}

func subjectOf(path []string) string {
	if len(path) == 0 {
		return "the body"
	}
	return quoted(showPath(path))
}

func with(path []string, key string) []string { return append(path[:len(path):len(path)], key) }
