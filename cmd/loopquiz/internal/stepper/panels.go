package stepper

import (
	"fmt"
	"strconv"
	"strings"

	"loopquiz/grader/timeline"
	"loopquiz/reports/terminal"
)

// sourceLines cuts long lines short, but for the current one, which pushes the farthest lines out of sight.
func (s screen) sourceLines(width, height int) []string {
	digits := len(strconv.Itoa(len(s.source)))
	var lines []string
	currentEnd := 0
	for i, line := range s.source[s.top:min(s.top+height, len(s.source))] {
		number := s.top + i + 1
		if number != s.state.Line {
			lines = append(lines, s.Faint(fmt.Sprintf("  %*d ", digits, number))+line)
			continue
		}
		gutter := s.Bold(s.Note(fmt.Sprintf("▶ %*d ", digits, number)))
		rows := terminal.Hang(line, width-terminal.Width(gutter))
		for _, row := range rows[:min(len(rows), height)] {
			lines = append(lines, gutter+row)
			gutter = terminal.Pad("", terminal.Width(gutter))
		}
		currentEnd = len(lines)
	}
	return lines[max(0, currentEnd-height):]
}

func (s screen) stack(_, height int) []string {
	return s.column(s.state.Stack, height, func(e timeline.Entry) string { return s.entry(e, e.Label) })
}

func (s screen) eventTable(width, height int) []string {
	return s.column(s.state.Held, height, func(e timeline.Entry) string {
		return spread(s.entry(e, e.Label), s.Faint(e.Note), width-1)
	})
}

// column has an entry on each line, and ends with a count of those that do not fit.
func (s screen) column(list timeline.List, height int, draw func(timeline.Entry) string) []string {
	if list.Len() == 0 {
		return []string{s.Faint(" " + s.T("empty"))}
	}
	shown := len(list.Entries)
	if list.Len() > min(shown, height) {
		shown = min(shown, height-1)
	}
	var lines []string
	for _, entry := range list.Entries[:shown] {
		lines = append(lines, " "+draw(entry))
	}
	if shown < list.Len() {
		lines = append(lines, s.Faint(" "+s.T("and %d more", list.Len()-shown)))
	}
	return lines
}

func (s screen) entry(e timeline.Entry, text string) string {
	if e.Fresh {
		return s.Bold(s.Note(terminal.Clean(text)))
	}
	return terminal.Clean(text)
}

// output is the end of what has been printed, and under it what a page has painted.
func (s screen) output(_, height int) []string {
	var painted []string
	if s.state.Painted != "" {
		painted = []string{s.Accent(" " + s.T("On screen") + " │ " + terminal.Clean(s.state.Painted))}
	}
	first := max(0, s.state.Printed-height+len(painted))
	digits := len(strconv.Itoa(len(s.console)))
	var lines []string
	for i := first; i < s.state.Printed; i++ {
		text := terminal.Clean(s.console[i].Text)
		if s.state.Prints && i == s.state.Printed-1 {
			text = s.Bold(s.Good(text))
		}
		lines = append(lines, s.Faint(fmt.Sprintf(" %*d ", digits, i+1))+text)
	}
	return append(lines, painted...)
}

// leastQueueRows is a row for each queue that the run uses, and one for all the others.
func (m *Model) leastQueueRows() int {
	queues := m.timeline.Queues()
	return min(len(queues), m.countUsed()+1)
}

func (m *Model) countUsed() int {
	used := 0
	for _, queue := range m.timeline.Queues() {
		if m.timeline.Uses(queue) {
			used++
		}
	}
	return used
}

func (s screen) queues(width, height int) []string {
	queues := s.timeline.Queues()
	nameWidth := 0
	for _, queue := range queues {
		nameWidth = max(nameWidth, terminal.Width(s.timeline.QueueName(queue)))
	}
	crowded := height < len(queues)
	rowsEach := 1 + max(0, height-len(queues))/max(1, s.countUsed())

	var lines, unused []string
	for i, queue := range queues {
		name := " " + terminal.Pad(s.timeline.QueueName(queue), nameWidth) + " "
		switch {
		case !s.timeline.Uses(queue) && crowded:
			unused = append(unused, s.timeline.QueueName(queue))
			continue
		case !s.timeline.Uses(queue):
			lines = append(lines, s.Faint(name))
			continue
		case queue == s.state.Drains:
			name = s.Bold(s.Note("▶" + name[1:]))
		}
		for _, row := range s.chips(s.state.Queues[i], width-terminal.Width(name), min(rowsEach, 3)) {
			lines = append(lines, name+row)
			name = terminal.Pad("", terminal.Width(name))
		}
	}
	if len(unused) > 0 {
		lines = append(lines, s.Faint(" "+s.T("%s: unused", strings.Join(unused, s.T(", ")))))
	}
	return lines
}

// chips flows a queue into rows, front first. Entries say what they will print if all have room to.
func (s screen) chips(queue timeline.List, width, height int) []string {
	rows, shown := s.flow(queue, width, height, true)
	if shown < queue.Len() {
		rows, shown = s.flow(queue, width, height, false)
	}
	if shown < queue.Len() {
		rows, shown = s.flow(queue, width-len(" +")-len(strconv.Itoa(queue.Len())), height, false)
		rows[height-1] += s.Faint(fmt.Sprintf("+%d", queue.Len()-shown))
	}
	return rows
}

func (s screen) flow(queue timeline.List, width, height int, withPrints bool) (rows []string, shown int) {
	rows = make([]string, height)
	row := 0
	for _, entry := range queue.Entries {
		text := entry.Label
		if withPrints && entry.Prints != "" {
			text += ": " + entry.Prints
		}
		chip := s.entry(entry, "["+text+"]")
		if rows[row] != "" && terminal.Width(rows[row]+chip) > width {
			row++
		}
		if row == height || withPrints && terminal.Width(chip) > width {
			break
		}
		rows[row] += chip + " "
		shown++
	}
	return rows, shown
}
