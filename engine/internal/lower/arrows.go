package lower

import (
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// outerUses are the things that an async arrow function takes from the function around it: this, arguments,
// new.target and super. A generator has its own, so it reaches each through a small arrow function made outside.
type outerUses struct {
	names  []unistring.String
	arrows []ast.Expression
	// ownArguments is set where a variable has that name.
	ownArguments bool
}

func arrowAsFunction(n *ast.ArrowFunctionLiteral) *ast.FunctionLiteral {
	return &ast.FunctionLiteral{
		Function: n.Start, ParameterList: n.ParameterList, Body: blockOf(n.Body),
		Source: n.Source, DeclarationList: n.DeclarationList, Async: true,
	}
}

func (l *lowerer) asyncArrow(name unistring.String, body *ast.FunctionLiteral) ast.Expression {
	if l.scope.outer != nil {
		l.functionWith(l.scope.outer, body)
		return arrowExpression(name, body)
	}
	uses := &outerUses{}
	declare := func(name *ast.Identifier) { uses.ownArguments = uses.ownArguments || name.Name == "arguments" }
	syntax.BoundNames(body.ParameterList, declare)
	for _, variables := range body.DeclarationList {
		for _, binding := range variables.List {
			syntax.BoundNames(binding.Target, declare)
		}
	}
	l.functionWith(uses, body)
	function := arrowExpression(name, body)
	if len(uses.names) == 0 {
		return function
	}
	here := at(body.Function)
	return here.call(here.arrow(here.parameters(uses.names...), here.returns(function)), uses.arrows...)
}

// arrowExpression makes the body a method, whose parameters follow the same rules as those of an arrow function.
func arrowExpression(name unistring.String, body *ast.FunctionLiteral) ast.Expression {
	here := at(body.Function)
	return here.help(Async, here.named(name, ast.PropertyKindMethod, body))
}

// Parameters of the arrow functions that reach out.
const (
	keyParameter  = "%key"
	restParameter = "%rest"
)

// reachOut replaces a use of the outer function's things. It returns nil for other nodes.
func (l *lowerer) reachOut(node ast.Node) ast.Expression {
	switch n := node.(type) {
	case *ast.ThisExpression, *ast.MetaProperty:
		return l.outside(n.(ast.Expression), nil)
	case *ast.Identifier:
		if n.Name == "arguments" && !l.scope.outer.ownArguments {
			return l.outside(n, nil)
		}
	case *ast.DotExpression, *ast.BracketExpression:
		if member, key := superMember(n); member != nil {
			return l.outside(member, key)
		}
	case *ast.CallExpression:
		return l.superCall(n)
	case *ast.AssignExpression:
		if member, key := superMember(n.Left); member != nil {
			here, value := at(n.Idx0()), n.Right
			n.Left, n.Right = member, here.member(here.name(restParameter), "0")
			return l.outside(n, key, value)
		}
	case *ast.UnaryExpression:
		if name, ok := n.Operand.(*ast.Identifier); ok && name.Name == "arguments" && n.Operator == token.TYPEOF && !l.scope.outer.ownArguments {
			return l.outside(n, nil)
		}
		if member, key := superMember(n.Operand); member != nil {
			n.Operand = member
			return l.outside(n, key)
		}
	}
	return nil
}

func (l *lowerer) superCall(n *ast.CallExpression) ast.Expression {
	callee, key := superMember(n.Callee)
	if _, ok := n.Callee.(*ast.SuperExpression); ok {
		callee = n.Callee
	}
	if callee == nil {
		return nil
	}
	here := at(n.LeftParenthesis)
	return l.outside(here.call(callee, &ast.SpreadElement{Expression: here.name(restParameter)}), key, n.ArgumentList...)
}

// superMember splits super.x or super[x] into a use of keyParameter and the key. It returns nil for other nodes.
func superMember(node ast.Node) (member, key ast.Expression) {
	var base ast.Expression
	switch n := node.(type) {
	case *ast.DotExpression:
		base, key = n.Left, at(n.Identifier.Idx).text(n.Identifier.Name)
	case *ast.BracketExpression:
		base, key = n.Left, n.Member
	}
	super, ok := base.(*ast.SuperExpression)
	if !ok {
		return nil, nil
	}
	return &ast.BracketExpression{Left: super, Member: at(super.Idx).name(keyParameter), LeftBracket: super.Idx, RightBracket: super.Idx}, key
}

// outside evaluates an expression in the outer function, with a key and more values from the inner one.
func (l *lowerer) outside(expression, key ast.Expression, rest ...ast.Expression) ast.Expression {
	here, uses := at(expression.Idx0()), l.scope.outer
	name := unistring.String("%outer" + strconv.Itoa(len(uses.names)))
	parameters := here.parameters(keyParameter)
	if len(rest) > 0 || key != nil || isCall(expression) {
		parameters.Rest = here.name(restParameter)
	}
	uses.names = append(uses.names, name)
	uses.arrows = append(uses.arrows, here.arrow(parameters, here.returns(expression)))
	if key == nil {
		key = here.number(0)
	}
	call := here.call(here.name(name), append([]ast.Expression{key}, rest...)...)
	l.children(call)
	return call
}

func isCall(expression ast.Expression) bool {
	_, ok := expression.(*ast.CallExpression)
	return ok
}
