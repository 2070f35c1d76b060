package misconception

import (
	"os"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
)

func try(t *testing.T, program engine.Program, m *model.Model) *Trial {
	t.Helper()
	e := new(engine.Engine)
	result, err := e.Explore(program, m)
	if err != nil {
		t.Fatal(err)
	}
	return Try(e, program, m, result)
}

func TestEachExampleShowsItsMisconception(t *testing.T) {
	for _, m := range all() {
		trial := try(t, m.Program(), engine.LikelyModel(m.Program()))
		if !trial.real.Single() || !slices.Equal(trial.real.Orders[0].Lines, m.Example.Really) {
			t.Errorf("%s: the example prints %q in %d orders, not only %q", m.ID, trial.real.Orders[0].Lines, len(trial.real.Orders), m.Example.Really)
		}
		if !slices.ContainsFunc(trial.Predict(m.ID), func(p Prediction) bool { return slices.Equal(p.Order.Lines, m.Example.Believed) }) {
			t.Errorf("%s: a believer does not answer %q", m.ID, m.Example.Believed)
		}
		if !trial.Catches(m.ID) || !slices.Contains(trial.Caught(), m.ID) {
			t.Errorf("%s: the example does not catch it", m.ID)
		}
	}
}

func TestEachMisconceptionIsCompleteAndDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/misconceptions.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range all() {
		if Of(m.ID) != m || m.Commonness < 1 || m.Commonness > 10 || m.constructs == "" {
			t.Errorf("%s is listed twice, or lacks its commonness or constructs", m.ID)
		}
		if !strings.Contains(string(page), "| `"+string(m.ID)+"` |") {
			t.Errorf("docs/misconceptions.md does not list %s", m.ID)
		}
	}
}

func TestAProgramTellsTwoBeliefsApart(t *testing.T) {
	for id, want := range map[ID]bool{AwaitBlocks: false, UnawaitedWaits: true} {
		if got := try(t, Of(id).Program(), model.Node).TellsApart(AwaitBlocks, UnawaitedWaits); got != want {
			t.Errorf("the example of %s: got %v", id, got)
		}
	}
}

func TestALongRunTriesOnlyTheCommonest(t *testing.T) {
	source := "let p = Promise.resolve();\nfor (let i = 0; i < 9000; i++) p = p.then(() => {});\np.then(() => console.log('end'));\nsetTimeout(() => console.log('timer'));\n"
	trial := try(t, engine.Program{Name: "chain.js", Source: source, Trusted: true}, model.Node)
	if !trial.isLarge() || !trial.Catches(OneQueue) {
		t.Errorf("a run of %d steps is not large, or catches nothing", trial.real.Steps)
	}
}
