package terminal

import "io"

// JobLog passes text on to the log of a GitHub Actions job, so that the runner takes none of it for a command:
// neither "::" at the start of a line, nor the older "##[" anywhere in one.
type JobLog struct {
	Out  io.Writer
	JSON bool // change only the spelling of strings, not their value

	begun  bool // the line has something that cannot be white space
	colon  bool // and that is one colon
	hashes int  // how many "#" came last
}

func (l *JobLog) Write(text []byte) (int, error) {
	escaped := make([]byte, 0, len(text))
	for _, b := range text {
		switch {
		case b == ':' && l.colon:
			escaped = append(escaped, `\:`...)
		case b == '[' && l.hashes >= 2 && l.JSON:
			escaped = append(escaped, `\u005b`...)
		case b == '[' && l.hashes >= 2:
			escaped = append(escaped, " ["...)
		default:
			escaped = append(escaped, b)
		}
		l.colon = b == ':' && !l.begun
		l.begun = b != '\n' && b != '\r' && (l.begun || ' ' < b && b < 0x7f) // the runner trims Unicode's spaces too
		if b == '#' {
			l.hashes++
		} else {
			l.hashes = 0
		}
	}
	_, err := l.Out.Write(escaped)
	return len(text), err
}
