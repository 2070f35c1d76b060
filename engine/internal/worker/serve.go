// Package worker runs requests in copies of this process, so that a runaway program can be killed.
package worker

import (
	"encoding/json"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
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

// Serve answers requests from standard input until it closes, and exits.
func Serve[Request, Reply any](answer func(Request) Reply) {
	limitMemory()
	debug.SetMaxStack(stackLimit)
	debug.SetMemoryLimit(MemoryLimit * 2 / 3)
	guard := watchdog{parent: os.Getppid(), wake: make(chan struct{}, 1)}
	go guard.watch()

	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var batch []Request
		if requests.Decode(&batch) != nil {
			os.Exit(0)
		}
		guard.begin()
		if replies.Encode(answerAll(batch, answer)) != nil {
			os.Exit(0)
		}
		guard.since.Store(0)
	}
}

// answerAll spreads a batch over the cores.
func answerAll[Request, Reply any](batch []Request, answer func(Request) Reply) []Reply {
	replies := make([]Reply, len(batch))
	var taken atomic.Int32
	work := func() {
		for i := int(taken.Add(1)) - 1; i < len(batch); i = int(taken.Add(1)) - 1 {
			replies[i] = answer(batch[i])
		}
	}
	var helpers sync.WaitGroup
	for range min(len(batch), runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return replies
}

// watchdog ends a busy worker whose parent has gone, or whose heap passes the limit where the system cannot hold it.
type watchdog struct {
	parent int
	since  atomic.Int64 // when the running request began, in Unix milliseconds; 0 between requests
	wake   chan struct{}
}

func (w *watchdog) begin() {
	w.since.Store(time.Now().UnixMilli())
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *watchdog) watch() {
	const interval = 20 * time.Millisecond
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range w.wake {
		for time.Sleep(interval); ; time.Sleep(interval) {
			since := w.since.Load()
			if since == 0 {
				break
			}
			// Windows never gives an orphan a new parent; there, only the lack of a kill shows that it is one.
			if os.Getppid() != w.parent || time.Since(time.UnixMilli(since)) > TimeLimit+time.Second {
				os.Exit(0)
			}
			if metrics.Read(heap); heap[0].Value.Uint64() > MemoryLimit {
				_, _ = os.Stderr.WriteString(outOfMemory)
				os.Exit(2)
			}
		}
	}
}
