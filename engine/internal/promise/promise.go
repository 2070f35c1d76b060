// Package promise is the Promise of the language, on the run's own microtask queue.
package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// State is whether and how a promise has settled.
type State int

// The states.
const (
	Pending State = iota
	Fulfilled
	Rejected
)

// Promise is the inside of a promise object.
type Promise struct {
	State   State
	Result  goja.Value
	Handled bool
}

// Realm is the Promise class of one run.
type Realm struct {
	// Unhandled is called when a promise with no handler is rejected, and Handled when it gets its first one later.
	Unhandled, Handled func(*Promise)
}

// New installs the global Promise.
func New(*sim.Run) *Realm { return &Realm{} }

// NewPromise makes a pending promise.
func (r *Realm) NewPromise() *Promise { return nil }

// Of returns the promise that a value is, or nil.
func (r *Realm) Of(goja.Value) *Promise { return nil }

// Object is the promise as the program sees it.
func (p *Promise) Object() *goja.Object { return nil }

// Resolve does what the resolve function of an executor does. Only the first Resolve or Reject counts.
func (p *Promise) Resolve(goja.Value) {}

// Reject does what the reject function of an executor does.
func (p *Promise) Reject(goja.Value) {}

// Then calls one of the host's functions in a microtask once the promise has settled. Either may be nil.
func (p *Promise) Then(_, _ func(goja.Value)) {}
