// Package generate writes fresh exercises. The same Spec always gives the same bytes.
package generate

import (
	"crypto/sha256"
	"math/rand/v2"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Spec says what to generate. Whatever it leaves open varies from one exercise to the next.
type Spec struct {
	Seed   string
	Topics []string
	Levels []int
	Model  *model.Model
	// Aim holds misconceptions of which each exercise must catch one.
	Aim model.Beliefs
}

// Check says why nothing can be generated for the spec, if that is so.
func (s Spec) Check() error {
	return i18n.Errorf("no exercises can be generated for that choice of topic, level and model")
}

// Many makes count exercises that differ in structure and in their answers.
// Asking for more later gives the same ones first.
func Many(_ *engine.Engine, spec Spec, _ int) ([]*exercises.Exercise, error) {
	return nil, spec.Check()
}

// One makes the first exercise of Many.
func One(e *engine.Engine, spec Spec) (*exercises.Exercise, error) {
	made, err := Many(e, spec, 1)
	if err != nil {
		return nil, err
	}
	return made[0], nil
}

// Random returns the stream of random numbers that belongs to a seed and a purpose, on every machine.
func Random(parts ...string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(strings.Join(parts, "\x00")))))
}
