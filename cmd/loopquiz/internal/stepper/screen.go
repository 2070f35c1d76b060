package stepper

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"loopquiz/reports/terminal"
)

// The smallest screen that has room for every panel.
const (
	leastWidth  = 60
	leastHeight = 20
)

// View implements tea.Model.
func (m *Model) View() tea.View {
	var lines []string
	switch {
	case m.width < leastWidth || m.height < leastHeight:
		lines = terminal.Wrap(m.printer.T("The window is too small. Make it at least %d by %d, or press q to leave.", leastWidth, leastHeight), m.width)
	case m.helping:
		lines = m.help()
	default:
		lines = screen{m, m.printer}.lines()
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

// screen draws one state.
type screen struct {
	*Model
	*terminal.Printer
}

// bands shares the rows between the upper and the lower panels. No size depends on the step, so nothing jumps about.
func (m *Model) bands() (upper, lower int) {
	const fixedRows = 6 // the title, the ring, the keys, and the sentence with its rule
	const roomyUpper, leastLower = 13, 5
	rows := m.height - fixedRows
	spare := rows - max(len(m.source)+1, roomyUpper)
	lower = max(m.leastQueueRows()+1, leastLower, min(spare, rows*2/5))
	return rows - lower, lower
}

func (m *Model) sourceRows() int {
	upper, _ := m.bands()
	return max(1, upper-1)
}

// lines puts the source beside the stack and the output, and under them the queues beside the event table.
func (s screen) lines() []string {
	upper, lower := s.bands()
	stackRows := max(3, upper*2/5)
	side, table := max(22, s.width*3/10), s.width*9/20

	return slices.Concat(
		[]string{s.title(), s.ring()},
		s.beside(
			s.panel(s.T("Source"), s.width-side-1, upper, s.sourceLines),
			slices.Concat(s.panel(s.T("Call stack"), side, stackRows, s.stack), s.panel(s.T("Output"), side, upper-stackRows, s.output)),
		),
		s.beside(
			s.panel(s.T("Queues"), s.width-table-1, lower, s.queues),
			s.panel(s.T("Event table"), table, lower, s.eventTable),
		),
		s.panel("", s.width, 3, s.sentence),
		[]string{terminal.Fit(s.keys(), s.width)},
	)
}

// panel is a heading and its content, cut and padded to an exact size.
func (s screen) panel(heading string, width, height int, content func(width, height int) []string) []string {
	if heading != "" {
		heading = s.Faint("─ ") + s.Bold(heading) + " "
	}
	lines := make([]string, height)
	lines[0] = heading + s.Faint(strings.Repeat("─", max(0, width-terminal.Width(heading))))
	copy(lines[1:], content(width, height-1))
	for i, line := range lines {
		lines[i] = terminal.Fit(line, width)
	}
	return lines
}

func (s screen) beside(left, right []string) []string {
	for i := range left {
		left[i] += " " + right[i]
	}
	return left
}

// spread puts two texts at the two ends of a line. The left one gives way.
func spread(left, right string, width int) string {
	return terminal.Fit(left, max(0, width-terminal.Width(right)-1)) + " " + right
}

func (s screen) title() string {
	where := s.T("step %d of %d", s.state.Index+1, s.timeline.Len()) + s.Faint(" · ") + s.T("%d ms", s.state.Time)
	return spread(s.Bold(terminal.Clean(s.config.Title)), s.Accent(s.timeline.Caption())+s.Faint(" · ")+where, s.width)
}

func (s screen) ring() string {
	ring := s.ringWith(" → ")
	if terminal.Width(ring) > s.width {
		ring = s.ringWith(" ")
	}
	return terminal.Fit(ring, s.width)
}

func (s screen) ringWith(arrow string) string {
	var line strings.Builder
	stops := s.timeline.Ring()
	for i, stop := range stops {
		switch {
		case i > 0 && stop.InLoop && !stops[i-1].InLoop:
			line.WriteString(s.Faint(" ↻ "))
		case i > 0 && !stop.InLoop:
			line.WriteString(s.Faint(" │ "))
		case i > 0:
			line.WriteString(s.Faint(arrow))
		}
		if stop.Stage == s.state.Stage {
			line.WriteString(s.Bold(s.Note("[" + stop.Name + "]")))
		} else {
			line.WriteString(s.Faint(stop.Name))
		}
	}
	return line.String()
}

func (s screen) sentence(width, _ int) []string {
	text, style := s.state.Says, s.Bold
	if s.state.Index == s.timeline.Len()-1 {
		text += " " + s.timeline.Caveat
	}
	if s.problem != "" {
		text, style = s.problem, s.Bad
	}
	lines := terminal.Wrap(terminal.Clean(text), width)
	for i, line := range lines {
		lines[i] = style(line)
	}
	return lines
}

func (s screen) keys() string {
	hints := [][2]string{{"←→", s.T("step")}, {"n", s.T("next output")}, {"m", s.T("model")}}
	if s.timeline.Orders > 1 {
		hints = append(hints, [2]string{"o", s.T("order")})
	}
	var parts []string
	for _, hint := range append(hints, [2]string{"?", s.T("help")}, [2]string{"q", s.T("leave")}) {
		parts = append(parts, s.Accent(hint[0])+" "+s.Faint(hint[1]))
	}
	return strings.Join(parts, "  ")
}

func (m *Model) help() []string {
	var out strings.Builder
	p := *m.printer
	p.Out, p.Width = &out, m.width
	p.Line(p.Bold(p.T("Keys")))
	p.Table("  ", [][]string{
		{p.Accent("→  Space  l"), p.T("one step forward")},
		{p.Accent("←  Backspace  h"), p.T("one step back")},
		{p.Accent("n  Tab"), p.T("to the next output")},
		{p.Accent("p  Shift+Tab"), p.T("to the previous output")},
		{p.Accent("Home  End  g  G"), p.T("to the start or the end")},
		{p.Accent("↑  ↓  k  j"), p.T("scroll the source")},
		{p.Accent("m"), p.T("switch to the next model")},
		{p.Accent("o"), p.T("switch to the next possible order")},
		{p.Accent("q  Esc"), p.T("leave")},
	})
	p.Line()
	p.Paragraph("", p.T("“then L4” is the callback that line 4 gave to then. After a colon comes the first line that it will print. "+
		"The event table holds callbacks that are not ready for a queue yet."))
	p.Line()
	p.Line(p.Faint(p.T("Press any key to go back.")))
	return strings.Split(out.String(), "\n")
}
