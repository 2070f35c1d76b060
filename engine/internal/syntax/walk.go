package syntax

import "github.com/dop251/goja/ast"

// Rewrite replaces each direct child of a node with what change returns for it. It passes over the names that are no
// references to variables: those of properties, labels, functions and classes.
func Rewrite(node ast.Node, change func(ast.Node) ast.Node) {
	if !rewriteExpression(node, change) && !rewriteStatement(node, change) {
		rewritePart(node, change)
	}
}

// Inspect calls visit on a node and then, if it returns true, on everything inside it.
func Inspect(node ast.Node, visit func(ast.Node) bool) {
	var inspect func(ast.Node) ast.Node
	inspect = func(node ast.Node) ast.Node {
		if visit(node) {
			Rewrite(node, inspect)
		}
		return node
	}
	inspect(node)
}

// one writes only what has changed, so that goroutines can inspect a tree together.
func one[T ast.Node](change func(ast.Node) ast.Node, slots ...*T) {
	for _, slot := range slots {
		if old := ast.Node(*slot); old != nil {
			if changed := change(old); changed != old {
				*slot = changed.(T)
			}
		}
	}
}

func each[T ast.Node](change func(ast.Node) ast.Node, list []T) {
	for i := range list {
		one(change, &list[i])
	}
}

func rewriteExpression(node ast.Node, change func(ast.Node) ast.Node) bool {
	switch n := node.(type) {
	case *ast.CallExpression:
		one(change, &n.Callee)
		each(change, n.ArgumentList)
	case *ast.NewExpression:
		one(change, &n.Callee)
		each(change, n.ArgumentList)
	case *ast.DotExpression:
		one(change, &n.Left)
	case *ast.PrivateDotExpression:
		one(change, &n.Left)
	case *ast.BracketExpression:
		one(change, &n.Left, &n.Member)
	case *ast.AssignExpression:
		one(change, &n.Left, &n.Right)
	case *ast.BinaryExpression:
		one(change, &n.Left, &n.Right)
	case *ast.UnaryExpression:
		one(change, &n.Operand)
	case *ast.ConditionalExpression:
		one(change, &n.Test, &n.Consequent, &n.Alternate)
	case *ast.SequenceExpression:
		each(change, n.Sequence)
	case *ast.AwaitExpression:
		one(change, &n.Argument)
	case *ast.YieldExpression:
		one(change, &n.Argument)
	case *ast.OptionalChain:
		one(change, &n.Expression)
	case *ast.Optional:
		one(change, &n.Expression)
	case *ast.SpreadElement:
		one(change, &n.Expression)
	case *ast.TemplateLiteral:
		one(change, &n.Tag)
		each(change, n.Expressions)
	case *ast.ArrayLiteral:
		each(change, n.Value)
	case *ast.ObjectLiteral:
		each(change, n.Value)
	case *ast.ArrayPattern:
		each(change, n.Elements)
		one(change, &n.Rest)
	case *ast.ObjectPattern:
		each(change, n.Properties)
		one(change, &n.Rest)
	case *ast.FunctionLiteral:
		one(change, &n.ParameterList)
		one(change, &n.Body)
	case *ast.ArrowFunctionLiteral:
		one(change, &n.ParameterList)
		one(change, &n.Body)
	case *ast.ClassLiteral:
		one(change, &n.SuperClass)
		each(change, n.Body)
	default:
		return false
	}
	return true
}

func rewriteStatement(node ast.Node, change func(ast.Node) ast.Node) bool {
	switch n := node.(type) {
	case *ast.ExpressionStatement:
		one(change, &n.Expression)
	case *ast.BlockStatement:
		each(change, n.List)
	case *ast.VariableStatement:
		each(change, n.List)
	case *ast.LexicalDeclaration:
		each(change, n.List)
	case *ast.FunctionDeclaration:
		one(change, &n.Function)
	case *ast.ClassDeclaration:
		one(change, &n.Class)
	case *ast.ReturnStatement:
		one(change, &n.Argument)
	case *ast.ThrowStatement:
		one(change, &n.Argument)
	case *ast.IfStatement:
		one(change, &n.Test)
		one(change, &n.Consequent, &n.Alternate)
	case *ast.SwitchStatement:
		one(change, &n.Discriminant)
		each(change, n.Body)
	case *ast.CaseStatement:
		one(change, &n.Test)
		each(change, n.Consequent)
	case *ast.ForStatement:
		one(change, &n.Initializer)
		one(change, &n.Test, &n.Update)
		one(change, &n.Body)
	case *ast.ForInStatement:
		one(change, &n.Into)
		one(change, &n.Source)
		one(change, &n.Body)
	case *ast.ForOfStatement:
		one(change, &n.Into)
		one(change, &n.Source)
		one(change, &n.Body)
	case *ast.WhileStatement:
		one(change, &n.Test)
		one(change, &n.Body)
	case *ast.DoWhileStatement:
		one(change, &n.Body)
		one(change, &n.Test)
	case *ast.LabelledStatement:
		one(change, &n.Statement)
	case *ast.WithStatement:
		one(change, &n.Object)
		one(change, &n.Body)
	case *ast.TryStatement:
		one(change, &n.Body)
		if n.Catch != nil {
			one(change, &n.Catch)
		}
		if n.Finally != nil {
			one(change, &n.Finally)
		}
	case *ast.CatchStatement:
		one(change, &n.Parameter)
		one(change, &n.Body)
	default:
		return false
	}
	return true
}

func rewritePart(node ast.Node, change func(ast.Node) ast.Node) {
	switch n := node.(type) {
	case *ast.Program:
		each(change, n.Body) // DeclarationList holds nodes of the body again
	case *ast.ExpressionBody:
		one(change, &n.Expression)
	case *ast.ParameterList:
		each(change, n.List)
		one(change, &n.Rest)
	case *ast.Binding:
		one(change, &n.Target)
		one(change, &n.Initializer)
	case *ast.PropertyKeyed:
		one(change, &n.Key, &n.Value)
	case *ast.PropertyShort:
		one(change, &n.Initializer)
	case *ast.MethodDefinition:
		one(change, &n.Key)
		one(change, &n.Body)
	case *ast.FieldDefinition:
		one(change, &n.Key, &n.Initializer)
	case *ast.ClassStaticBlock:
		one(change, &n.Block)
	case *ast.ForLoopInitializerExpression:
		one(change, &n.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		each(change, n.List)
	case *ast.ForLoopInitializerLexicalDecl:
		change(&n.LexicalDeclaration)
	case *ast.ForIntoVar:
		one(change, &n.Binding)
	case *ast.ForDeclaration:
		one(change, &n.Target)
	case *ast.ForIntoExpression:
		one(change, &n.Expression)
	}
}
