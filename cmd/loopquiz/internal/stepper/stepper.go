// Package stepper is the full-screen view of a run, one step at a time.
package stepper

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/reports/highlight"
	"loopquiz/reports/terminal"
	"loopquiz/reports/timeline"
)

// Config says which run to show, and where to open it.
type Config struct {
	Engine  *engine.Engine
	Program engine.Program
	Title   string
	Model   *model.Model
	Order   engine.Order // one of the model's orders; the zero value is the usual one
	Event   int          // an index into the events of that order's trace
	Lang    i18n.Lang
	Color   bool
}

// ClosedMsg tells the screen that embeds a stepper that the user has left it.
type ClosedMsg struct{}

// Model is a stepper. A screen that embeds one passes it every message, starting with a
// tea.WindowSizeMsg, and shows its view until a ClosedMsg arrives.
type Model struct {
	config  Config
	printer *terminal.Printer
	source  []highlight.Line
	onClose tea.Cmd

	models   []*model.Model
	offered  int // the index in models of the last one tried
	timeline *timeline.Timeline
	state    timeline.State

	width, height int
	top           int    // how many lines of the source have scrolled out of sight
	problem       string // why the last switch of model or order failed
	helping       bool
}

// New traces the run.
func New(config Config) (*Model, error) {
	runs, err := timeline.Explore(config.Engine, config.Program, config.Model, config.Lang)
	if err != nil {
		return nil, err
	}
	order := slices.IndexFunc(runs.Orders, func(o engine.Order) bool { return slices.Equal(o.Lines, config.Order.Lines) })
	if order < 0 || config.Order.Runtime == "" {
		order = 0
	}
	line, err := runs.Timeline(order)
	if err != nil {
		return nil, err
	}
	models := timeline.Models(config.Model)
	m := &Model{
		config:  config,
		printer: &terminal.Printer{Lang: config.Lang, Color: config.Color},
		source:  highlight.Lines(config.Program),
		onClose: func() tea.Msg { return ClosedMsg{} },
		models:  models, offered: slices.Index(models, config.Model),
		timeline: line,
		width:    80, height: 24,
	}
	m.goTo(line.StepAt(config.Event))
	return m, nil
}

// Run shows a stepper on the terminal until the user leaves it.
func Run(config Config, options ...tea.ProgramOption) error {
	m, err := New(config)
	if err != nil {
		return err
	}
	m.onClose = tea.Quit
	if _, err = tea.NewProgram(m, options...).Run(); errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return nil }

// Update implements tea.Model. It changes the model in place.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.goTo(m.state.Step)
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
		m.goTo(m.state.Step + 1)
	case "left", "h", "backspace":
		m.goTo(m.state.Step - 1)
	case "n", "tab", "pgdown":
		m.goTo(m.timeline.NextOutput(m.state.Step))
	case "p", "shift+tab", "pgup":
		m.goTo(m.timeline.PreviousOutput(m.state.Step))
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
	m.offered = (m.offered + 1) % len(m.models)
	next := m.models[m.offered]
	runs, err := timeline.Explore(m.config.Engine, m.config.Program, next, m.config.Lang)
	if err != nil {
		m.problem = m.printer.T("The model %s cannot run this program: %v", next.ID, err)
		return
	}
	m.show(runs, 0)
}

func (m *Model) nextOrder() {
	if len(m.timeline.Orders) == 1 {
		m.problem = m.printer.T("No other order is known under the model %s.", m.timeline.Model.ID)
		return
	}
	m.show(m.timeline.Runs, (m.timeline.Order+1)%len(m.timeline.Orders))
}

func (m *Model) show(runs *timeline.Runs, order int) {
	line, err := runs.Timeline(order)
	if err != nil {
		m.problem = m.printer.Lang.Error(err)
		return
	}
	m.timeline = line
	m.goTo(0)
}
