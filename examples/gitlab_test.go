package examples

import "testing"

func TestGitLab(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.linkSource("loopquiz")
	m.addCourse(".")
	placeBuilt(t, m.path("bin"))
	var pipeline struct {
		Grade struct {
			Variables map[string]string
			Script    []string
			Artifacts struct{ Reports struct{ JUnit string } }
		}
	}
	m.load("gitlab/gitlab-ci.yml", &pipeline)
	m.env = append(m.env, "CI=true", "GITLAB_CI=true", "CI_PROJECT_DIR="+m.dir)
	for name, value := range pipeline.Grade.Variables {
		m.env = append(m.env, name+"="+value)
	}
	for _, line := range pipeline.Grade.Script {
		m.succeed(line)
	}
	m.expectMarks()
	m.expect(m.read(m.path(pipeline.Grade.Artifacts.Reports.JUnit)), `<testsuite name="007 Student A" tests="3" failures="1"`)
}
