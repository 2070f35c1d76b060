// Package pick chooses the questions of an assignment, a worksheet or a mock exam.
package pick

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/internal/i18n"
)

// Selection says which questions are wanted. An empty list or a nil model rules nothing out.
type Selection struct {
	Count  int    // 0 means all that match
	Seed   string // the same seed gives the same questions
	Topics []string
	Levels []int
	IDs    []string // exactly these exercises, in this order
	Model  *model.Model

	Generated  bool // make fresh programs, and take none from the bank
	AllowRaces bool // also take programs with more than one possible order
	AllowFewer bool // take what there is, if fewer than Count match

	// Suits, if set, is one more test for the bank's exercises. Those named by id need not pass it.
	Suits func(Question) bool
}

// Question is an exercise under the one model that it is asked about.
type Question struct {
	Exercise *exercises.Exercise
	Model    *model.Model
}

// Questions returns the selected questions in teaching order, spread evenly over the topics.
func Questions(e *engine.Engine, bank *exercises.Bank, s Selection) ([]Question, error) {
	if s.Generated {
		return generated(e, s.Spec(), s.Count)
	}
	matching, err := s.Matching(bank)
	if err != nil {
		return nil, err
	}
	candidates := matching
	if s.Count > 0 && s.Count != len(s.IDs) {
		candidates = dealByTopic(matching, s.Seed)
	}
	chosen, err := s.firstGradable(e, candidates)
	switch {
	case err != nil:
		return nil, err
	case len(chosen) == 0:
		return nil, i18n.Errorf("no exercise with exactly one possible order matches that choice")
	case len(chosen) < s.Count && !s.AllowFewer:
		return nil, i18n.Errorf("%d questions were asked for, but only %d match. Ask for fewer, widen the choice, or add --generated", s.Count, len(chosen))
	}
	return slices.DeleteFunc(matching, func(q Question) bool { return !chosen[q] }), nil
}

// Spec asks the generator for the selection's seed, topics, levels and model.
func (s Selection) Spec() generate.Spec {
	spec := generate.Spec{Seed: s.Seed, Levels: s.Levels, Model: s.Model}
	for _, topic := range s.Topics {
		spec.Topics = append(spec.Topics, strings.ToLower(topic))
	}
	return spec
}

// Matching lists the exercises of the selected ids, topics, levels and model, without running any.
func (s Selection) Matching(bank *exercises.Bank) ([]Question, error) {
	if err := s.checkTopics(bank); err != nil {
		return nil, err
	}
	ids := s.IDs
	if len(ids) == 0 {
		ids = bank.IDs()
	}
	var matching []Question
	for _, id := range ids {
		exercise, err := bank.Find(id)
		if err != nil {
			return nil, err
		}
		question, matches := s.Match(exercise)
		switch {
		case len(s.IDs) > 0 && slices.Contains(matching, question):
			return nil, i18n.Errorf("the exercise %s is named twice", exercise.ID)
		case matches:
			matching = append(matching, question)
		case len(s.IDs) > 0:
			return nil, i18n.Errorf("the exercise %s is not of the chosen topic, level or model", id)
		}
	}
	return matching, nil
}

// CheckAnyMatch says so if the selection's topics, levels and model leave nothing of the bank.
func (s Selection) CheckAnyMatch(bank *exercises.Bank) error {
	if err := s.checkTopics(bank); err != nil {
		return err
	}
	for _, id := range bank.IDs() {
		exercise, err := bank.Find(id)
		if err != nil {
			return nil // it might match, and whoever asks for it will hear what is wrong
		}
		if _, matches := s.Match(exercise); matches {
			return nil
		}
	}
	return i18n.Errorf("no exercise is of the chosen topic, level and model")
}

func (s Selection) checkTopics(bank *exercises.Bank) error {
	for _, topic := range s.Topics {
		if _, err := bank.Topic(topic, i18n.English); err != nil {
			return err
		}
	}
	return nil
}

// Match reports whether an exercise is of the selected topics, levels and model, and says how to ask it.
func (s Selection) Match(exercise *exercises.Exercise) (Question, bool) {
	question := Question{exercise, s.Model}
	switch {
	case s.Model != nil:
	case len(exercise.Models) > 0:
		question.Model = exercise.Models[0]
	default:
		question.Model = engine.LikelyModel(exercise.Program)
	}
	ofTopic := len(s.Topics) == 0 || slices.ContainsFunc(s.Topics, func(id string) bool { return strings.EqualFold(id, exercise.Topic) })
	ofLevel := len(s.Levels) == 0 || slices.Contains(s.Levels, exercise.Level)
	return question, ofTopic && ofLevel && suits(exercise, question.Model)
}

// suits reports whether an exercise makes sense under a model. One that is written for a family of runtimes
// suits its recent members, and suits the older ones if it also suits the oldest.
func suits(exercise *exercises.Exercise, m *model.Model) bool {
	listed := func(m *model.Model) bool { return slices.Contains(exercise.Models, m) }
	switch {
	case len(exercise.Models) == 0:
		return m.Host == model.HostNode || engine.LikelyModel(exercise.Program) == model.Browser
	case listed(m):
		return true
	case m.Host == model.HostBrowser:
		return listed(model.Browser)
	}
	return listed(model.Node) && (m.Since(model.Node22.Release) || listed(model.Node8))
}

// dealByTopic shuffles the questions so that no topic comes up again before every other has had its turn.
func dealByTopic(questions []Question, seed string) []Question {
	dealt := slices.Clone(questions)
	generate.Random(seed, "pick").Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	turns, turn := map[string]int{}, map[Question]int{}
	for _, q := range dealt {
		turns[q.Exercise.Topic]++
		turn[q] = turns[q.Exercise.Topic]
	}
	slices.SortStableFunc(dealt, func(a, b Question) int { return turn[a] - turn[b] })
	return dealt
}

// firstGradable runs the candidates until it has enough whose possible orders make a fair key.
func (s Selection) firstGradable(e *engine.Engine, candidates []Question) (map[Question]bool, error) {
	chosen := map[Question]bool{}
	for _, q := range candidates {
		if s.Count > 0 && len(chosen) == s.Count {
			break
		}
		result, err := e.Explore(q.Exercise.Program, q.Model)
		switch {
		case err != nil:
			return nil, err
		case result.Single() || s.AllowRaces && result.Complete:
			if s.Suits == nil || len(s.IDs) > 0 || s.Suits(q) {
				chosen[q] = true
			}
		case len(s.IDs) == 0:
		case result.Complete:
			return nil, i18n.Errorf("%s has %d possible orders under %s. Add --allow-races to ask it all the same", q.Exercise.ID, len(result.Orders), q.Model.ID)
		default:
			return nil, i18n.Errorf("not every output of %s can be known, so it cannot be marked", q.Exercise.ID)
		}
	}
	return chosen, nil
}
