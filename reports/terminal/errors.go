package terminal

import (
	"errors"
	"strconv"
	"strings"

	"loopquiz/engine/fault"
)

// Error writes an error, with the source line that it is about.
func (p *Printer) Error(err error) {
	p.Line(p.Bad("loopquiz: "), Clean(p.Lang.Error(err)))
	if failure, ok := errors.AsType[*fault.Error](err); ok {
		p.sourceLine(failure)
	}
}

func (p *Printer) sourceLine(failure *fault.Error) {
	const context = 60 // characters on each side of the column, for minified code
	line := []rune(failure.SourceLine)
	if len(line) == 0 {
		return
	}
	column := min(max(failure.Column-1, 0), len(line))
	before := Clean(string(line[max(0, column-context):column]))
	after := Clean(string(line[column:min(len(line), column+2*context)]))
	number := strconv.Itoa(failure.Line)
	p.Line(p.Faint("  "+number+" │ "), before, after)
	if failure.Column > 0 {
		p.Line(p.Faint("  "+strings.Repeat(" ", len(number))+" │ "), strings.Repeat(" ", Width(before)), p.Bad("^"))
	}
}
