package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"loopquiz/internal/i18n"
)

// Answer is what a student gave for one question.
type Answer struct {
	Text          string // empty if there is none
	Line, EndLine int    // 0 if the sheet has lost the question
	Unreadable    bool   // a Problem says why
	Shown         string // the program above it, if that is not the student's own
}

// problemsPerQuestion keeps a file of nothing but damage from flooding the reports.
const problemsPerQuestion = 5

// matcher works out which question each block of a sheet answers.
type matcher struct {
	programs  []string
	code      []int          // the numbers of the questions that are answered with code, which may come as a file
	byProgram map[string]int // the numbers of the programs, once one is needed
	fenced    bool
	blocks    [][]block // for each question
	answers   []Answer
	problems  []Problem
}

// Answers matches the sheet to a student's programs, which are empty where they are not known.
// An answer belongs to the question of its heading; without one, of its program; without either, of its place.
func (s *Sheet) Answers(programs []string, code []int) ([]Answer, []Problem) {
	m := &matcher{
		programs: programs, code: code, fenced: s.fenced, problems: slices.Clone(s.problems),
		blocks: make([][]block, len(programs)), answers: make([]Answer, len(programs)),
	}
	numbers, present := m.number(s.sections)
	for start := 0; start < len(numbers); {
		end := start + 1
		for end < len(numbers) && numbers[end] == 0 {
			end++
		}
		m.place(numbers[start], s.sections[start:end], present)
		start = end
	}
	for i := range m.answers {
		m.choose(i+1, &m.answers[i])
	}
	slices.SortStableFunc(m.problems, func(a, b Problem) int { return a.Line - b.Line })
	return m.answers, m.problems[:min(len(m.problems), problemsPerQuestion*(len(programs)+1))]
}

func (m *matcher) report(line int, message i18n.Message) {
	m.problems = append(m.problems, Problem{line, message})
}

// number gives each section the number of its question, or 0, and says which numbers it gave.
func (m *matcher) number(sections []*section) (numbers []int, present map[int]bool) {
	headed, present := map[int]bool{}, map[int]bool{}
	for _, s := range sections {
		headed[s.heading] = true
	}
	for _, s := range sections {
		number := s.heading
		if number > 0 && number <= len(m.programs) && !slices.Contains(m.code, number) && !m.fenced && !s.unfence(m.programs[number-1]) {
			s.loose = block{}
			m.answers[number-1].Unreadable = true
			m.report(s.line, i18n.M("question %d has lost its fences, and its answer cannot be told from the program. Put a line that says answer between them", number))
		}
		shown := s.program.text()
		owner := m.ownerOf(shown, number)
		switch {
		case owner > 0 && !headed[owner]:
			number = owner
			m.report(s.line, i18n.M("the heading of question %d is gone. Its answer was found by its program", number))
		case number == 0:
			number = owner
		case owner > 0 && owner != number:
			m.report(s.line, i18n.M("the heading says question %d, but the program is that of question %d. The heading counts", number, owner))
		case owner == 0 && s.untagged && s.fences == nil:
			s.loose = s.program
		case owner == 0 && number <= len(m.answers):
			m.answers[number-1].Shown = shown
		}
		numbers = append(numbers, number)
		present[number] = true
	}
	return numbers, present
}

// ownerOf is the number of the question that has this program, or 0.
func (m *matcher) ownerOf(shown string, likely int) int {
	if shown == "" {
		return 0
	}
	if likely > 0 && likely <= len(m.programs) && shown == strings.TrimSpace(m.programs[likely-1]) {
		return likely
	}
	if m.byProgram == nil {
		m.byProgram = map[string]int{}
		for i, program := range m.programs {
			m.byProgram[Alphanumerics(program)] = i + 1
		}
		delete(m.byProgram, "")
	}
	return m.byProgram[Alphanumerics(shown)]
}

