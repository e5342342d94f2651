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

func TestOnlyAKeyThatLooksLikeAFieldIsShown(t *testing.T) {
	for _, key := range []string{"feeAmount", "_links", "@type", "sha256", "x-rate-limit", "größe", "is_two_factor_auth_on"} {
		if Key(key) != key {
			t.Errorf("%s is hidden", key)
		}
	}
	for _, key := range []string{"ada@example.com", "tok_9f8a7b6c5d", "QxZpLmWvRtYbNkHj", "42", "qwhdkeoslapqmznxbcvfgt", "/etc/passwd"} {
		if Key(key) != "*" {
			t.Errorf("%s is shown", key)
		}
	}
}
