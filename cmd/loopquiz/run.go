package main

import (
	"github.com/spf13/cobra"
)

var _ = addCommand(newRunCommand)

type orderRecord struct {
	Lines []string `json:"lines"`
	Rare  bool     `json:"rare"`
}

func newRunCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "run PROGRAM..."}
	m := addModelFlag(cmd, "")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		for _, argument := range args {
			exercise, err := a.exercise(argument)
			if err != nil {
				return err
			}
			result, err := a.engine.Explore(exercise.Program, m.orDefault(exercise))
			type failure struct {
				Kind    string `json:"kind"`
				Message string `json:"message"`
			}
			record := struct {
				Program  string        `json:"program"`
				Complete bool          `json:"complete"`
				Runs     int           `json:"runs"`
				Orders   []orderRecord `json:"orders,omitempty"`
				Error    *failure      `json:"error,omitempty"`
			}{Program: argument, Complete: result.Complete, Runs: result.Runs}
			if err != nil {
				record.Error = &failure{"unsupported", err.Error()}
			}
			for _, order := range result.Orders {
				record.Orders = append(record.Orders, orderRecord{append([]string{}, order.Lines...), order.Rare})
			}
			if err := emit(a, record); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
