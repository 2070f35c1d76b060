//go:build real

package printing

import (
	"bytes"
	"strings"
	"testing"

	"loopquiz/classroom/exam"
	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/cmd/loopquiz/internal/chrome/chrometest"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// misfits lists whatever is taller than a page, or wider than its place.
const misfits = `[
	...[...document.querySelectorAll('.page')].filter((page) => page.clientHeight > (252 + 30) * 96 / 25.4 + 1),
	...[...document.querySelectorAll('.page, .key, h2, pre, td, .answer, .option, .explanation')].filter((e) => e.scrollWidth > e.clientWidth + 1),
].map((e) => e.tagName + ': ' + e.textContent.slice(0, 300)).join('\n')`

func TestRealPagesFitBothSizesOfPaper(t *testing.T) {
	awkward := packOf(t,
		strings.Repeat("console.log('one of many');\n", 62),
		"console.log('"+strings.Repeat("long", 90)+"');\n\tconsole.log('"+strings.Repeat("很长的一行", 30)+"');",
		"setTimeout(() => console.log('a label of many words, that cannot stay on one line of a column'));\n"+
			"Promise.resolve().then(() => console.log('微任务里输出的一行很长很长的文字'));\nconsole.log('');\nconsole.log('end');",
	)
	exams := []*exam.Exam{setExam(t, exercises.Builtin(), 40, "mixed"), setExam(t, awkward, 3, "write,order"), setExam(t, awkward, 1, "choice")}
	exams[1].Title = strings.Repeat("A title that goes on and on. ", 3)
	exams[1].Sheets[0].Student = exam.Student{ID: strings.Repeat("2027", 9), Name: strings.Repeat("学生甲", 12)}

	tab := chrometest.Open(t)
	for _, set := range exams {
		for _, w := range []Worksheet{{Exam: set, Lang: i18n.English, Paper: Letter}, {Exam: set, Lang: i18n.Chinese, Paper: A4, TwoSided: true}} {
			sheets := rendered(t, w.HTML)
			for _, html := range []string{sheets, rendered(t, w.KeyHTML)} {
				pdf, err := chrome.PDF(tab, []byte(html))
				if err != nil {
					t.Fatal(err)
				}
				if found := tab.Text(misfits); found != "" {
					t.Errorf("%s on %s:\n%s", w.Lang, w.Paper, found)
				}
				printed, cut := bytes.Count(pdf, []byte("/Type /Page\n")), strings.Count(html, `<section class="page">`)
				if html == sheets && printed != cut {
					t.Errorf("%s on %s: %d pages were printed as %d", w.Lang, w.Paper, cut, printed)
				}
			}
		}
	}
}
