package examples

import (
	"maps"
	"regexp"
	"strings"
	"testing"
)

type step struct {
	ID, Uses, Run string
	With, Env     map[string]string
}

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []step }
}

var expression = regexp.MustCompile(`\$\{\{ (.*?) }}`)

// runner acts as GitHub's does for the few features that the examples use.
type runner struct {
	*machine
	files   string // the runner's own folder
	context map[string]string
	cached  bool // the program is there, so only the step that grades need run
}

func newRunner(t *testing.T, temp string) *runner {
	r := &runner{machine: newMachine(t), files: t.TempDir(), context: map[string]string{"github.repository": "course/week-1-student-a"}}
	r.env = append(r.env, "CI=true", "GITHUB_ACTIONS=true", "GITHUB_WORKSPACE="+r.dir, "RUNNER_TEMP="+temp,
		"GITHUB_STEP_SUMMARY="+r.files+"/summary", "GITHUB_OUTPUT="+r.files+"/output")
	return r
}

func (r *runner) evaluate(text string) string {
	return expression.ReplaceAllStringFunc(text, func(whole string) string {
		value, known := r.context[expression.FindStringSubmatch(whole)[1]]
		if !known {
			r.Fatalf("%s is not defined", whole)
		}
		return value
	})
}

// workflow makes the example's checkouts, and returns its step that uses the action.
func (r *runner) workflow(path string) (uses step) {
	var workflow struct {
		Jobs map[string]struct{ Steps []step }
	}
	r.load(path, &workflow)
	for _, job := range workflow.Jobs {
		for _, s := range job.Steps {
			switch {
			case strings.Contains(s.With["repository"], "LOOPQUIZ_REPOSITORY"):
				r.linkSource(s.With["path"])
			case strings.Contains(s.With["repository"], "COURSE_REPOSITORY"):
				r.addCourse(s.With["path"])
			case strings.HasPrefix(s.Uses, "./"):
				uses = s
			}
		}
	}
	return uses
}

// use runs the action's scripts until one fails.
func (r *runner) use(s step, with map[string]string) (log string, code int) {
	var a action
	r.load(r.path(s.Uses+"/action.yml"), &a)
	for name, input := range a.Inputs {
		r.context["inputs."+name] = input.Default
	}
	inputs := maps.Clone(s.With)
	maps.Copy(inputs, with)
	for name, value := range inputs {
		if _, declared := a.Inputs[name]; !declared {
			r.Fatalf("the action has no input %s", name)
		}
		r.context["inputs."+name] = r.evaluate(value)
	}
	for _, inner := range a.Runs.Steps {
		for name, value := range inner.With {
			if strings.Contains(value, "action_path") {
				r.Errorf("%s gets the action's path as %s, which for a local action holds /./", inner.Uses, name)
			}
		}
		if r.cached && inner.ID != "grade" {
			continue
		}
		env := []string{"GITHUB_ACTION_PATH=" + r.dir + "/" + s.Uses}
		for name, value := range inner.Env {
			env = append(env, name+"="+r.evaluate(value))
		}
		if log, code = r.bash(r.evaluate(inner.Run), env...); code != 0 {
			break
		}
	}
	return log, code
}

func TestGitHub(t *testing.T) {
	t.Parallel()
	temp := t.TempDir()
	placeBuilt(t, temp+"/loopquiz")
	t.Run("class", func(t *testing.T) { gradeAClass(newRunner(t, temp)) })
	t.Run("student", func(t *testing.T) { gradeAStudent(newRunner(t, temp)) })
}

func gradeAClass(r *runner) {
	r.addCourse(".")
	if log, code := r.use(r.workflow("github/class.yml"), nil); code != 0 {
		r.Fatalf("exit code %d\n%s", code, log)
	}
	r.expectMarks()
	r.expect(r.read(r.files+"/summary"), "| 007 Student A | graded | 3.5/4 |")
	r.expect(r.read(r.files+"/output"), "graded=2\n")
	if !regexp.MustCompile(`hash=[0-9a-f]{64}\n`).MatchString(r.read(r.files + "/output")) {
		r.Error("the cache has no key")
	}
}

func gradeAStudent(r *runner) {
	r.cached = true
	r.write("answers.md", r.read(stored+"/sheets/007/answers.md"))
	r.write("README.md", "# Week 1\n")
	s := r.workflow("github/student.yml")
	for _, c := range []struct {
		with map[string]string
		code int
		says string
	}{
		{nil, 0, "::error file=answers.md,line="},
		{map[string]string{"min-score": "90%"}, 1, "1 mark is under 90%"},
		{map[string]string{"assignment": "$(exit 7).yaml"}, 2, "$(exit 7).yaml: no such file"},
		{map[string]string{"assignment": ""}, 0, "It answers 3 of 3 questions"},
	} {
		log, code := r.use(s, c.with)
		if r.expect(log, c.says); code != c.code || strings.Contains(log, "Student B") || strings.Contains(log, "east") {
			r.Errorf("with %v: exit code %d, want %d, no classmate and no line of the key\n%s", c.with, code, c.code, log)
		}
	}
	r.expect(r.read(r.files+"/summary"), "Score: 3.5/4")
	r.expect(r.read(r.files+"/output"), "status=graded\nscore=3.5\n")
}
