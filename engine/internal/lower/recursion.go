package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// recursesForEver finds a function that does nothing but call itself, whose overflow is an exception as in V8.
// Any other overflow ends the run, since the output could show how deep the stack got, which cannot be predicted.
func recursesForEver(name unistring.String, body ast.ConciseBody) bool {
	recurses, pure := false, true
	syntax.Inspect(body, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpression:
			callee, _ := n.Callee.(*ast.Identifier)
			recurses, pure = true, pure && callee != nil && callee.Name == name
		case *ast.BinaryExpression:
			pure = pure && n.Operator != token.LOGICAL_AND && n.Operator != token.LOGICAL_OR && n.Operator != token.COALESCE
		case *ast.BlockStatement:
			pure = pure && len(n.List) == 1
		case *ast.ExpressionBody, *ast.ExpressionStatement, *ast.ReturnStatement, *ast.Identifier, *ast.NumberLiteral:
		default:
			pure = false
		}
		return pure
	})
	return recurses && pure
}
