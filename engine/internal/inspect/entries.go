package inspect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
)

// property is an own property. The zero value is one that does not exist.
type property struct {
	value                      goja.Value // nil for an accessor
	getter, setter, enumerable bool
}

func (in *Inspector) property(object *goja.Object, key goja.Value) property {
	if in.descriptor == nil {
		in.descriptor = in.builtin("Object").Get("getOwnPropertyDescriptor")
	}
	found, ok := in.Call(in.descriptor, nil, object, key).(*goja.Object)
	if !ok {
		return property{}
	}
	return property{
		value:      found.Get("value"),
		getter:     !sim.Absent(found.Get("get")),
		setter:     !sim.Absent(found.Get("set")),
		enumerable: found.Get("enumerable").ToBoolean(),
	}
}

// entries prints what stands between an object's brackets.
func (p *printer) entries(s shape) []string {
	var entries []string
	if s.items != nil {
		entries = s.items()
	}
	unsorted := 0
	if s.isList() {
		unsorted = len(entries)
	}
	for _, key := range s.keys {
		entries = append(entries, p.keyedEntry(s, key))
	}
	if p.Sorted {
		slices.Sort(entries[unsorted:])
	}
	return entries
}

func (p *printer) keyedEntry(s shape, key goja.Value) string {
	property := p.property(s.object, key)
	name := p.key(key, property.enumerable)
	if p.Compact != hugging || s.isList() {
		return name + ": " + p.content(property, 2)
	}
	return p.huggingEntry(name, property)
}

// huggingEntry puts a long value on the line below its key.
func (p *printer) huggingEntry(name string, property property) string {
	const deeper = 3
	p.keyed, _ = property.value.(*goja.Object)
	text := p.content(property, deeper)
	p.keyed = nil
	if p.NamesClasses && property.value != nil && !goja.IsUndefined(property.value) && p.Measure(text) > p.BreakLength {
		return name + ":\n" + spaces(p.indent+deeper) + text
	}
	return name + ": " + text
}

func (p *printer) content(property property, indent int) string {
	switch {
	case property.value != nil:
		return p.nested(property.value, indent)
	case property.getter && property.setter:
		return "[Getter/Setter]"
	case property.getter:
		return "[Getter]"
	case property.setter:
		return "[Setter]"
	}
	return "undefined"
}

func (p *printer) key(key goja.Value, enumerable bool) string {
	symbol, isSymbol := key.(*goja.Symbol)
	switch name := key.String(); {
	case isSymbol && !p.NamesClasses:
		return "[" + symbolText(symbol) + "]"
	case isSymbol:
		name = p.escape(units(symbolText(symbol)), '\'')
		if p.BareSymbolKeys {
			return name
		}
		return "[" + name + "]"
	case name == "__proto__" && p.CompactLayout:
		return "['__proto__']"
	case !enumerable:
		return "[" + name + "]"
	case isIdentifier(name):
		return name
	case !p.NamesClasses: // Node 8 leaves the backslashes of a key alone
		return strings.ReplaceAll(p.quote(units(name)), `\\`, `\`)
	default:
		return p.quote(units(name))
	}
}

func isIdentifier(name string) bool {
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	return strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+digits) == ""
}

// elements prints an array, each run of holes as one entry.
func (p *printer) elements(array *goja.Object, length int) []string {
	var entries []string
	var filled []int // the indexes in use, listed at the first hole
	i := 0
	for i < length && len(entries) < p.MaxArrayLength {
		if element := p.property(array, p.VM.ToValue(i)); element != (property{}) {
			entries = append(entries, p.content(element, 2))
			i++
			continue
		}
		if filled == nil {
			filled = append(indexes(array), length)
		}
		next, _ := slices.BinarySearch(filled, i)
		entries = append(entries, "<"+count(filled[next]-i, "empty item")+">")
		i = filled[next]
	}
	return appendRemainder(entries, length-i)
}

func indexes(array *goja.Object) []int {
	var found []int
	for _, key := range array.Keys() {
		if i, ok := index(key); ok {
			found = append(found, i)
		}
	}
	return found
}

func appendRemainder(entries []string, remaining int) []string {
	if remaining > 0 {
		return append(entries, "... "+count(remaining, "more item"))
	}
	return entries
}

func count(n int, noun string) string {
	if n > 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// inner prints what a collection or a promise holds, which Node 8 does not indent.
func (p *printer) inner(value goja.Value) string {
	if !p.NamesClasses {
		return p.value(value)
	}
	return p.nested(value, 2)
}

func (p *printer) members(collection *goja.Object, kind Kind, size int) []string {
	var entries []string
	p.VM.ForOf(collection, func(member goja.Value) bool {
		if p.CompactLayout && len(entries) >= p.MaxArrayLength {
			return false
		}
		if kind == Set {
			entries = append(entries, p.inner(member))
		} else {
			pair := member.ToObject(p.VM)
			entries = append(entries, p.inner(pair.Get("0"))+" => "+p.inner(pair.Get("1")))
		}
		return true
	})
	return appendRemainder(entries, size-len(entries))
}

func (p *printer) promiseState(object *goja.Object) string {
	switch inside := p.Promises.Of(object); inside.State {
	case promise.Pending:
		return "<pending>"
	case promise.Rejected:
		return "<rejected> " + p.inner(inside.Result)
	default:
		return p.inner(inside.Result)
	}
}

func (p *printer) arrayBuffer(object *goja.Object) []string {
	content := object.Export().(goja.ArrayBuffer).Bytes()
	length := "[byteLength]: " + strconv.Itoa(len(content))
	if !p.CompactLayout {
		length = p.huggingEntry("byteLength", property{value: p.VM.ToValue(len(content))})
	}
	return []string{"[Uint8Contents]: <" + Hex(content, p.MaxArrayLength) + ">", length}
}

// Hex shows the first bytes of binary content, and counts the rest.
func Hex(content []byte, shown int) string {
	if len(content) <= shown {
		return fmt.Sprintf("% x", content)
	}
	return fmt.Sprintf("% x ... %s", content[:shown], count(len(content)-shown, "more byte"))
}
