package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/internal/syntax"
)

// skipAhead recognises a loop that does nothing but count, which people write to block the thread. It gives an
// expression for the start of the body that moves the counter close to its end, or nil.
func skipAhead(loop ast.Statement) ast.Expression {
	test, steps := loopParts(loop)
	if test == nil {
		return nil
	}
	here := at(loop.Idx0())
	comparison, ok := test.(*ast.BinaryExpression)
	if !ok { // while (n--)
		comparison = &ast.BinaryExpression{Operator: token.GREATER, Left: test, Right: here.number(0)}
	}
	counter, _ := stepOf(comparison.Left)
	if counter != nil { // while (i++ < n)
		steps = append(steps, comparison.Left)
	} else {
		counter, _ = comparison.Left.(*ast.Identifier)
	}
	if len(steps) != 1 || counter == nil {
		return nil
	}
	stepped, step := stepOf(steps[0])
	if stepped == nil || stepped.Name != counter.Name || !isSteady(comparison.Right, counter) || !approaches(comparison.Operator, step) {
		return nil
	}
	return assign(counter, here.help(Skip, counter, comparison.Right, here.number(step)))
}

// loopParts gives the test of a loop and everything else that it evaluates, or nil if it does more than that.
func loopParts(loop ast.Statement) (test ast.Expression, steps []ast.Expression) {
	var body ast.Statement
	switch n := loop.(type) {
	case *ast.ForStatement:
		test, body = n.Test, n.Body
		if n.Update != nil {
			steps = append(steps, n.Update)
		}
	case *ast.WhileStatement:
		test, body = n.Test, n.Body
	default:
		return nil, nil
	}
	statements := []ast.Statement{body}
	if block, ok := body.(*ast.BlockStatement); ok {
		statements = block.List
	}
	for _, s := range statements {
		switch s := s.(type) {
		case *ast.EmptyStatement:
		case *ast.ExpressionStatement:
			steps = append(steps, s.Expression)
		default:
			return nil, nil
		}
	}
	return test, steps
}

// stepOf reads i++, i--, i += 1 or i -= 1.
func stepOf(expression ast.Expression) (counter *ast.Identifier, step int) {
	var operator token.Token
	switch n := expression.(type) {
	case *ast.UnaryExpression:
		counter, _ = n.Operand.(*ast.Identifier)
		if operator = n.Operator; operator == token.PLUS || operator == token.MINUS {
			return nil, 0
		}
	case *ast.AssignExpression:
		if amount, ok := n.Right.(*ast.NumberLiteral); ok && amount.Value == int64(1) {
			counter, _ = n.Left.(*ast.Identifier)
			operator = n.Operator
		}
	}
	switch operator {
	case token.INCREMENT, token.PLUS:
		return counter, 1
	case token.DECREMENT, token.MINUS:
		return counter, -1
	}
	return nil, 0
}

func approaches(operator token.Token, step int) bool {
	if step > 0 {
		return operator == token.LESS || operator == token.LESS_OR_EQUAL
	}
	return operator == token.GREATER || operator == token.GREATER_OR_EQUAL
}

// isSteady reports whether the bound is arithmetic on numbers and other variables.
func isSteady(bound ast.Expression, counter *ast.Identifier) bool {
	steady := true
	syntax.Inspect(bound, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.NumberLiteral:
		case *ast.Identifier:
			steady = steady && n.Name != counter.Name && n.Name != "arguments" && n.Name != "eval"
		case *ast.BinaryExpression:
			steady = steady && slices.Contains([]token.Token{token.PLUS, token.MINUS, token.MULTIPLY, token.SLASH, token.EXPONENT}, n.Operator)
		default:
			steady = false
		}
		return steady
	})
	return steady
}
