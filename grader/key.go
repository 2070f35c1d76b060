// Package grader reads a learner's prediction of a program's output, scores it, and works out what went wrong.
// It returns data and prints nothing.
package grader

import (
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Key is what a program can print under one model. It is safe for concurrent use, and makes each run only once.
type Key struct {
	Program engine.Program
	Model   *model.Model
	Result  engine.Result

	engine *engine.Engine
}

// NewKey runs the program. One whose output cannot be known is an error.
func NewKey(e *engine.Engine, program engine.Program, m *model.Model) (*Key, error) {
	result, err := e.Explore(program, m)
	if err != nil {
		return nil, err
	}
	switch result.Unpredictable {
	case engine.UsesRandom:
		return nil, i18n.Errorf("%s cannot be graded: it calls Math.random, so no answer is the right one", program.Name)
	case engine.PrintsClock:
		return nil, i18n.Errorf("%s cannot be graded: it prints a reading of the clock, so no answer is the right one", program.Name)
	}
	return &Key{Program: program, Model: m, Result: result, engine: e}, nil
}
