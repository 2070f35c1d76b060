// Package printing writes a worksheet, its key and the teacher's file, through a browser where they are to be PDF.
package printing

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/reports/paper"
)

// Job is a worksheet to write.
type Job struct {
	Worksheet    paper.Worksheet
	Path         string
	TeachersFile *assignment.Assignment // nil where the teacher has it already
}

// Written is what a Job did.
type Written struct {
	Files []string // the sheets, the key, and perhaps the teacher's file
	Notes []i18n.Message
}

// CheckName refuses a file name whose ending is not that of a format.
func CheckName(path string) error {
	if !slices.Contains([]string{".html", ".htm", ".pdf", ".md"}, strings.ToLower(filepath.Ext(path))) {
		return i18n.Errorf("name the file to write with --out, ending in .html, .pdf or .md")
	}
	return nil
}

func (j Job) stem() string { return strings.TrimSuffix(j.Path, filepath.Ext(j.Path)) }

// Write renders every file before it writes any. With no browser to make a PDF, it writes the HTML.
func (j Job) Write(ctx context.Context) (written Written, err error) {
	teachers, err := j.teachersFiles(&written)
	if err != nil {
		return written, err
	}
	w, ending := j.Worksheet, filepath.Ext(j.Path)
	format, browser := strings.ToLower(ending), ""
	if format == ".pdf" {
		if browser, err = chrome.Find(); err != nil {
			return written, err
		}
	}
	if browser != "" {
		w.Paper = cmp.Or(w.Paper, paper.A4)
	} else if format == ".pdf" {
		ending = ".html"
		written.Notes = append(written.Notes, i18n.M("No Chrome, Edge or Chromium was found to make a PDF, so the worksheet is HTML. "+
			"Open it in any browser and print it (Ctrl+P, or Cmd+P on a Mac) at 100%% scale with headers and footers off; "+
			"choose “Save as PDF” there for a PDF. To use a browser that is installed elsewhere, set %s.", chrome.Setting))
	}

	renderers := []func(io.Writer) error{w.HTML, w.KeyHTML}
	if format == ".md" {
		renderers = []func(io.Writer) error{w.Markdown, w.KeyMarkdown}
	}
	documents := make([][]byte, len(renderers))
	for i, render := range renderers {
		var document bytes.Buffer
		if err := render(&document); err != nil {
			return written, err
		}
		documents[i] = document.Bytes()
	}
	if browser != "" {
		// Ctrl-C must stop the browser, and so remove its profile.
		err := safefile.Interruptible(ctx, func(ctx context.Context) error { return toPDF(ctx, browser, documents) })
		if err != nil {
			return written, i18n.Errorf("no PDF was made: %v. Write .html instead, and print that from any browser", err)
		}
	}
	written.Files = []string{j.stem() + ending, j.stem() + ".key" + ending}
	if j.TeachersFile != nil {
		written.Files = append(written.Files, j.TeachersPath())
	}
	return written, safefile.WriteAll(append(teachers, safefile.Holding(written.Files[0], documents[0]), safefile.Holding(written.Files[1], documents[1]))...)
}

// TeachersPath is where the teacher's file goes.
func (j Job) TeachersPath() string { return j.stem() + ".yaml" }

// teachersFiles keeps any other file of that name under a new one: sheets printed from it could not be marked without it.
func (j Job) teachersFiles(written *Written) ([]safefile.File, error) {
	if j.TeachersFile == nil {
		return nil, nil
	}
	path := j.TeachersPath()
	content, err := j.TeachersFile.Marshal()
	if err != nil {
		return nil, err
	}
	files := []safefile.File{safefile.Holding(path, content)}
	earlier, err := assignment.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return files, nil
	} else if err != nil {
		return nil, i18n.Errorf("%s is in the way of the worksheet's own file. Move it, or choose another --out", path)
	}
	old, err := os.ReadFile(path)
	if err != nil || bytes.Equal(old, content) {
		return files, err
	}
	if _, err := os.Stat(classroom.RecordPath(earlier)); err == nil && earlier.Code() != j.TeachersFile.Code() {
		return nil, i18n.Errorf("%s is the file of an exam that has marks. Choose another --out", path)
	}
	name := j.stem() + "." + strings.ToUpper(earlier.Code())
	for kept, n := name+".yaml", 2; ; kept, n = fmt.Sprintf("%s-%d.yaml", name, n), n+1 {
		if there, err := os.ReadFile(kept); err != nil || bytes.Equal(there, old) {
			written.Notes = append(written.Notes, i18n.M("%s was the file of another worksheet, which is now %s", path, kept))
			return slices.Insert(files, 0, safefile.Holding(kept, old)), nil
		}
	}
}

// toPDF replaces each HTML document with its PDF.
func toPDF(ctx context.Context, browser string, documents [][]byte) error {
	tab, stop, err := chrome.Start(context.WithoutCancel(ctx), browser) // so that it is closed, not killed
	if err != nil {
		return err
	}
	defer stop()
	tab, abandon := context.WithCancel(tab)
	defer abandon()
	context.AfterFunc(ctx, abandon)
	for i, html := range documents {
		if documents[i], err = chrome.PDF(tab, html); err != nil {
			return err
		}
	}
	return nil
}
