package browser

import (
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// loadingStep is a part of loading that the browser may leave to a task of its own.
type loadingStep struct {
	name  string
	waits func() bool // decides whether it does
	run   func()

	// These say when it was skipped.
	state  string
	at     clock.Instant
	ticket int
}

// parserYields decides whether tasks run after a script, before the next step of loading. The standard leaves that open.
func (b *browser) parserYields(slow bool) bool {
	usually := slow && b.BrowserTraits().ParserYields
	return usually != b.Rarely(trace.PageLoading)
}

func (b *browser) hasWork() bool { return b.tasks.waiting > 0 || b.hasDeadline() }

// proceed takes a step of loading, at once or behind the tasks that are waiting. Which of the two is left open for as
// long as the program cannot tell, so that an ordinary program costs no choices.
func (b *browser) proceed(step loadingStep) {
	p := &b.page
	switch moreCode := len(p.modules) > 0 || p.document != nil && p.document.ScriptsLeft(); {
	case !b.hasWork():
	case !p.watched && !moreCode:
		step.state, step.at, step.ticket = p.state, b.Clock.Now(), b.tasks.tickets
		p.skipped = append(p.skipped, step)
	case step.waits():
		b.queueDispatch(b.stepJob(step))
		return
	}
	step.run()
}

func (b *browser) stepJob(step loadingStep) *sim.Job {
	return b.NewJob(trace.Job{Kind: trace.PageEvent, Detail: step.name}, step.run)
}

// Listening is told of each listener on the window or the document.
func (b *browser) Listening(eventType string) {
	if sim.Among("readystatechange DOMContentLoaded load pageshow", eventType) {
		b.watchLoading()
	}
}

// ReadyState is how far the page has loaded.
func (b *browser) ReadyState() string {
	b.watchLoading()
	return b.page.state
}

// watchLoading is called when the program listens for a step of loading, or asks how far that has come. The steps that
// it did not watch had no effect, so this decides only now whether one of them is still to come, and goes back to it.
func (b *browser) watchLoading() {
	p, running := &b.page, b.tasks.running
	skipped := p.skipped
	p.watched = true
	p.skipped = nil
	if p.state != complete {
		return
	}
	passed := 0
	for _, step := range skipped {
		if !b.couldPrecede(step) || !step.waits() {
			continue
		}
		// A task that another has queued, with no delay, is behind the first step that waits.
		if passed++; passed == 1 && running.ticket > step.ticket && running.Delay == 0 {
			continue
		}
		b.goBackTo(step)
		return
	}
}

// goBackTo queues a skipped step in the place that it would have had.
func (b *browser) goBackTo(step loadingStep) {
	b.page.state = step.state
	b.collectTimers()
	ticket := max(step.ticket, b.tasks.running.ticket)
	for _, t := range b.tasks.lanes[timerTasks].Items() {
		if t.Delay > 0 && b.fellDueBefore(t, step) {
			ticket = max(ticket, t.ticket)
		}
	}
	job := b.stepJob(step)
	b.Queued(job, trace.Tasks)
	b.tasks.insert(plainTasks, task{Job: job, dispatches: true, ticket: ticket})
}

func (b *browser) fellDueBefore(timer task, step loadingStep) bool {
	return b.Clock.NotAfter(timer.due, step.at, trace.TimerDue) && b.BrowserTraits().TimersJoinMidTask
}

// couldPrecede decides whether the present turn is early enough to come before a step that waits.
func (b *browser) couldPrecede(step loadingStep) bool {
	switch t := b.tasks.running; {
	case t.lane >= backgroundYields:
		return false
	case t.Job != nil && t.Delay > 0:
		return b.fellDueBefore(t, step)
	case t.ticket > 0 && t.ticket <= step.ticket:
		return true
	}
	return b.Clock.NotAfter(b.turn.began, b.page.loadedAt, trace.PageLoading)
}
