package generate

import (
	"fmt"
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// story is what the prose of an exercise is made from. Every line number and label in it comes from the run.
type story struct {
	scene        scene
	run          *trace.Trace
	catches      misconception.ID
	right, wrong []string
}

func (s story) text(lang i18n.Lang) exercises.Text {
	question, rule := crux(s.catches)
	var steps strings.Builder
	for i, step := range stepsOf(s.run) {
		fmt.Fprintf(&steps, "%d. %s\n", i+1, step.sentence(lang, s.run))
	}
	return exercises.Text{
		Title: lang.Say(s.scene.title),
		Hints: []string{lang.T("%s Look closely at line %d.", question, s.tellingLine())},
		Explanation: lang.Say(rule) + "\n\n" + steps.String() + "\n" +
			lang.T("Without that rule the output would be %s.", quoted(lang, s.wrong)),
	}
}

// tellingLine is the source line of the first output that the misconception puts in the wrong place.
func (s story) tellingLine() int {
	i := 0
	for i < len(s.right)-1 && i < len(s.wrong) && s.right[i] == s.wrong[i] {
		i++
	}
	return printing(s.run)[i].Line
}

func quoted(lang i18n.Lang, labels []string) string {
	return "`" + strings.Join(labels, "`"+lang.T(", ")+"`") + "`"
}

// A step is a stretch of the run in which one job prints, or in which microtasks print nothing.
type step struct {
	job     trace.JobID
	resumed bool // the job was interrupted by a listener that it called
	printed []string
	silent  int
}

func stepsOf(run *trace.Trace) []step {
	var steps []step
	var told []trace.JobID
	for _, event := range run.Events {
		last := len(steps) - 1
		switch {
		case event.Type == trace.Printed && last >= 0 && steps[last].job == event.Running:
			steps[last].printed = append(steps[last].printed, event.Text)
		case event.Type == trace.Printed:
			steps = append(steps, step{job: event.Running, resumed: slices.Contains(told, event.Running), printed: []string{event.Text}})
			told = append(told, event.Running)
		case event.Type != trace.Ended || slices.Contains(told, event.Job) || !isMicrotask(run.Job(event.Job).Kind):
		case last >= 0 && steps[last].silent > 0:
			steps[last].silent++
		default:
			steps = append(steps, step{silent: 1})
		}
	}
	if last := len(steps) - 1; steps[last].silent > 0 {
		return steps[:last]
	}
	return steps
}

func isMicrotask(kind trace.Kind) bool {
	return slices.Contains([]trace.Kind{trace.Reaction, trace.Await, trace.Adopt, trace.Relay, trace.Microtask}, kind)
}

func (s step) sentence(lang i18n.Lang, run *trace.Trace) string {
	switch {
	case s.silent > 0:
		return lang.N(s.silent, "%d microtask runs and prints nothing.", "%d microtasks run and print nothing.")
	case s.resumed:
		return lang.T("%s goes on and prints %s.", subject(run, run.Job(s.job)), quoted(lang, s.printed))
	}
	return lang.T("%s prints %s.", subject(run, run.Job(s.job)), quoted(lang, s.printed))
}

// subject names a job at the start of a sentence.
func subject(run *trace.Trace, job trace.Job) i18n.Message {
	switch job.Kind {
	case trace.Script:
		return i18n.M("The script, with what it calls directly,")
	case trace.Module:
		if onlyNode(model.ByID(run.Model)) {
			return i18n.M("The module's body, which Node runs inside a microtask,")
		}
		return i18n.M("The module's body")
	case trace.Await:
		return i18n.M("As a microtask, the code after the `await` on line %d", job.Line)
	case trace.Reaction, trace.Microtask:
		return i18n.M("As a microtask, the `%s` callback from line %d", job.API, job.Line)
	case trace.Mutation:
		return i18n.M("As a microtask, queued by the change on line %d, the observer", job.Line)
	case trace.Tick:
		return i18n.M("From the tick queue, the callback from line %d", job.Line)
	case trace.Timeout, trace.Interval:
		return i18n.M("In a later task, the timer from line %d", job.Line)
	case trace.Immediate:
		return i18n.M("In the check phase, the immediate from line %d", job.Line)
	case trace.IO:
		return i18n.M("In the poll phase, the `%s` callback from line %d", job.API, job.Line)
	case trace.AnimationFrame:
		return i18n.M("In a frame, the callback from line %d", job.Line)
	case trace.Listener:
		if job.Detail == "message" {
			return i18n.M("In a task for one message, the handler from line %d", job.Line)
		}
		return i18n.M("The `%s` listener from line %d", job.Detail, job.Line)
	}
	return i18n.M("The callback from line %d", job.Line)
}
