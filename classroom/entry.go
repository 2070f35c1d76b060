package classroom

import (
	"errors"
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// entry is a submission of this run, which may not be its student's only one. It keeps the answers and no other text.
type entry struct {
	*handIn
	owner  owner
	origin submission.Origin
	label  string // for a form's row, what it calls its student
	isRow  bool
	err    error // why it holds no answers at all
}

func (g *grading) read(s submission.Submission) *entry {
	lms := s.Origin.LMS()
	e := &entry{
		handIn: &handIn{Task: s.Task, Status: Unreadable, Place: Place{Path: s.Path, Packed: s.Packed}, Time: g.From.Time, Late: lms.Late},
		owner:  g.ownerOf(s), origin: s.Origin, err: s.Err,
	}
	if strings.Contains(s.Path, "_assignsubmission_") {
		e.Participant = lms.Number
	}
	if len(g.senders) > 1 && e.owner.student != nil {
		e.questionsOf = e.owner.student.ID
	}
	if s.Row != nil {
		e.Line, e.Time, e.label, e.isRow, e.err = s.Row.Line, s.Row.Time, rowLabel(s.Row), true, s.Row.Err
	}
	switch {
	case e.err != nil:
		e.note(0, i18n.M("%v", e.err))
	case s.Code != nil:
		g.readCode(e, s.Code)
	case e.owner.student == nil:
	case s.Row != nil:
		g.readRow(e, s.Row)
	default:
		g.readSheet(e, s.Sheet)
	}
	return e
}

func (g *grading) readCode(e *entry, code *submission.Code) {
	for _, task := range e.tasks(g.Assignment, &assignment.Student{}) {
		if task.IsCode() && task.Exercise == e.Task {
			e.take([]*given{newGiven(e.handIn, task, given{Text: code.Source, Ending: code.Ending})})
		}
	}
}

// newGiven holds an answer to the limit, and takes a starter that was not touched for no answer.
func newGiven(h *handIn, task assignment.Task, g given) *given {
	g.Number = task.Number
	switch {
	case len(g.Text) > submission.MaxAnswerBytes:
		h.note(g.Line, i18n.M("the answer to question %d is longer than the limit of %d KB", task.Number, submission.MaxAnswerBytes>>10))
		g.Text, g.Unreadable = "", true
	case strings.TrimSpace(g.Text) == "" || task.IsCode() && slices.Equal(strings.Fields(g.Text), strings.Fields(task.Source)):
		g.Text = ""
	}
	g.Text = strings.Clone(g.Text) // or the whole sheet would stay in memory
	return &g
}

func (g *grading) readRow(e *entry, row *submission.Row) {
	a := g.Assignment
	if row.Assignment != "" && !strings.EqualFold(strings.TrimPrefix(row.Assignment, "#"), g.code) {
		e.Status = Mismatch
		e.note(0, i18n.M("this sheet belongs to another assignment"))
		return
	}
	if len(a.Versions) > 1 {
		if e.Version, _ = a.VersionOf(row.Version); e.Version == "" {
			e.note(0, i18n.M("the version is %q, and must be one of %s", clip(row.Version), strings.Join(a.Versions, ", ")))
			return
		}
	}
	var answers []*given
	for i, task := range e.tasks(g.Assignment, e.owner.student) {
		typed := given{Text: row.Answers[i], Line: row.Line, EndLine: row.Line}
		if row.Ticks != nil {
			typed.Tick = clip(row.Ticks[i])
		}
		answers = append(answers, newGiven(e.handIn, task, typed))
	}
	e.take(answers)
}

func (g *grading) readSheet(e *entry, s *sheet.Sheet) {
	student := e.owner.student
	if wrong := wrongSheet(s.Stamp, g.code, student); !wrong.IsZero() || len(g.Assignment.Versions) > 1 {
		if e.Status = Mismatch; wrong.IsZero() {
			wrong = i18n.M("a paper exam is marked with --enter or --entry-sheet, which say the version")
		}
		e.note(1, wrong)
		return
	}
	tasks := e.tasks(g.Assignment, student)
	found, problems := s.Answers(sources(tasks))
	var borrowed []int // the indexes of the answers that stand under a classmate's program
	for i, answer := range found {
		if isInPool(answer.Shown, tasks[i]) {
			borrowed = append(borrowed, i)
		}
	}
	if 2*len(borrowed) > countPools(tasks) {
		e.Status = Mismatch
		e.note(found[borrowed[0]].Line, i18n.M("the programs in this sheet are not the ones that %s was given", student.ID))
		return
	}
	for _, i := range borrowed {
		e.note(found[i].Line, i18n.M("question %d shows another student's program. The answer was marked against the student's own", i+1))
	}
	for _, problem := range problems {
		e.note(problem.Line, problem.Message)
	}
	answers := make([]*given, len(found))
	for i, answer := range found {
		answers[i] = newGiven(e.handIn, tasks[i], given{Text: answer.Text, Unreadable: answer.Unreadable, Line: answer.Line, EndLine: answer.EndLine})
	}
	e.take(answers)
}

// wrongSheet is zero unless the stamp shows that the sheet was made for another assignment or student.
func wrongSheet(stamp sheet.Stamp, code string, student *assignment.Student) i18n.Message {
	switch {
	case stamp.Assignment != "" && !strings.EqualFold(stamp.Assignment, code):
		return i18n.M("this sheet belongs to another assignment")
	case stamp.Student != "" && student != nil && stamp.Student != student.ID:
		return i18n.M("this sheet was made for %q, but was handed in as %q", clip(stamp.Student), student.ID)
	}
	return i18n.Message{}
}

// sources are the programs that a sheet shows, and the numbers of the questions that are answered with code.
func sources(tasks []assignment.Task) (programs []string, code []int) {
	programs = make([]string, len(tasks))
	for i, task := range tasks {
		if task.IsCode() {
			code = append(code, task.Number)
		} else {
			programs[i] = task.Source
		}
	}
	return programs, code
}

// isInPool reports whether a program is one that a classmate has in this question.
func isInPool(program string, task assignment.Task) bool {
	gist := sheet.Gist(program)
	return gist != "" && gist != sheet.Gist(task.Source) &&
		slices.ContainsFunc(task.Variants, func(v *assignment.Variant) bool { return sheet.Gist(v.Source) == gist })
}

// countPools counts the questions in which students' programs differ.
func countPools(tasks []assignment.Task) (count int) {
	for _, task := range tasks {
		if len(task.Variants) > 1 {
			count++
		}
	}
	return count
}

func (e *entry) isNotASheet() bool { return errors.Is(e.err, submission.ErrNotASheet) }

// isAside reports whether the entry is some other file that lies beside the work, such as a README or a picture.
func (e *entry) isAside() bool {
	namesItsStudent := e.owner.depth == len(e.origin.Names)-1 && (e.owner.student == nil || e.owner.doubt.IsZero())
	return e.err != nil && !e.isRow && e.Task == "" && !namesItsStudent && !e.origin.Named && !submission.IsNamedAsSheet(e.Path) &&
		!errors.Is(e.err, submission.ErrTooMuch)
}

// weight orders a student's submissions by how much each says about their work.
func (e *entry) weight() int {
	switch {
	case e.isAside() && e.isNotASheet():
		return 0
	case e.isAside() || e.isNotASheet():
		return 1
	}
	return 2 + slices.Index([]Status{Blank, Mismatch, Unreadable, Graded}, e.Status)
}
