package classroom

import (
	"cmp"
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Term is the recorded marks of several assignments, added up.
type Term struct {
	Parts  []*TermPart
	Totals []*Total // in the order in which the rosters first list the students
	Trends []Trend  // the most widely held first

	class *assignment.Assignment // with the students of all the parts
}

// TermPart is one assignment of a term.
type TermPart struct {
	Assignment *assignment.Assignment
	Weight     float64
	Graded     int     // students
	MeanShare  float64 // of those

	record *Record
}

// Total is one student's term. Each assignment that counts adds its weight to Max, and the student's share of that to Score.
type Total struct {
	Student *assignment.Student
	Mark
	Marks []TermMark // one for each part
}

// TermMark is one student's mark in one assignment.
type TermMark struct {
	Status Status // empty if the student was not on its roster
	Mark
	HasMark bool
	Dropped bool // as one of the student's lowest
}

// Counts reports whether the mark is part of the total. Work that is missing counts, as 0.
func (m TermMark) Counts() bool {
	return m.Status != "" && m.Status != Excused && m.Max > 0 && !m.Dropped
}

// Trend is how many students showed a misconception in each part, or -1 where no question could show it.
type Trend struct {
	Misconception misconception.ID
	Students      []int
}

// AddUp reads the assignments' records. Without weights, each has that of its file; and if none has any, its points.
func AddUp(assignments []*assignment.Assignment, weights []float64, dropLowest int) (*Term, error) {
	if weights != nil && len(weights) != len(assignments) {
		return nil, i18n.Errorf("--weights has %d numbers for %d assignments", len(weights), len(assignments))
	}
	if dropLowest < 0 || dropLowest >= len(assignments) {
		return nil, i18n.Errorf("--drop-lowest must be from 0 to %d, so that one assignment is left", len(assignments)-1)
	}
	t := &Term{class: &assignment.Assignment{Title: "Term"}}
	isWeighted := slices.ContainsFunc(assignments, func(a *assignment.Assignment) bool { return a.Weight > 0 })
	for i, a := range assignments {
		record, err := ReadRecord(a)
		switch {
		case err != nil:
			return nil, err
		case record.IsEmpty():
			return nil, i18n.Errorf("%s has no recorded marks. Run loopquiz grade on it first", a.Path)
		case record.header.Rules != rulesOf(a):
			return nil, i18n.Errorf("the scoring, points or deadline of %s changed after it was graded. Run loopquiz grade on it again", a.Path)
		case slices.ContainsFunc(assignments[:i], func(other *assignment.Assignment) bool { return RecordPath(other) == RecordPath(a) }):
			return nil, i18n.Errorf("%s is named twice", a.Path)
		}
		part := &TermPart{Assignment: a, Weight: record.header.Max, record: record}
		if weights != nil {
			part.Weight = weights[i]
		} else if isWeighted {
			part.Weight = cmp.Or(a.Weight, 1)
		}
		if !(part.Weight >= 0 && part.Weight <= 1e9) {
			return nil, i18n.Errorf("the weight must be from 0 to a million")
		}
		t.Parts = append(t.Parts, part)
	}
	t.collect()
	for _, total := range t.Totals {
		t.addUp(total, dropLowest)
	}
	t.findTrends()
	return t, nil
}

// collect knows a student from one roster to the next as Enrol does, so an id that lost its zeros is not someone new.
func (t *Term) collect() {
	totals := map[*assignment.Student]*Total{}
	for i, part := range t.Parts {
		for _, s := range Enrol(t.class, part.Assignment.Students) {
			totals[s] = &Total{Student: s, Marks: make([]TermMark, len(t.Parts))}
			t.Totals = append(t.Totals, totals[s])
		}
		index, records := roster.NewIndex(t.class.Students), part.record.byStudent()
		for _, s := range part.Assignment.Students {
			a := cmp.Or(records[s.ID], &studentRecord{Status: Missing, Max: part.record.header.Max})
			found := index.ByID(s.ID)
			same := max(0, slices.IndexFunc(found, func(other *assignment.Student) bool { return other.ID == s.ID }))
			mark := TermMark{Status: a.Status, Mark: Mark{a.Score, a.Max}, HasMark: a.Marked}
			totals[found[same]].Marks[i] = mark
			if a.Status == Graded {
				part.Graded++
				part.MeanShare += mark.Share()
			}
		}
		part.MeanShare /= float64(max(part.Graded, 1))
	}
}

// addUp drops the lowest shares, and of equal ones the heavier. A student always keeps one mark.
func (t *Term) addUp(total *Total, dropLowest int) {
	var counted []int
	for i, mark := range total.Marks {
		if mark.Counts() && t.Parts[i].Weight > 0 {
			counted = append(counted, i)
		}
	}
	slices.SortStableFunc(counted, func(a, b int) int {
		return cmp.Or(cmp.Compare(total.Marks[a].Share(), total.Marks[b].Share()), cmp.Compare(t.Parts[b].Weight, t.Parts[a].Weight))
	})
	for rank, i := range counted {
		if mark := &total.Marks[i]; rank < min(dropLowest, len(counted)-1) {
			mark.Dropped = true
		} else {
			total.Score += mark.Share() * t.Parts[i].Weight
			total.Max += t.Parts[i].Weight
		}
	}
	total.Score, total.Max = tidy(total.Score), tidy(total.Max)
}

func (t *Term) findTrends() {
	held := make([]map[misconception.ID]int, len(t.Parts))
	sums := map[misconception.ID]int{}
	for i, part := range t.Parts {
		held[i] = map[misconception.ID]int{}
		for _, a := range part.record.students {
			for _, id := range a.misconceptions() {
				held[i][id]++
				sums[id]++
			}
		}
	}
	for id := range sums {
		trend := Trend{id, make([]int, len(t.Parts))}
		for i, part := range t.Parts {
			trend.Students[i] = held[i][id]
			if held[i][id] == 0 && !slices.Contains(part.record.header.Tested, id) {
				trend.Students[i] = -1
			}
		}
		t.Trends = append(t.Trends, trend)
	}
	slices.SortFunc(t.Trends, func(a, b Trend) int {
		return cmp.Or(sums[b.Misconception]-sums[a.Misconception], cmp.Compare(a.Misconception, b.Misconception))
	})
}

func (s *studentRecord) misconceptions() (ids []misconception.ID) {
	if s.Status != Graded {
		return nil
	}
	for _, h := range s.handIns {
		for _, r := range h.responses {
			ids = append(ids, r.Misconceptions...)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Marks are the totals in percent, to fill an export with.
func (t *Term) Marks() *Marks {
	marks := &Marks{Assignment: t.class, Max: 100, record: &Record{}}
	for _, total := range t.Totals {
		r := &Result{Student: total.Student, Status: Graded, Mark: Mark{100 * total.Share(), 100}}
		if total.Max == 0 {
			r.Status = Excused
		}
		marks.Results = append(marks.Results, r)
	}
	return marks
}
