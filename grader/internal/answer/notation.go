package answer

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"loopquiz/engine/trace"
	"loopquiz/internal/tokens"
)

// vocabulary is every way to type the lines of one program.
type vocabulary struct {
	labels  labels
	timings []timing
	quoted  string // the text of the program's strings, in lower case, with a space on each side of every word
	names   string // likewise, the words of its code

	hasBrackets bool
	longest     int // the characters of the longest label
	mostWords   int
}

func (r *Reader) newVocabulary() *vocabulary {
	v := &vocabulary{}
	v.quoted, v.names = r.wordsOfProgram()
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

// isQuoted reports whether the program has a word in a string, so that a learner may mean it as output.
func (v *vocabulary) isQuoted(word string) bool {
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
		way(`\(\d+\) (\[)`, "$1"),
		way(`\b(Map|Set)\(\d+\)`, "$1"),
		way(`<fulfilled>`, "<resolved>"),
		way(`<(pending|fulfilled|resolved|rejected)>:?`, "$1:", "$1", "<$1>"),
		way(`Promise \{ ?(<?\w+>?) ?\}`, "Promise $1", "Promise($1)", "$1 Promise"),
		way(`Promise \{ ?(<\w+>:? [^{}]*?) ?\}`, "Promise $1", "Promise($1)"),
		way(`\bWindow\b(?: \{.*\})?`, "Window", "[object Window]", "Window {…}", "Window {...}", "window object", "window 对象", "globalThis"),
		way(`\[AsyncFunction: (\w+)\]`, "async function $1()"),
		way(`^(\w*Error: .*)$`, "[$1]"),
		way(`(\S) (Promise \{ <state>|Object \{|Array \[)`, "$1\n$2"), // as Firefox copies a second argument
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

// timing matches the entries that are the same but for their elapsed times.
type timing struct {
	pattern *regexp.Regexp
	entries []richEntry
}

const (
	roughly = `(~|≈|≥|>=?|about|around|approx(?:imately|\.)?|roughly|(?:just |slightly |a (?:bit|little) )?over|大约|大概|约为?|略大于)? ?`
	elapsed = roughly + `(\d{1,3}(?:,000)+|\d+(?:\.[\dx]+)?x*[+多]?) ?(ms\b|毫秒|s(?:ec(?:ond)?s?)?\b|秒)?(?: ?(左右|多一点|多|\+|-?ish|or so))?`
)

func (v *vocabulary) addTiming(entry richEntry) {
	var pattern strings.Builder
	for _, r := range entry.Replace(func(trace.Reading) string { return "\x00" }) {
		if r = fold(r); r == 0 {
			pattern.WriteString(elapsed + " ?")
		} else if r == ':' {
			pattern.WriteString(":? ?")
		} else if !isPadding(r) {
			pattern.WriteString(regexp.QuoteMeta(string(r)) + " ?")
		}
	}
	source := strings.TrimSuffix(pattern.String(), " ?")
	if rest, hasUnit := strings.CutSuffix(source, elapsed+" ?m ?s"); hasUnit {
		source = rest + elapsed
	}
	if i := slices.IndexFunc(v.timings, func(t timing) bool { return t.pattern.String() == source }); i >= 0 {
		v.timings[i].entries = append(v.timings[i].entries, entry)
	} else if compiled, err := regexp.Compile(source); err == nil {
		v.timings = append(v.timings, timing{compiled, []richEntry{entry}})
	}
}

// findTimings lists every place where such an entry was typed with times that a real run could print.
func (v *vocabulary) findTimings(t spaced) (matches []step) {
	for _, timing := range v.timings {
		for _, groups := range timing.pattern.FindAllStringSubmatchIndex(t.text, -1) {
			start, end := t.span(groups[0], groups[1])
			for _, entry := range timing.entries {
				if t.isBounded(start, end) && timesFit(entry.Entry, t.text, groups[2:]) {
					matches = append(matches, step{start: start, end: end, says: entry.lines, times: 1})
				}
			}
		}
	}
	return matches
}

func timesFit(entry trace.Entry, text string, groups []int) bool {
	const roughShare = 0.05
	group := func(i int) string { return text[max(0, groups[2*i]):max(0, groups[2*i+1])] }
	for i, reading := range entry.Readings {
		isRough, unit := group(4*i)+group(4*i+3) != "" || strings.ContainsAny(group(4*i+1), "+多"), group(4*i+2)
		number, _ := strconv.ParseFloat(strings.NewReplacer("x", "0", ",", "", "+", "", "多", "").Replace(group(4*i+1)), 64)
		fits := func(n float64) bool {
			return n == reading.Nominal || reading.Min <= n && n <= reading.Max || isRough && math.Abs(n-reading.Nominal) <= roughShare*reading.Nominal
		}
		inSeconds := unit != "" && unit != "ms" && unit != "毫秒"
		switch {
		case inSeconds && (isRough || entry.Text != reading.Text) && fits(1000*number): // a bare "1s" is a wait
		case fits(number) && (!inSeconds || reading.Unit != "ms"):
		default:
			return false
		}
	}
	return true
}
