package quiz

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"loopquiz/internal/i18n"
)

// commandPrefix makes a letter a command even where the program prints that letter.
const commandPrefix = ":"

// A command is typed as a letter or a word, followed by Enter, so that it works with an input method on.
type command struct {
	letter, word string
	name, help   i18n.Message
	run          func(*Session) reaction
}

// commands lists what the learner can do now, the most useful first.
func (s *Session) commands() []command {
	var (
		hint    = command{"h", "hint", i18n.M("hint"), i18n.M("get a hint; ask again for a bigger one"), (*Session).hint}
		arrange = command{"a", "arrange", i18n.M("arrange"), i18n.M("put the shuffled lines in order, without typing"), (*Session).arrange}
		skip    = command{"s", "skip", i18n.M("skip"), i18n.M("leave this one and go on"), (*Session).skip}
		explain = command{"e", "explain", i18n.M("explain"), i18n.M("give up, and see the output with the explanation"), (*Session).reveal}
		view    = command{"v", "step", i18n.M("step through"), i18n.M("step through the run"), (*Session).view}
		lesson  = command{"l", "lesson", i18n.M("lesson"), i18n.M("read the lesson of this topic"), (*Session).showLesson}
		retry   = command{"r", "retry", i18n.M("retry"), i18n.M("try the last question again"), (*Session).retry}
		edit    = command{"o", "open", i18n.M("open in editor"), i18n.M("open your file in your editor"), (*Session).edit}
		fix     = command{"f", "fix", i18n.M("fix a bug"), i18n.M("fix a bug that comes from the same mistake"), (*Session).takeFix}
		quit    = command{"q", "quit", i18n.M("quit"), i18n.M("stop here"), (*Session).quit}
		help    = command{"?", "help", i18n.M("more"), i18n.M("list these commands"), (*Session).help}
	)
	var list []command
	switch r := s.round; {
	case s.stage == asking && s.exam != nil:
		quit.name, quit.help = i18n.M("hand in"), i18n.M("end the exam and see the results")
		skip.help = i18n.M("leave this one until the end")
		list = []command{skip}
	case s.stage == asking && r.why != nil:
		list = []command{skip, lesson}
	case s.stage == asking && r.work != nil:
		explain.name, explain.help = i18n.M("solution"), i18n.M("give up, and see a solution")
		list = []command{hint, view, skip, explain, lesson}
	case s.stage == asking:
		list = []command{hint, arrange, skip, explain, view, lesson, retry}
	case s.stage == answered && s.exam != nil:
		list = []command{view}
	case s.stage == answered && s.fix != nil:
		list = []command{fix, view, retry, lesson}
	case s.stage == answered:
		list = []command{view, retry, lesson}
	}
	if s.stage == asking && s.round.work != nil && s.hasScreen {
		list = slices.Insert(list, 0, edit)
	}
	return append(list, quit, help)
}

// can reports whether the command with that letter is on offer.
func (s *Session) can(letter string) bool {
	return slices.ContainsFunc(s.commands(), func(c command) bool { return c.letter == letter })
}

// commandFor finds the command that the learner typed, unless the text may be an answer.
func (s *Session) commandFor(text string) (command, bool) {
	text = strings.ToLower(width.Fold.String(text))
	name, commands := strings.TrimPrefix(text, commandPrefix), s.commands()
	i := slices.IndexFunc(commands, func(c command) bool { return name == c.letter || name == c.word })
	if i < 0 || s.stage == asking && s.round.couldBeAnswer(text) {
		return command{}, false
	}
	return commands[i], true
}

// spelling is what to type for a command now.
func (s *Session) spelling(c command) string {
	if _, free := s.commandFor(c.letter); free {
		return c.letter
	}
	return commandPrefix + c.letter
}

// shortcuts names the commands with these letters, as far as they can be used now.
func (s *Session) shortcuts(letters string) []shortcut {
	var list []shortcut
	for _, c := range s.commands() {
		if strings.Contains(letters, c.letter) {
			list = append(list, shortcut{s.spelling(c), s.Lang.Say(c.name)})
		}
	}
	return list
}

func (s *Session) help() reaction {
	if s.stage == asking && s.round.predicts() {
		s.say(s.Lang.T("Answer with the printed lines, commas or spaces between, or `(nothing)`."))
	}
	s.say(s.Lang.T("A command is a letter, then Enter:"))
	var list strings.Builder
	for _, c := range s.commands() {
		list.WriteString("- `" + s.spelling(c) + "` " + s.Lang.Say(c.help) + "\n")
	}
	return s.reply(list.String())
}
