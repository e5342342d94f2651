//go:build go1.21

package server

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"sync"
)

// traceHeader ties a request to its trace. It is removed before the service sees the request.
const traceHeader = "X-Contract-Gate-Trace"

const deepestStack = 64

var traces sync.Map

// trace is what can be seen of one request from inside the process.
type trace struct {
	mutex    sync.Mutex
	callers  []uintptr
	panicked string
}

type tracingHandler struct{ next http.Handler }

func (h tracingHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current := &trace{}
	if known, ok := traces.Load(r.Header.Get(traceHeader)); ok {
		current = known.(*trace)
	}
	r.Header.Del(traceHeader)
	defer func() {
		if cause := recover(); cause != nil {
			current.mutex.Lock()
			defer current.mutex.Unlock()
			current.panicked, current.callers = fmt.Sprint(cause), callers()
			panic(http.ErrAbortHandler)
		}
	}()
	h.next.ServeHTTP(&tracingWriter{w, current}, r)
}

type tracingWriter struct {
	http.ResponseWriter
	trace *trace
}

func (w *tracingWriter) mark() {
	w.trace.mutex.Lock()
	defer w.trace.mutex.Unlock()
	if w.trace.callers == nil {
		w.trace.callers = callers()
	}
}

func callers() []uintptr {
	stack := make([]uintptr, deepestStack)
	return stack[:runtime.Callers(3, stack)]
}

func (w *tracingWriter) WriteHeader(status int) {
	w.mark()
	w.ResponseWriter.WriteHeader(status)
}

func (w *tracingWriter) Write(content []byte) (int, error) {
	w.mark()
	return w.ResponseWriter.Write(content)
}

func (w *tracingWriter) Flush() {
	w.mark()
	w.ResponseWriter.(http.Flusher).Flush()
}

func (w *tracingWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return w.ResponseWriter.(http.Hijacker).Hijack()
}

// CloseNotify is deprecated, but Gin's streams still assert it.
func (w *tracingWriter) CloseNotify() <-chan bool {
	return w.ResponseWriter.(http.CloseNotifier).CloseNotify()
}

func (w *tracingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

type frame struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

var (
	dispatch      = regexp.MustCompile(`\.(ServeHTTP|Next|ServeHTTP-fm)$`)
	framesByStack sync.Map
)

// read gives the calls that wrote the response or panicked, innermost first, and the panic. It stops where the
// request was dispatched, so middleware that only passed the request on is not among them.
func (t *trace) read() (found []frame, panicked string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var stack [deepestStack]uintptr
	copy(stack[:], t.callers)
	if known, ok := framesByStack.Load(stack); ok {
		return known.([]frame), t.panicked
	}
	for frames, more := runtime.CallersFrames(t.callers), len(t.callers) > 0; more; {
		var each runtime.Frame
		each, more = frames.Next()
		found = append(found, frame{each.Function, each.File, each.Line})
		more = more && !dispatch.MatchString(each.Function)
	}
	framesByStack.Store(stack, found)
	return found, t.panicked
}
