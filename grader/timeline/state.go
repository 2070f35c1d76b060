package timeline

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// listed is how many entries a List names. It counts the rest.
const listed = 12

// State is the runtime just after one step.
type State struct {
	Step
	Stack               List // innermost first
	Held                List // the event table
	Variables, Promises List
	Queues              []List // as UsedQueues lists them
}

// Panel is a part of the state.
type Panel string

// The panels.
const (
	InRing       Panel = "ring"
	InStack      Panel = "stack"
	InEventTable Panel = "held"
	InVariables  Panel = "variables"
	InPromises   Panel = "promises"
	InQueues     Panel = "queues"
	InConsole    Panel = "output"
	OnScreen     Panel = "painted"
)

// Step is what happened in a step, and where the run stands.
type Step struct {
	Index   int         `json:"step"` // from 0
	Says    string      `json:"says"`
	About   Panel       `json:"about,omitempty"` // where to look
	Line    int         `json:"line,omitempty"`
	Time    int         `json:"time,omitempty"`    // virtual milliseconds
	Stage   Stage       `json:"stage,omitempty"`   // where on the ring the loop is; empty at the end
	Drains  trace.Queue `json:"drains,omitempty"`  // the urgent queue that is being emptied
	Printed int         `json:"printed,omitempty"` // how many lines of the console
	Prints  bool        `json:"prints,omitempty"`  // this step printed the last of them
	Painted string      `json:"painted,omitempty"` // the text of the page on the screen
}

// List is part of a line of entries: its front, and those that the step changed.
type List struct {
	Entries []Entry `json:"entries,omitempty"`
	More    int     `json:"more,omitempty"`
}

// Len counts all of the line.
func (l List) Len() int { return len(l.Entries) + l.More }

// Entry is a job that waits, a call on the stack, a variable or a promise.
type Entry struct {
	Label   string   `json:"label"`
	Prints  string   `json:"prints,omitempty"`  // the first line that a job will print
	Value   string   `json:"value,omitempty"`   // of a variable or a promise
	State   string   `json:"state,omitempty"`   // of a promise: "pending", "fulfilled" or "rejected"
	Waiters []string `json:"waiters,omitempty"` // the jobs that wait for a promise
	Note    string   `json:"note,omitempty"`    // what holds a job; where a variable or a promise was made
	Mark    Mark     `json:"mark,omitempty"`
	Skipped int      `json:"skipped,omitempty"` // how many of List.More stand just before it
}

// Mark says what a step has to do with an entry.
type Mark int

// The marks.
const (
	Unchanged Mark = iota
	Changed        // since the step before
	Subject        // the step's sentence is about it
)

func markOf(isChanged, isSubject bool) Mark {
	switch {
	case isSubject:
		return Subject
	case isChanged:
		return Changed
	}
	return Unchanged
}

// Focus is the index of the entry that most needs to be seen: the last with the highest mark, or else the first.
func (l List) Focus() (focus int) {
	for i, entry := range l.Entries {
		if entry.Mark != Unchanged && entry.Mark >= l.Entries[focus].Mark {
			focus = i
		}
	}
	return focus
}

// list words the first items, and a few later ones that are marked.
func list[T any](items []T, mark func(T) Mark, word func(T) Entry) List {
	var l List
	skipped := 0
	for i, item := range items {
		if m := mark(item); i < listed || m == Subject || m == Changed && len(l.Entries) < 2*listed {
			entry := word(item)
			entry.Mark, entry.Skipped, skipped = m, skipped, 0
			l.Entries = append(l.Entries, entry)
		} else {
			skipped++
		}
	}
	l.More = len(items) - len(l.Entries)
	return l
}

// ConsoleLine is a line of output, or an error.
type ConsoleLine struct {
	Text  string `json:"text"`
	Error bool   `json:"error,omitempty"`
}

// Console is what the console shows by the end, errors in their places.
func (r *Run) Console() []ConsoleLine {
	lines := make([]ConsoleLine, len(r.console))
	for i, at := range r.console {
		if lines[i].Text = r.Shown(at); r.Event(at).Type != trace.Printed {
			lines[i] = ConsoleLine{clip(r.Shown(at), longestQuote), true}
		}
	}
	return lines
}

