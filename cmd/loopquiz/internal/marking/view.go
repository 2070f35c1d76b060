package marking

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"loopquiz/classroom"
	"loopquiz/reports/terminal"
)

// promptWidth is the room to the left of what is typed.
const promptWidth = 15

func (m *screen) View() tea.View {
	p := m.Printer
	waiting := m.Marks.Counts()[classroom.Missing]
	top := []string{p.Bold(oneLine(m.Marks.Assignment.Title)) + "  " + p.Faint(p.T("%d of %d entered", len(m.Marks.Results)-waiting, len(m.Marks.Results))), ""}
	var body []string
	var help string
	cursorRow := -1
	switch m.stage {
	case choosingStudent:
		body, cursorRow = m.students(), 0
		help = p.T("Type part of an id or a name. Enter alone takes the first in the list. Esc finishes.")
	case choosingVersion:
		body = []string{m.label(p.T("Student")) + oneLine(m.paper.Student.Label()), m.label(p.T("Version")) + m.paper.Version}
		help = p.T("Press the letter at the foot of the paper: %s", strings.Join(m.Marks.Assignment.Versions, " "))
	default:
		top = append(top, m.label(p.T("Student"))+oneLine(m.paper.Student.Label())+"  "+p.Bold(m.paper.Version), "")
		body, cursorRow = m.answers()
		help = p.T("+ right · - wrong · A B C an option · ANSWER or =POINTS, then Enter · ↑ back")
		if m.stage == len(m.tasks) {
			help = p.T("Enter saves the paper · ↑ goes back")
		}
	}
	foot := slices.Concat([]string{""}, terminal.Wrap(m.message, m.width), terminal.Wrap(p.Faint(help), m.width))
	room := max(1, m.height-len(top)-len(foot))
	skipped := max(0, min(cursorRow+4, len(body))-room)
	if m.stage == len(m.tasks) {
		skipped = max(0, len(body)-room)
	}
	lines := slices.Concat(top, body[skipped:min(len(body), skipped+room)], foot)
	for i, line := range lines {
		lines[i] = terminal.Fit(line, m.width)
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	if cursorRow >= 0 {
		typed := string([]rune(m.input.Value())[:m.input.Position()])
		view.Cursor = tea.NewCursor(min(promptWidth+terminal.Width(typed), m.width-1), len(top)+cursorRow-skipped)
	}
	return view
}

func oneLine(text string) string { return strings.ReplaceAll(terminal.Clean(text), "\n", "  ") }

func (m *screen) label(text string) string { return terminal.Pad(text, promptWidth) }

func (m *screen) students() []string {
	lines := []string{m.label(m.Printer.T("Student")) + m.input.View()}
	found := m.candidates()
	for _, r := range found[:min(len(found), m.height)] {
		line := m.label("") + oneLine(r.Student.Label())
		if r.HasMark() {
			line += "  " + r.String()
		}
		lines = append(lines, m.Printer.Faint(line))
	}
	return lines
}

// answers has a row for each question, and the key under the current one.
func (m *screen) answers() (lines []string, cursorRow int) {
	p, total := m.Printer, classroom.Mark{}
	cursorRow = -1
	for i, task := range m.tasks {
		credit, _ := m.credit(i, m.paper.Answers[i], m.paper.Ticks[i])
		mark := classroom.Mark{Score: credit * task.Points, Max: task.Points}
		total.Score, total.Max = total.Score+mark.Score, total.Max+mark.Max
		sign, shown := p.Bad("✗"), oneLine(m.paper.Answers[i])
		if credit == 1 {
			sign = p.Good("✓")
		} else if credit > 0 {
			sign = p.Note("~")
		}
		switch number := fmt.Sprintf("%2d ", task.Number); {
		case i == m.stage:
			cursorRow = len(lines)
			lines = append(lines, m.label(p.Accent(number+"›"))+m.input.View())
			for _, line := range terminal.Wrap(p.T("Key: %s", m.key(i)), max(20, m.width-promptWidth)) {
				lines = append(lines, m.label("")+p.Faint(line))
			}
		case i > m.stage && m.typed(i) == "":
			lines = append(lines, p.Faint(number))
		default:
			lines = append(lines, m.label(number+sign+" "+mark.String())+shown)
		}
	}
	return append(lines, "", m.label(p.T("Total"))+p.Bold(total.String())), cursorRow
}

func (m *screen) key(i int) string {
	if m.tasks[i].IsCode() {
		return m.Printer.T("code, out of %s", classroom.Points(m.tasks[i].Points))
	}
	return oneLine(strings.Join(m.questions[i].Solution(), " | "))
}
