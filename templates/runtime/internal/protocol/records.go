//go:build go1.21

package protocol

// Failure says why nothing can be concluded. Reason is one of the gate's reasons for an error.
type Failure struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
	// QuotesService marks a message that holds the service's own text, in which any secret may stand.
	QuotesService bool `json:"quotesService,omitempty"`
	// Undecidable says that no request or setting could decide it, so a sweep need not have asked.
	Undecidable bool `json:"undecidable,omitempty"`
}

type Frame struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// LoginUsed tells the gate how a guessed login worked, so that it can be said as config.
type LoginUsed struct {
	Token    *string        `json:"token,omitempty"`
	Prefixes map[string]int `json:"prefixes,omitempty"`
}

// ShownRequest is a request as reports may show it.
type ShownRequest struct {
	Method  string       `json:"method"`
	Path    string       `json:"path"`
	Headers []ShownInput `json:"headers,omitempty"`
	Form    []ShownInput `json:"form,omitempty"`
	Body    string       `json:"body,omitempty"`
}

type ShownInput struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	File  bool   `json:"file,omitempty"`
}

// Reach tells the gate whether an operation was reached, and if not, what was sent and what came back.
type Reach struct {
	Key      string        `json:"key"`
	Reached  bool          `json:"reached"`
	Request  *ShownRequest `json:"request,omitempty"`
	Status   int           `json:"status,omitempty"`
	Answer   string        `json:"answer,omitempty"`
	Guessed  []string      `json:"guessed,omitempty"`
	Unrouted bool          `json:"unrouted,omitempty"`
	// WaitsOn is the login or the create whose failure kept the request from getting through.
	WaitsOn string `json:"waitsOn,omitempty"`
	// LongShot says that WaitsOn was only a last resort for an id.
	LongShot bool   `json:"longShot,omitempty"`
	Wall     string `json:"wall,omitempty"`
	// Refusals holds the different answers that its valid requests got, for the gate to learn from.
	Refusals []Refusal `json:"refusals,omitempty"`
}

// Record is one line of what the gate reads back.
type Record struct {
	Started   bool       `json:"started,omitempty"`
	Fatal     *Failure   `json:"fatal,omitempty"`
	Refusal   string     `json:"refusal,omitempty"`
	Restart   string     `json:"restart,omitempty"`
	Debug     string     `json:"debug,omitempty"`
	Secret    string     `json:"secret,omitempty"`
	BasePath  *string    `json:"basePath,omitempty"`
	Login     *LoginUsed `json:"login,omitempty"`
	Step      string     `json:"step,omitempty"`
	Operation *Reach     `json:"operation,omitempty"`
	Outcome   *Outcome   `json:"outcome,omitempty"`
	Servers   int        `json:"servers,omitempty"`
	Answer    *Answer    `json:"answer,omitempty"`
	Log       *Log       `json:"log,omitempty"`
	Finished  bool       `json:"finished,omitempty"`
}

// Log is what the service wrote while a request failed. The label is the operation or the step.
type Log struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Answer sums up how one request of a step was answered, for another commit to be compared with.
type Answer struct {
	Step            string `json:"step"`
	Variant         string `json:"variant"`
	Status          int    `json:"status"`
	WithCredentials bool   `json:"withCredentials,omitempty"`
	Guessed         int    `json:"guessed,omitempty"`
	// Fields and Headers are those that were sent as they are documented.
	Fields       []SentField `json:"fields,omitempty"`
	Headers      []string    `json:"headers,omitempty"`
	After        []string    `json:"after,omitempty"`
	Undocumented []string    `json:"undocumented,omitempty"`
}

// SentField is a place in a body. Zero says that it only ever held Go's zero value, and Off that a
// value broke its enum or format.
type SentField struct {
	Path      []string `json:"path"`
	Zero      bool     `json:"zero,omitempty"`
	Off       bool     `json:"off,omitempty"`
	Displaced bool     `json:"displaced,omitempty"`
}

// Refusal is the start of an error's body, with the values that the request had, by plain name.
type Refusal struct {
	Status int               `json:"status"`
	Text   string            `json:"text"`
	Sent   map[string]string `json:"sent,omitempty"`
}
