package paper

import (
	"html/template"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/highlight"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

// Pages are cut here, not by the browser, because no browser can give each student's pages their own heading and
// numbers. These sizes, in millimetres, are those of paper.css. A page fits inside both A4 and Letter.
const (
	pageWidth, pageHeight = 180.0, 252.0
	pageFrame             = 27.0 // the name fields, the rules and the foot
	titleRow, fieldRow    = 7.5, 5.0
	questionGap           = 6.0
	askRow                = 5.5
	howRow, howChar       = 4.2, 1.55
	askGap                = 2.0
	codePadding           = 4.0
	codeGutter            = 12.0
	usualAside, asideGap  = 52.0, 6.0
	blankRow, stepRow     = 7.0, 6.5
	outputRow, outputChar = 4.2, 1.82
	columnHead            = 7.0
	proseRow, proseChar   = 4.4, 1.62
	proseGap              = 1.5
)

// typeSize is a size that a program can be set in.
type typeSize struct {
	class     string
	char, row float64
}

var (
	normalType = typeSize{"normal", 1.92, 4.3}
	smallType  = typeSize{"small", 1.71, 3.7}
	tinyType   = typeSize{"tiny", 1.39, 2.75}
)

// block is a question laid out, but for its number.
type block struct {
	Ask, How, Setting string
	Source            []template.HTML
	TypeSize          string
	Aside             int // the width of the answer beside the program; 0 if it is under it

	Blanks   []blankColumn
	Shuffled []string
	Options  []optionColumn
	Headings []string // of the table of queues
	Steps    int
	Script   string // what runs in the table's first step

	Statement template.HTML // of a task
	Rules     int           // the lines on which to write its code
	overleaf  bool          // the next page is for that too

	height  float64
	tighter *block // the same in smaller type, for the end of a page
}

type blankColumn struct {
	Heading string
	Count   int
}

type optionColumn struct {
	Letter string
	Lines  []string
}

// layOut sets a question in the largest type in which it fits the room, with no line wrapped if that can be helped.
func (w Worksheet) layOut(q *assignment.Worked, room float64) (b *block, fits bool) {
	lines := printable(highlight.Lines(q.Program()))
	if isTask(q) {
		return w.layOutTask(q, lines, room)
	}
	normal, wraps := w.layOutIn(normalType, q, lines)
	small, _ := w.layOutIn(smallType, q, lines)
	switch {
	case normal.height <= room && !wraps && q.Kind != grader.Queues: // small type lets two tables of queues share a page
		normal.tighter = small
		return normal, true
	case small.height <= room:
		return small, true
	}
	tiny, _ := w.layOutIn(tinyType, q, lines)
	return tiny, tiny.height <= room
}

// layOutTask gives a task a page of its own, ruled to its foot, and one more where that leaves little room.
func (w Worksheet) layOutTask(q *assignment.Worked, lines []highlight.Line, room float64) (b *block, fits bool) {
	const enoughRules = 16
	statement := q.Exercise.Text(w.Lang).Statement
	b = &block{Setting: w.setting(q), TypeSize: smallType.class, Source: highlight.HTML(lines), Statement: page.Markdown(statement), height: room}
	b.Ask, b.How = w.prompt(q)
	used := askRow + howRow + 2*askGap + codePadding + proseHeight(statement)
	for _, line := range lines {
		used += float64(countRows(line.Text(), (pageWidth-codeGutter)/smallType.char)) * smallType.row
	}
	b.Rules = int((room - used) / blankRow)
	b.overleaf = b.Rules < enoughRules
	return b, used <= room
}

// proseHeight is no less than that of the Markdown when it is set, in which lines join and marks go.
func proseHeight(markdown string) (height float64) {
	const indent = 14
	for line := range strings.Lines(markdown) {
		if line = strings.TrimSpace(line); line == "" {
			height += proseGap
		} else {
			height += float64(countRows(line, (pageWidth-indent)/proseChar)) * proseRow
		}
	}
	return height + proseGap
}

func (w Worksheet) layOutIn(size typeSize, q *assignment.Worked, lines []highlight.Line) (b *block, wraps bool) {
	b = &block{Setting: w.setting(q), TypeSize: size.class, Source: highlight.HTML(lines)}
	b.Ask, b.How = w.prompt(q)

	widest := 0
	for _, line := range lines {
		widest = max(widest, terminal.Width(line.Text()))
	}
	aside := w.asideWidth(q, pageWidth-codeGutter-float64(widest)*size.char-asideGap)
	columns := (pageWidth - codeGutter) / size.char
	if aside > 0 {
		columns -= (asideGap + aside) / size.char
	}
	rows := 0
	for _, line := range lines {
		rows += countRows(line.Text(), columns)
	}

	code := codePadding + float64(rows)*size.row
	switch {
	case q.Kind == grader.Queues: // the advice goes beside the program, and the table under both
		b.height = max(code, howHeight(b.How, aside)) + askGap + w.fillAnswer(b, q, pageWidth, 0)
	case aside > 0:
		b.Aside = int(aside)
		b.height = howHeight(b.How, pageWidth) + max(code, w.fillAnswer(b, q, aside, code))
	default:
		b.height = howHeight(b.How, pageWidth) + code + askGap + w.fillAnswer(b, q, pageWidth, 0)
	}
	b.height += askRow + askGap
	return b, rows > len(lines)
}

func howHeight(how string, width float64) float64 {
	return float64(countRows(how, width/howChar)) * howRow
}

// asideWidth is how much room a question takes beside its program, which leaves that much spare.
// It is 0 where the answer must go under the program.
func (w Worksheet) asideWidth(q *assignment.Worked, spare float64) float64 {
	const narrowestBlank, optionPadding = 36, 7
	var needed float64
	switch q.Kind {
	case grader.Queues:
		return usualAside
	case grader.Compare:
		needed = narrowestBlank * float64(len(q.Keys))
	case grader.Choose:
		widest := 0
		for _, option := range q.Options {
			for _, line := range w.shown(option) {
				widest = max(widest, terminal.Width(line))
			}
		}
		needed = math.Ceil(max(usualAside, float64(len(q.Options))*(float64(widest)*outputChar+optionPadding)))
	default:
		return math.Floor(min(max(spare, narrowestBlank), usualAside))
	}
	if needed > spare {
		return 0
	}
	return needed
}

// fillAnswer adds the place for the answer, and returns its height. Blanks fill the height of a program beside them.
func (w Worksheet) fillAnswer(b *block, q *assignment.Worked, width, beside float64) (height float64) {
	const boxWidth, boxGap, optionPadding = 9, 2.8, 5
	switch q.Kind {
	case grader.Order:
		b.Shuffled = w.shown(q.Shuffled)
		return float64(len(b.Shuffled))*boxGap + outputHeight(b.Shuffled, width-boxWidth)
	case grader.Choose:
		for i, option := range q.Options {
			lines := w.shown(option)
			b.Options = append(b.Options, optionColumn{grader.Letter(i), lines})
			height = max(height, outputHeight(lines, width/float64(len(q.Options))-optionPadding))
		}
		return columnHead + height
	case grader.Queues:
		b.Headings, b.Steps, b.Script = w.queueHeadings(q.Model), w.queueRows(q), w.T("script")
		return float64(b.Steps+1)*stepRow + 1
	}
	head := 0.0
	if q.Kind == grader.Compare {
		head = columnHead
	}
	for _, answer := range q.Keys {
		column := blankColumn{Count: w.blanks(q, int((beside-head)/blankRow))}
		if q.Kind == grader.Compare {
			column.Heading = page.ModelName(answer.Model, w.Lang)
		}
		b.Blanks = append(b.Blanks, column)
		height = max(height, head+float64(column.Count)*blankRow)
	}
	return height
}

func outputHeight(lines []string, width float64) (height float64) {
	for _, line := range lines {
		height += float64(countRows(line, width/outputChar)) * outputRow
	}
	return height
}

// countRows is no less than the rows into which a browser wraps the text.
func countRows(text string, columns float64) int {
	const hangingIndent = 2
	if terminal.Width(text) <= int(columns) {
		return 1
	}
	return strings.Count(ansi.Wrap(text, max(1, int(columns)-hangingIndent), ""), "\n") + 1
}

// printable spells out tabs and control characters, so that each character has a known width.
func printable(lines []highlight.Line) []highlight.Line {
	for _, line := range lines {
		for i := range line {
			line[i].Text = terminal.Clean(line[i].Text)
		}
	}
	return lines
}

// printedPage is one side of a piece of paper.
type printedPage struct {
	*assignment.Sheet
	Runtimes      string
	Number, Pages int
	Questions     []placedQuestion

	Continues, Rules int // of a page that only has more room for a task: its number, and the lines
}

type placedQuestion struct {
	*block
	Number int
	Points string
}

// paginate cuts every sheet into pages.
func (w Worksheet) paginate() ([]printedPage, error) {
	const titleColumns, nameColumns, idColumns = 56, 40, 24
	fieldRows := 1
	for _, sheet := range w.Sheets {
		fieldRows = max(fieldRows, countRows(sheet.Student.Name, nameColumns), countRows(sheet.Student.ID, idColumns))
	}
	room := pageHeight - pageFrame - float64(countRows(w.title(), titleColumns))*titleRow - float64(fieldRows-1)*fieldRow

	blocks := map[*assignment.Worked]*block{}
	var pages []printedPage
	for i, sheet := range w.Sheets {
		for number, q := range sheet.Questions {
			if blocks[q] != nil {
				continue
			}
			var fits bool
			if blocks[q], fits = w.layOut(q, room); !fits {
				return nil, i18n.Errorf("question %d (%s) is too long for one page, even in small type. Shorten it, leave it out, or write Markdown",
					number+1, q.Exercise.ID)
			}
		}
		pages = append(pages, w.pagesOf(&w.Sheets[i], blocks, room)...)
	}
	return pages, nil
}

func (w Worksheet) pagesOf(sheet *assignment.Sheet, blocks map[*assignment.Worked]*block, room float64) []printedPage {
	var pages []printedPage
	left, first := 0.0, 0
	for i, q := range sheet.Questions {
		b := blocks[q]
		if b.height > left && b.tighter != nil && b.tighter.height <= left {
			b = b.tighter
		}
		if b.height > left {
			pages = append(pages, printedPage{})
			left, first = room, i
		}
		current := &pages[len(pages)-1]
		current.Questions = append(current.Questions, placedQuestion{b, i + 1, w.points(*sheet, i)})
		current.Runtimes = w.runtimes(sheet.Questions[first : i+1]...)
		left -= b.height + questionGap
		if b.overleaf {
			pages = append(pages, printedPage{Runtimes: current.Runtimes, Continues: i + 1, Rules: int((room - askRow) / blankRow)})
		}
	}
	if w.TwoSided && len(pages)%2 == 1 {
		pages = append(pages, printedPage{Runtimes: w.runtimes(sheet.Questions...)})
	}
	for i := range pages {
		pages[i].Sheet, pages[i].Number, pages[i].Pages = sheet, i+1, len(pages)
	}
	return pages
}
