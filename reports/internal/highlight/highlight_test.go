package highlight

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	_ "loopquiz/internal/seeded"
	"loopquiz/internal/tokens"
)

func marked(name, source string) string {
	var lines []string
	for _, line := range Lines(engine.Program{Name: name, Source: source}) {
		text := ""
		for _, token := range line {
			if token.Kind == tokens.Plain {
				text += token.Text
			} else {
				text += "«" + string(" ksnc"[token.Kind]) + token.Text + "»"
			}
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n")
}

func TestKinds(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"a.js", "await f('x', 10) // y\n", "«kawait» f(«s'x'», «n10») «c// y»"},
		{"a.js", "p.catch(f).finally(g)", "p.catch(f).finally(g)"},
		{"a.js", "x = /'/.test(a / b / c)", "x = «s/'/».test(a / b / c)"},
		{"a.js", "/* a\n\nb */ `c${d}`", "«c/* a»\n\n«cb */» «s`c${»d«s}`»"},
		{"a.js", "let a = 'open", "«klet» a = 'open"},
		{"a.html", "<P id=\"a\">if</P><script>if (a) b</script>", "«k<P» id=«s\"a\"»«k>»if«k</P><script>if» (a) b«k</script>»"},
	} {
		if got := marked(c.name, c.source); got != c.want {
			t.Errorf("%q: got %q, want %q", c.source, got, c.want)
		}
	}
}

func TestNoTextIsLost(t *testing.T) {
	pieces := []string{"<script>", "</script>", "<a b=", "<!--", ">", "/", "/*", "*/", "`", "${", "}", "'", "\n", "if", "1", "微", " ", "\x00", "\\"}
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		var lines []string
		for _, line := range Lines(engine.Program{Name: rapid.SampledFrom([]string{"a.js", "a.html"}).Draw(t, "name"), Source: source}) {
			lines = append(lines, line.Text())
		}
		if got := strings.Join(lines, "\n"); got != strings.TrimRight(source, " \n") {
			t.Fatalf("got %q", got)
		}
	})
}
