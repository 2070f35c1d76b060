package sim

import (
	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/worker"
)

// Supervision fits a run to the limits of its process.
//
// A process that watches itself can stop any run but one that asks for more memory at once than the system has, which
// kills it. That takes a built-in that is given a size, or a string that is doubled again and again before it is read.
// A confined run ends before it can do either, and is made again in a worker.
type Supervision struct {
	Outgrown *bool // if not nil, the run is confined, and sets it if it needs a worker

	looped int
}

const (
	confinedIterations    = 24 // too few to double a string past what a system will promise
	iterationsPerProgress = 1 << 20
	jobsPerProgress       = 1 << 14
)

// confine replaces the built-ins that allocate by a number.
func (s *Supervision) confine(r *Run) {
	if s.Outgrown == nil {
		return
	}
	outgrow := func(goja.FunctionCall) goja.Value { panic(s.outgrow()) }
	global := r.VM.GlobalObject()
	trap := func(owner *goja.Object, names ...string) {
		for _, name := range names {
			r.Accessor(owner, name, outgrow, outgrow)
		}
	}
	prototype := func(class string) *goja.Object {
		return global.Get(class).(*goja.Object).Get("prototype").(*goja.Object)
	}
	trap(prototype("String"), "repeat", "padStart", "padEnd")
	trap(prototype("Array"), "sort", "toSorted", "toReversed", "toSpliced", "with")
	trap(prototype("Function"), "apply")
	trap(global, "Reflect", "BigInt", "Buffer", "ArrayBuffer", "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array",
		"Int32Array", "Uint32Array", "Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array")
}

// supervise is told of each iteration of the program's loops.
func (s *Supervision) supervise() {
	switch s.looped++; {
	case s.Outgrown != nil && s.looped > confinedIterations:
		panic(s.outgrow())
	case s.looped%iterationsPerProgress == 0:
		worker.Progress()
	}
}

// superviseJobs is told how many jobs have started.
func superviseJobs(started int) {
	if started%jobsPerProgress == 0 {
		worker.Progress()
	}
}

func (s *Supervision) outgrow() stop {
	*s.Outgrown = true
	return stop{fault.Bug("a confined run was not made again")}
}
