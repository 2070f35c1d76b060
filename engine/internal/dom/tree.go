package dom

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/web"
)

// maxDepth is how deeply elements may nest. Each change looks at all ancestors, so a deeper tree would be slow.
const maxDepth = 512

// childMembers are those of nodes that can be children.
func childMembers() members {
	return members{
		{Name: "nextElementSibling", Get: func(n *Node) result { return n.doc.nearest(n.raw.NextSibling, next) }},
		{Name: "previousElementSibling", Get: func(n *Node) result { return n.doc.nearest(n.raw.PrevSibling, previous) }},
		{Name: "remove", Do: func(n *Node, _ args) { n.doc.remove(n.raw) }},
		{Name: "before", Do: func(n *Node, call args) { n.insertAdjacent("beforebegin", n.others(call, "before")) }},
		{Name: "after", Do: func(n *Node, call args) { n.insertAdjacent("afterend", n.others(call, "after")) }},
		{Name: "replaceWith", Do: func(n *Node, call args) { n.replaceWith(n.others(call, "replaceWith")) }},
	}
}

// parentMembers are those of nodes that can have children.
func parentMembers() members {
	return members{
		{Name: "children", Get: (*Node).children},
		{Name: "childElementCount", Get: func(n *Node) result { return len(childElements(n.raw)) }},
		{Name: "firstElementChild", Get: func(n *Node) result { return n.doc.nearest(n.raw.FirstChild, next) }},
		{Name: "lastElementChild", Get: func(n *Node) result { return n.doc.nearest(n.raw.LastChild, previous) }},
		{Name: "append", Do: func(n *Node, call args) { n.insertAdjacent("beforeend", n.doc.bundle(call.Arguments)) }},
		{Name: "prepend", Do: func(n *Node, call args) { n.insertAdjacent("afterbegin", n.doc.bundle(call.Arguments)) }},
		{Name: "replaceChildren", Do: func(n *Node, call args) { n.replaceAll(n.doc.bundle(call.Arguments)) }},
		{Name: "querySelector", Call: func(n *Node, call args) result { return n.find(n.selector(call, "querySelector")) }},
		{Name: "querySelectorAll", Call: (*Node).querySelectorAll},
	}
}

// collectingMembers are those of the document and of elements, but not of fragments.
func collectingMembers() members {
	return members{
		{Name: "getElementsByTagName", Call: (*Node).getElementsByTagName},
		{Name: "getElementsByClassName", Call: (*Node).getElementsByClassName},
	}
}

// argument is the node that a method must be given.
func (d *Document) argument(call args, index int, method string) *html.Node {
	n, ok := web.Inside[*Node](d.api, call.Argument(index))
	if !ok {
		panic(d.api.VM.NewTypeError("Failed to execute '%s' on 'Node': parameter %d is not of type 'Node'.", method, index+1))
	}
	return n.raw
}

// others bundles the nodes that are to go beside this one or in its place.
func (n *Node) others(call args, method string) *html.Node {
	if len(call.Arguments) > 1 && slices.Contains(call.Arguments, n.Value()) {
		n.doc.api.Refuse("node." + method + "(..., node)")
	}
	return n.doc.bundle(call.Arguments)
}

// bundle makes one node of nodes and strings.
func (d *Document) bundle(values []goja.Value) *html.Node {
	fragment := newFragment()
	for _, value := range values {
		var raw *html.Node
		if n, ok := web.Inside[*Node](d.api, value); ok {
			raw = n.raw
		} else {
			raw = newText(value.String())
		}
		if len(values) == 1 {
			return raw
		}
		for _, part := range d.take(raw) {
			fragment.AppendChild(part)
		}
	}
	return fragment
}

func (n *Node) appendChild(call args) result {
	n.insert(n.doc.argument(call, 0, "appendChild"), nil)
	return call.Argument(0)
}

func (n *Node) insertBefore(call args) result {
	added := n.doc.argument(call, 0, "insertBefore")
	var before *html.Node
	if value := call.Argument(1); !goja.IsNull(value) && (!goja.IsUndefined(value) || len(call.Arguments) < 2) {
		before = n.ownChild(call, 1, "insertBefore", "The node before which the new node is to be inserted")
	}
	n.insert(added, before)
	return call.Argument(0)
}

func (n *Node) removeChild(call args) result {
	n.doc.remove(n.ownChild(call, 0, "removeChild", "The node to be removed"))
	return call.Argument(0)
}

func (n *Node) replaceChild(call args) result {
	added := n.doc.argument(call, 0, "replaceChild")
	n.doc.wrap(n.ownChild(call, 1, "replaceChild", "The node to be replaced")).replaceWith(added)
	return call.Argument(1)
}

