package realrun

import (
	"context"
	"iter"

	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Tally counts the outcomes of a verification.
type Tally struct {
	Agreed, Missed, Skipped, Failed int
	Unchecked                       int // programs that were compared on no runtime
}

// Verify checks each exercise on each runtime that it suits, and hands over each report as it is made.
func (c Checker) Verify(ctx context.Context, runtimes []Runtime, list []*exercises.Exercise, each func(*exercises.Exercise, Report) error) (Tally, error) {
	var tally Tally
	for _, exercise := range list {
		compared := tally.Agreed + tally.Missed
		for report := range c.reports(ctx, runtimes, exercise) {
			if ctx.Err() != nil {
				return tally, i18n.Errorf("interrupted")
			}
			tally.count(report.Status)
			if err := each(exercise, report); err != nil {
				return tally, err
			}
		}
		if tally.Agreed+tally.Missed == compared {
			tally.Unchecked++
		}
	}
	return tally, nil
}

func (c Checker) reports(ctx context.Context, runtimes []Runtime, exercise *exercises.Exercise) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		suited := false
		for _, runtime := range runtimes {
			var report Report
			switch node, isNode := runtime.(*Node); {
			case exercise.Task != nil && isNode:
				report = c.CheckTask(ctx, node, exercise)
			case exercise.Task == nil && Suits(exercise, runtime):
				report = c.Check(ctx, runtime, exercise.ID, exercise.Program)
			default:
				continue
			}
			if suited = true; !yield(report) {
				return
			}
		}
		if !suited {
			yield(Report{Program: exercise.ID, Status: Skipped, Reason: i18n.Errorf("it is for a runtime that was not found or named")})
		}
	}
}

func (t *Tally) count(status Status) {
	switch status {
	case Agreed:
		t.Agreed++
	case Missed:
		t.Missed++
	case Skipped:
		t.Skipped++
	case Failed:
		t.Failed++
	}
}
