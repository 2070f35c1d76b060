package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// How much of a program's own text a label and a sentence hold, in characters.
const (
	longestLabel = 24
	longestQuote = 160
)

// clip keeps the start of the first line of a text.
func clip(text string, most int) string {
	count := 0
	for i, r := range text {
		if count++; count > most || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}

// label is the short name of a job in a queue or a table: "then L4", "setTimeout 100ms L2".
func (t *Timeline) label(id trace.JobID) string {
	job := t.trace.Job(id)
	name := cmp.Or(job.API, string(job.Kind))
	switch job.Kind {
	case trace.Script, trace.Module:
		name = t.lang.T("script")
	case trace.Adopt:
		name = t.lang.T("adopt")
	case trace.Relay:
		name = t.lang.T("relay")
	case trace.Listener:
		name = t.lang.T("%s listener", clip(job.Detail, longestLabel))
	case trace.Input:
		name = t.lang.T("real click")
	case trace.PageEvent, trace.Exit:
		name = cmp.Or(job.Detail, name)
	case trace.AnimationFrame:
		name = "rAF"
	case trace.Tick:
		name = strings.TrimPrefix(name, "process.")
	}
	if job.Delay > 1 {
		name += fmt.Sprintf(" %dms", job.Delay)
	}
	return atLine(name, job.Line)
}

// Legend explains the labels.
func (t *Timeline) Legend() string {
	hidden := func(job trace.Job) bool { return job.Kind == trace.Adopt || job.Kind == trace.Relay }
	if slices.ContainsFunc(t.trace.Jobs, hidden) {
		return t.lang.T("“L4” is line 4. “adopt” and “relay” are microtasks that run none of the program's code: " +
			"one follows another promise, and one passes a result on.")
	}
	return t.lang.T("“L4” is line 4.")
}

func (t *Timeline) frameLabel(call trace.Frame) string {
	return atLine(cmp.Or(clip(call.Function, longestLabel), t.lang.T("(anonymous)")), call.Line)
}

func atLine(name string, line int) string {
	if line == 0 {
		return name
	}
	return fmt.Sprintf("%s L%d", name, line)
}

// jobName is what a sentence calls a job.
func (t *Timeline) jobName(id trace.JobID) string {
	return strings.ReplaceAll(t.lang.Say(grader.JobName(t.trace.Job(id))), "`", "")
}

func (t *Timeline) queueName(queue trace.Queue) string {
	switch queue {
	case trace.Microtasks:
		return t.lang.T("microtasks")
	case trace.Ticks:
		return "nextTick"
	case trace.Tasks:
		return t.lang.T("tasks")
	case trace.FrameCallbacks:
		return t.lang.T("frame")
	case trace.IdleCallbacks:
		return t.stageName(Stage(trace.PhaseIdle))
	case trace.DueTimers:
		return t.stageName(Stage(trace.PhaseTimers))
	case trace.Immediates:
		return t.stageName(Stage(trace.PhaseCheck))
	}
	return string(queue) // Node's other queues go by the names of their phases
}

func (t *Timeline) queuePhrase(queue trace.Queue) i18n.Message {
	switch queue {
	case trace.Microtasks:
		return i18n.M("the microtask queue")
	case trace.Ticks:
		return i18n.M("the nextTick queue")
	case trace.Tasks:
		return i18n.M("the task queue")
	case trace.FrameCallbacks:
		return i18n.M("the list for the next frame")
	case trace.IdleCallbacks:
		return i18n.M("the list for idle time")
	}
	return i18n.M("the queue of the %s phase", t.queueName(queue))
}

func (t *Timeline) holderName(holder trace.Holder) string {
	switch holder {
	case trace.PendingPromise:
		return t.lang.T("pending promise")
	case trace.TimerThread:
		return t.lang.T("timer thread")
	case trace.NetworkThread:
		return t.lang.T("network thread")
	case trace.TimerHeap:
		return t.lang.T("libuv timers")
	case trace.ThreadPool:
		return t.lang.T("libuv thread pool")
	case trace.Kernel:
		return t.lang.T("libuv sockets")
	case trace.ClosedPort:
		return t.lang.T("message port")
	}
	return string(holder)
}

// stageName leaves Node's phases in English, which is how they are known in every language.
func (t *Timeline) stageName(stage Stage) string {
	switch stage {
	case stageMicrotasks:
		return t.queueName(trace.Microtasks)
	case stagePaint:
		return t.lang.T("paint")
	}
	switch trace.Phase(stage) {
	case trace.PhaseScript:
		return t.lang.T("script")
	case trace.PhaseTask:
		return t.lang.T("task")
	case trace.PhaseRender:
		return t.lang.T("frame")
	case trace.PhaseIdle:
		return t.lang.T("idle")
	}
	return strings.TrimSuffix(string(stage), " callbacks")
}
