package classroom

import (
	"cmp"
	"errors"
	"slices"

	"loopquiz/classroom/assignment"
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
	batch, err := job.find(nil)
	if err != nil {
		return nil, err
	}
	defer batch.Close()
	g := job.start()
	if job.Assignment != nil && job.From.Members != nil && g.senders == nil {
		return nil, i18n.Errorf("%v", g.ownerOf(submission.Submission{}).doubt)
	}
	var checks, unrelated []FormatCheck
	for _, bundle := range batch.Bundles {
		batch.Read(bundle, func(s submission.Submission) {
			switch check := g.checkFormat(s); {
			case s.Row != nil || s.Code != nil:
			case s.Sheet != nil || s.Task != "" || s.Origin.Named || submission.IsNamedAsSheet(s.Path):
				checks = append(checks, check)
			case !errors.Is(s.Err, submission.ErrNotASheet):
				unrelated = append(unrelated, check)
			}
		})
	}
	if checks == nil {
		checks = unrelated
	}
	if checks == nil {
		checks = []FormatCheck{g.checkFormat(submission.Submission{Path: job.Paths[0], Err: i18n.Errorf("there is no sheet here")})}
	}
	return checks, nil
}

func (g *grading) checkFormat(s submission.Submission) FormatCheck {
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
	code := stamp.Code
	if a := g.Assignment; a != nil {
		var student *assignment.Student
		if g.senders != nil {
			student = g.ownerOf(s).student
		}
		if wrong := wrongSheet(stamp, a.Code(), student); !wrong.IsZero() {
			note(1, wrong)
			c.Status = Mismatch
			return c
		}
		programs, code = sources(a.Tasks(stamp.Student))
	}
	answers, problems := s.Sheet.Answers(programs, code)
	for _, problem := range problems {
		note(problem.Line, problem.Message)
	}
	c.Status = Blank
	for i, answer := range answers {
		if slices.Contains(code, i+1) { // a file of its own may answer it
			continue
		}
		c.Questions++
		if answer.Text != "" {
			c.Answered++
		}
		if answer.Unreadable {
			c.Status = Unreadable
		}
	}
	if c.Status == Blank && c.Answered > 0 {
		c.Status = Readable
	}
	return c
}
