package exercises

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"loopquiz/internal/i18n"
)

//go:embed starter
var starter embed.FS

// IsPack reports whether a folder has a pack's settings file.
func IsPack(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, settingsFile))
	return err == nil
}

// NewPack starts a pack with a lesson, exercises and a task to copy, and returns the paths that it wrote.
func NewPack(dir string) ([]string, error) {
	if IsPack(dir) {
		return nil, i18n.Errorf("%s is a pack already, so nothing was written. To add an exercise, save a program in it", dir)
	}
	var files []packFile
	var paths []string
	err := fs.WalkDir(starter, ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil || item.IsDir() {
			return err
		}
		content, err := starter.ReadFile(name)
		name = strings.TrimPrefix(name, "starter/")
		files, paths = append(files, packFile{name, string(content)}), append(paths, filepath.Join(dir, name))
		return err
	})
	if err != nil {
		return nil, err
	}
	return paths, writeNew(dir, files)
}
