package browser

import (
	"cmp"
	"slices"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// lane is one of the task queues (HTML 8.1.7.1 Definitions #task-queue). Earlier lanes go first, but timers and plain
// tasks rank alike. The standard would let a browser choose between those two; both keep the order of queueing.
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
	lane       lane
	ticket     int           // its place in the order of queueing
	due        clock.Instant // if it has a delay
}

type tasks struct {
	lanes   [laneCount]sim.Queue[task]
	waiting int
	tickets int
	batch   batch
	running task // none in a frame or an idle period
}

// batch is a run of timers that Firefox takes in one go.
type batch struct {
	open     bool
	began    clock.Instant
	before   int // timers with an earlier ticket belong to it
	resumeAt int // the ticket at which timers go on after a batch was cut short
}

// QueueTask queues a callback of the program's.
func (b *browser) QueueTask(job *sim.Job) { b.post(task{Job: job, lane: plainTasks}) }

// queueDispatch queues a job that dispatches events.
func (b *browser) queueDispatch(job *sim.Job) {
	b.post(task{Job: job, lane: plainTasks, dispatches: true})
}

// post queues a task behind the timers that fell due before it.
func (b *browser) post(t task) {
	b.collectTimers()
	b.Queued(t.Job, trace.Tasks)
	b.tasks.push(t)
}

func (q *tasks) push(t task) {
	q.tickets++
	q.waiting++
	t.ticket = q.tickets
	q.lanes[t.lane].Push(t)
}

// insert puts tasks that have their tickets into a lane, in that order.
func (q *tasks) insert(to lane, added ...task) {
	merged := append(q.lanes[to].Take(), added...)
	slices.SortStableFunc(merged, func(a, b task) int { return cmp.Compare(a.ticket, b.ticket) })
	for _, t := range merged {
		t.lane = to
		q.lanes[to].Push(t)
	}
	q.waiting += len(added)
}

// extract takes the tasks that match out of a lane.
func (q *tasks) extract(from lane, match func(task) bool) (found []task) {
	for _, t := range q.lanes[from].Take() {
		if match(t) {
			found = append(found, t)
		} else {
			q.lanes[from].Push(t)
		}
	}
	q.waiting -= len(found)
	return found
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
	return &turn{due: b.Clock.Now(), run: func() {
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
	if b.tasks.inBatch() && b.BrowserTraits().TimersRunTogether {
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
	case from < plainTasks && q.inBatch() && b.BrowserTraits().TimersRunTogether:
		q.cutBatch()
	}
	q.batch.open = from == timerTasks
	q.waiting--
	b.runTask(q.lanes[from].Pop())
}

// runTask runs one task, and then all microtasks (HTML 8.1.7.3 Processing model #event-loop-processing-model).
func (b *browser) runTask(t task) {
	b.Enter(trace.PhaseTask)
	outer := b.tasks.running
	b.tasks.running = t
	if !t.dispatches {
		b.call(t.Job)
	} else if thrown := b.RunJob(t.Job); thrown != nil {
		b.report(thrown)
	}
	b.checkpoint()
	b.tasks.running = outer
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
	if requests := b.frames.requests.Items(); len(requests) > 0 {
		return requests[0]
	}
	return nil
}
