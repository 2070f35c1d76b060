package terminal

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Runs are one program's results under one or more models.
type Runs struct {
	Argument string
	Models   []ModelRun
	Node11   ModelRun // set beside the main models, to point out where Node 11 itself differs from `node`
}

// ModelRun is the result under one model.
type ModelRun struct {
	Model  *model.Model
	Result engine.Result
	Err    error
}

// Failure is the first error, if no model gave a result.
func (r Runs) Failure() error {
	if slices.ContainsFunc(r.Models, func(run ModelRun) bool { return run.Err == nil }) {
		return nil
	}
	return r.Models[0].Err
}

// usual is empty where there is no result.
func (r ModelRun) usual() engine.Order {
	if r.Err != nil {
		return engine.Order{}
	}
	return r.Result.Orders[0]
}

// Runs shows the usual order under each model, and then whatever else is possible: a few orders, or all of them.
func (p *Printer) Runs(runs Runs, titled, all bool) {
	if titled {
		p.Line(p.Bold("── " + Clean(runs.Argument)))
	}
	if len(runs.Models) == 1 {
		p.lines(p.consoleCells(runs.Models[0].usual()))
	} else {
		p.runsSideBySide(runs.Models)
	}
	p.runNotes(runs, all)
	if titled {
		p.Line()
	}
}

// consoleCells words each entry, after its time if delays matter. A cell may have several lines.
func (p *Printer) consoleCells(order engine.Order) []string {
	gutter := 0
	if order.Timed() {
		gutter = len(strconv.Itoa(order.Entries[len(order.Entries)-1].Time) + " ms  ")
	}
	cells := make([]string, 0, len(order.Entries)+1)
	for i, entry := range order.Entries {
		before := strings.Repeat(" ", gutter)
		if when := strconv.Itoa(entry.Time) + " ms  "; gutter > 0 && (i == 0 || entry.Time != order.Entries[i-1].Time) {
			before = before[min(gutter, len(when)):] + p.Faint(when)
		}
		lines := strings.Split(Clean(entry.Shown()), "\n")
		for n, line := range lines {
			if !entry.Stream.IsOutput() {
				lines[n] = p.Bad("!") + " " + line
			}
		}
		cells = append(cells, before+strings.Join(lines, "\n"+strings.Repeat(" ", gutter)))
	}
	if order.Endless != nil && order.Endless.Repeat > 0 {
		cells = append(cells, strings.Repeat(" ", gutter)+p.Faint("…"))
	}
	return cells
}

// runsSideBySide has a column for each model, and marks the rows in which they differ.
func (p *Printer) runsSideBySide(runs []ModelRun) {
	const margin, gap, narrowest = 2, 3, 12
	var table []tableRow
	for column, run := range runs {
		cells := p.consoleCells(run.usual())
		if run.Err != nil {
			cells = []string{p.Faint(p.T("(no result)"))}
		} else if len(cells) == 0 {
			cells = []string{p.Faint(p.T("(no output)"))}
		}
		for i, cell := range append([]string{p.Bold(run.Model.ID)}, cells...) {
			if i == len(table) {
				table = append(table, make(tableRow, len(runs)))
			}
			table[i][column] = strings.Split(cell, "\n")
		}
	}
	widths := columnWidths(table)
	narrow(widths, p.Width-margin-gap*(len(runs)-1), narrowest)
	for i, row := range table {
		for column, cell := range row {
			row[column] = carryOver(cell, widths[column])
		}
		mark := "  "
		if i > 0 && differAt(runs, i-1) {
			mark = p.Note("≠ ")
		}
		p.lines(prefixed(mark, "  ", row.lines(widths, gap)))
	}
}

// carryOver breaks the lines that are too wide, and indents the rest of each.
func carryOver(lines []string, width int) (broken []string) {
	const indent = "  "
	for _, line := range lines {
		if Width(line) <= width {
			broken = append(broken, line)
		} else {
			broken = append(broken, prefixed("", indent, wrapHard(line, width-len(indent)))...)
		}
	}
	return broken
}

// differAt reports whether the models that have a result differ at that entry, in more than its notation.
func differAt(runs []ModelRun, row int) bool {
	var seen []trace.Entry
	for _, run := range runs {
		entries := run.usual().Entries
		switch crashed := len(entries) > 0 && entries[len(entries)-1].Stream == trace.Uncaught; {
		case row < len(entries):
			seen = append(seen, entries[row])
		case run.Err == nil && !crashed: // one that has crashed would differ on every line from there on
			seen = append(seen, trace.Entry{Stream: "none"})
		}
	}
	return slices.ContainsFunc(seen, func(entry trace.Entry) bool { return !alike(entry, seen[0]) })
}

func alike(a, b trace.Entry) bool {
	if a.Stream == trace.Uncaught && b.Stream == trace.Uncaught {
		return a.Thrown.Name == b.Thrown.Name && a.Thrown.Message == b.Thrown.Message
	}
	return a.Stream == b.Stream && (a.Text == b.Text || a.Shown() == b.Shown() || len(a.Also) > 0 && len(b.Also) > 0 && a.Also[0] == b.Also[0])
}
