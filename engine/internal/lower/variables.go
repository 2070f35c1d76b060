package lower

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// A trace shows calls and variables. Beside each variable x stands a hidden constant in the same scope, so that each
// binding has its own:
//
//	const %x = declare("x", "let", () => x)
//
// and whatever may change x hands that constant to the Changed helper, which looks at the value again.

// tracer instruments a tree that has been lowered.
type tracer struct {
	tree     *syntax.Tree
	change   func(ast.Node) ast.Node // the method node, bound once
	visible  []*variable             // innermost last
	depth    int                     // of functions
	suspends bool                    // the innermost function is async
	logged   *[]ast.Expression       // inside the arguments of a console call, the variables that they read
}

type variable struct {
	*ast.Identifier
	keyword unistring.String
	handle  *ast.Identifier
	depth   int
	shown   bool
}

func traceVariables(tree *syntax.Tree) {
	t := &tracer{tree: tree}
	t.change = t.node
	tree.Program.Body = t.block(tree.Program.Body, t.hoisted(tree.Program.DeclarationList), nil)
}

func (t *tracer) node(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Identifier:
		t.read(n.Name)
	case *ast.PropertyShort:
		t.read(n.Name.Name)
	case *ast.FunctionLiteral:
		t.function(n, n.Source, n.ParameterList, n.DeclarationList, n.Body)
	case *ast.ArrowFunctionLiteral:
		body := blockOf(n.Body)
		n.Body = body
		t.function(n, n.Source, n.ParameterList, n.DeclarationList, body)
	case *ast.BlockStatement:
		n.List = t.block(n.List, nil, nil)
	case *ast.ForStatement:
		t.loop(n, n.Initializer, &n.Body)
	case *ast.ForOfStatement:
		t.loop(n, n.Into, &n.Body)
	case *ast.ForInStatement:
		t.loop(n, n.Into, &n.Body)
	case *ast.ArrayPattern, *ast.ObjectPattern: // their defaults look like assignments
	case *ast.AssignExpression:
		syntax.Rewrite(n, t.change)
		return t.changing(n, n.Left)
	case *ast.UnaryExpression:
		syntax.Rewrite(n, t.change)
		if n.Operator == token.INCREMENT || n.Operator == token.DECREMENT || n.Operator == token.DELETE {
			return t.changing(n, n.Operand)
		}
	case *ast.CallExpression:
		return t.call(n)
	default:
		syntax.Rewrite(n, t.change)
	}
	return node
}

func (t *tracer) find(name unistring.String) *variable {
	for _, v := range slices.Backward(t.visible) {
		if v.Name == name {
			return v
		}
	}
	return nil
}

func (t *tracer) read(name unistring.String) {
	if v := t.find(name); v != nil {
		v.shown = v.shown || v.depth != t.depth || t.suspends || t.logged != nil
		if t.logged != nil {
			*t.logged = append(*t.logged, v.handle)
		}
	}
}

func (t *tracer) function(node ast.Node, source string, parameters *ast.ParameterList, vars []*ast.VariableDeclaration, body *ast.BlockStatement) {
	defer func(suspends bool, logged *[]ast.Expression) {
		t.depth, t.suspends, t.logged = t.depth-1, suspends, logged
	}(t.suspends, t.logged)
	t.depth, t.suspends, t.logged = t.depth+1, strings.HasPrefix(source, AsyncMark) || strings.HasPrefix(source, AsyncGeneratorMark), nil
	var given []*variable
	if node != t.tree.Wrapper {
		syntax.Rewrite(parameters, t.change)
		given = t.variables(parameters, "param")
	}
	body.List = t.block(body.List, t.hoisted(vars), given)
	if here := at(node.Idx0()); source != "" && node != t.tree.Wrapper { // lowering makes functions that have no source
		body.List = afterDirectives(body.List, []ast.Statement{statement(here.help(Enter, here.number(int(place(t.tree, node.Idx0())))))})
	}
}

// loop gives each turn its own copy of the variables that the head declares with let or const.
func (t *tracer) loop(loop, head ast.Node, body *ast.Statement) {
	var own []*variable
	var target ast.Node
	switch h := head.(type) {
	case *ast.ForLoopInitializerLexicalDecl:
		own = t.lexical(&h.LexicalDeclaration)
	case *ast.ForDeclaration:
		own = t.variables(h.Target, keyword(h.IsConst))
	case *ast.ForLoopInitializerVarDeclList, *ast.ForIntoVar, *ast.ForIntoExpression:
		target = h
	}
	here, inside := at(loop.Idx0()), *body
	*body = &ast.EmptyStatement{}
	syntax.Rewrite(loop, t.change)
	list := t.block([]ast.Statement{inside}, nil, own)
	if target != nil {
		list = slices.Insert(list, 0, t.changed(here, t.handles(target))...)
	}
	*body = here.block(list...)
}

