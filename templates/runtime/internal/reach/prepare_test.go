package reach

import "testing"

func TestAResourceNameLosesOnlyWhatThePathSpells(t *testing.T) {
	for _, each := range [][3]string{
		{"shelves/7", "/v1/shelves/", "7"},
		{"shelves/7/books/2", "/v1/shelves/7/books/", "2"},
		{"shelves/7", "/v1/bookshelves/", "shelves/7"},
		{"/7", "/v1/shelves/", "/7"},
		{"7", "/v1/shelves/", "7"},
	} {
		if got := withoutParent(each[0], each[1]); got != each[2] {
			t.Errorf("%q after %q: got %q", each[0], each[1], got)
		}
	}
}
