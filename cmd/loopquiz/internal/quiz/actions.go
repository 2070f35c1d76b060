package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises"
)

// What each command does.

func (s *Session) hint() reaction {
	r := s.round
	r.hints++
	own, usual := strings.Join(r.exercise.Text(s.Lang).Hints, "\n\n"), r.key().Result.Orders[0].Lines
	switch {
	case own != "" && r.hints%2 == 1:
		s.say(own)
	case len(usual) < 2:
		s.say(s.Lang.T("It prints one line at most."))
	default:
		s.say(s.Lang.T("It prints %d lines, and can begin with %s.", len(usual), code(usual[0])))
	}
	return stayed
}

func (s *Session) arrange() reaction {
	if len(s.round.key().Result.Orders[0].Lines) < 2 {
		s.round.hints++
		s.say(s.Lang.T("It prints one line at most."))
		return stayed
	}
	return arranging
}

// shuffledLines are the lines of the usual order, in an order that is not an answer if there is one.
func (s *Session) shuffledLines() []string {
	const tries = 20
	result := s.round.key().Result
	lines := slices.Clone(result.Orders[0].Lines)
	for range tries {
		rand.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		if _, right := result.Find(lines); !right || s.round.isRace() || len(lines) < 3 {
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
	case s.exam == nil && r.card != nil:
		s.record(progress.Attempt{Model: r.models[0], Move: progress.Move{Card: r.card, Outcome: progress.Skipped}})
	}
	s.askNext()
	return turned
}

func (s *Session) reveal() reaction {
	s.round.giveUp()
	s.recordMark("", s.round.worst())
	s.closeRound()
	return turned
}

func (s *Session) view() reaction {
	s.round.revealed = true
	return stepping
}

func (s *Session) showLesson() reaction {
	if s.topic().Lesson == "" {
		s.say(s.Lang.T("This program has no lesson."))
		return stayed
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
			s.say(s.Lang.T("There is no answered question to go back to."))
			return stayed
		}
		s.waiting, s.round = slices.Insert(s.waiting, 0, s.round), s.last
	}
	s.round.restart()
	s.stage = asking
	return turned
}

func (s *Session) quit() reaction {
	if s.exam != nil && s.stage == asking {
		s.handIn()
	} else {
		s.stage = finished
	}
	return turned
}
