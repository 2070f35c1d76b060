package quiz

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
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
		Store: progress.Open(filepath.Join(t.TempDir(), "progress.db"), "pack"), WorkDir: t.TempDir(),
	}}
	t.Cleanup(l.Engine.Close)
	t.Cleanup(l.Store.Close)
	return l
}

func (l learner) course() Plan {
	return Course(l.Bank, exercises.Selection{}, must(l.Store.Cards()), false)
}

func (l learner) picked(ids ...string) []exercises.Item {
	return must(exercises.Selection{IDs: ids}.Matching(l.Bank))
}

func (l learner) only(ids ...string) Plan { return Chosen(l.Bank, l.picked(ids...), nil) }

func (l learner) card(id string) progress.Card { return progress.ByExercise(must(l.Store.Cards()))[id] }

func (l learner) pipe(plan Plan, in io.Reader) string { return l.run(plan, Lines{In: in}) }

func (l learner) run(plan Plan, lines Lines) string {
	var out strings.Builder
	lines.Printer, lines.Flush = &terminal.Printer{Out: &out, Width: 200}, func() error { return nil }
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
	l.sees(l.types(l.course(), "s\ns\ns\ns\nq\n"), "!Welcome to", "!The lesson of", "!Title of timer", "Title of rare", "Title of race", "Title of letter", "reached the end")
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

func TestAnAnswerCanBeTypedOneLineAtATime(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(l.only("rare", "timer"), "t1\nt2\ni1\nfox owl\n"), "next line", "Correct", "Title of timer", "2 of 2 right")
	l.sees(l.types(l.only("rare", "timer"), "t1\n\nfox owl\n"), "Explanation of rare", "Title of timer", "1 of 2 right")
	l.sees(l.types(l.only("timer"), "fox"), "Explanation of timer", "0 of 1 right")
}

func (l learner) review() *Session {
	s := must(NewSession(l.Config, l.Review(must(l.Store.Cards()), "1")))
	l.Cleanup(s.stop)
	return s
}

func TestReviewAsksTheSameProgramWithOtherLabels(t *testing.T) {
	l := newLearner(t)
	l.types(l.only("timer"), "owl fox\n")
	s := l.review()
	if source := s.round.exercise.Program.Source; strings.Contains(source, "owl") || !strings.Contains(source, "setTimeout") || s.round.Model != model.Node {
		t.Fatalf("asked %s", source)
	}
	s.enter(grader.Verbatim(s.round.key().Usual()))
	if card := l.card("timer"); !card.Solved || card.IsDue(time.Now()) || len(must(l.Book())) > 0 {
		t.Errorf("got %+v", card)
	}
}

func TestAMissedProgramOfTheLearnersOwnIsKept(t *testing.T) {
	l := newLearner(t)
	own := func(source string) Plan {
		exercise := &exercises.Exercise{ID: "-", Ask: exercises.AskOrder, Program: engine.Program{Name: "stdin", Source: source}}
		return Chosen(l.Bank, []exercises.Item{{Exercise: exercise, Model: model.Browser}}, nil)
	}
	l.types(own("console.log('easy')"), "easy\n")
	l.sees(l.types(own("setTimeout(() => console.log('late')); // prints last\nconsole.log('soon');"), "q\n"), "!prints last")
	l.types(own("setTimeout(() => console.log('late'));\nconsole.log('soon');"), "late soon\n")
	l.sees(l.BookMarkdown(must(l.Book())), "!easy", "console.log('soon')", "late soon", "soon, late", "source-order")
	if s := l.review(); s.round.of != 1 || !strings.Contains(s.round.exercise.Program.Source, "setTimeout") {
		t.Errorf("asked %+v", s.round.turn)
	}
}

