package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

// gradeAndWrite is one run: with the record locked, it grades, and replaces the record and the reports together.
// The files come before anything is printed, so that a closed pipe cannot lose them. Only a last run writes reports.
func (c *gradeCommand) gradeAndWrite(isLast bool) (*classroom.Marks, error) {
	unlock, isRecorded, err := c.lockRecord()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := c.readRecord(); err != nil {
		return nil, err
	}
	c.job.Diagnose = isRecorded || c.reports.html != ""
	class, err := c.grade(isLast)
	if err != nil {
		return nil, err
	}
	var files []safefile.File
	if isLast {
		if files, err = c.gradeReports(class); err != nil {
			return nil, err
		}
	}
	if isRecorded { // first, so that a run that is killed leaves no report with a mark that the record lacks
		files = append(c.recordFiles(class), files...)
	}
	return class, safefile.WriteAll(files...)
}

// lockRecord goes on without recording where the assignment's folder cannot be written to.
func (c *gradeCommand) lockRecord() (unlock func(), isRecorded bool, err error) {
	if c.job.Alone || c.noRecord {
		return func() {}, false, nil
	}
	unlock, err = classroom.LockRecord(c.job.Assignment, func() {
		if !c.enter {
			c.warn(i18n.M("another run is grading this assignment. Waiting for it"))
		}
	})
	if (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)) && !c.enter {
		c.warn(i18n.M("%s cannot be written, so this run is not recorded", classroom.RecordPath(c.job.Assignment)))
		return func() {}, false, nil
	}
	return unlock, true, err
}

func (c *gradeCommand) readRecord() (err error) {
	job := &c.job
	switch job.Record, err = classroom.ReadRecord(job.Assignment); {
	case err != nil && !job.Fresh:
		return err
	case err == nil && job.Record.IsEmpty() && len(job.Paths) == 0 && c.adjustments == "" && !c.enter && c.entrySheet == "":
		return errNoSubmissions
	}
	return c.readOptions()
}

func (c *gradeCommand) grade(isShown bool) (*classroom.Marks, error) {
	c.job.Progress = nil
	if isShown && isTerminal(os.Stderr) {
		bar := c.stderr.ProgressBar()
		defer bar.Clear()
		c.job.Progress = bar.Show
	}
	return classroom.Grade(c.engine, &c.job)
}

// recordFiles are the record and before it, after --fresh, a copy of what it held.
func (c *gradeCommand) recordFiles(class *classroom.Marks) []safefile.File {
	path := classroom.RecordPath(c.job.Assignment)
	files := []safefile.File{{Path: path, Render: func(w io.Writer) error { return class.WriteRecord(w, c.Lang) }}}
	if !c.job.Fresh {
		return files
	}
	if old, err := os.ReadFile(path); err == nil {
		aside := strings.TrimSuffix(path, ".jsonl") + ".old.jsonl"
		c.warn(i18n.M("starting afresh. The earlier record is kept as %s", aside))
		files = slices.Insert(files, 0, safefile.Holding(aside, old))
	}
	return files
}
