package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"loopquiz/internal/i18n"
)

// maxTags bounds the work of parsing a workbook. A filled cell takes from four to eight.
const maxTags = 1_200_000

// readWorkbook returns the tabs that can be seen, or if none has the header, the hidden ones.
func readWorkbook(path string, data []byte, header Header) ([]*Table, error) {
	broken := func(cause error) error { return i18n.Errorf("%s is not a readable .xlsx workbook: %v", path, cause) }
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, broken(err)
	}
	if err := checkUnpacked(path, archive); err != nil {
		return nil, err
	}
	workbook, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes})
	if err != nil {
		return nil, broken(err)
	}
	defer workbook.Close()
	if err := plainFormats(workbook); err != nil {
		return nil, broken(err)
	}
	tabs, left := map[bool][]*Table{}, budget{maxCells, maxBytes}
	for _, name := range workbook.GetSheetList() {
		rows, err := readTab(workbook, name, &left)
		if left.isSpent() {
			return nil, tooManyCells(path)
		} else if err != nil {
			return nil, broken(err)
		}
		visible, _ := workbook.GetSheetVisible(name)
		t := underHeader(path, rows, ',', header)
		t.Tab, tabs[visible] = name, append(tabs[visible], t)
	}
	if slices.ContainsFunc(tabs[true], (*Table).HasHeader) {
		return tabs[true], nil
	}
	return tabs[false], nil
}

// checkUnpacked refuses a small file that would take long to parse, before any of it is parsed.
func checkUnpacked(path string, archive *zip.Reader) error {
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxBytes); size >= maxBytes {
			return i18n.Errorf("%s unpacks to more than the limit of %d MB", path, maxBytes>>20)
		}
	}
	tags := 0
	for _, part := range archive.File {
		if file, err := part.Open(); err == nil && !strings.Contains(part.Name, "/media/") {
			content, _ := io.ReadAll(file) // the parser reports damage
			cost := 1
			if strings.Contains(part.Name, "styles") { // a style takes more memory than a cell
				cost = 4
			}
			tags += cost * bytes.Count(content, []byte("<"))
		}
	}
	if tags > maxTags {
		return i18n.Errorf("%s is past the limit for a workbook, which is about %d cells. Save it as CSV", path, maxTags/6)
	}
	return nil
}

// plainFormats has dates read as 2027-03-01 and numbers in full, however they are shown. Ids keep their leading zeros.
func plainFormats(workbook *excelize.File) error {
	if workbook.Styles == nil || workbook.Styles.CellXfs == nil {
		return nil
	}
	formats := workbook.Styles.CellXfs
	wanted, literal := make([]string, len(formats.Xf)), regexp.MustCompile(`"[^"]*"|\[[^]]*]|\\.|general`)
	custom := map[int]string{}
	if workbook.Styles.NumFmts != nil {
		for _, format := range workbook.Styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = literal.ReplaceAllString(strings.ToLower(format.FormatCode), "")
		}
	}
	for i, xf := range formats.Xf {
		if xf.NumFmtID != nil {
			wanted[i] = plainFormat(*xf.NumFmtID, custom)
		}
	}
	const noFormat = 163 // unlike General, it shows a long id in full
	ids := map[string]*int{"": new(noFormat)}
	for i, code := range wanted {
		if ids[code] == nil {
			style, err := workbook.NewStyle(&excelize.Style{CustomNumFmt: &code})
			if err != nil {
				return err
			}
			ids[code] = cmp.Or(formats.Xf[style].NumFmtID, ids[""])
		}
		formats.Xf[i].NumFmtID = ids[code]
	}
	return nil
}

// plainFormat is "" for a plain number. The ids are those of ECMA-376, part 1, 18.8.30.
func plainFormat(id int, custom map[int]string) string {
	switch code := custom[id]; {
	case id == 22 || strings.Contains(code, "d") && strings.Contains(code, "h"):
		return "yyyy-mm-dd hh:mm:ss"
	case id >= 14 && id <= 17 || id >= 27 && id <= 31 || id == 36 || id >= 50 && id <= 58 || strings.ContainsAny(code, "dy"):
		return "yyyy-mm-dd"
	case id == 9 || id == 10 || strings.Contains(code, "%"):
		return "0.00%"
	case len(code) > 1 && len(code) < 32 && strings.Trim(code, "0") == "":
		return code
	}
	return ""
}

// budget is what a workbook may still hold. A few bytes can stand for a long text, or for thousands of empty cells.
type budget struct{ cells, bytes int }

func (b budget) isSpent() bool { return b.cells < 0 || b.bytes < 0 }

func readTab(workbook *excelize.File, name string, left *budget) (rows []Row, err error) {
	reader, err := workbook.Rows(name)
	if err != nil {
		return nil, err
	}
	widest := 0
	for line := 1; reader.Next() && !left.isSpent(); line++ {
		cells, err := reader.Columns()
		if err != nil {
			return nil, err
		}
		left.cells -= len(cells)
		for i, cell := range cells {
			cells[i], left.bytes = strings.ReplaceAll(cell, "\r\n", "\n"), left.bytes-len(cell)
		}
		if row := (Row{line, cells}); !row.isFiller() {
			rows, widest = append(rows, row), max(widest, len(cells))
		}
	}
	// A workbook leaves out empty cells, but none of its cells can slip into the next column.
	for i := range rows[:min(len(rows), maxTitleRows)] {
		rows[i].Cells = append(rows[i].Cells, make([]string, widest-len(rows[i].Cells))...)
	}
	return rows, reader.Close()
}

func (s Spreadsheet) writeWorkbook(w io.Writer) error {
	const tab, textFormat, columnWidth = "Sheet1", 49, 16
	workbook := excelize.NewFile()
	defer workbook.Close()
	bold, badBold := workbook.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	text, badText := workbook.NewStyle(&excelize.Style{NumFmt: textFormat})
	stream, err := workbook.NewStreamWriter(tab)
	if err = cmp.Or(err, badBold, badText); err != nil {
		return err
	}
	err = cmp.Or(stream.SetColWidth(1, len(s.Rows[s.Header]), columnWidth), stream.SetPanes(&excelize.Panes{
		Freeze: true, XSplit: 1, YSplit: s.Header + 1, TopLeftCell: "B" + strconv.Itoa(s.Header+2), ActivePane: "bottomRight",
	}))
	for i, row := range s.Rows {
		cells := make([]any, len(row))
		for column, cell := range row {
			number, notNumber := strconv.ParseFloat(cell, 64)
			switch {
			case i <= s.Header:
				cells[column] = excelize.Cell{StyleID: bold, Value: cell}
			case notNumber == nil && s.IsNumeric != nil && s.IsNumeric(column):
				cells[column] = number
			default: // so that what is typed here later stays as it was typed
				cells[column] = excelize.Cell{StyleID: text, Value: cell}
			}
		}
		err = cmp.Or(err, stream.SetRow("A"+strconv.Itoa(i+1), cells))
	}
	return cmp.Or(err, stream.Flush(), workbook.Write(w))
}
