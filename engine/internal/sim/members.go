package sim

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// Members makes a property when the program first uses it, so that a run pays only for what it touches.
// It returns nil for a name that the real object lacks, and calls Refuse for one that is not modelled.
type Members func(name string) goja.Value

// Globals adds a source of global names. Sources added earlier come first.
func (r *Run) Globals(members Members) { r.globals = append(r.globals, members) }

func (r *Run) findGlobal(name string) goja.Value {
	for _, members := range r.globals {
		if value := members(name); value != nil {
			return value
		}
	}
	return nil
}

// Namespace makes an object, such as a module, whose properties come from members.
func (r *Run) Namespace(members Members) *goja.Object {
	object := r.VM.NewObject()
	r.Extend(object, members)
	return object
}

// Extend gives an object the properties of members, through a link in its prototype chain.
func (r *Run) Extend(object *goja.Object, members Members) {
	link := r.VM.NewDynamicObject(&lazyLink{owner: object, members: members})
	Must(link.SetPrototype(object.Prototype()))
	Must(object.SetPrototype(link))
}

// Class makes a prototype whose properties come from members. Its instances count as namespaces.
func (r *Run) Class(members Members) *goja.Object {
	made := r.VM.NewObject()
	link := r.VM.NewDynamicObject(&lazyLink{owner: made, members: members})
	Must(link.SetPrototype(made))
	return link
}

// Among reports whether name is one of the words, which are separated by single spaces.
func Among(words, name string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if word == name {
			return true
		}
	}
	return false
}

// IsNamespace reports whether the object has properties that are made on demand, and so cannot be listed.
func IsNamespace(object *goja.Object) bool {
	link := object.Prototype()
	return link != nil && link.ExportType() == lazyLinkType
}

var lazyLinkType = reflect.TypeFor[*lazyLink]()

type lazyLink struct {
	owner   *goja.Object
	members Members
	made    []string // so that a property stays deleted
}

func (l *lazyLink) Get(name string) goja.Value {
	if slices.Contains(l.made, name) {
		return nil
	}
	value := l.members(name)
	if value != nil && l.owner.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE) == nil {
		l.made = append(l.made, name)
	}
	return value
}

func (l *lazyLink) Has(name string) bool        { return l.Get(name) != nil }
func (l *lazyLink) Set(string, goja.Value) bool { return false }
func (l *lazyLink) Delete(string) bool          { return true }
func (l *lazyLink) Keys() []string              { return nil }

// opaqueLink is a link in a prototype chain that makes the members of a host's class on demand.
type opaqueLink interface{ Opaque() }

// IsOpaque reports whether the object is an instance of a host's class, such as an element or an event.
// What a real console prints for one cannot be told from its properties.
func IsOpaque(object *goja.Object) bool {
	for link := object.Prototype(); link != nil; link = link.Prototype() {
		if kind := link.ExportType(); kind != nil && kind.Implements(reflect.TypeFor[opaqueLink]()) {
			return true
		}
	}
	return false
}
