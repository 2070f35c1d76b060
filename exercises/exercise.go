// Package exercises holds the built-in bank and reads teachers' packs.
package exercises

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// The types in which this package, and those above it, take a language and give a text.
type (
	// Lang is "en" or "zh-CN".
	Lang = i18n.Lang
	// Message is a text whose language is chosen later, with Lang.Say.
	Message = i18n.Message
)

// Exercise is a program to predict, or a task to solve in code. It holds no expected output: the engine computes that.
type Exercise struct {
	ID      string
	Topic   string
	Level   int            // 1 to 3
	Models  []*model.Model // those it makes sense under, the one to ask about first
	Ask     Ask
	Teaches []misconception.ID // wrong rules under which it prints something else
	Mends   []misconception.ID // wrong rules behind the bug that a task asks to fix
	Program engine.Program     // of a task, what the learner starts from
	Task    *Task              // nil unless Ask is AskWrite or AskFix

	English, Chinese Text
}

// Task holds the sources that judge a learner's code.
type Task struct {
	Solution  string
	Scenarios string // tests in the form of node:test
}

// Ask is what an exercise wants from the learner.
type Ask string

// The kinds of question.
const (
	AskOrder   Ask = "order"   // the output under one model
	AskCompare Ask = "compare" // the output under each of the first two models
	AskRace    Ask = "race"    // every ordinary order under one model
	AskWrite   Ask = "write"   // code that keeps the rules of a statement
	AskFix     Ask = "fix"     // the same, from code that breaks them
)

// WantsCode reports whether the answer is a solution, and not a prediction.
func (a Ask) WantsCode() bool { return a == AskWrite || a == AskFix }

// Text is an exercise's prose in one language, as Markdown. A bare program has none.
type Text struct {
	Title       string
	Statement   string   // what a task asks for
	Hints       []string // each gives away more than the one before
	Explanation string
}

// IsZero reports whether there is no prose at all.
func (t Text) IsZero() bool {
	return t.Title == "" && t.Statement == "" && t.Hints == nil && t.Explanation == ""
}

// Mentions reports whether each word of a text is somewhere in the exercise, in either language and in any case.
func (e *Exercise) Mentions(text string) bool {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return true
	}
	all := strings.ToLower(strings.Join([]string{e.ID, e.Topic, e.Program.Source, e.English.markdown(i18n.English), e.Chinese.markdown(i18n.Chinese)}, "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
}

// Text returns the prose in a language, or in the other one where that is all there is.
func (e *Exercise) Text(lang Lang) Text {
	if !e.Chinese.IsZero() && (lang == i18n.Chinese || e.English.IsZero()) {
		return e.Chinese
	}
	return e.English
}
