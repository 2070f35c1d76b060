// Package web has the web platform's classes that browsers and Node share, and the means to define more.
package web

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// Host is what differs between the event loops.
type Host interface {
	// RunListener runs a listener's job now, and deals with what it throws.
	RunListener(job *sim.Job)
	// StartTimer runs the job of AbortSignal.timeout after job.Delay milliseconds.
	StartTimer(job *sim.Job)
	// QueueTask runs the job in a later turn of the loop.
	QueueTask(job *sim.Job)
}

// API holds the classes of one run. Each is made when the program first needs it.
type API struct {
	*script.Realm
	// Ambient is the receiver of a method that is called without one: a browser's window.
	Ambient *goja.Object
	// CurrentEvent is the event whose listener is running, or nil.
	CurrentEvent *Event
	// HostClass, if set, describes a class that only the host has, or returns nil.
	HostClass func(name string) *Class

	host    Host
	classes map[string]*class
	insides map[*goja.Object]any // the Go value behind each instance
	cloner  goja.Value
}

// New makes the API for a run.
func New(realm *script.Realm, host Host) *API {
	return &API{Realm: realm, host: host, classes: map[string]*class{}, insides: map[*goja.Object]any{}}
}

// Global returns structuredClone or the constructor of a class, and nil for any other name.
func (a *API) Global(name string) goja.Value {
	if name == "structuredClone" {
		return a.Function(name, 1, a.structuredClone)
	}
	if c := a.class(name); c != nil {
		return a.constructor(c)
	}
	return nil
}

func (a *API) describe(name string) *Class {
	switch name {
	case "EventTarget":
		return a.eventTargetClass()
	case "Event":
		return a.eventClass()
	case "AbortController":
		return a.controllerClass()
	case "AbortSignal":
		return a.signalClass()
	case "DOMException":
		return a.exceptionClass()
	}
	if class := a.eventSubclass(name); class != nil || a.HostClass == nil {
		return class
	}
	return a.HostClass(name)
}
