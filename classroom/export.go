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
	headings := slices.Concat(roster.IDHeadings, roster.AliasHeadings)
	t, err := table.Read(path, encoding.legacy, table.Header{
		Is:   func(row table.Row) bool { return row.Column(headings...) >= 0 },
		Want: i18n.M("a column of ids, logins or email addresses"),
	})
	if err != nil {
		return nil, err
	}
	for _, row := range t.Rows {
		if err := t.Shifted(row); err != nil {
			return nil, t.At(row, err)
		}
	}
	e := &Export{Table: t}
	if err := cmp.Or(e.matchRows(roster.NewIndex(students), headings), e.chooseColumn(title), e.readScale()); err != nil {
		return nil, err
	}
	return e, nil
}

// matchRows goes by the one column that names most of the class. An LMS's own numbering may by chance
// look like the roster's ids, so a row whose name is another student's is an error.
func (e *Export) matchRows(index *roster.Index, headings []string) error {
	best, most := -1, 0
	for column, heading := range e.Header.Cells {
		if !slices.Contains(headings, table.Key(heading)) {
			continue
		}
		// Canvas's own numbering, ID, stands before the school's ids, and a tie goes to the later column.
		if count := e.countMatches(index, column); count > 0 && count >= most {
			best, most = column, count
		}
	}
	if best < 0 {
		return i18n.Errorf("%s: no column holds the ids, logins or email addresses of the roster", e.Path)
	}
	names := roster.FindColumns(e.Header)
	lines := map[*roster.Student]int{}
	e.StudentIDs = make([]string, len(e.Rows))
	for i, row := range e.Rows {
		cell := roster.Plain(row.Cell(best))
		found, named := index.ByID(cell), index.ByName(names.Student(row).Name)
		switch {
		case len(found) == 0:
			continue
		case len(found) > 1 || len(named) > 0 && !slices.Contains(named, found[0]):
			return e.At(row, i18n.Errorf("cannot tell whose row this is: %q and the name beside it do not point to one student", cell))
		case lines[found[0]] > 0:
			return e.At(row, i18n.Errorf("the id %q is already on line %d", cell, lines[found[0]]))
		}
		e.StudentIDs[i], lines[found[0]] = found[0].ID, row.Line
	}
	return nil
}

func (e *Export) countMatches(index *roster.Index, column int) (count int) {
	for _, row := range e.Rows {
		if len(index.ByID(roster.Plain(row.Cell(column)))) > 0 {
			count++
		}
	}
	return count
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
