package main

import (
	"cmp"
	"context"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
	"loopquiz/internal/safefile"
	"loopquiz/reports/lms"
	"loopquiz/reports/terminal"
)

type exportRecord struct {
	Files     []string        `json:"files"`
	Questions int             `json:"questions"`
	Variants  int             `json:"variants"`
	LeftOut   []leftOutRecord `json:"leftOut"`
}

type leftOutRecord struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

type exportCommand struct {
	*app
	selection   *selectionFlags
	path, title string
	variants    int
}

func newExportCommand(a *app) *cobra.Command {
	const usualVariants = 4
	cmd := &cobra.Command{
		Use:   "export moodle|qti|anki --out FILE",
		Short: a.T("Write a question bank for Moodle, Canvas or Anki"),
		Long: a.T("Write exercises as Moodle XML, a QTI zip for Canvas, or a deck for Anki's text import, " +
			"with their explanations as feedback. Any that the format cannot express are named, with the reason."),
		Example:   "  loopquiz export moodle --out bank.xml\n  loopquiz export qti --topic promises --count 10 --out quiz.zip\n  loopquiz export anki --out deck.txt",
		Args:      cobra.ExactArgs(1),
		ValidArgs: []string{"moodle", "qti", "anki"},
	}
	c := &exportCommand{app: a, selection: addSelectionFlags(a, cmd)}
	flags := cmd.Flags()
	count := flags.Lookup("count")
	count.Usage, count.DefValue = a.T("export only `N` questions (default: all that match)"), "0"
	flags.StringVarP(&c.path, "out", "o", "", a.T("write the bank to `FILE`"))
	flags.StringVar(&c.title, "title", a.T("The JavaScript event loop"), a.T("the `TEXT` that names the category, quiz or deck"))
	flags.IntVar(&c.variants, "variants", usualVariants, a.T("give Moodle and Canvas `N` variants of each question to draw from; 1 is the exercise itself"))
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args[0]) }
	return cmd
}

func exportFormat(name, path string) (lms.Format, error) {
	for _, format := range lms.Formats() {
		switch {
		case !strings.EqualFold(format.Name, name):
		case !slices.Contains(format.Endings, strings.ToLower(filepath.Ext(path))):
			return format, i18n.Errorf("name the file to write with --out. To be imported, a %s file must end in %s", format.Name, format.Endings[0])
		default:
			return format, nil
		}
	}
	return lms.Format{}, i18n.Errorf("there is no format %q. The formats are moodle, qti (for Canvas) and anki", name)
}

func (c *exportCommand) run(formatName string) error {
	const mostVariants = 50
	format, err := exportFormat(formatName, c.path)
	switch {
	case err != nil:
		return err
	case c.variants < 1 || c.variants > mostVariants:
		return i18n.Errorf("--variants must be from 1 to %d", mostVariants)
	case !format.Draws:
		c.variants = 1
	}
	selection, badFlags := c.selection.selection()
	source, badPack := c.bank()
	if err := cmp.Or(badFlags, badPack); err != nil {
		return err
	}
	selection.Seed = cmp.Or(selection.Seed, assignment.FreshSeed())
	items, err := c.choose(source, selection)
	if err != nil {
		return err
	}
	record := exportRecord{Files: []string{c.path}, LeftOut: []leftOutRecord{}}
	err = safefile.Write(c.path, func(w io.Writer) error {
		return safefile.Interruptible(c.selection.cmd.Context(), func(ctx context.Context) error {
			err := format.Write(lms.Bank{Title: c.title, Lang: c.Lang, Groups: c.groups(ctx, format, items, selection, &record)}, w)
			if record.Questions == 0 {
				return i18n.Errorf("no exercise that can be exported matches that choice")
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	if c.json {
		return emit(c.app, record)
	}
	c.out.Line(c.N(record.Questions, "Wrote %d question to %s", "Wrote %d questions to %s", terminal.Clean(c.path)))
	if record.Variants > record.Questions {
		c.out.Line(c.T("With their variants they make %d, in a group for each question.", record.Variants))
	}
	return nil
}

// choose takes every program that matches, even one that cannot be marked, unless a number is to be drawn.
func (c *exportCommand) choose(bank *exercises.Bank, s exercises.Selection) ([]exercises.Item, error) {
	if len(s.IDs) == 0 && (s.Generated || c.selection.cmd.Flags().Changed("count")) {
		items, notes, err := assignment.Plan{Bank: bank, Selection: s, Variants: c.variants}.Items(c.engine)
		c.warn(notes...)
		return items, err
	}
	items, err := s.Matching(bank)
	return slices.DeleteFunc(items, func(item exercises.Item) bool { return len(s.IDs) == 0 && item.Exercise.Ask.WantsCode() }), err
}

// groups works out the items as they are written, so that a large bank is never in memory whole.
// It counts them in the record, and names those that the format cannot express.
func (c *exportCommand) groups(ctx context.Context, format lms.Format, items []exercises.Item, s exercises.Selection, record *exportRecord) iter.Seq[assignment.Group] {
	type outcome struct {
		assignment.Group
		err error
	}
	work := func(item exercises.Item) outcome {
		group, err := assignment.NewGroup(c.engine, item, c.variants, s.Seed, format.NeedsOptions)
		if err == nil {
			err = format.Check(group, s.AllowRaces)
		}
		return outcome{group, err}
	}
	return func(yield func(assignment.Group) bool) {
		for o := range parallel.Map(items, work) {
			switch {
			case ctx.Err() != nil:
				return
			case o.err != nil:
				record.LeftOut = append(record.LeftOut, leftOutRecord{o.Exercise.ID, c.Error(o.err)})
				c.stderr.Line(terminal.Clean(c.T("Left out %s: %v", o.Exercise.ID, o.err)))
			case !yield(o.Group):
				return
			default:
				record.Questions++
				record.Variants += len(o.Questions)
			}
		}
	}
}
