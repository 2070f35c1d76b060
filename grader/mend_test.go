package grader

import (
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/exercises"
)

var pasted = []struct{ source, want, says string }{
	{"```js\nf('a');\n```\n", "\nf('a');\n", "fence"},
	{"What's printed?\n\n~~~\nf(`a`)\n~~~\nAnswer:\n```\na\n```", "\n\n\nf(`a`)\n", "fence"},
	{"```javascript\r\nf(1)```", "\nf(1)", "fence"},
	{"f(1)\n```\n", "f(1)\n", "fence"},
	{"js复制代码f('茶');", "f('茶');", "copy button"},
	{"javascript 体验AI代码助手 代码解读复制代码f(1)", "f(1)", "copy button"},
	{"f('复制代码')\n复制代码\n", "f('复制代码')\n\n", "copy button"},
	{"javascript\nCopy code\nf(1)", "\n\nf(1)", "copy button"},
	{"JavaScript\nf(1)", "\nf(1)", "copy button"},
	{"f(1)\n作者：某人\n链接：https://example.com\n来源：某站", "f(1)\n\n\n", "copy button"},
	{"f(‘a’, “it’s http://x”, ‘it’s’)", `f('a', "it’s http://x", 'it’s')`, "curly"},
	{"f(’a’); h('“c”') // ‘d’\ng('b’)", "f('a'); h('“c”') // ‘d’\ng('b')", "curly"},
	{"\u200bf(\u2060'a\u200bb')", "f('a\u200bb')", "invisible"},
	{"f（'（a），'，1）；", "f('（a），',1);", "full-width"},
	{" 9 | f(1)\n10 |   g(2)\n11 |\n", "f(1)\n  g(2)\n\n", "line numbers"},
	{"1. f(1)\n2. g(2)", "f(1)\ng(2)", "line numbers"},
	{"1f(1)\n2\n3g(2)", "f(1)\n\ng(2)", "line numbers"},
	{"> f(() => {\n... g()\n... })", "f(() => {\ng()\n})", "prompts"},
	{"f(() =&gt; g(&#39;a&#39;))", "f(() => g('a'))", "entities"},
	{"```html\n<p>“x”</p><script>f(“a”)</script>\n```", "\n<p>“x”</p><script>f(\"a\")</script>\n", "curly"},
}

var meant = []string{
	"f('“a” ‘b’ （c）\u200b 复制代码', `a\n```, 1) // “x”",
	"/*\n```js\nf(1)\n```\n*/\ng()",
	"if (x) /“a”（/.test(y)",
	"const 复制代码 = 1;\n复制代码",
	"1 + f()\n2 + g()",
	"f('=&gt;')",
	"Copy(1)",
	"报错 #",
	"const t = `\n~~~\na\n~~~\n`",
	"f(1) /* 作者：某人\n链接：x */",
}

func TestMend(t *testing.T) {
	for _, c := range pasted {
		if got, note := Mend(engine.Program{Name: "p.js", Source: c.source}); got.Source != c.want || !strings.Contains(note.String(), c.says) {
			t.Errorf("%q became %q, with the note %q", c.source, got.Source, note)
		}
	}
}

func TestMendLeavesAloneWhatIsMeant(t *testing.T) {
	programs := make([]engine.Program, len(meant))
	for i, source := range meant {
		programs[i] = engine.Program{Name: "p.js", Source: source}
	}
	bank := exercises.Builtin()
	for _, id := range bank.IDs() {
		if exercise, err := bank.Find(id); err == nil {
			programs = append(programs, exercise.Program)
		}
	}
	for _, program := range programs {
		if got, note := Mend(program); got.Source != program.Source || got.Name != program.Name || !note.IsZero() {
			t.Errorf("%q became %q, with the note %q", program.Source, got.Source, note)
		}
	}
}

func TestWithoutComments(t *testing.T) {
	source := "f('// a') // 1\n/* 2\n3 */ g(`x  \n`)/* 4 */+h\n// user: click b\n"
	if got, want := WithoutComments(engine.Program{Source: source}).Source, "f('// a')\n\n  g(`x  \n`) +h\n// user: click b\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzMend(f *testing.F) {
	for _, c := range pasted {
		f.Add(c.source)
	}
	for _, source := range meant {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		program := engine.Program{Name: "p.js", Source: source}
		mended, note := Mend(program)
		if note.IsZero() != (mended.Source == source) {
			t.Errorf("became %q, with the note %q", mended.Source, note)
		}
		if hidden := WithoutComments(program).Source; strings.Count(hidden, "\n") != strings.Count(source, "\n") {
			t.Errorf("without comments it is %q", hidden)
		}
	})
}
