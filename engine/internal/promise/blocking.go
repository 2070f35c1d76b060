package promise

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// This file holds the ways in which a policy makes code wait that really does not.

// block holds up the call stack until the promise has settled.
func (p *Promise) block() {
	r := p.realm
	p.startLazy()
	current, executors, settling := r.current, r.executors, r.settling
	r.executors, r.settling = 0, nil
	handled := p.Handled
	p.Handled = true // the code that is held up may be about to handle it
	r.run.Block(p.work, func() bool { return p.State != Pending })
	r.current, r.executors, r.settling = current, executors, settling
	if p.Handled = handled; p.State == Rejected && !handled && r.Unhandled != nil {
		r.Unhandled(p)
	}
}

// foresee finds out what the promise's result will be. What its work logs on the way still comes later.
func (p *Promise) foresee() {
	run := p.realm.run
	console, ok := run.VM.Get("console").(*goja.Object)
	if !ok {
		return
	}
	log := console.Get("log")
	run.Method(console, "log", 0, func(call goja.FunctionCall) goja.Value {
		args := sim.Rest(call, 0)
		run.AfterBlock(func() { run.Call(log, console, args...) })
		return goja.Undefined()
	})
	p.block()
	sim.Define(console, "log", log)
}

// goesStraightOn reports whether an await gets the promise's result without returning to its caller.
func (p *Promise) goesStraightOn() bool {
	run := p.realm.run
	if p.State != Pending {
		return run.Follows(model.AwaitSkipsReady)
	}
	if !run.Follows(model.AwaitBlocks) {
		return false
	}
	p.markHandled()
	p.block()
	return true
}

// startsLater reports whether the policy has put off the body of the async function whose promise this is.
func (p *Promise) startsLater(body *goja.Object, call goja.FunctionCall) bool {
	r := p.realm
	deferred, lazy := r.run.Follows(model.DefersAsyncBody), r.run.Follows(model.LazyAsyncBody)
	if !deferred && !lazy {
		return false
	}
	this, args := call.This, sim.Rest(call, 0)
	if start := func() { r.Start(p, body, this, args...) }; deferred {
		r.run.Defer(start)
	} else {
		p.lazy = start
	}
	return true
}

// scheduled is a callback that an async function gave to the host with no promise around it.
type scheduled struct {
	job   *sim.Job
	stack []goja.StackFrame // outermost first
}

func (r *Realm) noteScheduled(job *sim.Job) {
	if job.Kind != trace.Tick && job.Kind != trace.Microtask {
		r.started++
		r.delayed = job.Delay > 1
	}
	if r.current == nil || r.executors > 0 || job.Kind == trace.Interval {
		return
	}
	found := scheduled{job: job}
	if r.run.Departs(model.AwaitWaitsForTimer) {
		found.stack = r.ownStack()
	}
	r.scheduled = append(r.scheduled, found)
}

func (r *Realm) ownStack() []goja.StackFrame {
	stack := slices.DeleteFunc(r.run.VM.CaptureCallStack(0, nil), func(f goja.StackFrame) bool { return f.SrcName() != r.run.Name })
	slices.Reverse(stack)
	return stack
}

// scheduledByOperand lists the callbacks that the running await has to wait for under the policy: those scheduled
// from a place that is later in the function than the keyword, and so within its operand.
func (r *Realm) scheduledByOperand() (jobs []*sim.Job) {
	candidates := r.scheduled[min(r.current.scheduledFrom, len(r.scheduled)):]
	if len(candidates) == 0 || !r.run.Follows(model.AwaitWaitsForTimer) {
		return nil
	}
	stack := r.ownStack()
	depth := len(stack) - 1
	for _, s := range candidates {
		if depth < 0 || len(s.stack) <= depth {
			continue
		}
		at, keyword := s.stack[depth].Position(), stack[depth].Position()
		if cmp.Or(cmp.Compare(at.Line, keyword.Line), cmp.Compare(at.Column, keyword.Column)) >= 0 {
			jobs = append(jobs, s.job)
		}
	}
	return jobs
}

// intrinsic makes the globals of model.Intrinsics.
func (r *Realm) intrinsic(name string) goja.Value {
	switch name {
	case "$waitFor":
		return r.run.Function(name, 1, r.waitFor)
	case "$catchLater":
		return r.run.Function(name, 1, r.catchLater)
	}
	return nil
}

func (r *Realm) waitFor(call goja.FunctionCall) goja.Value {
	p := r.Of(call.Argument(0))
	if p == nil {
		return call.Argument(0)
	}
	p.markHandled()
	if p.State == Pending {
		p.block()
	}
	if p.State == Rejected {
		panic(p.Result)
	}
	return p.Result
}

func (r *Realm) catchLater(call goja.FunctionCall) goja.Value {
	handler, work := call.Argument(0), r.run.NewWork()
	var failure goja.Value
	work.Catch = func(thrown goja.Value) { failure = thrown }
	if sim.Callable(handler) {
		work.Catch = func(thrown goja.Value) { r.run.Call(handler, nil, thrown) }
	}
	outer := r.run.SwitchWork(work)
	return r.function(procedure(func(goja.Value) {
		r.run.SwitchWork(outer)
		if sim.Callable(handler) {
			return
		}
		over := false
		r.run.AfterWork(work, func() { over = true })
		r.run.Block(work, func() bool { return over || failure != nil })
		if failure != nil {
			panic(failure)
		}
	}))
}

// offerToCatcher gives a rejection to the handler that guards the promise's work, unless it is soon handled.
func (p *Promise) offerToCatcher() {
	run := p.realm.run
	if catch := p.work.Catcher(); catch != nil {
		defer run.SwitchWork(run.SwitchWork(p.work))
		run.Defer(func() {
			if !p.Handled {
				p.markHandled()
				catch(p.Result)
			}
		})
	}
}
