package contract

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// contractValues is the values at one place of an answer.
type contractValues struct {
	answer     *contractAnswer
	mayBeEmpty bool
	place      string
	values     []any
}

var contractUnescape = strings.NewReplacer("~1", "/", "~2", "*", "~0", "~")

// At goes further down.
func (v *contractValues) At(pointer string) *contractValues {
	values := v.values
	for _, key := range strings.Split(pointer, "/")[1:] {
		var inside []any
		for _, value := range values {
			object, _ := value.(map[string]any)
			for name, each := range object {
				if key == "*" || contractUnescape.Replace(key) == name {
					inside = append(inside, each)
				}
			}
			list, _ := value.([]any)
			for i, each := range list {
				if key == "*" || key == strconv.Itoa(i) {
					inside = append(inside, each)
				}
			}
		}
		values = inside
	}
	return &contractValues{v.answer, v.mayBeEmpty, v.place + pointer, values}
}

func (v *contractValues) filter(keeps func(any) bool) *contractValues {
	return &contractValues{v.answer, v.mayBeEmpty, v.place, slices.DeleteFunc(slices.Clone(v.values), func(each any) bool { return !keeps(each) })}
}

// Where keeps the values that have one of these texts at a pointer.
func (v *contractValues) Where(pointer string, texts ...string) *contractValues {
	return v.filter(func(each any) bool {
		found := (&contractValues{values: []any{each}}).At(pointer).texts()
		return len(found) > 0 && slices.Contains(texts, found[0])
	})
}

// Except leaves out these texts, which the test's author put there.
func (v *contractValues) Except(texts ...string) *contractValues {
	return v.filter(func(each any) bool { return !slices.Contains(texts, contractText(each)) })
}

// NotIn keeps what an earlier list did not have.
func (v *contractValues) NotIn(earlier *contractAnswer) *contractValues {
	return v.Except(earlier.At(v.place).texts()...)
}

// IfAny lets an assertion pass where there is no value.
func (v *contractValues) IfAny() *contractValues {
	return &contractValues{v.answer, true, v.place, v.values}
}

// MustBeThere gives up on the test if there is no value, as an optional field allows.
func (v *contractValues) MustBeThere() {
	v.answer.request.api.t.Helper()
	v.each("", func(any) string { return "" })
}

// AsList takes the documents of a stream for the items of one list.
func (v *contractValues) AsList() *contractValues {
	return &contractValues{v.answer, v.mayBeEmpty, v.place, []any{v.values}}
}

// Split takes apart a header that is a list.
func (v *contractValues) Split(separator string) *contractValues {
	split := &contractValues{answer: v.answer, place: v.place}
	for _, each := range strings.Split(strings.Join(v.texts(), separator), separator) {
		split.values = append(split.values, strings.TrimSpace(each))
	}
	return split
}

// Text gives the first value, for a later request.
func (v *contractValues) Text() string {
	v.answer.request.api.t.Helper()
	if len(v.values) == 0 || contractText(v.values[0]) == "" {
		v.answer.request.api.giveUp("not_reached", "%s answered %s, with nothing at %s", v.answer.name(), v.answer.statusLine(), v.name())
	}
	return contractText(v.values[0])
}

func (v *contractValues) texts() (texts []string) {
	for _, each := range v.values {
		texts = append(texts, contractText(each))
	}
	return texts
}

func contractText(value any) string {
	switch value.(type) {
	case string, json.Number, bool:
		return fmt.Sprint(value)
	}
	return ""
}

func (v *contractValues) name() string {
	if v.place == "" {
		return "the body"
	}
	return v.place
}

func (v *contractValues) fail(want, got string) {
	v.answer.request.api.t.Helper()
	preposition := " at "
	if !strings.HasPrefix(v.place, "/") {
		preposition = " in "
	}
	v.answer.fail(want+preposition+v.name(), got)
}

// each fails at the first value for which wrong says something. With no value, the test cannot tell.
func (v *contractValues) each(want string, wrong func(value any) (got string)) {
	api := v.answer.request.api
	api.t.Helper()
	if len(v.values) == 0 && !v.mayBeEmpty {
		api.giveUp("not_observed", "%s answered with nothing at %s", v.answer.name(), v.name())
	}
	for _, value := range v.values {
		if got := wrong(value); got != "" {
			v.fail(want, got)
			return
		}
	}
}

// contractShow writes a value for a message.
func contractShow(value any) string {
	text, _ := json.Marshal(value)
	if letters := []rune(string(text)); len(letters) > 80 {
		return fmt.Sprintf("%s… (%d characters)", string(letters[:60]), len(letters))
	}
	return string(text)
}

func contractUnless(holds bool, got string) string {
	if holds {
		return ""
	}
	return got
}
