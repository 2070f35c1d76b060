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

// addToRecord puts the submissions that count into a student's record: one sheet, and one file for each task.
// It returns the notes that are about this run alone.
func (g *grading) addToRecord(record *studentRecord, entries []*entry) (notes []Note) {
	byTask := map[string][]*entry{}
	for _, e := range entries {
		if e.Time.IsZero() {
			e.Time = g.Times[record.Student]
		}
		byTask[e.Task] = append(byTask[e.Task], e)
	}
	for _, task := range slices.Sorted(maps.Keys(byTask)) {
		best, earlier := choose(byTask[task]), record.handIn(task)
		if best.isUnrelated() && (best.isNotASheet() || len(byTask) > 1) {
			continue
		}
		g.listOthers(best, byTask[task])
		if earlier == nil {
			record.put(best.handIn)
		} else if why := g.whyNotReplace(earlier, best); !why.IsZero() {
			notes = slices.Concat(notes, []Note{{best.Place, why}}, best.notes)
		} else {
			notes = append(notes, replace(earlier, best.handIn)...)
			record.put(best.handIn)
		}
	}
	for _, h := range record.handIns {
		if h.Time.IsZero() {
			h.Time = g.Times[record.Student]
		}
	}
	return notes
}

// choose picks the submission that counts. The mark plays no part, or handing in several would pay.
func choose(entries []*entry) *entry {
	oneIf := func(yes bool) int {
		if yes {
			return 1
		}
		return 0
	}
	keptName := func(e *entry) int {
		return oneIf(submission.KeptItsName(e.Path, sheet.FileName) || submission.KeptItsName(e.Path, e.Task+".js"))
	}
	standing := func(a, b *entry) int { return cmp.Or(a.substance()-b.substance(), oneIf(b.Doubtful)-oneIf(a.Doubtful)) }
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
		if other == best || other.isNotASheet() || other.isUnrelated() && best.Status == Graded {
			continue
		}
		if other.err == nil {
			best.Duplicates = append(best.Duplicates, other.Place)
		}
		count++
		switch {
		case count > mostListed && other.err == nil || count > 2*mostListed:
			continue
		case other.err != nil: // its own note says what is wrong with it
		case other.Status == Graded && other.Task == "" && tried < mostTried && g.isQuickToMark(other):
			tried++
			best.notes = append(best.notes, Note{other.Place, i18n.M("duplicate submission, not counted: it would score %s. %s counts", g.wouldScore(other), best.name())})
		default:
			best.notes = append(best.notes, Note{other.Place, i18n.M("duplicate submission, not counted. %s counts", best.name())})
		}
		best.notes = append(best.notes, other.notes...)
	}
	if len(best.Duplicates) > mostListed {
		best.note(0, i18n.M("%d duplicates in all were not counted", len(best.Duplicates)))
	}
}

// isQuickToMark reports whether a duplicate's answers, but for its code, are of an ordinary length.
func (g *grading) isQuickToMark(e *entry) bool {
	const longest = 1 << 10
	tasks := e.tasks(g.Assignment, e.owner.student)
	return !slices.ContainsFunc(e.responses, func(r *response) bool { return len(r.Text) > longest && !tasks[r.Number-1].IsCode() })
}

// wouldScore is a duplicate's mark. Its code is not run and its mistakes are not diagnosed, since the class would wait.
func (g *grading) wouldScore(e *entry) (total Mark) {
	for i, task := range e.tasks(g.Assignment, e.owner.student) {
		total.Max += task.Points
		if m, given := g.markers.byVariant[task.Variant], e.responses[i]; m != nil && !task.IsCode() {
			credit, _ := Credit(given.Text, given.Tick, task, m.question, m.scoring) // what cannot be read earns nothing
			total.Score += credit * task.Points
		}
	}
	return Mark{tidy(total.Score), tidy(total.Max)}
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

// replace remembers other work that gave way, so that grading the first download again does not bring it back.
func replace(earlier, later *handIn) (notes []Note) {
	later.inherit(earlier)
	digest := later.digest()
	later.Replaced = slices.DeleteFunc(slices.Clone(earlier.Replaced), func(old string) bool { return old == digest })
	if earlier.Status == Graded && earlier.Path != later.Path && earlier.digest() != digest {
		later.Replaced = append(later.Replaced, earlier.digest())
		notes = []Note{{later.Place, i18n.M("this replaces the recorded answers from %s", earlier.name())}}
	}
	return notes
}
