// Package paper renders a worksheet and its key, as HTML to print and as Markdown.
// A sheet shows only what a question asks: never a program's id, title, topic or comments.
package paper

import (
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/reports/page"
)

// Worksheet is some sheets that share one key, and how to show them.
type Worksheet struct {
	Title  string
	Sheets []assignment.Sheet
	exercises.Lang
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
	*s = Size(strings.ToLower(name))
	if *s != A4 && *s != Letter {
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
func (w Worksheet) prompt(q *assignment.Worked) (ask, how string) {
	prompt := q.Prompt()
	ask, how = w.Say(prompt.Ask), w.Say(prompt.OnPaper)
	if isTask(q) {
		return ask, how
	}
	if w.ShowCount && q.Kind == grader.Predict {
		how = w.T("Write one line of output on each blank.")
	}
	return ask, page.AskAbout(how, q.Exercise.Program, w.Lang)
}

// setting names a question's runtime and, if it is not a plain script, what kind of file it is.
func (w Worksheet) setting(q *assignment.Worked) string {
	return page.Setting(w.runtimes(q), q.Exercise.Program, w.Lang)
}

func (w Worksheet) runtimes(questions ...*assignment.Worked) string {
	var names []string
	add := func(m *model.Model) {
		if name := page.ModelName(m, w.Lang); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, q := range questions {
		add(q.Model)
		for _, key := range q.Keys {
			add(key.Model)
		}
	}
	return strings.Join(names, w.T(", "))
}

// points are left off a sheet on which every question has just one.
func (w Worksheet) points(sheet assignment.Sheet, index int) string {
	if !slices.ContainsFunc(sheet.Tasks, func(task assignment.Task) bool { return task.Points != 1 }) {
		return ""
	}
	return w.Say(sheet.Tasks[index].Worth())
}

// queueHeadings name the columns of a table of steps: its last ones are those of timeline.Waiting.
func (w Worksheet) queueHeadings(m *model.Model) []string {
	headings := []string{w.T("What runs"), w.T("Prints"), w.T("Microtask queue"), w.T("Timers and other tasks")}
	if m.Host == model.HostNode {
		return slices.Insert(headings, 2, w.T("nextTick queue"))
	}
	return headings
}

// An answer gets at least leastBlanks blanks, and no more than fit on a page.
const leastBlanks, mostBlanks = 6, 26

// blanks has room for every line and some to spare, so that it does not tell how many there are, unless the teacher asks.
func (w Worksheet) blanks(q *assignment.Worked, room int) int {
	const step = 4
	if w.ShowCount {
		return max(1, q.Blanks())
	}
	needed := leastBlanks
	for needed <= q.Blanks() && needed < mostBlanks {
		needed += step
	}
	return max(needed, room)
}

func (w Worksheet) queueRows(q *assignment.Worked) int {
	if w.ShowCount {
		return q.Ticks()
	}
	return grader.QueueSteps
}

func isTask(q *assignment.Worked) bool { return q.Exercise.Ask.WantsCode() }

func (w Worksheet) shown(lines []string) []string { return page.Output(lines, w.Lang) }
