//go:build go1.21

package client

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"contractgate/internal/host"
	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// How long a body that no assertion needs may keep the run waiting.
const streamWait = 300 * time.Millisecond

// MostInFlight is how many slow reads may wait at once.
const MostInFlight = 32

// The only servers are this process's own, on loopback, with the certificate of httptest.
var transport = &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: MostInFlight, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}

// RoundTrip follows no redirect but one that only adds or drops a trailing slash.
func RoundTrip(p *protocol.Plan, server string, out *Request, wantsBody bool) *Response {
	response := roundTripOnce(p, server, out, wantsBody)
	if response.Status/100 != 3 {
		return response
	}
	location, _, _ := strings.Cut(strings.TrimPrefix(response.Header.Get("Location"), server), "?")
	if location != out.Path+"/" && location+"/" != out.Path {
		return response
	}
	moved := *out
	moved.Path = location
	return roundTripOnce(p, server, &moved, wantsBody)
}

func roundTripOnce(p *protocol.Plan, server string, out *Request, wantsBody bool) *Response {
	ctx, cancel := context.WithTimeout(context.Background(), p.Timeout())
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, out.Method, server+out.Target(), bytes.NewReader(out.Body))
	if err != nil {
		return &Response{Failure: unsendable()}
	}
	for _, each := range out.AllHeaders() {
		if strings.ContainsFunc(each.Name+each.Value, func(r rune) bool { return r < ' ' && r != '\t' || r == 0x7f }) {
			return &Response{Failure: unsendable()}
		}
		if earlier := request.Header.Get(each.Name); earlier != "" && strings.EqualFold(each.Name, "Cookie") {
			each.Value = earlier + "; " + each.Value
		}
		request.Header.Set(each.Name, each.Value)
	}
	request.Host = request.Header.Get("Host")
	seen, done := host.Watch(request)
	defer done()

	answer, err := transport.RoundTrip(request)
	if err != nil {
		writers, _ := seen.Writers()
		return &Response{Failure: interruption(ctx, p, seen, "The service gave no answer"), Writers: writers}
	}
	defer answer.Body.Close()
	response := &Response{Status: answer.StatusCode, Header: answer.Header}
	if slices.Contains(answer.TransferEncoding, "chunked") {
		response.Header.Set("Transfer-Encoding", "chunked")
	}
	if !wantsBody && !IsJSONType(response.MediaType()) || response.MediaType() == "text/event-stream" {
		defer time.AfterFunc(streamWait, func() { answer.Body.Close(); cancel() }).Stop()
	}
	switch response.Body, err = readBody(answer, p.Limits.ResponseBytes); {
	case len(response.Body) > p.Limits.ResponseBytes:
		response.Body = nil
		response.Unread = &protocol.Failure{Reason: "not_observed", Message: fmt.Sprintf("The body is over the limit of %d MiB. Ask for less of it with values.", p.Limits.ResponseBytes>>20)}
	case err == errUnknownEncoding:
		response.Unread = &protocol.Failure{Reason: "not_observed", Message: "The body has a content encoding that the gate cannot decode. Send Accept-Encoding: identity under headers."}
	case err != nil:
		response.Body, response.Unread = nil, interruption(ctx, p, seen, "The body did not end")
	}
	response.store()
	response.Writers, response.ByRouter = seen.Writers()
	return response
}

var errUnknownEncoding = errors.New("unknown content encoding")

func readBody(answer *http.Response, most int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(answer.Body, int64(most)+1))
	encodings := strings.Fields(strings.ReplaceAll(strings.ToLower(strings.Join(answer.Header.Values("Content-Encoding"), " ")), ",", " "))
	for i := len(encodings) - 1; i >= 0 && err == nil && len(content) > 0 && len(content) <= most; i-- {
		var decoded io.Reader
		switch encoded := bytes.NewReader(content); encodings[i] {
		case "identity", "utf-8":
			continue
		case "gzip", "x-gzip":
			decoded, err = gzip.NewReader(encoded)
		case "deflate":
			// The standard means zlib's framing, which many servers leave out.
			if decoded, err = zlib.NewReader(encoded); err != nil {
				decoded, err = flate.NewReader(bytes.NewReader(content)), nil
			}
		default:
			err = errUnknownEncoding
		}
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(decoded, int64(most)+1))
		}
		if err != nil {
			return nil, errUnknownEncoding
		}
	}
	return content, err
}

func unsendable() *protocol.Failure {
	return &protocol.Failure{Reason: "not_reached", Message: "The request cannot be written as HTTP. Check its path and headers in the spec and the config file."}
}

func interruption(ctx context.Context, p *protocol.Plan, seen *host.Trace, what string) *protocol.Failure {
	switch {
	case seen.Panic() != "":
		return &protocol.Failure{Reason: "crashed", Message: "The handler panicked: " + words.ShortenAtWord(seen.Panic(), 200) + ". Fix it, or skip the operation.", QuotesService: true}
	case ctx.Err() != nil:
		return TimedOut(p, what)
	}
	return &protocol.Failure{Reason: "crashed", Message: what + ": the connection was closed. Fix the handler, or skip the operation."}
}

func TimedOut(p *protocol.Plan, what string) *protocol.Failure {
	return &protocol.Failure{Reason: "timed_out", Message: fmt.Sprintf("%s within %v. Raise timeout, or skip the operation.", what, p.Timeout())}
}
