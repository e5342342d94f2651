package contract

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// WantOnce fails unless each of these ids is among the values exactly once.
func (v *contractValues) WantOnce(ids ...string) {
	v.answer.request.api.t.Helper()
	for i, id := range ids {
		if times := len(v.Where("", id).values); times != 1 {
			v.fail("each item that was created once", fmt.Sprintf("%d copies of item %d", times, i+1))
			return
		}
	}
}

// WantNone fails if one of these is among the values.
func (v *contractValues) WantNone(texts ...string) {
	v.answer.request.api.t.Helper()
	if found := v.Where("", texts...).values; len(found) > 0 {
		v.fail("no "+contractShow(found[0]), "it")
	}
}

// WantOrder fails unless these ids come in this order.
func (v *contractValues) WantOrder(ids ...string) {
	v.answer.request.api.t.Helper()
	if found := v.Where("", ids...).texts(); len(found) == len(ids) && !slices.Equal(found, ids) {
		v.fail("the order "+contractShow(ids), contractShow(found))
	}
}

// WantSorted takes "ascending" or "descending". Text may be sorted with case or without.
func (v *contractValues) WantSorted(direction string) {
	v.answer.request.api.t.Helper()
	texts := v.texts()
	if direction == "descending" {
		slices.Reverse(texts)
	}
	withoutCase := func(a, b string) int { return contractCompare(strings.ToLower(a), strings.ToLower(b)) }
	if !slices.IsSortedFunc(texts, contractCompare) && !slices.IsSortedFunc(texts, withoutCase) {
		v.fail("values in "+direction+" order", contractShow(v.values))
	}
}

func contractCompare(a, b string) int {
	if x, y := contractNumber(a), contractNumber(b); x != nil && y != nil {
		return x.Cmp(y)
	}
	x, _ := time.Parse(time.RFC3339, a)
	if y, err := time.Parse(time.RFC3339, b); err == nil {
		return x.Compare(y)
	}
	return strings.Compare(a, b)
}

// WantAtMost limits the number of values.
func (v *contractValues) WantAtMost(most int) {
	v.answer.request.api.t.Helper()
	if len(v.values) > most {
		v.fail(fmt.Sprint("at most ", most, " of the items"), fmt.Sprint(len(v.values)))
	}
}

// WantCountOf holds a total to the number of values at a pointer.
func (v *contractValues) WantCountOf(pointer string) {
	v.answer.request.api.t.Helper()
	count := fmt.Sprint(len(v.answer.At(pointer).values))
	v.each("the total "+count, func(value any) string {
		return contractUnless(contractSameText(contractText(value), count), contractShow(value))
	})
}
