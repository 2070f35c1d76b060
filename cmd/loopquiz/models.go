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
			if a.json {
				return emitEach(a, model.All, func(m *model.Model) terminal.ModelRecord { return terminal.DescribeModel(a.Lang, m) })
			}
			a.out.Models()
			return nil
		},
	}
}
