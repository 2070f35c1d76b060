package dom

import (
	"cmp"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

type focusState struct {
	node    *Node
	unknown bool // the node was hidden or disabled, and each browser takes the focus from it at a moment of its own
}

func focusable(raw *html.Node) bool {
	return !isDisabled(raw) && (controlType(raw) != "" || has(raw, "tabindex") || raw.DataAtom == atom.A && has(raw, "href"))
}

func (n *Node) focus() {
	if focusable(n.raw) && n.rendered() {
		n.doc.moveFocus(n)
	}
}

func (n *Node) blur() {
	if n.doc.focus.node == n {
		n.doc.moveFocus(nil)
	}
}

func (d *Document) moveFocus(to *Node) {
	from := d.focus.node
	d.focus.unknown = false
	if from == to {
		return
	}
	d.focus.node = nil
	from.fireFocus("blur", "focusout", to)
	d.focus.node = to
	to.fireFocus("focus", "focusin", from)
}

func (n *Node) fireFocus(plain, bubbling string, related *Node) {
	if n != nil {
		n.Dispatch(n.doc.api.NewEvent("FocusEvent", plain).With("relatedTarget", related))
		n.Dispatch(n.doc.bubbling("FocusEvent", bubbling).With("relatedTarget", related))
	}
}

// checkFocus takes the focus from an element that a change has removed, hidden or disabled. Whether and when that
// fires blur differs between browsers (HTML 8.1.7.3 Processing model #update-the-rendering).
func (d *Document) checkFocus(changed *html.Node) {
	n := d.focus.node
	if n == nil || focusable(n.raw) && n.rendered() {
		return
	}
	for _, eventType := range []string{"blur", "focusout"} {
		if d.hears(n.raw, eventType) || d.hears(changed, eventType) {
			d.api.Fail(unfiredEvent(eventType))
		}
	}
	d.focus = focusState{unknown: n.connected()}
}

func (d *Document) activeElement() *Node {
	if d.focus.unknown {
		d.api.Refuse("document.activeElement")
	}
	return cmp.Or(d.focus.node, d.first(atom.Body))
}
