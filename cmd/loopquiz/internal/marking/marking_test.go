package marking

import (
	"errors"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/reports/terminal"
)

// desk is a screen over an exam of two versions, whose papers are kept in memory.
type desk struct {
	*testing.T
	*screen
	full bool // the disk
}

func newDesk(t *testing.T, style string, count int) *desk {
	e, a := new(engine.Engine), &assignment.Assignment{Title: "Exam", Scoring: grader.Fair, Versions: []string{"A", "B"}}
	plan := assignment.Plan{Bank: exercises.Builtin(), Selection: exercises.Selection{Count: count, Seed: "1", Model: model.Node}, Variants: 2, OnPaper: true}
	err := plan.Styles.Set(style)
	if err == nil {
		_, err = a.Freeze(e, plan)
	}
	if err != nil {
		t.Fatal(err)
	}
	a.Admit([]*assignment.Student{{ID: "s1", Name: "Student A"}, {ID: "s12", Name: "学生乙"}})
	d := &desk{T: t}
	save := func(papers ...classroom.TypedPaper) (*classroom.Marks, error) {
		if d.full {
			return nil, errors.New("no space left")
		}
		return classroom.Grade(e, &classroom.Job{Assignment: a, Papers: papers})
	}
	marks, err := save()
	if err != nil {
		t.Fatal(err)
	}
	d.screen = newScreen(Config{Engine: e, Marks: marks, Printer: &terminal.Printer{}, Save: func(p classroom.TypedPaper) (*classroom.Marks, error) { return save(p) }})
	return d
}

// keys types text, in which ⏎ is Enter, ⌫ Backspace, ↑ Up and ⎋ Esc, and checks the screen.
func (d *desk) keys(text, want string) {
	d.Helper()
	special := map[rune]rune{'⏎': tea.KeyEnter, '⌫': tea.KeyBackspace, '↑': tea.KeyUp, '⎋': tea.KeyEscape}
	for _, r := range text {
		if code, found := special[r]; found {
			d.Update(tea.KeyPressMsg{Code: code})
		} else {
			d.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	if shown := d.View().Content; !strings.Contains(shown, want) {
		d.Fatalf("after %q, there is no %q in:\n%s", text, want, shown)
	}
}

func TestAPaperIsTypedSavedAndCorrected(t *testing.T) {
	d := newDesk(t, "write", 3)
	d.keys("s⏎", "until just one student")
	d.keys("1⏎", "foot of the paper: A B")
	d.keys("zb+=7⏎", `the tick "7"`)
	d.keys("⌫0.5⏎", "1.5/3")
	d.keys("⎋", "not saved")
	d.keys("-", "Enter saves")
	d.full = true
	d.keys("⏎", "no space left")
	d.full = false
	d.keys("⏎", "Saved s1 Student A: 1.5/3")
	d.keys("s1⏎⏎⏎⏎+⏎", "Saved s1 Student A: 2.5/3")
}

func TestEveryStyleTakesItsAnswers(t *testing.T) {
	d := newDesk(t, "mixed", 5)
	d.keys("乙⏎b", "Key: ")
	for _, q := range d.questions {
		answer := strings.ReplaceAll(strings.Join(q.Solution(), " | "), "\n", " ")
		if q.Options == nil { // a letter needs no Enter
			answer += "⏎"
		}
		d.keys(answer, "")
	}
	d.keys("⏎", "Saved s12 学生乙: 5/5")
}
