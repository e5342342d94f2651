//go:build go1.21

package run

import "os"

// About what the run comes to keep for each byte of its plan.
const growthOfPlan = 12

// Go collects garbage whenever its heap has doubled, which early in a long run is all the time. This block is
// never touched, and makes the heap count from the start as what it will grow to.
var ballast []byte

func init() {
	if plan, err := os.Stat(File("plan.json")); err == nil && Supervised() {
		ballast = make([]byte, min(plan.Size()*growthOfPlan, 32<<20))
	}
}
