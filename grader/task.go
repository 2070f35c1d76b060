package grader

import (
	"errors"
	"slices"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// TaskKey checks solutions to one task. It is safe for concurrent use.
type TaskKey struct {
	engine    *engine.Engine
	scenarios string
	starter   func() (engine.Suite, error)
}

// NewTaskKey takes the sources of a task's scenarios and of the file that the learner starts from.
func NewTaskKey(e *engine.Engine, scenarios, starter string) *TaskKey {
	k := &TaskKey{engine: e, scenarios: scenarios}
	k.starter = sync.OnceValues(func() (engine.Suite, error) { return k.run(engine.Program{Name: "starter.js", Source: starter}) })
	return k
}

// CodeVerdict is the mark of one solution. It is plain data.
type CodeVerdict struct {
	Correct bool
	// Credit is the share of the scenarios that pass, counting only what is gained over the starter.
	Credit    float64
	Complete  bool // no schedule was left out
	Refused   bool // the engine could not run it to a verdict, so a person should look
	Schedules int
	Scenarios []ScenarioMark
	Failures  []CodeFailure // in the order of the scenarios
}

// Rule is the name of a scenario, which states the rule that it tests.
type Rule struct {
	English string
	Chinese string `json:",omitempty"`
}

// In gives the rule in a language, as far as its author did. A rule that is hidden has no words of its own.
func (r Rule) In(lang exercises.Lang) string {
	switch {
	case lang == i18n.Chinese && r.Chinese != "":
		return r.Chinese
	case r.English == "":
		return lang.T("a hidden scenario")
	}
	return r.English
}

// ScenarioMark says whether one scenario passed under all its schedules.
type ScenarioMark struct {
	Name           Rule
	Hidden, Passed bool
}

// CodeFailure is the simplest schedule under which one scenario fails.
type CodeFailure struct {
	Scenario Rule
	Hidden   bool
	Line     int // of the solution; 0 where none is to blame
	Breach   trace.Breach
	Moments  []trace.Moment `json:",omitempty"`
	Index    int            // of the scenario
	Path     []int          `json:",omitempty"`
}

// Check marks a solution. One that hangs, exits or does not parse is wrong; an error is the scenarios' fault, or ours.
func (k *TaskKey) Check(code engine.Program) (CodeVerdict, error) {
	suite, err := k.run(code)
	var lost *fault.Error
	if errors.As(err, &lost) && lost.Kind != fault.KindBug && suite.Invalid == nil {
		suite, err = k.allFailing(lost)
	}
	if err != nil {
		return CodeVerdict{}, err
	}
	v := CodeVerdict{Complete: suite.Complete, Schedules: suite.Schedules}
	for i, s := range suite.Scenarios {
		rule := Rule{s.Name, s.Chinese}
		v.Scenarios = append(v.Scenarios, ScenarioMark{rule, s.Hidden, s.Breach == nil})
		if s.Breach == nil {
			continue
		}
		v.Failures = append(v.Failures, CodeFailure{rule, s.Hidden, s.Breach.Line, *s.Breach, s.Moments, i, s.Path})
		if f := s.Breach.Fault; f != nil && f.Kind != fault.KindSyntax && f.Kind != fault.KindLimit {
			v.Refused, v.Complete = true, false
		}
	}
	v.Correct = len(v.Failures) == 0
	v.Credit, err = k.credit(v)
	return v, err
}

func (k *TaskKey) run(code engine.Program) (engine.Suite, error) {
	suite, err := k.engine.Check(k.scenarios, code)
	if suite.Invalid != nil {
		suite.Invalid.Program = "scenarios"
		return suite, i18n.Errorf("the task cannot be checked: %v", suite.Invalid)
	}
	return suite, err
}

// allFailing is the result of a solution that took its process down.
func (k *TaskKey) allFailing(cause *fault.Error) (engine.Suite, error) {
	known, err := k.starter()
	suite := engine.Suite{Complete: true}
	for _, s := range known.Scenarios {
		breach := &trace.Breach{Kind: trace.BreachFault, Early: true, Fault: cause}
		suite.Scenarios = append(suite.Scenarios, engine.Scenario{Name: s.Name, Chinese: s.Chinese, Hidden: s.Hidden, Breach: breach})
	}
	return suite, err
}

// credit gives nothing for handing the starter back, which in a fix passes many scenarios already.
func (k *TaskKey) credit(v CodeVerdict) (float64, error) {
	if v.Correct {
		return 1, nil
	}
	if v.Passed() == 0 {
		return 0, nil
	}
	starter, err := k.starter()
	toGain := failing(starter)
	return float64(max(0, toGain-len(v.Failures))) / float64(max(1, toGain)), err
}

func failing(suite engine.Suite) (count int) {
	for _, s := range suite.Scenarios {
		if s.Breach != nil {
			count++
		}
	}
	return count
}

// Trace replays a failure step by step, on the solution's own lines.
func (k *TaskKey) Trace(code engine.Program, failure CodeFailure) (*trace.Trace, error) {
	if !failure.Replayable() {
		return nil, i18n.Errorf("this failure has no run to step through")
	}
	return k.engine.TraceScenario(k.scenarios, code, failure.Index, failure.Path)
}

// Replayable reports whether there is a run to step through.
func (f CodeFailure) Replayable() bool {
	return f.Breach.Kind != "" && f.Breach.Kind != trace.BreachFault && f.Breach.Kind != trace.BreachMissing
}

// Passed counts the scenarios that pass.
func (v CodeVerdict) Passed() int { return len(v.Scenarios) - len(v.Failures) }

// ForStudent leaves of each hidden scenario only whether it passed, and puts its failure after the others.
func (v CodeVerdict) ForStudent() CodeVerdict {
	v.Scenarios = slices.Clone(v.Scenarios)
	for i, mark := range v.Scenarios {
		if mark.Hidden {
			v.Scenarios[i].Name = Rule{}
		}
	}
	var shown, hidden []CodeFailure
	for _, f := range v.Failures {
		switch {
		case !f.Hidden:
			shown = append(shown, f)
		case f.Breach.Early: // the scenario had not begun
			hidden = append(hidden, CodeFailure{Hidden: true, Index: f.Index, Line: f.Line, Breach: f.Breach})
		default:
			hidden = append(hidden, CodeFailure{Hidden: true, Index: f.Index})
		}
	}
	v.Failures = slices.Concat(shown, hidden)
	return v
}
