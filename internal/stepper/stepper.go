// Package stepper is the full-screen view of a run, one step at a time.
package stepper

import (
	tea "charm.land/bubbletea/v2"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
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
type Model struct{ config Config }

// New traces the run.
func New(config Config) (*Model, error) { return &Model{config}, nil }

// Run shows a stepper on the terminal until the user leaves it.
func Run(Config) error { return nil }

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return nil }

// Update implements tea.Model. It changes the model in place.
func (m *Model) Update(tea.Msg) (tea.Model, tea.Cmd) {
	return m, func() tea.Msg { return ClosedMsg{} }
}

// View implements tea.Model.
func (m *Model) View() tea.View { return tea.NewView(m.config.Title) }
