package words

import (
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for name, want := range map[string]string{
		"feeAmount": "fee amount", "created_at": "created at", "HTTPStatus": "http status", "userIDs": "user ids", "größeÄnderung": "größe änderung", "--": "",
	} {
		if got := strings.Join(Split(name), " "); got != want {
			t.Errorf("words(%q) is %q, want %q", name, got, want)
		}
	}
}

func TestShortenKeepsWholeCharacters(t *testing.T) {
	if got := Shorten("aéé", 4); got != "aé…" {
		t.Errorf("got %q", got)
	}
}
