// Package engine runs JavaScript programs under models of real event loops, in virtual time.
// A program and a model go in; the possible orders of its output, or the trace of one, come out.
//
// Importing it starts nothing. Every error that it returns about a program is a *fault.Error.
package engine

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/explore"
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
	// Trusted programs, those that the binary holds or generates, always run in this process.
	Trusted bool
}

// Engine runs programs. It is safe for concurrent use. The zero value runs them all in this process, under only the
// limits that count steps, which is enough for programs that you trust.
type Engine struct {
	// Worker is the command line of a process that calls Serve. If it is set, programs that are not Trusted run in
	// such processes, which are held to limits on time and memory too.
	Worker []string
	// OneProgram promises that this process runs one program and then ends. The engine then starts a Worker only for a
	// run that could take much memory in one step. It watches other runs in this process, and abandons them at a limit.
	OneProgram bool

	local       local
	workers     worker.Pool[request, reply]
	needsWorker atomic.Bool // the one program does
}

// Explore finds every order that the program can print.
func (e *Engine) Explore(program Program, m *model.Model) (Result, error) {
	return e.orders(request{Program: program, Model: m, Budget: explore.Budget{Runs: 2000, Steps: 3_000_000, Pauses: explore.MaxPauses}})
}

// Sample is a cheap Explore, for trying many models: it finds a few ordinary orders, and stops each run after that many steps.
func (e *Engine) Sample(program Program, m *model.Model, steps int) (Result, error) {
	const runs = 6
	return e.orders(request{Program: program, Model: m, Budget: explore.Budget{Runs: runs, Steps: runs * steps}, MaxSteps: steps})
}

// Usual is the cheapest Sample: it makes only the usual run.
func (e *Engine) Usual(program Program, m *model.Model, steps int) (Result, error) {
	return e.orders(request{Program: program, Model: m, Budget: explore.Budget{Runs: 1, Steps: steps}, MaxSteps: steps})
}

func (e *Engine) orders(asked request) (Result, error) {
	answer, err := e.ask(asked)
	runtimes := asked.Model.Runtimes()
	for i, order := range answer.Result.Orders {
		answer.Result.Orders[i].Model = runtimes[slices.IndexFunc(runtimes, func(m *model.Model) bool { return m.ID == order.Runtime })]
	}
	return answer.Result, err
}

// Trace replays an order that Explore found, and records it step by step.
func (e *Engine) Trace(program Program, order Order) (*trace.Trace, error) {
	order.Model = cmp.Or(order.Model, model.ByID(order.Runtime))
	answer, err := e.ask(request{Program: program, Replay: &order})
	return answer.Trace, err
}

// Close stops the worker processes.
func (e *Engine) Close() { e.workers.Close() }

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
