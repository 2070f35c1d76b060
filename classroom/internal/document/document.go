// Package document recovers the lines of text that were typed into a word processor or a web page.
package document

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// HTML reads what was pasted into an LMS's text box, which hands it back as a page.
func HTML(page string) string {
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

// Word reads the body of a .docx file, with tracked changes accepted. It also returns how many bytes it unpacked.
func Word(data []byte, limit int) (text string, unpacked int, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", 0, damaged(err)
	}
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool {
		return strings.HasPrefix(f.Name, "word/document") && strings.HasSuffix(f.Name, ".xml")
	})
	if i < 0 {
		return "", 0, i18n.Errorf("this is neither text nor a Word file. Hand in answers.md as a plain text file")
	}
	part, err := archive.File[i].Open()
	if err != nil {
		return "", 0, damaged(err)
	}
	defer part.Close()
	body, err := textfile.Bytes(part, archive.File[i].Name, limit)
	if err != nil {
		return "", limit, err
	}
	if text, err = paragraphs(xml.NewDecoder(bytes.NewReader(body))); !errors.Is(err, io.EOF) {
		return "", len(body), damaged(err)
	}
	return text, len(body), nil
}

func damaged(cause error) error { return i18n.Errorf("the Word file is damaged (%v)", cause) }

// paragraphs reads WordprocessingML (ECMA-376, part 1, 17.3) until an error, which is io.EOF at the end.
func paragraphs(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	inText := false
	for {
		token, err := decoder.RawToken() // which keeps no stack of the open elements
		switch token := token.(type) {
		case xml.StartElement:
			inText = token.Name.Local == "t"
			switch token.Name.Local {
			case "br", "cr":
				text.WriteByte('\n')
			case "tab":
				text.WriteByte('\t')
			case "noBreakHyphen":
				text.WriteByte('-')
			case "pPr", "del", "moveFrom", "Fallback", "rt": // tab stops, old text, a second copy of a box, a reading aid
				err = skip(decoder)
			}
		case xml.EndElement:
			inText = false
			if token.Name.Local == "p" {
				text.WriteByte('\n')
			}
		case xml.CharData:
			if inText {
				text.Write(token)
			}
		}
		if err != nil {
			return strings.ReplaceAll(text.String(), "\u00a0", " "), err
		}
	}
}

// skip reads to the end of the element that has just started.
func skip(decoder *xml.Decoder) error {
	for depth := 1; depth > 0; {
		token, err := decoder.RawToken()
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		case nil:
			return err
		}
	}
	return nil
}
