package timeline

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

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

// ConsoleLine is a line of output, or an error.
type ConsoleLine struct {
	Text  string `json:"text"`
	Error bool   `json:"error,omitempty"`
}

// Console is what the console shows by the end, errors in their places.
func (r *Run) Console() []ConsoleLine {
	lines := make([]ConsoleLine, len(r.console))
	for i, at := range r.console {
		lines[i] = r.consoleLine(at)
	}
	return lines
}

func (r *Run) consoleLine(at int) ConsoleLine {
	if r.Event(at).Type == trace.Printed {
		return ConsoleLine{Text: r.Shown(at)}
	}
	return ConsoleLine{clip(r.Shown(at), longestQuote), true}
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
	state := State{
		Step: Step{
			Index: step, Says: t.say(at), About: t.about(at), Line: t.line(at), Time: t.Event(at).Time,
			Stage: t.stage(at), Drains: t.draining(at), Printed: upTo(t.console, at),
		},
		Stack: t.stack(at), Held: t.jobs(t.inEventTable(at), at),
		Variables: t.variableList(after, at), Promises: t.promiseList(after, at),
	}
	state.Prints = state.Printed > upTo(t.console, at-1)
	if n := upTo(t.paints, at); n > 0 {
		state.Painted = clip(t.Event(t.paints[n-1]).Text, longestQuote)
	}
	for _, queue := range t.UsedQueues() {
		state.Queues = append(state.Queues, t.jobs(t.inQueue(queue, at), at))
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

// Waiting is the state after a step as a question shows it: the nextTick queue if there is one, the microtask queue,
// and then all that waits for the loop, whether it is ready or not.
func (t *Timeline) Waiting(step int) (lists []List) {
	at := t.steps[step]
	var tasks []*Job
	for _, queue := range t.Queues() {
		if queue == trace.Ticks || queue == trace.Microtasks {
			lists = append(lists, t.jobs(t.inQueue(queue, at), Never))
		} else {
			tasks = append(tasks, t.inQueue(queue, at)...)
		}
	}
	return append(lists, t.jobs(append(tasks, t.inEventTable(at)...), Never))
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

// UsedQueues lists those in which something waits during the run.
func (t *Timeline) UsedQueues() []trace.Queue { return slices.DeleteFunc(t.Queues(), t.isUnused) }

func (t *Timeline) isUnused(queue trace.Queue) bool { return len(t.stays[place{queue: queue}]) == 0 }

// UnusedQueues names the others in a line, which is empty if there are none.
func (t *Timeline) UnusedQueues() string {
	var names []string
	for _, queue := range t.Queues() {
		if t.isUnused(queue) {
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
	if t.FindJob((*Job).IsHidden) != nil {
		legend = append(legend, i18n.M("“adopt” and “relay” are microtasks that run none of the program's code: "+
			"one follows another promise, and one passes a result on."))
	}
	return legend.In(t.lang)
}
