package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	report "loopquiz/reports/marks"
)

// reportFlags name the files that grade writes.
type reportFlags struct {
	results, junit, gradescope, gradebook, html, feedbackFolder string

	fill, column string
	export       *classroom.Export
}

func (f *reportFlags) add(a *app, flags *pflag.FlagSet) {
	flags.StringVar(&f.gradebook, "gradebook", "", a.T("write the marks to this CSV `FILE`"))
	flags.StringVar(&f.fill, "fill", "", a.T("make the gradebook a copy of this Canvas or Moodle `EXPORT`, with the marks filled in"))
	flags.StringVar(&f.column, "column", "", a.T("the `HEADING` of the export's column to fill (default: the assignment's title)"))
	flags.StringVar(&f.html, "html", "", a.T("write the class report, for the teacher, to this `FILE`"))
	flags.StringVar(&f.feedbackFolder, "feedback-dir", "", a.T("write a feedback file for each student into this `FOLDER`"))
	flags.StringVar(&f.results, "results", "", a.T("write what --json prints to this `FILE`"))
	flags.StringVar(&f.junit, "junit", "", a.T("write JUnit XML to this `FILE`"))
	flags.StringVar(&f.gradescope, "gradescope", "", a.T("write Gradescope's results.json to this `FILE`"))
}

func (f *reportFlags) wanted() bool { return *f != reportFlags{} }

// prepare finds what is wrong with the flags before any work is done.
func (f *reportFlags) prepare(job *classroom.Job, inputs []string) (err error) {
	if err := f.spare(inputs); err != nil {
		return err
	}
	job.Diagnose = f.html != ""
	switch {
	case f.fill != "" && f.gradebook == "" || f.column != "" && f.fill == "":
		return i18n.Errorf("--column needs --fill, and --fill needs --gradebook to name the file to write")
	case f.fill != "":
		f.export, err = classroom.ReadExport(f.fill, job.Encoding, job.Assignment.Students, cmp.Or(f.column, job.Assignment.Title))
	}
	return err
}

// spare keeps a report from replacing an input, another report or a student's sheet.
func (f *reportFlags) spare(inputs []string) error {
	for _, path := range []string{f.results, f.junit, f.gradescope, f.gradebook, f.html} {
		if path == "" {
			continue
		}
		if slices.ContainsFunc(inputs, func(input string) bool { return sameFile(path, input) }) {
			return i18n.Errorf("%s is named twice, and a report would overwrite it", path)
		}
		if err := classroom.Spare(path); err != nil {
			return err
		}
		inputs = append(inputs, path)
	}
	return nil
}

// sameFile also knows two spellings of a file that is not there yet.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB) && (infoA.Mode().IsRegular() || infoA.IsDir())
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

func (f *reportFlags) write(a *app, marks *classroom.Marks) error {
	if f.gradescope != "" && len(marks.Results) != 1 {
		return i18n.Errorf("--gradescope is for one student's submission. Say whose with --student or --student-from")
	}
	book := report.Plain
	if f.export != nil {
		book = func(w io.Writer, _ i18n.Lang, marks *classroom.Marks) error {
			return report.Filled(w, f.export, marks)
		}
		for _, advice := range report.Advice(f.export, marks) {
			a.warn(advice)
		}
	}
	var files []safefile.File
	add := func(path string, render func(io.Writer, i18n.Lang, *classroom.Marks) error) {
		if path != "" {
			files = append(files, safefile.File{Path: path, Render: func(w io.Writer) error { return render(w, a.Lang, marks) }})
		}
	}
	add(f.gradebook, book)
	add(f.results, report.JSON)
	add(f.junit, report.JUnit)
	add(f.gradescope, report.Gradescope)
	add(f.html, report.ClassPage)
	for _, r := range marks.Results {
		if f.feedbackFolder != "" && r.Status != classroom.Unknown {
			path := filepath.Join(f.feedbackFolder, r.Student.FolderName()+".feedback.md")
			files = append(files, safefile.Lazy(path, func() []byte { return report.Student(a.Lang, marks.Assignment, r) }))
		}
	}
	return safefile.WriteAll(files...)
}

// githubJob is the step of a workflow that grade runs in.
type githubJob struct{ report.Annotator }

// newGitHubJob also keeps the runner from obeying anything that a student wrote and the app prints.
func newGitHubJob(a *app) *githubJob {
	job := &githubJob{report.Annotator{Out: a.stdout, Lang: a.Lang, Workspace: os.Getenv("GITHUB_WORKSPACE")}}
	if a.json {
		job.Out = a.stderr.Out // the runner reads both streams, and a script reads only one
	}
	a.out.Out, a.stderr.Out = report.Inert{Out: a.out.Out, JSON: a.json}, report.Inert{Out: a.stderr.Out}
	return job
}

func (job *githubJob) report(marks *classroom.Marks) error {
	job.Marks(marks)
	return cmp.Or(appendTo(os.Getenv("GITHUB_STEP_SUMMARY"), report.Summary(job.Lang, marks)), appendTo(os.Getenv("GITHUB_OUTPUT"), report.StepOutputs(marks)))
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
