package answer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	_ "loopquiz/internal/seeded"
)

// awkward lines hold each other, separators and list numbers, or differ only in case, spacing or quotes.
var awkward = []string{
	"1", "2", "12", "1 2", "1,2", "[ 1, 2 ]", "[ 1, '2' ]", "-1", "1.2", "1. a", "2) b", "#1",
	"a", "A", "b", "ab", "a b", "a  b", "a, b", "a -> b", "-> a", "- a", `"a"`, "  a", "it's", "a|b",
	"开始", "开始，结束", "结束", "---", "✅", "{ a: 1 }", "nothing",
}

func eachLine(format func(i int, line string) string, separator string) func([]string) string {
	return func(lines []string) string {
		typed := make([]string, len(lines))
		for i, line := range lines {
			typed[i] = format(i, line)
		}
		return strings.Join(typed, separator)
	}
}

func joinedBy(separator string) func([]string) string {
	return func(lines []string) string { return strings.Join(lines, separator) }
}

func asJSON(lines []string) string {
	text, _ := json.Marshal(lines)
	return string(text)
}

// exact ways of typing show where each line ends; loose ones may not.
var (
	exact = []func([]string) string{joinedBy("\n"), joinedBy("\r\n"), asJSON}
	loose = []func([]string) string{
		joinedBy(", "), joinedBy(","), joinedBy(" "), joinedBy(" -> "), joinedBy("、"), joinedBy("; "),
		eachLine(func(i int, line string) string { return fmt.Sprintf("%d. %s", i+1, line) }, "\n"),
		eachLine(func(_ int, line string) string { return "• " + line }, "\n"),
	}
)

func readerOf(output []string) *Reader {
	return NewReader(engine.Program{}, []engine.Order{{Lines: output}}, nil)
}

func read(t interface{ Fatal(...any) }, output []string, typed string) Reading {
	reading, ok := readerOf(output).Read(typed)
	if !ok {
		t.Fatal("refused")
	}
	return reading
}

func TestExactTypingIsReadBackAsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		output := rapid.SliceOfN(rapid.SampledFrom(awkward), 1, 8).Draw(t, "output")
		given := rapid.Permutation(output).Draw(t, "given")
		typed := rapid.SampledFrom(exact).Draw(t, "way")(given)
		if reading := read(t, output, typed); !slices.Equal(reading.Lines, given) || (reading.Spells != nil) != slices.Equal(given, output) {
			t.Fatalf("%q is read as %+v", typed, reading)
		}
	})
}

// A loose answer can fail only by being the plain spelling of other lines, which no reader could tell apart.
func TestLooseTypingKeepsRightAndWrongApart(t *testing.T) {
	// An indent does not show in a list on one line.
	lines := slices.DeleteFunc(slices.Clone(awkward), func(line string) bool { return line == "  a" })
	squeezed := func(typed string) string { return strings.ReplaceAll(typed, " ", "") }
	rapid.Check(t, func(t *rapid.T) {
		output := rapid.SliceOfN(rapid.SampledFrom(lines), 1, 8).Draw(t, "output")
		way := rapid.SampledFrom(loose).Draw(t, "way")
		if reading := read(t, output, way(output)); reading.Spells == nil {
			t.Fatalf("the right answer %q is read as %q", way(output), reading.Lines)
		}
		given := rapid.Permutation(output).Draw(t, "given")
		if squeezed(way(given)) != squeezed(way(output)) && read(t, output, way(given)).Spells != nil {
			t.Fatalf("the wrong answer %q is read as right", way(given))
		}
	})
}

