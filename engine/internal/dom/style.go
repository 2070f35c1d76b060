package dom

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// Any style can be written. Only values that browsers give back as they were written can be read.

// lengthProperties take a length, so browsers ignore a bare number.
const lengthProperties = "width height min-width min-height max-width max-height top right bottom left font-size " +
	"margin margin-top margin-right margin-bottom margin-left padding padding-top padding-right padding-bottom padding-left"

// spelledOut are shorthands that browsers may give back with more than was written.
const spelledOut = "animation flex font transition"

type declaration struct{ property, value string }

type declarations []declaration

func parseStyle(text string) declarations {
	var list declarations
	for part := range strings.SplitSeq(text, ";") {
		if property, value, ok := strings.Cut(part, ":"); ok {
			list = list.with(strings.ToLower(strings.TrimSpace(property)), value)
		}
	}
	return list
}

func styleOf(raw *html.Node) declarations { return parseStyle(attribute(raw, "style")) }

func (list declarations) index(property string) int {
	return slices.IndexFunc(list, func(d declaration) bool { return d.property == property })
}

func (list declarations) value(property string) string {
	if i := list.index(property); i >= 0 {
		return list[i].value
	}
	return ""
}

// with returns the declarations after setting one. An empty value removes it.
func (list declarations) with(property, value string) declarations {
	value = strings.TrimSpace(value)
	if sim.Among(lengthProperties, property) {
		if value == "0" {
			value = "0px"
		} else if _, err := strconv.ParseFloat(value, 64); err == nil || sim.Among("undefined undefinedpx NaNpx px", value) {
			return list
		}
	}
	list = slices.Clone(list)
	switch i := list.index(property); {
	case i >= 0 && value == "":
		return slices.Delete(list, i, i+1)
	case i >= 0:
		list[i].value = value
	case value != "":
		return append(list, declaration{property, value})
	}
	return list
}

func (list declarations) String() string {
	parts := make([]string, len(list))
	for i, d := range list {
		parts[i] = d.property + ": " + d.value + ";"
	}
	return strings.Join(parts, " ")
}

// exact reports whether browsers give the property back as it stands here.
func (list declarations) exact(property string) bool {
	if strings.HasPrefix(property, "--") {
		return true
	}
	overlaps := func(d declaration) bool {
		return strings.HasPrefix(d.property, property+"-") || strings.HasPrefix(property, d.property+"-")
	}
	value := list.value(property)
	if property == "transform" {
		_, value, _ = strings.Cut(strings.TrimSuffix(value, ")"), "(")
	}
	return !slices.ContainsFunc(list, overlaps) && (value == "" || isPlainValue(value) && !sim.Among(spelledOut, property))
}

// isPlainValue accepts a lower-case keyword, or a short number with a unit or without.
func isPlainValue(value string) bool {
	number := strings.TrimRight(value, "abcdefghijklmnopqrstuvwxyz-%")
	parsed, err := strconv.ParseFloat(number, 64)
	return number == "" || err == nil && strconv.FormatFloat(parsed, 'g', 6, 64) == number
}

func (n *Node) setStyles(list declarations) {
	n.setAttribute("style", list.String())
	n.looseStyles = slices.ContainsFunc(list, func(d declaration) bool { return !list.exact(d.property) })
}

func (n *Node) setCSSText(text goja.Value) { n.setStyles(parseStyle(nullAsBlank(text))) }

// setStyle makes no mutation record if the value stays the same.
func (n *Node) setStyle(property, value string) {
	before := styleOf(n.raw)
	if after := before.with(property, value); !slices.Equal(before, after) {
		n.setStyles(after)
	}
}

func (n *Node) readStyle(property string) string {
	list := styleOf(n.raw)
	if !list.exact(property) {
		n.doc.api.Fail(fault.Unsupported("browsers respell this value of style.%s, so reading it back is not modelled", camelCased(property)))
	}
	return list.value(property)
}

func (n *Node) cssText() string {
	list := styleOf(n.raw)
	for _, d := range list {
		n.readStyle(d.property)
	}
	return list.String()
}

func (d *Document) needExactStyles(raw *html.Node) {
	if n := d.nodes[raw]; n != nil && n.looseStyles {
		n.cssText()
	}
}

// style shows an element's style attribute as properties.
type style struct {
	owner  *Node
	extras map[string]goja.Value // those that are no CSS properties, such as misspelt ones
}

func (n *Node) style() result {
	return n.part("style", func() *goja.Object { return n.doc.exotic("CSSStyleDeclaration", style{n, map[string]goja.Value{}}) })
}

// styleMethods are the members of a style that are no CSS properties.
const styleMethods = "cssText cssFloat length parentRule item getPropertyValue getPropertyPriority setProperty removeProperty"

func (s style) Has(key string) bool { return isCSSProperty(key) || s.extras[key] != nil }

func isCSSProperty(key string) bool {
	return web.Real("CSSStyleDeclaration", camelCased(key)) && !sim.Among(styleMethods, key)
}

func (s style) Get(key string) goja.Value {
	if !isCSSProperty(key) {
		return s.extras[key]
	}
	return s.owner.doc.api.VM.ToValue(s.owner.readStyle(dashed(key)))
}

func (s style) Set(key string, value goja.Value) bool {
	switch {
	case key == "cssText":
		s.owner.setCSSText(value)
	case isCSSProperty(key):
		s.owner.setStyle(dashed(key), nullAsBlank(value))
	default:
		s.extras[key] = value
	}
	return true
}

func (s style) Delete(key string) bool {
	delete(s.extras, key)
	return true
}

func (s style) Keys() []string {
	s.owner.doc.api.Refuse("Object.keys(style)")
	return nil
}

func styleClass() *web.Class {
	return &web.Class{Members: web.Members[style]{
		{Name: "cssText", Get: func(s style) result { return s.owner.cssText() }, Set: func(s style, v goja.Value) { s.owner.setCSSText(v) }},
		{Name: "getPropertyValue", Call: func(s style, call args) result { return s.owner.readStyle(call.Argument(0).String()) }},
		{Name: "setProperty", Do: func(s style, call args) { s.owner.setStyle(call.Argument(0).String(), nullAsBlank(call.Argument(1))) }},
		{Name: "removeProperty", Call: func(s style, call args) result {
			old := styleOf(s.owner.raw).value(call.Argument(0).String())
			s.owner.setStyle(call.Argument(0).String(), "")
			return old
		}},
	}}
}
