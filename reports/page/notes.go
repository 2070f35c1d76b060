package page

import (
	"fmt"
	"html"
	"io"

	"loopquiz/exercises"
)

const notesStyle = `@page { margin: 18mm }
body { font: 11pt/1.5 system-ui, sans-serif; max-width: 46em; margin: 1em auto; padding: 0 1em; color: #111 }
h1 { font-size: 1.6em }
h2 { font-size: 1.2em; margin-top: 1.6em; padding-top: .5em; border-top: 1px solid #bbb }
h1, h2, h3 { break-after: avoid }
code { font: .92em ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
pre { padding: .6em .8em; border: 1px solid #ccc; border-radius: 4px; line-height: 1.2; overflow-x: auto; break-inside: avoid }
@media print { body { margin: 0; padding: 0; max-width: none } pre { white-space: pre-wrap } }`

// Notes writes a Markdown document, such as a lesson or the mistake book, as a page to read or print.
func Notes(w io.Writer, lang exercises.Lang, title, markdown string) error {
	_, err := fmt.Fprintf(w, `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
%s
</style>
<h1>%[2]s</h1>
%[4]s</html>
`, lang, html.EscapeString(title), notesStyle, Markdown(markdown))
	return err
}
