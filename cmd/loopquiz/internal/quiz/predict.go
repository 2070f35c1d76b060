package quiz

import (
	"errors"
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises/misconception"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// predict takes one line of an answer about what a program prints. An empty one ends an answer of several.
func (s *Session) predict(line string) reaction {
	r := s.round
	lines := r.lines
	if line != "" {
		lines = append(slices.Clip(lines), line)
		if s.goesOn(lines) {
			if r.lines = lines; len(lines) == 1 {
				s.say(s.Lang.T("Go on with the next line. Enter alone ends your answer."))
			}
			return continued
		}
	}
	return s.submit(strings.Join(lines, "\n"))
}

// goesOn reports whether more lines are to come. A person who has begun to type them one at a time says when they are
// done, since stopping them at the right number would give it away.
func (s *Session) goesOn(lines []string) bool {
	r, typed := s.round, strings.Join(lines, "\n")
	if len(lines) == 1 {
		return r.Unfinished(r.part(), typed)
	}
	if !s.piped {
		return true
	}
	m, err := r.MarkPart(r.part(), typed)
	return err == nil && !m.Correct && len(m.Verdicts[0].Lines) < len(m.Verdicts[0].Order.Lines)
}

// submit marks a whole answer to the present part.
func (s *Session) submit(typed string) reaction {
	r := s.round
	earlier := make([]string, len(r.marks))
	for i, m := range r.marks {
		earlier[i] = m.answer
	}
	typed, r.lines = r.Resolve(typed, earlier...), nil
	marked, err := r.MarkPart(r.part(), typed)
	switch {
	case errors.Is(err, grader.ErrBlank):
		return s.reply(s.Lang.T("Type the lines that it prints, or `(nothing)` if there are none."))
	case err != nil:
		return s.handBack(typed, literal(s.Lang.Error(err)))
	}
	m := mark{Mark: marked, answer: typed, outcome: r.outcomeOf(marked), feedback: r.key().Feedback(marked.Verdicts[0], nil, s.history(marked)...)}
	if typos := m.feedback.Typos; len(typos) > 0 && !r.mending && s.exam == nil {
		r.mending = true
		s.record(progress.Attempt{Model: r.key().Model, Answer: typed, Outcome: progress.Typo, Score: m.Score})
		return s.handBack(typed, append(typos[0].Question(), i18n.M("Mend your answer, or send it again as it is.")).In(s.Lang))
	}
	r.mending = false
	return s.accept(m)
}

// history lists the misconceptions behind the learner's earlier mistakes, which make the same ones likelier now.
func (s *Session) history(m grader.Mark) (held []misconception.ID) {
	const mostRepeats = 5
	if m.Correct {
		return nil
	}
	totals, _ := s.Store.Totals() // a failure costs only this evidence
	for id, count := range totals.Mistakes {
		held = append(held, slices.Repeat([]misconception.ID{id}, min(count, mostRepeats))...)
	}
	return held
}

// handBack keeps an answer for the screen to put back on its input line.
func (s *Session) handBack(typed, why string) reaction {
	s.say(why)
	s.returned = typed
	return handedBack
}
