package classroom

import (
	"cmp"
	"slices"

	"loopquiz/engine/model"
)

// Statistics sum up a class for its teacher. All but Counts are about the graded sheets alone.
type Statistics struct {
	Counts         map[Status]int
	Mean, Median   float64 // in points
	Bands          [10]int // students by tenths of the maximum; the last includes full marks
	Questions      []QuestionStatistics
	Misconceptions []MisconceptionStatistics // the commonest first; none unless the answers were diagnosed

	Wrong, Explained, OtherRuntime int // wrong answers; those that a misconception explains; those right elsewhere
}

// QuestionStatistics say how a question went.
type QuestionStatistics struct {
	Number              int
	Right, Wrong, Blank int                   // Blank includes the unreadable answers
	MeanShare           float64               // of its points
	Commonest           []model.Misconception // at most one
}

// MisconceptionStatistics say how widely a misconception is held.
type MisconceptionStatistics struct {
	Misconception     model.Misconception
	Students, Answers int
	Questions         []int
}

// Statistics counts the marks.
func (m *Marks) Statistics() Statistics {
	s := Statistics{Counts: map[Status]int{}}
	var graded []*Result
	var scores []float64
	for _, r := range m.Results {
		if s.Counts[r.Status]++; r.Status == Graded {
			graded, scores = append(graded, r), append(scores, r.Score)
			s.Mean += r.Score
			s.Bands[min(int(tidy(r.Share()*10)), len(s.Bands)-1)]++
		}
	}
	if len(graded) == 0 {
		return s
	}
	slices.Sort(scores)
	s.Mean /= float64(len(scores))
	s.Median = (scores[(len(scores)-1)/2] + scores[len(scores)/2]) / 2

	held := map[model.Misconception]*MisconceptionStatistics{}
	for _, misconception := range model.AllBeliefs.List() {
		held[misconception] = &MisconceptionStatistics{Misconception: misconception}
	}
	for i := range m.Assignment.Questions {
		if m.Dropped[i+1] == "" {
			s.addQuestion(i, graded, held)
		}
	}
	s.addMisconceptions(graded, held)
	return s
}

func (s *Statistics) addQuestion(index int, graded []*Result, held map[model.Misconception]*MisconceptionStatistics) {
	q := QuestionStatistics{Number: index + 1}
	counts := map[model.Misconception]int{}
	for _, r := range graded {
		answer := r.Answers[index]
		q.MeanShare += answer.Share() / float64(len(graded))
		switch answer.Outcome {
		case Right:
			q.Right++
		case Wrong:
			q.Wrong++
		default:
			q.Blank++
		}
		if answer.otherRuntime {
			s.OtherRuntime++
		}
		if answer.misconceptions != 0 {
			s.Explained++
			for _, misconception := range answer.misconceptions.List() {
				counts[misconception]++
			}
		}
	}
	most := 0
	for _, misconception := range model.AllBeliefs.List() {
		count := counts[misconception]
		if count > most {
			most, q.Commonest = count, []model.Misconception{misconception}
		}
		if h := held[misconception]; count > 0 {
			h.Answers, h.Questions = h.Answers+count, append(h.Questions, q.Number)
		}
	}
	s.Wrong += q.Wrong
	s.Questions = append(s.Questions, q)
}

func (s *Statistics) addMisconceptions(graded []*Result, held map[model.Misconception]*MisconceptionStatistics) {
	for _, r := range graded {
		var beliefs model.Beliefs
		for _, answer := range r.Answers {
			beliefs |= answer.misconceptions
		}
		for _, misconception := range beliefs.List() {
			held[misconception].Students++
		}
	}
	for _, h := range held {
		if h.Students > 0 {
			s.Misconceptions = append(s.Misconceptions, *h)
		}
	}
	slices.SortFunc(s.Misconceptions, func(a, b MisconceptionStatistics) int {
		return cmp.Or(b.Students-a.Students, b.Answers-a.Answers, cmp.Compare(a.Misconception, b.Misconception))
	})
}
