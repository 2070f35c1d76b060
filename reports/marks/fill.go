package marks

import (
	"io"
	"strings"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
)

// Filled writes the teacher's export with the marks in its column. A student who has no mark keeps what was there.
func Filled(w io.Writer, e *classroom.Export, marks *classroom.Marks) error {
	results := map[string]*classroom.Result{}
	for _, r := range marks.Results {
		if r.HasMark() {
			results[r.Student.ID] = r
		}
	}
	width := max(len(e.Header.Cells), e.Column+1)
	padded := func(cells []string) []string {
		row := make([]string, width)
		copy(row, cells)
		return row
	}
	number := func(points float64) string { return strings.Replace(classroom.Points(points), ".", e.DecimalMark, 1) }
	rows := [][]string{padded(e.Header.Cells)}
	rows[0][e.Column] = e.Heading
	for i, row := range e.Rows {
		cells := padded(row.Cells)
		switch r := results[e.StudentIDs[i]]; {
		case r != nil && keeps(row.Cell(e.Column), r):
		case r != nil && e.OutOf > 0:
			cells[e.Column] = number(r.Share() * e.OutOf)
		case r != nil:
			cells[e.Column] = number(r.Score)
		case i == e.MaximaRow && e.OutOf == 0:
			cells[e.Column] = number(marks.Max)
		}
		rows = append(rows, cells)
	}
	return write(w, rows, e.Separator)
}

// keeps reports whether a cell holds a decision of the teacher's: an excusal, or a mark for work that was not on the sheet.
func keeps(cell string, r *classroom.Result) bool {
	untouched := r.Status == classroom.Blank && r.Score == 0 && r.Override == ""
	return strings.EqualFold(cell, "EX") || untouched && cell != "" && cell != "-"
}

// Advice says what the teacher should know before importing a filled export.
func Advice(e *classroom.Export, marks *classroom.Marks) (advice []i18n.Message) {
	switch {
	case e.Column == len(e.Header.Cells):
		advice = append(advice, i18n.M("%s has no column %q, so one was added. To fill a column that it has, name it with --column", e.Path, e.Heading))
	case e.OutOf > 0 && e.OutOf != marks.Max:
		advice = append(advice, i18n.M("the column %q is out of %s, so the marks out of %s were scaled", e.Heading, classroom.Points(e.OutOf), classroom.Points(marks.Max)))
	}
	hasRow := map[string]bool{}
	for _, id := range e.StudentIDs {
		hasRow[id] = true
	}
	for _, r := range marks.Results {
		if r.HasMark() && !hasRow[r.Student.ID] {
			advice = append(advice, i18n.M("%s has no row for %s, whose mark is %s", e.Path, r.Student.Label(), r.Mark))
		}
	}
	return advice
}
