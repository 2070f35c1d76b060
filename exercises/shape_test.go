package exercises

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
)

func TestShapeIgnoresOnlyNamesLabelsAndLayout(t *testing.T) {
	const original = "function say(word) { console.log(word); }\nsetTimeout(() => say('a'), 10);\nPromise.resolve().then(() => console.log('b'));\n"
	shapeOf := func(name, source string) string {
		return shape(engine.Program{Name: name, Source: source}, []string{"a", "b", "x"})
	}
	for _, c := range []struct {
		changes []string
		same    bool
	}{
		{[]string{"'a'", `"x"`, "'b'", "2"}, true},
		{[]string{"say", "print", "word", "text"}, true},
		{[]string{";\n", " // note\n\n"}, true},
		{[]string{"setTimeout", "setInterval"}, false},
		{[]string{"then", "catch"}, false},
		{[]string{"10", "50"}, false},
	} {
		changed := strings.NewReplacer(c.changes...).Replace(original)
		if same := shapeOf("a.js", changed) == shapeOf("b.js", original); same != c.same {
			t.Errorf("after %q, same is %v", c.changes, same)
		}
	}
	if shapeOf("a.mjs", original) == shapeOf("a.js", original) {
		t.Error("a module has the shape of a script")
	}
}

func TestTokensEndOnAnyText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"'", "`", "${", "}", "/*", "\\", "#", "@", "\x00", "，", "1a", "0x", "<!--", "\n", "a"})
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		if count := len(tokens(source)); count > len(source)+4 {
			t.Errorf("%d tokens in %q", count, source)
		}
	})
}
