package submission

import (
	"archive/zip"
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
)

// The limits on one student's zip.
const (
	maxZipBytes      = 64 << 20 // of a zip that was handed in, and of all that is unpacked from it
	maxZipDepth      = 3
	maxFilesInOneZip = 20_000
)

// ErrNotASheet is the error of a text file that may be notes or a README rather than a damaged sheet.
var ErrNotASheet = i18n.Errorf("this is not a sheet: it has no ```answer block")

// allowance is what may still be unpacked from one source, however its zips are nested.
type allowance struct{ bytes, files int }

// Read gives each submission in a source to visit: one, or for a zip, any number.
func (b *Batch) Read(source Source, visit func(Submission)) {
	b.read(source, 0, &allowance{2 * maxZipBytes, maxFilesInOneZip}, visit)
}

func (b *Batch) read(source Source, depth int, left *allowance, visit func(Submission)) {
	found := Submission{Path: source.path, Packed: source.packed, Origin: source.origin, Row: source.row}
	switch {
	case source.row != nil:
	case extension(source.path) == ".zip":
		if found.Err = b.readZip(source, depth, left, visit); found.Err == nil {
			return
		}
	default:
		found.Sheet, found.Err = b.readSheet(source, left)
	}
	visit(found)
}

func (b *Batch) readZip(source Source, depth int, left *allowance, visit func(Submission)) error {
	if depth == maxZipDepth {
		return i18n.Errorf("zips are nested more than %d deep", maxZipDepth)
	}
	data, err := source.bytes(maxZipBytes, left)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return brokenZip(err)
	}
	entries := b.entries(archive, source.path, source.origin)
	if len(entries) == 0 {
		return i18n.Errorf("the zip holds no sheet")
	}
	for _, entry := range entries {
		if left.files--; left.files < 0 || left.bytes < 0 {
			return i18n.Errorf("the zip holds too much, and the rest of it was not read")
		}
		b.read(entry, depth+1, left, visit)
	}
	return nil
}

func brokenZip(cause error) error { return i18n.Errorf("the zip is damaged or incomplete (%v)", cause) }

// entries lists a zip's files by name, so that their order in it makes no difference.
func (b *Batch) entries(archive *zip.Reader, path string, origin Origin) []Source {
	const encrypted = 0x1
	var sources []Source
	for _, file := range archive.File {
		name, _ := b.Legacy.Decode([]byte(file.Name))
		name = strings.ReplaceAll(name, `\`, "/")
		names := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
		names = slices.DeleteFunc(names, func(name string) bool { return name == "." || name == ".." })
		if len(names) == 0 || strings.HasSuffix(name, "/") || slices.ContainsFunc(names, isClutter) || !mayBeWork(origin.child(names...)) {
			continue
		}
		open := ifRegular(file.Mode(), file.Open)
		if file.Flags&encrypted != 0 {
			open = failing(i18n.Errorf("the zip is protected by a password"))
		}
		sources = append(sources, Source{path: filepath.Join(path, filepath.Join(names...)), origin: origin.child(names...), packed: true, open: open})
	}
	slices.SortStableFunc(sources, func(a, b Source) int { return strings.Compare(a.path, b.path) })
	return sources
}

func (s Source) bytes(limit int, left *allowance) ([]byte, error) {
	file, err := s.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if left.bytes -= len(data); len(data) > limit {
		return nil, i18n.Errorf("the file is larger than the limit of %d MB", limit>>20)
	}
	return data, err
}

func (b *Batch) readSheet(source Source, left *allowance) (*sheet.Sheet, error) {
	if format := wrongFormat(extension(source.path)); !format.IsZero() {
		return nil, notText(format)
	}
	data, err := source.bytes(sheet.MaxBytes, left)
	if err != nil {
		return nil, err
	}
	if format := wrongFormat(endingByContent(data)); !format.IsZero() {
		return nil, notText(format)
	}
	text, _ := b.Legacy.Decode(data) // a garbled name does no harm, and the sheet reports a garbled answer
	if slices.Contains([]string{".html", ".htm"}, extension(source.path)) {
		text = pageText(text)
	}
	found := sheet.Parse(text)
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
	return nil, ErrNotASheet
}

// IsNamedAsSheet reports whether a file has kept the name that sheets are given, such as answers.md.txt.
func IsNamedAsSheet(path string) bool {
	return strings.Contains(strings.ToLower(filepath.Base(path)), "answer")
}
