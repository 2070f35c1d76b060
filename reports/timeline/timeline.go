// Package timeline turns a trace into what its views show: the state of the runtime at each step, with a sentence
// about it, and a table with a row for each callback. The views only lay these out.
package timeline

import (
	"math"
	"sort"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Timeline is one run, cut into steps.
type Timeline struct {
	*Runs
	Order   int // an index into Orders
	Runtime *model.Model

	trace     *trace.Trace
	steps     []step
	stays     map[place][]stay
	firstLine map[trace.JobID]string // what each job prints first
	idle      []bool                 // by job id
}

// step is a moment worth stopping at: just after one event.
type step struct {
	event   int   // len(Events) for the last step, which is the end of the run
	from    place // where the event's job was before it
	running *activation
	ended   *activation // the job that this step ends
	phase   trace.Phase
	printed int
	painted string
	forks   []int // the other orders that part from this one here
}

// place is a queue or a holder, or neither.
type place struct {
	queue  trace.Queue
	holder trace.Holder
}

// stay is the time that a job spends in one place, as a span of events.
// Keeping these, and no copy of the queues, holds a timeline to the size of its trace.
type stay struct {
	job         trace.JobID
	from, until int
}

// activation is a job that is running. Jobs nest: a listener runs inside the job that dispatches its event.
type activation struct {
	job    trace.JobID
	from   place
	frames int // how many of the program's calls were on the stack before it began
	depth  int
	outer  *activation
}

// Len is the number of steps, which is at least 1.
func (t *Timeline) Len() int { return len(t.steps) }

// Output is all that the run prints.
func (t *Timeline) Output() []string { return t.Orders[t.Order].Lines }

// StepAt is the first step at or after an event of the trace.
func (t *Timeline) StepAt(event int) int {
	return sort.Search(t.Len()-1, func(i int) bool { return t.steps[i].event >= event })
}

// NextOutput is the next step that prints, or else the last step.
func (t *Timeline) NextOutput(step int) int { return t.stepThatPrints(t.steps[step].printed + 1) }

// PreviousOutput is the latest earlier step that prints, or else the first step.
func (t *Timeline) PreviousOutput(step int) int {
	return t.stepThatPrints(t.steps[max(0, step-1)].printed)
}

func (t *Timeline) stepThatPrints(lines int) int {
	return sort.Search(t.Len()-1, func(i int) bool { return t.steps[i].printed >= lines })
}

func (t *Timeline) event(s step) trace.Event {
	if s.event < len(t.trace.Events) {
		return t.trace.Events[s.event]
	}
	if s.event == 0 {
		return trace.Event{}
	}
	return trace.Event{Time: t.trace.Events[s.event-1].Time}
}

// replay walks the trace once, and keeps its steps and where each job stayed.
func (t *Timeline) replay() {
	t.stays, t.firstLine = map[place][]stay{}, map[trace.JobID]string{}
	where := make([]position, len(t.trace.Jobs)+1)
	forks, choices := t.forks(), 0
	now := step{phase: trace.PhaseScript}
	t.findIdleJobs()
	for i, event := range t.trace.Events {
		if t.idle[event.Job] {
			continue
		}
		now.event, now.from, now.ended, now.forks = i, where[event.Job].place, nil, nil
		switch event.Type {
		case trace.Held, trace.Queued, trace.Cancelled:
			t.move(&where[event.Job], event, i)
		case trace.Started:
			t.move(&where[event.Job], event, i)
			now.running = &activation{job: event.Job, from: now.from, frames: len(event.Stack), depth: now.running.levels(), outer: now.running}
		case trace.Ended:
			now.running, now.ended = now.running.outer, now.running
		case trace.Printed:
			now.printed++
			t.credit(now.running, event.Text)
		case trace.Painted:
			now.painted = event.Text
		case trace.Entered:
			now.phase = event.Phase
		case trace.Chose:
			now.forks = forks[choices]
			choices++
		}
		if t.worthShowing(now) {
			t.steps = append(t.steps, now)
		}
	}
	t.steps = append(t.steps, step{event: len(t.trace.Events), printed: now.printed, painted: now.painted})
}

// findIdleJobs notes the runtime's own jobs that do nothing, such as an exit event that has no listener.
func (t *Timeline) findIdleJobs() {
	t.idle = make([]bool, len(t.trace.Jobs)+1)
	var previous trace.Event
	for _, event := range t.trace.Events {
		if event.Type == trace.Ended && previous.Type == trace.Started {
			job := t.trace.Job(event.Job)
			t.idle[job.ID] = job.Line == 0 && job.Kind != trace.Script && job.Kind != trace.Module
		}
		previous = event
	}
}

// position finds the stay of a job that is still waiting.
type position struct {
	place
	index int
}

func (t *Timeline) move(at *position, event trace.Event, now int) {
	if at.place != (place{}) {
		t.stays[at.place][at.index].until = now
	}
	to := place{event.Queue, event.Holder}
	*at = position{to, len(t.stays[to])}
	if to != (place{}) {
		t.stays[to] = append(t.stays[to], stay{event.Job, now, math.MaxInt})
	}
}

// credit makes a printed line the first of each running job that has none yet.
func (t *Timeline) credit(running *activation, line string) {
	for a := running; a != nil; a = a.outer {
		if _, has := t.firstLine[a.job]; has {
			return
		}
		t.firstLine[a.job] = line
	}
}

func (a *activation) levels() int {
	if a == nil {
		return 0
	}
	return a.depth + 1
}

// worthShowing leaves out empty phases, choices that change no output, waits of no length,
// and the ends of a promise's hidden steps.
func (t *Timeline) worthShowing(s step) bool {
	switch event := t.event(s); event.Type {
	case trace.Chose:
		return len(s.forks) > 0
	case trace.Held:
		next := t.event(step{event: s.event + 1})
		return next.Type != trace.Queued || next.Job != event.Job || event.Running == 0 || next.Running != event.Running
	case trace.Entered:
		return s.phase != trace.PhaseTask && s.phase != trace.PhaseScript && t.anythingHappensIn(s)
	case trace.Ended:
		kind := t.trace.Job(event.Job).Kind
		return kind != trace.Relay && kind != trace.Adopt
	}
	return true
}

func (t *Timeline) anythingHappensIn(phase step) bool {
	for _, event := range t.trace.Events[phase.event+1:] {
		if event.Type != trace.Chose && !t.idle[event.Job] {
			return event.Type != trace.Entered
		}
	}
	return false
}
