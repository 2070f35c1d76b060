package nodelib

import (
	_ "embed"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

var (
	//go:embed emitter.js
	emitterText string
	//go:embed listening.js
	listeningText string

	emitterSource   = &script.Library{Name: "node:events", Text: emitterText}
	listeningSource = &script.Library{Name: "node:events/listening", Text: listeningText}
)

const unmodelledEvents = "init EventEmitterAsyncResource addAbortListener getMaxListeners setMaxListeners"

// EventEmitter returns the class, which is also the events module.
func (l *Library) EventEmitter() *goja.Object {
	return l.part("events", func() *goja.Object {
		class := l.load(emitterSource)
		l.Extend(class, func(name string) goja.Value {
			if sim.Among("once on getEventListeners", name) && l.Model.Node.Has("events."+name) {
				return l.load(listeningSource).Get(name)
			}
			return l.Unmodelled("events.", unmodelledEvents, name)
		})
		return class
	})
}

// AbortError returns a function that takes an aborted signal and makes the error that Node rejects with.
func (l *Library) AbortError() goja.Value { return l.load(listeningSource).Get("abortError") }

// Emit calls an emitter's listeners, and reports whether there were any. It throws what they throw.
func (l *Library) Emit(emitter *goja.Object, event string, args ...goja.Value) bool {
	if l.parts["events"] == nil {
		return false // nothing can have added a listener
	}
	l.hostEmits = true
	defer func() { l.hostEmits = false }()
	return l.Call(emitter.Get("emit"), emitter, append([]goja.Value{l.VM.ToValue(event)}, args...)...).ToBoolean()
}

func (l *Library) addedListener(call goja.FunctionCall) goja.Value {
	if l.listeners == nil {
		l.listeners = map[goja.Value]trace.Job{}
	}
	l.listeners[call.Argument(0)] = trace.Job{Line: l.Line(), Prepended: call.Argument(1).ToBoolean(), Body: l.BodyOf(call.Argument(2))}
	return goja.Undefined()
}

// dispatch takes an event's name, its listeners and a function that calls one of them. Each call is a job.
func (l *Library) dispatch(call goja.FunctionCall) goja.Value {
	event, listeners, invoke := call.Argument(0), call.Argument(1).ToObject(l.VM), call.Argument(2)
	later := !l.hostEmits && l.Follows(model.DefersListeners)
	l.hostEmits = false
	for i := range listeners.Get("length").ToInteger() {
		listener := listeners.GetIdx(i)
		about := l.listeners[listener]
		about.Kind, about.API, about.Detail = trace.Listener, "on", event.String()
		job := l.NewJob(about, func() { l.Call(invoke, nil, listener) })
		if later {
			l.host.Task(func() { l.runNested(job) })
		} else {
			l.runNested(job)
		}
	}
	return goja.Undefined()
}

func (l *Library) runNested(job *sim.Job) {
	if thrown := l.RunJob(job); thrown != nil {
		panic(thrown)
	}
}
