// Package paper renders a worksheet and its key, as HTML to print and as Markdown.
// A sheet shows only what a question asks: never an exercise's id, title, topic or comments.
package paper

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/exam"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/reports/highlight"
	"loopquiz/reports/page"
)

// Worksheet is an exam and how to show it.
type Worksheet struct {
	*exam.Exam
	i18n.Lang
	Paper     Size
	ShowCount bool // give exactly one blank for each line or step
	TwoSided  bool // give each sheet an even number of pages
}

// Size is a size of paper. The layout is the same on each, so the zero value suits both.
type Size string

// The sizes.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

func (s Size) String() string { return string(s) }

// Set reads the value of a flag.
func (s *Size) Set(name string) error {
	if *s = Size(strings.ToLower(name)); *s != A4 && *s != Letter {
		return i18n.Errorf("there is no paper size %q. The sizes are a4 and letter", name)
	}
	return nil
}

// Type names the flag's value in help.
func (*Size) Type() string { return "SIZE" }

func (w Worksheet) title() string {
	if w.Title == "" {
		return w.T("The JavaScript event loop")
	}
	return w.Title
}

// prompt is a question, and a word on how to answer it.
func (w Worksheet) prompt(q *exam.Question) (ask, how string) {
	ask, how = w.promptOfStyle(q)
	return ask, page.WithClickNote(how, source(q), w.Lang)
}

func (w Worksheet) promptOfStyle(q *exam.Question) (ask, how string) {
	switch q.Style {
	case exam.Order:
		return w.T("In what order are these lines printed?"), w.T("Number the boxes, starting from 1.")
	case exam.Choice:
		return w.T("Which of these can the program print?"), w.T("Circle one letter.")
	case exam.Compare:
		return w.T("What does each runtime print?"), w.T("Write each output in order. If the two agree, write “same” for the second.")
	case exam.Queues:
		how = w.T("Give each callback that runs a row, and show what waits when it has finished. Name a callback by the line that asked for it, "+
			"such as L4. A microtask that runs none of the program's code takes a row too. Stop after %d rows.", exam.QueueSteps)
		return w.T("Fill in the queues at each step."), how
	}
	if w.ShowCount {
		return w.T("What does this program print?"), w.T("Write one line of output on each blank.")
	}
	return w.T("What does this program print?"), w.T("Write the output in order. You may leave blanks empty, or put several lines on one.")
}

// setting names a question's runtime and, if it is not a plain script, what kind of file it is.
func (w Worksheet) setting(q *exam.Question) string {
	return page.Setting(w.runtimes(q), q.Exercise.Program, w.Lang)
}

func (w Worksheet) runtimes(questions ...*exam.Question) string {
	var names []string
	for _, q := range questions {
		for _, answer := range q.Answers {
			if name := page.ModelName(answer.Model, w.Lang); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return strings.Join(names, w.T(", "))
}

func (w Worksheet) points(sheet exam.Sheet, index int) string {
	switch {
	case sheet.Points == nil:
		return ""
	case sheet.Points[index] == 1:
		return w.T("1 point")
	}
	return w.T("%s points", strconv.FormatFloat(sheet.Points[index], 'f', -1, 64))
}

// queueHeadings name the columns of a table of steps: its last ones are those of timeline.Waiting.
func (w Worksheet) queueHeadings(m *model.Model) []string {
	headings := []string{w.T("What runs"), w.T("Prints"), w.T("Microtask queue"), w.T("Timers and other tasks")}
	if m.Host == model.HostNode {
		return slices.Insert(headings, 2, w.T("nextTick queue"))
	}
	return headings
}

// leastBlanks is how many blanks an answer gets, unless its program leaves room for more.
const leastBlanks = 6

// blanks never depends on the output, unless the teacher asks.
func (w Worksheet) blanks(answer *exam.Answer, room int) int {
	if w.ShowCount {
		return len(answer.Lines())
	}
	return max(leastBlanks, room)
}

func (w Worksheet) queueRows(q *exam.Question) int {
	if w.ShowCount {
		return w.stepsAsked(q)
	}
	return exam.QueueSteps
}

func optionLetter(index int) string { return string(rune('a' + index)) }

func source(q *exam.Question) []highlight.Line { return highlight.WithoutComments(q.Exercise.Program) }

func (w Worksheet) shown(lines []string) []string { return page.Output(lines, w.Lang) }
