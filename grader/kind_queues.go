package grader

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// Queues asks for a table with a row for each callback: what runs, what it prints and what waits.
// Typed, its answer is the first column. The whole table is marked by ticks, one a row.
const Queues Kind = "queues"

// QueueSteps is how many rows it asks for, however many callbacks the program has.
const QueueSteps = 6

var _ = define(definition{
	kind: Queues,
	suits: func(_ *Subject, key *Key) Suitability {
		steps := len(key.steps())
		return rate(steps >= 2 && key.Result.Single(), steps >= 3 && steps <= QueueSteps)
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask: i18n.M("Fill in the queues at each step."),
			OnPaper: i18n.M("Give each callback that runs a row, and show what waits when it has finished. Name a callback by the line that asked for it, "+
				"such as L4. A microtask that runs none of the program's code takes a row too. Stop after %d rows.", QueueSteps),
			Typed: i18n.M("Type what runs, in order, such as: script L4 L2. Stop after %d steps.", QueueSteps),
		}
	},
	mark:     markSteps,
	solution: func(q *Question, _ int) string { return strings.Join(stepNames(q.askedSteps()), " ") },
	ticks:    func(q *Question) int { return len(q.askedSteps()) },
})

// steps are the lines that asked for the callbacks of the usual order, as they run; 0 is the script.
// There are none if one runs inside another, since a table with a row for each cannot show that.
func (k *Key) steps() []int {
	recorded, err := k.Trace()
	if err != nil {
		return nil
	}
	var lines []int
	for _, event := range recorded.Events {
		if event.Type != trace.Started {
			continue
		}
		if event.Running != 0 {
			return nil
		}
		if job := recorded.Job(event.Job); job.Kind == trace.Script || job.Kind == trace.Module {
			lines = append(lines, 0)
		} else if job.Line > 0 {
			lines = append(lines, job.Line)
		}
	}
	return lines
}

func (q *Question) askedSteps() []int {
	steps := q.Keys[0].steps()
	return steps[:min(len(steps), QueueSteps)]
}

func stepNames(lines []int) []string {
	names := make([]string, len(lines))
	for i, line := range lines {
		if names[i] = "L" + strconv.Itoa(line); line == 0 {
			names[i] = "script"
		}
	}
	return names
}

var stepName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)script|脚本|\d+(?:\s*ms)?`) })

// markSteps leaves out the script that runs first, which a sheet shows.
func markSteps(q *Question, _ int, typed string) (Mark, error) {
	var given []int
	for _, name := range stepName().FindAllString(width.Narrow.String(typed), -1) {
		if line, err := strconv.Atoi(name); err == nil || name[0] > '9' {
			given = append(given, line)
		}
	}
	switch {
	case strings.TrimSpace(typed) == "":
		return Mark{}, ErrBlank
	case given == nil:
		return Mark{}, i18n.Errorf("%v: it should name what runs, such as: script L4 L2", ErrUnreadable)
	case given[0] == 0:
		given = given[1:]
	}
	wanted := q.askedSteps()
	wanted = wanted[min(1, len(wanted)):]
	given = given[:min(len(given), QueueSteps-1)]
	score := closeness(stepNames(given), stepNames(wanted))
	baseline := max(mean(shuffledCloseness(stepNames(wanted))), closeness(stepNames(slices.Sorted(slices.Values(wanted))), stepNames(wanted)))
	return Mark{Correct: score == 1, Score: score, Baseline: baseline}, nil
}
