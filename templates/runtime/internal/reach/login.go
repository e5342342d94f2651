//go:build go1.21

package reach

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

func (s *Session) UseGivenCredentials() {
	for _, each := range s.plan.Schemes {
		if each.Variable != "" {
			s.hold(each, os.Getenv(each.Variable))
		}
	}
}

func (s *Session) hold(each protocol.Scheme, secret string) {
	s.credentials[each.Name] = secret
	run.ReportSecret(secret)
	if each.Basic {
		_, s.password, _ = strings.Cut(secret, ":")
		run.ReportSecret(base64.StdEncoding.EncodeToString([]byte(secret)))
	}
}

// LogIn fails only for a configured login. A guessed one that fails leaves the run anonymous.
func (s *Session) LogIn() error {
	s.account = nil
	s.cookies, s.opening, s.loginOperations, s.failedLogin = nil, nil, nil, ""
	for _, each := range s.plan.Logins {
		for _, name := range each.Schemes {
			delete(s.credentials, name)
		}
	}
	defer func() { s.loggedOut = false }()
	for _, each := range s.plan.Logins {
		if err := s.runLogin(each); err != nil && !each.Guessed {
			return fmt.Errorf("the login for %s failed: %w", each.Schemes[0], err)
		}
	}
	return nil
}

func (s *Session) runLogin(each protocol.Login) error {
	within := newScope()
	var responses []*client.Response
	// Only the last request must succeed: an account that outlived an earlier start cannot be registered again.
	for _, request := range each.Requests {
		response := s.runScript(request, within)
		responses, s.loginOperations = append(responses, response), append(s.loginOperations, request.Operation)
		s.keepCookies(response)
		if response.Reached() {
			s.account = append([]*client.Response{response}, s.account...)
		}
		captured, err := capturedFrom(response, request.Capture)
		if err != nil {
			return err
		}
		maps.Copy(s.journal.Captures, captured)
	}
	s.opening = append(s.opening, within.calls...)
	last := responses[len(responses)-1]
	if last.Failure != nil || last.LikeMadeUp || last.Status >= 400 {
		s.failedLogin = rootCause(last)
		return scriptError(last)
	}
	if password, ok := last.SentAny(run.Plan().Conventions.PasswordNames); ok {
		s.password = password
		run.ReportSecret(password)
	}
	pointer, token := each.Token, ""
	if each.Guessed {
		pointer, token = guessToken(last)
		run.Report(protocol.Record{Login: &protocol.LoginUsed{Token: pointer}})
	} else if pointer == nil && len(s.cookies) == 0 {
		return fmt.Errorf("%s set no cookie; if it returns a token, point at it with token", last.Operation)
	} else if pointer != nil {
		if token = client.ScalarAt(last, *pointer); token == "" {
			return nothingAt(last, *pointer)
		}
	}
	for _, known := range s.plan.Schemes {
		if !slices.Contains(each.Schemes, known.Name) {
			continue
		}
		if account, ok := last.SentAny(run.Plan().Conventions.AccountNames); ok && known.Basic {
			s.hold(known, account+":"+s.password)
		} else if token != "" {
			s.hold(known, token)
		}
	}
	return nil
}

func (s *Session) keepCookies(response *client.Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		s.cookies = slices.DeleteFunc(s.cookies, func(each client.Input) bool { return each.Name == cookie.Name })
		if cookie.Value != "" {
			s.cookies = append(s.cookies, client.Input{Name: cookie.Name, Value: cookie.Value, Secret: true})
		}
	}
}

// reportSecretsOf lets the gate hide them wherever the service repeats them, as in its log.
func reportSecretsOf(response *client.Response) {
	for _, cookie := range (&http.Response{Header: response.Header}).Cookies() {
		run.ReportSecret(cookie.Value)
	}
	if len(response.Content()) > 1<<16 {
		return
	}
	response.JSON().EachField(func(_, key string, field *jsonvalue.Value) {
		if field.Kind == "string" && len(field.Scalar) >= 8 && run.IsSecretName(key) {
			run.ReportSecret(field.Scalar)
		}
	})
}

func guessToken(response *client.Response) (pointer *string, token string) {
	names := run.Plan().Conventions.TokenNames
	rank := len(names)
	response.JSON().EachField(func(at, key string, field *jsonvalue.Value) {
		if i := slices.Index(names, words.Plain(key)); i >= 0 && i < rank && field.Kind == "string" && field.Scalar != "" {
			rank, pointer, token = i, &at, field.Scalar
		}
	})
	if token != "" {
		return pointer, token
	}
	// A login that gives one text gives the credential, whatever it calls it.
	var texts []string
	response.JSON().EachField(func(at, _ string, field *jsonvalue.Value) {
		if field.Kind == "string" && field.Scalar != "" && !strings.Contains(field.Scalar, " ") && len(field.Scalar) >= shortestSearched {
			texts = append(texts, at)
		}
	})
	if len(texts) == 1 && response.Header.Get("Set-Cookie")+response.Header.Get("Authorization") == "" {
		return &texts[0], client.ScalarAt(response, texts[0])
	}
	for _, at := range []string{"", "/data"} {
		if bare := client.ScalarAt(response, at); len(bare) >= 16 && !strings.ContainsAny(bare, " \n") {
			return &at, bare
		}
	}
	return nil, response.Header.Get("Authorization")
}
