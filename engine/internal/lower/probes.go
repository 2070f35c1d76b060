package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/internal/syntax"
)

// prober makes a lowered tree report each decision and each turn of a loop, from which a run tells whether it is
// getting any nearer to an end.
type prober struct {
	tree   *syntax.Tree
	change func(ast.Node) ast.Node // the method node, bound once
}

func probe(tree *syntax.Tree) {
	p := &prober{tree: tree}
	p.change = p.node
	p.node(tree.Program)
}

func (p *prober) site(node ast.Node) ast.Expression {
	return at(node.Idx0()).number(int(place(p.tree, node.Idx0())))
}

func (p *prober) node(node ast.Node) ast.Node {
	if labelled, ok := node.(*ast.LabelledStatement); ok { // a label has to stay on its loop
		inner := p.node(labelled.Statement).(ast.Statement)
		if block, wrapped := inner.(*ast.BlockStatement); wrapped && inner != labelled.Statement {
			labelled.Statement, block.List[1] = block.List[1], labelled
			return block
		}
		return labelled
	}
	if n, ok := node.(*ast.ConditionalExpression); ok && (helperOf(n.Alternate) == Key || helperOf(n.Alternate) == Sum) {
		syntax.Rewrite(n.Test, p.change) // see unlessNumber: it is no decision of the program's
		return n
	}
	syntax.Rewrite(node, p.change)
	switch n := node.(type) {
	case *ast.IfStatement:
		p.test(&n.Test)
	case *ast.ConditionalExpression:
		p.test(&n.Test)
	case *ast.SwitchStatement:
		p.test(&n.Discriminant)
	case *ast.BinaryExpression:
		p.binary(n)
	case *ast.AssignExpression: // see lowerer.forAwait
		if helperOf(n.Right) == OpenIterator {
			source := &n.Right.(*ast.CallExpression).ArgumentList[0]
			*source = at(n.Idx0()).help(BeginLoop, *source, p.site(n))
		}
	case *ast.ForOfStatement:
		p.over(n, &n.Source, &n.Body, false)
	case *ast.ForInStatement:
		p.over(n, &n.Source, &n.Body, true)
	case *ast.ForStatement:
		return p.loop(n, &n.Test, &n.Body)
	case *ast.DoWhileStatement:
		return p.loop(n, &n.Test, &n.Body)
	case *ast.WhileStatement:
		if helperOf(n.Test) != ReceiveResult {
			return p.loop(n, &n.Test, &n.Body)
		}
		p.turn(p.site(n), &n.Body)
	}
	return node
}

func helperOf(expression ast.Expression) Helper {
	if call, ok := expression.(*ast.CallExpression); ok {
		if callee, ok := call.Callee.(*ast.DotExpression); ok {
			if holder, ok := callee.Left.(*ast.Identifier); ok && holder.Name == Helpers {
				return Helper(callee.Identifier.Name)
			}
		}
	}
	return ""
}

func (p *prober) loop(loop ast.Statement, test *ast.Expression, body *ast.Statement) ast.Statement {
	here := at(loop.Idx0())
	p.test(test)
	p.turn(p.site(loop), body)
	return here.block(statement(here.help(BeginLoop, here.name("undefined"), p.site(loop))), loop)
}

func (p *prober) over(loop ast.Statement, source *ast.Expression, body *ast.Statement, keys bool) {
	here := at(loop.Idx0())
	*source = here.help(BeginLoop, *source, p.site(loop), &ast.BooleanLiteral{Idx: loop.Idx0(), Value: keys})
	p.turn(p.site(loop), body)
}

func (p *prober) turn(site ast.Expression, body *ast.Statement) {
	here := at(site.Idx0())
	*body = here.block(statement(here.help(Turn, site)), *body)
}

func (p *prober) binary(n *ast.BinaryExpression) {
	here := at(n.Idx0())
	switch n.Operator {
	case token.LOGICAL_AND, token.LOGICAL_OR:
		p.test(&n.Left)
	case token.LESS, token.LESS_OR_EQUAL, token.GREATER, token.GREATER_OR_EQUAL,
		token.EQUAL, token.STRICT_EQUAL, token.NOT_EQUAL, token.STRICT_NOT_EQUAL:
		site := here.number(-int(place(p.tree, n.Right.Idx0()))) // apart from that of a test which starts there
		n.Left, n.Right = here.help(LeftOperand, n.Left, site), here.help(Decide, n.Right, site)
	}
}

// test reports a value that decides a branch, unless its parts have reported themselves.
func (p *prober) test(test *ast.Expression) {
	switch n := (*test).(type) {
	case nil, *ast.BooleanLiteral, *ast.NumberLiteral:
		return
	case *ast.UnaryExpression:
		if n.Operator == token.NOT {
			p.test(&n.Operand)
			return
		}
	case *ast.BinaryExpression:
		if n.Operator == token.LOGICAL_AND || n.Operator == token.LOGICAL_OR {
			p.test(&n.Right)
			return
		}
		if helperOf(n.Right) == Decide {
			return
		}
	}
	if helperOf(*test) != CloseIterator {
		*test = at((*test).Idx0()).help(Decide, *test, p.site(*test))
	}
}
