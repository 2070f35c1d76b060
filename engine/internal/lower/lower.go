// Package lower rewrites a program so that nothing in it uses goja's own job queue, and so that the engine sees its
// loops and errors. An async function becomes a generator, which yields after asking a helper to wake it.
package lower

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
)

// Options say what the code is for.
type Options struct {
	Traced  bool // report calls, variables and the line of each return
	Probed  bool // report decisions
	Library bool // the engine's own code, whose loops take no time
	// AwaitsEnd makes an async generator await undefined when it reaches the end of its body.
	AwaitsEnd bool
	// ContinueCloses makes for await close an iterator that ends right after a continue.
	ContinueCloses bool
}

// Result is what the lowered program needs.
type Result struct {
	DirectEval bool        // EvalPrelude
	NamesAwait bool        // it uses await as a variable, which may be meant as a top-level await
	Outline    sim.Outline // if Traced
}

type lowerer struct {
	Options
	Result
	tree    *syntax.Tree
	change  func(ast.Node) ast.Node // the method node, bound once
	scope   scope
	refusal *syntax.Error
	withs   int // the with statements around the node
	// ownNames are those of the async function expressions around the node. Each is bound to the body, not the driver.
	ownNames []unistring.String

	// targets are the member expressions that are assigned to, and harmless those that read a stack for no output.
	targets, harmless map[ast.Node]bool
}

// scope is what matters of the innermost function.
type scope struct {
	asyncGenerator bool
	outer          *outerUses // set inside an async arrow function
}

// Tree lowers a program in place. The wrapper of a module becomes a generator whose parameters are the imports.
func Tree(tree *syntax.Tree, options Options) (Result, *syntax.Error) {
	l := &lowerer{Options: options, tree: tree, targets: map[ast.Node]bool{}, harmless: map[ast.Node]bool{}}
	l.change = l.node
	if options.Traced {
		l.Outline = outline(tree)
	}
	if tree.Words["function"] {
		hoistBlockFunctions(tree.Program)
	}
	switch tree.Goal {
	case syntax.Console: // its variables are globals
		tree.Program.DeclarationList, tree.Wrapper.DeclarationList = tree.Wrapper.DeclarationList, nil
		l.function(tree.Wrapper)
	case syntax.Module:
		l.bindImports()
		l.function(tree.Wrapper)
	default:
		tree.Program.Body = l.statements(tree.Program.Body)
	}
	if tree.Goal == syntax.Eval {
		encloseDeclarations(tree.Program)
	}
	if options.Traced {
		traceVariables(tree)
	}
	if options.Probed {
		probe(tree)
	}
	return l.Result, l.refusal
}

// encloseDeclarations puts a script in a block, if it has declarations that must not become global.
func encloseDeclarations(program *ast.Program) {
	if !slices.ContainsFunc(program.Body, isLexical) {
		return
	}
	directives := syntax.CountDirectives(program.Body)
	block := at(1).block(slices.Clone(program.Body[directives:])...)
	program.Body = append(program.Body[:directives], block)
}

func isLexical(s ast.Statement) bool {
	switch s.(type) {
	case *ast.LexicalDeclaration, *ast.ClassDeclaration:
		return true
	}
	return false
}

func (l *lowerer) bindImports() {
	wrapper := l.tree.Wrapper
	var declarations []ast.Statement
	for _, module := range l.tree.Imports {
		for _, name := range module.Names {
			if name.Local == "" {
				continue
			}
			here := at(l.tree.Index(name.Offset))
			parameter := here.name(unistring.String("%import" + strconv.Itoa(len(declarations))))
			wrapper.ParameterList.List = append(wrapper.ParameterList.List, &ast.Binding{Target: parameter})
			declarations = append(declarations, here.declare(token.CONST, here.name(unistring.NewFromString(name.Local)), parameter))
		}
	}
	wrapper.Body.List = afterDirectives(wrapper.Body.List, declarations)
}

func (l *lowerer) refuse(node ast.Node, what string) {
	if l.refusal == nil {
		l.refusal = l.tree.Refusal(node.Idx0(), what)
	}
}

func (l *lowerer) children(node ast.Node) { syntax.Rewrite(node, l.change) }

func (l *lowerer) expression(e ast.Expression) ast.Expression { return l.node(e).(ast.Expression) }

// node lowers a node and all inside it.
func (l *lowerer) node(node ast.Node) ast.Node {
	if l.scope.outer != nil {
		if replaced := l.reachOut(node); replaced != nil {
			return replaced
		}
	}
	if lowered := l.functionLike(node); lowered != nil {
		return lowered
	}
	if l.mayDouble(node) {
		return l.sum(node.(ast.Expression))
	}
	if l.pattern(node) {
		return node
	}
	if lowered := l.control(node); lowered != nil {
		return lowered
	}
	return l.watched(node)
}

// control lowers what suspends, repeats or leaves a function. It returns nil for other nodes.
func (l *lowerer) control(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.BlockStatement:
		n.List = l.statements(n.List)
	case *ast.SwitchStatement:
		l.switchStatement(n)
	case *ast.AwaitExpression:
		return await(at(n.Await), l.expression(n.Argument), "await")
	case *ast.YieldExpression:
		return l.yield(n)
	case *ast.ReturnStatement:
		n.Argument = l.returned(at(n.Return), n.Argument)
	case *ast.ExpressionBody:
		n.Expression = l.returned(at(n.Idx0()), n.Expression)
	case *ast.LabelledStatement:
		return l.labelled(n)
	case *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement, *ast.WhileStatement, *ast.DoWhileStatement:
		return l.loop(n.(ast.Statement))
	default:
		return nil
	}
	return node
}

func await(here at, value ast.Expression, api unistring.String) ast.Expression {
	return here.yield(here.help(Await, value, here.text(api)))
}

func (l *lowerer) yield(n *ast.YieldExpression) ast.Node {
	here := at(n.Yield)
	switch {
	case !l.scope.asyncGenerator:
		l.children(n)
		return n
	case n.Delegate:
		return here.yield(here.help(Delegate, here.help(OpenIterator, l.expression(n.Argument), here.text(""))))
	case n.Argument == nil:
		return here.yield(here.help(Yield))
	}
	return here.yield(here.help(Yield, l.expression(n.Argument)))
}

func (l *lowerer) returned(here at, value ast.Expression) ast.Expression {
	switch {
	case value == nil:
		return nil
	case l.scope.asyncGenerator:
		return await(here, l.expression(value), "return")
	case l.Traced:
		return here.help(Returning, l.expression(value), here.number(l.tree.Line(here.name("").Idx)))
	}
	return l.expression(value)
}
