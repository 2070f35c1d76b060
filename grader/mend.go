package grader

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/tokens"
)

// Mend undoes what copying from a web page or a document does to a program, and says what it changed.
// It changes only what cannot be meant, and each line keeps its number. The message is zero if nothing was changed.
func Mend(program engine.Program) (engine.Program, exercises.Message) {
	name, m := program.Name, mender{}
	if len(program.Source) > engine.MaxSourceBytes {
		return program, i18n.Message{}
	}
	if !program.IsPage() {
		program.Source = m.apply(program.Source, withoutFence, i18n.M("a Markdown fence"))
		program.Source = m.apply(program.Source, withoutCopyText, i18n.M("a copy button's text"))
		start := strings.TrimSpace(program.Source)
		if format, _ := trace.FormatOf(name); strings.HasPrefix(start, "<") && (format == "" || len(m.mended) > 0) || strings.HasPrefix(start, "<script") {
			program.Name += ".html"
		}
	}
	if !program.IsPage() {
		program.Source = m.script(program.Source)
	} else if !isASCII(program.Source) {
		program.Source = scriptElement().ReplaceAllStringFunc(program.Source, func(element string) string {
			parts := scriptElement().FindStringSubmatch(element)
			return parts[1] + m.script(parts[2]) + parts[3]
		})
	}
	if len(m.mended) == 0 {
		return program, i18n.Message{}
	}
	list := m.mended[0]
	for _, next := range m.mended[1:] {
		list = i18n.M("%s and %s", list, next)
	}
	return program, i18n.M("%s: mended %s", name, list)
}

var scriptElement = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)(<script(?:\s+type="?module"?)?\s*>)(.*?)(</script>)`)
})

type mender struct{ mended []i18n.Message }

func (m *mender) apply(source string, mend func(string) string, what i18n.Message) string {
	result := mend(source)
	if result != source && !slices.ContainsFunc(m.mended, func(done i18n.Message) bool { return done.String() == what.String() }) {
		m.mended = append(m.mended, what)
	}
	return result
}

// script leaves alone code that parses.
func (m *mender) script(original string) string {
	before := len(m.mended)
	source := m.apply(original, withoutPrompts, i18n.M("console prompts"))
	source = m.apply(source, withoutLineNumbers, i18n.M("copied line numbers"))
	source = m.apply(source, withoutEntities, i18n.M("HTML entities"))
	if !isASCII(source) {
		source = m.apply(source, withStraightQuotes, i18n.M("curly quotes"))
		source = m.apply(source, inCode(withoutInvisible), i18n.M("invisible characters"))
		source = m.apply(source, inCode(withNarrowPunctuation), i18n.M("full-width punctuation"))
	}
	if source == original {
		return original
	}
	if _, parses := (engine.Program{Name: "pasted.js", Source: original}).Syntax(); parses {
		m.mended = m.mended[:before]
		return original
	}
	return source
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func lineEndsOf(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

// withoutFence keeps what the first fence holds. The text around it is a question or its answer.
func withoutFence(source string) string {
	if !strings.Contains(source, "```") && !strings.Contains(source, "~~~") {
		return source
	}
	kinds, start, at := tokens.Classify(source, false), -1, 0
	for line := range strings.Lines(source) {
		text := strings.TrimSpace(line)
		info := strings.TrimLeft(text, "`~")
		isFence := len(text)-len(info) >= 3 && !strings.ContainsAny(info, "`(")
		switch {
		case start >= 0 && isFence:
			return lineEndsOf(source[:start]) + source[start:at]
		case start >= 0 && strings.HasSuffix(text, "```"):
			return lineEndsOf(source[:start]) + source[start:at+strings.LastIndex(line, "```")]
		case isFence && (at == 0 || kinds[at-1] == tokens.Plain):
			start = at + len(line)
			if info == "" && strings.TrimSpace(source[start:]) == "" { // only the closing fence was copied
				return source[:at]
			}
		}
		at += len(line)
	}
	if start < 0 {
		return source
	}
	return lineEndsOf(source[:start]) + source[start:]
}

