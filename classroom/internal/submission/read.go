package submission

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
)

// The limits on one student's work.
const (
	maxTextBytes    = 16 << 20 // of all the sheets, code and documents together
	fileCharge      = 4 << 10  // what a file counts for besides its size, which bounds their number
	lineCharge      = 8        // and a line, since short lines are the slowest to read
	maxZipBytes     = 64 << 20
	maxZipDepth     = 3
	maxFilesInAZip  = 100_000
	maxUnpackedZips = 2 * maxZipBytes // of the zips and text in one zip, which may be a whole class's
)

// allowance is what may still be read of one person's work.
type allowance struct {
	text   int
	zipped *int // shared by all that lies in one zip, however it is nested
}

// Bundle is the files that seem to be one person's. They are read in turn, on one allowance.
type Bundle struct {
	whose   string
	sources []source
}

// bundles sorts files by whose they seem to be. What is most like work comes first, so that nothing else crowds it out.
func (b *Batch) bundles(sources []source) []Bundle {
	var bundles []Bundle
	places := map[string]int{}
	for _, s := range sources {
		whose := s.path
		if s.row == nil && b.Whose != nil {
			whose = b.Whose(s.origin)
		}
		if _, found := places[whose]; !found {
			places[whose] = len(bundles)
			bundles = append(bundles, Bundle{whose: whose})
		}
		bundle := &bundles[places[whose]]
		bundle.sources = append(bundle.sources, s)
	}
	for _, bundle := range bundles {
		slices.SortStableFunc(bundle.sources, func(x, y source) int { return x.readingOrder() - y.readingOrder() })
	}
	return bundles
}

func (s source) readingOrder() int {
	if s.task != "" || IsNamedAsSheet(s.path) {
		return len(s.origin.Names)
	}
	return 1000
}

// Read gives each submission in a bundle to visit. Several bundles may be read at the same time.
func (b *Batch) Read(bundle Bundle, visit func(Submission)) {
	b.readers <- struct{}{}
	defer func() { <-b.readers }()
	zipped := maxUnpackedZips
	b.read(bundle, 0, &allowance{maxTextBytes, &zipped}, visit)
}

func (b *Batch) read(bundle Bundle, depth int, left *allowance, visit func(Submission)) {
	for _, s := range bundle.sources {
		found := Submission{Path: s.path, Packed: s.packed, Origin: s.origin, Task: s.task, Row: s.row}
		before := left.text
		switch {
		case s.row != nil:
		case left.text < 0 || *left.zipped < 0:
			found.Task, found.Err = "", i18n.Errorf("%v: %d MB of text, or %d MB of zips. This file and the rest were not read", ErrTooMuch, maxTextBytes>>20, maxUnpackedZips>>20)
			visit(found)
			return
		case extension(s.path) == ".zip":
			if found.Err = b.readZip(s, bundle.whose, depth, left, visit); found.Err == nil {
				continue
			}
		case s.task != "":
			found.Code, found.Err = b.readCode(s, left)
		default:
			found.Sheet, found.Err = b.readSheet(s, left)
		}
		*left.zipped -= before - left.text
		visit(found)
	}
}

// ErrTooMuch is in the error that stands for all the files of a student that were not read.
var ErrTooMuch = i18n.Errorf("one student's work is past the limit")

func (b *Batch) readZip(s source, whose string, depth int, left *allowance, visit func(Submission)) error {
	if depth == maxZipDepth {
		return i18n.Errorf("zips are nested more than %d deep", maxZipDepth)
	}
	data, err := s.bytes(maxZipBytes, left.zipped)
	if err != nil {
		return err
	}
	if bytes.Count(data, []byte("PK\x01\x02")) > maxFilesInAZip { // each entry of a zip's directory starts so
		return i18n.Errorf("the zip holds more than the limit of %d files", maxFilesInAZip)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return brokenZip(err)
	}
	bundles := b.bundles(b.entries(archive, s.path, s.origin))
	if len(bundles) == 0 {
		return i18n.Errorf("the zip holds no sheet")
	}
	for _, bundle := range bundles {
		own := left
		if bundle.whose != whose {
			own = &allowance{maxTextBytes, left.zipped}
		}
		b.read(bundle, depth+1, own, visit)
	}
	return nil
}

func brokenZip(cause error) error { return i18n.Errorf("the zip is damaged or incomplete (%v)", cause) }

// entries lists a zip's files by name, so that their order in it makes no difference.
func (b *Batch) entries(archive *zip.Reader, path string, origin Origin) []source {
	const encrypted, longestName = 0x1, 1024
	var sources []source
	for _, file := range archive.File {
		name := strings.ReplaceAll(b.entryName(file.Name), `\`, "/")
		names := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
		names = slices.DeleteFunc(names, func(name string) bool { return name == "." || name == ".." })
		if len(names) == 0 || len(name) > longestName || strings.HasSuffix(name, "/") || slices.ContainsFunc(names, isClutter) || !b.mayBeWork(origin.child(names...)) {
			continue
		}
		open := ifRegular(file.Mode(), file.Open)
		if file.Flags&encrypted != 0 {
			open = failing(i18n.Errorf("the zip is protected by a password"))
		}
		s := b.newSource(filepath.Join(path, filepath.Join(names...)), origin.child(names...), open)
		s.packed = true
		sources = append(sources, s)
	}
	slices.SortStableFunc(sources, func(a, b source) int { return strings.Compare(a.path, b.path) })
	return sources
}

// entryName reads a name that is not UTF-8 as Chinese Windows writes it, unless another encoding is named.
// A name that is misread so is no one's, so it cannot misplace a mark.
func (b *Batch) entryName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	if b.Encoding.String() == "" {
		name, _ = simplifiedchinese.GB18030.NewDecoder().String(name)
		return name
	}
	name, _ = b.Encoding.Decode([]byte(name))
	return name
}

// bytes reads a file, and takes its size from what is left.
func (s source) bytes(limit int, left *int) ([]byte, error) {
	*left -= fileCharge
	file, err := s.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if sized, ok := file.(fs.File); ok {
		if info, err := sized.Stat(); err == nil { // a zip may give any size
			data.Grow(int(min(max(info.Size(), 0), sheet.MaxBytes)) + bytes.MinRead)
		}
	}
	_, err = data.ReadFrom(io.LimitReader(file, int64(limit)+1))
	*left -= data.Len()
	if data.Len() > limit {
		return nil, i18n.Errorf("the file is larger than the limit of %d KB", limit>>10)
	}
	return data.Bytes(), err
}
