package engine

import (
	"loopquiz/engine/internal/explore"
	"loopquiz/engine/model"
)

// Usual is the cheapest Sample: it makes only the usual run.
func (e *Engine) Usual(program Program, m *model.Model, steps int) (Result, error) {
	return e.orders(request{Program: program, Model: m, Budget: explore.Budget{Runs: 1, Steps: steps}, MaxSteps: steps})
}
