package classroom

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/engine"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// Job is what to grade, and how.
type Job struct {
	Assignment *assignment.Assignment
	Paths      []string
	Handles    []string // ids or addresses of the student whose work all the paths are, where a platform knows that
	Encoding   Encoding
	IDColumn   string

	Adjustments       Adjustments
	Previous          map[string]Mark // by student id; nil unless this is a regrade
	AcceptChangedKeys bool
	Diagnose          bool                  // find misconceptions for the statistics, even if no student is told them
	Progress          func(done, total int) // may be nil
}

// grading is one run of a Job.
type grading struct {
	*Job
	index   *roster.Index
	byID    map[string]*roster.Student
	markers map[*assignment.Variant]*marker
	code    string
}

// Grade marks every submission. Only trouble with the teacher's own files, or with the grader, is an error.
func Grade(e *engine.Engine, job *Job) (*Marks, error) {
	a := job.Assignment
	g := &grading{Job: job, index: roster.NewIndex(a.Students), byID: map[string]*roster.Student{}, code: a.Code()}
	for _, s := range a.Students {
		g.byID[s.ID] = s
	}
	batch, err := job.find()
	if err != nil {
		return nil, err
	}
	defer batch.Close()
	marks := &Marks{Assignment: a, Dropped: job.Adjustments.dropped}
	if marks.Warnings, err = g.checkKeys(e); err != nil {
		return nil, err
	}
	if len(batch.Sources) == 0 {
		marks.Warnings = append(marks.Warnings, i18n.M("there is no sheet in %s. A form's export must be named by itself, not in a folder or a zip", strings.Join(job.Paths, ", ")))
	}
	g.collect(marks, g.markAll(batch), batch.HasMany)
	job.Adjustments.apply(marks)
	if job.Previous != nil {
		compare(marks, job.Previous)
	}
	return marks, nil
}

func (job *Job) find() (*submission.Batch, error) {
	options := submission.Options{Legacy: job.Encoding.legacy, IDColumn: job.IDColumn}
	if job.Assignment != nil {
		for _, q := range job.Assignment.Questions {
			options.Exercises = append(options.Exercises, q.Exercise)
		}
	}
	return submission.Find(job.Paths, options)
}

func (g *grading) checkKeys(e *engine.Engine) (warnings []i18n.Message, err error) {
	var changed []int
	if g.markers, changed, err = makeMarkers(e, g.Assignment, g.Adjustments.dropped); err != nil || len(changed) == 0 {
		return nil, err
	}
	var numbers []string
	for _, number := range changed {
		numbers = append(numbers, strconv.Itoa(number))
	}
	what := i18n.M("%s: the key no longer matches its fingerprint in question %s. The file was edited, or this release predicts another output",
		g.Assignment.Path, strings.Join(numbers, ", "))
	if !g.AcceptChangedKeys {
		return nil, i18n.Errorf("%s. Nothing was graded. Restore the file or the release, drop the question with --adjust, or add --accept-changed-keys", what)
	}
	return []i18n.Message{i18n.M("%s. The marks follow the new key", what)}, nil
}

// markAll reads and marks on every core, and keeps no sheet's text.
func (g *grading) markAll(batch *submission.Batch) (all []*entry) {
	markSource := func(source submission.Source) (entries []*entry) {
		batch.Read(source, func(s submission.Submission) { entries = append(entries, g.mark(s)) })
		return entries
	}
	done := 0
	for entries := range parallel.Map(batch.Sources, markSource) {
		all = append(all, entries...)
		if done++; g.Progress != nil {
			g.Progress(done, len(batch.Sources))
		}
	}
	return all
}

// entry is the result of one submission, which may not be its student's only one.
type entry struct {
	*Result
	owner  owner
	origin submission.Origin
	label  string // for a form's row, what it calls its student
	err    error  // why it is no sheet at all
}

func (e *entry) note(line int, message i18n.Message) {
	place := e.Place
	place.Line = max(line, place.Line)
	e.Notes = append(e.Notes, Note{place, message})
}

