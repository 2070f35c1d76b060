package page

import (
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

func stepperPage(t *testing.T, source string, lang i18n.Lang) string {
	t.Helper()
	runs, err := timeline.Explore(new(engine.Engine), engine.Program{Name: "test.js", Source: source, Trusted: true}, model.Node, lang)
	if err != nil {
		t.Fatal(err)
	}
	stepper := Stepper{Title: "<b>title</b>", Lang: lang}
	if stepper.Opens, err = runs.Timeline(0); err != nil {
		t.Fatal(err)
	}
	if stepper.Timelines, err = stepper.Opens.WithAlternatives(); err != nil {
		t.Fatal(err)
	}
	var html strings.Builder
	if err := stepper.Write(&html); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestAProgramsTextCannotLeaveItsPlaceOnThePage(t *testing.T) {
	html := stepperPage(t, "console.log('</script><img src=x><!--');", i18n.English)
	if strings.Count(html, "</script>") != 2 || strings.Contains(html, "<img") || strings.Contains(html, "<b>") || strings.Contains(html, "<!--") {
		t.Error(html)
	}
}

func TestALongRunMakesASmallPageThatKeepsItsOutput(t *testing.T) {
	html := stepperPage(t, `let n = 0;
(function again() { if (++n % 2500 === 0) console.log('at ' + n); if (n < 5000) Promise.resolve().then(again); })();`, i18n.English)
	if len(html) > 1<<20 || !strings.Contains(html, "prints “at 2500”") || !strings.Contains(html, "This page skips") {
		t.Errorf("the page has %d bytes", len(html))
	}
}
