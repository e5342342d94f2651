//go:build go1.21

package conform

import (
	"maps"
	"slices"

	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// AddVisits takes over which parts of the schema another walk saw.
func (f *Findings) AddVisits(other *Findings) {
	maps.Copy(f.entered, other.entered)
	maps.Copy(f.empty, other.empty)
	maps.Copy(f.objects, other.objects)
}

// UnseenList names a list that was empty whenever it was sent.
func (f *Findings) UnseenList() (string, bool) {
	var unseen []string
	for id, path := range f.empty {
		if !f.entered[id] {
			unseen = append(unseen, SubjectOf(path))
		}
	}
	if len(unseen) == 0 {
		return "", false
	}
	return slices.Min(unseen), true
}

// Covers reports that the field was seen, and for a bare name, that so was every object that has it.
func (f *Findings) Covers(field Selector, roots []int) bool {
	if !slices.ContainsFunc(f.List, func(each Finding) bool { return each.Held && field.matches(each) }) {
		return false
	}
	if field.anchored || len(field.keys) != 1 {
		return true
	}
	schemas, queued := run.Plan().Schemas, map[int]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		if queued[id] {
			continue
		}
		queued[id] = true
		if len(schemas[id].Variants) == 0 && schemas[id].Property(field.keys[0]) != nil && !f.objects[id] {
			return false
		}
		queue = append(queue, f.inside(schemas[id])...)
	}
	return true
}

// inside gives the schemas one step down. A value takes one branch of a union, so the others are not owed.
func (f *Findings) inside(documented *protocol.Schema) (ids []int) {
	if taken := slices.DeleteFunc(slices.Clone(documented.Variants), func(id int) bool { return !f.objects[id] }); len(taken) > 0 {
		return taken
	}
	for _, each := range documented.Properties {
		ids = append(ids, each.Schema)
	}
	for _, each := range []*int{documented.Items, documented.Values} {
		if each != nil {
			ids = append(ids, *each)
		}
	}
	return append(ids, documented.Variants...)
}