func (g *grading) mark(s submission.Submission) *entry {
	e := &entry{Result: &Result{Place: Place{Path: s.Path, Packed: s.Packed}}, owner: g.ownerOf(s), origin: s.Origin, err: s.Err}
	e.Student, e.Status = e.owner.student, Unreadable
	if s.Row != nil {
		e.Place.Line, e.label, e.err = s.Row.Line, rowLabel(s.Row), s.Row.Err
	}
	if !e.owner.doubt.IsZero() {
		e.note(0, e.owner.doubt)
	}
	switch {
	case e.err != nil:
		e.note(0, i18n.M("%v", e.err))
	case e.Student == nil:
	case s.Row != nil:
		answers := make([]sheet.Answer, len(s.Row.Answers))
		for i, text := range s.Row.Answers {
			answers[i] = sheet.Answer{Text: text, Line: s.Row.Line, EndLine: s.Row.Line}
		}
		g.markAnswers(e, g.Assignment.Tasks(e.Student.ID), answers)
	default:
		g.markSheet(e, s.Sheet)
	}
	return e
}

func (g *grading) ownerOf(s submission.Submission) owner {
	f := finder{Index: g.index}
	if s.Sheet != nil {
		f.stamped = g.byID[s.Sheet.Stamp.Student]
	}
	switch {
	case s.Row != nil:
		return f.ofRow(s.Row)
	case len(g.Handles) > 0:
		return f.ofPlatform(g.Handles)
	}
	return f.ofFile(s.Origin)
}

func (g *grading) markSheet(e *entry, s *sheet.Sheet) {
	if wrong := wrongSheet(s.Stamp, g.code, e.Student); !wrong.IsZero() {
		e.Status = Mismatch
		e.note(1, wrong)
		return
	}
	tasks := g.Assignment.Tasks(e.Student.ID)
	answers, problems := s.Answers(sources(tasks))
	var borrowed []int // the indexes of the answers that stand under a classmate's program
	for i, answer := range answers {
		if isInPool(answer.Shown, tasks[i].Question) {
			borrowed = append(borrowed, i)
		}
	}
	if 2*len(borrowed) > countPools(tasks) {
		e.Status = Mismatch
		e.note(answers[borrowed[0]].Line, i18n.M("the programs in this sheet are not the ones that %s was given", e.Student.ID))
		return
	}
	for _, i := range borrowed {
		e.note(answers[i].Line, i18n.M("question %d shows another student's program. The answer was marked against the student's own", i+1))
	}
	for _, problem := range problems {
		e.note(problem.Line, problem.Message)
	}
	g.markAnswers(e, tasks, answers)
}

// wrongSheet is zero unless the stamp shows that the sheet was made for another assignment or student.
func wrongSheet(stamp sheet.Stamp, code string, student *roster.Student) i18n.Message {
	switch {
	case stamp.Assignment != "" && !strings.EqualFold(stamp.Assignment, code):
		return i18n.M("this sheet belongs to another assignment")
	case stamp.Student != "" && student != nil && stamp.Student != student.ID:
		return i18n.M("this sheet was made for %q, but was handed in as %q", clip(stamp.Student), student.ID)
	}
	return i18n.Message{}
}

func sources(tasks []assignment.Task) []string {
	programs := make([]string, len(tasks))
	for i, task := range tasks {
		programs[i] = task.Source
	}
	return programs
}

func isInPool(program string, q *assignment.Question) bool {
	gist := sheet.Gist(program)
	return gist != "" && slices.ContainsFunc(q.Variants, func(v *assignment.Variant) bool { return sheet.Gist(v.Source) == gist })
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

func (g *grading) markAnswers(e *entry, tasks []assignment.Task, answers []sheet.Answer) {
	marked := make([]Answer, len(tasks))
	seen := map[Outcome]bool{}
	for i, given := range answers {
		v := &verdict{outcome: Illegible}
		if m := g.markers[tasks[i].Variant]; m == nil {
			v.outcome = Dropped
		} else if !given.Unreadable {
			v = m.mark(given.Text, g.Job)
		}
		if v.err != nil {
			e.note(given.Line, i18n.M("question %d: %v", i+1, v.err))
		}
		seen[v.outcome] = true
		marked[i] = Answer{
			Number: i + 1, Outcome: v.outcome, Mark: Mark{tidy(v.share * tasks[i].Points), tasks[i].Points},
			Line: given.Line, EndLine: given.EndLine, Feedback: v.feedback, misconceptions: v.misconceptions, otherRuntime: v.otherRuntime,
		}
	}
	switch {
	case seen[Right] || seen[Wrong]:
		e.Status, e.Answers = Graded, marked
	case !seen[Illegible]:
		e.Status, e.Answers = Blank, marked
	}
}
