package lower

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/trace"
)

// outliner lists the functions and console calls of a tree that is not lowered yet.
type outliner struct {
	sim.Outline
	tree      *syntax.Tree
	names     map[ast.Node]unistring.String
	executors map[ast.Node]bool
}

func outline(tree *syntax.Tree) sim.Outline {
	o := outliner{tree: tree, names: map[ast.Node]unistring.String{}, executors: map[ast.Node]bool{}}
	syntax.Inspect(tree.Program, o.visit)
	return o.Outline
}

func (o *outliner) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.Binding:
		o.nameAfter(n.Target, n.Initializer)
	case *ast.AssignExpression:
		o.nameAfter(n.Left, n.Right)
	case *ast.PropertyKeyed:
		o.names[n.Value] = keyName(n.Key, n.Computed)
	case *ast.MethodDefinition:
		o.names[n.Body] = keyName(n.Key, n.Computed)
	case *ast.FieldDefinition:
		o.names[n.Initializer] = keyName(n.Key, n.Computed)
	case *ast.NewExpression:
		if class, ok := n.Callee.(*ast.Identifier); ok && class.Name == "Promise" && len(n.ArgumentList) > 0 {
			o.executors[n.ArgumentList[0]] = true
		}
	case *ast.FunctionLiteral:
		if n.Name != nil {
			o.names[n] = n.Name.Name
		}
		if n != o.tree.Wrapper {
			o.function(n, n.Source, n.Async)
		}
	case *ast.ArrowFunctionLiteral:
		o.function(n, n.Source, n.Async)
	case *ast.CallExpression:
		if isLogCall(n) {
			o.log(n)
		}
	}
	return true
}

func (o *outliner) nameAfter(target, value ast.Node) {
	if variable, ok := target.(*ast.Identifier); ok {
		o.names[value] = variable.Name
	}
}

func (o *outliner) function(node ast.Node, source string, async bool) {
	from, to := place(o.tree, node.Idx0()), place(o.tree, node.Idx1())
	o.Functions = append(o.Functions, sim.Function{From: from, To: to, Source: source, Function: trace.Function{
		Name: o.names[node].String(), Span: trace.Span{From: from.Line(), To: to.Line()}, Async: async, Executor: o.executors[node],
	}})
}

func place(tree *syntax.Tree, at file.Idx) sim.Place {
	return sim.PlaceOf(tree.Program.File.Position(int(at) - 1))
}

func isLogCall(call *ast.CallExpression) bool {
	switch callee := call.Callee.(type) {
	case *ast.Identifier:
		return callee.Name == "alert"
	case *ast.SequenceExpression: // see lowerer.readFirst
		return isLogCall(&ast.CallExpression{Callee: callee.Sequence[len(callee.Sequence)-1]})
	case *ast.DotExpression:
		object, ok := callee.Left.(*ast.Identifier)
		return ok && object.Name == "console" && sim.Among("log info debug warn error dir table", callee.Identifier.Name.String())
	}
	return false
}

func (o *outliner) log(call *ast.CallExpression) {
	var words []string
	whole := true
	for i := 0; whole && i < len(call.ArgumentList); i++ {
		var word string
		word, whole = literalStart(call.ArgumentList[i])
		words = append(words, word)
	}
	o.Logs = append(o.Logs, trace.LogCall{Line: o.tree.Line(call.LeftParenthesis), Text: strings.Join(words, " "), Whole: whole})
}

// literalStart is the text that an expression surely starts with, and whether that is all of it.
func literalStart(expression ast.Expression) (text string, whole bool) {
	switch n := expression.(type) {
	case *ast.StringLiteral:
		return n.Value.String(), true
	case *ast.NumberLiteral:
		return n.Literal, true
	case *ast.BooleanLiteral:
		return n.Literal, true
	case *ast.TemplateLiteral:
		if n.Tag == nil {
			return n.Elements[0].Parsed.String(), len(n.Expressions) == 0
		}
	case *ast.BinaryExpression:
		if _, sum := n.Left.(*ast.NumberLiteral); n.Operator == token.PLUS && !sum {
			text, _ = literalStart(n.Left)
		}
	}
	return text, false
}
