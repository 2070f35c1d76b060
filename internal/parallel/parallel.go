// Package parallel spreads work over the cores and keeps its order.
package parallel

import (
	"iter"
	"runtime"
	"sync/atomic"
)

// lookAhead is how many results may wait behind a slow one.
const lookAhead = 256

// perCore is well over one because the engine sends the programs that wait for its worker processes in batches.
const perCore = 16

// Map yields work(item) for each item, in order.
func Map[In, Out any](items []In, work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		if len(items) == 1 {
			yield(work(items[0]))
			return
		}
		slots := make([]chan Out, min(len(items), lookAhead))
		free := make(chan struct{}, len(slots))
		for i := range slots {
			slots[i] = make(chan Out, 1)
			free <- struct{}{}
		}
		var taken atomic.Int64
		defer func() {
			taken.Store(int64(len(items)))
			close(free)
		}()
		for range min(len(items), perCore*runtime.GOMAXPROCS(0)) {
			go func() {
				for range free {
					i := int(taken.Add(1)) - 1
					if i >= len(items) {
						return
					}
					slots[i%len(slots)] <- work(items[i])
				}
			}()
		}
		for i := range items {
			if !yield(<-slots[i%len(slots)]) {
				return
			}
			free <- struct{}{}
		}
	}
}
