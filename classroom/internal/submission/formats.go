package submission

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"loopquiz/internal/i18n"
)

// wrongFormat names what students hand in instead of text. It is zero for any other file ending.
func wrongFormat(ending string) i18n.Message {
	switch ending {
	case ".docx", ".doc", ".wps":
		return i18n.M("a Word file")
	case ".rtf", ".odt", ".pages":
		return i18n.M("a word processor's file (%s)", ending)
	case ".pdf":
		return i18n.M("a PDF")
	case ".png", ".jpg", ".jpeg", ".heic":
		return i18n.M("a picture")
	case ".rar", ".7z", ".gz", ".tgz", ".tar":
		return i18n.M("an archive that is not a zip")
	}
	return i18n.Message{}
}

// endingByContent sees through a file that was only renamed to answers.md.
func endingByContent(data []byte) string {
	for _, format := range [][2]string{
		{"PK\x03\x04", ".docx"}, {"\xd0\xcf\x11\xe0", ".doc"}, {`{\rtf`, ".rtf"}, {"%PDF-", ".pdf"},
		{"\x89PNG", ".png"}, {"\xff\xd8\xff", ".jpg"},
	} {
		if bytes.HasPrefix(data, []byte(format[0])) {
			return format[1]
		}
	}
	return ""
}

// pageText recovers a sheet that was pasted into an LMS's text box, which hands it back as HTML.
func pageText(page string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(page))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		token := tokens.Token()
		if kind == html.TextToken {
			text.WriteString(strings.ReplaceAll(token.Data, "\u00a0", " "))
		} else if slices.Contains([]string{"br", "p", "div", "pre", "li", "h1", "h2", "h3"}, token.Data) && !strings.HasSuffix(text.String(), "\n") {
			text.WriteByte('\n')
		}
	}
	return strings.ReplaceAll(text.String(), "\n\n", "\n")
}

func notText(format i18n.Message) error {
	return i18n.Errorf("this is %s. Hand in answers.md as a plain text file", format)
}
