package marks

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/reports/terminal"
)

// annotationsPerLevel is how many errors, and how many warnings, GitHub shows for one step.
const annotationsPerLevel = 10

// Annotator writes the workflow commands that put remarks on the lines of a sheet.
type Annotator struct {
	Out       io.Writer
	Lang      exercises.Lang
	Workspace string // the root of the repository, to which paths are relative

	errors, warnings int
}

// Marks annotates the notes as warnings, and the answers that lost points as errors.
func (a *Annotator) Marks(marks *classroom.Marks) {
	for _, warning := range marks.Warnings {
		a.annotate("warning", &a.warnings, classroom.Place{}, 0, "loopquiz", a.Lang.Say(warning))
	}
	for _, r := range marks.Results {
		a.Notes(r.Notes)
		if meaning := meaning(a.Lang, r.Status); meaning != "" && !marks.WholeClass && r.Status != classroom.Excused {
			a.annotate("error", &a.errors, r.Place, 0, r.Student.ID, meaning)
			continue
		}
		for _, answer := range r.Answers {
			if answer.Score < answer.Max && a.errors < annotationsPerLevel {
				a.annotate("error", &a.errors, answer.Place, answer.EndLine, headline(a.Lang, answer), fullText(a.Lang, answer))
			}
		}
	}
}

// Notes annotates notes as warnings.
func (a *Annotator) Notes(notes []classroom.Note) {
	for _, note := range notes {
		a.annotate("warning", &a.warnings, note.Place, 0, "loopquiz", a.Lang.Say(note.Message))
	}
}

func (a *Annotator) annotate(level string, count *int, place classroom.Place, endLine int, title, message string) {
	*count++
	if *count > annotationsPerLevel {
		return
	}
	properties := ""
	switch {
	case place.Packed:
		message = place.String() + ": " + message
	case place.Line > 0:
		properties = fmt.Sprintf("file=%s,line=%d,endLine=%d,", escapeProperty(a.relative(place.Path)), place.Line, max(endLine, place.Line))
	case place.Path != "":
		properties = fmt.Sprintf("file=%s,", escapeProperty(a.relative(place.Path)))
	}
	fmt.Fprintf(a.Out, "::%s %stitle=%s::%s\n", level, properties, escapeProperty(title), escapeMessage(message))
}

func (a *Annotator) relative(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		if inside, err := filepath.Rel(a.Workspace, absolute); err == nil && filepath.IsLocal(inside) {
			path = inside
		}
	}
	return filepath.ToSlash(path)
}

func escapeMessage(text string) string {
	return strings.NewReplacer("%", "%25", "\n", "%0A", "##[", "## [").Replace(terminal.Clean(text))
}

func escapeProperty(text string) string {
	return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(escapeMessage(text))
}

// StepOutputs returns the outputs of the action. Only one student's work, or one group's, has a status and a score.
func StepOutputs(marks *classroom.Marks) []byte {
	outputs := fmt.Appendf(nil, "max=%s\ngraded=%d\n", classroom.Points(marks.Max), marks.Counts()[classroom.Graded])
	if len(marks.Results) == 1 || !marks.WholeClass && len(marks.Results) > 0 {
		outputs = fmt.Appendf(outputs, "status=%s\nscore=%s\n", marks.Results[0].Status, classroom.Points(marks.Results[0].Score))
	}
	return outputs
}
