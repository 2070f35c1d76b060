package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// desk is a data folder, with a program to be asked about.
type desk struct {
	*testing.T
	data, program string
}

func newDesk(t *testing.T) desk {
	d := desk{t, t.TempDir(), filepath.Join(t.TempDir(), "puzzle.js")}
	if err := os.WriteFile(d.program, []byte("setTimeout(() => console.log('owl'));\nconsole.log('fox');\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d desk) command(args ...string) *exec.Cmd {
	cmd := exec.Command("loopquiz", append(args, "--lang", "en")...)
	cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+d.data)
	return cmd
}

// answerTimes sits a quiz of n questions, and returns what it printed.
func (d desk) answerTimes(n int) string {
	args := []string{"quiz"}
	for range n {
		args = append(args, d.program)
	}
	cmd := d.command(args...)
	cmd.Stdin = strings.NewReader(strings.Repeat("fox owl\n", n))
	output, err := cmd.CombinedOutput()
	if err != nil {
		d.Errorf("%v\n%s", err, output)
	}
	return string(output)
}

func (d desk) attempts() int {
	var record struct{ Attempts int }
	output, err := d.command("progress", "--json").Output()
	if err == nil {
		err = json.Unmarshal(output, &record)
	}
	if err != nil {
		d.Fatalf("%v\n%s", err, output)
	}
	return record.Attempts
}

func TestEightQuizzesAtOnceLoseNothing(t *testing.T) {
	const quizzes, answers = 8, 5
	d := newDesk(t)
	var running sync.WaitGroup
	for range quizzes {
		running.Go(func() {
			if output := d.answerTimes(answers); strings.Contains(output, "Not saving") {
				t.Error(output)
			}
		})
	}
	running.Wait()
	if got := d.attempts(); got != quizzes*answers {
		t.Errorf("%d attempts were kept", got)
	}
}

func TestAnAnswerWithFeedbackSurvivesASignal(t *testing.T) {
	for _, signal := range []os.Signal{os.Kill, os.Interrupt} {
		if signal == os.Interrupt && runtime.GOOS == "windows" {
			continue // Go cannot send it there
		}
		d := newDesk(t)
		cmd := d.command("quiz", d.program, d.program)
		keyboard, _ := cmd.StdinPipe()
		screen, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(keyboard, "fox owl\n")
		for lines := bufio.NewScanner(screen); lines.Scan(); {
			if strings.Contains(lines.Text(), "Correct") {
				_ = cmd.Process.Signal(signal)
			}
		}
		if err := cmd.Wait(); (err == nil) != (signal == os.Interrupt) {
			t.Errorf("after %v, it ended with %v", signal, err)
		}
		if got := d.attempts(); got != 1 {
			t.Errorf("after %v, %d attempts were kept", signal, got)
		}
	}
}

func TestPracticeGoesOnInAReadOnlyFolder(t *testing.T) {
	if runtime.GOOS == "windows" || os.Geteuid() == 0 {
		t.Skip("permissions do not stop this user; study_unsaved.txtar has a folder that nobody can write to")
	}
	d := newDesk(t)
	d.answerTimes(1)
	folder := filepath.Join(d.data, "loopquiz")
	if err := os.Chmod(folder, 0o500); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(folder, 0o700) })
	if output := d.answerTimes(2); !strings.Contains(output, "Not saving") || !strings.Contains(output, "2 of 2 right") {
		t.Error(output)
	}
	if got := d.attempts(); got != 1 {
		t.Errorf("%d attempts can be read", got)
	}
}
