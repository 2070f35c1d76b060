package grader

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
)

var testEngine engine.Engine

func keyFor(tb testing.TB, m *model.Model, source string) *Key {
	tb.Helper()
	key, err := NewKey(&testEngine, engine.Program{Name: "test.js", Source: source, Trusted: true}, m)
	if err != nil {
		tb.Fatal(err)
	}
	return key
}

func feedbackOn(tb testing.TB, key *Key, answer string) Feedback {
	tb.Helper()
	verdict, err := key.Mark(answer)
	if err != nil {
		tb.Fatalf("%q: %v", answer, err)
	}
	return key.Feedback(verdict, nil)
}

type labelledAnswers struct {
	Programs map[string]string
	Cases    []struct {
		Program, Model, Answer string
		Expect                 expectation
	}
}

// expectation leaves out what it does not care about. An empty list means that none may be named.
type expectation struct {
	Correct        bool
	Score          *float64
	Rare           *bool
	RightOn        []string           // all must be named
	Misconceptions []misconception.ID // one must be named
}

func readLabelled(tb testing.TB) labelledAnswers {
	tb.Helper()
	return readAnswers(tb, "testdata/answers.json")
}

func readAnswers(tb testing.TB, path string) (labelled labelledAnswers) {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err := errors.Join(err, json.Unmarshal(data, &labelled)); err != nil {
		tb.Fatal(err)
	}
	return labelled
}

func (want expectation) isMetBy(f Feedback) bool {
	named := slices.Concat(f.Diagnosis.Misconceptions, f.Diagnosis.Alternatives)
	rightOn := model.IDs(f.Diagnosis.RightOn)
	switch {
	case f.Correct != want.Correct, !f.Correct && len(f.Explanation.Reason) == 0,
		want.Score != nil && math.Abs(f.Score-*want.Score) > 0.001,
		want.Rare != nil && f.Rare != *want.Rare,
		want.RightOn != nil && len(want.RightOn) == 0 && len(rightOn) > 0,
		slices.ContainsFunc(want.RightOn, func(id string) bool { return !slices.Contains(rightOn, id) }):
		return false
	case len(want.Misconceptions) == 0:
		return want.Misconceptions == nil || len(named) == 0
	}
	return slices.ContainsFunc(want.Misconceptions, func(m misconception.ID) bool { return slices.Contains(named, m) })
}

func TestLabelledAnswers(t *testing.T) {
	labelled := readLabelled(t)
	keys := map[string]*Key{}
	for _, c := range labelled.Cases {
		if keys[c.Program+c.Model] == nil {
			keys[c.Program+c.Model] = keyFor(t, model.ByID(c.Model), labelled.Programs[c.Program])
		}
		if f := feedbackOn(t, keys[c.Program+c.Model], c.Answer); !c.Expect.isMetBy(f) {
			t.Errorf("%s, %s, %q: read as %q, score %.3f, rare %t, right on %v, %v, %v", c.Program, c.Model, c.Answer,
				f.Lines, f.Score, f.Rare, model.IDs(f.Diagnosis.RightOn), f.Diagnosis.Misconceptions, f.Diagnosis.Alternatives)
		}
	}
}

func TestPastedProgramsAndAnswers(t *testing.T) {
	labelled := readAnswers(t, "testdata/real-answers.json")
	keys := map[string]*Key{}
	for _, c := range labelled.Cases {
		if keys[c.Program] == nil {
			program, _ := Mend(engine.Program{Name: c.Program, Source: labelled.Programs[c.Program]})
			key, err := NewKey(&testEngine, program, model.ByID(c.Model))
			if err != nil {
				t.Fatal(err)
			}
			keys[c.Program] = key
		}
		if verdict, err := keys[c.Program].Mark(c.Answer); err != nil || verdict.Correct != c.Expect.Correct {
			t.Errorf("%s: %q is read as %q, %v", c.Program, c.Answer, verdict.Lines, err)
		}
	}
}

func TestAnswersWithoutAVerdict(t *testing.T) {
	programs := readLabelled(t).Programs
	incomplete := keyFor(t, model.Node, programs["digits.js"])
	incomplete.Result.Complete = false
	for _, c := range []struct {
		key    *Key
		answer string
		want   error
	}{
		{keyFor(t, model.Node, programs["silent.js"]), " \n", ErrBlank},
		{keyFor(t, model.Node, programs["digits.js"]), strings.Repeat("1 ", 1<<19), ErrTooLong},
		{keyFor(t, model.Node, programs["prefixes.js"]), "1212", ErrAmbiguous},
		{keyFor(t, model.Node, programs["phrases.js"]), "a b a b", ErrAmbiguous},
		{incomplete, "1 2 3 4", ErrCannotTell},
		{incomplete, "1 4 3 2", nil},
	} {
		if _, err := c.key.Mark(c.answer); !errors.Is(err, c.want) {
			t.Errorf("%.20q: got %v, want %v", c.answer, err, c.want)
		}
	}
}

