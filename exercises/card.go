package exercises

// Card is an interview question to answer aloud. The learner rates their answer against a model one.
type Card struct {
	ID       string
	Topic    string
	Question string
	Answer   string // Markdown
}

// CardIDs lists the cards in teaching order, without reading them.
func (b *Bank) CardIDs() []string { return idsOf(b.cards) }

// Cards returns every card in a language, in teaching order.
func (b *Bank) Cards(lang Lang) ([]Card, error) {
	var found problems
	cards := make([]Card, len(b.cards))
	for i, note := range b.cards {
		cards[i] = Card{ID: note.id, Topic: note.topic}
		cards[i].Question, cards[i].Answer = b.readTitled(&note.prosePaths, lang, &found)
	}
	return cards, found.err()
}
