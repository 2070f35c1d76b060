package quiz

import (
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
	"loopquiz/reports/terminal"
)

var namedKeys = map[string]rune{
	"Enter": tea.KeyEnter, "Tab": tea.KeyTab, "Esc": tea.KeyEscape, "Backspace": tea.KeyBackspace,
	"Left": tea.KeyLeft, "Right": tea.KeyRight, "Up": tea.KeyUp, "Down": tea.KeyDown, "Delete": tea.KeyDelete,
}

func (l learner) openScreen(plan Plan, width, height int) *screen {
	m := newScreen(must(NewSession(l.Config, plan)), &terminal.Printer{Lang: l.Lang})
	l.Cleanup(m.stop)
	m.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return m
}

// strike presses named keys and types anything else, and returns what is then on the screen.
func (m *screen) strike(keys ...string) string {
	for _, key := range keys {
		if code, named := namedKeys[key]; named {
			m.Update(tea.KeyPressMsg{Code: code})
			continue
		}
		for _, r := range key {
			m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return m.View().Content
}

func TestATypoStaysOnTheLineToBeMended(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(l.only("timer"), 80, 24)
	l.sees(m.strike("fox owll", "Enter"), "did you mean", "> fox owll")
	l.sees(m.strike("Backspace", "Enter"), "Correct")
}

func TestLinesAreTypedOneAtATimeOrPastedTogether(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(l.only("rare", "timer"), 80, 60)
	l.sees(m.strike("t1", "Enter", "t3", "Enter", "Backspace", "Backspace", "2", "Enter", "i1", "Enter"), "> t1", "> t2", "> i1", "!Correct")
	l.sees(m.strike("Enter"), "Correct")
	m.strike("Enter")
	m.Update(tea.PasteMsg{Content: "fox\r\nowl\r\n"})
	l.sees(m.strike(), "> fox", "> owl")
	l.sees(m.strike("Enter"), "Correct")
}

func TestATaskIsCheckedWhenItsFileIsSaved(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(l.only("later"), 100, 40)
	save := func(code string) string {
		must(0, os.WriteFile(m.round.work.path, []byte(code), 0o600))
		m.Update(watchMsg{})
		return m.strike()
	}
	l.sees(save("function later(f) {\n  f(); // at once\n}"), "waits its turn", "step from your mistake")
	l.sees(m.strike("Tab"), "// at once", "Queues")
	m.Update(stepper.ClosedMsg{})
	l.sees(save("const later = queueMicrotask;"), "solved so")
}

func TestArrangingTheLines(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(l.only("rare"), 80, 24)
	m.strike("Tab", "Enter", "Backspace")
	for _, line := range []string{"t1", "t2", "i1"} {
		for !strings.Contains(m.strike(), "["+line+"]") {
			m.strike("Right")
		}
		m.strike("Enter")
	}
	l.sees(m.strike(), "> t1, t2, i1")
	l.sees(m.strike("Enter"), "Correct")
}

func TestOneKeyStepsFromTheFirstMistake(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(l.only("timer"), 80, 24)
	l.sees(m.strike("owl fox", "Enter", "Tab"), "Call stack", "prints “fox”")
}

func TestWhatIsTypedWhenTimeRunsOutCounts(t *testing.T) {
	l := newLearner(t)
	m := l.openScreen(Exam(l.Bank, l.picked("timer", "rare"), time.Hour), 80, 24)
	m.strike("fox owl")
	m.exam.deadline = time.Now()
	m.Update(clockMsg{})
	l.sees(m.strike(), "1 of 2 right", "Time is up")
}

func TestAnyKeysAtAnySizeStayOnTheScreen(t *testing.T) {
	l := newLearner(t)
	keys := rapid.SampledFrom([]string{
		"Enter", "Enter", "Enter", "Tab", "Esc", "Backspace", "Delete", "Left", "Right", "Up", "Down",
		"h", "a", "s", "e", "l", "r", "?", "owl fox", "微任务\x1b[2J",
	})
	l.Store = progress.Open("testdata/pack/1_basics/1_timer.js/unwritable", "") // spares the test the waits for the disk
	rapid.Check(t, func(t *rapid.T) {
		l.Lang = rapid.SampledFrom([]i18n.Lang{i18n.English, i18n.Chinese}).Draw(t, "language")
		plan := Course(l.Bank, exercises.Selection{}, nil, false)
		if rapid.Bool().Draw(t, "exam") {
			plan = Exam(l.Bank, l.picked("timer", "letter"), time.Hour)
		}
		width, height := rapid.IntRange(1, 140).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height")
		m := l.openScreen(plan, width, height)
		for _, key := range rapid.SliceOfN(keys, 10, 25).Draw(t, "keys") {
			if m.stepper = nil; m.stage == finished {
				return
			}
			rows := strings.Split(m.strike(), "\n")
			for _, row := range rows {
				if terminal.Width(row) > width || len(rows) > height || strings.Contains(row, "\x1b") {
					t.Fatalf("%d rows, one of them %q", len(rows), row)
				}
			}
			m.strike(key)
		}
	})
}
