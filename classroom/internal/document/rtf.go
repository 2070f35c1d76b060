package document

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"

	"loopquiz/internal/i18n"
)

// RTF reads Rich Text Format 1.9, as WordPad, TextEdit and Word write it.
func RTF(data []byte) (string, error) {
	const maxDepth = 10_000
	r := rtfReader{rest: data, fonts: map[int]encoding.Encoding{}, usual: charmap.Windows1252, group: rtfGroup{fallback: 1}}
	for len(r.rest) > 0 {
		c := r.next()
		switch c {
		case '\r', '\n':
		case '{':
			if len(r.outer) == maxDepth {
				return "", i18n.Errorf("the document's groups are nested past the limit of %d", maxDepth)
			}
			r.outer = append(r.outer, r.group)
		case '}':
			r.flush()
			if last := len(r.outer) - 1; last >= 0 {
				r.group, r.outer = r.outer[last], r.outer[:last]
				r.toSkip = 0
			}
		case '\\':
			r.control()
		default:
			r.addByte(c)
		}
	}
	r.flush()
	return strings.ReplaceAll(string(utf16.Decode(r.text)), "\u00a0", " "), nil
}

type rtfReader struct {
	rest    []byte
	text    []uint16
	pending []byte // in the font's encoding, in which one character may take two
	toSkip  int    // characters that stand in for the last \u

	group rtfGroup
	outer []rtfGroup
	fonts map[int]encoding.Encoding
	usual encoding.Encoding
}

// rtfGroup is the state that a closing brace restores.
type rtfGroup struct {
	hidden   bool
	fallback int16
	font     int32
}

func (r *rtfReader) next() (c byte) {
	if len(r.rest) > 0 {
		c, r.rest = r.rest[0], r.rest[1:]
	}
	return c
}

func (r *rtfReader) take(allowed string) string {
	rest := bytes.TrimLeft(r.rest, allowed)
	taken := r.rest[:len(r.rest)-len(rest)]
	r.rest = rest
	return string(taken)
}

func (r *rtfReader) addByte(c byte) {
	if r.toSkip > 0 {
		r.toSkip--
	} else if !r.group.hidden {
		r.pending = append(r.pending, c)
	}
}

func (r *rtfReader) add(unit uint16) {
	r.flush()
	if !r.group.hidden {
		r.text = append(r.text, unit)
	}
}

func (r *rtfReader) flush() {
	if len(r.pending) == 0 {
		return
	}
	current := r.fonts[int(r.group.font)]
	if current == nil {
		current = r.usual
	}
	decoded, _ := current.NewDecoder().Bytes(r.pending) // what it lacks becomes U+FFFD
	r.text, r.pending = append(r.text, utf16.Encode([]rune(string(decoded)))...), r.pending[:0]
}

func (r *rtfReader) control() {
	if word := r.take("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"); word != "" {
		number, _ := strconv.Atoi(r.take("-") + r.take("0123456789"))
		r.rest = bytes.TrimPrefix(r.rest, []byte(" "))
		r.word(word, number)
		return
	}
	switch c := r.next(); c {
	case '\'':
		code, _ := strconv.ParseUint(string([]byte{r.next(), r.next()}), 16, 8)
		r.addByte(byte(code))
	case '*':
		r.group.hidden = true
	case '\r', '\n':
		r.add('\n')
	case '~':
		r.add(' ')
	case '_':
		r.add('-')
	case '\\', '{', '}':
		r.addByte(c)
	}
}

func (r *rtfReader) word(word string, number int) {
	switch word {
	case "par", "line", "cell":
		r.add('\n')
	case "tab":
		r.add('\t')
	case "u":
		r.add(uint16(number))
		r.toSkip = int(r.group.fallback)
	case "uc":
		r.group.fallback = int16(number)
	case "f":
		r.flush()
		r.group.font = int32(number)
	case "ansicpg":
		if found := codePage(number); found != nil {
			r.usual = found
		}
	case "fcharset":
		r.fonts[int(r.group.font)] = codePage(map[int]int{0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 204: 1251, 238: 1250}[number])
	case "bin":
		r.rest = r.rest[min(max(number, 0), len(r.rest)):]
	case "fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "header", "footer", "pntext", "listtext", "deleted":
		r.group.hidden = true
	case "lquote", "rquote", "ldblquote", "rdblquote", "endash", "emdash":
		r.add(map[string]uint16{"lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”', "endash": '–', "emdash": '—'}[word])
	}
}

// codePage is nil for one that is not known.
func codePage(number int) encoding.Encoding {
	name, found := map[int]string{932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 65001: "utf-8"}[number]
	if !found {
		name = "windows-" + strconv.Itoa(number)
	}
	known, _ := htmlindex.Get(name)
	return known
}
