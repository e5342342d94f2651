//go:build go1.21

package contractgate

import (
	"slices"
	"strconv"
	"time"
)

// The plan is written by src/plan/types.ts, which explains each field.
type plan struct {
	WorkingDirectory   string
	Args               []text
	BuildTags          []string
	TimeoutSeconds     float64
	Limits             struct{ ResponseBytes, Nesting, StartSeconds int }
	SecretNames        string
	Variables          []string
	RequireOptional    bool
	ForbidUndocumented bool
	LenientNull        bool
	BasePaths          []string
	Landmarks          []request
	Headers            []pair
	Schemes            []scheme
	Logins             []login
	Setup              []script
	Operations         map[string]*operation
	Resources          map[string]*resource
	Schemas            []*schema
	Steps              []step
}

func (p *plan) timeout() time.Duration {
	return time.Duration(p.TimeoutSeconds * float64(time.Second))
}

type text []part

type part struct {
	Text     string
	Gap      string
	Name     string
	Input    string
	Alphabet string
	Length   int
	Choices  []string
	Days     int
	Layout   string
	Own      bool
	Key      bool
	Bare     bool
	Fallback text
}

type pair struct {
	Name   string
	Value  text
	Secret bool
	Unsure bool
	File   *upload
}

type upload struct {
	Name      string
	MediaType string
	Content   []byte
}

type request struct {
	Method                        string
	Path, Query, Headers, Cookies []pair
	Body                          *body
	Varies                        string
	Sparse, Invalid               bool
}

type body struct {
	MediaType string
	Encoding  string
	Text      text
	Fields    []pair
	File      *upload
}

type operation struct {
	Key        string
	Place      int
	Documented bool
	Doubted    bool
	EndsLogin  bool
	BasePath   *string
	Security   [][]string
	Requests   []request
	Prepare    []string
	Responses  []*promise
}

type promise struct {
	Status     string
	Place      int
	MediaTypes []string
	OtherTypes []string
	Schema     *int
	Headers    []header
}

type header struct {
	Name     string
	Place    int
	Required bool
	Types    []string
	List     bool
}

type schema struct {
	Name          string
	Place         int
	Types         []string
	Nullable      bool
	Properties    []property
	Patterns      []string
	Items         *int
	Tuple         []int
	Values        *int
	Closed, Open  bool
	Variants      []int
	Discriminator string
	Mapping       map[string]int
	Unreadable    string
}

type property struct {
	Name      string
	Place     int
	Schema    int
	Required  bool
	WriteOnly bool
}

type resource struct {
	Noun      string
	Names     []string
	WeakNames []string
	Sources   []source
	Separate  bool
}

type source struct {
	Via       string
	Own       bool
	Operation string
	List      string
	Pointer   string
	Name      string
}

type scheme struct {
	Name, In, Key string
	Basic         bool
	Prefixes      []string
	Variable      string
}

type script struct {
	Operation string
	Request   *request
	Capture   map[string]string
}

type login struct {
	Schemes  []string
	Requests []script
	Token    *string
	Guessed  bool
}

type step struct {
	ID          string
	Phase       int
	Operation   string
	Fill        []string
	Pairs       []struct{ Control, Probe request }
	Credentials string
	MadeUp      []string
}

func isSuccess(status int) bool { return status/100 == 2 }

func isRefusal(status int) bool { return status == 401 || status == 403 }

func (o *operation) isPublic() bool {
	return len(o.Security) == 0 || slices.ContainsFunc(o.Security, func(names []string) bool { return len(names) == 0 })
}

func (o *operation) promiseNamed(name string) *promise {
	for _, each := range o.Responses {
		if each.Status == name {
			return each
		}
	}
	return nil
}

// listed gives the response that the spec lists for a status, exactly or by range.
func (o *operation) listed(status int) *promise {
	if exact := o.promiseNamed(strconv.Itoa(status)); exact != nil {
		return exact
	}
	return o.promiseNamed(strconv.Itoa(status/100) + "XX")
}

func (o *operation) successes() (found []*promise) {
	for _, each := range o.Responses {
		if each.Status[0] == '2' {
			found = append(found, each)
		}
	}
	return found
}

// covering adds the default response, which covers a success only where none is listed.
func (o *operation) covering(status int) *promise {
	if listed := o.listed(status); listed != nil || isSuccess(status) && len(o.successes()) > 0 {
		return listed
	}
	return o.promiseNamed("default")
}

// promiseFor holds an undocumented 2xx to the documented success response.
func (o *operation) promiseFor(status int) *promise {
	if covering := o.covering(status); covering != nil || !isSuccess(status) {
		return covering
	}
	if successes := o.successes(); len(successes) > 0 {
		return successes[0]
	}
	return nil
}
