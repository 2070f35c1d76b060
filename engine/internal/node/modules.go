package node

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/sim"
)

// modules are the built-in modules.
type modules struct {
	*host
	made map[string]*goja.Object
}

// require gives a built-in module. Any other might be installed on a real machine, so it is refused.
func (m *modules) require(specifier string) *goja.Object {
	name, prefixed := strings.CutPrefix(specifier, "node:")
	if prefixed && !m.Has("node:") || !m.Has("node:"+name) {
		err := m.NewError("Error", "Cannot find module '"+specifier+"'")
		sim.Must(err.Set("code", "MODULE_NOT_FOUND"))
		panic(err)
	}
	module := m.once("node:"+name, func() *goja.Object { return m.builtin(name) })
	if module == nil {
		m.Refuse("require('" + specifier + "')")
	}
	return module
}

func (m *modules) builtin(name string) *goja.Object {
	switch name {
	case "fs":
		return m.Namespace(m.fs.member)
	case "fs/promises":
		return m.fs.promises()
	case "timers":
		return m.Namespace(func(member string) goja.Value {
			if member == "promises" && m.Has("node:timers/promises") {
				return m.timerPromises()
			}
			if function := m.timersAPI.member(member); function != nil {
				return function
			}
			return m.lib.Unmodelled("timers.", "active enroll unenroll", member)
		})
	case "timers/promises":
		return m.timerPromises()
	case "net":
		m.Clock.Pass(loadCode)
		return m.loadModule(&netLibrary)
	case "worker_threads":
		m.Clock.Pass(loadCode)
		return m.loadModule(&portsLibrary)
	case "url":
		return m.Namespace(func(member string) goja.Value {
			if member == "fileURLToPath" && m.Has("url.fileURLToPath") {
				return m.Function(member, 1, func(call goja.FunctionCall) goja.Value {
					return m.VM.ToValue(strings.TrimPrefix(m.fs.pathArgument(call), "file://"))
				})
			}
			return m.lib.Unmodelled("url.", urlMembers, member)
		})
	case "process":
		return m.process.exports()
	case "console":
		return m.console()
	case "perf_hooks":
		m.Clock.Pass(loadCode)
		return m.Namespace(func(member string) goja.Value {
			if member == "performance" {
				return m.performance()
			}
			return m.lib.Unmodelled("perf_hooks.", perfHooksMembers, member)
		})
	}
	return m.lib.Module(name)
}

func (m *modules) console() *goja.Object {
	return m.once("console", func() *goja.Object { return console.New(m.Realm) })
}

func (m *modules) timerPromises() *goja.Object { return m.loadModule(&timersLibrary) }

// once makes an object on first use, and gives the same one later.
func (m *modules) once(name string, build func() *goja.Object) *goja.Object {
	if object := m.made[name]; object != nil {
		return object
	}
	object := build()
	if m.made == nil {
		m.made = map[string]*goja.Object{}
	}
	m.made[name] = object
	return object
}

func (m *modules) performance() *goja.Object {
	return m.once("performance", func() *goja.Object {
		return m.Namespace(func(name string) goja.Value {
			switch name {
			case "now":
				return m.Function(name, 0, func(goja.FunctionCall) goja.Value { return m.VM.ToValue(m.Elapsed()) })
			case "timeOrigin":
				return m.VM.ToValue(m.Epoch())
			}
			return m.lib.Unmodelled("performance.", performanceMembers, name)
		})
	})
}
