package classroom

import (
	"cmp"
	"maps"
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises/misconception"
)

// Statistics sum up a class for its teacher, after the adjustments.
type Statistics struct {
	Counts map[Status]int

	Covered      int     // the students who were graded, or were given points by the teacher
	Mean, Median float64 // of those, in points
	Bands        [10]int // those by tenths of the maximum; the last includes full marks
	Enrolled     int     // all who are not excused
	MeanOfAll    float64 // of those, with 0 for one who has no mark

	Questions      []QuestionStatistics
	Misconceptions []MisconceptionStatistics // the commonest first; none unless the answers were diagnosed

	Wrong, Explained, OtherRuntime int // wrong answers; those that a misconception explains; those right elsewhere
}

// QuestionStatistics say how a question went for the students whose answers were marked.
type QuestionStatistics struct {
	Number              int
	Right, Wrong, Blank int                // Right is all the points, however they came. Blank includes the unreadable answers
	MeanShare           float64            // of its points
	Commonest           []misconception.ID // at most one
	Groups              []*AnswerGroup     // the largest first

	groups map[string]*AnswerGroup // by name
	held   map[misconception.ID]int
}

// AnswerGroup is the students who gave one answer that is not right.
type AnswerGroup struct {
	Name           string   // for an adjustment, after GroupPrefix
	Lines          []string // as the first of them gave it
	Students       []*assignment.Student
	Mark           Mark // of the first
	Outcome        Outcome
	Adjusted       bool
	Misconceptions []misconception.ID
}

// MisconceptionStatistics say how widely a misconception is held.
type MisconceptionStatistics struct {
	Misconception     misconception.ID
	Students, Answers int
	Questions         []int
}

// Counts says how many results have each status.
func (m *Marks) Counts() map[Status]int {
	counts := map[Status]int{}
	for _, r := range m.Results {
		counts[r.Status]++
	}
	return counts
}

// Statistics counts the marks.
func (m *Marks) Statistics() Statistics {
	s := Statistics{Counts: m.Counts(), Misconceptions: countMisconceptions(m.Results)}
	s.Enrolled = len(m.Results) - s.Counts[Unknown] - s.Counts[Excused]
	var scores []float64
	sum := 0.0
	questions := make([]QuestionStatistics, len(m.Assignment.Questions))
	for i := range questions {
		questions[i] = QuestionStatistics{Number: i + 1, groups: map[string]*AnswerGroup{}, held: map[misconception.ID]int{}}
	}
	for _, r := range m.Results {
		if r.Status == Graded || r.isSetByTeacher() {
			scores = append(scores, r.Score)
			sum += r.Score
			s.Bands[min(int(tidy(r.Share()*10)), len(s.Bands)-1)]++
		}
		for _, answer := range r.Answers {
			q := &questions[answer.Task.Index]
			q.group(answer, r.Student)
			if answer.Outcome != Dropped && (r.Status == Graded || answer.Override != "") {
				q.count(answer)
				s.countDiagnosis(answer)
			}
		}
	}
	s.Covered = len(scores)
	if s.Covered > 0 {
		slices.Sort(scores)
		s.Mean, s.MeanOfAll = sum/float64(s.Covered), sum/float64(s.Enrolled)
		s.Median = (scores[(s.Covered-1)/2] + scores[s.Covered/2]) / 2
	}
	for _, q := range questions {
		if q.Marked() > 0 || q.Groups != nil {
			q.finish()
			s.Questions = append(s.Questions, q)
		}
	}
	return s
}

// isAccepted reports whether the teacher has given the answer's group all the points.
func (a Answer) isAccepted() bool { return a.accepted && a.Score == a.Max }

func (a Answer) misconceptions() []misconception.ID {
	if a.isAccepted() {
		return nil
	}
	return a.verdict.misconceptions
}

// Marked counts the answers that the statistics cover.
func (q QuestionStatistics) Marked() int { return q.Right + q.Wrong + q.Blank }

func (q *QuestionStatistics) group(answer Answer, student *assignment.Student) {
	for _, id := range answer.misconceptions() {
		q.held[id]++
	}
	v := answer.verdict
	if v.group == "" {
		return
	}
	if q.groups[v.group] == nil {
		q.groups[v.group] = &AnswerGroup{v.group, v.lines, nil, answer.Mark, answer.Outcome, answer.accepted, v.misconceptions}
		q.Groups = append(q.Groups, q.groups[v.group])
	}
	q.groups[v.group].Students = append(q.groups[v.group].Students, student)
}

func (q *QuestionStatistics) count(answer Answer) {
	q.MeanShare += answer.Share()
	switch {
	case answer.Score == answer.Max:
		q.Right++
	case answer.Outcome == Right || answer.Outcome == Wrong || answer.Score > 0:
		q.Wrong++
	default:
		q.Blank++
	}
}

func (q *QuestionStatistics) finish() {
	q.MeanShare /= float64(max(1, q.Marked()))
	slices.SortStableFunc(q.Groups, func(a, b *AnswerGroup) int { return len(b.Students) - len(a.Students) })
	if ids := slices.Sorted(maps.Keys(q.held)); ids != nil {
		q.Commonest = []misconception.ID{slices.MaxFunc(ids, func(a, b misconception.ID) int { return q.held[a] - q.held[b] })}
	}
}

func (s *Statistics) countDiagnosis(answer Answer) {
	if answer.Outcome != Wrong || answer.verdict.group == "" || answer.isAccepted() {
		return
	}
	s.Wrong++
	if answer.verdict.otherRuntime {
		s.OtherRuntime++
	}
	if len(answer.misconceptions()) > 0 {
		s.Explained++
	}
}

func countMisconceptions(results []*Result) []MisconceptionStatistics {
	held := map[misconception.ID]MisconceptionStatistics{}
	lastHolder := map[misconception.ID]*Result{}
	for _, r := range results {
		for _, answer := range r.Answers {
			for _, id := range answer.misconceptions() {
				h := held[id]
				h.Misconception = id
				h.Answers++
				if lastHolder[id] != r {
					h.Students++
				}
				if at, found := slices.BinarySearch(h.Questions, answer.Task.Index+1); !found {
					h.Questions = slices.Insert(h.Questions, at, answer.Task.Index+1)
				}
				held[id], lastHolder[id] = h, r
			}
		}
	}
	return slices.SortedFunc(maps.Values(held), func(a, b MisconceptionStatistics) int {
		return cmp.Or(b.Students-a.Students, b.Answers-a.Answers, cmp.Compare(a.Misconception, b.Misconception))
	})
}
