package exercises

import (
	"strings"
	"testing"
)

func TestWhatProseSaysOfTheOutputIsChecked(t *testing.T) {
	// Real Node 8 prints "cat dog milk" for this, and Node 26 "cat milk dog".
	const source = `setImmediate(() => {
  console.log('cat');
  Promise.resolve().then(() => console.log('milk'));
});
setImmediate(() => console.log('dog'));
`
	e := newEngine(t)
	for sentence, isTrue := range map[string]bool{
		"It prints `cat`, `milk` and `dog`.":                             true,
		"It prints `cat`, `dog` and\n`milk`.":                            false,
		"`dog` comes after `milk`.":                                      true,
		"`dog` comes before `milk`.":                                     false,
		"输出 `dog`、`milk`。":                                               false,
		"Both `then`, `setImmediate` matter to `dog` and `cat`.":         true,
		"[`cat`, `dog`, `milk`](prints \"node8\")":                       true,
		"[`cat`, `dog`](prints \"node8\")":                               false,
		"[`dog` before `milk`](order \"node8\")":                         true,
		"[`dog` before `milk`](order \"node8 & node\")":                  false,
		"[`cat`, `dog`](prints \"without line 3\")":                      true,
		"[`cat`, `milk`](prints 'without lines 1-4')":                    false,
		"[`milk`](never \"Promise.resolve() → new Promise(() => {})\")":  true,
		"[`milk`](never \"await → x\")":                                  false,
		"[`dog`, `cat`](may)":                                            false,
		"```js\nconsole.log([1]);\n```\n\nThat prints [`[ 1 ]`](prints)": true,
	} {
		dir := folderOf(t, map[string]string{
			"pack.yaml": "format: 2\nlanguages: en\n", "a.js": source, "a.md": "---\nmodels: node\n---\n## Explanation\n\n" + sentence,
		})
		checkup, err := CheckPack(e, dir)
		if err != nil || (len(checkup.Problems) == 0) != isTrue || !isTrue && checkup.Problems[0].Kind != FalseClaim {
			t.Errorf("%s: %v, %v", sentence, checkup.Problems, err)
		}
		if shown := all(t, open(t, dir))[0].English.Explanation; strings.Contains(shown, "](") {
			t.Errorf("readers see %q", shown)
		}
	}
}
