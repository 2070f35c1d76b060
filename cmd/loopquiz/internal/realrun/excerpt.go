package realrun

import (
	"bufio"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/trace"
)

// Excerpt says how much of a run to watch. The zero value is all of it.
type Excerpt struct {
	For     time.Duration
	Lines   int  // if not 0, the run is stopped after this many
	Starves bool // the runtime will not answer between tasks
}

// excerptOf covers what the engine shows of an endless run, and a while of silence after it.
func excerptOf(order engine.Order) (excerpt Excerpt) {
	const grace = 1500 * time.Millisecond
	if order.Endless == nil {
		return excerpt
	}
	excerpt = Excerpt{For: grace, Starves: order.Endless.Starves != ""}
	if n := len(order.Entries); n > 0 {
		excerpt.For += time.Duration(order.Entries[n-1].Time) * time.Millisecond * 11 / 10
	}
	if order.Endless.Repeat > 0 {
		excerpt.Lines = len(order.Lines)
	}
	return excerpt
}

func (e Excerpt) cut(lines []string) []string {
	if e.Lines > 0 && len(lines) > e.Lines {
		return lines[:e.Lines]
	}
	return lines
}

// read takes text until there are enough lines, or no more comes.
func (e Excerpt) read(from io.Reader) string {
	var text strings.Builder
	reader := bufio.NewReader(io.LimitReader(from, maxOutputBytes))
	for count := 0; e.Lines == 0 || count < e.Lines; {
		line, err := reader.ReadString('\n')
		text.WriteString(line)
		if err != nil {
			break
		}
		if !framePattern().MatchString("\n" + line) {
			count++
		}
	}
	return text.String()
}

// withReadingsOf puts an order's own lines in the place of real ones that differ only by an elapsed time within bounds.
func withReadingsOf(order engine.Order, printed []string) []string {
	lines, at := slices.Clone(printed), 0
	for _, entry := range order.Entries {
		if !entry.Stream.IsOutput() {
			continue
		}
		own := strings.Split(entry.Text, "\n")
		if end := at + len(own); len(entry.Readings) > 0 && end <= len(lines) && withinBounds(entry, strings.Join(lines[at:end], "\n")) {
			copy(lines[at:], own)
		}
		at += len(own)
	}
	return lines
}

func withinBounds(entry trace.Entry, text string) bool {
	const hole = "\x00"
	frame := regexp.QuoteMeta(entry.Replace(func(trace.Reading) string { return hole }))
	number := `([\d.]+)()`
	if entry.Readings[0].Unit != "" {
		number = `([\d.]+)(m?s)`
	}
	pattern, err := regexp.Compile("^" + strings.ReplaceAll(frame, hole, number) + "$")
	if err != nil {
		return false
	}
	found := pattern.FindStringSubmatch(text)
	if len(found) != 1+2*len(entry.Readings) {
		return false
	}
	for i, reading := range entry.Readings {
		value, _ := strconv.ParseFloat(found[1+2*i], 64)
		if found[2+2*i] == "s" {
			value *= float64(time.Second / time.Millisecond)
		}
		if value < reading.Min || value > reading.Max {
			return false
		}
	}
	return true
}
