package dom

import (
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// The types of an input: those whose value a user types, those whose value is the attribute, and the rest.
const (
	typedTypes     = "text search password email tel url number"
	attributeTypes = "submit button reset hidden checkbox radio"
	otherTypes     = "date month week time datetime-local range color file image"
)

func controlMembers(class string) members {
	own := members{
		textAttribute("name", "name"),
		textAttribute("placeholder", "placeholder"),
		flagAttribute("disabled"),
		{Name: "type", Get: func(n *Node) result { return controlType(n.raw) }, Set: textAttribute("type", "type").Set},
		{Name: "value", Get: (*Node).controlValue, Set: (*Node).setControlValue},
	}
	if class == "HTMLInputElement" {
		own = append(own, member{Name: "checked", Get: func(n *Node) result { return n.isChecked() },
			Set: func(n *Node, v goja.Value) { n.setChecked(v.ToBoolean()) }})
	}
	return own
}

// controlType is empty for an element that is no control.
func controlType(raw *html.Node) string {
	switch given := strings.ToLower(attribute(raw, "type")); raw.DataAtom {
	case atom.Input:
		if !sim.Among(typedTypes+" "+attributeTypes+" "+otherTypes, given) {
			return "text"
		}
		return given
	case atom.Button:
		if given != "button" && given != "reset" {
			return "submit"
		}
		return given
	case atom.Textarea, atom.Select:
		return raw.Data
	}
	return ""
}

func isDisabled(raw *html.Node) bool { return controlType(raw) != "" && has(raw, "disabled") }

// typed reports whether the control's value is what a user types, which no attribute follows.
func (n *Node) typed() bool {
	kind := controlType(n.raw)
	if sim.Among(otherTypes, kind) {
		n.doc.api.Refuse(`<input type="` + kind + `">.value`)
	}
	return !sim.Among(attributeTypes, kind)
}

func (n *Node) controlValue() result {
	switch {
	case n.typed() && n.value != nil:
		return *n.value
	case n.raw.DataAtom == atom.Textarea:
		return textOf(n.raw)
	case !has(n.raw, "value") && sim.Among("checkbox radio", controlType(n.raw)):
		return "on"
	}
	return attribute(n.raw, "value")
}

func (n *Node) setControlValue(value goja.Value) {
	if text := nullAsBlank(value); n.typed() {
		n.value = &text
	} else {
		n.setAttribute("value", text)
	}
}

func (n *Node) isChecked() bool {
	if n.checked != nil {
		return *n.checked
	}
	return has(n.raw, "checked")
}

func (n *Node) setChecked(checked bool) {
	if other := n.checkedInGroup(); checked && other != nil {
		other.checked = new(bool)
	}
	n.checked = &checked
}

// checkedInGroup is the radio button of the same name that is checked, or nil.
func (n *Node) checkedInGroup() *Node {
	name := attribute(n.raw, "name")
	if controlType(n.raw) != "radio" || name == "" {
		return nil
	}
	return n.doc.find(func(raw *html.Node) bool {
		return controlType(raw) == "radio" && attribute(raw, "name") == name && n.doc.wrap(raw).isChecked()
	})
}

// Activate gives what an element does when it is clicked, after all listeners (DOM 2.9 Dispatching events #concept-event-dispatch).
func (n *Node) Activate(e *web.Event) (finish func()) {
	if e.Type != "click" || e.Class() != "MouseEvent" && e.Class() != "PointerEvent" || !isElement(n.raw) {
		return nil
	}
	var act func()
	switch kind, form := controlType(n.raw), n.closest(func(raw *html.Node) bool { return raw.DataAtom == atom.Form }); {
	case kind == "checkbox" || kind == "radio":
		return n.check(e, kind == "radio" || !n.isChecked())
	case kind == "submit" && form != nil:
		act = form.submit
	case n.raw.DataAtom == atom.Label:
		act = func() { n.passClick(e.Trusted) }
	case kind == "reset" && form != nil, kind == "file", n.raw.DataAtom == atom.Summary,
		n.raw.DataAtom == atom.A && has(n.raw, "href") && !strings.HasPrefix(attribute(n.raw, "href"), "#"):
		act = func() { n.refuseAction("click") }
	case kind != "":
		act = func() {}
	default:
		return nil
	}
	return func() {
		if !e.Cancelled {
			act()
		}
	}
}

// check flips a box before the listeners run, and flips it back if one cancels the click.
func (n *Node) check(e *web.Event, checked bool) (finish func()) {
	was, other := n.isChecked(), n.checkedInGroup()
	n.setChecked(checked)
	return func() {
		switch {
		case e.Cancelled && other != nil:
			other.setChecked(true)
		case e.Cancelled:
			n.setChecked(was)
		case was != checked && n.connected():
			n.Dispatch(n.doc.bubbling("Event", "input"))
			n.Dispatch(n.doc.bubbling("Event", "change"))
		}
	}
}

func (n *Node) submit() {
	if !n.connected() {
		return
	}
	if n.find(func(raw *html.Node) bool { return has(raw, "required") || has(raw, "pattern") }) != nil {
		n.doc.api.Refuse("HTMLFormElement.checkValidity")
	}
	e := n.doc.bubbling("SubmitEvent", "submit")
	e.Cancelable = true
	if n.Dispatch(e) {
		n.refuseAction("submit")
	}
}

func (n *Node) refuseAction(eventType string) {
	n.doc.api.Fail(fault.Unsupported("the default action of %s on <%s> is not modelled; call preventDefault() in a listener", eventType, n.raw.Data))
}

// passClick hands a label's click on to its control.
func (n *Node) passClick(byUser bool) {
	labelled := n.find(func(raw *html.Node) bool { return controlType(raw) != "" })
	if has(n.raw, "for") {
		labelled = n.doc.byID(attribute(n.raw, "for"))
	}
	if labelled == nil || isDisabled(labelled.raw) || labelled.clicking {
		return
	}
	if byUser {
		labelled.focus()
	}
	labelled.Dispatch(n.doc.mouseEvent("PointerEvent", "click", byUser))
}
