//go:build real

package main

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"loopquiz/cmd/loopquiz/internal/chrome/chrometest"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/page"
)

const racing = `setTimeout(() => console.log('<i>timer</i>'), 0);
Promise.resolve().then(() => console.log('then'));
console.log('first');
console.error('oops');
if (typeof setImmediate === 'function') setImmediate(() => console.log('immediate'));`

func TestRealStepperPageAnswersKeysAndButtons(t *testing.T) {
	runs, err := timeline.Explore(new(engine.Engine), engine.Program{Name: "test.js", Source: racing}, model.Node, i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	var stepper page.Stepper
	if stepper.Opens, err = runs.Timeline(0); err != nil {
		t.Fatal(err)
	}
	if stepper.Timelines, err = stepper.Opens.WithAlternatives(); err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _ = stepper.Write(w) }))
	defer site.Close()
	tab := chrometest.Open(t)
	click := func(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }
	expect := func(selector, want string) {
		t.Helper()
		if got := tab.Text("document.querySelector('" + selector + "')?.textContent"); !strings.Contains("^"+got, want) {
			t.Errorf("%s shows %q, want %q", selector, got, want)
		}
	}
	tab.Do(chromedp.Navigate(site.URL), chromedp.KeyEvent("n"))
	expect("[aria-pressed=true]", "Node 11+")
	expect("#orders :checked", "^order 1 of 2")
	expect("#source .current", "first")
	expect("#held", "libuv timers")
	expect("#queues .microtasks", "then L2")
	expect("#promises .fulfilled", "Promise.resolve L2")
	tab.Do(click("#end"))
	expect("#output", "firstoopsthen<i>timer</i>immediate")
	expect("#output .error", "oops")
	tab.Do(chromedp.KeyEvent("o"), chromedp.KeyEvent(kb.End))
	expect("#output", "thenimmediate<i>timer</i>")

	// Space steps forward whatever was clicked last, and neither O with one order nor the same model starts again.
	tab.Do(click("#models :first-child"), chromedp.KeyEvent(" "), chromedp.KeyEvent(" "))
	expect("#position", "^3 / ")
	tab.Do(click("#back"), chromedp.KeyEvent(" "), chromedp.KeyEvent("o"), click("#models :first-child"))
	expect("#position", "^3 / ")

	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(site.URL+"#node8/2/5"))
	expect("#orders :checked", "order 2 of 2")
	expect("#position", "^5 / ")
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(site.URL+"#node8/1/999"))
	expect("#says", "The program is over")
}

// bankPages has a page for each program of the bank. Every third is in Chinese.
func bankPages(t *testing.T) map[string]page.Stepper {
	all, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]page.Stepper{}
	for i, exercise := range slices.DeleteFunc(slices.Clone(all), func(e *exercises.Exercise) bool { return e.Ask.WantsCode() }) {
		lang := []i18n.Lang{i18n.English, i18n.English, i18n.Chinese}[i%3]
		runs, err := timeline.Explore(new(engine.Engine), exercise.Program, exercise.Models[0], lang)
		if err != nil {
			t.Fatal(err)
		}
		line, err := runs.Timeline(0)
		if err != nil {
			t.Fatal(err)
		}
		pages[exercise.ID] = page.Stepper{Title: exercise.Text(lang).Title, Lang: lang, Timelines: []*timeline.Timeline{line}}
	}
	return pages
}

func TestRealStepperPageKeepsWhatAStepIsAboutInView(t *testing.T) {
	pages := bankPages(t)
	for browser, visit := range map[string]func(*testing.T, string){
		"firefox": chrometest.VisitInFirefox,
		"chromium": func(t *testing.T, address string) {
			chrometest.Open(t).Do(chromedp.EmulateViewport(1400, 900), chromedp.Navigate(address))
		},
	} {
		t.Run(browser, func(t *testing.T) {
			t.Parallel()
			var report struct {
				Steps  int
				Faults []string
			}
			reported, routes := make(chan error, 1), http.NewServeMux()
			routes.Handle("/", http.FileServer(http.Dir("testdata/stepper")))
			routes.HandleFunc("/list", func(w http.ResponseWriter, _ *http.Request) {
				_ = json.NewEncoder(w).Encode(slices.Sorted(maps.Keys(pages)))
			})
			routes.HandleFunc("/page/{id}", func(w http.ResponseWriter, r *http.Request) { _ = pages[r.PathValue("id")].Write(w) })
			routes.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) { reported <- json.NewDecoder(r.Body).Decode(&report) })
			site := httptest.NewServer(routes)
			t.Cleanup(site.Close)
			visit(t, site.URL+"/inview.html?"+browser)
			select {
			case err := <-reported:
				t.Logf("%d steps of %d pages", report.Steps, len(pages))
				if err != nil || len(report.Faults) > 0 || report.Steps < 10*len(pages) {
					t.Errorf("out of view (%v):\n%s", err, strings.Join(report.Faults, "\n"))
				}
			case <-time.After(4 * time.Minute):
				t.Error("the browser did not report")
			}
		})
	}
}
