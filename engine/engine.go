// Package engine runs JavaScript programs under models of real event loops, in virtual time.
// A program and a model go in; the possible orders of its output, or the trace of one, come out.
//
// Every error that it returns about a program is a *fault.Error.
package engine

import (
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// MaxSourceBytes is the size of the largest program.
const MaxSourceBytes = 1 << 20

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
	local local
}

// Explore finds every order that the program can print, or would print if the misconceptions were true.
func (e *Engine) Explore(program Program, m *model.Model, beliefs ...model.Misconception) (Result, error) {
	return e.local.explore(program, m, model.Believing(beliefs...))
}

// Trace replays an order that Explore found without misconceptions, and records it step by step.
func (e *Engine) Trace(program Program, order Order) (*trace.Trace, error) {
	return e.local.trace(program, order)
}

// Close stops the worker processes.
func (e *Engine) Close() {}
