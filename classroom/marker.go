package classroom

import (
	"slices"
	"strings"
	"sync"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// longestKept bounds what is remembered and shown of one answer.
const longestKept = 4 << 10

// marker marks answers to one variant. A class gives the same few answers over and over, so it marks each once.
type marker struct {
	task     assignment.Task
	key      *grader.Key
	verdicts sync.Map // from the text of an answer to its *verdict
}

type verdict struct {
	outcome        Outcome
	share          float64
	feedback       *Feedback
	misconceptions model.Beliefs
	otherRuntime   bool
	err            error // why it is Illegible
}

// makeMarkers runs every program, and returns the numbers of the questions whose keys are not the frozen ones.
// A dropped question has no marker where that is so.
func makeMarkers(e *engine.Engine, a *assignment.Assignment, dropped map[int]string) (map[*assignment.Variant]*marker, []int, error) {
	var all []*marker
	for i, q := range a.Questions {
		for _, v := range q.Variants {
			all = append(all, &marker{task: assignment.Task{Number: i + 1, Question: q, Variant: v}})
		}
	}
	for err := range parallel.Map(all, func(m *marker) (err error) {
		if m.key, err = grader.NewKey(e, m.task.Program(), m.task.Model()); err != nil && dropped[m.task.Number] == "" {
			return i18n.Errorf("%s: question %d cannot be run: %v", a.Path, m.task.Number, err)
		}
		return nil
	}) {
		if err != nil {
			return nil, nil, err
		}
	}
	markers := map[*assignment.Variant]*marker{}
	var changed []int
	for _, m := range all {
		frozen := m.key != nil && m.task.Fingerprint == a.Fingerprint(m.task, m.key.Result)
		if !frozen && dropped[m.task.Number] != "" {
			continue
		}
		if markers[m.task.Variant] = m; !frozen {
			changed = append(changed, m.task.Number)
		}
	}
	return markers, slices.Compact(changed), nil
}

func (m *marker) mark(answer string, job *Job) *verdict {
	if known, ok := m.verdicts.Load(answer); ok {
		return known.(*verdict)
	}
	answer = strings.Clone(answer) // or the whole sheet would stay in memory
	v := m.markAfresh(answer, job)
	if len(answer) <= longestKept {
		m.verdicts.Store(answer, v)
	}
	return v
}

func (m *marker) markAfresh(answer string, job *Job) *verdict {
	level := job.Assignment.Feedback
	if answer == "" {
		v := &verdict{outcome: Unanswered}
		if level == assignment.Full {
			v.feedback = &Feedback{Expected: shown(m.key.Result.Orders[0].Lines)}
		}
		return v
	}
	marked, err := m.key.Mark(answer)
	switch {
	case err != nil:
		return &verdict{outcome: Illegible, err: err}
	case marked.Correct:
		return &verdict{outcome: Right, share: 1}
	}
	v := &verdict{outcome: Wrong}
	if job.Assignment.Scoring == assignment.Partial {
		v.share = marked.Score
	}
	var diagnosis grader.Diagnosis
	if job.Diagnose || level == assignment.Full {
		diagnosis = m.key.Diagnose(marked)
		v.misconceptions, v.otherRuntime = model.Believing(diagnosis.Misconceptions...), len(diagnosis.RightOn) > 0
	}
	if level != assignment.ScoreOnly {
		v.feedback = &Feedback{FirstDifference: firstDifference(marked.Lines, marked.Order.Lines)}
	}
	if level == assignment.Full {
		v.feedback.Expected, v.feedback.Reason, v.feedback.Diagnosis = shown(marked.Order.Lines), m.key.Explain(marked).Reason, diagnosis
		if len(answer) <= longestKept {
			v.feedback.Given = shown(marked.Lines)
		}
	}
	return v
}

func shown(lines []string) []string {
	if len(lines) == 0 {
		return []string{grader.Nothing}
	}
	return lines
}

func firstDifference(given, printed []string) i18n.Message {
	i := 0
	for i < min(len(given), len(printed)) && given[i] == printed[i] {
		i++
	}
	switch {
	case i < len(given) && i < len(printed):
		return i18n.M("Line %d of the answer should be %q, not %q.", i+1, clip(printed[i]), clip(given[i]))
	case i < len(printed):
		return i18n.M("The answer stops too early: line %d should be %q.", i+1, clip(printed[i]))
	case i < len(given):
		return i18n.M("The answer goes on too long: the output ends before line %d, %q.", i+1, clip(given[i]))
	}
	return i18n.Message{}
}

// clip shortens a user's text for a message.
func clip(text string) string {
	const longest = 120
	if len(text) <= longest {
		return strings.Clone(text)
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
