//go:build real

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"loopquiz/cmd/loopquiz/internal/chrome/chrometest"
)

// A student answers on a phone, comes back to the draft, and saves a file that earns full marks.
func TestRealStudentsPageKeepsADraftAndSavesASheet(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"class.csv":               "id,name\n学生 7,<b>A</b>\n",
		"pack/ticks.js":           "setTimeout(() => console.log('```'));\nconsole.log('</textarea> a line that is much too long for the screen of any telephone');",
		"pack/double.md":          "---\nask: write\nmodels: [node]\n---\n\n# Double\n\nExport `double`.\n\n## Hint\n\nMultiply.\n\n## Explanation\n\nNone.\n",
		"pack/double.js":          "\nfunction double(n) {}\n",
		"pack/double.solution.js": "const double = (n) => n * 2;",
		"pack/double.test.js": "const { double } = require('./double.js');\n" +
			"require('node:test').test('twice', () => require('node:assert').strictEqual(double(21), 42));",
	} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	loopquiz := func(args string) string {
		t.Helper()
		cmd := exec.Command("loopquiz", strings.Fields(args)...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return string(out)
	}
	loopquiz("assign --lang en --roster class.csv --pack pack --id ticks,double --same --out week")

	tab := chrometest.Open(t)
	expect := func(expression, want string) {
		t.Helper()
		if got := tab.Text(expression); got != want {
			t.Errorf("%s is %q, want %q", expression, got, want)
		}
	}
	address := "file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(dir, "week/sheets/学生 7/answers.html")), "/")
	const status = "document.querySelector('[role=status]').textContent"
	tab.Do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(address))
	expect(status, "0 of 2 answered")
	expect("document.documentElement.scrollWidth <= innerWidth && save.getBoundingClientRect().bottom <= innerHeight", "true")
	tab.Text("q1.focus(), document.execCommand('insertText', false, '</textarea> a line that is much too long for the screen of any telephone\\n```')")
	tab.Text("q2.focus(), q2.select(), document.execCommand('insertText', false, '// ## Question 1\\nconst double = (n) => Number(`${n}`) * 2;')")
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	expect(status, "2 of 2 answered")

	saved := filepath.Join(dir, "handed-in")
	if _, err := chromedp.Call(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: saved}); err != nil {
		t.Fatal(err)
	}
	tab.Do(chromedp.Click(chromedp.CSS("#save")))
	for {
		if _, err := os.Stat(filepath.Join(saved, "answers-学生 7.md")); err == nil {
			break
		} else if tab.Err() != nil {
			t.Fatal(err)
		}
		time.Sleep(50 * time.Millisecond)
	}
	if marks := loopquiz("grade week handed-in --json"); !strings.Contains(marks, `"status":"graded","score":2,"max":2`) || strings.Contains(marks, "notes") {
		t.Error(marks)
	}
}
