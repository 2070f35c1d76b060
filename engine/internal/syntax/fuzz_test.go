package syntax

import (
	"strings"
	"testing"
)

// The module pass keeps every line where it is, and an error is always inside the text.
func FuzzModulePass(f *testing.F) {
	for _, seed := range []string{
		"import a, {b as c,\n'd' as e} from 'x' with {type: 'json'}\nimport * as f from \"y\"; import 'z'",
		"export default async function* () {}\nexport {a as b}; let a; export * as c from 'x'",
		"export default\n{a: import('x'), b: import.meta.url}; export class A { import() {} }",
		"if (a) /import '/.test(`${{export: 1}.export}`) / 2",
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, module bool) {
		goal, lines := CommonJS, strings.Count(text, "\n")+1
		if module {
			goal = Module
		}
		tree, err := Parse("a.js", text, goal, Newest())
		switch {
		case err != nil && (err.Line < 1 || err.Line > lines || err.Column < 1):
			t.Errorf("error at %d:%d in %d lines", err.Line, err.Column, lines)
		case err == nil && strings.Count(tree.text, "\n")+1 != lines:
			t.Errorf("the lines have moved: %q", tree.text)
		}
	})
}
