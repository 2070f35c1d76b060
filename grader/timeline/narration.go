package timeline

import (
	"strconv"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// say tells what a step did.
func (t *Timeline) say(at int) string { return Sentences{t.sentence(at)}.In(t.lang) }

// name is a job's name for a sentence that is plain text.
func (t *Timeline) name(j *Job) string { return strings.ReplaceAll(t.lang.Say(j.Name()), "`", "") }

func (t *Timeline) sentence(at int) i18n.Message {
	event := t.Event(at)
	job, quoted := &t.Jobs[event.Job], clip(t.Shown(at), longestQuote)
	switch event.Type {
	case trace.Held:
		return t.held(job)
	case trace.Queued:
		return t.queued(job)
	case trace.Cancelled:
		return i18n.M("%s is cancelled, and will not run.", t.name(job))
	case trace.Started:
		return t.started(job)
	case trace.Ended:
		return t.ended(job)
	case trace.Printed:
		return i18n.M("The program prints “%s”.", quoted)
	case trace.Warned:
		return i18n.M("The console shows an error or a warning: “%s”.", quoted)
	case trace.Threw:
		return i18n.M("Nothing catches this error: %s", quoted)
	case trace.Assigned:
		return i18n.M("The variable %s becomes %s.", clip(t.Variables[event.Variable].Name, longestLabel), t.assigned(at))
	case trace.Settled:
		if event.Rejected {
			return i18n.M("The promise %s is rejected with %s.", t.promiseName(event.Promise), quoted)
		}
		return i18n.M("The promise %s is fulfilled with %s.", t.promiseName(event.Promise), quoted)
	case trace.Ignored:
		return i18n.M("The promise %s has been resolved already, so this call does nothing.", t.promiseName(event.Promise))
	case trace.Entered:
		return entered(event.Phase)
	case trace.Wrote:
		return i18n.M("The page changes. Scripts see that at once, but the screen waits for the next paint.")
	case trace.Painted:
		if quoted == "" {
			return i18n.M("The browser paints the page, which has no text.")
		}
		return i18n.M("The browser paints. The page now shows “%s”.", quoted)
	case trace.Chose:
		return t.fork(event, t.forks[at])
	}
	return t.ending()
}

// Ending says how the run ends, or that it does not. It is empty for a run that simply finishes.
func (t *Timeline) Ending() string {
	if !t.Trace.Cut && t.Trace.Endless == nil && t.Trace.ExitCode == 0 {
		return ""
	}
	return t.lang.Say(t.ending())
}

func (t *Timeline) ending() i18n.Message {
	switch endless := t.Trace.Endless; {
	case endless != nil && endless.Starves != "":
		return i18n.M("This goes on for ever, and the event loop never gets to another task. The steps stop here.")
	case endless != nil:
		return i18n.M("The program never ends: it goes on like this for ever. The steps stop here.")
	case t.Trace.Cut:
		return i18n.M("The run goes on, but it is too long to record. The steps stop here.")
	case t.Trace.ExitCode != 0:
		return i18n.M("The process ends with exit code %d.", t.Trace.ExitCode)
	}
	return i18n.M("Nothing more will run. The program is over.")
}

func (t *Timeline) held(job *Job) i18n.Message {
	name := t.name(job)
	switch job.Holder {
	case trace.PendingPromise:
		if job.Kind == trace.Await {
			return i18n.M("The %s on line %d pauses its function until %s settles.", job.API, job.Line, t.promiseName(job.Promise))
		}
		return i18n.M("%s is in no queue yet: it waits for %s to settle.", name, t.promiseName(job.Promise))
	case trace.TimerThread, trace.TimerHeap:
		return i18n.M("%s goes into the event table, to wait for %d ms.", name, job.Delay)
	case trace.ClosedPort:
		return i18n.M("%s waits at its port until it can be delivered.", name)
	}
	return i18n.M("%s goes into the event table, while the work is done outside JavaScript.", name)
}

func (t *Timeline) queued(job *Job) i18n.Message {
	name, queue := t.name(job), queuePhrase(job.Queue)
	switch {
	case job.Holder == trace.PendingPromise:
		return i18n.M("%s has settled, so %s joins %s.", t.promiseName(job.Promise), name, queue)
	case job.Holder == trace.TimerThread && job.Delay == 0:
		return i18n.M("With no delay to wait for, %s joins %s.", name, queue)
	case job.Holder == trace.TimerThread || job.Holder == trace.TimerHeap:
		return i18n.M("Its time is up, so %s joins %s.", name, queue)
	case job.Holder != "":
		return i18n.M("Its wait is over, so %s joins %s.", name, queue)
	case job.Kind == trace.Reaction:
		return i18n.M("The promise has already settled, so %s joins %s at once.", name, queue)
	case job.Kind == trace.Await:
		return i18n.M("The %s on line %d pauses its function even though the value is ready. The rest joins %s.", job.API, job.Line, queue)
	case job.Kind == trace.Adopt:
		return i18n.M("A promise is resolved with another promise or a thenable. Adopting it takes a microtask of its own.")
	}
	return i18n.M("%s joins %s.", name, queue)
}

func (t *Timeline) started(job *Job) i18n.Message {
	name := t.name(job)
	switch kind := job.Kind; {
	case kind == trace.Adopt:
		return i18n.M("This microtask only calls then on the promise that is being adopted. It costs one round.")
	case kind == trace.Relay:
		return i18n.M("This microtask runs none of the program's code: it only passes a result on. It costs one round.")
	case job.Queue != "":
		return i18n.M("%s leaves %s and runs.", name, queuePhrase(job.Queue))
	case job.Outer.ID != 0:
		return i18n.M("%s is called at once, inside %s. It waits in no queue.", name, t.name(job.Outer))
	}
	return i18n.M("%s starts.", name)
}

func (t *Timeline) ended(job *Job) i18n.Message {
	if len(t.Event(job.Started).Stack) > 0 {
		return i18n.M("%s returns. Its caller is still on the call stack, so microtasks must wait.", t.name(job))
	}
	if next := &t.Jobs[t.Event(job.Ended-1).Job]; job.Kind == trace.Await && next.Kind == trace.Await && next != job && next.Settles == job.Settles {
		return i18n.M("The function is paused again, on line %d. No JavaScript is left on the call stack.", next.Line)
	}
	return i18n.M("%s is done. No JavaScript is left on the call stack.", t.name(job))
}

func entered(phase trace.Phase) i18n.Message {
	switch phase {
	case trace.PhaseTimers:
		return i18n.M("The loop enters the timers phase, which runs the timers that are due.")
	case trace.PhasePending:
		return i18n.M("The loop enters the pending phase, which runs I/O callbacks put off in the last turn.")
	case trace.PhasePoll:
		return i18n.M("The loop enters the poll phase, which waits for I/O and runs its callbacks.")
	case trace.PhaseCheck:
		return i18n.M("The loop enters the check phase, which runs the setImmediate callbacks.")
	case trace.PhaseClose:
		return i18n.M("The loop enters the close phase, which tells of sockets and ports that have closed.")
	case trace.PhaseExit:
		return i18n.M("The loop has stopped, and the process is about to exit.")
	case trace.PhaseRender:
		return i18n.M("The browser starts a frame: first the frame callbacks, then layout, then paint.")
	case trace.PhaseIdle:
		return i18n.M("The browser has time to spare, and gives it to idle callbacks.")
	}
	return i18n.M("The loop enters %s.", PhaseName(phase))
}

func (t *Timeline) fork(event *trace.Event, orders []int) i18n.Message {
	const named = 4
	var numbers []string
	for _, order := range orders[:min(len(orders), named)] {
		numbers = append(numbers, strconv.Itoa(order))
	}
	others := strings.Join(numbers, t.lang.T(", "))
	if len(orders) > named {
		others += "…"
	}
	if event.Rare {
		return i18n.M("Rare race, which needs a pause here: %s. For the other way, see order %s.", Cause(event.Cause), others)
	}
	return i18n.M("Race: %s. For the other way, see order %s.", Cause(event.Cause), others)
}

// Cause says what can go either way.
func Cause(cause trace.Cause) exercises.Message {
	switch cause {
	case trace.TimerDue:
		return i18n.M("a timer may or may not be due when the loop looks")
	case trace.TimerOrder:
		return i18n.M("two timers fall due at almost the same time")
	case trace.IOTiming:
		return i18n.M("I/O takes more or less time")
	case trace.FrameTiming:
		return i18n.M("a frame can fall between any two tasks")
	case trace.IdleTiming:
		return i18n.M("the browser decides when it is idle")
	case trace.NetworkDelay:
		return i18n.M("a response takes more or less time")
	case trace.InputTiming:
		return i18n.M("tasks can run while the mouse button is down")
	case trace.PageLoading:
		return i18n.M("tasks can run while the page loads")
	}
	return i18n.M("Chromium and Firefox differ")
}
