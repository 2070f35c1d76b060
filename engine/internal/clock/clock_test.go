package clock

import (
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine/trace"
	_ "loopquiz/internal/seeded"
)

// asked notes the last choice, and always goes the other way.
type asked struct{ choice, rare bool }

func (a *asked) choose(_ trace.Cause, rare bool) bool {
	a.choice, a.rare = true, rare
	return true
}

func TestTwoDeadlinesSwapOnlyWithinTheBounds(t *testing.T) {
	for _, test := range []struct {
		name          string
		between       Span
		first, second int
		want          asked
	}{
		{"same delay", Span{Max: 9}, 5, 5, asked{}},
		{"shorter delay first", Span{Max: 9}, 1, 5, asked{}},
		{"slow step between", Span{Max: 9}, 10, 1, asked{choice: true}},
		{"a tick between", Span{}, 2, 1, asked{choice: true, rare: true}},
		{"the longest pause", Span{}, 1 + MaxPause, 1, asked{choice: true, rare: true}},
		{"past the longest pause", Span{}, 2 + MaxPause, 1, asked{}},
	} {
		var got asked
		c := New(got.choose)
		first := c.Read().Add(test.first)
		second := c.Pass(test.between).Add(test.second)
		c.NotAfter(first, second, trace.TimerOrder)
		if got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
	}
}

func TestEveryAnswerStaysTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := New(func(trace.Cause, bool) bool { return rapid.Bool().Draw(t, "other way") })
		type answer struct {
			a, b     Instant
			notAfter bool
		}
		var answers []answer
		moments, thread := []Instant{c.Now()}, []Instant{c.Now()}
		moment := func(t *rapid.T) Instant {
			return rapid.SampledFrom(moments).Draw(t, "moment").Add(rapid.IntRange(0, 6).Draw(t, "delay"))
		}
		span := func(t *rapid.T) Span {
			usual := rapid.IntRange(0, 2).Draw(t, "usual")
			return Span{Usual: usual, Max: usual + rapid.IntRange(0, 3).Draw(t, "more")}
		}
		onThread := func(i Instant) { moments, thread = append(moments, i), append(thread, i) }
		t.Repeat(map[string]func(*rapid.T){
			"pass":  func(t *rapid.T) { onThread(c.Pass(span(t))) },
			"wait":  func(t *rapid.T) { onThread(c.WaitUntil(moment(t), span(t))) },
			"after": func(t *rapid.T) { moments = append(moments, c.After(moment(t), span(t))) },
			"compare": func(t *rapid.T) {
				a, b := moment(t), moment(t)
				answers = append(answers, answer{a, b, c.NotAfter(a, b, trace.TimerDue)})
			},
			"": func(t *rapid.T) {
				for _, given := range answers {
					if c.Usually(given.a, given.b) != given.notAfter {
						t.Fatalf("the schedule contradicts the answer %+v", given)
					}
				}
				for i := 1; i < len(thread); i++ {
					if !c.Usually(thread[i-1], thread[i]) {
						t.Fatalf("time went backwards at step %d", i)
					}
				}
			},
		})
	})
}
