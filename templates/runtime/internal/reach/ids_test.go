package reach

import (
	"net/http"
	"testing"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/testkit"
)

func TestIDOfCreated(t *testing.T) {
	testkit.UsePlan(t, "{}")
	book := &protocol.Resource{Noun: "book", Names: []string{"bookid", "id"}, WeakNames: []string{"slug"}}
	for _, each := range []struct{ body, location, want string }{
		{`{"ID": 0}`, "", "0"},
		{`{"id": "request", "book_id": 7}`, "", "7"},
		{`{"ok": true, "data": {"book": {"id": "b1"}}}`, "", "b1"},
		{`{"author": {"id": 3}, "slug": "dune"}`, "", "dune"},
		{`{"slug": "dune"}`, "https://example.com/books/9?full=1", "9"},
		{`[{"id": 4}]`, "", "4"},
		{`"b7"`, "", "b7"},
		{`"saved"`, "", ""},
	} {
		response := &client.Response{Body: []byte(each.body), Header: http.Header{"Location": {each.location}}}
		if got, _ := idOfCreated(book, response); got != each.want {
			t.Errorf("the id of %s is %q, want %q", each.body, got, each.want)
		}
	}
}
