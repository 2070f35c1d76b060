package markdown

import (
	"bytes"
	"slices"
	"strings"
)

// Document is Markdown that is written a block at a time.
type Document struct{ bytes.Buffer }

// Add joins its arguments into one block. An empty one is left out.
func (d *Document) Add(parts ...string) {
	block := strings.TrimRight(strings.Join(parts, ""), "\n")
	if block == "" {
		return
	}
	if d.Len() > 0 {
		d.WriteByte('\n')
	}
	d.WriteString(block + "\n")
}

// Table adds a table whose cells are Markdown already.
func (d *Document) Table(headings []string, rows [][]string) {
	var lines []string
	for _, cells := range slices.Concat([][]string{headings, slices.Repeat([]string{"---"}, len(headings))}, rows) {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	d.Add(strings.Join(lines, "\n"))
}
