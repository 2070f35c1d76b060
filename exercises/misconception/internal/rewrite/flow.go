package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
)

// Values are followed by name, with no regard to scope or to which object has a property. That is enough to choose
// what to edit: a wrong guess makes a program that does not print the learner's answer, and nothing more.

// traceFlows notes the expressions that each name is given.
func (c *Code) traceFlows() {
	for _, n := range c.Nodes {
		switch node := n.AST.(type) {
		case *ast.Binding:
			c.flow(c.Of(node.Target).Name(), c.Of(node.Initializer))
		case *ast.AssignExpression:
			c.flow(c.Of(node.Left).Name(), c.Of(node.Right))
		case *ast.FunctionDeclaration:
			c.flow(node.Function.Name.Name.String(), c.Of(node.Function))
		case *ast.PropertyKeyed:
			c.flow(keyName(node.Key), c.Of(node.Value))
		case *ast.MethodDefinition:
			c.flowToMethod(n, node)
		case *ast.FieldDefinition:
			c.flow(keyName(node.Key), c.Of(node.Initializer))
		case *ast.ForOfStatement:
			if into, ok := node.Into.(*ast.ForDeclaration); ok {
				c.flow(c.Of(into.Target).Name(), c.Of(node.Source))
			}
		}
	}
	for _, call := range c.Calls {
		c.flowIntoCall(call)
	}
}

func (c *Code) flowToMethod(n *Node, method *ast.MethodDefinition) {
	name := keyName(method.Key)
	if class, ok := n.Parent.AST.(*ast.ClassLiteral); ok && name == "constructor" && class.Name != nil {
		name = class.Name.Name.String()
	}
	c.flow(name, c.Of(method.Body))
}

// flowIntoCall takes a list for any of its elements.
func (c *Code) flowIntoCall(call *Call) {
	if call.Receiver != nil && len(call.Args) > 0 {
		if call.Is("push unshift add") {
			c.flow(call.Receiver.Name(), call.Args[0])
		} else if f := call.Args[0].Function; f != nil && len(f.Params) > 0 && call.Is("forEach map") {
			c.flow(f.Params[0].Name(), call.Receiver)
		}
	}
	for _, f := range call.Callee.Functions() {
		for i, param := range f.Params[:min(len(f.Params), len(call.Args))] {
			c.flow(param.Name(), call.Args[i])
		}
	}
}

func (c *Code) flow(name string, value *Node) {
	if name != "" && value != nil {
		c.flows[name] = append(c.flows[name], value)
	}
}

func keyName(key ast.Expression) string {
	switch key := key.(type) {
	case *ast.StringLiteral:
		return key.Value.String()
	case *ast.PrivateIdentifier:
		return key.Name.String()
	}
	return ""
}

// Origins lists the node, the names that its value may have come through, and the expressions that may have made it.
func (n *Node) Origins() []*Node {
	const most = 64
	origins := []*Node{n}
	for i := 0; i < len(origins) && len(origins) < most; i++ {
		for _, source := range origins[i].sources() {
			if len(origins) < most && !slices.Contains(origins, source) {
				origins = append(origins, source)
			}
		}
	}
	return origins
}

func (n *Node) sources() []*Node {
	switch n.AST.(type) {
	case *ast.ConditionalExpression:
		return n.children[1:]
	case *ast.ArrayLiteral:
		return n.children
	case *ast.BracketExpression:
		return n.children[:1]
	}
	if n.Call.Is("bind shift pop") && n.Call.Receiver != nil {
		return []*Node{n.Call.Receiver}
	}
	return n.code.flows[n.Name()]
}

// Functions lists those of the program that the expression may be.
func (n *Node) Functions() (functions []*Function) {
	for _, origin := range n.Origins() {
		if origin.Function != nil {
			functions = append(functions, origin.Function)
		}
	}
	return functions
}

// IsPromise reports whether the expression may give a promise.
func (n *Node) IsPromise() bool { return n.isPromise(map[*Node]bool{}) }

// ReturnsPromise reports whether the expression may be a function that returns a promise.
func (n *Node) ReturnsPromise() bool { return n.returnsPromise(map[*Node]bool{}) }

func (n *Node) isPromise(seen map[*Node]bool) bool {
	return slices.ContainsFunc(n.Origins(), func(origin *Node) bool {
		call := origin.Call
		if call == nil || seen[origin] {
			return false
		}
		seen[origin] = true
		if call.IsNew {
			return call.Is("Promise")
		}
		return call.Is("then catch finally fetch") || call.IsOn("Promise") || call.IsOn("promises") || call.Callee.returnsPromise(seen)
	})
}

func (n *Node) returnsPromise(seen map[*Node]bool) bool {
	return slices.ContainsFunc(n.Functions(), func(f *Function) bool {
		return f.Async || slices.ContainsFunc(f.Returns, func(value *Node) bool { return value.isPromise(seen) })
	})
}

// Parameter finds the function around a variable that has it as a parameter, or nil.
func (n *Node) Parameter() *Function {
	if !Is[*ast.Identifier](n) {
		return nil
	}
	for f := n.Within; f != nil; f = f.Within {
		if slices.ContainsFunc(f.Params, func(param *Node) bool { return param.Name() == n.Name() }) {
			return f
		}
	}
	return nil
}

// IsResolver reports whether the expression may be the resolve or reject function of a promise.
func (n *Node) IsResolver() bool {
	if object := n.Object(); object != nil && Among("Promise path", object.Name()) {
		return false
	}
	return slices.ContainsFunc(n.Origins(), func(origin *Node) bool {
		return Among("resolve reject", origin.Name()) || origin.Parameter().IsGivenTo("Promise")
	})
}

// Constructs lists what surrounds the uses of the console on some lines: the names of functions and methods that the
// code is given to, and the words "async", "catch-block" and "loop". A call around two different lines is left out,
// since it does nothing to set them apart.
func (c *Code) Constructs(lines []int) (names []string) {
	for _, use := range c.Nodes {
		if !Is[*ast.Identifier](use) || !Among("console alert", use.Name()) || !slices.Contains(lines, use.Line()) {
			continue
		}
		first, last := slices.Min(lines), slices.Max(lines)
		for n := use.Parent; n != nil; n = n.Parent {
			if isShared := n.Call != nil && first < last && n.Line() < first && last < n.lastLine(); !isShared {
				names = append(names, n.constructs()...)
			}
		}
	}
	return names
}

func (n *Node) constructs() []string {
	switch {
	case Is[*ast.CatchStatement](n):
		return []string{"catch-block"}
	case n.isLoop():
		return []string{"loop"}
	case n.Function != nil && n.Function.Async:
		return []string{"async"}
	case n.Call == nil:
		return nil
	}
	names, helpers := []string{n.Call.Name}, n.Call.Callee.Functions()
	for _, inner := range n.code.Calls {
		if slices.Contains(helpers, inner.Within) {
			names = append(names, inner.Name)
		}
	}
	return names
}
