package main

import (
	"io"
	"path/filepath"
	"strings"

	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
	"loopquiz/internal/safefile"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

// saveNotes writes a Markdown document to a file, as it is or as a page to print.
func (a *app) saveNotes(path, title, markdown string) (err error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".md":
		err = safefile.WriteBytes(path, []byte("# "+mdtext.Inline(title)+"\n\n"+markdown+"\n"))
	case ".html", ".htm":
		err = safefile.Write(path, func(w io.Writer) error { return page.Notes(w, a.Lang, title, markdown) })
	default:
		err = i18n.Errorf("name the file to write with --out, ending in .html or .md")
	}
	if err == nil {
		a.stderr.Line(a.T("Saved %s.", terminal.Clean(path)))
	}
	return err
}
