package grader

import (
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"loopquiz/engine"
	"loopquiz/grader/internal/answer"
	"loopquiz/internal/i18n"
)

// Choose shows a few orders, of which the program can print one. Each of the others is what a misconception prints.
const Choose Kind = "choose"

var _ = define(definition{
	kind: Choose,
	suits: func(s *Subject, key *Key) Suitability {
		if !isListable(key.Usual(), mostListed) {
			return Unsuited
		}
		sets := s.optionSets()
		return rate(len(sets.all) > 0 && sets.bias <= mostBias, sets.bias <= mostBias*0.6)
	},
	arrange: func(q *Question, random *rand.Rand) Layout {
		options := [][]string{q.Keys[0].Usual()}
		if sets := q.subject.optionSets().all; len(sets) > 0 {
			for _, i := range sets[random.IntN(len(sets))] {
				options = append(options, q.subject.wrong()[i].Lines)
			}
		}
		shuffle(options, random)
		return Layout{Options: options}
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask:     i18n.M("Which of these can the program print?"),
			OnPaper: i18n.M("Circle one letter."),
			Typed:   i18n.M("Type one letter."),
		}
	},
	mark:     markChoice,
	solution: func(q *Question, _ int) string { return Letter(q.RightOption()) },
})

// Letter names an option.
func Letter(option int) string { return string(rune('a' + option)) }

// RightOption is the index of the option that the program can print.
func (q *Question) RightOption() int {
	return slices.IndexFunc(q.Options, func(lines []string) bool {
		_, possible := q.Keys[0].Result.Find(lines)
		return possible
	})
}

// Behind is what makes someone choose a wrong option. It is empty for the right one.
func (q *Question) Behind(option int) Diagnosis {
	for _, d := range q.subject.wrong() {
		if slices.Equal(d.Lines, q.Options[option]) {
			return d.Diagnosis
		}
	}
	return Diagnosis{}
}

// markChoice gives nothing for a near miss, since the options are all near, nor for several letters.
func markChoice(q *Question, part int, typed string) (Mark, error) {
	letters := strings.FieldsFunc(strings.ToLower(width.Narrow.String(typed)), func(r rune) bool { return strings.ContainsRune(" \t\r\n()[].,/､｡", r) })
	if len(letters) == 0 {
		return Mark{}, ErrBlank
	}
	if strings.Trim(strings.Join(letters, ""), "abcdefgh"[:min(8, len(q.Options))]) != "" {
		return Mark{}, i18n.Errorf("%v: it should be one letter, from a to %s", ErrUnreadable, Letter(len(q.Options)-1))
	}
	if len(letters) > 1 || len(letters[0]) > 1 {
		return Mark{}, nil
	}
	key, option := q.Keys[part], q.Options[letters[0][0]-'a']
	if i := slices.IndexFunc(key.Result.Orders, func(o engine.Order) bool { return slices.Equal(o.Lines, option) }); i >= 0 {
		return Mark{Correct: true, Score: 1, Verdicts: []Verdict{key.right(i)}}, nil
	}
	verdict, err := key.wrong(Verbatim(option), answer.Reading{Lines: visible(option)})
	return Mark{Verdicts: []Verdict{verdict}}, err
}

// findDistractors takes the orders that a misconception prints and the program cannot, the likeliest first.
// Nobody picks one that is far shorter or longer than the rest.
func (s *Subject) findDistractors() []Distractor {
	key, _ := s.key()
	return slices.DeleteFunc(key.Distractors(), func(d Distractor) bool {
		_, possible := key.Result.Find(d.Lines)
		return possible || len(d.Misconceptions) == 0 || 2*len(d.Lines) < len(key.Usual()) || !isListable(d.Lines, 2*len(key.Usual())+2)
	})
}