// block instruments a list of statements. Those of given have their values from the start.
func (t *tracer) block(list []ast.Statement, hoisted, given []*variable) []ast.Statement {
	own := slices.Concat(given, hoisted)
	for _, s := range list {
		if declaration, ok := s.(*ast.LexicalDeclaration); ok {
			own = append(own, t.lexical(declaration)...)
		}
	}
	t.visible = append(t.visible, own...)
	var body []ast.Statement
	for _, s := range list {
		body = append(body, t.node(s).(ast.Statement))
		switch s.(type) {
		case *ast.LexicalDeclaration, *ast.VariableStatement:
			body = append(body, t.changed(at(s.Idx0()), t.handles(s))...)
		}
	}
	t.visible = t.visible[:len(t.visible)-len(own)]

	var head []ast.Statement
	for i, v := range own {
		here := at(v.Idx)
		var handle ast.Expression = here.number(0)
		if v.shown {
			handle = here.help(Declare, here.text(v.Name), here.text(v.keyword), here.arrow(here.parameters(), here.returns(v.Identifier)))
		}
		head = append(head, here.declare(token.CONST, v.handle, handle))
		if v.shown && i < len(given) {
			head = append(head, t.changed(here, []ast.Expression{v.handle})...)
		}
	}
	return afterDirectives(body, head)
}

func keyword(constant bool) unistring.String {
	if constant {
		return "const"
	}
	return "let"
}

func (t *tracer) lexical(declaration *ast.LexicalDeclaration) []*variable {
	return t.variables(declaration, keyword(declaration.Token == token.CONST))
}

func (t *tracer) hoisted(declarations []*ast.VariableDeclaration) (found []*variable) {
	seen := map[unistring.String]bool{}
	for _, declaration := range declarations {
		for _, binding := range declaration.List {
			for _, v := range t.variables(binding, "var") {
				if !seen[v.Name] {
					seen[v.Name], found = true, append(found, v)
				}
			}
		}
	}
	return found
}

func (t *tracer) variables(declaration ast.Node, keyword unistring.String) (found []*variable) {
	syntax.BoundNames(declaration, func(name *ast.Identifier) {
		if !strings.HasPrefix(name.Name.String(), Helpers) {
			// The scripts of a page share a scope, so the place keeps handles apart.
			handle := at(name.Idx).name(unistring.String("%variable" + strconv.Itoa(int(place(t.tree, name.Idx)))))
			found = append(found, &variable{Identifier: name, keyword: keyword, handle: handle, depth: t.depth})
		}
	})
	return found
}

// handles are those of the variables that a declaration or target changes: for list[i].done, that of list.
func (t *tracer) handles(target ast.Node) (handles []ast.Expression) {
	switch n := target.(type) {
	case *ast.DotExpression:
		return t.handles(n.Left)
	case *ast.BracketExpression:
		return t.handles(n.Left)
	case *ast.BinaryExpression: // see lowerer.base
		return t.handles(n.Left)
	case *ast.AssignExpression:
		return t.handles(n.Right)
	case *ast.Identifier, ast.Pattern, ast.Statement, ast.ForInto, ast.ForLoopInitializer:
		syntax.BoundNames(n, func(name *ast.Identifier) {
			if v := t.find(name.Name); v != nil {
				handles = append(handles, v.handle)
			}
		})
	}
	return handles
}

func (t *tracer) changed(here at, handles []ast.Expression) []ast.Statement {
	if len(handles) == 0 {
		return nil
	}
	return []ast.Statement{statement(here.help(Changed, append([]ast.Expression{here.number(0)}, handles...)...))}
}

func (t *tracer) changing(expression, target ast.Expression) ast.Expression {
	handles := t.handles(target)
	if len(handles) == 0 {
		return expression
	}
	return at(expression.Idx0()).help(Changed, append([]ast.Expression{expression}, handles...)...)
}

func (t *tracer) call(n *ast.CallExpression) ast.Expression {
	if !isLogCall(n) || len(n.ArgumentList) == 0 {
		syntax.Rewrite(n, t.change)
		if method, ok := n.Callee.(*ast.DotExpression); ok && !inOptionalChain(n) {
			return t.changing(n, method.Left)
		}
		return n
	}
	var read []ast.Expression
	outer := t.logged
	t.logged = &read
	syntax.Rewrite(n, t.change)
	t.logged = outer
	last := &n.ArgumentList[len(n.ArgumentList)-1]
	if spread, ok := (*last).(*ast.SpreadElement); ok {
		last = &spread.Expression
	}
	*last = at(n.LeftParenthesis).help(Logging, append([]ast.Expression{*last}, read...)...)
	return n
}
