package web

import (
	"cmp"
	"math"
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/trace"
)

// Signal is the inside of an AbortSignal. A nil signal is never aborted.
type Signal struct {
	*Target
	Reason goja.Value // nil until it is aborted

	reactions  []func()
	dependents []*Signal // made from it by AbortSignal.any, directly or not, in that order
	sources    []*Signal // of a dependent
}

// NewSignal makes an instance of AbortSignal or of a subclass.
func (a *API) NewSignal(className string) *Signal {
	s := &Signal{}
	s.Target = a.NewTarget(className, s)
	return s
}

// SignalIn returns the signal of an options argument, or nil.
func (a *API) SignalIn(options goja.Value) *Signal {
	value := Option(options, "signal")
	signal, ok := Inside[*Signal](a, value)
	if !ok && !goja.IsUndefined(value) && !goja.IsNull(value) {
		panic(a.VM.NewTypeError("Failed to convert value to 'AbortSignal'."))
	}
	return signal
}

// Aborted reports whether the signal has been aborted.
func (s *Signal) Aborted() bool { return s != nil && s.Reason != nil }

// OnAbort adds one of the host's reactions, which all come before the listeners.
func (s *Signal) OnAbort(react func()) {
	if s != nil {
		s.reactions = append(s.reactions, react)
	}
}

// abort gives the reason to all dependents before any listener runs (DOM 3.2 Interface AbortSignal #abortsignal-signal-abort).
func (s *Signal) abort(reason goja.Value) {
	if s.Aborted() {
		return
	}
	if goja.IsUndefined(reason) {
		reason = s.api.NewException("AbortError", s.api.worded("signal is aborted without reason", "This operation was aborted"))
	}
	var aborted []*Signal
	for _, signal := range append([]*Signal{s}, s.dependents...) {
		if !signal.Aborted() {
			signal.Reason = reason
			aborted = append(aborted, signal)
		}
	}
	for _, signal := range aborted {
		for _, react := range signal.reactions {
			react()
		}
		signal.Fire("abort")
	}
}

// Controller is the inside of an AbortController.
type Controller struct{ Signal *Signal }

func (a *API) controllerClass() *Class {
	return &Class{
		Construct: func(*goja.Object, goja.FunctionCall) any { return Controller{a.NewSignal("AbortSignal")} },
		Members: Members[Controller]{
			{Name: "signal", Get: func(c Controller) Result { return c.Signal }},
			{Name: "abort", Do: func(c Controller, call goja.FunctionCall) { c.Signal.abort(call.Argument(0)) }},
		},
	}
}

func (a *API) signalClass() *Class {
	return &Class{
		Parent:  "EventTarget",
		Statics: a.signalStatic,
		Members: Members[*Signal]{
			{Name: "aborted", Get: func(s *Signal) Result { return s.Aborted() }},
			{Name: "reason", Get: func(s *Signal) Result { return s.Reason }},
			{Name: "throwIfAborted", Do: func(s *Signal, _ goja.FunctionCall) {
				if s.Aborted() {
					panic(s.Reason)
				}
			}},
		},
	}
}

func (a *API) signalStatic(name string) goja.Value {
	var prepare func(*Signal, goja.Value)
	switch name {
	case "abort":
		prepare = (*Signal).abort
	case "timeout":
		prepare = (*Signal).abortAfter
	case "any":
		prepare = (*Signal).follow
	default:
		return nil
	}
	return a.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		signal := a.NewSignal("AbortSignal")
		prepare(signal, call.Argument(0))
		return signal.Object
	})
}

func (s *Signal) abortAfter(delay goja.Value) {
	a, ms := s.api, delay.ToFloat()
	if !(ms >= 0) || math.IsInf(ms, 0) {
		panic(a.VM.NewTypeError("Failed to execute 'timeout' on 'AbortSignal': Value is outside the 'unsigned long long' value range."))
	}
	a.host.StartTimer(a.NewJob(trace.Job{Kind: trace.Timeout, API: "AbortSignal.timeout", Delay: int(min(ms, math.MaxInt32))}, func() {
		s.abort(a.NewException("TimeoutError", a.worded("signal timed out", "The operation was aborted due to timeout")))
	}))
}

func (s *Signal) follow(signals goja.Value) {
	for _, item := range s.api.Items(signals) {
		switch signal, ok := Inside[*Signal](s.api, item); {
		case !ok:
			panic(s.api.VM.NewTypeError("Failed to execute 'any' on 'AbortSignal': Failed to convert value to 'AbortSignal'."))
		case signal.Aborted():
			s.Reason = cmp.Or(s.Reason, signal.Reason)
		case signal.sources != nil:
			s.dependOn(signal.sources...)
		default:
			s.dependOn(signal)
		}
	}
}

func (s *Signal) dependOn(sources ...*Signal) {
	for _, source := range sources {
		if !slices.Contains(s.sources, source) {
			s.sources = append(s.sources, source)
			source.dependents = append(source.dependents, s)
		}
	}
}
