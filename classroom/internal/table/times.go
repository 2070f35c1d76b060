package table

import (
	"slices"
	"time"

	"loopquiz/internal/i18n"
)

// TimeHeadings are the Keys of the columns that say when work was handed in. The likeliest come first.
var TimeHeadings = []string{
	"lastmodifiedsubmission", "completiontime", "timestamp", "submittedat", "submitted", "submissiontime",
	"提交答卷时间", "提交时间", "完成时间", "时间戳记",
}

// IsTimestamp reports whether a cell holds a date and a time of day.
func IsTimestamp(cell string) bool {
	const longest = 80
	if len(cell) > longest {
		return false
	}
	m := readMoment(cell, time.UTC)
	return m.hasClock && (!m.dayFirst.IsZero() || !m.monthFirst.IsZero())
}

// HoldsTimes reports whether the first thing in a column is a timestamp.
func (t *Table) HoldsTimes(column int) bool {
	i := slices.IndexFunc(t.Rows, func(row Row) bool { return row.Cell(column) != "" && row.Cell(column) != "-" })
	return i >= 0 && IsTimestamp(t.Rows[i].Cell(column))
}

// Times reads a column as one moment a row, zero where there is none. One without a zone is in the deadline's.
// Where the whole column leaves open whether the day or the month is first, only a deadline near one reading settles it.
// With no deadline such a column, or one that cannot be read, gives no times.
func (t *Table) Times(column int, due time.Time) (times []time.Time, warning i18n.Message, err error) {
	zone, none := time.Local, make([]time.Time, len(t.Rows))
	if !due.IsZero() {
		zone = due.Location()
	}
	dayFirst, monthFirst := slices.Clone(none), slices.Clone(none)
	dayFits, monthFits := true, true
	open := -1 // the first row whose two readings differ
	for i, row := range t.Rows {
		cell := row.Cell(column)
		if cell == "" || cell == "-" {
			continue
		}
		m := readMoment(cell, zone)
		dayFirst[i], monthFirst[i] = m.dayFirst, m.monthFirst
		dayFits, monthFits = dayFits && !m.dayFirst.IsZero(), monthFits && !m.monthFirst.IsZero()
		if !dayFits && !monthFits {
			return none, warning, t.unclearTime(row, column, due)
		} else if open < 0 && !m.dayFirst.Equal(m.monthFirst) {
			open = i
		}
	}
	switch {
	case !dayFits:
		return monthFirst, warning, nil
	case !monthFits || open < 0:
		return dayFirst, warning, nil
	case isAround(dayFirst, due) == isAround(monthFirst, due):
		return none, warning, t.unclearTime(t.Rows[open], column, due)
	case isAround(dayFirst, due):
		times = dayFirst
	default:
		times = monthFirst
	}
	return times, i18n.M("%s: the dates do not show whether the day or the month is first. Going by the deadline, %q was read as %s",
		t.Name(), t.Rows[open].Cell(column), times[open].Format(time.DateTime)), nil
}

// unclearTime is nil where there is no deadline, and so no mark to get wrong.
func (t *Table) unclearTime(row Row, column int, due time.Time) error {
	if due.IsZero() {
		return nil
	}
	return t.At(row, i18n.Errorf("cannot tell when %q is, which the deadline needs. Format the column as in 2027-03-01 23:59", row.Cell(column)))
}

// isAround reports whether most of the times are close to a deadline. Changing day and month moves one by 27 days or more.
func isAround(times []time.Time, due time.Time) bool {
	const near = 13 * 24 * time.Hour
	balance := 0
	for _, at := range times {
		if at.Sub(due).Abs() <= near && !due.IsZero() {
			balance++
		} else if !at.IsZero() {
			balance--
		}
	}
	return balance > 0
}
