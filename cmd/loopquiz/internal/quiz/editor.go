package quiz

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"loopquiz/reports/terminal"
)

// editor is the line that the learner types on.
type editor struct {
	text   []rune
	cursor int
}

func (e *editor) String() string { return string(e.text) }

func (e *editor) insert(text string) {
	runes := []rune(text)
	e.text = slices.Insert(e.text, e.cursor, runes...)
	e.cursor += len(runes)
}

func (e *editor) remove(from, to int) {
	from, to = max(from, 0), min(to, len(e.text))
	e.text, e.cursor = slices.Delete(e.text, from, to), from
}

func (e *editor) press(key tea.KeyPressMsg) {
	switch key.String() {
	case "left", "ctrl+b":
		e.cursor = max(e.cursor-1, 0)
	case "right", "ctrl+f":
		e.cursor = min(e.cursor+1, len(e.text))
	case "home", "ctrl+a":
		e.cursor = 0
	case "end", "ctrl+e":
		e.cursor = len(e.text)
	case "backspace", "ctrl+h":
		e.remove(e.cursor-1, e.cursor)
	case "delete", "ctrl+d":
		e.remove(e.cursor, e.cursor+1)
	case "ctrl+w", "alt+backspace":
		e.remove(e.wordStart(), e.cursor)
	case "ctrl+u":
		e.remove(0, e.cursor)
	case "ctrl+k":
		e.remove(e.cursor, len(e.text))
	default:
		e.insert(key.Text)
	}
}

func (e *editor) wordStart() int {
	start := e.cursor
	for start > 0 && e.text[start-1] == ' ' {
		start--
	}
	for start > 0 && e.text[start-1] != ' ' {
		start--
	}
	return start
}

// view is as much of the text around the cursor as fits, and the cursor's column in that.
func (e *editor) view(width int) (text string, column int) {
	visible := func(runes []rune) string { return strings.ReplaceAll(terminal.Clean(string(runes)), "\n", "↵") }
	start := max(0, e.cursor-width)
	for start < e.cursor && terminal.Width(visible(e.text[start:e.cursor])) >= width {
		start++
	}
	before := visible(e.text[start:e.cursor])
	return before + visible(e.text[e.cursor:min(len(e.text), e.cursor+width)]), terminal.Width(before)
}
