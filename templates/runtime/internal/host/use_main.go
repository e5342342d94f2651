//go:build go1.21

package host

import (
	"flag"
	"net"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"
	_ "unsafe" // for go:linkname

	_ "contractgate/internal/production"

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
		serveHook = func(server *http.Server, listener net.Listener) {
			if _, ours := server.Handler.(tracingHandler); !ours {
				s.serve(server, isTLS(reflect.ValueOf(listener)))
			}
		}
		hideTestFlags()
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

// isTLS looks through listeners that wrap one another for the one of crypto/tls.
func isTLS(listener reflect.Value) bool {
	for listener.Kind() == reflect.Interface || listener.Kind() == reflect.Pointer {
		listener = listener.Elem()
	}
	return listener.Kind() == reflect.Struct && (listener.Type().PkgPath() == "crypto/tls" || isTLS(listener.FieldByName("Listener")))
}

// Some programs take the flags of go test for a sign that they run in a test.
func hideTestFlags() {
	own := flag.NewFlagSet(os.Args[0], flag.ExitOnError)
	flag.VisitAll(func(each *flag.Flag) {
		if !strings.HasPrefix(each.Name, "test.") {
			own.Var(each.Value, each.Name, each.Usage)
		}
	})
	if run.Supervised() {
		flag.CommandLine = own
	}
}
