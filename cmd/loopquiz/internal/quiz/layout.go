package quiz

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/reports/terminal"
)

// The screen is a heading, a body that scrolls, and a foot with the notes, the input and the keys.

const (
	inputPrompt   = "> "
	widestProse   = 100
	narrowestSide = 56 // the least room in which feedback goes beside the program
)

// body is the part that scrolls. It opens with as much of the program as leaves room for the gist of the feedback.
type body struct {
	rows                   []string
	feedbackStart, gistEnd int
}

// draw collects what a function prints, as rows of at most width.
func (m *screen) draw(width int, paint func(*terminal.Printer)) []string {
	var text strings.Builder
	p := m.printer
	p.Out, p.Width = &text, min(width, widestProse)
	if paint(&p); text.Len() == 0 {
		return nil
	}
	return strings.Split(ansi.Hardwrap(strings.TrimSuffix(text.String(), "\n"), width, true), "\n")
}

// layOut draws the body afresh, for a new page or a new size.
func (m *screen) layOut() {
	if m.stage == finished || m.width == 0 {
		return
	}
	m.body = m.drawBody()
	m.top = min(m.body.feedbackStart, m.body.gistEnd-m.bodyRows())
}

func (m *screen) drawBody() body {
	switch {
	case m.stage == choosingTrack:
		return body{rows: m.draw(m.width, m.drawTracks)}
	case m.stage == onLesson:
		return body{rows: m.draw(m.width, func(p *terminal.Printer) { p.Markdown(m.topic().Lesson) })}
	case m.stage == onResults:
		return body{rows: m.draw(m.width, m.drawResults)}
	case m.stage == asking && m.round.work != nil && m.round.work.failed != nil:
		statement := append(m.draw(m.width, m.drawQuestion), "")
		rows := slices.Concat(statement, m.draw(m.width, func(p *terminal.Printer) { p.CodeVerdict(*m.round.work.failed.verdict) }))
		return body{rows: rows, feedbackStart: len(statement), gistEnd: len(rows)}
	case m.stage == asking:
		return body{rows: m.draw(m.width, m.drawQuestion)}
	case !m.round.predicts():
		return body{rows: m.draw(m.width, m.drawFeedback)}
	}
	program, column := m.draw(m.width, m.drawQuestion), 0
	for _, row := range program {
		column = max(column, terminal.Width(row)+3)
	}
	if m.width-column < narrowestSide {
		program = append(program, "")
		gist := m.draw(m.width, m.drawGist)
		return body{rows: append(program, m.draw(m.width, m.drawFeedback)...), feedbackStart: len(program), gistEnd: len(program) + len(gist)}
	}
	feedback := m.draw(m.width-column, m.drawFeedback)
	rows := make([]string, max(len(program), len(feedback)))
	copy(rows, program)
	for i, row := range feedback {
		rows[i] = terminal.Pad(rows[i], column) + row
	}
	return body{rows: rows}
}

func (m *screen) head() []string {
	p := &m.printer
	title, details := m.heading()
	if m.Unsaved != nil {
		details = append(details, p.T("not saving"))
	}
	room := func() int { return min(m.width, widestProse) - terminal.Width(strings.Join(details, " · ")) - 1 }
	for len(details) > 2 && room() < terminal.Width(title) {
		details = details[1:]
	}
	heading := p.Bold(terminal.Fit(title, max(room(), 1))) + " " + p.Faint(strings.Join(details, " · "))
	var above, below []string
	if m.plan.welcome {
		above = m.draw(m.width, m.drawWelcome)
	}
	if m.stage == asking {
		below = m.draw(m.width, m.drawPreface)
	}
	return slices.Concat(above, []string{heading}, below)
}

// foot also says where in it the cursor stands. Its last row is left for the keys, which depend on what is in view.
func (m *screen) foot() (rows []string, cursor tea.Position) {
	const mostLines = 6
	p := m.printer
	p.Width = m.width
	for _, note := range m.notes {
		for _, row := range p.MarkdownLines(note, min(m.width, widestProse)-2) {
			rows = append(rows, p.Note("┃ ")+row)
		}
	}
	if m.stage == asking {
		for _, row := range terminal.Wrap(m.prompt(), m.width) {
			rows = append(rows, p.Bold(row))
		}
	}
	if m.arranger != nil {
		rows = append(rows, m.arranger.view(&p)...)
		return append(rows, p.Accent(inputPrompt)+terminal.Clean(strings.Join(m.arranger.answer(), ", ")), ""), cursor
	}
	text := strings.TrimRight(m.input.View(), " ")
	if m.stage == asking && m.round.predicts() {
		lines := m.round.lines
		for _, line := range lines[max(0, len(lines)-mostLines):] {
			rows = append(rows, p.Faint(inputPrompt)+terminal.Clean(line))
		}
		if m.input.Value() == "" && len(lines) == 0 {
			text = p.Faint(p.T("the printed lines, in order: one, two, three"))
		}
	}
	cursor = tea.Position{X: len(inputPrompt) + m.input.Cursor().X, Y: len(rows)}
	return append(rows, p.Accent(inputPrompt)+text, ""), cursor
}

