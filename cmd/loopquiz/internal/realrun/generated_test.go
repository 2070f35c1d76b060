//go:build real

package realrun

import (
	"testing"

	"loopquiz/engine"
	"loopquiz/exercises/generate"
)

func TestRealGeneratedExercises(t *testing.T) {
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		spec := generate.Spec{Seed: "real", Model: runtime.Identity().Model}
		made, err := generate.Many(new(engine.Engine), spec, setting(t, "LOOPQUIZ_GENERATED", 40))
		if err != nil {
			t.Fatal(err)
		}
		for _, exercise := range made {
			if report := confirm(t, runtime, exercise.Program, 1); report.Status == Skipped {
				t.Errorf("%v\n%s", report.Reason, exercise.Program.Source)
			}
		}
	})
}
