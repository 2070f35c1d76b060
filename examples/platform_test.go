// Package examples tests the CI examples by running their own commands, with each platform's folders and variables.
package examples

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"go.yaml.in/yaml/v3"
)

// stored is a class of three, in which 007 has 3.5 of 4 points, ann has full marks, and 学生/甲 has no answers.
const stored = "../classroom/testdata/format1"

// built is the program, linked once. Where go build finds it up to date, it does not link it again.
var built = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "loopquiz")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if output, err := exec.Command("go", "build", "-C", "..", "-buildvcs=false", "-o", dir+"/", "./cmd/loopquiz").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	return os.ReadFile(dir + "/loopquiz")
})

func placeBuilt(t *testing.T, dir string) {
	m := newMachine(t)
	program, err := built()
	m.must(err)
	m.must(os.MkdirAll(dir, 0o777))
	syscall.ForkLock.RLock() // a child that inherited the open file would keep it from being run
	defer syscall.ForkLock.RUnlock()
	m.must(os.WriteFile(dir+"/loopquiz", program, 0o777))
}

// machine is a folder in which a platform runs commands.
type machine struct {
	*testing.T
	dir string
	env []string
}

func newMachine(t *testing.T) *machine {
	if runtime.GOOS == "windows" {
		t.Skip("the examples run on Linux")
	}
	return &machine{T: t, dir: t.TempDir(), env: append(os.Environ(), "LC_ALL=C", "GITHUB_ACTIONS=")}
}

func (m *machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *machine) path(name string) string { return filepath.Join(m.dir, name) }

func (m *machine) read(path string) string {
	m.Helper()
	data, err := os.ReadFile(path)
	m.must(err)
	return string(data)
}

func (m *machine) write(name, content string) {
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o777))
	m.must(os.WriteFile(m.path(name), []byte(content), 0o777))
}

func (m *machine) load(path string, into any) { m.must(yaml.Unmarshal([]byte(m.read(path)), into)) }

// linkSource stands in for a checkout of loopquiz.
func (m *machine) linkSource(name string) {
	source, err := filepath.Abs("..")
	m.must(err)
	m.must(os.Symlink(source, m.path(name)))
}

// addCourse lays out a teacher's repository.
func (m *machine) addCourse(name string) {
	m.write(filepath.Join(name, "week1/assignment.yaml"), m.read(stored+"/assignment.yaml"))
	m.must(os.CopyFS(m.path(filepath.Join(name, "week1/submissions")), os.DirFS(stored+"/sheets")))
}

// bash runs a script, and returns its output and exit code.
func (m *machine) bash(script string, env ...string) (string, int) {
	m.Helper()
	cmd := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = m.dir, slices.Concat(m.env, env)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		m.Fatal(err)
	}
	return string(output), cmd.ProcessState.ExitCode()
}

func (m *machine) succeed(script string) {
	m.Helper()
	output, code := m.bash(script)
	if code != 0 {
		m.Fatalf("exit code %d from %s\n%s", code, script, output)
	}
}

func (m *machine) expect(text string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			m.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// expectMarks checks the files that the examples for a whole class keep.
func (m *machine) expectMarks() {
	m.Helper()
	m.expect(m.read(m.path("marks/gradebook.csv")), "007,Student A,graded,3.5,4,", "ann,Student B,graded,4,4,", ",blank,0,4,")
	m.expect(m.read(m.path("marks/results.json")), `"student":"007"`)
	m.expect(m.read(m.path("marks/report.html")), "What to reteach")
	m.expect(m.read(m.path("marks/feedback/007.feedback.md")), "3.5/4")
}
