package dom

import (
	"strings"

	"golang.org/x/net/html"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// unfired are events that a real page could get from what a program does, and that this one never gets.
const unfired = "transitionrun transitionstart transitionend animationstart animationiteration animationend " +
	"hashchange popstate toggle selectionchange slotchange"

// hovering are the events of a pointer on its way to a click, which depend on where it came from.
const hovering = "pointerover pointerenter pointermove pointerout pointerleave mouseover mouseenter mousemove mouseout mouseleave"

// RefuseUnfired refuses a listener for an event that is not modelled.
func RefuseUnfired(api *web.API, eventType string) {
	if sim.Among(unfired, eventType) {
		api.Fail(unfiredEvent(eventType))
	}
}

func unfiredEvent(eventType string) *fault.Error {
	return fault.Unsupported("the %s event is not modelled, so the output cannot be predicted", eventType)
}

// Listening refuses listeners that would miss their events.
func (n *Node) Listening(eventType string, _ bool) {
	RefuseUnfired(n.doc.api, eventType)
	if n == n.doc.Node {
		n.doc.host.Listening(eventType)
	}
}

// EventParent leads from a node up to the window.
func (n *Node) EventParent(e *web.Event) *web.Target {
	switch {
	case n.raw.Parent != nil:
		return n.doc.wrap(n.raw.Parent).Target
	case n == n.doc.Node && e.Type != "load":
		return n.doc.window
	}
	return nil
}

func (d *Document) bubbling(class, eventType string) *web.Event {
	e := d.api.NewEvent(class, eventType)
	e.Bubbles = true
	return e
}

func (d *Document) mouseEvent(class, eventType string, byUser bool) *web.Event {
	e := d.bubbling(class, eventType).With("view", d.window)
	e.Cancelable, e.Trusted = true, byUser
	if byUser {
		e.Without("clientX", "clientY")
		if !strings.HasPrefix(eventType, "pointer") {
			e.With("detail", 1)
		}
	}
	return e
}

func (n *Node) click() {
	if n.clicking || isDisabled(n.raw) {
		return
	}
	n.clicking = true
	n.DispatchForScript(n.doc.mouseEvent("PointerEvent", "click", false), "click")
	n.clicking = false
}

// Clickable finds the element that the user is to click, for the comment on that line.
func (d *Document) Clickable(selector string, line int) *Node {
	var n *Node
	if matches := d.compile(selector); matches != nil {
		n = d.find(matches)
	}
	if n == nil || !n.rendered() {
		d.api.Fail(fault.Input("the user cannot click %s: nothing visible on the page matches it", selector).At(line, 0))
	}
	for eventType := range strings.FieldsSeq(hovering) {
		if d.hears(n.raw, eventType) {
			d.api.Fail(unfiredEvent(eventType).At(line, 0))
		}
	}
	return n
}

// hears reports whether a node or anything above it has a listener.
func (d *Document) hears(raw *html.Node, eventType string) bool {
	for ; raw != nil; raw = raw.Parent {
		if n := d.nodes[raw]; n != nil && n.Listens(eventType) {
			return true
		}
	}
	return d.window.Listens(eventType)
}

// Press is the first half of a real click. It returns the second half.
func (n *Node) Press() (release func()) {
	d := n.doc
	mouse := n.Dispatch(d.mouseEvent("PointerEvent", "pointerdown", true))
	enabled := n.closest(isDisabled) == nil
	if enabled && (!mouse || n.Dispatch(d.mouseEvent("MouseEvent", "mousedown", true))) {
		d.moveFocus(n.closest(focusable))
	}
	return func() {
		n.Dispatch(d.mouseEvent("PointerEvent", "pointerup", true))
		if enabled && mouse {
			n.Dispatch(d.mouseEvent("MouseEvent", "mouseup", true))
		}
		if enabled && n.connected() {
			n.Dispatch(d.mouseEvent("PointerEvent", "click", true))
		}
	}
}
