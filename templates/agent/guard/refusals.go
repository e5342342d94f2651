//go:build go1.21

package guard

import (
	"sync"
	"sync/atomic"
	"time"
)

// A request that is answered within this time, while a refusal is held up, did not need that connection.
const patience = 300 * time.Millisecond

// Request tells the connections that a request waits for from those made in the background meanwhile.
type Request struct {
	operation string
	answered  chan struct{}
	refused   atomic.Value
}

var (
	current atomic.Pointer[Request]
	// waits remembers, by operation and host, whether the answer waited. Finding out takes time.
	waits sync.Map
)

// Begin marks a request as under way.
func Begin(operation string) *Request {
	request := &Request{operation: operation, answered: make(chan struct{})}
	current.Store(request)
	return request
}

// End gives the host that the request needed and was refused, if there is one.
func (r *Request) End() string {
	current.CompareAndSwap(r, nil)
	close(r.answered)
	host, _ := r.refused.Load().(string)
	return host
}

func noteRefusal(host string) {
	request := current.Load()
	if request == nil {
		return
	}
	key := request.operation + " " + host
	waited, known := waits.Load(key)
	if !known {
		select {
		case <-request.answered:
			waited = false
		case <-time.After(patience):
			waited = true
		}
		waits.Store(key, waited)
	}
	if waited.(bool) {
		request.refused.Store(host)
	}
}
