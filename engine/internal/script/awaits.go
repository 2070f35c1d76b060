package script

import (
	"github.com/dop251/goja/ast"

	"loopquiz/engine/internal/syntax"
)

// HasTopLevelAwait reports whether a module that has run awaits outside its functions, reached or not.
func (r *Realm) HasTopLevelAwait(source Source) (found bool) {
	tree, _ := r.recipe(r.Name, source, syntax.Module).parse()
	syntax.Inspect(tree.Wrapper.Body, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
			return false
		case *ast.AwaitExpression:
			found = true
		case *ast.ForOfStatement:
			found = found || n.Await
		}
		return !found
	})
	return found
}
