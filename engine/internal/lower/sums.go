package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// mayDouble reports whether a node is an addition or a template that could join two long strings.
func (l *lowerer) mayDouble(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.BinaryExpression:
		return n.Operator == token.PLUS && !l.Library && mayBeLong(n.Left) && mayBeLong(n.Right)
	case *ast.AssignExpression:
		return n.Operator == token.PLUS && !l.Library && mayBeLong(n.Right)
	case *ast.TemplateLiteral:
		return n.Tag == nil && !l.Library && len(n.Expressions) > 1
	}
	return false
}

func mayBeLong(operand ast.Expression) bool {
	switch n := operand.(type) {
	case *ast.StringLiteral, *ast.NumberLiteral, *ast.UnaryExpression:
		return false
	case *ast.BinaryExpression:
		return n.Operator == token.PLUS || n.Operator == token.LOGICAL_AND || n.Operator == token.LOGICAL_OR || n.Operator == token.COALESCE
	}
	return true
}

// sum lowers such a node, and shows the engine its result.
func (l *lowerer) sum(addition ast.Expression) ast.Expression {
	here := at(addition.Idx0())
	if !l.pattern(addition) {
		l.children(addition)
	}
	if assignment, ok := addition.(*ast.AssignExpression); ok {
		if variable, ok := assignment.Left.(*ast.Identifier); ok {
			return here.unlessNumber(addition, variable, Sum)
		}
	}
	kept := here.name(scratch)
	return here.unlessNumber(assign(kept, addition), kept, Sum)
}
