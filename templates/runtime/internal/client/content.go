//go:build go1.21

package client

import (
	"os"
	"slices"
	"sync"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/run"
)

const (
	// A larger body waits in a file, so that memory does not grow with the number of responses.
	largestHeldBody = 1 << 17
	// Parsed, a body takes some twenty times its size. The tests of one operation run together, so a few suffice.
	mostParsedBytes = 5 << 20
)

// analysis is what has been worked out from a body.
type analysis struct {
	once  sync.Once
	value *jsonvalue.Value
	err   error
	memos map[string]any
}

type storedAnalysis struct {
	file string
	size int
	*analysis
}

var stored struct {
	sync.Mutex
	recent []storedAnalysis
}

// store moves a large body into the run's folder.
func (r *Response) store() {
	if len(r.Body) <= largestHeldBody || !run.Supervised() {
		return
	}
	file, err := os.CreateTemp(run.File(""), "body-")
	if err != nil {
		return
	}
	defer file.Close()
	if _, err = file.Write(r.Body); err == nil {
		r.BodyFile, r.BodySize, r.Body = file.Name(), len(r.Body), nil
	}
}

// Content gives the body, wherever it is kept.
func (r *Response) Content() []byte {
	if r.BodyFile == "" {
		return r.Body
	}
	content, err := os.ReadFile(r.BodyFile)
	if err != nil {
		panic("contractgate: " + err.Error())
	}
	return content
}

func (r *Response) analysis() *analysis {
	if r.BodyFile == "" {
		if r.analysed == nil {
			r.analysed = &analysis{}
		}
		return r.analysed
	}
	stored.Lock()
	defer stored.Unlock()
	if i := slices.IndexFunc(stored.recent, func(each storedAnalysis) bool { return each.file == r.BodyFile }); i >= 0 {
		return stored.recent[i].analysis
	}
	kept, size := []storedAnalysis{{r.BodyFile, r.BodySize, &analysis{}}}, r.BodySize
	for _, each := range stored.recent {
		if size += each.size; size <= mostParsedBytes {
			kept = append(kept, each)
		}
	}
	stored.recent = kept
	return kept[0].analysis
}

func (r *Response) parse() (*jsonvalue.Value, error) {
	a := r.analysis()
	a.once.Do(func() { a.value, a.err = jsonvalue.Parse(r.Content(), run.Plan().Limits.Nesting) })
	return a.value, a.err
}

// JSON is nil when the body is not JSON.
func (r *Response) JSON() *jsonvalue.Value {
	value, _ := r.parse()
	return value
}

// IsTooDeep reports a body that is JSON, and nested past the limit.
func (r *Response) IsTooDeep() bool {
	_, err := r.parse()
	return err == jsonvalue.ErrTooDeep
}

// Remember keeps what is worked out from the body for as long as the parsed body is kept.
func (r *Response) Remember(key string, work func() any) any {
	a := r.analysis()
	if a.memos == nil {
		a.memos = map[string]any{}
	}
	if a.memos[key] == nil {
		a.memos[key] = work()
	}
	return a.memos[key]
}
