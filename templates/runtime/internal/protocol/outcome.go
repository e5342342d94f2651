//go:build go1.21

package protocol

import "encoding/json"

// Outcome is what one test found.
type Outcome struct {
	Test    string `json:"test"`
	Verdict string `json:"verdict"`
	Failure
	// Kept stands in for the message where the promise that held is best said as a comparison.
	Kept     *Comparison   `json:"kept,omitempty"`
	Request  *ShownRequest `json:"request,omitempty"`
	Status   int           `json:"status,omitempty"`
	Breaches []Breach      `json:"breaches,omitempty"`
	// Aside says what a refutation leaves open.
	Aside *Aside `json:"aside,omitempty"`
}

// Aside names the kind or the option that would confirm drift in a field whose claim was refuted.
type Aside struct {
	Subject string `json:"subject"`
	Kind    string `json:"kind,omitempty"`
	Option  string `json:"option,omitempty"`
}

// Span is the lines of a function.
type Span struct {
	File string `json:"file"`
	From int    `json:"from"`
	To   int    `json:"to"`
}

// Comparison sets what the spec documents against what the service did. The gate words it.
type Comparison struct {
	// Part is body, header, status, input, route or credentials.
	Part string `json:"part"`
	Rule string `json:"rule"`
	// Subject is the field, header or status, as the detail of a claim would name it.
	Subject  string   `json:"subject"`
	Path     []string `json:"path,omitempty"`
	Input    *Input   `json:"input,omitempty"`
	Expected Fact     `json:"expected"`
	Actual   Fact     `json:"actual"`
	// StandIn is the key or header that was sent in place of the documented one.
	StandIn string `json:"standIn,omitempty"`
	// BehindEnvelope says that the place was found past an envelope that the spec lacks or adds.
	BehindEnvelope bool `json:"behindEnvelope,omitempty"`
}

// Input is a parameter or a field of a request's body.
type Input struct {
	In   string `json:"in"`
	Name string `json:"name"`
}

// Fact is one side of a comparison. Each rule sets the fields that it is about.
type Fact struct {
	Types    []string   `json:"types,omitempty"`
	Names    []string   `json:"names,omitempty"`
	Keyword  string     `json:"keyword,omitempty"`
	Values   []string   `json:"values,omitempty"`
	Required bool       `json:"required,omitempty"`
	Schemes  [][]string `json:"schemes,omitempty"`
}

// String is how go test shows the comparison. Equal comparisons give equal text.
func (c Comparison) String() string {
	content, _ := json.Marshal(c)
	return string(content)
}

// Breach is a comparison that failed, with its evidence.
type Breach struct {
	Comparison
	// Place stands for a line of the spec.
	Place   int           `json:"place"`
	Code    *Frame        `json:"code,omitempty"`
	Step    string        `json:"step"`
	Request *ShownRequest `json:"request"`
	Status  int           `json:"status"`
	// Replay holds the requests that lead to the breach, if the plan asks for them.
	Replay []Call `json:"replay,omitempty"`
	// After lists the operations that were called to get to this request.
	After []string `json:"after,omitempty"`
	// Intermittent says that the step was repeated, and that some try did not show the breach.
	Intermittent bool `json:"intermittent,omitempty"`
	// Others lists the undocumented keys beside a field that is absent, or those of a body of the wrong type.
	Others []string `json:"others,omitempty"`
	// Functions holds those that wrote the response, outermost first.
	Functions []Span `json:"functions,omitempty"`
}

// Call is a request of a kept test. In its text, ${NAME} stands for a value that is known only at run time.
type Call struct {
	Method    string       `json:"method"`
	Target    string       `json:"target"`
	Headers   []ShownInput `json:"headers,omitempty"`
	BasicAuth string       `json:"basicAuth,omitempty"`
	Body      []byte       `json:"body,omitempty"`
	// Values says where each name comes from that this call is the first to use or to yield.
	Values []CallValue `json:"values,omitempty"`
}

// CallValue defines a ${NAME}. From is random, days or json, header or cookie of the response.
type CallValue struct {
	Name string `json:"name"`
	From string `json:"from"`
	Key  string `json:"key"`
}

// Identity is equal for breaches that say the same. In a body, one wrong value stands for all at its
// place, except outside an enum, where each word is news.
func (b Breach) Identity() string {
	if b.Part == "body" && b.Expected.Keyword != "enum" {
		b.Actual.Values = nil
	}
	return b.String()
}
