package classroom

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
)

// Adjustments are a teacher's decisions about marks, as one file gives them. The zero value has none.
type Adjustments struct{ rows []adjustment }

// action is what an adjustment does.
type action string

const (
	setScore action = "set"
	addScore action = "add"
	accept   action = "accept" // all of a question's points
	drop     action = "drop"
	excuse   action = "excuse"
	extend   action = "extend"
	undo     action = "undo" // takes earlier ones out of the record, and is not kept itself
)

// target is a student's question. With no student and no group it is everyone's, and question 0 is the total.
type target struct {
	Student  string `json:"student,omitempty"`
	Group    string `json:"group,omitempty"` // of equal answers
	Question int    `json:"question,omitempty"`
}

type adjustment struct {
	target
	Action action    `json:"action"`
	Points float64   `json:"points,omitempty"`
	OutOf  float64   `json:"outOf,omitempty"` // the maximum when a score was set, so that it keeps its share if that changes
	Until  time.Time `json:"until,omitzero"`
	Reason string    `json:"reason"`
	From   string    `json:"from,omitempty"` // the name of the file

	place Place // zero for one that the record held
}

func (a adjustment) isSound(questions int) bool {
	return slices.Contains([]action{setScore, addScore, accept, drop, excuse, extend}, a.Action) && a.Reason != "" &&
		a.Question >= 0 && a.Question <= questions && (a.Action != drop || a.Question > 0) && (a.Action != setScore || a.Points >= 0)
}

// supersedes reports whether both cannot hold. Points that are added for different reasons add up,
// unless the earlier row is in an earlier state of the same file. So giving a file twice changes nothing.
func (a adjustment) supersedes(earlier adjustment) bool {
	switch {
	case a.target != earlier.target:
		return false
	case a.Action == undo:
		return true
	case a.Action == addScore && earlier.Action == addScore:
		return a.Reason == earlier.Reason || a.From == earlier.From && earlier.place.Line == 0
	case earlier.Action == addScore: // a score that is set later is final
		return a.Action != extend && earlier.place.Line == 0
	}
	return a.Action != addScore && (a.Action == extend) == (earlier.Action == extend)
}

// mergeAdjustments adds the job's to the record's.
func (g *grading) mergeAdjustments() error {
	record := g.marks.record
	byTarget := map[target][]adjustment{}
	for _, a := range g.Adjustments.rows {
		byTarget[a.target] = append(byTarget[a.target], a)
	}
	record.adjustments = slices.DeleteFunc(record.adjustments, func(old adjustment) bool {
		rows := byTarget[old.target]
		i := slices.IndexFunc(rows, func(a adjustment) bool { return a.supersedes(old) })
		isRepeated := slices.ContainsFunc(rows, func(a adjustment) bool { return a.Action == old.Action && a.Reason == old.Reason })
		if i >= 0 && !isRepeated && rows[i].Action != undo {
			g.warn(i18n.M("%s: this replaces the recorded adjustment %q", rows[i].place.String(), clip(old.Reason)))
		}
		return i >= 0
	})
	for _, a := range g.Adjustments.rows {
		if a.Action != undo {
			record.adjustments = append(record.adjustments, a)
		}
	}
	g.marks.Dropped = map[int]string{}
	for _, a := range record.adjustments {
		if a.Action == drop {
			g.marks.Dropped[a.Question] = a.Reason
		}
	}
	g.marks.Max = fullMarks(g.Assignment, g.marks.Dropped)
	if g.marks.Max == 0 {
		return i18n.Errorf("the adjustments drop every question")
	}
	return nil
}

func fullMarks(a *assignment.Assignment, dropped map[int]string) (most float64) {
	for i, q := range a.Questions {
		if dropped[i+1] == "" {
			most += q.Points
		}
	}
	return tidy(most)
}

// adjuster applies the record's adjustments.
type adjuster struct {
	*grading
	byTarget map[target][]*adjustment
	groups   map[string]bool // that some answer is in
	err      error
}

// adjust adds up each result, and notes what the adjustments changed.
func (g *grading) adjust() error {
	ad := adjuster{grading: g, byTarget: map[target][]*adjustment{}, groups: map[string]bool{}}
	for i, a := range g.marks.record.adjustments {
		ad.byTarget[a.target] = append(ad.byTarget[a.target], &g.marks.record.adjustments[i])
	}
	unadjusted := fullMarks(g.Assignment, nil)
	for _, r := range g.marks.Results {
		r.addUp()
		before := Mark{r.Score, unadjusted}
		ad.adjustAnswers(r)
		r.addUp()
		if r.Answers == nil {
			r.Max = g.marks.Max
		}
		ad.adjustTotal(r)
		before.Score = tidy(before.Score - r.Penalty)
		if r.HasMark() && before.differs(r.Mark) {
			r.Before, r.Changed = &before, true
		}
	}
	g.warnOfUntimed()
	for _, a := range g.Adjustments.rows {
		if a.Group != "" && a.Action != undo && !ad.groups[a.Group] && !g.Alone {
			ad.refuse(&a, i18n.M("no wrong answer is in the group %s. Copy its name from the class report", a.Group))
		}
	}
	return ad.err
}

// refuse is for a slip such as 85 for 8.5. What the record holds was accepted when it was given.
func (ad *adjuster) refuse(a *adjustment, why i18n.Message) {
	if a.place.Line > 0 && ad.err == nil {
		ad.err = i18n.Errorf("%s:%d: %v", a.place.Path, a.place.Line, why)
	}
}

