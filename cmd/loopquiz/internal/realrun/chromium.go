package realrun

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

//go:embed watcher.js
var watcher string

const pollInterval = 40 * time.Millisecond

// Chromium is an installed Chromium, Chrome or Edge. It starts when it is first needed.
type Chromium struct {
	lifetime context.Context
	path     string
	version  string
	tab      context.Context // nil while the browser is not running
	stop     func()
}

// openChromium checks that the browser exists. It runs until ctx ends or Close is called.
func openChromium(ctx context.Context, name string) (*Chromium, error) {
	path, err := lookPath(name)
	if err != nil {
		return nil, err
	}
	return &Chromium{lifetime: ctx, path: path}, nil
}

// Identity has the version only once a program has run.
func (c *Chromium) Identity() Identity {
	_, number, _ := strings.Cut(c.version, "/")
	return Identity{ID: model.Chromium.ID, Name: strings.TrimSpace("Chromium " + number), Version: c.version, Model: model.Chromium}
}

// Close ends the browser.
func (c *Chromium) Close() {
	if c.tab != nil {
		c.stop()
		c.tab = nil
	}
}

func (c *Chromium) start() (err error) {
	if c.tab, c.stop, err = chrome.Start(c.lifetime, c.path); err != nil {
		return err
	}
	about, err := chromedp.CallBrowser(c.tab, browser.GetVersion, cdp.Empty{})
	if err != nil {
		return err
	}
	c.version = about.Product
	_, err = chromedp.Call(c.tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watcher})
	return err
}

// Run loads a program as a new page, makes its clicks, and waits until it has gone quiet or the excerpt is over.
func (c *Chromium) Run(ctx context.Context, program engine.Program, excerpt Excerpt) (output Output, err error) {
	defer func() {
		if err != nil || excerpt.For > 0 {
			c.Close() // the page may be stuck
		}
		if err != nil {
			err = stopped(ctx, err)
		}
	}()
	if c.tab == nil {
		if err := c.start(); err != nil {
			return Output{}, err
		}
	}
	address, stopServer, err := serve(program)
	if err != nil {
		return Output{}, err
	}
	defer func() { _ = stopServer() }()
	tab, cancel := context.WithCancel(c.tab)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()

	if excerpt.For > 0 {
		err = watchStart(tab, address, program, excerpt)
	} else {
		err = runToEnd(tab, address, program)
	}
	if err != nil {
		return Output{}, err
	}
	printed, err := chromedp.Run(tab, chromedp.Evaluate[string]("loopquizWatcher.printed()"))
	return Output{Lines: excerpt.cut(linesOf(printed))}, err
}

func runToEnd(tab context.Context, address string, program engine.Program) error {
	if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
		return err
	}
	if err := cmp.Or(paste(tab, program), chromedp.Do(tab, untilQuiet)); err != nil {
		return err
	}
	for _, selector := range program.Clicks() {
		if err := click(tab, selector); err != nil {
			return err
		}
	}
	return nil
}

// paste gives the console a program that only it can run. The console answers when the last await is over, which
// may be never, so nothing waits for that.
func paste(tab context.Context, program engine.Program) error {
	if !program.NeedsConsole() {
		return nil
	}
	go chromedp.Call(tab, runtime.Evaluate, runtime.EvaluateParams{Expression: program.JavaScript(), ReplMode: new(true)}) //nolint:errcheck // see above
	return chromedp.Do(tab, chromedp.Sleep(pollInterval))
}

// watchStart lets a page run for a while. One that starves its loop answers only to the debugger.
func watchStart(tab context.Context, address string, program engine.Program, excerpt Excerpt) error {
	if _, err := chromedp.Call(tab, debugger.Enable, debugger.EnableParams{}); err != nil {
		return err
	}
	if _, err := chromedp.Call(tab, page.Navigate, page.NavigateParams{URL: address}); err != nil {
		return err
	}
	if err := cmp.Or(paste(tab, program), chromedp.Do(tab, chromedp.Sleep(excerpt.For))); err != nil || !excerpt.Starves {
		return err
	}
	_, err := chromedp.Call(tab, debugger.Pause, cdp.Empty{})
	return err
}

// untilQuiet asks from outside, since a timer in the page would use up one of the page's ids.
func untilQuiet(tab context.Context, _ *chromedp.Target) (chromedp.Void, error) {
	err := chromedp.Do(tab, chromedp.Evaluate[chromedp.Void]("loopquizWatcher.busy()"))
	for quiet := false; !quiet && err == nil; {
		time.Sleep(pollInterval)
		quiet, err = chromedp.Run(tab, chromedp.Evaluate[bool]("loopquizWatcher.quiet()"))
	}
	return chromedp.Void{}, err
}

func click(tab context.Context, selector string) error {
	quoted, err := json.Marshal(selector)
	if err != nil {
		return err
	}
	point, err := chromedp.Run(tab, chromedp.Evaluate[[]float64]("loopquizWatcher.aim("+string(quoted)+")"))
	if err != nil {
		return err
	}
	if len(point) == 0 {
		return i18n.Errorf("the real page has no visible %s to click", selector)
	}
	return chromedp.Do(tab, chromedp.MouseClickXY(point[0], point[1]), untilQuiet)
}
