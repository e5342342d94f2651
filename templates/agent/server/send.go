//go:build go1.21

package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"math/rand"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"contractgate/guard"
)

// request and response are the Go side of src/service/protocol.ts.
type request struct {
	ID                     int
	Operation, Method, URL string
	Headers                [][2]string
	Body                   []byte
	TimeoutMS              int
	// SkipsSlowBody gives up on a body that does not end soon.
	SkipsSlowBody bool
}

type response struct {
	ID      int         `json:"id"`
	Status  int         `json:"status"`
	Headers http.Header `json:"headers"`
	body
	// Failure says why no status arrived, and Unread why the body did not.
	Failure string  `json:"failure,omitempty"`
	Unread  string  `json:"unread,omitempty"`
	Panic   string  `json:"panic,omitempty"`
	Frames  []frame `json:"frames,omitempty"`
	Refused string  `json:"refused,omitempty"`
	// Hits are the counters of this request, and EarlierHits those of the start or of work in the background.
	Hits        []int32 `json:"hits,omitempty"`
	EarlierHits []int32 `json:"earlierHits,omitempty"`
}

const slowBody = 300 * time.Millisecond

// The only servers are this process's own, so their certificates need no check.
var transport = &http.Transport{DisableCompression: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}

// takeRequests ends the service's process group when the gate goes away, even if that was killed.
func takeRequests() {
	for decoder := json.NewDecoder(guard.Gate); ; {
		var next request
		if decoder.Decode(&next) != nil {
			syscall.Kill(-os.Getpid(), syscall.SIGKILL)
			os.Exit(1)
		}
		go func() { guard.Tell("response", exchange(next)) }()
	}
}

func exchange(asked request) response {
	earlier, watched, seen := guard.TakeHits(), guard.Begin(asked.Operation), &trace{}
	id := strconv.Itoa(asked.ID)
	traces.Store(id, seen)
	defer traces.Delete(id)
	answer := send(asked, id)
	answer.Frames, answer.Panic = seen.read()
	answer.ID, answer.Refused, answer.EarlierHits, answer.Hits = asked.ID, watched.End(), earlier, guard.TakeHits()
	return answer
}

func send(asked request, traceID string) response {
	ctx, cancel := context.WithTimeout(context.Background(), time.Duration(asked.TimeoutMS)*time.Millisecond)
	defer cancel()
	interruption := func() string {
		if ctx.Err() != nil {
			return "timed_out"
		}
		return "closed"
	}
	out, err := http.NewRequestWithContext(ctx, asked.Method, asked.URL, bytes.NewReader(asked.Body))
	if err != nil {
		return response{Failure: "unsendable"}
	}
	for _, each := range asked.Headers {
		out.Header.Set(each[0], each[1])
	}
	out.Host = out.Header.Get("Host")
	out.Header.Set(traceHeader, traceID)
	answer, err := transport.RoundTrip(out)
	if err != nil && strings.Contains(err.Error(), "invalid header") {
		return response{Failure: "unsendable"}
	} else if err != nil {
		return response{Failure: interruption()}
	}
	answer = asAnotherClient(out, answer)
	defer answer.Body.Close()
	if asked.SkipsSlowBody || strings.HasPrefix(answer.Header.Get("Content-Type"), "text/event-stream") {
		defer time.AfterFunc(slowBody, cancel).Stop()
	}
	found := response{Status: answer.StatusCode, Headers: answer.Header}
	switch content, err := readBody(answer); {
	case len(content) > guard.Settings.BodyBytes:
		found.Unread = "too_large"
	case err == errUnknownEncoding:
		found.Unread = "encoding"
	case err != nil:
		found.Unread = interruption()
	default:
		found.body = bodyOf(content)
	}
	return found
}

// asAnotherClient sends a request once more from another loopback address, if the service has limited the rate of
// this one. Many limiters count by address. Where that does not help, the first answer stands.
func asAnotherClient(request *http.Request, limited *http.Response) *http.Response {
	if limited.StatusCode != http.StatusTooManyRequests {
		return limited
	}
	from := net.IPv4(127, 1, byte(rand.Intn(256)), byte(1+rand.Intn(254)))
	other := transport.Clone()
	other.DisableKeepAlives, other.DialContext = true, (&net.Dialer{LocalAddr: &net.TCPAddr{IP: from}}).DialContext
	again := request.Clone(request.Context())
	again.Body, _ = request.GetBody()
	answer, err := other.RoundTrip(again)
	if err != nil {
		return limited
	}
	if answer.StatusCode == http.StatusTooManyRequests {
		answer.Body.Close()
		return limited
	}
	limited.Body.Close()
	return answer
}