func TestWordsAroundTheLines(t *testing.T) {
	for _, c := range []struct {
		output, typed string
		right         bool
	}{
		{"a|b|c", "a, then b and c", true},
		{"a|b|c", "a and then b, and then c", true},
		{"a|b|c", "a then c then b", false},
		{"a|b|c", "a, then, b, c", true},
		{"a|b|then c", "a\nthen\nb\nthen c", false},
		{"a|b|c", "a b c then", false},
		{"a|b|c", `["a", "then b", "c"]`, false},
		{"a|then|b", "a then b", true},
		{"a|b|then", "a then b then", false},
		{"start|then 1|handle", "start, then 1 and handle", true},
		{"then 1|2", "then 1, then 2", false},
		{"a|b|c", "First a, then b and finally c", true},
		{"1|4|3", "先输出1，再输出4，最后打印3", true},
		{"1|4|3", "答案是：1 4 3", true},
		{"a|b|a b", "a b then a then b", false},
		{"1|4|3", "1然后4然后3", true},
		{"开始|结束|微任务", "开始，然后结束，最后是微任务", true},
		{"a|b|c", "Step 1: a\nStep 2: b\nStep 3: c", true},
		{"a|b|c", "step 1 a, step 2 b, step 3 c", true},
		{"a|b|c", "Step 2: a, Step 1: b, Step 3: c", false},
		{"2|1", "Step 1: 2 Step 2: 1", true},
		{"1|2|2|1", "Step 1: 2 Step 2: 1", false},
		{"step 1|step 2|end", "step 1, step 2, end", true},
		{"a|b|c", "第1步 a 第2步 b 第3步 c", true},
		{"1|4|3", "第一步：1，第二步：4，第三步：3", true},
		{"a|b|a, b", "a, b,a,b", false},
		{"a|b|a, b", "a,b,a, b", true},
		{"b|-> a|c", "b -> -> a -> c", true},
		{"-> a|b|-> c", "-> a -> b -> -> c", true},
		{"b|a|-> a", "b -> a -> -> a", true},
		{"b|-> a|a", "b -> a -> -> a", false},
	} {
		if reading := read(t, strings.Split(c.output, "|"), c.typed); (reading.Spells != nil) != c.right {
			t.Errorf("%s: %q is read as %q", c.output, c.typed, reading.Lines)
		}
	}
}

func TestAWrongValueIsOneLine(t *testing.T) {
	for _, c := range []struct{ output, typed, want string }{
		{"1|2", "1undefined", "1|undefined"},
		{"1|2", "156", "1|5|6"},
		{"two|[ 'one', 'two' ]", "two, ['two','one']", "two|['two','one']"},
		{"two|[ 1 ]|end", "[two, x, end]", "two|x|end"},
	} {
		if got := strings.Join(read(t, strings.Split(c.output, "|"), c.typed).Lines, "|"); got != c.want {
			t.Errorf("%q is read as %s, not %s", c.typed, got, c.want)
		}
	}
}

func TestGuessBetweenTwoLinesIsNoMatch(t *testing.T) {
	if reading := read(t, []string{"ab", "AB"}, "Ab, aB"); reading.Spells != nil || len(reading.Unknown) != 2 {
		t.Errorf("got %+v", reading)
	}
}

func TestOverlappingLinesAreRefusedNotSlow(t *testing.T) {
	long := strings.Repeat("a", 20_000)
	if _, ok := readerOf([]string{long, "b"}).Read(long + long); ok {
		t.Error("read an answer that needs 400 million comparisons")
	}
}

func FuzzRead(f *testing.F) {
	for _, way := range slices.Concat(exact, loose) {
		f.Add(strings.Join(awkward[:9], "\n")+"\n\n开始", way(awkward[:9]))
	}
	f.Add("a\n\nb", "①a ②'' ③b")
	f.Fuzz(func(t *testing.T, printed, typed string) {
		output := strings.Split(printed, "\n")
		reader := readerOf(output)
		reading, _ := reader.Read(typed)
		for _, line := range reading.Lines {
			isPrinted := slices.ContainsFunc(output, func(o string) bool { return Visible(o) == line })
			if !isPrinted && !slices.Contains(reading.Unknown, line) {
				t.Errorf("%q is neither printed nor unknown", line)
			}
		}
		if reading.Spells != nil && reading.Unknown != nil && !reading.Ambiguous {
			t.Errorf("right, but with the unknown words %q", reading.Unknown)
		}
	})
}
