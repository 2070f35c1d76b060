package marks

import (
	"encoding/json"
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

func TestInert(t *testing.T) {
	var log, record strings.Builder
	_, _ = Inert{Out: &log}.Write([]byte("a::b\n  ::error::x\nsay ##[error]x\n"))
	if want := "a::b\n  \\::error::x\nsay ## [error]x\n"; log.String() != want {
		t.Errorf("got %q, want %q", log.String(), want)
	}
	var value string
	_, _ = Inert{Out: &record, JSON: true}.Write([]byte(`"##[error]x"` + "\n"))
	if err := json.Unmarshal([]byte(record.String()), &value); err != nil || value != "##[error]x" || strings.Contains(record.String(), "##[") {
		t.Errorf("%s reads as %q: %v", record.String(), value, err)
	}
}
