package quiz

import (
	"errors"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/reports/terminal"
)

// screen is the full-screen face.
type screen struct {
	*Session
	printer       terminal.Printer // lends its language and colour to whatever is drawn
	width, height int

	body     body
	top      int // how many rows of the body have scrolled out of sight
	input    editor
	arranger *arranger      // nil while the learner types
	stepper  *stepper.Model // nil unless it has the screen
}

// RunScreen runs a session on the full screen, and then prints how it went.
func RunScreen(s *Session, p *terminal.Printer) error {
	const framesPerSecond = 120 // the first frame waits for a tick
	var err error
	if s.stage != finished {
		_, err = tea.NewProgram(&screen{Session: s, printer: *p}, tea.WithFPS(framesPerSecond)).Run()
	}
	s.close(p, false)
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

type clockMsg struct{}

// tick wakes the screen whenever the exam's clock changes.
func (m *screen) tick() tea.Cmd {
	left := m.timeLeft()
	if left == 0 {
		return nil
	}
	return tea.Tick(left%time.Second, func(time.Time) tea.Msg { return clockMsg{} })
}

func (m *screen) Init() tea.Cmd { return m.tick() }

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.layOut()
	case stepper.ClosedMsg:
		m.stepper = nil
	case clockMsg:
		if m.stage == asking && !time.Now().Before(m.exam.deadline) {
			m.timeUp(m.unsent())
			m.react(turned)
		}
		return m, m.tick()
	}
	if m.stepper != nil {
		_, cmd := m.stepper.Update(msg)
		return m, cmd
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		m.arranger = nil
		m.input.insert(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(msg.Content))
	case tea.KeyPressMsg:
		if key := msg.String(); key == "ctrl+c" || key == "ctrl+d" && m.input.String() == "" {
			return m, tea.Quit
		}
		if m.press(msg); m.stage == finished {
			return m, tea.Quit
		}
	}
	return m, nil
}

// unsent is the answer as far as it has been typed or arranged.
func (m *screen) unsent() string {
	if m.arranger != nil && len(m.arranger.picked) > 0 {
		return asAnswer(m.arranger.answer())
	}
	return strings.TrimSpace(m.input.String())
}

func (m *screen) press(key tea.KeyPressMsg) {
	page := max(m.bodyRows()-1, 1)
	switch name := key.String(); {
	case name == "up":
		m.scroll(-1)
	case name == "down":
		m.scroll(1)
	case name == "pgup":
		m.scroll(-page)
	case name == "pgdown", name == "enter" && m.input.String() == "" && m.unread():
		m.scroll(page)
	case m.arranger != nil:
		m.pressInArranger(key)
	case name == "esc":
		m.notes = nil
	case name == "tab" && m.stage == asking:
		m.notes = nil
		m.react(m.arrange())
	case name == "tab" && m.stage == answered:
		m.react(m.view())
	case name == "enter":
		r := m.enter(m.input.String())
		if r != handedBack {
			m.input = editor{}
		}
		m.react(r)
	default:
		m.input.press(key)
	}
}

func (m *screen) pressInArranger(key tea.KeyPressMsg) {
	switch name := key.String(); {
	case name == "tab" || name == "esc":
		m.arranger = nil
	case name != "space" && key.Text != "":
		m.arranger = nil
		m.input.press(key)
	case name != "enter" || !m.arranger.complete():
		m.arranger.press(name)
	case m.round.isRace(): // one order of several, so it joins what has been typed
		m.input.cursor = len(m.input.text)
		if m.input.cursor > 0 {
			m.input.insert(" | ")
		}
		m.input.insert(strings.Join(m.arranger.answer(), ", "))
		m.arranger = nil
	default:
		m.react(m.enter(asAnswer(m.arranger.answer())))
	}
}

func (m *screen) react(r reaction) {
	switch r {
	case turned, nextPart:
		m.input, m.arranger, m.plan.welcome = editor{}, nil, false
		m.layOut()
	case arranging:
		m.arranger = &arranger{lines: m.shuffledLines()}
	case stepping:
		opened, err := stepper.New(m.stepperConfig(m.printer.Color))
		if err != nil {
			m.say(literal(m.Lang.Error(err)))
			return
		}
		m.stepper = opened
		opened.Update(tea.WindowSizeMsg{Width: m.width, Height: m.height})
	}
}
