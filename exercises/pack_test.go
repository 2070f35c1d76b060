package exercises

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
)

const (
	program = "setTimeout(() => console.log('bus'));\nconsole.log('tea');\n"
	prose   = "---\nlevel: 2\nmodels: [node, node8]\nteaches: [source-order]\n---\n\n# Title\n\n## Hint\n\nWait.\n\n## Explanation\n\nOne.\n\nTwo.\n"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	var list []packFile
	for name, content := range files {
		list = append(list, packFile{name, content})
	}
	if err := writeNew(dir, list); err != nil {
		t.Fatal(err)
	}
	return dir
}

func open(t *testing.T, dir string) *Bank {
	t.Helper()
	b, err := OpenPack(dir)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestNamesGiveIDsTopicsAndOrder(t *testing.T) {
	b := open(t, folderOf(t, map[string]string{
		"q10.js": "", "q2.js": "", "week10/a.js": "", "week9/2_zebra.mjs": "", "week9/10_ant.html": "", "week9/more/1-b.js": "",
		"03_timers/c.js": "", "node_modules/x/index.js": "", ".git/y.js": "", "__MACOSX/._q2.js": "",
	}))
	if got, want := b.IDs(), []string{"q2", "q10", "c", "zebra", "ant", "1-b", "a"}; !slices.Equal(got, want) {
		t.Errorf("ids %v, want %v", got, want)
	}
	if got, want := b.TopicIDs(), []string{"general", "timers", "week9", "week10"}; !slices.Equal(got, want) {
		t.Errorf("topics %v, want %v", got, want)
	}
	borrowed, _ := b.Topic("Timers", i18n.Chinese)
	if builtin, _ := Builtin().Topic("timers", i18n.Chinese); borrowed != builtin {
		t.Errorf("the topic timers is %+v", borrowed)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	typed := strings.NewReplacer("---\nlevel", "\n--- \nLevel", "[node, node8]", "Node，node8", "[source-order]", "\n  - source-order", "## Hint", "##hint:").Replace
	for name, files := range map[string]map[string]string{
		"clean":  {"a.js": program, "a.md": prose},
		"BOM":    {"a.js": "\uFEFF" + program, "a.md": "\uFEFF" + prose},
		"CRLF":   {"a.js": crlf(program), "a.md": crlf(prose)},
		"UTF-16": {"a.js": utf16(crlf(program)), "a.md": utf16(crlf(prose))},
		"case":   {"A.JS": program, "a.MD": prose, ".DS_Store": "\x00", "Thumbs.db": "\x00"},
		"typed":  {"a.js": program, "a.md": typed(prose)},
	} {
		e, err := open(t, folderOf(t, files)).Find("a")
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if e.Program.Source != program || e.Program.Trusted || filepath.Ext(e.Program.Name) != ".js" || e.Level != 2 ||
			!slices.Equal(e.Models, []*model.Model{model.Node, model.Node8}) || len(e.Teaches) != 1 || !reflect.DeepEqual(e.English, Text{Title: "Title", Hints: []string{"Wait."}, Explanation: "One.\n\nTwo."}) {
			t.Errorf("%s: read %+v", name, e)
		}
	}
}

func TestABareProgramSuitsTheModelsThatCanRunIt(t *testing.T) {
	for source, want := range map[string]string{
		program:                                "browser node node8",
		"setImmediate(() => console.log(1))":   "node node8",
		"queueMicrotask(() => console.log(1))": "browser node",
		"setImmediate?.(console.log)":          "node",
		"console.log(document.body.id)":        "browser",
		"console.log(":                         "browser",
	} {
		e := all(t, open(t, folderOf(t, map[string]string{"a.js": source})))[0]
		if got := strings.Join(model.IDs(e.Models), " "); got != want {
			t.Errorf("%s: models %s, want %s", source, got, want)
		}
	}
}

func TestOneBrokenExerciseLeavesTheOthersUsable(t *testing.T) {
	b := open(t, folderOf(t, map[string]string{"good.js": program, "good.md": prose, "bad.js": program, "bad.md": "---\nlevel: 1\nmodles: node\n---\n"}))
	if _, err := b.Find("good"); err != nil {
		t.Error(err)
	}
	if _, err := b.All(); err == nil || !strings.Contains(err.Error(), `bad.md:3: unknown field "modles"`) {
		t.Errorf("All: %v", err)
	}
}

func TestAWrittenPackReadsBackTheSame(t *testing.T) {
	var sample []*Exercise
	for _, id := range []string{"two-timers", "two-reads", "a-person-clicks", "top-level-await"} {
		e, err := Builtin().Find(id)
		if err != nil {
			t.Fatal(err)
		}
		sample = append(sample, e)
	}
	dir := t.TempDir()
	for range 2 {
		if err := WritePack(dir, sample); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range sample {
		got, err := open(t, dir).Find(want.ID)
		if err != nil {
			t.Fatal(err)
		}
		got.Program.Name, got.Program.Trusted = filepath.Base(got.Program.Name), true
		if !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v, want %+v", got, want)
		}
	}
}

func TestWritingNeverReplacesAnEditedFile(t *testing.T) {
	dir := folderOf(t, map[string]string{"call-stack/zero-delay.js": "mine"})
	if err := WritePack(dir, all(t, Builtin())[:3]); err == nil {
		t.Error("no error")
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	if kept, _ := os.ReadFile(files[0]); len(files) != 1 || string(kept) != "mine" || IsPack(dir) {
		t.Errorf("left %v, with %q", files, kept)
	}
}

func TestProseSurvivesMarkdown(t *testing.T) {
	blocks := rapid.SampledFrom([]string{"plain", "微任务", "---", "- item", "### Deeper", "# Not a title", "```md\n## Hint\n```", "`code`"})
	section := rapid.Map(rapid.SliceOfN(blocks, 0, 4), func(list []string) string { return strings.Join(list, "\n\n") })
	rapid.Check(t, func(t *rapid.T) {
		want := Text{rapid.SampledFrom([]string{"", "A: title", "标题"}).Draw(t, "title"), rapid.SampledFrom([]string{"", "Do it.\n\n- So."}).Draw(t, "statement"), []string{"First.", "Second."}, section.Draw(t, "explanation")}
		lang := rapid.SampledFrom([]i18n.Lang{i18n.English, i18n.Chinese}).Draw(t, "lang")
		var found problems
		_, body, _ := cutFrontMatter("---\nlevel: 1\n---\n" + want.markdown(lang))
		if got, _ := readProse("a.md", body, 1, &found); !reflect.DeepEqual(got, want) || found != nil {
			t.Errorf("read %+v, with %v", got, found)
		}
	})
}

func TestATaskIsReadWithItsSolutionAndScenarios(t *testing.T) {
	const statement = "---\nask: write\n---\n# Both\n\nWait for both.\n\n## Hint 1\n\nOne.\n\n## Hint 2\n\nTwo.\n"
	b := open(t, folderOf(t, map[string]string{
		"1_both.js": "start", "1_both.solution.js": "solution", "1_both.test.js": "scenarios", "1_both.md": statement,
		"2_half.js": "", "2_half.md": statement, "3_plain.test.js": program,
	}))
	if got, want := b.IDs(), []string{"both", "half", "plain.test"}; !slices.Equal(got, want) {
		t.Errorf("ids %v, want %v", got, want)
	}
	e, err := b.Find("both")
	if err != nil {
		t.Fatal(err)
	}
	if *e.Task != (Task{"solution", "scenarios"}) || !reflect.DeepEqual(e.English, Text{Title: "Both", Statement: "Wait for both.", Hints: []string{"One.", "Two."}}) {
		t.Errorf("read %+v", e)
	}
	if _, err := b.Find("half"); err == nil || !strings.Contains(err.Error(), "2_half.solution.js") {
		t.Errorf("a task with no solution: %v", err)
	}
}

func TestATrackFollowsItsOwnOrderAndHost(t *testing.T) {
	b := open(t, folderOf(t, map[string]string{
		"week/a.js": program, "week/b.js": program, "week/b.md": prose, "week/c.js": program,
		"web.track.md": "---\nhost: browser\nexercises: [c, week]\n---\n# Web\n", "week/why.card.md": "# Why?\n\nBecause.\n",
	}))
	track, err := b.Track("Web", i18n.Chinese)
	if err != nil || track.Title != "Web" || !slices.Equal(track.Exercises, []string{"c", "a", "b"}) {
		t.Fatalf("track %+v, %v", track, err)
	}
	if list := all(t, b); track.ModelFor(list[0]) != model.Browser || track.ModelFor(list[1]) != nil {
		t.Error("the track does not keep to the browser")
	}
	if cards, err := b.Cards(i18n.English); err != nil || !slices.Equal(cards, []Card{{"why", "week", "Why?", "Because."}}) {
		t.Errorf("cards %+v, %v", cards, err)
	}
}

func TestNamesAndFieldsCountInAnySpelling(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"Pack.yml": "format: 2\n", "Fast.Track.md": "---\nexercises: [a]\n---\n# Quick\n\nShort.\n",
		"a.js": program, "a.md": strings.Replace(prose, "source-order", "Source-Order", 1),
		"b.js": program, "b.md": "# Title\n", "b.zh-CN.md": prose,
	})
	if !IsPack(dir) {
		t.Error("Pack.yml makes no pack")
	}
	b := open(t, dir)
	if track, err := b.Track("fast", i18n.English); err != nil || track.Title != "Quick" || track.About != "Short." {
		t.Errorf("the track is %+v, %v", track, err)
	}
	if teaching := slices.Collect(b.Teaching("source-order")); len(teaching) != 2 {
		t.Errorf("%d exercises teach source-order, want 2", len(teaching))
	}
}
