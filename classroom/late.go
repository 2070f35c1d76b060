package classroom

import (
	"math"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/table"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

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

// penalise takes off points for each day that has begun since the student's deadline.
func (r *Result) penalise(due time.Time, policy assignment.Policy) {
	switch {
	case due.IsZero() || r.Status != Graded:
	case r.Time.After(due):
		r.DaysLate = int(math.Ceil(r.Time.Sub(due).Hours() / 24))
		r.Penalty = tidy(min(r.Score, float64(r.DaysLate)*policy.LatePenalty.Of(r.Max)))
		r.Score = tidy(r.Score - r.Penalty)
	case r.markedLate && due.Equal(policy.Due.Time) && !policy.LatePenalty.IsZero():
		r.Notes = append(r.Notes, Note{r.Place, i18n.M("Canvas marks this as late, but not by how much, so nothing was taken off. Give the time with --times")})
	}
}

func (g *grading) warnOfUntimed() {
	count := 0
	for _, r := range g.marks.Results {
		if r.Status == Graded && r.untimed {
			count++
		}
	}
	if count > 0 && !g.Alone && !g.Assignment.Due.IsZero() && !g.Assignment.LatePenalty.IsZero() {
		g.warn(i18n.M("the work of %d of the students has no time from a platform, and counts as on time. Give the times with --times", count))
	}
}
