package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// Node's exit codes.
const (
	exitUncaught       = 1
	exitListenerThrew  = 7
	exitUnsettledAwait = 13
)

func (h *host) uncaught(thrown goja.Value) {
	if h.crash != nil {
		h.crash(thrown, nil)
	}
	h.raise(thrown, "uncaughtException")
}

// raise gives an exception to the uncaughtException listeners, or ends the process if there are none.
func (h *host) raise(thrown goja.Value, origin string) { h.raiseAs(thrown, thrown, origin) }

func (h *host) raiseAs(thrown, shown goja.Value, origin string) {
	args := []goja.Value{thrown}
	if h.Model.Since(12) {
		args = append(args, h.VM.ToValue(origin))
	}
	handled := false
	if again := h.Try(func() {
		if h.Model.Since(12) {
			h.emit("uncaughtExceptionMonitor", args...)
		}
		handled = h.emit("uncaughtException", args...)
	}); again != nil {
		console.Uncaught(h.Realm, "Uncaught ", again, trace.Thrown{Fatal: true})
		h.Exit(exitListenerThrew)
	}
	if !handled {
		console.Uncaught(h.Realm, "Uncaught ", shown, trace.Thrown{Fatal: true, Rejection: origin == "unhandledRejection"})
		h.Try(func() { h.emitExit(exitUncaught) })
		h.Exit(exitUncaught)
	}
	// The drain that should have followed is lost, so Node makes sure of another.
	h.Task(func() {
		if h.ThrowDefersBatch {
			h.drain()
		}
	})
}

func (h *host) emitBeforeExit() {
	if h.listening {
		h.enterCallback(h.NewJob(trace.Job{Kind: trace.Exit, Detail: "beforeExit"}, func() {
			h.emit("beforeExit", h.VM.ToValue(h.exitCode(0)))
		}))
	}
}

// exitNaturally still runs the promise callbacks that exit listeners queue, unlike process.exit.
func (h *host) exitNaturally() {
	code := 0
	if h.entry != nil && h.entry.State == promise.Pending {
		code = exitUnsettledAwait
	}
	if h.listening {
		h.runJob(h.NewJob(trace.Job{Kind: trace.Exit, Detail: "exit"}, func() { h.emitExit(h.exitCode(code)) }))
		h.runMicrotasks()
	}
	h.Exit(h.exitCode(code))
}

// exitNow is process.exit.
func (h *host) exitNow(call goja.FunctionCall) goja.Value {
	if code := call.Argument(0); !sim.Absent(code) {
		sim.Must(h.processObject().Set("exitCode", code))
	}
	h.emitExit(h.exitCode(0))
	h.Exit(h.exitCode(0))
	return nil
}

func (h *host) emitExit(code int) {
	if !h.exiting {
		h.exiting = true
		h.emit("exit", h.VM.ToValue(code))
	}
}

func (h *host) exitCode(otherwise int) int {
	if h.object != nil {
		if code := h.object.Get("exitCode"); !sim.Absent(code) {
			return int(code.ToInteger())
		}
	}
	return otherwise
}
