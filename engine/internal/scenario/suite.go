// Package scenario runs a solution under a task's scenarios: a file written for node:test, of which one test runs,
// afresh, for each schedule. The verdict is kept in Go, out of the solution's reach.
package scenario

import (
	"errors"
	"strings"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// File is the name under which the scenarios run, and which their errors carry.
const File = "<scenarios>"

// The steps of one run are bounded, so that an endless loop costs milliseconds.
const (
	demonstrationSteps = 1_000_000
	scenarioSteps      = 200_000
)

// Scenario is one test of the file.
type Scenario struct {
	Name, Chinese string
	Hidden        bool
}

// Suite is a solution and its scenarios, compiled once for all their runs. It is not safe for concurrent use.
type Suite struct {
	scenarios string
	vocabulary
	name     string
	source   string
	exposed  string // the source, made to hand over its names
	isModule bool

	model   *model.Model
	scripts script.Cache
	locks   []lock
}

// New prepares the scenarios for the solution in the named file.
func New(scenarios, name, source string) *Suite {
	s := &Suite{scenarios: scenarios, vocabulary: vocabularyOf(scenarios), name: name, source: source, exposed: source}
	s.model = model.ByID("node").Runtimes()[0]
	goal := syntax.CommonJS
	_, failure := syntax.Parse(name, source, goal, s.model.Language.Syntax)
	if failure != nil {
		source = syntax.JavaScript(source, strings.HasSuffix(name, "ts"))
		s.exposed = source
		_, failure = syntax.Parse(name, source, goal, s.model.Language.Syntax)
	}
	if failure != nil {
		_, asModule := syntax.Parse(name, source, syntax.Module, s.model.Language.Syntax)
		s.isModule = asModule == nil || failure.Problem == syntax.ModuleSyntax
		if s.isModule {
			goal, failure = syntax.Module, asModule
		}
	}
	if failure == nil { // otherwise the run reports it, at its true place
		s.exposed = syntax.Expose(source, goal, s.words)
	}
	return s
}

// List runs the file with a stand-in for the solution. An error is the fault of the scenarios.
func (s *Suite) List() ([]Scenario, error) {
	r := &run{Suite: s, chosen: -1}
	_, err := r.execute(nil, Verdict)
	switch {
	case err != nil:
		return nil, err
	case r.breach != nil:
		return nil, fault.Input("the scenarios fail before any test runs: %s", r.breach.Actual)
	case len(r.tests) == 0:
		return nil, fault.Input("the scenarios hold no test")
	}
	list := make([]Scenario, len(r.tests))
	for i, t := range r.tests {
		list[i] = t.Scenario
	}
	return list, nil
}

// Detail is how much of a run is recorded.
type Detail int

// The levels of detail.
const (
	Verdict  Detail = iota
	Narrated        // with its moments
	Traced          // with its moments and its trace
)

// Result is what one run of one scenario did.
type Result struct {
	sim.Outcome
	Breach  *trace.Breach // nil if it passed
	Moments []trace.Moment
}

// Run runs one scenario under one schedule. An error is the fault of the scenarios, or of the engine.
func (s *Suite) Run(index int, path []int, detail Detail) (Result, error) {
	r := &run{Suite: s, chosen: index}
	outcome, err := r.execute(path, detail)
	var failure *fault.Error
	switch {
	case r.misused || err != nil && (!errors.As(err, &failure) || failure.Kind == fault.KindBug):
		return Result{}, err
	case r.breach != nil:
	case err != nil:
		r.breach = &trace.Breach{Kind: trace.BreachFault, At: r.elapsed(), Line: failure.Line, Fault: failure}
	case !r.passed:
		r.breach = &trace.Breach{Kind: trace.BreachExit, At: r.elapsed()}
	}
	if r.breach != nil {
		r.breach.Early = !r.began
	}
	// Races in the solution's own demonstration are none of the scenario's, and a pause is no race.
	for i, choice := range outcome.Choices {
		if choice.Rare || choice.Cause != Chosen && (i < r.choicesBefore || !r.began) {
			outcome.Choices[i].Options = 1
		}
	}
	return Result{Outcome: outcome, Breach: r.breach, Moments: r.moments}, nil
}
