package web

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// Class describes one of the platform's classes. A property that browsers give it and that is not among its
// members is refused, except for event handlers such as onclick, which all work alike.
type Class struct {
	Parent  string
	Members memberList
	Statics sim.Members
	// Named, if set, is asked at each lookup of a name that is no member.
	Named sim.Members
	// Construct returns the Go value behind a new instance. Without it, the class cannot be constructed.
	Construct func(this *goja.Object, call goja.FunctionCall) any
	// Prepare, if set, adds to the prototype what has no name, such as an iterator.
	Prepare func(prototype *goja.Object)
}

// Result is a Go value on its way to JavaScript. Nil is undefined, and a nil object is null.
type Result = any

// Wrapper is a Go value that the program sees as an object.
type Wrapper interface{ Value() goja.Value }

// Member is a property or a method of instances whose Go value is a T.
type Member[T any] struct {
	Name string
	Get  func(T) Result
	Set  func(T, goja.Value)
	Call func(T, goja.FunctionCall) Result
	Do   func(T, goja.FunctionCall) // a method that returns nothing
}

// Members lists the properties and methods of a class.
type Members[T any] []Member[T]

type memberList interface {
	Define(a *API, name string, on *goja.Object) bool
}

// Define gives an object the member of that name, and reports whether there is one.
func (list Members[T]) Define(a *API, name string, on *goja.Object) bool {
	for _, m := range list {
		if m.Name == name {
			m.defineOn(a, on)
			return true
		}
	}
	return false
}

func (m Member[T]) defineOn(a *API, object *goja.Object) {
	if m.Get == nil {
		a.Method(object, m.Name, 0, func(call goja.FunctionCall) goja.Value {
			if m.Do != nil {
				m.Do(receiver[T](a, call), call)
				return goja.Undefined()
			}
			return a.ToValue(m.Call(receiver[T](a, call), call))
		})
		return
	}
	var set sim.Native
	if m.Set != nil {
		set = func(call goja.FunctionCall) goja.Value {
			m.Set(receiver[T](a, call), call.Argument(0))
			return goja.Undefined()
		}
	}
	a.Accessor(object, m.Name, func(call goja.FunctionCall) goja.Value { return a.ToValue(m.Get(receiver[T](a, call))) }, set)
}

// ToValue converts a result.
func (a *API) ToValue(result Result) goja.Value {
	switch value := result.(type) {
	case nil:
		return goja.Undefined()
	case Wrapper:
		return value.Value()
	}
	return a.VM.ToValue(result)
}

// Inside returns the Go value behind an instance, if it is a T.
func Inside[T any](a *API, value goja.Value) (T, bool) {
	object, _ := value.(*goja.Object)
	inside, ok := a.insides[object].(T)
	return inside, ok
}

func receiver[T any](a *API, call goja.FunctionCall) T {
	this := call.This
	if sim.Absent(this) {
		this = a.Ambient
	}
	inside, ok := Inside[T](a, this)
	if !ok {
		panic(a.VM.NewTypeError("Illegal invocation"))
	}
	return inside
}

// Wrap makes an instance of a class, with a Go value behind it.
func (a *API) Wrap(className string, inside any) *goja.Object {
	object := a.VM.CreateObject(a.Prototype(className))
	a.Bind(object, inside)
	return object
}

// Bind puts a Go value behind an object.
func (a *API) Bind(object *goja.Object, inside any) { a.insides[object] = inside }

// Prototype is the prototype of a class's instances.
func (a *API) Prototype(className string) *goja.Object { return a.class(className).prototype }

// class is a Class in one run. Its members are made on first use, by a link in the prototype chain:
//
//	instance → prototype → link → the members made so far → the parent's prototype
//
// The link is not told the receiver of a lookup, so it cannot call a getter. It makes the member,
// and lets the lookup go on to find it.
type class struct {
	*Class
	api                          *API
	name                         string
	prototype, made, constructor *goja.Object
	asked                        map[string]bool
}