func TestATaskKeepsTheLearnersFileAndCountsInProgress(t *testing.T) {
	l := newLearner(t)
	file := filepath.Join(l.WorkDir, "later.js")
	l.sees(l.types(l.only("later"), "h\nh\n\n"), "Statement of later", file, "First hint", "Second hint", "waits its turn", "!solved so")
	if len(must(l.Book())) > 0 {
		t.Error("the untouched starter counts as a mistake")
	}
	const wrong, right = "const later = (f) => { f(); f(); };", "const later = (f) => setTimeout(f);"
	save := func(code string) { must(0, os.WriteFile(file, []byte(code), 0o600)) }
	save(wrong)
	l.sees(l.types(l.only("later"), "\nv\ns\n"), "waits its turn", "1 exercise is due")
	if book := must(l.Book()); len(book) != 1 || book[0].Answer != wrong || string(must(os.ReadFile(file))) != wrong {
		t.Errorf("the book has %+v", book)
	}
	save(right)
	l.sees(l.types(l.Review(must(l.Store.Cards()), "1"), "\n"), "solved so", "Explanation of later", "1 of 1 right")
	l.sees(l.types(l.Review(must(l.Store.Cards()), "1"), ""), "later-2.js")
	if string(must(os.ReadFile(file))) != right || !l.card("later").Solved {
		t.Errorf("got %+v", l.card("later"))
	}
}

func TestAWrongPredictionOffersTheMatchingFix(t *testing.T) {
	l := newLearner(t)
	lines := Lines{In: strings.NewReader("owl fox\nf\ns\n"), Attended: true}
	l.sees(l.run(l.only("timer", "letter"), lines), "a bug that you can fix", "Statement of later", "Title of letter")
}

func TestACardIsRatedByTheLearner(t *testing.T) {
	l := newLearner(t)
	cards := must(l.Bank.Cards(l.Lang))
	l.sees(l.types(SayWhy(cards, nil), "\n7\n1\n"), "Why is a timer late?", "Because the stack", "Enter 1, 2 or 3", "1 exercise is due")
	l.sees(l.types(l.Review(must(l.Store.Cards()), "1"), "it waits\n３\n"), "Why is a timer late?", "!is due")
}

func TestANewcomerChoosesATrack(t *testing.T) {
	l := newLearner(t)
	plan := OfferingTracks([]exercises.Track{must(l.Bank.Track("short", l.Lang))}, func(track string) Plan {
		return Course(l.Bank, exercises.Selection{Track: track}, nil, false)
	})
	l.sees(l.run(plan, Lines{In: strings.NewReader("9\n1\n\ns\ns\n"), Attended: true}), "Welcome", "The short way", "Title of letter", "Title of timer", "finished this track")
	if track := must(l.Store.Track()); track != "short" {
		t.Errorf("following %q", track)
	}
}

func TestAnExamKeepsItsFeedbackForTheEnd(t *testing.T) {
	l := newLearner(t)
	output := l.types(Exam(l.Bank, l.picked("timer", "letter", "rare"), time.Hour), "s\nq\ns\nowl fox\n")
	during, after, _ := strings.Cut(output, "Your results")
	l.sees(during, "Mock interview", "Title of rare", "Title of timer", "Title of rare", "!Correct", "!Real output", "!h hint", "!arrange")
	l.sees(after, "wrong", "right", "not answered", "1 of 3 right", "source-order", "Correct", "It prints: t1, t2, i1")
}

func TestAnExamEndsWhileTheLearnerThinks(t *testing.T) {
	l := newLearner(t)
	silence, keyboard := io.Pipe()
	defer keyboard.Close()
	l.sees(l.pipe(Exam(l.Bank, l.picked("timer"), time.Millisecond), silence), "0 of 1 right", "Time is up")
}

func TestAnExamCountsNoLinesOfARaceThatLacksAnOrder(t *testing.T) {
	l := newLearner(t)
	l.sees(l.types(Exam(l.Bank, l.picked("race"), time.Hour), "timer check\n"), "Your results", "wrong", "!2 of 2 lines")
}

func TestTheBookLeavesOutAModelOfANewerVersion(t *testing.T) {
	l := newLearner(t)
	newer := &model.Model{ID: "node99"}
	move := progress.Move{Card: cardOf(l.picked("timer")[0].Exercise), Outcome: progress.Wrong, Mistake: &progress.Mistake{Model: newer, Answer: "owl"}}
	must(0, l.Store.Record(progress.Attempt{Model: newer, Move: move}))
	if book := l.BookMarkdown(must(l.Book())); book != "" {
		t.Errorf("the book has %q", book)
	}
}
