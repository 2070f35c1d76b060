package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"loopquiz/classroom/internal/charset"
)

// readAll gives the rows under the heading id, or the error.
func readAll(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	found, err := Read(path, charset.Encoding{}, Header{Is: func(row Row) bool { return row.Column("id") >= 0 }})
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, row := range found.Rows {
		rows = append(rows, strings.Join(row.Cells[:row.Width()], ","))
	}
	return strings.Join(rows, ";")
}

// workbook has a hidden first tab, and then one with these cells under its heading.
func workbook(styles string, cells ...string) []byte {
	const main, office = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	tab := func(cells ...string) string {
		return `<worksheet ` + main + `><sheetData><row><c t="inlineStr"><is><t>id</t></is></c></row><row>` + strings.Join(cells, "</row><row>") + `</row></sheetData></worksheet>`
	}
	related := func(targets ...string) string {
		text := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
		for i, target := range targets {
			kind, path, _ := strings.Cut(target, " ")
			text += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/%s" Target="%s"/>`, i, office, kind, path)
		}
		return text + `</Relationships>`
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range map[string]string{
		"_rels/.rels":                related("officeDocument xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": related("worksheet worksheets/sheet1.xml", "worksheet worksheets/sheet2.xml"),
		"xl/workbook.xml": `<workbook ` + main + ` xmlns:r="` + office + `"><sheets>` +
			`<sheet name="Old" sheetId="1" state="hidden" r:id="r0"/><sheet name="New" sheetId="2" r:id="r1"/></sheets></workbook>`,
		"xl/sharedStrings.xml":     `<sst ` + main + `><si><t>学生</t><rPh sb="0" eb="2"><t>ガクセイ</t></rPh></si></sst>`,
		"xl/worksheets/sheet1.xml": tab(`<c><v>1</v></c>`),
		"xl/worksheets/sheet2.xml": tab(cells...),
		"xl/styles.xml":            `<styleSheet ` + main + `>` + styles + `</styleSheet>`,
	} {
		if name != "xl/styles.xml" || styles != "" {
			part, _ := archive.Create(name)
			_, _ = part.Write([]byte(content))
		}
	}
	archive.Close()
	return data.Bytes()
}

func TestWorkbooksAsOtherProgramsWriteThem(t *testing.T) {
	plain := workbook("", `<c><v>2.0270042E7</v></c>`, `<c><v>112.0</v></c>`, `<c t="s"><v>0</v></c>`,
		`<c t="inlineStr"><is><r><t>a</t></r><r><rPr><b/></rPr><t>b_x000D_`+"\n"+`c</t></r></is></c>`)
	if got := readAll(t, plain); got != "20270042;112;学生;ab\nc" {
		t.Errorf("%q", got)
	}
	styled := workbook(`<numFmts><numFmt numFmtId="164" formatCode="m/d/yy\ h:mm"/><numFmt numFmtId="165" formatCode="00000"/></numFmts><cellXfs>`+
		`<xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="165"/><xf numFmtId="11"/><xf numFmtId="3"/></cellXfs>`,
		`<c s="1"><v>46447.5000115741</v></c>`, `<c s="2"><v>46447</v></c>`, `<c s="3"><v>42</v></c>`, `<c s="4"><v>202700420001</v></c>`, `<c s="5"><v>1234</v></c>`)
	if got := readAll(t, styled); got != "2027-03-01 12:00:01;2027-03-01;00042;202700420001;1234" {
		t.Errorf("%q", got)
	}
}

func TestTablesPastTheLimitsAreRefused(t *testing.T) {
	for _, data := range [][]byte{
		[]byte(strings.Repeat(",", maxCells+1) + "x"),
		[]byte("id" + strings.Repeat(",x", maxColumns)),
		[]byte("id" + strings.Repeat("\nx", maxRows)),
		workbook("", strings.Repeat("<c/>", maxTags)),
		workbook("", strings.Repeat(`<c r="XFD1"><v>1</v></c></row><row>`, 200)),
	} {
		if got := readAll(t, data); !strings.Contains(got, "past the limit") {
			t.Errorf("%.40q gives %.200q", data, got)
		}
	}
}

func TestWhatIsWrittenStaysText(t *testing.T) {
	rows := [][]string{{"id"}, {"=1+1"}, {"\t@SUM(A1)"}, {"-1+1"}, {"-1.5"}, {"-"}, {"007"}, {"\x1b学"}}
	for name, want := range map[string]string{"a.csv": "'=1+1;'\t@SUM(A1);'-1+1;-1.5;-;007;\uFFFD学", "a.XLSX": "=1+1;\t@SUM(A1);-1+1;-1.5;-;007;\uFFFD学"} {
		var data bytes.Buffer
		if err := (Spreadsheet{Rows: rows}).Write(&data, name); err != nil || bytes.HasPrefix(data.Bytes(), []byte("PK")) != (name == "a.XLSX") {
			t.Fatal(name, err)
		}
		if got := readAll(t, data.Bytes()); name == "a.XLSX" && got != want {
			t.Errorf("%s reads back as %q", name, got)
		} else if text := strings.ReplaceAll(data.String(), "\n", ";"); name == "a.csv" && !strings.Contains(text, want) {
			t.Errorf("%s is %q", name, text)
		}
	}
}

func TestTimestamps(t *testing.T) {
	for _, text := range []string{
		"2027-03-14 13:05", "2027-03-14T05:05:00.123456-08:00", "2027-03-14T13:05:00Z", "2027/03/14 9:05:00 PM GMT+8", "3/14/2027 13:05:00", "3/14/27 1:05 PM",
		"14/03/2027 13:05", "14.03.2027 13:05", "Sunday, 14 March 2027, 1:05 PM", "Mar 14, 2027 at 1:05pm", "2027年03月14日 星期日 13:05", "2027/3/14 下午1:05:00",
		"2027/03/14 6:35:00 下午 GMT+05:30",
	} {
		if got, sure := readMoment(text, time.UTC).sure(); !sure || got.UTC().Format(time.DateTime) != "2027-03-14 13:05:00" {
			t.Errorf("%q is read as %v, %v", text, got, sure)
		}
	}
	for _, text := range []string{"03/04/2027 10:00", "2027-02-30", "2027-03-01 25:00", "soon", "8.5", ""} {
		if got, sure := readMoment(text, time.UTC).sure(); sure {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}