var copyText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A\s*(?:(?:[A-Za-z]+\s*)?(?:(?:体验AI代码助手|代码解读|复制代码|AI写代码|复制\s*\n|运行\s*\n|Copy(?: code)?\s*\n|Edit\s*\n)\s*)+|(?:js|[jJ]ava[sS]cript)[ \t\r]*\n)|` +
		`(?:复制代码|\nCopy(?: code)?)\s*\z|\n(?:作者：.*\s+链接：|—{8,}\s+版权声明)(?s:.*)\z`)
})

// withoutCopyText drops the caption of a code block, and the notice that some sites add to whatever is copied.
func withoutCopyText(source string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	if isASCII(source) && !strings.Contains(source, "Copy") && strings.ContainsAny(first, " (/") {
		return source
	}
	kinds := tokens.Classify(source, false)
	for _, place := range slices.Backward(copyText().FindAllStringIndex(source, -1)) {
		found, rest := source[place[0]:place[1]], source[:place[0]]+source[place[1]:]
		isName := false // the program may declare such a word
		for word := range strings.FieldsSeq(found) {
			isName = isName || slices.ContainsFunc([]string{"function ", "const ", "let ", "var ", "class "}, func(keyword string) bool {
				return strings.Contains(rest, keyword+word) || strings.HasPrefix(strings.TrimSpace(found), keyword)
			})
		}
		if kinds[place[0]] != tokens.String && kinds[place[0]] != tokens.Comment && !isName {
			source = source[:place[0]] + lineEndsOf(found) + source[place[1]:]
		}
	}
	return source
}

func withoutPrompts(source string) string {
	if !strings.HasPrefix(strings.TrimSpace(source), ">") {
		return source
	}
	var mended strings.Builder
	for line := range strings.Lines(source) {
		if rest, found := strings.CutPrefix(line, "... "); found {
			line = rest
		} else if rest, found := strings.CutPrefix(strings.TrimLeft(line, " "), ">"); found {
			line = strings.TrimPrefix(rest, " ")
		}
		mended.WriteString(line)
	}
	return mended.String()
}

// withoutLineNumbers needs every line to start with its number.
func withoutLineNumbers(source string) string {
	var mended strings.Builder
	numbered, last := 0, 0
	for line := range strings.Lines(source) {
		text := strings.TrimLeft(line, " \t\u00a0")
		rest := strings.TrimLeft(text, "0123456789")
		number, err := strconv.Atoi(text[:len(text)-len(rest)])
		switch {
		case strings.TrimSpace(text) == "":
			mended.WriteString(line)
			continue
		case err != nil, numbered > 0 && (number <= last || number > last+2):
			return source
		}
		for _, separator := range []string{" | ", " |", " │ ", ". ", ".\t", ".\n", ": ", "、", "\t", " "} {
			if after, found := strings.CutPrefix(rest, separator); found {
				rest = lineEndsOf(separator) + after
				break
			}
		}
		mended.WriteString(rest)
		numbered, last = numbered+1, number
	}
	if numbered < 2 {
		return source
	}
	return mended.String()
}

func withoutEntities(source string) string {
	if !strings.Contains(source, "=&gt;") && !strings.Contains(source, "(&quot;") && !strings.Contains(source, "(&#") {
		return source
	}
	return html.UnescapeString(source)
}

// withStraightQuotes mends the first string of each line, and goes round again, since a mended string changes how
// the rest of its line reads.
func withStraightQuotes(source string) string {
	const mostOnALine = 32
	for range mostOnALine {
		var mended strings.Builder
		kinds := tokens.Classify(source, false)
		for line := range strings.Lines(source) {
			mended.WriteString(straightened(line, kinds))
			kinds = kinds[len(line):]
		}
		if mended.String() == source {
			break
		}
		source = mended.String()
	}
	return source
}

func straightened(line string, kinds []tokens.Kind) string {
	for start, opener := range line {
		for _, family := range []string{`'‘’＇`, `"“”„＂`} {
			if kinds[start] != tokens.Plain || !strings.ContainsRune(family, opener) {
				continue
			}
			inside := line[start+utf8.RuneLen(opener):]
			for end, closer := range inside {
				_, size := utf8.DecodeRuneInString(inside[end:])
				rest := inside[end+size:]
				if next, _ := utf8.DecodeRuneInString(rest); strings.ContainsRune(family, closer) && !unicode.IsLetter(next) {
					return line[:start] + family[:1] + inside[:end] + family[:1] + rest
				}
			}
		}
	}
	return line
}

// inCode changes the characters that are in no string or comment.
func inCode(change func(rune) string) func(string) string {
	return func(source string) string {
		var mended strings.Builder
		kinds := tokens.Classify(source, false)
		for i := 0; i < len(source); {
			r, size := utf8.DecodeRuneInString(source[i:])
			if size > 1 && kinds[i] == tokens.Plain {
				mended.WriteString(change(r))
			} else {
				mended.WriteString(source[i : i+size])
			}
			i += size
		}
		return mended.String()
	}
}

func withoutInvisible(r rune) string {
	if unicode.Is(unicode.Cf, r) && r != '\ufeff' { // JavaScript takes that one for a space
		return ""
	}
	return string(r)
}

func withNarrowPunctuation(r rune) string {
	if narrow := width.LookupRune(r).Narrow(); narrow != 0 && narrow < utf8.RuneSelf && (unicode.IsPunct(narrow) || unicode.IsSymbol(narrow)) {
		return string(narrow)
	}
	return string(r)
}
