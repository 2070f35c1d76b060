package classroom

import (
	"cmp"
	"maps"
	"slices"

	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// Of one student's duplicates, so many are listed, and so many are marked to say what they would score.
const mostListed, mostTried = 10, 3

// settle puts the submissions that count into a student's account: one sheet, and one file for each task.
// It returns the notes that are about this run alone.
func (g *grading) settle(a *account, entries []*entry) (passing []Note) {
	byTask := map[string][]*entry{}
	for _, e := range entries {
		if e.Time.IsZero() {
			e.Time = g.Times[a.Student]
		}
		byTask[e.Task] = append(byTask[e.Task], e)
	}
	for _, task := range slices.Sorted(maps.Keys(byTask)) {
		best, earlier := choose(byTask[task]), a.handIn(task)
		if best.weight() == 0 || best.weight() == 1 && len(byTask) > 1 && best.isAside() {
			continue
		}
		g.listOthers(best, byTask[task])
		if earlier == nil {
			a.put(best.handIn)
		} else if why := g.whyNotReplace(earlier, best); !why.IsZero() {
			passing = append(append(passing, Note{best.Place, why}), best.notes...)
		} else {
			passing = append(passing, replace(earlier, best.handIn)...)
			a.put(best.handIn)
		}
	}
	for _, h := range a.handIns {
		if h.Time.IsZero() {
			h.Time = g.Times[a.Student]
		}
	}
	return passing
}

// choose picks the submission that counts. The mark plays no part, or handing in several would pay.
func choose(entries []*entry) *entry {
	prefer := func(yes bool) int {
		if yes {
			return 1
		}
		return 0
	}
	keptName := func(e *entry) int {
		return prefer(submission.KeptItsName(e.Path, sheet.FileName) || submission.KeptItsName(e.Path, e.Task+".js"))
	}
	standing := func(a, b *entry) int { return cmp.Or(a.weight()-b.weight(), prefer(b.Doubtful)-prefer(a.Doubtful)) }
	ranked := slices.Clone(entries)
	slices.SortStableFunc(ranked, func(a, b *entry) int {
		return cmp.Or(standing(a, b), a.origin.Argument-b.origin.Argument, keptName(a)-keptName(b))
	})
	best := ranked[len(ranked)-1]
	for _, e := range slices.Backward(ranked) {
		if standing(e, best) == 0 && !best.Time.IsZero() && e.Time.After(best.Time) {
			best = e
		}
	}
	return best
}

// listOthers notes on the submission that counts what else there was.
func (g *grading) listOthers(best *entry, entries []*entry) {
	count, tried := 0, 0
	for _, other := range entries {
		if other == best || other.isNotASheet() || other.isAside() && best.Status == Graded {
			continue
		}
		if other.err == nil {
			best.Duplicates = append(best.Duplicates, other.Place)
		}
		switch count++; {
		case count > mostListed && other.err == nil || count > 2*mostListed:
			continue
		case other.err != nil:
		case other.Status == Graded && other.Task == "" && tried < mostTried:
			tried++
			would := g.markAccount(other.owner.student, &account{handIns: []*handIn{other.withoutCode(g)}})
			would.addUp()
			best.notes = append(best.notes, Note{other.Place, i18n.M("duplicate submission, not counted: it would score %s. %s counts", would.Mark, best.name())})
		default:
			best.notes = append(best.notes, Note{other.Place, i18n.M("duplicate submission, not counted. %s counts", best.name())})
		}
		best.notes = append(best.notes, other.notes...)
	}
	if len(best.Duplicates) > mostListed {
		best.note(0, i18n.M("%d duplicates in all were not counted", len(best.Duplicates)))
	}
}

// withoutCode is for a duplicate, whose code is not worth the class's wait.
func (e *entry) withoutCode(g *grading) *handIn {
	h, tasks := *e.handIn, e.tasks(g.Assignment, e.owner.student)
	h.given = slices.DeleteFunc(slices.Clone(h.given), func(answer *given) bool { return tasks[answer.Number-1].IsCode() })
	return &h
}

// whyNotReplace is zero if this run's submission is to count instead of the recorded one.
func (g *grading) whyNotReplace(earlier *handIn, e *entry) i18n.Message {
	isAskedFor := e.origin.Named && !e.isRow || g.From.Members != nil || e.Path == ""
	switch {
	case earlier.Status != Graded:
	case e.Status != Graded:
		return i18n.M("no answer was found here, so the recorded answers from %s still count", earlier.name())
	case e.Doubtful && !earlier.Doubtful && e.digest() != earlier.digest():
		return i18n.M("it is not certain whose this is, so the recorded answers from %s still count", earlier.name())
	case !e.Time.IsZero() && e.Time.Before(earlier.Time) && e.digest() != earlier.digest():
		return i18n.M("this was handed in before %s, which still counts", earlier.name())
	case slices.Contains(earlier.Replaced, e.digest()) && !isAskedFor:
		return i18n.M("this was replaced in an earlier run by %s, which still counts", earlier.name())
	}
	return i18n.Message{}
}

// name says where a hand-in came from.
func (h *handIn) name() i18n.Message {
	if h.Path == "" {
		return i18n.M("the keyboard")
	}
	return i18n.Verbatim(h.String())
}

// replace remembers other work that gave way, so that grading the first download again does not bring it back.
func replace(earlier, later *handIn) (passing []Note) {
	later.inherit(earlier)
	digest := later.digest()
	later.Replaced = slices.DeleteFunc(slices.Clone(earlier.Replaced), func(old string) bool { return old == digest })
	if earlier.Status == Graded && earlier.Path != later.Path && earlier.digest() != digest {
		later.Replaced = append(later.Replaced, earlier.digest())
		passing = []Note{{later.Place, i18n.M("this replaces the recorded answers from %s", earlier.name())}}
	}
	return passing
}
