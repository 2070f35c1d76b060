package main

import (
	"time"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/progress"
)

type progressRecord struct {
	progress.Overview
	File string `json:"file"`
}

func newProgressCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "progress",
		Short:   a.T("Show your strength by topic, your commonest mistakes and what is due"),
		Example: "  loopquiz progress\n  loopquiz progress --pack week3 --json",
		Args:    cobra.NoArgs,
		RunE: a.withStudy(func(study *study, _ []string) error {
			now := time.Now()
			overview, err := study.Store.Overview(study.Bank, a.Lang, now)
			if err != nil {
				return err
			}
			if a.json {
				return emit(a, progressRecord{overview, progress.DefaultPath()})
			}
			study.DrawOverview(a.out, overview, now)
			return nil
		}),
	}
}
