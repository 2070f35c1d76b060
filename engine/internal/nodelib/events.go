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

// eventsModule is the part of events that makes each call of a listener a job. The rest is in JavaScript.
type eventsModule struct {
	*Library
	listeners map[goja.Value]trace.Job // how each was added
	hostEmits bool                     // the event about to be dispatched is the runtime's, not the program's
}

// class is EventEmitter, which is also the module's exports.
func (e *eventsModule) class() *goja.Object {
	return e.Once("events", func() *goja.Object {
		e.listeners = map[goja.Value]trace.Job{}
		class := e.LoadModule(emitterSource)
		e.Extend(class, func(name string) goja.Value {
			if sim.Among("once on getEventListeners", name) && e.Model.Node.Has("events."+name) {
				return e.LoadModule(listeningSource).Get(name)
			}
			return e.Unmodelled("events.", "init", name)
		})
		return class
	})
}

// Emit calls an emitter's listeners, and reports whether there were any. It throws what they throw.
func (l *Library) Emit(emitter *goja.Object, event string, args ...goja.Value) bool {
	l.events.hostEmits = true
	defer func() { l.events.hostEmits = false }()
	return l.Call(emitter.Get("emit"), emitter, append([]goja.Value{l.VM.ToValue(event)}, args...)...).ToBoolean()
}

// addedListener takes what the emitter stores, whether it went first, and the program's own function.
func (e *eventsModule) addedListener(call goja.FunctionCall) goja.Value {
	e.listeners[call.Argument(0)] = trace.Job{Line: e.Line(), Prepended: call.Argument(1).ToBoolean(), Body: e.BodyOf(call.Argument(2))}
	return goja.Undefined()
}

// dispatch takes an event's name, its listeners and a function that calls one of them.
func (e *eventsModule) dispatch(call goja.FunctionCall) goja.Value {
	event, listeners, invoke := call.Argument(0), call.Argument(1).ToObject(e.VM), call.Argument(2)
	later := !e.hostEmits && e.Follows(model.DefersListeners)
	e.hostEmits = false
	for i := range listeners.Get("length").ToInteger() {
		listener := listeners.GetIdx(i)
		about := e.listeners[listener]
		about.Kind, about.API, about.Detail = trace.Listener, "on", event.String()
		job := e.NewJob(about, func() { e.Call(invoke, nil, listener) })
		if later {
			e.host.QueueTask(e.NewJob(trace.Job{Kind: trace.Immediate}, func() { e.runNested(job) }))
		} else {
			e.runNested(job)
		}
	}
	return goja.Undefined()
}

func (e *eventsModule) runNested(job *sim.Job) {
	if thrown := e.RunJob(job); thrown != nil {
		panic(thrown)
	}
}
