package contractgate

import (
	"net/http"
	"testing"
)

func TestIDOfCreated(t *testing.T) {
	book := &resource{Noun: "book", Names: []string{"bookid", "id"}, WeakNames: []string{"slug"}}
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
		response := &Response{parsed: mustParse(t, each.body), Header: http.Header{"Location": {each.location}}}
		if got, _ := book.idOfCreated(response); got != each.want {
			t.Errorf("the id of %s is %q, want %q", each.body, got, each.want)
		}
	}
}