func (m *screen) keys() []shortcut {
	p, r := &m.printer, m.round
	var keys []shortcut
	switch {
	case m.arranger != nil && m.arranger.complete():
		return []shortcut{{"Enter", p.T("send")}, {"Backspace", p.T("take back")}, {"Tab", p.T("type instead")}}
	case m.arranger != nil:
		return []shortcut{{"←→", p.T("choose")}, {"Enter", p.T("pick")}, {"Backspace", p.T("take back")}, {"Tab", p.T("type instead")}}
	case m.unread():
		keys = []shortcut{{"Enter", p.T("read on")}}
	case m.stage == asking && len(r.lines) > 0 && !m.whole:
		return []shortcut{{"Enter", p.T("next line; alone, send")}, {"Backspace", p.T("take back")}}
	case m.stage == onResults:
		keys = []shortcut{{"Enter", p.T("go through the feedback")}}
	case m.stage != asking:
		keys = []shortcut{{"Enter", p.T("go on")}}
	}
	switch {
	case m.can("a"):
		keys = append(keys, shortcut{"Tab", p.T("arrange")})
	case !m.can("v"):
	case r.failure() != nil, m.stage == answered && r.worst().outcome == progress.Wrong:
		keys = append(keys, shortcut{"Tab", p.T("step from your mistake")})
	case r.predicts():
		keys = append(keys, shortcut{"Tab", p.T("step through")})
	}
	if m.stage == asking {
		return append(keys, withEnter(m.shortcuts("ohseq?"))...)
	}
	return append(keys, withEnter(m.shortcuts("frq?"))...)
}

func withEnter(letters []shortcut) []shortcut {
	for i := range letters {
		letters[i].key += "↵"
	}
	return letters
}

// bodyRows is how many rows of the body are in view. One that does not fit gives up a row to say so.
func (m *screen) bodyRows() int {
	foot, _ := m.foot()
	room := m.height - len(m.head()) - len(foot)
	if len(m.body.rows) <= room {
		return len(m.body.rows)
	}
	return max(room-1, 0)
}

func (m *screen) firstRow() int { return max(0, min(m.top, len(m.body.rows)-m.bodyRows())) }

// unread reports whether there is more to read below, which Enter shows before it turns the page.
func (m *screen) unread() bool {
	shown := m.bodyRows()
	return (m.stage != asking || m.round.why != nil) && shown > 0 && m.firstRow()+shown < len(m.body.rows)
}

func (m *screen) scroll(by int) { m.top = m.firstRow() + by }

func (m *screen) View() tea.View {
	if m.stepper != nil {
		return m.stepper.View()
	}
	view := tea.View{AltScreen: true}
	if m.stage == finished || m.width == 0 {
		return view
	}
	head, first, shown := m.head(), m.firstRow(), m.bodyRows()
	foot, cursor := m.foot()
	foot[len(foot)-1] = shortcutBar(&m.printer, m.keys())
	middle := slices.Clone(m.body.rows[first : first+shown])
	switch spare := m.height - len(head) - shown - len(foot); {
	case shown < len(m.body.rows):
		middle = append(middle, m.scrollHint(first, len(m.body.rows)-first-shown))
	case spare > 1:
		middle = slices.Concat([]string{""}, middle, []string{""})
	case spare > 0:
		middle = append(middle, "")
	}
	rows := slices.Concat(head, middle, foot)
	rows = rows[max(0, len(rows)-m.height):] // on a tiny screen, the input matters most
	for i, row := range rows {
		rows[i] = ansi.Truncate(row, m.width, "…")
	}
	view.Content = strings.Join(rows, "\n")
	if m.arranger == nil {
		view.Cursor = tea.NewCursor(cursor.X, len(rows)-len(foot)+cursor.Y)
	}
	return view
}

func (m *screen) scrollHint(above, below int) string {
	p := &m.printer
	hint := "──"
	if above > 0 {
		hint += " " + p.T("↑ %d more above", above) + " "
	}
	if below > 0 {
		hint += " " + p.T("↓ %d more below", below) + " "
	}
	return p.Note(hint) + p.Faint(strings.Repeat("─", max(0, min(m.width, widestProse)-terminal.Width(hint))))
}
