package kinds

import (
	"testing"

	"contractgate/internal/protocol"
)

func TestResponseHeaderMismatch(t *testing.T) {
	table := ResponseHeaderMismatch{Requests: requests}
	expect(t, "held", table, answered(answer(200, "{}", "X-Count", "2")))
	expect(t, "missing", table, answered(answer(200, "{}")))
	expect(t, "renamed", table, answered(answer(200, "{}", "X-Total-Count", "2")))
	expect(t, "wrong_media_type", table, answered(answer(200, "{}", "Content-Type", "text/plain")))
	expect(t, "not_reached", table, answered(answer(500, "")))
}

func TestHeaderTypes(t *testing.T) {
	for _, each := range []struct {
		kind, sent string
		list, want bool
	}{
		{"integer", "007", false, true},
		{"integer", "-0", false, true},
		{"integer", "1.5", false, false},
		{"integer", "", false, false},
		{"integer", "1, 2", true, true},
		{"number", "0.5", false, true},
		{"boolean", "True", false, true},
		{"boolean", "yes", false, false},
	} {
		if got := acceptsHeader(protocol.Header{Types: []string{each.kind}, Separator: map[bool]string{true: ","}[each.list]}, []string{each.sent}); got != each.want {
			t.Errorf("%q as %s: got %v", each.sent, each.kind, got)
		}
	}
}

func TestMediaTypeRanges(t *testing.T) {
	for documented, want := range map[string]bool{"*/*": true, "application/*": true, "application/*+json": true, "application/json": false, "text/*": false} {
		if protocol.CoversMediaType(documented, "application/problem+json") != want {
			t.Errorf("%s: not %v", documented, want)
		}
	}
}
