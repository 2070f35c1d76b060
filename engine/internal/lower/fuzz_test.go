package lower

import (
	"strings"
	"testing"

	"github.com/dop251/goja/ast"

	"loopquiz/engine/internal/syntax"
)

// Lowering leaves nothing that would use goja's job queue, and does not change whether a program compiles.
func FuzzLowering(f *testing.F) {
	for _, seed := range []string{
		"async function f({a = async () => this.b}, ...[c]) { a: for await (const [d] of e) { if (d) continue a; await d } }",
		"class A extends B { #x = async () => super.y++; static async *#g() { yield* [super.z()]; return 1 } async [k]() {} }",
		"x = { async *g() { try { yield } catch ({a}) {} finally { return } }, [k]: async function h() { h = ({h}) } }",
		"if (a) function b() {} else { function c() {} for (let d of e) { function d() {} } } try {} catch ([f]) { { function f() {} } }",
		"switch (a?.b.stack) { case 1: async function f() {} default: for (var i = 0; i < 9; i++); }",
		"[a.b, ...c[0]] = ({d: e.f = eval(g), ...h} = i); do for (j.k in l) with (m) new n(...o)`${eval}`; while (p--)",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := syntax.Parse("a.js", text, syntax.Script, syntax.Newest())
		if err != nil {
			return
		}
		_, before := tree.Compile()
		tree, _ = syntax.Parse("a.js", text, syntax.Script, syntax.Newest())
		if _, refusal := Tree(tree, Options{Traced: true, AwaitsEnd: true}); refusal != nil {
			return
		}
		_, after := tree.Compile()
		if beyondGoja := before != nil && strings.HasPrefix(before.Message, "Async generators"); !beyondGoja && (before == nil) != (after == nil) {
			t.Fatalf("compiling gave %v before lowering and %v after", before, after)
		}
		syntax.Inspect(tree.Program, func(node ast.Node) bool {
			if after == nil && isAsync(node) {
				t.Errorf("%T is left", node)
			}
			return true
		})
	})
}

func isAsync(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.FunctionLiteral:
		return n.Async
	case *ast.ArrowFunctionLiteral:
		return n.Async
	case *ast.ForOfStatement:
		return n.Await
	case *ast.AwaitExpression:
		return true
	}
	return false
}
