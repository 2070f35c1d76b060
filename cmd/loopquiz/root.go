package main

import (
	"github.com/spf13/cobra"
)

// commands lists the constructor of each command. Each command's file adds its own.
var commands []func(*app) *cobra.Command

func addCommand(constructor func(*app) *cobra.Command) bool {
	commands = append(commands, constructor)
	return true
}

func newRootCommand(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:           "loopquiz",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.stdout)
	root.PersistentFlags().String("lang", "", "")
	root.PersistentFlags().StringVar(&a.pack, "pack", "", "")
	root.PersistentFlags().BoolVar(&a.json, "json", false, "")
	for _, constructor := range commands {
		root.AddCommand(constructor(a))
	}
	return root
}
