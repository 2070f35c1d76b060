package script

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
)

type modules struct {
	namespaces map[*goja.Object]*goja.Object // by exports
	meta       *goja.Object
}

// RunModule links a module and runs it up to its first await. The promise settles when its body ends, so it is
// rejected already if the module threw before that await. It counts as handled: the host reports what it likes.
func (r *Realm) RunModule(source Source) *promise.Promise {
	u := r.program(source, syntax.Module)
	done := r.Promises.NewPromise()
	done.Handled = true
	var imported []goja.Value
	if thrown := r.Try(func() { imported = r.link(u) }); thrown != nil {
		done.Reject(thrown)
	} else {
		r.Promises.Start(done, r.start(u), nil, imported...)
	}
	return done
}

func (r *Realm) link(u *unit) (imported []goja.Value) {
	for _, module := range u.imports {
		exports := r.importAt(module)
		for _, name := range module.Names {
			var value goja.Value
			switch name.Exported {
			case "*":
				value = r.namespace(exports)
			case "default":
				value = exports
			default:
				r.blame(module.Line, func() { value = exported(exports, name.Exported) })
			}
			if value == nil {
				message := "The requested module '" + module.Specifier + "' does not provide an export named '" + name.Exported + "'"
				r.Fail(fault.Syntax("SyntaxError: %s", message).At(module.Line, 0))
			}
			if name.Local != "" {
				imported = append(imported, value)
			}
		}
	}
	return imported
}

func (r *Realm) importAt(module syntax.Import) (exports *goja.Object) {
	r.blame(module.Line, func() { exports = r.exportsOf(module.Specifier) })
	return exports
}

// blame makes a refusal name a line that is not running.
func (r *Realm) blame(line int, body func()) {
	if job := r.Running(); job != nil {
		defer func(own int) { job.Line = own }(job.Line)
		job.Line = line
	}
	body()
}

func (r *Realm) exportsOf(specifier string) *goja.Object {
	if r.Import == nil {
		r.Refuse("import '" + specifier + "'")
	}
	return r.Import(specifier)
}

// exported is nil for a name that the module lacks or only inherits.
func exported(exports *goja.Object, name string) goja.Value {
	if value := exports.Get(name); value != nil && slices.Contains(exports.GetOwnPropertyNames(), name) {
		return value
	}
	return nil
}

func (r *Realm) namespace(exports *goja.Object) *goja.Object {
	if known := r.namespaces[exports]; known != nil {
		return known
	}
	namespace := r.VM.CreateObject(nil)
	r.Extend(namespace, func(name string) goja.Value {
		if name == "default" {
			return exports
		}
		return exported(exports, name)
	})
	sim.Must(namespace.DefineDataPropertySymbol(goja.SymToStringTag, r.VM.ToValue("Module"), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	if r.namespaces == nil {
		r.namespaces = map[*goja.Object]*goja.Object{}
	}
	r.namespaces[exports] = namespace
	return namespace
}

// dynamicImport is import().
func (r *Realm) dynamicImport(call goja.FunctionCall) goja.Value {
	loaded := r.Promises.NewPromise()
	var exports *goja.Object
	thrown := r.Try(func() { exports = r.exportsOf(call.Argument(0).ToString().String()) })
	finish := func() {
		if thrown != nil {
			loaded.Reject(thrown)
		} else {
			loaded.Resolve(r.namespace(exports))
		}
	}
	if r.DelayImport != nil {
		r.DelayImport(finish)
	} else {
		finish()
	}
	return loaded.Object()
}

func (r *Realm) importMeta(goja.FunctionCall) goja.Value {
	if r.meta == nil {
		r.meta = r.VM.CreateObject(nil)
		r.Extend(r.meta, func(name string) goja.Value {
			if r.Meta == nil {
				r.Refuse("import.meta." + name)
			}
			return r.Meta(name)
		})
	}
	return r.meta
}
