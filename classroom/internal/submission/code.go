package submission

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"loopquiz/engine/trace"
)

// MaxAnswerBytes is the most that one answer, or one file of code, may hold.
const MaxAnswerBytes = 64 << 10

// Code is a student's solution to a task.
type Code struct {
	Ending string // such as .js or .ts
	Source string
}

// taskOf returns the id of the task that a file such as write-debounce.js, or 007-write-debounce (1).js, is for, or "".
func (o Options) taskOf(name string) (id string) {
	stem, ending := splitCodeName(name)
	if ending == "" {
		return ""
	}
	for _, task := range o.Tasks {
		_, after, found := strings.Cut(spaced(stem), spaced(task))
		isAboutIt := slices.ContainsFunc(strings.Fields(after), func(word string) bool { return word == "test" || word == "spec" || word == "d" })
		if found && !isAboutIt && len(task) > len(id) {
			id = task
		}
	}
	for _, task := range o.Tasks {
		if id == "" && task == "write-"+stem { // the function's own name
			id = task
		}
	}
	if id == "" && len(o.Tasks) == 1 && slices.Contains([]string{"solution", "answer", "index", "main"}, stem) {
		return o.Tasks[0]
	}
	return id
}

// KeptItsName reports whether a file is still called what it was handed out as.
func KeptItsName(path, handedOut string) bool {
	_, name := ReadLMSName(filepath.Base(path))
	return strings.EqualFold(name, handedOut)
}

// AddedTo is what a file's name adds to the one that it was handed out under, but for a browser's "(1)".
func AddedTo(name, handedOut string) string {
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	stem, _, _ = strings.Cut(stem, "(")
	before, after, found := strings.Cut(stem, strings.ToLower(handedOut))
	if !found {
		return ""
	}
	return strings.Trim(before+after, "-_ ")
}

// splitCodeName gives an empty ending for a file that holds no script. Notepad adds .txt.
func splitCodeName(name string) (stem, ending string) {
	_, name = ReadLMSName(name)
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	if format, _ := trace.FormatOf(name); format == "" || format == trace.Page {
		return name, ""
	}
	return strings.TrimSuffix(name, filepath.Ext(name)), filepath.Ext(name)
}

// spaced puts one space around each word.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}
