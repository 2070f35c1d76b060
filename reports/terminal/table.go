package terminal

import (
	"slices"
	"strings"
)

// tableRow holds the lines of each cell of one row.
type tableRow [][]string

// columnGap is the usual space between two columns.
const columnGap = 2

// Table writes rows in columns that line up. A cell may have several lines.
func (p *Printer) Table(indent string, rows [][]string) {
	table := make([]tableRow, len(rows))
	for i, cells := range rows {
		table[i] = newTableRow(cells)
	}
	widths := columnWidths(table)
	for _, row := range table {
		p.lines(prefixed(indent, indent, row.lines(widths, columnGap)))
	}
}

func newTableRow(cells []string) (row tableRow) {
	for _, cell := range cells {
		row = append(row, strings.Split(cell, "\n"))
	}
	return row
}

// columnWidths gives each column what its widest line needs.
func columnWidths(table []tableRow) (widths []int) {
	for _, row := range table {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			for _, line := range cell {
				widths[i] = max(widths[i], Width(line))
			}
		}
	}
	return widths
}

// narrow takes from the widest column until all fit in the room, but makes none narrower than least.
func narrow(widths []int, room, least int) {
	for i := range widths {
		widths[i] = min(widths[i], max(room, least))
	}
	excess := -room
	for _, width := range widths {
		excess += width
	}
	for ; excess > 0 && slices.Max(widths) > least; excess-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
}

// lines sets the cells side by side.
func (r tableRow) lines(widths []int, gap int) []string {
	height := 1
	for _, cell := range r {
		height = max(height, len(cell))
	}
	lines := make([]string, height)
	for y := range lines {
		for i, cell := range r {
			part := ""
			if y < len(cell) {
				part = cell[y]
			}
			lines[y] += Pad(part, widths[i]+gap)
		}
	}
	return lines
}
