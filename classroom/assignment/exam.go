package assignment

import (
	"cmp"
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
	Tasks     []Task
	Questions []*Worked // one for each task. Sheets that have the same variant share it
}

// Worked is a question with all that its key shows, so that printing it runs nothing.
type Worked struct {
	*grader.Question
	Traces   []*trace.Trace     // of the usual order of each key; only on paper
	Reasons  []grader.Sentences // for the lines that print out of source order, where the exercise explains nothing
	Mistakes []grader.Diagnosis // behind each option
}

func work(q *grader.Question) (w *Worked, err error) {
	w = &Worked{Question: q}
	for option := range q.Options {
		w.Mistakes = append(w.Mistakes, q.Behind(option))
	}
	if len(q.Keys) > 0 && q.Exercise.English.Explanation+q.Exercise.Chinese.Explanation == "" {
		w.Reasons, err = q.Keys[0].Surprises()
	}
	return w, err
}

// workForPaper works a question out, with the traces that the diagrams of a printed key need.
func workForPaper(q *grader.Question) (*Worked, error) {
	w, err := work(q)
	if err == nil {
		w.Traces, err = mapAll(q.Keys, (*grader.Key).Trace)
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
	sheets := make([]Sheet, len(letters))
	for i, letter := range letters {
		sheets[i] = Sheet{Code: a.PaperCode(letter), Tasks: a.Paper(letter)}
		if len(a.Versions) > 1 {
			sheets[i].Version = letter
		}
	}
	return sheets, a.workOut(e, sheets)
}

// StudentSheets works out some students' own questions.
func (a *Assignment) StudentSheets(e *engine.Engine, students []*Student) ([]Sheet, error) {
	sheets := make([]Sheet, len(students))
	for i, student := range students {
		sheets[i] = Sheet{Code: strings.ToUpper(a.Code()), Student: *student, Tasks: a.Tasks(student.ID)}
	}
	return sheets, a.workOut(e, sheets)
}

// workOut gives the sheets their Questions. It works each variant out once.
func (a *Assignment) workOut(e *engine.Engine, sheets []Sheet) error {
	var distinct []Task
	places := map[*Variant]int{}
	for _, sheet := range sheets {
		for _, task := range sheet.Tasks {
			if _, seen := places[task.Variant]; !seen {
				places[task.Variant] = len(distinct)
				distinct = append(distinct, task)
			}
		}
	}
	worked, err := mapAll(distinct, func(task Task) (*Worked, error) {
		asked, err := a.askUnchanged(e, task)
		if err != nil {
			return nil, err
		}
		return workForPaper(asked)
	})
	if err != nil {
		return err
	}
	for i, sheet := range sheets {
		for _, task := range sheet.Tasks {
			sheets[i].Questions = append(sheets[i].Questions, worked[places[task.Variant]])
		}
	}
	return nil
}

// askUnchanged refuses a question whose key is not the frozen one.
func (a *Assignment) askUnchanged(e *engine.Engine, task Task) (*grader.Question, error) {
	asked, err := task.Ask(e)
	switch {
	case err != nil:
		return nil, i18n.Errorf("question %d: %v", task.Number, err)
	case !a.Unchanged(task, asked):
		return nil, i18n.Errorf("question %d no longer has the answer that it was assigned with: %s was edited, or made by another release of loopquiz", task.Number, a.Path)
	}
	return asked, nil
}

// Group is an exercise for another tool to ask in its own way: as variants of which it draws one, or as itself.
type Group struct {
	Exercise  *exercises.Exercise
	Questions []*Worked // with options where they are needed, and the program has wrong ones
}

// NewGroup works out that many variants of a program, or the program itself where one is wanted or it has none.
func NewGroup(e *engine.Engine, item exercises.Item, variants int, seed string, needsOptions func(*grader.Key) bool) (Group, error) {
	group := Group{Exercise: item.Exercise}
	if item.Exercise.Ask.WantsCode() {
		return group, i18n.Errorf("it is a task, whose code only loopquiz can mark")
	}
	members, err := variantsOf(e, item, variants, seed)
	if err != nil {
		return group, err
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
		worked, err := work(asked)
		if err != nil {
			return group, err
		}
		group.Questions = append(group.Questions, worked)
	}
	return group, nil
}
