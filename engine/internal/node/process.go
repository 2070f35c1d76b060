package node

import (
	"math/big"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

type process struct {
	object    *goja.Object
	listening bool // the program has used process as an emitter
	exiting   bool
}

const emitterMethods = "on once off emit addListener prependListener prependOnceListener removeListener removeAllListeners " +
	"listeners rawListeners listenerCount eventNames setMaxListeners getMaxListeners"

func (h *host) processObject() *goja.Object {
	if h.object == nil {
		h.object = h.Namespace(h.processMember)
	}
	return h.object
}

// emit emits an event of the process, and reports whether anything listened.
func (h *host) emit(event string, args ...goja.Value) bool {
	return h.listening && h.lib.Emit(h.object, event, args...)
}

func (h *host) processMember(name string) goja.Value {
	switch name {
	case "nextTick":
		return h.Function(name, 1, h.nextTick)
	case "exit":
		return h.Function(name, 1, h.exitNow)
	case "stdout":
		return h.outputStream("process.stdout.", h.Write)
	case "stderr":
		return h.outputStream("process.stderr.", h.Warn)
	case "env":
		return h.Namespace(func(variable string) goja.Value { return h.unmodelled("process.env.", usualVariables, variable) })
	case "cwd":
		return h.Function(name, 0, func(goja.FunctionCall) goja.Value { return h.VM.ToValue(workDir) })
	case "uptime":
		return h.Function(name, 0, func(goja.FunctionCall) goja.Value { return h.VM.ToValue(h.Elapsed() / 1000) })
	case "hrtime":
		return h.hrtime()
	}
	if sim.Among(emitterMethods, name) {
		h.listening = true
		return h.lib.EventEmitter().Get("prototype").(*goja.Object).Get(name)
	}
	return h.unmodelled("process.", processMembers, name)
}

func (h *host) outputStream(prefix string, write func(string)) goja.Value {
	return h.Namespace(func(name string) goja.Value {
		if name != "write" {
			return h.unmodelled(prefix, streamMembers+" "+emitterMethods, name)
		}
		return h.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			if content, ok := h.lib.Bytes(call.Argument(0)); ok {
				write(string(content))
			} else if goja.IsString(call.Argument(0)) {
				write(call.Argument(0).String())
			} else {
				h.Refuse(prefix + "write(" + call.Argument(0).String() + ")")
			}
			// Node calls back writes in batches, in a tick whose place depends on earlier output.
			if sim.Callable(call.Argument(len(call.Arguments) - 1)) {
				h.Refuse(prefix + "write(text, callback)")
			}
			return h.VM.ToValue(true)
		})
	})
}

func (h *host) hrtime() goja.Value {
	const second = 1_000_000_000
	nanoseconds := func() int64 { return (h.Epoch()%second)*1e6 + int64(h.Elapsed()*1e6) }
	hrtime := h.Function("hrtime", 1, func(call goja.FunctionCall) goja.Value {
		time := nanoseconds()
		if since, ok := call.Argument(0).(*goja.Object); ok {
			time -= orUndefined(since.Get("0")).ToInteger()*second + orUndefined(since.Get("1")).ToInteger()
		}
		return h.VM.NewArray(time/second, time%second)
	})
	if h.Model.Since(10) {
		h.Method(hrtime, "bigint", 0, func(goja.FunctionCall) goja.Value { return h.VM.ToValue(big.NewInt(nanoseconds())) })
	}
	return hrtime
}

func (h *host) performance() *goja.Object {
	return h.once("performance", func() *goja.Object {
		return h.Namespace(func(name string) goja.Value {
			switch name {
			case "now":
				return h.Function(name, 0, func(goja.FunctionCall) goja.Value { return h.VM.ToValue(h.Elapsed()) })
			case "timeOrigin":
				return h.VM.ToValue(h.Epoch())
			}
			return h.unmodelled("performance.", performanceMembers, name)
		})
	})
}
