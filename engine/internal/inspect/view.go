package inspect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// Kinds that only a View has.
const (
	primitive Kind = "primitive"
	quoted    Kind = "string"
	accessor  Kind = "accessor"
	hole      Kind = "hole"
	window    Kind = "Window"
)

// View is a copy of what a value holds, from which each browser's notation is written.
type View struct {
	kind  Kind
	class string
	text  string // of a primitive, function, error, date or regular expression
	size  int
	state promise.State
	items []View // elements, members, properties, or the result of a promise
	key   *View  // of a property, or of an entry of a Map
	cut   bool   // some items are left out
}

// viewer bounds the work of one View.
type viewer struct {
	*Inspector
	room int
	open []*goja.Object // the objects around the present one
}

const (
	viewDepth = 8
	viewItems = 100
	viewRoom  = 400
)

// View copies a value without running any of the program's code.
func (in *Inspector) View(value goja.Value) View {
	return (&viewer{Inspector: in, room: viewRoom}).view(value, viewDepth)
}

// Preview writes a value on one short line, as Chrome does.
func (in *Inspector) Preview(value goja.Value) string {
	const longest, room, depth = 60, 24, 2
	view := (&viewer{Inspector: in, room: room}).view(value, depth)
	if view.kind == Function {
		return "ƒ " + view.class + "()"
	}
	text, _, _ := strings.Cut(Notation{}.inside(view), "\n")
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

func (in *Inspector) isWindow(object *goja.Object) bool {
	return in.Model.Host == model.HostBrowser && object == in.VM.GlobalObject()
}

func (v *viewer) view(value goja.Value, depth int) View {
	const longestText = 10_000
	v.room--
	object, isObject := value.(*goja.Object)
	switch text, isString := value.(goja.String); {
	case isString:
		return View{kind: quoted, text: text.Substring(0, min(text.Length(), longestText)).String()}
	case !isObject:
		return View{kind: primitive, text: scalar(value)}
	case v.isWindow(object):
		return View{kind: window, class: "Window"}
	}
	for sim.IsProxy(object) && object.Export().(goja.Proxy).Target() != nil {
		object = object.Export().(goja.Proxy).Target()
	}
	view := View{kind: v.KindOf(object), class: v.className(object)}
	switch view.kind {
	case Function:
		view.class, view.text = v.plain(object, "name"), v.source(object)
	case Error:
		name, message := v.ErrorWords(object)
		view.text = strings.TrimSuffix(name+": "+message, ": ")
	case Date, RegExp:
		view.text = v.callBuiltin(view.kind, "toString", object).String()
	case Arguments:
		view.class = string(Arguments)
		v.fill(&view, object, depth-1)
	case Boxed:
		view.items = []View{v.view(v.VM.ToValue(object.Export()), 0)}
	case Host, Proxy, WeakMap, WeakSet, ArrayBuffer:
		view.cut = true
	default:
		v.fill(&view, object, depth-1)
	}
	return view
}

func (v *viewer) fill(view *View, object *goja.Object, depth int) {
	if slices.Contains(v.open, object) {
		depth = -1
	}
	v.open = append(v.open, object)
	defer func() { v.open = v.open[:len(v.open)-1] }()
	add := func(key *View, item func() View) {
		view.cut = view.cut || depth < 0 || v.room <= 0 || len(view.items) >= viewItems
		if !view.cut {
			view.items = append(view.items, item())
			view.items[len(view.items)-1].key = key
		}
	}
	content := func(key goja.Value) func() View {
		return func() View { return v.content(v.property(object, key), depth) }
	}
	switch view.kind {
	case Array, TypedArray, Arguments:
		view.size = int(object.Get("length").ToInteger())
		for i := 0; i < view.size && !view.cut; i++ {
			add(nil, content(v.VM.ToValue(i)))
		}
	case Map, Set:
		v.callBuiltin(view.kind, "forEach", object, v.VM.ToValue(func(call goja.FunctionCall) goja.Value {
			var key *View
			if view.size++; view.kind == Map && !view.cut {
				key = new(v.view(call.Argument(1), min(depth, 1)))
			}
			add(key, func() View { return v.view(call.Argument(0), depth) })
			return goja.Undefined()
		}))
	case Promise:
		inside := v.Promises.Of(object)
		if view.state = inside.State; inside.State != promise.Pending {
			view.items = []View{{kind: primitive, text: "…"}}
			if depth >= 0 {
				view.items[0] = v.view(inside.Result, depth)
			}
		}
	default:
		if view.cut = sim.IsOpaque(object) || sim.IsNamespace(object); !view.cut {
			for _, name := range object.Keys() {
				add(&View{kind: primitive, text: name}, content(v.VM.ToValue(name)))
			}
		}
	}
}

func (v *viewer) content(p property, depth int) View {
	switch {
	case p.value != nil:
		return v.view(p.value, depth)
	case p.getter || p.setter:
		return View{kind: accessor, text: "(...)"}
	}
	return View{kind: hole, text: "empty"}
}

// links are the object and its prototypes, up to one that could run code.
func (in *Inspector) links(object *goja.Object) (links []*goja.Object) {
	for link := object; link != nil && in.KindOf(link) != Host && in.KindOf(link) != Proxy; link = link.Prototype() {
		links = append(links, link)
	}
	return links
}

func (in *Inspector) className(object *goja.Object) string {
	if sim.IsOpaque(object) && tagOf(object) != "" {
		return tagOf(object)
	}
	for _, link := range in.links(object) {
		if constructor := in.ownConstructor(link); constructor != nil {
			return functionName(constructor)
		}
	}
	return "Object"
}

// plain reads a property that is a string and needs no getter.
func (in *Inspector) plain(object *goja.Object, name string) string {
	for _, link := range in.links(object) {
		if value := in.property(link, in.VM.ToValue(name)).value; goja.IsString(value) {
			return value.String()
		}
	}
	return ""
}

// ErrorWords are the name and message of an error.
func (in *Inspector) ErrorWords(err *goja.Object) (name, message string) {
	return cmp.Or(in.plain(err, "name"), "Error"), in.plain(err, "message")
}
