package quiz

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/grader"
	"loopquiz/grader/timeline"
	"loopquiz/internal/textfile"
)

// work is the learner's file for a task, and how its last check went.
type work struct {
	path    string
	checked string // the code that was last read from it
	failed  *mark  // nil until a check fails
}

// openWork writes the starter, unless the learner has a file already. With fresh, it writes a new one beside that.
func (s *Session) openWork(r *round) error {
	if err := os.MkdirAll(s.WorkDir, 0o700); err != nil {
		return err
	}
	starter := r.exercise.Program
	for n, stem := 2, r.exercise.ID; ; n, stem = n+1, r.exercise.ID+"-"+strconv.Itoa(n) {
		path := filepath.Join(s.WorkDir, stem+"."+starter.Language())
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.WriteString(starter.Source)
			err = errors.Join(err, file.Close())
		} else if errors.Is(err, fs.ErrExist) {
			if code, _ := readCode(path); r.fresh && code != starter.Source {
				continue
			}
			err = nil
		}
		r.work = &work{path: path, checked: starter.Source}
		return err
	}
}

func readCode(path string) (string, error) { return textfile.ReadFile(path, engine.MaxSourceBytes) }

// saved reports whether the file has changed since its last check. An empty one is in the middle of being saved.
func (w *work) saved() bool {
	code, err := readCode(w.path)
	return err == nil && code != "" && code != w.checked
}

func (w *work) program(code string) engine.Program {
	return engine.Program{Name: filepath.Base(w.path), Source: code}
}

// checkCode checks the learner's file, or another that they name.
func (s *Session) checkCode(path string) reaction {
	r := s.round
	code, err := readCode(cmp.Or(path, r.work.path))
	if err == nil && path == "" {
		r.work.checked = code
	}
	if code == r.exercise.Program.Source && s.exam != nil {
		return s.reply(s.Lang.T("The file has not changed yet."))
	}
	var verdict grader.CodeVerdict
	if err == nil {
		verdict, err = r.TaskKey().Check(r.work.program(code))
	}
	if err != nil {
		return s.reply(literal(s.Lang.Error(err)))
	}
	marked := grader.Mark{Correct: verdict.Correct, Score: verdict.Credit}
	m := mark{Mark: marked, answer: code, outcome: r.outcomeOf(marked), verdict: new(verdict.ForStudent())}
	if marked.Correct || s.exam != nil {
		return s.accept(m)
	}
	r.work.failed = &m
	return rechecked
}

// leaveWork notes a task that the learner leaves with code that fails. Checks on the way to a solution cost nothing.
func (s *Session) leaveWork() bool {
	r := s.round
	if s.stage != asking || r.work == nil || r.work.failed == nil || r.work.failed.answer == r.exercise.Program.Source {
		return false
	}
	m := *r.work.failed
	s.record(progress.Attempt{Model: r.Model, Answer: m.answer, Outcome: m.outcome, Score: m.Score, Move: s.moveBy(m, r.Model)})
	return true
}

// failure is the mark of the learner's code, if it has a failing schedule to show.
func (r *round) failure() *mark {
	var last *mark
	if r.answered() && r.marks[0].verdict != nil {
		last = &r.marks[0]
	} else if r.work != nil {
		last = r.work.failed
	}
	if last == nil || len(last.verdict.Failures) == 0 || !last.verdict.Failures[0].Replayable() {
		return nil
	}
	return last
}

// counterexample is the failing schedule, on the learner's own lines.
func (s *Session) counterexample(failed *mark) (*timeline.Timeline, error) {
	program := s.round.work.program(failed.answer)
	run, err := s.round.TaskKey().Trace(program, failed.verdict.Failures[0])
	if err != nil {
		return nil, err
	}
	return timeline.New(program, run, s.Lang), nil
}

// editorFor is the command that opens a file in the learner's editor, or nil if they have named none.
func editorFor(path string) *exec.Cmd {
	editor := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	if editor == "" && runtime.GOOS == "windows" {
		editor = "notepad"
	}
	words := strings.Fields(editor)
	if _, err := exec.LookPath(editor); err == nil {
		words = []string{editor} // a path with spaces in it
	}
	if len(words) == 0 {
		return nil
	}
	return exec.Command(words[0], append(words[1:], path)...)
}
