package promise

import (
	"fmt"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/wording"
)

// typeError words the values in the message as V8 does, without running the program's code.
func (r *Realm) typeError(format string, values ...goja.Value) *goja.Object {
	args := make([]any, len(values))
	for i, value := range values {
		args[i] = wording.Value(value)
	}
	return r.run.VM.NewTypeError("%s", fmt.Sprintf(format, args...))
}

func (r *Realm) callable(value goja.Value) goja.Value {
	if !sim.Callable(value) {
		panic(r.run.VM.NewTypeError("%s is not a function", wording.Typed(value)))
	}
	return value
}

// get is GetV.
func (r *Realm) get(value goja.Value, name string) goja.Value {
	if sim.Absent(value) {
		panic(r.run.VM.NewTypeError("%s", wording.CannotRead(r.run.Model, value.String(), name)))
	}
	return sim.OrUndefined(value.ToObject(r.run.VM).Get(name))
}

// method is GetMethod, given the value of the property. It returns nil for none.
func (r *Realm) method(property goja.Value) goja.Value {
	if sim.Absent(property) {
		return nil
	}
	return r.callable(property)
}

// put is CreateDataProperty.
func put(object *goja.Object, name string, value goja.Value) {
	sim.Must(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

// fix defines a property that is read-only, hidden and, if asked, configurable.
func fix(object *goja.Object, name string, value goja.Value, configurable goja.Flag) {
	sim.Must(object.DefineDataProperty(name, value, goja.FLAG_FALSE, configurable, goja.FLAG_FALSE))
}

func (r *Realm) array(values []goja.Value) *goja.Object {
	items := make([]any, len(values))
	for i, value := range values {
		items[i] = value
	}
	return r.run.VM.NewArray(items...)
}

// iterationResult is CreateIteratorResultObject.
func (r *Realm) iterationResult(value goja.Value, done bool) *goja.Object {
	result := r.run.VM.NewObject()
	put(result, "value", value)
	put(result, "done", r.run.VM.ToValue(done))
	return result
}

func (r *Realm) resultObject(value goja.Value) *goja.Object {
	object, ok := value.(*goja.Object)
	if !ok {
		panic(r.typeError("Iterator result %s is not an object", value))
	}
	return object
}

func isDone(result *goja.Object) bool { return sim.OrUndefined(result.Get("done")).ToBoolean() }

func valueOf(result *goja.Object) goja.Value { return sim.OrUndefined(result.Get("value")) }
