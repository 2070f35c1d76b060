package node

import (
	"slices"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// immediates is the queue of setImmediate.
type immediates struct {
	*host
	queue   sim.Queue[*immediate]
	refed   int
	checked bool // the loop has been through a check phase
}

type immediate struct {
	job   *sim.Job
	refed bool
}

// checkPhase is step 9, where Node calls processImmediate (lib/internal/timers.js). That takes the whole queue before
// it runs the first, so new immediates wait a turn.
func (m *immediates) checkPhase() {
	if m.queue.Len() > 0 && m.timers.hasZeroTimer() && m.Follows(model.TimersBeforeCheck) {
		m.Clock.Advance(1)
		m.timers.phase()
	}
	m.Enter(trace.PhaseCheck)
	first := !m.checked
	m.checked = true
	if m.queue.Len() == 0 {
		return
	}
	// These drains find something only after a throw.
	tickThrew := first && m.DrainsAfterThrow && !m.ticks.drain()
	if tickThrew || m.DrainsBeforeCheck {
		m.ticks.drain()
	}
	// After a throw in the last of a batch, Node 11 and later go straight on to the next batch.
	returned := m.runBatch()
	for !returned && m.DrainsEachCallback {
		returned = m.runBatch()
	}
	if returned {
		m.ticks.drain()
	}
}

// runBatch reports whether its last callback returned. Since Node 11, processImmediate calls runNextTicks between two.
func (m *immediates) runBatch() bool {
	batch := slices.DeleteFunc(m.queue.Take(), func(i *immediate) bool { return i.job.Cancelled })
	returned := true
	for at, next := range batch {
		if at > 0 && returned && m.DrainsEachCallback {
			m.ticks.drain()
		}
		m.setRefed(next, false)
		if !m.ThrowDefersBatch {
			returned = m.returned(m.startTask(next.job))
		} else if !m.runOrDefer(next, batch[at+1:]) {
			return false
		}
	}
	return returned
}

// runOrDefer is Node 8's tryOnImmediate (lib/timers.js): a throw puts the rest of the batch back, and queues a tick to run it.
func (m *immediates) runOrDefer(next *immediate, rest []*immediate) bool {
	m.ticks.abandoned = false
	thrown := m.startTask(next.job)
	if thrown == nil && !m.ticks.abandoned {
		return true
	}
	if len(rest) > 0 {
		for _, waiting := range slices.Concat(rest, m.queue.Take()) {
			m.queue.Push(waiting)
		}
		m.ticks.later(func() { m.runBatch() })
	}
	m.returned(thrown)
	return false
}

// later queues an immediate on behalf of the runtime.
func (m *immediates) later(call func()) {
	m.add(&immediate{job: m.NewJob(trace.Job{Kind: trace.Immediate}, call)})
}

func (m *immediates) add(i *immediate) {
	m.Queued(i.job, trace.Immediates)
	m.queue.Push(i)
	m.setRefed(i, true)
}

func (m *immediates) setRefed(i *immediate, refed bool) {
	switch {
	case refed && !i.refed && i.job.Call != nil && !i.job.Cancelled:
		i.refed = true
		m.refed++
	case !refed && i.refed:
		i.refed = false
		m.refed--
	}
}
