package page

import (
	"strings"
	"testing"
)

func TestMarkdownKeepsATeachersTextAsText(t *testing.T) {
	for source, want := range map[string]string{
		"`a < b` is **so**":            "<p><code>a &lt; b</code> is <strong>so</strong></p>",
		"from `a` to\n`b`":             "<p>from <code>a</code> to\n<code>b</code></p>",
		"<script>alert(1)</script>":    "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"a <b onclick=f()> c":          "<p>a &lt;b onclick=f()&gt; c</p>",
		"[a](javascript:alert(1))":     `<p><a href="">a</a></p>`,
		"![a loop](https://a.example)": "<p>a loop</p>",
		"先清空，\n微任务":                    "<p>先清空，微任务</p>",
	} {
		if got := strings.TrimSpace(string(Markdown(source))); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
