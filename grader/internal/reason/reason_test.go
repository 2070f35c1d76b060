package reason

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/grader/internal/programs"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
)

type reporter interface {
	Errorf(format string, args ...any)
	Fatal(args ...any)
}

func runsOf(t reporter, program engine.Program, m *model.Model) (runs []Run) {
	var e engine.Engine
	result, err := e.Explore(program, m)
	if err != nil {
		t.Fatal(err)
	}
	for _, order := range result.Ordinary()[:min(2, len(result.Ordinary()))] {
		recorded, err := e.Trace(program, order)
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, Run{timeline.Walk(recorded)})
	}
	return runs
}

// everyReason gives all that a learner could be told about the start of a run.
func everyReason(r Run) (reasons []Reason) {
	const mostLines = 16
	for j := range min(len(r.Prints), mostLines) {
		reasons = append(reasons, r.Presence(j), r.LastTime(j), r.Value(j, ""))
		for i := range j {
			reasons = append(reasons, r.CutIn(i, j), r.Order(i, j, Certain))
		}
	}
	for _, v := range r.Variables[1:min(len(r.Variables), mostLines)] {
		reasons = append(reasons, r.Unprinted(strings.Trim(r.Event(v.AssignedBy(timeline.Never-1)).Text, "'")))
	}
	for _, call := range r.Trace.Logs {
		if !slices.ContainsFunc(r.Trace.Console, func(e trace.Entry) bool { return e.Line == call.Line }) {
			reasons = append(reasons, r.Absence(call.Line))
		}
	}
	return reasons
}

var garbled = regexp.MustCompile("%!|[Ll]ine 0|第 0 行|an empty line")

func checkReasons(t reporter, program engine.Program, m *model.Model) {
	for _, r := range runsOf(t, program, m) {
		for _, reason := range everyReason(r) {
			said := r.Say(reason)
			for i, clause := range reason {
				isGarbled := garbled.MatchString(said[i].String()) && !slices.Contains(r.Output(), "")
				if isGarbled || !(witness{r.Trace, strings.Split(program.Source, "\n"), clause}).agrees() {
					t.Errorf("%s under %s: %q is not borne out, in: %s", program.Name, r.Runtime.ID, said[i], said.In(i18n.English))
					return
				}
			}
		}
	}
}

func TestEveryClauseAboutTheBankAgreesWithTheTrace(t *testing.T) {
	all, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	for _, exercise := range all {
		for _, m := range exercise.Models {
			if !exercise.Ask.WantsCode() {
				checkReasons(t, exercise.Program, m)
			}
		}
	}
}

func TestEveryClauseAboutARandomProgramAgreesWithTheTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		program, m := programs.Draw(t)
		t.Log(program.Source)
		checkReasons(t, program, m)
	})
}

func TestEveryClauseAboutAGeneratedExerciseAgreesWithTheTrace(t *testing.T) {
	for _, m := range model.Main {
		generated, err := generate.Many(new(engine.Engine), generate.Spec{Model: m, Seed: "1"}, 8)
		if err != nil {
			t.Fatal(err)
		}
		for _, exercise := range generated {
			checkReasons(t, exercise.Program, m)
		}
	}
}

func TestCommentsAndPrintedTextChangeNoReason(t *testing.T) {
	const plain = "function f() {\nconsole.log('f');\n}\nf();\nsetTimeout(() => console.log('a', 2));\nsetTimeout(() => console.log('b'));\nconsole.log('end');"
	noisy := strings.NewReplacer("f() {", "f() { // async function f() prepend", "f();", "f(); // new Promise", ", 2)", ", 1)").Replace(plain)
	kinds := func(source string) (all []Kind) {
		for _, reason := range everyReason(runsOf(t, engine.Program{Name: "test.js", Source: source}, model.Node)[0]) {
			for _, clause := range reason {
				all = append(all, clause.Kind)
			}
		}
		return all
	}
	if got, want := kinds(noisy), kinds(plain); !slices.Equal(got, want) || slices.Contains(got, ZeroIsOne) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
