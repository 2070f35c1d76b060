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
	} {
		for _, m := range []*model.Model{model.Node, model.Node8} {
			if result := explore(t, m, test.source); !result.Single() || result.Runs > test.mostRuns {
				t.Errorf("%s under %s: %d orders in %d runs, complete: %t", test.source, m.ID, len(result.Orders), result.Runs, result.Complete)
			}
		}
	}
}

const sleep = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"

func TestSleepersThatKeepInStepAreOneOrder(t *testing.T) {
	source := sleep + "for (const name of 'abc') (async () => { for (let i = 0; i < 15; i++) { await sleep(100); console.log(name); } })();"
	for _, m := range []*model.Model{model.Node, model.Node11, model.Browser} {
		if result := explore(t, m, source); !result.Single() || result.Runs > 200 {
			t.Errorf("%s: %d orders in %d runs, complete: %t", m.ID, len(result.Orders), result.Runs, result.Complete)
		}
	}
}

// Real Node prints the second order in about 2% of its runs.
func TestAnOrderThatNeedsManySilentChoicesIsFound(t *testing.T) {
	result := explore(t, model.Node, `let seen = '';
		for (const name of 'abcde') require('fs').stat(__filename, () => {
			if ((seen += name).length === 5) console.log(seen === 'bcdea' ? 'first is last' : 'other');
		});`)
	if _, found := result.Find([]string{"first is last"}); !found || !result.Complete {
		t.Errorf("got %+v", result)
	}
}

func TestThreeRequestsAreExploredCompletely(t *testing.T) {
	source := "Promise.all([1, 2, 3].map(() => fetch('/data.json').then((r) => r.json()))).then((all) => console.log(all.length));"
	if result := explore(t, model.Browser, source); !result.Single() {
		t.Errorf("got %d orders in %d runs, complete: %t", len(result.Orders), result.Runs, result.Complete)
	}
}

func TestReadsFinishInAnyOrder(t *testing.T) {
	result := explore(t, model.Node, "for (const n of 'abcd') require('fs').readFile(__filename, () => console.log(n));")
	if len(result.Ordinary()) != 24 || !result.Complete {
		t.Errorf("got %d ordinary orders, complete: %t; want all 24", len(result.Ordinary()), result.Complete)
	}
}

func TestTooManyOrdersAreReportedAsIncomplete(t *testing.T) {
	if explore(t, model.Node, "for (let n = 0; n < 9; n++) require('fs').stat(__filename, () => {});").Complete {
		t.Error("9! schedules were reported as all tried")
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
		start + "setTimeout(() => console.log(Date.now() - start), 100);":                    "",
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
