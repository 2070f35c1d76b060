// Package exercises holds the built-in bank and reads teachers' packs.
package exercises

import (
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Exercise is a program to predict. It holds no expected output: the engine computes that.
type Exercise struct {
	ID      string
	Topic   string
	Level   int            // 1 to 3
	Models  []*model.Model // those it makes sense under, the one to ask about first
	Ask     Ask
	Teaches []model.Misconception // wrong rules under which it prints something else
	Program engine.Program

	English, Chinese Text
}

// Ask is what an exercise wants from the learner.
type Ask string

// The kinds of question.
const (
	AskOrder   Ask = "order"   // the output under one model
	AskCompare Ask = "compare" // the output under each of the first two models
	AskRace    Ask = "race"    // every ordinary order under one model
)

// Text is an exercise's prose in one language, as Markdown. A bare program has none.
type Text struct {
	Title, Hint, Explanation string
}

// Text returns the prose in a language, or in the other one where that is all there is.
func (e *Exercise) Text(lang i18n.Lang) Text {
	if e.Chinese != (Text{}) && (lang == i18n.Chinese || e.English == Text{}) {
		return e.Chinese
	}
	return e.English
}
