package assignment

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Sheet is what is printed for one version, or for one student.
type Sheet struct {
	Version   string // its letter, if there are several
	Code      string
	Student   Student // zero where the student fills it in
	Questions []Placed
}

// Placed is a question at its number on a sheet. Sheets that have the same variant share its Worked.
type Placed struct {
	Task
	Worked *Worked
}

// Worked is a question with all that its key shows, so that printing it runs nothing.
type Worked struct {
	*grader.Question
	Traces   []*trace.Trace     // of the usual order of each key
	Reasons  []grader.Sentences // for the lines that print out of source order, where the exercise explains nothing
	Mistakes []grader.Diagnosis // behind each option
}

// Work works a question out.
func Work(q *grader.Question) (w *Worked, err error) {
	w = &Worked{Question: q}
	for _, key := range q.Keys {
		recorded, err := key.Trace()
		if err != nil {
			return nil, err
		}
		w.Traces = append(w.Traces, recorded)
	}
	for option := range q.Options {
		w.Mistakes = append(w.Mistakes, q.Behind(option))
	}
	if len(q.Keys) > 0 && q.Exercise.English.Explanation+q.Exercise.Chinese.Explanation == "" {
		w.Reasons, err = q.Keys[0].Surprises()
	}
	return w, err
}

// Explanation is the exercise's own, or else the reasons that its run gives, in Markdown.
func (w *Worked) Explanation(lang exercises.Lang) string {
	paragraphs := []string{w.Exercise.Text(lang).Explanation}
	for _, reason := range w.Reasons {
		paragraphs = append(paragraphs, reason.In(lang))
	}
	return strings.TrimSpace(strings.Join(paragraphs, "\n\n"))
}

// Mistake says, in Markdown, what someone who chooses a wrong option believes, and what is really so.
func (w *Worked) Mistake(option int, lang exercises.Lang) string {
	var parts []string
	for _, id := range w.Mistakes[option].Misconceptions {
		m := misconception.Of(id)
		parts = append(parts, lang.T("**The belief (%s):** %s **In fact:** %s", string(id), m.Belief, m.Rule))
	}
	return cmp.Or(strings.Join(parts, "\n\n"), w.Mistakes[option].Difference.In(lang))
}

// VersionSheets works out some versions of a paper exam.
func (a *Assignment) VersionSheets(e *engine.Engine, letters []string) ([]Sheet, error) {
	sheets, dealt := make([]Sheet, len(letters)), make([][]Task, len(letters))
	for i, letter := range letters {
		sheets[i].Code, dealt[i] = a.PaperCode(letter), a.Paper(letter)
		if len(a.Versions) > 1 {
			sheets[i].Version = letter
		}
	}
	return sheets, a.fill(e, sheets, dealt)
}

// StudentSheets works out some students' own questions.
func (a *Assignment) StudentSheets(e *engine.Engine, students []*Student) ([]Sheet, error) {
	sheets, dealt := make([]Sheet, len(students)), make([][]Task, len(students))
	for i, student := range students {
		sheets[i], dealt[i] = Sheet{Code: strings.ToUpper(a.Code()), Student: *student}, a.Tasks(student.ID)
	}
	return sheets, a.fill(e, sheets, dealt)
}

func (a *Assignment) fill(e *engine.Engine, sheets []Sheet, dealt [][]Task) error {
	worked, err := a.work(e, slices.Concat(dealt...))
	for i, tasks := range dealt {
		for _, task := range tasks {
			sheets[i].Questions = append(sheets[i].Questions, Placed{task, worked[task.Variant]})
		}
	}
	return err
}

// work works each variant out once, and refuses one whose key is not the frozen one.
func (a *Assignment) work(e *engine.Engine, tasks []Task) (map[*Variant]*Worked, error) {
	worked := map[*Variant]*Worked{}
	var distinct []Task
	for _, task := range tasks {
		if _, seen := worked[task.Variant]; !seen {
			distinct, worked[task.Variant] = append(distinct, task), nil
		}
	}
	done := 0
	for w, err := range mapOrFail(distinct, func(task Task) (*Worked, error) {
		asked, err := task.Ask(e)
		switch {
		case err != nil:
			return nil, i18n.Errorf("question %d: %v", task.Number, err)
		case !a.Unchanged(task, asked):
			return nil, i18n.Errorf("question %d no longer has the answer that it was assigned with: %s was edited, or made by another release of loopquiz", task.Number, a.Path)
		}
		return Work(asked)
	}) {
		if err != nil {
			return nil, err
		}
		worked[distinct[done].Variant] = w
		done++
	}
	return worked, nil
}

// Group is an exercise for another tool to ask in its own way: as variants of which it draws one, or as itself.
type Group struct {
	Exercise  *exercises.Exercise
	Questions []*Worked // with options where they are needed, and the program has wrong ones
}

// NewGroup works out that many variants of a program, or the program itself where one is wanted or it has none.
func NewGroup(e *engine.Engine, item exercises.Item, variants int, seed string, needsOptions func(*grader.Key) bool) (Group, error) {
	group, members := Group{Exercise: item.Exercise}, []exercises.Item{item}
	if item.Exercise.Ask.WantsCode() {
		return group, i18n.Errorf("it is a task, whose code only loopquiz can mark")
	}
	if variants > 1 {
		if made, err := generate.Variants(e, item, variants, seed); err != nil {
			return group, err
		} else if len(made) > 1 {
			members = made
		}
	}
	for _, member := range members {
		subject, kind := grader.NewSubject(e, member.Exercise, member.Model), grader.Predict
		if key, err := subject.Key(); err == nil && needsOptions(key) && subject.Suits(grader.Choose) > grader.Unsuited {
			kind = grader.Choose
		}
		asked, err := subject.Ask(kind, generate.Random(seed, "options", item.Exercise.ID))
		if err != nil {
			return group, err
		}
		worked, err := Work(asked)
		if err != nil {
			return group, err
		}
		group.Questions = append(group.Questions, worked)
	}
	return group, nil
}
