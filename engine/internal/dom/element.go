package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/web"
)

func elementClass() *web.Class {
	own := members{
		textAttribute("id", "id"),
		textAttribute("className", "class"),
		{Name: "tagName", Get: (*Node).name},
		{Name: "localName", Get: func(n *Node) result { return n.raw.Data }},
		{Name: "classList", Get: (*Node).classList, Set: (*Node).setClassName},
		{Name: "innerHTML", Get: func(n *Node) result { return n.doc.innerHTML(n.raw) },
			Set: func(n *Node, v goja.Value) { n.replaceAll(n.doc.parseFragment(nullAsBlank(v), n.raw)) }},
		{Name: "outerHTML", Get: func(n *Node) result { return n.doc.outerHTML(n.raw) },
			Set: func(n *Node, v goja.Value) { n.replaceWith(n.doc.parseFragment(nullAsBlank(v), n.raw.Parent)) }},
		{Name: "getAttribute", Call: func(n *Node, call args) result { return n.getAttribute(lowered(call)) }},
		{Name: "hasAttribute", Call: func(n *Node, call args) result { return has(n.raw, lowered(call)) }},
		{Name: "setAttribute", Do: func(n *Node, call args) { n.setAttribute(lowered(call), call.Argument(1).String()) }},
		{Name: "removeAttribute", Do: func(n *Node, call args) { n.removeAttribute(lowered(call)) }},
		{Name: "toggleAttribute", Call: (*Node).toggleAttribute},
		{Name: "matches", Call: func(n *Node, call args) result { return n.selector(call, "matches")(n.raw) }},
		{Name: "closest", Call: func(n *Node, call args) result { return n.closest(n.selector(call, "closest")) }},
		{Name: "insertAdjacentHTML", Do: (*Node).insertAdjacentHTML},
		{Name: "insertAdjacentText", Do: func(n *Node, call args) { n.insertAdjacent(lowered(call), newText(call.Argument(1).String())) }},
		{Name: "insertAdjacentElement", Call: func(n *Node, call args) result {
			n.insertAdjacent(lowered(call), n.doc.argument(call, 1, "insertAdjacentElement"))
			return call.Argument(1)
		}},
		{Name: "clientWidth", Get: func(n *Node) result { return n.wholePixels(width, "Element.clientWidth") }},
		{Name: "clientHeight", Get: func(n *Node) result { return n.wholePixels(height, "Element.clientHeight") }},
		{Name: "getBoundingClientRect", Call: func(n *Node, _ args) result { return n.doc.api.Wrap("DOMRectReadOnly", n.boxOnScreen()) }},
	}
	return &web.Class{Parent: "Node", Members: slices.Concat(own, parentMembers(), collectingMembers(), childMembers())}
}

func htmlElementClass() *web.Class {
	return &web.Class{Parent: "Element", Members: members{
		textAttribute("title", "title"),
		textAttribute("lang", "lang"),
		textAttribute("dir", "dir"),
		flagAttribute("hidden"),
		{Name: "dataset", Get: (*Node).dataset},
		{Name: "style", Get: (*Node).style, Set: (*Node).setCSSText},
		{Name: "innerText", Get: (*Node).innerText, Set: (*Node).setInnerText},
		{Name: "offsetWidth", Get: func(n *Node) result { return n.wholePixels(width, "HTMLElement.offsetWidth") }},
		{Name: "offsetHeight", Get: func(n *Node) result { return n.wholePixels(height, "HTMLElement.offsetHeight") }},
		{Name: "click", Do: func(n *Node, _ args) { n.click() }},
		{Name: "focus", Do: func(n *Node, _ args) { n.focus() }},
		{Name: "blur", Do: func(n *Node, _ args) { n.blur() }},
	}}
}

func (d *Document) tagClass(name string) *web.Class {
	var own members
	switch name {
	case "HTMLInputElement", "HTMLTextAreaElement", "HTMLButtonElement":
		own = controlMembers(name)
	case "HTMLLabelElement":
		own = members{textAttribute("htmlFor", "for")}
	case "HTMLScriptElement":
		own = members{
			textAttribute("type", "type"),
			{Name: "text", Get: (*Node).textContent, Set: func(n *Node, v goja.Value) { n.setText(v.String()) }},
			{Name: "textContent", Get: (*Node).textContent, Set: func(n *Node, v goja.Value) { n.setText(orBlank(v)) }},
			{Name: "innerText", Get: (*Node).textContent, Set: (*Node).setInnerText},
		}
	case "HTMLBodyElement":
		for _, eventType := range strings.Fields(windowEventsOnBody) {
			own = append(own, member{
				Name: "on" + eventType,
				Get:  func(*Node) result { return d.window.Handler(eventType) },
				Set:  func(_ *Node, v goja.Value) { d.window.SetHandler(eventType, v, d.api.Line()) },
			})
		}
	}
	return &web.Class{Parent: "HTMLElement", Members: own}
}

func lowered(call args) string { return strings.ToLower(call.Argument(0).String()) }

func (n *Node) insertAdjacentHTML(call args) {
	where, context := lowered(call), n.raw
	if where == "beforebegin" || where == "afterend" {
		context = n.raw.Parent
	}
	n.insertAdjacent(where, n.doc.parseFragment(call.Argument(1).String(), context))
}
