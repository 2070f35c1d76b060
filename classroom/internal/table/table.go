// Package table reads the spreadsheets of a class, CSV or XLSX, as people save them.
package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"loopquiz/internal/i18n"
)

const (
	maxBytes   = 32 << 20
	maxCells   = 2_000_000
	maxRows    = 100_000
	maxColumns = 16_384
	// maxTitleRows is how far down the header may stand.
	maxTitleRows = 30
)

// Table is the header of a spreadsheet and the rows under it, without the empty ones.
type Table struct {
	Path      string
	Tab       string // its name, in a workbook of several
	Header    Row
	Rows      []Row
	Separator rune
}

// Row is one row, and the line on which it starts.
type Row struct {
	Line  int
	Cells []string
}

// Cell returns the text in a column without the space around it, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimFunc(r.Cells[column], func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// Column finds the first of the names, given as Keys, that a cell of the row has. It returns -1 for none.
func (r Row) Column(names ...string) int {
	best, bestRank := -1, len(names)
	for i := range r.Cells {
		if rank := r.Rank(i, names); rank >= 0 && rank < bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// Rank is the index of a cell's Key among the names, or -1. A heading may carry a remark in brackets.
func (r Row) Rank(column int, names []string) int {
	const longest = 80
	cell := r.Cell(column)
	if cell == "" || len(cell) > longest {
		return -1
	}
	if bracket := strings.IndexAny(cell, "(（"); bracket > 0 && !slices.Contains(names, Key(cell)) && !strings.ContainsAny(cell, "0123456789") {
		cell = cell[:bracket]
	}
	return slices.Index(names, Key(cell))
}

// First returns the first cell that holds something.
func (r Row) First() string {
	for column := range r.Cells {
		if text := r.Cell(column); text != "" {
			return text
		}
	}
	return ""
}

// Width counts the cells up to the last that holds something.
func (r Row) Width() int {
	n := len(r.Cells)
	for n > 0 && r.Cell(n-1) == "" {
		n--
	}
	return n
}

// isFiller spots an empty row, and the fence around a table that was copied from a chat or a web page.
func (r Row) isFiller() bool {
	return r.Width() == 0 || r.Width() == 1 && strings.HasPrefix(r.Cell(0), "```")
}

// Key reduces a heading or a name to its letters and digits, in lower case.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

// Points reads a number of points, 0 or more, with either decimal mark.
func Points(cell string) (float64, error) {
	points, err := strconv.ParseFloat(strings.Replace(norm.NFKC.String(cell), ",", ".", 1), 64)
	if err == nil && !(points >= 0 && points <= math.MaxFloat64) {
		err = strconv.ErrRange
	}
	return points, err
}

// Shifted returns an error for a row that is wider than the header, whose cells may be under the wrong headings.
func (t *Table) Shifted(row Row) error {
	if row.Width() <= len(t.Header.Cells) {
		return nil
	}
	return i18n.Errorf("the row has %d cells and the header has %d. Put quotes around a cell that holds %q", row.Width(), len(t.Header.Cells), t.Separator)
}

// At places an error in a row.
func (t *Table) At(row Row, err error) error {
	return i18n.Errorf("%s:%d: %v", t.Name(), row.Line, err)
}

// Name is the path, and the tab if there are several.
func (t *Table) Name() string {
	if t.Tab == "" {
		return t.Path
	}
	return t.Path + "[" + t.Tab + "]"
}

// HasHeader is false for a tab of something else, all of whose rows are in Rows.
func (t *Table) HasHeader() bool { return t.Header.Cells != nil }

// Blocks parts a table whose heading in a column comes again further right. The nth of each heading is the nth block's.
func (t *Table) Blocks(column int) []*Table {
	var blocks [][]int
	seen := map[string]int{}
	for i := range t.Header.Cells {
		if key := Key(t.Header.Cell(i)); key != "" {
			block := seen[key]
			if block == len(blocks) {
				blocks = append(blocks, nil)
			}
			blocks[block] = append(blocks[block], i)
			seen[key]++
		}
	}
	count := seen[Key(t.Header.Cell(column))]
	if count < 2 {
		return []*Table{t}
	}
	tables := make([]*Table, count)
	for i, columns := range blocks[:count] {
		tables[i] = &Table{Path: t.Path, Tab: t.Tab, Header: t.Header.only(columns), Separator: t.Separator}
		for _, row := range t.Rows {
			if len(row.Cells) <= columns[0] {
				continue
			}
			if row = row.only(columns); !row.isFiller() {
				tables[i].Rows = append(tables[i].Rows, row)
			}
		}
	}
	return tables
}

func (r Row) only(columns []int) Row {
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = r.Cell(column)
	}
	return Row{r.Line, cells}
}

// IsAddress reports whether a cell holds an email address and nothing else.
func IsAddress(cell string) bool {
	box, host, _ := strings.Cut(cell, "@")
	return box != "" && strings.Contains(host, ".") && !strings.ContainsAny(cell, " \n,;")
}
