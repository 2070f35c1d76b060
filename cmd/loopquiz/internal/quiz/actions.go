package quiz

import (
	"math/rand/v2"
	"slices"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises"
	"loopquiz/grader"
)

// What each command does.

// hint gives the exercise's own hints in turn. For a prediction, the last one is the first line.
func (s *Session) hint() reaction {
	r := s.round
	hints := slices.Clone(r.exercise.Text(s.Lang).Hints)
	switch {
	case !r.predicts():
	case len(r.key().Usual()) < 2:
		hints = append(hints, s.Lang.T("It prints one line at most."))
	case r.key().Result.Orders[0].Endless != nil:
		hints = append(hints, s.Lang.T("It never ends, and can begin with %s.", code(r.key().Usual()[0])))
	default:
		hints = append(hints, s.Lang.T("It prints %d lines, and can begin with %s.", len(r.key().Usual()), code(r.key().Usual()[0])))
	}
	if len(hints) == 0 {
		return s.reply(s.Lang.T("This exercise has none."))
	}
	next := r.hints % len(hints)
	r.hints++
	s.say(hints[next])
	if next+1 < len(hints) && !r.predicts() {
		s.say(s.Lang.T("Hint %d of %d.", next+1, len(hints)))
	}
	return stayed
}

func (s *Session) arrange() reaction {
	if len(s.round.key().Usual()) < 2 {
		s.round.hints++
		return s.reply(s.Lang.T("It prints one line at most."))
	}
	return arranging
}

// shuffledLines are the lines of the usual order, in an order that is not an answer if there is one.
func (s *Session) shuffledLines() []string {
	const tries = 20
	key := s.round.key()
	lines := slices.Clone(key.Usual())
	for range tries {
		rand.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		if verdict, _ := key.Mark(grader.Verbatim(lines)); !verdict.Correct || s.round.Kind == grader.Race || len(lines) < 3 {
			break
		}
	}
	return lines
}

func (s *Session) skip() reaction {
	switch r := s.round; {
	case s.exam != nil && !r.repeated:
		r.repeated = true
		s.askLater(r, r.of-r.number)
	case s.exam == nil && !s.leaveWork():
		s.record(progress.Attempt{Model: r.modelOf(0), Move: progress.Move{Card: r.card, Outcome: progress.Skipped, Unlisted: r.unlisted}})
	}
	s.askNext()
	return turned
}

func (s *Session) reveal() reaction {
	s.leaveWork()
	s.round.giveUp()
	return s.closeRound(progress.Attempt{Model: s.round.modelOf(0)})
}

func (s *Session) view() reaction {
	switch r := s.round; {
	case r.predicts():
		r.revealed = true
	case r.failure() == nil:
		return s.reply(s.Lang.T("There is no failing schedule to step through."))
	}
	return stepping
}

func (s *Session) edit() reaction {
	if editorFor(s.round.work.path) == nil {
		return s.reply(s.Lang.T("Set `EDITOR` to open the file from here, or open it yourself."))
	}
	return editing
}

func (s *Session) showLesson() reaction {
	if s.topic().Lesson == "" {
		return s.reply(s.Lang.T("This program has no lesson."))
	}
	s.stage, s.afterLesson = onLesson, s.stage
	return turned
}

// topic is that of the present question, from the pack or else the built-in bank, where the generator's are.
func (s *Session) topic() exercises.Topic {
	topic, err := s.Bank.Topic(s.round.exercise.Topic, s.Lang)
	if err != nil {
		topic, _ = exercises.Builtin().Topic(s.round.exercise.Topic, s.Lang)
	}
	return topic
}

func (s *Session) retry() reaction {
	if s.stage == asking {
		if s.last == nil || s.last == s.round {
			return s.reply(s.Lang.T("There is no answered question to go back to."))
		}
		s.waiting, s.round = slices.Insert(s.waiting, 0, s.round), s.last
	}
	s.round.marks, s.round.lines, s.round.mending = nil, nil, false
	s.stage = asking
	return turned
}

func (s *Session) quit() reaction {
	if s.exam != nil && s.stage == asking {
		s.handIn()
	} else {
		s.leaveWork()
		s.stage = finished
	}
	return turned
}
