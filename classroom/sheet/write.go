// Package sheet writes a student's Markdown sheet, and reads the answers back from whatever has become of it.
package sheet

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/roster"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
	"loopquiz/internal/textfile"
)

// FileName is the name of a sheet in its student's folder.
const FileName = "answers.md"

// Format is the version of the sheets that this release writes.
const Format = 1

// MaxBytes is the most that a sheet may hold.
const MaxBytes = 2 << 20

const stampPrefix = "<!-- loopquiz sheet "

// Write returns a student's empty sheet. Under a heading it puts only the two fences,
// so that any other text there is the student's.
func Write(a *assignment.Assignment, student *roster.Student) []byte {
	lang := a.Language
	text := fmt.Appendf(nil, "%sformat=%d assignment=%s student=%s questions=%d -->\n\n# %s\n\n%s\n\n%s\n",
		stampPrefix, Format, a.Code(), url.QueryEscape(student.ID), len(a.Questions), mdtext.Inline(a.Title),
		lang.T("Student: %s", mdtext.Inline(student.Label())),
		lang.T("Work out what each program prints. Type the lines, in order and one on each line,\n"+
			"into the empty block under the program. If it prints nothing, type (nothing).\n"+
			"Leave the rest as it is, and hand in this file as plain text."))
	for _, task := range a.Tasks(student.ID) {
		text = fmt.Appendf(text, "\n## %s\n\n%s\n```answer\n```\n", heading(lang, task), programBlock(task))
	}
	return text
}

// Spare returns an error if the file at a path, which is about to be written, is a student's sheet.
func Spare(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose
	}
	if text, _ := textfile.ReadFile(path, MaxBytes); strings.HasPrefix(strings.TrimSpace(text), stampPrefix) {
		return i18n.Errorf("%s is a student's sheet, and is never written over. Choose another name", path)
	}
	return nil
}

func heading(lang i18n.Lang, task assignment.Task) string {
	facts := []string{task.Model().Name}
	if task.Model() == model.Browser {
		facts[0] = lang.T("in a browser")
	}
	if path.Ext(task.File) == ".mjs" {
		facts = append(facts, lang.T("ES module"))
	}
	points := lang.T("%s points", strconv.FormatFloat(task.Points, 'f', -1, 64))
	if task.Points == 1 {
		points = lang.T("1 point")
	}
	return lang.T("Question %d (%s, %s)", task.Number, strings.Join(facts, lang.T(", ")), points)
}

// programBlock uses a long fence for a program that looks like part of a sheet: the reader mends only short ones.
func programBlock(task assignment.Task) string {
	fence := shortFence
	if slices.ContainsFunc(strings.Split(task.Source, "\n"), startsAnotherPart) {
		fence++
	}
	return mdtext.Block(task.Language(), task.Source, fence)
}
