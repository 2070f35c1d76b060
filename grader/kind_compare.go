package grader

import (
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Compare asks for the output under each of two models.
const Compare Kind = "compare"

var _ = define(definition{
	kind: Compare,
	ask:  exercises.AskCompare,
	suits: func(s *Subject, key *Key) Suitability {
		return rate(s.rival() != nil && differInOrder(key, s.rival()), true)
	},
	pose: func(s *Subject, q *Question) error {
		key, err := s.key()
		if err != nil {
			return err
		}
		rival := s.rival()
		if rival == nil {
			return i18n.Errorf("%s has no second runtime to compare with", s.Exercise.ID)
		}
		q.Keys = []*Key{key, rival}
		return nil
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask:     i18n.M("What does each runtime print?"),
			OnPaper: i18n.M("Write each output in order. If the two agree, write “same” for the second."),
			Typed:   i18n.M("Type each output in order, with | between the two. If they agree, type “same” for the second."),
		}
	},
	mark:  markOutput,
	ticks: countLines,
})

// findRival takes the second model that was named, or else looks for one that prints the lines in another order.
func (s *Subject) findRival() *Key {
	if len(s.others) > 0 {
		rival, _ := NewKey(s.engine, s.Exercise.Program, s.others[0])
		return rival
	}
	key, _ := s.key()
	for _, m := range slices.Concat(s.Exercise.Models, model.Main) {
		if m == s.Model {
			continue
		}
		if rival, err := NewKey(s.engine, s.Exercise.Program, m); err == nil && differInOrder(key, rival) {
			return rival
		}
	}
	return nil
}

// differInOrder tells an ordering rule from a missing API or another notation, which change the lines themselves.
func differInOrder(key, rival *Key) bool {
	_, same := key.Result.Find(rival.Usual())
	return !same && rival.Result.Complete && len(rival.Result.Ordinary()) == 1 && haveSameLines(key.Usual(), rival.Usual())
}

// Resolve reads “same” as the earlier answer. It returns any other answer as it is.
func (q *Question) Resolve(typed string, earlier ...string) string {
	word := strings.ToLower(strings.Trim(typed, " \t\r\n.。!“”\"'()（）"))
	words := []string{"same", "the same", "same as above", "ditto", "相同", "一样", "同上", "同左"}
	if len(earlier) > 0 && slices.Contains(words, word) && !slices.Contains(q.Keys[len(earlier)].Usual(), word) {
		return earlier[len(earlier)-1]
	}
	return typed
}

// splitParts cuts the answers to both parts, typed as one text, at a bar or an empty line.
func (q *Question) splitParts(typed string) []string {
	typed = strings.ReplaceAll(strings.TrimSpace(typed), "\r\n", "\n")
	for _, separator := range []string{"||", "|", "｜", "\n\n", "\n"} {
		if parts := strings.Split(typed, separator); len(parts) == q.Parts() {
			return parts
		}
	}
	return []string{typed}
}
