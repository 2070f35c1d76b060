package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
	"loopquiz/reports/marks"
)

type gradeCommand struct {
	*app
	job     classroom.Job
	reports reportFlags

	student, metadata, roster, adjustments, previous, times, worksheet, entrySheet string
	minimum                                                                        assignment.Amount
	formatOnly, inActions, noRecord, enter                                         bool
}

func newGradeCommand(a *app) *cobra.Command {
	c := &gradeCommand{app: a}
	cmd := &cobra.Command{
		Use:   "grade ASSIGNMENT [SUBMISSION...]",
		Short: a.T("Mark a class's work, and write the gradebook and reports"),
		Long: a.T("A SUBMISSION is a sheet, a folder of students' folders or repositories, a zip from Canvas or Moodle, " +
			"or a form's export (CSV or XLSX). Who handed it in is read from the folder, file name or form column.\n\n" +
			"Marks and adjustments are recorded beside the assignment, and each run adds to them. " +
			"With no SUBMISSION, the reports are written from that record.\n\n" +
			"A low mark exits 0 unless --min-score is given. Exit 2 means that grading itself failed."),
		Example: "  loopquiz grade week1 submissions.zip --gradebook marks.csv --html report.html\n" +
			"  loopquiz grade week1 late.md --student s042 --gradebook marks.csv\n" +
			"  loopquiz grade exam.yaml --roster class.csv --enter\n" +
			"  loopquiz grade --format-only answers.md",
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	flags := cmd.Flags()
	flags.StringVar(&c.student, "student", "", a.T("everything given is the work of the student with this `ID`, login or email address"))
	flags.StringVar(&c.metadata, "student-from", "", a.T("take the student from this `FILE`, Gradescope's submission_metadata.json"))
	flags.StringVar(&c.job.IDColumn, "id-column", "", a.T("the `HEADING` of the form's column that says who answered"))
	flags.StringVar(&c.roster, "roster", "", a.T("also know the students by the names, logins and email addresses in this `FILE`"))
	flags.StringVar(&c.times, "times", "", a.T("take when each student handed in from this CSV or XLSX `FILE`"))
	flags.StringVar(&c.worksheet, "moodle-worksheet", "", a.T("take the times and the participants' numbers from this `FILE`, Moodle's grading worksheet"))
	addEncodingFlag(a, cmd, &c.job.Encoding)
	flags.BoolVar(&c.formatOnly, "format-only", false, a.T("only check that the sheet can be read; ASSIGNMENT may be left out"))
	flags.BoolVar(&c.enter, "enter", false, a.T("type in papers, as answers or ticks, on a screen"))
	flags.StringVar(&c.entrySheet, "entry-sheet", "", a.T("only write a CSV or XLSX `FILE` to type papers into, and to grade later"))
	flags.Var(&c.job.Feedback, "feedback", a.T("score, first-difference or full, instead of the assignment's level"))
	flags.Var(&c.minimum, "min-score", a.T("exit 1 if a mark is under this many points, or under a share such as 60%%"))
	flags.StringVar(&c.adjustments, "adjust", "", a.T("record the changed marks, dropped questions, excusals and extensions in this CSV or XLSX `FILE`"))
	flags.BoolVar(&c.job.Fresh, "fresh", false, a.T("set the recorded marks and adjustments aside, and start afresh"))
	flags.BoolVar(&c.noRecord, "no-record", false, a.T("leave the record of marks as it is"))
	flags.StringVar(&c.previous, "previous", "", a.T("list the marks that differ from those in this `FILE` of earlier --results"))
	flags.BoolVar(&c.job.AcceptChangedKeys, "accept-changed-keys", false, a.T("grade even if a key no longer matches its fingerprint"))
	flags.BoolVar(&c.inActions, "github", os.Getenv("GITHUB_ACTIONS") == "true", a.T("write GitHub's annotations and job summary (on by itself in Actions)"))
	c.reports.add(a, flags)
	return cmd
}

func (c *gradeCommand) run(args []string) error {
	if err := c.readArguments(args); err != nil {
		return err
	}
	switch {
	case c.formatOnly:
		return c.checkFormat()
	case c.entrySheet != "":
		return c.writeEntrySheet()
	}
	inputs := []string{c.job.Assignment.Path, classroom.RecordPath(c.job.Assignment), c.roster, c.adjustments, c.metadata, c.times, c.worksheet}
	f := &c.reports
	if err := f.checkOutputs(append(inputs, args...), f.results, f.junit, f.gradescope, f.html, f.feedbackZip, f.mailMerge); err != nil {
		return err
	}
	if c.enter {
		return c.enterPapers()
	}
	class, err := c.gradeAndWrite(true)
	if err != nil {
		return err
	}
	return c.conclude(class)
}

func (c *gradeCommand) readArguments(args []string) (err error) {
	job := &c.job
	if c.student != "" {
		job.From.Members = [][]string{{c.student}}
	} else if c.metadata != "" {
		if job.From, err = classroom.ReadGradescope(c.metadata); err != nil {
			return err
		}
	}
	// One student's job in CI can be run again by that student, who also reads its log.
	job.Repeatable = c.inActions || os.Getenv("CI") != "" && os.Getenv("CI") != "false" || c.metadata != "" || c.reports.gradescope != ""
	job.Alone = job.Repeatable && job.From.Members != nil
	if c.formatOnly && len(args) > 0 && !namesAssignment(args) {
		job.Paths = args
		return nil
	}
	if len(args) == 0 || len(args) == 1 && (c.formatOnly || job.From.Members != nil || job.Fresh && !c.enter) {
		return errNoSubmissions
	}
	job.Paths = args[1:]
	job.Assignment, err = assignment.Load(args[0])
	return err
}

var errNoSubmissions = i18n.Errorf("name the assignment and then the submissions, as in: loopquiz grade week1/assignment.yaml week1/sheets")

// namesAssignment reports whether the first argument is an assignment, which --format-only can do without.
func namesAssignment(args []string) bool {
	_, err := os.Stat(filepath.Join(args[0], assignment.FileName))
	return err == nil && len(args) > 1 || slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(args[0]))
}

