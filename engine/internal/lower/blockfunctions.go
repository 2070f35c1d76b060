package lower

import (
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// Outside strict mode, a function declared in a block is also a variable of the function around it, which is set when
// the declaration is reached (ECMA-262, B.3.2). goja leaves that out. The block hides the variable, so
// `{ function f() {} }` becomes `var f; { const set = (value) => f = value; { function f() {} set(f) } }`.

// hoister does that for one function or script.
type hoister struct {
	variables *[]*ast.VariableDeclaration
	lexical   map[unistring.String]int // how many of the scopes around the node declare a name
	setters   []ast.Statement          // those that the current top-level statement needs
}

// hoistBlockFunctions treats every function in a node that is not strict.
func hoistBlockFunctions(node ast.Node) {
	syntax.Inspect(node, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Program:
			return hoistIn(n.Body, nil, &n.DeclarationList)
		case *ast.FunctionLiteral:
			return hoistIn(n.Body.List, n.ParameterList, &n.DeclarationList)
		case *ast.ArrowFunctionLiteral:
			block, ok := n.Body.(*ast.BlockStatement)
			return !ok || hoistIn(block.List, n.ParameterList, &n.DeclarationList)
		case *ast.ClassLiteral:
			return false
		}
		return true
	})
}

// hoistIn reports whether the body is outside strict mode.
func hoistIn(body []ast.Statement, parameters *ast.ParameterList, variables *[]*ast.VariableDeclaration) bool {
	if syntax.UseStrict(body) != nil {
		return false
	}
	var h *hoister
	for i, s := range body {
		if !isCompound(s) {
			continue
		}
		if h == nil {
			h = &hoister{variables: variables, lexical: map[unistring.String]int{}}
			h.enter(syntax.LexicalNames(body, false))
			if parameters != nil {
				h.enter(syntax.NamesIn(parameters))
			}
		}
		if h.visit(s); len(h.setters) > 0 {
			body[i], h.setters = at(s.Idx0()).block(append(h.setters, s)...), nil
		}
	}
	return true
}

func isCompound(node ast.Node) bool {
	switch node.(type) {
	case *ast.BlockStatement, *ast.IfStatement, *ast.SwitchStatement, *ast.CaseStatement, *ast.TryStatement, *ast.CatchStatement,
		*ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement, *ast.WhileStatement, *ast.DoWhileStatement,
		*ast.LabelledStatement, *ast.WithStatement:
		return true
	}
	return false
}

func (h *hoister) enter(names []unistring.String) {
	for _, name := range names {
		h.lexical[name]++
	}
}

func (h *hoister) visit(node ast.Node) ast.Node {
	if !isCompound(node) {
		return node
	}
	var names []unistring.String
	switch n := node.(type) {
	case *ast.BlockStatement:
		n.List, names = h.withSetters(n.List), syntax.LexicalNames(n.List, true)
	case *ast.SwitchStatement:
		for _, clause := range n.Body {
			clause.Consequent = h.withSetters(clause.Consequent)
			names = append(names, syntax.LexicalNames(clause.Consequent, true)...)
		}
	case *ast.IfStatement:
		n.Consequent, n.Alternate = inBlock(n.Consequent), inBlock(n.Alternate)
	default:
		names = headNames(node)
	}
	h.enter(names)
	syntax.Rewrite(node, h.visit)
	for _, name := range names {
		h.lexical[name]--
	}
	return node
}

func plainDeclaration(s ast.Statement) *ast.FunctionLiteral {
	if declaration, ok := s.(*ast.FunctionDeclaration); ok && !declaration.Function.Async && !declaration.Function.Generator {
		return declaration.Function
	}
	return nil
}

func inBlock(branch ast.Statement) ast.Statement {
	if plainDeclaration(branch) == nil {
		return branch
	}
	return at(branch.Idx0()).block(branch)
}

func (h *hoister) withSetters(list []ast.Statement) []ast.Statement {
	result := make([]ast.Statement, 0, len(list))
	for _, s := range list {
		result = append(result, s)
		function := plainDeclaration(s)
		if function == nil || h.lexical[function.Name.Name] > 0 {
			continue
		}
		here, name := at(function.Function), function.Name
		setter := here.name(unistring.String("%set" + strconv.Itoa(len(h.setters))))
		set := here.arrow(here.parameters("%value"), statement(assign(name, here.name("%value"))))
		h.setters = append(h.setters, here.declare(token.CONST, setter, set))
		*h.variables = append(*h.variables, &ast.VariableDeclaration{Var: name.Idx, List: []*ast.Binding{{Target: name}}})
		result = append(result, statement(here.call(setter, name)))
	}
	return result
}

// headNames are the names that a loop or a catch clause declares so that no var may repeat them.
func headNames(node ast.Node) []unistring.String {
	var head ast.Node
	switch n := node.(type) {
	case *ast.ForStatement:
		head = n.Initializer
	case *ast.ForInStatement:
		head = n.Into
	case *ast.ForOfStatement:
		head = n.Into
	case *ast.CatchStatement:
		head = n.Parameter
	}
	switch head.(type) {
	case *ast.ForLoopInitializerLexicalDecl, *ast.ForDeclaration, ast.Pattern:
		return syntax.NamesIn(head)
	}
	return nil
}
