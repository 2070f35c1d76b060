package classroom

import (
	"math"
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// markAll records each student's submissions, and marks what then counts, on every core.
func (g *grading) markAll(students []*assignment.Student, own map[*assignment.Student][]*entry) {
	for r := range parallel.Map(students, func(s *assignment.Student) *Result {
		record := g.records[s.ID]
		notes := g.addToRecord(record, own[s])
		r := g.markStudent(s, record)
		r.Notes = append(r.Notes, notes...)
		r.Kept = own[s] == nil && record.handIns != nil
		return r
	}) {
		g.marks.Results = append(g.marks.Results, r)
		if g.Progress != nil {
			g.Progress(len(g.marks.Results), len(students))
		}
	}
}

func (g *grading) markStudent(s *assignment.Student, record *studentRecord) *Result {
	if len(record.handIns) == 0 {
		return &Result{Student: s, Status: Missing}
	}
	first := record.handIns[0]
	r := &Result{Student: s, Status: first.Status, Place: first.Place, Version: first.Version}
	for _, h := range record.handIns {
		r.Notes = append(r.Notes, h.notes...)
		r.Duplicates = append(r.Duplicates, h.Duplicates...)
		switch {
		case h.Status != Graded:
		case h.Time.IsZero():
			r.untimed = true
			r.markedLate = r.markedLate || h.Late
		case h.Time.After(r.Time):
			r.Time = h.Time
		}
	}
	if !slices.ContainsFunc(record.handIns, func(h *handIn) bool { return h.responses != nil }) {
		return r
	}
	sheet := record.handIn("")
	r.Answers = make([]Answer, len(g.Assignment.Questions))
	for i, task := range sheet.tasks(g.Assignment, s) {
		h, given := record.answerTo(task.Number, task.Question)
		if inSheet := sheet.response(task.Number).Text; h != sheet && inSheet != "" && !haveSameWords(inSheet, given.Text) {
			r.Notes = append(r.Notes, Note{sheet.Place, i18n.M("question %d has other code here, which is not counted. %s counts", task.Number, h.name())})
		}
		r.Answers[i] = g.markAnswer(r, task, h, given)
	}
	switch {
	case r.has(Right) || r.has(Wrong):
		r.Status = Graded
	case r.has(Illegible):
		r.Status = Unreadable
	case r.Status == Graded:
		r.Status = Blank
	}
	return r
}

func (r *Result) has(outcome Outcome) bool {
	return slices.ContainsFunc(r.Answers, func(a Answer) bool { return a.Outcome == outcome })
}

// markAnswer also keeps the outcome in the record. The hand-in is nil where the student has no sheet.
func (g *grading) markAnswer(r *Result, task assignment.Task, h *handIn, given *response) Answer {
	v := g.markers.verdictOn(task, given)
	var place Place
	if h != nil {
		place = Place{h.Path, given.Line, h.Packed}
	}
	if v.feedback != nil && v.feedback.Code != nil && given.Ending != "" {
		place.Line = max(1, v.feedback.Code.Failures[0].Line)
	}
	if v.doubt != nil {
		r.Notes = append(r.Notes, Note{place, i18n.M("question %d: %v", task.Number, v.doubt)})
	}
	if v.failed && given.Outcome == Wrong { // a busy machine changes no mark
		v = &verdict{outcome: Wrong, credit: max(given.Credit, v.credit), feedback: v.feedback, misconceptions: given.Misconceptions}
	}
	given.Outcome, given.Credit = v.outcome, math.Round(v.credit*1e12)/1e12
	given.Misconceptions = nil // until the adjustments are known
	return Answer{
		Task: task, Outcome: v.outcome, Mark: Mark{tidy(v.credit * task.Points), task.Points}, Feedback: v.feedback,
		Place: place, EndLine: given.EndLine, verdict: v, response: given,
	}
}

// findSameCode groups the students who handed in the same code.
func (g *grading) findSameCode() (groups []SameCode) {
	for i, q := range g.Assignment.Questions {
		if !q.IsCode() {
			continue
		}
		fingerprints := parallel.Map(g.Assignment.Students, func(s *assignment.Student) string {
			if _, code := g.records[s.ID].answerTo(i+1, q); code.Text != "" {
				return grader.Fingerprint(code.Text)
			}
			return ""
		})
		places := map[string]int{}
		for j, fingerprint := range slices.Collect(fingerprints) {
			if fingerprint == "" {
				continue
			}
			if _, seen := places[fingerprint]; !seen {
				places[fingerprint] = len(groups)
				groups = append(groups, SameCode{Number: i + 1})
			}
			group := &groups[places[fingerprint]]
			group.Students = append(group.Students, g.Assignment.Students[j])
		}
	}
	return slices.DeleteFunc(groups, func(group SameCode) bool { return len(group.Students) < 2 })
}
