package realrun

import (
	"context"
	"iter"
	"slices"

	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Tally counts the outcomes of a verification.
type Tally struct {
	Count     map[Status]int
	Unchecked int // programs that were compared on no runtime
}

// Verify checks each exercise on each runtime that it suits, and hands over each report as it is made.
func (c Checker) Verify(ctx context.Context, runtimes []Runtime, list []*exercises.Exercise, each func(*exercises.Exercise, Report) error) (Tally, error) {
	tally := Tally{Count: map[Status]int{}}
	for _, exercise := range list {
		compared := false
		for report := range c.reports(ctx, runtimes, exercise) {
			if ctx.Err() != nil {
				return tally, i18n.Errorf("interrupted")
			}
			tally.Count[report.Status]++
			compared = compared || report.compared()
			if err := each(exercise, report); err != nil {
				return tally, err
			}
		}
		if !compared {
			tally.Unchecked++
		}
	}
	return tally, nil
}

func (c Checker) reports(ctx context.Context, runtimes []Runtime, exercise *exercises.Exercise) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		suited := slices.DeleteFunc(slices.Clone(runtimes), func(runtime Runtime) bool { return !suits(exercise, runtime) })
		if len(suited) == 0 {
			yield(Report{Program: exercise.ID, Status: Skipped, Reason: i18n.Errorf("it is for a runtime that was not found or named")})
		}
		for _, runtime := range suited {
			var report Report
			if exercise.Task != nil {
				report = c.checkTask(ctx, runtime, exercise)
			} else {
				report = c.check(ctx, runtime, exercise.ID, exercise.Program)
			}
			if !yield(report) {
				return
			}
		}
	}
}
