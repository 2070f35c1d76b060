// Package grader reads a learner's prediction of a program's output, scores it, and works out what went wrong.
// It returns data and prints nothing.
package grader

import (
	"slices"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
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

	written    func() map[string]int
	reader     func() *answer.Reader
	simple     func() *rivals // the other models and each misconception
	paired     func() *rivals
	guessed    func() guesses
	trace      func() (*trace.Trace, error)
	recordings recordings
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

	k := &Key{Program: program, Model: m, Result: result, engine: e}
	for _, order := range result.Orders {
		k.outputs = append(k.outputs, visible(order.Lines))
		k.longestAnswer = max(k.longestAnswer, longestAnswer(order.Lines))
	}
	k.written = sync.OnceValue(func() map[string]int { return writtenLines(program.Source) })
	k.reader = sync.OnceValue(func() *answer.Reader { return k.newReader(k.outputs) })
	k.simple = sync.OnceValue(k.runSimpleRivals)
	k.paired = sync.OnceValue(k.runPairedRivals)
	k.guessed = sync.OnceValue(k.guess)
	k.trace = sync.OnceValues(func() (*trace.Trace, error) { return e.Trace(program, result.Orders[0]) })
	return k, nil
}

// Usual is the output of the usual order.
func (k *Key) Usual() []string { return k.Result.Orders[0].Lines }

// Trace is the record of the usual order.
func (k *Key) Trace() (*trace.Trace, error) { return k.trace() }

// Surprises gives the reasons for the first few lines of the usual order that print out of source order.
func (k *Key) Surprises() ([]Sentences, error) {
	const most = 3
	recorded, err := k.Trace()
	if err != nil {
		return nil, err
	}
	var reasons []Sentences
	prints := slices.DeleteFunc(slices.Clone(recorded.Events), func(e trace.Event) bool { return e.Type != trace.Printed })
	for i := 1; i < len(prints) && len(reasons) < most; i++ {
		if prints[i].Line < prints[i-1].Line && prints[i].Running != prints[i-1].Running {
			reason, err := k.Why(k.Result.Orders[0], i-1, i)
			if err != nil {
				return nil, err
			}
			reasons = append(reasons, reason)
		}
	}
	return reasons, nil
}

// newReader also knows the lines that the program prints or has written in it, so that none is taken for a typo.
func (k *Key) newReader(outputs [][]string) *answer.Reader {
	others := append([]string(nil), k.outputs[0]...)
	for line := range k.written() {
		others = append(others, line)
	}
	for _, word := range answer.LinksQuotedIn(k.Program.Source) {
		if !slices.ContainsFunc(others, func(line string) bool { return strings.Contains(line, word) }) {
			others = append(others, word)
		}
	}
	return answer.NewReader(outputs, others)
}

func visible(lines []string) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		result[i] = answer.Visible(line)
	}
	return result
}
