package exercises

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/internal/textfile"
)

//go:embed starter
var starter embed.FS

// packFile is a file to write, with its path inside the pack.
type packFile struct{ name, content string }

// IsPack reports whether a folder has a pack's settings file.
func IsPack(dir string) bool {
	items, _ := os.ReadDir(dir) // a folder that cannot be read is no pack
	return slices.ContainsFunc(items, func(item fs.DirEntry) bool { return isSettings(item.Name()) })
}

// NewPack starts a pack with a lesson, exercises and a task to copy, and returns the paths that it wrote.
func NewPack(dir string) (paths []string, err error) {
	if IsPack(dir) {
		return nil, i18n.Errorf("%s is a pack already, so nothing was written. To add an exercise, save a program in it", dir)
	}
	var files []packFile
	err = fs.WalkDir(starter, ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil || item.IsDir() {
			return err
		}
		content, err := starter.ReadFile(name)
		name = strings.TrimPrefix(name, "starter/")
		files = append(files, packFile{name, string(content)})
		paths = append(paths, filepath.Join(dir, name))
		return err
	})
	if err != nil {
		return nil, err
	}
	return paths, writeNew(dir, files)
}

// WritePack saves exercises as a pack, or adds them to the one that is in the folder.
// It writes nothing if that would replace a file that has other content.
func WritePack(dir string, list []*Exercise) error {
	var files []packFile
	if !IsPack(dir) {
		files = append(files, packFile{settingsFile, fmt.Sprintf("format: %d\n", Format)})
	}
	for _, e := range list {
		files = append(files, e.files()...)
	}
	return writeNew(dir, files)
}

func (e *Exercise) files() []packFile {
	stem := filepath.Join(e.Topic, e.ID)
	_, ending := splitEnding(e.Program.Name)
	if format, _ := trace.FormatOf(ending); format == "" {
		ending = ".js"
	}
	files := []packFile{
		{stem + ending, e.Program.Source},
		{stem + englishEnding, e.frontMatter() + "\n" + e.English.markdown(i18n.English)},
	}
	if e.Task != nil {
		files = append(files, packFile{stem + solutionMark + ending, e.Task.Solution}, packFile{stem + scenariosMark + ending, e.Task.Scenarios})
	}
	if !e.Chinese.IsZero() {
		files = append(files, packFile{stem + chineseEnding, e.Chinese.markdown(i18n.Chinese)})
	}
	return files
}

func (e *Exercise) frontMatter() string {
	lines := []string{frontMatterRule, fmt.Sprint("level: ", max(e.Level, 1))}
	addList := func(name string, words []string) {
		if len(words) > 0 {
			lines = append(lines, name+": ["+strings.Join(words, ", ")+"]")
		}
	}
	addList("models", model.IDs(e.Models))
	if e.Ask != AskOrder && e.Ask != "" {
		lines = append(lines, "ask: "+string(e.Ask))
	}
	addList("teaches", asStrings(e.Teaches))
	addList("mends", asStrings(e.Mends))
	return strings.Join(append(lines, frontMatterRule, ""), "\n")
}

// writeNew writes the files that are not there yet, once it has seen that the others are unchanged.
func writeNew(dir string, files []packFile) error {
	var missing []safefile.File
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		if !filepath.IsLocal(file.name) {
			return i18n.Errorf("%s would be outside the pack", file.name)
		}
		switch existing, err := textfile.ReadOrdinary(path, engine.MaxSourceBytes); {
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, safefile.Holding(path, []byte(file.content)))
		case err != nil:
			return err
		case existing != file.content:
			return i18n.Errorf("%s exists and has other content, so nothing was written. Choose another folder", path)
		}
	}
	return safefile.WriteAll(missing...)
}
