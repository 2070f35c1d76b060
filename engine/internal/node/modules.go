package node

import (
	_ "embed"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

var (
	//go:embed js/net.js
	netSource string
	//go:embed js/ports.js
	portsSource string
	//go:embed js/timers.js
	timersSource string

	netLibrary    = &script.Library{Name: "node:net", Text: netSource}
	portsLibrary  = &script.Library{Name: "node:worker_threads", Text: portsSource}
	timersLibrary = &script.Library{Name: "node:timers/promises", Text: timersSource}
)

const (
	unmodelledURL       = "URL URLSearchParams URLPattern Url parse format resolve resolveObject pathToFileURL urlToHttpOptions domainToASCII domainToUnicode"
	unmodelledPerfHooks = "Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList " +
		"PerformanceResourceTiming monitorEventLoopDelay createHistogram eventLoopUtilization timerify constants"
	unmodelledPerformance = "mark measure clearMarks clearMeasures clearResourceTimings getEntries getEntriesByName getEntriesByType " +
		"setResourceTimingBufferSize toJSON eventLoopUtilization nodeTiming markResourceTiming timerify addEventListener removeEventListener dispatchEvent"
)

// modules finds the globals and the built-in modules by name.
type modules struct {
	*host
	web *web.API
}

func (m *modules) global(name string) goja.Value {
	if !m.Has(name) {
		return nil
	}
	switch name {
	case "setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval", "clearImmediate":
		return m.timersAPI.function(name)
	case "console", "process":
		return m.builtin(name)
	case "global", "GLOBAL", "root":
		return m.VM.GlobalObject()
	case "queueMicrotask":
		return m.Function(name, 1, m.ticks.queueMicrotask)
	case "performance":
		return m.perfHooksMember(name)
	case "MessageChannel", "MessagePort":
		return m.builtin("worker_threads").Get(name)
	case "EventTarget", "Event", "CustomEvent", "MessageEvent", "AbortController", "AbortSignal", "DOMException", "structuredClone":
		return m.webAPI().Global(name)
	}
	if value := m.lib.Global(name); value != nil {
		return value
	}
	return m.lib.Unmodelled("", "Intl SharedArrayBuffer Atomics WebAssembly", name)
}

func (m *modules) webAPI() *web.API {
	if m.web == nil {
		m.web = web.New(m.Realm, services{m.host})
	}
	return m.web
}

// require gives a built-in module. Any other might be installed on a real machine, so it is refused.
func (m *modules) require(specifier string) *goja.Object {
	name, prefixed := strings.CutPrefix(specifier, "node:")
	if prefixed && !m.Has("node:") || !m.Has("node:"+name) {
		err := m.NewError("Error", "Cannot find module '"+specifier+"'")
		sim.Must(err.Set("code", "MODULE_NOT_FOUND"))
		panic(err)
	}
	module := m.builtin(name)
	if module == nil {
		m.Refuse("require('" + specifier + "')")
	}
	return module
}

// builtin is nil for a module that is not modelled.
func (m *modules) builtin(name string) *goja.Object {
	switch name {
	case "console":
		return m.lib.Once(name, func() *goja.Object { return console.New(m.Realm) })
	case "process":
		return m.process.exports()
	case "fs":
		return m.lib.NamespaceOnce(name, m.fs.member)
	case "timers":
		return m.lib.NamespaceOnce(name, m.timersAPI.member)
	case "timers/promises":
		return m.lib.LoadModule(timersLibrary)
	case "url":
		return m.lib.NamespaceOnce(name, m.urlMember)
	case "net", "worker_threads", "fs/promises", "perf_hooks", "crypto":
		return m.lib.Once(name, func() *goja.Object { return m.load(name) })
	}
	return m.lib.Module(name)
}

// load makes a module that Node does not preload, which takes time.
func (m *modules) load(name string) *goja.Object {
	if name == "crypto" {
		m.Clock.Pass(loadCrypto)
		return m.Namespace(cryptoModule{m.host}.member)
	}
	m.Clock.Pass(loadCode)
	switch name {
	case "net":
		return m.lib.LoadModule(netLibrary)
	case "worker_threads":
		return m.lib.LoadModule(portsLibrary)
	case "fs/promises":
		return m.Namespace(m.fs.promisesMember)
	}
	return m.Namespace(m.perfHooksMember)
}

func (m *modules) urlMember(name string) goja.Value {
	if name != "fileURLToPath" || !m.Has("url.fileURLToPath") {
		return m.lib.Unmodelled("url.", unmodelledURL, name)
	}
	return m.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		return m.VM.ToValue(strings.TrimPrefix(m.fs.pathArgument(call), "file://"))
	})
}

func (m *modules) perfHooksMember(name string) goja.Value {
	if name != "performance" {
		return m.lib.Unmodelled("perf_hooks.", unmodelledPerfHooks, name)
	}
	return m.lib.NamespaceOnce(name, func(member string) goja.Value {
		switch member {
		case "now":
			return m.Function(member, 0, func(goja.FunctionCall) goja.Value { return m.VM.ToValue(m.Elapsed()) })
		case "timeOrigin":
			return m.VM.ToValue(m.Epoch())
		}
		return m.lib.Unmodelled("performance.", unmodelledPerformance, member)
	})
}
