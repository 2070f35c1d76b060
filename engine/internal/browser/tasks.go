package browser

import (
	"cmp"
	"slices"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// lane is one of the queues of ready tasks. Earlier lanes go first, but timers and plain tasks rank alike.
type lane int

const (
	blockingYields lane = iota // continuations of scheduler.yield go ahead of the tasks of their priority
	blockingTasks
	plainYields
	plainTasks
	timerTasks
	backgroundYields
	backgroundTasks
	laneCount
)

// task is a job in a lane.
type task struct {
	*sim.Job
	// dispatches says that the job is the browser's own code, so that the stack is empty after each listener.
	dispatches bool
	ticket     int // its place in the order of queueing
}

type tasks struct {
	lanes   [laneCount]sim.Queue[task]
	waiting int
	tickets int
	batch   batch
}

// batch is a run of timers that Firefox takes in one go.
type batch struct {
	open     bool
	began    clock.Instant
	before   int // timers with an earlier ticket belong to it
	resumeAt int // the ticket at which timers go on after a batch was cut short
}

// QueueTask queues a callback of the program's.
func (b *browser) QueueTask(job *sim.Job) { b.post(plainTasks, task{Job: job}) }

// queueDispatch queues a job that dispatches events.
func (b *browser) queueDispatch(job *sim.Job) { b.post(plainTasks, task{Job: job, dispatches: true}) }

// post queues a task behind the timers that fell due before it.
func (b *browser) post(to lane, t task) {
	b.collectTimers()
	b.Queued(t.Job, trace.Tasks)
	b.tasks.push(to, t)
}

func (q *tasks) push(to lane, t task) {
	q.tickets++
	q.waiting++
	t.ticket = q.tickets
	q.lanes[to].Push(t)
}

// move takes the tasks that match to another lane, in the order that they were queued.
func (q *tasks) move(from, to lane, match func(task) bool) {
	merged := q.lanes[to].Take()
	for _, t := range q.lanes[from].Take() {
		if match(t) {
			merged = append(merged, t)
		} else {
			q.lanes[from].Push(t)
		}
	}
	slices.SortFunc(merged, func(a, b task) int { return cmp.Compare(a.ticket, b.ticket) })
	for _, t := range merged {
		q.lanes[to].Push(t)
	}
}

// first is the next task in a lane that was not cancelled. Its job is nil if there is none.
func (q *tasks) first(in lane) task {
	for queue := &q.lanes[in]; queue.Len() > 0; q.waiting-- {
		if t := queue.Items()[0]; !t.Cancelled {
			return t
		}
		queue.Pop()
	}
	return task{}
}

func (q *tasks) firstLane() (lane, bool) {
	for l := range laneCount {
		if q.first(l).Job != nil {
			return l, true
		}
	}
	return 0, false
}

// inBatch reports whether the first timer was due together with the one that has just run.
func (q *tasks) inBatch() bool {
	timer := q.first(timerTasks)
	return q.batch.open && timer.Job != nil && timer.ticket <= q.batch.before
}

// cutBatch puts the timers behind all tasks that are waiting.
func (q *tasks) cutBatch() { q.batch.resumeAt = q.tickets + 1 }

// taskTurn is the next ready task, or else the wait for the first timer.
func (b *browser) taskTurn() *turn {
	next, ready := b.tasks.firstLane()
	if ready && next >= backgroundYields {
		b.collectTimers()
		next, _ = b.tasks.firstLane()
	}
	if !ready {
		b.tasks.batch.open = false
		return b.timerTurn()
	}
	return &turn{due: b.Clock.Now(), take: func() {
		if next == plainTasks && b.timerGoesFirst() {
			next = timerTasks
		}
		b.runFrom(next)
	}}
}

// timerGoesFirst decides between the first timer and the first plain task.
func (b *browser) timerGoesFirst() bool {
	timer, other, batch := b.tasks.first(timerTasks), b.tasks.first(plainTasks), &b.tasks.batch
	if timer.Job == nil {
		return false
	}
	if b.tasks.inBatch() && b.Traits().TimersRunTogether {
		if b.since(batch.began) < timerBatch && !b.Rarely(trace.TimerDue) {
			return true
		}
		b.tasks.cutBatch()
	}
	return max(timer.ticket, batch.resumeAt) <= other.ticket
}

func (b *browser) runFrom(from lane) {
	q := &b.tasks
	switch {
	case from == timerTasks && !q.inBatch():
		q.batch.began, q.batch.before = b.Clock.Now(), q.tickets
	case from < plainTasks && q.inBatch() && b.Traits().TimersRunTogether:
		q.cutBatch()
	}
	q.batch.open = from == timerTasks
	q.waiting--
	b.runTask(q.lanes[from].Pop())
}

// runTask runs one task, and then all microtasks (HTML, "Event loops: Processing model").
func (b *browser) runTask(t task) {
	b.Enter(trace.PhaseTask)
	b.handlingInput = t.Kind == trace.Input
	if !t.dispatches {
		b.call(t.Job)
	} else if thrown := b.RunJob(t.Job); thrown != nil {
		b.report(thrown)
	}
	b.checkpoint()
	b.handlingInput = false
	if after := b.afterTask; after != nil {
		b.afterTask = nil
		after()
	}
}

// waiting finds a callback that endless microtasks keep from running.
func (b *browser) waiting() *sim.Job {
	if next, ready := b.tasks.firstLane(); ready {
		return b.tasks.first(next).Job
	}
	if first, ok := b.timers.agenda.First(); ok {
		return first.Item.Job
	}
	if len(b.frames.requests) > 0 {
		return b.frames.requests[0]
	}
	return nil
}
