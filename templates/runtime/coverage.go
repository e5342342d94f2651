//go:build go1.21

package contractgate

import (
	"maps"
	"slices"
)

// addVisits takes over which parts of the schema another walk saw.
func (f *findings) addVisits(other *findings) {
	maps.Copy(f.entered, other.entered)
	maps.Copy(f.empty, other.empty)
	maps.Copy(f.objects, other.objects)
}

// unseenList names a list that was empty whenever it was sent.
func (f *findings) unseenList() (string, bool) {
	var unseen []string
	for id, path := range f.empty {
		if !f.entered[id] {
			unseen = append(unseen, subjectOf(path))
		}
	}
	if len(unseen) == 0 {
		return "", false
	}
	return slices.Min(unseen), true
}

// covers reports that the field was seen, and for a bare name, that so was every object that has it.
func (f *findings) covers(field Field, roots []int) bool {
	if !slices.ContainsFunc(f.list, func(each finding) bool { return each.held && field.matches(each) }) {
		return false
	}
	if field.anchored || len(field.keys) != 1 {
		return true
	}
	schemas, queued := loadPlan().Schemas, map[int]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		if queued[id] {
			continue
		}
		queued[id] = true
		if len(schemas[id].Variants) == 0 && schemas[id].property(field.keys[0]) != nil && !f.objects[id] {
			return false
		}
		queue = append(queue, f.inside(schemas[id])...)
	}
	return true
}

// inside gives the schemas one step down. A value takes one branch of a union, so the others are not owed.
func (f *findings) inside(documented *schema) (ids []int) {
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
