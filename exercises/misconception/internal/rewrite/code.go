// Package rewrite finds constructs in a program and edits its text, leaving all else as the author wrote it.
package rewrite

import (
	"iter"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"

	"loopquiz/engine"
)

// Code is a parsed program. It is safe for concurrent use.
type Code struct {
	Nodes     []*Node // outer ones first
	Calls     []*Call
	Functions []*Function

	text     string
	isModule bool
	root     *Node
	byAST    map[ast.Node]*Node
	flows    map[string][]*Node // the expressions that each name is given
	writes   map[string][]*Node // the places that change each name
}

// Node is a node of the syntax tree, with its place in the tree and in the text.
type Node struct {
	AST        ast.Node
	Parent     *Node
	Start, End int
	Call       *Call     // if it is a call or a new expression
	Function   *Function // if it is a function
	Within     *Function // the innermost function around it, or nil

	code     *Code
	children []*Node
}

// Call is a call or a new expression.
type Call struct {
	*Node
	Name     string // that of the function or method, if the text gives one
	Callee   *Node
	Receiver *Node // of a method
	Args     []*Node
	IsNew    bool
}

// Function is a function, an arrow function or a method.
type Function struct {
	*Node
	Async   bool
	Params  []*Node // their names or patterns
	Body    *Node   // a block, or the expression of an arrow function
	Returns []*Node // the expressions that it returns
}

// Parse returns nil for a program that has no syntax tree.
func Parse(program engine.Program) *Code {
	tree, ok := program.Syntax()
	if !ok {
		return nil
	}
	c := &Code{text: tree.Text, isModule: tree.IsModule, byAST: map[ast.Node]*Node{}, flows: map[string][]*Node{}, writes: map[string][]*Node{}}
	c.root = c.build(tree, tree.Body, nil, nil)
	for _, n := range c.Nodes {
		c.describe(n)
		if name := n.Name(); name != "" && n.isWritten() {
			c.writes[name] = append(c.writes[name], n)
		}
	}
	c.traceFlows()
	return c
}

func (c *Code) build(tree *engine.Syntax, node ast.Node, parent *Node, within *Function) *Node {
	switch node.(type) {
	case *ast.OptionalChain, *ast.Optional, *ast.ExpressionBody: // they only wrap their one child
		c.byAST[node] = c.build(tree, tree.Children(node)[0], parent, within)
		return c.byAST[node]
	}
	n := &Node{AST: node, Parent: parent, Within: within, code: c}
	n.Start, n.End = tree.Span(node)
	c.byAST[node] = n
	c.Nodes = append(c.Nodes, n)
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		n.Function = &Function{Node: n}
		c.Functions = append(c.Functions, n.Function)
		within = n.Function
	}
	for _, child := range tree.Children(node) {
		n.children = append(n.children, c.build(tree, child, n, within))
	}
	if n.Function == nil && len(n.children) > 0 {
		c.takeInParentheses(tree, n)
	}
	return n
}

// takeInParentheses widens a node that starts or ends with an operand in parentheses, which the tree leaves out.
func (c *Code) takeInParentheses(tree *engine.Syntax, n *Node) {
	_, isStatement := n.AST.(*ast.ExpressionStatement)
	start, end := n.Start, n.End
	first, last := n.children[0], n.children[len(n.children)-1]
	if from, to := tree.Span(first.AST); from == start && first.Start <= len(c.text) {
		n.Start = first.Start
		if to < end || isStatement {
			n.Start, _ = c.parenthesized(first)
		}
	}
	if from, to := tree.Span(last.AST); to == end {
		n.End = last.End
		if from > start || isStatement {
			_, n.End = c.parenthesized(last)
		}
	}
}

// parenthesized is the span of a node with all the pairs of parentheses right around it.
func (c *Code) parenthesized(n *Node) (start, end int) {
	const space = " \t\r\n"
	for start, end = n.Start, n.End; ; {
		before, after := strings.TrimRight(c.text[:start], space), strings.TrimLeft(c.text[end:], space)
		if !strings.HasSuffix(before, "(") || !strings.HasPrefix(after, ")") {
			return start, end
		}
		start, end = len(before)-1, len(c.text)-len(after)+1
	}
}

func (c *Code) describe(n *Node) {
	switch node := n.AST.(type) {
	case *ast.CallExpression:
		c.describeCall(n, node.Callee, node.ArgumentList)
	case *ast.NewExpression:
		c.describeCall(n, node.Callee, node.ArgumentList)
		n.Call.IsNew = true
	case *ast.FunctionLiteral:
		c.describeFunction(n.Function, node.Async, node.ParameterList, node.Body)
	case *ast.ArrowFunctionLiteral:
		c.describeFunction(n.Function, node.Async, node.ParameterList, node.Body)
	case *ast.ReturnStatement:
		if n.Within != nil && node.Argument != nil {
			n.Within.Returns = append(n.Within.Returns, c.Of(node.Argument))
		}
	}
}

