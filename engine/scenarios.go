package engine

import (
	"errors"
	"path/filepath"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/explore"
	"loopquiz/engine/internal/scenario"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/trace"
)

// The budget of one solution, over all its scenarios. Each scenario runs at least once. Races have their own, so that
// a solution with very many, such as one that polls, still meets every choice of the later scenarios.
const scheduleBudget = 2000

var stepBudgets = [...]int{withoutRace: 1_000_000, withRace: 100_000}

// The tiers of schedules.
const (
	withoutRace = iota
	withRace
)

// Suite is how a solution did under a task's scenarios.
type Suite struct {
	Scenarios []Scenario
	Schedules int  // the runs that were made
	Complete  bool // each scenario that passed ran under all its schedules

	Invalid *fault.Error `json:",omitempty"` // what is wrong with the scenarios themselves; nothing else is set then
	Trace   *trace.Trace `json:",omitempty"`
}

// Scenario is one test and, if it failed, the simplest schedule under which it does.
type Scenario struct {
	Name, Chinese string
	Hidden        bool

	Breach  *trace.Breach // nil if it passed
	Moments []trace.Moment
	Path    []int // the choices that lead to the breach
}

// ScenarioHelpers is the source of require('loopquiz'), for running scenarios on a real Node: a function of a host.
func ScenarioHelpers() string { return scenario.Helpers }

// Check runs a solution under each scenario of a file written for node:test, afresh for every combination of the
// scenario's choices and the loop's races. An error means that the solution's process was lost.
func (e *Engine) Check(scenarios string, solution Program) (Suite, error) {
	return e.askSuite(solution, suiteRequest{Scenarios: scenarios})
}

// CheckUntilBreach is Check without moments, and without the scenarios after the first that fails.
func (e *Engine) CheckUntilBreach(scenarios string, solution Program) (Suite, error) {
	return e.askSuite(solution, suiteRequest{Scenarios: scenarios, Hasty: true})
}

// TraceScenario replays one schedule that Check found, and records it step by step.
func (e *Engine) TraceScenario(scenarios string, solution Program, index int, path []int) (*trace.Trace, error) {
	suite, err := e.askSuite(solution, suiteRequest{Scenarios: scenarios, Traced: true, Index: index, Path: path})
	if suite.Invalid != nil {
		return nil, suite.Invalid
	}
	return suite.Trace, err
}

func (e *Engine) askSuite(solution Program, asked suiteRequest) (Suite, error) {
	answer, err := e.ask(request{Program: solution, Suite: &asked})
	if err != nil {
		return Suite{}, err
	}
	return *answer.Suite, nil
}

type suiteRequest struct {
	Scenarios     string
	Hasty, Traced bool
	Index         int
	Path          []int
}

func (s *suiteRequest) answer(solution Program) (*Suite, error) {
	suite, err := s.run(scenario.New(s.Scenarios, filepath.Base(solution.Name), solution.Source))
	var invalid *fault.Error
	if errors.As(err, &invalid) && invalid.Kind != fault.KindBug {
		return &Suite{Invalid: invalid}, nil
	}
	return suite, err
}

func (s *suiteRequest) run(runner *scenario.Suite) (*Suite, error) {
	if s.Traced {
		result, err := runner.Run(s.Index, s.Path, scenario.Traced)
		return &Suite{Trace: result.Trace}, err
	}
	list, err := runner.List()
	if err != nil {
		return nil, err
	}
	search := search{Suite: &Suite{Complete: true}, runner: runner}
	for index, about := range list {
		found := Scenario{Name: about.Name, Chinese: about.Chinese, Hidden: about.Hidden}
		if err := search.judge(index, &found, !s.Hasty); err != nil {
			return nil, err
		}
		if search.Scenarios = append(search.Scenarios, found); found.Breach != nil && s.Hasty {
			break
		}
	}
	return search.Suite, nil
}

type search struct {
	*Suite
	runner *scenario.Suite
	steps  [len(stepBudgets)]int // spent on each tier
}

func (s *search) judge(index int, found *Scenario, narrated bool) error {
	if index > 0 && s.Scenarios[0].Breach != nil && s.Scenarios[0].Breach.Early { // no scenario can begin
		found.Breach, found.Path = s.Scenarios[0].Breach, s.Scenarios[0].Path
		return nil
	}
	err := s.explore(index, found)
	if narrated && found.Breach != nil && found.Breach.Fault == nil {
		narrate(s.runner, index, found)
	}
	return err
}

// explore tries the scenario's own choices before the loop's races, and few unusual choices before many, so the
// first schedule that fails is the simplest.
func (s *search) explore(index int, found *Scenario) error {
	frontier := explore.Frontier{Tiers: len(stepBudgets), TierOf: scheduleTier, Longest: scheduleBudget}
	for run := range frontier.Runs() {
		if run.Path != nil && (s.Schedules >= scheduleBudget || s.steps[run.Tier] >= stepBudgets[run.Tier]) {
			s.Complete = false
			continue
		}
		result, err := s.runner.Run(index, run.Path, scenario.Verdict)
		worker.Progress()
		s.Schedules++
		s.steps[run.Tier] += result.Steps
		if err != nil || result.Breach != nil {
			found.Breach, found.Path = result.Breach, run.Path
			return err
		}
		s.Complete = s.Complete && !result.GaveUp && !result.Random
		frontier.BranchOut(run, result.Choices)
	}
	return nil
}

func scheduleTier(choice sim.Choice, tier int) int {
	if choice.Cause == scenario.Chosen {
		return tier
	}
	return withRace
}

// narrate replays a failing schedule for its moments. Only a trace knows which line left a rejection unhandled.
func narrate(runner *scenario.Suite, index int, found *Scenario) {
	detail := scenario.Narrated
	if found.Breach.Kind == trace.BreachUnhandled && found.Breach.Line == 0 {
		detail = scenario.Traced
	}
	if result, err := runner.Run(index, found.Path, detail); err == nil && result.Breach != nil && result.Breach.Kind == found.Breach.Kind {
		found.Breach, found.Moments = result.Breach, result.Moments
	}
}
