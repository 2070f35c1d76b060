package main

import (
	"github.com/spf13/cobra"

	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// selectionFlags are the flags that choose exercises.
type selectionFlags struct {
	a     *app
	cmd   *cobra.Command
	given exercises.Selection
	model *modelFlag
}

// addFilterFlags adds --track, --topic, --level and --model.
func addFilterFlags(a *app, cmd *cobra.Command) *selectionFlags {
	f := &selectionFlags{a: a, cmd: cmd, model: addModelFlag(cmd, a.T("ask about this runtime (default: the one that suits each exercise)"))}
	cmd.Flags().StringSliceVarP(&f.given.Topics, "topic", "t", nil, a.T("only these `TOPICS`, with commas between"))
	cmd.Flags().IntSliceVarP(&f.given.Levels, "level", "l", nil, a.T("only these `LEVELS`, from 1 to 3"))
	cmd.Flags().StringVar(&f.given.Track, "track", "", a.T("only the exercises of this `TRACK`: seed, frontend or node"))
	_ = cmd.RegisterFlagCompletionFunc("track", a.completeTracks)
	_ = cmd.RegisterFlagCompletionFunc("topic", a.completeTopics)
	return f
}

// addSelectionFlags adds the filters, and --count, --seed, --id, --generated and --allow-races.
func addSelectionFlags(a *app, cmd *cobra.Command) *selectionFlags {
	const usualCount = 10
	f := addFilterFlags(a, cmd)
	flags := cmd.Flags()
	flags.IntVarP(&f.given.Count, "count", "n", usualCount, a.T("ask `N` questions"))
	flags.StringVar(&f.given.Seed, "seed", "", a.T("any number or `TEXT`; the same seed gives the same questions (default: a fresh one)"))
	flags.StringSliceVar(&f.given.IDs, "id", nil, a.T("exactly these `EXERCISES`, in this order"))
	flags.BoolVar(&f.given.Generated, "generated", false, a.T("make fresh programs, and take none from the bank"))
	flags.BoolVar(&f.given.AllowRaces, "allow-races", false, a.T("also take programs with more than one possible order"))
	_ = cmd.RegisterFlagCompletionFunc("id", a.completeExercises)
	return f
}

// selection is what the flags ask for.
func (f *selectionFlags) selection() (exercises.Selection, error) {
	s := f.given
	s.Model = f.model.model
	for _, level := range s.Levels {
		if level < 1 || level > 3 {
			return s, i18n.Errorf("there is no level %d. The levels are 1, 2 and 3", level)
		}
	}
	counted := f.cmd.Flags().Changed("count")
	switch {
	case counted && s.Count < 1:
		return s, i18n.Errorf("--count must be at least 1")
	case s.Generated && len(s.IDs) > 0:
		return s, i18n.Errorf("--id names exercises of the bank, so it cannot go with --generated")
	case !counted && len(s.IDs) > 0:
		s.Count = len(s.IDs)
	}
	return s, nil
}
