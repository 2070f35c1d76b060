package classroom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// markers hold the keys of an assignment, and the rules that it is marked by.
type markers struct {
	byVariant   map[*assignment.Variant]*marker // a dropped question has none where its key is not the frozen one
	changedKeys []string                        // the numbers of those questions

	scoring        grader.Scoring
	level          assignment.Feedback
	showsScenarios bool
	diagnose       bool
}

// prepareMarkers runs every program, and stops the run if a key is not the frozen one.
func (g *grading) prepareMarkers(e *engine.Engine, isClass bool) error {
	if g.markers == nil {
		ms := &markers{byVariant: map[*assignment.Variant]*marker{}, scoring: g.Assignment.Scoring, diagnose: g.Diagnose}
		ms.level, ms.showsScenarios = g.levelOfFeedback(g.Repeatable && !isClass)
		if err := ms.add(e, g.Assignment, g.marks.Dropped); err != nil {
			return err
		}
		g.markers = ms
	}
	g.marks.Feedback = g.markers.level
	if len(g.markers.changedKeys) == 0 {
		return nil
	}
	what := i18n.M("%s: the key no longer matches its fingerprint in question %s. The file was edited, or this release predicts another output",
		g.Assignment.Path, strings.Join(g.markers.changedKeys, ", "))
	if !g.AcceptChangedKeys {
		return i18n.Errorf("%s. Nothing was graded. Restore the file or the release, drop the question with --adjust, or add --accept-changed-keys", what)
	}
	g.warn(i18n.M("%s. The marks follow the new key", what))
	return nil
}

// levelOfFeedback is the teacher's choice, if there is one. Otherwise a student who can try again is shown no line,
// since each try would show one more. A scenario that fails gives no solution away.
func (g *grading) levelOfFeedback(repeatable bool) (level assignment.Feedback, showsScenarios bool) {
	a := g.Assignment
	level = a.Feedback
	if a.Format == 1 && level == assignment.FirstDifference && a.Options["feedback"] == "" { // that format spelt out the default
		level = ""
	}
	switch level = cmp.Or(g.Feedback, level); {
	case level != "":
		return level, level != assignment.ScoreOnly
	case repeatable:
		return assignment.ScoreOnly, true
	}
	return assignment.FirstDifference, true
}

func (ms *markers) add(e *engine.Engine, a *assignment.Assignment, dropped map[int]string) error {
	var all []*marker
	for _, task := range a.AllTasks() {
		all = append(all, &marker{markers: ms, task: task})
	}
	errs := slices.Collect(parallel.Map(all, func(m *marker) (err error) {
		if m.question, err = m.task.Ask(e); err == nil && m.task.IsCode() {
			m.code = m.question.TaskKey()
		}
		return err
	}))
	for i, m := range all {
		number := m.task.Number
		switch frozen := errs[i] == nil && a.Unchanged(m.task, m.question); {
		case !frozen && dropped[number] != "":
			continue
		case errs[i] != nil:
			return i18n.Errorf("%s: question %d cannot be run: %v", a.Path, number, errs[i])
		case !frozen:
			ms.changedKeys = slices.Compact(append(ms.changedKeys, strconv.Itoa(number)))
		}
		ms.byVariant[m.task.Variant] = m
	}
	return nil
}

func (ms *markers) verdictOn(task assignment.Task, given *response) *verdict {
	switch m := ms.byVariant[task.Variant]; {
	case m == nil:
		return &droppedVerdict
	case given.Outcome == Right && given.Tick == "" && len(ms.changedKeys) == 0: // what was right stays right
		return &rightVerdict
	case given.Unreadable:
		return &verdict{outcome: Illegible}
	default:
		return m.mark(typed{given.Text, given.Tick, given.Ending})
	}
}

// tested lists the misconceptions that give a wrong answer to one of the questions.
func (ms *markers) tested() (ids []misconception.ID) {
	var keys []*grader.Key
	for variant, m := range ms.byVariant {
		if variant == m.task.Variants[0] {
			keys = append(keys, m.question.Keys...)
		}
	}
	for caught := range parallel.Map(keys, func(key *grader.Key) []misconception.ID { return key.Trial().Caught() }) {
		ids = append(ids, caught...)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
