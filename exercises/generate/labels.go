package generate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"loopquiz/engine"
	"loopquiz/internal/tokens"
)

// lexeme is a word, a literal or one mark of punctuation.
type lexeme struct {
	kind  tokens.Kind
	text  string
	start int
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$'
}

// lexemes leaves out white space and comments. It pads both ends, so that each real one has two neighbours.
func lexemes(program engine.Program) []lexeme {
	source, kinds := program.Source, tokens.Classify(program.Source, program.IsPage())
	list := []lexeme{{}}
	inWord := false
	for i, r := range source {
		kind, last := kinds[i], &list[len(list)-1]
		continues := i > 0 && kind == kinds[i-1] && (kind != tokens.Plain || inWord && isWordRune(r))
		_, size := utf8.DecodeRuneInString(source[i:])
		inWord = isWordRune(r)
		switch {
		case kind == tokens.Comment, kind == tokens.Plain && unicode.IsSpace(r):
		case continues:
			last.text = source[last.start : i+size]
		default:
			list = append(list, lexeme{kind, source[i : i+size], i})
		}
	}
	return append(list, lexeme{})
}

// literal is the part of a string or a number that a variant might replace: its letters and digits, and what is between.
type literal struct {
	text      string
	start     int
	isNumber  bool
	isCaption bool // it only introduces or joins a value, as in 'got ' + value
	role      role
}

// category is what a literal shares with those that do a like job. It is zero where its place tells nothing,
// as for a number in an array, which may be a label or a delay.
func (l literal) category() literal {
	if l.role == (role{}) || l.isNumber && l.role.owner == "[" {
		return literal{}
	}
	return literal{isNumber: l.isNumber, role: l.role}
}

// role is the place in which a literal stands: an argument of a call, an element of an array, or after a keyword.
type role struct {
	owner    string
	argument int
}

func (r role) prints() bool {
	return slices.Contains([]string{"log", "info", "warn", "error", "alert"}, r.owner)
}

// carries reports whether a value in this role is data, even if it is never printed.
func (r role) carries() bool {
	return r.prints() || strings.HasSuffix(r.owner, "Error") || slices.Contains([]string{"resolve", "reject", "return", "throw", "yield"}, r.owner)
}

func findLiterals(list []lexeme) (found []literal) {
	var open []role
	for i := 1; i < len(list)-1; i++ {
		before, l, after := list[i-1], list[i], list[i+1]
		var here role
		if len(open) > 0 {
			here = open[len(open)-1]
		}
		switch {
		case l.kind == tokens.String || l.kind == tokens.Number:
			if before.kind == tokens.Keyword {
				here = role{owner: before.text}
			}
			if lit, ok := readLiteral(before, l, after, here); ok {
				found = append(found, lit)
			}
		case l.text == "(":
			open = append(open, role{owner: before.text})
		case l.text == "[":
			open = append(open, role{owner: "["})
		case l.text == "{":
			open = append(open, role{})
		case len(open) == 0:
		case l.text == ")" || l.text == "]" || l.text == "}":
			open = open[:len(open)-1]
		case l.text == "," && here.owner != "[" && here.owner != "":
			open[len(open)-1].argument++
		}
	}
	return found
}

func readLiteral(before, l, after lexeme, r role) (literal, bool) {
	if l.kind == tokens.Number {
		isDelay := r.argument == 1 && (r.owner == "setTimeout" || r.owner == "setInterval")
		isOperand := strings.ContainsAny(before.text+after.text, "<>+-*/%")
		return literal{text: l.text, start: l.start, isNumber: true, role: r}, isDigits(l.text) && !isDelay && !isOperand
	}
	isEdge := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	text := strings.TrimFunc(l.text, isEdge)
	isPiece := l.text[0] == '}' || strings.HasSuffix(l.text, "${") || before.text == "+" || after.text == "+"
	lit := literal{text: text, start: l.start + strings.IndexFunc(l.text, func(r rune) bool { return !isEdge(r) }), role: r}
	lit.isCaption = isPiece || r.prints() && after.text == ","
	return lit, text != "" && l.text[0] != '/' && !strings.ContainsAny(l.text, "\\\n%")
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// label is a text that a variant replaces, with each place where it stands.
type label struct {
	text   string
	starts []int
}

// groupLiterals groups the literals that a variant must change together. Equal strings stay equal. Equal numbers may be so by
// chance, and so belong together only in one role.
func groupLiterals(literals []literal) (groups [][]literal) {
	index := map[literal]int{}
	for _, l := range literals {
		key := literal{text: l.text}
		if l.isNumber {
			key.isNumber, key.role = true, l.role
		}
		if _, seen := index[key]; !seen {
			index[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], l)
	}
	return groups
}

// namesakes are the places of a function or variable that the program declares under a label's name.
func namesakes(list []lexeme, name string) (starts []int) {
	declared := false
	for i := 1; i < len(list); i++ {
		if before, text := list[i-1].text, list[i].text; list[i].kind == tokens.Plain && strings.Contains(strings.ToLower(text), name) {
			if before == "." || text != name { // a property, or a relative such as openEast of east
				return nil
			}
			starts = append(starts, list[i].start)
			declared = declared || slices.Contains([]string{"function", "const", "let", "var", "class"}, before)
		}
	}
	if !declared {
		return nil
	}
	return starts
}

// relabelled is the source with a new text for each label.
func relabelled(source string, labels []label, texts []string) string {
	owners := map[int]int{}
	for i, l := range labels {
		for _, start := range l.starts {
			owners[start] = i
		}
	}
	var out strings.Builder
	for at := 0; at < len(source); {
		if i, found := owners[at]; found {
			out.WriteString(texts[i])
			at += len(labels[i].text)
		} else {
			out.WriteByte(source[at])
			at++
		}
	}
	return out.String()
}
