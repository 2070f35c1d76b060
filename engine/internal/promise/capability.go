package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// capability is a promise of any class, with the means to settle it.
type capability struct {
	realm              *Realm
	promise            *Promise     // if the class is Promise itself
	object             *goja.Object // if not
	resolver, rejecter *callback
}

// newCapability is NewPromiseCapability.
func (r *Realm) newCapability(class goja.Value, from origin) *capability {
	if class == goja.Value(r.class.constructor) {
		return &capability{realm: r, promise: r.newPromise(from)}
	}
	construct, ok := goja.AssertConstructor(class)
	if !ok {
		panic(r.typeError("%s is not a constructor", class))
	}
	resolve, reject := goja.Undefined(), goja.Undefined()
	object, err := construct(class.(*goja.Object), r.run.Function("", 2, func(call goja.FunctionCall) goja.Value {
		if !goja.IsUndefined(resolve) || !goja.IsUndefined(reject) {
			panic(r.typeError("Promise executor has already been invoked with non-undefined arguments"))
		}
		resolve, reject = call.Argument(0), call.Argument(1)
		return goja.Undefined()
	}))
	if err != nil {
		panic(err)
	}
	c := &capability{realm: r, object: object, resolver: r.callbackOf(resolve), rejecter: r.callbackOf(reject)}
	if c.resolver == nil || c.rejecter == nil {
		panic(r.typeError("Promise resolve or reject function is not callable"))
	}
	c.resolver.visible, c.rejecter.visible = false, false
	return c
}

func (c *capability) value() goja.Value {
	if c.promise != nil {
		return c.promise.Object()
	}
	return c.object
}

func (c *capability) resolveFrom(value goja.Value, from origin) {
	if c.promise != nil {
		c.promise.resolveOnce(value, from)
	} else {
		c.realm.call(c.resolver, value)
	}
}

func (c *capability) reject(reason goja.Value) {
	if c.promise != nil {
		c.promise.Reject(reason)
	} else {
		c.realm.call(c.rejecter, reason)
	}
}

func (c *capability) callbacks() (resolve, reject *callback) {
	if c.resolver == nil {
		c.resolver, c.rejecter = procedure(c.promise.Resolve), procedure(c.promise.Reject)
	}
	return c.resolver, c.rejecter
}

func procedure(body func(goja.Value)) *callback {
	return &callback{body: func(value goja.Value) goja.Value {
		body(value)
		return goja.Undefined()
	}}
}

// speciesOf is SpeciesConstructor.
func (r *Realm) speciesOf(promise *goja.Object) goja.Value {
	class := sim.OrUndefined(promise.Get("constructor"))
	if goja.IsUndefined(class) {
		return r.class.constructor
	}
	object, ok := class.(*goja.Object)
	if !ok {
		panic(r.typeError("The .constructor property is not an object"))
	}
	species := sim.OrUndefined(object.GetSymbol(goja.SymSpecies))
	if goja.IsUndefined(species) || goja.IsNull(species) {
		return r.class.constructor
	}
	if species != goja.Value(r.class.constructor) {
		if _, ok := goja.AssertConstructor(species); !ok {
			panic(r.typeError("object.constructor[Symbol.species] is not a constructor"))
		}
	}
	return species
}

// isOfClass reports whether PromiseResolve would return the value as it is.
func (r *Realm) isOfClass(value, class goja.Value) bool {
	p := r.Of(value)
	return p != nil && sim.OrUndefined(p.object.Get("constructor")).SameAs(class)
}

// promiseResolve passes a promise of the class through, and wraps any other value (ECMA-262 #sec-promise-resolve).
func (r *Realm) promiseResolve(class, value goja.Value, from origin) goja.Value {
	if r.isOfClass(value, class) {
		return value
	}
	c := r.newCapability(class, from)
	c.resolveFrom(value, from)
	return c.value()
}
