package exercises

import (
	"iter"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Teaching yields the sound exercises that teach a misconception, in teaching order.
func (b *Bank) Teaching(id misconception.ID) iter.Seq[*Exercise] {
	return b.listing(id, func(e *Exercise) []misconception.ID { return e.Teaches })
}

// Mending yields the tasks whose bug comes from a misconception, in teaching order.
func (b *Bank) Mending(id misconception.ID) iter.Seq[*Exercise] {
	return b.listing(id, func(e *Exercise) []misconception.ID { return e.Mends })
}

// listing parses only the exercises whose front matter names the id, since feedback on one answer cannot wait for the whole bank.
func (b *Bank) listing(id misconception.ID, field func(*Exercise) []misconception.ID) iter.Seq[*Exercise] {
	return func(yield func(*Exercise) bool) {
		for _, e := range b.entries {
			if !b.names(e.preferring(i18n.English), id) && (b.builtin() || !b.names(e.chinese, id)) { // a pack's fields may be in either file
				continue
			}
			if found, err := b.Find(e.id); err == nil && slices.Contains(field(found), id) && !yield(found) {
				return
			}
		}
	}
}

func (b *Bank) names(file string, id misconception.ID) bool {
	text, _ := b.readText(file, new(problems))
	front, _, _ := cutFrontMatter(text)
	return strings.Contains(strings.ToLower(front), string(id))
}

// TellingApart finds another exercise whose answer shows which of two misconceptions is held, or else nil.
func (b *Bank) TellingApart(e *engine.Engine, first, second misconception.ID, m *model.Model, except *Exercise) *Exercise {
	for _, id := range []misconception.ID{first, second} {
		for exercise := range b.Teaching(id) {
			if exercise.ID == except.ID || exercise.Ask != AskOrder || !exercise.Suits(m) {
				continue
			}
			result, err := e.Explore(exercise.Program, m)
			if err == nil && misconception.Try(e, exercise.Program, m, result).TellsApart(first, second) {
				return exercise
			}
		}
	}
	return nil
}
