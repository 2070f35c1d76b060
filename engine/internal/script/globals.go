package script

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// Window is a global object whose properties are made on demand, but have to be its own.
type Window interface {
	// Declare is called before a var declares the name.
	Declare(name string)
	// Own is called before a script can assign to the name, or asks whether it is an own property.
	Own(name string)
	// Protect is called before any other declaration of the name.
	Protect(name string)
}

// globalNames are those that a script declares with var, declares otherwise, and assigns to.
type globalNames struct{ vars, others, assigned []unistring.String }

func globalsOf(program *ast.Program) globalNames {
	names := globalNames{others: syntax.LexicalNames(program.Body, true), assigned: assignedIn(program)}
	for _, declaration := range program.DeclarationList {
		for _, binding := range declaration.List {
			names.vars = append(names.vars, syntax.NamesIn(binding)...)
		}
	}
	return names
}

// assignedIn is needed because goja lets strict code assign only to the global object's own properties.
func assignedIn(program *ast.Program) (names []unistring.String) {
	syntax.Inspect(program, func(node ast.Node) bool {
		var target ast.Expression
		switch n := node.(type) {
		case *ast.AssignExpression:
			target = n.Left
		case *ast.ForIntoExpression:
			target = n.Expression
		case *ast.UnaryExpression:
			if n.Operator == token.INCREMENT || n.Operator == token.DECREMENT {
				target = n.Operand
			}
		}
		switch target.(type) {
		case *ast.Identifier, *ast.ArrayPattern, *ast.ObjectPattern:
			names = append(names, syntax.NamesIn(target)...)
		}
		return true
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *Realm) announce(u *unit) {
	if r.Window == nil {
		return
	}
	for _, name := range u.globals.vars {
		r.Window.Declare(name.String())
	}
	for _, name := range u.globals.assigned {
		r.Window.Own(name.String())
	}
	for _, name := range u.globals.others {
		r.Window.Protect(name.String())
	}
}

// askWindowFirst is for the functions that look at an own property.
func (r *Realm) askWindowFirst(owner *goja.Object, m member) {
	if r.Window == nil {
		return
	}
	r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
		object, key := call.Argument(0), call.Argument(1)
		if m.name == "hasOwnProperty" {
			object, key = call.This, call.Argument(0)
		}
		if object == goja.Value(r.VM.GlobalObject()) && goja.IsString(key) {
			r.Window.Own(key.String())
		}
		return r.Call(original, call.This, call.Arguments...)
	})
}
