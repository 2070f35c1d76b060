package exercises

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// Checkup is the result of checking a whole bank.
type Checkup struct {
	Exercises int
	Problems  []Problem   // by file and line
	Warnings  []Problem   // worth a look, but no fault
	Tasks     []TaskFiles // those that could be read, for the grader to run
}

// TaskFiles is a task, with the place to blame for what running it shows.
type TaskFiles struct {
	*Exercise
	ScenariosFile string
}

// CheckPack finds every problem in a pack, even one that OpenPack refuses.
// The error is for a folder that is no pack at all.
func CheckPack(e *engine.Engine, dir string) (Checkup, error) {
	b, err := scanPack(dir)
	if err != nil {
		return Checkup{}, err
	}
	return b.Check(e), nil
}

// Check reads and runs every exercise, and reports all that is wrong.
func (b *Bank) Check(e *engine.Engine) Checkup {
	var found problems
	settings := b.readSettings(&found)
	if settings.format > Format {
		return Checkup{Exercises: len(b.entries), Problems: found}
	}
	languages := settings.languages
	b.findDuplicateIDs(&found)
	for _, name := range b.strays {
		found.add(b.shown(name), 1, StrayFile, i18n.M("this file belongs to no exercise. An exercise is NAME.js, .mjs or .html, with NAME.md and NAME.zh-CN.md beside it"))
	}
	for _, lesson := range b.lessonsAndCards() {
		b.checkTwins(lesson, languages, &found)
		found = append(found, b.checkClaims(e, lesson, subject{program: engine.Program{Trusted: b.builtin()}}, settings.format)...)
	}
	for _, n := range b.tracks {
		b.checkTwins(n.prosePaths, languages, &found)
		b.readTrack(n, i18n.English, &found)
	}

	var tasks []TaskFiles
	firstOfShape := map[string]*trial{}
	for t := range parallel.Map(b.entries, func(entry *entry) *trial {
		t := try(e, b.read(e, entry))
		if t.shape != "" {
			about := subject{t.Program, t.Models, t.Ask == AskCompare}
			t.found = append(t.found, b.checkClaims(e, entry.prosePaths, about, settings.format)...)
		}
		return t
	}) {
		found = append(found, t.found...)
		if t.Task != nil && t.found == nil {
			tasks = append(tasks, TaskFiles{t.Exercise, b.shown(t.entry.scenarios)})
		}
		b.checkProse(t.draft, languages, &found)
		switch first := firstOfShape[t.shape]; {
		case t.shape == "":
		case first == nil:
			firstOfShape[t.shape] = t
		case !strings.EqualFold(first.ID, t.ID):
			found.add(t.file, 1, DuplicateProgram, i18n.M("apart from names and labels, this is the same program as %s", first.file))
		}
	}
	slices.SortStableFunc(found, func(a, b Problem) int {
		return cmp.Or(compareNaturally(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return Checkup{Exercises: len(b.entries), Problems: found, Tasks: tasks}
}

func (b *Bank) lessonsAndCards() []prosePaths {
	var list []prosePaths
	for _, topic := range b.topics {
		if lesson := b.lessons[topic]; lesson != nil && *lesson != (prosePaths{}) {
			list = append(list, *lesson)
		}
	}
	for _, card := range b.cards {
		list = append(list, card.prosePaths)
	}
	return list
}

// checkTwins asks for a lesson, a card or a track in every language of the pack.
func (b *Bank) checkTwins(lesson prosePaths, languages []i18n.Lang, found *problems) {
	for _, lang := range languages {
		if name := lesson.in(lang); name != "" {
			b.readText(name, found)
		} else {
			found.missingFile(b.shown(lesson.preferring(lang)), lang)
		}
	}
}

// checkProse asks for each part of the prose in every language of the pack, if it is there in any.
func (b *Bank) checkProse(d *draft, languages []i18n.Lang, found *problems) {
	for _, lang := range languages {
		have, other, otherName := d.English, d.Chinese, d.entry.chinese
		if lang == i18n.Chinese {
			have, other, otherName = d.Chinese, d.English, d.entry.english
		}
		name := d.entry.in(lang)
		if name == "" {
			if !other.IsZero() {
				found.missingFile(b.shown(otherName), lang)
			}
			continue
		}
		file := b.shown(name)
		if slices.ContainsFunc(d.found, func(p Problem) bool { return p.File == file && p.Kind == Unreadable }) {
			continue
		}
		for i, part := range have.parts(lang) {
			if part.text == "" && other.parts(lang)[i].text != "" {
				found.add(file, 1, MissingTranslation, i18n.M("missing translation: there is no %q here, but %s has one", part.heading, b.shown(otherName)))
			}
		}
	}
}

// missingFile reports that a file has no twin in a language.
func (ps *problems) missingFile(existing string, lang i18n.Lang) {
	stem, _ := splitEnding(existing)
	twin, only := stem+chineseEnding, i18n.English
	if lang == i18n.English {
		twin, only = stem+englishEnding, i18n.Chinese
	}
	ps.add(existing, 1, MissingTranslation, i18n.M("missing translation: add %s, or put \"languages: [%s]\" in pack.yaml", twin, string(only)))
}
