//go:build go1.21

// Package guard watches the service's files, variables and connections, and refuses those that leave the machine.
// It does not import net/http, so Go initialises it before any package that could send a request.
package guard

import (
	"encoding/json"
	"os"
	"sync"
	"syscall"
)

// Settings is what the gate tells one start of the service.
var Settings struct {
	AllowHosts []string
	// Proxies holds the host and port of each proxy that the environment named.
	Proxies []string
	// Database, if set, takes every connection to one of its ports.
	Database *struct {
		Ports  []int
		Port   int
		Socket string
	}
	// Folder takes the large bodies.
	Folder    string
	BodyBytes int
	// Args are for a handler, which runs in a test binary with arguments of its own.
	Args []string
}

// Gate is the socket to the gate. It is nil in a child process of the service, which runs unwatched.
var Gate *os.File

const settingsVariable = "CONTRACT_GATE_AGENT"

func init() {
	if json.Unmarshal([]byte(os.Getenv(settingsVariable)), &Settings) != nil {
		return
	}
	os.Unsetenv(settingsVariable)
	const descriptor = 3
	syscall.CloseOnExec(descriptor)
	Gate = os.NewFile(descriptor, "gate")
	if !hooksExist() {
		Fail("this version of Go lacks a hook that the network guard needs")
	}
	guardNetwork()
	setLogger(accessLog{})
}

var sending sync.Mutex

// Tell sends the gate one line of JSON.
func Tell(event string, detail any) {
	line, _ := json.Marshal(map[string]any{event: detail})
	sending.Lock()
	defer sending.Unlock()
	Gate.Write(append(line, '\n'))
}

var told sync.Map

func tellOnce(event, detail string) {
	if _, known := told.LoadOrStore(event+" "+detail, true); !known {
		Tell(event, detail)
	}
}

// Fail ends a start that cannot work.
func Fail(why string) {
	Tell("failed", why)
	os.Exit(1)
}
