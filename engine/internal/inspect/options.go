package inspect

import (
	"math"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// Unlimited turns off a limit in Options.
const Unlimited = math.MaxInt32

// hugging is the Compact of the old layout, whose braces share their lines with entries.
const hugging = -1

// Options are those of util.inspect that are modelled.
type Options struct {
	Depth           int
	BreakLength     int
	MaxArrayLength  int
	MaxStringLength int
	Compact         int // how many inner levels may share a line
	ShowHidden      bool
	CustomInspect   bool
	Sorted          bool
}

// Defaults are the options of console.log.
func (in *Inspector) Defaults() Options {
	if !in.CompactLayout {
		return Options{Depth: 2, BreakLength: 60, MaxArrayLength: 100, MaxStringLength: Unlimited, Compact: hugging, CustomInspect: true}
	}
	return Options{Depth: 2, BreakLength: 80, MaxArrayLength: 100, MaxStringLength: 10_000, Compact: 3, CustomInspect: true}
}

// Override applies the options that a program gave.
func (in *Inspector) Override(options Options, given *goja.Object) Options {
	for _, name := range given.Keys() {
		switch value := given.Get(name); name {
		case "depth":
			options.Depth = limit(value)
		case "breakLength":
			options.BreakLength = limit(value)
		case "maxArrayLength":
			options.MaxArrayLength = max(0, limit(value))
		case "maxStringLength":
			if in.CompactLayout {
				options.MaxStringLength = max(0, limit(value))
			}
		case "showHidden":
			options.ShowHidden = value.ToBoolean()
		case "customInspect":
			options.CustomInspect = value.ToBoolean()
		case "compact":
			options.Compact = in.compact(value)
		case "sorted":
			options.Sorted = value.ToBoolean() && in.NamesClasses
			in.refuseOption(name, sim.Callable(value))
		case "colors", "getters", "showProxy", "numericSeparator":
			in.refuseOption(name, value.ToBoolean())
		}
	}
	return options
}

func (in *Inspector) refuseOption(name string, used bool) {
	if used {
		in.refuse("util.inspect({ " + name + " })")
	}
}

func (in *Inspector) compact(value goja.Value) int {
	if !in.NamesClasses || value.StrictEquals(in.VM.ToValue(true)) {
		return hugging
	}
	in.refuseOption("compact", !in.CompactLayout)
	return max(0, int(value.ToInteger()))
}

func limit(value goja.Value) int {
	if sim.Absent(value) {
		return Unlimited
	}
	return int(max(-1, min(value.ToInteger(), Unlimited)))
}

// optionsObject is what a custom inspect method gets.
func (in *Inspector) optionsObject(options Options) *goja.Object {
	object := in.VM.NewObject()
	setLimit := func(name string, limit int) {
		value := in.VM.ToValue(limit)
		if limit == Unlimited {
			value = goja.PositiveInf()
		}
		sim.Must(object.Set(name, value))
	}
	setLimit("depth", options.Depth)
	setLimit("breakLength", options.BreakLength)
	setLimit("maxArrayLength", options.MaxArrayLength)
	sim.Must(object.Set("showHidden", options.ShowHidden))
	sim.Must(object.Set("colors", false))
	sim.Must(object.Set("stylize", func(call goja.FunctionCall) goja.Value { return call.Argument(0) }))
	return object
}
