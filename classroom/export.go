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
	Column    string  // its title
	OutOf     float64 // its maximum, where the export does not say
	Overwrite bool    // marks that the teacher set by hand, too
}

// Export is a gradebook with one column chosen, on a known scale.
type Export struct {
	filling Filling
	listing *listing

	column      int // one past the last if it must be added
	heading     string
	outOf       float64 // 0 if it is ours to say
	maximaRow   int     // the index of Canvas's "Points Possible" row, or -1
	decimalMark string
}

// Read reads the export, and finds where each student's mark belongs.
func (f Filling) Read(students []*assignment.Student) (*Export, error) {
	l, err := readListing(f.Path, f.Encoding, students)
	if err != nil {
		return nil, err
	}
	e := &Export{filling: f, listing: l, decimalMark: ".", maximaRow: -1}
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
func (e *Export) readWorksheet() bool {
	rows := e.listing.Rows
	if slices.ContainsFunc(rows, func(row table.Row) bool { return participantNumber(row) == "" }) || len(strings.Fields(rows[0].Cell(0))) > 2 {
		return false
	}
	for column := len(e.listing.Header.Cells) - 2; column > 3; column-- {
		text := rows[0].Cell(column)
		if most, err := table.Points(text); err == nil && most > 0 && !slices.ContainsFunc(rows, func(row table.Row) bool { return row.Cell(column) != text }) &&
			!strings.Contains(e.listing.Header.Cell(column), "(") {
			e.column, e.heading, e.outOf = column-1, e.listing.Header.Cells[column-1], most
			return true
		}
	}
	return false
}

func (e *Export) chooseColumn() error {
	// Canvas writes "Quiz 1 (4711)", and Moodle "Assignment: Quiz 1 (Real)" in the teacher's language.
	header, title := e.listing.Header, regexp.QuoteMeta(norm.NFKC.String(e.filling.Column))
	decorated := regexp.MustCompile(`(?i)^(([^:]+:\s*)?` + title + `\s*(\((\d+|Real|实数|分数)\))?|[^:]+:\s*` + title + `\s*\([^()]+\))$`)
	notPoints := regexp.MustCompile(`(?i)\((percentage|letter|feedback|百分比|文字|反馈)\)$`)
	var fitting []int
	for column := range header.Cells {
		heading := norm.NFKC.String(header.Cell(column))
		isPercent := slices.ContainsFunc(e.listing.Rows, func(row table.Row) bool { return strings.HasSuffix(row.Cell(column), "%") })
		if header.Cell(column) == e.filling.Column {
			fitting = []int{column}
			break
		} else if decorated.MatchString(heading) && !notPoints.MatchString(heading) && !isPercent {
			fitting = append(fitting, column)
		}
	}
	e.column, e.heading = len(header.Cells), e.filling.Column
	if len(fitting) > 1 {
		return e.listing.At(header, i18n.Errorf("both %q and %q fit the title. Name one in full with --column", header.Cell(fitting[0]), header.Cell(fitting[1])))
	} else if len(fitting) == 1 {
		e.column, e.heading = fitting[0], header.Cells[fitting[0]]
	}
	return nil
}

// readMaxima finds Canvas's row of them, which in every language is indented and stands before the students.
func (e *Export) readMaxima() (err error) {
	for i, row := range e.listing.Rows {
		if e.listing.students[i] == nil && e.maximaRow < 0 && (row.Column("pointspossible") >= 0 || i < 2 && strings.HasPrefix(row.Cells[0], "    ") && row.Cell(0) != "") {
			e.maximaRow = i
		}
	}
	if e.maximaRow < 0 || e.listing.Rows[e.maximaRow].Cell(e.column) == "" {
		return nil
	}
	row := e.listing.Rows[e.maximaRow]
	if e.outOf, err = table.Points(row.Cell(e.column)); err != nil {
		return e.listing.At(row, i18n.Errorf("the column %q is out of %q, which is no number of points", e.heading, row.Cell(e.column)))
	}
	return nil
}

// Fill returns the export with the marks in its column, and what the teacher should know before importing it.
// A student who has no mark keeps what was there. The record remembers what was written, to tell it from the teacher's own.
func (e *Export) Fill(marks *Marks) (filled Spreadsheet, advice []exercises.Message) {
	l, outOf := e.listing, cmp.Or(e.outOf, marks.Max)
	switch {
	case e.column == len(l.Header.Cells):
		advice = append(advice, i18n.M("%s has no column %q, so one was added. To fill a column that it has, name it with --column", l.Path, e.heading))
	case outOf != marks.Max:
		advice = append(advice, i18n.M("the column %q is out of %s, so the marks out of %s were scaled", e.heading, Points(outOf), Points(marks.Max)))
	}
	rows := make([][]string, 1+len(l.Rows))
	places := map[string]int{}
	for i, row := range slices.Concat([]table.Row{l.Header}, l.Rows) {
		rows[i] = make([]string, max(len(l.Header.Cells), e.column+1))
		if copy(rows[i], row.Cells); i > 0 && l.students[i-1] != nil {
			places[l.students[i-1].ID] = i
		}
	}
	if rows[0][e.column] = e.heading; e.maximaRow >= 0 {
		if most, _ := table.Points(l.Rows[e.maximaRow].Cell(e.column)); most == 0 {
			rows[1+e.maximaRow][e.column] = e.number(outOf)
		}
	}
	accounts := marks.record.byStudent()
	for _, r := range marks.Results {
		var remark i18n.Message
		if place := places[r.Student.ID]; place > 0 && r.Status != Unknown {
			remark = e.fillCell(&rows[place][e.column], r, outOf, cmp.Or(accounts[r.Student.ID], &account{}))
		} else if r.HasMark() {
			remark = i18n.M("%s has no row for %s, whose mark is %s", l.Path, r.Student.Label(), r.Mark)
		}
		if !remark.IsZero() {
			advice = append(advice, remark)
		}
	}
	return Spreadsheet{Rows: rows, Separator: l.Separator, IsNumeric: func(column int) bool { return column == e.column }}, advice
}

func (e *Export) number(points float64) string {
	return strings.Replace(Points(points), ".", e.decimalMark, 1)
}

func (e *Export) fillCell(cell *string, r *Result, outOf float64, a *account) (remark i18n.Message) {
	there, ours := strings.TrimSpace(*cell), e.number(r.Share()*outOf)
	was, notNumber := table.Points(there)
	points, _ := table.Points(ours)
	isUntouched := r.Status == Blank && !r.isTeachers()
	switch isFree := there == "" || there == "-" || notNumber == nil && slices.Contains(a.Filled, was); {
	case r.Status == Excused && e.maximaRow < 0:
		return i18n.M("%s is excused, which this export cannot say. Exclude the grade in the gradebook", r.Student.Label())
	case r.Status == Excused:
		if ours = "EX"; isFree || e.filling.Overwrite || strings.EqualFold(there, ours) {
			*cell = ours
			return remark
		}
	case !r.HasMark() || strings.EqualFold(there, "EX"):
		return remark
	case isFree || notNumber == nil && was == points || e.filling.Overwrite && !isUntouched:
		if *cell = ours; !slices.Contains(a.Filled, points) {
			a.Filled = append(a.Filled, points)
		}
		return remark
	}
	return i18n.M("%s keeps the mark %s that is in %s, and not %s. To replace such marks, add --overwrite", r.Student.Label(), clip(there), e.listing.Path, ours)
}
