//go:build go1.21 && unix

package run

import (
	"io"
	"os"
	"syscall"
)

// The gate holds the other end of this pipe. If it is killed, the service's process group follows.
func init() {
	const lifeline = 3
	if !Supervised() {
		return
	}
	syscall.CloseOnExec(lifeline)
	go func() {
		io.Copy(io.Discard, os.NewFile(lifeline, "lifeline"))
		syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	}()
}
