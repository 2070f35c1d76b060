package browser

import (
	"sort"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

type timers struct {
	agenda  clock.Agenda[*timer] // those not yet known to be due
	byID    ids[*timer]
	nesting int      // of the timer whose task is running; its microtasks inherit it, in browsers but not in the standard
	notDue  dueCheck // the last one that was answered no, since a chain of messages asks it again and again
}

// dueCheck is the question whether a deadline has passed, at a moment of a turn.
type dueCheck struct{ due, turnBegan, now clock.Instant }

// timer is a wait for a task: a timeout, an interval's next tick, or the delay of some other API.
type timer struct {
	task
	rank     int // of two due together, the one that was first set goes first
	onAgenda bool
	shown    bool // the trace has it as queued
	cleared  bool
}

// ids numbers things from 1, so that the program can cancel them.
type ids[T any] []T

func (list *ids[T]) add(item T) int {
	*list = append(*list, item)
	return len(*list)
}

func (list ids[T]) find(id goja.Value) (item T, found bool) {
	if n := id.ToInteger(); n >= 1 && n <= int64(len(list)) {
		return list[n-1], true
	}
	return item, false
}

// StartTimer queues a job that dispatches events once its delay has passed.
func (b *browser) StartTimer(job *sim.Job) {
	b.start(&timer{task: task{Job: job, lane: timerTasks, dispatches: true}})
}

func (b *browser) start(t *timer) {
	if t.Delay == 0 && len(b.timers.agenda.Entries) == 0 {
		b.startAt(t, b.Clock.Now())
	} else {
		b.startAt(t, b.readClock().Add(t.Delay))
	}
}

func (b *browser) startAt(t *timer, due clock.Instant) {
	t.due = due
	t.rank = b.timers.agenda.NextRank()
	entries := b.timers.agenda.Entries
	if n := len(entries); n > 0 && !b.Clock.Usually(entries[n-1].Due, due) && b.Follows(model.IgnoresDelays) {
		t.due = entries[n-1].Due
	} else if t.Delay == 0 {
		b.Hold(t.Job, trace.TimerThread)
		b.post(t.task)
		return
	}
	b.hold(t)
	b.timers.agenda.Add(b.Clock, t, t.due, t.rank)
}

func (b *browser) hold(t *timer) {
	t.onAgenda, t.shown = true, false
	b.Hold(t.Job, trace.TimerThread)
}

func (b *browser) stop(t *timer) {
	if t.onAgenda {
		b.timers.agenda.Remove(t)
	}
	t.onAgenda, t.cleared = false, true
	b.Cancel(t.Job)
}

// timerTurn waits for the first timer. None passes an earlier one with a delay no longer
// (HTML 8.7 Timers #run-steps-after-a-timeout).
func (b *browser) timerTurn() *turn {
	first, ok := b.timers.agenda.First()
	if !ok {
		return nil
	}
	return &turn{due: first.Due, run: func() {
		b.queueTimer(first.Item)
		if first.Item.lane != timerTasks {
			b.collectTimers() // another may be due that outranks it
		}
		next, _ := b.tasks.firstLane()
		b.runFrom(next)
	}}
}

// collectTimers queues the timers that are due. Whether one is matters only once another task is about to be
// queued, so the choice is left until then, and timers that merely follow one another cost none.
func (b *browser) collectTimers() {
	for {
		first, ok := b.timers.agenda.First()
		asked := dueCheck{first.Due, b.turn.began, b.Clock.Now()}
		if !ok || asked == b.timers.notDue {
			return
		}
		switch {
		case b.Clock.NotAfter(first.Due, b.turn.began, trace.TimerDue):
			b.queueTimer(first.Item)
			b.tasks.batch.before = b.tasks.tickets
		case b.joinsMidTask(first.Due):
			b.queueTimer(first.Item)
		default:
			b.timers.notDue = asked
			return
		}
	}
}

func (b *browser) joinsMidTask(due clock.Instant) bool {
	now := b.Clock.Now()
	return now != b.turn.began && !b.Clock.Surely(now.Add(1), due) &&
		b.BrowserTraits().TimersJoinMidTask && b.Clock.NotAfter(due, now, trace.TimerDue)
}

func (b *browser) queueTimer(t *timer) {
	b.timers.agenda.Remove(t)
	t.onAgenda = false
	b.show(t)
	b.tasks.push(t.task)
}

// showDueTimers tells the trace about the timers that are due in the present schedule, without deciding anything.
func (b *browser) showDueTimers() {
	if !b.Traced {
		return
	}
	entries := b.timers.agenda.Entries
	for _, entry := range entries[sort.Search(len(entries), func(i int) bool { return !entries[i].Item.shown }):] {
		if !b.Clock.Usually(entry.Due, b.Clock.Now()) {
			return
		}
		b.show(entry.Item)
	}
}

func (b *browser) show(t *timer) {
	if !t.shown {
		t.shown = true
		b.Queued(t.Job, trace.Tasks)
	}
}
