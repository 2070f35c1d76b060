package quiz

import (
	"errors"
	"strings"
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/grader"
	"loopquiz/reports/terminal"
)

// screen is the full-screen view.
type screen struct {
	*Session
	printer       terminal.Printer // lends its language and colour to whatever is drawn
	width, height int

	body     body
	top      int // how many rows of the body have scrolled out of sight
	input    textinput.Model
	whole    bool           // the input line ends an answer that was pasted or handed back
	arranger *arranger      // nil while the learner types
	stepper  *stepper.Model // nil unless it has the screen
}

// RunScreen runs a session on the full screen, and then prints how it went.
func RunScreen(s *Session, p *terminal.Printer) error {
	const framesPerSecond = 120 // the first frame waits for a tick
	var err error
	if s.stage != finished {
		_, err = tea.NewProgram(newScreen(s, p), tea.WithFPS(framesPerSecond)).Run()
	}
	s.close(p, false)
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

func newScreen(s *Session, p *terminal.Printer) *screen {
	s.hasScreen = true
	m := &screen{Session: s, printer: *p, input: textinput.New()}
	m.input.Prompt = ""
	m.input.SetVirtualCursor(false)
	m.input.SetStyles(textinput.Styles{Cursor: textinput.CursorStyle{Blink: true}})
	m.input.KeyMap.Paste.SetEnabled(false) // the terminal pastes, and keeps the line ends
	m.input.Focus()
	return m
}

type (
	clockMsg  struct{}
	watchMsg  struct{}
	editedMsg struct{ err error }
)

// watch wakes the screen to look at the learner's file. Reading it sees a save however the editor makes one.
func watch() tea.Cmd {
	return tea.Tick(250*time.Millisecond, func(time.Time) tea.Msg { return watchMsg{} })
}

// tick wakes the screen whenever the exam's clock changes.
func (m *screen) tick() tea.Cmd {
	left := m.timeLeft()
	if left == 0 {
		return nil
	}
	return tea.Tick(left%time.Second, func(time.Time) tea.Msg { return clockMsg{} })
}

func (m *screen) Init() tea.Cmd { return tea.Batch(m.tick(), watch()) }

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.input.SetWidth(max(m.width-len(inputPrompt)-1, 1))
		m.layOut()
	case stepper.ClosedMsg:
		m.stepper = nil
	case clockMsg:
		if m.stage == asking && !time.Now().Before(m.exam.deadline) {
			m.timeUp(m.unsent())
			m.react(turned)
		}
		return m, m.tick()
	case watchMsg:
		if m.stage == asking && m.exam == nil && m.stepper == nil && m.round.work != nil && m.round.work.saved() {
			m.notes = nil
			m.react(m.checkCode(""))
		}
		return m, watch()
	case editedMsg:
		if msg.err != nil {
			m.say(literal(m.Lang.Error(msg.err)))
		}
	}
	if m.stepper != nil {
		_, cmd := m.stepper.Update(msg)
		return m, cmd
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		m.arranger = nil
		m.paste(msg.Content)
	case tea.KeyPressMsg:
		if key := msg.String(); key == "ctrl+c" || key == "ctrl+d" && m.input.Value() == "" {
			m.leaveWork()
			return m, tea.Quit
		}
		reaction := m.press(msg)
		if m.react(reaction); m.stage == finished {
			return m, tea.Quit
		} else if reaction == editing {
			return m, tea.ExecProcess(editorFor(m.round.work.path), func(err error) tea.Msg { return editedMsg{err} })
		}
	}
	return m, nil
}

// paste types text. Each line but the last joins the answer, and nothing is sent.
func (m *screen) paste(text string) {
	for i, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if i > 0 && m.stage == asking && m.round.predicts() {
			m.round.lines = append(m.round.lines, m.input.Value())
			m.input.Reset()
		}
		m.input, _ = m.input.Update(tea.PasteMsg{Content: line})
		m.whole = i > 0
	}
}

// unsent is the answer as far as it has been typed or arranged.
func (m *screen) unsent() string {
	if m.arranger != nil && len(m.arranger.picked) > 0 {
		return grader.Verbatim(m.arranger.answer())
	}
	return strings.TrimSpace(m.input.Value())
}

func (m *screen) press(key tea.KeyPressMsg) reaction {
	page, isEmpty := max(m.bodyRows()-1, 1), m.input.Value() == ""
	switch name := key.String(); {
	case name == "up":
		m.scroll(-1)
	case name == "down":
		m.scroll(1)
	case name == "pgup":
		m.scroll(-page)
	case name == "pgdown", name == "enter" && isEmpty && m.unread():
		m.scroll(page)
	case m.arranger != nil:
		return m.pressInArranger(key)
	case name == "esc":
		m.notes = nil
	case name == "tab" && m.can("a"):
		m.notes = nil
		return m.arrange()
	case name == "tab" && m.can("v"):
		m.notes = nil
		return m.view()
	case name == "backspace" && isEmpty && m.stage == asking && len(m.round.lines) > 0:
		last := len(m.round.lines) - 1
		m.input.SetValue(m.round.lines[last])
		m.round.lines = m.round.lines[:last]
	case name == "enter":
		return m.send()
	default:
		m.input, _ = m.input.Update(key)
	}
	return stayed
}

func (m *screen) send() reaction {
	typed, whole := m.input.Value(), m.whole && m.stage == asking && len(m.round.lines) > 0
	m.input.Reset()
	m.whole = false
	if _, isCommand := m.commandFor(typed); isCommand || !whole {
		return m.enter(typed)
	}
	m.notes = nil
	return m.submit(strings.Join(append(m.round.lines, typed), "\n"))
}

func (m *screen) pressInArranger(key tea.KeyPressMsg) reaction {
	arranged := m.arranger.answer()
	switch name := key.String(); {
	case name == "tab" || name == "esc":
		m.arranger = nil
	case name != "space" && key.Text != "":
		m.arranger = nil
		m.input, _ = m.input.Update(key)
	case name != "enter" || !m.arranger.complete():
		m.arranger.press(name)
	case m.round.Kind == grader.Race: // one order of several, so it joins what has been typed
		m.input.SetValue(strings.TrimPrefix(m.input.Value()+" | "+strings.Join(arranged, ", "), " | "))
		m.input.CursorEnd()
		m.arranger = nil
	default:
		return m.submit(grader.Verbatim(arranged))
	}
	return stayed
}

func (m *screen) react(r reaction) {
	switch r {
	case turned, nextPart:
		m.input.Reset()
		m.arranger, m.plan.welcome = nil, false
		m.layOut()
	case rechecked:
		m.layOut()
	case handedBack:
		m.arranger = nil
		m.paste(m.returned)
	case arranging:
		m.arranger = &arranger{lines: m.shuffledLines()}
	case stepping:
		config, err := m.stepperConfig(m.printer.Color)
		if err != nil {
			m.say(literal(m.Lang.Error(err)))
			return
		}
		m.stepper = stepper.New(config)
		m.stepper.Update(tea.WindowSizeMsg{Width: m.width, Height: m.height})
	}
}
