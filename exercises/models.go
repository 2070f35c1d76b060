package exercises

import (
	"errors"
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
)

// suitableModels returns the main models that can run a program, the likeliest first.
// Where none can, it returns the likeliest, under which running it says what is wrong.
func suitableModels(e *engine.Engine, program engine.Program) []*model.Model {
	likely := engine.LikelyModel(program)
	others := slices.DeleteFunc(slices.Clone(model.Main), func(m *model.Model) bool { return m == likely })
	candidates := append([]*model.Model{likely}, others...)
	var suitable []*model.Model
	for _, m := range candidates {
		result, err := e.Explore(program, m)
		if ranAway(err) {
			break
		}
		if err == nil && lacking(result) == "" {
			suitable = append(suitable, m)
		}
	}
	if suitable == nil {
		return candidates[:1]
	}
	return suitable
}

func ranAway(err error) bool {
	var failure *fault.Error
	return errors.As(err, &failure) && failure.Kind == fault.KindLimit
}

// lacking returns the uncaught error, if any, which shows that the runtime lacks something that the program uses.
func lacking(result engine.Result) string {
	for _, order := range result.Orders {
		for _, entry := range order.Uncaught() {
			if entry.Thrown.Builtin {
				return "Uncaught " + entry.Thrown.Name + ": " + entry.Thrown.Message
			}
		}
	}
	return ""
}
