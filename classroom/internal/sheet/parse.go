package sheet

import (
	"cmp"
	"strings"

	"loopquiz/internal/i18n"
)

// Sheet is what was found in a file, before it is matched to anyone's questions.
type Sheet struct {
	Stamp    Stamp
	sections []*section
	problems []Problem
	fenced   bool // it has an answer fence
	headed   bool // it has a question's heading that other text would not have
}

// IsSheet tells a sheet, however damaged, from other text.
func (s *Sheet) IsSheet() bool { return s.Stamp.Format > 0 || s.fenced || s.headed }

// Problem is something about a sheet that its student or the teacher should know.
type Problem struct {
	Line    int
	Message i18n.Message
}

// section is a heading, a program, or both, and what follows them.
type section struct {
	line     int
	heading  int // the number in its heading, or 0
	program  block
	untagged bool    // the program's fence names no language, so it may be an answer instead
	fences   []block // the answer fences
	loose    block   // whatever else was typed
	closed   bool    // some other heading has come, so later text is not about this question
}

// block is a program, or text that may be an answer.
type block struct {
	lines         []string
	line, endLine int
	conflict      int  // the line of a merge marker in it, or 0
	loose         bool // it is not in an answer fence
}

func (b *block) add(line string, number int) {
	if strings.TrimSpace(line) == "" && len(b.lines) == 0 {
		return
	}
	if len(b.lines) == 0 {
		b.line = number
	}
	if isMergeMarker(line) {
		b.conflict = cmp.Or(b.conflict, number)
	}
	b.lines, b.endLine = append(b.lines, line), number
}

func (b block) text() string { return strings.TrimSpace(strings.Join(b.lines, "\n")) }

// parser goes line by line. To a Markdown parser, one unclosed fence would swallow every later answer.
type parser struct {
	Sheet
	lines            []string
	at               int // the number of the line last read
	current          *section
	awaitsTitle      bool
	isExpected, bare bool // see Parse and bareHeading
}

// Parse never fails. The text has "\n" for line ends. Where a sheet is expected, a mere heading makes it one.
func Parse(text string, isExpected bool) *Sheet {
	start := parser{Sheet: Sheet{Stamp: findStamp(text)}, lines: strings.Split(text, "\n"), isExpected: isExpected}
	if s := start.parse(); !isExpected || len(s.sections) > 0 {
		return s
	}
	start.bare = true
	return start.parse()
}

func (p parser) parse() *Sheet {
	p.current = &section{closed: true}
	p.awaitsTitle = p.Stamp.Format > 0
	for p.at < len(p.lines) {
		p.at++
		if line := strings.TrimSpace(p.lines[p.at-1]); line != "" {
			p.betweenFences(line)
		}
	}
	return &p.Sheet
}

func (p *parser) betweenFences(line string) {
	if f, ok := readFence(line); ok {
		p.fence(f)
		return
	}
	if isMergeMarker(line) && line[0] == '<' {
		p.problems = append(p.problems, Problem{p.at, i18n.M("Git's merge conflict markers start here. Keep one side and delete the markers")})
	}
	number, typed := headingNumber(line), ""
	if p.bare {
		number, typed = bareHeading(line)
	}
	switch {
	case p.awaitsTitle && strings.HasPrefix(line, "# "): // which may well be "Q2 exam"
		p.awaitsTitle = false
	case number > 0:
		p.startSection(p.at).heading = number
		p.addLoose(typed, p.at)
		isWrapped := strings.Count(line, "(") > strings.Count(line, ")")
		if isWrapped && !p.bare && p.at < len(p.lines) && strings.HasSuffix(p.lines[p.at], ")") {
			p.at++
			line += " " + p.lines[p.at-1]
		}
		p.headed = p.headed || p.isExpected || strings.Contains(line, " point") || strings.Contains(line, " 分）")
	case line[0] == '#' && strings.HasPrefix(strings.TrimLeft(line, "#")+" ", " "):
		p.current.closed = true
	case !isDecoration(line):
		p.addLoose(line, p.at)
	}
}

func (p *parser) startSection(line int) *section {
	p.current, p.awaitsTitle = &section{line: line}, false
	p.sections = append(p.sections, p.current)
	return p.current
}

func (p *parser) addLoose(line string, number int) {
	if !p.current.closed {
		p.current.loose.add(line, number)
	}
}

func (p *parser) fence(f fence) {
	start, s := p.at, p.current
	content, after := p.fenceContent(f)
	awaitsProgram := s.heading > 0 && s.program.lines == nil && s.fences == nil
	switch {
	case f.kind == answerFence:
		if s.line == 0 {
			s = p.startSection(start)
		}
		s.fences, s.closed = append(s.fences, content), false
		p.fenced = true
	case f.kind == programFence || awaitsProgram:
		if !awaitsProgram {
			s = p.startSection(start)
		}
		s.program, s.untagged = content, f.kind == plainFence
		s.loose, s.closed = block{}, false
	default:
		for i, line := range content.lines {
			p.addLoose(line, content.line+i)
		}
	}
	if after != "" {
		p.addLoose(after, p.at)
	}
}

// fenceContent reads to the end of a fence, and also returns any text that was typed after the closing marks.
func (p *parser) fenceContent(opening fence) (content block, after string) {
	content.line, content.endLine = p.at, p.at
	mendable := len(opening.marks) == shortFence || opening.kind == answerFence
	for line := opening.rest; ; line = p.lines[p.at-1] {
		trimmed := strings.TrimSpace(line)
		if closing, ok := readFence(trimmed); ok && strings.HasPrefix(closing.marks, opening.marks) {
			return content, closing.rest
		}
		if last, closes := strings.CutSuffix(trimmed, opening.marks); closes && mendable {
			content.add(last, p.at)
			return content, ""
		}
		content.add(line, p.at)
		if p.at == len(p.lines) || mendable && startsAnotherPart(p.lines[p.at]) {
			if opening.kind == answerFence {
				p.problems = append(p.problems, Problem{content.line, i18n.M("the answer block is not closed with ```. It was read up to the next question")})
			}
			return content, ""
		}
		p.at++
	}
}
