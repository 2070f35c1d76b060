package exercises

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// draft is an exercise as its files give it, with whatever is wrong in them.
type draft struct {
	*Exercise
	entry      *entry
	file       string // the program's path
	readable   bool   // the program could be read
	fields     []field
	statements []field // where its files have text under the title
	found      problems
}

func (b *Bank) read(runner *engine.Engine, e *entry) *draft {
	d := &draft{Exercise: &Exercise{ID: e.id, Topic: e.topic, Level: 1, Ask: AskOrder}, entry: e, file: b.shown(e.program)}
	stem, ending := splitEnding(d.file)
	if b.builtin() {
		stem = e.id
	}
	d.Program = engine.Program{Name: stem + ending, Trusted: b.builtin()}
	d.Program.Source, d.readable = b.readText(e.program, &d.found)
	d.English = b.readMarkdown(d, e.english)
	d.Chinese = b.readMarkdown(d, e.chinese)
	for _, f := range d.fields {
		d.set(f)
	}
	if d.Ask == AskCompare && len(d.Models) < 2 {
		d.field("ask").reject(i18n.M("a comparison needs two models, such as \"models: [node, node8]\""))
	}
	b.readTask(d)
	switch {
	case d.Models != nil:
	case d.Ask.WantsCode():
		d.Models = []*model.Model{model.Node}
	default:
		d.Models = suitableModels(runner, d.Program)
	}
	return d
}

// readTask reads the files that only a task has, and rejects them beside any other exercise.
func (b *Bank) readTask(d *draft) {
	stem, ending := splitEnding(path.Base(d.entry.program))
	switch isTask := d.Ask.WantsCode(); {
	case isTask && d.entry.solution == "":
		d.field("ask").reject(i18n.M("a task needs its solution in %s and its scenarios in %s", stem+solutionMark+ending, stem+scenariosMark+ending))
	case isTask:
		d.Task = new(Task)
		d.Task.Solution, _ = b.readText(d.entry.solution, &d.found)
		d.Task.Scenarios, _ = b.readText(d.entry.scenarios, &d.found)
	case d.entry.solution != "":
		d.field("ask").reject(i18n.M("it has a solution and scenarios, so %s must say \"ask: write\" or \"ask: fix\"", stem+englishEnding))
	default:
		for _, statement := range d.statements {
			statement.reject(i18n.M("this text is in no section. Put it under \"## Hint\" or \"## Explanation\", or make it a \"# Title\""))
		}
	}
}

// field returns a field of the front matter, or the top of the program where it is not given.
func (d *draft) field(name string) field {
	if i := slices.IndexFunc(d.fields, func(f field) bool { return f.name == name }); i >= 0 {
		return d.fields[i]
	}
	return field{file: d.file, line: 1, found: &d.found}
}

func (b *Bank) readMarkdown(d *draft, name string) Text {
	if name == "" {
		return Text{}
	}
	file := b.shown(name)
	text, _ := b.readText(name, &d.found)
	front, body, closed := cutFrontMatter(text)
	if !closed {
		d.found.add(file, 1, Malformed, i18n.M("the front matter has no closing \"---\""))
		return Text{}
	}
	if front != "" {
		d.addFields(b.readFields(file, front, exerciseFields, &d.found))
	}
	prose, statementLine := readProse(file, withoutClaims(body), lineAt(text, len(text)-len(body)), &d.found)
	if statementLine > 0 {
		d.statements = append(d.statements, field{file: file, line: statementLine, found: &d.found})
	}
	return prose
}

// addFields lets a translation repeat the front matter, as one made from a copy does, but not contradict it.
func (d *draft) addFields(fields []field) {
	for _, f := range fields {
		switch earlier := d.field(f.name); {
		case earlier.name == "":
			d.fields = append(d.fields, f)
		case !slices.EqualFunc(earlier.words, f.words, strings.EqualFold):
			f.reject(i18n.M("%s has another value in %s. Give it in one of the two files", f.name, earlier.file))
		}
	}
}

func (b *Bank) readText(name string, found *problems) (text string, ok bool) {
	if b.builtin() {
		data, err := fs.ReadFile(b.files, name)
		return string(data), err == nil
	}
	file := b.shown(name)
	text, err := textfile.ReadOrdinary(file, engine.MaxSourceBytes)
	if errors.Is(err, textfile.ErrNotOrdinary) {
		found.add(file, 1, Unreadable, i18n.M("%v", textfile.ErrNotOrdinary))
		return "", false
	} else if err != nil {
		found.add(file, 1, Unreadable, i18n.M("cannot read the file: %v", err))
		return "", false
	}
	if at := strings.IndexAny(text, "\x00\uFFFD"); at >= 0 {
		found.add(file, lineAt(text, at), Unreadable, i18n.M("this is not UTF-8 text. Save the file as UTF-8"))
		return "", false
	}
	return text, true
}

// shown is the path of a file as its owner knows it.
func (b *Bank) shown(name string) string {
	if b.builtin() {
		return builtinFolder + "/" + name
	}
	return filepath.Join(b.dir, filepath.FromSlash(name))
}
