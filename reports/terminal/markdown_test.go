package terminal

import (
	"strings"
	"testing"

	"loopquiz/engine"
)

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"# Title\nA `tick` runs\n**before** any promise does.": "Title\n\nA `tick` runs before\nany promise does.",
		"1. one two three four five\n2. six\n   - seven":       "  1. one two three four\n     five\n  2. six\n       • seven",
		"```js\nf( 1 )\n\ng()\n```":                            "    f( 1 )\n\n    g()",
		"<b>a</b> \\* &lt; &#27;[2J":                           `<b>a</b> * < \x1b[2J`,
		"先清空，\n再渲染":                                            "先清空，再渲染",
	} {
		if got := strings.Join(new(Printer).MarkdownLines(source, 22), "\n"); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestSourceNumbersLinesAndShowsControlCharacters(t *testing.T) {
	var out strings.Builder
	(&Printer{Out: &out}).Source(engine.Program{Source: "a('\x1b')\n\nb()\n"})
	if want := "  1 │ a('\\x1b')\n  2 │\n  3 │ b()\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
