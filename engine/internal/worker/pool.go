package worker

import (
	"runtime"
	"sync"
	"time"
)

const (
	// Requests that wait at the same time travel together, since a round trip costs as much as a small program.
	batchSize = 16
	// batchTime is how long they may take. After that, or a crash, each is asked alone, to find the one to blame.
	batchTime = 400 * time.Millisecond
	// busyTime is how long the first worker must have worked for another to be worth its start.
	busyTime = 20 * time.Millisecond
)

// Pool is the workers of this process, up to one a core. The zero value is ready, and starts none until asked.
type Pool[Request, Reply any] struct {
	mu      sync.Mutex
	waiting []*call[Request, Reply]
	idle    []*process
	serving int // goroutines that are taking calls
	worked  time.Duration
}

type call[Request, Reply any] struct {
	request Request
	reply   Reply
	err     error
	done    chan struct{}
}

// Ask sends a request to a worker and returns its reply, or the limit that killed it.
func (p *Pool[Request, Reply]) Ask(request Request) (Reply, error) {
	c := &call[Request, Reply]{request: request, done: make(chan struct{})}
	p.mu.Lock()
	p.waiting = append(p.waiting, c)
	if p.serving == 0 || p.serving < runtime.GOMAXPROCS(0) && p.worked > busyTime {
		p.serving++
		go p.serve()
	}
	p.mu.Unlock()
	<-c.done
	return c.reply, c.err
}

// Close stops the workers that are not answering a request.
func (p *Pool[Request, Reply]) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, worker := range p.idle {
		go worker.Reap()
	}
	p.idle = nil
}

func (p *Pool[Request, Reply]) serve() {
	for batch := p.nextBatch(); len(batch) > 0; batch = p.nextBatch() {
		if len(batch) == 1 || p.send(batch, batchTime) != nil {
			for i, c := range batch {
				c.err = p.send(batch[i:i+1], TimeLimit)
			}
		}
		for _, c := range batch {
			close(c.done)
		}
	}
}

func (p *Pool[Request, Reply]) nextBatch() (batch []*call[Request, Reply]) {
	runtime.Gosched() // the callers just answered are about to ask again
	p.mu.Lock()
	defer p.mu.Unlock()
	size := min(len(p.waiting), batchSize)
	if batch, p.waiting = p.waiting[:size], p.waiting[size:]; size == 0 {
		p.serving--
	}
	return batch
}

func (p *Pool[Request, Reply]) send(batch []*call[Request, Reply], limit time.Duration) error {
	worker, err := p.takeWorker()
	if err != nil {
		return err
	}
	requests := make([]Request, len(batch))
	for i, c := range batch {
		requests[i] = c.request
	}
	var replies []Reply
	began := time.Now()
	err = worker.exchange(requests, &replies, limit)

	p.mu.Lock()
	defer p.mu.Unlock()
	p.worked += time.Since(began)
	if err != nil {
		return err
	}
	p.idle = append(p.idle, worker)
	for i, c := range batch {
		c.reply = replies[i]
	}
	return nil
}

func (p *Pool[Request, Reply]) takeWorker() (*process, error) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		worker := p.idle[last]
		p.idle = p.idle[:last]
		p.mu.Unlock()
		return worker, nil
	}
	p.mu.Unlock()
	return start()
}
