// Package marking is the screen on which a teacher types in a pile of papers.
package marking

import (
	"errors"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/grader"
	"loopquiz/reports/terminal"
)

// Config is what the screen works with.
type Config struct {
	Engine  *engine.Engine
	Marks   *classroom.Marks
	Printer *terminal.Printer                                    // for its language and colours
	Save    func(classroom.TypedPaper) (*classroom.Marks, error) // records one paper
}

// The stages of a paper. From 0 on, a stage is the index of a question, and after the last comes the review.
const (
	choosingStudent = -2
	choosingVersion = -1
)

type screen struct {
	Config
	input         textinput.Model
	width, height int

	stage     int
	paper     classroom.TypedPaper
	tasks     []assignment.Task
	questions []*grader.Question
	message   string // about the last thing that was done
	leaving   bool   // one more Esc gives up the paper
}

// Run shows the screen until the teacher leaves it.
func Run(config Config) error {
	_, err := tea.NewProgram(newScreen(config)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

func newScreen(config Config) *screen {
	m := &screen{Config: config, input: textinput.New(), stage: choosingStudent, width: 80, height: 24}
	m.input.Prompt = ""
	m.input.SetStyles(textinput.Styles{})
	m.input.SetVirtualCursor(false)
	m.input.Focus()
	return m
}

func (m *screen) Init() tea.Cmd { return nil }

func (m *screen) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		m.width, m.height = size.Width, size.Height
		m.input.SetWidth(max(10, m.width-promptWidth-2))
	}
	if key, ok := msg.(tea.KeyPressMsg); ok {
		name, wasLeaving := key.String(), m.leaving
		m.leaving = false
		switch {
		case name == "ctrl+c" || name == "esc" && m.stage == choosingStudent:
			return m, tea.Quit
		case name == "esc" && !wasLeaving && m.stage > 0:
			m.leaving, m.message = true, m.Printer.Note(m.Printer.T("This paper is not saved. Press Esc again to give it up."))
			return m, nil
		case name == "esc":
			m.message = ""
			m.moveTo(choosingStudent)
			return m, nil
		case m.press(name):
			return m, nil
		}
	}
	m.input, cmd = m.input.Update(msg)
	return m, cmd
}

// press reports whether a key was a command, and not text.
func (m *screen) press(key string) bool {
	switch {
	case m.stage == choosingStudent:
		if key == "enter" {
			m.chooseStudent()
		}
		return key == "enter"
	case m.stage == choosingVersion:
		if letter := strings.ToUpper(key); slices.Contains(m.Marks.Assignment.Versions, letter) {
			m.paper.Version = letter
			m.begin()
		} else if key == "enter" && m.paper.Version != "" {
			m.begin()
		}
	case key == "up" || key == "shift+tab":
		if m.commit() && (m.stage > 0 || len(m.Marks.Assignment.Versions) > 1) {
			m.moveTo(m.stage - 1)
		}
	case m.stage < len(m.tasks):
		return m.pressOnQuestion(key)
	case key == "enter":
		m.save()
	}
	return true
}

// pressOnQuestion takes a tick, or the letter of an option, as a whole answer.
func (m *screen) pressOnQuestion(key string) bool {
	isFresh, options := m.input.Value() == "" || m.input.Value() == m.typed(m.stage), len(m.questions[m.stage].Options)
	switch letter := strings.ToUpper(key); {
	case key == "enter" || key == "down" || key == "tab":
	case isFresh && (key == "+" || key == "-"):
		m.input.SetValue("=" + key)
	case isFresh && len(letter) == 1 && letter[0] >= 'A' && int(letter[0]-'A') < options:
		m.input.SetValue(letter)
	default:
		return false
	}
	if m.commit() {
		m.moveTo(m.stage + 1)
	}
	return true
}

// typed is a question's answer, or its tick after an equals sign.
func (m *screen) typed(i int) string {
	if m.paper.Ticks[i] != "" {
		return "=" + m.paper.Ticks[i]
	}
	return strings.ReplaceAll(m.paper.Answers[i], "\n", " ")
}

// commit keeps what was typed for the current question, unless it cannot be marked.
func (m *screen) commit() bool {
	if m.stage >= len(m.tasks) || m.input.Value() == m.typed(m.stage) {
		return true
	}
	answer, tick := strings.TrimSpace(m.input.Value()), ""
	if rest, isTick := strings.CutPrefix(m.input.Value(), "="); isTick {
		answer, tick = "", strings.TrimSpace(rest)
	}
	if _, err := m.credit(m.stage, answer, tick); err != nil {
		m.showError(err)
		return false
	}
	m.paper.Answers[m.stage], m.paper.Ticks[m.stage], m.message = answer, tick, ""
	return true
}

func (m *screen) credit(i int, answer, tick string) (float64, error) {
	return classroom.Credit(answer, tick, m.tasks[i], m.questions[i], m.Marks.Assignment.Scoring)
}

func (m *screen) showError(err error) {
	m.message = m.Printer.Bad(terminal.Clean(m.Printer.Lang.Error(err)))
}

func (m *screen) moveTo(stage int) {
	m.stage = stage
	m.input.Reset()
	if stage >= 0 && stage < len(m.tasks) {
		m.input.SetValue(m.typed(stage))
	}
}

// candidates are the students whose id or name holds what was typed. With nothing typed, they are those with no mark yet.
func (m *screen) candidates() (found []*classroom.Result) {
	text := strings.ToLower(strings.TrimSpace(m.input.Value()))
	for _, r := range m.Marks.Results {
		switch {
		case r.Status == classroom.Unknown:
		case r.Student.ID == strings.TrimSpace(m.input.Value()):
			return []*classroom.Result{r}
		case text == "" && r.Status == classroom.Missing || text != "" && strings.Contains(strings.ToLower(r.Student.Label()), text):
			found = append(found, r)
		}
	}
	return found
}

func (m *screen) chooseStudent() {
	found := m.candidates()
	if len(found) == 0 || len(found) > 1 && strings.TrimSpace(m.input.Value()) != "" {
		m.message = m.Printer.Note(m.Printer.T("Type until just one student is listed."))
		return
	}
	m.paper, m.message = m.Marks.Paper(found[0].Student), ""
	if len(m.Marks.Assignment.Versions) > 1 {
		m.moveTo(choosingVersion)
	} else {
		m.begin()
	}
}

func (m *screen) begin() {
	m.tasks, m.questions = m.paper.Tasks(m.Marks.Assignment), nil
	for _, task := range m.tasks {
		question, err := task.Ask(m.Engine)
		if err != nil {
			m.showError(err)
			return
		}
		m.questions = append(m.questions, question)
	}
	m.moveTo(0)
}

// save stays on the paper if it fails, so that nothing typed is lost.
func (m *screen) save() {
	marks, err := m.Save(m.paper)
	if err != nil {
		m.showError(err)
		return
	}
	r := marks.Results[slices.IndexFunc(marks.Results, func(r *classroom.Result) bool { return r.Student == m.paper.Student })]
	m.Marks, m.message = marks, m.Printer.Good(m.Printer.T("Saved %s: %s", terminal.Clean(r.Student.Label()), r.Mark))
	m.moveTo(choosingStudent)
}
