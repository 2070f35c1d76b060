package sim

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// People think of "the work" behind a promise as a thing that can be waited for, guarded or cancelled. No runtime
// has such a thing, so a run keeps track of it only under the policies that need it.
const tracksWork = model.ThenWaitsForWork | model.SettlesLast | model.CancelsLosers | model.ExecutorCatchesLate |
	model.AwaitWaitsForTimer | model.AwaitBlocks | model.AsyncCallBlocks | model.ThenForesees | model.Intrinsics

// maxTracked bounds a run that tracks work, since each job may look at all the others.
const maxTracked = 500

// Work is the jobs that some code scheduled, and all that they scheduled in turn. A nil Work is empty.
type Work struct {
	// Catch, if set, gets the errors that would otherwise be uncaught.
	Catch func(thrown goja.Value)

	parent *Work
	jobs   []*Job
	open   []*Job  // its own and its parts', less some that are over
	parts  []*Work // started by it
	needs  []*Work // waited for by it
	visit  int
}

type works struct {
	current *Work // that of the running code
	tracked int
	visits  int
	waiters []workWaiter
	blocked *blockage // the innermost
}

type workWaiter struct {
	done func() bool
	then func()
}

// blockage is a call stack that is held up.
type blockage struct {
	on       *Work
	over     func() bool
	setAside []*Job
}

// NewWork starts a part of the running work. It returns nil unless the policy needs it.
func (r *Run) NewWork() *Work {
	if !r.Departs(tracksWork) {
		return nil
	}
	w := &Work{parent: r.works.current}
	if r.works.current != nil {
		r.works.current.parts = append(r.works.current.parts, w)
	}
	return w
}

// SwitchWork makes what is scheduled from now on belong to a work, and returns the one that it replaces.
func (r *Run) SwitchWork(w *Work) (previous *Work) {
	previous, r.works.current = r.works.current, w
	return previous
}

// Work is the one that the running code belongs to.
func (r *Run) Work() *Work { return r.works.current }

// Needs notes that the work waits for another.
func (w *Work) Needs(other *Work) {
	if w != nil && other != nil {
		w.needs = append(w.needs, other)
	}
}

// Catcher is the Catch of the work or of the nearest one around it.
func (w *Work) Catcher() func(goja.Value) {
	for ; w != nil; w = w.parent {
		if w.Catch != nil {
			return w.Catch
		}
	}
	return nil
}

// jobsOf lists the jobs of a work, of its parts and of all that they wait for.
func (r *Run) jobsOf(w *Work) (jobs []*Job) {
	r.works.visits++
	var walk func(...*Work)
	walk = func(list ...*Work) {
		for _, w := range list {
			if w == nil || w.visit == r.works.visits {
				continue
			}
			w.visit, jobs = r.works.visits, append(jobs, w.jobs...)
			walk(w.parts...)
			walk(w.needs...)
		}
	}
	walk(w)
	return jobs
}

// Track makes a job part of the running work.
func (r *Run) Track(job *Job) {
	if !r.Departs(tracksWork) {
		return
	}
	if r.works.tracked++; r.works.tracked > maxTracked {
		r.Fail(fault.Limit("stopped at the limit of %s jobs", strconv.Itoa(maxTracked)))
	}
	work, call := r.works.current, job.Call
	if work != nil {
		work.jobs = append(work.jobs, job)
	}
	for w := work; w != nil; w = w.parent {
		w.open = append(w.open, job)
	}
	var tracked func()
	tracked = func() {
		if r.holdsBack(job) {
			job.Call, r.works.blocked.setAside = tracked, append(r.works.blocked.setAside, job)
			return
		}
		outer := r.SwitchWork(work)
		thrown := r.Try(call)
		r.SwitchWork(outer)
		if catch := work.Catcher(); thrown != nil && catch != nil {
			catch(thrown)
		} else if thrown != nil {
			panic(thrown)
		}
		r.wakeWaiters()
	}
	job.Call = tracked
}

func isPending(job *Job) bool { return job.Call != nil && !job.Cancelled }

// AfterJobs calls then when each of the jobs has run or been cancelled.
func (r *Run) AfterJobs(jobs []*Job, then func()) {
	r.after(workWaiter{func() bool { return !slices.ContainsFunc(jobs, isPending) }, then})
}

// AfterWork calls then when nothing of a work is left to run.
func (r *Run) AfterWork(w *Work, then func()) {
	r.after(workWaiter{func() bool {
		for len(w.open) > 0 && !isPending(w.open[0]) {
			w.open = w.open[1:]
		}
		return len(w.open) == 0
	}, then})
}

func (r *Run) after(waiter workWaiter) {
	if waiter.done() {
		waiter.then()
	} else {
		r.works.waiters = append(r.works.waiters, waiter)
	}
}

func (r *Run) wakeWaiters() {
	waiters := r.works.waiters
	r.works.waiters = nil
	for _, waiter := range waiters {
		r.after(waiter)
	}
}

// CancelWork cancels the jobs of a work and of all that it waits for.
func (r *Run) CancelWork(w *Work) {
	for _, job := range r.jobsOf(w) {
		if isPending(job) {
			job.Call = func() {} // the host that holds it still expects to run it
		}
	}
}

// Block holds up the call stack, and turns the loop under it until the wait for some work is over.
// If it never is, the program ends there.
func (r *Run) Block(on *Work, over func() bool) {
	b := &blockage{on: on, over: over}
	outer, draining, work := r.works.blocked, r.draining, r.SwitchWork(nil)
	r.works.blocked, r.draining = b, false
	for r.DrainMicrotasks(nil); !over(); r.DrainMicrotasks(nil) {
		if !r.Turn() && !over() {
			r.Exit(0)
		}
	}
	r.works.blocked, r.draining, r.works.current = outer, draining, work
	for _, job := range b.setAside {
		switch {
		case job.Kind == trace.Tick:
			r.eager.Push(job)
		case isMicrotask(job.Kind):
			r.promoted = append(r.promoted, job)
		default:
			r.late = append(r.late, job)
		}
	}
}

// AfterBlock runs a task once the call stack that is held up has gone on, or now if none is.
func (r *Run) AfterBlock(call func()) {
	if b := r.works.blocked; b != nil {
		b.setAside = append(b.setAside, r.NewJob(trace.Job{Kind: trace.Timeout}, call))
	} else {
		call()
	}
}

// released reports whether a call stack that was held up can go on, which it does before anything else.
func (r *Run) released() bool { return r.works.blocked != nil && r.works.blocked.over() }

func (r *Run) holdsBack(job *Job) bool {
	return r.released() || r.works.blocked != nil && !slices.Contains(r.jobsOf(r.works.blocked.on), job) && r.Follows(model.BlocksAlone)
}
