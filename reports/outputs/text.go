package outputs

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/reports/terminal"
	"loopquiz/reports/timeline"
)

// shownOrders is how many orders besides the usual one are listed for a model, unless all are asked for.
const shownOrders = 4

// Text writes results for people to read.
type Text struct {
	*terminal.Printer
	Titled bool // there are several programs
	All    bool
}

// Write shows the usual order under each model, and then whatever else is possible.
func (t Text) Write(program Program) {
	if t.Titled {
		t.Line(t.Bold("── " + terminal.Clean(program.Argument)))
	}
	if len(program.Columns) == 1 {
		for _, line := range program.Columns[0].Result.Orders[0].Lines {
			t.Line(terminal.Clean(line))
		}
	} else {
		t.sideBySide(program.Columns)
	}
	for _, column := range program.Columns {
		t.notes(column)
	}
	t.node11Note(program)
	if t.Titled {
		t.Line()
	}
}

func usual(column Column) []string {
	if column.Err != nil {
		return nil
	}
	return column.Result.Orders[0].Lines
}

func (t Text) sideBySide(columns []Column) {
	const margin, gap = 2, 3
	room := max(12, (t.Width-margin)/len(columns)-gap)
	widths := make([]int, len(columns))
	names := make([]string, len(columns))
	height := 1
	for i, column := range columns {
		names[i] = t.Bold(column.Model.ID)
		widths[i] = len(column.Model.ID)
		for _, line := range usual(column) {
			widths[i] = min(room, max(widths[i], terminal.Width(terminal.Clean(line))))
		}
		if len(usual(column)) == 0 {
			widths[i] = max(widths[i], terminal.Width(t.blank(column)))
		}
		height = max(height, len(usual(column)))
	}
	t.row("  ", names, widths, gap)
	for row := range height {
		cells := make([]string, len(columns))
		for i, column := range columns {
			if lines := usual(column); row < len(lines) {
				cells[i] = terminal.Clean(lines[row])
			} else if row == 0 {
				cells[i] = t.Faint(t.blank(column))
			}
		}
		mark := "  "
		if partAt(columns, row) {
			mark = t.Note("≠ ")
		}
		t.row(mark, cells, widths, gap)
	}
}

func (t Text) blank(column Column) string {
	if column.Err != nil {
		return t.T("(no result)")
	}
	return t.T("(no output)")
}

// row writes one row, on more lines if a cell is too wide.
func (t Text) row(mark string, cells []string, widths []int, gap int) {
	wrapped := make([][]string, len(cells))
	height := 0
	for i, cell := range cells {
		wrapped[i] = terminal.Fold(cell, widths[i])
		height = max(height, len(wrapped[i]))
	}
	for row := range height {
		var line strings.Builder
		for i, parts := range wrapped {
			part := ""
			if row < len(parts) {
				part = parts[row]
			}
			line.WriteString(terminal.Pad(part, widths[i]+gap))
		}
		t.Line(strings.TrimRight(mark+line.String(), " "))
		mark = "  "
	}
}

// partAt reports whether the models that have a result differ at that line.
func partAt(columns []Column, row int) bool {
	var seen [][]string
	for _, column := range columns {
		// A model under which the program has crashed would differ on every line from there on.
		if lines := usual(column); column.Err == nil && (row <= len(lines) || len(column.Result.Orders[0].Errors) == 0) {
			seen = append(seen, lines[min(row, len(lines)):min(row+1, len(lines))])
		}
	}
	return len(slices.CompactFunc(seen, slices.Equal)) > 1
}

func (t Text) notes(column Column) {
	id, result := column.Model.ID, column.Result
	if column.Err != nil {
		t.note(id + ": " + t.Lang.Error(column.Err))
		return
	}
	if errors := result.Orders[0].Errors; len(errors) > 0 {
		t.note(t.T("%s, on standard error:", id))
		t.Paragraph("  ", t.Faint(terminal.Clean(strings.Join(slices.Compact(slices.Clone(errors)), "\n"))))
	}
	switch result.Unpredictable {
	case engine.UsesRandom:
		t.note(t.T("%s: the output is unpredictable, because the program calls Math.random. This is one sample, not a key.", id))
		return
	case engine.PrintsClock:
		t.note(t.T("%s: the output is unpredictable, because it shows a reading of the clock. This is one sample, not a key.", id))
		return
	}
	t.otherOrders(id, result.Orders[1:])
	if !result.Complete {
		t.note(t.T("%s: the program has too many choices to try them all, so other orders may be possible.", id))
	}
}

func (t Text) otherOrders(id string, orders []engine.Order) {
	previous := ""
	for i, order := range orders {
		if i == shownOrders && !t.All {
			t.note(t.N(len(orders)-i, "%[2]s has %[1]d more order. --all lists it.", "%[2]s has %[1]d more orders. --all lists them.", id))
			return
		}
		heading := t.T("%s, in a race (%s):", id, t.causes(order))
		if order.Rare {
			heading = t.T("%s, rarely, if the clock ticks or the machine pauses in the middle of the code (%s):", id, t.causes(order))
		}
		if heading != previous {
			t.note(heading)
		}
		previous = heading
		t.inline(order.Lines)
	}
}

func (t Text) node11Note(program Program) {
	i := slices.IndexFunc(program.Columns, func(c Column) bool { return c.Model == model.Node })
	old := program.Node11
	if old.Model == nil || old.Err != nil || old.Result.Unpredictable != "" || program.Columns[i].Err != nil {
		return
	}
	if _, same := program.Columns[i].Result.Find(usual(old)); !same {
		t.note(t.T("Node 11 itself differs from the later versions that `node` stands for. It prints:"))
		t.inline(usual(old))
	}
}

func (t Text) note(text string) {
	t.Line()
	for _, line := range terminal.Wrap(terminal.Clean(text), t.Width) {
		t.Line(t.Note(line))
	}
}

func (t Text) inline(lines []string) {
	if len(lines) == 0 {
		t.Line("  ", t.T("(no output)"))
		return
	}
	indent := "  "
	for _, line := range terminal.Wrap(terminal.Clean(strings.Join(lines, " → ")), max(20, t.Width-4)) {
		t.Line(indent, line)
		indent = "    "
	}
}

func (t Text) causes(order engine.Order) string {
	words := make([]string, len(order.Causes))
	for i, cause := range order.Causes {
		words[i] = t.Say(timeline.Cause(cause))
	}
	return strings.Join(words, t.T("; "))
}
