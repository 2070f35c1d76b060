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

// Encoding is that of the files that are not Unicode. The zero value names none. It serves as a flag.
type Encoding struct {
	name   string
	legacy encoding.Encoding
}

// Set chooses the encoding by any of its usual names.
func (e *Encoding) Set(name string) error {
	found, err := htmlindex.Get(name)
	if err != nil {
		return i18n.Errorf("unknown encoding %q. Try gbk, big5, shift_jis or windows-1252", name)
	}
	e.name, e.legacy = name, found
	return nil
}

func (e *Encoding) String() string { return e.name }

// Type is the placeholder of the flag's value.
func (e *Encoding) Type() string { return "NAME" }

// Decode turns a file into text, and reports whether some of it was lost.
// One class mixes encodings, so a file that is UTF-8 stays UTF-8.
func (e Encoding) Decode(data []byte) (text string, garbled bool) {
	if !utf8.Valid(data) {
		text, err := textfile.Decode(data, e.legacy)
		return text, err != nil || strings.ContainsRune(text, utf8.RuneError)
	}
	return textfile.WithLineFeeds(strings.TrimPrefix(string(data), "\uFEFF")), false
}
