package node

import (
	"math/big"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
)

// process is the process module, and how a process ends.
type process struct {
	*host
	object    *goja.Object
	env       *goja.Object
	listening bool // the program has used process as an emitter
	recovered bool // a listener has handled an uncaught exception
	exiting   bool
	crash     func(thrown goja.Value, rejected *promise.Promise) // see Process.OnCrash
}

const (
	emitterMethods = "on once off emit addListener prependListener prependOnceListener removeListener removeAllListeners " +
		"listeners rawListeners listenerCount eventNames setMaxListeners getMaxListeners"
	unmodelledProcess = "title version versions arch platform release argv argv0 execArgv execPath pid ppid features config debugPort " +
		"reallyExit abort chdir umask getuid geteuid setuid seteuid getgid getegid setgid setegid getgroups setgroups initgroups " +
		"cpuUsage threadCpuUsage memoryUsage resourceUsage constrainedMemory availableMemory dlopen binding assert emitWarning " +
		"stdin openStdin kill mainModule domain moduleLoadList setUncaughtExceptionCaptureCallback hasUncaughtExceptionCaptureCallback " +
		"addUncaughtExceptionCaptureCallback allowedNodeEnvironmentFlags getActiveResourcesInfo loadEnvFile execve ref unref " +
		"finalization sourceMapsEnabled setSourceMapsEnabled getBuiltinModule report _tickCallback _getActiveHandles _getActiveRequests _rawDebug"
	unmodelledStream = "end cork uncork destroy fd isTTY columns rows clearLine cursorTo moveCursor setDefaultEncoding writable " +
		"writableLength " + emitterMethods
	usualVariables = "PATH HOME USER PWD SHELL LANG TERM"
)

func (p *process) exports() *goja.Object {
	if p.object == nil {
		p.object = p.Namespace(p.member)
	}
	return p.object
}

// emit emits an event of the process, and reports whether anything listened.
func (p *process) emit(event string, args ...goja.Value) bool {
	return p.listening && p.lib.Emit(p.object, event, args...)
}

// warn stands for process.emitWarning, which emits an event in a tick. The warnings are worded differently in each
// version, so a program that would hear one is refused.
func (p *process) warn() {
	if !p.listening {
		return
	}
	line := p.Line()
	p.ticks.later(func() {
		if p.Call(p.object.Get("listenerCount"), p.object, p.VM.ToValue("warning")).ToBoolean() {
			p.Fail(fault.Unsupported("%s is not modelled, so the output cannot be predicted", "process.on('warning')").At(line, 0))
		}
	})
}

func (p *process) member(name string) goja.Value {
	switch name {
	case "nextTick":
		return p.Function(name, 1, p.ticks.nextTick)
	case "exit":
		return p.Function(name, 1, p.exitNow)
	case "exitCode": // every run asks, so it skips the search of the refused names
		return nil
	case "stdout":
		return p.outputStream("process.stdout.", p.Write)
	case "stderr":
		return p.outputStream("process.stderr.", func(text string) { p.Warn(strings.TrimSuffix(text, "\n")) })
	case "env":
		p.env = p.Namespace(func(variable string) goja.Value { return p.lib.Unmodelled("process.env.", usualVariables, variable) })
		return p.env
	case "cwd":
		return p.Function(name, 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(nodelib.WorkDir) })
	case "uptime":
		return p.Function(name, 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(p.Elapsed() / 1000) })
	case "hrtime":
		return p.hrtime()
	}
	if sim.Among(emitterMethods, name) {
		p.listening = true
		return p.lib.Module("events").Get("prototype").(*goja.Object).Get(name)
	}
	return p.lib.Unmodelled("process.", unmodelledProcess, name)
}

func (p *process) outputStream(prefix string, write func(string)) goja.Value {
	return p.Namespace(func(name string) goja.Value {
		if name != "write" {
			return p.lib.Unmodelled(prefix, unmodelledStream, name)
		}
		return p.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			write(string(p.lib.Data(prefix+name, call.Argument(0), nil)))
			// Node calls back writes in batches, in a tick whose place depends on earlier output.
			if sim.Callable(call.Argument(len(call.Arguments) - 1)) {
				p.Refuse(prefix + "write(text, callback)")
			}
			return p.VM.ToValue(true)
		})
	})
}

func (p *process) hrtime() goja.Value {
	const second = 1_000_000_000
	nanoseconds := func() int64 { return (p.Epoch()%second)*1e6 + int64(p.Elapsed()*1e6) }
	hrtime := p.Function("hrtime", 1, func(call goja.FunctionCall) goja.Value {
		time := nanoseconds()
		if since, ok := call.Argument(0).(*goja.Object); ok {
			time -= sim.OrUndefined(since.Get("0")).ToInteger()*second + sim.OrUndefined(since.Get("1")).ToInteger()
		}
		return p.VM.NewArray(time/second, time%second)
	})
	if p.Has("process.hrtime.bigint") {
		p.Method(hrtime, "bigint", 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(big.NewInt(nanoseconds())) })
	}
	return hrtime
}
