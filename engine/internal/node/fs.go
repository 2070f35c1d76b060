package node

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// member gives each file operation in its callback form and its synchronous one.
func (s *fileSystem) member(name string) goja.Value {
	base, sync := strings.CutSuffix(name, "Sync")
	operation, known := s.fileOperation(base)
	switch {
	case !s.Has("fs." + name):
		return nil
	case name == "promises":
		return s.promises()
	case base == "exists":
		return s.Function(name, 1, func(call goja.FunctionCall) goja.Value { return s.exists(call, sync) })
	case !known:
		return s.lib.Unmodelled("fs.", fsMembers, base)
	case sync:
		return s.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			path := s.pathArgument(call)
			s.checkUncontested(path, operation)
			s.Clock.Pass(mayTick)
			return orUndefined(operation.perform(path, goja.FunctionCall{Arguments: sim.Rest(call, 1)}))
		})
	}
	return s.Function(name, 2, func(call goja.FunctionCall) goja.Value {
		last := max(len(call.Arguments)-1, 0)
		callback := s.needCallback(call.Argument(last))
		call.Arguments = call.Arguments[:last]
		s.start(trace.Job{API: "fs." + name, Body: s.BodyOf(callback)}, s.turns(name, s.ReadTurns), operation, call, func(thrown, result goja.Value) {
			switch {
			case thrown != nil:
				s.Call(callback, nil, frameless(thrown))
			case result == nil:
				s.Call(callback, nil, goja.Null())
			default:
				s.Call(callback, nil, goja.Null(), result)
			}
		})
		return goja.Undefined()
	})
}

func (s *fileSystem) promises() *goja.Object {
	return s.modules.once("fs/promises", func() *goja.Object {
		s.Clock.Pass(loadCode)
		return s.Namespace(s.promisesMember)
	})
}

func (s *fileSystem) promisesMember(name string) goja.Value {
	operation, known := s.fileOperation(name)
	if !known {
		return s.lib.Unmodelled("fs.promises.", fsMembers, name)
	}
	return s.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		promise := s.Promises.NewPromise()
		s.start(trace.Job{API: "fs.promises." + name}, s.turns(name, s.PromisedReadTurns), operation, call, func(thrown, result goja.Value) {
			switch {
			case s.process.recovered && s.ticks.waiting(): // Node's own promises would take turns with what the exception left queued
				s.Fail(fault.Unsupported("%s ends while an uncaught exception has left callbacks queued, so the output cannot be predicted", "fs.promises."+name))
			case thrown == nil:
				promise.Resolve(orUndefined(result))
			case !s.PromisedErrorsHaveFrames || name == "readFile" && s.PromisedReadTurns == 1:
				promise.Reject(frameless(thrown))
			default:
				promise.Reject(thrown)
			}
		})
		return promise.Object()
	})
}

func (s *fileSystem) exists(call goja.FunctionCall, sync bool) goja.Value {
	operation := fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value { return s.VM.ToValue(s.fileAt(path).exists) }}
	if sync {
		path := s.pathArgument(call)
		s.checkUncontested(path, operation)
		return operation.perform(path, call)
	}
	callback := s.needCallback(call.Argument(1))
	s.start(trace.Job{API: "fs.exists", Body: s.BodyOf(callback)}, 1, operation, call, func(_, result goja.Value) { s.Call(callback, nil, result) })
	return goja.Undefined()
}

func (s *fileSystem) turns(operation string, readTurns int) int {
	switch operation {
	case "readFile":
		return readTurns
	case "writeFile", "appendFile":
		return s.WriteTurns
	}
	return 1
}

// start does the work at once, and gives the result later. That is sound because nothing else may
// touch a file that is being changed.
func (s *fileSystem) start(about trace.Job, turns int, operation fileOperation, call goja.FunctionCall, done func(thrown, result goja.Value)) {
	path := s.pathArgument(call)
	f := s.checkUncontested(path, operation)
	var result goja.Value
	thrown := s.Try(func() { result = operation.perform(path, goja.FunctionCall{Arguments: sim.Rest(call, 1)}) })
	if thrown != nil {
		turns = 1
	}
	f.users++
	if operation.writes {
		f.writers++
	}
	about.Kind = trace.IO
	s.io.startRequest(s.NewJob(about, func() {
		f.users--
		if operation.writes {
			f.writers--
		}
		done(thrown, result)
	}), turns)
}

func (s *fileSystem) checkUncontested(path string, operation fileOperation) *file {
	f := s.fileAt(path)
	if f.writers > 0 || f.users > 0 && operation.writes {
		s.Fail(fault.Unsupported("%s is used while another operation changes it, so the output cannot be predicted", path))
	}
	return f
}

func (s *fileSystem) pathArgument(call goja.FunctionCall) string {
	path := call.Argument(0)
	if goja.IsString(path) {
		return path.String()
	}
	if url, ok := path.(*goja.Object); ok && !sim.Absent(url.Get("href")) {
		if name, ok := strings.CutPrefix(url.Get("href").String(), "file://"); ok {
			return name
		}
	}
	s.Refuse("fs(" + path.String() + ")")
	return ""
}

// frameless gives an error the stack of one that libuv made, which changes how it is printed.
func frameless(thrown goja.Value) goja.Value {
	if err, ok := thrown.(*goja.Object); ok {
		sim.Define(err, "stack", err.ToString())
	}
	return thrown
}

func orUndefined(value goja.Value) goja.Value {
	if value == nil {
		return goja.Undefined()
	}
	return value
}
