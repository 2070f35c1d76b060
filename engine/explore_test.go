package engine_test

import (
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
)

func explore(t *testing.T, m *model.Model, source string) engine.Result {
	t.Helper()
	var e engine.Engine
	result, err := e.Explore(engine.Program{Name: "test.js", Source: source, Trusted: true}, m)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestChoicesThatCannotChangeTheOutputDoNotMultiplyTheRuns(t *testing.T) {
	for _, test := range []struct {
		source   string
		mostRuns int
	}{
		{"for (let i = 0; i < 50; i++) setTimeout(() => console.log(i), 0);", 1},
		{"for (let i = 1; i <= 50; i++) setTimeout(() => console.log(i), i);", 1},
		{"for (let i = 0; i < 5000; i++) setTimeout(() => console.log(i), i * 100);", 1},
		{"let n = 0; for (let i = 0; i < 10; i++) require('fs').readFile(__filename, () => console.log(++n));", 100},
	} {
		for _, m := range []*model.Model{model.Node, model.Node8} {
			if result := explore(t, m, test.source); !result.Single() || result.Runs > test.mostRuns {
				t.Errorf("%s under %s: %d orders in %d runs, complete: %t", test.source, m.ID, len(result.Orders), result.Runs, result.Complete)
			}
		}
	}
}

func TestReadsFinishInAnyOrder(t *testing.T) {
	result := explore(t, model.Node, "for (const n of 'abcd') require('fs').readFile(__filename, () => console.log(n));")
	if len(result.Ordinary()) != 24 || !result.Complete {
		t.Errorf("got %d ordinary orders, complete: %t; want all 24", len(result.Ordinary()), result.Complete)
	}
}

func TestTooManyOrdersAreReportedAsIncomplete(t *testing.T) {
	if explore(t, model.Node, "for (let n = 0; n < 9; n++) require('fs').stat(__filename, () => console.log(n));").Complete {
		t.Error("9! orders were reported as all found")
	}
}

func TestTimersTwentyMillisecondsApartNeverSwap(t *testing.T) {
	for _, m := range model.All {
		source := "setTimeout(() => console.log('late'), 20); console.log('slow'); setTimeout(() => console.log('early'), 0);"
		if result := explore(t, m, source); !result.Single() {
			t.Errorf("%s: got %+v", m.ID, result.Orders)
		}
	}
}

func TestUnpredictableOutputIsNoKey(t *testing.T) {
	const start = "const start = Date.now();"
	for source, want := range map[string]engine.Unpredictable{
		"console.log(Math.random() < 2);":                                                    engine.UsesRandom,
		"console.log(Date.now());":                                                           engine.PrintsClock,
		"console.log(new Date().getFullYear());":                                             engine.PrintsClock,
		"console.log(performance.now());":                                                    engine.PrintsClock,
		start + "setTimeout(() => console.log(Date.now() - start), 100);":                    engine.PrintsClock,
		start + "let n = 0; while (Date.now() - start < 50) n++; console.log(n);":            engine.PrintsClock,
		start + "while (Date.now() - start < 50); console.log('done');":                      "",
		start + "setTimeout(() => console.log(Math.round((Date.now() - start) / 1e3)), 1e3)": "",
	} {
		for _, m := range []*model.Model{model.Node, model.Browser} {
			if result := explore(t, m, source); result.Unpredictable != want || result.Complete != (want == "") {
				t.Errorf("%s under %s: got %q, complete: %t; want %q", source, m.ID, result.Unpredictable, result.Complete, want)
			}
		}
	}
}
