package progress

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Overview is how the learner stands in a whole bank.
type Overview struct {
	Attempts int `json:"attempts"`
	Right    int `json:"right"`
	Standing
	NextDue  time.Time       `json:"nextDue,omitzero"` // of the cards that are not due yet
	Topics   []TopicStanding `json:"topics"`
	Mistakes []Tally         `json:"mistakes"` // the commonest first
}

// Standing counts exercises.
type Standing struct {
	Exercises int `json:"exercises"`
	Solved    int `json:"solved"`
	Strong    int `json:"strong"` // solved, and not due
	Due       int `json:"due"`
}

// TopicStanding is the standing in one topic.
type TopicStanding struct {
	Topic string `json:"topic"`
	Title string `json:"title"`
	Standing
}

// Tally is how many wrong answers a misconception explains.
type Tally struct {
	Misconception misconception.ID `json:"misconception"`
	Count         int              `json:"count"`
}

// Overview sums up the learner's progress in the store's bank.
func (s *Store) Overview(bank *exercises.Bank, lang i18n.Lang, now time.Time) (Overview, error) {
	totals, err := s.Totals()
	if err != nil {
		return Overview{}, err
	}
	cards, err := s.Cards()
	if err != nil {
		return Overview{}, err
	}
	o := Overview{Attempts: totals.Attempts, Right: totals.Right, Mistakes: commonestFirst(totals.Mistakes), NextDue: NextDue(cards, now)}
	if o.Topics, err = byTopic(bank, cards, lang, now); err != nil {
		return Overview{}, err
	}
	for _, topic := range o.Topics {
		o.Exercises += topic.Exercises
		o.Solved += topic.Solved
		o.Strong += topic.Strong
	}
	o.Due = len(Due(cards, bank, now))
	return o, nil
}

// Due keeps the cards that want reviewing, but for those whose exercise has left the bank with no mistake to go over.
func Due(cards []Card, bank *exercises.Bank, now time.Time) []Card {
	ids, whyIDs := bank.IDs(), bank.CardIDs()
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool {
		if id, isWhy := strings.CutPrefix(c.Exercise, WhyPrefix); isWhy {
			return !c.IsDue(now) || !slices.Contains(whyIDs, id)
		}
		return !c.IsDue(now) || c.Held == nil && !strings.HasPrefix(c.Exercise, ProgramPrefix) && !slices.Contains(ids, c.Exercise)
	})
}

// NextDue is when the next of the cards, as Store.Cards orders them, falls due. It is zero if none will.
func NextDue(cards []Card, now time.Time) time.Time {
	if i := slices.IndexFunc(cards, func(c Card) bool { return c.Due.After(now) }); i >= 0 {
		return cards[i].Due
	}
	return time.Time{}
}

// ByExercise indexes cards.
func ByExercise(cards []Card) map[string]Card {
	index := make(map[string]Card, len(cards))
	for _, card := range cards {
		index[card.Exercise] = card
	}
	return index
}

func byTopic(bank *exercises.Bank, cards []Card, lang i18n.Lang, now time.Time) ([]TopicStanding, error) {
	all, err := bank.All()
	if err != nil {
		return nil, err
	}
	ids, met := bank.TopicIDs(), ByExercise(cards)
	topics := make([]TopicStanding, len(ids))
	for i, id := range ids {
		topic, err := bank.Topic(id, lang)
		if err != nil {
			return nil, err
		}
		topics[i] = TopicStanding{Topic: id, Title: topic.Title}
		for _, exercise := range all {
			if exercise.Topic == id {
				topics[i].add(met[exercise.ID], now)
			}
		}
	}
	return topics, nil
}

func (s *Standing) add(card Card, now time.Time) {
	s.Exercises++
	if card.Solved {
		s.Solved++
	}
	if card.IsDue(now) {
		s.Due++
	} else if card.Solved {
		s.Strong++
	}
}

func commonestFirst(counts map[misconception.ID]int) []Tally {
	mistakes := []Tally{}
	for id, count := range counts {
		mistakes = append(mistakes, Tally{id, count})
	}
	slices.SortFunc(mistakes, func(a, b Tally) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Misconception, b.Misconception)) })
	return mistakes
}
