package marks

import (
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/exercises/misconception"
	"loopquiz/reports/terminal"
)

// Screen writes marks to a terminal or a job's log.
type Screen struct{ *terminal.Printer }

// cleanLine is terminal.Clean for text that must stay on one line.
func cleanLine(text string) string { return strings.ReplaceAll(terminal.Clean(text), "\n", `\n`) }

// Marks writes one student's feedback, or a table of the class with what needs the teacher's attention.
// It lists the changes among everyone, since an adjustment may reach those whose work was not given.
func (p Screen) Marks(marks, everyone *classroom.Marks) {
	p.Line(p.Bold(cleanLine(marks.Assignment.Title)))
	p.Line()
	if !marks.WholeClass && len(marks.Results) == 1 {
		p.student(marks.Results[0])
		p.Changes(everyone)
		return
	}
	var rows [][]string
	for _, r := range marks.Results {
		rows = append(rows, []string{cleanLine(r.Student.ID), cleanLine(r.Student.Name), p.status(r.Status), score(r), p.Note(lateness(p.Lang, r))})
	}
	p.Table("  ", rows)
	p.Attention(marks)
	p.Changes(everyone)
	p.summary(marks)
}

func (p Screen) status(status classroom.Status) string {
	name := statusName(p.Lang, status)
	switch status {
	case classroom.Graded:
		return p.Good(name)
	case classroom.Missing, classroom.Blank, classroom.Excused:
		return p.Note(name)
	}
	return p.Bad(name)
}

func (p Screen) student(r *classroom.Result) {
	p.Line(cleanLine(r.Student.Label()), "  ", p.status(r.Status), "  ", p.Bold(score(r)))
	for _, paragraph := range onResult(p.Lang, r) {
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
		p.Line(sign, headline(p.Lang, answer))
		if text := answerText(p.Lang, answer); text != "" {
			p.Paragraph("    ", terminal.Clean(text))
		}
	}
}

// Attention writes every result's notes, and who handed in the same code, under a heading.
func (p Screen) Attention(marks *classroom.Marks) {
	var lines []string
	for _, r := range marks.Results {
		for _, note := range r.Notes {
			lines = append(lines, p.Bold(cleanLine(r.Student.ID))+"  "+cleanLine(placed(p.Lang, note)))
		}
	}
	for _, group := range marks.SameCode {
		lines = append(lines, cleanLine(sameCode(p.Lang, group)))
	}
	if lines != nil {
		p.Line("\n", p.Bold(p.T("Needs attention")), "\n  ", strings.Join(lines, "\n  "))
	}
}

// Changes lists the marks that differ from the last run's, and counts those that stand from earlier work.
func (p Screen) Changes(marks *classroom.Marks) {
	var rows [][]string
	kept := 0
	for _, r := range marks.Results {
		if r.Changed {
			before, after := change(p.Lang, r)
			rows = append(rows, []string{cleanLine(r.Student.Label()), before, "→", after, p.Faint(cleanLine(r.Override))})
		} else if r.Kept && r.HasMark() {
			kept++
		}
	}
	if rows != nil {
		p.Line("\n", p.Bold(p.N(len(rows), "%d mark changed", "%d marks changed")))
		p.Table("  ", rows)
	} else if marks.Compared {
		p.Line("\n", p.T("No mark changed."))
	}
	if kept > 0 && marks.WholeClass {
		p.Line(p.N(kept, "%d student had nothing in this run, and keeps the recorded mark.", "%d students had nothing in this run, and keep their recorded marks."))
	}
}

func (p Screen) summary(marks *classroom.Marks) {
	const shownMisconceptions = 3
	s := marks.Statistics()
	if held := s.Misconceptions; held != nil && marks.Feedback == assignment.Full { // students may see a CI job's log
		p.Line("\n", p.Bold(p.T("Commonest misconceptions")))
		for _, m := range held[:min(len(held), shownMisconceptions)] {
			p.Paragraph("  ", p.N(m.Students, "%d student: %s", "%d students: %s", misconception.Of(m.Misconception).Belief))
		}
	}
	p.Line("\n", p.Bold(counts(p.Lang, s.Counts)))
	if s.Covered > 0 {
		p.Line(p.T("Mean %s and median %s, out of %s", classroom.Points(s.Mean), classroom.Points(s.Median), classroom.Points(marks.Max)))
	}
	if text := coverage(p.Lang, s); text != "" {
		p.Paragraph("", text)
	}
}

// FormatChecks says of each sheet whether it can be read.
func (p Screen) FormatChecks(checks []classroom.FormatCheck) {
	for _, c := range checks {
		if path := cleanLine(c.Place.Path); c.OK() {
			p.Line(p.Good("✓ "), p.T("%s can be read. It answers %d of %d questions. Nothing was marked.", path, c.Answered, c.Questions))
		} else {
			p.Line(p.Bad("✗ "), p.T("%s needs mending before you hand it in.", path))
		}
		for _, note := range c.Notes {
			p.Line("  ", p.Note(cleanLine(placed(p.Lang, note))))
		}
	}
}

// Term writes each student's marks and total.
func (p Screen) Term(term *classroom.Term) {
	header, weights := []string{"", ""}, []string{"", p.Faint(p.T("Weight"))}
	for _, part := range term.Parts {
		header = append(header, p.Bold(cleanLine(part.Assignment.Title)))
		weights = append(weights, p.Faint(classroom.Points(part.Weight)))
	}
	rows := [][]string{append(header, p.Bold(p.T("Total"))), weights}
	for _, total := range term.Totals {
		row := []string{cleanLine(total.Student.ID), cleanLine(total.Student.Name)}
		for _, mark := range total.Marks {
			row = append(row, termMark(p.Lang, mark))
		}
		rows = append(rows, append(row, p.Bold(total.String()), percent(total.Share())))
	}
	p.Table("  ", rows)
	p.Line()
	p.Paragraph("", termKey(p.Lang, term))
}
