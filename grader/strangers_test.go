package grader

import (
	"errors"
	"os"
	"strings"
	"testing"

	"loopquiz/engine/model"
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
