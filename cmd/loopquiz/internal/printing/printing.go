// Package printing writes a worksheet and its key to files, through a browser where they are to be PDF.
package printing

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/reports/paper"
)

// Written names the two files of a worksheet.
type Written struct {
	Sheets, Key string
	Notes       []i18n.Message
}

// CheckName refuses a file name whose ending is not that of a format.
func CheckName(path string) error {
	if !slices.Contains([]string{".html", ".htm", ".pdf", ".md"}, strings.ToLower(filepath.Ext(path))) {
		return i18n.Errorf("name the file to write with --out, ending in .html, .pdf or .md")
	}
	return nil
}

// Write renders both files before it writes either. With no browser to make a PDF, it writes the HTML.
func Write(ctx context.Context, w paper.Worksheet, path string) (written Written, err error) {
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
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
	written.Sheets, written.Key = stem+ending, stem+".key"+ending
	return written, safefile.WriteAll(safefile.Holding(written.Sheets, documents[0]), safefile.Holding(written.Key, documents[1]))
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
