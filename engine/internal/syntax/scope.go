package syntax

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// checkModule finds what the wrapper allows and a module does not.
func (c *checker) checkModule(exports []lexeme) {
	c.checkTopLevel(c.Wrapper.Body, false)
	declared := c.moduleScope()
	for _, name := range exports {
		if !declared[name.text] {
			c.fail(c.Index(name.offset), "Export '"+name.text+"' is not defined in module")
		}
	}
}

func (c *checker) checkTopLevel(root ast.Node, inArrow bool) {
	Inspect(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FunctionLiteral, *ast.FieldDefinition, *ast.ClassStaticBlock:
			return false
		case *ast.ArrowFunctionLiteral:
			if !inArrow {
				c.checkTopLevel(n, true)
			}
			return inArrow
		case *ast.ReturnStatement:
			if !inArrow {
				c.fail(n.Return, "Illegal return statement")
			}
		case *ast.MetaProperty:
			c.fail(n.Idx, "new.target expression is not allowed here")
		case *ast.Identifier:
			if n.Name == "arguments" {
				c.refuse(n.Idx, "arguments")
			}
		}
		return true
	})
}

// moduleScope lists the names at the top of a module, where functions too may be declared only once.
func (c *checker) moduleScope() map[string]bool {
	declared := map[string]bool{}
	declare := func(name *ast.Identifier) { declared[name.Name.String()] = true }
	for _, variables := range c.Wrapper.DeclarationList {
		for _, binding := range variables.List {
			BoundNames(binding.Target, declare)
		}
	}
	for _, statement := range c.Wrapper.Body.List {
		switch s := statement.(type) {
		case *ast.FunctionDeclaration:
			if name := s.Function.Name; declared[name.Name.String()] {
				c.fail(name.Idx, "Identifier '"+name.Name.String()+"' has already been declared")
			}
			declare(s.Function.Name)
		case *ast.ClassDeclaration:
			declare(s.Class.Name)
		case *ast.LexicalDeclaration:
			for _, binding := range s.List {
				BoundNames(binding.Target, declare)
			}
		}
	}
	for _, module := range c.Imports {
		for _, name := range module.Names {
			declared[name.Local] = true
		}
	}
	return declared
}

// BoundNames visits the variables that a declaration's target binds.
func BoundNames(target ast.Node, visit func(*ast.Identifier)) {
	Inspect(target, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Identifier:
			visit(n)
		case *ast.PropertyShort:
			visit(&n.Name)
		case *ast.PropertyKeyed:
			BoundNames(n.Value, visit)
		case *ast.AssignExpression:
			BoundNames(n.Left, visit)
		case *ast.Binding:
			BoundNames(n.Target, visit)
		default:
			return true
		}
		return false
	})
}

// NamesIn lists what BoundNames visits.
func NamesIn(target ast.Node) (names []unistring.String) {
	BoundNames(target, func(name *ast.Identifier) { names = append(names, name.Name) })
	return names
}

// LexicalNames lists what the statements declare with let, const and class, and with function if asked.
func LexicalNames(list []ast.Statement, withFunctions bool) (names []unistring.String) {
	for _, s := range list {
		switch s := s.(type) {
		case *ast.LexicalDeclaration:
			names = append(names, NamesIn(s)...)
		case *ast.ClassDeclaration:
			names = append(names, s.Class.Name.Name)
		case *ast.FunctionDeclaration:
			if withFunctions {
				names = append(names, s.Function.Name.Name)
			}
		}
	}
	return names
}
