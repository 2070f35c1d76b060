package quiz

import (
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
)

// round is one question on its way to an answer.
type round struct {
	turn
	*grader.Question          // nil for a question that is answered aloud
	marks            []mark   // one for each part that has been answered
	lines            []string // of an answer that is being typed one line at a time
	work             *work    // nil unless the answer is code

	hints    int
	revealed bool // the learner has seen the answer
	mending  bool // the present answer has been handed back once already
	repeated bool // it has come back, after a rare order or a skip in an exam
}

// mark is the result of one part.
type mark struct {
	grader.Mark
	answer   string
	outcome  progress.Outcome
	verdict  *grader.CodeVerdict // set for code
	feedback grader.Feedback     // of code, empty; of a part that was given up, only its key
}

func newRound(e *engine.Engine, t turn) (r *round, err error) {
	r = &round{turn: t}
	if t.why == nil {
		r.Question, err = grader.Ask(e, t.exercise, t.models...)
	}
	return r, err
}

// predicts reports whether the answer is the output of a program.
func (r *round) predicts() bool { return r.Question != nil && len(r.Keys) > 0 }

func (r *round) parts() int {
	if r.Question == nil {
		return 1
	}
	return r.Parts()
}

// part is the one being asked, or else the last.
func (r *round) part() int { return min(len(r.marks), r.parts()-1) }

func (r *round) key() *grader.Key { return r.Keys[r.part()] }

func (r *round) modelOf(part int) *model.Model {
	switch {
	case r.predicts():
		return r.Keys[part].Model
	case r.Question != nil:
		return r.Model
	}
	return model.Browser
}

func (r *round) answered() bool { return len(r.marks) == r.parts() }

func (r *round) outcomeOf(m grader.Mark) progress.Outcome {
	switch {
	case !m.Correct:
		return progress.Wrong
	case m.Rare:
		return progress.Rare
	case r.revealed:
		return progress.Repeated
	case r.hints > 0:
		return progress.Hinted
	}
	return progress.Right
}

// worstPart is the one that speaks for the whole round.
func (r *round) worstPart() int {
	for _, outcome := range []progress.Outcome{progress.Wrong, progress.GaveUp, progress.Rare} {
		if i := slices.IndexFunc(r.marks, func(m mark) bool { return m.outcome == outcome }); i >= 0 {
			return i
		}
	}
	return len(r.marks) - 1
}

func (r *round) worst() mark { return r.marks[r.worstPart()] }

func (r *round) correct() bool { return r.answered() && r.worst().outcome.Correct() }

// credit is the share of a point that the round earns in an exam.
func (r *round) credit() float64 {
	total := 0.0
	for _, m := range r.marks {
		total += m.Credit(grader.Fair)
	}
	return total / float64(r.parts())
}

// giveUp leaves the rest of the round unanswered.
func (r *round) giveUp() {
	for !r.answered() {
		unanswered := mark{outcome: progress.GaveUp}
		if r.predicts() {
			unanswered.feedback.Key = r.key()
		}
		r.marks = append(r.marks, unanswered)
	}
}

func (m mark) held() []misconception.ID { return m.feedback.Diagnosis.Misconceptions }

// couldBeAnswer reports whether text might be meant as output, so that it must not be taken for a command.
func (r *round) couldBeAnswer(text string) bool {
	if !r.predicts() {
		return false
	}
	source := strings.ToLower(r.exercise.Program.Source)
	for _, quote := range []string{"'", `"`, "`"} {
		if strings.Contains(source, quote+text+quote) {
			return true
		}
	}
	verdict, err := r.key().Mark(text)
	if strings.HasPrefix(text, commandPrefix) { // the grader would read past the prefix
		return err == nil && slices.Contains(verdict.Lines, text)
	}
	return err == nil && len(verdict.Lines) > 0 && len(verdict.Unknown) == 0
}
