// Package grader reads a learner's prediction of a program's output, scores it, and works out what went wrong.
// It returns data and prints nothing.
package grader

import (
	"maps"
	"slices"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/grader/internal/answer"
	"loopquiz/internal/i18n"
)

// Key is what a program can print under one model. It is safe for concurrent use, and makes each run only once.
type Key struct {
	Program engine.Program
	Model   *model.Model
	Result  engine.Result

	engine        *engine.Engine
	outputs       [][]string // the lines of each order, as the reader gives them
	longestAnswer int        // in bytes

	written       func() map[string]int
	reader        func() *answer.Reader
	elsewhere     func() elsewhere
	believed      func() *misconception.Trial
	usualMistakes func() candidates
	guessed       func() guesses
	recordings    sync.Map // by runtime and path
}

// NewKey runs the program. One whose output cannot be known is an error.
func NewKey(e *engine.Engine, program engine.Program, m *model.Model) (*Key, error) {
	result, err := e.Explore(program, m)
	if err != nil {
		return nil, err
	}
	if name, suggested := result.OtherHost(); suggested != nil {
		return nil, i18n.Errorf("%s fails before it prints anything: it uses %s, so it is for another host. Try --model %s", program.Name, name, suggested.ID)
	}
	switch result.Unpredictable {
	case engine.UsesRandom:
		return nil, i18n.Errorf("%s cannot be graded: it calls Math.random or the like, so no answer is the right one", program.Name)
	case engine.PrintsClock:
		return nil, i18n.Errorf("%s cannot be graded: its output depends on the date or on the machine's speed, so no answer is the right one", program.Name)
	}

	k := &Key{Program: program, Model: m, Result: result, engine: e}
	for _, order := range result.Orders {
		k.outputs = append(k.outputs, visible(order.Lines))
		k.longestAnswer = max(k.longestAnswer, longestAnswer(order.Lines))
	}
	k.written = sync.OnceValue(func() map[string]int { return writtenLines(program.Source) })
	k.reader = sync.OnceValue(func() *answer.Reader { return k.newReader(result.Orders) })
	k.elsewhere = sync.OnceValue(k.exploreElsewhere)
	k.believed = sync.OnceValue(k.newTrial)
	k.usualMistakes = sync.OnceValue(k.findUsualMistakes)
	k.guessed = sync.OnceValue(k.guess)
	return k, nil
}

// Usual is the output of the usual order.
func (k *Key) Usual() []string { return k.Result.Orders[0].Lines }

// newReader also knows the lines that the program prints or has written in it, so that none is taken for a typo.
func (k *Key) newReader(orders []engine.Order) *answer.Reader {
	return answer.NewReader(k.Program, orders, slices.Concat(k.outputs[0], slices.Sorted(maps.Keys(k.written()))))
}

func visible(lines []string) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		result[i] = answer.Visible(line)
	}
	return result
}
