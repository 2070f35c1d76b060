package answer

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// label is one way to write a line, or an entry of several.
type label struct {
	text
	says  [][]*line // more than one where a console writes different values alike
	words int
	cost  int
}

func newLabel(spelling string) *label {
	l := &label{text: newText(norm.NFC.String(spelling)).unwrapped()}
	for i := range l.chars {
		if !l.isPunctuation(i) && !l.insideWord(i) {
			l.words++
		}
	}
	return l
}

// labels are sorted by their folded characters, so those with a common start stand together.
type labels []*label

func (all labels) sort() {
	slices.SortStableFunc(all, func(a, b *label) int {
		return slices.CompareFunc(a.chars, b.chars, func(a, b char) int { return cmp.Compare(a.folded, b.folded) })
	})
}

// narrow keeps the labels whose character at that depth is r. All must be longer than depth.
func (all labels) narrow(depth int, r rune) labels {
	from := sort.Search(len(all), func(i int) bool { return all[i].chars[depth].folded >= r })
	all = all[from:]
	return all[:sort.Search(len(all), func(i int) bool { return all[i].chars[depth].folded > r })]
}

// closest picks, of labels that differ only in case, spacing or quotes, the one that was typed at start.
// It returns nil if two are equally close, since a guess might make a wrong answer right.
func (all labels) closest(typed text, start int) (best *label, least likeness) {
	tied := false
	for _, l := range all {
		like, possible := l.compare(typed, start)
		if !possible {
			continue
		}
		switch order := cmp.Or(cmp.Compare(like.slips, least.slips), cmp.Compare(least.wrapping, like.wrapping)); {
		case best == nil || order < 0:
			best, least, tied = l, like, false
		case order == 0 && !slices.Equal(l.says[0], best.says[0]):
			tied = true
		}
	}
	if tied {
		return nil, likeness{}
	}
	return best, least
}

// likeness says how a label was typed.
type likeness struct {
	slips    int // differences of any kind
	recased  int // those in letters
	respaced int // those that may mean that the answer has two lines here
	squeezed int // spaces left out beside punctuation
	wrapping int // how much of the label's own indent and outer quotes was typed
}

// compare looks at how the label's characters were typed at start. A number is never typed with a space in it.
func (l *label) compare(typed text, start int) (like likeness, possible bool) {
	end := start + len(l.chars)
	before, after := l.padding(0), l.padding(len(l.chars))
	indentIsMeant := strings.TrimSpace(before) != "" || typed.at(start-1) == '\n'
	if indentIsMeant && strings.HasSuffix(typed.padding(start), before) && strings.HasPrefix(typed.padding(end), after) {
		like.wrapping = len(before) + len(after)
	} else if before+after != "" {
		like.slips++
	}
	if typed.slice(start, end) == l.slice(0, len(l.chars)) {
		return like, true
	}
	for i := range l.chars {
		if given, printed := typed.slice(start+i, start+i+1), l.slice(i, i+1); given != printed {
			like.slips++
			if unicode.IsLetter(l.at(i)) {
				like.recased++
			}
		}
		given, printed := typed.padding(start+i), l.padding(i)
		if i == 0 || given == printed {
			continue
		}
		if printed == "" && (unicode.IsDigit(l.at(i-1)) || i == 1 && l.at(0) == '-') && unicode.IsDigit(l.at(i)) {
			return like, false
		}
		like.slips++
		betweenWords := !l.isPunctuation(i-1) && !l.isPunctuation(i)
		if printed == "" || given == "" && betweenWords || isQuoted(given) && !isQuoted(printed) {
			like.respaced++
		} else if given == "" {
			like.squeezed++
		}
	}
	return like, true
}

func isQuoted(padding string) bool { return strings.TrimSpace(padding) != "" }
