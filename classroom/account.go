package classroom

import (
	"math"
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
)

// markAccount marks what counts of a student's work. A file of code counts before code that was typed into the sheet.
func (g *grading) markAccount(s *assignment.Student, a *account) *Result {
	r, sheet := &Result{Student: s, Status: Missing}, a.handIn("")
	if len(a.handIns) == 0 {
		return r
	}
	r.Status, r.Place, r.Version = a.handIns[0].Status, a.handIns[0].Place, a.handIns[0].Version
	for _, h := range a.handIns {
		r.Notes, r.Duplicates = append(r.Notes, h.notes...), append(r.Duplicates, h.Duplicates...)
		if h.Status == Graded && h.Time.After(r.Time) {
			r.Time = h.Time
		}
		r.markedLate = r.markedLate || h.Status == Graded && h.Late
	}
	if !slices.ContainsFunc(a.handIns, func(h *handIn) bool { return h.given != nil }) {
		return r
	}
	seen := map[Outcome]bool{}
	for _, task := range sheet.tasks(g.Assignment, s) {
		h, typed := sheet, sheet.answer(task.Number)
		if file := a.handIn(task.Exercise); task.IsCode() && file != nil && (file.Status != Blank || typed.isEmpty()) {
			h, typed = file, &given{Unreadable: true}
			if file.given != nil {
				typed = file.given[0]
			}
		}
		answer := g.markAnswer(r, task, h, typed)
		r.Answers, seen[answer.Outcome] = append(r.Answers, answer), true
	}
	switch {
	case seen[Right] || seen[Wrong]:
		r.Status = Graded
	case seen[Illegible]:
		r.Status = Unreadable
	case r.Status == Graded:
		r.Status = Blank
	}
	return r
}

// answer is empty if there is none. The hand-in may be nil.
func (h *handIn) answer(number int) *given {
	if h != nil {
		if i := slices.IndexFunc(h.given, func(g *given) bool { return g.Number == number }); i >= 0 {
			return h.given[i]
		}
	}
	return &given{}
}

func (g *grading) markAnswer(r *Result, task assignment.Task, h *handIn, typed *given) Answer {
	m, v := g.markers.byVariant[task.Variant], &verdict{outcome: Illegible}
	switch {
	case m == nil:
		v.outcome = Dropped
	case typed.Outcome == Right && typed.Tick == "" && len(g.markers.changedKeys) == 0: // what was right stays right
		v.outcome, v.credit = Right, 1
	case !typed.Unreadable:
		v = m.mark(typed)
	}
	answer := Answer{Task: task, Index: slices.Index(g.Assignment.Questions, task.Question), EndLine: typed.EndLine, given: typed}
	if h != nil {
		answer.Place = Place{h.Path, typed.Line, h.Packed}
	}
	if v.feedback != nil && v.feedback.Code != nil && typed.Ending != "" {
		answer.Place.Line = max(1, v.feedback.Code.Failures[0].Line)
	}
	if v.doubt != nil {
		r.Notes = append(r.Notes, Note{answer.Place, i18n.M("question %d: %v", task.Number, v.doubt)})
	}
	if v.failed && typed.Outcome == Wrong { // a busy machine changes no mark
		v = &verdict{outcome: Wrong, credit: max(typed.Credit, v.credit), feedback: v.feedback, misconceptions: typed.Misconceptions}
	}
	typed.Outcome, typed.Credit, typed.Misconceptions = v.outcome, math.Round(v.credit*1e12)/1e12, nil // until the adjustments are known
	answer.Outcome, answer.Mark, answer.Feedback, answer.verdict = v.outcome, Mark{tidy(v.credit * task.Points), task.Points}, v.feedback, v
	return answer
}
