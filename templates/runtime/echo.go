//go:build go1.21

package contractgate

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// A body has fields of these names for its own sake, whatever the request says.
	envelopeNames = []string{"status", "code", "message", "error", "success", "result", "type", "kind", "object", "version", "id", "name"}
	tallyNames    = []string{"count", "total", "size", "length"}
	lastPageNames = []string{"pages", "totalpages", "pagecount", "numpages", "lastpage"}
)

// Echo is what a response shows under the name of an input.
type Echo struct {
	Shown, Sent string
	found       bool
	name        string
	// countsItems and isLastPage each give the value a cause other than the input.
	countsItems, isLastPage bool
}

// Echo finds the shallowest field that is named like the input, outside any list.
func (r *Response) Echo(name string) Echo {
	echo := Echo{name: plain(name)}
	if !r.Succeeded() || isSecretName(name) {
		return echo
	}
	echo.Sent = r.Sent[echo.name]
	var lengths, lastPages []string
	r.json().eachField(func(_, key string, field *value) {
		switch {
		case field.kind == "array":
			lengths = append(lengths, strconv.Itoa(len(field.items)))
		case !field.isScalar():
		case plain(key) == echo.name && !echo.found:
			echo.Shown, echo.found = shorten(field.scalar, 200), true
		case slices.Contains(lastPageNames, plain(key)):
			lastPages = append(lastPages, field.scalar)
		}
	})
	echo.countsItems = slices.Contains(lengths, echo.Shown)
	echo.isLastPage = echo.name == "page" && (slices.Contains(lastPages, echo.Shown) || slices.Contains(lastPages, "0"))
	return echo
}

// Shows compares numbers by value and text apart from case.
func (e Echo) Shows(expected string) bool {
	shown, isNumber := exactNumber(e.Shown)
	if wanted, ok := exactNumber(expected); ok && isNumber {
		return shown.Cmp(wanted) == 0
	}
	return e.found && strings.EqualFold(e.Shown, expected)
}

// Repeats reports that the response shows what was sent.
func (e Echo) Repeats() bool { return e.Shows(e.Sent) }

// Ignores reports that two values got one answer, and that the answer is a value of the input.
func (e Echo) Ignores(other Echo, members ...string) bool {
	return e.Sent != other.Sent && other.Shows(e.Shown) && e.couldBeInput(e.Sent, members)
}

// IsDefault reports that the value is what the service took for an input that was left out.
func (e Echo) IsDefault(control Echo, members ...string) bool {
	if control.Repeats() && !e.Shows(control.Sent) {
		return e.found && !(e.countsItems && slices.Contains(tallyNames, e.name))
	}
	// Free text that is not repeated may only have been rewritten, as 1h is to 1h0m0s.
	return (len(members) > 0 || isLiteral(control.Sent)) && e.couldBeInput(control.Sent, members)
}

// couldBeInput tells a value that does not follow the input from a field that only shares its name.
func (e Echo) couldBeInput(sent string, members []string) bool {
	switch {
	case !e.found, e.countsItems, e.isLastPage, slices.Contains(envelopeNames, e.name):
		return false
	case e.Shown == "":
		return true
	case len(members) > 0:
		return slices.ContainsFunc(members, e.Shows)
	}
	return isLiteral(e.Shown) == isLiteral(sent)
}

func isLiteral(text string) bool {
	_, isNumber := exactNumber(text)
	return isNumber || text == "true" || text == "false"
}
