package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/trace"
)

// failureRounds is how many microtasks pass an entry module's failure on through Node's loader.
const failureRounds = 3

// loader is Node's loader of ES modules, which is itself a chain of promises.
type loader struct {
	entry        *promise.Promise // the body of the program, if it is a module
	imported     map[*goja.Object]bool
	importRounds int // of the latest import
}

// runModule runs the body inside a microtask, which is why its microtasks come before its ticks.
func (h *host) runModule(source script.Source) {
	if !h.Model.Since(12) {
		h.Fail(fault.Syntax("%s cannot run an ES module", h.Model.Name))
	}
	h.QueueMicrotask(h.NewJob(trace.Job{Kind: trace.Module}, func() {
		h.entry = h.RunModule(source)
		rounds := failureRounds
		if h.entry.State == promise.Pending {
			rounds++
		}
		h.entry.Then(nil, func(reason goja.Value) {
			h.afterRounds(rounds, "", func() { h.raise(reason, "unhandledRejection") })
		})
	}))
	h.drain()
}

func (h *host) importModule(specifier string) *goja.Object {
	if !h.Model.Since(12) {
		panic(h.NewError("Error", "Not supported"))
	}
	h.importRounds = h.ImportRounds
	module := h.require(specifier)
	if h.imported[module] {
		h.importRounds = h.ReimportRounds
	}
	if h.imported == nil {
		h.imported = map[*goja.Object]bool{}
	}
	h.imported[module] = true
	return module
}

// delayImport leaves the last of the rounds to the program's own callback.
func (h *host) delayImport(finish func()) { h.afterRounds(h.importRounds-1, "import", finish) }

func (h *host) afterRounds(rounds int, api string, call func()) {
	if rounds <= 0 {
		call()
		return
	}
	h.QueueMicrotask(h.NewJob(trace.Job{Kind: trace.Relay, API: api}, func() { h.afterRounds(rounds-1, api, call) }))
}

func (h *host) importMeta(name string) goja.Value {
	switch name {
	case "url":
		return h.VM.ToValue("file://" + h.filename())
	case "filename":
		return h.VM.ToValue(h.filename())
	case "dirname":
		return h.VM.ToValue(workDir)
	}
	return h.unmodelled("import.meta.", "resolve main", name)
}
