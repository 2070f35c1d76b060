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

// panel is one part of the screen.
type panel struct {
	heading string
	wants   int  // rows, for the fullest step
	height  int  // with the heading
	isMain  bool // of its column
	draw    func(s screen, width, height int) []string
}

// layOut shares the rows of two columns among the panels. No size depends on the step, so nothing jumps about.
func (m *Model) layOut() {
	const fixedRows = 6 // the title, the ring, the keys, and the sentence with its rule
	fullest, queues, p := m.timeline.Fullest(), len(m.timeline.UsedQueues()), m.printer
	m.left = share(m.height-fixedRows, []panel{
		{heading: p.T("Source"), wants: len(m.source), isMain: true, draw: screen.sourceLines},
		{heading: p.T("Queues"), wants: queues + 1, height: queues + 1, draw: screen.queues},
		{heading: p.T("Promises"), wants: fullest.Promises, draw: screen.promises},
	})
	m.right = share(m.height-fixedRows, []panel{
		{heading: p.T("Call stack"), wants: max(1, fullest.Stack), draw: screen.stack},
		{heading: p.T("Event table"), wants: max(1, fullest.Held), draw: screen.eventTable},
		{heading: p.T("Variables"), wants: fullest.Variables, draw: screen.variables},
		{heading: p.T("Console"), wants: len(m.console) + 1, isMain: true, draw: screen.output},
	})
}

// share drops the panels that would stay empty, and deals rows to the others in turn until each has what it wants.
// The main one is dealt two at a time, and gets what is left.
func share(rows int, panels []panel) []panel {
	panels = slices.DeleteFunc(panels, func(p panel) bool { return p.wants == 0 && !p.isMain })
	main := &panels[slices.IndexFunc(panels, func(p panel) bool { return p.isMain })]
	turns := []*panel{main}
	for i := range panels {
		panels[i].height = max(2, panels[i].height)
		rows -= panels[i].height
		turns = append(turns, &panels[i])
	}
	for dealt := true; dealt; {
		dealt = false
		for _, p := range turns {
			if rows > 0 && p.height <= p.wants {
				p.height++
				rows--
				dealt = true
			}
		}
	}
	main.height += rows
	return panels
}

func (m *Model) sourceRows() int { return max(1, m.left[0].height-1) }

func (s screen) lines() []string {
	side := max(24, s.width*2/5)
	left, right := s.column(s.left, s.width-side-1), s.column(s.right, side)
	for i := range left {
		left[i] += " " + right[i]
	}
	sentence := s.column([]panel{{height: 3, draw: screen.sentence}}, s.width)
	return slices.Concat([]string{s.titleLine(), s.ring()}, left, sentence, []string{terminal.Fit(s.keys(), s.width)})
}

// column draws panels one under another, each cut and padded to its exact size.
func (s screen) column(panels []panel, width int) (all []string) {
	for _, p := range panels {
		lines := make([]string, p.height)
		if p.heading != "" {
			lines[0] = s.Faint("─ ") + s.Bold(p.heading) + " "
		}
		lines[0] += s.Faint(strings.Repeat("─", max(0, width-terminal.Width(lines[0]))))
		copy(lines[1:], p.draw(s, width, p.height-1))
		for _, line := range lines {
			all = append(all, terminal.Fit(line, width))
		}
	}
	return all
}

// spread puts two texts at the two ends of a line. The left one gives way.
func spread(left, right string, width int) string {
	return terminal.Fit(left, max(0, width-terminal.Width(right)-1)) + " " + right
}

func (s screen) titleLine() string {
	where := s.T("step %d of %d", s.state.Index+1, s.timeline.Len()) + s.Faint(" · ") + s.T("%d ms", s.state.Time)
	return spread(s.Bold(terminal.Clean(s.title)), s.Accent(s.timeline.Caption())+s.Faint(" · ")+where, s.width)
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
	hints := [][2]string{{"←→", s.T("step")}, {"n", s.T("next output")}}
	if s.models != nil {
		hints = append(hints, [2]string{"m", s.T("model")})
	}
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
	p.Paragraph("", p.T("“P1” is the first promise; after “←” come the callbacks that wait for it. “•” marks what the step changed."))
	p.Line()
	p.Line(p.Faint(p.T("Press any key to go back.")))
	return strings.Split(out.String(), "\n")
}
