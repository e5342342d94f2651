//go:build go1.21

package protocol

import (
	"time"
)

// Plan is written by the gate. src/protocol/plan.ts explains each field.
type Plan struct {
	WorkingDirectory           string
	Args                       []Text
	BuildTags                  []string
	TimeoutSeconds             float64
	Limits                     struct{ ResponseBytes, Nesting, StartSeconds int }
	Conventions                Conventions
	Debug, Replays             bool
	Variables                  []string
	RequireOptional            bool
	ForbidUndocumented         bool
	LenientNull                bool
	BasePaths                  []string
	BasePathProbes             []Request
	Headers                    []Pair
	Schemes                    []Scheme
	Logins                     []Login
	Setup                      []Script
	Operations                 map[string]*Operation
	Resources                  map[string]*Resource
	Schemas                    []*Schema
	Steps                      []Step
	Round, Servers             int
	Summarise, BehindEnvelopes bool
	MadeUpDepth                int
	// Asides asks each refutation to say what else is wrong with its field.
	Asides bool
}

func (p *Plan) Timeout() time.Duration {
	return time.Duration(p.TimeoutSeconds * float64(time.Second))
}

type Text []Part

type Part struct {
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
	Fallback Text
}

type Pair struct {
	Name      string
	Value     Text
	Secret    bool
	Unsure    bool
	File      *Upload
	MediaType string
}

type Upload struct {
	Name      string
	MediaType string
	Content   []byte
}

type Request struct {
	Method                        string
	Path, Query, Headers, Cookies []Pair
	Body                          *Body
	Varies                        string
	Sparse, Invalid               bool
	Variant                       string
}

type Body struct {
	MediaType string
	Encoding  string
	Text      Text
	Fields    []Pair
	File      *Upload
}

type Operation struct {
	Key             string
	Place           int
	Documented      bool
	RouteInQuestion bool
	EndsLogin       bool
	BasePath        *string
	Security        [][]string
	Requests        []Request
	Prepare         []string
	Responses       []*Response
	FoundInSource   bool
	IfUnreached     []string
}

type Response struct {
	Status     string
	Place      int
	MediaTypes []string
	Contents   []Content
	Schema     *int
	Headers    []Header
}

type Header struct {
	Name      string
	Place     int
	Required  bool
	Types     []string
	Separator string
}

type Schema struct {
	Name          string
	Place         int
	Types         []string
	Nullable      bool
	Properties    []Property
	Patterns      []string
	Items         *int
	Tuple         []int
	Values        *int
	Closed, Open  bool
	Variants      []int
	Discriminator string
	Mapping       map[string]int
	Unreadable    string
	Rules         *ValueRules
}

type Property struct {
	Name      string
	Place     int
	Schema    int
	Required  bool
	WriteOnly bool
}

type Resource struct {
	Noun      string
	Names     []string
	WeakNames []string
	Sources   []IDSource
	Separate  bool
}

type IDSource struct {
	Via       string
	Own       bool
	Operation string
	List      string
	Pointer   string
	Name      string
	Names     []string
	Unsure    bool
}

type Scheme struct {
	Name, In, Key string
	Basic         bool
	Prefixes      []string
	Variable      string
}

type Script struct {
	Operation string
	Request   *Request
	Capture   map[string]string
}

type Login struct {
	Schemes  []string
	Requests []Script
	Token    *string
	Guessed  bool
}

type Step struct {
	ID                 string
	Phase              int
	Operation          string
	Fill               []string
	Pairs              []struct{ Control, Probe Request }
	Credentials        string
	MadeUp             []string
	Insist, MayPollute bool
	Before             []Script
	Series             []Request
	Tries              int
	Held               []string
	Send               *Send
}

// Send is how a claim says to reach its operation: first Before, then one of Requests.
type Send struct {
	Before   []Script
	Requests []Request
}

// Conventions lists the names that mean something in most APIs.
type Conventions struct {
	SecretNames                             string
	TokenNames, PasswordNames, AccountNames []string
	EnvelopeKeys, EnvelopeFields            []string
	TallyNames, LastPageNames, CursorNames  []string
	OwnValues                               string
	AboutSecretNames, CSRFNames             string
}

type ValueRules struct {
	Enum, Patterns []string
	Format         string
	Bounds         []Bound
}

type Bound struct{ Keyword, Value string }

type Content struct {
	MediaType string
	Schema    *int
	Stream    bool
}
