package quiz

import (
	"encoding/json"
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
)

// round is one question on its way to an answer.
type round struct {
	question
	keys  []*grader.Key // one for each model
	marks []mark        // one for each model that has been answered

	hints    int
	revealed bool // the learner has seen the output
	mending  bool // the present answer has been handed back once already
	repeated bool // it has come back, after a rare order or a skip in an exam
}

// mark is the verdict on the answer under one model.
type mark struct {
	feedback grader.Feedback     // in a race, on the first order that is not possible, or else on the first
	race     *grader.RaceVerdict // nil unless the question is a race
	outcome  progress.Outcome
	score    float64
}

func newRound(e *engine.Engine, q question) (*round, error) {
	r := &round{question: q}
	for _, m := range q.models {
		key, err := grader.NewKey(e, q.exercise.Program, m)
		if err != nil {
			return nil, err
		}
		r.keys = append(r.keys, key)
	}
	return r, nil
}

// key is that of the model being asked about, or of the last one.
func (r *round) key() *grader.Key { return r.keys[min(len(r.marks), len(r.keys)-1)] }

func (r *round) answered() bool { return len(r.marks) == len(r.keys) }

func (r *round) isRace() bool {
	return r.exercise.Ask == exercises.AskRace && len(r.key().Result.Ordinary()) > 1
}

// mark grades an answer under the present model. Its feedback holds only the verdict so far.
func (r *round) mark(answer string) (mark, error) {
	if !r.isRace() {
		verdict, err := r.key().Mark(answer)
		return mark{feedback: grader.Feedback{Verdict: verdict}, outcome: r.outcomeOf(verdict.Correct, verdict.Rare), score: verdict.Score}, err
	}
	race, err := r.key().MarkRace(answer)
	if err != nil {
		return mark{}, err
	}
	telling := max(0, slices.IndexFunc(race.Verdicts, func(v grader.Verdict) bool { return !v.Correct }))
	return mark{feedback: grader.Feedback{Verdict: race.Verdicts[telling]}, race: &race, outcome: r.outcomeOf(race.Correct, false), score: race.Score}, nil
}

func (r *round) outcomeOf(correct, rare bool) progress.Outcome {
	switch {
	case !correct:
		return progress.Wrong
	case rare:
		return progress.Rare
	case r.revealed:
		return progress.Repeated
	case r.hints > 0:
		return progress.Hinted
	}
	return progress.Right
}

// worst is the mark that speaks for the whole round.
func (r *round) worst() mark {
	for _, outcome := range []progress.Outcome{progress.Wrong, progress.GaveUp, progress.Rare} {
		if i := slices.IndexFunc(r.marks, func(m mark) bool { return m.outcome == outcome }); i >= 0 {
			return r.marks[i]
		}
	}
	return r.marks[len(r.marks)-1]
}

func (r *round) correct() bool { return r.answered() && r.worst().outcome.Correct() }

// giveUp leaves the rest of the round unanswered.
func (r *round) giveUp() {
	for !r.answered() {
		r.marks = append(r.marks, mark{feedback: grader.Feedback{Key: r.key()}, outcome: progress.GaveUp})
	}
}

// restart asks the question again.
func (r *round) restart() { r.marks, r.mending = nil, false }

func (m mark) held() model.Beliefs { return model.Believing(m.feedback.Diagnosis.Misconceptions...) }

// couldBeAnswer reports whether text might be meant as output, so that it must not be taken for a command.
func (r *round) couldBeAnswer(text string) bool {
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

// asAnswer writes lines so that they can be read in only one way.
func asAnswer(lines []string) string {
	encoded, _ := json.Marshal(lines) // strings always encode
	return string(encoded)
}
