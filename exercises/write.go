package exercises

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

// packFile is a file to write, with its path inside the pack.
type packFile struct{ name, content string }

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
	if len(e.Models) > 0 {
		lines = append(lines, "models: ["+strings.Join(model.IDs(e.Models), ", ")+"]")
	}
	if e.Ask != AskOrder && e.Ask != "" {
		lines = append(lines, "ask: "+string(e.Ask))
	}
	if len(e.Teaches) > 0 {
		lines = append(lines, "teaches: ["+strings.Join(misconceptionIDs(e.Teaches), ", ")+"]")
	}
	if len(e.Mends) > 0 {
		lines = append(lines, "mends: ["+strings.Join(misconceptionIDs(e.Mends), ", ")+"]")
	}
	return strings.Join(append(lines, frontMatterRule, ""), "\n")
}

// writeNew writes the files that are not there yet, once it has seen that the others are unchanged.
func writeNew(dir string, files []packFile) error {
	var missing []safefile.File
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		switch existing, err := os.ReadFile(path); {
		case !filepath.IsLocal(file.name):
			return i18n.Errorf("%s would be outside the pack", file.name)
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, safefile.Holding(path, []byte(file.content)))
		case err != nil:
			return err
		case string(existing) != file.content:
			return i18n.Errorf("%s exists and has other content, so nothing was written. Choose another folder", path)
		}
	}
	return safefile.WriteAll(missing...)
}
