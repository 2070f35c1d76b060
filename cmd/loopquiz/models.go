package main

import (
	"github.com/spf13/cobra"

	"loopquiz/engine/model"
	"loopquiz/reports/terminal"
)

func newModelsCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "models",
		Short:   a.T("List the runtimes that programs can run under, and how they differ"),
		Example: "  loopquiz models",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if !a.json {
				a.out.Models()
				return nil
			}
			for _, m := range model.All {
				if err := emit(a, terminal.DescribeModel(a.Lang, m)); err != nil {
					return err
				}
			}
			return nil
		},
	}
}
