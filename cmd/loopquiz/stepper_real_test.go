//go:build real

package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"loopquiz/cmd/loopquiz/internal/chrome/chrometest"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/page"
)

const racing = `setTimeout(() => console.log('<i>timer</i>'), 0);
Promise.resolve().then(() => console.log('then'));
console.log('a line of output, and of source, that is far too long for the width of any telephone');
if (typeof setImmediate === 'function') setImmediate(() => console.log('immediate'));`

func address(t *testing.T, lang i18n.Lang) string {
	path := filepath.Join(t.TempDir(), "steps.html")
	runs, err := timeline.Explore(new(engine.Engine), engine.Program{Name: "test.js", Source: racing, Trusted: true}, model.Node, lang)
	if err != nil {
		t.Fatal(err)
	}
	stepper := page.Stepper{Lang: lang}
	if stepper.Timelines, stepper.Opens, err = runs.Gather(0); err != nil {
		t.Fatal(err)
	}
	var html bytes.Buffer
	if err := errors.Join(stepper.Write(&html), os.WriteFile(path, html.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")
}

func click(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }

func TestRealStepperPageAnswersKeysAndButtons(t *testing.T) {
	tab, page := chrometest.Open(t), address(t, i18n.English)
	expect := func(selector, want string) {
		t.Helper()
		if got := tab.Text("document.querySelector('" + selector + "')?.textContent"); !strings.Contains(got, want) {
			t.Errorf("%s shows %q, want %q", selector, got, want)
		}
	}
	tab.Do(chromedp.Navigate(page))
	expect("[aria-pressed=true]", "Node 11+")
	expect("#position", "1 / ")

	tab.Do(chromedp.KeyEvent("n"))
	expect("#source .current", "a line of output")
	expect("#held", "libuv timers")
	expect("#queues .microtasks", "then L2")
	tab.Do(chromedp.KeyEvent(kb.ArrowLeft))
	expect("#says", "joins the microtask queue")
	tab.Do(click("#end"))
	expect("#output", "then<i>timer</i>immediate")
	tab.Do(chromedp.KeyEvent("o"), chromedp.KeyEvent(kb.End))
	expect("#output", "thenimmediate<i>timer</i>")

	tab.Do(click("#models :first-child"), click("#forward"))
	expect("#ring", "paint")
	expect("#position", "2 / ")

	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(page+"#node8/2/5"))
	expect("#orders :checked", "Node 8 · order 2 of 2")
	expect("#position", "5 / ")
}

func TestRealStepperPageFitsAProjectorAndAPhone(t *testing.T) {
	tab := chrometest.Open(t)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		tab.Do(chromedp.Navigate(address(t, lang)), chromedp.KeyEvent("n"))
		for _, size := range [][2]int64{{1920, 1080}, {1024, 768}, {360, 640}} {
			tab.Do(chromedp.EmulateViewport(size[0], size[1]))
			const fits = `document.documentElement.scrollWidth <= innerWidth &&
				document.querySelector('#forward').getBoundingClientRect().bottom <= innerHeight`
			if tab.Text(fits) != "true" {
				t.Errorf("%s at %v: the page scrolls sideways, or its buttons are out of sight", lang, size)
			}
		}
	}
}
