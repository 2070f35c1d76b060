package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/internal/wording"
)

// goja's errors leave out things that V8's name, so lowered code tells the engine what it is about to try.

// watched lowers the nodes whose errors or values the engine has to see, and passes through all others.
func (l *lowerer) watched(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Identifier:
		if n.Name == "eval" {
			return at(n.Idx).help(EvalValue, n)
		}
	case *ast.DotExpression:
		return l.dot(n)
	case *ast.BracketExpression:
		n.Member = l.expression(n.Member)
		n.Left = l.base(n, n.Left, keyName(n.Member, true))
	case *ast.CallExpression:
		return l.call(n)
	case *ast.UnaryExpression:
		l.unary(n)
	case *ast.SpreadElement:
		n.Expression = l.iterated(n.Expression, wording.Spread)
	case *ast.ArrayLiteral:
		l.array(n)
	case *ast.CatchStatement:
		l.catch(n)
	default:
		l.children(n)
	}
	return node
}

func isImport(expression ast.Expression) bool {
	name, ok := expression.(*ast.Identifier)
	return ok && name.Name.String() == syntax.ImportKeyword
}

func (l *lowerer) dot(n *ast.DotExpression) ast.Expression {
	if isImport(n.Left) {
		l.Async = true
		if n.Identifier.Name != "meta" {
			l.refuse(n, "import."+n.Identifier.Name.String())
		}
		return at(n.Idx0()).help(ImportMeta)
	}
	n.Left = l.base(n, n.Left, n.Identifier.Name)
	return n
}

// base lowers the object of a member expression. The property is empty if it is computed.
func (l *lowerer) base(member ast.Node, base ast.Expression, property unistring.String) ast.Expression {
	certain, chained := isNeverNullish(base), inOptionalChain(base)
	base = l.expression(base)
	if l.Library || certain {
		return base
	}
	here := at(member.Idx1() - 1)
	if property == "stack" && !l.targets[member] && !l.harmless[member] {
		if optional, ok := base.(*ast.Optional); ok && !inOptionalChain(optional.Expression) {
			optional.Expression = here.help(ReadStack, optional.Expression)
		} else if !chained {
			base = here.help(ReadStack, base)
		}
	}
	if chained {
		return base
	}
	use := wording.Read
	if l.targets[member] {
		use = wording.Written
	}
	first, again := base, base
	if _, ok := base.(*ast.Identifier); !ok {
		again = here.name(scratch)
		first = assign(again, base)
	}
	return &ast.BinaryExpression{Operator: token.COALESCE, Left: first, Right: here.help(Nullish, again, here.number(int(use)))}
}

// isNeverNullish picks out the commonest objects, to save work.
func isNeverNullish(base ast.Expression) bool {
	switch n := base.(type) {
	case *ast.Identifier:
		return n.Name == "console" || n.Name == "Promise" || n.Name == "process" || n.Name == "Math" || n.Name == "Date"
	case *ast.SuperExpression, *ast.ArrayLiteral, *ast.ObjectLiteral, *ast.StringLiteral, *ast.NumberLiteral,
		*ast.RegExpLiteral, *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral:
		return true
	}
	return false
}

// inOptionalChain reports whether a ?. can skip what follows the expression.
func inOptionalChain(expression ast.Expression) bool {
	for {
		switch n := expression.(type) {
		case *ast.Optional:
			return true
		case *ast.DotExpression:
			expression = n.Left
		case *ast.PrivateDotExpression:
			expression = n.Left
		case *ast.BracketExpression:
			expression = n.Left
		case *ast.CallExpression:
			expression = n.Callee
		default:
			return false
		}
	}
}

func (l *lowerer) call(n *ast.CallExpression) ast.Expression {
	here := at(n.LeftParenthesis)
	if isImport(n.Callee) {
		l.Async = true
		n.Callee = here.helper(Import)
	} else if name, ok := n.Callee.(*ast.Identifier); ok && name.Name == "eval" {
		l.directEval(n)
		return n
	}
	if l.tree.Words["stack"] {
		l.excuseStacks(n)
	}
	l.children(n)
	return n
}

