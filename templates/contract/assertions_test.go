package contract

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
)

func serving(t *testing.T, handler http.HandlerFunc) *contractAPI {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &contractAPI{t: t, servers: []string{server.URL}}
}

func answering(t *testing.T, body string) *contractAnswer {
	api := serving(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) })
	return api.User().Request("GET", "/x").Send()
}

func TestEachAssertionPassesOnOneBodyAndFailsReadablyOnAnother(t *testing.T) {
	type values = *contractValues
	for _, each := range []struct {
		place             string
		assert            func(values)
		good, bad, reason string
	}{
		{"/n", func(v values) { v.WantType("integer") }, `{"n":1.0}`, `{"n":1.5}`, `the type integer at /n, got number`},
		{"/*", func(v values) { v.WantType("string") }, `["a"]`, `["a",null]`, `the type string at /*, got null`},
		{"", func(v values) { v.WantType("object") }, `{}`, `<p>`, `the type object in the body, got a body that is not JSON`},
		{"", func(v values) { v.WantField("a") }, `{"a":null}`, `{}`, `the field "a" in the body, got an object without it`},
		{"", func(v values) { v.WantField("a", "b") }, `{}`, `{"b":1}`, `the field "a" in the body, got "b" instead`},
		{"", func(v values) { v.WantOnlyFields("a") }, `{"a":1}`, `{"b":1}`, `only the fields ["a"] in the body, got another`},
		{"", func(v values) { v.WantNoValue("a") }, `{"a":""}`, `{"a":"x"}`, `no value for "a" in the body, got one`},
		{"/*", func(v values) { v.WantOneOf("a", "1") }, `["a",1.0]`, `[""]`, `one of ["a","1"] at /*, got ""`},
		{"/*", func(v values) { v.WantBound("maxLength", "2") }, `["ßé"]`, `["abc"]`, `a value within the maxLength of 2 at /*, got one outside it`},
		{"/*", func(v values) { v.WantBound("exclusiveMinimum", "0") }, `[0.1]`, `[0]`, `a value within the exclusiveMinimum of 0 at /*, got one outside it`},
		{"/*", func(v values) { v.WantFormat("date") }, `["2024-02-29"]`, `["2023-02-29"]`, `the format date at /*, got a value in another`},
		{"/*", func(v values) { v.WantOnce("1", "2") }, `[2,3,1]`, `[1,2,2]`, `each item that was created once at /*, got 2 copies of item 2`},
		{"/*", func(v values) { v.WantNone("1") }, `[2]`, `[1]`, `no 1 at /*, got it`},
		{"/*", func(v values) { v.WantSorted("ascending") }, `[9,10]`, `[10,9]`, `values in ascending order at /*, got [10,9]`},
		{"/n", func(v values) { v.WantCountOf("/l/*") }, `{"n":1,"l":[0]}`, `{"n":2,"l":[0]}`, `the total 1 at /n, got 2`},
		{"/l", func(v values) { v.WantValue(`["a","b"]`) }, `{"l":["b","a"]}`, `{"l":["a"]}`, `["a","b"] at /l, got ["a"]`},
		{"/n", func(v values) { v.WantValue(`0`) }, `{}`, `{"n":1}`, `0 at /n, got 1`},
	} {
		for body, want := range map[string]string{each.good: "[]", each.bad: "[GET /x: want " + each.reason + "]"} {
			answer := answering(t, body)
			if got := fmt.Sprint(answer.request.api.failuresOf(func() { each.assert(answer.At(each.place)) })); got != want {
				t.Errorf("on %s: want %s, got %s", body, want, got)
			}
		}
	}
}

func TestATestThatSeesNothingProvesNothing(t *testing.T) {
	var api *contractAPI
	t.Run("an empty list", func(t *testing.T) {
		answer := answering(t, `[]`)
		api = answer.request.api
		answer.At("/*").WantType("string")
	})
	if api.outcome.Result != "not_observed" {
		t.Error(api.outcome)
	}
}

func TestTextStaysTextInAPathAndInJSON(t *testing.T) {
	request := (&contractAPI{t: t}).User().Request("POST", "/a/%s", "../b?c").JSON(`{"s":"%s","n":%v}`, `"},`, `1,"x":2`)
	if got := request.path + " " + string(request.body); got != `/a/..%2Fb%3Fc {"s":"\"},","n":"1,\"x\":2"}` {
		t.Error(got)
	}
}

func TestPagesAreJoinedAndMustEnd(t *testing.T) {
	api := serving(t, func(w http.ResponseWriter, r *http.Request) {
		offset, _ := strconv.Atoi(r.FormValue("offset"))
		fmt.Fprintf(w, `{"next":"again","items":%s}`, []string{"[1,2]", "[3,4]", "[5]"}[offset/2])
	})
	list := func() *contractRequest { return api.User().Request("GET", "/x") }
	if got := fmt.Sprint(list().PagesByOffset("/items", "offset").At("/items/*").texts()); got != "[1 2 3 4 5]" {
		t.Error(got)
	}
	if len(api.failuresOf(list().PagesByCursor("/items", "cursor", "/next").WantLastPage)) != 1 {
		t.Error("a cursor that comes again was taken for an end")
	}
}
