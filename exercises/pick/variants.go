package pick

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/internal/i18n"
)

// NoVariantsError says that the generator cannot imitate a question. The question itself can still be asked.
type NoVariantsError struct{ ID string }

func (e *NoVariantsError) Error() string { return e.ID }

// Variants makes n programs of a question's topic, level and model, of like difficulty and each with an answer of
// its own. The question itself is not among them. A larger n gives the same ones first.
// Where none can be made, the error says why and wraps a *NoVariantsError.
func Variants(e *engine.Engine, q Question, n int, seed string) ([]Question, error) {
	spec := generate.Spec{Seed: seed + "/" + q.Exercise.ID, Topics: []string{q.Exercise.Topic}, Levels: []int{q.Exercise.Level}, Model: q.Model}
	err := spec.Check()
	if !slices.Contains(generate.Topics(), q.Exercise.Topic) {
		err = i18n.Errorf("the generator does not cover its topic")
	}
	if err != nil {
		return nil, i18n.Errorf("no variants of %v can be made: %v", &NoVariantsError{q.Exercise.ID}, err)
	}
	spec.Aim = model.Believing(pointOf(q.Exercise, spec))
	return generated(e, spec, n)
}

// pointOf is the one misconception that all the variants catch, so that they ask the same of everyone.
// It is the exercise's own, if the generator can aim at that.
func pointOf(exercise *exercises.Exercise, spec generate.Spec) model.Misconception {
	catchable := spec.Catchable()
	for _, m := range exercise.Teaches {
		if catchable.Has(m) {
			return m
		}
	}
	list := catchable.List()
	return list[generate.Random(spec.Seed).IntN(len(list))]
}

func generated(e *engine.Engine, spec generate.Spec, count int) ([]Question, error) {
	if count == 0 {
		return nil, i18n.Errorf("say with --count how many questions to generate")
	}
	made, err := generate.Many(e, spec, count)
	return asked(made), err
}

func asked(made []*exercises.Exercise) []Question {
	questions := make([]Question, len(made))
	for i, exercise := range made {
		questions[i] = Question{exercise, exercise.Models[0]}
	}
	return questions
}
