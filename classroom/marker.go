package classroom

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// longestShown bounds what a report shows of one answer.
const longestShown = 4 << 10

// marker marks answers to one variant. A class gives the same few answers over and over, so it marks each once.
type marker struct {
	*markers
	task     assignment.Task
	question *grader.Question
	code     *grader.TaskKey // set instead, for a task
	verdicts sync.Map        // from what was typed to a func() *verdict
}

type typed struct{ text, tick, ending string }

type verdict struct {
	outcome        Outcome
	credit         float64
	feedback       *Feedback
	misconceptions []misconception.ID
	otherRuntime   bool
	group          string   // the same for equal answers that are not right
	lines          []string // the answer as it was read
	doubt          error    // why it is Illegible, or why the teacher should look
	failed         bool     // the grader is to blame, not the answer
}

var (
	rightVerdict   = verdict{outcome: Right, credit: 1}
	droppedVerdict = verdict{outcome: Dropped}
)

func (m *marker) mark(key typed) *verdict {
	known, found := m.verdicts.Load(key)
	if !found {
		known, _ = m.verdicts.LoadOrStore(key, sync.OnceValue(func() *verdict { return m.markAfresh(key) }))
	}
	return known.(func() *verdict)()
}

func (m *marker) markAfresh(t typed) *verdict {
	switch {
	case t.tick != "":
		return m.markTick(t.tick)
	case t.text == "":
		return &verdict{outcome: Unanswered, feedback: m.keyAlone()}
	case m.code != nil:
		return m.markCode(t)
	}
	mark, err := m.question.Mark(t.text)
	lines := strings.Split(t.text, "\n")
	switch {
	case errors.Is(err, grader.ErrBlank):
		return &verdict{outcome: Unanswered, feedback: m.keyAlone()}
	case err != nil:
		isAnswersFault := errors.Is(err, grader.ErrUnreadable) || errors.Is(err, grader.ErrTooLong) || errors.Is(err, grader.ErrCannotTell)
		return &verdict{outcome: Illegible, doubt: err, failed: !isAnswersFault, lines: lines, group: m.groupOf(lines, nil)}
	case mark.Correct:
		return &rightVerdict
	}
	v := &verdict{outcome: Wrong, credit: mark.Credit(m.scoring), lines: lines, group: m.groupOf(lines, nil)}
	part := slices.IndexFunc(mark.Verdicts, func(part grader.Verdict) bool { return !part.Correct && part.Lines != nil })
	if part < 0 && len(mark.Verdicts) != 1 {
		v.feedback = m.keyAlone()
		return v
	}
	part = max(part, 0)
	wrong := mark.Verdicts[part]
	if m.question.Parts() == 1 && mark.Race == nil {
		v.lines, v.group = shown(wrong.Lines), m.groupOf(wrong.Lines, wrong.Order.Lines)
	}
	m.explain(v, m.question.Keys[part], wrong, len(t.text) <= longestShown)
	return v
}

func (m *marker) explain(v *verdict, key *grader.Key, wrong grader.Verdict, isShort bool) {
	var diagnosis grader.Diagnosis
	if m.diagnose || m.level == assignment.Full {
		diagnosis = key.Diagnose(wrong)
		v.misconceptions, v.otherRuntime = diagnosis.Misconceptions, len(diagnosis.RightOn) > 0
	}
	if m.level != assignment.ScoreOnly {
		v.feedback = &Feedback{FirstDifference: firstDifference(wrong.Lines, wrong.Order.Lines)}
		if wrong.Of > 0 && m.question.Kind != grader.Choose {
			v.feedback.InOrder = i18n.M("%d of %d lines in order.", wrong.InOrder, wrong.Of)
		}
		if m.question.Parts() > 1 {
			v.feedback.FirstDifference = i18n.M("%s: %v", key.Model.Name, v.feedback.FirstDifference)
		}
	}
	if m.level == assignment.Full {
		v.feedback.Expected = shown(wrong.Order.Lines)
		v.feedback.Reason = slices.Concat(wrong.Remarks, key.Explain(wrong).Reason)
		v.feedback.Diagnosis = diagnosis
		if isShort {
			v.feedback.Given = shown(wrong.Lines)
		}
	}
}

// keyAlone is the feedback where there is no answer to compare with the key.
func (m *marker) keyAlone() *Feedback {
	if m.level != assignment.Full || m.code != nil {
		return nil
	}
	return &Feedback{Expected: shown(m.question.Keys[0].Usual())}
}

func (m *marker) markCode(t typed) *verdict {
	checked, err := m.code.Check(engine.Program{Name: m.task.Exercise + cmp.Or(t.ending, ".js"), Source: t.text})
	switch {
	case err != nil:
		return &verdict{outcome: Illegible, doubt: err, failed: true}
	case checked.Correct:
		return &rightVerdict
	}
	v := &verdict{outcome: Wrong, credit: checked.Credit}
	if m.scoring == grader.Exact {
		v.credit = 0
	}
	if checked.Refused {
		v.doubt, v.failed = i18n.Errorf("loopquiz could not run the code to a verdict, so it may be better than its mark"), true
	}
	if m.showsScenarios {
		v.feedback = &Feedback{Code: new(checked.ForStudent())}
	}
	return v
}

// markTick reads what a teacher wrote beside an answer on paper: right, wrong, points, or so many of its parts.
func (m *marker) markTick(tick string) *verdict {
	credit, err := readTick(tick, m.task, m.question, m.scoring)
	switch {
	case err != nil:
		return &verdict{outcome: Illegible, doubt: err}
	case credit == 1:
		return &rightVerdict
	}
	return &verdict{outcome: Wrong, credit: credit, feedback: m.keyAlone()}
}

// groupOf names a wrong answer. Variants that differ only in words share the name where the same lines are misplaced.
func (m *marker) groupOf(lines, printed []string) string {
	program := m.task.Source
	if printed != nil && m.question.Kind == grader.Predict {
		program = strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' {
				return -1
			}
			return r
		}, program)
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%d %q %d %q %q", m.task.Index, program, len(printed), m.question.Shuffled, m.question.Options)
	for _, line := range lines {
		if place := slices.Index(printed, line); place >= 0 {
			fmt.Fprintf(hash, "%d,", place)
		} else {
			fmt.Fprintf(hash, "%q,", strings.Fields(line))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:4])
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
