package page

import (
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"slices"

	"loopquiz/internal/i18n"
	"loopquiz/reports/highlight"
	"loopquiz/reports/timeline"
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
	Title  string
	Lang   i18n.Lang
	Models []*timeline.Runs // of one program
	Model  int              // the index of the one to open
	Order  int
}

// A page holds at most this much of a program with very many orders or a very long run.
const (
	mostOrders  = 8
	firstSteps  = 600
	middleSteps = 200 // of those that print
	lastSteps   = 200
)

// stepperData is all that the page's script draws from.
type stepperData struct {
	Models []modelData     `json:"models"`
	Lists  []timeline.List `json:"lists"` // most are the same from step to step, so states point to them
	Start  [2]int          `json:"start"` // a model and one of its runs

	listIndex map[string]int
}

type modelData struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Runs []runData `json:"runs"`
}

type runData struct {
	Order  int              `json:"order"` // from 1
	Name   string           `json:"name"`
	Notes  []string         `json:"notes,omitempty"`
	Steps  int              `json:"steps"`
	Ring   []timeline.Stop  `json:"ring"`
	Queues []timeline.Queue `json:"queues"`
	Output []string         `json:"output,omitempty"`
	States []stateData      `json:"states"`
}

type stateData struct {
	timeline.Moment
	Lists []int `json:"lists"` // the stack, the event table and then each queue
}

// Write renders the page.
func (s Stepper) Write(w io.Writer) error {
	data := stepperData{listIndex: map[string]int{}}
	for i, runs := range s.Models {
		m := modelData{ID: runs.Model.ID, Name: ModelName(runs.Model, s.Lang)}
		for order := range runs.Orders {
			opens := i == s.Model && order == s.Order
			if opens {
				data.Start = [2]int{i, len(m.Runs)}
			} else if order >= mostOrders {
				continue
			}
			line, err := runs.Timeline(order)
			if err != nil {
				return err
			}
			m.Runs = append(m.Runs, data.run(line, s.Lang))
		}
		data.Models = append(data.Models, m)
	}

	layout, err := template.New("").Funcs(template.FuncMap{"code": Code}).Parse(stepperHTML)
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
	}{s, wordsOfStepper(s.Lang), highlight.Lines(s.Models[0].Program), data, stepperCSS, stepperJS})
}

func (d *stepperData) run(line *timeline.Timeline, lang i18n.Lang) runData {
	run := runData{Order: line.Order + 1, Name: line.Caption(), Steps: line.Len(), Ring: line.Ring(), Queues: line.Queues(), Output: line.Output()}
	for _, step := range keptSteps(line) {
		state := line.At(step)
		var lists []int
		for _, list := range slices.Concat([]timeline.List{state.Stack, state.Held}, state.Queues) {
			lists = append(lists, d.intern(list))
		}
		run.States = append(run.States, stateData{state.Moment, lists})
	}
	if left := line.Len() - len(run.States); left > 0 {
		run.Notes = append(run.Notes, lang.T("This page skips %d steps in the middle of this long run; loopquiz step shows them all.", left))
	}
	if len(line.Orders) > mostOrders {
		run.Notes = append(run.Notes, lang.T("This page holds the first %d orders; --order adds another.", mostOrders))
	}
	if caveat := line.Caveat(); caveat != "" {
		run.Notes = append(run.Notes, caveat)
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
	Model, Order, Source, Stack, EventTable, Queues, Output, Screen string
	Start, Back, Forward, NextOutput, End, Step, Keys, NoScript     string
}

func wordsOfStepper(l i18n.Lang) stepperWords {
	return stepperWords{
		Model: l.T("model"), Order: l.T("order"), Step: l.T("step"),
		Source: l.T("Source"), Stack: l.T("Call stack"), EventTable: l.T("Event table"), Queues: l.T("Queues"),
		Output: l.T("Output"), Screen: l.T("On screen"),
		Start: l.T("Start"), Back: l.T("Back"), Forward: l.T("Forward"), NextOutput: l.T("Next output"), End: l.T("End"),
		Keys:     l.T("← → step · N P next and previous output · M model · O order"),
		NoScript: l.T("Turn JavaScript on to step through this program."),
	}
}
