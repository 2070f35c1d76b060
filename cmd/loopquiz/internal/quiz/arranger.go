package quiz

import (
	"slices"
	"strings"

	"loopquiz/reports/terminal"
)

// arranger builds an answer by picking shuffled lines one after another.
type arranger struct {
	lines  []string
	picked []int // indexes of lines
	cursor int
}

func (a *arranger) complete() bool { return len(a.picked) == len(a.lines) }

func (a *arranger) answer() []string {
	answer := make([]string, len(a.picked))
	for i, index := range a.picked {
		answer[i] = a.lines[index]
	}
	return answer
}

func (a *arranger) press(key string) {
	switch key {
	case "left":
		a.move(len(a.lines) - 1)
	case "right":
		a.move(1)
	case "enter", "space":
		if !a.complete() {
			a.picked = append(a.picked, a.cursor)
			a.move(1)
		}
	case "backspace", "ctrl+h":
		if last := len(a.picked) - 1; last >= 0 {
			a.cursor, a.picked = a.picked[last], a.picked[:last]
		}
	}
}

// move goes round by a stride to the next line that has not been picked.
func (a *arranger) move(stride int) {
	for range a.lines {
		if a.cursor = (a.cursor + stride) % len(a.lines); !slices.Contains(a.picked, a.cursor) {
			return
		}
	}
}

// view lays the lines out side by side, and keeps to the few rows around the cursor.
// A picked line leaves its place empty, so that the others stay where the eye last saw them.
func (a *arranger) view(p *terminal.Printer) []string {
	const mostRows = 4
	rows, cursorRow := []string{" "}, 0
	for i, line := range a.lines {
		text := strings.TrimRight(terminal.Fit(terminal.Clean(line), max(p.Width-4, 1)), " ")
		chip := " " + text + " "
		switch {
		case slices.Contains(a.picked, i):
			chip = p.Faint(" " + strings.Repeat("·", terminal.Width(text)) + " ")
		case i == a.cursor:
			chip = p.Bold(p.Accent("[" + text + "]"))
		}
		if terminal.Width(rows[len(rows)-1]+chip) >= p.Width {
			rows = append(rows, " ")
		}
		rows[len(rows)-1] += chip + " "
		if i == a.cursor {
			cursorRow = len(rows) - 1
		}
	}
	first := cursorRow / mostRows * mostRows
	return rows[first:min(len(rows), first+mostRows)]
}
