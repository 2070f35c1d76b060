package classroom

import (
	"io"

	"loopquiz/classroom/internal/table"
)

// Spreadsheet is a table to write, of the kind that this package reads.
type Spreadsheet struct {
	Rows      [][]string
	Header    int                   // the index of the row of headings
	IsNumeric func(column int) bool // the columns whose numbers a workbook can add up; may be nil
	Separator rune                  // of a CSV file; 0 is a comma
}

// Write writes a workbook if the file's name ends in .xlsx, and otherwise CSV. No cell becomes a formula.
func (s Spreadsheet) Write(w io.Writer, fileName string) error {
	return table.Spreadsheet(s).Write(w, fileName)
}
