package node

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// fsMember gives each file operation in its callback form and its synchronous one.
func (h *host) fsMember(name string) goja.Value {
	base, sync := strings.CutSuffix(name, "Sync")
	operation, known := h.fileOperation(base)
	switch {
	case name == "promises" && !h.Model.Since(10):
		return nil
	case name == "promises":
		return h.fsPromises()
	case base == "exists":
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value { return h.exists(call, sync) })
	case !known:
		return h.unmodelled("fs.", fsMembers, base)
	case sync:
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			path := h.pathArgument(call)
			h.checkUncontested(path, operation)
			h.Clock.Pass(mayTick)
			return orUndefined(operation.perform(path, goja.FunctionCall{Arguments: sim.Rest(call, 1)}))
		})
	}
	return h.Function(name, 2, func(call goja.FunctionCall) goja.Value {
		last := max(len(call.Arguments)-1, 0)
		callback := h.callbackArgument(call.Argument(last))
		call.Arguments = call.Arguments[:last]
		h.startFileOperation("fs."+name, h.turns(name, h.ReadTurns), operation, call, func(thrown, result goja.Value) {
			switch {
			case thrown != nil:
				h.Call(callback, nil, frameless(thrown))
			case result == nil:
				h.Call(callback, nil, goja.Null())
			default:
				h.Call(callback, nil, goja.Null(), result)
			}
		})
		return goja.Undefined()
	})
}

func (h *host) fsPromises() *goja.Object {
	return h.once("fs/promises", func() *goja.Object {
		h.Clock.Pass(loadCode)
		return h.Namespace(h.fsPromisesMember)
	})
}

func (h *host) fsPromisesMember(name string) goja.Value {
	operation, known := h.fileOperation(name)
	if !known {
		return h.unmodelled("fs.promises.", fsMembers, name)
	}
	return h.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		promise := h.Promises.NewPromise()
		h.startFileOperation("fs.promises."+name, h.turns(name, h.PromisedReadTurns), operation, call, func(thrown, result goja.Value) {
			switch {
			case thrown == nil:
				promise.Resolve(orUndefined(result))
			case !h.Model.Since(22) || name == "readFile" && h.PromisedReadTurns == 1:
				promise.Reject(frameless(thrown))
			default:
				promise.Reject(thrown)
			}
		})
		return promise.Object()
	})
}

func (h *host) exists(call goja.FunctionCall, sync bool) goja.Value {
	operation := fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value { return h.VM.ToValue(h.fileAt(path).exists) }}
	if sync {
		path := h.pathArgument(call)
		h.checkUncontested(path, operation)
		return operation.perform(path, call)
	}
	callback := h.callbackArgument(call.Argument(1))
	h.startFileOperation("fs.exists", 1, operation, call, func(_, result goja.Value) { h.Call(callback, nil, result) })
	return goja.Undefined()
}

func (h *host) turns(operation string, readTurns int) int {
	switch operation {
	case "readFile":
		return readTurns
	case "writeFile", "appendFile":
		return h.WriteTurns
	}
	return 1
}

// startFileOperation does the work at once, and gives the result later. That is sound because nothing else may
// touch a file that is being changed.
func (h *host) startFileOperation(api string, turns int, operation fileOperation, call goja.FunctionCall, done func(thrown, result goja.Value)) {
	path := h.pathArgument(call)
	f := h.checkUncontested(path, operation)
	var result goja.Value
	thrown := h.Try(func() { result = operation.perform(path, goja.FunctionCall{Arguments: sim.Rest(call, 1)}) })
	if thrown != nil {
		turns = 1
	}
	f.users++
	if operation.writes {
		f.writers++
	}
	h.startRequest(h.NewJob(trace.Job{Kind: trace.IO, API: api}, func() {
		f.users--
		if operation.writes {
			f.writers--
		}
		done(thrown, result)
	}), turns)
}

func (h *host) checkUncontested(path string, operation fileOperation) *file {
	f := h.fileAt(path)
	if f.writers > 0 || f.users > 0 && operation.writes {
		h.Fail(fault.Unsupported("%s is used while another operation changes it, so the output cannot be predicted", path))
	}
	return f
}

func (h *host) pathArgument(call goja.FunctionCall) string {
	path := call.Argument(0)
	if goja.IsString(path) {
		return path.String()
	}
	if url, ok := path.(*goja.Object); ok && !sim.Absent(url.Get("href")) {
		if name, ok := strings.CutPrefix(url.Get("href").String(), "file://"); ok {
			return name
		}
	}
	h.Refuse("fs(" + path.String() + ")")
	return ""
}

// frameless gives an error the stack of one that libuv made, which changes how it is printed.
func frameless(thrown goja.Value) goja.Value {
	if err, ok := thrown.(*goja.Object); ok {
		sim.Define(err, "stack", err.ToString())
	}
	return thrown
}

func orUndefined(value goja.Value) goja.Value {
	if value == nil {
		return goja.Undefined()
	}
	return value
}
