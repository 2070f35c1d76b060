package classroom

import (
	"math"
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
)

// markAccount marks what counts of a student's work.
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
		if h.Status == Graded && h.Time.IsZero() {
			r.untimed, r.markedLate = true, r.markedLate || h.Late
		}
	}
	if !slices.ContainsFunc(a.handIns, func(h *handIn) bool { return h.given != nil }) {
		return r
	}
	seen := map[Outcome]bool{}
	for _, task := range sheet.tasks(g.Assignment, s) {
		h, typed := a.counting(task)
		if inSheet := sheet.answer(task.Number); h != sheet && inSheet.Text != "" && !slices.Equal(strings.Fields(inSheet.Text), strings.Fields(typed.Text)) {
			r.Notes = append(r.Notes, Note{sheet.Place, i18n.M("question %d has other code here, which is not counted. %s counts", task.Number, h.name())})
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

// counting returns the answer to a question, and where it is. A file of code counts before code in the sheet,
// unless the sheet is known to be later.
func (a *account) counting(task assignment.Task) (*handIn, *given) {
	sheet, file := a.handIn(""), a.handIn(task.Exercise)
	switch typed := sheet.answer(task.Number); {
	case !task.IsCode() || file == nil, !typed.isEmpty() && (file.Status == Blank || !file.Time.IsZero() && sheet.Time.After(file.Time)):
		return sheet, typed
	case file.given == nil:
		return file, &given{Unreadable: true}
	}
	return file, file.given[0]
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
