// Package inspect turns values into the text that each version of Node prints for them, and into browsers' notations.
package inspect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// maxNesting is well short of where Node's stack runs out, at a depth that cannot be predicted.
const maxNesting = 500

// Inspector prints the values of one run.
type Inspector struct {
	*script.Realm
	model.ConsoleTraits
	custom     *goja.Symbol
	descriptor goja.Value // Object.getOwnPropertyDescriptor
	attempting bool
}

// New costs nothing until an object is printed.
func New(realm *script.Realm) *Inspector {
	return &Inspector{Realm: realm, ConsoleTraits: realm.Model.Language.Console}
}

// Previews gives the Preview method for a run.
func Previews(realm *script.Realm) func(goja.Value) string { return New(realm).Preview }

// Custom is util.inspect.custom.
func (in *Inspector) Custom() *goja.Symbol {
	if in.custom == nil {
		name := "nodejs.util.inspect.custom"
		if !in.NamesClasses {
			name = "util.inspect.custom"
		}
		in.custom = in.sharedSymbol(name)
	}
	return in.custom
}

// sharedSymbol is Symbol.for.
func (in *Inspector) sharedSymbol(name string) *goja.Symbol {
	return in.Call(in.builtin("Symbol").Get("for"), nil, in.VM.ToValue(name)).(*goja.Symbol)
}

func (in *Inspector) builtin(name string) *goja.Object {
	return in.VM.GlobalObject().Get(name).ToObject(in.VM)
}

// callBuiltin calls the language's own method of a class, whatever a subclass puts in its place.
func (in *Inspector) callBuiltin(class Kind, method string, this *goja.Object, args ...goja.Value) goja.Value {
	return in.Call(in.builtin(string(class)).Get("prototype").ToObject(in.VM).Get(method), this, args...)
}

// Inspect is util.inspect.
func (in *Inspector) Inspect(value goja.Value, options Options) string {
	p := printer{Inspector: in, Options: options}
	return dropFramesMark(p.value(value))
}

// Attempt is for text that need not be exact. Where printing would be refused, it reports false and the run goes on.
func (in *Inspector) Attempt(printing func() string) (text string, ok bool) {
	outer := in.attempting
	in.attempting = true
	defer func() { in.attempting = outer }()
	thrown := in.Try(func() { in.Leniently(func() { text = printing() }) })
	if thrown != nil && thrown != goja.Value(abandoned) {
		panic(thrown)
	}
	return text, thrown == nil
}

// abandoned is thrown to end an Attempt.
var abandoned = &goja.Symbol{}

func (in *Inspector) refuse(name string) {
	if in.attempting {
		panic(abandoned)
	}
	in.Refuse(name)
}

// Function makes util.inspect itself.
func (in *Inspector) Function() *goja.Object {
	return in.Realm.Function("inspect", 2, func(call goja.FunctionCall) goja.Value {
		options := in.Defaults()
		if depth := call.Argument(2); !goja.IsUndefined(depth) {
			options.Depth = limit(depth)
		}
		if call.Argument(3).ToBoolean() {
			in.refuse("util.inspect({ colors })")
		}
		if given, ok := call.Argument(1).(*goja.Object); ok {
			options = in.Override(options, given)
		} else {
			options.ShowHidden = call.Argument(1).ToBoolean()
		}
		return in.VM.ToValue(in.Inspect(call.Argument(0), options))
	})
}

// printer is the state of one call of Inspect.
type printer struct {
	*Inspector
	Options
	indent   int
	open     []*goja.Object // the objects around the present one
	circular []*goja.Object // those that something inside them points back to
	reached  int            // how many objects were open when the last one was entered
	keyed    *goja.Object   // the object that is about to be printed after a key
}

func (p *printer) tooDeep() bool { return len(p.open) > p.Depth }

func (p *printer) value(value goja.Value) string {
	object, ok := value.(*goja.Object)
	if !ok {
		return p.primitive(value)
	}
	if p.isWindow(object) {
		return "Window"
	}
	p.Iterate()
	target, proxies := p.unwrap(object)
	if text, ok := p.customText(object, target); ok {
		return text
	}
	if slices.Contains(p.open, target) {
		return p.circularMark(target)
	}
	if p.ShowsProxies {
		return strings.Repeat("Proxy(", proxies) + p.object(target) + strings.Repeat(")", proxies)
	}
	return p.object(target)
}

