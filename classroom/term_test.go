package classroom

import (
	"fmt"
	"testing"

	"loopquiz/classroom/assignment"
)

func TestTermTotals(t *testing.T) {
	first, second, third := newCourse(t, ""), newCourse(t, ""), newCourse(t, "")
	must(first.run(Job{Paths: []string{stored + "/sheets"}, Diagnose: true}, ""))
	must(second.run(Job{Paths: []string{stored + "/sheets/ann"}, Diagnose: true}, "a.csv\nann,,1,low"))
	must(third.run(Job{Paths: []string{stored + "/sheets/ann"}, Diagnose: true}, "a.csv\n007,,excuse,ill"))
	for _, c := range []struct {
		weights []float64
		drop    int
		want    string
	}{
		{nil, 0, "3.5/8 9/12 0/12"},
		{nil, 1, "3.5/4 8/8 0/8"},
		{nil, 2, "3.5/4 4/4 0/4"},
		{[]float64{10, 30, 60}, 0, "8.75/40 77.5/100 0/100"},
	} {
		term := must(AddUp([]*assignment.Assignment{must(assignment.Load(first.dir)), must(assignment.Load(second.dir)), must(assignment.Load(third.dir))}, c.weights, c.drop))
		if got := fmt.Sprint(term.Totals[0].Mark, term.Totals[1].Mark, term.Totals[2].Mark); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
		if got := fmt.Sprint(term.Trends); got != "[{sync-then [1 0 0]}]" {
			t.Error(got)
		}
	}
}
