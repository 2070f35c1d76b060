package wording

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"

	"loopquiz/engine/internal/syntax"
)

// Sites are the nodes of a program that can fail, by the position that goja reports for them.
type Sites map[file.Position]ast.Node

// SitesOf indexes a program that has not been lowered.
func SitesOf(program *ast.Program) Sites {
	sites := Sites{}
	add := func(at file.Idx, node ast.Node) { sites[program.File.Position(int(at)-1)] = node }
	syntax.Inspect(program, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpression:
			add(n.LeftParenthesis, n)
		case *ast.NewExpression:
			add(n.New, n)
		case *ast.Identifier:
			add(n.Idx, n)
		case *ast.PropertyShort:
			add(n.Name.Idx, &n.Name)
		case *ast.UnaryExpression:
			if name, ok := n.Operand.(*ast.Identifier); ok && n.Operator != token.DELETE {
				add(n.Idx0(), name)
			}
		}
		return true
	})
	// An assignment to a variable has no position of its own, so it would be blamed on the end of its value.
	syntax.Inspect(program, func(node ast.Node) bool {
		if n, ok := node.(*ast.AssignExpression); ok && !isMember(n.Left) {
			forgetVariables(n.Right, func(at file.Idx) { add(at, nil) })
		}
		return true
	})
	return sites
}

func isMember(expression ast.Expression) bool {
	switch expression.(type) {
	case *ast.DotExpression, *ast.BracketExpression, *ast.PrivateDotExpression:
		return true
	}
	return false
}

func forgetVariables(value ast.Expression, forget func(file.Idx)) {
	syntax.Inspect(value, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Identifier:
			forget(n.Idx)
		case *ast.PropertyShort:
			forget(n.Name.Idx)
		case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.CallExpression, *ast.NewExpression:
			return false // a call comes after what is inside it
		}
		return true
	})
}
