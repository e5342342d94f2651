//go:build go1.21

package kinds

import (
	"slices"
	"strconv"
	"strings"

	"contractgate/internal/check"
	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// Echoed is a row for an input that the response may repeat under its name.
type Echoed struct {
	// Input is a parameter or a field, In is where it is sent, and Key is its last name.
	Input, In, Key string
	Default, Spec  string
	// Members are the values of its enum, if it has one.
	Members []string
	// Others are the other optional parameters of the query. One may outrank the input, as a range does a start date.
	Others      []string
	Step, Sends string
}

// confirm fails the check, unless the request had another parameter that may have decided the echo.
func (e Echoed) confirm(c *check.Check, probe *client.Response, how protocol.Comparison) {
	for _, other := range e.Others {
		if _, sent := probe.Sent[words.Plain(other)]; sent {
			c.Undecidable(probe, "not_observed", "The request also had "+words.Quoted(other)+", which may take precedence over "+
				words.Quoted(e.Input)+". Under values, give what the operation needs to succeed without it.")
			return
		}
	}
	c.Broken(probe, how)
}

func (e Echoed) comparison(rule string) protocol.Comparison {
	return protocol.Comparison{Part: "input", Rule: rule, Subject: e.Key, Input: &protocol.Input{In: e.In, Name: e.Input}}
}

// echo is what a response shows under the name of an input.
type echo struct {
	shown, sent string
	present     bool
	name        string
	// Each of these gives the value a cause other than the input.
	countsItems, isLastPage, isCursor bool
}

// echoOf finds the shallowest field that is named like the input, outside any list.
func echoOf(r *client.Response, name string) echo {
	found := echo{name: words.Plain(name)}
	if !r.Succeeded() || run.IsSecretName(name) {
		return found
	}
	found.sent = r.Sent[found.name]
	var lengths, lastPages []string
	mayList := false
	r.JSON().EachField(func(_, key string, field *jsonvalue.Value) {
		// Go sends an empty list as null unless it is told otherwise.
		mayList = mayList || field.Kind == "array" || field.Kind == "null"
		switch {
		case field.Kind == "array":
			lengths = append(lengths, strconv.Itoa(len(field.Items)))
		case !field.IsScalar():
		case words.Plain(key) == found.name && !found.present:
			found.shown, found.present = words.Shorten(field.Scalar, 200), true
		case slices.Contains(run.Plan().Conventions.LastPageNames, words.Plain(key)):
			lastPages = append(lastPages, field.Scalar)
		}
	})
	found.countsItems = slices.Contains(lengths, found.shown)
	found.isLastPage = found.name == "page" && (slices.Contains(lastPages, found.shown) || slices.Contains(lastPages, "0"))
	found.isCursor = mayList && slices.Contains(run.Plan().Conventions.CursorNames, found.name)
	return found
}

// shows compares numbers by value and text apart from case.
func (e echo) shows(expected string) bool {
	shown, isNumber := jsonvalue.ExactNumber(e.shown)
	if wanted, ok := jsonvalue.ExactNumber(expected); ok && isNumber {
		return shown.Cmp(wanted) == 0
	}
	return e.present && strings.EqualFold(e.shown, expected)
}

// repeats reports that the response shows what was sent.
func (e echo) repeats() bool { return e.shows(e.sent) }

// ignores reports that two values got one answer, and that the answer is a value of the input.
func (e echo) ignores(other echo, members ...string) bool {
	return e.sent != other.sent && other.shows(e.shown) && e.couldBeInput(e.sent, members)
}

// isDefault reports that the value is what the service took for an input that was left out.
func (e echo) isDefault(control echo, members ...string) bool {
	if control.repeats() && !e.shows(control.sent) {
		return e.present && !e.isCursor && !(e.countsItems && slices.Contains(run.Plan().Conventions.TallyNames, e.name))
	}
	// Free text that is not repeated may only have been rewritten, as 1h is to 1h0m0s.
	return (len(members) > 0 || isLiteral(control.sent)) && e.couldBeInput(control.sent, members)
}

// couldBeInput tells a value that does not follow the input from a field that only shares its name.
func (e echo) couldBeInput(sent string, members []string) bool {
	switch {
	case !e.present, e.countsItems, e.isLastPage, e.isCursor, slices.Contains(run.Plan().Conventions.EnvelopeFields, e.name):
		return false
	case e.shown == "":
		return true
	case len(members) > 0:
		return slices.ContainsFunc(members, e.shows)
	}
	return isLiteral(e.shown) == isLiteral(sent)
}

func isLiteral(text string) bool {
	_, isNumber := jsonvalue.ExactNumber(text)
	return isNumber || text == "true" || text == "false"
}
