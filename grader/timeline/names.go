package timeline

import (
	"cmp"
	"fmt"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Sentences is a short paragraph. Code and printed lines stand in Markdown's backticks.
type Sentences []exercises.Message

// In words the paragraph in a language.
func (s Sentences) In(lang exercises.Lang) string {
	said := make([]string, len(s))
	for i, message := range s {
		said[i] = lang.Say(message)
	}
	if lang == i18n.Chinese {
		return strings.Join(said, "")
	}
	for i, sentence := range said {
		said[i] = i18n.Capitalize(sentence) // it may begin with a clause that also serves in the middle of others
	}
	return strings.Join(said, " ")
}

// How much of a program's own text a label, a code span and a sentence hold, in characters.
const (
	longestLabel = 24
	longestCode  = 80
	longestQuote = 160
)

// clip keeps the start of the first line of a text.
func clip(text string, most int) string {
	for i, r := range text {
		if most == 0 || r == '\n' {
			return text[:i] + "…"
		}
		most--
	}
	return text
}

// Code puts text in a Markdown code span, cut to a length that suits a sentence.
func Code(text string) exercises.Message {
	if text == "" {
		return i18n.M("an empty line")
	}
	text = clip(text, longestCode)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" {
		text = " " + text + " "
	}
	return i18n.Verbatim(fence + text + fence)
}

// Name is what a sentence calls the job: "the `then` callback of line 4".
func (j *Job) Name() exercises.Message {
	switch {
	case j.Kind == trace.Script && j.Line > 1:
		return i18n.M("the script that starts on line %d", j.Line)
	case j.Kind == trace.Script:
		return i18n.M("the main script")
	case j.Kind == trace.Module:
		return i18n.M("the module's top-level code")
	case j.Kind == trace.Mutation:
		return i18n.M("the `MutationObserver` callback")
	case j.Kind == trace.Input:
		return i18n.M("the user's click")
	case j.Kind == trace.Rejection:
		return i18n.M("the report of an unhandled rejection")
	case (j.Kind == trace.Exit || j.Kind == trace.PageEvent) && j.Detail != "":
		return i18n.M("the %s event", Code(j.Detail))
	case j.Line == 0 && j.API != "" && !j.IsHidden():
		return i18n.M("a %s callback from outside this file", Code(j.API))
	case j.Line == 0:
		return i18n.M("a step of the runtime's own")
	case j.Kind == trace.Listener:
		return i18n.M("the %s listener of line %d", Code(j.Detail), j.Line)
	case j.Kind == trace.Await:
		return i18n.M("the code after the %s on line %d", Code(j.API), j.Line)
	case j.IsHidden():
		return i18n.M("a hidden promise step of line %d", j.Line)
	case j.Kind == trace.Timeout && j.Delay > 1:
		return i18n.M("the %d ms timer of line %d", j.Delay, j.Line)
	case j.Kind == trace.Timeout:
		return i18n.M("the timer of line %d", j.Line)
	case j.Kind == trace.Interval:
		return i18n.M("the %d ms interval of line %d", j.Delay, j.Line)
	case j.Kind == trace.Message:
		return i18n.M("the message of line %d", j.Line)
	case j.Kind == trace.Response:
		return i18n.M("the network response for line %d", j.Line)
	case j.API == "":
		return i18n.M("the callback of line %d", j.Line)
	}
	return i18n.M("the %s callback of line %d", Code(j.API), j.Line)
}

// Label is the short name of the job in a queue or a table: "then L4", "setTimeout 100ms L2".
func (j *Job) Label() exercises.Message {
	name := i18n.Verbatim(cmp.Or(j.API, string(j.Kind)))
	switch j.Kind {
	case trace.Script, trace.Module:
		name = i18n.M("script")
	case trace.Adopt:
		name = i18n.M("adopt")
	case trace.Relay:
		name = i18n.M("relay")
	case trace.Listener:
		name = i18n.M("%s listener", clip(j.Detail, longestLabel))
	case trace.Input:
		name = i18n.M("real click")
	case trace.PageEvent, trace.Exit:
		name = i18n.Verbatim(cmp.Or(j.Detail, string(j.Kind)))
	case trace.AnimationFrame:
		name = i18n.Verbatim("rAF")
	case trace.Tick:
		name = i18n.Verbatim(cmp.Or(strings.TrimPrefix(j.API, "process."), string(j.Kind)))
	}
	if j.Delay > 1 {
		name = i18n.M("%s %dms", name, j.Delay)
	}
	if j.Line == 0 {
		return name
	}
	return i18n.M("%s L%d", name, j.Line)
}

func atLine(name string, line int) string {
	if line == 0 {
		return name
	}
	return fmt.Sprintf("%s L%d", name, line)
}

// PhaseName is what a sentence calls one of Node's phases: "the timers phase".
func PhaseName(phase trace.Phase) exercises.Message { return i18n.M("the %s phase", stageName(phase)) }

func stageName(stage Stage) i18n.Message {
	switch stage {
	case stageMicrotasks:
		return i18n.M("microtasks")
	case stagePaint:
		return i18n.M("paint")
	case trace.PhaseTask:
		return i18n.M("task")
	case trace.PhaseRender:
		return i18n.M("frame")
	case trace.PhaseIdle:
		return i18n.M("idle")
	case trace.PhaseTimers:
		return i18n.M("timers")
	case trace.PhasePending:
		return i18n.M("pending")
	case trace.PhaseIdlePrepare:
		return i18n.M("idle/prepare")
	case trace.PhasePoll:
		return i18n.M("poll")
	case trace.PhaseCheck:
		return i18n.M("check")
	case trace.PhaseClose:
		return i18n.M("close")
	case trace.PhaseExit:
		return i18n.M("exit")
	}
	return i18n.M("script")
}

// queueName names most queues after the stage that empties them.
func queueName(queue trace.Queue) i18n.Message {
	switch queue {
	case trace.Ticks:
		return i18n.Verbatim("nextTick")
	case trace.Tasks:
		return i18n.M("tasks")
	}
	emptiedIn := map[trace.Queue]Stage{
		trace.Microtasks:       stageMicrotasks,
		trace.FrameCallbacks:   trace.PhaseRender,
		trace.IdleCallbacks:    trace.PhaseIdle,
		trace.DueTimers:        trace.PhaseTimers,
		trace.PendingCallbacks: trace.PhasePending,
		trace.PollCallbacks:    trace.PhasePoll,
		trace.Immediates:       trace.PhaseCheck,
		trace.CloseCallbacks:   trace.PhaseClose,
	}
	return stageName(emptiedIn[queue])
}

// queuePhrase is what a sentence calls a queue: "the microtask queue".
func queuePhrase(queue trace.Queue) i18n.Message {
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
	return i18n.M("the queue of the %s phase", queueName(queue))
}

func holderName(holder trace.Holder) i18n.Message {
	switch holder {
	case trace.PendingPromise:
		return i18n.M("pending promise")
	case trace.TimerThread:
		return i18n.M("timer thread")
	case trace.NetworkThread:
		return i18n.M("network thread")
	case trace.TimerHeap:
		return i18n.M("libuv timers")
	case trace.ThreadPool:
		return i18n.M("libuv thread pool")
	case trace.Kernel:
		return i18n.M("libuv sockets")
	case trace.ClosedPort:
		return i18n.M("message port")
	}
	return i18n.Verbatim(string(holder))
}
