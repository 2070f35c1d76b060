package classroom

import (
	"cmp"
	"errors"

	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// Readable is the status of a sheet that has answers and was only checked for its format.
const Readable Status = "readable"

// FormatCheck says whether a sheet can be read. No program is run for it, so it cannot depend on the answers.
type FormatCheck struct {
	Place               Place
	Student             string // whom the sheet was made for
	Status              Status // Readable, Blank, Unreadable or Mismatch
	Answered, Questions int
	Notes               []Note
}

// OK reports whether everything that the student typed would be marked.
func (c FormatCheck) OK() bool { return c.Status == Readable || c.Status == Blank }

// CheckFormat reads the job's sheets. The job needs no assignment.
func CheckFormat(job *Job) ([]FormatCheck, error) {
	batch, err := job.find()
	if err != nil {
		return nil, err
	}
	defer batch.Close()
	var student *roster.Student
	if job.Assignment != nil && len(job.Handles) > 0 {
		o := finder{Index: roster.NewIndex(job.Assignment.Students)}.ofPlatform(job.Handles)
		if student = o.student; student == nil {
			return nil, i18n.Errorf("%v", o.doubt)
		}
	}
	var checks, asides []FormatCheck
	for _, source := range batch.Sources {
		batch.Read(source, func(s submission.Submission) {
			switch check := job.checkFormat(s, student); {
			case s.Row != nil:
			case s.Sheet != nil || s.Origin.Named || submission.IsNamedAsSheet(s.Path):
				checks = append(checks, check)
			case !errors.Is(s.Err, submission.ErrNotASheet):
				asides = append(asides, check)
			}
		})
	}
	if checks == nil {
		checks = asides
	}
	if checks == nil {
		checks = []FormatCheck{job.checkFormat(submission.Submission{Path: job.Paths[0], Err: i18n.Errorf("there is no sheet here")}, nil)}
	}
	return checks, nil
}

func (job *Job) checkFormat(s submission.Submission, student *roster.Student) FormatCheck {
	const mostQuestions = 1000
	c := FormatCheck{Place: Place{Path: s.Path, Packed: s.Packed}, Status: Unreadable}
	note := func(line int, message i18n.Message) {
		c.Notes = append(c.Notes, Note{Place{s.Path, line, s.Packed}, message})
	}
	if s.Sheet == nil {
		note(0, i18n.M("%v", s.Err))
		return c
	}
	stamp := s.Sheet.Stamp
	c.Student = stamp.Student
	programs := make([]string, min(max(cmp.Or(stamp.Questions, s.Sheet.Questions()), 0), mostQuestions))
	if a := job.Assignment; a != nil {
		if wrong := wrongSheet(stamp, a.Code(), student); !wrong.IsZero() {
			note(1, wrong)
			c.Status = Mismatch
			return c
		}
		programs = sources(a.Tasks(stamp.Student))
	}
	answers, problems := s.Sheet.Answers(programs)
	for _, problem := range problems {
		note(problem.Line, problem.Message)
	}
	c.Questions = len(answers)
	c.Status, c.Answered = formatStatus(answers)
	return c
}

func formatStatus(answers []sheet.Answer) (status Status, answered int) {
	status = Blank
	for _, answer := range answers {
		if answer.Text != "" {
			answered++
		}
		if answer.Unreadable {
			status = Unreadable
		}
	}
	if status == Blank && answered > 0 {
		status = Readable
	}
	return status, answered
}
