package classroom

import (
	"cmp"
	"slices"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/engine"
	"loopquiz/internal/i18n"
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

// grading is one run of a Job.
type grading struct {
	*Job
	finder  finder
	byID    map[string]*assignment.Student
	senders []*assignment.Student // those of From who are on the roster

	marks   *Marks
	records map[string]*studentRecord // by id
}

func (job *Job) start() *grading {
	g := &grading{Job: job, byID: map[string]*assignment.Student{}}
	if job.Assignment == nil {
		return g
	}
	g.finder = finder{Index: roster.NewIndex(job.Assignment.Students), numbered: map[string]*assignment.Student{}}
	for _, s := range job.Assignment.Students {
		g.byID[s.ID] = s
		if participant, listed := job.Participants[s.ID]; listed {
			g.finder.numbered[participant.Number] = s
		}
	}
	for _, handles := range job.From.Members {
		if s := g.finder.ofPlatform(handles).student; s != nil && !slices.Contains(g.senders, s) {
			g.senders = append(g.senders, s)
		}
	}
	return g
}

// Grade adds the submissions to the record, and marks all that it then holds.
// Only trouble with the teacher's own files, or with the grader, is an error.
func Grade(e *engine.Engine, job *Job) (*Marks, error) {
	g := job.start()
	earlier := g.openRecord()
	entries, isClass, err := g.gather()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(g.mergeAdjustments(), g.prepareMarkers(e, isClass)); err != nil {
		return nil, err
	}
	own, unknown := g.groupByStudent(entries)
	students := job.Assignment.Students
	if job.Alone {
		students = g.senders
	}
	g.markAll(students, own)
	if err := g.adjust(); err != nil {
		return nil, err
	}
	g.finish(earlier)
	g.marks.Results = append(g.marks.Results, unknown...)
	if !isClass {
		g.marks.personal = slices.DeleteFunc(slices.Clone(g.marks.Results), func(r *Result) bool {
			return r.Status != Unknown && own[r.Student] == nil && !slices.Contains(g.senders, r.Student)
		})
	}
	return g.marks, nil
}

// openRecord gives every student a record, and returns the marks as they stood.
func (g *grading) openRecord() (earlier map[string]studentRecord) {
	old := cmp.Or(g.Record, &Record{})
	record := &Record{header: recordHeader{Format: recordFormat, Assignment: g.Assignment.Code()}}
	g.marks = &Marks{Assignment: g.Assignment, WholeClass: !g.Alone, record: record}
	if !g.Alone && !old.IsEmpty() {
		earlier = map[string]studentRecord{}
		for _, own := range old.students {
			earlier[own.Student] = *own
		}
	}
	if !g.Fresh {
		record.adjustments = slices.Clone(old.adjustments)
	}
	known := old.byStudent()
	for _, s := range g.Assignment.Students {
		own := cmp.Or(known[s.ID], &studentRecord{})
		if g.Fresh || g.Alone {
			own = &studentRecord{Filled: own.Filled}
		}
		own.Student, own.Name = s.ID, s.Name
		if len(g.Assignment.Versions) > 0 {
			own.Aliases = s.Aliases
		}
		record.students = append(record.students, own)
	}
	for _, own := range old.students {
		if g.byID[own.Student] == nil && !g.Fresh { // someone who was taken out of the assignment may be put back
			record.students = append(record.students, own)
		}
	}
	g.records = record.byStudent()
	return earlier
}

func (g *grading) warn(message i18n.Message) { g.marks.Warnings = append(g.marks.Warnings, message) }

// finish writes the marks into the record, and says what changed.
func (g *grading) finish(earlier map[string]studentRecord) {
	header := &g.marks.record.header
	header.Max, header.Rules = g.marks.Max, rulesOf(g.Assignment)
	for _, r := range g.marks.Results {
		own := g.records[r.Student.ID]
		own.Status, own.Score, own.Max, own.Marked = r.Status, r.Score, r.Max, r.HasMark()
		for _, answer := range r.Answers {
			if answer.response != nil {
				answer.response.Misconceptions = answer.misconceptions()
			}
		}
	}
	if !g.Alone {
		g.marks.SameCode = g.findSameCode()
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
