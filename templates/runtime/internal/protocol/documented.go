//go:build go1.21

package protocol

import (
	"mime"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

func IsSuccess(status int) bool { return status/100 == 2 }

func IsRefusal(status int) bool { return status == 401 || status == 403 }

func (o *Operation) IsPublic() bool {
	return len(o.Security) == 0 || slices.ContainsFunc(o.Security, func(names []string) bool { return len(names) == 0 })
}

func (o *Operation) ResponseNamed(name string) *Response {
	for _, each := range o.Responses {
		if each.Status == name {
			return each
		}
	}
	return nil
}

// Listed gives the response that the spec lists for a status, exactly or by range.
func (o *Operation) Listed(status int) *Response {
	if exact := o.ResponseNamed(strconv.Itoa(status)); exact != nil {
		return exact
	}
	return o.ResponseNamed(strconv.Itoa(status/100) + "XX")
}

func (o *Operation) successes() (found []*Response) {
	for _, each := range o.Responses {
		if each.Status[0] == '2' {
			found = append(found, each)
		}
	}
	return found
}

// Covering adds the default response, which covers a success only where none is listed.
func (o *Operation) Covering(status int) *Response {
	if listed := o.Listed(status); listed != nil || IsSuccess(status) && len(o.successes()) > 0 {
		return listed
	}
	return o.ResponseNamed("default")
}

// ResponseFor holds an undocumented 2xx to the documented success response.
func (o *Operation) ResponseFor(status int) *Response {
	if covering := o.Covering(status); covering != nil || !IsSuccess(status) {
		return covering
	}
	if successes := o.successes(); len(successes) > 0 {
		return successes[0]
	}
	return nil
}

func IsRead(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodOptions
}

func (s *Schema) Property(name string) *Property {
	for i := range s.Properties {
		if s.Properties[i].Name == name {
			return &s.Properties[i]
		}
	}
	return nil
}

var patterns sync.Map

// Compile gives nil for a pattern that Go cannot run, such as one with a lookahead.
func Compile(text string) *regexp.Regexp {
	compiled, known := patterns.Load(text)
	if !known {
		compiled, _ = regexp.Compile(text)
		patterns.Store(text, compiled)
	}
	return compiled.(*regexp.Regexp)
}

// MatchesPattern reports a key that patternProperties documents. A pattern that cannot be run might match.
func (s *Schema) MatchesPattern(key string) bool {
	return slices.ContainsFunc(s.Patterns, func(text string) bool { return Compile(text) == nil || Compile(text).MatchString(key) })
}

// IsAboutState reports a time-out, a conflict or a rate limit, which say nothing of the request itself.
func IsAboutState(status int) bool { return status == 408 || status == 409 || status == 429 }

// ContentFor picks the most specific media type that covers a Content-Type, parameters included.
// ambiguous says that the spec tells several apart by a parameter which the response does not settle.
func (r *Response) ContentFor(contentType string) (picked *Content, ambiguous bool) {
	sent, sentParameters, _ := mime.ParseMediaType(contentType)
	best, alike := 0, 0
	for i, each := range r.Contents {
		documented, parameters, _ := mime.ParseMediaType(each.MediaType)
		if !CoversMediaType(documented, sent) {
			continue
		}
		rank := 300 - 100*strings.Count(documented, "*")
		for name, value := range parameters {
			if strings.EqualFold(sentParameters[name], value) {
				rank++
			} else if name != "charset" {
				rank -= 10
			}
		}
		if rank > best {
			picked, best, alike = &r.Contents[i], rank, 0
		} else if rank == best && !reflect.DeepEqual(each.Schema, picked.Schema) {
			alike++
		}
	}
	return picked, alike > 0
}

// CoversMediaType compares two media types without parameters. The documented one may be a range.
func CoversMediaType(documented, sent string) bool {
	before, after, isRange := strings.Cut(documented, "*")
	return documented == sent || documented == "*/*" || isRange && strings.HasPrefix(sent, before) && strings.HasSuffix(sent, after)
}
