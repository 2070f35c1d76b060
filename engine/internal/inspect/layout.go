package inspect

import (
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"
)

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// indented moves the later lines of a text under its first.
func (p *printer) indented(text string) string {
	return strings.ReplaceAll(text, "\n", "\n"+spaces(p.indent))
}

// fits reports whether the entries, after that many columns, are within the break length.
func (p *printer) fits(entries []string, used int) bool {
	if p.BreakLength == Unlimited && p.ShowsProxies {
		return !slices.ContainsFunc(entries, isMultiline)
	}
	used += len(entries)
	if used+len(entries) > p.BreakLength {
		return false
	}
	for _, entry := range entries {
		used += length(entry)
	}
	return used <= p.BreakLength
}

func isMultiline(text string) bool { return strings.Contains(text, "\n") }

// hug is the layout up to Node 11: brackets share their lines with the first and last entries.
func (p *printer) hug(s shape, entries []string, afterKey bool) string {
	opening := s.reference + s.opening()
	if s.base != "" {
		opening += " " + s.base
	}
	if p.fits(entries, 0) && (!p.CompactLayout || !isMultiline(s.base)) {
		return opening + " " + strings.Join(entries, ", ") + " " + s.closing()
	}
	newLine := "\n" + spaces(p.indent+2)
	if len(opening) == 1 {
		opening += " "
	} else {
		opening += newLine
	}
	if afterKey && !p.NamesClasses {
		opening = "\n" + spaces(p.indent) + opening
	}
	return opening + strings.Join(entries, ","+newLine) + " " + s.closing()
}

// arrange is today's layout: one line if that is short and shallow, else a line for each entry or row.
func (p *printer) arrange(s shape, entries []string, levelsInside int) string {
	const fewestGrouped, slack = 7, 10
	base := s.reference + s.base
	if s.base == "" {
		base = strings.TrimSpace(base)
	}
	opening := s.opening()
	if base != "" {
		opening = base + " " + opening
	}
	rows := entries
	if s.isList() && len(entries) >= fewestGrouped && p.Compact > 0 {
		rows = p.group(s.object, entries)
	}
	used := len(entries) + p.indent + length(s.opening()) + length(base) + slack
	if levelsInside < p.Compact && len(rows) == len(entries) && p.fits(entries, used) {
		if line := opening + " " + strings.Join(entries, ", ") + " " + s.closing(); !isMultiline(line) {
			return line
		}
	}
	newLine := "\n" + spaces(p.indent)
	return opening + newLine + "  " + strings.Join(rows, ","+newLine+"  ") + newLine + s.closing()
}

// separator is the width of the comma and space after a cell.
const separator = 2

// group sets the short elements of a long array in rows and columns.
func (p *printer) group(array *goja.Object, entries []string) []string {
	cells := entries
	if len(entries) > p.MaxArrayLength {
		cells = entries[:len(entries)-1] // "... 5 more items" has a row to itself
	}
	widths := make([]int, len(cells))
	for i, cell := range cells {
		widths[i] = columnsOf(cell)
	}
	columns := p.columns(widths, len(entries))
	if columns <= 1 {
		return entries
	}
	columnWidths := make([]int, columns)
	for i, width := range widths {
		columnWidths[i%columns] = max(columnWidths[i%columns], width)
	}
	alignRight := p.allNumbers(array, len(entries))
	var rows []string
	for row := range slices.Chunk(cells, columns) {
		var line strings.Builder
		for i, cell := range row {
			padding := spaces(columnWidths[i] - columnsOf(cell))
			if alignRight {
				cell, padding = padding+cell, ""
			}
			line.WriteString(cell)
			if i < len(row)-1 {
				line.WriteString(", " + padding)
			}
		}
		rows = append(rows, line.String())
	}
	return append(rows, entries[len(cells):]...)
}

// columns aims at a block that looks square, given that a character is taller than it is wide.
func (p *printer) columns(widths []int, entries int) int {
	const characterHeight, mostColumns = 2.5, 15
	total := 0.0
	for _, width := range widths {
		total += float64(width + separator)
	}
	widest := slices.Max(widths)
	cell := float64(widest + separator)
	if uneven := total/cell <= 5 && widest > 6; uneven || int(cell)*3+p.indent >= p.BreakLength {
		return 1
	}
	typical := max(cell-3-math.Sqrt(cell-total/float64(entries)), 1)
	square := math.Round(math.Sqrt(characterHeight*typical*float64(len(widths))) / typical)
	return min(int(square), (p.BreakLength-p.indent)/int(cell), p.Compact*4, mostColumns)
}

func (p *printer) allNumbers(array *goja.Object, n int) bool {
	for i := range n {
		if element := array.GetIdx(int64(i)); !goja.IsNumber(element) && !goja.IsBigInt(element) {
			return false
		}
	}
	return true
}
