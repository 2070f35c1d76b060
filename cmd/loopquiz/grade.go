package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
	report "loopquiz/reports/marks"
)

type gradeCommand struct {
	*app
	job     classroom.Job
	reports reportFlags
	github  *githubJob // nil outside GitHub Actions

	student, metadata, roster, adjustments, previous string
	feedback                                         assignment.Feedback
	minimum                                          classroom.Threshold
	formatOnly, inActions                            bool
}

func newGradeCommand(a *app) *cobra.Command {
	c := &gradeCommand{app: a}
	cmd := &cobra.Command{
		Use:   "grade ASSIGNMENT SUBMISSION...",
		Short: a.T("Mark a class's sheets, and write the gradebook and reports"),
		Long: a.T("A SUBMISSION is a sheet, a folder of students' folders or repositories, a zip from Canvas or Moodle, " +
			"or a form's export (CSV or XLSX). Who handed it in is read from the folder, file name or form column.\n\n" +
			"A low mark exits 0 unless --min-score is given. Exit 2 means that grading itself failed."),
		Example: "  loopquiz grade week1/assignment.yaml submissions.zip --gradebook marks.csv --html report.html\n" +
			"  loopquiz grade week1/assignment.yaml answers.md --student s042\n" +
			"  loopquiz grade --format-only answers.md",
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	flags := cmd.Flags()
	flags.StringVar(&c.student, "student", "", a.T("everything given is the work of the student with this `ID`, login or email address"))
	flags.StringVar(&c.metadata, "student-from", "", a.T("take the student from this `FILE`, Gradescope's submission_metadata.json"))
	flags.StringVar(&c.job.IDColumn, "id-column", "", a.T("the `HEADING` of the form's column that says who answered"))
	flags.StringVar(&c.roster, "roster", "", a.T("also know the students by the names, logins and email addresses in this `FILE`"))
	flags.Var(&c.job.Encoding, "encoding", a.T("the encoding of the files that are not Unicode, such as gbk"))
	flags.BoolVar(&c.formatOnly, "format-only", false, a.T("only check that the sheet can be read; ASSIGNMENT may be left out"))
	flags.Var(&c.feedback, "feedback", a.T("score, first-difference or full, instead of the assignment's level"))
	flags.Var(&c.minimum, "min-score", a.T("exit 1 if a mark is under this many points, or under a share such as 60%%"))
	flags.StringVar(&c.adjustments, "adjust", "", a.T("drop questions and override marks as this CSV or XLSX `FILE` says"))
	flags.StringVar(&c.previous, "previous", "", a.T("list the marks that differ from those in this `FILE` of earlier --results"))
	flags.BoolVar(&c.job.AcceptChangedKeys, "accept-changed-keys", false, a.T("grade even if a key no longer matches its fingerprint"))
	flags.BoolVar(&c.inActions, "github", os.Getenv("GITHUB_ACTIONS") == "true", a.T("write GitHub's annotations and job summary (on by itself in Actions)"))
	c.reports.add(a, flags)
	return cmd
}

func (c *gradeCommand) run(args []string) error {
	if c.inActions {
		c.github = newGitHubJob(c.app)
	}
	if err := c.readInputs(args); err != nil {
		return err
	}
	if c.formatOnly {
		return c.checkFormat()
	}
	if err := c.reports.prepare(&c.job, append(slices.Clone(args), c.job.Assignment.Path, c.roster, c.adjustments, c.metadata)); err != nil {
		return err
	}
	marks, err := c.grade()
	if err != nil {
		return err
	}
	for _, warning := range marks.Warnings {
		c.warn(warning)
	}
	// The files come first, so that a closed pipe cannot lose them.
	if err := c.reports.write(c.app, marks); err != nil {
		return err
	}
	if err := c.print(marks); err != nil {
		return err
	}
	if under := c.minimum.CountUnder(marks); under > 0 {
		c.stderr.Line(c.N(under, "%d mark is under %s.", "%d marks are under %s.", c.minimum.String()))
		return errNo
	}
	return nil
}

func (c *gradeCommand) readInputs(args []string) (err error) {
	job := &c.job
	if c.student != "" {
		job.Handles = []string{c.student}
	} else if c.metadata != "" {
		if job.Handles, err = classroom.GradescopeHandles(c.metadata); err != nil {
			return err
		}
	}
	if c.formatOnly && len(args) > 0 && !namesAssignment(args) {
		job.Paths = args
		return nil
	}
	if len(args) < 2 {
		return i18n.Errorf("name the assignment and then the submissions, as in: loopquiz grade week1/assignment.yaml week1/sheets")
	}
	job.Paths = args[1:]
	if job.Assignment, err = assignment.Load(args[0]); err != nil {
		return err
	}
	return c.readOptions()
}

// namesAssignment reports whether the first argument is an assignment, which --format-only can do without.
func namesAssignment(args []string) bool {
	_, err := os.Stat(filepath.Join(args[0], assignment.FileName))
	return err == nil && len(args) > 1 || slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(args[0]))
}

// readOptions applies the flags that need the assignment.
func (c *gradeCommand) readOptions() (err error) {
	job := &c.job
	if c.roster != "" {
		listed, err := classroom.ReadRoster(c.roster, job.Encoding)
		if err != nil {
			return err
		}
		classroom.Recognise(job.Assignment, listed)
	}
	if c.feedback != "" {
		job.Assignment.Feedback = c.feedback
	}
	if c.adjustments != "" {
		if job.Adjustments, err = classroom.ReadAdjustments(c.adjustments, job.Encoding, job.Assignment); err != nil {
			return err
		}
	}
	if c.previous != "" {
		job.Previous, err = classroom.ReadPrevious(c.previous)
	}
	return err
}

func (c *gradeCommand) grade() (*classroom.Marks, error) {
	if isTerminal(os.Stderr) {
		bar := c.stderr.ProgressBar()
		defer bar.Clear()
		c.job.Progress = bar.Show
	}
	return classroom.Grade(c.engine, &c.job)
}

func (c *gradeCommand) print(marks *classroom.Marks) error {
	if c.json {
		c.stderr.ClassNotes(marks)
		if err := report.JSON(c.out.Out, c.Lang, marks); err != nil {
			return err
		}
	} else {
		c.out.Marks(marks)
	}
	if c.github == nil {
		return nil
	}
	return c.github.report(marks)
}

func (c *gradeCommand) checkFormat() error {
	if c.reports.wanted() || c.minimum.String() != "" {
		return i18n.Errorf("--format-only marks nothing, so it goes with no report and no --min-score")
	}
	checks, err := classroom.CheckFormat(&c.job)
	if err != nil {
		return err
	}
	if c.json {
		err = report.WriteFormatChecks(c.out.Out, c.Lang, checks)
	} else {
		c.out.FormatChecks(checks)
	}
	for _, check := range checks {
		if c.github != nil {
			c.github.Notes(check.Notes)
		}
		if err == nil && !check.OK() {
			err = errNo
		}
	}
	return err
}
