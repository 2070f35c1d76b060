package grader

import (
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// CheckTasks finishes the checkup of a bank with what only running its tasks can show. Mutants take far longer than the rest.
func CheckTasks(e *engine.Engine, checkup *exercises.Checkup, tryMutants bool) {
	reviews := parallel.Map(checkup.Tasks, func(t exercises.TaskFiles) TaskReview {
		if tryMutants {
			return ReviewTask(e, t.Task.Scenarios, t.Program.Source, t.Task.Solution)
		}
		return TaskReview{Problems: NewTaskKey(e, t.Task.Scenarios, t.Program.Source).Problems(t.Task.Solution)}
	})
	at := func(file string, kind exercises.ProblemKind, messages []i18n.Message) (list []exercises.Problem) {
		for _, message := range messages {
			list = append(list, exercises.Problem{File: file, Line: 1, Kind: kind, Message: message})
		}
		return list
	}
	tasks := checkup.Tasks
	for review := range reviews {
		checkup.Problems = append(checkup.Problems, at(tasks[0].ScenariosFile, exercises.UnsoundTask, review.Problems)...)
		checkup.Warnings = append(checkup.Warnings, at(tasks[0].ScenariosFile, exercises.SurvivingMutant, review.Warnings)...)
		tasks = tasks[1:]
	}
}
