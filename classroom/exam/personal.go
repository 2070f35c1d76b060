package exam

import (
	"slices"
	"strconv"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
)

// ForStudents sets each student's own questions of an assignment. Those who have the same program share its Question.
func ForStudents(e *engine.Engine, a *assignment.Assignment, students []*assignment.Student, styles Styles) (*Exam, error) {
	tasks := make([][]assignment.Task, len(students))
	turns := styles.List()
	pools := make([]*pool, len(a.Questions))
	for i := range pools {
		pools[i] = &pool{preferred: turns[i%len(turns)]}
	}
	for i, student := range students {
		tasks[i] = a.Tasks(student.ID)
		for j, task := range tasks[i] {
			if !slices.Contains(pools[j].tasks, task) {
				pools[j].tasks = append(pools[j].tasks, task)
			}
		}
	}
	if err := each(pools, func(p *pool) error { return p.set(e, a, styles) }); err != nil {
		return nil, err
	}

	exam := &Exam{Title: a.Title}
	var points []float64
	for i, p := range pools {
		points = append(points, a.Questions[i].Points)
		if p.restyled {
			exam.Notes = append(exam.Notes, i18n.M("Question %d does not suit the style %s, so it asks for the output.", i+1, styles.String()))
		}
	}
	for i, student := range students {
		sheet := Sheet{Code: a.Code(), Student: Student{student.ID, student.Name}, Points: points}
		for j, task := range tasks[i] {
			sheet.Questions = append(sheet.Questions, pools[j].questions[task.Variant])
		}
		exam.Sheets = append(exam.Sheets, sheet)
	}
	return exam, nil
}

// pool is the programs of one question that some student has.
type pool struct {
	tasks     []assignment.Task
	questions map[*assignment.Variant]*Question
	preferred Style // questions take turns at the wanted styles
	restyled  bool
}

func (p *pool) set(e *engine.Engine, a *assignment.Assignment, styles Styles) error {
	style, err := sharedStyle(e, p.tasks[0], styles, p.preferred)
	if err != nil {
		return err
	}
	p.questions, p.restyled = map[*assignment.Variant]*Question{}, !styles.Has(style)
	for _, task := range p.tasks {
		problem, err := problemOf(e, task, task.Variant)
		if err != nil {
			return err
		}
		if a.Fingerprint(task, problem.key.Result) != task.Fingerprint {
			return i18n.Errorf("question %d no longer has the answer that it was assigned with: %s was edited, or made by another release of loopquiz",
				task.Number, a.Path)
		}
		p.questions[task.Variant], err = problem.ask(style, generate.Random(a.Salt, "shuffle", strconv.Itoa(task.Number), task.Source))
		if err != nil {
			return err
		}
	}
	return nil
}

// sharedStyle is one that suits every program of a question, so that all students are asked alike.
func sharedStyle(e *engine.Engine, task assignment.Task, styles Styles, preferred Style) (Style, error) {
	candidates := slices.Insert(styles.List(), 0, preferred)
	for _, variant := range task.Variants {
		if len(candidates) == 0 || candidates[0] == Write {
			return Write, nil
		}
		problem, err := problemOf(e, task, variant)
		if err != nil {
			return Write, err
		}
		candidates = slices.DeleteFunc(candidates, func(s Style) bool { return problem.fit(s) == unfit })
	}
	return append(candidates, Write)[0], nil
}

func problemOf(e *engine.Engine, task assignment.Task, variant *assignment.Variant) (*problem, error) {
	exercise := &exercises.Exercise{Topic: task.Topic, Level: task.Level, Program: variant.Program()}
	p, err := newProblem(e, pick.Question{Exercise: exercise, Model: task.Model()})
	if err != nil {
		return nil, i18n.Errorf("question %d: %v", task.Number, err)
	}
	return p, nil
}
