package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/wording"
)

// at builds nodes that errors and stacks place at one position of the program.
type at file.Idx

func (a at) name(name unistring.String) *ast.Identifier {
	return &ast.Identifier{Name: name, Idx: file.Idx(a)}
}

func (a at) text(value unistring.String) *ast.StringLiteral {
	return &ast.StringLiteral{Idx: file.Idx(a), Value: value}
}

func (a at) number(value int) *ast.NumberLiteral {
	return &ast.NumberLiteral{Idx: file.Idx(a), Value: int64(value)}
}

func (a at) call(callee ast.Expression, args ...ast.Expression) *ast.CallExpression {
	return &ast.CallExpression{Callee: callee, ArgumentList: args, LeftParenthesis: file.Idx(a), RightParenthesis: file.Idx(a)}
}

func (a at) member(object ast.Expression, name unistring.String) *ast.DotExpression {
	return &ast.DotExpression{Left: object, Identifier: *a.name(name)}
}

func (a at) helper(helper Helper) ast.Expression {
	return a.member(a.name(Helpers), unistring.String(helper))
}

func (a at) help(helper Helper, args ...ast.Expression) ast.Expression {
	return a.call(a.helper(helper), args...)
}

func (a at) yield(argument ast.Expression) ast.Expression {
	return &ast.YieldExpression{Yield: file.Idx(a), Argument: argument}
}

func (a at) block(statements ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: file.Idx(a), List: statements, RightBrace: file.Idx(a)}
}

func (a at) when(test ast.Expression, then ast.Expression) ast.Statement {
	return &ast.IfStatement{If: file.Idx(a), Test: test, Consequent: statement(then)}
}

func (a at) returns(value ast.Expression) ast.Statement {
	return &ast.ReturnStatement{Return: file.Idx(a), Argument: value}
}

// declare makes a let or const declaration.
func (a at) declare(keyword token.Token, target ast.BindingTarget, value ast.Expression) ast.Statement {
	return &ast.LexicalDeclaration{Idx: file.Idx(a), Token: keyword, List: []*ast.Binding{{Target: target, Initializer: value}}}
}

func (a at) parameters(names ...unistring.String) *ast.ParameterList {
	list := &ast.ParameterList{Opening: file.Idx(a), Closing: file.Idx(a)}
	for _, name := range names {
		list.List = append(list.List, &ast.Binding{Target: a.name(name)})
	}
	return list
}

func (a at) arrow(parameters *ast.ParameterList, body ...ast.Statement) *ast.ArrowFunctionLiteral {
	return &ast.ArrowFunctionLiteral{Start: file.Idx(a), End: file.Idx(a), ParameterList: parameters, Body: a.block(body...)}
}

// named gives an anonymous function a name without binding a variable.
func (a at) named(name unistring.String, kind ast.PropertyKind, function ast.Expression) ast.Expression {
	holder := &ast.ObjectLiteral{LeftBrace: file.Idx(a), Value: []ast.Property{
		&ast.PropertyKeyed{Key: a.text(name), Computed: true, Kind: kind, Value: function},
	}}
	return a.member(holder, name)
}

// unlessNumber passes the value of an assignment to a variable through a helper. A number is spared that, since the
// call would slow down arithmetic.
func (a at) unlessNumber(assignment ast.Expression, variable *ast.Identifier, helper Helper, args ...ast.Expression) ast.Expression {
	kind := &ast.UnaryExpression{Operator: token.TYPEOF, Idx: file.Idx(a), Operand: assignment}
	return &ast.ConditionalExpression{
		Test:       &ast.BinaryExpression{Operator: token.STRICT_EQUAL, Left: kind, Right: a.text("number")},
		Consequent: variable,
		Alternate:  a.help(helper, append([]ast.Expression{variable}, args...)...),
	}
}

// quote is the text by which V8's messages name an expression.
func (a at) quote(expression ast.Expression) ast.Expression {
	return a.text(unistring.NewFromString(wording.Expression(expression)))
}

func statement(expression ast.Expression) ast.Statement {
	return &ast.ExpressionStatement{Expression: expression}
}

func assign(target, value ast.Expression) ast.Expression {
	return &ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value}
}
