package syntax

import "github.com/dop251/goja/ast"

// CountDirectives counts the strings that a body starts with.
func CountDirectives(body []ast.Statement) (count int) {
	for count < len(body) && directive(body[count]) != nil {
		count++
	}
	return count
}

// UseStrict finds the directive that makes a body strict, or else nil.
func UseStrict(body []ast.Statement) *ast.StringLiteral {
	for _, statement := range body[:CountDirectives(body)] {
		if text := directive(statement); text.Literal == `"use strict"` || text.Literal == `'use strict'` {
			return text
		}
	}
	return nil
}

func directive(statement ast.Statement) (text *ast.StringLiteral) {
	if expression, ok := statement.(*ast.ExpressionStatement); ok {
		text, _ = expression.Expression.(*ast.StringLiteral)
	}
	return text
}

// checkRest rejects 'use strict' after a rest parameter. goja does so only after patterns and defaults.
func (c *checker) checkRest(parameters *ast.ParameterList, body ast.Node) {
	block, ok := body.(*ast.BlockStatement)
	if !ok || parameters.Rest == nil {
		return
	}
	if strict := UseStrict(block.List); strict != nil {
		c.fail(strict.Idx, "Illegal 'use strict' directive in function with non-simple parameter list")
	}
}
