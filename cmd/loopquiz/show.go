package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/exercises"
	"loopquiz/reports/terminal"
)

type showOptions struct{ source, hint, explanation bool }

func newShowCommand(a *app) *cobra.Command {
	var options showOptions
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: a.T("Show one exercise, or the lesson of a topic"),
		Example: `  loopquiz show two-timers
  loopquiz show two-timers --hint --explanation
  loopquiz show two-timers --source > two-timers.js
  loopquiz show promises`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeExercises,
		RunE: func(_ *cobra.Command, args []string) error {
			exercise, err := a.exercise(args[0])
			if err == nil {
				return a.showExercise(exercise, options)
			}
			if topic, found := a.topic(args[0]); found && options == (showOptions{}) {
				return a.showLesson(topic)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&options.source, "source", false, a.T("print only the program, as a real runtime can run it"))
	cmd.Flags().BoolVar(&options.hint, "hint", false, a.T("add the hint"))
	cmd.Flags().BoolVar(&options.explanation, "explanation", false, a.T("add the explanation, which gives the answer away"))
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
	Hint        string `json:"hint"`
	Explanation string `json:"explanation"`
}

func (a *app) showExercise(e *exercises.Exercise, options showOptions) error {
	text := e.Text(a.Lang)
	switch {
	case a.json:
		return emit(a, shownRecord{describeExercise(e, a.Lang), filepath.Base(e.Program.Name), e.Program.Source, strings.Join(text.Hints, "\n\n"), text.Explanation})
	case options.source:
		source := e.Program.Source
		if isTerminal(os.Stdout) {
			source = terminal.Clean(source)
		}
		_, err := a.stdout.WriteString(source)
		return err
	}
	a.out.Exercise(e)
	if options.hint {
		a.out.Section(a.T("Hint"), strings.Join(text.Hints, "\n\n"))
	}
	if options.explanation {
		a.out.Section(a.T("Explanation"), text.Explanation)
	}
	return nil
}
