package stepper

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

const race = `setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
for (let i = 0; i < 20; i++) Promise.resolve().then(() => { const aNameThatMakesThisLineFarTooLongForThePanel = 1; });
process.nextTick(() => console.log('微任务之前\x1b[2J'));
require('fs').stat(__filename, () => {});`

func config(t *testing.T, source string, order engine.Order, lang i18n.Lang) Config {
	t.Helper()
	program := engine.Program{Name: "race.js", Source: source, Trusted: true}
	line, err := timeline.Open(new(engine.Engine), program, model.Node, order, lang)
	if err != nil {
		t.Fatal(err)
	}
	return Config{Timeline: line, Title: "race.js", Lang: lang}
}

func expect(t *testing.T, m *Model, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.View().Content, text) {
			t.Errorf("no %q in:\n%s", text, m.View().Content)
		}
	}
}

func TestEveryStepFillsTheWindowExactly(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		c := config(t, race, engine.Order{}, lang)
		c.Color = lang == i18n.Chinese
		m := New(c)
		for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: leastWidth, Height: leastHeight}, {Width: 171, Height: 50}} {
			m.Update(size)
			for step := range m.timeline.Len() {
				m.goTo(step)
				screen := m.View().Content
				lines := strings.Split(screen, "\n")
				misfit := slices.ContainsFunc(lines, func(line string) bool { return terminal.Width(line) != size.Width })
				if len(lines) != size.Height || misfit || strings.Contains(screen, "\x1b[2J") {
					t.Fatalf("step %d at %v:\n%s", step, size, screen)
				}
			}
		}
	}
}

func TestWhatAStepIsAboutIsOnTheSmallestScreen(t *testing.T) {
	m := New(config(t, `let sum = 0;
for (let i = 0; i < 15; i++) new Promise((resolve) => setTimeout(resolve, 10 * i + 10)).then(() => { sum += i; });
for (let i = 0; i < 15; i++) process.nextTick(() => {});
console.error('oops');`, engine.Order{}, i18n.English))
	m.Update(tea.WindowSizeMsg{Width: leastWidth, Height: leastHeight})
	for step := range m.timeline.Len() {
		m.goTo(step)
		for _, list := range append([]timeline.List{m.state.Stack, m.state.Held, m.state.Variables, m.state.Promises}, m.state.Queues...) {
			for _, entry := range list.Entries {
				if screen := m.View; entry.Mark == timeline.Subject && !strings.Contains(screen().Content, "• "+entry.Label[:min(15, len(entry.Label))]) {
					expect(t, m, "["+entry.Label)
				}
			}
		}
	}
	expect(t, m, "✗ oops", "sum = 105")
}

func TestKeys(t *testing.T) {
	m := New(config(t, race, engine.Order{}, i18n.English))
	expect(t, m, "Node 26 · order 1 of 2 · step 1 of", "[script]", "Call stack", "Event table", "pending, close: unused")
	m.press("n")
	expect(t, m, "▶ 4", "1 微任务之前", "setTimeout L1", "libuv timers", "libuv thread pool", "[then L3]", "+17", "P1 ⟨fulfilled⟩ undefined")
	m.press("left")
	expect(t, m, "leaves the nextTick queue and runs")
	m.press("o")
	expect(t, m, "order 2 of 2 · step 1 of")
	m.press("m")
	expect(t, m, "Node 8")
	m.press("?")
	expect(t, m, "to the previous output")
	if m.press("q") != nil || m.press("q")() != (ClosedMsg{}) {
		t.Error("q should close the help, and then the stepper")
	}
	m.Update(tea.WindowSizeMsg{Width: 30, Height: 3})
	expect(t, m, "too small")
}

func TestAModelThatCannotRunTheProgramIsPassedOver(t *testing.T) {
	m := New(config(t, "console.log(null ?? 'a');", engine.Order{}, i18n.English))
	m.press("m")
	expect(t, m, "node8 cannot run this program", "Node 26")
	m.press("m")
	expect(t, m, "Chromium", "paint")
}

func TestItOpensAtAnEventOfAnOrder(t *testing.T) {
	second := config(t, race, engine.Order{}, i18n.English).Timeline.Among.Orders[1]
	c := config(t, race, second, i18n.English)
	c.Event = slices.IndexFunc(c.Timeline.Trace.Events, func(e trace.Event) bool { return e.Text == "immediate" })
	expect(t, New(c), "order 2 of 2", "[check]", "prints “immediate”")
}
