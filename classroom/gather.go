package classroom

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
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

func (job *Job) find(bundleOf func(submission.Origin) string) (*submission.Batch, error) {
	options := submission.Options{Encoding: job.Encoding, IDColumn: job.IDColumn, Whose: bundleOf}
	if a := job.Assignment; a != nil {
		options.Due = a.Due.Time
		for _, q := range a.Questions {
			options.Exercises = append(options.Exercises, q.Exercise)
			if q.IsCode() {
				options.Tasks = append(options.Tasks, q.Exercise)
			}
		}
	}
	return submission.Find(job.Paths, options)
}

// gather reads the submissions on every core, and reports whether they are more than one person's.
func (g *grading) gather() (entries []*entry, isClass bool, err error) {
	batch, err := g.find(g.bundleOf)
	if err != nil {
		return nil, false, err
	}
	defer batch.Close()
	g.marks.Warnings = append(g.marks.Warnings, batch.Warnings...)
	if len(batch.Bundles) == 0 && len(g.Paths) > 0 && !batch.HasForm {
		g.warn(i18n.M("there is no sheet in %s. A form's export must be named by itself, not in a folder or a zip", strings.Join(g.Paths, ", ")))
	}
	for found := range parallel.Map(batch.Bundles, func(bundle submission.Bundle) (found []*entry) {
		batch.Read(bundle, func(s submission.Submission) { found = append(found, g.read(s)) })
		return found
	}) {
		entries = append(entries, found...)
	}
	slices.SortStableFunc(entries, func(a, b *entry) int {
		return cmp.Or(a.origin.Argument-b.origin.Argument, slices.Compare(a.origin.Names, b.origin.Names))
	})
	matchCodeToSheets(entries)
	if slices.ContainsFunc(entries, func(e *entry) bool { return e.owner.anonymous }) {
		g.warn(i18n.M("the download is anonymous, so the id inside each sheet said whose it is"))
	}
	isClass = g.From.Members == nil && (batch.HasForm || len(g.Paths) > 1 || !g.isOnePersons(entries))
	for _, paper := range g.Papers {
		entries = append(entries, g.readPaper(paper))
	}
	return entries, isClass, nil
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
		e.isRow, e.label = true, rowLabel(s.Row)
		e.Line, e.Time, e.err = s.Row.Line, s.Row.Time, s.Row.Err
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
	for _, task := range g.Assignment.AllTasks() {
		if task.IsCode() && task.Exercise == e.Task {
			e.take([]*response{newResponse(e.handIn, task, response{Text: code.Source, Ending: code.Ending})})
		}
	}
}

// newResponse holds an answer to the limit, and takes a starter that was not touched for no answer.
func newResponse(h *handIn, task assignment.Task, r response) *response {
	r.Number = task.Number
	switch {
	case len(r.Text) > submission.MaxAnswerBytes:
		h.note(r.Line, i18n.M("the answer to question %d is longer than the limit of %d KB", task.Number, submission.MaxAnswerBytes>>10))
		r.Text, r.Unreadable = "", true
	case strings.TrimSpace(r.Text) == "" || task.IsCode() && haveSameWords(r.Text, task.Source):
		r.Text = ""
	}
	r.Text = strings.Clone(r.Text) // or the whole sheet would stay in memory
	return &r
}

func haveSameWords(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

func (g *grading) readRow(e *entry, row *submission.Row) {
	a := g.Assignment
	if row.Assignment != "" && !strings.EqualFold(strings.TrimPrefix(row.Assignment, "#"), g.Assignment.Code()) {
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
	var answers []*response
	for i, task := range e.tasks(g.Assignment, e.owner.student) {
		typed := response{Text: row.Answers[i], Line: row.Line, EndLine: row.Line}
		if row.Ticks != nil {
			typed.Tick = clip(row.Ticks[i])
		}
		answers = append(answers, newResponse(e.handIn, task, typed))
	}
	e.take(answers)
}

func (g *grading) readSheet(e *entry, s *sheet.Sheet) {
	student := e.owner.student
	wrong := wrongSheet(s.Stamp, g.Assignment.Code(), student)
	if wrong.IsZero() && len(g.Assignment.Versions) > 1 {
		wrong = i18n.M("a paper exam is marked with --enter or --entry-sheet, which say the version")
	}
	if !wrong.IsZero() {
		e.Status = Mismatch
		e.note(1, wrong)
		return
	}
	tasks := e.tasks(g.Assignment, student)
	found, problems := s.Answers(sources(tasks))
	var borrowed []int // the indexes of the answers that stand under a classmate's program
	pools := 0         // the questions in which students' programs differ
	for i, answer := range found {
		if len(tasks[i].Variants) > 1 {
			pools++
		}
		if isInPool(answer.Shown, tasks[i]) {
			borrowed = append(borrowed, i)
		}
	}
	if 2*len(borrowed) > pools {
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
	answers := make([]*response, len(found))
	for i, answer := range found {
		answers[i] = newResponse(e.handIn, tasks[i], response{Text: answer.Text, Unreadable: answer.Unreadable, Line: answer.Line, EndLine: answer.EndLine})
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
	letters := sheet.Alphanumerics(program)
	return letters != "" && letters != sheet.Alphanumerics(task.Source) &&
		slices.ContainsFunc(task.Variants, func(v *assignment.Variant) bool { return sheet.Alphanumerics(v.Source) == letters })
}

func (e *entry) isNotASheet() bool { return errors.Is(e.err, submission.ErrNotASheet) }

// isUnrelated reports whether the entry is some other file that lies beside the work, such as a README or a picture.
func (e *entry) isUnrelated() bool {
	namesItsStudent := e.owner.depth == len(e.origin.Names)-1 && (e.owner.student == nil || e.owner.doubt.IsZero())
	return e.err != nil && !e.isRow && e.Task == "" && !namesItsStudent && !e.origin.Named && !submission.IsNamedAsSheet(e.Path) &&
		!errors.Is(e.err, submission.ErrTooMuch)
}

// substance orders a student's submissions by how much each says about their work.
func (e *entry) substance() int {
	switch {
	case e.isUnrelated() && e.isNotASheet():
		return 0
	case e.isUnrelated() || e.isNotASheet():
		return 1
	}
	return 2 + slices.Index([]Status{Blank, Mismatch, Unreadable, Graded}, e.Status)
}
