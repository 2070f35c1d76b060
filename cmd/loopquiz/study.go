package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/cmd/loopquiz/internal/quiz"
	"loopquiz/internal/i18n"
)

// study is what the commands for learners share: a bank, and the learner's progress in it.
type study struct {
	quiz.Config
	cards  []progress.Card
	unread error // why there are no cards, if the file could not be read
}

// withStudy makes a command of a function that needs the learner's progress.
func (a *app) withStudy(run func(s *study, args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		bank, err := a.bank()
		if err != nil {
			return err
		}
		pack := a.pack
		if pack != "" { // the same folder, however it was named
			if pack, err = filepath.Abs(pack); err == nil {
				pack, err = filepath.EvalSymlinks(pack)
			}
		}
		if err != nil {
			return err
		}
		s := &study{Config: quiz.Config{
			Engine: a.engine, Bank: bank, Store: progress.Open(progress.DefaultPath(), pack),
			Lang: a.Lang, Command: commandFor(a.pack), WorkDir: workDirFor(pack),
		}}
		defer s.Store.Close()
		s.cards, s.unread = s.Store.Cards()
		return run(s, args)
	}
}

// commandFor is what to type to use a pack, "" being the built-in bank.
func commandFor(pack string) string {
	if pack == "" {
		return "loopquiz"
	}
	return "loopquiz --pack " + asArgument(pack)
}

// asArgument quotes a path that has a space.
func asArgument(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}

// workDirFor is where the files for a pack's tasks are kept unless the learner says otherwise: beside their progress.
func workDirFor(pack string) string {
	dir := filepath.Join(filepath.Dir(progress.DefaultPath()), "tasks")
	if pack == "" {
		return dir
	}
	return filepath.Join(dir, fmt.Sprintf("%s-%08x", filepath.Base(pack), crc32.ChecksumIEEE([]byte(pack))))
}

// sessionFlags are the flags of every command that asks questions.
type sessionFlags struct {
	*app
	plain   bool
	workDir string

	programIsPiped bool // which leaves the terminal free for the answers
}

func addSessionFlags(a *app, cmd *cobra.Command) *sessionFlags {
	f := &sessionFlags{app: a}
	cmd.Flags().BoolVar(&f.plain, "plain", false, a.T("only add lines, and never redraw the screen; for screen readers"))
	cmd.Flags().StringVar(&f.workDir, "work", "", a.T("keep your code for tasks in `DIR` (default: beside your progress)"))
	return f
}

// run holds a session, on the full screen if there is a keyboard for it and a terminal to draw on.
func (f *sessionFlags) run(s *study, plan quiz.Plan) error {
	a := f.app
	s.WorkDir = cmp.Or(f.workDir, s.WorkDir)
	if a.json {
		return i18n.Errorf("a quiz has no JSON form. `loopquiz check --json` grades one answer")
	}
	if s.Unsaved = s.unread; s.Unsaved == nil {
		s.Unsaved = s.Store.CheckWritable()
	}
	session, err := quiz.NewSession(s.Config, plan)
	if err != nil {
		return err
	}
	defer func() {
		if session.Unsaved != nil {
			_ = a.stdout.Flush() // so that this comes last; main reports a failure
			a.stderr.Error(i18n.Errorf("progress was not saved: %v", session.Unsaved))
		}
	}()
	if (f.programIsPiped || isTerminal(os.Stdin)) && !f.plain && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb" {
		return quiz.RunScreen(session, a.out)
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return quiz.RunLines(interrupted, session, quiz.Lines{In: os.Stdin, Printer: a.out, Flush: a.stdout.Flush, Attended: isTerminal(os.Stdin)})
}
