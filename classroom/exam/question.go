package exam

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/pick"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Question is a program, the way that it is asked, and its answer.
type Question struct {
	Exercise *exercises.Exercise
	Style    Style
	Answers  []*Answer // one for each model that it asks about

	Shuffled []string // for Order
	Options  []Option // for Choice
}

// Answer is what a program does under one model.
type Answer struct {
	*grader.Key
	Trace   *trace.Trace       // of the usual order
	Reasons []grader.Sentences // for the lines that print out of source order, where the exercise explains nothing
}

// Lines are those of the usual order.
func (a *Answer) Lines() []string { return a.Result.Orders[0].Lines }

// Option is one order of a multiple-choice question.
type Option struct {
	Lines          []string
	Misconceptions []model.Misconception // the belief that prints it; none for the right option
}

// IsRight reports whether the program prints the option.
func (o Option) IsRight() bool { return len(o.Misconceptions) == 0 }

// Mistake says, in Markdown, what someone who chooses a wrong option believes, and what is really so.
func (o Option) Mistake(lang i18n.Lang) string {
	var parts []string
	for _, m := range o.Misconceptions {
		lesson := grader.LessonFor(m)
		parts = append(parts, lang.T("**The belief (%s):** %s **In fact:** %s", m.String(), lesson.Belief, lesson.Rule))
	}
	return strings.Join(parts, "\n\n")
}

// Explanation is the exercise's own, or else the reasons that its run gives, in Markdown.
func (q *Question) Explanation(lang i18n.Lang) string {
	if own := q.Exercise.Text(lang).Explanation; own != "" {
		return own
	}
	var paragraphs []string
	for _, reason := range q.Answers[0].Reasons {
		paragraphs = append(paragraphs, reason.In(lang))
	}
	return strings.Join(paragraphs, "\n\n")
}

// Places gives each shuffled line its place in the output, from 1. Equal lines take theirs in turn.
func (q *Question) Places() []int {
	places := make([]int, len(q.Shuffled))
	for place, line := range q.Answers[0].Lines() {
		for i, shuffled := range q.Shuffled {
			if shuffled == line && places[i] == 0 {
				places[i] = place + 1
				break
			}
		}
	}
	return places
}

// problem is a program that has no style yet. It works out what a style needs only when asked, and only once.
type problem struct {
	pick.Question
	key *grader.Key

	answer       func() (*Answer, error)
	wrongOptions func() []Option
	rival        func() *grader.Key
	engine       *engine.Engine
}

func newProblem(e *engine.Engine, q pick.Question) (*problem, error) {
	key, err := grader.NewKey(e, q.Exercise.Program, q.Model)
	if err != nil {
		return nil, err
	}
	p := &problem{Question: q, key: key, engine: e}
	p.answer = sync.OnceValues(func() (*Answer, error) { return p.solve(key) })
	p.wrongOptions, p.rival = sync.OnceValue(p.findWrongOptions), sync.OnceValue(p.findRival)
	return p, nil
}

// WithOptions sets a question for another tool to ask in its own way. Its options may be only the right one.
func WithOptions(e *engine.Engine, q pick.Question) (*Question, error) {
	p, err := newProblem(e, q)
	if err != nil {
		return nil, err
	}
	return p.ask(Choice, generate.Random("options", q.Exercise.Program.Source))
}

func (p *problem) ask(style Style, random *rand.Rand) (*Question, error) {
	answer, err := p.answer()
	if err != nil {
		return nil, err
	}
	q := &Question{Exercise: p.Exercise, Style: style, Answers: []*Answer{answer}}
	switch style {
	case Order:
		for q.Shuffled = slices.Clone(answer.Lines()); slices.Equal(q.Shuffled, answer.Lines()); {
			shuffle(q.Shuffled, random)
		}
	case Choice:
		q.Options = append([]Option{{Lines: answer.Lines()}}, p.wrongOptions()...)
		shuffle(q.Options, random)
	case Compare:
		answer, err = p.solve(p.rival())
		q.Answers = append(q.Answers, answer)
	}
	return q, err
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func (p *problem) solve(key *grader.Key) (*Answer, error) {
	const mostReasons = 3
	usual := key.Result.Orders[0]
	recorded, err := p.engine.Trace(key.Program, usual)
	if err != nil {
		return nil, err
	}
	answer := &Answer{Key: key, Trace: recorded}
	if p.Exercise.English.Explanation != "" || p.Exercise.Chinese.Explanation != "" {
		return answer, nil
	}
	prints := slices.DeleteFunc(slices.Clone(recorded.Events), func(e trace.Event) bool { return e.Type != trace.Printed })
	for i := 1; i < len(prints) && len(answer.Reasons) < mostReasons; i++ {
		if prints[i].Line < prints[i-1].Line && prints[i].Running != prints[i-1].Running {
			reason, err := key.Why(usual, i-1, i)
			if err != nil {
				return nil, err
			}
			answer.Reasons = append(answer.Reasons, reason)
		}
	}
	return answer, nil
}

// jobs counts the program's callbacks that run, the script among them. It is 0 if one runs inside another,
// since a table with a row for each cannot show that.
func (p *problem) jobs() int {
	answer, err := p.answer()
	if err != nil {
		return 0
	}
	count := 0
	for _, event := range answer.Trace.Events {
		if event.Type != trace.Started {
			continue
		}
		if event.Running != 0 {
			return 0
		}
		if job := answer.Trace.Job(event.Job); job.Line > 0 || job.Kind == trace.Script || job.Kind == trace.Module {
			count++
		}
	}
	return count
}

// findWrongOptions takes the likeliest orders that a misconception prints and the program cannot.
func (p *problem) findWrongOptions() []Option {
	const most = 3
	var options []Option
	for _, d := range p.key.Distractors() {
		_, possible := p.key.Result.Find(d.Lines)
		inScale := len(d.Lines) <= 2*len(p.key.Result.Orders[0].Lines)+2 && !slices.ContainsFunc(d.Lines, tooLongToList)
		if len(d.Misconceptions) > 0 && !possible && inScale && len(options) < most {
			options = append(options, Option{d.Lines, d.Misconceptions})
		}
	}
	return options
}

// findRival looks for another model to compare with: one under which the output differs, if there is any.
func (p *problem) findRival() (rival *grader.Key) {
	for _, m := range slices.Concat(p.Exercise.Models, model.Main) {
		if m == p.Model {
			continue
		}
		key, err := grader.NewKey(p.engine, p.Exercise.Program, m)
		if err != nil || !key.Result.Single() {
			continue
		}
		// A model that the exercise does not list may only lack one of its APIs, which is no lesson.
		if !slices.Contains(p.Exercise.Models, m) && len(key.Result.Orders[0].Errors) > 0 {
			continue
		}
		if differ(p.key, key) {
			return key
		}
		if rival == nil {
			rival = key
		}
	}
	return rival
}

func differ(a, b *grader.Key) bool {
	_, same := a.Result.Find(b.Result.Orders[0].Lines)
	return !same
}
