package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/quiz"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

func newCardsCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "cards",
		Short:   a.T("Say why: answer interview questions aloud, and rate yourself"),
		Long:    a.T("Each card asks a question in words, and then shows a model answer. Your own rating says when review brings it back."),
		Example: "  loopquiz cards\n  loopquiz cards --track frontend --count 5\n  loopquiz cards --out cards.html",
		Args:    cobra.NoArgs,
	}
	var filter exercises.Selection
	cmd.Flags().StringSliceVarP(&filter.Topics, "topic", "t", nil, a.T("only these `TOPICS`, with commas between"))
	cmd.Flags().StringVar(&filter.Track, "track", "", a.T("only the topics of this `TRACK`"))
	count := cmd.Flags().IntP("count", "n", 0, a.T("stop after `N` questions"))
	out := cmd.Flags().StringP("out", "o", "", a.T("write them to an .html or .md `FILE`, to print"))
	session := addSessionFlags(a, cmd)
	_ = cmd.RegisterFlagCompletionFunc("topic", a.completeTopics)

	cmd.RunE = a.withStudy(func(study *study, _ []string) error {
		cards, err := a.cards(study.Bank, filter)
		switch {
		case err != nil:
			return err
		case *count < 1 && cmd.Flags().Changed("count"):
			return i18n.Errorf("--count must be at least 1")
		case *out != "":
			return a.saveNotes(*out, a.T("Say why"), cardsMarkdown(cards))
		case a.json:
			return emitEach(a, cards, func(card exercises.Card) cardRecord { return cardRecord(card) })
		}
		return session.run(study, quiz.SayWhy(cards, study.cards).Limited(*count))
	})
	return cmd
}

// cards are those of the topics in which the filter selects an exercise.
func (a *app) cards(bank *exercises.Bank, filter exercises.Selection) ([]exercises.Card, error) {
	cards, err := bank.Cards(a.Lang)
	if err == nil && (filter.Track != "" || filter.Topics != nil) {
		var items []exercises.Item
		items, err = filter.Matching(bank)
		cards = slices.DeleteFunc(cards, func(card exercises.Card) bool {
			return !slices.ContainsFunc(items, func(item exercises.Item) bool { return item.Exercise.Topic == card.Topic })
		})
	}
	if err == nil && len(cards) == 0 {
		err = i18n.Errorf("there is no card for that choice")
	}
	return cards, err
}

func cardsMarkdown(cards []exercises.Card) string {
	var sections []string
	for _, card := range cards {
		sections = append(sections, "## "+card.Question+"\n\n"+card.Answer)
	}
	return strings.Join(sections, "\n\n")
}

type cardRecord struct {
	ID       string `json:"id"`
	Topic    string `json:"topic"`
	Question string `json:"question"`
	Answer   string `json:"answer"`
}
