//go:build go1.21

package contractgate

import (
	"slices"
	"strings"
)

// testimony is what the Go source says of a field that a response lacks.
type testimony int

const (
	undecided testimony = iota
	hasField
	lacksField
)

func (x *index) structsFitting(keys []string) []*goStruct {
	signature := strings.Join(keys, "\x00")
	if _, known := x.fitting[signature]; !known {
		x.fitting[signature] = slices.DeleteFunc(slices.Clone(x.structs), func(each *goStruct) bool { return !each.fits(keys) })
	}
	return x.fitting[signature]
}

func (x *index) testimony(keys []string, absent string) testimony {
	if len(keys) == 0 {
		return undecided
	}
	if own := x.testimonySoFar(keys, absent); own == hasField {
		return own
	}
	x.readDependencies()
	return x.testimonySoFar(keys, absent)
}

func (x *index) testimonySoFar(keys []string, absent string) testimony {
	witnessed, obscured := false, false
	for _, each := range x.structsFitting(keys) {
		has := each.field(absent) != nil
		switch {
		case has && !each.opaque:
			return hasField
		case each.opaque:
			obscured = obscured || each.own || has
		case each.own:
			witnessed = true
		}
	}
	if !witnessed || obscured || x.mayBeHandWritten(keys) {
		return undecided
	}
	return lacksField
}

// mayBeHandWritten reports that a map or a string in the module could have given the same keys.
// encoding/json sorts the keys of a map, so keys in any other order come from none.
func (x *index) mayBeHandWritten(keys []string) bool {
	allIn := func(known map[string]bool) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !known[key] })
	}
	return allIn(x.textKeys) || slices.IsSorted(keys) && allIn(x.mapKeys)
}
