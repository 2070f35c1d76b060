package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/reports/lms"
	"loopquiz/reports/marks"
)

// gradebookFlags name the gradebook that grade or term writes.
type gradebookFlags struct {
	gradebook string
	filling   classroom.Filling
}

func (f *gradebookFlags) add(a *app, flags *pflag.FlagSet) {
	flags.StringVar(&f.gradebook, "gradebook", "", a.T("write the marks to this CSV or XLSX `FILE`"))
	flags.StringVar(&f.filling.Path, "fill", "", a.T("make the gradebook a copy of this Canvas or Moodle `EXPORT`, with the marks filled in"))
	flags.StringVar(&f.filling.Column, "column", "", a.T("the `HEADING` of the export's column to fill (default: the assignment's title)"))
	flags.Float64Var(&f.filling.OutOf, "out-of", 0, a.T("the `POINTS` that this column is out of, where the export does not say"))
	flags.BoolVar(&f.filling.Overwrite, "overwrite", false, a.T("also replace the marks in the export that were set by hand"))
}

// checkOutputs finds what is wrong with the flags before any work is done. It keeps the gradebook and the other reports
// from replacing an input, each other or a student's sheet. Only the gradebook may replace the export that it fills.
func (f *gradebookFlags) checkOutputs(inputs []string, reports ...string) error {
	if f.filling != (classroom.Filling{Encoding: f.filling.Encoding}) && (f.filling.Path == "" || f.gradebook == "") {
		return i18n.Errorf("--column, --out-of and --overwrite need --fill, and --fill needs --gradebook to name the file to write")
	}
	for _, path := range append([]string{f.gradebook}, reports...) {
		if path == "" {
			continue
		}
		if slices.ContainsFunc(inputs, func(input string) bool { return isSameFile(path, input) }) {
			return i18n.Errorf("%s is named twice, and a report would overwrite it", path)
		}
		if err := classroom.CheckNotASheet(path); err != nil {
			return err
		}
		inputs = append(inputs, path, f.filling.Path)
	}
	return nil
}

// fill warns of what the teacher should know before importing the export.
func (f *gradebookFlags) fill(a *app, class *classroom.Marks) (classroom.Spreadsheet, error) {
	filled, advice, err := f.filling.Fill(class)
	a.warn(advice...)
	return filled, err
}

func spreadsheetFile(path string, table classroom.Spreadsheet) safefile.File {
	return safefile.File{Path: path, Render: func(w io.Writer) error { return table.Write(w, path) }}
}

// reportFlags name the files that grade writes.
type reportFlags struct {
	gradebookFlags
	results, junit, gradescope, html, feedbackFolder, feedbackZip, mailMerge string
}

func (f *reportFlags) add(a *app, flags *pflag.FlagSet) {
	f.gradebookFlags.add(a, flags)
	flags.StringVar(&f.html, "html", "", a.T("write the class report, for the teacher, to this `FILE`"))
	flags.StringVar(&f.feedbackFolder, "feedback-dir", "", a.T("write a feedback file for each student into this `FOLDER`"))
	flags.StringVar(&f.feedbackZip, "feedback-zip", "", a.T("write everyone's feedback to this `FILE`, for one upload to Moodle"))
	flags.StringVar(&f.mailMerge, "mail-merge", "", a.T("write everyone's address and feedback to this CSV or XLSX `FILE`"))
	flags.StringVar(&f.results, "results", "", a.T("write what --json prints to this `FILE`"))
	flags.StringVar(&f.junit, "junit", "", a.T("write JUnit XML to this `FILE`"))
	flags.StringVar(&f.gradescope, "gradescope", "", a.T("write Gradescope's results.json to this `FILE`"))
}

// isSameFile also knows two spellings of a file that is not there yet.
func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB) && (infoA.Mode().IsRegular() || infoA.IsDir())
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// gradeReports cover the whole class. With --student, those that a student might be shown cover that student alone.
func (c *gradeCommand) gradeReports(class *classroom.Marks) (files []safefile.File, err error) {
	f, own, one := &c.reports, class, class.Personal()
	if c.job.From.Members != nil {
		own = one
	}
	c.warn(class.Warnings...)
	if f.gradescope != "" && c.job.From.Members == nil && len(one.Results) != 1 {
		return nil, i18n.Errorf("--gradescope is for one student's submission. Say whose with --student or --student-from")
	}
	add := func(path string, covered *classroom.Marks, render func(io.Writer, i18n.Lang, *classroom.Marks) error) {
		if path != "" {
			files = append(files, safefile.File{Path: path, Render: func(w io.Writer) error { return render(w, c.Lang, covered) }})
		}
	}
	add(f.results, own, marks.JSON)
	add(f.junit, own, marks.JUnit)
	add(f.gradescope, one, marks.Gradescope)
	add(f.html, class, func(w io.Writer, lang i18n.Lang, class *classroom.Marks) error {
		return marks.ClassPage(w, lang, class, c.topicTitle)
	})
	for _, r := range own.Results {
		if f.feedbackFolder != "" && r.Status != classroom.Unknown {
			path := filepath.Join(f.feedbackFolder, r.Student.FolderName()+".feedback.md")
			files = append(files, safefile.Lazy(path, func() []byte { return marks.Feedback(c.Lang, class.Assignment, r) }))
		}
	}
	if f.mailMerge != "" {
		files = append(files, spreadsheetFile(f.mailMerge, marks.MailMerge(c.Lang, own)))
	}
	if f.feedbackZip != "" {
		parcels, err := c.feedbackParcels(own)
		if err != nil {
			return nil, err
		}
		files = append(files, lms.MoodleZip(f.feedbackZip, parcels))
	}
	if f.gradebook == "" {
		return files, nil
	}
	book := marks.Gradebook(c.Lang, class)
	if f.filling.Path != "" {
		f.filling.Encoding = c.job.Encoding
		book, err = f.fill(c.app, class)
	} else if !c.job.Fresh {
		err = class.CheckGradebook(f.gradebook)
	}
	return append(files, spreadsheetFile(f.gradebook, book)), err
}

// topicTitle looks in the pack, if one is named, and then in the bank.
func (c *gradeCommand) topicTitle(id string) string {
	bank, err := c.bank()
	if err != nil {
		bank = exercises.Builtin()
	}
	topic, _ := bank.Topic(id, c.Lang)
	return topic.Title
}

func (c *gradeCommand) feedbackParcels(class *classroom.Marks) (parcels []lms.Parcel, err error) {
	participants := class.Participants(c.job.Participants)
	for _, r := range class.Results {
		participant, isKnown := participants[r.Student.ID]
		if r.Status == classroom.Unknown || !isKnown {
			if r.HasMark() && len(participants) > 0 {
				c.warn(i18n.M("the zip has no feedback for %s, whose number in Moodle is not known. Add --moodle-worksheet", r.Student.Label()))
			}
			continue
		}
		render := func(w io.Writer) error { return marks.FeedbackPage(w, c.Lang, class.Assignment, r) }
		parcels = append(parcels, lms.Parcel{Participant: participant, File: safefile.File{Path: "feedback.html", Render: render}})
	}
	if parcels == nil {
		return nil, i18n.Errorf("--feedback-zip needs Moodle's numbers for the students. Grade its download, or add --moodle-worksheet")
	}
	return parcels, nil
}
