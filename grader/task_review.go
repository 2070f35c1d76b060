package grader

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/tokens"
)

// TaskReview is what an author should know about a task.
type TaskReview struct {
	Problems []exercises.Message // the task cannot be used
	Warnings []exercises.Message // mutants of the solution that every scenario passes
}

// ReviewTask proves that a task's solution passes under every schedule and that its starter does not, and tries
// the scenarios on small changes to the solution.
func ReviewTask(e *engine.Engine, scenarios, starter, solution string) TaskReview {
	key := NewTaskKey(e, scenarios, starter)
	review := TaskReview{Problems: key.Problems(solution)}
	if len(review.Problems) > 0 {
		return review
	}
	for _, m := range mutants(solution) {
		suite, err := e.CheckUntilBreach(scenarios, engine.Program{Name: "solution.js", Source: m.source})
		if err != nil || suite.Invalid != nil || suite.Scenarios[len(suite.Scenarios)-1].Breach != nil {
			continue
		}
		warning := i18n.M("every scenario still passes with `%s` in place of `%s` on line %d of the solution", m.to, m.from, m.line)
		if m.to == "" {
			warning = i18n.M("every scenario still passes without `%s` on line %d of the solution", m.from, m.line)
		}
		review.Warnings = append(review.Warnings, warning)
	}
	return review
}

// Problems is the part of ReviewTask that a task must pass.
func (k *TaskKey) Problems(solution string) (problems []exercises.Message) {
	v, err := k.Check(engine.Program{Name: "solution.js", Source: solution})
	if err != nil {
		return []i18n.Message{i18n.M("%v", err)}
	}
	for _, f := range v.Failures[:min(1, len(v.Failures))] {
		problems = append(problems, i18n.M("the solution fails the scenario “%s”: %v", f.Scenario.English, f.finding()))
	}
	if v.Correct && !v.Complete {
		problems = append(problems, i18n.M("not every schedule can be tried: use fewer choices and no Math.random, and keep events further apart"))
	}
	starter, err := k.starter()
	if err != nil {
		return append(problems, i18n.M("the starter cannot be run: %v", err))
	}
	for _, s := range starter.Scenarios {
		if s.Breach != nil {
			return problems
		}
	}
	return append(problems, i18n.M("the starter passes every scenario already"))
}

type mutant struct {
	line     int
	from, to string
	source   string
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
		if kinds[start] != tokens.Comment && kinds[start] != tokens.String {
			line := 1 + strings.Count(source[:start], "\n")
			list = append(list, mutant{line, strings.TrimSpace(source[start:end]), strings.TrimSpace(to), source[:start] + to + source[end:]})
		}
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

var sourceWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\.?[\pL_$#][\pL\d_$]*|[^\s;]`) })

// Fingerprint is equal for two solutions that differ only in comments, layout, quotes and the names of their variables.
func Fingerprint(source string) string {
	code := []byte(source)
	kinds := tokens.Classify(source, false)
	for i, kind := range kinds {
		if kind == tokens.Comment {
			code[i] = ' '
		} else if kind == tokens.String && code[i] == '"' {
			code[i] = '\''
		}
	}
	numbers := map[string]int{}
	var words []string
	for _, at := range sourceWord().FindAllIndex(code, -1) {
		word := string(code[at[0]:at[1]])
		if kinds[at[0]] == tokens.Plain && isVariable(word) {
			if numbers[word] == 0 {
				numbers[word] = len(numbers) + 1
			}
			word = "$" + strconv.Itoa(numbers[word])
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

var variable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\p{Ll}\p{Lo}_$#]`) })

func isVariable(word string) bool {
	return variable().MatchString(word) && !strings.HasSuffix(word, "Timeout") && !strings.HasSuffix(word, "Interval")
}
