package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"loopquiz/grader/timeline"
)

// The columns of the table of steps.
const (
	numberColumn = iota
	phaseColumn
	runsColumn
	queuesColumn
	printsColumn
	stepColumns
)

// arrow stands between a job and where it goes.
const arrow = " → "

// stepCells holds the lines of each column of one row.
type stepCells [stepColumns][]string

// Steps writes a program, the rows of one of its runs, and what else it can print.
func (p *Printer) Steps(title string, run *timeline.Timeline, rows []timeline.Row) {
	p.Line(p.Bold(Clean(title)), p.Faint(" · "), p.Accent(run.Caption()))
	p.Line()
	p.Source(run.Program)
	p.Line()
	p.StepTable(rows)
	p.Line()
	for _, line := range Wrap(p.T("An arrow shows where a callback goes to wait. %s", run.Legend()), p.Width) {
		p.Line(p.Faint(line))
	}
	if ending := run.Ending(); ending != "" {
		p.Paragraph("", ending)
	}
	if run.Orders > 1 {
		p.Paragraph("", p.T("The model %s has %d possible orders. Choose one with --order.", run.Model.ID, run.Orders))
	}
	if run.Caveat != "" {
		p.Paragraph("", run.Caveat)
	}
}

// StepTable writes only the rows, as a table that fits the printer's width.
func (p *Printer) StepTable(rows []timeline.Row) {
	heading := stepCells{{"#"}, {p.T("Phase")}, {p.T("Runs")}, {p.T("Queues")}, {p.T("Prints")}}
	table := []stepCells{heading}
	shownTime := 0
	for _, row := range rows {
		cells := p.stepCells(row)
		const jitter = 4 // a smaller gap is only the loop's own running time
		if row.Note == "" && row.Time > shownTime+jitter {
			cells[phaseColumn] = append(cells[phaseColumn], p.Faint(fmt.Sprintf("%d ms", row.Time)))
			shownTime = row.Time
		}
		table = append(table, cells)
	}
	widths := p.stepWidths(table)

	p.stepRow(heading, widths, p.Bold)
	var rule stepCells
	for i, width := range widths {
		rule[i] = []string{strings.Repeat("─", width)}
	}
	p.stepRow(rule, widths, p.Faint)
	for i, row := range rows {
		if row.Note == "" {
			p.stepRow(table[i+1], widths, func(text string) string { return text })
			continue
		}
		mark := Pad("", widths[numberColumn]-1) + "⋮  "
		for _, line := range Wrap(Clean(row.Note), max(20, p.Width-Width(mark))) {
			p.Line(p.Faint(mark), p.Note(line))
		}
	}
}

func (p *Printer) stepCells(row timeline.Row) stepCells {
	const deepestIndent = 3
	runs := Clean(row.Runs)
	if row.Depth > 0 {
		runs = strings.Repeat(" ", min(row.Depth, deepestIndent)-1) + "└ " + runs
	}
	cells := stepCells{{strconv.Itoa(row.Number)}, {row.Phase}, {runs}}
	for _, move := range row.Queues {
		job := Clean(move.Job)
		if move.Count > 1 {
			job += fmt.Sprintf(" ×%d", move.Count)
		}
		cells[queuesColumn] = append(cells[queuesColumn], job+arrow+move.To)
	}
	for _, line := range row.Console {
		text := p.Good(Clean(line.Text))
		if line.Error {
			text = p.Bad(p.T("(stderr) %s", Clean(line.Text)))
		}
		cells[printsColumn] = append(cells[printsColumn], text)
	}
	return cells
}

// stepWidths gives each column what it needs, and then narrows the widest until the table fits.
func (p *Printer) stepWidths(table []stepCells) [stepColumns]int {
	const narrowest = 10
	var widths [stepColumns]int
	for _, cells := range table {
		for i, lines := range cells {
			for _, line := range lines {
				widths[i] = min(max(widths[i], Width(line)), p.Width)
			}
		}
	}
	excess := 2*(stepColumns-1) - p.Width
	for _, width := range widths {
		excess += width
	}
	for flexible := widths[runsColumn:]; excess > 0 && slices.Max(flexible) > narrowest; excess-- {
		flexible[slices.Index(flexible, slices.Max(flexible))]--
	}
	return widths
}

func (p *Printer) stepRow(cells stepCells, widths [stepColumns]int, style func(string) string) {
	height := 0
	for i, lines := range cells {
		cells[i] = nil
		for _, line := range lines {
			if job, to, found := strings.Cut(line, arrow); found && i == queuesColumn && Width(line) > widths[i] {
				cells[i], line = append(cells[i], Hang(job, widths[i])...), " "+arrow+to
			}
			cells[i] = append(cells[i], Hang(line, widths[i])...)
		}
		height = max(height, len(cells[i]))
	}
	for y := range height {
		var line strings.Builder
		for i, lines := range cells {
			cell := ""
			if y < len(lines) {
				cell = style(lines[y])
			}
			if i == numberColumn {
				cell = Pad("", widths[i]-Width(cell)) + cell
			}
			line.WriteString(Pad(cell, widths[i]+2))
		}
		p.Line(strings.TrimRight(line.String(), " "))
	}
}

// Hang breaks coloured text that is too wide, and indents the rest so that it does not look like a new item.
func Hang(cell string, width int) []string {
	if Width(cell) <= width {
		return []string{cell}
	}
	// Cutting each piece from the coloured text keeps its colour off the neighbouring columns.
	const longestCell = 2000
	cell = ansi.Truncate(cell, longestCell, "…")
	var lines []string
	plain, start := ansi.Strip(cell), 0
	for piece := range strings.SplitSeq(ansi.Wrap(plain, width-2, ""), "\n") {
		start += strings.Index(plain[start:], piece)
		left := Width(plain[:start])
		lines = append(lines, ansi.Cut(cell, left, left+Width(piece)))
		start += len(piece)
	}
	return prefixed("", "  ", lines)
}
