// Package dom is a small document model for the browser host: nodes, selectors, mutation observers and clicks.
// The tree itself is x/net/html's; a node gets an object only when the program reaches it.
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

// Host is the event loop, as the document needs it.
type Host interface {
	// Changed is told of each write to the page.
	Changed()
	// WantFrame asks for a frame, in which the host calls LayOut.
	WantFrame()
	// Invoke runs a callback now, then the microtasks if no other script is on the stack.
	Invoke(job *sim.Job)
	// QueueTask runs a callback in a later turn.
	QueueTask(job *sim.Job)
	// ReportMessage fires error at the window for something that is no exception.
	ReportMessage(message string)
	// ReadyState is how far the page has loaded.
	ReadyState() string
	// Listening is told of each listener on the document.
	Listening(eventType string)
}

// Document is the page's tree.
type Document struct {
	*Node
	api    *web.API
	host   Host
	window *web.Target

	nodes   map[*html.Node]*Node
	version int // counts changes, so that live collections know when to look again
	parser  parser
	focus   focusState
	script  *Node // the classic script that is running
	mutations
	layout
}

// New makes a window's document, which is of no use until Open or OpenAround is called.
func New(api *web.API, host Host, window *web.Target) *Document {
	return &Document{api: api, host: host, window: window, nodes: map[*html.Node]*Node{}}
}

// Class describes the classes of nodes and their helpers. It calls document only for a name that is one of them.
func Class(name string, document func() *Document) *web.Class {
	switch name {
	case "Node":
		return document().nodeClass()
	case "Document":
		return document().documentClass()
	case "HTMLDocument":
		return &web.Class{Parent: "Document"}
	case "DocumentType":
		return &web.Class{Parent: "Node"}
	case "DocumentFragment":
		return document().fragmentClass()
	case "CharacterData":
		return document().characterDataClass()
	case "Text":
		return document().leafClass(html.TextNode)
	case "Comment":
		return document().leafClass(html.CommentNode)
	case "Element":
		return elementClass()
	case "HTMLElement":
		return htmlElementClass()
	case "NodeList":
		return document().listClass(nil, iterationMethods)
	case "HTMLCollection":
		return document().listClass(nil, "")
	case "DOMTokenList":
		return document().tokenListClass()
	case "DOMStringMap":
		return &web.Class{}
	case "CSSStyleDeclaration":
		return styleClass()
	}
	if isElementClass(name) {
		return document().tagClass(name)
	}
	return observerClass(name, document)
}

func observerClass(name string, document func() *Document) *web.Class {
	switch name {
	case "MutationObserver":
		return document().mutationObserverClass()
	case "MutationRecord":
		return document().mutationRecordClass()
	case "ResizeObserver":
		return document().layoutObserverClass(name, &document().resizers)
	case "ResizeObserverEntry":
		return document().resizeEntryClass()
	case "ResizeObserverSize":
		return document().boxClass("inlineSize", "blockSize")
	case "DOMRectReadOnly":
		return document().boxClass("width", "height")
	case "IntersectionObserver":
		return document().layoutObserverClass(name, &document().intersecters)
	case "IntersectionObserverEntry":
		return intersectionEntryClass()
	}
	return nil
}

func (d *Document) documentClass() *web.Class {
	own := members{
		{Name: "documentElement", Get: func(*Node) result { return d.first(atom.Html) }},
		{Name: "head", Get: func(*Node) result { return d.first(atom.Head) }},
		{Name: "body", Get: func(*Node) result { return d.first(atom.Body) }},
		{Name: "title", Get: func(*Node) result { return d.title() }, Set: func(_ *Node, v goja.Value) { d.setTitle(v.String()) }},
		{Name: "readyState", Get: func(*Node) result { return d.host.ReadyState() }},
		{Name: "currentScript", Get: func(*Node) result { return d.script }},
		{Name: "activeElement", Get: func(*Node) result { return d.activeElement() }},
		{Name: "defaultView", Get: func(*Node) result { return d.window }},
		{Name: "hidden", Get: func(*Node) result { return false }},
		{Name: "visibilityState", Get: func(*Node) result { return "visible" }},
		{Name: "getElementById", Call: (*Node).getElementByID},
		{Name: "createElement", Call: func(_ *Node, call args) result { return d.createElement(call.Argument(0).String()) }},
		{Name: "createTextNode", Call: func(_ *Node, call args) result { return d.wrap(newText(call.Argument(0).String())) }},
		{Name: "createComment", Call: func(_ *Node, call args) result {
			return d.wrap(&html.Node{Type: html.CommentNode, Data: call.Argument(0).String()})
		}},
		{Name: "createDocumentFragment", Call: func(*Node, args) result { return d.wrap(newFragment()) }},
		{Name: "createEvent", Call: func(_ *Node, call args) result { return d.createEvent(call.Argument(0).String()) }},
	}
	return &web.Class{Parent: "Node", Members: slices.Concat(own, parentMembers(), collectingMembers())}
}

func (d *Document) fragmentClass() *web.Class {
	return &web.Class{
		Parent:    "Node",
		Construct: func(this *goja.Object, _ args) any { return d.adopt(newFragment(), this) },
		Members:   append(parentMembers(), member{Name: "getElementById", Call: (*Node).getElementByID}),
	}
}

// first finds one of the elements that frame a page.
func (d *Document) first(tag atom.Atom) *Node {
	return d.find(func(raw *html.Node) bool { return raw.DataAtom == tag })
}

func (d *Document) title() string {
	if title := d.first(atom.Title); title != nil {
		return strings.Join(strings.Fields(textOf(title.raw)), " ")
	}
	return ""
}

func (d *Document) setTitle(text string) {
	title := d.first(atom.Title)
	if head := d.first(atom.Head); title == nil && head != nil {
		title = d.createElement("title")
		head.insert(title.raw, nil)
	}
	if title != nil {
		title.setText(text)
	}
}

func (d *Document) createElement(tag string) *Node {
	if tag == "" || strings.ContainsAny(tag, " \t\n/>") || strings.ContainsAny(tag[:1], "<-.#0123456789") {
		d.throw("InvalidCharacterError", "Failed to execute 'createElement' on 'Document': The tag name provided ('"+tag+"') is not a valid name.")
	}
	return d.wrap(newElement(strings.ToLower(tag)))
}

func (d *Document) createEvent(kind string) *web.Event {
	class := strings.TrimSuffix(strings.TrimPrefix(kind, "HTML"), "s")
	if class != "Event" && class != "MouseEvent" && class != "CustomEvent" {
		d.api.Refuse("document.createEvent('" + kind + "')")
	}
	e := d.api.NewEvent(class, "")
	e.Trusted = false
	return e
}

// Named returns the element that a global name stands for because it is its id, or nil. The window's own names win.
func (d *Document) Named(id string) goja.Value {
	if element := d.byID(id); element != nil && !web.Real("Window", id) && !web.Real("EventTarget", id) {
		return element.Object
	}
	return nil
}

func (d *Document) throw(name, message string) { panic(d.api.NewException(name, message)) }
