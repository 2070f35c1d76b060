package scenario

import (
	"cmp"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// mock is a function that mock.fn or mock.method made.
type mock struct {
	*run
	name           string
	implementation goja.Value
	once           map[int]goja.Value // by the number of the call
	calls          []mockCall
	restore        func()
}

type mockCall struct {
	this, result, thrown goja.Value
	args                 []goja.Value
}

func (r *run) mockTracker() *goja.Object {
	var made []*mock
	track := func(m *mock) *goja.Object {
		made = append(made, m)
		return m.function()
	}
	return r.Namespace(func(name string) goja.Value {
		switch name {
		case "fn":
			return r.Function(name, 0, func(call goja.FunctionCall) goja.Value {
				original := call.Argument(0)
				m := r.newMock("fn", original, call.Argument(1))
				m.restore = func() { m.implementation = original }
				return track(m)
			})
		case "method":
			return r.Function(name, 0, func(call goja.FunctionCall) goja.Value {
				owner, method := call.Argument(0).ToObject(r.VM), call.Argument(1).String()
				original := owner.Get(method)
				m := r.newMock(method, original, call.Argument(2))
				m.restore = func() { r.replace(owner, method, original) }
				function := track(m)
				r.replace(owner, method, function)
				return function
			})
		case "reset", "restoreAll":
			return r.procedure(name, func(goja.FunctionCall) {
				for _, m := range made {
					m.restore()
				}
			})
		}
		return r.refuseAmong("mock.", "timers getter setter property module", name)
	})
}

func (r *run) newMock(name string, original, implementation goja.Value) *mock {
	if _, isObject := implementation.(*goja.Object); isObject && !sim.Callable(implementation) {
		r.unsupported("mock.fn(original, options)")
	}
	if !sim.Callable(implementation) {
		implementation = original
	}
	if sim.Callable(original) && name == "fn" {
		if own := original.ToObject(r.VM).Get("name").String(); own != "" {
			name = own
		}
	}
	return &mock{run: r, name: name, implementation: implementation, once: map[int]goja.Value{}}
}

func (m *mock) function() *goja.Object {
	function := m.Function(m.name, 0, m.call)
	context := m.Namespace(m.member)
	// A solution that is given the function must not get at its record.
	sim.Must(function.DefineAccessorProperty("mock", m.VM.ToValue(func(goja.FunctionCall) goja.Value {
		if m.calledByScenarios() {
			return context
		}
		return goja.Undefined()
	}), nil, goja.FLAG_FALSE, goja.FLAG_FALSE))
	m.Accessor(context, "calls", m.listCalls, nil)
	return function
}

func (m *mock) call(call goja.FunctionCall) goja.Value {
	made := mockCall{this: call.This, args: sim.Rest(call, 0), result: goja.Undefined()}
	implementation := cmp.Or(m.once[len(m.calls)], m.implementation)
	delete(m.once, len(m.calls))
	if !sim.Callable(implementation) {
		implementation = m.procedure("", func(goja.FunctionCall) {})
	}
	made.thrown = m.Try(func() { made.result = m.narrateCall(m.name, implementation, made.this, made.args) })
	m.calls = append(m.calls, made)
	if made.thrown != nil {
		panic(made.thrown)
	}
	return made.result
}

func (m *mock) member(name string) goja.Value {
	switch name {
	case "callCount":
		return m.Function(name, 0, func(goja.FunctionCall) goja.Value { return m.VM.ToValue(len(m.calls)) })
	case "resetCalls":
		return m.procedure(name, func(goja.FunctionCall) { m.calls = nil })
	case "restore":
		return m.procedure(name, func(goja.FunctionCall) { m.restore() })
	case "mockImplementation":
		return m.procedure(name, func(call goja.FunctionCall) { m.implementation = call.Argument(0) })
	case "mockImplementationOnce":
		return m.procedure(name, func(call goja.FunctionCall) {
			m.once[max(len(m.calls), int(call.Argument(1).ToInteger()))] = call.Argument(0)
		})
	}
	return nil
}

func (m *mock) listCalls(goja.FunctionCall) goja.Value {
	list := make([]goja.Value, len(m.calls))
	for i, call := range m.calls {
		record := m.VM.NewObject()
		sim.Must(record.Set("arguments", m.array(call.args)))
		sim.Must(record.Set("error", cmp.Or(call.thrown, goja.Undefined())))
		sim.Must(record.Set("result", call.result))
		sim.Must(record.Set("this", call.this))
		list[i] = record
	}
	return m.array(list)
}

func (r *run) array(values []goja.Value) *goja.Object {
	items := make([]any, len(values))
	for i, value := range values {
		items[i] = value
	}
	return r.VM.NewArray(items...)
}

func (r *run) elements(array goja.Value) []goja.Value {
	var values []goja.Value
	r.VM.ForOf(array, func(value goja.Value) bool {
		values = append(values, value)
		return true
	})
	return values
}
