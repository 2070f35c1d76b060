// Package textfile turns the files that people save into text.
package textfile

import (
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"loopquiz/internal/i18n"
)

// ErrTooLarge is in the error for a file past its limit.
var ErrTooLarge = i18n.Errorf("larger than the limit")

// ErrNotOrdinary is in the error for a named pipe, a device or a folder.
var ErrNotOrdinary = i18n.Errorf("this is not an ordinary file")

// WithLineFeeds ends every line with "\n". It makes no copy of text that is so already.
func WithLineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Decode reads bytes in the encoding that their byte order mark names, or else in the given one (nil is UTF-8).
// Every line of the result ends with "\n". Bytes that the encoding lacks become U+FFFD.
func Decode(data []byte, given encoding.Encoding) (string, error) {
	if given == nil {
		given = unicode.UTF8
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(given.NewDecoder()), data)
	return WithLineFeeds(string(text)), err
}

// Bytes reads all of r, and refuses more than limit bytes.
func Bytes(r io.Reader, name string, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, i18n.Errorf("%s is %v of %d KB", name, ErrTooLarge, limit>>10)
	}
	return data, err
}

// Read is Bytes and then Decode.
func Read(r io.Reader, name string, limit int) (string, error) {
	data, err := Bytes(r, name, limit)
	if err != nil {
		return "", err
	}
	return Decode(data, nil)
}

// ReadFile is Read for a path.
func ReadFile(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return Read(file, path, limit)
}

// ReadOrdinary is ReadFile for a file that was found and not named. It refuses a named pipe, which would wait for ever.
func ReadOrdinary(path string, limit int) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", i18n.Errorf("%s: %v", path, ErrNotOrdinary)
	}
	return ReadFile(path, limit)
}
