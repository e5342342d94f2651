//go:build go1.21

package host

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// How long after the start a request that no server knows waits for another server to appear.
const lateServerWait = 5 * time.Second

// Service is the program under test, with an httptest server for each handler that it serves.
type Service struct {
	mutex    sync.Mutex
	servers  []*httptest.Server
	appeared chan struct{}
	// settled is when no further server is expected.
	settled time.Time
	// Expected is how many servers an earlier start of this program came to have, if that is known.
	Expected int
}

var launch func(*testing.T, *Service) error

func useService(how func(*testing.T, *Service) error) {
	launch = how
	os.Args = run.TestArgs
}

func Start(t *testing.T, p *protocol.Plan) (*Service, error) {
	if !run.Supervised() {
		if err := os.Chdir(filepath.Join(run.PackageDirectory, p.WorkingDirectory)); err != nil {
			return nil, err
		}
	}
	run.UseServiceArgs()
	started := &Service{appeared: make(chan struct{}, 1)}
	return started, launch(t, started)
}

// serve puts the handler of one of the program's servers behind httptest.
func (s *Service) serve(original *http.Server, overTLS bool) {
	handler := original.Handler
	if handler == nil {
		handler = http.DefaultServeMux
	}
	server := httptest.NewUnstartedServer(tracingHandler{handler})
	server.Config.BaseContext = original.BaseContext
	server.Config.ConnContext = original.ConnContext
	if overTLS {
		server.StartTLS()
	} else {
		server.Start()
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.servers = append(s.servers, server)
	select {
	case s.appeared <- struct{}{}:
	default:
	}
}

func (s *Service) URLs() (urls []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, server := range s.servers {
		urls = append(urls, server.URL)
	}
	return slices.Clip(urls)
}

func (s *Service) awaitFirstServer(ended <-chan struct{}, limitSeconds int) error {
	select {
	case <-s.appeared:
		s.settled = time.Now().Add(lateServerWait)
		return nil
	case <-ended:
		return errors.New("main() returned before it served HTTP")
	case <-time.After(time.Duration(limitSeconds) * time.Second):
		return fmt.Errorf("main() served no HTTP through net/http within the limit of %d seconds", limitSeconds)
	}
}

// AwaitLateServer reports whether there is a server beyond the known number.
func (s *Service) AwaitLateServer(known int) bool {
	for len(s.URLs()) <= known && (s.Expected == 0 || known < s.Expected) && time.Now().Before(s.settled) {
		time.Sleep(10 * time.Millisecond)
	}
	return len(s.URLs()) > known
}
