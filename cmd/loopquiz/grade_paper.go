package main

import (
	"cmp"
	"os"

	"loopquiz/classroom"
	"loopquiz/cmd/loopquiz/internal/marking"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

// writeEntrySheet also records the class, so that grading the sheet needs no roster.
func (c *gradeCommand) writeEntrySheet() error {
	if _, err := os.Lstat(c.entrySheet); err == nil {
		return i18n.Errorf("%s is already there, and may hold answers. To grade it, name it without --entry-sheet", c.entrySheet)
	}
	if len(c.job.Paths) > 0 || c.reports != (reportFlags{}) || c.enter || c.job.Fresh {
		return i18n.Errorf("--entry-sheet marks nothing, so it goes with no submission and no report")
	}
	if _, err := c.gradeAndWrite(false); err != nil {
		return err
	}
	a := c.job.Assignment
	if err := safefile.WriteAll(spreadsheetFile(c.entrySheet, classroom.EntrySheet(a, c.Lang))); err != nil {
		return err
	}
	c.stderr.Line(c.T("Wrote %s. When the papers are typed in:", c.entrySheet))
	c.stderr.Line("  ", c.stderr.Accent("loopquiz grade "+a.Path+" "+c.entrySheet+" --gradebook marks.csv --html report.html"))
	return nil
}

// enterPapers records each paper as soon as it is typed, so that several people can mark at once and none loses work.
func (c *gradeCommand) enterPapers() error {
	if !isTerminal(os.Stdin) || !isTerminal(os.Stdout) || c.noRecord || c.job.From.Members != nil {
		return i18n.Errorf("--enter needs a terminal, and goes with neither --no-record nor --student. Without a terminal, use --entry-sheet")
	}
	class, err := c.gradeAndWrite(false)
	if err != nil {
		return err
	}
	c.job.Fresh, c.job.Paths = false, nil
	c.adjustments, c.roster = "", ""
	c.job.Adjustments = classroom.Adjustments{}
	before := map[string]classroom.Mark{}
	for _, r := range class.Results {
		if r.HasMark() {
			before[r.Student.ID] = r.Mark
		}
	}
	left := marking.Run(marking.Config{Engine: c.engine, Marks: class, Printer: c.out, Save: func(paper classroom.TypedPaper) (*classroom.Marks, error) {
		c.job.Papers = []classroom.TypedPaper{paper}
		return c.gradeAndWrite(false)
	}})
	c.job.Papers, c.job.Previous = nil, before
	if class, err = c.gradeAndWrite(true); err != nil {
		return cmp.Or(left, err)
	}
	return cmp.Or(left, c.conclude(class))
}
