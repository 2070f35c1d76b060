package table

import (
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strings"

	"loopquiz/classroom/internal/charset"
	"loopquiz/internal/i18n"
)

const separators = ",;\t|，"

var errTooLarge = errors.New("too many rows or columns")

func readCSV(path string, data []byte, encoding charset.Encoding, header Header) (*Table, error) {
	text, garbled := encoding.Decode(data)
	if garbled || strings.Count(text, "\x00") > len(text)/8 { // or UTF-16 with no byte order mark
		return nil, i18n.Errorf("%s is not UTF-8 text. Save it as CSV UTF-8, or name its encoding, as in --encoding gbk", path)
	}
	text = strings.TrimRight(text, separators+" \n") // Excel may save a million empty rows
	cells := strings.Count(text, "\n")
	for _, separator := range separators {
		cells += strings.Count(text, string(separator))
	}
	if cells > maxCells {
		return nil, tooManyCells(path)
	}
	separator, err := likeliestSeparator(text, header)
	var rows []Row
	if separator != 0 {
		rows, err = parseCSV(text, separator, false, math.MaxInt)
	}
	if errors.Is(err, csv.ErrBareQuote) { // as in: Ann "Annie" Lee
		rows, err = parseCSV(text, separator, true, math.MaxInt)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, i18n.Errorf("%s:%d: a quote that opens in this row is not closed at the end of its cell", path, broken.StartLine)
	}
	if errors.Is(err, errTooLarge) {
		return nil, tooManyCells(path)
	}
	return underHeader(path, rows, separator, header), err
}

// likeliestSeparator is the one that gives the widest header, or 0 if none gives any.
func likeliestSeparator(text string, header Header) (best rune, err error) {
	widest := 0
	for _, separator := range separators {
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		rows, failure := parseCSV(text, separator, true, maxTitleRows)
		if errors.Is(failure, errTooLarge) {
			return 0, failure
		}
		if t := underHeader("", rows, separator, header); len(t.Header.Cells) > widest {
			best, widest = separator, len(t.Header.Cells)
		}
	}
	return best, nil
}

func parseCSV(text string, separator rune, lazyQuotes bool, most int) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, lazyQuotes, -1
	reader.TrimLeadingSpace = separator != '\t' && strings.Contains(text, string(separator)+` "`) // as in: 7, "Lee, Ann"
	var rows []Row
	for len(rows) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		if row := (Row{line, cells}); !row.isFiller() {
			rows = append(rows, row)
		}
		if len(cells) > maxColumns || len(rows) > maxRows {
			return nil, errTooLarge
		}
	}
	return rows, nil
}
