// Package table reads the spreadsheets of a class, CSV or XLSX, as people save them.
package table

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/internal/charset"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

const (
	maxBytes = 64 << 20
	// maxTitleRows is how far down the header may stand.
	maxTitleRows = 30
)

// Table is the header of a spreadsheet and the rows under it, without the empty ones.
type Table struct {
	Path      string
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
	for i, cell := range r.Cells {
		if rank := slices.Index(names, Key(cell)); rank >= 0 && rank < bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// width counts the cells up to the last that holds something.
func (r Row) width() int {
	n := len(r.Cells)
	for n > 0 && r.Cell(n-1) == "" {
		n--
	}
	return n
}

// isFiller spots an empty row, and the fence around a table that was copied from a chat or a web page.
func (r Row) isFiller() bool {
	return r.width() == 0 || r.width() == 1 && strings.HasPrefix(r.Cell(0), "```")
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
	if row.width() <= len(t.Header.Cells) {
		return nil
	}
	return i18n.Errorf("the row has %d cells and the header has %d. Put quotes around a cell that holds %q", row.width(), len(t.Header.Cells), t.Separator)
}

// At places an error in a row.
func (t *Table) At(row Row, err error) error { return i18n.Errorf("%s:%d: %v", t.Path, row.Line, err) }

// Header tells the header from the titles above it.
type Header struct {
	Is   func(Row) bool
	Want i18n.Message // completes "found no header with ..."
}

// Read reads a file. Of a workbook, it reads the first sheet that has the header.
func Read(path string, legacy charset.Legacy, header Header) (*Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := textfile.Bytes(file, path, maxBytes)
	if err != nil {
		return nil, err
	}
	var t *Table
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		t, err = readWorkbook(path, data, header)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = i18n.Errorf("%s is an old or password-protected Excel file. Save it as .xlsx or .csv", path)
	default:
		t, err = readCSV(path, data, legacy, header)
	}
	if t == nil && err == nil {
		err = i18n.Errorf("%s: found no header with %s", path, header.Want)
	}
	return t, err
}

// underHeader returns nil if none of the first rows is the header.
func underHeader(path string, rows []Row, separator rune, header Header) *Table {
	rows = slices.DeleteFunc(rows, Row.isFiller)
	at := slices.IndexFunc(rows[:min(len(rows), maxTitleRows)], header.Is)
	if at < 0 {
		return nil
	}
	top := rows[at]
	repeatsHeader := func(r Row) bool { return slices.Equal(r.Cells, top.Cells) }
	return &Table{Path: path, Header: top, Rows: slices.DeleteFunc(rows[at+1:], repeatsHeader), Separator: separator}
}
