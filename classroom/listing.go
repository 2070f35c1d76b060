package classroom

import (
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/table"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Participant is a student as one Moodle assignment knows them.
type Participant struct {
	Number string // which no other assignment shares
	Name   string
}

// ReadParticipants reads a Moodle assignment's grading worksheet, and returns the students in it by their ids.
func ReadParticipants(path string, encoding Encoding, students []*assignment.Student) (map[string]Participant, error) {
	l, err := readListing(path, encoding, students)
	if err != nil {
		return nil, err
	}
	participants := map[string]Participant{}
	for i, row := range l.Rows {
		number := participantNumber(row)
		if number == "" {
			return nil, l.At(row, i18n.Errorf("this is not Moodle's grading worksheet, whose rows start as in: Participant 7"))
		}
		if s := l.students[i]; s != nil {
			participants[s.ID] = Participant{number, row.Cell(1)}
		}
	}
	return participants, nil
}

// ReadTimes reads when each student handed in from a platform's table, such as Moodle's grading worksheet.
func ReadTimes(path string, encoding Encoding, a *assignment.Assignment) (byID map[string]time.Time, warning exercises.Message, err error) {
	l, err := readListing(path, encoding, a.Students)
	if err != nil {
		return nil, warning, err
	}
	column := l.Header.Column(table.TimeHeadings...)
	for i := 0; column < 0 && i < len(l.Header.Cells); i++ {
		if l.HoldsTimes(i) {
			column = i
		}
	}
	times, warning, err := l.Times(column, a.Due.Time)
	byID = map[string]time.Time{}
	for i, s := range l.students {
		if s != nil && !times[i].IsZero() {
			byID[s.ID] = times[i]
		}
	}
	return byID, warning, err
}

// participantNumber reads "Participant 7" in any language.
func participantNumber(row table.Row) string {
	number := strings.TrimLeftFunc(row.Cell(0), func(r rune) bool { return !unicode.IsDigit(r) })
	if number == row.Cell(0) || strings.Trim(number, "0123456789") != "" {
		return ""
	}
	return number
}

// listing is a platform's table with a row for each student.
type listing struct {
	*table.Table
	students []*assignment.Student // of each row; nil for one that is no student's
}

// readListing goes by the one column that names most of the class, and then by any address or name.
// An LMS's own numbering may by chance look like the roster's ids, so a row whose name is another student's is an error.
func readListing(path string, encoding Encoding, students []*assignment.Student) (*listing, error) {
	header := roster.Header()
	header.Want = i18n.M("a column of ids, logins or email addresses")
	t, err := table.Read(path, encoding, header)
	if err != nil {
		return nil, err
	}
	index, columns := roster.NewIndex(students), roster.FindColumns(t)
	best := likeliestIDColumn(t, index, columns)
	l := &listing{t, make([]*assignment.Student, len(t.Rows))}
	lines := map[*assignment.Student]int{}
	for i, row := range t.Rows {
		if err := t.Shifted(row); err != nil {
			return nil, t.At(row, err)
		}
		cell, listed := roster.Unquote(row.Cell(best)), columns.Student(row)
		if address := slices.IndexFunc(row.Cells, table.IsAddress); cell == "" && address >= 0 {
			cell = row.Cell(address)
		}
		found, named := index.ByID(cell), index.ByName(listed.Name)
		if best < 0 && len(found) == 0 && len(named) == 1 {
			found = named
		}
		switch {
		case len(found) == 0:
			continue
		case len(found) > 1 || len(named) > 0 && !slices.Contains(named, found[0]):
			return nil, t.At(row, i18n.Errorf("cannot tell whose row this is: %q and the name beside it do not point to one student", cell))
		case lines[found[0]] > 0:
			return nil, t.At(row, i18n.Errorf("the id %q is already on line %d", found[0].ID, lines[found[0]]))
		}
		l.students[i], lines[found[0]] = found[0], row.Line
	}
	if len(lines) == 0 {
		return nil, i18n.Errorf("%s: no column holds the ids, logins or email addresses of the roster", path)
	}
	return l, nil
}

// likeliestIDColumn is -1 if none names a student. Under a heading that is not known, a short number may be a mark.
func likeliestIDColumn(t *table.Table, index *roster.Index, columns roster.Columns) int {
	best, most := -1, 0
	for column := range t.Header.Cells {
		count, known := 0, slices.Contains(columns.Handles, column)
		for _, row := range t.Rows {
			if cell := roster.Unquote(row.Cell(column)); (known || !roster.IsTooShort(roster.Normalize(cell))) && len(index.ByID(cell)) > 0 {
				count++
			}
		}
		// Canvas's own numbering, ID, stands before the school's ids, and a tie goes to the later column.
		if count > 0 && count >= most {
			best, most = column, count
		}
	}
	return best
}

// Participants are the students whom Moodle's worksheet lists, or whose recorded work came from its download, by id.
func (m *Marks) Participants(listed map[string]Participant) map[string]Participant {
	known := map[string]Participant{}
	for _, a := range m.record.students {
		for _, h := range a.handIns {
			if h.Participant != "" && !h.Doubtful {
				known[a.Student] = Participant{h.Participant, a.Name}
			}
		}
	}
	maps.Copy(known, listed)
	return known
}
