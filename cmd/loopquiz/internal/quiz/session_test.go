package quiz

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/pick"
	"loopquiz/reports/terminal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// learner has the pack in testdata and a progress file of their own.
type learner struct {
	*testing.T
	Config
}

func newLearner(t *testing.T) learner {
	l := learner{t, Config{
		Engine: new(engine.Engine), Bank: must(exercises.OpenPack("testdata/pack")),
		Store: progress.Open(filepath.Join(t.TempDir(), "progress.db"), "pack"),
	}}
	t.Cleanup(l.Engine.Close)
	t.Cleanup(l.Store.Close)
	return l
}

func (l learner) course() Plan { return Course(l.Bank, pick.Selection{}, must(l.Store.Cards()), false) }

func (l learner) picked(ids ...string) []pick.Question {
	return must(pick.Selection{IDs: ids}.Matching(l.Bank))
}

func (l learner) only(ids ...string) Plan { return Chosen(l.Bank, l.picked(ids...), nil) }

func (l learner) card(id string) progress.Card { return progress.ByExercise(must(l.Store.Cards()))[id] }

func (l learner) pipe(plan Plan, in io.Reader) string {
	var out strings.Builder
	lines := Lines{In: in, Printer: &terminal.Printer{Out: &out, Width: 200}, Flush: func() error { return nil }}
	if err := RunLines(context.Background(), must(NewSession(l.Config, plan)), lines); err != nil {
		l.Fatal(err)
	}
	return out.String()
}

func (l learner) types(plan Plan, input string) string { return l.pipe(plan, strings.NewReader(input)) }

// sees checks that the texts appear in this order, and that those marked with "!" appear nowhere.
func (l learner) sees(output string, texts ...string) {
	l.Helper()
	rest := output
	for _, text := range texts {
		if absent, negated := strings.CutPrefix(text, "!"); negated {
			if strings.Contains(output, absent) {
				l.Fatalf("%q appears in:\n%s", absent, output)
			}
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			l.Fatalf("%q is missing or out of order in:\n%s", text, output)
		}
	}
}

func TestTheCourseWelcomesOnceAndResumes(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.course(), "h\nfox owl\ns\n"), "Welcome", "The lesson of the basics", "Hint of timer", "Correct", "Explanation of timer", "Title of letter", "Title of rare")
	l.sees(l.types(l.course(), "s\ns\ns\nq\n"), "!Welcome", "!The lesson of", "!Title of timer", "Title of rare", "Title of race", "Title of letter", "reached the end")
	if card := l.card("timer"); card.Last != progress.Hinted {
		t.Errorf("got %+v", card)
	}
}

func TestALetterThatIsPrintedIsAnAnswer(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("letter", "timer"), "Ｈ\nQ\nq\nfox owl\n"), ":q quit", "Hint of letter", "Correct", "Title of timer", "1 of 1 right")
	l.sees(l.types(l.only("letter"), ":q\nq\n"), "!Correct")
}

func TestATypoIsHandedBackOnce(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("timer"), "fox owll\nfox owl\n"), "did you mean `owl`?", "Correct", "1 of 1 right")
	l.sees(l.types(l.only("timer"), "fox owll\nfox owll\n"), "did you mean", "Explanation of timer", "0 of 1 right")
}

func TestARareOrderEarnsFullMarksAndComesBack(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("rare", "timer"), "t1 i1 t2\nfox owl\nt1 t2 i1\n"), "Full marks", "Title of timer", "Once more", "3 of 3 right")
}

func TestAComparisonHoldsItsFeedbackUntilBothAnswers(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("compare"), "one two tick\n"), "And in Node 8?", "!Real output")
	l.sees(l.types(l.only("compare"), "one two tick\none two tick\n"), "And in Node 8?", "Real output", "Correct", "0 of 1 right")
	if card, totals := l.card("compare"), must(l.Store.Totals()); card.Solved || totals.Attempts != 3 {
		t.Errorf("got %+v and %+v", card, totals)
	}
}

func TestARaceNeedsEveryOrder(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("race"), "timer check\n"), "Give every order", "0 of 1 right")
	l.sees(l.types(l.only("race"), "check timer | timer check\n"), "1 of 1 right")
}

func TestRetryingDoesNotExcuseTheReview(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("timer", "rare"), "owl fox\nr\nfox owl\n"), "source-order", "Title of rare", "Title of timer", "Correct", "Title of rare", "1 exercise is due")
}

func TestReviewAimsAFreshProgramAtTheMistake(t *testing.T) {
	l := newLearner(t)
	l.types(l.only("timer"), "owl fox\n")
	s := must(NewSession(l.Config, Review(l.Engine, l.Bank, must(l.Store.Cards()), "1")))
	defer s.stop()
	if asked := s.round.exercise; asked.ID == "timer" || asked.Teaches[0] != model.SourceOrder || s.round.models[0] != model.Node {
		t.Fatalf("asked %+v", asked)
	}
	s.enter(asAnswer(s.round.key().Result.Orders[0].Lines))
	if card := l.card("timer"); !card.Solved || card.IsDue(time.Now()) {
		t.Errorf("got %+v", card)
	}
}

func TestAnExamKeepsItsFeedbackForTheEnd(t *testing.T) {
	l := newLearner(t)
	output := l.types(Exam(l.Bank, l.picked("timer", "letter", "rare"), time.Hour), "s\nq\ns\nowl fox\n")
	during, after, _ := strings.Cut(output, "Your results")
	l.sees(during, "Mock interview", "Title of rare", "Title of timer", "Title of rare", "!Correct", "!Real output", "!h hint")
	l.sees(after, "wrong", "right", "not answered", "1 of 3 right", "source-order", "Correct", "It prints: t1, t2, i1")
}

func TestAnExamEndsWhileTheLearnerThinks(t *testing.T) {
	l := newLearner(t)
	silence, keyboard := io.Pipe()
	defer keyboard.Close()
	l.sees(l.pipe(Exam(l.Bank, l.picked("timer"), time.Millisecond), silence), "0 of 1 right", "Time is up")
}
