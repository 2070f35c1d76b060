package inspect

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// class is what an object is called.
type class struct {
	name string // of its constructor
	tag  string // Symbol.toStringTag
	bare bool   // it has no prototype
}

// classOf refuses an object whose real counterpart has properties or content that the engine cannot see.
func (p *printer) classOf(object *goja.Object, kind Kind) class {
	tag := tagOf(object)
	hidesContent := slices.Contains([]string{"Map Iterator", "Set Iterator", "Module", "DataView", "WeakRef"}, tag)
	if kind == Host || hidesContent || sim.IsOpaque(object) {
		p.refuseObject(cmp.Or(tag, "[native object]"))
	}
	c := class{name: p.constructorName(object, kind)}
	c.bare = c.name == "" && object.Prototype() == nil && kind == Plain
	if c.name == "" && !c.bare {
		p.refuseObject(cmp.Or(tag, "[native object]"))
	}
	if tag != "" && p.NamesClasses && (!p.CompactLayout || !p.property(object, goja.SymToStringTag).enumerable) {
		c.tag = tag
	}
	return c
}

func tagOf(object *goja.Object) string { return stringIn(object.GetSymbol(goja.SymToStringTag)) }

func functionName(function *goja.Object) string { return stringIn(function.Get("name")) }

// stringIn is empty for a value that is no string.
func stringIn(value goja.Value) string {
	if goja.IsString(value) {
		return value.String()
	}
	return ""
}

// constructorName is empty if there is none, or if the object's members are made on demand and cannot be listed.
func (p *printer) constructorName(object *goja.Object, kind Kind) string {
	found := ""
	for link := object; link != nil; link = link.Prototype() {
		switch inside := p.KindOf(link); {
		case inside == Proxy, inside == Host && found == "" && kind != Function:
			return ""
		case inside == Host:
			continue
		}
		constructor := p.ownConstructor(link)
		if constructor == nil {
			continue
		}
		name := functionName(constructor)
		if !isLanguageClass(name) && name != "Buffer" && name != "DOMException" && p.isNative(constructor) {
			p.refuseObject(name)
		}
		if found == "" && (!p.CompactLayout || p.inherits(object, constructor)) {
			found = name
		}
	}
	return found
}

func (p *printer) refuseObject(name string) { p.refuse("console.log(" + name + ")") }

// ownConstructor is the named function in an object's own constructor property, or nil.
func (in *Inspector) ownConstructor(object *goja.Object) *goja.Object {
	constructor, ok := in.property(object, in.VM.ToValue("constructor")).value.(*goja.Object)
	if !ok || !sim.Callable(constructor) || functionName(constructor) == "" {
		return nil
	}
	return constructor
}

func (in *Inspector) inherits(object, constructor *goja.Object) (inherits bool) {
	in.Try(func() { inherits = in.VM.InstanceOf(object, constructor) })
	return inherits
}

func (in *Inspector) source(function *goja.Object) string {
	return in.callBuiltin(Function, "toString", function).String()
}

func (in *Inspector) isNative(function *goja.Object) bool {
	return strings.HasSuffix(in.source(function), "[native code] }")
}

func isLanguageClass(name string) bool {
	switch name {
	case "Object", "Array", "Map", "Set", "WeakMap", "WeakSet", "WeakRef", "Promise", "Date", "RegExp", "Iterator",
		"Function", "AsyncFunction", "GeneratorFunction", "AsyncGeneratorFunction",
		"Number", "String", "Boolean", "Symbol", "BigInt",
		"Error", "AggregateError", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError",
		"ArrayBuffer", "DataView", "TypedArray", "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array",
		"Int32Array", "Uint32Array", "Float16Array", "Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array":
		return true
	}
	return false
}

// label is what stands before the opening bracket, such as "Map(2) " or "Foo [tag] ".
func (p *printer) label(c class, size string) string {
	if !p.CompactLayout {
		size = ""
	}
	name := c.name + size
	switch {
	case c.bare && !p.NamesClasses:
		return ""
	case c.bare:
		name = "[Object: null prototype]"
	case p.ShowsProxies && strings.HasSuffix(c.tag, "."+c.name):
		return c.tag + size + " "
	}
	if p.showsTag(c) {
		return name + " [" + c.tag + "] "
	}
	return name + " "
}

func (p *printer) showsTag(c class) bool {
	if c.tag == "" || c.tag == c.name {
		return false
	}
	// Node 22 and 24 leave out a tag that is a word of the name, as in MyMap.
	_, after, found := strings.Cut(c.name, c.tag)
	return !p.CompactLayout || p.ShowsProxies || !found || after != "" && !unicode.IsUpper([]rune(after)[0])
}
