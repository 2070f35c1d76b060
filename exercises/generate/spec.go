package generate

import (
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// Spec says what to generate. Whatever it leaves open varies from one exercise to the next.
type Spec struct {
	Seed   string
	Topics []string
	Levels []int
	Model  *model.Model
	// Aim holds misconceptions of which each exercise must catch one.
	Aim []misconception.ID
}

// Check says why nothing can be generated for the spec, if that is so.
func (s Spec) Check() error {
	_, err := s.plans()
	return err
}

// A plan is a topic with the models and traps that a spec leaves it.
type plan struct {
	topic  topic
	models []*model.Model
	traps  []trap
}

func (s Spec) plans() ([]plan, error) {
	for _, id := range s.Topics {
		if err := s.checkTopic(id); err != nil {
			return nil, err
		}
	}
	for _, n := range s.Levels {
		if n < 1 || n > len(levels) {
			return nil, i18n.Errorf("there is no level %d. The levels are 1, 2 and 3", n)
		}
	}
	var plans []plan
	var aimedAt []string
	for _, t := range topics() {
		if slices.ContainsFunc(t.traps, s.aimsAt) {
			aimedAt = append(aimedAt, t.id)
		}
		if p := s.planFor(t); len(p.traps) > 0 && len(p.models) > 0 && (len(s.Topics) == 0 || slices.Contains(s.Topics, t.id)) {
			plans = append(plans, p)
		}
	}
	if len(plans) == 0 {
		return nil, i18n.Errorf("that misconception does not show under the chosen topic and model. Its topics are: %s", strings.Join(aimedAt, ", "))
	}
	return plans, nil
}

func (s Spec) checkTopic(id string) error {
	var ids []string
	for _, t := range topics() {
		ids = append(ids, t.id)
	}
	i := slices.Index(ids, id)
	switch {
	case id == "races":
		return i18n.Errorf("races cannot be generated, because a generated program has exactly one possible order")
	case i < 0:
		return i18n.Errorf("the generator has no topic %q. Did you mean %s? Its topics are: %s", id, suggest.Nearest(id, ids), strings.Join(ids, ", "))
	case s.Model != nil && !topics()[i].models(s.Model):
		return i18n.Errorf("the topic %s cannot be generated under %s", id, s.Model.ID)
	}
	return nil
}

func (s Spec) aimsAt(t trap) bool { return s.Aim == nil || slices.Contains(s.Aim, t.catches) }

func (s Spec) planFor(t topic) plan {
	p := plan{topic: t}
	models := []*model.Model{model.Browser, model.Node}
	if s.Model != nil {
		models = []*model.Model{s.Model}
	}
	for _, m := range models {
		if t.models(m) {
			p.models = append(p.models, m)
		}
	}
	for _, trap := range t.traps {
		tooOld := trap.needsES2018 && s.Model != nil && !s.Model.Language.Syntax.ES2018
		if !tooOld && s.aimsAt(trap) {
			p.traps = append(p.traps, trap)
		}
	}
	return p
}
