package grader

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

func TestAnswersOfStrangers(t *testing.T) {
	data, err := os.ReadFile("testdata/strangers.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split(string(data), "\n== ")[1:] {
		id, rest, _ := strings.Cut(section, "\n")
		source, _, _ := strings.Cut(rest, "\n+ ")
		key := keyFor(t, model.ByID(id), source)
		for line := range strings.Lines(strings.TrimSpace(rest[len(source):])) {
			want, typed := line[0], strings.ReplaceAll(strings.TrimSuffix(line[2:], "\n"), "⏎", "\n")
			verdict, err := key.Mark(typed)
			if want == '?' && !errors.Is(err, ErrUnreadable) || want != '?' && (err != nil || verdict.Correct != (want == '+')) {
				t.Errorf("%c %q is read as %q, %v", want, typed, verdict.given, err)
			} else if want == '-' && (verdict.Score >= 1 || len(verdict.Remarks)+len(key.Explain(verdict).Reason) == 0) {
				t.Errorf("%q scores %v, with the reason %q", typed, verdict.Score, verdict.Remarks.In(i18n.English))
			}
		}
	}
}

// The bank's lines are words such as "then", "first" and "timer", which narration and notes use too.
func TestDecoratedAnswersToTheBank(t *testing.T) {
	ways := [][2]string{
		{"%s // runs in turn", "\n"}, {"%s (microtask)", ", "}, {"%s（宏任务）", ""}, {"VM7:1 %s", "\n"}, {"%s   app.js:3", "\n"},
		{"输出 %s", "，然后"}, {"it prints %s", ", and after that "}, {"// %s", "\n"}, {"100ms: %s", "\n"},
	}
	for _, s := range drawn(t, exercises.Selection{Count: 30}) {
		key, _ := s.Key()
		swapped := slices.Clone(key.Usual())
		slices.Reverse(swapped[max(0, len(swapped)-2):])
		for _, way := range ways {
			for _, lines := range [][]string{key.Usual(), swapped} {
				var items []string
				for _, line := range lines {
					items = append(items, fmt.Sprintf(way[0], line))
				}
				typed := strings.Join(items, way[1]) + "\n\nThat is because microtasks run before timers."
				if verdict, err := key.Mark(typed); len(lines) > 0 && (err != nil || verdict.Correct != slices.Equal(lines, key.Usual())) {
					t.Errorf("%s: %q is read as %q, %v", s.Exercise.ID, typed, verdict.Lines, err)
				}
			}
		}
	}
}
