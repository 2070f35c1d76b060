package main

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/internal/i18n"
)

func newReviewCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review",
		Short: a.T("Go over what is due, starting with your own mistakes"),
		Long: a.T("An exercise that you got wrong is due at once. One that you got right comes back after days, then weeks. " +
			"Review changes the labels that a program prints, so remembering the answer does not help."),
		Example: "  loopquiz review\n  loopquiz review --early --count 5",
		Args:    cobra.NoArgs,
	}
	count := cmd.Flags().IntP("count", "n", 20, a.T("stop after `N` questions"))
	early := cmd.Flags().Bool("early", false, a.T("also ask what is not due yet"))
	seed := cmd.Flags().String("seed", "", a.T("any number or `TEXT`; the same seed gives the same questions"))
	session := addSessionFlags(a, cmd)

	cmd.RunE = a.withStudy(func(study *study, _ []string) error {
		if *count < 1 {
			return i18n.Errorf("--count must be at least 1")
		}
		if study.unread != nil {
			return study.unread
		}
		now, horizon := time.Now(), time.Now()
		if *early {
			horizon = now.AddDate(1, 0, 0)
		}
		due := progress.Due(study.cards, study.Bank, horizon)
		if len(due) == 0 {
			study.DrawDue(a.out, 0, progress.NextDue(study.cards, now), now)
			return nil
		}
		plan := study.Review(due[:min(*count, len(due))], cmp.Or(*seed, newSeed()))
		return session.run(study, plan)
	})
	return cmd
}
