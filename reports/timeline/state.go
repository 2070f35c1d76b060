package timeline

import (
	"cmp"
	"slices"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// listed is how many entries a List names. It counts the rest.
const listed = 12

// State is the runtime just after one step.
type State struct {
	Moment
	Stack  List // innermost first
	Held   List // the event table
	Queues []List
}

// Moment is what happened in a step, and where the run stands.
type Moment struct {
	Step    int    `json:"step"` // from 0
	Says    string `json:"says"`
	Line    int    `json:"line,omitempty"`
	Time    int    `json:"time,omitempty"`  // virtual milliseconds
	Stage   Stage  `json:"stage,omitempty"` // where on the ring the loop is; empty at the end
	Drains  string `json:"drains,omitempty"`
	Printed int    `json:"printed,omitempty"` // how many lines of the output
	Prints  bool   `json:"prints,omitempty"`  // this step printed the last of them
	Painted string `json:"painted,omitempty"` // the text of the page on the screen
}

// List is the front of a line of entries.
type List struct {
	Entries []Entry `json:"entries,omitempty"`
	More    int     `json:"more,omitempty"`
}

// Len counts all of the line.
func (l List) Len() int { return len(l.Entries) + l.More }

func (l *List) add(entry func() Entry) {
	if len(l.Entries) == listed {
		l.More++
		return
	}
	l.Entries = append(l.Entries, entry())
}

// Entry is a job that waits, or a call on the stack.
type Entry struct {
	Label  string `json:"label"`
	Prints string `json:"prints,omitempty"` // the first line that it will print
	Holder string `json:"holder,omitempty"`
	Fresh  bool   `json:"fresh,omitempty"` // this step put it here
}

// Queue describes one of State.Queues.
type Queue struct {
	ID   trace.Queue `json:"id"`
	Name string      `json:"name"`
	Used bool        `json:"used"` // something waits in it during this run
}

var (
	nodeQueues = []trace.Queue{
		trace.Ticks, trace.Microtasks, trace.DueTimers, trace.PendingCallbacks, trace.PollCallbacks, trace.Immediates, trace.CloseCallbacks,
	}
	browserQueues = []trace.Queue{trace.Microtasks, trace.Tasks, trace.FrameCallbacks, trace.IdleCallbacks}

	// Promises come last: they are no part of the host.
	holders = []trace.Holder{
		trace.TimerThread, trace.TimerHeap, trace.NetworkThread, trace.ThreadPool, trace.Kernel, trace.ClosedPort, trace.PendingPromise,
	}
)

func (t *Timeline) queueIDs() []trace.Queue {
	if t.Runtime.Host == model.HostNode {
		return nodeQueues
	}
	return browserQueues
}

// Queues lists every queue of the runtime, the most urgent first.
func (t *Timeline) Queues() []Queue {
	var queues []Queue
	for _, id := range t.queueIDs() {
		queues = append(queues, Queue{id, t.queueName(id), len(t.stays[place{queue: id}]) > 0})
	}
	return queues
}

// At returns the state after a step.
func (t *Timeline) At(index int) State {
	s := t.steps[index]
	event := t.event(s)
	state := State{Stack: t.stack(s), Moment: Moment{
		Step: index, Says: t.say(s), Line: t.line(s), Time: event.Time, Stage: t.stage(s), Drains: t.drains(s),
		Printed: s.printed, Prints: event.Type == trace.Printed, Painted: clip(s.painted, longestQuote),
	}}
	for _, holder := range holders {
		t.collect(&state.Held, place{holder: holder}, s.event)
	}
	state.Queues = make([]List, len(t.queueIDs()))
	for i, queue := range t.queueIDs() {
		t.collect(&state.Queues[i], place{queue: queue}, s.event)
	}
	return state
}

// Waiting is the state after a step as paper shows it: the nextTick queue if there is one, the microtask queue,
// and then all that waits for the loop, whether it is ready or not.
func (t *Timeline) Waiting(index int) []List {
	event := t.steps[index].event
	var urgent []List
	var tasks List
	for _, queue := range t.queueIDs() {
		into := &tasks
		if queue == trace.Ticks || queue == trace.Microtasks {
			urgent = append(urgent, List{})
			into = &urgent[len(urgent)-1]
		}
		t.collect(into, place{queue: queue}, event)
	}
	for _, holder := range holders {
		if holder != trace.PendingPromise {
			t.collect(&tasks, place{holder: holder}, event)
		}
	}
	return append(urgent, tasks)
}

func (t *Timeline) collect(list *List, in place, event int) {
	for _, s := range t.stays[in] {
		if s.from > event {
			return
		}
		if event < s.until {
			list.add(func() Entry {
				return Entry{
					Label: t.label(s.job), Prints: clip(t.firstLine[s.job], longestLabel),
					Holder: t.holderName(in.holder), Fresh: s.from == event,
				}
			})
		}
	}
}

// line is the one that is running, or else the one that asked for the job in question.
func (t *Timeline) line(s step) int {
	event := t.event(s)
	switch {
	case event.Type == trace.Started || event.Job != 0 && event.Line == 0 && event.Type != trace.Ended:
		return t.trace.Job(event.Job).Line
	case event.Line == 0 && s.running != nil:
		return t.trace.Job(s.running.job).Line
	}
	return event.Line
}

// stack shows each running job with the program's calls above it.
func (t *Timeline) stack(s step) List {
	var stack List
	event := t.event(s)
	frames := event.Stack
	for a := s.running; a != nil; a = a.outer {
		own := max(0, len(frames)-a.frames)
		calls := frames[:own]
		frames = frames[own:]
		if own > 0 && calls[own-1].Function == "" {
			calls = calls[:own-1] // the job's own function, for which the job stands
		}
		for _, call := range calls {
			stack.add(func() Entry { return Entry{Label: t.frameLabel(call)} })
		}
		stack.add(func() Entry {
			return Entry{Label: t.label(a.job), Fresh: event.Type == trace.Started && a == s.running}
		})
	}
	return stack
}

// Stage is a stop on the ring: a phase, or one of the browser's steps.
type Stage string

const (
	stageMicrotasks Stage = "microtasks"
	stagePaint      Stage = "paint"
)

// Stop is a stage with its name.
type Stop struct {
	Stage  Stage  `json:"stage"`
	Name   string `json:"name"`
	InLoop bool   `json:"inLoop"` // it comes round again
}

// Ring lists the stages of the runtime's loop, with what comes before and after it.
func (t *Timeline) Ring() []Stop {
	stages := []Stage{Stage(trace.PhaseScript), Stage(trace.PhaseTask), stageMicrotasks, Stage(trace.PhaseRender), stagePaint, Stage(trace.PhaseIdle)}
	if t.Runtime.Host == model.HostNode {
		stages = nil
		for _, phase := range []trace.Phase{
			trace.PhaseScript, trace.PhaseTimers, trace.PhasePending, trace.PhaseIdlePrepare, trace.PhasePoll, trace.PhaseCheck, trace.PhaseClose, trace.PhaseExit,
		} {
			stages = append(stages, Stage(phase))
		}
	}
	var ring []Stop
	for _, stage := range stages {
		outside := slices.Contains([]trace.Phase{trace.PhaseScript, trace.PhaseExit}, trace.Phase(stage))
		name := t.stageName(stage)
		isKeyTerm := stage == Stage(trace.PhaseTask) || stage == stageMicrotasks || stage == stagePaint
		if isKeyTerm && name != string(stage) {
			name += " " + string(stage) // the English term beside its translation
		}
		ring = append(ring, Stop{stage, name, !outside})
	}
	return ring
}

func (t *Timeline) stage(s step) Stage {
	switch {
	case t.event(s).Type == trace.Painted:
		return stagePaint
	case t.Runtime.Host == model.HostBrowser && t.draining(s) != "":
		return stageMicrotasks
	}
	return Stage(s.phase)
}

// draining is the queue that is being emptied, if a tick or a microtask is running or has just ended.
func (t *Timeline) draining(s step) trace.Queue {
	for a := cmp.Or(s.ended, s.running); a != nil; a = a.outer {
		if a.from.queue == trace.Microtasks || a.from.queue == trace.Ticks {
			return a.from.queue
		}
	}
	return ""
}

// drains names that queue in Node, where draining is no stage of the ring but happens between any two callbacks.
func (t *Timeline) drains(s step) string {
	if t.Runtime.Host != model.HostNode {
		return ""
	}
	return t.queueName(t.draining(s))
}
