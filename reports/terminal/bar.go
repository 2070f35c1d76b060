package terminal

import (
	"fmt"
	"strings"
	"time"
)

const (
	barDelay    = 300 * time.Millisecond // quick work shows no bar
	barInterval = 100 * time.Millisecond
)

// ProgressBar shows long work on one line of a terminal.
type ProgressBar struct {
	printer *Printer
	next    time.Time
	drawn   int // columns
}

// ProgressBar starts a bar.
func (p *Printer) ProgressBar() *ProgressBar {
	return &ProgressBar{printer: p, next: time.Now().Add(barDelay)}
}

// Show redraws the bar if it is time to.
func (b *ProgressBar) Show(done, total int) {
	if time.Now().Before(b.next) {
		return
	}
	width := min(30, b.printer.Width/3)
	filled := width * done / total
	line := fmt.Sprintf("%s%s %d/%d", b.printer.Accent(strings.Repeat("█", filled)), b.printer.Faint(strings.Repeat("░", width-filled)), done, total)
	fmt.Fprint(b.printer.Out, "\r", line)
	b.next, b.drawn = time.Now().Add(barInterval), Width(line)
}

// Clear wipes the bar once the work is over.
func (b *ProgressBar) Clear() {
	if b.drawn > 0 {
		fmt.Fprint(b.printer.Out, "\r", strings.Repeat(" ", b.drawn), "\r")
	}
}