// nested prints a value that stands further to the right.
func (p *printer) nested(value goja.Value, by int) string {
	p.indent += by
	defer func() { p.indent -= by }()
	return p.value(value)
}

// unwrap looks through proxies, as Node does without calling their traps.
func (p *printer) unwrap(object *goja.Object) (target *goja.Object, proxies int) {
	for sim.IsProxy(object) {
		object = object.Export().(goja.Proxy).Target()
		// Older versions do call traps, in an order that is not modelled.
		if proxies++; object == nil || p.ShowHidden || !p.CompactLayout || proxies > 1 && !p.ShowsProxies {
			p.refuseObject("Proxy")
		}
	}
	return object, proxies
}

// customText lets an object that has an inspect method word itself.
func (p *printer) customText(object, target *goja.Object) (string, bool) {
	if !p.CustomInspect {
		return "", false
	}
	method := target.GetSymbol(p.Custom())
	if sim.Absent(method) && !p.NamesSubclasses && !sim.IsNamespace(target) {
		method = target.Get("inspect")
	}
	if !sim.Callable(method) || p.isPrototype(target) {
		return "", false
	}
	depth := goja.Null()
	if p.Depth != Unlimited {
		depth = p.VM.ToValue(p.Depth - len(p.open))
	}
	args := []goja.Value{depth, p.optionsObject(p.Options)}
	if p.CompactLayout {
		args = append(args, p.Function())
	}
	switch result := p.Call(method, object, args...); {
	case result == goja.Value(object):
		return "", false
	case !goja.IsString(result):
		return p.value(result), true
	case p.CompactLayout:
		return p.indented(result.String()), true
	default:
		return result.String(), true
	}
}

func (p *printer) isPrototype(object *goja.Object) bool {
	class, ok := object.Get("constructor").(*goja.Object)
	return ok && class.Get("prototype") == goja.Value(object)
}

func (p *printer) circularMark(object *goja.Object) string {
	if !p.CompactLayout {
		return "[Circular]"
	}
	if !slices.Contains(p.circular, object) {
		p.circular = append(p.circular, object)
	}
	return "[Circular *" + strconv.Itoa(slices.Index(p.circular, object)+1) + "]"
}

func (p *printer) object(object *goja.Object) string {
	afterKey := p.keyed == object
	p.keyed = nil
	s := p.shapeOf(object)
	switch {
	case s.items == nil && len(s.keys) == 0 && s.base != "", s.kind == RegExp && p.tooDeep():
		return s.base
	case s.items == nil && len(s.keys) == 0:
		return s.opening() + s.closing()
	case p.tooDeep():
		return p.cutOff(s)
	case len(p.open) >= maxNesting:
		p.refuse("util.inspect({ depth: " + strconv.Itoa(maxNesting) + " })")
	}

	p.open = append(p.open, object)
	p.reached = len(p.open)
	entries := p.entries(s)
	levelsInside := p.reached - len(p.open)
	p.open = p.open[:len(p.open)-1]

	if i := slices.Index(p.circular, object); i >= 0 {
		s.reference = "<ref *" + strconv.Itoa(i+1) + "> "
	}
	if p.Compact == hugging {
		return p.hug(s, entries, afterKey)
	}
	return p.arrange(s, entries, levelsInside)
}

// cutOff stands for an object below the depth limit.
func (p *printer) cutOff(s shape) string {
	switch {
	case !p.NamesClasses && s.kind == Array:
		return "[Array]"
	case !p.NamesClasses, !p.CompactLayout && s.class.bare:
		return "[Object]"
	case !p.CompactLayout:
		return "[" + s.class.name + "]"
	case s.class.bare:
		return strings.TrimSpace(p.label(s.class, ""))
	}
	return "[" + strings.TrimSpace(p.label(s.class, "")) + "]"
}