// place hands out the blocks of a question's section and of the nameless sections after it.
// They may also answer the questions after it that the sheet has lost. The number is 0 at the top of the sheet.
func (m *matcher) place(number int, sections []*section, present map[int]bool) {
	if number > len(m.answers) {
		m.report(sections[0].line, i18n.M("the assignment has no question %d", number))
		return
	}
	var blocks []block
	for _, s := range sections {
		blocks = append(blocks, s.blocks()...)
	}
	if slices.Contains(m.code, number) {
		blocks = codeIn(sections[0], blocks)
	}
	first, last := max(number, 1), number
	for last < len(m.answers) && !present[last+1] && !slices.Contains(m.code, last+1) {
		last++
	}
	if number > 0 {
		answer := &m.answers[number-1]
		answer.Line, answer.EndLine = sections[0].line, sections[0].line
	}
	switch {
	case number > 0 && (last == number || len(sections) == 1 && len(blocks) <= 1):
		m.blocks[number-1] = append(m.blocks[number-1], blocks...)
	case len(blocks) == last-first+1:
		for i, b := range blocks {
			m.blocks[first-1+i] = append(m.blocks[first-1+i], b)
			if first+i != number {
				m.report(b.line, i18n.M("the heading of question %d is gone. Its answer was found by its place", first+i))
			}
		}
	default:
		if number > 0 && len(sections[0].blocks()) == 1 && len(blocks) > 0 {
			m.blocks[number-1] = append(m.blocks[number-1], blocks[0])
			blocks = blocks[1:]
			first++
		}
		m.giveUp(blocks, m.answers[first-1:last])
	}
}

// codeIn finds the answer to a task: in an answer fence, in a fence of code, or bare after the task's statement.
func codeIn(s *section, blocks []block) []block {
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return b.loose })
	if slices.ContainsFunc(blocks, func(b block) bool { return b.lines != nil }) {
		return blocks
	}
	if s.program.lines != nil {
		return []block{s.program}
	}
	if start := slices.IndexFunc(s.loose.lines, startsCode); start >= 0 {
		return []block{{lines: s.loose.lines[start:], line: s.loose.line + start, endLine: s.loose.endLine, conflict: s.loose.conflict, loose: true}}
	}
	return blocks
}

func startsCode(line string) bool {
	first, _, _ := strings.Cut(line, " ")
	return slices.Contains([]string{"async", "function", "function*", "class", "const", "let", "var", "export", "import", "module.exports", "//", "/*", "/**"}, first)
}

// giveUp is for blocks that may answer any of several questions.
func (m *matcher) giveUp(blocks []block, answers []Answer) {
	i := slices.IndexFunc(blocks, func(b block) bool { return b.lines != nil })
	if i < 0 {
		return
	}
	m.report(blocks[i].line, i18n.M("cannot tell which question this answers. Put its heading back, as in: ## Question 1"))
	for j := range answers {
		answers[j].Unreadable = true
	}
}

// blocks are the section's answer fences or, if none was filled in, what was typed outside them.
func (s *section) blocks() []block {
	if s.loose.lines == nil || slices.ContainsFunc(s.fences, func(b block) bool { return b.lines != nil }) {
		return s.fences
	}
	loose := s.loose
	loose.loose = true
	return []block{loose}
}

// choose settles on one of a question's blocks. Two different answers are none, or a student could hedge.
func (m *matcher) choose(number int, answer *Answer) {
	blocks, isCode := m.blocks[number-1], slices.Contains(m.code, number)
	if len(blocks) == 0 {
		if answer.Line == 0 && !answer.Unreadable && !isCode {
			m.report(0, i18n.M("question %d is not in the sheet", number))
		}
		return
	}
	rank := func(b block) int {
		switch {
		case b.lines == nil:
			return 0
		case b.loose:
			return 1
		}
		return 2
	}
	best := slices.MaxFunc(blocks, func(a, b block) int { return cmp.Compare(rank(a), rank(b)) })
	text := best.text()
	rival := slices.IndexFunc(blocks, func(b block) bool { return rank(b) == rank(best) && b.text() != text })
	answer.Line, answer.EndLine, answer.Unreadable = best.line, best.endLine, true
	switch {
	case best.conflict > 0:
		m.report(best.conflict, i18n.M("the answer to question %d holds Git's merge conflict markers. Keep one side and delete the markers", number))
	case rival >= 0:
		m.report(blocks[rival].line, i18n.M("question %d has two different answers, here and on line %d. Keep one", number, best.line))
	case strings.ContainsRune(text, utf8.RuneError):
		m.report(best.line, i18n.M("the answer to question %d is not UTF-8 text. Save the sheet as UTF-8, or grade with --encoding", number))
	default:
		answer.Text, answer.Unreadable = text, false
		if best.loose {
			m.report(best.line, i18n.M("the answer to question %d is outside its answer block. It was read all the same", number))
		}
	}
}

// Questions is how many questions the sheet seems to have, for when neither its stamp nor the assignment says.
func (s *Sheet) Questions() (count int) {
	for _, part := range s.sections {
		count = max(count, part.heading)
	}
	return cmp.Or(count, len(s.sections))
}
