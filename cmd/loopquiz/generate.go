package main

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
	"loopquiz/reports/terminal"
)

func newGenerateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: a.T("Write fresh exercises, as a pack"),
		Long:  a.T("Each program has exactly one possible order, and a misconception of its topic gets that order wrong. The same seed gives the same files. Practise them with --pack."),
		Example: `  loopquiz generate --seed 7 --count 20 --model node --out fresh
  loopquiz generate --count 1 --topic promises --level 3
  loopquiz generate --misconception whole-chain --out chains`,
		Args: cobra.NoArgs,
	}
	var aim, out string
	filter := addFilterFlags(a, cmd)
	_ = cmd.Flags().MarkHidden("track")
	cmd.Flags().IntVarP(&filter.given.Count, "count", "n", 10, a.T("write `N` exercises"))
	cmd.Flags().StringVar(&filter.given.Seed, "seed", "", a.T("any number or `TEXT`; the same seed gives the same exercises (default: a new one)"))
	cmd.Flags().StringVar(&aim, "misconception", "", a.T("aim every exercise at the misconception with this `ID`"))
	cmd.Flags().StringVarP(&out, "out", "o", "", a.T("write the pack into this `FOLDER` (default: print the programs)"))
	_ = cmd.RegisterFlagCompletionFunc("misconception", cobra.FixedCompletions(misconceptionIDs(), cobra.ShellCompDirectiveNoFileComp))

	cmd.RunE = func(*cobra.Command, []string) error {
		selection, err := filter.selection()
		if err != nil {
			return err
		}
		spec := generate.SpecOf(selection)
		spec.Seed = cmp.Or(spec.Seed, newSeed())
		if spec.Aim, err = aimAt(aim); err != nil {
			return err
		}
		made, err := generate.Many(a.engine, spec, selection.Count)
		if err == nil && out != "" {
			err = exercises.WritePack(out, made)
		}
		if err != nil {
			return err
		}
		return a.reportGenerated(made, spec.Seed, out)
	}
	return cmd
}

// newSeed is short enough to type again.
func newSeed() string { return strconv.Itoa(rand.IntN(1_000_000)) }

func misconceptionIDs() []string {
	var ids []string
	for _, id := range misconception.IDs() {
		ids = append(ids, string(id))
	}
	return ids
}

func aimAt(id string) ([]misconception.ID, error) {
	if id == "" {
		return nil, nil
	}
	m, ok := misconception.Find(strings.ToLower(id))
	if !ok {
		ids := misconceptionIDs()
		return nil, i18n.Errorf("unknown misconception %q. Did you mean %s? The misconceptions are: %s", id, suggest.Nearest(id, ids), strings.Join(ids, ", "))
	}
	return []misconception.ID{m}, nil
}

type generatedRecord struct {
	ID      string             `json:"id"`
	Topic   string             `json:"topic"`
	Level   int                `json:"level"`
	Models  []string           `json:"models"`
	Teaches []misconception.ID `json:"teaches"`
	Seed    string             `json:"seed"`
	Source  string             `json:"source"`
}

func (a *app) reportGenerated(made []*exercises.Exercise, seed, out string) error {
	switch {
	case a.json:
		for _, e := range made {
			if err := emit(a, generatedRecord{e.ID, e.Topic, e.Level, model.IDs(e.Models), e.Teaches, seed, e.Program.Source}); err != nil {
				return err
			}
		}
	case out != "":
		a.out.Line(terminal.Clean(a.N(len(made), "Wrote %d exercise to %s, from the seed %s.", "Wrote %d exercises to %s, from the seed %s.", out, seed)))
		a.out.Line(a.T("Practise them: %s", a.out.Accent(terminal.Clean(commandFor(out)))))
	default:
		for _, e := range made {
			a.out.Line(a.out.Bold(a.T("%s, level %d, %s, seed %s", e.ID, e.Level, e.Models[0].Name, terminal.Clean(seed))))
			a.out.Source(e.Program)
			a.out.Line()
		}
	}
	return nil
}
