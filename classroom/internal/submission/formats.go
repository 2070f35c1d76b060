package submission

import (
	"bytes"
	"path/filepath"
	"strings"

	"loopquiz/classroom/internal/document"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
)

// maxDocumentBytes leaves room for a word processor's markup, and for a picture or two.
const maxDocumentBytes = 8 << 20

// ErrNotASheet is in the error of a file that may be notes or a README rather than a damaged sheet.
var ErrNotASheet = i18n.Errorf("this is not a sheet")

// wrongFormat names what students hand in instead of text. It is zero for any other file ending.
func wrongFormat(ending string) i18n.Message {
	switch ending {
	case ".doc", ".wps", ".odt", ".pages":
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

// endingByContent sees through a file that was only renamed.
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

func notText(format i18n.Message) error {
	return i18n.Errorf("this is %s. Hand in answers.md as a plain text file", format)
}

// readText returns the text of a file in any format that a sheet may be saved in.
func (b *Batch) readText(source source, limit int, left *allowance) (text string, err error) {
	ending := extension(source.path)
	if format := wrongFormat(ending); !format.IsZero() {
		return "", notText(format)
	}
	if ending == ".docx" || ending == ".rtf" {
		limit = maxDocumentBytes
	}
	data, err := source.bytes(limit, &left.text)
	if err != nil {
		return "", err
	}
	switch content := endingByContent(data); content {
	case "":
		text, _ = b.Encoding.Decode(data) // a garbled name does no harm, and the sheet reports a garbled answer
	case ".rtf":
		text, err = document.RTF(data)
	case ".docx":
		unpacked := 0
		text, unpacked, err = document.Word(data, maxDocumentBytes/2)
		left.text -= 2 * unpacked // XML is that much slower to read
	default:
		err = notText(wrongFormat(content))
	}
	left.text -= lineCharge * strings.Count(text, "\n")
	return text, err
}

func (b *Batch) readCode(source source, left *allowance) (*Code, error) {
	text, err := b.readText(source, MaxAnswerBytes, left)
	if err != nil {
		return nil, err
	}
	_, ending := splitCodeName(filepath.Base(source.path))
	return &Code{ending, text}, nil
}

func (b *Batch) readSheet(source source, left *allowance) (*sheet.Sheet, error) {
	text, err := b.readText(source, sheet.MaxBytes, left)
	if err != nil {
		return nil, err
	}
	if ending := extension(source.path); ending == ".html" || ending == ".htm" {
		if strings.Contains(text, `name="generator" content="loopquiz"`) {
			return nil, i18n.Errorf("%v: it is the page for typing the answers. Open it, press Save, and hand in the file that it saves", ErrNotASheet)
		}
		text = document.HTML(text)
	}
	isMeantAsOne := IsNamedAsSheet(source.path) || source.origin.Named || source.origin.LMS() != LMSName{}
	found := sheet.Parse(text, isMeantAsOne)
	switch {
	case found.Stamp.Format > sheet.Format:
		return nil, i18n.Errorf("the sheet is in format %d, which needs a newer loopquiz", found.Stamp.Format)
	case found.IsSheet() && found.Questions() == 0:
		return nil, i18n.Errorf("the sheet has lost its questions, or its line breaks. Type the answers into a fresh copy")
	case found.IsSheet() || strings.TrimSpace(text) == "" && IsNamedAsSheet(source.path):
		return found, nil
	case strings.Contains(text, "\x00"):
		return nil, i18n.Errorf("this is not UTF-8 text. Save the sheet as UTF-8")
	}
	return nil, i18n.Errorf("%v: it has no ```answer block, and no heading such as Question 1", ErrNotASheet)
}

// IsNamedAsSheet reports whether a file has kept the name that sheets are given, such as answers.md.txt.
func IsNamedAsSheet(path string) bool {
	return strings.Contains(strings.ToLower(filepath.Base(path)), "answer")
}
