//go:build real

// Package chrometest opens pages in a real browser, for tests.
package chrometest

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"loopquiz/cmd/loopquiz/internal/chrome"
)

// Tab is a browser's tab that fails the test when anything goes wrong.
type Tab struct {
	context.Context
	t *testing.T
}

// Open starts a browser, which stops with the test.
func Open(t *testing.T) Tab {
	t.Helper()
	path, err := chrome.Find()
	if path == "" {
		t.Fatal("no Chrome, Edge or Chromium was found:", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute) // a selector that matches nothing waits for ever
	t.Cleanup(cancel)
	tab, stop, err := chrome.Start(ctx, path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return Tab{tab, t}
}

// Do runs actions in turn.
func (tab Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab, actions...); err != nil {
		tab.t.Fatal(err)
	}
}

// Text is the value of a JavaScript expression, as a string.
func (tab Tab) Text(expression string) string {
	tab.t.Helper()
	text, err := chromedp.Run(tab, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		tab.t.Fatal(err)
	}
	return text
}
