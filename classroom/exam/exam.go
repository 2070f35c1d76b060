// Package exam sets questions for paper: it chooses each one's style, shuffles its lines or options,
// makes the versions, and works out the key.
package exam

import (
	"cmp"
	"errors"
	"slices"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// MaxVersions is one for each letter.
const MaxVersions = 26

// Exam is a set of sheets that share one key.
type Exam struct {
	Title  string
	Sheets []Sheet
	Notes  []i18n.Message // what the teacher should know about how it was set
}

// Sheet is one version, or one student's copy.
type Sheet struct {
	Version   string // its letter, if there are several
	Code      string
	Student   Student // zero where the student fills it in
	Questions []*Question
	Points    []float64 // of each question, if they have any
}

// Student is whom a sheet is for.
type Student struct{ ID, Name string }

// Recipe is all that decides the questions of a worksheet. A sheet's code holds it.
type Recipe struct {
	pick.Selection
	Styles   Styles
	Versions int
	Same     bool // the versions share the chosen exercises, and differ only in their shuffles
}

// Set makes the versions of a worksheet.
func Set(e *engine.Engine, bank *exercises.Bank, recipe Recipe) (*Exam, error) {
	chosen, err := recipe.choose(e, bank)
	if err != nil {
		return nil, err
	}
	slots, err := assignStyles(e, chosen, recipe.Styles)
	if err != nil {
		return nil, err
	}
	if err := each(slots, func(s *slot) error { return s.fill(e, recipe) }); err != nil {
		return nil, err
	}

	exam := &Exam{Notes: recipe.notes(slots)}
	for version := range recipe.Versions {
		sheet := Sheet{Questions: recipe.arrange(slots, version)}
		if recipe.Versions > 1 {
			sheet.Version = letter(version)
		}
		sheet.Code = writeCode(bank, recipe, version, sheet.Questions)
		exam.Sheets = append(exam.Sheets, sheet)
	}
	return exam, nil
}

// choose picks exercises that suit one of the styles well or, if too few do, that can be asked in one at all.
func (r Recipe) choose(e *engine.Engine, bank *exercises.Bank) (chosen []pick.Question, err error) {
	if r.Styles.Has(Write) {
		return pick.Questions(e, bank, r.Selection)
	}
	for _, least := range []fit{good, passable} {
		r.Suits = func(q pick.Question) bool {
			p, err := newProblem(e, q)
			return err == nil && slices.ContainsFunc(r.Styles.List(), func(s Style) bool { return p.fit(s) >= least })
		}
		if chosen, err = pick.Questions(e, bank, r.Selection); err == nil {
			return chosen, nil
		}
	}
	return nil, i18n.Errorf("in the style %s: %v", r.Styles.String(), err)
}

// slot is one numbered place on the sheets.
type slot struct {
	chosen    *problem
	style     Style
	questions []*Question // one for each version
	shared    bool        // all versions have the same program here
}

func assignStyles(e *engine.Engine, chosen []pick.Question, styles Styles) ([]*slot, error) {
	var slots []*slot
	used := map[Style]int{}
	for _, q := range chosen {
		p, err := newProblem(e, q)
		if err != nil {
			return nil, err
		}
		style := p.bestStyle(styles, used)
		used[style]++
		slots = append(slots, &slot{chosen: p, style: style})
	}
	return slots, nil
}

func (s *slot) fill(e *engine.Engine, recipe Recipe) error {
	problems, err := s.variants(e, recipe)
	if err != nil {
		return err
	}
	if s.shared = len(problems) < recipe.Versions; s.shared {
		problems = slices.Repeat([]*problem{s.chosen}, recipe.Versions)
	}
	for version, p := range problems[:recipe.Versions] {
		question, err := p.ask(s.style, generate.Random(recipe.Seed, "shuffle", s.chosen.Exercise.ID, letter(version)))
		if err != nil {
			return err
		}
		s.questions = append(s.questions, question)
	}
	return nil
}

// variants are programs like the chosen one that suit its style as well as it does. There may be too few.
func (s *slot) variants(e *engine.Engine, recipe Recipe) ([]*problem, error) {
	if recipe.Versions == 1 || recipe.Same {
		return nil, nil
	}
	tried := recipe.Versions
	if s.style != Write {
		tried = 3*recipe.Versions + 3
	}
	made, err := pick.Variants(e, s.chosen.Question, tried, recipe.Seed)
	if _, impossible := errors.AsType[*pick.NoVariantsError](err); impossible {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var suited []*problem
	for _, q := range made {
		p, err := newProblem(e, q)
		if err != nil {
			return nil, err
		}
		if p.fit(s.style) >= s.chosen.fit(s.style) {
			suited = append(suited, p)
		}
		if len(suited) == recipe.Versions {
			break
		}
	}
	return suited, nil
}

// arrange lists a version's questions. Programs that all versions share change places from one to the next.
func (r Recipe) arrange(slots []*slot, version int) []*Question {
	questions := make([]*Question, len(slots))
	var shared []int
	for i, s := range slots {
		questions[i] = s.questions[version]
		if s.shared {
			shared = append(shared, i)
		}
	}
	stride := max(1, len(shared)/r.Versions)
	for i, place := range shared {
		questions[place] = slots[shared[(i+version*stride)%len(shared)]].questions[version]
	}
	return questions
}

func (r Recipe) notes(slots []*slot) []i18n.Message {
	var notes []i18n.Message
	for _, s := range slots {
		id := s.chosen.Exercise.ID
		if !r.Styles.Has(s.style) {
			notes = append(notes, i18n.M("%s does not suit the style %s, so its question asks for the output.", id, r.Styles.String()))
		}
		if s.shared && r.Versions > 1 && !r.Same {
			notes = append(notes, i18n.M("No variants of %s could be made, so every version has that program.", id))
		}
	}
	return notes
}

func letter(version int) string { return string(rune('A' + version)) }

// each does a job for every item, on every core. Its error is that of the first item to fail.
func each[T any](items []T, job func(T) error) error {
	return cmp.Or(slices.Collect(parallel.Map(items, job))...)
}
