// Package worker holds a process to limits on time and memory, and runs requests in such processes, so that a
// runaway program can be stopped.
package worker

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"loopquiz/engine/fault"
)

// The limits stop work that the engine does not count in steps. Time is the processor's, so a busy machine uses none up.
const (
	stallLimit  = 1500 * time.Millisecond // between two calls of Progress
	timeLimit   = 4 * time.Second         // for one request
	memoryLimit = 340 << 20
	stackLimit  = 128 << 20
)

// limit is one that was passed. It is also the exit code of the worker that passed it.
type limit int

const (
	stalled limit = 10 + iota
	outOfTime
	outOfMemory
	outOfStack
)

func (l limit) fault() *fault.Error {
	switch l {
	case stalled, outOfTime:
		allowed := timeLimit
		if l == stalled {
			allowed = stallLimit
		}
		return fault.Limit("the program takes too long: stopped at the time limit of %s seconds", fmt.Sprint(allowed.Seconds()))
	case outOfMemory:
		return fault.Limit("the program takes too much memory: stopped at the limit of %s MB", fmt.Sprint(memoryLimit>>20))
	case outOfStack:
		return fault.Limit("endless recursion: stopped at the stack limit of %s MB", fmt.Sprint(stackLimit>>20))
	}
	return nil
}

var progress atomic.Int64

// Progress says that the work is getting on: a run has ended, or has counted many steps.
func Progress() { progress.Add(1) }

// watch calls slow if stop is not called soon, and then passed if this process passes a limit, on another goroutine.
func watch(slow func(), passed func(limit)) (stop func()) {
	const interval = 10 * time.Millisecond
	done := make(chan struct{})
	// Most requests are over before the first look, and so cost only a timer.
	first := time.AfterFunc(interval, func() {
		slow()
		debug.SetMemoryLimit(memoryLimit * 3 / 4) // so that garbage does not count
		now := processorTime()
		used := usage{began: now, progressed: now}
		for ticks := time.Tick(interval); ; {
			select {
			case <-done:
				return
			case <-ticks:
				if l, over := used.check(); over {
					passed(l)
					return
				}
			}
		}
	})
	return func() {
		first.Stop()
		close(done)
	}
}

// usage is what one request has taken.
type usage struct {
	began, progressed time.Duration
	progress          int64
}

func memoryInUse() (heap, stacks uint64) {
	memory := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(memory)
	return memory[0].Value.Uint64(), memory[1].Value.Uint64()
}

func (u *usage) check() (limit, bool) {
	heap, stacks := memoryInUse()
	now := processorTime()
	if count := progress.Load(); count != u.progress {
		u.progress, u.progressed = count, now
	}
	switch {
	case stacks > stackLimit:
		return outOfStack, true
	case heap+stacks > memoryLimit:
		return outOfMemory, true
	case now-u.progressed > stallLimit:
		return stalled, true
	}
	return outOfTime, now-u.began > timeLimit
}

// Here does work in this process, and gives up waiting for it at a limit. Go cannot stop a goroutine, so after an
// error the process must end soon.
func Here[Reply any](work func() Reply) (reply Reply, err error) {
	replies, passed := make(chan Reply, 1), make(chan limit, 1)
	defer watch(func() {}, func(l limit) { passed <- l })()
	go func() { replies <- work() }()
	select {
	case reply = <-replies:
		return reply, nil
	case l := <-passed:
		return reply, l.fault()
	}
}
