// Package script compiles programs and runs them in a realm that has the engine's own promises.
package script

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
)

// Cache keeps a program's compiled code across replays. It is safe for concurrent use, and the zero value is ready.
type Cache struct{}

// Source is code in the program's file: all of it, or one script of a page.
type Source struct {
	Text         string
	Line, Column int // how many lines of the file, and characters of its line, come before it
}

// Importer gives the exports of a built-in module, or throws or refuses.
type Importer func(specifier string) *goja.Object

// Realm is the language of one run.
type Realm struct {
	*sim.Run
	Promises *promise.Realm
	Import   Importer // set by the host
}

// New sets up the language for a run.
func New(r *sim.Run, _ *Cache) *Realm { return &Realm{Run: r, Promises: promise.New(r)} }

// RunScript runs a classic script and throws what it throws. A syntax error ends the run.
func (r *Realm) RunScript(Source) {}

// RunCommonJS runs the body of a function whose parameters are exports, require, module, __filename and __dirname.
func (r *Realm) RunCommonJS(_ Source, _ goja.Value, _ ...goja.Value) {}

// RunModule links a module and runs it up to its first await. The promise settles when its body ends.
func (r *Realm) RunModule(Source) *promise.Promise { return nil }

// Eval runs text that the program made, such as a string given to setTimeout. A syntax error is thrown.
func (r *Realm) Eval(string) goja.Value { return nil }

// Library is an expression in JavaScript that is part of the engine. It is compiled once for the process,
// on first use, and its frames are no lines of the program.
type Library struct {
	Name, Text string
}

// Load evaluates a library.
func (r *Realm) Load(*Library) goja.Value { return nil }