func (c *Code) describeCall(n *Node, callee ast.Expression, args []ast.Expression) {
	n.Call = &Call{Node: n, Callee: c.Of(callee)}
	n.Call.Name, n.Call.Receiver = n.Call.Callee.Name(), n.Call.Callee.Object()
	for _, arg := range args {
		n.Call.Args = append(n.Call.Args, c.Of(arg))
	}
	c.Calls = append(c.Calls, n.Call)
}

func (c *Code) describeFunction(f *Function, async bool, params *ast.ParameterList, body ast.Node) {
	f.Async, f.Body = async, c.Of(body)
	for _, param := range params.List {
		f.Params = append(f.Params, c.Of(param.Target))
	}
	if !Is[*ast.BlockStatement](f.Body) {
		f.Returns = append(f.Returns, f.Body)
	}
}

// Of finds the Node for a node of the syntax tree.
func (c *Code) Of(node ast.Node) *Node { return c.byAST[node] }

// CallsOf yields the calls of functions and methods with these names, which have spaces between them.
func (c *Code) CallsOf(names string) iter.Seq[*Call] {
	return func(yield func(*Call) bool) {
		for _, call := range c.Calls {
			if call.Is(names) && !yield(call) {
				return
			}
		}
	}
}

// Each yields the nodes of one type.
func Each[T ast.Node](c *Code) iter.Seq2[*Node, T] {
	return func(yield func(*Node, T) bool) {
		for _, n := range c.Nodes {
			if node, ok := n.AST.(T); ok && !yield(n, node) {
				return
			}
		}
	}
}

// Is reports whether a node, which may be nil, is of that type.
func Is[T ast.Node](n *Node) bool {
	if n == nil {
		return false
	}
	_, ok := n.AST.(T)
	return ok
}

// Among reports whether name is one of the names, which have spaces between them.
func Among(names, name string) bool {
	for word := range strings.SplitSeq(names, " ") {
		if word == name {
			return true
		}
	}
	return false
}

// Is reports whether the call, which may be nil, is of a function or method with one of these names.
func (call *Call) Is(names string) bool { return call != nil && Among(names, call.Name) }

// IsOn reports whether the call, which may be nil, is of a method of that variable.
func (call *Call) IsOn(variable string) bool {
	return call != nil && Is[*ast.Identifier](call.Receiver) && call.Receiver.Name() == variable
}

// Text is the node as it was written.
func (n *Node) Text() string { return n.code.text[n.Start:n.End] }

// Line is where the node starts, from 1.
func (n *Node) Line() int { return 1 + strings.Count(n.code.text[:n.Start], "\n") }

func (n *Node) lastLine() int { return n.Line() + strings.Count(n.Text(), "\n") }

// Name is that of a variable, or of the property that is read. Other nodes have none.
func (n *Node) Name() string {
	switch node := n.AST.(type) {
	case *ast.Identifier:
		return node.Name.String()
	case *ast.DotExpression:
		return node.Identifier.Name.String()
	case *ast.PrivateDotExpression:
		return node.Identifier.Name.String()
	case *ast.PropertyShort:
		return node.Name.Name.String()
	}
	return ""
}

// Object is what a named property is read from, or nil.
func (n *Node) Object() *Node {
	if Is[*ast.DotExpression](n) || Is[*ast.PrivateDotExpression](n) {
		return n.children[0]
	}
	return nil
}

// Inside yields the node and all that it holds.
func (n *Node) Inside() iter.Seq[*Node] {
	var walk func(*Node, func(*Node) bool) bool
	walk = func(n *Node, yield func(*Node) bool) bool {
		return yield(n) && !slices.ContainsFunc(n.children, func(child *Node) bool { return !walk(child, yield) })
	}
	return func(yield func(*Node) bool) { walk(n, yield) }
}

// Holds reports whether the other node is this one or inside it.
func (n *Node) Holds(other *Node) bool { return n.Start <= other.Start && other.End <= n.End }

// IsStatement reports whether an expression stands alone, so that its value is dropped.
func (n *Node) IsStatement() bool { return Is[*ast.ExpressionStatement](n.Parent) }

// IsReturned reports whether a function returns the expression.
func (n *Node) IsReturned() bool { return n.Within != nil && slices.Contains(n.Within.Returns, n) }

// IsLast reports whether a statement is the last of its function, or of the program.
func (n *Node) IsLast() bool {
	body := n.code.root
	if n.Within != nil {
		body = n.Within.Body
	}
	return n.Parent == body && body.children[len(body.children)-1] == n
}

// PassedTo is the call that has the node as an argument, or nil.
func (n *Node) PassedTo() *Call {
	if n.Parent != nil && n.Parent.Call != nil && n.Parent.Call.Callee != n {
		return n.Parent.Call
	}
	return nil
}

// IsGivenTo reports whether the function, which may be nil, is written as an argument to one of those named.
func (f *Function) IsGivenTo(names string) bool { return f != nil && f.PassedTo().Is(names) }
