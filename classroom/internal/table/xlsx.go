package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"strings"

	"github.com/thedatashed/xlsxreader"

	"loopquiz/internal/i18n"
)

const (
	maxUnpackedBytes = 512 << 20
	maxColumns       = 1024
	excelReturn      = "_x000D_" // how Excel spells the first half of a Windows line end
)

func readWorkbook(path string, data []byte, header Header) (*Table, error) {
	broken := func(cause error) error { return i18n.Errorf("%s is not a readable .xlsx workbook: %v", path, cause) }
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, broken(err)
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxUnpackedBytes); unpacked >= maxUnpackedBytes {
			return nil, i18n.Errorf("%s unpacks to more than the limit of %d MB", path, maxUnpackedBytes>>20)
		}
	}
	workbook, err := xlsxreader.NewReaderZip(archive)
	if err != nil {
		return nil, broken(err)
	}
	for _, name := range workbook.Sheets {
		rows, err := readWorksheet(workbook, name)
		if err != nil {
			return nil, broken(err)
		}
		if t := underHeader(path, rows, ',', header); t != nil {
			return t, nil
		}
	}
	return nil, nil
}

func readWorksheet(workbook *xlsxreader.XlsxFile, name string) (rows []Row, err error) {
	widest := 0
	for row := range workbook.ReadRows(name) { // read to the end, which stops the reader's goroutine
		err = cmp.Or(err, row.Error)
		var cells []string
		for _, cell := range row.Cells {
			if column := max(cell.ColumnIndex(), len(cells)); column < maxColumns {
				cells = append(append(cells, make([]string, column-len(cells))...), strings.ReplaceAll(cell.Value, excelReturn, ""))
			}
		}
		rows, widest = append(rows, Row{row.Index, cells}), max(widest, len(cells))
	}
	// A workbook leaves out empty cells, but none of its cells can slip into the next column.
	for i := range rows[:min(len(rows), maxTitleRows)] {
		rows[i].Cells = append(rows[i].Cells, make([]string, widest-len(rows[i].Cells))...)
	}
	return rows, err
}
