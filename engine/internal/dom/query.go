package dom

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/andybalholm/cascadia"
	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

type test = func(*html.Node) bool

// structural are the pseudo-classes that depend on the tree alone.
const structural = "not has root empty first-child last-child only-child first-of-type last-of-type only-of-type " +
	"nth-child nth-last-child nth-of-type nth-last-of-type"

// compile returns nil for an invalid selector.
func (d *Document) compile(selector string) test {
	for _, rest := range strings.Split(selector, ":")[1:] {
		name := rest[:len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz-"))]
		if !sim.Among(structural, name) {
			d.api.Refuse("querySelector('" + selector + "')")
		}
	}
	group, err := cascadia.ParseGroup(selector)
	if err != nil {
		return nil
	}
	return group.Match
}

func (n *Node) selector(call args, method string) test {
	selector := call.Argument(0).String()
	matches := n.doc.compile(selector)
	if matches == nil {
		class := "Element"
		if n == n.doc.Node {
			class = "Document"
		}
		n.doc.throw("SyntaxError", "Failed to execute '"+method+"' on '"+class+"': '"+selector+"' is not a valid selector.")
	}
	return matches
}

// matching yields the elements below the node that match.
func (n *Node) matching(matches test) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for raw := range n.raw.Descendants() {
			if isElement(raw) && matches(raw) && !yield(raw) {
				return
			}
		}
	}
}

// find returns the first of them, or nil.
func (n *Node) find(matches test) *Node {
	for raw := range n.matching(matches) {
		return n.doc.wrap(raw)
	}
	return nil
}

func (n *Node) closest(matches test) *Node {
	for raw := n.raw; raw != nil && isElement(raw); raw = raw.Parent {
		if matches(raw) {
			return n.doc.wrap(raw)
		}
	}
	return nil
}

func (n *Node) byID(id string) *Node {
	return n.find(func(raw *html.Node) bool { return id != "" && attribute(raw, "id") == id })
}

func (n *Node) getElementByID(call args) result {
	return n.byID(call.Argument(0).String())
}

func (n *Node) querySelectorAll(call args) result {
	return n.doc.nodeList(slices.Collect(n.matching(n.selector(call, "querySelectorAll"))))
}

func (n *Node) getElementsByTagName(call args) result {
	tag := strings.ToLower(call.Argument(0).String())
	return n.live(func(raw *html.Node) bool { return tag == "*" || raw.Data == tag })
}

func (n *Node) getElementsByClassName(call args) result {
	wanted := strings.Fields(call.Argument(0).String())
	return n.live(func(raw *html.Node) bool {
		has := classes(raw)
		return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(class string) bool { return !slices.Contains(has, class) })
	})
}

func (n *Node) live(matches test) *goja.Object {
	return n.doc.collection("HTMLCollection", func() []*html.Node { return slices.Collect(n.matching(matches)) })
}

func (n *Node) childNodes() result {
	return n.part("childNodes", func() *goja.Object {
		return n.doc.collection("NodeList", func() []*html.Node { return slices.Collect(n.raw.ChildNodes()) })
	})
}

func (n *Node) children() result {
	return n.part("children", func() *goja.Object {
		return n.doc.collection("HTMLCollection", func() []*html.Node { return childElements(n.raw) })
	})
}

func childElements(raw *html.Node) []*html.Node {
	return slices.DeleteFunc(slices.Collect(raw.ChildNodes()), func(child *html.Node) bool { return !isElement(child) })
}

func (d *Document) nodeList(nodes []*html.Node) *goja.Object {
	return d.collection("NodeList", func() []*html.Node { return nodes })
}

// collection makes a list of nodes that is collected again after each change.
func (d *Document) collection(class string, collect func() []*html.Node) *goja.Object {
	var nodes []*html.Node
	version := -1
	current := func() []*html.Node {
		if version != d.version {
			nodes, version = collect(), d.version
		}
		return nodes
	}
	return d.exotic(class, &list{
		length: func() int { return len(current()) },
		at:     func(i int) goja.Value { return d.wrap(current()[i]).Object },
	})
}

// exotic makes an instance whose own properties are computed.
func (d *Document) exotic(class string, inside goja.DynamicObject) *goja.Object {
	object := d.api.VM.NewDynamicObject(inside)
	sim.Must(object.SetPrototype(d.api.Prototype(class)))
	d.api.Bind(object, inside)
	return object
}

// list is the inside of an object with numbered, read-only properties.
type list struct {
	length func() int
	at     func(int) goja.Value
	owner  *Node // of a classList
}

func (l *list) Get(key string) goja.Value {
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < l.length() {
		return l.at(i)
	}
	return nil
}

func (l *list) Has(key string) bool         { return l.Get(key) != nil }
func (l *list) Set(string, goja.Value) bool { return false }
func (l *list) Delete(key string) bool      { return !l.Has(key) }

func (l *list) Keys() []string {
	keys := make([]string, l.length())
	for i := range keys {
		keys[i] = strconv.Itoa(i)
	}
	return keys
}

const iterationMethods = "forEach entries keys values"

// listClass borrows the named methods from arrays, as browsers do.
func (d *Document) listClass(own web.Members[*list], borrowed string) *web.Class {
	return &web.Class{
		Members: append(own,
			web.Member[*list]{Name: "length", Get: func(l *list) result { return l.length() }},
			web.Member[*list]{Name: "item", Call: func(l *list, call args) result {
				if item := l.Get(call.Argument(0).String()); item != nil {
					return item
				}
				return goja.Null()
			}}),
		Prepare: func(prototype *goja.Object) {
			array := d.api.VM.NewArray()
			sim.Must(prototype.SetSymbol(goja.SymIterator, array.Get("values")))
			for name := range strings.FieldsSeq(borrowed) {
				sim.Define(prototype, name, array.Get(name))
			}
		},
	}
}