func TestUnpredictableProgramIsNoKey(t *testing.T) {
	for source, want := range map[string]string{"console.log(Math.random())": "Math.random", "console.log(Date.now())": "date", "console.log(document.title)": "--model browser"} {
		_, err := NewKey(&testEngine, engine.Program{Name: "test.js", Source: source, Trusted: true}, model.Node)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestTyposNameTheNearestLineButGiveNoValueAway(t *testing.T) {
	programs := readLabelled(t).Programs
	for _, c := range []struct {
		program, answer string
		want            []Typo
	}{
		{"classic.js", "scrpt start load start read exector", []Typo{{"scrpt start", "script start"}, {"exector", "executor"}}},
		{"ticks.js", "maintickpromsie", []Typo{{"promsie", "promise"}}},
		{"counter.js", "dnoe, i = 0, i = 1", []Typo{{"dnoe", "done"}}},
		{"chains.js", "a1 b1 a2 c2", []Typo{{"c2", "b2"}}},
		{"repeats.js", "done 0 1 2", nil},
		{"cleared.js", "main, too late", nil},
	} {
		if f := feedbackOn(t, keyFor(t, model.Node, programs[c.program]), c.answer); !slices.Equal(f.Typos, c.want) {
			t.Errorf("%q: got %q, want %q", c.answer, f.Typos, c.want)
		}
	}
}

func TestAWrongValueIsNoTypoAndALineKeepsItsPunctuation(t *testing.T) {
	key := keyFor(t, model.Node, "Promise.allSettled([1]).then(([r]) => console.log('cache', r.status));\nconsole.log('/' + 'users');")
	verdict, err := key.Mark("/orders, cache rejected")
	if err != nil || !slices.Equal(verdict.Lines, []string{"/orders", "cache rejected"}) || slices.ContainsFunc(verdict.Typos, func(t Typo) bool { return t.Typed != "/orders" }) {
		t.Errorf("got %q with the typos %q, %v", verdict.Lines, verdict.Typos, err)
	}
}

func TestOnlyALikeLineIsOfferedForATypo(t *testing.T) {
	key := keyFor(t, model.Node, "for (const line of ['tea', 'jam', 'yard', 'jmas']) console.log(line);")
	for answer, want := range map[string][]Typo{
		"tea, jma, yard, jmas": {{"jma", "jam"}},
		"tea, jam, a, jmas":    {{"a", ""}},
		"tea, banana, yard":    {{"banana", ""}},
		"tea, undefined, line": nil,
	} {
		if f := feedbackOn(t, key, answer); !slices.Equal(f.Typos, want) {
			t.Errorf("%q: got %q, want %q", answer, f.Typos, want)
		}
	}
}

func TestALinkingWordThatTheProgramQuotesIsALine(t *testing.T) {
	key := keyFor(t, model.Node, "const say = (s) => console.log(s);\nsay('a');\nPromise.reject().then(() => say('then')).catch(() => say('b'));")
	if feedbackOn(t, key, "a then b").Correct || !feedbackOn(t, key, "a and b").Correct {
		t.Error("`then` must count as a line here, and `and` must not")
	}
}

func TestMarkRace(t *testing.T) {
	key := keyFor(t, model.Node, readLabelled(t).Programs["race.js"])
	for _, c := range []struct {
		answer string
		score  float64
		missed int
	}{
		{"timeout immediate | immediate timeout", 1, 0},
		{"immediate, timeout\ntimeout, immediate\n", 1, 0},
		{"timeout | immediate", 0.5, 1},
		{"timeout immediate\ntimeout immediate", 0.5, 1},
		{"timeout immediate | immediate timeout | timeout", 2.0 / 3, 0},
	} {
		race, err := key.markRace(c.answer)
		if err != nil || race.Score != c.score || race.Correct != (c.score == 1) || len(race.Missed) != c.missed {
			t.Errorf("%q: got %+v, %v", c.answer, race, err)
		}
	}
	if _, err := key.markRace(" | "); !errors.Is(err, ErrBlank) {
		t.Errorf("got %v for no order at all", err)
	}
}

func TestRowsSayWhatIsMisplaced(t *testing.T) {
	got := rows(strings.Fields("d a x b c e e"), strings.Fields("a y b c d e f"))
	want := []Row{{0, -1, TooEarly}, {1, 0, Agrees}, {2, 1, Differs}, {3, 2, Agrees}, {4, 3, Agrees}, {-1, 4, BelongsHere}, {5, 5, Agrees}, {6, 6, Differs}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLongOutputIsScored(t *testing.T) {
	const lines = 20_000
	key := keyFor(t, model.Node, fmt.Sprintf("for (let i = 0; i < %d; i++) console.log('line ' + i);", lines))
	answer := slices.Clone(key.Result.Orders[0].Lines)
	if verdict, err := key.Mark(strings.Join(answer, ", ")); err != nil || !verdict.Correct {
		t.Errorf("the right answer got %v, %v", verdict.Score, err)
	}
	slices.Reverse(answer)
	if verdict, err := key.Mark(strings.Join(answer, " ")); err != nil || verdict.Score != 1.0/lines {
		t.Errorf("the reversed answer got %v, %v", verdict.Score, err)
	}
}

func TestKeyServesManyAtOnce(t *testing.T) {
	key := keyFor(t, model.Node, readLabelled(t).Programs["digits.js"])
	summaries := make([]string, 8)
	var graders sync.WaitGroup
	for i := range summaries {
		graders.Go(func() {
			verdict, _ := key.Mark("1 3 4 2")
			summaries[i] = key.Feedback(verdict, nil).Summary().In(i18n.English)
		})
	}
	graders.Wait()
	if len(slices.Compact(summaries)) != 1 || !strings.Contains(summaries[0], "`4` comes before `3`") {
		t.Errorf("got %q", summaries)
	}
}