func (n *Node) ownChild(call args, index int, method, role string) *html.Node {
	child := n.doc.argument(call, index, method)
	if child.Parent != n.raw {
		n.doc.throw("NotFoundError", "Failed to execute '"+method+"' on 'Node': "+role+" is not a child of this node.")
	}
	return child
}

func (n *Node) insertAdjacent(where string, added *html.Node) {
	switch outer := n.doc.wrap(n.raw.Parent); {
	case where == "afterbegin":
		n.insert(added, n.raw.FirstChild)
	case where == "beforeend":
		n.insert(added, nil)
	case where != "beforebegin" && where != "afterend":
		n.doc.throw("SyntaxError", "The value provided ('"+where+"') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.")
	case outer == nil:
	case where == "beforebegin":
		outer.insert(added, n.raw)
	default:
		outer.insert(added, n.raw.NextSibling)
	}
}

func (n *Node) insert(added, before *html.Node) {
	n.mustAccept(added)
	if before == added {
		before = added.NextSibling
	}
	n.doc.splice(n.raw, nil, n.doc.take(added), before)
}

func (n *Node) replaceWith(added *html.Node) {
	outer := n.doc.wrap(n.raw.Parent)
	if outer == nil || added == n.raw {
		return
	}
	outer.mustAccept(added)
	parts := n.doc.take(added)
	n.doc.splice(outer.raw, []*html.Node{n.raw}, parts, n.raw.NextSibling)
}

func (n *Node) replaceAll(added *html.Node) {
	n.mustAccept(added)
	parts := n.doc.take(added)
	n.doc.splice(n.raw, slices.Collect(n.raw.ChildNodes()), parts, nil)
}

func (n *Node) setText(text string) {
	switch {
	case isLeaf(n.raw):
		n.setData(text)
	case !isElement(n.raw) && !isFragment(n.raw):
	case text == "":
		n.replaceAll(newFragment())
	default:
		n.replaceAll(newText(text))
	}
}

func (n *Node) setData(text string) {
	old := n.raw.Data
	n.raw.Data = text
	n.doc.changed(&mutation{kind: characterData, target: n.raw, oldValue: &old})
}

func (n *Node) mustAccept(added *html.Node) {
	const failed = "Failed to execute 'appendChild' on 'Node': "
	switch {
	case n == n.doc.Node:
		n.doc.api.Refuse("document.appendChild")
	case isLeaf(n.raw):
		n.doc.throw("HierarchyRequestError", failed+"This node type does not support this method.")
	case contains(added, n.raw):
		n.doc.throw("HierarchyRequestError", failed+"The new child element contains the parent.")
	case depth(n.raw) >= maxDepth:
		n.doc.api.Fail(tooDeep())
	}
}

func tooDeep() *fault.Error {
	return fault.Limit("the page is nested too deeply: the limit is %s elements", strconv.Itoa(maxDepth))
}

func depth(raw *html.Node) int {
	count := 0
	for range raw.Ancestors() {
		count++
	}
	return count
}

// take frees a node for insertion: a fragment gives up its children, and any other node leaves its parent.
func (d *Document) take(raw *html.Node) []*html.Node {
	if !isFragment(raw) {
		d.remove(raw)
		return []*html.Node{raw}
	}
	parts := slices.Collect(raw.ChildNodes())
	d.splice(raw, parts, nil, nil)
	return parts
}

func (d *Document) remove(raw *html.Node) {
	if raw.Parent != nil {
		d.splice(raw.Parent, []*html.Node{raw}, nil, raw.NextSibling)
	}
}

// splice is the one change that all others on the tree come down to. It makes one mutation record.
func (d *Document) splice(target *html.Node, removed, added []*html.Node, before *html.Node) {
	if len(removed)+len(added) == 0 {
		return
	}
	for _, raw := range removed {
		d.keepObserving(raw)
		target.RemoveChild(raw)
	}
	after := target.LastChild
	if before != nil {
		after = before.PrevSibling
	}
	for _, raw := range added {
		target.InsertBefore(raw, before)
	}
	d.changed(&mutation{kind: childList, target: target, added: added, removed: removed, previous: after, next: before})
	if len(added) > 0 && contains(d.raw, target) {
		d.connect(target, added)
	}
}

// connect does what joining the page sets off: scripts run, and other resources would load.
func (d *Document) connect(target *html.Node, added []*html.Node) {
	joined := []*html.Node{target}
	for _, raw := range added {
		joined = slices.AppendSeq(append(joined, raw), raw.Descendants())
	}
	for _, raw := range joined {
		d.refuseResource(raw, startTag{})
		if raw.DataAtom == atom.Script {
			d.wrap(raw).runInserted()
		}
	}
}
