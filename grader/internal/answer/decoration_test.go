package answer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Each family is the kind of lines that one program prints.
var families = [][]string{
	{"1", "2", "3", "4", "5", "6"},
	{"a", "b", "c", "d", "e", "f"},
	{"start", "end", "promise", "timeout", "then", "tick"},
	{"script start", "async1 end", "promise1", "promise 2", "setTimeout", "got 3"},
	{"开始", "结束", "微任务", "定时器", "第一", "完成"},
}

var decorations = []string{
	"%s", "%s // sync", "%s // runs in the next turn", "%s (microtask)", "%s（宏任务）", "%s // 同步代码", "%s - macrotask", "%s /* async */",
	"%s (after 1s)", "1秒后 %s", "100ms: %s", "VM41:2 %s", "%s   script.js:2", "%s debugger eval code:1:9", "// %s", "- %s", "`%s`",
	"Microtasks: %s", "it prints %s", "输出 %s", "%s # because the stack is empty",
}

var frames = []string{
	"%s", "Output:\n%s", "输出结果：\n%s", "```\n%s\n```", "%s\n\nbecause microtasks run before timers", "%s\n\n因为同步代码总是最先执行。",
	"Synchronous code always runs first. So the output is:\n%s", "%s\n<· undefined",
}

func decorated(t *rapid.T, items []string) string {
	typed := make([]string, len(items))
	for i, item := range items {
		typed[i] = fmt.Sprintf(rapid.SampledFrom(decorations).Draw(t, "decoration"), item)
	}
	return fmt.Sprintf(rapid.SampledFrom(frames).Draw(t, "frame"), strings.Join(typed, "\n"))
}

func drawOutput(t *rapid.T) []string {
	return rapid.Permutation(rapid.SampledFrom(families).Draw(t, "family")).Draw(t, "lines")[:rapid.IntRange(2, 5).Draw(t, "length")]
}

func TestDecorationChangesNoVerdict(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		output := drawOutput(t)
		for _, given := range [][]string{output, rapid.Permutation(output).Draw(t, "given")} {
			typed := decorated(t, given)
			if reading := read(t, output, typed); (reading.Spells != nil) != slices.Equal(given, output) {
				t.Fatalf("for %q, %q is read as %q", output, typed, reading.Lines)
			}
		}
	})
}

func TestDecorationHidesNoValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		output := drawOutput(t)
		stray := rapid.SampledFrom(append([]string{"7", "null", "[1]", "banana", "got 4", "promise3", "false"}, output...)).Draw(t, "stray")
		at := rapid.IntRange(0, len(output)-1).Draw(t, "at")
		given := slices.Clone(output)
		switch rapid.IntRange(0, 2).Draw(t, "fault") {
		case 0:
			given = slices.Insert(given, at+rapid.IntRange(0, 1).Draw(t, "side"), stray)
		case 1:
			given[at] = stray
		case 2:
			given = slices.Delete(given, at, at+1)
		}
		typed := decorated(t, given)
		if reading := read(t, output, typed); reading.Spells != nil && !slices.Equal(given, output) {
			t.Fatalf("for %q, %q is read as right", output, typed)
		}
	})
}

func TestAHedgeNeverPasses(t *testing.T) {
	hedges := []string{"%s or %s", "%s (or %s)", "%s // or maybe %s", "%s 或 %s", "%s（也可能是 %s）", "either %s or %s", "%s, maybe %s"}
	rapid.Check(t, func(t *rapid.T) {
		output := drawOutput(t)
		given, at := slices.Clone(output), rapid.IntRange(0, len(output)-2).Draw(t, "at")
		given[at] = fmt.Sprintf(rapid.SampledFrom(hedges).Draw(t, "hedge"), output[at], output[at+1])
		if rapid.Bool().Draw(t, "instead") {
			given = slices.Delete(given, at+1, at+2)
		}
		typed := decorated(t, given)
		if reading := read(t, output, typed); reading.Spells != nil {
			t.Fatalf("for %q, %q is read as right", output, typed)
		}
	})
}
