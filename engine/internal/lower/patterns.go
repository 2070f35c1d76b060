package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/wording"
)

// pattern lowers the nodes that bind or assign, and reports whether the node is one.
func (l *lowerer) pattern(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.Binding:
		n.Initializer = l.assigned(n.Target, n.Initializer, wording.Declared)
		l.target(n.Target)
	case *ast.AssignExpression:
		l.assignment(n)
	case *ast.ParameterList:
		for _, parameter := range n.List {
			l.node(parameter)
		}
		l.target(n.Rest)
	case *ast.ArrayPattern:
		for i, element := range n.Elements {
			n.Elements[i] = l.target(element)
		}
		n.Rest = l.target(n.Rest)
	case *ast.ObjectPattern:
		l.objectPattern(n)
	case *ast.ForDeclaration:
		l.target(n.Target)
	case *ast.ForIntoExpression:
		n.Expression = l.target(n.Expression)
	default:
		return false
	}
	return true
}

func (l *lowerer) objectPattern(n *ast.ObjectPattern) {
	for _, property := range n.Properties {
		switch p := property.(type) {
		case *ast.PropertyShort:
			p.Initializer = l.value(p.Name.Name, p.Initializer)
		case *ast.PropertyKeyed:
			p.Key, p.Value = l.key(l.expression(p.Key)), l.target(p.Value)
		}
	}
	n.Rest = l.target(n.Rest)
}

// target lowers something that gets a value, or nil.
func (l *lowerer) target(target ast.Expression) ast.Expression {
	switch target.(type) {
	case nil, *ast.Identifier:
		return target
	}
	l.targets[target] = true
	return l.expression(target)
}

func (l *lowerer) assignment(n *ast.AssignExpression) {
	switch n.Operator {
	case token.ASSIGN, token.LOGICAL_AND, token.LOGICAL_OR, token.COALESCE:
		if n.ParenthesizedLeft {
			n.Right = l.expression(n.Right)
		} else {
			n.Right = l.assigned(n.Left, n.Right, wording.Assigned)
		}
	default:
		n.Right = l.expression(n.Right)
	}
	if _, variable := n.Left.(*ast.Identifier); variable || n.Operator == token.ASSIGN {
		n.Left = l.target(n.Left)
	} else {
		n.Left = l.expression(n.Left) // it is read first
	}
}

// assigned lowers the value, or nil, that a variable or pattern gets.
func (l *lowerer) assigned(target, value ast.Expression, use wording.Use) ast.Expression {
	switch target := target.(type) {
	case *ast.Identifier:
		return l.value(target.Name, value)
	case *ast.ArrayPattern:
		return l.iterated(value, use)
	case *ast.ObjectPattern:
		return l.unpacked(target, value)
	}
	return l.value("", value)
}

// iterated lowers an expression, or nil, whose value has to be iterable.
func (l *lowerer) iterated(value ast.Expression, use wording.Use) ast.Expression {
	if _, isArray := value.(*ast.ArrayLiteral); isArray || value == nil || l.Library {
		return l.value("", value)
	}
	here := at(value.Idx0())
	text := here.quote(value)
	return here.help(Attempt, l.expression(value), here.number(int(use)), text)
}

// unpacked lowers an expression, or nil, whose properties a pattern takes.
func (l *lowerer) unpacked(pattern *ast.ObjectPattern, value ast.Expression) ast.Expression {
	if value == nil || l.Library || isNeverNullish(value) {
		return l.value("", value)
	}
	here := at(value.Idx0())
	text := here.quote(value)
	args := []ast.Expression{l.expression(value), here.number(int(wording.Unpacked)), text}
	for i, property := range pattern.Properties {
		key, plain := patternKey(property)
		if i == 0 && plain {
			args = append(args, here.text(key))
		}
		if key == "stack" {
			args[0] = here.help(ReadStack, args[0])
		}
	}
	return here.help(Attempt, args...)
}

// patternKey also reports whether the property simply goes into a variable. V8 has other words for the rest.
func patternKey(property ast.Property) (key unistring.String, plain bool) {
	switch p := property.(type) {
	case *ast.PropertyShort:
		return p.Name.Name, p.Initializer == nil
	case *ast.PropertyKeyed:
		_, plain = p.Value.(*ast.Identifier)
		return keyName(p.Key, p.Computed), plain && !p.Computed
	}
	return "", false
}
