package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

// planFlags are the flags that shape a new assignment, as homework or on paper.
type planFlags struct {
	*selectionFlags
	fresh assignment.Assignment
	plan  assignment.Plan
	names []string // of the flags
}

func addPlanFlags(a *app, cmd *cobra.Command) *planFlags {
	f := &planFlags{selectionFlags: addSelectionFlags(a, cmd), fresh: assignment.Assignment{Language: a.Lang, Scoring: grader.Fair}}
	flags := cmd.Flags()
	flags.IntVar(&f.plan.Tasks, "tasks", 0, a.T("make `N` of the questions tasks, to be answered in code"))
	flags.Float64SliceVar(&f.plan.Points, "points", nil, a.T("the `POINTS` for every question, or for each in turn (default 1)"))
	flags.Var(&f.fresh.Scoring, "scoring", a.T("fair pays for what an answer gains over a guess; partial, for the lines in order; exact is all or nothing"))
	flags.Float64Var(&f.fresh.Weight, "weight", 0, a.T("its `WEIGHT` in the term (default: its points)"))
	flags.BoolVar(&f.plan.Same, "same", false, a.T("give everyone the exercises themselves, not variants"))
	flags.VisitAll(func(flag *pflag.Flag) { f.names = append(f.names, flag.Name) })
	return f
}

// options are those of the flags, and of some more, that were given. A default value is "".
func (f *planFlags) options(more ...string) map[string]string {
	options := map[string]string{}
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if slices.Contains(f.names, flag.Name) || slices.Contains(more, flag.Name) {
			options[flag.Name] = flagText(flag)
		}
	})
	return options
}

func flagText(flag *pflag.Flag) string {
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		return strings.ReplaceAll(strings.Join(list.GetSlice(), ","), ".000000", "")
	}
	if flag.Value.String() == flag.DefValue {
		return ""
	}
	return flag.Value.String()
}

// freeze sets the new assignment, and records the options that it was made with.
func (f *planFlags) freeze(options map[string]string) (*assignment.Assignment, error) {
	selection, badFlags := f.selection()
	bank, badPack := f.a.bank()
	if err := cmp.Or(badFlags, badPack); err != nil {
		return nil, err
	}
	if f.plan.Tasks < 0 || f.plan.Tasks > 0 && len(selection.IDs) > 0 {
		return nil, i18n.Errorf("--tasks takes a number of tasks to draw, and cannot go with --id")
	}
	maps.DeleteFunc(options, func(_, value string) bool { return value == "" })
	f.plan.Bank, f.plan.Selection, f.fresh.Options = bank, selection, options
	notes, err := f.fresh.Freeze(f.a.engine, f.plan)
	f.a.warn(notes...)
	return &f.fresh, err
}

// warn writes diagnostics that do not stop the command.
func (a *app) warn(messages ...i18n.Message) {
	for _, message := range messages {
		a.stderr.Line(a.stderr.Note("loopquiz: "), terminal.Clean(a.Say(message)))
	}
}
