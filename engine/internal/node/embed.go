package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// Process is a Node process that Go drives, in place of a main script.
type Process struct{ h *host }

// Start sets up a process in which nothing has run.
func Start(r *sim.Run, scripts *script.Cache) Process { return Process{newHost(r, scripts)} }

// Realm is the process's language.
func (p Process) Realm() *script.Realm { return p.h.Realm }

// Library holds the built-in modules that do not touch the loop.
func (p Process) Library() *nodelib.Library { return p.h.lib }

// Require gives a built-in module.
func (p Process) Require(specifier string) *goja.Object { return p.h.modules.require(specifier) }

// Enter runs a job as the loop would, with the ticks and microtasks that follow.
func (p Process) Enter(job *sim.Job) { p.h.enterCallback(job) }

// Spin turns the loop until nothing keeps it alive, or stop says so between two turns.
func (p Process) Spin(stop func() bool) { p.h.spin(stop) }

// Timers counts the timers that are waiting, those that are unref'd too.
func (p Process) Timers() (count int) {
	for _, entry := range p.h.timers.agenda.Entries {
		for t := entry.Item.head; t != nil; t = t.next {
			count++
		}
	}
	return count
}

// OnCrash has crash called, before any listener, for an uncaught exception or an unhandled rejection. It must end the run.
func (p Process) OnCrash(crash func(thrown goja.Value, rejected *promise.Promise)) {
	p.h.process.crash = crash
}