// Shown is the text of a moment. One that writes to the console has it in the notation of the runtime's own console.
func (r *Run) Shown(at int) string {
	event := r.Event(at)
	if event.Type == trace.Printed && event.Entry < len(r.Trace.Console) && r.Trace.Console[event.Entry].Text == event.Text {
		return r.Trace.Console[event.Entry].Shown()
	}
	return event.Text
}

// At returns the state after a step.
func (t *Timeline) At(step int) State {
	at, after := t.steps[step], -1
	if step > 0 {
		after = t.steps[step-1]
	}
	state := State{Stack: t.stack(at), Held: t.jobs(t.InEventTable(at), at), Step: Step{
		Index: step, Says: t.say(at), About: t.about(at), Line: t.line(at), Time: t.Event(at).Time, Stage: t.stage(at), Drains: t.draining(at),
		Printed: upTo(t.console, at),
	}}
	state.Variables, state.Promises = t.variableList(after, at), t.promiseList(after, at)
	state.Prints = state.Printed > upTo(t.console, at-1)
	if n := upTo(t.paints, at); n > 0 {
		state.Painted = clip(t.Event(t.paints[n-1]).Text, longestQuote)
	}
	for _, queue := range t.UsedQueues() {
		state.Queues = append(state.Queues, t.jobs(t.InQueue(queue, at), at))
	}
	return state
}

// Sizes are the lengths of a state's lists.
type Sizes struct{ Stack, Held, Variables, Promises int }

// Fullest is the most that each list holds, judged from a few hundred steps spread over the run.
func (t *Timeline) Fullest() (most Sizes) {
	const sampled = 300
	most.Variables, most.Promises = min(1, len(t.variables)), min(1, len(t.promises))
	for step := 0; step < t.Len(); step += 1 + t.Len()/sampled {
		s := t.At(step)
		most = Sizes{
			max(most.Stack, len(s.Stack.Entries)), max(most.Held, len(s.Held.Entries)),
			max(most.Variables, len(s.Variables.Entries)), max(most.Promises, len(s.Promises.Entries)),
		}
	}
	return most
}

func (t *Timeline) about(at int) Panel {
	switch event := t.Event(at); event.Type {
	case trace.Entered:
		return InRing
	case trace.Started, trace.Ended:
		return InStack
	case trace.Queued:
		return InQueues
	case trace.Assigned:
		return InVariables
	case trace.Settled, trace.Ignored:
		return InPromises
	case trace.Painted:
		return OnScreen
	case trace.Wrote, trace.Chose, trace.Cancelled:
		return ""
	case trace.Held:
		if event.Holder == trace.PendingPromise {
			return InPromises
		}
		return InEventTable
	}
	return InConsole
}

// Waiting is Run.WaitingAt in words, after a step.
func (t *Timeline) Waiting(step int) []List {
	var lists []List
	for _, jobs := range t.WaitingAt(t.steps[step]) {
		lists = append(lists, t.jobs(jobs, Never))
	}
	return lists
}

func (t *Timeline) jobs(jobs []*Job, at int) List {
	return list(jobs, func(j *Job) Mark { return markOf(false, j.ID == t.Event(at).Job) }, func(j *Job) Entry {
		entry := Entry{Label: t.label(j), Prints: clip(t.Shown(j.FirstPrint), longestLabel)}
		if at < j.Queued {
			entry.Note = t.lang.Say(holderName(j.Holder))
		}
		return entry
	})
}

// line is the one that is running, or else the one that asked for the job in question.
func (t *Timeline) line(at int) int {
	event := t.Event(at)
	if event.Type == trace.Started || event.Job != 0 && event.Line == 0 && event.Type != trace.Ended {
		return t.Jobs[event.Job].Line
	}
	return cmp.Or(event.Line, t.Running(at).Line)
}

