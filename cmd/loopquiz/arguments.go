package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
	"loopquiz/internal/textfile"
)

// exercise reads a PROGRAM argument: a file, an exercise id, or "-" for standard input.
// A file is an exercise with no topic, models or prose.
func (a *app) exercise(argument string) (*exercises.Exercise, error) {
	var source string
	var err error
	name := argument
	switch {
	case argument == "-":
		name = "stdin"
		source, err = textfile.Read(os.Stdin, name, engine.MaxSourceBytes)
	case a.isFile(argument):
		source, err = textfile.ReadFile(argument, engine.MaxSourceBytes)
	default:
		bank, err := a.bank()
		if err != nil {
			return nil, err
		}
		return bank.Find(argument)
	}
	if errors.Is(err, textfile.ErrTooLarge) {
		err = engine.TooLarge(name)
	}
	program, mended := grader.Mend(engine.Program{Name: name, Source: source})
	if !mended.IsZero() {
		a.warn(mended)
	}
	return &exercises.Exercise{ID: argument, Ask: exercises.AskOrder, Program: program}, err
}

// isFile reports whether an argument names a file, or looks like the name of one and is no exercise's id.
func (a *app) isFile(argument string) bool {
	if strings.ContainsAny(argument, `/\`) {
		return true
	}
	if info, err := os.Stat(argument); err == nil && !info.IsDir() {
		return true
	}
	return filepath.Ext(argument) != "" && !slices.Contains(a.idsInBank((*exercises.Bank).IDs), argument)
}

// modelFlag is --model. Its model is nil until the flag is given.
type modelFlag struct{ model *model.Model }

func addModelFlag(cmd *cobra.Command, usage string) *modelFlag {
	flag := new(modelFlag)
	cmd.Flags().VarP(flag, "model", "m", usage)
	_ = cmd.RegisterFlagCompletionFunc("model", cobra.FixedCompletions(model.IDs(model.All), cobra.ShellCompDirectiveNoFileComp))
	return flag
}

func (f *modelFlag) Type() string { return "MODEL" }

func (f *modelFlag) String() string {
	if f.model == nil {
		return ""
	}
	return f.model.ID
}

func (f *modelFlag) Set(id string) error {
	if f.model = model.ByID(strings.ToLower(id)); f.model == nil {
		ids := model.IDs(model.All)
		return i18n.Errorf("unknown model %q. Did you mean %s? The models are: %s", id, suggest.Nearest(id, ids), strings.Join(ids, ", "))
	}
	return nil
}

// orDefault is the model that was named, or else the one that suits the exercise.
func (f *modelFlag) orDefault(exercise *exercises.Exercise) *model.Model {
	switch {
	case f.model != nil:
		return f.model
	case len(exercise.Models) > 0:
		return exercise.Models[0]
	}
	return engine.LikelyModel(exercise.Program)
}

// completeExercises offers exercise ids, and files too, for a PROGRAM argument.
func (a *app) completeExercises(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return a.idsInBank((*exercises.Bank).IDs), cobra.ShellCompDirectiveDefault
}

func (a *app) completeTopics(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return a.idsInBank((*exercises.Bank).TopicIDs), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeTracks(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return a.idsInBank((*exercises.Bank).TrackIDs), cobra.ShellCompDirectiveNoFileComp
}

// idsInBank is empty for a pack that cannot be opened.
func (a *app) idsInBank(list func(*exercises.Bank) []string) []string {
	bank, err := a.bank()
	if err != nil {
		return nil
	}
	return list(bank)
}
