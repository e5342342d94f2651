package contract

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"crypto/tls"
	"io"
	"math/rand"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

var (
	contractTransport = &http.Transport{DisableCompression: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	// contractThrottled holds the routes whose 408 or 429 has outlasted a wait, so that no test waits there again.
	contractThrottled = map[string]bool{}
)

// Must sends the request, and gives up on the test unless it gets one of these statuses, or with none a success.
func (r *contractRequest) Must(statuses ...string) *contractAnswer {
	r.api.t.Helper()
	return r.Send().Must(statuses...)
}

// Once sends a request of the login or the set-up. Under the gate, all tests share its answer.
func (r *contractRequest) Once(name string) *contractAnswer {
	if gate := contractGate(); gate != nil && gate.Shared[name] != nil {
		shared := *gate.Shared[name]
		shared.request = r
		return &shared
	}
	return r.Send()
}

// Send waits for a service that asks for a pause or is still warming up, and tries again.
func (r *contractRequest) Send() *contractAnswer {
	answer := r.sendToItsServer()
	for waited := 0; answer.Status == 503 && contractGate() == nil && waited < 100; waited++ {
		time.Sleep(100 * time.Millisecond)
		answer = r.sendToItsServer()
	}
	if (answer.Status == 408 || answer.Status == 429) && !contractThrottled[r.route] {
		seconds, err := strconv.Atoi(answer.Headers.Get("Retry-After"))
		if err != nil {
			seconds = 5
		}
		time.Sleep(time.Duration(min(seconds, 10))*time.Second + 50*time.Millisecond)
		answer = r.sendToItsServer()
		contractThrottled[r.route] = answer.Status == 408 || answer.Status == 429
	}
	r.api.outcome.Status = answer.Status
	return answer
}

func (r *contractRequest) sendToItsServer() (answer *contractAnswer) {
	servers := r.api.servers
	if gate := contractGate(); gate != nil && gate.Routes[r.route] != "" {
		servers = []string{gate.Routes[r.route]}
	} else if gate != nil {
		servers = servers[:1]
	}
	for _, server := range servers {
		next := r.sendTo(server, r.path)
		// The one redirect that is followed adds or drops a trailing slash.
		moved, _, _ := strings.Cut(strings.TrimPrefix(next.Headers.Get("Location"), server), "?")
		if next.Status/100 == 3 && (moved == r.path+"/" || moved+"/" == r.path) {
			next = r.sendTo(server, moved)
		}
		if answer == nil || next.Status != 0 {
			answer = next
		}
		if next.Status != 0 && next.Status != http.StatusNotFound {
			break
		}
	}
	r.api.outcome.Lost = answer.Status == 0
	return answer
}

func (r *contractRequest) sendTo(server, path string) *contractAnswer {
	timeout := time.Minute
	if gate := contractGate(); gate != nil {
		timeout = time.Duration(gate.TimeoutMS) * time.Millisecond
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	r.api.t.Cleanup(cancel)
	if len(r.query) > 0 {
		path += "?" + contractEncode(r.query)
	}
	request, err := http.NewRequestWithContext(ctx, r.method, server+path, bytes.NewReader(r.body))
	if err != nil {
		r.api.giveUp("not_reached", "%s cannot be written as HTTP", r.route)
	}
	for _, each := range r.headers {
		if earlier := request.Header.Get("Cookie"); earlier != "" && strings.EqualFold(each[0], "Cookie") {
			each[1] = earlier + "; " + each[1]
		}
		request.Header.Set(each[0], each[1])
	}
	for _, each := range r.cookies {
		request.Header.Set("Cookie", strings.TrimPrefix(request.Header.Get("Cookie")+"; "+each[0]+"="+each[1], "; "))
	}
	request.Host = request.Header.Get("Host")
	answer := &contractAnswer{request: r, Randoms: r.randoms, Headers: http.Header{}}
	response, err := contractTransport.RoundTrip(request)
	if err != nil {
		answer.timedOut = ctx.Err() != nil
		return answer
	}
	response = contractAsAnotherClient(request, response)
	answer.Status, answer.Headers, answer.reading = response.StatusCode, response.Header, make(chan struct{})
	go func() {
		defer close(answer.reading)
		defer response.Body.Close()
		answer.Body, answer.unread = contractReadBody(response)
	}()
	// The status and the headers can be judged while a stream is still open.
	select {
	case <-answer.reading:
	case <-time.After(300 * time.Millisecond):
	}
	return answer
}

func contractReadBody(response *http.Response) (string, error) {
	const most = 16 << 20
	content, err := io.ReadAll(io.LimitReader(response.Body, most))
	encodings := strings.Split(strings.ToLower(strings.Join(response.Header.Values("Content-Encoding"), ",")), ",")
	for i := len(encodings) - 1; i >= 0 && err == nil && len(content) > 0; i-- {
		var decoded io.Reader = bytes.NewReader(content)
		switch strings.TrimSpace(encodings[i]) {
		case "gzip", "x-gzip":
			decoded, err = gzip.NewReader(decoded)
		case "deflate":
			// The standard means zlib's framing, which many servers leave out.
			if decoded, err = zlib.NewReader(decoded); err != nil {
				decoded, err = flate.NewReader(bytes.NewReader(content)), nil
			}
		}
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(decoded, most))
		}
	}
	return string(content), err
}

// contractAsAnotherClient sends a request once more from another loopback address, if the service has limited the rate of
// this one. Many limiters count by address. Where that does not help, the first answer stands.
func contractAsAnotherClient(request *http.Request, limited *http.Response) *http.Response {
	if limited.StatusCode != http.StatusTooManyRequests {
		return limited
	}
	from := net.IPv4(127, 1, byte(rand.Intn(256)), byte(1+rand.Intn(254)))
	other := contractTransport.Clone()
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
