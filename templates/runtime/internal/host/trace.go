//go:build go1.21

package host

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"contractgate/internal/protocol"
	"contractgate/internal/source"
)

// traceHeader ties a request to its trace. It is removed before the service sees the request.
const traceHeader = "X-Contract-Gate-Trace"

const deepestStack = 64

var (
	traces   sync.Map
	traceIDs atomic.Int64
)

// Trace is what can be seen of one request from inside the process.
type Trace struct {
	mutex    sync.Mutex
	callers  []uintptr
	panicked string
}

type tracingHandler struct{ next http.Handler }

func (h tracingHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current := &Trace{}
	if known, ok := traces.Load(r.Header.Get(traceHeader)); ok {
		current = known.(*Trace)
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
	trace *Trace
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

var (
	writerMethod   = regexp.MustCompile(`\.(Write|WriteHeader|WriteHeaderNow|WriteString|Flush|ReadFrom|mark)$`)
	dispatch       = regexp.MustCompile(`\.(ServeHTTP|Next|ServeHTTP-fm)$`)
	routerNotFound = regexp.MustCompile(`^net/http\.NotFound$|/gin\.serveError$`)
)

// writers is what a call stack shows. A service answers from few places, so each stack is read once.
type writers struct {
	own      []protocol.Frame
	byRouter bool
}

var writersByStack sync.Map

// Writers gives the service's own lines that wrote the response, innermost first. It stops where
// the request was dispatched, so middleware that only passed the request on is not among them.
func (t *Trace) Writers() (own []protocol.Frame, byRouter bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var stack [deepestStack]uintptr
	copy(stack[:], t.callers)
	known, ok := writersByStack.Load(stack)
	if !ok {
		known = writersIn(t.callers)
		writersByStack.Store(stack, known)
	}
	return slices.Clone(known.(writers).own), known.(writers).byRouter
}

func writersIn(callers []uintptr) writers {
	var own []protocol.Frame
	byRouter := false
	for frames, more := runtime.CallersFrames(callers), len(callers) > 0; more; {
		var each runtime.Frame
		each, more = frames.Next()
		byRouter = byRouter || routerNotFound.MatchString(each.Function)
		if each.Function == "runtime.gopanic" {
			// What recovered and answered is not at fault, but the line that panicked.
			own = nil
		}
		if file, ok := ownFile(each); ok && !writerMethod.MatchString(each.Function) {
			own = append(own, protocol.Frame{File: file, Line: each.Line})
		}
		if dispatch.MatchString(each.Function) {
			break
		}
	}
	return writers{own, byRouter && len(own) == 0}
}

func ownFile(each runtime.Frame) (string, bool) {
	if strings.Contains(each.File, "/contractgate/") {
		return "", false
	}
	return source.Packages().OwnFile(each.File)
}

// Panic gives what the handler panicked with, if it did.
func (t *Trace) Panic() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.panicked
}

// Watch ties a trace to a request that is about to be sent. The caller calls done when it has its answer.
func Watch(request *http.Request) (seen *Trace, done func()) {
	id, seen := strconv.FormatInt(traceIDs.Add(1), 10), &Trace{}
	traces.Store(id, seen)
	request.Header.Set(traceHeader, id)
	return seen, func() { traces.Delete(id) }
}
