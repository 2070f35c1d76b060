package main

import (
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/quiz"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
)

type quizFlags struct {
	*selectionFlags
	exam  time.Duration
	again bool
}

func newQuizCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "quiz [PROGRAM...]",
		Short: a.T("Practise, going on from where you stopped"),
		Long: a.T("Read a program, predict what it prints, and see why. With no PROGRAM, this is the course. " +
			"Enter ? at any question for the commands. From a pipe, it reads one answer a line."),
		Example: `  loopquiz
  loopquiz quiz --topic promises
  loopquiz quiz puzzle.js --model node8
  loopquiz quiz --exam 15m`,
		ValidArgsFunction: a.completeExercises,
	}
	f := &quizFlags{selectionFlags: addFilterFlags(a, cmd)}
	flags := cmd.Flags()
	flags.DurationVar(&f.exam, "exam", 0, a.T("sit a mock interview of this `LENGTH`, such as 15m, with the feedback at the end"))
	flags.BoolVar(&f.again, "again", false, a.T("also ask what you have already solved"))
	flags.BoolVar(&f.given.Generated, "generated", false, a.T("make fresh programs, and take none from the bank"))
	flags.IntVarP(&f.given.Count, "count", "n", 0, a.T("stop after `N` questions"))
	flags.StringVar(&f.given.Seed, "seed", "", a.T("any number or `TEXT`; the same seed gives the same questions"))
	plain := addPlainFlag(a, cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		study, err := a.openStudy()
		if err != nil {
			return err
		}
		defer study.Store.Close()
		plan, err := f.plan(study, args)
		if err != nil {
			return err
		}
		// A program that came through a pipe leaves the terminal free for the answers.
		return a.sit(study, plan, !*plain && (isTerminal(os.Stdin) || slices.Contains(args, "-")))
	}
	return cmd
}

func (f *quizFlags) plan(study *study, args []string) (quiz.Plan, error) {
	s, err := f.selection()
	if err != nil {
		return quiz.Plan{}, err
	}
	s.Seed = cmp.Or(s.Seed, newSeed())
	var plan quiz.Plan
	switch {
	case f.cmd.Flags().Changed("exam"):
		return f.examPlan(study, s, args)
	case len(args) > 0:
		var named []pick.Question
		named, err = f.named(args)
		plan = quiz.Chosen(study.Bank, named, s.Model)
	case s.Generated:
		plan = quiz.Fresh(study.Engine, s.Spec())
	default:
		err = s.CheckAnyMatch(study.Bank)
		plan = quiz.Course(study.Bank, s, study.cards, f.again)
	}
	if s.Count > 0 {
		plan = plan.Limited(s.Count)
	}
	return plan, err
}

func (f *quizFlags) named(args []string) ([]pick.Question, error) {
	var questions []pick.Question
	for _, argument := range args {
		exercise, err := f.a.exercise(argument)
		if err != nil {
			return nil, err
		}
		questions = append(questions, pick.Question{Exercise: exercise, Model: f.model.orDefault(exercise)})
	}
	return questions, nil
}

func (f *quizFlags) examPlan(study *study, s pick.Selection, args []string) (quiz.Plan, error) {
	if f.exam <= 0 {
		return quiz.Plan{}, i18n.Errorf("--exam needs a length of time, such as 15m")
	}
	questions, err := f.named(args)
	if len(args) == 0 {
		questions, err = quiz.ExamQuestions(study.Engine, study.Bank, s, f.exam)
	}
	if err != nil {
		return quiz.Plan{}, err
	}
	return quiz.Exam(study.Bank, questions, f.exam), nil
}
