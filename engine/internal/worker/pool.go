package worker

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	// Requests that wait at the same time travel together, since a round trip costs as much as a small program.
	batchSize = 16
	// busyTime is how long requests must have kept coming for one more worker to be worth its start.
	busyTime = 10 * time.Millisecond
)

// Pool is the workers of this process, up to one a core. The zero value is ready, and starts none until asked.
type Pool[Request, Reply any] struct {
	mu      sync.Mutex
	waiting []*call[Request, Reply]
	idle    []*process
	serving int // goroutines that are taking calls, each with a worker
	first   time.Time
}

type call[Request, Reply any] struct {
	request Request
	reply   Reply
	done    chan error
}

// Ask sends a request to a worker, which the command starts. It returns the reply, or the limit that was passed.
func (p *Pool[Request, Reply]) Ask(command []string, request Request) (Reply, error) {
	c := &call[Request, Reply]{request: request, done: make(chan error, 1)}
	p.mu.Lock()
	if p.first.IsZero() {
		p.first = time.Now()
	}
	p.waiting = append(p.waiting, c)
	if p.serving < runtime.GOMAXPROCS(0) {
		delay := min(time.Duration(p.serving), 1) * (busyTime - time.Since(p.first))
		p.serving++
		time.AfterFunc(delay, func() { p.serve(command) })
	}
	p.mu.Unlock()
	err := <-c.done
	return c.reply, err
}

// Close stops the workers that are not answering a request.
func (p *Pool[Request, Reply]) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, worker := range p.idle {
		worker.stop()
	}
	p.idle = nil
}

func (p *Pool[Request, Reply]) serve(command []string) {
	for batch, worker := p.take(nil); len(batch) > 0; batch, worker = p.take(worker) {
		worker, batch = send(command, worker, batch)
		// A worker that died may have taken replies with it, so only a call that goes alone can be blamed.
		for _, c := range batch {
			for alone := []*call[Request, Reply]{c}; len(alone) > 0; {
				worker, alone = send(command, worker, alone)
			}
		}
	}
}

// take gives back a worker, if there is one, and takes this goroutine's share of the waiting calls with a worker for them.
func (p *Pool[Request, Reply]) take(back *process) (batch []*call[Request, Reply], worker *process) {
	runtime.Gosched() // the callers just answered are about to ask again
	p.mu.Lock()
	defer p.mu.Unlock()
	if back != nil {
		p.idle = append(p.idle, back)
	}
	size := min((len(p.waiting)+p.serving-1)/p.serving, batchSize)
	if size == 0 {
		p.serving--
		return nil, nil
	}
	batch, p.waiting = slices.Clip(p.waiting[:size]), p.waiting[size:]
	if last := len(p.idle) - 1; last >= 0 {
		worker, p.idle = p.idle[last], p.idle[:last]
	}
	return batch, worker
}

// send has the worker, or else a new one, answer calls. It returns the worker if that lives, and the calls left over.
func send[Request, Reply any](command []string, worker *process, batch []*call[Request, Reply]) (*process, []*call[Request, Reply]) {
	isNew := worker == nil
	if isNew {
		var err error
		if worker, err = start(command); err != nil {
			batch[0].done <- err
			return nil, batch[1:]
		}
	}
	requests := make([]Request, len(batch))
	for i, c := range batch {
		requests[i] = c.request
	}
	err := worker.requests.Encode(requests)
	for i, c := range batch {
		if err == nil {
			err = worker.replies.Decode(&c.reply)
		}
		if err == nil {
			c.done <- nil
			continue
		}
		// Memory that earlier programs left behind must not count against this one: only a new worker can condemn it.
		passed, cause := worker.causeOfDeath()
		if passed == stalled || passed == outOfTime || isNew && len(batch) == 1 {
			c.done <- cause
			i++
		}
		return nil, batch[i:]
	}
	return worker, nil
}
