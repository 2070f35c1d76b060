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

func (s screen) stack(width, height int) []string {
	return s.rows(s.state.Stack, width, height, func(e timeline.Entry) string { return e.Label })
}

func (s screen) eventTable(width, height int) []string {
	return s.rows(s.state.Held, width, height, func(e timeline.Entry) string { return e.Label })
}

func (s screen) variables(width, height int) []string {
	return s.rows(s.state.Variables, width, height, func(e timeline.Entry) string { return e.Label + " = " + e.Value })
}

func (s screen) promises(width, height int) []string {
	return s.rows(s.state.Promises, width, height, func(e timeline.Entry) string {
		if len(e.Waiters) == 0 {
			return e.Label + " " + e.Value
		}
		return e.Label + " " + e.Value + " ← " + strings.Join(e.Waiters, ", ")
	})
}

// rows has an entry on each line, with its note where there is room. It scrolls to what the step changed, and counts
// what is out of sight at the end of its last line.
func (s screen) rows(list timeline.List, width, height int, text func(timeline.Entry) string) []string {
	if list.Len() == 0 {
		return []string{s.Faint("  " + s.T("empty"))}
	}
	first := max(0, list.Focus()-height+1)
	shown := list.Entries[first:min(first+height, len(list.Entries))]
	var lines []string
	for i, entry := range shown {
		line, note := s.entry(entry, bullet(entry)+text(entry)), terminal.Clean(entry.Note)
		if hidden := list.Len() - len(shown); hidden > 0 && i == len(shown)-1 {
			line = spread(line, s.Accent(fmt.Sprintf("+%d", hidden)), width-1)
		} else if terminal.Width(line+note)+2 <= width {
			line = spread(line, s.Faint(note), width-1)
		}
		lines = append(lines, line)
	}
	return lines
}

// bullet marks a change even where there is no colour.
func bullet(e timeline.Entry) string {
	if e.Mark == timeline.Unchanged {
		return "  "
	}
	return "• "
}

func (s screen) entry(e timeline.Entry, text string) string {
	if e.Mark == timeline.Unchanged {
		return terminal.Clean(text)
	}
	return s.Bold(s.Note(terminal.Clean(text)))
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
		text := s.Good(terminal.Clean(s.console[i].Text))
		if s.console[i].Error {
			text = s.Bad("✗ " + terminal.Clean(s.console[i].Text))
		}
		if s.state.Prints && i == s.state.Printed-1 {
			text = s.Bold(text)
		}
		lines = append(lines, s.Faint(fmt.Sprintf(" %*d ", digits, i+1))+text)
	}
	return append(lines, painted...)
}

// queues has rows for each queue that the run uses, and one for all the others.
func (s screen) queues(width, height int) []string {
	queues, nameWidth := s.timeline.UsedQueues(), 0
	for _, queue := range queues {
		nameWidth = max(nameWidth, terminal.Width(s.timeline.QueueName(queue)))
	}
	var lines []string
	for i, queue := range queues {
		name := "  " + terminal.Pad(s.timeline.QueueName(queue), nameWidth) + " "
		if queue == s.state.Drains {
			name = s.Bold(s.Note("▶" + name[1:]))
		}
		for _, row := range s.chips(s.state.Queues[i], width-terminal.Width(name), max(1, (height-1)/len(queues))) {
			lines = append(lines, name+row)
			name = terminal.Pad("", terminal.Width(name))
		}
	}
	return append(lines, s.Faint("  "+s.timeline.UnusedQueues()))
}

// chips flows a queue into rows, front first. Entries say what they will print if all have room to.
// Where some are out of sight, the one that has just joined still shows, at the back.
func (s screen) chips(queue timeline.List, width, height int) []string {
	rows, shown := s.flow(queue.Entries, width, height, true)
	if shown < queue.Len() {
		rows, shown = s.flow(queue.Entries, width, height, false)
	}
	if shown == queue.Len() {
		return rows
	}
	entries, back := queue.Entries, ""
	if last := entries[len(entries)-1]; last.Mark != timeline.Unchanged {
		entries, back = entries[:len(entries)-1], " "+s.entry(last, "["+last.Label+"]")
	}
	rows, shown = s.flow(entries, width-terminal.Width(back)-len(" +")-len(strconv.Itoa(queue.Len())), height, false)
	rows[height-1] += s.Accent(fmt.Sprintf("+%d", queue.More+len(entries)-shown)) + back
	return rows
}

func (s screen) flow(entries []timeline.Entry, width, height int, withPrints bool) (rows []string, shown int) {
	rows = make([]string, height)
	row := 0
	for _, entry := range entries {
		text := entry.Label
		if withPrints && entry.Prints != "" {
			text += ": " + entry.Prints
		}
		chip := s.entry(entry, "["+text+"]")
		if terminal.Width(rows[row]+chip) > width {
			row++
		}
		if row == height || terminal.Width(chip) > width || entry.Skipped > 0 {
			break
		}
		rows[row] += chip + " "
		shown++
	}
	return rows, shown
}
