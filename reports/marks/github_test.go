package marks

import (
	"path/filepath"
	"strings"
	"testing"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
)

func TestAnnotationsAreEscapedAndCapped(t *testing.T) {
	var log strings.Builder
	workspace := t.TempDir()
	a := Annotator{Out: &log, Workspace: workspace}
	for range 2 * annotationsPerLevel {
		a.Notes([]classroom.Note{{Place: classroom.Place{Path: filepath.Join(workspace, "a,b", "x.md"), Line: 3}, Message: i18n.M("%v", "100%\n::error::x")}})
	}
	const want = "::warning file=a%2Cb/x.md,line=3,endLine=3,title=loopquiz::100%25%0A::error::x\n"
	if log.String() != strings.Repeat(want, annotationsPerLevel) {
		t.Error(log.String())
	}
}
