package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

type (
	args    = goja.FunctionCall
	result  = web.Result
	member  = web.Member[*Node]
	members = web.Members[*Node]
)

// Node is the inside of a node that the program has reached.
type Node struct {
	*web.Target
	doc *Document
	raw *html.Node

	parts         map[string]*goja.Object // such as classList, which is the same object each time
	registrations []*registration
	clicking      bool // its click method is running
	elementState
}

// elementState is what an element keeps apart from its attributes, and passes on to a clone.
type elementState struct {
	value       *string // of a form control, once it is set
	checked     *bool
	started     bool // it is a script that has run, or never will
	looseStyles bool // a script gave it a style that browsers would spell in their own way
}

const fragmentName = "#document-fragment"

func newFragment() *html.Node        { return &html.Node{Type: html.DocumentNode, Data: fragmentName} }
func newText(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func newElement(tag string) *html.Node {
	return &html.Node{Type: html.ElementNode, Data: tag, DataAtom: atom.Lookup([]byte(tag))}
}

func isElement(raw *html.Node) bool { return raw.Type == html.ElementNode }
func isFragment(raw *html.Node) bool {
	return raw.Type == html.DocumentNode && raw.Data == fragmentName
}
func isLeaf(raw *html.Node) bool { return raw.Type == html.TextNode || raw.Type == html.CommentNode }

// wrap returns the node for a part of the tree, or nil for nil.
func (d *Document) wrap(raw *html.Node) *Node {
	if n, known := d.nodes[raw]; known || raw == nil {
		return n
	}
	if raw.Namespace != "" {
		d.api.Refuse("<" + raw.Namespace + ">")
	}
	return d.adopt(raw, d.api.VM.CreateObject(d.api.Prototype(kindOf(raw).class)))
}

func (d *Document) adopt(raw *html.Node, object *goja.Object) *Node {
	n := &Node{doc: d, raw: raw}
	n.Target = d.api.TargetFor(object, n)
	d.nodes[raw] = n
	return n
}

// nodeKind is a node's class, nodeType and nodeName.
type nodeKind struct {
	class  string
	number int
	name   string
}

func kindOf(raw *html.Node) nodeKind {
	switch {
	case isElement(raw):
		return nodeKind{classOfTag(raw), 1, strings.ToUpper(raw.Data)}
	case raw.Type == html.TextNode:
		return nodeKind{"Text", 3, "#text"}
	case raw.Type == html.CommentNode:
		return nodeKind{"Comment", 8, "#comment"}
	case raw.Type == html.DoctypeNode:
		return nodeKind{"DocumentType", 10, raw.Data}
	case isFragment(raw):
		return nodeKind{"DocumentFragment", 11, fragmentName}
	}
	return nodeKind{"HTMLDocument", 9, "#document"}
}

// Value is the node as the program sees it.
func (n *Node) Value() goja.Value {
	if n == nil {
		return goja.Null()
	}
	return n.Object
}

// part returns one of the node's helper objects, making it the first time.
func (n *Node) part(name string, create func() *goja.Object) *goja.Object {
	if n.parts == nil {
		n.parts = map[string]*goja.Object{}
	}
	if n.parts[name] == nil {
		n.parts[name] = create()
	}
	return n.parts[name]
}

func (d *Document) nodeClass() *web.Class {
	return &web.Class{
		Parent: "EventTarget",
		Statics: d.api.Constants(1, "ELEMENT_NODE", "ATTRIBUTE_NODE", "TEXT_NODE", "CDATA_SECTION_NODE", "ENTITY_REFERENCE_NODE",
			"ENTITY_NODE", "PROCESSING_INSTRUCTION_NODE", "COMMENT_NODE", "DOCUMENT_NODE", "DOCUMENT_TYPE_NODE", "DOCUMENT_FRAGMENT_NODE"),
		Members: members{
			{Name: "nodeType", Get: func(n *Node) result { return kindOf(n.raw).number }},
			{Name: "nodeName", Get: (*Node).name},
			{Name: "nodeValue", Get: (*Node).nodeValue, Set: (*Node).setNodeValue},
			{Name: "textContent", Get: (*Node).textContent, Set: func(n *Node, v goja.Value) { n.setText(orBlank(v)) }},
			{Name: "parentNode", Get: func(n *Node) result { return n.doc.wrap(n.raw.Parent) }},
			{Name: "parentElement", Get: func(n *Node) result { return n.doc.nearest(n.raw.Parent, parent) }},
			{Name: "firstChild", Get: func(n *Node) result { return n.doc.wrap(n.raw.FirstChild) }},
			{Name: "lastChild", Get: func(n *Node) result { return n.doc.wrap(n.raw.LastChild) }},
			{Name: "nextSibling", Get: func(n *Node) result { return n.doc.wrap(n.raw.NextSibling) }},
			{Name: "previousSibling", Get: func(n *Node) result { return n.doc.wrap(n.raw.PrevSibling) }},
			{Name: "childNodes", Get: (*Node).childNodes},
			{Name: "isConnected", Get: func(n *Node) result { return n.connected() }},
			{Name: "ownerDocument", Get: (*Node).ownerDocument},
			{Name: "hasChildNodes", Call: func(n *Node, _ args) result { return n.raw.FirstChild != nil }},
			{Name: "contains", Call: func(n *Node, call args) result {
				return !sim.Absent(call.Argument(0)) && contains(n.raw, d.argument(call, 0, "contains"))
			}},
			{Name: "cloneNode", Call: func(n *Node, call args) result { return n.clone(call.Argument(0).ToBoolean()) }},
			{Name: "appendChild", Call: (*Node).appendChild},
			{Name: "insertBefore", Call: (*Node).insertBefore},
			{Name: "removeChild", Call: (*Node).removeChild},
			{Name: "replaceChild", Call: (*Node).replaceChild},
		},
	}
}

func (d *Document) characterDataClass() *web.Class {
	own := members{
		{Name: "data", Get: (*Node).nodeValue, Set: (*Node).setNodeValue},
		{Name: "length", Get: func(n *Node) result { return d.api.VM.ToValue(n.raw.Data).(goja.String).Length() }},
		{Name: "appendData", Do: func(n *Node, call args) { n.setData(n.raw.Data + call.Argument(0).String()) }},
	}
	return &web.Class{Parent: "Node", Members: append(own, childMembers()...)}
}

func (d *Document) leafClass(kind html.NodeType) *web.Class {
	return &web.Class{Parent: "CharacterData", Construct: func(this *goja.Object, call args) any {
		return d.adopt(&html.Node{Type: kind, Data: web.Text(call.Argument(0))}, this)
	}}
}

func (n *Node) name() result { return kindOf(n.raw).name }

func (n *Node) nodeValue() result {
	if isLeaf(n.raw) {
		return n.raw.Data
	}
	return goja.Null()
}

func (n *Node) setNodeValue(value goja.Value) {
	if isLeaf(n.raw) {
		n.setData(nullAsBlank(value))
	}
}

func (n *Node) textContent() result {
	if isElement(n.raw) || isFragment(n.raw) {
		return textOf(n.raw)
	}
	return n.nodeValue()
}

func (n *Node) ownerDocument() result {
	if n == n.doc.Node {
		return goja.Null()
	}
	return n.doc.Node
}

func (n *Node) connected() bool { return contains(n.doc.raw, n.raw) }

func (n *Node) clone(deep bool) *Node {
	if n == n.doc.Node {
		n.doc.api.Refuse("document.cloneNode")
	}
	return n.doc.wrap(n.doc.copyOf(n.raw, deep))
}

func (d *Document) copyOf(raw *html.Node, deep bool) *html.Node {
	twin := &html.Node{Type: raw.Type, Data: raw.Data, DataAtom: raw.DataAtom, Namespace: raw.Namespace, Attr: slices.Clone(raw.Attr)}
	if n := d.nodes[raw]; n != nil && isElement(raw) {
		d.wrap(twin).elementState = n.elementState
	}
	d.readAttributes(twin, startTag{})
	for child := raw.FirstChild; deep && child != nil; child = child.NextSibling {
		twin.AppendChild(d.copyOf(child, true))
	}
	return twin
}

func textOf(raw *html.Node) string {
	var text strings.Builder
	for part := range raw.Descendants() {
		if part.Type == html.TextNode {
			text.WriteString(part.Data)
		}
	}
	return text.String()
}

func contains(ancestor, raw *html.Node) bool {
	for raw != nil && raw != ancestor {
		raw = raw.Parent
	}
	return raw != nil
}

func parent(raw *html.Node) *html.Node   { return raw.Parent }
func next(raw *html.Node) *html.Node     { return raw.NextSibling }
func previous(raw *html.Node) *html.Node { return raw.PrevSibling }

// nearest is the first element from a place on, going by steps.
func (d *Document) nearest(from *html.Node, step func(*html.Node) *html.Node) *Node {
	for from != nil && !isElement(from) {
		from = step(from)
	}
	return d.wrap(from)
}

func orBlank(value goja.Value) string {
	if sim.Absent(value) {
		return ""
	}
	return value.String()
}

func nullAsBlank(value goja.Value) string {
	if goja.IsNull(value) {
		return ""
	}
	return value.String()
}
