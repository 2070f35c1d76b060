package classroom

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/submission"
	"loopquiz/engine"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// Job is what to grade, and how.
type Job struct {
	Assignment *assignment.Assignment
	Paths      []string
	Papers     []TypedPaper
	From       Sender // set where a platform or the teacher says whose work all the paths are
	Encoding   Encoding
	IDColumn   string

	Times        map[string]time.Time   // when each student handed in, by id
	Participants map[string]Participant // by id

	Record      *Record // from earlier runs; Grade brings it up to date. It may be nil
	Fresh       bool    // the record serves only to say what changed
	Alone       bool    // this is the sender's own run: of the record, only the adjustments count, and no classmate gets a result
	Adjustments Adjustments
	Previous    map[string]Mark // by student id; if set, it is what the marks are compared with

	Feedback          assignment.Feedback // instead of the assignment's
	Repeatable        bool                // a student who is graded alone can try again and again
	AcceptChangedKeys bool
	Diagnose          bool                  // find misconceptions for the statistics, even if no student is told them
	Progress          func(done, total int) // may be nil

	markers *markers // kept for the next run of the same job
}

// Sender is one student, or the members of a group. Each is given by ids, logins or addresses.
type Sender struct {
	Members [][]string
	Time    time.Time // zero if it is not known
}

// ReadGradescope reads who submitted, and when, from Gradescope's submission_metadata.json.
func ReadGradescope(path string) (from Sender, err error) {
	from.Members, from.Time, err = submission.ReadGradescope(path)
	return from, err
}

// grading is one run of a Job.
type grading struct {
	*Job
	index    *roster.Index
	byID     map[string]*assignment.Student
	numbered map[string]*assignment.Student // by Moodle's number
	senders  []*assignment.Student          // those of From who are on the roster
	code     string

	marks    *Marks
	accounts map[string]*account
}

func (job *Job) start() *grading {
	g := &grading{Job: job, byID: map[string]*assignment.Student{}, numbered: map[string]*assignment.Student{}}
	if a := job.Assignment; a != nil {
		g.index, g.code = roster.NewIndex(a.Students), a.Code()
		for _, s := range a.Students {
			g.byID[s.ID] = s
		}
		for id, participant := range job.Participants {
			g.numbered[participant.Number] = g.byID[id]
		}
		g.senders = g.findSenders()
	}
	return g
}

// Grade adds the submissions to the record, and marks all that it then holds.
// Only trouble with the teacher's own files, or with the grader, is an error.
func Grade(e *engine.Engine, job *Job) (*Marks, error) {
	a := job.Assignment
	if len(a.Students) == 0 {
		return nil, i18n.Errorf("%s lists no students. Name the class with --roster", a.Path)
	}
	g := job.start()
	earlier := g.openRecord()
	entries, isClass, err := g.gather()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(g.mergeAdjustments(), g.prepareMarkers(e, isClass)); err != nil {
		return nil, err
	}
	own, strangers := g.sortOut(entries)
	students := a.Students
	if job.Alone {
		students = g.senders
	}
	g.markAll(students, own)
	if err := g.adjust(); err != nil {
		return nil, err
	}
	g.finish(earlier)
	g.marks.Results = append(g.marks.Results, strangers...)
	if !isClass {
		g.marks.personal = slices.DeleteFunc(slices.Clone(g.marks.Results), func(r *Result) bool {
			return r.Status != Unknown && own[r.Student] == nil && !slices.Contains(g.senders, r.Student)
		})
	}
	return g.marks, nil
}

// openRecord gives every student an account, and returns the marks as they stood.
func (g *grading) openRecord() (earlier map[string]account) {
	old := cmp.Or(g.Record, &Record{})
	record := &Record{header: recordHeader{Format: recordFormat, Assignment: g.code}}
	g.marks = &Marks{Assignment: g.Assignment, WholeClass: !g.Alone, record: record}
	if !g.Alone && !old.IsEmpty() {
		earlier = map[string]account{}
		for _, a := range old.accounts {
			earlier[a.Student] = *a
		}
	}
	if !g.Fresh {
		record.adjustments = slices.Clone(old.adjustments)
	}
	known := old.byStudent()
	for _, s := range g.Assignment.Students {
		a := cmp.Or(known[s.ID], &account{})
		if g.Fresh || g.Alone {
			a = &account{Filled: a.Filled}
		}
		if a.Student, a.Name = s.ID, s.Name; len(g.Assignment.Versions) > 0 {
			a.Aliases = s.Aliases
		}
		record.accounts = append(record.accounts, a)
	}
	for _, a := range old.accounts {
		if g.byID[a.Student] == nil && !g.Fresh { // someone who was taken out of the assignment may be put back
			record.accounts = append(record.accounts, a)
		}
	}
	g.accounts = record.byStudent()
	return earlier
}

func (g *grading) warn(message i18n.Message) { g.marks.Warnings = append(g.marks.Warnings, message) }

func (job *Job) find(whose func(submission.Origin) string) (*submission.Batch, error) {
	options := submission.Options{Legacy: job.Encoding.legacy, IDColumn: job.IDColumn, Whose: whose}
	if a := job.Assignment; a != nil {
		options.Due = a.Due.Time
		for _, task := range (*handIn)(nil).tasks(a, &assignment.Student{}) {
			options.Exercises = append(options.Exercises, task.Exercise)
			if task.IsCode() {
				options.Tasks = append(options.Tasks, task.Exercise)
			}
		}
	}
	return submission.Find(job.Paths, options)
}

// gather reads the submissions on every core, and reports whether they are more than one person's.
func (g *grading) gather() (entries []*entry, isClass bool, err error) {
	batch, err := g.find(g.whose)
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
	g.adopt(entries)
	isClass = g.From.Members == nil && (batch.HasForm || len(g.Paths) > 1 || !g.isOnePersons(entries))
	for _, paper := range g.Papers {
		entries = append(entries, g.readPaper(paper))
	}
	return entries, isClass, nil
}

// markAll settles what counts for each student, and marks it, on every core.
func (g *grading) markAll(students []*assignment.Student, own map[*assignment.Student][]*entry) {
	for r := range parallel.Map(students, func(s *assignment.Student) *Result {
		account := g.accounts[s.ID]
		passing := g.settle(account, own[s])
		r := g.markAccount(s, account)
		r.Notes, r.Kept = append(r.Notes, passing...), own[s] == nil && account.handIns != nil
		return r
	}) {
		if g.marks.Results = append(g.marks.Results, r); g.Progress != nil {
			g.Progress(len(g.marks.Results), len(students))
		}
	}
}

// finish writes the marks into the record, and says what changed.
func (g *grading) finish(earlier map[string]account) {
	header := &g.marks.record.header
	header.Max, header.Rules = g.marks.Max, rulesOf(g.Assignment)
	for _, r := range g.marks.Results {
		a := g.accounts[r.Student.ID]
		a.Status, a.Score, a.Max, a.Marked = r.Status, r.Score, r.Max, r.HasMark()
		for _, answer := range r.Answers {
			if answer.given != nil {
				answer.given.Misconceptions = answer.misconceptions()
			}
		}
	}
	if !g.Alone {
		g.marks.Alike = g.findAlike()
	}
	if g.Diagnose {
		header.Tested = g.markers.tested()
	}
	if g.Previous != nil {
		g.marks.compareWithResults(g.Previous)
	} else if earlier != nil {
		g.marks.compareWithRecord(earlier)
	}
}
