package browser_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
)

// What real browsers print is tested on the engine's corpus. These tests are for the rest.

// program is a page if the source begins with markup.
func program(source string) engine.Program {
	name := "test.js"
	if strings.HasPrefix(source, "<") {
		name = "test.html"
	}
	return engine.Program{Name: name, Source: strings.ReplaceAll(source, "log(", "console.log("), Trusted: true}
}

func explore(t *testing.T, m *model.Model, source string) engine.Result {
	t.Helper()
	var e engine.Engine
	result, err := e.Explore(program(source), m)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return result
}

func usual(result engine.Result) string { return strings.Join(result.Orders[0].Lines, " ") }

func TestWhatIsNotModelledIsRefusedByName(t *testing.T) {
	for source, name := range map[string]string{
		"typeof Worker":                                                 "Worker",
		"try { localStorage.x } catch {}":                               "localStorage",
		"'serviceWorker' in navigator":                                  "navigator",
		"var localStorage = window.localStorage":                        "localStorage",
		"localStorage = {}":                                             "localStorage",
		"var history = []; history.push(1)":                             "history",
		"for (const key in document.body.children) log(key)":            "for...in HTMLCollection",
		"document.cookie = 'a'":                                         "Document.cookie",
		"document.body.scrollTop":                                       "Element.scrollTop",
		"document.createElement('canvas').getContext":                   "HTMLCanvasElement.getContext",
		"new MouseEvent('click').pageX":                                 "MouseEvent.pageX",
		"performance.mark('a')":                                         "Performance.mark",
		"fetch('/data.json').then((r) => r.blob())":                     "Response.blob",
		"fetch('https://example.com/').catch(() => {})":                 "another origin",
		"fetch('//example.com/')":                                       "another origin",
		"document.body.offsetHeight":                                    "offsetHeight depends here on layout",
		"document.body.style.color = '#f00'; document.body.style.color": "style.color",
		"document.body.ontransitionend = () => {}":                      "transitionend",
		"document.querySelector('a:hover')":                             ":hover",
		"onerror = (message, file, line) => `${line}`; throw 1":         "ErrorEvent.lineno",
		"log(document.body)":                                            "HTMLBodyElement",
		"document.body.append('a'); document.body.lastChild.before('b', document.body.lastChild)": "node.before",
		"<input id=a onblur=''><script>a.focus(); a.remove()</script>":                            "blur event",
		"<input id=a><script>a.focus(); a.disabled = true; document.activeElement</script>":       "activeElement",
		"<script src=app.js></script>":                                     "<script src>",
		"<!-- user: click a -->\n<a href=/next>Next</a>":                   "default action of click",
		"<!-- user: click p -->\n<p onmouseover=''>Text</p>":               "mouseover",
		"<!-- user: click p -->\n<p onclick='log(event.clientX)'>Text</p>": "clientX",
	} {
		var e engine.Engine
		var failure *fault.Error
		_, err := e.Explore(program(source), model.Browser)
		if !errors.As(err, &failure) || failure.Kind != fault.KindUnsupported || !strings.Contains(err.Error(), name) || failure.Line == 0 {
			t.Errorf("%s: got %v, want a refusal that names %s and a line", source, err, name)
		}
	}
}

func TestWhatBrowsersLackFailsAsThere(t *testing.T) {
	result := explore(t, model.Browser, "log(typeof process, typeof require, document.body.nope, 'nope' in window); setImmediate(() => {});")
	order := result.Orders[0]
	if usual(result) != "undefined undefined undefined false" || order.ExitCode != 0 ||
		len(order.Uncaught()) != 1 || order.Uncaught()[0].Text != "Uncaught ReferenceError: setImmediate is not defined" {
		t.Errorf("got %+v", order)
	}
}

