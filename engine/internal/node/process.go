package node

import (
	"math/big"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
)

// process is the process module, and how a process ends.
type process struct {
	*host
	object    *goja.Object
	listening bool // the program has used process as an emitter
	recovered bool // a listener has handled an uncaught exception
	exiting   bool
	crash     func(thrown goja.Value, rejected *promise.Promise) // see Process.OnCrash
}

const emitterMethods = "on once off emit addListener prependListener prependOnceListener removeListener removeAllListeners " +
	"listeners rawListeners listenerCount eventNames setMaxListeners getMaxListeners"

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

func (p *process) member(name string) goja.Value {
	switch name {
	case "nextTick":
		return p.Function(name, 1, p.ticks.nextTick)
	case "exit":
		return p.Function(name, 1, p.exitNow)
	case "stdout":
		return p.outputStream("process.stdout.", p.Write)
	case "stderr":
		return p.outputStream("process.stderr.", p.Warn)
	case "env":
		return p.Namespace(func(variable string) goja.Value { return p.lib.Unmodelled("process.env.", usualVariables, variable) })
	case "cwd":
		return p.Function(name, 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(workDir) })
	case "uptime":
		return p.Function(name, 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(p.Elapsed() / 1000) })
	case "hrtime":
		return p.hrtime()
	}
	if sim.Among(emitterMethods, name) {
		p.listening = true
		return p.lib.EventEmitter().Get("prototype").(*goja.Object).Get(name)
	}
	return p.lib.Unmodelled("process.", processMembers, name)
}

func (p *process) outputStream(prefix string, write func(string)) goja.Value {
	return p.Namespace(func(name string) goja.Value {
		if name != "write" {
			return p.lib.Unmodelled(prefix, streamMembers+" "+emitterMethods, name)
		}
		return p.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			if content, ok := p.lib.Bytes(call.Argument(0)); ok {
				write(string(content))
			} else if goja.IsString(call.Argument(0)) {
				write(call.Argument(0).String())
			} else {
				p.Refuse(prefix + "write(" + call.Argument(0).String() + ")")
			}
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
			time -= orUndefined(since.Get("0")).ToInteger()*second + orUndefined(since.Get("1")).ToInteger()
		}
		return p.VM.NewArray(time/second, time%second)
	})
	if p.Has("process.hrtime.bigint") {
		p.Method(hrtime, "bigint", 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(big.NewInt(nanoseconds())) })
	}
	return hrtime
}
