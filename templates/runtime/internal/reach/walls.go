//go:build go1.21

package reach

import (
	"net/http"
	"regexp"
	"strings"

	"contractgate/internal/client"
)

var (
	hostCheck = regexp.MustCompile(`(?i)\b(host|hostname|domain|misdirected)\b`)
	csrfCheck = regexp.MustCompile(`(?i)csrf|xsrf|forgery|cross.origin|\borigin\b|referer`)
	loginPage = regexp.MustCompile(`(?i)log_?-?in|sign_?-?in|auth|sso`)
)

// wallOf names what gave an answer that made-up paths get too, unless that is the router or a 401.
func wallOf(response *client.Response, isNew bool) string {
	location, said := response.Header.Get("Location"), string(response.Content())
	switch status := response.Status; {
	case status/100 == 3 && strings.HasPrefix(location, "https://") && strings.HasSuffix(location, response.Target):
		return "The service redirects to HTTPS or to its own host. Under headers, send X-Forwarded-Proto: https, or that Host."
	case status/100 == 3 && loginPage.MatchString(location):
		return "The service redirects to a login. Give credentials, or a login in the config file."
	case status/100 != 4, status == http.StatusUnauthorized, status == http.StatusNotFound, status == http.StatusMethodNotAllowed:
		return ""
	case isNew, status == http.StatusTooManyRequests:
		return "The service has banned or throttled the gate. Turn that off with args or an environment variable."
	case csrfCheck.MatchString(said):
		return "A CSRF check stands before the router. Send its token and cookie, or an Origin, under headers."
	case status == http.StatusMisdirectedRequest, hostCheck.MatchString(said):
		return "A Host check stands before the router. Send an allowed Host under headers."
	}
	return "A check stands before the router. Give it credentials, or under headers the Host, Origin or token that it wants."
}
