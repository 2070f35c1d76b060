package worker

import (
	"runtime"
	"sync"
	"time"
)

// startTime is about what a new worker costs. Callers queue for the running ones until they have lost that much.
const startTime = 4 * time.Millisecond

// Pool is the workers of this process, up to one a core. The zero value is ready, and starts none until asked.
type Pool struct {
	mu      sync.Mutex
	idle    chan *process
	running int
	waited  time.Duration
}

// Ask sends a request to a worker and returns its reply, or the limit that killed it.
func Ask[Reply, Request any](p *Pool, request Request) (Reply, error) {
	var reply Reply
	worker, err := p.take()
	if err != nil {
		return reply, err
	}
	if err = worker.exchange(request, &reply); err != nil {
		worker = nil // the next caller starts another in its place
	}
	p.idle <- worker
	return reply, err
}

// Close stops the workers that are not answering a request.
func (p *Pool) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.idle) > 0 {
		p.running--
		if worker := <-p.idle; worker != nil {
			go worker.Reap()
		}
	}
}

func (p *Pool) take() (worker *process, err error) {
	for found, waited := false, time.Duration(0); !found && !p.reserve(waited); {
		began := time.Now()
		select {
		case worker = <-p.idle:
			found = true
			p.charge(time.Since(began))
		case <-time.After(startTime):
			waited = startTime
		}
	}
	if worker == nil {
		if worker, err = start(); err != nil {
			p.idle <- nil
		}
	}
	return worker, err
}

// reserve reports whether the caller should start one more worker.
func (p *Pool) reserve(waited time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.idle == nil {
		p.idle = make(chan *process, runtime.GOMAXPROCS(0))
	}
	p.waited += waited
	if p.running > 0 && (p.running == cap(p.idle) || len(p.idle) > 0 || p.waited < startTime) {
		return false
	}
	p.running++
	return true
}

func (p *Pool) charge(waited time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waited += waited
}
