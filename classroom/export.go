package classroom

import (
	"cmp"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Export is a gradebook with one column chosen.
type Export struct {
	*table.Table
	StudentIDs []string // for each row, the id on the roster; "" for a row that is no student's

	Column      int // one past the last if it must be added
	Heading     string
	OutOf       float64 // the column's maximum, or 0 if the export does not say
	MaximaRow   int     // the index of Canvas's "Points Possible" row, or -1
	DecimalMark string
}

// Read reads an export and chooses the column with that title.
func ReadExport(path string, encoding Encoding, students []*roster.Student, title string) (*Export, error) {
	l, err := readListing(path, encoding, students)
	if err != nil {
		return nil, err
	}
	e := &Export{Table: l.Table, StudentIDs: make([]string, len(l.Rows))}
	for i, s := range l.students {
		if s != nil {
			e.StudentIDs[i] = s.ID
		}
	}
	if err := cmp.Or(e.chooseColumn(title), e.readScale()); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Export) chooseColumn(title string) error {
	// Canvas writes "Quiz 1 (4711)", and Moodle "Assignment: Quiz 1 (Real)".
	decorated := regexp.MustCompile(`(?i)^([^:]+:\s*)?` + regexp.QuoteMeta(norm.NFKC.String(title)) + `\s*(\((\d+|Real|实数|分数)\))?$`)
	var fitting []int
	for column := range e.Header.Cells {
		if e.Header.Cell(column) == title {
			fitting = []int{column}
			break
		} else if decorated.MatchString(norm.NFKC.String(e.Header.Cell(column))) {
			fitting = append(fitting, column)
		}
	}
	e.Column, e.Heading = len(e.Header.Cells), title
	if len(fitting) > 1 {
		return e.At(e.Header, i18n.Errorf("both %q and %q fit the title. Name one in full with --column", e.Header.Cell(fitting[0]), e.Header.Cell(fitting[1])))
	} else if len(fitting) == 1 {
		e.Column, e.Heading = fitting[0], e.Header.Cells[fitting[0]]
	}
	return nil
}

// readScale finds how the export writes numbers, and what the chosen column is out of.
func (e *Export) readScale() (err error) {
	e.DecimalMark = "."
	hasDecimalComma := regexp.MustCompile(`^\d+,\d\d?$`).MatchString
	if slices.ContainsFunc(e.Rows, func(row table.Row) bool { return slices.ContainsFunc(row.Cells, hasDecimalComma) }) {
		e.DecimalMark = ","
	}
	e.MaximaRow = slices.IndexFunc(e.Rows, func(row table.Row) bool { return row.Column("pointspossible") >= 0 })
	if e.MaximaRow < 0 || e.Rows[e.MaximaRow].Cell(e.Column) == "" {
		return nil
	}
	row := e.Rows[e.MaximaRow]
	if e.OutOf, err = table.Points(row.Cell(e.Column)); err != nil {
		return e.At(row, i18n.Errorf("the column %q is out of %q, which is no number of points", e.Heading, row.Cell(e.Column)))
	}
	return nil
}