func (l *lowerer) directEval(n *ast.CallExpression) {
	l.DirectEval = true
	if l.scope.outer != nil {
		l.refuse(n, "async () => eval()")
	}
	for i, argument := range n.ArgumentList {
		n.ArgumentList[i] = l.expression(argument)
	}
	if len(n.ArgumentList) > 0 {
		n.ArgumentList = []ast.Expression{at(n.LeftParenthesis).help(DirectEval, n.ArgumentList...)}
	}
}

// excuseStacks lets console.error and console.warn have stacks, since what they print is not output.
func (l *lowerer) excuseStacks(n *ast.CallExpression) {
	if callee := wording.Expression(n.Callee); callee != "console.error" && callee != "console.warn" {
		return
	}
	syntax.Inspect(n, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.AssignExpression:
			return false
		}
		l.harmless[node] = true
		return true
	})
}

func (l *lowerer) unary(n *ast.UnaryExpression) {
	if n.Operator == token.TYPEOF || n.Operator == token.NOT || n.Operator == token.DELETE {
		l.harmless[n.Operand] = true
	}
	if _, ok := n.Operand.(*ast.Identifier); !ok {
		l.children(n)
	}
}

func (l *lowerer) array(n *ast.ArrayLiteral) {
	for i, element := range n.Value {
		if spread, ok := element.(*ast.SpreadElement); ok {
			spread.Expression = l.iterated(spread.Expression, wording.Looped)
		} else {
			n.Value[i] = l.value("", element)
		}
	}
}

func (l *lowerer) catch(n *ast.CatchStatement) {
	here := at(n.Catch)
	l.pattern(n.Parameter)
	l.node(n.Body)
	switch parameter := n.Parameter.(type) {
	case *ast.Identifier:
		n.Body.List = append([]ast.Statement{statement(here.help(Caught, parameter))}, n.Body.List...)
	case ast.Pattern:
		thrown := here.name("%error")
		n.Parameter, n.Body = thrown, here.block(here.declare(token.LET, parameter, here.help(Caught, thrown)), n.Body)
	}
}

func (a at) expressionText(expression ast.Expression) ast.Expression {
	return a.text(unistring.NewFromString(wording.Subject(expression)))
}

// iterated lowers an expression, or nil, whose value has to be iterable.
func (l *lowerer) iterated(value ast.Expression, use wording.Use) ast.Expression {
	if _, isArray := value.(*ast.ArrayLiteral); isArray || value == nil || l.Library {
		return l.value("", value)
	}
	here := at(value.Idx0())
	text := here.expressionText(value)
	return here.help(Iterating, l.expression(value), here.number(int(use)), text)
}

// destructured lowers an expression, or nil, whose properties a pattern takes.
func (l *lowerer) destructured(pattern *ast.ObjectPattern, value ast.Expression) ast.Expression {
	if value == nil || l.Library || isNeverNullish(value) {
		return l.value("", value)
	}
	here := at(value.Idx0())
	text := here.expressionText(value)
	value = l.expression(value)
	if firstKey(pattern, "stack") != "" {
		value = here.help(ReadStack, value)
	}
	return here.help(Iterating, value, here.number(int(wording.Unpacked)), text, here.text(firstKey(pattern, "")))
}

// firstKey is the first key of a pattern that is the one wanted, or simply the first.
func firstKey(pattern *ast.ObjectPattern, wanted unistring.String) unistring.String {
	for _, property := range pattern.Properties {
		var key unistring.String
		switch p := property.(type) {
		case *ast.PropertyShort:
			key = p.Name.Name
		case *ast.PropertyKeyed:
			key = keyName(p.Key, p.Computed)
		}
		if wanted == "" || key == wanted {
			return key
		}
	}
	return ""
}
