package main

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/reports/lms"
	"loopquiz/reports/page"
)

// moodleZipName is the file, in an assignment's folder, that Moodle hands out.
const moodleZipName = "moodle-sheets.zip"

type assignCommand struct {
	*app
	flags *planFlags

	roster, folder, moodleWorksheet, mailMerge string
	encoding                                   classroom.Encoding
}

func newAssignCommand(a *app) *cobra.Command {
	const usualVariants = 12
	cmd := &cobra.Command{
		Use:   "assign --roster FILE --out FOLDER",
		Short: a.T("Set an assignment, with a sheet for each student"),
		Long: a.T("Writes FOLDER/assignment.yaml, which you keep, and FOLDER/sheets/STUDENT/, which you hand out: " +
			"a page to answer in a browser, the same questions as Markdown, and a file for each task.\n\n" +
			"Each student gets their own variants of the questions. Run it again with a longer roster " +
			"to add the sheets of those who joined late: nothing else changes."),
		Example: "  loopquiz assign --roster class.csv --count 5 --model node --out week1\n" +
			"  loopquiz assign --roster class.xlsx --topic promises --count 3 --points 1,2,2 --scoring exact --out week2\n" +
			"  loopquiz assign --roster class.csv --track frontend --count 6 --tasks 2 --due '2027-03-01 23:59' --out week3",
		Args: cobra.NoArgs,
	}
	c := &assignCommand{app: a, flags: addPlanFlags(a, cmd)}
	flags, fresh := cmd.Flags(), &c.flags.fresh
	flags.StringVar(&c.roster, "roster", "", a.T("the class: a CSV or XLSX `FILE` with an id column"))
	flags.StringVarP(&c.folder, "out", "o", "", a.T("write the assignment and its sheets into this `FOLDER`"))
	flags.StringVar(&fresh.Title, "title", a.T("Event loop assignment"), a.T("the `TEXT` at the top of each sheet"))
	flags.Var(&fresh.Feedback, "feedback", a.T("what students are told: score, first-difference or full"))
	flags.Var(&fresh.Due, "due", a.T("the deadline, such as '2027-03-01 23:59'"))
	flags.Var(&fresh.LatePenalty, "late-penalty", a.T("what each day late costs, in points or as a percentage"))
	flags.IntVar(&c.flags.plan.Variants, "variants", usualVariants, a.T("make `N` variants of each question"))
	flags.StringVar(&c.moodleWorksheet, "moodle-worksheet", "", a.T("also write a zip for Moodle to hand out, given the assignment's grading worksheet `FILE`"))
	flags.StringVar(&c.mailMerge, "mail-merge", "", a.T("also write a CSV or XLSX `FILE` of each student's address and files"))
	addEncodingFlag(a, cmd, &c.encoding)
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func addEncodingFlag(a *app, cmd *cobra.Command, encoding *classroom.Encoding) {
	cmd.Flags().Var(encoding, "encoding", a.T("the encoding of the files that are not Unicode, such as gbk"))
}

func (c *assignCommand) run() error {
	if c.roster == "" || c.folder == "" {
		return i18n.Errorf("name the class with --roster, and the folder to write with --out")
	}
	isInput := isSameFile(c.mailMerge, c.roster) || isSameFile(c.mailMerge, c.moodleWorksheet)
	if ending := strings.ToLower(filepath.Ext(c.mailMerge)); c.mailMerge != "" && (ending != ".csv" && ending != ".xlsx" || isInput) {
		return i18n.Errorf("--mail-merge needs the name of a new .csv or .xlsx file")
	}
	students, err := classroom.ReadRoster(c.roster, c.encoding)
	if err != nil {
		return err
	}
	handout := classroom.Handout{Folder: c.folder, WritePage: page.Sheet}
	if handout.Assignment, err = c.loadOrFreeze(); err != nil {
		return err
	}
	delivery, err := handout.Prepare(students)
	if err != nil {
		return err
	}
	bundles, err := c.bundles(handout)
	if err != nil {
		return err
	}
	if err := safefile.WriteAll(slices.Concat(delivery.Files, bundles)...); err != nil {
		return err
	}
	return c.report(handout.Assignment, delivery, bundles)
}

func (c *assignCommand) loadOrFreeze() (*assignment.Assignment, error) {
	const mostVariants = 500
	options := c.flags.options("title", "feedback", "due", "late-penalty", "variants")
	set, err := assignment.Load(filepath.Join(c.folder, assignment.FileName))
	switch variants := c.flags.plan.Variants; {
	case err == nil && set.Versions != nil:
		return nil, i18n.Errorf("%s is a paper exam. Choose another --out", set.Path)
	case err == nil:
		return set, set.CheckOptions(options)
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case variants < 1 || variants > mostVariants:
		return nil, i18n.Errorf("--variants must be from 1 to %d", mostVariants)
	case !c.flags.fresh.LatePenalty.IsZero() && c.flags.fresh.Due.IsZero():
		return nil, i18n.Errorf("--late-penalty needs --due")
	}
	return c.flags.freeze(options)
}

// bundles are the files that hand out the whole class's sheets at once.
func (c *assignCommand) bundles(h classroom.Handout) (files []safefile.File, err error) {
	if c.moodleWorksheet != "" {
		parcels, err := c.parcels(h)
		if err != nil {
			return nil, err
		}
		files = append(files, lms.MoodleZip(filepath.Join(c.folder, moodleZipName), parcels))
	}
	if c.mailMerge != "" {
		table, err := h.MailMerge()
		return append(files, spreadsheetFile(c.mailMerge, table)), err
	}
	return files, nil
}

func (c *assignCommand) parcels(h classroom.Handout) (parcels []lms.Parcel, err error) {
	participants, err := classroom.ReadParticipants(c.moodleWorksheet, c.encoding, h.Assignment.Students)
	if err != nil {
		return nil, err
	}
	var absent []string
	for _, s := range h.Assignment.Students {
		participant, listed := participants[s.ID]
		if !listed {
			absent = append(absent, s.ID)
			continue
		}
		for _, file := range h.Files(s) {
			parcels = append(parcels, lms.Parcel{Participant: participant, File: file})
		}
	}
	if len(absent) > 0 {
		c.warn(i18n.M("the zip has nothing for these students, who are not in %s: %s", c.moodleWorksheet, c.Join(absent)))
	}
	return parcels, nil
}

func (c *assignCommand) report(set *assignment.Assignment, done classroom.Delivery, bundles []safefile.File) error {
	var paths []string
	for _, file := range bundles {
		paths = append(paths, file.Path)
	}
	kept := len(set.Students) - done.Sheets
	file, sheets := filepath.Join(c.folder, assignment.FileName), filepath.Join(c.folder, classroom.SheetsFolder)
	for _, s := range done.Joiners {
		if s.Folder != "" {
			c.warn(i18n.M("the id %q cannot be the name of a folder, so its sheet is in %s", s.ID, filepath.Join(sheets, s.Folder)))
		}
	}
	if done.Unlisted > 0 {
		c.warn(i18n.M("the roster lacks %d of the assignment's students. They stay in it", done.Unlisted))
	}
	if c.json {
		return emit(c.app, struct {
			Assignment string   `json:"assignment"`
			Questions  int      `json:"questions"`
			Students   int      `json:"students"`
			Written    int      `json:"written"`
			Kept       int      `json:"kept"`
			Files      []string `json:"files,omitempty"`
		}{file, len(set.Questions), len(set.Students), done.Sheets, kept, paths})
	}
	c.out.Line(c.N(done.Sheets, "Wrote %d sheet in %s.", "Wrote %d sheets in %s.", sheets))
	if kept > 0 {
		c.out.Line(c.N(kept, "Left %d sheet as it was.", "Left %d sheets as they were."))
	}
	if err := c.reportFiles(paths...); err != nil {
		return err
	}
	if c.moodleWorksheet != "" {
		c.out.Line(c.T("In Moodle, give the zip to “Upload multiple feedback files in a zip”."))
	}
	c.out.Line(c.T("Hand out the sheets, and keep %s. When they come back:", file))
	c.out.Line("  ", c.out.Accent("loopquiz grade "+file+" "+sheets+" --gradebook marks.csv --html report.html"))
	return nil
}
