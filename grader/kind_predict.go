package grader

import (
	"strings"

	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Predict asks for the output under one model.
const Predict Kind = "predict"

var _ = define(definition{
	kind: Predict,
	ask:  exercises.AskOrder,
	suits: func(_ *Subject, key *Key) Suitability {
		// Where a guess misses only one line, a slip earns no more than a guess. Where lines are few, luck earns much.
		const leastMissed, mostLuck = 1.5, 0.12
		g := key.guessed()
		return rate(true, (1-g.baseline)*float64(len(key.Usual())) > leastMissed && g.lucky <= mostLuck)
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask:     i18n.M("What does this program print?"),
			OnPaper: i18n.M("Write the output in order. You may leave blanks empty, or put several lines on one."),
			Typed:   i18n.M("Type the output in order: one line a line, or with commas or spaces between."),
		}
	},
	mark:  markOutput,
	ticks: countLines,
})

func markOutput(q *Question, part int, typed string) (Mark, error) {
	verdict, err := q.Keys[part].Mark(typed)
	if err != nil {
		return Mark{}, err
	}
	return q.Keys[part].markOf(verdict), nil
}

func countLines(q *Question) int {
	lines := 0
	for _, key := range q.Keys {
		lines += len(key.Usual())
	}
	return lines
}

// Blanks is the number of lines of the longest output that the question asks for.
func (q *Question) Blanks() int {
	blanks := 0
	for _, key := range q.Keys {
		for _, order := range key.Result.Ordinary() {
			blanks = max(blanks, len(order.Lines))
		}
	}
	return blanks
}

// Unfinished reports whether an answer to one part plainly stops short, so that a quiz should wait for more:
// it ends in a separator or an open bracket, or is one line, or less than half, of a longer output.
// It does not depend on whether the lines so far are right.
func (q *Question) Unfinished(part int, typed string) bool {
	mark, err := q.MarkPart(part, typed)
	if err != nil || mark.Correct || len(mark.Verdicts) == 0 || q.Options != nil {
		return false
	}
	given, wanted := len(mark.Verdicts[0].Lines), len(mark.Verdicts[0].Order.Lines)
	typed = strings.TrimSpace(typed)
	isOpen := strings.Count(typed, "[")+strings.Count(typed, "{") > strings.Count(typed, "]")+strings.Count(typed, "}")
	return isOpen || given > 0 && given < wanted && (given == 1 || 2*given < wanted || strings.TrimRight(typed, ",，、;；>→|") != typed)
}

func asTyped(lines []string) string {
	if len(lines) == 0 {
		return Nothing
	}
	return strings.Join(lines, "\n")
}
