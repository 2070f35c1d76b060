package grader

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// The kinds whose answer is code, which a task's scenarios judge.
const (
	Write Kind = "write" // from a statement
	Fix   Kind = "fix"   // from a program with a bug
)

var (
	_ = define(codeKind(Write, exercises.AskWrite, func() i18n.Message { return i18n.M("Write code that keeps these rules.") }))
	_ = define(codeKind(Fix, exercises.AskFix, func() i18n.Message { return i18n.M("Fix this code, so that it keeps these rules.") }))
)

func codeKind(kind Kind, ask exercises.Ask, words func() i18n.Message) definition {
	return definition{
		kind: kind,
		ask:  ask,
		pose: func(s *Subject, _ *Question) error {
			if s.Exercise.Task == nil {
				return i18n.Errorf("%s is a program to predict, not a task", s.Exercise.ID)
			}
			return nil
		},
		prompt: func(*Question) Prompt {
			return Prompt{Ask: words(), OnPaper: i18n.M("Write your code in the space below."), Typed: i18n.M("Save your code in the task's file.")}
		},
		mark: func(q *Question, _ int, typed string) (Mark, error) {
			if strings.TrimSpace(typed) == "" {
				return Mark{}, ErrBlank
			}
			v, err := q.TaskKey().Check(engine.Program{Name: q.Exercise.ID + ".js", Source: typed})
			return Mark{Correct: v.Correct, Score: v.Credit}, err
		},
		solution: func(q *Question, _ int) string { return q.Exercise.Task.Solution },
	}
}

// TaskKey checks solutions to a question of the kind Write or Fix.
func (q *Question) TaskKey() *TaskKey {
	return NewTaskKey(q.subject.engine, q.Exercise.Task.Scenarios, q.Exercise.Program.Source)
}
