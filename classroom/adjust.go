package classroom

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Adjustments are a teacher's decisions about marks. The zero value has none.
type Adjustments struct {
	dropped   map[int]string
	overrides map[target]override
}

// target is a student's question. A nil student is everyone, and question 0 is the total.
type target struct {
	student  *roster.Student
	question int
}

type override struct {
	score  float64
	reason string
}

// adjustmentReader reads a table with the columns student, question, score and reason.
type adjustmentReader struct {
	Adjustments
	assignment                       *assignment.Assignment
	index                            *roster.Index
	student, question, score, reason int
	lines                            map[target]int
}

// ReadAdjustments reads the teacher's file. Any row that is not clear is an error.
func ReadAdjustments(path string, encoding Encoding, a *assignment.Assignment) (Adjustments, error) {
	r := adjustmentReader{Adjustments: Adjustments{map[int]string{}, map[target]override{}}, assignment: a, index: roster.NewIndex(a.Students), lines: map[target]int{}}
	t, err := table.Read(path, encoding.legacy, table.Header{Is: r.findColumns, Want: i18n.M("the columns student, question, score and reason")})
	if err != nil {
		return Adjustments{}, err
	}
	r.findColumns(t.Header)
	for _, row := range t.Rows {
		if strings.HasPrefix(row.Cell(0), "# ") {
			continue
		}
		if err := cmp.Or(t.Shifted(row), r.add(row)); err != nil {
			return Adjustments{}, t.At(row, err)
		}
	}
	if len(r.dropped) == len(a.Questions) {
		return Adjustments{}, i18n.Errorf("%s drops every question", path)
	}
	for _, row := range t.Rows {
		if err := r.checkRange(row); err != nil {
			return Adjustments{}, t.At(row, err)
		}
	}
	return r.Adjustments, nil
}

func (r *adjustmentReader) findColumns(header table.Row) bool {
	r.student = header.Column(slices.Concat(roster.IDHeadings, []string{"student", "学生"})...)
	r.question = header.Column("question", "题号", "题目")
	r.score = header.Column("score", "points", "mark", "得分", "分数")
	r.reason = header.Column("reason", "原因", "理由")
	return min(r.student, r.question, r.score, r.reason) >= 0
}

func (r *adjustmentReader) add(row table.Row) error {
	t, err := r.target(row)
	reason, text := row.Cell(r.reason), row.Cell(r.score)
	score, notNumber := table.Points(text)
	drops := strings.EqualFold(text, "drop") || text == "作废"
	switch {
	case err != nil:
		return err
	case reason == "":
		return i18n.Errorf("an adjustment needs a reason")
	case r.lines[t] > 0:
		return i18n.Errorf("line %d already adjusts this mark", r.lines[t])
	case drops && (t.student != nil || t.question == 0):
		return i18n.Errorf("to drop a question, give its number and leave the student empty")
	case drops:
		r.dropped[t.question] = reason
	case notNumber != nil:
		return i18n.Errorf("the score must be a number of points, 0 or more, or the word drop; not %q", clip(text))
	case t == target{}:
		return i18n.Errorf("name a student, a question or both")
	default:
		r.overrides[t] = override{score, reason}
	}
	r.lines[t] = row.Line
	return nil
}

func (r *adjustmentReader) target(row table.Row) (t target, err error) {
	if id := roster.Plain(row.Cell(r.student)); id != "" && id != "*" {
		o := finder{Index: r.index}.among(r.index.Find(id), id, -1)
		if t.student = o.student; t.student == nil {
			return t, i18n.Errorf("%v", o.doubt)
		}
	}
	text := row.Cell(r.question)
	if text == "" || strings.EqualFold(text, "total") {
		return t, nil
	}
	if t.question, _ = sheet.QuestionNumber(text); t.question == 0 {
		t.question, _ = strconv.Atoi(roster.Loose(text))
	}
	if t.question < 1 || t.question > len(r.assignment.Questions) {
		return t, i18n.Errorf("there is no question %q. The questions are 1 to %d", clip(text), len(r.assignment.Questions))
	}
	return t, nil
}

// checkRange catches a slip such as 85 for 8.5, once it is known which questions count.
func (r *adjustmentReader) checkRange(row table.Row) error {
	t, _ := r.target(row)
	o, found := r.overrides[t]
	most := r.max(r.assignment)
	if t.question > 0 {
		most = r.assignment.Questions[t.question-1].Points
	}
	switch {
	case !found || r.lines[t] != row.Line:
	case r.dropped[t.question] != "":
		return i18n.Errorf("question %d is dropped, so it has no score", t.question)
	case o.score > most:
		return i18n.Errorf("the score %s is above the maximum of %s", row.Cell(r.score), Points(most))
	}
	return nil
}

func (adjust Adjustments) max(a *assignment.Assignment) (most float64) {
	for i, q := range a.Questions {
		if adjust.dropped[i+1] == "" {
			most += q.Points
		}
	}
	return tidy(most)
}

// apply adds up each result, and records what the adjustments changed.
func (adjust Adjustments) apply(marks *Marks) {
	marks.Max = adjust.max(marks.Assignment)
	unadjusted := Adjustments{}.max(marks.Assignment)
	for _, r := range marks.Results {
		r.addUp()
		before := Mark{r.Score, unadjusted}
		if r.Status != Unknown {
			adjust.applyToAnswers(r, marks.Assignment)
		}
		r.addUp()
		if o, found := adjust.overrides[target{r.Student, 0}]; found {
			r.Score, r.Override = o.score, o.reason
		}
		if r.Max = marks.Max; r.Mark != before && r.HasMark() {
			r.Before = &before
		}
	}
}

func (adjust Adjustments) applyToAnswers(r *Result, a *assignment.Assignment) {
	for i := range a.Questions {
		if _, found := adjust.overrides[target{r.Student, i + 1}]; found && r.Answers == nil {
			for j, q := range a.Questions {
				r.Answers = append(r.Answers, Answer{Number: j + 1, Outcome: Unanswered, Mark: Mark{Max: q.Points}})
			}
		}
	}
	for i := range r.Answers {
		answer := &r.Answers[i]
		o, found := adjust.overrides[target{r.Student, i + 1}]
		if !found && r.Status == Graded {
			o, found = adjust.overrides[target{nil, i + 1}]
		}
		if reason := adjust.dropped[i+1]; reason != "" {
			*answer = Answer{Number: i + 1, Outcome: Dropped, Override: reason}
		} else if found {
			answer.Score, answer.Override = o.score, o.reason
		}
	}
}

func (r *Result) addUp() {
	r.Mark = Mark{}
	for _, answer := range r.Answers {
		r.Score, r.Max = r.Score+answer.Score, r.Max+answer.Max
	}
	// Each score was rounded, so a sum that is whole may be off in its last digits.
	r.Score, r.Max = math.Round(r.Score*1e7)/1e7, tidy(r.Max)
}
