package node

import (
	"slices"
	"strconv"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// threadPool is libuv's (src/threadpool.c). Requests are short and all alike. Computations take as long as their
// arguments say, and can use up the threads.
type threadPool struct {
	*host
	threads  int // 0 until the pool has started
	requests []*request
	// finishes are the moments at which the first, second... request that is on its last step will be done.
	// Which request that is, is a choice of its own.
	finishes     sim.Queue[clock.Instant]
	computations clock.Agenda[*sim.Job]
}

// request is a file operation or a look-up of a name. Most are several steps, each of which needs a turn of the loop.
type request struct {
	job       *sim.Job
	stepsLeft int
}

type computation = clock.Entry[*sim.Job]

func (p *threadPool) busy() bool { return len(p.requests)+len(p.computations.Entries) > 0 }

// accept reports whether the job is the pool's to hold. The first starts the pool, which then reads its size (init_threads).
func (p *threadPool) accept(job *sim.Job) bool {
	if p.Divert(job, false) {
		return false
	}
	p.Hold(job, trace.ThreadPool)
	if p.threads == 0 {
		p.threads = p.size()
	}
	return true
}

func (p *threadPool) size() int {
	const variable, usual, most = "UV_THREADPOOL_SIZE", 4, 128
	if p.process.env == nil || p.process.env.Get(variable) == nil {
		return usual
	}
	value := p.process.env.Get(variable)
	size, err := strconv.Atoi(value.String())
	if err != nil || size < 1 || size > most || p.loader.runsModule { // the loader of modules may have started the pool
		p.Refuse(variable + "=" + value.String())
	}
	return size
}

func (p *threadPool) request(job *sim.Job, steps int) {
	if p.accept(job) {
		r := &request{job: job, stepsLeft: steps + 1}
		p.requests = append(p.requests, r)
		p.step(r)
	}
}

// step starts a request's next step. All of its uncertain time is counted against the last.
func (p *threadPool) step(r *request) {
	if len(p.computations.Entries) >= p.threads {
		p.Fail(fault.Unsupported("%s has to wait for a thread of the pool, so the output cannot be predicted", r.job.API).At(r.job.Line, 0))
	}
	r.stepsLeft--
	if r.stepsLeft == 1 {
		p.finishes.Push(p.Clock.After(p.Clock.Now(), fileWork))
	}
}

// compute starts a computation when a thread is free. The threads take them first come, first served (post and worker).
func (p *threadPool) compute(job *sim.Job, takes clock.Span) {
	if !p.accept(job) {
		return
	}
	start := p.Clock.Now()
	if others := p.computations.Entries; len(others) >= p.threads {
		free := others[len(others)-p.threads].Due.Add(1) // within one millisecond, either could be first
		start = p.Clock.Later(start, free, clock.Span{})
	}
	p.computations.Race(p.Clock, job, p.Clock.After(start, takes), trace.IOTiming)
}

// advance takes each request one step on, and returns those that were on their last already.
func (p *threadPool) advance() (finishing []*request, midway bool) {
	for _, r := range p.requests {
		if r.stepsLeft == 1 {
			finishing = append(finishing, r)
		} else {
			p.step(r)
			midway = true
		}
	}
	return finishing, midway
}

// finish runs the callbacks of the work that is done. uv__work_done takes the whole batch before it calls the first, so
// all are measured against one moment.
func (p *threadPool) finish(requests []*request, woken waker) {
	now := p.Clock.Now()
	computations := slices.Clone(p.computations.Entries)
	for ; len(requests)+len(computations) > 0; woken = noWork {
		switch {
		case woken == aRequest:
			requests = p.finishRequest(requests, now, true)
		case woken == aComputation:
			computations = p.finishComputation(computations, now, true)
		case len(computations) == 0 || len(requests) > 0 && p.Choose(trace.IOTiming, 2) == 0:
			requests = p.finishRequest(requests, now, false)
		default:
			computations = p.finishComputation(computations, now, false)
		}
	}
}

// finishRequest finishes any one of the requests. It returns the others, or nil if none was done.
func (p *threadPool) finishRequest(requests []*request, now clock.Instant, isDone bool) []*request {
	done := p.finishes.Items()[0]
	otherWork := len(p.requests) > len(requests) || len(p.computations.Entries) > 0
	if isDone || !otherWork && !p.loopHasWorkBefore(done) {
		p.Clock.WaitUntil(done, clock.Span{})
	} else if !p.Clock.Beats(done, now, trace.IOTiming) {
		return nil
	}
	p.finishes.Pop()
	pick := p.Choose(trace.IOTiming, len(requests))
	r := requests[pick]
	p.requests = remove(p.requests, slices.Index(p.requests, r))
	p.callBack(r.job)
	return remove(requests, pick)
}

// finishComputation finishes the first computation. It returns the others, or nil if that is left for a later turn.
func (p *threadPool) finishComputation(computations []computation, now clock.Instant, isDone bool) []computation {
	first := computations[0]
	if !isDone {
		canWait := len(p.requests) == 0 && !p.loopHasWorkBefore(p.Clock.Now().Add(2))
		if canWait || !p.Clock.Beats(first.Due, now, trace.IOTiming) {
			return nil
		}
	}
	p.computations.Remove(first.Item)
	p.callBack(first.Item)
	return computations[1:]
}

func (p *threadPool) callBack(job *sim.Job) {
	p.Queued(job, trace.PollCallbacks)
	p.enterCallback(job)
}

// loopHasWorkBefore reports whether a callback from outside the pool could run before a moment, if the loop went on.
// If not, it makes no difference in which turn the pool's work is done.
func (p *threadPool) loopHasWorkBefore(moment clock.Instant) bool {
	if choosesAlways || p.immediates.queue.Len() > 0 || p.io.hasReady() {
		return true
	}
	wake, timed := p.timers.wakeUp()
	return timed && !p.Clock.Surely(moment, wake)
}

// remove takes time in proportion to the index, not to the length.
func remove[T any](list []T, index int) []T {
	copy(list[1:], list[:index])
	return list[1:]
}
