//go:build go1.21

package host

import (
	"net"
	"net/http"
	"os"
	"testing"
	_ "unsafe" // for go:linkname

	"contractgate/internal/run"
)

// net/http calls this at the top of Server.Serve. It is unexported, so it stays in this one file,
// which is left out when a handler is named. From Go 1.23 it needs -ldflags=-checklinkname=0.
//
//go:linkname serveHook net/http.testHookServerServe
var serveHook func(*http.Server, net.Listener)

// UseMain makes the tests run the program's own main() and reach every server that it starts.
func UseMain(main func()) {
	useService(func(_ *testing.T, s *Service) error {
		serveHook = func(server *http.Server, _ net.Listener) {
			if _, ours := server.Handler.(tracingHandler); !ours {
				s.serve(server)
			}
		}
		ended := make(chan struct{})
		go func() {
			main()
			close(ended)
		}()
		if err := s.awaitFirstServer(ended, run.Plan().Limits.StartSeconds); err != nil {
			return err
		}
		if run.Supervised() {
			go func() {
				<-ended
				os.Exit(0) // as the real program would
			}()
		}
		return nil
	})
}
