package inspect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// shape is an object taken apart: reference base label{ items, keys }.
type shape struct {
	object    *goja.Object
	kind      Kind
	class     class
	reference string          // "<ref *1> "
	base      string          // what a function, error, date or the like says of itself
	label     string          // "Map(2) "
	items     func() []string // elements and other inner content; nil if there is none
	keys      []goja.Value
}

func (s shape) isList() bool { return s.kind == Array || s.kind == TypedArray }

func (s shape) opening() string {
	if s.isList() {
		return s.label + "["
	}
	return s.label + "{"
}

func (s shape) closing() string {
	if s.isList() {
		return "]"
	}
	return "}"
}

func (p *printer) shapeOf(object *goja.Object) shape {
	s := shape{object: object, kind: p.KindOf(object)}
	s.class = p.classOf(object, s.kind)
	if s.kind == Plain && p.inherits(object, p.builtin("Error")) {
		s.kind = Error
	}
	if p.ShowHidden && (s.kind != Array && s.kind != Plain || s.class.name != string(s.kind)) {
		p.refuse("console.log('%o', " + s.class.name + ")")
	}
	s.keys = p.keys(object, s.isList() || object.ClassName() == "String")
	switch s.kind {
	case Array, TypedArray:
		p.shapeList(&s)
	case Map, Set:
		p.shapeCollection(&s)
	case Function:
		decorated := sim.Among("setTimeout setImmediate require hrtime exists", functionName(object)) && p.Model.Host == model.HostNode && p.isNative(object)
		if decorated || len(s.keys) > 0 && sim.IsNamespace(object) { // real ones have more properties
			p.refuseObject(functionName(object))
		}
		s.base = p.function(s)
	case Error:
		p.shapeError(&s)
	case RegExp:
		s.base = p.subclassLabel(s) + p.callBuiltin(RegExp, "toString", object).String()
	case Date:
		s.base = p.subclassLabel(s) + p.date(s)
	case Boxed:
		s.base = p.boxed(s)
	default:
		p.shapeRecord(&s)
	}
	return s
}

func (p *printer) keys(object *goja.Object, skipIndexes bool) []goja.Value {
	names := object.Keys
	if p.ShowHidden {
		names = object.GetOwnPropertyNames
	}
	var keys []goja.Value
	for _, name := range names() {
		if _, isIndex := index(name); !skipIndexes || !isIndex {
			keys = append(keys, p.VM.ToValue(name))
		}
	}
	for _, symbol := range object.Symbols() {
		keys = append(keys, symbol)
	}
	return keys
}

func index(key string) (int, bool) {
	i, err := strconv.ParseUint(key, 10, 32)
	return int(i), err == nil && i < 1<<32-1 && strconv.FormatUint(i, 10) == key
}

func (p *printer) shapeList(s *shape) {
	object := s.object
	length := int(object.Get("length").ToInteger())
	if s.class != (class{name: "Array"}) {
		s.label = p.label(s.class, "("+strconv.Itoa(length)+")")
	}
	if len(s.keys) > 1 && s.keys[0].String() == "input" && s.keys[1].String() == "index" {
		s.keys[0], s.keys[1] = s.keys[1], s.keys[0] // the match of a regular expression, which goja builds in another order
	}
	if length > 0 || s.kind == TypedArray && !p.NamesClasses {
		s.items = func() []string { return p.elements(object, length) }
	}
}

func (p *printer) shapeCollection(s *shape) {
	object, kind := s.object, s.kind
	size := int(object.Get("size").ToInteger())
	s.label = p.label(s.class, "("+strconv.Itoa(size)+")")
	if size > 0 {
		s.items = func() []string { return p.members(object, kind, size) }
	}
}

// shapeRecord is for plain objects, and for those that have one piece of inner content.
func (p *printer) shapeRecord(s *shape) {
	if s.class != (class{name: "Object"}) {
		s.label = p.label(s.class, "")
	}
	object := s.object
	switch {
	case s.kind == Promise:
		s.items = func() []string { return []string{p.promiseState(object)} }
	case s.kind == ArrayBuffer && !p.NamesSubclasses:
		s.base = s.label + "{ byteLength: " + object.Get("byteLength").String() + " }"
	case s.kind == ArrayBuffer:
		s.items = func() []string { return p.arrayBuffer(object) }
	case !p.NamesClasses:
	case s.kind == Arguments:
		s.label = "[Arguments] "
	case s.kind != Plain && p.NamesSubclasses:
		s.items = func() []string { return []string{"<items unknown>"} }
	case s.kind != Plain:
		s.items = func() []string { return []string{"[items unknown]"} }
	}
}

func (p *printer) subclassLabel(s shape) string {
	if !p.NamesSubclasses || s.class == (class{name: string(s.kind)}) {
		return ""
	}
	return p.label(s.class, "")
}

func (p *printer) date(s shape) string {
	if goja.IsNaN(p.callBuiltin(Date, "getTime", s.object)) {
		return "Invalid Date"
	}
	return p.callBuiltin(Date, "toISOString", s.object).String()
}

func (p *printer) boxed(s shape) string {
	if !slices.Contains([]string{"Number", "String", "Boolean", "Symbol", "BigInt"}, s.class.name) {
		p.refuseObject(s.class.name)
	}
	return "[" + s.class.name + ": " + p.primitive(p.Call(s.object.Get("valueOf"), s.object)) + "]"
}

func (p *printer) function(s shape) string {
	switch name := functionName(s.object); {
	case p.CompactLayout && p.isClass(s.object):
		if parent := functionName(s.object.Prototype()); parent != "" {
			return "[class " + cmp.Or(name, "(anonymous)") + " extends " + parent + "]"
		}
		return "[class " + cmp.Or(name, "(anonymous)") + "]"
	case name != "":
		return "[" + s.class.name + ": " + name + "]"
	case p.CompactLayout:
		return "[" + s.class.name + " (anonymous)]"
	}
	return "[" + s.class.name + "]"
}

func (p *printer) isClass(function *goja.Object) bool {
	return strings.HasPrefix(p.source(function), "class") && !sim.Absent(function.Get("prototype"))
}
