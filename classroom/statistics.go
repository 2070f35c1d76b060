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
	s := Statistics{Counts: m.Counts()}
	s.Enrolled = len(m.Results) - s.Counts[Unknown] - s.Counts[Excused]
	var scores []float64
	for _, r := range m.Results {
		if r.Status == Graded || r.isTeachers() {
			scores, s.Mean = append(scores, r.Score), s.Mean+r.Score
			s.Bands[min(int(tidy(r.Share()*10)), len(s.Bands)-1)]++
		}
	}
	if s.Covered = len(scores); s.Covered > 0 {
		slices.Sort(scores)
		s.Mean, s.MeanOfAll = s.Mean/float64(s.Covered), s.Mean/float64(s.Enrolled)
		s.Median = (scores[(s.Covered-1)/2] + scores[s.Covered/2]) / 2
	}
	for i := range m.Assignment.Questions {
		if q := s.question(i, m.Results); q.Right+q.Wrong+q.Blank > 0 || q.Groups != nil {
			s.Questions = append(s.Questions, q)
		}
	}
	s.addMisconceptions(m.Results)
	return s
}

// misconceptions are none for an answer that the teacher has accepted.
func (a Answer) misconceptions() []misconception.ID {
	if a.accepted && a.Score == a.Max {
		return nil
	}
	return a.verdict.misconceptions
}

func (s *Statistics) question(index int, results []*Result) QuestionStatistics {
	q := QuestionStatistics{Number: index + 1}
	counts, groups := map[misconception.ID]int{}, map[string]*AnswerGroup{}
	for _, r := range results {
		i := slices.IndexFunc(r.Answers, func(a Answer) bool { return a.Index == index && a.Outcome != Dropped })
		if i < 0 {
			continue
		}
		answer := r.Answers[i]
		if v := answer.verdict; v.group != "" {
			if groups[v.group] == nil {
				groups[v.group] = &AnswerGroup{v.group, v.lines, nil, answer.Mark, answer.Outcome, answer.accepted, v.misconceptions}
				q.Groups = append(q.Groups, groups[v.group])
			}
			groups[v.group].Students = append(groups[v.group].Students, r.Student)
		}
		if r.Status == Graded || answer.Override != "" {
			s.count(&q, answer)
		}
		for _, id := range answer.misconceptions() {
			counts[id]++
		}
	}
	q.MeanShare /= float64(max(1, q.Right+q.Wrong+q.Blank))
	slices.SortStableFunc(q.Groups, func(a, b *AnswerGroup) int { return len(b.Students) - len(a.Students) })
	if ids := slices.Sorted(maps.Keys(counts)); ids != nil {
		q.Commonest = []misconception.ID{slices.MaxFunc(ids, func(a, b misconception.ID) int { return counts[a] - counts[b] })}
	}
	return q
}

func (s *Statistics) count(q *QuestionStatistics, answer Answer) {
	q.MeanShare += answer.Share()
	switch {
	case answer.Score == answer.Max:
		q.Right++
	case answer.Outcome == Right || answer.Outcome == Wrong || answer.Score > 0:
		q.Wrong++
	default:
		q.Blank++
	}
	if answer.Outcome != Wrong || answer.verdict.group == "" || answer.accepted && answer.Score == answer.Max {
		return
	}
	if s.Wrong++; answer.verdict.otherRuntime {
		s.OtherRuntime++
	}
	if len(answer.misconceptions()) > 0 {
		s.Explained++
	}
}

func (s *Statistics) addMisconceptions(results []*Result) {
	held := map[misconception.ID]*MisconceptionStatistics{}
	for _, r := range results {
		var own []misconception.ID
		for _, answer := range r.Answers {
			for _, id := range answer.misconceptions() {
				h := cmp.Or(held[id], &MisconceptionStatistics{Misconception: id})
				if held[id], h.Answers = h, h.Answers+1; !slices.Contains(own, id) {
					own, h.Students = append(own, id), h.Students+1
				}
				if at, found := slices.BinarySearch(h.Questions, answer.Index+1); !found {
					h.Questions = slices.Insert(h.Questions, at, answer.Index+1)
				}
			}
		}
	}
	for _, h := range held {
		s.Misconceptions = append(s.Misconceptions, *h)
	}
	slices.SortFunc(s.Misconceptions, func(a, b MisconceptionStatistics) int {
		return cmp.Or(b.Students-a.Students, b.Answers-a.Answers, cmp.Compare(a.Misconception, b.Misconception))
	})
}
