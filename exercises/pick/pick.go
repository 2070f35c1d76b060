// Package pick has moved to exercises and exercises/generate.
package pick

import (
	"errors"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
)

type (
	Selection = exercises.Selection
	Question  = exercises.Item
)

var Questions = generate.Draw

type NoVariantsError struct{ error }

func Variants(e *engine.Engine, q Question, n int, seed string) ([]Question, error) {
	made, err := generate.Variants(e, q, n, seed)
	if err == nil && len(made) == 0 {
		err = &NoVariantsError{errors.New("no variants")}
	}
	return made, err
}
