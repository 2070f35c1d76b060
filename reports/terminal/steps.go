package terminal

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"loopquiz/grader/timeline"
)

// The columns of the table of steps.
const (
	numberColumn = iota
	phaseColumn
	runsColumn
	queuesColumn
	printsColumn
)

// Steps writes a program, the rows of one of its runs, and what else it can print.
func (p *Printer) Steps(title string, run *timeline.Timeline, rows []timeline.Row) {
	p.Line(p.Bold(Clean(title)), p.Faint(" · "), p.Accent(run.Caption()))
	p.Line()
	p.Source(run.Program)
	p.Line()
	p.stepTable(rows)
	p.Line()
	p.styledParagraph(p.T("An arrow shows where a callback goes to wait. %s", run.Legend()), p.Faint)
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

// stepTable narrows the last three columns until the table fits the printer's width.
func (p *Printer) stepTable(rows []timeline.Row) {
	const narrowest = 10
	const jitter = 4 // a smaller gap in time is only the loop's own running time
	table := []tableRow{{{"#"}, {p.T("Phase")}, {p.T("Runs")}, {p.T("Queues")}, {p.T("Prints")}}}
	shownTime := 0
	for _, row := range rows {
		cells := p.stepCells(row)
		if row.Note == "" && row.Time > shownTime+jitter {
			cells[phaseColumn] = append(cells[phaseColumn], p.Faint(fmt.Sprintf("%d ms", row.Time)))
			shownTime = row.Time
		}
		table = append(table, cells)
	}
	widths := columnWidths(table)
	narrow(widths[runsColumn:], p.Width-widths[numberColumn]-widths[phaseColumn]-columnGap*printsColumn, narrowest)

	var rule tableRow
	for _, width := range widths {
		rule = append(rule, []string{strings.Repeat("─", width)})
	}
	p.stepRow(table[0], widths, p.Bold)
	p.stepRow(rule, widths, p.Faint)
	for i, row := range rows {
		if row.Note == "" {
			table[i+1][queuesColumn] = moveLines(row.Queues, widths[queuesColumn])
			p.stepRow(table[i+1], widths, unstyled)
			continue
		}
		mark := Pad("", widths[numberColumn]-1) + "⋮  "
		for _, line := range Wrap(Clean(row.Note), max(narrowestText, p.Width-Width(mark))) {
			p.Line(p.Faint(mark), p.Note(line))
		}
	}
}

func (p *Printer) stepCells(row timeline.Row) tableRow {
	const deepestIndent = 3
	runs := Clean(row.Runs)
	if row.Depth > 0 {
		runs = strings.Repeat(" ", min(row.Depth, deepestIndent)-1) + "└ " + runs
	}
	cells := tableRow{{strconv.Itoa(row.Number)}, {row.Phase}, {runs}, moveLines(row.Queues, math.MaxInt), nil}
	for _, line := range row.Console {
		text := p.Good(Clean(line.Text))
		if line.Error {
			text = p.Bad(p.T("(stderr) %s", Clean(line.Text)))
		}
		cells[printsColumn] = append(cells[printsColumn], text)
	}
	return cells
}

// moveLines breaks a move that is too wide before its arrow.
func moveLines(moves []timeline.Move, width int) (lines []string) {
	for _, move := range moves {
		job, to := Clean(move.Job), " → "+move.To
		if move.Count > 1 {
			job += fmt.Sprintf(" ×%d", move.Count)
		}
		if Width(job+to) <= width {
			lines = append(lines, job+to)
		} else {
			lines = append(lines, job, " "+to)
		}
	}
	return lines
}

func (p *Printer) stepRow(row tableRow, widths []int, style func(string) string) {
	styled := make(tableRow, len(row))
	for i, cell := range row {
		for _, line := range cell {
			for _, piece := range Hang(line, widths[i]) {
				styled[i] = append(styled[i], style(piece))
			}
		}
	}
	number := styled[numberColumn]
	number[0] = Pad("", widths[numberColumn]-Width(number[0])) + number[0]
	p.lines(prefixed("", "", styled.lines(widths, columnGap)))
}
