package generate

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// story is what the prose of an exercise is made from. Every line number and label in it comes from a run.
type story struct {
	scene        scene
	catches      misconception.ID
	right, wrong engine.Order
}

func (s story) text(lang i18n.Lang) exercises.Text {
	held := misconception.Of(s.catches)
	return exercises.Text{
		Title: lang.Say(s.scene.title),
		Hints: []string{lang.T("Look closely at line %d. What has to happen before it prints?", s.tellingLine())},
		Explanation: lang.T("It prints %s.", "`"+strings.Join(s.right.Lines, "`"+lang.T(", ")+"`")+"`") + "\n\n" +
			lang.T("The trap is this belief: “%s” It leads to `%s`.", held.Belief, strings.Join(s.wrong.Lines, " → ")) + "\n\n" +
			lang.Say(held.Rule),
	}
}

// tellingLine is the source line of the first output that the misconception gets wrong.
func (s story) tellingLine() int {
	i := 0
	for i < len(s.right.Lines)-1 && i < len(s.wrong.Lines) && s.right.Lines[i] == s.wrong.Lines[i] {
		i++
	}
	return s.right.Entries[i].Line
}
