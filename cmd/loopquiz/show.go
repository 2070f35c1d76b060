package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

type showOptions struct{ source, hint, explanation, solution bool }

func newShowCommand(a *app) *cobra.Command {
	var options showOptions
	var out string
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: a.T("Show one exercise, or the lesson of a topic"),
		Example: `  loopquiz show two-timers
  loopquiz show two-timers --hint --explanation
  loopquiz show two-timers --source > two-timers.js
  loopquiz show write-debounce --solution
  loopquiz show promises --out promises.html`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeExercises,
		RunE: func(_ *cobra.Command, args []string) error {
			exercise, err := a.exercise(args[0])
			switch topic, found := a.topic(args[0]); {
			case out != "" && found:
				return a.saveNotes(out, topic.Title, topic.Lesson)
			case out != "":
				return i18n.Errorf("--out writes the lesson of a topic. `loopquiz worksheet --id` prints an exercise")
			case err == nil:
				return a.showExercise(exercise, options)
			case found && options == (showOptions{}):
				return a.showLesson(topic)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&options.source, "source", false, a.T("print only the program, as a real runtime can run it"))
	cmd.Flags().BoolVar(&options.hint, "hint", false, a.T("add the hint"))
	cmd.Flags().BoolVar(&options.explanation, "explanation", false, a.T("add the explanation, which gives the answer away"))
	cmd.Flags().BoolVar(&options.solution, "solution", false, a.T("add the solution of a task"))
	cmd.Flags().StringVarP(&out, "out", "o", "", a.T("write a lesson to an .html or .md `FILE`, to print"))
	return cmd
}

func (a *app) topic(id string) (exercises.Topic, bool) {
	bank, err := a.bank()
	if err != nil {
		return exercises.Topic{}, false
	}
	topic, err := bank.Topic(id, a.Lang)
	return topic, err == nil
}

func (a *app) showLesson(topic exercises.Topic) error {
	if a.json {
		return emit(a, struct {
			Topic  string `json:"topic"`
			Title  string `json:"title"`
			Lesson string `json:"lesson"`
		}{topic.ID, topic.Title, topic.Lesson})
	}
	a.out.Topic(topic)
	return nil
}

type shownRecord struct {
	exerciseRecord
	File        string `json:"file"`
	Source      string `json:"source"`
	Statement   string `json:"statement,omitempty"`
	Hint        string `json:"hint"`
	Explanation string `json:"explanation"`
	Solution    string `json:"solution,omitempty"`
}

func (a *app) showExercise(e *exercises.Exercise, options showOptions) error {
	if options.solution && e.Task == nil {
		return i18n.Errorf("%s is no task, so it has no solution. `loopquiz run` shows what it prints", e.ID)
	}
	text := e.Text(a.Lang)
	record := shownRecord{describeExercise(e, a.Lang), filepath.Base(e.Program.Name), e.Program.Source, text.Statement, strings.Join(text.Hints, "\n\n"), text.Explanation, ""}
	if options.solution {
		record.Solution = e.Task.Solution
	} else if e.Task != nil && !options.explanation {
		record.Explanation = "" // it gives the solution away
	}
	switch {
	case a.json:
		return emit(a, record)
	case options.source:
		source := cmp.Or(record.Solution, record.Source)
		if isTerminal(os.Stdout) {
			source = terminal.Clean(source)
		}
		_, err := a.stdout.WriteString(source)
		return err
	}
	a.out.Exercise(e)
	if options.hint {
		a.out.Section(a.T("Hint"), record.Hint)
	}
	if options.solution {
		a.out.Line()
		a.out.Solution(e)
	}
	if options.explanation || options.solution {
		a.out.Section(a.T("Explanation"), text.Explanation)
	}
	return nil
}
