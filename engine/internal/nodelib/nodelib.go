// Package nodelib is the part of Node's library that needs no event loop: events, util, buffer, assert and path.
package nodelib

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
)

// Host is what the library needs from the event loop.
type Host interface {
	NextTick(func())
	Task(func())
}

// Library is the built-in modules of one run. Each part is made on first use.
type Library struct {
	*script.Realm
	host Host
}

// New costs nothing until a part is used.
func New(realm *script.Realm, host Host) *Library { return &Library{Realm: realm, host: host} }

// Module returns the exports of a module, named without "node:", or nil if it is none of this package's.
func (l *Library) Module(string) *goja.Object { return nil }

// Global returns a global such as Buffer, or nil if it is none of this package's.
func (l *Library) Global(string) goja.Value { return nil }

// NewBuffer makes a Buffer that holds the bytes.
func (l *Library) NewBuffer([]byte) *goja.Object { return nil }

// Bytes returns the content of a Buffer or another Uint8Array.
func (l *Library) Bytes(goja.Value) ([]byte, bool) { return nil, false }

// Error makes one of Node's coded errors, of a built-in class such as "TypeError".
func (l *Library) Error(class, _, message string) *goja.Object { return l.NewError(class, message) }

// InvalidCallback is the error for an argument that should have been a function.
func (l *Library) InvalidCallback(string, goja.Value) *goja.Object { return nil }

// EventEmitter returns the class.
func (l *Library) EventEmitter() *goja.Object { return nil }

// Emit calls an emitter's listeners, and reports whether there were any. It throws what they throw.
func (l *Library) Emit(*goja.Object, string, ...goja.Value) bool { return false }

// PromisifyCustom returns util.promisify.custom.
func (l *Library) PromisifyCustom() *goja.Symbol { return nil }
