//go:build go1.21

package run

// Go collects garbage whenever its heap has doubled, which in a small process is all the time. This block
// counts towards the heap, and takes no memory since it is never touched.
var ballast []byte

func init() {
	if Supervised() {
		ballast = make([]byte, 32<<20)
	}
}
