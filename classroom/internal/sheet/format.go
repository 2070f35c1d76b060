// Package sheet holds the format of a student's Markdown sheet, and reads the answers back from whatever has become of it.
package sheet

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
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

// Stamp is the comment at the top of a sheet. A student can edit it, so it may confirm who they are but never decides.
type Stamp struct {
	Format     int
	Assignment string
	Student    string
	Questions  int
	Code       []int // the numbers of the questions that are answered with code
}

// findStamp returns the zero Stamp if there is none. An editor may have wrapped it or changed its dashes.
func findStamp(text string) Stamp {
	const longest = 1024
	_, rest, _ := strings.Cut(text, "loopquiz sheet format=")
	rest, _, _ = strings.Cut(rest[:min(len(rest), longest)], ">")
	fields, _ := url.ParseQuery("format=" + strings.Join(strings.Fields(strings.ReplaceAll(rest, `\`, "")), "&"))
	stamp := Stamp{Assignment: fields.Get("assignment"), Student: fields.Get("student")}
	stamp.Format, _ = strconv.Atoi(fields.Get("format"))
	stamp.Questions, _ = strconv.Atoi(fields.Get("questions"))
	for _, text := range fields["code"] {
		number, _ := strconv.Atoi(text)
		stamp.Code = append(stamp.Code, number)
	}
	return stamp
}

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
