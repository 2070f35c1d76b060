package table

import (
	"bytes"
	"os"
	"slices"

	"loopquiz/classroom/internal/charset"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// Header tells the header from the titles above it.
type Header struct {
	Is      func(Row) bool
	IsUnder func(Row) bool // if set, and no row Is the header, it is the one above the first of these
	Want    i18n.Message   // completes "found no header with ..."
}

// Read reads a file. Of a workbook, it reads the first tab that has the header.
func Read(path string, encoding charset.Encoding, header Header) (*Table, error) {
	tabs, err := ReadTabs(path, encoding, header)
	if err != nil {
		return nil, err
	}
	return tabs[slices.IndexFunc(tabs, (*Table).HasHeader)], nil
}

// ReadTabs reads every tab of a workbook, or the one of a CSV file. At least one has the header.
func ReadTabs(path string, encoding charset.Encoding, header Header) (tabs []*Table, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := textfile.Bytes(file, path, maxBytes)
	switch {
	case err != nil:
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		tabs, err = readWorkbook(path, data, header)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = i18n.Errorf("%s is an old or password-protected Excel file. Save it as .xlsx or .csv", path)
	default:
		tabs = []*Table{nil}
		tabs[0], err = readCSV(path, data, encoding, header)
	}
	switch {
	case err != nil:
		return nil, err
	case !slices.ContainsFunc(tabs, (*Table).HasHeader):
		return nil, i18n.Errorf("%s: found no header with %s", path, header.Want)
	case slices.ContainsFunc(tabs, func(t *Table) bool { return len(t.Rows) > maxRows }):
		return nil, tooManyCells(path)
	}
	tabs = slices.DeleteFunc(tabs, func(t *Table) bool { return !t.HasHeader() && len(t.Rows) == 0 })
	if len(tabs) == 1 {
		tabs[0].Tab = ""
	}
	return tabs, nil
}

func tooManyCells(path string) error {
	return i18n.Errorf("%s is past the limit for a table: %d cells, %d rows, %d columns and %d MB of text", path, maxCells, maxRows, maxColumns, maxBytes>>20)
}

// underHeader takes rows of which none is filler. A title may hold a heading's word too, so the fullest candidate counts.
func underHeader(path string, rows []Row, separator rune, header Header) *Table {
	first := rows[:min(len(rows), maxTitleRows)]
	at := slices.IndexFunc(first, header.Is)
	for at >= 0 && at+1 < len(first) && first[at].Width() < first[at+1].Width() && header.Is(first[at+1]) {
		at++
	}
	if at < 0 && header.IsUnder != nil {
		if at = slices.IndexFunc(first, header.IsUnder) - 1; at >= 0 && first[at].Width() < 2 {
			at = -1
		}
	}
	if at < 0 {
		return &Table{Path: path, Rows: rows}
	}
	top := rows[at]
	repeatsHeader := func(r Row) bool { return slices.Equal(r.Cells[:r.Width()], top.Cells[:top.Width()]) }
	return &Table{Path: path, Header: top, Rows: slices.DeleteFunc(rows[at+1:], repeatsHeader), Separator: separator}
}
