package terminal

import (
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/reports/internal/remarks"
)

// cleanLine is Clean for text that must stay on one line.
func cleanLine(text string) string { return strings.ReplaceAll(Clean(text), "\n", `\n`) }

// Marks writes one student's feedback, or a table of the class with what needs the teacher's attention.
func (p *Printer) Marks(marks *classroom.Marks) {
	p.Line(p.Bold(cleanLine(marks.Assignment.Title)))
	p.Line()
	if !marks.WholeClass && len(marks.Results) == 1 {
		p.studentMarks(marks.Results[0])
		p.changedMarks(marks)
		return
	}
	var rows [][]string
	for _, r := range marks.Results {
		rows = append(rows, []string{cleanLine(r.Student.ID), cleanLine(r.Student.Name), p.status(r.Status), remarks.Score(r)})
	}
	p.Table("  ", rows)
	p.ClassNotes(marks)
	p.changedMarks(marks)
	p.classSummary(marks)
}

func (p *Printer) status(status classroom.Status) string {
	name := remarks.Status(p.Lang, status)
	switch status {
	case classroom.Graded:
		return p.Good(name)
	case classroom.Missing, classroom.Blank:
		return p.Note(name)
	}
	return p.Bad(name)
}

func (p *Printer) studentMarks(r *classroom.Result) {
	p.Line(cleanLine(r.Student.Label()), "  ", p.status(r.Status), "  ", p.Bold(remarks.Score(r)))
	for _, paragraph := range remarks.OnResult(p.Lang, r) {
		p.Line("  ", p.Note(cleanLine(paragraph)))
	}
	if r.Answers != nil {
		p.Line()
	}
	for _, answer := range r.Answers {
		sign := p.Bad("✗ ")
		if answer.Outcome == classroom.Dropped {
			sign = p.Faint("– ")
		} else if answer.Score == answer.Max {
			sign = p.Good("✓ ")
		}
		p.Line(sign, remarks.Headline(p.Lang, answer))
		if text := remarks.Text(p.Lang, answer); text != "" {
			p.Paragraph("    ", Clean(text))
		}
	}
}

// ClassNotes writes every result's notes, under a heading.
func (p *Printer) ClassNotes(marks *classroom.Marks) {
	var lines []string
	for _, r := range marks.Results {
		for _, note := range r.Notes {
			lines = append(lines, p.Bold(cleanLine(r.Student.ID))+"  "+cleanLine(remarks.Note(p.Lang, note)))
		}
	}
	if lines != nil {
		p.Line("\n", p.Bold(p.T("Needs attention")), "\n  ", strings.Join(lines, "\n  "))
	}
}

func (p *Printer) changedMarks(marks *classroom.Marks) {
	var rows [][]string
	for _, r := range marks.Results {
		if r.Before != nil {
			rows = append(rows, []string{cleanLine(r.Student.Label()), r.Before.String(), "→", r.String(), p.Faint(cleanLine(r.Override))})
		}
	}
	if rows != nil {
		p.Line("\n", p.Bold(p.N(len(rows), "%d mark changed", "%d marks changed")))
		p.Table("  ", rows)
	} else if marks.Compared {
		p.Line("\n", p.T("No mark changed."))
	}
}

func (p *Printer) classSummary(marks *classroom.Marks) {
	const shownMisconceptions = 3
	s := marks.Statistics()
	if held := s.Misconceptions; held != nil && marks.Assignment.Feedback == assignment.Full { // students may see a CI job's log
		p.Line("\n", p.Bold(p.T("Commonest misconceptions")))
		for _, m := range held[:min(len(held), shownMisconceptions)] {
			p.Paragraph("  ", p.N(m.Students, "%d student: %s", "%d students: %s", grader.LessonFor(m.Misconception).Belief))
		}
	}
	p.Line("\n", p.Bold(remarks.Counts(p.Lang, s.Counts)))
	if s.Counts[classroom.Graded] > 0 {
		p.Line(p.T("Mean %s and median %s, out of %s", classroom.Points(s.Mean), classroom.Points(s.Median), classroom.Points(marks.Max)))
	}
}

// FormatChecks says of each sheet whether it can be read.
func (p *Printer) FormatChecks(checks []classroom.FormatCheck) {
	for _, c := range checks {
		if path := cleanLine(c.Place.Path); c.OK() {
			p.Line(p.Good("✓ "), p.T("%s can be read. It answers %d of %d questions. Nothing was marked.", path, c.Answered, c.Questions))
		} else {
			p.Line(p.Bad("✗ "), p.T("%s needs mending before you hand it in.", path))
		}
		for _, note := range c.Notes {
			p.Line("  ", p.Note(cleanLine(remarks.Note(p.Lang, note))))
		}
	}
}
