package rewrite

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
)

// Editor collects changes to a program's text.
type Editor struct {
	*Code
	edits   []edit
	done    map[*Node]bool // awaited, or made async
	helpers []string
}

type edit struct {
	start, end int
	text       string
	closes     bool // it ends what an earlier edit began
	order      int
}

// Apply runs a rewrite, and returns the new text, or "" if it found nothing to change.
func (c *Code) Apply(rewrite func(*Editor)) string {
	e := &Editor{Code: c, done: map[*Node]bool{}}
	rewrite(e)
	if len(e.edits) == 0 {
		return ""
	}
	slices.SortFunc(e.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.rank()-b.rank()) })
	var text strings.Builder
	copied := 0
	for _, change := range e.edits {
		if change.start >= copied { // else an earlier edit has replaced its place
			text.WriteString(c.text[copied:change.start])
			text.WriteString(change.text)
			copied = change.end
		}
	}
	return text.String() + c.text[copied:]
}

// rank orders the edits at one place: closing ones from the inside out, then opening ones, then a replacement.
func (e edit) rank() int {
	switch {
	case e.closes:
		return -e.order
	case e.end > e.start:
		return 1<<24 + e.order
	}
	return e.order
}

// Replace puts text in the place of a range.
func (e *Editor) Replace(start, end int, text string) {
	e.edits = append(e.edits, edit{start: start, end: end, text: text, order: len(e.edits) + 1})
}

// Wrap puts text around a node. Of two wraps, the first is the outer.
func (e *Editor) Wrap(n *Node, before, after string) {
	e.Replace(n.Start, n.Start, before)
	e.edits = append(e.edits, edit{start: n.End, end: n.End, text: after, closes: true, order: len(e.edits) + 1})
}

// Rename gives a call another function or method.
func (e *Editor) Rename(call *Call, name string) {
	e.Replace(call.Callee.End-len(call.Name), call.Callee.End, name)
}

// Declare puts a helper function, once, before the statement of the program that holds the node.
func (e *Editor) Declare(helper string, user *Node) {
	if slices.Contains(e.helpers, helper) {
		return
	}
	for user.Parent != e.root {
		user = user.Parent
	}
	e.helpers = append(e.helpers, helper)
	e.edits = append(e.edits, edit{start: user.Start, end: user.Start, text: helper + "\n"})
}

// Await puts await before an expression, and makes the code around it async.
func (e *Editor) Await(n *Node) {
	if e.done[n] || Is[*ast.AwaitExpression](n.Parent) {
		return
	}
	e.done[n] = true
	e.MakeAsync(n.Within)
	if parent := n.Parent; parent.Object() == n || Is[*ast.BracketExpression](parent) {
		e.Wrap(n, "(await ", ")")
	} else {
		e.Wrap(n, "await ", "")
	}
}

// MakeAsync lets a function await. Nil stands for the program itself.
func (e *Editor) MakeAsync(f *Function) {
	switch {
	case f == nil && !e.isModule && !e.done[e.root]:
		e.done[e.root] = true
		start, end := e.root.children[0].Start, e.StatementEnd(e.root.children[len(e.root.children)-1])
		e.edits = append(e.edits,
			edit{start: start, end: start, text: "(async () => {\n", closes: true, order: 1},
			edit{start: end, end: end, text: "\n})();", order: 1})
	case f != nil && !f.Async && !e.done[f.Node]:
		e.done[f.Node] = true
		start := f.Start
		if method, ok := f.Parent.AST.(*ast.MethodDefinition); ok {
			start = e.Of(method.Key).Start
		} else if property, ok := f.Parent.AST.(*ast.PropertyKeyed); ok && property.Kind == ast.PropertyKindMethod {
			start = f.Parent.Start
		}
		e.Replace(start, start, "async ")
	}
}

// AwaitCallers makes the code that calls a function wait for it, and so on outwards.
func (e *Editor) AwaitCallers(f *Function) {
	for _, call := range e.Calls {
		if f == nil || call.IsNew || e.done[call.Node] || !slices.Contains(call.Callee.Functions(), f) {
			continue
		}
		if call.Within == nil && call.IsStatement() && call.Parent.IsLast() || call.Parent.Object() == call.Node && f.Async {
			continue
		}
		e.Await(call.Node)
		e.done[call.Node] = true
		e.AwaitCallers(call.Within)
	}
}

// StatementEnd is where a statement ends, its semicolon included.
func (e *Editor) StatementEnd(statement *Node) int {
	if strings.HasPrefix(e.text[statement.End:], ";") {
		return statement.End + 1
	}
	return statement.End
}

// Indent is the space at the start of the node's first line.
func (e *Editor) Indent(n *Node) string {
	line := e.text[strings.LastIndexByte(e.text[:n.Start], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
