package node

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// require gives a built-in module. Any other might be installed on a real machine, so it is refused.
func (h *host) require(specifier string) *goja.Object {
	name, prefixed := strings.CutPrefix(specifier, "node:")
	if !h.Model.Since(18) && (prefixed || strings.HasSuffix(name, "/promises")) || name == "worker_threads" && !h.Model.Since(11) {
		err := h.NewError("Error", "Cannot find module '"+specifier+"'")
		sim.Must(err.Set("code", "MODULE_NOT_FOUND"))
		panic(err)
	}
	module := h.once(name, func() *goja.Object { return h.builtin(name) })
	if module == nil {
		h.Refuse("require('" + specifier + "')")
	}
	return module
}

func (h *host) builtin(name string) *goja.Object {
	switch name {
	case "fs":
		return h.Namespace(h.fsMember)
	case "fs/promises":
		return h.fsPromises()
	case "timers":
		return h.Namespace(func(member string) goja.Value {
			if member == "promises" && h.Model.Since(18) {
				return h.timerPromises()
			}
			if h.timersMember(member) != nil {
				return h.VM.GlobalObject().Get(member)
			}
			return h.unmodelled("timers.", "active enroll unenroll", member)
		})
	case "timers/promises":
		return h.timerPromises()
	case "net":
		h.Clock.Pass(loadCode)
		return h.loadModule(&netLibrary)
	case "worker_threads":
		h.Clock.Pass(loadCode)
		return h.loadModule(&portsLibrary)
	case "url":
		return h.Namespace(func(member string) goja.Value {
			if member == "fileURLToPath" && h.Model.Since(10) {
				return h.Function(member, 1, func(call goja.FunctionCall) goja.Value {
					return h.VM.ToValue(strings.TrimPrefix(h.pathArgument(call), "file://"))
				})
			}
			return h.unmodelled("url.", urlMembers, member)
		})
	case "process":
		return h.processObject()
	case "console":
		return h.console()
	case "perf_hooks":
		h.Clock.Pass(loadCode)
		return h.Namespace(func(member string) goja.Value {
			if member == "performance" {
				return h.performance()
			}
			return h.unmodelled("perf_hooks.", perfHooksMembers, member)
		})
	}
	return h.lib.Module(name)
}

func (h *host) timerPromises() *goja.Object { return h.loadModule(&timersLibrary) }

// once makes an object on first use, and gives the same one later.
func (h *host) once(name string, build func() *goja.Object) *goja.Object {
	if object := h.modules[name]; object != nil {
		return object
	}
	object := build()
	if h.modules == nil {
		h.modules = map[string]*goja.Object{}
	}
	h.modules[name] = object
	return object
}

func (h *host) mentions(word string) bool { return strings.Contains(h.Source, word) }

func (h *host) moduleObject(exports *goja.Object) *goja.Object {
	return h.Namespace(func(name string) goja.Value {
		if name == "exports" {
			return exports
		}
		return h.unmodelled("module.", "id path paths filename loaded children parent require", name)
	})
}

func (h *host) requireFunction(module *goja.Object) *goja.Object {
	require := h.Function("require", 1, func(call goja.FunctionCall) goja.Value { return h.require(call.Argument(0).String()) })
	h.Extend(require, func(name string) goja.Value {
		if name == "main" {
			return module
		}
		return h.unmodelled("require.", "resolve cache extensions", name)
	})
	return require
}
