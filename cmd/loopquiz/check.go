package main

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

func newCheckCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PROGRAM",
		Short: a.T("Grade one answer, and explain a wrong one"),
		Long: a.T("Grade a prediction of what a program prints. PROGRAM is a file, an exercise id, or - for standard input.\n\n" +
			"Type the lines as you would say them or as a console shows them: one a line, or with commas, spaces or arrows, and with notes if you like. For no output, answer (nothing).\n" +
			"For a task to write or fix, give your solution with --code.\n" +
			"The exit code is 0 for a right answer, 1 for a wrong one, and 2 if there is no verdict."),
		Example: "  loopquiz check order.js --model node --answer '1 4 3 2'\n" +
			"  loopquiz check order.js --answer-file answer.txt --json",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeExercises,
	}
	m := addModelFlag(cmd, a.T("the runtime that the answer is for (default: the one that suits the program)"))
	text := cmd.Flags().StringP("answer", "a", "", a.T("the predicted output"))
	file := cmd.Flags().String("answer-file", "", a.T("read the answer from this `FILE`, or - for standard input"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var err error
		switch typed := cmd.Flags().Changed("answer"); {
		case typed == (*file != ""):
			return i18n.Errorf("give the answer with either --answer or --answer-file")
		case *file == "-" && args[0] == "-":
			return i18n.Errorf("the program and the answer cannot both come from standard input")
		case *file == "-":
			*text, err = textfile.Read(os.Stdin, "stdin", grader.MaxAnswerBytes)
		case !typed:
			*text, err = textfile.ReadFile(*file, grader.MaxAnswerBytes)
		}
		if err != nil {
			return err
		}
		return a.check(args[0], m, *text)
	}
	a.addCodeCheck(cmd)
	return cmd
}

func (a *app) check(argument string, m *modelFlag, answer string) error {
	exercise, err := a.exercise(argument)
	if err != nil {
		return err
	}
	key, err := grader.NewKey(a.engine, exercise.Program, m.orDefault(exercise))
	if err != nil {
		return err
	}
	verdict, err := key.Mark(answer)
	if errors.Is(err, grader.ErrBlank) {
		verdict, err = key.Mark(grader.Nothing) // given on purpose, unlike a fence left empty
	}
	if err != nil {
		return err
	}
	switch {
	case a.json:
		err = emit(a, newCheckRecord(key.Feedback(verdict, nil), a.Lang))
	case verdict.Correct:
		a.out.Feedback(key.Feedback(verdict, nil))
	default:
		bank, _ := a.bank() // without one there is just no exercise to try next
		a.out.Feedback(key.Feedback(verdict, bank))
	}
	if err == nil && !verdict.Correct {
		return errNo
	}
	return err
}

type checkRecord struct {
	Correct        bool               `json:"correct"`
	Score          float64            `json:"score"`
	Credit         float64            `json:"credit"`
	Rare           bool               `json:"rare"`
	Misconceptions []misconception.ID `json:"misconceptions"`
	Together       bool               `json:"together"` // both misconceptions are needed; otherwise each is enough
	Tied           []misconception.ID `json:"tied"`
	Partial        bool               `json:"partial"`
	Imagined       string             `json:"imagined,omitempty"`
	RightOn        []string           `json:"rightOn"`
	Explanation    string             `json:"explanation"`

	Model  string        `json:"model"`
	Answer []string      `json:"answer"`
	Order  []string      `json:"order"`
	Typos  []grader.Typo `json:"typos"`
}

func newCheckRecord(f grader.Feedback, lang i18n.Lang) checkRecord {
	return checkRecord{
		Correct:        f.Correct,
		Score:          f.Score,
		Credit:         f.Key.Credit(f.Verdict, grader.Fair),
		Rare:           f.Rare,
		Tied:           append([]misconception.ID{}, f.Diagnosis.Tied...),
		Partial:        f.Diagnosis.Partial,
		Imagined:       f.Diagnosis.Imagined,
		Misconceptions: append([]misconception.ID{}, slices.Concat(f.Diagnosis.Misconceptions, f.Diagnosis.Alternatives)...),
		Together:       len(f.Diagnosis.Misconceptions) > 1,
		RightOn:        model.IDs(f.Diagnosis.RightOn),
		Explanation:    f.Summary().In(lang),
		Model:          f.Key.Model.ID,
		Answer:         append([]string{}, f.Lines...),
		Order:          append([]string{}, f.Order.Lines...),
		Typos:          append([]grader.Typo{}, f.Typos...),
	}
}
