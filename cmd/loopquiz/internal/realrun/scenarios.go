package realrun

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

//go:embed scenarios.js
var scenarioRunner string

// oldestTestRunner is the first Node whose node:test is stable.
const oldestTestRunner = 20

// checkTask runs a task's scenarios for real, on its solution and its starter, and compares which of them pass.
// Code that the engine refuses or stops is never executed.
func (c Checker) checkTask(ctx context.Context, node Runtime, task *exercises.Exercise) Report {
	report := Report{Program: task.ID, Runtime: node.Identity(), Status: Skipped}
	if majorOf(report.Runtime.Model) < oldestTestRunner {
		report.Reason = i18n.Errorf("tasks need Node %d or later", oldestTestRunner)
		return report
	}
	var runnable []engine.Program
	var suites []engine.Suite
	for _, code := range []engine.Program{{Name: "solution.js", Source: task.Task.Solution}, {Name: "starter.js", Source: task.Program.Source}} {
		suite, err := c.Engine.Check(task.Task.Scenarios, code)
		if suite.Invalid != nil {
			report.Reason = suite.Invalid
			return report
		}
		if err != nil || slices.ContainsFunc(suite.Scenarios, func(s engine.Scenario) bool { return s.Breach != nil && s.Breach.Fault != nil }) {
			continue
		}
		if code.Source, report.Reason = asCommonJS(code); report.Reason != nil {
			return report
		}
		runnable = append(runnable, code)
		suites = append(suites, suite)
	}
	if len(runnable) == 0 {
		report.Reason = i18n.Errorf("the engine stops or refuses the solution")
		return report
	}
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	results, err := runScenarios(ctx, node, task.Task.Scenarios, runnable)
	if err != nil {
		report.Status, report.Reason = Failed, err
		return report
	}
	var predicted, seen []string
	for i, result := range results {
		report.Runs += result.Runs
		for j, s := range suites[i].Scenarios {
			predicted = append(predicted, markLine(runnable[i].Name, s.Name, s.Breach == nil))
			seen = append(seen, markLine(runnable[i].Name, s.Name, j < len(result.Passed) && result.Passed[j]))
		}
	}
	report.Predicted = []engine.Order{{Lines: predicted}}
	report.Status = Missed
	if slices.Equal(predicted, seen) {
		report.Status = Agreed
	}
	report.Seen = []Seen{{Lines: seen, Count: report.Runs, Calm: report.Runs, Predicted: report.Status == Agreed}}
	return report
}

func markLine(file, scenario string, passed bool) string {
	if passed {
		return file + " ✓ " + scenario
	}
	return file + " ✗ " + scenario
}

type scenarioResult struct {
	Passed []bool
	Runs   int
}

// asCommonJS fails for a module with a top-level await.
func asCommonJS(code engine.Program) (string, error) {
	converted := api.Transform(code.JavaScript(), api.TransformOptions{
		Format: api.FormatCommonJS, TreeShaking: api.TreeShakingFalse, LogLevel: api.LogLevelSilent,
		Supported: map[string]bool{"dynamic-import": false}, // so that import() gets the virtual timers too
		Define:    map[string]string{"import.meta.url": `"file:///solution.js"`},
	})
	if len(converted.Errors) > 0 {
		return "", i18n.Errorf("%s: %v", code.Name, errors.New(converted.Errors[0].Text))
	}
	return string(converted.Code), nil
}

// runScenarios takes solutions in CommonJS.
func runScenarios(ctx context.Context, node Runtime, scenarios string, codes []engine.Program) ([]scenarioResult, error) {
	input := struct {
		Helpers   string   `json:"helpers"`
		Scenarios string   `json:"scenarios"`
		Solutions []string `json:"solutions"`
	}{Helpers: engine.ScenarioHelpers(), Scenarios: scenarios}
	for _, code := range codes {
		input.Solutions = append(input.Solutions, code.Source)
	}
	argument, err := json.Marshal(input)
	if err != nil {
		return nil, err
	}
	output, err := node.Run(ctx, engine.Program{Name: "scenarios.cjs", Source: scenarioRunner + "(" + string(argument) + ");\n"}, Excerpt{})
	if err != nil {
		return nil, err
	}
	var results []scenarioResult
	for _, line := range output.Lines {
		var result scenarioResult
		if json.Unmarshal([]byte(line), &result) == nil && result.Runs > 0 {
			results = append(results, result)
		}
	}
	if len(results) != len(codes) {
		return nil, i18n.Errorf("Node ended with the exit code %d before the scenarios did", output.ExitCode)
	}
	return results, nil
}
