package table

import (
	"cmp"
	"encoding/csv"
	"io"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spreadsheet is a table to write.
type Spreadsheet struct {
	Rows      [][]string
	Header    int                   // the index of the row of headings
	IsNumeric func(column int) bool // the columns whose numbers a workbook can add up; may be nil
	Separator rune                  // of a CSV file; 0 is a comma
}

// Write writes a workbook if the file's name ends in .xlsx, and otherwise CSV. No cell becomes a formula.
func (s Spreadsheet) Write(w io.Writer, fileName string) error {
	isWorkbook := strings.EqualFold(filepath.Ext(fileName), ".xlsx")
	isASCII := true
	rows := make([][]string, len(s.Rows))
	for i, row := range s.Rows {
		for _, cell := range row {
			cell = strings.Map(visible, cell)
			if !isWorkbook {
				cell = escapeFormula(cell)
			}
			rows[i] = append(rows[i], cell)
			isASCII = isASCII && utf8.RuneCountInString(cell) == len(cell)
		}
	}
	if isWorkbook {
		s.Rows = rows
		return s.writeWorkbook(w)
	}
	if !isASCII { // without the mark, Excel reads Chinese names in the system's legacy encoding
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	writer := csv.NewWriter(w)
	writer.Comma = cmp.Or(s.Separator, ',')
	return writer.WriteAll(rows)
}

func visible(r rune) rune {
	if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
		return utf8.RuneError
	}
	return r
}

// escapeFormula keeps a spreadsheet from taking a cell for a formula. A negative number and Moodle's "-" are none.
func escapeFormula(cell string) string {
	start := strings.TrimSpace(cell)
	if strings.IndexAny(start, "=+-@") != 0 || start[0] == '-' && strings.Trim(start[1:], "0123456789.,") == "" {
		return cell
	}
	return "'" + cell
}
