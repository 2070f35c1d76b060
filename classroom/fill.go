package classroom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/table"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Filling says how to put marks into a gradebook that a teacher exported from Canvas or Moodle.
type Filling struct {
	Path      string
	Encoding  Encoding
	Column    string  // its title; "" is the assignment's
	OutOf     float64 // its maximum, where the export does not say
	Overwrite bool    // marks that the teacher set by hand, too
}

// export is a gradebook with one column chosen, on a known scale.
type export struct {
	Filling
	table *listing

	column      int // one past the last if it must be added
	heading     string
	outOf       float64 // 0 if it is ours to say
	maximaRow   int     // the index of Canvas's "Points Possible" row, or -1
	decimalMark string
}

// Fill returns the export with the marks in its column, and what the teacher should know before importing it.
// A student who has no mark keeps what was there. The record remembers what was written, to tell it from the teacher's own.
func (f Filling) Fill(marks *Marks) (filled Spreadsheet, advice []exercises.Message, err error) {
	f.Column = cmp.Or(f.Column, marks.Assignment.Title)
	e, err := f.read(marks.Assignment.Students)
	if err != nil {
		return filled, nil, err
	}
	outOf := cmp.Or(e.outOf, marks.Max)
	switch {
	case e.column == len(e.table.Header.Cells):
		advice = append(advice, i18n.M("%s has no column %q, so one was added. To fill a column that it has, name it with --column", f.Path, e.heading))
	case outOf != marks.Max:
		advice = append(advice, i18n.M("the column %q is out of %s, so the marks out of %s were scaled", e.heading, Points(outOf), Points(marks.Max)))
	}
	rows := e.copyRows(outOf)
	cells := map[*assignment.Student]*string{}
	for i, s := range e.table.students {
		cells[s] = &rows[1+i][e.column]
	}
	records := marks.record.byStudent()
	for _, r := range marks.Results {
		var remark i18n.Message
		if cell := cells[r.Student]; cell != nil {
			remark = e.fillCell(cell, r, outOf, cmp.Or(records[r.Student.ID], &studentRecord{}))
		} else if r.HasMark() {
			remark = i18n.M("%s has no row for %s, whose mark is %s", f.Path, r.Student.Label(), r.Mark)
		}
		if !remark.IsZero() {
			advice = append(advice, remark)
		}
	}
	return Spreadsheet{Rows: rows, Separator: e.table.Separator, IsNumeric: func(column int) bool { return column == e.column }}, advice, nil
}

// read finds where each student's mark belongs.
func (f Filling) read(students []*assignment.Student) (*export, error) {
	l, err := readListing(f.Path, f.Encoding, students)
	if err != nil {
		return nil, err
	}
	e := &export{Filling: f, table: l, decimalMark: ".", maximaRow: -1}
	hasDecimalComma := regexp.MustCompile(`^\d+,\d\d?$`).MatchString
	if slices.ContainsFunc(l.Rows, func(row table.Row) bool { return slices.ContainsFunc(row.Cells, hasDecimalComma) }) {
		e.decimalMark = ","
	}
	if !e.readWorksheet() {
		if err := cmp.Or(e.chooseColumn(), e.readMaxima()); err != nil {
			return nil, err
		}
	}
	switch {
	case f.OutOf > 0 && e.outOf > 0 && f.OutOf != e.outOf:
		return nil, i18n.Errorf("%s says that %q is out of %s, and --out-of says %s", f.Path, e.heading, Points(e.outOf), Points(f.OutOf))
	case f.OutOf <= 0 && e.outOf == 0 && e.maximaRow < 0:
		return nil, i18n.Errorf("%s does not say what %q is out of, and an import does not scale marks. "+
			"Give the item's maximum grade, as in --out-of 100, which is Moodle's default", f.Path, e.heading)
	}
	e.outOf = max(e.outOf, f.OutOf)
	return e, nil
}

// readWorksheet knows Moodle's grading worksheet in any language: the grade stands before the maximum, which every row repeats.
func (e *export) readWorksheet() bool {
	rows := e.table.Rows
	if slices.ContainsFunc(rows, func(row table.Row) bool { return participantNumber(row) == "" }) || len(strings.Fields(rows[0].Cell(0))) > 2 {
		return false
	}
	for column := len(e.table.Header.Cells) - 2; column > 3; column-- {
		text := rows[0].Cell(column)
		if most, err := table.Points(text); err == nil && most > 0 && !slices.ContainsFunc(rows, func(row table.Row) bool { return row.Cell(column) != text }) &&
			!strings.Contains(e.table.Header.Cell(column), "(") {
			e.column, e.heading, e.outOf = column-1, e.table.Header.Cells[column-1], most
			return true
		}
	}
	return false
}

