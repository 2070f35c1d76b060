package lms

import (
	"encoding/csv"
	"io"
	"strings"
)

// A deck named in a column is made if it does not exist. Anki matches notes by their front,
// so importing again updates a card and keeps its schedule. The columns have no names: Anki would match
// those to the names of a note's fields, which are in the user's language.
const ankiHeader = "#separator:Tab\n#html:true\n#tags column:3\n#deck column:4\n"

// ankiBasic is the name of the Basic note type in each language of Anki, which names it when a collection is made.
// Anki passes over a note type that it does not have, and of the rest takes the last.
const ankiBasic = "Alap|Azadur|Basies|Basilare|Basique|Basis|Baza|Básica|Básico|Bunúsach|Bàsica|Cơ bản|Dasar|De bază|Einfach|" +
	"Elementari|Grundläggande|Grundlæggende|Grunnleggende|Oddiy|Oinarrizkoa|Osnovna|Perusmalli|Podstawowy|Põhimudel|Temel|" +
	"Základní|Základný|Βασικό|Базавая|Базовий|Основен|Основно|Простая|Қарапайым|Үндсэн|Հիմնական|בסיסי|أساسي|ئاساسى|پایه|" +
	"मूळ|ମୌଳିକ|അടിസ്ഥാനം|พื้นฐาน|ធម្មតា|基本|基本型|基础|问答题|Basic"

// anki writes Anki's text format, with a subdeck for each topic.
func (b Bank) anki(w io.Writer) error {
	header := ankiHeader
	for name := range strings.SplitSeq(ankiBasic, "|") {
		header += "#notetype:" + name + "\n"
	}
	if _, err := io.WriteString(w, header); err != nil {
		return err
	}
	var notes [][]string
	for group := range b.Groups {
		q := group.Questions[0]
		deck := b.Title
		if q.Exercise.Topic != "" {
			deck += "::" + q.Exercise.Topic
		}
		back := `<div style="text-align: left">` + b.feedback(q) + "</div>"
		notes = append(notes, []string{oneLine(b.prompt(q, flashCard)), oneLine(back), strings.Join(tags(q), " "), deck})
	}
	table := csv.NewWriter(w)
	table.Comma = '\t'
	return table.WriteAll(notes)
}

// oneLine keeps a note on one line of the file. Only inside <pre> does a line end show.
func oneLine(html string) string {
	var out strings.Builder
	for piece := range strings.SplitAfterSeq(html, "</pre>") {
		text, code, found := strings.Cut(piece, "<pre")
		out.WriteString(strings.ReplaceAll(text, "\n", " "))
		if found {
			out.WriteString("<pre" + strings.ReplaceAll(code, "\n", "<br>"))
		}
	}
	return out.String()
}
