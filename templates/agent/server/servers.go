//go:build go1.21

// Package server finds the service's HTTP servers and sends them the gate's requests. It decides nothing.
package server

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"sync"
	"time"
	_ "unsafe" // for go:linkname

	"contractgate/guard"
)

// net/http calls this at the top of Server.Serve.
//
//go:linkname serveHook net/http.testHookServerServe
var serveHook func(*http.Server, net.Listener)

// served holds the ports behind which a server of net/http stands.
var served sync.Map

func init() {
	if guard.Gate != nil {
		go takeRequests()
	}
}

// WatchMain makes every server that main() starts known to the gate.
func WatchMain() {
	if guard.Gate == nil {
		return
	}
	serveHook = func(server *http.Server, listener net.Listener) {
		if address, ok := listener.Addr().(*net.TCPAddr); ok {
			served.Store(address.Port, true)
		}
		if _, isOurs := server.Handler.(tracingHandler); !isOurs {
			serve(server, isTLS(reflect.ValueOf(listener)))
		}
	}
	go func() {
		for address := range guard.Listeners {
			go announceIfHTTP(address)
		}
	}()
}

// serve puts the handler behind httptest, where each request can be traced.
func serve(original *http.Server, overTLS bool) {
	handler := original.Handler
	if handler == nil {
		handler = http.DefaultServeMux
	}
	server := httptest.NewUnstartedServer(tracingHandler{handler})
	served.Store(server.Listener.Addr().(*net.TCPAddr).Port, true)
	server.Config.BaseContext, server.Config.ConnContext = original.BaseContext, original.ConnContext
	if overTLS {
		server.StartTLS()
	} else {
		server.Start()
	}
	announce(server.URL, fmt.Sprintf("%T %s", handler, original.Addr))
}

// The name lets the gate know a server again after a restart.
func announce(url, name string) { guard.Tell("server", map[string]string{"url": url, "name": name}) }

// isTLS looks through listeners that wrap one another for the one of crypto/tls.
func isTLS(listener reflect.Value) bool {
	for listener.Kind() == reflect.Interface || listener.Kind() == reflect.Pointer {
		listener = listener.Elem()
	}
	return listener.Kind() == reflect.Struct &&
		(listener.Type().PkgPath() == "crypto/tls" || isTLS(listener.FieldByName("Listener")))
}

// announceIfHTTP finds a server that is not of net/http, such as Fiber's, by sending it one GET.
func announceIfHTTP(address netip.AddrPort) {
	isServed := func() bool { _, ok := served.Load(int(address.Port())); return ok }
	time.Sleep(30 * time.Millisecond)
	if address.Addr().IsUnspecified() {
		address = netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), address.Port())
	}
	client := http.Client{
		Transport:     &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	for _, scheme := range []string{"http://", "https://"} {
		if isServed() {
			return
		}
		if answer, err := client.Get(scheme + address.String() + "/contract-gate-made-up"); err == nil {
			if answer.Body.Close(); !isServed() {
				announce(scheme+address.String(), "another server")
			}
			return
		}
	}
}
