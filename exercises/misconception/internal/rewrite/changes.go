package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

const listChanges = "push pop shift unshift splice"

// isWritten reports whether a variable or property is assigned to here, or a list is changed.
func (n *Node) isWritten() bool {
	switch parent := n.Parent.AST.(type) {
	case *ast.AssignExpression:
		return parent.Left == n.AST
	case *ast.UnaryExpression:
		return parent.Operator == token.INCREMENT || parent.Operator == token.DECREMENT
	case *ast.ArrayPattern, *ast.ObjectPattern:
		return Is[*ast.AssignExpression](n.Parent.Parent)
	case *ast.Binding: // a var in a loop is given a new value at each turn
		return parent.Target == n.AST && !Is[*ast.LexicalDeclaration](n.Parent.Parent) && n.Loop() != nil
	case *ast.ForIntoExpression:
		return true
	}
	return n.isChangedList()
}

func (n *Node) isChangedList() bool {
	return n.Parent.Object() == n && Among(listChanges, n.Parent.Name())
}

// IsChangingList reports whether the program adds to, or takes from, a list of that name.
func (n *Node) IsChangingList() bool {
	return slices.ContainsFunc(n.code.writes[n.Name()], (*Node).isChangedList)
}

// ReadsChanging reports whether an expression reads a variable or property that the program changes.
func (n *Node) ReadsChanging() bool {
	for inner := range n.Inside() {
		if len(n.code.writes[inner.Name()]) > 0 {
			return true
		}
	}
	return false
}

// ChangingReads lists where the function reads a variable or property from outside it that the program changes,
// unless one of the changes rules it out.
func (f *Function) ChangingReads(rulesOut func(write *Node) bool) (reads []*Node) {
	own := f.declared()
	for n := range f.Body.Inside() {
		root := n
		for root.Object() != nil {
			root = root.Object()
		}
		writes := slices.DeleteFunc(slices.Clone(n.code.writes[n.Name()]), func(write *Node) bool { return (write.Object() == nil) != (root == n) })
		switch {
		case len(writes) == 0, own[root.Name()], n.Parent.Call != nil && n.Parent.Call.Callee == n, n.isHandle():
		case root != n && (n.Within != f || !Is[*ast.Identifier](root) && !Is[*ast.ThisExpression](root)):
		case !slices.ContainsFunc(writes, rulesOut):
			reads = append(reads, n)
		}
	}
	return reads
}

// isHandle reports whether a name is that of a timer, which a callback needs in order to clear it.
func (n *Node) isHandle() bool {
	return slices.ContainsFunc(n.Origins(), func(origin *Node) bool { return origin.Call.Is("setTimeout setInterval") })
}

// declared holds the names that the function, or one inside it, declares.
func (f *Function) declared() map[string]bool {
	names := map[string]bool{}
	for n := range f.Inside() {
		var target ast.Node
		switch node := n.AST.(type) {
		case *ast.Binding:
			target = node.Target
		case *ast.ForDeclaration:
			target = node.Target
		case *ast.CatchStatement:
			target = node.Parameter
		}
		if pattern := n.code.Of(target); pattern != nil {
			for part := range pattern.Inside() {
				names[part.Name()] = part.Name() != ""
			}
		}
	}
	return names
}

// Loop is the innermost loop around the node in its function, or nil.
func (n *Node) Loop() *Node {
	for outer := n.Parent; outer != nil && outer.Function == nil; outer = outer.Parent {
		if outer.isLoop() {
			return outer
		}
	}
	return nil
}

func (n *Node) isLoop() bool {
	switch n.AST.(type) {
	case *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement, *ast.WhileStatement, *ast.DoWhileStatement:
		return true
	}
	return false
}
