package document

import (
	"testing"
	"unicode/utf8"
)

var rtfs = map[string]string{
	// TextEdit ends a line with a backslash.
	"{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n{\\fonttbl\\f0\\fswiss\\fcharset0 Helvetica;}\n{\\*\\expandedcolortbl;;}\n\\f0\\fs24 \\cf0 f\\{\\}\\\n\\uc0\\u26085 \\u26376  caf\\'e9}": "f{}\n日月 café",
	// WordPad writes Chinese in the font's code page.
	"{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0\\fcharset0 Calibri;}{\\f1\\fcharset134 \\'cb\\'ce\\'cc\\'e5;}}\r\n\\f0 a\\par\r\n\\f1\\'c8\\'d5\\f0\\tab\\lquote b\\rquote\\par\r\n}": "a\n日\t‘b’\n",
	// Word follows each Unicode character with a stand-in.
	"{\\rtf1\\uc1{\\info{\\title no}}\\u26085?\\u-10179\\'3f\\u-8704\\'3f{\\b  x}\\line y{\\pict\\bin2 }}}}": "日😀 x\ny",
}

func TestRTF(t *testing.T) {
	for source, want := range rtfs {
		if got, err := RTF([]byte(source)); got != want || err != nil {
			t.Errorf("%q is read as %q, want %q", source, got, want)
		}
	}
}

func FuzzRTF(f *testing.F) {
	for source := range rtfs {
		f.Add([]byte(source))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := RTF(data); !utf8.ValidString(text) || len(text) > 3*len(data) {
			t.Errorf("read %q", text)
		}
	})
}
