//go:build go1.21

package kinds

import (
	"slices"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/words"
)

// RequestParamMismatch fails if the response shows that an input was ignored: in its echo, or in a
// list that it should filter or cut short.
type RequestParamMismatch struct {
	Inputs []Echoed
	Lists  []Listing
}

// Listing is a row for a query parameter that decides which items a list has.
type Listing struct {
	Input, Spec string
	// List points at the list, and Field at the field of its items that the parameter filters by.
	// Without a Field, the parameter is a page size, and is sent as 1.
	List, Field string
	Step, Sends string
}

func init() { register(RequestParamMismatch{}) }

// Assert holds the responses to the table.
func (table RequestParamMismatch) Assert(c *check.Check) {
	for _, input := range table.Inputs {
		trial := c.Trial(input.Step)
		first, second := echoOf(trial.Control, input.Key), echoOf(trial.Probe, input.Key)
		switch {
		case !trial.Accepted() || !trial.Control.Succeeded():
			c.Incomplete(trial.Obstacle())
		case first.repeats() && second.repeats():
			c.Kept(trial.Probe, input.comparison("echoed"))
		case first.ignores(second, input.Members...):
			input.confirm(c, trial.Probe, input.comparison("ignored"))
		default:
			c.Undecidable(trial.Probe, "not_observed", "The response does not echo the input, so it cannot show whether it was read.")
		}
	}
	for _, listing := range table.Lists {
		listing.assert(c)
	}
}

func (l Listing) assert(c *check.Check) {
	how := Echoed{Input: l.Input, In: "query", Key: l.Input}.comparison
	var earlier []*client.Response
	for _, response := range c.Successes([]Request{{Step: l.Step}}) {
		list := response.JSON().At(l.List)
		switch {
		case list == nil || len(list.Items) == 0:
		case l.Field == "" && len(list.Items) > 1:
			c.Broken(response, how("page_size_ignored"))
		case l.Field == "":
			c.Held(response, "A page size of 1 gives one item.")
		case slices.ContainsFunc(earlier, func(other *client.Response) bool { return l.isUnfiltered(response, other) }):
			c.Broken(response, how("filter_ignored"))
		case len(earlier) > 0 && slices.Equal(l.valuesIn(response), []string{l.sentIn(response)}):
			c.Held(response, "The list has only items with the value that was asked for.")
		}
		earlier = append(earlier, response)
	}
	c.NotObserved(nil, "The list has too few items to show whether "+words.Quoted(l.Input)+" is read. Create some under setup.")
}

// isUnfiltered reports that two values got the same items, among which are items of both.
func (l Listing) isUnfiltered(first, second *client.Response) bool {
	values := l.valuesIn(first)
	return slices.Equal(values, l.valuesIn(second)) && len(first.JSON().At(l.List).Items) == len(second.JSON().At(l.List).Items) &&
		slices.Contains(values, l.sentIn(first)) && slices.Contains(values, l.sentIn(second))
}

func (l Listing) sentIn(response *client.Response) string { return response.Sent[words.Plain(l.Input)] }

// valuesIn gives the values that the items have in turn, with a run of one value as one.
func (l Listing) valuesIn(response *client.Response) (values []string) {
	if list := response.JSON().At(l.List); list != nil {
		for _, item := range list.Items {
			if field := item.Fields[l.Field]; field != nil {
				values = append(values, field.Scalar)
			}
		}
	}
	return slices.Compact(values)
}