// stack shows each running job with the program's calls above it.
func (t *Timeline) stack(at int) List {
	var entries []Entry
	frames := t.Event(at).Stack
	for j := t.Running(at); j.ID != 0; j = j.Outer {
		own := max(0, len(frames)-len(t.Event(j.Started).Stack))
		calls := frames[:own]
		frames = frames[own:]
		if own > 0 && calls[own-1].Function == "" {
			calls = calls[:own-1] // the job's own function, for which the job stands
		}
		for _, call := range calls {
			name := cmp.Or(clip(call.Function, longestLabel), t.lang.T("(anonymous)"))
			entries = append(entries, Entry{Label: atLine(name, call.Line)})
		}
		entries = append(entries, Entry{Label: t.label(j), Mark: markOf(false, j.Started == at)})
	}
	return list(entries, func(e Entry) Mark { return e.Mark }, func(e Entry) Entry { return e })
}

// Stage is a stop on the ring: a phase, or one of the browser's steps.
type Stage = trace.Phase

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

// NodePhases are one turn of Node's loop.
func NodePhases() []trace.Phase {
	return []trace.Phase{trace.PhaseTimers, trace.PhasePending, trace.PhaseIdlePrepare, trace.PhasePoll, trace.PhaseCheck, trace.PhaseClose}
}

// Ring lists the stages of the runtime's loop, with what comes before and after it.
func (t *Timeline) Ring() []Stop {
	stages := []Stage{trace.PhaseScript, trace.PhaseTask, stageMicrotasks, trace.PhaseRender, stagePaint, trace.PhaseIdle}
	if t.InNode() {
		stages = slices.Concat(stages[:1], NodePhases(), []Stage{trace.PhaseExit})
	}
	var ring []Stop
	for _, stage := range stages {
		ring = append(ring, Stop{stage, t.lang.Say(stageName(stage)), stage != trace.PhaseScript && stage != trace.PhaseExit})
	}
	return ring
}

func (t *Timeline) stage(at int) Stage {
	switch {
	case at == len(t.Trace.Events):
		return ""
	case t.Event(at).Type == trace.Painted:
		return stagePaint
	case !t.InNode() && t.draining(at) != "":
		return stageMicrotasks // in Node, draining is no stage of the ring but happens between any two callbacks
	}
	phase, _ := t.PhaseAt(at)
	return phase
}

// draining is the queue that is being emptied, if a tick or a microtask is running or has just ended.
func (t *Timeline) draining(at int) trace.Queue {
	j := t.Running(at)
	if event := t.Event(at); event.Type == trace.Ended {
		j = &t.Jobs[event.Job]
	}
	for j.ID != 0 && !j.IsUrgent() {
		j = j.Outer
	}
	return j.Queue
}

// UsedQueues lists those in which something waits during the run.
func (t *Timeline) UsedQueues() []trace.Queue {
	return slices.DeleteFunc(t.Queues(), func(queue trace.Queue) bool { return len(t.stays[place{queue: queue}]) == 0 })
}

// UnusedQueues names the others in a line, which is empty if there are none.
func (t *Timeline) UnusedQueues() string {
	var names []string
	for _, queue := range t.Queues() {
		if !slices.Contains(t.UsedQueues(), queue) {
			names = append(names, t.QueueName(queue))
		}
	}
	if names == nil {
		return ""
	}
	return t.lang.T("%s: unused", strings.Join(names, t.lang.T(", ")))
}

// QueueName is the short name of a queue.
func (t *Timeline) QueueName(queue trace.Queue) string { return t.lang.Say(queueName(queue)) }

func (t *Timeline) label(j *Job) string { return t.lang.Say(j.Label()) }

// Legend explains the labels.
func (t *Timeline) Legend() string {
	legend := Sentences{i18n.M("“L4” is line 4.")}
	if slices.ContainsFunc(t.Jobs, func(j Job) bool { return j.IsHidden() }) {
		legend = append(legend, i18n.M("“adopt” and “relay” are microtasks that run none of the program's code: "+
			"one follows another promise, and one passes a result on."))
	}
	return legend.In(t.lang)
}
