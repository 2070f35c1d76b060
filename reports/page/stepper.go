package page

import (
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/highlight"
)

var (
	//go:embed stepper.html
	stepperHTML string
	//go:embed stepper.css
	stepperCSS template.CSS
	//go:embed stepper.js
	stepperJS template.JS
)

// Stepper is a page on which to step through a program's runs.
type Stepper struct {
	Title     string
	Lang      exercises.Lang
	Timelines []*timeline.Timeline // of one program, those of each model together
	Opens     *timeline.Timeline   // the first, if nil
	Event     int                  // the moment of its trace to open at
}

// A page holds at most this much of a program with a very long run.
const (
	firstSteps  = 600
	middleSteps = 200 // of those that print
	lastSteps   = 200
)

// stepperData is all that the page's script draws from.
type stepperData struct {
	Models []modelData     `json:"models"`
	Lists  []timeline.List `json:"lists"` // most are the same from step to step, so states point to them
	Start  [3]int          `json:"start"` // a model, one of its runs and a step

	listIndex map[string]int
}

type modelData struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Runs []runData `json:"runs"`
}

type runData struct {
	Order  int                    `json:"order"` // from 1
	Name   string                 `json:"name"`
	Notes  []string               `json:"notes,omitempty"`
	Steps  int                    `json:"steps"`
	Ring   []timeline.Stop        `json:"ring"`
	Queues []queueData            `json:"queues"`
	Output []timeline.ConsoleLine `json:"output,omitempty"`
	Unused string                 `json:"unused"`
	States []stateData            `json:"states"`
}

type queueData struct {
	ID   trace.Queue `json:"id"`
	Name string      `json:"name"`
}

type stateData struct {
	timeline.Step
	Lists []int `json:"lists"` // the stack, the event table, the variables, the promises and then each queue
}

// Write renders the page.
func (s Stepper) Write(w io.Writer) error {
	data := stepperData{listIndex: map[string]int{}}
	for i, line := range s.Timelines {
		if i == 0 || line.Model != s.Timelines[i-1].Model {
			data.Models = append(data.Models, modelData{ID: line.Model.ID, Name: ModelName(line.Model, s.Lang)})
		}
		m := &data.Models[len(data.Models)-1]
		if line == s.Opens || i == 0 {
			data.Start = [3]int{len(data.Models) - 1, len(m.Runs), line.StepAt(s.Event)}
		}
		m.Runs = append(m.Runs, data.run(line, s.Lang))
	}

	layout, err := template.New("").Parse(stepperHTML)
	if err != nil {
		return err
	}
	return layout.Execute(w, struct {
		Stepper
		Words  stepperWords
		Source []highlight.Line
		Data   stepperData
		CSS    template.CSS
		JS     template.JS
	}{s, wordsOfStepper(s.Lang), highlight.Lines(s.Timelines[0].Program), data, stepperCSS, stepperJS})
}

func (d *stepperData) run(line *timeline.Timeline, lang i18n.Lang) runData {
	run := runData{Order: line.Order + 1, Name: line.OrderName(), Steps: line.Len(), Ring: line.Ring(), Queues: []queueData{}, Unused: line.UnusedQueues(), Output: line.Console()}
	if len(line.Model.Members) > 1 {
		run.Name += " · " + line.Runtime.Name
	}
	for _, queue := range line.UsedQueues() {
		run.Queues = append(run.Queues, queueData{queue, line.QueueName(queue)})
	}
	for _, step := range keptSteps(line) {
		state := line.At(step)
		var lists []int
		for _, list := range slices.Concat([]timeline.List{state.Stack, state.Held, state.Variables, state.Promises}, state.Queues) {
			lists = append(lists, d.intern(list))
		}
		run.States = append(run.States, stateData{state.Step, lists})
	}
	if left := line.Len() - len(run.States); left > 0 {
		run.Notes = append(run.Notes, lang.T("This page skips %d steps in the middle of this long run; loopquiz step shows them all.", left))
	}
	if line.Caveat != "" {
		run.Notes = append(run.Notes, line.Caveat)
	}
	return run
}

func keptSteps(line *timeline.Timeline) []int {
	var steps []int
	tail := line.Len() - lastSteps
	for step := 0; step < line.Len(); {
		steps = append(steps, step)
		switch {
		case step+1 < firstSteps || step >= tail || line.Len() <= firstSteps+middleSteps+lastSteps:
			step++
		case len(steps) < firstSteps+middleSteps:
			step = min(line.NextOutput(step), tail)
		default:
			step = tail
		}
	}
	return steps
}

func (d *stepperData) intern(list timeline.List) int {
	key := fmt.Sprintf("%#v", list)
	index, known := d.listIndex[key]
	if !known {
		index = len(d.Lists)
		d.listIndex[key], d.Lists = index, append(d.Lists, list)
	}
	return index
}

type stepperWords struct {
	Model, Order, Source, Stack, EventTable, Queues, Console, Screen string
	Variables, Promises                                              string
	Start, Back, Forward, NextOutput, End, Step, Keys, NoScript      string
}

func wordsOfStepper(l i18n.Lang) stepperWords {
	return stepperWords{
		Model: l.T("model"), Order: l.T("order"), Step: l.T("step"),
		Source: l.T("Source"), Stack: l.T("Call stack"), EventTable: l.T("Event table"), Queues: l.T("Queues"),
		Console: l.T("Console"), Variables: l.T("Variables"), Promises: l.T("Promises"), Screen: l.T("On screen"),
		Start: l.T("Start"), Back: l.T("Back"), Forward: l.T("Forward"), NextOutput: l.T("Next output"), End: l.T("End"),
		Keys:     l.T("← → step · N P next and previous output · M model · O order"),
		NoScript: l.T("Turn JavaScript on to step through this program."),
	}
}
