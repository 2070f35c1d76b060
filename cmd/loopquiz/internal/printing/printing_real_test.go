//go:build real

package printing

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/cmd/loopquiz/internal/chrome/chrometest"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/paper"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func worksheetOf(plan assignment.Plan, styles string, lang i18n.Lang) paper.Worksheet {
	e, a := new(engine.Engine), &assignment.Assignment{Language: lang}
	plan.Seed, plan.Variants, plan.OnPaper = "1", 1, true
	must(0, plan.Styles.Set(styles))
	must(a.Freeze(e, plan))
	return paper.Worksheet{Sheets: must(a.VersionSheets(e, a.Versions)), Lang: lang}
}

func rendered(render func(io.Writer) error) string {
	var out strings.Builder
	must(0, render(&out))
	return out.String()
}

// misfits lists whatever is taller than a page, or wider than its place.
const misfits = `[
	...[...document.querySelectorAll('.page')].filter((page) => page.clientHeight > (252 + 30) * 96 / 25.4 + 1),
	...[...document.querySelectorAll('.page, .key, h2, pre, td, .answer, .option, .explanation')].filter((e) => e.scrollWidth > e.clientWidth + 1),
].map((e) => e.tagName + ': ' + e.textContent.slice(0, 300)).join('\n')`

func TestRealPagesFitBothSizesOfPaper(t *testing.T) {
	dir := t.TempDir()
	for i, source := range []string{
		strings.Repeat("console.log('one of many');\n", 62),
		"console.log('" + strings.Repeat("long", 90) + "');\n\tconsole.log('" + strings.Repeat("很长的一行", 30) + "');",
		"setTimeout(() => console.log('a label of many words, that cannot stay on one line of a column'));\n" +
			"Promise.resolve().then(() => console.log('微任务里输出的一行很长很长的文字'));\nconsole.log('');\nconsole.log('end');",
	} {
		must(0, os.WriteFile(filepath.Join(dir, fmt.Sprintf("program-%d.js", i)), []byte(source), 0o666))
	}
	awkward, bank := must(exercises.OpenPack(dir)), exercises.Builtin()
	var tasks exercises.Selection
	for _, item := range must(tasks.Matching(bank)) {
		if item.Exercise.Ask.WantsCode() {
			tasks.IDs = append(tasks.IDs, item.Exercise.ID)
		}
	}

	tab := chrometest.Open(t)
	for lang, size := range map[i18n.Lang]paper.Size{i18n.English: paper.Letter, i18n.Chinese: paper.A4} {
		crowded := worksheetOf(assignment.Plan{Bank: awkward, Selection: exercises.Selection{Count: 3}}, "write,order", lang)
		crowded.Title = strings.Repeat("A title that goes on and on. ", 3)
		crowded.Sheets[0].Student = assignment.Student{ID: strings.Repeat("2027", 9), Name: strings.Repeat("学生甲", 12)}
		for _, w := range []paper.Worksheet{
			crowded,
			worksheetOf(assignment.Plan{Bank: awkward, Selection: exercises.Selection{IDs: []string{"program-2"}}}, "choice", lang),
			worksheetOf(assignment.Plan{Bank: bank, Selection: exercises.Selection{Count: 40}}, "mixed", lang),
			worksheetOf(assignment.Plan{Bank: bank, Selection: tasks}, "write", lang),
		} {
			w.Paper, w.TwoSided = size, size == paper.A4
			checkFit(t, tab, w)
		}
	}
}

func checkFit(t *testing.T, tab chrometest.Tab, w paper.Worksheet) {
	t.Helper()
	sheets := rendered(w.HTML)
	for _, html := range []string{sheets, rendered(w.KeyHTML)} {
		pdf := must(chrome.PDF(tab, []byte(html)))
		if found := tab.Text(misfits); found != "" {
			t.Errorf("%s on %s:\n%s", w.Lang, w.Paper, found)
		}
		printed, cut := bytes.Count(pdf, []byte("/Type /Page\n")), strings.Count(html, `<section class="page">`)
		if html == sheets && printed != cut {
			t.Errorf("%s on %s: %d pages were printed as %d", w.Lang, w.Paper, cut, printed)
		}
	}
}
