package source

import (
	"slices"
	"strings"
)

// Absence is what the Go source says of a field that a response lacks.
type Absence int

const (
	Unknown Absence = iota
	StructHasField
	StructLacksField
)

func (x *SourceIndex) structsFitting(keys []string) []*goStruct {
	signature := strings.Join(keys, "\x00")
	if _, known := x.fitting[signature]; !known {
		x.fitting[signature] = slices.DeleteFunc(slices.Clone(x.structs), func(each *goStruct) bool { return !each.fits(keys) })
	}
	return x.fitting[signature]
}

// Absence asks whether the structs that could have written these keys have the absent one.
func (x *SourceIndex) Absence(keys []string, absent string) Absence {
	if len(keys) == 0 {
		return Unknown
	}
	if own := x.absenceSoFar(keys, absent); own == StructHasField {
		return own
	}
	x.readDependencies()
	return x.absenceSoFar(keys, absent)
}

func (x *SourceIndex) absenceSoFar(keys []string, absent string) Absence {
	someStructFits, someAreOpaque := false, false
	for _, each := range x.structsFitting(keys) {
		has := each.field(absent) != nil
		switch {
		case has && !each.opaque:
			return StructHasField
		case each.opaque:
			someAreOpaque = someAreOpaque || each.own || has
		case each.own:
			someStructFits = true
		}
	}
	if !someStructFits || someAreOpaque || x.mayBeHandWritten(keys) {
		return Unknown
	}
	return StructLacksField
}

// mayBeHandWritten reports that a map or a string in the module could have given the same keys.
// encoding/json sorts the keys of a map, so keys in any other order come from none. Other encoders do not.
func (x *SourceIndex) mayBeHandWritten(keys []string) bool {
	allIn := func(known map[string]bool) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !known[key] })
	}
	return allIn(x.textKeys) || (x.mapsMayBeUnsorted || slices.IsSorted(keys)) && allIn(x.mapKeys)
}
