package exercises

import (
	"iter"
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Teaching yields the sound exercises that teach a misconception, in teaching order.
// It parses only those whose prose names it, since feedback on one answer cannot wait for the whole bank.
func (b *Bank) Teaching(m model.Misconception) iter.Seq[*Exercise] {
	return func(yield func(*Exercise) bool) {
		for _, e := range b.entries {
			if text, _ := b.readText(e.preferring(i18n.English), new(problems)); !strings.Contains(text, m.String()) {
				continue
			}
			if found, err := b.Find(e.id); err == nil && slices.Contains(found.Teaches, m) && !yield(found) {
				return
			}
		}
	}
}
