package classroom

import (
	"os"
	"strings"

	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// Spare returns an error if the file at a path, which is about to be written, is a student's sheet.
func Spare(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose
	}
	if text, _ := textfile.ReadFile(path, sheet.MaxBytes); strings.HasPrefix(strings.TrimSpace(text), sheet.StampPrefix) {
		return i18n.Errorf("%s is a student's sheet, and is never written over. Choose another name", path)
	}
	return nil
}
