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

func (p *process) uncaught(thrown goja.Value) {
	if p.crash != nil {
		p.crash(thrown, nil)
	}
	p.raise(thrown, thrown, trace.Thrown{})
}

// raise gives an exception to the uncaughtException listeners, or shows it and ends the process if there are none
// (createOnGlobalUncaughtException, in lib/internal/process/execution.js).
func (p *process) raise(thrown, shown goja.Value, how trace.Thrown) {
	how.Fatal = true
	origin := "uncaughtException"
	if how.Rejection {
		origin = "unhandledRejection"
	}
	args := []goja.Value{thrown}
	if p.ReportsErrorOrigin {
		args = append(args, p.VM.ToValue(origin))
	}
	handled := false
	if again := p.Try(func() {
		if p.ReportsErrorOrigin {
			p.emit("uncaughtExceptionMonitor", args...)
		}
		handled = p.emit("uncaughtException", args...)
	}); again != nil {
		console.Uncaught(p.Realm, "Uncaught ", again, trace.Thrown{Fatal: true})
		p.Exit(exitListenerThrew)
	}
	if !handled {
		console.Uncaught(p.Realm, "Uncaught ", shown, how)
		p.Exit(p.emitCrash())
	}
	p.recovered = true
	// The drain that should have followed is lost, so Node makes sure of another with an empty immediate.
	p.immediates.later(func() {
		if p.ThrowDefersBatch {
			p.ticks.drain()
		}
	})
}

// emitCrash calls the exit listeners, and returns the exit code.
func (p *process) emitCrash() int {
	canChange := p.CrashSetsExitCode && p.listening && !p.exiting
	if canChange {
		sim.Must(p.object.Set("exitCode", exitUncaught))
	}
	p.Try(func() { p.emitExit(exitUncaught) })
	if canChange {
		return p.exitCode(exitUncaught)
	}
	return exitUncaught
}

func (p *process) emitBeforeExit() {
	if p.listening {
		p.enterCallback(p.NewJob(trace.Job{Kind: trace.Exit, Detail: "beforeExit"}, func() {
			p.emit("beforeExit", p.VM.ToValue(p.exitCode(0)))
		}))
	}
}

// exitNaturally still runs the promise callbacks that exit listeners queue, unlike process.exit.
func (p *process) exitNaturally() {
	code := 0
	if p.loader.entry != nil && p.loader.entry.State == promise.Pending {
		code = exitUnsettledAwait
	}
	if p.listening {
		p.returned(p.RunJob(p.NewJob(trace.Job{Kind: trace.Exit, Detail: "exit"}, func() { p.emitExit(p.exitCode(code)) })))
		p.ticks.runMicrotasks()
	}
	if code = p.exitCode(code); code != 0 { // to return ends the run too, without the cost of unwinding
		p.Exit(code)
	}
}

// exitNow is process.exit (lib/internal/process/per_thread.js).
func (p *process) exitNow(call goja.FunctionCall) goja.Value {
	if code := call.Argument(0); !sim.Absent(code) {
		sim.Must(p.exports().Set("exitCode", code))
	}
	p.emitExit(p.exitCode(0))
	p.Exit(p.exitCode(0))
	return nil
}

func (p *process) emitExit(code int) {
	if !p.exiting {
		p.exiting = true
		p.emit("exit", p.VM.ToValue(code))
	}
}

func (p *process) exitCode(otherwise int) int {
	if p.object != nil {
		if code := p.object.Get("exitCode"); !sim.Absent(code) {
			return int(code.ToInteger())
		}
	}
	return otherwise
}