// readRoster adds to what is known of the students. A paper exam also takes new ones.
func (c *gradeCommand) readRoster() error {
	if c.roster == "" || c.job.Assignment == nil {
		return nil
	}
	listed, err := classroom.ReadRoster(c.roster, c.job.Encoding)
	classroom.AddDetails(c.job.Assignment, listed)
	if len(c.job.Assignment.Versions) > 0 {
		classroom.Enrol(c.job.Assignment, listed)
	}
	return err
}

// readOptions reads the files that name students, once the class is known.
func (c *gradeCommand) readOptions() (err error) {
	job := &c.job
	if err := c.readRoster(); err != nil {
		return err
	}
	if len(job.Assignment.Students) == 0 {
		return i18n.Errorf("%s lists no students. Name the class with --roster", job.Assignment.Path)
	}
	if c.adjustments != "" {
		job.Adjustments, err = classroom.ReadAdjustments(c.adjustments, job.Encoding, job.Assignment)
	}
	if c.worksheet != "" && err == nil {
		job.Participants, err = classroom.ReadParticipants(c.worksheet, job.Encoding, job.Assignment.Students)
	}
	if path := cmp.Or(c.times, c.worksheet); path != "" && err == nil {
		var warning i18n.Message
		if job.Times, warning, err = classroom.ReadTimes(path, job.Encoding, job.Assignment); !warning.IsZero() {
			c.warn(warning)
		}
	}
	if c.previous != "" && err == nil {
		job.Previous, err = classroom.ReadPrevious(c.previous)
	}
	return err
}

// conclude prints the marks of those whose work was given, and every change, and decides the exit code.
func (c *gradeCommand) conclude(everyone *classroom.Marks) (err error) {
	class := everyone.Personal()
	if c.previous != "" { // which knows nothing of the record
		everyone = class
	}
	if c.json {
		marks.Screen{Printer: c.stderr}.Attention(class)
		marks.Screen{Printer: c.stderr}.Changes(everyone)
		err = marks.JSON(c.out.Out, c.Lang, class)
	} else {
		marks.Screen{Printer: c.out}.Marks(class, everyone)
	}
	if c.inActions && err == nil {
		c.annotator().Marks(class)
		err = cmp.Or(appendTo(os.Getenv("GITHUB_STEP_SUMMARY"), marks.Summary(c.Lang, class)), appendTo(os.Getenv("GITHUB_OUTPUT"), marks.StepOutputs(class)))
	}
	if under := class.CountUnder(c.minimum); under > 0 && err == nil {
		c.stderr.Line(c.N(under, "%d mark is under %s.", "%d marks are under %s.", c.minimum.String()))
		return errNo
	}
	return err
}

// annotator writes past the guard that keeps the runner from obeying anything else that is printed.
func (c *gradeCommand) annotator() *marks.Annotator {
	_ = c.stdout.Flush() // the last flush reports a failure
	annotator := &marks.Annotator{Out: os.Stdout, Lang: c.Lang, Workspace: os.Getenv("GITHUB_WORKSPACE")}
	if c.json {
		annotator.Out = os.Stderr // the runner reads both streams, and a script reads only one
	}
	return annotator
}

// appendTo adds to one of the runner's files, which other commands of the step may have written to.
func appendTo(path string, content []byte) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return cmp.Or(err, file.Close())
}

func (c *gradeCommand) checkFormat() error {
	if c.reports != (reportFlags{}) || !c.minimum.IsZero() {
		return i18n.Errorf("--format-only marks nothing, so it goes with no report and no --min-score")
	}
	if err := c.readRoster(); err != nil {
		return err
	}
	checks, err := classroom.CheckFormat(&c.job)
	if err != nil {
		return err
	}
	if c.json {
		err = marks.FormatChecksJSON(c.out.Out, c.Lang, checks)
	} else {
		marks.Screen{Printer: c.out}.FormatChecks(checks)
	}
	var notes []classroom.Note
	for _, check := range checks {
		notes = append(notes, check.Notes...)
		if err == nil && !check.OK() {
			err = errNo
		}
	}
	if c.inActions {
		c.annotator().Notes(notes)
	}
	return err
}
