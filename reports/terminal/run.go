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
		for _, cell := range p.consoleCells(runs.Models[0].usual()) {
			p.Line(cell)
		}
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

const runGap = 3

func (p *Printer) runsSideBySide(runs []ModelRun) {
	const margin, narrowest = 2, 12
	columns, widths := make([][]string, len(runs)), make([]int, len(runs))
	height := 0
	for i, run := range runs {
		cells := p.consoleCells(run.usual())
		if run.Err != nil {
			cells = []string{p.Faint(p.T("(no result)"))}
		} else if len(cells) == 0 {
			cells = []string{p.Faint(p.T("(no output)"))}
		}
		columns[i] = append([]string{p.Bold(run.Model.ID)}, cells...)
		for line := range strings.SplitSeq(strings.Join(columns[i], "\n"), "\n") {
			widths[i] = max(widths[i], Width(line))
		}
		height = max(height, len(columns[i]))
	}
	for total(widths)+runGap*(len(runs)-1)+margin > p.Width && slices.Max(widths) > narrowest {
		widest := slices.Index(widths, slices.Max(widths))
		widths[widest] = min(widths[widest]-1, max(p.Width, narrowest))
	}
	for row := range height {
		cells := make([]string, len(runs))
		for i, column := range columns {
			if row < len(column) {
				cells[i] = column[row]
			}
		}
		mark := "  "
		if row > 0 && partAt(runs, row-1) {
			mark = p.Note("≠ ")
		}
		p.runRow(mark, cells, widths)
	}
}

func total(widths []int) (sum int) {
	for _, width := range widths {
		sum += width
	}
	return sum
}

// runRow writes one row, on more lines if a cell is too wide.
func (p *Printer) runRow(mark string, cells []string, widths []int) {
	wrapped := make([][]string, len(cells))
	height := 0
	for i, cell := range cells {
		wrapped[i] = hangingLines(cell, widths[i])
		height = max(height, len(wrapped[i]))
	}
	for row := range height {
		var line strings.Builder
		for i, parts := range wrapped {
			part := ""
			if row < len(parts) {
				part = parts[row]
			}
			line.WriteString(Pad(part, widths[i]+runGap))
		}
		p.Line(strings.TrimRight(mark+line.String(), " "))
		mark = "  "
	}
}

// hangingLines breaks the lines of a cell at spaces where it can, and indents what it carries over.
func hangingLines(cell string, width int) (lines []string) {
	const hang = "  "
	for line := range strings.SplitSeq(cell, "\n") {
		if Width(line) <= width {
			lines = append(lines, line)
			continue
		}
		indent := ""
		for _, part := range Wrap(line, width-len(hang)) {
			for _, piece := range Fold(part, width-len(hang)) {
				lines, indent = append(lines, indent+piece), hang
			}
		}
	}
	return lines
}

// partAt reports whether the models that have a result differ at that entry, in more than its notation.
func partAt(runs []ModelRun, row int) bool {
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
