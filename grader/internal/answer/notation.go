package answer

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"loopquiz/engine/trace"
	"loopquiz/internal/tokens"
)

// vocabulary is every way to type the lines of one program.
type vocabulary struct {
	labels  labels
	timings []timing
	quoted  string // the text of the program's strings, in lower case, with a space on each side of every word
	names   string // likewise, the words of its code

	hasChinese  bool // in a string
	hasBrackets bool
	longest     int // the characters of the longest label
	mostWords   int
}

func (r *Reader) newVocabulary() *vocabulary {
	v := &vocabulary{}
	v.quoted, v.names = r.wordsOfProgram()
	v.hasChinese = strings.ContainsFunc(v.quoted, isHan)
	byText := make(map[string]*label, len(r.lines))
	add := func(spelling string, says []*line) {
		l := byText[spelling]
		if l == nil {
			if l = newLabel(spelling); len(l.chars) == 0 {
				return
			}
			byText[spelling], v.labels = l, append(v.labels, l)
			v.longest, v.mostWords = max(v.longest, len(l.chars)), max(v.mostWords, l.words)
			v.hasBrackets = v.hasBrackets || strings.ContainsAny(spelling, "[{")
		}
		if !slices.ContainsFunc(l.says, func(known []*line) bool { return slices.Equal(known, says) }) {
			l.says = append(l.says, says)
		}
	}
	for i, l := range r.lines {
		add(l.text, r.lines[i:i+1])
	}
	for i, l := range r.lines[:min(len(r.lines), mostRich)] {
		for _, spelling := range r.repunctuated(l.text) {
			add(spelling, r.lines[i:i+1])
		}
	}
	for _, entry := range r.rich[:min(len(r.rich), mostRich)] {
		for _, spelling := range spellings(entry.Entry) {
			for _, typed := range append(r.repunctuated(spelling), spelling) {
				add(typed, entry.lines)
			}
		}
		if entry.Readings != nil {
			v.addTiming(entry)
		}
	}
	for spelling, lines := range r.shortened() {
		if len(lines) == 1 && byText[spelling] == nil {
			add(spelling, lines)
			byText[spelling].cost = shortCost
		}
	}
	v.labels.sort()
	return v
}

// mostRich bounds the entries that are known in other notations. Nobody retypes more.
const mostRich = 1000

// repunctuated lists a line of a caption and values as people also type it: "got: 3" or "got, 3" for "got 3", and back.
// There are none where the parts are lines too.
func (r *Reader) repunctuated(text string) (ways []string) {
	const longest = 200
	caption, rest, found := strings.Cut(text, " ")
	if !found || len(text) > longest || strings.ContainsAny(caption, "[{(") || r.byText[caption] != nil || r.byText[rest] != nil {
		return nil
	}
	if before, after, found := strings.Cut(text, ": "); found && !strings.ContainsAny(before, "[{(") {
		ways = append(ways, before+" "+after, before+":, "+after)
	} else if !strings.Contains(r.program.Source, text) && r.program.Source != "" {
		ways = append(ways, caption+": "+rest, caption+", "+rest)
		if last := strings.LastIndexByte(text, ' '); !strings.ContainsAny(text, "[{") && r.byText[text[last+1:]] == nil {
			ways = append(ways, text[:last]+": "+text[last+1:], text[:last]+", "+text[last+1:], strings.ReplaceAll(text, " ", ", "))
		}
	}
	return slices.DeleteFunc(ways, func(way string) bool { return r.byText[way] != nil })
}

// shortened finds short forms of the lines that are written out in the program, and so hold no value to get wrong:
// "hello world" for "Hello, world!", and where every line has a number, "1" or "start" for "1. start".
func (r *Reader) shortened() map[string][]*line {
	isWritten := func(text string) bool { return containsAny(r.program.Source, "'"+text+"'", `"`+text+`"`, "`"+text+"`") }
	isOrnament := func(r rune) bool {
		return strings.ContainsRune(" .,:;!?~…=*-", fold(r)) || unicode.In(r, unicode.So, unicode.Variation_Selector)
	}
	bare, halves, allNumbered := map[string][]*line{}, map[string][]*line{}, true
	for _, l := range r.lines[:min(len(r.lines), mostRich)] {
		short := strings.NewReplacer(", ", " ", "，", "").Replace(strings.TrimFunc(l.text, isOrnament))
		rest := strings.TrimLeftFunc(short, isDigit)
		number, words := short[:len(short)-len(rest)], strings.TrimLeftFunc(strings.TrimPrefix(rest, ")"), isOrnament)
		isNumbered := number != "" && words != rest && strings.IndexFunc(words, unicode.IsLetter) == 0
		if short == l.text && !isNumbered || !strings.ContainsFunc(short, unicode.IsLetter) || !isWritten(l.text) || short != l.text && isWritten(short) {
			allNumbered = false
			continue
		}
		bare[short] = append(bare[short], l)
		if allNumbered = allNumbered && isNumbered; isNumbered {
			for _, spelling := range []string{number, words, number + " " + words} {
				halves[spelling] = append(halves[spelling], l)
			}
		}
	}
	if allNumbered {
		maps.Copy(bare, halves)
	}
	return bare
}

