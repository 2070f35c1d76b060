// Package sheet holds the format of a student's Markdown sheet, and reads the answers back from whatever has become of it.
package sheet

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"loopquiz/internal/mdtext"
)

// FileName is the name of a sheet in its student's folder.
const FileName = "answers.md"

// Format is the version of the sheets that this release writes.
const Format = 1

// MaxBytes is the most that a sheet may hold.
const MaxBytes = 2 << 20

// StampPrefix is how a sheet starts.
const StampPrefix = "<!-- loopquiz sheet "

// Comment is the first line of a sheet, without its line end.
func (s Stamp) Comment() string {
	comment := fmt.Sprintf("%sformat=%d assignment=%s student=%s questions=%d", StampPrefix, Format, s.Assignment, url.QueryEscape(s.Student), s.Questions)
	for _, number := range s.Code {
		comment += fmt.Sprintf(" code=%d", number)
	}
	return comment + " -->"
}

// ProgramBlock uses a long fence for a program that looks like part of a sheet: the reader mends only short ones.
func ProgramBlock(language, source string) string {
	fence := shortFence
	if slices.ContainsFunc(strings.Split(source, "\n"), startsAnotherPart) {
		fence++
	}
	return mdtext.Block(language, source, fence)
}
