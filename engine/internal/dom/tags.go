package dom

import (
	"cmp"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// tagsByClass lists each class of element but HTMLElement itself: the middle of its name, then its tags.
const tagsByClass = "Anchor a, Area area, Audio audio, BR br, Base base, Body body, Button button, Canvas canvas, DList dl, " +
	"Data data, DataList datalist, Details details, Dialog dialog, Div div, Embed embed, FieldSet fieldset, " +
	"Font font, Form form, HR hr, Head head, Heading h1 h2 h3 h4 h5 h6, Html html, IFrame iframe, Image img, " +
	"Input input, LI li, Label label, Legend legend, Link link, Map map, Marquee marquee, Menu menu, Meta meta, " +
	"Meter meter, Mod del ins, OList ol, Object object, OptGroup optgroup, Option option, Output output, " +
	"Paragraph p, Picture picture, Pre pre, Progress progress, Quote blockquote q, Script script, Select select, " +
	"Slot slot, Source source, Span span, Style style, Table table, TableCaption caption, TableCell td th, " +
	"TableCol col colgroup, TableRow tr, TableSection tbody tfoot thead, Template template, TextArea textarea, " +
	"Time time, Title title, Track track, UList ul, Video video"

var classesByTag = sync.OnceValue(func() map[string]string {
	classes := map[string]string{}
	for entry := range strings.SplitSeq(tagsByClass, ", ") {
		middle, tags, _ := strings.Cut(entry, " ")
		for tag := range strings.FieldsSeq(tags) {
			classes[tag] = "HTML" + middle + "Element"
		}
	}
	return classes
})

func classOfTag(raw *html.Node) string { return cmp.Or(classesByTag()[raw.Data], "HTMLElement") }

func isElementClass(name string) bool {
	if !strings.HasPrefix(name, "HTML") {
		return false
	}
	for _, class := range classesByTag() {
		if class == name {
			return true
		}
	}
	return false
}
