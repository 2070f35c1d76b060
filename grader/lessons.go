package grader

import (
	"loopquiz/engine"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Lesson gives way to misconception.Misconception.
type Lesson struct {
	Misconception    misconception.ID
	Belief, Rule     i18n.Message
	Program          engine.Program
	Believed, Really []string
}

// LessonFor gives way to misconception.Of.
func LessonFor(id misconception.ID) Lesson {
	m := misconception.Of(id)
	return Lesson{id, m.Belief, m.Rule, m.Program(), m.Example.Believed, m.Example.Really}
}
