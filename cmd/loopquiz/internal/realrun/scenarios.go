package realrun

import (
	"context"
	_ "embed"
	"encoding/json"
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

// CheckTask runs a task's scenarios for real, on its solution and its starter, and compares which of them pass.
// Code that the engine refuses or stops is never executed.
func (c Checker) CheckTask(ctx context.Context, node *Node, task *exercises.Exercise) Report {
	return c.checkSolutions(ctx, node, task.ID, task.Task.Scenarios, []engine.Program{
		{Name: "solution.js", Source: task.Task.Solution}, {Name: "starter.js", Source: task.Program.Source},
	})
}

func (c Checker) checkSolutions(ctx context.Context, node *Node, name, scenarios string, codes []engine.Program) Report {
	report := Report{Program: name, Runtime: node.Identity(), Status: Skipped}
	if majorOf(report.Runtime.Model) < oldestTestRunner {
		report.Reason = i18n.Errorf("tasks need Node %d or later", oldestTestRunner)
		return report
	}
	var runnable []engine.Program
	var suites []engine.Suite
	for _, code := range codes {
		suite, err := c.Engine.Check(scenarios, code)
		if suite.Invalid != nil {
			report.Reason = suite.Invalid
			return report
		}
		if err == nil && !slices.ContainsFunc(suite.Scenarios, func(s engine.Scenario) bool { return s.Breach != nil && s.Breach.Fault != nil }) {
			runnable, suites = append(runnable, code), append(suites, suite)
		}
	}
	if len(runnable) == 0 {
		report.Reason = i18n.Errorf("the engine stops or refuses the solution")
		return report
	}
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	results, err := node.runScenarios(ctx, scenarios, runnable)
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
	report.Status, report.Predicted = Missed, []engine.Order{{Lines: predicted}}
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

func (n *Node) runScenarios(ctx context.Context, scenarios string, codes []engine.Program) ([]scenarioResult, error) {
	input := struct {
		Helpers   string   `json:"helpers"`
		Scenarios string   `json:"scenarios"`
		Solutions []string `json:"solutions"`
	}{Helpers: engine.ScenarioHelpers(), Scenarios: scenarios}
	for _, code := range codes {
		source := code.JavaScript()
		options := api.TransformOptions{Format: api.FormatCommonJS, TreeShaking: api.TreeShakingFalse, LogLevel: api.LogLevelSilent}
		if converted := api.Transform(source, options); len(converted.Errors) == 0 {
			source = string(converted.Code)
		}
		input.Solutions = append(input.Solutions, source)
	}
	argument, err := json.Marshal(input)
	if err != nil {
		return nil, err
	}
	output, err := n.Run(ctx, engine.Program{Name: "scenarios.cjs", Source: scenarioRunner + "(" + string(argument) + ");\n"})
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
