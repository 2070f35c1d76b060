// Package engine runs JavaScript programs under models of real event loops, in virtual time.
// A program and a model go in; the possible orders of its output, or the trace of one, come out.
//
// Every error that it returns about a program is a *fault.Error.
package engine

import (
	"errors"
	"strconv"
	"strings"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// MaxSourceBytes is the size of the largest program.
const MaxSourceBytes = 1 << 20

// TooLarge is the error for a program past MaxSourceBytes.
func TooLarge(name string) error {
	err := fault.Limit("the program is larger than the limit of %s MB", strconv.Itoa(MaxSourceBytes>>20))
	err.Program = name
	return err
}

// Program is a source file. The ending of its name says what it is: ".mjs" a module, ".html" a page,
// and anything else a CommonJS file in Node or a classic script in a browser.
type Program struct {
	Name   string
	Source string
	// Trusted programs, those that the binary holds or generates, run in this process.
	// All others run in a worker process, under limits on time and memory.
	Trusted bool
}

// Engine runs programs. It is safe for concurrent use, and the zero value is ready.
type Engine struct {
	local   local
	workers worker.Pool[request, reply]
}

// Explore finds every order that the program can print, or would print if the misconceptions were true.
func (e *Engine) Explore(program Program, m *model.Model, beliefs ...model.Misconception) (Result, error) {
	answer, err := e.ask(request{Program: program, Model: m.ID, Beliefs: model.Believing(beliefs...)})
	return answer.Result, err
}

// Trace replays an order that Explore found without misconceptions, and records it step by step.
func (e *Engine) Trace(program Program, order Order) (*trace.Trace, error) {
	answer, err := e.ask(request{Program: program, Replay: &Order{Runtime: order.Runtime, Path: order.Path}})
	return answer.Trace, err
}

// Close stops the worker processes.
func (e *Engine) Close() { e.workers.Close() }

func (e *Engine) ask(asked request) (answer reply, err error) {
	switch program := asked.Program; {
	case len(program.Source) > MaxSourceBytes:
		err = TooLarge(program.Name)
	case program.Trusted:
		answer = e.local.answer(asked)
	default:
		answer, err = e.workers.Ask(asked)
	}
	if answer.Fault != nil {
		err = answer.Fault
	}
	if err != nil {
		return reply{}, place(err, asked.Program)
	}
	return answer, nil
}

// place gives an error the program's name and the text of its line.
func place(err error, program Program) error {
	var found *fault.Error
	if !errors.As(err, &found) {
		return err
	}
	placed := *found // the original may be cached
	placed.Program = program.Name
	number := 0
	for line := range strings.Lines(program.Source) {
		if number++; number == placed.Line {
			placed.SourceLine = strings.TrimRight(line, "\r\n")
		}
	}
	return &placed
}
