// Package pick has moved to exercises and exercises/generate.
package pick

import (
	"errors"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
)

type (
	Selection exercises.Selection
	Question  = exercises.Item
)

func Questions(e *engine.Engine, bank *exercises.Bank, s Selection) ([]Question, error) {
	return generate.Draw(e, bank, exercises.Selection(s))
}
func (s Selection) Spec() generate.Spec { return generate.SpecOf(exercises.Selection(s)) }
func (s Selection) Matching(b *exercises.Bank) ([]Question, error) {
	return exercises.Selection(s).Matching(b)
}
func (s Selection) CheckAnyMatch(b *exercises.Bank) error {
	return exercises.Selection(s).CheckAnyMatch(b)
}
func (s Selection) Match(e *exercises.Exercise) (Question, bool) {
	return exercises.Selection(s).Match(e)
}

type NoVariantsError struct{ error }

func Variants(e *engine.Engine, q Question, n int, seed string) ([]Question, error) {
	made, err := generate.Variants(e, q, n, seed)
	if err == nil && len(made) == 0 {
		err = &NoVariantsError{errors.New("no variants")}
	}
	return made, err
}
