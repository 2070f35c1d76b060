package lms

import (
	"encoding/csv"
	"io"
	"strings"
)

// A deck named in a column is made if it does not exist. Anki matches notes by their front,
// so importing again updates a card and keeps its schedule. The columns have no names: Anki would match
// those to the names of a note's fields, which are in the user's language.
const ankiHeader = "#separator:Tab\n#html:true\n#notetype:Basic\n#tags column:3\n#deck column:4\n"

// anki writes Anki's text format, with a subdeck for each topic.
func (b Bank) anki(w io.Writer) error {
	if _, err := io.WriteString(w, ankiHeader); err != nil {
		return err
	}
	var notes [][]string
	for _, q := range b.Questions {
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