func (e *export) chooseColumn() error {
	// Canvas writes "Quiz 1 (4711)", and Moodle "Assignment: Quiz 1 (Real)" in the teacher's language.
	header, title := e.table.Header, regexp.QuoteMeta(norm.NFKC.String(e.Column))
	decorated := regexp.MustCompile(`(?i)^(([^:]+:\s*)?` + title + `\s*(\((\d+|Real|实数|分数)\))?|[^:]+:\s*` + title + `\s*\([^()]+\))$`)
	notPoints := regexp.MustCompile(`(?i)\((percentage|letter|feedback|百分比|文字|反馈)\)$`)
	var fitting []int
	for column := range header.Cells {
		heading := norm.NFKC.String(header.Cell(column))
		isPercent := slices.ContainsFunc(e.table.Rows, func(row table.Row) bool { return strings.HasSuffix(row.Cell(column), "%") })
		if header.Cell(column) == e.Column {
			fitting = []int{column}
			break
		} else if decorated.MatchString(heading) && !notPoints.MatchString(heading) && !isPercent {
			fitting = append(fitting, column)
		}
	}
	e.column, e.heading = len(header.Cells), e.Column
	if len(fitting) > 1 {
		return e.table.At(header, i18n.Errorf("both %q and %q fit the title. Name one in full with --column", header.Cell(fitting[0]), header.Cell(fitting[1])))
	} else if len(fitting) == 1 {
		e.column, e.heading = fitting[0], header.Cells[fitting[0]]
	}
	return nil
}

// readMaxima finds Canvas's row of them, which in every language is indented and stands before the students.
func (e *export) readMaxima() (err error) {
	for i, row := range e.table.Rows {
		if e.table.students[i] == nil && e.maximaRow < 0 && (row.Column("pointspossible") >= 0 || i < 2 && strings.HasPrefix(row.Cells[0], "    ") && row.Cell(0) != "") {
			e.maximaRow = i
		}
	}
	if e.maximaRow < 0 || e.table.Rows[e.maximaRow].Cell(e.column) == "" {
		return nil
	}
	row := e.table.Rows[e.maximaRow]
	if e.outOf, err = table.Points(row.Cell(e.column)); err != nil {
		return e.table.At(row, i18n.Errorf("the column %q is out of %q, which is no number of points", e.heading, row.Cell(e.column)))
	}
	return nil
}

// copyRows returns the header and the rows, with room for the column, and with its heading and maximum in place.
func (e *export) copyRows(outOf float64) (rows [][]string) {
	for _, row := range slices.Concat([]table.Row{e.table.Header}, e.table.Rows) {
		cells := make([]string, max(len(e.table.Header.Cells), e.column+1))
		copy(cells, row.Cells)
		rows = append(rows, cells)
	}
	rows[0][e.column] = e.heading
	if e.maximaRow >= 0 {
		if most, _ := table.Points(e.table.Rows[e.maximaRow].Cell(e.column)); most == 0 {
			rows[1+e.maximaRow][e.column] = e.number(outOf)
		}
	}
	return rows
}

func (e *export) number(points float64) string {
	return strings.Replace(Points(points), ".", e.decimalMark, 1)
}

// fillCell returns a remark where it leaves the cell at odds with the result.
func (e *export) fillCell(cell *string, r *Result, outOf float64, record *studentRecord) (remark i18n.Message) {
	const excused = "EX" // in Canvas
	there, ours := strings.TrimSpace(*cell), e.number(r.Share()*outOf)
	was, notNumber := table.Points(there)
	points, _ := table.Points(ours)
	isFree := there == "" || there == "-" || notNumber == nil && slices.Contains(record.Filled, was)
	isUntouched := r.Status == Blank && !r.isSetByTeacher()
	switch {
	case r.Status == Excused && e.maximaRow < 0:
		return i18n.M("%s is excused, which this export cannot say. Exclude the grade in the gradebook", r.Student.Label())
	case r.Status == Excused && (isFree || e.Overwrite || strings.EqualFold(there, excused)):
		*cell = excused
		return remark
	case r.Status == Excused:
		ours = excused
	case !r.HasMark() || strings.EqualFold(there, excused):
		return remark
	case isFree || notNumber == nil && was == points || e.Overwrite && !isUntouched:
		*cell = ours
		if !slices.Contains(record.Filled, points) {
			record.Filled = append(record.Filled, points)
		}
		return remark
	}
	return i18n.M("%s keeps the mark %s that is in %s, and not %s. To replace such marks, add --overwrite", r.Student.Label(), clip(there), e.Path, ours)
}
