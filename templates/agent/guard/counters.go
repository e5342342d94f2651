//go:build go1.21

package guard

import "sync/atomic"

// The gate puts no more counters than this into a build.
var (
	counters [1 << 16]atomic.Bool
	highest  atomic.Int32
)

// Hit notes that a changed statement, or a function with a change in it, is about to run.
func Hit(counter int32) {
	if counters[counter].Load() {
		return
	}
	counters[counter].Store(true)
	for known := highest.Load(); known < counter && !highest.CompareAndSwap(known, counter); {
		known = highest.Load()
	}
}

// TakeHits gives the counters that were hit since it was last called.
func TakeHits() (hit []int32) {
	for counter := int32(0); counter <= highest.Load(); counter++ {
		if counters[counter].Swap(false) {
			hit = append(hit, counter)
		}
	}
	return hit
}
