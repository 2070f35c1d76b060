package sim

import (
	"reflect"

	"github.com/dop251/goja"
)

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
