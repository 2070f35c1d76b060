package quiz

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/mdtext"
	"loopquiz/internal/parallel"
)

// BookEntry is a mistake with what it takes to show it.
type BookEntry struct {
	progress.Mistake
	Title     string
	Ask       exercises.Ask
	Statement string         // of a task
	Orders    []engine.Order // the right answers to a prediction
}

// Book reads the mistake book. It leaves out the exercises that the bank no longer has, and models that this
// version does not know.
func (c Config) Book() ([]BookEntry, error) {
	mistakes, err := c.Store.Mistakes()
	var book []BookEntry
	for _, mistake := range mistakes {
		if exercise, err := c.exerciseOf(mistake.Exercise); err == nil && mistake.Model != nil {
			if mistake.Program.Source == "" {
				mistake.Program = exercise.Program
			}
			text := exercise.Text(c.Lang)
			book = append(book, BookEntry{Mistake: mistake, Title: cmp.Or(text.Title, exercise.Program.Name), Ask: exercise.Ask, Statement: text.Statement})
		}
	}
	return slices.Collect(parallel.Map(book, c.withOrders)), err
}

func (c Config) withOrders(entry BookEntry) BookEntry {
	if !entry.Ask.WantsCode() {
		if result, err := c.Engine.Explore(entry.Program, entry.Model); err == nil {
			entry.Orders = result.Ordinary()
		}
	}
	return entry
}

// BookMarkdown writes the mistake book for the terminal and for paper.
func (c Config) BookMarkdown(book []BookEntry) string {
	var blocks []string
	for _, entry := range book {
		blocks = append(blocks, "## "+mdtext.Inline(entry.Title)+" · "+entry.Model.Name+" · "+entry.Time.Format(time.DateOnly))
		if entry.Ask.WantsCode() {
			blocks = append(blocks, entry.Statement, c.Lang.T("Your code:"), mdtext.Block("js", entry.Answer, 3))
			continue
		}
		facts := []string{c.Lang.T("**Your answer:** %s", mdtext.Inline(strings.ReplaceAll(entry.Answer, "\n", ", ")))}
		for _, order := range entry.Orders {
			facts = append(facts, c.Lang.T("**It prints:** %s", mdtext.Inline(inOneLine(order))))
		}
		for _, id := range entry.Held {
			held := misconception.Of(id)
			facts = append(facts, c.Lang.T("**Belief:** %s (%s)", held.Belief, string(id)), c.Lang.T("**Really:** %s", held.Rule))
		}
		blocks = append(blocks, mdtext.Block(entry.Program.Language(), entry.Program.Source, 3), "- "+strings.Join(facts, "\n- "))
	}
	return strings.Join(blocks, "\n\n")
}
