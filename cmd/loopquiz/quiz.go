package main

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/quiz"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/internal/i18n"
)

// wholeCourse is the value of --track that leaves the one being followed.
const wholeCourse = "all"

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
  loopquiz quiz --track frontend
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
	session := addSessionFlags(a, cmd)

	cmd.RunE = a.withStudy(func(study *study, args []string) error {
		plan, err := f.plan(study, args)
		if err != nil {
			return err
		}
		session.programIsPiped = slices.Contains(args, "-")
		return session.run(study, plan)
	})
	return cmd
}

func (f *quizFlags) plan(study *study, args []string) (quiz.Plan, error) {
	if strings.EqualFold(f.given.Track, wholeCourse) {
		f.given.Track = ""
	}
	s, err := f.selection()
	if err != nil {
		return quiz.Plan{}, err
	}
	// The track that the learner follows is the default, until they ask for something else.
	if !f.cmd.Flags().Changed("track") && s.Topics == nil && s.Levels == nil && s.Model == nil && !s.Generated {
		if followed, _ := study.Store.Track(); slices.Contains(study.Bank.TrackIDs(), followed) { // the session reports a file that cannot be read
			s.Track = followed
		}
	}
	s.Seed = cmp.Or(s.Seed, newSeed())
	var plan quiz.Plan
	switch {
	case f.cmd.Flags().Changed("exam"):
		return f.examPlan(study, s, args)
	case len(args) > 0:
		var named []exercises.Item
		named, err = f.named(args)
		plan = quiz.Chosen(study.Bank, named, s.Model)
	case s.Generated:
		plan = quiz.Fresh(study.Engine, study.Bank, generate.SpecOf(s))
	default:
		return f.coursePlan(study, s)
	}
	return plan.Limited(s.Count), err
}

// coursePlan remembers a track that is named, and offers a newcomer the choice of one.
func (f *quizFlags) coursePlan(study *study, s exercises.Selection) (quiz.Plan, error) {
	if err := s.CheckAnyMatch(study.Bank); err != nil {
		return quiz.Plan{}, err
	}
	follow := func(track string) quiz.Plan {
		s.Track = track
		return quiz.Course(study.Bank, s, study.cards, f.again).Limited(s.Count)
	}
	named, filtered := f.cmd.Flags().Changed("track"), s.Topics != nil || s.Levels != nil || s.Model != nil
	if named && !filtered {
		_ = study.Store.Follow(strings.ToLower(s.Track)) // the session reports a file that cannot be written
	}
	if named || filtered || s.Track != "" || len(study.cards) > 0 || !isTerminal(os.Stdin) || len(study.Bank.TrackIDs()) == 0 {
		return follow(s.Track), nil
	}
	var tracks []exercises.Track
	for _, id := range study.Bank.TrackIDs() {
		track, err := study.Bank.Track(id, study.Lang)
		if err != nil {
			return quiz.Plan{}, err
		}
		tracks = append(tracks, track)
	}
	return quiz.OfferingTracks(tracks, follow), nil
}

func (f *quizFlags) named(args []string) ([]exercises.Item, error) {
	var questions []exercises.Item
	for _, argument := range args {
		exercise, err := f.a.exercise(argument)
		if err != nil {
			return nil, err
		}
		questions = append(questions, exercises.Item{Exercise: exercise, Model: f.model.orDefault(exercise)})
	}
	return questions, nil
}

func (f *quizFlags) examPlan(study *study, s exercises.Selection, args []string) (quiz.Plan, error) {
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
