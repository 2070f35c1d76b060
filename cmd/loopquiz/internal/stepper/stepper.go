// Package stepper is the full-screen view of a run, one step at a time.
package stepper

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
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

	// Timeline, if set, is the only run to show, in place of Engine, Program, Model and Order.
	Timeline *timeline.Timeline
}

// ClosedMsg tells the screen that embeds a stepper that the user has left it.
type ClosedMsg struct{}

// Model is a stepper. A screen that embeds one passes it every message, starting with a
// tea.WindowSizeMsg, and shows its view until a ClosedMsg arrives.
type Model struct {
	config  Config
	printer *terminal.Printer
	source  []string
	onClose tea.Cmd

	models   []*model.Model
	offered  int            // the index in models of the last one tried
	runs     *timeline.Runs // nil if there is only the one timeline
	timeline *timeline.Timeline
	console  []timeline.ConsoleLine
	state    timeline.State

	width, height int
	left, right   []panel
	top           int    // how many lines of the source have scrolled out of sight
	problem       string // why the last switch of model or order failed
	helping       bool
}

// New traces the run.
func New(config Config) (*Model, error) {
	m := &Model{
		config:  config,
		printer: &terminal.Printer{Lang: config.Lang, Color: config.Color},
		onClose: func() tea.Msg { return ClosedMsg{} },
		width:   80, height: 24,
	}
	line := config.Timeline
	if line == nil {
		var err error
		if m.runs, err = timeline.Explore(config.Engine, config.Program, config.Model, config.Lang); err != nil {
			return nil, err
		}
		if line, err = m.runs.Timeline(m.runs.Index(config.Order)); err != nil {
			return nil, err
		}
		m.models = m.runs.Models()
		m.offered = slices.Index(m.models, config.Model)
	}
	m.source, m.timeline, m.console = m.printer.CodeLines(line.Program), line, line.Console()
	m.layOut()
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
	if m.runs == nil {
		return
	}
	m.offered = (m.offered + 1) % len(m.models)
	next := m.models[m.offered]
	runs, err := m.runs.Under(next)
	if err != nil {
		m.problem = m.printer.T("The model %s cannot run this program: %v", next.ID, err)
		return
	}
	m.show(runs, 0)
}

func (m *Model) nextOrder() {
	if m.timeline.Orders == 1 {
		m.problem = m.printer.T("No other order is known under the model %s.", m.timeline.Model.ID)
		return
	}
	m.show(m.runs, (m.timeline.Order+1)%m.timeline.Orders)
}

func (m *Model) show(runs *timeline.Runs, order int) {
	line, err := runs.Timeline(order)
	if err != nil {
		m.problem = m.printer.Lang.Error(err)
		return
	}
	m.runs, m.timeline, m.console = runs, line, line.Console()
	m.layOut()
	m.goTo(0)
}
