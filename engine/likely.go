package engine

import (
	"slices"
	"strings"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// The globals that show which host a program was written for.
const (
	nodeGlobals    = "process require setImmediate clearImmediate Buffer __filename __dirname global module exports"
	browserGlobals = "window document self location alert localStorage sessionStorage scheduler postMessage addEventListener " +
		"requestAnimationFrame requestIdleCallback MutationObserver ResizeObserver IntersectionObserver XMLHttpRequest Image"
)

// LikelyModel guesses the host that a program was written for: Node if its code uses Node's APIs, else the browser.
func LikelyModel(program Program) *model.Model {
	usesNode := slices.ContainsFunc(syntax.FreeNames(program.Source), func(name string) bool {
		return sim.Among(nodeGlobals, name) || strings.HasPrefix(name, "node:")
	})
	if usesNode && !program.IsPage() {
		return model.Node
	}
	return model.Browser
}

// OtherHost reports a program that fails before it prints anything, for want of a global that the other host has.
// It gives that global's name and the model to use, or nil.
func (r Result) OtherHost() (name string, suggested *model.Model) {
	usual := r.Orders[0]
	first := slices.IndexFunc(usual.Entries, func(e trace.Entry) bool { return e.Stream != trace.Error })
	if first < 0 || usual.Entries[first].Stream != trace.Uncaught {
		return "", nil
	}
	inBrowser := model.ByID(usual.Runtime).Host == model.HostBrowser
	switch name = usual.Entries[first].Thrown.Undefined; {
	case inBrowser && sim.Among(nodeGlobals, name):
		return name, model.Node
	case !inBrowser && sim.Among(browserGlobals, name):
		return name, model.Browser
	}
	return "", nil
}
