package grader

import (
	"regexp"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
	"loopquiz/internal/tokens"
)

// CheckTasks finishes the checkup of a bank: each task's solution must pass under every schedule, and its starter must
// not. Mutants of the solution, which take far longer, give a warning if they pass.
func CheckTasks(e *engine.Engine, checkup *exercises.Checkup, tryMutants bool) {
	for found := range parallel.Map(checkup.Tasks, func(t exercises.TaskFiles) (found exercises.Checkup) {
		key := NewTaskKey(e, t.Task.Scenarios, t.Program.Source)
		for _, message := range key.problems(t.Task.Solution) {
			found.Problems = append(found.Problems, exercises.Problem{File: t.ScenariosFile, Line: 1, Kind: exercises.UnsoundTask, Message: message})
		}
		if !tryMutants || found.Problems != nil {
			return found
		}
		for _, m := range mutants(t.Task.Solution) {
			if key.passes(m.source) {
				found.Warnings = append(found.Warnings, exercises.Problem{File: t.ScenariosFile, Line: 1, Kind: exercises.SurvivingMutant, Message: m.survival})
			}
		}
		return found
	}) {
		checkup.Problems = append(checkup.Problems, found.Problems...)
		checkup.Warnings = append(checkup.Warnings, found.Warnings...)
	}
}

func (k *TaskKey) problems(solution string) (problems []i18n.Message) {
	v, err := k.Check(engine.Program{Name: "solution.js", Source: solution})
	switch {
	case err != nil:
		return []i18n.Message{i18n.M("%v", err)}
	case !v.Correct:
		problems = append(problems, i18n.M("the solution fails the scenario “%s”: %v", v.Failures[0].Scenario.English, v.Failures[0].finding()))
	case !v.Complete:
		problems = append(problems, i18n.M("not every schedule can be tried: use fewer choices and no Math.random, and keep events further apart"))
	}
	switch starter, err := k.starter(); {
	case err != nil:
		problems = append(problems, i18n.M("the starter cannot be run: %v", err))
	case failing(starter) == 0:
		problems = append(problems, i18n.M("the starter passes every scenario already"))
	}
	return problems
}

func (k *TaskKey) passes(source string) bool {
	suite, err := k.engine.CheckUntilBreach(k.scenarios, engine.Program{Name: "solution.js", Source: source})
	return err == nil && suite.Invalid == nil && failing(suite) == 0
}

type mutant struct {
	source   string
	survival i18n.Message // what to say if it passes
}

var (
	mutable = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[=!]==| [<>]=? |&&|\|\||\b(true|false|[01])\b|\bawait |\breturn `)
	})
	statement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^[ \t]+((?:if \(|throw |this\.|[\w$#]+[ .(\[+-]).*;)`)
	})
	declaration = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(const|let|var|return|else) `) })
)

// mutants are the solution with one operator or constant changed, or one keyword or statement left out.
// One that does not parse fails, like any other that the scenarios catch.
func mutants(source string) (list []mutant) {
	kinds := tokens.Classify(source, false)
	add := func(start, end int, to string) {
		if kinds[start] == tokens.Comment || kinds[start] == tokens.String {
			return
		}
		from, line := strings.TrimSpace(source[start:end]), 1+strings.Count(source[:start], "\n")
		survival := i18n.M("every scenario still passes with `%s` in place of `%s` on line %d of the solution", strings.TrimSpace(to), from, line)
		if to == "" {
			survival = i18n.M("every scenario still passes without `%s` on line %d of the solution", from, line)
		}
		list = append(list, mutant{source[:start] + to + source[end:], survival})
	}
	opposite := map[string]string{
		"===": "!==", "!==": "===", " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", "&&": "||", "||": "&&",
		"true": "false", "false": "true", "0": "1", "1": "2",
	}
	for _, at := range mutable().FindAllStringIndex(source, -1) {
		add(at[0], at[1], opposite[source[at[0]:at[1]]])
	}
	for _, at := range statement().FindAllStringSubmatchIndex(source, -1) {
		if !declaration().MatchString(source[at[2]:at[3]]) {
			add(at[2], at[3], "")
		}
	}
	return list
}
