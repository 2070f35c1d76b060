package classroom

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/submission"
	"loopquiz/classroom/internal/table"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// TypedPaper is one student's exam as the teacher typed it in. Each question has an answer, a tick or neither.
type TypedPaper struct {
	Student        *assignment.Student
	Version        string
	Answers, Ticks []string // as the questions are printed
}

// Tasks are the questions on the paper.
func (p TypedPaper) Tasks(a *assignment.Assignment) []assignment.Task {
	return (&handIn{Version: p.Version}).tasks(a, p.Student)
}

func (g *grading) readPaper(p TypedPaper) *entry {
	e := &entry{handIn: &handIn{Status: Unreadable}, owner: owner{student: p.Student, depth: -1}, isRow: true}
	e.origin.Argument = len(g.Paths)
	g.readRow(e, &submission.Row{Answers: p.Answers, Ticks: p.Ticks, Version: p.Version})
	return e
}

// Paper returns a student's recorded answers, for the teacher to correct. They are empty if there are none.
func (m *Marks) Paper(s *assignment.Student) TypedPaper {
	p := TypedPaper{Student: s}
	sheet := m.record.byStudent()[s.ID].handIn("")
	if sheet != nil {
		p.Version = sheet.Version
	}
	for i := range m.Assignment.Questions {
		given := sheet.response(i + 1)
		p.Answers = append(p.Answers, given.Text)
		p.Ticks = append(p.Ticks, given.Tick)
	}
	return p
}

// Credit is the share of a question's points that a tick earns or, without one, a typed answer.
func Credit(answer, tick string, task assignment.Task, q *grader.Question, scoring grader.Scoring) (float64, error) {
	if tick != "" {
		return readTick(tick, task, q, scoring)
	}
	mark, err := q.Mark(answer)
	if errors.Is(err, grader.ErrBlank) {
		return 0, nil
	}
	return mark.Credit(scoring), err
}

// readTick gives the share of the points for what a teacher wrote beside an answer:
// right, wrong, a number of points, or so many of the question's parts, as in 3/4.
func readTick(tick string, task assignment.Task, q *grader.Question, scoring grader.Scoring) (credit float64, err error) {
	tick = strings.ToLower(strings.Trim(norm.NFKC.String(tick), "' \uFE0F"))
	got, of, _ := strings.Cut(tick, "/")
	count, notCount := strconv.Atoi(strings.TrimSpace(got))
	points, notPoints := table.Points(tick)
	switch {
	case slices.Contains([]string{"y", "yes", "v", "+", "✓", "✔", "√", "对"}, tick):
		return 1, nil
	case slices.Contains([]string{"n", "no", "x", "-", "✗", "✘", "×", "错"}, tick):
		return 0, nil
	case notPoints == nil && points <= task.Points:
		return points / task.Points, nil
	case notCount == nil && strings.TrimSpace(of) == strconv.Itoa(q.Ticks()) && count >= 0 && count <= q.Ticks():
		return q.Ticked(count).Credit(scoring), nil
	}
	return 0, i18n.Errorf("the tick %q is none of y, n, points from 0 to %s, or parts such as 1/%d", tick, Points(task.Points), q.Ticks())
}

// EntrySheet is a table with a row for each student, for the teacher to type papers into. Grade reads it as a form.
func EntrySheet(a *assignment.Assignment, lang exercises.Lang) Spreadsheet {
	header := []string{"id", "name"}
	if len(a.Versions) > 1 {
		header = append(header, submission.VersionHeading)
	}
	for i := range a.Questions {
		header = append(header, "Q"+strconv.Itoa(i+1), submission.TickHeading+" "+strconv.Itoa(i+1))
	}
	header = append(header, submission.AssignmentHeading)
	rows := [][]string{{lang.T("%s. Under Q, type the student's answer (B, or 3 1 2, or the lines). Or under tick, type y, n or the points. "+
		"Questions are numbered as on the student's paper. Leave an absent student's row empty.", a.Title)}, header}
	for _, s := range a.Students {
		row := make([]string, len(header))
		row[0], row[1], row[len(row)-1] = s.ID, s.Name, "#"+a.Code() // without the sign, a spreadsheet may take it for a number
		rows = append(rows, row)
	}
	return Spreadsheet{Rows: rows, Header: 1}
}
