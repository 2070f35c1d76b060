// Package charset names the legacy encoding, such as GBK, that some of a class's files are saved in.
package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// Legacy is the encoding of the files that are not Unicode. The zero value names none. It serves as a flag.
type Legacy struct {
	name     string
	encoding encoding.Encoding
}

// Set chooses the encoding by any of its usual names.
func (l *Legacy) Set(name string) error {
	found, err := htmlindex.Get(name)
	if err != nil {
		return i18n.Errorf("unknown encoding %q. Try gbk, big5, shift_jis or windows-1252", name)
	}
	l.name, l.encoding = name, found
	return nil
}

func (l *Legacy) String() string { return l.name }

// Type is the placeholder of the flag's value.
func (l *Legacy) Type() string { return "NAME" }

// Decode turns a file into text, and reports whether some of it was lost.
// One class mixes encodings, so a file that is UTF-8 stays UTF-8.
func (l Legacy) Decode(data []byte) (text string, garbled bool) {
	given := l.encoding
	isUTF8 := utf8.Valid(data)
	if isUTF8 {
		given = nil
	}
	text, err := textfile.Decode(data, given)
	return text, err != nil || !isUTF8 && strings.ContainsRune(text, utf8.RuneError)
}