func TestSomeGlobalsCannotBeDeclaredAgain(t *testing.T) {
	for source, want := range map[string]string{"const name = 1; log(name + 1);": "2", "const top = 1; log(top);": ""} {
		if got := usual(explore(t, model.Browser, source)); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestStrictCodeCanAssignToTheWindow(t *testing.T) {
	source := "'use strict'; [name] = [1]; ({ onclick } = { onclick: null }); for (status of [1]); length++; log(typeof name, typeof status, length);"
	if got := usual(explore(t, model.Browser, source)); got != "string string 1" {
		t.Errorf("got %q", got)
	}
}

func TestAClickOnNothingNamesItsLine(t *testing.T) {
	var e engine.Engine
	var failure *fault.Error
	_, err := e.Explore(program("<p>Text</p>\r\n<!--user: click #gone-->\r\n"), model.Browser)
	if !errors.As(err, &failure) || failure.Kind != fault.KindInput || failure.Line != 2 || !strings.Contains(err.Error(), "#gone") {
		t.Errorf("got %v", err)
	}
}

func TestOrdinaryProgramsTakeOneRun(t *testing.T) {
	for _, source := range []string{
		"for (let i = 0; i < 50; i++) setTimeout(() => log(i));",
		"for (let i = 0; i < 50; i++) setTimeout(() => log(i), i * 37 % 50 * 10);",
		"for (let i = 0; i < 3000; i++) setTimeout(() => log(i), 100);",
		"setTimeout(() => log('late'), 20); setTimeout(() => setTimeout(() => log('early')));",
		"requestIdleCallback(() => log('idle')); setTimeout(() => setTimeout(() => log('timer')));",
		"requestAnimationFrame(() => requestAnimationFrame(() => log('frame'))); setTimeout(() => log('timer'), 60);",
		"fetch('/data.json').then((r) => r.json()).then(() => log('body')); setTimeout(() => log('timer'), 60);",
		"setTimeout(() => log('load readyState DOMContentLoaded'));",
		"setTimeout(() => log(document.readyState), 200);",
		"const request = new XMLHttpRequest(); request.onload = () => log(request.readyState); request.open('GET', '/'); request.send();",
		"document.body.append('text'); setTimeout(() => log(1)); setTimeout(() => document.body.append('more'), 20);",
	} {
		for _, m := range model.Browser.Runtimes() {
			if result := explore(t, m, source); !result.Single() || result.Runs != 1 {
				t.Errorf("%s under %s: %d orders in %d runs", source, m.ID, len(result.Orders), result.Runs)
			}
		}
	}
}

func TestALateLookAtLoadingFindsWhatAnEarlyOneWould(t *testing.T) {
	const look = "function look() { log(document.readyState); addEventListener('load', () => log('load')); }\n"
	orders := func(m *model.Model, source string) (all []string) {
		for _, order := range explore(t, m, source).Orders {
			all = append(all, fmt.Sprint(order.Lines, order.Rare))
		}
		return slices.Sorted(slices.Values(all))
	}
	for _, source := range []string{
		"setTimeout(look); setTimeout(() => log('second'));",
		"setTimeout(look, 1);",
		"setTimeout(look, 30);",
		"setTimeout(() => setTimeout(look));",
		"setTimeout(look); setTimeout(look, 5); for (const start = Date.now(); Date.now() - start < 50; );",
		"requestAnimationFrame(look);",
		"fetch('/data.json').then(look);",
		"scheduler.postTask(look, { priority: 'background' });",
	} {
		for _, m := range model.Browser.Runtimes() {
			late, early := orders(m, look+source), orders(m, "document.readyState;"+look+source)
			if !slices.Equal(late, early) {
				t.Errorf("%s under %s: got %q, want %q", source, m.ID, late, early)
			}
		}
	}
}

func TestARefusedElementIsBlamedOnItsOwnLine(t *testing.T) {
	var e engine.Engine
	var failure *fault.Error
	_, err := e.Explore(program("<!-- see app.js -->\n<p>app.js</p>\n<script\n  src=app.js></script>"), model.Browser)
	if !errors.As(err, &failure) || failure.Line != 4 {
		t.Errorf("got %v", err)
	}
}

func TestAChainOfMessagesReachesATimer(t *testing.T) {
	result := explore(t, model.Chromium, `let go = true;
		onmessage = () => go ? postMessage(0) : log('stopped');
		postMessage(0);
		setTimeout(() => { go = false; }, 20);`)
	if !result.Single() || usual(result) != "stopped" {
		t.Errorf("got %+v", result)
	}
}

func TestCountingTasksUntilATimerIsNoKey(t *testing.T) {
	result := explore(t, model.Chromium, `let count = 0;
		onmessage = () => { count++; postMessage(0); };
		postMessage(0);
		setTimeout(() => { onmessage = null; log(count); }, 20);`)
	if result.Unpredictable != engine.PrintsClock {
		t.Errorf("got %+v", result)
	}
}

func BenchmarkRun(b *testing.B) {
	for name, source := range map[string]string{
		"timers": "setTimeout(() => log(1)); Promise.resolve().then(() => log(2)); setTimeout(() => log(3), 30); log(4);",
		"page":   "<!-- user: click p --><p>Text</p><script>document.querySelector('p').onclick = (e) => log(e.target.textContent);</script>",
	} {
		b.Run(name, func(b *testing.B) {
			var e engine.Engine
			b.ReportAllocs()
			for p := program(source); b.Loop(); {
				_, _ = e.Explore(p, model.Chromium)
			}
		})
	}
}