// wordsOfProgram lists those of its strings and its output, and those of its code, each between spaces.
func (r *Reader) wordsOfProgram() (quoted, names string) {
	source := r.program.Source
	inStrings, inCode := bytes.Repeat([]byte{' '}, len(source)+1), bytes.Repeat([]byte{' '}, len(source))
	for i, kind := range tokens.Classify(source, r.program.IsPage()) {
		switch kind {
		case tokens.String:
			inStrings[i] = source[i]
		case tokens.Plain:
			inCode[i] = source[i]
		}
	}
	for _, l := range r.lines[:min(len(r.lines), mostRich)] {
		inStrings = append(append(inStrings, l.text...), ' ')
	}
	list := func(text []byte, isPart func(rune) bool) string {
		words := strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return !isPart(r) && (r < 'a' || r > 'z') })
		slices.Sort(words)
		return " " + strings.Join(slices.Compact(words), " ") + " "
	}
	return list(inStrings, isHan), list(inCode, isDigit)
}

// isName reports whether a word that ends in a number is a name in the program's code.
func (v *vocabulary) isName(word string) bool {
	return strings.ContainsFunc(word, isDigit) && strings.Contains(v.names, " "+word+" ")
}

func (v *vocabulary) isInString(word string) bool {
	if isHan([]rune(word)[0]) {
		return strings.Contains(v.quoted, word)
	}
	return strings.Contains(v.quoted, " "+word+" ")
}

// shorthand is a way in which people shorten or misremember what a console shows.
type shorthand struct {
	pattern *regexp.Regexp
	ways    []string
}

var shorthands = sync.OnceValue(func() []shorthand {
	way := func(pattern string, ways ...string) shorthand { return shorthand{regexp.MustCompile(pattern), ways} }
	return []shorthand{
		way(`(?m)\n\s+at .*$`, ""),
		way(`(\(\d+\)) \[`, "[", "Array$1 ["),
		way(`\b(Map|Set)\(\d+\)`, "$1"),
		way(`<fulfilled>`, "<resolved>"),
		way(`<(pending|fulfilled|resolved|rejected)>:?`, "$1:", "$1", "<$1>"),
		way(`Promise \{ ?(<?\w+>?) ?\}`, "Promise $1", "Promise($1)", "$1 Promise"),
		way(`Promise \{ ?(<\w+>:? [^{}]*?) ?\}`, "Promise $1", "Promise($1)"),
		way(`\bWindow\b(?: \{.*\})?`, "Window", "[object Window]", "Window {…}", "Window {...}", "window object", "window 对象", "globalThis"),
		way(`\[AsyncFunction: (\w+)\]`, "async function $1()"),
		way(`(^| )(\w*Error: [^{}]*)$`, "$1[$2]"),
		way(`(\S) (Promise \{ <state>|Object \{|Array \[)`, "$1\n$2"), // as Firefox copies a second argument
		way(`Promise \{ ?(<?pending>?|<?(?:fulfilled|resolved|rejected)[>:]+ [^{}]*?) ?\}`, "$1"),
		way(`Promise \{ ?pending ?\}`, "a pending Promise", "pending 状态的 Promise"),
		way(`Promise \{ ?<(fulfilled|resolved|rejected)>: ([^{}]*?) ?\}`, "a $1 Promise with $2", "Promise $1 with $2"),
	}
})

// spellings are the notations of an entry.
func spellings(entry trace.Entry) []string {
	const most, longest = 200, 4 << 10
	all := append([]string{entry.Text, entry.Browser}, entry.Also...)
	if len(entry.Text) > longest || !strings.ContainsAny(entry.Text, "[{:") && entry.Also == nil && entry.Browser == "" {
		return all
	}
	for _, s := range shorthands() {
		for _, known := range all {
			if !s.pattern.MatchString(known) {
				continue
			}
			for _, way := range s.ways {
				if short := s.pattern.ReplaceAllString(known, way); len(all) < most && !slices.Contains(all, short) {
					all = append(all, short)
				}
			}
		}
	}
	return all
}
