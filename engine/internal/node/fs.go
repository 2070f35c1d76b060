package node

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// The operations of fs. Each has a callback form, a synchronous one and, but for exists, one in fs.promises.
const (
	fileReads  = "readFile readdir stat lstat access exists"
	fileWrites = "writeFile appendFile unlink mkdir"

	unmodelledFS = "constants Stats Dirent Dir F_OK R_OK W_OK X_OK open close read readv write writev rename truncate ftruncate rm rmdir " +
		"fdatasync fsync fstat statfs readlink symlink link chmod fchmod lchmod chown fchown lchown utimes futimes lutimes watch watchFile " +
		"unwatchFile realpath mkdtemp mkdtempDisposable copyFile cp glob opendir openAsBlob createReadStream createWriteStream ReadStream " +
		"WriteStream FileReadStream FileWriteStream SyncWriteStream Utf8Stream"
)

// fileSystem is the fs module, over the virtual disk of one run.
type fileSystem struct {
	*host
	files map[string]*file // by absolute path
}

func isFileOperation(name string) bool { return sim.Among(fileReads+" "+fileWrites, name) }

func (s *fileSystem) member(name string) goja.Value {
	operation, sync := strings.CutSuffix(name, "Sync")
	switch {
	case name == "promises" && s.Has("fs.promises"):
		return s.modules.builtin("fs/promises")
	case !isFileOperation(operation):
		return s.lib.Unmodelled("fs.", unmodelledFS, operation)
	case sync:
		return s.syncForm(operation)
	}
	return s.callbackForm(operation)
}

func (s *fileSystem) promisesMember(name string) goja.Value {
	if !isFileOperation(name) || name == "exists" {
		return s.lib.Unmodelled("fs.promises.", unmodelledFS, name)
	}
	return s.promiseForm("fs.promises.", name)
}

func (s *fileSystem) syncForm(operation string) goja.Value {
	return s.Function(operation+"Sync", 1, func(call goja.FunctionCall) goja.Value {
		s.claim(operation, s.pathArgument(call))
		s.Clock.Pass(mayTick)
		return sim.OrUndefined(s.perform(operation, call))
	})
}

func (s *fileSystem) callbackForm(operation string) goja.Value {
	return s.lib.Procedure(operation, 2, func(call goja.FunctionCall) {
		callback := s.takeCallback(operation, &call)
		about := trace.Job{API: "fs." + operation, Body: s.BodyOf(callback)}
		s.start(about, operation, s.ReadTurns, call, func(thrown, result goja.Value) {
			switch {
			case operation == "exists":
				s.Call(callback, nil, result)
			case thrown != nil:
				s.Call(callback, nil, frameless(thrown))
			case result == nil:
				s.Call(callback, nil, goja.Null())
			default:
				s.Call(callback, nil, goja.Null(), result)
			}
		})
	})
}

// takeCallback takes the last argument off a call, unless that is the path or the data.
func (s *fileSystem) takeCallback(operation string, call *goja.FunctionCall) goja.Value {
	before := 1
	if writesContent(operation) {
		before = 2
	}
	last := max(len(call.Arguments)-1, before)
	callback := call.Argument(last)
	if s.FileCallbacksAreOptional && !sim.Callable(callback) {
		s.Refuse("fs." + operation + "(..., undefined)")
	}
	s.lib.NeedCallback("cb", callback)
	call.Arguments = call.Arguments[:last]
	return callback
}

func (s *fileSystem) promiseForm(owner, operation string) goja.Value {
	api := owner + operation
	return s.Function(operation, 1, func(call goja.FunctionCall) goja.Value {
		promise := s.Promises.NewPromise()
		s.start(trace.Job{API: api}, operation, s.PromisedReadTurns, call, func(thrown, result goja.Value) {
			readInOneStep := operation == "readFile" && s.PromisedReadTurns == 1
			switch {
			case s.process.recovered && s.ticks.waiting(): // Node's own promises would take turns with what the exception left queued
				s.Fail(fault.Unsupported("%s ends while an uncaught exception has left callbacks queued, so the output cannot be predicted", api))
			case thrown == nil:
				promise.Resolve(sim.OrUndefined(result))
			case !s.PromisedErrorsHaveFrames || readInOneStep:
				promise.Reject(frameless(thrown))
			default:
				promise.Reject(thrown)
			}
		})
		return promise.Object()
	})
}

func writesContent(operation string) bool {
	return operation == "writeFile" || operation == "appendFile"
}

// start does the work at once, and gives the result later. That is sound because nothing else may touch a file that is
// being changed.
func (s *fileSystem) start(about trace.Job, operation string, readTurns int, call goja.FunctionCall, done func(thrown, result goja.Value)) {
	claims := s.claim(operation, s.pathArgument(call))
	var result goja.Value
	thrown := s.Try(func() { result = s.perform(operation, call) })
	turns := 1
	if thrown == nil && operation == "readFile" {
		turns = readTurns
	} else if thrown == nil && writesContent(operation) {
		turns = s.WriteTurns
	}
	claims.add(1)
	about.Kind = trace.IO
	s.pool.request(s.NewJob(about, func() {
		claims.add(-1)
		done(thrown, result)
	}), turns)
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
