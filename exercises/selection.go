package exercises

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Selection says which exercises are wanted. An empty list, track or model rules nothing out.
type Selection struct {
	Count  int    // 0 means all that match
	Seed   string // the same seed draws the same exercises
	Track  string
	Topics []string
	Levels []int
	IDs    []string // exactly these exercises, in this order
	Model  *model.Model

	Generated  bool // make fresh programs, and take none from the bank
	AllowRaces bool // also draw programs with more than one possible order
	AllowFewer bool // draw what there is, if fewer than Count match

	// Suits, if set, is one more test for what is drawn. Exercises named by id need not pass it.
	Suits func(Item) bool
}

// Item is an exercise under the one model that it is asked about.
type Item struct {
	Exercise *Exercise
	Model    *model.Model
}

// Matching lists the selected exercises in teaching order, or in that of the ids or the track, without running any.
func (s Selection) Matching(bank *Bank) ([]Item, error) {
	ids, track, err := s.candidates(bank)
	if err != nil {
		return nil, err
	}
	var matching []Item
	for _, id := range ids {
		exercise, err := bank.Find(id)
		if err != nil {
			return nil, err
		}
		item, matches := s.matchIn(track, exercise)
		switch {
		case len(s.IDs) > 0 && slices.Contains(matching, item):
			return nil, i18n.Errorf("the exercise %s is named twice", exercise.ID)
		case matches:
			matching = append(matching, item)
		case len(s.IDs) > 0:
			return nil, i18n.Errorf("the exercise %s is not of the chosen track, topic, level or model", id)
		}
	}
	return matching, nil
}

// CheckAnyMatch says so if the selection leaves nothing of the bank.
func (s Selection) CheckAnyMatch(bank *Bank) error {
	ids, track, err := s.candidates(bank)
	if err != nil {
		return err
	}
	for _, id := range ids {
		exercise, err := bank.Find(id)
		if err != nil {
			return nil //nolint:nilerr // it might match, and whoever asks for it will hear what is wrong
		}
		if _, matches := s.matchIn(track, exercise); matches {
			return nil
		}
	}
	return i18n.Errorf("no exercise is of the chosen track, topic, level and model")
}

// candidates are the ids to look at. The track is nil where none was named.
func (s Selection) candidates(bank *Bank) (ids []string, track *Track, err error) {
	for _, topic := range s.Topics {
		if _, err := bank.Topic(topic, i18n.English); err != nil {
			return nil, nil, err
		}
	}
	ids = bank.IDs()
	if s.Track != "" {
		named, err := bank.Track(s.Track, i18n.English)
		if err != nil {
			return nil, nil, err
		}
		ids, track = named.Exercises, &named
	}
	if len(s.IDs) > 0 {
		ids = s.IDs
	}
	return ids, track, nil
}

func (s Selection) matchIn(track *Track, exercise *Exercise) (Item, bool) {
	item, matches := s.Match(exercise)
	if track == nil {
		return item, matches
	}
	m := track.ModelFor(exercise)
	if s.Model == nil {
		item.Model = m
	}
	return item, matches && m != nil
}

// Match reports whether an exercise is of the selected topics, levels and model, and says how to ask it.
func (s Selection) Match(exercise *Exercise) (Item, bool) {
	item := Item{exercise, s.Model}
	switch {
	case s.Model != nil:
	case len(exercise.Models) > 0:
		item.Model = exercise.Models[0]
	default:
		item.Model = engine.LikelyModel(exercise.Program)
	}
	ofTopic := len(s.Topics) == 0 || indexFold(s.Topics, exercise.Topic) >= 0
	ofLevel := len(s.Levels) == 0 || slices.Contains(s.Levels, exercise.Level)
	return item, ofTopic && ofLevel && exercise.Suits(item.Model)
}

// Suits reports whether the exercise makes sense under a model. One that is written for a family of runtimes
// suits its recent members, and suits the older ones if it also suits the oldest.
func (e *Exercise) Suits(m *model.Model) bool {
	listed := func(m *model.Model) bool { return slices.Contains(e.Models, m) }
	switch {
	case len(e.Models) == 0:
		return m.Host == model.HostNode || engine.LikelyModel(e.Program) == model.Browser
	case listed(m):
		return true
	case m.Host == model.HostBrowser:
		return listed(model.Browser)
	}
	return listed(model.Node) && (slices.Contains([]*model.Model{model.Node, model.Node22, model.Node24, model.Node26}, m) || listed(model.Node8))
}
