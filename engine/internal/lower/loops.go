package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/internal/wording"
)

func (l *lowerer) loop(loop ast.Statement) ast.Statement {
	here := at(loop.Idx0())
	count := here.help(Iterate)
	if skip := skipAhead(loop); skip != nil {
		count = skip
	}
	var body *ast.Statement
	switch n := loop.(type) {
	case *ast.ForOfStatement:
		if n.Await {
			return l.forAwait(n, nil)
		}
		n.Into = l.node(n.Into).(ast.ForInto)
		n.Source = l.iterated(n.Source, wording.Looped)
		if l.ContinueCloses && !l.Library && continues(n.Body) {
			n.Source = here.help(Continued, n.Source)
		}
		n.Body = l.node(n.Body).(ast.Statement)
		body = &n.Body
	case *ast.ForInStatement:
		n.Source = l.listed(n.Source)
		l.children(n)
		body = &n.Body
	case *ast.ForStatement:
		l.children(n)
		body = &n.Body
	case *ast.WhileStatement:
		l.children(n)
		body = &n.Body
	case *ast.DoWhileStatement:
		l.children(n)
		body = &n.Body
	}
	// A declaration is no body, and goja has to see that.
	if _, invalid := (*body).(*ast.FunctionDeclaration); !invalid && !l.Library {
		*body = here.block(statement(count), *body)
	}
	return loop
}

func continues(body ast.Statement) (found bool) {
	syntax.Inspect(body, func(node ast.Node) bool {
		branch, ok := node.(*ast.BranchStatement)
		found = found || ok && branch.Token == token.CONTINUE
		return !found
	})
	return found
}

// labelled keeps the labels of a for await on the loop that it becomes.
func (l *lowerer) labelled(n *ast.LabelledStatement) ast.Statement {
	labels := []*ast.LabelledStatement{n}
	for {
		inner, ok := labels[len(labels)-1].Statement.(*ast.LabelledStatement)
		if !ok {
			break
		}
		labels = append(labels, inner)
	}
	last := labels[len(labels)-1]
	if loop, ok := last.Statement.(*ast.ForOfStatement); ok && loop.Await {
		return l.forAwait(loop, labels)
	}
	l.children(last)
	return n
}

func (l *lowerer) openIterator(source ast.Expression) ast.Expression {
	here := at(source.Idx0())
	text := here.quote(source)
	return here.help(OpenIterator, l.expression(source), text)
}

// forAwait turns `for await (x of source) body` into
//
//	const it = open(source)
//	try { while (receive(it, yield next(it))) { x = element(it); body } }
//	catch (error) { try { if (close(it)) yield } finally { throw error } }
//	finally { if (close(it)) closed(it, yield) }
func (l *lowerer) forAwait(n *ast.ForOfStatement, labels []*ast.LabelledStatement) ast.Statement {
	here := at(n.For)
	it, thrown := here.name("%iterator"), here.name("%error")
	if _, invalid := n.Body.(*ast.FunctionDeclaration); invalid {
		n.Await = false
		return n // for goja to reject
	}
	open := l.openIterator(n.Source)
	bind, unborn := l.bindElement(l.node(n.Into), here.help(CurrentElement, it))

	var loop ast.Statement = &ast.WhileStatement{
		While: n.For,
		Test:  here.help(ReceiveResult, it, here.yield(here.help(NextResult, it))),
		Body:  here.block(bind, l.node(n.Body).(ast.Statement)),
	}
	unfinished := here.name("%unfinished") // the last turn did not reach the end of the body
	mark := func(value bool) ast.Statement {
		return statement(assign(unfinished, &ast.BooleanLiteral{Idx: n.For, Value: value}))
	}
	if body := loop.(*ast.WhileStatement).Body.(*ast.BlockStatement); l.ContinueCloses {
		body.List = slices.Concat([]ast.Statement{mark(true)}, body.List, []ast.Statement{mark(false)})
	}
	if len(labels) > 0 {
		labels[len(labels)-1].Statement = loop
		loop = labels[0]
	}
	closeQuietly := &ast.TryStatement{
		Try:     n.For,
		Body:    here.block(here.when(here.help(CloseIterator, it, unfinished), here.yield(nil))),
		Finally: here.block(mark(false), &ast.ThrowStatement{Throw: n.For, Argument: thrown}),
	}
	return here.block(
		here.declare(token.LET, it, nil),
		here.declare(token.LET, unfinished, nil),
		here.block(append([]ast.Statement{statement(assign(it, open))}, unborn...)...),
		&ast.TryStatement{
			Try:     n.For,
			Body:    here.block(loop),
			Catch:   &ast.CatchStatement{Catch: n.For, Parameter: thrown, Body: here.block(closeQuietly)},
			Finally: here.block(here.when(here.help(CloseIterator, it, unfinished), here.help(ClosedIterator, it, here.yield(nil)))),
		})
}

// bindElement also gives declarations of the loop's own variables, which its source must not use yet.
func (l *lowerer) bindElement(into ast.Node, element ast.Expression) (bind ast.Statement, unborn []ast.Statement) {
	here := at(into.Idx0())
	switch into := into.(type) {
	case *ast.ForIntoVar:
		return &ast.VariableStatement{Var: into.Idx0(), List: []*ast.Binding{{Target: into.Binding.Target, Initializer: element}}}, nil
	case *ast.ForIntoExpression:
		return statement(assign(into.Expression, element)), nil
	}
	declaration := into.(*ast.ForDeclaration)
	syntax.BoundNames(declaration.Target, func(name *ast.Identifier) { unborn = append(unborn, here.declare(token.LET, name, nil)) })
	if declaration.IsConst {
		return here.declare(token.CONST, declaration.Target, element), unborn
	}
	return here.declare(token.LET, declaration.Target, element), unborn
}
