// Package programs draws random programs for the grader's property tests.
package programs

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/engine/model"
)

// Each template has BODY where other statements go.
var (
	everywhere = []string{
		"Promise.resolve().then(() => {\nBODY});",
		"Promise.resolve().then(() => {\nBODY}).then(() => {\nBODY});",
		"Promise.resolve().then(() => {\nBODYreturn Promise.resolve();\n}).then(() => {\nBODY});",
		"Promise.reject().then(() => {}).catch(() => {\nBODY});",
		"Promise.all([1]).then(() => {\nBODY});",
		"new Promise((resolve) => {\nBODYresolve();\n}).then(() => {\nBODY});",
		"new Promise((resolve) => setTimeout(resolve, 30)).then(() => {\nBODY});",
		"(async () => {\nBODYawait Promise.resolve();\nBODY})();",
		"setTimeout(() => {\nBODY}, 0);",
		"setTimeout(() => {\nBODY}, 0);",
		"setTimeout(() => {\nBODY}, 70);",
	}
	inNode = []string{
		"process.nextTick(() => {\nBODY});",
		"process.nextTick(() => {\nBODY});",
		"setImmediate(() => {\nBODY});",
		"require('fs').readFile(__filename, () => {\nBODY});",
		"new (require('events'))().on('e', () => {\nBODY}).on('e', () => {\nBODY}).emit('e');",
	}
	inBrowsers = []string{
		"queueMicrotask(() => {\nBODY});",
		"requestAnimationFrame(() => {\nBODY});",
		"{ const c = new MessageChannel(); c.port1.onmessage = () => {\nBODY}; c.port2.postMessage(0); }",
		"{ const b = document.createElement('b'); b.addEventListener('click', () => {\nBODY}); b.addEventListener('click', () => {\nBODY}); b.click(); }",
	}
	realClick = "addEventListener('click', () => {\nBODY});\naddEventListener('click', () => {\nBODY});\n// user: click html"
)

// Draw makes a program that prints L1, L2 and so on, each once, and picks a model that can run it.
func Draw(t *rapid.T) (engine.Program, *model.Model) {
	m := rapid.SampledFrom([]*model.Model{model.Browser, model.Node, model.Node8, model.Node11}).Draw(t, "model")
	w := writer{T: t, templates: slices.Concat(everywhere, inNode)}
	source := ""
	if m == model.Browser {
		w.templates = slices.Concat(everywhere, inBrowsers)
		if rapid.IntRange(0, 3).Draw(t, "click") == 0 {
			source = w.fill(realClick, 1)
		}
	}
	for range rapid.IntRange(2, 4).Draw(t, "statements") {
		source += w.statement(0)
	}
	return engine.Program{Name: "random.js", Source: source + w.log(), Trusted: true}, m
}

type writer struct {
	*rapid.T
	templates []string
	labels    int
}

func (w *writer) log() string {
	w.labels++
	return fmt.Sprintf("console.log('L%d');\n", w.labels)
}

func (w *writer) statement(depth int) string {
	return w.fill(rapid.SampledFrom(w.templates).Draw(w.T, "template"), depth+1)
}

func (w *writer) fill(template string, depth int) string {
	const deepest, mostLabels = 2, 10
	for strings.Contains(template, "BODY") {
		body := ""
		if depth <= deepest && w.labels < mostLabels && rapid.Bool().Draw(w.T, "nest") {
			body = w.statement(depth)
		}
		template = strings.Replace(template, "BODY", body+w.log(), 1)
	}
	return template + "\n"
}
