package console_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
)

// What the console prints is tested on the recordings in the engine's corpus. These tests cover what it must not print.

func explore(source string, m *model.Model) (engine.Result, error) {
	return new(engine.Engine).Explore(engine.Program{Name: "p.js", Source: source, Trusted: true}, m)
}

func TestHostObjectsAreRefusedAsOutputButNotOnStandardError(t *testing.T) {
	for value, m := range map[string]*model.Model{
		"process":                     model.Node,
		"{ nested: [require('fs')] }": model.Node8,
		"setTimeout(() => {})":        model.Node,
		"new AbortController()":       model.Node,
		"new Map([[1, 2]]).keys()":    model.Node,
		"new Set([1]).values()":       model.Node8,
		"new Proxy({}, {})":           model.Node10,
		"document.body":               model.Browser,
	} {
		var refusal *fault.Error
		if _, err := explore("console.log("+value+")", m); !errors.As(err, &refusal) || refusal.Kind != fault.KindUnsupported {
			t.Errorf("console.log(%s) under %s: got %v, want a refusal", value, m.ID, err)
		}
		result, err := explore("console.error("+value+"); console.log('on')", m)
		if err != nil || !slices.Equal(result.Orders[0].Lines, []string{"on"}) || len(result.Orders[0].Entries) != 2 {
			t.Errorf("console.error(%s) under %s: got %+v, %v", value, m.ID, result.Orders, err)
		}
	}
}

func TestWhatChromeShowsIsAKnownNotation(t *testing.T) {
	const prelude = "class Point { constructor(x) { this.x = x } }; const handled = (p) => (p.catch(() => {}), p);"
	recorded, err := os.ReadFile("testdata/chrome.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(strings.TrimSpace(string(recorded)), "\n\n")[1:] {
		arguments, want, _ := strings.Cut(block, "\n\t")
		result, err := explore(prelude+"console.log("+arguments+")", model.Chromium)
		if err != nil {
			t.Fatal(err)
		}
		if entry := result.Orders[0].Entries[0]; entry.Text != want && !slices.Contains(entry.Also, want) {
			t.Errorf("%s: Chrome shows %s, which is not among %q", arguments, want, entry.Also)
		}
	}
}

func TestOnlyABrowserMayFoldAValue(t *testing.T) {
	for m, folds := range map[*model.Model]bool{model.Browser: true, model.Node: false} {
		result, err := explore("console.log([{ a: 'x' }, Promise.resolve(1)])", m)
		if err != nil {
			t.Fatal(err)
		}
		also := result.Orders[0].Entries[0].Also
		if slices.Contains(also, "(2) [{…}, Promise]") != folds || !slices.Contains(also, `(2) [{a: "x"}, Promise {<resolved>: 1}]`) ||
			!slices.Contains(also, `Array [ Object { a: "x" }, Promise { <state>: "fulfilled", <value>: 1 } ]`) {
			t.Errorf("%s: got %q", m.ID, also)
		}
	}
}

func BenchmarkLog(b *testing.B) {
	for name, arguments := range map[string]string{"words": "'step', i", "object": "{ id: i, tags: ['a', 'b'] }"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := explore("for (let i = 0; i < 1000; i++) console.log("+arguments+")", model.Chromium); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
