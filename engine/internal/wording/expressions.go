package wording

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

const intermediate = "(intermediate value)"

// Expression is how V8's messages quote an expression. It is empty for those whose quotation is not modelled.
func Expression(expression ast.Expression) string {
	var q quotation
	q.write(expression)
	if q.unknown {
		return ""
	}
	return q.String()
}

type quotation struct {
	strings.Builder
	unknown bool
}

func (q *quotation) write(expression ast.Expression) {
	const longest = 500
	if q.unknown = q.unknown || q.Len() > longest; q.unknown {
		return
	}
	switch n := expression.(type) {
	case *ast.Identifier:
		q.WriteString(n.Name.String())
	case *ast.DotExpression:
		q.write(n.Left)
		q.WriteString("." + n.Identifier.Name.String())
	case *ast.BracketExpression:
		q.element(n)
	case *ast.CallExpression:
		_, q.unknown = n.Callee.(*ast.Optional)
		q.write(n.Callee)
		q.WriteString("(...)")
	case *ast.ThisExpression:
		q.WriteString("this")
	case *ast.OptionalChain:
		q.write(n.Expression)
	case *ast.Optional:
		q.write(n.Expression)
		q.WriteString("?")
	case *ast.BinaryExpression:
		q.binary(n)
	case *ast.SequenceExpression:
		q.list("(", n.Sequence, " , ", ")")
	case *ast.ArrayLiteral:
		q.list("[", n.Value, ",", "]")
	case *ast.ObjectLiteral:
		q.WriteString("{" + strings.Repeat(intermediate, len(n.Value)) + "}")
	case *ast.NewExpression, *ast.AwaitExpression, *ast.SuperExpression:
		q.WriteString(intermediate)
	case *ast.FunctionLiteral:
		q.function(n.Body, n.Async || n.Generator, n.ParameterList)
	case *ast.ArrowFunctionLiteral:
		q.function(n.Body, n.Async, n.ParameterList)
	default:
		q.literal(expression)
	}
}

func (q *quotation) element(n *ast.BracketExpression) {
	q.write(n.Left)
	if key, ok := n.Member.(*ast.StringLiteral); ok {
		q.WriteString("." + key.Value.String())
		return
	}
	_, optional := n.Left.(*ast.Optional)
	q.unknown = q.unknown || optional
	q.list("[", []ast.Expression{n.Member}, "", "]")
}

// function stands for each statement of the body, unless V8 has rewritten that.
func (q *quotation) function(body ast.ConciseBody, suspends bool, parameters *ast.ParameterList) {
	statements := 1
	if block, ok := body.(*ast.BlockStatement); ok {
		statements = max(1, len(block.List))
		q.unknown = statements > 1 && (suspends || slices.ContainsFunc(block.List, isDeclarationOrEmpty))
	}
	q.unknown = q.unknown || parameters.Rest != nil || slices.ContainsFunc(parameters.List, func(parameter *ast.Binding) bool {
		_, plain := parameter.Target.(*ast.Identifier)
		return !plain || parameter.Initializer != nil
	})
	q.WriteString(strings.Repeat(intermediate, statements))
}

func isDeclarationOrEmpty(statement ast.Statement) bool {
	switch statement.(type) {
	case *ast.FunctionDeclaration, *ast.EmptyStatement:
		return true
	}
	return false
}

// binary leaves out what V8's parser would fold or flatten.
func (q *quotation) binary(n *ast.BinaryExpression) {
	_, constant := n.Left.(*ast.NumberLiteral)
	_, chained := n.Left.(*ast.BinaryExpression)
	q.unknown = constant || chained || n.Operator == token.NOT_EQUAL || n.Operator == token.STRICT_NOT_EQUAL
	q.list("(", []ast.Expression{n.Left, n.Right}, " "+n.Operator.String()+" ", ")")
}

func (q *quotation) list(before string, items []ast.Expression, between, after string) {
	q.WriteString(before)
	for i, item := range items {
		if i > 0 {
			q.WriteString(between)
		}
		q.write(item)
	}
	q.WriteString(after)
}

func (q *quotation) literal(expression ast.Expression) {
	switch n := expression.(type) {
	case *ast.StringLiteral:
		q.WriteString(`"` + n.Value.String() + `"`)
	case *ast.NumberLiteral:
		q.unknown = strings.Trim(n.Literal, "0123456789") != ""
		q.WriteString(n.Literal)
	case *ast.BooleanLiteral:
		q.WriteString(n.Literal)
	case *ast.NullLiteral:
		q.WriteString("null")
	case *ast.RegExpLiteral:
		q.WriteString(n.Literal)
	default:
		q.unknown = true
	}
}
