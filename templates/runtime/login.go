//go:build go1.21

package contractgate

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
)

// loginUsed tells the gate how a guessed login worked, so that it can be said as config.
type loginUsed struct {
	Token    *string        `json:"token,omitempty"`
	Prefixes map[string]int `json:"prefixes,omitempty"`
}

var (
	tokenNames    = []string{"accesstoken", "token", "jwt", "authtoken", "bearertoken", "jwttoken", "idtoken", "sessiontoken", "apikey", "apitoken", "session", "sessionid", "access", "key"}
	passwordNames = []string{"password", "pass", "passwd", "pwd"}
	accountNames  = []string{"username", "user", "login", "email", "name"}
)

func (s *session) useGivenCredentials() {
	for _, each := range s.plan.Schemes {
		if each.Variable != "" {
			s.hold(each, os.Getenv(each.Variable))
		}
	}
}

func (s *session) hold(each scheme, secret string) {
	s.credentials[each.Name] = secret
	reportSecret(secret)
	if each.Basic {
		_, s.password, _ = strings.Cut(secret, ":")
		reportSecret(base64.StdEncoding.EncodeToString([]byte(secret)))
	}
}

// logIn fails only for a configured login. A guessed one that fails leaves the run anonymous.
func (s *session) logIn() error {
	s.cookies = nil
	for _, each := range s.plan.Logins {
		for _, name := range each.Schemes {
			delete(s.credentials, name)
		}
	}
	defer func() { s.loginSpent = false }()
	for _, each := range s.plan.Logins {
		if err := s.runLogin(each); err != nil && !each.Guessed {
			return fmt.Errorf("the login for %s failed: %w", each.Schemes[0], err)
		}
	}
	return nil
}

func (s *session) runLogin(each login) error {
	within := newScope()
	var responses []*Response
	// Only the last request must succeed: an account that outlived an earlier start cannot be registered again.
	for _, request := range each.Requests {
		response := s.runScript(request, within)
		responses = append(responses, response)
		s.keepCookies(response)
	}
	last := responses[len(responses)-1]
	if last.Failure != nil || last.LikeMadeUp || last.Status >= 400 {
		return scriptError(last)
	}
	if password, ok := last.sentAny(passwordNames); ok {
		s.password = password
		reportSecret(password)
	}
	pointer, token := each.Token, ""
	if each.Guessed {
		pointer, token = guessToken(last)
		report(record{Login: &loginUsed{Token: pointer}})
	} else if pointer == nil && len(s.cookies) == 0 {
		return fmt.Errorf("%s set no cookie; if it returns a token, point at it with token", last.Operation)
	} else if pointer != nil {
		if token = scalarAt(last, *pointer); token == "" {
			return nothingAt(last, *pointer)
		}
	}
	for _, known := range s.plan.Schemes {
		if !slices.Contains(each.Schemes, known.Name) {
			continue
		}
		if account, ok := last.sentAny(accountNames); ok && known.Basic {
			s.hold(known, account+":"+s.password)
		} else if token != "" {
			s.hold(known, token)
		}
	}
	return nil
}

func (s *session) keepCookies(response *Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		s.cookies = slices.DeleteFunc(s.cookies, func(each input) bool { return each.Name == cookie.Name })
		if cookie.Value != "" {
			s.cookies = append(s.cookies, input{Name: cookie.Name, Value: cookie.Value, secret: true})
		}
	}
}

// reportSecretsOf lets the gate hide them wherever the service repeats them, as in its log.
func reportSecretsOf(response *Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		reportSecret(cookie.Value)
	}
	if len(response.Body) > 1<<16 {
		return
	}
	response.json().eachField(func(_, key string, field *value) {
		if field.kind == "string" && len(field.scalar) >= 8 && isSecretName(key) {
			reportSecret(field.scalar)
		}
	})
}

func guessToken(response *Response) (pointer *string, token string) {
	rank := len(tokenNames)
	response.json().eachField(func(at, key string, field *value) {
		if i := slices.Index(tokenNames, plain(key)); i >= 0 && i < rank && field.kind == "string" && field.scalar != "" {
			rank, pointer, token = i, &at, field.scalar
		}
	})
	if token != "" {
		return pointer, token
	}
	for _, at := range []string{"", "/data"} {
		if bare := scalarAt(response, at); len(bare) >= 16 && !strings.ContainsAny(bare, " \n") {
			return &at, bare
		}
	}
	return nil, response.Header.Get("Authorization")
}

// scalarAt reads a JSON pointer. The empty pointer also serves a body that is plain text.
func scalarAt(response *Response, pointer string) string {
	if found := response.json().at(pointer); found.isScalar() {
		return found.scalar
	}
	if pointer == "" && response.json() == nil {
		return strings.TrimSpace(string(response.Body))
	}
	return ""
}

func (r *Response) sentAny(names []string) (string, bool) {
	for _, name := range names {
		if sent, ok := r.Sent[plain(name)]; ok {
			return sent, true
		}
	}
	return "", false
}
