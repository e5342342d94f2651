//go:build go1.21

package run

// About what the run comes to keep of each step.
const bytesOfStep = 8 << 10

// Go collects garbage whenever its heap has doubled, which early in a long run is all the time. This block is
// never touched, and makes the heap count from the start as what it will grow to.
var ballast []byte

func init() {
	if Supervised() {
		ballast = make([]byte, min(len(Plan().Steps)*bytesOfStep, 32<<20))
	}
}
