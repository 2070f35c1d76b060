// Package classroom hands an assignment out to a class, grades what comes back, and keeps the record of marks.
// Its results hold only what the level of feedback allows, so no report for a student can show more.
package classroom

import (
	"loopquiz/classroom/internal/charset"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/safefile"
)

type (
	// Encoding is the legacy encoding, such as GBK, of the files that are not Unicode. It serves as a flag.
	Encoding = charset.Encoding
	// Spreadsheet is a table to write, as CSV or as a workbook.
	Spreadsheet = table.Spreadsheet
	// File is a path, and a function that renders what belongs there.
	File = safefile.File
)
