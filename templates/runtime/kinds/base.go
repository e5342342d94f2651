//go:build go1.21

package kinds

import (
	"slices"
	"strconv"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
)

// Control is a row for a request whose answer on the base commit is known.
type Control struct {
	Step, Variant, Sends string
	// Valid says that the spec allows the request. Any other is meant to provoke an error.
	Valid bool
	// OnBase is the status that it got there.
	OnBase int
	// UnknownID marks a read of an id that nothing has.
	UnknownID bool
	// WithCredentials and Guessed say how well the base was reached: logged in, and with how many made-up ids.
	WithCredentials bool
	Guessed         int
}

// Sent is a row for a field or a header that the base commit sent as documented.
type Sent struct {
	// Path is a JSON pointer, in which [] is any item of a list and * any key of a map.
	Path, Header string
	// MayGo says that only its type is promised, and not that it is there.
	MayGo bool
	// Displaced says that the base commit had it behind an envelope too many or too few.
	Displaced bool
	// Keeps lists the keywords, of enum and format, that its value must still keep to.
	Keeps []string
}

// answersTo gives the answers to the same request here, less those that a broken login or create explains.
func (control Control) answersTo(c *check.Check) (answers []*client.Response) {
	seen := c.Observation(control.Step)
	for _, each := range seen.Judged() {
		lacksLogin := each.Refused() && !each.OfLogin && control.WithCredentials && (!each.WithCredentials || each.WaitsOn != "")
		lacksID := len(each.Guessed) > control.Guessed && !c.RouteIsAbsent(each)
		switch {
		case each.Variant != control.Variant:
		case control.Valid && each.Reached():
			answers = append(answers, each)
		// A probe says nothing of its own input where the request fails without it too.
		case seen.Control != nil && !seen.Control.Reached(), lacksLogin, lacksID, each.Banned, protocol.IsAboutState(each.Status):
			c.Incomplete(each)
		default:
			answers = append(answers, each)
		}
	}
	return answers
}

func (control Control) changed(response *client.Response, rule string) protocol.Comparison {
	how := protocol.Comparison{Part: "status", Rule: rule, Expected: protocol.Fact{Values: []string{strconv.Itoa(control.OnBase)}}}
	if response.Failure != nil {
		how.Actual.Keyword = response.Failure.Reason
	} else {
		how.Actual.Values = []string{response.StatusCode()}
	}
	return how
}

func gaveNoAnswer(response *client.Response) bool {
	return response.Failure != nil && response.Failure.Reason != "not_reached"
}

// assertStillAccepted fails for each valid request that the base accepted and this commit does not.
// It gives the successes, and whether all was well.
func assertStillAccepted(c *check.Check, controls []Control) (successes []*client.Response, ok bool) {
	ok = true
	for _, control := range controls {
		if !control.Valid {
			continue
		}
		for _, response := range control.answersTo(c) {
			switch {
			case response.Reached():
				c.Held(response, "The requests that the base commit accepts are still accepted, and answered alike.")
				successes = append(successes, response)
			case c.RouteIsAbsent(response):
				c.Broken(response, control.changed(response, "route_gone"))
				ok = false
			case response.Status >= 400 || gaveNoAnswer(response):
				c.Broken(response, control.changed(response, "now_fails"))
				ok = false
			default:
				c.Incomplete(response)
			}
		}
	}
	return successes, ok
}

// assertStillSent fails for a field or a header that none of the successes has. It gives what their bodies hold.
func assertStillSent(c *check.Check, successes []*client.Response, rows []Sent) *conform.Sightings {
	seen := conform.Inventory(successes)
	for _, row := range rows {
		hasHeader := func(each *client.Response) bool { return len(each.Header.Values(row.Header)) > 0 }
		switch place := seen.At(row.Path); {
		case row.MayGo || len(successes) == 0:
		case row.Header != "" && !slices.ContainsFunc(successes, hasHeader):
			c.Broken(successes[0], protocol.Comparison{Part: "header", Rule: "no_longer_sent", Subject: row.Header})
		case row.Header == "" && place != nil && place.Absent != nil && (place.Values == 0 || !place.InPlace && !row.Displaced):
			c.BrokenAt(place.Absent, protocol.Breach{Comparison: conform.At(place.Path, "no_longer_sent"), Place: place.SpecPlace, Others: place.Others}, place.Field)
		}
	}
	return seen
}
