// Package worker runs requests in copies of this process, so that a runaway program can be killed.
package worker

import (
	"encoding/json"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// The limits of a worker.
const (
	TimeLimit   = 4 * time.Second // for one request
	MemoryLimit = 768 << 20
	stackLimit  = 128 << 20
)

// outOfMemory is what the Go runtime says too, when the system refuses it memory.
const outOfMemory = "out of memory"

// Serve answers requests from standard input until it closes, and exits. It closes when the parent dies, too.
func Serve[Request, Reply any](answer func(Request) Reply) {
	limitMemory()
	debug.SetMaxStack(stackLimit)
	debug.SetMemoryLimit(MemoryLimit * 2 / 3)

	var busy atomic.Bool
	started := make(chan struct{}, 1)
	go watchHeap(&busy, started)

	requests := make(chan Request)
	go func() {
		for replies := json.NewEncoder(os.Stdout); ; {
			request := <-requests
			busy.Store(true)
			select {
			case started <- struct{}{}:
			default:
			}
			if replies.Encode(answer(request)) != nil {
				os.Exit(0)
			}
			busy.Store(false)
		}
	}()
	// Reading goes on while a request runs, so that even a hung worker sees its parent go.
	go func() {
		for input := json.NewDecoder(os.Stdin); ; {
			var request Request
			if input.Decode(&request) != nil {
				os.Exit(0)
			}
			requests <- request
		}
	}()
	select {}
}

// watchHeap holds the memory limit on systems that cannot: while a request runs, it ends the process if the heap
// passes the limit.
func watchHeap(busy *atomic.Bool, started <-chan struct{}) {
	const interval = 20 * time.Millisecond
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range started {
		for time.Sleep(interval); busy.Load(); time.Sleep(interval) {
			if metrics.Read(heap); heap[0].Value.Uint64() > MemoryLimit {
				_, _ = os.Stderr.WriteString(outOfMemory)
				os.Exit(2)
			}
		}
	}
}