func (ad *adjuster) adjustAnswers(r *Result) {
	id := r.Student.ID
	if r.Answers == nil && len(ad.byTarget) > 0 { // the teacher may give points for a question all the same
		tasks := ad.records[id].handIn("").tasks(ad.Assignment, r.Student)
		if slices.ContainsFunc(tasks, func(task assignment.Task) bool { return ad.byTarget[target{Student: id, Question: task.Number}] != nil }) {
			for _, task := range tasks {
				r.Answers = append(r.Answers, Answer{Task: task, Outcome: Unanswered, Mark: Mark{Max: task.Points}, verdict: &verdict{}})
			}
		}
	}
	for i := range r.Answers {
		answer := &r.Answers[i]
		var list []*adjustment // from the widest to the narrowest
		if r.Status == Graded {
			list = ad.byTarget[target{Question: answer.Task.Index + 1}]
		}
		if group := answer.verdict.group; group != "" {
			shared := ad.byTarget[target{Group: group}]
			list = slices.Concat(list, shared)
			ad.groups[group] = true
			answer.accepted = shared != nil
		}
		ad.adjustAnswer(answer, slices.Concat(list, ad.byTarget[target{Student: id, Question: answer.Task.Number}]))
	}
}

func (ad *adjuster) adjustAnswer(answer *Answer, list []*adjustment) {
	number := answer.Task.Index + 1
	reason := ad.marks.Dropped[number]
	for _, a := range list {
		if a.Action == excuse {
			reason = cmp.Or(reason, a.Reason)
		} else if a.Action != drop && ad.marks.Dropped[number] != "" {
			ad.refuse(a, i18n.M("question %d is dropped, so it has no score", number))
		}
	}
	if reason != "" {
		*answer = Answer{Task: answer.Task, Outcome: Dropped, Override: reason, verdict: &droppedVerdict}
		return
	}
	answer.Override = ad.rescore(&answer.Mark, list)
}

// rescore applies the last score that is set, and then all that are added. It returns the reasons.
func (ad *adjuster) rescore(m *Mark, list []*adjustment) string {
	var reasons []string
	for _, a := range list {
		switch a.Action {
		case setScore:
			a.OutOf = cmp.Or(a.OutOf, m.Max)
			if a.OutOf > 0 {
				m.Score = a.Points * m.Max / a.OutOf
			}
			reasons = []string{a.Reason}
			if a.Points > a.OutOf {
				ad.refuse(a, i18n.M("the score %s is above the maximum of %s", Points(a.Points), Points(m.Max)))
			}
		case accept:
			m.Score, reasons = m.Max, []string{a.Reason}
		}
	}
	for _, a := range list {
		if a.Action != addScore {
			continue
		}
		m.Score = tidy(m.Score + a.Points)
		reasons = append(reasons, a.Reason)
		if (m.Score < 0 || m.Score > m.Max) && a.Student != "" && a.place.Line > 0 {
			ad.warn(i18n.M("%s: this would make the score %s, so it stays within 0 and %s", a.place.String(), Points(m.Score), Points(m.Max)))
		}
	}
	m.Score = tidy(min(max(m.Score, 0), m.Max))
	return strings.Join(reasons, "; ")
}

// adjustTotal takes off the late penalty first, so a total that the teacher sets is final.
func (ad *adjuster) adjustTotal(r *Result) {
	own, everyones := ad.byTarget[target{Student: r.Student.ID}], ad.byTarget[target{}]
	if i := slices.IndexFunc(own, func(a *adjustment) bool { return a.Action == excuse }); i >= 0 {
		r.Status, r.Score, r.Answers, r.Override = Excused, 0, nil, own[i].Reason
		return
	}
	due := ad.Assignment.Due.Time
	for _, a := range slices.Concat(everyones, own) {
		if a.Action == extend {
			due = a.Until
		}
	}
	if !slices.ContainsFunc(own, func(a *adjustment) bool { return a.Action == setScore }) {
		r.penalise(due, ad.Assignment.Policy)
	}
	if r.Status == Graded || r.isSetByTeacher() {
		own = slices.Concat(everyones, own)
	}
	r.Override = ad.rescore(&r.Mark, own)
}

func (r *Result) addUp() {
	r.Mark = Mark{}
	for _, answer := range r.Answers {
		r.Score += answer.Score
		r.Max += answer.Max
	}
	// Each score was rounded, so a sum that is whole may be off in its last digits.
	r.Score, r.Max = math.Round(r.Score*1e7)/1e7, tidy(r.Max)
}

// penalise takes off points for each day that has begun since the student's deadline.
func (r *Result) penalise(due time.Time, policy assignment.Policy) {
	switch {
	case due.IsZero() || r.Status != Graded:
	case r.Time.After(due):
		r.DaysLate = int(math.Ceil(r.Time.Sub(due).Hours() / 24))
		r.Penalty = tidy(min(r.Score, float64(r.DaysLate)*policy.LatePenalty.Of(r.Max)))
		r.Score = tidy(r.Score - r.Penalty)
	case r.markedLate && due.Equal(policy.Due.Time) && !policy.LatePenalty.IsZero():
		r.Notes = append(r.Notes, Note{r.Place, i18n.M("Canvas marks this as late, but not by how much, so nothing was taken off. Give the time with --times")})
	}
}

func (g *grading) warnOfUntimed() {
	count := 0
	for _, r := range g.marks.Results {
		if r.Status == Graded && r.untimed {
			count++
		}
	}
	if count > 0 && !g.Alone && !g.Assignment.Due.IsZero() && !g.Assignment.LatePenalty.IsZero() {
		g.warn(i18n.M("the work of %d of the students has no time from a platform, and counts as on time. Give the times with --times", count))
	}
}