func (a *API) class(name string) *class {
	if c, ok := a.classes[name]; ok {
		return c
	}
	described := a.describe(name)
	if described == nil {
		return nil
	}
	c := &class{Class: described, api: a, name: name, made: a.VM.NewObject(), asked: map[string]bool{}}
	a.classes[name] = c
	if c.Parent != "" {
		sim.Must(c.made.SetPrototype(a.Prototype(c.Parent)))
	}
	link := a.VM.NewDynamicObject(c)
	sim.Must(link.SetPrototype(c.made))
	c.prototype = a.VM.CreateObject(link)
	a.SetTag(c.prototype, name)
	if c.Prepare != nil {
		c.Prepare(c.prototype)
	}
	return c
}

func (a *API) constructor(c *class) *goja.Object {
	if c.constructor != nil {
		return c.constructor
	}
	c.constructor = a.VM.ToValue(func(call goja.ConstructorCall) *goja.Object {
		switch {
		case c.Construct == nil:
			panic(a.VM.NewTypeError("Illegal constructor"))
		case a.CalledWithoutNew(c.name):
			panic(a.VM.NewTypeError("Failed to construct '%s': Please use the 'new' operator, "+
				"this DOM object constructor cannot be called as a function.", c.name))
		}
		a.Bind(call.This, c.Construct(call.This, goja.FunctionCall{Arguments: call.Arguments}))
		return call.This
	}).(*goja.Object)
	sim.Must(c.constructor.Set("prototype", c.prototype))
	sim.Must(c.constructor.DefineDataProperty("name", a.VM.ToValue(c.name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	a.Extend(c.constructor, c.static)
	return c.constructor
}

func (c *class) static(name string) goja.Value {
	if c.Statics != nil {
		if value := c.Statics(name); value != nil {
			return value
		}
	}
	if Real(c.name+".", name) {
		c.api.Refuse(c.name + "." + name)
	}
	return nil
}

func (c *class) Get(name string) goja.Value {
	if !c.asked[name] {
		c.asked[name] = true
		c.define(name)
	}
	if c.Named != nil {
		return c.Named(name)
	}
	return nil
}

func (c *class) define(name string) {
	switch a := c.api; {
	case name == "constructor":
		sim.Define(c.made, name, a.constructor(c))
	case c.Members != nil && c.Members.Define(a, name, c.made):
	case !Real(c.name, name):
	case strings.HasPrefix(name, "on"):
		a.DefineHandler(c.made, name)
	case c.Statics != nil && name == strings.ToUpper(name): // instances have the class's constants too
		sim.Define(c.made, name, c.static(name))
	case c.name == "Window":
		a.Refuse(name)
	default:
		a.Refuse(c.name + "." + name)
	}
}

func (c *class) Has(name string) bool        { return c.Get(name) != nil }
func (c *class) Set(string, goja.Value) bool { return false }
func (c *class) Delete(string) bool          { return true }

// Keys is reached by a for...in over an instance, which in a browser lists all the members.
func (c *class) Keys() []string {
	c.api.Refuse("for...in " + c.name)
	return nil
}

// Opaque marks the link for sim.IsOpaque.
func (c *class) Opaque() {}

// Option reads a property of an options argument. It returns undefined where there is none.
func Option(options goja.Value, name string) goja.Value {
	if object, ok := options.(*goja.Object); ok {
		if value := object.Get(name); value != nil {
			return value
		}
	}
	return goja.Undefined()
}

// Items lists what an iterable yields.
func (a *API) Items(iterable goja.Value) []goja.Value {
	var items []goja.Value
	a.VM.ForOf(iterable, func(item goja.Value) bool {
		items = append(items, item)
		return true
	})
	return items
}

// Array makes an array of results.
func Array[T any](a *API, items []T) *goja.Object {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = a.ToValue(item)
	}
	return a.VM.NewArray(values...)
}
