package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/trace"
)

// failureRounds is how many microtasks pass an entry module's failure on through Node's loader, to
// asyncRunEntryPointWithESMLoader (lib/internal/modules/run_main.js).
const failureRounds = 3

// loader starts the program. Node's loader of ES modules is itself a chain of promises.
type loader struct {
	*host
	runsModule   bool
	entry        *promise.Promise // the body of the program, if it is a module
	imported     map[*goja.Object]bool
	importRounds int // of the latest import
}

func (l *loader) runCommonJS(source script.Source) {
	l.enterCallback(l.NewJob(trace.Job{Kind: trace.Script}, func() {
		exports := l.VM.NewObject()
		module := l.newModule(exports)
		require := l.newRequire(module)
		l.RunCommonJS(source, exports, exports, require, module, l.VM.ToValue(l.fs.filename()), l.VM.ToValue(nodelib.WorkDir))
	}))
}

func (l *loader) newModule(exports goja.Value) goja.Value {
	return l.Namespace(func(name string) goja.Value {
		if name == "exports" {
			return exports
		}
		return l.lib.Unmodelled("module.", "id path paths filename loaded children parent require", name)
	})
}

func (l *loader) newRequire(module goja.Value) goja.Value {
	require := l.Function("require", 1, func(call goja.FunctionCall) goja.Value {
		return l.modules.require(call.Argument(0).String())
	})
	l.Extend(require, func(name string) goja.Value {
		if name == "main" {
			return module
		}
		return l.lib.Unmodelled("require.", "resolve cache extensions", name)
	})
	return require
}

// runModule runs the body inside a microtask, which is why its microtasks come before its ticks: ModuleJob.run
// (lib/internal/modules/esm/module_job.js) is an async function.
func (l *loader) runModule(source script.Source) {
	if !l.RunsModules {
		l.Fail(fault.Syntax("%s cannot run an ES module", l.Model.Name))
	}
	l.runsModule = true
	l.QueueMicrotask(l.NewJob(trace.Job{Kind: trace.Module}, func() {
		l.entry = l.RunModule(source)
		rounds := failureRounds
		if l.entry.State == promise.Pending {
			rounds++
		}
		l.entry.Then(nil, func(reason goja.Value) {
			l.afterRounds(rounds, "", func() { l.process.raise(reason, reason, trace.Thrown{Rejection: true}) })
		})
	}))
	l.ticks.drain()
}

func (l *loader) importModule(specifier string) *goja.Object {
	if !l.RunsModules {
		panic(l.NewError("Error", "Not supported"))
	}
	l.importRounds = l.ImportRounds
	module := l.modules.require(specifier)
	if l.imported[module] {
		l.importRounds = l.ReimportRounds
	}
	if l.imported == nil {
		l.imported = map[*goja.Object]bool{}
	}
	l.imported[module] = true
	return module
}

// delayImport leaves the last of the rounds to the program's own callback.
func (l *loader) delayImport(finish func()) { l.afterRounds(l.importRounds-1, "import", finish) }

func (l *loader) afterRounds(rounds int, api string, call func()) {
	if rounds <= 0 {
		call()
		return
	}
	l.QueueMicrotask(l.NewJob(trace.Job{Kind: trace.Relay, API: api}, func() { l.afterRounds(rounds-1, api, call) }))
}

func (l *loader) importMeta(name string) goja.Value {
	switch name {
	case "url":
		return l.VM.ToValue("file://" + l.fs.filename())
	case "filename":
		return l.VM.ToValue(l.fs.filename())
	case "dirname":
		return l.VM.ToValue(nodelib.WorkDir)
	}
	return l.lib.Unmodelled("import.meta.", "resolve main", name)
}
