package quiz

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"loopquiz/grader"
	"loopquiz/reports/terminal"
)

// Lines is the plain view: it only ever adds lines, and reads one answer or command a line.
type Lines struct {
	In      io.Reader
	Printer *terminal.Printer
	Flush   func() error // of the printer's writer
	// Attended says that a person is typing, so pages that ask nothing wait for Enter.
	Attended bool
}

type plainView struct {
	Lines
	*Session
	shown *round // whose program was printed last
}

// RunLines runs a session until it ends, the input ends, or the context is done.
func RunLines(ctx context.Context, s *Session, config Lines) error {
	f := &plainView{Lines: config, Session: s}
	s.piped = !config.Attended
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	input := readLines(ctx, f.In)
	f.show(turned)
	for s.stage != finished {
		if err := f.Flush(); err != nil {
			return err
		}
		var timeUp <-chan time.Time
		if left := s.timeLeft(); left > 0 {
			timeUp = time.After(left)
		}
		select {
		case line := <-input:
			if err := f.take(line); err != nil {
				return err
			}
		case <-timeUp:
			f.Printer.Line()
			s.timeUp("")
			f.show(turned)
		case <-ctx.Done():
			f.Printer.Line()
			s.stage = finished
		}
	}
	s.close(f.Printer, true)
	return nil
}

func (f *plainView) take(line inputLine) error {
	switch {
	case errors.Is(line.err, io.EOF):
		f.Printer.Line()
		f.Attended, f.notes = false, nil
		if f.stage == asking && len(f.round.lines) > 0 {
			f.show(f.submit(strings.Join(f.round.lines, "\n")))
		}
		f.show(f.quit())
	case errors.Is(line.err, bufio.ErrTooLong):
		return grader.ErrTooLong
	case line.err != nil:
		return line.err
	default:
		if !f.Attended { // a terminal would have echoed it
			f.Printer.Line(strings.TrimRight(terminal.Fit(terminal.Clean(line.text), 4*f.Printer.Width), " "))
		}
		f.show(f.enter(line.text))
	}
	return nil
}

// show prints what a reaction brought, up to the next point at which there is something to type.
func (f *plainView) show(r reaction) {
	p := f.Printer
	for {
		switch r {
		case turned:
			f.page()
		case stepping:
			f.steps()
		case rechecked:
			p.CodeVerdict(*f.round.work.failed.verdict)
		case arranging:
			p.Paragraph("", p.T("The lines, shuffled: %s", terminal.Clean(strings.Join(f.shuffledLines(), ", "))))
		}
		for _, note := range f.notes {
			p.Markdown(note)
		}
		f.notes = nil
		if f.stage == asking || f.stage == choosingTrack || f.stage == finished || f.Attended {
			break
		}
		r = f.goOn()
	}
	switch {
	case f.stage == finished:
		return
	case f.stage == choosingTrack:
	case f.stage != asking:
		p.Line(shortcutBar(p, append([]shortcut{{"Enter", p.T("go on")}}, f.shortcuts("fvrq")...)))
	case r == turned || r == nextPart || r == rechecked:
		p.Paragraph("", p.Bold(f.prompt()))
		p.Line(shortcutBar(p, f.shortcuts("hseq?")))
	}
	_, _ = io.WriteString(p.Out, "> ") // Flush reports a failure
}

func (f *plainView) page() {
	p := f.Printer
	if f.plan.welcome && f.stage != finished {
		f.drawWelcome(p)
		f.plan.welcome = false
	} else if f.shown != nil {
		p.Line()
	}
	switch f.stage {
	case choosingTrack:
		f.title()
		f.drawTracks(p)
	case onLesson:
		f.title()
		p.Markdown(f.topic().Lesson)
		p.Line()
	case onResults:
		f.title()
		f.drawResults(p)
	case asking:
		f.program()
	case answered:
		if f.exam != nil {
			f.program()
		}
		f.drawFeedback(p)
	}
}

func (f *plainView) title() {
	title, details := f.heading()
	if title = f.Printer.Bold(title); len(details) > 0 {
		title += f.Printer.Faint("  (" + strings.Join(details, " · ") + ")")
	}
	f.Printer.Line(title)
	f.Printer.Line()
}

func (f *plainView) program() {
	f.shown = f.round
	f.title()
	if f.stage == asking {
		f.drawPreface(f.Printer)
	}
	f.drawQuestion(f.Printer)
	f.Printer.Line()
}

// steps prints the table that `explain` does, in place of the stepper.
func (f *plainView) steps() {
	config, err := f.stepperConfig(false)
	if err != nil {
		f.Printer.Error(err)
		return
	}
	run := config.Timeline
	f.Printer.Steps(config.Title, run, run.Fold(run.Rows()))
}

type inputLine struct {
	text string
	err  error // io.EOF after the last line
}

// readLines reads in the background, so that the end of an exam and Ctrl-C need not wait for a line.
func readLines(ctx context.Context, in io.Reader) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		scanner := bufio.NewScanner(in)
		scanner.Buffer(nil, grader.MaxAnswerBytes)
		scanner.Split(anyLineEnd())
		for line := (inputLine{}); line.err == nil; {
			if line = (inputLine{}); scanner.Scan() {
				line.text = strings.TrimPrefix(scanner.Text(), "\ufeff")
			} else {
				line.err = cmp.Or(scanner.Err(), io.EOF)
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// anyLineEnd splits at LF, CRLF or CR. It gives a line at its CR, without waiting to see whether an LF follows.
func anyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		if size := bytes.IndexAny(data[start:], "\r\n"); size >= 0 {
			afterCR = data[start+size] == '\r'
			return start + size + 1, data[start : start+size], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
