package engine

import "loopquiz/engine/internal/browser"

// Clicks lists what a user clicks in a browser: the selector of each "// user: click SELECTOR" line.
func (p Program) Clicks() []string { return browser.Clicks(p.Source) }
