package contract

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"time"
)

// startProcess runs this test again in a child process, where it serves instead of testing. That way the service
// disturbs no other test of the package.
func (api *contractAPI) startProcess() {
	t := api.t
	start, folder, args := contractService(api)
	if os.Getenv("CONTRACT_SERVICE") != "" {
		if err := os.Chdir(folder); err != nil {
			t.Fatal(err)
		}
		os.Args = append(os.Args[:1], args...)
		api.serve(start)
	}
	var output strings.Builder
	addresses, childEnd, _ := os.Pipe()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env, child.ExtraFiles = append(os.Environ(), "CONTRACT_SERVICE=1"), []*os.File{childEnd}
	child.Stdout, child.Stderr, child.WaitDelay = &output, &output, time.Second
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	childEnd.Close()
	stop := func() { child.Process.Kill(); child.Wait() }
	t.Cleanup(stop)
	addresses.SetDeadline(time.Now().Add(time.Minute))
	if json.NewDecoder(addresses).Decode(&api.servers) != nil {
		stop()
		t.Fatalf("the service did not start:\n%s", &output)
	}
}

func (api *contractAPI) serve(start any) {
	if main, ok := start.(func()); ok {
		go func() { main(); os.Exit(1) }()
	} else {
		httptest.NewServer(api.handlerOf(start))
	}
	for len(contractListeners()) == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	// A second server, if there is one, follows the first closely.
	time.Sleep(200 * time.Millisecond)
	var urls []string
	for _, address := range contractListeners() {
		scheme, dialer := "http://", &net.Dialer{Timeout: time.Second}
		if secure, err := tls.DialWithDialer(dialer, "tcp", address, &tls.Config{InsecureSkipVerify: true}); err == nil {
			scheme = "https://"
			secure.Close()
		}
		urls = append(urls, scheme+address)
	}
	json.NewEncoder(os.NewFile(3, "addresses")).Encode(urls)
	select {}
}

func (api *contractAPI) handlerOf(named any) http.Handler {
	switch known := named.(type) {
	case *http.Server:
		return known.Handler
	case http.Handler:
		return known
	case func(http.ResponseWriter, *http.Request):
		return http.HandlerFunc(known)
	}
	function, mux := reflect.ValueOf(named), http.NewServeMux()
	offered := map[string]any{"context.Context": context.Background(), "*testing.T": api.t, "testing.TB": api.t, "*http.ServeMux": mux}
	var arguments []reflect.Value
	for i := 0; i < function.Type().NumIn() && offered[function.Type().In(i).String()] != nil; i++ {
		arguments = append(arguments, reflect.ValueOf(offered[function.Type().In(i).String()]))
	}
	if results := function.Call(arguments); len(results) > 0 && results[0].Interface() != nil {
		return api.handlerOf(results[0].Interface())
	}
	return mux
}

// contractListeners gives the addresses on which this process accepts connections.
func contractListeners() (addresses []string) {
	for fd := 4; fd < 1024; fd++ {
		if accepts, _ := syscall.GetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_ACCEPTCONN); accepts != 0 {
			switch address, _ := syscall.Getsockname(fd); address := address.(type) {
			case *syscall.SockaddrInet4:
				addresses = append(addresses, (&net.TCPAddr{IP: address.Addr[:], Port: address.Port}).String())
			case *syscall.SockaddrInet6:
				addresses = append(addresses, (&net.TCPAddr{IP: address.Addr[:], Port: address.Port}).String())
			}
		}
	}
	return addresses
}
