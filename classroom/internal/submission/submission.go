// Package submission finds and reads what students handed in: files, folders, zips and form exports.
// It follows no link, runs nothing, and caps the size of everything that it reads.
package submission

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"loopquiz/classroom/internal/charset"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
)

// Submission is one sheet, one row of a form or one file of code, or the reason why a file is none of them.
type Submission struct {
	Path   string
	Packed bool // it is inside a zip, so Path names no file on disk
	Origin Origin

	Task string // the id of the task that the file is named for, if any

	// One of these is set.
	Code  *Code
	Sheet *sheet.Sheet
	Row   *Row
	Err   error
}

// Origin is where a file was found, which is all that says whose it is.
type Origin struct {
	Argument int      // which of the paths given to Find led to it
	Named    bool     // it is that path itself
	Root     string   // the name of that folder, or of the folder around that file
	Names    []string // the folders and zips below Root, the outermost first, and then the file
}

func (o Origin) child(names ...string) Origin {
	o.Named, o.Names = false, slices.Concat(o.Names, names)
	return o
}

// source is a file that has been found but not yet read.
type source struct {
	path   string
	origin Origin
	packed bool
	task   string
	open   func() (io.ReadCloser, error)
	row    *Row
}

// Options say how to read a batch.
type Options struct {
	Encoding  charset.Encoding
	Exercises []string            // the id of each question's exercise, by which a form may title it
	IDColumn  string              // the heading of the form's column that says who answered, if the teacher names one
	Tasks     []string            // those of the Exercises that are answered with code
	Due       time.Time           // the deadline, if there is one
	Whose     func(Origin) string // gives the same text for the files that seem to be one person's; may be nil
}

// Batch is everything that some paths hold, in a fixed order.
type Batch struct {
	Options
	Bundles  []Bundle
	Warnings []i18n.Message
	HasForm  bool

	sources  []source
	archives []io.Closer
	readers  chan struct{} // bounds what is in memory at once
}

// Find lists the files without reading any sheet. Only a path that does not exist, or a form or lone zip
// that cannot be read, is an error: trouble with one student's file is that student's result.
func Find(paths []string, options Options) (*Batch, error) {
	b := &Batch{Options: options, readers: make(chan struct{}, runtime.GOMAXPROCS(0))}
	for i, path := range paths {
		if err := b.add(i, path, len(paths) == 1); err != nil {
			b.Close()
			return nil, err
		}
	}
	b.Bundles, b.sources = b.bundles(b.sources), nil
	return b, nil
}

// Close closes the zips that were named.
func (b *Batch) Close() {
	for _, archive := range b.archives {
		archive.Close()
	}
}

func (b *Batch) add(argument int, path string, isAlone bool) error {
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return b.addFolder(path, Origin{Argument: argument, Root: filepath.Base(absolute)})
	}
	origin := Origin{Argument: argument, Named: true, Root: filepath.Base(filepath.Dir(absolute)), Names: []string{info.Name()}}
	switch ending := extension(path); {
	case info.Mode()&fs.ModeSymlink != 0 && isFolder(path):
		hint := i18n.Errorf("this is a link, and links are not followed. If it is your own link to a folder, end its name with %c", filepath.Separator)
		b.sources = append(b.sources, b.newSource(path, origin, failing(hint)))
		return nil
	case !info.Mode().IsRegular():
	case slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls"}, ending):
		b.HasForm = true
		return b.addForm(path, origin)
	case ending == ".zip":
		if archive, err := zip.OpenReader(path); archive != nil {
			b.archives = append(b.archives, archive)
			b.sources = append(b.sources, b.entries(&archive.Reader, path, Origin{Argument: argument, Root: info.Name()})...)
			return nil
		} else if isAlone {
			return i18n.Errorf("%s: %v", path, brokenZip(err))
		}
	}
	b.addFile(path, origin, info.Mode())
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (b *Batch) addFolder(folder string, origin Origin) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path, inner := filepath.Join(folder, entry.Name()), origin.child(entry.Name())
		switch {
		case isClutter(entry.Name()):
		case entry.IsDir():
			if err := b.addFolder(path, inner); err != nil {
				b.sources = append(b.sources, b.newSource(path, inner, failing(err)))
			}
		case b.mayBeWork(inner):
			b.addFile(path, inner, entry.Type())
		}
	}
	return nil
}

func (b *Batch) addFile(path string, origin Origin, mode fs.FileMode) {
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	b.sources = append(b.sources, b.newSource(path, origin, ifRegular(mode, open)))
}

func (b *Batch) newSource(path string, origin Origin, open func() (io.ReadCloser, error)) source {
	return source{path: path, origin: origin, task: b.taskOf(origin.Names[len(origin.Names)-1]), open: open}
}

func ifRegular(mode fs.FileMode, open func() (io.ReadCloser, error)) func() (io.ReadCloser, error) {
	switch {
	case mode&fs.ModeSymlink != 0:
		return failing(i18n.Errorf("this is a link, and links are not followed. Hand in the file itself"))
	case !mode.IsRegular():
		return failing(i18n.Errorf("this is not an ordinary file"))
	}
	return open
}

func failing(err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, err }
}

// isClutter spots what operating systems, editors and tools leave beside a student's work.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX" || name == "node_modules"
}

// mayBeWork reports whether a file may be an attempt to hand in work, if only in the wrong format.
func (b *Batch) mayBeWork(origin Origin) bool {
	name := origin.Names[len(origin.Names)-1]
	ending := extension(name)
	return slices.Contains([]string{"", ".md", ".markdown", ".txt", ".zip", ".docx", ".rtf"}, ending) || IsNamedAsSheet(name) || !wrongFormat(ending).IsZero() ||
		origin.LMS() != LMSName{} || b.taskOf(name) != ""
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }
