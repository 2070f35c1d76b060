// Package stepper is the full-screen view of a run, one step at a time.
package stepper

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"loopquiz/engine/model"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

// Config says which run to show, and where to open it.
type Config struct {
	Timeline *timeline.Timeline
	Event    int // an index into the events of its trace
	Title    string
	Lang     i18n.Lang
	Color    bool
}

// ClosedMsg tells the screen that embeds a stepper that the user has left it.
type ClosedMsg struct{}

// Model is a stepper. A screen that embeds one passes it every message, starting with a
// tea.WindowSizeMsg, and shows its view until a ClosedMsg arrives.
type Model struct {
	title   string
	printer *terminal.Printer
	source  []string
	onClose tea.Cmd

	models   []*model.Model // none if the timeline stands alone
	offered  int            // the index in models of the last one tried
	timeline *timeline.Timeline
	console  []timeline.ConsoleLine
	state    timeline.State

	width, height int
	left, right   []panel
	top           int    // how many lines of the source have scrolled out of sight
	problem       string // why the last switch of model or order failed
	helping       bool
}

// New opens a stepper.
func New(config Config) *Model {
	m := &Model{
		title:   config.Title,
		printer: &terminal.Printer{Lang: config.Lang, Color: config.Color},
		onClose: func() tea.Msg { return ClosedMsg{} },
		width:   80, height: 24,
	}
	line := config.Timeline
	if line.Among != nil {
		m.models = line.Among.Models()
		m.offered = slices.Index(m.models, line.Model)
	}
	m.source = m.printer.CodeLines(line.Program)
	m.show(line, line.StepAt(config.Event))
	return m
}

// Run shows a stepper on the terminal until the user leaves it.
func Run(config Config) error {
	m := New(config)
	m.onClose = tea.Quit
	if _, err := tea.NewProgram(m).Run(); !errors.Is(err, tea.ErrInterrupted) {
		return err
	}
	return nil
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return nil }

// Update implements tea.Model. It changes the model in place.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.layOut()
		m.goTo(m.state.Index)
	case tea.KeyPressMsg:
		return m, m.press(msg.String())
	}
	return m, nil
}

func (m *Model) press(key string) tea.Cmd {
	m.problem = ""
	if m.helping && key != "ctrl+c" {
		m.helping = false
		return nil
	}
	switch key {
	case "ctrl+c":
		return tea.Quit
	case "q", "esc":
		return m.onClose
	case "right", "l", "space":
		m.goTo(m.state.Index + 1)
	case "left", "h", "backspace":
		m.goTo(m.state.Index - 1)
	case "n", "tab", "pgdown":
		m.goTo(m.timeline.NextOutput(m.state.Index))
	case "p", "shift+tab", "pgup":
		m.goTo(m.timeline.PreviousOutput(m.state.Index))
	case "g", "home":
		m.goTo(0)
	case "G", "end":
		m.goTo(m.timeline.Len() - 1)
	case "down", "j":
		m.scrollTo(m.top + 1)
	case "up", "k":
		m.scrollTo(m.top - 1)
	case "m":
		m.nextModel()
	case "o":
		m.nextOrder()
	case "?", "？":
		m.helping = true
	}
	return nil
}

// goTo shows a step, and scrolls only if its line is out of sight.
func (m *Model) goTo(step int) {
	m.state = m.timeline.At(min(max(step, 0), m.timeline.Len()-1))
	top, rows := m.top, m.sourceRows()
	if line := m.state.Line; line > 0 && (line <= top || line > top+rows) {
		top = line - 1 - rows/2
	}
	m.scrollTo(top)
}

func (m *Model) scrollTo(top int) { m.top = max(0, min(top, len(m.source)-m.sourceRows())) }

func (m *Model) nextModel() {
	if m.models == nil {
		return
	}
	m.offered = (m.offered + 1) % len(m.models)
	next := m.models[m.offered]
	runs, err := m.timeline.Among.Under(next)
	if err != nil {
		m.problem = m.printer.T("The model %s cannot run this program: %v", next.ID, err)
		return
	}
	m.switchTo(runs, 0)
}

func (m *Model) nextOrder() {
	if m.timeline.Orders == 1 {
		m.problem = m.printer.T("No other order is known under the model %s.", m.timeline.Model.ID)
		return
	}
	m.switchTo(m.timeline.Among, (m.timeline.Order+1)%m.timeline.Orders)
}

func (m *Model) switchTo(runs *timeline.Runs, order int) {
	line, err := runs.Timeline(order)
	if err != nil {
		m.problem = m.printer.Lang.Error(err)
		return
	}
	m.show(line, 0)
}

func (m *Model) show(line *timeline.Timeline, step int) {
	m.timeline, m.console = line, line.Console()
	m.layOut()
	m.goTo(step)
}
