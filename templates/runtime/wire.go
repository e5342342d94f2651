//go:build go1.21

package contractgate

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// How long a body that no assertion needs may keep the run waiting.
const streamWait = 300 * time.Millisecond

var (
	transport = &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: mostOverlap}
	traceIDs  atomic.Int64
)

// roundTrip follows no redirect but one that only adds or drops a trailing slash.
func roundTrip(p *plan, server string, out *outgoing, wantsBody bool) *Response {
	response := roundTripOnce(p, server, out, wantsBody)
	if response.Status/100 != 3 {
		return response
	}
	location, _, _ := strings.Cut(strings.TrimPrefix(response.Header.Get("Location"), server), "?")
	if location != out.path+"/" && location+"/" != out.path {
		return response
	}
	moved := *out
	moved.path = location
	return roundTripOnce(p, server, &moved, wantsBody)
}

func roundTripOnce(p *plan, server string, out *outgoing, wantsBody bool) *Response {
	ctx, cancel := context.WithTimeout(context.Background(), p.timeout())
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, out.method, server+out.target(), bytes.NewReader(out.body))
	if err != nil {
		return &Response{Failure: unsendable()}
	}
	for _, each := range out.allHeaders() {
		if strings.ContainsFunc(each.Name+each.Value, func(r rune) bool { return r < ' ' && r != '\t' || r == 0x7f }) {
			return &Response{Failure: unsendable()}
		}
		request.Header.Set(each.Name, each.Value)
	}
	request.Host = request.Header.Get("Host")
	id, seen := strconv.FormatInt(traceIDs.Add(1), 10), &trace{}
	traces.Store(id, seen)
	defer traces.Delete(id)
	request.Header.Set(traceHeader, id)

	answer, err := transport.RoundTrip(request)
	if err != nil {
		return &Response{Failure: interruption(ctx, p, seen, "The service gave no answer")}
	}
	defer answer.Body.Close()
	response := &Response{Status: answer.StatusCode, Header: answer.Header}
	if slices.Contains(answer.TransferEncoding, "chunked") {
		response.Header.Set("Transfer-Encoding", "chunked")
	}
	if !wantsBody && !isJSONType(response.mediaType()) || response.mediaType() == "text/event-stream" {
		defer time.AfterFunc(streamWait, func() { answer.Body.Close(); cancel() }).Stop()
	}
	switch response.Body, err = readBody(answer, p.Limits.ResponseBytes); {
	case len(response.Body) > p.Limits.ResponseBytes:
		response.Body = nil
		response.Unread = &failure{"not_observed", fmt.Sprintf("The body is over the limit of %d MiB. Ask for less of it with values.", p.Limits.ResponseBytes>>20)}
	case err != nil:
		response.Body, response.Unread = nil, interruption(ctx, p, seen, "The body did not end")
	}
	response.Authors, response.ByRouter = seen.authors()
	return response
}

func readBody(answer *http.Response, most int) ([]byte, error) {
	var content io.Reader = answer.Body
	if answer.Header.Get("Content-Encoding") == "gzip" && answer.ContentLength != 0 {
		unzipped, err := gzip.NewReader(content)
		if err != nil {
			return nil, err
		}
		content = unzipped
	}
	return io.ReadAll(io.LimitReader(content, int64(most)+1))
}

func unsendable() *failure {
	return &failure{"not_reached", "The request cannot be written as HTTP. Check its path and headers in the spec and the config file."}
}

func interruption(ctx context.Context, p *plan, seen *trace, what string) *failure {
	seen.mutex.Lock()
	defer seen.mutex.Unlock()
	switch {
	case seen.panicked != "":
		return &failure{"crashed", "The handler panicked: " + shortenAtWord(seen.panicked, 200) + ". Fix it, or skip the operation."}
	case ctx.Err() != nil:
		return timedOut(p, what)
	}
	return &failure{"crashed", what + ": the connection was closed. Fix the handler, or skip the operation."}
}

func timedOut(p *plan, what string) *failure {
	return &failure{"timed_out", fmt.Sprintf("%s within %v. Raise timeout, or skip the operation.", what, p.timeout())}
}
